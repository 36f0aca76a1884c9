/* Where a new link belongs, if not simply among the target's others. */
#include "cmake/edit.h"
#include "cmake/gate.h"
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
        return false;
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

/* The package behind a link, if the project can do without it; otherwise NULL. */
static const struct package *optional_package(struct draft *draft, const struct addition *addition)
{
    const struct target *imported = model_target(draft->model, addition->text);
    struct text spelt = text_of(addition->spellings.count ? addition->spellings.items[0] : "");
    const struct package *found = NULL;
    text_skip(&spelt, "${");
    FOR_EACH (struct package *const, one, draft->model->packages) {
        const struct package *package = *one;
        bool brings = imported ? imported->kind == TARGET_IMPORTED &&
                                     call_site(imported->calls[0]) == call_site(package->call)
                               : text_equal_nocase(text_run(spelt, ""), package->name);
        if (brings && package->required && !command_branch(package->call->command))
            return NULL;
        found = brings && !found ? package : found;
    }
    return found;
}

static bool names_package(const struct command *branch, struct text name)
{
    struct text rest = command_inside(branch);
    while (rest.len && !text_equal_nocase(text_slice(rest, 0, name.len), name))
        rest = text_from(rest, 1);
    return rest.len;
}

static struct text link_arguments(struct draft *draft, struct text name,
                                  const struct addition *addition)
{
    const char *keyword = edit_link_keyword(draft, addition);
    return project_format(draft->project, "%.*s %s%s%s", TEXT_ARG(name), keyword ? keyword : "",
                          keyword ? " " : "", addition->spellings.items[0]);
}

/* Before 3.13, CMake links a target only in its own folder. */
static bool add_in_other_file(struct draft *draft, const struct target *user,
                              const struct command *branch, const struct addition *addition)
{
    return text_compare_versions(draft->model->minimum_version, TEXT("3.13")) >= 0 &&
           draft_try(draft,
                     layout_in_branch(draft->project->arena, branch, "target_link_libraries",
                                      link_arguments(draft, user->name, addition)),
                     &(struct goal){user->name, .alone = true});
}

static bool add_under_condition(struct draft *draft, const struct target *user,
                                const struct addition *addition)
{
    struct project *project = draft->project;
    const struct command *made = call_site(user->calls[0])->command;
    const struct command *branch = source_gate(draft, user).branch;
    if (!branch &&
        !text_has(text_of(addition->spellings.count ? addition->spellings.items[0] : ""), "$"))
        branch = library_branch(draft->model, addition->text);
    struct text source = project_read(project, draft->source);
    /* A macro of the library may hide the name. */
    bool may_be_guarded =
        source_guard(source, draft->word).len || text_find(source, draft->word) == NOT_FOUND;
    const struct package *package =
        branch || !may_be_guarded ? NULL : optional_package(draft, addition);
    if ((!branch && !package) || !addition->spellings.count)
        return false;
    struct text arguments = link_arguments(
        draft, user->calls[0]->caller ? user->name : argument_source(made->arguments), addition);
    struct goal goal = {user->name, .alone = true, .gains_list = addition->is_list};
    const struct command *last = made;
    for (const struct command *c = made + 1; c < made->script->commands + made->script->count;
         c++) {
        bool is_same = branch
                           ? c == branch || (command_is(c, "if") && command_is(branch, "if") &&
                                             text_equal(command_inside(c), command_inside(branch)))
                           : command_is(c, "if") && names_package(c, package->name) &&
                                 !text_has(command_inside(c), "NOT");
        if (is_same && !command_in_function(c) &&
            draft_try(draft,
                      layout_in_branch(project->arena, c, "target_link_libraries", arguments),
                      &goal))
            return true;
        if (command_is(c, "target_link_libraries") && c->parent == made->parent && c->count &&
            text_equal(c->arguments[0].text, made->arguments[0].text))
            last = c;
    }
    bool is_apart = branch && branch->script != made->script;
    if (branch && (!command_is(branch, "if") || branch->parent != (is_apart ? NULL : made->parent)))
        return is_apart && add_in_other_file(draft, user, branch, addition);
    struct text condition = branch ? command_inside(branch)
                                   : project_format(project, "%.*s_FOUND", TEXT_ARG(package->name));
    return draft_try(
        draft, layout_guarded(project->arena, last, condition, "target_link_libraries", arguments),
        &goal);
}

const struct command *branch_that_links(const struct target *user, const struct target *library)
{
    const struct command *made = call_site(user->calls[0])->command;
    const struct command *end = made->script->commands + made->script->count;
    for (const struct command *c = made + 1; made->count && c < end; c++) {
        const struct command *branch = command_branch(c);
        if (!branch || branch < made || !command_is(c, "target_link_libraries") || !c->count ||
            !text_equal(c->arguments[0].text, made->arguments[0].text))
            continue;
        for (size_t i = 1; i < c->count; i++)
            if (text_equal(c->arguments[i].text, library->name) ||
                names_have(&library->aliases, c->arguments[i].text) ||
                (library->origin &&
                 text_equal(c->arguments[i].text, library->origin->argument->text)))
                return branch;
    }
    return NULL;
}

/* That in which the user links another build of the library, even one that is not made now. */
static const struct command *branch_of_other_build(const struct model *model,
                                                   const struct target *user,
                                                   const struct target *library)
{
    FOR_TARGETS (build, model) {
        const struct command *branch = targets_are_builds_of_one(model, build, library)
                                           ? branch_that_links(user, build)
                                           : NULL;
        if (branch)
            return branch;
    }
    const struct command *made = call_site(user->calls[0])->command;
    for (const struct command *c = made + 1; c < made->script->commands + made->script->count; c++)
        if (command_branch(c) && command_branch(c) > made &&
            command_is(c, "target_link_libraries") && c->count &&
            text_equal(c->arguments[0].text, made->arguments[0].text) &&
            text_find(text_from(command_inside(c), c->arguments[0].to - c->open - 1),
                      library->name) != NOT_FOUND)
            return command_branch(c);
    return NULL;
}

/* Where one branch links another build of the library, the link goes into its alternative. */
static bool add_as_alternative(struct draft *draft, const struct target *user,
                               const struct addition *addition)
{
    const struct command *made = call_site(user->calls[0])->command;
    const struct target *library = model_target(draft->model, addition->text);
    if (!library || !target_is_library(library) || !made->count || !addition->spellings.count)
        return false;
    const struct command *branch = branch_of_other_build(draft->model, user, library);
    struct text arguments = link_arguments(draft, argument_source(made->arguments), addition);
    for (const struct command *other = made + 1; branch && other < command_block_end(branch);
         other++)
        if (other != branch && word_is_among(other->name, "if elseif else") &&
            command_block_end(other) == command_block_end(branch) &&
            draft_try(
                draft,
                layout_in_branch(draft->project->arena, other, "target_link_libraries", arguments),
                &(struct goal){user->name, ROLE_LINK, addition->text, .alone = true}))
            return true;
    return false;
}

static bool add_in_expression(struct draft *draft, struct addition addition)
{
    struct names plain = addition.spellings;
    addition.spellings = (struct names){0};
    for (size_t i = 0; i < plain.count; i++)
        project_add_name(draft->project, &addition.spellings,
                         project_format(draft->project, "$<%.*s:%s>", TEXT_ARG(addition.condition),
                                        plain.items[i]));
    return edit_add(draft, &addition);
}

bool edit_link_unused_list(struct draft *draft, struct addition addition)
{
    const struct target *user = model_target(draft->model, addition.target);
    const struct command *made = call_site(user->calls[0])->command;
    struct commands fills = lists_left_unused(draft, user);
    /* It may be unused only because its name is misspelt where it is linked. */
    if (fills.count &&
        edit_variable(draft, &(struct goal){user->name, ROLE_LINK, .gains = addition.text}))
        return true;
    addition.is_list = true;
    FOR_EACH (const struct command *const, fill, fills) {
        const char *list =
            project_format(draft->project, "${%.*s}", TEXT_ARG(list_filled_by(*fill))).ptr;
        addition.spellings = (struct names){&list, 1};
        const struct command *last = *fill;
        while (last->parent && !command_within(made, last->parent))
            last = last->parent;
        last = last->end ? command_block_end(last) : last;
        struct text name = user->calls[0]->caller ? user->name : argument_source(made->arguments);
        if (last < made ? edit_add(draft, &addition)
                        : last->parent == made->parent &&
                              draft_try(draft,
                                        layout_command(draft->project->arena, last, false,
                                                       "target_link_libraries",
                                                       link_arguments(draft, name, &addition)),
                                        &(struct goal){user->name, ROLE_LINK, addition.text,
                                                       .alone = true, .gains_list = true}))
            return draft->has_linked_list = true;
    }
    return false;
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

static bool link_one(struct draft *draft, struct addition addition)
{
    const struct target *user = model_target(draft->model, addition.target);
    struct draft before = *draft;
    struct addition objects = addition;
    objects.as_objects = true;
    if (edit_add_by_variable(
            draft, objects,
            project_format(draft->project, "$<TARGET_OBJECTS:%.*s>", TEXT_ARG(addition.text))))
        return true;
    if (edit_link_unused_list(draft, addition) || add_as_alternative(draft, user, &addition) ||
        link_list_of_kin(draft, user, addition))
        return true;
    if (add_under_condition(draft, user, &addition) &&
        target_entry(draft->model, model_target(draft->model, addition.target), ROLE_LINK,
                     addition.text))
        return true;
    draft_go_back(draft, &before);
    addition.condition = source_gate(draft, user).condition;
    if (addition.condition.len)
        return add_in_expression(draft, addition);
    addition.for_all = siblings_lack(draft, user, addition.text, addition.scope != SCOPE_PRIVATE);
    if (addition.for_all && edit_add(draft, &addition))
        return true;
    addition.for_all = false;
    return edit_add(draft, &addition);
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
