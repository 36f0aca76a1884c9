#include "diagnose/context.h"

#include "base/file.h"
#include "base/path.h"
#include "diagnose/inner_error.h"
#include "diagnose/tables.h"
#include "diagnose/test_files.h"

#include <inttypes.h>

static void check_path(struct context *context, struct text path)
{
    bool windows = path.len > 2 && path.ptr[1] == ':';
    bool telling = text_starts(path, "/") &&
                   !table_has_glob(context->engine->rules, "paths_of_any_host", path);
    if ((!telling && !windows) || context->path_found || context->paths_missing >= MAX_HOST_CHECKS)
        return;
    context->path_found = !windows && file_exists(arena_string(&context->scratch, path));
    context->paths_missing += !context->path_found;
}

bool context_is_foreign(const struct context *context)
{
    return context->paths_missing && !context->path_found;
}

void context_check_host(struct context *context, const struct record *record)
{
    if (!context->options.probe)
        return;
    const struct record_line *diagnostic = record_first_diagnostic(record);
    if (record->header)
        check_path(context, record->header->shape.file);
    if (diagnostic)
        check_path(context, diagnostic->shape.file);
    check_path(context, record_test_log(record));
    check_path(context, facts_get(&context->facts, TEXT("rc_file")));
    check_path(context, facts_directory(&context->facts));
    context->world.probing = !context_is_foreign(context);
}

static void join_lines(const struct record_line *lines, size_t count, struct buf *out)
{
    for (size_t i = 0; i < count; i++) {
        buf_add_string(out, i ? "\n" : "");
        buf_add(out, lines[i].line.text);
    }
}

static struct text record_field(struct fields *fields, enum variable variable);

enum build_system fields_build_system(struct fields *fields)
{
    const struct ruleset *rules = fields->context->engine->rules;
    const struct shape *header = fields->record->header ? &fields->record->header->shape : NULL;
    enum tool tool = header ? header->tool : TOOL_NONE;
    if (tool == TOOL_BAZEL && !header->doubtful)
        return BUILD_BAZEL;
    if (tool == TOOL_CMAKE || tool == TOOL_NINJA)
        return BUILD_CMAKE;
    struct text all = record_field(fields, VARIABLE_RECORD);
    if (table_has_glob(rules, "signs_of_cmake", all))
        return BUILD_CMAKE;
    if (table_has_glob(rules, "signs_of_bazel", all))
        return fields->context->system == BUILD_CMAKE ? BUILD_CMAKE : BUILD_BAZEL;
    if (fields->context->system != BUILD_OTHER)
        return fields->context->system;
    if (fields->context->whole_job)
        return BUILD_OTHER;
    return tool == TOOL_BAZEL || fields->context->options.assume_bazel ? BUILD_BAZEL : BUILD_OTHER;
}

static void add_options(const struct facts *facts, struct buf *out)
{
    static const char *const sources[] = {"rc_options", "logged_options", "arguments"};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        struct text options = facts_get(facts, text_of(sources[i]));
        buf_add_string(out, out->len && options.len ? " " : "");
        buf_add(out, options);
    }
}

static void compute(struct fields *fields, enum variable variable, struct buf *out)
{
    const struct record *record = fields->record;
    uint64_t status;
    switch (variable) {
    case VARIABLE_RECORD:
        join_lines(record->lines, record->count, out);
        break;
    case VARIABLE_BEFORE:
        join_lines(record->lines - record->before_count, record->before_count, out);
        break;
    case VARIABLE_KIND:
        buf_add_string(out, record_kind_names[record->kind]);
        break;
    case VARIABLE_TOOL:
        buf_add_string(out, tool_names[record->header ? record->header->shape.tool : TOOL_NONE]);
        break;
    case VARIABLE_BUILD:
        buf_add_string(out, build_system_names[fields_build_system(fields)]);
        break;
    case VARIABLE_COMMAND:
        record_command(record, out);
        break;
    case VARIABLE_EXIT:
        if (record_exit_status(record, &status))
            buf_printf(out, "%" PRIu64, status);
        break;
    case VARIABLE_TARGET:
        buf_add(out, record_target(record));
        break;
    case VARIABLE_CMAKE_TARGET:
        buf_add(out, record_cmake_target(record));
        break;
    case VARIABLE_FOR_TOOL:
        buf_add_string(out, record_is_for_tool(record) ? "yes" : "");
        break;
    case VARIABLE_TEST_LOG:
        buf_add(out, record_test_log(record));
        if (out->len && test_files_is_stale(fields->context, buf_string(out)))
            out->len = 0;
        break;
    case VARIABLE_OPTIONS:
        add_options(&fields->context->facts, out);
        break;
    case VARIABLE_WORKSPACE:
        buf_add_string(out, fields->context->options.workspace);
        break;
    default:
        buf_add_string(out, fields->context->world.probing ? "yes" : "");
    }
}

static struct text record_field(struct fields *fields, enum variable variable)
{
    if (!(fields->known & 1U << variable)) {
        struct buf value = {0};
        compute(fields, variable, &value);
        fields->values[variable] =
            (struct text){arena_string(&fields->context->scratch, buf_text(&value)), value.len};
        fields->known |= 1U << variable;
        buf_free(&value);
    }
    return fields->values[variable];
}

bool match_place(const struct match *match, struct shape *place)
{
    const struct record *record = match->fields->record;
    const struct shape *source =
        match->telling ? record_source_place(record, match->telling) : NULL;
    if (!source)
        source = record_source_place(record, match->line);
    bool has_build_place = record_build_place(record, place);
    /* The reader did not write CMake's own modules, but the line that called them. */
    if (source && !(has_build_place && text_has(source->file, "/Modules/") &&
                    text_ends(source->file, ".cmake")))
        *place = *source;
    else if (source)
        record_own_call(record, place);
    return source || has_build_place;
}

/* From the workspace's root if it is there, so that the folders above that tell nothing. */
static struct text failed_file(const struct match *match)
{
    struct shape place;
    if (!match_place(match, &place))
        return TEXT("");
    struct text root = text_of(match->fields->context->options.workspace);
    struct text inside = place.file;
    return root.len && path_skip(&inside, root) ? inside : place.file;
}

static struct text match_variable(void *data, struct text name)
{
    const struct match *match = data;
    const struct record *record = match->fields->record;
    size_t variable = name_index(variable_names, name);
    if (variable == NOT_FOUND)
        return facts_get(&match->fields->context->facts, name);
    if (variable == VARIABLE_LINE)
        return match->subject;
    if (variable == VARIABLE_SOURCE_FILE) {
        const struct shape *place = record_source_place(record, match->line);
        return place ? place->file : TEXT("");
    }
    if (variable == VARIABLE_FAILED_FILE)
        return failed_file(match);
    if (variable == VARIABLE_INNER_ERROR) {
        const struct record_line *inner = inner_error(record, match->line);
        return inner ? inner->line.text : TEXT("");
    }
    if (variable != VARIABLE_REST)
        return record_field(match->fields, (enum variable)variable);
    size_t skipped = 0;
    for (const struct record_line *line = record->lines; line < match->line; line++)
        skipped += line->line.text.len + 1;
    return text_from(record_field(match->fields, VARIABLE_RECORD), skipped);
}

void match_init(struct match *match, struct fields *fields, const struct ruleset_entry *entry,
                const struct record_line *line, struct text subject)
{
    *match = (struct match){.fields = fields,
                            .entry = entry,
                            .line = line,
                            .last_line = line,
                            .subject = subject,
                            .scope = {.world = &fields->context->world,
                                      .rule = entry->rule,
                                      .arena = &fields->context->scratch,
                                      .outer = match_variable,
                                      .context = match}};
}
