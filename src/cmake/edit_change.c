/* Changes to what is there, and commands that concern a whole folder. */
#include "cmake/edit.h"
#include "cmake/ownership.h"

#include "base/path.h"
#include "cmake/gate.h"
#include "cmake/graph.h"
#include "host/folders.h"

static const struct entry *entry_of(const struct draft *draft, struct text name,
                                    enum entry_role role, struct text text)
{
    const struct target *target = model_target(draft->model, name);
    const struct entry *entry = target ? target_entry(draft->model, target, role, text) : NULL;
    return entry && entry->origin ? entry : NULL;
}

static bool is_alone_under_keyword(const struct argument *argument)
{
    const struct command *command = argument->command;
    return argument > command->arguments + 1 && argument_is_keyword(argument - 1) &&
           !text_is(argument[-1].text, "APPEND") && !text_starts(command->name, "add_") &&
           (argument == &command->arguments[command->count - 1] ||
            argument_is_keyword(argument + 1));
}

static bool holds_several(const struct argument *argument)
{
    return text_has(argument->text, ";") || text_has(argument->text, "$<IF:");
}

/* Out of a list that is one argument. */
static struct edit without_field(struct project *project, const struct argument *argument,
                                 struct text field)
{
    struct text kept = TEXT("");
    struct text rest = argument->text;
    for (struct text one; text_next_field(&rest, ';', &one);)
        if (!text_equal(one, field))
            kept = project_format(project, "%.*s%s%.*s", TEXT_ARG(kept), kept.len ? ";" : "",
                                  TEXT_ARG(one));
    return layout_replace(argument, kept);
}

/* Whether its command adds to a list or a target, and adds nothing else. */
static bool is_all_it_adds(const struct argument *argument)
{
    const struct command *command = argument->command;
    const struct argument *first = command->arguments;
    if (holds_several(argument) || argument != first + command->count - 1)
        return false;
    if (command_is(command, "set"))
        return command->count == 3 && text_starts(first[1].text, "${") &&
               text_equal(text_slice(first[1].text, 2, first[1].text.len - 1), first->text);
    if (command_is(command, "list"))
        return command->count == 3 && text_is(first->text, "APPEND");
    return command_is(command, "target_sources") && command->count == 3;
}

static bool remove_entry(struct draft *draft, const struct entry *entry, const struct goal *goal)
{
    for (const struct origin *origin = entry->origin; origin; origin = origin->from) {
        const struct argument *argument = origin->argument;
        if (command_in_function(argument->command) && origin->from)
            continue;
        const struct argument *first = argument - is_alone_under_keyword(argument);
        bool empties = argument->command->count == 3 && first != argument;
        struct edit edit =
            holds_several(argument)    ? without_field(draft->project, argument, origin->text)
            : is_all_it_adds(argument) ? layout_remove_command(argument->command)
                                       : layout_remove(empties ? argument : first, argument);
        if (draft_try(draft, edit, goal))
            return true;
    }
    return false;
}

bool edit_remove(struct draft *draft, struct text target, enum entry_role role, struct text text)
{
    const struct entry *entry = entry_of(draft, target, role, text);
    if (!entry)
        return false;
    /* A list that several targets share loses the file for all of them. */
    const struct argument *first = origin_first(entry->origin)->argument;
    struct goal goal = {target, role, .loses = text};
    if (text_ends(first->text, arena_string(draft->project->arena, path_name(text))) &&
        first->command->count > 2 && !holds_several(first) && !is_alone_under_keyword(first) &&
        draft_try(draft,
                  is_all_it_adds(first) ? layout_remove_command(first->command)
                                        : layout_remove(first, first),
                  &goal))
        return true;
    goal.alone = true;
    return remove_entry(draft, entry, &goal);
}

bool edit_widen(struct draft *draft, const struct addition *addition)
{
    const struct entry *entry = entry_of(draft, addition->target, addition->role, addition->text);
    if (!entry)
        return edit_add(draft, addition);
    struct goal goal = {addition->target, addition->role, addition->text, 1U << addition->scope,
                        .alone = true};
    const struct argument *argument = entry->origin->argument;
    const struct command *command = argument->command;
    bool has_section = false;
    for (size_t i = 0; i < command->count; i++)
        has_section |= text_is(command->arguments[i].text, scope_words[addition->scope]);
    /* The keyword itself changes if it has nothing else that this build uses, or was written for
     * users. */
    const struct argument *keyword = argument;
    const struct argument *end = argument + 1;
    while (keyword > command->arguments && !argument_is_keyword(keyword))
        keyword--;
    while (end < command->arguments + command->count && !argument_is_keyword(end))
        end++;
    size_t from_here = 0;
    FOR_EACH (const struct entry, one, model_target(draft->model, addition->target)->entries)
        from_here += one->origin && one->origin->argument->command == command &&
                     one->origin->argument > keyword && one->origin->argument < end;
    if (!command_in_function(command) && keyword > command->arguments &&
        (text_has(entry->written, "$<BUILD_INTERFACE:") ||
         (from_here == 1 && (!has_section || end > keyword + 2))) &&
        draft_try(draft,
                  layout_replace(keyword,
                                 project_format(draft->project, "%s%s",
                                                text_starts(keyword->text, "LINK_") ? "LINK_" : "",
                                                scope_words[addition->scope])),
                  &goal))
        return true;
    struct draft before = *draft;
    remove_entry(
        draft, entry,
        &(struct goal){addition->target, addition->role, .loses = addition->text, .alone = true});
    if (edit_add(draft, addition))
        return true;
    draft_go_back(draft, &before);
    return false;
}

bool edit_replace(struct draft *draft, struct text target, enum entry_role role, struct text old,
                  struct text fresh)
{
    const struct entry *entry = entry_of(draft, target, role, old);
    struct goal goal = {target, role, .loses = old, .only_that = true};
    /* From the first argument on, since a variable's other users are as wrong as this one. */
    for (const struct origin *tried = NULL; entry && tried != entry->origin;) {
        const struct origin *origin = entry->origin;
        while (origin->from != tried)
            origin = origin->from;
        tried = origin;
        struct text word = spell_like(draft->project, entry, origin, fresh);
        goal.gains = entry->doubtful ? TEXT("") : fresh;
        struct text renamed = spell_renamed(draft->project, origin->argument->text, old, fresh);
        word = role != ROLE_SOURCE && renamed.len ? renamed : word;
        if (role == ROLE_SOURCE && holds_several(origin->argument))
            word = spell_within(draft->project, origin->argument->text, entry, fresh);
        bool names_target = text_starts(origin->argument->command->name, "add_") &&
                            origin->argument == origin->argument->command->arguments;
        bool is_computed = origin->from && text_has(origin->argument->text, "${") &&
                           !text_has(word, "${") && command_repeats(origin->argument->command);
        if (word.len && !names_target && !is_computed &&
            !command_is(origin->argument->command, "project") &&
            draft_try(draft, layout_replace(origin->argument, word), &goal))
            return true;
    }
    return false;
}

/* Whether the project spells the name out anywhere but at `except`. */
static bool is_named_elsewhere(const struct model *model, struct text name,
                               const struct argument *except)
{
    FOR_EACH (const struct script *const, script, model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            for (const struct argument *one = c->arguments; one && one < c->arguments + c->count;
                 one++)
                if (one != except && source_uses(one->text, name))
                    return true;
        }
    }
    return false;
}

bool edit_rename_program(struct draft *draft, struct text target, struct text old,
                         struct text fresh)
{
    const struct entry *entry = entry_of(draft, target, ROLE_SOURCE, old);
    const struct target *program = model_target(draft->model, target);
    const struct origin *first = entry ? origin_first(entry->origin) : NULL;
    if (!first || !program->origin || program->kind != TARGET_EXECUTABLE ||
        origin_first(program->origin)->argument != first->argument ||
        !layout_is_plain(first->argument->text) ||
        is_named_elsewhere(draft->model, target, first->argument))
        return false;
    struct text word = spell_like(draft->project, entry, first, fresh);
    struct draft before = *draft;
    if (!layout_is_plain(word) ||
        !draft_try(draft, layout_replace(first->argument, word), &(struct goal){0}))
        return false;
    const struct target *renamed = target_at(draft->model, program->index);
    if (draft->model->targets.count == before.model->targets.count &&
        draft->model->early_uses.count <= before.model->early_uses.count &&
        target_entry(draft->model, renamed, ROLE_SOURCE, fresh))
        return true;
    draft_go_back(draft, &before);
    return false;
}

/* The last unconditional command of that name at the top of a script, before `end`; or NULL. */
static const struct command *last_before(const struct command *end, const char *name)
{
    const struct command *found = NULL;
    for (const struct command *c = end->script->commands; c < end; c++)
        if (command_is(c, name) && (!c->parent || c->parent == end->parent))
            found = c;
    return found;
}

/* The command, or the outermost loop around it within its branch. */
static const struct command *outside_loops(const struct command *command)
{
    while (command->parent && word_list_has("foreach while", command->parent->name))
        command = command->parent;
    return command;
}

static bool is_for_packages(struct arena *arena, const struct script *script)
{
    const char *name = arena_lower(arena, path_name(text_of(script->file->path)));
    static const char *const words[] = {"dep", "package", "external", "third",
                                        "lib", "require", "find"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strstr(name, words[i]))
            return true;
    size_t searches = 0;
    for (size_t i = 0; i < script->count; i++)
        searches += command_is(&script->commands[i], "find_package");
    return 3 * searches >= script->count;
}

/* The last unconditional find_package() before `end` in a file that the folder includes, that has
 * several and is mainly for them; or NULL. */
static const struct command *list_of_packages(const struct draft *draft,
                                              const struct folder *folder, const struct call *end)
{
    const struct command *found = NULL;
    const struct command *previous = NULL;
    FOR_EACH (struct package *const, package, draft->model->packages) {
        const struct call *call = (*package)->call;
        if (call->folder == folder && call->step < end->step && !call->caller && !call->doubtful &&
            !call->command->parent && call->command->script != folder->script &&
            command_is(call->command, "find_package") && call->command != previous &&
            is_for_packages(draft->project->arena, call->command->script)) {
            found = previous && previous->script == call->command->script ? call->command : found;
            previous = call->command;
        }
    }
    return found;
}

/* Whether the command stands beside an add_subdirectory(), in an alternative to the branch. */
static bool is_for_own_copy(const struct command *command, const struct command *branch)
{
    const struct command *own = command_branch(command);
    bool adds_folder = false;
    for (const struct command *c = own; own && c < command; c++)
        adds_folder |= command_is(c, "add_subdirectory");
    for (; adds_folder && branch; branch = command_branch(branch))
        if (branch != own && command_block_end(branch) == command_block_end(own))
            return true;
    return false;
}

/* The if() around the command that has the same condition as `branch`, or NULL. */
static const struct command *branch_alike(const struct command *command,
                                          const struct command *branch)
{
    for (const struct command *c = command_branch(command); c; c = command_branch(c))
        if (branches_are_alike(c, branch))
            return c;
    return NULL;
}

/* What the user's need of a package depends on, if the project names its targets nowhere else. */
static struct gate package_gate(struct draft *draft, const struct target *user, struct text package)
{
    struct gate gate = source_gate(draft, user);
    struct text space = project_format(draft->project, "%.*s::", TEXT_ARG(package));
    FOR_EACH (const struct entry, entry, user->entries) {
        struct text prefix = text_before(entry->text, "::");
        if (entry->role != ROLE_LINK || !text_has(entry->text, "::") ||
            model_target(draft->model, entry->text) ||
            !text_equal_nocase(text_slice(package, 0, prefix.len), prefix))
            continue;
        gate = entry_gate(user, entry);
        space = text_slice(entry->text, 0, prefix.len + 2);
    }
    const struct command *first = NULL;
    FOR_EACH (const struct script *const, script, draft->model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (text_find(command_inside(c), space) == NOT_FOUND ||
                !workspace_relative(draft->project->question->workspace, (*script)->file->path))
                continue;
            const struct command *alike = gate.branch ? branch_alike(c, gate.branch) : NULL;
            if (gate.branch ? !alike && !is_for_own_copy(c, gate.branch)
                            : text_find(command_inside(c), gate.condition) == NOT_FOUND)
                return (struct gate){0};
            first = first ? first : alike;
        }
    }
    /* One search serves all the branches with that condition. */
    gate.branch = first ? first : gate.branch;
    return gate;
}

/* A package that only some builds need is required only of those. */
static bool find_behind_gate(struct draft *draft, const struct target *user, struct text arguments,
                             const struct goal *goal)
{
    struct arena *arena = draft->project->arena;
    struct gate gate = package_gate(draft, user, goal->package);
    if (gate.branch)
        return draft_try(
            draft, layout_command(arena, gate.branch + 1, true, "find_package", arguments), goal);
    struct text option = text_before(text_after(gate.condition, "$<BOOL:${"), "}>");
    const struct command *made = call_site(user->calls[0])->command;
    return layout_is_plain(option) && text_starts(gate.condition, "$<BOOL:") &&
           draft_try(draft, layout_guarded(arena, made, option, "find_package", arguments), goal);
}

bool edit_find_package(struct draft *draft, struct text user, struct text arguments)
{
    struct arena *arena = draft->project->arena;
    const struct target *target = model_target(draft->model, user);
    struct goal goal = {user, .package = text_before(arguments, " ")};
    const struct folder *holder = target_folder(target);
    const struct call *first = target->calls[0];
    if (find_behind_gate(draft, target, arguments, &goal))
        return true;
    /* One call serves all that link its targets. */
    FOR_TARGETS (other, draft->model) {
        FOR_EACH (const struct entry, entry, other->entries) {
            if (entry->role != ROLE_LINK || other->kind == TARGET_IMPORTED ||
                model_target(draft->model, entry->text) || !text_has(entry->text, "::") ||
                !text_equal(text_before(entry->text, "::"), goal.package))
                continue;
            while (!folder_encloses(holder, target_folder(other)))
                holder = holder->parent;
            first = other->calls[0]->step < first->step ? other->calls[0] : first;
        }
    }
    /* A branch may be passed over for the very lack of the search. */
    struct text space = project_format(draft->project, "%.*s::", TEXT_ARG(goal.package));
    bool has_search = model_seeks_package(draft->model, goal.package);
    FOR_TARGETS (other, draft->model) {
        if (has_search || other->kind == TARGET_IMPORTED ||
            target_folder(other) == target_folder(target) ||
            text_find(target_folder(other)->script->bytes, space) == NOT_FOUND)
            continue;
        while (!folder_encloses(holder, target_folder(other)))
            holder = holder->parent;
        first = other->calls[0]->step < first->step ? other->calls[0] : first;
    }
    const struct target *other_build = build_alike(draft->model, target);
    if (other_build && folder_encloses(holder, target_folder(other_build)) &&
        other_build->calls[0]->step < first->step)
        first = other_build->calls[0];
    const struct command *made = outside_loops(call_in(holder, first)->command);
    if (choice_around(made))
        made = choice_around(made);
    if (other_build && target->calls[0]->command->parent != other_build->calls[0]->command->parent)
        made = command_outermost(made);
    if (holder != first->folder)
        made = command_outermost(made);
    /* With the others, in the nearest folder that has any. A part that not every build makes
     * keeps its needs to itself. */
    const struct command *end = made;
    for (const struct folder *folder = holder; folder; folder = folder->parent) {
        const struct command *other = last_before(end, "find_package");
        if (!other && !end->parent)
            other = list_of_packages(draft, folder, first);
        if (other && (other->parent || !end->parent || end == made) &&
            draft_try(draft, layout_command(arena, other, false, "find_package", arguments), &goal))
            return true;
        if (!folder->call || end->parent)
            break;
        end = outside_loops(call_site(folder->call)->command);
    }
    return draft_try(draft, layout_command(arena, made, true, "find_package", arguments), &goal);
}

bool edit_component(struct draft *draft, const struct package *package, struct text component)
{
    const struct command *command = package->call->command;
    const struct argument *last = NULL;
    for (size_t i = 1;
         i < command->count && !text_is(command->arguments[i].text, "OPTIONAL_COMPONENTS"); i++)
        if (names_have(&package->components, command->arguments[i].text) ||
            (package->components.count && text_starts(command->arguments[i].text, "${") &&
             word_list_has("COMPONENTS REQUIRED", command->arguments[i - 1].text)))
            last = &command->arguments[i];
    struct arena *arena = draft->project->arena;
    if (!command_is(command, "find_package") || command_in_function(command))
        return false;
    return draft_try(draft,
                     last ? layout_after(arena, last, component)
                          : layout_section(arena, command, "COMPONENTS", component),
                     &(struct goal){0});
}

bool edit_include_directories(struct draft *draft, const struct folder *holder,
                              const struct target *user, struct text folder)
{
    struct arena *arena = draft->project->arena;
    struct goal goal = {user->name, ROLE_INCLUDE, .gains = folder};
    struct names words = spell_folder(draft->project, draft->model, holder, folder, SCOPE_FOLDER);
    /* The first call in that file that leads to a target. */
    const struct command *first = NULL;
    FOR_TARGETS (target, draft->model) {
        const struct call *call = call_in(holder, target->calls[0]);
        if (!first && target->kind < TARGET_CUSTOM && call->command->script == holder->script)
            first = command_outermost(call->command);
    }
    const struct command *kin = first ? last_before(first, "include_directories") : NULL;
    for (size_t i = 0; first && i < words.count; i++) {
        struct text word = text_of(words.items[i]);
        const struct argument *last = kin && kin->count && !argument_is_keyword(kin->arguments)
                                          ? &kin->arguments[kin->count - 1]
                                          : NULL;
        if ((last && kin->count > 1 && draft_try(draft, layout_after(arena, last, word), &goal)) ||
            draft_try(draft,
                      layout_command(arena, kin ? kin : first, !kin, "include_directories", word),
                      &goal))
            return true;
    }
    return false;
}

bool edit_include(struct draft *draft, const struct command *neighbour, bool before,
                  struct text way, const struct goal *goal)
{
    const struct text ways[] = {path_stem(way), way};
    for (size_t i = 0; layout_is_plain(way) && i < COUNT_OF(ways); i++) {
        struct draft earlier = *draft;
        if (draft_try(draft,
                      layout_command(draft->project->arena, neighbour, before, "include", ways[i]),
                      goal) &&
            draft->model->scripts.count > earlier.model->scripts.count)
            return true;
        draft_go_back(draft, &earlier);
    }
    return false;
}

bool edit_language(struct draft *draft, struct text language)
{
    const struct script *top = draft->model->folders.items[0]->script;
    struct goal goal = {.language = language};
    for (size_t i = 0; top && i < top->count; i++) {
        const struct command *command = &top->commands[i];
        if (!command_is(command, "project") || command->parent)
            continue;
        const struct argument *last = NULL;
        for (size_t n = 1; n < command->count; n++)
            if (names_have(&draft->model->languages, command->arguments[n].text))
                last = &command->arguments[n];
        struct arena *arena = draft->project->arena;
        return draft_try(draft,
                         last ? layout_after(arena, last, language)
                              : layout_command(arena, command, false, "enable_language", language),
                         &goal);
    }
    return false;
}

static bool add_folder_to(struct draft *draft, const struct folder *parent, struct text folder,
                          const struct goal *goal)
{
    struct arena *arena = draft->project->arena;
    const struct script *script = parent->script;
    struct text way = path_between(arena, parent->source, folder);
    const struct command *first = NULL;
    const struct command *kin = NULL;   /* the last of the same folder */
    const struct command *after = NULL; /* the first that sorts after it */
    bool sorted = true;
    if (!script || !script->count || !layout_is_plain(way))
        return false;
    for (const struct command *c = script->commands; c < script->commands + script->count; c++) {
        if (!command_is(c, "add_subdirectory") || c->parent || !c->count)
            continue;
        first = first ? first : c;
        if (!text_equal(path_folder(c->arguments[0].text), path_folder(way)))
            continue;
        const char *name = arena_string(arena, c->arguments[0].text);
        sorted &= !kin || strcmp(arena_string(arena, kin->arguments[0].text), name) < 0;
        after = after || strcmp(name, arena_string(arena, way)) < 0 ? after : c;
        kin = c;
    }
    if (first && (kin ? kin : first)->arguments[0].kind == TOKEN_QUOTED)
        way = project_format(draft->project, "\"%.*s\"", TEXT_ARG(way));
    const struct command *neighbour = sorted && after ? after : kin ? kin : first;
    bool before = (sorted && after) || (first && !kin);
    if (!neighbour)
        neighbour = &script->commands[script->count - 1];
    /* What it hands up must be there before the targets are made. */
    bool hands_up =
        text_has(project_read(draft->project, path_join(arena, folder, TEXT("CMakeLists.txt"))),
                 "PARENT_SCOPE");
    for (const struct command *c = script->commands; hands_up && c <= neighbour; c++) {
        if (word_list_has("add_library add_executable", c->name) && !command_in_function(c)) {
            neighbour = command_outermost(c);
            before = true;
        }
    }
    if (draft_try(draft, layout_command(arena, neighbour, before, "add_subdirectory", way), goal))
        return true;
    /* Something before that place needs one of its targets. */
    FOR_EACH (const struct early_use, use, draft->model->early_uses) {
        const struct command *user = command_outermost(call_in(parent, use->call)->command);
        if (user->script == script && user != neighbour &&
            draft_try(draft, layout_command(arena, neighbour = user, true, "add_subdirectory", way),
                      goal))
            return true;
    }
    return false;
}

/* To the list from which a loop or a function adds the folders beside it. */
static bool add_folder_to_list(struct draft *draft, struct text folder, const struct goal *goal)
{
    const struct argument *last = NULL;
    FOR_EACH (struct folder *const, one, draft->model->folders) {
        const struct origin *first = origin_first((*one)->origin);
        if (first != (*one)->origin &&
            text_equal(path_folder((*one)->source), path_folder(folder)) &&
            text_equal(path_name(first->argument->text), path_name((*one)->source)) &&
            command_repeats((*one)->call->command) && !command_branch(first->argument->command))
            last = first->argument;
    }
    if (!last || !layout_is_plain(path_name(folder)))
        return false;
    struct text word = project_format(draft->project, "%.*s%.*s",
                                      (int)(last->text.len - path_name(last->text).len),
                                      last->text.ptr, TEXT_ARG(path_name(folder)));
    return draft_try(draft, layout_after(draft->project->arena, last, word), goal);
}

bool edit_subdirectory(struct draft *draft, struct text folder, struct text target)
{
    const struct folder *nearest = NULL;
    FOR_EACH (struct folder *const, one, draft->model->folders)
        if (path_lies_in(folder, (*one)->source) &&
            (!nearest || (*one)->source.len > nearest->source.len))
            nearest = *one;
    struct goal goal = {.target = target, .folder = folder};
    return nearest && (add_folder_to_list(draft, folder, &goal) ||
                       add_folder_to(draft, nearest, folder, &goal));
}
