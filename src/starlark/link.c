#include "starlark/link.h"

#include "base/nearest.h"
#include "base/path.h"
#include "starlark/access.h"
#include "starlark/definitions.h"
#include "starlark/expansion.h"
#include "starlark/groups.h"
#include "starlark/label.h"
#include "starlark/limits.h"
#include "starlark/repository.h"
#include "starlark/sources.h"
#include "starlark/tree.h"

static bool is_assembly(struct text path)
{
    return word_list_has(".S .s .asm", file_extension(path));
}

/* By a label, or by a macro such as ENTRY(name). */
static bool assembly_defines(struct text source, struct text name)
{
    for (struct text line; text_next_field(&source, '\n', &line);) {
        line = text_trim(line);
        struct text word = text_run(line, "_");
        struct text rest = text_from(line, word.len);
        if ((text_equal(word, name) && text_starts(rest, ":")) ||
            ((text_has(word, "ENTRY") || text_has(word, "FUNC")) && text_skip(&rest, "(") &&
             text_equal(text_run(rest, "_"), name)))
            return true;
    }
    return false;
}

static void note_definer(struct model *model, struct missing *sought, struct repository *repository,
                         const struct tree_file *file, struct text contents)
{
    bool by_macro = symbol_is_main(&sought->symbol) && text_has_main_macro(contents);
    if (!by_macro && text_find(contents, sought->symbol.needle) == NOT_FOUND)
        return;
    struct symbol_site site = symbol_find(model->workspace, &sought->symbol,
                                          model_path(model, repository, file->path), contents);
    if (is_assembly(file->path))
        site.use = assembly_defines(contents, sought->symbol.full) ? SYMBOL_DEFINED : SYMBOL_ABSENT;
    if (by_macro)
        site.use = SYMBOL_DEFINED;
    bool exact = site.use == SYMBOL_DEFINED;
    if (!symbol_is_defined(site) || (sought->exact && !exact))
        return;
    if (exact && !sought->exact)
        *sought = (struct missing){.symbol = sought->symbol, .exact = true};
    *ARENA_PUSH(&model->arena, sought->definers.items, sought->definers.count) =
        label_of_entry(repository, file);
}

/* With `expanded`, in what the macros of each source write. */
static void search_repository(const struct link *link, struct repository *repository, bool expanded)
{
    struct model *model = link->draft->model;
    bool wanted[MAX_SOUGHT];
    bool any = false;
    /* Each program has a main(), so one that was found says nothing about the others. */
    for (size_t i = 0; i < link->count; i++)
        any |= wanted[i] =
            symbol_is_main(&link->sought[i].symbol) ? !expanded : !link->sought[i].definers.count;
    if (!any)
        return;
    struct buf contents = {0};
    struct buf expansion = {0};
    tree_list(model, repository);
    for (size_t i = 0; i < repository->file_count; i++) {
        const struct tree_file *file = &repository->files[i];
        if (!source_is_compiled(file->path) && !is_assembly(file->path))
            continue;
        struct text source = tree_read(repository, file->path, &contents);
        for (size_t j = 0; j < link->count; j++)
            if (wanted[j])
                note_definer(model, &link->sought[j], repository, file,
                             expanded ? expansion_for(model, source, link->sought[j].symbol.needle,
                                                      &expansion)
                                      : source);
    }
    buf_free(&expansion);
    buf_free(&contents);
}

/* Whether a script or program that the rule runs speaks of the symbol. */
static bool tool_mentions(struct model *model, const struct target *rule, struct text word)
{
    struct labels files = {0};
    target_files(model, rule, "tools", &files);
    struct walk walk = graph_walk(model, rule, EDGES_ALL);
    for (size_t i = 1; i < walk.count; i++)
        if (target_is_program(walk.steps[i].target) || !target_is_cc_library(walk.steps[i].target))
            target_files(model, walk.steps[i].target, "srcs", &files);
    return files_mention(model, &files, word);
}

/* The one source that a rule makes, if its command, a template or a tool defines the symbol. */
static void note_generated(struct model *model, struct missing *sought, const struct target *rule)
{
    struct labels files = {0};
    struct labels sources = {0};
    target_generated(model, rule, &files);
    for (size_t i = 0; i < files.count; i++)
        if (source_is_compiled(files.items[i].name))
            *ARENA_PUSH(&model->arena, sources.items, sources.count) = files.items[i];
    if (sources.count != 1)
        return;
    const char *path = label_path(model, sources.items[0]).ptr;
    struct text command = value_text(target_attribute(rule, "cmd"));
    bool defines = text_find(command, sought->symbol.needle) != NOT_FOUND && text_has(command, ">");
    struct buf contents = {0};
    files = (struct labels){0};
    target_files(model, rule, "srcs", &files);
    target_files(model, rule, "template", &files);
    for (size_t i = 0; i < files.count && !defines; i++)
        defines = symbol_is_defined(symbol_find(NULL, &sought->symbol, path,
                                                source_contents(model, files.items[i], &contents)));
    buf_free(&contents);
    if (defines || tool_mentions(model, rule, sought->symbol.needle))
        *ARENA_PUSH(&model->arena, sought->definers.items, sought->definers.count) =
            sources.items[0];
}

static void search_generated(const struct link *link)
{
    struct model *model = link->draft->model;
    struct packages packages = {0};
    bool listed = false;
    for (size_t i = 0; i < link->count; i++) {
        if (link->sought[i].definers.count || symbol_is_main(&link->sought[i].symbol))
            continue;
        packages = listed ? packages : packages_mentioning(model, &model->main, TEXT("outs"), "");
        listed = true;
        for (size_t j = 0; j < packages.count; j++)
            for (size_t k = 0; k < packages.items[j]->target_count; k++)
                note_generated(model, &link->sought[i], packages.items[j]->targets[k]);
    }
}

/* Whether the log names an object, an archive or a shared library of the target. */
static bool log_names(const struct link *link, const struct target *target)
{
    struct model *model = link->draft->model;
    struct text objects = question_argument(link->draft->question, "objects");
    struct text package = target->package->path;
    const char *slash = package.len ? "/" : "";
    struct text library =
        model_printf(model, "%.*s%slib%.*s.", TEXT_ARG(package), slash, TEXT_ARG(target->name));
    struct buf escaped = {0};
    for (size_t i = 0; i < library.len; i++)
        if (is_one_of(library.ptr[i], "/_"))
            buf_add_string(&escaped, library.ptr[i] == '/' ? "_S" : "_U");
        else
            buf_add_char(&escaped, library.ptr[i]);
    struct text folder =
        model_printf(model, "/%.*s%s_objs/%.*s/", TEXT_ARG(package), slash, TEXT_ARG(target->name));
    bool named = text_has(objects, folder.ptr) || text_has(objects, library.ptr) ||
                 text_has(objects, buf_string(&escaped));
    buf_free(&escaped);
    return named;
}

const struct target *link_caller(const struct link *link, const struct symbol *symbol)
{
    struct model *model = link->draft->model;
    const struct target *first = NULL;
    for (size_t i = link->walk.count; i--;) {
        const struct target *target = link->walk.steps[i].target;
        if (!log_names(link, target))
            continue;
        struct labels sources = target_sources(model, target);
        if (files_mention(model, &sources, symbol->needle))
            return target;
        first = target;
    }
    return first ? first : link->linked;
}

struct text link_condition(const struct link *link, const struct target *caller,
                           const struct symbol *symbol)
{
    struct model *model = link->draft->model;
    struct labels sources = target_sources(model, caller);
    struct text found = TEXT("");
    for (size_t i = 0; i < sources.count; i++) {
        if (!files_mention(model, &(struct labels){&sources.items[i], 1}, symbol->needle))
            continue;
        struct text key = attribute_condition(model, caller, "srcs", sources.items[i]);
        if (!key.len || (found.len && !text_equal(found, key)))
            return TEXT("");
        found = key;
    }
    return found;
}

/* The header of the target that declares the symbol; it has no repository if there is none. */
static struct label declaring_header(struct model *model, const struct target *target,
                                     const struct symbol *symbol)
{
    struct labels files = target_sources(model, target);
    struct buf contents = {0};
    struct label found = {0};
    for (size_t i = 0; i < files.count && !found.repository; i++)
        if (source_is_header(files.items[i].name) &&
            symbol_find(NULL, symbol, label_path(model, files.items[i]).ptr,
                        source_contents(model, files.items[i], &contents))
                    .use != SYMBOL_ABSENT)
            found = files.items[i];
    buf_free(&contents);
    return found;
}

static bool compiles_beside(struct model *model, const struct target *target, struct label file)
{
    struct labels own = target_sources(model, target);
    for (size_t i = 0; i < own.count; i++)
        if (source_is_compiled(own.items[i].name) && label_same_package(own.items[i], file) &&
            text_equal(path_folder(own.items[i].name), path_folder(file.name)))
            return true;
    return false;
}

/* Whether the interface keeps only headers, in a folder apart, and leaves the file's folder to the
 * library. */
static bool implements_beside(struct model *model, const struct target *library,
                              const struct target *interface, const struct symbol *symbol,
                              struct label file)
{
    struct labels files = target_sources(model, interface);
    for (size_t i = 0; i < files.count; i++)
        if (source_is_compiled(files.items[i].name))
            return false;
    struct label header = declaring_header(model, interface, symbol);
    return target_is_cc_library(library) && compiles_beside(model, library, file) &&
           !text_equal(path_folder(label_path(model, header)),
                       path_folder(label_path(model, file))) &&
           graph_reaches(model, library, label_of_target(interface), EDGES_LIBRARIES);
}

/* Whether the file includes a header that only libraries built upon the target have. */
static bool would_close_cycle(struct model *model, const struct target *target, struct label file)
{
    const struct package *package = target->package;
    for (size_t i = 0; i < package->target_count; i++) {
        const struct target *above = package->targets[i];
        if (above == target || !target_is_cc_library(above) ||
            !graph_reaches(model, above, label_of_target(target), EDGES_LIBRARIES))
            continue;
        struct labels files = target_sources(model, above);
        struct labels headers = {0};
        for (size_t j = 0; j < files.count; j++)
            if (source_is_header(files.items[j].name) &&
                file_owners(model, package, files.items[j]).count == 1)
                *ARENA_PUSH(&model->arena, headers.items, headers.count) = files.items[j];
        if (headers.count &&
            sources_include(model, above, &(struct labels){&file, 1}, above, &headers))
            return true;
    }
    return false;
}

/* Whether the target has another output of the rule that makes the file. */
static bool has_sibling_output(struct model *model, const struct target *target, struct label file)
{
    const struct target *generator = file_generator(model, file);
    struct labels own = target_sources(model, target);
    for (size_t i = 0; generator && i < own.count; i++)
        if (file_generator(model, own.items[i]) == generator)
            return true;
    return false;
}

/* Whether a library without files is called after the source and its folder, as io_linux. */
static bool is_emptied_for(struct model *model, const struct target *library, struct label file)
{
    struct text folder = path_name(path_folder(file.name));
    return folder.len && !target_sources(model, library).count &&
           text_find(library->name, folder) != NOT_FOUND &&
           text_find(library->name, file_stem(file.name)) != NOT_FOUND;
}

static bool is_emptied_namesake(struct model *model, const struct target *target, struct label file)
{
    return label_same_package(label_of_target(target), file) &&
           text_equal(target->name, file_stem(file.name)) && !target_compiles(model, target);
}

/* Whether the file's main() may be the program's. One that has sources left needs a sign of that:
 * the file runs its test cases, lies beside them, or uses their headers or functions. */
static bool may_start(struct model *model, const struct target *program, struct label file)
{
    struct labels own = target_sources(model, program);
    struct labels one = {&file, 1};
    if (!target_compiles(model, program))
        return true;
    if (files_mention(model, &own, TEXT("\nTEST")))
        return files_mention(model, &one, TEXT("RUN_ALL_TESTS")) ||
               text_has(file_stem(file.name), "test");
    for (size_t i = 0; i < size_min(own.count, MAX_SOUGHT); i++)
        if (source_is_called_from(model, own.items[i], &one))
            return true;
    return compiles_beside(model, program, file) ||
           sources_include(model, program, &one, program, &own);
}

static size_t claim(const struct link *link, const struct target *target,
                    const struct symbol *symbol, struct label file)
{
    struct model *model = link->draft->model;
    bool linked = walk_find(&link->walk, label_of_target(target)) != NOT_FOUND;
    if (symbol_is_main(symbol) && linked && is_emptied_namesake(model, target, file))
        return CLAIM_OF_DECLARATION;
    if (symbol_is_main(symbol))
        return target == link->linked && may_start(model, target, file) ? 2 : 0;
    if (!target_is_cc_library(target) && !linked)
        return 0;
    if (linked && is_emptied_for(model, target, file))
        return CLAIM_OF_SAME_NAME + CLAIM_OF_DECLARATION;
    struct label header = declaring_header(model, target, symbol);
    size_t score = linked + (size_t)(target == link_caller(link, symbol));
    /* A macro may give the sources of a program to a library of its own. */
    score += linked && target != link->linked && target->call == link->linked->call &&
             !target_attribute(link->linked, "srcs");
    if (header.repository)
        score += is_implementation_of(file.name, header.name) ? CLAIM_OF_SAME_NAME
                                                              : CLAIM_OF_DECLARATION;
    else if (has_sibling_output(model, target, file))
        score += CLAIM_OF_DECLARATION;
    const struct target *interface = header.repository ? NULL : link_interface(link, symbol);
    if (interface && target_implements(model, target, interface))
        score += CLAIM_OF_SAME_NAME;
    else if (interface && linked && implements_beside(model, target, interface, symbol, file))
        score += CLAIM_OF_DECLARATION + 1;
    return score > 1 && would_close_cycle(model, target, file) ? 0 : score;
}

/* The one target of its package with the best claim to it, or NULL. */
static const struct target *find_home(const struct link *link, const struct package *package,
                                      const struct symbol *symbol, struct label file, size_t *best)
{
    const struct target *home = NULL;
    *best = 1;
    for (size_t i = 0; i < package->target_count; i++) {
        size_t score = claim(link, package->targets[i], symbol, file);
        if (score >= *best)
            home = score > *best ? package->targets[i] : NULL;
        *best = score > *best ? score : *best;
    }
    return home;
}

const struct target *link_interface(const struct link *link, const struct symbol *symbol)
{
    for (size_t i = 1; i < link->walk.count; i++)
        if (declaring_header(link->draft->model, link->walk.steps[i].target, symbol).repository)
            return link->walk.steps[i].target;
    return NULL;
}

bool link_declares(const struct link *link, const struct symbol *symbol)
{
    struct model *model = link->draft->model;
    struct buf contents = {0};
    bool found = false;
    for (size_t i = 0; i < link->walk.count && !found; i++) {
        struct labels files = target_sources(model, link->walk.steps[i].target);
        for (size_t j = 0; j < files.count && !found; j++)
            found = symbol_find(NULL, symbol, label_path(model, files.items[j]).ptr,
                                source_contents(model, files.items[j], &contents))
                        .use != SYMBOL_ABSENT;
    }
    buf_free(&contents);
    return found;
}

struct text link_nearest_function(const struct link *link, const struct symbol *symbol,
                                  struct label *header)
{
    struct model *model = link->draft->model;
    struct nearest nearest = {.word = symbol->needle};
    struct buf contents = {0};
    for (size_t i = 0; i < link->walk.count; i++) {
        struct labels files = target_sources(model, link->walk.steps[i].target);
        for (size_t j = 0; j < files.count; j++) {
            struct text rest = source_is_header(files.items[j].name)
                                   ? source_contents(model, files.items[j], &contents)
                                   : TEXT("");
            while (rest.len) {
                struct text word = text_run(rest, "_");
                rest = text_from(rest, word.len + !word.len);
                if (text_starts(rest, "(") && nearest_offer(&nearest, word)) {
                    nearest.best = model_printf(model, "%.*s", TEXT_ARG(word));
                    *header = files.items[j];
                }
            }
        }
    }
    buf_free(&contents);
    return nearest_is_slip(&nearest) ? nearest.best : TEXT("");
}

static void note_unlisted(const struct link *link, const struct symbol *symbol,
                          const struct package *package, struct label file,
                          struct definers *definers)
{
    struct model *model = link->draft->model;
    size_t score;
    const struct target *home = find_home(link, package, symbol, file, &score);
    if (!home || score < definers->claim ||
        (!symbol_is_main(symbol) && source_has_main(model, file)))
        return;
    if (score > definers->claim)
        definers->sources = TEXT("");
    definers->claim = score;
    definers->source = (struct addition){
        .target = home, .attribute = "srcs", .label = file_or_idle_group(model, package, file)};
    draft_list(link->draft, &definers->sources, label_path(model, file));
}

/* A filegroup alone does nothing with a source, but any other rule that names it may. */
static bool is_input_of_rule(struct model *model, const struct package *package, struct label file)
{
    bool grouped = false;
    for (size_t i = 0; i < package->target_count; i++) {
        const struct target *target = package->targets[i];
        const struct value *item = attribute_find(model, target, "srcs", file);
        if (!item)
            continue;
        if (!text_is(target->kind, "filegroup") && !item->globbed)
            return true;
        grouped = true;
    }
    return !grouped && file_is_used(model, package, file);
}

static void note_linked(struct model *model, const struct target *owner, struct label file,
                        struct definers *definers)
{
    const struct value *item = attribute_find(model, owner, "srcs", file);
    const struct node *pair =
        item && item->conditional && item->node ? item->node->parent->parent : NULL;
    if (pair && pair->kind == NODE_PAIR && pair->source == owner->package->source)
        definers->branches = pair->parent;
    else
        definers->linked = true;
}

/* Whether only tests and programs compile the source, and a library of the link has its header. */
static bool is_lost_by_library(const struct link *link, const struct symbol *symbol,
                               const struct package *package, const struct targets *owners,
                               struct label file)
{
    for (size_t i = 0; i < owners->count; i++)
        if ((!access_is_testonly(owners->items[i]) && !target_is_program(owners->items[i])) ||
            walk_find(&link->walk, label_of_target(owners->items[i])) != NOT_FOUND)
            return false;
    for (size_t i = 1; i < link->walk.count; i++) {
        const struct target *library = link->walk.steps[i].target;
        bool built_upon = false;
        for (size_t j = 0; j < owners->count; j++)
            built_upon |= graph_reaches(link->draft->model, owners->items[j],
                                        label_of_target(library), EDGES_LIBRARIES);
        if (library->package == package && !built_upon && !access_is_testonly(library) &&
            claim(link, library, symbol, file) > CLAIM_OF_SAME_NAME)
            return true;
    }
    return false;
}

bool link_may_want(const struct link *link, const struct symbol *symbol)
{
    struct model *model = link->draft->model;
    struct buf contents = {0};
    /* The compiler itself calls main(), operators and reserved names. */
    bool possible = symbol_is_main(symbol) || text_starts(symbol->needle, "_") ||
                    text_has(symbol->full, "operator");
    for (size_t i = 0; i < link->walk.count && !possible; i++) {
        const struct target *target = link->walk.steps[i].target;
        struct labels files = target_sources(model, target);
        struct items deps = target_items(target, "deps");
        possible = !word_list_has("cc_library cc_binary cc_test alias", target->kind);
        for (size_t j = 0; j < deps.count && !possible; j++)
            possible = !model_rule(model, label_in(model, target->package, deps.items[j]));
        for (size_t j = 0; j < files.count && !possible; j++) {
            struct text source = source_contents(model, files.items[j], &contents);
            possible = text_find(source, symbol->needle) != NOT_FOUND || text_has(source, "##") ||
                       !label_is_file(model, files.items[j]);
        }
    }
    buf_free(&contents);
    return possible;
}

struct definers link_definers(const struct link *link, const struct missing *sought)
{
    struct model *model = link->draft->model;
    struct definers definers = {.sources = TEXT("")};
    struct targets other_mains = {0};
    bool main = symbol_is_main(&sought->symbol);
    bool test = text_ends(link->linked->kind, "test");
    for (size_t i = 0; i < sought->definers.count; i++) {
        struct label file = sought->definers.items[i];
        const struct package *package = model_package(model, file.repository, file.package);
        if (!package || !package->whole)
            continue;
        struct targets owners = file_owners(model, package, file);
        bool lost = owners.count ? is_lost_by_library(link, &sought->symbol, package, &owners, file)
                                 : !is_input_of_rule(model, package, file);
        if (owners.count && main && target_is_program(owners.items[0]))
            lost = is_emptied_namesake(model, link->linked, file);
        if (lost && file.repository == &model->main) {
            note_unlisted(link, &sought->symbol, package, file, &definers);
            continue;
        }
        for (size_t j = 0; j < owners.count; j++) {
            const struct target *owner = owners.items[j];
            if (graph_reaches(model, link->linked, label_of_target(owner), EDGES_CERTAIN))
                note_linked(model, owner, file, &definers);
            else if (target_is_cc_library(owner) &&
                     (!main ||
                      (test && (text_has(owner->name, "test") || access_is_testonly(owner)))))
                targets_add(model, &definers.libraries, owner);
            else if (target_is_cc_library(owner) && (owner->package == link->linked->package ||
                                                     (test && text_has(owner->name, "main"))))
                targets_add(model, &other_mains, owner);
        }
    }
    if (!definers.libraries.count && !definers.claim)
        definers.libraries = other_mains;
    return definers;
}

bool link_read(struct link *link, struct draft *draft)
{
    struct model *model = draft->model;
    *link = (struct link){.draft = draft, .linked = draft_target(draft, "target")};
    if (!link->linked || link->linked->package->repository != &model->main)
        return false;
    link->sought = arena_alloc(&model->arena, MAX_SOUGHT, sizeof *link->sought);
    struct text rest = question_argument(draft->question, "symbols");
    for (struct text line; link->count < MAX_SOUGHT && text_next_field(&rest, '\n', &line);)
        link->count += symbol_parse(&model->arena, line, &link->sought[link->count].symbol);
    link->walk = graph_walk(model, link->linked, EDGES_LIBRARIES);
    search_repository(link, &model->main, false);
    repositories_read(model);
    for (size_t i = 0; i < model->repository_count; i++)
        if (model->repositories[i]->declared)
            search_repository(link, model->repositories[i], false);
    search_generated(link);
    search_repository(link, &model->main, true);
    return true;
}
