/* What Debian's packages hold, and which of them this machine has. */
#ifndef HOST_DEBIAN_H
#define HOST_DEBIAN_H

#include "base/text.h"

/* rules/packages/debian.txt, with a space before each line's end. */
extern const char debian_rows[];

/* The package that has `name`, or nothing. `kind` is a key of the rules' packages table: header,
 * library, command, cmake or pkgconfig. */
struct text debian_package(struct text kind, struct text name);

/* Whether the machine has dpkg's record of what is installed. It is read once, on demand. */
bool debian_has_status(void);
/* Whether the package, or one that provides it, is installed. `version` may be NULL; it gets the
 * upstream version, such as 3.40.1. */
bool debian_is_installed(struct text package, struct text *version);

#endif
