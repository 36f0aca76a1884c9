#include "starlark/header_need.h"

#include "starlark/choice.h"
#include "starlark/style.h"

bool need_is_exported(const struct need *need, struct label header, const struct target *holder)
{
    struct model *model = need->draft->model;
    struct labels own = target_headers(model, need->user);
    return labels_have(&own, need->inclusion.includer) ||
           sources_include(model, need->user, &own, holder, &(struct labels){&header, 1});
}

bool need_is_met(const struct need *need, const struct targets *libraries)
{
    return !need->direct && graph_reaches_any(need->draft->model, need->inclusion.compiled,
                                              libraries, EDGES_HEADERS);
}

void need_depend(const struct need *need, const struct targets *libraries, struct label file)
{
    struct draft *draft = need->draft;
    if (targets_have(libraries, need->user) || need_is_met(need, libraries))
        return;
    struct choice choice = choice_make(draft, need->user, libraries, file);
    bool exported = need_is_exported(need, file, choice.provider);
    choice.condition =
        attribute_condition(draft->model, need->user, "srcs", need->inclusion.includer);
    if (choice_answer(draft, &choice, choice_settle(draft, &choice, "deps", exported)))
        draft_say(draft, "header", need->inclusion.header);
}

void need_answer(const struct need *need, const char *name, const struct addition *addition)
{
    draft_reply(need->draft, name);
    draft_say_node(need->draft, addition->target->call);
    draft_say(need->draft, "header", need->inclusion.header);
    draft_say_target(need->draft, "user", need->user);
    draft_say_target(need->draft, "holder", addition->target);
    draft_say(need->draft, "item",
              style_label(need->draft->model, addition->target->package, addition->label));
    draft_say(need->draft, "attribute",
              addition->edited.len ? addition->edited : text_of(addition->attribute));
}
