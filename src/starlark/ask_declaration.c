/* A wrong name or path in MODULE.bazel or WORKSPACE. */
#include "starlark/operations.h"

#include "base/nearest.h"
#include "base/path.h"
#include "host/folders.h"
#include "starlark/evaluate.h"
#include "starlark/extensions.h"
#include "starlark/label.h"
#include "starlark/modules.h"
#include "starlark/repository.h"
#include "starlark/splice.h"
#include "starlark/tree.h"

/* The folder among the nested repositories that the call means; empty if none is evident. */
static struct text find_folder(struct model *model, const struct target *call, struct text old)
{
    struct text name =
        call->name.len ? call->name : value_text(target_attribute(call, "module_name"));
    struct nearest nearest = {.word = old};
    struct text found = TEXT("");
    tree_list(model, &model->main);
    for (size_t i = 0; i < model->main.nested.count; i++) {
        struct text path = text_of(model->main.nested.items[i]);
        nearest_offer(&nearest, path);
        if (!text_equal(path_name(path), path_name(old)) &&
            !text_equal(module_name_in(model, model_path(model, &model->main, path)), name))
            continue;
        if (found.len)
            return TEXT("");
        found = path;
    }
    return found.len || nearest_likeness(&nearest) != LIKE_TYPO ? found : nearest.best;
}

/* Without a version at its end. */
static struct text unversioned(struct text name)
{
    while (name.len &&
           (is_digit(name.ptr[name.len - 1]) || is_one_of(name.ptr[name.len - 1], "._-")))
        name.len--;
    return name;
}

static bool is_declared_path(struct model *model, struct text path)
{
    for (size_t i = 0; i < model->declaration_count; i++)
        for (size_t j = 0; j < model->declarations[i]->target_count; j++)
            if (text_equal(value_text(target_attribute(model->declarations[i]->targets[j], "path")),
                           path))
                return true;
    return false;
}

/* The one unused folder beside `old` that is another version of it, or that it is a slip for. */
static struct text folder_beside(struct model *model, struct text old)
{
    struct text parent = path_folder(old);
    struct names names =
        folder_list(&model->arena, text_of(model_path(model, &model->main, parent)));
    struct text found = TEXT("");
    size_t count = 0;
    for (size_t i = 0; i < names.count; i++) {
        struct text name = text_of(names.items[i]);
        struct text path = path_join(&model->arena, parent, name);
        struct nearest nearest = {.word = path_name(old)};
        nearest_offer(&nearest, name);
        if (text_starts(name, ".") || is_declared_path(model, path) ||
            !(text_equal(unversioned(name), unversioned(nearest.word)) ||
              nearest_is_slip(&nearest)) ||
            workspace_kind(model->workspace, model_path(model, &model->main, path)) != ENTRY_FOLDER)
            continue;
        found = path;
        count++;
    }
    return count == 1 ? found : TEXT("");
}

void correct_path(struct draft *draft)
{
    struct model *model = draft->model;
    repositories_read(model);
    for (size_t i = 0; i < model->declaration_count; i++)
        for (size_t j = 0; j < model->declarations[i]->target_count; j++) {
            const struct target *call = model->declarations[i]->targets[j];
            const struct value *path = target_attribute(call, "path");
            if (!value_is(path, VALUE_STRING) || !path->node || !path_stays_inside(path->text) ||
                !text_has(question_argument(draft->question, "message"),
                          model_printf(model, "%.*s", TEXT_ARG(path->text)).ptr) ||
                workspace_kind(model->workspace, model_path(model, &model->main, path->text)) !=
                    ENTRY_MISSING)
                continue;
            struct text folder = find_folder(model, call, path->text);
            if (!folder.len)
                folder = folder_beside(model, path->text);
            if (!label_parse(model, folder, label_root(model)).repository ||
                !draft_edit(draft, path->node->source, splice_string(model, path->node, folder)))
                continue;
            draft_reply(draft, "moved");
            draft_say_node(draft, path->node);
            draft_say(draft, "old", path->text);
            draft_say(draft, "new", folder);
            return;
        }
}

/* The file of the same name elsewhere, or the one that `old` is a misspelling of. */
static struct label file_meant(struct model *model, struct label old)
{
    struct nearest nearest = {.word = label_path(model, old)};
    struct text found = TEXT("");
    size_t same_named = 0;
    tree_list(model, &model->main);
    for (size_t i = 0; i < model->main.file_count; i++) {
        struct text path = model->main.files[i].path;
        nearest_offer(&nearest, path);
        if (text_equal(path_name(path), path_name(old.name)) && !is_build_file(path)) {
            found = path;
            same_named++;
        }
    }
    if (same_named != 1)
        found = !same_named && nearest_likeness(&nearest) == LIKE_TYPO ? nearest.best : TEXT("");
    const struct package *package = found.len ? model_package_of(model, &model->main, found) : NULL;
    return package ? label_parse(model, label_full_text(model, label_of_file(package, found)), old)
                   : (struct label){0};
}

static bool correct_file(struct draft *draft, const struct value *value)
{
    struct model *model = draft->model;
    struct label old = label_parse(model, value_text(value), label_root(model));
    if (old.repository != &model->main || !value->node || label_is_file(model, old))
        return false;
    struct label new = file_meant(model, old);
    if (!new.repository)
        return false;
    struct text repository =
        text_starts(value->text, "@") ? text_before(value->text, "//") : TEXT("");
    struct text text =
        model_printf(model, "%.*s%s", TEXT_ARG(repository), label_full_text(model, new).ptr);
    if (!draft_edit(draft, value->node->source, splice_string(model, value->node, text)))
        return false;
    draft_reply(draft, "moved");
    draft_say_node(draft, value->node);
    draft_say(draft, "old", value->text);
    draft_say(draft, "new", text);
    return true;
}

void correct_declared_file(struct draft *draft)
{
    struct model *model = draft->model;
    struct text message = question_argument(draft->question, "message");
    repositories_read(model);
    for (size_t i = 0; i < model->declaration_count; i++)
        for (size_t j = 0; j < model->declarations[i]->target_count; j++) {
            const struct target *call = model->declarations[i]->targets[j];
            const struct value *file = text_is(call->kind, "include") && call->positional->count
                                           ? call->positional->items[0]
                                           : target_attribute(call, "build_file");
            struct text named = call->name.len ? call->name : value_text(file);
            if (text_find(message, named) != NOT_FOUND && correct_file(draft, file))
                return;
        }
}

static bool respell_tag(struct draft *draft, const struct node *tag)
{
    struct nearest nearest = {.word = tag->text};
    extension_offer_tags(draft->model, tag->left, &nearest);
    if (!nearest.best.len)
        nearest_offer(&nearest, question_argument(draft->question, "hint"));
    struct text meant = nearest.best;
    if (!nearest.distance || nearest_likeness(&nearest) != LIKE_TYPO ||
        text_run(meant, "_").len < meant.len ||
        !draft_edit(
            draft, tag->source,
            splice_text(draft->model, tag->source, tag->to - tag->text.len, tag->to, meant)))
        return false;
    draft_reply(draft, "misspelt");
    draft_say_node(draft, tag);
    draft_say(draft, "new", meant);
    return true;
}

void correct_tag(struct draft *draft)
{
    struct model *model = draft->model;
    struct text name = question_argument(draft->question, "name");
    repositories_read(model);
    for (size_t i = 0; i < model->declaration_count; i++)
        for (size_t j = 0; j < model->declarations[i]->target_count; j++) {
            const struct node *tag = model->declarations[i]->targets[j]->call->left;
            if (tag->kind == NODE_DOT && text_equal(tag->text, name) && respell_tag(draft, tag))
                return;
        }
}

/* Offers the attribute of every call whose name matches `kind`. */
static void offer_declared(struct model *model, struct nearest *nearest, const char *kind,
                           const char *attribute)
{
    for (size_t i = 0; i < model->declaration_count; i++)
        for (size_t j = 0; j < model->declarations[i]->target_count; j++) {
            const struct target *call = model->declarations[i]->targets[j];
            if (text_glob(text_of(kind), node_spelling(call->call->left)))
                nearest_offer(nearest, value_text(target_attribute(call, attribute)));
        }
}

static void offer_extensions(struct model *model, struct nearest *nearest, const struct node *call)
{
    struct label file = extension_file(model, call);
    const struct value *names = evaluate_extension(model, file);
    const struct package *package = model_package(model, file.repository, file.package);
    for (size_t i = 0; names && i < names->count; i += 2)
        nearest_offer(nearest, names->items[i]->text);
    if (label_is_file(model, file) || !package)
        return;
    const struct names *files = package_files(model, package, false);
    for (size_t i = 0; i < files->count; i++) {
        file.name = text_of(files->items[i]);
        if (label_parse(model, file.name, file).repository)
            nearest_offer(nearest, label_full_text(model, file));
    }
}

/* Whether a local module says that this is its name. */
static bool is_local_module(struct model *model, struct text name)
{
    tree_list(model, &model->main);
    for (size_t i = 0; i < model->main.nested.count; i++) {
        const char *folder = model_path(model, &model->main, text_of(model->main.nested.items[i]));
        if (text_equal(module_name_in(model, folder), name))
            return true;
    }
    return false;
}

/* What a string among the arguments of a call is a misspelling of, or nothing. */
static struct text meant_by(struct model *model, const struct node *string)
{
    const struct node *call = string->parent->parent;
    struct nearest nearest = {.word = string->text};
    if (node_calls(call, "use_extension")) {
        offer_extensions(model, &nearest, call);
    } else if (node_calls(call, "use_repo")) {
        const char *tags = model_printf(model, "%.*s.*", TEXT_ARG(call->items->left->text)).ptr;
        if (!extension_making(model, string->text))
            offer_declared(model, &nearest, tags, "name");
    } else if (!is_local_module(model, string->text)) {
        /* A bazel_dep and its override disagree, and the module itself tells which is right. */
        if (node_calls(call, "bazel_dep") && text_is(string->parent->text, "name"))
            offer_declared(model, &nearest, "*_override", "module_name");
        else if (text_is(string->parent->text, "module_name"))
            offer_declared(model, &nearest, "bazel_dep", "name");
        if (!nearest_is_slip(&nearest) || !is_local_module(model, nearest.best))
            return TEXT("");
    }
    return nearest_likeness(&nearest) == LIKE_TYPO ? nearest.best : TEXT("");
}

static bool respell(struct draft *draft, const struct node *string, struct text name)
{
    struct model *model = draft->model;
    struct nearest nearest = {.word = name};
    bool named = text_equal(string->text, name);
    if (!named &&
        !(text_is(string->parent->text, "module_name") && nearest_offer(&nearest, string->text)))
        return false;
    struct text meant = meant_by(model, string);
    if (!label_parse(model, meant, label_root(model)).repository ||
        !(named || text_equal(meant, name)) ||
        !draft_edit(draft, string->source, splice_string(model, string, meant)))
        return false;
    draft_reply(draft, "misspelt");
    draft_say_node(draft, string);
    draft_say(draft, "name", string->text);
    draft_say(draft, "new", meant);
    return true;
}

void correct_declaration(struct draft *draft)
{
    struct model *model = draft->model;
    struct text name = question_argument(draft->question, "name");
    repositories_read(model);
    for (size_t i = 0; i < model->declaration_count; i++) {
        const struct source *source = model->declarations[i]->source;
        for (const struct node *node = source->root ? source->newest : NULL; node;
             node = node->earlier)
            if (node->kind == NODE_STRING && node->parent->kind == NODE_ARGUMENT &&
                respell(draft, node, name))
                return;
    }
}
