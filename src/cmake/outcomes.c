#include "cmake/outcomes.h"

#include "cmake/dictionary.h"
#include "cmake/graph.h"

/* Frees the key. */
static struct name *record(struct reader *reader, struct buf *key, bool add)
{
    struct name *name = add ? dictionary_add(reader->memory, buf_text(key))
                            : dictionary_find(reader->memory, buf_text(key));
    buf_free(key);
    return name;
}

/* A record that is given two values has none. */
static void note(struct reader *reader, struct name *name, struct text value)
{
    if (!name->has_memo)
        name->memo = arena_string(&reader->arena, value);
    else if (name->memo && !text_is(value, name->memo))
        name->memo = NULL;
    name->has_memo = true;
}

static struct name *branch_record(struct reader *reader, const struct command *branch, bool add)
{
    struct buf key = {0};
    size_t earlier = 0;
    for (const struct command *c = branch->script->commands; c < branch; c++)
        earlier += c->end && text_equal(command_inside(c), command_inside(branch));
    buf_printf(&key, "|branch|%s|%zu|%.*s", branch->script->file->path, earlier,
               TEXT_ARG(command_inside(branch)));
    return record(reader, &key, add);
}

enum truth outcome_of_branch(struct reader *reader, const struct command *branch)
{
    const struct name *name = branch_record(reader, branch, false);
    return name && name->memo ? value_truth(text_of(name->memo)) : TRUTH_MAYBE;
}

void outcome_note_branch(struct reader *reader, const struct command *branch, bool taken)
{
    note(reader, branch_record(reader, branch, true), text_of(taken ? "YES" : "NO"));
}

static struct name *argument_record(struct reader *reader, const struct argument *argument,
                                    bool add)
{
    const struct command *command = argument->command;
    struct buf key = {0};
    buf_printf(&key, "|argument|%s|%.*s|%.*s|%.*s", command->script->file->path,
               TEXT_ARG(command->name), TEXT_ARG(command->arguments[0].text),
               TEXT_ARG(argument->text));
    return record(reader, &key, add);
}

const char *outcome_of_argument(struct reader *reader, const struct argument *argument)
{
    const struct name *name = argument_record(reader, argument, false);
    return name ? name->memo : NULL;
}

void outcome_note_argument(struct reader *reader, const struct argument *argument,
                           struct text value)
{
    note(reader, argument_record(reader, argument, true), value);
}

static struct name *target_record(struct reader *reader, struct text target, enum entry_role role,
                                  bool add)
{
    struct buf key = {0};
    buf_printf(&key, "|target|%d|%.*s", role, TEXT_ARG(target));
    return record(reader, &key, add);
}

const struct names *outcome_of_target(struct reader *reader, struct text target,
                                      enum entry_role role)
{
    const struct name *name = target_record(reader, target, role, false);
    return name ? name->memo : NULL;
}

void outcome_note_file(struct reader *reader, struct text target, enum entry_role role,
                       struct text path)
{
    struct name *name = target_record(reader, target, role, true);
    if (!name->memo)
        name->memo = arena_alloc(&reader->arena, 1, sizeof(struct names));
    struct names *files = (struct names *)name->memo;
    *ARENA_PUSH(&reader->arena, files->items, files->count) = arena_string(&reader->arena, path);
}

static void complete(struct reader *reader, struct model *model, struct target *target,
                     enum entry_role role)
{
    bool has_unknown = false;
    FOR_EACH (const struct entry, entry, target->entries)
        has_unknown |= entry->role == role && !value_is_known(entry->text);
    const struct names *files = has_unknown ? outcome_of_target(reader, target->name, role) : NULL;
    const struct target **reached = NULL;
    for (size_t i = 0; files && i < files->count; i++) {
        struct text text = text_of(files->items[i]);
        if (role == ROLE_LINK) {
            const struct target *library = target_of_file(model, text);
            reached =
                reached ? reached : targets_reached(&model->arena, model, target, REACH_SYMBOLS);
            /* The link command also has what the target's libraries bring with them. */
            bool is_new = library && target_is_library(library) && !reached[library->index];
            text = is_new ? library->name : TEXT("");
            /* Only a new link changes what the target reaches. */
            reached = is_new ? NULL : reached;
        }
        if (text.len && !target_entry(model, target, role, text))
            *ARENA_PUSH(&model->arena, target->entries.items, target->entries.count) =
                (struct entry){role, SCOPE_PRIVATE, text, text, .call = target->calls[0]};
    }
}

void outcomes_complete(struct reader *reader, struct model *model)
{
    FOR_EACH (struct target *const, target, model->targets) {
        complete(reader, model, *target, ROLE_SOURCE);
        complete(reader, model, *target, ROLE_LINK);
    }
}
