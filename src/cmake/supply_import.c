/* The find_package(), component or pkg_check_modules() that makes an imported target. */
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/ownership.h"
#include "cmake/supply.h"
#include "host/folders.h"

/* A module such as OpenMP's makes one target for each language. */
static void add_target_name(struct draft *draft, struct names *targets, struct text name)
{
    const struct names *languages = &draft->model->languages;
    if (layout_is_plain(name))
        project_add_name(draft->project, targets, name);
    for (size_t i = 0; text_ends(name, "_${LANG}") && i < languages->count; i++)
        project_add_name(draft->project, targets,
                         project_format(draft->project, "%.*s%s", TEXT_ARG(text_before(name, "${")),
                                        languages->items[i]));
}

static void add_targets_of(struct draft *draft, struct names *targets, struct text path)
{
    const struct script *script =
        text_ends(path, ".cmake") ? reader_script(&draft->project->reader, path) : NULL;
    for (size_t i = 0; script && i < script->count; i++)
        if (command_is(&script->commands[i], "add_library") && script->commands[i].count)
            add_target_name(draft, targets, script->commands[i].arguments[0].text);
}

struct names package_targets(struct draft *draft, const struct package *package)
{
    struct project *project = draft->project;
    struct names targets = {0};
    struct text folder = path_folder(text_of(package->config));
    struct names files = package->config ? folder_list(project->arena, folder) : targets;
    for (size_t i = 0; i < files.count; i++)
        add_targets_of(draft, &targets, path_join(project->arena, folder, text_of(files.items[i])));
    return targets;
}

struct names module_targets(struct draft *draft, struct text package)
{
    struct names targets = {0};
    add_targets_of(draft, &targets,
                   project_format(draft->project, "%.*s/Find%.*s.cmake",
                                  TEXT_ARG(reader_modules(&draft->project->reader)),
                                  TEXT_ARG(package)));
    return targets;
}

/* Another package's module may ask for it, but not on every machine. */
static bool is_asked_for(const struct package *package)
{
    const struct command *command = package->call->command;
    return !package->is_nested && command_is(command, "find_package") &&
           (text_equal(command->arguments[0].text, package->name) ||
            !layout_is_plain(command->arguments[0].text));
}

/* The last find_package() of that name whose targets the user can see. */
static const struct package *visible_package(const struct model *model, struct text user,
                                             struct text name)
{
    const struct package *found = NULL;
    FOR_EACH (struct package *const, package, model->packages)
        if (text_equal((*package)->name, name) && is_asked_for(*package) &&
            (!found || text_equal((*package)->call->command->arguments[0].text, name)) &&
            folder_encloses((*package)->call->folder, target_folder(model_target(model, user))))
            found = *package;
    return found;
}

static bool makes_target(struct draft *draft, const struct package *package, struct text target)
{
    if (!package || package->absent)
        return false;
    if (!package->opaque)
        return model_target(draft->model, target);
    struct names targets = package_targets(draft, package);
    return !targets.count || package->components.count || names_have(&targets, target);
}

/* The component that brings the target, or nothing for a package that has none. */
static struct text component_of(struct draft *draft, struct text target, struct text package)
{
    struct text component = draft_lookup(draft, target, "lookup:cmake_imports:target:component");
    if (text_is(component, "*"))
        return text_after(target, "::");
    return text_is(component, "-") ? TEXT("")
           : component.len         ? component
                                   : text_after(package, "COMPONENTS ");
}

/* Whether the project links a target that is called as one of the components. */
static bool names_targets_by_component(struct draft *draft, const struct package *package)
{
    FOR_TARGETS (target, draft->model)
        FOR_EACH (const struct entry, entry, target->entries)
            if (entry->role == ROLE_LINK && target->kind != TARGET_IMPORTED &&
                text_equal(text_before(entry->text, "::"), package->name) &&
                names_have(&package->components, text_after(entry->text, "::")))
                return true;
    return false;
}

bool supply_pkg_config(struct draft *draft, struct text user, struct text arguments,
                       const struct goal *goal)
{
    if (!visible_package(draft->model, user, TEXT("PkgConfig")) &&
        !edit_find_package(draft, user, TEXT("PkgConfig REQUIRED")))
        return false;
    const struct package *tool = visible_package(draft->model, user, TEXT("PkgConfig"));
    return tool && draft_try(draft,
                             layout_command(draft->project->arena, tool->call->command, false,
                                            "pkg_check_modules", arguments),
                             goal);
}

/* PkgConfig::NAME, for the installed module of that name. */
static struct reply supply_module(struct draft *draft, struct text user, struct text target)
{
    struct project *project = draft->project;
    struct text prefix = text_after(target, "::");
    struct goal goal = {.target = target};
    FOR_EACH (struct search *const, search, draft->model->searches) {
        const struct command *command = (*search)->call->command;
        if ((*search)->kind == SOUGHT_PKGCONFIG && text_equal((*search)->variable, prefix))
            return (struct reply){
                !model_target(draft->model, target) && command->count > 1 &&
                        draft_try(draft,
                                  layout_after(project->arena,
                                               &command->arguments[text_is(
                                                   command->arguments[1].text, "REQUIRED")],
                                               TEXT("IMPORTED_TARGET")),
                                  &goal)
                    ? "imported"
                    : NULL,
                user, .item = target};
    }
    struct text module = project_module(project, prefix);
    struct text arguments = project_format(project, "%.*s REQUIRED IMPORTED_TARGET %.*s",
                                           TEXT_ARG(prefix), TEXT_ARG(module));
    bool done = module.len && supply_pkg_config(draft, user, arguments, &goal);
    return (struct reply){done ? "module" : NULL, user, target, .names = arguments};
}

struct reply supply_import(struct draft *draft, struct text user, struct text target,
                           struct text package)
{
    struct project *project = draft->project;
    struct draft before = *draft;
    struct text name = draft_lookup(draft, target, "lookup:cmake_imports:target:package");
    struct text component = component_of(draft, target, package);
    if (!name.len)
        name = package.len ? text_before(package, " ") : text_before(target, "::");
    if (!layout_is_plain(name) || (component.len && !layout_is_plain(component)))
        return (struct reply){0};

    if (text_is(name, "PkgConfig"))
        return supply_module(draft, user, target);
    const struct package *found = visible_package(draft->model, user, name);
    struct reply reply = {"link", user, target, .names = name};
    if (found && !component.len &&
        !draft_lookup(draft, target, "lookup:cmake_imports:target:component").len &&
        !model_target(draft->model, target) && names_targets_by_component(draft, found))
        component = text_after(target, "::");
    if (!found) {
        struct text form = draft_lookup(draft, target, "lookup:cmake_imports:target:form");
        reply.answer = "package";
        reply.names = project_format(project, "%.*s %.*s%sREQUIRED%s%.*s", TEXT_ARG(name),
                                     TEXT_ARG(form), form.len ? " " : "",
                                     component.len ? " COMPONENTS " : "", TEXT_ARG(component));
        edit_find_package(draft, user, reply.names);
    } else if (component.len && !names_have(&found->components, component) &&
               !names_have(&found->components, text_before(component, ".")) &&
               (found->components.count || !model_target(draft->model, target))) {
        reply.answer = edit_component(draft, found, component) ? "component" : NULL;
        reply.old = component;
    }
    if (reply.answer && makes_target(draft, visible_package(draft->model, user, name), target))
        return reply;
    draft_go_back(draft, &before);
    return (struct reply){0};
}
