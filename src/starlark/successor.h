/* What a label that names nothing was meant to name. */
#ifndef STARLARK_SUCCESSOR_H
#define STARLARK_SUCCESSOR_H

#include "base/nearest.h"
#include "starlark/graph.h"
#include "starlark/references.h"

struct successor {
    struct label label; /* without a repository if there is none, or there are several */
    bool certain;
    struct text candidates;
};

struct successor successor_of_file(const struct draft *draft, const struct reference *reference);
struct successor successor_of_target(const struct draft *draft, const struct reference *reference);

/* The libraries whose headers the user includes, and that it has no other way to. */
struct labels successors_by_includes(const struct draft *draft, const struct reference *reference);

/* Whether a typo needs no other evidence. Names such as linux_arm64 and linux_amd64, or test_a.py
 * and test_b.py, are as near, but each is meant. */
bool successor_is_slip(const struct nearest *nearest);
/* Picks the only one, or names them all. */
struct successor successor_among(const struct draft *draft, const struct labels *labels,
                                 bool certain);

#endif
