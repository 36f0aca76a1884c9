#include "starlark/splice.h"

#include "base/buf.h"

/* Builds the new bytes from left to right. */
struct rewrite {
    struct model *model;
    struct text old;
    struct style style;
    size_t done;
    struct buf out;
};

static struct rewrite rewrite_start(struct model *model, const struct source *source)
{
    return (struct rewrite){.model = model, .old = source->bytes, .style = style_of(source)};
}

static void keep_until(struct rewrite *rewrite, size_t offset)
{
    buf_add(&rewrite->out, text_slice(rewrite->old, rewrite->done, offset));
    rewrite->done = offset > rewrite->done ? offset : rewrite->done;
}

static void add_line(struct rewrite *rewrite, struct text indent, bool deeper)
{
    /* In a file with both kinds, the line at hand tells. */
    struct text end = token_at(rewrite->old, line_end(rewrite->old, rewrite->done)).text;
    buf_add(&rewrite->out, text_ends(end, "\n") ? end : text_of(rewrite->style.newline));
    buf_add(&rewrite->out, indent);
    if (deeper)
        buf_add(&rewrite->out, rewrite->style.indent);
}

static struct text rewrite_finish(struct rewrite *rewrite)
{
    keep_until(rewrite, rewrite->old.len);
    struct text bytes = {arena_string(&rewrite->model->arena, buf_text(&rewrite->out)),
                         rewrite->out.len};
    buf_free(&rewrite->out);
    return bytes;
}

struct text splice_text(struct model *model, const struct source *source, size_t from, size_t to,
                        struct text text)
{
    struct rewrite rewrite = {.model = model, .old = source->bytes};
    keep_until(&rewrite, from);
    buf_add(&rewrite.out, text);
    rewrite.done = to;
    return rewrite_finish(&rewrite);
}

struct text splice_string(struct model *model, const struct node *string, struct text text)
{
    char quote = string->source->bytes.ptr[string->to - 1];
    return splice_text(model, string->source, string->from, string->to,
                       model_printf(model, "%c%.*s%c", quote, TEXT_ARG(text), quote));
}

static size_t after_opener(const struct node *holder)
{
    if (holder->kind == NODE_CALL)
        return token_after(holder->source->bytes, holder->left->to).to;
    return holder->from + 1;
}

/* The end of the comma that follows an item, or 0. */
static size_t comma_after(const struct node *item)
{
    struct token token = token_after(item->source->bytes, item->to);
    return text_is(token.text, ",") ? token.to : 0;
}

static bool ends_line(struct text bytes, size_t offset)
{
    return !same_line(bytes, offset, token_after(bytes, offset).from);
}

/* White space that puts a new line's text under the item. */
static struct text indent_under(struct model *model, const struct node *item)
{
    struct text bytes = item->source->bytes;
    struct text indent = line_indent(bytes, item->from);
    size_t rest = item->from - line_start(bytes, item->from) - indent.len;
    return model_printf(model, "%.*s%*s", TEXT_ARG(indent), (int)rest, "");
}

static bool has_item_a_line(const struct node *holder)
{
    struct text bytes = holder->source->bytes;
    const struct node *item = holder->items;
    if (!item->next)
        return starts_line(bytes, item->from);
    while (item->next->next)
        item = item->next;
    return starts_line(bytes, item->next->from);
}

/* buildifier gives a list, or a rule, of two items a line for each. */
static bool would_be_spread(const struct rewrite *rewrite, const struct node *holder)
{
    return !rewrite->style.compact && (rewrite->style.standard || holder->kind == NODE_LIST) &&
           holder->items && !holder->items->next &&
           same_line(rewrite->old, holder->from, holder->items->from) &&
           same_line(rewrite->old, holder->items->to, holder->to) &&
           (holder->kind == NODE_LIST || holder->items->text.len ||
            !(node_calls(holder, "load") || node_calls(holder, "use_repo")));
}

static void spread(struct rewrite *rewrite, const struct node *holder, bool last, struct text item)
{
    struct text indent = line_indent(rewrite->old, holder->from);
    struct text old = node_spelling(holder->items);
    keep_until(rewrite, after_opener(holder));
    for (int i = 0; i < 2; i++) {
        add_line(rewrite, indent, true);
        buf_add(&rewrite->out, i == last ? item : old);
        buf_add_char(&rewrite->out, ',');
    }
    add_line(rewrite, indent, false);
    rewrite->done = holder->to - 1;
}

static void insert_first(struct rewrite *rewrite, const struct node *holder, struct text item)
{
    size_t start = after_opener(holder);
    const struct node *next = holder->items;
    if (ends_line(rewrite->old, start)) {
        keep_until(rewrite, line_end(rewrite->old, start));
        add_line(rewrite, line_indent(rewrite->old, next ? next->from : holder->from), !next);
        buf_printf(&rewrite->out, "%.*s,", TEXT_ARG(item));
        return;
    }
    keep_until(rewrite, next ? next->from : start);
    buf_printf(&rewrite->out, "%.*s%s", TEXT_ARG(item), next ? "," : "");
    if (next && has_item_a_line(holder))
        add_line(rewrite, indent_under(rewrite->model, next), false);
    else if (next)
        buf_add_string(&rewrite->out, rewrite->style.gap);
}

static void insert_after(struct rewrite *rewrite, const struct node *previous, struct text item)
{
    size_t comma = comma_after(previous);
    size_t end = comma ? comma : previous->to;
    keep_until(rewrite, end);
    if (!comma)
        buf_add_char(&rewrite->out, ',');
    if (has_item_a_line(previous->parent)) {
        if (ends_line(rewrite->old, end))
            keep_until(rewrite, line_end(rewrite->old, end));
        const struct node *model = previous;
        if (!starts_line(rewrite->old, previous->from) && previous->next)
            model = previous->next;
        add_line(rewrite, indent_under(rewrite->model, model), false);
    } else {
        buf_add_string(&rewrite->out, rewrite->style.gap);
    }
    buf_printf(&rewrite->out, "%.*s%s", TEXT_ARG(item), comma ? "," : "");
}

static struct text insert_item(struct model *model, const struct node *holder,
                               const struct node *previous, struct text item)
{
    struct rewrite rewrite = rewrite_start(model, holder->source);
    if (would_be_spread(&rewrite, holder))
        spread(&rewrite, holder, previous != NULL, item);
    else if (previous)
        insert_after(&rewrite, previous, item);
    else
        insert_first(&rewrite, holder, item);
    return rewrite_finish(&rewrite);
}

/* NULL if the item is no plain string. */
static const struct node *string_of(const struct node *item)
{
    if (item && item->kind == NODE_ARGUMENT)
        item = item->text.len ? NULL : item->left;
    return item && item->kind == NODE_STRING ? item : NULL;
}

/* Whether the item is sorted together with the next. A line of comment starts a new group. */
static bool runs_on(const struct node *item)
{
    struct text bytes = item->source->bytes;
    return string_of(item) && string_of(item->next) &&
           !text_has(text_slice(bytes, line_end(bytes, item->to), item->next->from), "#");
}

static bool is_sorted(const struct node *first, text_order *order)
{
    for (const struct node *item = first; item; item = item->next)
        if (runs_on(item) && order(string_of(item)->text, string_of(item->next)->text) > 0)
            return false;
    return true;
}

static size_t likeness(const struct node *item, struct text text)
{
    struct text other = string_of(item) ? string_of(item)->text : TEXT("");
    size_t length = 0;
    while (length < text.len && length < other.len && text.ptr[length] == other.ptr[length])
        length++;
    return length;
}

/* The item after which `text` keeps its group sorted, beside the string most like it. */
static const struct node *sorted_place(const struct node *before_first, const struct node *first,
                                       struct text text, text_order *order)
{
    const struct node *best = before_first;
    size_t best_score = 0;
    if (string_of(first) && order(text, string_of(first)->text) <= 0)
        best_score = 1 + likeness(first, text);
    for (const struct node *item = first; item; item = item->next) {
        if (!string_of(item) || order(string_of(item)->text, text) > 0 ||
            (runs_on(item) && order(string_of(item->next)->text, text) < 0))
            continue;
        size_t score = likeness(item, text);
        if (runs_on(item) && likeness(item->next, text) > score)
            score = likeness(item->next, text);
        if (1 + score > best_score) {
            best = item;
            best_score = 1 + score;
        }
    }
    return best;
}

struct text splice_add_string(struct model *model, const struct node *holder, struct text text)
{
    bool call = holder->kind == NODE_CALL;
    const struct node *previous = call ? holder->items : NULL;
    const struct node *first = previous ? previous->next : holder->items;
    const struct node *owner = holder->parent;
    while (owner->kind == NODE_BINARY)
        owner = owner->parent;
    /* The order of options means something. */
    bool sortable =
        !text_ends(owner->text, "opts") && !text_has(node_spelling(holder), "# do not sort");
    if (sortable && !call && is_sorted(first, order_of_items))
        previous = sorted_place(previous, first, text, order_of_items);
    else if (sortable && is_sorted(first, order_of_bytes))
        previous = sorted_place(previous, first, text, order_of_bytes);
    else
        for (const struct node *item = first; item && (!call || !item->text.len); item = item->next)
            previous = item;
    char quote = style_of(holder->source).quote;
    if (string_of(first))
        quote = holder->source->bytes.ptr[first->to - 1];
    return insert_item(model, holder, previous,
                       model_printf(model, "%c%.*s%c", quote, TEXT_ARG(text), quote));
}

/* What moves with an item: its comma and comment too, if it has a line to itself. */
static size_t item_end(const struct node *item, bool whole_line)
{
    return whole_line ? line_end(item->source->bytes, item->to) : item->to;
}

struct text splice_sorted_string(struct model *model, const struct node *string, struct text text)
{
    const struct node *list = string->parent;
    if (list->kind != NODE_LIST || !is_sorted(list->items, order_of_items))
        return splice_string(model, string, text);
    struct rewrite rewrite = rewrite_start(model, string->source);
    const struct node *first = list->items;
    bool whole_lines = true;
    for (const struct node *item = list->items; item; item = item->next) {
        whole_lines = whole_lines && comma_after(item) && ends_line(rewrite.old, comma_after(item));
        if (item->from < string->from && !runs_on(item))
            first = item->next;
    }
    char quote = rewrite.old.ptr[string->to - 1];
    struct text tail = text_slice(rewrite.old, string->to, item_end(string, whole_lines));
    const struct node *next = first;
    bool placed = false;
    for (const struct node *slot = first; slot; slot = runs_on(slot) ? slot->next : NULL) {
        if (next == string)
            next = runs_on(next) ? next->next : NULL;
        keep_until(&rewrite, slot->from);
        if (!next || (!placed && order_of_items(text, next->text) < 0)) {
            buf_printf(&rewrite.out, "%c%.*s%c%.*s", quote, TEXT_ARG(text), quote, TEXT_ARG(tail));
            placed = true;
        } else {
            buf_add(&rewrite.out, text_slice(rewrite.old, next->from, item_end(next, whole_lines)));
            next = runs_on(next) ? next->next : NULL;
        }
        rewrite.done = item_end(slot, whole_lines);
    }
    return rewrite_finish(&rewrite);
}

/* Whether the argument `first` stands before `second`: as in most calls of the file that have both,
 * or else as buildifier has it. Those who do without buildifier tend to end with visibility. */
static bool comes_before(const struct source *source, struct text first, struct text second)
{
    ptrdiff_t votes = 0;
    for (const struct node *call = first.len ? source->newest : NULL; call; call = call->earlier) {
        const struct node *one = call->kind == NODE_CALL ? node_argument(call, first) : NULL;
        const struct node *other = one ? node_argument(call, second) : NULL;
        if (other)
            votes += one->from < other->from ? 1 : -1;
    }
    if (votes)
        return votes > 0;
    if ((text_is(first, "visibility") || text_is(second, "visibility")) &&
        !style_of(source).standard)
        return text_is(second, "visibility");
    return order_of_attributes(first, second) <= 0;
}

struct text splice_add_argument(struct model *model, const struct node *call, struct text name,
                                struct text value)
{
    const struct node *previous = NULL;
    for (const struct node *item = call->items; item; item = item->next)
        if (!text_starts(item->text, "*") && comes_before(call->source, item->text, name))
            previous = item;
    return insert_item(model, call, previous,
                       model_printf(model, "%.*s%s%.*s", TEXT_ARG(name),
                                    style_of(call->source).equals, TEXT_ARG(value)));
}

struct text splice_add_attribute(struct model *model, const struct node *call, struct text name,
                                 const struct names *items)
{
    struct rewrite value = rewrite_start(model, call->source);
    bool tall = items->count > 1 && !value.style.compact;
    struct text indent = line_indent(value.old, call->from);
    indent = model_printf(model, "%.*s%.*s", TEXT_ARG(indent), TEXT_ARG(value.style.indent));
    buf_add_char(&value.out, '[');
    for (size_t i = 0; i < items->count; i++) {
        if (tall)
            add_line(&value, indent, true);
        const char *separator = tall ? "," : i + 1 < items->count ? ", " : "";
        buf_printf(&value.out, "%c%s%c%s", value.style.quote, items->items[i], value.style.quote,
                   separator);
    }
    if (tall)
        add_line(&value, indent, false);
    buf_add_char(&value.out, ']');
    struct text bytes = splice_add_argument(model, call, name, buf_text(&value.out));
    buf_free(&value.out);
    return bytes;
}

struct text splice_add_after(struct model *model, const struct node *previous, struct text item)
{
    struct rewrite rewrite = rewrite_start(model, previous->source);
    insert_after(&rewrite, previous, item);
    return rewrite_finish(&rewrite);
}

struct text splice_add_term(struct model *model, const struct node *expression, struct text item)
{
    const struct source *source = expression->source;
    const char *string = style_string(model, source, item).ptr;
    struct text old = node_spelling(expression);
    struct text sum = model_printf(model, "%.*s + [%s]", TEXT_ARG(old), string);
    if (expression->kind == NODE_CHOICE)
        sum = model_printf(model, "(%.*s) + [%s]", TEXT_ARG(old), string);
    else if (node_calls(expression, "select"))
        sum = model_printf(model, "[%s] + %.*s", string, TEXT_ARG(old));
    return splice_text(model, source, expression->from, expression->to, sum);
}

/* buildifier puts a list of one item on one line. */
static struct text remove_and_fold(struct model *model, const struct node *list,
                                   const struct node *kept)
{
    return splice_text(model, list->source, list->from + 1, list->to - 1, node_spelling(kept));
}

struct text splice_remove(struct model *model, const struct node *item)
{
    const struct node *holder = item->parent;
    struct text bytes = item->source->bytes;
    if (holder->kind == NODE_LIST && node_count(holder) == 1 &&
        holder->parent->kind == NODE_ARGUMENT && holder->parent->text.len)
        return splice_remove(model, holder->parent);
    if (holder->kind == NODE_LIST && node_count(holder) == 2 && !style_of(item->source).compact &&
        style_of(item->source).standard && !text_has(node_spelling(holder), "#") &&
        string_of(holder->items) && string_of(holder->items->next))
        return remove_and_fold(model, holder, item->next ? item->next : holder->items);
    size_t from = item->from;
    size_t to = comma_after(item) ? comma_after(item) : item->to;
    if (starts_line(bytes, from) && ends_line(bytes, to)) {
        from = line_start(bytes, from);
        to = token_at(bytes, line_end(bytes, to)).to;
    } else if (item->next) {
        to = ends_line(bytes, to) && text_has(text_slice(bytes, to, item->next->from), "#")
                 ? to
                 : item->next->from;
    } else {
        for (const struct node *other = holder->items; other != item; other = other->next)
            if (other->next == item && !text_has(text_slice(bytes, other->to, from), "#"))
                from = other->to;
    }
    return splice_text(model, item->source, from, to, TEXT(""));
}

struct text splice_statement_after(struct model *model, const struct node *previous,
                                   struct text statement, bool apart)
{
    struct rewrite rewrite = rewrite_start(model, previous->source);
    keep_until(&rewrite, line_end(rewrite.old, previous->to));
    if (apart)
        add_line(&rewrite, TEXT(""), false);
    add_line(&rewrite, TEXT(""), false);
    buf_add(&rewrite.out, statement);
    return rewrite_finish(&rewrite);
}

struct text splice_statement_before(struct model *model, const struct source *source,
                                    const struct node *next, struct text statement, bool apart)
{
    struct rewrite rewrite = rewrite_start(model, source);
    size_t at = next ? line_start(rewrite.old, next->from) : rewrite.old.len;
    while (next && text_ends(text_slice(rewrite.old, 0, at), "\n") &&
           rewrite.old.ptr[line_start(rewrite.old, at - 1)] == '#')
        at = line_start(rewrite.old, at - 1);
    keep_until(&rewrite, at);
    if (!next && at && rewrite.old.ptr[at - 1] != '\n')
        add_line(&rewrite, TEXT(""), false);
    if (!next && at && apart)
        add_line(&rewrite, TEXT(""), false);
    buf_add(&rewrite.out, statement);
    add_line(&rewrite, TEXT(""), false);
    if (next && apart)
        add_line(&rewrite, TEXT(""), false);
    return rewrite_finish(&rewrite);
}
