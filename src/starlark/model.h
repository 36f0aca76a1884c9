/* A Bazel workspace as its files describe it: repositories, packages and targets, with macros
 * expanded. Everything is read on demand, and lasts as long as the model. */
#ifndef STARLARK_MODEL_H
#define STARLARK_MODEL_H

#include "starlark/value.h"
#include "workspace/workspace.h"

/* Both are paths from the repository's folder. */
struct tree_file {
    struct text path;
    struct text package;
};

struct repository {
    struct text name;               /* as the main repository calls it; empty for that itself */
    struct text module;             /* its name in bazel_dep, or empty */
    bool declared;                  /* the main repository can see it */
    bool imported;                  /* by use_repo() */
    const char *folder;             /* absolute; NULL if it is not on this disk */
    const struct value *build_file; /* the label of a stand-in for its root BUILD file, or NULL */
    const struct value *build_text; /* or that file's contents */

    bool located;
    struct text ignored; /* its .bazelignore, once read */
    bool listed;         /* see tree.h */
    struct tree_file *files;
    size_t file_count;
    struct names nested; /* the folders that hold other repositories */
};

struct label {
    struct repository *repository; /* NULL: it is no label */
    struct text package;
    struct text name;
};

/* A call of a rule. In MODULE.bazel and WORKSPACE, any call of a function that we cannot read. */
struct target {
    struct package *package;
    struct text name;
    struct text kind;         /* "cc_library"; a macro's name if its source is not at hand */
    const struct value *rule; /* what was called */
    struct value *attributes; /* a dict */
    struct value *positional; /* a list */
    const struct node *call;  /* the outermost, which stands in the package's own file */
    bool direct;              /* that call is the rule's, not a macro's */
    size_t visit;             /* see graph.c */
};

struct package {
    struct repository *repository;
    struct text path;
    const struct source *source;
    bool whole;    /* it parses, and was evaluated to its end */
    size_t faults; /* calls that Bazel would refuse: of fail(), or with an argument twice */
    struct value *globals;
    struct value *defaults; /* the arguments of package(), or NULL */
    struct target **targets;
    size_t target_count;
    struct target **exports; /* one for each name in exports_files() */
    size_t export_count;
};

struct model {
    struct workspace *workspace;
    struct arena arena;
    struct repository main;
    struct repository **repositories; /* see repository.h */
    size_t repository_count;
    struct package **declarations; /* MODULE.bazel, WORKSPACE and the like, as far as they exist */
    size_t declaration_count;
    bool declarations_read;

    struct model_entry *entries; /* what has been read, by name */
    size_t entry_count;
    size_t slot_count;
    size_t steps;
    size_t depth;
    size_t visit;
    /* A limit was reached, so what a search did not find may exist all the same. */
    bool partial;
};

struct model *model_open(struct workspace *workspace);
void model_close(struct model *model);

/* Where to keep what is known as `name` within `space`; NULL at first. Valid until the next call.
 */
void **model_slot(struct model *model, const void *space, struct text name);
/* The syntax of `bytes`, which are or might become those of `file`. That may be NULL. */
const struct source *model_parse(struct model *model, struct file *file, struct text bytes);
/* The syntax of a file, by its absolute path or that from the root. NULL if it cannot be read. */
const struct source *model_source(struct model *model, const char *path);
/* The absolute path of something in a repository that has a folder. */
const char *model_path(struct model *model, const struct repository *repository, struct text path);
/* A new string. */
struct text model_printf(struct model *model, const char *format, ...) PRINTF_LIKE(2, 3);

/* NULL if there is no BUILD file. */
struct package *model_package(struct model *model, struct repository *repository, struct text path);
/* The package in which a file lies, or would lie; NULL if there is none. */
struct package *model_package_of(struct model *model, struct repository *repository,
                                 struct text path);
/* The package as it would be with another BUILD file. The model stays as it is. */
struct package *model_suppose(struct model *model, const struct package *package,
                              const struct source *source);
struct target *model_rule(struct model *model, struct label label);
struct target *package_target(const struct package *package, struct text name);
struct target *package_export(const struct package *package, struct text name);
/* The rule that has `name` among its outputs, or NULL. */
struct target *package_generator(const struct package *package, struct text name);
/* The rule, or the line of exports_files(), that says who may use `name`; or NULL. */
struct target *package_declaration(const struct package *package, struct text name);

/* The definition of what a call in the package's file names; NULL unless that is a macro whose
 * source is at hand. */
const struct node *package_macro(const struct package *package, const struct node *call);

/* NULL if it is not set. */
const struct value *target_attribute(const struct target *target, const char *name);

struct items {
    const struct value *const *items;
    size_t count;
};
/* An attribute's items; a lone string is one. Some may be unknown. */
struct items target_items(const struct target *target, const char *name);

#endif
