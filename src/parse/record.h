/* One message of a build with all that belongs to it. */
#ifndef PARSE_RECORD_H
#define PARSE_RECORD_H

#include "base/buf.h"
#include "input/line.h"
#include "parse/shape.h"

/* A shell gives this plus N as the status of a program that signal N ended. */
enum { SIGNAL_BASE = 128 };

/* What the rules' patterns made of a line. */
enum line_mark {
    MARK_MATCHED = 1,
    MARK_NOTABLE = 2,  /* by a pattern that is reason enough to start a record */
    MARK_NOVEL = 4,    /* by one that has not matched lately: keep it if the record overflows */
    MARK_HARMLESS = 8, /* by a rule of that rank */
    MARK_ECHO = 16,    /* likewise */
    MARK_WRAPPER = 32, /* likewise */
    MARK_SUSPECT = 64, /* a checker's report, which may fail the program though its case passes */
};

/* What a line says of a test program's cases. */
enum case_mark {
    CASE_NONE,
    CASE_STARTS,
    CASE_PASSES, /* or is skipped, or fails as expected */
    CASE_FAILS,
    CASE_OUTPUT,        /* the rest of the case is only what it printed */
    CASE_REPORT_STARTS, /* the program lists its failures, at any length */
    CASE_REPORT_ENDS,
};

struct marks {
    unsigned flags;    /* line_marks */
    uint32_t patterns; /* a hash of those that match */
    enum case_mark test_case;
    uint32_t case_name; /* a hash, or 0 */
};

/* Blank lines are not kept. */
struct record_line {
    struct line line;
    struct shape shape;
    struct marks marks;
    /* The innermost message that it is part of, such as a CMake error within a Bazel action. */
    enum record_kind inner;
    bool folded; /* part of a CMake message, which is wrapped at any space */
    struct buf storage;
};

struct record {
    enum record_kind kind;
    struct record_line *lines; /* at least one */
    size_t count;
    size_t before_count;              /* lines[-before_count] .. lines[-1] precede it */
    size_t stored_count;              /* as many or more, for the search for an error */
    const struct record_line *header; /* the line that says what failed, or NULL */
    bool shortened;                   /* lines were dropped from its middle */
};

/* How sure it is that a record made the build fail. */
enum weight {
    WEIGHT_ASIDE, /* a warning, a status line, or the output of a step that passed */
    WEIGHT_LOOSE, /* mere text */
    WEIGHT_SOFT,  /* some program's error, which a script may have tolerated */
    WEIGHT_FIRM,  /* a compiler's error, which only a configure step tolerates */
    WEIGHT_HARD,  /* the build tool says so */
};

enum weight record_weight(const struct record *record);
/* The first compiler error, or NULL. */
const struct record_line *record_first_diagnostic(const struct record *record);
/* The exit status, 128+N for signal N; false if the record names none. */
bool record_exit_status(const struct record *record, uint64_t *status);
/* Appends the failed command with its environment, as far as the record shows it. */
void record_command(const struct record *record, struct buf *out);
/* The shape that places `line` in a source file: its own, or that of the frame or message that it
 * belongs to. NULL if there is none. */
const struct shape *record_source_place(const struct record *record,
                                        const struct record_line *line);
/* The same for the BUILD file or CMakeLists.txt. */
bool record_build_place(const struct record *record, struct shape *place);
/* The innermost call in one of the project's .cmake files, if that comes before any CMakeLists.txt
 * in the call stack. Otherwise `place` is left alone. */
bool record_own_call(const struct record *record, struct shape *place);
struct text record_target(const struct record *record);
/* These are empty if the record does not name one. */
struct text record_cmake_target(const struct record *record);
struct text record_test_log(const struct record *record);
/* The BUILD file that should have declared a target which Bazel misses. */
struct text record_package_file(const struct record *record);
bool record_shows_test_output(const struct record *record);
/* The line that starts the test case which a checker reported on, else the one which has not ended,
 * or NULL. It may precede the record. */
const struct record_line *record_running_case(const struct record *record);
bool record_is_for_tool(const struct record *record);

#endif
