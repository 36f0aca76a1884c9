/* The branch or generator expression in which a new link belongs. */
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/gate.h"
#include "cmake/ownership.h"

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
        if (other != branch && word_list_has("if elseif else", other->name) &&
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
        if (word_list_has("add_library add_executable", c->name) &&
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

bool link_in_its_branch(struct draft *draft, const struct target *user,
                        const struct addition *addition)
{
    return add_after_search(draft, user, addition) || add_as_alternative(draft, user, addition);
}

enum truth link_under_condition(struct draft *draft, const struct target *user,
                                struct addition addition)
{
    struct draft before = *draft;
    struct link_gate gate = gate_of_link(draft, user, &addition);
    if (add_under_condition(draft, user, addition, gate) &&
        target_entry(draft->model, model_target(draft->model, addition.target), ROLE_LINK,
                     addition.text))
        return TRUTH_YES;
    draft_go_back(draft, &before);
    if (add_in_empty_branch(draft, user, &addition) ||
        add_in_empty_branch_of_function(draft, user, &addition))
        return TRUTH_YES;
    /* What only some machines have must not be asked of all. */
    const struct target *library = model_target(draft->model, addition.text);
    if (gate.branch &&
        (library ? library->kind == TARGET_IMPORTED : path_is_absolute(addition.text)))
        return TRUTH_NO;
    addition.condition = source_gate(draft, user).condition;
    if (addition.condition.len)
        return add_in_expression(draft, addition) ? TRUTH_YES : TRUTH_NO;
    return TRUTH_MAYBE;
}

/* A target of a function gets it by an expression, which can stand in the call's list. */
bool link_for_platform(struct draft *draft, const struct target *user, struct addition addition)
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
