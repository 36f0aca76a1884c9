"""A patch follows what the project does elsewhere: its lists, its branches and its two builds."""
from cmake_case import CMakeCase
from test_cmake_repairs import APP, APP_LINK, GNU, HEAT, HEAT_LINK, SINE, TIMER, TOP, ZLIB_CALL

USES_TICKS = "int ticks(void);\nint main(void) { return ticks(); }\n"


@GNU
class TwoBuilds(CMakeCase):
    def setUp(self):
        super().setUp()
        self.write(HEAT, "".join(f"""\
if(NOT NO_{kind})
  add_library(heat_{kind} {kind} src/heat.c src/ramp.c)
  target_include_directories(heat_{kind} PUBLIC include)
  target_link_libraries(heat_{kind} PRIVATE kiln::timer)
endif()
""" for kind in ("SHARED", "STATIC")))
        self.change(TOP, "\n\n", "\nset(CMAKE_POSITION_INDEPENDENT_CODE ON)\n")
        self.change(APP, "kiln::heat", "heat_SHARED")

    def test_both_get_a_new_library_and_one_search_serves_them(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.append("heat/src/heat.c", ZLIB_CALL)
        lines = [f"  target_link_libraries(heat_{kind} PRIVATE kiln::timer"
                 for kind in ("SHARED", "STATIC")]
        self.assert_repair({HEAT: ["+find_package(ZLIB REQUIRED)"] + [
            change for line in lines for change in (f"-{line})", f"+{line} ZLIB::ZLIB)")]})

    def test_a_build_with_links_of_its_own_is_left_alone(self):
        self.append("heat/src/heat.c", SINE)
        self.change(HEAT, "STATIC PRIVATE kiln::timer", "STATIC PRIVATE kiln::timer dl")
        line = "  target_link_libraries(heat_SHARED PRIVATE kiln::timer"
        self.assert_repair({HEAT: [f"-{line})", f"+{line} m)"]})

    def test_the_build_that_the_other_branch_does_not_link(self):
        self.write(APP, "add_executable(fire main.c)\nif(PORTABLE)\n"
                        "  target_link_libraries(fire PRIVATE heat_STATIC)\nelse()\nendif()\n")
        self.assert_repair({APP: ["+  target_link_libraries(fire PRIVATE heat_SHARED)"]})

    def test_the_build_that_does_not_hide_the_symbol(self):
        self.append(HEAT, "set_target_properties(heat_SHARED\n"
                          "  PROPERTIES C_VISIBILITY_PRESET hidden)\n")
        self.write("heat/src/cool.h", "int cool(void);\n")
        self.append("heat/src/ramp.c", "int cool(void) { return 0; }\n")
        self.write("app/main.c", "int cool(void);\nint main(void) { return cool(); }\n")
        self.write(APP, "add_executable(fire main.c)\n")
        self.assert_repair({APP: ["+target_link_libraries(fire PRIVATE heat_STATIC)"]})

    def test_the_build_that_the_name_of_the_program_asks_for(self):
        self.write(APP, "add_executable(fire main.c)\nadd_executable(fire-static main.c)\n"
                        "target_link_libraries(fire-static PRIVATE heat_STATIC)\n")
        self.assert_repair({APP: ["+target_link_libraries(fire PRIVATE heat_SHARED)"]})

    def test_the_list_that_the_other_build_links(self):
        self.write(HEAT, "set(LIBS kiln::timer dl)\n" + self.read(HEAT).replace(
            "STATIC PRIVATE kiln::timer", "STATIC PRIVATE ${LIBS}"))
        self.change(HEAT, "  target_link_libraries(heat_SHARED PRIVATE kiln::timer)\n", "")
        self.assert_repair({HEAT: ["+  target_link_libraries(heat_SHARED PRIVATE ${LIBS})"]})

    def test_a_call_that_makes_both_gets_the_link_for_both(self):
        self.write(HEAT, """\
function(kiln_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
  foreach(kind SHARED STATIC)
    add_library(${name}_${kind}_objects OBJECT ${ARG_SOURCES})
    target_include_directories(${name}_${kind}_objects PUBLIC include)
    target_link_libraries(${name}_${kind}_objects PRIVATE ${ARG_LINKS})
    add_library(${name}_${kind} ${kind})
    target_link_libraries(${name}_${kind} PUBLIC ${name}_${kind}_objects)
  endforeach()
endfunction()
kiln_library(heat SOURCES src/heat.c src/ramp.c)
""")
        line = "kiln_library(heat SOURCES src/heat.c src/ramp.c"
        self.assert_repair({HEAT: [f"-{line})", f"+{line} LINKS kiln::timer)"]})

    def test_a_target_that_either_branch_makes_is_linked_after_them(self):
        self.write("app/main.c", USES_TICKS)
        self.write(APP, "if(WIN32)\n  add_executable(fire WIN32 main.c)\n"
                        "else()\n  add_executable(fire main.c)\nendif()\n")
        self.assert_repair({APP: ["+target_link_libraries(fire PRIVATE kiln::timer)"]})


@GNU
class Variables(CMakeCase):
    def test_a_source_comes_back_by_the_variable_that_holds_it(self):
        self.change(HEAT, "  src/ramp.c\n", "")
        self.change(HEAT, "add_library", "set(RAMP src/ramp.c)\nadd_library")
        self.assert_repair({HEAT: ["+  ${RAMP}"]})

    def test_a_library_is_linked_by_the_variable_that_holds_it(self):
        self.change(TOP, "\n\n", "\nif(UNIX)\n  set(MATH_LIB m)\nendif()\n")
        self.append("app/main.c", SINE)
        self.assert_repair({APP: ["-" + APP_LINK, "+" + APP_LINK[:-1] + " ${MATH_LIB})"]})

    def test_a_list_comes_back_whole_although_something_else_reads_it(self):
        for name in ("dial", "knob"):
            self.write(f"heat/src/{name}.c", f"int {name}(void) {{ return 0; }}\n")
        self.change(HEAT, "  src/ramp.c\n", "")
        self.change(HEAT, "add_library", "set(PARTS src/dial.c src/knob.c src/ramp.c)\n"
                                         "set(DOCUMENTED ${PARTS})\nadd_library")
        self.assert_repair({HEAT: ["+  ${PARTS}"]})

    def test_a_list_that_is_read_by_a_computed_name_is_not_free(self):
        self.write("app/fire.c", USES_TICKS)
        self.write("app/bake.c", USES_TICKS)
        self.write(APP, """\
set(fire_libs dl)
set(bake_libs kiln::timer)
foreach(app fire bake)
  add_executable(${app} ${app}.c)
  target_link_libraries(${app} PRIVATE ${${app}_libs})
endforeach()
""")
        self.assert_repair({APP: ["-set(fire_libs dl)", "+set(fire_libs dl kiln::timer)"]})

    def test_the_result_of_a_search_is_linked_after_the_search(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.append(APP, "find_library(ZIP_LIBRARY z)\n")
        self.append("app/main.c", ZLIB_CALL)
        self.assert_repair({APP: ["+target_link_libraries(fire PRIVATE ${ZIP_LIBRARY})"]})

    def test_a_file_on_the_module_path_is_included_by_its_name(self):
        self.write("cmake/Warnings.cmake", "add_library(warnings INTERFACE)\n"
                                           "add_library(kiln::warnings ALIAS warnings)\n")
        self.change(TOP, "\n\n", "\nset(CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)\n")
        self.change(APP, "kiln::heat", "kiln::heat kiln::warnings")
        self.assert_repair({TOP: ["+include(Warnings)"]})

    def hand_up_objects(self, given):
        self.write("app/dial/CMakeLists.txt", "add_library(dial OBJECT dial.c)\n"
                                              "set(DIAL $<TARGET_OBJECTS:dial> PARENT_SCOPE)\n")
        self.write("app/dial/dial.c", "int dial(void) { return 0; }\n")
        self.write("app/main.c", "int dial(void);\nint main(void) { return dial(); }\n")
        self.write(APP, given)

    def test_objects_come_back_by_the_variable_that_hands_them_up(self):
        self.hand_up_objects("add_subdirectory(dial)\nadd_executable(fire main.c)\n")
        self.assert_repair(
            {APP: ["-add_executable(fire main.c)", "+add_executable(fire main.c ${DIAL})"]})

    def test_a_folder_that_hands_something_up_is_added_before_its_user(self):
        self.hand_up_objects("add_executable(fire main.c ${DIAL})\n")
        self.assert_repair({APP: ["+add_subdirectory(dial)"]})

    def test_a_variable_in_a_branch_that_is_not_taken_asks_for_no_search(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.append(TOP, "if(PACKED)\n  find_package(ZLIB)\n"
                         "  link_libraries(${ZLIB_LIBRARIES})\nendif()\n")
        self.append("app/main.c", ZLIB_CALL)
        self.assert_repair({APP: ["+find_package(ZLIB REQUIRED)", "-" + APP_LINK,
                                  "+" + APP_LINK[:-1] + " ZLIB::ZLIB)"]})

    def test_a_search_comes_back_before_the_test_of_its_result(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.change(TOP, "\n\n", "\nif(ZLIB_FOUND)\n  add_definitions(-DPACKED)\nendif()\n")
        self.change(APP, "kiln::heat", "kiln::heat ${ZLIB_LIBRARIES}")
        self.append("app/main.c", ZLIB_CALL)
        self.assert_repair({TOP: ["+find_package(ZLIB REQUIRED)"]})

    def test_an_optional_library_whose_call_a_macro_hides(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write(APP, "find_package(ZLIB)\n" + self.read(APP) + "if(ZLIB_FOUND)\n"
                        "  target_compile_definitions(fire PRIVATE PACKED)\nendif()\n")
        self.append("app/main.c", "#ifdef PACKED\n#include <zlib.h>\n"
                                  "int z(z_stream *s) { return inflateInit(s); }\n#endif\n")
        self.assert_repair({APP: ["+  target_link_libraries(fire PRIVATE ZLIB::ZLIB)"]})

    def test_a_search_serves_a_branch_that_waits_for_it(self):
        self.append(HEAT, "if(Threads_FOUND)\n"
                          "  target_link_libraries(kiln_heat PRIVATE Threads::Threads)\nendif()\n")
        self.change(APP, "kiln::heat", "kiln::heat Threads::Threads")
        self.assert_repair({TOP: ["+find_package(Threads REQUIRED)"]})

    def test_a_list_that_only_another_build_would_link(self):
        self.write(HEAT, "set(libs kiln::timer)\n" + self.read(HEAT).replace(
            HEAT_LINK, "if(OTHER)\n  target_link_libraries(other ${libs})\nendif()"))
        self.assert_repair({HEAT: ["+target_link_libraries(kiln_heat PRIVATE ${libs})"]})

    def test_the_search_of_a_module_of_the_project_comes_back(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write("cmake/FindZIP.cmake", "find_library(ZIP_LIBRARY z)\n")
        self.change(TOP, "\n\n", "\nset(CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)\n")
        self.change(APP, "kiln::heat", "kiln::heat ${ZIP_LIBRARY}")
        self.append("app/main.c", ZLIB_CALL)
        self.assert_repair({APP: ["+find_package(ZIP REQUIRED)"]})


@GNU
class Sources(CMakeCase):
    def test_objects_stand_among_the_sources_where_the_project_has_them_so(self):
        self.write("app/main.c", USES_TICKS)
        self.write(TIMER, "add_library(ticks OBJECT timer.c)\n" + self.read(TIMER).replace(
            "STATIC timer.c", "STATIC $<TARGET_OBJECTS:ticks>"))
        self.write("app/dial.c", "int dial(void) { return 0; }\n")
        self.append("app/main.c", "int dial(void);\nint turn(void) { return dial(); }\n")
        self.change(APP, "add_exec", "add_library(dial OBJECT dial.c)\nadd_exec")
        self.assert_repair({APP: ["-add_executable(fire main.c)",
                                  "+add_executable(fire main.c $<TARGET_OBJECTS:dial>)"]})

    def test_a_new_source_goes_to_each_target_that_compiles_its_caller(self):
        self.write("app/knob.c", "int knob(void) { return 0; }\n")
        self.write("app/dial.c", "int knob(void);\nint dial(void) { return knob(); }\n")
        self.change(APP, "main.c", "dial.c main.c")
        self.append(APP, "add_library(panel MODULE dial.c)\n")
        self.assert_repair({APP: [
            "-add_executable(fire dial.c main.c)", "+add_executable(fire dial.c knob.c main.c)",
            "-add_library(panel MODULE dial.c)", "+add_library(panel MODULE dial.c knob.c)"]})

    def test_a_program_compiles_a_source_of_the_library_as_its_neighbours_do(self):
        self.write("app/main.c", USES_TICKS)
        self.write(APP, "add_executable(fire main.c)\n" + "".join(
            f"add_executable({name} main.c ../timer/timer.c)\n" for name in ("bake", "cool")))
        self.assert_repair({APP: ["-add_executable(fire main.c)",
                                  "+add_executable(fire main.c ../timer/timer.c)"]})

    def test_a_new_folder_beside_those_of_the_target(self):
        self.write("src/dial/dial.c", '#include "knob.h"\nint main(void) { return knob(); }\n')
        self.write("src/knob/knob.h", "int knob(void);\n")
        self.write("src/knob/knob.c", "int knob(void) { return 0; }\n")
        self.append(TOP, "add_executable(dial src/dial/dial.c)\n"
                         "target_include_directories(dial PRIVATE src/dial)\n")
        self.finding()
        line = "target_include_directories(dial PRIVATE src/dial"
        self.assertEqual(self.fix("--unsafe-fixes"), {TOP: [f"-{line})", f"+{line} src/knob)"]})
        self.assert_repair({TOP: ["-add_executable(dial src/dial/dial.c)",
                                  "+add_executable(dial src/dial/dial.c src/knob/knob.c)"]})

    def test_the_quotes_of_a_variable_are_not_copied(self):
        line = 'target_link_libraries(kiln_heat PRIVATE "${EXTRA}"'
        self.change(HEAT, HEAT_LINK, f"set(EXTRA dl)\n{line})")
        self.assert_repair({HEAT: [f"-{line})", f"+{line} kiln::timer)"]})

    def test_a_source_goes_beside_its_header_in_a_list_of_sources(self):
        self.write("timer/tock.h", "int tock(void);\n")
        self.write("timer/tock.c", '#include "tock.h"\nint tock(void) { return 0; }\n')
        self.write("timer/timer.c", '#include "tock.h"\nint ticks(void) { return tock(); }\n')
        self.write(TIMER, "set(TOCK_SOURCES tock.h)\n" + self.read(TIMER))
        self.change(TIMER, "timer.c", "timer.c ${TOCK_SOURCES}")
        self.assert_repair(
            {TIMER: ["-set(TOCK_SOURCES tock.h)", "+set(TOCK_SOURCES tock.h tock.c)"]})

    def test_a_definition_in_a_namespace_that_a_macro_names(self):
        self.change(TOP, "kiln C", "kiln C CXX")
        self.write("app/dial.h", "#define DIAL_NAMESPACE kiln\n"
                                 "namespace DIAL_NAMESPACE { struct Dial { int turn(); }; }\n")
        self.write("app/dial.cc", '#include "dial.h"\n'
                                  "namespace DIAL_NAMESPACE { int Dial::turn() { return 0; } }\n")
        self.write("app/main.cc", '#include "dial.h"\nint main() { return kiln::Dial().turn(); }\n')
        self.change(APP, "main.c", "main.cc")
        self.assert_repair({APP: ["-add_executable(fire main.cc)",
                                  "+add_executable(fire dial.cc main.cc)"]})

    def test_only_the_source_for_this_system_and_in_its_branch(self):
        for name in ("posix/clock", "windows/clock"):
            self.write(f"timer/{name}.c", "#ifndef NO_CLOCK\nint now(void) { return 0; }\n"
                                          "int then(void) { return 0; }\n#endif\n")
        for name in ("file", "poll"):
            self.write(f"timer/posix/{name}.c", f"int {name}_count;\n")
        self.write("timer/timer.c", "int now(void);\nint then(void);\n"
                                    "int ticks(void) { return now() - then(); }\n")
        self.append(TIMER, "add_subdirectory(posix)\n")
        self.write("timer/posix/" + TOP, "if(UNIX)\n  target_sources(kiln_timer PRIVATE file.c)\n"
                                         "  if(NOT APPLE)\n"
                                         "    target_sources(kiln_timer PRIVATE poll.c)\n"
                                         "  endif()\nendif()\n")
        self.assert_repair({"timer/posix/" + TOP: [
            "-  target_sources(kiln_timer PRIVATE file.c)",
            "+  target_sources(kiln_timer PRIVATE clock.c file.c)"]})

    def test_a_folder_that_adds_to_a_target_of_its_parent(self):
        self.write("app/dial/" + TOP, "target_sources(fire PRIVATE dial.c)\n")
        self.write("app/dial/dial.c", "int dial(void) { return 0; }\n")
        self.write("app/main.c", "int dial(void);\nint main(void) { return dial(); }\n")
        self.assert_repair({APP: ["+add_subdirectory(dial)"]})

    def test_an_interface_that_hands_its_sources_on(self):
        line = "target_sources(kiln_timer INTERFACE timer.c"
        self.write(TIMER, "add_library(kiln_timer INTERFACE)\n"
                          f"add_library(kiln::timer ALIAS kiln_timer)\n{line})\n"
                          "target_include_directories(kiln_timer INTERFACE include)\n")
        self.write("timer/tock.c", "int tock(void) { return 0; }\n")
        self.write("timer/timer.c", "int tock(void);\nint ticks(void) { return tock(); }\n")
        self.assert_repair({TIMER: [f"-{line})", f"+{line} tock.c)"]})

    def test_a_folder_whose_target_only_an_expression_names(self):
        self.write("glaze/" + TOP, "add_library(glaze INTERFACE)\n")
        self.append(APP, "target_include_directories(fire PRIVATE\n"
                         "  $<TARGET_PROPERTY:glaze,INTERFACE_INCLUDE_DIRECTORIES>)\n")
        self.assert_repair({TOP: ["+add_subdirectory(glaze)"]})

    def test_a_source_goes_into_the_empty_alternative_to_its_rival(self):
        for name in ("pipe", "socket"):
            self.write(f"timer/{name}.c", "int now(void) { return 0; }\n")
        self.write("timer/timer.c", "int now(void);\nint ticks(void) { return now(); }\n")
        self.append(TIMER, "if(WIN32)\n  target_sources(kiln_timer PRIVATE pipe.c)\n"
                           "else()\nendif()\n")
        self.assert_repair({TIMER: ["+  target_sources(kiln_timer PRIVATE socket.c)"]})

    def test_a_renamed_source_is_known_by_its_header(self):
        self.write("heat/src/ramp.h", "")
        self.write("heat/src/slope.c", '#include "ramp.h"\nint slope;\n')
        self.write("heat/src/heat.c", "int heat(void) { return 0; }\n")
        (self.folder / "heat/src/ramp.c").unlink()
        self.assert_repair({HEAT: ["-  src/ramp.c", "+  src/slope.c"]})

    def test_objects_are_not_linked_for_a_cmake_that_cannot(self):
        self.change(TOP, "3.16", "3.10")
        self.write("app/dial.c", "int dial(void) { return 0; }\n")
        self.append("app/main.c", "int dial(void);\nint turn(void) { return dial(); }\n")
        self.change(APP, "add_exec", "add_library(dial OBJECT dial.c)\nadd_exec")
        self.assert_repair({APP: ["-add_executable(fire main.c)",
                                  "+add_executable(fire main.c $<TARGET_OBJECTS:dial>)"]})

    def test_a_file_that_an_included_one_needs(self):
        self.write("cmake/misc.cmake", "macro(message1)\nendmacro()\n")
        self.write("cmake/paths.cmake", "message1()\n")
        self.append(TOP, "include(cmake/paths.cmake)\n")
        self.assert_repair({TOP: ["+include(cmake/misc.cmake)"]})


@GNU
class Copies(CMakeCase):
    """The project has a copy of a library that is installed too."""
    options = ("-DCMAKE_BUILD_TYPE=",)

    def setUp(self):
        super().setUp()
        self.write("z/CMakeLists.txt", "add_library(z version.c sum.c)\n")
        self.write("z/version.c", 'const char *zlibVersion(void) { return ""; }\n')
        self.write("z/sum.c", "int sum(void) { return 0; }\n")
        self.append("app/main.c", ZLIB_CALL)

    def test_the_installed_one_if_other_targets_link_it(self):
        self.append(APP, "find_package(ZLIB REQUIRED)\nadd_executable(bake main.c)\n"
                         "target_link_libraries(bake PRIVATE kiln::heat ZLIB::ZLIB)\n")
        self.assert_repair({APP: ["-" + APP_LINK, "+" + APP_LINK[:-1] + " ZLIB::ZLIB)"]})

    def test_its_source_if_the_project_compiles_the_others(self):
        self.change(APP, "main.c", "main.c ../z/sum.c")
        self.assert_repair({APP: ["-add_executable(fire main.c ../z/sum.c)",
                                  "+add_executable(fire main.c ../z/sum.c ../z/version.c)"]})

    def test_never_the_installed_one_if_the_project_is_that_library(self):
        self.write("z/version.c", f"#ifdef VERSIONED\n{self.read('z/version.c')}#endif\n")
        self.append(TOP, "add_subdirectory(z)\n")
        self.change(APP, "kiln::heat", "kiln::heat z")
        self.finding()
        self.assertEqual(self.fix("--unsafe-fixes"), {})
