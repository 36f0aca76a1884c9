#include "starlark/sources.h"

#include "base/hash_set.h"
#include "base/path.h"
#include "host/symbols.h"
#include "starlark/attribute.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/repository.h"
#include "starlark/tree.h"

struct text file_extension(struct text path)
{
    struct text name = path_name(path);
    return text_from(name, text_find_last_char(name, '.'));
}

struct text file_stem(struct text path)
{
    struct text name = path_name(path);
    return text_slice(name, 0, name.len - file_extension(name).len);
}

struct text header_base(struct text name)
{
    struct text stem = file_stem(name);
    bool inline_part =
        text_ends(stem, "-inl") || text_ends(stem, "_inl") || text_ends(stem, ".inl");
    return text_slice(stem, 0, stem.len - (inline_part ? TEXT("-inl").len : 0));
}

bool is_implementation_of(struct text source, struct text header)
{
    return source_is_compiled(source) && text_equal(file_stem(source), file_stem(header));
}

bool target_has_implementation(struct model *model, const struct target *target,
                               struct label header)
{
    struct labels sources = target_sources(model, target);
    for (size_t i = 0; i < sources.count; i++)
        if (is_implementation_of(sources.items[i].name, header.name))
            return true;
    return false;
}

bool target_is_emptied(const struct target *target, const char *attribute)
{
    const struct value *value = target_attribute(target, attribute);
    return value && !value->count &&
           (target->direct || node_argument(target->call, text_of(attribute)));
}

bool target_compiles(struct model *model, const struct target *target)
{
    struct labels files = target_sources(model, target);
    for (size_t i = 0; i < files.count; i++)
        if (source_is_compiled(files.items[i].name))
            return true;
    return false;
}

bool targets_share_source(struct model *model, const struct target *a, const struct target *b)
{
    struct labels ones = target_sources(model, a);
    struct labels others = target_sources(model, b);
    for (size_t i = 0; i < ones.count; i++)
        if (source_is_compiled(ones.items[i].name) && labels_have(&others, ones.items[i]))
            return true;
    return false;
}

bool target_implements(struct model *model, const struct target *library,
                       const struct target *interface)
{
    struct labels headers = target_headers(model, interface);
    if (target_compiles(model, interface) || !target_is_cc_library(library) ||
        !attribute_find(model, library, "deps", label_of_target(interface)))
        return false;
    for (size_t i = 0; i < headers.count; i++)
        if (target_has_implementation(model, library, headers.items[i]))
            return true;
    return false;
}

struct text source_contents(struct model *model, struct label file, struct buf *out)
{
    if (!file.repository || !repository_folder(model, file.repository))
        return TEXT("");
    return tree_read(file.repository, label_path(model, file), out);
}

bool files_mention(struct model *model, const struct labels *files, struct text word)
{
    struct buf contents = {0};
    bool found = false;
    for (size_t i = 0; i < files->count && !found; i++)
        found = text_find(source_contents(model, files->items[i], &contents), word) != NOT_FOUND;
    buf_free(&contents);
    return found;
}

bool source_includes(struct model *model, struct label file, struct text header, bool *quoted)
{
    struct buf contents = {0};
    struct text rest = source_contents(model, file, &contents);
    bool found = false;
    for (struct text other; !found && source_next_include(&rest, &other, quoted);)
        found = text_equal(other, header);
    buf_free(&contents);
    return found;
}

static struct text after_part(struct text path)
{
    return text_after(path, "/");
}

/* PACKAGE/_virtual_includes/TARGET/SPELLING */
static struct label virtual_header(struct model *model, struct repository *repository,
                                   struct text path)
{
    struct text package = text_before(path, "_virtual_includes/");
    struct text rest = text_after(path, "_virtual_includes/");
    package = text_slice(package, 0, package.len - text_ends(package, "/"));
    const struct target *holder =
        package_target(model_package(model, repository, package), text_before(rest, "/"));
    struct labels headers = holder ? target_headers(model, holder) : (struct labels){0};
    for (size_t i = 0; i < headers.count; i++)
        if (text_equal(header_spelling(model, holder, headers.items[i]), after_part(rest)))
            return headers.items[i];
    return (struct label){0};
}

struct label source_from_log(struct model *model, struct text path)
{
    path = path_normalize(&model->arena, path);
    if (path_is_absolute(path) && path_skip_through(&path, "execroot"))
        path = after_part(path);
    else if (path_is_absolute(path) && !path_skip(&path, text_of(model->main.folder)))
        text_skip(&path, "/proc/self/cwd/");
    if (text_starts(path, "bazel-out/"))
        path = after_part(after_part(after_part(path)));
    struct repository *repository = &model->main;
    if (text_skip(&path, "external/") || text_skip(&path, "../")) {
        repository = repository_named(model, text_before(path, "/"));
        path = after_part(path);
    }
    if (!path_stays_inside(path))
        return (struct label){0};
    if (text_has(path, "_virtual_includes/"))
        return virtual_header(model, repository, path);
    const struct package *package = model_package_of(model, repository, path);
    return package ? label_of_file(package, path) : (struct label){0};
}

struct text header_spelling(struct model *model, const struct target *holder, struct label file)
{
    struct text path = label_path(model, file);
    const struct value *strip = target_attribute(holder, "strip_include_prefix");
    struct text prefix = value_text(target_attribute(holder, "include_prefix"));
    struct text folder = value_text(strip);
    if (!folder.len && !prefix.len)
        return path;
    if (text_skip(&folder, "/"))
        folder = path_normalize(&model->arena, folder);
    else
        folder = path_join(&model->arena, holder->package->path, folder);
    if (folder.len)
        path_skip(&path, folder);
    return path_join(&model->arena, prefix, path);
}

/* Whether `header`, looked for in `folder`, is `path`. */
static bool found_in(struct model *model, struct text folder, struct text header, struct text path)
{
    return text_equal(path_join(&model->arena, folder, header), path);
}

static bool found_by_includes(struct model *model, const struct target *target, struct text header,
                              struct text path)
{
    struct items folders = target_items(target, "includes");
    for (size_t i = 0; i < folders.count; i++) {
        struct text folder = value_text(folders.items[i]);
        if (found_in(model, path_join(&model->arena, target->package->path, folder), header, path))
            return true;
    }
    return false;
}

static bool found_by_words(struct model *model, struct text words, struct text header,
                           struct text path)
{
    for (struct text word; text_next_word(&words, &word);) {
        if (text_starts(word, "--"))
            word = text_after(word, "opt=");
        word = text_before(text_from(word, text_starts(word, "\"")), "\"");
        if (!text_skip(&word, "-I") && !text_skip(&word, "-iquote"))
            text_skip(&word, "-isystem");
        if (text_skip(&word, "external/") || text_starts(word, "$("))
            word = after_part(word);
        if (word.len && found_in(model, word, header, path))
            return true;
    }
    return false;
}

/* By the target's copts, or by those of the whole build. */
static bool found_by_options(struct model *model, const struct target *target, struct text header,
                             struct text path)
{
    struct items options = target_items(target, "copts");
    for (size_t i = 0; i < options.count; i++)
        if (found_by_words(model, value_text(options.items[i]), header, path))
            return true;
    const struct file *rc = workspace_file(model->workspace, ".bazelrc");
    struct text rest = rc ? rc->bytes : TEXT("");
    for (struct text line; text_next_field(&rest, '\n', &line);)
        if (text_has(text_before(line, "#"), "opt=") &&
            found_by_words(model, text_trim(text_from(line, text_run(line, ":-").len)), header,
                           path))
            return true;
    return false;
}

bool inclusion_names(struct model *model, const struct inclusion *inclusion,
                     const struct target *holder, struct label file)
{
    struct text header = inclusion->header;
    if (!text_equal(path_name(header), path_name(file.name)))
        return false;
    struct text path = label_path(model, file);
    if (found_in(model, TEXT(""), header, path))
        return true;
    if (inclusion->includer.repository == file.repository &&
        found_in(model, path_folder(label_path(model, inclusion->includer)), header, path))
        return true;
    if (holder && (text_equal(header_spelling(model, holder, file), header) ||
                   found_by_includes(model, holder, header, path)))
        return true;
    if (!inclusion->compiled)
        return false;
    /* The `includes` of a library hold for all that depend on it. */
    const struct target *starts[] = {inclusion->compiled, holder};
    for (size_t i = 0; i < COUNT_OF(starts) && starts[i]; i++) {
        struct walk walk = graph_walk(model, starts[i], EDGES_LIBRARIES);
        for (size_t j = 0; j < walk.count; j++)
            if (walk.steps[j].target->package->repository == file.repository &&
                found_by_includes(model, walk.steps[j].target, header, path))
                return true;
    }
    return found_by_options(model, inclusion->compiled, header, path);
}

bool sources_include(struct model *model, const struct target *user, const struct labels *files,
                     const struct target *holder, const struct labels *headers)
{
    struct buf contents = {0};
    bool found = false;
    for (size_t i = 0; i < files->count && !found; i++) {
        struct inclusion inclusion = {.includer = files->items[i], .compiled = user};
        struct text rest = source_contents(model, files->items[i], &contents);
        while (!found && source_next_include(&rest, &inclusion.header, NULL))
            for (size_t j = 0; j < headers->count && !found; j++)
                found = inclusion_names(model, &inclusion, holder, headers->items[j]);
    }
    buf_free(&contents);
    return found;
}

struct labels header_includers(struct model *model, const struct target *holder,
                               struct label header)
{
    tree_list(model, &model->main);
    struct buf contents = {0};
    struct labels found = {0};
    for (size_t i = 0; i < model->main.file_count && found.count < MAX_INCLUDERS; i++) {
        const struct tree_file *file = &model->main.files[i];
        if ((!source_is_compiled(file->path) && !source_is_header(file->path)) ||
            text_find(tree_read(&model->main, file->path, &contents), path_name(header.name)) ==
                NOT_FOUND)
            continue;
        struct label label = label_of_entry(&model->main, file);
        if (!label_equal(label, header) && sources_include(model, NULL, &(struct labels){&label, 1},
                                                           holder, &(struct labels){&header, 1}))
            *ARENA_PUSH(&model->arena, found.items, found.count) = label;
    }
    buf_free(&contents);
    return found;
}

bool header_is_included_elsewhere(struct model *model, const struct target *holder,
                                  struct label header)
{
    struct labels own = target_sources(model, holder);
    struct labels includers = header_includers(model, holder, header);
    for (size_t i = 0; i < includers.count; i++)
        if (!labels_have(&own, includers.items[i]))
            return true;
    return false;
}

bool target_uses(struct model *model, const struct target *user, const struct target *library)
{
    struct labels files = target_sources(model, user);
    struct labels headers = target_headers(model, library);
    return sources_include(model, user, &files, library, &headers);
}

static void note_library(struct model *model, const struct inclusion *inclusion,
                         const struct target *library, struct offers *offers)
{
    struct labels headers = target_headers(model, library);
    for (size_t i = 0; i < headers.count; i++) {
        struct label file = headers.items[i];
        if (!text_equal(path_name(file.name), path_name(inclusion->header)))
            continue;
        if (inclusion_names(model, inclusion, library, file)) {
            bool same = !offers->libraries.count || label_equal(offers->file, file);
            offers->file = same ? file : (struct label){0};
            targets_add(model, &offers->libraries, library);
        } else if (text_ends(label_path(model, file),
                             model_printf(model, "/%.*s", TEXT_ARG(inclusion->header)).ptr)) {
            offers->near_count += !label_equal(offers->near_file, file);
            offers->near_file = file;
            offers->near_library = library;
        }
    }
}

static void note_file(struct model *model, const struct inclusion *inclusion,
                      const struct package *package, struct label file, struct offers *offers)
{
    bool named = inclusion_names(model, inclusion, NULL, file);
    for (size_t i = 0; i < package->target_count && !named; i++)
        named = target_is_cc_library(package->targets[i]) &&
                inclusion_names(model, inclusion, package->targets[i], file);
    if (named && !labels_have(&offers->unoffered, file))
        *ARENA_PUSH(&model->arena, offers->unoffered.items, offers->unoffered.count) = file;
}

void offers_note_package(struct model *model, const struct inclusion *inclusion,
                         const struct package *package, struct offers *offers)
{
    for (size_t i = 0; i < package->target_count; i++) {
        const struct target *target = package->targets[i];
        struct labels outputs = {0};
        if (target_is_cc_library(target))
            note_library(model, inclusion, target, offers);
        target_generated(model, target, &outputs);
        for (size_t j = 0; j < outputs.count; j++)
            if (text_equal(path_name(outputs.items[j].name), path_name(inclusion->header)))
                note_file(model, inclusion, package, outputs.items[j], offers);
    }
}

static void search_repository(struct model *model, struct repository *repository,
                              const struct inclusion *inclusion, bool generated,
                              struct offers *offers)
{
    struct text name = path_name(inclusion->header);
    struct packages packages = {0};
    tree_list(model, repository);
    for (size_t i = 0; i < repository->file_count; i++) {
        const struct tree_file *file = &repository->files[i];
        if (file->path.len < name.len ||
            !text_equal(text_from(file->path, file->path.len - name.len), name) ||
            path_name(file->path).len != name.len)
            continue;
        struct package *package = model_package(model, repository, file->package);
        if (!package)
            continue;
        packages_add(model, &packages, package);
        note_file(model, inclusion, package, label_of_file(package, file->path), offers);
    }
    for (size_t i = 0; i < packages.count; i++)
        offers_note_package(model, inclusion, packages.items[i], offers);
    if (!generated || offers->libraries.count)
        return;
    packages = packages_mentioning(model, repository, name, "");
    struct text path = path_normalize(&model->arena, inclusion->header);
    if (path_stays_inside(path))
        packages_add(model, &packages, model_package_of(model, repository, path));
    if (inclusion->includer.repository == repository)
        packages_add(model, &packages,
                     model_package(model, repository, inclusion->includer.package));
    for (size_t i = 0; i < packages.count; i++)
        offers_note_package(model, inclusion, packages.items[i], offers);
}

struct offers offers_find(struct model *model, const struct inclusion *inclusion, bool generated)
{
    struct offers offers = {0};
    search_repository(model, &model->main, inclusion, generated, &offers);
    if (offers.libraries.count || offers.unoffered.count)
        return offers;
    repositories_read(model);
    for (size_t i = 0; i < model->repository_count; i++)
        if (model->repositories[i]->declared && repository_folder(model, model->repositories[i]))
            search_repository(model, model->repositories[i], inclusion, generated, &offers);
    return offers;
}

struct targets target_lacks(struct model *model, const struct target *target)
{
    return files_lack(model, target, target_sources(model, target));
}

struct targets files_lack(struct model *model, const struct target *target, struct labels files)
{
    struct targets lacking = {0};
    struct labels own = target_sources(model, target);
    struct buf contents = {0};
    struct hash_set seen = {0};
    for (size_t i = 0; i < files.count; i++) {
        struct inclusion inclusion = {.includer = files.items[i], .compiled = target};
        struct text rest = source_contents(model, files.items[i], &contents);
        while (source_next_include(&rest, &inclusion.header, NULL)) {
            if (!file_extension(inclusion.header).len ||
                !hash_set_add(&seen, text_hash_quick(inclusion.header), MAX_INCLUDES))
                continue;
            struct offers offers = offers_find(model, &inclusion, false);
            struct targets offering = offers.libraries;
            bool reached = labels_have(&own, offers.file);
            for (size_t j = 0; j < offering.count && !reached; j++)
                reached = graph_reaches(model, target, label_of_target(offering.items[j]),
                                        EDGES_LIBRARIES);
            for (size_t j = 0; j < offering.count && !reached; j++)
                targets_add(model, &lacking, offering.items[j]);
        }
    }
    buf_free(&contents);
    hash_set_free(&seen);
    return lacking;
}
