#include "rules/tables.h"

#include "host/debian.h"
#include "host/probes.h"
#include "rules/scope.h"

static const struct {
    const char *column;
    const char *name;
    const char *install;
} platforms[] = {
    {"debian", "Debian, Ubuntu", "sudo apt-get install"},
    {"fedora", "Fedora", "sudo dnf install"},
    {"brew", "Homebrew", "brew install"},
};

static const char *cell(const struct table_row *row, struct text column)
{
    return row ? named_value(row->cells, row->cell_count, column) : NULL;
}

static bool has_key(const char *globs, struct text lower_key, struct buf *scratch)
{
    struct text glob;
    for (struct text rest = text_of(globs); text_next_word(&rest, &glob);) {
        if (glob.ptr[0] != '*' && to_lower(glob.ptr[0]) != lower_key.ptr[0])
            continue;
        scratch->len = 0;
        for (size_t i = 0; i < glob.len; i++)
            buf_add_char(scratch, to_lower(glob.ptr[i]));
        if (text_glob(buf_text(scratch), lower_key))
            return true;
    }
    return false;
}

static const struct table_row *find_row(const struct filter_call *call, struct text name,
                                        struct text key_column)
{
    const struct ruleset *rules = ((const struct scope *)call->scope)->world->rules;
    struct buf key = {0};
    struct buf scratch = {0};
    for (size_t i = 0; i < call->input.len; i++)
        buf_add_char(&key, to_lower(call->input.ptr[i]));
    const struct table_row *found = NULL;
    for (size_t f = rules->file_count; key.len && !found && f-- > 0;) {
        for (size_t t = 0; !found && t < rules->files[f].table_count; t++) {
            const struct table *table = &rules->files[f].tables[t];
            size_t rows = text_is(name, table->name) ? table->row_count : 0;
            for (size_t r = 0; !found && r < rows; r++)
                if (has_key(cell(&table->rows[r], key_column), buf_text(&key), &scratch))
                    found = &table->rows[r];
        }
    }
    buf_free(&key);
    buf_free(&scratch);
    return found;
}

static void lookup(const struct filter_call *call, struct buf *out)
{
    struct text columns = text_after(call->argument, ":");
    const struct table_row *row =
        find_row(call, text_before(call->argument, ":"), text_before(columns, ":"));
    buf_add_string(out, cell(row, text_after(columns, ":")));
}

/* The letters of a name, in lower case and without "lib". */
static void add_stem(struct buf *out, struct text name)
{
    text_skip(&name, "lib");
    for (size_t i = 0; i < name.len; i++)
        if (is_alpha(name.ptr[i]))
            buf_add_char(out, to_lower(name.ptr[i]));
}

/* Some package has a parser.h or a utils/, as do countless projects. So a header counts only for a
 * package that is named after it. */
static bool is_named_after(struct text package, struct text header)
{
    struct buf whole = {0};
    struct buf part = {0};
    add_stem(&whole, text_before(package, "-dev"));
    add_stem(&part, text_before(text_before(header, "/"), "."));
    bool named = part.len > 1 && whole.len < 2 * part.len + 2 &&
                 text_find(buf_text(&whole), buf_text(&part)) != NOT_FOUND;
    buf_free(&whole);
    buf_free(&part);
    return named;
}

/* Fedora's dnf takes what a package provides, so Debian's table only vouches for the name. */
static void add_provided(struct buf *out, struct text kind, struct text name)
{
    if (text_is(kind, "pkgconfig") || text_is(kind, "cmake"))
        buf_printf(out, "'%.*s(%.*s)'", TEXT_ARG(kind), TEXT_ARG(name));
    else if (text_is(kind, "library"))
        buf_printf(out, "'*/lib%.*s.so'", TEXT_ARG(name));
    else if (text_is(kind, "header"))
        buf_printf(out, "'/usr/include*/%.*s'", TEXT_ARG(name));
    else
        buf_printf(out, "/usr/bin/%.*s", TEXT_ARG(name));
}

/* By the rules' row, or else by Debian's table. */
static void add_package(struct buf *out, const struct filter_call *call,
                        const struct table_row *row, struct text platform)
{
    if (row) {
        buf_add_string(out, cell(row, platform));
        return;
    }
    struct text kind = text_before(call->argument, ":");
    struct text package = debian_package(kind, call->input);
    /* A bare name that the rules know as a library's is not that of some namesake. */
    if (!text_ends(call->argument, ":any") && !text_is(kind, "cmake") &&
        !text_is(kind, "pkgconfig") && find_row(call, TEXT("packages"), TEXT("cmake")))
        return;
    if (!package.len ||
        (text_is(call->argument, "header") && !is_named_after(package, call->input)))
        return;
    if (text_is(platform, "debian"))
        buf_add(out, package);
    else if (text_is(platform, "fedora"))
        add_provided(out, kind, call->input);
}

static const struct table_row *package_row(const struct filter_call *call)
{
    return find_row(call, TEXT("packages"), text_before(call->argument, ":"));
}

static void install(const struct filter_call *call, struct buf *out)
{
    struct text platform = text_of(call->variable(call, "probing").len ? host_platform() : NULL);
    if (!platform.len)
        platform = call->variable(call, "platform");
    if (!platform.len)
        platform = text_of(platforms[0].column);
    struct buf package = {0};
    add_package(&package, call, package_row(call), platform);
    for (size_t i = 0; package.len && i < COUNT_OF(platforms); i++)
        if (text_is(platform, platforms[i].column))
            buf_printf(out, "%s %s", platforms[i].install, buf_string(&package));
    buf_free(&package);
}

static void packages(const struct filter_call *call, struct buf *out)
{
    const struct table_row *row = package_row(call);
    struct buf package = {0};
    for (size_t i = 0; i < COUNT_OF(platforms); i++) {
        package.len = 0;
        add_package(&package, call, row, text_of(platforms[i].column));
        if (package.len)
            buf_printf(out, "%s%s (%s)", out->len ? ", " : "", buf_string(&package),
                       platforms[i].name);
    }
    buf_free(&package);
}

bool install_is_needless(const struct scope *scope, struct text command)
{
    bool needless = scope->world->probing && text_skip(&command, platforms[0].install);
    for (struct text package; needless && text_next_word(&command, &package);)
        needless = debian_is_installed(package, NULL);
    return needless;
}

const struct filter table_filters[] = {
    {"lookup", lookup, FILTER_TRUSTED},
    {"install", install, FILTER_TRUSTED},
    {"packages", packages, FILTER_TRUSTED},
    {NULL, NULL, 0},
};
