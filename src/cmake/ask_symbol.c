/* A symbol that the linker did not find. */
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/gate.h"
#include "cmake/operations.h"
#include "cmake/ownership.h"
#include "cmake/supply.h"
#include "cmake/usage.h"
#include "host/folders.h"

struct lack {
    struct draft *draft;
    struct project *project;
    const struct target *linked;
    const struct missing *missing;
    struct caller caller;
    enum scope_word scope;
};

/* The target that takes in the caller's objects, if that is an object library; otherwise NULL. */
static const struct target *consumer_of(const struct lack *lack)
{
    const struct target *caller = lack->caller.target;
    return caller->kind == TARGET_OBJECT
               ? targets_reached(lack->project->arena, lack->draft->model, lack->linked,
                                 REACH_SYMBOLS)[caller->index]
               : NULL;
}

/* Who gets a link. $<TARGET_OBJECTS:...> passes on none, and no object library passes on objects.
 */
static const struct target *user_for(const struct lack *lack, bool of_objects)
{
    const struct target *consumer = consumer_of(lack);
    const struct entry *entry =
        consumer ? target_entry(lack->draft->model, consumer, ROLE_LINK, lack->caller.target->name)
                 : NULL;
    return entry && (entry->objects || of_objects) ? consumer : lack->caller.target;
}

/* One that the caller's #includes ask for anyway, and that brings the library; or NULL. */
static const struct target *included_bringer(struct lack *lack, const struct target *library)
{
    const struct model *model = lack->draft->model;
    struct arena *arena = lack->project->arena;
    const struct target **linked =
        targets_reached(arena, model, lack->caller.target, REACH_SYMBOLS);
    struct text way;
    FOR_TARGETS (other, model) {
        if (other == library || other->kind > TARGET_SHARED || linked[other->index] ||
            !targets_reached(arena, model, other, REACH_EXPORTED)[library->index] ||
            makes_cycle(lack->draft, lack->caller.target, other, &way))
            continue;
        FOR_EACH (const struct entry, entry, other->entries)
            if (entry->role == ROLE_SOURCE && source_is_header(entry->text) &&
                file_includes(lack->project, lack->caller.source, entry->text))
                return other;
    }
    return NULL;
}

static struct reply link_best(struct lack *lack, struct candidates all)
{
    const struct target *bringer = all.count == 1 && lack->caller.target->kind == TARGET_EXECUTABLE
                                       ? included_bringer(lack, all.items[0].library)
                                       : NULL;
    if (bringer)
        all.items[0].library = bringer;
    bool of_objects = all.count && all.items[0].library->kind == TARGET_OBJECT;
    return supply_best(lack->draft, user_for(lack, of_objects), all, lack->scope);
}

static size_t score_of(const struct lack *lack, const struct definition *definition)
{
    bool is_included = false;
    struct text rest = project_read(lack->project, lack->caller.source);
    for (struct text header; source_next_include(&rest, &header, NULL);)
        is_included |= text_equal(path_stem(header), path_stem(definition->path));
    return 4 * (size_t)(definition->site.use == SYMBOL_DEFINED) + 2 * (size_t)is_included +
           !definition->site.conditional;
}

/* A library, and those that stand for it or are made of its objects. */
static void add_library(struct lack *lack, struct candidates *all, const struct target *library,
                        size_t score)
{
    if (library->kind > TARGET_OBJECT)
        return;
    candidates_add(lack->draft, all, library, score);
    FOR_TARGETS (whole, lack->draft->model)
        if (target_is_part_of(lack->draft->model, library, whole))
            candidates_add(lack->draft, all, whole, score);
}

/* Whether the caller compiles the library's sources itself, in place of linking it. */
static bool compiles_its_own(const struct lack *lack, const struct target *library)
{
    const struct model *model = lack->draft->model;
    return targets_are_twins(model, library, lack->caller.target) ||
           targets_shared_parts(model, lack->caller.target, library) > MAX_BORROWED_SOURCES;
}

static struct candidates libraries_by_source(struct lack *lack)
{
    struct candidates all = {0};
    FOR_EACH (const struct definition, definition, lack->missing->definitions)
        FOR_TARGETS (target, lack->draft->model)
            if (target_entry(lack->draft->model, target, ROLE_SOURCE, definition->path) &&
                (target->kind == TARGET_OBJECT || !compiles_its_own(lack, target)))
                add_library(lack, &all, target, score_of(lack, definition));
    return all;
}

/* For what a macro or another language defines. */
static struct candidates libraries_by_nm(struct lack *lack)
{
    struct project *project = lack->project;
    struct names built = folder_tree(project->arena, text_of(project->reader.tree.folder));
    struct names files = {0};
    for (size_t i = 0; i < built.count; i++)
        if (text_ends(text_of(built.items[i]), ".a") || text_ends(text_of(built.items[i]), ".so"))
            project_add_name(project, &files, text_of(built.items[i]));
    files = symbol_exporters(project->question->workspace, project->arena, &lack->missing->symbol,
                             &files);
    struct candidates all = {0};
    for (size_t i = 0; i < files.count; i++) {
        const struct target *target = target_of_file(lack->draft->model, text_of(files.items[i]));
        if (target)
            add_library(lack, &all, target, 0);
    }
    return all;
}

/* Whether the build folder was configured before a glob came to match the file. */
static bool is_new_to_glob(struct lack *lack, const struct target *target, struct text path)
{
    const struct entry *entry = target_entry(lack->draft->model, target, ROLE_SOURCE, path);
    struct text objects =
        project_format(lack->project, "%.*s/CMakeFiles/%.*s.dir",
                       TEXT_ARG(target_folder(target)->binary), TEXT_ARG(target->name));
    struct names built = folder_tree(lack->project->arena, objects);
    for (size_t i = 0; i < built.count; i++)
        if (text_equal(path_stem(text_of(built.items[i])), path_name(path)))
            return false;
    return entry->globbed && built.count;
}

/* Whether it is a shared library that exports only what is marked for that. */
static bool hides_symbols(const struct target *target, struct text source)
{
    bool of_c = text_ends(source, ".c");
    const struct entry *preset =
        target_property(target, of_c ? "C_VISIBILITY_PRESET" : "CXX_VISIBILITY_PRESET");
    if (!preset)
        preset = target_property(target, of_c ? "CMAKE_C_VISIBILITY_PRESET"
                                              : "CMAKE_CXX_VISIBILITY_PRESET");
    return target->kind == TARGET_SHARED && preset && text_is(preset->text, "hidden");
}

/* Whether a target that the caller takes in compiles a definition; *reply may then say why that
 * is not enough. */
static bool is_compiled_in(struct lack *lack, struct reply *reply)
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
            if (!reply->answer && is_new_to_glob(lack, target, definition->path))
                *reply = (struct reply){"glob", target->name, .path = definition->path};
            if (!reply->answer && definition->site.use == SYMBOL_DEFINED &&
                !definition->site.conditional && !entry->doubtful && target != lack->linked &&
                target != lack->caller.target && hides_symbols(target, definition->path))
                *reply = (struct reply){"hidden", lack->caller.target->name, target->name,
                                        .path = definition->path};
            /* It may be for another system, and the right one lie elsewhere. */
            if (reply->answer || !(definition->site.conditional || entry->doubtful))
                return true;
        }
    }
    return false;
}

/* Whether another program, with sources in common or of the same loop, lacks the file too. */
static bool is_called_by_sharer(struct lack *lack, const struct target *home, struct text path)
{
    const struct model *model = lack->draft->model;
    if (lack->missing->definitions.count > 1 || source_is_listed(model, path))
        return false;
    struct names callers = source_callers(lack->project, path);
    FOR_TARGETS (other, model)
        if (other != home &&
            (targets_shared_parts(model, home, other) ||
             other->calls[0]->command == home->calls[0]->command) &&
            target_compiles_any(other, &callers))
            return true;
    return false;
}

static struct reply add_source(struct lack *lack, const struct target *home, struct text path,
                               bool is_near)
{
    if (!is_near)
        return (struct reply){"source-guess", home->name, .path = path};
    struct draft *draft = lack->draft;
    struct draft before = *draft;
    const struct target **reached =
        targets_reached(lack->project->arena, draft->model, lack->linked, REACH_SYMBOLS);
    struct gate gate = new_source_gate(draft, lack->missing, home, path);
    struct text guard = gate_exists(gate) ? TEXT("") : new_source_guard(draft, lack->missing, home);
    if (guard.len && !(gate.branch = guard_branch(home, guard)))
        return (struct reply){"source-guarded", home->name, .path = path,
                              .names = text_before(guard, "/")};
    struct addition addition = {home->name,
                                ROLE_SOURCE,
                                SCOPE_PRIVATE,
                                path,
                                .beside = lack->caller.source,
                                .branch = gate.branch,
                                .condition = gate.condition};
    /* Those that share the caller, or the list of a library's sources, need it alike. */
    FOR_TARGETS (other, draft->model)
        addition.may_share |=
            other != home && (target_is_library(home) ||
                              target_entry(draft->model, other, ROLE_SOURCE, lack->caller.source));
    if (!addition.may_share && is_called_by_sharer(lack, home, path)) {
        addition.may_share = true;
        addition.beside = TEXT("");
    }
    bool done = edit_add(draft, &addition);
    if (done && !reached[home->index])
        done = reply_is(supply_link(draft, lack->caller.target->name, home->name, lack->scope),
                        "link");
    if (!done)
        draft_go_back(draft, &before);
    return (struct reply){done ? "source" : "source-by-hand", home->name, .path = path};
}

static bool is_for_other_system(struct lack *lack, struct text path)
{
    const struct entry *system = target_property(lack->caller.target, "CMAKE_SYSTEM_NAME");
    const struct text words[] = {path_name(path_folder(path)), source_last_word(path),
                                 path_stem(path)};
    for (size_t i = 0; system && i < COUNT_OF(words); i++) {
        struct text systems =
            draft_lookup(lack->draft, words[i], "lower|lookup:cmake_platforms:word:systems");
        if (systems.len &&
            !word_is_among(system->text, arena_string(lack->project->arena, systems)))
            return true;
    }
    return false;
}

/* Whether the file has the symbol even in the builds that leave out its main(). */
static bool is_apart_from_main(struct lack *lack, struct text path)
{
    struct text source = project_read(lack->project, path);
    return source_tests_itself(lack->project, path) &&
           !text_equal(source_guard(source, TEXT("main")),
                       source_guard(source, lack->missing->symbol.needle));
}

/* How likely a file that the link lacks is meant for it; 0 if it cannot be. */
static size_t fitness(struct lack *lack, const struct definition *definition)
{
    const struct model *model = lack->draft->model;
    if (text_is(lack->missing->symbol.full, "main")
            ? source_is_listed(model, definition->path)
            : source_is_program(lack->project, definition->path) &&
                  !is_apart_from_main(lack, definition->path))
        return 0;
    const struct target **linked =
        targets_reached(lack->project->arena, model, lack->linked, REACH_SYMBOLS);
    FOR_TARGETS (target, model)
        if (target_entry(model, target, ROLE_SOURCE, definition->path) &&
            (linked[target->index] ||
             (target_is_library(target) && !compiles_its_own(lack, target))))
            return 0;
    bool is_near = path_lies_in(definition->path, target_folder(lack->caller.target)->source);
    bool is_namesake =
        text_equal(text_before(path_stem(definition->path), "_main"), lack->caller.target->name) ||
        text_equal(path_stem(definition->path), lack->missing->symbol.name);
    return 1 + (size_t)is_near +
           text_equal(path_folder(definition->path), target_folder(lack->caller.target)->source) +
           2 * (size_t)is_namesake + 5 * score_of(lack, definition) +
           40 * (size_t)!is_for_other_system(lack, definition->path) +
           128 * (size_t)!path_left_out(lack->draft, definition->path) +
           256 * (size_t)!folder_unread(lack->draft, definition->path).len;
}

static const struct definition *choose_source(struct lack *lack, struct names *tied)
{
    const struct definition *best = NULL;
    size_t best_fitness = 1;
    FOR_EACH (const struct definition, definition, lack->missing->definitions) {
        size_t own = fitness(lack, definition);
        if (own > best_fitness)
            *tied = (struct names){0};
        if (own >= best_fitness) {
            best = definition;
            best_fitness = own;
            project_add_name(lack->project, tied, project_shown(lack->project, definition->path));
        }
    }
    return best;
}

static struct reply supply_from_folder(struct lack *lack, struct text folder)
{
    struct draft *draft = lack->draft;
    struct draft before = *draft;
    struct reply added = supply_folder(draft, folder, TEXT(""));
    if (!reply_is(added, "subdirectory"))
        return added;
    struct candidates libraries = libraries_by_source(lack);
    const struct target *user = model_target(draft->model, lack->caller.target->name);
    struct reply linked = supply_best(draft, user, libraries, lack->scope);
    if (libraries.count && (!linked.answer || reply_is(linked, "link")))
        return (struct reply){added.answer, linked.user, linked.item, .path = folder};
    draft_go_back(draft, &before);
    return (struct reply){0};
}

/* Whether the file lies with the target's sources, or under them or its folder but not among tests.
 */
static bool has_sources_around(const struct target *target, struct text path)
{
    struct text folder = path_folder(path);
    struct text own = target_folder(target)->source;
    bool is_below =
        path_lies_in(path, own) && (target_folder(target)->parent || text_equal(folder, own));
    FOR_EACH (const struct entry, entry, target->entries) {
        if (entry->role == ROLE_SOURCE && text_equal(path_folder(entry->text), folder))
            return true;
        is_below |= entry->role == ROLE_SOURCE && !text_equal(path_folder(entry->text), own) &&
                    path_lies_in(path, path_folder(entry->text));
    }
    return is_below && !folder_is_auxiliary(text_from(folder, own.len));
}

static struct reply supply_source(struct lack *lack)
{
    const struct model *model = lack->draft->model;
    struct names tied = {0};
    const struct definition *best = choose_source(lack, &tied);
    if (!best)
        return (struct reply){0};
    if (tied.count > 1)
        return (struct reply){"several", lack->caller.target->name,
                              .names = project_listed(lack->project, &tied)};
    struct text folder = folder_unread(lack->draft, best->path);
    if (folder.len && !source_is_listed(model, best->path))
        return supply_from_folder(lack, folder);

    const struct target *caller = lack->caller.target;
    FOR_TARGETS (program, model) {
        if (!target_entry(model, program, ROLE_SOURCE, best->path) ||
            source_tests_itself(lack->project, best->path))
            continue;
        bool is_usual = targets_shared_parts(model, caller, program) ||
                        target_is_auxiliary(model, caller) ||
                        (has_sources_around(caller, best->path) &&
                         (!target_is_library(caller) || target_is_auxiliary(model, program)));
        return add_source(lack, caller, best->path, is_usual);
    }
    tied = (struct names){0};
    const struct target *home =
        text_is(lack->missing->symbol.full, "main")
            ? lack->linked
            : source_home(lack->draft, best->path, caller, lack->linked, &tied);
    const struct argument *left_out = path_left_out(lack->draft, best->path);
    if (left_out)
        return (struct reply){"left-out", caller->name, .path = best->path,
                              .place = project_place(lack->project, left_out->command)};
    if (!home)
        return (struct reply){"source-tied", .path = best->path,
                              .names = project_listed(lack->project, &tied)};
    return add_source(lack, home, best->path,
                      has_sources_around(home, best->path) ||
                          text_equal(path_stem(best->path), home->name));
}

static struct reply supply_from_system(struct lack *lack, bool may_search)
{
    struct draft *draft = lack->draft;
    struct text symbol = lack->missing->symbol.full;
    struct text name = draft_lookup(draft, symbol, "lookup:cmake_symbols:symbol:library");
    name = name.len ? name : draft_lookup(draft, symbol, "lookup:symbols:symbol:library");
    struct text target = draft_lookup(draft, symbol, "lookup:cmake_symbols:symbol:target");
    struct places places = {0};
    places_add_system(lack->project->arena, &places);
    if (name.len && lack->project->question->workspace->probe &&
        !installed_find(lack->project->arena, SOUGHT_LIBRARY, name, &places))
        name = TEXT("");
    if (!name.len && !target.len && may_search && lack->project->question->workspace->probe)
        name = symbol_installed_library(lack->project->question->workspace, lack->project->arena,
                                        &lack->missing->symbol);
    if (!target.len && !layout_is_plain(name))
        return (struct reply){0};
    /* The link for an earlier symbol may serve this one too. */
    const struct target **reached =
        targets_reached(lack->project->arena, draft->model, lack->linked, REACH_SYMBOLS);
    FOR_TARGETS (other, draft->model) {
        bool serves = other == user_for(lack, false) ||
                      (draft->scripts.count && reached[other->index] &&
                       other->kind != TARGET_SHARED && lack->caller.target->kind != TARGET_SHARED);
        if (serves && name.len && target_links_library(draft, other, name))
            return (struct reply){0};
    }
    if (text_ends(target, "_"))
        target = project_format(lack->project, "%.*s%s", TEXT_ARG(target),
                                text_ends(lack->caller.source, ".c") ? "C" : "CXX");
    if (!target.len)
        target = draft_lookup(draft, name, "lookup:symbols:library:cmake");
    return supply_installed(draft, user_for(lack, false), name, target,
                            draft_lookup(draft, name, "lookup:symbols:library:package"),
                            lack->scope);
}

/* A test framework has its main() in a library of its own. */
static struct reply supply_main(struct lack *lack)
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

/* Drops the libraries that are another implementation of one in the link, if a source beside that
 * one's own has the symbol and is in no list. */
static struct candidates without_rivals(struct lack *lack, struct candidates all)
{
    const struct model *model = lack->draft->model;
    const struct target **reached =
        targets_reached(lack->project->arena, model, lack->linked, REACH_SYMBOLS);
    struct candidates kept = {0};
    FOR_EACH (const struct candidate, one, all) {
        bool is_rival = false;
        FOR_EACH (const struct definition, definition, lack->missing->definitions)
            FOR_TARGETS (own, model)
                is_rival = is_rival || (reached[own->index] && !reached[one->library->index] &&
                                        has_sources_around(own, definition->path) &&
                                        !source_is_listed(model, definition->path) &&
                                        targets_are_rivals(lack->project, own, one->library));
        if (!is_rival)
            candidates_add(lack->draft, &kept, one->library, one->score);
    }
    return kept;
}

static struct reply supply(struct lack *lack, bool may_search)
{
    struct reply reply =
        text_is(lack->missing->symbol.full, "main") ? supply_main(lack) : (struct reply){0};
    if (reply.answer)
        return reply;
    if (is_compiled_in(lack, &reply))
        return reply;
    struct candidates libraries = without_rivals(lack, libraries_by_source(lack));
    reply = link_best(lack, libraries);
    if (!reply.answer || reply_is(reply, "tied cycle for-tests")) {
        struct reply by_source = supply_source(lack);
        reply = !reply.answer || reply_is(by_source, "source") ? by_source : reply;
    }
    const struct target **reached =
        targets_reached(lack->project->arena, lack->draft->model, lack->linked, REACH_SYMBOLS);
    FOR_TARGETS (target, lack->draft->model)
        if (!reply.answer && reached[target->index])
            reply = language_supply(lack->draft, target, lack->missing->symbol.needle);
    if (!reply.answer && !lack->missing->definitions.count && may_search)
        reply = link_best(lack, libraries_by_nm(lack));
    /* A project may bring its own version of a function for systems that lack it. */
    if (!reply.answer || reply_is(reply, "left-out switched-off")) {
        struct draft before = *lack->draft;
        bool is_foreign = !lack->missing->declared || lack->missing->definitions.count;
        /* A well-known function that has no header, as Fortran's have none, is declared by hand. */
        bool may_be_known =
            !lack->missing->header.len || text_ends(lack->missing->symbol.full, "_");
        struct reply system =
            is_foreign || may_be_known
                ? supply_from_system(lack, is_foreign && may_search && !reply.answer)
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
    struct lack lack = {draft,
                        draft->project,
                        model_target(draft->model, link->linked),
                        missing,
                        failed_link_caller(draft, link, &missing->symbol),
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

/* The first symbol with a repair gives the answer. A certain one brings those of the others. */
struct reply cmake_provide_symbol(struct draft *draft)
{
    static const char certain[] = "link public relink package component source language variables "
                                  "module-variables";
    struct failed_link link;
    struct reply first = {0};
    size_t at = 0;
    if (!failed_link_read(draft, &link))
        return first;
    for (; at < link.count && !first.answer; at++)
        first = repair(draft, &link, &link.sought[at], at == 0);
    first.place = first.place.len ? first.place : draft->place;
    for (; at < link.count && reply_is(first, certain) && !draft->has_linked_list; at++) {
        struct draft before = *draft;
        if (!reply_is(repair(draft, &link, &link.sought[at], false), certain))
            draft_go_back(draft, &before);
    }
    return first;
}
