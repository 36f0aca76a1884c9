/* A name that a build file uses and does not load, or loads from the wrong place. */
#include "starlark/operations.h"

#include "base/nearest.h"
#include "base/path.h"
#include "starlark/evaluate.h"
#include "starlark/graph.h"
#include "starlark/label.h"
#include "starlark/loads.h"
#include "starlark/modules.h"
#include "starlark/repository.h"
#include "starlark/sources.h"
#include "starlark/splice.h"
#include "starlark/style.h"
#include "starlark/successor.h"
#include "starlark/tree.h"

static bool is_use_of(const struct node *node, struct text name)
{
    return node->kind == NODE_NAME && text_equal(node->text, name);
}

static const struct node *first_use(const struct source *source, struct text name)
{
    const struct node *first = NULL;
    for (const struct node *node = source->newest; node; node = node->earlier)
        if (is_use_of(node, name))
            first = node;
    return first;
}

static bool rename_uses(struct draft *draft, const struct source *source, struct text old,
                        struct text new)
{
    for (const struct node *use; (use = first_use(source = draft_source(draft, source), old));)
        if (!draft_edit(draft, source, splice_text(draft->model, source, use->from, use->to, new)))
            return false;
    return true;
}

/* The .bzl file that the rules name for one of Bazel's standard rules. */
static struct label standard_file(const struct draft *draft, struct text name)
{
    struct question *question = draft->question;
    const char *filters =
        arena_string(&draft->model->arena, question_argument(question, "standard"));
    struct text text = question->filter(question, name, filters);
    struct label label = label_parse(draft->model, text, label_root(draft->model));
    struct repository *module =
        label.repository ? repository_of_module(draft->model, label.repository->name) : NULL;
    if (module)
        label.repository = module;
    return label;
}

/* Where the file should load `name` from. */
static struct successor find_file(const struct draft *draft, const struct source *source,
                                  struct text name)
{
    struct model *model = draft->model;
    struct labels files = loads_of_others(model, source, name);
    struct label standard = standard_file(draft, name);
    if (!files.count && standard.repository)
        return (struct successor){standard, true, TEXT("")};
    if (!files.count)
        files = loads_defining(model, name);
    struct labels loaded = {0};
    for (size_t i = 0; i < files.count; i++)
        if (loads_find(model, source, files.items[i]))
            *ARENA_PUSH(&model->arena, loaded.items, loaded.count) = files.items[i];
    if (!loaded.count && files.count > 1 && labels_have(&files, standard))
        return (struct successor){standard, true, TEXT("")};
    /* A file that passes names on to BUILD files comes before the one that defines them. */
    bool open = !loaded.count && files.count > 1;
    for (size_t i = 0; open && i < files.count; i++)
        if (references_find(model, files.items[i]).count)
            *ARENA_PUSH(&model->arena, loaded.items, loaded.count) = files.items[i];
    return successor_among(draft, loaded.count ? &loaded : &files, true);
}

struct loading {
    struct draft *draft;
    const struct repository *rule_set; /* of a standard rule, or NULL */
    struct text module;                /* one that MODULE.bazel lacks */
    struct text version;
    struct names modules; /* all that were added */
};

/* Adds the load, and the bazel_dep that it needs. Nothing changes unless both can be added. */
static bool load_from(struct loading *loading, const struct source *source, struct label label,
                      struct text name)
{
    struct draft trial = *loading->draft;
    struct model *model = trial.model;
    struct text module = label.repository->name;
    if (!loads_add(&trial, source, label, name))
        return false;
    if (!label.repository->declared && !text_is(module, "bazel_tools") && modules_in_use(model) &&
        !names_have(&loading->modules, module)) {
        struct text version;
        bool added = modules_add(&trial, module, &version);
        if (!loading->module.len && (added || !loading->draft->revisions)) {
            loading->module = module;
            loading->version = version;
        }
        if (!added)
            return false;
        *ARENA_PUSH(&model->arena, loading->modules.items, loading->modules.count) = module.ptr;
    }
    *loading->draft = trial;
    return true;
}

/* A Bazel that lacks one standard rule lacks its kin too. Adds what it loads to `names`. */
static void load_standard_rules(struct loading *loading, const struct package *file,
                                struct text *names)
{
    struct draft *draft = loading->draft;
    for (const struct node *node = file->source->newest; node; node = node->earlier) {
        if (node->kind != NODE_NAME || node->parent->kind != NODE_CALL ||
            value_field(file->globals, node->text) ||
            loads_item(draft_source(draft, file->source), node->text))
            continue;
        if (standard_file(draft, node->text).repository != loading->rule_set)
            continue;
        struct label label = find_file(draft, file->source, node->text).label;
        if (label.repository && load_from(loading, file->source, label, node->text))
            draft_list(draft, names, node->text);
    }
}

/* The other packages that call the rule without a load. Each would fail in its turn. */
static struct text load_everywhere(struct loading *loading, const struct package *first,
                                   struct text name)
{
    struct model *model = loading->draft->model;
    struct packages packages = packages_mentioning(model, &model->main, name, "");
    struct text others = TEXT("");
    for (size_t i = 0; i < packages.count; i++) {
        const struct package *package = packages.items[i];
        struct text names = TEXT("");
        if (package != first && package->whole && !value_field(package->globals, name))
            load_standard_rules(loading, package, &names);
        if (names.len)
            draft_list(loading->draft, &others,
                       model_printf(model, "//%.*s", TEXT_ARG(package->path)));
    }
    return others;
}

static void load_name(struct draft *draft, const struct package *file, struct text name,
                      struct label label)
{
    struct loading loading = {.draft = draft, .rule_set = standard_file(draft, name).repository};
    struct text names = name;
    struct text others = TEXT("");
    bool loaded = load_from(&loading, file->source, label, name);
    if (!loaded && !loading.module.len)
        return;
    if (loaded && loading.rule_set) {
        load_standard_rules(&loading, file, &names);
        others = load_everywhere(&loading, file, name);
    }
    draft_reply(draft, !loaded              ? "unknown-module"
                       : loading.module.len ? "load-and-module"
                                            : "load");
    draft_say_node(draft, first_use(file->source, name));
    draft_say(draft, "name", name);
    draft_say(draft, "names", names);
    draft_say(draft, "others", others);
    draft_say(draft, "label", label_full_text(draft->model, label));
    draft_say(draft, "module", loading.module);
    draft_say(draft, "version", loading.version);
}

/* Bazel takes load("...", name) for a syntax error. */
void quote_loaded_name(struct draft *draft)
{
    const struct source *source = draft_file(draft);
    for (const struct node *node = source && source->root ? source->newest : NULL; node;
         node = node->earlier) {
        if (node->kind != NODE_NAME || node->parent->kind != NODE_ARGUMENT ||
            !node_calls(node->parent->parent, "load") ||
            node->parent == node->parent->parent->items)
            continue;
        if (!draft_edit(draft, source,
                        splice_text(draft->model, source, node->from, node->to,
                                    style_string(draft->model, source, node->text))))
            return;
        draft_reply(draft, "unquoted");
        draft_say(draft, "new", node->text);
        return;
    }
}

static bool load_alias(struct draft *draft, const struct package *file, struct text alias)
{
    struct text name;
    struct label label = loads_copy_alias(draft, file->source, alias, &name);
    if (!label.repository)
        return false;
    draft_reply(draft, "alias");
    draft_say_node(draft, first_use(file->source, alias));
    draft_say(draft, "new", name);
    draft_say(draft, "label", label_full_text(draft->model, label));
    return true;
}

static bool share_word(struct text a, struct text b)
{
    for (struct text word; text_next_field(&a, '_', &word);)
        if (word.len > 2 && text_find(b, word) != NOT_FOUND)
            return true;
    return false;
}

/* A variable that was renamed has lost its uses. Empty unless just one such before `use` has a
 * word of its name. */
static struct text unused_variable(const struct node *use)
{
    struct text found = TEXT("");
    for (const struct node *item = use->source->root->items; item != node_statement(use);
         item = item->next) {
        if (item->kind != NODE_ASSIGN || !share_word(item->left->text, use->text))
            continue;
        size_t mentions = 0;
        for (const struct node *node = use->source->newest; node; node = node->earlier)
            mentions += is_use_of(node, item->left->text);
        if (mentions == 1 && found.len)
            return TEXT("");
        found = mentions == 1 ? item->left->text : found;
    }
    return found;
}

static void respell_name(struct draft *draft, const struct package *file, struct text name)
{
    struct nearest nearest = {.word = name};
    nearest_offer_list(&nearest, question_argument(draft->question, "known"));
    for (size_t i = 0; i < file->globals->count; i += 2)
        nearest_offer(&nearest, file->globals->items[i]->text);
    const struct node *use = first_use(file->source, name);
    const struct node *statement = node_statement(use);
    bool shortened = nearest.best.len && !nearest.tied && use->parent == statement &&
                     node_argument(statement, TEXT("name")) && text_has(name, "_") &&
                     text_equal(text_slice(nearest.best, 0, name.len), name);
    if (nearest_likeness(&nearest) != LIKE_TYPO && !shortened)
        nearest.best = unused_variable(use);
    if (!nearest.best.len ||
        (statement->kind == NODE_ASSIGN && text_equal(statement->left->text, nearest.best)) ||
        !rename_uses(draft, file->source, name, nearest.best))
        return;
    draft_reply(draft, "misspelt");
    draft_say_node(draft, use);
    draft_say(draft, "new", nearest.best);
}

/* The name may be the start of a file's or a target's, in a list. */
static bool quote_name(struct draft *draft, const struct package *file, struct text name)
{
    struct model *model = draft->model;
    const struct node *node = first_use(file->source, name);
    while (node->parent->kind == NODE_DOT || text_is(node->parent->text, "/"))
        node = node->parent;
    struct text text = node_spelling(node);
    struct label label = label_parse(model, text, label_of_package(file));
    if (node->parent->kind != NODE_LIST ||
        !(label_is_file(model, label) || package_target(file, text)) ||
        !draft_edit(draft, file->source,
                    splice_text(model, file->source, node->from, node->to,
                                style_string(model, file->source, text))))
        return false;
    draft_reply(draft, "unquoted");
    draft_say(draft, "new", text);
    return true;
}

/* Only a .bzl file has `native`; a BUILD file calls the same functions by their plain names. */
static bool drop_native(struct draft *draft, const struct package *file)
{
    struct draft trial = *draft;
    const struct node *first = first_use(file->source, TEXT("native"));
    for (const struct node *use = first; use;
         use = first_use(draft_source(&trial, file->source), TEXT("native")))
        if (use->parent->kind != NODE_DOT ||
            !draft_edit(&trial, use->source,
                        splice_text(draft->model, use->source, use->from, use->parent->to,
                                    use->parent->text)))
            return false;
    if (!first)
        return false;
    draft_reply(&trial, "native");
    draft_say_node(&trial, first);
    return true;
}

static const struct package *evaluated_file(const struct draft *draft)
{
    const struct source *source = draft_file(draft);
    if (!source || !source->root || !draft_may_edit(draft, source))
        return NULL;
    const struct package *package = draft_package_of(draft, source);
    return package ? package : declarations_read(draft->model, source->file->path);
}

/* Bazel 9's message names no rule, but its traceback has the line of the call. */
static struct text name_at_line(const struct draft *draft, const struct source *source)
{
    struct text given = question_argument(draft->question, "line");
    uint64_t line = 0;
    text_take_number(&given, &line);
    for (const struct node *node = source->newest; node && line; node = node->earlier)
        if (node->kind == NODE_CALL && node->left->kind == NODE_NAME &&
            standard_file(draft, node->left->text).repository && node_line(node) == line)
            return node->left->text;
    return TEXT("");
}

void define_name(struct draft *draft)
{
    const struct package *file = evaluated_file(draft);
    if (!file)
        return;
    struct text name = question_argument(draft->question, "name");
    if (!name.len)
        name = name_at_line(draft, file->source);
    if (!first_use(file->source, name) || value_field(file->globals, name))
        return;
    if (text_is(name, "native") && drop_native(draft, file))
        return;
    struct successor found = {0};
    if (!loads_of_others(draft->model, file->source, name).count && load_alias(draft, file, name))
        return;
    if (!text_ends(text_of(file->source->file->path), "MODULE.bazel"))
        found = find_file(draft, file->source, name);
    if (found.label.repository) {
        load_name(draft, file, name, found.label);
    } else if (found.candidates.len) {
        draft_reply(draft, "several");
        draft_say_node(draft, first_use(file->source, name));
        draft_say(draft, "name", name);
        draft_say(draft, "candidates", found.candidates);
    } else if (!quote_name(draft, file, name)) {
        respell_name(draft, file, name);
    }
}

static bool respell_symbol(struct draft *draft, const struct node *item, struct text new)
{
    const struct source *source = item->source;
    bool aliased = item->text.len;
    struct text bytes = !aliased && loads_item(source, new)
                            ? splice_remove(draft->model, item)
                            : splice_string(draft->model, item->left, new);
    return draft_edit(draft, source, bytes) &&
           (aliased || rename_uses(draft, source, item->left->text, new));
}

static bool move_symbol(struct draft *draft, const struct node *item, struct label label)
{
    struct model *model = draft->model;
    const struct source *source = item->source;
    const struct node *load = item->parent;
    if (node_count(load) == 2 && !loads_find(model, source, label))
        return draft_edit(
            draft, source,
            splice_string(model, load->items->left, loads_spelling(model, source, label)));
    return !item->text.len &&
           draft_edit(draft, source, splice_remove(model, node_count(load) == 2 ? load : item)) &&
           loads_add(draft, source, label, item->left->text);
}

/* Whether the macro has a parameter for each argument of the call, and needs no other. */
static bool takes_call(const struct node *macro, const struct node *call)
{
    size_t places = 0;
    size_t taken = 0;
    bool open = false;
    for (const struct node *item = call->items; item; item = item->next)
        places += !item->text.len;
    for (const struct node *item = macro->items; item; item = item->next) {
        bool rest = text_starts(item->text, "*");
        bool given = !rest && (taken < places || node_argument(call, item->text));
        if (!given && !rest && !item->left && !node_argument(call, TEXT("**")))
            return false;
        open |= rest;
        taken += given;
    }
    return open || taken == node_count(call);
}

/* A macro or constant that was renamed has lost its users. Empty unless the file has just one
 * without any. */
static struct text unused_name(struct model *model, const struct node *item,
                               const struct value *offered)
{
    const struct node *use =
        first_use(item->source, item->text.len ? item->text : item->left->text);
    struct text found = TEXT("");
    for (size_t i = 0; use && i < offered->count; i += 2) {
        struct text name = offered->items[i]->text;
        const struct value *value = offered->items[i + 1];
        bool fits = use->parent->kind == NODE_CALL
                        ? (value->kind == VALUE_FUNCTION && !first_use(value->node->source, name) &&
                           takes_call(value->node, use->parent)) ||
                              (value->kind == VALUE_UNKNOWN && node_calls(value->node, "rule"))
                        : value->kind != VALUE_FUNCTION && share_word(name, item->left->text);
        if (text_starts(name, "_") || !fits || loads_item(item->source, name) ||
            loads_of_others(model, item->source, name).count)
            continue;
        if (found.len)
            return TEXT("");
        found = name;
    }
    return found;
}

void correct_load(struct draft *draft)
{
    struct model *model = draft->model;
    const struct package *file = evaluated_file(draft);
    struct text name = question_argument(draft->question, "name");
    const struct node *item = file ? loads_item(file->source, name) : NULL;
    const struct value *offered =
        item ? evaluate_extension(model, loads_label(model, item->parent)) : NULL;
    if (!offered || value_field(offered, name))
        return;
    struct labels files = loads_defining(model, name);
    struct nearest nearest = {.word = name};
    for (size_t i = 0; i < offered->count; i += 2)
        if (!text_starts(offered->items[i]->text, "_"))
            nearest_offer(&nearest, offered->items[i]->text);
    struct text meant =
        nearest_likeness(&nearest) == LIKE_TYPO ? nearest.best : unused_name(model, item, offered);
    if (files.count == 1 && move_symbol(draft, item, files.items[0])) {
        draft_reply(draft, "moved");
        draft_say(draft, "new", label_full_text(model, files.items[0]));
    } else if (!files.count && meant.len && respell_symbol(draft, item, meant)) {
        draft_reply(draft, "misspelt");
        draft_say(draft, "new", meant);
    } else {
        return;
    }
    draft_say_node(draft, item);
}

/* The files that define all that the statement loads; those of the same name first. */
static struct labels files_serving(struct model *model, const struct node *load, struct label old)
{
    struct labels all = loads_defining(model, load->items->next->left->text);
    struct labels serving = {0};
    struct labels same_named = {0};
    for (size_t i = 0; i < all.count; i++) {
        const struct value *offered = evaluate_extension(model, all.items[i]);
        const struct node *item = load->items->next;
        while (item && value_field(offered, item->left->text))
            item = item->next;
        if (item)
            continue;
        *ARENA_PUSH(&model->arena, serving.items, serving.count) = all.items[i];
        if (text_equal(path_name(all.items[i].name), path_name(old.name)))
            *ARENA_PUSH(&model->arena, same_named.items, same_named.count) = all.items[i];
    }
    return same_named.count ? same_named : serving;
}

/* A load() of a label without .bzl, for which Bazel names only the line. */
void complete_load(struct draft *draft)
{
    struct model *model = draft->model;
    const struct package *file = evaluated_file(draft);
    for (const struct node *load = file ? file->source->root->items : NULL; load;
         load = load->next) {
        if (!node_calls(load, "load") || node_count(load) < 2 ||
            load->items->left->kind != NODE_STRING || text_ends(load->items->left->text, ".bzl"))
            continue;
        struct labels files = files_serving(model, load, loads_label(model, load));
        if (files.count != 1 ||
            !draft_edit(draft, file->source,
                        splice_string(model, load->items->left,
                                      loads_spelling(model, file->source, files.items[0]))))
            return;
        draft_reply(draft, "moved");
        draft_say_node(draft, load);
        draft_say(draft, "new", label_full_text(model, files.items[0]));
        return;
    }
}

void correct_load_file(struct draft *draft)
{
    struct model *model = draft->model;
    struct label old = draft_label(draft, "label");
    if (!old.repository || !repository_folder(model, old.repository) || label_is_file(model, old))
        return;
    struct references references = references_find(model, old);
    const struct node *first = NULL;
    struct label new = {0};
    for (size_t i = 0; i < references.count; i++) {
        const struct node *string = references.items[i].string;
        const struct node *load = string ? string->parent->parent : NULL;
        if (!node_calls(load, "load") || !load->items->next)
            continue;
        struct labels files = files_serving(model, load, old);
        if (files.count != 1 ||
            !references_rename(draft, references.items[i].package, old, files.items[0]))
            return;
        new = first ? new : files.items[0];
        first = first ? first : load;
    }
    if (!first)
        return;
    draft_reply(draft, "moved");
    draft_say_node(draft, first);
    draft_say(draft, "new", label_full_text(model, new));
}
