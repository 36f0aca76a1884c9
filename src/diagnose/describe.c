#include "diagnose/describe.h"

#include "base/utf8.h"
#include "diagnose/hindsight.h"
#include "diagnose/inner_error.h"
#include "diagnose/wording.h"

enum { MAX_MATCHED_LINES = 4, MAX_SOURCE_LINES = 2, MAX_INDENT = 200, MAX_HINTS = 8 };

static const char *quoted(struct arena *arena, struct text text)
{
    return text.len ? quote_text(arena, text, MAX_QUOTED_LINE) : NULL;
}

static struct location location_of(struct arena *arena, const struct shape *place)
{
    return (struct location){quoted(arena, place->file), place->line, place->column};
}

static bool is_code(const struct record_line *line)
{
    return line->shape.role == ROLE_SOURCE || line->shape.role == ROLE_CARET;
}

/* A long line is cut around the match. */
static const char *quote_line(const struct match *match, const struct record_line *line,
                              struct arena *arena)
{
    struct text whole = line->line.original;
    size_t at =
        line == match->line && whole.len > MAX_QUOTED_LINE ? size_min(match->offset, whole.len) : 0;
    if (at < MAX_QUOTED_LINE / 2)
        return quote_text(arena, whole, MAX_QUOTED_LINE);
    /* From the start of a word, so that the name before a secret stays for the reports to see. */
    size_t start = text_find_last_char(text_slice(whole, 0, at - MAX_QUOTED_LINE / 4), ' ');
    if (start == NOT_FOUND || at - start > MAX_QUOTED_LINE / 2)
        start = utf8_truncate(whole, at - MAX_QUOTED_LINE / 4).len;
    return arena_printf(arena, "...%s",
                        quote_text(arena, text_from(whole, start), MAX_QUOTED_LINE));
}

static void add_evidence(const struct match *match, struct arena *arena,
                         const struct record_line *line, struct finding *finding)
{
    const char *text = quote_line(match, line, arena);
    /* A caret must stay under the code that it points at. */
    if (is_code(line))
        text = arena_printf(arena, "%*s%s", (int)size_min(line->line.indent, MAX_INDENT), "", text);
    *ARENA_PUSH(arena, finding->evidence, finding->evidence_count) =
        (struct evidence){line->line.number, text};
    if (line->line.last_number > finding->end_line)
        finding->end_line = line->line.last_number;
    /* The output of a test may have come before its header. */
    for (struct evidence *at = finding->evidence + finding->evidence_count - 1;
         at > finding->evidence && at[-1].line > at->line; at--) {
        struct evidence later = at[-1];
        at[-1] = *at;
        *at = later;
    }
}

static void gather_evidence(const struct match *match, struct arena *arena, struct finding *finding)
{
    const struct record *record = match->fields->record;
    size_t code = 0;
    bool frame_wanted = record->kind == KIND_BACKTRACE;
    for (size_t i = 0; i < record->count; i++) {
        const struct record_line *line = &record->lines[i];
        bool matched = line >= match->line && line - match->line < MAX_MATCHED_LINES &&
                       line <= match->last_line && !is_code(line);
        bool wanted = matched || (record->header && line == record->header) ||
                      (match->telling && line == match->telling) || line == match->last_line;
        if (frame_wanted && line->shape.role == ROLE_FRAME) {
            wanted = true;
            frame_wanted = false;
        }
        if (wanted || (code > 0 && is_code(line)))
            add_evidence(match, arena, line, finding);
        code = wanted && line->shape.role == ROLE_DIAGNOSTIC ? MAX_SOURCE_LINES
               : code > 0 && is_code(line)                   ? code - 1
                                                             : 0;
    }
}

static void place_finding(const struct match *match, struct arena *arena, struct finding *finding)
{
    const struct record *record = match->fields->record;
    struct shape place;
    if (record_build_place(record, &place))
        finding->build_location = location_of(arena, &place);
    if (match_place(match, &place))
        finding->location = location_of(arena, &place);
    finding->target = quoted(arena, record_target(record));
    const struct facts *facts = &match->fields->context->facts;
    struct text directory = facts_directory(facts);
    if (!directory.len && record->kind == KIND_ACTION)
        directory = facts_get(facts, TEXT("build_directory"));
    finding->directory = quoted(arena, directory);
}

/* What the tool said beside the error: the clue `hints` of rules/general/clues.yaml. */
static void add_hints(struct match *match, struct arena *arena, struct finding *finding)
{
    const struct rule bare = {.id = match->entry->rule->id};
    struct scope scope = scope_beside(&match->scope, &bare);
    struct text hints = scope_evaluate(&scope, TEXT("hints"));
    for (struct text hint; text_next_field(&hints, '\n', &hint);)
        if (hint.len && finding->detail_count < MAX_HINTS &&
            text_find(text_of(finding->title), hint) == NOT_FOUND)
            *ARENA_PUSH(arena, finding->details, finding->detail_count) =
                quote_text(arena, hint, MAX_TITLE);
}

void describe(struct match *match, const struct record_line *telling, struct arena *arena,
              struct finding *finding)
{
    const struct facts *facts = &match->fields->context->facts;
    unsigned flags = match->line->line.flags | match->last_line->line.flags;
    bool unsure = (flags & LINE_MACHINE) || match->rejoined;
    enum build_system system = fields_build_system(match->fields);
    struct wording how = {
        .entry = match->entry,
        .systems = 1U << system | (match->line->folded ? 1U << BUILD_CMAKE : 0),
        /* Advice for no build system in particular suits all; an excerpt may not show which it is.
         */
        .fallback_systems = system != BUILD_OTHER ? 1U << BUILD_OTHER
                            : match->fields->record->header || match->fields->context->whole_job
                                ? 0
                                : ~0U,
        .confidence = unsure ? CONFIDENCE_MEDIUM : CONFIDENCE_HIGH,
        .mangled = unsure || (flags & LINE_UNREADABLE),
        .options_shown = text_of(arena_printf(match->scope.arena, "%.*s %.*s",
                                              TEXT_ARG(facts_get(facts, TEXT("logged_options"))),
                                              TEXT_ARG(facts_get(facts, TEXT("arguments")))))};
    const struct record_line *inner = match->own_check;
    if (!inner && match->entry->rule->rank == RANK_WRAPPER)
        inner = inner_error(match->fields->record, match->line);
    match->telling = inner ? inner : telling;
    /* They were worked out for another place. */
    match->scope.clues = NULL;
    word_finding(&match->scope, &how, arena, finding);
    hindsight_save(match, &how, arena, finding);
    /* A rule for any build system may cite Bazel's manual. */
    if (system != BUILD_BAZEL && match->fields->record->header &&
        text_has(text_of(finding->reference), "//bazel.build/"))
        finding->reference = NULL;
    const struct record_line *cause = inner ? inner : match->line;
    finding->line = cause->line.number;
    finding->text = quote_line(match, cause, arena);
    gather_evidence(match, arena, finding);
    place_finding(match, arena, finding);
    add_hints(match, arena, finding);
}

uint64_t match_identity(struct match *match)
{
    const struct rule *rule = match->entry->rule;
    struct buf same = {0};
    scope_render(&match->scope, rule->same ? rule->same : rule->title, RENDER_LENIENT, &same);
    uint64_t identity = text_hash(buf_text(&same), text_hash(text_of(rule->id), 0));
    buf_free(&same);
    return identity;
}

/* The message without what differs from one target to the next: paths, labels and numbers. */
static struct text gist_of(struct arena *arena, struct text message)
{
    struct buf gist = {0};
    struct text word;
    while (text_next_word(&message, &word)) {
        if (text_find_char(word, '/') != NOT_FOUND)
            continue;
        for (size_t i = 0; i < word.len; i++)
            if (!is_digit(word.ptr[i]))
                buf_add_char(&gist, word.ptr[i]);
    }
    struct text copy = text_of(arena_string(arena, buf_text(&gist)));
    buf_free(&gist);
    return copy;
}

void match_unknown(struct match *match, struct fields *fields, const struct record_line *line)
{
    const struct shape *shape = &line->shape;
    bool own_words =
        shape->message.len && (shape->role == ROLE_DIAGNOSTIC ||
                               (shape->role == ROLE_HEADER && shape->tool == TOOL_BAZEL));
    struct text message =
        own_words ? text_before(shape->message, ": error executing") : line->line.text;
    match_init(match, fields, fields->context->engine->unknown, line, line->line.text);
    scope_bind(&match->scope, "message", message);
    scope_bind(&match->scope, "gist", gist_of(match->scope.arena, message));
}
