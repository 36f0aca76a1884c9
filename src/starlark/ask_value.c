/* An argument whose value is written wrongly. */
#include "starlark/operations.h"

#include "base/buf.h"
#include "base/nearest.h"
#include "starlark/label.h"
#include "starlark/splice.h"

/* Whether the node belongs to the statement that the finding points into. */
static bool is_at_fault(const struct draft *draft, const struct node *node)
{
    const struct node *statement = node_statement(node);
    uint64_t line = draft_line(draft);
    return statement && node_line(statement) <= line &&
           line <= line_number(node->source->bytes, statement->to);
}

/* The only node of that statement for which `fits` holds, or NULL. */
static const struct node *find_only(const struct draft *draft,
                                    bool (*fits)(const struct draft *, const struct node *))
{
    const struct source *source = draft_file(draft);
    const struct node *found = NULL;
    for (const struct node *node = source && source->root ? source->newest : NULL; node;
         node = node->earlier) {
        if (!node->parent || !fits(draft, node) || !is_at_fault(draft, node))
            continue;
        if (found)
            return NULL;
        found = node;
    }
    return found;
}

static void replace(struct draft *draft, const char *answer, const struct node *node,
                    struct text new)
{
    if (!draft_edit(draft, node->source,
                    splice_text(draft->model, node->source, node->from, node->to, new)))
        return;
    draft_reply(draft, answer);
    draft_say_node(draft, node);
    draft_say(draft, "old", node_spelling(node));
    draft_say(draft, "new", new);
}

static bool is_rejected_word(const struct draft *draft, const struct node *node)
{
    return node->kind == NODE_STRING &&
           text_equal(node->text, question_argument(draft->question, "word")) &&
           node->parent->kind == NODE_ARGUMENT && !text_is(node->parent->text, "name");
}

static bool is_number(struct text word)
{
    uint64_t number;
    return (word.len == 1 || !text_starts(word, "0")) && text_take_number(&word, &number) &&
           !word.len;
}

void correct_word(struct draft *draft)
{
    const struct node *node = find_only(draft, is_rejected_word);
    if (!node)
        return;
    struct nearest nearest = {.word = node->text};
    struct text known = question_argument(draft->question, "known");
    if (!known.len) {
        if (word_list_has("True true False false", node->text))
            replace(draft, "word", node,
                    to_lower(node->text.ptr[0]) == 't' ? TEXT("True") : TEXT("False"));
        else if (is_number(node->text))
            replace(draft, "word", node, node->text);
        return;
    }
    for (struct text word; text_next_field(&known, '\'', &word);)
        if (text_run(word, "_-.").len == word.len)
            nearest_offer(&nearest, word);
    if (nearest_likeness(&nearest) == LIKE_TYPO)
        replace(draft, "word", node, style_string(draft->model, node->source, nearest.best));
}

static bool is_list_like(const struct node *node)
{
    return node->kind == NODE_LIST || node_calls(node, "glob") || node_calls(node, "select");
}

static bool is_string_added_to_list(const struct draft *draft, const struct node *node)
{
    (void)draft;
    const struct node *sum = node->parent;
    return node->kind == NODE_STRING && sum->kind == NODE_BINARY && text_is(sum->text, "+") &&
           is_list_like(sum->left == node ? sum->right : sum->left);
}

static bool is_list_in_list(const struct draft *draft, const struct node *node)
{
    (void)draft;
    return node->parent->kind == NODE_LIST && node_count(node->parent) > 1 && is_list_like(node);
}

/* Two rows of a table without a comma read as a call, or as an index. */
static bool lacks_comma(const struct draft *draft, const struct node *node)
{
    (void)draft;
    const struct node *joined = node->parent;
    struct text bytes = node->source->bytes;
    return (joined->kind == NODE_CALL || joined->kind == NODE_INDEX) && joined->left == node &&
           (node->kind == NODE_TUPLE || node->kind == NODE_LIST) &&
           (joined->parent->kind == NODE_LIST || joined->parent->kind == NODE_TUPLE) &&
           starts_line(bytes, token_after(bytes, node->to).from);
}

void separate_rows(struct draft *draft)
{
    const struct node *row = find_only(draft, lacks_comma);
    if (row && draft_edit(draft, row->source,
                          splice_text(draft->model, row->source, row->to, row->to, TEXT(","))))
        draft_reply(draft, "comma");
}

/* What stands in a list moves behind it, and back to the list's indentation. */
static void move_out_of_list(struct draft *draft, const struct node *item)
{
    struct model *model = draft->model;
    const struct node *list = item->parent;
    struct text bytes = item->source->bytes;
    size_t excess = line_indent(bytes, item->from).len - line_indent(bytes, list->from).len;
    struct buf term = {0};
    buf_add_string(&term, " + ");
    struct text rest = node_spelling(item);
    for (struct text line; text_next_field(&rest, '\n', &line);) {
        size_t indent = line_indent(line, 0).len;
        buf_printf(&term, "%.*s%s", TEXT_ARG(text_from(line, size_min(indent, excess))),
                   rest.len ? "\n" : "");
    }
    struct text without = splice_remove(model, item);
    size_t end = without.len - (bytes.len - list->to);
    struct text moved = model_printf(model, "%.*s%s%.*s", (int)end, without.ptr, buf_string(&term),
                                     TEXT_ARG(text_from(without, end)));
    buf_free(&term);
    if (!draft_edit(draft, item->source, moved))
        return;
    draft_reply(draft, "nested");
    draft_say_node(draft, item);
}

void correct_sum(struct draft *draft)
{
    const struct node *string = find_only(draft, is_string_added_to_list);
    const struct node *inner = string ? NULL : find_only(draft, is_list_in_list);
    if (string)
        replace(draft, "string", string,
                model_printf(draft->model, "[%.*s]", TEXT_ARG(node_spelling(string))));
    else if (inner)
        move_out_of_list(draft, inner);
}

/* Where the `s` is lacking in $(location label) and the like, within a string's spelling. */
static size_t singular_end(const struct draft *draft, const struct node *string)
{
    const struct package *package = draft_package_of(draft, string->source);
    struct text spelling = node_spelling(string);
    for (struct text rest = spelling; package && (rest = text_after(rest, "$(")).len;) {
        struct text function = text_run(rest, "");
        struct text word = text_trim(text_before(text_from(rest, function.len), ")"));
        if (word_list_has("location execpath rootpath rlocationpath", function) &&
            label_equal(label_parse(draft->model, word, label_of_package(package)),
                        draft_label(draft, "label")))
            return spelling.len - rest.len + function.len;
    }
    return 0;
}

static bool has_singular(const struct draft *draft, const struct node *node)
{
    return node->kind == NODE_STRING && text_has(node->text, "$(") && singular_end(draft, node);
}

void correct_location(struct draft *draft)
{
    const struct node *string = find_only(draft, has_singular);
    size_t at = string ? string->from + singular_end(draft, string) : 0;
    if (!string || !draft_edit(draft, string->source,
                               splice_text(draft->model, string->source, at, at, TEXT("s"))))
        return;
    draft_reply(draft, "plural");
    draft_say_node(draft, string);
}
