#include "starlark/reference_fit.h"

#include "base/path.h"
#include "host/symbols.h"
#include "starlark/access.h"
#include "starlark/definitions.h"
#include "starlark/groups.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/sources.h"

bool reference_wants_library(const struct reference *reference)
{
    return reference->user && text_ends(text_of(reference->attribute), "deps") &&
           (target_is_cc_library(reference->user) || text_has(reference->user->kind, "cc_"));
}

const char *reference_kind(const struct reference *reference)
{
    const struct node *node = reference->user ? NULL : reference->string;
    if (node && node->parent->kind == NODE_PAIR && node->parent->left == node)
        return "config_setting";
    while (node && node->kind != NODE_ARGUMENT && node->kind != NODE_ASSIGN)
        node = node->parent;
    return node && (text_ends(node->text, "visibility") || text_is(node->text, "includes"))
               ? "package_group"
               : NULL;
}

static bool is_no_cc_library(const struct target *target)
{
    struct text kind = target->kind;
    return !target_is_cc_library(target) &&
           (target_attribute(target, "out") || target_attribute(target, "outs") ||
            word_list_has("filegroup proto_library platform", kind) ||
            word_list_has("bzl java py sh", text_before(kind, "_")));
}

bool reference_may_name(struct model *model, const struct reference *reference,
                        const struct target *target)
{
    const struct target *user = reference->user;
    const char *kind = reference_kind(reference);
    if (kind && text_is(text_of(kind), "package_group"))
        return text_is(target->kind, kind);
    if (!user)
        return !kind || text_starts(target->kind, "con") || text_is(target->kind, "alias");
    struct text attribute = text_of(reference->attribute);
    if ((text_ends(attribute, "deps") && target_is_program(target)) ||
        (word_list_has("srcs hdrs deps data", attribute) &&
         text_is(target->kind, "config_setting")))
        return false;
    const struct target *actual = graph_resolve(model, label_of_target(target));
    bool code =
        source_is_compiled(reference->label.name) || source_is_header(reference->label.name);
    if (reference_wants_library(reference)
            ? actual && is_no_cc_library(actual)
            : code && (target_is_cc_library(target) || target_is_program(target)))
        return false;
    return !(access_is_testonly(target) && !access_is_testonly(user) &&
             !text_is(user->kind, "test_suite")) &&
           !graph_reaches(model, target, label_of_target(user), EDGES_ALL);
}

bool reference_needs(struct model *model, const struct reference *reference, struct label label)
{
    const struct target *library = graph_resolve(model, label);
    const struct target *user = reference->user;
    return library && reference_wants_library(reference) &&
           (target_uses(model, user, library) ||
            (!target_compiles(model, user) && target_compiles(model, library) &&
             target_uses(model, library, user)));
}

bool reference_lacks_output(struct model *model, const struct reference *reference,
                            const struct target *rule)
{
    struct labels outputs = {0};
    if (reference->user && !reference_wants_library(reference))
        target_generated(model, rule, &outputs);
    struct labels own = outputs.count ? target_sources(model, reference->user) : (struct labels){0};
    return outputs.count && !labels_have(&own, outputs.items[0]) &&
           sources_include(model, reference->user, &own, reference->user, &outputs);
}

/* Whether one of the files is the source of a header that the user includes. */
static bool implements_include(struct model *model, const struct labels *files,
                               const struct target *user)
{
    struct labels own = target_sources(model, user);
    struct buf contents = {0};
    bool found = false;
    for (size_t i = 0; i < size_min(own.count, MAX_SOUGHT) && !found; i++) {
        struct text rest = source_contents(model, own.items[i], &contents);
        bool quoted;
        for (struct text header; !found && source_next_include(&rest, &header, &quoted);)
            for (size_t j = 0; (quoted || text_has(header, "/")) && j < files->count && !found; j++)
                found = is_implementation_of(files->items[j].name, header);
    }
    buf_free(&contents);
    return found;
}

bool reference_is_plausible(struct model *model, const struct reference *reference,
                            struct label label)
{
    const struct target *target = graph_resolve(model, label);
    if (!target || !reference_wants_library(reference) || !target_headers(model, target).count ||
        reference_needs(model, reference, label))
        return true;
    struct labels files = target_sources(model, target);
    return !references_find(model, label).count &&
           implements_include(model, &files, reference->user);
}

bool reference_may_link(struct model *model, const struct reference *reference,
                        const struct target *target)
{
    if (!reference_wants_library(reference) || target_headers(model, target).count ||
        !target_compiles(model, target) || target_attribute(target, "alwayslink"))
        return true;
    struct labels files = target_sources(model, target);
    struct walk walk = graph_walk(model, reference->user, EDGES_LIBRARIES);
    for (size_t i = 0; i < size_min(files.count, MAX_SOUGHT); i++) {
        if (target_is_program(reference->user) && source_has_main(model, files.items[i]))
            return true;
        for (size_t j = 0; j < size_min(walk.count, MAX_SOUGHT); j++)
            if (source_serves(model, files.items[i], walk.steps[j].target))
                return true;
    }
    return implements_include(model, &files, reference->user);
}

bool reference_suits_others(struct model *model, const struct reference *reference,
                            const struct target *target)
{
    struct references others = references_find(model, reference->label);
    for (size_t i = 0; i < others.count; i++) {
        const struct reference *other = &others.items[i];
        bool library = reference_wants_library(other);
        if ((other->user && other->user == target && (library || text_is(target->kind, "alias"))) ||
            (library && i < MAX_SOUGHT && !reference_may_name(model, other, target)))
            return false;
    }
    return true;
}

bool references_have_use(struct model *model, const struct references *references,
                         struct label label)
{
    const struct target *target = graph_resolve(model, label);
    size_t count = target ? size_min(references->count, MAX_SOUGHT) : 0;
    size_t needless = 0;
    for (size_t i = 0; i < count; i++)
        needless += !reference_is_plausible(model, &references->items[i], label) ||
                    !reference_may_link(model, &references->items[i], target);
    return 2 * needless <= count;
}

/* By its folder, or by its name. A generated header is on no disk. */
static bool may_have_offered(struct label library, struct text header)
{
    struct text folder = path_folder(header);
    return source_is_header(header) && !file_extension(file_stem(header)).len &&
           ((folder.len && text_equal(folder, library.package)) ||
            text_equal(file_stem(header), library.name));
}

/* Whether the header is gone, or is left in the library's package without a target. */
static bool is_lost(struct model *model, struct label library, const struct inclusion *inclusion)
{
    if (!may_have_offered(library, inclusion->header))
        return false;
    struct offers offers = offers_find(model, inclusion, true);
    if (offers.libraries.count || offers.near_count || offers.unoffered.count > 1)
        return false;
    const struct package *package = model_package(model, library.repository, library.package);
    return !offers.unoffered.count ||
           (label_same_package(offers.unoffered.items[0], library) && package->whole &&
            label_is_file(model, offers.unoffered.items[0]) &&
            !file_is_used(model, package, offers.unoffered.items[0]));
}

struct text reference_lost_header(struct model *model, const struct reference *reference)
{
    struct text lost = TEXT("");
    struct labels files = {0};
    struct buf contents = {0};
    if (reference_wants_library(reference) &&
        model_package(model, reference->label.repository, reference->label.package))
        files = target_sources(model, reference->user);
    for (size_t i = 0; i < size_min(files.count, MAX_SOUGHT) && !lost.len; i++) {
        struct inclusion inclusion = {.includer = files.items[i], .compiled = reference->user};
        struct text rest = source_contents(model, files.items[i], &contents);
        bool quoted;
        while (!lost.len && source_next_include(&rest, &inclusion.header, &quoted)) {
            if (quoted && is_lost(model, reference->label, &inclusion))
                lost = text_of(arena_string(&model->arena, inclusion.header));
        }
    }
    buf_free(&contents);
    return lost;
}
