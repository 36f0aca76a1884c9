/* The order of preference between causes. Within one record, choose.c picks the rule. Between them:
 *
 * 1. A failure in a step of the job that passed, one that was ignored or retried with success, and
 *    whatever an invocation that succeeded printed, is at most a warning (job.c, verdict.c).
 * 2. A match outside any failure counts only as the cause of a failure that gives no reason, or if
 *    the log ends on it. An error that follows from an earlier one is dropped (attribution.c).
 * 3. Errors come before warnings and notes, and causes before other errors.
 * 4. Causes come in this order: faults of the host (rank `root`); the first finding of each rule;
 *    failures that give no reason, or only wrap one; further findings of a rule.
 * 5. Among equals, the earlier line comes first.
 *
 * tests/cli/test_causes.py has the shortest log for each of these heuristics.
 */
#include "diagnose/candidate.h"

#include <inttypes.h>
#include <stdlib.h>

/* Lower comes first. */
static int tier(const struct candidate *candidate)
{
    if (candidate->status == STATUS_CAUSE)
        return 0;
    return candidate->status == STATUS_DOWNGRADED
               ? 2
               : 1 + 2 * (SEVERITY_ERROR - (int)candidate->finding.severity);
}

static int place_among_causes(const struct candidate *candidate)
{
    if (candidate->rule_seen_before)
        return 3;
    const struct occurrence *cause = &candidate->occurrence;
    if (cause->has_own_check)
        return 1;
    return cause->rank == RANK_ROOT ? 0 : cause->wordless || cause->rank == RANK_WRAPPER ? 2 : 1;
}

static int root_cause_first(const void *left, const void *right)
{
    const struct candidate *a = left;
    const struct candidate *b = right;
    int order = (int)b->finding.severity - (int)a->finding.severity;
    if (!order)
        order = tier(a) - tier(b);
    if (!order && a->status == STATUS_CAUSE)
        order = place_among_causes(a) - place_among_causes(b);
    if (!order)
        order = (a->finding.line > b->finding.line) - (a->finding.line < b->finding.line);
    return order ? order : (a->serial > b->serial) - (a->serial < b->serial);
}

static bool has_real_cause(const struct ranking *ranking, const struct candidate *same_invocation)
{
    for (size_t i = 0; i < ranking->count; i++) {
        const struct candidate *other = &ranking->candidates[i];
        if (other->status == STATUS_CAUSE && other->occurrence.rank > RANK_ECHO &&
            (!same_invocation || other->invocation == same_invocation->invocation))
            return true;
    }
    return false;
}

static bool has_error_remark_at(const struct ranking *ranking, uint64_t line)
{
    for (size_t i = 0; i < ranking->count; i++) {
        const struct candidate *other = &ranking->candidates[i];
        if (other->status == STATUS_REMARK && other->finding.severity == SEVERITY_ERROR &&
            other->finding.line == line)
            return true;
    }
    return false;
}

static bool is_superfluous(const struct ranking *ranking, const struct candidate *candidate)
{
    if (candidate->status == STATUS_TOLERATED)
        return candidate->occurrence.entry->rule->if_green == GREEN_DROP;
    if (candidate->status == STATUS_CAUSE)
        return candidate->occurrence.rank == RANK_ECHO &&
               (has_real_cause(ranking, NULL) ||
                has_error_remark_at(ranking, candidate->finding.line));
    /* That nothing was built is no news once it is known why. */
    return candidate->status == STATUS_REMARK && candidate->finding.severity == SEVERITY_ERROR &&
           has_real_cause(ranking, candidate);
}

/* Every kind of failure gets its turn before a second of the same kind. */
static bool rule_seen_before(const struct ranking *ranking, const struct candidate *candidate)
{
    for (const struct candidate *other = ranking->candidates; other < candidate; other++)
        if (other->status == STATUS_CAUSE &&
            other->occurrence.entry == candidate->occurrence.entry &&
            (!other->occurrence.wordless || other->occurrence.has_own_check))
            return true;
    return false;
}

static const struct ruleset_entry *settings_of(const struct candidate *candidate)
{
    return ruleset_part_for(candidate->occurrence.entry, text_of(candidate->finding.text));
}

static void export_findings(struct ranking *ranking, struct report *report)
{
    for (size_t i = ranking->count; i-- > 0;)
        if (is_superfluous(ranking, &ranking->candidates[i]))
            ranking_remove(ranking, i);
    for (size_t i = 0; i < ranking->count; i++) {
        struct candidate *candidate = &ranking->candidates[i];
        candidate->rule_seen_before = rule_seen_before(ranking, candidate);
        if (candidate->status == STATUS_TOLERATED)
            candidate->status = STATUS_DOWNGRADED;
        enum severity severity = settings_of(candidate)->severity;
        bool lowered = candidate->status == STATUS_DOWNGRADED && severity == SEVERITY_ERROR;
        candidate->finding.severity = lowered ? SEVERITY_WARNING : severity;
    }
    if (ranking->count)
        qsort(ranking->candidates, ranking->count, sizeof *ranking->candidates, root_cause_first);
    for (size_t i = 0; i < ranking->count; i++) {
        struct candidate *candidate = &ranking->candidates[i];
        if (settings_of(candidate)->ignored)
            continue;
        *ARENA_PUSH(&report->arena, report->findings, report->finding_count) = candidate->finding;
        arena_adopt(&report->arena, &candidate->arena);
    }
}

void ranking_finish(struct ranking *ranking, uint64_t last_line, struct report *report)
{
    report->cut_off = (ranking->mid_build || ranking->job.running) &&
                      !ranking_any_failed(ranking) && !ranking->failing;
    settle_end(ranking, last_line);
    report->outcome = ranking_any_failed(ranking) ? OUTCOME_FAILED
                      : report->cut_off           ? OUTCOME_UNKNOWN
                                                  : ranking->last_verdict;
    export_findings(ranking, report);
    if (ranking->omitted)
        report_notice(report, "%" PRIu64 " more findings were left out: a rule gives at most %d.",
                      ranking->omitted, MAX_FINDINGS_PER_RULE);
}
