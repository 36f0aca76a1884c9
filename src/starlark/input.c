#include "starlark/input.h"

#include "starlark/access.h"
#include "starlark/attribute.h"
#include "starlark/label.h"
#include "starlark/repository.h"
#include "starlark/sources.h"
#include "starlark/style.h"

void input_add(struct draft *draft, const struct target *user, const char *attribute,
               struct label label)
{
    struct model *model = draft->model;
    struct package *package = model_package(model, label.repository, label.package);
    const struct target *target = package_declaration(package, label.name);
    struct addition addition = {.target = user, .attribute = attribute, .label = label};
    bool absent = !repository_folder(model, label.repository);
    if ((!absent && (!package || (!target && !label_is_file(model, label)))) ||
        (target && (graph_reaches(model, target, label_of_target(user), EDGES_ALL) ||
                    (access_is_testonly(target) && !access_is_testonly(user)))) ||
        !attribute_add(draft, &addition))
        return;
    bool open = target ? access_is_visible(model, target, user->package)
                       : absent || package == user->package;
    if (!open && !(target ? access_grant(draft, target, user->package)
                          : access_export(draft, package, label.name, user->package)))
        return;
    draft_reply(draft, open ? "input" : "hidden");
    draft_say_node(draft, user->call);
    draft_say_target(draft, "user", user);
    draft_say(draft, "item", style_label(model, user->package, label));
    draft_say(draft, "attribute", addition.edited);
}

struct label input_find(struct model *model, struct text path)
{
    if (text_has(path, ".runfiles/")) {
        path = text_after(path, ".runfiles/");
        path = repository_named(model, text_before(path, "/"))->declared
                   ? model_printf(model, "external/%.*s", TEXT_ARG(path))
                   : text_after(path, "/");
    }
    struct label label = source_from_log(model, path);
    return label_is_file(model, label) || label_is_declared(model, label) ? label
                                                                          : (struct label){0};
}
