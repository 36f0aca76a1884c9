/* A header that the compiler did not find. */
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/operations.h"
#include "cmake/ownership.h"
#include "cmake/supply.h"
#include "cmake/usage.h"
#include "host/declarations.h"
#include "host/folders.h"
#include "host/symbols.h"

struct lack {
    struct draft *draft;
    struct project *project;
    const struct target *failed;
    const struct target *user; /* whose file has the #include */
    struct text header;
    struct text includer;
    enum scope_word scope;
};

static struct text folder_of(const struct lack *lack, struct text path)
{
    return text_slice(path, 0, path.len - lack->header.len - 1);
}

static const struct product *product_at(const struct model *model, struct text path)
{
    FOR_EACH (const struct product, product, model->products)
        if (text_equal(product->path, path))
            return product;
    return NULL;
}

/* Every file that the #include may stand for. */
static struct names find_headers(struct lack *lack)
{
    const struct model *model = lack->draft->model;
    const struct names *files = project_files(lack->project);
    struct names paths = {0};
    FOR_EACH (const struct product, product, model->products)
        if (path_ends_in(product->path, lack->header))
            project_add_name(lack->project, &paths, product->path);
    for (size_t i = 0; i < files->count; i++)
        if (path_ends_in(text_of(files->items[i]), lack->header))
            project_add_name(lack->project, &paths, text_of(files->items[i]));
    FOR_TARGETS (target, model) {
        FOR_EACH (const struct entry, entry, target->entries) {
            if (entry->role != ROLE_INCLUDE || entry->scope == SCOPE_FOLDER)
                continue;
            struct text path = path_join(lack->project->arena, entry->text, lack->header);
            if (!names_have(&paths, path) && project_has(lack->project, path))
                project_add_name(lack->project, &paths, path);
        }
    }
    return paths;
}

/* As it is once the patch is in. */
static bool is_within_reach(struct lack *lack)
{
    struct names paths = find_headers(lack);
    for (size_t i = 0; i < paths.count; i++)
        if (target_sees(lack->project->arena, lack->draft->model, lack->failed,
                        folder_of(lack, text_of(paths.items[i]))))
            return true;
    return false;
}

/* How many words the includer shares with this header and with none of the others. */
static size_t words_in_common(struct lack *lack, const struct names *paths, size_t index)
{
    struct text includer = project_read(lack->project, lack->includer);
    struct text rest = project_read(lack->project, text_of(paths->items[index]));
    struct names words = {0};
    for (struct text word; words.count < MAX_SHARED_WORDS && source_next_token(&rest, &word);)
        if (word.len > 3 && is_word(word.ptr[0]) && !names_have(&words, word) &&
            !word_is_among(word, "void char long const unsigned struct class namespace return "
                                 "inline static extern bool double float size_t string") &&
            source_uses(includer, word))
            project_add_name(lack->project, &words, word);
    return words.count;
}

/* Drops the files that the includer makes less use of than another. */
static struct names keep_used(struct lack *lack, struct names paths)
{
    struct names kept = {0};
    size_t best = 0;
    for (size_t i = 0; paths.count > 1 && i < size_min(paths.count, MAX_RIVAL_HEADERS); i++) {
        size_t count = words_in_common(lack, &paths, i);
        if (product_at(lack->draft->model, text_of(paths.items[i])))
            return paths;
        if (count > best)
            kept = (struct names){0};
        if (count >= best) {
            best = count;
            project_add_name(lack->project, &kept, text_of(paths.items[i]));
        }
    }
    return kept.count && paths.count <= MAX_RIVAL_HEADERS ? kept : paths;
}

static bool hands_on(struct lack *lack, const struct target *library, struct text folder)
{
    const struct model *model = lack->draft->model;
    const struct target **reached =
        targets_reached(lack->project->arena, model, library, REACH_EXPORTED);
    FOR_TARGETS (other, model)
        if (reached[other->index] && target_exports(other, folder))
            return true;
    return false;
}

/* Whether the header is the user's own, and the library has none in the folder that it hands on. */
static bool only_borrows(struct lack *lack, const struct target *library, struct text path)
{
    const struct names *files = project_files(lack->project);
    if (library->kind > TARGET_OBJECT || !target_is_library(lack->user) ||
        !target_has_header(lack->project, lack->user, path))
        return false;
    for (size_t i = 0; i < files->count; i++) {
        struct text file = text_of(files->items[i]);
        if (path_lies_in(file, folder_of(lack, path)) && source_is_header(file) &&
            target_has_header(lack->project, library, file))
            return false;
    }
    return true;
}

/* The library, its other builds and those that are made of its objects, as far as they hand on the
 * folder. Objects that the user has within another library are not linked again. */
static void add_library(struct lack *lack, struct candidates *all, const struct target *library,
                        struct text folder)
{
    const struct model *model = lack->draft->model;
    bool has_objects = false;
    FOR_TARGETS (whole, model) {
        if (library->kind != TARGET_OBJECT || !target_is_part_of(model, library, whole) ||
            whole == lack->user)
            continue;
        has_objects |= whole->kind != TARGET_INTERFACE &&
                       target_entry(model, lack->user, ROLE_LINK, whole->name);
        if (hands_on(lack, whole, folder))
            candidates_add(lack->draft, all, whole, 0);
    }
    FOR_TARGETS (build, model)
        if (!has_objects &&
            (build == library || targets_are_builds_of_one(model, build, library)) &&
            hands_on(lack, build, folder))
            candidates_add(lack->draft, all, build, 0);
}

static struct candidates find_libraries(struct lack *lack, const struct names *paths)
{
    struct candidates libraries = {0};
    for (size_t i = 0; i < paths->count; i++) {
        struct text path = text_of(paths->items[i]);
        struct candidates owners = {0};
        size_t best = 0;
        FOR_TARGETS (target, lack->draft->model) {
            bool exports = target_exports(target, folder_of(lack, path));
            bool is_visible = target->kind == TARGET_IMPORTED &&
                              folder_encloses(target_folder(target), target_folder(lack->user));
            if (!target_is_library(target) && !(exports && is_visible))
                continue;
            size_t score = header_affinity(lack->project, target, path) + exports;
            if (score && score >= best &&
                (exports || hands_on(lack, target, folder_of(lack, path)))) {
                best = score;
                candidates_add(lack->draft, &owners, target, score);
            }
        }
        /* Scores tell a header's owner from other libraries, but not one header from another. */
        FOR_EACH (const struct candidate, owner, owners)
            if (owner->score == best && !only_borrows(lack, owner->library, path))
                add_library(lack, &libraries, owner->library, folder_of(lack, path));
    }
    return libraries;
}

/* Of libraries that hand on one folder, with no source for this header: those that the user calls.
 */
static struct candidates prefer_called(struct lack *lack, const struct names *paths,
                                       struct candidates libraries)
{
    const struct model *model = lack->draft->model;
    struct text path = text_of(paths->count == 1 ? paths->items[0] : NULL);
    struct candidates called = {0};
    size_t rivals = 0;
    FOR_EACH (const struct candidate, one, libraries)
        if (!path.len || target_has_header(lack->project, one->library, path) ||
            one->library->kind == TARGET_INTERFACE)
            return libraries;
    FOR_TARGETS (library, model)
        rivals += libraries.count && target_exports(library, folder_of(lack, path));
    struct names callees =
        rivals > 1 ? source_callees(lack->project, lack->includer) : (struct names){0};
    FOR_TARGETS (library, model)
        if (target_is_library(library) && target_compiles_any(library, &callees))
            add_library(lack, &called, library, folder_of(lack, path));
    FOR_EACH (struct candidate, one, called)
        FOR_EACH (const struct candidate, other, called)
            one->score += targets_reached(lack->project->arena, model, one->library,
                                          REACH_EXPORTED)[other->library->index] != NULL;
    return called.count ? called : libraries;
}

static void add_includes(struct lack *lack, struct text file, struct names *headers)
{
    struct text rest = project_read(lack->project, file);
    for (struct text header;
         headers->count < MAX_FURTHER_HEADERS && source_next_include(&rest, &header, NULL);)
        if (path_stays_inside(header) &&
            !project_has(lack->project, path_join(lack->project->arena, path_folder(file), header)))
            project_add_name(lack->project, headers, header);
}

/* A library that the user lacks as well, and that would bring the one found, is enough. */
static struct candidates prefer_covering(struct lack *lack, struct candidates libraries)
{
    struct names headers = {0};
    if (libraries.count != 1 || lack->scope != SCOPE_PRIVATE)
        return libraries;
    add_includes(lack, lack->includer, &headers);
    FOR_EACH (const struct entry, entry, lack->user->entries)
        if (entry->role == ROLE_SOURCE && source_is_compiled(entry->text) && !entry->doubtful &&
            !entry_branch(lack->user, entry) && headers.count < MAX_FURTHER_HEADERS)
            add_includes(lack, entry->text, &headers);
    struct lack other = *lack;
    for (size_t i = 0; i < headers.count; i++) {
        other.header = text_of(headers.items[i]);
        if (is_within_reach(&other))
            continue;
        struct names paths = find_headers(&other);
        struct candidates found = find_libraries(&other, &paths);
        struct text way;
        if (found.count == 1 &&
            !makes_cycle(lack->draft, lack->user, found.items[0].library, &way) &&
            !target_is_auxiliary(lack->draft->model, found.items[0].library) &&
            targets_reached(lack->project->arena, lack->draft->model, found.items[0].library,
                            REACH_EXPORTED)[libraries.items[0].library->index]) {
            libraries = found;
            lack->header = other.header;
        }
    }
    return libraries;
}

static struct reply add_folder(struct lack *lack, const struct target *target, struct text folder,
                               enum scope_word scope, const char *answer)
{
    struct addition addition = {target->name, ROLE_INCLUDE, scope, folder,
                                .spellings = spell_folder(lack->project, lack->draft->model,
                                                          target_folder(target), folder, scope)};
    bool is_there = target_entry(lack->draft->model, target, ROLE_INCLUDE, folder);
    bool done = is_there ? edit_widen(lack->draft, &addition) : edit_add(lack->draft, &addition);
    return (struct reply){done ? answer : NULL, target->name, .scope = text_of(scope_words[scope]),
                          .path = folder};
}

/* Whether a source of the target includes a file that only this folder would give it. */
static bool lacks_folder(struct lack *lack, const struct target *target, struct text folder)
{
    struct arena *arena = lack->project->arena;
    if (target->kind >= TARGET_CUSTOM || target_sees(arena, lack->draft->model, target, folder))
        return false;
    FOR_EACH (const struct entry, entry, target->entries) {
        struct text rest =
            entry->role == ROLE_SOURCE ? project_read(lack->project, entry->text) : TEXT("");
        for (struct text header; source_next_include(&rest, &header, NULL);) {
            struct text path = path_join(arena, folder, header);
            if ((project_has(lack->project, path) || product_at(lack->draft->model, path)) &&
                !project_has(lack->project, path_join(arena, path_folder(entry->text), header)))
                return true;
        }
    }
    return false;
}

static bool has_own_folders(const struct target *target)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_INCLUDE && entry->scope != SCOPE_FOLDER && entry->origin)
            return true;
    return false;
}

/* In a project of the old style, include_directories() serves all the targets that lack it. */
static bool add_for_folder(struct lack *lack, struct text folder)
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
            (by_target && target == lack->user && target_is_library(target)))
            return false;
        if (!lacks_folder(lack, target, folder) &&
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
static struct reply order_after(struct lack *lack, const struct product *product)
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

static bool exports_any(struct lack *lack, const struct target *target)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_INCLUDE && target_exports(target, entry->text) &&
            !path_lies_in(entry->text, text_of(lack->project->reader.tree.folder)))
            return true;
    return false;
}

/* A library of the user that keeps the folder to itself, although most of its users lack it. */
static const struct target *withholder_of(struct lack *lack, struct text folder)
{
    const struct model *model = lack->draft->model;
    FOR_TARGETS (library, model) {
        const struct entry *own = target_entry(model, library, ROLE_INCLUDE, folder);
        if (!own || own->scope != SCOPE_PRIVATE ||
            !target_entry(model, lack->user, ROLE_LINK, library->name))
            continue;
        size_t users = 0;
        size_t lacking = 0;
        FOR_TARGETS (other, model) {
            bool links = target_entry(model, other, ROLE_LINK, library->name);
            users += links;
            lacking += links && !target_sees(lack->project->arena, model, other, folder);
        }
        bool looks_public =
            text_has(own->written, "BUILD_INTERFACE") || text_starts(path_name(folder), "inc");
        if (2 * lacking > users && (looks_public || !exports_any(lack, library)))
            return library;
    }
    return NULL;
}

/* The one library that the user links, and beside which the header is made for others alone. */
static const struct target *publisher_of(struct lack *lack, const struct product *product)
{
    const struct model *model = lack->draft->model;
    const struct folder *maker = product->call->folder;
    const struct target **linked =
        targets_reached(lack->project->arena, model, lack->user, REACH_HEADERS);
    const struct target *found = NULL;
    if (!maker->parent || folder_encloses(maker, target_folder(lack->user)))
        return NULL;
    FOR_TARGETS (library, model) {
        if (target_entry(model, library, ROLE_INCLUDE, folder_of(lack, product->path)))
            return NULL;
        if (!linked[library->index] || target_folder(library) != maker ||
            !exports_any(lack, library))
            continue;
        if (found)
            return NULL;
        found = library;
    }
    return found;
}

static struct reply supply_product(struct lack *lack, const struct product *product)
{
    struct text folder = folder_of(lack, product->path);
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

/* The target whose header it is, among those with the folder or any claim. */
static const struct target *find_owner(struct lack *lack, struct text path)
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

static bool users_include_from(struct lack *lack, const struct target *library, struct text folder)
{
    const struct model *model = lack->draft->model;
    FOR_TARGETS (build, model) {
        if (build != library && !targets_are_builds_of_one(model, build, library))
            continue;
        FOR_TARGETS (other, model)
            if (target_entry(model, other, ROLE_LINK, build->name) &&
                lacks_folder(lack, other, folder))
                return true;
    }
    return false;
}

/* Why the user should not have the header at all, if there is a reason. */
static struct reply refuse_folder(struct lack *lack, const struct target *owner, struct text path)
{
    const struct model *model = lack->draft->model;
    struct text folder = folder_of(lack, path);
    struct reply reply = {NULL, lack->user->name, .path = path};
    bool is_test = target_is_auxiliary(model, lack->user);
    bool has_precedent = false;
    FOR_TARGETS (other, model) {
        if (other->kind == TARGET_EXECUTABLE && target_is_library(lack->user) && !is_test &&
            owner != lack->user && target_has_header(lack->project, other, path) &&
            !(owner && target_has_header(lack->project, owner, path)))
            return (struct reply){"private", lack->user->name, other->name, .path = path};
        has_precedent |= other != owner && target_entry(model, other, ROLE_INCLUDE, folder) &&
                         (is_test || !target_is_auxiliary(model, other));
    }
    if (!owner || owner == lack->user)
        return reply;
    reply.item = owner->name;
    if (target_has_header(lack->project, owner, path) &&
        makes_cycle(lack->draft, lack->user, owner, &reply.names))
        reply.answer = "cycle";
    else if (!has_precedent && exports_any(lack, owner) && !text_starts(path_name(folder), "inc") &&
             !path_lies_in(target_folder(lack->user)->source, folder) &&
             !targets_shared_parts(model, lack->user, owner))
        reply.answer = "private";
    return reply;
}

/* For a header that no library hands on. */
static struct reply supply_include_folder(struct lack *lack, struct text path)
{
    const struct model *model = lack->draft->model;
    struct text folder = folder_of(lack, path);
    const struct target *owner = find_owner(lack, path);
    if (target_sees(lack->project->arena, model, lack->failed, folder))
        return (struct reply){0};
    const struct target *withholder = withholder_of(lack, folder);
    if (withholder)
        return add_folder(lack, withholder, folder, SCOPE_PUBLIC, "export");
    struct reply refusal = refuse_folder(lack, owner, path);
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
    if (!is_copy &&
        !(owner && owner != lack->user && target_entry(model, owner, ROLE_INCLUDE, folder) &&
          target_entry(model, owner, ROLE_INCLUDE, folder)->scope != SCOPE_FOLDER) &&
        add_for_folder(lack, folder))
        return (struct reply){"for-folder", lack->failed->name, .path = folder};
    if (owner == lack->user)
        return add_folder(lack, owner, folder,
                          scope_for(owner, lack->scope != SCOPE_PRIVATE ||
                                               users_include_from(lack, owner, folder)),
                          answer);

    const struct target **linked =
        targets_reached(lack->project->arena, model, lack->user, REACH_HEADERS);
    const struct entry *own = owner ? target_entry(model, owner, ROLE_INCLUDE, folder) : NULL;
    size_t takers = 0;
    FOR_TARGETS (other, model)
        takers += other != owner && target_entry(model, other, ROLE_INCLUDE, folder) &&
                  !(owner && target_is_part_of(model, other, owner));

    if (owner && !takers && linked[owner->index] && !(own && own->scope == SCOPE_FOLDER)) {
        struct reply reply = add_folder(lack, owner, folder, scope_for(owner, true), "export");
        if (reply.answer)
            return reply;
    }
    bool is_usual = takers || own || text_starts(path_name(folder), "inc");
    return add_folder(lack, lack->user, folder, lack->scope, is_usual ? answer : "folder-guess");
}

static struct reply supply_from_folder(struct lack *lack, const struct names *paths)
{
    struct draft *draft = lack->draft;
    struct draft before = *draft;
    struct text folder = folder_unread(draft, text_of(paths->items[0]));
    /* Others take the headers without the folder's targets. */
    FOR_TARGETS (other, draft->model)
        if (path_left_out(draft, folder) && target_entry(draft->model, other, ROLE_INCLUDE,
                                                         folder_of(lack, text_of(paths->items[0]))))
            return (struct reply){0};
    struct reply added = folder.len ? supply_folder(draft, folder, TEXT("")) : (struct reply){0};
    if (!reply_is(added, "subdirectory"))
        return added;
    lack->user = model_target(draft->model, lack->user->name);
    lack->failed = model_target(draft->model, lack->failed->name);
    if (target_sees(lack->project->arena, draft->model, lack->failed,
                    folder_of(lack, text_of(paths->items[0]))))
        return added;
    struct reply linked = supply_best(draft, lack->user, find_libraries(lack, paths), lack->scope);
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
static struct reply supply_from_package(struct lack *lack, bool is_own)
{
    struct text last = TEXT("");
    struct text target =
        draft_lookup(lack->draft, lack->header, "lookup:cmake_headers:header:target");
    for (struct text one; text_next_word(&target, &one);) {
        struct text package = text_before(one, "::");
        last = one;
        FOR_EACH (struct package *const, found, lack->draft->model->packages)
            if (text_equal((*found)->name, package))
                return supply_installed(lack->draft, lack->user, TEXT(""), one, TEXT(""),
                                        lack->scope);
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
static const struct target *silent_owner(struct lack *lack, struct text path)
{
    const struct target *owner = find_owner(lack, path);
    return owner && owner != lack->user && owner->kind < TARGET_OBJECT &&
                   target_has_header(lack->project, owner, path) &&
                   target_entry(lack->draft->model, lack->user, ROLE_LINK, owner->name) &&
                   !hands_on(lack, owner, folder_of(lack, path))
               ? owner
               : NULL;
}

/* Such an owner may lack a link of its own, to a library that it calls and that has the folder. */
static struct reply link_for_owner(struct lack *lack, const struct target *owner, struct text path)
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
                add_library(lack, &called, library, folder_of(lack, path));
    }
    return supply_best(lack->draft, owner, called, SCOPE_PUBLIC);
}

static struct reply supply(struct lack *lack)
{
    struct names paths = keep_used(lack, find_headers(lack));
    struct candidates libraries = find_libraries(lack, &paths);
    const struct product *product =
        paths.count ? product_at(lack->draft->model, text_of(paths.items[0])) : NULL;
    if (product && target_sees(lack->project->arena, lack->draft->model, lack->failed,
                               folder_of(lack, product->path)))
        return supply_product(lack, product);
    const struct target *owner =
        paths.count == 1 && libraries.count ? silent_owner(lack, text_of(paths.items[0])) : NULL;
    struct reply for_owner =
        owner ? link_for_owner(lack, owner, text_of(paths.items[0])) : (struct reply){0};
    if (for_owner.answer)
        return for_owner;
    struct lack wider = *lack;
    libraries = prefer_covering(&wider, prefer_called(lack, &paths, libraries));
    struct reply reply = supply_best(lack->draft, lack->user, libraries, lack->scope);
    reply.needed = wider.header;
    if (!reply.answer && !libraries.count)
        reply = supply_from_package(lack, paths.count > 0);
    if (reply.answer || !paths.count || (!product && is_within_reach(lack)))
        return reply;
    /* A copy in the sources is for another build system. */
    if (product && paths.count > 1 && !product_at(lack->draft->model, text_of(paths.items[1])))
        paths.count = 1;
    /* Of several that a project generates, each folder means its own. */
    for (size_t i = 0; product && paths.count > 1 && i < paths.count; i++)
        if (text_equal(folder_of(lack, text_of(paths.items[i])), target_folder(lack->user)->binary))
            paths = (struct names){&paths.items[i], 1};
    if (paths.count > 1) {
        for (size_t i = 0; i < paths.count; i++)
            paths.items[i] = project_shown(lack->project, text_of(paths.items[i])).ptr;
        return (struct reply){"several", lack->user->name,
                              .names = project_listed(lack->project, &paths)};
    }
    product = product_at(lack->draft->model, text_of(paths.items[0]));
    if (product)
        return supply_product(lack, product);
    reply = supply_from_folder(lack, &paths);
    return reply.answer ? reply : supply_include_folder(lack, text_of(paths.items[0]));
}

/* Whether the library's users get the includer through it. */
static bool is_offered(struct lack *lack, const struct target *library)
{
    const struct model *model = lack->draft->model;
    const struct target **reached =
        targets_reached(lack->project->arena, model, library, REACH_EXPORTED);
    FOR_TARGETS (other, model)
        if (reached[other->index] && exported_folder(other, lack->includer).len)
            return true;
    return false;
}

static bool users_lack_header(struct lack *lack)
{
    struct text root = text_of(lack->project->reader.tree.source);
    for (struct text folder = path_folder(lack->includer);
         path_lies_in(folder, root) && folder.len > 1; folder = path_folder(folder))
        if (users_include_from(lack, lack->user, folder))
            return true;
    return false;
}

struct reply cmake_provide_header(struct draft *draft)
{
    struct project *project = draft->project;
    struct text includer =
        project_locate(project, arena_string(project->arena, draft_argument(draft, "includer")));
    struct lack lack = {draft, project, project_compiled_target(project), .includer = includer,
                        .header = draft_argument(draft, "header")};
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
    bool may_be_public = in_header && !exports_any(&lack, lack.user) && users_lack_header(&lack);
    lack.scope = scope_for(lack.user, lack.user != lack.failed || may_be_public ||
                                          target_passes_on(draft, lack.user, lack.header));
    bool has_it_now = is_within_reach(&lack);
    struct reply reply = supply(&lack);
    if (has_it_now && reply_is(reply, "link"))
        return (struct reply){0};
    /* Its users make up only for a library that is another project's. */
    bool is_foreign = reply_is(reply, "by-hand") && !target_is_editable(project, lack.user);
    if (lack.user != lack.failed && (!reply.answer || is_foreign) && !is_within_reach(&lack)) {
        lack.user = lack.failed;
        lack.scope = scope_for(lack.user, false);
        reply = supply(&lack);
    }
    reply.needed = reply.needed.len ? reply.needed : lack.header;
    return reply;
}
