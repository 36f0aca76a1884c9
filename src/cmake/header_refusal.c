/* Why a target should not have a header at all: it is private, or it would make a cycle. */
#include "base/path.h"
#include "cmake/header.h"
#include "cmake/ownership.h"
#include "cmake/usage.h"
#include "host/folders.h"
#include "host/symbols.h"

/* Whether a header of the library's functions lies in a folder that it shares with the user. */
static bool is_offered_elsewhere(struct header_lack *lack, const struct target *library)
{
    struct project *project = lack->project;
    struct text rest = project_read(project, lack->includer);
    for (struct text header; source_next_include(&rest, &header, NULL);) {
        FOR_EACH (const struct entry, folder, library->entries) {
            if (folder->role != ROLE_INCLUDE || folder->scope != SCOPE_FOLDER ||
                !target_entry(lack->draft->model, lack->user, ROLE_INCLUDE, folder->text))
                continue;
            struct text path = path_join(project->arena, folder->text, header);
            struct names declared = header_functions(project, path);
            FOR_EACH (const struct entry, source, library->entries) {
                struct names defined = declared.count && source->role == ROLE_SOURCE
                                           ? source_functions(project, source->text)
                                           : (struct names){0};
                for (size_t i = 0; i < defined.count; i++)
                    if (names_have(&declared, text_of(defined.items[i])))
                        return true;
            }
        }
    }
    return false;
}

/* Whether the library keeps the header apart from those that are for its users. */
static bool is_kept_apart(struct header_lack *lack, const struct target *library, struct text path)
{
    bool exports = library_exports_any(lack, library);
    bool is_test = target_is_auxiliary(lack->draft->model, lack->user);
    if (exports && !is_test)
        return true;
    /* Where several lack the folder, it is the include_directories() that has gone. */
    struct text folder = header_root(lack, path);
    FOR_TARGETS (other, lack->draft->model)
        if (other != lack->user && target_lacks_folder(lack, other, folder))
            return false;
    return exports ||
           draft_lookup(lack->draft, path_stem(path), "lookup:cmake_private_headers:name:name")
               .len ||
           (!is_test && is_offered_elsewhere(lack, library));
}

struct reply header_refusal(struct header_lack *lack, const struct target *owner, struct text path)
{
    const struct model *model = lack->draft->model;
    struct text folder = header_root(lack, path);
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
    FOR_TARGETS (build, model)
        if (target_entry(model, build, ROLE_INCLUDE, folder) &&
            targets_are_builds_of_one(model, build, lack->user))
            return reply;
    if (!owner || owner == lack->user)
        return reply;
    reply.item = owner->name;
    if (target_has_header(lack->project, owner, path) &&
        makes_cycle(lack->draft, lack->user, owner, &reply.names))
        reply.answer = "cycle";
    else if (!has_precedent && is_kept_apart(lack, owner, path) &&
             !text_starts(path_name(folder), "inc") &&
             !path_lies_in(target_folder(lack->user)->source, folder) &&
             !targets_shared_parts(model, lack->user, owner))
        reply.answer = "private";
    return reply;
}
