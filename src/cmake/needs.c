#include "cmake/needs.h"

#include "base/path.h"
#include "cmake/dictionary.h"
#include "cmake/graph.h"

static struct names copy_names(struct project *project, const struct names *names)
{
    struct names copy = {0};
    for (size_t i = 0; i < names->count; i++)
        project_add_name(project, &copy, text_of(names->items[i]));
    return copy;
}

/* Takes the packages that have `name`, unless others that are missing were taken already. One that
 * an earlier search of the same module chose wins. */
static void consider(struct project *project, struct wants earlier, struct want *want,
                     enum sought kind, struct text name)
{
    struct text installer = TEXT("");

    struct text packages = reader_packages(&project->reader, kind, name, &installer);
    bool is_installed = reader_has_packages(&project->reader, packages) == TRUTH_YES;
    bool is_chosen = false;
    FOR_EACH (const struct want, other, earlier)
        is_chosen |= text_equal(other->packages, packages) && text_equal(other->name, want->name);
    if (packages.len &&
        (!want->packages.len || (!is_installed && (want->is_installed || is_chosen)))) {
        want->packages = packages;
        want->installer = installer;
        want->is_installed = is_installed;
    }
}

static void find_packages(struct project *project, struct wants earlier,
                          const struct search *search, struct want *want)
{
    /* A find module tries old names too, so the package that goes by its own name comes first. What
     * the module seeks next may be in another. */
    bool is_first = true;
    FOR_EACH (const struct want, other, earlier)
        is_first &= !text_equal(other->name, want->name);
    /* Of a family of packages, the components tell which are needed. */
    if (search->for_components)
        is_first &=
            search->kind != SOUGHT_PKGCONFIG &&
            !text_has(reader_packages(&project->reader, SOUGHT_CMAKE, search->package, NULL), " ");
    if (search->kind != SOUGHT_CMAKE && is_first)
        consider(project, earlier, want, SOUGHT_CMAKE, search->package);
    for (size_t i = 0; i < want->names.count; i++) {
        struct text name = text_of(want->names.items[i]);
        for (size_t s = 0; search->kind == SOUGHT_HEADER && s < want->suffixes.count; s++) {
            struct text suffix = text_of(want->suffixes.items[s]);
            if (text_skip(&suffix, "include/") || !text_is(suffix, "include"))
                consider(project, earlier, want, SOUGHT_HEADER,
                         path_join(project->arena, suffix, name));
        }
        if (search->kind == SOUGHT_LIBRARY &&
            !reader_packages(&project->reader, search->kind, name, NULL).len)
            text_skip(&name, "lib");
        struct text base =
            reader_lookup(&project->reader, name, "lookup:cmake_modules:package:base");
        consider(project, earlier, want, search->kind, base.len ? base : name);
    }
    struct text lower = reader_lookup(&project->reader, search->package, "lower");
    if (!want->packages.len)
        consider(project, earlier, want, SOUGHT_CMAKE, search->package);
    if (!want->packages.len)
        consider(project, earlier, want, SOUGHT_PKGCONFIG, lower);
    if (!want->packages.len)
        consider(project, earlier, want, SOUGHT_LIBRARY, lower);
}

static bool is_reported(struct commands failed, struct need need, struct text reported)
{
    for (const struct call *call = need.call; call; call = call->caller)
        if (commands_have(failed, call->command))
            return true;
    for (struct text name; text_next_field(&reported, '\n', &name);)
        if (text_equal_nocase(name, need.search->package) ||
            (need.search->package.len &&
             text_equal_nocase(text_before(text_before(name, "_INCLUDE_DIR"), "_LIBRAR"),
                               need.search->package)) ||
            text_equal(name, need.search->variable) || names_have(&need.search->names, name))
            return true;
    return need.is_failed_download || commands_have(failed, need.search->call->command);
}

/* The checks for one library stand together: its header, then a function. */
static struct names failed_checks(struct project *project, const struct search *search)
{
    const struct command *command = search->call->command;
    const struct script *script = command->script;
    struct names names = {0};
    project_add_name(project, &names, search->variable);
    for (const struct command *c = command;
         c < script->commands + script->count && c->parent == command->parent && !c->end; c++) {
        struct text name =
            text_starts(c->name, "check_") && c->count ? c->arguments[c->count - 1].text : TEXT("");
        const char *value =
            build_tree_entry(&project->reader.tree, arena_string(project->arena, name));
        if (value && !*value)
            project_add_name(project, &names, name);
    }
    return names;
}

static struct want describe(struct project *project, struct wants earlier,
                            const struct search *search)
{
    bool by_package = search->package.len && search->kind != SOUGHT_CMAKE;
    struct want want = {.kind = search->kind,
                        .name =
                            project_format(project, "%.*s",
                                           TEXT_ARG(by_package ? search->package
                                                               : text_of(search->names.items[0]))),
                        .names = copy_names(project, &search->names),
                        .suffixes = copy_names(project, &search->suffixes),
                        .variable = project_format(project, "%.*s", TEXT_ARG(search->variable)),
                        .place = project_place(project, search->call->command),
                        .remembered = search->remembered,
                        .is_there = search->path != NULL};
    if (search->remembered)
        want.cached = failed_checks(project, search);
    find_packages(project, earlier, search, &want);
    return want;
}

/* Whether the project does without what the search missed once it is given this cache entry. */
static bool does_without(struct project *project, struct reading reading, struct named_value given,
                         const struct search *search)
{
    reading.given = given;
    reading.failed = (struct commands){0};
    struct model *model = model_read(&project->reader, &reading);
    bool is_sought = false;
    FOR_EACH (const struct need, need, model->needs)
        is_sought |= names_have(&need->search->names, text_of(search->names.items[0]));
    is_sought |= model->incomplete;
    model_free(model);
    return !is_sought;
}

/* The earlier branch of the same if(), or else the one around it; or NULL. */
static const struct command *test_before(const struct command *branch)
{
    for (const struct command *c = branch->script->commands; c < branch; c++)
        if (c->end == branch)
            return c;
    return command_branch(branch);
}

/* The -D for an option, in a condition on the way to the need, that spares it; or nothing. */
static struct text find_option(struct project *project, const struct reading *reading,
                               const struct model *model, struct need need)
{
    size_t trials = 0;
    for (const struct call *call = need.call; call; call = call_outer(call)) {
        for (const struct command *branch = command_branch(call->command); branch;
             branch = test_before(branch)) {
            for (size_t i = 0; i < branch->count && trials < MAX_OPTION_TRIALS; i++) {
                struct named_value given =
                    dictionary_turn_option(model->dictionary, branch->arguments[i].text);
                if (!given.name)
                    continue;
                trials++;
                if (does_without(project, *reading, given, need.search))
                    return project_format(project, "-D%s=%s", given.name, given.value);
            }
        }
    }
    return TEXT("");
}

static bool differ_in_digits_only(struct text one, struct text other)
{
    for (;; one = text_from(one, 1), other = text_from(other, 1)) {
        while (one.len && is_digit(one.ptr[0]))
            one = text_from(one, 1);
        while (other.len && is_digit(other.ptr[0]))
            other = text_from(other, 1);
        if (!one.len || !other.len || one.ptr[0] != other.ptr[0])
            return !one.len && !other.len;
    }
}

/* Two releases of a library share their headers' names, but not their own. */
static void prefer_release_of_library(struct wants wants)
{
    FOR_EACH (struct want, header, wants)
        FOR_EACH (const struct want, other, wants)
            if (header->kind == SOUGHT_HEADER && other->kind != SOUGHT_HEADER &&
                differ_in_digits_only(header->packages, other->packages))
                header->packages = other->packages;
}

/* Whether the reading ends at a need that comes before `site` in its file. */
static bool stops_before(const struct model *model, const struct command *site)
{
    if (!model->needs.count || !model->needs.items[0].search->names.count)
        return false;
    for (const struct call *call = model->needs.items[0].call; call; call = call_outer(call))
        if (call->command->script == site->script && !call->caller)
            return call->command < site;
    return false;
}

/* Whether the project gets past `need` if the package that `search` is for is there. */
static bool is_alternative(struct project *project, struct reading reading,
                           const struct model *model, const struct search *search, struct need need)
{
    reading.assumed = copy_names(project, &reading.assumed);
    FOR_EACH (struct search *const, part, model->searches)
        if ((*part)->call == search->call && (*part)->names.count && !(*part)->path)
            project_add_name(project, &reading.assumed, text_of((*part)->names.items[0]));
    struct model *other = model_read(&project->reader, &reading);
    const struct command *site = call_site(need.search->call)->command;
    /* With that package, the project may need others on the way. */
    for (size_t i = 0; i < MAX_ALTERNATIVES && stops_before(other, site); i++) {
        project_add_name(project, &reading.assumed,
                         text_of(other->needs.items[0].search->names.items[0]));
        model_free(other);
        other = model_read(&project->reader, &reading);
    }
    bool is_past = !other->incomplete && !stops_before(other, site);
    FOR_EACH (struct search *const, one, other->searches)
        is_past &= (*one)->call->command != need.search->call->command ||
                   !text_equal((*one)->variable, need.search->variable) ||
                   !names_have(&(*one)->names, text_of(need.search->names.items[0]));
    model_free(other);
    return is_past;
}

/* The same, if a package that is not installed has it. */
static bool spares(struct project *project, const struct reading *reading,
                   const struct model *model, const struct search *search, struct need need)
{
    if (!search->names.count)
        return false;
    struct want want = describe(project, (struct wants){0}, search);
    return want.packages.len && !want.is_installed &&
           is_alternative(project, *reading, model, search, need);
}

/* Projects try what they prefer first. If an earlier search of the same file would spare the one
 * that is blamed, and a package has what it wants, that is the one to meet. */
static struct need preferred(struct project *project, const struct reading *reading,
                             const struct model *model, struct need need)
{
    const struct call *blamed = call_site(need.search->call);
    const struct search *earlier[MAX_ALTERNATIVES];
    size_t count = 0;
    if (need.call == need.search->call || need.call->caller == need.search->call) {
        const struct search *first = need.search->fallback_for;
        return first && first->call != need.search->call && first->kind == need.search->kind &&
                       spares(project, reading, model, first, need)
                   ? (struct need){first, .call = need.call}
                   : need;
    }
    for (size_t i = model->searches.count; i-- && count < MAX_ALTERNATIVES;) {
        const struct search *search = model->searches.items[i];
        if (search->path || search->assumed || !search->names.count ||
            search->call->step >= blamed->step ||
            call_site(search->call)->command->script != blamed->command->script)
            continue;
        count -= count && earlier[count - 1]->call == search->call;
        earlier[count++] = search;
    }
    while (command_branch(need.search->call->command) && count--)
        if (spares(project, reading, model, earlier[count], need))
            return (struct need){earlier[count], .call = need.call};
    return need;
}

/* The messages in the branches of one if() count as one place. */
static const struct command *stop_of(struct need need)
{
    const struct command *command = need.call->command;
    return command_is(command, "message") && command_branch(command)
               ? command_block_end(command_branch(command))
               : command;
}

static struct wants reported_from(struct project *project, struct wants wants, size_t first)
{
    struct wants kept = {0};
    for (size_t i = first; i < wants.count; i++) {
        wants.items[i].is_reported = true;
        *ARENA_PUSH(project->arena, kept.items, kept.count) = wants.items[i];
    }
    return kept;
}

/* What the reading tells of the want besides; it goes on without the defaults that the want chose.
 */
static void complete(struct project *project, struct reading *reading, const struct model *model,
                     const struct search *search, struct want *want)
{
    FOR_EACH (struct search *const, other, model->searches)
        if ((*other)->path && (*other)->kind <= SOUGHT_LIBRARY && want->kind <= SOUGHT_LIBRARY &&
            text_equal((*other)->package, want->name))
            want->found_part = text_of((*other)->path);
    for (size_t i = 0; i < search->defaults.count; i++) {
        project_add_name(project, &want->cached, text_of(search->defaults.items[i]));
        project_add_name(project, &reading->changes,
                         project_format(project, "-U%s", search->defaults.items[i]));
    }
}

/* With `only_reported` it ends at the search that CMake stopped for. */
static struct wants read_ahead(struct project *project, struct text reported, bool only_reported,
                               struct names options)
{
    struct reading reading = {.looks_ahead = true,
                              .changes = copy_names(project, &options),
                              .download = question_argument(project->question, "download"),
                              .failed = options.count ? (struct commands){0}
                                                      : project_failed_commands(project)};
    struct wants wants = {0};
    bool has_reported = false;
    const struct command *stop = NULL; /* CMake may stop at one place for several */
    size_t before_stop = 0;
    size_t steps = 0;
    for (size_t round = 0; round < MAX_READ_AHEADS && steps < MAX_TRIAL_STEPS; round++) {
        struct model *model = model_read(&project->reader, &reading);
        size_t before = reading.assumed.count;
        steps += model->steps;
        if (model->needs.count && model->needs.items[0].search->names.count) {
            struct need need = preferred(project, &reading, model, model->needs.items[0]);
            struct want want = describe(project, wants, need.search);
            want.is_reported = is_reported(reading.failed, model->needs.items[0], reported);
            if ((options.count || (want.is_reported && !has_reported)) && !want.packages.len &&
                !only_reported)
                want.option = find_option(project, &reading, model, need);
            complete(project, &reading, model, need.search, &want);
            /* CMake itself got past those before the one that it stopped at. */
            before_stop = stop_of(need) == stop ? before_stop : wants.count;
            stop = stop_of(need);
            if (want.is_reported && !has_reported)
                wants = reported_from(project, wants, before_stop);
            has_reported |= want.is_reported;
            *ARENA_PUSH(project->arena, wants.items, wants.count) = want;
            project_add_name(project, &reading.assumed, text_of(need.search->names.items[0]));
        }
        model_free(model);
        if (reading.assumed.count == before || (only_reported && has_reported))
            break;
    }
    prefer_release_of_library(wants);
    return wants;
}

struct wants wants_read_ahead(struct project *project, struct text reported)
{
    return read_ahead(project, reported, false, (struct names){0});
}

struct wants wants_with_options(struct project *project, struct names options)
{
    return read_ahead(project, TEXT(""), false, options);
}

bool wants_explain_failure(struct project *project)
{
    if (!project_failed_command(project))
        return false;
    struct wants wants = read_ahead(project, TEXT(""), true, (struct names){0});
    return wants.count && wants.items->is_reported && !wants.items->is_there &&
           reader_has_packages(&project->reader, wants.items->packages) == TRUTH_NO;
}
