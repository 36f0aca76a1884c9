#include "cmake/usage.h"

#include "cmake/dictionary.h"
#include "cmake/limits.h"
#include "cmake/ownership.h"
#include "host/declarations.h"
#include "host/symbols.h"

struct function {
    const char *name;
    const char *qualifier; /* the class or namespace written before it, or NULL */
    const char *path;
};

struct functions {
    struct arena *arena;
    const char *path;
    bool with_body;
    struct function *items;
    size_t count;
};

static void note_function(const struct declaration *d, void *context)
{
    struct functions *all = context;
    for (size_t i = 1; d->has_body == all->with_body && i < d->count; i++) {
        if (text_is(d->tokens[i - 1], "static") && (d->has_body || !d->depth))
            return;
        if (!text_is(d->tokens[i], "("))
            continue;
        bool is_local = false;
        for (size_t n = 0; d->has_body && n < d->depth; n++)
            is_local |= d->scopes[n].is_unnamed || d->scopes[n].is_class;
        bool is_qualified = i > 2 && text_is(d->tokens[i - 2], "::");
        if (!is_local && is_word(d->tokens[i - 1].ptr[0]) && !text_is(d->tokens[i - 1], "main"))
            *ARENA_PUSH(all->arena, all->items, all->count) = (struct function){
                arena_string(all->arena, d->tokens[i - 1]),
                is_qualified ? arena_string(all->arena, d->tokens[i - 3]) : NULL, all->path};
        return;
    }
}

static struct functions functions_of(struct project *project, struct arena *arena, struct text path,
                                     bool with_body)
{
    struct functions all = {arena, arena_string(arena, path), with_body, NULL, 0};
    declarations_visit(project_read(project, path), note_function, &all);
    return all;
}

static struct names names_of(struct project *project, struct text path, bool with_body)
{
    struct functions all = functions_of(project, project->arena, path, with_body);
    struct names names = {0};
    for (size_t i = 0; i < size_min(all.count, MAX_FILE_FUNCTIONS); i++)
        project_add_name(project, &names, text_of(all.items[i].name));
    return names;
}

struct names source_functions(struct project *project, struct text path)
{
    return names_of(project, path, true);
}

struct names header_functions(struct project *project, struct text path)
{
    return names_of(project, path, false);
}

static struct symbol_site find_main(struct project *project, struct text path)
{
    struct symbol main;
    symbol_parse(project->arena, TEXT("main"), &main);
    return symbol_find(NULL, &main, arena_string(project->arena, path),
                       project_read(project, path));
}

bool source_is_program(struct project *project, struct text path)
{
    return find_main(project, path).use >= SYMBOL_DEFINED_AS_CXX;
}

bool source_tests_itself(struct project *project, struct text path)
{
    struct symbol_site site = find_main(project, path);
    return site.use >= SYMBOL_DEFINED_AS_CXX && site.conditional;
}

/* A name that several files define stands for none. */
static void index_functions(struct dictionary *index, struct functions all)
{
    FOR_EACH (const struct function, function, all) {
        struct name *name = dictionary_add(index, text_of(function->name));
        const struct function *known = name->memo;
        name->memo = !name->has_memo || (known && known->path == all.path) ? function : NULL;
        name->has_memo = true;
    }
}

static void index_project(struct project *project)
{
    struct arena *arena = &project->reader.arena;
    if (project->functions)
        return;
    project->functions = dictionary_new(arena);
    struct dictionary *seen = dictionary_new(project->arena);
    FOR_TARGETS (target, project_model(project)) {
        FOR_EACH (const struct entry, entry, target->entries) {
            if (entry->role != ROLE_SOURCE || !source_is_compiled(entry->text) ||
                dictionary_find(seen, entry->text) || project->sources.count >= MAX_INDEXED_SOURCES)
                continue;
            dictionary_add(seen, entry->text);
            struct functions all = functions_of(project, arena, entry->text, true);
            index_functions(project->functions, all);
            *ARENA_PUSH(arena, project->sources.items, project->sources.count) = all.path;
        }
    }
}

/* The files of the index whose functions the file names, except those of `shadowing`. */
static struct names files_called(struct project *project, struct text path,
                                 const struct dictionary *index, const struct dictionary *shadowing)
{
    struct names files = {0};
    struct text source = project_read(project, path);
    struct text rest = source;
    bool is_member = false;
    for (struct text token; source_next_token(&rest, &token);
         is_member = text_is(token, ".") || text_is(token, ">")) {
        const struct name *name = dictionary_find(index, token);
        const struct function *function = name ? name->memo : NULL;
        if (!function || text_is(path, function->path) ||
            names_have(&files, text_of(function->path)) ||
            (shadowing && dictionary_find(shadowing, token)))
            continue;
        /* A short word that is not called is more likely a variable. */
        bool is_call = text_starts(text_trim(text_slice(rest, 0, 2)), "(") || text_has(token, "_");
        if (function->qualifier ? is_call && source_uses(source, text_of(function->qualifier))
                                : is_call && !is_member)
            project_add_name(project, &files, text_of(function->path));
    }
    return files;
}

struct names source_callees(struct project *project, struct text path)
{
    index_project(project);
    return files_called(project, path, project->functions, NULL);
}

struct names source_callers(struct project *project, struct text path)
{
    index_project(project);
    struct dictionary *own = dictionary_new(project->arena);
    index_functions(own, functions_of(project, project->arena, path, true));
    const struct dictionary *others =
        names_have(&project->sources, path) ? NULL : project->functions;
    struct names callers = {0};
    for (size_t i = 0; i < project->sources.count; i++)
        if (files_called(project, text_of(project->sources.items[i]), own, others).count)
            project_add_name(project, &callers, text_of(project->sources.items[i]));
    return callers;
}

bool targets_are_rivals(struct project *project, const struct target *a, const struct target *b)
{
    struct dictionary *index = dictionary_new(project->arena);
    const struct target *const both[] = {a, b};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        FOR_EACH (const struct entry, entry, both[i]->entries) {
            if (entry->role != ROLE_SOURCE || !source_is_compiled(entry->text) ||
                count++ >= MAX_INDEXED_SOURCES)
                continue;
            struct functions all = functions_of(project, project->arena, entry->text, true);
            if (i == 0)
                index_functions(index, all);
            FOR_EACH (const struct function, function, all) {
                const struct name *name =
                    i ? dictionary_find(index, text_of(function->name)) : NULL;
                const struct function *known = name ? name->memo : NULL;
                if (known && !known->qualifier && !function->qualifier &&
                    strcmp(known->path, all.path) != 0)
                    return true;
            }
        }
    }
    return false;
}

bool target_compiles_any(const struct target *target, const struct names *sources)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_SOURCE && names_have(sources, entry->text))
            return true;
    return false;
}
