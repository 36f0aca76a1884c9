/* Rules with `let: {event: NAME}` say what a line means for the test cases, the build or the job.
 * docs/tests.md lists the names. */
#ifndef DIAGNOSE_EVENTS_H
#define DIAGNOSE_EVENTS_H

#include "parse/record.h"
#include "rules/rule.h"

/* One of the last four is set. */
struct rule_event {
    const char *name;
    enum case_mark test_case;
    enum event event;
    bool notable; /* the lines around it are worth reading */
    bool suspect; /* see MARK_SUSPECT */
};

/* NULL if the rule names none. */
const struct rule_event *rule_event(const struct rule *rule);
void rule_event_apply(const struct rule_event *event, struct shape *shape);

#endif
