/* Who gets a new link, and by which list: the target, its siblings or its other build. */
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/ownership.h"
#include "cmake/usage.h"
#include "host/symbols.h"

static bool calls_library(struct project *project, const struct target *target,
                          const struct target *library)
{
    FOR_EACH (const struct entry, entry, target->entries) {
        if (entry->role != ROLE_SOURCE || !source_is_compiled(entry->text))
            continue;
        struct names callees = source_callees(project, entry->text);
        if (target_compiles_any(library, &callees) && !target_compiles_any(target, &callees))
            return true;
    }
    return false;
}

/* The user itself is one, but not what else its own call makes. */
static bool is_sibling(const struct target *other, const struct target *user)
{
    return other->calls[0]->command == user->calls[0]->command &&
           (other == user || !targets_share_call(other, user));
}

/* Whether most of the targets that one function or loop makes lack the library, as the user does.
 */
static bool siblings_lack(struct draft *draft, const struct target *user, struct text library,
                          bool for_users)
{
    const struct model *model = draft->model;
    const struct target *linked = model_target(model, library);
    size_t siblings = 0;
    FOR_TARGETS (other, model) {
        if (!is_sibling(other, user))
            continue;
        if (other == linked || target_entry(model, other, ROLE_LINK, library))
            return false;
        siblings++;
    }
    if (siblings < 2 || !draft->word.len)
        return siblings == 1 && !user->calls[0]->caller && user->call_count == 1 &&
               command_repeats(user->calls[0]->command);
    bool is_main = text_is(draft->word, "main(");
    struct names headers = is_main ? (struct names){0} : headers_with(draft->project, draft->word);
    size_t lacking = 0;
    FOR_TARGETS (other, model) {
        if (!is_sibling(other, user))
            continue;
        bool has_it = linked && targets_reached(draft->project->arena, model, other,
                                                REACH_HEADERS)[linked->index];
        /* It may come to have the library through the user. */
        has_it |= for_users &&
                  targets_reached(draft->project->arena, model, other, REACH_HEADERS)[user->index];
        lacking +=
            other == user ||
            (!has_it && (target_mentions(draft->project, other, draft->word, &headers) != is_main ||
                         (linked && calls_library(draft->project, other, linked))));
    }
    /* A function with lists of its own gets only what every call needs. */
    const struct call *caller = user->calls[0]->caller;
    return caller && caller->keywords.count ? lacking == siblings
                                            : lacking > 1 && 2 * lacking > siblings;
}

/* "${LIST}", if that is how the target links the library; or nothing. */
static struct text list_that_links(const struct model *model, const struct target *target,
                                   struct text library)
{
    const struct entry *entry = target_entry(model, target, ROLE_LINK, library);
    const struct argument *argument =
        entry && entry->origin && entry->origin->from ? entry->origin->argument : NULL;
    return argument && text_starts(argument->text, "${") && text_ends(argument->text, "}") &&
                   !command_repeats(argument->command) &&
                   !entry_branch(target, &(struct entry){.call = entry->call})
               ? argument->text
               : TEXT("");
}

/* By the list that the user's other build takes; or, if it links nothing, that all beside it take.
 */
static bool link_list_of_kin(struct draft *draft, const struct target *user,
                             struct addition addition)
{
    const struct model *model = draft->model;
    struct names lists = {0};
    bool links_any = false;
    FOR_EACH (const struct entry, entry, user->entries)
        links_any |= entry->role == ROLE_LINK && !entry->objects && !text_starts(entry->text, "-");
    FOR_TARGETS (other, model) {
        bool is_kin = targets_are_builds_of_one(model, other, user) ||
                      (!links_any && other->kind == user->kind &&
                       target_folder(other) == target_folder(user));
        if (!is_kin || !target_entry(model, other, ROLE_LINK, addition.text))
            continue;
        struct text list = list_that_links(model, other, addition.text);
        if (!list.len)
            return false;
        project_add_name(draft->project, &lists, list);
    }
    FOR_EACH (const struct entry, entry, user->entries)
        if (entry->role == ROLE_LINK && entry->origin &&
            names_have(&lists, entry->origin->argument->text))
            return false;
    addition.spellings = lists;
    addition.is_list = true;
    if (lists.count != 1 || !edit_add(draft, &addition))
        return false;
    draft->has_linked_list = true;
    return true;
}

/* Whether the call of a function without keywords is given the library already. If the target lacks
 * it all the same, the function is at fault. */
static bool is_given_in_vain(const struct target *user, struct text library)
{
    const struct call *call = call_site(user->calls[0]);
    for (size_t i = 1; call != user->calls[0] && !call->keywords.count && i < call->command->count;
         i++) {
        struct text rest = call->command->arguments[i].text;
        for (struct text one; text_next_field(&rest, ';', &one);)
            if (text_equal(one, library))
                return true;
    }
    return false;
}

static bool link_one(struct draft *draft, struct addition addition)
{
    const struct target *user = model_target(draft->model, addition.target);
    struct addition objects = addition;
    objects.as_objects = true;
    struct addition shared = addition;
    shared.for_all = siblings_lack(draft, user, addition.text, addition.scope != SCOPE_PRIVATE);
    if (edit_add_list(draft, objects) || (shared.for_all && edit_link_unused_list(draft, shared)) ||
        edit_link_unused_list(draft, addition) || link_in_its_branch(draft, user, &addition) ||
        link_list_of_kin(draft, user, addition))
        return true;
    enum truth is_linked = link_under_condition(draft, user, addition);
    if (is_linked != TRUTH_MAYBE)
        return is_linked == TRUTH_YES;
    if (is_given_in_vain(user, addition.text))
        return false;
    return link_for_platform(draft, user, shared) || (shared.for_all && edit_add(draft, &shared)) ||
           edit_add(draft, &addition);
}

static bool links_all_of(const struct model *model, const struct target *target,
                         const struct target *other, size_t *count)
{
    FOR_EACH (const struct entry, entry, other->entries) {
        if (entry->role != ROLE_LINK)
            continue;
        const struct target *linked = model_target(model, entry->text);
        bool has_it = target_entry(model, target, ROLE_LINK, entry->text);
        FOR_TARGETS (build, model)
            has_it = has_it || (linked && target_entry(model, target, ROLE_LINK, build->name) &&
                                targets_are_builds_of_one(model, build, linked));
        if (!has_it)
            return false;
        (*count)++;
    }
    return true;
}

const struct target *build_alike(const struct model *model, const struct target *library)
{
    FOR_TARGETS (other, model) {
        size_t count = 0;
        if (other->kind != library->kind && targets_are_builds_of_one(model, other, library) &&
            links_all_of(model, other, library, &count) &&
            links_all_of(model, library, other, &count) && count)
            return other;
    }
    return NULL;
}

bool edit_link(struct draft *draft, struct addition addition)
{
    const struct target *other =
        build_alike(draft->model, model_target(draft->model, addition.target));
    const struct target *library = model_target(draft->model, addition.text);
    if (!link_one(draft, addition))
        return false;
    if (!other || !target_entry(draft->model, other, ROLE_SOURCE, draft->source))
        return true;
    /* Each build takes the library's build of its own kind. */
    const struct target *wanted = library;
    FOR_TARGETS (build, draft->model)
        if (library && build->kind == other->kind && library->kind != other->kind &&
            targets_are_builds_of_one(draft->model, build, library))
            wanted = build;
    if (wanted != library) {
        addition.text = wanted->name;
        addition.spellings = spell_link(draft->project, draft->model, wanted->name);
    }
    struct text place = draft->place;
    addition.target = other->name;
    other = model_target(draft->model, other->name);
    if (!target_entry(draft->model, other, ROLE_LINK, addition.text) &&
        (!library || !target_entry(draft->model, other, ROLE_LINK, library->name)))
        link_one(draft, addition);
    draft->place = place;
    return true;
}
