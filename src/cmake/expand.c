/* Arguments to items: variables, escapes and lists. */
#include "cmake/run.h"

#include "cmake/outcomes.h"

#include <stdlib.h>

struct expansion {
    struct run *run;
    const struct origin *from; /* of the last variable that had one item */
    bool doubtful;
};

static void note_unset(struct run *run, struct text name)
{
    struct model *model = run->model;
    if (run->package || model->unset_uses.count == MAX_UNSET_USES ||
        !(text_has(name, "_LIB") || text_has(name, "_INCLUDE") || text_has(name, "_LDFLAGS")))
        return;
    FOR_EACH (const struct unset_use, use, model->unset_uses)
        if (use->command == run->command && text_equal(use->name, name))
            return;
    *ARENA_PUSH(run->arena, model->unset_uses.items, model->unset_uses.count) =
        (struct unset_use){run_text(run, name), run->command};
}

static const struct binding *binding_of(struct run *run, struct text name)
{
    FOR_EACH (const struct macro_argument, argument, run->macro) {
        if (text_equal(argument->name, name)) {
            run->read_cause = run->read_cause ? run->read_cause : argument->binding.cause;
            return &argument->binding;
        }
    }
    const struct binding *binding = variable_find(run, name);
    if (!binding)
        note_unset(run, name);
    else if (binding->name && !binding->name->is_read)
        binding->name->is_read = !command_only_keeps(run->command, name);
    return binding;
}

static void add_variable(struct expansion *e, struct text name, struct buf *out)
{
    const struct binding *binding = binding_of(e->run, name);
    if (!binding)
        return;
    size_t before = out->len;
    list_join(binding->list, TEXT(";"), out);
    run_spend(e->run, (out->len - before) / 8);
    if (binding->list.count == 1 && binding->list.items[0].origin) {
        e->from = binding->list.items[0].origin;
        e->doubtful |= binding->list.items[0].doubtful;
    }
}

static void add_escape(struct text *rest, struct buf *out)
{
    char c = rest->len > 1 ? rest->ptr[1] : '\\';
    *rest = text_from(*rest, 2);
    if (c == '\r')
        text_skip(rest, "\n");
    else if (c == ';')
        buf_add_string(out, "\\;");
    else if (c != '\n')
        buf_add_char(out, c == 'n' ? '\n' : c == 't' ? '\t' : c == 'r' ? '\r' : c);
}

/* Up to the end, or within a reference up to its closing brace. */
static void add_expanded(struct expansion *e, struct text *rest, size_t depth, struct buf *out)
{
    while (rest->len && e->run->flow != FLOW_STOP && !(depth && text_skip(rest, "}"))) {
        bool may_open = rest->ptr[0] == '$' && depth < MAX_CMAKE_DEPTH;
        bool of_environment = may_open && text_skip(rest, "$ENV{");
        if (of_environment || (may_open && (text_skip(rest, "${") || text_skip(rest, "$CACHE{")))) {
            struct buf name = {0};
            struct expansion inner = {.run = e->run};
            add_expanded(&inner, rest, depth + 1, &name);
            if (of_environment)
                buf_add(out, text_of(getenv(buf_string(&name))));
            else
                add_variable(e, buf_text(&name), out);
            buf_free(&name);
        } else if (rest->ptr[0] == '\\') {
            add_escape(rest, out);
        } else {
            buf_add_char(out, rest->ptr[0]);
            *rest = text_from(*rest, 1);
        }
    }
}

static struct item derive(struct run *run, const struct argument *argument, struct item item)
{
    struct origin *origin = arena_alloc(run->arena, 1, sizeof *origin);
    *origin = (struct origin){argument, item.text, item.origin};
    run_spend(run, sizeof *origin);
    item.origin = origin;
    return item;
}

/* Whether the text is one ${...} and nothing else. */
static bool is_reference(struct text text)
{
    size_t depth = 0;
    for (size_t i = 1; text_starts(text, "${") && i < text.len; i++) {
        depth += text.ptr[i] == '{';
        if (text.ptr[i] == '}' && --depth == 0)
            return i + 1 == text.len;
    }
    return false;
}

/* The items of the variable, each with this argument added to its origins. */
static struct list expand_reference(struct run *run, const struct argument *argument)
{
    struct text rest = text_from(argument->text, 2);
    struct buf name = {0};
    add_expanded(&(struct expansion){.run = run}, &rest, 1, &name);
    const struct binding *binding = binding_of(run, buf_text(&name));
    buf_free(&name);
    struct list items = {0};
    for (size_t i = 0; binding && i < binding->list.count && run->flow != FLOW_STOP; i++)
        *ARENA_PUSH(&run->scratch, items.items, items.count) =
            derive(run, argument, binding->list.items[i]);
    return items;
}

static struct list expand_text(struct run *run, const struct argument *argument)
{
    struct item item = {.text = argument->text};
    if (argument->kind != TOKEN_BRACKET && (text_find_char(item.text, '$') != NOT_FOUND ||
                                            text_find_char(item.text, '\\') != NOT_FOUND)) {
        struct expansion e = {.run = run};
        struct buf out = {0};
        add_expanded(&e, &item.text, 0, &out);
        item = (struct item){.text = run_take(run, &out), .origin = e.from, .doubtful = e.doubtful};
    }
    struct list items = {0};
    list_add(&run->scratch, &items, item);
    FOR_EACH (struct item, one, items)
        *one = derive(run, argument, *one);
    return items;
}

static struct item quote(struct run *run, const struct argument *argument, struct list parts)
{
    struct item item = parts.count == 1 ? parts.items[0] : (struct item){.parts = parts};
    if (parts.count != 1) {
        struct buf out = {0};
        list_join(parts, TEXT(";"), &out);
        item.text = run_take(run, &out);
        item = derive(run, argument, item);
    }
    item.quoted = true;
    return item;
}

/* The same, or if one of them is unknown what CMake made of the argument. */
static struct list as_traced(struct run *run, const struct argument *argument, struct list items)
{
    bool is_known = true;
    FOR_EACH (const struct item, item, items)
        is_known &= value_is_known(item->text);
    const char *value =
        is_known || !run_follows_outcomes(run) ? NULL : outcome_of_argument(run->reader, argument);
    if (!value)
        return items;
    struct list traced = {0};
    list_add(&run->scratch, &traced, (struct item){.text = text_of(value)});
    FOR_EACH (struct item, one, traced)
        *one = derive(run, argument, *one);
    return traced;
}

struct list expand_arguments(struct run *run, const struct command *command)
{
    struct list list = {0};
    for (size_t i = 0; i < command->count && run->flow != FLOW_STOP; i++) {
        const struct argument *argument = &command->arguments[i];
        struct list items = argument->kind != TOKEN_BRACKET && is_reference(argument->text)
                                ? expand_reference(run, argument)
                                : expand_text(run, argument);
        items = as_traced(run, argument, items);
        if (argument->kind == TOKEN_QUOTED || argument->kind == TOKEN_BRACKET) {
            *ARENA_PUSH(&run->scratch, list.items, list.count) = quote(run, argument, items);
            continue;
        }
        FOR_EACH (const struct item, item, items)
            if (item->text.len)
                *ARENA_PUSH(&run->scratch, list.items, list.count) = *item;
    }
    return list;
}
