#include "starlark/editor.h"

#include "starlark/choice.h"
#include "starlark/operations.h"

#define ASKING(operation)                                                                          \
    static void ask_##operation(struct question *question)                                         \
    {                                                                                              \
        struct draft draft;                                                                        \
        if (draft_begin(&draft, question))                                                         \
            operation(&draft);                                                                     \
    }

// clang-format off
ASKING(provide_header)
ASKING(provide_header_directly)
ASKING(declare_header)
ASKING(provide_shadowed_header)
ASKING(provide_symbol)
ASKING(declare_location)
ASKING(declare_input)
ASKING(declare_named_input)
ASKING(declare_script)
ASKING(provide_module)
ASKING(declare_main)
ASKING(add_default_branch)
ASKING(correct_label)
ASKING(correct_label_form)
ASKING(correct_glob)
ASKING(grant_visibility)
ASKING(export_file)
ASKING(explain_testonly)
ASKING(explain_cycle)
ASKING(correct_attribute)
ASKING(correct_list)
ASKING(drop_duplicate)
ASKING(correct_syntax)
ASKING(locate_error)
ASKING(define_name)
ASKING(correct_load)
ASKING(correct_load_file)
ASKING(declare_repository)
ASKING(correct_path)
ASKING(correct_declared_file)
ASKING(correct_declaration)
ASKING(merge_arguments)
ASKING(correct_word)
ASKING(correct_sum)
ASKING(separate_rows)
ASKING(correct_location)
ASKING(correct_grant)
ASKING(complete_load)
ASKING(quote_loaded_name)
ASKING(correct_tag)
// clang-format on

#define PLACE "place file line "
#define HEADER_ANSWERS                                                                             \
    CHOICE_ANSWERS "unlisted unlisted-by-hand ownerless grouped generated private include-folder " \
                   "short-spelling other-spelling misspelt precedent stale-glob passed-on"
#define HEADER_VALUES CHOICE_VALUES "header holder item source path old new"
#define INPUT_VALUES PLACE "user item attribute new path"

static const struct operation operations[] = {
    {"provide-header", ask_provide_header, "target header includer", HEADER_ANSWERS, HEADER_VALUES},
    {"provide-header-directly", ask_provide_header_directly, "target header includer",
     HEADER_ANSWERS, HEADER_VALUES},
    {"declare-header", ask_declare_header, "target paths", HEADER_ANSWERS, HEADER_VALUES},
    {"provide-shadowed-header", ask_provide_shadowed_header, "target includer name", HEADER_ANSWERS,
     HEADER_VALUES},
    {"provide-symbol", ask_provide_symbol, "target symbols objects library",
     CHOICE_ANSWERS "unlisted unlisted-by-hand excluded for-branch several-sources system-library "
                    "linked-already stale-glob stand-in misspelt",
     CHOICE_VALUES "symbol item others branch path old new"},
    {"declare-location", ask_declare_location, "target label", "input hidden misspelt",
     INPUT_VALUES},
    {"declare-input", ask_declare_input, "target paths", "input hidden", INPUT_VALUES},
    {"declare-named-input", ask_declare_named_input, "target", "input hidden", INPUT_VALUES},
    {"declare-script", ask_declare_script, "target", "input hidden", INPUT_VALUES},
    {"provide-module", ask_provide_module, "target module name importer statement",
     CHOICE_ANSWERS "input misspelt", CHOICE_VALUES "item"},
    {"declare-main", ask_declare_main, "target", "main input hidden", INPUT_VALUES},
    {"add-default-branch", ask_add_default_branch, "target attribute", "default",
     "place user item"},
    {"correct-label", ask_correct_label, "label package path",
     "successor library guess hidden gone included deleted several by-hand pattern two split",
     PLACE "old new candidates header"},
    {"correct-label-form", ask_correct_label_form, "label file", "successor hidden two",
     PLACE "old new"},
    {"correct-glob", ask_correct_glob, "pattern file", "near-miss", PLACE "new"},
    {"grant-visibility", ask_grant_visibility, "user label", "grant export open-name by-hand",
     "place user label grant new"},
    {"export-file", ask_export_file, "label", "export", "place user label"},
    {"explain-testonly", ask_explain_testonly, "user label", "used unused for-tests",
     PLACE "user label attribute"},
    {"explain-cycle", ask_explain_cycle, "labels", "used unused",
     PLACE "user label attribute edges"},
    {"correct-attribute", ask_correct_attribute, "name hint synonym known file line",
     "misspelt not-taken", PLACE "new macro definition"},
    {"correct-list", ask_correct_list, "name single file line", "string nested single", PLACE},
    {"drop-duplicate", ask_drop_duplicate, "label attribute rule file", "twice", PLACE},
    {"correct-syntax", ask_correct_syntax, "file", "insert delete replace indent byte-order-mark",
     "place old new"},
    {"locate-error", ask_locate_error, "file line name known other variable", "field misspelt own",
     PLACE "new"},
    {"define-name", ask_define_name, "name file line known standard",
     "load alias native load-and-module unknown-module several misspelt unquoted",
     PLACE "names others label module version candidates new"},
    {"correct-load", ask_correct_load, "name file", "moved misspelt", PLACE "new"},
    {"correct-load-file", ask_correct_load_file, "label", "moved", PLACE "new"},
    {"declare-repository", ask_declare_repository, "name modules",
     "module not-imported other-name repo-name guessed-repo-name local unknown unresolved",
     PLACE "version extension new folder"},
    {"correct-path", ask_correct_path, "message", "moved", PLACE "old new"},
    {"correct-declared-file", ask_correct_declared_file, "message", "moved", PLACE "old new"},
    {"merge-arguments", ask_merge_arguments, "name into file line", "twice", PLACE},
    {"correct-declaration", ask_correct_declaration, "name", "misspelt", PLACE "new"},
    {"correct-word", ask_correct_word, "word known file line", "word", PLACE "old new"},
    {"correct-sum", ask_correct_sum, "file line", "string nested", PLACE "old new"},
    {"separate-rows", ask_separate_rows, "file line", "comma", "place"},
    {"correct-location", ask_correct_location, "label file line", "plural", PLACE},
    {"correct-grant", ask_correct_grant, "label file", "package", PLACE "old new"},
    {"complete-load", ask_complete_load, "file", "moved", PLACE "new"},
    {"quote-loaded-name", ask_quote_loaded_name, "file", "unquoted", "place new"},
    {"correct-tag", ask_correct_tag, "name hint", "misspelt", PLACE "new"},
    {0},
};

static void close_model(void *model)
{
    model_close(model);
}

const struct editor starlark_editor = {"starlark", operations, close_model};
