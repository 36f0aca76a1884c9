/* Weighs the findings of a log against each other and against the verdicts of the build tools and
 * the CI service, merges repeats, drops cascades, and works out the outcome. order.c states the
 * order of preference. Holds a bounded number of findings. */
#ifndef DIAGNOSE_RANKING_H
#define DIAGNOSE_RANKING_H

#include "base/hash_set.h"
#include "diagnose/context.h"

/* One rule's match in one record. Its hashes are 0 if there is nothing to hash. */
struct occurrence {
    const struct ruleset_entry *entry;
    uint64_t identity;
    uint64_t target;
    uint64_t test_case;
    uint64_t build_file;   /* the BUILD file that it is placed in */
    uint64_t package_file; /* the one that lacks the target that it asks for */
    enum rank rank;
    enum weight weight;
    enum record_kind kind;
    enum tool tool;
    bool remark;        /* not an error, or one that does not depend on the verdict */
    bool wordless;      /* says that something failed, and nothing more */
    bool placed;        /* its header names a line of a file */
    bool speechless;    /* a step of a job failed, and its last lines have no plain error */
    bool plain;         /* it has no rule, but its line is plainly an error */
    bool suspect;       /* see MARK_SUSPECT */
    bool has_own_check; /* a wrapper, under which the test says what failed */
    bool summary;       /* a line of the list of failed tests that ends their run */
    uint64_t first_line;
    uint64_t last_line;
};

/* The step of a CI job that is being read. */
struct job {
    bool running; /* the job has begun, and not ended */
    bool failed;  /* in this step or an earlier one */
    bool step_failed;
    bool is_script;
    bool is_container;
    bool is_post_step;
    bool step_ended; /* so it passed, unless the service says otherwise */
    bool has_built;  /* a build tool has been at work in the job */
    /* The service skips the ordinary steps after one that fails, unless that was allowed to. */
    bool skips_steps;
    bool failed_before_build;
    uint64_t start_line;
    uint64_t first_failure; /* the line where a step of any job of the log failed, or 0 */
    uint64_t step_line;     /* where it began */
    uint64_t error_line;    /* the last in it that the service marked as an error */
};

/* Set `rules` and zero the rest. */
struct ranking {
    const struct ruleset *rules;
    struct candidate *candidates;
    size_t count;
    uint64_t serial;
    uint64_t omitted;
    uint64_t repeats;
    uint64_t last_repeated; /* the identity */
    struct hash_set explained_targets;
    struct hash_set counted_tests;
    uint64_t invocation;
    uint64_t subject;      /* a hash of what it builds, if known: a retry has the same */
    uint64_t steps;        /* progress lines so far */
    uint64_t command_line; /* the last that showed a command, or that a test program passed */
    uint64_t suite_line;   /* the last of the second kind */
    uint64_t retry_line;
    bool new_options;      /* see EVENT_NEW_OPTIONS */
    bool failing;          /* since the last verdict */
    unsigned failed_tools; /* 1 << tool, for those that have said so since then */
    bool has_error;        /* in this invocation */
    bool has_echo;         /* likewise, one that only echoes a failure */
    bool connected;        /* see EVENT_CONNECTED */
    bool loading;          /* EVENT_MAYBE_START has been seen in this invocation */
    bool running;          /* see EVENT_RUN */
    bool mid_build;
    bool unlinked;             /* ninja has compiled since it last linked */
    enum outcome last_verdict; /* unknown once another invocation has begun */
    bool failed_without_cause; /* an invocation of this step did */
    struct job job;
};

/* If the occurrence makes a new finding, returns true and sets the two for the caller to fill in.
 */
bool ranking_add(struct ranking *ranking, const struct occurrence *occurrence,
                 struct finding **finding, struct arena **arena);
/* Counts one more of a finding; false if it is no longer there. */
bool ranking_repeat(struct ranking *ranking, uint64_t identity);

/* `subject` is a hash of the line's target, or 0. */
void ranking_event(struct ranking *ranking, enum event event, enum tool tool, uint64_t subject,
                   uint64_t line);
/* Takes back the failure of a test that has now passed. Returns whether there was one. */
bool ranking_retract(struct ranking *ranking, uint64_t target);
/* Makes causes again of the last failures that seemed tolerated, at `since` or later. Returns
 * whether there were any. */
bool ranking_restore(struct ranking *ranking, uint64_t since);
/* The command has exited with 0, so nothing in its log is an error. */
void ranking_forgive(struct ranking *ranking);
bool ranking_any_failed(const struct ranking *ranking);

/* Gives the unknown failure that explains a failed step the id and explanation of `rule`. */
void ranking_reword_unknown(struct ranking *ranking, const struct rule *rule);
/* What the event amounts to at this point of the job. */
enum event ranking_job_event(const struct ranking *ranking, enum event event);
/* Whether the step that ends at `line` failed, by the errors that the service marked in it. */
bool ranking_step_was_marked(const struct ranking *ranking, uint64_t line);

/* Settles what no verdict has, and moves the findings, in order, and the outcome to the report. */
void ranking_finish(struct ranking *ranking, uint64_t last_line, struct report *report);
void ranking_free(struct ranking *ranking);

#endif
