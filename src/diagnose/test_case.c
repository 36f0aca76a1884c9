#include "diagnose/test_case.h"

#include "diagnose/events.h"
#include "diagnose/limits.h"
#include "diagnose/rerun.h"
#include "diagnose/wording.h"

enum { LAST_OUTPUT_LINES = 3 };

static bool try_rules(struct test_case *found, const struct matcher_item *item,
                      const struct record_line *line)
{
    for (; item; item = item->twin) {
        const struct rule_event *event = item->entry ? rule_event(item->entry->rule) : NULL;
        if (!event || event->test_case != line->marks.test_case)
            continue;
        struct match *match = &found->match;
        match_init(match, &found->fields, item->entry, line, line->line.text);
        if (scope_match(&match->scope, item->pattern->regex, line->line.text) &&
            scope_holds(&match->scope, item->entry->rule->conditions))
            return true;
    }
    return false;
}

static bool match_line(struct test_case *found, const struct record_line *line)
{
    struct matcher *matcher = engine_matcher(found->fields.context->engine);
    const uint32_t *picked;
    size_t count = matcher_pick(matcher, line->line.text, PICK_ANY, &picked);
    for (size_t i = 0; i < count; i++)
        if (try_rules(found, &matcher->items[picked[i]], line))
            return true;
    for (size_t i = 0; i < matcher->bare_count; i++)
        if (try_rules(found, &matcher->items[matcher->bare[i]], line))
            return true;
    return false;
}

/* The first of the lines that start the case which `line` is in, or else the first of all. */
static struct record_line *case_start(const struct record *record, const struct record_line *line)
{
    struct record_line *start = NULL;
    uint32_t name = line->marks.case_name;
    for (struct record_line *at = record->lines + (line - record->lines); at-- > record->lines;) {
        if (at->marks.test_case != CASE_STARTS)
            continue;
        if ((start || name) && at->marks.case_name != name)
            break;
        start = at;
        name = at->marks.case_name;
    }
    return start ? start : record->lines;
}

bool test_case_find(struct fields *fields, struct test_case *found)
{
    const struct record *record = fields->record;
    const struct record_line *end = record->lines + record->count;
    *found = (struct test_case){.lines = *record, .failed = true};
    for (const struct record_line *line = record->lines; line < end; line++) {
        if (line->marks.test_case != CASE_FAILS)
            continue;
        found->lines.lines = case_start(record, line);
        found->lines.count = (size_t)(end - found->lines.lines);
        found->fields = (struct fields){.context = fields->context, .record = &found->lines};
        if (match_line(found, line))
            return true;
    }
    const struct record_line *start = record_running_case(record);
    if (!start)
        return false;
    *found = (struct test_case){.lines = *record};
    found->lines.lines += start - record->lines;
    found->lines.count = (size_t)(end - start);
    found->lines.before_count = 0;
    found->fields = (struct fields){.context = fields->context, .record = &found->lines};
    return match_line(found, start);
}

static struct text value(struct match *match, const char *name)
{
    match->scope.steps = 0;
    return scope_evaluate(&match->scope, text_of(name));
}

bool test_case_yields_to(struct test_case *test_case, const struct match *cause)
{
    const struct rule *rule = cause->entry->rule;
    /* Some frameworks say no more than that a case failed. */
    if (test_case->match.entry->rule->rank == RANK_WRAPPER && rule->rank > RANK_WRAPPER)
        return true;
    if (rule->rank < RANK_CAUSE || rule->confidence < CONFIDENCE_HIGH ||
        cause->line < test_case->lines.lines || cause->line == test_case->lines.header)
        return false;
    /* What the case printed counts only for a rule that was written for the output of tests. */
    struct text exception = value(&test_case->match, "test_exception");
    return (rule->scope & 1U << KIND_TEST) ||
           (exception.len && text_find(cause->line->line.text, exception) != NOT_FOUND);
}

static void add_detail(struct text line, struct arena *arena, struct finding *finding)
{
    if (line.len && finding->detail_count < MAX_DETAILS)
        *ARENA_PUSH(arena, finding->details, finding->detail_count) =
            quote_text(arena, line, MAX_DETAIL);
}

static void add_place_and_details(struct match *match, struct arena *arena, struct finding *finding)
{
    struct text file = value(match, "test_file");
    struct text number = value(match, "test_line");
    if (file.len) {
        finding->location = (struct location){.file = quote_text(arena, file, MAX_QUOTED_LINE)};
        text_take_number(&number, &finding->location.line);
    }
    struct text details = value(match, "test_details");
    for (struct text line; text_next_field(&details, '\n', &line);)
        add_detail(line, arena, finding);
}

/* Not so what the build tool and its wrappers add. */
static bool is_output(const struct record_line *line)
{
    return line->shape.role != ROLE_CHATTER && line->shape.fence == FENCE_NONE &&
           !(line->marks.flags & MARK_HARMLESS) && !text_ends(line->line.text, ".log");
}

/* A test's own macro may say where a check failed, and what. */
static bool match_own_check(const struct match *failure, struct text title, struct match *match)
{
    const struct ruleset_entry *entry =
        ruleset_find(failure->fields->context->engine->rules, "test/own-check");
    if (!entry || entry->ignored)
        return false;
    match_init(match, failure->fields, entry, failure->line, failure->subject);
    scope_bind(&match->scope, "failure", title);
    return scope_holds(&match->scope, entry->rule->conditions);
}

const struct record_line *test_case_own_check(const struct match *failure)
{
    const struct record *record = failure->fields->record;
    struct match match;
    if (!match_own_check(failure, TEXT(""), &match))
        return NULL;
    struct text check = value(&match, "check");
    for (const struct record_line *line = failure->line + 1; line < record->lines + record->count;
         line++)
        if (text_equal(line->line.text, check))
            return line;
    return NULL;
}

static void add_own_check(const struct match *failure, struct arena *arena, struct finding *finding)
{
    struct match match;
    if (!match_own_check(failure, text_of(finding->title), &match))
        return;
    add_place_and_details(&match, arena, finding);
    if (failure->own_check || failure->line == failure->fields->record->header)
        finding->title = quote_text(arena, value(&match, "test_title"), MAX_TITLE);
}

/* A test of no known framework, and a case that never ended, have at least their last words. */
static void add_last_output(const struct record_line *start, const struct record_line *end,
                            struct arena *arena, struct finding *finding)
{
    const struct record_line *lines[LAST_OUTPUT_LINES];
    size_t count = 0;
    for (const struct record_line *line = end; --line > start && count < LAST_OUTPUT_LINES;)
        if (is_output(line))
            lines[count++] = line;
    while (count--)
        add_detail(lines[count]->line.text, arena, finding);
}

uint64_t test_case_output_hash(const struct record *record)
{
    uint64_t hash = 0;
    bool has_error = false;
    for (const struct record_line *line = record->header + 1; line < record->lines + record->count;
         line++) {
        if (!is_output(line))
            continue;
        has_error |= sounds_like_error(line->line.text);
        hash = text_hash(line->line.text, hash);
    }
    return has_error ? hash : 0;
}

void test_case_describe(struct test_case *test_case, struct match *match, struct arena *arena,
                        struct finding *finding)
{
    const struct record *record = match->fields->record;
    struct match *framework = test_case ? &test_case->match : NULL;
    if (test_case && test_case->failed && match != framework)
        add_place_and_details(framework, arena, finding);
    add_place_and_details(match, arena, finding);
    if (record->kind != KIND_TEST && !test_case)
        return;
    if (match->own_check || (record->header && match->entry->rule->rank < RANK_CAUSE &&
                             !finding->location.line && !(test_case && test_case->failed)))
        add_own_check(match, arena, finding);
    const struct record_line *start = test_case ? test_case->lines.lines : record->header;
    if (record->header && match->line == record->header && finding->evidence_count == 1 &&
        !finding->detail_count && !(test_case && test_case->failed))
        add_last_output(start, record->lines + record->count, arena, finding);
    else if (record->header && !finding->location.line && !finding->detail_count &&
             scope_evaluate(&match->scope, TEXT("test_last_words")).len)
        add_last_output(start, match->line, arena, finding);
    struct text name = framework ? value(framework, "test_case") : TEXT("");
    if (!name.len)
        name = value(match, "test_case");
    finding->test_case = name.len ? quote_text(arena, name, MAX_TITLE) : NULL;
    finding->test_name =
        record->kind == KIND_TEST && finding->target ? finding->target : finding->test_case;
    rerun_add(match, framework, arena, finding);
}
