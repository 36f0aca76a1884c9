#include "cmake/link.h"

#include "base/file.h"
#include "base/path.h"
#include "cmake/ownership.h"
#include "cmake/usage.h"
#include "host/declarations.h"
#include "host/folders.h"
#include "host/limits.h"

static bool is_assembly(struct text path)
{
    return text_ends_nocase(path, ".s") || text_ends_nocase(path, ".asm");
}

static struct symbol_site find_label(const struct symbol *symbol, struct text rest)
{
    struct symbol_site site = {0};
    bool is_global = false;
    for (struct text line; symbol->kind == SYMBOL_PLAIN && text_next_field(&rest, '\n', &line);) {
        struct text word = TEXT("");
        text_next_word(&line, &word);
        is_global |= word_list_has(".globl .global global", word) &&
                     text_equal(text_run(text_trim(line), "_"), symbol->name);
        if (is_global && text_ends(word, ":") && text_equal(text_before(word, ":"), symbol->name))
            site.use = SYMBOL_DEFINED;
    }
    return site;
}

static bool is_fortran(struct text path)
{
    return text_ends_nocase(path, ".f") || text_ends_nocase(path, ".f90");
}

/* A procedure outside an interface block: under the name that it is bound to, or under its own
 * with an underscore after it. */
static struct symbol_site find_procedure(const struct symbol *symbol, struct text rest)
{
    struct text bare = text_slice(symbol->name, 0, symbol->name.len - 1);
    bool in_interface = false;
    for (struct text line; symbol->kind == SYMBOL_PLAIN && text_next_field(&rest, '\n', &line);) {
        struct text code = text_before(line, "!");
        struct text bound = text_before(text_after(code, "\""), "\"");
        bound = bound.len ? bound : text_before(text_after(code, "'"), "'");
        struct text before = TEXT("");
        for (struct text word; text_next_word(&code, &word); before = word) {
            if (text_equal_nocase(word, TEXT("interface")))
                in_interface = !text_equal_nocase(before, TEXT("end"));
            bool starts = text_equal_nocase(before, TEXT("subroutine")) ||
                          text_equal_nocase(before, TEXT("function"));
            if (starts && !in_interface &&
                (bound.len ? text_equal(bound, symbol->name)
                           : text_ends(symbol->name, "_") &&
                                 text_equal_nocase(text_run(word, "_"), bare)))
                return (struct symbol_site){.use = SYMBOL_DEFINED};
        }
    }
    return (struct symbol_site){0};
}

/* What a macro's body such as "kiln_##name" must be given to make the symbol; or nothing. */
static struct text pasted_part(struct text body, struct text parameter, struct text symbol)
{
    struct text prefix = text_trim(text_before(body, "##"));
    struct text suffix = text_trim(text_after(text_after(body, "##"), "##"));
    struct text middle = text_trim(text_before(text_after(body, "##"), "##"));
    if (prefix.len < 3 || !text_equal(middle, parameter) || symbol.len <= prefix.len + suffix.len ||
        !text_equal(text_slice(symbol, 0, prefix.len), prefix) ||
        !text_equal(text_from(symbol, symbol.len - suffix.len), suffix))
        return TEXT("");
    return text_slice(symbol, prefix.len, symbol.len - suffix.len);
}

/* What the sources call a function to which a macro of this header gives a prefix; or nothing. */
static struct text alias_in(struct project *project, struct text rest, const struct symbol *symbol)
{
    if (symbol->kind != SYMBOL_PLAIN ||
        (text_find(rest, symbol->name) == NOT_FOUND && !text_has(rest, "##")))
        return TEXT("");
    for (struct text line; source_next_token(&rest, &line);) {
        struct text name;
        if (!source_skip_directive(&line, "define") || !source_next_token(&line, &name))
            continue;
        struct text body = text_trim(text_before(line, "/"));
        text_skip(&body, "\\");
        if (text_skip(&line, "("))
            name =
                pasted_part(text_after(body, ")"), text_trim(text_before(line, ")")), symbol->name);
        else if (!text_equal(text_trim(body), symbol->name))
            continue;
        if (name.len)
            return project_format(project, "%.*s", TEXT_ARG(name));
    }
    return TEXT("");
}

static void search_file(struct draft *draft, struct failed_link *link, const char *path,
                        struct buf *bytes)
{
    struct error error;
    bytes->len = 0;
    file_read(path, MAX_SOURCE_BYTES, bytes, &error);
    struct text rest = source_is_compiled(text_of(path)) ? buf_text(bytes) : TEXT("");
    for (struct text name; source_next_include(&rest, &name, NULL);)
        if (source_is_compiled(name))
            *ARENA_PUSH(draft->project->arena, link->inclusions.items, link->inclusions.count) =
                (struct inclusion){text_of(path), path_join(draft->project->arena,
                                                            path_folder(text_of(path)), name)};
    for (struct missing *one = link->sought; one < link->sought + link->count; one++) {
        struct symbol_site site =
            is_assembly(text_of(path))  ? find_label(&one->symbol, buf_text(bytes))
            : is_fortran(text_of(path)) ? find_procedure(&one->symbol, buf_text(bytes))
                                        : symbol_find(draft->project->question->workspace,
                                                      &one->symbol, path, buf_text(bytes));
        site.signature = TEXT("");
        if (site.use >= SYMBOL_DECLARED && !symbol_is_defined(site) && !one->header.len &&
            source_is_header(text_of(path))) {
            one->header = text_of(path);
            one->is_declared_under_if = site.conditional;
        }
        if (!one->alias.len && source_is_header(text_of(path)))
            one->alias = alias_in(draft->project, buf_text(bytes), &one->symbol);
        one->declared |= site.use != SYMBOL_ABSENT;
        if (symbol_is_defined(site) && !source_is_header(text_of(path)))
            *ARENA_PUSH(draft->project->arena, one->definitions.items, one->definitions.count) =
                (struct definition){text_of(path), site};
    }
}

/* The source that is compiled for an unlisted one: itself, or the one beside or above it that takes
 * it in. A program that does so, or a file that joins listed sources too, is for another purpose.
 */
static struct text compiled_for(struct draft *draft, const struct failed_link *link,
                                struct text path)
{
    struct names includers = {0};
    FOR_EACH (const struct inclusion, one, link->inclusions) {
        if (!text_equal(one->path, path) || !path_lies_in(path, path_folder(one->includer)))
            continue;
        bool fits = !source_is_program(draft->project, one->includer);
        FOR_EACH (const struct inclusion, other, link->inclusions)
            fits = fits && !(text_equal(other->includer, one->includer) &&
                             source_is_listed(draft->model, other->path));
        if (fits)
            project_add_name(draft->project, &includers, one->includer);
    }
    return includers.count == 1 ? text_of(includers.items[0]) : path;
}

static void search_files(struct draft *draft, struct failed_link *link)
{
    struct project *project = draft->project;
    for (size_t i = 0; i < link->count; i++)
        link->sought[i].definitions.count = 0;
    struct buf bytes = {0};
    const struct names *files = project_files(project);
    for (size_t i = 0; link->count && i < files->count; i++)
        if (source_is_compiled(text_of(files->items[i])) || is_assembly(text_of(files->items[i])) ||
            is_fortran(text_of(files->items[i])) || source_is_header(text_of(files->items[i])))
            search_file(draft, link, files->items[i], &bytes);
    /* Fetched and generated sources lie in the build folder. */
    struct text built = text_of(project->reader.tree.folder);
    FOR_TARGETS (target, draft->model)
        FOR_EACH (const struct entry, entry, target->entries)
            if (entry->role == ROLE_SOURCE && target_is_library(target) &&
                path_lies_in(entry->text, built) && !text_is(built, project->reader.tree.source))
                search_file(draft, link, arena_string(project->arena, entry->text), &bytes);
    buf_free(&bytes);
    for (size_t i = 0; i < link->count; i++)
        FOR_EACH (struct definition, definition, link->sought[i].definitions)
            definition->path = compiled_for(draft, link, definition->path);
}

/* Whether a macro may make the symbol of a word in the file: both that word and the last one of the
 * file's name are parts of it. */
static bool may_define_by_macro(struct project *project, struct text path, struct text symbol)
{
    struct text stem = path_stem(path);
    stem.len -= text_ends(stem, "_");
    struct text topic = text_from(stem, text_find_last_char(stem, '_') + 1);
    struct text rest = topic.len > 2 && text_find(symbol, topic) != NOT_FOUND
                           ? project_read(project, path)
                           : TEXT("");
    if (source_uses(rest, symbol))
        return false;
    for (struct text word; source_next_token(&rest, &word);)
        if (2 * word.len >= symbol.len && text_find(symbol, word) != NOT_FOUND &&
            text_find(word, topic) != NOT_FOUND)
            return !source_is_program(project, path);
    return false;
}

/* For a symbol that no file spells out: the one unlisted source among listed ones that may have it.
 */
static void guess_definition(struct draft *draft, const struct failed_link *link,
                             struct missing *one)
{
    const struct names *files = project_files(draft->project);
    struct names found = {0};
    for (size_t i = 0; i < files->count; i++) {
        struct text path = text_of(files->items[i]);
        bool fits = source_is_compiled(path) &&
                    may_define_by_macro(draft->project, path, one->symbol.full) &&
                    !source_is_listed(draft->model, path);
        FOR_EACH (const struct inclusion, inclusion, link->inclusions)
            fits = fits && !text_equal(inclusion->path, path);
        FOR_TARGETS (target, draft->model)
            if (fits && target_has_sources_in(target, path_folder(path), false))
                project_add_name(draft->project, &found, path);
    }
    if (found.count == 1)
        *ARENA_PUSH(draft->project->arena, one->definitions.items, one->definitions.count) =
            (struct definition){text_of(found.items[0]), {.use = SYMBOL_DEFINED}};
}

/* Those of well-known libraries come last: a library of the project may bring them with it. */
static void read_symbols(struct draft *draft, struct failed_link *link)
{
    for (size_t known = 0; known < 2; known++) {
        struct text rest = draft_argument(draft, "symbols");
        for (struct text line;
             link->count < MAX_SEARCHED_SYMBOLS && text_next_field(&rest, '\n', &line);)
            if ((draft_lookup(draft, line, "lookup:symbols:symbol:library").len > 0) == known)
                link->count +=
                    symbol_parse(draft->project->arena, line, &link->sought[link->count].symbol);
    }
}

bool failed_link_read(struct draft *draft, struct failed_link *link)
{
    struct project *project = draft->project;
    const struct target *linked = project_failed_target(project);
    /* A parallel make may print other lines before it names the target. */
    if (!linked)
        linked = target_of_file(
            draft->model, text_before(text_before(draft_argument(draft, "objects"), "\n"), "("));
    if (!linked)
        return false;
    *link = (struct failed_link){.linked = linked->name};
    read_symbols(draft, link);
    search_files(draft, link);
    bool is_renamed = false;
    for (struct missing *one = link->sought; one < link->sought + link->count; one++) {
        if (one->alias.len && !one->definitions.count) {
            one->symbol.name = one->symbol.needle = one->alias;
            is_renamed = true;
        }
    }
    if (is_renamed)
        search_files(draft, link);
    for (struct missing *one = link->sought; one < link->sought + link->count; one++)
        if (!one->definitions.count && one->symbol.kind == SYMBOL_PLAIN)
            guess_definition(draft, link, one);
    return link->count > 0;
}

/* The source of "dir/x.cc.o" or "libx.a(x.cc.o)" among those of the target, or nothing. */
static struct text source_of(const struct target *target, struct text object)
{
    struct text member = text_has(object, "(") ? text_before(text_after(object, "("), ")") : object;
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_SOURCE && text_equal(path_name(entry->text), path_stem(member)))
            return entry->text;
    return TEXT("");
}

const struct target *object_target(struct draft *draft, const struct target *linked,
                                   struct text object)
{
    const struct model *model = draft->model;
    const struct target *named = target_of_file(model, text_before(object, "("));
    if (named && (!text_has(object, "(") || source_of(named, object).len))
        return named;
    const struct target **reached =
        targets_reached(draft->project->arena, model, named ? named : linked, REACH_SYMBOLS);
    FOR_TARGETS (target, model)
        if (reached[target->index] && source_of(target, object).len)
            return target;
    return named;
}

/* For a source that does not name the symbol: the library whose header calls it. */
static const struct target *inlined_from(struct draft *draft, struct caller caller,
                                         const struct symbol *symbol)
{
    const struct names *files = project_files(draft->project);
    struct text rest = project_read(draft->project, caller.source);
    for (struct text header; source_next_include(&rest, &header, NULL);) {
        for (size_t i = 0; i < files->count; i++) {
            struct text path = text_of(files->items[i]);
            struct text text =
                path_ends_in(path, header) ? project_read(draft->project, path) : TEXT("");
            if (source_uses(text, symbol->needle) &&
                symbol_find(NULL, symbol, path.ptr, text).use == SYMBOL_ABSENT)
                return header_owner(draft, caller.target, path);
        }
    }
    return NULL;
}

struct caller failed_link_caller(struct draft *draft, const struct failed_link *link,
                                 const struct symbol *symbol)
{
    const struct target *linked = model_target(draft->model, link->linked);
    struct caller first = {0};
    struct text rest = draft_argument(draft, "objects");
    for (struct text object; text_next_field(&rest, '\n', &object);) {
        const struct target *target = object_target(draft, linked, object);
        if (!target)
            continue;
        struct caller caller = {target, source_of(target, object), false};
        first = first.target ? first : caller;
        /* A shared library does not tell which of its sources it was. */
        FOR_EACH (const struct entry, entry, target->entries) {
            if (entry->role != ROLE_SOURCE || !source_is_compiled(entry->text) ||
                (caller.source.len && !text_equal(entry->text, caller.source)))
                continue;
            if (source_uses(project_read(draft->project, entry->text), symbol->needle))
                return (struct caller){target, entry->text, false};
        }
    }
    /* It may be a static library within the shared one. */
    const struct target **reached = targets_reached(
        draft->project->arena, draft->model, first.target ? first.target : linked, REACH_SYMBOLS);
    FOR_TARGETS (target, draft->model) {
        FOR_EACH (const struct entry, entry, target->entries)
            if (!first.source.len && reached[target->index] && target != linked &&
                !(first.target && target->kind == TARGET_SHARED) && entry->role == ROLE_SOURCE &&
                source_is_compiled(entry->text) &&
                source_uses(project_read(draft->project, entry->text), symbol->needle) &&
                text_has(draft_argument(draft, "objects"), ".so"))
                return (struct caller){target, entry->text, false};
    }
    if (!first.target)
        return (struct caller){linked, TEXT(""), false};
    const struct target *owner = inlined_from(draft, first, symbol);
    return owner && owner != first.target ? (struct caller){owner, first.source, true} : first;
}
