/* How a target is compiled: its languages, its standard, and position-independent code. */
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/link.h"
#include "cmake/operations.h"
#include "cmake/ownership.h"

static struct text language_of(struct draft *draft, const struct entry *entry)
{
    struct text name = path_name(entry->text);
    return entry->role == ROLE_SOURCE && !entry->doubtful
               ? draft_lookup(draft, text_from(name, text_find_last_char(name, '.')),
                              "lookup:cmake_sources:ending:language")
               : TEXT("");
}

struct reply language_supply(struct draft *draft, const struct target *target, struct text word)
{
    FOR_EACH (const struct entry, entry, target->entries) {
        struct text language = language_of(draft, entry);
        if (!language.len || names_have(&draft->model->languages, language) ||
            (word.len && text_find(project_read(draft->project, entry->text), word) == NOT_FOUND))
            continue;
        if (edit_language(draft, language))
            return (struct reply){"language", target->name, language, .path = entry->text};
    }
    return (struct reply){0};
}

/* Whether the top file names its languages, and this one nowhere. */
static bool top_leaves_out(const struct model *model, struct text language)
{
    const struct script *top = model->folders.items[0]->script;
    bool names_any = false;
    for (size_t i = 0; top && i < top->count; i++) {
        const struct command *c = &top->commands[i];
        for (size_t n = 0; word_list_has("project enable_language", c->name) && n < c->count; n++) {
            if (text_equal(c->arguments[n].text, language))
                return false;
            names_any |=
                command_is(c, "project") && names_have(&model->languages, c->arguments[n].text);
        }
    }
    return names_any;
}

struct reply cmake_enable_language(struct draft *draft)
{
    const struct target *target = project_failed_target(draft->project);
    struct text language = draft_argument(draft, "language");
    if (!language.len)
        return target ? language_supply(draft, target, TEXT("")) : (struct reply){0};
    /* One folder enables it for itself, and another has sources of it too. */
    FOR_TARGETS (user, draft->model)
        FOR_EACH (const struct entry, entry, user->entries)
            if (text_equal(language_of(draft, entry), language))
                return top_leaves_out(draft->model, language) && edit_language(draft, language)
                           ? (struct reply){"elsewhere", user->name, language, .path = entry->text}
                           : (struct reply){0};
    return (struct reply){0};
}

/* Of "98", "11", "1z" or "2a", counted from 1900; 0 for anything else. */
static uint64_t year_of(struct draft *draft, struct text standard)
{
    struct text digits = text_slice(standard, 0, 2);
    struct text known = draft_lookup(draft, digits, "lookup:cxx-standards:std:year");
    uint64_t year = 0;
    digits = known.len ? known : digits;
    if (!text_take_number(&digits, &year))
        return 0;
    return year >= 89 ? year : year + 100;
}

/* Something that sets a target's standard. */
struct standard {
    const struct entry *entry;
    struct text written; /* the part that holds the number, such as -std=c++11 */
    uint64_t year;
    bool is_flag;
};

static struct standard standard_of(struct draft *draft, const struct entry *entry, bool of_cxx)
{
    struct standard standard = {entry, entry->text, 0, false};
    struct text key = entry->key;
    struct text text = entry->text;
    text_skip(&key, "CMAKE_");
    if (text_is(key, of_cxx ? "CXX_STANDARD" : "C_STANDARD") ||
        (entry->role == ROLE_OPTION && text_skip(&text, of_cxx ? "cxx_std_" : "c_std_"))) {
        standard.year = year_of(draft, text);
        return standard;
    }
    bool has_flags = entry->role == ROLE_OPTION || text_is(key, "COMPILE_FLAGS") ||
                     text_is(key, of_cxx ? "CXX_FLAGS" : "C_FLAGS");
    for (struct text word; has_flags && text_next_word(&text, &word);)
        if (text_starts(word, "-std=") && text_has(word, "++") == of_cxx)
            standard =
                (struct standard){entry, word, year_of(draft, text_from(word, word.len - 2)), true};
    return standard;
}

/* The one that decides: a flag, or else the target's own property, or else the highest. */
static struct standard standard_in_force(struct draft *draft, const struct target *target,
                                         bool of_cxx)
{
    struct standard found = {0};
    FOR_EACH (const struct entry, entry, target->entries) {
        struct standard one = standard_of(draft, entry, of_cxx);
        if (one.year &&
            (one.is_flag || (!found.is_flag && (one.year >= found.year || entry->key.len))))
            found = one;
    }
    /* A library may hand its own on; only one that is there for such settings is the place to
     * change. */
    const struct target **reached =
        targets_reached(draft->project->arena, draft->model, target, REACH_HEADERS);
    FOR_TARGETS (other, draft->model) {
        bool has_files =
            other == target || !reached[other->index] || other->kind != TARGET_INTERFACE;
        FOR_EACH (const struct entry, entry, other->entries)
            has_files |= entry->role == ROLE_SOURCE || entry->role == ROLE_INCLUDE;
        FOR_EACH (const struct entry, entry, other->entries) {
            struct standard one =
                has_files ? (struct standard){0} : standard_of(draft, entry, of_cxx);
            if (!found.is_flag && one.year > found.year)
                found = one;
        }
    }
    return found;
}

/* Gives `value`, which may be empty, to a keyword of the function that made the target: one that
 * has a word of `hints` in its name, and that the call does not have yet. */
static bool set_in_call(struct draft *draft, const struct target *target, const char *hints,
                        struct text value, const struct goal *goal)
{
    struct arena *arena = draft->project->arena;
    const struct call *call = call_site(target->calls[0]);
    const struct command *command = call->command;
    for (size_t i = 0; command->count && i < call->settings.count; i++) {
        struct text keyword = text_of(call->settings.items[i]);
        bool fits = false;
        for (struct text rest = text_of(hints), hint; text_next_word(&rest, &hint);)
            fits |= text_find(keyword, hint) != NOT_FOUND;
        if (fits && layout_is_plain(keyword) && !source_uses(command_inside(command), keyword) &&
            draft_try(draft,
                      value.len
                          ? layout_section(arena, command, keyword.ptr, value)
                          : layout_after(arena, &command->arguments[command->count - 1], keyword),
                      goal))
            return true;
    }
    return false;
}

/* Whether the command stands in one of several branches, between which the project lets a user or a
 * platform choose. */
static bool is_one_alternative(const struct command *command)
{
    const struct command *branch = command_branch(command);
    return branch && (!command_is(branch, "if") || branch->end != command_block_end(branch));
}

/* In the argument that has the old words, wherever the value came from. */
static bool rewrite(struct draft *draft, const struct target *target, struct standard standard,
                    struct text fresh)
{
    struct project *project = draft->project;
    const struct argument *holder = NULL;
    for (const struct origin *origin = standard.entry->origin; origin; origin = origin->from)
        if (text_find(origin->argument->text, standard.written) != NOT_FOUND)
            holder = origin->argument;
    if (!holder || (!standard.is_flag && is_one_alternative(holder->command)))
        return false;
    size_t at = text_find(holder->text, standard.written) + standard.written.len - 2;
    struct text word = project_format(project, "%.*s%.*s%.*s", (int)at, holder->text.ptr,
                                      TEXT_ARG(fresh), TEXT_ARG(text_from(holder->text, at + 2)));
    return draft_try(draft, layout_replace(holder, word), &(struct goal){.target = target->name});
}

/* Whether the project's own default for a cache entry is too low as well. */
static bool default_is_below(struct draft *draft, struct text name, uint64_t year)
{
    FOR_EACH (const struct script *const, script, draft->model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (command_is(c, "set") && c->count > 1 && text_equal(c->arguments[0].text, name) &&
                year_of(draft, c->arguments[1].text) < year)
                return true;
        }
    }
    return false;
}

/* Whether it is said of this target alone, and not of its folder or by a library. */
static bool is_own_setting(const struct target *target, const struct entry *setting)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry == setting)
            return entry->key.len ? !text_starts(entry->key, "CMAKE_")
                                  : entry->scope != SCOPE_FOLDER;
    return false;
}

static struct text feature_of(struct draft *draft, struct text standard, bool of_cxx)
{
    return project_format(draft->project, "%s_std_%.*s", of_cxx ? "cxx" : "c", TEXT_ARG(standard));
}

static bool raise_in_call(struct draft *draft, const struct target *target, struct text wanted,
                          bool of_cxx)
{
    struct text property =
        project_format(draft->project, "%s_STANDARD=%.*s", of_cxx ? "CXX" : "C", TEXT_ARG(wanted));
    const struct goal goals[] = {
        {target->name, ROLE_PROPERTY, property, .alone = true},
        {target->name, ROLE_OPTION, feature_of(draft, wanted, of_cxx), .alone = true}};
    return set_in_call(draft, target, "STD STANDARD", wanted, &goals[0]) ||
           set_in_call(draft, target, "STD STANDARD", wanted, &goals[1]);
}

/* A compile feature raises the standard whatever the cache says, and reaches a library's users. */
static struct reply ask_for_feature(struct draft *draft, const struct target *user,
                                    enum scope_word scope, struct text wanted, bool of_cxx)
{
    struct addition addition = {user->name, ROLE_OPTION, scope, feature_of(draft, wanted, of_cxx),
                                .spellings = {0}};
    struct reply reply = {"feature", user->name, addition.text, .names = wanted};
    project_add_name(draft->project, &addition.spellings, addition.text);
    FOR_EACH (const struct entry, entry, user->entries) {
        struct standard own = standard_of(draft, entry, of_cxx);
        bool reaches = scope == SCOPE_PRIVATE || entry->scope != SCOPE_PRIVATE;
        if (entry->role != ROLE_OPTION || !own.year || own.is_flag || entry->call->caller)
            continue;
        if (text_equal(entry->text, addition.text))
            return !reaches && edit_widen(draft, &addition) ? reply : (struct reply){0};
        if (reaches && own.year < year_of(draft, wanted) && rewrite(draft, user, own, wanted))
            return reply;
    }
    struct text arguments =
        project_format(draft->project, "%s %.*s", scope_words[scope], TEXT_ARG(addition.text));
    return edit_command(draft, user->name, "target_compile_features", arguments,
                        &(struct goal){user->name, ROLE_OPTION, addition.text, .alone = true})
               ? reply
               : (struct reply){0};
}

struct reply cmake_raise_standard(struct draft *draft)
{
    struct project *project = draft->project;
    const struct target *target = project_compiled_target(project);
    struct text wanted = draft_argument(draft, "standard");
    bool of_cxx = !text_is(draft_argument(draft, "language"), "C");
    uint64_t year = year_of(draft, wanted);
    if (!target || wanted.len != 2 || !layout_is_plain(wanted) || !year)
        return (struct reply){0};
    struct standard now = standard_in_force(draft, target, of_cxx);
    const struct entry *usual =
        target_property(target, of_cxx ? "CMAKE_CXX_STANDARD_COMPUTED_DEFAULT"
                                       : "CMAKE_C_STANDARD_COMPUTED_DEFAULT");
    bool is_floor = !now.entry || (now.entry->role == ROLE_OPTION && !now.is_flag);
    if (now.year >= year || (is_floor && usual && year_of(draft, usual->text) >= year))
        return (struct reply){0};
    if (now.entry && !now.entry->origin && !now.is_flag &&
        !default_is_below(draft, now.entry->key, year))
        return (struct reply){"cached", target->name, wanted, .old = now.written,
                              .names = now.entry->key};

    struct text file = project_locate(project, project->question->finding->location.file);
    const struct target *user = source_is_header(file) ? header_owner(draft, target, file) : target;
    /* Another library's header needs it of all its users, and not only of this one. */
    bool is_for_all = now.entry && (now.is_flag || !is_own_setting(target, now.entry));
    if ((user == target && !now.is_flag && raise_in_call(draft, target, wanted, of_cxx)) ||
        (now.entry && (user == target || is_for_all || !target_is_editable(project, user)) &&
         rewrite(draft, target, now, wanted)))
        return (struct reply){"raise", target->name, wanted, .old = now.written};
    return now.is_flag ? (struct reply){0}
                       : ask_for_feature(draft, user, scope_for(user, source_is_header(file)),
                                         wanted, of_cxx);
}

static bool set_relocatable(struct draft *draft, const struct target *library,
                            const struct target *user)
{
    static const char pair[] = "POSITION_INDEPENDENT_CODE ON";
    struct arena *arena = draft->project->arena;
    struct goal goal = {library->name, ROLE_PROPERTY, TEXT("POSITION_INDEPENDENT_CODE=ON"),
                        .alone = true};
    const struct entry *own = target_property(library, "POSITION_INDEPENDENT_CODE");
    const struct entry *in_force =
        own ? own : target_property(library, "CMAKE_POSITION_INDEPENDENT_CODE");
    if (in_force && !in_force->doubtful && value_truth(in_force->text) == TRUTH_YES)
        return false;
    if (set_in_call(draft, library, "PIC POSITION", TEXT(""), &goal) ||
        set_in_call(draft, library, "PIC POSITION", TEXT("ON"), &goal))
        return true;
    if (own)
        return own->origin && value_truth(own->text) == TRUTH_NO &&
               draft_try(draft, layout_replace(own->origin->argument, TEXT("ON")), &goal);
    struct text properties = project_format(draft->project, "PROPERTIES %s", pair);
    if (edit_command(draft, library->name, "set_target_properties", properties, &goal))
        return true;
    if (target_is_editable(draft->project, library))
        return false;
    /* The library's own file is another project's. */
    const struct command *last = call_site(user->calls[user->call_count - 1])->command;
    struct text arguments =
        project_format(draft->project, "%.*s %.*s", TEXT_ARG(library->name), TEXT_ARG(properties));
    return draft_try(draft, layout_command(arena, last, false, "set_target_properties", arguments),
                     &goal);
}

/* Whether several libraries go into the shared one, and the project says of no target, nor of all,
 * whether it is position-independent. */
static bool lacks_it_throughout(struct draft *draft, const struct target *user)
{
    const struct target **reached =
        targets_reached(draft->project->arena, draft->model, user, REACH_SYMBOLS);
    size_t count = 0;
    FOR_EACH (const struct script *const, script, draft->model->scripts)
        if (text_has((*script)->bytes, "POSITION_INDEPENDENT_CODE"))
            return false;
    FOR_TARGETS (library, draft->model)
        count += reached[library->index] &&
                 (library->kind == TARGET_STATIC || library->kind == TARGET_OBJECT);
    return count > MAX_SINGLE_PROPERTIES;
}

/* With the top file's other settings of CMake, before any target is made. */
static bool set_relocatable_for_all(struct draft *draft, const struct target *library)
{
    const struct folder *top = draft->model->folders.items[0];
    const struct command *first = NULL;
    const struct command *kin = NULL;
    FOR_TARGETS (target, draft->model)
        if (!first && target->kind < TARGET_CUSTOM)
            first = command_outermost(call_in(top, target->calls[0])->command);
    if (!first || first->script != top->script)
        return false;
    for (const struct command *c = top->script->commands; c < first; c++)
        if (!c->parent &&
            (command_is(c, "project") ||
             (command_is(c, "set") && c->count && text_starts(c->arguments[0].text, "CMAKE_"))))
            kin = c;
    return kin && draft_try(draft,
                            layout_command(draft->project->arena, kin, false, "set",
                                           TEXT("CMAKE_POSITION_INDEPENDENT_CODE ON")),
                            &(struct goal){library->name, ROLE_PROPERTY,
                                           .gains = TEXT("CMAKE_POSITION_INDEPENDENT_CODE=ON")});
}

/* Whether the project says OFF in so many words. */
static bool is_turned_off(const struct target *library)
{
    const struct entry *own = target_property(library, "POSITION_INDEPENDENT_CODE");
    return own && own->origin && !own->call->caller && !text_has(own->origin->argument->text, "$");
}

struct reply cmake_make_relocatable(struct draft *draft)
{
    const struct target *user = project_failed_target(draft->project);
    struct reply reply = {0};
    struct text rest = draft_argument(draft, "objects");
    for (struct text object; user && text_next_field(&rest, '\n', &object);) {
        const struct target *library =
            object_target(draft, model_target(draft->model, user->name), object);
        if (!library || (library->kind != TARGET_STATIC && library->kind != TARGET_OBJECT))
            continue;
        if (lacks_it_throughout(draft, model_target(draft->model, user->name)) &&
            set_relocatable_for_all(draft, library))
            return (struct reply){"everywhere", library->name, user->name, .place = draft->place};
        const char *answer = is_turned_off(library) ? "turned-off" : "property";
        if (set_relocatable(draft, library, model_target(draft->model, user->name)) &&
            (!reply.answer || is_turned_off(library)))
            reply = (struct reply){answer, library->name, user->name, .place = draft->place};
    }
    return reply;
}
