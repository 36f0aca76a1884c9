/* A header that the compiler did not find, or that Bazel did not expect it to read. */
#include "starlark/operations.h"

#include "base/nearest.h"
#include "base/path.h"
#include "host/symbols.h"
#include "starlark/access.h"
#include "starlark/attribute.h"
#include "starlark/choice.h"
#include "starlark/globs.h"
#include "starlark/groups.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/repository.h"
#include "starlark/sources.h"
#include "starlark/style.h"
#include "starlark/tree.h"

struct need {
    struct draft *draft;
    struct inclusion inclusion;
    const struct target *user; /* has the includer among its files */
    bool quoted;
    bool direct; /* a library's dependency will not do, as with layering_check */
};

static bool file_includes(struct model *model, struct label file, struct text header, bool *quoted)
{
    struct buf contents = {0};
    struct text rest = source_contents(model, file, &contents);
    bool found = false;
    for (struct text other; !found && source_next_include(&rest, &other, quoted);)
        found = text_equal(other, header);
    buf_free(&contents);
    return found;
}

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

/* Whether those who include the user's headers need `header` too. */
static bool is_exported(const struct need *need, struct label header, const struct target *holder)
{
    struct model *model = need->draft->model;
    struct labels own = target_headers(model, need->user);
    return labels_have(&own, need->inclusion.includer) ||
           sources_include(model, need->user, &own, holder, &(struct labels){&header, 1});
}

/* Whether the compiler gets the headers of one of the libraries, so that the log is out of date. */
static bool reaches_one(const struct need *need, const struct targets *libraries)
{
    return !need->direct && graph_reaches_any(need->draft->model, need->inclusion.compiled,
                                              libraries, EDGES_HEADERS);
}

static void depend_on_one(const struct need *need, const struct targets *libraries,
                          struct label file)
{
    struct draft *draft = need->draft;
    if (targets_have(libraries, need->user) || reaches_one(need, libraries))
        return;
    struct choice choice = choice_make(draft, need->user, libraries, file);
    bool exported = is_exported(need, file, choice.provider);
    choice.condition =
        attribute_condition(draft->model, need->user, "srcs", need->inclusion.includer);
    if (choice_answer(draft, &choice, choice_settle(draft, &choice, "deps", exported)))
        draft_say(draft, "header", need->inclusion.header);
}

static void answer_listing(const struct need *need, const char *name,
                           const struct addition *addition)
{
    draft_reply(need->draft, name);
    draft_say_node(need->draft, addition->target->call);
    draft_say(need->draft, "header", need->inclusion.header);
    draft_say_target(need->draft, "user", need->user);
    draft_say_target(need->draft, "holder", addition->target);
    draft_say(need->draft, "item",
              style_label(need->draft->model, addition->target->package, addition->label));
    draft_say(need->draft, "attribute",
              addition->edited.len ? addition->edited : text_of(addition->attribute));
}

/* The library that has the header's source or its include path, or NULL. Adds all that could offer
 * it to `libraries`. */
static const struct target *certain_holder(const struct need *need, const struct package *package,
                                           struct label file, struct targets *libraries)
{
    struct model *model = need->draft->model;
    struct targets implementers = {0};
    struct targets rooted = {0};
    struct inclusion alone = {.header = need->inclusion.header};
    bool plain = inclusion_names(model, &alone, NULL, file);
    for (size_t i = 0; i < package->target_count; i++) {
        const struct target *target = package->targets[i];
        if (!target_is_cc_library(target) ||
            !inclusion_names(model, &need->inclusion, target, file) ||
            (access_is_testonly(target) && !access_is_testonly(need->user)))
            continue;
        struct labels sources = target_sources(model, target);
        for (size_t j = 0; j < sources.count; j++)
            if (is_implementation_of(sources.items[j].name, file.name))
                targets_add(model, &implementers, target);
        if (!plain && inclusion_names(model, &alone, target, file))
            targets_add(model, &rooted, target);
        targets_add(model, libraries, target);
    }
    if (implementers.count == 1)
        return implementers.items[0];
    /* Its own `includes` or prefix gives the header the name under which it is sought. */
    return rooted.count == 1 ? rooted.items[0] : NULL;
}

/* The library to which a header that nothing lists belongs; NULL if that is not evident. */
static const struct target *evident_holder(const struct need *need, const struct package *package,
                                           struct label file)
{
    struct model *model = need->draft->model;
    struct targets libraries = {0};
    const struct target *certain = certain_holder(need, package, file, &libraries);
    if (certain)
        return certain;
    const struct target *namesake = package_target(package, file_stem(file.name));
    if (targets_have(&libraries, namesake))
        return namesake;
    /* One such as STEM_lib, which has no header as yet. */
    struct targets bare = {0};
    for (size_t i = 0; i < libraries.count; i++) {
        struct text name = libraries.items[i]->name;
        if (text_equal(text_slice(name, 0, text_find_last_char(name, '_')), file_stem(file.name)) &&
            !target_headers(model, libraries.items[i]).count)
            targets_add(model, &bare, libraries.items[i]);
    }
    if (bare.count == 1)
        return bare.items[0];
    if (package == need->user->package &&
        inclusion_names(model, &need->inclusion, need->user, file))
        return need->user;
    struct targets reached = {0};
    for (size_t i = 0; i < libraries.count; i++)
        if (graph_reaches(model, need->user, label_of_target(libraries.items[i]), EDGES_LIBRARIES))
            targets_add(model, &reached, libraries.items[i]);
    struct targets listed = {0};
    for (size_t i = 0; i < reached.count; i++)
        if (attribute_find(model, need->user, "deps", label_of_target(reached.items[i])))
            targets_add(model, &listed, reached.items[i]);
    if (listed.count == 1)
        return listed.items[0];
    return libraries.count == 1 ? libraries.items[0] : reached.count == 1 ? reached.items[0] : NULL;
}

/* Whether the library has no hdrs as yet, or offers all its other headers in the file's folder. */
static bool keeps_none_private(struct model *model, const struct target *library, struct label file)
{
    struct labels offered = target_headers(model, library);
    struct labels sources = target_sources(model, library);
    size_t beside = 0;
    for (size_t i = 0; i < sources.count && offered.count; i++) {
        struct label other = sources.items[i];
        if (!source_is_header(other.name) || !label_is_file(model, other) ||
            !text_equal(path_folder(other.name), path_folder(file.name)))
            continue;
        if (!labels_have(&offered, other))
            return false;
        beside++;
    }
    return beside || !offered.count;
}

static bool has_alike(struct model *model, const struct target *target, const char *attribute,
                      struct label file, bool beside)
{
    struct labels files = {0};
    target_files(model, target, attribute, &files);
    for (size_t i = 0; i < files.count; i++)
        if (text_equal(file_extension(files.items[i].name), file_extension(file.name)) &&
            (!beside || text_equal(path_folder(files.items[i].name), path_folder(file.name))))
            return true;
    return false;
}

/* Whether the library keeps such headers in textual_hdrs. */
static bool is_textual(struct model *model, const struct target *library, struct label file)
{
    if (!text_starts(file_extension(file.name), ".h") &&
        has_alike(model, library, "textual_hdrs", file, false))
        return true;
    const struct value *textual = target_attribute(library, "textual_hdrs");
    bool emptied =
        textual && !textual->count && library->direct && !target_attribute(library, "hdrs");
    return (emptied || has_alike(model, library, "textual_hdrs", file, true)) &&
           !has_alike(model, library, "hdrs", file, true) &&
           !has_alike(model, library, "srcs", file, true);
}

static const char *attribute_for(const struct need *need, const struct target *holder,
                                 struct label file)
{
    struct model *model = need->draft->model;
    if (!target_is_cc_library(holder))
        return "srcs";
    if (is_textual(model, holder, file))
        return "textual_hdrs";
    if (holder != need->user || is_exported(need, file, holder) ||
        !inclusion_names(model, &need->inclusion, NULL, file))
        return "hdrs";
    if (target_has_implementation(model, holder, file) && keeps_none_private(model, holder, file))
        return "hdrs";
    /* Only `hdrs` takes a header with any ending. */
    bool known_ending =
        text_starts(file_extension(file.name), ".h") || text_ends(file.name, ".inc");
    return known_ending && !header_is_included_elsewhere(model, need->user, file) ? "srcs" : "hdrs";
}

/* The only filegroup that names the includer, if that is a header in the same folder; or NULL. */
static const struct target *group_of_includer(const struct need *need,
                                              const struct package *package, struct label file)
{
    struct label includer = need->inclusion.includer;
    struct targets groups = {0};
    if (!source_is_header(includer.name) || !label_same_package(includer, file) ||
        !text_equal(path_folder(includer.name), path_folder(file.name)))
        return NULL;
    for (size_t i = 0; i < package->target_count; i++) {
        const struct value *item =
            attribute_find(need->draft->model, package->targets[i], "srcs", includer);
        if (item && !item->globbed && text_is(package->targets[i]->kind, "filegroup"))
            targets_add(need->draft->model, &groups, package->targets[i]);
    }
    return groups.count == 1 ? groups.items[0] : NULL;
}

static void list_header(const struct need *need, const struct package *package, struct label file)
{
    struct draft *draft = need->draft;
    if (globs_answer(draft, package, file))
        return;
    struct addition grouped = {
        .target = group_of_includer(need, package, file), .attribute = "srcs", .label = file};
    if (grouped.target && !file_is_listed(package, file) && attribute_add(draft, &grouped)) {
        answer_listing(need, "unlisted", &grouped);
        return;
    }
    const struct target *holder = evident_holder(need, package, file);
    if (!holder) {
        draft_reply(draft, "ownerless");
        draft_say(draft, "header", need->inclusion.header);
        draft_say_target(draft, "user", need->user);
        draft_say(draft, "path", label_path(draft->model, file));
        return;
    }
    struct addition addition = {.target = holder,
                                .attribute = attribute_for(need, holder, file),
                                .label = file_or_idle_group(draft->model, package, file)};
    struct draft before = *draft;
    bool done = attribute_add(draft, &addition);
    if (done && !graph_reaches(draft->model, need->user, label_of_target(holder), EDGES_CERTAIN)) {
        struct choice choice = choice_make(draft, need->user, &(struct targets){&holder, 1}, file);
        struct settlement settlement = choice_settle(draft, &choice, "deps", true);
        done = text_is(text_of(settlement.answer), "dependency");
    }
    if (!done)
        *draft = before;
    answer_listing(need, done ? "unlisted" : "unlisted-by-hand", &addition);
}

/* Whether it is the header of one of the target's sources, the inline part of one of its
 * headers, or the one after which a target without files is named. */
static bool is_companion(struct model *model, const struct target *target, struct label header)
{
    struct labels own = target_sources(model, target);
    if (!own.count && text_equal(target->name, file_stem(header.name)))
        return !target_items(target, "deps").count || target_attribute(target, "hdrs");
    for (size_t i = 0; i < own.count; i++) {
        struct text stem = file_stem(own.items[i].name);
        struct text other = file_stem(header.name);
        if (text_equal(text_slice(other, 0, stem.len), stem) &&
            (other.len == stem.len ||
             word_list_has("-inl _inl .inl _impl -impl", text_from(other, stem.len))))
            return true;
    }
    return false;
}

/* Whether `holder` should list the header itself, though libraries offer it: those are variants
 * that compile the same sources, or they gather its headers and it cannot depend on them. */
static bool has_lost(struct model *model, const struct target *holder, const struct offers *offers)
{
    if (!label_same_package(offers->file, label_of_target(holder)) || !target_is_cc_library(holder))
        return false;
    for (size_t i = 0; i < offers->libraries.count; i++) {
        const struct target *other = offers->libraries.items[i];
        bool gathers = graph_reaches(model, other, label_of_target(holder), EDGES_ALL) &&
                       !target_has_implementation(model, other, offers->file) &&
                       is_companion(model, holder, offers->file);
        if (!gathers && !targets_share_source(model, holder, other))
            return false;
    }
    return true;
}

/* False unless the user, or one of its libraries, has lost the header. */
static bool list_lost_header(const struct need *need, const struct offers *offers)
{
    struct model *model = need->draft->model;
    struct walk walk = graph_walk(model, need->user, EDGES_LIBRARIES);
    const struct target *holder = NULL;
    for (size_t i = 0; i < walk.count; i++) {
        if (targets_have(&offers->libraries, walk.steps[i].target))
            return false;
        if (!holder && has_lost(model, walk.steps[i].target, offers))
            holder = walk.steps[i].target;
    }
    if (!holder)
        return false;
    const struct target *other = offers->libraries.items[0];
    struct addition addition = {.target = holder, .attribute = "hdrs", .label = offers->file};
    if (attribute_find(model, other, "textual_hdrs", offers->file))
        addition.attribute = "textual_hdrs";
    addition.condition = attribute_condition(model, other, addition.attribute, offers->file);
    bool done = attribute_add(need->draft, &addition);
    answer_listing(need, done ? "unlisted" : "unlisted-by-hand", &addition);
    return true;
}

static void list_generated(const struct need *need, const struct target *generator,
                           struct label file)
{
    struct draft *draft = need->draft;
    struct labels own = target_sources(draft->model, need->user);
    if (labels_have(&own, file))
        return;
    bool exported = is_exported(need, file, NULL) && target_is_cc_library(need->user);
    bool alone = target_items(generator, "outs").count <= 1;
    struct addition addition = {.target = need->user,
                                .attribute = exported ? "hdrs" : "srcs",
                                .label = alone ? label_of_target(generator) : file};
    bool done = access_is_visible(draft->model, generator, need->user->package) &&
                !graph_reaches(draft->model, generator, label_of_target(need->user), EDGES_ALL) &&
                attribute_add(draft, &addition);
    answer_listing(need, done ? "generated" : "unlisted-by-hand", &addition);
}

static void provide_file(const struct need *need, struct label file)
{
    struct draft *draft = need->draft;
    const struct package *package = model_package(draft->model, file.repository, file.package);
    if (!package || !package->whole || file.repository != &draft->model->main)
        return;
    struct targets owners = file_owners(draft->model, package, file);
    const struct target *generator = file_generator(draft->model, file);
    const struct target *holder =
        generator ? certain_holder(need, package, file, &(struct targets){0}) : NULL;
    if (generator && (!holder || holder == need->user || owners.count)) {
        list_generated(need, generator, file);
    } else if (!owners.count ||
               (package == need->user->package && target_is_program(owners.items[0]) &&
                !targets_have(&owners, need->user))) {
        list_header(need, package, file);
    } else if (owners.count == 1 && target_is_cc_library(owners.items[0]) &&
               !target_headers(draft->model, owners.items[0]).count) {
        /* A library without hdrs cannot mean those in its srcs to be private. */
        depend_on_one(need, &owners, file);
    } else if (!targets_have(&owners, need->user)) {
        draft_reply(draft, "private");
        draft_say(draft, "header", need->inclusion.header);
        draft_say_target(draft, "user", need->user);
        draft_say_target(draft, "holder", owners.items[0]);
        draft_say_node(draft, owners.items[0]->call);
    }
}

/* The header is there, but under a folder that the compiler does not search. */
static void explain_spelling(const struct need *need, const struct offers *offers)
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
            !file_includes(model, path, need->inclusion.header, NULL))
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
        answer_listing(need, "precedent", &addition);
}

static bool is_alike(struct text written, struct text name)
{
    struct nearest nearest = {.word = written};
    nearest_offer(&nearest, name);
    return text_equal(written, name) || nearest_likeness(&nearest) != LIKE_NOTHING;
}

/* A library with a prefix or a generator offers its headers under names that no file has,
 * and a misspelt folder may be one that some system package has. */
static void suggest_prefixed(const struct need *need)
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

static void add_proto_offers(struct model *model, const struct inclusion *inclusion,
                             struct offers *offers)
{
    struct text proto = model_printf(model, "%.*s.proto",
                                     TEXT_ARG(text_before(path_name(inclusion->header), ".pb.h")));
    struct packages packages = packages_mentioning(model, &model->main, proto, "");
    for (size_t i = 0; i < packages.count; i++)
        offers_note_package(model, inclusion, packages.items[i], offers);
}

/* The files do not show which rule or group has lost which group, so there is no patch. */
static bool name_lost_group(const struct need *need, const struct offers *offers)
{
    struct model *model = need->draft->model;
    if (offers->libraries.count ? reaches_one(need, &offers->libraries)
                                : offers->unoffered.count != 1)
        return false;
    struct label file = offers->libraries.count ? offers->file : offers->unoffered.items[0];
    const struct target *group = group_perhaps_lost(model, need->user, file, &offers->libraries);
    if (group)
        answer_listing(need, "grouped",
                       &(struct addition){.target = need->user,
                                          .attribute = attribute_for(need, need->user, file),
                                          .label = label_of_target(group)});
    return group;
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
         !file_includes(model, need.inclusion.includer, need.inclusion.header, &need.quoted)))
        return;
    struct offers offers = offers_find(model, &need.inclusion, true);
    if (!offers.libraries.count && text_ends(need.inclusion.header, ".pb.h"))
        add_proto_offers(model, &need.inclusion, &offers);
    if (name_lost_group(&need, &offers) ||
        (offers.libraries.count && list_lost_header(&need, &offers)))
        return;
    if (offers.libraries.count)
        depend_on_one(&need, &offers.libraries, offers.file);
    else if (offers.unoffered.count == 1)
        provide_file(&need, offers.unoffered.items[0]);
    else if (offers.near_count)
        explain_spelling(&need, &offers);
    else if (!offers.unoffered.count)
        follow_precedent(&need);
    if (!draft->question->answer_count && !offers.libraries.count && !offers.unoffered.count)
        suggest_prefixed(&need);
}

void provide_header(struct draft *draft)
{
    provide(draft, false);
}

void provide_header_directly(struct draft *draft)
{
    provide(draft, true);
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
            depend_on_one(&need, &offers.libraries, file);
        else
            provide_file(&need, file);
    }
}
