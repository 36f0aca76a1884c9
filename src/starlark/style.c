#include "starlark/style.h"

#include "base/path.h"
#include "starlark/label.h"

static bool is_crowded(const struct node *node)
{
    bool rule = node->kind == NODE_CALL && node_argument(node, TEXT("name"));
    struct text bytes = node->source->bytes;
    return (node->kind == NODE_LIST || rule) && node->items && node->items->next &&
           (same_line(bytes, node->items->to, node->items->next->from) ||
            (rule && same_line(bytes, node->from, node->items->from)));
}

struct style style_of(const struct source *source)
{
    struct text bytes = source->bytes;
    struct style style = {.indent = TEXT("    ")};
    ptrdiff_t double_quotes = 0;
    ptrdiff_t spaced = 0;
    ptrdiff_t gaps = 0;
    for (const struct node *node = source->newest; node; node = node->earlier) {
        if (node->kind == NODE_STRING)
            double_quotes += bytes.ptr[node->to - 1] == '"' ? 1 : -1;
        if (node->kind == NODE_ARGUMENT && node->text.len && is_word(node->text.ptr[0]))
            spaced += bytes.ptr[node->from + node->text.len] == '=' ? -1 : 1;
        if (node->kind == NODE_CALL && node->items && !node->parent->parent &&
            starts_line(bytes, node->items->from))
            style.indent = line_indent(bytes, node->items->from);
        if (node->next && same_line(bytes, node->to, node->next->from))
            gaps += node->next->from - node->to > 1 ? 1 : -1;
        style.compact = style.compact || is_crowded(node);
    }
    style.newline = text_starts(text_from(bytes, line_end(bytes, 0)), "\r") ? "\r\n" : "\n";
    style.equals = spaced < 0 ? "=" : " = ";
    style.gap = gaps < 0 ? "" : " ";
    style.quote = double_quotes < 0 ? '\'' : '"';
    style.standard = spaced >= 0 && double_quotes >= 0 && text_is(style.indent, "    ");
    return style;
}

struct text style_string(struct model *model, const struct source *source, struct text text)
{
    char quote = style_of(source).quote;
    return model_printf(model, "%c%.*s%c", quote, TEXT_ARG(text), quote);
}

/* Each is above 0 if most of the file's labels that could be written so, are. */
struct habits {
    ptrdiff_t long_form;       /* //base:base */
    ptrdiff_t own_absolute;    /* //here:name */
    ptrdiff_t own_bare;        /* name, for a rule */
    ptrdiff_t file_colon;      /* :file.txt */
    ptrdiff_t output_bare;     /* made.h, for a generated file */
    ptrdiff_t repository_long; /* @zlib//:zlib */
};

static void note_habit(struct model *model, const struct package *package, const struct node *node,
                       struct habits *habits)
{
    struct text text = node->text;
    struct label label = label_parse(model, text, label_of_package(package));
    bool absolute = text_starts(text, "//") || text_starts(text, "@");
    if (!label.repository)
        return;
    if (absolute && text_equal(label.name, path_name(label.package)))
        habits->long_form += text_has(text, ":") ? 1 : -1;
    if (absolute && !label.package.len && text_equal(label.name, label.repository->name))
        habits->repository_long += text_has(text, ":") ? 1 : -1;
    if (!label_same_package(label, label_of_package(package)))
        return;
    const struct node *holder = node->parent->parent;
    if (package_target(package, label.name)) {
        habits->own_absolute += absolute ? 1 : text_starts(text, ":") ? -1 : 0;
        if (holder && text_is(holder->text, "deps"))
            habits->own_bare += text_has(text, ":") || absolute ? -1 : 1;
    } else if (!absolute && holder &&
               (text_is(holder->text, "srcs") || text_is(holder->text, "hdrs"))) {
        if (package_generator(package, label.name))
            habits->output_bare += text_starts(text, ":") ? -1 : 1;
        else
            habits->file_colon += text_starts(text, ":") ? 1 : -1;
    }
}

struct text style_label(struct model *model, const struct package *package, struct label label)
{
    struct habits habits = {0};
    for (const struct node *node = package->source->newest; node; node = node->earlier)
        if (node->kind == NODE_STRING && node->parent->kind == NODE_LIST)
            note_habit(model, package, node, &habits);
    if (label_same_package(label, label_of_package(package))) {
        bool file = !package_target(package, label.name) && !package_generator(package, label.name);
        if (file ? habits.file_colon <= 0
                 : habits.own_bare > 0 ||
                       (habits.output_bare > 0 && !package_target(package, label.name)))
            return label.name;
        if (file || habits.own_absolute <= 0)
            return model_printf(model, ":%.*s", TEXT_ARG(label.name));
    }
    bool in_full = (label.package.len ? habits.long_form : habits.repository_long) > 0;
    return in_full ? label_full_text(model, label) : label_text(model, label);
}

/* Bytes among `first` sort before all others. */
static int order_with(struct text a, struct text b, const char *first)
{
    for (size_t i = 0; i < a.len && i < b.len; i++) {
        int x = is_one_of(a.ptr[i], first) ? 0 : (unsigned char)a.ptr[i];
        int y = is_one_of(b.ptr[i], first) ? 0 : (unsigned char)b.ptr[i];
        if (x != y)
            return x - y;
    }
    return (a.len > b.len) - (a.len < b.len);
}

int order_of_bytes(struct text a, struct text b)
{
    return order_with(a, b, "");
}

static int item_phase(struct text item)
{
    return text_starts(item, ":") + 2 * text_starts(item, "//") + 3 * text_starts(item, "@");
}

int order_of_items(struct text a, struct text b)
{
    int order = item_phase(a) - item_phase(b);
    if (!order)
        order = order_with(a, b, ".:");
    return order ? order : order_of_bytes(a, b);
}

static int attribute_phase(struct text name)
{
    /* "" stands for all others. */
    static const char *const names[] = {
        "name",    "size",         "timeout", "testonly",       "src",       "srcdir",
        "srcs",    "out",          "outs",    "hdrs",           "include",   "",
        "exports", "runtime_deps", "deps",    "implementation", "alwayslink"};
    int others = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!names[i][0])
            others = (int)i;
        else if (text_is(name, names[i]))
            return (int)i;
    }
    return name.len ? others : -1;
}

int order_of_attributes(struct text a, struct text b)
{
    int order = attribute_phase(a) - attribute_phase(b);
    return order ? order : order_of_bytes(a, b);
}

static int load_phase(struct text label)
{
    return text_starts(label, "@") ? 0 : text_starts(label, "//") ? 1 : 2;
}

int order_of_loads(struct text a, struct text b)
{
    int order = load_phase(a) - load_phase(b);
    if (!order)
        order = order_with(text_before(a, ":"), text_before(b, ":"), "/");
    return order ? order : order_with(text_after(a, ":"), text_after(b, ":"), "/");
}
