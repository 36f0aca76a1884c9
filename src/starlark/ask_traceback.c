/* An error in the workspace's own Starlark code, which an edit of a build file seldom cures. */
#include "starlark/operations.h"

#include "base/nearest.h"
#include "starlark/splice.h"

/* The first node on the line of the error, or NULL. */
static const struct node *node_at_line(const struct draft *draft, const struct source *source)
{
    uint64_t line = draft_line(draft);
    size_t from = 0;
    for (; line > 1 && from < source->bytes.len; from++)
        line -= source->bytes.ptr[from] == '\n';
    const struct node *first = NULL;
    for (const struct node *node = source->newest; node; node = node->earlier)
        if (node->from >= from && (!first || node->from < first->from))
            first = node;
    return first;
}

/* Offers the names that the file defines or loads, and those that `use` shares its function with.
 */
static void offer_names_in_scope(struct nearest *nearest, const struct node *use)
{
    const struct node *function = node_statement(use);
    for (const struct node *node = use->source->newest; node; node = node->earlier) {
        const struct node *statement = node_statement(node);
        bool local =
            statement == function && (node->kind == NODE_NAME || node->kind == NODE_PARAMETER);
        bool global = (node == statement && node->kind == NODE_DEF) ||
                      (statement->kind == NODE_ASSIGN && node == statement->left);
        if (local || global)
            nearest_offer(nearest, node->text);
        else if (node->parent == statement && node->kind == NODE_ARGUMENT &&
                 node_calls(statement, "load"))
            nearest_offer(nearest, node->text.len ? node->text : node->left->text);
    }
}

/* False unless the line has the field, and may be edited. */
static bool respell_field(struct draft *draft, const struct node *first,
                          const struct nearest *nearest)
{
    const struct source *source = first->source;
    for (const struct node *node = source->newest; node; node = node->earlier)
        if (node->kind == NODE_DOT && text_equal(node->text, nearest->word) &&
            same_line(source->bytes, first->from, node->to))
            return draft_edit(draft, source,
                              splice_text(draft->model, source, node->to - node->text.len, node->to,
                                          nearest->best));
    return false;
}

/* Whether the struct itself, and not just the log, has a field of that name. */
static bool is_known_field(const struct draft *draft, const struct source *source, struct text name)
{
    const struct package *package = draft_package_of(draft, source);
    for (size_t i = 1; package && i < package->globals->count; i += 2)
        if (value_is(package->globals->items[i], VALUE_STRUCT) &&
            value_field(package->globals->items[i], name))
            return true;
    return false;
}

void locate_error(struct draft *draft)
{
    const struct source *source = draft_file(draft);
    bool own = source && source->root && workspace_owns(draft->model->workspace, source->file);
    const struct node *node = own ? node_at_line(draft, source) : NULL;
    if (!node)
        return;
    struct nearest nearest = {.word = question_argument(draft->question, "name")};
    struct text rest = question_argument(draft->question, "known");
    for (struct text word; text_next_field(&rest, ',', &word);)
        nearest_offer(&nearest, text_run(text_trim(word), "_"));
    if (!nearest.best.len && question_argument(draft->question, "variable").len)
        offer_names_in_scope(&nearest, node);
    bool typo = nearest_likeness(&nearest) == LIKE_TYPO;
    bool patched =
        typo && is_known_field(draft, source, nearest.best) && respell_field(draft, node, &nearest);
    draft_reply(draft, patched ? "field" : typo ? "misspelt" : "own");
    draft_say_node(draft, node);
    draft_say(draft, "new", nearest.best);
}
