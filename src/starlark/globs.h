/* Patterns of glob() that files have moved away from. */
#ifndef STARLARK_GLOBS_H
#define STARLARK_GLOBS_H

#include "starlark/draft.h"

/* What a pattern that matches nothing was meant as, to judge by the files that nothing lists. Empty
 * if it does match, or nothing tells. */
struct text globs_successor(struct model *model, const struct package *package,
                            struct text pattern);
/* If a pattern that matches nothing was meant for `file`, which no target has, corrects that and
 * those of the same folder. Then it answers `stale-glob`. */
bool globs_answer(struct draft *draft, const struct package *package, struct label file);

/* Answers `pattern` if a string with a star, which may be NULL, lacks only the glob() around its
 * list. */
void globs_wrap(struct draft *draft, const struct package *package, const struct node *pattern);
/* Whether the `exclude` of some glob() matches the file. */
bool globs_exclude(const struct package *package, struct label file);

#endif
