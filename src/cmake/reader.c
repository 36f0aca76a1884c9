#include "cmake/dictionary.h"

#include "host/debian.h"
#include "host/folders.h"

void reader_start(struct reader *reader)
{
    reader->memory = dictionary_new(&reader->arena);
}

void reader_end(struct reader *reader)
{
    arena_free(&reader->arena);
}

const struct script *reader_script(struct reader *reader, struct text path)
{
    struct name *name = dictionary_add(reader->memory, path);
    if (!name->has_memo) {
        struct file *file = workspace_file(reader->question->workspace, name->text.ptr);
        name->memo = file ? script_parse(&reader->arena, file, file->bytes) : NULL;
        name->has_memo = true;
    }
    return name->memo;
}

struct text reader_lookup(struct reader *reader, struct text input, const char *filters)
{
    struct buf key = {0};
    buf_printf(&key, "%s|%.*s", filters, TEXT_ARG(input));
    struct name *name = dictionary_add(reader->memory, buf_text(&key));
    buf_free(&key);
    if (!name->has_memo && input.len && value_is_known(input))
        name->memo = arena_string(&reader->arena,
                                  reader->question->filter(reader->question, input, filters));
    name->has_memo = true;
    return text_of(name->memo);
}

struct text reader_modules(struct reader *reader)
{
    const char *root = build_tree_entry(&reader->tree, "CMAKE_ROOT");
    struct name *name = dictionary_add(reader->memory, TEXT("|modules"));
    if (name->has_memo || !reader->question->workspace->probe)
        return text_of(name->memo);
    struct names shared =
        root ? (struct names){0} : folder_list(&reader->arena, TEXT("/usr/share"));
    for (size_t i = 0; i < shared.count; i++)
        if (text_starts(text_of(shared.items[i]), "cmake-") || !strcmp(shared.items[i], "cmake"))
            root = arena_printf(&reader->arena, "/usr/share/%s", shared.items[i]);
    name->memo = root ? arena_printf(&reader->arena, "%s/Modules", root) : NULL;
    name->has_memo = true;
    return text_of(name->memo);
}

struct text reader_packages(struct reader *reader, enum sought kind, struct text name,
                            struct text *installer)
{
    struct buf filter = {0};
    buf_printf(&filter, "install:%s:any", sought_names[kind]);
    struct text command = reader_lookup(reader, name, buf_string(&filter));
    buf_free(&filter);
    struct text packages = text_after(command, " install ");
    if (installer && packages.len)
        *installer = text_slice(command, 0, command.len - packages.len - 1);
    return packages;
}

enum truth reader_has_packages(struct reader *reader, struct text packages)
{
    if (!packages.len || !reader->question->workspace->probe || !debian_has_status())
        return TRUTH_MAYBE;
    for (struct text package; text_next_word(&packages, &package);)
        if (!debian_is_installed(package, NULL))
            return TRUTH_NO;
    return TRUTH_YES;
}

bool reader_lacks_package(struct reader *reader, enum sought kind, struct text name)
{
    return reader_has_packages(reader, reader_packages(reader, kind, name, NULL)) == TRUTH_NO;
}
