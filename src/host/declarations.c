#include "host/declarations.h"

static size_t after(struct text t, size_t from, struct text mark)
{
    size_t at = text_find(text_from(t, from), mark);
    return at == NOT_FOUND ? t.len : from + at + mark.len;
}

static size_t quoted_length(struct text t)
{
    size_t at = 1;
    while (at < t.len && t.ptr[at] != t.ptr[0] && t.ptr[at] != '\n')
        at += t.ptr[at] == '\\' ? 2 : 1;
    return size_min(at + 1, t.len);
}

/* `t` starts at the quote of R"mark(...)mark". */
static size_t raw_length(struct text t)
{
    struct text mark = text_before(text_slice(t, 1, 18), "(");
    size_t at = mark.len + 1;
    while ((at = after(t, at, TEXT(")"))) < t.len)
        if (text_equal(text_slice(t, at, at + mark.len), mark) &&
            text_starts(text_from(t, at + mark.len), "\""))
            return at + mark.len + 1;
    return t.len;
}

static size_t directive_length(struct text t)
{
    size_t at = 0;
    while (at < t.len && t.ptr[at] != '\n') {
        if (t.ptr[at] == '/' && text_starts(text_from(t, at), "/*") &&
            !text_has(text_slice(t, 0, at), "//") && !text_has(text_slice(t, 0, at), "\""))
            at = after(t, at + 2, TEXT("*/"));
        else if (t.ptr[at] == '\\')
            at += text_starts(text_from(t, at + 1), "\r\n") ? 3 : 2;
        else
            at++;
    }
    return size_min(at, t.len);
}

static size_t token_length(struct text t)
{
    char first = t.ptr[0];
    if (first == '"' || first == '\'')
        return quoted_length(t);
    if (first == '#')
        return directive_length(t);
    if (!is_word(first))
        return text_starts(t, "::") ? 2 : 1;
    struct text word = text_run(t, is_digit(first) ? "_'." : "_$");
    if (word.len <= 3 && text_ends(word, "R") && text_starts(text_from(t, word.len), "\""))
        return word.len + raw_length(text_from(t, word.len));
    return word.len;
}

bool source_next_token(struct text *rest, struct text *token)
{
    struct text t = *rest;
    size_t at = 0;
    while (at < t.len) {
        char next = at + 1 < t.len ? t.ptr[at + 1] : '\0';
        if ((unsigned char)t.ptr[at] <= ' ' || (unsigned char)t.ptr[at] >= 0x80)
            at++;
        else if (t.ptr[at] == '/' && (next == '/' || next == '*'))
            at = after(t, at + 2, next == '/' ? TEXT("\n") : TEXT("*/"));
        else
            break;
    }
    t = text_from(t, at);
    *token = t.len ? text_slice(t, 0, token_length(t)) : t;
    *rest = text_from(t, token->len);
    return token->len > 0;
}

struct condition {
    bool neutral; /* an include guard, or a test for C++ */
    bool disabled;
    size_t skipped; /* braces open at the #if, where each branch starts again */
};

struct scanner {
    struct declaration declaration;
    struct condition conditions[MAX_SOURCE_DEPTH];
    size_t condition_count;
    size_t skipped; /* open braces of a body */
    size_t parentheses;
};

static bool is_guard(struct text test, struct text following)
{
    struct text next;
    if (!source_next_token(&following, &next) || !text_skip(&next, "#"))
        return false;
    next = text_trim(next);
    return test.len && text_skip(&next, "define") &&
           text_equal(text_run(text_trim(next), "_"), test);
}

/* The NAME of "ifndef NAME" or of "if !defined(NAME)", or nothing. */
static struct text tested_as_absent(struct text line)
{
    if (text_skip(&line, "ifndef"))
        return text_run(text_trim(line), "_");
    line = text_trim(text_after(line, "!"));
    if (!text_skip(&line, "defined"))
        return TEXT("");
    line = text_trim(line);
    text_skip(&line, "(");
    return text_run(text_trim(line), "_");
}

static void read_directive(struct scanner *s, struct text line, struct text following)
{
    line = text_trim(text_from(line, 1));
    struct text word = text_run(line, "");
    struct text test = text_run(text_trim(text_from(line, word.len)), "_");
    struct condition *top = s->condition_count && s->condition_count <= MAX_SOURCE_DEPTH
                                ? &s->conditions[s->condition_count - 1]
                                : NULL;
    if (text_starts(word, "if") && s->condition_count++ < MAX_SOURCE_DEPTH) {
        s->conditions[s->condition_count - 1] = (struct condition){
            text_has(line, "__cplusplus") || is_guard(tested_as_absent(line), following),
            text_is(word, "if") && text_is(test, "0"), s->skipped};
    } else if (text_starts(word, "el") && top) {
        top->disabled = false;
        s->skipped = top->skipped;
    } else if (text_is(word, "endif") && s->condition_count) {
        s->condition_count--;
    }
    s->declaration.conditional = s->declaration.disabled = false;
    for (size_t i = 0; i < size_min(s->condition_count, MAX_SOURCE_DEPTH); i++) {
        s->declaration.conditional |= !s->conditions[i].neutral;
        s->declaration.disabled |= s->conditions[i].disabled;
    }
}

static struct text span(struct text first, struct text last)
{
    return (struct text){first.ptr, (size_t)(last.ptr - first.ptr) + last.len};
}

/* The name in "class EXPORT(x) a::Name final : Base", where `at` follows the keyword. */
static bool read_class(const struct declaration *d, size_t at, struct source_scope *scope)
{
    size_t depth = 0;
    bool named = false;
    for (; at < d->count && (depth || !text_is(d->tokens[at], ":")); at++) {
        struct text token = d->tokens[at];
        if (is_one_of(token.ptr[0], "(<[")) {
            named &= depth || token.ptr[0] != '(';
            depth++;
        } else if (is_one_of(token.ptr[0], ")>]")) {
            depth -= depth > 0;
        } else if (!depth && is_one_of(token.ptr[0], "=*&")) {
            return false;
        } else if (!depth && is_word(token.ptr[0]) && !text_is(token, "final")) {
            bool joined = named && text_is(d->tokens[at - 1], "::");
            scope->name = joined ? span(scope->name, token) : token;
            named = !text_is(token, "const") && !text_is(token, "noexcept");
        }
    }
    scope->is_class = true;
    return named;
}

/* Whether the brace after the declaration holds further declarations. */
static bool opens_scope(const struct declaration *d, struct source_scope *scope)
{
    if (d->count >= 2 && text_is(d->tokens[d->count - 2], "extern")) {
        scope->is_extern_c = text_is(d->tokens[d->count - 1], "\"C\"");
        return true;
    }
    size_t depth = 0;
    for (size_t i = 0; i < d->count; i++) {
        struct text token = d->tokens[i];
        if (text_is(token, "namespace")) {
            scope->is_unnamed = i + 1 == d->count;
            if (!scope->is_unnamed)
                scope->name = span(d->tokens[i + 1], d->tokens[d->count - 1]);
            return true;
        }
        depth += is_one_of(token.ptr[0], "(<");
        depth -= depth && is_one_of(token.ptr[0], ")>");
        if (!depth && text_is(token, "enum"))
            return false;
        if (!depth &&
            (text_is(token, "class") || text_is(token, "struct") || text_is(token, "union")))
            return read_class(d, i + 1, scope);
    }
    return false;
}

static void add_token(struct scanner *s, struct text token)
{
    struct declaration *d = &s->declaration;
    char first = token.ptr[0];
    s->parentheses += first == '(';
    s->parentheses -= first == ')' && s->parentheses;
    if (text_has(token, "NAMESPACE") && !d->count) {
        d->after_namespace_macro = true;
    } else if (text_is(token, ":") && d->count &&
               (text_is(d->tokens[d->count - 1], "public") ||
                text_is(d->tokens[d->count - 1], "protected") ||
                text_is(d->tokens[d->count - 1], "private"))) {
        d->count = 0;
    } else if (d->count < MAX_DECLARATION_TOKENS) {
        d->tokens[d->count++] = token;
    }
}

void declarations_visit(struct text source,
                        void (*visit)(const struct declaration *declaration, void *context),
                        void *context)
{
    struct scanner s = {0};
    struct declaration *d = &s.declaration;
    for (struct text token; source_next_token(&source, &token);) {
        char first = token.ptr[0];
        if (first == '#') {
            read_directive(&s, token, source);
        } else if (s.skipped || (first == '{' && s.parentheses)) {
            s.skipped += first == '{';
            s.skipped -= first == '}';
        } else if (first == '{' || first == ';' || first == '}') {
            d->has_body = first == '{';
            if (d->count && first != '}')
                visit(d, context);
            struct source_scope scope = {0};
            if (first == '}')
                d->depth -= d->depth > 0;
            else if (d->has_body && d->depth < MAX_SOURCE_DEPTH && opens_scope(d, &scope))
                d->scopes[d->depth++] = scope;
            else
                s.skipped = d->has_body;
            d->count = s.parentheses = 0;
        } else {
            add_token(&s, token);
        }
    }
}
