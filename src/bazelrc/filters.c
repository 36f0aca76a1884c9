#include "bazelrc/filters.h"

#include "base/nearest.h"
#include "bazelrc/correct.h"

static struct correction ask(struct arena *arena, const struct filter_call *call)
{
    struct text command = call->variable(call, "section");
    if (!command.len)
        command = call->variable(call, "bazel_command");
    command = text_of(arena_string(arena, command.len ? command : TEXT("build")));
    struct bazel_version version = bazel_version_of(call->variable(call, "bazel_version"));
    struct correction correction = correct_option(arena, call->input, command, version);
    /* Only a Bazel from before the tables rejects a former name that all of them still take. */
    struct setting setting = setting_parse(call->input, command, version.releases);
    if (correction.fault == FAULT_RENAMED && !version.exact &&
        !release_oldest(~option_releases(setting.written, command)))
        correction.fault = FAULT_TOO_NEW;
    return correction;
}

static void option_fault(const struct filter_call *call, struct buf *out)
{
    struct arena arena = {0};
    buf_add_string(out, fault_names[ask(&arena, call).fault]);
    arena_free(&arena);
}

static void nearest_option(const struct filter_call *call, struct buf *out)
{
    struct arena arena = {0};
    buf_add(out, ask(&arena, call).word);
    arena_free(&arena);
}

static void option_command(const struct filter_call *call, struct buf *out)
{
    struct arena arena = {0};
    buf_add(out, ask(&arena, call).command);
    arena_free(&arena);
}

static struct setting setting_of(const struct filter_call *call)
{
    return setting_parse(call->input, TEXT("build"),
                         bazel_version_of(call->variable(call, "bazel_version")).releases);
}

static void option_name(const struct filter_call *call, struct buf *out)
{
    struct setting setting = setting_of(call);
    setting.has_value = false;
    setting_format_written(&setting, out);
}

static void add_major(struct buf *out, const char *release)
{
    buf_add(out, text_before(text_of(release), "."));
}

static void option_since(const struct filter_call *call, struct buf *out)
{
    add_major(out, release_oldest(option_releases(setting_of(call).written, TEXT(""))));
}

static void option_until(const struct filter_call *call, struct buf *out)
{
    add_major(out, release_newest(option_releases(setting_of(call).written, TEXT(""))));
}

static void option_values(const struct filter_call *call, struct buf *out)
{
    const struct option_row *row = setting_of(call).row;
    struct text value;
    for (struct text rest = text_of(row ? row->values : ""); text_next_word(&rest, &value);)
        buf_printf(out, "%s%.*s", !out->len ? "" : rest.len ? ", " : " or ", TEXT_ARG(value));
}

static void nearest_value(const struct filter_call *call, struct buf *out)
{
    struct arena arena = {0};
    struct setting setting = setting_of(call);
    buf_add(out, correct_value(&arena, &setting));
    arena_free(&arena);
}

static void nearest(const struct filter_call *call, struct buf *out)
{
    struct buf name = {0};
    buf_add(&name, call->argument);
    struct text list = call->variable(call, buf_string(&name));
    struct nearest search = {.word = call->input};
    for (struct text word; text_next_word(&list, &word);) {
        text_skip(&word, "[");
        nearest_offer(&search, text_before(text_before(word, ","), "]"));
    }
    if (nearest_likeness(&search) != LIKE_NOTHING)
        buf_add(out, search.best);
    buf_free(&name);
}

const struct filter bazelrc_filters[] = {
    {"option_fault", option_fault, FILTER_TRUSTED},
    {"option_command", option_command, FILTER_TRUSTED},
    {"option_name", option_name, 0},
    {"option_since", option_since, FILTER_TRUSTED},
    {"option_until", option_until, FILTER_TRUSTED},
    {"option_values", option_values, FILTER_TRUSTED},
    {"nearest_option", nearest_option, 0},
    {"nearest_value", nearest_value, 0},
    {"nearest", nearest, 0},
    {NULL, NULL, 0},
};
