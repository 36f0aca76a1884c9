/* Commands about files and paths. None of them writes anything. */
#include "cmake/run.h"

#include "base/path.h"
#include "host/folders.h"
#include "host/symbols.h"

#include <fnmatch.h>
#include <glob.h>

static struct text in_binary_folder(struct run *run, struct text path)
{
    run_spend(run, run->folder->binary.len + path.len);
    return path_join(run->arena, run->folder->binary, path);
}

static void add_product(struct run *run, struct text path, bool at_build_time)
{
    struct model *model = run->model;
    *ARENA_PUSH(run->arena, model->products.items, model->products.count) =
        (struct product){in_binary_folder(run, path), at_build_time, run_call(run)};
}

/* The files that may match, remembered between readings. Only the workspace is looked into. */
static const struct names *candidates(struct run *run, struct text pattern, bool recursive)
{
    struct reader *reader = run->reader;
    struct text searched = recursive ? path_folder(text_before(pattern, "*")) : pattern;
    struct name *name = dictionary_add(
        reader->memory, run_format(run, "|glob%d|%.*s", recursive, TEXT_ARG(searched)));
    if (name->memo)
        return name->memo;
    struct names *files = arena_alloc(&reader->arena, 1, sizeof *files);
    name->memo = files;
    if (!path_lies_in(searched, text_of(reader->question->workspace->root)))
        return files;
    glob_t found = {0};
    if (recursive)
        *files = folder_tree(&reader->arena, searched);
    else if (glob(arena_string(&run->scratch, pattern), 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            *ARENA_PUSH(&reader->arena, files->items, files->count) =
                arena_string(&reader->arena, text_of(found.gl_pathv[i]));
    globfree(&found);
    return files;
}

static void file_glob(struct run *run, struct list arguments, bool recursive)
{
    struct text base = list_after(arguments, "RELATIVE");
    struct list found = {0};
    for (size_t i = 2; i < arguments.count && run->flow != FLOW_STOP; i++) {
        struct text word = arguments.items[i].text;
        if (word_list_has("RELATIVE LIST_DIRECTORIES CONFIGURE_DEPENDS FOLLOW_SYMLINKS", word)) {
            i += word_list_has("RELATIVE LIST_DIRECTORIES", word);
            continue;
        }
        struct text pattern = run_path(run, word);
        const struct names *files = candidates(run, pattern, recursive);
        const char *name = arena_string(&run->scratch, path_name(pattern));
        run->model->steps += files->count / 8;
        for (size_t f = 0; f < files->count; f++) {
            struct text path = text_of(files->items[f]);
            if (recursive && fnmatch(name, path_name(path).ptr, 0) != 0)
                continue;
            path = base.len ? path_between(run->arena, run_path(run, base), path) : path;
            list_add(&run->scratch, &found, (struct item){.text = path, .globbed = true});
        }
    }
    variable_set(run, list_at(arguments, 1), found);
}

static void aux_source_directory(struct run *run, struct list arguments)
{
    struct text pattern = run_format(run, "%.*s/*", TEXT_ARG(list_at(arguments, 0)));
    const struct names *files = candidates(run, run_path(run, pattern), false);
    for (size_t i = 0; i < files->count; i++) {
        struct item item = {.text = text_of(files->items[i]), .globbed = true};
        if (source_is_compiled(item.text))
            variable_append(run, list_at(arguments, 1), (struct list){&item, 1});
    }
}

static void file_command(struct run *run, struct list arguments)
{
    struct text verb = list_at(arguments, 0);
    if (text_starts(verb, "GLOB"))
        file_glob(run, arguments, text_is(verb, "GLOB_RECURSE"));
    else if (word_list_has("GENERATE CONFIGURE", verb))
        add_product(run, list_after(arguments, "OUTPUT"), false);
    else if (text_is(verb, "WRITE"))
        add_product(run, run_path(run, list_at(arguments, 1)), false);
    else if (word_list_has("TO_CMAKE_PATH TO_NATIVE_PATH", verb))
        variable_set_text(run, list_at(arguments, 2), list_at(arguments, 1));
    else if (text_is(verb, "REAL_PATH"))
        variable_set_text(run, list_at(arguments, 2), run_path(run, list_at(arguments, 1)));
    else if (text_is(verb, "RELATIVE_PATH"))
        variable_set_text(run, list_at(arguments, 1),
                          path_between(run->arena, run_path(run, list_at(arguments, 2)),
                                       run_path(run, list_at(arguments, 3))));
    else if (word_list_has("READ STRINGS SIZE TIMESTAMP MD5 SHA1 SHA256 READ_SYMLINK", verb))
        variable_forget(run, list_at(arguments, 2));
}

static struct text path_part(struct run *run, struct text path, struct text part)
{
    struct text name = path_name(path);
    if (word_list_has("DIRECTORY PATH PARENT_PATH", part))
        return path_folder(path);
    if (word_list_has("ABSOLUTE REALPATH", part))
        return run_path(run, path);
    if (!value_is_known(path))
        return TEXT(UNKNOWN);
    if (word_list_has("NAME FILENAME", part))
        return name;
    if (word_list_has("NAME_WE STEM", part))
        return text_before(name, ".");
    if (word_list_has("EXT EXTENSION", part))
        return text_from(name, text_find_char(name, '.'));
    return text_is(part, "NAME_WLE") ? path_stem(name) : TEXT(UNKNOWN);
}

static void get_filename_component(struct run *run, struct list arguments)
{
    if (arguments.count < 3)
        return;
    struct item item = {.origin = arguments.items[1].origin};
    item.text = path_part(run, list_at(arguments, 1), list_at(arguments, 2));
    variable_set(run, list_at(arguments, 0), (struct list){&item, 1});
}

static void cmake_path(struct run *run, struct list arguments)
{
    struct text last = list_at(arguments, arguments.count - 1);
    struct text output = list_after(arguments, "OUTPUT_VARIABLE");
    if (text_is(list_at(arguments, 0), "GET"))
        variable_set_text(
            run, last,
            path_part(run, variable_text(run, list_at(arguments, 1)), list_at(arguments, 2)));
    else if (text_is(list_at(arguments, 0), "SET"))
        variable_set_text(run, list_at(arguments, 1), last);
    else if (text_starts(list_at(arguments, 0), "IS_") ||
             text_starts(list_at(arguments, 0), "HAS_"))
        variable_forget(run, last);
    else
        variable_forget(run, output.len ? output : list_at(arguments, 1));
}

static void configure_file(struct run *run, struct list arguments)
{
    add_product(run, list_at(arguments, 1), false);
}

void products_add(struct run *run, struct list arguments)
{
    bool listing = false;
    FOR_EACH (const struct item, item, arguments) {
        if (word_list_has("OUTPUT BYPRODUCTS COMMAND DEPENDS MAIN_DEPENDENCY COMMENT "
                          "WORKING_DIRECTORY VERBATIM APPEND IMPLICIT_DEPENDS DEPFILE",
                          item->text))
            listing = word_list_has("OUTPUT BYPRODUCTS", item->text);
        else if (listing)
            add_product(run, item->text, true);
    }
}

static void generate_export_header(struct run *run, struct list arguments)
{
    struct text name = list_after(arguments, "EXPORT_FILE_NAME");
    struct text base = list_after(arguments, "BASE_NAME");
    struct buf usual = {0};
    base = base.len ? base : list_at(arguments, 0);
    for (size_t i = 0; i < base.len; i++)
        buf_add_char(&usual, to_lower(base.ptr[i]));
    buf_add_string(&usual, "_export.h");
    add_product(run, name.len ? name : buf_text(&usual), false);
    buf_free(&usual);
}

const struct builtin file_builtins[] = {
    {"file", file_command},
    {"aux_source_directory", aux_source_directory},
    {"get_filename_component", get_filename_component},
    {"cmake_path", cmake_path},
    {"configure_file", configure_file},
    {"add_custom_command", products_add},
    {"generate_export_header", generate_export_header},
    {NULL, NULL},
};
