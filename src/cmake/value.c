#include "cmake/value.h"

bool value_is_known(struct text text)
{
    return text_find_char(text, UNKNOWN[0]) == NOT_FOUND &&
           text_find_char(text, PRESENT[0]) == NOT_FOUND;
}

enum truth value_truth(struct text text)
{
    static const char *const untrue[] = {"", "0", "OFF", "NO", "FALSE", "N", "IGNORE", "NOTFOUND"};
    for (size_t i = 0; i < COUNT_OF(untrue); i++)
        if (text_equal_nocase(text, text_of(untrue[i])))
            return TRUTH_NO;
    if (text_ends(text, "-NOTFOUND"))
        return TRUTH_NO;
    return text_starts(text, UNKNOWN) ? TRUTH_MAYBE : TRUTH_YES;
}

struct text value_of_truth(enum truth truth)
{
    return text_of(truth == TRUTH_YES ? PRESENT : truth == TRUTH_NO ? "" : UNKNOWN);
}

void list_add(struct arena *arena, struct list *list, struct item item)
{
    for (size_t i = 0; i < item.parts.count; i++)
        *ARENA_PUSH(arena, list->items, list->count) = item.parts.items[i];
    struct text whole = item.text;
    for (size_t at = 0, start = 0; !item.parts.count && at <= whole.len; at++) {
        if (at < whole.len && (whole.ptr[at] != ';' || (at && whole.ptr[at - 1] == '\\')))
            continue;
        *ARENA_PUSH(arena, list->items, list->count) =
            (struct item){.text = text_slice(whole, start, at),
                          .origin = item.origin,
                          .globbed = item.globbed,
                          .doubtful = item.doubtful};
        start = at + 1;
    }
}

void list_join(struct list list, struct text separator, struct buf *out)
{
    for (size_t i = 0; i < list.count; i++) {
        if (i)
            buf_add(out, separator);
        buf_add(out, list.items[i].text);
    }
}

struct list list_from(struct list list, size_t first)
{
    return first < list.count ? (struct list){list.items + first, list.count - first}
                              : (struct list){0};
}

struct text list_at(struct list list, size_t index)
{
    return index < list.count ? list.items[index].text : TEXT("");
}

size_t list_find(struct list list, const char *word)
{
    for (size_t i = 0; i < list.count; i++)
        if (text_is(list.items[i].text, word))
            return i;
    return NOT_FOUND;
}

struct text list_after(struct list list, const char *keyword)
{
    return list_at(list_from(list, list_find(list, keyword)), 1);
}

struct list list_section(struct list list, const char *keyword, const char *keywords)
{
    struct list section = list_from(list_from(list, list_find(list, keyword)), 1);
    size_t end = 0;
    while (end < section.count && !word_list_has(keywords, section.items[end].text))
        end++;
    section.count = end;
    return section;
}
