/* Limits on what is read of a Bazel workspace. Reaching one costs a patch, never a diagnosis. */
#ifndef STARLARK_LIMITS_H
#define STARLARK_LIMITS_H

#include "base/limits.h"

enum {
    /* Brackets and blocks inside each other. Real files stay under 20. */
    MAX_SYNTAX_DEPTH = 100,
    /* Expressions, calls and loads inside each other; a sum of lists counts each term. */
    MAX_EVALUATION_DEPTH = 400,
    /* A step is one node or about 100 bytes of result. A BUILD file of 5,000 lines takes 30,000. */
    MAX_FILE_STEPS = 500 * 1000,
    /* Of all files together, which bounds the memory. */
    MAX_MODEL_STEPS = 4 * 1000 * 1000,
    /* A larger build file is generated, and its tree would take over 100 MiB. */
    MAX_STARLARK_BYTES = 2 * MIB,
    /* A larger source file is generated, or holds data. */
    MAX_SEARCHED_SOURCE = 4 * MIB,
    /* Files listed in one repository, at about 80 bytes each. */
    MAX_REPOSITORY_FILES = 1000 * 1000,
    MAX_TREE_DEPTH = 64,
    /* Aliases, filegroups and package groups that name each other. */
    MAX_INDIRECTION = 8,
    /* Places tried for one new item; each costs an evaluation of the package. */
    MAX_TRIAL_EDITS = 24,
    /* Symbols or files of one failure that are looked for. The next round gets the rest. */
    MAX_SOUGHT = 16,
    /* Headers of one target whose libraries are looked up, each by a pass over the file names. */
    MAX_INCLUDES = 200,
    /* Labels of a package that has moved which one patch corrects. */
    MAX_MOVED_LABELS = 64,
    /* Files that include one header, and whose packages are read to see where it belongs. */
    MAX_INCLUDERS = 100,
    /* In a package with more targets, only those of a like name are tried as a renamed one. Each
     * costs a pass over the BUILD files. */
    MAX_UNRELATED_TARGETS = 100,
    /* Bytes parsed in the search for the repair of one syntax error: under a second. */
    MAX_SYNTAX_SEARCH = 24 * MIB,
    /* BUILD files that are parsed to see where they load a name from. */
    MAX_PRECEDENTS = 200,
    /* Of the C preprocessor: the arguments of a call, the calls expanded in one source, and the
     * text of one. */
    MAX_MACRO_ARGUMENTS = 16,
    MAX_MACRO_CALLS = 200,
    MAX_MACRO_BYTES = 16 * KIB,
    /* Candidates that a report names. */
    MAX_NAMED = 6,
    /* For git to print one committed file. */
    MAX_GIT_SECONDS = 5,
};

#endif
