/* The line shapes of each tool, for shape.c and framer.c. */
#ifndef PARSE_TOOLS_H
#define PARSE_TOOLS_H

#include "parse/shape.h"

struct tool_syntax {
    /* Fills in the zeroed shape and returns true if the line is this tool's. */
    bool (*recognise)(struct text line, struct shape *shape);
    const char *const *literals; /* see shape_literals(); ends with NULL */
};

extern const struct tool_syntax bazel_syntax;
extern const struct tool_syntax cmake_syntax;
extern const struct tool_syntax ninja_syntax;
extern const struct tool_syntax make_syntax;
extern const struct tool_syntax python_syntax;
extern const struct tool_syntax gdb_syntax;
extern const struct tool_syntax shell_syntax;
extern const struct tool_syntax compiler_syntax;

/* These return true, so that a recogniser can end with them. */
static inline bool shape_header(struct shape *shape, enum tool tool, enum record_kind kind)
{
    shape->role = ROLE_HEADER;
    shape->tool = tool;
    shape->kind = kind;
    return true;
}

static inline bool shape_boundary(struct shape *shape, enum tool tool, enum event event)
{
    shape->role = ROLE_BOUNDARY;
    shape->tool = tool;
    shape->event = event;
    return true;
}

static inline bool shape_role(struct shape *shape, enum role role)
{
    shape->role = role;
    return true;
}

/* Reads FILE:LINE, FILE:LINE:COLUMN or FILE(LINE,COLUMN), which must be all of `place`. */
bool shape_place(struct shape *shape, struct text place);

bool starts_with_any(struct text line, const char *const *prefixes);
bool has_any(struct text line, const char *const *parts);

/* Whether a failed action's header is of the kind that follows its output. */
bool bazel_output_precedes(struct text header);

/* Follows the command that Bazel prints under an action's header. Starts as {0}. */
struct command_block {
    enum { BLOCK_AHEAD, BLOCK_INSIDE, BLOCK_QUOTED } state;
    size_t lines;
};
bool bazel_command_line(struct command_block *block, struct text line, struct shape *shape);

/* Whether the line after ninja's FAILED: is the command, which an excerpt may lack. */
bool ninja_command_line(struct text line, const struct shape *shape);

/* Whether the line is part of PowerShell's description of an error. *left starts as 0. */
bool powershell_skips(size_t *left, struct text line);

/* The N of ctest's "Test #N:", or 0. */
uint64_t ctest_number(struct text line);
/* ctest says why it cannot start a test before it gives the result. */
bool ctest_output_precedes(struct text result, struct text previous);

/* For a line of CMake's that opens or ends a record: whether ctest printed it, and not a build. */
bool ctest_speaks(struct text line, const struct shape *shape);
/* Whether a line of a CMake message is followed by the raw output of a test build, or ends it. */
bool cmake_output_starts(struct text line);
bool cmake_output_ends(struct text line);

#endif
