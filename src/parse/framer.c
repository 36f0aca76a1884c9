#include "parse/framer_state.h"

#include "base/limits.h"
#include "parse/limits.h"

#include <stdlib.h>

struct framer *framer_new(const struct framer_sink *sink)
{
    struct framer *framer = mem_alloc(1, sizeof *framer);
    framer->sink = *sink;
    return framer;
}

void framer_free(struct framer *framer)
{
    lines_free(&framer->lines);
    free(framer);
}

bool framer_busy(const struct framer *framer)
{
    return framer->is_open;
}

static bool is_error(enum role role)
{
    return role == ROLE_DIAGNOSTIC || role == ROLE_ERROR || role == ROLE_EXCEPTION ||
           role == ROLE_RECIPE;
}

/* Said by a build tool, or at least by something that ends whatever came before. */
static bool is_structure(enum role role)
{
    return role == ROLE_HEADER || role == ROLE_BOUNDARY || role == ROLE_STATUS;
}

bool framer_in_report(const struct framer *framer)
{
    return framer->is_open && framer->open.is_report;
}

static bool is_progress(enum event event)
{
    return event == EVENT_STEP || event == EVENT_LINK_STEP || event == EVENT_LAST_STEP ||
           event == EVENT_CONFIGURING || event == EVENT_TEST_PASSED ||
           event == EVENT_SUITE_PASSED || event == EVENT_COMMAND || event == EVENT_PROMPT ||
           event == EVENT_GROUP_ENDS || event == EVENT_ENTER || event == EVENT_LEAVE;
}

bool shape_matters(const struct shape *shape)
{
    return shape->role == ROLE_HEADER || is_error(shape->role) ||
           (shape->event != EVENT_NONE && !is_progress(shape->event)) ||
           (shape->event != EVENT_NONE && shape->tool == TOOL_BAZEL && shape->target.len);
}

void framer_give(struct framer *framer)
{
    const struct open_record *open = &framer->open;
    struct record_line *first = &framer->lines.items[open->start];
    struct record record = {.kind = open->kind,
                            .lines = first,
                            .count = framer->lines.count - open->start,
                            .before_count = size_min(open->start, LINES_BEFORE_RECORD),
                            .stored_count = open->start,
                            .header = open->header == NOT_FOUND ? NULL : first + open->header,
                            .shortened = open->shortened};
    framer->sink.record(framer->sink.context, &record);
}

void framer_close(struct framer *framer)
{
    if (!framer->is_open)
        return;
    if (test_cases_end(framer))
        framer_give(framer);
    framer->is_open = false;
    framer->free_lines = 0;
    framer->message = (struct message){0};
}

void framer_open(struct framer *framer, enum record_kind kind, size_t taken)
{
    framer->is_open = true;
    framer->open = (struct open_record){
        .kind = kind, .start = framer->lines.count - taken, .header = NOT_FOUND};
}

void framer_break(struct framer *framer)
{
    framer_close(framer);
    framer->lines.count = 0;
    framer->free_lines = 0;
    framer->blanks = 0;
    framer->current = (struct current_case){0};
}

void framer_hold_open(struct framer *framer)
{
    framer->open.held = true;
}

bool framer_last_lines(struct framer *framer, struct record *record)
{
    size_t count = size_min(framer->lines.count, MAX_LAST_LINES);
    if (count)
        *record = (struct record){.lines = framer->lines.items + framer->lines.count - count,
                                  .count = count};
    return count > 0;
}

static struct record_line *last_line(const struct framer *framer)
{
    return framer->lines.count ? &framer->lines.items[framer->lines.count - 1] : NULL;
}

static bool message_continues(const struct framer *framer, const struct line *line,
                              const struct shape *shape)
{
    const struct message *message = &framer->message;
    if (message->quoting && !cmake_output_ends(line->text))
        return true;
    if (shape->tool == TOOL_CMAKE && (shape->role == ROLE_HEADER || shape->event == EVENT_FAILED))
        return false;
    if (line->indent > message->indent || text_starts(line->text, "Call Stack"))
        return true;
    bool body_was_indented = last_line(framer)->line.indent > message->indent && !message->is_flush;
    if (is_structure(shape->role) || shape->role == ROLE_RECIPE || framer->blanks > 1)
        return false;
    return !body_was_indented && !(message->kind == KIND_WARNING && is_error(shape->role));
}

static void follow_message(struct framer *framer, struct record_line *item, bool continues)
{
    struct message *message = &framer->message;
    if (!continues) {
        bool starts = item->shape.role == ROLE_HEADER && item->shape.tool == TOOL_CMAKE &&
                      item->shape.kind != KIND_TEST;
        *message = (struct message){.kind = starts ? item->shape.kind : KIND_TEXT,
                                    .indent = item->line.indent};
    } else if (cmake_output_starts(item->line.text) || cmake_output_ends(item->line.text)) {
        message->quoting = cmake_output_starts(item->line.text);
        message->in_call_stack = text_starts(item->line.text, "Call Stack");
    }
    message->is_flush |= continues && !message->has_body && item->line.indent <= message->indent;
    message->has_body = continues;
    item->folded = message->kind != KIND_TEXT && !message->in_call_stack;
    item->inner = message->kind;
    if (item->inner == KIND_TEXT && item->shape.role == ROLE_HEADER)
        item->inner = item->shape.kind;
    else if (item->inner == KIND_TEXT && item->shape.role == ROLE_EXCEPTION)
        item->inner = KIND_TRACEBACK;
}

static bool is_bazel_speaking(const struct shape *shape)
{
    return shape->tool == TOOL_BAZEL && is_structure(shape->role) && !shape->doubtful;
}

/* Whether the tool that opened the record, or one that runs it, has gone on to something else. */
static bool owner_moves_on(const struct open_record *open, const struct shape *shape)
{
    if (open->tool == TOOL_BAZEL)
        return is_bazel_speaking(shape);
    return is_structure(shape->role) && shape->tool == open->tool &&
           !(open->kind == KIND_TEST && shape->role == ROLE_HEADER && shape->kind != KIND_TEST);
}

static bool continues_test(const struct framer *framer, const struct line *line,
                           const struct shape *shape)
{
    const struct open_record *open = &framer->open;
    if (framer_in_loose_test(framer))
        return shape->role != ROLE_RECIPE && (open->is_report || shape->event != EVENT_PROMPT) &&
               (open->is_report || line->indent > open->indent || !is_structure(shape->role) ||
                shape->doubtful || shape->kind == KIND_TRACEBACK);
    if (open->fenced)
        return !(
            shape->fence == FENCE_OPEN ||
            (is_bazel_speaking(shape) && shape->role == ROLE_HEADER && shape->kind == KIND_TEST));
    if (shape->fence == FENCE_OPEN)
        return text_hash(shape->target, 0) == framer->failed_test;
    /* A test may configure and build a project. */
    if (open->tool == TOOL_CMAKE && !ctest_speaks(line->text, shape) &&
        ctest_number(framer->lines.items[open->start + open->header].line.text))
        return true;
    return !owner_moves_on(open, shape) && !(open->tool == TOOL_BAZEL && is_structure(shape->role));
}

/* A warning or a tool's own error is one line, with what is indented under it or announced by it.
 */
static bool continues_remark(const struct framer *framer, const struct line *line,
                             const struct shape *shape)
{
    return !is_structure(shape->role) && shape->role != ROLE_RECIPE &&
           (line->indent > framer->open.indent || text_ends(last_line(framer)->line.text, ":"));
}

static bool continues_error(const struct framer *framer, const struct line *line,
                            const struct shape *shape)
{
    if (framer->open.tool != TOOL_BAZEL)
        return continues_remark(framer, line, shape);
    if (shape->role == ROLE_HEADER && shape->kind == KIND_TRACEBACK)
        return true;
    return !is_structure(shape->role) && shape->role != ROLE_RECIPE &&
           !(framer->open.doubtful && shape->role == ROLE_DIAGNOSTIC);
}

static bool continues_record(const struct framer *framer, const struct line *line,
                             const struct shape *shape, bool in_message)
{
    const struct open_record *open = &framer->open;
    if (open->held)
        return true;
    if (is_job_event(shape->event))
        return false;
    if (open->fenced || open->kind == KIND_TEST)
        return continues_test(framer, line, shape);
    if (open->tool == TOOL_CMAKE)
        return in_message;
    switch (open->kind) {
    case KIND_ACTION:
    case KIND_FETCH:
        return !owner_moves_on(open, shape);
    case KIND_OUTPUT:
        return open->doubtful ? continues_remark(framer, line, shape)
                              : !owner_moves_on(open, shape);
    case KIND_ERROR:
        return continues_error(framer, line, shape);
    case KIND_WARNING:
        return continues_remark(framer, line, shape);
    case KIND_TRACEBACK:
        return !is_structure(shape->role) && !(open->raised && shape->role == ROLE_DIAGNOSTIC);
    default:
        return !is_structure(shape->role) && shape->event != EVENT_PROMPT;
    }
}

static size_t quiet_limit(const struct open_record *open)
{
    if (open->held)
        return SIZE_MAX;
    if (open->kind == KIND_ACTION || (open->kind == KIND_TEST && open->header != NOT_FOUND))
        return MAX_QUIET_LINES_IN_STEP;
    bool has_an_end =
        open->fenced || open->is_report || open->kind == KIND_FETCH || open->kind == KIND_CMAKE;
    return has_an_end ? MAX_QUIET_LINES_IN_FAILURE : MAX_QUIET_LINES;
}

/* Corrects a shape by the lines before it. */
static void refine(struct framer *framer, const struct line *line, struct shape *shape)
{
    struct record_line *previous = last_line(framer);
    struct open_record *open = &framer->open;
    if (!previous)
        return;
    if (framer->is_open && open->kind == KIND_ACTION) {
        if (open->tool == TOOL_BAZEL && bazel_command_line(&open->command, line->text, shape))
            return;
        if (open->tool == TOOL_NINJA && previous->shape.role == ROLE_HEADER &&
            previous->shape.tool == TOOL_NINJA && ninja_command_line(line->text, shape))
            *shape = (struct shape){.role = ROLE_COMMAND};
    }
    if (shape->role == ROLE_CARET && previous->shape.role != ROLE_DIAGNOSTIC &&
        previous->shape.role != ROLE_WARNING && !is_structure(previous->shape.role) &&
        !previous->folded)
        previous->shape = (struct shape){.role = ROLE_SOURCE};
    bool under_frame = previous->shape.role == ROLE_FRAME &&
                       text_starts(previous->line.text, "File ") && shape->role != ROLE_FRAME &&
                       shape->role != ROLE_EXCEPTION && !is_structure(shape->role);
    if (under_frame && line->indent >= previous->line.indent)
        *shape = (struct shape){.role = ROLE_SOURCE};
}

static void open_at_header(struct framer *framer, const struct line *line,
                           const struct shape *shape, size_t taken)
{
    bool failed_test =
        shape->fence == FENCE_OPEN && text_hash(shape->target, 0) == framer->failed_test;
    framer_open(framer, failed_test ? KIND_TEST : shape->kind, taken);
    framer->open.tool = shape->tool;
    framer->open.doubtful = shape->doubtful;
    framer->open.indent = line->indent;
    framer->open.header = taken;
    if (shape->tool != TOOL_NONE && !shape->doubtful)
        framer->current = (struct current_case){0};
    if (shape->kind == KIND_TEST)
        framer->failed_test = text_hash(shape->target, 0);
}

/* Whether the open record is the output of the failure whose header this is. */
static bool output_precedes(const struct framer *framer, const struct line *line,
                            const struct shape *shape)
{
    if (shape->kind == KIND_TEST && shape->tool == TOOL_CMAKE)
        return ctest_output_precedes(line->text, last_line(framer)->line.text);
    return shape->kind == KIND_ACTION && shape->tool == TOOL_BAZEL &&
           bazel_output_precedes(line->text);
}

/* Closes the open record and opens the one, if any, that starts at this line. */
static void start_over(struct framer *framer, const struct line *line, const struct shape *shape,
                       struct marks marks)
{
    if (framer->is_open && (framer->open.kind == KIND_OUTPUT || framer->open.kind == KIND_TEXT) &&
        !framer->open.fenced && output_precedes(framer, line, shape)) {
        size_t output = framer->lines.count - framer->open.start;
        open_at_header(framer, line, shape, size_min(output, MAX_RECORD_LINES / 4));
        return;
    }
    framer_close(framer);
    size_t takeable = size_min(framer->free_lines, LINES_BEFORE_RECORD);
    if (shape->role == ROLE_HEADER)
        open_at_header(framer, line, shape, 0);
    else if (is_error(shape->role) || (marks.flags & MARK_NOTABLE))
        framer_open(framer, KIND_TEXT, is_structure(shape->role) ? 0 : takeable);
}

static void make_room(struct framer *framer)
{
    struct lines *lines = &framer->lines;
    size_t start = framer->is_open ? framer->open.start : lines->count;
    if (start >= 2 * (size_t)MAX_LAST_LINES) {
        lines_remove(lines, 0, start - MAX_LAST_LINES);
        framer->open.start = MAX_LAST_LINES;
    }
    if (lines->count == MAX_RECORD_LINES) {
        size_t header = framer->open.header == NOT_FOUND ? 0 : framer->open.header;
        size_t others = lines->count - size_min(framer->current.held, lines->count);
        lines_thin(lines, framer->open.start + header);
        framer->current.held = size_min(
            framer->current.held, lines->count - size_min(others, framer->open.start + header + 1));
        framer->open.shortened = true;
    }
}

/* Updates the open record for its newest line. */
static void take_in(struct framer *framer, const struct record_line *item)
{
    struct open_record *open = &framer->open;
    enum role role = item->shape.role;
    bool detail = role == ROLE_FRAME || role == ROLE_NOTE ||
                  (open->kind == KIND_TEXT && !open->quiet && role != ROLE_TEXT &&
                   role != ROLE_COMMAND && role != ROLE_WARNING);
    bool of_note = (item->marks.flags & MARK_NOTABLE) || item->marks.test_case == CASE_FAILS ||
                   is_error(role) || role == ROLE_HEADER ||
                   (detail && ++open->details <= MAX_DETAIL_LINES);
    open->quiet = of_note ? 0 : open->quiet + 1;
    open->raised |= role == ROLE_EXCEPTION;
    open->fenced |= item->shape.fence == FENCE_OPEN;
    bool is_bare = open->kind == KIND_TEXT || open->kind == KIND_TRACEBACK;
    if (is_bare && role == ROLE_RECIPE) {
        open->kind = KIND_ACTION;
        open->header = framer->lines.count - 1 - open->start;
        framer_close(framer);
    } else if (open->kind == KIND_TEXT && role == ROLE_EXCEPTION &&
               open->start + 1 < framer->lines.count &&
               (item[-1].shape.role == ROLE_FRAME || item[-1].shape.role == ROLE_SOURCE)) {
        open->kind = item->shape.tool == TOOL_BAZEL ? KIND_ERROR : KIND_TRACEBACK;
        open->tool = item->shape.tool;
    } else if ((open->kind == KIND_TEXT && role == ROLE_BOUNDARY) ||
               (open->fenced && item->shape.fence == FENCE_CLOSE && !open->held) ||
               open->quiet > quiet_limit(open)) {
        framer_close(framer);
    }
}

void framer_push(struct framer *framer, const struct line *line, const struct shape *own_shape,
                 struct marks marks)
{
    if (line->text.len == 0) {
        framer->blanks++;
        if (framer->is_open && ++framer->open.quiet > quiet_limit(&framer->open))
            framer_close(framer);
        return;
    }
    if (powershell_skips(&framer->powershell_lines, line->text))
        return;
    make_room(framer);
    struct shape shape = *own_shape;
    refine(framer, line, &shape);
    bool in_message = framer->message.kind != KIND_TEXT && message_continues(framer, line, &shape);
    bool nested = framer->is_open && continues_record(framer, line, &shape, in_message);
    if (!test_cases_follow(framer, line, marks, &nested)) {
        if (framer->is_open && ++framer->open.quiet > quiet_limit(&framer->open))
            framer_close(framer);
        return;
    }
    bool owned = nested && framer->open.kind != KIND_TEXT;
    /* A heading without a name may have been mere decoration. */
    if (!nested && is_structure(shape.role) && !framer->current.name)
        framer->current = (struct current_case){0};
    if (!nested)
        start_over(framer, line, &shape, marks);

    struct record_line *item = lines_add(&framer->lines, line, &shape);
    item->marks = marks;
    framer->current.held += framer->current.start || framer->current.failed;
    if (!owned && shape.event == EVENT_TEST_PASSED)
        framer->failed_test = 0;
    follow_message(framer, item, nested && in_message);
    framer->blanks = 0;
    framer->free_lines = is_structure(shape.role) ? 0 : framer->free_lines + 1;
    if (framer->is_open)
        take_in(framer, item);
    if (shape.event != EVENT_NONE && !owned)
        framer->sink.event(framer->sink.context, item);
}
