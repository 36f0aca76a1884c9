#include "cmake/layout.h"

#include "host/folders.h"

bool layout_is_plain(struct text word)
{
    return word.len && text_run(word, "_+-./:@=,").len == word.len;
}

static bool is_capitals(struct text word)
{
    for (size_t i = 0; i < word.len; i++)
        if (word.ptr[i] >= 'a' && word.ptr[i] <= 'z')
            return false;
    return word.len > 1 && is_alpha(word.ptr[0]) && text_run(word, "_").len == word.len;
}

bool argument_is_keyword(const struct argument *argument)
{
    return argument->kind == TOKEN_BARE && is_capitals(argument->text);
}

static size_t line_start(struct text bytes, size_t at)
{
    while (at && bytes.ptr[at - 1] != '\n')
        at--;
    return at || !text_starts(bytes, "\xEF\xBB\xBF") ? at : 3;
}

static struct text before_on_line(struct text bytes, size_t at)
{
    return text_slice(bytes, line_start(bytes, at), at);
}

static bool starts_line(const struct argument *argument)
{
    return !text_trim(before_on_line(argument->command->script->bytes, argument->from)).len;
}

/* Where the line ends, if only space and comments follow `at`; otherwise NOT_FOUND. */
static size_t quiet_line_end(struct text bytes, size_t at)
{
    struct text rest = text_from(bytes, at);
    for (struct token token; cmake_next_token(&rest, &token); at += token.text.len) {
        if (token.kind != TOKEN_SPACE && token.kind != TOKEN_COMMENT)
            return NOT_FOUND;
        size_t feed = token.kind == TOKEN_SPACE ? text_find_char(token.text, '\n') : NOT_FOUND;
        if (feed != NOT_FOUND)
            return at + feed - (feed && token.text.ptr[feed - 1] == '\r');
    }
    return bytes.len;
}

static const char *line_end(const struct script *script)
{
    return text_ends(text_before(script->bytes, "\n"), "\r") ? "\r\n" : "\n";
}

/* The white space that leads to the same column. */
static struct text indent_to(struct arena *arena, struct text bytes, size_t at)
{
    struct text lead = before_on_line(bytes, at);
    char *indent = arena_string(arena, lead);
    for (size_t i = 0; i < lead.len; i++)
        indent[i] = indent[i] == '\t' ? '\t' : ' ';
    return (struct text){indent, lead.len};
}

static struct edit insertion(const struct script *script, size_t at, const char *text)
{
    return (struct edit){script, at, at, text_of(text)};
}

static const char *quoted_like(struct arena *arena, const struct argument *anchor, struct text word)
{
    /* Quotes around a variable say nothing of how names are written. */
    bool is_for_variable = text_ends(anchor->text, "}") && layout_is_plain(word);
    const char *quote =
        anchor->kind == TOKEN_QUOTED && !is_for_variable && !text_starts(word, "\"") ? "\"" : "";
    return arena_printf(arena, "%s%.*s%s", quote, TEXT_ARG(word), quote);
}

/* Whether the list that it stands in has one item a line. */
static bool has_own_line(const struct argument *argument)
{
    const struct command *command = argument->command;
    bool is_last = argument == &command->arguments[command->count - 1];
    if (starts_line(argument))
        return is_last || starts_line(argument + 1);
    return !is_last && starts_line(argument + 1) && !argument_is_keyword(argument + 1) &&
           before_on_line(command->script->bytes, argument->from).len ==
               before_on_line(command->script->bytes, argument[1].from).len;
}

/* Whether it shares a line with just one file of the same stem, as in "plot.cpp plot.h". */
static bool starts_pair(const struct argument *argument)
{
    const struct argument *last = &argument->command->arguments[argument->command->count - 1];
    return argument < last && starts_line(argument) && !starts_line(argument + 1) &&
           (argument + 1 == last || starts_line(argument + 2)) &&
           text_equal(path_stem(argument->text), path_stem(argument[1].text));
}

struct edit layout_before(struct arena *arena, const struct argument *anchor, struct text word)
{
    const struct script *script = anchor->command->script;
    const char *spelt = quoted_like(arena, anchor, word);
    if (!has_own_line(anchor) && !starts_pair(anchor))
        return insertion(script, anchor->from, arena_printf(arena, "%s ", spelt));
    return insertion(script, anchor->from,
                     arena_printf(arena, "%s%s%s", spelt, line_end(script),
                                  indent_to(arena, script->bytes, anchor->from).ptr));
}

/* On a new line, after any comment of the one that `at` is on. */
static struct edit next_line(struct arena *arena, const struct script *script, size_t at,
                             struct text indent, const char *text)
{
    size_t end = quiet_line_end(script->bytes, at);
    return insertion(script, end == NOT_FOUND ? at : end,
                     arena_printf(arena, "%s%.*s%s", line_end(script), TEXT_ARG(indent), text));
}

struct edit layout_after(struct arena *arena, const struct argument *anchor, struct text word)
{
    const struct script *script = anchor->command->script;
    const char *spelt = quoted_like(arena, anchor, word);
    if (!has_own_line(anchor) && !starts_pair(anchor))
        return insertion(script, anchor->to, arena_printf(arena, " %s", spelt));
    return next_line(arena, script, anchor[starts_pair(anchor)].to,
                     indent_to(arena, script->bytes, anchor->from), spelt);
}

struct edit layout_replace(const struct argument *argument, struct text word)
{
    const struct script *script = argument->command->script;
    size_t margin = (argument->to - argument->from - argument->text.len) / 2;
    return (struct edit){script, argument->from + margin, argument->to - margin, word};
}

struct edit layout_remove(const struct argument *first, const struct argument *last)
{
    const struct command *command = first->command;
    struct text bytes = command->script->bytes;
    struct edit edit = {command->script, first->from, last->to, TEXT("")};
    size_t end = quiet_line_end(bytes, last->to);
    bool is_last = last == &command->arguments[command->count - 1];
    if (starts_line(first) && end != NOT_FOUND) {
        edit.from = line_start(bytes, first->from);
        edit.to = end + text_before(text_from(bytes, end), "\n").len + 1;
    } else if (first != command->arguments && (is_last || !starts_line(first)) &&
               !text_trim(text_slice(bytes, first[-1].to, first->from)).len) {
        edit.from = first[-1].to;
    } else {
        while (end == NOT_FOUND && is_one_of(bytes.ptr[edit.to], " \t"))
            edit.to++;
    }
    return edit;
}

struct edit layout_remove_command(const struct command *command)
{
    struct text bytes = command->script->bytes;
    struct edit edit = {command->script, command->from, command->close + 1, TEXT("")};
    size_t end = quiet_line_end(bytes, edit.to);
    if (!text_trim(before_on_line(bytes, edit.from)).len && end != NOT_FOUND) {
        edit.from = line_start(bytes, edit.from);
        edit.to = size_min(bytes.len, end + text_before(text_from(bytes, end), "\n").len + 1);
    }
    return edit;
}

struct edit layout_section(struct arena *arena, const struct command *command, const char *keyword,
                           struct text word)
{
    const struct script *script = command->script;
    const struct argument *model = NULL; /* a keyword that starts a line, and has a value */
    for (size_t i = 0; i + 1 < command->count; i++) {
        const struct argument *argument = &command->arguments[i];
        if (argument_is_keyword(argument) && !argument_is_keyword(argument + 1) &&
            starts_line(argument))
            model = argument;
    }
    const struct argument *last = command->count ? &command->arguments[command->count - 1] : NULL;
    size_t at = last ? last->to : command->close;
    if (!model)
        return insertion(
            script, at, arena_printf(arena, "%s%s %.*s", last ? " " : "", keyword, TEXT_ARG(word)));
    const char *gap = starts_line(model + 1)
                          ? arena_printf(arena, "%s%s", line_end(script),
                                         indent_to(arena, script->bytes, model[1].from).ptr)
                          : " ";
    return next_line(arena, script, at, indent_to(arena, script->bytes, model->from),
                     arena_printf(arena, "%s%s%.*s", keyword, gap, TEXT_ARG(word)));
}

static bool is_in_capitals(const struct command *command)
{
    return is_capitals(
        text_slice(command->script->bytes, command->from, command->from + command->name.len));
}

/* As most commands of its file are written; at a draw, as this one is. */
static char *cased_like(struct arena *arena, const struct command *command, struct text name)
{
    size_t capitals = is_in_capitals(command);
    for (size_t i = 0; i < command->script->count; i++)
        capitals += 2 * (size_t)is_in_capitals(&command->script->commands[i]);
    return capitals > command->script->count ? arena_upper(arena, name) : arena_string(arena, name);
}

struct edit layout_command(struct arena *arena, const struct command *neighbour, bool before,
                           const char *name, struct text arguments)
{
    const struct script *script = neighbour->script;
    struct text bytes = script->bytes;
    /* Many put a space after if and foreach alone. */
    const struct command *model = neighbour;
    while (model > script->commands && (model->end || text_starts(model->name, "end")))
        model--;
    const char *gap = bytes.ptr[model->open - 1] == ' ' ? " " : "";
    const char *margin = bytes.ptr[model->open + 1] == ' ' ? " " : "";
    const char *text =
        arena_printf(arena, "%s%s(%s%.*s%s)", cased_like(arena, model, text_of(name)), gap, margin,
                     TEXT_ARG(arguments), margin);
    struct text indent = indent_to(arena, bytes, neighbour->from);
    if (!before)
        return next_line(arena, script, neighbour->close + 1, indent, text);
    /* A comment right above a command stays with it, unless it heads the file. */
    size_t at = line_start(bytes, neighbour->from);
    size_t floor = neighbour > script->commands ? neighbour[-1].close : at;
    while (at > floor && line_start(bytes, at - 1) > floor &&
           text_starts(text_trim(before_on_line(bytes, at - 1)), "#") &&
           !text_has(before_on_line(bytes, at - 1), "]"))
        at = line_start(bytes, at - 1);
    return insertion(script, at, arena_printf(arena, "%s%s%s", indent.ptr, text, line_end(script)));
}

/* One level of the script's indentation. */
static const char *indent_step(struct arena *arena, const struct script *script)
{
    for (size_t i = 0; i < script->count; i++) {
        const struct command *command = &script->commands[i];
        if (command->parent && !command->parent->parent)
            return indent_to(arena, script->bytes, command->from).ptr;
    }
    return "  ";
}

static struct edit indented(struct arena *arena, struct edit edit)
{
    size_t start = text_find_char(edit.text, '\n') + 1;
    edit.text = text_of(arena_printf(arena, "%.*s%s%.*s", (int)start, edit.text.ptr,
                                     indent_step(arena, edit.script),
                                     TEXT_ARG(text_from(edit.text, start))));
    return edit;
}

struct edit layout_in_branch(struct arena *arena, const struct command *branch, const char *name,
                             struct text arguments)
{
    struct edit edit = layout_command(arena, branch->end - 1, false, name, arguments);
    return branch->end - 1 == branch ? indented(arena, edit) : edit;
}

struct edit layout_guarded(struct arena *arena, const struct command *neighbour,
                           struct text condition, const char *name, struct text arguments)
{
    struct edit edit = layout_command(arena, neighbour, false, "if", condition);
    struct text inner =
        indented(arena, layout_command(arena, neighbour, false, name, arguments)).text;
    struct text end = layout_command(arena, neighbour, false, "endif", TEXT("")).text;
    edit.text = text_of(arena_printf(arena, "%s%s%s", edit.text.ptr, inner.ptr, end.ptr));
    return edit;
}

struct edit layout_rename(struct arena *arena, const struct command *command, struct text name)
{
    char *spelt = cased_like(arena, command, name);
    bool is_lower = text_equal(
        text_slice(command->script->bytes, command->from, command->from + command->name.len),
        command->name);
    for (char *letter = spelt; is_lower && *letter; letter++)
        *letter = to_lower(*letter);
    return (struct edit){command->script, command->from, command->from + command->name.len,
                         text_of(spelt)};
}

struct edit layout_value(struct arena *arena, const struct argument *keyword, struct text word)
{
    const struct command *command = keyword->command;
    const struct script *script = command->script;
    for (const struct argument *one = command->arguments + 1;
         starts_line(keyword) && one < command->arguments + command->count; one++)
        if (argument_is_keyword(one - 1) && !argument_is_keyword(one) && starts_line(one))
            return next_line(arena, script, keyword->to, indent_to(arena, script->bytes, one->from),
                             arena_string(arena, word));
    return insertion(script, keyword->to, arena_printf(arena, " %.*s", TEXT_ARG(word)));
}

struct edit layout_only_value(struct arena *arena, const struct command *command, struct text word)
{
    const struct script *script = command->script;
    size_t end = command->arguments[0].to;
    struct text indent = before_on_line(script->bytes, command->close);
    if (text_trim(indent).len)
        return insertion(script, end, arena_printf(arena, " %.*s", TEXT_ARG(word)));
    if (indent.len <= before_on_line(script->bytes, command->from).len)
        indent =
            text_of(arena_printf(arena, "%.*s%s", TEXT_ARG(indent), indent_step(arena, script)));
    return next_line(arena, script, end, indent, arena_string(arena, word));
}
