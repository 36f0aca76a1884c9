/* The CMake language as tokens and commands. Nothing is copied or dropped: the tokens of a text,
 * one after another, are that text. */
#ifndef CMAKE_SYNTAX_H
#define CMAKE_SYNTAX_H

#include "edit/file_set.h"

enum token_kind {
    TOKEN_SPACE, /* with line ends and a byte order mark */
    TOKEN_COMMENT,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_BARE,
    TOKEN_QUOTED,
    TOKEN_BRACKET,
    TOKEN_UNCLOSED, /* a quote or bracket that runs to the end */
};

struct token {
    enum token_kind kind;
    struct text text;
};

/* Takes the next token off *rest. False at the end. */
bool cmake_next_token(struct text *rest, struct token *token);

/* Parentheses within a command's own are arguments too. */
struct argument {
    enum token_kind kind;
    size_t from; /* offsets in the script, with any quotes */
    size_t to;
    struct text text; /* without them */
    const struct command *command;
};

struct command {
    const struct script *script;
    struct text name; /* in lower case */
    size_t line;
    size_t from;  /* of the name */
    size_t open;  /* of the opening parenthesis */
    size_t close; /* of the closing one */
    struct argument *arguments;
    size_t count;
    /* The if, elseif, else, foreach, while, function, macro or block that it stands in, or NULL. */
    const struct command *parent;
    /* For one of those, the next branch or the command that ends it; otherwise NULL. */
    const struct command *end;
};

struct commands {
    const struct command **items;
    size_t count;
};

struct script {
    struct file *file; /* may be NULL */
    struct text bytes;
    struct command *commands;
    size_t count;
    bool broken; /* CMake would refuse it; it then has no commands */
};

/* The script borrows `bytes`. */
const struct script *script_parse(struct arena *arena, struct file *file, struct text bytes);

bool commands_have(struct commands commands, const struct command *command);

bool command_is(const struct command *command, const char *name);
/* Whether it stands in the body of a function or macro. */
bool command_in_function(const struct command *command);
/* The same, or in that of a loop. */
bool command_repeats(const struct command *command);
/* The nearest if, elseif or else around it, or NULL. */
const struct command *command_branch(const struct command *command);
/* Whether the two are one branch, or are both an if with the same condition as written. */
bool branches_are_alike(const struct command *a, const struct command *b);
/* The endif of a branch; likewise for another block. */
const struct command *command_block_end(const struct command *branch);
/* The command at the top level of its script that it stands in, or is. */
const struct command *command_outermost(const struct command *command);
/* Whether `block`, where NULL is the whole script, holds `command` at any depth. */
bool command_within(const struct command *command, const struct command *block);
/* What stands between its parentheses. */
struct text command_inside(const struct command *command);
/* Whether it fills a list with the files that it finds. */
bool command_globs(const struct command *command);
/* The variable that a set(), a list(APPEND) or a glob fills, or nothing. */
struct text list_filled_by(const struct command *command);
/* Whether it would at most fill, test or show the variable. */
bool command_only_keeps(const struct command *command, struct text variable);
/* The argument as it is written. */
struct text argument_source(const struct argument *argument);
/* The name in the first ${...} of an argument's text, or nothing. */
struct text first_variable(struct text written);

#endif
