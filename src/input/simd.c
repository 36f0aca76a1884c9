#include "input/simd.h"

#include <stdlib.h>

static uint64_t top_bits_of(uint64_t word)
{
    return (word >> 7 & EACH_BYTE(1)) * 0x0102040810204080U >> 56;
}

static size_t copy_plain(char *to, const char *from, size_t len)
{
    size_t at = 0;
    for (; at + sizeof(uint64_t) <= len; at += sizeof(uint64_t)) {
        uint64_t word = load_word(from + at);
        if (bytes_below(word, ' ') & ~bytes_equal(word, '\n') & ~bytes_equal(word, '\t'))
            break;
        memcpy(to + at, from + at, sizeof word);
    }
    for (; at < len && !is_control(from[at]); at++)
        to[at] = from[at];
    return at;
}

static size_t count_newlines(const char *bytes, size_t len)
{
    size_t count = 0;
    size_t at = 0;
    for (; at + sizeof(uint64_t) <= len; at += sizeof(uint64_t))
        count += (bytes_equal(load_word(bytes + at), '\n') >> 7) * EACH_BYTE(1) >> 56;
    for (; at < len; at++)
        count += bytes[at] == '\n';
    return count;
}

static struct line_marks mark_lines(const char *block)
{
    struct line_marks marks = {0};
    for (unsigned at = 0; at < SIMD_BLOCK; at += sizeof(uint64_t)) {
        uint64_t word = load_word(block + at);
        marks.ends |= top_bits_of(bytes_equal(word, '\n') | bytes_equal(word, '\r')) << at;
        marks.carets |= top_bits_of(bytes_equal(word, '^')) << at;
    }
    return marks;
}

static void mark(const char *bytes, size_t blocks, struct gram_filter filter,
                 struct block_marks *out)
{
    for (; blocks-- > 0; bytes += SIMD_BLOCK, out++) {
        *out = (struct block_marks){0};
        for (unsigned at = 0; at < SIMD_BLOCK; at += sizeof(uint64_t)) {
            uint64_t word = load_word(bytes + at), next = load_word(bytes + at + 1);
            uint64_t colons = bytes_equal(word, ':') & (bytes_below(next, ' ' + 1) | next);
            out->anchors |= top_bits_of(colons | bytes_equal(word, ']')) << at;
            out->foreign |= top_bits_of(word) << at;
            for (unsigned i = at; (word | next) & EACH_BYTE(0x80) && i < at + sizeof word; i++)
                out->anchors |= (uint64_t)is_odd(bytes + i) << i;
        }
        for (unsigned i = 0; i < SIMD_BLOCK / GRAM_STRIDE; i++)
            out->grams |= (uint64_t)gram_passes(filter, bytes + (size_t)i * GRAM_STRIDE) << i;
    }
}

const struct simd simd_portable = {copy_plain, count_newlines, mark_lines, mark};

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,popcnt")))
enum { LANES = sizeof(__m256i) };

AVX2 static inline __m256i load(const char *bytes)
{
    return _mm256_loadu_si256((const void *)bytes);
}

AVX2 static inline __m256i equal(__m256i bytes, char c)
{
    return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(c));
}

AVX2 static inline __m256i at_most(__m256i bytes, char c)
{
    return _mm256_cmpeq_epi8(_mm256_min_epu8(bytes, _mm256_set1_epi8(c)), bytes);
}

AVX2 static inline uint32_t top_bits(__m256i bytes)
{
    return (uint32_t)_mm256_movemask_epi8(bytes);
}

AVX2 static size_t copy_plain_avx2(char *to, const char *from, size_t len)
{
    size_t at = 0;
    for (; at + LANES <= len; at += LANES) {
        __m256i bytes = load(from + at);
        _mm256_storeu_si256((void *)(to + at), bytes);
        uint32_t controls = top_bits(_mm256_andnot_si256(
            _mm256_or_si256(equal(bytes, '\n'), equal(bytes, '\t')), at_most(bytes, ' ' - 1)));
        if (controls)
            return at + (size_t)__builtin_ctz(controls);
    }
    return at + copy_plain(to + at, from + at, len - at);
}

AVX2 static size_t count_newlines_avx2(const char *bytes, size_t len)
{
    size_t count = 0;
    size_t at = 0;
    for (; at + LANES <= len; at += LANES)
        count += (size_t)__builtin_popcount(top_bits(equal(load(bytes + at), '\n')));
    uint32_t last = top_bits(equal(load(bytes + at), '\n')) & ((1U << (len - at)) - 1);
    return count + (size_t)__builtin_popcount(last);
}

AVX2 static inline uint64_t block_bits(__m256i low, __m256i high)
{
    return top_bits(low) | (uint64_t)top_bits(high) << LANES;
}

AVX2 static struct line_marks mark_lines_avx2(const char *block)
{
    __m256i low = load(block), high = load(block + LANES);
    return (struct line_marks){
        block_bits(equal(low, '\n') | equal(low, '\r'), equal(high, '\n') | equal(high, '\r')),
        block_bits(equal(low, '^'), equal(high, '^'))};
}

/* As signed numbers, so that all of ASCII is above the rest. */
AVX2 static inline __m256i below(__m256i bytes, unsigned char bound)
{
    return _mm256_cmpgt_epi8(_mm256_set1_epi8((char)bound), bytes);
}

AVX2 static inline __m256i pair(__m256i first, __m256i second, const char *bytes)
{
    return equal(first, bytes[0]) & equal(second, bytes[1]);
}

/* is_odd() for each byte, in its top bit. */
AVX2 static inline __m256i odd_bytes(const char *at)
{
    __m256i first = load(at), second = load(at + 1), third = load(at + 2);
    __m256i leads = first & ~below(first, 0xC0);
    __m256i second_continues = below(second, 0xC0);
    return (leads & ~(second_continues & (below(first, 0xE0) ^ below(third, 0xC0)))) |
           (second_continues & ~below(first, ' ')) | pair(first, second, NO_BREAK_SPACE) |
           (equal(first, SYMBOL_START) & equal(load(at + 3), ' ')) |
           (pair(first, second, WIDE_COLON) & equal(third, WIDE_COLON[2])) |
           (pair(first, second, WIDE_SPACE) & equal(third, WIDE_SPACE[2]));
}

AVX2 static inline uint64_t anchor_bits(const char *at)
{
    return top_bits((equal(load(at), ':') & below(load(at + 1), ' ' + 1)) | equal(load(at), ']'));
}

AVX2 static inline __m256i fold_times(const char *at, uint32_t factor)
{
    return _mm256_mullo_epi32(_mm256_or_si256(load(at), _mm256_set1_epi32(GRAM_FOLD)),
                              _mm256_set1_epi32((int)factor));
}

/* Moves the bit of each word that five bits of its hash select to the top. */
AVX2 static inline __m256i selected(__m256i words, __m256i hashes, int shift)
{
    __m256i up = _mm256_andnot_si256(_mm256_srli_epi32(hashes, shift), _mm256_set1_epi32(31));
    return _mm256_sllv_epi32(words, up);
}

struct gram_group {
    uint32_t slots[LANES / GRAM_STRIDE];
    __m256i bit_hashes;
};

AVX2 static inline void hash_group(const char *at, unsigned shift, struct gram_group *group)
{
    group->bit_hashes = fold_times(at, GRAM_FACTOR_LOW);
    __m256i hashes = _mm256_add_epi32(group->bit_hashes, fold_times(at + 4, GRAM_FACTOR_HIGH));
    _mm256_storeu_si256((void *)group->slots,
                        _mm256_srl_epi32(hashes, _mm_cvtsi32_si128((int)shift)));
}

/* Eight plain loads beat the gather instruction, by far on processors that restrict it. */
AVX2 static inline uint64_t group_hits(const struct gram_group *group, const uint32_t *filter)
{
    const int *word = (const int *)filter;
    const uint32_t *slot = group->slots;
    __m256i words = _mm256_setr_epi32(word[slot[0]], word[slot[1]], word[slot[2]], word[slot[3]],
                                      word[slot[4]], word[slot[5]], word[slot[6]], word[slot[7]]);
    __m256i all = _mm256_and_si256(selected(words, group->bit_hashes, 27),
                                   _mm256_and_si256(selected(words, group->bit_hashes, 22),
                                                    selected(words, group->bit_hashes, 17)));
    return (uint64_t)_mm256_movemask_ps(_mm256_castsi256_ps(all));
}

/* In two passes, so that the look-ups need not wait for the hashes. */
AVX2 static void mark_avx2(const char *bytes, size_t blocks, struct gram_filter filter,
                           struct block_marks *out)
{
    struct gram_group groups[SIMD_BATCH][2];
    for (size_t i = 0; i < blocks; i++, bytes += SIMD_BLOCK) {
        out[i].anchors = anchor_bits(bytes) | anchor_bits(bytes + LANES) << LANES;
        out[i].foreign = block_bits(load(bytes), load(bytes + LANES));
        if (out[i].foreign || bytes[SIMD_BLOCK] & 0x80)
            out[i].anchors |= block_bits(odd_bytes(bytes), odd_bytes(bytes + LANES));
        hash_group(bytes, filter.shift, &groups[i][0]);
        hash_group(bytes + LANES, filter.shift, &groups[i][1]);
    }
    for (size_t i = 0; i < blocks; i++)
        out[i].grams = group_hits(&groups[i][0], filter.words) |
                       group_hits(&groups[i][1], filter.words) << LANES / GRAM_STRIDE;
}

const struct simd *simd_best(void)
{
    static const struct simd avx2 = {copy_plain_avx2, count_newlines_avx2, mark_lines_avx2,
                                     mark_avx2};
    bool usable = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
    return usable && !getenv("BUILDLINT_PORTABLE") ? &avx2 : &simd_portable;
}
#else
const struct simd *simd_best(void)
{
    return &simd_portable;
}
#endif
