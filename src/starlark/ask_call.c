/* A call with a wrong argument. */
#include "starlark/operations.h"

#include "base/nearest.h"
#include "starlark/attribute.h"
#include "starlark/label.h"
#include "starlark/references.h"
#include "starlark/splice.h"

/* Without a name, any that is a misspelling of the rule's hint. */
static bool is_meant(const struct draft *draft, const struct node *argument, struct text name)
{
    struct nearest nearest = {.word = argument->text};
    if (name.len && !argument->text.len)
        return text_is(name, "include") && node_calls(argument->parent, "glob") &&
               argument == argument->parent->items;
    if (name.len)
        return text_equal(argument->text, name);
    return nearest_offer(&nearest, question_argument(draft->question, "hint"));
}

/* The call at the finding's line, or the only one, that has the argument. */
static const struct node *find_argument(const struct draft *draft, struct text name)
{
    const struct source *source = draft_file(draft);
    uint64_t line = draft_line(draft);
    const struct node *found = NULL;
    size_t count = 0;
    for (const struct node *node = source ? source->newest : NULL; node; node = node->earlier) {
        if (node->kind != NODE_ARGUMENT || !is_meant(draft, node, name))
            continue;
        if (line && (node_line(node->parent) == line || node_line(node) == line))
            return node;
        found = node;
        count++;
    }
    return count == 1 && !line ? found : NULL;
}

static struct text listed(struct model *model, const struct node *value)
{
    return model_printf(model, "[%.*s]", TEXT_ARG(node_spelling(value)));
}

/* The parameter without a default that the call leaves out, if there is just one. */
static struct text only_lacking(const struct node *macro, const struct node *call)
{
    struct text found = TEXT("");
    for (const struct node *item = macro->items; item; item = item->next) {
        if (item->left || text_starts(item->text, "*") || node_argument(call, item->text))
            continue;
        if (found.len || !call->items->text.len)
            return TEXT("");
        found = item->text;
    }
    return found;
}

static struct text nearest_parameter(const struct draft *draft, const struct node *argument)
{
    struct question *question = draft->question;
    struct nearest nearest = {.word = argument->text};
    struct text hint = question_argument(question, "hint");
    const struct package *package = draft_package_of(draft, argument->source);
    const struct node *macro = package_macro(package, argument->parent);
    struct text known = question_argument(question, "known");
    bool valid_elsewhere = false;
    for (struct text rest = known, word; text_next_word(&rest, &word);)
        valid_elsewhere = valid_elsewhere || text_equal(word, argument->text);
    if (hint.len && text_run(hint, "_").len == hint.len)
        nearest_offer(&nearest, hint);
    else if (!valid_elsewhere)
        nearest_offer_list(&nearest, known);
    for (const struct node *item = macro ? macro->items : NULL; item; item = item->next)
        if (!text_starts(item->text, "*") && !node_argument(argument->parent, item->text))
            nearest_offer(&nearest, item->text);
    for (const struct node *node = argument->source->newest; node && !hint.len;
         node = node->earlier)
        if (node->kind == NODE_ARGUMENT && node->text.len && is_word(node->text.ptr[0]) &&
            !node_argument(argument->parent, node->text) &&
            text_equal(node_spelling(node->parent->left), node_spelling(argument->parent->left)))
            nearest_offer(&nearest, node->text);
    struct text synonym = question_argument(question, "synonym");
    if (nearest_likeness(&nearest) == LIKE_TYPO)
        return nearest.best;
    return synonym.len || !macro ? synonym : only_lacking(macro, argument->parent);
}

/* The call again, after an edit within it. */
static const struct node *call_at(const struct source *source, size_t from)
{
    const struct node *node = source->newest;
    while (node && (node->kind != NODE_CALL || node->from != from))
        node = node->earlier;
    return node;
}

/* Answers if the argument is given to one of the workspace's macros, which has no place for it. */
static void explain_own_macro(const struct draft *draft, const struct node *argument)
{
    const struct package *package = draft_package_of(draft, argument->source);
    struct text callee = node_spelling(argument->parent->left);
    const struct node *macro = package_macro(package, argument->parent);
    if (!macro || !question_argument(draft->question, "name").len ||
        !workspace_owns(draft->model->workspace, macro->source->file))
        return;
    draft_reply(draft, "not-taken");
    draft_say_node(draft, argument);
    draft_say(draft, "macro", callee);
    draft_say(draft, "definition", draft_place(draft, macro->source, macro->from));
}

void correct_attribute(struct draft *draft)
{
    struct model *model = draft->model;
    const struct node *argument = find_argument(draft, question_argument(draft->question, "name"));
    struct text name = argument ? nearest_parameter(draft, argument) : TEXT("");
    if (argument && !name.len)
        explain_own_macro(draft, argument);
    if (!name.len || node_argument(argument->parent, name))
        return;
    const struct source *source = argument->source;
    if (!draft_edit(
            draft, source,
            splice_text(model, source, argument->from, argument->from + argument->text.len, name)))
        return;
    source = draft_source(draft, source);
    const struct node *value = node_argument(call_at(source, argument->parent->from), name)->left;
    if (value->kind == NODE_STRING && text_ends(name, "s") && !text_ends(argument->text, "s"))
        draft_edit(draft, source,
                   splice_text(model, source, value->from, value->to, listed(model, value)));
    draft_reply(draft, "misspelt");
    draft_say_node(draft, argument);
    draft_say(draft, "name", argument->text);
    draft_say(draft, "new", name);
}

void correct_list(struct draft *draft)
{
    const struct node *argument = find_argument(draft, question_argument(draft->question, "name"));
    if (!argument)
        return;
    const struct node *value = argument->left;
    bool string =
        value->kind == NODE_STRING && !text_has(value->text, " ") && !text_has(value->text, ",");
    bool nested = value->kind == NODE_LIST && node_count(value) == 1 &&
                  !text_has(node_spelling(value), "#") &&
                  (node_calls(value->items, "glob") || value->items->kind == NODE_LIST ||
                   value->items->kind == NODE_NAME);
    bool single = question_argument(draft->question, "single").len;
    if (single ? value->kind != NODE_LIST || node_count(value) != 1 ||
                     value->items->kind != NODE_STRING || text_has(node_spelling(value), "#")
               : !string && !nested)
        return;
    struct text better = string ? listed(draft->model, value) : node_spelling(value->items);
    if (!draft_edit(draft, value->source,
                    splice_text(draft->model, value->source, value->from, value->to, better)))
        return;
    draft_reply(draft, single ? "single" : string ? "string" : "nested");
    draft_say_node(draft, argument);
}

static bool list_has(const struct node *list, struct text text)
{
    const struct node *item = list->items;
    while (item && !text_equal(item->text, text))
        item = item->next;
    return item != NULL;
}

void merge_arguments(struct draft *draft)
{
    struct model *model = draft->model;
    const struct node *second = find_argument(draft, question_argument(draft->question, "name"));
    struct text into = question_argument(draft->question, "into");
    const struct node *first =
        second ? node_argument(second->parent, into.len ? into : second->text) : NULL;
    if (!first || first == second || first->left->kind != NODE_LIST ||
        second->left->kind != NODE_LIST || text_has(node_spelling(second), "#"))
        return;
    struct draft trial = *draft;
    bool done = draft_edit(&trial, second->source, splice_remove(model, second));
    for (const struct node *item = second->left->items; item && done; item = item->next) {
        const struct source *source = draft_source(&trial, second->source);
        const struct node *list =
            node_argument(call_at(source, first->parent->from), first->text)->left;
        done = item->kind == NODE_STRING && item->text.len + 2 == node_spelling(item).len &&
               (list_has(list, item->text) ||
                draft_edit(&trial, source, splice_add_string(model, list, item->text)));
    }
    if (done)
        draft_reply(&trial, "twice");
}

void drop_duplicate(struct draft *draft)
{
    struct model *model = draft->model;
    const struct source *source = draft_file(draft);
    const struct package *package = source ? draft_package_of(draft, source) : NULL;
    const struct target *target =
        package_target(package, question_argument(draft->question, "rule"));
    struct label label = draft_label(draft, "label");
    if (!target)
        return;
    struct items items = target_items(
        target, arena_string(&model->arena, question_argument(draft->question, "attribute")));
    /* The copy to drop stands in the call itself, and another is always there. */
    const struct value *spare = NULL;
    size_t certain = 0;
    for (size_t i = 0; i < items.count; i++) {
        const struct value *item = items.items[i];
        if (!label_equal(label_in(model, package, item), label))
            continue;
        certain += !item->conditional;
        if (item->node && item->node->source == source && item->node->parent->kind == NODE_LIST &&
            node_statement(item->node) == target->call && !(spare && spare->conditional))
            spare = item;
    }
    if (!spare || certain <= !spare->conditional ||
        !draft_edit(draft, source, splice_remove(model, spare->node)))
        return;
    draft_reply(draft, "twice");
    draft_say_node(draft, spare->node);
}
