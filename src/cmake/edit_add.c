/* Adds a link, a source or an include folder: beside its kin if there are any, or else in the call
 * that made the target, in a command about it, or in a new one. */

#include "cmake/adding.h"
#include "cmake/graph.h"
#include "host/folders.h"

const struct command *target_home(const struct target *target)
{
    const struct origin *name = origin_first(target->origin);
    const struct call *call = target->calls[0];
    if (name && text_has(name->argument->text, "${"))
        name = NULL;
    while (call->caller && !(name && name->argument->command == call->command))
        call = call->caller;
    return call->command;
}

/* Whether each branch of an if() makes the target, and what they all link follows that. */
static bool is_linked_after_choice(const struct target *target, const struct command *home)
{
    const struct command *choice = choice_around(home);
    for (size_t i = 0; choice && i < target->call_count; i++) {
        const struct command *command = target->calls[i]->command;
        if (command->script == home->script && command > command_block_end(choice) &&
            command_is(command, "target_link_libraries"))
            return true;
    }
    return false;
}

bool adding_may_edit(const struct adding *a, const struct command *command)
{
    const struct command *home =
        a->addition->for_all ? a->target->calls[0]->command : target_home(a->target);
    if (a->addition->after && command->script == a->addition->after->script &&
        command < a->addition->after)
        return false;
    if (a->addition->branch)
        return command_within(command, a->addition->branch) ||
               (command->script != a->addition->branch->script && command->script != home->script &&
                !command->parent);
    if (a->addition->for_all && command->parent != home->parent)
        return false;
    /* A list of sources may be kept in a function, for all who call that. */
    if (a->addition->role == ROLE_SOURCE && list_filled_by(command).len &&
        command_in_function(command) && !command_branch(command))
        return true;
    if (command->script != home->script)
        return !command->parent;
    if (a->addition->role == ROLE_LINK && command->parent == home->parent &&
        is_linked_after_choice(a->target, home))
        return false;
    for (const struct command *block = command->parent; block; block = block->parent)
        if (!command_within(home, block))
            return false;
    return true;
}

bool adding_try(struct adding *a, const struct names *words,
                struct edit (*make)(struct adding *a, const void *where, struct text word),
                const void *where)
{
    for (size_t i = 0; i < words->count; i++)
        if (draft_try(a->draft, make(a, where, text_of(words->items[i])), &a->goal))
            return true;
    return false;
}

struct edit adding_in_section(struct adding *a, const void *where, struct text word)
{
    const struct section *section = where;
    const struct command *command = section->command;
    if (!command->count)
        return layout_section(a->project->arena, command, section->keyword, word);
    const struct argument *end = command->arguments + command->count;
    const struct argument *last = section->keyword ? NULL : end - 1;
    for (const struct argument *one = command->arguments; section->keyword && one < end; one++) {
        if (!text_is(one->text, section->keyword))
            continue;
        for (last = one; last + 1 < end && !argument_is_keyword(last + 1);)
            last++;
    }
    if (!last)
        return layout_section(a->project->arena, command, section->keyword, word);
    return argument_is_keyword(last) ? layout_value(a->project->arena, last, word)
                                     : layout_after(a->project->arena, last, word);
}

struct names adding_words(struct adding *a)
{
    if (a->addition->role != ROLE_SOURCE || a->addition->spellings.count)
        return a->addition->spellings;
    struct names words = {0};
    struct text way =
        path_between(a->project->arena, target_folder(a->target)->source, a->addition->text);
    if (layout_is_plain(way))
        project_add_name(a->project, &words, way);
    return words;
}

bool command_has_scope_word(const struct command *command)
{
    for (size_t i = 1; i < command->count; i++)
        if (word_list_has("PRIVATE PUBLIC INTERFACE LINK_PRIVATE LINK_PUBLIC",
                          command->arguments[i].text))
            return true;
    return false;
}

static const char *const commands[] = {[ROLE_SOURCE] = "target_sources",
                                       [ROLE_LINK] = "target_link_libraries",
                                       [ROLE_INCLUDE] = "target_include_directories",
                                       [ROLE_DEPENDENCY] = "add_dependencies",
                                       [ROLE_OPTION] = "target_compile_features"};

static struct edit in_empty_list(struct adding *a, const void *where, struct text word)
{
    const struct command *command = where;
    return layout_only_value(a->project->arena, command, word);
}

static bool is_set_outside_functions(const struct model *model, struct text name)
{
    FOR_EACH (const struct script *const, script, model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (command_is(c, "set") && !c->parent && c->count &&
                text_equal(c->arguments[0].text, name))
                return true;
        }
    }
    return false;
}

static bool add_to_variable(struct adding *a, struct text name)
{
    const struct command *home = target_home(a->target);
    struct names words = adding_words(a);
    for (const struct command *c = home; c-- > home->script->commands;)
        if (command_is(c, "set") && c->count && text_equal(c->arguments[0].text, name))
            return c->count == 1 && adding_may_edit(a, c) &&
                   adding_try(a, &words, in_empty_list, c);
    /* A macro takes it from the caller's file. */
    for (size_t i = 0; home != a->target->calls[0]->command && i < words.count; i++) {
        struct text arguments =
            project_format(a->project, "%.*s %s", TEXT_ARG(name), words.items[i]);
        if (is_set_outside_functions(a->draft->model, name) &&
            draft_try(a->draft, layout_command(a->project->arena, home, true, "set", arguments),
                      &a->goal))
            return true;
    }
    return false;
}

/* To a list that a command about the target reads, and that is empty so far. */
static bool add_to_empty_list(struct adding *a)
{
    for (size_t i = 0; i < a->target->call_count && !a->addition->for_all; i++) {
        const struct command *command = a->target->calls[i]->command;
        for (size_t n = 1; command_is(command, commands[a->addition->role]) && n < command->count;
             n++) {
            struct text name = first_variable(command->arguments[n].text);
            if (layout_is_plain(name) && !adding_is_listed_at(a, &command->arguments[n]) &&
                add_to_variable(a, name))
                return true;
        }
    }
    return false;
}

/* A target's links must all have a keyword or none, on every platform. */
static bool links_plainly(const struct adding *a)
{
    size_t votes[2] = {0, 0};
    for (size_t i = 0; i < a->target->call_count; i++)
        if (command_is(a->target->calls[i]->command, "target_link_libraries") &&
            command_has_scope_word(a->target->calls[i]->command))
            return false;
    FOR_TARGETS (target, a->draft->model) {
        FOR_EACH (const struct entry, entry, target->entries) {
            if (!command_is(entry->call->command, "target_link_libraries") ||
                target->kind >= TARGET_CUSTOM)
                continue;
            if (target == a->target)
                return entry->scope == SCOPE_PLAIN;
            votes[entry->scope == SCOPE_PLAIN]++;
        }
    }
    const struct command *made = call_site(a->target->calls[0])->command;
    for (const struct command *c = made; c < made->script->commands + made->script->count; c++)
        if (command_is(c, "target_link_libraries") && c->count > 1 && made->count &&
            text_equal(c->arguments[0].text, made->arguments[0].text))
            return !command_has_scope_word(c);
    return votes[true] > votes[false] && a->target->kind != TARGET_INTERFACE;
}

static bool add_to_command(struct adding *a, const char *keyword)
{
    struct names words = adding_words(a);
    for (size_t i = 0; i < a->target->call_count; i++) {
        const struct command *command = a->target->calls[i]->command;
        bool makes = i == 0 && a->addition->role == ROLE_SOURCE && command->count > 1;
        if ((makes || command_is(command, commands[a->addition->role])) &&
            adding_may_edit(a, command) &&
            adding_try(a, &words, adding_in_section,
                       &(struct section){command, makes ? NULL : keyword}))
            return true;
    }
    return false;
}

bool edit_command(struct draft *draft, struct text name, const char *command, struct text arguments,
                  const struct goal *goal)
{
    const struct target *target = model_target(draft->model, name);
    const struct command *home = goal->for_all ? target->calls[0]->command : target_home(target);
    const struct command *last = home;
    struct text spelt = target->name;
    for (size_t i = 0; i < target->call_count; i++) {
        const struct command *one = target->calls[i]->command;
        if (one->script != home->script || one->parent != home->parent || one < last ||
            text_starts(one->name, "set_"))
            continue;
        last = one;
        if (one->count && (one->count < 2 || !text_is(one->arguments[1].text, "ALIAS")))
            spelt = argument_source(&one->arguments[0]);
    }
    if (choice_around(home) && (last == home || is_linked_after_choice(target, home)))
        last = command_block_end(choice_around(home));
    if (goal->after && goal->after->script == last->script && goal->after > last)
        for (last = goal->after; last->parent && !command_within(home, last->parent);)
            last = command_block_end(last->parent);
    /* A loop makes several targets, so the command goes after it. */
    for (const struct command *block = home->parent; block && !goal->for_all;
         block = block->parent) {
        if (command_is(block, "foreach") || command_is(block, "while")) {
            last = block->end;
            spelt = target->name;
        }
    }
    const struct text names[] = {spelt, target->name};
    for (size_t i = 0; i < COUNT_OF(names) - (goal->for_all || text_equal(spelt, target->name));
         i++) {
        struct text all =
            project_format(draft->project, "%.*s %.*s", TEXT_ARG(names[i]), TEXT_ARG(arguments));
        if (value_is_known(all) &&
            draft_try(draft, layout_command(draft->project->arena, last, false, command, all),
                      goal))
            return true;
    }
    return false;
}

static bool add_command(struct adding *a, const char *keyword)
{
    struct names words = adding_words(a);
    for (size_t i = 0; i < words.count; i++)
        if (edit_command(a->draft, a->addition->target, commands[a->addition->role],
                         project_format(a->project, "%s%s%s", keyword ? keyword : "",
                                        keyword ? " " : "", words.items[i]),
                         &a->goal))
            return true;
    return false;
}

/* "APPEND LIST word" for each list of the command that gives the target entries of the kind. */
static void offer_lists(struct adding *a, const struct command *command, const char *word,
                        struct names *lines)
{
    for (size_t i = 1; i < command->count; i++) {
        struct text list = first_variable(command->arguments[i].text);
        bool is_filled = a->addition->role == ROLE_SOURCE;
        for (const struct command *c = command->script->commands; c < command; c++)
            is_filled |= c->parent && text_equal(list_filled_by(c), list);
        if (is_filled && layout_is_plain(list) && adding_is_listed_at(a, &command->arguments[i]))
            project_add_name(a->project, lines,
                             project_format(a->project, "APPEND %.*s %s", TEXT_ARG(list), word));
    }
}

/* In a branch that has none yet: a source to the target, or before that is made to its list, which
 * a link joins too. */
static bool add_in_branch(struct adding *a)
{
    const struct command *branch = a->addition->branch;
    const struct command *made = call_site(a->target->calls[0])->command;
    struct names words = adding_words(a);
    struct names lines = {0};
    if (branch->script != made->script || !words.count)
        return false;
    if (a->addition->role == ROLE_SOURCE && branch > made)
        project_add_name(a->project, &lines,
                         project_format(a->project, "%.*s PRIVATE %s", TEXT_ARG(a->target->name),
                                        words.items[0]));
    else if (a->addition->role == ROLE_SOURCE)
        offer_lists(a, made, words.items[0], &lines);
    for (size_t i = 0; a->addition->role == ROLE_LINK && branch < made && i < a->target->call_count;
         i++)
        if (command_is(a->target->calls[i]->command, "target_link_libraries"))
            offer_lists(a, a->target->calls[i]->command, words.items[0], &lines);
    for (size_t i = 0; i < lines.count; i++)
        if (draft_try(a->draft,
                      layout_in_branch(a->project->arena, branch,
                                       branch > made ? "target_sources" : "list",
                                       text_of(lines.items[i])),
                      &a->goal))
            return true;
    return false;
}

const char *edit_link_keyword(struct draft *draft, const struct addition *addition)
{
    struct adding a = {draft, .target = model_target(draft->model, addition->target)};
    if (links_plainly(&a))
        return NULL;
    for (size_t i = 0; i < a.target->call_count && addition->scope != SCOPE_INTERFACE; i++) {
        const struct command *command = a.target->calls[i]->command;
        if (command->count > 1 &&
            word_list_has("LINK_PRIVATE LINK_PUBLIC", command->arguments[1].text))
            return addition->scope == SCOPE_PRIVATE ? "LINK_PRIVATE" : "LINK_PUBLIC";
    }
    return scope_words[addition->scope];
}

/* $<TARGET_OBJECTS:...> stands among the sources, where every release of CMake takes it. */
static bool add_objects(struct adding *a)
{
    const struct command *made = a->target->calls[0]->command;
    struct names words = a->addition->spellings;
    if (!words.count || !a->addition->as_objects || made != target_home(a->target))
        return false;
    words.count = 1;
    return adding_try(a, &words, adding_in_section, &(struct section){made, NULL});
}

bool edit_add(struct draft *draft, const struct addition *addition)
{
    const struct target *target = model_target(draft->model, addition->target);
    if (!target)
        return false;
    struct adding a = {draft,
                       draft->project,
                       addition,
                       target,
                       {target->name, addition->role, addition->text,
                        .alone = !addition->for_all && !addition->may_share,
                        .condition = addition->condition, .gains_list = addition->is_list,
                        .for_all = addition->for_all, .after = addition->after}};
    if (edit_variable(draft, &(struct goal){target->name, addition->role, .gains = addition->text}))
        return true;
    unsigned wide = 1U << SCOPE_PLAIN | 1U << SCOPE_PUBLIC | 1U << addition->scope;
    unsigned exact =
        target->kind == TARGET_EXECUTABLE ? wide : 1U << SCOPE_PLAIN | 1U << addition->scope;
    a.goal.scopes = exact;
    const char *keyword = addition->role == ROLE_LINK         ? edit_link_keyword(draft, addition)
                          : addition->role == ROLE_DEPENDENCY ? NULL
                                                              : scope_words[addition->scope];
    if (addition->branch)
        return add_among(&a, 2, false) || add_to_command(&a, keyword) || add_in_branch(&a);
    if (add_among(&a, addition->role == ROLE_LINK ? 3 : 2, false) || add_objects(&a) ||
        add_to_call(&a) || add_to_empty_list(&a))
        return true;
    /* A function that offers one list decides the scope itself. */
    a.goal.scopes = wide;
    if (wide != exact && (add_among(&a, 3, true) || add_to_call(&a) ||
                          (target->calls[0]->caller && add_to_empty_list(&a))))
        return true;
    a.goal.scopes = exact;
    return add_among(&a, 1, false) || add_to_command(&a, keyword) || add_command(&a, keyword);
}
