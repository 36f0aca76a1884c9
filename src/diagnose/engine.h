/* The engine's insides, for the rest of diagnose/. */
#ifndef DIAGNOSE_ENGINE_H
#define DIAGNOSE_ENGINE_H

#include "base/buf.h"
#include "diagnose/diagnose.h"
#include "input/prefilter.h"
#include "rules/matcher.h"
#include "rules/regex.h"

struct engine {
    const struct ruleset *rules;
    struct regexes *regexes;
    struct matcher matcher;          /* set up by engine_matcher() */
    struct prefilter *prefilters[2]; /* for ASCII, and for all scripts */
    struct buf warning_phrases;      /* see literals_add_translations() */
    struct buf phrases;
    const struct ruleset_entry *unknown; /* the rule for a failure that no other knows */
    const struct ruleset_entry *raised;  /* by the last engine_raise() */
};

struct matcher *engine_matcher(struct engine *engine);
/* Its chosen literals are those of the patterns that read a compiler's warnings. */
struct prefilter *engine_prefilter(struct engine *engine, bool all_scripts);

#endif
