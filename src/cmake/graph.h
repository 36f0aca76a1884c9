/* Questions about a model's targets and what they link. */
#ifndef CMAKE_GRAPH_H
#define CMAKE_GRAPH_H

#include "cmake/model.h"

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument
#define FOR_TARGETS(one, model)                                                                    \
    for (const struct target *one = target_at(model, 0); one;                                      \
         (one) = target_at(model, (one)->index + 1))

// NOLINTEND(bugprone-macro-parentheses)

static inline const struct target *target_at(const struct model *model, size_t index)
{
    return index < model->targets.count ? model->targets.items[index] : NULL;
}

enum reach {
    REACH_HEADERS,  /* those whose include folders its sources get */
    REACH_EXPORTED, /* those whose include folders its users get */
    REACH_SYMBOLS,  /* those that are linked with it */
    REACH_ALL,      /* those that are built before it */
};

/* By target index, the target through which each is reached; NULL for the others. `from` is
 * reached through itself. */
const struct target **targets_reached(struct arena *arena, const struct model *model,
                                      const struct target *from, enum reach reach);

/* The last entry with this text, or NULL. A link may go by any name of its target. */
const struct entry *target_entry(const struct model *model, const struct target *target,
                                 enum entry_role role, struct text text);
/* Whether it stands in a FindNAME.cmake. */
bool command_is_in_finder(const struct command *command);
/* Whether it is one that a package's list has only on some machines. */
bool entry_is_doubt_of_finder(const struct entry *entry);
/* The branch in which the target gets the entry, if the target itself is made outside; or NULL. */
const struct command *entry_branch(const struct target *target, const struct entry *entry);
/* The CONDITION of a $<CONDITION:...> that the entry stands in, as it is written; or nothing. */
struct text entry_condition(const struct entry *entry);
/* The if() whose branches each make the target of this command in their own way, or NULL. */
const struct command *choice_around(const struct command *made);
/* The last value of a property or inherited variable, or NULL. */
const struct entry *target_property(const struct target *target, const char *key);
/* Whether the target itself hands the include folder to its users. */
bool target_exports(const struct target *target, struct text folder);
/* Whether its sources are compiled with that include folder. */
bool target_sees(struct arena *arena, const struct model *model, const struct target *target,
                 struct text folder);

static inline const struct folder *target_folder(const struct target *target)
{
    return target->calls[0]->folder;
}

/* Whether it is the project's own, and others can link it. */
static inline bool target_is_library(const struct target *target)
{
    return target->kind <= TARGET_INTERFACE;
}

/* Whether it should compile something, and has at most headers. */
bool target_compiles_nothing(const struct target *target);
/* Whether it compiles a source in the folder itself or, if `or_below`, under it. */
bool target_has_sources_in(const struct target *target, struct text folder, bool or_below);

/* The target that makes a library, program or object of this path, or NULL. */
const struct target *target_of_file(const struct model *model, struct text path);
bool folder_is_read(const struct model *model, struct text folder);
/* Whether what is declared in `outer` is seen in `inner`. */
bool folder_encloses(const struct folder *outer, const struct folder *inner);
/* The call of its function, or else the add_subdirectory of its folder; NULL at the top. */
static inline const struct call *call_outer(const struct call *call)
{
    return call->caller ? call->caller : call->folder->call;
}
/* The call in `folder` that leads to this one, which lies in or under it. */
const struct call *call_in(const struct folder *folder, const struct call *call);
/* Whether `whole` is made of the other's objects, or is an interface that only links it. */
bool target_is_part_of(const struct model *model, const struct target *part,
                       const struct target *whole);
/* How many of a's sources and object libraries b has too. */
size_t targets_shared_parts(const struct model *model, const struct target *a,
                            const struct target *b);
/* Whether they are two builds of one library, or one is part of the other. */
bool targets_are_twins(const struct model *model, const struct target *a, const struct target *b);
/* The former, for static and shared libraries. */
bool targets_are_builds_of_one(const struct model *model, const struct target *a,
                               const struct target *b);
/* Whether the two are a static and a shared library, of which the second has all the first's
 * sources and, if those are none, a name like its own. */
bool target_is_lesser_build(const struct model *model, const struct target *target,
                            const struct target *other);
/* Whether one call of a function makes both, as it may an object, a static and a shared library. */
bool targets_share_call(const struct target *a, const struct target *b);
/* Whether it lies in a folder for tests, examples or benchmarks. */
bool folder_is_auxiliary(struct text rest);
bool target_is_auxiliary(const struct model *model, const struct target *target);

#endif
