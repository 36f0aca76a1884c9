/* Which sources call which, by the names of their functions. It is a sign and no proof, since
 * nothing is preprocessed. */
#ifndef CMAKE_USAGE_H
#define CMAKE_USAGE_H

#include "cmake/draft.h"

/* The names of the functions that a source defines for other files, or that a header declares. */
struct names source_functions(struct project *project, struct text path);
struct names header_functions(struct project *project, struct text path);

bool source_is_program(struct project *project, struct text path);
/* Whether its main() stands under an #if, to try the rest of the file. */
bool source_tests_itself(struct project *project, struct text path);

/* Of the sources that some target lists: those that the file calls, and those that call it. */
struct names source_callees(struct project *project, struct text path);
struct names source_callers(struct project *project, struct text path);

/* Whether the two define a function of the same name, in different files. */
bool targets_are_rivals(struct project *project, const struct target *a, const struct target *b);

/* Whether the target compiles one of them. */
bool target_compiles_any(const struct target *target, const struct names *sources);

#endif
