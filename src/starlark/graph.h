/* Which targets depend on which, and which files they hold. All branches of a select() count. */
#ifndef STARLARK_GRAPH_H
#define STARLARK_GRAPH_H

#include "starlark/model.h"

enum edges {
    EDGES_ALL,
    EDGES_LIBRARIES, /* deps and implementation_deps, through aliases */
    EDGES_CERTAIN,   /* the same, outside select() */
    EDGES_HEADERS,   /* of those, the ones by which C and C++ headers come to the start */
};

struct step {
    const struct target *target;
    size_t from; /* the index of the step that led here */
    const struct value *item;
};

struct walk {
    struct step *steps; /* the start first, then the nearest */
    size_t count;
};

struct walk graph_walk(struct model *model, const struct target *start, enum edges edges);
/* The index of the step, or NOT_FOUND. */
size_t walk_find(const struct walk *walk, struct label label);
bool graph_reaches(struct model *model, const struct target *start, struct label label,
                   enum edges edges);
/* "//a -> //b -> //c", from the start to a step. */
struct text walk_text(struct model *model, const struct walk *walk, size_t index);
/* The rule behind any aliases, or NULL. */
const struct target *graph_resolve(struct model *model, struct label label);

/* Whether the attribute's strings name what the rule needs. */
bool attribute_takes_labels(const struct target *target, struct text name);
/* Whether others can have it in their deps for C or C++. */
bool target_is_cc_library(const struct target *target);
bool target_is_program(const struct target *target);
/* For a variant that a macro makes beside the target of the call's name, what it adds to that name,
 * such as "_static"; else nothing. */
struct text target_variant(const struct target *target);

struct labels {
    struct label *items;
    size_t count;
};

/* Adds the files in an attribute, with those of filegroups and the outputs of rules. */
void target_files(struct model *model, const struct target *target, const char *attribute,
                  struct labels *files);
/* Adds those that it makes. */
void target_generated(struct model *model, const struct target *target, struct labels *files);
/* The rule that makes a file, or NULL. Unlike package_generator(), it knows those without a label.
 */
const struct target *file_generator(struct model *model, struct label file);
/* Those of srcs, hdrs and textual_hdrs. */
struct labels target_sources(struct model *model, const struct target *target);
/* Those that it offers to others. */
struct labels target_headers(struct model *model, const struct target *target);
bool labels_have(const struct labels *labels, struct label label);

struct targets {
    const struct target **items;
    size_t count;
};

void targets_add(struct model *model, struct targets *targets, const struct target *target);
bool targets_have(const struct targets *targets, const struct target *target);
bool graph_reaches_any(struct model *model, const struct target *start,
                       const struct targets *targets, enum edges edges);
/* The rules that compile or offer a file of the package; no filegroups. */
struct targets file_owners(struct model *model, const struct package *package, struct label file);
/* Whether any of its attributes has the file, which is of its package. */
bool target_lists(const struct target *target, struct label file);
/* Whether any attribute of a rule in its package has the file, or exports_files() does. */
bool file_is_listed(const struct package *package, struct label file);

#endif
