#include "host/debian.h"

#include "base/file.h"
#include "base/path.h"
#include "host/limits.h"

static struct text find_key(char letter, struct text name)
{
    struct buf key = {0};
    buf_printf(&key, " %c:%.*s ", letter, TEXT_ARG(name));
    for (size_t i = 0; letter == 'c' && i < key.len; i++)
        key.ptr[i] = to_lower(key.ptr[i]);
    const char *at = strstr(debian_rows, buf_string(&key));
    buf_free(&key);
    while (at && at[-1] != '\n')
        at--;
    return at ? (struct text){at, strcspn(at, " ")} : TEXT("");
}

/* A folder of headers says nothing about a stylesheet or a script in one of the same name. */
static bool may_be_header(struct text path)
{
    static const char *const endings[] = {
        ".H",   ".c",   ".cc",  ".cpp", ".cuh", ".cxx", ".def", ".i",   ".icc", ".inc", ".inl",
        ".ipp", ".ixx", ".mod", ".tcc", ".tpp", ".txx", ".h",   ".h++", ".hh",  ".hpp", ".hxx"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (text_ends(path, endings[i]))
            return true;
    return !text_has(path_name(path), ".");
}

struct text debian_package(struct text kind, struct text name)
{
    static const char *const letters[][2] = {
        {"header", "h"}, {"library", "l"}, {"command", "x"}, {"cmake", "c"}, {"pkgconfig", "p"}};
    struct text package = TEXT("");
    if (!name.len || name.len > MAX_PACKAGE_KEY || text_run(name, "_+.-/").len != name.len)
        return package;
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (text_is(kind, letters[i][0]))
            package = find_key(letters[i][1][0], name);
    bool by_folder = text_is(kind, "header") && may_be_header(name);
    for (size_t end = name.len - 1; !package.len && by_folder && end > 0; end--)
        if (name.ptr[end - 1] == '/')
            package = find_key('h', text_slice(name, 0, end));
    return package;
}

/* Empty on a machine without one. */
static struct text status_file(void)
{
    static struct buf status;
    static bool is_read;
    struct error error;
    if (!is_read && !file_read("/var/lib/dpkg/status", MAX_DPKG_STATUS, &status, &error))
        buf_free(&status);
    is_read = true;
    return buf_text(&status);
}

bool debian_has_status(void)
{
    return status_file().len > 0;
}

static struct text field(struct text paragraph, const char *start)
{
    return text_before(text_after(paragraph, start), "\n");
}

static bool provides(struct text paragraph, struct text package)
{
    struct text rest = field(paragraph, "\nProvides: ");
    for (struct text name; text_next_field(&rest, ',', &name);)
        if (text_equal(text_before(text_trim(name), " "), package))
            return true;
    return false;
}

/* Takes the next paragraph that has `name` in it off *rest. */
static bool next_paragraph_with(struct text *rest, struct text name, struct text *paragraph)
{
    size_t start = text_find(*rest, name);
    if (start == NOT_FOUND)
        return false;
    while (start > 0 && !text_ends(text_slice(*rest, 0, start), "\n\n"))
        start--;
    *paragraph = text_before(text_from(*rest, start), "\n\n");
    *rest = text_from(*rest, start + paragraph->len + strlen("\n\n"));
    return paragraph->len > 0;
}

bool debian_is_installed(struct text package, struct text *version)
{
    struct text status = status_file();
    for (struct text paragraph; next_paragraph_with(&status, package, &paragraph);) {
        if (!text_equal(field(paragraph, "Package: "), package) && !provides(paragraph, package))
            continue;
        struct text state = field(paragraph, "\nStatus: ");
        if (!text_ends(state, " installed") && !text_has(state, " triggers-"))
            continue;
        struct text full = field(paragraph, "\nVersion: ");
        full = text_has(full, ":") ? text_after(full, ":") : full;
        size_t end = 0;
        for (size_t i = 0; i < full.len && (is_digit(full.ptr[i]) || full.ptr[i] == '.'); i++)
            end = is_digit(full.ptr[i]) ? i + 1 : end;
        if (version)
            *version = text_slice(full, 0, end);
        return true;
    }
    return false;
}
