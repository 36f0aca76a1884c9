/* Splits the output of a test program by the marks of its cases. A case that passed leaves no line
 * behind, unless a checker reported on it. Each that failed is a record of its own, under the
 * header of its test. */
#include "parse/framer_state.h"

#include "base/limits.h"

static bool is_other_case(const struct current_case *current, struct marks marks)
{
    return marks.case_name && current->name && marks.case_name != current->name;
}

/* The header, and the fence or the command under it. */
static size_t head_length(const struct framer *framer)
{
    const struct open_record *open = &framer->open;
    size_t length = open->header == NOT_FOUND ? 0 : open->header + 1;
    for (; length && open->start + length < framer->lines.count; length++) {
        const struct record_line *line = &framer->lines.items[open->start + length];
        if (line->marks.test_case ||
            (line->shape.role != ROLE_CHATTER && line->shape.role != ROLE_COMMAND &&
             line->shape.fence != FENCE_OPEN))
            break;
    }
    return length;
}

static void give_failed_case(struct framer *framer)
{
    if (!framer->current.failed)
        return;
    framer_give(framer);
    framer->lines.count = framer->open.start + head_length(framer);
    framer->open.cases_given = true;
    framer->open.suspect_end = 0;
    framer->current = (struct current_case){0};
}

static void start_case(struct framer *framer, const struct line *line, struct marks marks)
{
    /* A subtest has the name of its case, and some headings take several lines. */
    if (!framer->current.start || marks.case_name != framer->current.name)
        framer->current = (struct current_case){.start = line->number, .name = marks.case_name};
}

static void fail_case(struct framer *framer, struct marks marks)
{
    if (is_other_case(&framer->current, marks))
        framer->current = (struct current_case){0};
    framer->current.failed = true;
    framer->current.captured = false;
    if (marks.case_name)
        framer->current.name = marks.case_name;
}

static void drop_passed_case(struct framer *framer)
{
    size_t floor = framer->open.start + head_length(framer);
    if (framer->current.suspect && !framer->open.suspect_end)
        framer->open.suspect_end = framer->lines.count - framer->open.start;
    else
        framer->lines.count -= size_min(framer->current.held, framer->lines.count - floor);
    framer->current = (struct current_case){0};
}

static bool follow_in_record(struct framer *framer, const struct line *line, struct marks marks)
{
    struct current_case *current = &framer->current;
    switch (marks.test_case) {
    case CASE_STARTS:
        give_failed_case(framer);
        start_case(framer, line, marks);
        return true;
    case CASE_FAILS:
        /* Without a line that starts a case, only a name tells that a failure belongs to it. */
        if (is_other_case(current, marks) || (!current->start && marks.case_name != current->name))
            give_failed_case(framer);
        fail_case(framer, marks);
        return true;
    case CASE_PASSES:
        if (is_other_case(current, marks) || (marks.case_name && current->failed && !current->name))
            give_failed_case(framer);
        else
            drop_passed_case(framer);
        return false;
    case CASE_OUTPUT:
        current->captured = true;
        return false;
    case CASE_REPORT_STARTS:
        framer->open.is_report = true;
        return true;
    case CASE_REPORT_ENDS:
        give_failed_case(framer);
        *current = (struct current_case){0};
        framer->open.is_report = false;
        return true;
    default:
        return !current->captured;
    }
}

/* The case's own lines become the record, whatever has been made of them so far. */
static void open_at_failure(struct framer *framer, const struct line *line, struct marks marks)
{
    fail_case(framer, marks);
    struct current_case current = framer->current;
    if (framer->is_open && framer->open.kind != KIND_TEXT && !current.start)
        framer_close(framer);
    framer_open(framer, KIND_TEST, size_min(current.held, framer->lines.count));
    framer->open.indent = line->indent;
    framer->current = current;
}

static void pass_loose_case(struct framer *framer, const struct line *line, struct marks marks)
{
    bool is_kept = framer->current.suspect || is_other_case(&framer->current, marks);
    uint64_t start = is_kept ? 0 : framer->current.start;
    if (start && framer->open.kind == KIND_TEXT)
        framer->is_open = false;
    framer_close(framer);
    framer->lines.count -= start ? size_min(framer->current.held, framer->lines.count) : 0;
    framer->free_lines = 0;
    framer->current = (struct current_case){0};
    struct record_line passed = {.line = *line, .shape = {.event = EVENT_CASE_PASSED}};
    passed.line.number = start;
    if (start)
        framer->sink.event(framer->sink.context, &passed);
}

static bool follow_outside(struct framer *framer, const struct line *line, struct marks marks,
                           bool *nested)
{
    switch (marks.test_case) {
    case CASE_STARTS:
        framer_close(framer);
        start_case(framer, line, marks);
        *nested = false;
        framer->free_lines = 0;
        return true;
    case CASE_FAILS:
        open_at_failure(framer, line, marks);
        return *nested = true;
    case CASE_PASSES:
        pass_loose_case(framer, line, marks);
        return false;
    case CASE_REPORT_STARTS:
        framer_close(framer);
        framer_open(framer, KIND_TEST, 0);
        framer->current = (struct current_case){0};
        return *nested = framer->open.is_report = true;
    default:
        return true;
    }
}

bool test_cases_follow(struct framer *framer, const struct line *line, struct marks marks,
                       bool *nested)
{
    const struct open_record *open = &framer->open;
    bool owned = *nested && open->tool != TOOL_NONE && !open->doubtful;
    /* Not for us: the output of a test that passed, and what a tool's own message quotes. */
    if (owned && open->kind != KIND_TEST && open->kind != KIND_ACTION)
        return true;
    framer->current.suspect |= framer->current.start && (marks.flags & MARK_SUSPECT);
    if (!*nested && (marks.test_case || framer->current.failed))
        framer_close(framer);
    if (*nested && framer_in_loose_test(framer) && !open->is_report &&
        (marks.test_case == CASE_STARTS || marks.test_case == CASE_REPORT_ENDS)) {
        framer_close(framer);
        *nested = false;
    }
    return owned || (*nested && framer_in_loose_test(framer))
               ? follow_in_record(framer, line, marks)
               : follow_outside(framer, line, marks, nested);
}

/* A report on a case that passed is the cause only if the test gives no other. */
static void drop_needless_suspect(struct framer *framer)
{
    size_t floor = framer->open.start + head_length(framer);
    size_t end = size_min(framer->open.start + framer->open.suspect_end, framer->lines.count);
    bool has_other = framer->current.start;
    for (size_t i = end; i < framer->lines.count; i++) {
        unsigned flags = framer->lines.items[i].marks.flags;
        has_other |= (flags & MARK_NOTABLE) && !(flags & (MARK_ECHO | MARK_WRAPPER));
    }
    if (has_other && end > floor)
        lines_remove(&framer->lines, floor, end - floor);
}

bool test_cases_end(struct framer *framer)
{
    struct current_case current = framer->current;
    if (framer->open.suspect_end)
        drop_needless_suspect(framer);
    bool loose = framer_in_loose_test(framer);
    if (loose || (framer->open.tool != TOOL_NONE && !framer->open.doubtful))
        framer->current = (struct current_case){0};
    if (current.failed)
        return true;
    if (loose)
        framer->open.kind = KIND_TEXT;
    if (framer->lines.count == framer->open.start)
        return false;
    /* A case that began and never ended is the one that crashed or hung. */
    return loose || !framer->open.cases_given || (current.start && current.name);
}
