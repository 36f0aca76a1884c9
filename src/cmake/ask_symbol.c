/* A symbol that the linker did not find. */
#include "base/path.h"
#include "cmake/operations.h"
#include "cmake/ownership.h"
#include "cmake/symbol.h"
#include "host/folders.h"

/* Whether the target was built before it came to have the file. */
static bool is_new_to(struct symbol_lack *lack, const struct target *target, struct text path)
{
    struct text objects =
        project_format(lack->project, "%.*s/CMakeFiles/%.*s.dir",
                       TEXT_ARG(target_folder(target)->binary), TEXT_ARG(target->name));
    struct names built = folder_tree(lack->project->arena, objects);
    for (size_t i = 0; i < built.count; i++)
        if (text_equal(path_stem(text_of(built.items[i])), path_name(path)))
            return false;
    return built.count;
}

/* Whether a target that the caller takes in compiles a definition; *reply may then say why that
 * is not enough. */
static bool is_compiled_in(struct symbol_lack *lack, struct reply *reply)
{
    const struct model *model = lack->draft->model;
    const struct target **reached =
        targets_reached(lack->project->arena, model, lack->caller.target, REACH_SYMBOLS);
    FOR_EACH (const struct definition, definition, lack->missing->definitions) {
        FOR_TARGETS (target, model) {
            const struct entry *entry = target_entry(model, target, ROLE_SOURCE, definition->path);
            if (!entry || (!reached[target->index] && target != lack->linked))
                continue;
            *reply = language_supply(lack->draft, target, lack->missing->symbol.needle);
            if (!reply->answer && entry->globbed && is_new_to(lack, target, definition->path))
                *reply = (struct reply){"glob", target->name, .path = definition->path};
            if (!reply->answer && definition->site.use == SYMBOL_DEFINED &&
                !definition->site.conditional && !entry->doubtful && target != lack->linked &&
                target != lack->caller.target && library_hides_symbols(target, definition->path))
                *reply = (struct reply){"hidden", lack->caller.target->name, target->name,
                                        .path = definition->path};
            /* It may be for another system, and the right one lie elsewhere. */
            if (reply->answer || !(definition->site.conditional || entry->doubtful) ||
                (!entry->doubtful && is_new_to(lack, target, definition->path)))
                return true;
        }
    }
    return false;
}

/* Whether the project makes libNAME itself, so that the installed one is another release of it. */
static bool makes_library(const struct symbol_lack *lack, struct text name)
{
    static const char *const endings[] = {"so", "a"};
    for (size_t i = 0; name.len && i < COUNT_OF(endings); i++)
        if (target_of_file(lack->draft->model,
                           project_format(lack->project, "lib%.*s.%s", TEXT_ARG(name), endings[i])))
            return true;
    return false;
}

/* Whether the project's sources define another missing symbol that the tables give to libNAME. */
static bool defines_others_of(const struct symbol_lack *lack, struct text name)
{
    for (size_t i = 0; name.len && i < lack->link->count; i++) {
        const struct missing *other = &lack->link->sought[i];
        /* A project may have its own version of a function or two of the C library. */
        if (!text_equal(text_before(other->symbol.full, "_"),
                        text_before(lack->missing->symbol.full, "_")) ||
            !text_equal(name, draft_lookup(lack->draft, other->symbol.full,
                                           "lookup:symbols:symbol:library")))
            continue;
        FOR_EACH (const struct definition, definition, other->definitions)
            if (other != lack->missing && source_is_listed(lack->draft->model, definition->path))
                return true;
    }
    return false;
}

static struct reply supply_from_system(struct symbol_lack *lack, bool may_search)
{
    struct draft *draft = lack->draft;
    struct text symbol = lack->missing->symbol.full;
    struct text name = draft_lookup(draft, symbol, "lookup:cmake_symbols:symbol:library");
    name = name.len ? name : draft_lookup(draft, symbol, "lookup:symbols:symbol:library");
    name = name.len || !may_search ? name : draft_argument(draft, "library");
    struct text target = draft_lookup(draft, symbol, "lookup:cmake_symbols:symbol:target");
    struct places places = {0};
    places_add_system(lack->project->arena, &places);
    if (name.len && lack->project->question->workspace->probe &&
        !installed_find(lack->project->arena, SOUGHT_LIBRARY, name, &places))
        name = TEXT("");
    if (!name.len && !target.len && may_search && lack->project->question->workspace->probe)
        name = symbol_installed_library(lack->project->question->workspace, lack->project->arena,
                                        &lack->missing->symbol);
    /* A project's libutil has nothing to do with that of the system. */
    bool may_be_own = lack->missing->declared || !library_is_of_system(draft, name);
    if ((!target.len && !layout_is_plain(name)) || (may_be_own && makes_library(lack, name)) ||
        defines_others_of(lack, name))
        return (struct reply){0};
    /* The link for an earlier symbol may serve this one too. A program's own objects come before
     * all libraries, so any of those serves them. */
    const struct target **reached =
        targets_reached(lack->project->arena, draft->model, lack->linked, REACH_SYMBOLS);
    FOR_TARGETS (other, draft->model) {
        bool is_brought =
            reached[other->index] && (draft->scripts.count || lack->caller.target == lack->linked);
        const struct entry *link = name.len ? target_library_link(draft, other, name) : NULL;
        if (link &&
            (other == symbol_user(lack, false) ||
             (is_brought && (link->scope != SCOPE_PRIVATE || other->kind != TARGET_SHARED) &&
              lack->caller.target->kind != TARGET_SHARED)))
            return (struct reply){0};
    }
    if (text_ends(target, "_"))
        target = project_format(lack->project, "%.*s%s", TEXT_ARG(target),
                                text_ends(lack->caller.source, ".c") ? "C" : "CXX");
    if (!target.len)
        target = draft_lookup(draft, name, "lookup:symbols:library:cmake");
    return supply_installed(draft, symbol_user(lack, false), name, target,
                            draft_lookup(draft, name, "lookup:symbols:library:package"),
                            lack->scope);
}

/* A test framework has its main() in a library of its own. */
static struct reply supply_main(struct symbol_lack *lack)
{
    FOR_EACH (const struct entry, entry, lack->linked->entries) {
        struct text library =
            entry->role == ROLE_LINK
                ? draft_lookup(lack->draft, entry->text, "lookup:cmake_mains:library:main")
                : TEXT("");
        if (library.len)
            return supply_link(lack->draft, lack->linked->name, library, SCOPE_PRIVATE);
    }
    return (struct reply){0};
}

/* Whether the project looks for the package that has the symbol. */
static bool is_of_sought_package(struct symbol_lack *lack)
{
    struct text name = text_before(
        draft_lookup(lack->draft, lack->missing->symbol.full, "lookup:symbols:symbol:package"),
        " ");
    return model_seeks_package(lack->draft->model, name);
}

/* Whether the project has a copy that it does not build, and seeks or links the installed library.
 */
static bool prefers_installed(struct symbol_lack *lack)
{
    struct draft *draft = lack->draft;
    struct text name =
        draft_lookup(draft, lack->missing->symbol.full, "lookup:symbols:symbol:library");
    FOR_EACH (const struct definition, definition, lack->missing->definitions)
        if (source_is_listed(draft->model, definition->path))
            return false;
    FOR_TARGETS (other, draft->model)
        if (name.len && lack->missing->definitions.count && other->kind != TARGET_IMPORTED &&
            target_library_link(draft, other, name))
            return true;
    return lack->missing->definitions.count && is_of_sought_package(lack);
}

/* Whether it compiles nothing, or only a part of what its other build does. */
static bool lacks_sources(struct symbol_lack *lack, const struct target *library)
{
    const struct model *model = lack->draft->model;
    FOR_EACH (const struct definition, definition, lack->missing->definitions)
        FOR_TARGETS (other, model)
            if (target_entry(model, other, ROLE_SOURCE, definition->path) &&
                target_is_lesser_build(model, library, other))
                return true;
    return target_compiles_nothing(library);
}

static struct reply supply(struct symbol_lack *lack, bool may_search)
{
    struct reply reply =
        text_is(lack->missing->symbol.full, "main") ? supply_main(lack) : (struct reply){0};
    if (reply.answer)
        return reply;
    if (is_compiled_in(lack, &reply))
        return reply;
    if (prefers_installed(lack))
        return supply_from_system(lack, false);
    const struct target **reached =
        targets_reached(lack->project->arena, lack->draft->model, lack->linked, REACH_SYMBOLS);
    /* A library that is linked and lacks sources is at fault, and no other stands in for it. */
    FOR_TARGETS (target, lack->draft->model)
        if (reached[target->index] && lacks_sources(lack, target) &&
            (reply = symbol_supply_list(lack, target)).answer)
            return reply;
    struct candidates libraries = libraries_without_rivals(lack, libraries_by_source(lack));
    reply = symbol_link_best(lack, libraries);
    if (!reply.answer || reply_is(reply, "tied cycle for-tests")) {
        struct reply by_source = symbol_supply_source(lack);
        reply = !reply.answer || reply_is(by_source, "source") ? by_source : reply;
    }
    FOR_TARGETS (target, lack->draft->model)
        if (!reply.answer && reached[target->index])
            reply = language_supply(lack->draft, target, lack->missing->symbol.needle);
    if (!reply.answer && !lack->missing->definitions.count && may_search)
        reply = symbol_link_best(lack, libraries_by_nm(lack));
    /* A project may bring its own version of a function for systems that lack it. */
    if (!reply.answer || reply_is(reply, "left-out switched-off")) {
        struct draft before = *lack->draft;
        bool is_foreign = !lack->missing->declared || lack->missing->definitions.count ||
                          is_of_sought_package(lack);
        /* A well-known function that has no header, as Fortran's have none, is declared by hand. */
        bool may_be_known =
            !lack->missing->header.len || text_ends(lack->missing->symbol.full, "_");
        struct reply system =
            is_foreign || may_be_known
                ? supply_from_system(lack, !lack->missing->declared && may_search && !reply.answer)
                : (struct reply){0};
        if (system.answer)
            return system;
        draft_go_back(lack->draft, &before);
    }
    return reply;
}

/* The target whose link needs the symbol: the failed one, or the shared library within it that
 * keeps the caller to itself. */
static const struct target *link_of(struct draft *draft, const struct target *failed,
                                    const struct target *caller)
{
    struct arena *arena = draft->project->arena;
    const struct target **through = targets_reached(arena, draft->model, failed, REACH_ALL);
    if (targets_reached(arena, draft->model, failed, REACH_SYMBOLS)[caller->index])
        return failed;
    while (caller != failed && caller->kind != TARGET_SHARED && through[caller->index])
        caller = through[caller->index];
    return caller->kind == TARGET_SHARED ? caller : failed;
}

static struct reply repair(struct draft *draft, const struct failed_link *link,
                           const struct missing *missing, bool may_search)
{
    struct symbol_lack lack = {
        draft,        draft->project, model_target(draft->model, link->linked),
        link,         missing,        failed_link_caller(draft, link, &missing->symbol),
        SCOPE_PRIVATE};
    lack.linked = link_of(draft, lack.linked, lack.caller.target);
    bool is_passed_on = missing->header.len &&
                        !target_has_header(draft->project, lack.caller.target, missing->header) &&
                        target_passes_on(draft, lack.caller.target, missing->header);
    lack.scope = scope_for(lack.caller.target, lack.caller.in_header || is_passed_on);
    draft->word = text_is(missing->symbol.full, "main") ? TEXT("main(") : missing->symbol.needle;
    draft->source = lack.caller.source;
    struct reply reply = supply(&lack, may_search);
    if (reply_is(reply, "by-hand") && lack.caller.target != lack.linked &&
        !target_is_editable(draft->project, lack.caller.target)) {
        lack.caller = (struct caller){lack.linked, lack.caller.source, false};
        lack.scope = SCOPE_PRIVATE;
        reply = supply(&lack, false);
    }
    reply.needed = missing->symbol.full;
    return reply;
}

/* Whether a source that the patch adds defines it. */
static bool is_served(struct draft *draft, const struct missing *missing, struct text added)
{
    FOR_EACH (const struct definition, definition, missing->definitions)
        if (text_equal(definition->path, added) ||
            (source_is_listed(draft->model, definition->path) &&
             !source_is_listed(project_model(draft->project), definition->path)))
            return true;
    return false;
}

/* Whether the later link brings the library of the earlier one to the same target. */
static bool makes_needless(struct draft *draft, struct reply later, struct reply earlier)
{
    const struct target *wider = model_target(draft->model, later.item);
    const struct target *narrower = model_target(draft->model, earlier.item);
    return reply_is(later, "link") && reply_is(earlier, "link") &&
           text_equal(later.user, earlier.user) && wider && narrower && wider != narrower &&
           target_is_library(wider) &&
           targets_reached(draft->project->arena, draft->model, wider,
                           REACH_EXPORTED)[narrower->index];
}

/* The first symbol with a repair gives the answer. A certain one brings those of the others.
 * *wider becomes the index of a symbol whose repair would have done for that one too. */
static struct reply repair_all(struct draft *draft, const struct failed_link *link, size_t *wider)
{
    static const char certain[] = "link public relink package component source language variables "
                                  "module-variables search";
    struct reply first = {0};
    size_t at = 0;
    for (; at < link->count && !first.answer; at++)
        first = repair(draft, link, &link->sought[at], at == 0);
    first.place = first.place.len ? first.place : draft->place;
    for (; at < link->count && reply_is(first, certain) && !draft->has_linked_list; at++) {
        struct draft before = *draft;
        if (is_served(draft, &link->sought[at], first.path))
            continue;
        struct reply reply = repair(draft, link, &link->sought[at], false);
        if (!reply_is(reply, certain))
            draft_go_back(draft, &before);
        else if (makes_needless(draft, reply, first))
            *wider = at;
    }
    return first;
}

struct reply cmake_provide_symbol(struct draft *draft)
{
    struct draft before = *draft;
    struct failed_link link;
    size_t wider = 0;
    if (!failed_link_read(draft, &link))
        return (struct reply){0};
    struct reply reply = repair_all(draft, &link, &wider);
    if (!wider)
        return reply;
    struct missing first = link.sought[0];
    link.sought[0] = link.sought[wider];
    link.sought[wider] = first;
    draft_go_back(draft, &before);
    return repair_all(draft, &link, &wider);
}
