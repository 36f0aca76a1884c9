#include "parse/record.h"

#include "base/path.h"
#include "parse/tools.h"

static const struct record_line *first_with_role(const struct record *record, enum role role)
{
    for (size_t i = 0; i < record->count; i++)
        if (record->lines[i].shape.role == role)
            return &record->lines[i];
    return NULL;
}

const struct record_line *record_first_diagnostic(const struct record *record)
{
    return first_with_role(record, ROLE_DIAGNOSTIC);
}

enum weight record_weight(const struct record *record)
{
    switch (record->kind) {
    case KIND_WARNING:
    case KIND_OUTPUT:
        return WEIGHT_ASIDE;
    case KIND_TRACEBACK:
        return WEIGHT_SOFT;
    case KIND_BACKTRACE:
        return WEIGHT_FIRM;
    case KIND_TEXT:
        if (record_first_diagnostic(record))
            return WEIGHT_FIRM;
        if (first_with_role(record, ROLE_ERROR) || first_with_role(record, ROLE_EXCEPTION))
            return WEIGHT_SOFT;
        return record->lines[0].shape.role == ROLE_STATUS ? WEIGHT_ASIDE : WEIGHT_LOOSE;
    default:
        if (record->kind == KIND_TEST && !record->header)
            return WEIGHT_FIRM;
        if (record->header && record->header->shape.role == ROLE_CHATTER)
            return WEIGHT_ASIDE;
        return record->header && record->header->shape.doubtful ? WEIGHT_SOFT : WEIGHT_HARD;
    }
}

static bool signal_status(struct text line, uint64_t *status)
{
    /* The numbers are those of the log's host, taken to be Linux. */
    static const struct {
        const char *name;
        unsigned number;
    } signals[] = {{"Interrupt", 2},
                   {"Illegal", 4},
                   {"Trace/breakpoint trap", 5},
                   {"Aborted", 6},
                   {"Bus error", 7},
                   {"Floating point exception", 8},
                   {"Killed", 9},
                   {"Segmentation fault", 11},
                   {"SegFault", 11},
                   {"Broken pipe", 13},
                   {"Terminated", 15}};
    static const char *const marks[] = {"failed: (", "failed (", "] ", "***Exception: "};
    for (size_t m = 0; m < COUNT_OF(marks); m++) {
        struct text rest = text_after(line, marks[m]);
        for (size_t i = 0; rest.len && i < COUNT_OF(signals); i++) {
            if (text_starts(rest, signals[i].name)) {
                *status = SIGNAL_BASE + signals[i].number;
                return true;
            }
        }
    }
    return false;
}

static bool number_after(struct text line, const char *mark, uint64_t *number)
{
    struct text rest = text_after(line, mark);
    return text_take_number(&rest, number);
}

bool record_exit_status(const struct record *record, uint64_t *status)
{
    if (record->header) {
        struct text header = record->header->line.text;
        if (number_after(header, "(Exit ", status) || number_after(header, "] Error ", status) ||
            number_after(header, "[code=", status) || signal_status(header, status))
            return true;
    }
    for (size_t i = 0; i < record->count; i++) {
        struct text line = record->lines[i].line.text;
        if (number_after(line, "Process exited with status ", status))
            return true;
        if (number_after(line, "Process terminated by signal ", status)) {
            *status += SIGNAL_BASE;
            return true;
        }
    }
    return false;
}

void record_command(const struct record *record, struct buf *out)
{
    if (record->header) {
        struct text command =
            text_after(text_after(record->header->line.text, "error executing"), " command ");
        buf_add(out, text_starts(command, "(from ") ? text_after(command, ") ") : command);
    }
    for (size_t i = 0; i < record->count; i++) {
        if (record->lines[i].shape.role != ROLE_COMMAND)
            continue;
        if (out->len)
            buf_add_char(out, '\n');
        buf_add(out, record->lines[i].line.text);
    }
}

const struct shape *record_source_place(const struct record *record, const struct record_line *line)
{
    if (line->shape.line && line->shape.role != ROLE_RECIPE)
        return &line->shape;
    if (record->kind == KIND_BACKTRACE) {
        const struct record_line *frame = first_with_role(record, ROLE_FRAME);
        return frame && frame->shape.line ? &frame->shape : NULL;
    }
    bool after_exception = false;
    for (const struct record_line *at = line + 1; at-- > record->lines;) {
        /* Starlark's own errors name no function. */
        after_exception |=
            at->shape.role == ROLE_EXCEPTION || text_starts(at->line.text, "Error: ");
        if (at->shape.role == ROLE_FRAME && after_exception && at->shape.line &&
            !text_starts(at->shape.file, "/virtual_builtins") && !text_starts(at->shape.file, "<"))
            return &at->shape;
        if (at->shape.role == ROLE_HEADER)
            return line->folded && at->shape.file.len ? &at->shape : NULL;
    }
    return NULL;
}

static bool is_build_file(struct text file)
{
    return text_ends(file, "BUILD") || text_ends(file, ".bazel") || text_ends(file, "WORKSPACE") ||
           text_ends(file, "CMakeLists.txt");
}

/* A line of CMake's call stack: "src/CMakeLists.txt:21 (find_package)" */
static struct shape place_of(const struct record_line *line)
{
    struct shape place = line->shape;
    if (line->inner != KIND_TEXT && line->shape.role == ROLE_TEXT &&
        text_ends(line->line.text, ")"))
        shape_place(&place, text_before(line->line.text, " ("));
    return place;
}

bool record_own_call(const struct record *record, struct shape *place)
{
    for (size_t i = 0; i < record->count; i++) {
        struct shape frame = place_of(&record->lines[i]);
        if (frame.line && is_build_file(frame.file))
            return false;
        /* Only the project's files come with a relative path. A find module, or a wrapper of a
         * command, does what its caller asks. */
        if (frame.line && text_ends(frame.file, ".cmake") && !path_is_absolute(frame.file) &&
            !text_has(frame.file, ":") && !text_has(frame.file, "Modules/") &&
            !text_starts(path_name(frame.file), "Find") &&
            !text_has(record->lines[i].line.text, " (_")) {
            *place = frame;
            return true;
        }
    }
    return false;
}

bool record_build_place(const struct record *record, struct shape *place)
{
    const struct shape *header = record->header ? &record->header->shape : NULL;
    for (size_t i = 0; i < record->count && !(header && is_build_file(header->file)); i++) {
        *place = place_of(&record->lines[i]);
        if (place->line && is_build_file(place->file))
            return true;
    }
    if (!header || !header->file.len || text_has(header->file, "CMakeFiles/"))
        return false;
    *place = *header;
    return true;
}

struct text record_target(const struct record *record)
{
    return record->header && record->header->shape.target.len ? record->header->shape.target
                                                              : TEXT("");
}

struct text record_cmake_target(const struct record *record)
{
    for (size_t i = 0; i < record->count; i++) {
        struct text rest = text_after(record->lines[i].line.text, "CMakeFiles");
        struct text name = text_from(text_before(rest, ".dir"), 1);
        if (name.len + 1 < rest.len && !text_has(name, "/") && !text_has(name, " "))
            return name;
    }
    return TEXT("");
}

struct text record_test_log(const struct record *record)
{
    for (size_t i = 0; record->kind == KIND_TEST && i < size_min(record->count, 2); i++) {
        struct text line = record->lines[i].line.text;
        struct text path = i ? line : text_after(line, "(see ");
        path.len -= text_ends(path, ")");
        if (text_ends(path, ".log") && text_has(path, "testlogs"))
            return path;
    }
    return TEXT("");
}

struct text record_package_file(const struct record *record)
{
    struct text rest = text_after(record->lines[0].line.text, "' defined by ");
    return text_before(text_before(rest, " "), ";");
}

const struct record_line *record_running_case(const struct record *record)
{
    const struct record_line *first = record->lines - (record->header ? 0 : record->before_count);
    const struct record_line *line = record->lines;
    while (line < record->lines + record->count && !(line->marks.flags & MARK_SUSPECT))
        line++;
    while (line-- > first) {
        if (line->marks.test_case == CASE_STARTS)
            return line->marks.case_name ? line : NULL;
        if (line->marks.test_case || (line < record->lines && line->shape.event))
            break;
    }
    return NULL;
}

bool record_shows_test_output(const struct record *record)
{
    for (size_t i = 0; i < record->count; i++)
        if (record->lines[i].shape.fence == FENCE_OPEN)
            return true;
    return false;
}

bool record_is_for_tool(const struct record *record)
{
    if (!record->header)
        return false;
    struct text header = record->header->line.text;
    return text_has(header, "[for tool]") || text_has(header, "[for host]") ||
           (record->count > 1 && text_ends(record->lines[0].line.text, "[for host]:"));
}
