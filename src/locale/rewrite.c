#include "locale/rewrite.h"

#include "base/names.h"
#include "locale/limits.h"

#include <pcre2.h>
#include <stdlib.h>

enum {
    /* Compiling to machine code pays after about so many tries. */
    JIT_AFTER_TRIES = 100,
    RECENT_READINGS = 64,
};

struct compiled_rewrite {
    pcre2_code *code;
    size_t tries;
};

struct rewriter_state {
    pcre2_match_data *match;
    pcre2_match_context *limits;
    struct buf blanked;
    /* One text goes through several lists. */
    struct recent_reading {
        uint64_t hash;
        struct reading reading;
    } recent[RECENT_READINGS];
    struct names lists;
    size_t *list_starts; /* one more than there are lists */
    struct arena arena;
    struct compiled_rewrite compiled[];
};

struct captures {
    const pcre2_code *code;
    struct text whole;
    struct text groups[REWRITE_CAPTURES];
};

/* {name}, {name>list} or {>list}; the name of the whole text is empty. */
struct placeholder {
    struct text name;
    struct text list;
};

static const struct concepts every_concept = {{UINT64_MAX, UINT64_MAX}};

static bool is_empty(const struct concepts *set)
{
    return !concepts_overlap(set, &every_concept);
}

static struct rewriter_state *state_of(struct rewriter *rewriter)
{
    if (rewriter->state)
        return rewriter->state;
    struct rewriter_state *state = rewriter->state =
        mem_alloc(1, sizeof *state + rewriter->count * sizeof *state->compiled);
    state->match = pcre2_match_data_create(REWRITE_CAPTURES, NULL);
    state->limits = pcre2_match_context_create(NULL);
    if (!state->match || !state->limits)
        out_of_memory();
    pcre2_set_match_limit(state->limits, MAX_REWRITE_STEPS);
    state->list_starts = arena_alloc(&state->arena, rewriter->count + 1, sizeof(size_t));
    for (size_t i = 0; i < rewriter->count; i++) {
        if (i == 0 || strcmp(rewriter->items[i].list, rewriter->items[i - 1].list) != 0)
            *ARENA_PUSH(&state->arena, state->lists.items, state->lists.count) =
                rewriter->items[i].list;
        state->list_starts[state->lists.count] = i + 1;
    }
    return state;
}

static pcre2_code *code_of(struct rewriter *rewriter, size_t index)
{
    int code;
    PCRE2_SIZE offset;
    struct compiled_rewrite *compiled = &state_of(rewriter)->compiled[index];
    if (!compiled->code)
        compiled->code = pcre2_compile((PCRE2_SPTR)rewriter->items[index].regex,
                                       PCRE2_ZERO_TERMINATED, PCRE2_UTF, &code, &offset, NULL);
    return compiled->code;
}

static bool has_words(const struct rewrite *rewrite, const struct concepts *present)
{
    for (size_t i = 0; i < REWRITE_CLAUSES && !is_empty(&rewrite->needed[i]); i++)
        if (!concepts_overlap(&rewrite->needed[i], present))
            return false;
    return !concepts_overlap(&rewrite->barred, present);
}

static bool match_regex(struct rewriter *rewriter, size_t index, struct captures *captures)
{
    const struct rewrite *rewrite = &rewriter->items[index];
    struct rewriter_state *state = state_of(rewriter);
    struct text subject = captures->whole;
    if (!(captures->code = code_of(rewriter, index)))
        return false;
    if (++state->compiled[index].tries == JIT_AFTER_TRIES)
        pcre2_jit_compile(code_of(rewriter, index), PCRE2_JIT_COMPLETE);
    if (!is_empty(&rewrite->blanked)) {
        lexicon_blank(rewriter->lexicon, subject, &rewrite->blanked, &state->blanked);
        subject = buf_text(&state->blanked);
    }
    int found = pcre2_match(captures->code, (PCRE2_SPTR)subject.ptr, subject.len, 0, 0,
                            state->match, state->limits);
    if (found == PCRE2_ERROR_JIT_STACKLIMIT)
        found = pcre2_match(captures->code, (PCRE2_SPTR)subject.ptr, subject.len, 0, PCRE2_NO_JIT,
                            state->match, state->limits);
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(state->match);
    for (size_t i = 0; i < REWRITE_CAPTURES; i++)
        captures->groups[i] = (int)i < found
                                  ? text_slice(captures->whole, offsets[2 * i], offsets[2 * i + 1])
                                  : TEXT("");
    return found > 0;
}

/* The number of a named group, or 0. */
static size_t group_number(const pcre2_code *code, struct text name)
{
    struct buf copy = {0};
    buf_add(&copy, name);
    int number = code ? pcre2_substring_number_from_name(code, (PCRE2_SPTR)buf_string(&copy)) : 0;
    buf_free(&copy);
    return number > 0 && number < REWRITE_CAPTURES ? (size_t)number : 0;
}

/* Takes the fixed text before the next placeholder, and that, off *rest. */
static bool next_placeholder(struct text *rest, struct text *fixed, struct placeholder *placeholder)
{
    *fixed = text_before(*rest, "{");
    if (fixed->len == rest->len)
        return false;
    struct text inside = text_before(text_after(*rest, "{"), "}");
    *placeholder = (struct placeholder){text_before(inside, ">"), text_after(inside, ">")};
    *rest = text_from(*rest, fixed->len + inside.len + strlen("{}"));
    return true;
}

struct reading rewriter_read(struct rewriter *rewriter, struct text t)
{
    uint64_t hash = text_hash_quick(t);
    struct recent_reading *recent = &state_of(rewriter)->recent[hash % RECENT_READINGS];
    if (recent->hash != hash)
        *recent = (struct recent_reading){hash, lexicon_read(rewriter->lexicon, t)};
    return recent->reading;
}

bool rewriter_remembers(const struct rewriter *rewriter, uint64_t number)
{
    return number - rewriter->memory_line <= MAX_REWRITE_MEMORY && !is_empty(&rewriter->memory);
}

static bool apply_list(struct rewriter *rewriter, struct text list, struct text t, unsigned depth,
                       struct buf *out);

static bool add_english(struct rewriter *rewriter, const struct rewrite *rewrite,
                        const struct captures *captures, unsigned depth, struct buf *out)
{
    struct text rest = text_of(rewrite->english), fixed;
    struct placeholder placeholder;
    while (next_placeholder(&rest, &fixed, &placeholder)) {
        struct text value = placeholder.name.len > 0
                                ? captures->groups[group_number(captures->code, placeholder.name)]
                                : captures->whole;
        buf_add(out, fixed);
        if (placeholder.list.len == 0)
            buf_add(out, value);
        else if (!apply_list(rewriter, placeholder.list, value, depth + 1, out))
            return false;
    }
    buf_add(out, fixed);
    return true;
}

static bool apply_list(struct rewriter *rewriter, struct text list, struct text t, unsigned depth,
                       struct buf *out)
{
    const struct rewriter_state *state = state_of(rewriter);
    size_t index = names_find(&state->lists, list);
    if (index == NOT_FOUND || depth > MAX_PHRASE_DEPTH)
        return false;
    struct concepts present = rewriter_read(rewriter, t).concepts;
    size_t start = out->len;
    for (size_t i = 0; rewriter_remembers(rewriter, rewriter->line) && i < CONCEPT_WORDS; i++)
        present.bits[i] |= rewriter->memory.bits[i];
    for (size_t i = state->list_starts[index]; i < state->list_starts[index + 1]; i++) {
        const struct rewrite *rewrite = &rewriter->items[i];
        struct captures captures = {.whole = t};
        if (!has_words(rewrite, &present) ||
            (rewrite->regex && !match_regex(rewriter, i, &captures)))
            continue;
        if (!add_english(rewriter, rewrite, &captures, depth, out)) {
            out->len = start;
            continue;
        }
        if (!is_empty(&rewrite->remembered)) {
            rewriter->memory = rewrite->remembered;
            rewriter->memory_line = rewriter->line;
        }
        return true;
    }
    return false;
}

bool rewriter_apply(struct rewriter *rewriter, const char *list, uint64_t number, struct text t,
                    struct buf *out)
{
    out->len = 0;
    rewriter->line = number;
    return apply_list(rewriter, text_of(list), t, 0, out);
}

bool rewriter_check(struct rewriter *rewriter, struct error *error)
{
    for (size_t i = 0; i < rewriter->count; i++) {
        const struct rewrite *rewrite = &rewriter->items[i];
        const pcre2_code *code = rewrite->regex ? code_of(rewriter, i) : NULL;
        struct text rest = text_of(rewrite->english), fixed;
        struct placeholder placeholder;
        if (rewrite->regex && !code)
            return fail(error, "list %s: bad pattern %s", rewrite->list, rewrite->regex);
        while (next_placeholder(&rest, &fixed, &placeholder)) {
            if (placeholder.name.len > 0 && group_number(code, placeholder.name) == 0)
                return fail(error, "list %s: \"%s\" names no capture among the first %d",
                            rewrite->list, rewrite->english, REWRITE_CAPTURES - 1);
            if (placeholder.list.len > 0 &&
                !names_have(&state_of(rewriter)->lists, placeholder.list))
                return fail(error, "list %s: \"%s\" names no list", rewrite->list,
                            rewrite->english);
        }
    }
    return true;
}

void rewriter_free(struct rewriter *rewriter)
{
    struct rewriter_state *state = rewriter->state;
    if (!state)
        return;
    for (size_t i = 0; i < rewriter->count; i++)
        pcre2_code_free(state->compiled[i].code);
    pcre2_match_data_free(state->match);
    pcre2_match_context_free(state->limits);
    buf_free(&state->blanked);
    arena_free(&state->arena);
    free(state);
}
