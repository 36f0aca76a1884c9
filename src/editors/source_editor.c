#include "editors/source_editor.h"

#include "base/nearest.h"
#include "base/path.h"
#include "host/debian.h"
#include "host/folders.h"
#include "host/installed.h"
#include "host/symbols.h"
#include "workspace/place.h"

#include <stdlib.h>

struct sources {
    struct arena arena;
    struct names files;
};

const struct names *source_files(struct question *question)
{
    struct sources *sources = *question->state;
    if (sources)
        return &sources->files;
    *question->state = sources = mem_alloc(1, sizeof *sources);
    struct names all = folder_tree(&sources->arena, text_of(question->workspace->root));
    for (size_t i = 0; i < all.count; i++)
        if (source_is_compiled(text_of(all.items[i])) || source_is_header(text_of(all.items[i])))
            *ARENA_PUSH(&sources->arena, sources->files.items, sources->files.count) = all.items[i];
    return &sources->files;
}

static void close_sources(void *state)
{
    arena_free(&((struct sources *)state)->arena);
    free(state);
}

struct text source_shown(struct question *question, struct text path)
{
    return path_between(question->arena, text_of(question->workspace->root), path);
}

/* As many parts from the end of `path` as `model` has. */
static struct text tail_like(struct text path, struct text model)
{
    struct text head = path;
    for (struct text part; text_next_field(&model, '/', &part);)
        head = path_folder(head);
    return text_from(path, head.len + 1);
}

static void offer_once(struct nearest *nearest, struct text candidate)
{
    if (!text_equal(candidate, nearest->best))
        nearest_offer(nearest, candidate);
}

static void offer_folder(struct question *question, struct nearest *nearest, const char *folder)
{
    struct text within = text_slice(nearest->word, 0, text_find_last_char(nearest->word, '/') + 1);
    struct names names =
        folder_list(question->arena, path_join(question->arena, text_of(folder), within));
    for (size_t i = 0; i < names.count; i++)
        offer_once(nearest, path_join(question->arena, within, text_of(names.items[i])));
}

static struct text nearest_of_system(struct question *question, struct text header)
{
    struct nearest nearest = {.word = header};
    if (!question->workspace->probe)
        return TEXT("");
    struct names versions = folder_list(question->arena, TEXT("/usr/include/c++"));
    offer_folder(question, &nearest, "/usr/include");
    if (versions.count)
        offer_folder(question, &nearest,
                     arena_printf(question->arena, "/usr/include/c++/%s",
                                  versions.items[versions.count - 1]));
    return nearest_is_slip(&nearest) && !text_equal(nearest.best, header) ? nearest.best : TEXT("");
}

/* Many libraries install their headers one folder down, where no compiler looks by itself. */
static void explain_installed(struct question *question, struct text header)
{
    struct places places = {0};
    places_add_system(question->arena, &places);
    if (!question->workspace->probe || question->report->foreign || !path_stays_inside(header) ||
        installed_find(question->arena, SOUGHT_HEADER, header, &places))
        return;
    places.suffixes = folder_list(question->arena, TEXT("/usr/include"));
    struct text path = text_of(installed_find(question->arena, SOUGHT_HEADER, header, &places));
    if (!path_ends_in(path, header))
        return;
    question_answer(question, "installed");
    question_value(question, "path", text_slice(path, 0, path.len - header.len - 1));
}

static void explain_include(struct question *question)
{
    struct text header = question_argument(question, "header");
    struct text package = question_argument(question, "package");
    if (package.len) {
        if (debian_is_installed(package, NULL))
            explain_installed(question, header);
        return;
    }
    const char *includer = question->finding->location.file;
    if (!includer ||
        !workspace_source(question->workspace, question->report, question->finding, includer))
        return;
    const struct names *files = source_files(question);
    struct nearest nearest = {.word = header};
    struct text path = TEXT("");
    struct text moved = TEXT("");
    size_t namesakes = 0;
    while (text_skip(&nearest.word, "../") || text_skip(&nearest.word, "./")) {
    }
    for (size_t i = 0; i < files->count; i++) {
        struct text file = text_of(files->items[i]);
        struct text tail = tail_like(file, nearest.word);
        if (source_is_compiled(file) != source_is_compiled(header))
            continue;
        if (text_equal(path_name(file), path_name(header))) {
            moved = file;
            namesakes++;
        }
        if (text_equal(tail, header))
            return;
        offer_once(&nearest, tail);
        path = text_equal(tail, nearest.best) ? file : path;
    }
    struct text meant = nearest_likeness(&nearest) == LIKE_TYPO ? nearest.best : TEXT("");
    if (text_equal(meant, nearest.word) || (!meant.len && namesakes == 1)) {
        question_answer(question, "elsewhere");
        question_value(question, "path", source_shown(question, meant.len ? path : moved));
        return;
    }
    struct text prefix = text_slice(header, 0, meant.len ? header.len - nearest.word.len : 0);
    meant = meant.len ? meant : nearest_of_system(question, header);
    if (!meant.len)
        return;
    question_answer(question, "misspelt");
    question_value(
        question, "meant",
        text_of(arena_printf(question->arena, "%.*s%.*s", TEXT_ARG(prefix), TEXT_ARG(meant))));
}

/* The workspace's own file for "PATH:LINE", or NULL. */
static const char *own_file(struct question *question, struct text place)
{
    const char *file =
        arena_string(question->arena, text_slice(place, 0, text_find_last_char(place, ':')));
    return workspace_source(question->workspace, question->report, question->finding, file);
}

static void locate_use(struct question *question)
{
    const char *failed = question->finding->location.file;
    if (!failed ||
        workspace_source(question->workspace, question->report, question->finding, failed))
        return;
    struct text rest = question_argument(question, "places");
    for (struct text place; text_next_field(&rest, '\n', &place);) {
        const char *file = own_file(question, place);
        if (!file)
            continue;
        question_answer(question, "use");
        question_value(
            question, "place",
            text_of(arena_printf(question->arena, "%s%.*s", file,
                                 TEXT_ARG(text_from(place, text_find_last_char(place, ':'))))));
        question_value(question, "library_file", path_name(text_of(failed)));
        return;
    }
}

static const struct operation operations[] = {
    {"explain-include", explain_include, "header package", "misspelt elsewhere installed",
     "meant path"},
    {"explain-undefined", source_explain_undefined, "symbols",
     "declared other-scope other-signature disabled inline template static as-c as-cxx",
     "symbol name place signature declaration source"},
    {"explain-duplicate", source_explain_duplicate, "symbol objects",
     "in-header variable-in-header two-sources included twice", "place other"},
    {"locate-use", locate_use, "places operator type", "use", "place library_file"},
    {0},
};

const struct editor source_editor = {"source", operations, close_sources};
