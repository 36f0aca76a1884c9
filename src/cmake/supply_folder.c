/* Folders of the project that CMake does not read, or does not search for modules. */
#include "base/path.h"
#include "cmake/dictionary.h"
#include "cmake/edit.h"
#include "cmake/ownership.h"
#include "cmake/supply.h"
#include "host/folders.h"

struct text folder_unread(struct draft *draft, struct text path)
{
    struct text found = TEXT("");
    for (struct text folder = path_folder(path); folder.len > 1; folder = path_folder(folder)) {
        if (folder_is_read(draft->model, folder))
            return found;
        if (project_has(draft->project,
                        path_join(draft->project->arena, folder, TEXT("CMakeLists.txt"))))
            found = folder;
    }
    return TEXT("");
}

/* "NAME=ON" for the option that makes CMake read the folder, or else make the target; or nothing.
 */
static struct text option_for(struct draft *draft, const struct command *branch, struct text folder,
                              struct text target)
{
    for (; branch; branch = command_branch(branch)) {
        for (size_t i = 0; i < branch->count && draft->trials++ < MAX_TRIALS; i++) {
            struct reading reading = {.given = dictionary_turn_option(draft->model->dictionary,
                                                                      branch->arguments[i].text)};
            if (!reading.given.name)
                continue;
            struct model *model = model_read(&draft->project->reader, &reading);
            bool helps =
                folder.len ? folder_is_read(model, folder) : model_target(model, target) != NULL;
            model_free(model);
            if (helps)
                return project_format(draft->project, "%s=%s", reading.given.name,
                                      reading.given.value);
        }
    }
    return TEXT("");
}

struct reply supply_folder(struct draft *draft, struct text folder, struct text target)
{
    struct draft before = *draft;
    const struct argument *left_out = path_left_out(draft, folder);
    if (!edit_subdirectory(draft, folder, target))
        return (struct reply){0};
    if (!left_out)
        return (struct reply){"subdirectory", .item = target, .path = folder};
    draft_go_back(draft, &before);
    return (struct reply){"switched-off", .item = target, .path = folder,
                          .names =
                              option_for(draft, command_branch(left_out->command), folder, target),
                          .place = project_place(draft->project, left_out->command)};
}

static bool may_make(struct project *project, struct text list, struct text target)
{
    struct text text = project_read(project, list);
    struct text last = text_from(target, text_find_last_char(target, ':') + 1);
    return text_find(text, last) != NOT_FOUND || text_has(text, "PROJECT_NAME") ||
           text_find(target, path_name(path_folder(list))) != NOT_FOUND;
}

/* The first command since project() that may load a module, up to `last`. */
static const struct command *first_loader(const struct command *last)
{
    const struct command *first = last;
    for (const struct command *c = last; c > last->script->commands && !command_is(c, "project");
         c--)
        if (word_list_has("include find_package add_subdirectory", c->name))
            first = command_outermost(c);
    return first;
}

/* The file of an include() that names the target; or nothing. */
static struct text included_namer(struct project *project, const struct command *include,
                                  struct text target)
{
    const struct names *files = project_files(project);
    for (size_t i = 0; include->count && i < files->count; i++) {
        struct text path = text_of(files->items[i]);
        if (text_ends(path, ".cmake") &&
            text_equal(path_stem(path), path_stem(include->arguments[0].text)) &&
            text_find(project_read(project, path), target) != NOT_FOUND)
            return path;
    }
    return TEXT("");
}

/* The first command from `first` on that may need the target. Modules that do not name it come
 * earlier, since its file may need them. */
static const struct command *first_user(struct project *project, const struct command *first,
                                        struct text target)
{
    const struct command *last = first->script->commands + first->script->count - 1;
    while (first < last && command_is(first, "include") &&
           !included_namer(project, first, target).len)
        first++;
    return first;
}

/* Includes the one file that makes the target, among the top file's other includes. */
static struct reply include_maker(struct draft *draft, struct text target)
{
    struct project *project = draft->project;
    const struct names *files = project_files(project);
    const struct folder *top = draft->model->folders.items[0];
    struct names found = {0};
    for (size_t i = 0; i < files->count; i++) {
        struct text path = text_of(files->items[i]);
        const struct script *script =
            text_ends(path, ".cmake") ? reader_script(&project->reader, path) : NULL;
        for (size_t n = 0; script && n < script->count; n++) {
            const struct command *c = &script->commands[n];
            if (word_list_has("add_library add_executable add_custom_target", c->name) &&
                c->count && text_equal(c->arguments[0].text, target) && !c->parent &&
                !source_uses(command_inside(c), TEXT("IMPORTED")) && !path_is_included(draft, path))
                project_add_name(project, &found, path);
        }
    }
    if (found.count != 1 || !top->script || !top->script->count)
        return (struct reply){0};
    struct text way = path_between(project->arena, top->source, text_of(found.items[0]));
    const struct command *first =
        first_user(project, first_loader(top->script->commands + top->script->count - 1), target);
    bool done = edit_include(draft, first, true, way, &(struct goal){.target = target});
    return (struct reply){done ? "unread-target" : NULL, .item = target,
                          .path = text_of(found.items[0])};
}

/* The file in which the command may make the target; or nothing. */
static struct text maker_file(struct draft *draft, const struct command *c, struct text target)
{
    if (command_is(c, "include"))
        return included_namer(draft->project, c, target);
    bool makes = word_list_has("add_library add_executable add_custom_target", c->name) ||
                 model_function(draft->model, c->name);
    size_t count = command_is(c, "foreach") || list_filled_by(c).len ? c->count
                   : makes                                           ? size_min(c->count, 2)
                                                                     : 0;
    for (size_t i = 0; i < count; i++)
        if (text_equal(c->arguments[i].text, target))
            return text_of(c->script->file->path);
    return TEXT("");
}

/* For a target that is made only under an option, in a folder that is read. */
static struct reply option_of_target(struct draft *draft, struct text target)
{
    FOR_EACH (const struct script *const, script, draft->model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            struct text path = command_branch(c) && !command_in_function(c)
                                   ? maker_file(draft, c, target)
                                   : TEXT("");
            struct text option =
                path.len ? option_for(draft, command_branch(c), TEXT(""), target) : TEXT("");
            if (option.len)
                return (struct reply){"switched-off", .item = target, .path = path, .names = option,
                                      .place = project_place(draft->project, c)};
        }
    }
    return (struct reply){0};
}

struct reply supply_folder_of(struct draft *draft, struct text target)
{
    struct project *project = draft->project;
    const struct names *files = project_files(project);
    struct draft before = *draft;
    struct names tried = {0};
    struct names makers = {0};
    struct text maker = TEXT("");
    struct reply optional = option_of_target(draft, target);
    if (optional.answer)
        return optional;
    for (size_t i = 0; i < files->count; i++) {
        struct text path = text_of(files->items[i]);
        struct text folder =
            text_is(path_name(path), "CMakeLists.txt") ? folder_unread(draft, path) : TEXT("");
        if (!folder.len || names_have(&tried, folder) || !may_make(project, path, target))
            continue;
        project_add_name(project, &tried, folder);
        struct reply reply = supply_folder(draft, folder, target);
        /* The project has said when it wants that one. */
        if (reply_is(reply, "switched-off"))
            return reply;
        if (reply.answer) {
            project_add_name(project, &makers, project_shown(project, folder));
            maker = folder;
        }
        draft_go_back(draft, &before);
    }
    if (makers.count > 1)
        return (struct reply){"several", .item = target, .names = project_listed(project, &makers)};
    return maker.len ? supply_folder(draft, maker, target) : include_maker(draft, target);
}

struct reply supply_module_path(struct draft *draft, const struct command *use, struct text module)
{
    struct project *project = draft->project;
    const struct names *files = project_files(project);
    struct text file = project_format(project, "%.*s.cmake", TEXT_ARG(module));
    struct names folders = {0};
    for (size_t i = 0; i < files->count; i++)
        if (text_equal(path_name(text_of(files->items[i])), file) &&
            workspace_owns(project->question->workspace, &(struct file){.path = files->items[i]}))
            project_add_name(project, &folders, path_folder(text_of(files->items[i])));
    const struct script *top = draft->model->folders.items[0]->script;
    if (folders.count != 1 || !top || !top->count)
        return (struct reply){0};
    struct text folder = text_of(folders.items[0]);
    bool is_below = path_lies_in(folder, path_folder(text_of(use->script->file->path)));
    const struct command *first =
        first_loader(is_below ? command_outermost(use) : top->commands + top->count - 1);
    struct text way =
        path_between(project->arena, path_folder(text_of(first->script->file->path)), folder);
    struct text arguments =
        project_format(project, "APPEND CMAKE_MODULE_PATH \"${CMAKE_CURRENT_LIST_DIR}%s%.*s\"",
                       text_is(way, ".") ? "" : "/", text_is(way, ".") ? 0 : (int)way.len, way.ptr);
    struct draft before = *draft;
    if (layout_is_plain(way) &&
        draft_try(draft, layout_command(project->arena, first, true, "list", arguments),
                  &(struct goal){0}) &&
        draft->model->scripts.count > before.model->scripts.count)
        return (struct reply){"module-path", .item = module, .path = folder};
    draft_go_back(draft, &before);
    return (struct reply){0};
}
