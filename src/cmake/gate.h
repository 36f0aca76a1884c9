/* The conditions under which a source, and so what it needs, is in the build. */
#ifndef CMAKE_GATE_H
#define CMAKE_GATE_H

#include "cmake/link.h"

/* A branch, a generator expression, or neither. */
struct gate {
    const struct command *branch;
    struct text condition;
};

/* That of one of the target's entries, which may be NULL. */
struct gate entry_gate(const struct target *target, const struct entry *entry);

static inline bool gate_exists(struct gate gate)
{
    return gate.branch || gate.condition.len;
}

/* The line of the innermost #if around the first place that has the word; or nothing. */
struct text source_guard(struct text source, struct text word);
/* "linux" of clock_linux.c. */
struct text source_last_word(struct text path);

/* Whether one of its sources uses the draft's word, or that word's family, outside any #if. */
bool has_unguarded_use(struct draft *draft, const struct target *user);
/* That of the draft's source, unless one outside it uses the same family of names. */
struct gate source_gate(struct draft *draft, const struct target *user);
/* The if() under which all other targets link a library that is not the project's, if it tests only
 * the platform or whether that library is there; or NULL. */
const struct command *library_branch(const struct model *model, struct text library);
/* What a new source belongs under: the alternative to another definition, or what has all its
 * folder, all of its ending, all its callers, its header, or a package that it includes. Nothing if
 * it is for every build. */
struct gate new_source_gate(struct draft *draft, const struct missing *missing,
                            const struct target *home, struct text path);
/* For a target whose sources vary: the #if under which alone the draft's source uses the symbol, or
 * its header declares it. Nothing if its definition has an #if too, and so suits every build. */
struct text new_source_guard(struct draft *draft, const struct missing *missing,
                             const struct target *home);
/* Whether it is an if() with nothing in it, which has then lost what it was for. */
bool branch_is_empty(const struct command *branch);
/* The one such if() in the target's file, within `outer` unless that is NULL; or NULL. */
const struct command *only_empty_branch(const struct target *target, const struct command *outer);
/* The one branch of the project that defines the macro of the guard, or NULL. */
const struct command *branch_defining(struct draft *draft, struct text guard);
/* As those of a configuration's summary do. */
bool branch_only_prints(const struct command *branch);
/* Whether the project provides for Windows, which lacks this library of the system, and nothing
 * shows that the user is exempt. */
bool needs_platform_test(struct draft *draft, const struct target *user, struct text library);
/* The one if() in the target's file that tests a macro of the guard, or NULL. */
const struct command *guard_branch(const struct target *home, struct text guard);

#endif
