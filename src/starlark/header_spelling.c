#include "starlark/header_spelling.h"

#include "base/nearest.h"
#include "base/path.h"
#include "host/symbols.h"
#include "starlark/label.h"
#include "starlark/tree.h"

void spelling_explain(const struct need *need, const struct offers *offers)
{
    struct draft *draft = need->draft;
    const struct target *library = offers->near_library;
    bool reached =
        graph_reaches(draft->model, need->user, label_of_target(library), EDGES_LIBRARIES);
    if (offers->near_count != 1 || (!reached && !need->quoted))
        return;
    struct text name = offers->near_file.name;
    struct addition addition = {.target = library, .attribute = "includes"};
    if (name.len > need->inclusion.header.len)
        addition.option = text_slice(name, 0, name.len - need->inclusion.header.len - 1);
    bool patched = reached && addition.option.len && attribute_add(draft, &addition);
    draft_reply(draft, patched                   ? "include-folder"
                       : reached && need->quoted ? "short-spelling"
                                                 : "other-spelling");
    draft_say(draft, "header", need->inclusion.header);
    draft_say(draft, "item", addition.option);
    draft_say(draft, "path", header_spelling(draft->model, library, offers->near_file));
    draft_say_target(draft, "holder", library);
}

static bool is_alike(struct text written, struct text name)
{
    struct nearest nearest = {.word = written};
    nearest_offer(&nearest, name);
    return text_equal(written, name) || nearest_likeness(&nearest) != LIKE_NOTHING;
}

void spelling_suggest(const struct need *need)
{
    struct model *model = need->draft->model;
    struct nearest nearest = {.word = need->inclusion.header};
    for (size_t i = 0; i < model->main.file_count; i++) {
        const struct tree_file *entry = &model->main.files[i];
        if (!source_is_header(entry->path) ||
            !is_alike(path_name(need->inclusion.header), path_name(entry->path)))
            continue;
        const struct package *package = model_package(model, &model->main, entry->package);
        if (!package)
            continue;
        struct label file = label_of_file(package, entry->path);
        struct targets owners = file_owners(model, package, file);
        bool same_name =
            need->quoted && text_equal(path_name(nearest.word), path_name(entry->path));
        if (owners.count && (same_name || target_attribute(owners.items[0], "include_prefix")))
            nearest_offer(&nearest, header_spelling(model, owners.items[0], file));
    }
    struct walk walk = graph_walk(model, need->user, EDGES_LIBRARIES);
    for (size_t i = 0; i < walk.count; i++) {
        struct labels files = target_sources(model, walk.steps[i].target);
        for (size_t j = 0; j < files.count; j++)
            if (source_is_header(files.items[j].name) &&
                is_alike(path_name(need->inclusion.header), path_name(files.items[j].name)) &&
                file_generator(model, files.items[j]))
                nearest_offer(&nearest,
                              header_spelling(model, walk.steps[i].target, files.items[j]));
    }
    bool beside = text_has(nearest.word, "/") && need->quoted && !nearest.tied &&
                  text_equal(path_folder(nearest.word), path_folder(nearest.best));
    if (nearest_likeness(&nearest) < (beside ? LIKE_GUESS : LIKE_TYPO))
        return;
    draft_reply(need->draft, "misspelt");
    draft_say(need->draft, "header", need->inclusion.header);
    draft_say(need->draft, "path", nearest.best);
}
