/* A script that goes on after a failure then misses what the failed command was to give it. */
#ifndef DIAGNOSE_FAILED_INPUT_H
#define DIAGNOSE_FAILED_INPUT_H

#include "diagnose/choose.h"

/* If the chosen error is a missing input, and an earlier one in the same run of text explains it,
 * chooses that one. Returns the fields of the record that the choice is then about. */
struct fields *failed_input_prefer(struct fields *fields, struct choice *choice);

#endif
