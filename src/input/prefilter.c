#include "input/prefilter_index.h"

#include <limits.h>

enum {
    /* White space that a literal may be stretched by: padding, or a wrap and an indent. */
    MAX_STRETCH = 160,
    /* Bytes of a quote that was read in the wrong code page. */
    LONGEST_QUOTE = 9,
    /* How far apart two parts of one message may be. */
    MESSAGE_REACH = 512,
    FORWARDS = 1,
};
#define BACKWARDS SIZE_MAX

/* The length of `character` if the text has it from `at` in that direction; otherwise 0. */
static inline size_t length_if(struct text t, size_t at, size_t step, struct text character)
{
    size_t start = step == FORWARDS ? at : at + 1 - character.len;
    bool found = start <= at && memcmp(t.ptr + start, character.ptr, character.len) == 0;
    return found ? character.len : 0;
}

static inline size_t space_length(struct text t, size_t at, size_t step)
{
    if (at >= t.len || !(t.ptr[at] & 0x80))
        return at < t.len && is_space(t.ptr[at]);
    return length_if(t, at, step, TEXT(NO_BREAK_SPACE)) + length_if(t, at, step, TEXT(WIDE_SPACE));
}

/* The length of what stands for `wanted` at `at`, or 0. */
static size_t stand_in_length(struct text t, size_t at, size_t step, char wanted)
{
    size_t len = 0;
    if (wanted == ':')
        return length_if(t, at, step, TEXT(WIDE_COLON));
    if (wanted != '\'' && wanted != '"')
        return 0;
    for (; at < t.len && t.ptr[at] & 0x80 && len < LONGEST_QUOTE; at += step)
        len++;
    return len ? len : t.ptr[at] == '`';
}

/* Compares from the given offsets in one direction. White space counts for nothing. */
static bool agrees(struct prefilter_search *search, size_t at, struct text literal, size_t offset,
                   size_t step)
{
    struct text t = search->text;
    size_t stretch = 0;
    /* Going backwards, both offsets end by wrapping around. */
    for (; offset < literal.len; offset += step) {
        char wanted = literal.ptr[offset];
        if (at < t.len && t.ptr[at] == wanted) {
            at += step;
            continue;
        }
        if (wanted == ' ')
            continue;
        size_t len;
        for (; (len = space_length(t, at, step)) > 0; at += len * step) {
            search->wrapped |= t.ptr[at] == '\n';
            if (++stretch > MAX_STRETCH)
                return false;
        }
        if (at >= t.len)
            return false;
        len = (t.ptr[at] | 0x20) == (wanted | 0x20) ? 1 : stand_in_length(t, at, step, wanted);
        if (len == 0)
            return search->has_gaps && (t.ptr[at] == '{' || t.ptr[at] == '}');
        at += len * step;
    }
    return true;
}

static bool is_near(struct text t, size_t at, struct text companion)
{
    struct text around = text_slice(t, at - size_min(at, MESSAGE_REACH), at + MESSAGE_REACH);
    return text_find(around, companion) != NOT_FOUND;
}

static bool starts_folded(struct text t, struct text literal)
{
    size_t last = literal.len - MIN_LITERAL;
    bool same =
        t.len >= literal.len && load_folded(t.ptr + last) == load_folded(literal.ptr + last);
    for (size_t i = 0; same && i < last; i += MIN_LITERAL)
        same = load_folded(t.ptr + i) == load_folded(literal.ptr + i);
    return same;
}

/* Whether the literal's byte at `offset` is at `at`. */
static bool is_at(struct prefilter_search *search, size_t at, const struct sought *sought,
                  size_t offset)
{
    struct text literal = sought->literal;
    search->wrapped = false;
    bool same = offset <= at && starts_folded(text_from(search->text, at - offset), literal);
    return (same || (agrees(search, at - 1, literal, offset - 1, BACKWARDS) &&
                     agrees(search, at, literal, offset, FORWARDS))) &&
           (sought->companion.len == 0 || is_near(search->text, at, sought->companion));
}

enum lookup { NOT_FILED, FALSE_ALARM, FOUND };

static inline enum lookup look_up(const struct prefilter *prefilter,
                                  struct prefilter_search *search, size_t at, uint32_t hash)
{
    const struct entry *entries = (const void *)prefilter->entries.ptr;
    enum lookup result = NOT_FILED;
    for (uint32_t next = prefilter->buckets[hash >> prefilter->grams.shift]; next;) {
        const struct entry *entry = &entries[next - 1];
        next = entry->next;
        if (entry->hash != hash || (search->only_chosen && entry->literal >= prefilter->chosen))
            continue;
        size_t ahead = entry->offset < 0 ? (size_t)-entry->offset : 0;
        if (is_at(search, at + ahead, sought_at(prefilter, entry->literal),
                  ahead ? 0 : (size_t)entry->offset)) {
            search->wrapped |= ahead && memchr(search->text.ptr + at, '\n', ahead);
            return FOUND;
        }
        result = FALSE_ALARM;
    }
    return result;
}

static bool has_gram_at(const struct prefilter *prefilter, struct prefilter_search *search,
                        size_t at)
{
    uint32_t hash = gram_hash(search->text.ptr + at);
    if (search->only_chosen && !has_bit(prefilter->chosen_grams, hash >> (32 - ANCHOR_BITS)))
        return false;
    enum lookup result = look_up(prefilter, search, at, hash);
    if (result == FALSE_ALARM)
        search->misses[search->miss_count++ % PREFILTER_MISSES] = at;
    return result == FOUND;
}

static inline bool has_word_at(const struct prefilter *prefilter, struct prefilter_search *search,
                               enum word_place place, size_t at)
{
    const uint8_t *set = prefilter->anchors[search->only_chosen].words[place];
    uint32_t hash = word_hash(search->text.ptr + at);
    return has_bit(set, hash >> (32 - ANCHOR_BITS)) &&
           look_up(prefilter, search, at, hash) == FOUND;
}

/* "[57/57]" or "[100%]", by the position of the bracket. */
static bool ends_last_step(struct text text, size_t bracket)
{
    size_t slash = bracket;
    uint64_t last = bracket >= sizeof last ? load_word(text.ptr + bracket - sizeof last) : 0;
    /* Nearly every line of a build comes here, so the digits are passed in one step. */
    slash -= (size_t)__builtin_clzll((~digit_bytes(last) & EACH_BYTE(0x80)) | 1) / CHAR_BIT;
    while (slash > 0 && is_digit(text.ptr[slash - 1]))
        slash--;
    size_t digits = bracket - slash;
    if (digits == 0)
        return text_ends(text_slice(text, 0, bracket), "[100%");
    return slash > digits + 1 && text.ptr[slash - digits - 2] == '[' &&
           text.ptr[slash - 2] == text.ptr[bracket - 1] && text.ptr[slash - 1] == '/' &&
           memcmp(text.ptr + slash - 1 - digits, text.ptr + slash, digits) == 0;
}

/* The colon takes from..to. */
static bool has_label(const struct prefilter *prefilter, struct prefilter_search *search,
                      size_t from, size_t to)
{
    const char *text = search->text.ptr;
    if (from > 0 && (is_space(text[from - 1]) || text[from - 1] & 0x80))
        from -= space_length(search->text, from - 1, BACKWARDS);
    to += text[to] == ' ' ? 1 : space_length(search->text, to, FORWARDS);
    return (from >= MIN_LITERAL &&
            has_word_at(prefilter, search, BEFORE_MARK, from - MIN_LITERAL)) ||
           has_word_at(prefilter, search, AFTER_COLON, to);
}

/* No words can be searched for in a legacy encoding, but the tools' ": " is the same in all. */
static bool may_be_message(struct prefilter_search *search, size_t at)
{
    struct text before = text_slice(search->text, at - size_min(at, MESSAGE_REACH), at);
    struct text after = text_slice(search->text, at, at + MESSAGE_REACH);
    size_t start = at - text_from(before, text_find_last_char(before, '\n') + 1).len;
    size_t end = at + text_slice(after, 0, text_find_char(after, '\n')).len;
    if (text_has(text_slice(search->text, start, end), ": "))
        return true;
    search->no_message_before = end;
    return false;
}

static bool is_anchor(const struct prefilter *prefilter, struct prefilter_search *search, size_t at)
{
    const char *bytes = search->text.ptr + at;
    if (*bytes == ']' && at >= MIN_LITERAL && is_alpha(bytes[-1]))
        return has_word_at(prefilter, search, BEFORE_MARK, at - MIN_LITERAL);
    if (*bytes == ']')
        return ends_last_step(search->text, at);
    if (*bytes == ':')
        return has_label(prefilter, search, at, at + 1);
    if (memcmp(bytes, WIDE_COLON, strlen(WIDE_COLON)) == 0)
        return has_label(prefilter, search, at, at + strlen(WIDE_COLON));
    if (is_broken(bytes))
        return at >= search->no_message_before && may_be_message(search, at);
    if (is_bullet(bytes))
        return has_word_at(prefilter, search, AT_START, at);
    /* An odd space, which matters between English words. */
    char next = bytes[space_length(search->text, at, FORWARDS)];
    return at > 0 && !((bytes[-1] | next) & 0x80) && next != ':';
}

static bool starts_letter(char byte)
{
    return (byte & 0xC0) == 0xC0 && byte != SYMBOL_START;
}

/* The first hit in the block at `start` that is not before `from`. */
static size_t find_in_block(const struct prefilter *prefilter, struct prefilter_search *search,
                            struct block_marks marks, size_t start, size_t from)
{
    size_t best = NOT_FOUND;
    bool wrapped = false;
    if (search->only_chosen && !prefilter->has_chosen_words && !marks.foreign)
        marks.anchors = 0;
    for (; marks.anchors && best == NOT_FOUND; marks.anchors &= marks.anchors - 1) {
        size_t at = start + (size_t)__builtin_ctzll(marks.anchors);
        if (at >= from && is_anchor(prefilter, search, at))
            best = at;
    }
    for (; marks.grams; marks.grams &= marks.grams - 1) {
        size_t at = start + GRAM_STRIDE * (size_t)__builtin_ctzll(marks.grams);
        if (at >= from && at < best && has_gram_at(prefilter, search, at)) {
            best = at;
            wrapped = search->wrapped;
        }
    }
    for (size_t at = start; prefilter->has_short && at < size_min(best, start + SIMD_BLOCK); at++) {
        if (at >= from && has_word_at(prefilter, search, AT_START, at)) {
            best = at;
            wrapped = search->wrapped;
        }
    }
    for (; search->foreign_lines && marks.foreign && best == NOT_FOUND;
         marks.foreign &= marks.foreign - 1) {
        size_t at = start + (size_t)__builtin_ctzll(marks.foreign);
        if (at >= from && starts_letter(search->text.ptr[at])) {
            best = at;
            search->foreign_lines--;
        }
    }
    search->wrapped = wrapped;
    return best;
}

static void mark_batch(const struct prefilter *prefilter, struct prefilter_search *search,
                       size_t start)
{
    size_t blocks = size_min(SIMD_BATCH, (search->text.len - start + SIMD_BLOCK - 1) / SIMD_BLOCK);
    prefilter->simd->mark(search->text.ptr + start, blocks, prefilter->grams, search->marks);
    search->batch_start = start;
    search->batch_end = start + blocks * SIMD_BLOCK;
    /* Without branches: which blocks are marked cannot be predicted. */
    uint64_t marked = 0;
    uint64_t foreign = search->foreign_lines ? UINT64_MAX : 0;
    for (size_t i = 0; i < blocks; i++) {
        const struct block_marks *marks = &search->marks[i];
        marked |= (uint64_t)((marks->anchors | marks->grams | (marks->foreign & foreign) |
                              prefilter->has_short) != 0)
                  << i;
    }
    search->marked = marked;
}

size_t prefilter_find(const struct prefilter *prefilter, struct prefilter_search *search,
                      size_t from, size_t to)
{
    /* A look to the end of a line may have gone on to the next batch. */
    if (from < search->batch_start)
        search->batch_end = 0;
    for (size_t start = from - from % SIMD_BLOCK; start < to; start = search->batch_end) {
        if (start >= search->batch_end)
            mark_batch(prefilter, search, start);
        uint64_t left = search->marked & UINT64_MAX << (start - search->batch_start) / SIMD_BLOCK;
        for (; left; left &= left - 1) {
            size_t block = (size_t)__builtin_ctzll(left);
            if (search->batch_start + block * SIMD_BLOCK >= to)
                return NOT_FOUND;
            size_t hit = find_in_block(prefilter, search, search->marks[block],
                                       search->batch_start + block * SIMD_BLOCK, from);
            if (hit != NOT_FOUND)
                return hit < to ? hit : NOT_FOUND;
        }
    }
    return NOT_FOUND;
}

bool prefilter_finds_chosen(const struct prefilter *prefilter, struct prefilter_search *search,
                            size_t from, size_t to)
{
    search->only_chosen = true;
    bool found = prefilter_find(prefilter, search, from, to) != NOT_FOUND;
    search->only_chosen = false;
    return found;
}

bool prefilter_may_find(const struct prefilter *prefilter, struct text phrase)
{
    struct buf padded = {0};
    buf_add_string(&padded, "}: ");
    buf_add(&padded, phrase);
    buf_add_string(&padded, text_ends(phrase, ":") ? " {" : ": {");
    memset(buf_reserve(&padded, SIMD_SLACK), 0, SIMD_SLACK);
    struct prefilter_search search;
    prefilter_search_start(&search, buf_text(&padded));
    search.has_gaps = true;
    bool found = false;
    for (size_t at = 0; at < padded.len && !found; at++)
        found =
            (padded.ptr[at] == ':' && is_anchor(prefilter, &search, at)) ||
            (prefilter->has_short && has_word_at(prefilter, &search, AT_START, at)) ||
            (gram_passes(prefilter->grams, padded.ptr + at) && has_gram_at(prefilter, &search, at));
    buf_free(&padded);
    return found;
}
