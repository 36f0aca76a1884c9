/* Adds a header to the target or filegroup that should list it. */
#ifndef STARLARK_HEADER_LISTING_H
#define STARLARK_HEADER_LISTING_H

#include "starlark/header_need.h"

/* False unless the user, or one of its libraries, has lost the header. */
bool listing_restore(const struct need *need, const struct offers *offers);
/* For a file that no library offers. */
void listing_provide(const struct need *need, struct label file);
/* The files do not show which rule or group has lost which group, so there is no patch. */
bool listing_name_group(const struct need *need, const struct offers *offers);

#endif
