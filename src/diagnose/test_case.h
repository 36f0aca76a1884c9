/* What a finding says of a failed test: the case, the place, the values, and how to run it again.
 * Rules supply these as the variables that docs/tests.md lists. */
#ifndef DIAGNOSE_TEST_CASE_H
#define DIAGNOSE_TEST_CASE_H

#include "diagnose/context.h"

/* The case that a record is about. It must not move once it is found. */
struct test_case {
    struct record lines; /* its own; the header lies outside */
    struct fields fields;
    struct match match; /* of the line that says that it failed, or else that it began */
    bool failed;
};

/* False if the record shows no case that failed, or that began and never ended. */
bool test_case_find(struct fields *fields, struct test_case *found);

/* Whether a rule's match is a better account of the failed case than the framework's own. */
bool test_case_yields_to(struct test_case *test_case, const struct match *cause);

/* The line in which a test of no known framework says which check failed, or NULL. `failure` is
 * the match of the line above the test's output. */
const struct record_line *test_case_own_check(const struct match *failure);

/* Adds to the finding that `match` gave. `test_case` may be NULL. */
void test_case_describe(struct test_case *test_case, struct match *match, struct arena *arena,
                        struct finding *finding);
/* Tells a test's output from others, if it has an error. Otherwise 0. The record has a header. */
uint64_t test_case_output_hash(const struct record *record);

#endif
