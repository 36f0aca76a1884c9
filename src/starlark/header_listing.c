#include "starlark/header_listing.h"

#include "base/path.h"
#include "host/symbols.h"
#include "starlark/access.h"
#include "starlark/choice.h"
#include "starlark/globs.h"
#include "starlark/groups.h"
#include "starlark/header_holder.h"
#include "starlark/label.h"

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

static void list_header(const struct need *need, const struct package *package, struct label file)
{
    struct draft *draft = need->draft;
    if (globs_answer(draft, package, file))
        return;
    struct addition grouped = {
        .target = group_of_includer(need, package, file), .attribute = "srcs", .label = file};
    if (grouped.target && !file_is_listed(package, file) && attribute_add(draft, &grouped)) {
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
    struct draft before = *draft;
    bool done = attribute_add(draft, &addition);
    if (done && !graph_reaches(draft->model, need->user, label_of_target(holder), EDGES_CERTAIN)) {
        struct choice choice = choice_make(draft, need->user, &(struct targets){&holder, 1}, file);
        struct settlement settlement = choice_settle(draft, &choice, "deps", true);
        done = text_is(text_of(settlement.answer), "dependency");
    }
    if (!done)
        *draft = before;
    need_answer(need, done ? "unlisted" : "unlisted-by-hand", &addition);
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

/* Whether `holder` should list the header itself, though libraries offer it: those are variants
 * that compile the same sources, or they gather its headers and it cannot depend on them. */
static bool has_lost(struct model *model, const struct target *holder, const struct offers *offers)
{
    if (!label_same_package(offers->file, label_of_target(holder)) || !target_is_cc_library(holder))
        return false;
    for (size_t i = 0; i < offers->libraries.count; i++) {
        const struct target *other = offers->libraries.items[i];
        bool gathers = graph_reaches(model, other, label_of_target(holder), EDGES_ALL) &&
                       !target_has_implementation(model, other, offers->file) &&
                       is_companion(model, holder, offers->file);
        if (!gathers && !targets_share_source(model, holder, other))
            return false;
    }
    return true;
}

bool listing_restore(const struct need *need, const struct offers *offers)
{
    struct model *model = need->draft->model;
    struct walk walk = graph_walk(model, need->user, EDGES_LIBRARIES);
    const struct target *holder = NULL;
    for (size_t i = 0; i < walk.count; i++) {
        if (targets_have(&offers->libraries, walk.steps[i].target))
            return false;
        if (!holder && has_lost(model, walk.steps[i].target, offers))
            holder = walk.steps[i].target;
    }
    if (!holder)
        return false;
    const struct target *other = offers->libraries.items[0];
    struct addition addition = {.target = holder, .attribute = "hdrs", .label = offers->file};
    if (attribute_find(model, other, "textual_hdrs", offers->file))
        addition.attribute = "textual_hdrs";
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
    } else if (!owners.count ||
               (package == need->user->package && target_is_program(owners.items[0]) &&
                !targets_have(&owners, need->user))) {
        list_header(need, package, file);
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
