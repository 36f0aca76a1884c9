/* A variable that a command reads, and that nothing sets. */
#include "cmake/edit.h"

#include "base/nearest.h"
#include "base/path.h"
#include "cmake/dictionary.h"
#include "cmake/ownership.h"
#include "cmake/reply.h"
#include "host/folders.h"
#include "host/symbols.h"

bool variable_is_set_anywhere(const struct model *model, struct text name)
{
    FOR_EACH (const struct script *const, script, model->scripts)
        for (size_t i = 0; i < (*script)->count; i++)
            for (size_t n = 0; n < size_min((*script)->commands[i].count, 2); n++)
                if (text_equal((*script)->commands[i].arguments[n].text, name))
                    return true;
    return false;
}

static bool sets(const struct script *script, struct text name)
{
    for (size_t i = 0; script && i < script->count; i++) {
        const struct command *c = &script->commands[i];
        size_t at = word_list_has("list file", c->name);
        if (word_list_has("set list file", c->name) && c->count > at && !command_in_function(c) &&
            text_equal(c->arguments[at].text, name))
            return true;
    }
    return false;
}

/* The one file of the project that sets the variable, if no file that is read names it. */
static struct text unread_setter(struct draft *draft, struct text name)
{
    struct project *project = draft->project;
    const struct names *files = project_files(project);
    struct names found = {0};
    for (size_t i = 0; i < files->count; i++) {
        struct text path = text_of(files->items[i]);
        if (text_ends(path, ".cmake") && !text_starts(path_name(path), "Find") &&
            sets(reader_script(&project->reader, path), name) && !path_is_included(draft, path))
            project_add_name(project, &found, path);
    }
    return text_of(found.count == 1 ? found.items[0] : NULL);
}

static bool include_setter(struct draft *draft, const struct command *use, struct text name,
                           const struct goal *goal)
{
    struct arena *arena = draft->project->arena;
    struct text path = unread_setter(draft, name);
    struct text way = path_between(arena, path_folder(text_of(use->script->file->path)), path);
    const struct command *outermost = command_outermost(use);
    const struct command *kin = NULL;
    if (!path.len || !layout_is_plain(way) || text_starts(way, ".."))
        return false;
    for (const struct command *c = use->script->commands; c < outermost; c++)
        if (command_is(c, "include") && !c->parent && c->count &&
            text_ends(c->arguments[0].text, ".cmake"))
            kin = c;
    if (!edit_include(draft, kin ? kin : outermost, !kin, way, goal))
        return false;
    draft->misspelt = name;
    draft->included = path;
    return true;
}

static void offer_variable(const struct name *name, void *nearest)
{
    if (name->is_variable)
        nearest_offer(nearest, name->text);
}

static bool correct_variable(struct draft *draft, const struct command *command,
                             const struct goal *goal)
{
    for (size_t i = 0; i < command->count; i++) {
        struct text name = first_variable(command->arguments[i].text);
        if (!layout_is_plain(name) || dictionary_find(draft->model->dictionary, name) ||
            (text_starts(name, "CMAKE_") && !goal->gains.len) ||
            variable_is_set_anywhere(draft->model, name))
            continue;
        if (include_setter(draft, command, name, goal))
            return true;
        struct nearest nearest = {.word = name};
        dictionary_visit(draft->model->dictionary, offer_variable, &nearest);
        size_t from = (size_t)(name.ptr - command->script->bytes.ptr);
        if (nearest_likeness(&nearest) != LIKE_NOTHING && layout_is_plain(nearest.best) &&
            draft_try(draft, (struct edit){command->script, from, from + name.len, nearest.best},
                      goal)) {
            draft->misspelt = name;
            draft->meant = nearest.best;
            return true;
        }
    }
    return false;
}

bool edit_variable(struct draft *draft, const struct goal *goal)
{
    const struct target *target = model_target(draft->model, goal->target);
    for (size_t c = 0; c < target->call_count; c++)
        if (correct_variable(draft, call_site(target->calls[c])->command, goal))
            return true;
    /* The lists of its file, and what its folders say for all. */
    const struct command *made = call_site(target->calls[0])->command;
    for (const struct folder *folder = target_folder(target); goal->gains.len && folder;
         folder = folder->parent) {
        for (size_t i = 0; folder->script && i < folder->script->count; i++) {
            const struct command *command = &folder->script->commands[i];
            bool is_list =
                folder->script == made->script && word_list_has("set list", command->name);
            if ((is_list || word_list_has("include_directories link_libraries", command->name)) &&
                correct_variable(draft, command, goal))
                return true;
        }
    }
    return false;
}
