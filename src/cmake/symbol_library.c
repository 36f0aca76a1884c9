/* The project's libraries that define a missing symbol. */
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/graph.h"
#include "cmake/ownership.h"
#include "cmake/symbol.h"
#include "cmake/usage.h"
#include "host/declarations.h"
#include "host/folders.h"

/* The target that takes in the caller's objects, if that is an object library; otherwise NULL. */
static const struct target *consumer_of(const struct symbol_lack *lack)
{
    const struct target *caller = lack->caller.target;
    return caller->kind == TARGET_OBJECT
               ? targets_reached(lack->project->arena, lack->draft->model, lack->linked,
                                 REACH_SYMBOLS)[caller->index]
               : NULL;
}

const struct target *symbol_user(const struct symbol_lack *lack, bool of_objects)
{
    const struct target *consumer = consumer_of(lack);
    const struct entry *entry =
        consumer ? target_entry(lack->draft->model, consumer, ROLE_LINK, lack->caller.target->name)
                 : NULL;
    return entry && (entry->objects || of_objects) ? consumer : lack->caller.target;
}

/* One that the caller's #includes ask for anyway, and that brings the library; or NULL. */
static const struct target *included_bringer(struct symbol_lack *lack, const struct target *library)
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

/* A library of the caller that links a build of this one in one branch, and nothing in another; or
 * NULL. */
static const struct target *former_bringer(struct symbol_lack *lack, const struct target *library)
{
    const struct model *model = lack->draft->model;
    const struct target **linked =
        targets_reached(lack->project->arena, model, lack->caller.target, REACH_HEADERS);
    FOR_TARGETS (other, model) {
        const struct command *branch =
            linked[other->index] && other != lack->caller.target && target_is_library(other)
                ? branch_that_links(model, other, library->name, true)
                : NULL;
        for (const struct command *c = branch ? branch->script->commands : NULL;
             c && c < command_block_end(branch); c++)
            if (c->end == c + 1 && command_block_end(c) == command_block_end(branch))
                return other;
    }
    return NULL;
}

struct reply symbol_link_best(struct symbol_lack *lack, struct candidates all)
{
    const struct target *former = all.count ? former_bringer(lack, all.items[0].library) : NULL;
    if (former)
        return supply_best(lack->draft, former, all, SCOPE_PUBLIC);
    const struct target *bringer = all.count == 1 && lack->caller.target->kind == TARGET_EXECUTABLE
                                       ? included_bringer(lack, all.items[0].library)
                                       : NULL;
    if (bringer)
        all.items[0].library = bringer;
    bool of_objects = all.count && all.items[0].library->kind == TARGET_OBJECT;
    return supply_best(lack->draft, symbol_user(lack, of_objects), all, lack->scope);
}

size_t definition_score(const struct symbol_lack *lack, const struct definition *definition)
{
    bool is_included = false;
    struct text rest = project_read(lack->project, lack->caller.source);
    for (struct text header; source_next_include(&rest, &header, NULL);)
        is_included |= text_equal(path_stem(header), path_stem(definition->path));
    return 4 * (size_t)(definition->site.use == SYMBOL_DEFINED) + 2 * (size_t)is_included +
           !definition->site.conditional;
}

/* Whether another library with sources of the caller's is made of such objects, as it then is. */
static bool sibling_takes_objects(const struct symbol_lack *lack, const struct target *objects)
{
    const struct model *model = lack->draft->model;
    const struct target *caller = lack->caller.target;
    if (caller->kind >= TARGET_OBJECT || objects->kind != TARGET_OBJECT)
        return false;
    FOR_TARGETS (other, model)
        FOR_TARGETS (part, model)
            if (other != caller && target_is_part_of(model, part, other) &&
                targets_shared_parts(model, caller, other) &&
                targets_are_twins(model, part, objects))
                return true;
    return false;
}

/* A library, and those that stand for it or are made of its objects. */
static void add_library(struct symbol_lack *lack, struct candidates *all,
                        const struct target *library, size_t score)
{
    if (library->kind > TARGET_OBJECT)
        return;
    candidates_add(lack->draft, all, library, score);
    if (sibling_takes_objects(lack, library))
        return;
    FOR_TARGETS (whole, lack->draft->model)
        if (target_is_part_of(lack->draft->model, library, whole))
            candidates_add(lack->draft, all, whole, score);
}

/* Whether the programs beside the caller compile what they need of the library, and none links it.
 */
static bool neighbours_borrow(const struct symbol_lack *lack, const struct target *library)
{
    const struct model *model = lack->draft->model;
    const struct target *caller = lack->caller.target;
    size_t borrowers = 0;
    if (caller->kind != TARGET_EXECUTABLE || library->kind > TARGET_SHARED)
        return false;
    FOR_TARGETS (other, model) {
        if (other == caller || other->kind != TARGET_EXECUTABLE ||
            target_folder(other) != target_folder(caller) ||
            text_has(other->name, "test") != text_has(caller->name, "test"))
            continue;
        if (target_entry(model, other, ROLE_LINK, library->name))
            return false;
        borrowers += targets_shared_parts(model, other, library) > 0;
    }
    return borrowers > 1;
}

bool caller_compiles_its_own(const struct symbol_lack *lack, const struct target *library)
{
    const struct model *model = lack->draft->model;
    return targets_are_twins(model, library, lack->caller.target) ||
           targets_shared_parts(model, lack->caller.target, library) > MAX_BORROWED_SOURCES ||
           neighbours_borrow(lack, library);
}

bool library_hides_symbols(const struct target *target, struct text source)
{
    bool of_c = text_ends(source, ".c");
    const struct entry *preset =
        target_property(target, of_c ? "C_VISIBILITY_PRESET" : "CXX_VISIBILITY_PRESET");
    if (!preset)
        preset = target_property(target, of_c ? "CMAKE_C_VISIBILITY_PRESET"
                                              : "CMAKE_CXX_VISIBILITY_PRESET");
    bool hides = preset && text_is(preset->text, "hidden");
    FOR_EACH (const struct entry, entry, target->entries)
        hides |= (entry->role == ROLE_OPTION || entry->role == ROLE_PROPERTY) && !entry->doubtful &&
                 text_has(entry->text, "-fvisibility=hidden");
    return target->kind == TARGET_SHARED && hides;
}

static bool has_export_mark(struct text rest)
{
    static const char *const marks[] = {"EXPORT", "API",   "PUBLIC", "DLL",
                                        "EXTERN", "VISIB", "DECL",   "visibility"};
    for (struct text word; source_next_token(&rest, &word);)
        for (size_t i = 0; i < COUNT_OF(marks); i++)
            if (text_has(word, marks[i]))
                return true;
    return false;
}

/* Whether linking the library would not bring the symbol. */
static bool keeps_to_itself(struct symbol_lack *lack, const struct target *library,
                            struct text path)
{
    return library_hides_symbols(library, path) && lack->missing->header.len &&
           text_equal(path_folder(lack->missing->header), path_folder(path)) &&
           !has_export_mark(project_read(lack->project, lack->missing->header)) &&
           !has_export_mark(project_read(lack->project, path));
}

struct candidates libraries_by_source(struct symbol_lack *lack)
{
    struct candidates all = {0};
    FOR_EACH (const struct definition, definition, lack->missing->definitions)
        FOR_TARGETS (target, lack->draft->model)
            if (target_entry(lack->draft->model, target, ROLE_SOURCE, definition->path) &&
                !keeps_to_itself(lack, target, definition->path) &&
                (target->kind == TARGET_OBJECT || !caller_compiles_its_own(lack, target)))
                add_library(lack, &all, target, definition_score(lack, definition));
    return all;
}

struct candidates libraries_by_nm(struct symbol_lack *lack)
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

struct candidates libraries_without_rivals(struct symbol_lack *lack, struct candidates all)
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
                                        target_has_sources_around(own, definition->path) &&
                                        !source_is_listed(model, definition->path) &&
                                        targets_are_rivals(lack->project, own, one->library));
        if (!is_rival)
            candidates_add(lack->draft, &kept, one->library, one->score);
    }
    return kept;
}
