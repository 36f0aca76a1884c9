/* A repository that the main one cannot see. */
#include "starlark/operations.h"

#include "base/nearest.h"
#include "base/path.h"
#include "starlark/extensions.h"
#include "starlark/label.h"
#include "starlark/modules.h"
#include "starlark/references.h"
#include "starlark/repository.h"
#include "starlark/sources.h"
#include "starlark/splice.h"
#include "starlark/tree.h"

/* The declared repository that `name` is the module's own name of, or a misspelling of. */
static struct repository *find_meant(struct model *model, struct text name, bool *exact)
{
    struct nearest nearest = {.word = name};
    *exact = true;
    if (extension_alias(model, name))
        return extension_alias(model, name);
    for (size_t i = 0; i < model->repository_count; i++) {
        struct repository *other = model->repositories[i];
        if (!other->declared)
            continue;
        if (text_equal(other->module, name) ||
            (!other->module.len && repository_folder(model, other) &&
             text_equal(module_name_in(model, other->folder), name)))
            return other;
        nearest_offer(&nearest, other->name);
    }
    *exact = false;
    return nearest_likeness(&nearest) == LIKE_TYPO && nearest.distance <= 1
               ? repository_named(model, nearest.best)
               : NULL;
}

/* The label in the other repository; none if that is here to be read and lacks it. */
static struct label relabel(struct model *model, struct label label, struct repository *meant)
{
    struct text old = label.repository->name;
    label.repository = meant;
    if (!label.package.len && text_equal(label.name, old) && !label_is_declared(model, label))
        label.name = meant->name;
    bool exists = !repository_folder(model, meant) || label_is_declared(model, label) ||
                  label_is_file(model, label);
    return exists ? label : (struct label){0};
}

static bool rename_repository(struct draft *draft, const struct references *references,
                              struct repository *meant)
{
    struct draft trial = *draft;
    for (size_t i = 0; i < references->count; i++) {
        const struct reference *reference = &references->items[i];
        if (!references_rename(&trial, reference->package, reference->label,
                               relabel(draft->model, reference->label, meant)))
            return false;
    }
    if (!trial.revisions)
        return false;
    draft_reply(&trial, "other-name");
    draft_say_node(&trial, reference_node(references->items));
    draft_say(&trial, "new", meant->name);
    return true;
}

/* Whether the text has the word, and not just a longer name that starts so. */
static bool has_name(struct text text, const char *word)
{
    for (size_t at; (at = text_find(text, text_of(word))) != NOT_FOUND;) {
        text = text_from(text, at + strlen(word));
        if (!text_run(text, "_-.").len)
            return true;
    }
    return false;
}

static bool is_mentioned(struct model *model, const struct repository *repository)
{
    const char *word = model_printf(model, "@%.*s", TEXT_ARG(repository->name)).ptr;
    struct buf contents = {0};
    bool found = false;
    tree_list(model, &model->main);
    for (size_t i = 0; i < model->declaration_count; i++)
        found = found || has_name(model->declarations[i]->source->bytes, word);
    for (size_t i = 0; i < model->main.file_count && !found; i++) {
        struct text path = model->main.files[i].path;
        found = (is_build_file(path) || text_ends(path, ".bzl") || text_ends(path, "rc") ||
                 text_has(path_name(path), "BUILD")) &&
                has_name(tree_read(&model->main, path, &contents), word);
    }
    buf_free(&contents);
    return found;
}

/* A repository that was renamed has lost its users. NULL unless just one such has all the labels.
 */
static struct repository *find_unused(struct model *model, const struct references *references)
{
    struct repository *found = NULL;
    for (size_t i = 0; i < model->repository_count && references->count; i++) {
        struct repository *other = model->repositories[i];
        bool fits = other->declared && repository_folder(model, other);
        for (size_t j = 0; j < references->count && fits; j++)
            fits = relabel(model, references->items[j].label, other).repository;
        if (!fits || is_mentioned(model, other))
            continue;
        if (found)
            return NULL;
        found = other;
    }
    return found;
}

/* Whether more than one label that happens to exist there says that `name` means the repository. */
static bool is_evident(const struct references *references, struct text name, struct text other)
{
    enum { SHARED_LETTERS = 3 };
    for (size_t i = 0; i + SHARED_LETTERS <= name.len; i++)
        if (text_find(other, text_slice(name, i, i + SHARED_LETTERS)) != NOT_FOUND)
            return true;
    for (size_t i = 0; i < references->count; i++)
        if (file_extension(references->items[i].label.name).len ||
            !label_equal(references->items[i].label, references->items->label))
            return true;
    return false;
}

/* The labels may use the name that the module had in WORKSPACE. */
static bool give_repo_name(struct draft *draft, const struct repository *module, struct text name,
                           bool evident)
{
    struct model *model = draft->model;
    for (size_t i = 0; i < model->declaration_count; i++) {
        const struct target *call = NULL;
        for (size_t j = 0; j < model->declarations[i]->target_count && !call; j++) {
            call = model->declarations[i]->targets[j];
            call = text_is(call->kind, "bazel_dep") && text_equal(call->name, module->name) ? call
                                                                                            : NULL;
        }
        if (!call)
            continue;
        const struct node *last = call->call->items;
        while (last->next)
            last = last->next;
        struct text argument = model_printf(model, "repo_name%s%s", style_of(last->source).equals,
                                            style_string(model, last->source, name).ptr);
        if (!draft_edit(draft, last->source, splice_add_after(model, last, argument)))
            return false;
        draft_reply(draft, evident ? "repo-name" : "guessed-repo-name");
        draft_say(draft, "new", module->name);
        return true;
    }
    return false;
}

static bool import_repository(struct draft *draft, struct text name)
{
    const struct node *extension = extension_making(draft->model, name);
    if (!extension || !extension_import(draft, extension, name))
        return false;
    draft_reply(draft, "not-imported");
    draft_say(draft, "extension", extension->text);
    return true;
}

static const struct package *workspace_declarations(struct model *model)
{
    const struct package *file = declarations_named(model, "WORKSPACE.bazel");
    return file ? file : declarations_named(model, "WORKSPACE");
}

static bool declare_local(struct draft *draft, struct text name, bool modules)
{
    struct model *model = draft->model;
    struct text folder = TEXT("");
    tree_list(model, &model->main);
    for (size_t i = 0; i < model->main.nested.count; i++) {
        struct text path = text_of(model->main.nested.items[i]);
        if (!text_equal(module_name_in(model, model_path(model, &model->main, path)), name))
            continue;
        if (folder.len || !label_parse(model, path, label_root(model)).repository)
            return false;
        folder = path;
    }
    const struct package *file = workspace_declarations(model);
    if (!folder.len || (!modules && !(file && file->whole)))
        return false;
    if (!(modules ? modules_add_local(draft, name, folder)
                  : modules_add_repository(draft, file->source, name, folder)))
        return false;
    draft_reply(draft, "local");
    draft_say(draft, "folder", folder);
    return true;
}

static bool depend_on_module(struct draft *draft, struct text name)
{
    struct text version;
    if (!modules_add(draft, name, &version))
        return false;
    draft_reply(draft, "module");
    draft_say(draft, "version", version);
    return true;
}

/* Bazel's own rules declare only what they are told to. */
static bool loads_macros(const struct node *item)
{
    return node_calls(item, "load") && item->items &&
           !text_starts(item->items->left->text, "@bazel_tools//");
}

/* Another repository's macro may declare anything, and so may one of the workspace's that has the
 * name or loads more. */
static bool loads_declarer(struct model *model, const struct source *source, struct text name)
{
    for (const struct node *item = source->root->items; item; item = item->next) {
        if (!loads_macros(item))
            continue;
        struct label label = label_parse(model, item->items->left->text, label_root(model));
        const struct source *loaded =
            label.repository == &model->main
                ? model_source(model, model_path(model, &model->main, label_path(model, label)))
                : NULL;
        if (!loaded || !loaded->root || text_find(loaded->bytes, name) != NOT_FOUND)
            return true;
        for (const struct node *inner = loaded->root->items; inner; inner = inner->next)
            if (loads_macros(inner))
                return true;
    }
    return false;
}

static bool workspace_may_declare(struct model *model, const struct repository *repository,
                                  struct text name)
{
    const struct package *file = workspace_declarations(model);
    return file && (repository->declared || loads_declarer(model, file->source, name));
}

void declare_repository(struct draft *draft)
{
    struct model *model = draft->model;
    struct text name = question_argument(draft->question, "name");
    if (!name.len || text_run(name, "_-.").len < name.len)
        return;
    struct repository *repository = repository_named(model, name);
    bool modules = question_argument(draft->question, "modules").len;
    for (size_t i = 0; i < model->declaration_count; i++)
        if (!model->declarations[i]->whole)
            return;
    /* WORKSPACE may declare what MODULE.bazel lacks, but Bazel has not read it. */
    if (repository == &model->main || repository->module.len ||
        (repository->declared && !modules) || repository->imported)
        return;
    /* The log may be older than the removal of its last use. */
    if (!is_mentioned(model, repository) && !modules_override(model, name))
        return;
    struct references references =
        references_find(model, (struct label){repository, TEXT("..."), TEXT("")});
    bool exact;
    struct repository *meant = repository->declared ? NULL : find_meant(model, name, &exact);
    if (meant && exact) {
        rename_repository(draft, &references, meant);
        return;
    }
    if ((modules && (import_repository(draft, name) || depend_on_module(draft, name))) ||
        (meant && rename_repository(draft, &references, meant)) ||
        declare_local(draft, name, modules))
        return;
    meant = repository->declared ? NULL : find_unused(model, &references);
    if (meant && (give_repo_name(draft, meant, name, is_evident(&references, name, meant->name)) ||
                  rename_repository(draft, &references, meant)))
        return;
    if (references.count) {
        draft_reply(draft, modules && !workspace_may_declare(model, repository, name)
                               ? "unknown"
                               : "unresolved");
        draft_say_node(draft, reference_node(references.items));
    }
}
