/* A header that a target cannot get at, and the answers that every cause of that shares. */
#ifndef STARLARK_HEADER_NEED_H
#define STARLARK_HEADER_NEED_H

#include "starlark/attribute.h"
#include "starlark/sources.h"

struct need {
    struct draft *draft;
    struct inclusion inclusion;
    const struct target *user; /* has the includer among its files */
    bool quoted;
    bool direct; /* a library's dependency will not do, as with layering_check */
};

/* Whether those who include the user's headers need `header` too. */
bool need_is_exported(const struct need *need, struct label header, const struct target *holder);
/* Whether the compiler gets the headers of one of the libraries, so that the log is out of date. */
bool need_is_met(const struct need *need, const struct targets *libraries);
/* Makes the user depend on the best of the libraries, which all offer `file`, or says why not. */
void need_depend(const struct need *need, const struct targets *libraries, struct label file);
void need_answer(const struct need *need, const char *name, const struct addition *addition);

#endif
