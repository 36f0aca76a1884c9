/* A header that the compiler did not find. */
#include "base/path.h"
#include "cmake/header.h"
#include "cmake/operations.h"
#include "cmake/ownership.h"
#include "cmake/usage.h"
#include "host/folders.h"
#include "host/symbols.h"

static struct reply supply_from_folder(struct header_lack *lack, const struct names *paths)
{
    struct draft *draft = lack->draft;
    struct draft before = *draft;
    struct text folder = folder_unread(draft, text_of(paths->items[0]));
    /* Others take the headers without the folder's targets. */
    FOR_TARGETS (other, draft->model)
        if (path_left_out(draft, folder) &&
            target_entry(draft->model, other, ROLE_INCLUDE,
                         header_root(lack, text_of(paths->items[0]))))
            return (struct reply){0};
    struct reply added = folder.len ? supply_folder(draft, folder, TEXT("")) : (struct reply){0};
    if (!reply_is(added, "subdirectory"))
        return added;
    lack->user = model_target(draft->model, lack->user->name);
    lack->failed = model_target(draft->model, lack->failed->name);
    if (target_sees(lack->project->arena, draft->model, lack->failed,
                    header_root(lack, text_of(paths->items[0]))))
        return added;
    struct reply linked =
        supply_best(draft, lack->user, header_libraries(lack, paths), lack->scope);
    added.user = linked.user;
    added.item = linked.item;
    if (reply_is(linked, "link"))
        return added;
    draft_go_back(draft, &before);
    lack->user = model_target(draft->model, lack->user->name);
    lack->failed = model_target(draft->model, lack->failed->name);
    return (struct reply){0};
}

/* A header of the machine that lies in a folder of its own. */
static struct reply supply_from_package(struct header_lack *lack, bool is_own)
{
    struct text last = TEXT("");
    struct text target =
        draft_lookup(lack->draft, lack->header, "lookup:cmake_headers:header:target");
    for (struct text one; text_next_word(&target, &one);) {
        struct text package = text_before(one, "::");
        last = one;
        if (model_seeks_package(lack->draft->model, package))
            return supply_installed(lack->draft, lack->user, TEXT(""), one, TEXT(""), lack->scope);
    }
    struct reply reply = {0};
    if (!is_own)
        reply = supply_found_folder(lack->draft, lack->user->name, lack->header, lack->scope);
    if (!reply.answer && !is_own)
        reply = supply_module_variables(lack->draft, lack->user->name, lack->header);
    return reply.answer || !last.len
               ? reply
               : supply_installed(lack->draft, lack->user, TEXT(""), last, TEXT(""), lack->scope);
}

/* The library that the user links, whose header it is, and that does not hand on its folder. */
static const struct target *silent_owner(struct header_lack *lack, struct text path)
{
    const struct target *owner = header_claimant(lack, path);
    return owner && owner != lack->user && owner->kind < TARGET_OBJECT &&
                   target_has_header(lack->project, owner, path) &&
                   target_entry(lack->draft->model, lack->user, ROLE_LINK, owner->name) &&
                   !library_hands_on(lack, owner, header_root(lack, path))
               ? owner
               : NULL;
}

/* Such an owner may lack a link of its own, to a library that it calls and that has the folder. */
static struct reply link_for_owner(struct header_lack *lack, const struct target *owner,
                                   struct text path)
{
    const struct model *model = lack->draft->model;
    struct candidates called = {0};
    FOR_EACH (const struct entry, entry, owner->entries) {
        struct names callees = entry->role == ROLE_SOURCE && source_is_compiled(entry->text)
                                   ? source_callees(lack->project, entry->text)
                                   : (struct names){0};
        FOR_TARGETS (library, model)
            if (target_is_library(library) && target_compiles_any(library, &callees) &&
                !target_entry(model, owner, ROLE_LINK, library->name))
                header_add_library(lack, &called, library, header_root(lack, path));
    }
    return supply_best(lack->draft, owner, called, SCOPE_PUBLIC);
}

/* Whether the folder is meant to be the user's own, and not to come by a link: another that
 * compiles its sources has it so, or a library beside it has, and its own public folder is gone. */
static bool lacks_own_folder(struct header_lack *lack, const struct names *paths)
{
    const struct model *model = lack->draft->model;
    if (paths->count != 1)
        return false;
    struct text folder = header_root(lack, text_of(paths->items[0]));
    FOR_TARGETS (other, model) {
        const struct entry *entry = target_entry(model, other, ROLE_INCLUDE, folder);
        if (!entry || other == lack->user || entry->scope == SCOPE_FOLDER)
            continue;
        if (targets_are_builds_of_one(model, other, lack->user) ||
            target_entry(model, other, ROLE_SOURCE, lack->includer) ||
            (target_folder(other) == target_folder(lack->user) &&
             target_has_sources_in(other, path_folder(lack->includer), false) &&
             library_lacks_public_folder(lack, lack->user)))
            return true;
    }
    return false;
}

static struct reply supply(struct header_lack *lack)
{
    struct names paths = header_files_used(lack, header_files(lack));
    struct candidates libraries =
        lacks_own_folder(lack, &paths) ? (struct candidates){0} : header_libraries(lack, &paths);
    const struct product *product =
        paths.count ? model_product(lack->draft->model, text_of(paths.items[0])) : NULL;
    if (product && target_sees(lack->project->arena, lack->draft->model, lack->failed,
                               header_root(lack, product->path)))
        return header_supply_product(lack, product);
    const struct target *owner =
        paths.count == 1 && libraries.count ? silent_owner(lack, text_of(paths.items[0])) : NULL;
    struct reply for_owner =
        owner ? link_for_owner(lack, owner, text_of(paths.items[0])) : (struct reply){0};
    if (for_owner.answer)
        return for_owner;
    struct header_lack wider = *lack;
    libraries = header_libraries_covering(&wider, header_libraries_called(lack, &paths, libraries));
    struct reply reply = supply_best(lack->draft, lack->user, libraries, lack->scope);
    /* That library only hands on a header which another folder generates. */
    if (reply_is(reply, "cycle") && product &&
        product->call->folder != target_folder(libraries.items[0].library))
        reply = (struct reply){0};
    reply.needed = wider.header;
    if (!reply.answer && !libraries.count)
        reply = supply_from_package(lack, paths.count > 0);
    if (reply.answer || !paths.count || (!product && header_is_within_reach(lack)))
        return reply;
    /* A copy in the sources is for another build system. */
    if (product && paths.count > 1 && !model_product(lack->draft->model, text_of(paths.items[1])))
        paths.count = 1;
    /* Of several that a project generates, each folder means its own. */
    for (size_t i = 0; product && paths.count > 1 && i < paths.count; i++)
        if (text_equal(header_root(lack, text_of(paths.items[i])),
                       target_folder(lack->user)->binary))
            paths = (struct names){&paths.items[i], 1};
    if (paths.count > 1) {
        for (size_t i = 0; i < paths.count; i++)
            paths.items[i] = project_shown(lack->project, text_of(paths.items[i])).ptr;
        return (struct reply){"several", lack->user->name,
                              .names = project_listed(lack->project, &paths)};
    }
    product = model_product(lack->draft->model, text_of(paths.items[0]));
    if (product)
        return header_supply_product(lack, product);
    reply = supply_from_folder(lack, &paths);
    return reply.answer ? reply : header_supply_folder(lack, text_of(paths.items[0]));
}

static bool has_shared_folder_with(const struct target *target, struct text path)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_INCLUDE && entry->scope == SCOPE_FOLDER &&
            path_lies_in(path, entry->text) && entry->call->folder != target_folder(target))
            return true;
    return false;
}

/* Whether the library's users get the includer through it, or through an include_directories()
 * above both. */
static bool is_offered(struct header_lack *lack, const struct target *library)
{
    const struct model *model = lack->draft->model;
    const struct target **reached =
        targets_reached(lack->project->arena, model, library, REACH_EXPORTED);
    FOR_TARGETS (other, model)
        if (reached[other->index] && exported_folder(other, lack->includer).len)
            return true;
    return has_shared_folder_with(library, lack->includer) &&
           has_shared_folder_with(lack->failed, lack->includer);
}

static bool users_lack_header(struct header_lack *lack)
{
    struct text root = text_of(lack->project->reader.tree.source);
    for (struct text folder = path_folder(lack->includer);
         path_lies_in(folder, root) && folder.len > 1; folder = path_folder(folder))
        if (library_users_include_from(lack, lack->user, folder))
            return true;
    return false;
}

struct reply cmake_provide_header(struct draft *draft)
{
    struct project *project = draft->project;
    struct text includer =
        project_locate(project, arena_string(project->arena, draft_argument(draft, "includer")));
    struct header_lack lack = {draft, project, project_compiled_target(project),
                               .includer = includer, .header = draft_argument(draft, "header")};
    if (!lack.failed || !layout_is_plain(lack.header) || !path_stays_inside(lack.header) ||
        !text_equal(lack.header, path_normalize(project->arena, lack.header)))
        return (struct reply){0};
    /* A log from before the #include was taken out asks for nothing. */
    if (includer.len && text_find(project_read(project, includer), lack.header) == NOT_FOUND)
        return (struct reply){0};

    draft->word = lack.header;
    draft->source = includer;
    bool in_header = includer.len && !source_is_compiled(includer);
    lack.user = in_header ? header_owner(draft, lack.failed, includer) : lack.failed;
    /* Who includes a private header must bring what that needs. */
    if (!is_offered(&lack, lack.user))
        lack.user = lack.failed;
    /* A library that hands on no folder at all may have lost them together. */
    bool may_be_public =
        in_header && !library_exports_any(&lack, lack.user) && users_lack_header(&lack);
    lack.scope = scope_for(lack.user, lack.user != lack.failed || may_be_public ||
                                          target_passes_on(draft, lack.user, lack.header));
    bool has_it_now = header_is_within_reach(&lack);
    struct reply reply = supply(&lack);
    if (has_it_now && reply_is(reply, "link"))
        return (struct reply){0};
    /* Its users make up only for a library that is another project's. */
    bool is_foreign = reply_is(reply, "by-hand") && !target_is_editable(project, lack.user);
    if (lack.user != lack.failed && (!reply.answer || is_foreign) &&
        !header_is_within_reach(&lack)) {
        lack.user = lack.failed;
        lack.scope = scope_for(lack.user, false);
        reply = supply(&lack);
    }
    reply.needed = reply.needed.len ? reply.needed : lack.header;
    return reply;
}
