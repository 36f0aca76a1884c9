#include "starlark/header_holder.h"

#include "base/path.h"
#include "host/symbols.h"
#include "starlark/access.h"
#include "starlark/label.h"
#include "starlark/limits.h"

/* A library that has only sources may leave their headers to one beside it. */
static const struct target *interface_of(struct model *model, const struct target *library,
                                         const struct targets *libraries)
{
    struct targets found = {0};
    for (size_t i = 0; i < libraries->count && !target_attribute(library, "hdrs"); i++) {
        const struct target *other = libraries->items[i];
        bool emptied = target_is_emptied(other, "hdrs") && !target_sources(model, other).count &&
                       attribute_find(model, library, "deps", label_of_target(other));
        if (emptied || target_implements(model, library, other))
            targets_add(model, &found, other);
    }
    return found.count == 1 ? found.items[0] : library;
}

const struct target *holder_certain(const struct need *need, const struct package *package,
                                    struct label file, struct targets *libraries)
{
    struct model *model = need->draft->model;
    struct targets implementers = {0};
    struct targets rooted = {0};
    struct inclusion alone = {.header = need->inclusion.header};
    bool plain = inclusion_names(model, &alone, NULL, file);
    for (size_t i = 0; i < package->target_count; i++) {
        const struct target *target = package->targets[i];
        if (!target_is_cc_library(target) ||
            !inclusion_names(model, &need->inclusion, target, file) ||
            (access_is_testonly(target) && !access_is_testonly(need->user)))
            continue;
        struct labels sources = target_sources(model, target);
        for (size_t j = 0; j < sources.count; j++)
            if (is_implementation_of(sources.items[j].name, file.name))
                targets_add(model, &implementers, target);
        if (!plain && inclusion_names(model, &alone, target, file))
            targets_add(model, &rooted, target);
        targets_add(model, libraries, target);
    }
    if (implementers.count == 1)
        return interface_of(model, implementers.items[0], libraries);
    /* Its own `includes` or prefix gives the header the name under which it is sought. */
    return rooted.count == 1 ? rooted.items[0] : NULL;
}

static bool has_alike(struct model *model, const struct target *target, const char *attribute,
                      struct label file, bool beside)
{
    struct labels files = {0};
    target_files(model, target, attribute, &files);
    for (size_t i = 0; i < files.count; i++)
        if (text_equal(file_extension(files.items[i].name), file_extension(file.name)) &&
            (!beside || text_equal(path_folder(files.items[i].name), path_folder(file.name))))
            return true;
    return false;
}

/* The targets whose own files include the header. */
static struct targets find_users(const struct need *need, struct label file)
{
    struct model *model = need->draft->model;
    struct labels includers = header_includers(model, need->user, file);
    struct targets users = {0};
    for (size_t i = 0; i < includers.count; i++) {
        struct label includer = includers.items[i];
        const struct package *package = model_package(model, includer.repository, includer.package);
        struct targets owners =
            package ? file_owners(model, package, includer) : (struct targets){0};
        if (owners.count)
            targets_add(model, &users,
                        targets_have(&owners, need->user) ? need->user : owners.items[0]);
    }
    return users;
}

/* How many of the users are the library or list it; 0 unless it reaches them all. */
static size_t count_served(struct model *model, const struct target *library,
                           const struct targets *users)
{
    struct label label = label_of_target(library);
    size_t count = 0;
    for (size_t i = 0; i < users->count; i++) {
        if (!graph_reaches(model, users->items[i], label, EDGES_LIBRARIES))
            return 0;
        count +=
            users->items[i] == library || attribute_find(model, users->items[i], "deps", label);
    }
    return count;
}

/* Of several targets that include the header, the libraries that serve them best. */
static struct targets shared_holders(const struct need *need, const struct targets *libraries,
                                     struct label file)
{
    struct model *model = need->draft->model;
    struct targets users = find_users(need, file);
    struct targets best = {0};
    size_t most = 1;
    for (size_t i = 0; i < libraries->count && users.count > 1; i++) {
        const struct target *library = libraries->items[i];
        bool neighbour = !target_headers(model, library).count ||
                         has_alike(model, library, "hdrs", file, true) ||
                         has_alike(model, library, "textual_hdrs", file, true);
        if (!neighbour || (text_has(file.name, "test") && !access_is_testonly(library)))
            continue;
        size_t count = count_served(model, library, &users);
        if (count > most)
            best = (struct targets){0};
        if (count >= most)
            targets_add(model, &best, library);
        most = count > most ? count : most;
    }
    return best;
}

/* Libraries that have no header as yet: those such as STEM_lib, or else those that the user reaches
 * and that have nothing at all. */
static struct targets bare_holders(const struct need *need, const struct targets *libraries,
                                   struct label file)
{
    struct model *model = need->draft->model;
    struct targets named = {0};
    struct targets empty = {0};
    for (size_t i = 0; i < libraries->count; i++) {
        const struct target *library = libraries->items[i];
        struct text start = text_slice(library->name, 0, text_find_last_char(library->name, '_'));
        if (text_equal(start, file_stem(file.name)) && !target_headers(model, library).count)
            targets_add(model, &named, library);
        if (target_is_emptied(library, "hdrs") && !target_sources(model, library).count &&
            graph_reaches(model, need->user, label_of_target(library), EDGES_LIBRARIES))
            targets_add(model, &empty, library);
    }
    return named.count ? named : empty;
}

const struct target *holder_evident(const struct need *need, const struct package *package,
                                    struct label file)
{
    struct model *model = need->draft->model;
    struct targets libraries = {0};
    const struct target *certain = holder_certain(need, package, file, &libraries);
    if (certain)
        return certain;
    const struct target *namesake = package_target(package, file_stem(file.name));
    if (!namesake)
        namesake = package_target(package, header_base(file.name));
    if (namesake)
        namesake = graph_resolve(model, label_of_target(namesake));
    if (targets_have(&libraries, namesake))
        return namesake;
    struct targets bare = bare_holders(need, &libraries, file);
    if (bare.count == 1)
        return bare.items[0];
    struct targets shared = shared_holders(need, &libraries, file);
    if (shared.count)
        return targets_have(&shared, need->user) ? need->user
               : shared.count == 1               ? shared.items[0]
                                                 : NULL;
    if (package == need->user->package &&
        inclusion_names(model, &need->inclusion, need->user, file))
        return need->user;
    struct targets reached = {0};
    for (size_t i = 0; i < libraries.count; i++)
        if (graph_reaches(model, need->user, label_of_target(libraries.items[i]), EDGES_LIBRARIES))
            targets_add(model, &reached, libraries.items[i]);
    struct targets listed = {0};
    for (size_t i = 0; i < reached.count; i++)
        if (attribute_find(model, need->user, "deps", label_of_target(reached.items[i])))
            targets_add(model, &listed, reached.items[i]);
    if (listed.count == 1)
        return listed.items[0];
    return libraries.count == 1 ? libraries.items[0] : reached.count == 1 ? reached.items[0] : NULL;
}

/* Whether the library has no hdrs as yet, or offers all its other headers in the file's folder. */
static bool keeps_none_private(struct model *model, const struct target *library, struct label file)
{
    struct labels offered = target_headers(model, library);
    struct labels sources = target_sources(model, library);
    size_t beside = 0;
    for (size_t i = 0; i < sources.count && offered.count; i++) {
        struct label other = sources.items[i];
        if (!source_is_header(other.name) || !label_is_file(model, other) ||
            !text_equal(path_folder(other.name), path_folder(file.name)))
            continue;
        if (!labels_have(&offered, other))
            return false;
        beside++;
    }
    return beside || !offered.count;
}

/* The headers beside the file that the library has in its srcs only. */
static struct labels private_neighbours(struct model *model, const struct target *library,
                                        struct label file)
{
    struct labels offered = target_headers(model, library);
    struct labels own = target_sources(model, library);
    struct labels found = {0};
    for (size_t i = 0; i < own.count; i++)
        if (source_is_header(own.items[i].name) && !labels_have(&offered, own.items[i]) &&
            text_equal(path_folder(own.items[i].name), path_folder(file.name)))
            *ARENA_PUSH(&model->arena, found.items, found.count) = own.items[i];
    return found;
}

bool holder_keeps_private(struct model *model, const struct target *library, struct label file)
{
    bool bare = !target_attribute(library, "hdrs");
    if (bare && target_is_emptied(library, "srcs"))
        return true;
    struct labels offered = target_headers(model, library);
    if (!offered.count && (!bare || text_equal(library->name, file_stem(file.name))))
        return false;
    struct labels neighbours = private_neighbours(model, library, file);
    bool habit = neighbours.count > 1 && !has_alike(model, library, "hdrs", file, true);
    for (size_t i = 0; i < size_min(neighbours.count, MAX_NAMED) && !habit; i++)
        habit = header_is_included_elsewhere(model, library, neighbours.items[i]);
    struct labels includers = habit ? header_includers(model, library, file) : (struct labels){0};
    for (size_t i = 0; i < includers.count; i++)
        if (!label_same_package(includers.items[i], file) ||
            labels_have(&offered, includers.items[i]))
            return false;
    return habit;
}

static bool is_inline_part(struct text name)
{
    return header_base(name).len < file_stem(name).len;
}

/* Whether the library keeps such headers in textual_hdrs. */
static bool is_textual(struct model *model, const struct target *library, struct label file)
{
    struct labels textual = {0};
    target_files(model, library, "textual_hdrs", &textual);
    for (size_t i = 0; i < textual.count; i++)
        if (is_inline_part(file.name) && is_inline_part(textual.items[i].name))
            return true;
    if (!text_starts(file_extension(file.name), ".h") &&
        has_alike(model, library, "textual_hdrs", file, false))
        return true;
    if (target_is_emptied(library, "hdrs"))
        return false;
    return target_is_emptied(library, "textual_hdrs") ||
           (has_alike(model, library, "textual_hdrs", file, true) &&
            !has_alike(model, library, "hdrs", file, true) &&
            !has_alike(model, library, "srcs", file, true));
}

const char *holder_attribute(const struct need *need, const struct target *holder,
                             struct label file)
{
    struct model *model = need->draft->model;
    if (!target_is_cc_library(holder))
        return "srcs";
    if (is_textual(model, holder, file))
        return "textual_hdrs";
    if (holder_keeps_private(model, holder, file) &&
        inclusion_names(model, &need->inclusion, NULL, file))
        return "srcs";
    if (holder != need->user || need_is_exported(need, file, holder) ||
        !inclusion_names(model, &need->inclusion, NULL, file))
        return "hdrs";
    if (target_has_implementation(model, holder, file) && keeps_none_private(model, holder, file))
        return "hdrs";
    /* Only `hdrs` takes a header with any ending. */
    bool known_ending =
        text_starts(file_extension(file.name), ".h") || text_ends(file.name, ".inc");
    return known_ending && !header_is_included_elsewhere(model, need->user, file) ? "srcs" : "hdrs";
}
