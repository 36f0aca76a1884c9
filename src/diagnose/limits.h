/* Limits of diagnosis, each with its reason. */
#ifndef DIAGNOSE_LIMITS_H
#define DIAGNOSE_LIMITS_H

#include "base/limits.h"

enum {
    /* Tests whose output ctest --verbose interleaves; more than that seldom print errors at once.
     */
    MAX_PARALLEL_TESTS = 64,
    /* test.xml and LastTest.log hold the output of tests that passed too. */
    MAX_TEST_RESULTS = 32 * MIB,
    /* Folders of a build tree that are searched for a test's command: LLVM's has 700. */
    MAX_CTEST_FOLDERS = 2000,
    /* The end of Bazel's command.log, which has the summary of the last command. */
    MAX_COMMAND_LOG = MIB,
    /* Failed cases that are taken from one test.xml. */
    MAX_XML_FAILURES = 200,
    /* Failed checks of one case: more seldom have another cause, and running it shows them all. */
    MAX_FINDINGS_PER_CASE = 3,
    /* Lines and bytes of the values under a finding: they share one screen with its fixes. */
    MAX_DETAILS = 6,
    MAX_DETAIL = 200,
    /* File times come from a coarse clock, and both ends of a pipe start at about the same time. */
    CLOCK_SLACK_MILLISECONDS = 200,
    /* A pipe that tells of a failed test this soon replays output that a script has captured. */
    REPLAY_MILLISECONDS = 1000,
    /* It then does so within this time of the test's end. */
    CAPTURE_SECONDS = 30,
    /* Failed cases that are told apart, so that one listed twice is counted once. */
    MAX_FAILED_CASES = 64 * KIB,
};

#endif
