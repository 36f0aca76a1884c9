/* Filegroups as the way in which a package hands its files to its rules. */
#ifndef STARLARK_GROUPS_H
#define STARLARK_GROUPS_H

#include "starlark/graph.h"

/* Like file_is_listed(), but a glob that only collects files, for a linter or an archive, does not
 * count. */
bool file_is_used(struct model *model, const struct package *package, struct label file);
/* The smallest filegroup of the package that has the file and that the package does not use; or
 * else the file. */
struct label file_or_idle_group(struct model *model, const struct package *package,
                                struct label file);
/* The smallest filegroup that has `file`, if `user` is of the same package and may have lost a
 * group rather than the file or a dependency on one of `libraries`, which offer it. Or NULL. */
const struct target *group_perhaps_lost(struct model *model, const struct target *user,
                                        struct label file, const struct targets *libraries);

#endif
