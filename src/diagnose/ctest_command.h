/* How ctest starts each test, from the CTestTestfile.cmake files of the build folder. */
#ifndef DIAGNOSE_CTEST_COMMAND_H
#define DIAGNOSE_CTEST_COMMAND_H

#include "base/memory.h"

struct ctest_command {
    const char *name;
    struct text folder; /* that it runs in */
    struct text *words;
    size_t word_count;
    struct text environment; /* NAME=value;... */
    bool will_fail;
    bool stands_alone; /* these say all: it has one command, and needs no fixture or the like */
};

/* Those of one build folder, which are read when the first is asked for. Starts as {0}. */
struct ctest_commands {
    struct arena arena;
    bool read;
    struct ctest_command *items; /* in the order of their names */
    size_t count;
};

/* NULL if there is no such test, or only in a file that those include. */
const struct ctest_command *ctest_command_find(struct ctest_commands *commands,
                                               struct text build_folder, const char *name);
/* Leaves them ready for another build folder. */
void ctest_commands_clear(struct ctest_commands *commands);

#endif
