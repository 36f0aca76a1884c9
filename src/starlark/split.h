/* A library that is gone, and whose headers several others have now. */
#ifndef STARLARK_SPLIT_H
#define STARLARK_SPLIT_H

#include "starlark/references.h"

/* Gives each user the libraries whose headers it includes. `successor` is the one that is known to
 * have taken the place, or has no repository. False, and nothing changes, unless it was a split. */
bool split_answer(const struct draft *draft, const struct references *references,
                  struct label successor);

#endif
