"""Everyday mistakes in CMake's files get the patch that a maintainer would write."""
import shutil
import sys
import unittest

from cmake_case import CMakeCase

TOP, HEAT, TIMER, APP = (f"{folder}CMakeLists.txt" for folder in ("", "heat/", "timer/", "app/"))
HEAT_LINK = "target_link_libraries(kiln_heat PRIVATE kiln::timer)"
APP_LINK = "target_link_libraries(fire PRIVATE kiln::heat)"
SINE = "#include <math.h>\ndouble wave(double x) { return sin(x); }\n"
ZLIB_CALL = "#include <zlib.h>\nconst char *z(void) { return zlibVersion(); }\n"
GNU = unittest.skipUnless(sys.platform == "linux", "needs GNU ld")


class Links(CMakeCase):
    def test_a_header_of_another_library(self):
        self.change(HEAT, HEAT_LINK + "\n", "")
        self.assert_repair({HEAT: ["+" + HEAT_LINK]})

    def test_a_public_header_makes_the_link_public(self):
        self.append("heat/include/kiln/heat.h", '#include "kiln/timer.h"\n')
        self.assert_repair({HEAT: ["-" + HEAT_LINK, "+" + HEAT_LINK.replace("PRIVATE", "PUBLIC")]})

    def test_a_symbol_is_linked_to_the_library_that_calls_it(self):
        self.generator = "Unix Makefiles"
        self.change(HEAT, HEAT_LINK + "\n", "")
        self.change("heat/src/ramp.c", '#include "kiln/timer.h"', "int ticks(void);")
        self.assert_repair({HEAT: ["+" + HEAT_LINK]})

    def test_a_program_that_borrows_one_source_still_links_the_library(self):
        self.write("app/main.c", "int heat(void);\nint main(void) { return heat(); }\n")
        self.write(APP, "add_executable(fire main.c ../timer/timer.c)\n")
        self.change(HEAT, "  src/ramp.c\n", "  src/ramp.c\n  ../timer/timer.c\n")
        self.assert_repair({APP: ["+" + APP_LINK]})

    def test_one_library_that_brings_the_other_is_enough(self):
        self.change(HEAT, "PRIVATE kiln::timer", "PUBLIC kiln::timer")
        self.write("app/clock.c", '#include "kiln/timer.h"\n')
        self.write(APP, "add_executable(fire clock.c main.c)\n")
        self.generator = "Unix Makefiles"
        self.assert_repair({APP: ["+" + APP_LINK]})

    def test_what_objects_need_goes_to_the_target_that_takes_them(self):
        self.write("app/dial.c", "int knob(void);\nint dial(void) { return knob(); }\n")
        self.write("app/knob.c", "int knob(void) { return 0; }\n")
        self.write(APP, "add_library(dial OBJECT dial.c)\nadd_library(knob OBJECT knob.c)\n"
                        + self.read(APP).replace("kiln::heat", "kiln::heat dial"))
        line = "target_link_libraries(fire PRIVATE kiln::heat dial"
        self.assert_repair({APP: [f"-{line})", f"+{line} knob)"]})

    @GNU
    def test_a_bundled_copy_that_a_module_leaves_out_is_not_added(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write("parts/z/CMakeLists.txt", "add_library(own_z z.c)\n")
        self.write("parts/z/z.c", 'const char *zlibVersion(void) { return ""; }\n')
        self.write("cmake/Select.cmake", "find_package(ZLIB)\nif(NOT ZLIB_FOUND)\n"
                                         "  add_subdirectory(${PROJECT_SOURCE_DIR}/parts/z)\n"
                                         "endif()\n")
        self.change(TOP, "add_subdirectory(heat)",
                    "include(cmake/Select.cmake)\nadd_subdirectory(heat)")
        self.append("app/main.c", ZLIB_CALL)
        self.assert_repair({APP: ["-" + APP_LINK, "+" + APP_LINK.replace(")", " ZLIB::ZLIB)")]})

    def test_a_list_in_one_argument_is_no_name_of_a_library(self):
        self.append(APP, "function(tool name needs)\n  add_executable(${name} main.c)\n"
                         "  target_link_libraries(${name} PRIVATE ${needs})\nendfunction()\n"
                         'tool(cool "kiln::heat;kiln::timer")\n')
        self.change(HEAT, HEAT_LINK + "\n", "")
        self.assert_repair({HEAT: ["+" + HEAT_LINK]})

    def make_timer_of_objects(self):
        self.write(TIMER, "add_library(parts OBJECT timer.c)\n"
                          "target_include_directories(parts PUBLIC include)\n"
                          "add_library(kiln_timer STATIC $<TARGET_OBJECTS:parts>)\n"
                          "add_library(kiln::timer ALIAS kiln_timer)\n")

    def test_a_library_is_linked_and_not_its_objects(self):
        self.make_timer_of_objects()
        self.append(TIMER, "target_include_directories(kiln_timer PUBLIC include)\n")
        self.change(HEAT, HEAT_LINK + "\n", "")
        self.assert_repair({HEAT: ["+" + HEAT_LINK]})

    def test_a_library_of_objects_hands_on_their_folder(self):
        self.make_timer_of_objects()
        self.assert_repair({TIMER: ["+target_include_directories(kiln_timer PUBLIC "
                                    "${CMAKE_CURRENT_SOURCE_DIR}/include)"]})

    def test_the_folder_that_a_search_has_found(self):
        (self.home / "sdk").mkdir()
        (self.home / "sdk/probe.h").write_text("")
        self.write(APP, f"find_path(PROBE_INCLUDE_DIR probe.h PATHS {self.home}/sdk)\n"
                        + self.read(APP))
        self.append("app/main.c", "#include <probe.h>\n")
        self.assert_repair(
            {APP: ["+target_include_directories(fire PRIVATE ${PROBE_INCLUDE_DIR})"]})

    def test_a_function_that_takes_scopes_within_its_list(self):
        self.write(HEAT, 'function(part name)\n  cmake_parse_arguments(A "" "" LINK_LIBS ${ARGN})\n'
                         "  add_library(${name} src/heat.c src/ramp.c)\n"
                         "  target_link_libraries(${name} ${A_LINK_LIBS})\nendfunction()\n"
                         "part(heat LINK_LIBS PUBLIC m)\nadd_library(kiln::heat ALIAS heat)\n"
                         "target_include_directories(heat PUBLIC include)\n")
        self.assert_repair({HEAT: ["-part(heat LINK_LIBS PUBLIC m)",
                                   "+part(heat LINK_LIBS PRIVATE kiln::timer PUBLIC m)"]})

    def test_a_symbol_of_a_header_that_is_passed_on_makes_the_link_public(self):
        self.change(TOP, "kiln C)", "kiln C)\ninclude_directories(timer/include)")
        self.append("heat/include/kiln/heat.h", '#include "kiln/timer.h"\n')
        self.change(HEAT, HEAT_LINK + "\n", "")
        self.assert_repair({HEAT: ["+" + HEAT_LINK.replace("PRIVATE", "PUBLIC")]})

    def test_the_older_keywords_are_not_mixed_with_the_newer(self):
        self.change(HEAT, "PRIVATE kiln::timer", "LINK_PUBLIC m")
        line = "target_link_libraries(kiln_heat LINK_PUBLIC m"
        self.assert_repair({HEAT: [f"-{line})", f"+{line} LINK_PRIVATE kiln::timer)"]})

    def test_a_target_in_other_case_that_is_also_a_distribution_s_library(self):
        self.write(TIMER, self.read(TIMER).replace("kiln_timer", "Net"))
        self.change(HEAT, "kiln::timer", "net")
        self.assert_repair({HEAT: ["-target_link_libraries(kiln_heat PRIVATE net)",
                                   "+target_link_libraries(kiln_heat PRIVATE Net)"]})

    def test_a_package_joins_the_file_that_has_the_others(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write("cmake/Needs.cmake", "find_package(Git)\nfind_package(Threads)\n")
        self.change(TOP, "add_subdirectory(heat)",
                    "include(cmake/Needs.cmake)\nadd_subdirectory(heat)")
        self.change(APP, "kiln::heat", "kiln::heat ZLIB::ZLIB")
        self.assert_repair({"cmake/Needs.cmake": ["+find_package(ZLIB REQUIRED)"]})

    def test_a_file_of_packages_that_is_not_included(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write("cmake/Needs.cmake", "find_package(Threads)\n")
        self.change(APP, "kiln::heat", "kiln::heat Threads::Threads")
        self.assert_repair({TOP: ["+include(cmake/Needs.cmake)"]})

    def test_a_component_that_is_called_as_its_target(self):
        self.write("cmake/FindOven.cmake", "foreach(one ${Oven_FIND_COMPONENTS})\n"
                                           "  add_library(Oven::${one} INTERFACE IMPORTED)\n"
                                           "endforeach()\n")
        self.options = ["-DCMAKE_MODULE_PATH=$PWD/cmake"]
        self.write(APP, "find_package(Oven COMPONENTS door)\n" + self.read(APP))
        self.change(APP, "kiln::heat", "kiln::heat Oven::door Oven::lamp")
        self.assert_repair({APP: ["-find_package(Oven COMPONENTS door)",
                                  "+find_package(Oven COMPONENTS door lamp)"]})

    def test_old_style_stays_old(self):
        self.write(APP, "SET(NAME fire)\nSET(LIBS kiln_heat)\nADD_EXECUTABLE(${NAME} main.c)\n"
                        "TARGET_LINK_LIBRARIES(${NAME} ${LIBS})\n")
        self.change(HEAT, "kiln::timer", "kiln_timer")
        self.append("app/main.c", '#include "kiln/timer.h"\n')
        self.assert_repair({APP: ["-SET(LIBS kiln_heat)", "+SET(LIBS kiln_heat kiln_timer)"]})

    def test_a_function_gets_it_in_its_call(self):
        self.write(APP, 'function(tool name)\n'
                        '  cmake_parse_arguments(A "" "" "FILES;NEEDS_LIBS" ${ARGN})\n'
                        "  add_executable(${name} ${A_FILES})\n"
                        "  target_link_libraries(${name} PRIVATE ${A_NEEDS_LIBS})\nendfunction()\n"
                        "tool(fire\n  FILES main.c\n)\n")
        self.assert_repair({APP: ["+  NEEDS_LIBS kiln::heat"]})

    def test_a_loop_whose_targets_all_need_it(self):
        self.write("app/cool.c", self.read("app/main.c"))
        self.write(APP, "foreach(one main cool)\n  add_executable(${one} ${one}.c)\nendforeach()\n")
        self.assert_repair({APP: ["+  target_link_libraries(${one} PRIVATE kiln::heat)"]})

    def test_an_optional_source_takes_its_link_along(self):
        self.write("app/clock.c", '#include "kiln/timer.h"\n')
        self.append(APP, "if(NOT SMALL)\n  target_sources(fire PRIVATE clock.c)\nendif()\n")
        self.assert_repair({APP: ["+  target_link_libraries(fire PRIVATE kiln::timer)"]})

    def test_the_condition_of_a_source_may_stand_in_another_file(self):
        self.write("app/extra/clock.c", '#include "kiln/timer.h"\n')
        self.write("app/extra/CMakeLists.txt",
                   "if(NOT SMALL)\n  target_sources(fire PRIVATE clock.c)\nendif()\n")
        self.append(APP, "add_subdirectory(extra)\n")
        self.assert_repair({APP: ["+if(NOT SMALL)",
                                  "+  target_link_libraries(fire PRIVATE kiln::timer)",
                                  "+endif()"]})

    def test_an_old_project_gets_one_include_folder_for_all_that_need_it(self):
        self.write(TOP, "cmake_minimum_required(VERSION 3.5)\nproject(kiln C)\n"
                        "include_directories(heat/include timer/include)\n"
                        "configure_file(size.h.in size.h)\n"
                        "add_subdirectory(heat)\nadd_subdirectory(app)\n")
        self.write("size.h.in", "")
        self.append("heat/include/kiln/heat.h", '#include "size.h"\n')
        self.write(HEAT, "add_library(heat src/heat.c src/ramp.c ../timer/timer.c)\n")
        self.write(APP, "add_executable(fire main.c)\ntarget_link_libraries(fire heat)\n")
        line = "include_directories(heat/include timer/include"
        self.assert_repair({TOP: [f"-{line})", f"+{line} ${{CMAKE_CURRENT_BINARY_DIR}})"]})

    def test_a_program_with_include_folders_of_its_own_keeps_to_them(self):
        self.change(TOP, "kiln C)", "kiln C)\ninclude_directories(timer/include)\n"
                                    "configure_file(size.h.in size.h)")
        self.write("size.h.in", "")
        self.write("app/screen.h", '#include "size.h"\n')
        self.append("app/main.c", '#include "screen.h"\n')
        self.append("timer/timer.c", "/* Unlike screen.h, this needs no size. */\n")
        self.append(APP, "target_include_directories(fire PRIVATE .)\n")
        self.assert_repair(
            {APP: ["-target_include_directories(fire PRIVATE .)",
                   "+target_include_directories(fire PRIVATE . ${PROJECT_BINARY_DIR})"]})

    def test_a_log_that_does_not_name_the_target(self):
        self.generator = "Unix Makefiles"
        self.change(HEAT, HEAT_LINK + "\n", "")
        for declared in ('#include "kiln/timer.h"', "int ticks(void);"):
            with self.subTest(declared):
                self.write("heat/src/ramp.c", declared + "\nint ramp(void) { return ticks(); }\n")
                lines = self.build().stdout.splitlines(keepends=True)
                self.finding(b"".join(line for line in lines if b"CMakeFiles" not in line))
                self.assertEqual(self.fix(), {HEAT: ["+" + HEAT_LINK]})
                self.change(HEAT, HEAT_LINK + "\n", "")

    def test_a_misspelt_plain_name_is_corrected_not_joined(self):
        self.change(APP, "kiln::heat", "kiln_haet")
        self.assert_repair({APP: ["-target_link_libraries(fire PRIVATE kiln_haet)",
                                  "+target_link_libraries(fire PRIVATE kiln_heat)"]})

    def test_an_include_folder_that_is_not_passed_on(self):
        self.change(HEAT, "PUBLIC include", "PRIVATE include")
        self.assert_repair({HEAT: ["-target_include_directories(kiln_heat PRIVATE include)",
                                   "+target_include_directories(kiln_heat PUBLIC include)"]})

    @GNU
    def test_a_library_of_the_system(self):
        self.append("timer/timer.c", SINE)
        self.assert_repair({TIMER: ["+target_link_libraries(kiln_timer PRIVATE m)"]})

    @GNU
    def test_an_installed_library_comes_with_its_package(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.append("app/main.c", ZLIB_CALL)
        self.assert_repair({APP: ["+find_package(ZLIB REQUIRED)", "-" + APP_LINK,
                                  "+" + APP_LINK.replace(")", " ZLIB::ZLIB)")]})

    @GNU
    def test_variables_of_a_package_that_nothing_looks_for(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.append("app/main.c", ZLIB_CALL)
        self.change(APP, "kiln::heat", "kiln::heat ${ZLIB_LIBRARIES}")
        self.assert_repair({APP: ["+find_package(ZLIB REQUIRED)"]})

    @GNU
    def test_a_variable_that_the_project_sets_is_not_one_of_a_package(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.change(TOP, "add_subdirectory(heat)",
                    "find_library(ZLIB_LIBRARY z)\nmessage(STATUS ${ZLIB_LIBRARY})\n"
                    "add_subdirectory(heat)")
        self.append("app/main.c", ZLIB_CALL)
        self.assert_repair(
            {APP: ["-" + APP_LINK, "+" + APP_LINK.replace(")", " ${ZLIB_LIBRARY})")]})

    @GNU
    def test_a_library_s_variable_that_nothing_sets(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.change(APP, "kiln::heat", "kiln::heat ${JANSSON_LIB}")
        self.append("app/main.c", "#include <jansson.h>\nvoid *j(void) { return json_object(); }\n")
        self.assert_repair({APP: ["+find_library(JANSSON_LIB jansson)"]})

    @GNU
    def test_the_cache_of_a_search_that_is_gone_is_not_linked(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.append(APP, "find_package(ZLIB)\n")
        self.build()
        self.change(APP, "find_package(ZLIB)\n", "")
        self.test_an_installed_library_comes_with_its_package()

    @GNU
    def test_variables_of_a_module_that_nothing_asks_pkg_config_for(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.append("app/main.c", "#include <jansson.h>\nvoid *j(void) { return json_object(); }\n")
        self.change(APP, "kiln::heat", "kiln::heat ${JANSSON_LIBRARIES}")
        self.assert_repair({APP: ["+find_package(PkgConfig REQUIRED)",
                                  "+pkg_check_modules(JANSSON REQUIRED jansson)"]})

    @GNU
    def test_a_package_is_linked_by_its_whole_list(self):
        self.write("cmake/FindSqueeze.cmake", "find_library(Squeeze_LIBRARY z)\n"
                                              "set(Squeeze_LIBRARIES ${Squeeze_LIBRARY} m)\n")
        self.options = ["-DCMAKE_MODULE_PATH=$PWD/cmake"]
        self.write(APP, "find_package(Squeeze)\n" + self.read(APP))
        self.append("app/main.c", ZLIB_CALL)
        self.assert_repair({APP: ["-" + APP_LINK,
                                  "+" + APP_LINK.replace(")", " ${Squeeze_LIBRARIES})")]})

    def test_a_package_that_only_another_module_may_ask_for(self):
        self.write("cmake/FindOven.cmake", "execute_process(COMMAND true OUTPUT_VARIABLE OLD)\n"
                                           "if(OLD)\n  find_package(Threads)\nendif()\n")
        self.options = ["-DCMAKE_MODULE_PATH=$PWD/cmake"]
        self.write(APP, "find_package(Oven)\n" + self.read(APP))
        self.change(APP, "kiln::heat", "kiln::heat Threads::Threads")
        self.assert_repair({APP: ["+find_package(Threads REQUIRED)"]})

    @GNU
    def test_a_static_library_in_a_shared_one(self):
        self.change(HEAT, "STATIC", "SHARED")
        self.assert_repair(
            {TIMER: ["+set_target_properties(kiln_timer PROPERTIES POSITION_INDEPENDENT_CODE ON)"]})

    def test_a_cycle_is_shown_and_not_made(self):
        self.append("timer/timer.c", '#include "kiln/heat.h"\n')
        self.assert_explained("would make a cycle", "stop including kiln/heat.h")

    def test_a_private_header_is_not_made_public(self):
        self.write("heat/src/coil.h", "")
        self.append("app/main.c", '#include "coil.h"\n')
        self.assert_explained("a private header of kiln_heat", "stop including coil.h")

    def test_a_stand_in_among_the_tests_is_no_safe_source(self):
        self.write("tests/fake.c", "int cool(void) { return 0; }\n")
        self.append("app/main.c", "int cool(void);\nint stop(void) { return cool(); }\n")
        self.assertIn("only in tests/fake.c", self.finding()["title"])
        self.assertEqual(self.fix("--unsafe-fixes"), {})

    def test_two_libraries_that_fit_are_named(self):
        shutil.copytree(self.folder / "timer", self.folder / "watch")
        self.write("watch/CMakeLists.txt",
                   self.read(TIMER).replace("_timer", "_watch").replace("::timer", "::watch"))
        self.append(TOP, "add_subdirectory(watch)\n")
        self.change(HEAT, HEAT_LINK, "")
        self.assert_explained("links none of", "kiln::timer and kiln::watch")

    def test_a_vendored_file_is_left_alone(self):
        (self.folder / "third_party").mkdir()
        (self.folder / "heat").rename(self.folder / "third_party/heat")
        self.change(TOP, "(heat)", "(third_party/heat)")
        self.change("third_party/" + HEAT, HEAT_LINK, "")
        self.assert_explained("does not link", "link kiln::timer to kiln_heat")


class Files(CMakeCase):
    def test_a_new_source_joins_the_list_that_two_builds_share(self):
        self.change(HEAT, "add_library(kiln_heat STATIC\n  src/heat.c\n  src/ramp.c\n)",
                    "set(FILES\n  src/heat.c\n)\nadd_library(kiln_heat STATIC ${FILES})\n"
                    "add_library(spare STATIC EXCLUDE_FROM_ALL ${FILES})")
        self.assert_repair({HEAT: ["+  src/ramp.c"]})

    def test_a_new_source_joins_the_list_of_programs_that_call_it(self):
        self.write("app/args.c", "int args(void) { return 0; }\n")
        self.write("app/usage.c", "int usage(void) { return 0; }\n")
        for name in ("fire", "cool"):
            self.write(f"app/{name}.c", "int usage(void);\nint main(void) { return usage(); }\n")
        self.write(APP, "set(COMMON_FILES\n  args.c\n)\nforeach(one fire cool)\n"
                        "  add_executable(${one} ${one}.c ${COMMON_FILES})\nendforeach()\n")
        self.assert_repair({APP: ["+  usage.c"]})

    def test_a_new_source_goes_to_the_library_with_the_rest_of_its_header(self):
        self.write("heat/src/door.h", "int latch(void);\nint hinge(void);\n")
        self.write("heat/src/latch.c", '#include "door.h"\nint latch(void) { return 0; }\n')
        self.write("heat/src/hinge.c", '#include "door.h"\nint hinge(void) { return 0; }\n')
        self.append("heat/src/heat.c", "int hinge(void);\nint shut(void) { return hinge(); }\n")
        self.append(HEAT, "add_library(door STATIC src/latch.c)\n"
                          "target_link_libraries(kiln_heat PRIVATE door)\n")
        self.assert_repair({HEAT: ["-add_library(door STATIC src/latch.c)",
                                   "+add_library(door STATIC src/hinge.c src/latch.c)"]})

    @GNU
    def test_a_new_source_in_assembly(self):
        self.change(TOP, "kiln C", "kiln C ASM")
        self.write("timer/spin.S", "  .globl spin\nspin:\n  .byte 0\n")
        self.append("timer/timer.c", "void spin(void);\nvoid wait(void) { spin(); }\n")
        self.assert_repair({TIMER: ["-add_library(kiln_timer STATIC timer.c)",
                                    "+add_library(kiln_timer STATIC spin.S timer.c)"]})

    def test_a_program_s_own_main_comes_before_that_of_the_tests(self):
        self.write("tests/run.c", "int main(void) { return 0; }\n")
        self.write("tests/CMakeLists.txt", "add_library(run STATIC run.c)\n")
        self.append(TOP, "add_subdirectory(tests)\n")
        self.write("app/args.c", "int args;\n")
        self.change(APP, "main.c", "args.c")
        self.assert_repair({APP: ["-add_executable(fire args.c)",
                                  "+add_executable(fire args.c main.c)"]})

    def test_of_sources_for_several_systems_this_one_s_is_taken(self):
        for system in ("unix", "windows"):
            self.write(f"heat/src/{system}/port.c", "int port(void) { return 0; }\n")
        self.append("heat/src/heat.c", "int port(void);\nint dial(void) { return port(); }\n")
        self.assert_repair({HEAT: ["+  src/unix/port.c"]})

    def test_a_source_that_a_condition_leaves_out(self):
        self.change(HEAT, "  src/ramp.c\n", "")
        self.append(HEAT, "if(WIN32)\n  target_sources(kiln_heat PRIVATE src/ramp.c)\nendif()\n")
        self.assert_explained("this configuration leaves out", "heat/CMakeLists.txt:8")

    def test_a_source_with_several_symbols_under_a_condition_is_listed_once(self):
        self.change(HEAT, "  src/ramp.c\n", "")
        self.write("heat/src/ramp.c",
                   "#if 1\nint ramp(void) { return 0; }\nint hold(void) { return 0; }\n#endif\n")
        self.append("heat/src/heat.c", "int hold(void);\nint soak(void) { return hold(); }\n")
        self.assert_repair({HEAT: ["+  src/ramp.c"]})

    def test_a_renamed_source(self):
        (self.folder / "heat/src/ramp.c").rename(self.folder / "heat/src/slope.c")
        self.assert_repair({HEAT: ["-  src/ramp.c", "+  src/slope.c"]})

    def test_a_source_that_is_gone_is_dropped_only_on_request(self):
        self.change(HEAT, "  src/ramp.c\n", "  src/old.c\n  src/ramp.c\n")
        self.finding()
        self.assertEqual(self.fix(), {})
        self.assert_repair({HEAT: ["-  src/old.c"]}, "--unsafe-fixes")

    def test_a_glob_needs_a_new_configuration(self):
        self.change(HEAT, "add_library(kiln_heat STATIC\n  src/heat.c\n  src/ramp.c\n",
                    "file(GLOB FILES src/*.c)\nadd_library(kiln_heat STATIC ${FILES}")
        (self.folder / "heat/src/ramp.c").rename(self.home / "ramp.c")
        self.build()
        (self.home / "ramp.c").rename(self.folder / "heat/src/ramp.c")
        found = self.finding(self.shell("cmake --build build").stdout)
        self.assertEqual(found["fixes"][0]["command"], "cmake -S . -B build")

    def test_a_generated_header(self):
        self.append(APP, "configure_file(size.h.in size.h)\n")
        self.write("app/size.h.in", "")
        self.append("app/main.c", '#include "size.h"\n')
        self.assert_repair(
            {APP: ["+target_include_directories(fire PRIVATE ${CMAKE_CURRENT_BINARY_DIR})"]})

    def test_a_library_passes_on_the_header_that_it_generates_for_others(self):
        self.write("heat/limit.h.in", "#define LIMIT 1\n")
        self.append(HEAT, "configure_file(limit.h.in limit.h)\n")
        self.append("app/main.c", '#include "limit.h"\n')
        line = "target_include_directories(kiln_heat PUBLIC include%s)"
        self.assert_repair({HEAT: ["-" + line % "", "+" + line % " ${CMAKE_CURRENT_BINARY_DIR}"]})

    def test_a_renamed_source_in_a_list_of_one_argument(self):
        self.change(HEAT, "src/heat.c\n  src/ramp.c", '"src/heat.c;src/rmap.c"')
        self.assert_repair({HEAT: ['-  "src/heat.c;src/rmap.c"', '+  "src/heat.c;src/ramp.c"']})

    def test_a_source_that_is_gone_leaves_the_rest_of_its_argument(self):
        self.change(HEAT, "src/ramp.c", '"src/ramp.c;src/old.c"')
        self.assert_repair({HEAT: ['-  "src/ramp.c;src/old.c"', '+  "src/ramp.c"']},
                           "--unsafe-fixes")

    def test_a_source_does_not_come_between_another_and_its_header(self):
        self.change(HEAT, "  src/heat.c\n  src/ramp.c\n", "  src/heat.c include/kiln/heat.h\n")
        self.assert_repair({HEAT: ["+  src/ramp.c"]})

    def test_the_standard_is_raised_where_it_is_set(self):
        self.change(TOP, "project(kiln C)", "project(kiln C CXX)\nset(CMAKE_CXX_STANDARD 14)")
        self.write("app/any.cc", "#include <optional>\nstd::optional<int> none;\n")
        self.change(APP, "main.c", "any.cc main.c")
        self.assert_repair({TOP: ["-set(CMAKE_CXX_STANDARD 14)", "+set(CMAKE_CXX_STANDARD 17)"]})

    def test_one_target_s_standard_leaves_a_function_s_default_alone(self):
        self.change(TOP, "project(kiln C)", "project(kiln C CXX)")
        self.write("app/any.cc", "#include <optional>\nstd::optional<int> none;\n")
        self.append(APP, 'function(part name)\n  cmake_parse_arguments(A "" STD FILES ${ARGN})\n'
                         "  if(NOT A_STD)\n    set(A_STD 14)\n  endif()\n"
                         "  add_library(${name} ${A_FILES})\n"
                         "  set_target_properties(${name} PROPERTIES CXX_STANDARD ${A_STD})\n"
                         "endfunction()\npart(any FILES any.cc)\n")
        self.assert_repair({APP: ["-part(any FILES any.cc)", "+part(any FILES any.cc STD 17)"]})

    def test_the_package_of_a_program_that_generates_a_file(self):
        self.append(APP, "add_custom_command(OUTPUT size.h COMMAND Python3::Interpreter -V)\n"
                         "add_custom_target(size ALL DEPENDS size.h)\n")
        self.assert_repair({APP: ["+find_package(Python3 REQUIRED COMPONENTS Interpreter)"]})

    def test_a_language_that_is_not_enabled(self):
        self.write("app/more.cc", "int main() {}\n")
        self.append(APP, "add_executable(more more.cc)\n")
        self.assert_repair({TOP: ["-project(kiln C)", "+project(kiln C CXX)"]})


class Names(CMakeCase):
    def test_a_misspelt_target(self):
        self.change(APP, "kiln::heat", "kiln::haet")
        self.assert_repair({APP: ["-" + APP_LINK.replace("heat", "haet"), "+" + APP_LINK]})

    def test_a_misspelt_variable(self):
        self.change(APP, APP_LINK,
                    "set(FIRE_LIBS kiln::heat)\ntarget_link_libraries(fire ${FIRE_LIB})")
        self.assert_repair({APP: ["-target_link_libraries(fire ${FIRE_LIB})",
                                  "+target_link_libraries(fire ${FIRE_LIBS})"]})

    def test_the_folders_of_an_installation(self):
        self.append(APP, "install(FILES main.c DESTINATION ${CMAKE_INSTALL_DOCDIR})\n")
        self.assert_repair({APP: ["+include(GNUInstallDirs)"]})

    def test_a_misspelt_command(self):
        self.change(APP, "libraries", "libaries")
        self.assert_repair({APP: ["-" + APP_LINK.replace("libraries", "libaries"), "+" + APP_LINK]})

    def test_an_alias_with_one_colon(self):
        self.change(APP, "kiln::heat", "kiln:heat")
        self.assert_repair({APP: ["-" + APP_LINK.replace("::", ":"), "+" + APP_LINK]})

    def test_a_target_without_its_prefix(self):
        self.change(TIMER, "directories(kiln_timer", "directories(timer")
        self.assert_repair({TIMER: ["-target_include_directories(timer PUBLIC include)",
                                    "+target_include_directories(kiln_timer PUBLIC include)"]})

    def test_a_name_keeps_the_variable_that_it_starts_with(self):
        self.append(TIMER, "install(TARGETS ${PROJECT_NAME}_tiemr DESTINATION lib)\n")
        self.assert_repair({TIMER: ["-install(TARGETS ${PROJECT_NAME}_tiemr DESTINATION lib)",
                                    "+install(TARGETS ${PROJECT_NAME}_timer DESTINATION lib)"]})

    def test_a_command_of_a_component(self):
        self.append(APP, "find_package(Python3 COMPONENTS Interpreter)\n"
                         "Python3_add_library(bound MODULE main.c)\n")
        self.finding()
        self.assertEqual(self.fix(),
                         {APP: ["-find_package(Python3 COMPONENTS Interpreter)",
                                "+find_package(Python3 COMPONENTS Interpreter Development)"]})

    def test_a_renamed_folder_is_known_by_its_library(self):
        (self.folder / "timer").rename(self.folder / "clock")
        self.assert_repair({TOP: ["-add_subdirectory(timer)", "+add_subdirectory(clock)"]})

    def test_a_command_in_the_singular(self):
        self.change(APP, "libraries", "library")
        self.assert_repair({APP: ["-" + APP_LINK.replace("libraries", "library"), "+" + APP_LINK]})

    def test_a_misspelt_keyword(self):
        self.change(TIMER, "STATIC", "STAITC")
        self.assert_repair({TIMER: ["-add_library(kiln_timer STAITC timer.c)",
                                    "+add_library(kiln_timer STATIC timer.c)"]})

    def test_a_folder_joins_the_list_that_a_loop_adds(self):
        self.change(TOP, "add_subdirectory(heat)\nadd_subdirectory(timer)\n",
                    "foreach(one heat)\n  add_subdirectory(${one})\nendforeach()\n")
        self.assert_repair({TOP: ["-foreach(one heat)", "+foreach(one heat timer)"]})

    def test_a_module_that_is_not_on_the_path(self):
        self.write("cmake/Warnings.cmake", "")
        self.append(TOP, "include(Warnings)\n")
        self.assert_repair(
            {TOP: ['+list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}/cmake")']})

    def test_a_folder_comes_before_what_needs_its_target(self):
        self.change(TOP, "add_subdirectory(timer)\n", "")
        self.change(TOP, "add_subdirectory(heat)\n",
                    "add_subdirectory(heat)\ntarget_compile_definitions(kiln_timer PRIVATE FAST)\n")
        self.assert_repair({TOP: ["+add_subdirectory(timer)"]})

    def test_a_folder_that_an_option_leaves_out(self):
        self.change(TOP, "add_subdirectory(timer)\n",
                    'option(WITH_TIMER "" OFF)\n'
                    'if(WITH_TIMER)\n  add_subdirectory(timer)\nendif()\n')
        found = self.assert_explained("this configuration leaves out", "-DWITH_TIMER=ON")
        self.assertEqual(self.shell(found["fixes"][0]["command"]).returncode, 0)

    def test_a_module_of_cmake(self):
        self.append(TOP, "if(WIN32)\nelse()\n  cmake_dependent_option(A b ON UNIX OFF)\nendif()\n")
        self.assert_repair({TOP: ["+include(CMakeDependentOption)"]})

    def test_a_module_of_the_project(self):
        self.write("cmake/Warnings.cmake", "function(kiln_warnings)\nendfunction()\n")
        self.append(APP, "kiln_warnings(fire)\n")
        self.assert_repair({"CMakeLists.txt": ["+include(cmake/Warnings.cmake)"]})

    def test_mixed_signatures(self):
        self.append(APP, "target_link_libraries(fire kiln::timer)\n")
        self.assert_repair({APP: ["-target_link_libraries(fire kiln::timer)",
                                  "+target_link_libraries(fire PRIVATE kiln::timer)"]})


class Functions(CMakeCase):
    """Targets that a function or a loop makes."""

    def define(self, name):
        self.change(TOP, "add_subdirectory(heat)", f"""\
function(kiln_library)
  cmake_parse_arguments(ARG "" "NAME" "SOURCES;SYSTEM_LIBS;USES" ${{ARGN}})
  {name}
  add_library(${{target}} ${{ARG_SOURCES}})
  add_library(kiln::heat ALIAS ${{target}})
  target_include_directories(${{target}} PUBLIC include)
  target_link_libraries(${{target}} PRIVATE ${{ARG_USES}} ${{ARG_SYSTEM_LIBS}})
endfunction()
add_subdirectory(heat)""")

    def test_a_computed_name_does_not_draw_the_edit_into_the_function(self):
        self.define("get_filename_component(target ${CMAKE_CURRENT_SOURCE_DIR} NAME)")
        call = "kiln_library(SOURCES src/heat.c src/ramp.c%s)"
        self.write(HEAT, call % "" + "\n")
        self.assert_repair({HEAT: ["-" + call % "", "+" + call % " USES kiln::timer"]})

    def test_a_call_without_arguments(self):
        self.define("file(GLOB ARG_SOURCES src/*.c)\n"
                    "  string(MAKE_C_IDENTIFIER ${PROJECT_NAME}-heat target)")
        self.write(HEAT, "kiln_library()\n")
        self.assert_repair({HEAT: ["-kiln_library()", "+kiln_library(USES kiln::timer)"]})

    def test_tests_that_call_different_functions_of_one_library(self):
        self.append(TOP, "add_subdirectory(tests)\n")
        self.write("tests/CMakeLists.txt",
                   "foreach(t heat ramp)\n  add_executable(${t} ${t}.c)\nendforeach()\n")
        for name in ("heat", "ramp"):
            self.write(f"tests/{name}.c",
                       f"int {name}(void);\nint main(void) {{ return {name}(); }}\n")
        self.assert_repair(
            {"tests/CMakeLists.txt": ["+  target_link_libraries(${t} PRIVATE kiln::heat)"]})

    def rename_in_loop(self, folder):
        self.append(TOP, f"add_subdirectory({folder})\n")
        self.write(f"{folder}/CMakeLists.txt",
                   "foreach(t cone old)\n  add_executable(${t}_check ${t}.c)\nendforeach()\n")
        for name in ("cone", "glaze"):
            self.write(f"{folder}/{name}.c", "int main(void) { return 0; }\n")
        return {f"{folder}/CMakeLists.txt": ["-foreach(t cone old)", "+foreach(t cone glaze)"]}

    def test_a_renamed_test_whose_name_a_loop_computes(self):
        self.assert_repair(self.rename_in_loop("tests"))

    def test_another_program_is_renamed_only_on_request(self):
        expected = self.rename_in_loop("tools")
        self.finding()
        self.assertEqual(self.fix(), {})
        self.assert_repair(expected, "--unsafe-fixes")

    def test_a_program_that_is_named_elsewhere_keeps_its_name(self):
        self.rename_in_loop("tests")
        self.append(TOP, "add_custom_target(probe COMMAND old_check)\n")
        self.assert_explained("which is now tests/glaze.c", "list tests/glaze.c")


class Conditions(CMakeCase):
    """What only some builds need is asked only of those."""
    options = ["-DCMAKE_BUILD_TYPE="]
    ZIP = "$<$<BOOL:${WITH_ZIP}>:%s>"

    def setUp(self):
        super().setUp()
        self.change(TOP, "add_subdirectory(heat)",
                    'option(WITH_ZIP "" ON)\nadd_subdirectory(heat)')
        self.write("app/zip/pack.c", ZLIB_CALL)

    @GNU
    def test_a_link_and_its_package_follow_the_expression_of_the_source(self):
        self.change(APP, "main.c", "main.c " + self.ZIP % "zip/pack.c")
        self.assert_repair({APP: [
            "-" + APP_LINK, "+if(WITH_ZIP)", "+  find_package(ZLIB REQUIRED)", "+endif()",
            "+" + APP_LINK.replace(")", f" {self.ZIP % 'ZLIB::ZLIB'})")]})

    def test_a_package_is_sought_in_the_branch_that_links_it(self):
        self.append(APP,
                    "if(WITH_ZIP)\n  target_link_libraries(fire PRIVATE ZLIB::ZLIB)\nendif()\n")
        self.assert_repair({APP: ["+  find_package(ZLIB REQUIRED)"]})

    def test_a_package_that_another_branch_links_too_is_sought_for_both(self):
        link = "  target_link_libraries(fire PRIVATE ZLIB::ZLIB)\n"
        self.append(APP, f"if(WITH_ZIP)\n{link}else()\n{link}endif()\n")
        self.assert_repair({APP: ["+find_package(ZLIB REQUIRED)"]})

    def list_source(self, name):
        self.write("app/zip/pack.c", "int pack(void) { return 0; }\n")
        self.append(APP, f"target_sources(fire PRIVATE\n  {self.ZIP % name}\n)\n")

    def test_a_new_source_takes_the_expression_of_its_folder(self):
        self.list_source("zip/pack.c")
        self.write("app/zip/pack.c", "int sum(void);\nint pack(void) { return sum(); }\n")
        self.write("app/zip/sum.c", "int sum(void) { return 0; }\n")
        self.assert_repair({APP: ["+  " + self.ZIP % "zip/sum.c"]})

    def test_a_renamed_source_that_is_one_of_two_alternatives(self):
        line = "target_sources(fire PRIVATE $<IF:$<BOOL:${WITH_ZIP}>,zip/%s.c,zip/none.c>)"
        for name in ("pack", "none"):
            self.write(f"app/zip/{name}.c", "int pack(void) { return 0; }\n")
        self.append(APP, line % "pakc" + "\n")
        self.assert_repair({APP: ["-" + line % "pakc", "+" + line % "pack"]})

    def test_a_renamed_source_stays_in_its_expression(self):
        self.list_source("zip/pakc.c")
        self.assert_repair(
            {APP: ["-  " + self.ZIP % "zip/pakc.c", "+  " + self.ZIP % "zip/pack.c"]})


class Proof(CMakeCase):
    def test_two_mistakes_take_two_rounds_and_a_green_build_none(self):
        self.assertEqual(self.build().returncode, 0)
        green = self.scripts()
        self.change(HEAT, "  src/ramp.c\n", "")
        self.change(APP, APP_LINK + "\n", "")
        for _ in range(2):
            done = self.buildlint("--fix", "--", "sh", "-c",
                                  "cmake -B build && cmake --build build")
            self.assertEqual(done.returncode, 0, done.stdout.decode())
            self.assertEqual(self.scripts(), green)

    def test_from_a_build_folder_outside_the_project(self):
        self.change(APP, "kiln::heat", "kiln::haet")
        log = self.shell("cmake -B ../out").stdout
        self.buildlint("--fix", log=log, cwd=self.home / "out")
        self.assertIn(APP_LINK, self.read(APP))

    def test_files_as_editors_save_them(self):
        self.change(HEAT, "  src/ramp.c\n", "")
        self.finding()
        broken = self.read(HEAT)
        repaired = broken.replace("heat.c\n", "heat.c\n  src/ramp.c\n")
        for name, save in {"CRLF": lambda text: text.replace("\n", "\r\n"),
                           "BOM": lambda text: "\ufeff" + text,
                           "tabs": lambda text: text.replace("  ", "\t"),
                           "no last line end": str.rstrip,
                           "comments": lambda text: text.replace("heat.c",
                                                                 "heat.c # größer")}.items():
            with self.subTest(name):
                self.write(HEAT, save(broken))
                self.fix()
                self.assertEqual(self.read(HEAT), save(repaired))

    def test_a_file_that_cannot_be_read_costs_only_the_patch(self):
        self.change(HEAT, HEAT_LINK, "")
        self.finding()
        self.append(HEAT, 'if(\n"')
        self.assertEqual(self.finding(self.log)["rule"], "compile/missing-header")
        self.assertEqual(self.fix("--unsafe-fixes"), {})

    def test_a_log_puts_no_code_into_a_file(self):
        self.change(APP, "kiln::heat", "kiln::haet")
        self.finding()
        for word in ("x)\nexecute_process(COMMAND", "${x}::y", "a;b::c", "../../x::y"):
            self.log, original = self.log.replace(b"kiln::haet", word.encode()), self.log
            self.assertEqual(self.fix("--unsafe-fixes"), {})
            self.log = original
