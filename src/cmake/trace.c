/* CMake's trace: which branches it took, and what each argument came to. */
#include "cmake/outcomes.h"

#include "base/file.h"
#include "base/path.h"
#include "cmake/limits.h"
#include "workspace/helper.h"

#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

static bool may_download(const struct script *script)
{
    for (size_t i = 0; i < script->count; i++) {
        const struct command *command = &script->commands[i];
        for (size_t n = 0; n < command->count; n++)
            if (word_list_has("DOWNLOAD GIT_REPOSITORY URL submodule clone",
                              command->arguments[n].text) ||
                text_starts(command->name, "fetchcontent_") || text_starts(command->name, "cpm") ||
                text_starts(command->name, "conan_"))
                return true;
    }
    return false;
}

/* Whether configuring again would read the model's files as COMMAND did, and fetch nothing. */
static bool may_configure(const struct build_tree *tree, const struct model *model)
{
    if (!tree->configured || model->steps > MAX_TRACED_STEPS ||
        build_tree_entry(tree, "CMAKE_TOOLCHAIN_FILE") ||
        (tree->preset && text_has(tree->preset->file->bytes, "\"environment\"")))
        return false;
    FOR_EACH (const struct script *const, script, model->scripts)
        if (!text_equal((*script)->file->bytes, (*script)->file->saved) || may_download(*script))
            return false;
    return true;
}

/* Another release would take the build folder over. */
static bool made_the_cache(struct reader *reader, const char *cmake)
{
    const char *major = build_tree_entry(&reader->tree, "CMAKE_CACHE_MAJOR_VERSION");
    const char *minor = build_tree_entry(&reader->tree, "CMAKE_CACHE_MINOR_VERSION");
    struct buf out = {0};
    helper_run(reader->question->workspace, (const char *[]){cmake, "--version", NULL},
               MAX_TRACE_SECONDS, &out);
    bool same = major && minor &&
                text_has(buf_text(&out), arena_printf(&reader->arena, " %s.%s.", major, minor));
    buf_free(&out);
    return same;
}

static bool read_trace(struct reader *reader, const char *cmake, struct buf *trace)
{
    char *path = arena_printf(&reader->arena, "%s/CMakeFiles/trace-XXXXXX", reader->tree.folder);
    int fd = mkstemp(path);
    if (fd < 0)
        return false;
    close(fd);
    const char *arguments[] = {cmake,
                               "--trace-expand",
                               "--trace-format=json-v1",
                               arena_printf(&reader->arena, "--trace-redirect=%s", path),
                               reader->tree.folder,
                               NULL};
    struct buf out = {0};
    struct error error;
    bool read = helper_run(reader->question->workspace, arguments, MAX_TRACE_SECONDS, &out) !=
                    HELPER_NOT_RUN &&
                file_read(path, MAX_GENERATED_BYTES, trace, &error);
    unlink(path);
    buf_free(&out);
    return read;
}

struct tally {
    const struct script *script;
    size_t *runs; /* by command */
};

static void note_command(struct reader *reader, const struct tally *tally, const json_t *record)
{
    const json_t *values = json_object_get(record, "args");
    json_int_t line = json_integer_value(json_object_get(record, "line"));
    for (size_t i = 0; i < tally->script->count; i++) {
        const struct command *command = &tally->script->commands[i];
        if ((json_int_t)command->line != line)
            continue;
        tally->runs[i]++;
        for (size_t n = 0; json_array_size(values) == command->count && n < command->count; n++)
            if (text_has(command->arguments[n].text, "${"))
                outcome_note_argument(reader, &command->arguments[n],
                                      text_of(json_string_value(json_array_get(values, n))));
    }
}

static void note_branches(struct reader *reader, const struct tally *tally)
{
    for (size_t i = 0; i < tally->script->count; i++) {
        const struct command *branch = &tally->script->commands[i];
        if (!word_list_has("if elseif", branch->name) || !tally->runs[i] ||
            branch + 1 == branch->end)
            continue;
        if (tally->runs[i + 1])
            outcome_note_branch(reader, branch, true);
        if (tally->runs[i + 1] < tally->runs[i])
            outcome_note_branch(reader, branch, false);
    }
}

bool outcomes_from_trace(struct reader *reader, const struct model *model, bool with_files)
{
    struct workspace *workspace = reader->question->workspace;
    const char *cmake = workspace->command ? workspace->command[0] : NULL;
    struct buf trace = {0};
    if (!text_is(path_name(text_of(cmake)), "cmake") || !may_configure(&reader->tree, model) ||
        !made_the_cache(reader, cmake))
        return false;
    if (with_files)
        file_api_ask(reader);
    bool traced = read_trace(reader, cmake, &trace);
    if (with_files)
        file_api_read(reader);
    struct names paths = {0};
    ARRAY_OF(struct tally) tallies = {0};
    FOR_EACH (const struct script *const, script, model->scripts) {
        const char *path = (*script)->file->path;
        if (!traced || names_have(&paths, text_of(path)) || !workspace_relative(workspace, path))
            continue;
        *ARENA_PUSH(&reader->arena, paths.items, paths.count) = path;
        *ARENA_PUSH(&reader->arena, tallies.items, tallies.count) = (struct tally){
            *script, arena_alloc(&reader->arena, (*script)->count + 1, sizeof(size_t))};
    }
    struct text rest = traced ? buf_text(&trace) : TEXT("");
    for (struct text line; text_next_field(&rest, '\n', &line);) {
        json_t *record = json_loadb(line.ptr, line.len, 0, NULL);
        size_t at = names_find(&paths, text_of(json_string_value(json_object_get(record, "file"))));
        if (at < tallies.count)
            note_command(reader, &tallies.items[at], record);
        json_decref(record);
    }
    FOR_EACH (const struct tally, tally, tallies)
        note_branches(reader, tally);
    buf_free(&trace);
    return traced;
}
