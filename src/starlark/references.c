#include "starlark/references.h"

#include "base/path.h"
#include "starlark/attribute.h"
#include "starlark/graph.h"
#include "starlark/label.h"
#include "starlark/splice.h"
#include "starlark/tree.h"

static bool fits(struct label label, struct label pattern)
{
    if (text_is(pattern.package, "..."))
        return label.repository == pattern.repository;
    return pattern.name.len ? label_equal(label, pattern) : label_same_package(label, pattern);
}

static void add_attribute(struct model *model, struct references *references,
                          struct reference reference, struct label pattern)
{
    struct items items = target_items(reference.user, reference.attribute);
    for (size_t i = 0; i < items.count; i++) {
        reference.label = label_in(model, reference.package, items.items[i]);
        reference.string = items.items[i]->node;
        if (!items.items[i]->globbed && fits(reference.label, pattern))
            *ARENA_PUSH(&model->arena, references->items, references->count) = reference;
    }
}

static bool has_string(const struct references *references, const struct node *string)
{
    for (size_t i = 0; i < references->count; i++)
        if (references->items[i].string == string)
            return true;
    return false;
}

static void add_package(struct model *model, struct references *references, struct package *package,
                        struct label pattern)
{
    for (size_t i = 0; i < package->target_count; i++) {
        const struct value *attributes = package->targets[i]->attributes;
        for (size_t j = 0; j < attributes->count; j += 2) {
            struct reference reference = {.package = package, .user = package->targets[i]};
            reference.attribute = arena_string(&model->arena, attributes->items[j]->text);
            if (attribute_takes_labels(package->targets[i], attributes->items[j]->text))
                add_attribute(model, references, reference, pattern);
        }
    }
    for (const struct node *node = package->source->newest; node; node = node->earlier) {
        if (node->kind != NODE_STRING)
            continue;
        const struct node *holder = node->parent->parent;
        bool always_label =
            holder && (node_calls(holder->parent, "exports_files") ||
                       (node->parent->kind == NODE_LIST && text_ends(holder->text, "visibility")) ||
                       (node_calls(holder, "load") && node->parent == holder->items));
        if (!always_label && (!node->text.len || !is_one_of(node->text.ptr[0], "/:@")))
            continue;
        struct label label = label_parse(model, node->text, label_of_package(package));
        if (fits(label, pattern) && !has_string(references, node))
            *ARENA_PUSH(&model->arena, references->items, references->count) =
                (struct reference){.package = package, .string = node, .label = label};
    }
}

struct references references_in(struct model *model, struct package *package, struct label pattern)
{
    struct references references = {0};
    add_package(model, &references, package, pattern);
    return references;
}

struct references references_find(struct model *model, struct label pattern)
{
    struct references references = {0};
    struct text place = pattern.repository == &model->main
                            ? model_printf(model, "//%.*s", TEXT_ARG(pattern.package))
                            : model_printf(model, "@%.*s", TEXT_ARG(pattern.repository->name));
    struct packages packages =
        packages_mentioning(model, &model->main, place, arena_string(&model->arena, pattern.name));
    if (pattern.repository == &model->main)
        packages_add(model, &packages, model_package(model, &model->main, pattern.package));
    for (size_t i = 0; i < packages.count; i++)
        add_package(model, &references, packages.items[i], pattern);
    return references;
}

struct references references_blamed(const struct draft *draft, struct label pattern)
{
    struct references references = references_find(draft->model, pattern);
    const struct source *source = draft_file(draft);
    struct package *blamed = source ? draft_package_of(draft, source) : NULL;
    struct references sorted = {0};
    if (blamed)
        add_package(draft->model, &sorted, blamed, pattern);
    for (size_t i = 0; i < references.count; i++)
        if (references.items[i].package != blamed)
            *ARENA_PUSH(&draft->model->arena, sorted.items, sorted.count) = references.items[i];
    return sorted;
}

const struct node *reference_node(const struct reference *reference)
{
    return reference->string ? reference->string : reference->user->call;
}

/* As close to the way it was written as can be. */
static struct text respell(struct model *model, const struct package *package, struct text written,
                           struct label old, struct label new)
{
    bool in_full = text_ends(written, model_printf(model, ":%.*s", TEXT_ARG(old.name)).ptr) ||
                   text_equal(written, old.name);
    bool has_short_form =
        text_starts(written, "//") && text_equal(new.name, path_name(new.package));
    if (label_same_package(old, new) && in_full && !has_short_form)
        return model_printf(model, "%.*s%.*s", (int)(written.len - old.name.len), written.ptr,
                            TEXT_ARG(new.name));
    return style_label(model, package, new);
}

static bool list_has(struct model *model, const struct package *package, const struct node *list,
                     struct label label)
{
    for (const struct node *item = list->items; item && list->kind == NODE_LIST; item = item->next)
        if (item->kind == NODE_STRING &&
            label_equal(label_parse(model, item->text, label_of_package(package)), label))
            return true;
    return false;
}

/* The label in the first $(location old) and the like, within the file's bytes; or nothing. */
static struct text find_location(struct model *model, const struct package *package,
                                 struct label old)
{
    for (const struct node *node = package->source->newest; node; node = node->earlier) {
        struct text rest = node->kind == NODE_STRING ? node_spelling(node) : TEXT("");
        while ((rest = text_after(rest, "$(")).len) {
            struct text function = text_run(rest, "");
            struct text word = text_trim(text_before(text_from(rest, function.len), ")"));
            if ((text_has(function, "location") || text_has(function, "path")) &&
                label_equal(label_parse(model, word, label_of_package(package)), old))
                return word;
        }
    }
    return TEXT("");
}

/* False if there is none. */
static bool rename_location(struct draft *draft, const struct package *package, struct label old,
                            struct label new)
{
    struct model *model = draft->model;
    struct text word = find_location(model, package, old);
    size_t from = word.len ? (size_t)(word.ptr - package->source->bytes.ptr) : 0;
    return word.len && draft_edit(draft, package->source,
                                  splice_text(model, package->source, from, from + word.len,
                                              respell(model, package, word, old, new)));
}

/* A macro may make the label out of a shorter string in its call. */
static bool rename_part(struct draft *draft, struct package *package, const struct reference *old,
                        struct label new)
{
    struct model *model = draft->model;
    struct text before = label_text(model, old->label);
    struct text after = label_text(model, new);
    for (const struct node *node = package->source->newest; node; node = node->earlier) {
        if (node->kind != NODE_STRING || !node->text.len ||
            (node->parent->kind == NODE_ARGUMENT && text_is(node->parent->text, "name")) ||
            node_statement(node) != node_statement(old->user->call))
            continue;
        size_t end = before.len;
        while (end >= node->text.len &&
               !text_equal(text_slice(before, end - node->text.len, end), node->text))
            end--;
        if (end < node->text.len || after.len <= before.len - node->text.len)
            continue;
        struct text part = text_slice(after, end - node->text.len, after.len - (before.len - end));
        struct draft trial = *draft;
        if (!draft_edit(&trial, package->source, splice_string(model, node, part)))
            continue;
        const struct target *user = package_target(draft_package(&trial, package), old->user->name);
        if (user && attribute_find(model, user, old->attribute, new) &&
            !attribute_find(model, user, old->attribute, old->label)) {
            *draft = trial;
            return true;
        }
    }
    return false;
}

/* A macro may make up a default, such as a source from the target's name. */
static bool override_default(struct draft *draft, struct package *package,
                             const struct reference *old, struct label new)
{
    struct model *model = draft->model;
    const char *item = arena_string(&model->arena, style_label(model, package, new));
    struct text attribute = text_of(old->attribute);
    struct draft trial = *draft;
    if (node_argument(old->user->call, attribute) ||
        !draft_edit(
            &trial, package->source,
            splice_add_attribute(model, old->user->call, attribute, &(struct names){&item, 1})))
        return false;
    const struct package *after = draft_package(&trial, package);
    const struct target *user = package_target(after, old->user->name);
    if (!user || after->faults > package->faults ||
        target_items(user, old->attribute).count != target_items(old->user, old->attribute).count ||
        !attribute_find(model, user, old->attribute, new) ||
        attribute_find(model, user, old->attribute, old->label))
        return false;
    *draft = trial;
    return true;
}

static bool is_editable(const struct package *package, const struct node *string, struct label new)
{
    return string && string->source == package->source &&
           (new.repository || string->parent->kind == NODE_LIST);
}

static bool edit_string(struct draft *draft, const struct package *package,
                        const struct node *string, struct label old, struct label new)
{
    struct model *model = draft->model;
    return draft_edit(
        draft, package->source,
        !new.repository || list_has(model, package, string->parent, new)
            ? splice_remove(model, string)
            : splice_sorted_string(model, string, respell(model, package, string->text, old, new)));
}

/* From the last to the first, so that the others stay in place and the package need not be
 * evaluated in between. One that has moved all the same is left for the next pass. */
static bool edit_strings(struct draft *draft, const struct package *package,
                         const struct references *references, struct label new)
{
    for (const struct node *node = package->source->newest; node; node = node->earlier) {
        if (!has_string(references, node) || !is_editable(package, node, new))
            continue;
        const struct node *now = draft_source(draft, package->source)->newest;
        while (now && (now->kind != NODE_STRING || now->from != node->from))
            now = now->earlier;
        if (now && text_equal(now->text, node->text) &&
            !edit_string(draft, package, now, references->items->label, new))
            return false;
    }
    return true;
}

/* `new` has no repository if the label is to go. */
static bool rewrite(struct draft *draft, struct package *original, struct label old,
                    struct label new)
{
    struct model *model = draft->model;
    for (bool first = true;; first = false) {
        struct package *package = draft_package(draft, original);
        struct references left = references_in(model, package, old);
        if (!left.count && new.repository && rename_location(draft, package, old, new))
            continue;
        if (!left.count)
            return package->whole && !find_location(model, package, old).len;
        const struct node *string = left.items[0].string;
        if (!string && new.repository &&
            (rename_part(draft, package, left.items, new) ||
             override_default(draft, package, left.items, new)))
            continue;
        /* The first goes alone, since the answer gives its place. */
        left.count = first ? 1 : left.count;
        if (!is_editable(package, string, new) || !edit_strings(draft, package, &left, new))
            return false;
    }
}

/* A glob() that left the file out should go on doing so. */
static void rename_exclusions(struct draft *draft, const struct package *package, struct label old,
                              struct label new)
{
    if (!label_same_package(old, label_of_package(package)) || !label_same_package(old, new))
        return;
    for (const struct node *node = draft_source(draft, package->source)->newest; node;) {
        const struct node *list = node->parent;
        bool stale = node->kind == NODE_STRING && text_equal(node->text, old.name) &&
                     list->kind == NODE_LIST && text_is(list->parent->text, "exclude");
        bool edited = stale && draft_edit(draft, package->source,
                                          splice_sorted_string(draft->model, node, new.name));
        node = edited ? draft_source(draft, package->source)->newest : node->earlier;
    }
}

bool references_rename(struct draft *draft, struct package *package, struct label old,
                       struct label new)
{
    if (!new.repository || label_equal(old, new) || !rewrite(draft, package, old, new))
        return false;
    rename_exclusions(draft, package, old, new);
    return true;
}

bool references_drop(struct draft *draft, struct package *package, struct label old)
{
    return rewrite(draft, package, old, (struct label){0});
}
