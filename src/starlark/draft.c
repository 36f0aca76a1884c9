#include "starlark/draft.h"

#include "base/path.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/repository.h"
#include "starlark/tree.h"
#include "workspace/place.h"

struct revision {
    const struct source *source;
    const struct revision *earlier;
};

bool draft_begin(struct draft *draft, struct question *question)
{
    if (!question->workspace->root)
        return false;
    if (!*question->state)
        *question->state = model_open(question->workspace);
    *draft = (struct draft){.question = question, .model = *question->state, .place = TEXT("")};
    return true;
}

const struct source *draft_source(const struct draft *draft, const struct source *source)
{
    for (const struct revision *revision = draft->revisions; revision; revision = revision->earlier)
        if (revision->source->file == source->file)
            return revision->source;
    return source;
}

struct package *draft_package(const struct draft *draft, struct package *package)
{
    const struct source *source = draft_source(draft, package->source);
    if (source == package->source)
        return package;
    struct package *supposed = *model_slot(draft->model, source, TEXT("supposed"));
    if (!supposed) {
        supposed = model_suppose(draft->model, package, source);
        *model_slot(draft->model, source, TEXT("supposed")) = supposed;
    }
    return supposed;
}

static struct text shown_path(const struct draft *draft, const struct source *source)
{
    if (!source->file)
        return TEXT("");
    const char *relative = workspace_relative(draft->model->workspace, source->file->path);
    return text_of(relative ? relative : source->file->path);
}

bool draft_may_edit(const struct draft *draft, const struct source *source)
{
    struct text name = path_name(shown_path(draft, source));
    return (is_build_file(name) || text_ends(name, "MODULE.bazel") ||
            text_starts(name, "WORKSPACE")) &&
           !text_ends(name, ".bzl") && workspace_owns(draft->model->workspace, source->file);
}

static size_t common_start(struct text a, struct text b)
{
    size_t length = 0;
    while (length < a.len && length < b.len && a.ptr[length] == b.ptr[length])
        length++;
    return length;
}

bool draft_edit_unchecked(struct draft *draft, const struct source *source, struct text bytes)
{
    if (!draft_may_edit(draft, source) || text_equal(bytes, source->bytes))
        return false;
    struct revision *revision = arena_alloc(&draft->model->arena, 1, sizeof *revision);
    *revision = (struct revision){model_parse(draft->model, source->file, bytes), draft->revisions};
    if (draft->model->partial)
        return false;
    if (!draft->revisions)
        draft->place = draft_place(draft, source, common_start(source->bytes, bytes));
    draft->revisions = revision;
    return true;
}

bool draft_edit(struct draft *draft, const struct source *source, struct text bytes)
{
    struct draft trial = *draft;
    if (!draft_edit_unchecked(&trial, source, bytes) || !trial.revisions->source->root)
        return false;
    *draft = trial;
    return true;
}

static void splice_difference(struct question *question, const struct source *source)
{
    struct text old = source->file->bytes;
    struct text new = source->bytes;
    size_t from = common_start(old, new);
    while (old.len > from && new.len > from && old.ptr[old.len - 1] == new.ptr[new.len - 1]) {
        old.len--;
        new.len--;
    }
    question_splice(question, source->file, from, old.len, text_from(new, from));
}

void draft_reply(const struct draft *draft, const char *name)
{
    question_answer(draft->question, name);
    for (const struct revision *revision = draft->revisions; revision; revision = revision->earlier)
        if (draft_source(draft, revision->source) == revision->source)
            splice_difference(draft->question, revision->source);
    draft_say(draft, "place", draft->place);
}

void draft_say(const struct draft *draft, const char *name, struct text value)
{
    if (value.len)
        question_value(draft->question, name, value);
}

void draft_say_label(const struct draft *draft, const char *name, struct label label)
{
    if (label.repository)
        draft_say(draft, name, label_text(draft->model, label));
}

void draft_say_target(const struct draft *draft, const char *name, const struct target *target)
{
    if (target)
        draft_say_label(draft, name, label_of_target(target));
}

void draft_say_node(const struct draft *draft, const struct node *node)
{
    draft_say(draft, "file", shown_path(draft, node->source));
    draft_say(draft, "line", model_printf(draft->model, "%zu", node_line(node)));
    if (!draft->revisions)
        draft_say(draft, "place", draft_place(draft, node->source, node->from));
}

struct text draft_place(const struct draft *draft, const struct source *source, size_t offset)
{
    struct text path = shown_path(draft, source);
    if (!path.len)
        return path;
    return model_printf(draft->model, "%.*s:%zu", TEXT_ARG(path),
                        line_number(source->bytes, offset));
}

void draft_list(const struct draft *draft, struct text *list, struct text item)
{
    size_t count = 0;
    struct text rest = *list;
    for (struct text old; rest.len && text_next_field(&rest, ',', &old); count++)
        if (text_equal(text_trim(old), item))
            return;
    if (!count)
        *list = item;
    else if (count < MAX_NAMED)
        *list = model_printf(draft->model, "%.*s, %.*s", TEXT_ARG(*list), TEXT_ARG(item));
}

struct label draft_label(const struct draft *draft, const char *argument)
{
    struct text text = question_argument(draft->question, argument);
    if (!text_starts(text, "//") && !text_starts(text, "@"))
        return (struct label){0};
    return label_parse(draft->model, text, label_root(draft->model));
}

struct target *draft_target(const struct draft *draft, const char *argument)
{
    struct target *target = model_rule(draft->model, draft_label(draft, argument));
    return target && target->package->whole ? target : NULL;
}

const struct source *draft_file(const struct draft *draft)
{
    const struct question *question = draft->question;
    const struct finding *finding = question->finding;
    struct text named = question_argument(question, "file");
    const char *logged = named.len                      ? arena_string(&draft->model->arena, named)
                         : finding->build_location.file ? finding->build_location.file
                                                        : finding->location.file;
    const char *path =
        logged ? workspace_source(question->workspace, question->report, finding, logged) : NULL;
    return path ? model_source(draft->model, path) : NULL;
}

uint64_t draft_line(const struct draft *draft)
{
    const struct finding *finding = draft->question->finding;
    struct text given = question_argument(draft->question, "line");
    uint64_t line =
        finding->build_location.file ? finding->build_location.line : finding->location.line;
    if (given.len)
        text_take_number(&given, &line);
    return line;
}

struct package *draft_package_of(const struct draft *draft, const struct source *source)
{
    struct text path = shown_path(draft, source);
    if (!is_build_file(path) || path_is_absolute(path))
        return NULL;
    struct package *package = model_package_of(draft->model, &draft->model->main, path);
    return package && package->source == source ? package : NULL;
}
