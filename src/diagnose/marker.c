#include "diagnose/marker.h"

#include "diagnose/choose.h"
#include "diagnose/events.h"

#include <stdlib.h>

void marker_init(struct marker *marker, struct context *context)
{
    const struct matcher *matcher = engine_matcher(context->engine);
    *marker = (struct marker){
        .context = context,
        .lines = MAX_RECORD_LINES,
        .last_matched = mem_alloc(matcher->item_count, sizeof *marker->last_matched),
        .lacks_event = mem_alloc(matcher->item_count, sizeof *marker->lacks_event),
        .bare = mem_alloc(matcher->bare_count, sizeof *marker->bare)};
    for (size_t i = 0; i < matcher->bare_count; i++) {
        const struct ruleset_entry *entry = matcher->items[matcher->bare[i]].entry;
        const struct rule_event *event = entry ? rule_event(entry->rule) : NULL;
        if (event)
            marker->bare[marker->bare_count++] =
                (struct bare_event){matcher->bare[i], event->test_case != CASE_NONE};
    }
}

void marker_free(struct marker *marker)
{
    free(marker->last_matched);
    free(marker->lacks_event);
    free(marker->bare);
}

struct learning {
    struct marker *marker;
    const struct fact_rule *rule;
};

static void learn(void *data, const char *name, struct text value)
{
    const struct learning *learning = data;
    if (facts_set(&learning->marker->context->facts, learning->rule, name, value))
        learning->marker->learnt = true;
}

static unsigned marks_of_match(struct marker *marker, const struct matcher_item *item)
{
    if (item->entry->rule->rank == RANK_HARMLESS)
        return MARK_HARMLESS;
    size_t number = (size_t)(item - marker->context->engine->matcher.items);
    bool novel = marker->lines - marker->last_matched[number] >= MAX_RECORD_LINES;
    marker->last_matched[number] = marker->lines;
    return MARK_MATCHED | (item->entry->rule->rank == RANK_ECHO ? MARK_ECHO : 0) |
           (item->entry->rule->rank == RANK_WRAPPER ? MARK_WRAPPER : 0) |
           (item->pattern->searched ? MARK_NOTABLE : 0) | (novel ? MARK_NOVEL : 0);
}

static const struct matcher_item *next_reader(const struct matcher_item *item, enum role role)
{
    while (item && item->entry && !rule_reads(item->entry->rule, role))
        item = item->twin;
    return item;
}

static const struct rule_event *event_of(struct marker *marker, const struct matcher_item *item)
{
    bool *has_none = &marker->lacks_event[item - marker->context->engine->matcher.items];
    const struct rule_event *event =
        *has_none || !item->entry ? NULL : rule_event(item->entry->rule);
    *has_none = !event;
    return event;
}

static void note_case(void *data, const char *name, struct text value)
{
    if (strcmp(name, "case") == 0)
        ((struct marks *)data)->case_name = (uint32_t)text_hash(value, 0) | 1;
}

static void take_match(struct marker *marker, const struct matcher_item *item, struct shape *shape,
                       struct marks *marks)
{
    struct regexes *regexes = marker->context->world.regexes;
    const struct rule_event *event = event_of(marker, item);
    if (!item->entry) {
        regex_captures(regexes, learn, &(struct learning){marker, item->fact});
    } else if (!event) {
        marks->flags |= marks_of_match(marker, item);
    } else if (event->suspect) {
        marks->flags |= marks_of_match(marker, item) | MARK_SUSPECT;
        /* It may look like a warning of Bazel's. */
        if (shape->role == ROLE_HEADER)
            *shape = (struct shape){.role = ROLE_TEXT};
    } else if (event->notable) {
        marks->flags |= MARK_NOTABLE;
    } else if (event->test_case && !marks->test_case) {
        marks->test_case = event->test_case;
        regex_captures(regexes, note_case, marks);
    } else if (event->event) {
        rule_event_apply(event, shape);
    }
}

static void take_matches(struct marker *marker, uint32_t number, struct shape *shape,
                         struct marks *marks)
{
    enum role role = shape->role;
    marks->patterns = marks->patterns * GRAM_FACTOR_LOW + number + 1;
    for (const struct matcher_item *item =
             next_reader(&marker->context->engine->matcher.items[number], role);
         item; item = next_reader(item->twin, role))
        take_match(marker, item, shape, marks);
}

static void try_item(struct marker *marker, uint32_t number, struct text line, struct shape *shape,
                     struct marks *marks)
{
    struct context *context = marker->context;
    const struct matcher_item *item =
        next_reader(&context->engine->matcher.items[number], shape->role);
    if (!item)
        return;
    enum regex_result result = regex_match(context->world.regexes, item->pattern->regex, line);
    if (result == REGEX_OVERRUN)
        world_overrun(&context->world, item->entry ? item->entry->rule->id : item->pattern->regex);
    if (result != REGEX_MATCH)
        return;
    if (marker->noting)
        recent_line_add(marker->noting, number);
    take_matches(marker, number, shape, marks);
}

static void try_items(struct marker *marker, struct text line, struct shape *shape,
                      struct marker_scope scope, struct marks *marks)
{
    struct matcher *matcher = &marker->context->engine->matcher;
    const uint32_t *picked;
    enum role role = shape->role;
    enum pick which = marker->context->options.plain ? PICK_ALL
                      : role == ROLE_WARNING         ? PICK_REMARKS
                                                     : PICK_ANY;
    size_t count =
        role == ROLE_SOURCE || role == ROLE_CARET ? 0 : matcher_pick(matcher, line, which, &picked);
    for (size_t i = 0; i < count; i++)
        try_item(marker, picked[i], line, shape, marks);
    for (size_t i = 0; (scope.in_report || scope.after_error) && i < marker->bare_count; i++)
        if (marker->bare[i].of_test_case ? scope.in_report : scope.after_error)
            try_item(marker, marker->bare[i].number, line, shape, marks);
}

static bool needs_captures(struct marker *marker, const struct matcher_item *item)
{
    while (item && item->entry && !event_of(marker, item))
        item = item->twin;
    return item != NULL;
}

static void repeat_matches(struct marker *marker, const struct recent_line *recent,
                           struct text line, struct shape *shape, struct marks *marks)
{
    for (size_t i = 0; i < recent->count; i++) {
        if (needs_captures(marker, &marker->context->engine->matcher.items[recent->items[i]]))
            try_item(marker, recent->items[i], line, shape, marks);
        else
            take_matches(marker, recent->items[i], shape, marks);
    }
}

struct marks marker_mark(struct marker *marker, struct text line, struct shape *shape,
                         struct marker_scope scope)
{
    enum role role = shape->role;
    uint64_t context = (uint64_t)role << 2 | (uint64_t)scope.in_report << 1 | scope.after_error;
    struct recent_line *recent = NULL;
    bool known = scope.in_flood && recent_lines_find(&marker->recent, line, context, &recent);
    struct marks marks = {0};
    marker->lines++;
    marker->learnt = false;
    marker->noting = known ? NULL : recent;
    if (known)
        repeat_matches(marker, recent, line, shape, &marks);
    else
        try_items(marker, line, shape, scope, &marks);
    /* What a command says of itself is no reason to read on. */
    if (role == ROLE_COMMAND)
        marks.flags &= ~(unsigned)MARK_NOTABLE;
    return marks;
}
