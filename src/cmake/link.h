/* A failed link: the symbols that it missed, who calls them and where they are defined. */
#ifndef CMAKE_LINK_H
#define CMAKE_LINK_H

#include "cmake/reply.h"
#include "host/symbols.h"

struct definition {
    struct text path;
    struct symbol_site site;
};

struct missing {
    struct symbol symbol;
    ARRAY_OF(struct definition) definitions;
    struct text header; /* the first that declares it; may be empty */
    struct text alias;  /* its name before macros are expanded; may be empty */
    bool is_declared_under_if;
    bool declared; /* some file of the workspace declares it, or defines its like */
};

/* A source that another takes in with #include. */
struct inclusion {
    struct text includer;
    struct text path;
};

struct failed_link {
    ARRAY_OF(struct inclusion) inclusions;
    struct text linked; /* the target's name */
    struct missing sought[MAX_SEARCHED_SYMBOLS];
    size_t count;
};

/* From the arguments `target`, `symbols` and `objects`. False if they name no target. */
bool failed_link_read(struct draft *draft, struct failed_link *link);

struct caller {
    const struct target *target;
    struct text source; /* may be empty */
    bool in_header;     /* the call stands in a header that the target's users compile */
};

struct caller failed_link_caller(struct draft *draft, const struct failed_link *link,
                                 const struct symbol *symbol);
/* The target of an object as a linker names it: a path, "libx.a(y.c.o)" or a library. Among the
 * targets that `linked` takes in; or NULL. */
const struct target *object_target(struct draft *draft, const struct target *linked,
                                   struct text object);

#endif
