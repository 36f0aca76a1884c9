/* The loops that touch every byte of a log, in a portable form and with vector instructions. */
#ifndef INPUT_SIMD_H
#define INPUT_SIMD_H

#include "base/text.h"

enum {
    SIMD_BLOCK = 64,
    SIMD_BATCH = 64, /* the most blocks that mark() takes */
    /* The functions below may read, and copy_plain() may write, this far past the end. */
    SIMD_SLACK = 2 * SIMD_BLOCK,
    GRAM = 8,
    GRAM_STRIDE = 4,
};

/* A Bloom filter in which a gram is three bits of one word. */
struct gram_filter {
    uint32_t *words;
    unsigned shift; /* there are 1 << (32 - shift) words */
};

/* One bit for each byte of a block. */
struct block_marks {
    uint64_t anchors; /* ']', ':' before white space or non-ASCII, or see is_odd() */
    uint64_t foreign; /* not ASCII */
    uint64_t grams;   /* bit i: the gram at i * GRAM_STRIDE may be in the filter */
};

/* One bit for each byte of a block. */
struct line_marks {
    uint64_t ends;   /* LF or CR */
    uint64_t carets; /* '^', with which a spelt colour starts */
};

struct simd {
    /* Copies up to the first control byte other than tab and LF, and returns how many it copied.
     * Reads nothing past `len`. */
    size_t (*copy_plain)(char *to, const char *from, size_t len);
    size_t (*count_newlines)(const char *bytes, size_t len);
    struct line_marks (*mark_lines)(const char *block);
    void (*mark)(const char *bytes, size_t blocks, struct gram_filter filter,
                 struct block_marks *out);
};

extern const struct simd simd_portable;
/* The fastest that this CPU runs, unless BUILDLINT_PORTABLE is set. */
const struct simd *simd_best(void);

/* Case is folded crudely, by setting a bit in every byte. */
enum { GRAM_FOLD = 0x20202020 };
#define GRAM_FACTOR_LOW 0x9E3779B1U
#define GRAM_FACTOR_HIGH 0x85EBCA77U

static inline uint32_t load_folded(const char *bytes)
{
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return word | GRAM_FOLD;
}

static inline uint32_t gram_hash(const char *bytes)
{
    return load_folded(bytes) * GRAM_FACTOR_LOW + load_folded(bytes + 4) * GRAM_FACTOR_HIGH;
}

/* Which bits of its word a gram sets. Half of its hash chooses them, which saves a product. */
static inline uint32_t gram_bits(const char *bytes)
{
    uint32_t hash = load_folded(bytes) * GRAM_FACTOR_LOW;
    return 1U << (hash >> 27) | 1U << (hash >> 22 & 31) | 1U << (hash >> 17 & 31);
}

static inline bool gram_passes(struct gram_filter filter, const char *bytes)
{
    return (~filter.words[gram_hash(bytes) >> filter.shift] & gram_bits(bytes)) == 0;
}

#define EACH_BYTE(value) (0x0101010101010101U * (value))

static inline uint64_t load_word(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* These three set the top bit of each byte for which they hold. */
static inline uint64_t bytes_below(uint64_t word, unsigned bound)
{
    return ~(((word & EACH_BYTE(0x7F)) + EACH_BYTE(0x80 - bound)) | word) & EACH_BYTE(0x80);
}

static inline uint64_t bytes_equal(uint64_t word, unsigned value)
{
    return bytes_below(word ^ EACH_BYTE(value), 1);
}

static inline uint64_t digit_bytes(uint64_t word)
{
    return bytes_below(word ^ EACH_BYTE('0'), 10);
}

#define WIDE_COLON "\xEF\xBC\x9A"
#define WIDE_SPACE "\xE3\x80\x80"
#define NO_BREAK_SPACE "\xC2\xA0"
/* The first of the three bytes of any dash, quote, arrow, frame or tick. */
#define SYMBOL_START '\xE2'

static inline bool is_bullet(const char *at)
{
    return at[0] == SYMBOL_START && at[3] == ' ';
}

/* Whether these three bytes show that a line is not UTF-8. */
static inline bool is_broken(const char *at)
{
    unsigned char first = (unsigned char)*at;
    bool second_continues = (at[1] & 0xC0) == 0x80;
    if (first < 0xC0)
        return first >= ' ' && first < 0x80 && second_continues;
    return !second_continues || (first >= 0xE0) != ((at[2] & 0xC0) == 0x80);
}

/* What a short literal is found by, or what can hide a literal from the search. */
static inline bool is_odd(const char *at)
{
    return is_broken(at) || memcmp(at, WIDE_COLON, 3) == 0 || memcmp(at, WIDE_SPACE, 3) == 0 ||
           memcmp(at, NO_BREAK_SPACE, 2) == 0 || is_bullet(at);
}

static inline bool is_control(char c)
{
    return (unsigned char)c < ' ' && c != '\t' && c != '\n';
}

#endif
