/* find_package(), and the commands with which find modules and projects give their verdict. */
#include "cmake/run.h"

#include "base/path.h"

static const char package_keywords[] =
    "EXACT QUIET MODULE CONFIG NO_MODULE REQUIRED COMPONENTS OPTIONAL_COMPONENTS GLOBAL NAMES "
    "CONFIGS "
    "HINTS PATHS PATH_SUFFIXES NO_POLICY_SCOPE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH "
    "NO_CMAKE_PACKAGE_REGISTRY NO_CMAKE_PATH NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH";

static struct text part_of(struct run *run, struct text name, const char *part)
{
    return run_format(run, "%.*s%s", TEXT_ARG(name), part);
}

/* Under the package's name, and in capitals as older modules have it. */
static void set_found(struct run *run, struct text name, enum truth truth)
{
    struct text value = text_of(truth == TRUTH_YES  ? "TRUE"
                                : truth == TRUTH_NO ? "FALSE"
                                                    : UNKNOWN);
    struct text variable = part_of(run, name, "_FOUND");
    variable_set_text(run, variable, value);
    variable_set_text(run, text_of(arena_upper(&run->scratch, variable)), value);
}

static struct search *start_named(struct run *run, enum sought kind, struct text name)
{
    return search_start_for(run, kind, part_of(run, name, "_DIR"), name);
}

static enum truth find_config(struct run *run, struct search *search, struct list arguments)
{
    struct places places = {0};
    names_add_list(run, &places.folders, variable_list(run, search->variable));
    if (run->package->config)
        names_add_text(run, &places.folders,
                       path_folder(path_folder(text_of(run->package->config))));
    names_add_list(run, &places.prefixes, list_section(arguments, "HINTS", package_keywords));
    names_add_list(run, &places.prefixes, list_section(arguments, "PATHS", package_keywords));
    return search_finish(run, search, places);
}

/* For a module that would have to run programs: whether its package is installed. */
static enum truth find_by_package(struct run *run, struct search *search)
{
    struct text name = text_of(search->names.items[0]);
    struct text packages = reader_packages(run->reader, search->kind, name, NULL);
    enum truth truth = reader_has_packages(run->reader, packages);
    if (!packages.len && run_has_failed(run, search->call->command))
        truth = TRUTH_NO;
    search->assumed = truth == TRUTH_NO && search_is_assumed(run, search);
    run->read_cause = truth == TRUTH_NO && !search->assumed ? search : NULL;
    return search->assumed ? TRUTH_YES : truth;
}

static enum truth note(struct run *run, enum truth so_far, enum truth one)
{
    if (one == TRUTH_NO && !run->package->cause)
        run->package->cause = run->read_cause;
    return one < so_far ? one : so_far;
}

static bool has_telling_file(struct run *run, struct text package)
{
    for (enum sought kind = SOUGHT_HEADER; kind <= SOUGHT_COMMAND; kind++) {
        struct text name = reader_lookup(
            run->reader, package,
            run_format(run, "lookup:cmake_modules:package:%s", sought_names[kind]).ptr);
        if (name.len &&
            search_finish(run, start_named(run, kind, name), (struct places){0}) == TRUTH_YES)
            return true;
    }
    return false;
}

static enum truth find_opaque(struct run *run, struct package *package)
{
    struct text detail =
        run_format(run, "FIND_PACKAGE_MESSAGE_DETAILS_%.*s", TEXT_ARG(package->name));
    if (variable_find(run, detail) && !package->components.count)
        return TRUTH_YES;
    enum truth truth = TRUTH_YES;
    bool by_parts = false;
    for (size_t i = 0; i < package->components.count; i++) {
        struct text key =
            run_format(run, "%.*s:%s", TEXT_ARG(package->name), package->components.items[i]);
        struct text name =
            reader_lookup(run->reader, key, "lookup:cmake_components:component:cmake");
        by_parts |= name.len > 0;
        if (name.len)
            truth = note(run, truth, find_by_package(run, start_named(run, SOUGHT_CMAKE, name)));
    }
    by_parts &=
        reader_lookup(run->reader, package->name, "lookup:cmake_modules:package:base").len > 0;
    if (!by_parts && !has_telling_file(run, package->name))
        truth =
            note(run, truth, find_by_package(run, start_named(run, SOUGHT_CMAKE, package->name)));
    return truth;
}

/* xcb-shape, for XCB's component SHAPE or xcb-shape. */
static struct text module_of_component(struct run *run, const struct package *package,
                                       const char *component)
{
    struct text start = run_format(run, "%.*s-", TEXT_ARG(package->name));
    bool whole = text_equal_nocase(text_slice(text_of(component), 0, start.len), start) ||
                 text_equal_nocase(text_of(component), package->name);
    return reader_lookup(run->reader, whole ? text_of(component) : part_of(run, start, component),
                         "lower");
}

/* A component counts if it has a package file of its own, as those of Qt and Boost do, or a
 * pkg-config module, as those of XCB do. */
static enum truth find_components(struct run *run, struct package *package, struct list arguments,
                                  bool *by_modules)
{
    enum truth truth = TRUTH_YES;
    struct text prefix =
        reader_lookup(run->reader, package->name, "lookup:cmake_modules:package:prefix");
    prefix = prefix.len ? prefix : package->name;
    for (size_t i = 0; i < package->components.count; i++) {
        /* Boost's python${VERSION} is known by its start. */
        struct text name = part_of(run, prefix, package->components.items[i]);
        if (text_before(name, UNKNOWN).len > prefix.len)
            name = text_before(name, UNKNOWN);
        struct search *search = start_named(run, SOUGHT_CMAKE, name);
        enum truth one = find_config(run, search, arguments);
        if (one == TRUTH_NO && !reader_lookup(run->reader, name, "packages:cmake").len) {
            struct text module = module_of_component(run, package, package->components.items[i]);
            if (package->config ||
                !reader_packages(run->reader, SOUGHT_PKGCONFIG, module, NULL).len)
                continue;
            *by_modules = true;
            one =
                search_finish(run, start_named(run, SOUGHT_PKGCONFIG, module), (struct places){0});
        }
        set_found(run, name, one);
        truth = note(run, truth, one);
    }
    return truth;
}

/* They do not decide whether the package is found, but the project may link their targets. */
static void find_optional_components(struct run *run, const struct package *package,
                                     struct list arguments)
{
    struct list optional = list_section(arguments, "OPTIONAL_COMPONENTS", package_keywords);
    FOR_EACH (const struct item, component, optional) {
        struct text name =
            run_format(run, "%.*s%.*s", TEXT_ARG(package->name), TEXT_ARG(component->text));
        if (reader_lookup(run->reader, name, "packages:cmake").len)
            set_found(run, name, find_config(run, start_named(run, SOUGHT_CMAKE, name), arguments));
    }
}

/* Whether a package that is not read may have brought a find module, as KDE's ECM does. */
static bool may_have_module(const struct run *run, const struct package *package)
{
    FOR_EACH (struct package *const, other, run->model->packages)
        if ((*other)->opaque && (*other)->found && (*other)->by_config)
            return run->reading->looks_ahead && !package->config_only;
    return false;
}

/* What such a module would make of a package without a package file; `parts` is what pkg-config
 * tells of the components. The log has the last word. */
static enum truth judge_by_record(struct run *run, const struct package *package, enum truth parts)
{
    struct text packages = reader_packages(run->reader, SOUGHT_CMAKE, package->name, NULL);
    if (parts != TRUTH_NO && run_has_failed(run, package->call->command))
        return TRUTH_NO;
    if (parts != TRUTH_MAYBE)
        return TRUTH_YES;
    return reader_has_packages(run->reader, packages) == TRUTH_YES ? TRUTH_MAYBE : TRUTH_NO;
}

static enum truth find_by_config(struct run *run, struct package *package, struct list arguments)
{
    struct list names = list_section(arguments, "NAMES", package_keywords);
    struct search *search = start_named(run, SOUGHT_CMAKE, package->name);
    if (names.count) {
        search->names = (struct names){0};
        names_add_list(run, &search->names, names);
    }
    enum truth truth = TRUTH_YES;
    if (!reader_lookup(run->reader, package->name, "lookup:cmake_modules:package:parts_only").len)
        truth = find_config(run, search, arguments);
    package->config = search->path;
    package->by_config = true;
    if (names.count && truth == TRUTH_YES) {
        /* find_package(QT NAMES Qt6 Qt5) is how projects learn which to ask for. */
        struct text chosen = search->path ? text_before(path_name(text_of(search->path)), "Config")
                                          : text_of(search->names.items[0]);
        if (chosen.len && is_digit(chosen.ptr[chosen.len - 1])) {
            struct text major = text_from(chosen, chosen.len - 1);
            variable_set_text(run, part_of(run, package->name, "_VERSION_MAJOR"), major);
            variable_set_text(run, part_of(run, package->name, "_VERSION"),
                              part_of(run, major, "." UNKNOWN));
        }
        return truth;
    }
    find_optional_components(run, package, arguments);
    bool by_modules = false;
    enum truth parts = find_components(run, package, arguments, &by_modules);
    if (truth == TRUTH_NO && may_have_module(run, package))
        truth = judge_by_record(run, package, by_modules ? parts : TRUTH_MAYBE);
    package->cause = truth == TRUTH_NO ? search : package->cause;
    return parts < truth ? parts : truth;
}

/* The first of the searches for a package's own headers, libraries or programs that failed. *all
 * gets TRUTH_YES if each succeeded, TRUTH_NO if each failed. */
static const struct search *first_failure(const struct run *run, size_t first, enum truth *all)
{
    const struct search *failure = NULL;
    bool has_success = false;
    for (size_t i = first; i < run->model->searches.count; i++) {
        const struct search *search = run->model->searches.items[i];
        if (!text_equal(search->package, run->package->name) || !search->names.count)
            continue;
        if (search->path || search->assumed)
            has_success = true;
        else if (!failure && search->kind != SOUGHT_CMAKE &&
                 value_is_known(text_of(search->names.items[0])))
            failure = search;
    }
    *all = has_success == !failure ? (failure ? TRUTH_NO : TRUTH_YES) : TRUTH_MAYBE;
    return failure;
}

/* For a module whose own verdict is lost in what only CMake could tell. */
static enum truth judge_by_searches(struct run *run, struct package *package, size_t first)
{
    if (!run->reading->looks_ahead)
        return TRUTH_MAYBE;
    enum truth truth;
    const struct search *failure = first_failure(run, first, &truth);
    if (truth == TRUTH_NO && run_has_failed(run, package->call->command))
        package->required = true;
    run->read_cause = truth == TRUTH_NO ? failure : NULL;
    if (truth != TRUTH_MAYBE)
        set_found(run, package->name, truth);
    return truth;
}

static enum truth find_by_module(struct run *run, struct package *package, struct text module,
                                 struct text version)
{
    struct list components = {0};
    struct text name = package->name;
    run->read_cause = NULL;
    run->read_doubt = false;
    for (size_t i = 0; i < package->components.count; i++) {
        const char *component = package->components.items[i];
        list_add(&run->scratch, &components, (struct item){.text = text_of(component)});
        variable_set_text(run, run_format(run, "%.*s_FIND_REQUIRED_%s", TEXT_ARG(name), component),
                          TEXT("1"));
    }
    variable_set(run, part_of(run, name, "_FIND_COMPONENTS"), components);
    variable_set_text(run, part_of(run, name, "_FIND_REQUIRED"),
                      text_of(package->required ? "1" : ""));
    if (version.len && is_digit(version.ptr[0]))
        variable_set_text(run, part_of(run, name, "_FIND_VERSION"), text_before(version, "..."));
    variable_set_text(run, TEXT("CMAKE_FIND_PACKAGE_NAME"), name);
    size_t first_search = run->model->searches.count;
    struct call *caller = run->caller;
    run_call(run);
    run->caller = run->call;
    run_file(run, module);
    run->caller = caller;
    run->read_cause = NULL;
    run->read_doubt = false;
    if (!variable_find(run, part_of(run, name, "_FOUND")) && !run->read_cause)
        name = text_of(arena_upper(run->arena, name));
    bool defined = variable_find(run, part_of(run, name, "_FOUND"));
    enum truth truth = value_truth(variable_text(run, part_of(run, name, "_FOUND")));
    if (run->read_doubt || (!defined && !run->read_cause) ||
        first_search == run->model->searches.count)
        truth = truth == TRUTH_YES && !run->read_doubt ? truth : TRUTH_MAYBE;
    if (truth == TRUTH_MAYBE)
        truth = judge_by_searches(run, package, first_search);
    return note(run, TRUTH_YES, truth);
}

static struct package *read_package(struct run *run, struct list arguments)
{
    struct package *package = arena_alloc(run->arena, 1, sizeof *package);
    *package = (struct package){.name = list_at(arguments, 0),
                                .call = run->package ? run->package->call : run_call(run),
                                .required = list_has(arguments, "REQUIRED")};
    bool listing = true;
    for (size_t i = 1; i < arguments.count; i++) {
        struct text word = arguments.items[i].text;
        package->config_only |= word_list_has("CONFIG NO_MODULE NAMES CONFIGS HINTS PATHS", word);
        if (word_list_has(package_keywords, word))
            listing = word_list_has("REQUIRED COMPONENTS", word);
        else if (listing && word.len && (i > 1 || is_alpha(word.ptr[0])))
            names_add_text(run, &package->components, word);
    }
    *ARENA_PUSH(run->arena, run->model->packages.items, run->model->packages.count) = package;
    return package;
}

static void find_package(struct run *run, struct list arguments);

/* What an installed package file asks for in turn, where it does so plainly and the distribution
 * has not brought it along. A file that gives a find module's verdict is read as one. */
static enum truth find_dependencies(struct run *run, struct package *package)
{
    const struct script *script = reader_script(run->reader, text_of(package->config));
    for (size_t i = 0; script && i < script->count && run->flow == FLOW_ON; i++) {
        const struct command *c = &script->commands[i];
        if (c->parent || !c->count)
            continue;
        if (command_is(c, "find_package_handle_standard_args") &&
            !text_has(command_inside(c), "CONFIG_MODE"))
            return find_by_module(run, package, text_of(package->config), TEXT("")) == TRUTH_NO
                       ? TRUTH_NO
                       : TRUTH_YES;
        bool is_required =
            command_is(c, "find_dependency")
                ? package->required
                : command_is(c, "find_package") && text_has(command_inside(c), "REQUIRED");
        struct item words[] = {{.text = c->arguments[0].text}, {.text = TEXT("REQUIRED")}};
        if (is_required && !model_seeks_package(run->model, words[0].text) &&
            reader_lacks_package(run->reader, SOUGHT_CMAKE, words[0].text))
            find_package(run, (struct list){words, COUNT_OF(words)});
    }
    return TRUTH_YES;
}

static enum truth find(struct run *run, struct package *package, struct list arguments)
{
    bool is_own = false;
    struct text module =
        package->config_only
            ? TEXT("")
            : module_find(run, run_format(run, "Find%.*s", TEXT_ARG(package->name)), &is_own);
    struct text how = reader_lookup(run->reader, package->name, "lookup:cmake_modules:package:by");
    struct text disabled =
        run_format(run, "CMAKE_DISABLE_FIND_PACKAGE_%.*s", TEXT_ARG(package->name));
    if (value_truth(variable_text(run, disabled)) == TRUTH_YES)
        return TRUTH_NO;
    /* A project's module may wrap CMake's of the same name, or be a copy of it. */
    if (module.len && (!how.len || (is_own && !text_is(how, "config"))) && !package->is_nested)
        return find_by_module(run, package, module, list_at(arguments, 1));
    package->opaque = true;
    if (text_is(how, "compiler"))
        return TRUTH_YES;
    if (text_is(how, "package") || (package->is_nested && module.len && !text_is(how, "config")))
        return find_opaque(run, package);
    enum truth truth = find_by_config(run, package, arguments);
    return truth == TRUTH_YES && package->config && run->reading->looks_ahead && !package->is_nested
               ? find_dependencies(run, package)
               : truth;
}

static void set_defaults(struct run *run, struct text package)
{
    struct text settings = reader_lookup(run->reader, package, "lookup:cmake_modules:package:sets");
    for (struct text setting; text_next_word(&settings, &setting);)
        if (!variable_find(run, text_before(setting, "=")))
            variable_set_text(run, text_before(setting, "="), text_after(setting, "="));
}

/* A project may test one of the package's results in place of NAME_FOUND. */
static void explain_unset_results(struct run *run, const struct package *package)
{
    struct text parts = TEXT("_INCLUDE_DIR _INCLUDE_DIRS _LIBRARY _LIBRARIES _VERSION");
    for (struct text part; text_next_word(&parts, &part);) {
        struct text name = run_format(run, "%.*s%.*s", TEXT_ARG(package->name), TEXT_ARG(part));
        struct text spellings[] = {name, text_of(arena_upper(run->arena, name))};
        for (size_t i = 0; i < COUNT_OF(spellings); i++) {
            struct name *result = dictionary_add(run->model->dictionary, spellings[i]);
            if (!result->cache.defined)
                result->cache.cause = package->cause;
        }
    }
}

static void find_package(struct run *run, struct list arguments)
{
    if (!arguments.count)
        return;
    arguments = run_keep(run, arguments);
    struct package *outer = run->package;
    struct package *package = read_package(run, arguments);
    package->is_nested = outer && text_equal(outer->name, package->name);
    run->package = package;
    enum truth truth = find(run, package, arguments);
    run->package = outer;
    if (truth == TRUTH_NO && package->required)
        search_blame(run, package->cause);
    package->absent = truth == TRUTH_NO;
    package->found = !package->absent || package->required;
    run->read_doubt = false;
    run->read_cause = package->found ? NULL : package->cause;
    if (package->opaque || package->required)
        set_found(run, package->name, package->required ? TRUTH_YES : truth);
    if (package->found)
        set_defaults(run, package->name);
    else if (package->opaque && run->reading->looks_ahead)
        explain_unset_results(run, package);
    if (text_is(package->name, "PkgConfig"))
        set_found(run, TEXT("PKG_CONFIG"), package->required ? TRUTH_YES : truth);
}

void package_include(struct run *run, struct text name)
{
    if (!text_starts(name, "Package"))
        find_package(run, (struct list){&(struct item){.text = name}, 1});
}

/* The variables that must be true. */
static struct list required_variables(struct run *run, struct list arguments)
{
    static const char keywords[] =
        "REQUIRED_VARS VERSION_VAR FOUND_VAR HANDLE_COMPONENTS CONFIG_MODE "
        "HANDLE_VERSION_RANGE NAME_MISMATCHED FAIL_MESSAGE "
        "REASON_FAILURE_MESSAGE";
    struct text name = list_at(arguments, 0);
    struct list named = word_list_has(keywords, list_at(arguments, 1))
                            ? list_section(arguments, "REQUIRED_VARS", keywords)
                            : list_from(arguments, 2);
    struct list variables = {0};
    FOR_EACH (const struct item, item, named)
        list_add(&run->scratch, &variables, *item);
    if (list_has(arguments, "CONFIG_MODE"))
        list_add(&run->scratch, &variables, (struct item){.text = part_of(run, name, "_FOUND")});
    for (size_t i = 0; run->package && list_has(arguments, "HANDLE_COMPONENTS") &&
                       i < run->package->components.count;
         i++)
        list_add(&run->scratch, &variables,
                 (struct item){.text = run_format(run, "%.*s_%s_FOUND", TEXT_ARG(name),
                                                  run->package->components.items[i])});
    return variables;
}

static void handle_standard_args(struct run *run, struct list arguments)
{
    enum truth truth = TRUTH_YES;
    const struct search *cause = NULL;
    struct list variables = required_variables(run, arguments);
    FOR_EACH (const struct item, variable, variables) {
        run->read_cause = NULL;
        run->read_doubt = false;
        enum truth one = value_truth(variable_text(run, variable->text));
        /* Without a failed search behind it, a false one is more likely this reading's fault. */
        if (run->read_doubt || (one == TRUTH_NO && !run->read_cause))
            one = TRUTH_MAYBE;
        cause = cause || one != TRUTH_NO ? cause : run->read_cause;
        truth = one < truth ? one : truth;
    }
    run->read_cause = cause;
    run->read_doubt = false;
    if (truth == TRUTH_MAYBE && run->package && run->package->required)
        truth = TRUTH_YES;
    struct text name = list_at(arguments, 0);
    /* A project's macro may call it in place of a find module. */
    if (!run->package && truth == TRUTH_NO &&
        value_truth(variable_text(run, part_of(run, name, "_FIND_REQUIRED"))) == TRUTH_YES)
        search_blame(run, cause);
    run->read_cause = cause;
    run->read_doubt = false;
    set_found(run, name, truth);
}

/* KDE's helper for find modules, whose components each have a variable with their library's name.
 * It is not read, since its own package is often among those that are missing. */
static void handle_library_components(struct run *run, struct list arguments)
{
    struct text name = list_at(arguments, 0);
    struct list components = variable_list(run, part_of(run, name, "_FIND_COMPONENTS"));
    if (!components.count)
        components = variable_list(run, part_of(run, name, "_known_components"));
    enum truth any = components.count ? TRUTH_NO : TRUTH_MAYBE;
    const struct search *cause = NULL;
    FOR_EACH (const struct item, component, components) {
        struct text part = run_format(run, "%.*s_%.*s", TEXT_ARG(name), TEXT_ARG(component->text));
        struct search *search = search_start(run, SOUGHT_LIBRARY, part_of(run, part, "_LIBRARY"));
        names_add_list(run, &search->names, variable_list(run, part_of(run, part, "_lib")));
        enum truth one = search_finish(run, search, (struct places){0});
        set_found(run, part, one);
        cause = cause ? cause : run->read_cause;
        any = one > any ? one : any;
        struct text target =
            run_format(run, "%.*s::%.*s", TEXT_ARG(name), TEXT_ARG(component->text));
        if (one == TRUTH_NO)
            dictionary_add(run->model->dictionary, target)->undefined_for = search;
        else
            target_import(run, target);
    }
    run->read_cause = any == TRUTH_NO ? cause : NULL;
    variable_set_text(run, part_of(run, name, "_LIBRARIES"), value_of_truth(any));
}

static void set_package_properties(struct run *run, struct list arguments)
{
    FOR_EACH (struct package *const, package, run->model->packages)
        if (text_equal((*package)->name, list_at(arguments, 0)) && !run_is_doubtful(run) &&
            text_is(list_after(arguments, "TYPE"), "REQUIRED"))
            (*package)->required = true;
}

static void feature_summary(struct run *run, struct list arguments)
{
    FOR_EACH (struct package *const, package, run->model->packages)
        if ((*package)->required && (*package)->absent &&
            list_has(arguments, "FATAL_ON_MISSING_REQUIRED_PACKAGES"))
            search_blame(run, (*package)->cause);
}

const struct builtin package_builtins[] = {
    {"find_package", find_package},
    {"find_package_handle_standard_args", handle_standard_args},
    {"ecm_find_package_handle_library_components", handle_library_components},
    {"set_package_properties", set_package_properties},
    {"feature_summary", feature_summary},
    {NULL, NULL},
};
