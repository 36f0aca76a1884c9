#include "diagnose/last_error.h"

#include "parse/tools.h"

/* Distances in lines that say something. */
enum {
    PARAGRAPH = 3,   /* between the lines of one complaint */
    LAST_ADVICE = 8, /* after the error at which a program gives up */
    SCREEN = 25,     /* between the errors of one failure, and as far as mere words count */
};

/* A longer line is a command or a dump of data, and may have any word. */
enum { LONGEST_SENTENCE = 500 };

enum clarity { NO_ERROR, ERROR_BY_WORDS, ERROR_BY_FORM, ERROR_BY_MARK };

static bool has_capital_word(struct text line)
{
    for (struct text word; text_next_word(&line, &word);) {
        while (word.len && !is_alpha(word.ptr[0]))
            word = text_from(word, 1);
        word = text_run(word, "");
        if (text_is(word, "FAIL") || text_is(word, "FAILED") || text_is(word, "ERROR") ||
            text_is(word, "FATAL"))
            return true;
    }
    return false;
}

/* What follows the "FILE:LINE" or "FILE:LINE:COLUMN" that a line starts with, or else nothing. */
static struct text after_place(struct text line)
{
    struct shape place = {0};
    struct text word = text_before(line, " ");
    struct text rest = text_after(line, " ");
    word.len -= text_ends(word, ":");
    if (!shape_place(&place, word))
        return TEXT("");
    struct text extension = text_from(place.file, text_find_last_char(place.file, '.') + 1);
    bool is_file = extension.len && extension.len < place.file.len && is_alpha(extension.ptr[0]) &&
                   !text_has(place.file, "://");
    return is_file ? rest : TEXT("");
}

/* Those of Java, JavaScript and Ruby; the framer knows Python's and gdb's. */
static bool is_frame(const struct record_line *line)
{
    struct text text = line->line.text;
    return line->shape.role == ROLE_FRAME || (text_starts(text, "at ") && line->line.indent) ||
           text_has(text, ":in '");
}

static bool has_word(struct text line)
{
    for (size_t i = 1; i < line.len; i++)
        if ((is_alpha(line.ptr[i - 1]) && is_alpha(line.ptr[i])) || line.ptr[i] & 0x80)
            return true;
    return false;
}

/* Not so: echoes of the failure, commands and their source, frames of a stack, ruled lines. */
static bool says_something(const struct record_line *line)
{
    struct text text = line->line.text;
    enum role role = line->shape.role;
    return !(line->marks.flags & (MARK_ECHO | MARK_HARMLESS)) && line->shape.event == EVENT_NONE &&
           !is_frame(line) && role != ROLE_SOURCE && role != ROLE_RECIPE &&
           !text_starts(text, "+ ") && !text_starts(text, "++ ") && has_word(text);
}

static bool is_warning(const struct record_line *line)
{
    struct text text = line->line.text;
    return (line->line.flags & LINE_WARNING_LEVEL) || text_has(text, "WARN") ||
           text_has(text, "Warning: ") || text_has(text, "warning: ");
}

static enum clarity clarity_of(const struct record_line *line)
{
    static const char *const crosses[] = {"✖ ", "✘ ", "✗ ", "❌ ", NULL};
    enum role role = line->shape.role;
    struct text text = line->line.text;
    if (!says_something(line))
        return NO_ERROR;
    if (line->line.flags & LINE_CI_ERROR)
        return ERROR_BY_MARK;
    if (role == ROLE_ERROR || role == ROLE_EXCEPTION || role == ROLE_DIAGNOSTIC ||
        (role == ROLE_HEADER && line->shape.kind == KIND_ERROR))
        return ERROR_BY_FORM;
    if (role != ROLE_TEXT || is_warning(line))
        return NO_ERROR;
    if ((line->line.flags & LINE_ERROR_LEVEL) || has_capital_word(text) || after_place(text).len ||
        starts_with_any(text, crosses))
        return ERROR_BY_FORM;
    bool sounds = text.len <= LONGEST_SENTENCE && sounds_like_error(text);
    return sounds || text_starts(text, "*** ") || text_starts(text, "diff --git ") ? ERROR_BY_WORDS
                                                                                   : NO_ERROR;
}

bool is_plain_error(const struct record_line *line)
{
    return clarity_of(line) >= ERROR_BY_FORM;
}

static bool opens_group(const struct record_line *line)
{
    return line->shape.event == EVENT_JOB_SCRIPT_STARTS ||
           (line->shape.event == EVENT_JOB_STEP_STARTS && text_has(line->line.text, "[group]"));
}

static bool ends_something_else(const struct record_line *line)
{
    enum event event = line->shape.event;
    return event == EVENT_PASSED || event == EVENT_ALL_BUILT || event == EVENT_TESTS_PASSED ||
           event == EVENT_SUITE_PASSED || starts_step(event) ||
           event == EVENT_JOB_CONTAINER_STARTS || event == EVENT_PROMPT ||
           event == EVENT_JOB_STEP_PASSED || event == EVENT_IGNORED;
}

/* The first line of what failed. Before its record, any sign of progress ends something else. */
static const struct record_line *first_line(const struct record *record)
{
    const struct record_line *first = record->lines + record->count - 1;
    while (first > record->lines - record->stored_count && !ends_something_else(first - 1) &&
           (first > record->lines || first[-1].shape.event == EVENT_NONE))
        first--;
    if (first == record->lines - record->stored_count || !opens_group(first - 1))
        return first;
    /* The first group of a step only shows its script and its settings. */
    for (const struct record_line *line = first; line < record->lines + record->count - 1; line++)
        if (line->shape.event == EVENT_GROUP_ENDS)
            return line + 1;
    return first;
}

struct error_run {
    const struct record_line *first;
    size_t distance; /* of its last line from the end */
};

/* The last run of lines that are at least so clear, with at most `gap` others between two. Its
 * first is the likeliest to be the cause of the others. */
static struct error_run last_run(const struct record *record, enum clarity clarity, size_t gap)
{
    struct error_run run = {NULL, SIZE_MAX};
    const struct record_line *first = first_line(record);
    size_t others = 0;
    for (const struct record_line *line = record->lines + record->count;
         line-- > first && (!run.first || others <= gap);) {
        if (clarity_of(line) < clarity) {
            others += says_something(line);
            continue;
        }
        run = (struct error_run){line, run.first ? run.distance : others};
        others = 0;
    }
    return run;
}

static bool is_in_diff(const struct record_line *line)
{
    static const char *const starts[] = {"+", "-", "@@ -", "diff -", "index ", "\\ No newline",
                                         NULL};
    return line->line.indent || starts_with_any(line->line.text, starts);
}

/* A check of formatting or of generated files fails by showing a diff, whose text may have any
 * word. Returns the line that names its first file, or NULL. */
static const struct record_line *closing_diff(const struct record *record)
{
    const struct record_line *first = first_line(record);
    const struct record_line *head = NULL;
    for (const struct record_line *line = record->lines + record->count - 1;
         line-- > first && is_in_diff(line);)
        if (text_starts(line->line.text, "diff -") ||
            (text_starts(line->line.text, "--- ") && text_starts(line[1].line.text, "+++ ")))
            head = line;
    return head;
}

const struct record_line *last_error(const struct record *record)
{
    const struct record_line *diff = closing_diff(record);
    struct error_run marked = last_run(record, ERROR_BY_MARK, SCREEN);
    struct error_run plain = last_run(record, ERROR_BY_FORM, SCREEN);
    struct error_run worded = last_run(record, ERROR_BY_WORDS, PARAGRAPH);
    if (marked.distance <= SCREEN)
        return marked.first;
    if (diff)
        return diff;
    if (plain.distance <= SCREEN || (plain.first && worded.distance > PARAGRAPH))
        return plain.first;
    return worded.distance <= SCREEN ? worded.first : NULL;
}

bool ends_on_error(const struct record *record)
{
    return last_run(record, ERROR_BY_FORM, 0).distance <= LAST_ADVICE;
}

const struct record_line *last_words(const struct record *record)
{
    const struct record_line *first = first_line(record);
    const struct record_line *last = record->lines + record->count - 1;
    const struct record_line *best = NULL;
    size_t seen = 0;
    /* What is indented only adds to the line above it. */
    for (const struct record_line *line = last; line-- > first && seen <= PARAGRAPH;) {
        if (!says_something(line) || line->shape.role == ROLE_BOUNDARY)
            continue;
        seen++;
        if (!best || line->line.indent < best->line.indent)
            best = line;
    }
    return best;
}

const struct record_line *last_sentence(const struct record *record)
{
    const struct record_line *line = last_words(record);
    if (!line || line->shape.role != ROLE_TEXT)
        return NULL;
    struct text text = line->line.text;
    struct text first = text_before(text, " ");
    bool is_command = text_has(text, " -") || (text_has(first, "/") && !text_ends(first, ":"));
    bool is_last = line + 2 == record->lines + record->count;
    return is_last && !is_command && text_has(text_after(text, " "), " ") ? line : NULL;
}
