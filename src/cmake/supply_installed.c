/* Links to libraries of the machine, with the find_package() that they need. */
#include "base/path.h"
#include "cmake/dictionary.h"
#include "cmake/edit.h"
#include "cmake/gate.h"
#include "cmake/ownership.h"
#include "cmake/supply.h"
#include "host/folders.h"

bool library_is_of_system(struct draft *draft, struct text name)
{
    return draft_lookup(draft, name, "lookup:cmake_system_libraries:library:library").len > 0;
}

/* "png" of png16, but not "z" of z3. */
static struct text without_release(struct text name)
{
    bool has_one =
        name.len > 4 && is_digit(name.ptr[name.len - 1]) && is_digit(name.ptr[name.len - 2]);
    return has_one ? text_slice(name, 0, name.len - 2) : name;
}

static bool is_library(struct text text, struct text name)
{
    text_skip(&text, "-l");
    bool is_file = text_has(path_name(text), ".so") || text_ends(text, ".a");
    if (is_file)
        text = text_ends(text, ".a") ? path_stem(text) : text_before(path_name(text), ".so");
    return (!is_file || text_skip(&text, "lib")) &&
           (text_equal(text, name) || text_equal(without_release(text), name));
}

/* Whether linking `text` links libNAME. */
static bool brings(struct draft *draft, struct text text, struct text name)
{
    const struct target *imported = model_target(draft->model, text);
    if (!imported)
        return is_library(text, name);
    bool has_file = false;
    bool names_it = false;
    FOR_EACH (const struct entry, entry, imported->entries) {
        bool is_file = entry->role != ROLE_INCLUDE && path_is_absolute(entry->text);
        if (is_file && is_library(entry->text, name))
            return imported->kind == TARGET_IMPORTED;
        has_file |= is_file;
        names_it |= is_library(entry->text, name);
    }
    /* A target for a file does not stand for what that needs in turn, as PNG::PNG needs m. */
    return imported->kind == TARGET_IMPORTED && names_it && !has_file;
}

/* The same, or through another target of its package. */
static bool brings_along(struct draft *draft, struct text text, struct text name)
{
    const struct target *imported = model_target(draft->model, text);
    for (size_t i = 0; imported && imported->kind == TARGET_IMPORTED && i < imported->entries.count;
         i++)
        if (text_equal(text_before(imported->entries.items[i].text, "::"),
                       text_before(text, "::")) &&
            brings(draft, imported->entries.items[i].text, name))
            return true;
    return brings(draft, text, name);
}

const struct entry *target_library_link(struct draft *draft, const struct target *target,
                                        struct text name)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_LINK && !entry->doubtful && entry->scope != SCOPE_INTERFACE &&
            brings(draft, entry->text, name))
            return entry;
    return NULL;
}

/* What the user's other build links for it, or else any of the project's targets. */
static struct text precedent(struct draft *draft, const struct target *user, struct text name,
                             struct text target)
{
    FOR_TARGETS (other, draft->model)
        FOR_EACH (const struct entry, entry, other->entries)
            if (other != user && entry->role == ROLE_LINK &&
                brings_along(draft, entry->text, name) &&
                !target_entry(draft->model, user, ROLE_LINK, entry->text) &&
                targets_are_builds_of_one(draft->model, other, user))
                return entry->text;
    FOR_TARGETS (other, draft->model)
        FOR_EACH (const struct entry, entry, other->entries)
            if (other->kind != TARGET_IMPORTED && entry->role == ROLE_LINK &&
                !(other == user && entry_is_doubt_of_finder(entry)) &&
                (text_equal(entry->text, target) || brings(draft, entry->text, name)))
                return entry->text;
    return TEXT("");
}

static bool link_variable(struct draft *draft, struct addition addition, struct text prefix,
                          const char *ending)
{
    const char *upper = arena_upper(draft->project->arena, prefix);
    const struct text names[] = {project_format(draft->project, "%.*s%s", TEXT_ARG(prefix), ending),
                                 project_format(draft->project, "%s%s", upper, ending)};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (layout_is_plain(names[i]) && dictionary_find(draft->model->dictionary, names[i]))
            project_add_name(draft->project, &addition.spellings,
                             project_format(draft->project, "${%.*s}", TEXT_ARG(names[i])));
    addition.is_list = true;
    return addition.spellings.count && edit_link(draft, addition);
}

/* The project's find_library() or find_path() for the variable, or NULL. */
static const struct command *search_command(const struct model *model, struct text variable)
{
    FOR_EACH (const struct script *const, script, model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (word_list_has("find_library find_path", c->name) && c->count &&
                text_equal(c->arguments[0].text, variable))
                return c;
        }
    }
    return NULL;
}

/* The cache keeps the results of searches that the project no longer makes. */
static bool is_still_sought(const struct model *model, struct text variable)
{
    if (search_command(model, variable))
        return true;
    FOR_EACH (struct package *const, package, model->packages)
        if (text_equal_nocase(text_slice(variable, 0, (*package)->name.len), (*package)->name))
            return true;
    return false;
}

static bool add_found_folder(struct draft *draft, struct addition addition, struct text header,
                             struct text variable)
{
    struct project *project = draft->project;
    const struct name *name = dictionary_find(draft->model->dictionary, variable);
    if (!name || !layout_is_plain(variable))
        return false;
    project_add_name(project, &addition.spellings,
                     project_format(project, "${%.*s}", TEXT_ARG(variable)));
    FOR_EACH (const struct item, item, name->cache.list) {
        addition.text = item->text;
        if (path_is_absolute(item->text) &&
            project_has(project, path_join(project->arena, item->text, header)))
            return edit_add(draft, &addition);
    }
    return false;
}

struct reply supply_found_folder(struct draft *draft, struct text user, struct text header,
                                 enum scope_word scope)
{
    struct project *project = draft->project;
    const struct build_tree *tree = &project->reader.tree;
    struct addition addition = {user, ROLE_INCLUDE, scope, .is_list = true};
    struct names variables = {0};
    FOR_EACH (struct search *const, search, draft->model->searches)
        if ((*search)->kind == SOUGHT_PKGCONFIG && !(*search)->package.len)
            project_add_name(
                project, &variables,
                project_format(project, "%.*s_INCLUDE_DIRS", TEXT_ARG((*search)->variable)));
    for (size_t i = 0; i < tree->entry_count; i++)
        if (strstr(tree->entries[i].name, "_INC") &&
            is_still_sought(draft->model, text_of(tree->entries[i].name)))
            project_add_name(project, &variables, text_of(tree->entries[i].name));
    for (size_t i = 0; i < variables.count; i++)
        if (add_found_folder(draft, addition, header, text_of(variables.items[i])))
            return (struct reply){"found-folder", user, text_of(variables.items[i]),
                                  .scope = text_of(scope_words[scope])};
    return (struct reply){0};
}

/* By a variable in which the project hands a package's list to other folders. */
static bool link_copy(struct draft *draft, struct addition addition, struct text package)
{
    struct text list = project_format(draft->project, "${%.*s_LIBRARIES}", TEXT_ARG(package));
    FOR_EACH (const struct script *const, script, draft->model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (command_is(c, "set") && c->count > 2 &&
                text_equal_nocase(c->arguments[1].text, list) &&
                word_list_has("PARENT_SCOPE CACHE", c->arguments[2].text) &&
                link_variable(draft, addition, c->arguments[0].text, ""))
                return true;
        }
    }
    return false;
}

/* By a variable that a search has set: a package's list, or else the search's own, unless that is
 * for one configuration. */
static bool link_search(struct draft *draft, struct addition addition, struct text variable,
                        struct text package)
{
    FOR_EACH (struct package *const, one, draft->model->packages) {
        if (!text_equal((*one)->name, package) &&
            !text_equal_nocase(text_slice(variable, 0, (*one)->name.len), (*one)->name))
            continue;
        addition.after = call_site((*one)->call)->command;
        if (link_variable(draft, addition, (*one)->name, "_LIBRARIES") ||
            link_copy(draft, addition, (*one)->name))
            return true;
        /* What a module that is not read leaves in the cache is its own business. */
        if ((*one)->opaque)
            return false;
    }
    if (!addition.after)
        addition.after = search_command(draft->model, variable);
    return !text_ends(variable, "_RELEASE") && !text_ends(variable, "_DEBUG") &&
           link_variable(draft, addition, variable, "");
}

/* The result of a search that the project makes for it, as a variable. */
static bool link_result(struct draft *draft, const struct target *user, struct text name,
                        enum scope_word scope)
{
    struct project *project = draft->project;
    const struct model *model = draft->model;
    const struct build_tree *tree = &project->reader.tree;
    struct addition addition = {user->name, ROLE_LINK, scope, .spellings = {0}};
    for (size_t i = 0; i < tree->entry_count; i++) {
        addition.text = text_of(tree->entries[i].value);
        if (path_is_absolute(addition.text) && is_library(addition.text, name) &&
            is_still_sought(model, text_of(tree->entries[i].name)) &&
            link_search(draft, addition, text_of(tree->entries[i].name), TEXT("")))
            return true;
    }
    FOR_EACH (struct search *const, one, model->searches) {
        const struct search *search = *one;
        addition.text = text_of(search->path);
        if (search->kind == SOUGHT_LIBRARY && is_library(addition.text, name) &&
            link_search(draft, addition, search->variable, search->package))
            return true;
        struct text module =
            search->kind == SOUGHT_PKGCONFIG ? project_read(project, addition.text) : TEXT("");
        addition.text = name;
        if (word_list_has(arena_string(project->arena, module),
                          project_format(project, "-l%.*s", TEXT_ARG(name))) &&
            link_search(draft, addition,
                        project_format(project, "%.*s_LIBRARIES", TEXT_ARG(search->variable)),
                        search->package))
            return true;
    }
    return false;
}

/* Whether the project links what its packages found by variables alone. */
static bool links_by_variables(const struct model *model)
{
    bool by_variable = false;
    FOR_TARGETS (target, model) {
        FOR_EACH (const struct entry, entry, target->entries) {
            const struct target *linked = model_target(model, entry->text);
            if (entry->role != ROLE_LINK || target->kind == TARGET_IMPORTED)
                continue;
            if (linked ? linked->kind == TARGET_IMPORTED : text_has(entry->text, "::"))
                return false;
            by_variable |=
                !linked && entry->origin && text_starts(entry->origin->argument->text, "${");
        }
    }
    return by_variable;
}

static struct reply link_found(struct draft *draft, const struct target *user, struct text name,
                               struct text target, enum scope_word scope)
{
    const struct model *model = draft->model;
    struct reply by_result = {"link", user->name, name, .needed = TEXT("")};
    bool is_old = links_by_variables(model);
    /* Such a target exists only on request. */
    FOR_TARGETS (imported, model)
        is_old &=
            !text_starts(imported->name, "PkgConfig::") || !brings(draft, imported->name, name);
    if (is_old && link_result(draft, user, name, scope))
        return by_result;
    if (model_target(model, target))
        return (struct reply){0};
    FOR_TARGETS (imported, model)
        if (imported->kind == TARGET_IMPORTED && brings(draft, imported->name, name) &&
            folder_encloses(target_folder(imported), target_folder(user)))
            return supply_link(draft, user->name, imported->name, scope);
    return !is_old && link_result(draft, user, name, scope) ? by_result : (struct reply){0};
}

static struct reply link_imported(struct draft *draft, const struct target *user,
                                  struct text target, struct text package, enum scope_word scope)
{
    struct draft before = *draft;
    struct reply found = {"link", .names = TEXT("")};
    if (package.len || text_has(target, "::"))
        found = supply_import(draft, user->name, target, package);
    if (!found.answer)
        return found;
    struct reply reply = supply_link(draft, user->name, target, scope);
    if (!reply_is(reply, "link")) {
        draft_go_back(draft, &before);
    } else if (!reply_is(found, "link")) {
        found.scope = reply.scope;
        return found;
    }
    return reply;
}

/* A variable that nothing sets, that the user links and that is called after libNAME; or nothing.
 */
static struct text unset_namesake(struct draft *draft, const struct target *user, struct text name)
{
    for (size_t i = 0; i < user->call_count; i++) {
        struct text rest = command_inside(call_site(user->calls[i])->command);
        while ((rest = text_after(rest, "${")).len) {
            struct text variable = text_run(rest, "_");
            struct text word = text_before(variable, "_");
            const struct name *known = dictionary_find(draft->model->dictionary, variable);
            text_skip(&word, "LIB");
            if (text_has(variable, "_LIB") && words_start_alike(word, name) &&
                !(known && known->is_variable) && !variable_is_set_anywhere(draft->model, variable))
                return variable;
        }
    }
    return TEXT("");
}

/* By a list in which the project has gathered what its searches found. */
static bool link_gathered(struct draft *draft, const struct target *user, struct text name,
                          enum scope_word scope)
{
    struct names gathered = libraries_left_unlinked(draft, user);
    for (size_t i = 0; i < gathered.count; i++)
        if (brings_along(draft, text_of(gathered.items[i]), name))
            return !target_library_link(draft, user, name) &&
                   edit_link_unused_list(draft,
                                         (struct addition){user->name, ROLE_LINK, scope,
                                                           .text = text_of(gathered.items[i])});
    return false;
}

static struct reply correct_unset(struct draft *draft, const struct target *user,
                                  struct text variable, struct text name)
{
    struct draft before = *draft;
    if (edit_variable(draft, &(struct goal){.target = user->name}) &&
        text_equal(draft->misspelt, variable) &&
        target_library_link(draft, model_target(draft->model, user->name), name))
        return (struct reply){"variable", .user = user->name};
    draft_go_back(draft, &before);
    return (struct reply){"unset", user->name, .old = variable};
}

/* For a library that has no package file, and that the project does not know yet. */
static struct reply seek_and_link(struct draft *draft, const struct target *user, struct text name,
                                  enum scope_word scope)
{
    struct draft before = *draft;
    /* What only some builds need must not be required of all. */
    bool is_gated = gate_exists(source_gate(draft, user)) ||
                    source_guard(project_read(draft->project, draft->source), draft->word).len;
    struct reply search =
        is_gated ? (struct reply){0}
                 : supply_new_search(draft, user, name, links_by_variables(draft->model));
    if (search.answer &&
        reply_is(link_found(draft, model_target(draft->model, user->name), name, TEXT(""), scope),
                 "link"))
        return search;
    draft_go_back(draft, &before);
    return (struct reply){0};
}

struct reply supply_installed(struct draft *draft, const struct target *user, struct text name,
                              struct text target, struct text package, enum scope_word scope)
{
    struct text usual = name.len ? precedent(draft, user, name, target) : TEXT("");
    struct reply reply = supply_variables(
        draft,
        package.len ? package : text_before(text_has(target, "::") ? target : TEXT(""), "::"));
    if (!reply.answer && name.len)
        reply = supply_module_variables(draft, user->name, name);
    if (!reply.answer && name.len)
        reply = supply_library_variable(draft, user, name);
    if (reply.answer)
        return reply;
    if (name.len && link_gathered(draft, user, name, scope))
        return (struct reply){"link", user->name, name, .needed = TEXT("")};
    /* The project means to get it that way, and a second one would leave the fault in place. */
    struct text unset = unset_namesake(draft, user, name.len ? name : text_after(target, "::"));
    if (unset.len)
        return correct_unset(draft, user, unset, name);
    if (target.len && target_entry(draft->model, user, ROLE_LINK, target))
        return supply_link(draft, user->name, target, scope);
    if (usual.len && !text_equal(usual, target)) {
        const struct target *imported = model_target(draft->model, usual);
        if (!imported || folder_encloses(target_folder(imported), target_folder(user)))
            reply = supply_link(draft, user->name, usual, scope);
        if (!reply_is(reply, "by-hand") && (reply.answer || !imported))
            return reply;
        /* The variable that has its path may be out of reach. */
        reply = path_is_absolute(usual) ? (struct reply){0} : reply;
    }
    if (!usual.len && name.len)
        reply = link_found(draft, user, name, target, scope);
    if (reply_is(reply, "link"))
        return reply;
    if (text_starts(target, "${")) {
        struct addition addition = {user->name, ROLE_LINK, scope, name, .spellings = {0}};
        project_add_name(draft->project, &addition.spellings, target);
        if (package.len)
            addition.text = project_format(draft->project, UNKNOWN "%.*s",
                                           TEXT_ARG(text_slice(target, 2, target.len - 1)));
        if (edit_add(draft, &addition))
            return (struct reply){"link", user->name, target, .needed = TEXT("")};
    } else if (target.len) {
        reply = link_imported(draft, user, target, package, scope);
    }
    if (!reply.answer && name.len && !usual.len)
        reply = seek_and_link(draft, user, name, scope);
    return reply.answer || !name.len ? reply : supply_link(draft, user->name, name, scope);
}
