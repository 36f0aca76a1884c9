/* A syntax error that one token repairs. Every such edit of the failing statement is tried; the one
 * that parses and looks most like a build file wins, unless another with a different meaning looks
 * as good. */
#include "starlark/operations.h"

#include "base/buf.h"
#include "starlark/limits.h"
#include "starlark/penalty.h"
#include "starlark/splice.h"

/* What it takes to prefer one edit when the results look equally good. */
enum { COST_OF_COMMA = 0, COST_OF_EDIT = 1, COST_OF_SUM = 6, TOKENS_AFTER_ERROR = 4 };

struct token_edit {
    size_t from;
    size_t to;
    struct text text;
};

struct search {
    struct model *model;
    struct text statement;
    const char *newline;
    size_t work;
    struct buf trial;
    struct arena scratch;
    struct token_edit best;
    size_t best_cost;
    uint64_t best_meaning;
    bool tied;
};

static void try_edit(struct search *search, size_t from, size_t to, const char *text, size_t cost)
{
    search->work += search->statement.len;
    if (search->work > MAX_SYNTAX_SEARCH)
        return;
    search->trial.len = 0;
    buf_add(&search->trial, text_slice(search->statement, 0, from));
    buf_add_string(&search->trial, text);
    buf_add(&search->trial, text_from(search->statement, to));
    arena_reset(&search->scratch);
    const struct source *source = source_parse(&search->scratch, buf_text(&search->trial));
    if (!source->root)
        return;
    cost += penalty_of(source);
    if (cost > search->best_cost)
        return;
    uint64_t meaning = meaning_of(source);
    if (cost == search->best_cost) {
        search->tied = search->tied || meaning != search->best_meaning;
        return;
    }
    search->best = (struct token_edit){from, to, model_printf(search->model, "%s", text)};
    search->best_cost = cost;
    search->best_meaning = meaning;
    search->tied = false;
}

/* The indentation of the nearest line above that has less than the one at `offset`. */
static struct text outer_indent(struct text bytes, size_t offset)
{
    size_t inner = line_indent(bytes, offset).len;
    for (size_t at = line_start(bytes, offset); text_ends(text_slice(bytes, 0, at), "\n");) {
        at = line_start(bytes, at - 1);
        struct text indent = line_indent(bytes, at);
        if (indent.len < inner && at + indent.len < line_end(bytes, at))
            return indent;
    }
    return TEXT("");
}

static void try_closing_lines(struct search *search, struct token token)
{
    static const char *const lines[] = {"],", ")", "),", "},", "]", "]),", "}),", "])"};
    struct text bytes = search->statement;
    size_t end = line_end(bytes, token.to);
    struct token next = token_after(bytes, token.to);
    if (next.from < end || (next.kind != TOKEN_END && line_indent(bytes, next.from).len >=
                                                          line_indent(bytes, token.from).len))
        return;
    struct text indent = outer_indent(bytes, token.from);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        try_edit(
            search, end, end,
            model_printf(search->model, "%s%.*s%s", search->newline, TEXT_ARG(indent), lines[i])
                .ptr,
            COST_OF_EDIT);
}

static void try_brackets(struct search *search, struct token token)
{
    static const char *const closers[] = {"]", ")", "}"};
    static const char *const openers[] = {"[", "(", "{"};
    struct text bytes = search->statement;
    bool closer = token.kind == TOKEN_MARK && is_one_of(token.text.ptr[0], ")]}");
    bool opener = token.kind == TOKEN_MARK && is_one_of(token.text.ptr[0], "([{");
    size_t end = line_end(bytes, token.to);
    for (size_t i = 0; i < COUNT_OF(closers); i++) {
        try_edit(search, token.to, token.to, closers[i], COST_OF_EDIT);
        if (starts_line(bytes, token.from) && token.kind == TOKEN_MARK)
            try_edit(search, token.from, token.from, closers[i], COST_OF_EDIT);
        if (!text_trim(text_slice(bytes, token.to, end)).len && is_one_of(token.text.ptr[0], "=+:"))
            try_edit(search, token.to, end, model_printf(search->model, " %s", openers[i]).ptr,
                     COST_OF_EDIT);
        else if (token.kind == TOKEN_NAME || opener)
            try_edit(search, token.to, token.to, openers[i], COST_OF_EDIT);
        try_edit(search, token.from, token.from, openers[i], COST_OF_EDIT);
        if (closer || opener)
            try_edit(search, token.from, token.to, (closer ? closers : openers)[i], COST_OF_EDIT);
    }
    try_closing_lines(search, token);
}

static bool is_operator(struct token token)
{
    return token.kind == TOKEN_MARK && !is_one_of(token.text.ptr[0], "()[]{},;");
}

/* An operator that is not doubled may as well have lost its operand. */
static bool may_be_stray(struct token token, struct token next)
{
    return token.kind == TOKEN_INVALID ||
           (token.kind == TOKEN_MARK && (!is_operator(token) || text_equal(token.text, next.text)));
}

/* Whether an operator is followed by the end of its expression. Nothing tells what belongs there.
 */
static bool lacks_operand(struct text bytes, size_t error)
{
    struct token token = token_after(bytes, 0);
    struct token next = token_after(bytes, token.to);
    while (next.kind != TOKEN_END && next.from < error) {
        token = next;
        next = token_after(bytes, token.to);
    }
    return is_operator(token) && next.kind == TOKEN_MARK && is_one_of(next.text.ptr[0], ")]},");
}

static void try_removal(struct search *search, struct token token)
{
    struct text bytes = search->statement;
    struct text line =
        text_trim(text_slice(bytes, line_start(bytes, token.from), line_end(bytes, token.to)));
    if (starts_line(bytes, token.from) && line.len <= 1 + (size_t)text_ends(line, ","))
        try_edit(search, line_start(bytes, token.from),
                 token_at(bytes, line_end(bytes, token.to)).to, "", COST_OF_EDIT);
    try_edit(search, token.from, token.to, "", COST_OF_EDIT);
}

static void try_separators(struct search *search, struct token token)
{
    struct text bytes = search->statement;
    struct token next = token_after(bytes, token.to);
    bool spaced = token.from && bytes.ptr[token.from - 1] == ' ';
    try_edit(search, token.to, token.to, next.from == token.to ? ", " : ",", COST_OF_COMMA);
    /* `name ".cc"` is as likely a sum as two items. */
    bool joined = same_line(bytes, token.to, next.from) &&
                  ((token.kind == TOKEN_NAME && next.kind == TOKEN_STRING) ||
                   (token.kind == TOKEN_STRING && next.kind == TOKEN_NAME));
    try_edit(search, token.to, token.to, " +", joined ? COST_OF_COMMA : COST_OF_SUM);
    if (token.kind == TOKEN_NAME && same_line(bytes, token.to, next.from))
        try_edit(search, token.to, next.from, " = ", COST_OF_EDIT);
    /* After a list, a second one has as likely lost the name of its argument. */
    struct token third = token_after(bytes, next.to);
    if (token.kind == TOKEN_NAME && text_is(next.text, ",") && text_is(third.text, "[") &&
        same_line(bytes, token.to, third.from))
        try_edit(search, next.from, next.to, " +", COST_OF_EDIT);
    if (token.kind == TOKEN_STRING)
        try_edit(search, token.to, token.to, ":", COST_OF_EDIT);
    if (token.kind != TOKEN_MARK)
        return;
    if (is_one_of(token.text.ptr[0], ":="))
        try_edit(search, token.from, token.to, spaced ? "=" : " =", COST_OF_EDIT);
    if (is_one_of(token.text.ptr[0], "=,"))
        try_edit(search, token.from - spaced, token.to, ":", COST_OF_EDIT);
    if (is_one_of(token.text.ptr[0], ";."))
        try_edit(search, token.from, token.to, ",", COST_OF_COMMA);
}

static void try_quotes(struct search *search, size_t error)
{
    static const char *const quotes[] = {"\"", "'"};
    struct text bytes = search->statement;
    size_t end = line_end(bytes, error);
    for (size_t at = line_start(bytes, error); at <= end; at++)
        for (size_t i = 0; i < COUNT_OF(quotes); i++) {
            bool within_word =
                at && at < end && is_word(bytes.ptr[at - 1]) && is_word(bytes.ptr[at]);
            if (!within_word)
                try_edit(search, at, at, quotes[i], COST_OF_EDIT);
            if (at < end && bytes.ptr[at] == quotes[!i][0])
                try_edit(search, at, at + 1, quotes[i], COST_OF_EDIT);
            if (text_starts(text_from(bytes, at), i ? "''" : "\"\""))
                try_edit(search, at, at + 1, "", COST_OF_EDIT);
        }
}

/* What other languages and word processors leave behind on the line of the error. */
static void try_foreign_marks(struct search *search, size_t error)
{
    static const char *const quotes[][3] = {{"\u201c", "\u201d", "\""}, {"\u2018", "\u2019", "'"}};
    struct text rest = text_slice(search->statement, error, line_end(search->statement, error));
    if (text_starts(rest, "// "))
        try_edit(search, error, error + 2, "#", COST_OF_COMMA);
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        struct text inner = rest;
        if (!text_skip(&inner, quotes[i][0]) || !text_has(inner, quotes[i][1]))
            continue;
        inner = text_before(inner, quotes[i][1]);
        try_edit(
            search, error, error + inner.len + 2 * strlen(quotes[i][0]),
            model_printf(search->model, "%s%.*s%s", quotes[i][2], TEXT_ARG(inner), quotes[i][2])
                .ptr,
            COST_OF_EDIT);
    }
}

static void try_all(struct search *search, size_t error)
{
    struct text bytes = search->statement;
    try_foreign_marks(search, error);
    size_t beyond = 0;
    bool open_string = false;
    ptrdiff_t balance[3] = {0};
    for (struct token token = token_after(bytes, 0); token.kind != TOKEN_END;
         token = token_after(bytes, token.to)) {
        open_string = open_string || token.kind == TOKEN_OPEN_STRING;
        for (size_t i = 0; i < COUNT_OF(balance) && token.kind == TOKEN_MARK; i++)
            balance[i] += (token.text.ptr[0] == "([{"[i]) - (token.text.ptr[0] == ")]}"[i]);
    }
    if (open_string) {
        try_quotes(search, error);
        return;
    }
    bool balanced = !balance[0] && !balance[1] && !balance[2];
    for (struct token token = token_after(bytes, 0);
         token.kind != TOKEN_END && beyond <= TOKENS_AFTER_ERROR;
         token = token_after(bytes, token.to)) {
        struct token next = token_after(bytes, token.to);
        bool near = token_after(bytes, next.to).from >= error;
        /* `name [...]` reads as an index, so the error shows only where the list ends. */
        near = near || ((token.kind == TOKEN_NAME || token.kind == TOKEN_STRING) &&
                        text_is(next.text, "[") && next.from > token.to);
        beyond += balanced && token.from > error;
        if (!balanced)
            try_brackets(search, token);
        else if (near)
            try_separators(search, token);
        if (may_be_stray(token, next) && (near || !balanced))
            try_removal(search, token);
    }
    if (starts_line(bytes, error))
        try_edit(search, line_start(bytes, error), error, "", COST_OF_EDIT);
}

/* Where the next statement seems to begin, at or after the error. */
static size_t statement_end(const struct source *source)
{
    struct text bytes = source->bytes;
    for (size_t at = line_start(bytes, source->error); at < bytes.len;
         at = token_at(bytes, line_end(bytes, at)).to) {
        struct token first = token_at(bytes, at);
        struct text second = token_after(bytes, first.to).text;
        if (at > source->statement && first.kind == TOKEN_NAME &&
            (text_is(second, "(") || text_is(second, "=") || text_is(second, ".")))
            return at;
    }
    return bytes.len;
}

/* A statement that swallowed others before the error showed ends at the first of them. */
static size_t first_end(const struct source *source)
{
    struct source earlier = *source;
    earlier.error = source->statement;
    return statement_end(&earlier);
}

static bool search_statement(struct search *search, const struct source *source, size_t from,
                             size_t to)
{
    search->statement = text_slice(source->bytes, from, to);
    const struct source *alone = source_parse(&search->scratch, search->statement);
    if (alone->root || lacks_operand(search->statement, alone->error))
        return false;
    try_all(search, alone->error);
    return search->best_cost < PENALTY_INVALID;
}

void correct_syntax(struct draft *draft)
{
    const struct source *source = draft_file(draft);
    struct text unmarked = source ? source->bytes : TEXT("");
    if (text_skip(&unmarked, "\xef\xbb\xbf") && draft_edit_unchecked(draft, source, unmarked)) {
        draft_reply(draft, "byte-order-mark");
        return;
    }
    if (!source || source->root || !draft_may_edit(draft, source) ||
        source->bytes.len > MAX_STARLARK_BYTES)
        return;
    struct search search = {
        .model = draft->model, .newline = style_of(source).newline, .best_cost = PENALTY_INVALID};
    size_t from = line_start(source->bytes, source->statement);
    bool found = search_statement(&search, source, from, first_end(source)) ||
                 search_statement(&search, source, from, statement_end(source));
    buf_free(&search.trial);
    arena_free(&search.scratch);
    struct token_edit edit = search.best;
    if (!found || search.tied || search.work > MAX_SYNTAX_SEARCH ||
        !draft_edit_unchecked(
            draft, source,
            splice_text(draft->model, source, from + edit.from, from + edit.to, edit.text)))
        return;
    struct text old = text_trim(text_slice(search.statement, edit.from, edit.to));
    struct text new = text_trim(edit.text);
    draft_reply(draft, old.len && new.len ? "replace"
                       : new.len          ? "insert"
                       : old.len          ? "delete"
                                          : "indent");
    draft_say(draft, "old", old);
    draft_say(draft, "new", new);
}
