/* A package that CMake did not find. */
#include "base/nearest.h"
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/graph.h"
#include "cmake/needs.h"
#include "cmake/operations.h"
#include "cmake/supply.h"
#include "host/debian.h"
#include "host/folders.h"

static const char *find_under(struct project *project, const struct want *want, const char *prefix)
{
    struct places places = {.prefixes = {&prefix, 1}, .suffixes = want->suffixes};
    for (size_t i = 0; i < want->names.count; i++) {
        const char *path =
            installed_find(project->arena, want->kind, text_of(want->names.items[i]), &places);
        if (path && path_lies_in(text_of(path), text_of(prefix)))
            return path;
    }
    return NULL;
}

/* A prefix that has it and that CMake does not search, or NULL. What a user builds by hand is
 * often installed in or beside the workspace. */
static const char *find_elsewhere(struct project *project, const struct want *want)
{
    struct text root = text_of(project->question->workspace->root);
    struct places places = {0};
    for (struct text base = root; base.len > 1 && base.len >= path_folder(root).len;
         base = path_folder(base)) {
        struct names names = folder_list(project->arena, base);
        for (size_t i = 0; i < names.count && places.prefixes.count < MAX_PROBE_FOLDERS; i++) {
            struct text folder = path_join(project->arena, base, text_of(names.items[i]));
            if (project_has(project, path_join(project->arena, folder, TEXT("lib"))) &&
                !project_has(project, path_join(project->arena, folder, TEXT("CMakeLists.txt"))) &&
                want->kind != SOUGHT_COMMAND && base.len > strlen("/tmp"))
                project_add_name(project, &places.prefixes, folder);
        }
    }
    places_add_unusual(project->arena, &places);
    for (size_t i = 0; i < places.prefixes.count; i++)
        if (find_under(project, want, places.prefixes.items[i]))
            return places.prefixes.items[i];
    return NULL;
}

static struct reply point_at(struct draft *draft, const struct want *want, const char *prefix)
{
    struct project *project = draft->project;
    const char *old = build_tree_entry(&project->reader.tree, "CMAKE_PREFIX_PATH");
    const struct command *set =
        setting_overridden(draft, TEXT("CMAKE_PREFIX_PATH"), text_of(prefix));
    if (old && text_has(text_of(old), prefix))
        return (struct reply){0};
    return (struct reply){
        set ? "overridden" : "elsewhere", .needed = want->name, .path = text_of(prefix),
        .item = project_format(project, "%s%s%s", old ? old : "", old && *old ? ";" : "", prefix),
        .place = set ? project_place(project, set) : TEXT("")};
}

/* For one whose package is there and does not help. */
static struct reply describe_installed(struct draft *draft, const struct want *want)
{
    struct project *project = draft->project;
    struct reply reply = {"installed", .needed = want->name,
                          .item = text_before(want->packages, " "), .place = want->place};
    debian_is_installed(reply.item, &reply.old);
    reply.others = want->kind == SOUGHT_CMAKE && draft_argument(draft, "config").len
                       ? project_module(project, want->name)
                       : TEXT("");
    reply.answer = reply.others.len ? "pkg-config-only" : reply.answer;
    return reply;
}

static void add_words(struct project *project, struct names *names, struct text words)
{
    for (struct text word; text_next_word(&words, &word);)
        project_add_name(project, names,
                         text_starts(word, "'") ? text_slice(word, 1, word.len - 1) : word);
}

static struct text joined(struct project *project, const struct names *names, size_t first,
                          const char *between)
{
    struct text text = TEXT("");
    for (size_t i = first; i < names->count; i++)
        text = project_format(project, "%.*s%s%s", TEXT_ARG(text), i > first ? between : "",
                              names->items[i]);
    return text;
}

static struct wants wants_joined(struct project *project, struct wants first, struct wants second)
{
    struct wants all = {0};
    for (size_t i = 0; i < first.count + second.count; i++)
        *ARENA_PUSH(project->arena, all.items, all.count) =
            i < first.count ? first.items[i] : second.items[i - first.count];
    return all;
}

static struct reply install_all(struct draft *draft, struct wants wants)
{
    struct project *project = draft->project;
    struct names installer = {0};
    struct names packages = {0};
    struct names forgotten = {0};
    struct names unknown = {0};
    FOR_EACH (const struct want, want, wants) {
        for (size_t i = 0; i < want->cached.count; i++)
            project_add_name(project, &forgotten,
                             project_format(project, "-U%s", want->cached.items[i]));
        if (want->is_installed || want->is_there ||
            (want != wants.items && find_elsewhere(project, want)))
            continue;
        if (!want->packages.len)
            project_add_name(project, &unknown, want->name);
        add_words(project, &installer, want->installer);
        for (struct text rest = want->packages, package; text_next_word(&rest, &package);)
            if (reader_has_packages(&project->reader, package) != TRUTH_YES)
                add_words(project, &packages, package);
    }
    struct reply reply = {"remembered", .needed = wants.items[0].name,
                          .forget = joined(project, &forgotten, 0, "\n")};
    if (!packages.count)
        return forgotten.count ? reply : (struct reply){0};
    reply.answer = "install";
    reply.item = text_of(packages.items[0]);
    reply.others = project_listed(project, &(struct names){packages.items + 1, packages.count - 1});
    reply.old = project_listed(project, &unknown);
    reply.words = project_format(project, "%s\n%s", joined(project, &installer, 0, "\n").ptr,
                                 joined(project, &packages, 0, "\n").ptr);
    return reply;
}

/* By an option, which may bring in other packages instead; and so for each further library that no
 * package has. */
static struct reply do_without(struct draft *draft, const struct want *want)
{
    struct project *project = draft->project;
    struct names options = {0};
    struct names spared = {0};
    struct wants instead = {0};
    while (want && options.count < MAX_OPTION_TRIALS) {
        project_add_name(project, &options, want->option);
        project_add_name(project, &spared, want->name);
        instead = wants_with_options(project, options);
        want = NULL;
        FOR_EACH (const struct want, next, instead)
            if (!want && next->option.len && !names_have(&spared, next->name) &&
                !find_elsewhere(project, next))
                want = next;
    }
    struct reply install = instead.count ? install_all(draft, instead) : (struct reply){0};
    return (struct reply){"option", .needed = project_listed(project, &spared),
                          .item = joined(project, &options, 0, " "),
                          .forget = joined(project, &options, 0, "\n"), .words = install.words};
}

static struct want want_named(struct project *project, enum sought kind, struct text name)
{
    struct want want = {kind, name, .is_reported = true};
    want.packages = reader_packages(&project->reader, kind, name, &want.installer);
    if (reader_has_packages(&project->reader, want.packages) == TRUTH_NO)
        project_add_name(project, &want.names, name);
    return want;
}

/* For a failure that the reading did not foresee, such as a package's own dependency. */
static struct want want_by_name(struct project *project, struct text reported)
{
    struct want want = {SOUGHT_CMAKE, TEXT(""), .is_reported = true};
    for (struct text name; text_next_field(&reported, '\n', &name);) {
        struct want one = want_named(project, SOUGHT_CMAKE, name);
        want = one.names.count ? one : want;
    }
    return want;
}

/* By the names that libraries give to their parts. It has no names if no absent package fits. */
static struct want want_component(struct project *project, struct text package, struct text part)
{
    static const enum sought kinds[] = {SOUGHT_CMAKE, SOUGHT_PKGCONFIG, SOUGHT_LIBRARY};
    static const char *const joints[] = {"", "-", "_"};
    for (size_t i = 0; i < COUNT_OF(kinds) * COUNT_OF(joints); i++) {
        struct text name = project_format(project, "%.*s%s%.*s", TEXT_ARG(package),
                                          joints[i % COUNT_OF(joints)], TEXT_ARG(part));
        enum sought kind = kinds[i / COUNT_OF(joints)];
        struct want want = want_named(project, kind, name);
        if (!want.packages.len)
            want = want_named(project, kind, reader_lookup(&project->reader, name, "lower"));
        if (want.names.count)
            return want;
    }
    return (struct want){0};
}

/* Whether a word of CMake's "(missing: ...)" is the component, or a variable for it. */
static bool is_missing(struct project *project, struct text missing, struct text part)
{
    struct text inner = project_format(project, "_%s_", arena_lower(project->arena, part));
    for (struct text word; text_next_word(&missing, &word);)
        if (text_equal_nocase(word, part) ||
            text_has(text_of(arena_lower(project->arena, word)), inner.ptr))
            return true;
    return false;
}

/* For the package that CMake stopped at, if it is installed and the log says that components are
 * missing. `later` is what the project needs besides. */
static struct reply supply_components(struct draft *draft, struct wants later)
{
    struct project *project = draft->project;
    struct commands failed = project_failed_commands(project);
    FOR_EACH (struct package *const, one, draft->model->packages) {
        const struct package *package = *one;
        struct text base = reader_packages(&project->reader, SOUGHT_CMAKE, package->name, NULL);
        if (!commands_have(failed, package->call->command) ||
            !text_equal_nocase(package->name, text_before(draft_argument(draft, "names"), "\n")) ||
            reader_has_packages(&project->reader, base) != TRUTH_YES)
            continue;
        struct names parts = {0};
        struct wants wants = {0};
        for (size_t i = 0; i < package->components.count; i++) {
            struct text part = text_of(package->components.items[i]);
            if (!is_missing(project, draft_argument(draft, "missing"), part))
                continue;
            project_add_name(project, &parts, part);
            struct want want = want_component(project, package->name, part);
            if (want.names.count)
                *ARENA_PUSH(project->arena, wants.items, wants.count) = want;
        }
        if (wants.count)
            return install_all(draft, wants_joined(project, wants, later));
        if (parts.count)
            return (struct reply){"component", .needed = package->name,
                                  .item = text_before(base, " "),
                                  .names = project_listed(project, &parts),
                                  .place = project_place(project, package->call->command)};
    }
    return (struct reply){0};
}

/* Adds what the log says is required, unless it is installed or among the wants. */
static void add_listed(struct project *project, struct wants *wants, enum sought kind,
                       struct text word)
{
    struct want want = want_named(project, kind, text_run(word, "_+.-"));
    FOR_EACH (const struct want, other, *wants)
        if (text_equal(other->name, want.name) || names_have(&other->names, want.name))
            return;
    if (want.names.count)
        *wants = wants_joined(project, (struct wants){&want, 1}, *wants);
}

/* Those that the files tell of, and those that the log lists. There is at least one. */
static struct wants gather_wants(struct draft *draft)
{
    struct project *project = draft->project;
    struct text reported = draft_argument(draft, "names");
    struct wants wants = wants_read_ahead(project, reported);
    struct text listed = draft_argument(draft, "listed");
    for (struct text word; text_next_word(&listed, &word);)
        if (text_is(word, "*") && text_next_word(&listed, &word))
            add_listed(project, &wants, SOUGHT_CMAKE, word);
    const struct command *stop = project_failed_command(project);
    listed =
        stop && command_is(stop, "pkg_check_modules") ? draft_argument(draft, "modules") : TEXT("");
    for (struct text word; text_next_field(&listed, ';', &word);)
        add_listed(project, &wants, SOUGHT_PKGCONFIG, word);
    if (!wants.count || !wants.items[0].is_reported) {
        struct want want = want_by_name(project, reported);
        wants = wants_joined(project, (struct wants){&want, 1}, wants);
    }
    while (wants.count > 1 && wants.items->is_installed && !wants.items->remembered &&
           wants.items[1].is_reported && wants.items[1].packages.len)
        wants = (struct wants){wants.items + 1, wants.count - 1};
    return wants;
}

/* Puts the project's own module for a package that was not found on the path. */
static struct reply supply_finder(struct draft *draft, struct text name)
{
    FOR_EACH (struct package *const, one, draft->model->packages) {
        const struct package *package = *one;
        if (text_equal(package->name, name) && package->opaque && package->absent &&
            !package->config_only)
            return supply_module_path(draft, package->call->command,
                                      project_format(draft->project, "Find%.*s", TEXT_ARG(name)));
    }
    return (struct reply){0};
}

/* For a project that stops for lack of a NAME_FOUND which nothing in it would set. */
static struct reply supply_search_for(struct draft *draft, const struct command *branch, size_t at)
{
    struct project *project = draft->project;
    struct text prefix = text_before(branch->arguments[at].text, "_FOUND");
    struct names modules = folder_list(project->arena, reader_modules(&project->reader));
    struct text name = package_with_finder(project, project_files(project), prefix);
    name = name.len ? name : package_with_finder(project, &modules, prefix);
    if (!name.len || draft->model->incomplete || variable_is_set_anywhere(draft->model, prefix) ||
        variable_is_set_anywhere(draft->model, name))
        return (struct reply){0};
    FOR_EACH (struct package *const, package, draft->model->packages)
        if (text_equal_nocase((*package)->name, name))
            return (struct reply){0};
    /* With a further condition, only some builds are to look for it. */
    if (branch->count == 2 && command_is(branch, "if") &&
        draft_try(draft, layout_command(project->arena, branch, true, "find_package", name),
                  &(struct goal){0}))
        return (struct reply){"search", .item = name};
    return (struct reply){"search-by-hand", .item = name, .place = project_place(project, branch)};
}

static struct reply supply_missing_search(struct draft *draft)
{
    const struct command *stop = project_failed_command(draft->project);
    const struct command *branch =
        stop && command_is(stop, "message") ? command_branch(stop) : NULL;
    for (size_t i = 1; branch && i < branch->count; i++)
        if (text_ends(branch->arguments[i].text, "_FOUND") &&
            text_is(branch->arguments[i - 1].text, "NOT"))
            return supply_search_for(draft, branch, i);
    return (struct reply){0};
}

struct reply cmake_find_packages(struct draft *draft)
{
    struct reply search = supply_missing_search(draft);
    if (search.answer)
        return search;
    struct project *project = draft->project;
    struct wants wants = gather_wants(draft);
    const struct want *first = wants.items;
    if (!first->names.count)
        return supply_components(draft, (struct wants){wants.items + 1, wants.count - 1});
    struct reply reply = supply_finder(draft, first->name);
    if (reply.answer)
        return reply;
    const char *prefix = first->is_there ? NULL : find_elsewhere(project, first);
    if (prefix)
        return point_at(draft, first, prefix);
    if (first->is_installed && !first->remembered)
        reply = supply_components(draft, wants);
    if (reply.answer)
        return reply;
    if (first->found_part.len && (first->is_installed || !first->packages.len))
        return (struct reply){"partly", .needed = first->name, .path = first->found_part,
                              .item = first->variable,
                              .names = project_listed(project, &first->names)};
    if (first->option.len && !first->is_there)
        return do_without(draft, first);
    if (first->is_installed && !first->remembered)
        return describe_installed(draft, first);
    return first->packages.len || first->is_there ? install_all(draft, wants) : (struct reply){0};
}

struct reply cmake_correct_package(struct draft *draft)
{
    struct project *project = draft->project;
    struct text name = draft_argument(draft, "name");
    const struct command *command = project_failed_command(project);
    const struct package *package = NULL;
    FOR_EACH (struct package *const, one, draft->model->packages)
        if ((*one)->call->command == command && text_equal((*one)->name, name))
            package = *one;
    if (!package || !package->opaque || !package->absent ||
        !text_equal(command->arguments[0].text, name))
        return (struct reply){0};
    struct reply reply = supply_finder(draft, name);
    if (reply.answer)
        return reply;

    const struct target *own = model_target(draft->model, name);
    if (own && target_is_library(own) && !own->calls[0]->doubtful)
        return (struct reply){"own", .item = spell_name(project, draft->model, name),
                              .place = project_place(project, command)};

    struct nearest nearest = {.word = name};
    struct names modules = folder_list(project->arena, reader_modules(&project->reader));
    for (size_t i = 0; i < modules.count; i++) {
        struct text module = path_stem(text_of(modules.items[i]));
        if (text_skip(&module, "Find"))
            nearest_offer(&nearest, module);
    }
    /* A name that some package has is no slip, unless only its capitals differ. */
    bool is_known = reader_packages(&project->reader, SOUGHT_CMAKE, name, NULL).len;
    if (package->config_only || !nearest_is_slip(&nearest) || text_equal(nearest.best, name) ||
        (is_known && !text_equal_nocase(nearest.best, name)) ||
        !draft_try(draft, layout_replace(&command->arguments[0], nearest.best), &(struct goal){0}))
        return (struct reply){0};
    return (struct reply){"misspelt", .item = nearest.best, .old = name};
}
