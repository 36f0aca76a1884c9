/* A name that is taken for a target, and is none. */
#include "base/nearest.h"
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/needs.h"
#include "cmake/operations.h"
#include "cmake/ownership.h"
#include "cmake/supply.h"
#include "host/folders.h"
#include "host/symbols.h"

static const struct target *find_user(struct draft *draft, struct text name)
{
    const struct target *user = project_failed_target(draft->project);
    if (user && target_entry(draft->model, user, ROLE_LINK, name))
        return user;
    /* An imported target is known only in the folder that found it, and below. */
    const struct target *imported = model_target(draft->model, name);
    FOR_TARGETS (target, draft->model)
        if (target->kind != TARGET_IMPORTED &&
            !(imported && folder_encloses(target_folder(imported), target_folder(target))) &&
            (target_entry(draft->model, target, ROLE_LINK, name) ||
             target_entry(draft->model, target, ROLE_DEPENDENCY, name)))
            return target;
    return NULL;
}

/* The first target that is made after a custom command which runs the program. */
static const struct target *find_runner(struct draft *draft, struct text program)
{
    FOR_EACH (const struct product, product, draft->model->products) {
        const struct command *command = product->call->command;
        for (size_t i = 1; i < command->count; i++)
            FOR_TARGETS (target, draft->model)
                if (text_is(command->arguments[i - 1].text, "COMMAND") &&
                    text_equal(command->arguments[i].text, program) &&
                    target->calls[0]->step >= product->call->step &&
                    target_folder(target) == product->call->folder)
                    return target;
    }
    return NULL;
}

static struct text last_part(struct text name)
{
    return text_from(name, text_find_last_char(name, ':') + 1);
}

static bool finds_package(struct project *project, struct text path, struct text package)
{
    const struct script *script = reader_script(&project->reader, path);
    for (size_t i = 0; script && i < script->count; i++)
        if (command_is(&script->commands[i], "find_package") && !script->commands[i].parent &&
            script->commands[i].count && text_equal(script->commands[i].arguments[0].text, package))
            return true;
    return false;
}

/* Includes the one file that looks for the package, if no other file so much as names it. */
static struct reply from_unread_module(struct draft *draft, const struct target *user,
                                       struct text package)
{
    struct project *project = draft->project;
    const struct names *files = project_files(project);
    struct names found = {0};
    for (size_t i = 0; i < files->count; i++) {
        struct text path = text_of(files->items[i]);
        bool is_spare =
            text_ends(path, ".cmake") && !text_starts(path_name(path), "Find") &&
            !text_ends_nocase(path, "config.cmake") &&
            workspace_owns(project->question->workspace, &(struct file){.path = path.ptr});
        FOR_EACH (const struct script *const, script, draft->model->scripts)
            is_spare = is_spare && text_find((*script)->bytes, path_stem(path)) == NOT_FOUND;
        if (is_spare && finds_package(project, path, package))
            project_add_name(project, &found, path);
    }
    if (found.count != 1)
        return (struct reply){0};
    const struct folder *top = draft->model->folders.items[0];
    const struct command *first = command_outermost(call_in(top, user->calls[0])->command);
    for (const struct command *c = first; c > first->script->commands && !command_is(c, "project");
         c--)
        first = command_is(c, "add_subdirectory") ? command_outermost(c) : first;
    struct text way = path_between(project->arena, top->source, text_of(found.items[0]));
    bool done =
        edit_include(draft, first, true, way, &(struct goal){user->name, .package = package});
    return (struct reply){done ? "unread" : NULL, .names = package,
                          .path = text_of(found.items[0])};
}

static void offer_targets(struct draft *draft, struct nearest *nearest, const struct target *user)
{
    FOR_TARGETS (target, draft->model) {
        if (target == user || (user && target->kind == TARGET_EXECUTABLE &&
                               target_entry(draft->model, user, ROLE_LINK, nearest->word)))
            continue;
        target_offer_names(target, nearest);
    }
    FOR_EACH (struct package *const, package, draft->model->packages) {
        struct names names = (*package)->config ? package_targets(draft, *package)
                                                : module_targets(draft, (*package)->name);
        for (size_t i = 0; i < (*package)->components.count; i++)
            project_add_name(draft->project, &names,
                             project_format(draft->project, "%.*s::%s", TEXT_ARG((*package)->name),
                                            (*package)->components.items[i]));
        struct text usual = draft_lookup(draft, (*package)->name, "lookup:symbols:package:cmake");
        if (!usual.len && !names.count && (*package)->opaque)
            usual = project_format(draft->project, "%.*s::%.*s", TEXT_ARG((*package)->name),
                                   TEXT_ARG((*package)->name));
        if (layout_is_plain(usual))
            project_add_name(draft->project, &names, usual);
        for (size_t i = 0; i < names.count; i++)
            if (!model_target(draft->model, text_of(names.items[i])) &&
                !text_is(nearest->best, names.items[i]))
                nearest_offer(nearest, text_of(names.items[i]));
    }
}

/* For acme::net, the library that is called net or acme_net. */
static struct reply by_plain_name(struct draft *draft, struct text name)
{
    struct project *project = draft->project;
    struct text space = text_before(name, "::");
    const struct target *library = NULL;
    bool is_custom = false;
    FOR_TARGETS (target, draft->model) {
        struct text rest = target->name;
        if (rest.len > space.len && text_equal_nocase(text_slice(rest, 0, space.len), space))
            rest = text_from(rest, space.len + is_one_of(rest.ptr[space.len], "_-."));
        if (target_is_library(target) &&
            (text_equal_nocase(rest, last_part(name)) || text_equal(target->name, last_part(name))))
            library = target;
        for (size_t i = 0; i < target->aliases.count; i++)
            is_custom |= text_equal(text_before(text_of(target->aliases.items[i]), "::"), space);
    }
    if (!library || space.len == name.len)
        return (struct reply){0};
    size_t users = 0;
    FOR_TARGETS (target, draft->model)
        users += target_entry(draft->model, target, ROLE_LINK, name) != NULL;
    struct text alias =
        project_format(project, "%.*s ALIAS %.*s", TEXT_ARG(name), TEXT_ARG(library->name));
    const struct command *made = call_site(library->calls[0])->command;
    if (!library->aliases.count && (is_custom || users > 1) &&
        draft_try(draft, layout_command(project->arena, made, false, "add_library", alias),
                  &(struct goal){.target = name}))
        return (struct reply){"alias", library->name, name, .needed = name};
    struct text fresh = spell_name(project, draft->model, library->name);
    return (struct reply){supply_rename(draft, name, fresh) ? "misspelt" : NULL, .item = fresh,
                          .old = name};
}

/* The one library whose headers the user's sources include without linking it. */
static const struct target *unlinked_provider(struct draft *draft, const struct target *user)
{
    struct project *project = draft->project;
    const struct target **reached =
        targets_reached(project->arena, draft->model, user, REACH_HEADERS);
    const struct target *found = NULL;
    struct names headers = {0};
    FOR_EACH (const struct entry, entry, user->entries) {
        struct text rest =
            entry->role == ROLE_SOURCE ? project_read(project, entry->text) : TEXT("");
        for (struct text header; source_next_include(&rest, &header, NULL);)
            project_add_name(project, &headers, header);
    }
    FOR_TARGETS (library, draft->model) {
        bool is_linked = reached[library->index];
        FOR_TARGETS (other, draft->model)
            is_linked = is_linked || target_entry(draft->model, other, ROLE_LINK, library->name);
        FOR_EACH (const struct entry, entry, library->entries) {
            for (size_t i = 0; !is_linked && entry->role == ROLE_INCLUDE && i < headers.count;
                 i++) {
                struct text path =
                    path_join(project->arena, entry->text, text_of(headers.items[i]));
                if (!target_is_library(library) || !project_has(project, path) ||
                    !header_affinity(project, library, path) ||
                    target_sees(project->arena, draft->model, user, entry->text))
                    continue;
                if (found && found != library)
                    return NULL;
                found = library;
            }
        }
    }
    return found;
}

/* In the links, or else in the command that CMake stopped at. */
static bool rename_target(struct draft *draft, struct text old, struct text fresh)
{
    const struct command *command = project_failed_command(draft->project);
    if (!layout_is_plain(fresh))
        return false;
    if (supply_rename(draft, old, fresh))
        return true;
    for (size_t i = 0; command && i < command->count; i++)
        if (text_equal(command->arguments[i].text, old))
            return draft_try(draft, layout_replace(&command->arguments[i], fresh),
                             &(struct goal){0});
    /* Or in the one whose start is a variable. */
    const struct argument *found = NULL;
    for (size_t i = 0; command && i < command->count; i++) {
        if (!text_starts(command->arguments[i].text, "${") ||
            !spell_renamed(draft->project, command->arguments[i].text, old, fresh).len)
            continue;
        if (found)
            return false;
        found = &command->arguments[i];
    }
    return found &&
           draft_try(draft,
                     layout_replace(found, spell_renamed(draft->project, found->text, old, fresh)),
                     &(struct goal){0});
}

/* For a command about "net", the one target of its file that is called acme_net or the like. */
static const struct target *by_short_name(struct draft *draft, struct text name)
{
    const struct command *command = project_failed_command(draft->project);
    const struct target *found = NULL;
    if (!command || !command->count || !text_equal(command->arguments[0].text, name))
        return NULL;
    FOR_TARGETS (target, draft->model) {
        if (target->kind == TARGET_IMPORTED || !target_is_named_after(target, name) ||
            call_site(target->calls[0])->command->script != command->script)
            continue;
        if (found)
            return NULL;
        found = target;
    }
    return found;
}

/* A target that is there, but not yet. */
static struct reply made_later(struct draft *draft, const struct target *target)
{
    const struct command *command = project_failed_command(draft->project);
    const struct command *made = call_site(target->calls[0])->command;
    if (!command || target->kind == TARGET_IMPORTED || made->script != command->script ||
        made < command)
        return (struct reply){0};
    return (struct reply){"too-early", target->name, command->name,
                          .names = project_place(draft->project, made),
                          .place = project_place(draft->project, command)};
}

struct reply cmake_correct_target(struct draft *draft)
{
    struct text name = draft_argument(draft, "name");
    const struct target *known = model_target(draft->model, name);
    if (!layout_is_plain(name) || wants_explain_failure(draft->project))
        return (struct reply){0};
    if (known && known->kind != TARGET_IMPORTED)
        return made_later(draft, known);
    const struct target *user = find_user(draft, name);
    struct reply reply =
        keyword_of_entry(draft, user ? target_entry(draft->model, user, ROLE_LINK, name) : NULL);
    if (!reply.answer && !known)
        reply = supply_folder_of(draft, name);
    /* The branch that links it is the one for the installed library, and not for the copy. */
    bool is_installed = reply_is(reply, "switched-off") && user &&
                        entry_branch(user, target_entry(draft->model, user, ROLE_LINK, name)) &&
                        draft_lookup(draft, name, "lookup:symbols:cmake:package").len;
    if (reply.answer && !is_installed)
        return reply;

    struct nearest nearest = {.word = name};
    offer_targets(draft, &nearest, user);
    bool is_other = nearest.best.len && !text_equal(nearest.best, name);
    bool is_slip = is_other && nearest_likeness(&nearest) == LIKE_TYPO;
    struct reply renamed = {"misspelt", .item = nearest.best, .old = name};
    struct text usual =
        draft_lookup(draft, text_before(name, "::"), "lookup:symbols:package:cmake");
    is_slip |= is_other && text_equal(usual, nearest.best) && model_target(draft->model, usual) &&
               text_equal(last_part(usual), last_part(name));
    if (is_slip && rename_target(draft, name, nearest.best))
        return renamed;
    const struct target *longer = user || known ? NULL : by_short_name(draft, name);
    if (longer && rename_target(draft, name, longer->name))
        return (struct reply){"misspelt", .item = longer->name, .old = name};
    if (user && text_has(name, "::")) {
        struct draft before = *draft;
        reply =
            known ? (struct reply){0} : from_unread_module(draft, user, text_before(name, "::"));
        if (reply.answer)
            return reply;
        reply = supply_import(draft, user->name, name,
                              draft_lookup(draft, name, "lookup:symbols:cmake:package"));
        reply.needed = name;
        if (reply_is(reply, "package component module imported"))
            return reply;
        draft_go_back(draft, &before);
    }
    /* Another project's library is more likely missing than misnamed. */
    if (known || reader_packages(&draft->project->reader, SOUGHT_LIBRARY, name, NULL).len)
        return (struct reply){0};
    reply = by_plain_name(draft, name);
    if (reply.answer)
        return reply;
    const struct target *provider = user ? unlinked_provider(draft, user) : NULL;
    if (provider) {
        renamed.answer = "renamed";
        renamed.item = spell_name(draft->project, draft->model, provider->name);
    } else {
        renamed.answer = is_other && nearest_likeness(&nearest) != LIKE_NOTHING ? "guess" : NULL;
    }
    return renamed.answer && rename_target(draft, name, renamed.item) ? renamed : (struct reply){0};
}

struct reply cmake_import_program(struct draft *draft)
{
    struct text name = draft_argument(draft, "name");
    const struct target *user = layout_is_plain(name) ? find_runner(draft, name) : NULL;
    struct reply reply =
        user ? supply_import(draft, user->name, name, TEXT("")) : (struct reply){0};
    return reply_is(reply, "package component") ? reply : (struct reply){0};
}

/* The first argument of a custom command or target that has that text. */
static const struct argument *prerequisite_named(const struct model *model, struct text name)
{
    FOR_EACH (const struct script *const, script, model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            for (size_t n = 1; text_starts(c->name, "add_custom_") && n < c->count; n++)
                if (text_equal(c->arguments[n].text, name))
                    return &c->arguments[n];
        }
    }
    return NULL;
}

/* Under old policies the cache keeps what a library links. Once its folder is no longer added, its
 * users still ask for those, but nothing builds them first. */
static struct reply restore_former_target(struct draft *draft)
{
    struct project *project = draft->project;
    FOR_TARGETS (target, draft->model)
        FOR_EACH (const struct entry, entry, target->entries)
            if (entry->role == ROLE_LINK && !entry->doubtful &&
                !model_target(draft->model, entry->text) &&
                build_tree_entry(
                    &project->reader.tree,
                    project_format(project, "%.*s_LIB_DEPENDS", TEXT_ARG(entry->text)).ptr))
                return supply_folder_of(draft, entry->text);
    return (struct reply){0};
}

/* CMake takes a word after DEPENDS for a file, and one after COMMAND for a program on the PATH,
 * unless it is a target. */
struct reply cmake_provide_prerequisite(struct draft *draft)
{
    struct text file = path_name(draft_argument(draft, "name"));
    struct text name = file;
    if ((text_ends(file, ".a") || text_ends(file, ".so")) && text_skip(&name, "lib"))
        name = path_stem(name);
    if (!layout_is_plain(name) || source_is_compiled(file) || source_is_header(file))
        return (struct reply){0};
    if (model_target(draft->model, name))
        return name.len < file.len ? restore_former_target(draft) : (struct reply){0};
    struct reply reply = supply_folder_of(draft, name);
    if (reply.answer || reader_packages(&draft->project->reader, SOUGHT_COMMAND, name, NULL).len)
        return reply;
    struct nearest nearest = {.word = name};
    FOR_TARGETS (target, draft->model)
        nearest_offer(&nearest, target->name);
    const struct argument *argument;
    while (nearest_likeness(&nearest) == LIKE_TYPO && layout_is_plain(nearest.best) &&
           (argument = prerequisite_named(draft->model, name)) &&
           draft_try(draft, layout_replace(argument, nearest.best), &(struct goal){0}))
        reply = (struct reply){"misspelt", .item = nearest.best, .old = name};
    return reply;
}

struct reply cmake_match_signature(struct draft *draft)
{
    const struct command *command = project_failed_command(draft->project);
    const struct target *target = model_target(draft->model, draft_argument(draft, "name"));
    if (!target || !command || !command_is(command, "target_link_libraries") || command->count < 2)
        return (struct reply){0};
    unsigned forms = 0;
    FOR_EACH (const struct entry, entry, target->entries)
        if (command_is(entry->call->command, "target_link_libraries"))
            forms |= entry->scope == SCOPE_PLAIN ? 1U : 2U;
    if (forms != 3)
        return (struct reply){0};
    const struct argument *second = &command->arguments[1];
    struct reply reply = {"keyword", target->name,
                          .scope = text_of(scope_words[scope_for(target, true)])};
    size_t keywords = 0;
    for (size_t i = 1; i < command->count; i++)
        keywords += word_list_has("PRIVATE PUBLIC INTERFACE", command->arguments[i].text);
    struct edit edit = {command->script, second->from, second->from,
                        project_format(draft->project, "%.*s ", TEXT_ARG(reply.scope))};
    if (keywords) {
        reply = (struct reply){"plain", target->name, .scope = second->text};
        edit = layout_remove(second, second);
    }
    bool fits = !keywords || (keywords == 1 && word_list_has("PRIVATE PUBLIC", second->text));
    return fits && draft_try(draft, edit, &(struct goal){0}) ? reply : (struct reply){0};
}
