/* Lists as CMake has them, in which each item remembers the arguments that it came through. */
#ifndef CMAKE_VALUE_H
#define CMAKE_VALUE_H

#include "base/buf.h"
#include "cmake/syntax.h"

/* These stand in a text for a part that only CMake could tell. The second is known to be true. */
#define UNKNOWN "\1"
#define PRESENT "\2"

struct origin {
    const struct argument *argument;
    struct text text;          /* of the item, as this argument gave it */
    const struct origin *from; /* where the variable in the argument got it, or NULL */
};

struct list {
    struct item *items;
    size_t count;
};

struct item {
    struct text text;
    const struct origin *origin; /* the latest argument; may be NULL */
    struct list parts;           /* of a quoted "${LIST}" */
    bool quoted;
    bool globbed;
    bool doubtful; /* it was added under a condition that only CMake could decide */
};

bool value_is_known(struct text text);

enum truth { TRUTH_NO, TRUTH_MAYBE, TRUTH_YES };
/* As if() judges the value of a variable. */
enum truth value_truth(struct text text);
/* A value that is not spelt out, and that if() judges so. */
struct text value_of_truth(enum truth truth);

/* Adds an item, as several if it has semicolons. */
void list_add(struct arena *arena, struct list *list, struct item item);
/* Adds the items, with `separator` between them. */
void list_join(struct list list, struct text separator, struct buf *out);
struct list list_from(struct list list, size_t first);
/* The text of an item; empty past the end. */
struct text list_at(struct list list, size_t index);
size_t list_find(struct list list, const char *word);
/* The item after `keyword`; empty without one. */
struct text list_after(struct list list, const char *keyword);
/* The items after `keyword`, up to the next of `keywords`, which are words between spaces. */
struct list list_section(struct list list, const char *keyword, const char *keywords);

static inline bool list_has(struct list list, const char *word)
{
    return list_find(list, word) != NOT_FOUND;
}

#endif
