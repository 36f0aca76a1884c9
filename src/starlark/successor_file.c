#include "starlark/successor.h"

#include "base/nearest.h"
#include "base/path.h"
#include "host/symbols.h"
#include "starlark/attribute.h"
#include "starlark/definitions.h"
#include "starlark/globs.h"
#include "starlark/groups.h"
#include "starlark/history.h"
#include "starlark/label.h"
#include "starlark/sources.h"
#include "starlark/tree.h"

struct successor successor_among(const struct draft *draft, const struct labels *labels,
                                 bool certain)
{
    struct successor successor = {.certain = certain, .candidates = TEXT("")};
    if (labels->count == 1)
        successor.label = labels->items[0];
    for (size_t i = 0; labels->count > 1 && i < labels->count; i++)
        draft_list(draft, &successor.candidates, label_text(draft->model, labels->items[i]));
    return successor;
}

bool successor_is_slip(const struct nearest *nearest)
{
    return nearest_is_slip(nearest) ||
           (nearest_likeness(nearest) == LIKE_TYPO && nearest->distance == 1 &&
            nearest->word.len != nearest->best.len);
}

static bool same_sort(struct text a, struct text b)
{
    return text_equal_nocase(file_extension(a), file_extension(b)) ||
           (source_is_compiled(a) && source_is_compiled(b)) ||
           (source_is_header(a) && source_is_header(b));
}

static bool is_source(struct text name)
{
    return source_is_compiled(name) || source_is_header(name);
}

/* Whether only a glob has the file, in a variant of the user that has no other source of its own.
 */
static bool is_only_in_variant(struct model *model, const struct target *user,
                               const struct package *package, struct label file)
{
    struct targets owners = user ? file_owners(model, package, file) : (struct targets){0};
    const struct value *item =
        owners.count == 1 ? attribute_find(model, owners.items[0], "srcs", file) : NULL;
    if (!item || !item->globbed || !targets_share_source(model, user, owners.items[0]))
        return false;
    struct labels own = target_sources(model, user);
    struct labels others = target_sources(model, owners.items[0]);
    size_t extra = 0;
    for (size_t i = 0; i < others.count; i++)
        extra += source_is_compiled(others.items[i].name) && !labels_have(&own, others.items[i]);
    return extra == 1 && !labels_have(&own, file);
}

/* Whether the file has a use, other than in a library whose glob excluded the old file and has now
 * caught its main(). */
static bool is_taken(struct model *model, const struct reference *reference,
                     const struct package *package, struct label file)
{
    if (!file_is_used(model, package, file) ||
        is_only_in_variant(model, reference->user, package, file))
        return false;
    struct targets owners = globs_exclude(package, reference->label)
                                ? file_owners(model, package, file)
                                : (struct targets){0};
    const struct value *item = owners.count == 1 && target_is_cc_library(owners.items[0])
                                   ? attribute_find(model, owners.items[0], "srcs", file)
                                   : NULL;
    return !item || !item->globbed || !source_has_main(model, file);
}

/* Whether another rule has the generator's outputs, and none of them is like the file that is gone.
 */
static bool is_named_by_others(struct model *model, const struct reference *reference,
                               const struct target *generator)
{
    struct items outputs = target_items(generator, "outs");
    struct nearest nearest = {.word = reference->label.name};
    for (size_t i = 0; i < outputs.count; i++)
        nearest_offer(&nearest, value_text(outputs.items[i]));
    return nearest_likeness(&nearest) != LIKE_TYPO &&
           references_find(model, label_of_target(generator)).count;
}

/* The files of the package that could take the place: the user has none of them, and none is
 * compiled elsewhere. */
static struct labels free_files(struct model *model, const struct reference *reference,
                                const struct package *package)
{
    const struct names *files = package_files(model, package, true);
    struct labels taken = {0};
    struct labels labels = {0};
    struct labels all = {0};
    for (size_t i = 0; i < files->count; i++)
        *ARENA_PUSH(&model->arena, all.items, all.count) =
            (struct label){package->repository, package->path, text_of(files->items[i])};
    for (size_t i = 0; i < package->target_count; i++)
        if (package->targets[i] != reference->user &&
            target_attribute(package->targets[i], "outs") &&
            (!source_is_header(reference->label.name) ||
             !is_named_by_others(model, reference, package->targets[i])))
            target_generated(model, package->targets[i], &all);
    if (reference->user) {
        target_files(model, reference->user, reference->attribute, &taken);
        target_files(model, reference->user, "hdrs", &taken);
    }
    for (size_t i = 0; i < all.count; i++) {
        struct label file = all.items[i];
        if (!is_build_file(file.name) && !labels_have(&taken, file) &&
            !(source_is_compiled(file.name) && is_taken(model, reference, package, file)))
            *ARENA_PUSH(&model->arena, labels.items, labels.count) = file;
    }
    return labels;
}

static bool contents_have(struct model *model, struct label file, struct text word)
{
    struct buf contents = {0};
    bool found = text_find(source_contents(model, file, &contents), word) != NOT_FOUND;
    buf_free(&contents);
    return found;
}

/* Whether the user has lost the source's header too, and `file` has one that nothing lists. */
static bool moved_with_header(struct model *model, const struct reference *reference,
                              struct label file)
{
    struct labels own = target_sources(model, reference->user);
    const struct package *package = model_package(model, file.repository, file.package);
    const struct names *files = package_files(model, package, true);
    bool lost = false;
    for (size_t i = 0; i < own.count && !lost; i++)
        lost = source_is_header(own.items[i].name) &&
               is_implementation_of(reference->label.name, own.items[i].name) &&
               !label_is_file(model, own.items[i]);
    for (size_t i = 0; i < files->count && lost; i++) {
        struct label header = {file.repository, file.package, text_of(files->items[i])};
        if (source_is_header(header.name) && is_implementation_of(file.name, header.name) &&
            !file_is_used(model, package, header))
            return true;
    }
    return false;
}

static bool includes_header_of(struct model *model, struct label file, struct text source)
{
    struct buf contents = {0};
    struct text rest = source_contents(model, file, &contents);
    bool found = false;
    for (struct text header; !found && source_next_include(&rest, &header, NULL);)
        found = file_extension(header).len && is_implementation_of(source, header);
    buf_free(&contents);
    return found;
}

/* A macro may give the sources of a program to a library of its own. */
static bool is_part_of_program(const struct target *target)
{
    for (size_t i = 0; i < target->package->target_count; i++) {
        const struct target *other = target->package->targets[i];
        if (target_is_program(other) &&
            (other == target || (!target->direct && other->call == target->call &&
                                 !target_items(other, "srcs").count)))
            return true;
    }
    return false;
}

/* Whether its name says that it is for another system or build than the old file was. */
static bool is_set_aside(struct text old, struct text name)
{
    struct text rest = file_stem(name);
    for (struct text word; text_next_field(&rest, '_', &word);)
        if (word_list_has("win win32 windows mac macos darwin ios android wasm old legacy backup "
                          "unused fake mock stub fuzz fuzzer bench benchmark",
                          word) &&
            text_find(old, word) == NOT_FOUND)
            return true;
    return false;
}

/* Whether it has "test" in its name, and at the end if the old file had. */
static bool is_named_as_test(struct text old, struct text name)
{
    return text_ends(file_stem(old), "test") ? text_ends(file_stem(name), "test")
                                             : text_has(file_stem(name), "test");
}

static bool source_belongs(struct model *model, const struct reference *reference,
                           const struct target *user, struct label file)
{
    struct labels own = target_sources(model, user);
    struct labels one = {&file, 1};
    bool fuzzer = contents_have(model, file, TEXT("LLVMFuzzerTestOneInput"));
    bool main = source_has_main(model, file);
    bool starts = main || fuzzer || contents_have(model, file, TEXT("\nTEST")) ||
                  contents_have(model, file, TEXT("\nBENCHMARK"));
    if ((main && target_has_main(model, user)) ||
        (fuzzer && !text_has(user->kind, "fuzz") && !text_has(user->name, "fuzz")))
        return false;
    if (starts && is_part_of_program(user) && (own.count == 1 || main))
        return true;
    if (target_is_program(user))
        return (own.count == 1 && text_ends(user->kind, "test") &&
                is_named_as_test(reference->label.name, file.name)) ||
               (!starts && sources_include(model, user, &one, user, &own));
    return !starts && (sources_include(model, user, &one, user, &own) ||
                       includes_header_of(model, file, reference->label.name) ||
                       moved_with_header(model, reference, file));
}

/* Whether anything but its being left over says that the file is the user's. */
static bool belongs(struct model *model, const struct reference *reference, struct label file)
{
    const struct target *user = reference->user;
    if (!user)
        return false;
    /* What is in a filegroup is there for the rule that uses the group. */
    struct targets owners = text_is(user->kind, "filegroup")
                                ? file_owners(model, user->package, reference->label)
                                : (struct targets){0};
    if (owners.count)
        user = owners.items[0];
    struct labels own = target_sources(model, user);
    struct labels one = {&file, 1};
    if (source_is_header(file.name))
        return sources_include(model, user, &own, user, &one) ||
               (text_equal(path_folder(file.name), path_folder(reference->label.name)) &&
                header_is_included_elsewhere(model, user, file));
    if (is_set_aside(reference->label.name, file.name))
        return false;
    if (source_is_compiled(file.name))
        return source_belongs(model, reference, user, file);
    /* A script that a rule runs is hardly deleted while another lies about unused. */
    if (text_is(text_of(reference->attribute), "tools"))
        return true;
    /* Nor is a file that the call cannot do without. */
    if (reference->string && reference->string->parent->kind == NODE_ARGUMENT)
        return true;
    for (size_t i = 0; i < own.count; i++)
        if (contents_have(model, own.items[i],
                          text_ends(file.name, ".py") ? file_stem(file.name)
                                                      : path_name(file.name)))
            return true;
    struct nearest nearest = {.word = file_stem(reference->label.name)};
    return nearest_offer(&nearest, file_stem(file.name)) ||
           text_find(file_stem(file.name), nearest.word) != NOT_FOUND ||
           (!text_is(text_of(reference->attribute), "data") &&
            target_items(user, reference->attribute).count == 1);
}

/* Such files lie about unlisted in any package. */
static bool is_for_people(struct text path)
{
    return text_starts(path_name(path), ".") ||
           word_list_has("README LICENSE COPYING NOTICE NOTES TODO OWNERS AUTHORS CHANGELOG "
                         "CMakeLists Makefile",
                         file_stem(path));
}

static bool is_exported_in_vain(struct model *model, const struct package *package,
                                struct label file)
{
    if (!package_export(package, file.name))
        return false;
    struct references references = references_find(model, file);
    for (size_t i = 0; i < references.count; i++)
        if (references.items[i].package != package)
            return false;
    return true;
}

/* How much speaks for a file that nothing lists having taken the place. */
enum fit { FIT_NONE, FIT_FOLDER, FIT_CONTENTS, FIT_BOTH, FIT_FUNCTIONS, FIT_NAME, FIT_COUNT };

/* Whether the source includes the header of a library that the user neither has nor misses. */
static bool needs_more(struct model *model, const struct target *user, struct label file)
{
    if (!user || !source_is_compiled(file.name) ||
        !(target_is_cc_library(user) || target_is_program(user)))
        return false;
    struct targets needed = files_lack(model, user, (struct labels){&file, 1});
    struct targets missed = needed.count ? target_lacks(model, user) : needed;
    for (size_t i = 0; i < needed.count; i++)
        if (!targets_have(&missed, needed.items[i]))
            return true;
    return false;
}

static enum fit fit_of(struct model *model, const struct reference *reference, struct label file)
{
    struct text old = reference->label.name;
    bool near = text_equal(path_folder(file.name), path_folder(old));
    if (near && source_is_compiled(old) && !is_set_aside(old, file.name) &&
        text_has(file_stem(file.name), "test") == text_has(file_stem(old), "test") &&
        file_stem(old).len > 2 && text_find(file_stem(file.name), file_stem(old)) != NOT_FOUND &&
        (!reference->user || target_is_program(reference->user) || !source_has_main(model, file)))
        return FIT_NAME;
    if (reference->user && source_is_compiled(file.name) && !is_set_aside(old, file.name) &&
        !text_has(file.name, "test") && !source_has_main(model, file) &&
        source_serves(model, file, reference->user))
        return near ? FIT_FUNCTIONS : FIT_CONTENTS;
    if (!belongs(model, reference, file))
        return near ? FIT_FOLDER : FIT_NONE;
    return near ? FIT_BOTH : FIT_CONTENTS;
}

/* Including a header of the user's says little where other sources lie about unlisted too. */
static bool is_one_of_strays(struct model *model, const struct reference *reference,
                             struct label file, const struct labels *spare)
{
    if (!source_is_compiled(file.name) || source_has_main(model, file) ||
        includes_header_of(model, file, reference->label.name))
        return false;
    for (size_t i = 0; i < spare->count; i++)
        if (!source_has_main(model, spare->items[i]) && !text_has(spare->items[i].name, "test") &&
            !is_set_aside(reference->label.name, spare->items[i].name))
            return true;
    return false;
}

/* Whether the file is code for something else: the user has other sources left, has a header that
 * the file passes over, or is a test and the file is none. */
static bool is_unrelated(struct model *model, const struct reference *reference, struct label file)
{
    const struct target *user = reference->user;
    if (!user || !source_is_compiled(file.name))
        return false;
    struct labels own = target_sources(model, user);
    bool left = false;
    bool has_header = false;
    for (size_t i = 0; i < own.count; i++) {
        if (!label_is_file(model, own.items[i]))
            continue;
        left |= source_is_compiled(own.items[i].name);
        has_header |= is_implementation_of(reference->label.name, own.items[i].name) &&
                      source_is_header(own.items[i].name);
    }
    if (text_ends(user->kind, "test") && !left)
        return !contents_have(model, file, TEXT("TEST")) && !source_has_main(model, file) &&
               !is_named_as_test(reference->label.name, file.name);
    return (has_header && contents_have(model, file, TEXT("#include \"")) &&
            !includes_header_of(model, file, reference->label.name)) ||
           (left && source_definitions(model, file).count);
}

static struct successor find_renamed(const struct draft *draft, const struct reference *reference,
                                     const struct package *package, const struct labels *files)
{
    struct model *model = draft->model;
    struct labels fits[FIT_COUNT] = {0};
    for (size_t i = 0; i < files->count; i++) {
        struct label file = files->items[i];
        if (!same_sort(file.name, reference->label.name) || is_for_people(file.name))
            continue;
        bool offered = reference->package != package && is_exported_in_vain(model, package, file);
        if (!offered && is_taken(model, reference, package, file))
            continue;
        enum fit fit = offered ? FIT_BOTH : fit_of(model, reference, file);
        if (fit != FIT_NONE && fit < FIT_FUNCTIONS && needs_more(model, reference->user, file))
            fit = FIT_NONE;
        struct labels *sort = &fits[fit];
        *ARENA_PUSH(&model->arena, sort->items, sort->count) = file;
    }
    const struct labels *spare = &fits[FIT_FOLDER];
    const struct labels *best = &fits[fits[FIT_NAME].count ? FIT_NAME : FIT_FUNCTIONS];
    if (best->count)
        return successor_among(draft, best, true);
    struct labels *both = &fits[FIT_BOTH];
    if (both->count && is_one_of_strays(model, reference, both->items[0], spare))
        for (size_t i = 0; i < spare->count; i++)
            *ARENA_PUSH(&model->arena, both->items, both->count) = spare->items[i];
    if (both->count)
        return successor_among(draft, both, true);
    struct labels likely = {0};
    for (size_t i = 0; i < spare->count; i++)
        if (!is_unrelated(model, reference, spare->items[i]))
            *ARENA_PUSH(&model->arena, likely.items, likely.count) = spare->items[i];
    return likely.count ? successor_among(draft, &likely, false)
                        : successor_among(draft, &fits[FIT_CONTENTS], fits[FIT_CONTENTS].count > 0);
}

/* A source that is compiled elsewhere too, as for a variant, and of which the name is a slip. */
static struct label find_shared(struct model *model, const struct reference *reference,
                                const struct package *package)
{
    const struct names *files = package_files(model, package, true);
    struct label label = reference->label;
    struct nearest nearest = {.word = label.name};
    for (size_t i = 0; i < files->count; i++)
        if (source_is_compiled(text_of(files->items[i])))
            nearest_offer(&nearest, text_of(files->items[i]));
    label.name = nearest.best;
    if (!reference->user || !nearest_is_slip(&nearest))
        return (struct label){0};
    const struct value *listed =
        attribute_find(model, reference->user, reference->attribute, label);
    return listed && !listed->conditional ? (struct label){0} : label;
}

static struct successor find_elsewhere(const struct draft *draft, struct label old)
{
    struct model *model = draft->model;
    struct labels found = {0};
    tree_list(model, old.repository);
    for (size_t i = 0; i < old.repository->file_count; i++) {
        const struct tree_file *file = &old.repository->files[i];
        if (!text_equal(path_name(file->path), path_name(old.name)) ||
            text_equal(file->package, old.package))
            continue;
        const struct package *package = model_package(model, old.repository, file->package);
        if (package && !(is_source(old.name) &&
                         file_owners(model, package, label_of_file(package, file->path)).count))
            *ARENA_PUSH(&model->arena, found.items, found.count) =
                label_of_file(package, file->path);
    }
    return successor_among(draft, &found, true);
}

/* The unlisted files that hold just what the last commit had under the old name. */
static struct labels find_in_history(struct model *model, const struct package *package,
                                     struct label old, const struct labels *files)
{
    struct labels found = {0};
    struct buf contents = {0};
    struct text before =
        old.repository == &model->main ? history_file(model, label_path(model, old).ptr) : TEXT("");
    for (size_t i = 0; before.len && i < files->count; i++)
        if (!file_is_used(model, package, files->items[i]) &&
            text_equal(source_contents(model, files->items[i], &contents), before))
            *ARENA_PUSH(&model->arena, found.items, found.count) = files->items[i];
    buf_free(&contents);
    return found;
}

/* Whether folders side by side each have a file of that name, as for several boards or systems. */
static bool is_counterpart(struct model *model, const struct package *package, struct label old,
                           struct label file)
{
    const struct names *files = package_files(model, package, true);
    struct text parent = path_folder(path_folder(old.name));
    size_t count = 0;
    for (size_t i = 0; i < files->count; i++) {
        struct text name = text_of(files->items[i]);
        count += text_equal(path_name(name), path_name(old.name)) && path_folder(name).len &&
                 text_equal(path_folder(path_folder(name)), parent);
    }
    return count > 1 && path_folder(old.name).len && path_folder(file.name).len &&
           !text_equal(path_folder(file.name), path_folder(old.name)) &&
           text_equal(path_folder(path_folder(file.name)), parent);
}

/* Whether a file that is no code has only another ending. */
static bool is_retyped(struct text old, struct text name)
{
    return text_equal(path_folder(old), path_folder(name)) &&
           text_equal(file_stem(old), file_stem(name)) && file_extension(old).len &&
           !is_source(old) && !is_source(name) && !is_for_people(name) &&
           !word_list_has(".bak .orig .rej .old .in .tmpl .tpl .pyc .bzl .md",
                          file_extension(name));
}

struct successor successor_of_file(const struct draft *draft, const struct reference *reference)
{
    struct model *model = draft->model;
    struct label old = reference->label;
    const struct package *package = model_package(model, old.repository, old.package);
    if (!package)
        return find_elsewhere(draft, old);
    struct labels files = free_files(model, reference, package);
    struct labels moved = find_in_history(model, package, old, &files);
    if (moved.count == 1)
        return successor_among(draft, &moved, true);
    moved = (struct labels){0};
    struct labels retyped = {0};
    struct nearest nearest = {.word = old.name};
    for (size_t i = 0; i < files.count; i++) {
        struct text name = files.items[i].name;
        if (text_equal(file_stem(name), file_stem(old.name)) && same_sort(name, old.name) &&
            !file_is_used(model, package, files.items[i]))
            *ARENA_PUSH(&model->arena, moved.items, moved.count) = files.items[i];
        if (is_retyped(old.name, name) && !file_is_used(model, package, files.items[i]))
            *ARENA_PUSH(&model->arena, retyped.items, retyped.count) = files.items[i];
        if (same_sort(name, old.name) || !is_source(old.name))
            nearest_offer(&nearest, name);
    }
    if (moved.count)
        return successor_among(draft, &moved, !is_counterpart(model, package, old, moved.items[0]));
    struct successor typo = {{old.repository, old.package, nearest.best}, true, TEXT("")};
    bool near = nearest_likeness(&nearest) == LIKE_TYPO;
    if (near && (successor_is_slip(&nearest) || !file_is_used(model, package, typo.label)))
        return typo;
    struct label shared = find_shared(model, reference, package);
    struct successor renamed = find_renamed(draft, reference, package, &files);
    if (shared.repository) {
        /* Two programs rarely share their main(). */
        struct label both[] = {shared, renamed.label};
        bool rival = renamed.certain && renamed.label.repository && source_has_main(model, shared);
        return successor_among(draft, &(struct labels){both, rival ? 2 : 1}, true);
    }
    struct successor elsewhere = find_elsewhere(draft, old);
    if (!renamed.certain && retyped.count)
        return successor_among(draft, &retyped, !renamed.label.repository);
    typo.certain = false;
    if (near && !renamed.label.repository && !elsewhere.label.repository)
        return typo;
    if (renamed.certain || (!elsewhere.label.repository && !elsewhere.candidates.len))
        return renamed;
    return elsewhere;
}
