#include "starlark/choice.h"

#include "base/path.h"
#include "starlark/access.h"
#include "starlark/attribute.h"
#include "starlark/definitions.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/references.h"
#include "starlark/sources.h"
#include "starlark/tree.h"

/* How many BUILD files outside its package name it. */
static size_t count_users(struct model *model, const struct target *target)
{
    struct text label = label_text(model, label_of_target(target));
    size_t count = 0;
    struct buf contents = {0};
    for (size_t i = 0; i < model->main.file_count; i++) {
        const struct tree_file *file = &model->main.files[i];
        if (!is_build_file(file->path))
            continue;
        struct text text = tree_read(&model->main, file->path, &contents);
        count += text_has(text, label.ptr) && !text_has(text_before(text, label.ptr), "actual") &&
                 !text_run(text_after(text, label.ptr), "_-./").len;
    }
    buf_free(&contents);
    return count;
}

/* Whether the library has no headers of its own, and other packages depend on it for `inner`'s. */
static bool is_used_for(struct model *model, const struct target *library,
                        const struct target *inner)
{
    if (!target_is_cc_library(library) || library->package != inner->package ||
        target_headers(model, library).count ||
        !attribute_find(model, library, "deps", label_of_target(inner)))
        return false;
    struct references references = references_find(model, label_of_target(library));
    for (size_t i = 0; i < references.count; i++) {
        const struct target *user = references.items[i].user;
        if (user && !access_is_visible(model, inner, user->package) &&
            target_uses(model, user, inner))
            return true;
    }
    return false;
}

/* A library that stands for another: it has no files and no other dependency, others use it so, or
 * it has the source of `header`, which may have no repository. */
static bool passes_on(struct model *model, const struct target *target, const struct target *inner,
                      struct label header)
{
    return (header.repository && target_has_implementation(model, target, header) &&
            target_implements(model, target, inner)) ||
           (target_is_cc_library(target) && !target_sources(model, target).count &&
            target_items(target, "deps").count == 1 &&
            attribute_find(model, target, "deps", label_of_target(inner))) ||
           is_used_for(model, target, inner);
}

/* Whether the library has no files, and joins the interface with an implementation of it. */
static bool is_facade(struct model *model, const struct target *library,
                      const struct target *interface)
{
    if (!target_is_cc_library(library) || target_sources(model, library).count)
        return false;
    struct items deps = target_items(library, "deps");
    for (size_t i = 0; i < deps.count; i++) {
        const struct target *part =
            graph_resolve(model, label_in(model, library->package, deps.items[i]));
        if (part && target_implements(model, part, interface))
            return attribute_find(model, library, "deps", label_of_target(interface));
    }
    return false;
}

/* The interface's one facade, unless other packages prefer the interface; or else that. */
static const struct target *facade_of(struct model *model, const struct target *interface,
                                      const struct target *user)
{
    const struct package *package = interface->package;
    struct targets facades = {0};
    for (size_t i = 0; i < package->target_count; i++)
        if (is_facade(model, package->targets[i], interface))
            targets_add(model, &facades, package->targets[i]);
    const struct target *facade = facades.count == 1 ? facades.items[0] : NULL;
    bool fits = facade && access_is_visible(model, facade, user->package) &&
                !access_is_testonly(facade) &&
                !graph_reaches(model, facade, label_of_target(user), EDGES_ALL) &&
                count_users(model, facade) >= count_users(model, interface);
    return fits ? facade : interface;
}

/* The name under which the workspace wants `provider` used from the user's package. */
static const struct target *proper_name(struct model *model, const struct target *provider,
                                        const struct target *user, struct label file)
{
    if (provider->package == user->package)
        return provider;
    bool usable = access_is_visible(model, provider, user->package) &&
                  !target_attribute(provider, "deprecation");
    struct packages packages =
        packages_mentioning(model, &model->main, provider->name, usable ? "alias" : "");
    /* Another repository may hide its library behind a name of its own. */
    struct repository *home = provider->package->repository;
    struct packages own = !usable && home != &model->main
                              ? packages_mentioning(model, home, provider->name, "")
                              : (struct packages){0};
    for (size_t i = 0; i < own.count; i++)
        packages_add(model, &packages, own.items[i]);
    const struct target *best = provider;
    for (size_t i = 0; i < packages.count; i++)
        for (size_t j = 0; j < packages.items[i]->target_count; j++) {
            const struct target *other = packages.items[i]->targets[j];
            bool stands_for = text_is(other->kind, "alias")
                                  ? graph_resolve(model, label_of_target(other)) == provider
                                  : !usable && passes_on(model, other, provider, file);
            if (!stands_for || graph_reaches(model, other, label_of_target(user), EDGES_ALL) ||
                target_attribute(other, "deprecation") ||
                !access_is_visible(model, other, user->package) ||
                (access_is_testonly(other) && !access_is_testonly(user)))
                continue;
            bool foreign = best->package->repository != &model->main &&
                           other->package->repository == &model->main;
            if (!usable || count_users(model, other) + foreign > count_users(model, best))
                best = other;
            usable = true;
        }
    return best == provider && file.repository && !target_has_implementation(model, user, file)
               ? facade_of(model, provider, user)
               : best;
}

static struct choice judge(struct model *model, const struct target *user,
                           const struct target *provider, struct label file)
{
    struct choice choice = {.verdict = VERDICT_FIT,
                            .user = user,
                            .provider = provider,
                            .named = provider,
                            .candidates = TEXT("")};
    if (access_is_testonly(provider) && !access_is_testonly(user)) {
        choice.verdict = VERDICT_TESTONLY;
    } else if (graph_reaches(model, provider, label_of_target(user), EDGES_ALL)) {
        choice.verdict = VERDICT_CYCLE;
    } else {
        choice.named = proper_name(model, provider, user, file);
        if (!access_is_visible(model, choice.named, user->package))
            choice.verdict = VERDICT_HIDDEN;
    }
    return choice;
}

/* Whether `bare` repeats all the library's hdrs, without the code behind them. */
static bool builds_headers_of(struct model *model, const struct target *library,
                              const struct target *bare)
{
    struct labels own = {0};
    struct labels repeated = target_headers(model, bare);
    target_files(model, library, "hdrs", &own);
    for (size_t i = 0; i < own.count; i++)
        if (!labels_have(&repeated, own.items[i]))
            return false;
    return own.count && target_compiles(model, library) && !target_compiles(model, bare);
}

/* Whether the user includes a header that no other library has. */
static bool is_needed_anyway(struct model *model, const struct choice *choice)
{
    struct labels files = target_sources(model, choice->user);
    struct labels headers = target_headers(model, choice->provider);
    struct labels own = {0};
    for (size_t i = 0; i < headers.count; i++)
        if (file_owners(model, choice->provider->package, headers.items[i]).count == 1)
            *ARENA_PUSH(&model->arena, own.items, own.count) = headers.items[i];
    return sources_include(model, choice->user, &files, choice->provider, &own);
}

/* Whether `inner` is by its name not for the user's package, and `outer` builds on it. */
static bool is_inside_of(struct model *model, const struct choice *inner,
                         const struct choice *outer)
{
    struct text name = inner->named->name;
    return inner->provider->package != inner->user->package &&
           word_list_has("internal private impl",
                         text_from(name, text_find_last_char(name, '_') + 1)) &&
           graph_reaches(model, outer->provider, label_of_target(inner->provider), EDGES_LIBRARIES);
}

/* Whether the provider would bring in another variant of a library that the user has. */
static bool clashes(struct model *model, const struct choice *choice)
{
    struct walk own = graph_walk(model, choice->user, EDGES_LIBRARIES);
    struct walk added = graph_walk(model, choice->provider, EDGES_LIBRARIES);
    for (size_t i = 0; i < size_min(added.count, MAX_SOUGHT); i++) {
        const struct target *library = added.steps[i].target;
        if (walk_find(&own, label_of_target(library)) != NOT_FOUND)
            continue;
        for (size_t j = 1; j < size_min(own.count, MAX_SOUGHT); j++)
            if (targets_share_source(model, library, own.steps[j].target))
                return true;
    }
    return false;
}

/* Whether `narrow` has some headers of a compiled library, for a few users that cannot have that.
 */
static bool is_excerpt(struct model *model, const struct target *narrow, const struct target *wide)
{
    enum { RARITY = 3 };
    return !target_compiles(model, narrow) && target_compiles(model, wide) &&
           !graph_reaches(model, wide, label_of_target(narrow), EDGES_LIBRARIES) &&
           references_find(model, label_of_target(wide)).count >
               RARITY * (references_find(model, label_of_target(narrow)).count + 1);
}

/* The narrower wins only if the other holds all its files, or builds on it. */
static int compare_extent(struct model *model, const struct target *a, const struct target *b)
{
    const struct target *pair[] = {a, b};
    for (int i = 0; i < 2; i++) {
        struct labels narrow = target_sources(model, pair[i]);
        struct labels wide = target_sources(model, pair[!i]);
        bool within = narrow.count < wide.count;
        for (size_t j = 0; j < narrow.count && within; j++)
            within = labels_have(&wide, narrow.items[j]);
        if (within || graph_reaches(model, pair[!i], label_of_target(pair[i]), EDGES_LIBRARIES))
            return is_excerpt(model, pair[i], pair[!i]) == (i == 1) ? 1 : -1;
    }
    return 0;
}

/* Whether nothing that the program has could give it a main(), not even CATCH_CONFIG_MAIN. */
static bool wants_main(struct model *model, const struct target *program)
{
    struct labels own = target_sources(model, program);
    struct walk walk = graph_walk(model, program, EDGES_LIBRARIES);
    for (size_t i = 0; i < walk.count; i++)
        if (i == MAX_SOUGHT || target_has_main(model, walk.steps[i].target))
            return false;
    return !files_mention(model, &own, TEXT("_MAIN"));
}

/* A program takes just one main(). */
static int compare_main(struct model *model, const struct choice *a, const struct choice *b)
{
    if (!target_is_program(a->user))
        return 0;
    int order = target_has_main(model, a->provider) - target_has_main(model, b->provider);
    return !order || wants_main(model, a->user) ? order
           : target_has_main(model, a->user)    ? -order
                                                : 0;
}

/* Each may have its part of the header's functions. */
static int compare_code(struct model *model, const struct choice *a, const struct choice *b)
{
    if (!target_compiles(model, a->provider) || !target_compiles(model, b->provider))
        return 0;
    return target_serves(model, a->provider, a->user) - target_serves(model, b->provider, b->user);
}

/* Of the variants that one call makes, the user takes that of its own sort. */
static int compare_variant(const struct choice *a, const struct choice *b)
{
    struct text own = target_variant(a->user);
    if (a->provider->call != b->provider->call)
        return 0;
    return text_equal(target_variant(a->provider), own) -
           text_equal(target_variant(b->provider), own);
}

/* Above 0 if `a` is the better one to depend on for `file`, and 0 if nothing tells. */
static int compare(struct model *model, const struct choice *a, const struct choice *b,
                   struct label file)
{
    if (a->verdict != b->verdict)
        return (int)a->verdict - (int)b->verdict;
    int order =
        !target_attribute(a->named, "deprecation") - !target_attribute(b->named, "deprecation");
    if (!order)
        order = clashes(model, b) - clashes(model, a);
    if (order || !file.repository)
        return order ? order : compare_variant(a, b);
    order = compare_main(model, a, b);
    if (!order)
        order = is_inside_of(model, b, a) - is_inside_of(model, a, b);
    if (order)
        return order;
    order = target_has_implementation(model, a->provider, file) -
            target_has_implementation(model, b->provider, file);
    if (order)
        return order;
    order = builds_headers_of(model, a->provider, b->provider) -
            builds_headers_of(model, b->provider, a->provider);
    if (order)
        return order;
    if (a->provider->package == b->provider->package)
        order = is_needed_anyway(model, a) - is_needed_anyway(model, b);
    if (!order)
        order = compare_extent(model, a->provider, b->provider);
    if (!order)
        order = compare_code(model, a, b);
    return order ? order : compare_variant(a, b);
}

struct choice choice_make(const struct draft *draft, const struct target *user,
                          const struct targets *candidates, struct label file)
{
    struct model *model = draft->model;
    struct choice best = {.user = user, .candidates = TEXT("")};
    struct choice *all = arena_alloc(&model->arena, candidates->count + 1, sizeof *all);
    for (size_t i = 0; i < candidates->count; i++) {
        all[i] = judge(model, user, candidates->items[i], file);
        if (!best.provider || compare(model, &all[i], &best, file) > 0)
            best = all[i];
    }
    for (size_t i = 0; i < candidates->count && best.verdict >= VERDICT_HIDDEN; i++)
        if (all[i].provider != best.provider && compare(model, &all[i], &best, file) >= 0) {
            draft_list(draft, &best.candidates, label_text(model, label_of_target(best.named)));
            draft_list(draft, &best.candidates, label_text(model, label_of_target(all[i].named)));
        }
    return best;
}

/* The item of the attribute that names the provider, by any of its names; or NULL. */
static const struct value *find_provider(struct model *model, const struct choice *choice,
                                         const char *attribute)
{
    struct items items = target_items(choice->user, attribute);
    const struct value *found = NULL;
    for (size_t i = 0; i < items.count && (!found || found->conditional); i++) {
        struct label label = label_in(model, choice->user->package, items.items[i]);
        if (label_equal(label, label_of_target(choice->named)) ||
            graph_resolve(model, label) == choice->provider)
            found = items.items[i];
    }
    return found;
}

/* A macro may take dependencies only for a library of its own, on which the user depends. */
static bool add_to_inner_library(struct draft *draft, const struct choice *choice,
                                 struct addition *addition)
{
    struct walk walk = graph_walk(draft->model, choice->user, EDGES_CERTAIN);
    for (size_t i = 1; i < walk.count && text_is(text_of(addition->attribute), "deps"); i++) {
        addition->target = walk.steps[i].target;
        if (addition->target->call == choice->user->call &&
            judge(draft->model, addition->target, choice->named, (struct label){0}).verdict ==
                choice->verdict &&
            attribute_add(draft, addition))
            return true;
    }
    return false;
}

static const char *add_edge(struct draft *draft, const struct choice *choice,
                            struct addition *addition, bool exported)
{
    struct model *model = draft->model;
    const struct value *listed = find_provider(model, choice, addition->attribute);
    const struct value *private = find_provider(model, choice, "implementation_deps");
    if ((listed && !listed->conditional) || (private && !exported))
        return NULL;
    if (listed)
        return "conditional";
    if (private) {
        addition->label = label_in(model, choice->user->package, private);
        bool moved =
            attribute_remove(draft, choice->user, "implementation_deps", addition->label) &&
            attribute_add(draft, addition);
        return moved ? "public-dependency" : "by-hand";
    }
    if (!exported && text_is(text_of(addition->attribute), "deps") &&
        (target_items(choice->user, "implementation_deps").count ||
         target_is_emptied(choice->user, "implementation_deps")))
        addition->attribute = "implementation_deps";
    if (!attribute_add(draft, addition) && !add_to_inner_library(draft, choice, addition))
        return "by-hand";
    if (choice->verdict == VERDICT_HIDDEN)
        return access_grant(draft, choice->named, choice->user->package) ? "hidden"
                                                                         : "hidden-elsewhere";
    bool bound = target_items(choice->provider, "target_compatible_with").count &&
                 !target_items(choice->user, "target_compatible_with").count;
    return bound ? "platform-bound" : "dependency";
}

struct settlement choice_settle(struct draft *draft, const struct choice *choice,
                                const char *attribute, bool exported)
{
    struct settlement settlement = {NULL, text_of(attribute), TEXT("")};
    if (choice->verdict == VERDICT_NONE || choice->provider == choice->user)
        return settlement;
    if (choice->candidates.len || choice->verdict == VERDICT_TESTONLY) {
        settlement.answer = choice->candidates.len ? "tied" : "testonly";
    } else if (choice->verdict == VERDICT_CYCLE) {
        struct walk walk = graph_walk(draft->model, choice->provider, EDGES_ALL);
        settlement.answer = "cycle";
        settlement.cycle =
            walk_text(draft->model, &walk, walk_find(&walk, label_of_target(choice->user)));
    } else {
        struct draft before = *draft;
        struct addition addition = {.target = choice->user,
                                    .attribute = attribute,
                                    .label = label_of_target(choice->named)};
        addition.condition = choice->condition;
        addition.audience = exported ? AUDIENCE_PUBLIC : AUDIENCE_PRIVATE;
        settlement.answer = add_edge(draft, choice, &addition, exported);
        struct text answer = text_of(settlement.answer);
        if (text_is(answer, "by-hand") || text_is(answer, "hidden-elsewhere"))
            *draft = before;
        else if (addition.edited.len)
            settlement.attribute = addition.edited;
    }
    return settlement;
}

bool choice_answer(const struct draft *draft, const struct choice *choice,
                   struct settlement settlement)
{
    if (!settlement.answer)
        return false;
    draft_reply(draft, settlement.answer);
    draft_say_node(draft, choice->user->call);
    draft_say_target(draft, "user", choice->user);
    draft_say_target(draft, "label", choice->named);
    draft_say(draft, "attribute", settlement.attribute);
    draft_say(draft, "grant", access_text(draft->model, choice->user->package));
    draft_say(draft, "candidates", choice->candidates);
    draft_say(draft, "cycle", settlement.cycle);
    return true;
}
