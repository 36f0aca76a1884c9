/* Where CMake would stop for want of something that a search did not find. */
#include "cmake/run.h"

#include "base/path.h"
#include "host/folders.h"
#include "host/symbols.h"

bool run_has_failed(const struct run *run, const struct command *command)
{
    return commands_have(run->reading->failed, command);
}

bool run_has_failed_in(const struct run *run, struct text folder)
{
    FOR_EACH (const struct command *const, failed, run->reading->failed)
        if (text_equal(path_folder(text_of((*failed)->script->file->path)), folder))
            return true;
    return false;
}

struct text run_failed_subfolder(struct run *run)
{
    struct text here = run->folder->source;
    struct text chosen = TEXT("");
    FOR_EACH (const struct command *const, failed, run->reading->failed) {
        struct text path = text_of((*failed)->script->file->path);
        if (!text_is(path_name(path), "CMakeLists.txt"))
            continue;
        for (path = path_folder(path); path.len > here.len && path_lies_in(path, here);
             path = path_folder(path))
            if (reader_script(run->reader, run_format(run, "%.*s/CMakeLists.txt", TEXT_ARG(path))))
                chosen = path;
    }
    return chosen;
}

enum truth branch_by_log(const struct run *run, const struct command *branch)
{
    const struct command *last = command_block_end(branch);
    FOR_EACH (const struct command *const, failed, run->reading->failed) {
        /* The test that a message complains of turns out otherwise once the package is there. */
        bool is_complaint = command_is(*failed, "message") && (*failed)->parent &&
                            (*failed)->parent->parent == branch->parent;
        if ((*failed)->script == branch->script && *failed > branch && *failed < last &&
            !is_complaint && !command_repeats(branch))
            return *failed < branch->end ? TRUTH_YES : TRUTH_NO;
    }
    return TRUTH_MAYBE;
}

static void blame_call(struct run *run, const struct search *search, const struct call *call)
{
    struct model *model = run->model;
    if (!search || (search->path && !search->remembered) || search_is_assumed(run, search) ||
        (call->doubtful && !run_has_failed(run, call->command)))
        return;
    *ARENA_PUSH(run->arena, model->needs.items, model->needs.count) =
        (struct need){search, .call = call};
    if (run->reading->looks_ahead)
        run->flow = FLOW_STOP;
}

void search_blame(struct run *run, const struct search *search)
{
    if (search)
        blame_call(run, search, run_call(run));
}

/* Where the cause belongs of what the command would have set or defined; or NULL. */
static const struct search **place_for_cause(struct run *run, const struct command *command)
{
    bool is_cached = command_is(command, "set_property") && command->count > 1 &&
                     text_is(command->arguments[0].text, "CACHE");
    bool is_check = text_starts(command->name, "check_") && command->count > 1;
    bool is_variable =
        is_cached || is_check ||
        word_list_has("set find_library find_path find_file find_program", command->name);
    bool is_command = word_list_has("function macro", command->name);
    if (!command->count ||
        !(is_variable || is_command || word_list_has("add_library add_executable", command->name)))
        return NULL;
    /* A check's result is its last argument, but for those of sources and headers. */
    bool is_last = is_check && !text_has(command->name, "_source_") &&
                   !text_has(command->name, "_include_") && !text_has(command->name, "_size");
    size_t at = is_last ? command->count - 1 : (size_t)(is_cached || is_check);
    struct text text = command->arguments[at].text;
    if (text_has(text, "$") && !is_check) {
        struct command start = *command;
        start.count = 1 + (size_t)is_cached;
        text = list_at(expand_arguments(run, &start), is_cached);
    }
    struct name *name = dictionary_add(
        run->model->dictionary, is_command ? reader_lookup(run->reader, text, "lower") : text);
    struct binding *binding = name->binding;
    if (binding && binding->scope == run->scope &&
        text_is(command->arguments[command->count - 1].text, "PARENT_SCOPE"))
        binding = binding->outer;
    return !is_variable ? &name->undefined_for : binding ? &binding->cause : &name->cache.cause;
}

static bool is_to_be_had(struct run *run, const struct search *search)
{
    return run->reading->looks_ahead && search->names.count &&
           reader_lacks_package(run->reader, search->kind, text_of(search->names.items[0]));
}

void pass_on_cause(struct run *run, const struct command *branch, const struct search *cause)
{
    for (const struct command *c = branch + 1; cause && c < branch->end; c++) {
        const struct search **place = place_for_cause(run, c);
        if (place && !*place)
            *place = cause;
        if (command_is(c, "return") && !run->return_cause && is_to_be_had(run, cause))
            run->return_cause = cause;
    }
}

void blame_stop(struct run *run)
{
    search_blame(run, run->return_cause ? run->return_cause : run->branch_cause);
}

void pass_on_to_default(struct run *run, struct name *name, struct text value)
{
    const struct search *cause = run->read_cause ? run->read_cause : run->branch_cause;
    enum truth truth = value_truth(value);
    if (!run->reading->looks_ahead || run_is_doubtful(run) || truth == TRUTH_MAYBE ||
        truth != value_truth(list_at(name->cache.list, 0)) ||
        !build_tree_entry(&run->reader->tree, name->text.ptr))
        return;
    FOR_EACH (struct search *const, search, run->model->searches) {
        if (*search == cause) {
            name->cache.cause = cause;
            names_add_text(run, &(*search)->defaults, name->text);
        }
    }
}

void blame_fallback(struct run *run, struct text path)
{
    if (!run->branch_cause || !value_is_known(path) ||
        path_lies_in(path, text_of(run->reader->tree.folder)))
        return;
    FOR_EACH (const struct product, product, run->model->products)
        if (text_equal(path_name(product->path), path_name(path)))
            return;
    if (workspace_kind(run->reader->question->workspace, arena_string(&run->scratch, path)) ==
        ENTRY_MISSING)
        search_blame(run, run->branch_cause);
}

void blame_fallbacks(struct run *run, struct list list)
{
    FOR_EACH (const struct item, item, list)
        if (run->branch_cause && text_starts(item->text, "/") && source_is_compiled(item->text) &&
            item->origin && source_is_compiled(item->origin->argument->text))
            blame_fallback(run, item->text);
}

/* Why the last search for the package, or for the package file of a component, failed; or NULL. */
static const struct search *cause_of_absence(const struct model *model, struct text name)
{
    const struct search *cause = NULL;
    FOR_EACH (struct search *const, search, model->searches)
        if ((*search)->kind == SOUGHT_CMAKE && names_have(&(*search)->names, name))
            cause = (*search)->path || (*search)->assumed ? NULL : *search;
    FOR_EACH (struct package *const, package, model->packages)
        if (text_equal_nocase((*package)->name, name))
            cause = (*package)->absent ? (*package)->cause : NULL;
    return cause;
}

void blame_unknown_command(struct run *run)
{
    struct text command = run->command->name;
    const struct name *name = dictionary_find(run->model->dictionary, command);
    if (name && name->undefined_for) {
        search_blame(run, name->undefined_for);
        return;
    }
    struct text package = reader_lookup(run->reader, command, "lookup:cmake_features:name:package");
    /* A command's first word is a guess at its package, which the log must bear out. */
    if (!package.len && run_has_failed(run, run->command))
        package = text_before(command, "_");
    const struct search *cause = NULL;
    for (struct text one; !cause && text_next_word(&package, &one);)
        cause = cause_of_absence(run->model, one);
    search_blame(run, cause);
}

/* Whether the component was found by a package file of its own, in the same call that missed
 * another. Its targets are then defined all the same. */
static bool is_found_beside(const struct model *model, struct text component,
                            const struct search *missed)
{
    if (missed->kind != SOUGHT_CMAKE || names_have(&missed->names, missed->package))
        return false;
    FOR_EACH (struct search *const, search, model->searches)
        if ((*search)->call == missed->call && names_have(&(*search)->names, component))
            return (*search)->path || (*search)->assumed;
    return false;
}

/* Qt5Gui for Qt5::Gui. */
static struct text component_of_target(struct run *run, struct text target)
{
    return run_format(run, "%.*s%.*s", TEXT_ARG(text_before(target, "::")),
                      TEXT_ARG(text_after(target, "::")));
}

const struct search *cause_of_missing_target(struct run *run, struct text target)
{
    const struct name *name = dictionary_find(run->model->dictionary, target);
    if (name && name->undefined_for)
        return name->undefined_for;
    struct text space = text_before(target, "::");
    struct text component = component_of_target(run, target);
    const struct search *cause = cause_of_absence(run->model, component);
    cause = cause ? cause : cause_of_absence(run->model, space);
    return cause && is_found_beside(run->model, component, cause) ? NULL : cause;
}

/* A search for the target's own package, if the distribution packs it apart and that is not
 * installed; or NULL. It says nothing about a copy from elsewhere. */
static const struct search *seek_apart(struct run *run, const struct entry *link)
{
    struct text space = text_before(link->text, "::");
    if (!run->reading->looks_ahead ||
        !reader_lookup(run->reader, link->text, "lookup:cmake_apart:target:apart").len)
        return NULL;
    FOR_EACH (struct package *const, package, run->model->packages)
        if (text_starts((*package)->name, arena_string(&run->scratch, space)) &&
            (*package)->config && !text_starts(text_of((*package)->config), "/usr/lib"))
            return NULL;
    struct text name = component_of_target(run, link->text);
    if (!reader_lacks_package(run->reader, SOUGHT_CMAKE, name))
        return NULL;
    struct search *search = search_start_for(run, SOUGHT_CMAKE, name, name);
    search->call = link->call;
    return search;
}

static void blame_link(struct run *run, const struct entry *link)
{
    const struct search *cause = cause_of_missing_target(run, link->text);
    blame_call(run, cause ? cause : seek_apart(run, link), link->call);
}

void blame_missing_targets(struct run *run)
{
    FOR_EACH (struct target *const, target, run->model->targets)
        FOR_EACH (const struct entry, entry, (*target)->entries)
            if (run->flow != FLOW_STOP && (*target)->kind != TARGET_IMPORTED && !entry->doubtful &&
                entry->role == ROLE_LINK && text_has(entry->text, "::") &&
                !model_target(run->model, entry->text))
                blame_link(run, entry);
}
