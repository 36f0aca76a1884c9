/* A link that failed: which symbols it lacks, who wants them, and which sources define them. */
#ifndef STARLARK_LINK_H
#define STARLARK_LINK_H

#include "host/symbols.h"
#include "starlark/attribute.h"
#include "starlark/graph.h"

struct missing {
    struct symbol symbol;
    struct labels definers;
    bool exact; /* they define it for certain */
};

struct link {
    struct draft *draft;
    const struct target *linked;
    struct walk walk; /* its libraries */
    struct missing *sought;
    size_t count;
};

/* How much speaks for an unlisted source being a target's: that declares the symbol in a header,
 * which may even have the source's name. Being linked and wanting the symbol count 1 each. */
enum { CLAIM_OF_DECLARATION = 3, CLAIM_OF_SAME_NAME = 6 };

struct definers {
    struct targets libraries;
    struct addition source; /* the best unlisted file */
    size_t claim;
    struct text sources;         /* all that are as good */
    const struct node *branches; /* of a select() that has one for another configuration, or NULL */
    bool linked;                 /* one is in the link already, so something else is wrong */
};

/* Reads the question, and searches the sources. False if the link is not one of this workspace. */
bool link_read(struct link *link, struct draft *draft);
/* The target whose code wants the symbol. */
const struct target *link_caller(const struct link *link, const struct symbol *symbol);
/* The key of the select() under which the caller has all sources that mention it; or nothing. */
struct text link_condition(const struct link *link, const struct target *caller,
                           const struct symbol *symbol);
/* The library in the link that declares the symbol in a header, or NULL. */
const struct target *link_interface(const struct link *link, const struct symbol *symbol);
/* Whether any source or header of the link declares it, so that it is the project's own. */
bool link_declares(const struct link *link, const struct symbol *symbol);
/* The function of a header in the link that the symbol is a misspelling of, or nothing. */
struct text link_nearest_function(const struct link *link, const struct symbol *symbol,
                                  struct label *header);
/* False if all sources of the link are at hand and none has the name, so that the log is old. */
bool link_may_want(const struct link *link, const struct symbol *symbol);
struct definers link_definers(const struct link *link, const struct missing *sought);

static inline bool symbol_is_main(const struct symbol *symbol)
{
    return text_is(symbol->full, "main");
}

#endif
