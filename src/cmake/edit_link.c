/* Where a new link belongs, if not simply among the target's others. */
#include "base/path.h"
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

/* The package behind a link, if the project can do without it; otherwise NULL. */
static const struct package *optional_package(struct draft *draft, const struct target *user,
                                              const struct addition *addition)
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
        if (brings && package->required &&
            command_within(call_site(user->calls[0])->command,
                           command_branch(package->call->command)))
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

struct text edit_link_arguments(struct draft *draft, const struct addition *addition)
{
    const struct target *user = model_target(draft->model, addition->target);
    const struct call *made = user->calls[0];
    return link_arguments(
        draft, made->caller ? user->name : argument_source(made->command->arguments), addition);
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

/* The if() before or after the user that tests the variable by which the library is linked. */
static const struct command *branch_testing(const struct command *made, struct text spelt)
{
    const struct script *script = made->script;
    struct text variable = first_variable(spelt);
    for (const struct command *c = script->commands; c < script->commands + script->count; c++)
        if (command_is(c, "if") && c->count == 1 && variable.len &&
            text_equal(c->arguments[0].text, variable) && !command_within(made, c) &&
            !command_in_function(c))
            return c;
    return NULL;
}

/* The user's link to another target of the same package, or NULL. */
static const struct entry *link_to_same_package(const struct model *model,
                                                const struct target *user, struct text library)
{
    const struct target *imported = model_target(model, library);
    FOR_EACH (const struct entry, entry, user->entries) {
        const struct target *other =
            entry->role == ROLE_LINK ? model_target(model, entry->text) : NULL;
        if (imported && other && imported->kind == TARGET_IMPORTED &&
            other->kind == TARGET_IMPORTED &&
            text_equal(text_before(other->name, "::"), text_before(imported->name, "::")) &&
            call_site(other->calls[0]) == call_site(imported->calls[0]))
            return entry;
    }
    return NULL;
}

/* Whether the command links the user, or fills a list that the user links. */
static bool is_about_links_of(const struct target *user, const struct command *command)
{
    const struct command *made = call_site(user->calls[0])->command;
    if (command_is(command, "target_link_libraries"))
        return command > made && command->count && made->count &&
               text_equal(command->arguments[0].text, made->arguments[0].text);
    struct text list = list_filled_by(command);
    for (size_t i = 0; list.len && i < user->call_count; i++)
        if (command_is(user->calls[i]->command, "target_link_libraries") &&
            source_uses(command_inside(user->calls[i]->command), list))
            return true;
    return false;
}

/* Whether it links the lists of several packages in every build, to be empty where those are off.
 */
static bool links_lists_anyway(const struct target *user)
{
    const struct command *made = call_site(user->calls[0])->command;
    size_t count = 0;
    for (size_t i = 0; i < made->script->count; i++) {
        const struct command *c = &made->script->commands[i];
        if (command_within(made, command_branch(c)) && is_about_links_of(user, c))
            for (size_t n = 1; n < c->count; n++)
                count += text_ends(c->arguments[n].text, "_LIBRARIES}");
    }
    return count > 1;
}

/* The branch that the link belongs in, or else the optional package that it depends on. */
struct link_gate {
    const struct command *branch;
    const struct package *package;
};

static struct link_gate gate_of_link(struct draft *draft, const struct target *user,
                                     const struct addition *addition)
{
    struct text spelt = text_of(addition->spellings.count ? addition->spellings.items[0] : "");
    if (text_ends(spelt, "_LIBRARIES}") && links_lists_anyway(user))
        return (struct link_gate){0};
    const struct entry *kin = link_to_same_package(draft->model, user, addition->text);
    const struct command *branch = kin ? entry_branch(user, kin) : source_gate(draft, user).branch;
    if (!branch && !kin)
        branch = text_has(spelt, "$") ? branch_testing(call_site(user->calls[0])->command, spelt)
                                      : library_branch(draft->model, addition->text);
    struct text source = project_read(draft->project, draft->source);
    struct text guard = source_guard(source, draft->word);
    /* A macro of the library may hide the name. */
    bool may_be_guarded = guard.len || text_find(source, draft->word) == NOT_FOUND;
    const struct command *defining = branch || kin ? NULL : branch_defining(draft, guard);
    if (defining && !command_within(call_site(user->calls[0])->command, defining) &&
        !has_unguarded_use(draft, user))
        branch = defining;
    return (struct link_gate){
        branch, branch || kin || !may_be_guarded ? NULL : optional_package(draft, user, addition)};
}

/* In an if() of its own, after the user's other links. */
static bool add_guarded(struct draft *draft, const struct target *user,
                        const struct addition *addition, struct text condition)
{
    const struct command *made = call_site(user->calls[0])->command;
    const struct command *last = made;
    for (const struct command *c = made + 1; c < made->script->commands + made->script->count; c++)
        if (command_is(c, "target_link_libraries") && c->parent == made->parent && c->count &&
            text_equal(c->arguments[0].text, made->arguments[0].text))
            last = c;
    return draft_try(draft,
                     layout_guarded(draft->project->arena, last, condition, "target_link_libraries",
                                    edit_link_arguments(draft, addition)),
                     &(struct goal){user->name, .alone = true, .gains_list = addition->is_list});
}

static bool add_under_condition(struct draft *draft, const struct target *user,
                                struct addition addition, struct link_gate gate)
{
    struct project *project = draft->project;
    const struct command *made = call_site(user->calls[0])->command;
    const struct command *branch = gate.branch;
    if ((!branch && !gate.package) || !addition.spellings.count)
        return false;
    struct text arguments = edit_link_arguments(draft, &addition);
    struct goal goal = {user->name, .alone = true, .gains_list = addition.is_list};
    addition.branch = branch;
    if (branch && edit_add(draft, &addition))
        return true;
    for (const struct command *c = made + 1; c < made->script->commands + made->script->count;
         c++) {
        bool is_same = branch ? branches_are_alike(c, branch)
                              : command_is(c, "if") && names_package(c, gate.package->name) &&
                                    !text_has(command_inside(c), "NOT");
        if (is_same && !command_in_function(c) && !branch_only_prints(c) &&
            draft_try(draft,
                      layout_in_branch(project->arena, c, "target_link_libraries", arguments),
                      &goal))
            return true;
    }
    bool is_apart = branch && branch->script != made->script;
    if (branch && (!command_is(branch, "if") ||
                   (branch->parent && (is_apart || branch->parent != made->parent))))
        return is_apart && add_in_other_file(draft, user, branch, &addition);
    struct text condition =
        branch ? command_inside(branch)
               : project_format(project, "%.*s_FOUND", TEXT_ARG(gate.package->name));
    return add_guarded(draft, user, &addition, condition);
}

/* `is_loose` also takes another build of it, even one that is not made now. */
static bool names_library(const struct model *model, struct text word, struct text library,
                          bool is_loose)
{
    const struct target *own = model_target(model, library);
    if (!own || !target_is_library(own))
        return text_equal(word, library);
    FOR_TARGETS (build, model)
        if ((text_equal(word, build->name) || names_have(&build->aliases, word) ||
             (build->origin && text_equal(word, build->origin->argument->text))) &&
            (build == own || (is_loose && targets_are_builds_of_one(model, build, own))))
            return true;
    return is_loose && text_find(word, own->name) != NOT_FOUND;
}

const struct command *branch_that_links(const struct model *model, const struct target *user,
                                        struct text library, bool or_other_build)
{
    const struct command *made = call_site(user->calls[0])->command;
    const struct script *script = made->script;
    for (const struct command *c = script->commands; c < script->commands + script->count; c++) {
        const struct command *branch = command_branch(c);
        if (!branch || command_within(made, branch) || !is_about_links_of(user, c))
            continue;
        for (size_t i = 1; i < c->count; i++)
            if (names_library(model, c->arguments[i].text, library, or_other_build))
                return branch;
    }
    return NULL;
}

static bool add_in_branch(struct draft *draft, struct addition addition,
                          const struct command *branch)
{
    const struct command *made =
        call_site(model_target(draft->model, addition.target)->calls[0])->command;
    addition.branch = branch;
    return edit_add(draft, &addition) ||
           (branch > made &&
            draft_try(draft,
                      layout_in_branch(draft->project->arena, branch, "target_link_libraries",
                                       edit_link_arguments(draft, &addition)),
                      &(struct goal){addition.target, ROLE_LINK, addition.text, .alone = true,
                                     .gains_list = addition.is_list}));
}

/* Where one branch links the library or another build of it, the link goes into its alternative. */
static bool add_as_alternative(struct draft *draft, const struct target *user,
                               const struct addition *addition)
{
    const struct command *branch = branch_that_links(draft->model, user, addition->text, true);
    if (!branch || !addition->spellings.count)
        return false;
    const struct command *end = command_block_end(branch);
    for (const struct command *other = branch->script->commands; other < end; other++)
        if (other != branch && word_is_among(other->name, "if elseif else") &&
            command_block_end(other) == end && add_in_branch(draft, *addition, other))
            return true;
    return false;
}

/* An imported target exists only in the branch that looks for it. */
static bool add_after_search(struct draft *draft, const struct target *user,
                             const struct addition *addition)
{
    const struct target *imported = model_target(draft->model, addition->text);
    const struct command *made = call_site(user->calls[0])->command;
    if (!imported || imported->kind != TARGET_IMPORTED || !addition->spellings.count ||
        source_gate(draft, user).condition.len)
        return false;
    const struct command *search = call_site(imported->calls[0])->command;
    const struct command *branch = command_branch(search);
    const struct command *own = gate_of_link(draft, user, addition).branch;
    return search->script == made->script && search > made && !command_within(made, branch) &&
           !(own && command_within(own, branch)) &&
           source_uses(command_inside(search), TEXT("REQUIRED")) &&
           add_in_branch(draft, *addition, branch);
}

/* Among the commands that follow the user, up to the next target. */
static bool add_in_empty_branch(struct draft *draft, const struct target *user,
                                const struct addition *addition)
{
    const struct command *made = call_site(user->calls[0])->command;
    const struct command *end = made->script->commands + made->script->count;
    for (const struct command *c = made + 1; addition->spellings.count && c < end; c++) {
        if (word_is_among(c->name, "add_library add_executable") &&
            !source_uses(command_inside(c), TEXT("ALIAS")))
            break;
        if (branch_is_empty(c) && add_in_branch(draft, *addition, c))
            return true;
    }
    return false;
}

/* The same within the function that makes the user, and so for all that it makes. */
static bool add_in_empty_branch_of_function(struct draft *draft, const struct target *user,
                                            const struct addition *addition)
{
    const struct command *made = user->calls[0]->command;
    if (!user->calls[0]->caller || !addition->spellings.count || !made->parent)
        return false;
    struct text arguments = link_arguments(draft, argument_source(made->arguments), addition);
    for (const struct command *c = made + 1; c < made->parent->end; c++)
        if (c->parent == made->parent && command_is(c, "if") && command_is(c + 1, "endif") &&
            draft_try(
                draft,
                layout_in_branch(draft->project->arena, c, "target_link_libraries", arguments),
                &(struct goal){user->name, ROLE_LINK, .gains = addition->text}))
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

/* A target of a function gets it by an expression, which can stand in the call's list. */
static bool add_for_platform(struct draft *draft, const struct target *user,
                             struct addition addition)
{
    if (!addition.spellings.count || !text_is(addition.text, addition.spellings.items[0]) ||
        !needs_platform_test(draft, user, addition.text))
        return false;
    if (!user->calls[0]->caller && !command_repeats(user->calls[0]->command) &&
        !choice_around(user->calls[0]->command))
        return add_guarded(
            draft, user, &addition,
            draft_lookup(draft, addition.text, "lookup:cmake_system_libraries:library:condition"));
    addition.condition =
        draft_lookup(draft, addition.text, "lookup:cmake_system_libraries:library:expression");
    return add_in_expression(draft, addition);
}

static bool link_one(struct draft *draft, struct addition addition)
{
    const struct target *user = model_target(draft->model, addition.target);
    struct draft before = *draft;
    struct addition objects = addition;
    objects.as_objects = true;
    struct addition shared = addition;
    shared.for_all = siblings_lack(draft, user, addition.text, addition.scope != SCOPE_PRIVATE);
    if (edit_add_list(draft, objects) || (shared.for_all && edit_link_unused_list(draft, shared)) ||
        edit_link_unused_list(draft, addition) || add_after_search(draft, user, &addition) ||
        add_as_alternative(draft, user, &addition) || link_list_of_kin(draft, user, addition))
        return true;
    struct link_gate gate = gate_of_link(draft, user, &addition);
    if (add_under_condition(draft, user, addition, gate) &&
        target_entry(draft->model, model_target(draft->model, addition.target), ROLE_LINK,
                     addition.text))
        return true;
    draft_go_back(draft, &before);
    if (add_in_empty_branch(draft, user, &addition) ||
        add_in_empty_branch_of_function(draft, user, &addition))
        return true;
    /* What only some machines have must not be asked of all. */
    const struct target *library = model_target(draft->model, addition.text);
    if (gate.branch &&
        (library ? library->kind == TARGET_IMPORTED : path_is_absolute(addition.text)))
        return false;
    addition.condition = source_gate(draft, user).condition;
    if (addition.condition.len)
        return add_in_expression(draft, addition);
    if (is_given_in_vain(user, addition.text))
        return false;
    return add_for_platform(draft, user, shared) || (shared.for_all && edit_add(draft, &shared)) ||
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
