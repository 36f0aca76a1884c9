/* C and C++ files as Bazel sees them: how a header is included, and which targets offer it. */
#ifndef STARLARK_SOURCES_H
#define STARLARK_SOURCES_H

#include "base/buf.h"
#include "starlark/graph.h"

/* The name without its folders and its last extension. */
struct text file_stem(struct text path);
/* With its dot; empty if there is none. */
struct text file_extension(struct text path);
/* The header's stem, or that of the header whose inline part it is. */
struct text header_base(struct text name);
/* Whether `source` is compiled and has the header's stem. */
bool is_implementation_of(struct text source, struct text header);
bool target_has_implementation(struct model *model, const struct target *target,
                               struct label header);
/* Whether the BUILD file gives it the attribute, but nothing in that. */
bool target_is_emptied(const struct target *target, const char *attribute);
/* Whether it has any file but headers. */
bool target_compiles(struct model *model, const struct target *target);
/* Whether both compile some source, as variants of a library do. */
bool targets_share_source(struct model *model, const struct target *a, const struct target *b);
/* Whether the library depends on one that has only headers, and has a source for one of them. */
bool target_implements(struct model *model, const struct target *library,
                       const struct target *interface);

/* The contents of a source file, or nothing. */
struct text source_contents(struct model *model, struct label file, struct buf *out);
bool files_mention(struct model *model, const struct labels *files, struct text word);
/* Whether it has an #include with just that spelling. `quoted` may be NULL. */
bool source_includes(struct model *model, struct label file, struct text header, bool *quoted);
/* The file that a compiler's path names, from the execution root; it need not exist. */
struct label source_from_log(struct model *model, struct text path);

/* One #include. */
struct inclusion {
    struct text header;
    struct label includer;         /* may have no repository */
    const struct target *compiled; /* whose include paths apply; may be NULL */
};

/* Whether it names `file`, if that is offered by `holder`, which may be NULL. */
bool inclusion_names(struct model *model, const struct inclusion *inclusion,
                     const struct target *holder, struct label file);
/* The shortest way to include a header of `holder`. */
struct text header_spelling(struct model *model, const struct target *holder, struct label file);

/* Whether one of `files` includes one of `headers`, which `holder` offers. */
bool sources_include(struct model *model, const struct target *user, const struct labels *files,
                     const struct target *holder, const struct labels *headers);
/* The files of the main repository that include a header of `holder`. */
struct labels header_includers(struct model *model, const struct target *holder,
                               struct label header);
/* By any file of the main repository that is not the holder's. */
bool header_is_included_elsewhere(struct model *model, const struct target *holder,
                                  struct label header);
bool target_uses(struct model *model, const struct target *user, const struct target *library);

struct offers {
    struct targets libraries; /* that have it among their headers */
    struct label file;        /* the one that they all mean; none if they differ */
    struct labels unoffered;  /* files that it names but no library offers, on disk or generated */
    /* A header that it would name if some folder were searched, and its library. */
    struct label near_file;
    const struct target *near_library;
    size_t near_count;
};

/* Looks in the main repository, and then in the others. Without `generated` it reads only the
 * BUILD files above a file of that name. */
struct offers offers_find(struct model *model, const struct inclusion *inclusion, bool generated);
/* Adds what one more package offers. */
void offers_note_package(struct model *model, const struct inclusion *inclusion,
                         const struct package *package, struct offers *offers);
/* The libraries whose headers the target includes, but which it does not reach. */
struct targets target_lacks(struct model *model, const struct target *target);
/* The same, if it had these files. */
struct targets files_lack(struct model *model, const struct target *target, struct labels files);

#endif
