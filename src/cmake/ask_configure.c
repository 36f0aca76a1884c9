/* The command that configures this build: its cache entries and its preset. */
#include "base/file.h"
#include "base/nearest.h"
#include "base/path.h"
#include "cmake/graph.h"
#include "cmake/operations.h"
#include "cmake/supply.h"

const struct command *setting_overridden(struct draft *draft, struct text name, struct text value)
{
    struct project *project = draft->project;
    struct reading reading = {
        .given = {arena_string(project->arena, name), arena_string(project->arena, value)}};
    struct model *model = model_read(&project->reader, &reading);
    const struct command *command = NULL;
    struct text itself = project_format(project, "${%.*s}", TEXT_ARG(name));
    FOR_EACH (const struct setting, setting, model->settings) {
        const struct command *set = setting->call->command;
        if (text_equal(setting->name, name) && !setting->call->doubtful &&
            text_find(text_slice(set->script->bytes, set->open, set->close), itself) == NOT_FOUND &&
            workspace_relative(project->question->workspace, set->script->file->path))
            command = set;
    }
    model_free(model);
    return command;
}

struct reply cmake_configure(struct draft *draft)
{
    struct text name = draft_argument(draft, "name");
    const struct command *set =
        name.len ? setting_overridden(draft, name, draft_argument(draft, "value")) : NULL;
    if (set)
        return (struct reply){"overridden", .place = project_place(draft->project, set)};
    return (struct reply){.answer = "command"};
}

struct reply cmake_forget_path(struct draft *draft)
{
    struct project *project = draft->project;
    const struct build_tree *tree = &project->reader.tree;
    struct text path = draft_argument(draft, "path");
    struct text package = TEXT("");
    for (size_t i = 0; i < tree->entry_count; i++)
        if (text_is(path, tree->entries[i].value))
            package = text_before(text_of(tree->entries[i].name), "_");
    /* What else the same search found has most likely gone with it. */
    struct text words = TEXT("");
    for (size_t i = 0; package.len && i < tree->entry_count; i++) {
        const struct named_value *entry = &tree->entries[i];
        struct text value = text_of(entry->value);
        if ((text_equal(value, path) ||
             text_equal(text_before(text_of(entry->name), "_"), package)) &&
            path_is_absolute(value) && !text_has(value, ";") && !file_exists(entry->value))
            words = project_format(project, "%.*s%s-U%s", TEXT_ARG(words), words.len ? "\n" : "",
                                   entry->name);
    }
    return (struct reply){words.len ? "remembered" : NULL, .forget = words};
}

static struct nearest nearest_preset(const struct presets *presets, struct text kind,
                                     struct text name, bool hidden_too)
{
    struct nearest nearest = {.word = name};
    for (size_t i = 0; i < presets->count; i++)
        if (text_is(kind, presets->items[i].kind) && (hidden_too || !presets->items[i].hidden))
            nearest_offer(&nearest, text_of(presets->items[i].name));
    if (nearest_likeness(&nearest) == LIKE_NOTHING)
        nearest.best = TEXT("");
    return nearest;
}

static struct text names_of(struct project *project, struct text kind, bool hidden_too)
{
    const struct presets *presets = &project->reader.tree.presets;
    struct names names = {0};
    for (size_t i = 0; i < presets->count; i++)
        if (text_is(kind, presets->items[i].kind) && (hidden_too || !presets->items[i].hidden))
            project_add_name(project, &names, text_of(presets->items[i].name));
    return project_listed(project, &names);
}

/* A preset that refers to one that does not exist. */
static struct reply check_reference(struct project *project, const struct preset *preset,
                                    const char *kind, const char *name)
{
    const struct presets *presets = &project->reader.tree.presets;
    if (!name || presets_find(presets, kind, text_of(name)))
        return (struct reply){0};
    struct text head =
        text_before(preset->file->bytes, project_format(project, "\"%s\"", name).ptr);
    size_t line = 1;
    for (size_t i = 0; i < head.len; i++)
        line += head.ptr[i] == '\n';
    struct text path = project_shown(project, text_of(preset->file->path));
    return (struct reply){"dangling",
                          .needed = text_of(preset->name),
                          .old = text_of(name),
                          .item = nearest_preset(presets, text_of(kind), text_of(name), true).best,
                          .names = names_of(project, text_of(kind), true),
                          .place = project_format(project, "%.*s:%zu", TEXT_ARG(path), line)};
}

/* The user's command with the right name after `option`, one word a line; nothing for a log. */
static struct text command_with(struct project *project, const char *option, struct text old,
                                struct text fresh)
{
    struct text words = TEXT("");
    bool replaced = false;
    for (char *const *one = project->question->workspace->command; one && *one; one++) {
        struct text word = text_of(*one);
        bool joined = text_skip(&word, "--preset=");
        bool is_name = text_equal(word, old) && (joined || text_ends(words, option));
        replaced |= is_name;
        words = project_format(project, "%.*s%s%s%.*s", TEXT_ARG(words), words.len ? "\n" : "",
                               joined ? "--preset=" : "", TEXT_ARG(is_name ? fresh : word));
    }
    return replaced ? words : TEXT("");
}

struct reply cmake_correct_goal(struct draft *draft)
{
    struct nearest nearest = {.word = draft_argument(draft, "name")};
    FOR_TARGETS (target, draft->model)
        if (target->kind != TARGET_IMPORTED && target->kind != TARGET_INTERFACE)
            nearest_offer(&nearest, target->name);
    /* An alias, or the name of the file, is no goal of the build tool. */
    const struct target *meant = model_target(draft->model, nearest.word);
    meant = meant ? meant : target_of_file(draft->model, nearest.word);
    struct reply unmade = meant || !layout_is_plain(nearest.word)
                              ? (struct reply){0}
                              : supply_folder_of(draft, nearest.word);
    if (unmade.answer)
        return unmade;
    struct text name = meant ? meant->name : nearest.best;
    if ((!meant && nearest_likeness(&nearest) == LIKE_NOTHING) || text_equal(name, nearest.word))
        return (struct reply){0};
    return (struct reply){"misspelt", .item = name,
                          .words = command_with(draft->project, "", nearest.word, name)};
}

struct reply cmake_correct_preset(struct draft *draft)
{
    struct project *project = draft->project;
    const struct presets *presets = &project->reader.tree.presets;
    struct text name = draft_argument(draft, "name");
    struct text kind = draft_argument(draft, "kind");
    struct reply reply = {0};
    if (name.len && presets->count &&
        !presets_find(presets, arena_string(project->arena, kind), name)) {
        reply = (struct reply){"unknown", .item = nearest_preset(presets, kind, name, false).best,
                               .old = name, .names = names_of(project, kind, false)};
        reply.answer = reply.item.len ? "misspelt" : reply.answer;
        reply.words = command_with(project, "--preset", name, reply.item);
        return reply;
    }
    for (size_t i = 0; !reply.answer && i < presets->count; i++) {
        const struct preset *preset = &presets->items[i];
        reply = check_reference(project, preset, "configure", preset->configure);
        for (size_t n = 0; !reply.answer && n < preset->inherits.count; n++)
            reply = check_reference(project, preset, preset->kind, preset->inherits.items[n]);
    }
    return reply;
}
