/* A source that a target lists, and that is not there. */
#include "base/nearest.h"
#include "base/path.h"
#include "cmake/edit.h"
#include "cmake/gate.h"
#include "cmake/operations.h"
#include "cmake/ownership.h"
#include "cmake/usage.h"
#include "host/folders.h"
#include "host/symbols.h"
#include "workspace/helper.h"

static bool is_absent(struct draft *draft, const struct target *target, const struct entry *entry)
{
    struct project *project = draft->project;
    if (entry->role != ROLE_SOURCE || target->kind >= TARGET_CUSTOM ||
        !value_is_known(entry->text) ||
        !(source_is_compiled(entry->text) || source_is_header(entry->text)) ||
        project_has(project, entry->text))
        return false;
    FOR_EACH (const struct product, product, draft->model->products)
        if (text_equal(path_name(product->path), path_name(entry->text)))
            return false;
    return text_is(text_of(project->reader.tree.folder), project->reader.tree.source) ||
           !path_lies_in(entry->text, text_of(project->reader.tree.folder));
}

/* The file as git's last commit has it, or nothing. */
static struct text committed(struct project *project, struct text path)
{
    struct workspace *workspace = project->question->workspace;
    /* cat-file runs nothing that the checkout's settings name, and here it cannot fetch. */
    const char *arguments[] = {
        "git",
        "-C",
        workspace->root,
        "-c",
        "protocol.allow=never",
        "cat-file",
        "blob",
        project_format(project, "HEAD:./%.*s", TEXT_ARG(project_shown(project, path))).ptr,
        NULL};
    struct buf out = {0};
    struct text text = TEXT("");
    if (helper_run(workspace, arguments, MAX_GIT_SECONDS, &out) == 0)
        text = (struct text){arena_string(project->arena, buf_text(&out)), out.len};
    buf_free(&out);
    return text;
}

/* As git judges a rename: half of it is still there. */
static bool is_mostly(struct text old, struct text now)
{
    size_t kept = 0;
    struct text rest = text_slice(old, 0, MAX_COMPARED_BYTES);
    size_t all = rest.len;
    for (struct text line; text_next_field(&rest, '\n', &line);)
        kept += text_find(now, line) == NOT_FOUND ? 0 : line.len + 1;
    return 2 * kept > all;
}

/* Whether the file defines what the target has no other definition of, and something asks for. */
static bool fills_a_gap(struct draft *draft, const struct target *target, struct text path)
{
    struct project *project = draft->project;
    struct names own = source_functions(project, path);
    struct names others = {0};
    FOR_EACH (const struct entry, entry, target->entries) {
        /* An alternative for another system defines the same. */
        struct names more = entry->role == ROLE_SOURCE && !entry->by_expression
                                ? source_functions(project, entry->text)
                                : (struct names){0};
        for (size_t i = 0; i < more.count; i++)
            if (names_have(&own, text_of(more.items[i])))
                project_add_name(project, &others, text_of(more.items[i]));
    }
    if (source_is_program(project, path)) {
        FOR_EACH (const struct entry, entry, target->entries)
            if (entry->role == ROLE_SOURCE && source_is_program(project, entry->text))
                return false;
        return target->kind == TARGET_EXECUTABLE;
    }
    const struct names *files = project_files(project);
    for (size_t f = 0; f < files->count; f++) {
        struct text file = text_of(files->items[f]);
        struct text text = source_is_header(file) ? project_read(project, file) : TEXT("");
        for (size_t i = 0; text.len && i < own.count; i++)
            if (!names_have(&others, text_of(own.items[i])) &&
                source_uses(text, text_of(own.items[i])))
                return true;
    }
    return false;
}

/* Whether the target's files include the one header and no longer the other. */
static bool takes_its_place(struct draft *draft, const struct target *target, struct text old,
                            struct text path)
{
    const struct names *files = project_files(draft->project);
    bool is_included = false;
    for (size_t i = 0; i < files->count; i++) {
        struct text file = text_of(files->items[i]);
        if (target->kind != TARGET_INTERFACE &&
            !target_entry(draft->model, target, ROLE_SOURCE, file))
            continue;
        if (file_includes(draft->project, file, old))
            return false;
        is_included |= file_includes(draft->project, file, path);
    }
    return is_included;
}

/* A source does not move out of its target's folder, or from the product in among its tests. */
static bool lies_with_target(const struct target *target, struct text old, struct text path)
{
    struct text folder = target_folder(target)->source;
    return path_lies_in(path, folder) && (!folder_is_auxiliary(text_from(path, folder.len)) ||
                                          folder_is_auxiliary(text_from(old, folder.len)));
}

/* Whether it includes the header that is named after the old source, and none of its own name. */
static bool includes_header_of(struct draft *draft, struct text path, struct text old)
{
    struct text rest = project_read(draft->project, path);
    bool has_it = false;
    for (struct text header; source_next_include(&rest, &header, NULL);) {
        if (text_equal(path_stem(header), path_stem(path)))
            return false;
        has_it |= text_equal(path_stem(header), path_stem(old));
    }
    return has_it && !source_is_program(draft->project, path) && !text_has(path_name(path), "test");
}

/* Whether the target calls one of its functions in every build, and no listed source has that. */
static bool is_called_by(struct draft *draft, const struct target *target, struct text path)
{
    struct names callers = source_callers(draft->project, path);
    struct names own = source_functions(draft->project, path);
    for (size_t c = 0; c < callers.count; c++) {
        struct text caller = text_of(callers.items[c]);
        struct text source = target_entry(draft->model, target, ROLE_SOURCE, caller)
                                 ? project_read(draft->project, caller)
                                 : TEXT("");
        for (size_t i = 0; i < own.count; i++)
            if (source_uses(source, text_of(own.items[i])) &&
                !source_guard(source, text_of(own.items[i])).len)
                return true;
    }
    return false;
}

/* Whether the one name is the other and a further word, as net_io.c is of net.c. */
static bool extends_name(struct text longer, struct text shorter)
{
    struct text stem = path_stem(longer);
    size_t at = text_find(stem, path_stem(shorter));
    size_t end = at + path_stem(shorter).len;
    return at != NOT_FOUND && !text_has(stem, "test") &&
           (at ? end == stem.len && is_one_of(stem.ptr[at - 1], "_-")
               : end < stem.len && is_one_of(stem.ptr[end], "_-"));
}

enum evidence_of_rename {
    NO_SIGN,
    SAME_FOLDER,
    LONGER_NAME,
    FILLS_GAP,
    IS_CALLED,
    LIKE_NAME,
    SAME_CONTENTS
};

static enum evidence_of_rename judge(struct draft *draft, const struct target *target,
                                     struct text old, struct text contents, struct text path)
{
    bool beside = text_equal(path_folder(path), path_folder(old));
    struct nearest nearest = {.word = path_name(old)};
    if (source_is_header(path) != source_is_header(old) ||
        source_is_compiled(path) != source_is_compiled(old) ||
        target_entry(draft->model, target, ROLE_SOURCE, path))
        return NO_SIGN;
    bool is_listed = source_is_listed(draft->model, path);
    bool same_name = text_equal(path_name(path), path_name(old));
    if (contents.len && !is_listed && is_mostly(contents, project_read(draft->project, path)))
        return SAME_CONTENTS;
    if (is_listed || (!beside && !same_name))
        return NO_SIGN;
    /* The old entry itself may stand under a condition. */
    const struct argument *left_out = path_left_out(draft, path);
    if (left_out && left_out != path_left_out(draft, old))
        return NO_SIGN;
    if (beside && text_equal(path_stem(path), path_stem(old)))
        return LIKE_NAME;
    /* The old file was there and had other contents, so a like name is chance. */
    if (contents.len)
        return NO_SIGN;
    if (same_name)
        return lies_with_target(target, old, path) ? LIKE_NAME : SAME_FOLDER;
    nearest_offer(&nearest, path_name(path));
    if (nearest_likeness(&nearest) == LIKE_TYPO)
        return LIKE_NAME;
    bool is_needed = source_is_header(path)
                         ? takes_its_place(draft, target, old, path)
                         : includes_header_of(draft, path, old) || fills_a_gap(draft, target, path);
    bool is_called = !source_is_header(path) && !source_is_program(draft->project, path) &&
                     is_called_by(draft, target, path);
    if (extends_name(path, old) || extends_name(old, path))
        return is_needed || is_called ? LIKE_NAME : LONGER_NAME;
    return is_called ? IS_CALLED : is_needed ? FILLS_GAP : SAME_FOLDER;
}

static bool is_only_source(const struct target *target, struct text path)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if ((entry->role == ROLE_SOURCE && !text_equal(entry->text, path)) || entry->objects)
            return false;
    return true;
}

static struct reply repair(struct draft *draft, const struct target *target, struct text old)
{
    struct project *project = draft->project;
    const struct names *files = project_files(project);
    struct text contents = committed(project, old);
    enum evidence_of_rename best = SAME_FOLDER;
    struct names found = {0};
    for (size_t i = 0; i < files->count; i++) {
        enum evidence_of_rename sign =
            judge(draft, target, old, contents, text_of(files->items[i]));
        if (sign > best)
            found = (struct names){0};
        if (sign >= best) {
            best = sign;
            project_add_name(project, &found, text_of(files->items[i]));
        }
    }
    struct reply reply = {NULL, target->name, .old = project_shown(project, old)};
    if (found.count == 1 && best > LONGER_NAME) {
        reply.path = text_of(found.items[0]);
        if (!edit_replace(draft, target->name, ROLE_SOURCE, old, reply.path)) {
            /* Nobody relies on the name of a test's program. */
            bool is_test = target_is_auxiliary(draft->model, target) ||
                           folder_is_auxiliary(project_shown(project, path_folder(old)));
            reply.answer = !edit_rename_program(draft, target->name, old, reply.path)
                               ? "renamed-by-hand"
                           : is_test ? "renamed"
                                     : "renamed-program";
            return reply;
        }
        reply.answer = "renamed";
        reply.place = draft->place;
        for (size_t i = 0; i < draft->model->targets.count; i++)
            edit_replace(draft, draft->model->targets.items[i]->name, ROLE_SOURCE, old, reply.path);
        return reply;
    }
    for (size_t i = 0; i < found.count; i++)
        found.items[i] = project_shown(project, text_of(found.items[i])).ptr;
    reply.names = project_listed(project, &found);
    /* A whole folder is more likely not fetched than deleted. */
    if (best > SAME_FOLDER)
        reply.answer = found.count > 1 ? "several" : "renamed-or-gone";
    else if (folder_list(project->arena, path_folder(old)).count && !is_only_source(target, old) &&
             edit_remove(draft, target->name, ROLE_SOURCE, old))
        reply.answer = "gone";
    return reply;
}

/* Files are often moved together. */
static void repair_others(struct draft *draft)
{
    const struct model *model = draft->model;
    size_t count = 0;
    FOR_TARGETS (target, model) {
        FOR_EACH (const struct entry, entry, target->entries) {
            struct draft before = *draft;
            const struct target *now = model_target(draft->model, target->name);
            if (!entry->doubtful && is_absent(draft, target, entry) && now &&
                target_entry(draft->model, now, ROLE_SOURCE, entry->text) && count++ < MAX_TRIALS &&
                !reply_is(repair(draft, now, entry->text), "renamed"))
                draft_go_back(draft, &before);
        }
    }
}

/* Whether the file is what a target that compiles nothing is made for: the source of a header that
 * it lists, or the program of its name. */
static bool is_made_for(struct draft *draft, const struct target *target, struct text path)
{
    struct project *project = draft->project;
    if (!source_is_compiled(path) || path_left_out(draft, path))
        return false;
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_SOURCE && text_equal(path_stem(entry->text), path_stem(path)) &&
            file_includes(project, path, entry->text))
            return true;
    return path_lies_in(path, target_folder(target)->source) &&
           !source_is_listed(draft->model, path) &&
           target_is_named_after(target, path_stem(path)) &&
           source_is_program(project, path) == (target->kind == TARGET_EXECUTABLE);
}

/* Whether it holds something in some build, as the kind of a library or a platform's sources do. */
static bool is_ever_filled(const struct model *model, struct text name)
{
    FOR_EACH (const struct script *const, script, model->scripts) {
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (text_equal(list_filled_by(c), name) && !command_globs(c) && c->count > 1 &&
                (command_branch(c) || argument_is_keyword(&c->arguments[1])))
                return true;
        }
    }
    return false;
}

static bool reads_empty_list(const struct model *model, const struct target *target)
{
    const struct command *made = call_site(target->calls[0])->command;
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_SOURCE)
            return false;
    for (size_t i = 1; i < made->count; i++)
        if (text_starts(made->arguments[i].text, "${") &&
            !is_ever_filled(model, first_variable(made->arguments[i].text)))
            return true;
    return false;
}

/* The object library of the target that compiles nothing, or else the target. */
static const struct target *empty_part_of(const struct model *model, const struct target *target)
{
    FOR_TARGETS (part, model)
        if (part->kind == TARGET_OBJECT && target_entry(model, target, ROLE_LINK, part->name) &&
            target_compiles_nothing(part))
            return part;
    return target;
}

struct reply cmake_find_sources(struct draft *draft)
{
    struct project *project = draft->project;
    const struct target *target = project_failed_target(project);
    const struct names *files = project_files(project);
    struct names found = {0};
    if (!target)
        return (struct reply){0};
    target = empty_part_of(draft->model, target);
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->objects || (entry->role == ROLE_SOURCE && !source_is_header(entry->text)))
            return (struct reply){0};
    if (edit_variable(draft, &(struct goal){.target = target->name}))
        return (struct reply){.answer = "variable"};
    bool reads_empty = reads_empty_list(draft->model, target);
    struct text list = reads_empty ? TEXT("") : edit_add_own_list(draft, target);
    if (list.len)
        return (struct reply){"list", target->name, .item = list};
    for (size_t i = 0; i < files->count; i++)
        if (is_made_for(draft, target, text_of(files->items[i])))
            project_add_name(project, &found, text_of(files->items[i]));
    struct addition addition = {target->name, ROLE_SOURCE, SCOPE_PRIVATE,
                                text_of(found.count == 1 ? found.items[0] : NULL),
                                .spellings = {0}};
    /* An empty variable or glob is the fault itself. */
    if (!addition.text.len || reads_empty)
        return (struct reply){0};
    return (struct reply){edit_add(draft, &addition) ? "source" : NULL, target->name,
                          .path = addition.text};
}

struct reply cmake_correct_source(struct draft *draft)
{
    struct project *project = draft->project;
    struct text file = path_normalize(project->arena, draft_argument(draft, "file"));
    struct text whole = path_join(project->arena, text_of(project->reader.tree.folder), file);
    bool has_glob = false;
    while (text_skip(&file, "../")) {
    }
    FOR_TARGETS (target, draft->model) {
        FOR_EACH (const struct entry, entry, target->entries) {
            has_glob |= entry->globbed && text_equal(path_folder(entry->text), path_folder(whole));
            if (!path_ends_in(entry->text, file) && !text_equal(entry->text, file))
                continue;
            struct reply reply = keyword_of_entry(draft, entry);
            if (reply.answer)
                return reply;
            if (!is_absent(draft, target, entry))
                continue;
            reply = repair(draft, target, entry->text);
            if (reply_is(reply, "renamed"))
                repair_others(draft);
            return reply;
        }
    }
    return (struct reply){has_glob && !project_has(project, whole) ? "glob" : NULL,
                          .old = project_shown(project, whole)};
}
