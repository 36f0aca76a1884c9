/* Links between the project's own targets. */
#include "base/nearest.h"
#include "cmake/edit.h"
#include "cmake/ownership.h"
#include "cmake/supply.h"
#include "host/folders.h"
#include "host/symbols.h"

void candidates_add(struct draft *draft, struct candidates *all, const struct target *library,
                    size_t score)
{
    FOR_EACH (struct candidate, one, *all) {
        if (one->library == library) {
            one->score = score > one->score ? score : one->score;
            return;
        }
    }
    *ARENA_PUSH(draft->project->arena, all->items, all->count) = (struct candidate){library, score};
}

/* Whether the user's own builds or its name tell that it takes a library of this kind. */
static bool is_its_kind(const struct model *model, const struct target *user, enum target_kind kind)
{
    if (text_has(user->name, "static"))
        return kind == TARGET_STATIC;
    FOR_TARGETS (other, model) {
        if (other == user || !targets_are_twins(model, other, user))
            continue;
        if (targets_are_builds_of_one(model, other, user))
            return kind == user->kind;
        if (text_has(other->name, "static"))
            return kind == TARGET_SHARED;
    }
    return false;
}

/* Whether the project links this build, and no other of the library three times as often. With a
 * folder, only the targets there count. */
static bool is_usual_build(const struct model *model, const struct target *library,
                           const struct folder *folder)
{
    size_t own = 0;
    size_t most = 0;
    FOR_TARGETS (build, model) {
        size_t count = 0;
        if (build != library &&
            (!target_is_library(build) || !targets_are_twins(model, build, library)))
            continue;
        FOR_TARGETS (other, model)
            count += (!folder || target_folder(other) == folder) &&
                     target_entry(model, other, ROLE_LINK, build->name) &&
                     !targets_are_twins(model, other, build);
        own = build == library ? count : own;
        most = count > most ? count : most;
    }
    return 3 * own > most;
}

/* What speaks for one of a library's builds. Each sign outweighs those after it. */
static size_t popularity(struct draft *draft, const struct target *library,
                         const struct target *user)
{
    const struct model *model = draft->model;
    /* That is the build for the other branch. */
    if (branch_that_links(model, user, library->name, false) &&
        !target_entry(model, user, ROLE_LINK, library->name))
        return 0;
    struct names unlinked = libraries_left_unlinked(draft, user);
    const bool signs[] = {
        (text_has(user->name, "shared") && text_has(library->name, "shared")) ||
            (text_has(user->name, "static") && text_has(library->name, "static")),
        is_its_kind(model, user, library->kind),
        is_usual_build(model, library, target_folder(user)), names_have(&unlinked, library->name),
        is_usual_build(model, library, NULL),
        !source_uses(command_inside(library->calls[0]->command), TEXT("EXCLUDE_FROM_ALL")),
        library->kind != TARGET_OBJECT,
        /* An interface that stands for a library is there to be linked. */
        library->kind == TARGET_INTERFACE};
    size_t score = 0;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        score = 2 * score + signs[i];
    return score + 1;
}

bool makes_cycle(struct draft *draft, const struct target *user, const struct target *library,
                 struct text *way)
{
    const struct target **through =
        targets_reached(draft->project->arena, draft->model, library, REACH_ALL);
    const struct target *end = user;
    /* The user's other build would need the same link. */
    FOR_TARGETS (build, draft->model)
        if (!through[end->index] && through[build->index] && build != library &&
            build->kind != user->kind && targets_are_builds_of_one(draft->model, build, user))
            end = build;
    *way = end->name;
    for (const struct target *at = end; through[end->index] && at != library;) {
        at = through[at->index];
        *way = project_format(draft->project, "%.*s -> %.*s", TEXT_ARG(at->name), TEXT_ARG(*way));
    }
    return through[end->index];
}

/* Whether the user is, or links, another build of the library. */
static bool has_other_build(struct draft *draft, const struct target *user,
                            const struct target *library)
{
    const struct model *model = draft->model;
    FOR_TARGETS (other, model)
        if (other != library &&
            (other == user || target_entry(model, user, ROLE_LINK, other->name)) &&
            targets_are_builds_of_one(model, other, library))
            return true;
    return false;
}

/* Whether it compiles again what the user has, itself or from another library. */
static bool overlaps(struct draft *draft, const struct target *user, const struct target *library)
{
    const struct target **reached =
        targets_reached(draft->project->arena, draft->model, user, REACH_SYMBOLS);
    const struct target **brought =
        targets_reached(draft->project->arena, draft->model, library, REACH_SYMBOLS);
    FOR_TARGETS (own, draft->model)
        FOR_TARGETS (other, draft->model)
            if (reached[own->index] && !brought[own->index] && brought[other->index] &&
                targets_shared_parts(draft->model, own, other))
                return true;
    return false;
}

static size_t rank(struct draft *draft, const struct target *user, struct candidate candidate)
{
    bool for_tests = target_is_auxiliary(draft->model, candidate.library) &&
                     !target_is_auxiliary(draft->model, user);
    struct text way;
    return for_tests ? 1
                     : 4 * (candidate.score + 1) +
                           2 * (size_t)!makes_cycle(draft, user, candidate.library, &way) +
                           !overlaps(draft, user, candidate.library);
}

/* The interface through which most targets beside the user get the library, if none of them links
 * that itself; otherwise the library. */
static const struct target *usual_way_to(struct draft *draft, const struct target *user,
                                         const struct target *library)
{
    const struct model *model = draft->model;
    FOR_TARGETS (wrapper, model) {
        const struct entry *link = wrapper->kind == TARGET_INTERFACE
                                       ? target_entry(model, wrapper, ROLE_LINK, library->name)
                                       : NULL;
        if (!link || link->doubtful || target_entry(model, user, ROLE_LINK, wrapper->name) ||
            target_entry(model, user, ROLE_LINK, library->name))
            continue;
        size_t neighbours = 0;
        size_t users = 0;
        FOR_TARGETS (other, model) {
            if (other == user || other->kind != user->kind ||
                target_folder(other) != target_folder(user))
                continue;
            if (target_entry(model, other, ROLE_LINK, library->name))
                return library;
            neighbours++;
            users += target_entry(model, other, ROLE_LINK, wrapper->name) != NULL;
        }
        if (user->kind == TARGET_EXECUTABLE && users > 1 && 2 * users > neighbours)
            return wrapper;
    }
    return library;
}

struct reply supply_best(struct draft *draft, const struct target *user, struct candidates all,
                         enum scope_word scope)
{
    const struct model *model = draft->model;
    const struct target *best = NULL;
    size_t best_rank = 0;
    struct names tied = {0};
    FOR_EACH (const struct candidate, one, all) {
        size_t own = one->library == user || has_other_build(draft, user, one->library)
                         ? 0
                         : rank(draft, user, *one);
        if (!own || own < best_rank)
            continue;
        bool is_twin = false;
        for (const struct candidate *other = all.items; own == best_rank && other < one; other++)
            is_twin |= other->score == one->score &&
                       targets_are_twins(model, other->library, one->library);
        if (own > best_rank)
            tied = (struct names){0};
        size_t gain = is_twin ? popularity(draft, one->library, user) : 0;
        size_t held = is_twin ? popularity(draft, best, user) : 0;
        /* Nothing tells which build is meant. */
        bool is_draw =
            is_twin && gain == held &&
            (one->library->kind < TARGET_OBJECT ||
             (one->library->kind == TARGET_OBJECT && !targets_share_call(one->library, best)));
        if (!is_twin || is_draw)
            project_add_name(draft->project, &tied,
                             spell_name(draft->project, model, one->library->name));
        if (!is_twin || gain > held)
            best = one->library;
        best_rank = own;
    }
    /* Nothing tells whether the objects or the library that the same call makes are meant. */
    FOR_EACH (const struct candidate, one, all)
        if (best && best->kind == TARGET_OBJECT && one->library->kind < TARGET_OBJECT &&
            targets_share_call(best, one->library))
            project_add_name(draft->project, &tied,
                             spell_name(draft->project, model, one->library->name));
    if (tied.count > 1 || best_rank == 1)
        return (struct reply){best_rank == 1 ? "for-tests" : "tied", user->name,
                              .names = project_listed(draft->project, &tied)};
    return best ? supply_link(draft, user->name, usual_way_to(draft, user, best)->name, scope)
                : (struct reply){0};
}

bool supply_rename(struct draft *draft, struct text old, struct text fresh)
{
    bool renamed = false;
    for (size_t i = 0; i < draft->model->targets.count; i++) {
        const struct target *target = draft->model->targets.items[i];
        renamed |= edit_replace(draft, target->name, ROLE_LINK, old, fresh);
        renamed |= edit_replace(draft, target->name, ROLE_DEPENDENCY, old, fresh);
    }
    return renamed;
}

/* CMake takes a word that is no target for a library of the system. */
static bool is_dangling(struct draft *draft, const struct entry *entry)
{
    struct places places = {0};
    if (entry->role != ROLE_LINK || entry->doubtful || !is_word(entry->text.ptr[0]) ||
        text_run(entry->text, "_-.+:").len != entry->text.len ||
        model_target(draft->model, entry->text))
        return false;
    bool is_miscased = false;
    bool is_own_namespace = false;
    FOR_TARGETS (target, draft->model) {
        is_miscased |= text_equal_nocase(target->name, entry->text);
        for (size_t i = 0; target_is_library(target) && i < target->aliases.count; i++)
            is_own_namespace |= text_equal(text_before(text_of(target->aliases.items[i]), "::"),
                                           text_before(entry->text, "::"));
    }
    /* Under an old policy it does so even for one with colons. */
    if (text_has(entry->text, "::"))
        return is_own_namespace;
    if (!is_miscased &&
        reader_packages(&draft->project->reader, SOUGHT_LIBRARY, entry->text, NULL).len)
        return false;
    places_add_system(draft->project->arena, &places);
    return !installed_find(draft->project->arena, SOUGHT_LIBRARY, entry->text, &places);
}

bool target_offer_names(const struct target *target, struct nearest *nearest)
{
    bool is_best = !(target->aliases.count && text_has(nearest->word, ":")) &&
                   nearest_offer(nearest, target->name);
    for (size_t i = 0; i < target->aliases.count; i++)
        is_best |= nearest_offer(nearest, text_of(target->aliases.items[i]));
    return is_best;
}

/* The name that a dangling link was meant to be, if that brings `library`; or nothing. */
static struct text misspelt_library(struct draft *draft, struct text name,
                                    const struct target *library)
{
    struct nearest nearest = {.word = name};
    const struct target *meant = NULL;
    FOR_TARGETS (target, draft->model)
        meant = target_is_library(target) && target_offer_names(target, &nearest) ? target : meant;
    if (!meant || (nearest_likeness(&nearest) != LIKE_TYPO &&
                   (nearest_likeness(&nearest) != LIKE_GUESS || meant != library)))
        return TEXT("");
    return targets_reached(draft->project->arena, draft->model, meant,
                           REACH_SYMBOLS)[library->index]
               ? nearest.best
               : TEXT("");
}

/* Corrects a link that was meant to bring the library: misspelt, or its name before a change. */
static struct reply relink(struct draft *draft, const struct target *user,
                           const struct target *library)
{
    const struct model *model = draft->model;
    const struct target **reached =
        targets_reached(draft->project->arena, model, user, REACH_SYMBOLS);
    struct text only = TEXT("");
    size_t count = 0;
    FOR_TARGETS (target, model) {
        count += target_entry(model, target, ROLE_LINK, library->name) != NULL;
        FOR_EACH (const struct entry, entry, target->entries) {
            if (!reached[target->index] || !is_dangling(draft, entry))
                continue;
            struct text meant = misspelt_library(draft, entry->text, library);
            if (meant.len && supply_rename(draft, entry->text, meant))
                return (struct reply){"relink", target->name, meant, .old = entry->text};
            only = target == user ? entry->text : only;
            count += target == user;
        }
    }
    bool is_renamed = count == 1 && only.len && draft->project->question->workspace->probe &&
                      supply_rename(draft, only, library->name);
    return (struct reply){is_renamed ? "relink" : NULL, user->name, library->name, .old = only};
}

struct reply supply_link(struct draft *draft, struct text name, struct text library,
                         enum scope_word scope)
{
    struct project *project = draft->project;
    const struct target *user = model_target(draft->model, name);
    const struct target *linked = model_target(draft->model, library);
    const struct entry *entry = target_entry(draft->model, user, ROLE_LINK, library);
    entry = entry && entry_is_doubt_of_finder(entry) ? NULL : entry;
    struct addition addition = {name, ROLE_LINK, scope, library,
                                .spellings = spell_link(project, draft->model, library)};
    addition.is_list =
        addition.spellings.count && strstr(addition.spellings.items[0], "_LIBRARIES}");
    /* Its objects alone bring no include folder. */
    while (source_is_header(draft->word) && addition.spellings.count &&
           strstr(addition.spellings.items[0], "OBJECTS:"))
        addition.spellings =
            (struct names){addition.spellings.items + 1, addition.spellings.count - 1};
    addition.as_objects =
        addition.spellings.count && strstr(addition.spellings.items[0], "OBJECTS:");
    struct reply reply = {"link", name, spell_name(project, draft->model, library),
                          .scope = text_of(scope_words[scope])};
    if (entry) {
        bool narrow = (entry->scope == SCOPE_PRIVATE && scope != SCOPE_PRIVATE) ||
                      (entry->scope == SCOPE_INTERFACE && scope != SCOPE_INTERFACE);
        addition.scope = SCOPE_PUBLIC;
        reply.old = text_of(scope_words[entry->scope]);
        reply.scope = TEXT("PUBLIC");
        if (narrow && !entry->doubtful)
            reply.answer = edit_widen(draft, &addition) ? "public" : "by-hand";
        else
            reply.answer = entry->doubtful ? "conditional" : NULL;
        return reply;
    }
    const struct target *own = linked && linked->kind != TARGET_IMPORTED ? linked : NULL;
    struct text way;
    if (own && makes_cycle(draft, user, own, &way))
        return (struct reply){"cycle", name, reply.item, .names = way};
    struct reply corrected = own ? relink(draft, user, own) : (struct reply){0};
    if (corrected.answer)
        return corrected;
    if (!edit_link(draft, addition)) {
        reply.answer = "by-hand";
    } else {
        entry = target_entry(draft->model, model_target(draft->model, name), ROLE_LINK, library);
        reply.scope = text_of(entry->call->caller ? "" : scope_words[entry->scope]);
    }

    return reply;
}
