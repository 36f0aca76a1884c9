/* CMake and ctest. */
#include "parse/tools.h"

/* " at FILE:LINE (command):", " in FILE:" or ": message" */
static bool read_message(struct text rest, enum record_kind kind, struct shape *shape)
{
    /* A category: (dev), (policy), (unused-cli)... */
    if (text_starts(rest, " ("))
        rest = text_after(rest, ")");
    if (text_skip(&rest, " at ")) {
        size_t command = text_find_last_char(rest, '(');
        bool named = command != NOT_FOUND && command > 0 && text_ends(rest, "):");
        struct text place = text_slice(rest, 0, named ? command - 1 : rest.len - 1);
        if (!shape_place(shape, place))
            shape_place(shape, text_before(rest, " ("));
        shape->message = named ? TEXT("") : text_after(rest, "): ");
    } else if (text_skip(&rest, " in ")) {
        shape->file = text_slice(rest, 0, text_find_last_char(rest, ':'));
    } else if (text_skip(&rest, ":")) {
        shape->message = text_trim(rest);
    } else if (rest.len) {
        return false;
    }
    return shape_header(shape, TOOL_CMAKE, kind);
}

static bool read_status(struct text rest, struct shape *shape)
{
    if (text_starts(rest, "Configuring incomplete"))
        return shape_boundary(shape, TOOL_CMAKE, EVENT_FAILED);
    if (text_starts(rest, "Build files have been written"))
        return shape_boundary(shape, TOOL_CMAKE, EVENT_PASSED);
    static const char *const configuring[] = {"Detecting ",       "Check for ",      "Looking for ",
                                              "Performing Test ", "Check size of ",  "Found ",
                                              "Configuring done", "Generating done", NULL};
    if (text_has(rest, " compiler identification is "))
        shape->target = rest;
    if (shape->target.len || starts_with_any(rest, configuring))
        shape->event = EVENT_CONFIGURING;
    return shape_role(shape, ROLE_STATUS);
}

/* What follows "3 - " under "The following tests FAILED:" */
static bool read_ctest_summary(struct text rest, struct shape *shape)
{
    static const char *const reasons[] = {
        "Failed)",        "Timeout)",     "SEGFAULT)",  "ILLEGAL)",     "Not Run)",   "Subprocess ",
        "Child aborted)", "OTHER_FAULT)", "NUMERICAL)", "BAD_COMMAND)", "Exit code ", NULL};
    size_t open = text_find_last_char(rest, '(');
    if (open == NOT_FOUND || open == 0 || !starts_with_any(text_from(rest, open + 1), reasons))
        return false;
    shape->target = text_slice(rest, 0, open - 1);
    return shape_header(shape, TOOL_CMAKE, KIND_TEST);
}

/* "Test #3: name .....***Failed 0.01 sec" */
static bool read_result(struct text line, struct shape *shape)
{
    struct text result = text_after(line, "***");
    /* On Windows, the "***" of a crash comes on the line after its code. */
    bool failed = result.len ? !text_starts(result, "Skipped") && !text_has(result, "Disabled")
                             : text_has(line, ".Exit code 0x");
    if (!failed && !text_ends(line, " sec"))
        return false;
    struct text name = text_after(line, ": ");
    size_t dots = text_find(name, TEXT(" ..."));
    shape->target = dots == NOT_FOUND ? text_before(name, " .") : text_slice(name, 0, dots);
    return failed ? shape_header(shape, TOOL_CMAKE, KIND_TEST)
                  : shape_boundary(shape, TOOL_CMAKE, EVENT_TEST_PASSED);
}

/* "3/5 Test #3: ...", "40% tests passed, 3 tests failed out of 5", and since CMake 4.4
 * "100% tests passed out of 5" */
static bool read_ctest(struct text line, struct shape *shape)
{
    uint64_t number;
    if (!text_take_number(&line, &number))
        return false;
    if (text_skip(&line, " - "))
        return read_ctest_summary(line, shape);
    if (text_skip(&line, "% tests passed")) {
        bool passed = text_starts(line, ", 0 ") || text_starts(line, " out of ");
        return shape_boundary(shape, TOOL_CMAKE, passed ? EVENT_TESTS_PASSED : EVENT_TESTS_FAILED);
    }
    return text_skip(&line, "/") && text_take_number(&line, &number) && text_skip(&line, " ") &&
           text_starts(line, "Test #") && read_result(line, shape);
}

static bool recognise(struct text line, struct shape *shape)
{
    if (text_skip(&line, "-- "))
        return read_status(line, shape);
    if (text_skip(&line, "CMake ")) {
        if (text_skip(&line, "Error"))
            return read_message(line, KIND_CMAKE, shape);
        if (text_skip(&line, "Warning") || text_skip(&line, "Deprecation Warning"))
            return read_message(line, KIND_WARNING, shape);
        return text_starts(line, "Generate step failed") &&
               shape_boundary(shape, TOOL_CMAKE, EVENT_FAILED);
    }
    if (text_starts(line, "Configuring incomplete") || text_is(line, "Errors while running CTest"))
        return shape_boundary(shape, TOOL_CMAKE, EVENT_FAILED);
    /* The end of a test's result, after the pattern that its output should have matched. */
    if (text_starts(line, "] ") && text_ends(line, " sec"))
        return shape_role(shape, ROLE_CHATTER);
    if (text_is(line, "The following tests FAILED:"))
        return shape_boundary(shape, TOOL_CMAKE, EVENT_NONE);
    if (text_skip(&line, "Test project ")) {
        shape->file = line;
        return shape_boundary(shape, TOOL_CMAKE, EVENT_START);
    }
    if (text_starts(line, "Test #"))
        return read_result(line, shape);
    if (text_skip(&line, "Start ")) {
        uint64_t number;
        return text_take_number(&line, &number) && text_starts(line, ": ") &&
               shape_boundary(shape, TOOL_CMAKE, EVENT_STEP);
    }
    return read_ctest(line, shape);
}

uint64_t ctest_number(struct text line)
{
    struct text rest = text_after(line, "Test #");
    uint64_t number;
    return text_take_number(&rest, &number) ? number : 0;
}

bool ctest_output_precedes(struct text result, struct text previous)
{
    return text_has(result, "***Not Run") && text_starts(previous, "Unable to find executable: ");
}

bool ctest_speaks(struct text line, const struct shape *shape)
{
    bool of_build = shape->role == ROLE_HEADER ? shape->kind != KIND_TEST
                                               : text_starts(line, "-- ") || text_starts(line, "[");
    return shape->tool == TOOL_CMAKE && !of_build;
}

bool cmake_output_starts(struct text line)
{
    return text_ends(line, "following output:");
}

bool cmake_output_ends(struct text line)
{
    return text_starts(line, "CMake ") || text_starts(line, "Call Stack") ||
           text_has(line, "Configuring incomplete");
}

static const char *const literals[] = {"CMake Error",
                                       "CMake Warning",
                                       "CMake Deprecation",
                                       "Generate step failed",
                                       "Configuring incomplete",
                                       "Build files have been written",
                                       "while running CTest",
                                       "% tests passed",
                                       "Test project ",
                                       "..***Failed",
                                       ".***Timeout",
                                       ".***Not Run",
                                       "***Exception",
                                       NULL};

const struct tool_syntax cmake_syntax = {recognise, literals};
