#include "host/symbols.h"

#include "base/file.h"
#include "base/path.h"
#include "host/declarations.h"

enum { MAX_USINGS = 32 };

struct search {
    const struct symbol *symbol;
    bool is_c;
    struct text usings[MAX_USINGS]; /* the words of "using" lines so far */
    size_t using_count;
    bool declared_extern_c;
    bool declared_static;
    struct symbol_site best;
};

/* Where the symbol's name stands in a declaration. */
struct mention {
    const struct declaration *d;
    size_t first; /* of its qualifiers */
    size_t name;
    size_t end; /* the token after the name */
};

static bool is_at(const struct declaration *d, size_t at, const char *token)
{
    return at < d->count && text_is(d->tokens[at], token);
}

static bool has_token(const struct declaration *d, size_t from, size_t to, const char *token)
{
    for (; from < to; from++)
        if (is_at(d, from, token))
            return true;
    return false;
}

/* The bracket that matches the one at `at`, which `step` of 1 or -1 leads to; or NOT_FOUND. */
static size_t partner(const struct declaration *d, size_t at, int step, const char *other)
{
    struct text own = d->tokens[at];
    for (size_t depth = 0; at < d->count; at += (size_t)step) {
        depth += text_equal(d->tokens[at], own);
        if (is_at(d, at, other) && --depth == 0)
            return at;
    }
    return NOT_FOUND;
}

/* The token after `name`, if it stands at `at`; otherwise 0. */
static size_t match_name(const struct declaration *d, size_t at, struct text name)
{
    if (at && is_at(d, at - 1, "~"))
        return 0;
    bool is_conversion = text_starts(name, "operator ");
    for (struct text part; source_next_token(&name, &part); at++)
        if (at >= d->count || !text_equal(d->tokens[at], part))
            return 0;
    while (is_conversion && at < d->count && !is_at(d, at, "("))
        at++;
    return at;
}

static size_t qualifiers_start(const struct declaration *d, size_t at)
{
    while (at >= 2 && is_at(d, at - 1, "::")) {
        size_t before = at - 2;
        if (is_at(d, before, ">"))
            before = partner(d, before, -1, "<") - 1;
        if (before >= d->count || !is_word(d->tokens[before].ptr[0]))
            break;
        at = before;
    }
    return at;
}

struct path {
    struct text parts[2 * MAX_SOURCE_DEPTH];
    size_t count;
};

static void add_part(struct path *path, struct text part)
{
    if (is_word(part.ptr[0]) && !text_is(part, "inline") && path->count < COUNT_OF(path->parts))
        path->parts[path->count++] = part;
}

static struct path scope_of(const struct mention *m)
{
    struct path path = {0};
    for (size_t i = 0; i < m->d->depth; i++) {
        struct text rest = m->d->scopes[i].name;
        if (m->d->scopes[i].is_class && has_token(m->d, 0, m->first, "friend"))
            continue;
        for (struct text part; source_next_token(&rest, &part);)
            add_part(&path, part);
    }
    for (size_t i = m->first; i < m->name; i++) {
        if (is_at(m->d, i, "<"))
            i = size_min(partner(m->d, i, 1, ">"), m->name);
        else
            add_part(&path, m->d->tokens[i]);
    }
    return path;
}

static bool is_used(const struct search *s, struct text name)
{
    for (size_t i = 0; i < s->using_count; i++)
        if (text_equal(s->usings[i], name))
            return true;
    return false;
}

static bool is_namespace_macro(struct text name)
{
    return text_ends(name, "NAMESPACE") || text_ends(name, "_NS");
}

/* Whether the written scope is `wanted`, less what macros and "using" supply. */
static bool scope_agrees(const struct search *s, const struct mention *m, const struct path *wanted)
{
    struct path written = scope_of(m);
    bool qualified = m->first < m->name;
    size_t have = written.count;
    for (size_t i = wanted->count; i-- > 0;) {
        if (have && (text_equal(written.parts[have - 1], wanted->parts[i]) ||
                     is_namespace_macro(written.parts[have - 1]))) {
            have--;
            continue;
        }
        bool is_last = i + 1 == wanted->count;
        bool by_macro = m->d->after_namespace_macro && !(is_last && qualified);
        if (!by_macro && !(qualified && !is_last && (is_used(s, wanted->parts[i]) || !have)))
            return false;
    }
    return have == 0 || (qualified && m->d->depth && wanted->count &&
                         text_equal(written.parts[0], wanted->parts[0]));
}

static bool in_scope(const struct search *s, const struct mention *m, bool as_member)
{
    struct path wanted = {0};
    for (size_t i = 0; i < s->symbol->scope.count; i++)
        add_part(&wanted, text_of(s->symbol->scope.items[i]));
    if (as_member)
        add_part(&wanted, s->symbol->name);
    return scope_agrees(s, m, &wanted);
}

static bool in_class(const struct declaration *d)
{
    return d->depth && d->scopes[d->depth - 1].is_class;
}

static bool is_extern_c(const struct mention *m)
{
    for (size_t i = 0; i < m->d->depth; i++)
        if (m->d->scopes[i].is_extern_c)
            return true;
    for (size_t i = 0; i < m->first; i++)
        if (is_at(m->d, i, "\"C\"") || text_has(m->d->tokens[i], "EXTERN_C"))
            return true;
    return false;
}

/* What keeps a definition from other files, or else `use`. */
static enum symbol_use reach(const struct search *s, const struct mention *m, enum symbol_use use)
{
    const struct declaration *d = m->d;
    if (d->disabled)
        return SYMBOL_DISABLED;
    for (size_t i = 0; i < d->depth; i++)
        if (d->scopes[i].is_unnamed)
            return SYMBOL_STATIC;
    if (!in_class(d) && (s->declared_static || has_token(d, 0, m->first, "static")))
        return SYMBOL_STATIC;
    for (size_t i = 0; i < m->first; i++)
        if (is_at(d, i, "template") && is_at(d, i + 1, "<") && !is_at(d, i + 2, ">"))
            return SYMBOL_INLINE;
    return in_class(d) || has_token(d, 0, m->first, "inline") ? SYMBOL_INLINE : use;
}

static enum agreement parameters_agree(const struct search *s, const struct mention *m,
                                       size_t close)
{
    const char *from = m->d->tokens[m->end].ptr + 1;
    struct text written = {from, (size_t)(m->d->tokens[close].ptr - from)};
    return s->symbol->kind == SYMBOL_FUNCTION ? parameters_compare(s->symbol->parameters, written)
                                              : PARAMETERS_AGREE;
}

static enum agreement signature_agrees(const struct search *s, const struct mention *m,
                                       size_t close)
{
    if (s->symbol->kind == SYMBOL_FUNCTION &&
        s->symbol->is_const != is_at(m->d, close + 1, "const"))
        return PARAMETERS_DIFFER;
    return parameters_agree(s, m, close);
}

static enum symbol_use judge_function(struct search *s, const struct mention *m)
{
    const struct declaration *d = m->d;
    size_t close = partner(d, m->end, 1, ")");
    if (close == NOT_FOUND)
        return SYMBOL_ABSENT;
    bool plain = s->symbol->kind == SYMBOL_PLAIN;
    /* main() has C's linkage without saying so. */
    bool c_linkage = s->is_c || s->declared_extern_c || is_extern_c(m) ||
                     (text_is(s->symbol->full, "main") && !d->depth && m->first == m->name);
    bool scoped = in_scope(s, m, false) || (plain && c_linkage && !in_class(d));
    enum agreement agreement = signature_agrees(s, m, close);
    /* Old C names the parameters' types between the list and the body. */
    bool old_style = s->is_c && close > m->end + 1 && close + 2 < d->count &&
                     is_word(d->tokens[m->end + 1].ptr[0]) &&
                     is_one_of(d->tokens[m->end + 2].ptr[0], ",)") &&
                     !is_at(d, m->end + 1, "void") && !has_token(d, close, d->count, "(");
    if (!d->has_body && !old_style && !has_token(d, close, d->count, "default")) {
        if (!scoped || agreement == PARAMETERS_DIFFER)
            return SYMBOL_ABSENT;
        if (is_at(d, 0, "template") && !is_at(d, 1, "<"))
            return SYMBOL_LIKELY_DEFINED;
        s->declared_extern_c |= is_extern_c(m);
        s->declared_static |= !in_class(d) && has_token(d, 0, m->first, "static");
        return SYMBOL_DECLARED;
    }
    if (!scoped) {
        bool is_free = !in_class(d) && m->first == m->name && !plain;
        /* Outside its class it cannot be const. */
        bool agrees = parameters_agree(s, m, close) == PARAMETERS_AGREE;
        return is_free && agrees ? SYMBOL_OTHER_SCOPE : SYMBOL_ABSENT;
    }
    if (plain)
        return reach(s, m, c_linkage ? SYMBOL_DEFINED : SYMBOL_DEFINED_AS_CXX);
    if (c_linkage && !in_class(d) && (s->is_c || m->first == m->name))
        return reach(s, m, SYMBOL_DEFINED_AS_C);
    if (agreement == PARAMETERS_DIFFER)
        return SYMBOL_OTHER_SIGNATURE;
    return reach(s, m, agreement == PARAMETERS_AGREE ? SYMBOL_DEFINED : SYMBOL_LIKELY_DEFINED);
}

static enum symbol_use judge_variable(struct search *s, const struct mention *m)
{
    const struct declaration *d = m->d;
    static const char *const not_types[] = {"struct", "class", "enum", "union", "namespace"};
    for (size_t i = 0; i < COUNT_OF(not_types); i++)
        if (m->first == 0 || is_at(d, m->first - 1, not_types[i]))
            return SYMBOL_ABSENT;
    if (has_token(d, 0, m->first, "typedef") || !in_scope(s, m, false))
        return SYMBOL_ABSENT;
    bool has_value = d->has_body || has_token(d, m->end, d->count, "=");
    bool is_extern = has_token(d, 0, m->first, "extern");
    if (in_class(d) || (is_extern && !has_value)) {
        return SYMBOL_DECLARED;
    }
    return reach(s, m, SYMBOL_DEFINED);
}

/* A vtable goes with the first virtual function that is not inline, which a source cannot tell. */
static enum symbol_use judge_class(const struct search *s, struct mention *m)
{
    const struct declaration *d = m->d;
    if (!is_at(d, m->end, "::")) {
        bool is_head = d->has_body &&
                       (has_token(d, 0, m->first, "class") || has_token(d, 0, m->first, "struct"));
        return is_head && !is_at(d, m->end, "(") && in_scope(s, m, false) ? SYMBOL_DECLARED
                                                                          : SYMBOL_ABSENT;
    }
    bool is_destructor = is_at(d, m->end + 1, "~");
    m->name = m->end + 1;
    if (!is_at(d, m->name + 1 + is_destructor, "(") || !in_scope(s, m, true) ||
        text_equal(d->tokens[m->name], s->symbol->name) ||
        !(d->has_body || has_token(d, m->end, d->count, "default")))
        return SYMBOL_ABSENT;
    return reach(s, m, is_destructor ? SYMBOL_DEFINED : SYMBOL_LIKELY_DEFINED);
}

static enum symbol_use judge(struct search *s, struct mention *m)
{
    const struct declaration *d = m->d;
    if (s->symbol->kind == SYMBOL_CLASS)
        return judge_class(s, m);
    if (is_at(d, m->end, "<") && s->symbol->is_template)
        m->end = size_min(partner(d, m->end, 1, ">"), d->count) + 1;
    if (is_at(d, m->end, "(") && s->symbol->kind != SYMBOL_VARIABLE)
        return judge_function(s, m);
    bool ends_name = m->end >= d->count || is_one_of(d->tokens[m->end].ptr[0], "=[,()_");
    return s->symbol->kind != SYMBOL_FUNCTION && ends_name ? judge_variable(s, m) : SYMBOL_ABSENT;
}

static void keep(struct search *s, const struct mention *m, enum symbol_use use)
{
    const struct declaration *d = m->d;
    if (use <= s->best.use)
        return;
    size_t last = size_min(m->end, d->count) - 1;
    if (is_at(d, m->end, "("))
        last = size_min(partner(d, m->end, 1, ")"), d->count - 1);
    last += is_at(d, last + 1, "const");
    const char *from = d->tokens[m->first].ptr;
    s->best = (struct symbol_site){
        .use = use,
        .signature = {from, (size_t)(d->tokens[last].ptr - from) + d->tokens[last].len},
        .conditional = d->conditional,
        .extern_c = is_extern_c(m)};
}

/* "template class Box<int>;" defines every member. */
static bool instantiates_class(const struct search *s, const struct declaration *d)
{
    const struct names *scope = &s->symbol->scope;
    return s->symbol->is_template && scope->count && is_at(d, 0, "template") &&
           (is_at(d, 1, "class") || is_at(d, 1, "struct")) &&
           has_token(d, 2, d->count, scope->items[scope->count - 1]);
}

/* "HANDLER(name) {", where the macro writes the rest of the head. */
static bool is_defined_by_macro(const struct declaration *d, size_t at, size_t end)
{
    if (at != 2 || !d->has_body || end + 1 != d->count || !is_at(d, 1, "(") ||
        text_has(d->tokens[0], "TEST"))
        return false;
    for (size_t i = 0; i < d->tokens[0].len; i++)
        if (d->tokens[0].ptr[i] >= 'a')
            return false;
    return true;
}

static void visit(const struct declaration *d, void *context)
{
    struct search *s = context;
    if (is_at(d, 0, "using")) {
        for (size_t i = 1; i < d->count && s->using_count < MAX_USINGS; i++)
            if (is_word(d->tokens[i].ptr[0]) && !is_used(s, d->tokens[i]))
                s->usings[s->using_count++] = d->tokens[i];
        return;
    }
    if (instantiates_class(s, d))
        keep(s, &(struct mention){d, 0, 0, d->count}, SYMBOL_LIKELY_DEFINED);
    size_t depth = 0;
    bool in_template = false;
    for (size_t i = 0; i < d->count; i++) {
        size_t end = match_name(d, i, s->symbol->name);
        /* "(name)(...)" and "MACRO(name)(...)" declare it too, and "(*name)(...)" a variable. */
        bool wrapped = depth == 1 && end && is_at(d, end, ")") && is_at(d, end + 1, "(");
        if (end && (!depth || wrapped)) {
            bool is_pointer = wrapped && is_at(d, i - 1, "*");
            struct mention m = {d, qualifiers_start(d, i), i, end + (wrapped && !is_pointer)};
            keep(s, &m, judge(s, &m));
        }
        if (end && is_defined_by_macro(d, i, end))
            keep(s, &(struct mention){d, i, i, end}, SYMBOL_LIKELY_DEFINED);
        depth += is_at(d, i, "(");
        depth -= depth && is_at(d, i, ")");
        in_template |= is_at(d, i, "template");
        bool assigns =
            is_at(d, i, "=") && !in_template && !has_token(d, i > 2 ? i - 3 : 0, i, "operator");
        if (!depth && (assigns || is_at(d, i, ":")))
            return;
    }
}

static bool header_gives_c_linkage(const struct symbol *symbol, const char *path)
{
    struct buf bytes = {0};
    struct error error;
    bool result = false;
    if (file_read(path, MAX_SOURCE_BYTES, &bytes, &error)) {
        struct symbol_site site = symbol_find(NULL, symbol, path, buf_text(&bytes));
        struct text text = buf_text(&bytes);
        /* It may have an inline overload too. */
        result = (site.use == SYMBOL_DECLARED || site.use == SYMBOL_INLINE) &&
                 (site.extern_c || text_has(text, "BEGIN_DECLS") || text_has(text, "EXTERN_C"));
    }
    buf_free(&bytes);
    return result;
}

/* Looks for each header beside the source and in the folders above it. */
static bool headers_give_c_linkage(struct workspace *workspace, const struct symbol *symbol,
                                   const char *path, struct text source)
{
    struct arena arena = {0};
    bool found = false;
    struct text header;
    for (size_t n = 0;
         !found && n < MAX_LINKAGE_HEADERS && source_next_include(&source, &header, NULL); n++) {
        struct text folder = path_folder(text_of(workspace_path(workspace, path)));
        for (; !found && folder.len > 1 && folder.len >= text_of(workspace->root).len;
             folder = path_folder(folder))
            for (int i = 0; i < 2 && !found; i++)
                found = header_gives_c_linkage(symbol,
                                               arena_printf(&arena, "%.*s/%s%.*s", TEXT_ARG(folder),
                                                            i ? "include/" : "", TEXT_ARG(header)));
    }
    arena_free(&arena);
    return found;
}

struct symbol_site symbol_find(struct workspace *workspace, const struct symbol *symbol,
                               const char *path, struct text source)
{
    struct search s = {.symbol = symbol, .is_c = text_ends(text_of(path), ".c")};
    if (text_find(source, symbol->needle) == NOT_FOUND)
        return s.best;
    declarations_visit(source, visit, &s);
    s.best.extern_c |= s.declared_extern_c;
    if (s.best.use == SYMBOL_DEFINED_AS_CXX && workspace &&
        headers_give_c_linkage(workspace, symbol, path, source))
        s.best.use = SYMBOL_DEFINED;
    if (s.best.use != SYMBOL_ABSENT) {
        s.best.line = 1;
        for (const char *at = source.ptr; at < s.best.signature.ptr; at++)
            s.best.line += *at == '\n';
    }
    return s.best;
}
