/* Folders, project(), include() and what CMake defines before the first line. */
#include "cmake/run.h"

#include "base/path.h"
#include "host/folders.h"

#include <sys/utsname.h>

static void set_named(struct run *run, const char *name, struct text value)
{
    variable_set_text(run, text_of(name), value);
}

static void enter_folder(struct run *run, struct text source, struct text binary,
                         const struct origin *origin)
{
    struct model *model = run->model;
    struct run outer = *run;
    struct folder *folder = arena_alloc(run->arena, 1, sizeof *folder);
    *folder = (struct folder){
        .source = source, .binary = binary, .parent = run->folder, .origin = origin};
    if (run->folder) {
        folder->call = run_call(run);
        FOR_EACH (const struct entry, entry, run->folder->entries)
            *ARENA_PUSH(run->arena, folder->entries.items, folder->entries.count) = *entry;
        run_spend(run, sizeof *folder + folder->entries.count * sizeof(struct entry));
    }
    *ARENA_PUSH(run->arena, model->folders.items, model->folders.count) = folder;
    scope_enter(run);
    run->folder = folder;
    run->caller = NULL;
    run->branch_cause = run->read_cause = NULL;
    /* Whether or not the folder is entered, these are its paths. */
    run->doubt = run->may_have_returned = run->read_doubt = false;
    set_named(run, "CMAKE_CURRENT_SOURCE_DIR", source);
    set_named(run, "CMAKE_CURRENT_BINARY_DIR", binary);
    if (!run_has_failed_in(run, source)) {
        run->doubt = outer.doubt;
        run->may_have_returned = outer.may_have_returned;
    }
    run_file(run, run_format(run, "%.*s/CMakeLists.txt", TEXT_ARG(source)));
    run->doubt = outer.doubt;
    run->may_have_returned = outer.may_have_returned;
    scope_leave(run);
    run->folder = outer.folder ? outer.folder : folder;
    run->caller = outer.caller;
    run->branch_cause = outer.branch_cause;
}

static void enter_once(struct run *run, struct text source, struct text binary,
                       const struct origin *origin)
{
    FOR_EACH (struct folder *const, folder, run->model->folders)
        if (text_equal((*folder)->binary, binary))
            return;
    if (value_is_known(source))
        enter_folder(run, source, binary, origin);
}

static void add_subdirectory(struct run *run, struct list arguments)
{
    bool several = command_is(run->command, "subdirs");
    arguments = run_keep(run, arguments);
    for (size_t i = 0; i < (several ? arguments.count : 1); i++) {
        struct text source = run_path(run, list_at(arguments, i));
        struct text failed = value_is_known(source) ? TEXT("") : run_failed_subfolder(run);
        if (failed.len)
            source = failed;
        struct text binary = several ? TEXT("") : list_at(arguments, 1);
        if (!binary.len || word_list_has("EXCLUDE_FROM_ALL SYSTEM", binary))
            binary = path_between(run->arena, run->folder->source, source);
        blame_fallback(run, run_format(run, "%.*s/CMakeLists.txt", TEXT_ARG(source)));
        enter_once(run, source, path_join(run->arena, run->folder->binary, binary),
                   i < arguments.count ? arguments.items[i].origin : NULL);
    }
}

bool folder_guess(struct run *run, struct list arguments)
{
    if (!text_ends(run->command->name, "_add_subdirectory") || arguments.count != 1)
        return false;
    struct text option = run_format(run, "BUILD_%.*s", TEXT_ARG(list_at(arguments, 0)));
    if (!variable_find(run, option) || value_truth(variable_text(run, option)) != TRUTH_NO)
        add_subdirectory(run, arguments);
    return true;
}

/* A download need not have the name of the package that it stands in for. */
static void blame_download(struct run *run, struct list names)
{
    size_t count = run->model->needs.count;
    search_blame(run, run->branch_cause);
    FOR_EACH (const struct item, name, names)
        if (run->model->needs.count > count &&
            text_equal_nocase(name->text, run->reading->download))
            run->model->needs.items[count].is_failed_download = true;
}

/* What an earlier configuration fetched is read like a subdirectory. */
static void make_available(struct run *run, struct list arguments)
{
    if (run->reading->download.len)
        blame_download(run, arguments);
    if (command_is(run->command, "fetchcontent_populate"))
        return;
    arguments = run_keep(run, arguments);
    FOR_EACH (const struct item, item, arguments) {
        char *base = arena_printf(run->arena, "%s/_deps/%.*s", run->reader->tree.folder,
                                  TEXT_ARG(item->text));
        for (char *letter = base + strlen(base) - path_name(text_of(base)).len; *letter; letter++)
            *letter = to_lower(*letter);
        enter_once(run, run_format(run, "%s-src", base), run_format(run, "%s-build", base), NULL);
    }
}

struct text module_find(struct run *run, struct text name, bool *is_own)
{
    struct list folders = variable_list(run, TEXT("CMAKE_MODULE_PATH"));
    for (size_t i = 0; i <= folders.count; i++) {
        *is_own = i < folders.count;
        struct text folder = *is_own ? list_at(folders, i) : reader_modules(run->reader);
        struct text path = run_format(run, "%.*s/%.*s.cmake", TEXT_ARG(folder), TEXT_ARG(name));
        if (folder.len && value_is_known(path) && reader_script(run->reader, run_path(run, path)))
            return run_path(run, path);
    }
    return TEXT("");
}

static void include(struct run *run, struct list arguments)
{
    struct text name = list_at(arguments, 0);
    bool is_own = true;
    if (!name.len)
        search_blame(run, run->read_cause);
    struct text path = text_ends(name, ".cmake") ? TEXT("") : module_find(run, name, &is_own);
    if (!path.len) {
        path = run_path(run, name);
        is_own = !path_lies_in(path, reader_modules(run->reader));
    }
    if (text_is(name, "CTest")) {
        struct item on = {.text = TEXT("ON")};
        if (!variable_find(run, TEXT("BUILD_TESTING")))
            variable_set_cache(run, TEXT("BUILD_TESTING"), (struct list){&on, 1});
    } else if (!is_own && text_starts(path_name(path), "Find")) {
        package_include(run, text_from(path_stem(path), strlen("Find")));
    } else if (is_own || text_has(name, "SelectLibraryConfigurations")) {
        run_file(run, path);
    }
}

static void include_guard(struct run *run, struct list arguments)
{
    struct text file = variable_text(run, TEXT("CMAKE_CURRENT_LIST_FILE"));
    struct text guard = run_format(run, "|guard|%.*s", TEXT_ARG(file));
    struct item yes = {.text = TEXT("1")};
    if (variable_find(run, guard))
        run->flow = FLOW_RETURN;
    else if (list_has(arguments, "GLOBAL"))
        variable_set_cache(run, guard, (struct list){&yes, 1});
    else
        variable_set(run, guard, (struct list){&yes, 1});
}

/* CMake leaves what it learnt about the system and each compiler in the build folder. */
static void read_findings(struct run *run, struct text name)
{
    const struct build_tree *tree = &run->reader->tree;
    struct text version = variable_text(run, TEXT("CMAKE_VERSION"));
    size_t script_count = run->model->scripts.count;
    run_file(run, run_format(run, "%s/CMakeFiles/%.*s/CMake%.*s.cmake", tree->folder,
                             TEXT_ARG(version), TEXT_ARG(name)));
    run->model->scripts.count = script_count;
}

static void enable(struct run *run, struct text language)
{
    struct names *languages = &run->model->languages;
    if (names_have(languages, language) || word_list_has("NONE OPTIONAL", language))
        return;
    *ARENA_PUSH(run->arena, languages->items, languages->count) =
        arena_string(run->arena, language);
    read_findings(run, run_format(run, "%.*sCompiler", TEXT_ARG(language)));
}

static void enable_language(struct run *run, struct list arguments)
{
    arguments = run_keep(run, arguments);
    FOR_EACH (const struct item, item, arguments)
        enable(run, item->text);
}

static void project(struct run *run, struct list arguments)
{
    arguments = run_keep(run, arguments);
    struct text name = list_at(arguments, 0);
    struct text version = list_after(arguments, "VERSION");
    variable_set(run, TEXT("PROJECT_NAME"), (struct list){arguments.items, arguments.count > 0});
    if (!run->folder->parent)
        set_named(run, "CMAKE_PROJECT_NAME", name);
    const char *const parts[] = {"SOURCE_DIR", "BINARY_DIR",    "IS_TOP_LEVEL",
                                 "VERSION",    "VERSION_MAJOR", "VERSION_MINOR"};
    const struct text values[] = {run->folder->source,
                                  run->folder->binary,
                                  text_of(run->folder->parent ? "OFF" : "ON"),
                                  version,
                                  text_before(version, "."),
                                  text_before(text_after(version, "."), ".")};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        struct list value = {&(struct item){.text = values[i]}, 1};
        variable_set(run, run_format(run, "PROJECT_%s", parts[i]), value);
        variable_set_cache(run, run_format(run, "%.*s_%s", TEXT_ARG(name), parts[i]), value);
    }
    if (!run->model->languages.count)
        read_findings(run, TEXT("System"));
    bool named = false;
    for (size_t i = 1; i < arguments.count; i++) {
        struct text word = arguments.items[i].text;
        if (word_list_has("VERSION DESCRIPTION HOMEPAGE_URL", word)) {
            i++;
        } else if (!text_is(word, "LANGUAGES")) {
            enable(run, word);
            named = true;
        }
    }
    if (!named) {
        enable(run, TEXT("C"));
        enable(run, TEXT("CXX"));
    }
}

static void minimum_required(struct run *run, struct list arguments)
{
    if (!run->model->minimum_version.len)
        run->model->minimum_version = text_before(list_after(arguments, "VERSION"), "...");
}

static void message(struct run *run, struct list arguments)
{
    if (word_list_has("FATAL_ERROR SEND_ERROR", list_at(arguments, 0)))
        blame_stop(run);
}

static void describe_host(struct run *run)
{
    const struct build_tree *tree = &run->reader->tree;
    struct utsname host = {0};
    uname(&host);
    bool apple = strcmp(host.sysname, "Darwin") == 0;
    const char *major = build_tree_entry(tree, "CMAKE_CACHE_MAJOR_VERSION");
    const char *minor = build_tree_entry(tree, "CMAKE_CACHE_MINOR_VERSION");
    const char *patch = build_tree_entry(tree, "CMAKE_CACHE_PATCH_VERSION");
    if (major && minor && patch) {
        set_named(run, "CMAKE_VERSION", run_format(run, "%s.%s.%s", major, minor, patch));
        set_named(run, "CMAKE_MAJOR_VERSION", text_of(major));
        set_named(run, "CMAKE_MINOR_VERSION", text_of(minor));
    }
    set_named(run, "CMAKE_HOST_SYSTEM_NAME", run_text(run, text_of(host.sysname)));
    set_named(run, "CMAKE_HOST_UNIX", TEXT("1"));
    const char *system = build_tree_entry(tree, "CMAKE_SYSTEM_NAME");
    system = system ? system : host.sysname;
    set_named(run, "CMAKE_SYSTEM_NAME", run_text(run, text_of(system)));
    set_named(run, "CMAKE_SYSTEM_PROCESSOR", run_text(run, text_of(host.machine)));
    set_named(run, strcmp(system, "Windows") == 0 ? "WIN32" : "UNIX", TEXT("1"));
    if (apple || strcmp(system, "Linux") == 0)
        set_named(run, apple ? "APPLE" : "LINUX", TEXT("1"));
    set_named(run, "CMAKE_DL_LIBS", apple ? TEXT("") : TEXT("dl"));
}

static void change_cache(struct run *run, struct text change)
{
    struct text name = text_before(text_from(change, strlen("-D")), "=");
    if (text_starts(change, "-U"))
        dictionary_add(run->model->dictionary, name)->cache = (struct binding){0};
    else
        variable_set_cache(run, name,
                           (struct list){&(struct item){.text = text_after(change, "=")}, 1});
}

void project_start(struct run *run)
{
    const struct build_tree *tree = &run->reader->tree;
    for (size_t i = 0; i <= tree->entry_count; i++) {
        struct named_value entry = i < tree->entry_count ? tree->entries[i] : run->reading->given;
        if (entry.name)
            variable_set_cache(run, text_of(entry.name),
                               (struct list){&(struct item){.text = text_of(entry.value)}, 1});
    }
    for (size_t i = 0; i < run->reading->changes.count; i++)
        change_cache(run, text_of(run->reading->changes.items[i]));
    scope_enter(run);
    describe_host(run);
    set_named(run, "CMAKE_SOURCE_DIR", text_of(tree->source));
    set_named(run, "CMAKE_BINARY_DIR", text_of(tree->folder));
    enter_folder(run, text_of(tree->source), text_of(tree->folder), NULL);
}

const struct builtin project_builtins[] = {
    {"add_subdirectory subdirs", add_subdirectory},
    {"fetchcontent_makeavailable fetchcontent_populate", make_available},
    {"include", include},
    {"include_guard", include_guard},
    {"project", project},
    {"enable_language", enable_language},
    {"cmake_minimum_required", minimum_required},
    {"message", message},
    {NULL, NULL},
};
