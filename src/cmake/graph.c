#include "cmake/graph.h"

#include "base/path.h"
#include "host/folders.h"
#include "host/symbols.h"

static bool is_followed(const struct target *target, const struct entry *entry, bool is_first,
                        enum reach reach)
{
    if (entry->role != ROLE_LINK)
        return entry->role == ROLE_DEPENDENCY && reach == REACH_ALL;
    if (reach == REACH_ALL)
        return true;
    if (entry->objects)
        return reach == REACH_SYMBOLS;
    if (is_first && reach != REACH_EXPORTED)
        return entry->scope != SCOPE_INTERFACE || target->kind == TARGET_INTERFACE;
    return entry->scope != SCOPE_PRIVATE ||
           (reach == REACH_SYMBOLS && target->kind != TARGET_SHARED);
}

const struct target **targets_reached(struct arena *arena, const struct model *model,
                                      const struct target *from, enum reach reach)
{
    const struct target **through = arena_alloc(arena, model->targets.count, sizeof *through);
    const struct target **queue = arena_alloc(arena, model->targets.count, sizeof *queue);
    size_t count = 0;
    through[from->index] = queue[count++] = from;
    for (size_t next = 0; next < count; next++) {
        FOR_EACH (const struct entry, entry, queue[next]->entries) {
            const struct target *linked = is_followed(queue[next], entry, next == 0, reach)
                                              ? model_target(model, entry->text)
                                              : NULL;
            /* The objects of an object library go only to those that link it directly. */
            if (!linked || through[linked->index] ||
                (reach == REACH_SYMBOLS && linked->kind == TARGET_OBJECT &&
                 queue[next]->kind == TARGET_OBJECT))
                continue;
            through[linked->index] = queue[next];
            queue[count++] = linked;
        }
    }
    return through;
}

const struct entry *target_entry(const struct model *model, const struct target *target,
                                 enum entry_role role, struct text text)
{
    bool names_target = role == ROLE_LINK || role == ROLE_DEPENDENCY;
    const struct target *linked = names_target ? model_target(model, text) : NULL;
    const struct entry *found = NULL;
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == role &&
            (linked ? model_target(model, entry->text) == linked : text_equal(entry->text, text)))
            found = entry;
    return found;
}

bool command_is_in_finder(const struct command *command)
{
    return text_starts(path_name(text_of(command->script->file->path)), "Find");
}

bool entry_is_doubt_of_finder(const struct entry *entry)
{
    for (const struct origin *origin = entry->origin; origin && entry->doubtful;
         origin = origin->from)
        if (command_is_in_finder(origin->argument->command))
            return true;
    return false;
}

/* The branch around the command, unless the target is made in it too. Those of a find module are
 * no choice of the project's. */
static const struct command *branch_apart(const struct target *target,
                                          const struct command *command)
{
    const struct command *branch = command_branch(command);
    for (const struct call *call = target->calls[0]; branch && call; call = call_outer(call))
        if (command_within(call->command, branch))
            return NULL;
    return branch && !command_in_function(branch) && !command_is_in_finder(branch) ? branch : NULL;
}

/* Whether it is the ${LIST} of set(LIST ${LIST} ...), which keeps what the list has anyway. */
static bool keeps_list(const struct argument *argument)
{
    struct text text = argument->text;
    return command_is(argument->command, "set") && text_skip(&text, "${") &&
           text_equal(text_before(text, "}"), argument->command->arguments[0].text);
}

/* Whether several branches each make the list anew, and all of them put this other list into it. */
static bool is_in_every_version(const struct argument *argument)
{
    const struct command *own = argument->command;
    const struct script *script = own->script;
    size_t versions = 0;
    if (!command_is(own, "set") || !command_branch(own) || !text_starts(argument->text, "${") ||
        !text_ends(argument->text, "}"))
        return false;
    for (const struct command *c = script->commands; c < script->commands + script->count; c++) {
        if (!command_is(c, "set") || !text_equal(list_filled_by(c), own->arguments[0].text))
            continue;
        bool has_it = false;
        bool keeps = false;
        for (size_t i = 1; i < c->count; i++) {
            has_it |= text_equal(c->arguments[i].text, argument->text);
            keeps |= keeps_list(&c->arguments[i]);
        }
        if (!keeps && !has_it)
            return false;
        versions += !keeps;
    }
    return versions > 1;
}

/* Whether the entry would be there without the command of that argument. */
static bool decides_nothing(const struct argument *argument)
{
    return keeps_list(argument) || command_is(argument->command, "project") ||
           is_in_every_version(argument);
}

const struct command *entry_branch(const struct target *target, const struct entry *entry)
{
    const struct command *found = NULL;
    for (const struct origin *origin = entry ? entry->origin : NULL; origin && !found;
         origin = origin->from)
        found = decides_nothing(origin->argument) ? NULL
                                                  : branch_apart(target, origin->argument->command);
    for (const struct call *call = entry ? entry->call : NULL; call && !found;
         call = call_outer(call))
        found = branch_apart(target, call->command);
    return found;
}

const struct command *choice_around(const struct command *made)
{
    const struct command *branch = made->parent;
    if (!branch || branch != command_branch(made) || !made->count)
        return NULL;
    const struct command *end = command_block_end(branch);
    const struct command *first = branch;
    while (!command_is(first, "if") || command_block_end(first) != end)
        first--;
    for (const struct command *one = first; one != end; one = one->end) {
        bool makes = false;
        for (const struct command *c = one + 1; c < one->end; c++)
            makes |= text_equal(c->name, made->name) && c->count &&
                     text_equal(c->arguments[0].text, made->arguments[0].text);
        if (!makes)
            return NULL;
        if (command_is(one, "else"))
            return first;
    }
    return NULL;
}

static struct text condition_in(const struct argument *argument)
{
    size_t start = text_find(argument->text, TEXT("$<$<"));
    struct text rest = start == NOT_FOUND ? TEXT("") : text_from(argument->text, start + 2);
    for (size_t at = 0, depth = 0; at < rest.len; at++) {
        depth += rest.ptr[at] == '<';
        if (rest.ptr[at] == '>' && --depth == 0)
            return text_slice(rest, 0, at + 1);
    }
    return TEXT("");
}

struct text entry_condition(const struct entry *entry)
{
    if (!entry || !entry->by_expression)
        return TEXT("");
    for (const struct origin *origin = entry->origin; origin; origin = origin->from) {
        const struct argument *argument = origin->argument;
        /* An expression may span the arguments of a list. */
        while (!origin->from && argument > argument->command->arguments &&
               !condition_in(argument).len)
            argument--;
        if (condition_in(argument).len)
            return condition_in(argument);
    }
    return TEXT("");
}

const struct entry *target_property(const struct target *target, const char *key)
{
    const struct entry *found = NULL;
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_PROPERTY && text_is(entry->key, key))
            found = entry;
    return found;
}

bool target_exports(const struct target *target, struct text folder)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_INCLUDE && text_equal(entry->text, folder) &&
            (entry->scope == SCOPE_PUBLIC || entry->scope == SCOPE_INTERFACE))
            return true;
    return false;
}

bool target_sees(struct arena *arena, const struct model *model, const struct target *target,
                 struct text folder)
{
    const struct entry *current = target_property(target, "CMAKE_INCLUDE_CURRENT_DIR");
    if (current && value_truth(current->text) == TRUTH_YES &&
        (text_equal(folder, target_folder(target)->source) ||
         text_equal(folder, target_folder(target)->binary)))
        return true;
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_INCLUDE && text_equal(entry->text, folder) &&
            (entry->scope != SCOPE_INTERFACE || target->kind == TARGET_INTERFACE))
            return true;
    const struct target **reached = targets_reached(arena, model, target, REACH_HEADERS);
    FOR_TARGETS (other, model)
        if (other != target && reached[other->index] && target_exports(other, folder))
            return true;
    return false;
}

bool target_compiles_nothing(const struct target *target)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->objects || (entry->role == ROLE_SOURCE && !source_is_header(entry->text) &&
                               !text_ends(entry->text, ".in")))
            return false;
    return target->kind < TARGET_CUSTOM && target->kind != TARGET_INTERFACE;
}

bool target_has_sources_in(const struct target *target, struct text folder, bool or_below)
{
    FOR_EACH (const struct entry, entry, target->entries)
        if (entry->role == ROLE_SOURCE && source_is_compiled(entry->text) &&
            (or_below ? path_lies_in(entry->text, folder)
                      : text_equal(path_folder(entry->text), folder)))
            return true;
    return false;
}

/* How much of a file's name the target's own makes up, if it may be its output; otherwise 0. */
static size_t output_likeness(const struct target *target, struct text file)
{
    const struct entry *renamed = target_property(target, "OUTPUT_NAME");
    struct text name = renamed && value_is_known(renamed->text) ? renamed->text : target->name;
    bool is_static = text_ends(file, ".a");
    struct text stem =
        is_static ? path_stem(file) : text_before(text_before(file, ".so"), ".dylib");
    bool fits = is_static ? target->kind == TARGET_STATIC
                : stem.len < file.len
                    ? target->kind == TARGET_SHARED || target->kind == TARGET_MODULE
                    : target->kind == TARGET_EXECUTABLE;
    if (!text_equal(text_slice(stem, 0, name.len), name))
        text_skip(&stem, "lib");
    if (!fits || !text_equal(text_slice(stem, 0, name.len), name))
        return 0;
    /* A version or a mark for debugging may follow. */
    struct text rest = text_before(text_from(stem, name.len), ".exe");
    bool is_postfix = !rest.len || word_list_has("d _d -d _debug -debug", rest) ||
                      (is_one_of(rest.ptr[0], "-.") && rest.len > 1 && is_digit(rest.ptr[1]));
    return is_postfix ? name.len : 0;
}

const struct target *target_of_file(const struct model *model, struct text path)
{
    if (text_has(path, "CMakeFiles/") && text_has(path, ".dir/"))
        return model_target(model, path_name(text_before(path, ".dir/")));
    const struct target *found = NULL;
    size_t best = 0;
    FOR_TARGETS (target, model) {
        size_t score = 2 * output_likeness(target, path_name(path));
        score += score && path_ends_in(target_folder(target)->binary, path_folder(path));
        found = score > best ? target : found;
        best = score > best ? score : best;
    }
    return found;
}

bool folder_is_read(const struct model *model, struct text folder)
{
    FOR_EACH (struct folder *const, one, model->folders)
        if (text_equal((*one)->source, folder))
            return true;
    return false;
}

bool folder_encloses(const struct folder *outer, const struct folder *inner)
{
    while (inner && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

const struct call *call_in(const struct folder *folder, const struct call *call)
{
    call = call_site(call);
    while (call->folder != folder && call->folder->call)
        call = call_site(call->folder->call);
    return call;
}

bool folder_is_auxiliary(struct text rest)
{
    for (struct text part; text_next_field(&rest, '/', &part);)
        if (word_list_has("test tests testing unittest unittests example examples samples bench "
                          "benchmark benchmarks fuzz",
                          part))
            return true;
    return false;
}

bool target_is_auxiliary(const struct model *model, const struct target *target)
{
    return folder_is_auxiliary(
        text_from(target_folder(target)->source, model->folders.items[0]->source.len));
}

static bool stands_for(const struct model *model, const struct target *wrapper,
                       const struct target *library)
{
    return wrapper->kind == TARGET_INTERFACE && wrapper->entries.count == 1 &&
           target_entry(model, wrapper, ROLE_LINK, library->name);
}

size_t targets_shared_parts(const struct model *model, const struct target *a,
                            const struct target *b)
{
    size_t count = 0;
    FOR_EACH (const struct entry, entry, a->entries) {
        const struct target *linked =
            entry->role == ROLE_LINK ? model_target(model, entry->text) : NULL;
        bool is_part = linked ? linked->kind == TARGET_OBJECT
                              : entry->role == ROLE_SOURCE && source_is_compiled(entry->text);
        count += is_part && (a == b || target_entry(model, b, entry->role, entry->text));
    }
    return count;
}

bool target_is_part_of(const struct model *model, const struct target *part,
                       const struct target *whole)
{
    return stands_for(model, whole, part) ||
           (part->kind == TARGET_OBJECT && whole->kind < TARGET_OBJECT &&
            target_entry(model, whole, ROLE_LINK, part->name));
}

bool targets_are_twins(const struct model *model, const struct target *a, const struct target *b)
{
    size_t shared = targets_shared_parts(model, a, b);
    return (2 * shared > targets_shared_parts(model, a, a) &&
            2 * shared > targets_shared_parts(model, b, b)) ||
           target_is_part_of(model, a, b) || target_is_part_of(model, b, a);
}

bool targets_are_builds_of_one(const struct model *model, const struct target *a,
                               const struct target *b)
{
    return a->kind < TARGET_OBJECT && b->kind < TARGET_OBJECT && targets_are_twins(model, a, b);
}

bool target_is_lesser_build(const struct model *model, const struct target *target,
                            const struct target *other)
{
    size_t own = targets_shared_parts(model, target, target);
    return target->kind < TARGET_OBJECT && other->kind < TARGET_OBJECT &&
           target->kind != other->kind && targets_shared_parts(model, target, other) == own &&
           (own || text_find(other->name, target->name) != NOT_FOUND ||
            text_find(target->name, other->name) != NOT_FOUND);
}

bool targets_share_call(const struct target *a, const struct target *b)
{
    const struct call *site = call_site(a->calls[0]);
    struct text name = site->command->count ? site->command->arguments[0].text : TEXT("");
    return site != a->calls[0] && site == call_site(b->calls[0]) && target_is_library(a) &&
           target_is_library(b) && name.len && text_find(a->name, name) != NOT_FOUND &&
           text_find(b->name, name) != NOT_FOUND;
}
