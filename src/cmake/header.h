/* A header that a target lacks. */
#ifndef CMAKE_HEADER_H
#define CMAKE_HEADER_H

#include "cmake/supply.h"

struct header_lack {
    struct draft *draft;
    struct project *project;
    const struct target *failed;
    const struct target *user; /* whose file has the #include */
    struct text header;
    struct text includer;
    enum scope_word scope;
};

/* header_library.c */
struct text header_root(const struct header_lack *lack, struct text path);
const struct product *model_product(const struct model *model, struct text path);
/* Every file that the #include may stand for. */
struct names header_files(struct header_lack *lack);
/* As it is once the patch is in. */
bool header_is_within_reach(struct header_lack *lack);
/* Drops the files that the includer makes less use of than another. */
struct names header_files_used(struct header_lack *lack, struct names paths);
bool library_hands_on(struct header_lack *lack, const struct target *library, struct text folder);
/* The library, its other builds and those that are made of its objects, as far as they hand on the
 * folder. Objects that the user has within another library are not linked again. */
void header_add_library(struct header_lack *lack, struct candidates *all,
                        const struct target *library, struct text folder);
struct candidates header_libraries(struct header_lack *lack, const struct names *paths);
/* Of libraries that hand on one folder, with no source for this header: those that the user calls.
 */
struct candidates header_libraries_called(struct header_lack *lack, const struct names *paths,
                                          struct candidates libraries);
/* A library that the user lacks as well, and that would bring the one found, is enough. */
struct candidates header_libraries_covering(struct header_lack *lack, struct candidates libraries);

/* header_folder.c */
bool library_exports_any(struct header_lack *lack, const struct target *target);
/* Whether it hands on no folder of the sources, although it is written to hand on some. */
bool library_lacks_public_folder(struct header_lack *lack, const struct target *library);
struct reply header_supply_product(struct header_lack *lack, const struct product *product);
/* The target whose header it is, among those with the folder or any claim. */
const struct target *header_claimant(struct header_lack *lack, struct text path);
bool library_users_include_from(struct header_lack *lack, const struct target *library,
                                struct text folder);
/* Whether a source of the target includes a file that only this folder would give it. */
bool target_lacks_folder(struct header_lack *lack, const struct target *target, struct text folder);
/* For a header that no library hands on. */
struct reply header_supply_folder(struct header_lack *lack, struct text path);

/* header_refusal.c */
/* Has no answer if there is no reason. `owner` may be NULL. */
struct reply header_refusal(struct header_lack *lack, const struct target *owner, struct text path);

#endif
