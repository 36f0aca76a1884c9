/* Which target a source or a header belongs to. CMake lists few headers, so this goes by signs. */
#ifndef CMAKE_OWNERSHIP_H
#define CMAKE_OWNERSHIP_H

#include "cmake/draft.h"
#include "cmake/graph.h"

/* Whether the file has an #include that may stand for `path`. */
bool file_includes(struct project *project, struct text file, struct text path);
/* Whether the text has the identifier outside comments. */
bool source_uses(struct text source, struct text word);

size_t folder_depth(struct text folder);
/* "net", "libnet" and "acme_net" are named after net. */
bool target_is_named_after(const struct target *target, struct text word);
/* How much speaks for the target as the header's owner; 0 for nothing. */
size_t header_affinity(struct project *project, const struct target *target, struct text path);
/* Whether the target lists the header, or has the source that goes with it. */
bool target_has_header(struct project *project, const struct target *target, struct text path);
/* The deepest folder with the file in it that the target hands to its users, or nothing. */
struct text exported_folder(const struct target *target, struct text path);
/* The owner of a header that the sources of `reader` include; `reader` if no other has a claim. */
const struct target *header_owner(struct draft *draft, const struct target *reader,
                                  struct text path);
/* Whether the users of a library include a header of its own that includes `header`. */
bool target_passes_on(struct draft *draft, const struct target *target, struct text header);
/* Whether the file that makes the target is the project's to change. */
bool target_is_editable(struct project *project, const struct target *target);
/* The scope of what a target needs for itself, and perhaps for its users. */
enum scope_word scope_for(const struct target *target, bool for_users);

/* The headers that have the word, or include one that has. */
struct names headers_with(struct project *project, struct text word);
/* Whether a source of the target has the word, or includes one of the headers. */
bool target_mentions(struct project *project, const struct target *target, struct text word,
                     const struct names *headers);
bool source_is_listed(const struct model *model, struct text path);
/* Whether an include() may stand for the file, even in a branch that this build does not take. */
bool path_is_included(struct draft *draft, struct text path);
/* An argument that names the file or folder, in a branch that this build does not take; or NULL. */
const struct argument *path_left_out(struct draft *draft, struct text path);

/* source_home.c */
/* The target that should compile a new source. NULL, and their names in `tied`, if several fit. */
const struct target *source_home(struct draft *draft, struct text path, const struct target *caller,
                                 const struct target *linked, struct names *tied);

#endif
