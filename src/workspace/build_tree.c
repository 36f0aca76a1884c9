#include "workspace/build_tree.h"

#include "base/file.h"
#include "base/path.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    /* Editors put their build folders as deep as out/build/NAME. */
    MAX_BUILD_FOLDER_DEPTH = 3,
    /* Folders that are looked into for a cache: a few milliseconds' work. */
    MAX_BUILD_FOLDERS = 2000,
};

static const char *resolve(struct workspace *workspace, const char *from, const char *path)
{
    struct arena *arena = &workspace->arena;
    const char *joined = arena_string(arena, path_join(arena, text_of(from), text_of(path)));
    char *real = realpath(joined, NULL);
    if (real)
        joined = arena_string(arena, text_of(real));
    free(real);
    return joined;
}

static bool holds(struct workspace *workspace, const char *folder, const char *name)
{
    return file_exists(arena_printf(&workspace->arena, "%s/%s", folder, name));
}

/* The value of "-B x", "-Bx", "--build x" or "--preset=x" in the command, or NULL. */
static const char *option(const struct workspace *workspace, const char *name)
{
    for (char *const *word = workspace->command; word && *word; word++) {
        struct text rest = text_of(*word);
        if (!text_skip(&rest, name))
            continue;
        if (!rest.len)
            return word[1] && word[1][0] != '-' ? word[1] : NULL;
        if (text_skip(&rest, "=") || name[1] != '-')
            return rest.ptr;
    }
    return NULL;
}

static bool has_word(const struct workspace *workspace, const char *wanted)
{
    for (char *const *word = workspace->command; word && *word; word++)
        if (text_is(path_name(text_of(*word)), wanted))
            return true;
    return false;
}

/* Reads NAME:TYPE=VALUE, where the type may be missing. */
static void add_entry(struct arena *arena, struct build_tree *tree, struct text line)
{
    struct text name = text_before(text_before(line, "="), ":");
    if (name.len && name.len < line.len && !is_one_of(name.ptr[0], "#/") &&
        !text_ends(name, "-ADVANCED"))
        *ARENA_PUSH(arena, tree->entries, tree->entry_count) = (struct named_value){
            arena_string(arena, name), arena_string(arena, text_trim(text_after(line, "=")))};
}

/* Takes `folder` if it is a build of this workspace. */
static bool take_cache(struct workspace *workspace, const char *folder, struct build_tree *tree)
{
    struct arena *arena = &workspace->arena;
    struct build_tree found = {.folder = folder, .configured = true};
    struct buf bytes = {0};
    struct error error;
    if (file_read(arena_printf(arena, "%s/CMakeCache.txt", folder), MAX_CMAKE_CACHE_BYTES, &bytes,
                  &error)) {
        struct text rest = buf_text(&bytes);
        for (struct text line; text_next_field(&rest, '\n', &line);)
            add_entry(arena, &found, line);
    }
    buf_free(&bytes);
    const char *home = build_tree_entry(&found, "CMAKE_HOME_DIRECTORY");
    if (!home)
        return false;
    found.source = resolve(workspace, folder, home);
    if (!workspace_relative(workspace, found.source) ||
        !holds(workspace, found.source, "CMakeLists.txt"))
        return false;
    *tree = found;
    return true;
}

static bool take_cache_above(struct workspace *workspace, const char *start,
                             struct build_tree *tree)
{
    if (!start)
        return false;
    for (struct text folder = text_of(resolve(workspace, workspace->directory, start));
         folder.len > 1; folder = path_folder(folder))
        if (take_cache(workspace, arena_string(&workspace->arena, folder), tree))
            return true;
    return false;
}

/* When a build last did something there. */
static time_t last_use(struct arena *arena, const char *folder)
{
    static const char *const marks[] = {"CMakeCache.txt", ".ninja_log", ".ninja_deps", "CMakeFiles",
                                        "CMakeFiles/Progress"};
    time_t newest = 0;
    struct stat status;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (stat(arena_printf(arena, "%s/%s", folder, marks[i]), &status) == 0 &&
            status.st_mtime > newest)
            newest = status.st_mtime;
    return newest;
}

static void add_subfolders(struct arena *arena, const char *folder, struct names *folders)
{
    DIR *listing = opendir(folder);
    struct stat status;
    for (struct dirent *entry; listing && (entry = readdir(listing));) {
        if (entry->d_name[0] == '.' || folders->count >= MAX_BUILD_FOLDERS)
            continue;
        const char *path = arena_printf(arena, "%s/%s", folder, entry->d_name);
        if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
            *ARENA_PUSH(arena, folders->items, folders->count) = path;
    }
    if (listing)
        closedir(listing);
}

/* Among the presets' folders, those in the workspace and those beside it. */
static bool take_newest(struct workspace *workspace, const struct presets *presets,
                        struct build_tree *tree)
{
    struct arena *arena = &workspace->arena;
    struct names folders = {0};
    *ARENA_PUSH(arena, folders.items, folders.count) = workspace->root;
    for (size_t depth = 0, next = 0; depth < MAX_BUILD_FOLDER_DEPTH; depth++)
        for (size_t end = folders.count; next < end; next++)
            if (!holds(workspace, folders.items[next], "CMakeCache.txt") &&
                (depth == 0 || !holds(workspace, folders.items[next], "CMakeLists.txt")))
                add_subfolders(arena, folders.items[next], &folders);
    add_subfolders(arena, resolve(workspace, workspace->root, ".."), &folders);
    for (size_t i = 0; i < presets->count; i++) {
        const char *folder = presets_folder(arena, presets, &presets->items[i]);
        if (folder)
            *ARENA_PUSH(arena, folders.items, folders.count) = folder;
    }
    time_t newest = 0;
    for (size_t i = 0; i < folders.count; i++) {
        const char *folder = folders.items[i];
        time_t used = holds(workspace, folder, "CMakeCache.txt") ? last_use(arena, folder) : 0;
        if (used > newest && take_cache(workspace, resolve(workspace, folder, "."), tree))
            newest = used;
    }
    return newest > 0;
}

static const char *guess_source(struct workspace *workspace)
{
    const char *named = option(workspace, "-S");
    if (named)
        return resolve(workspace, workspace->directory, named);
    if (holds(workspace, workspace->root, "CMakeLists.txt"))
        return workspace->root;
    return workspace->directory;
}

static const struct preset *preset_of_command(struct workspace *workspace,
                                              const struct presets *presets)
{
    const char *kind = has_word(workspace, "--workflow") ? "workflow"
                       : has_word(workspace, "--build")  ? "build"
                       : has_word(workspace, "ctest")    ? "test"
                                                         : "configure";
    const char *name = option(workspace, "--preset");
    return presets_configure(&workspace->arena, presets,
                             presets_find(presets, kind, text_of(name)));
}

static const char *folder_of_command(struct workspace *workspace, const struct presets *presets,
                                     const struct preset *preset)
{
    bool is_cmake = has_word(workspace, "cmake");
    const char *named = option(workspace, is_cmake ? "-B" : "--test-dir");
    if (!named && !has_word(workspace, "ctest"))
        named = option(workspace, is_cmake ? "--build" : "-C");
    if (!named && preset)
        named = presets_folder(&workspace->arena, presets, preset);
    return named ? resolve(workspace, workspace->directory, named) : NULL;
}

static void add_given_entries(struct workspace *workspace, struct build_tree *tree, bool by_command)
{
    struct arena *arena = &workspace->arena;
    struct presets lineage = {0};
    if (by_command || !tree->configured)
        lineage = presets_lineage(arena, &tree->presets, tree->preset);
    for (size_t i = lineage.count; i-- > 0;) {
        for (size_t v = 0; v < lineage.items[i].variable_count; v++) {
            struct named_value entry = lineage.items[i].variables[v];
            entry.value = presets_expand(arena, &tree->presets, tree->preset, entry.value);
            *ARENA_PUSH(arena, tree->entries, tree->entry_count) = entry;
        }
    }
    for (char *const *word = workspace->command; word && *word; word++) {
        struct text rest = text_of(*word);
        if (text_skip(&rest, "-D"))
            add_entry(arena, tree, rest.len ? rest : text_of(word[1]));
    }
}

bool build_tree_find(struct workspace *workspace, const struct report *report,
                     const char *directory, struct build_tree *tree)
{
    if (!workspace->root)
        return false;
    const char *source = guess_source(workspace);
    struct presets presets = presets_read(workspace, source);
    const struct preset *preset = preset_of_command(workspace, &presets);
    const char *named = folder_of_command(workspace, &presets, preset);
    *tree = (struct build_tree){.source = source,
                                .folder = named ? named : resolve(workspace, source, "build")};
    if (named)
        take_cache_above(workspace, named, tree);
    else if (!take_cache_above(workspace, directory, tree) &&
             !take_cache_above(workspace, report_fact(report, "failed_build_directory"), tree) &&
             !take_cache_above(workspace, report_fact(report, "build_directory"), tree) &&
             !take_cache_above(workspace, workspace->directory, tree))
        take_newest(workspace, &presets, tree);
    tree->presets = strcmp(tree->source, source) ? presets_read(workspace, tree->source) : presets;
    tree->preset = preset;
    /* A command that names its folder uses no preset, whatever their folders are. */
    bool may_be_preset = !preset && !option(workspace, "-B");
    for (size_t i = 0; may_be_preset && i < tree->presets.count; i++) {
        const struct preset *other = &tree->presets.items[i];
        const char *folder = presets_folder(&workspace->arena, &tree->presets, other);
        if (!other->hidden && folder && !strcmp(resolve(workspace, folder, "."), tree->folder)) {
            /* Several that share a folder do not tell which was used. */
            may_be_preset = !tree->preset;
            tree->preset = may_be_preset ? other : NULL;
        }
    }
    add_given_entries(workspace, tree, preset != NULL);
    return workspace_relative(workspace, tree->source) &&
           holds(workspace, tree->source, "CMakeLists.txt");
}

const char *build_tree_entry(const struct build_tree *tree, const char *name)
{
    for (size_t i = tree->entry_count; i-- > 0;)
        if (strcmp(tree->entries[i].name, name) == 0)
            return tree->entries[i].value;
    return NULL;
}
