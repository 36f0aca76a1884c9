/* Which earlier match explains a failure that does not say why, and which errors only follow from
 * an earlier one. */
#include "diagnose/candidate.h"

#include "diagnose/tables.h"
#include "diagnose/wording.h"

static bool same_target(const struct occurrence *a, const struct occurrence *b)
{
    return a->target && a->target == b->target;
}

void ranking_confirm(struct ranking *ranking, struct candidate *candidate, uint64_t line)
{
    const struct occurrence *cause = &candidate->occurrence;
    bool remote = cause->last_line + IN_SIGHT < line;
    candidate->status = STATUS_CAUSE;
    if (cause->weight == WEIGHT_ASIDE || (cause->weight == WEIGHT_LOOSE && remote))
        finding_doubt(&candidate->finding, CONFIDENCE_MEDIUM);
    ranking->has_error = true;
}

/* For a match in a warning, a status line or the output of a step that passed. */
static bool aside_explains(const struct occurrence *cause, const struct occurrence *failure,
                           uint64_t gap)
{
    if (cause->rank < RANK_CAUSE)
        return failure->rank == RANK_ECHO && gap <= ADJACENT;
    /* Bazel may print a failed action's output as that of a successful one, just before. */
    if (failure->kind == KIND_ACTION || failure->kind == KIND_TEST)
        return cause->kind == KIND_OUTPUT && failure->wordless && gap <= 1;
    if (failure->wordless)
        return gap <= NEARBY;
    return failure->rank == RANK_WRAPPER && failure->kind != KIND_ERROR && gap <= ADJACENT;
}

static bool explains(const struct ranking *ranking, const struct candidate *candidate,
                     const struct occurrence *failure)
{
    const struct occurrence *cause = &candidate->occurrence;
    uint64_t gap = gap_between(cause, failure);
    bool build_went_on = candidate->steps != ranking->steps;
    if (cause->rank <= failure->rank || (is_unknown(cause) && !failure->wordless) ||
        (cause->last_line < ranking->suite_line && (!cause->suspect || failure->plain)))
        return false;
    if (cause->weight == WEIGHT_ASIDE)
        return aside_explains(cause, failure, gap);
    /* Parallel jobs print between a recipe's output and make's word on it. */
    if (failure->rank == RANK_ECHO || (failure->tool == TOOL_MAKE && failure->wordless))
        return (is_always_a_fault(cause) && !(failure->plain && cause->rank >= RANK_CAUSE)) ||
               failure->speechless ||
               (gap <= IN_SIGHT && (!build_went_on || failure->tool == TOOL_MAKE));
    /* Bazel and ninja keep a step's output with its failure; a repository rule's runs loose. */
    bool is_step = failure->kind == KIND_ACTION || failure->kind == KIND_TEST;
    if (failure->tool == TOOL_BAZEL || failure->tool == TOOL_NINJA)
        return !build_went_on && gap <= ADJACENT &&
               (failure->wordless ||
                (!is_step && failure->rank == RANK_WRAPPER && is_always_a_fault(cause)));
    return gap <= NEARBY && (failure->wordless || !build_went_on);
}

/* Higher is likelier; among equals, the later is. */
static int likelihood(const struct occurrence *cause)
{
    return 2 * ((int)cause->rank + (cause->weight == WEIGHT_ASIDE ? 0 : RANK_ROOT)) +
           !is_unknown(cause);
}

/* The script ignored a failed build, and at once missed what that was to make. */
static bool restore_maker(struct ranking *ranking, const struct occurrence *missing)
{
    uint64_t since = missing->first_line - size_min(missing->first_line, NEARBY);
    return missing->first_line > ranking->job.step_line &&
           table_has_glob(ranking->rules, "missing_inputs", text_of(missing->entry->rule->id)) &&
           ranking_restore(ranking,
                           since > ranking->job.step_line ? since : ranking->job.step_line);
}

bool attribute_failure(struct ranking *ranking, const struct occurrence *failure)
{
    if (ranking->has_error && failure->rank == RANK_ECHO)
        return true;
    struct candidate *best = NULL;
    for (size_t i = 0; i < ranking->count; i++) {
        struct candidate *other = &ranking->candidates[i];
        if (other->status == STATUS_UNCONFIRMED && explains(ranking, other, failure) &&
            (!best || likelihood(&other->occurrence) >= likelihood(&best->occurrence)))
            best = other;
    }
    if (!best)
        return failure->wordless && failure->tool == TOOL_MAKE &&
               ranking_restore(ranking,
                               failure->first_line - size_min(failure->first_line, NEARBY));
    restore_maker(ranking, &best->occurrence);
    ranking_confirm(ranking, best, failure->first_line);
    ranking_explain_target(ranking, failure);
    return failure->wordless || best->occurrence.weight > WEIGHT_ASIDE;
}

bool displace_vague(struct ranking *ranking, const struct occurrence *cause, bool decisive)
{
    bool any = false;
    for (size_t i = ranking->count; i-- > 0;) {
        const struct candidate *other = &ranking->candidates[i];
        const struct occurrence *failure = &other->occurrence;
        if (other->status != STATUS_CAUSE || other->failed_step || !is_vague(failure) ||
            other->invocation != ranking->invocation)
            continue;
        bool same_case = cause->test_case && cause->test_case == failure->test_case &&
                         cause->target == failure->target && !failure->has_own_check;
        if (cause->rank <= failure->rank && !(same_case && cause->has_own_check))
            continue;
        bool next_to = failure->wordless && !failure->has_own_check &&
                       gap_between(failure, cause) <= NEARBY &&
                       (decisive ? !failure->target : cause->weight > WEIGHT_ASIDE);
        if (same_case || same_target(failure, cause) || next_to) {
            ranking_remove(ranking, i);
            any = true;
        }
    }
    return any;
}

static bool follows(const struct occurrence *later, const struct occurrence *earlier)
{
    /* Only an error in its own BUILD file takes a target from a package that has loaded. */
    if (later->package_file && later->package_file != earlier->build_file)
        return false;
    struct strings globs = later->entry->rule->follows;
    for (size_t i = 0; i < globs.count; i++)
        if (text_glob(text_of(globs.items[i]), text_of(earlier->entry->rule->id)))
            return true;
    return false;
}

/* A script went on after it had failed to fetch or unpack what it now misses. */
static bool lacks_result_of(const struct ranking *ranking, const struct occurrence *later,
                            const struct occurrence *earlier)
{
    return earlier->weight > WEIGHT_ASIDE &&
           table_has_glob(ranking->rules, "missing_inputs", text_of(later->entry->rule->id)) &&
           table_has_glob(ranking->rules, "failed_inputs", text_of(earlier->entry->rule->id));
}

bool is_consequence(struct ranking *ranking, const struct occurrence *occurrence)
{
    bool decisive = !occurrence->remark && occurrence->weight >= WEIGHT_FIRM;
    for (size_t i = 0; i < ranking->count; i++) {
        struct candidate *other = &ranking->candidates[i];
        if (other->invocation != ranking->invocation || other->occurrence.rank == RANK_ECHO ||
            other->occurrence.entry == occurrence->entry)
            continue;
        if (other->status == STATUS_CAUSE && follows(occurrence, &other->occurrence))
            return true;
        bool counts = other->status == STATUS_CAUSE ||
                      (other->status == STATUS_UNCONFIRMED && other->steps == ranking->steps);
        if (counts && lacks_result_of(ranking, occurrence, &other->occurrence)) {
            if (decisive)
                ranking_confirm(ranking, other, occurrence->first_line);
            return true;
        }
    }
    return false;
}
