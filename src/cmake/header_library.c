/* The files that an #include may stand for, and the libraries that hand on their folders. */
#include "base/path.h"
#include "cmake/header.h"
#include "cmake/ownership.h"
#include "cmake/usage.h"
#include "host/declarations.h"
#include "host/folders.h"
#include "host/symbols.h"

struct text header_root(const struct header_lack *lack, struct text path)
{
    return text_slice(path, 0, path.len - lack->header.len - 1);
}

const struct product *model_product(const struct model *model, struct text path)
{
    FOR_EACH (const struct product, product, model->products)
        if (text_equal(product->path, path))
            return product;
    return NULL;
}

struct names header_files(struct header_lack *lack)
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

bool header_is_within_reach(struct header_lack *lack)
{
    struct names paths = header_files(lack);
    for (size_t i = 0; i < paths.count; i++)
        if (target_sees(lack->project->arena, lack->draft->model, lack->failed,
                        header_root(lack, text_of(paths.items[i]))))
            return true;
    return false;
}

/* How many words the includer shares with this header and with none of the others. */
static size_t words_in_common(struct header_lack *lack, const struct names *paths, size_t index)
{
    struct text includer = project_read(lack->project, lack->includer);
    struct text rest = project_read(lack->project, text_of(paths->items[index]));
    struct names words = {0};
    for (struct text word; words.count < MAX_SHARED_WORDS && source_next_token(&rest, &word);)
        if (word.len > 3 && is_word(word.ptr[0]) && !names_have(&words, word) &&
            !word_list_has("void char long const unsigned struct class namespace return "
                           "inline static extern bool double float size_t string",
                           word) &&
            source_uses(includer, word))
            project_add_name(lack->project, &words, word);
    return words.count;
}

struct names header_files_used(struct header_lack *lack, struct names paths)
{
    struct names kept = {0};
    size_t best = 0;
    for (size_t i = 0; paths.count > 1 && i < size_min(paths.count, MAX_RIVAL_HEADERS); i++) {
        size_t count = words_in_common(lack, &paths, i);
        if (model_product(lack->draft->model, text_of(paths.items[i])))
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

bool library_hands_on(struct header_lack *lack, const struct target *library, struct text folder)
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
static bool only_borrows(struct header_lack *lack, const struct target *library, struct text path)
{
    const struct names *files = project_files(lack->project);
    if (library->kind > TARGET_OBJECT || !target_is_library(lack->user) ||
        !target_has_header(lack->project, lack->user, path))
        return false;
    for (size_t i = 0; i < files->count; i++) {
        struct text file = text_of(files->items[i]);
        if (path_lies_in(file, header_root(lack, path)) && source_is_header(file) &&
            target_has_header(lack->project, library, file))
            return false;
    }
    return true;
}

void header_add_library(struct header_lack *lack, struct candidates *all,
                        const struct target *library, struct text folder)
{
    const struct model *model = lack->draft->model;
    bool has_objects = false;
    FOR_TARGETS (whole, model) {
        if (library->kind != TARGET_OBJECT || !target_is_part_of(model, library, whole) ||
            whole == lack->user)
            continue;
        has_objects |= whole->kind != TARGET_INTERFACE &&
                       target_entry(model, lack->user, ROLE_LINK, whole->name);
        if (library_hands_on(lack, whole, folder))
            candidates_add(lack->draft, all, whole, 0);
    }
    FOR_TARGETS (build, model)
        if (!has_objects &&
            (build == library || targets_are_builds_of_one(model, build, library)) &&
            library_hands_on(lack, build, folder))
            candidates_add(lack->draft, all, build, 0);
}

struct candidates header_libraries(struct header_lack *lack, const struct names *paths)
{
    struct candidates libraries = {0};
    for (size_t i = 0; i < paths->count; i++) {
        struct text path = text_of(paths->items[i]);
        struct candidates owners = {0};
        size_t best = 0;
        FOR_TARGETS (target, lack->draft->model) {
            bool exports = target_exports(target, header_root(lack, path));
            bool is_visible = target->kind == TARGET_IMPORTED &&
                              folder_encloses(target_folder(target), target_folder(lack->user));
            if (!target_is_library(target) && !(exports && is_visible))
                continue;
            size_t score = header_affinity(lack->project, target, path) + exports;
            if (score && score >= best &&
                (exports || library_hands_on(lack, target, header_root(lack, path)))) {
                best = score;
                candidates_add(lack->draft, &owners, target, score);
            }
        }
        /* Scores tell a header's owner from other libraries, but not one header from another. */
        FOR_EACH (const struct candidate, owner, owners)
            if (owner->score == best && !only_borrows(lack, owner->library, path))
                header_add_library(lack, &libraries, owner->library, header_root(lack, path));
    }
    return libraries;
}

struct candidates header_libraries_called(struct header_lack *lack, const struct names *paths,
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
        rivals += libraries.count && target_exports(library, header_root(lack, path));
    struct names callees =
        rivals > 1 ? source_callees(lack->project, lack->includer) : (struct names){0};
    FOR_TARGETS (library, model)
        if (target_is_library(library) && target_compiles_any(library, &callees) &&
            !targets_are_builds_of_one(model, library, lack->user))
            header_add_library(lack, &called, library, header_root(lack, path));
    FOR_EACH (struct candidate, one, called)
        FOR_EACH (const struct candidate, other, called)
            one->score += targets_reached(lack->project->arena, model, one->library,
                                          REACH_EXPORTED)[other->library->index] != NULL;
    return called.count ? called : libraries;
}

static void add_includes(struct header_lack *lack, struct text file, struct names *headers)
{
    struct text rest = project_read(lack->project, file);
    for (struct text header;
         headers->count < MAX_FURTHER_HEADERS && source_next_include(&rest, &header, NULL);)
        if (path_stays_inside(header) &&
            !project_has(lack->project, path_join(lack->project->arena, path_folder(file), header)))
            project_add_name(lack->project, headers, header);
}

struct candidates header_libraries_covering(struct header_lack *lack, struct candidates libraries)
{
    struct names headers = {0};
    if (libraries.count != 1 || lack->scope != SCOPE_PRIVATE)
        return libraries;
    add_includes(lack, lack->includer, &headers);
    FOR_EACH (const struct entry, entry, lack->user->entries)
        if (entry->role == ROLE_SOURCE && source_is_compiled(entry->text) && !entry->doubtful &&
            !entry_branch(lack->user, entry) && headers.count < MAX_FURTHER_HEADERS)
            add_includes(lack, entry->text, &headers);
    struct header_lack other = *lack;
    for (size_t i = 0; i < headers.count; i++) {
        other.header = text_of(headers.items[i]);
        if (header_is_within_reach(&other))
            continue;
        struct names paths = header_files(&other);
        struct candidates found = header_libraries(&other, &paths);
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
