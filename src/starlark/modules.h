/* Adding to MODULE.bazel and WORKSPACE. */
#ifndef STARLARK_MODULES_H
#define STARLARK_MODULES_H

#include "starlark/draft.h"

/* Adds a bazel_dep if the workspace knows a version of the module: from an override, the lock file,
 * a fetched copy or another module's request. Sets `version`, which an override may leave empty. */
bool modules_add(struct draft *draft, struct text module, struct text *version);
/* The same, with a local_path_override, for the module in a folder of the workspace. */
bool modules_add_local(struct draft *draft, struct text module, struct text folder);
/* The counterpart for a WORKSPACE file. */
bool modules_add_repository(struct draft *draft, const struct source *source, struct text name,
                            struct text folder);

/* The call that overrides the module, or NULL. */
const struct target *modules_override(struct model *model, struct text module);
/* Whether the workspace is built from MODULE.bazel and not from WORKSPACE alone. */
bool modules_in_use(struct model *model);
/* The name that a repository's own MODULE.bazel or WORKSPACE gives it, or nothing. */
struct text module_name_in(struct model *model, const char *folder);

#endif
