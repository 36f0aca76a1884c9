/* Adds an entry to the call of the project's own function that makes the target. */
#include "base/path.h"
#include "cmake/adding.h"
#include "cmake/graph.h"

/* The argument of a call like `call` through which the entry came, or NULL. */
static const struct origin *given_to(const struct entry *entry, const struct call *call)
{
    for (const struct origin *origin = entry->origin; origin; origin = origin->from)
        if (text_equal(origin->argument->command->name, call->command->name))
            return origin;
    return NULL;
}

/* Whether the project's calls pass their own libraries in another list, and none in this one. A
 * list that is named for a scope is for any library. */
static bool is_for_others(const struct adding *a, const struct call *call, const char *keyword)
{
    bool is_elsewhere = false;
    bool has_others = false;
    if (strstr(keyword, "PRIV") || strstr(keyword, "PUB") || strstr(keyword, "INTERFACE"))
        return false;
    FOR_TARGETS (target, a->draft->model) {
        FOR_EACH (const struct entry, entry, target->entries) {
            const struct origin *given = entry->role == ROLE_LINK ? given_to(entry, call) : NULL;
            const struct argument *list = given ? given->argument : NULL;
            while (list && list > list->command->arguments &&
                   !names_have(&call->keywords, list->text))
                list--;
            const struct target *linked = model_target(a->draft->model, entry->text);
            bool is_own = linked && target_is_library(linked);
            if (list && is_own && text_is(list->text, keyword))
                return false;
            has_others |= list && text_is(list->text, keyword);
            is_elsewhere |= list && is_own && !text_has(list->text, "PUB");
        }
    }
    return is_elsewhere && has_others;
}

/* A function may put a folder, a namespace or a prefix before what it is given. */
static struct names shortened(struct adding *a, const struct call *call, struct names words)
{
    struct text text = a->addition->text;
    struct names all = {0};
    for (size_t i = 0; i < words.count; i++)
        project_add_name(a->project, &all, text_of(words.items[i]));
    if (a->addition->role == ROLE_SOURCE && words.count)
        project_add_name(a->project, &all, path_name(text));
    if (a->addition->role == ROLE_LINK && layout_is_plain(text) && words.count) {
        project_add_name(a->project, &all, text_after(text_of(words.items[0]), "::"));
        project_add_name(a->project, &all, text_after(text, "_"));
        FOR_TARGETS (target, a->draft->model) {
            FOR_EACH (const struct entry, entry, target->entries) {
                const struct origin *given =
                    entry->role == ROLE_LINK ? given_to(entry, call) : NULL;
                if (given && !text_has(given->argument->text, "$"))
                    project_add_name(a->project, &all, spell_like(a->project, entry, given, text));
            }
        }
    }
    return all;
}

/* 2 for a keyword that sounds right, 0 for one that sounds like something else. */
static int keyword_fit(enum entry_role role, const char *keyword)
{
    static const char *const hints[] = {[ROLE_SOURCE] = "SRC SOURCE FILE",
                                        [ROLE_LINK] = "DEP LIB LINK REQUIRE USE",
                                        [ROLE_INCLUDE] = "INC DIR PATH",
                                        [ROLE_DEPENDENCY] = "GEN AFTER ORDER",
                                        "OPT FLAG DEFINE DEFS HDR HEADER"};
    int fit = 1;
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        for (struct text rest = text_of(hints[i]), hint; text_next_word(&rest, &hint);)
            if (text_find(text_of(keyword), hint) != NOT_FOUND)
                fit = i == role ? 2 : 0;
    return fit;
}

/* The same, but a list for the libraries of the system is the best for those, and the last for
 * others. */
static int list_fit(const struct adding *a, const struct call *call, const char *keyword)
{
    int fit = keyword_fit(a->addition->role, keyword);
    if (a->addition->role == ROLE_DEPENDENCY && strstr(keyword, "DEPEND"))
        return 2;
    const struct target *added = model_target(a->draft->model, a->addition->text);
    bool is_foreign = strstr(keyword, "SYS") || strstr(keyword, "EXT") || strstr(keyword, "THIRD");
    if (a->addition->role == ROLE_LINK && added && target_is_library(added) &&
        is_for_others(a, call, keyword))
        return 0;
    if (a->addition->role != ROLE_LINK || !fit || !is_foreign)
        return fit;
    return added && target_is_library(added) ? 1 : 3;
}

/* A function may pass a list on with the scopes in it, as in LINK_LIBS PUBLIC a PRIVATE b. */
static struct names with_scope(struct adding *a, const struct call *call, struct names words)
{
    bool is_usual = false;
    FOR_TARGETS (other, a->draft->model)
        for (const struct call *c = other->calls[0]; c; c = c->caller)
            is_usual |= text_equal(c->command->name, call->command->name) &&
                        command_has_scope_word(c->command);
    if (!is_usual || a->addition->role != ROLE_LINK || !words.count ||
        names_have(&call->keywords, text_of(scope_words[a->addition->scope])))
        return words;
    struct names all = {0};
    project_add_name(
        a->project, &all,
        project_format(a->project, "%s %s", scope_words[a->addition->scope], words.items[0]));
    for (size_t i = 0; i < words.count; i++)
        project_add_name(a->project, &all, text_of(words.items[i]));
    return all;
}

static struct edit in_empty_argument(struct adding *a, const void *where, struct text word)
{
    (void)a;
    return layout_replace(where, word);
}

/* A list that is passed by its place, as "". The project's libraries come before the system's. */
static bool add_to_empty_argument(struct adding *a, const struct command *command,
                                  const struct names *words)
{
    const struct target *added = model_target(a->draft->model, a->addition->text);
    bool is_own = added && target_is_library(added);
    for (size_t i = 0; a->addition->role == ROLE_LINK && i < command->count; i++) {
        const struct argument *argument = &command->arguments[is_own ? i : command->count - 1 - i];
        if (!argument->text.len && adding_try(a, words, in_empty_argument, argument))
            return true;
    }
    return false;
}

bool add_to_call(struct adding *a)
{
    const struct call *call = a->target->calls[0];
    while (call->command != target_home(a->target))
        call = call->caller;
    struct names words = with_scope(a, call, shortened(a, call, adding_words(a)));
    if (call == a->target->calls[0] || a->addition->for_all ||
        (!call->command->count && !call->keywords.count) || a->addition->role > ROLE_DEPENDENCY)
        return false;
    for (int fit = 3; fit > 0; fit--)
        for (size_t k = 0; k < call->keywords.count; k++)
            if (list_fit(a, call, call->keywords.items[k]) == fit &&
                adding_try(a, &words, adding_in_section,
                           &(struct section){call->command, call->keywords.items[k]}))
                return true;
    return !call->keywords.count &&
           (add_to_empty_argument(a, call->command, &words) ||
            adding_try(a, &words, adding_in_section, &(struct section){call->command, NULL}));
}
