/* A label that names nothing: misspelt, or left behind by a rename or a move. */
#include "starlark/operations.h"

#include "base/nearest.h"
#include "base/path.h"
#include "host/symbols.h"
#include "starlark/access.h"
#include "starlark/globs.h"
#include "starlark/groups.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/python_main.h"
#include "starlark/reference_fit.h"
#include "starlark/repository.h"
#include "starlark/sources.h"
#include "starlark/splice.h"
#include "starlark/split.h"
#include "starlark/successor.h"

/* Lets the package use `label`. Sets `granted` if that took a decision of its owner's. */
static bool make_usable(struct draft *draft, struct label label, const struct package *user,
                        bool *granted)
{
    struct model *model = draft->model;
    struct package *package = model_package(model, label.repository, label.package);
    if (!package || text_starts(label.name, "__") ||
        label_same_package(label, label_of_package(user)))
        return true;
    package = draft_package(draft, package);
    const struct target *target = package_declaration(package, label.name);
    if (target && access_is_visible(model, target, user))
        return true;
    *granted = true;
    return target ? access_grant(draft, target, user)
                  : access_export(draft, package, label.name, user);
}

static const char *correct_references(struct draft *draft, const struct references *references,
                                      struct successor successor)
{
    struct label old = references->items[0].label;
    const struct package *edited = NULL;
    bool granted = false;
    if (successor.candidates.len)
        return "several";
    for (size_t i = 0; i < references->count; i++) {
        struct package *package = references->items[i].package;
        if (!label_equal(references->items[i].label, old))
            continue;
        bool done =
            package == edited ||
            (successor.label.repository ? references_rename(draft, package, old, successor.label)
                                        : references_drop(draft, package, old));
        if (!done)
            return successor.label.repository ? "by-hand" : NULL;
        edited = package;
        if (references->items[i].user)
            python_main_settle(draft, references->items[i].user);
    }
    if (!successor.label.repository)
        return "gone";
    /* Only now, since one of the references may be the file's entry in exports_files(). */
    for (size_t i = 0; i < references->count; i++)
        if (label_equal(references->items[i].label, old) &&
            !make_usable(draft, successor.label, references->items[i].package, &granted))
            return "by-hand";
    return granted ? "hidden" : successor.certain ? "successor" : "guess";
}

/* The word of a visibility list that the label is a misspelling of, if any. */
static struct label visibility_meant(struct model *model, struct label old)
{
    struct nearest nearest = {.word = label_full_text(model, old)};
    nearest_offer_list(&nearest,
                       TEXT("//visibility:public //visibility:private //conditions:default"));
    if (nearest_likeness(&nearest) == LIKE_TYPO)
        return label_parse(model, nearest.best, label_root(model));
    if (word_list_has("public private", old.name))
        return (struct label){&model->main, TEXT("visibility"), old.name};
    nearest = (struct nearest){.word = old.name};
    nearest_offer_list(&nearest, TEXT("__pkg__ __subpackages__"));
    old.name = nearest.best;
    return text_starts(nearest.word, "_") && nearest.best.len ? old : (struct label){0};
}

static struct successor find_successor(const struct draft *draft, const struct reference *reference)
{
    struct label word = visibility_meant(draft->model, reference->label);
    if (word.repository && !reference->user)
        return (struct successor){word, true, TEXT("")};
    struct text attribute = text_of(reference->attribute);
    if (text_ends(attribute, "deps"))
        return successor_of_target(draft, reference);
    bool like_file = file_extension(reference->label.name).len;
    struct successor first =
        like_file ? successor_of_file(draft, reference) : successor_of_target(draft, reference);
    if (first.certain && first.label.repository)
        return first;
    struct successor second =
        like_file ? successor_of_target(draft, reference) : successor_of_file(draft, reference);
    return second.certain && second.label.repository ? second : first;
}

/* A label's users may differ in what they give away, so several are asked: first those whose
 * includes can tell. */
static struct successor ask_users(const struct draft *draft, const struct references *references)
{
    struct successor best = {0};
    size_t asked = 0;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < references->count && asked < MAX_NAMED; i++) {
            const struct reference *reference = &references->items[i];
            if (reference_wants_library(reference) != (pass == 0) ||
                !label_equal(reference->label, references->items->label))
                continue;
            struct successor found = find_successor(draft, reference);
            if (found.certain && found.label.repository)
                return found;
            best = asked++ ? best : found;
        }
    return best;
}

/* Then neither taking it out of the BUILD file cures anything, nor naming another header. */
static bool is_still_included(struct model *model, const struct reference *reference,
                              struct successor successor)
{
    struct label header = reference->label;
    struct label other = successor.label;
    struct labels own =
        reference->user ? target_sources(model, reference->user) : (struct labels){0};
    bool renamed =
        label_is_file(model, other) &&
        text_equal(path_folder(other.name), path_folder(header.name)) &&
        !file_is_used(model, model_package(model, other.repository, other.package), other);
    bool taken =
        other.repository && !renamed && !text_equal(path_name(other.name), path_name(header.name));
    return (!successor.certain || taken) && !successor.candidates.len &&
           source_is_header(header.name) && !label_is_file(model, header) &&
           (sources_include(model, reference->user, &own, reference->user,
                            &(struct labels){&header, 1}) ||
            (own.count && header_is_included_elsewhere(model, reference->user, header)));
}

/* A library that went with its header has no successor among those that were there before. */
static bool answer_deleted(struct draft *draft, const struct references *references,
                           struct successor successor)
{
    struct model *model = draft->model;
    struct label old = references->items->label;
    struct nearest nearest = {.word = old.name};
    nearest_offer(&nearest, successor.label.name);
    if (successor.certain && successor.label.repository &&
        ((label_same_package(old, successor.label) && successor_is_slip(&nearest)) ||
         !references_find(model, successor.label).count))
        return false;
    for (size_t i = 0; i < size_min(references->count, MAX_NAMED); i++) {
        struct text header = reference_lost_header(model, &references->items[i]);
        if (!header.len)
            continue;
        draft_reply(draft, "deleted");
        draft_say_node(draft, reference_node(&references->items[i]));
        draft_say_label(draft, "old", old);
        draft_say(draft, "header", header);
        return true;
    }
    return false;
}

static struct text shown(struct model *model, struct label label, bool file)
{
    if (!label.repository)
        return TEXT("");
    return file && label.repository == &model->main ? label_path(model, label)
                                                    : label_text(model, label);
}

/* The other labels of a package that is missing; the build stays red while one is left. What `home`
 * declares under the same name has moved there too. */
static void correct_other_labels(struct draft *draft, const struct references *references,
                                 struct label home)
{
    struct labels seen = {0};
    for (size_t i = 0; i < references->count && seen.count < MAX_MOVED_LABELS; i++) {
        struct references rest = {references->items + i, references->count - i};
        if (labels_have(&seen, rest.items->label))
            continue;
        *ARENA_PUSH(&draft->model->arena, seen.items, seen.count) = rest.items->label;
        home.name = rest.items->label.name;
        bool along = label_is_declared(draft->model, home);
        if (!i || (!along && seen.count > MAX_SOUGHT))
            continue;
        struct successor successor =
            along ? (struct successor){home, true, TEXT("")} : ask_users(draft, &rest);
        struct draft trial = *draft;
        if (text_is(text_of(correct_references(&trial, &rest, successor)), "successor"))
            *draft = trial;
    }
}

static struct label stale_pattern(const struct draft *draft)
{
    struct model *model = draft->model;
    struct text name = question_argument(draft->question, "package");
    struct text path = question_argument(draft->question, "path");
    struct label label = path.len ? source_from_log(model, path) : draft_label(draft, "label");
    if (name.len) {
        const char *slashes = text_has(name, "//") ? "" : "//";
        label = label_parse(model, model_printf(model, "%s%.*s:_", slashes, TEXT_ARG(name)),
                            label_root(model));
        label.name = TEXT("");
    }
    if (!label.repository || !repository_folder(model, label.repository))
        return (struct label){0};
    const struct package *package = model_package(model, label.repository, label.package);
    bool stale = !package || (!name.len && package->whole && !package_target(package, label.name) &&
                              !file_generator(model, label));
    return stale ? label : (struct label){0};
}

/* A file that exists is wrong only among the libraries of another package. */
static void keep_in_deps(struct references *references)
{
    size_t kept = 0;
    for (size_t i = 0; i < references->count; i++)
        if (text_ends(text_of(references->items[i].attribute), "deps") &&
            !text_equal(references->items[i].package->path, references->items[i].label.package))
            references->items[kept++] = references->items[i];
    references->count = kept;
}

/* Two items whose quotes between them were lost. */
static bool split_string(struct draft *draft, const struct package *package,
                         const struct node *node)
{
    struct model *model = draft->model;
    struct text parts[] = {text_trim(text_before(node->text, ",")),
                           text_trim(text_after(node->text, ","))};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        struct label label = label_parse(model, parts[i], label_of_package(package));
        if (!label_is_declared(model, label) && !label_is_file(model, label))
            return false;
    }
    struct draft trial = *draft;
    if (node->parent->kind != NODE_LIST ||
        !draft_edit(&trial, node->source, splice_string(model, node, parts[0])))
        return false;
    const struct node *first = draft_source(&trial, node->source)->newest;
    while (first->kind != NODE_STRING || first->from != node->from)
        first = first->earlier;
    if (!draft_edit(&trial, node->source,
                    splice_add_after(model, first, style_string(model, node->source, parts[1]))))
        return false;
    draft_reply(&trial, "two");
    draft_say_node(&trial, node);
    draft_say(&trial, "old", node->text);
    return true;
}

void correct_label(struct draft *draft)
{
    struct model *model = draft->model;
    struct label pattern = stale_pattern(draft);
    struct references references =
        pattern.repository ? references_blamed(draft, pattern) : (struct references){0};
    bool misplaced = pattern.name.len && label_is_file(model, pattern);
    if (misplaced)
        keep_in_deps(&references);
    if (!references.count || text_ends(references.items->label.name, ".bzl"))
        return;
    const struct reference *first = references.items;
    if (first->string && split_string(draft, first->package, first->string))
        return;
    if (text_has(first->label.name, "*")) {
        globs_wrap(draft, first->package, first->string);
        return;
    }
    struct successor successor = ask_users(draft, &references);
    if (misplaced && !(successor.certain && successor.label.repository))
        return;
    /* A folder that has lost its BUILD file needs that back. */
    if (!pattern.name.len && !(successor.certain && successor.label.repository) &&
        workspace_kind(model->workspace, model_path(model, pattern.repository, pattern.package)) ==
            ENTRY_FOLDER)
        return;
    if (answer_deleted(draft, &references, successor) ||
        split_answer(draft, &references, successor.certain ? successor.label : (struct label){0}))
        return;
    struct draft before = *draft;
    bool needed = is_still_included(model, first, successor);
    const char *answer = needed ? "included" : correct_references(draft, &references, successor);
    if (!answer)
        return;
    if (misplaced && text_is(text_of(answer), "successor"))
        answer = "library";
    if (text_is(text_of(answer), "by-hand"))
        *draft = before;
    else if (text_is(text_of(answer), "successor"))
        correct_other_labels(draft, &references, successor.label);
    bool file = successor.label.repository ? label_is_file(model, successor.label)
                                           : file_extension(first->label.name).len > 0;
    draft_reply(draft, answer);
    draft_say_node(draft, reference_node(first));
    draft_say(draft, "old", shown(model, first->label, file));
    draft_say(draft, "new", shown(model, successor.label, file));
    draft_say(draft, "candidates", successor.candidates);
}

/* What `text` may have been meant as, by the ways in which labels are commonly miswritten. */
static struct label reread(struct model *model, const struct package *package, struct text text)
{
    struct label foreign =
        label_parse(model, model_printf(model, "@%.*s", TEXT_ARG(text)), label_root(model));
    if (text_has(text, "//") && label_is_declared(model, foreign))
        return foreign;
    struct text path = text;
    bool from_root =
        text_skip(&path, "/") || (text_find_char(text, ':') + 1 > 1 && !text_starts(text, "."));
    text_skip(&path, "/");
    text_skip(&path, ":");
    struct buf joined = {0};
    if (!from_root)
        buf_printf(&joined, "%.*s/", TEXT_ARG(package->path));
    for (size_t i = 0; i < path.len; i++)
        buf_add_char(&joined, (char)(path.ptr[i] == ':' ? '/' : path.ptr[i]));
    path = path_join(&model->arena, TEXT("."), buf_text(&joined));
    text_skip(&path, "/");
    buf_free(&joined);
    const struct package *home =
        path_stays_inside(path) ? model_package_of(model, &model->main, path) : NULL;
    struct label label = home ? label_of_file(home, path) : (struct label){0};
    if (label_is_declared(model, label) || label_is_file(model, label))
        return label;
    label = label_parse(model, model_printf(model, "//%.*s", TEXT_ARG(path)), label_root(model));
    return label_is_declared(model, label) ? label : (struct label){0};
}

/* A package stands in a visibility list without its :__pkg__. */
void correct_grant(struct draft *draft)
{
    struct model *model = draft->model;
    const struct source *source = draft_file(draft);
    struct package *package = source ? draft_package_of(draft, source) : NULL;
    struct label label = draft_label(draft, "label");
    struct references references =
        package && label.repository ? references_in(model, package, label) : (struct references){0};
    for (size_t i = 0; i < references.count; i++) {
        const struct node *node = references.items[i].string;
        const struct package *meant = model_package(model, label.repository, label.package);
        if (references.items[i].user || !meant || node->parent->kind != NODE_LIST ||
            !text_ends(node->parent->parent->text, "visibility") ||
            !draft_edit(draft, source, splice_string(model, node, access_text(model, meant))))
            continue;
        draft_reply(draft, "package");
        draft_say_node(draft, node);
        draft_say(draft, "old", node->text);
        draft_say(draft, "new", access_text(model, meant));
        return;
    }
}

void correct_label_form(struct draft *draft)
{
    struct model *model = draft->model;
    const struct source *source = draft_file(draft);
    struct package *package = source ? draft_package_of(draft, source) : NULL;
    struct text written = question_argument(draft->question, "label");
    struct label logged = draft_label(draft, "label");
    for (const struct node *node = package ? source->newest : NULL; node; node = node->earlier) {
        if (node->kind != NODE_STRING ||
            (!text_equal(node->text, written) &&
             !label_equal(label_parse(model, node->text, label_of_package(package)), logged)))
            continue;
        if (split_string(draft, package, node))
            return;
        struct label label = reread(model, package, node->text);
        bool granted = false;
        if (!label.repository ||
            !draft_edit(draft, source,
                        splice_sorted_string(model, node, style_label(model, package, label))) ||
            !make_usable(draft, label, package, &granted))
            return;
        draft_reply(draft, granted ? "hidden" : "successor");
        draft_say_node(draft, node);
        draft_say(draft, "old", node->text);
        draft_say_label(draft, "new", label);
        return;
    }
}
