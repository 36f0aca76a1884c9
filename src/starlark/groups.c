#include "starlark/groups.h"

#include "starlark/label.h"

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

static const struct target *smallest_group(struct model *model, const struct package *package,
                                           struct label file)
{
    const struct target *best = NULL;
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < package->target_count; i++) {
        struct labels files = {0};
        if (text_is(package->targets[i]->kind, "filegroup"))
            target_files(model, package->targets[i], "srcs", &files);
        if (files.count < fewest && labels_have(&files, file)) {
            best = package->targets[i];
            fewest = files.count;
        }
    }
    return best;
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
    bool settled =
        libraries->count
            ? !shares_files(model, &own, libraries)
            : !text_equal(file_or_idle_group(model, user->package, file).name, file.name);
    if ((settled && !groups.absent) || labels_have(&own, file))
        return NULL;
    return smallest_group(model, user->package, file);
}
