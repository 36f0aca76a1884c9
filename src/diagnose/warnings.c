#include "diagnose/warnings.h"

#include "diagnose/wording.h"
#include "input/simd.h"

#include <stdlib.h>

enum { LONGEST_FLAG = 80, MAX_FORMS = 4096, MANY_WARNINGS = 4096 };

struct listed_warning {
    struct evidence evidence;
    struct location location;
    const char *message;
    const char *flag;
    const char *directory;
};

/* "... [-Wunused-variable]", or MSVC's "C4244: ..." */
static struct text flag_of(struct text message)
{
    struct text code = text_slice(message, 0, strlen("C4244"));
    if (text_starts(text_from(message, code.len), ":") && code.ptr[0] == 'C' &&
        is_digit(code.ptr[1]))
        return code;
    if (!text_ends(message, "]"))
        return TEXT("other");
    size_t start = message.len;
    while (start >= sizeof(uint64_t) &&
           !bytes_equal(load_word(message.ptr + start - sizeof(uint64_t)), '['))
        start -= sizeof(uint64_t);
    struct text flag = text_from(message, text_find_last_char(text_slice(message, 0, start), '['));
    if (!text_skip(&flag, "[") || !text_starts(flag, "-W"))
        return TEXT("other");
    flag = text_slice(flag, 0, size_min(flag.len - 1, LONGEST_FLAG));
    flag = text_slice(flag, 0, text_find_char(flag, ','));
    return text_slice(flag, 0, text_find_char(flag, '='));
}

static const char *tally(struct warnings *warnings, struct text flag)
{
    for (size_t i = 0; i < warnings->tally_count; i++) {
        if (text_is(flag, warnings->tallies[i].flag)) {
            warnings->tallies[i].count++;
            return warnings->tallies[i].flag;
        }
    }
    if (warnings->tally_count >= MAX_WARNING_FLAGS && !text_is(flag, "other"))
        return tally(warnings, TEXT("other"));
    struct warning_tally *added =
        ARENA_PUSH(&warnings->arena, warnings->tallies, warnings->tally_count);
    *added = (struct warning_tally){quote_text(&warnings->arena, flag, LONGEST_FLAG), 1};
    return added->flag;
}

/* Returns its flag, or NULL if it is not counted. */
static const char *count(struct warnings *warnings, uint64_t hash, struct text flag)
{
    if (warnings->overflowed)
        return NULL;
    if (warnings->seen.count == MANY_WARNINGS)
        hash_set_reserve(&warnings->seen, MAX_DISTINCT_WARNINGS);
    if (hash_set_add(&warnings->seen, hash, MAX_DISTINCT_WARNINGS))
        return tally(warnings, flag);
    warnings->overflowed =
        warnings->seen.count == MAX_DISTINCT_WARNINGS && !hash_set_has(&warnings->seen, hash);
    return NULL;
}

static void count_waiting(struct warnings *warnings)
{
    if (warnings->waiting_flag.len)
        count(warnings, warnings->waiting_hash, buf_text(&warnings->waiting_flag));
    warnings->waiting_flag.len = 0;
}

void warnings_add(struct warnings *warnings, const struct line *line, const struct shape *shape,
                  struct text directory)
{
    count_waiting(warnings);
    const char *flag = count(warnings, text_hash_quick(line->original), flag_of(shape->message));
    if (!flag || warnings->listed_count == MAX_LISTED_WARNINGS)
        return;
    struct arena *arena = &warnings->arena;
    *ARENA_PUSH(arena, warnings->listed, warnings->listed_count) = (struct listed_warning){
        {line->number, quote_text(arena, line->original, MAX_QUOTED_LINE)},
        {quote_text(arena, shape->file, MAX_QUOTED_LINE), shape->line, shape->column},
        quote_text(arena, shape->message, MAX_TITLE),
        flag,
        directory.len ? quote_text(arena, directory, MAX_QUOTED_LINE) : NULL};
}

/* "PREFIX file:1:2: SEVERITY: message", as it came and in any language. */
struct raw_warning {
    uint64_t form;         /* a hash of the prefix without its digits, and of the severity */
    struct text from_file; /* the line without its prefix */
    struct text severity;
};

/* "a.c:1:2:" or "a.c(1):", but not a time or a test's number. */
static bool ends_in_place(struct text word)
{
    return word.len > strlen("1):") && word.ptr[word.len - 1] == ':' &&
           is_digit(word.ptr[word.len - 2 - (word.ptr[word.len - 2] == ')')]) &&
           (!is_digit(word.ptr[0]) || text_has(word, "."));
}

static bool split(struct text bytes, struct raw_warning *warning)
{
    struct text rest = bytes, word;
    do {
        word = text_slice(rest, 0, text_find_char(rest, ' '));
        if (word.len == rest.len)
            return false;
        rest = text_from(rest, word.len + 1);
    } while (!ends_in_place(word));
    struct text severity = text_slice(rest, 0, text_find_char(rest, ':'));
    if (severity.len > 0 && severity.ptr[0] & 0x80)
        severity = text_slice(severity, 0, text_find(severity, TEXT(WIDE_COLON)));
    warning->form = text_hash_quick(severity);
    for (const char *at = bytes.ptr; at < word.ptr; at++)
        warning->form = is_digit(*at) ? warning->form : warning->form * 31 + (unsigned char)*at;
    warning->from_file = text_from(bytes, (size_t)(word.ptr - bytes.ptr));
    warning->severity = severity;
    return severity.len > 0;
}

static struct text raw_flag(const struct raw_warning *warning)
{
    size_t start = (size_t)(warning->severity.ptr - warning->from_file.ptr);
    /* MSVC's flag ends the severity. */
    size_t code = text_find_char(warning->severity, ' ');
    return flag_of(
        text_trim(text_from(warning->from_file, start + (code == NOT_FOUND ? 0 : code))));
}

void warnings_learn(struct warnings *warnings, struct text bytes, const struct line *line,
                    const struct shape *shape)
{
    struct raw_warning warning;
    if (split(bytes, &warning) && text_equal(text_trim(warning.from_file), line->original) &&
        text_equal(raw_flag(&warning), flag_of(shape->message)))
        hash_set_add(&warnings->forms, warning.form, MAX_FORMS);
}

bool warnings_only_count(struct warnings *warnings, struct text bytes)
{
    struct raw_warning warning;
    if (warnings->listed_count < MAX_LISTED_WARNINGS || !split(bytes, &warning) ||
        !hash_set_has(&warnings->forms, warning.form))
        return false;
    count_waiting(warnings);
    if (!warnings->overflowed) {
        warnings->waiting_hash = text_hash_quick(text_trim(warning.from_file));
        hash_set_prefetch(&warnings->seen, warnings->waiting_hash);
        buf_add(&warnings->waiting_flag, raw_flag(&warning));
    }
    return true;
}

static int commonest_first(const void *left, const void *right)
{
    const struct warning_tally *a = left;
    const struct warning_tally *b = right;
    return a->count != b->count ? (a->count < b->count ? 1 : -1) : strcmp(a->flag, b->flag);
}

void warnings_export(struct warnings *warnings, struct engine *engine, struct report *report)
{
    count_waiting(warnings);
    for (size_t i = 0; i < warnings->listed_count; i++) {
        struct listed_warning *listed = &warnings->listed[i];
        const struct named_value values[] = {{"message", listed->message}, {"flag", listed->flag}};
        struct finding *finding =
            engine_raise(engine, report, "compiler/warning", values, COUNT_OF(values));
        if (!finding)
            return;
        finding->summarized = true;
        finding->line = finding->end_line = listed->evidence.line;
        finding->text = listed->evidence.text;
        finding->evidence = &listed->evidence;
        finding->evidence_count = 1;
        finding->location = listed->location;
        finding->directory = listed->directory;
    }
    if (!warnings->tally_count)
        return;
    qsort(warnings->tallies, warnings->tally_count, sizeof *warnings->tallies, commonest_first);
    report->tallies = warnings->tallies;
    report->tally_count = warnings->tally_count;
    if (warnings->overflowed)
        report_notice(report, "Only the first %d distinct compiler warnings were counted.",
                      MAX_DISTINCT_WARNINGS);
    arena_adopt(&report->arena, &warnings->arena);
}

void warnings_free(struct warnings *warnings)
{
    hash_set_free(&warnings->seen);
    hash_set_free(&warnings->forms);
    buf_free(&warnings->waiting_flag);
    arena_free(&warnings->arena);
}
