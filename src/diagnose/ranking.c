#include "diagnose/candidate.h"

#include "diagnose/limits.h"

#include <stdlib.h>

void ranking_remove(struct ranking *ranking, size_t index)
{
    struct candidate *candidate = &ranking->candidates[index];
    arena_free(&candidate->arena);
    memmove(candidate, candidate + 1, (--ranking->count - index) * sizeof *candidate);
}

void ranking_free(struct ranking *ranking)
{
    while (ranking->count)
        ranking_remove(ranking, ranking->count - 1);
    free(ranking->candidates);
    hash_set_free(&ranking->explained_targets);
    hash_set_free(&ranking->counted_tests);
}

static bool is_step(const struct occurrence *occurrence)
{
    return occurrence->kind == KIND_ACTION || occurrence->kind == KIND_TEST;
}

static bool is_in_new_build_file(const struct ranking *ranking, const struct occurrence *occurrence)
{
    for (size_t i = 0; i < ranking->count; i++)
        if (ranking->candidates[i].status == STATUS_CAUSE &&
            (!ranking->candidates[i].occurrence.build_file ||
             ranking->candidates[i].occurrence.build_file == occurrence->build_file))
            return false;
    return occurrence->build_file;
}

/* After a cause, an unknown failure is news only from another action, test or BUILD file. */
static bool adds_nothing(const struct ranking *ranking, const struct occurrence *occurrence)
{
    if (occurrence->target && hash_set_has(&ranking->explained_targets, occurrence->target))
        return true;
    bool independent = occurrence->tool != TOOL_MAKE && occurrence->rank > RANK_ECHO &&
                       (is_step(occurrence) || is_in_new_build_file(ranking, occurrence));
    return ranking->has_error && is_unknown(occurrence) && !independent;
}

/* Attempts, test.log and the output that Bazel shows all tell of the same failed case. */
static bool was_counted(struct ranking *ranking, const struct occurrence *occurrence)
{
    if (occurrence->kind != KIND_TEST || !occurrence->target)
        return false;
    uint64_t key = occurrence->identity ^ (occurrence->target * 3) ^ (occurrence->test_case * 5);
    bool counted = hash_set_has(&ranking->counted_tests, key);
    hash_set_add(&ranking->counted_tests, key, MAX_FAILED_CASES);
    return counted;
}

/* A case that fails in each of its sections must leave room for the other tests. */
static bool case_has_enough(const struct ranking *ranking, const struct occurrence *occurrence)
{
    size_t count = 0;
    for (size_t i = 0; occurrence->test_case && i < ranking->count; i++) {
        const struct candidate *other = &ranking->candidates[i];
        count += other->status == STATUS_CAUSE && other->invocation == ranking->invocation &&
                 other->occurrence.test_case == occurrence->test_case &&
                 other->occurrence.target == occurrence->target && !other->failed_step;
    }
    return count >= MAX_FINDINGS_PER_CASE;
}

static size_t find(const struct ranking *ranking, uint64_t identity)
{
    for (size_t i = 0; i < ranking->count; i++)
        if (ranking->candidates[i].occurrence.identity == identity)
            return i;
    return NOT_FOUND;
}

/* Unconfirmed matches make way for newer ones, since the last is the likeliest to matter. */
static bool make_room(struct ranking *ranking, const struct occurrence *occurrence,
                      enum status status)
{
    size_t alike = 0;
    size_t oldest = NOT_FOUND;
    for (size_t i = ranking->count; i-- > 0;) {
        const struct candidate *other = &ranking->candidates[i];
        bool same_rule = other->occurrence.entry == occurrence->entry;
        alike += same_rule;
        bool expendable = other->status == STATUS_UNCONFIRMED ||
                          other->status == STATUS_DOWNGRADED || other->status == STATUS_TOLERATED ||
                          (other->status == STATUS_REMARK && status == STATUS_CAUSE);
        if (expendable && (same_rule || ranking->count == MAX_FINDINGS) && status != STATUS_REMARK)
            oldest = i;
    }
    if (alike < MAX_FINDINGS_PER_RULE && ranking->count < MAX_FINDINGS)
        return true;
    if (oldest != NOT_FOUND)
        ranking_remove(ranking, oldest);
    else if (status != STATUS_UNCONFIRMED)
        ranking->omitted++;
    return oldest != NOT_FOUND;
}

bool ranking_repeat(struct ranking *ranking, uint64_t identity)
{
    size_t same = find(ranking, identity);
    if (same == NOT_FOUND)
        return false;
    ranking->candidates[same].finding.count++;
    ranking->repeats++;
    ranking->last_repeated = identity;
    return true;
}

/* Returns whether the occurrence is only a repeat of the candidate. */
static bool count_repeat(struct ranking *ranking, struct candidate *same,
                         const struct occurrence *occurrence, enum status status)
{
    if (same->status == STATUS_CAUSE && status == STATUS_UNCONFIRMED)
        return true;
    /* Streamed output comes before the line that says whose it is. */
    if (occurrence->kind == KIND_TEST && occurrence->target && !same->occurrence.target)
        return false;
    if (same->status != status ||
        (status == STATUS_UNCONFIRMED && (gap_between(&same->occurrence, occurrence) > IN_SIGHT ||
                                          occurrence->weight > same->occurrence.weight)))
        return false;
    /* Bazel says a loading error once by itself, once for each user and again at the end,
     * and many a warning twice. */
    bool restated = occurrence->tool == TOOL_BAZEL &&
                    (occurrence->kind == KIND_ERROR || occurrence->kind == KIND_FETCH ||
                     occurrence->kind == KIND_WARNING) &&
                    !(occurrence->placed && same->occurrence.placed) &&
                    same->invocation == ranking->invocation;
    same->shared |= same->occurrence.target != occurrence->target;
    same->occurrence.placed |= occurrence->placed;
    if (!restated)
        ranking_repeat(ranking, occurrence->identity);
    same->occurrence.last_line = occurrence->last_line;
    same->invocation = ranking->invocation;
    same->steps = ranking->steps;
    return true;
}

static bool enter(struct ranking *ranking, const struct occurrence *occurrence, enum status status,
                  struct finding **finding, struct arena **arena)
{
    size_t same = find(ranking, occurrence->identity);
    if (same != NOT_FOUND) {
        if (count_repeat(ranking, &ranking->candidates[same], occurrence, status))
            return false;
        ranking_remove(ranking, same);
    }
    if (case_has_enough(ranking, occurrence) || !make_room(ranking, occurrence, status))
        return false;
    ranking->candidates =
        mem_resize(ranking->candidates, ranking->count + 1, sizeof *ranking->candidates);
    struct candidate *added = &ranking->candidates[ranking->count++];
    *added = (struct candidate){.occurrence = *occurrence,
                                .status = status,
                                .serial = ranking->serial++,
                                .invocation = ranking->invocation,
                                .steps = ranking->steps};
    *finding = &added->finding;
    *arena = &added->arena;
    return true;
}

void ranking_explain_target(struct ranking *ranking, const struct occurrence *occurrence)
{
    if (occurrence->target && is_step(occurrence))
        hash_set_add(&ranking->explained_targets, occurrence->target, MAX_FAILED_TARGETS);
}

bool ranking_add(struct ranking *ranking, const struct occurrence *occurrence,
                 struct finding **finding, struct arena **arena)
{
    bool decisive = !occurrence->remark && occurrence->weight >= WEIGHT_FIRM;
    if (decisive &&
        ((occurrence->summary && hash_set_has(&ranking->explained_targets, occurrence->target)) ||
         was_counted(ranking, occurrence)))
        return false;
    ranking->failing |= decisive;
    if (decisive && occurrence->weight == WEIGHT_HARD)
        ranking->failed_tools |= 1U << occurrence->tool;
    if (is_consequence(ranking, occurrence)) {
        ranking_explain_target(ranking, occurrence);
        return false;
    }
    if (occurrence->remark)
        return enter(ranking, occurrence, STATUS_REMARK, finding, arena);
    if (decisive && is_vague(occurrence) &&
        (adds_nothing(ranking, occurrence) || attribute_failure(ranking, occurrence)))
        return false;
    decisive |= displace_vague(ranking, occurrence, decisive);
    if (!decisive)
        return enter(ranking, occurrence, STATUS_UNCONFIRMED, finding, arena);
    if (occurrence->rank == RANK_ECHO && ranking->has_echo)
        return false;
    ranking->has_echo |= occurrence->rank == RANK_ECHO;
    ranking->has_error |= occurrence->rank > RANK_ECHO;
    ranking_explain_target(ranking, occurrence);
    return enter(ranking, occurrence, STATUS_CAUSE, finding, arena);
}
