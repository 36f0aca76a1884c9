"""A patch holds for the platforms, options and other builds that the project provides for."""
from cmake_case import CMakeCase
from test_cmake_lists import USES_TICKS, function, replaced
from test_cmake_repairs import APP, APP_LINK, GNU, HEAT, HEAT_LINK, SINE, TIMER, TOP, ZLIB_CALL

FOR_WINDOWS = "if(MSVC)\n  add_compile_options(/W4)\nendif()\n"
JSON_CALL = "#include <jansson.h>\nvoid *fresh(void) { return json_object(); }\n"


@GNU
class Platforms(CMakeCase):
    def setUp(self):
        super().setUp()
        self.append(TOP, FOR_WINDOWS)
        self.append("app/main.c", SINE)

    def test_a_library_that_windows_lacks_is_guarded(self):
        self.assert_repair(
            {APP: ["+if(UNIX)", "+  target_link_libraries(fire PRIVATE m)", "+endif()"]})

    def test_in_the_list_of_a_call_by_an_expression(self):
        call = "program(fire kiln::heat"
        self.write(APP, "function(program name)\n  add_executable(${name} main.c)\n"
                        "  target_link_libraries(${name} PRIVATE ${ARGN})\nendfunction()\n"
                        + call + ")\n")
        self.assert_repair(
            {APP: replaced(call + ")", call + " $<$<NOT:$<PLATFORM_ID:Windows>>:m>)")})

    def test_not_for_a_target_of_one_platform(self):
        self.change(TOP, "add_subdirectory(app)", "if(NOT WIN32)\n  add_subdirectory(app)\nendif()")
        self.assert_repair({APP: replaced(APP_LINK, APP_LINK[:-1] + " m)")})

    def test_not_where_the_project_links_it_for_all(self):
        self.write("app/other.c", function("main"))
        self.append(APP, "add_executable(other other.c)\ntarget_link_libraries(other PRIVATE m)\n")
        self.assert_repair({APP: replaced(APP_LINK, APP_LINK[:-1] + " m)")})


@GNU
class Options(CMakeCase):
    def test_a_link_goes_where_the_macro_around_its_use_is_defined(self):
        self.append("app/main.c", "#ifdef WITH_SINE\n" + SINE + "#endif\n")
        self.append(APP, 'option(SINE "" ON)\nif(SINE)\n'
                         "  target_compile_definitions(fire PRIVATE WITH_SINE)\nendif()\n")
        self.assert_repair({APP: ["+  target_link_libraries(fire PRIVATE m)"]})
        self.assertTrue(self.read(APP).endswith("PRIVATE m)\nendif()\n"))

    def test_not_into_the_summary(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.append("app/main.c", "#if 1\n#include <zlib.h>\n"
                                  "const char *version(void) { return zlibVersion(); }\n#endif\n")
        self.write(APP, "find_package(ZLIB)\n" + self.read(APP)
                   + 'if(ZLIB_FOUND)\n  message(STATUS "with zlib")\nendif()\n')
        self.finding()
        self.fix()
        self.assertIn("if(ZLIB_FOUND)\n  target_link_libraries(fire PRIVATE ZLIB::ZLIB)\nendif()",
                      self.read(APP))

    def test_a_second_project_call_is_no_condition_of_a_source(self):
        self.change(TOP, "add_subdirectory(heat)",
                    "if(UNIX)\n  project(${PROJECT_NAME} C)\nendif()\nadd_subdirectory(heat)")
        self.write("app/kiln.c", self.read("app/main.c") + SINE)
        self.change(APP, "main.c", "${PROJECT_NAME}.c")
        self.assert_repair({APP: replaced(APP_LINK, APP_LINK[:-1] + " m)")})

    def test_what_a_list_had_before_an_undecided_branch_stays_certain(self):
        self.change(HEAT, "add_library(kiln_heat STATIC\n  src/heat.c\n  src/ramp.c\n)",
                    "set(SOURCES\n  src/heat.c\n)\n"
                    "execute_process(COMMAND false RESULT_VARIABLE NO)\n"
                    "if(NO EQUAL 7)\n  set(SOURCES ${SOURCES} src/other.c)\nendif()\n"
                    "add_library(kiln_heat STATIC ${SOURCES})")
        self.assert_repair({HEAT: ["+  src/ramp.c"]})

    def test_a_package_that_another_finds_first_lends_it_no_branch(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write("app/FindKiln.cmake", "find_package(ZLIB)\n"
                                         "add_library(Kiln::Math INTERFACE IMPORTED)\n"
                   "target_link_libraries(Kiln::Math INTERFACE m)\nset(Kiln_FOUND ON)\n")
        self.write(APP, "set(CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})\n"
                        "find_package(Kiln REQUIRED)\n"
                   + self.read(APP)
                   + "if(ZLIB_FOUND)\n  target_link_libraries(fire PRIVATE ZLIB::ZLIB)\nendif()\n")
        self.append("app/main.c", SINE)
        self.assert_repair({APP: replaced(APP_LINK, APP_LINK[:-1] + " Kiln::Math)")})

    def test_a_source_that_every_branch_takes_has_no_condition(self):
        self.append("app/main.c", SINE)
        self.change(APP, "add_executable(fire main.c)",
                    "set(COMMON main.c)\nif(APPLE)\n  set(ALL ${COMMON} mac.c)\nelseif(UNIX)\n"
                    "  set(ALL ${COMMON})\nendif()\nadd_executable(fire ${ALL})")
        self.assert_repair({APP: replaced(APP_LINK, APP_LINK[:-1] + " m)")})

    def test_a_name_of_c11_raises_c99(self):
        self.change(TOP, "add_subdirectory(heat)",
                    "set(CMAKE_C_STANDARD 99)\nadd_subdirectory(heat)")
        self.append("app/main.c", "#include <stddef.h>\nmax_align_t room;\n")
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.assert_repair({TOP: replaced("set(CMAKE_C_STANDARD 99)", "set(CMAKE_C_STANDARD 11)")})

    def goal(self, option):
        self.assertEqual(self.build().returncode, 0)
        fix = self.finding(self.shell("cmake --build build --target fire").stdout)["fixes"][0]
        self.assertTrue(fix["command"].endswith(f" -D{option}=ON"), fix)
        self.assertEqual(self.shell(fix["command"] + " && ninja -C build fire").returncode, 0)

    def test_a_goal_in_a_folder_that_an_option_leaves_out(self):
        self.change(TOP, "add_subdirectory(app)",
                    'option(APPS "" OFF)\nif(APPS)\n  add_subdirectory(app)\nendif()')
        self.goal("APPS")

    def test_a_goal_in_a_file_that_an_option_leaves_out(self):
        self.write("app/fire.cmake", self.read(APP))
        self.write(APP, 'option(FIRE "" OFF)\nif(FIRE)\n  include(fire.cmake)\nendif()\n')
        self.goal("FIRE")

    def test_a_goal_that_an_option_leaves_out(self):
        self.write(APP, 'option(FIRE "" OFF)\nif(FIRE)\n' + self.read(APP) + "endif()\n")
        self.goal("FIRE")


@GNU
class Searches(CMakeCase):
    def setUp(self):
        super().setUp()
        self.append("app/main.c", JSON_CALL)
        self.options = ["-DCMAKE_BUILD_TYPE="]

    def test_a_library_without_a_package_file_is_looked_for(self):
        self.assert_repair({APP: ["+find_library(JANSSON_LIBRARY jansson)",
                                  *replaced(APP_LINK, APP_LINK[:-1] + " ${JANSSON_LIBRARY})")]})

    def test_by_pkg_config_in_a_project_that_uses_it(self):
        self.write(APP, "find_package(PkgConfig REQUIRED)\n"
                        "pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)\n"
                   + self.read(APP))
        self.assert_repair({APP: ["+pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)",
                                  *replaced(APP_LINK, APP_LINK[:-1] + " PkgConfig::JANSSON)")]})

    def test_a_package_that_only_another_folder_has_found(self):
        self.write("app/main.c", function("main"))
        self.write(HEAT, "find_package(ZLIB REQUIRED)\n" + self.read(HEAT)
                   + "target_link_libraries(kiln_heat PRIVATE ZLIB::ZLIB)\n")
        self.change(APP, "kiln::heat", "ZLIB::ZLIB")
        self.finding()
        self.assertEqual(list(self.fix().values()), [["+find_package(ZLIB REQUIRED)"]])
        self.assertEqual(self.build().returncode, 0)

    def test_by_its_bare_name_in_a_project_that_does_so(self):
        self.change(APP, "kiln::heat", "kiln::heat yaml")
        line = APP_LINK[:-1] + " yaml"
        self.assert_repair({APP: replaced(line + ")", line + " jansson)")})


@GNU
class Builds(CMakeCase):
    def test_the_glob_that_the_other_build_takes(self):
        self.write("timer/tock.c", function("tock"))
        self.write(TIMER, 'file(GLOB SOURCES "ti*.c")\n'
                          "add_library(kiln_timer_static STATIC tock.c ${SOURCES})\n"
                   + self.read(TIMER).replace("STATIC timer.c", "SHARED tock.c"))
        line = "add_library(kiln_timer SHARED tock.c"
        self.assert_repair({TIMER: replaced(line + ")", line + " ${SOURCES})")})

    def test_a_variable_for_the_kind_is_no_list_of_sources(self):
        self.change(TIMER, "add_library(kiln_timer STATIC timer.c)",
                    "set(KIND STATIC)\nset(SOURCES timer.c)\nadd_library(kiln_timer ${KIND})")
        line = "add_library(kiln_timer ${KIND}"
        self.assert_repair({TIMER: replaced(line + ")", line + " ${SOURCES})")})

    def test_a_source_that_is_listed_without_its_ending(self):
        self.change(TIMER, "timer.c", "timer")
        self.write("app/main.c", USES_TICKS)
        self.write(APP, "add_executable(fire main.c)\n")
        self.assert_repair({APP: ["+target_link_libraries(fire PRIVATE kiln::timer)"]})

    def test_the_folder_that_the_other_build_names(self):
        self.append(TIMER, "add_library(timer_shared SHARED timer.c)\n"
                           "target_include_directories(timer_shared PRIVATE ../heat/include)\n")
        self.append("timer/timer.c", '#include "kiln/heat.h"\n')
        self.finding()
        self.assertEqual(list(self.fix("--unsafe-fixes")), [TIMER])
        self.assertEqual(self.build().returncode, 0)

    def test_the_build_that_is_named_like_the_user(self):
        self.append(TIMER, "add_library(timer-shared STATIC timer.c)\n")
        self.write("app/main.c", USES_TICKS)
        self.write(APP, "add_executable(fire-shared main.c)\n")
        self.assert_repair({APP: ["+target_link_libraries(fire-shared PRIVATE timer-shared)"]})

    def test_a_source_whose_function_a_macro_names(self):
        self.write("timer/named.h", "#define NAMED(name) JOIN(k, name)\n#define JOIN(a, b) a##b\n")
        self.write("timer/tock.c", '#include "named.h"\nint NAMED(tock)(void) { return 1; }\n')
        self.write("timer/timer.c", '#include "named.h"\nint NAMED(tock)(void);\n'
                   + function("ticks", "NAMED(tock)()"))
        line = "add_library(kiln_timer STATIC timer.c"
        self.assert_repair({TIMER: replaced(line + ")", line + " tock.c)")})

    def test_the_place_to_install_headers_is_no_include_folder(self):
        self.change(TIMER, "target_include_directories(kiln_timer PUBLIC include)",
                    "include(GNUInstallDirs)\nset(includedir ${CMAKE_INSTALL_INCLUDEDIR})")
        self.finding()
        self.assertNotIn("includedir", "".join(self.fix()[TIMER]))
        self.assertEqual(self.build().returncode, 0)

    def test_a_test_that_borrows_private_folders_gets_one_more(self):
        self.write("timer/inner/gear.h", "int gear;\n")
        self.write("timer/parts/timer.h", "int part;\n")
        self.change(TIMER, "PUBLIC include", "PRIVATE include inner")
        self.change(HEAT, HEAT_LINK, HEAT_LINK
                    + "\ntarget_include_directories(kiln_heat PRIVATE ../timer/include)")
        self.write("app/main.c", '#include "gear.h"\n#include "parts/timer.h"\n' + function("main"))
        self.write(APP, "add_executable(fire main.c)\n"
                        "target_link_libraries(fire PRIVATE kiln::timer)\n"
                        "target_include_directories(fire PRIVATE ../timer/inner)\n")
        self.finding()
        self.assertEqual(list(self.fix()), [APP])
        self.assertEqual(self.build().returncode, 0)

    def test_no_link_that_is_a_cycle_for_the_other_build(self):
        self.append(TIMER, "add_library(timer_shared SHARED timer.c)\n")
        self.append("timer/timer.c", '#ifdef timer_shared_EXPORTS\n#include "kiln/heat.h"\n'
                                     '#endif\n')
        self.assert_explained("would make a cycle", "stop including")

    def test_the_interface_that_the_neighbours_link(self):
        self.write("app/main.c", USES_TICKS)
        self.write(APP, "add_library(demo INTERFACE)\n"
                        "target_link_libraries(demo INTERFACE kiln::timer)\n"
                   + "".join(f"add_executable({name} main.c)\n"
                             f"target_link_libraries({name} PRIVATE demo)\n"
                             for name in ("one", "two")) + "add_executable(fire main.c)\n")
        self.assert_repair({APP: ["+target_link_libraries(fire PRIVATE demo)"]})

    def test_a_function_gets_back_the_list_that_all_its_targets_lack(self):
        self.write("app/main.c", USES_TICKS)
        self.write(APP, "set(DEMO_LIBS kiln::timer)\nfunction(demo name)\n"
                        "  add_executable(${name} main.c)\nendfunction()\ndemo(one)\ndemo(two)\n")
        self.assert_repair({APP: ["+  target_link_libraries(${name} PRIVATE ${DEMO_LIBS})"]})

    def test_a_misspelt_alias_of_an_imported_target(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.change(HEAT, HEAT_LINK, "include(FindThreads)\n"
                                     "add_library(Threads::Shared ALIAS Threads::Threads)\n"
                    + HEAT_LINK[:-1] + " Threads::Shaerd)")
        self.assert_repair({HEAT: replaced(HEAT_LINK[:-1] + " Threads::Shaerd)",
                                           HEAT_LINK[:-1] + " Threads::Shared)")})


@GNU
class Functions(CMakeCase):
    def test_a_list_of_sources_that_a_function_hands_out(self):
        self.write(HEAT, """\
function(sources name)
  set(files
    src/heat.c
  )
  set(${name} "${files}" PARENT_SCOPE)
endfunction()
sources(mine)
add_library(kiln_heat STATIC ${mine})
""" + self.read(HEAT).split("ramp.c\n)\n")[1])
        self.assert_repair({HEAT: ["+    src/ramp.c"]})

    def test_an_empty_branch_of_the_function_that_makes_the_target(self):
        self.append("app/main.c", SINE)
        self.write(APP, "macro(demo name)\n  add_executable(${name} main.c)\n"
                        "  target_link_libraries(${name} kiln::heat)\n  if(UNIX)\n  endif()\n"
                        "endmacro()\ndemo(one)\ndemo(two)\n")
        self.assert_repair({APP: ["+    target_link_libraries(${name} m)"]})

    def test_a_path_of_this_machine_is_never_written(self):
        self.append("app/main.c", SINE)
        self.write("app/other.c", function("main"))
        self.append(APP, "function(other)\n  find_library(found m)\n"
                         "  add_executable(other other.c)\n"
                         "  target_link_libraries(other PRIVATE ${found})\nendfunction()\n"
                         "other()\n")
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.finding()
        self.assertNotIn("/lib", "".join(self.fix()[APP]))
        self.assertEqual(self.build().returncode, 0)

    def test_the_objects_get_the_list_and_not_the_library_that_is_made_of_them(self):
        line = "add_library(parts OBJECT include/kiln/timer.h"
        self.change(TIMER, "add_library(kiln_timer STATIC timer.c)",
                    f"set(SOURCES timer.c)\n{line})\n"
                    "add_library(kiln_timer STATIC $<TARGET_OBJECTS:parts>)")
        self.assert_repair({TIMER: replaced(line + ")", line + " ${SOURCES})")})

    def test_the_list_of_the_target_s_name_although_a_branch_copies_it(self):
        self.write("app/more.c", function("more"))
        self.change(APP, "add_executable(fire main.c)", "set(fire_SRCS main.c more.c)\nif(TESTS)\n"
                    "  set(tested ${fire_SRCS} mock.c)\nendif()\nadd_executable(fire)")
        self.assert_repair({APP: ["+target_sources(fire PRIVATE ${fire_SRCS})"]})

    def test_a_function_of_an_unread_file_that_is_named_like_add_library(self):
        self.write("cmake/Parts.cmake", "function(kiln_add_library name)\n"
                                        "  add_library(${name} ${ARGN})\nendfunction()\n")
        self.change(TIMER, "add_library(kiln_timer", "kiln_add_library(kiln_timer")
        self.assert_repair({TOP: ["+include(cmake/Parts.cmake)"]})

    def test_a_function_that_has_lost_the_sources_of_all_its_targets(self):
        line = "  add_executable(${name} ${HEADERS}"
        self.write(APP, "function(demo name)\n" + line + ")\n"
                        "  target_link_libraries(${name} kiln::heat)\nendfunction()\n"
                        "set(HEADERS main.h)\nset(SOURCES main.c)\ndemo(one)\ndemo(two)\n")
        self.write("app/main.h", "\n")
        self.assert_repair({APP: replaced(line + ")", line + " ${SOURCES})")})

    def test_a_file_that_makes_a_target_comes_after_the_modules_that_it_needs(self):
        self.write("cmake/kind.cmake", "set(KIND INTERFACE)\n")
        self.write("cmake/glaze.cmake",
                   "add_library(glaze ${KIND})\nadd_library(kiln::glaze ALIAS glaze)\n")
        self.change(TOP, "add_subdirectory(heat)",
                    "include(cmake/kind.cmake)\nadd_subdirectory(heat)")
        self.change(APP, "kiln::heat", "kiln::heat kiln::glaze")
        self.assert_repair({TOP: ["+include(cmake/glaze.cmake)"]})

    def test_a_sought_package_is_preferred_to_a_stray_definition(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write("app/model.c", "const char *zlibVersion(void) { return 0; }\n")
        self.append("app/main.c", ZLIB_CALL)
        self.write(APP, "find_package(ZLIB REQUIRED)\n" + self.read(APP))
        self.assert_repair({APP: replaced(APP_LINK, APP_LINK[:-1] + " ZLIB::ZLIB)")})

    def test_tests_that_look_into_a_library_do_not_open_it(self):
        self.write("timer/src/gear.h", "extern int gear;\n")
        self.change(TIMER, "PUBLIC include", "PUBLIC include PRIVATE src")
        self.write("tests/test.c", '#include "gear.h"\n' + function("main"))
        self.write("tests/CMakeLists.txt", "".join(
            f"add_executable({name} test.c)\ntarget_link_libraries({name} kiln::timer)\n"
            for name in ("one", "two", "three")))
        self.append(TOP, "add_subdirectory(tests)\n")
        self.assert_repair(
            {"tests/CMakeLists.txt": ["+include_directories(${PROJECT_SOURCE_DIR}/timer/src)"]})

    def test_a_word_in_a_branch_does_not_leave_a_folder_out(self):
        self.change(TOP, "add_subdirectory(timer)\n", "if(UNIX)\n  set(PACKAGE timer)\nendif()\n")
        self.assert_repair({TOP: ["+add_subdirectory(timer)"]})

    def test_the_source_among_the_others_although_it_is_under_an_if(self):
        self.write("heat/src/ramp.c", "#ifdef __GNUC__\n" + self.read("heat/src/ramp.c")
                   + "#endif\n")
        self.write("heat/spare/all.c", function("ramp"))
        self.change(HEAT, "  src/ramp.c\n", "")
        self.assert_repair({HEAT: ["+  src/ramp.c"]})

    def test_c_linkage_from_a_header_that_has_an_inline_overload_too(self):
        self.change(TOP, "kiln C", "kiln C CXX")
        self.write("timer/tock.h", 'extern "C" {\nint tock(int);\n}\n'
                                   "template <typename T>\n"
                                   "inline int tock(T *) { return tock(1); }\n")
        self.write("timer/tock.cc", '#include "tock.h"\nint tock(int n) { return n; }\n')
        self.write("timer/timer.c", "int tock(int);\n" + function("ticks", "tock(1)"))
        line = "add_library(kiln_timer STATIC timer.c"
        self.assert_repair({TIMER: replaced(line + ")", line + " tock.cc)")})


@GNU
class Refusals(CMakeCase):
    def old_style(self, header):
        self.write(TOP, "cmake_minimum_required(VERSION 3.7)\nproject(kiln C)\n"
                        "include_directories(include)\nadd_subdirectory(timer)\n"
                        "add_subdirectory(app)\n")
        self.write("include/clock.h", "int ticks(void);\n")
        self.write("timer/" + header, "#define SLACK 2\n")
        self.write(TIMER, "add_library(kiln_timer timer.c)\n")
        self.write(APP, "add_executable(fire main.c)\ntarget_link_libraries(fire kiln_timer)\n")
        self.write("app/main.c", f'#include "clock.h"\n#include "{header}"\n' + function("main",
                                                                                         "ticks()"))

    def test_a_header_that_is_named_as_private(self):
        self.old_style("timer_priv.h")
        self.write("include/clock.h", "#define ticks() 0\n")
        self.assert_explained("a private header of kiln_timer", "stop including")

    def test_a_header_apart_from_those_that_the_library_shares(self):
        self.old_style("slack.h")
        self.assert_explained("a private header of kiln_timer", "stop including")

    def test_a_vendored_list_is_called_so(self):
        self.write("third_party/gear/CMakeLists.txt", "add_library(gear gear.c)\n")
        self.write("third_party/gear/gear.c", "int cog(void);\n" + function("gear", "cog()"))
        self.write("third_party/gear/cog.c", function("cog"))
        self.append(TOP, "add_subdirectory(third_party/gear)\n")
        self.append(APP, "target_link_libraries(fire PRIVATE gear)\n")
        self.append("app/main.c", "int gear(void);\n" + function("turn", "gear()"))
        self.assert_explained("cog.c", "third_party/gear/CMakeLists.txt is vendored")
