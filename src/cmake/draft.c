#include "cmake/draft.h"

#include "base/path.h"
#include "cmake/graph.h"
#include "cmake/limits.h"

struct draft draft_start(struct project *project)
{
    return (struct draft){.project = project, .model = project_model(project)};
}

static bool has_gained(const struct model *model, const struct target *target,
                       const struct goal *goal)
{
    struct text key = goal->role == ROLE_PROPERTY ? text_before(goal->gains, "=") : TEXT("");
    struct text text = key.len ? text_after(goal->gains, "=") : goal->gains;
    const struct entry *entry = target_entry(model, target, goal->role, text);
    FOR_EACH (const struct entry, one, target->entries) {
        bool same = key.len
                        ? text_equal(one->key, key) && text_equal(one->text, text)
                        : entry && one->role == goal->role &&
                              (text_equal(one->text, entry->text) || text_equal(one->text, text));
        bool holds = goal->condition.len
                         ? text_equal(entry_condition(one), goal->condition)
                         : !one->doubtful || target->calls[0]->doubtful ||
                               (goal->gains_list && !one->call->doubtful && !one->by_expression);
        if (same && holds && (!goal->scopes || goal->scopes & 1U << one->scope))
            return true;
    }
    return false;
}

static bool others_unchanged(const struct model *before, const struct model *after,
                             const struct goal *goal)
{
    const struct target *own = model_target(before, goal->target);
    if (before->targets.count != after->targets.count)
        return false;
    FOR_TARGETS (target, after) {
        const struct target *old = before->targets.items[target->index];
        /* The static and the shared build of a library need the same. */
        size_t allowed = old == own || (own && old->entries.count != target->entries.count &&
                                        targets_are_builds_of_one(before, old, own));
        if (own && old != own && targets_share_call(old, own) &&
            text_equal(target->name, old->name))
            continue;
        if (!text_equal(target->name, old->name) ||
            (target->entries.count > old->entries.count + allowed &&
             !(allowed && goal->gains_list)) ||
            target->entries.count + (goal->loses.len ? allowed : 0) < old->entries.count)
            return false;
    }
    return true;
}

static bool keeps_the_rest(const struct model *before, const struct model *after,
                           const struct goal *goal)
{
    FOR_TARGETS (old, before) {
        const struct target *target = model_target(after, old->name);
        if (!target)
            return false;
        for (size_t i = 0; i < old->entries.count; i++) {
            const struct entry *entry = &old->entries.items[i];
            bool stays =
                i < target->entries.count && text_equal(target->entries.items[i].text, entry->text);
            if (!stays && entry->role == goal->role &&
                !text_equal(path_name(entry->text), path_name(goal->loses)) &&
                !target_entry(after, target, entry->role, entry->text))
                return false;
        }
    }
    return true;
}

static bool is_met(const struct model *before, const struct model *after, const struct goal *goal)
{
    const struct target *target = model_target(after, goal->target);
    if ((after->incomplete && !before->incomplete) ||
        after->refused_calls > before->refused_calls || (goal->target.len && !target) ||
        (goal->alone && !others_unchanged(before, after, goal)) ||
        (goal->only_that && !keeps_the_rest(before, after, goal)) ||
        (goal->folder.len && !folder_is_read(after, goal->folder)) ||
        (goal->language.len && !names_have(&after->languages, goal->language)))
        return false;
    if (target && ((goal->gains.len && !has_gained(after, target, goal)) ||
                   (goal->loses.len && target_entry(after, target, goal->role, goal->loses))))
        return false;
    FOR_EACH (const struct early_use, use, after->early_uses)
        if (model_target(after, use->name) && !model_target(before, use->name))
            return false;
    FOR_EACH (const struct call *const, call, after->unknown_calls)
        if (text_equal((*call)->command->name, goal->command))
            return false;
    bool found = !goal->package.len;
    FOR_EACH (struct package *const, package, after->packages)
        found |= target && text_equal((*package)->name, goal->package) && !(*package)->absent &&
                 folder_encloses((*package)->call->folder, target_folder(target)) &&
                 (*package)->call->step < target->calls[target->call_count - 1]->step;
    return found;
}

static void note_place(struct draft *draft, const struct edit *edit)
{
    struct text head = text_slice(edit->script->bytes, 0, edit->from);
    size_t line = text_starts(edit->text, "\n") || text_starts(edit->text, "\r") ? 2 : 1;
    for (size_t i = 0; i < head.len; i++)
        line += head.ptr[i] == '\n';
    draft->place = project_place(draft->project, &(struct command){edit->script, .line = line});
}

/* The script as the draft has it now; an edit to an older version would undo what came since. */
static size_t slot_of(const struct draft *draft, const struct script *script)
{
    for (size_t i = 0; i < draft->scripts.count; i++)
        if (draft->scripts.items[i]->file == script->file)
            return draft->scripts.items[i] == script ? i : NOT_FOUND;
    return draft->scripts.count;
}

/* Whether a word of the text is an absolute path, which would hold for this machine alone. */
static bool has_absolute_path(struct text text)
{
    for (size_t i = 0; i < text.len; i++)
        if (text.ptr[i] == '/' && (!i || is_one_of(text.ptr[i - 1], " \t\n\"(;:")))
            return true;
    return false;
}

bool draft_try(struct draft *draft, struct edit edit, const struct goal *goal)
{
    struct project *project = draft->project;
    size_t slot = slot_of(draft, edit.script);
    if (slot == NOT_FOUND || draft->trials++ >= MAX_TRIALS || draft->steps > MAX_TRIAL_STEPS ||
        !workspace_owns(project->question->workspace, edit.script->file) ||
        (has_absolute_path(edit.text) &&
         !has_absolute_path(text_slice(edit.script->bytes, edit.from, edit.to))))
        return false;
    struct buf bytes = {0};
    buf_add(&bytes, text_slice(edit.script->bytes, 0, edit.from));
    buf_add(&bytes, edit.text);
    buf_add(&bytes, text_from(edit.script->bytes, edit.to));
    const struct script *script =
        script_parse(project->arena, edit.script->file,
                     (struct text){arena_string(project->arena, buf_text(&bytes)), bytes.len});
    buf_free(&bytes);

    size_t count = draft->scripts.count + (slot == draft->scripts.count);
    const struct script **scripts = arena_alloc(project->arena, count, sizeof *scripts);
    for (size_t i = 0; i < count; i++)
        scripts[i] = i == slot ? script : draft->scripts.items[i];
    struct model *model =
        model_read(&project->reader, &(struct reading){.drafts = scripts, .draft_count = count});
    draft->steps += model->steps;
    if (script->broken || !is_met(draft->model, model, goal)) {
        model_free(model);
        return false;
    }
    *ARENA_PUSH(project->arena, draft->models.items, draft->models.count) = model;
    draft->model = model;
    draft->scripts.items = scripts;
    draft->scripts.count = count;
    note_place(draft, &edit);
    return true;
}

void draft_go_back(struct draft *draft, const struct draft *earlier)
{
    draft->model = earlier->model;
    draft->scripts = earlier->scripts;
    draft->place = earlier->place;
    draft->misspelt = earlier->misspelt;
    draft->included = earlier->included;
    draft->has_linked_list = earlier->has_linked_list;
}

void draft_answer(struct draft *draft, const char *name)
{
    struct question *question = draft->project->question;
    question_answer(question, name);
    if (draft->place.len)
        question_value(question, "place", draft->place);
    FOR_EACH (const struct script *const, script, draft->scripts) {
        struct text old = (*script)->file->bytes;
        struct text new = (*script)->bytes;
        size_t head = 0;
        size_t tail = 0;
        while (head < size_min(old.len, new.len) && old.ptr[head] == new.ptr[head])
            head++;
        while (head + tail < size_min(old.len, new.len) &&
               old.ptr[old.len - tail - 1] == new.ptr[new.len - tail - 1])
            tail++;
        question_splice(question, (*script)->file, head, old.len - tail,
                        text_slice(new, head, new.len - tail));
    }
}

void draft_end(struct draft *draft)
{
    FOR_EACH (struct model *const, model, draft->models)
        model_free(*model);
}
