#include "locale/translator.h"

#include "input/likeness.h"
#include "input/prefix.h"
#include "input/simd.h"
#include "locale/built_in.h"
#include "locale/fold.h"
#include "locale/host_phrases.h"
#include "locale/phrasebook.h"
#include "locale/punctuation.h"
#include "locale/script.h"

#include <stdlib.h>

enum { UNCHANGED_BITS = 10 };

struct translator {
    struct phrasebook book;
    struct rewriter rewriter;
    struct host_phrases *host; /* NULL if the host is not to be read */
    struct buf plain;
    struct buf phrased;
    struct buf rewritten;
    struct buf result;
    /* Hashes of lines that needed no translation, and of LEXICON_GLANCE bytes that started no
     * foreign word. */
    uint64_t unchanged[1 << UNCHANGED_BITS];
};

struct translator *translator_new(bool host_catalogs)
{
    struct translator *translator = mem_alloc(1, sizeof *translator);
    translator->book.tables[translator->book.table_count++] = built_in_locales.phrases;
    translator->rewriter = (struct rewriter){.items = built_in_locales.rewrites,
                                             .count = built_in_locales.rewrite_count,
                                             .lexicon = &built_in_locales.lexicon};
    translator->host = host_catalogs ? host_phrases_new() : NULL;
    return translator;
}

void translator_free(struct translator *translator)
{
    if (!translator)
        return;
    phrasebook_free(&translator->book);
    rewriter_free(&translator->rewriter);
    host_phrases_free(translator->host);
    buf_free(&translator->plain);
    buf_free(&translator->phrased);
    buf_free(&translator->rewritten);
    buf_free(&translator->result);
    free(translator);
}

static bool has_foreign_words(struct translator *translator, struct text t)
{
    return rewriter_read(&translator->rewriter, t).foreign_words > 0;
}

/* Whether the text before a colon ends as "error C1083", "make (e=2)" or "(error" does. */
static bool ends_in_code(struct text head)
{
    size_t at = head.len - text_ends(head, ")"), end = at;
    while (at > 0 && is_digit(head.ptr[at - 1]))
        at--;
    if (end - at != strlen("1083"))
        return text_ends(text_slice(head, 0, at), end > at ? "(e=" : "(error");
    while (at > 0 && head.ptr[at - 1] >= 'A' && head.ptr[at - 1] <= 'Z')
        at--;
    return text_ends(text_slice(head, 0, at), "error ");
}

static bool has_windows_code(struct text t)
{
    /* The rows of Visual Studio's error list have no colon. */
    if (text_starts(t, "Error "))
        return true;
    for (size_t at = 0, colon; (colon = text_find_char(text_from(t, at), ':')) != NOT_FOUND;) {
        at += colon + 1;
        if (ends_in_code(text_slice(t, 0, at - 1)))
            return true;
    }
    return false;
}

/* No compiler writes "ERREUR:", though its catalog has "erreur:". */
static bool starts_in_capitals(struct text t)
{
    size_t at = 0;
    for (int i = 0; i < 2; i++) {
        uint32_t code = at < t.len ? script_next(t, &at) : 0;
        if (script_lower(code) == code)
            return false;
    }
    return true;
}

static bool apply_phrases(struct translator *translator, struct text t)
{
    struct phrasebook *book = &translator->book;
    bool found = phrasebook_translate(book, t, &translator->phrased);
    if (translator->host &&
        host_phrases_extend(translator->host, book, buf_text(&translator->phrased))) {
        memset(translator->unchanged, 0, sizeof translator->unchanged);
        found = phrasebook_translate(book, t, &translator->phrased);
    }
    return found;
}

/* Rewrites keep the words that they do not know, among which a tool's own phrase may be. */
static bool apply_rewrites(struct translator *translator, const char *list, struct text t,
                           struct line *line)
{
    if (!rewriter_apply(&translator->rewriter, list, line->number, t, &translator->rewritten))
        return false;
    if (text_equal(buf_text(&translator->rewritten), buf_text(&translator->phrased)))
        return false;
    phrasebook_translate(&translator->book, text_trim(buf_text(&translator->rewritten)),
                         &translator->result);
    line->text = buf_text(&translator->result);
    return true;
}

static void translate(struct translator *translator, struct line *line, bool coded)
{
    punctuation_normalize(utf8_truncate(line->text, MAX_TRANSLATED_LINE), &translator->plain);
    struct text plain = buf_text(&translator->plain);
    translator->phrased.len = 0;
    if ((coded || has_foreign_words(translator, plain)) &&
        apply_rewrites(translator, "coded", plain, line)) {
        line->flags |= LINE_LOCALIZED;
        return;
    }
    bool localized = apply_phrases(translator, plain);
    struct text phrased = buf_text(&translator->phrased);
    bool label_lost = localized && starts_in_capitals(plain) && !starts_in_capitals(phrased);
    bool machine = label_lost || has_foreign_words(translator, phrased)
                       ? apply_rewrites(translator, "line", plain, line) ||
                             apply_rewrites(translator, "leftover", phrased, line)
                       : localized && apply_rewrites(translator, "relabel", plain, line);
    if (machine) {
        line->flags |= LINE_MACHINE;
    } else if (localized) {
        bool corrected = rewriter_apply(&translator->rewriter, "correct", line->number, phrased,
                                        &translator->rewritten);
        line->text = corrected ? buf_text(&translator->rewritten) : phrased;
        line->flags |= LINE_LOCALIZED;
    }
}

static bool starts_with_foreign_word(const struct translator *translator, struct text t)
{
    uint32_t key = 0;
    size_t at = 0;
    for (; at < t.len && is_alpha(t.ptr[at]); at++)
        key = skeleton_hash(key, (char)(t.ptr[at] | 0x20));
    char next = at < t.len ? t.ptr[at] : ' ';
    if (next == '?')
        return at + 1 < t.len && (is_alpha(t.ptr[at + 1]) || t.ptr[at + 1] == '?');
    if (at == 0 || next == '/' || next == '_' || next == '=')
        return false;
    return phrasebook_has_key(&translator->book, key) ||
           lexicon_tells(&built_in_locales.lexicon, t);
}

static uint64_t without_digits(uint64_t word)
{
    return word & ~((digit_bytes(word) >> 7) * 0x0F);
}

/* A log has the same few words again and again. */
static bool starts_foreign(struct translator *translator, struct text t)
{
    char padded[LEXICON_GLANCE] = {0};
    if (t.len == 0 || !(is_alpha(t.ptr[0]) || t.ptr[0] == '?'))
        return false;
    const char *glance = t.len >= LEXICON_GLANCE ? t.ptr : memcpy(padded, t.ptr, t.len);
    uint64_t hash = without_digits(load_word(glance)) * 0x9E3779B97F4A7C15U;
    hash = (hash + without_digits(load_word(glance + sizeof hash))) * 0xC2B2AE3D27D4EB4FU;
    uint64_t *known = &translator->unchanged[hash >> (64 - UNCHANGED_BITS)];
    if (*known == hash)
        return false;
    if (starts_with_foreign_word(translator, t))
        return true;
    if (text_run(text_slice(t, 0, LEXICON_GLANCE), "?").len < LEXICON_GLANCE)
        *known = hash;
    return false;
}

/* Nearly every line ends here, so this looks only at what follows a space: most bytes are paths. */
static bool may_be_foreign(struct translator *translator, struct text ascii)
{
    for (const char *at = ascii.ptr, *end = at + ascii.len; at < end; at++) {
        at += *at == '(';
        if (starts_foreign(translator, (struct text){at, (size_t)(end - at)}))
            return true;
        /* Most words are shorter than a call of memchr() is worth. */
        uint64_t spaces = end - at >= 8 ? bytes_equal(load_word(at), ' ') : 0;
        if (spaces)
            at += __builtin_ctzll(spaces) / 8;
        else if (!(at = memchr(at, ' ', (size_t)(end - at))))
            break;
    }
    return false;
}

/* The bulk of a log, whose words no rule reads: progress, echoed source, English warnings. */
static bool is_routine(struct text t)
{
    uint64_t number;
    struct text rest = t;
    text_take_number(&rest, &number);
    if (text_starts(rest, " |") || text_starts(t, "| ^") || text_starts(t, "| ~") ||
        prefix_is_progress(t))
        return true;
    size_t space = text_ends(t, "]") ? text_find_char(t, ' ') : NOT_FOUND;
    return text_starts(text_from(t, space), " warning: ");
}

static uint64_t hash_without_digits(struct text t)
{
    uint64_t hash = t.len;
    for (size_t at = 0; at < t.len; at += sizeof hash) {
        char word[sizeof hash] = {0};
        memcpy(word, t.ptr + at, size_min(sizeof word, t.len - at));
        hash = (hash ^ without_digits(load_word(word))) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash;
}

/* A program's own output in another language repeats with other numbers, and is no message. */
static void translate_once(struct translator *translator, struct line *line, struct text t)
{
    uint64_t hash = hash_without_digits(t);
    uint64_t *known = &translator->unchanged[hash >> (64 - UNCHANGED_BITS)];
    if (*known == hash && !rewriter_remembers(&translator->rewriter, line->number))
        return;
    translate(translator, line, false);
    if (line->text.ptr == t.ptr && !rewriter_remembers(&translator->rewriter, line->number))
        *known = hash;
}

void translator_apply(struct translator *translator, struct line *line)
{
    if (is_routine(line->text))
        return;
    struct text t = text_slice(line->text, 0, MAX_TRANSLATED_LINE);
    uint64_t likeness = likeness_of(t, 0);
    uint64_t *known = &translator->unchanged[likeness >> (64 - UNCHANGED_BITS)];
    if (*known == likeness)
        return;
    if (has_windows_code(t))
        translate(translator, line, true);
    else if (!fold_is_ascii(t) || may_be_foreign(translator, t) ||
             (translator->host && host_phrases_wanted(translator->host, t)))
        translate_once(translator, line, t);
    else
        *known = likeness;
}
