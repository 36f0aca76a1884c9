#include "diagnose/events.h"

static const struct rule_event events[] = {
    {"case-starts", .test_case = CASE_STARTS},
    {"case-passes", .test_case = CASE_PASSES},
    {"case-fails", .test_case = CASE_FAILS},
    {"case-output", .test_case = CASE_OUTPUT},
    {"case-suspect", .suspect = true},
    {"report-starts", .test_case = CASE_REPORT_STARTS},
    {"report-ends", .test_case = CASE_REPORT_ENDS},
    {"failure-nearby", .notable = true},
    {"suite-passes", .event = EVENT_SUITE_PASSED},
    {"build-goes-on", .event = EVENT_STEP},
    {"build-links", .event = EVENT_LINK_STEP},
    {"command-starts", .event = EVENT_COMMAND},
    {"prompt", .event = EVENT_PROMPT},
    {"group-ends", .event = EVENT_GROUP_ENDS},
    {"failure-ignored", .event = EVENT_IGNORED},
    {"failure-retried", .event = EVENT_RETRY},
    {"job-starts", .event = EVENT_JOB_STARTS},
    {"step-starts", .event = EVENT_JOB_STEP_STARTS},
    {"post-step-starts", .event = EVENT_JOB_POST_STEP_STARTS},
    {"script-starts", .event = EVENT_JOB_SCRIPT_STARTS},
    {"container-starts", .event = EVENT_JOB_CONTAINER_STARTS},
    {"step-ends", .event = EVENT_JOB_STEP_ENDS},
    {"job-is-green", .event = EVENT_JOB_IS_GREEN},
    {"step-passes", .event = EVENT_JOB_STEP_PASSED},
    {"step-fails", .event = EVENT_JOB_STEP_FAILED},
    {"step-retried", .event = EVENT_JOB_STEP_RETRIED},
    {"job-cleans-up", .event = EVENT_JOB_CLEANS_UP},
    {"job-fails", .event = EVENT_JOB_FAILS},
    {"job-passes", .event = EVENT_JOB_PASSES},
    {"job-ends", .event = EVENT_JOB_ENDS},
};

const struct rule_event *rule_event(const struct rule *rule)
{
    const char *name = named_value(rule->lets, rule->let_count, TEXT("event"));
    for (size_t i = 0; name && i < COUNT_OF(events); i++)
        if (strcmp(name, events[i].name) == 0)
            return &events[i];
    return NULL;
}

void rule_event_apply(const struct rule_event *event, struct shape *shape)
{
    bool ends_record = is_job_event(event->event) || event->event == EVENT_IGNORED ||
                       event->event == EVENT_SUITE_PASSED;
    bool is_step = event->event == EVENT_STEP || event->event == EVENT_LINK_STEP;
    if (ends_record)
        *shape = (struct shape){.role = ROLE_BOUNDARY, .event = event->event};
    else if (shape->event == (is_step ? EVENT_LAST_STEP : EVENT_NONE))
        shape->event = event->event;
}
