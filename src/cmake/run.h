/* The state of one reading, for the files that carry out CMake's commands. */
#ifndef CMAKE_RUN_H
#define CMAKE_RUN_H

#include "cmake/dictionary.h"
#include "cmake/limits.h"

enum flow { FLOW_ON, FLOW_CONTINUE, FLOW_BREAK, FLOW_RETURN, FLOW_STOP };

struct macro_argument {
    struct text name;
    struct binding binding;
};

struct macro {
    struct macro_argument *items;
    size_t count;
};

struct run {
    struct reader *reader;
    const struct reading *reading;
    struct model *model;
    struct arena *arena;
    struct arena scratch; /* lasts for one command that runs no others */
    size_t bytes;

    const struct command *command;
    struct call *call;   /* for it, made on demand */
    struct call *caller; /* of the function or macro that is running */
    struct macro macro;
    struct folder *folder;
    struct package *package; /* whose find module is running */
    size_t depth;
    enum flow flow;

    struct variable_scope *scope;

    size_t doubt; /* undecided conditions around the command */
    bool may_have_returned;
    size_t possible_exits;             /* each break() or return() that was passed over in doubt */
    bool read_doubt;                   /* its arguments use a doubtful variable */
    const struct search *read_cause;   /* the first failed search that they depend on */
    const struct search *branch_cause; /* the same for the conditions around it */
    const struct search *return_cause; /* but for which its file or function would have returned */
};

struct builtin {
    const char *names; /* between spaces; NULL ends a table */
    void (*run)(struct run *run, struct list arguments);
};

extern const struct builtin variable_builtins[];
extern const struct builtin string_builtins[];
extern const struct builtin file_builtins[];
extern const struct builtin project_builtins[];
extern const struct builtin target_builtins[];
extern const struct builtin search_builtins[];
extern const struct builtin check_builtins[];
extern const struct builtin package_builtins[];

/* run.c */
const struct call *run_call(struct run *run);
bool run_is_doubtful(const struct run *run);
/* Whether it reads the configuration that CMake made, and not one that is supposed. */
bool run_follows_outcomes(const struct run *run);
/* Counts memory against the limit. */
void run_spend(struct run *run, size_t bytes);
/* Copies that last as long as the model. The second frees the buffer. */
struct text run_text(struct run *run, struct text text);
struct text run_take(struct run *run, struct buf *buf);
struct text run_format(struct run *run, const char *format, ...) PRINTF_LIKE(2, 3);
struct list run_keep(struct run *run, struct list list);
/* Runs a file in the present scope. False if there is none. */
bool run_file(struct run *run, struct text path);
/* From the present source folder. */
struct text run_path(struct run *run, struct text path);

/* variables.c */
/* NULL if it is not defined. One that a package or CMake itself may have set is unknown. */
const struct binding *variable_find(struct run *run, struct text text);
struct list variable_list(struct run *run, struct text name);
struct text variable_text(struct run *run, struct text name);
void variable_set(struct run *run, struct text name, struct list list);
void variable_set_text(struct run *run, struct text name, struct text text);
void variable_set_cache(struct run *run, struct text name, struct list list);
/* After a command, notes the list that it has filled, if any. */
void variable_note_fill(struct run *run, struct list arguments);
void variable_append(struct run *run, struct text name, struct list list);
void variable_unset(struct run *run, struct text name);
/* For the result of something that is not carried out. */
void variable_forget(struct run *run, struct text name);
void scope_enter(struct run *run);
void scope_leave(struct run *run);

/* expand.c. The list lives in the scratch arena. */
struct list expand_arguments(struct run *run, const struct command *command);

/* condition.c */
enum truth condition_judge(struct run *run, struct list arguments);
enum { MATCH_GROUPS = 10 };
/* Searches from `start`; fills in `groups` and, for the whole match, sets its offset in *at. */
enum truth regex_search(struct text pattern, struct text subject, size_t start,
                        struct text groups[MATCH_GROUPS], size_t *at);
void regex_set_matches(struct run *run, const struct text groups[MATCH_GROUPS]);

/* run_files.c. Notes what follows OUTPUT and BYPRODUCTS. */
void products_add(struct run *run, struct list arguments);

/* run_project.c */
void project_start(struct run *run);
/* Takes NAME_add_subdirectory(), which a package defines, for the command that it wraps. KDE's has
 * an option BUILD_FOLDER. */
bool folder_guess(struct run *run, struct list arguments);
/* The file of a module: the project's own, or else one of CMake's if *is_own is then false. */
struct text module_find(struct run *run, struct text name, bool *is_own);

/* run_targets.c */
/* Takes NAME_add_library() and the like, which a package defines, for the command that it wraps. */
bool target_guess(struct run *run, struct list arguments);
struct target *target_import(struct run *run, struct text name);

/* run_search.c */
struct search *search_start(struct run *run, enum sought kind, struct text variable);
/* The same, for one name. */
struct search *search_start_for(struct run *run, enum sought kind, struct text variable,
                                struct text name);
/* Whether it succeeds, or is assumed to. */
enum truth search_finish(struct run *run, struct search *search, struct places places);
bool search_is_assumed(const struct run *run, const struct search *search);
/* Both split their text at semicolons. */
void names_add_text(struct run *run, struct names *names, struct text rest);
void names_add_list(struct run *run, struct names *names, struct list list);

/* run_checks.c. For an execute_process() that asks pkg-config whether a module exists. */
void check_by_program(struct run *run, struct list arguments);

/* run_packages.c */
/* For include(FindNAME). */
void package_include(struct run *run, struct text name);

/* run_blame.c */
/* Whether the log has the command in its call stack; or one of a file in that folder. */
bool run_has_failed(const struct run *run, const struct command *command);
bool run_has_failed_in(const struct run *run, struct text folder);
/* The folder right under the present one that has such a command, or nothing. */
struct text run_failed_subfolder(struct run *run);
/* What those commands prove of an if or elseif. */
enum truth branch_by_log(const struct run *run, const struct command *branch);
/* Records that CMake would stop here for want of what the search, if any, did not find. */
void search_blame(struct run *run, const struct search *search);
/* What a branch that was passed over would have set or defined depends on the failed search too. */
void pass_on_cause(struct run *run, const struct command *branch, const struct search *cause);
/* For a message that stops CMake. */
void blame_stop(struct run *run);
/* For the default of a switch that the cache has already. If a failed search chose that value, the
 * entry would outlast the search's success. */
void pass_on_to_default(struct run *run, struct name *name, struct text value);
/* For a bundled copy that stands in for a failed search, if its file is not there. */
void blame_fallback(struct run *run, struct text path);
/* For each source that the command spells out with its whole path. */
void blame_fallbacks(struct run *run, struct list list);
/* The failed search that would have made the target, or NULL. */
const struct search *cause_of_missing_target(struct run *run, struct text target);
/* For a command, and for linked targets, that a package would have defined. */
void blame_unknown_command(struct run *run);
void blame_missing_targets(struct run *run);

#endif
