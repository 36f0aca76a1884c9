#include "base/memory.h"

#include "base/buf.h"

#include <stdalign.h>
#include <stdlib.h>

enum { BLOCK_SIZE = 16 * 1024, FIRST_CAPACITY = 4 };

struct arena_block {
    struct arena_block *next;
    size_t used;
    size_t size;
    alignas(max_align_t) char bytes[];
};

static size_t total_size(size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 2 / size)
        out_of_memory();
    return count && size ? count * size : 1;
}

enum { SMALLEST_PAGE = 4096 };

void *mem_alloc(size_t count, size_t size)
{
    void *memory = calloc(1, total_size(count, size));
    if (!memory)
        out_of_memory();
    return memory;
}

void *mem_alloc_table(size_t count, size_t size)
{
    volatile char *table = mem_alloc(count, size);
    for (size_t at = 0; at < count * size; at += SMALLEST_PAGE)
        table[at] = 0;
    return (char *)table;
}

void *mem_resize(void *memory, size_t count, size_t size)
{
    void *resized = realloc(memory, total_size(count, size));
    if (!resized)
        out_of_memory();
    return resized;
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    size_t need = (total_size(count, size) + alignof(max_align_t) - 1) & -alignof(max_align_t);
    struct arena_block *block = arena->blocks;
    if (!block || block->size - block->used < need) {
        size_t room = need > BLOCK_SIZE ? need : BLOCK_SIZE;
        block = mem_resize(NULL, 1, sizeof *block + room);
        *block = (struct arena_block){.next = arena->blocks, .size = room};
        arena->blocks = block;
    }
    block->used += need;
    return memset(block->bytes + block->used - need, 0, need);
}

char *arena_string(struct arena *arena, struct text t)
{
    char *copy = arena_alloc(arena, t.len + 1, 1);
    return t.len ? memcpy(copy, t.ptr, t.len) : copy;
}

static char *copy_in_case(struct arena *arena, struct text t, char (*convert)(char))
{
    char *copy = arena_string(arena, t);
    for (size_t i = 0; i < t.len; i++)
        copy[i] = convert(copy[i]);
    return copy;
}

char *arena_upper(struct arena *arena, struct text t)
{
    return copy_in_case(arena, t, to_upper);
}

char *arena_lower(struct arena *arena, struct text t)
{
    return copy_in_case(arena, t, to_lower);
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
    struct buf formatted = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&formatted, format, arguments);
    va_end(arguments);
    char *copy = arena_string(arena, buf_text(&formatted));
    buf_free(&formatted);
    return copy;
}

void *arena_grow(struct arena *arena, const void *items, size_t count, size_t size)
{
    /* The capacity is not stored: it is the power of two that the count has reached. */
    bool full = count == 0 || (count >= FIRST_CAPACITY && (count & (count - 1)) == 0);
    if (!full) {
        memset((char *)items + count * size, 0, size);
        return (void *)items;
    }
    void *grown = arena_alloc(arena, count ? count * 2 : FIRST_CAPACITY, size);
    return count ? memcpy(grown, items, count * size) : grown;
}

void arena_adopt(struct arena *arena, struct arena *other)
{
    struct arena_block **end = &other->blocks;
    while (*end)
        end = &(*end)->next;
    *end = arena->blocks;
    *arena = *other;
    *other = (struct arena){0};
}

void arena_reset(struct arena *arena)
{
    if (!arena->blocks)
        return;
    arena_free(&(struct arena){arena->blocks->next});
    arena->blocks->next = NULL;
    arena->blocks->used = 0;
}

void arena_free(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
}
