/* Everything that goes by a name while CMake files are read. */
#ifndef CMAKE_DICTIONARY_H
#define CMAKE_DICTIONARY_H

#include "cmake/model.h"

struct run;

/* A variable's value in one scope. */
struct binding {
    struct list list;
    size_t room; /* items that this binding may append in place, with those it has */
    bool defined;
    bool doubtful;
    const struct search *cause; /* a failed search that made it what it is */
    struct name *name;
    struct variable_scope *scope;
    struct binding *outer; /* of the same name */
    struct binding *next;  /* in the same scope */
};

struct name {
    struct text text;
    struct binding *binding;
    struct binding cache;
    bool is_option;
    bool is_variable; /* it has had a value, in whatever scope */
    bool is_read;     /* by a command that does something with it, under whatever spelling */
    struct target *target;
    const struct command *function;
    const struct search *undefined_for; /* a failed search that kept it from being either */
    void (*builtin)(struct run *run, struct list arguments);
    const void *memo; /* the reader's */
    bool has_memo;
    struct name *next;
};

struct dictionary *dictionary_new(struct arena *arena);
/* NULL if it was never added. */
struct name *dictionary_find(const struct dictionary *dictionary, struct text text);
/* Adds a copy of the text, unless it is there. */
struct name *dictionary_add(struct dictionary *dictionary, struct text text);
/* The cache entry that gives an option its other value; without a name if it is no option. */
struct named_value dictionary_turn_option(const struct dictionary *dictionary, struct text text);
void dictionary_visit(const struct dictionary *dictionary,
                      void (*visit)(const struct name *name, void *context), void *context);

#endif
