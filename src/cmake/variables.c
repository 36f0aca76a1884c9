/* Variables, their scopes, and the commands that set them. */
#include "cmake/run.h"

#include <stdlib.h>

static bool starts_nocase(struct text text, struct text prefix)
{
    return text_equal_nocase(text_slice(text, 0, prefix.len), prefix);
}

/* Whether something that was not read may have set it. */
static bool may_be_set(struct run *run, struct text name)
{
    if (!value_is_known(name))
        return true;
    if (text_starts(name, "CMAKE_"))
        return reader_lookup(run->reader, name, "lookup:cmake_variables:name:known").len > 0;
    if (!text_has(name, "_"))
        return false;
    FOR_EACH (struct package *const, package, run->model->packages)
        if ((*package)->opaque && (*package)->found && starts_nocase(name, (*package)->name) &&
            !text_has(name, "_FIND_"))
            return true;
    return false;
}

const struct binding *variable_find(struct run *run, struct text text)
{
    struct name *name = dictionary_find(run->model->dictionary, text);
    const struct binding *binding = name ? name->binding : NULL;
    if (name && !run->read_cause)
        run->read_cause =
            binding && (binding->defined || binding->cause) ? binding->cause : name->cache.cause;
    if (name && !(binding && binding->defined))
        binding = &name->cache;
    if (binding && binding->defined) {
        run->read_doubt |= binding->doubtful;
        return binding;
    }
    if (!may_be_set(run, text))
        return NULL;
    struct binding *unknown = arena_alloc(run->arena, 1, sizeof *unknown);
    unknown->defined = true;
    list_add(run->arena, &unknown->list,
             (struct item){.text = run_format(run, UNKNOWN "%.*s", TEXT_ARG(text))});
    run_spend(run, sizeof *unknown + 8 * sizeof *unknown->list.items);
    return unknown;
}

struct list variable_list(struct run *run, struct text name)
{
    const struct binding *binding = variable_find(run, name);
    return binding ? binding->list : (struct list){0};
}

struct text variable_text(struct run *run, struct text name)
{
    struct list list = variable_list(run, name);
    if (list.count <= 1)
        return list_at(list, 0);
    struct buf out = {0};
    list_join(list, TEXT(";"), &out);
    return run_take(run, &out);
}

struct variable_scope {
    struct binding *bindings;
    struct variable_scope *outer;
};

/* Makes *link a binding of `scope`, which starts as a copy of the one outside it. */
static struct binding *bind_in(struct run *run, struct variable_scope *scope, struct name *name,
                               struct binding **link)
{
    if (*link && (*link)->scope == scope)
        return *link;
    struct binding *binding = arena_alloc(run->arena, 1, sizeof *binding);
    run_spend(run, sizeof *binding);
    if (*link)
        *binding = **link;
    binding->room = 0;
    binding->name = name;
    binding->scope = scope;
    binding->outer = *link;
    binding->next = scope->bindings;
    return *link = scope->bindings = binding;
}

static struct binding *own_binding(struct run *run, struct name *name)
{
    name->is_variable = true;
    return bind_in(run, run->scope, name, &name->binding);
}

void scope_enter(struct run *run)
{
    struct variable_scope *scope = arena_alloc(run->arena, 1, sizeof *scope);
    scope->outer = run->scope;
    run->scope = scope;
}

void scope_leave(struct run *run)
{
    for (const struct binding *binding = run->scope->bindings; binding; binding = binding->next)
        binding->name->binding = binding->outer;
    run->scope = run->scope->outer;
}

static void fill(struct run *run, struct binding *binding, struct list list)
{
    struct list items = {0};
    FOR_EACH (const struct item, item, list)
        list_add(&run->scratch, &items, *item);
    if (items.count == 1 && !items.items[0].text.len)
        items.count = 0;
    struct list old = binding->defined ? binding->list : (struct list){0};
    binding->list = run_keep(run, items);
    binding->defined = true;
    binding->doubtful = run_is_doubtful(run) || run->read_doubt;
    binding->cause = run->read_cause ? run->read_cause : run->branch_cause;
    /* What set(LIST ${LIST} ...) keeps is there whether or not its branch is taken. */
    size_t kept = 0;
    FOR_EACH (struct item, item, binding->list) {
        bool is_kept = kept < old.count && item->origin && old.items[kept].origin &&
                       item->origin->from == old.items[kept].origin;
        item->doubtful |= run_is_doubtful(run) && !is_kept;
        kept += is_kept;
    }
    binding->room = 0;
}

void variable_set(struct run *run, struct text name, struct list list)
{
    fill(run, own_binding(run, dictionary_add(run->model->dictionary, name)), list);
}

void variable_set_text(struct run *run, struct text name, struct text text)
{
    variable_set(run, name, (struct list){&(struct item){.text = text}, 1});
}

void variable_set_cache(struct run *run, struct text name, struct list list)
{
    struct name *known = dictionary_add(run->model->dictionary, name);
    known->is_variable = true;
    fill(run, &known->cache, list);
}

void variable_unset(struct run *run, struct text name)
{
    struct binding *binding = own_binding(run, dictionary_add(run->model->dictionary, name));
    binding->defined = binding->doubtful = false;
    binding->cause = NULL;
    binding->room = 0;
}

void variable_forget(struct run *run, struct text name)
{
    variable_set_text(run, name, run_format(run, UNKNOWN "%.*s", TEXT_ARG(name)));
}

void variable_append(struct run *run, struct text name, struct list list)
{
    struct list old = variable_list(run, name);
    struct binding *binding = own_binding(run, dictionary_add(run->model->dictionary, name));
    struct list items = {0};
    FOR_EACH (const struct item, item, list)
        list_add(&run->scratch, &items, *item);
    if (binding->room <= old.count + items.count) {
        binding->room = 2 * (old.count + items.count);
        binding->list.items = arena_alloc(run->arena, binding->room, sizeof *old.items);
        run_spend(run, binding->room * sizeof *old.items);
        for (binding->list.count = 0; binding->list.count < old.count; binding->list.count++)
            binding->list.items[binding->list.count] = old.items[binding->list.count];
    }
    FOR_EACH (struct item, item, items) {
        item->doubtful |= run_is_doubtful(run);
        binding->list.items[binding->list.count++] = *item;
    }
    binding->defined = true;
    binding->doubtful |= run_is_doubtful(run) && !old.count;
    if (!binding->cause)
        binding->cause = run->branch_cause;
}

static void set_in_parent(struct run *run, struct text name, struct list list)
{
    struct binding *own = own_binding(run, dictionary_add(run->model->dictionary, name));
    if (run->scope->outer)
        fill(run, bind_in(run, run->scope->outer, own->name, &own->outer), list);
}

static void note_setting(struct run *run, struct text name, struct list value)
{
    struct model *model = run->model;
    if (text_starts(name, "CMAKE_") || text_is(name, run->reading->given.name))
        *ARENA_PUSH(run->arena, model->settings.items, model->settings.count) = (struct setting){
            name, value.count ? value.items[value.count - 1].origin : NULL, run_call(run)};
}

void variable_note_fill(struct run *run, struct list arguments)
{
    struct model *model = run->model;
    struct text name = list_filled_by(run->command);
    const struct name *known =
        name.len && !run->caller ? dictionary_find(model->dictionary, name) : NULL;
    if (!known || !known->binding || text_starts(name, "CMAKE_") || list_has(arguments, "CACHE"))
        return;
    const struct binding *binding =
        list_has(arguments, "PARENT_SCOPE") ? known->binding->outer : known->binding;
    *ARENA_PUSH(run->arena, model->fills.items, model->fills.count) = (struct fill){
        binding && binding->defined ? binding->list : (struct list){0}, run_call(run)};
    run_spend(run, 2 * sizeof(struct fill) + sizeof(struct call));
}

static void set(struct run *run, struct list arguments)
{
    struct text name = list_at(arguments, 0);
    struct list value = list_from(arguments, 1);
    size_t cache = list_find(value, "CACHE");
    if (!name.len)
        return;
    if (cache != NOT_FOUND) {
        bool forced = list_has(value, "FORCE") || text_is(list_at(value, cache + 1), "INTERNAL");
        bool is_switch = text_is(list_at(value, cache + 1), "BOOL");
        struct name *known = dictionary_add(run->model->dictionary, name);
        value.count = cache;
        if (forced)
            note_setting(run, name, value);
        if (forced || !known->cache.defined)
            variable_set_cache(run, name, value);
        else if (is_switch)
            pass_on_to_default(run, known, list_at(value, 0));
    } else if (value.count && text_is(list_at(value, value.count - 1), "PARENT_SCOPE")) {
        set_in_parent(run, name, (struct list){value.items, value.count - 1});
    } else if (value.count) {
        note_setting(run, name, value);
        blame_fallbacks(run, value);
        variable_set(run, name, value);
    } else {
        variable_unset(run, name);
    }
}

static void unset(struct run *run, struct list arguments)
{
    if (list_has(arguments, "CACHE"))
        dictionary_add(run->model->dictionary, list_at(arguments, 0))->cache = (struct binding){0};
    else if (!list_has(arguments, "PARENT_SCOPE"))
        variable_unset(run, list_at(arguments, 0));
}

static void option(struct run *run, struct list arguments)
{
    struct name *name = dictionary_add(run->model->dictionary, list_at(arguments, 0));
    struct item value = {.text = arguments.count > 2 ? list_at(arguments, 2) : TEXT("OFF")};
    name->is_option = true;
    if (!name->cache.defined)
        variable_set_cache(run, name->text, (struct list){&value, 1});
    else
        pass_on_to_default(run, name, value.text);
}

/* cmake_dependent_option(NAME help default "condition;condition" otherwise) */
static void dependent_option(struct run *run, struct list arguments)
{
    enum truth truth = TRUTH_YES;
    struct text conditions = list_at(arguments, 3);
    for (struct text condition; text_next_field(&conditions, ';', &condition);) {
        struct list words = {0};
        for (struct token token; cmake_next_token(&condition, &token);) {
            bool quoted = token.kind == TOKEN_QUOTED;
            if (token.kind != TOKEN_SPACE)
                *ARENA_PUSH(&run->scratch, words.items, words.count) =
                    (struct item){.text = text_slice(token.text, quoted, token.text.len - quoted),
                                  .quoted = quoted};
        }
        enum truth one = condition_judge(run, words);
        truth = one < truth ? one : truth;
    }
    run->read_doubt = truth == TRUTH_MAYBE;
    if (truth == TRUTH_NO)
        variable_set_text(run, list_at(arguments, 0), list_at(arguments, 4));
    else
        option(run, arguments);
}

static bool is_in(struct text word, struct text list)
{
    for (struct text one; text_next_field(&list, ';', &one);)
        if (text_equal(one, word))
            return true;
    return false;
}

static struct text prefixed(struct run *run, struct text prefix, struct text keyword)
{
    return run_format(run, "%.*s_%.*s", TEXT_ARG(prefix), TEXT_ARG(keyword));
}

static void parse_arguments(struct run *run, struct list arguments)
{
    struct list given = list_from(arguments, 4);
    if (text_is(list_at(arguments, 0), "PARSE_ARGV")) {
        uint64_t first = 0;
        struct text number = list_at(arguments, 1);
        text_take_number(&number, &first);
        given = list_from(variable_list(run, TEXT("ARGV")), (size_t)first);
        arguments = list_from(arguments, 2);
    }
    struct text prefix = list_at(arguments, 0);
    for (size_t kind = 1; kind <= 3; kind++) {
        struct text keywords = list_at(arguments, kind);
        for (struct text keyword; text_next_field(&keywords, ';', &keyword);) {
            if (kind == 1)
                variable_set_text(run, prefixed(run, prefix, keyword), TEXT("FALSE"));
            else
                variable_unset(run, prefixed(run, prefix, keyword));
            if (!run->caller)
                continue;
            struct names *known = kind == 3 ? &run->caller->keywords : &run->caller->settings;
            *ARENA_PUSH(run->arena, known->items, known->count) = arena_string(run->arena, keyword);
        }
    }
    struct text unparsed = prefixed(run, prefix, TEXT("UNPARSED_ARGUMENTS"));
    struct text variable = unparsed;
    bool single = false;
    variable_unset(run, unparsed);
    struct list words = {0};
    FOR_EACH (const struct item, item, given)
        list_add(&run->scratch, &words, *item);
    FOR_EACH (struct item, word, words) {
        if (is_in(word->text, list_at(arguments, 1))) {
            variable_set_text(run, prefixed(run, prefix, word->text), TEXT("TRUE"));
            variable = unparsed;
        } else if (is_in(word->text, list_at(arguments, 2)) ||
                   is_in(word->text, list_at(arguments, 3))) {
            variable = prefixed(run, prefix, word->text);
            single = is_in(word->text, list_at(arguments, 2));
        } else if (word->text.len) {
            variable_append(run, variable, (struct list){word, 1});
            variable = single ? unparsed : variable;
        }
    }
}

/* Commands whose result is in the first argument, or after a keyword. */
static void get_something(struct run *run, struct list arguments)
{
    bool by_keyword = command_is(run->command, "execute_process");
    for (size_t i = 0; i < arguments.count; i++) {
        struct text before = list_at(arguments, i - 1);
        const struct name *name = dictionary_find(run->model->dictionary, arguments.items[i].text);
        bool is_result = text_ends(before, "_VARIABLE") || text_is(before, "RESULT") ||
                         text_is(before, "RETURN_VALUE") || (i == 0 && !by_keyword);
        if (is_result && !(text_starts(run->command->name, "try_") && name && name->cache.defined))
            variable_forget(run, arguments.items[i].text);
    }
    if (by_keyword)
        check_by_program(run, arguments);
}

/* Projects ask for these properties to learn whether they are the top one. */
static void get_directory_property(struct run *run, struct list arguments)
{
    const struct folder *parent = run->folder->parent;
    if (text_is(list_at(arguments, 1), "PARENT_DIRECTORY") ||
        (!parent && text_is(list_at(arguments, 1), "EXCLUDE_FROM_ALL")))
        variable_set_text(run, list_at(arguments, 0), parent ? parent->source : TEXT(""));
    else
        get_something(run, arguments);
}

struct listing {
    struct run *run;
    bool of_cache;
    struct list names;
};

static void list_variable(const struct name *name, void *context)
{
    struct listing *listing = context;
    const struct binding *binding = !listing->of_cache && name->binding && name->binding->defined
                                        ? name->binding
                                        : &name->cache;
    if (binding->defined && !text_starts(name->text, "|"))
        list_add(&listing->run->scratch, &listing->names,
                 (struct item){.text = name->text, .doubtful = binding->doubtful});
}

static int compare_items(const void *one, const void *other)
{
    return strcmp(((const struct item *)one)->text.ptr, ((const struct item *)other)->text.ptr);
}

/* Projects list the variables to find their own switches among them. */
static void get_cmake_property(struct run *run, struct list arguments)
{
    if (!word_list_has("VARIABLES CACHE_VARIABLES", list_at(arguments, 1))) {
        get_something(run, arguments);
        return;
    }
    struct listing listing = {run, text_is(list_at(arguments, 1), "CACHE_VARIABLES"), {0}};
    dictionary_visit(run->model->dictionary, list_variable, &listing);
    run->model->steps += listing.names.count;
    if (listing.names.count)
        qsort(listing.names.items, listing.names.count, sizeof(struct item), compare_items);
    variable_set(run, list_at(arguments, 0), listing.names);
}

const struct builtin variable_builtins[] = {
    {"set", set},
    {"unset", unset},
    {"option", option},
    {"cmake_dependent_option", dependent_option},
    {"cmake_parse_arguments", parse_arguments},
    {"get_cmake_property", get_cmake_property},
    {"get_directory_property", get_directory_property},
    {"execute_process exec_program try_compile try_run "
     "get_source_file_property get_test_property site_name "
     "cmake_host_system_information",
     get_something},
    {NULL, NULL},
};
