#include "cmake/gate.h"

#include "base/path.h"
#include "cmake/ownership.h"
#include "cmake/usage.h"
#include "host/declarations.h"
#include "host/folders.h"
#include "host/symbols.h"

struct gate entry_gate(const struct target *target, const struct entry *entry)
{
    return (struct gate){entry_branch(target, entry), entry_condition(entry)};
}

/* Where the word first stands outside comments and strings; else where it first stands at all. */
static size_t first_use(struct text source, struct text word)
{
    struct text rest = source;
    for (struct text token; source_next_token(&rest, &token);)
        if (text_equal(token, word))
            return (size_t)(token.ptr - source.ptr);
    return text_find(source, word);
}

struct text source_guard(struct text source, struct text word)
{
    struct text guards[MAX_SOURCE_DEPTH];
    struct text head = text_slice(source, 0, first_use(source, word));
    size_t depth = 0;
    for (struct text line; head.len < source.len && text_next_field(&head, '\n', &line);) {
        if (!source_skip_directive(&line, ""))
            continue;
        bool opens = text_starts(line, "if") && (depth || !text_starts(line, "ifndef"));
        depth += opens;
        if ((opens || text_starts(line, "el")) && depth && depth <= COUNT_OF(guards))
            guards[depth - 1] = line;
        depth -= depth && text_starts(line, "endif");
    }
    return depth ? guards[size_min(depth, COUNT_OF(guards)) - 1] : TEXT("");
}

static bool source_needs(struct text source, struct text word)
{
    return text_find(source, word) != NOT_FOUND && !source_guard(source, word).len;
}

struct text source_last_word(struct text path)
{
    struct text stem = path_stem(path);
    size_t at = stem.len;
    while (at && !is_one_of(stem.ptr[at - 1], "_-"))
        at--;
    return at ? text_from(stem, at) : TEXT("");
}

/* "xml_" for xml_parse: what needs one of a library's names needs the library. */
static struct text family_of_word(const struct draft *draft)
{
    struct text family = text_slice(draft->word, 0, text_find_char(draft->word, '_') + 1);
    return family.len > 3 && !source_is_header(draft->word) ? family : draft->word;
}

bool has_unguarded_use(struct draft *draft, const struct target *user)
{
    FOR_EACH (const struct entry, entry, user->entries)
        if (entry->role == ROLE_SOURCE && source_is_compiled(entry->text) &&
            source_needs(project_read(draft->project, entry->text), family_of_word(draft)))
            return true;
    return false;
}

struct gate source_gate(struct draft *draft, const struct target *user)
{
    const struct entry *source = target_entry(draft->model, user, ROLE_SOURCE, draft->source);
    struct gate gate = entry_gate(user, source);
    struct text word = family_of_word(draft);
    FOR_EACH (const struct entry, entry, user->entries)
        if (gate_exists(gate) && entry->role == ROLE_SOURCE && source_is_compiled(entry->text) &&
            (entry_branch(user, entry) != gate.branch ||
             !text_equal(entry_condition(entry), gate.condition)) &&
            source_needs(project_read(draft->project, entry->text), word))
            return (struct gate){0};
    return gate;
}

/* The else() of an if() that has no other branch, or the reverse; or NULL. */
static const struct command *only_alternative(const struct command *branch)
{
    if (command_is(branch, "if"))
        return command_is(branch->end, "else") ? branch->end : NULL;
    for (const struct command *c = branch->script->commands;
         command_is(branch, "else") && c < branch; c++)
        if (c->end == branch && command_is(c, "if"))
            return c;
    return NULL;
}

/* The branch that is the alternative to that of another definition, or NULL. */
static const struct command *rival_branch(struct draft *draft, const struct missing *missing,
                                          const struct target *home)
{
    FOR_EACH (const struct definition, rival, missing->definitions) {
        const struct argument *listed = path_left_out(draft, rival->path);
        const struct command *other = listed ? command_branch(listed->command) : NULL;
        FOR_EACH (const struct entry, entry, home->entries) {
            const struct command *branch =
                other && entry->role == ROLE_SOURCE ? entry_branch(home, entry) : NULL;
            if (branch && command_block_end(branch) == command_block_end(other))
                return branch;
        }
        if (other && other->script == call_site(home->calls[0])->command->script &&
            only_alternative(other))
            return only_alternative(other);
    }
    return NULL;
}

/* The innermost branch that holds both, or NULL. */
static const struct command *branch_around(const struct command *one, const struct command *other)
{
    while (one && other && one != other && !command_within(other, one))
        one = command_branch(one);
    return other ? one : NULL;
}

/* What the target has all these sources under; nothing if they differ, or if it lacks one. */
static struct gate common_gate(const struct model *model, const struct target *home,
                               const struct names *sources)
{
    struct gate gate = {0};
    for (size_t i = 0; i < sources->count; i++) {
        const struct entry *entry =
            target_entry(model, home, ROLE_SOURCE, text_of(sources->items[i]));
        struct gate own = entry_gate(home, entry);
        gate.branch = i ? branch_around(gate.branch, own.branch) : own.branch;
        gate.condition = !i || text_equal(gate.condition, own.condition) ? own.condition : TEXT("");
    }
    return gate;
}

/* Whether the link is written with the word as a part of a name, as ${ZLIB_LIBRARIES} has zlib. */
static bool is_written_with(const struct entry *link, struct text word)
{
    for (const struct origin *origin = link->origin; origin; origin = origin->from) {
        struct text written = origin->argument->text;
        text_skip(&written, "${");
        if (word.len > 2 && text_equal_nocase(text_run(written, ""), word))
            return true;
    }
    return false;
}

/* That of the links to a package whose header the file includes in every build. */
static struct gate gate_of_includes(struct draft *draft, const struct target *home,
                                    struct text path)
{
    struct text source = project_read(draft->project, path);
    struct text rest = source;
    struct gate gate = {0};
    for (struct text header; source_next_include(&rest, &header, NULL);) {
        struct text word = text_before(text_before(header, "/"), ".");
        FOR_EACH (const struct entry, entry, home->entries) {
            if (entry->role != ROLE_LINK || !is_written_with(entry, word) ||
                source_guard(source, header).len)
                continue;
            gate = entry_gate(home, entry);
            if (!gate_exists(gate))
                break;
        }
        if (gate_exists(gate))
            break;
    }
    return gate;
}

struct gate new_source_gate(struct draft *draft, const struct missing *missing,
                            const struct target *home, struct text path)
{
    struct gate gate = {rival_branch(draft, missing, home), TEXT("")};
    struct names kin[4] = {{0}};
    bool has_gates = false;
    FOR_EACH (const struct entry, entry, home->entries) {
        has_gates |= gate_exists(entry_gate(home, entry));
        if (entry->role == ROLE_SOURCE && source_is_header(entry->text) &&
            text_equal(path_stem(entry->text), path_stem(path)))
            project_add_name(draft->project, &kin[3], entry->text);
        if (entry->role != ROLE_SOURCE || !source_is_compiled(entry->text))
            continue;
        if (text_equal(path_folder(entry->text), path_folder(path)))
            project_add_name(draft->project, &kin[0], entry->text);
        if (source_last_word(path).len &&
            text_equal(source_last_word(entry->text), source_last_word(path)))
            project_add_name(draft->project, &kin[1], entry->text);
    }
    if (!has_gates)
        return gate;
    kin[2] = source_callers(draft->project, path);
    if (!kin[2].count &&
        source_uses(project_read(draft->project, draft->source), missing->symbol.needle))
        project_add_name(draft->project, &kin[2], draft->source);
    /* zip.c stands for the callers of ziptree.c where macros hide them. */
    for (size_t i = 0; !kin[2].count && i < kin[0].count; i++) {
        struct text stem = path_stem(text_of(kin[0].items[i]));
        if (stem.len > 2 && text_equal(text_slice(path_stem(path), 0, stem.len), stem))
            project_add_name(draft->project, &kin[2], text_of(kin[0].items[i]));
    }
    for (size_t i = 0; i < COUNT_OF(kin) && !gate_exists(gate); i++)
        gate = common_gate(draft->model, home, &kin[i]);
    return gate_exists(gate) ? gate : gate_of_includes(draft, home, path);
}

struct text new_source_guard(struct draft *draft, const struct missing *missing,
                             const struct target *home)
{
    struct project *project = draft->project;
    bool varies = false;
    FOR_EACH (const struct definition, definition, missing->definitions)
        if (definition->site.conditional)
            return TEXT("");
    FOR_EACH (const struct entry, entry, home->entries)
        varies |= entry->role == ROLE_SOURCE && (entry_branch(home, entry) || entry->by_expression);
    const struct text guards[] = {
        source_guard(project_read(project, draft->source), missing->symbol.needle),
        source_guard(project_read(project, missing->header), missing->symbol.needle)};
    /* A header's outermost test is its include guard, however that is written. */
    bool is_declared_under_if = guards[1].len && missing->is_declared_under_if;
    if (!is_declared_under_if) {
        FOR_EACH (const struct entry, entry, home->entries)
            if (entry->role == ROLE_SOURCE && source_is_compiled(entry->text) &&
                source_needs(project_read(project, entry->text), missing->symbol.needle))
                return TEXT("");
    }
    struct text guard = guards[is_declared_under_if && !guards[0].len];
    return varies || guard_branch(home, guard) ? guard : TEXT("");
}

const struct command *guard_branch(const struct target *home, struct text guard)
{
    const struct script *script = call_site(home->calls[0])->command->script;
    const struct command *found = NULL;
    struct text test = text_from(guard, text_run(guard, "").len);
    if (text_starts(guard, "ifndef") || text_has(test, "!") || text_has(test, "||"))
        return NULL;
    for (const struct command *c = script->commands; c < script->commands + script->count; c++) {
        if (!word_list_has("if elseif", c->name) || c->count != 1 || command_repeats(c) ||
            !source_uses(test, c->arguments[0].text))
            continue;
        if (found)
            return NULL;
        found = c;
    }
    return found;
}

/* set(NAME ...), for a configured header, or a definition for the compiler. */
static bool defines_macro(const struct command *command, struct text test)
{
    if (command_is(command, "set"))
        return command->count > 1 && value_truth(command->arguments[1].text) == TRUTH_YES &&
               source_uses(test, command->arguments[0].text);
    for (size_t i = 0; text_ends(command->name, "_definitions") && i < command->count; i++) {
        struct text word = command->arguments[i].text;
        text_skip(&word, "-D");
        if (source_uses(test, text_before(word, "=")))
            return true;
    }
    return false;
}

const struct command *branch_defining(struct draft *draft, struct text guard)
{
    const struct command *found = NULL;
    struct text test = text_from(guard, text_run(guard, "").len);
    if (!text_starts(guard, "if") || text_starts(guard, "ifndef") || text_has(test, "!") ||
        text_has(test, "||"))
        return NULL;
    FOR_EACH (const struct script *const, script, draft->model->scripts) {
        if (!workspace_relative(draft->project->question->workspace, (*script)->file->path))
            continue;
        for (size_t i = 0; i < (*script)->count; i++) {
            const struct command *c = &(*script)->commands[i];
            if (!defines_macro(c, test))
                continue;
            if (!command_branch(c) || command_repeats(c) || command_is_in_finder(c) ||
                (found && found != command_branch(c)))
                return NULL;
            found = command_branch(c);
        }
    }
    return found;
}

bool branch_only_prints(const struct command *branch)
{
    for (const struct command *c = branch + 1; c < branch->end; c++)
        if (!word_list_has("message if elseif else endif", c->name))
            return false;
    return branch->end > branch + 1;
}

static bool tests_platform(const struct command *branch, const char *words)
{
    for (size_t i = 0; word_list_has("if elseif", branch->name) && i < branch->count; i++)
        if (word_list_has(words, branch->arguments[i].text))
            return true;
    return false;
}

bool needs_platform_test(struct draft *draft, const struct target *user, struct text library)
{
    const struct model *model = draft->model;
    if (!draft_lookup(draft, library, "lookup:cmake_system_libraries:library:condition").len)
        return false;
    FOR_TARGETS (other, model) {
        const struct entry *link = target_entry(model, other, ROLE_LINK, library);
        if (other->kind != TARGET_IMPORTED && link && !gate_exists(entry_gate(other, link)))
            return false;
    }
    for (const struct call *call = user->calls[0]; call; call = call_outer(call))
        for (const struct command *c = call->command; (c = command_branch(c));)
            if (tests_platform(c, "WIN32 MSVC UNIX APPLE LINUX CMAKE_SYSTEM_NAME"))
                return false;
    FOR_EACH (const struct script *const, script, model->scripts)
        for (size_t i = 0; i < (*script)->count; i++)
            if (tests_platform(&(*script)->commands[i], "WIN32 MSVC") &&
                workspace_owns(draft->project->question->workspace, (*script)->file))
                return true;
    return false;
}

bool branch_is_empty(const struct command *branch)
{
    return command_is(branch, "if") && branch->end == branch + 1 &&
           command_is(branch->end, "endif") && !command_repeats(branch);
}

const struct command *only_empty_branch(const struct target *target, const struct command *outer)
{
    const struct script *script = call_site(target->calls[0])->command->script;
    const struct command *found = NULL;
    for (const struct command *c = script->commands; c < script->commands + script->count; c++) {
        if (!branch_is_empty(c) || !command_within(c, outer))
            continue;
        if (found)
            return NULL;
        found = c;
    }
    return found;
}

/* As UNIX, NOT MSVC and, for m, HAVE_LIBM are. */
static bool is_about_presence(const struct command *branch, struct text library)
{
    struct text name = text_before(library, "::");
    for (size_t i = 0; i < branch->count; i++) {
        struct text rest = branch->arguments[i].text;
        bool fits = word_list_has("NOT AND OR ( ) UNIX WIN32 MSVC MINGW APPLE LINUX ANDROID", rest);
        bool is_check = text_has(rest, "HAVE_") || text_ends(rest, "_FOUND");
        for (struct text word; is_check && text_next_field(&rest, '_', &word);)
            fits |= text_equal_nocase(word, name) ||
                    (text_skip(&word, "LIB") && text_equal_nocase(word, name));
        if (!fits)
            return false;
    }
    return command_is(branch, "if");
}

const struct command *library_branch(const struct model *model, struct text library)
{
    const struct target *linked = model_target(model, library);
    const struct command *found = NULL;
    if (linked && linked->kind != TARGET_IMPORTED)
        return NULL;
    FOR_TARGETS (other, model) {
        const struct entry *entry =
            other->kind == TARGET_IMPORTED ? NULL : target_entry(model, other, ROLE_LINK, library);
        const struct command *branch = entry_branch(other, entry);
        if (entry && (!branch || !is_about_presence(branch, library)))
            return NULL;
        found = found ? found : branch;
    }
    return found;
}
