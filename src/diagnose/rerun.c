#include "diagnose/rerun.h"

#include "base/path.h"
#include "diagnose/ctest_command.h"
#include "diagnose/tables.h"
#include "diagnose/wording.h"

#include <limits.h>
#include <unistd.h>

static struct text keep(struct arena *arena, struct buf *buf)
{
    struct text copy = text_of(arena_string(arena, buf_text(buf)));
    buf_free(buf);
    return copy;
}

/* ctest -R takes a pattern, and a dot stands for whatever would be special in one. */
static struct text pattern_for(struct arena *arena, struct text name)
{
    struct buf pattern = {0};
    for (size_t i = 0; i < name.len; i++)
        buf_add_char(&pattern,
                     (char)(is_one_of(name.ptr[i], "\\^$*+?()[]{}|") ? '.' : name.ptr[i]));
    return keep(arena, &pattern);
}

static struct text from_here(struct text folder)
{
    char here[PATH_MAX];
    if (folder.len && getcwd(here, sizeof here)) {
        if (text_is(folder, here))
            return TEXT(".");
        path_skip(&folder, text_of(here));
    }
    return folder;
}

static struct text joined(struct arena *arena, char *const *words)
{
    struct buf all = {0};
    for (; words && *words; words++)
        buf_printf(&all, "%s%s", all.len ? " " : "", *words);
    return keep(arena, &all);
}

/* Follows the words after Bazel's command. Starts as {0}. */
struct option_walk {
    bool awaits_value;
    bool keeping;
    bool ended;
};

static void add_option(const struct ruleset *rules, struct option_walk *walk, struct text word,
                       struct buf *out)
{
    walk->ended |= text_is(word, "--");
    bool is_option = text_starts(word, "-") && !text_starts(word, "-//");
    if (is_option)
        walk->keeping = !table_has_glob(rules, "options_not_for_a_rerun", word);
    if (!walk->ended && walk->keeping && (is_option || walk->awaits_value)) {
        buf_add_char(out, ' ');
        buf_add_shell_word(out, word);
    }
    walk->awaits_value = is_option && table_has_glob(rules, "options_with_a_value", word);
}

static char *const *bazel_verb(char *const *words)
{
    if (!words || !text_has(path_name(text_of(words[0])), "bazel"))
        return NULL;
    while (*words && strcmp(*words, "test") != 0 && strcmp(*words, "coverage") != 0)
        words++;
    return *words ? words : NULL;
}

/* "bazel test ARGUMENTS", with the program and the options that the user ran it with. */
static const char *as_the_user_ran_it(const struct context *context, struct text arguments,
                                      struct arena *arena)
{
    const struct ruleset *rules = context->engine->rules;
    char *const *verb = bazel_verb(context->options.command);
    struct option_walk walk = {0};
    struct buf out = {0};
    for (char *const *word = context->options.command; verb && word < verb; word++) {
        buf_add_shell_word(&out, text_of(*word));
        buf_add_char(&out, ' ');
    }
    buf_add_string(&out, verb ? "test" : "bazel test");
    while (verb && *++verb)
        add_option(rules, &walk, text_of(*verb), &out);
    /* A command line in a log is a shell's: only its plain words can be taken. */
    struct text logged = verb ? TEXT("") : facts_get(&context->facts, TEXT("arguments"));
    for (struct text word;
         text_next_word(&logged, &word) && text_run(word, "-=/.:,+@").len == word.len;)
        add_option(rules, &walk, word, &out);
    if (walk.awaits_value && walk.keeping && !walk.ended)
        out.len = text_find_last_char(buf_text(&out), ' ');
    buf_printf(&out, " %.*s", TEXT_ARG(arguments));
    const char *command = quote_text(arena, buf_text(&out), MAX_VALUE);
    buf_free(&out);
    return command;
}

static struct text inherited(void *data, struct text name)
{
    struct match *match = data;
    return scope_evaluate(&match->scope, name);
}

/* Where nothing but the test itself is known to be wrong, running it is the first thing to do. */
static bool comes_first(struct match *match)
{
    struct text stated = scope_evaluate(&match->scope, TEXT("rerun_first"));
    return stated.len ? !text_is(stated, "no") : match->entry->rule->rank < RANK_CAUSE;
}

static void insert(struct fix fix, bool first, struct arena *arena, struct finding *finding)
{
    *ARENA_PUSH(arena, finding->fixes, finding->fix_count) = fix;
    if (first) {
        memmove(finding->fixes + 1, finding->fixes, (finding->fix_count - 1) * sizeof fix);
        finding->fixes[0] = fix;
    }
}

/* The variables of the rule `id`, on top of those of the framework's rule. */
static bool open_scope(struct scope *scope, const char *id, struct match *source,
                       const struct finding *finding)
{
    struct context *context = source->fields->context;
    const struct ruleset_entry *entry = ruleset_find(context->engine->rules, id);
    if (!entry || entry->ignored)
        return false;
    source->scope.steps = 0;
    *scope = (struct scope){.world = &context->world,
                            .rule = entry->rule,
                            .arena = &context->scratch,
                            .outer = inherited,
                            .context = source};
    scope_bind(scope, "test_case", text_of(finding->test_case));
    return true;
}

static bool word_first_fix(struct scope *scope, struct arena *arena, struct fix *fix)
{
    struct finding worded;
    struct wording how = {.entry = ruleset_find(scope->world->rules, scope->rule->id),
                          .systems = ~0U,
                          .confidence = CONFIDENCE_HIGH};
    word_finding(scope, &how, arena, &worded);
    if (worded.fix_count)
        *fix = worded.fixes[0];
    return worded.fix_count > 0;
}

static bool run_test_again(struct match *source, const struct finding *finding, struct arena *arena,
                           struct fix *fix)
{
    const struct context *context = source->fields->context;
    struct scope scope;
    if (!open_scope(&scope, "test/run-again", source, finding))
        return false;
    scope_bind(&scope, "name_pattern", pattern_for(scope.arena, text_of(finding->target)));
    scope_bind(&scope, "folder", from_here(buf_text(&context->ctest_folder)));
    scope_bind(&scope, "call", joined(scope.arena, context->options.command));
    if (!word_first_fix(&scope, arena, fix))
        return false;
    struct text arguments = text_of(fix->command);
    if (text_skip(&arguments, "bazel test "))
        fix->command = as_the_user_ran_it(context, arguments, arena);
    return true;
}

static void add_word(struct buf *out, const char *before, struct text word)
{
    buf_add_string(out, before);
    buf_add_shell_word(out, word);
}

static const char *as_ctest_runs_it(const struct ctest_command *command, const char *arguments,
                                    struct arena *arena)
{
    struct buf out = {0};
    struct text variables = command->environment;
    struct text program = command->words[0];
    struct text folder = from_here(command->folder);
    bool moves = !text_is(folder, ".");
    if (moves)
        add_word(&out, "(cd ", folder);
    buf_printf(&out, "%s%s", moves ? " &&" : "", variables.len ? " env" : "");
    for (struct text variable; text_next_field(&variables, ';', &variable);)
        if (variable.len)
            add_word(&out, " ", variable);
    add_word(&out, path_skip(&program, command->folder) ? " ./" : " ", program);
    for (size_t i = 1; i < command->word_count; i++)
        add_word(&out, " ", command->words[i]);
    buf_printf(&out, " %s%s", arguments, moves ? ")" : "");
    const char *line = quote_text(arena, text_trim(buf_text(&out)), MAX_VALUE);
    buf_free(&out);
    return line;
}

/* ctest passes no arguments on, so a case that only they can select is run without it. */
static bool run_case_alone(struct match *framework, const struct finding *finding,
                           struct arena *arena, struct fix *fix)
{
    struct context *context = framework->fields->context;
    struct text build_folder = buf_text(&context->ctest_folder);
    struct scope scope;
    if (!context->world.probing || !build_folder.len || !finding->test_case || !finding->target ||
        !open_scope(&scope, "test/run-alone", framework, finding) ||
        !scope_holds(&scope, scope.rule->conditions))
        return false;
    const struct ctest_command *command =
        ctest_command_find(&context->ctest_commands, build_folder, finding->target);
    if (!command || !command->stands_alone)
        return false;
    struct buf call = {0};
    for (size_t i = 0; i < command->word_count; i++)
        add_word(&call, i ? " " : "", i ? command->words[i] : path_name(command->words[i]));
    struct text program = command->words[0];
    scope_bind(&scope, "call", keep(scope.arena, &call));
    scope_bind(&scope, "built", path_skip(&program, build_folder) ? program : TEXT(""));
    scope_bind(&scope, "framework", text_of(framework->entry->rule->id));
    if (!word_first_fix(&scope, arena, fix) || !fix->command)
        return false;
    fix->command = as_ctest_runs_it(command, fix->command, arena);
    return true;
}

void rerun_add(struct match *match, struct match *framework, struct arena *arena,
               struct finding *finding)
{
    struct fix whole;
    struct fix alone;
    struct match *source = framework ? framework : match;
    if (!run_test_again(source, finding, arena, &whole))
        return;
    bool first = comes_first(match);
    insert(whole, first, arena, finding);
    if (run_case_alone(source, finding, arena, &alone))
        insert(alone, first, arena, finding);
}
