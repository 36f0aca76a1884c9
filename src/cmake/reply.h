/* What an operation found. The rules have the words for it. */
#ifndef CMAKE_REPLY_H
#define CMAKE_REPLY_H

#include "cmake/draft.h"
#include "cmake/limits.h"

#define REPLY_VALUES                                                                               \
    "place user item old scope path names others needed command_words configure_words "            \
    "forget_words foreign"

struct reply {
    const char *answer; /* NULL: the workspace does not tell */
    struct text user;   /* the target that is changed */
    struct text item;   /* what it gains */
    struct text old;    /* what it loses */
    struct text scope;
    struct text path;
    struct text names;
    struct text needed; /* the header or symbol that is behind it */
    struct text others;
    struct text forget; /* options that change entries of the cache, one a line */
    struct text words;  /* of a command, one a line */
    struct text place;  /* by default that of the last edit, or of `user` */
};

/* Answers the question, with the draft's edits as the patch. */
void reply_give(struct draft *draft, struct reply reply);

static inline bool reply_is(struct reply reply, const char *answers)
{
    return word_list_has(answers, text_of(reply.answer));
}

static inline struct text draft_argument(const struct draft *draft, const char *name)
{
    return question_argument(draft->project->question, name);
}

/* The result of a filter of the rules. */
static inline struct text draft_lookup(struct draft *draft, struct text input, const char *filters)
{
    return reader_lookup(&draft->project->reader, input, filters);
}

#endif
