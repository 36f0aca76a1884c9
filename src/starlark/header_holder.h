/* Which target a header that nothing lists belongs to, and in which attribute. */
#ifndef STARLARK_HEADER_HOLDER_H
#define STARLARK_HEADER_HOLDER_H

#include "starlark/header_need.h"

/* The library that has the header's source or its include path, or NULL. Adds all that could offer
 * it to `libraries`. */
const struct target *holder_certain(const struct need *need, const struct package *package,
                                    struct label file, struct targets *libraries);
/* The library to which a header that nothing lists belongs; NULL if that is not evident. */
const struct target *holder_evident(const struct need *need, const struct package *package,
                                    struct label file);
/* "srcs", "hdrs" or "textual_hdrs". */
const char *holder_attribute(const struct need *need, const struct target *holder,
                             struct label file);
/* Whether the library keeps such headers in its srcs though its package includes them: the folder
 * has only private ones, or others include one of those. */
bool holder_keeps_private(struct model *model, const struct target *library, struct label file);

#endif
