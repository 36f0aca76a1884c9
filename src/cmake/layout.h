/* Edits to a script that keep to its layout: indentation, quotes, letter case and line ends. */
#ifndef CMAKE_LAYOUT_H
#define CMAKE_LAYOUT_H

#include "cmake/syntax.h"

struct edit {
    const struct script *script;
    size_t from;
    size_t to;
    struct text text;
};

/* Whether a file's or target's name can stand in an argument as it is. */
bool layout_is_plain(struct text word);
/* Whether it is written in capitals, as keywords are. */
bool argument_is_keyword(const struct argument *argument);

/* These quote `word` if `anchor` is quoted. */
struct edit layout_before(struct arena *arena, const struct argument *anchor, struct text word);
struct edit layout_after(struct arena *arena, const struct argument *anchor, struct text word);
struct edit layout_replace(const struct argument *argument, struct text word);
/* Takes out the arguments first..last of one command, and their line if it is left empty. */
struct edit layout_remove(const struct argument *first, const struct argument *last);
/* Takes out a command, and its lines if nothing else but a comment stands on them. */
struct edit layout_remove_command(const struct command *command);
/* Adds "KEYWORD word" at the end of a command, as its other keywords stand. */
struct edit layout_section(struct arena *arena, const struct command *command, const char *keyword,
                           struct text word);
/* Gives a keyword its first value, as the others have theirs. */
struct edit layout_value(struct arena *arena, const struct argument *keyword, struct text word);
/* Gives set(NAME) its first value: on a line of its own if the parenthesis has one. */
struct edit layout_only_value(struct arena *arena, const struct command *command, struct text word);
/* A new command on a line of its own. `name` is in lower case. */
struct edit layout_command(struct arena *arena, const struct command *neighbour, bool before,
                           const char *name, struct text arguments);
/* The same as the last command of a branch. */
struct edit layout_in_branch(struct arena *arena, const struct command *branch, const char *name,
                             struct text arguments);
/* The same after `neighbour`, in an if() of its own. */
struct edit layout_guarded(struct arena *arena, const struct command *neighbour,
                           struct text condition, const char *name, struct text arguments);
/* Changes a command's name, in the case that it is written in. */
struct edit layout_rename(struct arena *arena, const struct command *command, struct text name);

#endif
