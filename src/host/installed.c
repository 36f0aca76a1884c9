#include "host/installed.h"

#include "base/file.h"
#include "base/path.h"
#include "host/folders.h"

#include <glob.h>
#include <stdlib.h>

const char *const sought_names[] = {"header", "library", "command", "cmake", "pkgconfig"};

static void add(struct arena *arena, struct names *names, struct text path)
{
    if (path.len && names->count < MAX_PROBE_FOLDERS)
        *ARENA_PUSH(arena, names->items, names->count) = arena_string(arena, path);
}

static void add_variable(struct arena *arena, struct names *names, const char *variable)
{
    struct text rest = text_of(getenv(variable));
    for (struct text folder; text_next_field(&rest, ':', &folder);)
        add(arena, names, folder);
}

static void add_matches(struct arena *arena, struct names *names, const char *pattern)
{
    glob_t found;
    if (glob(pattern, 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            add(arena, names, text_of(found.gl_pathv[i]));
    globfree(&found);
}

void places_add_system(struct arena *arena, struct places *places)
{
    add_variable(arena, &places->prefixes, "CMAKE_PREFIX_PATH");
    add(arena, &places->prefixes, TEXT("/usr/local"));
    add(arena, &places->prefixes, TEXT("/usr"));
    add(arena, &places->prefixes, TEXT("/opt/homebrew"));
}

void places_add_unusual(struct arena *arena, struct places *places)
{
    const char *home = getenv("HOME");
    add_variable(arena, &places->prefixes, "CONDA_PREFIX");
    if (home) {
        add(arena, &places->prefixes, text_of(arena_printf(arena, "%s/.local", home)));
        add_matches(arena, &places->prefixes, arena_printf(arena, "%s/opt/*", home));
        add_matches(arena, &places->prefixes, arena_printf(arena, "%s/Qt/*/gcc_64", home));
    }
    add_matches(arena, &places->prefixes, "/opt/*");
    add_matches(arena, &places->prefixes, "/opt/homebrew/opt/*");
    add_matches(arena, &places->prefixes, "/usr/local/*");
    add_matches(arena, &places->prefixes, "/usr/lib/llvm-*");
}

/* The folders under `prefix` that hold files of this kind. */
static void add_folders(struct arena *arena, struct names *folders, enum sought kind,
                        const char *prefix)
{
    static const char *const below[] = {
        [SOUGHT_HEADER] = "include include/*-linux-*",
        [SOUGHT_LIBRARY] = "lib lib64 lib/*-linux-* lib/gcc/*/*",
        [SOUGHT_COMMAND] = "bin sbin",
        [SOUGHT_CMAKE] = ("lib/*-linux-*/cmake lib/cmake lib64/cmake share/cmake share "
                          "lib/*-linux-* lib lib64 ."),
        [SOUGHT_PKGCONFIG] =
            "lib/*-linux-*/pkgconfig lib/pkgconfig lib64/pkgconfig share/pkgconfig",
    };
    struct text rest = text_of(below[kind]);
    for (struct text word; text_next_word(&rest, &word);)
        add_matches(arena, folders, arena_printf(arena, "%s/%.*s", prefix, TEXT_ARG(word)));
}

static const char *existing(struct arena *arena, const char *folder, const char *name)
{
    const char *path = arena_printf(arena, "%s/%s", folder, name);
    return file_exists(path) ? path : NULL;
}

static const char *config_in(struct arena *arena, const char *folder, struct text name)
{
    const char *lower = arena_printf(arena, "%s-config.cmake", arena_lower(arena, name));
    const char *path =
        existing(arena, folder, arena_printf(arena, "%.*sConfig.cmake", TEXT_ARG(name)));
    return path ? path : existing(arena, folder, lower);
}

/* In the folder itself, or under one whose name starts with the package's. */
static const char *find_config(struct arena *arena, const char *folder, struct text name)
{
    static const char *const below[] = {"", "/cmake", "/CMake"};
    const char *path = config_in(arena, folder, name);
    struct names entries = path ? (struct names){0} : folder_list(arena, text_of(folder));
    for (size_t i = 0; !path && i < entries.count; i++) {
        if (!text_equal_nocase(text_slice(text_of(entries.items[i]), 0, name.len), name))
            continue;
        for (size_t b = 0; !path && b < COUNT_OF(below); b++)
            path = config_in(
                arena, arena_printf(arena, "%s/%s%s", folder, entries.items[i], below[b]), name);
    }
    return path;
}

static const char *find_in(struct arena *arena, enum sought kind, const char *folder,
                           struct text name)
{
    static const char *const endings[] = {".so", ".a", ".dylib"};
    if (kind == SOUGHT_CMAKE)
        return find_config(arena, folder, name);
    if (kind == SOUGHT_PKGCONFIG)
        return existing(arena, folder, arena_printf(arena, "%.*s.pc", TEXT_ARG(name)));
    if (kind != SOUGHT_LIBRARY || text_has(name, ".so") || text_ends(name, ".a"))
        return existing(arena, folder, arena_string(arena, name));
    const char *path = NULL;
    for (size_t i = 0; !path && i < COUNT_OF(endings); i++)
        path =
            existing(arena, folder, arena_printf(arena, "lib%.*s%s", TEXT_ARG(name), endings[i]));
    return path;
}

const char *installed_find(struct arena *arena, enum sought kind, struct text name,
                           const struct places *places)
{
    struct arena scratch = {0};
    struct names folders = {0};
    for (size_t i = 0; i < places->folders.count; i++)
        add(&scratch, &folders, text_of(places->folders.items[i]));
    if (kind == SOUGHT_COMMAND || kind == SOUGHT_PKGCONFIG)
        add_variable(&scratch, &folders, kind == SOUGHT_COMMAND ? "PATH" : "PKG_CONFIG_PATH");
    for (size_t i = 0; i < places->prefixes.count; i++)
        add_folders(&scratch, &folders, kind, places->prefixes.items[i]);
    const char *path = NULL;
    for (size_t i = 0; name.len && !path && i < folders.count; i++) {
        for (size_t s = 0; !path && s < places->suffixes.count; s++)
            path = find_in(
                &scratch, kind,
                arena_printf(&scratch, "%s/%s", folders.items[i], places->suffixes.items[s]), name);
        if (!path)
            path = find_in(&scratch, kind, folders.items[i], name);
    }
    if (path)
        path = arena_string(arena, path_normalize(&scratch, text_of(path)));
    arena_free(&scratch);
    return path;
}

struct text installed_version(struct arena *arena, const char *path)
{
    struct text stem = text_slice(text_of(path), 0, text_find_last_char(text_of(path), '.'));
    bool is_module = text_ends(text_of(path), ".pc");
    if (!is_module)
        path = arena_printf(arena, "%.*s%s.cmake", TEXT_ARG(stem),
                            text_ends(stem, "Config") ? "Version" : "-version");
    struct buf bytes = {0};
    struct error error;
    file_read(path, MAX_PROBE_FILE, &bytes, &error);
    struct text rest =
        text_trim(text_after(buf_text(&bytes), is_module ? "\nVersion:" : "set(PACKAGE_VERSION "));
    text_skip(&rest, "\"");
    struct text version = text_of(arena_string(arena, text_run(rest, ".")));
    buf_free(&bytes);
    return version;
}

struct names installed_libraries(struct arena *arena)
{
    struct places places = {0};
    struct names folders = {0};
    struct names libraries = {0};
    places_add_system(arena, &places);
    for (size_t i = 0; i < places.prefixes.count; i++)
        add_folders(arena, &folders, SOUGHT_LIBRARY, places.prefixes.items[i]);
    for (size_t f = 0; f < folders.count; f++) {
        struct names entries = folder_list(arena, text_of(folders.items[f]));
        for (size_t i = 0; !strstr(folders.items[f], "/gcc/") && i < entries.count; i++)
            if (text_glob(TEXT("lib*.so"), text_of(entries.items[i])))
                *ARENA_PUSH(arena, libraries.items, libraries.count) =
                    arena_printf(arena, "%s/%s", folders.items[f], entries.items[i]);
    }
    return libraries;
}
