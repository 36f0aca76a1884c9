/* A list of the project that holds what a target lacks. The target gets the list, since it then
 * needs the rest of it too, under the conditions on which that is filled. */
#include "base/path.h"
#include "cmake/dictionary.h"
#include "cmake/edit.h"
#include "cmake/ownership.h"
#include "cmake/usage.h"
#include "host/folders.h"
#include "host/symbols.h"

struct fills {
    const struct fill **items;
    size_t count;
};

static const struct command *maker_of(const struct target *target)
{
    return call_site(target->calls[0])->command;
}

static bool hands_up(const struct command *fill)
{
    return text_is(fill->arguments[fill->count - 1].text, "PARENT_SCOPE");
}

/* The last value of each list that the target can take, the latest first. Only sources must precede
 * it. */
static struct fills lists_for(struct draft *draft, const struct target *target,
                              enum entry_role role)
{
    struct arena *arena = draft->project->arena;
    struct dictionary *seen = dictionary_new(arena);
    struct fills lists = {0};
    for (size_t i = draft->model->fills.count; i--;) {
        const struct fill *fill = &draft->model->fills.items[i];
        const struct command *command = fill->call->command;
        const struct folder *scope = fill->call->folder;
        bool is_there = (role != ROLE_LINK && fill->call->step < target->calls[0]->step) ||
                        (role != ROLE_SOURCE && command->script == maker_of(target)->script);
        if (!is_there || dictionary_find(seen, list_filled_by(command)) ||
            (hands_up(command) ? scope->parent != target_folder(target)
                               : !folder_encloses(scope, target_folder(target))))
            continue;
        dictionary_add(seen, list_filled_by(command));
        /* A mere copy is made for some other use. */
        if (role != ROLE_LINK && command_is(command, "set") && command->count == 2 &&
            fill->value.count > 1 && text_starts(command->arguments[1].text, "${"))
            continue;
        *ARENA_PUSH(arena, lists.items, lists.count) = fill;
    }
    return lists;
}

/* The text of the entry that the item would make. */
static struct text item_entry(struct draft *draft, const struct target *target,
                              const struct item *item)
{
    struct text text = item->text;
    if (text_skip(&text, "$<TARGET_OBJECTS:"))
        return text_before(text, ">");
    if (text_skip(&text, "$<BUILD_INTERFACE:"))
        text = text_before(text, ">");
    return path_join(draft->project->arena, target_folder(target)->source, text);
}

static const struct item *item_for(struct draft *draft, const struct target *target,
                                   const struct fill *list, struct text wanted)
{
    FOR_EACH (const struct item, item, list->value)
        if (text_equal(item_entry(draft, target, item), wanted))
            return item;
    return NULL;
}

/* Whether the target got an entry from that item. */
static bool takes(const struct target *target, const struct item *item)
{
    FOR_EACH (const struct entry, entry, target->entries) {
        bool is_it = item->globbed && entry->globbed && text_equal(entry->written, item->text);
        for (const struct origin *origin = entry->origin; origin; origin = origin->from)
            is_it |= origin == item->origin;
        if (is_it)
            return target->kind < TARGET_CUSTOM && entry->role != ROLE_PROPERTY;
    }
    return false;
}

static bool is_taken(const struct model *model, const struct item *item)
{
    FOR_TARGETS (target, model)
        if (takes(target, item))
            return true;
    return false;
}

enum { BY_ANYTHING = 1, BY_A_LINK = 2, BY_ITS_BRANCH = 4 };

/* What names the list, even in a branch that this build does not take. */
static unsigned mentions_of(const struct model *model, const struct target *target,
                            const struct fill *list)
{
    struct text name = list_filled_by(list->call->command);
    const struct command *made = maker_of(target);
    unsigned by = dictionary_find(model->dictionary, name)->is_read ? BY_ANYTHING : 0;
    FOR_EACH (const struct script *const, script, model->scripts) {
        size_t count = text_find((*script)->bytes, name) == NOT_FOUND ? 0 : (*script)->count;
        for (size_t i = 0; i < count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (command_only_keeps(c, name) || !source_uses(command_inside(c), name))
                continue;
            bool is_about_it = made->count && text_starts(c->name, "target_") &&
                               text_equal(c->arguments[0].text, made->arguments[0].text);
            by |= BY_ANYTHING;
            if (command_is(c, "target_link_libraries"))
                by |= BY_A_LINK;
            if (command_branch(c) && !command_within(made, command_branch(c)) &&
                (is_about_it || list_filled_by(c).len))
                by |= BY_ITS_BRANCH;
        }
    }
    return by;
}

/* Its sources that can be compiled; none if the target has one already, or would get a second
 * main(), as it would from a list that is kept for a formatter. */
static struct names sources_to_gain(struct draft *draft, const struct target *target,
                                    const struct fill *list)
{
    struct project *project = draft->project;
    const struct target **reached =
        targets_reached(project->arena, draft->model, target, REACH_SYMBOLS);
    struct names sources = {0};
    FOR_EACH (const struct item, item, list->value)
        if (source_is_compiled(item->text))
            project_add_name(project, &sources, item_entry(draft, target, item));
    /* A program may well compile a few files of its library again. */
    FOR_TARGETS (other, draft->model) {
        size_t shared = 0;
        for (size_t i = 0; reached[other->index] && i < sources.count; i++)
            shared +=
                target_entry(draft->model, other, ROLE_SOURCE, text_of(sources.items[i])) != NULL;
        if (shared &&
            (other == target || target->kind != TARGET_EXECUTABLE || 2 * shared >= sources.count))
            return (struct names){0};
    }
    size_t programs = target->kind != TARGET_EXECUTABLE;
    FOR_EACH (const struct entry, entry, target->entries)
        programs = programs || (sources.count && entry->role == ROLE_SOURCE &&
                                source_is_program(project, entry->text));
    for (size_t i = 0; i < sources.count && programs < 2; i++)
        programs += source_is_program(project, text_of(sources.items[i])) &&
                    !source_tests_itself(project, text_of(sources.items[i]));
    return programs < 2 ? sources : (struct names){0};
}

static bool is_taken_by_other_build(const struct model *model, const struct target *target,
                                    const struct item *item)
{
    FOR_TARGETS (other, model)
        if (takes(other, item) && target_is_lesser_build(model, target, other))
            return true;
    return false;
}

/* Whether a list that others take is there for the target's like. */
static bool is_shared_with(struct draft *draft, const struct target *target,
                           const struct item *item, size_t sources)
{
    size_t programs = 0;
    FOR_TARGETS (other, draft->model) {
        if (!takes(other, item))
            continue;
        if (targets_are_builds_of_one(draft->model, other, target) ||
            (sources && target_is_library(target) && target_compiles_nothing(target)) ||
            sources == 1)
            return true;
        programs += other->kind == TARGET_EXECUTABLE && target->kind == TARGET_EXECUTABLE;
    }
    return sources && (programs > 1 || is_taken_by_other_build(draft->model, target, item));
}

static bool is_named_for(struct draft *draft, const struct fill *list, const char *word)
{
    return strstr(arena_lower(draft->project->arena, list_filled_by(list->call->command)), word);
}

/* Not the place where headers are to be installed. */
static bool is_for_include_folders(struct draft *draft, const struct fill *list)
{
    struct text words = command_inside(list->call->command);
    return is_named_for(draft, list, "inc") && !text_has(words, "INSTALL") &&
           !text_has(words, "prefix}");
}

static bool add_list(struct draft *draft, struct addition addition, struct text written)
{
    addition.spellings = (struct names){&written.ptr, 1};
    addition.is_list = true;
    addition.branch = NULL;
    addition.condition = TEXT("");
    if (!edit_add(draft, &addition))
        return false;
    draft->has_linked_list = true;
    return true;
}

static struct text reference_to(struct draft *draft, const struct fill *list)
{
    return project_format(draft->project, "${%.*s}", TEXT_ARG(list_filled_by(list->call->command)));
}

/* How the addition is written by way of the list; nothing if the list is not meant for it. */
static struct text list_spelling(struct draft *draft, const struct addition *addition,
                                 const struct fill *list, bool may_be_taken)
{
    const struct target *target = model_target(draft->model, addition->target);
    const struct item *item = item_for(draft, target, list, addition->text);
    if (!item || takes(target, item) || is_taken(draft->model, item) != may_be_taken)
        return TEXT("");
    size_t sources = addition->role == ROLE_SOURCE ? sources_to_gain(draft, target, list).count : 0;
    if ((addition->role == ROLE_SOURCE && !sources) ||
        (addition->role == ROLE_INCLUDE && !is_for_include_folders(draft, list)) ||
        (may_be_taken ? !is_shared_with(draft, target, item, sources)
                      : mentions_of(draft->model, target, list) & BY_ITS_BRANCH))
        return TEXT("");
    bool needs_wrapping = addition->spellings.count && !text_starts(item->text, "$<") &&
                          text_starts(text_of(addition->spellings.items[0]), "$<BUILD_INTERFACE:");
    if (!needs_wrapping)
        return reference_to(draft, list);
    return list->value.count > 1 ? TEXT("")
                                 : project_format(draft->project, "$<BUILD_INTERFACE:%s>",
                                                  reference_to(draft, list).ptr);
}

/* Whether an earlier list has all its sources. It then only adds files for some other use. */
static bool adds_no_source(struct draft *draft, const struct addition *addition, struct fills lists,
                           size_t at)
{
    const struct target *target = model_target(draft->model, addition->target);
    size_t count = sources_to_gain(draft, target, lists.items[at]).count;
    while (count && ++at < lists.count)
        if (item_for(draft, target, lists.items[at], addition->text) &&
            sources_to_gain(draft, target, lists.items[at]).count == count)
            return true;
    return false;
}

bool edit_add_list(struct draft *draft, struct addition addition)
{
    struct fills lists = lists_for(draft, model_target(draft->model, addition.target),
                                   addition.role == ROLE_INCLUDE ? ROLE_INCLUDE : ROLE_SOURCE);
    /* Of lists within each other: the outermost that nothing takes, or else the innermost. */
    for (size_t i = 0; i < 2 * lists.count; i++) {
        bool may_be_taken = i >= lists.count;
        const struct fill *list = lists.items[may_be_taken ? 2 * lists.count - 1 - i : i];
        struct text written = list_spelling(draft, &addition, list, may_be_taken);
        addition.after = addition.role == ROLE_INCLUDE ? list->call->command : NULL;
        if (written.len && (may_be_taken || !adds_no_source(draft, &addition, lists, i)) &&
            add_list(draft, addition, written))
            return true;
    }
    return false;
}

static size_t count_with_header(const struct target *target, const struct names *sources)
{
    size_t count = 0;
    FOR_EACH (const struct entry, entry, target->entries)
        for (size_t i = 0; entry->role == ROLE_SOURCE && i < sources->count; i++)
            count += text_equal(path_stem(entry->text), path_stem(text_of(sources->items[i])));
    return count;
}

/* As kiln_app_SOURCES is for kiln-app. */
static bool is_named_after(const struct fill *list, const struct target *target)
{
    struct text name = list_filled_by(list->call->command);
    struct text rest = text_from(name, target->name.len);
    for (size_t i = 0; rest.len && i < target->name.len; i++)
        if (!text_equal_nocase(text_slice(name, i, i + 1), text_slice(target->name, i, i + 1)) &&
            !(name.ptr[i] == '_' && target->name.ptr[i] == '-'))
            return false;
    return text_skip(&rest, "_") && !text_has(rest, "_");
}

struct text edit_add_own_list(struct draft *draft, const struct target *target)
{
    struct addition addition = {target->name, ROLE_SOURCE, SCOPE_PRIVATE, .spellings = {0}};
    struct text written = TEXT("");
    size_t best = 1;
    struct fills lists = lists_for(draft, target, ROLE_SOURCE);
    FOR_EACH (const struct fill *const, list, lists) {
        struct names sources = sources_to_gain(draft, target, *list);
        if (!sources.count || (*list)->call->folder != target_folder(target))
            continue;
        struct text last = text_of(sources.items[sources.count - 1]);
        const struct item *item = item_for(draft, target, *list, last);
        bool is_free = !is_taken(draft->model, item) &&
                       (is_named_after(*list, target) ||
                        !(mentions_of(draft->model, target, *list) & BY_ITS_BRANCH));
        size_t score = 2 * count_with_header(target, &sources) +
                       (is_free || is_taken_by_other_build(draft->model, target, item));
        if (score < best || (!is_free && !target_is_library(target)))
            continue;
        written = score > best || !addition.text.len ? reference_to(draft, *list) : TEXT("");
        addition.text = last;
        best = score;
    }
    size_t siblings = 0;
    size_t empty = 0;
    FOR_TARGETS (other, draft->model) {
        bool is_sibling = other != target && other->calls[0]->command == target->calls[0]->command;
        siblings += is_sibling;
        empty += is_sibling && target_compiles_nothing(other);
    }
    /* It is then the function that has lost the list. */
    addition.for_all = siblings && empty == siblings;
    return written.len && add_list(draft, addition, written) ? written : TEXT("");
}

/* Those that nothing names; for a target without links, also those that only another build links.
 */
static struct fills lists_of_libraries(struct draft *draft, const struct target *user)
{
    struct fills all = lists_for(draft, user, ROLE_LINK);
    struct fills kept = {0};
    bool links_any = false;
    FOR_EACH (const struct entry, entry, user->entries)
        links_any |= entry->role == ROLE_LINK;
    for (unsigned wanted = links_any ? 0 : BY_A_LINK;; wanted = 0) {
        FOR_EACH (const struct fill *const, list, all) {
            if (!(*list)->value.count ||
                !(is_named_for(draft, *list, "lib") || is_named_for(draft, *list, "dep")))
                continue;
            unsigned by = mentions_of(draft->model, user, *list);
            if (wanted ? by & wanted && !is_taken(draft->model, (*list)->value.items) : !by)
                *ARENA_PUSH(draft->project->arena, kept.items, kept.count) = *list;
        }
        if (!wanted)
            return kept;
    }
}

struct names libraries_left_unlinked(struct draft *draft, const struct target *user)
{
    struct names libraries = {0};
    struct fills lists = lists_of_libraries(draft, user);
    FOR_EACH (const struct fill *const, list, lists)
        FOR_EACH (const struct item, item, (*list)->value)
            if (!text_starts(item->text, "-"))
                project_add_name(draft->project, &libraries, item->text);
    return libraries;
}

static bool holds_library(const struct model *model, const struct fill *list, struct text library)
{
    const struct target *target = model_target(model, library);
    FOR_EACH (const struct item, item, list->value)
        if (target ? model_target(model, item->text) == target : text_equal(item->text, library))
            return true;
    return false;
}

/* A list that is filled after the target is made gets a command after that. */
static bool link_list(struct draft *draft, struct addition addition, const struct fill *list)
{
    const struct target *user = model_target(draft->model, addition.target);
    const struct command *made = maker_of(user);
    const struct command *last = list->call->command;
    struct text written = reference_to(draft, list);
    while (last->parent && !command_within(made, last->parent))
        last = last->parent;
    last = last->end ? command_block_end(last) : last;
    if (last < made)
        return add_list(draft, addition, written);
    addition.spellings = (struct names){&written.ptr, 1};
    if (last->parent != made->parent ||
        !draft_try(draft,
                   layout_command(draft->project->arena, last, false, "target_link_libraries",
                                  edit_link_arguments(draft, &addition)),
                   &(struct goal){user->name, ROLE_LINK, addition.text, .alone = true,
                                  .gains_list = true}))
        return false;
    draft->has_linked_list = true;
    return true;
}

bool edit_link_unused_list(struct draft *draft, struct addition addition)
{
    struct fills lists = lists_of_libraries(draft, model_target(draft->model, addition.target));
    /* It may be unused only because its name is misspelt where it is linked. */
    if (lists.count &&
        edit_variable(draft, &(struct goal){addition.target, ROLE_LINK, .gains = addition.text}))
        return true;
    FOR_EACH (const struct fill *const, list, lists)
        if (holds_library(draft->model, *list, addition.text) && link_list(draft, addition, *list))
            return true;
    return false;
}
