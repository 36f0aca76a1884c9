/* if() and while(), with a third truth for what only CMake could tell. */
#include "cmake/run.h"

#include "base/path.h"

#include <pcre2.h>
#include <stdlib.h>

enum truth regex_search(struct text pattern, struct text subject, size_t start,
                        struct text groups[MATCH_GROUPS], size_t *at)
{
    int problem;
    PCRE2_SIZE offset;
    if (!value_is_known(pattern) || !value_is_known(subject) || pattern.len > MAX_TEMPLATE)
        return TRUTH_MAYBE;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)pattern.ptr, pattern.len,
                                     PCRE2_DOTALL | PCRE2_DOLLAR_ENDONLY, &problem, &offset, NULL);
    pcre2_match_data *data = pcre2_match_data_create(MATCH_GROUPS, NULL);
    pcre2_match_context *limits = pcre2_match_context_create(NULL);
    int count = PCRE2_ERROR_NOMEMORY;
    if (code && data && limits) {
        pcre2_set_match_limit(limits, MAX_CMAKE_MATCH_STEPS);
        count = pcre2_match(code, (PCRE2_SPTR)subject.ptr, subject.len, start, 0, data, limits);
    }
    const PCRE2_SIZE *offsets = count >= 0 ? pcre2_get_ovector_pointer(data) : NULL;
    for (size_t i = 0; i < MATCH_GROUPS; i++)
        groups[i] = offsets && (count == 0 || i < (size_t)count)
                        ? text_slice(subject, offsets[2 * i], offsets[2 * i + 1])
                        : TEXT("");
    *at = offsets ? offsets[0] : subject.len;
    pcre2_match_context_free(limits);
    pcre2_match_data_free(data);
    pcre2_code_free(code);
    return count >= 0 ? TRUTH_YES : count == PCRE2_ERROR_NOMATCH ? TRUTH_NO : TRUTH_MAYBE;
}

void regex_set_matches(struct run *run, const struct text groups[MATCH_GROUPS])
{
    char name[] = "CMAKE_MATCH_0";
    for (size_t i = 0; i < MATCH_GROUPS; i++, name[sizeof name - 2]++)
        if (groups[i].len || dictionary_find(run->model->dictionary, text_of(name)))
            variable_set_text(run, text_of(name), groups[i]);
}

struct judge {
    struct run *run;
    struct list rest;
    size_t depth;
};

static enum truth truth_of(bool fact)
{
    return fact ? TRUTH_YES : TRUTH_NO;
}

static bool take(struct judge *j, const char *words)
{
    if (!j->rest.count || j->rest.items[0].quoted || !word_list_has(words, j->rest.items[0].text))
        return false;
    j->rest = list_from(j->rest, 1);
    return true;
}

static struct item take_item(struct judge *j)
{
    struct item item = j->rest.count ? j->rest.items[0] : (struct item){.text = TEXT("")};
    j->rest = list_from(j->rest, 1);
    return item;
}

/* A variable's value if the item names one, else the item itself. */
static struct text operand(struct judge *j, struct item item)
{
    const struct binding *binding = item.quoted ? NULL : variable_find(j->run, item.text);
    if (binding && binding->doubtful)
        return TEXT(UNKNOWN);
    return binding ? variable_text(j->run, item.text) : item.text;
}

static enum truth judge_alone(struct judge *j, struct item item)
{
    static const char *const sure[] = {"ON", "YES", "TRUE", "Y"};
    enum truth truth = value_truth(item.text);
    if (truth == TRUTH_NO || !value_is_known(item.text))
        return truth;
    if (is_digit(item.text.ptr[0]) && text_run(item.text, "").len == item.text.len)
        return TRUTH_YES;
    for (size_t i = 0; i < COUNT_OF(sure); i++)
        if (text_equal_nocase(item.text, text_of(sure[i])))
            return TRUTH_YES;
    return !item.quoted && variable_find(j->run, item.text) ? value_truth(operand(j, item))
                                                            : TRUTH_NO;
}

static enum truth judge_target(struct run *run, struct text name)
{
    const struct target *target = model_target(run->model, name);
    if (target)
        return target->calls[0]->doubtful ? TRUTH_MAYBE : TRUTH_YES;
    const struct search *cause = cause_of_missing_target(run, name);
    FOR_EACH (struct package *const, package, run->model->packages)
        if (!cause && (*package)->opaque && (*package)->found &&
            text_equal_nocase(text_slice(name, 0, 2), text_slice((*package)->name, 0, 2)))
            return TRUTH_MAYBE;
    if (!run->read_cause)
        run->read_cause = cause;
    return TRUTH_NO;
}

static enum truth judge_defined(struct run *run, struct text name)
{
    if (text_skip(&name, "ENV{"))
        return truth_of(getenv(arena_string(&run->scratch, text_before(name, "}"))));
    if (text_skip(&name, "CACHE{"))
        name = text_before(name, "}");
    const struct binding *binding = variable_find(run, name);
    if (binding && (binding->doubtful || text_starts(list_at(binding->list, 0), UNKNOWN)))
        return TRUTH_MAYBE;
    return truth_of(binding);
}

static enum truth judge_unary(struct judge *j, struct text test)
{
    struct run *run = j->run;
    struct text name = take_item(j).text;
    if (text_starts(name, PRESENT) && text_is(test, "EXISTS"))
        return TRUTH_YES;
    if (!value_is_known(name))
        return TRUTH_MAYBE;
    if (text_is(test, "DEFINED"))
        return judge_defined(run, name);
    if (text_is(test, "TARGET"))
        return judge_target(run, name);
    if (text_is(test, "COMMAND")) {
        const struct name *known = dictionary_find(run->model->dictionary, name);
        return known && (known->builtin || known->function) ? TRUTH_YES : TRUTH_MAYBE;
    }
    if (text_is(test, "IS_ABSOLUTE"))
        return truth_of(path_is_absolute(name));
    if (text_is(test, "POLICY"))
        return TRUTH_YES;
    enum entry_kind kind = name.len ? workspace_kind(run->reader->question->workspace,
                                                     arena_string(&run->scratch, name))
                                    : ENTRY_MISSING;
    return truth_of(text_is(test, "EXISTS")
                        ? kind != ENTRY_MISSING
                        : text_is(test, "IS_DIRECTORY") && kind == ENTRY_FOLDER);
}

/* The start of a version is enough to order it against one that starts otherwise. */
static struct text deciding_part(struct text version, struct text other)
{
    struct text major = text_before(version, ".");
    return major.len && is_digit(major.ptr[0]) && value_is_known(major) &&
                   text_compare_versions(major, text_before(other, ".")) != 0
               ? major
               : version;
}

static enum truth compare(struct text test, struct text left, struct text right)
{
    int order;
    if (text_starts(test, "VERSION_") && !value_is_known(left))
        left = deciding_part(left, right);
    if (!value_is_known(left) || !value_is_known(right))
        return text_starts(left, PRESENT) && text_is(test, "STREQUAL") &&
                       value_truth(right) == TRUTH_NO
                   ? TRUTH_NO
                   : TRUTH_MAYBE;
    if (text_skip(&test, "STR") || text_skip(&test, "PATH_")) {
        size_t shared = size_min(left.len, right.len);
        order = shared ? memcmp(left.ptr, right.ptr, shared) : 0;
        order = order ? order : (left.len > right.len) - (left.len < right.len);
    } else if (text_skip(&test, "VERSION_")) {
        order = text_compare_versions(left, right);
    } else {
        bool left_negative = text_skip(&left, "-");
        bool right_negative = text_skip(&right, "-");
        if (!left.len || !right.len || !is_digit(left.ptr[0]) || !is_digit(right.ptr[0]))
            return TRUTH_NO;
        order = left_negative != right_negative
                    ? right_negative - left_negative
                    : text_compare_versions(left, right) * (left_negative ? -1 : 1);
    }
    return truth_of(order == 0 ? text_ends(test, "EQUAL")
                               : text_starts(test, order < 0 ? "LESS" : "GREATER"));
}

static enum truth judge_binary(struct judge *j, struct text left, struct text test)
{
    struct item right = take_item(j);
    if (text_is(test, "MATCHES")) {
        struct text groups[MATCH_GROUPS];
        size_t at;
        enum truth truth = regex_search(right.text, left, 0, groups, &at);
        if (truth == TRUTH_YES)
            regex_set_matches(j->run, groups);
        return truth;
    }
    if (!text_is(test, "IN_LIST"))
        return text_is(test, "IS_NEWER_THAN") ? TRUTH_MAYBE
                                              : compare(test, left, operand(j, right));
    enum truth truth = TRUTH_NO;
    struct list list = variable_list(j->run, right.text);
    for (size_t i = 0; i < list.count && truth != TRUTH_YES; i++) {
        enum truth one = compare(TEXT("STREQUAL"), left, list.items[i].text);
        truth = one > truth ? one : truth;
    }
    return truth;
}

static enum truth judge_all(struct judge *j);

static enum truth judge_one(struct judge *j)
{
    struct text first = list_at(j->rest, 0);
    bool negated = false;
    for (; j->rest.count > 1 && take(j, "NOT"); first = list_at(j->rest, 0))
        negated = !negated;
    enum truth truth;
    if (j->depth < MAX_CMAKE_DEPTH && take(j, "(")) {
        j->depth++;
        truth = judge_all(j);
        j->depth--;
        take(j, ")");
    } else if (j->rest.count > 1 &&
               take(j, "DEFINED EXISTS TARGET COMMAND POLICY TEST IS_DIRECTORY IS_SYMLINK "
                       "IS_ABSOLUTE")) {
        truth = judge_unary(j, first);
    } else {
        struct item left = take_item(j);
        struct text test = list_at(j->rest, 0);
        bool binary = j->rest.count && !word_list_has("AND OR )", test);
        j->rest = list_from(j->rest, binary);
        truth = binary ? judge_binary(j, operand(j, left), test) : judge_alone(j, left);
    }
    return negated ? (enum truth)(TRUTH_YES - truth) : truth;
}

static enum truth judge_all(struct judge *j)
{
    enum truth truth = judge_one(j);
    for (;;) {
        bool both = take(j, "AND");
        if (!both && !take(j, "OR"))
            return truth;
        enum truth next = judge_one(j);
        truth = (next < truth) == both ? next : truth;
    }
}

enum truth condition_judge(struct run *run, struct list arguments)
{
    bool expanded_doubt = run->read_doubt;
    struct judge j = {run, arguments, 0};
    enum truth truth = judge_all(&j);
    return j.rest.count || expanded_doubt ? TRUTH_MAYBE : truth;
}
