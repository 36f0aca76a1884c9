/* A command, a module or a folder that CMake does not know. */
#include "base/nearest.h"
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/graph.h"
#include "cmake/needs.h"
#include "cmake/operations.h"
#include "cmake/supply.h"
#include "host/folders.h"

static bool is_definition(const struct command *command)
{
    return (command_is(command, "function") || command_is(command, "macro")) && command->count;
}

static bool defines(struct project *project, struct text path, struct text name)
{
    const struct script *script = reader_script(&project->reader, path);
    for (size_t i = 0; script && i < script->count; i++)
        if (is_definition(&script->commands[i]) &&
            text_equal_nocase(script->commands[i].arguments[0].text, name))
            return true;
    return false;
}

static void offer_definitions(struct nearest *nearest, const struct script *script)
{
    for (size_t i = 0; script && i < script->count; i++) {
        const struct command *command = &script->commands[i];
        if (is_definition(command) && !text_equal_nocase(command->arguments[0].text, nearest->best))
            nearest_offer(nearest, command->arguments[0].text);
    }
}

static struct text module_path(struct project *project, struct text name)
{
    return project_format(project, "%.*s/%.*s.cmake", TEXT_ARG(reader_modules(&project->reader)),
                          TEXT_ARG(name));
}

/* CMake's own commands, the project's, and those of the modules that it includes. */
static void offer_commands(struct draft *draft, struct nearest *nearest)
{
    struct project *project = draft->project;
    nearest_offer_list(nearest, text_of(cmake_command_names));
    FOR_EACH (const struct script *const, script, draft->model->scripts) {
        offer_definitions(nearest, *script);
        for (size_t i = 0; *script && i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (!c->count || !layout_is_plain(c->arguments[0].text) ||
                !(command_is(c, "include") || command_is(c, "find_package")))
                continue;
            struct text module =
                project_format(project, "%s%.*s", command_is(c, "include") ? "" : "Find",
                               TEXT_ARG(c->arguments[0].text));
            offer_definitions(nearest,
                              reader_script(&project->reader, module_path(project, module)));
        }
    }
}

/* With the others of its kind at the top of the file, or else right before the first use. */
static bool add_line_before(struct draft *draft, const struct command *use, struct text line,
                            const struct goal *goal)
{
    struct arena *arena = draft->project->arena;
    const char *name = arena_string(arena, text_before(line, "("));
    struct text arguments = text_before(text_after(line, "("), ")");
    const struct command *outermost = command_outermost(use);
    const struct command *kin = NULL;
    for (const struct command *c = use->script->commands; c < outermost; c++)
        kin = command_is(c, name) && !c->parent ? c : kin;
    /* A package is sought only where it is needed. */
    if (strcmp(name, "include") != 0)
        return draft_try(draft, layout_command(arena, use, true, name, arguments), goal);
    return (kin && draft_try(draft, layout_command(arena, kin, false, name, arguments), goal)) ||
           draft_try(draft, layout_command(arena, outermost, true, name, arguments), goal);
}

/* The command that leads to `use` in the innermost folder that has all its like, and `module`. */
static const struct command *common_place(struct draft *draft, const struct command *use,
                                          struct text module)
{
    const struct call *first = NULL;
    const struct folder *holder = NULL;
    FOR_EACH (const struct call *const, call, draft->model->unknown_calls) {
        if (!text_equal((*call)->command->name, use->name))
            continue;
        first = first ? first : *call;
        holder = holder ? holder : first->folder;
        while (holder->parent && (!folder_encloses(holder, (*call)->folder) ||
                                  (module.len && !path_lies_in(module, holder->source))))
            holder = holder->parent;
    }
    return first && holder != first->folder ? call_in(holder, first)->command : use;
}

/* For a command of an included file: the include() in its folder's own file that leads to it. */
static const struct command *in_folder_file(const struct model *model,
                                            const struct command *command)
{
    struct text stem = path_stem(text_of(command->script->file->path));
    FOR_EACH (struct folder *const, folder, model->folders)
        if ((*folder)->script == command->script)
            return command;
    FOR_EACH (struct folder *const, folder, model->folders) {
        for (size_t i = 0; (*folder)->script && i < (*folder)->script->count; i++) {
            const struct command *c = &(*folder)->script->commands[i];
            if (command_is(c, "include") && c->count &&
                text_equal(path_stem(c->arguments[0].text), stem))
                return c;
        }
    }
    return command;
}

static struct reply include_own(struct draft *draft, const struct command *use, bool *is_defined)
{
    struct project *project = draft->project;
    const struct names *files = project_files(project);
    struct text found = TEXT("");
    bool is_unknown = false;
    FOR_EACH (const struct call *const, call, draft->model->unknown_calls)
        is_unknown |= text_equal((*call)->command->name, use->name);
    for (size_t i = 0; is_unknown && i < files->count; i++) {
        struct text path = text_of(files->items[i]);
        if (!text_ends(path, ".cmake") || !defines(project, path, use->name))
            continue;
        *is_defined = true;
        if (found.len)
            return (struct reply){0};
        found = path;
    }
    const struct command *place = in_folder_file(draft->model, common_place(draft, use, found));
    struct text here = path_folder(text_of(place->script->file->path));
    struct text from_top =
        path_between(project->arena, text_of(project->reader.tree.source), found);
    bool is_top = text_is(here, project->reader.tree.source);
    const struct text ways[] = {
        path_stem(found),
        is_top || path_lies_in(found, here)
            ? path_between(project->arena, here, found)
            : project_format(project, "${PROJECT_SOURCE_DIR}/%.*s", TEXT_ARG(from_top)),
        path_between(project->arena, here, found)};
    for (size_t i = 0; found.len && layout_is_plain(from_top) && i < COUNT_OF(ways); i++) {
        struct text line = project_format(project, "include(%.*s)", TEXT_ARG(ways[i]));
        if (add_line_before(draft, place, line, &(struct goal){.command = use->name}))
            return (struct reply){"load", .item = line};
    }
    return (struct reply){0};
}

/* The line that brings one of CMake's modules with the command, or nothing. */
static struct text standard_line(struct draft *draft, struct text name)
{
    struct project *project = draft->project;
    struct text line = draft_lookup(draft, name, "lookup:cmake_features:name:load");
    struct names modules = folder_list(project->arena, reader_modules(&project->reader));
    for (size_t i = 0; !line.len && i < modules.count; i++) {
        struct text module = path_stem(text_of(modules.items[i]));
        if (!text_starts(module, "Find") && text_ends(text_of(modules.items[i]), ".cmake") &&
            defines(project, module_path(project, module), name))
            line = project_format(project, "include(%.*s)", TEXT_ARG(module));
    }
    return text_has(line, " and ") ? TEXT("") : line;
}

static bool has_line_before(const struct command *use, struct text line)
{
    struct text first = text_before(text_before(text_after(line, "("), ")"), " ");
    for (const struct command *c = use->script->commands; c < use; c++)
        if (text_equal(c->name, text_before(line, "(")) && c->count &&
            text_equal(c->arguments[0].text, first))
            return true;
    return false;
}

/* For Python3_add_library and the like, whose name starts with that of their package. */
static struct reply ask_for_component(struct draft *draft, const struct command *use)
{
    struct project *project = draft->project;
    struct text component =
        draft_lookup(draft, use->name, "lookup:cmake_package_commands:name:component");
    if (!component.len)
        return (struct reply){0};
    struct text prefix = text_before(use->name, "_");
    const struct package *found = NULL;
    FOR_EACH (struct package *const, package, draft->model->packages)
        if (text_equal_nocase((*package)->name, prefix))
            found = *package;
    for (size_t i = 0; found && i < found->components.count; i++)
        if (text_equal(text_before(text_of(found->components.items[i]), "."), component))
            return (struct reply){0};
    if (found)
        return (struct reply){edit_component(draft, found, component) ? "component" : NULL,
                              .item = component, .names = found->name};
    struct text line = project_format(project, "find_package(%c%.*s REQUIRED COMPONENTS %.*s)",
                                      to_upper(prefix.ptr[0]), TEXT_ARG(text_from(prefix, 1)),
                                      TEXT_ARG(component));
    bool done = add_line_before(draft, use, line, &(struct goal){0});
    return (struct reply){done ? "load" : NULL, .item = line};
}

/* CMake's command that differs only in number, as target_link_libraries does from
 * target_link_library; or nothing. */
static struct text in_other_number(struct project *project, struct text name)
{
    struct text other =
        text_ends(name, "ies") ? project_format(project, "%.*sy", (int)name.len - 3, name.ptr)
        : text_ends(name, "y") ? project_format(project, "%.*sies", (int)name.len - 1, name.ptr)
                               : TEXT("");
    return other.len && word_list_has(cmake_command_names, other) ? other : TEXT("");
}

struct reply cmake_define_command(struct draft *draft)
{
    const struct command *use = project_failed_command(draft->project);
    if (!use || !text_equal_nocase(use->name, draft_argument(draft, "name")) ||
        wants_explain_failure(draft->project))
        return (struct reply){0};
    bool is_defined = false;
    struct reply reply = include_own(draft, use, &is_defined);
    if (!reply.answer)
        reply = ask_for_component(draft, use);
    if (reply.answer)
        return reply;

    struct nearest nearest = {.word = use->name};
    offer_commands(draft, &nearest);
    struct text renumbered = in_other_number(draft->project, use->name);
    if (renumbered.len)
        nearest = (struct nearest){use->name, renumbered, .distance = 1};
    bool is_other = nearest.best.len && !text_equal_nocase(nearest.best, use->name);
    bool is_slip = is_other && nearest_likeness(&nearest) == LIKE_TYPO;
    struct text line = standard_line(draft, use->name);
    struct text module = module_path(draft->project, text_before(text_after(line, "("), ")"));
    /* check_include_file and check_include_files are both right, and of two modules. */
    if (line.len && !has_line_before(use, line) &&
        (!is_slip || defines(draft->project, module, use->name))) {
        bool is_sure = text_starts(line, "include(") || text_has(line, "PkgConfig");
        if (add_line_before(draft, common_place(draft, use, TEXT("")), line, &(struct goal){0}))
            return (struct reply){is_sure ? "load" : "load-guess", .item = line};
    }
    if (!is_other || is_defined || nearest_likeness(&nearest) == LIKE_NOTHING ||
        (line.len && !is_slip) ||
        (!line.len && draft_lookup(draft, use->name, "lookup:cmake_features:name:since").len) ||
        !layout_is_plain(nearest.best) ||
        !draft_try(draft, layout_rename(draft->project->arena, use, nearest.best),
                   &(struct goal){0}))
        return (struct reply){0};
    return (struct reply){is_slip ? "misspelt" : "guess", .item = nearest.best, .old = use->name};
}

struct reply cmake_define_variable(struct draft *draft)
{
    const struct command *use = project_failed_command(draft->project);
    for (size_t i = 0; use && i < use->count; i++) {
        struct text name = first_variable(use->arguments[i].text);
        struct text line = draft_lookup(draft, name, "lookup:cmake_variables:name:load");
        if (line.len && !has_line_before(use, line) &&
            add_line_before(draft, use, line, &(struct goal){0}))
            return (struct reply){"load", .item = line, .needed = name};
    }
    return (struct reply){0};
}

/* What an include() or add_subdirectory() here could name, in the form of `written`. */
static struct names possible_paths(struct draft *draft, const struct command *command,
                                   struct text here)
{
    struct project *project = draft->project;
    struct text written = command->arguments[0].text;
    bool is_module = command_is(command, "include") && !text_has(written, ".");
    struct names paths = {0};
    struct names modules = folder_list(project->arena, reader_modules(&project->reader));
    for (size_t i = 0; is_module && i < modules.count; i++)
        project_add_name(project, &paths, path_stem(text_of(modules.items[i])));
    const struct names *files = project_files(project);
    for (size_t i = 0; i < files->count; i++) {
        struct text path = text_of(files->items[i]);
        if (command_is(command, "include") && text_ends(path, ".cmake"))
            project_add_name(project, &paths,
                             is_module ? path_stem(path)
                                       : path_between(project->arena, here, path));
        else if (!command_is(command, "include") && text_is(path_name(path), "CMakeLists.txt") &&
                 text_equal(folder_unread(draft, path), path_folder(path)))
            project_add_name(project, &paths,
                             path_between(project->arena, here, path_folder(path)));
    }
    return paths;
}

/* The one folder that the project does not add, and that makes a library which it links. */
static struct text linked_folder(struct draft *draft, const struct command *command,
                                 const struct names *paths)
{
    struct draft before = *draft;
    struct names found = {0};
    for (size_t i = 0; command_is(command, "add_subdirectory") && i < paths->count; i++) {
        struct text path = text_of(paths->items[i]);
        if (!layout_is_plain(path) || text_starts(path, "..") ||
            !draft_try(draft, layout_replace(&command->arguments[0], path), &(struct goal){0}))
            continue;
        FOR_TARGETS (target, before.model)
            FOR_EACH (const struct entry, entry, target->entries)
                if (entry->role == ROLE_LINK && !entry->doubtful &&
                    !model_target(before.model, entry->text) &&
                    model_target(draft->model, entry->text) &&
                    target_is_library(model_target(draft->model, entry->text)))
                    project_add_name(draft->project, &found, path);
        draft_go_back(draft, &before);
    }
    return found.count == 1 ? text_of(found.items[0]) : TEXT("");
}

struct reply cmake_correct_path(struct draft *draft)
{
    const struct command *command = project_failed_command(draft->project);
    if (!command || !command->count || !word_list_has("include add_subdirectory", command->name) ||
        !layout_is_plain(command->arguments[0].text) || wants_explain_failure(draft->project))
        return (struct reply){0};
    struct text written = command->arguments[0].text;
    struct text here = path_folder(text_of(command->script->file->path));
    struct names paths = possible_paths(draft, command, here);
    struct nearest nearest = {.word = written};
    struct names moved = {0};
    if (names_have(&paths, written))
        return supply_module_path(draft, command, written);
    /* An empty folder is a submodule that was not fetched. */
    if (project_has(draft->project, path_join(draft->project->arena, here, written)))
        return (struct reply){0};
    for (size_t i = 0; i < paths.count; i++) {
        nearest_offer(&nearest, text_of(paths.items[i]));
        if (text_equal(path_name(text_of(paths.items[i])), path_name(written)))
            project_add_name(draft->project, &moved, text_of(paths.items[i]));
    }
    struct reply reply = {"misspelt", .item = nearest.best, .old = written};
    if (!moved.count && nearest_likeness(&nearest) != LIKE_TYPO &&
        paths.count <= MAX_UNREAD_FOLDERS)
        project_add_name(draft->project, &moved, linked_folder(draft, command, &paths));
    if (moved.count == 1)
        reply = (struct reply){"renamed", .item = text_of(moved.items[0]), .old = written};
    else if (nearest_likeness(&nearest) != LIKE_TYPO)
        reply.answer = nearest_likeness(&nearest) == LIKE_GUESS ? "guess" : NULL;
    bool done =
        reply.answer && layout_is_plain(reply.item) &&
        draft_try(draft, layout_replace(&command->arguments[0], reply.item), &(struct goal){0});
    return done ? reply : (struct reply){0};
}
