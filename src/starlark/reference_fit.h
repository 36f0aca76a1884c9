/* Which targets could stand where a stale label does. */
#ifndef STARLARK_REFERENCE_FIT_H
#define STARLARK_REFERENCE_FIT_H

#include "starlark/graph.h"
#include "starlark/references.h"

/* Whether it is among the dependencies of C or C++ code. */
bool reference_wants_library(const struct reference *reference);
/* The only kind of rule that can stand in a visibility list or before a branch of select(). NULL
 * elsewhere. */
const char *reference_kind(const struct reference *reference);
/* Whether Bazel would take the target there. */
bool reference_may_name(struct model *model, const struct reference *reference,
                        const struct target *target);
/* Whether the user includes a header of the library, or the library implements one of the user's.
 */
bool reference_needs(struct model *model, const struct reference *reference, struct label label);
/* Whether the user includes a header that the rule makes, and does not have that. */
bool reference_lacks_output(struct model *model, const struct reference *reference,
                            const struct target *rule);
/* False if the target is a library with headers, and the user does not need it. */
bool reference_is_plausible(struct model *model, const struct reference *reference,
                            struct label label);
/* False if the target is a library of code without headers, of which the link wants nothing. */
bool reference_may_link(struct model *model, const struct reference *reference,
                        const struct target *target);
/* Whether the others that have the reference's label may name the target too. */
bool reference_suits_others(struct model *model, const struct reference *reference,
                            const struct target *target);
/* False if most of the users would have no use for the library, be it by its headers or its code.
 */
bool references_have_use(struct model *model, const struct references *references,
                         struct label label);
/* A header that the user includes, that nothing has, and that was likely the lost library's; or
 * nothing. */
struct text reference_lost_header(struct model *model, const struct reference *reference);

#endif
