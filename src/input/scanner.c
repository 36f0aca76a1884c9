#include "input/scanner.h"

#include "base/buf.h"
#include "base/limits.h"
#include "input/cleaner.h"

#include <stdlib.h>

enum {
    /* Text is scanned in steps of this size, which stay in the processor's cache. */
    STEP = 128 * KIB,
    SLICE = 64 * KIB,
    /* Text that has been dealt with is dropped once there is this much, so moves are rare. */
    SHIFT_AT = 384 * KIB,
    /* Reading so many takes about as long as indexing the literals of all scripts. */
    FIRST_FOREIGN_LINES = 100,
};

struct scanner {
    struct scanner_sink sink;
    const struct simd *simd;
    struct prefilter *prefilter;
    struct cleaner cleaner;
    struct buf text;
    struct buf colourless;
    size_t at;       /* where the next line starts */
    uint64_t number; /* of that line */
    size_t unseen;   /* no line from here on has been pushed */
    size_t foreign_lines;
    bool in_run;
    bool everything;
    bool cut_lines;
};

struct scanner *scanner_new(const struct scanner_sink *sink, bool everything)
{
    struct scanner *scanner = mem_alloc(1, sizeof *scanner);
    scanner->sink = *sink;
    scanner->simd = simd_best();
    scanner->number = 1;
    scanner->foreign_lines = FIRST_FOREIGN_LINES;
    scanner->in_run = scanner->everything = everything;
    return scanner;
}

void scanner_free(struct scanner *scanner)
{
    buf_free(&scanner->text);
    buf_free(&scanner->colourless);
    free(scanner);
}

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

/* Takes the next line, or the next piece of a long one, without spelt colours. */
static struct text take_line(struct scanner *scanner)
{
    const char *start = scanner->text.ptr + scanner->at;
    size_t left = scanner->text.len - scanner->at;
    struct text line = {start, size_min(left, MAX_LINE)};
    uint64_t carets = 0;
    for (size_t from = 0; from < line.len; from += SIMD_BLOCK) {
        struct line_marks marks = scanner->simd->mark_lines(start + from);
        carets |= marks.carets & (marks.ends - 1) & ~marks.ends;
        if (marks.ends)
            line.len = size_min(line.len, from + (size_t)__builtin_ctzll(marks.ends));
    }
    scanner->at += line.len;
    if (line.len < left && is_line_end(start[line.len])) {
        scanner->number += start[line.len] == '\n';
        scanner->at++;
    } else if (line.len < left) {
        /* Between words if there are any, so that a message has a better chance to stay whole. */
        size_t space = text_find_last_char(text_from(line, line.len - KIB), ' ');
        size_t back = space == NOT_FOUND ? 0 : KIB - space;
        scanner->at -= back;
        line.len -= back;
        scanner->cut_lines = true;
    }
    return carets ? cleaner_drop_spelt_colours(line, &scanner->colourless) : line;
}

static void push_line(struct scanner *scanner)
{
    uint64_t number = scanner->number;
    scanner->sink.push(scanner->sink.context, number, take_line(scanner));
    scanner->unseen = scanner->at;
}

/* Moves to the start of the line that holds `offset`, or within a long line to shortly before. */
static void skip_to(struct scanner *scanner, size_t offset)
{
    const char *text = scanner->text.ptr;
    size_t floor = offset - size_min(offset - scanner->at, MAX_LINE - 2 * KIB);
    while (offset > floor && offset >= SIMD_BLOCK) {
        uint64_t ends = scanner->simd->mark_lines(text + offset - SIMD_BLOCK).ends;
        offset -= size_min(ends ? (size_t)__builtin_clzll(ends) : SIMD_BLOCK, offset - floor);
        if (ends)
            break;
    }
    while (offset > floor && !is_line_end(text[offset - 1]))
        offset--;
    scanner->cut_lines |= offset > scanner->at && !is_line_end(text[offset - 1]);
    scanner->number += scanner->simd->count_newlines(text + scanner->at, offset - scanner->at);
    scanner->at = offset;
}

/* Starts a run that includes the line at `at`, and up to LOOK_BEHIND_LINES before it. */
static void start_run(struct scanner *scanner)
{
    const char *text = scanner->text.ptr;
    size_t first = scanner->at;
    size_t floor = first - size_min(first - scanner->unseen, LOOK_BEHIND_BYTES);
    size_t lines = 0;
    for (size_t at = first; at-- > floor && lines < LOOK_BEHIND_LINES;) {
        if (at == scanner->unseen || is_line_end(text[at - 1])) {
            scanner->at = at;
            lines++;
        }
    }
    scanner->number -= scanner->simd->count_newlines(text + scanner->at, first - scanner->at);
    while (scanner->at <= first && scanner->at < scanner->text.len)
        push_line(scanner);
    scanner->in_run = true;
}

static void offer_line(struct scanner *scanner, struct prefilter_search *search, size_t hit)
{
    size_t start = scanner->at;
    uint64_t number = scanner->number;
    struct text line = take_line(scanner);
    size_t end = scanner->at - is_line_end(scanner->text.ptr[scanner->at - 1]);
    if (search->wrapped ||
        scanner->sink.offer(scanner->sink.context, number, line,
                            prefilter_finds_chosen(scanner->prefilter, search, hit, end))) {
        scanner->at = start;
        scanner->number = number;
        start_run(scanner);
    }
}

static void take_prefilter(struct scanner *scanner, bool all_scripts)
{
    scanner->prefilter = scanner->sink.prefilter(scanner->sink.context, all_scripts);
    prefilter_start(scanner->prefilter);
}

/* Deals with the text before `limit`. FULL_PATH_TAIL bytes follow it, so any line can be read. */
static void scan_to(struct scanner *scanner, size_t limit)
{
    if (!scanner->prefilter && !scanner->everything)
        take_prefilter(scanner, false);
    struct prefilter_search search;
    prefilter_search_start(&search, text_slice(buf_text(&scanner->text), 0, limit + MAX_LINE));
    search.foreign_lines = scanner->foreign_lines;
    while (scanner->at < limit) {
        if (scanner->in_run) {
            push_line(scanner);
            scanner->in_run = scanner->everything || !scanner->sink.pause(scanner->sink.context);
            continue;
        }
        size_t hit = prefilter_find(scanner->prefilter, &search, scanner->at, limit);
        skip_to(scanner, size_min(hit, limit));
        if (hit == NOT_FOUND)
            break;
        offer_line(scanner, &search, hit);
        if (scanner->foreign_lines && !search.foreign_lines) {
            take_prefilter(scanner, true);
            prefilter_search_start(&search, search.text);
        }
        scanner->foreign_lines = search.foreign_lines;
    }
    if (scanner->prefilter)
        prefilter_learn(scanner->prefilter, &search);
}

static void shift(struct scanner *scanner)
{
    if (scanner->at < SHIFT_AT)
        return;
    /* One byte more than a run can look behind shows whether a line starts there. */
    size_t dropped = scanner->at - LOOK_BEHIND_BYTES - 1;
    scanner->text.len -= dropped;
    memmove(scanner->text.ptr, scanner->text.ptr + dropped, scanner->text.len);
    scanner->at -= dropped;
    scanner->unseen -= size_min(scanner->unseen, dropped);
}

void scanner_feed(struct scanner *scanner, struct text bytes)
{
    for (; bytes.len; bytes = text_from(bytes, SLICE)) {
        struct text slice = text_slice(bytes, 0, SLICE);
        char *out = buf_reserve(&scanner->text, slice.len + SIMD_SLACK);
        scanner->text.len += cleaner_run(&scanner->cleaner, scanner->simd, slice, out);
        while (scanner->text.len >= scanner->at + STEP + FULL_PATH_TAIL) {
            scan_to(scanner, scanner->at + STEP);
            shift(scanner);
        }
    }
}

bool scanner_finish(struct scanner *scanner)
{
    if (scanner->text.len > scanner->at + FULL_PATH_TAIL)
        scan_to(scanner, scanner->text.len - FULL_PATH_TAIL);
    if (!scanner->in_run && scanner->text.len)
        start_run(scanner);
    while (scanner->at < scanner->text.len)
        push_line(scanner);
    return scanner->cut_lines;
}
