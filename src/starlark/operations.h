/* What rules/repairs/bazel*.yaml can ask. editor.c lists the arguments and answers of each. */
#ifndef STARLARK_OPERATIONS_H
#define STARLARK_OPERATIONS_H

#include "starlark/draft.h"

typedef void starlark_operation(struct draft *draft);

/* ask_header.c, ask_symbol.c, ask_input.c, ask_import.c */
starlark_operation provide_header, provide_header_directly, declare_header;
starlark_operation provide_shadowed_header;
starlark_operation provide_symbol;
starlark_operation declare_location, declare_input, declare_named_input, declare_script;
starlark_operation provide_module, declare_main;
/* ask_label.c, ask_glob.c */
starlark_operation correct_label, correct_label_form, correct_grant;
starlark_operation correct_glob;
/* ask_select.c */
starlark_operation add_default_branch;
/* ask_edge.c */
starlark_operation grant_visibility, export_file, explain_testonly, explain_cycle;
/* ask_call.c, ask_syntax.c */
starlark_operation correct_attribute, correct_list, drop_duplicate, merge_arguments;
starlark_operation correct_syntax;
/* ask_value.c */
starlark_operation correct_word, correct_sum, separate_rows, correct_location;
/* ask_traceback.c */
starlark_operation locate_error;
/* ask_load.c, ask_repository.c */
starlark_operation define_name, correct_load, correct_load_file, complete_load, quote_loaded_name;
starlark_operation declare_repository;
/* ask_declaration.c */
starlark_operation correct_path, correct_declared_file, correct_declaration, correct_tag;

#endif
