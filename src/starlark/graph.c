#include "starlark/graph.h"

#include "base/path.h"
#include "host/symbols.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/outputs.h"
#include "starlark/tree.h"

bool attribute_takes_labels(const struct target *target, struct text name)
{
    static const char *const others[] = {
        "name",     "outs",     "out",         "tags",       "args",     "includes",
        "imports",  "features", "size",        "timeout",    "licenses", "cmd*",
        "*opts",    "*defines", "*prefix",     "visibility", "message",  "*_version",
        "packages", "env",      "deprecation", "*_class",    "output"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (text_glob(text_of(others[i]), name))
            return false;
    return !(text_is(name, "values") && text_is(target->kind, "config_setting"));
}

static bool is_edge(const struct target *target, struct text attribute, enum edges edges)
{
    if (text_is(attribute, "deps") || text_is(attribute, "implementation_deps") ||
        (text_is(attribute, "actual") && text_is(target->kind, "alias")))
        return true;
    return edges == EDGES_ALL && attribute_takes_labels(target, attribute);
}

static bool passes_headers_on(const struct target *target, struct text attribute)
{
    return text_is(target->kind, "alias") ||
           (text_is(target->kind, "cc_library") && text_is(attribute, "deps"));
}

static void follow(struct model *model, struct walk *walk, size_t index, struct items items,
                   enum edges edges)
{
    const struct package *from = walk->steps[index].target->package;
    for (size_t i = 0; i < items.count; i++) {
        const struct value *item = items.items[i];
        if (item->globbed ||
            (item->conditional && (edges == EDGES_CERTAIN || edges == EDGES_HEADERS)))
            continue;
        struct label label = label_in(model, from, item);
        const struct package *package = model_package(model, label.repository, label.package);
        struct target *next = package_target(package, label.name);
        if (!next && edges == EDGES_ALL)
            next = package_generator(package, label.name);
        if (next && next->visit != model->visit) {
            next->visit = model->visit;
            *ARENA_PUSH(&model->arena, walk->steps, walk->count) = (struct step){next, index, item};
        }
    }
}

static struct walk walk_from(struct model *model, const struct target *start, enum edges edges)
{
    struct walk walk = {0};
    ARENA_PUSH(&model->arena, walk.steps, walk.count)->target = start;
    model->visit++;
    for (size_t i = 0; i < walk.count && model->steps++ < MAX_MODEL_STEPS; i++) {
        const struct target *target = walk.steps[i].target;
        for (size_t j = 0; j < target->attributes->count; j += 2) {
            struct text name = target->attributes->items[j]->text;
            if (is_edge(target, name, edges) &&
                (edges != EDGES_HEADERS || i == 0 || passes_headers_on(target, name)))
                follow(model, &walk, i, target_items(target, arena_string(&model->arena, name)),
                       edges);
        }
    }
    model->partial = model->partial || model->steps > MAX_MODEL_STEPS;
    return walk;
}

struct walk graph_walk(struct model *model, const struct target *start, enum edges edges)
{
    char key = (char)('0' + edges);
    struct walk *walk = *model_slot(model, start, (struct text){&key, 1});
    if (!walk) {
        walk = arena_alloc(&model->arena, 1, sizeof *walk);
        *walk = walk_from(model, start, edges);
        *model_slot(model, start, (struct text){&key, 1}) = walk;
    }
    return *walk;
}

size_t walk_find(const struct walk *walk, struct label label)
{
    for (size_t i = 0; i < walk->count; i++)
        if (label_equal(label_of_target(walk->steps[i].target), label))
            return i;
    return NOT_FOUND;
}

bool graph_reaches(struct model *model, const struct target *start, struct label label,
                   enum edges edges)
{
    struct walk walk = graph_walk(model, start, edges);
    return walk_find(&walk, label) != NOT_FOUND;
}

bool graph_reaches_any(struct model *model, const struct target *start,
                       const struct targets *targets, enum edges edges)
{
    struct walk walk = targets->count ? graph_walk(model, start, edges) : (struct walk){0};
    for (size_t i = 0; i < targets->count; i++)
        if (walk_find(&walk, label_of_target(targets->items[i])) != NOT_FOUND)
            return true;
    return false;
}

struct text walk_text(struct model *model, const struct walk *walk, size_t index)
{
    struct text text = label_text(model, label_of_target(walk->steps[index].target));
    while (index && text.len < MAX_QUOTED_LINE) {
        index = walk->steps[index].from;
        text = model_printf(model, "%s -> %s",
                            label_text(model, label_of_target(walk->steps[index].target)).ptr,
                            text.ptr);
    }
    return text;
}

const struct target *graph_resolve(struct model *model, struct label label)
{
    const struct target *target = model_rule(model, label);
    for (size_t i = 0; target && text_is(target->kind, "alias"); i++) {
        struct items actual = target_items(target, "actual");
        if (!actual.count || i == MAX_INDIRECTION)
            return NULL;
        target = model_rule(model, label_in(model, target->package, actual.items[0]));
    }
    return target;
}

bool target_is_program(const struct target *target)
{
    return text_ends(target->kind, "binary") || text_ends(target->kind, "test");
}

struct text target_variant(const struct target *target)
{
    const struct node *argument = target->direct ? NULL : node_argument(target->call, TEXT("name"));
    struct text name =
        argument && argument->left->kind == NODE_STRING ? argument->left->text : TEXT("");
    const struct target *main = package_target(target->package, name);
    struct text rest = target->name;
    if (!main || !text_equal(main->kind, target->kind) ||
        !text_equal(text_slice(rest, 0, name.len), name))
        return TEXT("");
    return text_from(rest, name.len);
}

bool target_is_cc_library(const struct target *target)
{
    struct text kind = target->kind;
    return !target_is_program(target) &&
           (target_attribute(target, "hdrs") || text_has(kind, "cc_") || text_has(kind, "objc_") ||
            text_has(kind, "cuda_"));
}

void target_generated(struct model *model, const struct target *target, struct labels *files)
{
    struct items outputs = target_outputs(model, target);
    for (size_t i = 0; i < outputs.count && model->steps++ < MAX_MODEL_STEPS; i++) {
        struct label label = label_in(model, target->package, outputs.items[i]);
        if (label.repository && !labels_have(files, label))
            *ARENA_PUSH(&model->arena, files->items, files->count) = label;
    }
}

const struct target *file_generator(struct model *model, struct label file)
{
    const struct package *package = model_package(model, file.repository, file.package);
    for (size_t i = 0; package && i < package->target_count; i++) {
        struct labels files = {0};
        target_generated(model, package->targets[i], &files);
        if (labels_have(&files, file))
            return package->targets[i];
    }
    return NULL;
}

static void add_files(struct model *model, const struct target *target, const char *attribute,
                      struct labels *files, size_t depth)
{
    struct items items = target_items(target, attribute);
    for (size_t i = 0; i < items.count && depth < MAX_INDIRECTION; i++) {
        struct label label = label_in(model, target->package, items.items[i]);
        const struct target *rule = items.items[i]->globbed ? NULL : graph_resolve(model, label);
        if (model->steps++ > MAX_MODEL_STEPS) {
            model->partial = true;
        } else if (!rule && label.repository) {
            *ARENA_PUSH(&model->arena, files->items, files->count) = label;
        } else if (rule && text_is(rule->kind, "filegroup")) {
            add_files(model, rule, "srcs", files, depth + 1);
        } else if (rule) {
            target_generated(model, rule, files);
        }
    }
}

void target_files(struct model *model, const struct target *target, const char *attribute,
                  struct labels *files)
{
    add_files(model, target, attribute, files, 0);
}

static void add_proto_headers(struct model *model, const struct target *target,
                              struct labels *files)
{
    struct items protos = target_items(target, "deps");
    size_t first = files->count;
    for (size_t i = 0; i < protos.count; i++) {
        const struct target *proto =
            graph_resolve(model, label_in(model, target->package, protos.items[i]));
        if (proto)
            target_files(model, proto, "srcs", files);
    }
    for (size_t i = first; i < files->count; i++)
        files->items[i].name =
            model_printf(model, "%.*s.pb.h", TEXT_ARG(text_before(files->items[i].name, ".proto")));
}

static struct labels remembered_files(struct model *model, const struct target *target, bool all)
{
    struct text key = all ? TEXT("sources") : TEXT("headers");
    struct labels *files = *model_slot(model, target, key);
    if (files)
        return *files;
    files = arena_alloc(&model->arena, 1, sizeof *files);
    target_files(model, target, "hdrs", files);
    target_files(model, target, "textual_hdrs", files);
    if (all)
        target_files(model, target, "srcs", files);
    if (text_is(target->kind, "cc_proto_library"))
        add_proto_headers(model, target, files);
    *model_slot(model, target, key) = files;
    return *files;
}

struct labels target_headers(struct model *model, const struct target *target)
{
    return remembered_files(model, target, false);
}

struct labels target_sources(struct model *model, const struct target *target)
{
    return remembered_files(model, target, true);
}

bool labels_have(const struct labels *labels, struct label label)
{
    for (size_t i = 0; i < labels->count; i++)
        if (label_equal(labels->items[i], label))
            return true;
    return false;
}

bool targets_have(const struct targets *targets, const struct target *target)
{
    for (size_t i = 0; i < targets->count; i++)
        if (targets->items[i] == target)
            return true;
    return false;
}

void targets_add(struct model *model, struct targets *targets, const struct target *target)
{
    if (target && !targets_have(targets, target))
        *ARENA_PUSH(&model->arena, targets->items, targets->count) = target;
}

static void add_owners(struct model *model, const struct package *package, struct label file,
                       struct targets *owners)
{
    for (size_t i = 0; i < package->target_count; i++) {
        const struct target *target = package->targets[i];
        if (!target_is_cc_library(target) && !target_is_program(target) &&
            !text_ends(target->kind, "_library"))
            continue;
        if (text_starts(target->kind, "sh_") &&
            (source_is_compiled(file.name) || source_is_header(file.name)))
            continue;
        struct labels sources = target_sources(model, target);
        if (labels_have(&sources, file))
            targets_add(model, owners, target);
    }
}

struct targets file_owners(struct model *model, const struct package *package, struct label file)
{
    struct targets owners = {0};
    add_owners(model, package, file, &owners);
    if (owners.count || !file_is_listed(package, file))
        return owners;
    /* It is exported or in a filegroup, for a rule in another package. */
    struct text prefix = model_printf(model, "//%.*s", TEXT_ARG(package->path));
    struct packages users = packages_mentioning(model, package->repository, prefix, "");
    for (size_t i = 0; i < users.count; i++)
        add_owners(model, users.items[i], file, &owners);
    return owners;
}

static bool lists_name(const struct value *value, struct text name)
{
    for (size_t i = 0; i <= value->count; i++) {
        struct text item = value_text(i < value->count ? value->items[i] : value);
        if (text_equal(text_has(item, ":") ? text_after(item, ":") : item, name))
            return true;
    }
    return false;
}

bool target_lists(const struct target *target, struct label file)
{
    const struct value *attributes = target->attributes;
    for (size_t i = 0; i < attributes->count; i += 2)
        if (lists_name(attributes->items[i + 1], file.name) &&
            attribute_takes_labels(target, attributes->items[i]->text))
            return true;
    return false;
}

bool file_is_listed(const struct package *package, struct label file)
{
    for (size_t i = 0; i < package->target_count; i++)
        if (target_lists(package->targets[i], file))
            return true;
    return package_export(package, file.name) != NULL;
}
