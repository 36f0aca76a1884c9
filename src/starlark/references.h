/* The places in the main repository's BUILD files that name a label. */
#ifndef STARLARK_REFERENCES_H
#define STARLARK_REFERENCES_H

#include "starlark/draft.h"

struct reference {
    struct package *package;
    const struct target *user; /* NULL in a load(), a key of select() and the like */
    const char *attribute;     /* likewise */
    const struct node *string; /* NULL if it is computed; it may stand in a .bzl file */
    struct label label;
};

struct references {
    struct reference *items;
    size_t count;
};

/* A `pattern` without a name stands for its whole package, and one with the package "..." for its
 * whole repository. */
struct references references_find(struct model *model, struct label pattern);
struct references references_in(struct model *model, struct package *package, struct label pattern);
/* As references_find(), first with those of the package that the finding points to: a label that a
 * macro supplies stands in no BUILD file. */
struct references references_blamed(const struct draft *draft, struct label pattern);
/* Where a reference is to be shown. */
const struct node *reference_node(const struct reference *reference);

/* Makes the package say `new` for `old`, also in $(location). False if a reference is left. */
bool references_rename(struct draft *draft, struct package *package, struct label old,
                       struct label new);
/* Takes `old` out of the package's lists. False if a reference is left. */
bool references_drop(struct draft *draft, struct package *package, struct label old);

#endif
