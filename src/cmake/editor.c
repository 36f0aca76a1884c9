#include "cmake/editor.h"

#include "cmake/operations.h"
#include "cmake/supply.h"

static void ask(struct question *question, struct reply (*operation)(struct draft *draft),
                bool of_targets)
{
    struct project *project = project_open(question);
    if (!project)
        return;
    if (of_targets)
        project_settle(project);
    struct draft draft = draft_start(project);
    reply_give(&draft, operation(&draft));
    draft_end(&draft);
}

#define ASKING(operation, of_targets)                                                              \
    static void ask_##operation(struct question *question)                                         \
    {                                                                                              \
        ask(question, cmake_##operation, of_targets);                                              \
    }

// clang-format off
ASKING(provide_header, true)
ASKING(provide_symbol, true)
ASKING(correct_target, true)
ASKING(correct_keyword, false)
ASKING(import_program, false)
ASKING(provide_prerequisite, false)
ASKING(match_signature, false)
ASKING(define_command, false)
ASKING(correct_path, false)
ASKING(correct_source, true)
ASKING(find_sources, false)
ASKING(define_variable, false)
ASKING(correct_goal, false)
ASKING(raise_standard, true)
ASKING(make_relocatable, true)
ASKING(enable_language, true)
ASKING(configure, false)
ASKING(forget_path, false)
ASKING(correct_preset, false)
ASKING(correct_package, false)
ASKING(find_packages, false)
// clang-format on

static const struct operation operations[] = {
    {"provide-header", ask_provide_header, "target header includer",
     SUPPLY_ANSWERS
     "several folder for-folder found-folder folder-guess export private generated order output",
     REPLY_VALUES},
    {"provide-symbol", ask_provide_symbol, "target symbols objects library",
     SUPPLY_ANSWERS "several source source-guess source-tied source-by-hand source-guarded "
                    "left-out hidden glob language",
     REPLY_VALUES},
    {"correct-target", ask_correct_target, "target name at",
     "misspelt renamed guess alias too-early package component module imported unread subdirectory "
     "switched-off several unread-target",
     REPLY_VALUES},
    {"correct-keyword", ask_correct_keyword, "at", "misspelt", REPLY_VALUES},
    {"import-program", ask_import_program, "name", "package component", REPLY_VALUES},
    {"provide-prerequisite", ask_provide_prerequisite, "name",
     "subdirectory switched-off several unread-target misspelt", REPLY_VALUES},
    {"match-signature", ask_match_signature, "name at", "keyword plain", REPLY_VALUES},
    {"define-command", ask_define_command, "name at", "load load-guess component misspelt guess",
     REPLY_VALUES},
    {"correct-path", ask_correct_path, "at", "misspelt renamed guess module-path", REPLY_VALUES},
    {"correct-source", ask_correct_source, "file",
     "renamed renamed-by-hand renamed-program renamed-or-gone misspelt gone several glob",
     REPLY_VALUES},
    {"find-sources", ask_find_sources, "target", "variable unread-variable source list",
     REPLY_VALUES},
    {"define-variable", ask_define_variable, "at", "load", REPLY_VALUES},
    {"correct-goal", ask_correct_goal, "name",
     "misspelt subdirectory switched-off several unread-target", REPLY_VALUES},
    {"raise-standard", ask_raise_standard, "target language standard", "raise feature cached",
     REPLY_VALUES},
    {"make-relocatable", ask_make_relocatable, "target objects", "property everywhere turned-off",
     REPLY_VALUES},
    {"enable-language", ask_enable_language, "target language", "language elsewhere", REPLY_VALUES},
    {"configure", ask_configure, "name value", "command overridden", REPLY_VALUES},
    {"forget-path", ask_forget_path, "path", "remembered", REPLY_VALUES},
    {"correct-preset", ask_correct_preset, "name kind", "misspelt unknown dangling", REPLY_VALUES},
    {"correct-package", ask_correct_package, "name at", "misspelt module-path own", REPLY_VALUES},
    {"find-packages", ask_find_packages, "names config download listed modules missing at",
     "install elsewhere overridden option remembered partly installed pkg-config-only module-path "
     "search search-by-hand component",
     REPLY_VALUES},
    {0},
};

const struct editor cmake_editor = {"cmake", operations, project_close};
