#include "starlark/modules.h"

#include "base/file.h"
#include "starlark/limits.h"
#include "starlark/repository.h"
#include "starlark/splice.h"
#include "starlark/tree.h"

static const struct target *find_call(const struct package *file, const char *kind)
{
    for (size_t i = 0; file && i < file->target_count; i++)
        if (text_is(file->targets[i]->kind, kind))
            return file->targets[i];
    return NULL;
}

static const struct package *module_file(struct model *model, const char *folder)
{
    return folder ? declarations_read(model, arena_printf(&model->arena, "%s/MODULE.bazel", folder))
                  : NULL;
}

bool modules_in_use(struct model *model)
{
    const struct package *file = declarations_named(model, "MODULE.bazel");
    bool legacy =
        declarations_named(model, "WORKSPACE") || declarations_named(model, "WORKSPACE.bazel");
    return file && (file->target_count || !legacy);
}

struct text module_name_in(struct model *model, const char *folder)
{
    static const char *const names[] = {"WORKSPACE.bazel", "WORKSPACE"};
    const struct target *call = find_call(module_file(model, folder), "module");
    for (size_t i = 0; i < COUNT_OF(names) && !call; i++)
        call = find_call(
            declarations_read(model, arena_printf(&model->arena, "%s/%s", folder, names[i])),
            "workspace");
    return call ? call->name : TEXT("");
}

static struct text version_of(const struct target *call)
{
    if (!call)
        return TEXT("");
    struct text version = value_text(target_attribute(call, "version"));
    return text_run(version, "._-+").len == version.len ? version : TEXT("");
}

static struct text own_version(struct model *model, const char *folder, struct text module)
{
    const struct target *call = find_call(module_file(model, folder), "module");
    return call && text_equal(call->name, module) ? version_of(call) : TEXT("");
}

static const char *override_folder(struct model *model, const struct target *call)
{
    struct text path = value_text(target_attribute(call, "path"));
    return path.len && text_is(call->kind, "local_path_override")
               ? workspace_path(model->workspace, arena_string(&model->arena, path))
               : NULL;
}

const struct target *modules_override(struct model *model, struct text module)
{
    for (size_t i = 0; i < model->declaration_count; i++)
        for (size_t j = 0; j < model->declarations[i]->target_count; j++) {
            const struct target *call = model->declarations[i]->targets[j];
            if (text_ends(call->kind, "_override") &&
                text_equal(value_text(target_attribute(call, "module_name")), module))
                return call;
        }
    return NULL;
}

/* The lock file has the source.json of the selected version only. */
static struct text locked_version(struct model *model, struct text module)
{
    struct buf contents = {0};
    struct text rest = tree_read(&model->main, TEXT("MODULE.bazel.lock"), &contents);
    const char *mark = model_printf(model, "/modules/%.*s/", TEXT_ARG(module)).ptr;
    struct text version = TEXT("");
    while (!version.len && (rest = text_after(rest, mark)).len) {
        struct text word = text_run(rest, "._-+");
        if (text_starts(text_from(rest, word.len), "/source.json"))
            version = model_printf(model, "%.*s", TEXT_ARG(word));
    }
    buf_free(&contents);
    return version;
}

static void note_request(struct model *model, const char *folder, struct text module,
                         struct text *highest)
{
    const struct package *file = module_file(model, folder);
    for (size_t i = 0; file && i < file->target_count; i++) {
        const struct target *call = file->targets[i];
        if (text_is(call->kind, "bazel_dep") && text_equal(call->name, module) &&
            !value_is_true(target_attribute(call, "dev_dependency")) &&
            text_compare_versions(version_of(call), *highest) > 0)
            *highest = version_of(call);
    }
}

/* Bazel selects the highest version that any module asks for. */
static struct text requested_version(struct model *model, struct text module)
{
    struct text highest = TEXT("");
    repository_named(model, TEXT("bazel_tools"));
    for (size_t i = 0; i < model->repository_count; i++)
        note_request(model, repository_folder(model, model->repositories[i]), module, &highest);
    for (size_t i = 0; i < model->declaration_count; i++)
        for (size_t j = 0; j < model->declarations[i]->target_count; j++)
            note_request(model, override_folder(model, model->declarations[i]->targets[j]), module,
                         &highest);
    return highest;
}

static struct text dependency_name(const struct node *statement)
{
    const struct node *name = node_argument(statement, TEXT("name"));
    return name ? name->left->text : TEXT("");
}

static struct text call_text(struct model *model, const struct source *source, const char *function,
                             const char *const names[2], const struct text values[2], bool tall)
{
    struct style style = style_of(source);
    const char *line =
        tall ? model_printf(model, "%s%.*s", style.newline, TEXT_ARG(style.indent)).ptr : "";
    struct text text = model_printf(model, "%s(", function);
    for (size_t i = 0; i < 2 && values[i].len; i++)
        text =
            model_printf(model, "%s%s%s%s%s%s", text.ptr,
                         !i     ? ""
                         : tall ? ","
                                : ", ",
                         line, names[i], style.equals, style_string(model, source, values[i]).ptr);
    return model_printf(model, "%s%s%s)", text.ptr, tall ? "," : "", tall ? style.newline : "");
}

static bool add_dependency(struct draft *draft, const struct source *source, struct text module,
                           struct text version)
{
    struct model *model = draft->model;
    const struct node *head = NULL;
    const struct node *first = NULL;
    const struct node *previous = NULL;
    bool sorted = true;
    for (const struct node *item = source->root->items; item; item = item->next) {
        if (node_calls(item, "module") || (item->kind == NODE_STRING && !first))
            head = item;
        if (node_calls(item, "bazel_dep") && !first)
            first = item;
    }
    /* The first run of them, without those for development. */
    for (const struct node *item = first; node_calls(item, "bazel_dep"); item = item->next) {
        if (item != first && node_argument(item, TEXT("dev_dependency")))
            break;
        sorted = sorted && (!node_calls(item->next, "bazel_dep") ||
                            node_argument(item->next, TEXT("dev_dependency")) ||
                            order_of_bytes(dependency_name(item), dependency_name(item->next)) < 0);
        if (!sorted || order_of_bytes(dependency_name(item), module) < 0)
            previous = item;
    }
    struct text call =
        call_text(model, source, "bazel_dep", (const char *const[]){"name", "version"},
                  (struct text[]){module, version}, false);
    /* An override stays with the dependency that it follows. */
    if (previous && previous->next && previous->next->kind == NODE_CALL &&
        text_ends(previous->next->left->text, "_override") &&
        line_number(source->bytes, previous->to) + 1 == node_line(previous->next))
        return draft_edit(draft, source, splice_statement_after(model, previous->next, call, true));
    if (previous || (head && !first))
        return draft_edit(
            draft, source,
            splice_statement_after(model, previous ? previous : head, call, !previous));
    return draft_edit(
        draft, source,
        splice_statement_before(model, source, first ? first : source->root->items, call, !first));
}

static const struct source *editable_module_file(struct draft *draft)
{
    const struct package *file = declarations_named(draft->model, "MODULE.bazel");
    return file && file->whole ? draft_source(draft, file->source) : NULL;
}

bool modules_add(struct draft *draft, struct text module, struct text *version)
{
    struct model *model = draft->model;
    const struct source *source = editable_module_file(draft);
    const struct target *override = modules_override(model, module);
    *version = version_of(override);
    if (override && !version->len)
        *version = own_version(model, override_folder(model, override), module);
    if (!version->len)
        *version = locked_version(model, module);
    if (!version->len)
        *version = requested_version(model, module);
    if (!version->len)
        *version =
            own_version(model, repository_folder(model, repository_named(model, module)), module);
    bool pinned = override && !text_has(override->kind, "version");
    return source && (version->len || pinned) && add_dependency(draft, source, module, *version);
}

bool modules_add_local(struct draft *draft, struct text module, struct text folder)
{
    struct model *model = draft->model;
    const struct source *source = editable_module_file(draft);
    if (!source)
        return false;
    struct text version = own_version(model, model_path(model, &model->main, folder), module);
    struct text calls =
        model_printf(model, "%s%s%s",
                     call_text(model, source, "bazel_dep", (const char *const[]){"name", "version"},
                               (struct text[]){module, version}, false)
                         .ptr,
                     style_of(source).newline,
                     call_text(model, source, "local_path_override",
                               (const char *const[]){"module_name", "path"},
                               (struct text[]){module, folder}, true)
                         .ptr);
    return draft_edit(draft, source, splice_statement_before(model, source, NULL, calls, true));
}

bool modules_add_repository(struct draft *draft, const struct source *source, struct text name,
                            struct text folder)
{
    struct text call =
        call_text(draft->model, source, "local_repository", (const char *const[]){"name", "path"},
                  (struct text[]){name, folder}, true);
    return draft_edit(draft, source,
                      splice_statement_before(draft->model, source, NULL, call, true));
}
