/* Control flow: blocks, calls and files. */
#include "cmake/run.h"

#include "base/path.h"
#include "cmake/outcomes.h"

#include <stdlib.h>

const char cmake_command_names[] =
    "add_compile_definitions add_compile_options add_custom_command add_custom_target "
    "add_definitions add_dependencies add_executable add_library add_link_options add_subdirectory "
    "add_test aux_source_directory block break build_command cmake_host_system_information "
    "cmake_language cmake_minimum_required cmake_parse_arguments cmake_path cmake_policy "
    "configure_file continue create_test_sourcelist define_property else elseif enable_language "
    "enable_testing endblock endforeach endfunction endif endmacro endwhile exec_program "
    "execute_process export file find_file find_library find_package find_path find_program "
    "foreach function get_cmake_property get_directory_property get_filename_component "
    "get_property get_source_file_property get_target_property get_test_property if include "
    "include_directories include_guard install link_directories link_libraries list macro "
    "mark_as_advanced math message option project remove_definitions return separate_arguments set "
    "set_directory_properties set_property set_source_files_properties set_target_properties "
    "set_tests_properties site_name source_group string subdirs target_compile_definitions "
    "target_compile_features target_compile_options target_include_directories "
    "target_link_directories target_link_libraries target_link_options target_precompile_headers "
    "target_sources try_compile try_run unset variable_watch while";

bool run_is_doubtful(const struct run *run)
{
    return run->doubt || run->may_have_returned;
}

bool run_follows_outcomes(const struct run *run)
{
    return !run->reading->looks_ahead && !run->reading->given.name;
}

const struct call *run_call(struct run *run)
{
    if (!run->call) {
        run->call = arena_alloc(run->arena, 1, sizeof *run->call);
        *run->call = (struct call){run->command, run->caller, run->folder, run->model->steps,
                                   .doubtful = run_is_doubtful(run)};
    }
    return run->call;
}

void run_spend(struct run *run, size_t bytes)
{
    run->bytes += bytes;
    if (run->bytes > MAX_CMAKE_BYTES || run->model->steps > MAX_CMAKE_STEPS) {
        run->model->incomplete = true;
        run->flow = FLOW_STOP;
    }
}

struct text run_text(struct run *run, struct text text)
{
    if (text.len > MAX_VALUE * 16)
        text = TEXT(UNKNOWN);
    run_spend(run, text.len + 16);
    return run->flow == FLOW_STOP ? TEXT(UNKNOWN)
                                  : (struct text){arena_string(run->arena, text), text.len};
}

struct text run_take(struct run *run, struct buf *buf)
{
    struct text text = run_text(run, buf_text(buf));
    buf_free(buf);
    return text;
}

struct text run_format(struct run *run, const char *format, ...)
{
    struct buf out = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&out, format, arguments);
    va_end(arguments);
    return run_take(run, &out);
}

struct list run_keep(struct run *run, struct list list)
{
    struct list kept = {arena_alloc(run->arena, list.count, sizeof *list.items), list.count};
    run_spend(run, list.count * sizeof *list.items);
    for (size_t i = 0; i < list.count; i++) {
        kept.items[i] = list.items[i];
        if (list.items[i].parts.count)
            kept.items[i].parts = run_keep(run, list.items[i].parts);
    }
    return kept;
}

struct text run_path(struct run *run, struct text path)
{
    run_spend(run, run->folder->source.len + path.len);
    return path.len && !value_is_known(text_slice(path, 0, 1))
               ? path
               : path_join(run->arena, run->folder->source, path);
}

static void run_commands(struct run *run, const struct command *first, const struct command *end);

static struct list start_command(struct run *run, const struct command *command)
{
    arena_reset(&run->scratch);
    run->command = command;
    run->call = NULL;
    run->read_doubt = false;
    run->read_cause = NULL;
    run->model->steps++;
    run_spend(run, 0);
    return expand_arguments(run, command);
}

static void note_undecided(struct run *run, const struct command *branch)
{
    struct model *model = run->model;
    if (!commands_have(model->undecided, branch))
        *ARENA_PUSH(run->arena, model->undecided.items, model->undecided.count) = branch;
}

static const struct command *run_if(struct run *run, const struct command *branch)
{
    size_t doubt = run->doubt;
    const struct search *outer_cause = run->branch_cause;
    const struct search *cause = NULL;
    for (bool settled = false; branch->end; branch = branch->end) {
        if (settled)
            pass_on_cause(run, branch, cause);
        if (settled || run->flow != FLOW_ON)
            continue;
        struct list arguments = start_command(run, branch);
        enum truth truth = command_is(branch, "else") ? TRUTH_YES : condition_judge(run, arguments);
        if (truth == TRUTH_MAYBE && run_follows_outcomes(run))
            truth = outcome_of_branch(run->reader, branch);
        if (truth == TRUTH_MAYBE)
            truth = branch_by_log(run, branch);
        cause = cause ? cause : run->read_cause;
        run->branch_cause = cause ? cause : outer_cause;
        run->doubt += truth == TRUTH_MAYBE;
        if (run->doubt > doubt)
            note_undecided(run, branch);
        settled = truth == TRUTH_YES;
        if (truth == TRUTH_NO)
            pass_on_cause(run, branch, run->read_cause);
        else
            run_commands(run, branch + 1, branch->end);
        if (run->doubt > doubt && run->flow != FLOW_STOP) {
            run->may_have_returned |= run->flow == FLOW_RETURN;
            run->possible_exits += run->flow == FLOW_RETURN || run->flow == FLOW_BREAK;
            run->flow = FLOW_ON;
        }
    }
    run->doubt = doubt;
    run->branch_cause = outer_cause;
    return branch;
}

/* Whether the loop goes on. */
static bool run_round(struct run *run, const struct command *loop)
{
    run->model->steps++;
    run_spend(run, 0);
    run_commands(run, loop + 1, loop->end);
    enum flow flow = run->flow;
    if (flow == FLOW_CONTINUE || flow == FLOW_BREAK)
        run->flow = FLOW_ON;
    return flow <= FLOW_CONTINUE;
}

static struct list range_of(struct run *run, struct list bounds)
{
    uint64_t numbers[3] = {0, 0, 1};
    struct list items = {0};
    for (size_t i = 0; i < size_min(bounds.count, 3); i++)
        if (!text_take_number(&(struct text){bounds.items[i].text.ptr, bounds.items[i].text.len},
                              &numbers[bounds.count == 1 ? 1 : i]))
            return items;
    for (uint64_t n = numbers[0]; n <= numbers[1] && items.count < MAX_VALUE && numbers[2];
         n += numbers[2])
        list_add(&run->scratch, &items,
                 (struct item){.text = run_format(run, "%llu", (unsigned long long)n)});
    return items;
}

static struct list loop_items(struct run *run, struct list arguments)
{
    if (text_is(list_at(arguments, 1), "RANGE"))
        return range_of(run, list_from(arguments, 2));
    if (!text_is(list_at(arguments, 1), "IN"))
        return list_from(arguments, 1);
    struct list items = {0};
    struct list lists = list_section(arguments, "LISTS", "ITEMS");
    FOR_EACH (const struct item, name, lists) {
        struct list list = variable_list(run, name->text);
        run_spend(run, list.count * sizeof *list.items);
        for (size_t i = 0; i < list.count && run->flow != FLOW_STOP; i++)
            list_add(&run->scratch, &items, list.items[i]);
    }
    struct list more = list_section(arguments, "ITEMS", "LISTS");
    FOR_EACH (const struct item, item, more)
        list_add(&run->scratch, &items, *item);
    return items;
}

static void run_foreach(struct run *run, const struct command *loop)
{
    struct list arguments = start_command(run, loop);
    struct text variable = list_at(arguments, 0);
    struct list items = run_keep(run, loop_items(run, arguments));
    const struct binding *before = variable_find(run, variable);
    struct list outer = before ? before->list : (struct list){0};
    for (size_t i = 0; i < items.count; i++) {
        /* Whatever else is in doubt, within the loop its variable is not. */
        size_t doubt = run->doubt;
        bool returned = run->may_have_returned;
        run->doubt = run->may_have_returned = run->read_doubt = false;
        variable_set(run, variable, (struct list){&items.items[i], 1});
        run->doubt = doubt + (items.items[i].doubtful || !value_is_known(items.items[i].text));
        run->may_have_returned = returned;
        bool goes_on = run_round(run, loop);
        run->doubt = doubt;
        if (!goes_on)
            break;
    }
    if (before)
        variable_set(run, variable, outer);
    else
        variable_unset(run, variable);
}

static void run_while(struct run *run, const struct command *loop)
{
    /* A loop that waits for something that is not carried out here would never end. */
    for (size_t round = 0; round < MAX_CMAKE_ROUNDS; round++) {
        enum truth truth = condition_judge(run, start_command(run, loop));
        size_t exits = run->possible_exits;
        run->doubt += truth == TRUTH_MAYBE;
        bool goes_on = truth != TRUTH_NO && run_round(run, loop);
        run->doubt -= truth == TRUTH_MAYBE;
        if (!goes_on || truth == TRUTH_MAYBE || run->possible_exits != exits)
            break;
    }
}

static void bind_argument(struct run *run, struct macro *macro, struct text name, struct list list)
{
    if (!macro) {
        variable_set(run, name, list);
        return;
    }
    struct macro_argument *argument = ARENA_PUSH(run->arena, macro->items, macro->count);
    *argument = (struct macro_argument){name, {.defined = true, .cause = run->read_cause}};
    FOR_EACH (const struct item, item, list)
        list_add(run->arena, &argument->binding.list, *item);
    run_spend(run, sizeof *argument + argument->binding.list.count * sizeof *list.items);
}

static void bind_arguments(struct run *run, const struct command *function, struct list arguments,
                           struct macro *macro)
{
    static const char *const numbered[] = {"ARGV0", "ARGV1", "ARGV2", "ARGV3", "ARGV4", "ARGV5"};
    for (size_t i = 1; i < function->count && i <= arguments.count; i++)
        bind_argument(run, macro, function->arguments[i].text,
                      (struct list){&arguments.items[i - 1], 1});
    for (size_t i = 0; i < size_min(arguments.count, COUNT_OF(numbered)); i++)
        bind_argument(run, macro, text_of(numbered[i]), (struct list){&arguments.items[i], 1});
    bind_argument(run, macro, TEXT("ARGV"), arguments);
    bind_argument(run, macro, TEXT("ARGN"), list_from(arguments, function->count - 1));
    bind_argument(
        run, macro, TEXT("ARGC"),
        (struct list){&(struct item){.text = run_format(run, "%zu", arguments.count)}, 1});
}

static void run_function(struct run *run, const struct command *function, struct list arguments)
{
    struct run outer = *run;
    run_call(run);
    run->caller = run->call;
    run->macro = (struct macro){0};
    if (command_is(function, "macro")) {
        bind_arguments(run, function, arguments, &run->macro);
        run_commands(run, function + 1, function->end);
    } else {
        scope_enter(run);
        run->doubt = run->may_have_returned = false;
        bind_arguments(run, function, arguments, NULL);
        run->doubt = outer.doubt;
        run->may_have_returned = outer.may_have_returned;
        run_commands(run, function + 1, function->end);
        scope_leave(run);
        run->flow = run->flow == FLOW_STOP ? FLOW_STOP : FLOW_ON;
        run->may_have_returned = outer.may_have_returned;
        run->return_cause = outer.return_cause;
    }
    run->caller = outer.caller;
    run->macro = outer.macro;
}

static void run_unknown(struct run *run, struct list arguments)
{
    blame_unknown_command(run);
    if (folder_guess(run, arguments))
        return;
    *ARENA_PUSH(run->arena, run->model->unknown_calls.items, run->model->unknown_calls.count) =
        run_call(run);
    run_spend(run, sizeof(struct call));
    if (target_guess(run, arguments))
        return;
    FOR_EACH (const struct item, item, arguments)
        if (text_run(item->text, "_").len == item->text.len && !variable_find(run, item->text))
            variable_forget(run, item->text);
}

static void run_simple(struct run *run, const struct command *command)
{
    if (run->may_have_returned && run_has_failed(run, command))
        run->may_have_returned = false;
    struct list arguments = start_command(run, command);
    const struct name *name = dictionary_find(run->model->dictionary, command->name);
    if (run->flow == FLOW_STOP)
        return;
    if (name && name->builtin)
        name->builtin(run, arguments);
    else if (name && name->function)
        run_function(run, name->function, arguments);
    else
        run_unknown(run, arguments);
    if (name && name->builtin && run->flow != FLOW_STOP)
        variable_note_fill(run, arguments);
}

static void define_function(struct run *run, const struct command *command)
{
    struct text spelt = list_at(start_command(run, command), 0);
    const char *name = arena_lower(&run->scratch, spelt);
    if (spelt.len)
        dictionary_add(run->model->dictionary, text_of(name))->function = command;
}

static void run_commands(struct run *run, const struct command *first, const struct command *end)
{
    if (++run->depth > MAX_CMAKE_DEPTH) {
        run->model->incomplete = true;
        end = first;
    }
    for (const struct command *c = first; c < end && run->flow == FLOW_ON; c++) {
        if (!c->end) {
            run_simple(run, c);
            continue;
        }
        if (command_is(c, "foreach"))
            run_foreach(run, c);
        else if (command_is(c, "while"))
            run_while(run, c);
        else if (command_is(c, "block"))
            run_commands(run, c + 1, c->end);
        else if (!command_is(c, "if"))
            define_function(run, c);
        c = command_is(c, "if") ? run_if(run, c) : c->end;
    }
    run->depth--;
}

static const struct script *script_at(struct run *run, struct text path)
{
    const struct script *script = value_is_known(path) ? reader_script(run->reader, path) : NULL;
    for (size_t i = 0; script && i < run->reading->draft_count; i++)
        if (run->reading->drafts[i]->file == script->file)
            script = run->reading->drafts[i];
    return script;
}

bool run_file(struct run *run, struct text path)
{
    const struct script *script = script_at(run, path);
    if (!script)
        return false;
    struct model *model = run->model;
    *ARENA_PUSH(run->arena, model->scripts.items, model->scripts.count) = script;
    model->incomplete |= script->broken;
    if (!run->folder->script)
        run->folder->script = script;
    struct run outer = *run;
    struct text outer_file = variable_text(run, TEXT("CMAKE_CURRENT_LIST_FILE"));
    variable_set_text(run, TEXT("CMAKE_CURRENT_LIST_FILE"), path);
    variable_set_text(run, TEXT("CMAKE_CURRENT_LIST_DIR"), path_folder(path));
    run->macro = (struct macro){0};
    if (script->count)
        run_commands(run, script->commands, script->commands + script->count);
    variable_set_text(run, TEXT("CMAKE_CURRENT_LIST_FILE"), outer_file);
    variable_set_text(run, TEXT("CMAKE_CURRENT_LIST_DIR"), path_folder(outer_file));
    run->flow = run->flow == FLOW_STOP ? FLOW_STOP : FLOW_ON;
    run->macro = outer.macro;
    run->command = outer.command;
    run->call = outer.call;
    run->return_cause = outer.return_cause;
    run->may_have_returned = outer.may_have_returned;
    return true;
}

static void leave(struct run *run, struct list arguments)
{
    (void)arguments;
    run->flow = command_is(run->command, "return")  ? FLOW_RETURN
                : command_is(run->command, "break") ? FLOW_BREAK
                                                    : FLOW_CONTINUE;
}

static void ignore(struct run *run, struct list arguments)
{
    (void)run;
    (void)arguments;
}

static void add_builtins(struct model *model)
{
    static const struct builtin own[] = {
        {cmake_command_names, ignore}, {"return break continue", leave}, {NULL, NULL}};
    static const struct builtin *const tables[] = {own,
                                                   variable_builtins,
                                                   string_builtins,
                                                   file_builtins,
                                                   project_builtins,
                                                   target_builtins,
                                                   search_builtins,
                                                   check_builtins,
                                                   package_builtins};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const struct builtin *row = tables[i]; row->names; row++) {
            struct text rest = text_of(row->names);
            for (struct text name; text_next_word(&rest, &name);)
                dictionary_add(model->dictionary, name)->builtin = row->run;
        }
    }
}

struct model *model_read(struct reader *reader, const struct reading *reading)
{
    struct model *model = mem_alloc(1, sizeof *model);
    model->dictionary = dictionary_new(&model->arena);
    add_builtins(model);
    struct run run = {.reader = reader, .reading = reading, .model = model, .arena = &model->arena};
    project_start(&run);
    blame_missing_targets(&run);
    if (run_follows_outcomes(&run))
        outcomes_complete(reader, model);
    arena_free(&run.scratch);
    return model;
}

void model_free(struct model *model)
{
    if (model)
        arena_free(&model->arena);
    free(model);
}

const struct target *model_target(const struct model *model, struct text name)
{
    const struct name *found = dictionary_find(model->dictionary, name);
    return found ? found->target : NULL;
}

bool model_seeks_package(const struct model *model, struct text name)
{
    FOR_EACH (struct package *const, package, model->packages)
        if (text_equal((*package)->name, name))
            return true;
    return false;
}

const struct command *model_function(const struct model *model, struct text name)
{
    const struct name *found = dictionary_find(model->dictionary, name);
    return found ? found->function : NULL;
}

const struct call *call_site(const struct call *call)
{
    while (call->caller)
        call = call->caller;
    return call;
}
