/* A select() without a branch for this build. */
#include "starlark/operations.h"

#include "base/path.h"
#include "host/symbols.h"
#include "starlark/graph.h"
#include "starlark/groups.h"
#include "starlark/label.h"
#include "starlark/sources.h"
#include "starlark/splice.h"
#include "starlark/tree.h"

static const char default_key[] = "//conditions:default";

/* Whether it takes plain lists, has no default, and gives no message that says it is meant so. */
static bool lacks_default(const struct node *call)
{
    if (!node_calls(call, "select") || node_count(call) != 1 ||
        call->items->left->kind != NODE_DICT)
        return false;
    const struct node *pair = call->items->left->items;
    for (const struct node *item = pair; item; item = item->next)
        if (text_is(item->left->text, default_key) || item->right->kind != NODE_LIST)
            return false;
    return pair != NULL;
}

/* The branches of the argument's only such select(), or NULL. */
static const struct node *open_branches(const struct node *argument)
{
    const struct node *found = NULL;
    size_t count = 0;
    for (const struct node *node = argument->source->newest; node; node = node->earlier)
        if (node->from >= argument->from && node->to <= argument->to && lacks_default(node)) {
            found = node->items->left;
            count++;
        }
    return count == 1 ? found : NULL;
}

/* The one source that nothing lists and whose name starts as `other` does; or nothing. */
static struct text spare_sibling(struct model *model, const struct package *package,
                                 struct text other)
{
    const struct names *files = package_files(model, package, true);
    struct text found = TEXT("");
    for (size_t i = 0; i < files->count; i++) {
        struct label file = {package->repository, package->path, text_of(files->items[i])};
        if (!source_is_compiled(file.name) || file_is_used(model, package, file) ||
            !label_parse(model, file.name, file).repository ||
            !text_equal(text_before(file_stem(file.name), "_"), text_before(file_stem(other), "_")))
            continue;
        if (found.len)
            return TEXT("");
        found = file.name;
    }
    return found;
}

void add_default_branch(struct draft *draft)
{
    struct model *model = draft->model;
    const struct target *target = draft_target(draft, "target");
    struct text attribute = question_argument(draft->question, "attribute");
    const struct node *argument = target ? node_argument(target->call, attribute) : NULL;
    const struct node *branches = argument ? open_branches(argument) : NULL;
    if (!branches)
        return;
    const struct source *source = branches->source;
    const struct node *last = branches->items;
    while (last->next)
        last = last->next;
    const struct node *other = last->right->items;
    struct text item = other && source_is_compiled(other->text)
                           ? spare_sibling(model, target->package, other->text)
                           : TEXT("");
    struct text branch =
        model_printf(model, "%s: [%s]", style_string(model, source, text_of(default_key)).ptr,
                     item.len ? style_string(model, source, item).ptr : "");
    if (!draft_edit(draft, source, splice_add_after(model, last, branch)))
        return;
    draft_reply(draft, "default");
    draft_say_target(draft, "user", target);
    draft_say(draft, "item", item);
}
