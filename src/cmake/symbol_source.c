/* A source that defines a missing symbol, and that the link does not take in. */
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/gate.h"
#include "cmake/ownership.h"
#include "cmake/symbol.h"
#include "cmake/usage.h"
#include "host/folders.h"

/* Whether another program, with sources in common or of the same loop, lacks the file too. */
static bool is_called_by_sharer(struct symbol_lack *lack, const struct target *home,
                                struct text path)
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

/* The other targets that compile the caller need a new source as much as its home does. */
static void add_for_other_callers(struct symbol_lack *lack, struct addition addition)
{
    struct draft *draft = lack->draft;
    struct text place = draft->place;
    if (source_guard(project_read(lack->project, lack->caller.source), lack->missing->symbol.needle)
            .len)
        return;
    for (size_t i = 0; i < draft->model->targets.count; i++) {
        const struct target *user = target_at(draft->model, i);
        const struct entry *entry =
            target_entry(draft->model, user, ROLE_SOURCE, lack->caller.source);
        if (!entry || gate_exists(entry_gate(user, entry)))
            continue;
        const struct target **reached =
            targets_reached(lack->project->arena, draft->model, user, REACH_SYMBOLS);
        bool has_it = false;
        FOR_TARGETS (other, draft->model)
            has_it |= reached[other->index] &&
                      target_entry(draft->model, other, ROLE_SOURCE, addition.text);
        addition.target = user->name;
        if (!has_it)
            edit_add(draft, &addition);
    }
    draft->place = place;
}

/* As if(WITH_DECOMPRESSION) has one of zlib_decompress.c. */
static bool names_word_of(struct symbol_lack *lack, const struct command *branch, struct text path)
{
    struct text condition = text_of(arena_lower(lack->project->arena, command_inside(branch)));
    struct text rest = text_of(arena_lower(lack->project->arena, path_stem(path)));
    for (struct text word; text_next_field(&rest, '_', &word);)
        if (word.len > 2 && text_find(condition, word) != NOT_FOUND)
            return true;
    return false;
}

static struct reply add_source(struct symbol_lack *lack, const struct target *home,
                               struct text path, bool is_near)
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
                                scope_for(home, false),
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
    /* An empty if() is for it if the condition has a word of its name, or is within its own. */
    struct addition in_empty = addition;
    in_empty.branch = only_empty_branch(home, gate.branch);
    bool fits = in_empty.branch && (gate.branch || names_word_of(lack, in_empty.branch, path));
    bool done = edit_add_list(draft, addition) || (fits && edit_add(draft, &in_empty)) ||
                edit_add(draft, &addition);
    if (done && home == lack->caller.target && !gate_exists(gate) &&
        lack->missing->definitions.count == 1 && !source_is_listed(before.model, path))
        add_for_other_callers(lack, addition);
    if (done && !reached[home->index])
        done = reply_is(supply_link(draft, lack->caller.target->name, home->name, lack->scope),
                        "link");
    if (!done)
        draft_go_back(draft, &before);
    return (struct reply){done ? "source" : "source-by-hand", home->name, .path = path};
}

static bool is_for_other_system(struct symbol_lack *lack, struct text path)
{
    const struct entry *system = target_property(lack->caller.target, "CMAKE_SYSTEM_NAME");
    const struct text words[] = {path_name(path_folder(path)), source_last_word(path),
                                 path_stem(path)};
    for (size_t i = 0; system && i < COUNT_OF(words); i++) {
        struct text systems =
            draft_lookup(lack->draft, words[i], "lower|lookup:cmake_platforms:word:systems");
        if (systems.len &&
            !word_list_has(arena_string(lack->project->arena, systems), system->text))
            return true;
    }
    return false;
}

/* Whether the file has the symbol even in the builds that leave out its main(). */
static bool is_apart_from_main(struct symbol_lack *lack, struct text path)
{
    struct text source = project_read(lack->project, path);
    return source_tests_itself(lack->project, path) &&
           !text_equal(source_guard(source, TEXT("main")),
                       source_guard(source, lack->missing->symbol.needle));
}

/* How likely a file that the link lacks is meant for it; 0 if it cannot be. */
static size_t fitness(struct symbol_lack *lack, const struct definition *definition)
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
             (target_is_library(target) && !caller_compiles_its_own(lack, target))))
            return 0;
    bool is_near = path_lies_in(definition->path, target_folder(lack->caller.target)->source);
    bool is_among =
        target_has_sources_in(lack->caller.target, path_folder(definition->path), false);
    struct text stem = path_stem(definition->path);
    size_t namesake = text_equal(stem, lack->caller.target->name) ||
                              text_equal(text_before(stem, "_main"), lack->caller.target->name)
                          ? 3
                          : 2 * (size_t)text_equal(stem, lack->missing->symbol.name);
    return 1 + (size_t)is_near +
           text_equal(path_folder(definition->path), target_folder(lack->caller.target)->source) +
           namesake + 6 * definition_score(lack, definition) + 7 * (size_t)is_among +
           64 * (size_t)!is_for_other_system(lack, definition->path) +
           128 * (size_t)!path_left_out(lack->draft, definition->path) +
           256 * (size_t)!folder_unread(lack->draft, definition->path).len;
}

static const struct definition *choose_source(struct symbol_lack *lack, struct names *tied)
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

static struct reply supply_from_folder(struct symbol_lack *lack, struct text folder)
{
    struct draft *draft = lack->draft;
    struct draft before = *draft;
    struct reply added = supply_folder(draft, folder, TEXT(""));
    if (!reply_is(added, "subdirectory"))
        return added;
    struct candidates libraries = libraries_by_source(lack);
    const struct target *user = model_target(draft->model, lack->caller.target->name);
    /* The folder may add its sources to a target that is there. */
    FOR_EACH (const struct definition, definition, lack->missing->definitions)
        if (target_entry(draft->model, user, ROLE_SOURCE, definition->path))
            return (struct reply){added.answer, .path = folder};
    struct reply linked = supply_best(draft, user, libraries, lack->scope);
    if (libraries.count && (!linked.answer || reply_is(linked, "link")))
        return (struct reply){added.answer, linked.user, linked.item, .path = folder};
    draft_go_back(draft, &before);
    return (struct reply){0};
}

bool target_has_sources_around(const struct target *target, struct text path)
{
    struct text folder = path_folder(path);
    struct text own = target_folder(target)->source;
    bool is_below =
        path_lies_in(path, own) && (target_folder(target)->parent || text_equal(folder, own));
    FOR_EACH (const struct entry, entry, target->entries) {
        if (entry->role == ROLE_SOURCE && text_equal(path_folder(entry->text), folder))
            return true;
        struct text beside = path_folder(entry->text);
        is_below |=
            entry->role == ROLE_SOURCE && !text_equal(beside, own) && path_lies_in(path, beside);
        /* A new folder among those of its sources, as src/codecs/ogg is beside src/codecs/wav. */
        is_below |= entry->role == ROLE_SOURCE && path_folder(beside).len > own.len &&
                    text_equal(path_folder(beside), path_folder(folder));
    }
    return is_below && !folder_is_auxiliary(text_from(folder, own.len));
}

struct reply symbol_supply_list(struct symbol_lack *lack, const struct target *home)
{
    bool may_share = target_is_library(home) || command_repeats(call_site(home->calls[0])->command);
    FOR_EACH (const struct definition, definition, lack->missing->definitions)
        if (edit_add_list(lack->draft,
                          (struct addition){home->name, ROLE_SOURCE, scope_for(home, false),
                                            definition->path, .may_share = may_share}))
            return (struct reply){"source", home->name, .path = definition->path};
    return (struct reply){0};
}

/* The one library that the link takes in; or NULL. */
static const struct target *only_library(struct symbol_lack *lack)
{
    const struct target **reached =
        targets_reached(lack->project->arena, lack->draft->model, lack->linked, REACH_SYMBOLS);
    const struct target *found = NULL;
    FOR_TARGETS (target, lack->draft->model) {
        if (!reached[target->index] || target->kind > TARGET_OBJECT)
            continue;
        if (found)
            return NULL;
        found = target;
    }
    return found;
}

/* Whether it lies beside its own header, which declares the symbol and is no installed library's.
 */
static bool comes_with_header(struct symbol_lack *lack, struct text path)
{
    struct text header = lack->missing->header;
    struct text top = lack->draft->model->folders.items[0]->source;
    return text_equal(path_folder(header), path_folder(path)) &&
           text_equal(path_stem(header), path_stem(path)) &&
           !folder_is_auxiliary(path_folder(text_from(path, top.len))) &&
           !draft_lookup(lack->draft, lack->missing->symbol.full, "lookup:symbols:symbol:library")
                .len;
}

/* For a file that no target compiles. */
static struct reply supply_unlisted(struct symbol_lack *lack, struct text path)
{
    const struct target *caller = lack->caller.target;
    struct names tied = {0};
    const struct target *home = text_is(lack->missing->symbol.full, "main")
                                    ? lack->linked
                                    : source_home(lack->draft, path, caller, lack->linked, &tied);
    bool is_near =
        home && (target_has_sources_around(home, path) || text_equal(path_stem(path), home->name) ||
                 (home == caller && path_lies_in(path, target_folder(home)->source) &&
                  comes_with_header(lack, path)));
    const struct argument *left_out = path_left_out(lack->draft, path);
    /* A list tells more than the place of the file, or a branch that fills the list. */
    const struct target *listers[] = {is_near ? home : only_library(lack), caller};
    for (size_t i = 0; (left_out || !is_near) && i < COUNT_OF(listers); i++) {
        struct reply listed = listers[i] ? symbol_supply_list(lack, listers[i]) : (struct reply){0};
        if (listed.answer)
            return listed;
    }
    if (left_out)
        return (struct reply){"left-out", caller->name, .path = path,
                              .place = project_place(lack->project, left_out->command)};
    if (!home)
        return (struct reply){"source-tied", .path = path,
                              .names = project_listed(lack->project, &tied)};
    return add_source(lack, home, path, is_near && !is_for_other_system(lack, path));
}

struct reply symbol_supply_source(struct symbol_lack *lack)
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
    /* A project may compile the sources of a folder, and leave its CMakeLists.txt unread. */
    bool is_compiled = source_is_listed(model, best->path);
    FOR_TARGETS (target, model)
        is_compiled |= target_has_sources_in(target, path_folder(best->path), false);
    struct reply by_folder =
        folder.len && !is_compiled ? supply_from_folder(lack, folder) : (struct reply){0};
    bool takes_from_it = false;
    FOR_TARGETS (target, model)
        takes_from_it |= folder.len && target_has_sources_in(target, folder, true);
    if (by_folder.answer || (folder.len && !takes_from_it))
        return by_folder;

    const struct target *caller = lack->caller.target;
    bool is_borrowed = false;
    FOR_TARGETS (other, model)
        is_borrowed |= other->kind == TARGET_EXECUTABLE && caller->kind == TARGET_EXECUTABLE &&
                       target_folder(other) == target_folder(caller) &&
                       target_entry(model, other, ROLE_SOURCE, best->path);
    FOR_TARGETS (program, model) {
        if (!target_entry(model, program, ROLE_SOURCE, best->path) ||
            source_tests_itself(lack->project, best->path))
            continue;
        bool is_usual = is_borrowed || targets_shared_parts(model, caller, program) ||
                        target_is_auxiliary(model, caller) ||
                        (target_has_sources_around(caller, best->path) &&
                         (!target_is_library(caller) || target_is_auxiliary(model, program) ||
                          !path_lies_in(best->path, target_folder(program)->source)));
        struct reply listed = symbol_supply_list(lack, caller);
        return listed.answer ? listed : add_source(lack, caller, best->path, is_usual);
    }
    return supply_unlisted(lack, best->path);
}
