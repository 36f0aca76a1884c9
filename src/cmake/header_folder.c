/* For a header that no library hands on: its include folder, and the step that generates it. */
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/header.h"
#include "cmake/ownership.h"
#include "host/folders.h"
#include "host/symbols.h"

static bool other_build_exports(const struct model *model, const struct target *library,
                                struct text folder)
{
    FOR_TARGETS (other, model)
        if (other != library && target_exports(other, folder) &&
            targets_are_builds_of_one(model, other, library))
            return true;
    return false;
}

bool library_lacks_public_folder(struct header_lack *lack, const struct target *library)
{
    bool is_meant_to = false;
    for (size_t i = 0; i < library->call_count; i++)
        is_meant_to |= command_is(library->calls[i]->command, "target_include_directories") &&
                       text_has(command_inside(library->calls[i]->command), "_INTERFACE:");
    return is_meant_to && !library_exports_any(lack, library);
}

/* Whether a folder that a library needs itself is the one for its users too. */
static bool is_public_folder(struct header_lack *lack, const struct target *library,
                             struct text folder)
{
    bool is_usual = library_lacks_public_folder(lack, library);
    FOR_TARGETS (other, lack->draft->model)
        is_usual |= other->kind < TARGET_OBJECT && library_exports_any(lack, other);
    return other_build_exports(lack->draft->model, library, folder) ||
           (is_usual && library->kind < TARGET_OBJECT && !library_exports_any(lack, library) &&
            text_equal_nocase(text_slice(path_name(folder), 0, 3), TEXT("inc")) &&
            text_equal(path_folder(folder), target_folder(library)->source));
}

bool target_lacks_folder(struct header_lack *lack, const struct target *target, struct text folder)
{
    struct arena *arena = lack->project->arena;
    if (target->kind >= TARGET_CUSTOM || target_sees(arena, lack->draft->model, target, folder))
        return false;
    FOR_EACH (const struct entry, entry, target->entries) {
        struct text rest =
            entry->role == ROLE_SOURCE ? project_read(lack->project, entry->text) : TEXT("");
        for (struct text header; source_next_include(&rest, &header, NULL);) {
            struct text path = path_join(arena, folder, header);
            if ((project_has(lack->project, path) || model_product(lack->draft->model, path)) &&
                !project_has(lack->project, path_join(arena, path_folder(entry->text), header)))
                return true;
        }
    }
    return false;
}

/* Whether one function makes several targets, of which most lack the folder. */
static bool siblings_lack_folder(struct header_lack *lack, const struct target *target,
                                 struct text folder)
{
    size_t siblings = 0;
    size_t lacking = 0;
    FOR_TARGETS (other, lack->draft->model) {
        if (other->calls[0]->command != target->calls[0]->command)
            continue;
        siblings++;
        lacking += other == target || target_lacks_folder(lack, other, folder);
    }
    return lacking > 2 && 2 * lacking > siblings;
}

/* By a list of the project that has the folder, or else by itself. */
static bool add_include(struct draft *draft, struct addition addition)
{
    return edit_add_list(draft, addition) || edit_add(draft, &addition);
}

static struct reply add_folder(struct header_lack *lack, const struct target *target,
                               struct text folder, enum scope_word scope, const char *answer)
{
    if (scope == SCOPE_PRIVATE && is_public_folder(lack, target, folder))
        scope = SCOPE_PUBLIC;
    struct addition addition = {target->name, ROLE_INCLUDE, scope, folder,
                                .spellings = spell_folder(lack->project, lack->draft->model,
                                                          target_folder(target), folder, scope)};
    bool is_there = target_entry(lack->draft->model, target, ROLE_INCLUDE, folder);
    struct addition shared = addition;
    shared.for_all = !is_there && siblings_lack_folder(lack, target, folder);
    bool done = is_there ? edit_widen(lack->draft, &addition)
                         : (shared.for_all && add_include(lack->draft, shared)) ||
                               add_include(lack->draft, addition);
    return (struct reply){done ? answer : NULL, target->name, .scope = text_of(scope_words[scope]),
                          .path = folder};
}

static bool has_own_folders(const struct target *target)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_INCLUDE && entry->scope != SCOPE_FOLDER && entry->origin)
            return true;
    return false;
}

/* In a project of the old style, include_directories() serves all the targets that lack it. */
static bool add_for_folder(struct header_lack *lack, struct text folder)
{
    const struct model *model = lack->draft->model;
    const struct folder *holder = target_folder(lack->failed);
    size_t styles[2] = {0, 0};
    bool are_alike = true;
    size_t lacking = 0;
    /* Whoever includes a header that has the #include lacks it too. */
    struct text through = source_is_header(lack->includer) && !has_own_folders(lack->failed)
                              ? path_name(lack->includer)
                              : TEXT("");
    struct names headers = through.len ? headers_with(lack->project, through) : (struct names){0};
    FOR_TARGETS (target, model) {
        bool by_target = has_own_folders(target);
        styles[by_target] += target->kind < TARGET_CUSTOM;
        if (target_exports(target, folder) ||
            (target == lack->user && target_is_library(target) &&
             (by_target || (text_equal(path_folder(folder), target_folder(target)->source) &&
                            library_lacks_public_folder(lack, target)))))
            return false;
        if (!target_lacks_folder(lack, target, folder) &&
            !(through.len && target->kind < TARGET_CUSTOM &&
              !target_sees(lack->project->arena, model, target, folder) &&
              target_mentions(lack->project, target, through, &headers)))
            continue;
        lacking++;
        are_alike &= !by_target && !target_is_library(target) &&
                     target_folder(target) == target_folder(lack->failed);
        while (!folder_encloses(holder, target_folder(target)))
            holder = holder->parent;
    }
    bool has_precedent = false;
    FOR_EACH (struct folder *const, one, model->folders)
        FOR_EACH (const struct entry, entry, (*one)->entries)
            has_precedent |= entry->role == ROLE_INCLUDE;
    bool is_old = has_precedent
                      ? !styles[true] || lacking > 1
                      : !styles[true] && lacking > 1 &&
                            text_compare_versions(model->minimum_version, TEXT("3.1")) < 0;
    return (is_old || (lacking > 2 && are_alike)) &&
           edit_include_directories(lack->draft, holder, lack->failed, folder);
}

/* Has the build make the file before the failed target's sources are compiled. */
static struct reply order_after(struct header_lack *lack, const struct product *product)
{
    struct draft *draft = lack->draft;
    const struct model *model = draft->model;
    const struct target *user = lack->user->kind == TARGET_INTERFACE ? lack->failed : lack->user;
    const struct target **before =
        targets_reached(lack->project->arena, model, model_target(model, user->name), REACH_ALL);
    const struct target *maker = NULL;
    FOR_TARGETS (target, model) {
        struct text beside = path_join(
            lack->project->arena, target_folder(target)->source,
            path_between(lack->project->arena, target_folder(target)->binary, product->path));
        if (target->calls[0]->command != product->call->command &&
            !target_entry(model, target, ROLE_SOURCE, product->path) &&
            !target_entry(model, target, ROLE_SOURCE, beside))
            continue;
        if (before[target->index])
            return (struct reply){0};
        maker = maker && maker->kind == TARGET_CUSTOM ? maker : target;
    }
    if (maker && (maker->kind == TARGET_CUSTOM || product->call->folder != target_folder(user))) {
        struct addition addition = {user->name, ROLE_DEPENDENCY, SCOPE_PLAIN, maker->name,
                                    .spellings = {0}};
        project_add_name(lack->project, &addition.spellings, maker->name);
        return (struct reply){edit_add(draft, &addition) ? "order" : NULL, user->name, maker->name,
                              .path = product->path};
    }
    struct addition addition = {user->name, ROLE_SOURCE, SCOPE_PRIVATE, product->path,
                                .spellings = spell_folder(lack->project, model, target_folder(user),
                                                          product->path, SCOPE_PRIVATE)};
    bool done = text_equal(product->call->folder->source, target_folder(user)->source) &&
                edit_add(draft, &addition);
    return (struct reply){done ? "output" : NULL, user->name, .path = product->path};
}

bool library_exports_any(struct header_lack *lack, const struct target *target)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_INCLUDE && target_exports(target, entry->text) &&
            !path_lies_in(entry->text, text_of(lack->project->reader.tree.folder)))
            return true;
    return false;
}

/* A library of the user that keeps the folder to itself, although most of its users lack it. */
static const struct target *withholder_of(struct header_lack *lack, struct text folder)
{
    const struct model *model = lack->draft->model;
    FOR_TARGETS (library, model) {
        const struct entry *own = target_entry(model, library, ROLE_INCLUDE, folder);
        if (!own || own->scope != SCOPE_PRIVATE ||
            !target_entry(model, lack->user, ROLE_LINK, library->name))
            continue;
        size_t users = 0;
        size_t lacking = 0;
        size_t takers = 0;
        FOR_TARGETS (other, model) {
            bool links = target_entry(model, other, ROLE_LINK, library->name);
            users += links;
            takers += links && target_entry(model, other, ROLE_INCLUDE, folder);
            lacking += links && !target_sees(lack->project->arena, model, other, folder);
        }
        bool looks_public =
            text_has(own->written, "BUILD_INTERFACE") || text_starts(path_name(folder), "inc");
        /* Where users take the folder themselves, it is private on purpose. */
        if (2 * lacking > users && takers < 2 &&
            (looks_public || !library_exports_any(lack, library)))
            return library;
    }
    return NULL;
}

/* The one library that the user links, and beside which the header is made for others alone. */
static const struct target *publisher_of(struct header_lack *lack, const struct product *product)
{
    const struct model *model = lack->draft->model;
    const struct folder *maker = product->call->folder;
    const struct target **linked =
        targets_reached(lack->project->arena, model, lack->user, REACH_HEADERS);
    const struct target *found = NULL;
    if (!maker->parent || folder_encloses(maker, target_folder(lack->user)))
        return NULL;
    FOR_TARGETS (library, model) {
        if (target_entry(model, library, ROLE_INCLUDE, header_root(lack, product->path)))
            return NULL;
        if (!linked[library->index] || target_folder(library) != maker ||
            !library_exports_any(lack, library))
            continue;
        if (found)
            return NULL;
        found = library;
    }
    return found;
}

struct reply header_supply_product(struct header_lack *lack, const struct product *product)
{
    struct text folder = header_root(lack, product->path);
    struct reply reply = {0};
    bool sees = target_sees(lack->project->arena, lack->draft->model, lack->failed, folder);
    const struct target *withholder = sees ? NULL : withholder_of(lack, folder);
    withholder = sees || withholder ? withholder : publisher_of(lack, product);
    if (withholder)
        reply = add_folder(lack, withholder, folder, scope_for(withholder, true), "export");
    if (!sees && !reply.answer)
        reply = add_for_folder(lack, folder)
                    ? (struct reply){"for-folder", lack->failed->name, .path = folder}
                    : add_folder(lack, lack->user, folder, lack->scope, "generated");
    struct reply order = product->at_build_time ? order_after(lack, product) : (struct reply){0};
    return reply.answer ? reply : order;
}

const struct target *header_claimant(struct header_lack *lack, struct text path)
{
    const struct target *owner = lack->user;
    size_t best = header_affinity(lack->project, owner, path);
    FOR_TARGETS (target, lack->draft->model) {
        size_t score = target_is_library(target) ? header_affinity(lack->project, target, path) : 0;
        if (score > best) {
            best = score;
            owner = target;
        }
    }
    FOR_TARGETS (whole, lack->draft->model)
        if (best && owner->kind == TARGET_OBJECT && whole->kind < TARGET_OBJECT &&
            target_is_part_of(lack->draft->model, owner, whole) &&
            target_entry(lack->draft->model, lack->user, ROLE_LINK, whole->name))
            return whole;
    return best ? owner : NULL;
}

bool library_users_include_from(struct header_lack *lack, const struct target *library,
                                struct text folder)
{
    const struct model *model = lack->draft->model;
    FOR_TARGETS (build, model) {
        if (build != library && !targets_are_builds_of_one(model, build, library))
            continue;
        FOR_TARGETS (other, model)
            if (target_entry(model, other, ROLE_LINK, build->name) &&
                target_lacks_folder(lack, other, folder))
                return true;
    }
    return false;
}

/* The library that the user links, whose header it is, and that has lost its public folder. */
static const struct target *former_exporter(struct header_lack *lack, const struct target *owner,
                                            struct text path)
{
    const struct model *model = lack->draft->model;
    struct text folder = header_root(lack, path);
    const struct target *found = NULL;
    FOR_TARGETS (other, model) {
        bool is_build = owner && (other == owner || targets_are_builds_of_one(model, other, owner));
        /* Its users take the folder themselves. */
        if (!is_build && other->kind == TARGET_EXECUTABLE &&
            target_entry(model, other, ROLE_INCLUDE, folder))
            return NULL;
        if (other->kind < TARGET_OBJECT &&
            target_entry(model, lack->user, ROLE_LINK, other->name) &&
            (other_build_exports(model, other, folder) ||
             (is_build &&
              (target_has_header(lack->project, other, path) ||
               text_equal(folder, target_folder(other)->source)) &&
              library_lacks_public_folder(lack, other))))
            found = other;
    }
    return found;
}

/* Whether the user is given folders that the library keeps to itself, as its tests may be. */
static bool borrows_folders(const struct model *model, const struct target *user,
                            const struct target *library)
{
    FOR_EACH (const struct entry, entry, library->entries) {
        const struct entry *own = entry->role == ROLE_INCLUDE && entry->scope == SCOPE_PRIVATE
                                      ? target_entry(model, user, ROLE_INCLUDE, entry->text)
                                      : NULL;
        if (own && own->scope != SCOPE_FOLDER &&
            !path_lies_in(own->text, model->folders.items[0]->binary))
            return true;
    }
    return false;
}

struct reply header_supply_folder(struct header_lack *lack, struct text path)
{
    const struct model *model = lack->draft->model;
    struct text folder = header_root(lack, path);
    const struct target *owner = header_claimant(lack, path);
    if (target_sees(lack->project->arena, model, lack->failed, folder))
        return (struct reply){0};
    const struct target *withholder = withholder_of(lack, folder);
    withholder = withholder ? withholder : former_exporter(lack, owner, path);
    if (withholder)
        return add_folder(lack, withholder, folder, SCOPE_PUBLIC, "export");
    struct reply refusal = header_refusal(lack, owner, path);
    if (refusal.answer)
        return refusal;
    /* A copy of a system's header is there for other systems, or for when that is not installed. */
    bool is_own =
        owner && text_starts(path_name(folder), "inc") &&
        workspace_owns(lack->project->question->workspace, &(struct file){.path = path.ptr});
    bool is_copy =
        (!is_own && draft_lookup(lack->draft, lack->header, "packages:header").len) ||
        draft_lookup(lack->draft, lack->header, "lookup:posix-headers:header:windows").len;
    const char *answer = is_copy ? "folder-guess" : "folder";
    const struct entry *own = owner ? target_entry(model, owner, ROLE_INCLUDE, folder) : NULL;
    /* Tests may look into a library, which stays closed to its other users. */
    bool looks_into = own && own->scope == SCOPE_PRIVATE && library_exports_any(lack, owner) &&
                      target_is_auxiliary(model, lack->user);
    if (!is_copy && (looks_into || !own || owner == lack->user || own->scope == SCOPE_FOLDER) &&
        add_for_folder(lack, folder))
        return (struct reply){"for-folder", lack->failed->name, .path = folder};
    if (owner == lack->user)
        return add_folder(lack, owner, folder,
                          scope_for(owner, lack->scope != SCOPE_PRIVATE ||
                                               library_users_include_from(lack, owner, folder)),
                          answer);

    const struct target **linked =
        targets_reached(lack->project->arena, model, lack->user, REACH_HEADERS);
    size_t takers = looks_into || (owner && borrows_folders(model, lack->user, owner));
    FOR_TARGETS (other, model)
        takers += other != owner && target_entry(model, other, ROLE_INCLUDE, folder) &&
                  !(owner && target_is_part_of(model, other, owner));

    /* A library does not hand on the folder of another. */
    bool is_its_own = own || (owner && !folder_is_read(model, folder)) ||
                      (owner && path_lies_in(path, target_folder(owner)->source));
    if (is_its_own && !takers && linked[owner->index] && !(own && own->scope == SCOPE_FOLDER)) {
        struct reply reply = add_folder(lack, owner, folder, scope_for(owner, true), "export");
        if (reply.answer)
            return reply;
    }
    bool is_usual = takers || own || text_starts(path_name(folder), "inc");
    return add_folder(lack, lack->user, folder, lack->scope, is_usual ? answer : "folder-guess");
}
