/* An #include that names a header of the workspace wrongly. */
#ifndef STARLARK_HEADER_SPELLING_H
#define STARLARK_HEADER_SPELLING_H

#include "starlark/header_need.h"

/* The header is there, but under a folder that the compiler does not search. */
void spelling_explain(const struct need *need, const struct offers *offers);
/* A library with a prefix or a generator offers its headers under names that no file has,
 * and a misspelt folder may be one that some system package has. */
void spelling_suggest(const struct need *need);

#endif
