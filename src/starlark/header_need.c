#include "starlark/header_need.h"

#include "starlark/choice.h"
#include "starlark/label.h"
#include "starlark/limits.h"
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

/* Whether most of the package's targets that include the library's headers have it only through
 * another library. */
static bool is_left_unlisted(struct model *model, const struct package *package,
                             const struct choice *choice)
{
    size_t listed = 0;
    size_t unlisted = 0;
    for (size_t i = 0; i < package->target_count && listed + unlisted < MAX_SOUGHT; i++) {
        const struct target *other = package->targets[i];
        if (other == choice->provider ||
            !graph_reaches(model, other, label_of_target(choice->provider), EDGES_HEADERS) ||
            !target_uses(model, other, choice->provider))
            continue;
        bool lists =
            attribute_find(model, other, "deps", label_of_target(choice->named)) ||
            attribute_find(model, other, "implementation_deps", label_of_target(choice->named));
        listed += lists;
        unlisted += !lists;
    }
    return unlisted > listed;
}

/* The one other library that the user lacks and that passes the chosen one on; or NULL. */
static const struct target *find_outer_library(struct model *model, const struct choice *choice)
{
    struct targets lacking = target_lacks(model, choice->user);
    struct targets found = {0};
    for (size_t i = 0; i < lacking.count; i++) {
        const struct target *library = lacking.items[i];
        bool outermost = library != choice->provider;
        for (size_t j = 0; j < lacking.count && outermost; j++)
            outermost = i == j || !graph_reaches(model, lacking.items[j], label_of_target(library),
                                                 EDGES_HEADERS);
        if (outermost &&
            graph_reaches(model, library, label_of_target(choice->provider), EDGES_HEADERS))
            targets_add(model, &found, library);
    }
    return found.count == 1 ? found.items[0] : NULL;
}

/* Where the package does not list such a library, the one that brings it is all that is lacking. */
static bool depend_on_outer(const struct need *need, const struct choice *choice, bool exported)
{
    struct draft *draft = need->draft;
    if (need->direct || choice->verdict != VERDICT_FIT || choice->condition.len ||
        !is_left_unlisted(draft->model, need->user->package, choice))
        return false;
    const struct target *library = find_outer_library(draft->model, choice);
    if (!library)
        return false;
    struct choice outer =
        choice_make(draft, need->user, &(struct targets){&library, 1}, (struct label){0});
    struct draft before = *draft;
    struct settlement settlement = choice_settle(draft, &outer, "deps", exported);
    if (!text_is(text_of(settlement.answer), "dependency")) {
        *draft = before;
        return false;
    }
    settlement.answer = "passed-on";
    return choice_answer(draft, &outer, settlement);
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
    if (depend_on_outer(need, &choice, exported) ||
        choice_answer(draft, &choice, choice_settle(draft, &choice, "deps", exported)))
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
