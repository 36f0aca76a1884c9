/* The functions that C and C++ sources define, and who calls them. */
#ifndef STARLARK_DEFINITIONS_H
#define STARLARK_DEFINITIONS_H

#include "starlark/graph.h"

/* The names of the functions that it defines for other files; the first MAX_SOUGHT. */
struct names source_definitions(struct model *model, struct label file);
/* Whether those files, or the user's, declare or call one of them. */
bool source_is_called_from(struct model *model, struct label file, const struct labels *callers);
bool source_serves(struct model *model, struct label file, const struct target *user);
bool target_serves(struct model *model, const struct target *library, const struct target *user);
/* Whether a line starts with a call such as BENCHMARK_MAIN(). */
bool text_has_main_macro(struct text source);
bool source_has_main(struct model *model, struct label file);
/* In a source, or from a library such as gtest_main. */
bool target_has_main(struct model *model, const struct target *target);

#endif
