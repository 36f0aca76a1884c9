#include "cmake/reply.h"

#include "cmake/ownership.h"

void reply_give(struct draft *draft, struct reply reply)
{
    struct project *project = draft->project;
    if (!reply.answer)
        return;
    if (draft->misspelt.len)
        reply =
            (struct reply){draft->included.len ? "unread-variable" : "variable",
                           .item = draft->meant, .old = draft->misspelt, .path = draft->included};
    const struct target *user = model_target(draft->model, reply.user);
    if (reply.place.len)
        draft->place = reply.place;
    else if (!draft->place.len && user)
        draft->place = project_place(project, call_site(user->calls[0])->command);
    draft_answer(draft, reply.answer);

    const struct file *file =
        user && user->kind != TARGET_IMPORTED && !target_is_editable(project, user)
            ? call_site(user->calls[0])->command->script->file
            : NULL;
    const struct {
        const char *name;
        struct text value;
    } values[] = {{"user", reply.user},
                  {"item", reply.item},
                  {"old", reply.old},
                  {"scope", reply.scope},
                  {"path", project_shown(project, reply.path)},
                  {"names", reply.names},
                  {"others", reply.others},
                  {"forget_words", reply.forget},
                  {"foreign", project_shown(project, text_of(file ? file->path : NULL))},
                  {"needed", reply.needed},
                  {"command_words", reply.words},
                  {"configure_words", project_configure_words(project)}};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (values[i].value.len && value_is_known(values[i].value))
            question_value(project->question, values[i].name, values[i].value);
}
