#include "diagnose/analysis.h"

#include "diagnose/choose.h"
#include "diagnose/ctest_command.h"
#include "diagnose/describe.h"
#include "diagnose/failed_input.h"
#include "diagnose/last_error.h"
#include "diagnose/test_case.h"
#include "diagnose/test_files.h"
#include "diagnose/test_output.h"
#include "parse/tools.h"

static uint64_t hash_of(struct text text)
{
    return text.len ? text_hash(text, 0) : 0;
}

/* Two build folders have tests of the same names. */
static uint64_t target_hash(const struct context *context, const struct shape *shape)
{
    uint64_t folder = shape->tool == TOOL_CMAKE ? hash_of(buf_text(&context->ctest_folder)) : 0;
    return shape->target.len ? text_hash(shape->target, folder) : 0;
}

static struct occurrence occurrence_of(const struct record *record, struct match *match)
{
    const struct record_line *header = record->header;
    const struct record_line *last = &record->lines[record->count - 1];
    /* A text record has quiet lines around its match. */
    bool is_text = record->kind == KIND_TEXT && record->lines[0].shape.role != ROLE_STATUS;
    struct occurrence occurrence = {.entry = match->entry,
                                    .identity = match_identity(match),
                                    .rank = match->entry->rule->rank,
                                    .weight = record_weight(record),
                                    .kind = record->kind,
                                    .suspect = match->line->marks.flags & MARK_SUSPECT,
                                    .first_line = (header ? header : match->line)->line.number,
                                    .last_line =
                                        (is_text ? match->last_line : last)->line.last_number};
    if (!header)
        return occurrence;
    occurrence.target = target_hash(match->fields->context, &header->shape);
    occurrence.placed = header->shape.line;
    occurrence.tool = header->shape.tool;
    occurrence.summary = record->kind == KIND_TEST && header->shape.tool == TOOL_CMAKE &&
                         !ctest_number(header->line.text);
    struct shape place;
    if (occurrence.tool == TOOL_BAZEL && record->kind == KIND_ERROR) {
        occurrence.build_file = record_build_place(record, &place) && text_has(place.file, "BUILD")
                                    ? hash_of(place.file)
                                    : 0;
        occurrence.package_file = hash_of(record_package_file(record));
    }
    return occurrence;
}

static bool submit(struct analysis *analysis, struct occurrence occurrence, struct match *match,
                   const struct record_line *telling, struct test_case *test_case)
{
    struct finding *finding;
    struct arena *arena;
    if (test_case && test_case->failed)
        occurrence.test_case = hash_of(scope_evaluate(&test_case->match.scope, TEXT("test_case")));
    if (!occurrence.remark && restated_in_place(&analysis->restated, match))
        return false;
    if (!ranking_add(&analysis->ranking, &occurrence, &finding, &arena)) {
        restated_add_referrer(&analysis->ranking, &occurrence, match);
        return false;
    }
    describe(match, telling, arena, finding);
    if (!occurrence.remark)
        test_case_describe(test_case, match, arena, finding);
    return true;
}

/* Other programs print "ERROR:" too, but not while Bazel runs, nor with words that a rule knows. */
static enum weight weigh(const struct analysis *analysis, const struct occurrence *occurrence)
{
    bool bazel_runs = analysis->context->system == BUILD_BAZEL &&
                      analysis->ranking.last_verdict == OUTCOME_UNKNOWN;
    bool confirmed =
        occurrence->tool == TOOL_BAZEL && occurrence->weight == WEIGHT_SOFT &&
        (bazel_runs || (occurrence->rank >= RANK_CAUSE && occurrence->entry->rule->known));
    return confirmed ? WEIGHT_FIRM : occurrence->weight;
}

static bool submit_unknown(struct analysis *analysis, struct fields *fields,
                           const struct choice *choice, struct test_case *test_case)
{
    const struct record *record = fields->record;
    const struct record_line *telling = choice->telling;
    /* What a recipe or a script printed is mixed with all else, so its first doubtful word says
     * little. */
    if ((record->header ? record->header->shape.role == ROLE_RECIPE : telling != NULL) &&
        (!telling || telling->shape.role == ROLE_TEXT))
        telling = last_error(record);
    if (!telling && record->header && record->header->shape.role == ROLE_RECIPE)
        telling = last_sentence(record);
    const struct record_line *line = telling;
    if (!line)
        line = record->header ? record->header : choice->error ? choice->error->line : NULL;
    if (!line || !analysis->context->engine->unknown ||
        (!choice->error && record_weight(record) < WEIGHT_SOFT))
        return false;
    struct match match;
    match_unknown(&match, fields, line);
    struct occurrence occurrence = occurrence_of(record, &match);
    bool is_guess = telling && occurrence.tool == TOOL_MAKE && record->kind == KIND_ACTION &&
                    !is_plain_error(telling);
    occurrence.wordless = !telling || is_guess;
    /* With --keep_going, each Bazel action that fails in silence may have a cause of its own. */
    bool own_step = occurrence.tool != TOOL_MAKE && occurrence.tool != TOOL_NINJA &&
                    !choice->error && record->header;
    occurrence.rank = !occurrence.wordless ? RANK_GENERIC : own_step ? RANK_WRAPPER : RANK_ECHO;
    occurrence.weight = weigh(analysis, &occurrence);
    return submit(analysis, occurrence, &match, NULL, test_case);
}

static bool submit_error(struct analysis *analysis, struct fields *fields,
                         const struct choice *choice)
{
    struct test_case found;
    struct test_case *test_case = test_case_find(fields, &found) ? &found : NULL;
    struct match *error = choice->error;
    if (test_case && found.failed && !(error && test_case_yields_to(test_case, error))) {
        struct occurrence failure = occurrence_of(fields->record, &found.match);
        failure.wordless = failure.rank == RANK_WRAPPER;
        if (scope_evaluate(&found.match.scope, TEXT("test_output_follows")).len)
            found.match.own_check = test_case_own_check(&found.match);
        failure.has_own_check = found.match.own_check;
        return submit(analysis, failure, &found.match, NULL, test_case);
    }
    if (!error || error->entry->rule->rank == RANK_ECHO)
        return submit_unknown(analysis, fields, choice, test_case);
    struct occurrence occurrence = occurrence_of(fields->record, error);
    occurrence.wordless = occurrence.rank == RANK_WRAPPER && !error->line->folded &&
                          (!choice->telling || (choice->telling == fields->record->header &&
                                                fields->record->kind == KIND_FETCH));
    occurrence.weight = weigh(analysis, &occurrence);
    /* Tests that fail with the very same output have one cause. */
    if (occurrence.kind == KIND_TEST && occurrence.rank < RANK_CAUSE &&
        error->line == fields->record->header) {
        uint64_t output = test_case_output_hash(fields->record);
        occurrence.identity = output ? output : occurrence.identity;
        /* A crash is no less a cause for a check that failed before it. */
        error->own_check = occurrence.rank == RANK_WRAPPER ? test_case_own_check(error) : NULL;
        occurrence.has_own_check = error->own_check;
    }
    return submit(analysis, occurrence, error, choice->telling, test_case);
}

/* Whatever such a test printed, its fault is that it succeeded. */
static bool submit_unexpected_pass(struct analysis *analysis, struct fields *fields)
{
    struct context *context = analysis->context;
    const struct record_line *header = fields->record->header;
    if (!header || fields->record->kind != KIND_TEST || !context->world.probing ||
        !context->ctest_folder.len)
        return false;
    const struct ruleset_entry *entry =
        ruleset_find(context->engine->rules, "ctest/passed-unexpectedly");
    if (!entry)
        return false;
    struct match match;
    match_init(&match, fields, entry, header, header->line.text);
    if (!scope_holds(&match.scope, entry->rule->conditions))
        return false;
    const struct ctest_command *command =
        ctest_command_find(&context->ctest_commands, buf_text(&context->ctest_folder),
                           arena_string(&context->scratch, header->shape.target));
    if (!command || !command->will_fail)
        return false;
    if (submit(analysis, occurrence_of(fields->record, &match), &match, NULL, NULL))
        excerpt_add_record(&analysis->excerpt, fields->record);
    arena_reset(&context->scratch);
    return true;
}

static void analyse_alone(void *data, struct record *record)
{
    struct analysis *analysis = data;
    struct fields fields = {.context = analysis->context, .record = record};
    if (submit_unexpected_pass(analysis, &fields))
        return;
    struct choice choice = choose(&fields);
    struct fields *cause_fields = failed_input_prefer(&fields, &choice);
    bool used = false;
    bool answered = false;
    for (size_t i = 0; i < choice.remark_count; i++) {
        struct occurrence occurrence = occurrence_of(record, choice.remarks[i]);
        occurrence.remark = true;
        used |= submit(analysis, occurrence, choice.remarks[i], NULL, NULL);
        answered |= occurrence.entry->rule->severity == SEVERITY_ERROR;
    }
    if (choice.error || !answered)
        used |= submit_error(analysis, cause_fields, &choice);
    else if (record_weight(record) == WEIGHT_HARD)
        analysis->ranking.failing = analysis->ranking.has_error = true;
    if (used)
        excerpt_add_record(&analysis->excerpt, record);
    analysis->shortened |= record->shortened && record_weight(record) >= WEIGHT_FIRM;
    arena_reset(&analysis->context->scratch);
}

static void ignore_event(void *context, const struct record_line *line)
{
    (void)context;
    (void)line;
}

void analysis_init(struct analysis *analysis, struct context *context)
{
    analysis->context = context;
    analysis->ranking.rules = context->engine->rules;
    marker_init(&analysis->marker, context);
    analysis->ctest.marker = &analysis->marker;
    analysis->ctest.sink = (struct framer_sink){analyse_alone, ignore_event, analysis};
}

void analysis_free(struct analysis *analysis)
{
    marker_free(&analysis->marker);
    ranking_free(&analysis->ranking);
    excerpt_free(&analysis->excerpt);
    ctest_free(&analysis->ctest);
    hash_set_free(&analysis->test_logs);
}

/* Returns whether the record needs no more analysis. */
static bool analyse_with_test_log(struct analysis *analysis, const struct record *record)
{
    uint64_t path = hash_of(record_test_log(record));
    if (!path || !analysis->context->world.probing)
        return false;
    bool read_before = hash_set_has(&analysis->test_logs, path + analysis->ranking.invocation);
    struct buf log = {0};
    struct buf results = {0};
    bool read = !read_before && analysis->test_logs.count < MAX_TEST_LOGS &&
                test_files_read_bazel(analysis->context, record, &log, &results);
    if (read) {
        hash_set_add(&analysis->test_logs, path + analysis->ranking.invocation, MAX_TEST_LOGS);
        struct test_output output;
        test_output_start(&output, &analysis->marker, record, &analysis->ctest.sink);
        test_output_add_file(&output, "test.log", buf_text(&log));
        /* Bazel's own test.xml, which has only the exit status, means that the program died. */
        if (!output.case_failed || text_has(buf_text(&results), ": exited with error code "))
            test_output_add_file(&output, "test.xml", buf_text(&results));
        test_output_finish(&output);
    }
    buf_free(&log);
    buf_free(&results);
    return read || (read_before && record_shows_test_output(record));
}

void analyse_record(struct analysis *analysis, struct record *record)
{
    if (repeats_count(&analysis->repeats, record, &analysis->ranking))
        return;
    context_check_host(analysis->context, record);
    if (!ctest_take_record(&analysis->ctest, record) && !analyse_with_test_log(analysis, record))
        analyse_alone(analysis, record);
    repeats_learn(&analysis->repeats, &analysis->ranking);
}

/* A script that goes on after a failure may still end with its status. So may a later step that
 * has nothing else to say. */
static bool passes_on_failure(struct ranking *ranking, const struct record_line *words)
{
    if (words && is_plain_error(words))
        return false;
    bool any_step = !words || text_has(words->line.text, "fail");
    return ranking_restore(ranking, any_step ? 0 : ranking->job.step_line);
}

/* The status that a step's closing line gives, if that says more than its last words do. */
static int telling_status(const struct record_line *closing, const struct record_line *words)
{
    struct text text = closing->line.text;
    struct text rest = text_after(text, text_has(text, " status ") ? " status " : " code");
    while (rest.len && is_one_of(rest.ptr[0], ": '"))
        rest = text_from(rest, 1);
    uint64_t status = 0;
    text_take_number(&rest, &status);
    return status < UINT8_MAX && (!words || status > SIGNAL_BASE) ? (int)status : 0;
}

void analyse_unexplained(struct analysis *analysis, struct record *record, enum tool tool,
                         int status)
{
    const struct engine *engine = analysis->context->engine;
    const struct record_line *last = &record->lines[record->count - 1];
    const struct record_line *line = last_error(record);
    const struct record_line *words = line ? line : last_words(record);
    if (!engine->unknown || (tool == TOOL_NONE && passes_on_failure(&analysis->ranking, words)))
        return;
    struct fields fields = {.context = analysis->context, .record = record};
    const struct ruleset_entry *silent = ruleset_find(engine->rules, "unknown/silent-failure");
    const struct ruleset_entry *outside =
        is_job_event(last->shape.event) || analysis->ranking.job.running
            ? ruleset_find(engine->rules, "job/step-failed")
            : NULL;
    if (outside && status <= 0)
        status = telling_status(last, words);
    struct match match;
    if (!line && status > 0 && silent) {
        match_init(&match, &fields, silent, last, last->line.text);
        scope_bind(&match.scope, "status", text_of(arena_printf(match.scope.arena, "%d", status)));
    } else {
        match_unknown(&match, &fields, line ? line : outside && words ? words : last);
        if (outside) {
            match.entry = outside;
            match.scope.rule = outside->rule;
        }
    }
    struct occurrence occurrence = occurrence_of(record, &match);
    occurrence.rank = RANK_ECHO;
    occurrence.weight = WEIGHT_HARD;
    occurrence.tool = tool;
    occurrence.wordless = true;
    occurrence.plain = outside && line && is_plain_error(line);
    occurrence.speechless = outside && !occurrence.plain;
    occurrence.first_line = occurrence.last_line = last->line.number;
    if (submit(analysis, occurrence, &match, NULL, NULL))
        excerpt_add_record(&analysis->excerpt, record);
    else if (outside)
        ranking_reword_unknown(&analysis->ranking, outside->rule);
    arena_reset(&analysis->context->scratch);
}

void analyse_passed_test(struct analysis *analysis, const struct record_line *line)
{
    struct context *context = analysis->context;
    bool failed_before = ranking_retract(&analysis->ranking, target_hash(context, &line->shape));
    /* Bazel says itself that a test is flaky. */
    if (line->shape.tool != TOOL_CMAKE || !(ctest_passed(&analysis->ctest, line) || failed_before))
        return;
    const struct ruleset_entry *flaky = ruleset_find(context->engine->rules, "ctest/flaky");
    if (!flaky)
        return;
    struct record_line copy = *line;
    struct record record = {.kind = KIND_WARNING, .lines = &copy, .count = 1, .header = &copy};
    struct fields fields = {.context = context, .record = &record};
    struct match match;
    match_init(&match, &fields, flaky, &copy, copy.line.text);
    struct occurrence occurrence = occurrence_of(&record, &match);
    occurrence.remark = true;
    submit(analysis, occurrence, &match, NULL, NULL);
    arena_reset(&context->scratch);
}
