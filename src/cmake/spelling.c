/* How the project itself would write a library, a folder or a file. */
#include "cmake/edit.h"

#include "base/path.h"
#include "cmake/graph.h"
#include "host/folders.h"

const char *const scope_words[] = {"", "PRIVATE", "PUBLIC", "INTERFACE", ""};

const struct origin *origin_first(const struct origin *origin)
{
    while (origin && origin->from)
        origin = origin->from;
    return origin;
}

/* The last argument outside any function that gave the entry as it is; may be empty. */
static struct text written_form(const struct entry *entry)
{
    for (const struct origin *origin = entry->origin; origin && origin->argument;
         origin = origin->from) {
        const struct argument *argument = origin->argument;
        /* A list says nothing of how one of its items is written. */
        const struct argument *inner = origin->from ? origin->from->argument : NULL;
        bool is_of_package = inner && command_is_in_finder(inner->command);
        /* A package's list stands for its own library, and not for those that it needs in turn. */
        if (is_of_package && command_is(inner->command, "set") &&
            inner != inner->command->arguments + 1)
            return TEXT("");
        bool is_list = inner && !is_of_package && text_starts(argument->text, "${") &&
                       text_ends(argument->text, "}") &&
                       (command_is(inner->command, "list") ||
                        (command_is(inner->command, "set") && inner->command->count > 2 &&
                         !text_is(inner->command->arguments[2].text, "PARENT_SCOPE") &&
                         !text_is(inner->command->arguments[2].text, "CACHE")));
        /* A function may use a variable that the project sets for all. */
        bool is_global =
            inner && command_is(inner->command, "set") && !command_in_function(inner->command);
        if ((!command_in_function(argument->command) || is_global) && !is_list &&
            text_equal(origin->text, entry->written) && !text_has(argument->text, ";"))
            return argument->text;
    }
    return entry->text;
}

struct tally {
    struct names names;
    size_t *counts;
};

static void count_spelling(struct project *project, struct tally *tally, struct text spelling)
{
    size_t at = names_find(&tally->names, spelling);
    if (at == NOT_FOUND || !tally->counts) {
        at = tally->names.count;
        size_t count = at;
        ARENA_PUSH(project->arena, tally->counts, count)[0] = 0;
        *ARENA_PUSH(project->arena, tally->names.items, tally->names.count) =
            arena_string(project->arena, spelling);
    }
    /* Kept in order, the commonest first. */
    for (tally->counts[at]++; at && tally->counts[at] > tally->counts[at - 1]; at--) {
        const char *name = tally->names.items[at];
        tally->names.items[at] = tally->names.items[at - 1];
        tally->names.items[at - 1] = name;
        tally->counts[at - 1]++;
        tally->counts[at]--;
    }
}

/* Whether the project links its own libraries by their aliases. */
static bool prefers_aliases(const struct model *model)
{
    size_t by_alias = 0;
    size_t by_name = 0;
    FOR_TARGETS (user, model) {
        FOR_EACH (const struct entry, entry, user->entries) {
            const struct target *linked =
                entry->role == ROLE_LINK ? model_target(model, entry->text) : NULL;
            if (linked && linked->aliases.count)
                *(text_equal(entry->text, linked->name) ? &by_name : &by_alias) += 1;
        }
    }
    return by_alias >= by_name;
}

/* Whether the project takes in object libraries as sources, and never by a link. */
static bool lists_objects(const struct model *model)
{
    /* Before 3.12 they cannot be linked. */
    bool is_listed = text_compare_versions(model->minimum_version, TEXT("3.12")) < 0;
    FOR_TARGETS (user, model) {
        FOR_EACH (const struct entry, entry, user->entries) {
            const struct target *linked =
                entry->role == ROLE_LINK ? model_target(model, entry->text) : NULL;
            if (linked && linked->kind == TARGET_OBJECT && !entry->objects)
                return false;
            is_listed |= entry->objects;
        }
    }
    return is_listed;
}

/* "${NAME}" for a set(NAME library) of the project, as set(MATH_LIB m) is; or nothing. */
static struct text variable_for(struct project *project, const struct model *model,
                                struct text library)
{
    FOR_EACH (const struct script *const, script, model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (command_is(c, "set") && c->count == 2 &&
                text_equal(c->arguments[1].text, library) &&
                layout_is_plain(c->arguments[0].text) && text_has(c->arguments[0].text, "LIB") &&
                !text_starts(c->arguments[0].text, "CMAKE_") && !command_in_function(c) &&
                workspace_relative(project->question->workspace, (*script)->file->path))
                return project_format(project, "${%.*s}", TEXT_ARG(c->arguments[0].text));
        }
    }
    return TEXT("");
}

struct names spell_link(struct project *project, const struct model *model, struct text library)
{
    const struct target *target = model_target(model, library);
    struct tally tally = {0};
    FOR_TARGETS (user, model) {
        FOR_EACH (const struct entry, entry, user->entries) {
            bool is_it = entry->role == ROLE_LINK && user->kind != TARGET_IMPORTED &&
                         (target ? model_target(model, entry->text) == target
                                 : text_equal(entry->text, library));
            if (is_it && (!entry->doubtful || entry->objects) && written_form(entry).len)
                count_spelling(project, &tally, written_form(entry));
        }
    }
    struct names names = {0};
    for (size_t i = 0; i < size_min(tally.names.count, 2); i++)
        project_add_name(project, &names, text_of(tally.names.items[i]));
    if (!target && !names.count)
        project_add_name(project, &names, variable_for(project, model, library));
    if (target && target->kind == TARGET_OBJECT && !names.count && lists_objects(model))
        project_add_name(project, &names,
                         project_format(project, "$<TARGET_OBJECTS:%.*s>", TEXT_ARG(target->name)));
    if (target && target->aliases.count && prefers_aliases(model))
        project_add_name(project, &names, text_of(target->aliases.items[0]));
    if (target && target->origin && target->kind != TARGET_IMPORTED &&
        !command_repeats(target->origin->argument->command))
        project_add_name(project, &names, target->origin->argument->text);
    if (layout_is_plain(library) && !path_is_absolute(library))
        project_add_name(project, &names, target ? target->name : library);
    return names;
}

struct text spell_name(struct project *project, const struct model *model, struct text library)
{
    struct names names = spell_link(project, model, library);
    for (size_t i = 0; i < names.count; i++)
        if (!strchr(names.items[i], '$'))
            return text_of(names.items[i]);
    return names.count ? text_of(names.items[0]) : library;
}

static struct text under_variable(struct project *project, const char *variable, struct text base,
                                  struct text folder)
{
    struct text way = path_between(project->arena, base, folder);
    if (!path_lies_in(folder, base) || !layout_is_plain(way))
        return TEXT("");
    return text_is(way, ".") ? project_format(project, "${%s}", variable)
                             : project_format(project, "${%s}/%.*s", variable, TEXT_ARG(way));
}

static bool exports_targets(const struct model *model)
{
    FOR_EACH (const struct script *const, script, model->scripts)
        for (const struct command *c = (*script)->commands;
             c && c < (*script)->commands + (*script)->count; c++)
            if (command_is(c, "install") && c->count && text_is(c->arguments[0].text, "EXPORT"))
                return true;
    return false;
}

/* Whether most include folders that the folder's commands name are written as relative paths. */
static bool writes_relative(const struct model *model, const struct folder *own)
{
    size_t counts[2] = {0, 0};
    FOR_TARGETS (user, model)
        FOR_EACH (const struct entry, entry, user->entries)
            if (entry->role == ROLE_INCLUDE && entry->origin && entry->call->folder == own &&
                path_lies_in(entry->text, own->source) && !path_lies_in(entry->text, own->binary))
                counts[layout_is_plain(entry->origin->argument->text)]++;
    return counts[true] > counts[false];
}

struct names spell_folder(struct project *project, const struct model *model,
                          const struct folder *own, struct text folder, enum scope_word scope)
{
    const struct folder *top = model->folders.items[0];
    bool generated = path_lies_in(folder, top->binary) && !text_equal(top->binary, top->source);
    struct names plain = {0};
    bool wrapped = exports_targets(model);
    bool is_handed_on = scope == SCOPE_PUBLIC || scope == SCOPE_INTERFACE;
    struct text way = path_between(project->arena, own->source, folder);
    if (!generated && !is_handed_on && path_lies_in(folder, own->source) && layout_is_plain(way) &&
        writes_relative(model, own))
        project_add_name(project, &plain, way);
    project_add_name(
        project, &plain,
        generated ? under_variable(project, "CMAKE_CURRENT_BINARY_DIR", own->binary, folder)
                  : under_variable(project, "CMAKE_CURRENT_SOURCE_DIR", own->source, folder));
    FOR_TARGETS (user, model) {
        FOR_EACH (const struct entry, entry, user->entries) {
            if (entry->role != ROLE_INCLUDE || user->kind == TARGET_IMPORTED)
                continue;
            wrapped |= text_has(entry->written, "$<BUILD_INTERFACE:");
            struct text form = written_form(entry);
            if (text_equal(entry->text, folder) && plain.count < 3 && text_starts(form, "${") &&
                !text_has(form, "CURRENT"))
                project_add_name(project, &plain, form);
        }
    }
    struct text base = generated ? top->binary : top->source;
    project_add_name(project, &plain,
                     under_variable(project,
                                    generated ? "PROJECT_BINARY_DIR" : "PROJECT_SOURCE_DIR", base,
                                    folder));
    project_add_name(
        project, &plain,
        under_variable(project, generated ? "CMAKE_BINARY_DIR" : "CMAKE_SOURCE_DIR", base, folder));
    /* An installed target may not hand on a folder of the source tree. */
    for (size_t i = 0; wrapped && is_handed_on && i < plain.count; i++)
        plain.items[i] = project_format(project, "$<BUILD_INTERFACE:%s>", plain.items[i]).ptr;
    return plain;
}

struct text spell_within(struct project *project, struct text written, const struct entry *entry,
                         struct text fresh)
{
    bool stays = text_equal(path_folder(entry->text), path_folder(fresh));
    struct text base = stays ? path_folder(fresh) : entry->call->folder->source;
    struct text old = path_between(project->arena, base, entry->text);
    struct text way = path_between(project->arena, base, fresh);
    return layout_is_plain(way) && text_find(written, old) != NOT_FOUND
               ? spell_renamed(project, written, old, way)
               : TEXT("");
}

/* `wanted`, in the form in which the entry's command got its own file. */
static struct text path_like(struct project *project, const struct entry *entry, struct text wanted)
{
    struct text folder = path_folder(entry->text);
    if (!layout_is_plain(path_between(project->arena, folder, wanted)))
        return TEXT("");
    /* Within a generator expression, which stays around it. */
    if (text_has(entry->written, "$<") || text_ends(entry->written, ">"))
        return spell_within(project, entry->written, entry, wanted);
    if (text_equal(folder, path_folder(wanted)))
        return project_format(project, "%.*s%.*s",
                              (int)(entry->written.len - path_name(entry->written).len),
                              entry->written.ptr, TEXT_ARG(path_name(wanted)));
    return path_is_absolute(entry->written)
               ? wanted
               : path_between(project->arena, entry->call->folder->source, wanted);
}

struct text spell_renamed(struct project *project, struct text written, struct text old,
                          struct text fresh)
{
    size_t at = text_find(written, old);
    struct text end = old;
    if (at == NOT_FOUND) {
        at = text_find_last_char(written, '}') + 1;
        end = text_before(text_from(written, at), ">");
    }
    size_t kept = old.len - size_min(end.len, old.len);
    if (!end.len || !text_equal(text_from(old, kept), end) ||
        !text_equal(text_slice(old, 0, kept), text_slice(fresh, 0, kept)))
        return TEXT("");
    return project_format(project, "%.*s%.*s%.*s", (int)at, written.ptr,
                          TEXT_ARG(text_from(fresh, kept)),
                          TEXT_ARG(text_from(written, at + end.len)));
}

struct text spell_like(struct project *project, const struct entry *entry,
                       const struct origin *origin, struct text wanted)
{
    if (entry->role == ROLE_SOURCE)
        wanted = path_like(project, entry, wanted);
    /* What the commands after this argument put around it. */
    size_t at = origin->text.len ? text_find(entry->written, origin->text) : NOT_FOUND;
    if (text_equal(text_from(entry->written, entry->written.len - origin->text.len), origin->text))
        at = entry->written.len - origin->text.len;
    if (at == NOT_FOUND)
        return TEXT("");
    struct text prefix = text_slice(entry->written, 0, at);
    struct text suffix = text_from(entry->written, at + origin->text.len);
    if (wanted.len <= prefix.len + suffix.len || !text_equal(text_slice(wanted, 0, at), prefix) ||
        !text_equal(text_from(wanted, wanted.len - suffix.len), suffix))
        return TEXT("");
    wanted = text_slice(wanted, prefix.len, wanted.len - suffix.len);

    /* The variables that the argument itself starts with. */
    struct text source = origin->argument->text;
    size_t brace = text_find_last_char(source, '}');
    struct text tail = text_from(source, brace + 1);
    struct text value = text_slice(origin->text, 0, origin->text.len - tail.len);
    if (brace != NOT_FOUND && tail.len && tail.len < origin->text.len &&
        text_equal(text_slice(wanted, 0, value.len), value) && wanted.len > value.len &&
        (wanted.ptr[value.len] == tail.ptr[0] || text_ends(value, "/")))
        return project_format(project, "%.*s%.*s", (int)brace + 1, source.ptr,
                              TEXT_ARG(text_from(wanted, value.len)));
    /* The values of an expression's variables are those of this build alone. */
    if (entry->role == ROLE_SOURCE && text_has(wanted, "$<") && brace != NOT_FOUND)
        return TEXT("");
    if (!path_is_absolute(wanted))
        return wanted;
    struct text here = path_folder(text_of(origin->argument->command->script->file->path));
    return entry->role == ROLE_SOURCE ? path_between(project->arena, here, wanted) : TEXT("");
}
