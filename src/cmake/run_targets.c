/* The commands that make targets and add to them. */
#include "cmake/run.h"
#include "host/symbols.h"

#include "base/file.h"
#include "base/path.h"

/* Generator expressions may span items. */
struct unwrapper {
    size_t depth;
    size_t dropped_from; /* the depth of an expression that gives nothing here, or 0 */
    bool conditional;
    bool objects;
};

/* Takes "HEAD:" or "HEAD>" off what follows "$<". */
static struct text take_head(struct text *rest)
{
    size_t at = 0;
    for (size_t depth = 0; at < rest->len && (depth || !is_one_of(rest->ptr[at], ":>")); at++) {
        depth += rest->ptr[at] == '<';
        depth -= rest->ptr[at] == '>';
    }
    struct text head = text_slice(*rest, 0, at);
    *rest = text_from(*rest, at + (at < rest->len && rest->ptr[at] == ':'));
    return head;
}

/* What an item may stand for in the build tree. */
static struct text unwrap(struct run *run, struct unwrapper *u, struct text rest)
{
    if (!u->depth)
        *u = (struct unwrapper){0};
    if (!u->depth && !text_has(rest, "$<"))
        return rest;
    struct buf out = {0};
    while (rest.len) {
        if (text_skip(&rest, "$<")) {
            struct text head = take_head(&rest);
            bool is_condition = text_starts(head, "$<");
            u->depth++;
            u->conditional |= is_condition;
            u->objects |= text_is(head, "TARGET_OBJECTS");
            if (!u->dropped_from && !is_condition &&
                !word_list_has("BUILD_INTERFACE BUILD_LOCAL_INTERFACE LINK_ONLY 1 "
                               "TARGET_OBJECTS TARGET_NAME_IF_EXISTS",
                               head))
                u->dropped_from = u->depth;
        } else if (u->depth && text_skip(&rest, ">")) {
            u->dropped_from = u->dropped_from == u->depth ? 0 : u->dropped_from;
            u->depth--;
        } else {
            if (!u->dropped_from)
                buf_add_char(&out, rest.ptr[0]);
            rest = text_from(rest, 1);
        }
    }
    return run_take(run, &out);
}

static void note_call(struct run *run, struct target *target)
{
    if (!target->call_count || target->calls[target->call_count - 1] != run_call(run))
        *ARENA_PUSH(run->arena, target->calls, target->call_count) = run_call(run);
}

static void blame_unfound(struct run *run, struct text text)
{
    FOR_EACH (struct search *const, search, run->model->searches)
        if (text_equal(text_before((*search)->variable, "_RELEASE"),
                       text_before(path_name(text), "-NOTFOUND")))
            search_blame(run, *search);
}

/* Adds both sides of $<IF:CONDITION,a,b>, each under a condition. False for any other item. */
static bool add_alternatives(struct run *run, struct list *items, struct item item)
{
    struct text rest = item.text;
    size_t commas[2];
    size_t count = 0;
    size_t depth = 0;
    if (!text_skip(&rest, "$<IF:") || !text_ends(rest, ">"))
        return false;
    rest.len--;
    for (size_t at = 0; at < rest.len; at++) {
        if (rest.ptr[at] == ';' || (rest.ptr[at] == '>' && !depth))
            return false;
        depth += rest.ptr[at] == '<';
        depth -= rest.ptr[at] == '>';
        if (rest.ptr[at] == ',' && !depth && count < COUNT_OF(commas))
            commas[count++] = at;
    }
    if (count < COUNT_OF(commas) || depth)
        return false;
    const struct text sides[] = {text_slice(rest, commas[0] + 1, commas[1]),
                                 text_from(rest, commas[1] + 1)};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        item.text = run_format(run, "$<$<IF>:%.*s>", TEXT_ARG(sides[i]));
        list_add(&run->scratch, items, item);
    }
    return true;
}

/* Under an old policy a source may be listed without its ending. */
static struct text with_ending(struct run *run, struct text path)
{
    static const char *const endings[] = {"c", "cc", "cpp", "cxx"};
    for (size_t i = 0; !text_has(path_name(path), ".") && i < COUNT_OF(endings); i++) {
        struct text file = run_format(run, "%.*s.%s", TEXT_ARG(path), endings[i]);
        if (file_exists(file.ptr))
            return file;
    }
    return path;
}

/* `like` gives the role, the scope and the key. */
static void add_entries(struct run *run, struct entries *entries, struct entry like,
                        struct list given, bool is_built)
{
    struct list items = {0};
    struct unwrapper u = {0};
    FOR_EACH (const struct item, item, given)
        if (like.role > ROLE_LINK || !add_alternatives(run, &items, *item))
            list_add(&run->scratch, &items, *item);
    FOR_EACH (const struct item, item, items) {
        struct entry entry = like;
        entry.written = item->text;
        entry.text = unwrap(run, &u, item->text);
        if (!entry.text.len || run->flow == FLOW_STOP)
            continue;
        entry.origin = item->origin;
        entry.call = run_call(run);
        entry.doubtful = entry.call->doubtful || item->doubtful || u.conditional;
        entry.by_expression = u.conditional;
        entry.globbed = item->globbed;
        entry.objects = u.objects;
        entry.role = u.objects ? ROLE_LINK : entry.role;
        if (is_built && !entry.doubtful && text_ends(entry.text, "-NOTFOUND") &&
            (entry.role == ROLE_LINK || entry.role == ROLE_INCLUDE))
            blame_unfound(run, entry.text);
        if (entry.role == ROLE_SOURCE || entry.role == ROLE_INCLUDE)
            entry.text = run_path(run, entry.text);
        if (entry.role == ROLE_SOURCE)
            entry.text = with_ending(run, entry.text);
        if (entry.role == ROLE_SOURCE && source_is_compiled(entry.text) && !entry.doubtful)
            blame_fallback(run, entry.text);
        *ARENA_PUSH(run->arena, entries->items, entries->count) = entry;
        run_spend(run, 2 * sizeof entry);
    }
    run->model->refused_calls += u.depth > 0;
}

static void add_to(struct run *run, struct target *target, struct entry like, struct list items)
{
    note_call(run, target);
    add_entries(run, &target->entries, like, items, target->kind != TARGET_IMPORTED);
}

/* The variables that a new target takes as its own. */
static void inherit(struct run *run, struct target *target)
{
    static const char *const inherited[] = {"CMAKE_CXX_STANDARD",
                                            "CMAKE_C_STANDARD",
                                            "CMAKE_POSITION_INDEPENDENT_CODE",
                                            "CMAKE_CXX_FLAGS",
                                            "CMAKE_C_FLAGS",
                                            "CMAKE_C_VISIBILITY_PRESET",
                                            "CMAKE_CXX_VISIBILITY_PRESET",
                                            "CMAKE_INCLUDE_CURRENT_DIR",
                                            "CMAKE_SYSTEM_NAME",
                                            "CMAKE_CXX_STANDARD_COMPUTED_DEFAULT",
                                            "CMAKE_C_STANDARD_COMPUTED_DEFAULT"};
    for (size_t i = 0; i < COUNT_OF(inherited); i++) {
        struct entry like = {ROLE_PROPERTY, SCOPE_FOLDER, .key = text_of(inherited[i])};
        add_to(run, target, like, variable_list(run, like.key));
    }
    FOR_EACH (const struct entry, entry, run->folder->entries)
        *ARENA_PUSH(run->arena, target->entries.items, target->entries.count) = *entry;
    run_spend(run, 2 * run->folder->entries.count * sizeof(struct entry));
}

static struct target *make_target(struct run *run, struct item name, enum target_kind kind)
{
    struct model *model = run->model;
    struct name *known = dictionary_add(model->dictionary, name.text);
    if (!known->target) {
        known->target = arena_alloc(run->arena, 1, sizeof *known->target);
        *known->target = (struct target){.name = known->text,
                                         .kind = kind,
                                         .index = model->targets.count,
                                         .origin = name.origin};
        *ARENA_PUSH(run->arena, model->targets.items, model->targets.count) = known->target;
        run_spend(run, sizeof *known->target + sizeof *known);
        if (kind != TARGET_INTERFACE && kind < TARGET_CUSTOM)
            inherit(run, known->target);
    }
    note_call(run, known->target);
    return known->target;
}

struct target *target_import(struct run *run, struct text name)
{
    return make_target(run, (struct item){.text = name}, TARGET_IMPORTED);
}

static struct target *named_target(struct run *run, struct text name)
{
    const struct name *known = dictionary_find(run->model->dictionary, name);
    return known ? known->target : NULL;
}

/* For a command that CMake refuses without the target. */
static struct target *needed_target(struct run *run, struct text name)
{
    struct model *model = run->model;
    struct target *target = named_target(run, name);
    /* A command of a package that is still to be installed will have made it. */
    if (!target && run->reading->looks_ahead && name.len)
        return make_target(run, (struct item){.text = name}, TARGET_STATIC);
    if (!target && !run_is_doubtful(run)) {
        *ARENA_PUSH(run->arena, model->early_uses.items, model->early_uses.count) =
            (struct early_use){name, run_call(run)};
        run_spend(run, sizeof(struct early_use) + sizeof(struct call));
    }
    return target;
}

static void add_alias(struct run *run, struct text alias, struct target *target)
{
    struct name *known = dictionary_add(run->model->dictionary, alias);
    if (!target || known->target)
        return;
    known->target = target;
    *ARENA_PUSH(run->arena, target->aliases.items, target->aliases.count) = known->text.ptr;
    note_call(run, target);
}

static void add_target(struct run *run, struct list arguments)
{
    static const char *const kinds[] = {"STATIC", "SHARED", "OBJECT", "INTERFACE", "MODULE"};
    enum target_kind kind = TARGET_EXECUTABLE;
    if (!text_ends(run->command->name, "executable"))
        kind = value_truth(variable_text(run, TEXT("BUILD_SHARED_LIBS"))) == TRUTH_YES
                   ? TARGET_SHARED
                   : TARGET_STATIC;
    if (!arguments.count)
        return;
    if (text_is(list_at(arguments, 1), "ALIAS")) {
        struct text real = list_at(arguments, 2);
        /* A package that is not read may have made it. */
        add_alias(run, list_at(arguments, 0),
                  text_has(real, "::") ? target_import(run, real) : needed_target(run, real));
        return;
    }
    struct list sources = list_from(arguments, 1);
    for (; word_list_has("STATIC SHARED OBJECT INTERFACE MODULE UNKNOWN WIN32 "
                         "MACOSX_BUNDLE EXCLUDE_FROM_ALL IMPORTED GLOBAL",
                         list_at(sources, 0));
         sources = list_from(sources, 1))
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            kind = text_is(list_at(sources, 0), kinds[i]) ? (enum target_kind)i : kind;
    kind = list_has(arguments, "IMPORTED") ? TARGET_IMPORTED : kind;
    add_to(run, make_target(run, arguments.items[0], kind),
           (struct entry){ROLE_SOURCE, .scope = SCOPE_PRIVATE}, sources);
}

bool target_guess(struct run *run, struct list arguments)
{
    struct text last = text_after(run->command->name, "_add_");
    if (!word_list_has("executable library module", last) ||
        named_target(run, list_at(arguments, 0)))
        return false;
    add_target(run, arguments);
    return true;
}

static void add_custom_target(struct run *run, struct list arguments)
{
    if (!arguments.count)
        return;
    struct target *target = make_target(run, arguments.items[0], TARGET_CUSTOM);
    add_to(run, target, (struct entry){.role = ROLE_SOURCE},
           list_section(arguments, "DEPENDS", "COMMAND BYPRODUCTS COMMENT VERBATIM SOURCES"));
    products_add(run, arguments);
}

static enum scope_word scope_named(struct text word, enum scope_word otherwise)
{
    text_skip(&word, "LINK_");
    return text_is(word, "PRIVATE")     ? SCOPE_PRIVATE
           : text_is(word, "PUBLIC")    ? SCOPE_PUBLIC
           : text_is(word, "INTERFACE") ? SCOPE_INTERFACE
                                        : otherwise;
}

static enum entry_role role_of(struct text command)
{
    return text_ends(command, "sources")        ? ROLE_SOURCE
           : text_ends(command, "libraries")    ? ROLE_LINK
           : text_ends(command, "directories")  ? ROLE_INCLUDE
           : text_ends(command, "dependencies") ? ROLE_DEPENDENCY
                                                : ROLE_OPTION;
}

/* A keyword must come first or not at all, and LINK_PUBLIC does not mix with PUBLIC. */
static bool is_link_form(struct list arguments)
{
    struct text first = list_at(arguments, 1);
    for (size_t i = 2; i < arguments.count; i++)
        if (scope_named(list_at(arguments, i), SCOPE_PLAIN) != SCOPE_PLAIN &&
            (scope_named(first, SCOPE_PLAIN) == SCOPE_PLAIN ||
             text_starts(first, "LINK_") != text_starts(list_at(arguments, i), "LINK_")))
            return false;
    return true;
}

/* target_sources(), target_link_libraries() and their kin. */
static void add_to_target(struct run *run, struct list arguments)
{
    struct target *target = needed_target(run, list_at(arguments, 0));
    struct entry like = {.role = role_of(run->command->name)};
    enum entry_role role = like.role;
    run->model->refused_calls += role == ROLE_LINK && !is_link_form(arguments);
    for (size_t i = 1, first = 1; target && i <= arguments.count; i++) {
        struct text word = list_at(arguments, i);
        bool is_keyword = scope_named(word, SCOPE_FOLDER) != SCOPE_FOLDER ||
                          word_list_has("SYSTEM BEFORE AFTER debug optimized general FILE_SET "
                                        "TYPE BASE_DIRS FILES",
                                        word);
        if (i < arguments.count && !is_keyword)
            continue;
        add_to(run, target, like, list_from((struct list){arguments.items, i}, first));
        if (text_is(word, "FILE_SET") && !list_has(arguments, "BASE_DIRS"))
            add_to(run, target, (struct entry){ROLE_INCLUDE, .scope = like.scope},
                   (struct list){&(struct item){.text = TEXT(".")}, 1});
        like.scope = scope_named(word, like.scope);
        like.role = text_is(word, "BASE_DIRS") ? ROLE_INCLUDE : role;
        i += word_list_has("FILE_SET TYPE", word) && i + 1 < arguments.count;
        first = i + 1;
    }
}

/* include_directories() and its kin. Only that one reaches the targets made before it. */
static void add_to_folder(struct run *run, struct list arguments)
{
    struct entries *entries = &run->folder->entries;
    size_t first = entries->count;
    while (word_list_has("SYSTEM BEFORE AFTER", list_at(arguments, 0)))
        arguments = list_from(arguments, 1);
    struct entry like = {role_of(run->command->name), .scope = SCOPE_FOLDER};
    add_entries(run, entries, like, arguments, true);
    FOR_EACH (struct target *const, one, run->model->targets) {
        struct target *target = *one;
        if (like.role != ROLE_INCLUDE || target->calls[0]->folder != run->folder ||
            target->kind == TARGET_INTERFACE || target->kind >= TARGET_CUSTOM)
            continue;
        for (size_t i = first; i < entries->count; i++)
            *ARENA_PUSH(run->arena, target->entries.items, target->entries.count) =
                entries->items[i];
        run_spend(run, 2 * (entries->count - first) * sizeof like);
    }
}

static void set_one_property(struct run *run, struct text name, struct text key, struct list values)
{
    struct target *target = needed_target(run, name);
    struct entry like = {ROLE_PROPERTY, SCOPE_PRIVATE, .key = key};
    if (text_skip(&key, "INTERFACE_"))
        like.scope = SCOPE_INTERFACE;
    if (text_is(key, "INCLUDE_DIRECTORIES"))
        like.role = ROLE_INCLUDE;
    else if (text_is(key, "LINK_LIBRARIES"))
        like.role = ROLE_LINK;
    else if (text_is(key, "SOURCES"))
        like.role = ROLE_SOURCE;
    if (target)
        add_to(run, target, like, values);
}

static void set_target_properties(struct run *run, struct list arguments)
{
    size_t keyword = size_min(list_find(arguments, "PROPERTIES"), arguments.count);
    for (size_t t = 0; t < keyword; t++)
        for (size_t i = keyword + 1; i + 1 < arguments.count; i += 2)
            set_one_property(run, list_at(arguments, t), list_at(arguments, i),
                             (struct list){&arguments.items[i + 1], 1});
}

/* The cache entry that stands for it. */
static struct text global_property(struct run *run, struct text name)
{
    return run_format(run, "|global|%.*s", TEXT_ARG(name));
}

static void set_property(struct run *run, struct list arguments)
{
    struct list names = list_section(arguments, "TARGET", "APPEND APPEND_STRING PROPERTY");
    struct list property = list_section(arguments, "PROPERTY", "");
    FOR_EACH (const struct item, name, names)
        set_one_property(run, name->text, list_at(property, 0), list_from(property, 1));
    if (text_is(list_at(arguments, 0), "CACHE") && text_is(list_at(property, 0), "VALUE"))
        variable_set_cache(run, list_at(arguments, 1), list_from(property, 1));
    if (!text_is(list_at(arguments, 0), "GLOBAL"))
        return;
    struct text key = global_property(run, list_at(property, 0));
    struct list values = {0};
    struct list old = list_has(arguments, "APPEND") ? variable_list(run, key) : values;
    FOR_EACH (const struct item, item, old)
        list_add(&run->scratch, &values, *item);
    for (size_t i = 1; i < property.count; i++)
        list_add(&run->scratch, &values, property.items[i]);
    variable_set_cache(run, key, values);
}

static void get_property(struct run *run, struct list arguments)
{
    const struct binding *value = variable_find(run, global_property(run, list_at(arguments, 3)));
    if (value && arguments.count == 4 && text_is(list_at(arguments, 1), "GLOBAL"))
        variable_set(run, list_at(arguments, 0), value->list);
    else
        variable_forget(run, list_at(arguments, 0));
}

static void get_target_property(struct run *run, struct list arguments)
{
    static const char *const types[] = {"STATIC_LIBRARY",    "SHARED_LIBRARY", "OBJECT_LIBRARY",
                                        "INTERFACE_LIBRARY", "MODULE_LIBRARY", "EXECUTABLE"};
    const struct target *target = needed_target(run, list_at(arguments, 1));
    if (target && target->kind < COUNT_OF(types) && text_is(list_at(arguments, 2), "TYPE"))
        variable_set_text(run, list_at(arguments, 0), text_of(types[target->kind]));
    else
        variable_forget(run, list_at(arguments, 0));
}

/* install(TARGETS ...), and the commands that say of a target what the model leaves out. */
static void use_targets(struct run *run, struct list arguments)
{
    struct list names =
        list_section(arguments, "TARGETS", "EXPORT DESTINATION RUNTIME LIBRARY ARCHIVE FILE");
    FOR_EACH (const struct item, name, names)
        needed_target(run, name->text);
    if (text_starts(run->command->name, "target_"))
        needed_target(run, list_at(arguments, 0));
}

const struct builtin target_builtins[] = {
    {"install export target_compile_definitions target_link_options target_link_directories",
     use_targets},
    {"add_library add_executable", add_target},
    {"add_custom_target", add_custom_target},
    {"target_sources target_link_libraries target_include_directories target_compile_options "
     "target_compile_features add_dependencies",
     add_to_target},
    {"include_directories link_libraries add_compile_options add_definitions", add_to_folder},
    {"set_target_properties", set_target_properties},
    {"set_property", set_property},
    {"get_property", get_property},
    {"get_target_property", get_target_property},
    {NULL, NULL},
};
