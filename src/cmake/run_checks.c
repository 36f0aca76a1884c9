/* Checks that run the compiler or pkg-config, as far as an absent package decides them. */
#include "cmake/run.h"

/* check_include_file(HEADER VARIABLE) and check_library_exists(LIBRARY FUNCTION WHERE VARIABLE).
 * The compiler has folders of its own, so only an absent package proves a failure. */
static void check_exists(struct run *run, struct list arguments)
{
    bool of_library = command_is(run->command, "check_library_exists");
    struct text variable = list_at(arguments, of_library ? 3 : 1);
    bool cached = variable_find(run, variable);
    if (!arguments.count || (cached && value_truth(variable_text(run, variable)) != TRUTH_NO))
        return;
    struct search *search =
        search_start(run, of_library ? SOUGHT_LIBRARY : SOUGHT_HEADER, variable);
    struct list names = {0};
    list_add(&run->scratch, &names, arguments.items[0]);
    names_add_list(run, &search->names, list_from(names, names.count - 1));
    search->remembered = cached;
    enum truth truth = search_finish(run, search, (struct places){0});
    if (cached && !search->assumed) {
        truth = search_is_assumed(run, search) ? TRUTH_YES : TRUTH_NO;
        run->read_cause = search;
    } else if (truth == TRUTH_NO &&
               !reader_lacks_package(run->reader, search->kind, list_at(names, names.count - 1))) {
        truth = TRUTH_MAYBE;
    }
    struct item value = {.text = text_of(truth == TRUTH_YES  ? "1"
                                         : truth == TRUTH_NO ? ""
                                                             : UNKNOWN)};
    variable_set_cache(run, variable, (struct list){&value, 1});
}

/* Whether the header's package is neither installed nor among those that the reading assumes. */
static bool lacks_header(struct run *run, struct text header)
{
    struct text packages = reader_packages(run->reader, SOUGHT_HEADER, header, NULL);
    FOR_EACH (struct search *const, one, run->model->searches) {
        const struct search *search = *one;
        if (search->assumed &&
            (text_equal(packages, reader_packages(run->reader, search->kind,
                                                  text_of(search->names.items[0]), NULL)) ||
             text_equal(packages,
                        reader_packages(run->reader, SOUGHT_CMAKE, search->package, NULL))))
            return false;
    }
    return reader_has_packages(run->reader, packages) == TRUTH_NO;
}

/* Those that the code includes before any #if. */
static struct list included_headers(struct run *run, struct text code)
{
    struct list headers = {0};
    code = text_before(code, "#if");
    while ((code = text_after(code, "#include <")).len)
        list_add(&run->scratch, &headers, (struct item){.text = text_before(code, ">")});
    return headers;
}

/* check_c_source_compiles(CODE VARIABLE), check_symbol_exists(SYMBOL HEADERS VARIABLE) and their
 * kin fail without a header. */
static void check_code(struct run *run, struct list arguments)
{
    bool of_symbol = text_has(run->command->name, "symbol");
    struct text variable = list_at(arguments, of_symbol ? 2 : 1);
    bool cached = variable_find(run, variable);
    if (!variable.len || (cached && value_truth(variable_text(run, variable)) != TRUTH_NO))
        return;
    struct list headers = {0};
    if (of_symbol)
        list_add(&run->scratch, &headers, arguments.items[1]);
    else
        headers = included_headers(run, list_at(arguments, 0));
    for (size_t i = 0; run->reading->looks_ahead && i < headers.count; i++) {
        if (!lacks_header(run, list_at(headers, i)))
            continue;
        struct places places = {0};
        struct search *search = search_start_for(run, SOUGHT_HEADER, variable, list_at(headers, i));
        names_add_list(run, &places.folders, variable_list(run, TEXT("CMAKE_REQUIRED_INCLUDES")));
        search->remembered = cached;
        enum truth truth = search_finish(run, search, places);
        if (truth == TRUTH_NO) {
            variable_set_cache(run, variable, (struct list){0});
            return;
        }
        cached &= !search->assumed;
    }
    struct item unknown = {.text = run_format(run, UNKNOWN "%.*s", TEXT_ARG(variable))};
    if (!cached)
        variable_set_cache(run, variable, (struct list){&unknown, 1});
}

void check_by_program(struct run *run, struct list arguments)
{
    struct text program = run->command->count > 1 ? run->command->arguments[1].text : TEXT("");
    struct text module = list_after(arguments, "--exists");
    struct text variable = list_after(arguments, "RESULT_VARIABLE");
    if (!run->reading->looks_ahead || !variable.len || !module.len || text_starts(module, "-") ||
        !(text_has(program, "PKG_CONFIG") || text_has(program, "pkg-config")))
        return;
    struct search *search =
        search_start_for(run, SOUGHT_PKGCONFIG, variable, text_run(module, "_+.-"));
    enum truth truth = search_finish(run, search, (struct places){0});
    if (truth != TRUTH_MAYBE)
        variable_set_text(run, variable, text_of(truth == TRUTH_YES ? "0" : "1"));
}

const struct builtin check_builtins[] = {
    {"check_include_file check_include_files check_include_file_cxx check_library_exists",
     check_exists},
    {"check_c_source_compiles check_cxx_source_compiles check_c_source_runs check_cxx_source_runs "
     "check_symbol_exists check_cxx_symbol_exists",
     check_code},
    {NULL, NULL},
};
