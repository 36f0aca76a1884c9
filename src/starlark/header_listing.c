#include "starlark/header_listing.h"

#include "base/path.h"
#include "host/symbols.h"
#include "starlark/access.h"
#include "starlark/choice.h"
#include "starlark/definitions.h"
#include "starlark/globs.h"
#include "starlark/groups.h"
#include "starlark/header_holder.h"
#include "starlark/label.h"
#include "starlark/references.h"
#include "starlark/style.h"
#include "starlark/tree.h"

/* The only filegroup that names the includer, if that is a header in the same folder; or NULL. */
static const struct target *group_of_includer(const struct need *need,
                                              const struct package *package, struct label file)
{
    struct label includer = need->inclusion.includer;
    struct targets groups = {0};
    if (!source_is_header(includer.name) || !label_same_package(includer, file) ||
        !text_equal(path_folder(includer.name), path_folder(file.name)))
        return NULL;
    for (size_t i = 0; i < package->target_count; i++) {
        const struct value *item =
            attribute_find(need->draft->model, package->targets[i], "srcs", includer);
        if (item && !item->globbed && text_is(package->targets[i]->kind, "filegroup"))
            targets_add(need->draft->model, &groups, package->targets[i]);
    }
    return groups.count == 1 ? groups.items[0] : NULL;
}

/* The filegroup that is all of the attribute, serves no other, and names files like this one, or
 * NULL. */
static const struct target *group_of_attribute(struct model *model, const struct addition *addition)
{
    struct items items = target_items(addition->target, addition->attribute);
    const struct package *package = addition->target->package;
    const struct target *group =
        items.count == 1 ? model_rule(model, label_in(model, package, items.items[0])) : NULL;
    if (!group || group->package != package || !text_is(group->kind, "filegroup") ||
        references_in(model, group->package, label_of_target(group)).count > 1)
        return NULL;
    items = target_items(group, "srcs");
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i]->globbed || !text_equal(file_extension(value_text(items.items[i])),
                                                   file_extension(addition->label.name)))
            return NULL;
    return group;
}

/* A new header's source is as new, and would be missed only at the next link. Gives the item that
 * it adds, or nothing. */
static struct text list_implementation(struct draft *draft, const struct target *holder,
                                       struct label header)
{
    struct model *model = draft->model;
    const struct names *files = package_files(model, holder->package, true);
    struct labels found = {0};
    for (size_t i = 0; i < files->count; i++)
        if (is_implementation_of(text_of(files->items[i]), header.name))
            *ARENA_PUSH(&model->arena, found.items, found.count) =
                (struct label){header.repository, header.package, text_of(files->items[i])};
    struct items sources = target_items(holder, "srcs");
    for (size_t i = 0; i < sources.count; i++)
        if (sources.items[i]->globbed || sources.items[i]->conditional)
            return TEXT("");
    if (found.count != 1 || !target_compiles(model, holder) ||
        file_is_used(model, holder->package, found.items[0]) ||
        source_has_main(model, found.items[0]) ||
        !sources_include(model, holder, &found, holder, &(struct labels){&header, 1}))
        return TEXT("");
    struct addition addition = {.target = holder, .attribute = "srcs", .label = found.items[0]};
    return attribute_add(draft, &addition) ? style_label(model, holder->package, addition.label)
                                           : TEXT("");
}

static void list_header(const struct need *need, const struct package *package, struct label file)
{
    struct draft *draft = need->draft;
    if (globs_answer(draft, package, file))
        return;
    struct addition grouped = {
        .target = group_of_includer(need, package, file), .attribute = "srcs", .label = file};
    if (grouped.target && !file_is_used(draft->model, package, file) &&
        attribute_add(draft, &grouped)) {
        need_answer(need, "unlisted", &grouped);
        return;
    }
    const struct target *holder = holder_evident(need, package, file);
    if (!holder) {
        draft_reply(draft, "ownerless");
        draft_say(draft, "header", need->inclusion.header);
        draft_say_target(draft, "user", need->user);
        draft_say(draft, "path", label_path(draft->model, file));
        return;
    }
    struct addition addition = {.target = holder,
                                .attribute = holder_attribute(need, holder, file),
                                .label = file_or_idle_group(draft->model, package, file)};
    grouped.target = group_of_attribute(draft->model, &addition);
    if (grouped.target && label_equal(addition.label, file))
        addition = grouped;
    struct draft before = *draft;
    bool done = attribute_add(draft, &addition);
    /* A macro may pass its hdrs on as textual_hdrs. */
    if (!done && !holder->direct && text_is(text_of(addition.attribute), "hdrs") &&
        target_attribute(holder, "textual_hdrs")) {
        addition.attribute = "textual_hdrs";
        done = attribute_add(draft, &addition);
    }
    if (done && !graph_reaches(draft->model, need->user, label_of_target(holder), EDGES_CERTAIN)) {
        struct choice choice = choice_make(draft, need->user, &(struct targets){&holder, 1}, file);
        struct settlement settlement = choice_settle(draft, &choice, "deps", true);
        done = text_is(text_of(settlement.answer), "dependency");
    }
    if (!done)
        *draft = before;
    struct text source = done ? list_implementation(draft, holder, file) : TEXT("");
    need_answer(need, done ? "unlisted" : "unlisted-by-hand", &addition);
    draft_say(draft, "source", source);
}

/* Whether it is the header of one of the target's sources, the inline part of one of its
 * headers, or the one after which a target without files is named. */
static bool is_companion(struct model *model, const struct target *target, struct label header)
{
    struct labels own = target_sources(model, target);
    if (!own.count && text_equal(target->name, file_stem(header.name)))
        return !target_items(target, "deps").count || target_attribute(target, "hdrs");
    for (size_t i = 0; i < own.count; i++) {
        struct text stem = file_stem(own.items[i].name);
        struct text other = file_stem(header.name);
        if (text_equal(text_slice(other, 0, stem.len), stem) &&
            (other.len == stem.len ||
             word_list_has("-inl _inl .inl _impl -impl", text_from(other, stem.len))))
            return true;
    }
    return false;
}

/* Another target that compiles some source of `holder`'s and has the header in its srcs, or NULL.
 */
static const struct target *variant_keeping(struct model *model, const struct target *holder,
                                            struct label header)
{
    for (size_t i = 0; i < holder->package->target_count; i++) {
        const struct target *other = holder->package->targets[i];
        if (other != holder && attribute_find(model, other, "srcs", header) &&
            targets_share_source(model, holder, other))
            return other;
    }
    return NULL;
}

/* Whether both list the file that includes the header, or several of the same headers. */
static bool overlaps(const struct need *need, const struct target *other)
{
    struct model *model = need->draft->model;
    struct labels files = target_sources(model, other);
    struct labels own = target_headers(model, need->user);
    size_t common = 0;
    for (size_t i = 0; i < own.count; i++)
        common += labels_have(&files, own.items[i]);
    return common > 1 || labels_have(&files, need->inclusion.includer);
}

/* Whether `other` has the header only as a repetition of what `holder` should have. */
static bool repeats(const struct need *need, const struct target *other,
                    const struct target *holder, struct label header)
{
    struct model *model = need->draft->model;
    if (targets_share_source(model, holder, other))
        return true;
    if (target_has_implementation(model, other, header))
        return false;
    bool above = graph_reaches(model, other, label_of_target(holder), EDGES_ALL);
    bool emptied = target_is_emptied(holder, "hdrs") || target_is_emptied(holder, "textual_hdrs");
    bool unusable = above || (access_is_testonly(other) && !access_is_testonly(holder));
    return (holder == need->user && overlaps(need, other)) ||
           (unusable && is_companion(model, holder, header)) ||
           (emptied && (target_has_implementation(model, holder, header) ||
                        text_equal(holder->name, header_base(header.name)) ||
                        (above && !target_sources(model, holder).count)));
}

/* Whether `holder` should list the header itself, though libraries offer it. */
static bool has_lost(const struct need *need, const struct target *holder,
                     const struct offers *offers)
{
    if (!label_same_package(offers->file, label_of_target(holder)) || !target_is_cc_library(holder))
        return false;
    enum { HABIT = 3 };
    size_t repeating = 0;
    size_t copying = 0;
    for (size_t i = 0; i < offers->libraries.count; i++) {
        const struct target *other = offers->libraries.items[i];
        repeating += repeats(need, other, holder, offers->file);
        copying +=
            holder == need->user && target_attribute(holder, "hdrs") &&
            other->package == holder->package &&
            (!i || !targets_share_source(need->draft->model, other, offers->libraries.items[0])) &&
            !target_has_implementation(need->draft->model, other, offers->file) &&
            !target_serves(need->draft->model, other, holder);
    }
    /* Or the libraries of this package each list it, in place of sharing one that has it. */
    return repeating == offers->libraries.count ||
           (copying == offers->libraries.count && copying >= HABIT);
}

bool listing_restore(const struct need *need, const struct offers *offers)
{
    struct model *model = need->draft->model;
    struct walk walk = graph_walk(model, need->user, EDGES_LIBRARIES);
    const struct target *holder = NULL;
    for (size_t i = 0; i < walk.count; i++) {
        if (targets_have(&offers->libraries, walk.steps[i].target))
            return false;
        if (!holder && has_lost(need, walk.steps[i].target, offers))
            holder = walk.steps[i].target;
    }
    if (!holder)
        return false;
    const struct target *other = offers->libraries.items[0];
    struct addition addition = {.target = holder, .attribute = "hdrs", .label = offers->file};
    if (target_is_emptied(holder, "textual_hdrs") ||
        (attribute_find(model, other, "textual_hdrs", offers->file) &&
         (target_attribute(holder, "textual_hdrs") || !target_attribute(holder, "hdrs"))))
        addition.attribute = "textual_hdrs";
    if (holder_keeps_private(model, holder, offers->file))
        addition.attribute = "srcs";
    const struct target *variant =
        target_attribute(holder, "hdrs") ? NULL : variant_keeping(model, holder, offers->file);
    if (variant) {
        other = variant;
        addition.attribute = "srcs";
    }
    addition.condition = attribute_condition(model, other, addition.attribute, offers->file);
    bool done = attribute_add(need->draft, &addition);
    need_answer(need, done ? "unlisted" : "unlisted-by-hand", &addition);
    return true;
}

static void list_generated(const struct need *need, const struct target *generator,
                           struct label file)
{
    struct draft *draft = need->draft;
    struct labels own = target_sources(draft->model, need->user);
    if (labels_have(&own, file))
        return;
    bool exported = need_is_exported(need, file, NULL) && target_is_cc_library(need->user);
    bool alone = target_items(generator, "outs").count <= 1;
    struct addition addition = {.target = need->user,
                                .attribute = exported ? "hdrs" : "srcs",
                                .label = alone ? label_of_target(generator) : file};
    bool done = access_is_visible(draft->model, generator, need->user->package) &&
                !graph_reaches(draft->model, generator, label_of_target(need->user), EDGES_ALL) &&
                attribute_add(draft, &addition);
    need_answer(need, done ? "generated" : "unlisted-by-hand", &addition);
}

/* Whether the user's own package has the file only in a glob, for a library elsewhere. */
static bool is_only_gathered(const struct need *need, const struct targets *owners,
                             struct label file)
{
    const struct package *package = need->user->package;
    if (!label_same_package(file, label_of_package(package)) ||
        owners->items[0]->package == package)
        return false;
    for (size_t i = 0; i < package->target_count; i++) {
        const struct value *item =
            attribute_find(need->draft->model, package->targets[i], "srcs", file);
        if (item && item->globbed)
            return true;
    }
    return false;
}

void listing_provide(const struct need *need, struct label file)
{
    struct draft *draft = need->draft;
    const struct package *package = model_package(draft->model, file.repository, file.package);
    if (!package || !package->whole || file.repository != &draft->model->main)
        return;
    struct targets owners = file_owners(draft->model, package, file);
    const struct target *generator = file_generator(draft->model, file);
    const struct target *holder =
        generator ? holder_certain(need, package, file, &(struct targets){0}) : NULL;
    if (generator && (!holder || holder == need->user || owners.count)) {
        list_generated(need, generator, file);
    } else if (!owners.count || is_only_gathered(need, &owners, file) ||
               (package == need->user->package && target_is_program(owners.items[0]) &&
                !targets_have(&owners, need->user))) {
        list_header(need, package, file);
    } else if (!targets_have(&owners, need->user) &&
               variant_keeping(draft->model, need->user, file)) {
        struct addition addition = {.target = need->user, .attribute = "srcs", .label = file};
        need_answer(need, attribute_add(draft, &addition) ? "unlisted" : "unlisted-by-hand",
                    &addition);
    } else if (owners.count == 1 && target_is_cc_library(owners.items[0]) &&
               !target_headers(draft->model, owners.items[0]).count) {
        /* A library without hdrs cannot mean those in its srcs to be private. */
        need_depend(need, &owners, file);
    } else if (!targets_have(&owners, need->user)) {
        draft_reply(draft, "private");
        draft_say(draft, "header", need->inclusion.header);
        draft_say_target(draft, "user", need->user);
        draft_say_target(draft, "holder", owners.items[0]);
        draft_say_node(draft, owners.items[0]->call);
    }
}

bool listing_name_group(const struct need *need, const struct offers *offers)
{
    struct model *model = need->draft->model;
    if (offers->libraries.count ? need_is_met(need, &offers->libraries)
                                : offers->unoffered.count != 1)
        return false;
    struct label file = offers->libraries.count ? offers->file : offers->unoffered.items[0];
    const struct target *group = group_perhaps_lost(model, need->user, file, &offers->libraries);
    if (group)
        need_answer(need, "grouped",
                    &(struct addition){.target = need->user,
                                       .attribute = holder_attribute(need, need->user, file),
                                       .label = label_of_target(group)});
    return group;
}
