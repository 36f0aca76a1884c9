/* The search that is missing for variables such as ${ZLIB_LIBRARIES}. */
#include "base/path.h"
#include "cmake/dictionary.h"
#include "cmake/edit.h"
#include "cmake/graph.h"
#include "cmake/supply.h"
#include "host/folders.h"
#include "host/symbols.h"

/* One that the project does not set itself. */
static bool uses_variable_of(const struct model *model, const struct command *command,
                             struct text package)
{
    FOR_EACH (const struct unset_use, use, model->unset_uses)
        if (use->command == command &&
            text_equal_nocase(text_slice(use->name, 0, package.len), package) &&
            text_starts(text_from(use->name, package.len), "_") &&
            !variable_is_set_anywhere(model, use->name))
            return true;
    return false;
}

static bool tests_for(const struct command *command, struct text package)
{
    for (size_t i = 0; command_is(command, "if") && !command->parent && i < command->count; i++)
        if (text_ends(command->arguments[i].text, "_FOUND") &&
            text_equal_nocase(text_before(command->arguments[i].text, "_FOUND"), package))
            return true;
    return false;
}

struct reply supply_variables(struct draft *draft, struct text package)
{
    struct project *project = draft->project;
    const struct model *model = draft->model;
    struct text name = text_before(package, " ");
    const struct command *first = NULL;
    bool is_used = false;
    FOR_EACH (struct package *const, found, model->packages)
        if (text_equal_nocase((*found)->name, name))
            return (struct reply){0};
    FOR_EACH (struct search *const, search, model->searches)
        if (text_equal_nocase(text_slice((*search)->variable, 0, name.len), name))
            return (struct reply){0};
    FOR_EACH (const struct script *const, script, model->scripts) {
        for (size_t i = 0; name.len && i < (*script)->count; i++) {
            const struct command *command = &(*script)->commands[i];
            bool uses = uses_variable_of(model, command, name);
            if ((!uses && !tests_for(command, name)) ||
                !workspace_relative(project->question->workspace, (*script)->file->path))
                continue;
            is_used |= uses;
            if (!first)
                first = command;
            /* Several folders use them, so the top one looks for it. */
            for (const struct command *c = model->folders.items[0]->script->commands;
                 first->script != *script && first->script != c->script &&
                 c < c->script->commands + c->script->count - 1;
                 c++)
                first = command_is(c, "add_subdirectory") ? command_outermost(c) : first;
        }
    }
    struct text arguments = project_format(project, "%.*s REQUIRED%.*s", TEXT_ARG(name),
                                           TEXT_ARG(text_from(package, name.len)));
    if (!is_used || !first || command_in_function(first) ||
        !draft_try(draft, layout_command(project->arena, first, true, "find_package", arguments),
                   &(struct goal){0}))
        return (struct reply){0};
    return (struct reply){"variables", .item = name, .names = arguments};
}

/* NAME of each ${NAME_LIBRARIES} or the like that the project uses, and that nothing sets. */
static struct names unset_prefixes(struct draft *draft)
{
    static const char *const endings[] = {"_LINK_LIBRARIES", "_LIBRARIES",    "_LIBRARY",
                                          "_LDFLAGS",        "_INCLUDE_DIRS", "_INCLUDE_DIR"};
    struct names prefixes = {0};
    FOR_EACH (const struct unset_use, use, draft->model->unset_uses) {
        size_t i = 0;
        while (i < COUNT_OF(endings) && !text_ends(use->name, endings[i]))
            i++;
        const struct name *known = dictionary_find(draft->model->dictionary, use->name);
        if (i < COUNT_OF(endings) && !(known && known->is_variable))
            project_add_name(draft->project, &prefixes,
                             text_slice(use->name, 0, use->name.len - strlen(endings[i])));
    }
    return prefixes;
}

/* Whether the target links libNAME, or has the header of that name in an include folder. */
static bool is_supplied(struct draft *draft, struct text user, struct text needed)
{
    struct project *project = draft->project;
    const struct target *target = model_target(draft->model, user);
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_INCLUDE && (source_is_header(needed) || text_has(needed, "/")) &&
            project_has(project, path_join(project->arena, entry->text, needed)))
            return true;
    return target_library_link(draft, target, needed);
}

struct text package_with_finder(struct project *project, const struct names *files,
                                struct text prefix)
{
    struct text wanted = project_format(project, "Find%.*s.cmake", TEXT_ARG(prefix));
    for (size_t i = 0; i < files->count; i++)
        if (text_equal_nocase(path_name(text_of(files->items[i])), wanted))
            return text_from(path_stem(text_of(files->items[i])), strlen("Find"));
    return TEXT("");
}

struct reply supply_module_variables(struct draft *draft, struct text user, struct text needed)
{
    struct project *project = draft->project;
    struct names prefixes =
        is_supplied(draft, user, needed) ? (struct names){0} : unset_prefixes(draft);
    for (size_t i = 0; i < size_min(prefixes.count, MAX_UNSET_PREFIXES); i++) {
        struct draft before = *draft;
        struct text finder =
            package_with_finder(project, project_files(project), text_of(prefixes.items[i]));
        struct reply found = finder.len ? supply_variables(draft, finder) : (struct reply){0};
        if (found.answer && is_supplied(draft, user, needed))
            return found;
        draft_go_back(draft, &before);
        struct text module = project_module(project, text_of(prefixes.items[i]));
        struct text arguments =
            project_format(project, "%s REQUIRED %.*s", prefixes.items[i], TEXT_ARG(module));
        if (module.len &&
            supply_pkg_config(draft, user, arguments, &(struct goal){.target = user}) &&
            is_supplied(draft, user, needed))
            return (struct reply){"module-variables", .item = module, .names = arguments};
        draft_go_back(draft, &before);
    }
    return (struct reply){0};
}

bool words_start_alike(struct text a, struct text b)
{
    size_t len = size_min(a.len, b.len);
    return len > 2 && text_equal_nocase(text_slice(a, 0, len), text_slice(b, 0, len));
}

/* Whether the project names a library of another package as it is, with no search. */
static bool links_bare_names(struct draft *draft)
{
    FOR_TARGETS (target, draft->model)
        FOR_EACH (const struct entry, entry, target->entries)
            if (entry->role == ROLE_LINK && target->kind != TARGET_IMPORTED && entry->origin &&
                !entry->origin->from && !entry->doubtful &&
                layout_is_plain(entry->origin->argument->text) &&
                !model_target(draft->model, entry->text) &&
                !library_is_of_system(draft, entry->text) &&
                reader_packages(&draft->project->reader, SOUGHT_LIBRARY, entry->text, NULL).len)
                return true;
    return false;
}

struct reply supply_new_search(struct draft *draft, const struct target *user, struct text name,
                               bool for_variables)
{
    struct project *project = draft->project;
    const struct model *model = draft->model;
    const char *prefix = arena_upper(project->arena, text_run(name, "_"));
    if (library_is_of_system(draft, name) || links_bare_names(draft))
        return (struct reply){0};
    bool uses_modules = false;
    FOR_EACH (struct search *const, search, model->searches)
        uses_modules |= (*search)->kind == SOUGHT_PKGCONFIG && !(*search)->package.len;
    struct text module = uses_modules ? project_module(project, name) : TEXT("");
    struct goal goal = {.target = user->name};
    if (module.len) {
        bool imports =
            !for_variables && text_compare_versions(model->minimum_version, TEXT("3.6")) >= 0;
        struct text arguments = project_format(project, "%s REQUIRED %s%.*s", prefix,
                                               imports ? "IMPORTED_TARGET " : "", TEXT_ARG(module));
        return (struct reply){
            supply_pkg_config(draft, user->name, arguments, &goal) ? "search" : NULL, user->name,
            name, .names = project_format(project, "pkg_check_modules(%.*s)", TEXT_ARG(arguments))};
    }
    bool may_require = text_compare_versions(model->minimum_version, TEXT("3.18")) >= 0;
    struct text arguments = project_format(project, "%s_LIBRARY %.*s%s", prefix, TEXT_ARG(name),
                                           may_require ? " REQUIRED" : "");
    const struct command *made = call_site(user->calls[0])->command;
    struct edit edit =
        layout_command(project->arena, choice_around(made) ? choice_around(made) : made, true,
                       "find_library", arguments);
    return (struct reply){draft_try(draft, edit, &goal) ? "search" : NULL, user->name, name,
                          .names =
                              project_format(project, "find_library(%.*s)", TEXT_ARG(arguments))};
}

struct reply supply_library_variable(struct draft *draft, const struct target *user,
                                     struct text name)
{
    const struct script *script = call_site(user->calls[0])->command->script;
    struct draft before = *draft;
    for (size_t i = 0; i < script->count; i++) {
        struct text rest = command_inside(&script->commands[i]);
        while ((rest = text_after(rest, "${")).len) {
            struct text variable = text_run(rest, "_");
            if (!word_list_has("LIB LIBRARY", text_after(variable, "_")) ||
                !words_start_alike(text_before(variable, "_"), name) ||
                variable_is_set_anywhere(draft->model, variable))
                continue;
            struct text arguments =
                project_format(draft->project, "%.*s %.*s", TEXT_ARG(variable), TEXT_ARG(name));
            if (!target_library_link(draft, user, name) &&
                draft_try(draft,
                          layout_command(draft->project->arena,
                                         command_outermost(&script->commands[i]), true,
                                         "find_library", arguments),
                          &(struct goal){.target = user->name}) &&
                target_library_link(draft, model_target(draft->model, user->name), name))
                return (struct reply){"library-variable", user->name, variable, .names = arguments};
            draft_go_back(draft, &before);
            return (struct reply){0};
        }
    }
    return (struct reply){0};
}
