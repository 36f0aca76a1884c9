#include "starlark/model.h"

#include "base/buf.h"
#include "base/path.h"
#include "starlark/evaluate.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/repository.h"
#include "starlark/tree.h"

#include <stdlib.h>

enum { FIRST_SLOTS = 256, PARSED_BYTES_A_STEP = 16 };

struct model_entry {
    const void *space;
    struct text name;
    void *item;
};

struct model *model_open(struct workspace *workspace)
{
    struct model *model = mem_alloc(1, sizeof *model);
    model->workspace = workspace;
    model->main = (struct repository){.name = TEXT(""),
                                      .module = TEXT(""),
                                      .declared = true,
                                      .located = true,
                                      .folder = workspace->root};
    return model;
}

void model_close(struct model *model)
{
    arena_free(&model->arena);
    free(model->entries);
    free(model);
}

static struct model_entry *find_entry(struct model *model, const void *space, struct text name)
{
    size_t at = (size_t)text_hash_quick(name) + (uintptr_t)space / sizeof space;
    for (;; at++) {
        struct model_entry *entry = &model->entries[at & (model->slot_count - 1)];
        if (!entry->space || (entry->space == space && text_equal(entry->name, name)))
            return entry;
    }
}

void **model_slot(struct model *model, const void *space, struct text name)
{
    if (2 * model->entry_count >= model->slot_count) {
        struct model_entry *old = model->entries;
        size_t old_count = model->slot_count;
        model->slot_count = old_count ? 2 * old_count : FIRST_SLOTS;
        model->entries = mem_alloc(model->slot_count, sizeof *old);
        for (size_t i = 0; i < old_count; i++)
            if (old[i].space)
                *find_entry(model, old[i].space, old[i].name) = old[i];
        free(old);
    }
    struct model_entry *entry = find_entry(model, space, name);
    if (!entry->space) {
        *entry = (struct model_entry){space, {arena_string(&model->arena, name), name.len}, NULL};
        model->entry_count++;
    }
    return &entry->item;
}

struct text model_printf(struct model *model, const char *format, ...)
{
    struct buf buf = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&buf, format, arguments);
    va_end(arguments);
    struct text text = {arena_string(&model->arena, buf_text(&buf)), buf.len};
    buf_free(&buf);
    return text;
}

const char *model_path(struct model *model, const struct repository *repository, struct text path)
{
    return arena_printf(&model->arena, "%s%s%.*s", repository->folder, path.len ? "/" : "",
                        TEXT_ARG(path));
}

const struct source *model_parse(struct model *model, struct file *file, struct text bytes)
{
    model->steps += bytes.len / PARSED_BYTES_A_STEP;
    model->partial = model->partial || model->steps > MAX_MODEL_STEPS;
    struct source *source = model->steps > MAX_MODEL_STEPS
                                ? arena_alloc(&model->arena, 1, sizeof *source)
                                : source_parse(&model->arena, bytes);
    source->file = file;
    return source;
}

const struct source *model_source(struct model *model, const char *path)
{
    struct file *file = workspace_file(model->workspace, path);
    if (!file)
        return NULL;
    void **slot = model_slot(model, file, TEXT(""));
    if (!*slot)
        *slot = (void *)model_parse(model, file, file->bytes);
    return *slot;
}

/* Where a folder has both, Bazel reads the first. */
static const char *build_path(struct model *model, struct repository *repository, struct text path)
{
    static const char *const names[] = {"BUILD.bazel", "BUILD"};
    const char *folder = model_path(model, repository, path);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *file = arena_printf(&model->arena, "%s/%s", folder, names[i]);
        if (workspace_kind(model->workspace, file) == ENTRY_FILE)
            return file;
    }
    return NULL;
}

static const struct source *build_source(struct model *model, struct repository *repository,
                                         struct text path)
{
    if (!path.len && value_is(repository->build_text, VALUE_STRING))
        return model_parse(model, NULL, repository->build_text->text);
    if (!path.len && value_is(repository->build_file, VALUE_STRING)) {
        struct label file = label_parse(model, repository->build_file->text, label_root(model));
        if (file.repository == &model->main)
            return model_source(model, label_path(model, file).ptr);
    }
    const char *file = build_path(model, repository, path);
    if (!file || tree_excludes(model, repository, path))
        return NULL;
    const struct source *source = model_source(model, file);
    /* One that cannot be read still makes its folder a package. */
    return source ? source : arena_alloc(&model->arena, 1, sizeof *source);
}

static struct package *new_package(struct model *model, struct repository *repository,
                                   struct text path, const struct source *source)
{
    struct package *package = arena_alloc(&model->arena, 1, sizeof *package);
    *package = (struct package){.repository = repository, .path = path, .source = source};
    evaluate_package(model, package, false);
    return package;
}

struct package *model_package(struct model *model, struct repository *repository, struct text path)
{
    if (!repository || !repository_folder(model, repository))
        return NULL;
    void *known = *model_slot(model, repository, path);
    if (known)
        return known == model ? NULL : known;
    const struct source *source = build_source(model, repository, path);
    path.ptr = arena_string(&model->arena, path);
    struct package *package = source ? new_package(model, repository, path, source) : NULL;
    *model_slot(model, repository, path) = package ? (void *)package : model;
    return package;
}

struct package *model_package_of(struct model *model, struct repository *repository,
                                 struct text path)
{
    struct package *package = NULL;
    while (!package && path.len) {
        size_t slash = text_find_last_char(path, '/');
        path = text_slice(path, 0, slash == NOT_FOUND ? 0 : slash);
        package = model_package(model, repository, path);
    }
    return package;
}

struct package *model_suppose(struct model *model, const struct package *package,
                              const struct source *source)
{
    return new_package(model, package->repository, package->path, source);
}

static struct target *find_named(struct target **targets, size_t count, struct text name)
{
    for (size_t i = 0; i < count; i++)
        if (text_equal(targets[i]->name, name))
            return targets[i];
    return NULL;
}

struct target *package_target(const struct package *package, struct text name)
{
    return package ? find_named(package->targets, package->target_count, name) : NULL;
}

struct target *package_export(const struct package *package, struct text name)
{
    return package ? find_named(package->exports, package->export_count, name) : NULL;
}

struct target *model_rule(struct model *model, struct label label)
{
    return package_target(model_package(model, label.repository, label.package), label.name);
}

struct target *package_generator(const struct package *package, struct text name)
{
    static const char *const attributes[] = {"outs", "out", "output"};
    for (size_t i = 0; package && i < package->target_count; i++)
        for (size_t j = 0; j < COUNT_OF(attributes); j++) {
            struct items outputs = target_items(package->targets[i], attributes[j]);
            for (size_t k = 0; k < outputs.count; k++) {
                struct text output = value_text(outputs.items[k]);
                text_skip(&output, ":");
                if (text_equal(output, name))
                    return package->targets[i];
            }
        }
    return NULL;
}

struct target *package_declaration(const struct package *package, struct text name)
{
    struct target *target = package_target(package, name);
    if (!target)
        target = package_generator(package, name);
    return target ? target : package_export(package, name);
}

const struct node *package_macro(const struct package *package, const struct node *call)
{
    const struct node *callee = call->left;
    bool field = callee->kind == NODE_DOT;
    const struct value *value =
        package ? value_field(package->globals, field ? callee->left->text : callee->text) : NULL;
    if (field)
        value = value_field(value, callee->text);
    return value_is(value, VALUE_FUNCTION) ? value->node : NULL;
}

const struct value *target_attribute(const struct target *target, const char *name)
{
    const struct value *value = value_field(target->attributes, text_of(name));
    return value_is(value, VALUE_NONE) ? NULL : value;
}

struct items target_items(const struct target *target, const char *name)
{
    const struct value *const *entries = (const struct value *const *)target->attributes->items;
    for (size_t i = 0; i < target->attributes->count; i += 2) {
        const struct value *value = entries[i + 1];
        if (!text_is(entries[i]->text, name) || value->kind == VALUE_NONE)
            continue;
        if (value_is_sequence(value))
            return (struct items){(const struct value *const *)value->items, value->count};
        return (struct items){&entries[i + 1], 1};
    }
    return (struct items){0};
}
