#include "base/text.h"

size_t text_find_last_char(struct text t, char c)
{
    for (size_t i = t.len; i-- > 0;)
        if (t.ptr[i] == c)
            return i;
    return NOT_FOUND;
}

size_t text_find(struct text t, struct text needle)
{
    if (needle.len == 0)
        return 0;
    if (needle.len > t.len)
        return NOT_FOUND;
    /* Spaces are too common to search by. */
    size_t key = needle.len > 1 && needle.ptr[0] == ' ';
    size_t starts = t.len - needle.len + 1;
    for (size_t at = 0; at < starts; at++) {
        const char *hit = memchr(t.ptr + at + key, needle.ptr[key], starts - at);
        if (!hit)
            break;
        at = (size_t)(hit - t.ptr) - key;
        if (t.ptr[at + needle.len - 1] == needle.ptr[needle.len - 1] &&
            memcmp(t.ptr + at, needle.ptr, needle.len) == 0)
            return at;
    }
    return NOT_FOUND;
}

struct text text_before(struct text t, const char *mark)
{
    return text_slice(t, 0, text_find(t, text_of(mark)));
}

struct text text_after(struct text t, const char *mark)
{
    size_t at = text_find(t, text_of(mark));
    return at == NOT_FOUND ? TEXT("") : text_from(t, at + strlen(mark));
}

struct text text_trim(struct text t)
{
    size_t from = 0;
    size_t to = t.len;
    while (from < to && is_space(t.ptr[from]))
        from++;
    while (to > from && is_space(t.ptr[to - 1]))
        to--;
    return text_slice(t, from, to);
}

struct text text_run(struct text t, const char *more)
{
    size_t len = 0;
    while (len < t.len &&
           (is_alpha(t.ptr[len]) || is_digit(t.ptr[len]) || is_one_of(t.ptr[len], more)))
        len++;
    return (struct text){t.ptr, len};
}

bool text_equal_nocase(struct text a, struct text b)
{
    if (a.len != b.len)
        return false;
    for (size_t i = 0; i < a.len; i++)
        if (to_lower(a.ptr[i]) != to_lower(b.ptr[i]))
            return false;
    return true;
}

bool text_next_field(struct text *rest, char separator, struct text *field)
{
    if (rest->len == 0)
        return false;
    size_t end = size_min(text_find_char(*rest, separator), rest->len);
    *field = (struct text){rest->ptr, end};
    *rest = text_from(*rest, end + 1);
    return true;
}

bool text_next_word(struct text *rest, struct text *word)
{
    size_t from = 0;
    while (from < rest->len && is_space(rest->ptr[from]))
        from++;
    size_t to = from;
    while (to < rest->len && !is_space(rest->ptr[to]))
        to++;
    *word = text_slice(*rest, from, to);
    *rest = text_from(*rest, to);
    return to > from;
}

bool word_list_has(const char *list, struct text word)
{
    struct text item;
    for (struct text rest = text_of(list); text_next_word(&rest, &item);)
        if (text_equal(item, word))
            return true;
    return false;
}

bool text_take_number(struct text *t, uint64_t *number)
{
    size_t len = 0;
    uint64_t value = 0;
    for (; len < t->len && is_digit(t->ptr[len]); len++)
        value = value >= INT64_MAX / 10 ? INT64_MAX : value * 10 + (uint64_t)(t->ptr[len] - '0');
    *number = value;
    *t = text_from(*t, len);
    return len > 0;
}

bool text_glob(struct text pattern, struct text t)
{
    size_t p = 0;
    size_t star = NOT_FOUND;
    size_t resume = 0;
    for (size_t i = 0; i < t.len;) {
        if (p < pattern.len && pattern.ptr[p] == '*') {
            star = p++;
            resume = i;
        } else if (p < pattern.len && pattern.ptr[p] == t.ptr[i]) {
            p++;
            i++;
        } else if (star != NOT_FOUND) {
            p = star + 1;
            i = ++resume;
        } else {
            return false;
        }
    }
    while (p < pattern.len && pattern.ptr[p] == '*')
        p++;
    return p == pattern.len;
}

static uint64_t take_version_part(struct text *version)
{
    uint64_t part;
    if (!text_take_number(version, &part) || !text_skip(version, "."))
        *version = TEXT("");
    return part;
}

int text_compare_versions(struct text a, struct text b)
{
    while (a.len || b.len) {
        uint64_t left = take_version_part(&a);
        uint64_t right = take_version_part(&b);
        if (left != right)
            return left < right ? -1 : 1;
    }
    return 0;
}

uint64_t text_hash(struct text t, uint64_t seed)
{
    uint64_t hash = seed ^ 14695981039346656037U;
    for (size_t i = 0; i < t.len; i++)
        hash = (hash ^ (unsigned char)t.ptr[i]) * 1099511628211U;
    return hash;
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

uint64_t text_hash_quick(struct text t)
{
    uint64_t words[2] = {0};
    if (t.len < sizeof(uint32_t))
        return text_hash(t, t.len);
    /* Each time, the last bytes may overlap the ones before them. */
    if (t.len < sizeof *words) {
        memcpy(&words[0], t.ptr, sizeof(uint32_t));
        memcpy(&words[1], t.ptr + t.len - sizeof(uint32_t), sizeof(uint32_t));
        return mix(mix(mix(0, t.len), words[0]), words[1]);
    }
    /* Two hashes, so that neither waits for the other's product. */
    uint64_t even = mix(0, t.len), odd = 0;
    for (size_t at = 0; at < t.len; at += sizeof words) {
        size_t last = t.len - sizeof *words;
        memcpy(&words[0], t.ptr + size_min(at, last), sizeof *words);
        memcpy(&words[1], t.ptr + size_min(at + sizeof *words, last), sizeof *words);
        even = mix(even, words[0]);
        odd = mix(odd, words[1]);
    }
    return mix(mix(0, even), odd);
}
