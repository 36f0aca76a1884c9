/* Gives a target a library that it lacks: the project's own, or one that is installed. */
#ifndef CMAKE_SUPPLY_H
#define CMAKE_SUPPLY_H

#include "base/nearest.h"
#include "cmake/reply.h"

#define SUPPLY_ANSWERS                                                                             \
    "link public relink conditional cycle tied for-tests by-hand package component variable "      \
    "unread-variable "                                                                             \
    "variables module-variables library-variable unset search "                                    \
    "subdirectory "                                                                                \
    "switched-off "

struct candidate {
    const struct target *library;
    size_t score;
};

struct candidates {
    struct candidate *items;
    size_t count;
};

/* supply_own.c */
/* Keeps the higher score of a library that is there. */
void candidates_add(struct draft *draft, struct candidates *all, const struct target *library,
                    size_t score);
/* Whether the library needs the user; *way then shows how. */
bool makes_cycle(struct draft *draft, const struct target *user, const struct target *library,
                 struct text *way);
/* Links the best of them, unless that is unclear or makes a cycle. */
struct reply supply_best(struct draft *draft, const struct target *user, struct candidates all,
                         enum scope_word scope);
/* To the target `name`. `library` is a target's name too, or whatever else may be linked. */
struct reply supply_link(struct draft *draft, struct text name, struct text library,
                         enum scope_word scope);
/* Offers its name and aliases, but only the latter for a word with a colon. True if one is best. */
bool target_offer_names(const struct target *target, struct nearest *nearest);
/* Puts `fresh` in place of `old` in the links of every target. */
bool supply_rename(struct draft *draft, struct text old, struct text fresh);

/* supply_folder.c */
/* Adds a folder that has a CMakeLists.txt, after which `target`, if not empty, must exist. */
struct reply supply_folder(struct draft *draft, struct text folder, struct text target);
/* Adds the one folder, or includes the one file, that makes the target; "several" if more than one
 * does. */
struct reply supply_folder_of(struct draft *draft, struct text target);
/* Puts the folder of the project's one MODULE.cmake on CMAKE_MODULE_PATH, before `use` needs it. */
struct reply supply_module_path(struct draft *draft, const struct command *use, struct text module);
/* The nearest folder above the file whose CMakeLists.txt the project does not read, or nothing. */
struct text folder_unread(struct draft *draft, struct text path);

/* supply_import.c */
/* Makes an imported target, such as ZLIB::ZLIB, known to `user`. An answer of "link" means that it
 * is known already. `package` may be empty; it then goes by the target's name. */
struct reply supply_import(struct draft *draft, struct text user, struct text target,
                           struct text package);
/* The imported targets that a package's files make. */
struct names package_targets(struct draft *draft, const struct package *package);
/* Those that CMake's own find module spells out. */
struct names module_targets(struct draft *draft, struct text package);
/* pkg_check_modules(ARGUMENTS), with the find_package() that defines the command. */
bool supply_pkg_config(struct draft *draft, struct text user, struct text arguments,
                       const struct goal *goal);

/* supply_search.c */
/* Adds the find_package() for variables such as ${ZLIB_LIBRARIES} that the project uses without. */
struct reply supply_variables(struct draft *draft, struct text package);
/* The same with pkg_check_modules(), if the user then has `needed`: a header, or NAME of libNAME.
 */
struct reply supply_module_variables(struct draft *draft, struct text user, struct text needed);
/* Adds the find_library() for a ${NAME_LIBRARY} that the user links, and that nothing sets. */
struct reply supply_library_variable(struct draft *draft, const struct target *user,
                                     struct text name);
/* Adds a pkg_check_modules() or find_library() for libNAME, unless its bare name is the usual way.
 */
struct reply supply_new_search(struct draft *draft, const struct target *user, struct text name,
                               bool for_variables);
/* NAME of the FindNAME.cmake among `files` for variables with this prefix; or nothing. */
struct text package_with_finder(struct project *project, const struct names *files,
                                struct text prefix);
/* Whether one is the start of the other, in any letter case. */
bool words_start_alike(struct text a, struct text b);

/* supply_installed.c */
/* Links libNAME as the project does elsewhere, or else by `target` and `package`, if given. */
struct reply supply_installed(struct draft *draft, const struct target *user, struct text name,
                              struct text target, struct text package, enum scope_word scope);
/* Whether libNAME comes with the C library or the compiler. */
bool library_is_of_system(struct draft *draft, struct text name);
/* Its own link to libNAME, by whatever name; or NULL. */
const struct entry *target_library_link(struct draft *draft, const struct target *target,
                                        struct text name);
/* Adds the include folder of a header by the variable that a search of the project has set. */
struct reply supply_found_folder(struct draft *draft, struct text user, struct text header,
                                 enum scope_word scope);

#endif
