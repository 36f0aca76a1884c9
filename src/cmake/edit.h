/* Changes to a target or a folder, each made where a maintainer would make it. They take names,
 * since every edit gives the draft a new model. Each returns whether it found a way. */
#ifndef CMAKE_EDIT_H
#define CMAKE_EDIT_H

#include "cmake/draft.h"

struct addition {
    struct text target;
    enum entry_role role;
    enum scope_word scope;        /* PRIVATE, PUBLIC or INTERFACE */
    struct text text;             /* a target, a library, or an absolute path */
    struct names spellings;       /* ways to write it, the best first; none for a source */
    struct text beside;           /* a source whose list is preferred; may be empty */
    const struct command *branch; /* in which it must stand; may be NULL */
    struct text condition; /* of the generator expression in which it must stand; may be empty */
    const struct command *after; /* the search that sets its variable; may be NULL */
    bool may_share;              /* it may go into a list that other targets take too */
    bool is_list;                /* its spellings are variables that hold other items too */
    bool as_objects; /* a link that stands among the sources, as $<TARGET_OBJECTS:...> */
    bool for_all;    /* to every target that the same function or loop makes */
};

/* edit_add.c */
bool edit_add(struct draft *draft, const struct addition *addition);
/* The keyword that a new link of the target takes, or NULL. */
const char *edit_link_keyword(struct draft *draft, const struct addition *addition);
/* A new command after those about the target, with its name as the first argument. */
bool edit_command(struct draft *draft, struct text target, const char *name, struct text arguments,
                  const struct goal *goal);

/* edit_link.c */
/* The other build of a library, if the project keeps their links the same; or NULL. */
const struct target *build_alike(const struct model *model, const struct target *library);
/* Adds a link for the draft's `word` and `source`: under the condition on which they depend, and
 * for all the targets of a function or loop if most of them need it. The user's build_alike() gets
 * it too. */
bool edit_link(struct draft *draft, struct addition addition);

/* link_condition.c */
/* Those of a target_link_libraries() for the addition. */
struct text edit_link_arguments(struct draft *draft, const struct addition *addition);
/* The branch in which the user is linked to the library, as far as the names are spelt out; or
 * NULL. */
const struct command *branch_that_links(const struct model *model, const struct target *user,
                                        struct text library, bool or_other_build);
/* In the branch that looks for the library, or in the alternative to one that links it. */
bool link_in_its_branch(struct draft *draft, const struct target *user,
                        const struct addition *addition);
/* Under the condition on which the draft's source and word depend. TRUTH_MAYBE, and no edit, if the
 * link may do without one. */
enum truth link_under_condition(struct draft *draft, const struct target *user,
                                struct addition addition);
/* For a library that some of the project's platforms lack. */
bool link_for_platform(struct draft *draft, const struct target *user, struct addition addition);

/* edit_change.c */
/* Gives an entry that is there the addition's scope. */
bool edit_widen(struct draft *draft, const struct addition *addition);
bool edit_remove(struct draft *draft, struct text target, enum entry_role role, struct text text);
/* `fresh` is a name, or for a source an absolute path. */
bool edit_replace(struct draft *draft, struct text target, enum entry_role role, struct text old,
                  struct text fresh);
/* For a program whose name and source are made from one word: changes the word, and so both. */
bool edit_rename_program(struct draft *draft, struct text target, struct text old,
                         struct text fresh);
/* find_package(ARGUMENTS), where `user` can see it. */
bool edit_find_package(struct draft *draft, struct text user, struct text arguments);
bool edit_component(struct draft *draft, const struct package *package, struct text component);
/* include_directories() in `holder`, so that `user` gets the folder. */
bool edit_include_directories(struct draft *draft, const struct folder *holder,
                              const struct target *user, struct text folder);
/* include() of the file at `way`; by its name alone if that finds it. */
bool edit_include(struct draft *draft, const struct command *neighbour, bool before,
                  struct text way, const struct goal *goal);
bool edit_language(struct draft *draft, struct text language);
/* add_subdirectory() for the folder, after which `target` must exist. */
bool edit_subdirectory(struct draft *draft, struct text folder, struct text target);

/* edit_variable.c */
/* Also in a branch that this build does not take. */
bool variable_is_set_anywhere(const struct model *model, struct text name);
/* For a ${NAME} that nothing sets, in a command about the goal's target: corrects its name, or
 * includes the file that sets it, if that meets the goal. */
bool edit_variable(struct draft *draft, const struct goal *goal);

/* edit_list.c */
/* Adds a list that holds the source, objects or folder, if nothing takes that list in, or if it is
 * there for the target's like. */
bool edit_add_list(struct draft *draft, struct addition addition);
/* For a target that compiles nothing: the one list with the sources of its headers, or else the one
 * that nothing takes in. Returns "${LIST}", or nothing. */
struct text edit_add_own_list(struct draft *draft, const struct target *target);
/* What the lists of libraries hold that the user's file gathers, and that nothing links. */
struct names libraries_left_unlinked(struct draft *draft, const struct target *user);
/* Links such a list, if it has the library. */
bool edit_link_unused_list(struct draft *draft, struct addition addition);

/* spelling.c */
/* The ways in which the project writes a link to a library, the commonest first. */
struct names spell_link(struct project *project, const struct model *model, struct text library);
/* The name to show for it. */
struct text spell_name(struct project *project, const struct model *model, struct text library);
struct names spell_folder(struct project *project, const struct model *model,
                          const struct folder *own, struct text folder, enum scope_word scope);
/* What to write at `origin`, through which `entry` came, so that it gives `wanted` instead. Empty
 * if there is no way. For a source, `wanted` is an absolute path. */
struct text spell_like(struct project *project, const struct entry *entry,
                       const struct origin *origin, struct text wanted);
/* An argument that has the name `old`, whole or with a variable for its start, changed to have
 * `fresh`. Empty if there is no way. */
struct text spell_renamed(struct project *project, struct text written, struct text old,
                          struct text fresh);
/* A text with the file `fresh` in place of the entry's. Empty if it does not spell that one out. */
struct text spell_within(struct project *project, struct text written, const struct entry *entry,
                         struct text fresh);
/* The first argument that the item came through. */
const struct origin *origin_first(const struct origin *origin);

extern const char *const scope_words[];

#endif
