/* What a project's CMake files declare: folders, targets and searches for packages. The files are
 * evaluated as far as they can be without running anything. Where only CMake could decide a
 * condition, every branch is read and what it adds is marked doubtful. Paths are absolute. */
#ifndef CMAKE_MODEL_H
#define CMAKE_MODEL_H

#include "cmake/value.h"
#include "host/installed.h"
#include "workspace/build_tree.h"
#include "workspace/editor.h"

/* One execution of a command. */
struct call {
    const struct command *command;
    const struct call *caller; /* of the function or macro that it stands in, or NULL */
    const struct folder *folder;
    size_t step; /* later calls have higher ones */
    bool doubtful;
    struct names keywords; /* of a function's call: those that take lists */
    struct names settings; /* and those that take one value or none */
};

enum entry_role {
    ROLE_SOURCE,
    ROLE_LINK,
    ROLE_INCLUDE,
    ROLE_DEPENDENCY,
    ROLE_OPTION,  /* a compile option or feature */
    ROLE_PROPERTY /* also the variables that a target takes over when it is made */
};

enum scope_word { SCOPE_PLAIN, SCOPE_PRIVATE, SCOPE_PUBLIC, SCOPE_INTERFACE, SCOPE_FOLDER };

/* Something that was said of a target. */
struct entry {
    enum entry_role role;
    enum scope_word scope;
    struct text text;    /* without generator expressions; a path is absolute */
    struct text written; /* as the command got it */
    struct text key;     /* of a property */
    const struct origin *origin;
    const struct call *call;
    bool doubtful;
    bool by_expression; /* it is doubtful for a generator expression's condition */
    bool globbed;
    bool objects; /* a link that is written $<TARGET_OBJECTS:...> */
};

struct entries {
    struct entry *items;
    size_t count;
};

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its arguments
#define FOR_EACH(type, one, array)                                                                 \
    for (type *one = (array).items; (one) && (one) < (array).items + (array).count; (one)++)

// NOLINTEND(bugprone-macro-parentheses)

struct folder {
    struct text source;
    struct text binary;
    const struct folder *parent;
    const struct script *script;
    const struct call *call;     /* its add_subdirectory */
    const struct origin *origin; /* of its path there */
    struct entries entries;      /* for every target in it */
};

enum target_kind {
    TARGET_STATIC,
    TARGET_SHARED,
    TARGET_OBJECT,
    TARGET_INTERFACE,
    TARGET_MODULE,
    TARGET_EXECUTABLE,
    TARGET_CUSTOM,
    TARGET_IMPORTED,
};

struct target {
    struct text name;
    enum target_kind kind;
    size_t index;
    const struct origin *origin; /* of its name */
    const struct call **calls;   /* that made it, then those that added to it */
    size_t call_count;
    struct entries entries;
    struct names aliases;
};

/* A file that the configuration or the build writes. */
struct product {
    struct text path;
    bool at_build_time;
    const struct call *call;
};

/* A look for something on the machine. */
struct search {
    enum sought kind;
    struct names names; /* any of them will do */
    struct names suffixes;
    struct text variable;
    const char *path;                  /* what it found, or NULL */
    bool assumed;                      /* it found nothing, and the reading goes on as if it had */
    bool remembered;                   /* CMake keeps even a failure in its cache */
    bool for_components;               /* its find_package names some */
    struct names defaults;             /* switches in the cache that its failure has set */
    const struct search *fallback_for; /* a failed one that led to it; may be NULL */
    struct text package;               /* whose find_package it serves, or empty */
    const struct call *call;
};

/* A failed search, and the call at which CMake gives up for it. */
struct need {
    const struct search *search;
    const struct call *call;
    bool is_failed_download;
};

/* A command that needs a target which is not made yet. */
struct early_use {
    struct text name;
    const struct call *call;
};

/* A command that was carried out with a ${NAME} of a package's kind, which had no value. */
struct unset_use {
    struct text name;
    const struct command *command;
};

/* A call of find_package. */
struct package {
    struct text name;
    const struct call *call;
    struct names components;
    const char *config; /* its NAMEConfig.cmake, or NULL */
    bool opaque;        /* its variables and targets are not in the model */
    bool config_only;   /* its arguments rule out a find module */
    bool by_config;     /* no find module was read for it */
    bool is_nested;     /* a find module of the same name called it */
    bool absent;
    bool found; /* or taken to be, since CMake would not go on without it */
    bool required;
    const struct search *cause; /* of its not being found */
};

/* A plain or forced set() of a CMAKE_ variable, or of one that the reading was told to give. */
struct setting {
    struct text name;
    const struct origin *origin; /* of its value; may be NULL */
    const struct call *call;
};

/* What a set() or list(APPEND) left in its variable, outside functions. */
struct fill {
    struct list value;
    const struct call *call;
};

#define ARRAY_OF(type)                                                                             \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
    }

struct model {
    struct arena arena;
    struct dictionary *dictionary;
    ARRAY_OF(struct target *) targets;
    ARRAY_OF(struct folder *) folders;
    ARRAY_OF(const struct script *) scripts; /* all that were read */
    ARRAY_OF(struct product) products;
    ARRAY_OF(struct search *) searches;
    ARRAY_OF(struct package *) packages;
    ARRAY_OF(struct setting) settings;
    ARRAY_OF(struct fill) fills;
    ARRAY_OF(const struct call *) unknown_calls; /* of commands that nothing had defined yet */
    ARRAY_OF(struct early_use) early_uses;
    ARRAY_OF(struct unset_use) unset_uses;
    struct commands undecided; /* branches that were read in doubt */
    /* Failed searches that would stop CMake. A reading that looks ahead ends at the first. */
    ARRAY_OF(struct need) needs;
    struct names languages;
    struct text minimum_version;
    size_t refused_calls; /* with links' keywords that do not mix, or an expression left open */
    size_t steps;
    bool incomplete; /* a file could not be read, or a limit was reached */
};

/* What stays the same between the readings of one project. */
struct reader {
    struct question *question; /* for the workspace and the rules' tables */
    struct build_tree tree;
    struct arena arena;
    struct dictionary *memory; /* parsed scripts and the results of searches */
};

/* What differs. */
struct reading {
    const struct script *const *drafts; /* read in place of their files */
    size_t draft_count;
    struct named_value given; /* a cache entry to suppose; its name may be NULL */
    struct names changes;     /* to the cache besides, each -DNAME=VALUE or -UNAME */
    bool looks_ahead;
    struct text download;   /* the one that failed; none will then stand in for a package */
    struct commands failed; /* the log's call stack, which proves the way to it */
    struct names assumed;   /* the first names of the searches to take as successful */
};

void reader_start(struct reader *reader);
void reader_end(struct reader *reader);
/* NULL if the file cannot be read. */
const struct script *reader_script(struct reader *reader, struct text path);
/* The result of a filter of the rules; it lasts as long as the reader. */
struct text reader_lookup(struct reader *reader, struct text input, const char *filters);
/* The folder of CMake's own modules, or nothing. */
struct text reader_modules(struct reader *reader);
/* The packages, between spaces, that hold what a search wants; or nothing. `installer`, if not
 * NULL, gets the command that takes them. */
struct text reader_packages(struct reader *reader, enum sought kind, struct text name,
                            struct text *installer);
/* TRUTH_MAYBE on a machine that does not tell. */
enum truth reader_has_packages(struct reader *reader, struct text packages);
/* Whether a known package has the name, and is not installed. */
bool reader_lacks_package(struct reader *reader, enum sought kind, struct text name);

struct model *model_read(struct reader *reader, const struct reading *reading);
void model_free(struct model *model);

/* By name or alias; or NULL. */
const struct target *model_target(const struct model *model, struct text name);
/* Whether the project looks for a package of just that name. */
bool model_seeks_package(const struct model *model, struct text name);
/* The function or macro command that defines a lower-case name, or NULL. */
const struct command *model_function(const struct model *model, struct text name);
/* The names of CMake's own commands, between spaces. */
extern const char cmake_command_names[];

/* The call at the top level of a file that led to this one. */
const struct call *call_site(const struct call *call);

#endif
