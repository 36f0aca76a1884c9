/* The target that a new source belongs to. Each sign keeps the targets that it speaks most for. */
#include "base/path.h"
#include "cmake/limits.h"
#include "cmake/ownership.h"
#include "cmake/usage.h"
#include "host/folders.h"
#include "host/symbols.h"

struct choosing {
    struct project *project;
    const struct model *model;
    struct text path;
    const struct target *caller;
    const struct target **linked; /* by index */
    struct names functions;
    struct names headers;  /* that it includes, and that declare one of those */
    bool includes_through; /* it has them only through other headers */
    struct names callers;
    struct names callees;
    ARRAY_OF(const struct target *) left;
};

static bool is_source(const struct entry *entry)
{
    return entry->role == ROLE_SOURCE && source_is_compiled(entry->text);
}

static bool reaches(struct choosing *c, const struct target *from, const struct target *to)
{
    return targets_reached(c->project->arena, c->model, from, REACH_SYMBOLS)[to->index];
}

/* A file among the tests or examples is not for the product. */
static size_t is_of_its_kind(struct choosing *c, const struct target *target)
{
    size_t top = c->model->folders.items[0]->source.len;
    if (!folder_is_auxiliary(path_folder(text_from(c->path, top))) ||
        target->kind == TARGET_EXECUTABLE)
        return 1;
    FOR_EACH (const struct entry, entry, target->entries)
        if (is_source(entry) && folder_is_auxiliary(path_folder(text_from(entry->text, top))))
            return 1;
    return target_is_auxiliary(c->model, target);
}

static size_t lists_its_header(struct choosing *c, const struct target *target)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_SOURCE && source_is_header(entry->text) &&
            text_equal(path_stem(entry->text), path_stem(c->path)) &&
            file_includes(c->project, c->path, entry->text))
            return 1;
    return 0;
}

static size_t nearness(struct choosing *c, const struct target *target)
{
    size_t best = 0;
    FOR_EACH (const struct entry, entry, target->entries) {
        if (entry->role != ROLE_SOURCE)
            continue;
        struct text shared = path_folder(entry->text);
        bool beside = text_equal(shared, path_folder(c->path)) && source_is_compiled(entry->text);
        while (shared.len > 1 && !path_lies_in(c->path, shared))
            shared = path_folder(shared);
        size_t score = 2 * folder_depth(shared) + beside;
        best = score > best ? score : best;
    }
    return best;
}

/* Whether a source of the target that includes the header defines one of the functions. */
static bool defines_any(struct choosing *c, const struct target *target, struct text header,
                        struct names functions)
{
    FOR_EACH (const struct entry, entry, target->entries) {
        struct names own = is_source(entry) && (c->includes_through ||
                                                file_includes(c->project, entry->text, header))
                               ? source_functions(c->project, entry->text)
                               : (struct names){0};
        for (size_t i = 0; i < own.count; i++)
            if (names_have(&functions, text_of(own.items[i])) &&
                !names_have(&c->functions, text_of(own.items[i])))
                return true;
    }
    return false;
}

static size_t defines_rest_of_header(struct choosing *c, const struct target *target)
{
    for (size_t i = 0; i < c->headers.count; i++) {
        struct text header = text_of(c->headers.items[i]);
        if (defines_any(c, target, header, header_functions(c->project, header)))
            return 1;
    }
    return 0;
}

/* In a header for several libraries: the functions right before and right after its own. */
static size_t defines_neighbours(struct choosing *c, const struct target *target)
{
    for (size_t h = 0; h < c->headers.count; h++) {
        struct text header = text_of(c->headers.items[h]);
        struct names all = header_functions(c->project, header);
        size_t first = all.count;
        size_t last = 0;
        for (size_t i = 0; i < all.count; i++) {
            if (names_have(&c->functions, text_of(all.items[i]))) {
                first = size_min(first, i);
                last = i;
            }
        }
        if (first && first <= last && last + 1 < all.count &&
            defines_any(c, target, header, (struct names){&all.items[first - 1], 1}) &&
            defines_any(c, target, header, (struct names){&all.items[last + 1], 1}))
            return 1;
    }
    return 0;
}

static size_t is_linked(struct choosing *c, const struct target *target)
{
    return c->linked[target->index] != NULL;
}

/* The calls to and from the file that would link, were it in the target. */
static size_t calls_served(struct choosing *c, const struct target *target)
{
    size_t count = 0;
    FOR_TARGETS (other, c->model) {
        if (target_compiles_any(other, &c->callers))
            count += reaches(c, other, target) || targets_are_twins(c->model, other, target);
        if (target_compiles_any(other, &c->callees))
            count += reaches(c, target, other) || targets_are_twins(c->model, other, target);
    }
    return count;
}

/* In lower case, with only its letters and digits. */
static struct text bare_name(struct choosing *c, struct text name)
{
    char *bare = arena_string(c->project->arena, name);
    size_t len = 0;
    for (size_t i = 0; i < name.len; i++)
        if (is_alpha(name.ptr[i]) || is_digit(name.ptr[i]))
            bare[len++] = to_lower(name.ptr[i]);
    bare[len] = '\0';
    return text_of(bare);
}

static size_t is_namesake(struct choosing *c, const struct target *target)
{
    return target_is_named_after(target, path_stem(c->path)) ||
           text_equal(bare_name(c, target->name), bare_name(c, path_stem(c->path)));
}

/* "net" of net_dns.c, net-dns.c or NetDns.cpp. */
static struct text first_word(struct text path)
{
    struct text stem = path_stem(path);
    size_t len = 1;
    while (len < stem.len &&
           (is_digit(stem.ptr[len]) || (stem.ptr[len] >= 'a' && is_alpha(stem.ptr[len]))))
        len++;
    return text_slice(stem, 0, len);
}

static size_t has_its_family(struct choosing *c, const struct target *target)
{
    struct text word = first_word(c->path);
    FOR_EACH (const struct entry, entry, target->entries)
        if (is_source(entry) && word.len > 1 && text_equal(first_word(entry->text), word))
            return 1;
    return word.len > 1 && target_is_named_after(target, word);
}

/* Whether a header that declares it lies where only the users of a library would look. */
static bool is_public(struct choosing *c)
{
    for (size_t i = 0; i < c->headers.count; i++)
        if (!text_equal(path_folder(text_of(c->headers.items[i])), path_folder(c->path)))
            return true;
    return false;
}

static size_t hands_on_its_header(struct choosing *c, const struct target *target)
{
    for (size_t i = 0; is_public(c) && i < c->headers.count; i++)
        if (target_is_library(target) && exported_folder(target, text_of(c->headers.items[i])).len)
            return 2;
    return is_public(c) && target_is_library(target);
}

/* A file that only one target calls, through a header beside it, is a helper of that target. */
static size_t is_only_caller(struct choosing *c, const struct target *target)
{
    if (!target_compiles_any(target, &c->callers))
        return !c->callers.count && target == c->caller && !is_public(c);
    FOR_TARGETS (other, c->model)
        if (other != target && target_compiles_any(other, &c->callers) &&
            !targets_are_twins(c->model, other, target) &&
            !(target_is_library(target) && reaches(c, other, target)))
            return 0;
    return 1;
}

static void keep_best(struct choosing *c,
                      size_t (*score)(struct choosing *c, const struct target *target))
{
    size_t *scores = arena_alloc(c->project->arena, c->left.count, sizeof *scores);
    size_t best = 0;
    size_t kept = 0;
    for (size_t i = 0; i < c->left.count && c->left.count > 1; i++) {
        scores[i] = score(c, c->left.items[i]);
        best = scores[i] > best ? scores[i] : best;
    }
    for (size_t i = 0; i < c->left.count; i++)
        if (scores[i] == best)
            c->left.items[kept++] = c->left.items[i];
    c->left.count = kept;
}

/* Notes those that the file includes, itself or through others, and that declare its functions. */
static void find_headers(struct choosing *c, struct text includer, size_t depth)
{
    const struct names *files = project_files(c->project);
    struct text rest = project_read(c->project, includer);
    struct names included = {0};
    for (struct text header; source_next_include(&rest, &header, NULL);) {
        while (text_skip(&header, "../") || text_skip(&header, "./")) {
        }
        for (size_t f = 0; f < files->count && included.count < MAX_FURTHER_HEADERS; f++)
            if (path_ends_in(text_of(files->items[f]), header))
                project_add_name(c->project, &included, text_of(files->items[f]));
    }
    for (size_t h = 0; h < included.count && c->headers.count < MAX_RIVAL_HEADERS; h++) {
        struct names declared = header_functions(c->project, text_of(included.items[h]));
        for (size_t i = 0; i < declared.count; i++)
            if (names_have(&c->functions, text_of(declared.items[i])))
                project_add_name(c->project, &c->headers, text_of(included.items[h]));
    }
    for (size_t h = 0; h < included.count && !c->headers.count && depth < MAX_INCLUDE_DEPTH; h++) {
        c->includes_through = true;
        find_headers(c, text_of(included.items[h]), depth + 1);
    }
}

static void study(struct choosing *c)
{
    c->functions = source_functions(c->project, c->path);
    c->callers = source_callers(c->project, c->path);
    c->callees = source_callees(c->project, c->path);
    find_headers(c, c->path, 1);
}

const struct target *source_home(struct draft *draft, struct text path, const struct target *caller,
                                 const struct target *linked, struct names *tied)
{
    static size_t (*const signs[])(struct choosing *, const struct target *) = {
        defines_rest_of_header, is_linked,      calls_served,        is_namesake,
        defines_neighbours,     has_its_family, hands_on_its_header, is_only_caller};
    struct arena *arena = draft->project->arena;
    struct choosing c = {draft->project, draft->model, path, caller,
                         .linked = targets_reached(arena, draft->model, linked, REACH_SYMBOLS)};
    FOR_TARGETS (target, draft->model)
        if (target->kind <= TARGET_OBJECT || target == linked ||
            (target->kind == TARGET_INTERFACE &&
             targets_shared_parts(draft->model, target, target)))
            *ARENA_PUSH(arena, c.left.items, c.left.count) = target;
    keep_best(&c, is_of_its_kind);
    keep_best(&c, lists_its_header);
    keep_best(&c, nearness);
    if (c.left.count > 1)
        study(&c);
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        keep_best(&c, signs[i]);
    for (size_t i = 0; i < c.left.count; i++)
        if (i == 0 || !targets_are_twins(draft->model, c.left.items[0], c.left.items[i]))
            project_add_name(draft->project, tied, c.left.items[i]->name);
    return c.left.count && tied->count == 1 ? c.left.items[0] : NULL;
}
