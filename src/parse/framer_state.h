/* The framer's insides, shared by framer.c and test_cases.c. */
#ifndef PARSE_FRAMER_STATE_H
#define PARSE_FRAMER_STATE_H

#include "parse/framer.h"
#include "parse/lines.h"
#include "parse/tools.h"

/* A CMake message, alone or inside another record. */
struct message {
    enum record_kind kind; /* KIND_TEXT outside one */
    size_t indent;
    bool quoting; /* in the output of a test build */
    bool in_call_stack;
    bool has_body;
    bool is_flush; /* a paste has lost one level of the indentation of its body */
};

/* The test case whose lines are being read. */
struct current_case {
    uint64_t start; /* the number of its first line; 0 if that was not seen */
    size_t held;    /* how many of the last lines in the store are its own */
    uint32_t name;  /* a hash, or 0 */
    bool failed;
    bool captured; /* the rest is only what it printed */
    bool suspect;  /* see MARK_SUSPECT */
};

struct open_record {
    enum record_kind kind;
    enum tool tool;
    bool doubtful;
    size_t start;  /* in `lines` */
    size_t header; /* counted from `start`; NOT_FOUND for none */
    size_t indent;
    size_t quiet;   /* lines since the last of note */
    size_t details; /* notes, frames and the like so far */
    bool fenced;    /* within a Bazel test's output */
    bool raised;    /* a traceback has reached its exception */
    bool held;
    bool shortened;
    bool is_report;     /* a test framework's list of failures, which says where it ends */
    bool cases_given;   /* failed cases have left it as records of their own */
    size_t suspect_end; /* of the one passed case that it keeps, counted from `start`; or 0 */
    struct command_block command;
};

struct framer {
    struct framer_sink sink;
    struct lines lines;
    size_t free_lines; /* at the end of `lines`: text that a record may still take */
    size_t blanks;     /* just before this line */
    bool is_open;
    struct open_record open;
    struct message message;
    struct current_case current;
    uint64_t failed_test;    /* the hash of its label */
    size_t powershell_lines; /* that may still belong to its description of an error */
};

/* The record starts with the next line, and the `taken` lines before it. */
void framer_open(struct framer *framer, enum record_kind kind, size_t taken);
/* Gives the open record, as it stands, to the sink. */
void framer_give(struct framer *framer);

/* Whether the open record is one of test cases that no build tool has announced. */
static inline bool framer_in_loose_test(const struct framer *framer)
{
    return framer->is_open && framer->open.kind == KIND_TEST && framer->open.header == NOT_FOUND;
}

/* Acts on a line's case mark, before the line is stored. *nested says whether the line belongs to
 * the open record, and is updated. Returns false if the line is to be left out. */
bool test_cases_follow(struct framer *framer, const struct line *line, struct marks marks,
                       bool *nested);
/* Whether the open record, which is ending, still has something to say. */
bool test_cases_end(struct framer *framer);

#endif
