#include "starlark/split.h"

#include "starlark/access.h"
#include "starlark/attribute.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/sources.h"
#include "starlark/splice.h"
#include "starlark/style.h"
#include "starlark/successor.h"

/* Whether the user can simply depend on all: each is visible, and no header has two of them. */
static bool are_parts(struct model *model, const struct reference *reference,
                      const struct labels *parts)
{
    struct labels headers = {0};
    for (size_t i = 0; i < parts->count; i++) {
        const struct target *library = graph_resolve(model, parts->items[i]);
        if (!library ||
            !access_is_visible(model, model_rule(model, parts->items[i]), reference->package))
            return false;
        struct labels own = target_headers(model, library);
        for (size_t j = 0; j < own.count; j++) {
            struct label name = {&model->main, TEXT(""),
                                 header_spelling(model, library, own.items[j])};
            if (labels_have(&headers, name))
                return false;
            *ARENA_PUSH(&model->arena, headers.items, headers.count) = name;
        }
    }
    return true;
}

static bool replace_by_parts(struct draft *draft, const struct reference *reference,
                             const struct labels *parts)
{
    struct model *model = draft->model;
    for (size_t i = 0; i < parts->count; i++) {
        const struct package *package = draft_package(draft, reference->package);
        const struct target *user = package_target(package, reference->user->name);
        if (!user)
            return false;
        const struct value *old =
            attribute_find(model, user, reference->attribute, reference->label);
        struct addition addition = {
            .target = user, .attribute = reference->attribute, .label = parts->items[i]};
        struct labels own = target_headers(model, reference->user);
        const struct target *library = graph_resolve(model, addition.label);
        struct labels offered = target_headers(model, library);
        addition.audience = sources_include(model, reference->user, &own, library, &offered)
                                ? AUDIENCE_PUBLIC
                                : AUDIENCE_PRIVATE;
        if (old && (!old->node || old->node->source != package->source || old->conditional))
            return false;
        if (old ? !draft_edit(draft, package->source,
                              splice_sorted_string(model, old->node,
                                                   style_label(model, package, addition.label)))
                : !attribute_find(model, user, addition.attribute, addition.label) &&
                      !attribute_add(draft, &addition))
            return false;
    }
    return true;
}

/* Whether nothing but `successor` names the library. */
static bool is_new(struct model *model, struct label library, struct label successor)
{
    struct references users = references_find(model, library);
    for (size_t i = 0; i < users.count; i++)
        if (!users.items[i].user || !label_equal(label_of_target(users.items[i].user), successor))
            return false;
    return true;
}

/* False if the user has lacked the library for reasons of its own, as when the old name is a typo,
 * or the successor has lost all its users by a rename. */
static bool is_other_part(struct model *model, struct label old, struct label successor,
                          struct label library)
{
    struct nearest nearest = {.word = old.name};
    nearest_offer(&nearest, successor.name);
    bool renamed = successor.repository && !references_find(model, successor).count;
    return !label_equal(library, successor) && !successor_is_slip(&nearest) &&
           ((label_same_package(library, old) && !renamed) || is_new(model, library, successor));
}

bool split_answer(const struct draft *draft, const struct references *references,
                  struct label successor)
{
    struct model *model = draft->model;
    struct draft trial = *draft;
    struct labels all = {0};
    struct text names = TEXT("");
    for (size_t i = 0; i < references->count && i < MAX_SOUGHT; i++) {
        const struct reference *reference = &references->items[i];
        if (!label_equal(reference->label, references->items->label))
            continue;
        struct labels parts = successors_by_includes(draft, reference);
        if (!are_parts(model, reference, &parts) || !replace_by_parts(&trial, reference, &parts))
            return false;
        for (size_t j = 0; j < parts.count; j++) {
            if (!labels_have(&all, parts.items[j]))
                *ARENA_PUSH(&model->arena, all.items, all.count) = parts.items[j];
            draft_list(draft, &names, label_text(model, parts.items[j]));
        }
    }
    bool split = false;
    for (size_t i = 0; i < all.count && !split; i++)
        split = is_other_part(model, references->items->label, successor, all.items[i]);
    if (all.count < 2 || !split || (successor.repository && !labels_have(&all, successor)))
        return false;
    draft_reply(&trial, "split");
    draft_say_node(&trial, reference_node(references->items));
    draft_say_label(&trial, "old", references->items->label);
    draft_say(&trial, "candidates", names);
    return true;
}
