/* A header that the compiler did not find, or that Bazel did not expect it to read. */
#include "starlark/operations.h"

#include "base/path.h"
#include "host/installed.h"
#include "host/symbols.h"
#include "starlark/header_listing.h"
#include "starlark/header_spelling.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/repository.h"
#include "starlark/tree.h"

static const struct target *nearest_owner(struct model *model, const struct target *compiled,
                                          struct label file)
{
    struct labels own = target_sources(model, compiled);
    if (labels_have(&own, file))
        return compiled;
    struct walk walk = graph_walk(model, compiled, EDGES_LIBRARIES);
    for (size_t i = 1; i < walk.count; i++) {
        struct labels sources = target_sources(model, walk.steps[i].target);
        if (labels_have(&sources, file))
            return walk.steps[i].target;
    }
    return NULL;
}

/* Narrows `common` to the labels in the target's deps that lead to a repository which is absent. */
static void keep_absent_deps(struct model *model, const struct target *target,
                             struct labels *common, bool first)
{
    struct labels kept = {0};
    struct items deps = target_items(target, "deps");
    for (size_t i = 0; i < deps.count; i++) {
        struct label label = label_in(model, target->package, deps.items[i]);
        if (label.repository && label.repository->declared &&
            !repository_folder(model, label.repository) && (first || labels_have(common, label)))
            *ARENA_PUSH(&model->arena, kept.items, kept.count) = label;
    }
    *common = kept;
}

/* Bazel fetches only what a build needs, so the library may not be here to be read. Then the other
 * targets that include the header tell. */
static void follow_precedent(const struct need *need)
{
    struct draft *draft = need->draft;
    struct model *model = draft->model;
    struct labels common = {0};
    size_t precedents = 0;
    bool absent = false;
    for (size_t i = 0; i < model->repository_count; i++)
        absent = absent || (model->repositories[i]->declared && !model->repositories[i]->folder);
    for (size_t i = 0; absent && i < model->main.file_count && precedents < MAX_SOUGHT; i++) {
        const struct tree_file *file = &model->main.files[i];
        struct label path = {&model->main, TEXT(""), file->path};
        if ((!source_is_compiled(file->path) && !source_is_header(file->path)) ||
            !source_includes(model, path, need->inclusion.header, NULL))
            continue;
        const struct package *package = model_package(model, &model->main, file->package);
        struct targets owners =
            package ? file_owners(model, package, label_of_file(package, file->path))
                    : (struct targets){0};
        if (owners.count && !targets_have(&owners, need->user))
            keep_absent_deps(model, owners.items[0], &common, precedents++ == 0);
    }
    if (common.count != 1)
        return;
    struct walk walk = graph_walk(model, need->inclusion.compiled, EDGES_HEADERS);
    for (size_t i = 0; i < walk.count && !need->direct; i++)
        if (attribute_find(model, walk.steps[i].target, "deps", common.items[0]))
            return;
    struct addition addition = {
        .target = need->user, .attribute = "deps", .label = common.items[0]};
    if (attribute_add(draft, &addition))
        need_answer(need, "precedent", &addition);
}

static void add_proto_offers(struct model *model, const struct inclusion *inclusion,
                             struct offers *offers)
{
    struct text proto = model_printf(model, "%.*s.proto",
                                     TEXT_ARG(text_before(path_name(inclusion->header), ".pb.h")));
    struct packages packages = packages_mentioning(model, &model->main, proto, "");
    for (size_t i = 0; i < packages.count; i++)
        offers_note_package(model, inclusion, packages.items[i], offers);
}

static void provide(struct draft *draft, bool direct)
{
    struct model *model = draft->model;
    struct need need = {.draft = draft, .direct = direct};
    need.inclusion.compiled = draft_target(draft, "target");
    if (!need.inclusion.compiled)
        return;
    need.inclusion.header = question_argument(draft->question, "header");
    need.inclusion.includer =
        source_from_log(model, question_argument(draft->question, "includer"));
    need.user = nearest_owner(model, need.inclusion.compiled, need.inclusion.includer);
    if (!need.user || need.user->package->repository != &model->main ||
        (label_is_file(model, need.inclusion.includer) &&
         !source_includes(model, need.inclusion.includer, need.inclusion.header, &need.quoted)))
        return;
    struct offers offers = offers_find(model, &need.inclusion, true);
    if (!offers.libraries.count && text_ends(need.inclusion.header, ".pb.h"))
        add_proto_offers(model, &need.inclusion, &offers);
    if (listing_name_group(&need, &offers) ||
        (offers.libraries.count && listing_restore(&need, &offers)))
        return;
    if (offers.libraries.count)
        need_depend(&need, &offers.libraries, offers.file);
    else if (offers.unoffered.count == 1)
        listing_provide(&need, offers.unoffered.items[0]);
    else if (offers.near_count)
        spelling_explain(&need, &offers);
    else if (!offers.unoffered.count)
        follow_precedent(&need);
    if (!draft->question->answer_count && !offers.libraries.count && !offers.unoffered.count)
        spelling_suggest(&need);
}

void provide_header(struct draft *draft)
{
    provide(draft, false);
}

void provide_header_directly(struct draft *draft)
{
    provide(draft, true);
}

/* The quoted includes of a source of the main repository that the system has a header for. */
static struct names system_includes(const struct draft *draft, struct text path)
{
    struct model *model = draft->model;
    struct names found = {0};
    struct places places = {0};
    struct buf contents = {0};
    if (!model->workspace->probe || !path_stays_inside(path))
        return found;
    struct text rest = tree_read(&model->main, path, &contents);
    places_add_system(&model->arena, &places);
    bool quoted;
    for (struct text header; source_next_include(&rest, &header, &quoted);)
        if (quoted && installed_find(&model->arena, SOUGHT_HEADER, header, &places))
            *ARENA_PUSH(&model->arena, found.items, found.count) =
                arena_string(&model->arena, header);
    buf_free(&contents);
    return found;
}

void provide_shadowed_header(struct draft *draft)
{
    struct model *model = draft->model;
    struct text path =
        path_normalize(&model->arena, question_argument(draft->question, "includer"));
    struct names headers = system_includes(draft, path);
    struct need need = {.draft = draft, .quoted = true};
    if (!headers.count || !(need.inclusion.compiled = draft_target(draft, "target")))
        return;
    need.inclusion.includer = source_from_log(model, path);
    need.user = nearest_owner(model, need.inclusion.compiled, need.inclusion.includer);
    for (size_t i = 0; need.user && i < headers.count && !draft->question->answer_count; i++) {
        need.inclusion.header = text_of(headers.items[i]);
        struct offers offers = offers_find(model, &need.inclusion, false);
        if (offers.libraries.count && files_mention(model, &(struct labels){&offers.file, 1},
                                                    question_argument(draft->question, "name")))
            need_depend(&need, &offers.libraries, offers.file);
    }
}

/* Sets the user and the includer to the nearest target and file that include `header` themselves.
 */
static bool find_includer(struct need *need, struct label header, const struct target *holder)
{
    struct model *model = need->draft->model;
    struct walk walk = graph_walk(model, need->inclusion.compiled, EDGES_LIBRARIES);
    for (size_t i = 0; i < walk.count; i++) {
        need->user = walk.steps[i].target;
        struct labels files = target_sources(model, need->user);
        for (size_t j = 0; j < files.count; j++) {
            need->inclusion.includer = files.items[j];
            if ((i == 0 || !source_is_compiled(files.items[j].name)) &&
                sources_include(model, need->inclusion.compiled,
                                &(struct labels){&files.items[j], 1}, holder,
                                &(struct labels){&header, 1}))
                return true;
        }
    }
    return false;
}

void declare_header(struct draft *draft)
{
    struct model *model = draft->model;
    struct need need = {.draft = draft, .inclusion.compiled = draft_target(draft, "target")};
    struct text rest = question_argument(draft->question, "paths");
    struct text path;
    for (size_t i = 0; need.inclusion.compiled && i < MAX_SOUGHT &&
                       !draft->question->answer_count && text_next_field(&rest, '\n', &path);
         i++) {
        struct label file = source_from_log(model, path);
        if (!file.repository)
            continue;
        need.inclusion.header = label_path(model, file);
        need.inclusion.includer = (struct label){0};
        struct offers offers = offers_find(model, &need.inclusion, true);
        if (!find_includer(&need, file, offers.libraries.count ? offers.libraries.items[0] : NULL))
            continue;
        if (offers.libraries.count)
            need_depend(&need, &offers.libraries, file);
        else
            listing_provide(&need, file);
    }
}
