#include "starlark/definitions.h"

#include "host/declarations.h"
#include "host/symbols.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/sources.h"

struct definitions {
    struct arena *arena;
    struct names names;
};

static void note_definition(const struct declaration *declaration, void *context)
{
    struct definitions *found = context;
    const struct text *tokens = declaration->tokens;
    size_t at = 0;
    while (at < declaration->count && !word_list_has("( static", tokens[at]))
        at++;
    for (size_t i = 0; i < declaration->depth; i++)
        if (declaration->scopes[i].is_unnamed || declaration->scopes[i].is_class)
            return;
    /* A macro such as TEST() has no type before it. */
    if (declaration->has_body && at > 1 && at < declaration->count && text_is(tokens[at], "(") &&
        found->names.count < MAX_SOUGHT)
        *ARENA_PUSH(found->arena, found->names.items, found->names.count) =
            arena_string(found->arena, tokens[at - 1]);
}

struct names source_definitions(struct model *model, struct label file)
{
    struct definitions found = {.arena = &model->arena};
    struct buf contents = {0};
    declarations_visit(source_contents(model, file, &contents), note_definition, &found);
    buf_free(&contents);
    return found.names;
}

/* Whether one of them has the whole word before a parenthesis. */
static bool files_call(struct model *model, const struct labels *files, struct text name)
{
    struct text call = model_printf(model, "%.*s(", TEXT_ARG(name));
    struct buf contents = {0};
    bool found = false;
    for (size_t i = 0; i < files->count && !found; i++) {
        struct text rest = source_contents(model, files->items[i], &contents);
        for (size_t at; !found && (at = text_find(rest, call)) != NOT_FOUND;
             rest = text_from(rest, at + call.len))
            found = !at || !text_run(text_slice(rest, at - 1, at), "_").len;
    }
    buf_free(&contents);
    return found;
}

bool source_is_called_from(struct model *model, struct label file, const struct labels *callers)
{
    struct names functions = source_definitions(model, file);
    for (size_t i = 0; i < functions.count; i++)
        if (!text_is(text_of(functions.items[i]), "main") &&
            files_call(model, callers, text_of(functions.items[i])))
            return true;
    return false;
}

bool source_serves(struct model *model, struct label file, const struct target *user)
{
    struct labels own = target_sources(model, user);
    return source_is_called_from(model, file, &own);
}

bool target_serves(struct model *model, const struct target *library, const struct target *user)
{
    struct labels files = target_sources(model, library);
    for (size_t i = 0; i < size_min(files.count, MAX_SOUGHT); i++)
        if (source_is_compiled(files.items[i].name) && source_serves(model, files.items[i], user))
            return true;
    return false;
}

bool text_has_main_macro(struct text source)
{
    if (!text_has(source, "_MAIN("))
        return false;
    for (struct text line; text_next_field(&source, '\n', &line);) {
        struct text word = text_run(line, "_");
        if (text_ends(word, "_MAIN") && text_starts(text_from(line, word.len), "("))
            return true;
    }
    return false;
}

bool source_has_main(struct model *model, struct label file)
{
    struct symbol symbol;
    struct buf contents = {0};
    struct text source = source_contents(model, file, &contents);
    bool found =
        text_has_main_macro(source) ||
        (symbol_parse(&model->arena, TEXT("main"), &symbol) &&
         symbol_find(NULL, &symbol, label_path(model, file).ptr, source).use > SYMBOL_DECLARED);
    buf_free(&contents);
    return found;
}

bool target_has_main(struct model *model, const struct target *target)
{
    struct items deps = target_items(target, "deps");
    struct labels files = target_sources(model, target);
    for (size_t i = 0; i < deps.count; i++)
        if (text_ends(value_text(deps.items[i]), "_main") &&
            !text_ends(value_text(deps.items[i]), "no_main"))
            return true;
    for (size_t i = 0; i < files.count; i++)
        if (source_is_compiled(files.items[i].name) && source_has_main(model, files.items[i]))
            return true;
    return false;
}
