/* list(), string() and math(). */
#include "cmake/run.h"

static struct text joined(struct run *run, struct list list, struct text separator)
{
    struct buf out = {0};
    list_join(list, separator, &out);
    return run_take(run, &out);
}

/* Sets a variable to something made of `source`, which stays its origin. */
static void set_derived(struct run *run, struct text name, struct text text, struct list source)
{
    struct item item = {.text = text, .origin = source.count == 1 ? source.items[0].origin : NULL};
    variable_set(run, name, (struct list){&item, 1});
}

static bool read_number(struct text text, int64_t *number)
{
    uint64_t magnitude = 0;
    bool negative = text_skip(&text, "-");
    bool read = text_take_number(&text, &magnitude) && !text.len && magnitude <= INT32_MAX;
    *number = read ? (int64_t)magnitude * (negative ? -1 : 1) : 0;
    return read;
}

static size_t index_of(struct text text, size_t count)
{
    int64_t number;
    if (!read_number(text, &number))
        return NOT_FOUND;
    return number < 0 ? count + (size_t)number : (size_t)number;
}

static size_t find_item(struct list list, struct text text)
{
    for (size_t i = 0; i < list.count; i++)
        if (text_equal(list.items[i].text, text))
            return i;
    return NOT_FOUND;
}

static bool is_removed(struct list arguments, struct list list, size_t index, struct list removed)
{
    struct text verb = list_at(arguments, 0);
    struct text text = list.items[index].text;
    struct text groups[MATCH_GROUPS];
    size_t at;
    if (text_is(verb, "REMOVE_ITEM"))
        return find_item(removed, text) != NOT_FOUND;
    if (text_is(verb, "REMOVE_DUPLICATES"))
        return find_item(list, text) < index;
    if (text_is(verb, "REMOVE_AT"))
        return index_of(list_at(arguments, 2), list.count) == index;
    if (text_is(verb, "FILTER"))
        return regex_search(list_at(arguments, 4), text, 0, groups, &at) ==
               (text_is(list_at(arguments, 2), "EXCLUDE") ? TRUTH_YES : TRUTH_NO);
    return index == (text_is(verb, "POP_FRONT") ? 0 : list.count - 1);
}

static void list_remove(struct run *run, struct list arguments, struct list list)
{
    struct list kept = {0};
    struct list removed = {0};
    for (size_t i = 2; i < arguments.count; i++)
        list_add(&run->scratch, &removed, arguments.items[i]);
    run->model->steps += list.count * (list.count + removed.count) / 256;
    run_spend(run, 0);
    for (size_t i = 0; i < list.count && run->flow != FLOW_STOP; i++) {
        if (!is_removed(arguments, list, i, removed))
            list_add(&run->scratch, &kept, list.items[i]);
        else if (text_starts(list_at(arguments, 0), "POP_") && arguments.count > 2)
            variable_set(run, list_at(arguments, 2), (struct list){&list.items[i], 1});
    }
    variable_set(run, list_at(arguments, 1), kept);
}

static void list_transform(struct run *run, struct list arguments, struct list list)
{
    struct text action = list_at(arguments, 2);
    struct text more = list_at(arguments, 3);
    struct text output = list_after(arguments, "OUTPUT_VARIABLE");
    output = output.len ? output : list_at(arguments, 1);
    if (!word_list_has("PREPEND APPEND", action)) {
        variable_forget(run, output);
        return;
    }
    struct list result = run_keep(run, list);
    bool before = text_is(action, "PREPEND");
    FOR_EACH (struct item, item, result)
        item->text = run_format(run, "%.*s%.*s", TEXT_ARG(before ? more : item->text),
                                TEXT_ARG(before ? item->text : more));
    variable_set(run, output, result);
}

/* Under a doubt the items go last, so that the others do not become doubtful too. */
static void list_insert(struct run *run, struct list arguments)
{
    struct text name = list_at(arguments, 1);
    bool has_index = text_is(list_at(arguments, 0), "INSERT");
    struct list added = list_from(arguments, has_index ? 3 : 2);
    bool is_last = text_is(list_at(arguments, 0), "APPEND") || run_is_doubtful(run);
    struct list old = is_last ? (struct list){0} : variable_list(run, name);
    size_t at = has_index ? index_of(list_at(arguments, 2), old.count) : 0;
    if (at >= old.count) {
        variable_append(run, name, added);
        return;
    }
    const struct list parts[] = {{old.items, at}, added, list_from(old, at)};
    struct list all = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        FOR_EACH (const struct item, item, parts[i])
            list_add(&run->scratch, &all, *item);
    variable_set(run, name, all);
}

static void list_reverse(struct run *run, struct text name, struct list list)
{
    struct list reversed = {0};
    for (size_t i = list.count; i--;)
        list_add(&run->scratch, &reversed, list.items[i]);
    variable_set(run, name, reversed);
}

static void list_command(struct run *run, struct list arguments)
{
    struct text verb = list_at(arguments, 0);
    struct text name = list_at(arguments, 1);
    struct text last = list_at(arguments, arguments.count - 1);
    if (word_list_has("APPEND PREPEND INSERT", verb)) {
        blame_fallbacks(run, arguments);
        list_insert(run, arguments);
        return;
    }
    struct list list = variable_list(run, name);
    bool known = true;
    FOR_EACH (const struct item, item, list)
        known &= value_is_known(item->text) && !item->doubtful;
    size_t index = index_of(list_at(arguments, 2), list.count);
    if (text_starts(verb, "REMOVE_") || text_starts(verb, "POP_") || text_is(verb, "FILTER"))
        list_remove(run, arguments, list);
    else if (text_is(verb, "TRANSFORM"))
        list_transform(run, arguments, list);
    else if (text_is(verb, "LENGTH") && known)
        variable_set_text(run, last, run_format(run, "%zu", list.count));
    else if (text_is(verb, "FIND") && known)
        variable_set_text(
            run, last, run_format(run, "%td", (ptrdiff_t)find_item(list, list_at(arguments, 2))));
    else if (text_is(verb, "GET") && index < list.count)
        variable_set(run, last, (struct list){&list.items[index], 1});
    else if (text_is(verb, "SUBLIST") && text_is(list_at(arguments, 3), "-1"))
        variable_set(run, last, list_from(list, index));
    else if (text_is(verb, "JOIN"))
        variable_set_text(run, last, joined(run, list, list_at(arguments, 2)));
    else if (text_is(verb, "REVERSE") && !run_is_doubtful(run))
        list_reverse(run, name, list);
    else if (!word_list_has("SORT REVERSE", verb))
        variable_forget(run, last);
}

static struct text replace(struct run *run, struct text old, struct text fresh, struct text subject)
{
    struct buf out = {0};
    for (size_t at;
         old.len && out.len < MAX_VALUE * 16 && (at = text_find(subject, old)) != NOT_FOUND;) {
        buf_add(&out, text_slice(subject, 0, at));
        buf_add(&out, fresh);
        subject = text_from(subject, at + old.len);
    }
    buf_add(&out, subject);
    return run_take(run, &out);
}

static struct text replace_matches(struct run *run, struct text pattern, struct text fresh,
                                   struct text subject)
{
    struct buf out = {0};
    struct text groups[MATCH_GROUPS];
    size_t start = 0;
    size_t at;
    enum truth truth = TRUTH_NO;
    while (start < subject.len && out.len < MAX_VALUE &&
           (truth = regex_search(pattern, subject, start, groups, &at)) == TRUTH_YES &&
           groups[0].len) {
        buf_add(&out, text_slice(subject, start, at));
        for (size_t i = 0; i < fresh.len && out.len < MAX_VALUE; i++) {
            if (fresh.ptr[i] == '\\' && i + 1 < fresh.len && is_digit(fresh.ptr[i + 1]))
                buf_add(&out, groups[fresh.ptr[++i] - '0']);
            else
                buf_add_char(&out, fresh.ptr[i]);
        }
        start = at + groups[0].len;
        run->model->steps++;
    }
    buf_add(&out, text_from(subject, start));
    struct text result = run_take(run, &out);
    return truth == TRUTH_MAYBE || result.len >= MAX_VALUE ? TEXT(UNKNOWN) : result;
}

static void string_regex(struct run *run, struct list arguments)
{
    struct text pattern = list_at(arguments, 2);
    bool replaces = text_is(list_at(arguments, 1), "REPLACE");
    struct text output = list_at(arguments, replaces ? 4 : 3);
    struct list input = list_from(arguments, replaces ? 5 : 4);
    struct text subject = joined(run, input, TEXT(""));
    struct text groups[MATCH_GROUPS];
    size_t at;
    if (replaces) {
        set_derived(run, output, replace_matches(run, pattern, list_at(arguments, 3), subject),
                    input);
    } else if (text_is(list_at(arguments, 1), "MATCH") &&
               regex_search(pattern, subject, 0, groups, &at) != TRUTH_MAYBE) {
        regex_set_matches(run, groups);
        variable_set_text(run, output, groups[0]);
    } else {
        variable_forget(run, output);
        variable_forget(run, TEXT("CMAKE_MATCH_1"));
    }
}

static struct text convert(struct run *run, struct text verb, struct text text)
{
    struct buf out = {0};
    for (size_t i = 0; i < text.len; i++) {
        char c = text.ptr[i];
        if (text_is(verb, "TOLOWER"))
            c = to_lower(c);
        else if (text_is(verb, "TOUPPER"))
            c = to_upper(c);
        else if (text_is(verb, "MAKE_C_IDENTIFIER") && !is_word(c) && c > PRESENT[0])
            c = '_';
        buf_add_char(&out, c);
    }
    text = run_take(run, &out);
    return text_is(verb, "STRIP") ? text_trim(text) : text;
}

/* LENGTH, SUBSTRING and FIND, which need the whole text. */
static struct text measure(struct run *run, struct list arguments)
{
    struct text verb = list_at(arguments, 0);
    struct text text = list_at(arguments, 1);
    size_t from = index_of(list_at(arguments, 2), 0);
    size_t length = index_of(list_at(arguments, 3), 0);
    if (!value_is_known(text) || list_has(arguments, "REVERSE"))
        return TEXT(UNKNOWN);
    if (text_is(verb, "LENGTH"))
        return run_format(run, "%zu", text.len);
    if (text_is(verb, "FIND"))
        return run_format(run, "%td", (ptrdiff_t)text_find(text, list_at(arguments, 2)));
    return from > text.len ? TEXT(UNKNOWN) : text_slice(text_from(text, from), 0, length);
}

static void string_command(struct run *run, struct list arguments)
{
    struct text verb = list_at(arguments, 0);
    struct text first = list_at(arguments, 1);
    struct list rest = list_from(arguments, 2);
    if (text_is(verb, "REGEX")) {
        string_regex(run, arguments);
    } else if (text_is(verb, "REPLACE")) {
        struct list input = list_from(arguments, 4);
        set_derived(run, list_at(arguments, 3),
                    replace(run, first, list_at(rest, 0), joined(run, input, TEXT(""))), input);
    } else if (word_list_has("TOLOWER TOUPPER STRIP MAKE_C_IDENTIFIER", verb)) {
        set_derived(run, list_at(rest, 0), convert(run, verb, first),
                    list_from((struct list){arguments.items, size_min(arguments.count, 2)}, 1));
    } else if (word_list_has("APPEND PREPEND CONCAT", verb)) {
        struct text old = text_is(verb, "CONCAT") ? TEXT("") : variable_text(run, first);
        struct text more = joined(run, rest, TEXT(""));
        bool before = text_is(verb, "PREPEND");
        set_derived(run, first,
                    run_format(run, "%.*s%.*s", TEXT_ARG(before ? more : old),
                               TEXT_ARG(before ? old : more)),
                    rest);
    } else if (text_is(verb, "JOIN")) {
        variable_set_text(run, list_at(rest, 0), joined(run, list_from(rest, 1), first));
    } else if (word_list_has("LENGTH SUBSTRING FIND", verb)) {
        variable_set_text(run, list_at(arguments, text_is(verb, "FIND") ? 3 : arguments.count - 1),
                          measure(run, arguments));
    } else {
        variable_forget(run, word_list_has("TIMESTAMP JSON UUID MD5 SHA1 SHA256", verb) ? first
                             : text_is(verb, "CONFIGURE")
                                 ? list_at(rest, 0)
                                 : list_at(arguments, arguments.count - 1));
    }
}

/* Only sums and differences, which are what loops count with. */
static void math(struct run *run, struct list arguments)
{
    struct text rest = text_trim(list_at(arguments, 2));
    int64_t sum = 0;
    int64_t sign = 1;
    for (int64_t number; read_number(text_run(rest, ""), &number);) {
        sum += sign * number;
        rest = text_trim(text_from(rest, text_run(rest, "").len));
        if (!rest.len) {
            variable_set_text(run, list_at(arguments, 1), run_format(run, "%lld", (long long)sum));
            return;
        }
        if (!is_one_of(rest.ptr[0], "+-"))
            break;
        sign = rest.ptr[0] == '+' ? 1 : -1;
        rest = text_trim(text_from(rest, 1));
    }
    variable_forget(run, list_at(arguments, 1));
}

const struct builtin string_builtins[] = {
    {"list", list_command},
    {"string", string_command},
    {"math", math},
    {NULL, NULL},
};
