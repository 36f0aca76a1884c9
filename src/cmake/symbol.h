/* A symbol that a link lacks. */
#ifndef CMAKE_SYMBOL_H
#define CMAKE_SYMBOL_H

#include "cmake/link.h"
#include "cmake/supply.h"

struct symbol_lack {
    struct draft *draft;
    struct project *project;
    const struct target *linked;
    const struct failed_link *link;
    const struct missing *missing;
    struct caller caller;
    enum scope_word scope;
};

/* symbol_source.c */
/* Whether the file lies with the target's sources, or under them or its folder but not among tests.
 */
bool target_has_sources_around(const struct target *target, struct text path);
/* Gives the target a list that holds a definition. */
struct reply symbol_supply_list(struct symbol_lack *lack, const struct target *home);
struct reply symbol_supply_source(struct symbol_lack *lack);

/* symbol_library.c */
/* Who gets a link. $<TARGET_OBJECTS:...> passes on none, and no object library passes on objects.
 */
const struct target *symbol_user(const struct symbol_lack *lack, bool of_objects);
struct reply symbol_link_best(struct symbol_lack *lack, struct candidates all);
size_t definition_score(const struct symbol_lack *lack, const struct definition *definition);
/* Whether the caller compiles the library's sources itself, in place of linking it. */
bool caller_compiles_its_own(const struct symbol_lack *lack, const struct target *library);
/* Whether it is a shared library that exports only what is marked for that. */
bool library_hides_symbols(const struct target *target, struct text source);
struct candidates libraries_by_source(struct symbol_lack *lack);
/* For what a macro or another language defines. */
struct candidates libraries_by_nm(struct symbol_lack *lack);
/* Drops the libraries that are another implementation of one in the link, if a source beside that
 * one's own has the symbol and is in no list. */
struct candidates libraries_without_rivals(struct symbol_lack *lack, struct candidates all);

#endif
