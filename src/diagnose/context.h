/* What is known while one log is read, and the variables that its records give to rules. */
#ifndef DIAGNOSE_CONTEXT_H
#define DIAGNOSE_CONTEXT_H

#include "diagnose/ctest_command.h"
#include "diagnose/engine.h"
#include "diagnose/facts.h"
#include "parse/record.h"
#include "rules/scope.h"

struct context {
    struct engine *engine;
    struct diagnosis_options options;
    struct world world;
    struct facts facts;
    enum build_system system; /* that last spoke */
    size_t paths_missing;     /* of those in the log that were looked up on this host */
    size_t saved_matches;     /* see hindsight.h */
    bool path_found;
    bool whole_job; /* the log has the steps of a CI job, so a tool that it does not show never ran
                     */
    double started_at;       /* in seconds since 1970 */
    struct buf ctest_folder; /* where ctest last ran, or empty */
    struct buf bazel_times;  /* "Elapsed time: ...", once this invocation has said it */
    struct arena scratch;    /* lasts for one record */
    struct ctest_commands ctest_commands;
};

/* Looks up the record's paths, to tell whether probes apply to this log. */
void context_check_host(struct context *context, const struct record *record);
bool context_is_foreign(const struct context *context);

/* A record, with the variables that have been asked for. Set the first two and zero the rest. */
struct fields {
    struct context *context;
    struct record *record;
    struct text values[VARIABLE_COUNT];
    unsigned known; /* 1 << variable */
};

enum build_system fields_build_system(struct fields *fields);

/* One rule's view of one line. */
struct match {
    struct fields *fields;
    const struct ruleset_entry *entry;
    const struct record_line *line;
    const struct record_line *last_line; /* that the matched text reaches */
    const struct record_line *telling;   /* another line that says what went wrong, or NULL */
    struct text subject;
    size_t offset; /* of the matched text, if the subject is one line */
    size_t length;
    bool rejoined;                       /* only matched once lines were joined on a guess */
    const struct record_line *own_check; /* see test_case_own_check */
    struct scope scope;
};

/* Where the match puts the fault: a source file, else a build file. False if it names none. */
bool match_place(const struct match *match, struct shape *place);

/* The match must not move afterwards. */
void match_init(struct match *match, struct fields *fields, const struct ruleset_entry *entry,
                const struct record_line *line, struct text subject);

#endif
