#include "input/prefilter_index.h"

#include <stdlib.h>

enum {
    FEWEST_WORD_BITS = 10,
    /* A rebuild costs about as much for each literal as so many false alarms. Each waits
     * twice as long as the last, since some false alarms cannot be avoided. */
    MISSES_PER_LITERAL = 2,
    MAX_REBUILDS = 12,
    COMMON_REACH = 32,
    /* A numbered literal has the grams of at most so many. */
    WINDOWS_OF_NUMBERED = 136,
};

struct prefilter *prefilter_new(const struct simd *simd)
{
    struct prefilter *prefilter = mem_alloc(1, sizeof *prefilter);
    prefilter->simd = simd;
    return prefilter;
}

void prefilter_free(struct prefilter *prefilter)
{
    if (!prefilter)
        return;
    free(prefilter->grams.words);
    free(prefilter->buckets);
    arena_free(&prefilter->arena);
    buf_free(&prefilter->entries);
    buf_free(&prefilter->literals);
    free(prefilter);
}

static void set_bit(uint8_t *set, uint32_t bit)
{
    set[bit >> 3] |= (uint8_t)(1U << (bit & 7));
}

static struct text literal_at(const struct prefilter *prefilter, size_t index)
{
    return sought_at(prefilter, index)->literal;
}

static size_t literal_count(const struct prefilter *prefilter)
{
    return prefilter->literals.len / sizeof(struct sought);
}

static inline void add_entry(struct prefilter *prefilter, uint32_t hash, size_t literal,
                             ptrdiff_t offset)
{
    uint32_t *bucket = &prefilter->buckets[hash >> prefilter->grams.shift];
    struct entry *entry = (void *)buf_reserve(&prefilter->entries, sizeof *entry);
    *entry = (struct entry){hash, *bucket, (int32_t)offset, (uint32_t)literal};
    prefilter->entries.len += sizeof *entry;
    *bucket = (uint32_t)(prefilter->entries.len / sizeof *entry);
}

static void add_word(struct prefilter *prefilter, enum word_place place, size_t literal,
                     size_t offset)
{
    uint32_t hash = word_hash(literal_at(prefilter, literal).ptr + offset);
    set_bit(prefilter->anchors[0].words[place], hash >> (32 - ANCHOR_BITS));
    prefilter->has_chosen_words |= literal < prefilter->chosen;
    if (literal < prefilter->chosen)
        set_bit(prefilter->anchors[1].words[place], hash >> (32 - ANCHOR_BITS));
    add_entry(prefilter, hash, literal, (ptrdiff_t)offset);
}

static inline void add_gram(struct prefilter *prefilter, size_t literal, const char *gram,
                            ptrdiff_t offset)
{
    uint32_t hash = gram_hash(gram);
    prefilter->grams.words[hash >> prefilter->grams.shift] |= gram_bits(gram);
    if (literal < prefilter->chosen)
        set_bit(prefilter->chosen_grams, hash >> (32 - ANCHOR_BITS));
    add_entry(prefilter, hash, literal, offset);
}

/* 0 for a window that a healthy log, mostly paths, options and identifiers, is unlikely to hold. */
static int window_cost(const struct prefilter *prefilter, const char *window)
{
    /* Every gram of the window holds its middle. */
    int cost = window[4] != ' ' && window[5] != ' ' && window[6] != ' ';
    for (size_t at = 0; prefilter->rebuilds && at < GRAM_STRIDE; at++)
        cost += 2 * has_bit(prefilter->common, gram_hash(window + at) >> (32 - COMMON_BITS));
    /* The log may have another quote here. */
    uint64_t quotes = bytes_equal(load_word(window), '\'') |
                      bytes_equal(load_word(window + FAST_LITERAL - GRAM), '\'');
    return cost + (quotes ? 10 : 0);
}

/* Adds the best window that starts within from..to, and returns where it does. */
static size_t add_window(struct prefilter *prefilter, size_t index, size_t from, size_t to)
{
    const char *literal = literal_at(prefilter, index).ptr;
    size_t best = from;
    int best_cost = window_cost(prefilter, literal + from);
    for (size_t at = from + 1; best_cost > 0 && at <= to; at++) {
        int cost = window_cost(prefilter, literal + at);
        best = cost < best_cost ? at : best;
        best_cost = cost < best_cost ? cost : best_cost;
    }
    for (size_t at = best; at < best + GRAM_STRIDE; at++)
        add_gram(prefilter, index, literal + at, (ptrdiff_t)at);
    return best;
}

/* A wrap or a run of spaces breaks one window but not two, so a long literal gets a second, unless
 * that would be a common one. */
static void add_windows(struct prefilter *prefilter, size_t index)
{
    struct text literal = literal_at(prefilter, index);
    size_t last = literal.len - FAST_LITERAL;
    size_t from = add_window(prefilter, index, 0, last) + FAST_LITERAL;
    if (!sought_at(prefilter, index)->may_wrap)
        return;
    for (size_t at = from; at <= last; at++) {
        if (window_cost(prefilter, literal.ptr + at) <= 1) {
            add_window(prefilter, index, at, last);
            return;
        }
    }
    if (from >= 2 * (size_t)FAST_LITERAL && window_cost(prefilter, literal.ptr) <= 1)
        add_window(prefilter, index, 0, 0);
}

/* The bytes that may stand at `offset` from the start of a numbered literal; empty for any. */
static struct text bytes_at(const struct sought *sought, ptrdiff_t offset)
{
    ptrdiff_t len = (ptrdiff_t)sought->literal.len;
    if (offset >= 0 && offset < len)
        return (struct text){sought->literal.ptr + offset, 1};
    bool adjacent = offset == -1 || offset == len;
    if ((offset < 0) == (sought->number == NUMBER_BEFORE))
        return adjacent ? TEXT("0123456789") : TEXT("0123456789 \t\n");
    return adjacent ? TEXT(" \t\n") : TEXT("");
}

/* Adds every gram that may stand at `offset`. */
static void add_possible_grams(struct prefilter *prefilter, size_t index, ptrdiff_t offset)
{
    char folded[UINT8_MAX];
    struct text any = {folded, 0};
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++)
        if (byte & (uint8_t)GRAM_FOLD)
            folded[any.len++] = (char)byte;
    struct text choices[GRAM];
    size_t count = 1;
    for (size_t i = 0; i < GRAM; i++) {
        choices[i] = bytes_at(sought_at(prefilter, index), offset + (ptrdiff_t)i);
        choices[i] = choices[i].len ? choices[i] : any;
        count *= choices[i].len;
    }
    while (count--) {
        char gram[GRAM];
        for (size_t i = 0, rest = count; i < GRAM; rest /= choices[i++].len)
            gram[i] = choices[i].ptr[rest % choices[i].len];
        add_gram(prefilter, index, gram, offset);
    }
}

/* In other languages a colon may be wide or padded, so no window can hold it. */
static bool is_foreign_label(struct text literal)
{
    size_t high = 0;
    for (size_t i = 0; i < literal.len; i++)
        high |= literal.ptr[i] & 0x80;
    return high && (text_ends(literal, ":") || text_starts(literal, ": "));
}

bool prefilter_ends_in_bracket(struct text literal)
{
    return literal.len > 1 && text_ends(literal, "]") && is_alpha(literal.ptr[literal.len - 2]);
}

static void index_literal(struct prefilter *prefilter, size_t index)
{
    struct text literal = literal_at(prefilter, index);
    if (sought_at(prefilter, index)->number) {
        for (ptrdiff_t offset = -2; offset < GRAM_STRIDE - 2; offset++)
            add_possible_grams(prefilter, index, offset);
    } else if (literal.len >= FAST_LITERAL && !is_foreign_label(literal)) {
        add_windows(prefilter, index);
    } else if ((text_ends(literal, ":") || prefilter_ends_in_bracket(literal)) &&
               literal.len > MIN_LITERAL) {
        size_t end = literal.len - strlen(text_ends(literal, " :") ? " :" : ":");
        add_word(prefilter, BEFORE_MARK, index, end - size_min(end, MIN_LITERAL));
    } else if (text_starts(literal, ": ") && literal.len >= 2 + MIN_LITERAL) {
        add_word(prefilter, AFTER_COLON, index, 2);
    } else if (literal.len >= MIN_LITERAL) {
        add_word(prefilter, AT_START, index, 0);
        prefilter->has_short |= !is_bullet(literal.ptr);
    }
}

static void add_sought(struct prefilter *prefilter, struct sought sought)
{
    buf_add(&prefilter->literals, (struct text){(const char *)&sought, sizeof sought});
    prefilter->windows += 1U + (sought.may_wrap && sought.literal.len >= 2 * (size_t)FAST_LITERAL);
}

void prefilter_add_pair(struct prefilter *prefilter, struct text literal, struct text companion)
{
    add_sought(prefilter, (struct sought){.literal = literal, .companion = companion});
}

void prefilter_add_numbered(struct prefilter *prefilter, struct text literal, enum number_side side)
{
    add_sought(prefilter, (struct sought){.literal = literal, .number = side});
    prefilter->windows += WINDOWS_OF_NUMBERED;
}

static bool has_window_without_quote(struct text literal)
{
    for (struct text piece; text_next_field(&literal, '\'', &piece);)
        if (piece.len >= FAST_LITERAL)
            return true;
    return false;
}

/* As gcc writes it in a UTF-8 locale. */
static void add_with_curly_quotes(struct prefilter *prefilter, struct text literal)
{
    struct buf curly = {0};
    for (size_t i = 0; i < literal.len; i++) {
        bool opens = i > 0 ? literal.ptr[i - 1] == ' ' : is_word(literal.ptr[1]);
        if (literal.ptr[i] == '\'')
            buf_add_string(&curly, opens ? "‘" : "’");
        else
            buf_add_char(&curly, literal.ptr[i]);
    }
    prefilter_add_pair(prefilter, text_of(arena_string(&prefilter->arena, buf_text(&curly))),
                       TEXT(""));
    buf_free(&curly);
}

void prefilter_add(struct prefilter *prefilter, struct text literal)
{
    add_sought(prefilter, (struct sought){.literal = literal, .may_wrap = true});
    if (literal.len >= MIN_LITERAL && text_has(literal, "'") && !has_window_without_quote(literal))
        add_with_curly_quotes(prefilter, literal);
}

void prefilter_choose(struct prefilter *prefilter)
{
    prefilter->chosen = literal_count(prefilter);
    prefilter->indexed = 0;
}

/* A word of the filter for every two grams: more would save fewer false alarms than they cost in
 * the processor's cache. */
static unsigned word_bits(const struct prefilter *prefilter)
{
    unsigned bits = FEWEST_WORD_BITS;
    while ((size_t)2 << bits < prefilter->windows * GRAM_STRIDE)
        bits++;
    return bits;
}

static bool has_room(const struct prefilter *prefilter)
{
    return prefilter->buckets && prefilter->grams.shift == 32 - word_bits(prefilter);
}

static void clear_index(struct prefilter *prefilter)
{
    unsigned bits = word_bits(prefilter);
    size_t words = (size_t)1 << bits;
    memset(prefilter->anchors, 0, sizeof prefilter->anchors);
    memset(prefilter->chosen_grams, 0, sizeof prefilter->chosen_grams);
    prefilter->indexed = prefilter->misses = prefilter->entries.len = 0;
    prefilter->has_grown = false;
    if (has_room(prefilter)) {
        memset(prefilter->grams.words, 0, words * sizeof *prefilter->grams.words);
        memset(prefilter->buckets, 0, words * sizeof *prefilter->buckets);
        return;
    }
    free(prefilter->grams.words);
    free(prefilter->buckets);
    prefilter->grams = (struct gram_filter){mem_alloc_table(words, sizeof(uint32_t)), 32 - bits};
    prefilter->buckets = mem_alloc_table(words, sizeof *prefilter->buckets);
}

static void index_new_literals(struct prefilter *prefilter)
{
    size_t room = prefilter->windows * GRAM_STRIDE * sizeof(struct entry);
    buf_reserve(&prefilter->entries, room - size_min(room, prefilter->entries.len));
    for (; prefilter->indexed < literal_count(prefilter); prefilter->indexed++)
        index_literal(prefilter, prefilter->indexed);
}

void prefilter_learn(struct prefilter *prefilter, const struct prefilter_search *search)
{
    if (search->miss_count < PREFILTER_MISSES || prefilter->rebuilds == MAX_REBUILDS)
        return;
    bool grown = false;
    for (size_t i = 0; i < PREFILTER_MISSES; i++) {
        const char *miss = search->text.ptr + search->misses[i];
        grown |= !has_bit(prefilter->common, gram_hash(miss) >> (32 - COMMON_BITS));
    }
    for (size_t i = 0; grown && i < PREFILTER_MISSES; i++) {
        size_t miss = search->misses[i];
        for (size_t at = miss - size_min(miss, COMMON_REACH); at < miss + COMMON_REACH; at++)
            set_bit(prefilter->common, gram_hash(search->text.ptr + at) >> (32 - COMMON_BITS));
    }
    prefilter->has_grown |= grown;
    prefilter->misses += search->miss_count;
    if (prefilter->has_grown &&
        prefilter->misses / MISSES_PER_LITERAL >> prefilter->rebuilds >= literal_count(prefilter)) {
        prefilter->rebuilds++;
        clear_index(prefilter);
        index_new_literals(prefilter);
    }
}

void prefilter_start(struct prefilter *prefilter)
{
    if (!prefilter->indexed || !has_room(prefilter) || prefilter->rebuilds || prefilter->misses) {
        prefilter->rebuilds = 0;
        memset(prefilter->common, 0, sizeof prefilter->common);
        clear_index(prefilter);
    }
    index_new_literals(prefilter);
}
