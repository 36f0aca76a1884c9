/* A file or a tool that a genrule or a test uses and does not declare. */
#include "starlark/operations.h"

#include "base/nearest.h"
#include "base/path.h"
#include "host/symbols.h"
#include "starlark/access.h"
#include "starlark/attribute.h"
#include "starlark/groups.h"
#include "starlark/input.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/references.h"
#include "starlark/repository.h"
#include "starlark/sources.h"
#include "starlark/style.h"
#include "starlark/tree.h"

/* Whether the command starts the label as a program. */
static bool is_run(struct model *model, const struct target *user, struct label label)
{
    struct text command = value_text(target_attribute(user, "cmd"));
    for (struct text rest = command; (rest = text_after(rest, "$(")).len;) {
        struct text word = text_trim(text_after(text_before(rest, ")"), " "));
        struct text before = text_slice(command, 0, (size_t)(rest.ptr - command.ptr) - 2);
        while (before.len &&
               (is_one_of(before.ptr[before.len - 1], " \t./\"") || text_ends(before, "\\\n")))
            before.len -= 1 + (size_t)text_ends(before, "\n");
        if (label_equal(label_parse(model, word, label_of_package(user->package)), label) &&
            (!before.len || is_one_of(before.ptr[before.len - 1], "\n;|&(")))
            return true;
    }
    return false;
}

/* $(location) may misspell something that the rule does have. */
static bool respell_location(struct draft *draft, const struct target *user, struct label label)
{
    static const char *const attributes[] = {"srcs", "tools", "data", "outs"};
    struct model *model = draft->model;
    struct nearest nearest = {.word = label_full_text(model, label)};
    struct labels same_named = {0};
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        struct items items = target_items(user, attributes[i]);
        for (size_t j = 0; j < items.count; j++) {
            struct label other = label_in(model, user->package, items.items[j]);
            if (other.repository)
                nearest_offer(&nearest, label_full_text(model, other));
            if (other.repository && text_equal(path_name(other.name), path_name(label.name)))
                *ARENA_PUSH(&model->arena, same_named.items, same_named.count) = other;
        }
    }
    struct label meant = same_named.count == 1 ? same_named.items[0] : (struct label){0};
    if (!meant.repository && nearest_likeness(&nearest) == LIKE_TYPO)
        meant = label_parse(model, nearest.best, label_root(model));
    if (!references_rename(draft, user->package, label, meant) || !draft->revisions)
        return false;
    draft_reply(draft, "misspelt");
    draft_say_node(draft, user->call);
    draft_say_label(draft, "new", meant);
    return true;
}

/* Whether the call itself names the label, in a repository that Bazel has yet to fetch. */
static bool is_unfetched_location(struct model *model, const struct target *user,
                                  struct label label)
{
    return label.repository->declared && !repository_folder(model, label.repository) &&
           text_find(node_spelling(user->call), label_text(model, label)) != NOT_FOUND;
}

void declare_location(struct draft *draft)
{
    struct model *model = draft->model;
    const struct target *user = draft_target(draft, "target");
    struct label label = draft_label(draft, "label");
    if (!user || !label.repository)
        return;
    if (!label_is_declared(model, label) && !label_is_file(model, label) &&
        !is_unfetched_location(model, user, label)) {
        respell_location(draft, user, label);
        return;
    }
    const struct target *rule = graph_resolve(model, label);
    const char *attribute = "data";
    if (text_is(user->kind, "genrule"))
        attribute =
            (rule && target_is_program(rule)) || is_run(model, user, label) ? "tools" : "srcs";
    if (!attribute_find(model, user, "srcs", label) && !attribute_find(model, user, "tools", label))
        input_add(draft, user, attribute, label);
}

void declare_script(struct draft *draft)
{
    struct model *model = draft->model;
    const struct target *program = draft_target(draft, "target");
    if (!program || !text_starts(program->kind, "sh_") || target_items(program, "srcs").count)
        return;
    const struct package *package = program->package;
    const struct names *files = package_files(model, package, true);
    struct labels unlisted = {0};
    struct labels namesakes = {0};
    for (size_t i = 0; i < files->count; i++) {
        struct label file = {package->repository, package->path, text_of(files->items[i])};
        if (!word_list_has(".sh .bash", file_extension(file.name)) ||
            file_is_used(model, package, file))
            continue;
        *ARENA_PUSH(&model->arena, unlisted.items, unlisted.count) = file;
        if (text_equal(file_stem(file.name), program->name))
            *ARENA_PUSH(&model->arena, namesakes.items, namesakes.count) = file;
    }
    const struct labels *scripts = namesakes.count ? &namesakes : &unlisted;
    if (scripts->count == 1)
        input_add(draft, program, "srcs", scripts->items[0]);
}

static bool is_provided(struct model *model, const struct target *user, const char *attribute,
                        struct label file)
{
    struct labels files = {0};
    /* A program in `data` brings its own runfiles along. */
    struct walk walk =
        graph_walk(model, user, strcmp(attribute, "data") == 0 ? EDGES_ALL : EDGES_LIBRARIES);
    for (size_t i = 0; i < walk.count; i++)
        target_files(model, walk.steps[i].target, attribute, &files);
    target_files(model, user, "srcs", &files);
    return labels_have(&files, file) || attribute_find(model, user, attribute, file);
}

/* A filegroup is how its package offers a file, unless the user can name the file itself. */
static struct label offered_as(struct model *model, const struct target *user, struct label file)
{
    const struct package *package = model_package(model, file.repository, file.package);
    const struct target *own = package_declaration(package, file.name);
    const struct target *best = NULL;
    size_t fewest = SIZE_MAX;
    if (own && access_is_visible(model, own, user->package))
        return file;
    for (size_t i = 0; i < package->target_count; i++) {
        const struct target *group = package->targets[i];
        struct labels files = {0};
        if (text_is(group->kind, "filegroup"))
            target_files(model, group, "srcs", &files);
        size_t cost = files.count +
                      (access_is_visible(model, group, user->package) ? 0 : MAX_REPOSITORY_FILES);
        if (labels_have(&files, file) && cost < fewest &&
            !graph_reaches(model, group, label_of_target(user), EDGES_ALL)) {
            best = group;
            fewest = cost;
        }
    }
    return best ? label_of_target(best) : file;
}

static bool sources_mention(struct model *model, const struct target *target, struct text word)
{
    struct labels sources = target_sources(model, target);
    return files_mention(model, &sources, word);
}

/* The library or tool of the user's that reads the file, if the user does not itself; or NULL. */
static const struct target *inner_reader(struct model *model, const struct target *user,
                                         struct label file)
{
    struct text name = path_name(file.name);
    if (sources_mention(model, user, name) ||
        text_find(value_text(target_attribute(user, "cmd")), name) != NOT_FOUND)
        return NULL;
    struct walk walk = graph_walk(model, user, EDGES_ALL);
    for (size_t i = 1; i < walk.count; i++) {
        const struct target *target = walk.steps[i].target;
        if ((target_is_program(target) || text_ends(target->kind, "_library")) &&
            target->package->repository == &model->main && sources_mention(model, target, name))
            return target;
    }
    return NULL;
}

/* The sh_library that has the script, or NULL. */
static const struct target *shell_library(struct model *model, const struct target *user,
                                          struct label file)
{
    const struct package *package = model_package(model, file.repository, file.package);
    struct targets owners = file_owners(model, package, file);
    return text_starts(user->kind, "sh_") && owners.count == 1 &&
                   text_is(owners.items[0]->kind, "sh_library")
               ? owners.items[0]
               : NULL;
}

/* False if the user has the file already, or it is none. */
static bool declare_if_absent(struct draft *draft, const struct target *user, const char *attribute,
                              struct label file)
{
    struct model *model = draft->model;
    if (!file.repository || is_provided(model, user, attribute, file) ||
        attribute_find(model, user, "tools", file) || is_build_file(file.name))
        return false;
    const struct target *reader = inner_reader(model, user, file);
    if (reader) {
        user = reader;
        attribute = "data";
    }
    const struct target *library = shell_library(model, user, file);
    if (library)
        input_add(draft, user, "deps", label_of_target(library));
    else
        input_add(draft, user, attribute, offered_as(model, user, file));
    if (draft->question->answer_count)
        draft_say(draft, "path", label_path(model, file));
    return true;
}

void declare_input(struct draft *draft)
{
    const struct target *user = draft_target(draft, "target");
    if (!user || (!text_is(user->kind, "genrule") && !text_ends(user->kind, "test")))
        return;
    const char *attribute = text_is(user->kind, "genrule") ? "srcs" : "data";
    struct text rest = question_argument(draft->question, "paths");
    struct text path;
    for (size_t i = 0; i < MAX_SOUGHT && text_next_field(&rest, '\n', &path); i++)
        if (declare_if_absent(draft, user, attribute, input_find(draft->model, path)))
            return;
}

static bool is_code(struct text path)
{
    return source_is_compiled(path) || source_is_header(path) || text_ends(path, ".py");
}

/* The data file that a string names from the root, with or without the workspace's name before. */
static struct label data_named(struct model *model, struct text string)
{
    text_skip(&string, "/");
    if (!text_has(string, "/") || text_run(string, "_-+./").len < string.len || is_code(string))
        return (struct label){0};
    struct label file = source_from_log(model, string);
    if (!label_is_file(model, file) &&
        repository_named(model, text_before(string, "/")) == &model->main)
        file = source_from_log(model, text_after(string, "/"));
    return label_is_file(model, file) ? file : (struct label){0};
}

/* The only file of the test's package, listed nowhere, whose path ends with the string. */
static struct label data_ending(struct model *model, const struct target *user, struct text string)
{
    text_skip(&string, "/");
    if (file_extension(string).len < 2 || text_run(string, "_-+./").len < string.len ||
        is_code(string))
        return (struct label){0};
    const struct package *package = user->package;
    const struct names *files = package_files(model, package, true);
    const char *ending = model_printf(model, "/%.*s", TEXT_ARG(string)).ptr;
    struct labels found = {0};
    for (size_t i = 0; i < files->count; i++) {
        struct label file = {package->repository, package->path, text_of(files->items[i])};
        if (text_ends(file.name, ending) || text_equal(file.name, string))
            *ARENA_PUSH(&model->arena, found.items, found.count) = file;
    }
    return found.count == 1 && !file_is_used(model, package, found.items[0]) ? found.items[0]
                                                                             : (struct label){0};
}

static bool is_comment(struct text line)
{
    if (text_skip(&line, "#"))
        return !text_starts(text_trim(line), "define ");
    return text_starts(line, "//") || text_starts(line, "/*") || text_starts(line, "*");
}

/* Declares the first data file that a string of the line names, and that the test lacks. */
static bool declare_quoted(struct draft *draft, const struct target *user, struct text line,
                           char quote)
{
    for (struct text part; text_next_field(&line, quote, &part);)
        if (declare_if_absent(draft, user, "data", data_named(draft->model, part)) ||
            declare_if_absent(draft, user, "data", data_ending(draft->model, user, part)))
            return true;
    return false;
}

void declare_named_input(struct draft *draft)
{
    struct model *model = draft->model;
    const struct target *user = draft_target(draft, "target");
    if (!user || !text_ends(user->kind, "test"))
        return;
    struct labels sources = target_sources(model, user);
    struct buf contents = {0};
    bool found = false;
    for (size_t i = 0; i < sources.count && !found; i++) {
        struct text rest = source_contents(model, sources.items[i], &contents);
        for (struct text line; !found && text_next_field(&rest, '\n', &line);)
            found = !is_comment(text_trim(line)) &&
                    (declare_quoted(draft, user, text_trim(line), '"') ||
                     (text_has(line, "'") && declare_quoted(draft, user, line, '\'')));
    }
    buf_free(&contents);
}
