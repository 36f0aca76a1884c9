#include "diagnose/ctest_command.h"

#include "base/file.h"
#include "base/path.h"
#include "cmake/syntax.h"
#include "diagnose/limits.h"

#include <stdlib.h>

struct reading {
    struct ctest_commands *out;
    struct text *folders; /* read, or still to be */
    size_t folder_count;
};

/* CMake writes these files itself, so they have escapes but no variables. */
static struct text value_of(struct arena *arena, const struct argument *argument)
{
    struct text text = argument->text;
    if (argument->kind == TOKEN_BRACKET)
        return text_of(arena_string(arena, text));
    char *value = arena_alloc(arena, text.len + 1, 1);
    size_t len = 0;
    for (size_t i = 0; i < text.len; i++) {
        i += text.ptr[i] == '\\' && i + 1 < text.len && text.ptr[i + 1] != ';';
        value[len++] = text.ptr[i];
    }
    return (struct text){value, len};
}

static bool is_true(struct text value)
{
    static const char *const words[] = {"1", "on", "yes", "true", "y"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (text_equal_nocase(value, text_of(words[i])))
            return true;
    return false;
}

static void take_properties(struct arena *arena, const struct command *command,
                            struct ctest_command *test)
{
    for (size_t i = 2; i + 1 < command->count; i += 2) {
        struct text name = command->arguments[i].text;
        struct text value = value_of(arena, &command->arguments[i + 1]);
        if (text_is(name, "WORKING_DIRECTORY"))
            test->folder = path_join(arena, test->folder, value);
        else if (text_is(name, "ENVIRONMENT"))
            test->environment = value;
        else if (text_is(name, "WILL_FAIL"))
            test->will_fail = is_true(value);
        if (test->will_fail || text_is(name, "ENVIRONMENT_MODIFICATION") ||
            text_is(name, "FIXTURES_REQUIRED") || text_is(name, "RESOURCE_GROUPS") ||
            (text_is(name, "ENVIRONMENT") && text_has(value, "\\;")))
            test->stands_alone = false;
    }
}

static void take_command(struct reading *reading, struct text folder, const struct command *command)
{
    struct ctest_commands *out = reading->out;
    struct arena *arena = &out->arena;
    struct text first = command->count ? value_of(arena, &command->arguments[0]) : TEXT("");
    if (command_is(command, "subdirs") && reading->folder_count < MAX_CTEST_FOLDERS)
        *ARENA_PUSH(arena, reading->folders, reading->folder_count) =
            path_join(arena, folder, first);
    /* A test's properties are written right after it. */
    if (command_is(command, "set_tests_properties") && out->count &&
        text_is(first, out->items[out->count - 1].name))
        take_properties(arena, command, &out->items[out->count - 1]);
    /* The last stands for the configurations that lack the test. */
    if (!command_is(command, "add_test") || command->count < 2 ||
        text_is(command->arguments[1].text, "NOT_AVAILABLE"))
        return;
    struct ctest_command test = {
        .name = arena_string(arena, first), .folder = folder, .stands_alone = true};
    for (size_t i = 1; i < command->count; i++)
        *ARENA_PUSH(arena, test.words, test.word_count) = value_of(arena, &command->arguments[i]);
    *ARENA_PUSH(arena, out->items, out->count) = test;
}

static void read_folder(struct reading *reading, struct text folder)
{
    struct buf bytes = {0};
    struct arena syntax = {0};
    struct error error;
    if (file_read(arena_printf(&syntax, "%.*s/CTestTestfile.cmake", TEXT_ARG(folder)),
                  MAX_BUILD_FILE, &bytes, &error)) {
        const struct script *script = script_parse(&syntax, NULL, buf_text(&bytes));
        for (size_t i = 0; i < script->count; i++)
            take_command(reading, folder, &script->commands[i]);
    }
    arena_free(&syntax);
    buf_free(&bytes);
}

static int by_name(const void *left, const void *right)
{
    return strcmp(((const struct ctest_command *)left)->name,
                  ((const struct ctest_command *)right)->name);
}

static void read_all(struct ctest_commands *commands, struct text build_folder)
{
    struct reading reading = {.out = commands};
    commands->read = true;
    *ARENA_PUSH(&commands->arena, reading.folders, reading.folder_count) =
        text_of(arena_string(&commands->arena, build_folder));
    for (size_t i = 0; i < reading.folder_count; i++)
        read_folder(&reading, reading.folders[i]);
    if (commands->count)
        qsort(commands->items, commands->count, sizeof *commands->items, by_name);
    /* Ninja Multi-Config has a command for each configuration. */
    for (size_t i = 1; i < commands->count; i++) {
        struct ctest_command *test = &commands->items[i];
        if (by_name(test - 1, test) == 0)
            test[-1].stands_alone = test->stands_alone = false;
    }
}

const struct ctest_command *ctest_command_find(struct ctest_commands *commands,
                                               struct text build_folder, const char *name)
{
    if (!commands->read)
        read_all(commands, build_folder);
    const struct ctest_command wanted = {.name = name};
    return commands->count
               ? bsearch(&wanted, commands->items, commands->count, sizeof wanted, by_name)
               : NULL;
}

void ctest_commands_clear(struct ctest_commands *commands)
{
    arena_free(&commands->arena);
    *commands = (struct ctest_commands){0};
}
