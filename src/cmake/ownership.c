#include "cmake/ownership.h"

#include "base/path.h"
#include "cmake/limits.h"
#include "host/declarations.h"
#include "host/folders.h"
#include "host/symbols.h"

/* Each outweighs all below it together. */
enum { FOR_LISTING = 4000, FOR_IMPLEMENTING = 2000, FOR_NAME = 1000, FOR_EACH_FOLDER = 10 };

bool file_includes(struct project *project, struct text file, struct text path)
{
    struct text rest = project_read(project, file);
    for (struct text header; source_next_include(&rest, &header, NULL);) {
        while (text_skip(&header, "../") || text_skip(&header, "./")) {
        }
        if (path_ends_in(path, header))
            return true;
    }
    return false;
}

bool source_uses(struct text source, struct text word)
{
    if (text_find(source, word) == NOT_FOUND)
        return false;
    for (struct text token; source_next_token(&source, &token);)
        if (text_equal(token, word))
            return true;
    return false;
}

size_t folder_depth(struct text folder)
{
    size_t depth = 0;
    for (size_t i = 0; i < folder.len; i++)
        depth += folder.ptr[i] == '/';
    return depth;
}

bool target_is_named_after(const struct target *target, struct text word)
{
    struct text name = target->name;
    if (!word.len || name.len < word.len ||
        !text_equal_nocase(text_from(name, name.len - word.len), word))
        return false;
    name.len -= word.len;
    return !name.len || text_is(name, "lib") || is_one_of(name.ptr[name.len - 1], "_-.");
}

size_t header_affinity(struct project *project, const struct target *target, struct text path)
{
    bool lists = false;
    bool implements = false;
    FOR_EACH (const struct entry, entry, target->entries) {
        if (entry->role != ROLE_SOURCE || !text_equal(path_stem(entry->text), path_stem(path)))
            continue;
        lists |= text_equal(entry->text, path);
        implements |= source_is_compiled(entry->text) && file_includes(project, entry->text, path);
    }
    bool named = target_is_named_after(target, path_stem(path)) ||
                 target_is_named_after(target, path_name(path_folder(path)));
    struct text folder = target_folder(target)->source;
    return (size_t)lists * FOR_LISTING + (size_t)implements * FOR_IMPLEMENTING +
           (size_t)named * FOR_NAME +
           (path_lies_in(path, folder) ? folder_depth(folder) * FOR_EACH_FOLDER : 0);
}

bool target_has_header(struct project *project, const struct target *target, struct text path)
{
    return header_affinity(project, target, path) >= FOR_IMPLEMENTING;
}

struct text exported_folder(const struct target *target, struct text path)
{
    struct text folder = TEXT("");
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_INCLUDE && entry->text.len > folder.len &&
            (entry->scope == SCOPE_PUBLIC || entry->scope == SCOPE_INTERFACE) &&
            path_lies_in(path, entry->text))
            folder = entry->text;
    return folder;
}

static size_t claim(struct project *project, const struct target *target, struct text path)
{
    return header_affinity(project, target, path) + (exported_folder(target, path).len > 0);
}

const struct target *header_owner(struct draft *draft, const struct target *reader,
                                  struct text path)
{
    const struct target **reached =
        targets_reached(draft->project->arena, draft->model, reader, REACH_HEADERS);
    const struct target *owner = reader;
    size_t best = claim(draft->project, reader, path);
    FOR_TARGETS (target, draft->model) {
        size_t score = reached[target->index] && target_is_library(target)
                           ? claim(draft->project, target, path)
                           : 0;
        if (score > best) {
            best = score;
            owner = target;
        }
    }
    return owner;
}

static bool is_included_from_outside(struct draft *draft, const struct target *target,
                                     struct text path)
{
    const struct names *files = project_files(draft->project);
    for (size_t i = 0; i < files->count; i++) {
        struct text file = text_of(files->items[i]);
        bool outside =
            source_is_compiled(file)
                ? !target_entry(draft->model, target, ROLE_SOURCE, file)
                : source_is_header(file) && !target_has_sources_in(target, path_folder(file), true);
        if (outside && file_includes(draft->project, file, path))
            return true;
    }
    return false;
}

bool target_passes_on(struct draft *draft, const struct target *target, struct text header)
{
    const struct names *files = project_files(draft->project);
    for (size_t i = 0; target_is_library(target) && i < files->count; i++) {
        struct text file = text_of(files->items[i]);
        struct text folder = source_is_header(file) ? exported_folder(target, file) : TEXT("");
        if (!folder.len || !file_includes(draft->project, file, header))
            continue;
        size_t own = claim(draft->project, target, file);
        bool is_own = true;
        FOR_TARGETS (other, draft->model)
            is_own &= !target_is_library(other) || claim(draft->project, other, file) <= own;
        /* A folder that also has the sources mixes public headers with private ones. */
        if (is_own && (!target_has_sources_in(target, folder, true) ||
                       is_included_from_outside(draft, target, file)))
            return true;
    }
    return false;
}

bool target_is_editable(struct project *project, const struct target *target)
{
    return workspace_owns(project->question->workspace,
                          call_site(target->calls[0])->command->script->file);
}

enum scope_word scope_for(const struct target *target, bool for_users)
{
    if (target->kind == TARGET_INTERFACE)
        return SCOPE_INTERFACE;
    return for_users && target_is_library(target) ? SCOPE_PUBLIC : SCOPE_PRIVATE;
}

static bool mentions(struct project *project, struct text file, struct text word,
                     const struct names *headers)
{
    struct text rest = project_read(project, file);
    if (text_find(rest, word) != NOT_FOUND)
        return true;
    for (struct text header; source_next_include(&rest, &header, NULL);)
        for (size_t i = 0; i < headers->count; i++)
            if (text_equal(path_name(text_of(headers->items[i])), path_name(header)))
                return true;
    return false;
}

struct names headers_with(struct project *project, struct text word)
{
    const struct names *files = project_files(project);
    struct names headers = {0};
    for (size_t round = 0, known = NOT_FOUND; round < MAX_INCLUDE_DEPTH && known != headers.count;
         round++) {
        known = headers.count;
        for (size_t i = 0; i < files->count; i++) {
            struct text file = text_of(files->items[i]);
            if (source_is_header(file) && !names_have(&headers, file) &&
                mentions(project, file, word, &headers))
                project_add_name(project, &headers, file);
        }
    }
    return headers;
}

bool target_mentions(struct project *project, const struct target *target, struct text word,
                     const struct names *headers)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_SOURCE && mentions(project, entry->text, word, headers))
            return true;
    return false;
}

bool source_is_listed(const struct model *model, struct text path)
{
    FOR_TARGETS (target, model)
        if (target_entry(model, target, ROLE_SOURCE, path))
            return true;
    return false;
}

static bool names_path(const struct argument *argument, struct text path)
{
    struct text tail = text_from(argument->text, text_find_last_char(argument->text, '}') + 1);
    while (text_skip(&tail, "/") || text_skip(&tail, "./") || text_skip(&tail, "../")) {
    }
    tail.len -= text_ends(tail, "/");
    return path_ends_in(path, tail);
}

bool path_is_included(struct draft *draft, struct text path)
{
    FOR_EACH (const struct script *const, script, draft->model->scripts) {
        if (text_is(path, (*script)->file->path))
            return true;
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (command_is(c, "include") && c->count &&
                (names_path(c->arguments, path) ||
                 text_equal(c->arguments[0].text, path_stem(path))))
                return true;
        }
    }
    return false;
}

static bool adds_folder_by_variable(const struct script *script)
{
    for (const struct command *c = script->commands; c < script->commands + script->count; c++)
        if (command_is(c, "add_subdirectory") && c->count && text_ends(c->arguments[0].text, "}"))
            return true;
    return false;
}

const struct argument *path_left_out(struct draft *draft, struct text path)
{
    FOR_EACH (const struct script *const, one, draft->model->scripts) {
        const struct script *script = *one;
        struct text folder = path_folder(text_of(script->file->path));
        /* A module works in the folder of whoever includes it. */
        bool is_apart = !path_lies_in(path, folder);
        if ((is_apart && !text_ends(text_of(script->file->path), ".cmake")) ||
            text_find(script->bytes, path_name(path)) == NOT_FOUND)
            continue;
        /* The name of a folder is a mere word, unless a loop adds folders. */
        bool may_be_in_list = text_has(path_name(path), ".") || adds_folder_by_variable(script);
        for (const struct command *c = script->commands; c && c < script->commands + script->count;
             c++) {
            bool removes =
                command_is(c, "list") && c->count && text_starts(c->arguments[0].text, "REMOVE");
            bool lists = word_list_has("target_sources add_subdirectory", c->name) ||
                         (may_be_in_list && word_list_has("set list", c->name));
            for (size_t i = 0; (removes || (lists && command_branch(c))) && i < c->count; i++)
                if (names_path(&c->arguments[i], path) &&
                    (!is_apart || text_has(c->arguments[i].text, "/")))
                    return &c->arguments[i];
        }
    }
    return NULL;
}
