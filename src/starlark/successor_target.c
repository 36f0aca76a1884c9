#include "starlark/successor.h"

#include "base/nearest.h"
#include "base/path.h"
#include "host/symbols.h"
#include "starlark/access.h"
#include "starlark/attribute.h"
#include "starlark/choice.h"
#include "starlark/history.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/reference_fit.h"
#include "starlark/repository.h"
#include "starlark/sources.h"
#include "starlark/tree.h"

static struct nearest nearest_in_package(struct model *model, const struct reference *reference,
                                         const struct package *package)
{
    struct nearest nearest = {.word = reference->label.name};
    for (size_t i = 0; package && i < package->target_count; i++) {
        const struct target *target = package->targets[i];
        struct nearest trial = nearest;
        struct items outputs = target_items(target, "outs");
        nearest_offer(&trial, target->name);
        for (size_t j = 0; j < outputs.count; j++)
            if (!source_is_compiled(nearest.word) ||
                source_is_compiled(value_text(outputs.items[j])))
                nearest_offer(&trial, value_text(outputs.items[j]));
        bool changed = trial.best.ptr != nearest.best.ptr || trial.tied != nearest.tied;
        /* What the user lists already is not what it meant to list once more. */
        if (changed && reference_may_name(model, reference, target) &&
            reference_suits_others(model, reference, target) &&
            !(reference->user && attribute_find(model, reference->user, reference->attribute,
                                                label_of_target(target))))
            nearest = trial;
    }
    return nearest;
}

static void add_same_named(struct model *model, const struct reference *reference,
                           struct repository *repository, struct labels *found)
{
    struct text name = reference->label.name;
    struct packages packages = packages_mentioning(model, repository, name, "");
    for (size_t i = 0; i < packages.count; i++) {
        const struct target *target = package_target(packages.items[i], name);
        if (target && reference_may_name(model, reference, target) &&
            reference_suits_others(model, reference, target))
            *ARENA_PUSH(&model->arena, found->items, found->count) = label_of_target(target);
    }
}

/* The package that a missing one is a misspelling of, or that was moved; or NULL. */
static const struct package *nearest_package(struct model *model, struct label old)
{
    struct nearest nearest = {.word = old.package};
    tree_list(model, old.repository);
    for (size_t i = 0; i < old.repository->file_count; i++)
        if (is_build_file(old.repository->files[i].path))
            nearest_offer(&nearest, old.repository->files[i].package);
    return nearest_likeness(&nearest) == LIKE_TYPO
               ? model_package(model, old.repository, nearest.best)
               : NULL;
}

/* Many packages have a "testdata" or a "srcs" for their own use. */
static bool may_be_mere_namesake(struct model *model, const struct reference *reference,
                                 struct label label)
{
    if (reference_wants_library(reference) || reference_kind(reference) ||
        !text_is(model_rule(model, label)->kind, "filegroup") ||
        !model_package(model, reference->label.repository, reference->label.package) ||
        text_equal(label.package, reference->package->path))
        return false;
    struct references users = references_find(model, label);
    for (size_t i = 0; i < users.count; i++)
        if (!text_equal(users.items[i].package->path, label.package))
            return false;
    return users.count > 0;
}

/* A library that others use already may be only what the lost one had passed on to this user. */
static bool suits_all_users(struct model *model, struct label old, struct label label)
{
    struct references users = references_find(model, old);
    for (size_t i = 0; i < size_min(users.count, MAX_SOUGHT); i++)
        if (!reference_is_plausible(model, &users.items[i], label))
            return !references_find(model, label).count;
    return true;
}

static struct successor find_moved(const struct draft *draft, const struct reference *reference)
{
    struct model *model = draft->model;
    struct labels found = {0};
    add_same_named(model, reference, reference->label.repository, &found);
    struct labels plausible = {0};
    struct labels visible = {0};
    for (size_t i = 0; i < found.count; i++) {
        if (!reference_is_plausible(model, reference, found.items[i]))
            continue;
        *ARENA_PUSH(&model->arena, plausible.items, plausible.count) = found.items[i];
        if (access_is_visible(model, model_rule(model, found.items[i]), reference->package))
            *ARENA_PUSH(&model->arena, visible.items, visible.count) = found.items[i];
    }
    const struct labels *best = visible.count ? &visible : plausible.count ? &plausible : &found;
    return successor_among(
        draft, best, plausible.count && !may_be_mere_namesake(model, reference, best->items[0]));
}

struct labels successors_by_includes(const struct draft *draft, const struct reference *reference)
{
    struct model *model = draft->model;
    struct targets lacking = {0};
    struct labels labels = {0};
    if (reference_wants_library(reference))
        lacking = target_lacks(model, reference->user);
    for (size_t i = 0; i < lacking.count; i++) {
        struct choice choice = choice_make(
            draft, reference->user, &(struct targets){&lacking.items[i], 1}, (struct label){0});
        bool implied = false;
        for (size_t j = 0; j < lacking.count; j++)
            implied = implied ||
                      (i != j && graph_reaches(model, lacking.items[j],
                                               label_of_target(lacking.items[i]), EDGES_LIBRARIES));
        if (choice.verdict >= VERDICT_HIDDEN && !implied)
            *ARENA_PUSH(&model->arena, labels.items, labels.count) = label_of_target(choice.named);
    }
    struct labels near = {0};
    for (size_t i = 0; i < labels.count; i++)
        if (label_same_package(labels.items[i], reference->label))
            *ARENA_PUSH(&model->arena, near.items, near.count) = labels.items[i];
    return near.count ? near : labels;
}

/* A target that the last commit had under the old name, with the same files. */
static struct label find_in_history(struct model *model, const struct package *package,
                                    struct text name)
{
    const struct package *before = history_package(model, package);
    const struct target *old = package_target(before, name);
    struct label found = {0};
    for (size_t i = 0; old && i < package->target_count; i++) {
        const struct target *new = package->targets[i];
        if (package_target(before, new->name) || !text_equal(new->kind, old->kind) ||
            !value_equal(target_attribute(new, "srcs"), target_attribute(old, "srcs")) ||
            !value_equal(target_attribute(new, "hdrs"), target_attribute(old, "hdrs")))
            continue;
        if (found.repository)
            return (struct label){0};
        found = label_of_target(new);
    }
    return found;
}

/* Targets are often called after their one file, or the folder of their files. */
static bool has_file_named(const struct target *target, struct text stem)
{
    for (size_t i = 1; i < target->attributes->count; i += 2) {
        const struct value *value = target->attributes->items[i];
        struct text file = value_text(value->count == 1 ? value->items[0] : value);
        struct text folder =
            path_name(path_folder(value_text(value->count ? value->items[0] : value)));
        if ((file_extension(file).len && text_equal(file_stem(file), stem)) ||
            (text_is(target->kind, "filegroup") && text_equal(folder, stem)))
            return true;
    }
    return false;
}

/* Whether the reference is a key of a select() that has no branch for `label` yet. */
static bool could_be_key(struct model *model, const struct reference *reference, struct label label)
{
    if (!text_is(text_of(reference_kind(reference)), "config_setting"))
        return false;
    for (const struct node *pair = reference->string->parent->parent->items; pair;
         pair = pair->next)
        if (pair->kind != NODE_PAIR ||
            label_equal(label_parse(model, pair->left->text, label_of_package(reference->package)),
                        label))
            return false;
    return true;
}

/* The only condition that the same BUILD file uses elsewhere, and whose name holds the old one. */
static struct label find_used_key(struct model *model, const struct reference *reference,
                                  const struct package *package)
{
    struct labels found = {0};
    for (size_t i = 0; i < package->target_count; i++) {
        struct label label = label_of_target(package->targets[i]);
        if (text_find(label.name, reference->label.name) != NOT_FOUND &&
            could_be_key(model, reference, label) &&
            reference_may_name(model, reference, package->targets[i]) &&
            references_in(model, reference->package, label).count)
            *ARENA_PUSH(&model->arena, found.items, found.count) = label;
    }
    return found.count == 1 ? found.items[0] : (struct label){0};
}

/* Whether the two names differ just where a third target's does, as intro_de, intro_fr and
 * intro_en. */
static bool are_of_a_series(const struct package *package, struct text old, struct text new)
{
    size_t from = 0;
    size_t to = old.len;
    if (old.len != new.len)
        return false;
    while (from < to && old.ptr[from] == new.ptr[from])
        from++;
    while (from < to && old.ptr[to - 1] == new.ptr[to - 1])
        to--;
    for (size_t i = 0; i < package->target_count && to - from < old.len / 2; i++) {
        struct text name = package->targets[i]->name;
        if (name.len == old.len && !text_equal(name, new) &&
            text_equal(text_slice(name, 0, from), text_slice(old, 0, from)) &&
            text_equal(text_from(name, to), text_from(old, to)))
            return true;
    }
    return false;
}

/* Whether the target is opened to the package by name, which is for a user there. */
static bool is_granted_to(struct model *model, const struct target *target,
                          const struct package *user)
{
    struct label grant = {user->repository, user->path, TEXT("__pkg__")};
    return attribute_find(model, target, "visibility", grant);
}

/* Whether a target that nothing names could stand there: one that was renamed has lost its users.
 */
static bool is_free(struct model *model, const struct reference *reference,
                    const struct target *target)
{
    struct label label = label_of_target(target);
    bool is_test = text_ends(target->kind, "test") || text_is(target->kind, "test_suite");
    return is_test == (reference->user && text_is(reference->user->kind, "test_suite")) &&
           (!word_list_has("package_group config_setting", target->kind) ||
            reference_kind(reference)) &&
           text_ends(reference->label.name, arena_string(&model->arena, target_variant(target))) &&
           reference_may_name(model, reference, target) &&
           (reference_is_plausible(model, reference, label) ||
            has_file_named(target, reference->label.name)) &&
           access_is_visible(model, target, reference->package) &&
           !references_find(model, label).count && reference_suits_others(model, reference, target);
}

/* As time_lib, base_time or libtime for time. */
static bool extends_name(struct text name, struct text old)
{
    size_t at = text_find(name, old);
    if (at == NOT_FOUND || name.len == old.len)
        return false;
    size_t end = at + old.len;
    return (!at || is_one_of(name.ptr[at - 1], "_-") || text_is(text_slice(name, 0, at), "lib")) &&
           (end == name.len || is_one_of(name.ptr[end], "_-"));
}

/* The one free target whose name extends the old one; it has no repository if there is none. */
static struct label find_extended(struct model *model, const struct reference *reference,
                                  const struct package *package)
{
    struct labels found = {0};
    for (size_t i = 0; package && i < package->target_count; i++)
        if (extends_name(package->targets[i]->name, reference->label.name) &&
            is_free(model, reference, package->targets[i]))
            *ARENA_PUSH(&model->arena, found.items, found.count) =
                label_of_target(package->targets[i]);
    return found.count == 1 ? found.items[0] : (struct label){0};
}

/* The one free target of the old package that has or makes a header which the user lacks; without a
 * repository if there is none. */
static struct label find_needed(struct model *model, const struct reference *reference,
                                const struct package *package, struct targets lacking)
{
    struct labels found = {0};
    for (size_t i = 0; package && i < package->target_count; i++)
        if (reference_lacks_output(model, reference, package->targets[i]) ||
            (text_is(package->targets[i]->kind, "alias") &&
             graph_reaches_any(model, package->targets[i], &lacking, EDGES_LIBRARIES) &&
             reference_needs(model, reference, label_of_target(package->targets[i]))))
            targets_add(model, &lacking, package->targets[i]);
    for (size_t i = 0; i < lacking.count; i++) {
        struct label label = label_of_target(lacking.items[i]);
        if (label_same_package(label, reference->label) &&
            is_free(model, reference, lacking.items[i]))
            *ARENA_PUSH(&model->arena, found.items, found.count) = label;
    }
    return found.count == 1 ? found.items[0] : (struct label){0};
}

/* The one free library of the old package that the user has a use for, and that passes on all the
 * headers which it lacks; without a repository if there is none. */
static struct label find_passing_on(struct model *model, const struct reference *reference,
                                    const struct package *package, struct targets lacking)
{
    struct labels found = {0};
    for (size_t i = 0; package && lacking.count && i < package->target_count; i++) {
        const struct target *library = package->targets[i];
        bool passes = target_is_cc_library(library) && target_sources(model, library).count;
        for (size_t j = 0; j < lacking.count && passes; j++)
            passes =
                graph_reaches(model, library, label_of_target(lacking.items[j]), EDGES_HEADERS);
        if (passes && is_free(model, reference, library) &&
            (has_file_named(library, reference->label.name) ||
             reference_may_link(model, reference, library)))
            *ARENA_PUSH(&model->arena, found.items, found.count) = label_of_target(library);
    }
    return found.count == 1 ? found.items[0] : (struct label){0};
}

static struct successor find_unused(const struct draft *draft, const struct reference *reference,
                                    const struct package *package, const struct nearest *nearest)
{
    struct model *model = draft->model;
    struct labels unused = {0};
    struct labels similar = {0};
    for (size_t i = 0; i < package->target_count; i++) {
        const struct target *target = package->targets[i];
        struct label label = label_of_target(target);
        bool alike = text_equal(target->name, nearest->best) ||
                     has_file_named(target, reference->label.name) ||
                     text_find(target->name, reference->label.name) != NOT_FOUND ||
                     text_find(reference->label.name, target->name) != NOT_FOUND;
        if ((!alike && package->target_count > MAX_UNRELATED_TARGETS) ||
            !is_free(model, reference, target) ||
            (!alike && !reference_may_link(model, reference, target)))
            continue;
        if (are_of_a_series(package, reference->label.name, target->name))
            alike = false;
        else if (text_equal(target->name, nearest->best) && !nearest->tied)
            return (struct successor){label, true, TEXT("")};
        struct labels *sort = alike ? &similar : &unused;
        *ARENA_PUSH(&model->arena, sort->items, sort->count) = label;
    }
    if (similar.count)
        return successor_among(draft, &similar, true);
    bool evident =
        unused.count == 1 && !are_of_a_series(package, reference->label.name, unused.items->name) &&
        (package->target_count == 1 || reference_needs(model, reference, unused.items[0]) ||
         text_is(text_of(reference_kind(reference)), "package_group") ||
         is_granted_to(model, package_target(package, unused.items->name), reference->package));
    return successor_among(draft, &unused, evident);
}

static bool is_settled(struct successor successor)
{
    return successor.certain && successor.label.repository;
}

/* By the spelling alone, by the user's includes, or since nothing else names the target. */
static bool is_typo_evident(struct model *model, const struct reference *reference,
                            const struct nearest *nearest, struct label label)
{
    return successor_is_slip(nearest) || reference_needs(model, reference, label) ||
           (!references_find(model, label).count &&
            !are_of_a_series(model_package(model, label.repository, label.package), nearest->word,
                             label.name));
}

/* A name of two letters is too short to compare, unless it is that of a library which the user
 * needs with a letter left out. */
static struct successor find_clipped(const struct draft *draft, const struct reference *reference,
                                     const struct package *package)
{
    struct model *model = draft->model;
    struct text old = reference->label.name;
    struct labels found = {0};
    for (size_t i = 0; package && old.len == 2 && i < package->target_count; i++) {
        struct label label = label_of_target(package->targets[i]);
        size_t first = text_find_char(label.name, old.ptr[0]);
        if (label.name.len == 3 && first != NOT_FOUND &&
            text_find_char(text_from(label.name, first + 1), old.ptr[1]) != NOT_FOUND &&
            reference_needs(model, reference, label) &&
            reference_may_name(model, reference, package->targets[i]) &&
            !attribute_find(model, reference->user, reference->attribute, label))
            *ARENA_PUSH(&model->arena, found.items, found.count) = label;
    }
    return successor_among(draft, &found, true);
}

static struct successor find_misspelt(struct model *model, const struct reference *reference,
                                      const struct package *package, const struct nearest *nearest)
{
    struct label label = reference->label;
    if (package) {
        label.name = nearest->best;
        return nearest_likeness(nearest) == LIKE_TYPO
                   ? (struct successor){label, is_typo_evident(model, reference, nearest, label),
                                        TEXT("")}
                   : (struct successor){0};
    }
    struct label foreign = label_parse(
        model,
        model_printf(model, "@%.*s//%.*s:%.*s", TEXT_ARG(text_before(label.package, "/")),
                     TEXT_ARG(text_after(label.package, "/")), TEXT_ARG(label.name)),
        label);
    if (foreign.repository && foreign.repository->declared && label_is_declared(model, foreign))
        return (struct successor){foreign, true, TEXT("")};
    package = nearest_package(model, label);
    if (!package)
        return (struct successor){0};
    if (text_equal(label.name, path_name(label.package)) && !package_target(package, label.name))
        label.name = path_name(package->path);
    label.package = package->path;
    return label_is_declared(model, label) ? (struct successor){label, true, TEXT("")}
                                           : (struct successor){0};
}

/* A file stands where its library belongs. */
static struct successor find_holder(const struct draft *draft, const struct reference *reference,
                                    const struct package *package)
{
    struct targets owners = file_owners(draft->model, package, reference->label);
    struct choice choice = choice_make(draft, reference->user, &owners, reference->label);
    if (choice.verdict < VERDICT_HIDDEN || choice.candidates.len ||
        target_is_program(choice.provider))
        return (struct successor){.candidates = choice.candidates};
    return (struct successor){label_of_target(choice.named), true, TEXT("")};
}

/* By what the user includes, or by a target of the same name in another package. Sets `moved` to
 * the latter. */
static struct successor find_in_use(const struct draft *draft, const struct reference *reference,
                                    const struct labels *lacking, struct successor *moved)
{
    struct model *model = draft->model;
    struct successor included = successor_among(draft, lacking, true);
    if (is_settled(included) && text_equal(included.label.name, reference->label.name))
        return included;
    *moved = find_moved(draft, reference);
    const struct target *namesake = is_settled(*moved) ? model_rule(model, moved->label) : NULL;
    if (!is_settled(included))
        return included;
    bool covered = namesake && (target_uses(model, reference->user, namesake) ||
                                (!target_headers(model, namesake).count &&
                                 graph_reaches(model, namesake, included.label, EDGES_LIBRARIES)));
    return !covered && suits_all_users(model, reference->label, included.label)
               ? included
               : (struct successor){0};
}

/* A target of a like name that is in use was not renamed, and nobody makes one typo twice. */
static bool is_worth_guessing(struct model *model, const struct reference *reference,
                              struct label label)
{
    return !references_find(model, label).count ||
           (references_find(model, reference->label).count < 2 &&
            reference_is_plausible(model, reference, label));
}

static struct successor find_by_evidence(const struct draft *draft,
                                         const struct reference *reference,
                                         const struct package *package, struct label extended)
{
    struct model *model = draft->model;
    struct nearest nearest = nearest_in_package(model, reference, package);
    struct successor typo = find_misspelt(model, reference, package, &nearest);
    if (!typo.label.repository)
        typo = find_clipped(draft, reference, package);
    bool swapped = nearest_is_slip(&nearest) && nearest.best.len == nearest.word.len;
    struct targets lacked = {0};
    if (!swapped && reference_wants_library(reference))
        lacked = target_lacks(model, reference->user);
    struct label needed =
        swapped ? (struct label){0} : find_needed(model, reference, package, lacked);
    if (!needed.repository && is_settled(typo) &&
        reference_is_plausible(model, reference, typo.label))
        return extended.repository ? (struct successor){extended, true, TEXT("")} : typo;
    struct label outer = find_passing_on(model, reference, package, lacked);
    if (outer.repository)
        return (struct successor){outer, true, TEXT("")};
    struct labels lacking = successors_by_includes(draft, reference);
    struct successor moved = {0};
    struct successor included = find_in_use(draft, reference, &lacking, &moved);
    /* A library that others use already was there before, unless it is the one that moved. */
    struct label used = is_settled(included) ? included.label : moved.label;
    if (needed.repository && !(used.repository && text_equal(used.name, reference->label.name) &&
                               reference_needs(model, reference, used)))
        return (struct successor){needed, true, TEXT("")};
    struct successor unused =
        package ? find_unused(draft, reference, package, &nearest) : (struct successor){0};
    bool displaced = is_settled(included) && is_settled(unused) &&
                     !text_equal(included.label.name, reference->label.name) &&
                     references_find(model, included.label).count;
    if (is_settled(included) && !displaced)
        return included;
    if (is_settled(typo) || is_settled(moved))
        return is_settled(typo) ? typo : moved;
    if (is_settled(unused))
        return unused;
    if (unused.label.repository && labels_have(&lacking, unused.label))
        return (struct successor){unused.label, true, TEXT("")};
    struct label key = package ? find_used_key(model, reference, package) : (struct label){0};
    if (key.repository)
        return (struct successor){key, true, TEXT("")};
    if (typo.label.repository)
        return typo;
    if (moved.label.repository || moved.candidates.len)
        return moved;
    struct label guess = {reference->label.repository, reference->label.package, nearest.best};
    if (nearest_likeness(&nearest) == LIKE_GUESS && !nearest.tied &&
        is_worth_guessing(model, reference, guess))
        return (struct successor){guess, false, TEXT("")};
    return included.candidates.len ? included : unused;
}

struct successor successor_of_target(const struct draft *draft, const struct reference *reference)
{
    struct model *model = draft->model;
    struct label old = reference->label;
    const struct package *package = model_package(model, old.repository, old.package);
    struct label former = package ? find_in_history(model, package, old.name) : (struct label){0};
    if (former.repository)
        return (struct successor){former, true, TEXT("")};
    if (package && reference_wants_library(reference) && label_is_file(model, old))
        return find_holder(draft, reference, package);
    struct label extended = find_extended(model, reference, package);
    if (extended.repository && reference_needs(model, reference, extended))
        return (struct successor){extended, true, TEXT("")};
    struct successor found = find_by_evidence(draft, reference, package, extended);
    if (!is_settled(found))
        return found;
    struct references users = references_find(model, old);
    bool evident = (label_same_package(found.label, old) &&
                    (text_find(found.label.name, old.name) != NOT_FOUND || users.count < 2)) ||
                   (reference_needs(model, reference, found.label) &&
                    !references_find(model, found.label).count);
    found.certain = evident || references_have_use(model, &users, found.label);
    return found;
}
