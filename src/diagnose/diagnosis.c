/* Joins the stages: decoder, scanner, normalizer, framer, analysis. */
#include "diagnose/analysis.h"
#include "diagnose/hindsight.h"
#include "diagnose/last_error.h"
#include "diagnose/test_files.h"
#include "diagnose/warnings.h"
#include "diagnose/wording.h"
#include "input/decoder.h"
#include "input/scanner.h"
#include "locale/normalizer.h"
#include "parse/framer.h"
#include "parse/own_report.h"

#include <stdlib.h>

/* A run goes on for so many lines after the last that mattered. */
enum { RUN_OUT = NORMALIZER_LAG + 8 };

struct diagnosis {
    struct context context;
    struct analysis analysis;
    struct warnings warnings;
    struct hash_set dull_lines; /* warnings that were offered and only needed counting */
    struct decoder *decoder;
    struct scanner *scanner;
    struct normalizer *normalizer;
    struct framer *framer;
    struct own_report own_report;
    struct report report;
    int status; /* the build's, once its output has been read */
    size_t calm_pushes;
    uint64_t last_line; /* that was not blank */
    bool facts_exported;
    bool cleaning_up;         /* see EVENT_JOB_CLEANS_UP */
    uint64_t ctest_failed_at; /* the line of a verdict that waits for LastTest.log, or 0 */
    bool broken;
    struct error error;
};

static void note_tool(struct diagnosis *diagnosis, const struct shape *shape)
{
    if (shape->tool == TOOL_NONE || shape->doubtful)
        return;
    diagnosis->report.tools |= 1U << shape->tool;
    enum build_system *system = &diagnosis->context.system;
    if (shape->tool == TOOL_BAZEL)
        *system = BUILD_BAZEL;
    else if (shape->tool != TOOL_MAKE &&
             (*system == BUILD_OTHER || !framer_busy(diagnosis->framer)))
        *system = BUILD_CMAKE;
}

/* What any line adds to the whole, whether it comes alone or in a run. Returns its marks. */
static struct marks observe(struct diagnosis *diagnosis, const struct line *line,
                            struct shape *shape)
{
    struct facts *facts = &diagnosis->context.facts;
    shape_of(line->text, shape);
    if (!line->text.len)
        return (struct marks){0};
    diagnosis->last_line = line->last_number;
    note_tool(diagnosis, shape);
    if (shape->tool == TOOL_BAZEL && text_starts(line->text, "INFO: Elapsed time: ")) {
        diagnosis->context.bazel_times.len = 0;
        buf_add(&diagnosis->context.bazel_times, text_after(line->text, "INFO: "));
    }
    if (shape->role == ROLE_WARNING)
        warnings_add(&diagnosis->warnings, line, shape, facts_directory(facts));
    /* Whether the build went on after an error matters only while there is one. */
    struct marker_scope scope = {.in_flood = diagnosis->analysis.repeats.records >= FLOOD_RECORDS,
                                 .in_report = framer_in_report(diagnosis->framer),
                                 .after_error = framer_busy(diagnosis->framer) ||
                                                diagnosis->analysis.ranking.count};
    struct marks marks = marker_mark(&diagnosis->analysis.marker, line->text, shape, scope);
    if ((line->flags & LINE_CI_ERROR) && shape->role == ROLE_TEXT && !(marks.flags & MARK_ECHO))
        shape->role = ROLE_ERROR;
    if (diagnosis->analysis.marker.learnt)
        excerpt_add_fact(&diagnosis->analysis.excerpt, line);
    return marks;
}

static void follow_directory(struct diagnosis *diagnosis, const struct shape *shape)
{
    if (shape->event == EVENT_ENTER)
        facts_enter(&diagnosis->context.facts, shape->file);
    else if (shape->event == EVENT_LEAVE)
        facts_leave(&diagnosis->context.facts, shape->file);
}

static bool matters(const struct shape *shape, struct marks marks)
{
    return shape_matters(shape) || (marks.flags & MARK_NOTABLE) || marks.test_case == CASE_FAILS ||
           marks.test_case == CASE_REPORT_STARTS;
}

static void on_line(void *data, const struct line *line)
{
    struct diagnosis *diagnosis = data;
    struct shape shape;
    if (own_report_has(&diagnosis->own_report, line)) {
        diagnosis->calm_pushes = 0;
        return;
    }
    struct marks marks = observe(diagnosis, line, &shape);
    /* A program's own lines can read as a machine's translation, and would never let a run end. */
    if (matters(&shape, marks) && !(line->flags & LINE_MACHINE))
        diagnosis->calm_pushes = 0;
    if ((diagnosis->cleaning_up && !is_job_event(shape.event)) ||
        ctest_hold_line(&diagnosis->analysis.ctest, line, &shape, marks))
        return;
    framer_push(diagnosis->framer, line, &shape, marks);
    if (line->flags & LINE_CI_ERROR)
        diagnosis->analysis.ranking.job.error_line = line->number;
}

static bool on_offer(void *data, uint64_t number, struct text bytes, bool read_in_warnings)
{
    struct diagnosis *diagnosis = data;
    struct line line;
    struct shape shape;
    if (!read_in_warnings && warnings_only_count(&diagnosis->warnings, bytes))
        return false;
    /* A header's warning comes again for every file that includes it. */
    uint64_t hash = text_hash_quick(bytes);
    if (hash_set_has(&diagnosis->dull_lines, hash))
        return false;
    normalizer_single(diagnosis->normalizer, number, bytes, &line);
    struct marks marks = observe(diagnosis, &line, &shape);
    follow_directory(diagnosis, &shape);
    if (shape.role == ROLE_WARNING && !marks.patterns) {
        hash_set_add(&diagnosis->dull_lines, hash, MAX_DISTINCT_WARNINGS);
        warnings_learn(&diagnosis->warnings, bytes, &line, &shape);
    }
    return matters(&shape, marks);
}

static void on_push(void *data, uint64_t number, struct text bytes)
{
    normalizer_push(((struct diagnosis *)data)->normalizer, number, bytes);
}

static bool is_calm(const struct diagnosis *diagnosis)
{
    /* No record is open to ask for the rest of a test's message. */
    size_t wanted = diagnosis->analysis.ctest.running ? RUN_OUT + MAX_QUIET_LINES : RUN_OUT;
    return diagnosis->calm_pushes >= wanted && !framer_busy(diagnosis->framer);
}

static bool on_pause(void *data)
{
    struct diagnosis *diagnosis = data;
    diagnosis->calm_pushes++;
    if (!is_calm(diagnosis))
        return false;
    normalizer_flush(diagnosis->normalizer);
    if (!is_calm(diagnosis))
        return false;
    if (!diagnosis->cleaning_up)
        framer_break(diagnosis->framer);
    diagnosis->calm_pushes = 0;
    return true;
}

static struct prefilter *on_prefilter(void *data, bool all_scripts)
{
    return engine_prefilter(((struct diagnosis *)data)->context.engine, all_scripts);
}

static void on_bytes(void *data, struct text bytes)
{
    scanner_feed(((struct diagnosis *)data)->scanner, bytes);
}

static void on_record(void *data, struct record *record)
{
    analyse_record(&((struct diagnosis *)data)->analysis, record);
}

/* The report has the facts of the first invocation that failed, or else of the last. */
static void export_facts(struct diagnosis *diagnosis)
{
    if (!diagnosis->facts_exported)
        facts_export(&diagnosis->context.facts, &diagnosis->report);
    diagnosis->facts_exported = true;
}

static bool is_failure(enum event event)
{
    return event == EVENT_FAILED || event == EVENT_TESTS_FAILED || event == EVENT_JOB_STEP_FAILED;
}

static bool is_verdict(enum event event)
{
    return is_failure(event) || event == EVENT_PASSED || event == EVENT_ALL_BUILT ||
           event == EVENT_TESTS_PASSED;
}

static void apply_event(struct diagnosis *diagnosis, enum event event, enum tool tool,
                        uint64_t subject, uint64_t line)
{
    struct ranking *ranking = &diagnosis->analysis.ranking;
    struct record last;
    if (is_failure(event) && !ranking->has_error && framer_last_lines(diagnosis->framer, &last))
        analyse_unexplained(&diagnosis->analysis, &last, tool, diagnosis->status);
    uint64_t invocation = ranking->invocation;
    ranking_event(ranking, event, tool, subject, line);
    if (is_verdict(event) || ranking->invocation != invocation) {
        if (ranking_any_failed(ranking)) {
            export_facts(diagnosis);
        } else {
            diagnosis->facts_exported = false;
            diagnosis->report.facts = NULL;
            diagnosis->report.fact_count = 0;
        }
    }
    if (ranking->invocation != invocation) {
        facts_renew(&diagnosis->context.facts);
        diagnosis->context.bazel_times.len = 0;
    }
    diagnosis->context.facts.ended |= is_verdict(event);
}

static void end_ctest(struct diagnosis *diagnosis)
{
    uint64_t verdict = diagnosis->ctest_failed_at;
    diagnosis->ctest_failed_at = 0;
    ctest_end(&diagnosis->analysis.ctest);
    if (verdict)
        apply_event(diagnosis, EVENT_TESTS_FAILED, TOOL_CMAKE, 0, verdict);
}

static bool container_failed(struct diagnosis *diagnosis)
{
    const struct ranking *ranking = &diagnosis->analysis.ranking;
    struct record last;
    return ranking->job.is_container && !ranking->job.step_failed &&
           (ranking->failed_tools || ranking->last_verdict == OUTCOME_FAILED ||
            (framer_last_lines(diagnosis->framer, &last) && ends_on_error(&last)));
}

/* An action of GitHub's that fails has no closing line, only the error that it reports. */
static void end_action(struct diagnosis *diagnosis, uint64_t line)
{
    if (ranking_step_was_marked(&diagnosis->analysis.ranking, line) || container_failed(diagnosis))
        apply_event(diagnosis, EVENT_JOB_STEP_FAILED, TOOL_NONE, 0, line);
}

/* A script that exits may take the service's verdict with it. */
static void end_stopped_job(struct diagnosis *diagnosis)
{
    const struct job *job = &diagnosis->analysis.ranking.job;
    struct record last;
    if (!job->running || job->failed || !framer_last_lines(diagnosis->framer, &last))
        return;
    const struct record_line *error = last_error(&last);
    if (error && is_plain_error(error))
        apply_event(diagnosis, EVENT_JOB_STEP_FAILED, TOOL_NONE, 0, diagnosis->last_line);
}

/* Returns false if the event has to wait. */
static bool follow_ctest(struct diagnosis *diagnosis, const struct record_line *line)
{
    const struct shape *shape = &line->shape;
    struct ctest *ctest = &diagnosis->analysis.ctest;
    if (shape->event == EVENT_TESTS_FAILED && ctest->waiting.count) {
        diagnosis->ctest_failed_at = line->line.number;
        return false;
    }
    bool starts = shape->event == EVENT_START;
    if (ctest->running && (starts || is_verdict(shape->event) || is_job_event(shape->event)))
        end_ctest(diagnosis);
    if (shape->event == EVENT_TEST_PASSED)
        analyse_passed_test(&diagnosis->analysis, line);
    if (shape->tool == TOOL_CMAKE && starts) {
        ctest_commands_clear(&diagnosis->context.ctest_commands);
        diagnosis->context.ctest_folder.len = 0;
        buf_add(&diagnosis->context.ctest_folder, shape->file);
    }
    ctest->running |=
        shape->tool == TOOL_CMAKE && (starts || text_starts(line->line.text, "Start "));
    return true;
}

static void on_event(void *data, const struct record_line *line)
{
    struct diagnosis *diagnosis = data;
    const struct shape *shape = &line->shape;
    follow_directory(diagnosis, shape);
    if (!follow_ctest(diagnosis, line))
        return;
    diagnosis->context.whole_job |=
        shape->event == EVENT_JOB_STARTS || shape->event == EVENT_JOB_STEP_STARTS;
    if (is_job_event(shape->event))
        diagnosis->cleaning_up = shape->event == EVENT_JOB_CLEANS_UP;
    enum event event = ranking_job_event(&diagnosis->analysis.ranking, shape->event);
    if (event == EVENT_JOB_STEP_STARTS || event == EVENT_JOB_POST_STEP_STARTS ||
        event == EVENT_JOB_ENDS)
        end_action(diagnosis, line->line.number);
    uint64_t subject = shape->target.len ? text_hash(shape->target, 0) : 0;
    apply_event(diagnosis, event, shape->tool, subject, line->line.number);
    if (is_verdict(event))
        excerpt_add_verdict(&diagnosis->analysis.excerpt, &line->line);
}

struct diagnosis *diagnosis_start(struct engine *engine, const struct diagnosis_options *options,
                                  struct error *error)
{
    struct diagnosis *diagnosis = mem_alloc(1, sizeof *diagnosis);
    diagnosis->decoder = decoder_new(options->encoding, on_bytes, diagnosis, error);
    if (!diagnosis->decoder) {
        free(diagnosis);
        return NULL;
    }
    struct context *context = &diagnosis->context;
    context->started_at = test_files_now();
    diagnosis->status = STATUS_UNKNOWN;
    context->engine = engine;
    context->options = *options;
    context->world = (struct world){.rules = engine->rules,
                                    .regexes = engine->regexes,
                                    .workspace = options->workspace,
                                    .probing = options->probe};
    context->system = BUILD_OTHER;
    for (size_t i = 0; i < options->fact_count; i++)
        facts_set(&context->facts, NULL, options->facts[i].name, text_of(options->facts[i].value));
    facts_read_command(&context->facts, options->command);
    regexes_forgive(engine->regexes);
    analysis_init(&diagnosis->analysis, context);
    struct scanner_sink sink = {on_prefilter, on_offer, on_push, on_pause, diagnosis};
    diagnosis->scanner = scanner_new(&sink, options->plain);
    diagnosis->normalizer = normalizer_new(options->probe, on_line, diagnosis);
    diagnosis->framer = framer_new(&(struct framer_sink){on_record, on_event, diagnosis});
    return diagnosis;
}

void diagnosis_feed(struct diagnosis *diagnosis, struct text bytes)
{
    if (!diagnosis->broken)
        diagnosis->broken = !decoder_feed(diagnosis->decoder, bytes, &diagnosis->error);
}

static void diagnosis_free(struct diagnosis *diagnosis)
{
    decoder_free(diagnosis->decoder);
    scanner_free(diagnosis->scanner);
    normalizer_free(diagnosis->normalizer);
    framer_free(diagnosis->framer);
    warnings_free(&diagnosis->warnings);
    hash_set_free(&diagnosis->dull_lines);
    analysis_free(&diagnosis->analysis);
    buf_free(&diagnosis->context.ctest_folder);
    ctest_commands_clear(&diagnosis->context.ctest_commands);
    buf_free(&diagnosis->context.bazel_times);
    facts_free(&diagnosis->context.facts);
    world_free(&diagnosis->context.world);
    arena_free(&diagnosis->context.scratch);
    free(diagnosis);
}

/* Raises a finding about the log as a whole, at its last line, and puts it after the errors. */
static void raise_at_end(struct diagnosis *diagnosis, const char *id, const char *status)
{
    struct report *report = &diagnosis->report;
    struct finding *raised = engine_raise(diagnosis->context.engine, report, id,
                                          &(struct named_value){"status", status}, 1);
    if (!raised)
        return;
    struct finding finding = *raised;
    struct record last;
    finding.line = finding.end_line = 1;
    if (framer_last_lines(diagnosis->framer, &last)) {
        const struct line *line = &last.lines[last.count - 1].line;
        finding.line = finding.end_line = line->number;
        finding.text = quote_text(&report->arena, line->original, MAX_QUOTED_LINE);
        *ARENA_PUSH(&report->arena, finding.evidence, finding.evidence_count) =
            (struct evidence){finding.line, finding.text};
    }
    for (; raised > report->findings && raised[-1].severity < SEVERITY_ERROR; raised--)
        *raised = raised[-1];
    *raised = finding;
}

static void add_notices(struct diagnosis *diagnosis, bool cut_lines)
{
    struct report *report = &diagnosis->report;
    const struct world *world = &diagnosis->context.world;
    for (size_t i = 0; i < world->runaway_count; i++)
        report_notice(report, "A pattern of %s hit the match limit, and was skipped where it did.",
                      world->runaways[i]);
    if (cut_lines && report->outcome != OUTCOME_SUCCEEDED)
        report_notice(report, "Lines longer than %d KiB were cut into pieces.", MAX_LINE / KIB);
    if (diagnosis->analysis.shortened)
        report_notice(report, "The middle of a failure with more than %d lines was cut.",
                      MAX_RECORD_LINES);
}

static void conclude(struct diagnosis *diagnosis, int status)
{
    struct report *report = &diagnosis->report;
    struct ranking *ranking = &diagnosis->analysis.ranking;
    bool cut_lines = scanner_finish(diagnosis->scanner);
    normalizer_flush(diagnosis->normalizer);
    ctest_release(&diagnosis->analysis.ctest, diagnosis->framer);
    framer_close(diagnosis->framer);
    end_ctest(diagnosis);
    end_action(diagnosis, diagnosis->last_line);
    if (ranking->job.step_ended && !ranking->job.step_failed)
        apply_event(diagnosis, EVENT_JOB_STEP_PASSED, TOOL_NONE, 0, diagnosis->last_line);
    end_stopped_job(diagnosis);
    diagnosis->status = status;
    bool interrupted = status > 0 && ranking->mid_build && !ranking->failing;
    if (status == 0)
        ranking_forgive(ranking);
    else if (status > 0 && !interrupted)
        apply_event(diagnosis, EVENT_FAILED, TOOL_NONE, 0, diagnosis->last_line);
    ranking_finish(ranking, diagnosis->last_line, report);
    if (status > 0)
        report->outcome = OUTCOME_FAILED;
    const char *number = status > 0 ? arena_printf(&report->arena, "%d", status) : NULL;
    if (report->cut_off)
        raise_at_end(diagnosis, "log/cut-off", number);
    else if (status > 0 && !diagnosis->last_line)
        raise_at_end(diagnosis, "unknown/silent-failure", number);
    warnings_export(&diagnosis->warnings, diagnosis->context.engine, report);
    add_notices(diagnosis, cut_lines);
    export_facts(diagnosis);
    hindsight_apply(&diagnosis->context, report);
    report->excerpt = excerpt_export(&diagnosis->analysis.excerpt, &report->arena);
    report->foreign = context_is_foreign(&diagnosis->context);
}

bool diagnosis_finish(struct diagnosis *diagnosis, int status, struct report *report,
                      struct error *error)
{
    bool ok = !diagnosis->broken && decoder_finish(diagnosis->decoder, &diagnosis->error);
    conclude(diagnosis, status);
    if (ok && !diagnosis->last_line && status == STATUS_UNKNOWN)
        ok = fail(&diagnosis->error,
                  "the log is empty. Bazel writes to standard error, so its pipe needs 2>&1");
    const char *source = diagnosis->context.options.source;
    *report = diagnosis->report;
    report->source = quote_text(&report->arena, text_of(source ? source : "-"), MAX_QUOTED_LINE);
    if (!ok)
        *error = diagnosis->error;
    diagnosis_free(diagnosis);
    return ok;
}

bool diagnose_text(struct engine *engine, const struct diagnosis_options *options, struct text log,
                   struct report *report, struct error *error)
{
    *report = (struct report){0};
    struct diagnosis *diagnosis = diagnosis_start(engine, options, error);
    if (!diagnosis)
        return false;
    diagnosis_feed(diagnosis, log);
    return diagnosis_finish(diagnosis, STATUS_UNKNOWN, report, error);
}
