/* A keyword that is misspelt, and so taken for a value. */
#include "base/nearest.h"
#include "cmake/edit.h"
#include "cmake/operations.h"

static struct reply correct(struct draft *draft, const struct argument *argument,
                            const struct call *call)
{
    struct nearest nearest = {.word = argument->text};
    struct text own =
        draft_lookup(draft, argument->command->name, "lookup:cmake_keywords:name:words");
    while (call && call->command != argument->command)
        call = call->caller;
    if (argument->kind != TOKEN_BARE || argument == argument->command->arguments ||
        (call && names_have(&call->keywords, argument->text)) ||
        word_list_has(arena_string(draft->project->arena, own), argument->text) ||
        model_target(draft->model, argument->text))
        return (struct reply){0};
    nearest_offer_list(&nearest, own);
    for (size_t i = 0; call && i < call->keywords.count; i++)
        nearest_offer(&nearest, text_of(call->keywords.items[i]));
    bool is_slip = nearest_likeness(&nearest) == LIKE_TYPO &&
                   (argument_is_keyword(argument) || !nearest.distance);
    if (!is_slip || !draft_try(draft, layout_replace(argument, nearest.best), &(struct goal){0}))
        return (struct reply){0};
    return (struct reply){"misspelt", .item = nearest.best, .old = argument->text};
}

struct reply keyword_of_entry(struct draft *draft, const struct entry *entry)
{
    struct reply reply = {0};
    for (const struct origin *origin = entry ? entry->origin : NULL; origin && !reply.answer;
         origin = origin->from)
        reply = correct(draft, origin->argument, entry->call);
    return reply;
}

struct reply cmake_correct_keyword(struct draft *draft)
{
    const struct command *command = project_failed_command(draft->project);
    struct reply reply = {0};
    for (size_t i = 0; command && i < command->count && !reply.answer; i++)
        reply = correct(draft, &command->arguments[i], NULL);
    return reply;
}
