#include "starlark/groups.h"

#include "host/symbols.h"
#include "starlark/attribute.h"
#include "starlark/label.h"
#include "starlark/tree.h"

struct named_groups {
    bool present;
    bool absent; /* a label that is neither a file nor a rule may be a group's old name */
};

static void note_groups(struct model *model, const struct target *user, const char *attribute,
                        struct named_groups *groups)
{
    struct items items = target_items(user, attribute);
    for (size_t i = 0; i < items.count; i++) {
        struct label label = label_in(model, user->package, items.items[i]);
        if (!label_same_package(label, label_of_target(user)) || label_is_file(model, label))
            continue;
        const struct target *rule = model_rule(model, label);
        groups->present |= rule && text_is(rule->kind, "filegroup");
        groups->absent |= !rule && !file_generator(model, label);
    }
}

static bool shares_files(struct model *model, const struct labels *own,
                         const struct targets *libraries)
{
    for (size_t i = 0; i < libraries->count; i++) {
        struct labels other = target_sources(model, libraries->items[i]);
        for (size_t j = 0; j < other.count; j++)
            if (labels_have(own, other.items[j]))
                return true;
    }
    return false;
}

static bool has_build_file(const struct target *target)
{
    struct items items = target_items(target, "srcs");
    for (size_t i = 0; i < items.count; i++)
        if (is_build_file(value_text(items.items[i])))
            return true;
    return false;
}

bool file_is_used(struct model *model, const struct package *package, struct label file)
{
    bool code = source_is_compiled(file.name) || source_is_header(file.name);
    if (!file_is_listed(package, file))
        return false;
    for (size_t i = 0; i < package->target_count; i++) {
        const struct target *target = package->targets[i];
        if (!target_lists(target, file))
            continue;
        const struct value *item = attribute_find(model, target, "srcs", file);
        if ((item && !item->globbed) || !(code || has_build_file(target)))
            return true;
    }
    return package_export(package, file.name) || file_owners(model, package, file).count;
}

/* Whether nothing in the package uses the group or its files, and they are all of `file`'s sort. */
static bool is_idle(struct model *model, const struct target *group, const struct labels *files,
                    struct label file)
{
    for (size_t i = 0; i < files->count; i++)
        if (source_is_compiled(files->items[i].name) != source_is_compiled(file.name) ||
            file_owners(model, group->package, files->items[i]).count)
            return false;
    return !file_is_listed(group->package, label_of_target(group));
}

static const struct target *smallest_group(struct model *model, const struct package *package,
                                           struct label file, bool only_idle)
{
    const struct target *best = NULL;
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < package->target_count; i++) {
        const struct target *group = package->targets[i];
        struct labels files = {0};
        if (text_is(group->kind, "filegroup"))
            target_files(model, group, "srcs", &files);
        if (files.count < fewest && labels_have(&files, file) &&
            (!only_idle || is_idle(model, group, &files, file))) {
            best = group;
            fewest = files.count;
        }
    }
    return best;
}

struct label file_or_idle_group(struct model *model, const struct package *package,
                                struct label file)
{
    const struct target *group = smallest_group(model, package, file, true);
    return group ? label_of_target(group) : file;
}

/* Whether a glob gives the group some source that the user compiles already. */
static bool sweeps_up(struct model *model, const struct target *group, const struct labels *own)
{
    for (size_t i = 0; i < own->count; i++) {
        const struct value *item = attribute_find(model, group, "srcs", own->items[i]);
        if (item && item->globbed && source_is_compiled(own->items[i].name))
            return true;
    }
    return false;
}

const struct target *group_perhaps_lost(struct model *model, const struct target *user,
                                        struct label file, const struct targets *libraries)
{
    struct named_groups groups = {0};
    note_groups(model, user, "srcs", &groups);
    note_groups(model, user, "hdrs", &groups);
    if (!label_same_package(file, label_of_target(user)) || !(groups.present || groups.absent))
        return NULL;
    struct labels own = target_sources(model, user);
    /* A group that nothing uses is evidently the one. */
    bool settled = libraries->count ? !shares_files(model, &own, libraries)
                                    : smallest_group(model, user->package, file, true) != NULL;
    if ((settled && !groups.absent) || labels_have(&own, file))
        return NULL;
    const struct target *group = smallest_group(model, user->package, file, false);
    return group && !sweeps_up(model, group, &own) ? group : NULL;
}
