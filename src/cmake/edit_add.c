/* Adds a link, a source or an include folder: beside its kin if there are any, or else in the call
 * that made the target, in a command about it, or in a new one. */
#include "cmake/edit.h"

#include "base/path.h"
#include "cmake/graph.h"
#include "host/folders.h"
#include "host/symbols.h"

enum { MAX_HOPS = 16, MAX_ANCHORS = 4 };

struct adding {
    struct draft *draft;
    struct project *project;
    const struct addition *addition;
    const struct target *target;
    struct goal goal;
};

/* The name of the target is its own only where it is spelt out. */
static const struct command *home_of(const struct target *target)
{
    const struct origin *name = origin_first(target->origin);
    const struct call *call = target->calls[0];
    if (name && text_has(name->argument->text, "${"))
        name = NULL;
    while (call->caller && !(name && name->argument->command == call->command))
        call = call->caller;
    return call->command;
}

/* Whether an edit to the command holds wherever the target is made, and is about it alone. */
static bool is_usable(const struct adding *a, const struct command *command)
{
    const struct command *home =
        a->addition->for_all ? a->target->calls[0]->command : home_of(a->target);
    if (a->addition->branch)
        return command_within(command, a->addition->branch) ||
               (command->script != a->addition->branch->script && command->script != home->script &&
                !command->parent);
    if (a->addition->for_all && command->parent != home->parent)
        return false;
    if (command->script != home->script)
        return !command->parent;
    for (const struct command *block = command->parent; block; block = block->parent)
        if (!command_within(home, block))
            return false;
    return true;
}

static bool try_words(struct adding *a, const struct names *words,
                      struct edit (*make)(struct adding *a, const void *where, struct text word),
                      const void *where)
{
    for (size_t i = 0; i < words->count; i++)
        if (draft_try(a->draft, make(a, where, text_of(words->items[i])), &a->goal))
            return true;
    return false;
}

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

static bool is_listed_at(const struct adding *a, const struct argument *argument)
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
    while (first > command->arguments && is_listed_at(a, first - 1))
        first--;
    while (last + 1 < command->arguments + command->count && is_listed_at(a, last + 1))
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

static bool add_beside(struct adding *a, const struct entry *entry)
{
    const struct origin *hops[MAX_HOPS];
    size_t count = 0;
    for (const struct origin *o = entry->origin; o && count < MAX_HOPS; o = o->from)
        hops[count++] = o;
    while (count--) {
        const struct argument *argument = hops[count]->argument;
        if (!is_usable(a, argument->command) || !is_in_list(argument))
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
        if ((!is_joined && try_words(a, &words, among_kin, argument)) ||
            ((is_joined || is_parameter) && try_words(a, &words, within_argument, argument)))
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
    if (entry->role == ROLE_SOURCE) {
        size_t shared = path_folder(entry->text).len;
        while (shared > 1 && !path_lies_in(a->addition->text, text_slice(entry->text, 0, shared)))
            shared = path_folder(text_slice(entry->text, 0, shared)).len;
        bool same_folder = text_equal(path_folder(entry->text), path_folder(a->addition->text));
        return source_is_header(entry->text) == source_is_header(a->addition->text) &&
                       (source_is_compiled(entry->text) || !source_is_compiled(a->addition->text))
                   ? 2 + 8 * shared + 4 * (size_t)same_folder +
                         2 * (size_t)text_equal(entry->text, a->addition->beside) +
                         !command_is(origin_first(entry->origin)->argument->command, "foreach")
                   : 1;
    }
    const struct target *linked = model_target(model, entry->text);
    const struct target *added = model_target(model, a->addition->text);
    bool is_own = linked && target_is_library(linked);
    if (entry->objects !=
        (a->addition->spellings.count && strstr(a->addition->spellings.items[0], "OBJECTS:")))
        return 0;
    if (text_starts(entry->text, "-") && !text_starts(entry->text, "-l"))
        return 1;
    if (entry->role == ROLE_LINK && is_own != (added && target_is_library(added)))
        return 2;
    /* An interface is often there for settings, and stands apart from the libraries. */
    return is_own && linked->kind != TARGET_INTERFACE ? 4 : 3;
}

/* Tries the few entries that are most like it, of those that reach `least`. */
static bool add_among(struct adding *a, size_t least, bool only_through_calls)
{
    const struct command *tried[MAX_ANCHORS];
    for (size_t round = 0; round < MAX_ANCHORS; round++) {
        const struct entry *best = NULL;
        size_t best_kinship = least;
        FOR_EACH (const struct entry, entry, a->target->entries) {
            size_t score = only_through_calls && !entry->call->caller ? 0 : kinship(a, entry);
            for (size_t i = 0; score && i < round; i++)
                score = origin_first(entry->origin)->argument->command == tried[i] ? 0 : score;
            score = score && (a->addition->branch
                                  ? entry_branch(a->target, entry) == a->addition->branch
                                  : is_usable(a, (a->addition->for_all ? entry->call
                                                                       : call_site(entry->call))
                                                     ->command))
                        ? score
                        : 0;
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

struct section {
    const struct command *command;
    const char *keyword; /* NULL: the end of the command */
};

static struct edit in_section(struct adding *a, const void *where, struct text word)
{
    const struct section *section = where;
    const struct command *command = section->command;
    if (!command->count)
        return layout_section(a->project->arena, command, section->keyword, word);
    const struct argument *end = command->arguments + command->count;
    const struct argument *last = section->keyword ? NULL : end - 1;
    for (const struct argument *one = command->arguments; section->keyword && one < end; one++) {
        if (!text_is(one->text, section->keyword))
            continue;
        for (last = one; last + 1 < end && !argument_is_keyword(last + 1);)
            last++;
    }
    if (!last)
        return layout_section(a->project->arena, command, section->keyword, word);
    return argument_is_keyword(last) ? layout_value(a->project->arena, last, word)
                                     : layout_after(a->project->arena, last, word);
}

static struct names words_for(struct adding *a)
{
    if (a->addition->role != ROLE_SOURCE || a->addition->spellings.count)
        return a->addition->spellings;
    struct names words = {0};
    struct text way =
        path_between(a->project->arena, target_folder(a->target)->source, a->addition->text);
    if (layout_is_plain(way))
        project_add_name(a->project, &words, way);
    return words;
}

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

static bool has_scope_word(const struct command *command)
{
    for (size_t i = 1; i < command->count; i++)
        if (word_is_among(command->arguments[i].text,
                          "PRIVATE PUBLIC INTERFACE LINK_PRIVATE LINK_PUBLIC"))
            return true;
    return false;
}

/* A function may pass a list on with the scopes in it, as in LINK_LIBS PUBLIC a PRIVATE b. */
static struct names with_scope(struct adding *a, const struct call *call, struct names words)
{
    bool is_usual = false;
    FOR_TARGETS (other, a->draft->model)
        for (const struct call *c = other->calls[0]; c; c = c->caller)
            is_usual |=
                text_equal(c->command->name, call->command->name) && has_scope_word(c->command);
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

/* To the call of a project's own function. */
static bool add_to_call(struct adding *a)
{
    const struct call *call = a->target->calls[0];
    while (call->command != home_of(a->target))
        call = call->caller;
    struct names words = with_scope(a, call, shortened(a, call, words_for(a)));
    if (call == a->target->calls[0] || a->addition->for_all ||
        (!call->command->count && !call->keywords.count) || a->addition->role > ROLE_DEPENDENCY)
        return false;
    for (int fit = 3; fit > 0; fit--)
        for (size_t k = 0; k < call->keywords.count; k++)
            if (list_fit(a, call, call->keywords.items[k]) == fit &&
                try_words(a, &words, in_section,
                          &(struct section){call->command, call->keywords.items[k]}))
                return true;
    return !call->keywords.count &&
           try_words(a, &words, in_section, &(struct section){call->command, NULL});
}

static const char *const commands[] = {[ROLE_SOURCE] = "target_sources",
                                       [ROLE_LINK] = "target_link_libraries",
                                       [ROLE_INCLUDE] = "target_include_directories",
                                       [ROLE_DEPENDENCY] = "add_dependencies",
                                       [ROLE_OPTION] = "target_compile_features"};

static struct edit in_empty_list(struct adding *a, const void *where, struct text word)
{
    const struct command *command = where;
    return layout_only_value(a->project->arena, command, word);
}

static bool is_set_outside_functions(const struct model *model, struct text name)
{
    FOR_EACH (const struct script *const, script, model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (command_is(c, "set") && !c->parent && c->count &&
                text_equal(c->arguments[0].text, name))
                return true;
        }
    }
    return false;
}

static bool add_to_variable(struct adding *a, struct text name)
{
    const struct command *home = home_of(a->target);
    struct names words = words_for(a);
    for (const struct command *c = home; c-- > home->script->commands;)
        if (command_is(c, "set") && c->count && text_equal(c->arguments[0].text, name))
            return c->count == 1 && is_usable(a, c) && try_words(a, &words, in_empty_list, c);
    /* A macro takes it from the caller's file. */
    for (size_t i = 0; home != a->target->calls[0]->command && i < words.count; i++) {
        struct text arguments =
            project_format(a->project, "%.*s %s", TEXT_ARG(name), words.items[i]);
        if (is_set_outside_functions(a->draft->model, name) &&
            draft_try(a->draft, layout_command(a->project->arena, home, true, "set", arguments),
                      &a->goal))
            return true;
    }
    return false;
}

/* To a list that a command about the target reads, and that is empty so far. */
static bool add_to_empty_list(struct adding *a)
{
    for (size_t i = 0; i < a->target->call_count && !a->addition->for_all; i++) {
        const struct command *command = a->target->calls[i]->command;
        for (size_t n = 1; command_is(command, commands[a->addition->role]) && n < command->count;
             n++) {
            struct text name = text_before(text_after(command->arguments[n].text, "${"), "}");
            if (layout_is_plain(name) && !is_listed_at(a, &command->arguments[n]) &&
                add_to_variable(a, name))
                return true;
        }
    }
    return false;
}

/* A target's links must all have a keyword or none, on every platform. */
static bool links_plainly(const struct adding *a)
{
    size_t votes[2] = {0, 0};
    for (size_t i = 0; i < a->target->call_count; i++)
        if (command_is(a->target->calls[i]->command, "target_link_libraries") &&
            has_scope_word(a->target->calls[i]->command))
            return false;
    FOR_TARGETS (target, a->draft->model) {
        FOR_EACH (const struct entry, entry, target->entries) {
            if (!command_is(entry->call->command, "target_link_libraries") ||
                target->kind >= TARGET_CUSTOM)
                continue;
            if (target == a->target)
                return entry->scope == SCOPE_PLAIN;
            votes[entry->scope == SCOPE_PLAIN]++;
        }
    }
    const struct command *made = call_site(a->target->calls[0])->command;
    for (const struct command *c = made; c < made->script->commands + made->script->count; c++)
        if (command_is(c, "target_link_libraries") && c->count > 1 && made->count &&
            text_equal(c->arguments[0].text, made->arguments[0].text))
            return !has_scope_word(c);
    return votes[true] > votes[false] && a->target->kind != TARGET_INTERFACE;
}

static bool add_to_command(struct adding *a, const char *keyword)
{
    struct names words = words_for(a);
    for (size_t i = 0; i < a->target->call_count; i++) {
        const struct command *command = a->target->calls[i]->command;
        bool makes = i == 0 && a->addition->role == ROLE_SOURCE && command->count > 1;
        if ((makes || command_is(command, commands[a->addition->role])) && is_usable(a, command) &&
            try_words(a, &words, in_section, &(struct section){command, makes ? NULL : keyword}))
            return true;
    }
    return false;
}

bool edit_command(struct draft *draft, struct text name, const char *command, struct text arguments,
                  const struct goal *goal)
{
    const struct target *target = model_target(draft->model, name);
    const struct command *home = goal->for_all ? target->calls[0]->command : home_of(target);
    const struct command *last = home;
    struct text spelt = target->name;
    for (size_t i = 0; i < target->call_count; i++) {
        const struct command *one = target->calls[i]->command;
        if (one->script != home->script || one->parent != home->parent || one < last ||
            text_starts(one->name, "set_"))
            continue;
        last = one;
        if (one->count && (one->count < 2 || !text_is(one->arguments[1].text, "ALIAS")))
            spelt = argument_source(&one->arguments[0]);
    }
    /* A loop makes several targets, so the command goes after it. */
    for (const struct command *block = home->parent; block && !goal->for_all;
         block = block->parent) {
        if (command_is(block, "foreach") || command_is(block, "while")) {
            last = block->end;
            spelt = target->name;
        }
    }
    const struct text names[] = {spelt, target->name};
    for (size_t i = 0; i < COUNT_OF(names) - (goal->for_all || text_equal(spelt, target->name));
         i++) {
        struct text all =
            project_format(draft->project, "%.*s %.*s", TEXT_ARG(names[i]), TEXT_ARG(arguments));
        if (value_is_known(all) &&
            draft_try(draft, layout_command(draft->project->arena, last, false, command, all),
                      goal))
            return true;
    }
    return false;
}

static bool add_command(struct adding *a, const char *keyword)
{
    struct names words = words_for(a);
    for (size_t i = 0; i < words.count; i++)
        if (edit_command(a->draft, a->addition->target, commands[a->addition->role],
                         project_format(a->project, "%s%s%s", keyword ? keyword : "",
                                        keyword ? " " : "", words.items[i]),
                         &a->goal))
            return true;
    return false;
}

/* A source, in a branch that has none yet: to the target, or before that is made to its list. */
static bool add_in_branch(struct adding *a)
{
    const struct command *branch = a->addition->branch;
    const struct command *made = call_site(a->target->calls[0])->command;
    struct names words = words_for(a);
    struct names lines = {0};
    if (branch->script != made->script || !words.count)
        return false;
    if (branch > made)
        project_add_name(a->project, &lines,
                         project_format(a->project, "%.*s PRIVATE %s", TEXT_ARG(a->target->name),
                                        words.items[0]));
    for (size_t i = 1; branch < made && i < made->count; i++) {
        struct text list = text_before(text_after(made->arguments[i].text, "${"), "}");
        if (layout_is_plain(list) && is_listed_at(a, &made->arguments[i]))
            project_add_name(
                a->project, &lines,
                project_format(a->project, "APPEND %.*s %s", TEXT_ARG(list), words.items[0]));
    }
    for (size_t i = 0; i < lines.count; i++)
        if (draft_try(a->draft,
                      layout_in_branch(a->project->arena, branch,
                                       branch > made ? "target_sources" : "list",
                                       text_of(lines.items[i])),
                      &a->goal))
            return true;
    return false;
}

const char *edit_link_keyword(struct draft *draft, const struct addition *addition)
{
    struct adding a = {draft, .target = model_target(draft->model, addition->target)};
    if (links_plainly(&a))
        return NULL;
    for (size_t i = 0; i < a.target->call_count && addition->scope != SCOPE_INTERFACE; i++) {
        const struct command *command = a.target->calls[i]->command;
        if (command->count > 1 &&
            word_is_among(command->arguments[1].text, "LINK_PRIVATE LINK_PUBLIC"))
            return addition->scope == SCOPE_PRIVATE ? "LINK_PRIVATE" : "LINK_PUBLIC";
    }
    return scope_words[addition->scope];
}

bool edit_add(struct draft *draft, const struct addition *addition)
{
    const struct target *target = model_target(draft->model, addition->target);
    if (!target)
        return false;
    struct adding a = {draft,
                       draft->project,
                       addition,
                       target,
                       {target->name, addition->role, addition->text,
                        .alone = !addition->for_all && !addition->may_share,
                        .condition = addition->condition, .gains_list = addition->is_list,
                        .for_all = addition->for_all}};
    if (edit_variable(draft, &(struct goal){target->name, addition->role, .gains = addition->text}))
        return true;
    unsigned wide = 1U << SCOPE_PLAIN | 1U << SCOPE_PUBLIC | 1U << addition->scope;
    unsigned exact =
        target->kind == TARGET_EXECUTABLE ? wide : 1U << SCOPE_PLAIN | 1U << addition->scope;
    a.goal.scopes = exact;
    if (addition->branch)
        return add_among(&a, 2, false) || add_in_branch(&a);
    if (add_among(&a, addition->role == ROLE_LINK ? 3 : 2, false) || add_to_call(&a) ||
        add_to_empty_list(&a))
        return true;
    /* A function that offers one list decides the scope itself. */
    a.goal.scopes = wide;
    if (wide != exact && (add_among(&a, 3, true) || add_to_call(&a) ||
                          (target->calls[0]->caller && add_to_empty_list(&a))))
        return true;
    a.goal.scopes = exact;
    const char *keyword = addition->role == ROLE_LINK         ? edit_link_keyword(draft, addition)
                          : addition->role == ROLE_DEPENDENCY ? NULL
                                                              : scope_words[addition->scope];
    return add_among(&a, 1, false) || add_to_command(&a, keyword) || add_command(&a, keyword);
}
