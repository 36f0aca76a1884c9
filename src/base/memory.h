/* Allocation. No function here returns NULL: on failure it calls out_of_memory(). */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/text.h"

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* Each program defines this. buildlint's passes the rest of the build's output on, then exits.
 * Code that writes a file therefore allocates all that it needs first. */
_Noreturn void out_of_memory(void);

/* Zeroed memory; release it with free(). */
void *mem_alloc(size_t count, size_t size);
/* The same for a table that is read before it is written, whose pages would each fault twice. */
void *mem_alloc_table(size_t count, size_t size);
void *mem_resize(void *memory, size_t count, size_t size);

/* Memory that is released all at once. Starts as {0}. */
struct arena {
    struct arena_block *blocks;
};

/* Zeroed and aligned for any type. */
void *arena_alloc(struct arena *arena, size_t count, size_t size);
/* NUL-terminated copies. */
char *arena_string(struct arena *arena, struct text t);
char *arena_upper(struct arena *arena, struct text t);
char *arena_lower(struct arena *arena, struct text t);
char *arena_printf(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
/* Moves all of `other`, which becomes empty, into `arena`. */
void arena_adopt(struct arena *arena, struct arena *other);
/* Forgets the contents but keeps a block for reuse. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

/* Appends a zeroed item to an array that was grown only by this macro, from NULL and 0, and gives
 * its address. Earlier items may move. */
#define ARENA_PUSH(arena, items, count)                                                            \
    ((items) = arena_grow(arena, items, count, sizeof *(items)), &(items)[(count)++])
void *arena_grow(struct arena *arena, const void *items, size_t count, size_t size);

#endif
