/* A Python module that a target imports and does not depend on, or that it should start with. */
#include "starlark/operations.h"

#include "base/nearest.h"
#include "base/path.h"
#include "starlark/choice.h"
#include "starlark/input.h"
#include "starlark/label.h"
#include "starlark/python_main.h"
#include "starlark/repository.h"
#include "starlark/sources.h"
#include "starlark/tree.h"

/* Whether `import`, a path without its ending, names the file from a folder that Python searches.
 */
static bool is_importable(struct model *model, const struct target *library, struct label file,
                          struct text import, struct text script_folder)
{
    struct text path = label_path(model, file);
    struct items folders = target_items(library, "imports");
    for (size_t i = 0; i < folders.count + 2; i++) {
        struct text folder = i < folders.count    ? path_join(&model->arena, library->package->path,
                                                              value_text(folders.items[i]))
                             : i == folders.count ? script_folder
                                                  : TEXT("");
        struct text rest = path;
        if (text_skip(&rest, path_join(&model->arena, folder, import).ptr) &&
            (text_is(rest, ".py") || text_is(rest, "/__init__.py")))
            return true;
    }
    return false;
}

/* The modules that a line such as `from a.b import c` may want, the most exact first. */
static struct names wanted_modules(const struct draft *draft)
{
    struct model *model = draft->model;
    struct names modules = {0};
    struct text module = question_argument(draft->question, "module");
    struct text line = question_argument(draft->question, "statement");
    struct text words[4] = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        text_next_word(&line, &words[i]);
    struct text name = question_argument(draft->question, "name");
    words[3] = name.len ? name : words[3];
    struct text all[] = {
        model_printf(model, "%.*s.%.*s", TEXT_ARG(words[1]), TEXT_ARG(text_run(words[3], "_"))),
        text_run(words[1], "_."), module};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        char *path = arena_string(&model->arena, all[i]);
        for (char *dot = path; (dot = strchr(dot, '.'));)
            *dot = '/';
        if (text_starts(all[i], arena_string(&model->arena, module)) && !text_ends(all[i], "."))
            *ARENA_PUSH(&model->arena, modules.items, modules.count) = path;
    }
    return modules;
}

/* A file that nothing lists, and the target that should. */
struct unlisted {
    struct label file;
    const struct target *holder; /* NULL if there is no such pair */
};

/* The user's library in the file's package that is named after it; else the user, in its own
 * package; else its only library there. Or NULL. */
static const struct target *find_holder(struct model *model, const struct target *user,
                                        struct label file, struct text import,
                                        struct text script_folder)
{
    struct walk walk = graph_walk(model, user, EDGES_CERTAIN);
    struct targets libraries = {0};
    for (size_t i = 0; i < walk.count; i++) {
        const struct target *target = walk.steps[i].target;
        if (!label_same_package(label_of_target(target), file) || text_is(target->kind, "alias") ||
            !is_importable(model, target, file, import, script_folder))
            continue;
        if (text_equal(target->name, file_stem(file.name)))
            return target;
        targets_add(model, &libraries, target);
    }
    if (targets_have(&libraries, user))
        return user;
    return libraries.count == 1 ? libraries.items[0] : NULL;
}

/* Adds the libraries that have the module. */
static struct unlisted find_module(struct model *model, struct repository *repository,
                                   const struct target *user, struct text import,
                                   struct text script_folder, struct targets *libraries)
{
    struct unlisted unlisted = {0};
    tree_list(model, repository);
    for (size_t i = 0; i < repository->file_count; i++) {
        const struct tree_file *entry = &repository->files[i];
        if (!text_ends(entry->path, ".py") || text_find(entry->path, import) == NOT_FOUND)
            continue;
        const struct package *package = model_package(model, repository, entry->package);
        if (!package)
            continue;
        struct label file = label_of_file(package, entry->path);
        struct targets owners = file_owners(model, package, file);
        for (size_t j = 0; j < owners.count; j++)
            if (!target_is_program(owners.items[j]) &&
                is_importable(model, owners.items[j], file, import, script_folder))
                targets_add(model, libraries, owners.items[j]);
        const struct target *holder =
            owners.count ? NULL : find_holder(model, user, file, import, script_folder);
        if (holder)
            unlisted = (struct unlisted){file, holder};
    }
    return unlisted;
}

/* Answers if `import` is a misspelling of one of the workspace's modules. */
static void suggest_module(const struct draft *draft, struct text import)
{
    struct model *model = draft->model;
    struct nearest nearest = {.word = import};
    for (size_t i = 0; i < model->main.file_count; i++) {
        struct text path = model->main.files[i].path;
        if (!text_ends(path, ".py"))
            continue;
        path.len -= text_ends(path, "/__init__.py") ? strlen("/__init__.py") : strlen(".py");
        for (; path.len; path = text_after(path, "/"))
            nearest_offer(&nearest, path);
    }
    if (!nearest_is_slip(&nearest))
        return;
    char *name = arena_string(&model->arena, nearest.best);
    for (char *slash = name; (slash = strchr(slash, '/'));)
        *slash = '.';
    draft_reply(draft, "misspelt");
    draft_say(draft, "item", text_of(name));
}

/* Whether the user has one of the libraries when `failed` runs, so that the log is out of date. */
static bool runs_with_one(struct model *model, const struct target *failed,
                          const struct target *user, const struct targets *libraries)
{
    const struct target *start =
        graph_reaches(model, failed, label_of_target(user), EDGES_CERTAIN) ? failed : user;
    return graph_reaches_any(model, start, libraries, EDGES_CERTAIN);
}

void provide_module(struct draft *draft)
{
    struct model *model = draft->model;
    const struct target *failed = draft_target(draft, "target");
    if (!failed)
        return;
    struct label importer = input_find(model, question_argument(draft->question, "importer"));
    const struct package *package = model_package(model, importer.repository, importer.package);
    struct targets users = package ? file_owners(model, package, importer) : (struct targets){0};
    const struct target *user = NULL;
    for (size_t i = 0; i < users.count && user != failed; i++)
        if (graph_reaches(model, failed, label_of_target(users.items[i]), EDGES_ALL))
            user = users.items[i];
    struct names modules = user ? wanted_modules(draft) : (struct names){0};
    for (size_t i = 0; i < modules.count; i++) {
        struct targets libraries = {0};
        const struct target *program = target_is_program(user) ? user : failed;
        struct unlisted unlisted = find_module(model, &model->main, user, text_of(modules.items[i]),
                                               program->package->path, &libraries);
        repositories_read(model);
        for (size_t j = 0; j < model->repository_count && !libraries.count && !unlisted.holder; j++)
            if (model->repositories[j]->declared)
                find_module(model, model->repositories[j], user, text_of(modules.items[i]),
                            TEXT(""), &libraries);
        if (runs_with_one(model, failed, user, &libraries))
            return;
        struct choice choice = choice_make(draft, user, &libraries, (struct label){0});
        if (libraries.count)
            choice_answer(draft, &choice, choice_settle(draft, &choice, "deps", true));
        else if (unlisted.holder)
            input_add(draft, unlisted.holder, "srcs", unlisted.file);
        if (libraries.count || unlisted.holder)
            return;
    }
    if (modules.count)
        suggest_module(draft, text_of(modules.items[0]));
}

void declare_main(struct draft *draft)
{
    const struct target *program = draft_target(draft, "target");
    if (!program)
        return;
    struct label unlisted = python_main_unlisted(draft->model, program);
    if (unlisted.repository) {
        input_add(draft, program, "srcs", unlisted);
        return;
    }
    struct text name = python_main_settle(draft, program);
    if (!name.len)
        return;
    draft_reply(draft, "main");
    draft_say_target(draft, "user", program);
    draft_say(draft, "item", name);
}
