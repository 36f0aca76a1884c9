#include "starlark/penalty.h"

enum { PENALTY_LAYOUT = 2, PENALTY_MEANING = 20 };

static bool is_literal(const struct node *node)
{
    return node->kind == NODE_STRING || node->kind == NODE_NUMBER || node->kind == NODE_LIST ||
           node->kind == NODE_DICT || node->kind == NODE_TUPLE;
}

static bool is_list_like(const struct node *node)
{
    return node->kind == NODE_LIST || node->kind == NODE_COMPREHENSION ||
           node_calls(node, "glob") || node_calls(node, "select");
}

static size_t string_penalty(const struct node *node)
{
    struct text text = node->text;
    size_t opened = 0;
    for (size_t i = 0; i < text.len; i++)
        opened += (size_t)(is_one_of(text.ptr[i], "([{") - is_one_of(text.ptr[i], ")]}"));
    bool ragged = !text.len || is_one_of(text.ptr[0], " \t,=") ||
                  is_one_of(text.ptr[text.len - 1], " ,'\"") || text_has(text, " = ");
    return PENALTY_MEANING * (size_t)(ragged + (opened != 0) + text_has(text, ", "));
}

static size_t argument_penalty(const struct node *node)
{
    const struct node *call = node->parent;
    const struct node *value = node->left;
    struct text name = node->text;
    if (name.len && is_word(name.ptr[0]) && node_argument(call, name) != node)
        return PENALTY_INVALID;
    if (node_calls(call, "glob") && name.len && !text_has(name, "clude") &&
        !text_is(name, "allow_empty"))
        return PENALTY_INVALID;
    if (node_calls(call, "glob") && !name.len && is_literal(value) && value->kind != NODE_LIST)
        return PENALTY_INVALID;
    if (node_calls(call, "select") &&
        (name.len ? !text_is(name, "no_match_error") : node != call->items || is_list_like(value)))
        return PENALTY_INVALID;
    bool plural = text_ends(name, "s") || text_is(name, "data") || text_is(name, "visibility");
    bool unusual = (plural && value->kind == NODE_STRING) ||
                   (text_is(name, "name") && (value->kind == NODE_LIST || call->parent->parent)) ||
                   (!name.len && node_argument(call, TEXT("name")));
    return unusual ? PENALTY_MEANING : 0;
}

static size_t meaning_penalty(const struct node *node)
{
    const struct node *parent = node->parent;
    if (!parent)
        return 0;
    if (parent->kind == NODE_BLOCK && node->kind != NODE_CALL && node->kind != NODE_STRING &&
        node->kind != NODE_COMPREHENSION && node->kind < NODE_ASSIGN)
        return PENALTY_INVALID;
    switch (node->kind) {
    case NODE_STRING:
        return string_penalty(node);
    case NODE_ARGUMENT:
        return argument_penalty(node);
    case NODE_CALL:
    case NODE_ASSIGN:
        return is_literal(node->left) || node->left->kind == NODE_CALL ? PENALTY_INVALID : 0;
    case NODE_INDEX:
    case NODE_SLICE:
        return is_literal(node->left) || node->left->kind == NODE_CALL ||
                       node->source->bytes.ptr[node->left->to] != '['
                   ? PENALTY_INVALID
                   : PENALTY_MEANING;
    case NODE_DOT:
        return parent->kind == NODE_CALL ? 0
               : is_literal(node->left)  ? PENALTY_INVALID
                                         : PENALTY_MEANING;
    case NODE_BINARY:
        if ((node->left->kind == NODE_STRING && is_list_like(node->right) &&
             !node_calls(node->right, "select")) ||
            (node->right->kind == NODE_STRING && is_list_like(node->left) &&
             !node_calls(node->left, "select")))
            return PENALTY_INVALID;
        return text_is(node->text, "+") || text_is(node->text, "%") ? 0 : PENALTY_MEANING;
    case NODE_UNARY:
    case NODE_GROUP:
    case NODE_TUPLE:
        return PENALTY_MEANING;
    case NODE_LIST:
        return (size_t)(!node->items + (parent->kind == NODE_LIST)) * PENALTY_MEANING;
    case NODE_PAIR:
        return node->next && is_literal(node->right) && is_literal(node->next->right) &&
                       node->right->kind != node->next->right->kind
                   ? PENALTY_MEANING
                   : 0;
    default:
        return 0;
    }
}

/* Indentation tells which brackets were meant to hold which lines. */
static size_t layout_penalty(const struct node *node)
{
    struct text bytes = node->source->bytes;
    if (node->kind != NODE_CALL && node->kind != NODE_LIST && node->kind != NODE_DICT)
        return 0;
    size_t outer = line_indent(bytes, node->from).len;
    bool hanging = node->items && starts_line(bytes, node->items->from);
    bool closes_alone = starts_line(bytes, node->to - 1);
    size_t penalty = (closes_alone && line_indent(bytes, node->to - 1).len != outer) +
                     (size_t)(node->items && hanging != closes_alone);
    size_t inner = NOT_FOUND;
    for (const struct node *item = node->items; item; item = item->next) {
        if (!starts_line(bytes, item->from))
            continue;
        size_t indent = line_indent(bytes, item->from).len;
        penalty += indent <= outer || (inner != NOT_FOUND && indent != inner);
        inner = inner == NOT_FOUND ? indent : inner;
    }
    if (hanging && closes_alone) {
        const struct node *last = node->items;
        while (last->next)
            last = last->next;
        return PENALTY_LAYOUT * penalty + !text_is(token_after(bytes, last->to).text, ",");
    }
    return PENALTY_LAYOUT * penalty + (bytes.ptr[node->to - 2] == ',');
}

size_t penalty_of(const struct source *source)
{
    size_t penalty = 0;
    for (const struct node *node = source->newest; node; node = node->earlier)
        penalty += meaning_penalty(node) + layout_penalty(node);
    return penalty;
}

uint64_t meaning_of(const struct source *source)
{
    uint64_t hash = 0;
    for (struct token token = token_after(source->bytes, 0); token.kind != TOKEN_END;) {
        struct token next = token_after(source->bytes, token.to);
        if (!text_is(token.text, ",") || !next.text.len || !is_one_of(next.text.ptr[0], ")]}"))
            hash = text_hash(TEXT(" "), text_hash(token.text, hash));
        token = next;
    }
    return hash;
}
