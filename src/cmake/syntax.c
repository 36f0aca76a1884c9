#include "cmake/syntax.h"

#include "cmake/limits.h"

/* The length of the "[==[" that `t` starts with, or 0. */
static size_t bracket_opening(struct text t)
{
    size_t at = 1;
    while (at < t.len && t.ptr[at] == '=')
        at++;
    return text_starts(t, "[") && text_starts(text_from(t, at), "[") ? at + 1 : 0;
}

/* These give 0 for one that is not closed. */
static size_t bracket_length(struct text t)
{
    size_t opening = bracket_opening(t);
    for (size_t at = opening, signs = NOT_FOUND; at < t.len; at++) {
        if (t.ptr[at] == ']' && signs == opening - 2)
            return at + 1;
        signs = t.ptr[at] == ']'                         ? 0
                : t.ptr[at] == '=' && signs != NOT_FOUND ? signs + 1
                                                         : NOT_FOUND;
    }
    return 0;
}

static size_t quoted_length(struct text t)
{
    for (size_t at = 1; at < t.len; at += t.ptr[at] == '\\' ? 2 : 1)
        if (t.ptr[at] == '"')
            return at + 1;
    return 0;
}

/* Old code writes -DNAME="a b" and $(MAKE) as parts of one argument. */
static size_t bare_length(struct text t)
{
    size_t at = 0;
    while (at < t.len && !is_space(t.ptr[at]) && !is_one_of(t.ptr[at], "()#")) {
        struct text rest = text_from(t, at);
        size_t length = rest.ptr[0] == '\\' ? 2 : 1;
        if (rest.ptr[0] == '"') {
            length = quoted_length(rest);
            if (!length || text_has(text_slice(rest, 0, length), "\n"))
                break;
        } else if (text_skip(&rest, "$(")) {
            size_t name = text_run(rest, "_").len;
            length = text_starts(text_from(rest, name), ")") ? name + 3 : 1;
        }
        at += length;
    }
    return size_min(at, t.len);
}

bool cmake_next_token(struct text *rest, struct token *token)
{
    struct text t = *rest;
    if (!t.len)
        return false;
    size_t length = 1;
    if (is_space(t.ptr[0]) || text_starts(t, "\xEF\xBB\xBF")) {
        token->kind = TOKEN_SPACE;
        for (length = is_space(t.ptr[0]) ? 1 : 3; length < t.len && is_space(t.ptr[length]);)
            length++;
    } else if (t.ptr[0] == '(' || t.ptr[0] == ')') {
        token->kind = t.ptr[0] == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
    } else if (t.ptr[0] == '#' && bracket_opening(text_from(t, 1))) {
        token->kind = TOKEN_COMMENT;
        length = bracket_length(text_from(t, 1));
        length += length > 0;
    } else if (t.ptr[0] == '#') {
        token->kind = TOKEN_COMMENT;
        length = text_before(t, "\n").len;
        length -= t.ptr[length - 1] == '\r';
    } else if (t.ptr[0] == '"') {
        token->kind = TOKEN_QUOTED;
        length = quoted_length(t);
    } else {
        token->kind = bracket_opening(t) ? TOKEN_BRACKET : TOKEN_BARE;
        length = token->kind == TOKEN_BRACKET ? bracket_length(t) : bare_length(t);
    }
    if (!length)
        token->kind = TOKEN_UNCLOSED;
    token->text = text_slice(t, 0, length ? length : t.len);
    *rest = text_from(t, token->text.len);
    return true;
}

struct parser {
    struct arena *arena;
    struct script *script;
    struct text rest;
    size_t line;
};

/* The next token that is neither space nor comment, and its offset. */
static bool next_word(struct parser *p, struct token *token, size_t *offset)
{
    do {
        *offset = p->script->bytes.len - p->rest.len;
        if (!cmake_next_token(&p->rest, token))
            return false;
        for (size_t i = 0; i < token->text.len; i++)
            p->line += token->text.ptr[i] == '\n';
    } while (token->kind == TOKEN_SPACE || token->kind == TOKEN_COMMENT);
    return true;
}

static bool read_arguments(struct parser *p, struct command *command)
{
    struct token token;
    size_t depth = 0;
    for (size_t at; next_word(p, &token, &at) && token.kind != TOKEN_UNCLOSED;) {
        if (token.kind == TOKEN_CLOSE && depth-- == 0) {
            command->close = at;
            return true;
        }
        depth += token.kind == TOKEN_OPEN;
        size_t margin =
            token.kind == TOKEN_BRACKET ? bracket_opening(token.text) : token.kind == TOKEN_QUOTED;
        *ARENA_PUSH(p->arena, command->arguments, command->count) =
            (struct argument){token.kind, at, at + token.text.len,
                              text_slice(token.text, margin, token.text.len - margin), NULL};
    }
    return false;
}

static bool read_commands(struct parser *p)
{
    struct token token;
    for (size_t at; next_word(p, &token, &at);) {
        struct command command = {.script = p->script, .line = p->line, .from = at};
        if (token.kind != TOKEN_BARE || text_run(token.text, "_").len != token.text.len)
            return false;
        const char *name = arena_lower(p->arena, token.text);
        command.name = text_of(name);
        if (!next_word(p, &token, &command.open) || token.kind != TOKEN_OPEN ||
            !read_arguments(p, &command))
            return false;
        *ARENA_PUSH(p->arena, p->script->commands, p->script->count) = command;
    }
    return true;
}

static bool opens_block(struct text name)
{
    return text_is(name, "if") || text_is(name, "foreach") || text_is(name, "while") ||
           text_is(name, "function") || text_is(name, "macro") || text_is(name, "block");
}

static bool is_branch(const struct command *command)
{
    return command_is(command, "if") || command_is(command, "elseif") ||
           command_is(command, "else");
}

static bool link_blocks(struct script *script)
{
    struct command *open[MAX_CMAKE_DEPTH];
    size_t depth = 0;
    for (struct command *c = script->commands; c && c < script->commands + script->count; c++) {
        for (size_t i = 0; i < c->count; i++)
            c->arguments[i].command = c;
        struct text ended = c->name;
        bool ends = text_skip(&ended, "end") && opens_block(ended);
        bool continues = is_branch(c) && !command_is(c, "if");
        if (ends || continues) {
            bool of_if = continues || text_is(ended, "if");
            if (!depth ||
                !(of_if ? is_branch(open[depth - 1]) : text_equal(open[depth - 1]->name, ended)))
                return false;
            open[--depth]->end = c;
        }
        c->parent = depth ? open[depth - 1] : NULL;
        if (continues || opens_block(c->name)) {
            if (depth == MAX_CMAKE_DEPTH)
                return false;
            open[depth++] = c;
        }
    }
    return depth == 0;
}

const struct script *script_parse(struct arena *arena, struct file *file, struct text bytes)
{
    struct script *script = arena_alloc(arena, 1, sizeof *script);
    *script = (struct script){.file = file, .bytes = bytes};
    if (!read_commands(&(struct parser){arena, script, bytes, 1}) || !link_blocks(script))
        *script = (struct script){.file = file, .bytes = bytes, .broken = true};
    return script;
}

bool command_is(const struct command *command, const char *name)
{
    return text_is(command->name, name);
}

bool command_in_function(const struct command *command)
{
    while ((command = command->parent))
        if (command_is(command, "function") || command_is(command, "macro"))
            return true;
    return false;
}

bool commands_have(struct commands commands, const struct command *command)
{
    for (size_t i = 0; i < commands.count; i++)
        if (commands.items[i] == command)
            return true;
    return false;
}

const struct command *command_block_end(const struct command *branch)
{
    while (branch->end)
        branch = branch->end;
    return branch;
}

bool command_repeats(const struct command *command)
{
    while ((command = command->parent))
        if (!is_branch(command) && !command_is(command, "block"))
            return true;
    return false;
}

const struct command *command_branch(const struct command *command)
{
    do
        command = command->parent;
    while (command && !is_branch(command));
    return command;
}

const struct command *command_outermost(const struct command *command)
{
    while (command->parent)
        command = command->parent;
    while (is_branch(command) && !command_is(command, "if")) {
        const struct command *branch = command;
        while (command->end != branch)
            command--;
    }
    return command;
}

bool command_within(const struct command *command, const struct command *block)
{
    while (command && command != block)
        command = command->parent;
    return command == block;
}

struct text command_inside(const struct command *command)
{
    return text_trim(text_slice(command->script->bytes, command->open + 1, command->close));
}

bool branches_are_alike(const struct command *a, const struct command *b)
{
    return a == b || (command_is(a, "if") && command_is(b, "if") &&
                      text_equal(command_inside(a), command_inside(b)));
}

struct text first_variable(struct text written)
{
    return text_before(text_after(written, "${"), "}");
}

struct text argument_source(const struct argument *argument)
{
    return text_slice(argument->command->script->bytes, argument->from, argument->to);
}

bool command_globs(const struct command *command)
{
    return command->count > 1 &&
           (command_is(command, "aux_source_directory") ||
            (command_is(command, "file") && text_starts(command->arguments[0].text, "GLOB")));
}

struct text list_filled_by(const struct command *command)
{
    if (command_globs(command) || (command->count > 2 && command_is(command, "list") &&
                                   text_is(command->arguments[0].text, "APPEND")))
        return command->arguments[1].text;
    return command->count && command_is(command, "set") ? command->arguments[0].text : TEXT("");
}

bool command_only_keeps(const struct command *command, struct text variable)
{
    return text_equal(list_filled_by(command), variable) || command_is(command, "if") ||
           command_is(command, "elseif") || command_is(command, "message") ||
           command_is(command, "mark_as_advanced") ||
           (command_is(command, "list") && command->count > 1 &&
            text_equal(command->arguments[1].text, variable));
}
