/* Rebuilds an English message from what survives translation: paths, codes, numbers and the
 * concepts of its words. The rewrites are data; docs/locales.md describes their format. */
#ifndef LOCALE_REWRITE_H
#define LOCALE_REWRITE_H

#include "base/error.h"
#include "locale/lexicon.h"

enum { REWRITE_CLAUSES = 6, REWRITE_CAPTURES = 8 };

struct rewrite {
    const char *list;
    const char *regex;                       /* or NULL */
    const char *english;                     /* template */
    struct concepts needed[REWRITE_CLAUSES]; /* one of each set, up to the first empty one */
    struct concepts barred;
    struct concepts blanked;    /* the regex does not see these words */
    struct concepts remembered; /* count as present in the next few lines */
};

/* Starts as {0} with the first three members; ends with rewriter_free(). */
struct rewriter {
    const struct rewrite *items; /* each list's are adjacent */
    size_t count;
    const struct lexicon *lexicon;
    struct rewriter_state *state;
    struct concepts memory;
    uint64_t memory_line;
    uint64_t line;
};

/* Sets `out` from the first rewrite of `list` that fits `t`, the line with that number. */
bool rewriter_apply(struct rewriter *rewriter, const char *list, uint64_t number, struct text t,
                    struct buf *out);
/* lexicon_read(), which is not done again for a recent text. */
struct reading rewriter_read(struct rewriter *rewriter, struct text t);
/* Fails on a bad regex, or a template that names no capture or no list. */
bool rewriter_check(struct rewriter *rewriter, struct error *error);
/* Whether an earlier line bears on how the line with this number is rewritten. */
bool rewriter_remembers(const struct rewriter *rewriter, uint64_t number);
void rewriter_free(struct rewriter *rewriter);

#endif
