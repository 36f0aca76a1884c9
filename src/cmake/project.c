#include "cmake/project.h"

#include "base/file.h"
#include "base/path.h"
#include "cmake/graph.h"
#include "cmake/limits.h"
#include "host/folders.h"
#include "host/symbols.h"
#include "workspace/place.h"

#include <stdlib.h>

struct project *project_open(struct question *question)
{
    struct project *project = *question->state;
    if (!project) {
        *question->state = project = mem_alloc(1, sizeof *project);
        reader_start(&project->reader);
        project->exists = build_tree_find(question->workspace, question->report,
                                          question->finding->directory, &project->reader.tree);
    }
    project->question = project->reader.question = question;
    project->arena = question->arena;
    return project->exists ? project : NULL;
}

void project_close(void *state)
{
    struct project *project = state;
    if (project) {
        model_free(project->model);
        reader_end(&project->reader);
    }
    free(project);
}

const struct model *project_model(struct project *project)
{
    if (!project->model)
        project->model = model_read(&project->reader, &(struct reading){0});
    return project->model;
}

const struct names *project_files(struct project *project)
{
    if (!project->files.count)
        project->files =
            folder_tree(&project->reader.arena, text_of(project->question->workspace->root));
    return &project->files;
}

bool project_has(struct project *project, struct text path)
{
    return file_exists(arena_string(project->arena, path));
}

struct text project_read(struct project *project, struct text path)
{
    struct buf bytes = {0};
    struct error error;
    file_read(arena_string(project->arena, path), MAX_SOURCE_BYTES, &bytes, &error);
    struct text text = {arena_string(project->arena, buf_text(&bytes)), bytes.len};
    buf_free(&bytes);
    return text;
}

struct text project_locate(struct project *project, const char *log_path)
{
    const struct question *question = project->question;
    const struct build_tree *tree = &project->reader.tree;
    if (!log_path || !*log_path)
        return TEXT("");
    const char *const bases[] = {tree->source, tree->folder};
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        struct text path = path_join(project->arena, text_of(bases[i]), text_of(log_path));
        if (path_lies_in(path, text_of(question->workspace->root)) && project_has(project, path))
            return path;
    }
    const char *inside =
        workspace_source(question->workspace, question->report, question->finding, log_path);
    return inside ? text_of(workspace_path(question->workspace, inside)) : TEXT("");
}

struct text project_shown(struct project *project, struct text path)
{
    struct text root = text_of(project->question->workspace->root);
    return path_lies_in(path, root) ? path_between(project->arena, root, path) : path;
}

struct text project_place(struct project *project, const struct command *command)
{
    struct text path = project_shown(project, text_of(command->script->file->path));
    return project_format(project, "%.*s:%zu", TEXT_ARG(path), command->line);
}

static const struct command *command_at(struct project *project, struct location at)
{
    struct text path = project_locate(project, at.file);
    const struct script *script = path.len ? reader_script(&project->reader, path) : NULL;
    for (size_t i = script ? script->count : 0; i-- > 0;)
        if (script->commands[i].line <= at.line)
            return &script->commands[i];
    return NULL;
}

struct commands project_failed_commands(struct project *project)
{
    struct commands commands = {0};
    const struct finding *finding = project->question->finding;
    struct text frames = question_argument(project->question, "at");
    for (bool has_frame = true; has_frame;) {
        struct text frame;
        struct location at =
            finding->build_location.file ? finding->build_location : finding->location;
        has_frame = text_next_field(&frames, '\n', &frame);
        if (has_frame) {
            size_t colon = text_find_last_char(frame, ':');
            at = (struct location){arena_string(project->arena, text_slice(frame, 0, colon)), 0, 0};
            frame = text_from(frame, colon + 1);
            text_take_number(&frame, &at.line);
        }
        const struct command *command = command_at(project, at);
        if (command)
            *ARENA_PUSH(project->arena, commands.items, commands.count) = command;
    }
    return commands;
}

const struct command *project_failed_command(struct project *project)
{
    struct commands commands = project_failed_commands(project);
    return commands.count ? commands.items[0] : NULL;
}

const struct target *project_failed_target(struct project *project)
{
    const struct model *model = project_model(project);
    const struct target *target =
        target_of_file(model, text_of(project->question->finding->target));
    return target ? target : model_target(model, question_argument(project->question, "target"));
}

const struct target *project_compiled_target(struct project *project)
{
    const struct model *model = project_model(project);
    const struct target *named = project_failed_target(project);
    const struct finding *finding = project->question->finding;
    struct text source = project_locate(project, finding->location.file);
    if (!source_is_compiled(source) || (named && target_entry(model, named, ROLE_SOURCE, source)))
        return named;
    const struct target *found = NULL;
    FOR_TARGETS (target, model) {
        if (target->kind >= TARGET_CUSTOM || !target_entry(model, target, ROLE_SOURCE, source))
            continue;
        if (found)
            return named;
        found = target;
    }
    return found && !target_of_file(model, text_of(finding->target)) ? found : named;
}

struct text project_module(struct project *project, struct text name)
{
    struct places places = {0};
    places_add_system(project->arena, &places);
    const char *lower = arena_lower(project->arena, name);
    const struct text modules[] = {name,
                                   text_of(lower),
                                   project_format(project, "lib%s", lower),
                                   project_format(project, "%s-2.0", lower),
                                   project_format(project, "%s3", lower),
                                   project_format(project, "%s2", lower)};
    for (size_t i = 0; project->question->workspace->probe && i < COUNT_OF(modules); i++)
        if (installed_find(project->arena, SOUGHT_PKGCONFIG, modules[i], &places))
            return modules[i];
    /* yaml-0.1 for YAML, if no other version is installed. */
    struct names found = {0};
    /* A last digit may be the version: libxml-2.0 for XML2. */
    int stem = (int)name.len - (name.len > 1 && is_digit(name.ptr[name.len - 1]));
    struct text patterns[] = {project_format(project, "%s-?.*.pc", lower),
                              project_format(project, "%.*s-%s.*.pc", stem, lower, lower + stem),
                              project_format(project, "%.*s+-%s.*.pc", stem, lower, lower + stem)};
    struct names libraries =
        project->question->workspace->probe ? installed_libraries(project->arena) : found;
    struct names folders = {0};
    for (size_t i = 0; i < libraries.count; i++)
        project_add_name(project, &folders, path_folder(text_of(libraries.items[i])));
    for (size_t f = 0; f < folders.count; f++) {
        struct names files =
            folder_list(project->arena, project_format(project, "%s/pkgconfig", folders.items[f]));
        for (size_t i = 0; i < files.count; i++) {
            struct text file = text_of(files.items[i]);
            struct text bare = file;
            text_skip(&bare, "lib");
            for (size_t p = 0; p < COUNT_OF(patterns); p++)
                if (text_glob(patterns[p], file) || text_glob(patterns[p], bare))
                    project_add_name(project, &found, path_stem(file));
        }
    }
    return found.count == 1 ? text_of(found.items[0]) : TEXT("");
}

struct text project_format(struct project *project, const char *format, ...)
{
    struct buf out = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&out, format, arguments);
    va_end(arguments);
    struct text text = text_of(arena_string(project->arena, buf_text(&out)));
    buf_free(&out);
    return text;
}

struct text project_listed(struct project *project, const struct names *names)
{
    size_t shown = size_min(names->count, MAX_LISTED_NAMES);
    struct text text = TEXT("");
    for (size_t i = 0; i < shown; i++)
        text = project_format(project, "%.*s%s%s", TEXT_ARG(text),
                              i == 0                  ? ""
                              : i + 1 == names->count ? " and "
                                                      : ", ",
                              names->items[i]);
    return shown < names->count
               ? project_format(project, "%.*s and %zu more", TEXT_ARG(text), names->count - shown)
               : text;
}

void project_add_name(struct project *project, struct names *names, struct text name)
{
    if (name.len && !names_have(names, name))
        *ARENA_PUSH(project->arena, names->items, names->count) =
            arena_string(project->arena, name);
}

/* From the user's folder, unless that takes more than one step up. */
static struct text as_typed(struct project *project, const char *path)
{
    struct text way = path_between(project->arena, text_of(project->question->workspace->directory),
                                   text_of(path));
    return text_starts(way, "../..") ? text_of(path) : way;
}

struct text project_configure_words(struct project *project)
{
    const struct build_tree *tree = &project->reader.tree;
    struct text source = as_typed(project, tree->source);
    if (!tree->preset)
        return project_format(project, "cmake\n-S\n%.*s\n-B\n%.*s", TEXT_ARG(source),
                              TEXT_ARG(as_typed(project, tree->folder)));
    if (text_is(source, "."))
        return project_format(project, "cmake\n--preset\n%s", tree->preset->name);
    return project_format(project, "cmake\n-S\n%.*s\n--preset\n%s", TEXT_ARG(source),
                          tree->preset->name);
}
