#include "starlark/attribute.h"

#include "base/path.h"
#include "host/symbols.h"
#include "starlark/graph.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/sources.h"
#include "starlark/splice.h"

/* What speaks against an edit, the worst first. */
enum {
    COST_OF_OTHER_TARGET = 24,
    COST_OF_OTHER_AUDIENCE = 12,
    COST_OF_OTHER_NAME = 8,
    COST_OF_TERM = 4,
    COST_OF_NO_AUDIENCE = 2,
    COST_OF_OTHER_FILES = 2,
    COST_OF_VARIABLE = 1,
};

struct search {
    struct draft *draft;
    const struct addition *addition;
    const struct target *target; /* as the draft has it */
    struct text item;
    size_t trials;
    size_t best_cost;
    struct text best;
    struct text best_name;
};

const struct value *attribute_find(struct model *model, const struct target *target,
                                   const char *attribute, struct label label)
{
    const struct value *found = NULL;
    struct items items = target_items(target, attribute);
    for (size_t i = 0; i < items.count; i++)
        if ((!found || found->conditional) &&
            label_equal(label_in(model, target->package, items.items[i]), label))
            found = items.items[i];
    return found;
}

static size_t times_listed(const struct search *search, const struct target *target,
                           const char *attribute, bool conditional)
{
    const struct addition *addition = search->addition;
    struct items items = target_items(target, attribute);
    size_t count = 0;
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i]->conditional == conditional)
            count +=
                addition->label.repository
                    ? label_equal(label_in(search->draft->model, target->package, items.items[i]),
                                  addition->label)
                    : text_equal(value_text(items.items[i]), addition->option);
    return count;
}

static size_t size_of(const struct target *target)
{
    size_t size = 0;
    for (size_t i = 1; i < target->attributes->count; i += 2)
        size += target->attributes->items[i]->count;
    return size;
}

static bool keeps_items(const struct target *old, const struct target *new, const char *attribute)
{
    return target_items(new, attribute).count == target_items(old, attribute).count + 1;
}

/* How many other targets the edit changes, or NOT_FOUND if it does not do its job. */
static size_t side_effects(const struct search *search, const struct package *after)
{
    struct model *model = search->draft->model;
    const struct package *before = search->target->package;
    const char *attribute = search->addition->attribute;
    const struct target *needed = model_rule(model, search->addition->label);
    if (!after->whole || after->target_count != before->target_count ||
        after->faults > before->faults)
        return NOT_FOUND;
    size_t others = 0;
    for (size_t i = 0; i < before->target_count; i++) {
        const struct target *old = before->targets[i];
        const struct target *new = after->targets[i];
        if (old != search->target && size_of(old) == size_of(new))
            continue;
        size_t listed = times_listed(search, new, attribute, false);
        if (listed + (times_listed(search, new, attribute, true) > 0) > 1)
            return NOT_FOUND;
        if (old == search->target && !(listed && keeps_items(old, new, attribute)))
            return NOT_FOUND;
        if (old != search->target && needed &&
            graph_reaches(model, needed, label_of_target(old), EDGES_ALL))
            return NOT_FOUND;
        /* A variant compiles the same includes. */
        bool variant = (source_is_header(search->addition->label.name) ||
                        (needed && old->call == search->target->call)) &&
                       targets_share_source(model, old, search->target);
        others += old != search->target && !variant;
    }
    return others;
}

static bool goes_on(const struct search *search)
{
    return search->best_cost > 0 && search->trials < MAX_TRIAL_EDITS;
}

static size_t audience_cost(const struct search *search, struct text name)
{
    enum audience wanted = search->addition->audience;
    if (wanted == AUDIENCE_ANY || search->target->direct)
        return 0;
    enum audience named = AUDIENCE_ANY;
    for (struct text word; text_next_field(&name, '_', &word);)
        if (word_list_has("public pub exported exports interface api", word))
            named = AUDIENCE_PUBLIC;
        else if (word_list_has("private priv impl implementation", word))
            named = AUDIENCE_PRIVATE;
    if (named == AUDIENCE_ANY)
        return wanted == AUDIENCE_PRIVATE ? COST_OF_NO_AUDIENCE : 0;
    return named == wanted ? 0 : COST_OF_OTHER_AUDIENCE;
}

static void try_edit(struct search *search, struct text bytes, struct text name, size_t cost)
{
    struct model *model = search->draft->model;
    const struct package *package = search->target->package;
    search->trials++;
    cost += audience_cost(search, name);
    if (cost >= search->best_cost)
        return;
    size_t others =
        side_effects(search, model_suppose(model, package, model_parse(model, NULL, bytes)));
    if (others != NOT_FOUND && cost + others * COST_OF_OTHER_TARGET < search->best_cost) {
        search->best_cost = cost + others * COST_OF_OTHER_TARGET;
        search->best = bytes;
        search->best_name = name;
    }
}

/* The argument or variable that a list is part of. */
static struct text name_of_list(const struct search *search, const struct node *node)
{
    while (node->parent && node->kind != NODE_ARGUMENT && node->kind != NODE_ASSIGN)
        node = node->parent;
    if (node->kind == NODE_ASSIGN)
        return node->left->text;
    return node->text.len ? node->text : text_of(search->addition->attribute);
}

static bool holds(const struct node *outer, const struct node *inner)
{
    return outer->from <= inner->from && inner->to <= outer->to;
}

/* A file goes to the list that has others of its kind, even if that is a variable's. */
static size_t list_cost(const struct search *search, const struct node *list)
{
    bool inner = holds(search->target->call, list);
    const struct node *own =
        node_argument(search->target->call, text_of(search->addition->attribute));
    if (inner && own && !holds(own, list) &&
        !label_is_file(search->draft->model, search->addition->label))
        return COST_OF_VARIABLE;
    if (!label_is_file(search->draft->model, search->addition->label) || !list->items)
        return inner ? 0 : COST_OF_TERM;
    for (const struct node *item = list->items; item; item = item->next)
        if (text_equal(file_extension(item->text), file_extension(search->item)))
            return inner ? 0 : COST_OF_VARIABLE;
    return inner ? COST_OF_OTHER_FILES : COST_OF_TERM;
}

static void try_lists(struct search *search)
{
    const struct target *target = search->target;
    const struct value *value = target_attribute(target, search->addition->attribute);
    /* They come last first, and the first list is where a reader looks. */
    const struct node *lists[MAX_TRIAL_EDITS];
    size_t count = 0;
    for (const struct literal *list = value ? value->literals : NULL; list; list = list->next)
        if (list->node->source == target->package->source && count < COUNT_OF(lists))
            lists[count++] = list->node;
    while (count-- && goes_on(search))
        try_edit(search, splice_add_string(search->draft->model, lists[count], search->item),
                 name_of_list(search, lists[count]), list_cost(search, lists[count]));
}

static void try_argument(struct search *search, struct text name, size_t cost)
{
    struct model *model = search->draft->model;
    const struct node *call = search->target->call;
    const struct node *argument = node_argument(call, name);
    const char *item = arena_string(&model->arena, search->item);
    if (!goes_on(search))
        return;
    if (!argument)
        try_edit(search, splice_add_attribute(model, call, name, &(struct names){&item, 1}), name,
                 cost);
    else if (argument->left->kind == NODE_LIST)
        try_edit(search, splice_add_string(model, argument->left, search->item), name, cost);
    else if (argument->left->kind != NODE_STRING)
        try_edit(search, splice_add_term(model, argument->left, search->item), name,
                 cost + COST_OF_TERM);
}

/* The name of an argument that the node takes: a parameter, or the key of kwargs.pop("name"). */
static struct text argument_taken(const struct node *node)
{
    if (node->kind == NODE_PARAMETER && (!node->left || node->left->kind != NODE_STRING) &&
        !text_starts(node->text, "*"))
        return node->text;
    bool takes = node->kind == NODE_CALL && node->left->kind == NODE_DOT && node->items &&
                 (text_is(node->left->text, "pop") || text_is(node->left->text, "get"));
    struct text key =
        takes && node->items->left->kind == NODE_STRING ? node->items->left->text : TEXT("");
    return key.len && !is_digit(key.ptr[0]) && text_run(key, "_").len == key.len ? key : TEXT("");
}

static bool takes_any_argument(const struct node *macro)
{
    const struct node *item = macro->items;
    while (item && !text_starts(item->text, "**"))
        item = item->next;
    return item != NULL;
}

static void try_other_name(struct search *search, const struct node *node, struct names *tried)
{
    struct arena *arena = &search->draft->model->arena;
    struct text name = argument_taken(node);
    if (!name.len || text_is(name, "name") || text_is(name, search->addition->attribute) ||
        !goes_on(search) || names_have(tried, name))
        return;
    *ARENA_PUSH(arena, tried->items, tried->count) = arena_string(arena, name);
    try_argument(search, name, COST_OF_OTHER_NAME);
}

static void try_arguments(struct search *search)
{
    struct text attribute = text_of(search->addition->attribute);
    const struct node *macro = package_macro(search->target->package, search->target->call);
    /* Whatever the call spreads with ** may hold the attribute. */
    bool spread = node_argument(search->target->call, TEXT("**"));
    if (!spread || !target_attribute(search->target, attribute.ptr) ||
        node_argument(search->target->call, attribute))
        try_argument(search, attribute, 0);
    if (!macro || spread)
        return;
    struct names tried = {0};
    for (const struct node *item = macro->items; item; item = item->next)
        try_other_name(search, item, &tried);
    /* It may take the argument out of **kwargs, or pass it on to another macro. */
    for (const struct node *node = takes_any_argument(macro) ? macro->source->newest : NULL; node;
         node = node->earlier)
        try_other_name(search, node, &tried);
}

/* The key of the select() whose branch the list is, or the name of a function such as if_linux()
 * whose first argument it is; or nothing. */
static struct text condition_of(const struct node *list)
{
    const struct node *holder = list->parent;
    if (list->kind != NODE_LIST)
        return TEXT("");
    if (holder->kind == NODE_PAIR)
        return holder->left->text;
    bool first =
        holder->kind == NODE_ARGUMENT && !holder->text.len && holder == holder->parent->items;
    return first ? node_spelling(holder->parent->left) : TEXT("");
}

struct text attribute_condition(struct model *model, const struct target *target,
                                const char *attribute, struct label file)
{
    struct items items = target_items(target, attribute);
    struct text key = TEXT("");
    for (size_t i = 0; i < items.count; i++) {
        const struct value *item = items.items[i];
        if (!label_equal(label_in(model, target->package, item), file))
            continue;
        if (key.len || !item->conditional || !item->node)
            return TEXT("");
        key = condition_of(item->node->parent);
    }
    return key;
}

static void try_branch(struct search *search)
{
    const struct addition *addition = search->addition;
    const struct node *argument = node_argument(search->target->call, text_of(addition->attribute));
    for (const struct node *node = argument && addition->condition.len ? argument->source->newest
                                                                       : NULL;
         node; node = node->earlier)
        if (holds(argument->left, node) && text_equal(condition_of(node), addition->condition) &&
            !times_listed(search, search->target, addition->attribute, true) &&
            !times_listed(search, search->target, addition->attribute, false)) {
            search->best = splice_add_string(search->draft->model, node, search->item);
            search->best_name = argument->text;
            search->best_cost = 0;
        }
}

bool attribute_add(struct draft *draft, struct addition *addition)
{
    struct package *package = draft_package(draft, addition->target->package);
    struct search search = {.draft = draft,
                            .addition = addition,
                            .target = package_target(package, addition->target->name),
                            .item = addition->option,
                            .best_cost = SIZE_MAX};
    if (!search.target || !package->whole || !draft_may_edit(draft, package->source))
        return false;
    if (times_listed(&search, search.target, addition->attribute, false))
        return false;
    if (addition->label.repository)
        search.item = style_label(draft->model, package, addition->label);
    try_branch(&search);
    /* A macro may make labels and -l options out of short names. */
    struct label label = addition->label;
    if (!label.repository)
        label.name = text_starts(search.item, "-l") ? text_from(search.item, 2) : search.item;
    /* It may also give each variant of the target the same variant of its dependencies. */
    struct text variant = target_variant(search.target);
    struct text plain = text_ends(search.item, arena_string(&draft->model->arena, variant))
                            ? text_slice(search.item, 0, search.item.len - variant.len)
                            : search.item;
    const struct text spellings[] = {plain,
                                     search.item,
                                     label.name,
                                     path_name(label.name),
                                     file_stem(label.name),
                                     label.package,
                                     path_name(label.package)};
    size_t count = search.target->direct ? 2 : label.repository ? COUNT_OF(spellings) : 3;
    for (size_t i = plain.len == search.item.len;
         i < count && search.best_cost >= COST_OF_OTHER_TARGET; i++) {
        search.item = spellings[i];
        search.trials = 0;
        try_lists(&search);
        try_arguments(&search);
    }
    addition->edited = search.best_name;
    return search.best.len && draft_edit(draft, package->source, search.best);
}

bool attribute_remove(struct draft *draft, const struct target *target, const char *attribute,
                      struct label label)
{
    struct package *package = draft_package(draft, target->package);
    target = package_target(package, target->name);
    const struct value *item =
        target ? attribute_find(draft->model, target, attribute, label) : NULL;
    return item && item->node && item->node->source == package->source &&
           item->node->parent->kind == NODE_LIST &&
           draft_edit(draft, package->source, splice_remove(draft->model, item->node));
}
