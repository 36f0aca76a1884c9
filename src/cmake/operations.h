/* The questions that the CMake editor answers. editor.c lists their arguments and answers. */
#ifndef CMAKE_OPERATIONS_H
#define CMAKE_OPERATIONS_H

#include "cmake/reply.h"

struct reply cmake_provide_header(struct draft *draft);
struct reply cmake_provide_symbol(struct draft *draft);
struct reply cmake_correct_target(struct draft *draft);
struct reply cmake_correct_keyword(struct draft *draft);
struct reply cmake_import_program(struct draft *draft);
struct reply cmake_provide_prerequisite(struct draft *draft);
struct reply cmake_match_signature(struct draft *draft);
struct reply cmake_define_command(struct draft *draft);
struct reply cmake_correct_path(struct draft *draft);
struct reply cmake_correct_source(struct draft *draft);
struct reply cmake_find_sources(struct draft *draft);
struct reply cmake_define_variable(struct draft *draft);
struct reply cmake_correct_goal(struct draft *draft);
struct reply cmake_raise_standard(struct draft *draft);
struct reply cmake_make_relocatable(struct draft *draft);
struct reply cmake_enable_language(struct draft *draft);
struct reply cmake_configure(struct draft *draft);
struct reply cmake_forget_path(struct draft *draft);
struct reply cmake_correct_preset(struct draft *draft);
struct reply cmake_correct_package(struct draft *draft);
struct reply cmake_find_packages(struct draft *draft);

/* Where the project sets a variable whatever value the cache gives it, or NULL. */
const struct command *setting_overridden(struct draft *draft, struct text name, struct text value);

/* Corrects the keyword that the entry, which may be NULL, was meant to be. */
struct reply keyword_of_entry(struct draft *draft, const struct entry *entry);

/* Enables the language of a source of the target, if that has `word` or `word` is empty. */
struct reply language_supply(struct draft *draft, const struct target *target, struct text word);

#endif
