#include "diagnose/failed_input.h"

#include "diagnose/last_error.h"
#include "diagnose/tables.h"

static struct fields *fields_of(struct context *context, struct record record)
{
    struct record *copy = arena_alloc(&context->scratch, 1, sizeof *copy);
    struct fields *fields = arena_alloc(&context->scratch, 1, sizeof *fields);
    *copy = record;
    *fields = (struct fields){.context = context, .record = copy};
    return fields;
}

/* The last part of the path that the match says is missing. */
static struct text missing_name(struct match *missing)
{
    static const char *const captures[] = {"file", "program", "folder"};
    struct text path = TEXT("");
    for (size_t i = 0; !path.len && i < COUNT_OF(captures); i++)
        path = scope_evaluate(&missing->scope, text_of(captures[i]));
    size_t slash = text_find_last_char(path, '/');
    return slash == NOT_FOUND ? path : text_from(path, slash + 1);
}

static bool has_name(struct text line, struct text name)
{
    for (struct text word; text_next_word(&line, &word);) {
        while (word.len && is_one_of(word.ptr[word.len - 1], ":,.'\"`)"))
            word.len--;
        size_t start = word.len - size_min(name.len, word.len);
        if (text_equal(text_from(word, start), name) &&
            (!start || is_one_of(word.ptr[start - 1], "/='\"`(>")))
            return true;
    }
    return false;
}

static bool is_command(const struct record_line *line)
{
    return text_starts(line->line.text, "+ ") || line->shape.event == EVENT_PROMPT;
}

/* The first error of the nearest command whose call or errors name what is missing. */
static const struct record_line *error_naming(const struct record *record,
                                              const struct record_line *end, struct text name)
{
    const struct record_line *error = NULL;
    bool named = false;
    for (const struct record_line *line = end; line-- > record->lines - record->before_count;) {
        if (is_command(line)) {
            if (error && (named || has_name(line->line.text, name)))
                return error;
            error = NULL;
        }
        if (line->shape.event != EVENT_NONE && line->shape.event != EVENT_PROMPT)
            break;
        if (is_plain_error(line) && (!named || line + 1 == error)) {
            error = line;
            named |= has_name(line->line.text, name);
        }
    }
    return named ? error : NULL;
}

/* No rule knows the earlier error, so only the name ties the two together. */
static struct fields *prefer_unknown(struct fields *fields, struct choice *choice)
{
    struct context *context = fields->context;
    const struct ruleset_entry *entry = ruleset_find(context->engine->rules, "job/input-not-made");
    struct text name = missing_name(choice->error);
    if (!entry || entry->ignored || !name.len)
        return fields;
    struct record whole = *fields->record;
    const struct record_line *line = error_naming(&whole, choice->error->line, name);
    if (!line)
        return fields;
    struct record between = {.lines = whole.lines + (line - whole.lines),
                             .count = (size_t)(choice->error->line - line)};
    const struct match *known = choose(fields_of(context, between)).error;
    if (known && known->line == line && known->entry->rule->rank >= RANK_GENERIC)
        return fields;
    whole.lines -= whole.before_count;
    whole.count += whole.before_count;
    whole.before_count = whole.stored_count = 0;
    fields = fields_of(context, whole);
    struct match *match = arena_alloc(&context->scratch, 1, sizeof *match);
    match_init(match, fields, entry, line, line->line.text);
    scope_bind(&match->scope, "missing", name);
    choice->telling = choice->error->line;
    choice->error = match;
    return fields;
}

struct fields *failed_input_prefer(struct fields *fields, struct choice *choice)
{
    const struct ruleset *rules = fields->context->engine->rules;
    const struct record *record = fields->record;
    if (!choice->error || (record->header && record->header->shape.role != ROLE_RECIPE) ||
        !table_has_glob(rules, "missing_inputs", text_of(choice->error->entry->rule->id)))
        return fields;
    struct record start = {.lines = record->lines,
                           .count = (size_t)(choice->error->line - record->lines),
                           .before_count = record->before_count};
    struct match *earlier = start.count ? choose(fields_of(fields->context, start)).error : NULL;
    if (!earlier || !table_has_glob(rules, "failed_inputs", text_of(earlier->entry->rule->id)))
        return prefer_unknown(fields, choice);
    choice->error = earlier;
    return fields;
}
