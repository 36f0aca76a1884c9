/* find_library() and its kin, and pkg_check_modules(). */
#include "cmake/run.h"
#include "host/folders.h"

#include "base/file.h"
#include "base/path.h"

void names_add_text(struct run *run, struct names *names, struct text rest)
{
    for (struct text name; names->count < MAX_PROBE_FOLDERS && text_next_field(&rest, ';', &name);)
        if (name.len)
            *ARENA_PUSH(run->arena, names->items, names->count) = run_text(run, name).ptr;
}

void names_add_list(struct run *run, struct names *names, struct list list)
{
    FOR_EACH (const struct item, item, list)
        names_add_text(run, names, item->text);
}

struct search *search_start(struct run *run, enum sought kind, struct text variable)
{
    struct model *model = run->model;
    struct search *search = arena_alloc(run->arena, 1, sizeof *search);
    *search =
        (struct search){.kind = kind,
                        .variable = variable,
                        .call = run_call(run),
                        .fallback_for = run->read_cause ? run->read_cause : run->branch_cause};
    if (run->package) {
        search->package = run->package->name;
        search->call = run->package->call;
        search->for_components = run->package->components.count > 0;
    }
    *ARENA_PUSH(run->arena, model->searches.items, model->searches.count) = search;
    /* It costs as much as many commands. */
    model->steps += 100;
    return search;
}

struct search *search_start_for(struct run *run, enum sought kind, struct text variable,
                                struct text name)
{
    struct search *search = search_start(run, kind, variable);
    names_add_text(run, &search->names, name);
    return search;
}

bool search_is_assumed(const struct run *run, const struct search *search)
{
    return search->names.count &&
           names_have(&run->reading->assumed, text_of(search->names.items[0]));
}

static const char *look(struct run *run, enum sought kind, const char *wanted,
                        const struct places *places)
{
    struct buf key = {0};
    buf_printf(&key, "|%d|%s", kind, wanted);
    const struct names *lists[] = {&places->prefixes, &places->folders, &places->suffixes};
    for (size_t l = 0; l < COUNT_OF(lists); l++)
        for (size_t i = 0; i < lists[l]->count; i++)
            buf_printf(&key, "|%zu%s", l, lists[l]->items[i]);
    struct name *name = dictionary_add(run->reader->memory, buf_text(&key));
    buf_free(&key);
    if (!name->has_memo)
        name->memo = installed_find(&run->reader->arena, kind, text_of(wanted), places);
    name->has_memo = true;
    return name->memo;
}

enum truth search_finish(struct run *run, struct search *search, struct places places)
{
    bool known = run->reader->question->workspace->probe && search->names.count &&
                 value_truth(variable_text(run, TEXT("CMAKE_CROSSCOMPILING"))) != TRUTH_YES;
    names_add_list(run, &places.prefixes, variable_list(run, TEXT("CMAKE_PREFIX_PATH")));
    names_add_list(run, &places.prefixes,
                   variable_list(run, run_format(run, "%.*s_ROOT", TEXT_ARG(search->package))));
    places_add_system(&run->scratch, &places);
    places.suffixes = search->suffixes;
    for (size_t i = 0; known && !search->path && i < search->names.count; i++)
        search->path = look(run, search->kind, search->names.items[i], &places);
    run->read_doubt = false;
    run->read_cause = NULL;
    if (search->path)
        return TRUTH_YES;
    if (!known || !value_is_known(text_of(search->names.items[0])))
        return TRUTH_MAYBE;
    search->assumed = search_is_assumed(run, search);
    run->read_cause = search->assumed ? NULL : search;
    return search->assumed ? TRUTH_YES : TRUTH_NO;
}

static const char find_keywords[] =
    "NAMES NAMES_PER_DIR HINTS PATHS PATH_SUFFIXES DOC REQUIRED NO_CACHE NO_DEFAULT_PATH "
    "NO_PACKAGE_ROOT_PATH NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH NO_SYSTEM_ENVIRONMENT_PATH "
    "NO_CMAKE_SYSTEM_PATH NO_CMAKE_FIND_ROOT_PATH CMAKE_FIND_ROOT_PATH_BOTH VALIDATOR "
    "ONLY_CMAKE_FIND_ROOT_PATH";

static struct places read_search(struct run *run, struct search *search, struct list arguments)
{
    struct places places = {0};
    struct list names = list_section(arguments, "NAMES", find_keywords);
    struct list plain = list_from(arguments, 1);
    if (plain.count && !word_list_has(find_keywords, list_at(plain, 0))) {
        names_add_list(run, &search->names, (struct list){plain.items, 1});
        for (size_t i = 1; i < plain.count && !word_list_has(find_keywords, list_at(plain, i)); i++)
            names_add_list(run,
                           list_at(plain, i).len && list_at(plain, i).ptr[0] == '/'
                               ? &places.folders
                               : &search->names,
                           (struct list){&plain.items[i], 1});
    }
    names_add_list(run, &search->names, names);
    names_add_list(run, &places.folders, list_section(arguments, "HINTS", find_keywords));
    names_add_list(run, &places.folders, list_section(arguments, "PATHS", find_keywords));
    names_add_list(run, &search->suffixes, list_section(arguments, "PATH_SUFFIXES", find_keywords));
    return places;
}

static struct text found_value(const struct search *search, bool as_folder)
{
    if (!search->path)
        return TEXT(PRESENT);
    struct text path = text_of(search->path);
    for (size_t i = 0; as_folder && i < search->names.count; i++)
        if (text_ends(path, search->names.items[i]))
            return text_slice(path, 0, path.len - strlen(search->names.items[i]) - 1);
    return path;
}

static void find_something(struct run *run, struct list arguments)
{
    struct text variable = list_at(arguments, 0);
    if (variable_find(run, variable) && value_truth(variable_text(run, variable)) == TRUTH_YES)
        return;
    enum sought kind = command_is(run->command, "find_library")   ? SOUGHT_LIBRARY
                       : command_is(run->command, "find_program") ? SOUGHT_COMMAND
                                                                  : SOUGHT_HEADER;
    struct search *search = search_start(run, kind, variable);
    enum truth truth = search_finish(run, search, read_search(run, search, arguments));
    struct item value = {.text = found_value(search, command_is(run->command, "find_path"))};
    if (truth != TRUTH_YES)
        value.text = run_format(run, truth == TRUTH_NO ? "%.*s-NOTFOUND" : UNKNOWN "%.*s",
                                TEXT_ARG(variable));
    variable_unset(run, variable);
    variable_set_cache(run, variable, (struct list){&value, 1});
    if (truth == TRUTH_NO && list_has(arguments, "REQUIRED"))
        search_blame(run, search);
}

static void set_result(struct run *run, struct text prefix, const char *part, struct text value)
{
    struct text name = run_format(run, "%.*s_%s", TEXT_ARG(prefix), part);
    variable_unset(run, name);
    variable_set_cache(run, name, (struct list){&(struct item){.text = value}, 1});
}

/* Words such as "-lz" after "Libs:", without their flag. */
static void add_flags(struct text file, const char *line, const char *flag, struct buf *out)
{
    struct text rest = text_before(text_after(file, line), "\n");
    for (struct text word; text_next_word(&rest, &word);) {
        if (!text_skip(&word, flag))
            continue;
        bool in_include = text_skip(&word, "${includedir}");
        buf_printf(out, "%s%s%.*s", out->len ? ";" : "", in_include ? "/usr/include" : "",
                   TEXT_ARG(word));
    }
}

static void set_module_results(struct run *run, struct list arguments, size_t first_search)
{
    struct text prefix = list_at(arguments, 0);
    struct buf libraries = {0};
    struct buf folders = {0};
    for (size_t i = first_search; i < run->model->searches.count; i++) {
        const char *path = run->model->searches.items[i]->path;
        const struct file *file =
            path ? workspace_file(run->reader->question->workspace, path) : NULL;
        if (file) {
            add_flags(file->bytes, "\nLibs:", "-l", &libraries);
            add_flags(file->bytes, "\nCflags:", "-I", &folders);
        }
    }
    struct text linked = libraries.len ? run_take(run, &libraries) : TEXT(PRESENT);
    struct text included = run_take(run, &folders);
    set_result(run, prefix, "LIBRARIES", linked);
    set_result(run, prefix, "LINK_LIBRARIES", linked);
    set_result(run, prefix, "LDFLAGS", linked);
    set_result(run, prefix, "INCLUDE_DIRS", included.len ? included : TEXT(PRESENT));
    set_result(run, prefix, "VERSION", TEXT(PRESENT));
    if (!list_has(arguments, "IMPORTED_TARGET"))
        return;
    struct target *target =
        target_import(run, run_format(run, "PkgConfig::%.*s", TEXT_ARG(prefix)));
    struct text lists[] = {linked, included};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (struct text one; text_next_field(&lists[i], ';', &one);)
            *ARENA_PUSH(run->arena, target->entries.items, target->entries.count) = (struct entry){
                i ? ROLE_INCLUDE : ROLE_LINK, SCOPE_INTERFACE, one, one, .call = run_call(run)};
}

static void add_requirements(struct reader *reader, const char *path, struct names *modules)
{
    static const char *const fields[] = {"\nRequires:", "\nRequires.private:"};
    const struct file *file = workspace_file(reader->question->workspace, path);
    for (size_t i = 0; file && i < COUNT_OF(fields); i++) {
        struct text rest = text_before(text_after(file->bytes, fields[i]), "\n");
        for (struct text part; text_next_field(&rest, ',', &part);) {
            for (struct text word; text_next_word(&part, &word);) {
                word = text_run(word, "_+.-");
                if (word.len && is_alpha(word.ptr[0]) && !names_have(modules, word) &&
                    modules->count < MAX_REQUIRED_MODULES)
                    *ARENA_PUSH(&reader->arena, modules->items, modules->count) =
                        arena_string(&reader->arena, word);
            }
        }
    }
}

/* The modules that an installed one requires, and that are not there. */
static const struct names *unmet_requirements(struct run *run, const char *path)
{
    struct reader *reader = run->reader;
    struct name *name = dictionary_add(reader->memory, run_format(run, "|requires|%s", path));
    if (name->memo)
        return name->memo;
    struct names *unmet = arena_alloc(&reader->arena, 1, sizeof *unmet);
    struct names modules = {0};
    const char *beside = arena_string(&run->scratch, path_folder(text_of(path)));
    struct places places = {.folders = {&beside, 1}};
    places_add_system(&run->scratch, &places);
    add_requirements(reader, path, &modules);
    for (size_t i = 0; i < modules.count; i++) {
        const char *found = look(run, SOUGHT_PKGCONFIG, modules.items[i], &places);
        if (found)
            add_requirements(reader, found, &modules);
        else if (reader_lacks_package(reader, SOUGHT_PKGCONFIG, text_of(modules.items[i])))
            *ARENA_PUSH(&reader->arena, unmet->items, unmet->count) = modules.items[i];
    }
    name->memo = unmet;
    return unmet;
}

/* pkg-config takes a module for absent if one that it requires is. */
static void seek_requirements(struct run *run, const struct search *module)
{
    const struct names *unmet = unmet_requirements(run, module->path);
    for (size_t i = 0; i < unmet->count; i++)
        names_add_list(run, &search_start(run, SOUGHT_PKGCONFIG, module->variable)->names,
                       (struct list){&(struct item){.text = text_of(unmet->items[i])}, 1});
}

static void find_modules(struct run *run, struct list arguments)
{
    bool any_will_do = command_is(run->command, "pkg_search_module");
    size_t first = run->model->searches.count;
    struct search *search = NULL;
    struct list modules = {0};
    for (size_t i = 1; i < arguments.count; i++)
        list_add(&run->scratch, &modules, arguments.items[i]);
    FOR_EACH (const struct item, module, modules) {
        struct text rest = module->text;
        for (struct text word; text_next_word(&rest, &word);) {
            struct item name = {.text = text_run(word, "_+.-" UNKNOWN)};
            if (!name.text.len || is_digit(word.ptr[0]) || text_starts(word, "NO_CMAKE_") ||
                word_list_has("REQUIRED QUIET IMPORTED_TARGET GLOBAL", word))
                continue;
            if (!search || !any_will_do)
                search = search_start(run, SOUGHT_PKGCONFIG, list_at(arguments, 0));
            names_add_list(run, &search->names, (struct list){&name, 1});
        }
    }
    enum truth truth = TRUTH_YES;
    const struct search *cause = NULL;
    for (size_t i = first; i < run->model->searches.count; i++) {
        enum truth one = search_finish(run, run->model->searches.items[i], (struct places){0});
        truth = one < truth ? one : truth;
        cause = cause ? cause : run->read_cause;
        if (run->reading->looks_ahead && run->model->searches.items[i]->path)
            seek_requirements(run, run->model->searches.items[i]);
        if (one == TRUTH_NO && list_has(arguments, "REQUIRED"))
            search_blame(run, run->model->searches.items[i]);
    }
    run->read_cause = cause;
    truth = list_has(arguments, "REQUIRED") ? TRUTH_YES : truth;
    set_result(run, list_at(arguments, 0), "FOUND",
               text_of(truth == TRUTH_YES  ? "1"
                       : truth == TRUTH_NO ? ""
                                           : UNKNOWN));
    if (truth != TRUTH_NO) {
        set_module_results(run, arguments, first);
        return;
    }
    set_result(run, list_at(arguments, 0), "LIBRARIES", TEXT(""));
    struct text target = run_format(run, "PkgConfig::%.*s", TEXT_ARG(list_at(arguments, 0)));
    dictionary_add(run->model->dictionary, target)->undefined_for = cause;
}

/* pkg_get_variable(VARIABLE MODULE KEY) */
static void read_module_variable(struct run *run, struct list arguments)
{
    if (arguments.count < 2)
        return;
    struct search *search =
        search_start_for(run, SOUGHT_PKGCONFIG, list_at(arguments, 0), list_at(arguments, 1));
    enum truth truth = search_finish(run, search, (struct places){0});
    variable_set_text(run, list_at(arguments, 0), value_of_truth(truth));
}

const struct builtin search_builtins[] = {
    {"find_library find_path find_file find_program", find_something},
    {"pkg_check_modules pkg_search_module", find_modules},
    {"pkg_get_variable", read_module_variable},
    {NULL, NULL},
};
