/* The cleaner and the prefilter, each with the portable loops and with this CPU's. */
#include "unit.h"

#include "base/buf.h"
#include "input/cleaner.h"
#include "input/prefilter.h"

static const struct simd *simd_for(int run)
{
    return run ? simd_best() : &simd_portable;
}

static void clean(const struct simd *simd, struct text in, size_t step, struct buf *out)
{
    struct cleaner cleaner = {0};
    out->len = 0;
    for (; in.len; in = text_from(in, step)) {
        struct text part = text_slice(in, 0, step);
        char *to = buf_reserve(out, part.len + SIMD_SLACK);
        out->len += cleaner_run(&cleaner, simd, part, to);
    }
}

START_TEST(escapes_and_controls_go)
{
    const struct {
        struct text in;
        const char *out;
    } cases[] = {
        {TEXT("\33[31m\33[1mERROR: \33[0mx\n"), "ERROR: x\n"},
        {TEXT("er\0ror\a:\tx"), "error:\tx"},
        {TEXT("a\r\nb\r\r\n\r\33[1A\33[Kc\n"), "a\nb\nc\n"},
        {TEXT("[1/2] a\r\33[K[2/2] b\33[K\r\n"), "[1/2] a\r[2/2] b\n"},
        {TEXT("\33]8;;http://x\33\\link\33]8;;\a!"), "link!"},
        {TEXT("\33_bk;t=1\aone\n\33]0;never closed\ntwo"), "one\n\ntwo"},
        {TEXT("\33(Bplain \33ERROR \33[3\nx"), "plain ERROR \nx"},
        {TEXT("caf\xE9 \xFF"), "caf\xE9 \xFF"},
    };
    struct buf out = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t step = 1; step <= cases[i].in.len; step++) {
            clean(simd_for(_i), cases[i].in, step, &out);
            assert_text(buf_text(&out), cases[i].out);
        }
    }
    buf_free(&out);
}
END_TEST

static void random_text(uint64_t *seed, const char *const *parts, uint32_t count, size_t len,
                        struct buf *out)
{
    for (out->len = 0; out->len < len;)
        buf_add_string(out, parts[random_below(seed, count)]);
    memset(buf_reserve(out, SIMD_SLACK), 0, SIMD_SLACK);
}

START_TEST(cleaning_does_not_depend_on_reads_or_cpu)
{
    static const char *const parts[] = {"\33",
                                        "[",
                                        "\33[",
                                        "0;1",
                                        "m",
                                        "\33[0m",
                                        "\r",
                                        "\n",
                                        "\t",
                                        "\33]",
                                        "\a",
                                        "é",
                                        "a longer run of plain text that fills a vector"};
    uint64_t seed = 2;
    struct buf in = {0};
    struct buf whole = {0};
    struct buf split = {0};
    for (int round = 0; round < 500; round++) {
        random_text(&seed, parts, COUNT_OF(parts), 600, &in);
        clean(&simd_portable, buf_text(&in), 1, &split);
        clean(simd_for(_i), buf_text(&in), 1 + random_below(&seed, 700), &whole);
        ck_assert(text_equal(buf_text(&whole), buf_text(&split)));
    }
    buf_free(&in);
    buf_free(&whole);
    buf_free(&split);
}
END_TEST

static size_t first_hit(const struct prefilter *prefilter, struct buf *text, bool *wrapped)
{
    memset(buf_reserve(text, SIMD_SLACK), 0, SIMD_SLACK);
    struct prefilter_search search = {.text = buf_text(text)};
    size_t hit = prefilter_find(prefilter, &search, 0, text->len);
    *wrapped = search.wrapped;
    return hit;
}

START_TEST(literals_are_found_at_every_alignment)
{
    static const struct {
        const char *line;
        bool found;
        bool wrapped;
    } cases[] = {
        {"x: CANNOT OPEN SHARED object file", true, false},
        {"cannot open sha\nred object file", true, true},
        {"cannot   open shared object file", true, false},
        {"no rule for `frob' here", true, false},
        {"FAILED: x", true, false},
        {"x.c(1): error C1", true, false},
        {"code E42! seen", true, false},
        {"no rule for ‘frob’ here", true, false},
        {"no rule for â€˜frobâ€™ here", true, false},
        {"‘x’ is unset", true, false},
        {"some\u00A0words", true, false},
        {"a: d\xE9j\xE0", true, false},
        {"\xCE\xF8\xE8\xE1\xEA\xE0: x", true, false},
        {"a: b\n\xCE\xF8\xE8\xE1\xEA\xE0\nc: d", false, false},
        {"a: \x81\x46 b", true, false},
        {"gcc: 错误：没有", true, false},
        {"Ошибка\u00A0: нет", true, false},
        {"无法打开 a.txt 文件", true, false},
        {"无法打开 a.txt", false, false},
        {"没有错误，信息：déjà «\u00A0vu\u00A0» ошибка ✓", false, false},
        {"[57/57] Linking", true, false},
        {"[100%] Built", true, false},
        {"[7/57] [157/57] [ 10%] cannot open shared objects", false, false},
        {"error_codes.cc: failed_ errno: e42", false, false},
    };
    struct prefilter *prefilter = prefilter_new(simd_for(_i));
    prefilter_add(prefilter, TEXT("cannot open shared object file"));
    prefilter_add(prefilter, TEXT("no rule for 'frob'"));
    prefilter_add(prefilter, TEXT("failed:"));
    prefilter_add(prefilter, TEXT(": error"));
    prefilter_add(prefilter, TEXT("e42!"));
    prefilter_add(prefilter, TEXT("'x' is unset"));
    prefilter_add(prefilter, TEXT("错误:"));
    prefilter_add(prefilter, TEXT("ошибка:"));
    prefilter_add_pair(prefilter, TEXT("无法打开"), TEXT("文件"));
    prefilter_start(prefilter);
    struct buf text = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int pad = 0; pad <= 2 * SIMD_BLOCK; pad++) {
            text.len = 0;
            buf_printf(&text, "%*s\n%s\n", pad, "", cases[i].line);
            bool wrapped;
            size_t hit = first_hit(prefilter, &text, &wrapped);
            ck_assert_msg((hit != NOT_FOUND) == cases[i].found, "%s at %d", cases[i].line, pad);
            ck_assert(!cases[i].found || (hit > (size_t)pad && wrapped == cases[i].wrapped));
        }
    }
    buf_free(&text);
    prefilter_free(prefilter);
}
END_TEST

START_TEST(false_alarms_are_unlearnt)
{
    struct prefilter *prefilter = prefilter_new(simd_best());
    prefilter_add(prefilter, TEXT("still running after the deadline"));
    prefilter_start(prefilter);
    struct buf text = {0};
    for (int i = 0; i < 2 * PREFILTER_MISSES; i++)
        buf_add_string(&text, "job is still running\n");
    size_t noise = text.len;
    buf_add_string(&text, "job is still running after the deadline\n");
    memset(buf_reserve(&text, SIMD_SLACK), 0, SIMD_SLACK);
    for (int round = 0; round < 2; round++) {
        struct prefilter_search search = {.text = buf_text(&text)};
        size_t hit = prefilter_find(prefilter, &search, 0, text.len);
        ck_assert(hit >= noise && hit < text.len);
        ck_assert(round ? search.miss_count == 0 : search.miss_count >= PREFILTER_MISSES);
        prefilter_learn(prefilter, &search);
    }
    buf_free(&text);
    prefilter_free(prefilter);
}
END_TEST

static void check_line_marks(const char *block)
{
    struct line_marks wanted = {0};
    for (unsigned at = 0; at < SIMD_BLOCK; at++) {
        wanted.ends |= (uint64_t)(block[at] == '\n' || block[at] == '\r') << at;
        wanted.carets |= (uint64_t)(block[at] == '^') << at;
    }
    for (int run = 0; run < 2; run++) {
        struct line_marks marks = simd_for(run)->mark_lines(block);
        ck_assert_uint_eq(marks.ends, wanted.ends);
        ck_assert_uint_eq(marks.carets, wanted.carets);
    }
}

START_TEST(vector_loops_agree_with_portable_ones)
{
    static const char *const parts[] = {": ",   ":",      "] ",     "]\n",  "\n", "word", " ",
                                        "\xFF", "x",      "\x80",   "\xE3", "é",  "：",   "›",
                                        "错",   "\u00A0", "\u3000", "𝄞",    "\r", "^"};
    uint32_t filter[1 << 8];
    uint64_t seed = 3;
    for (size_t i = 0; i < COUNT_OF(filter); i++)
        filter[i] = random_below(&seed, 1 << 16) << 16 | random_below(&seed, 1 << 16);
    struct buf text = {0};
    for (int round = 0; round < 200; round++) {
        struct block_marks marks[2][8];
        random_text(&seed, parts, COUNT_OF(parts), COUNT_OF(marks[0]) * SIMD_BLOCK, &text);
        size_t len = random_below(&seed, (uint32_t)text.len);
        size_t newlines = 0;
        for (size_t i = 0; i < len; i++)
            newlines += text.ptr[i] == '\n';
        for (int run = 0; run < 2; run++) {
            simd_for(run)->mark(text.ptr, COUNT_OF(marks[0]), (struct gram_filter){filter, 32 - 8},
                                marks[run]);
            ck_assert_uint_eq(simd_for(run)->count_newlines(text.ptr, len), newlines);
        }
        ck_assert_mem_eq(marks[0], marks[1], sizeof marks[0]);
        check_line_marks(text.ptr + len % SIMD_BLOCK);
    }
    buf_free(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, escapes_and_controls_go, 0, 2);
    tcase_add_loop_test(tests, cleaning_does_not_depend_on_reads_or_cpu, 0, 2);
    tcase_add_loop_test(tests, literals_are_found_at_every_alignment, 0, 2);
    tcase_add_test(tests, false_alarms_are_unlearnt);
    tcase_add_test(tests, vector_loops_agree_with_portable_ones);
}
