/* What a project requires of the machine and does not get, in the order in which CMake would stop.
 */
#ifndef CMAKE_NEEDS_H
#define CMAKE_NEEDS_H

#include "cmake/reply.h"

/* A failed search. It lives in the question's arena. */
struct want {
    enum sought kind;
    struct text name; /* to show: its package's, or its own */
    struct names names;
    struct names suffixes;
    struct text variable;
    struct text packages; /* of the distribution, between spaces; may be empty */
    struct text installer;
    struct text place;
    struct text option;     /* a -D that spares it, if no package has it */
    struct names cached;    /* the cache entries that its failure decided */
    struct text found_part; /* a file that its find module did find */
    bool is_installed;      /* by the distribution's record */
    bool remembered;        /* only the cache keeps it from being found, once it is there */
    bool is_there;
    bool is_reported; /* it is what the log complains of */
};

struct wants {
    struct want *items;
    size_t count;
};

/* `reported` has the names that the log complains of, one a line. */
struct wants wants_read_ahead(struct project *project, struct text reported);
/* What is missing once the project is given the `option` of some wants. */
struct wants wants_with_options(struct project *project, struct names options);
/* Whether CMake stopped for want of a package that is known and not installed. No edit cures that.
 */
bool wants_explain_failure(struct project *project);

#endif
