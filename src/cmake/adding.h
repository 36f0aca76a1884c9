/* What the ways to add an entry to a target have in common. */
#ifndef CMAKE_ADDING_H
#define CMAKE_ADDING_H

#include "cmake/edit.h"

struct adding {
    struct draft *draft;
    struct project *project;
    const struct addition *addition;
    const struct target *target;
    struct goal goal;
};

struct section {
    const struct command *command;
    const char *keyword; /* NULL: the end of the command */
};

/* add_to_list.c */
bool adding_is_listed_at(const struct adding *a, const struct argument *argument);
/* Tries the few entries that are most like it, of those that reach `least`. */
bool add_among(struct adding *a, size_t least, bool only_through_calls);

/* add_to_call.c */
/* To the call of a project's own function. */
bool add_to_call(struct adding *a);

/* edit_add.c */
/* The name of the target is its own only where it is spelt out. */
const struct command *target_home(const struct target *target);
/* Whether an edit to the command holds wherever the target is made, and is about it alone. */
bool adding_may_edit(const struct adding *a, const struct command *command);
bool adding_try(struct adding *a, const struct names *words,
                struct edit (*make)(struct adding *a, const void *where, struct text word),
                const void *where);
struct edit adding_in_section(struct adding *a, const void *where, struct text word);
struct names adding_words(struct adding *a);
bool command_has_scope_word(const struct command *command);

#endif
