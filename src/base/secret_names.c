#include "base/secret_names.h"

/* No row of `issued` allows less, prefix included. */
enum { SHORTEST_ISSUED = 15 };

/* Tokens that name their issuer. `more` lists the characters of the rest, besides letters and
 * digits. */
static const struct {
    const char *prefix;
    const char *more;
    size_t shortest;
} issued[] = {
    {"ghp_", "", 16},        {"gho_", "", 16},         {"ghu_", "", 16},      {"ghs_", "_.-", 16},
    {"ghr_", "", 16},        {"github_pat_", "_", 16}, {"glpat-", "_.-", 16}, {"glcbt-", "_.-", 16},
    {"gldt-", "_.-", 16},    {"glrt-", "_.-", 16},     {"glptt-", "_.-", 16}, {"xoxb-", "-", 10},
    {"xoxp-", "-", 10},      {"xoxa-", "-", 10},       {"xapp-", "-", 16},    {"AKIA", "", 16},
    {"ASIA", "", 16},        {"AIza", "_-", 30},       {"ya29.", "_.-", 16},  {"npm_", "", 36},
    {"pypi-Ag", "_-", 30},   {"hf_", "", 30},          {"sk-", "_-", 32},     {"sk_live_", "", 16},
    {"dckr_pat_", "_-", 16}, {"bkua_", "", 30},        {"AKCp", "", 30},      {"eyJ", "_.-", 30},
};

/* Words of a name, in lower case; a leading * also matches the end of a longer word. */
static const char secret_words[] =
    "*token *secret *password *passwd *passphrase *apikey *accesskey "
    "*secretkey *accountkey *privatekey storepass keypass psk "
    "authorization cookie";
/* The same, but only after another word: PWD is a folder, and PASS a verdict. */
static const char secret_endings[] = "pass pwd pw pat";
static const char doubtful_words[] =
    "key auth signature credential credentials creds secrets webhook";
static const char key_kinds[] = "api access secret private account license licence auth signing "
                                "encryption master deploy";
static const char plain_key_kinds[] = "cache silo public primary foreign sort partition lookup";
/* A last word that makes it the name of something about a secret. */
static const char plain_endings[] = "file files path dir directory url uri name names id type kind "
                                    "helper helpers env var length len "
                                    "size count max min limit timeout duration prefix enabled "
                                    "required stdin command cmd mode scope "
                                    "scopes h hpp lib library sources srcs headers";

struct text secret_issued(struct text t)
{
    if (text_run(text_slice(t, 0, SHORTEST_ISSUED), "_.-").len < SHORTEST_ISSUED)
        return TEXT("");
    for (size_t i = 0; i < COUNT_OF(issued); i++) {
        if (t.ptr[0] != issued[i].prefix[0] || !text_starts(t, issued[i].prefix))
            continue;
        size_t prefix = strlen(issued[i].prefix);
        size_t rest = text_run(text_from(t, prefix), issued[i].more).len;
        if (rest >= issued[i].shortest)
            return text_slice(t, 0, prefix + rest);
    }
    return TEXT("");
}

static bool is_among(struct text word, const char *list)
{
    struct text listed;
    for (struct text rest = text_of(list); text_next_word(&rest, &listed);) {
        bool ending = text_skip(&listed, "*") && word.len > listed.len;
        if (text_equal_nocase(ending ? text_from(word, word.len - listed.len) : word, listed))
            return true;
    }
    return false;
}

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

/* Words are parted by punctuation, or by a capital after a small letter. */
static bool next_word(struct text *name, struct text *word)
{
    while (name->len && !is_alpha(name->ptr[0]))
        *name = text_from(*name, 1);
    size_t len = name->len > 0;
    while (len < name->len && is_alpha(name->ptr[len]) &&
           (!is_upper(name->ptr[len]) || is_upper(name->ptr[len - 1])))
        len++;
    *word = text_slice(*name, 0, len);
    *name = text_from(*name, len);
    return len > 0;
}

static enum secret_name judge_word(struct text word, struct text previous)
{
    if (text_equal_nocase(word, TEXT("libsecret")))
        return NAME_PLAIN;
    if (is_among(word, secret_words) || (previous.len && is_among(word, secret_endings)) ||
        (is_among(word, "key") && is_among(previous, key_kinds)))
        return NAME_SECRET;
    if (is_among(word, "key") && is_among(previous, plain_key_kinds))
        return NAME_PLAIN;
    return is_among(word, doubtful_words) ? NAME_DOUBTFUL : NAME_PLAIN;
}

enum secret_name secret_name_of(struct text name)
{
    bool capitals = true;
    for (size_t i = 0; i < name.len; i++)
        capitals = capitals && (!is_alpha(name.ptr[i]) || is_upper(name.ptr[i]));
    enum secret_name last = NAME_PLAIN;
    enum secret_name best = NAME_PLAIN;
    struct text previous = TEXT("");
    for (struct text rest = name, word; next_word(&rest, &word); previous = word) {
        last = judge_word(word, previous);
        best = last > best ? last : best;
    }
    if (is_among(previous, plain_endings))
        return NAME_PLAIN;
    /* A variable's name goes on to say which secret, as DB_PASSWORD_PROD does. */
    if (last == NAME_SECRET || (capitals && best == NAME_SECRET) || text_ends_nocase(name, "-auth"))
        return NAME_SECRET;
    return best == NAME_PLAIN ? NAME_PLAIN : NAME_DOUBTFUL;
}
