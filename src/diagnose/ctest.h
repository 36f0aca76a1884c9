/* ctest tells of a failed test apart from its output. With --verbose the output comes first, mixed
 * with that of other tests; by default it is only in LastTest.log, which is complete when ctest
 * ends. This holds either half until the other is there. */
#ifndef DIAGNOSE_CTEST_H
#define DIAGNOSE_CTEST_H

#include "diagnose/limits.h"
#include "diagnose/marker.h"
#include "parse/framer.h"
#include "parse/lines.h"

/* Set the first two and zero the rest. */
struct ctest {
    struct marker *marker;
    struct framer_sink sink;
    bool running;
    struct held_output {
        uint64_t number; /* of the test; 0 if the slot is free */
        struct lines lines;
    } outputs[MAX_PARALLEL_TESTS];
    struct lines waiting; /* headers */
};

/* Keeps the line, and returns true, if it is the output of a test that has not ended. */
bool ctest_hold_line(struct ctest *ctest, const struct line *line, const struct shape *shape,
                     struct marks marks);
/* Returns true if the record has gone to the sink with its output, or will. */
bool ctest_take_record(struct ctest *ctest, const struct record *record);
/* Forgets the test whose result this is. Returns whether a failure of it was waiting. */
bool ctest_passed(struct ctest *ctest, const struct record_line *result);
/* Gives the waiting failures to the sink. */
void ctest_end(struct ctest *ctest);
/* The log ends before the results: gives the lines that are held to `framer`, as any others. */
void ctest_release(struct ctest *ctest, struct framer *framer);
void ctest_free(struct ctest *ctest);

#endif
