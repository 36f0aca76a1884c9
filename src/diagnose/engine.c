#include "diagnose/engine.h"

#include "diagnose/choose.h"
#include "diagnose/events.h"
#include "diagnose/wording.h"
#include "locale/literals.h"
#include "parse/shape.h"

#include <stdlib.h>

struct engine *engine_new(const struct ruleset *rules)
{
    struct engine *engine = mem_alloc(1, sizeof *engine);
    engine->rules = rules;
    engine->regexes = regexes_new();
    engine->unknown = ruleset_find(rules, "unknown/failure");
    return engine;
}

void engine_free(struct engine *engine)
{
    if (!engine)
        return;
    regexes_free(engine->regexes);
    matcher_free(&engine->matcher);
    for (size_t i = 0; i < COUNT_OF(engine->prefilters); i++)
        prefilter_free(engine->prefilters[i]);
    buf_free(&engine->warning_phrases);
    buf_free(&engine->phrases);
    free(engine);
}

struct matcher *engine_matcher(struct engine *engine)
{
    if (!engine->matcher.index)
        matcher_init(&engine->matcher, engine->rules);
    return &engine->matcher;
}

static void add_literal(void *prefilter, struct text literal)
{
    prefilter_add(prefilter, literal);
}

/* For "^LITERAL\d" and "\d...LITERAL$". */
static enum number_side number_beside(struct text regex, struct text literal)
{
    size_t at = text_find(regex, literal);
    if (at == NOT_FOUND || literal.len < NUMBERED_LITERAL)
        return NO_NUMBER;
    struct text before = text_slice(regex, 0, at);
    struct text after = text_from(regex, at + literal.len);
    if (text_is(before, "^") && text_starts(after, "\\d"))
        return NUMBER_AFTER;
    bool counted = text_ends(before, "\\d+") || text_ends(before, "\\d+)");
    return counted && text_is(after, "$") ? NUMBER_BEFORE : NO_NUMBER;
}

/* A pattern that opens a test's record needs no long literal: the word beside a colon or a number
 * is found as quickly. */
static void add_short_literals(struct prefilter *prefilter, const struct pattern *pattern)
{
    for (size_t i = 0; i < pattern->literal_count; i++) {
        struct text literal = pattern_literal(pattern, i);
        size_t colon = text_find_char(literal, ':');
        struct text after = text_slice(literal, colon, literal.len);
        enum number_side number = number_beside(text_of(pattern->regex), literal);
        if (literal.len >= FAST_LITERAL || is_bullet(literal.ptr) ||
            (literal.len > MIN_LITERAL && prefilter_ends_in_bracket(literal)))
            prefilter_add(prefilter, literal);
        else if (number)
            prefilter_add_numbered(prefilter, literal, number);
        else if (colon != NOT_FOUND && colon >= MIN_LITERAL)
            prefilter_add(prefilter, text_slice(literal, 0, colon + 1));
        else if (text_starts(after, ": ") && after.len >= strlen(": ") + MIN_LITERAL)
            prefilter_add(prefilter, after);
    }
}

static bool opens_test_record(const struct matcher_item *item)
{
    const struct rule_event *event = item->entry ? rule_event(item->entry->rule) : NULL;
    return event && (event->test_case == CASE_FAILS || event->test_case == CASE_REPORT_STARTS ||
                     event->notable);
}

/* Adds what is searched for in the lines of that role. */
static void add_patterns(struct prefilter *prefilter, const struct matcher *matcher, enum role role)
{
    for (size_t i = 0; i < matcher->item_count; i++) {
        const struct matcher_item *item = &matcher->items[i];
        const struct pattern *pattern = item->pattern;
        if ((item->entry && !rule_reads(item->entry->rule, role)) ||
            (role != ROLE_WARNING && item->twin && item->twin->pattern->searched))
            continue;
        if (!pattern->searched && opens_test_record(item))
            add_short_literals(prefilter, pattern);
        for (size_t l = 0; pattern->searched && l < pattern->literal_count; l++)
            prefilter_add(prefilter, pattern_literal(pattern, l));
    }
}

struct prefilter *engine_prefilter(struct engine *engine, bool all_scripts)
{
    if (engine->prefilters[all_scripts])
        return engine->prefilters[all_scripts];
    struct prefilter *prefilter = engine->prefilters[all_scripts] = prefilter_new(simd_best());
    add_patterns(prefilter, engine_matcher(engine), ROLE_WARNING);
    literals_add_translations(prefilter, all_scripts, &engine->warning_phrases);
    prefilter_choose(prefilter);
    shape_literals(add_literal, prefilter);
    add_literal(prefilter, TEXT("##[error]"));
    add_patterns(prefilter, engine_matcher(engine), ROLE_TEXT);
    literals_add_translations(prefilter, all_scripts, &engine->phrases);
    literals_add_alarms(prefilter, all_scripts);
    return prefilter;
}

struct finding *engine_raise(struct engine *engine, struct report *report, const char *id,
                             const struct named_value *values, size_t value_count)
{
    if (!engine->raised || strcmp(engine->raised->rule->id, id) != 0)
        engine->raised = ruleset_find(engine->rules, id);
    const struct ruleset_entry *entry = engine->raised;
    if (!entry || entry->ignored)
        return NULL;
    struct arena scratch = {0};
    struct world world = {.rules = engine->rules, .regexes = engine->regexes};
    struct scope scope = {.world = &world, .rule = entry->rule, .arena = &scratch};
    for (size_t i = 0; i < value_count; i++)
        scope_bind(&scope, values[i].name, text_of(values[i].value));
    scope_holds(&scope, entry->rule->conditions);
    struct finding *finding = ARENA_PUSH(&report->arena, report->findings, report->finding_count);
    struct wording how = {.entry = entry, .systems = ~0U, .confidence = CONFIDENCE_HIGH};
    word_finding(&scope, &how, &report->arena, finding);
    finding->severity = entry->severity;
    world_free(&world);
    arena_free(&scratch);
    return finding;
}
