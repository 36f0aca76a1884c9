/* A patch in the making. Each edit is tried: the project is read again with it, and it is kept
 * only if the model then shows what was wanted. So an edit to a variable or to the call of a
 * project's own function needs no knowledge of what they do. */
#ifndef CMAKE_DRAFT_H
#define CMAKE_DRAFT_H

#include "cmake/layout.h"
#include "cmake/project.h"

struct draft {
    struct project *project;
    const struct model *model; /* with the edits so far; earlier ones last until the draft ends */
    ARRAY_OF(struct model *) models;
    ARRAY_OF(const struct script *) scripts;
    struct text word;     /* that a source has if it needs what is being supplied; may be empty */
    struct text source;   /* the file that needs it; may be empty */
    struct text misspelt; /* a variable that an edit corrected, or nothing */
    struct text meant;
    struct text included; /* the file that an edit included for that variable instead, or nothing */
    struct text place;    /* "PATH:LINE" of the last edit */
    bool has_linked_list; /* one that may bring more than the model shows */
    size_t trials;
    size_t steps;
};

/* What an edit must bring about. Members that are left empty ask for nothing. */
struct goal {
    struct text target; /* exists */
    enum entry_role role;
    struct text gains; /* an entry of the target; "KEY=VALUE" for a property */
    unsigned scopes;   /* 1 << scope for those that it may have; 0 for any */
    struct text loses;
    struct text condition;       /* of the generator expression that the gained entry stands in */
    bool alone;                  /* no other target gains or loses anything */
    bool gains_list;             /* the target itself may then gain several entries */
    bool only_that;              /* no target loses anything else */
    bool for_all;                /* the edit is meant for all targets that the same command makes */
    const struct command *after; /* a new command follows it, if they share a file */
    struct text command;         /* is defined before its first call */
    struct text folder;          /* is added */
    struct text language;        /* is enabled */
    struct text package;         /* is found where the target can use it */
};

struct draft draft_start(struct project *project);
/* False, and no change, if the goal is not met or the workspace does not own the file. */
bool draft_try(struct draft *draft, struct edit edit, const struct goal *goal);
/* Forgets the edits since `earlier`, a copy of the draft. */
void draft_go_back(struct draft *draft, const struct draft *earlier);
/* Adds an answer with the edits as its patch, and `place` as a value if there are any. */
void draft_answer(struct draft *draft, const char *name);
void draft_end(struct draft *draft);

#endif
