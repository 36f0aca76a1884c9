/* Adds an entry beside those that are most like it. */
#include "base/path.h"
#include "cmake/adding.h"
#include "cmake/graph.h"
#include "host/folders.h"
#include "host/symbols.h"

enum { MAX_HOPS = 16, MAX_ANCHORS = 4 };

/* Names that are kept in order together: of one folder, or of one namespace. */
static struct text family_of(struct text word)
{
    size_t colons = text_find(word, TEXT("::"));
    return colons != NOT_FOUND ? text_slice(word, 0, colons + 2) : path_folder(word);
}

static bool sorts_before(struct text left, struct text right)
{
    int order = memcmp(left.ptr, right.ptr, size_min(left.len, right.len));
    return order ? order < 0 : left.len < right.len;
}

bool adding_is_listed_at(const struct adding *a, const struct argument *argument)
{
    FOR_EACH (const struct entry, entry, a->target->entries)
        for (const struct origin *o = entry->origin; o && entry->role == a->addition->role;
             o = o->from)
            if (o->argument == argument)
                return true;
    return false;
}

/* In order if the list is; otherwise after the last of its family, or at its end. */
static struct edit among_kin(struct adding *a, const void *where, struct text word)
{
    const struct argument *first = where;
    const struct argument *last = where;
    const struct command *command = first->command;
    while (first > command->arguments && adding_is_listed_at(a, first - 1))
        first--;
    while (last + 1 < command->arguments + command->count && adding_is_listed_at(a, last + 1))
        last++;
    const struct argument *previous = NULL;
    const struct argument *next = NULL;
    bool sorted = true;
    size_t count = 0;
    for (const struct argument *one = first; one <= last; one++) {
        if (!text_equal(family_of(one->text), family_of(word)) ||
            source_is_header(one->text) != source_is_header(word) ||
            text_starts(one->text, "$") != text_starts(word, "$"))
            continue;
        sorted &= !previous || sorts_before(previous->text, one->text);
        next = next || !sorts_before(word, one->text) ? next : one;
        previous = one;
        count++;
    }
    /* Libraries that are not targets must follow their users. */
    bool may_sort =
        a->addition->role == ROLE_SOURCE ||
        (a->addition->role == ROLE_LINK &&
         (family_of(word).len || (count > 2 && model_target(a->draft->model, a->addition->text))));
    if (may_sort && sorted && next)
        return layout_before(a->project->arena, next, word);
    return layout_after(a->project->arena, may_sort && previous ? previous : last, word);
}

/* For a list that is one argument: "a;b". */
static struct edit within_argument(struct adding *a, const void *where, struct text word)
{
    const struct argument *argument = where;
    const char *quote = argument->kind == TOKEN_BARE && !text_has(argument->text, ";") ? "\"" : "";
    return layout_replace(argument,
                          project_format(a->project, "%s%.*s;%.*s%s", quote,
                                         TEXT_ARG(argument->text), TEXT_ARG(word), quote));
}

/* A variable with one value is taken for a list only if its name says so. */
static bool is_in_list(const struct argument *argument)
{
    const struct command *command = argument->command;
    if (!command_is(command, "set"))
        return !text_starts(command->name, "find_") && !command_is(command, "project") &&
               !command_is(command, "string") && !command_is(command, "get_filename_component");
    struct text name = command->arguments[0].text;
    for (size_t i = 2; i < command->count; i++)
        if (text_is(command->arguments[i].text, "CACHE"))
            return false;
    /* It only hands a list up. */
    if (command->count == 3 && text_is(command->arguments[2].text, "PARENT_SCOPE") &&
        text_starts(command->arguments[1].text, "${") && text_ends(command->arguments[1].text, "}"))
        return false;
    return command->count > 2 || text_ends_nocase(name, "s") || text_ends_nocase(name, "src") ||
           text_ends_nocase(name, "list");
}

/* Whether it is the header of the source, in a list that is named for sources. */
static bool is_header_among_sources(const struct entry *entry, struct text source)
{
    struct text list = list_filled_by(origin_first(entry->origin)->argument->command);
    return source_is_header(entry->text) && source_is_compiled(source) &&
           text_equal(path_stem(entry->text), path_stem(source)) &&
           (text_ends_nocase(list, "sources") || text_ends_nocase(list, "srcs"));
}

/* How many of the arguments that the entry came through, from the last on, may get a neighbour. */
static size_t hops_to_try(const struct adding *a, const struct entry *entry,
                          const struct origin *const *hops, size_t count)
{
    bool stays_outside = a->addition->role != ROLE_LINK &&
                         (a->addition->is_list ||
                          (source_is_header(entry->text) && source_is_compiled(a->addition->text) &&
                           !is_header_among_sources(entry, a->addition->text)));
    /* A list stands beside lists, and a source does not go among headers. */
    for (size_t i = count; stays_outside && i--;) {
        const struct argument *argument = hops[i]->argument;
        struct text name = first_variable(argument->text);
        if (i + 1 < count && text_ends(argument->text, "}") &&
            !command_repeats(argument->command) &&
            !text_equal(name, list_filled_by(argument->command)))
            return i + 1;
    }
    return count;
}

static bool add_beside(struct adding *a, const struct entry *entry)
{
    const struct origin *hops[MAX_HOPS];
    size_t count = 0;
    for (const struct origin *o = entry->origin; o && count < MAX_HOPS; o = o->from)
        hops[count++] = o;
    for (count = hops_to_try(a, entry, hops, count); count--;) {
        const struct argument *argument = hops[count]->argument;
        if (!adding_may_edit(a, argument->command) || !is_in_list(argument) ||
            (a->addition->is_list && count &&
             argument->command->script != entry->call->command->script))
            continue;
        struct names words = {0};
        if (a->addition->role == ROLE_SOURCE && !a->addition->spellings.count)
            project_add_name(a->project, &words,
                             spell_like(a->project, entry, hops[count], a->addition->text));
        for (size_t i = 0; i < a->addition->spellings.count; i++) {
            struct text word = text_of(a->addition->spellings.items[i]);
            bool as_is = text_equal(hops[count]->text, entry->written) &&
                         (a->addition->role != ROLE_LINK || text_has(word, "$"));
            project_add_name(a->project, &words,
                             as_is ? word : spell_like(a->project, entry, hops[count], word));
        }
        bool is_joined = text_has(argument->text, ";");
        bool is_parameter = model_function(a->draft->model, argument->command->name) &&
                            !text_has(argument->text, "$");
        if ((!is_joined && adding_try(a, &words, among_kin, argument)) ||
            ((is_joined || is_parameter) && adding_try(a, &words, within_argument, argument)))
            return true;
    }
    return false;
}

/* How like the new entry it is; 0 for one that cannot be its neighbour. */
static size_t kinship(const struct adding *a, const struct entry *entry)
{
    const struct model *model = a->draft->model;
    bool shares_condition =
        a->goal.condition.len && text_equal(entry_condition(entry), a->goal.condition);
    if (entry->role != a->addition->role || entry->globbed || !entry->origin ||
        (entry->doubtful && !a->target->calls[0]->doubtful && !shares_condition) ||
        (a->goal.condition.len && entry->role == ROLE_SOURCE && !shares_condition) ||
        (a->goal.scopes && !(a->goal.scopes & 1U << entry->scope)))
        return 0;
    /* What only some builds have shows no place for what all need. */
    if (entry->role == ROLE_SOURCE && !a->addition->branch && entry_branch(a->target, entry))
        return 1;
    if (entry->role == ROLE_SOURCE) {
        size_t shared = path_folder(entry->text).len;
        while (shared > 1 && !path_lies_in(a->addition->text, text_slice(entry->text, 0, shared)))
            shared = path_folder(text_slice(entry->text, 0, shared)).len;
        bool same_folder = text_equal(path_folder(entry->text), path_folder(a->addition->text));
        return is_header_among_sources(entry, a->addition->text) ||
                       (source_is_header(entry->text) == source_is_header(a->addition->text) &&
                        (source_is_compiled(entry->text) || !source_is_compiled(a->addition->text)))
                   ? 2 + 8 * shared + 4 * (size_t)same_folder +
                         2 * (size_t)text_equal(entry->text, a->addition->beside) +
                         4 * (size_t)is_header_among_sources(entry, a->addition->text) +
                         !command_is(origin_first(entry->origin)->argument->command, "foreach")
                   : 1;
    }
    const struct target *linked = model_target(model, entry->text);
    const struct target *added = model_target(model, a->addition->text);
    bool is_own = linked && target_is_library(linked);
    if (entry->objects != a->addition->as_objects)
        return 0;
    if (text_starts(entry->text, "-") && !text_starts(entry->text, "-l"))
        return 1;
    if (entry->role == ROLE_LINK && is_own != (added && target_is_library(added)))
        return 2;
    /* An interface is often there for settings, and stands apart from the libraries. */
    return is_own && linked->kind != TARGET_INTERFACE ? 4 : 3;
}

/* Whether the entry comes from a command that may be changed. */
static bool is_in_reach(const struct adding *a, const struct entry *entry)
{
    if (a->addition->branch)
        return entry_branch(a->target, entry) == a->addition->branch;
    const struct call *call = entry->call;
    while (!a->addition->for_all && call->caller && call->command != target_home(a->target))
        call = call->caller;
    return adding_may_edit(a, call->command);
}

bool add_among(struct adding *a, size_t least, bool only_through_calls)
{
    const struct command *tried[MAX_ANCHORS];
    for (size_t round = 0; round < MAX_ANCHORS; round++) {
        const struct entry *best = NULL;
        size_t best_kinship = least;
        FOR_EACH (const struct entry, entry, a->target->entries) {
            size_t score = only_through_calls && !entry->call->caller ? 0 : kinship(a, entry);
            for (size_t i = 0; score && i < round; i++)
                score = origin_first(entry->origin)->argument->command == tried[i] ? 0 : score;
            score = score && is_in_reach(a, entry) ? score : 0;
            if (score > best_kinship || (score == best_kinship && !best)) {
                best = entry;
                best_kinship = score;
            }
        }
        if (!best)
            return false;
        if (add_beside(a, best))
            return true;
        tried[round] = origin_first(best->origin)->argument->command;
    }
    return false;
}
