/* Limits on reading a CMake project, each with its reason. Past one, a patch is lost but never the
 * diagnosis. */
#ifndef CMAKE_LIMITS_H
#define CMAKE_LIMITS_H

#include "host/limits.h"

enum {
    /* Commands of one reading. Abseil takes 60,000; this many take about a second. */
    MAX_CMAKE_STEPS = 2 * 1000 * 1000,
    /* What the values of one reading may take, since a loop can double a string each time. */
    MAX_CMAKE_BYTES = 128 * MIB,
    /* Blocks, calls and files within each other, and ${...} likewise. It bounds the stack. */
    MAX_CMAKE_DEPTH = 128,
    /* Of one while loop. */
    MAX_CMAKE_ROUNDS = 1000,
    /* Of one match. A project's patterns need a few steps for each byte of a short string. */
    MAX_CMAKE_MATCH_STEPS = 100 * 1000,
    /* Commands of all the readings that try out the edits for one question. */
    MAX_TRIAL_STEPS = 6 * 1000 * 1000,
    /* Edits tried for one question, however small the project. */
    MAX_TRIALS = 200,
    /* Readings that look ahead for packages; each uncovers one more. */
    MAX_READ_AHEADS = 100,
    /* Options that are turned, each in a reading of its own, to do without a package. */
    MAX_OPTION_TRIALS = 8,
    /* Searches before a failed one that are each supposed to succeed, to see if that spares it. */
    MAX_ALTERNATIVES = 4,
    /* pkg-config modules that one requires, itself or through others. GTK has 70. */
    MAX_REQUIRED_MODULES = 200,
    /* Symbols of one failed link whose definitions are searched for. */
    MAX_SEARCHED_SYMBOLS = 8,
    /* Headers of one name that are compared, and the words by which that is done. */
    MAX_RIVAL_HEADERS = 16,
    MAX_SHARED_WORDS = 200,
    /* A target's other #includes, each of which is sought in the whole project. */
    MAX_FURTHER_HEADERS = 100,
    /* Sources whose calls are looked at, a second's work; and the functions of one file. */
    MAX_INDEXED_SOURCES = 3000,
    MAX_FILE_FUNCTIONS = 1000,
    /* Headers through which a source may come to use a name; each reads them all again. */
    MAX_INCLUDE_DEPTH = 2,
    /* Of a file that is gone, to recognize it under another name. */
    MAX_COMPARED_BYTES = 16 * KIB,
    /* It reads one file. */
    MAX_GIT_SECONDS = 5,
    /* build.ninja or a trace. LLVM's build.ninja has 40 MiB. */
    MAX_GENERATED_BYTES = 64 * MIB,
    /* A project of more commands is not traced: the trace takes 300 bytes for each. */
    MAX_TRACED_STEPS = 100 * 1000,
    /* With the checks in its cache, such a project configures in a few seconds. */
    MAX_TRACE_SECONDS = 30,
    /* Readings that take in what the build folder shows, and branches around one source. */
    MAX_SETTLINGS = 4,
    MAX_CAUSES = 16,
    /* Packages that variables without a value may stand for; each is sought on the disk. */
    MAX_UNSET_PREFIXES = 16,
    /* Uses of such variables that are noted; each is compared with the others. */
    MAX_UNSET_USES = 500,
    /* Folders that are each read in trial, to see which one was renamed. */
    MAX_UNREAD_FOLDERS = 16,
    /* Libraries that each get a property; for more, one line sets it for the project. */
    MAX_SINGLE_PROPERTIES = 2,
    /* Sources of a library that a target may compile too, and still be meant to link it. */
    MAX_BORROWED_SOURCES = 3,
    /* Names that one answer lists. */
    MAX_LISTED_NAMES = 5,
};

#endif
