#include "starlark/globs.h"

#include "base/nearest.h"
#include "base/path.h"
#include "host/symbols.h"
#include "starlark/groups.h"
#include "starlark/label.h"
#include "starlark/sources.h"
#include "starlark/splice.h"
#include "starlark/tree.h"

/* The pattern with the folder, or else the ending, that would match `file`; empty if none does. */
static struct text adapt(struct model *model, struct text pattern, struct text file)
{
    struct text fixed = path_folder(text_before(pattern, "*"));
    struct text wild = text_from(pattern, fixed.len + !!fixed.len);
    struct text folder = path_folder(file);
    /* A recursive pattern keeps its depth. */
    if (text_starts(wild, "**/") && fixed.len && folder.len) {
        size_t length = 0;
        struct text rest = fixed;
        for (struct text part; text_next_field(&rest, '/', &part);)
            length += text_before(text_from(folder, length), "/").len + 1;
        folder = text_slice(folder, 0, length - 1);
    }
    struct text moved = path_join(&model->arena, folder, wild);
    if (glob_matches(moved, file))
        return moved;
    struct text retyped =
        model_printf(model, "%.*s%.*s", (int)(pattern.len - file_extension(pattern).len),
                     pattern.ptr, TEXT_ARG(file_extension(file)));
    return file_extension(file).len && glob_matches(retyped, file) ? retyped : TEXT("");
}

struct text globs_successor(struct model *model, const struct package *package, struct text pattern)
{
    const struct names *files = package_files(model, package, true);
    struct nearest nearest = {.word = pattern};
    struct text only = TEXT("");
    bool several = false;
    for (size_t i = 0; i < files->count; i++) {
        struct label file = {package->repository, package->path, text_of(files->items[i])};
        if (glob_matches(pattern, file.name))
            return TEXT("");
        struct text other = is_build_file(file.name) ? TEXT("") : adapt(model, pattern, file.name);
        if (!label_parse(model, other, file).repository || file_is_used(model, package, file))
            continue;
        nearest_offer(&nearest, other);
        several = several || (only.len && !text_equal(only, other));
        only = other;
    }
    if (nearest.best.len && !nearest.tied)
        return nearest.best;
    return several ? TEXT("") : only;
}

static bool is_pattern(const struct node *node)
{
    const struct node *argument = node->kind == NODE_STRING ? node->parent->parent : NULL;
    return argument && node_calls(argument->parent, "glob") &&
           argument == argument->parent->items && !text_is(argument->text, "exclude") &&
           file_extension(node->text).len && !node_argument(argument->parent, TEXT("allow_empty"));
}

static struct text fixed_folder(struct text pattern)
{
    return path_folder(text_before(pattern, "*"));
}

/* Gives the first pattern that is still in the folder `old` its successor in `new`. */
static bool move_pattern(struct draft *draft, const struct package *package, struct text old,
                         struct text new)
{
    const struct source *source = draft_source(draft, package->source);
    for (const struct node *node = source->newest; node; node = node->earlier) {
        if (!is_pattern(node) || !text_equal(fixed_folder(node->text), old))
            continue;
        struct text better = globs_successor(draft->model, package, node->text);
        if (better.len && text_equal(fixed_folder(better), new))
            return draft_edit(draft, source, splice_string(draft->model, node, better));
    }
    return false;
}

bool globs_answer(struct draft *draft, const struct package *package, struct label file)
{
    struct model *model = draft->model;
    for (const struct node *node = package->source->newest; node; node = node->earlier) {
        struct text better =
            is_pattern(node) ? globs_successor(model, package, node->text) : TEXT("");
        struct draft trial = *draft;
        if (!glob_matches(better, file.name) ||
            source_is_compiled(better) != source_is_compiled(node->text) ||
            source_is_header(better) != source_is_header(node->text) ||
            !draft_edit(&trial, package->source, splice_string(model, node, better)) ||
            !file_owners(model, draft_package(&trial, (struct package *)package), file).count)
            continue;
        struct text old = fixed_folder(node->text);
        while (!text_equal(old, fixed_folder(better)) &&
               move_pattern(&trial, package, old, fixed_folder(better)))
            continue;
        draft_reply(&trial, "stale-glob");
        draft_say(&trial, "old", node->text);
        draft_say(&trial, "new", better);
        draft_say(&trial, "path", label_path(model, file));
        return true;
    }
    return false;
}

static bool matches_any(const struct names *files, struct text pattern)
{
    for (size_t i = 0; i < files->count; i++)
        if (glob_matches(pattern, text_of(files->items[i])))
            return true;
    return false;
}

void globs_wrap(struct draft *draft, const struct package *package, const struct node *pattern)
{
    struct model *model = draft->model;
    const struct node *list = pattern ? pattern->parent : NULL;
    if (!list || list->kind != NODE_LIST || list->source != package->source)
        return;
    for (const struct node *item = list->items; item; item = item->next)
        if (item->kind != NODE_STRING ||
            !matches_any(package_files(model, package, true), item->text))
            return;
    struct text call = model_printf(model, "glob(%.*s)", TEXT_ARG(node_spelling(list)));
    if (!draft_edit(draft, list->source,
                    splice_text(model, list->source, list->from, list->to, call)))
        return;
    draft_reply(draft, "pattern");
    draft_say_node(draft, pattern);
    draft_say(draft, "old", pattern->text);
}

bool globs_exclude(const struct package *package, struct label file)
{
    for (const struct node *node = package->source->newest; node; node = node->earlier)
        if (node->kind == NODE_STRING && node->parent->parent &&
            text_is(node->parent->parent->text, "exclude") && glob_matches(node->text, file.name))
            return true;
    return false;
}
