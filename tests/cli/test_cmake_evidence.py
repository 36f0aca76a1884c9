"""A patch is made only where the project's files settle it, and in the way that they offer."""
import shutil
import sys
import unittest

from cmake_case import CMakeCase

TOP, HEAT, TIMER, APP = (f"{folder}CMakeLists.txt" for folder in ("", "heat/", "timer/", "app/"))
APP_LINK = "target_link_libraries(fire PRIVATE kiln::heat)"
ZLIB_CALL = "#include <zlib.h>\nconst char *z(void) { return zlibVersion(); }\n"
GNU = unittest.skipUnless(sys.platform == "linux", "needs GNU ld")


class Standards(CMakeCase):
    FEATURE = {APP: ["+target_compile_features(fire PRIVATE cxx_std_17)"]}

    def use_17(self, setting):
        self.change(TOP, "project(kiln C)", "project(kiln C CXX)\n" + setting)
        self.write("app/any.cc", "#include <optional>\nstd::optional<int> none;\n")
        self.change(APP, "main.c", "any.cc main.c")

    def test_a_default_in_the_cache_gives_way_to_a_feature(self):
        self.use_17('set(CMAKE_CXX_STANDARD 14 CACHE STRING "")')
        self.assert_repair(self.FEATURE)

    def test_a_cache_entry_below_the_default_is_the_user_s(self):
        self.use_17('set(CMAKE_CXX_STANDARD 17 CACHE STRING "")')
        self.options = ["-DCMAKE_CXX_STANDARD=14"]
        found = self.assert_explained("optional", "the cache has CMAKE_CXX_STANDARD=14")
        self.assertIn("-DCMAKE_CXX_STANDARD=17", found["fixes"][0]["command"])

    def test_the_choices_of_an_option_stay_as_they_are(self):
        self.use_17('option(NEW "" OFF)\nif(NEW)\n  set(CMAKE_CXX_STANDARD 20)\nelse()\n'
                    "  set(CMAKE_CXX_STANDARD 14)\nendif()")
        self.assert_repair(self.FEATURE)

    def test_a_library_asks_for_what_its_header_needs(self):
        self.use_17("")
        self.write("heat/include/kiln/maybe.h", self.read("app/any.cc"))
        self.write("app/any.cc", '#include "kiln/maybe.h"\n')
        self.append(APP, "set_target_properties(fire PROPERTIES CXX_STANDARD 14)\n")
        line = "target_compile_features(kiln_heat PUBLIC cxx_std_14)"
        self.append(HEAT, line + "\n")
        self.assert_repair({HEAT: ["-" + line, "+" + line.replace("14", "17")]})


@GNU
class SharedLibraries(CMakeCase):
    def setUp(self):
        super().setUp()
        self.change(HEAT, "STATIC", "SHARED")

    def test_a_property_that_is_turned_off_is_turned_on_only_on_request(self):
        line = "set_property(TARGET kiln_timer PROPERTY POSITION_INDEPENDENT_CODE OFF)"
        self.append(TIMER, line + "\n")
        self.finding()
        self.assertEqual(self.fix(), {})
        self.assert_repair({TIMER: ["-" + line, "+" + line.replace("OFF", "ON")]}, "--unsafe-fixes")

    def test_many_libraries_get_one_setting(self):
        self.append(TIMER, "add_library(a timer.c)\nadd_library(b timer.c)\n"
                           "target_link_libraries(kiln_timer PRIVATE a b)\n")
        self.assert_repair({TOP: ["+set(CMAKE_POSITION_INDEPENDENT_CODE ON)"]})

    def test_a_function_s_own_switch(self):
        self.change(TIMER, "add_library(kiln_timer STATIC timer.c)", """\
function(part name)
  cmake_parse_arguments(A PIC "" "" ${ARGN})
  add_library(${name} STATIC ${A_UNPARSED_ARGUMENTS})
  if(A_PIC)
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
endfunction()
part(kiln_timer timer.c)""")
        self.assert_repair({TIMER: ["-part(kiln_timer timer.c)", "+part(kiln_timer timer.c PIC)"]})

    def test_a_new_source_of_a_static_library_within(self):
        self.write("timer/timer.c", "int tock(void);\nint ticks(void) { return tock(); }\n")
        self.write("timer/tock.c", "int tock(void) { return 0; }\n")
        line = "add_library(kiln_timer STATIC timer.c"
        self.assert_repair({TIMER: [f"-{line})", f"+{line} tock.c)"]})

    def test_a_symbol_that_is_not_exported(self):
        self.write("timer/timer.c", "int ticks(void) { return 0; }\n")
        self.append(HEAT, "set_target_properties(kiln_heat PROPERTIES C_VISIBILITY_PRESET hidden)")
        self.assert_explained("kiln_heat hides what it does not export", "export macro")


class Folders(CMakeCase):
    def generate_with(self, tool):
        self.write("tools/" + TOP, "add_executable(make_sizes sizes.c)\n")
        self.write("tools/sizes.c", "int main(void) { return 0; }\n")
        self.append(APP, f"add_custom_command(OUTPUT sizes.h COMMAND {tool})\n"
                         "add_custom_target(sizes ALL DEPENDS sizes.h)\n")

    def test_a_prerequisite_of_a_folder_that_is_not_added(self):
        self.generator = "Unix Makefiles"
        self.generate_with("make_sizes DEPENDS make_sizes")
        self.assert_repair({TOP: ["+add_subdirectory(tools)"]})

    def test_a_program_of_a_folder_that_is_not_added(self):
        self.generate_with("make_sizes")
        self.assert_repair({TOP: ["+add_subdirectory(tools)"]})

    def test_a_misspelt_prerequisite(self):
        self.append(TOP, "add_subdirectory(tools)\n")
        self.generate_with("make_sizes DEPENDS make_sizse")
        line = "add_custom_command(OUTPUT sizes.h COMMAND make_sizes DEPENDS "
        self.assert_repair({APP: [f"-{line}make_sizse)", f"+{line}make_sizes)"]})

    def link_dial(self, *folders):
        for folder in folders:
            self.write(f"{folder}/{TOP}", "add_library(dial dial.c)\n")
            self.write(f"{folder}/dial.c", "int dial;\n")
        self.change(APP, "kiln::heat", "kiln::heat dial")

    def test_a_library_that_the_linker_cannot_find(self):
        self.link_dial("dial")
        self.assert_repair({TOP: ["+add_subdirectory(dial)"]})

    def test_a_library_that_only_the_cache_remembers(self):
        self.generator = "Unix Makefiles"
        self.write("dial/" + TOP, "add_library(dial dial.c)\ntarget_link_libraries(dial knob)\n")
        self.write("dial/dial.c", "int dial;\n")
        self.write(TOP, "cmake_minimum_required(VERSION 3.5)\nproject(kiln C)\n"
                        "add_subdirectory(dial)\nadd_library(knob EXCLUDE_FROM_ALL timer/timer.c)\n"
                        "add_subdirectory(app)\n")
        self.write(APP, "add_executable(fire main.c)\ntarget_link_libraries(fire dial)\n")
        self.write("app/main.c", "int main(void) { return 0; }\n")
        self.shell(f"cmake -S . -B build -G '{self.generator}'")
        self.change(TOP, "add_subdirectory(dial)\n", "")
        self.assert_repair({TOP: ["+add_subdirectory(dial)"]})

    def test_a_private_link_of_another_is_not_read_from_the_link_command(self):
        self.generator = "Unix Makefiles"
        self.change(APP, "kiln::heat", "kiln::heat ${CMAKE_THREAD_LIBS_INIT}")
        self.change(TOP, "add_subdirectory(heat)", "find_package(Threads)\nadd_subdirectory(heat)")
        self.change("app/main.c", "int main", '#include "kiln/timer.h"\nint main')
        self.finding()
        self.assertIn("kiln::timer", self.fix()[APP][-1])

    def test_a_header_that_users_reach_through_the_folders_of_the_whole_project(self):
        self.change(TOP, "add_subdirectory(heat)",
                    "include_directories(heat/include)\nadd_subdirectory(heat)")
        self.change(HEAT, "target_include_directories(kiln_heat PUBLIC include)\n", "")
        self.append("heat/include/kiln/heat.h", '#include "kiln/timer.h"\n')
        self.assert_repair({HEAT: ["-target_link_libraries(kiln_heat PRIVATE kiln::timer)",
                                   "+target_link_libraries(kiln_heat PUBLIC kiln::timer)"]})

    def test_two_folders_that_make_the_target(self):
        self.link_dial("dial", "old_dial")
        self.assert_explained("several folders", "dial and old_dial")

    def test_a_list_in_a_file_that_is_not_included(self):
        self.write("heat/files.cmake", "set(MORE src/ramp.c)\n")
        self.change(HEAT, "src/ramp.c", "${MORE}")
        self.assert_repair({HEAT: ["+include(files.cmake)"]})

    def test_a_target_of_a_file_that_is_not_included(self):
        self.write("cmake/Flags.cmake", "add_library(kiln_flags INTERFACE)\n")
        self.change(APP, "kiln::heat", "kiln::heat kiln_flags")
        self.assert_repair({TOP: ["+include(cmake/Flags.cmake)"]})

    def test_a_language_that_only_another_folder_enables(self):
        self.write(TIMER, "project(timer C CXX)\n" + self.read(TIMER))
        self.write("app/more.cc", "int main() {}\n")
        self.append(APP, "add_executable(more more.cc)\n")
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.assert_repair({TOP: ["-project(kiln C)", "+project(kiln C CXX)"]})


class Libraries(CMakeCase):
    def test_the_project_s_own_find_module(self):
        self.write("cmake/FindSquash.cmake", "find_library(SQUASH_LIBRARY z)\n"
                                             "set(SQUASH_LIBRARIES ${SQUASH_LIBRARY})\n")
        self.change(TOP, "\n\n", "\nset(CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)\n")
        self.change(APP, "kiln::heat", "kiln::heat ${SQUASH_LIBRARIES}")
        self.append("app/main.c", ZLIB_CALL)
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.assert_repair({APP: ["+find_package(Squash REQUIRED)"]})

    def test_a_variable_that_nothing_sets_gets_no_rival(self):
        self.change(APP, "kiln::heat", "kiln::heat ${EXPATXML_LIBS}")
        self.append("app/main.c", "#include <expat.h>\n"
                                  "void *parser(void) { return XML_ParserCreate(0); }\n")
        self.assert_explained("links the variable EXPATXML_LIBS", "so that EXPATXML_LIBS is set")

    def test_a_static_and_a_shared_build_that_nothing_tells_apart(self):
        self.append(TIMER, "add_library(kiln_timer_shared SHARED timer.c)\n"
                           "target_include_directories(kiln_timer_shared PUBLIC include)\n")
        self.change(HEAT, "target_link_libraries(kiln_heat PRIVATE kiln::timer)\n", "")
        self.assert_explained("links none of the libraries", "kiln::timer and kiln_timer_shared")

    def test_a_library_of_the_system_keeps_to_the_platforms_that_have_it(self):
        self.append(TIMER, "if(UNIX)\n  target_link_libraries(kiln_timer PRIVATE z)\nendif()\n")
        self.write("app/zip.c", ZLIB_CALL + "int main(void) { return 0; }\n")
        self.append(APP, "add_executable(zip zip.c)\n")
        self.assert_repair({APP: ["+if(UNIX)", "+  target_link_libraries(zip PRIVATE z)",
                                  "+endif()"]})

    def test_another_implementation_does_not_stand_in_for_a_source(self):
        self.write("heat2/all.c", "int heat(void) { return 2; }\nint ramp(void) { return 2; }\n")
        self.append(TOP, "add_library(heat2 heat2/all.c)\n")
        self.change(HEAT, "  src/ramp.c\n", "")
        self.assert_repair({HEAT: ["+  src/ramp.c"]})

    def test_of_two_builds_the_one_that_the_neighbours_link(self):
        self.append(TIMER, "add_library(timer SHARED timer.c include/kiln/timer.h)\n"
                           "target_include_directories(timer PUBLIC include)\n")
        self.write("app/main.c", '#include "kiln/timer.h"\n' + self.read("app/main.c"))
        self.assert_repair({APP: ["-" + APP_LINK, "+" + APP_LINK.replace(")", " kiln::timer)")]})

    def test_a_package_s_list_is_not_linked_for_what_that_needs_in_turn(self):
        self.write("cmake/FindPack.cmake",
                   "find_library(PACK_LIBRARY expat)\nfind_package(ZLIB)\n"
                   "set(PACK_LIBRARIES ${PACK_LIBRARY} ${ZLIB_LIBRARY})\n")
        self.change(TOP, "\n\n", "\nset(CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)\n"
                                 "find_package(ZLIB)\nfind_package(Pack)\n")
        self.append(APP, "add_library(both ../timer/timer.c)\nadd_executable(zip zip.c)\n"
                         "target_link_libraries(both PRIVATE ${ZLIB_LIBRARIES} ${PACK_LIBRARIES})")
        self.write("app/zip.c", ZLIB_CALL + "int main(void) { return 0; }\n")
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.assert_repair({APP: ["+target_link_libraries(zip PRIVATE ${ZLIB_LIBRARIES})"]})

    def test_a_link_goes_into_the_alternative_to_that_of_another_build(self):
        self.change(APP, APP_LINK, "if(STATIC)\n  target_link_libraries(fire PRIVATE kiln_heat_s)\n"
                                   "else()\nendif()")
        self.assert_repair({APP: ["+  " + APP_LINK]})

    def test_a_header_s_library_gets_the_link_through_which_it_hands_on_its_folder(self):
        self.generator = "Unix Makefiles"
        self.write("timer/include/dial.h", "int dial(void);\n")
        self.write("timer/include/dial.c", '#include "dial.h"\nint ticks(void);\n'
                                           "int dial(void) { return ticks(); }\n")
        self.append(TIMER, "add_library(dial include/dial.c)\n")
        self.write("app/main.c", '#include "dial.h"\nint main(void) { return dial(); }\n')
        self.change(APP, "kiln::heat", "dial")
        self.assert_repair({TIMER: ["+target_link_libraries(dial PUBLIC kiln::timer)"]})

    def test_a_known_function_that_the_source_declares_itself(self):
        self.append("app/main.c", ZLIB_CALL.replace("#include <zlib.h>",
                                                    "const char *zlibVersion(void);"))
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.assert_repair({APP: ["+find_package(ZLIB REQUIRED)", "-" + APP_LINK,
                                  "+" + APP_LINK.replace(")", " ZLIB::ZLIB)")]})


class Lists(CMakeCase):
    def test_a_branch_that_adds_to_a_list_is_no_condition_on_the_rest(self):
        self.write("heat/src/fan.c", "int fan;\n")
        self.change(HEAT, "add_library(kiln_heat STATIC\n  src/heat.c\n  src/ramp.c\n)",
                    "set(FILES src/heat.c)\nif(UNIX)\n  set(FILES ${FILES} src/fan.c)\nendif()\n"
                    "add_library(kiln_heat STATIC ${FILES})")
        self.assert_repair({HEAT: ["-set(FILES src/heat.c)", "+set(FILES src/heat.c src/ramp.c)"]})

    def test_a_list_of_libraries_that_nothing_links(self):
        self.change(APP, APP_LINK, "set(FIRE_LIBS kiln::heat kiln::timer)")
        self.assert_repair({APP: ["+target_link_libraries(fire PRIVATE ${FIRE_LIBS})"]})

    def test_a_library_joins_the_others_and_not_the_settings(self):
        self.change(APP, APP_LINK, "add_library(flags INTERFACE)\nset(PARTS kiln::timer)\n"
                                   "target_link_libraries(fire PRIVATE flags ${PARTS})")
        self.assert_repair({APP: ["-set(PARTS kiln::timer)", "+set(PARTS kiln::heat kiln::timer)"]})

    def test_two_builds_of_a_library_share_their_list(self):
        self.change(HEAT, "target_link_libraries(kiln_heat PRIVATE kiln::timer)", """\
add_library(dial INTERFACE)
set(NEEDS dial)
add_library(kiln_heat_too STATIC src/heat.c src/ramp.c)
target_include_directories(kiln_heat_too PUBLIC include)
target_link_libraries(kiln_heat PRIVATE ${NEEDS})
target_link_libraries(kiln_heat_too PRIVATE ${NEEDS})""")
        self.assert_repair({HEAT: ["-set(NEEDS dial)", "+set(NEEDS dial kiln::timer)"]})

    def test_the_project_s_libraries_go_where_its_other_calls_put_them(self):
        self.write("app/dial.c", '#include "kiln/timer.h"\n')
        self.append(APP, """\
function(part name)
  cmake_parse_arguments(A "" "" "LINK_PARTS;LINK_LIBS" ${ARGN})
  add_library(${name} ${A_UNPARSED_ARGUMENTS})
  foreach(part ${A_LINK_PARTS})
    target_link_libraries(${name} PUBLIC kiln_${part})
  endforeach()
  target_link_libraries(${name} PRIVATE ${A_LINK_LIBS})
endfunction()
part(knob main.c LINK_PARTS heat LINK_LIBS m)
part(dial dial.c)
""")
        self.assert_repair({APP: ["-part(dial dial.c)", "+part(dial dial.c LINK_PARTS timer)"]})


class NewSources(CMakeCase):
    LINE = "add_library(kiln_timer STATIC timer.c"

    def call_tock(self, call):
        self.write("timer/tock.c", "int tock(void) { return 0; }\n")
        self.append("timer/timer.c", f"int tick(void) {{\n{call}\nreturn 0; }}\n")

    def test_a_function_that_a_macro_renames(self):
        self.call_tock('#include "tock.h"\ntock();')
        self.write("timer/tock.h", "int kiln_tock(void);\n#define tock kiln_tock\n")
        self.change("timer/tock.c", "int", '#include "tock.h"\nint')
        self.assert_repair({TIMER: [f"-{self.LINE})", f"+{self.LINE} tock.c)"]})

    def test_a_function_that_a_macro_gives_a_prefix(self):
        self.call_tock('#include "tock.h"\nOWN(tock)();')
        self.write("timer/tock.h", "#define OWN(name) kiln_##name\nint OWN(tock)(void);\n")
        self.change("timer/tock.c", "int tock", '#include "tock.h"\nint OWN(tock)')
        self.assert_repair({TIMER: [f"-{self.LINE})", f"+{self.LINE} tock.c)"]})

    def test_a_program_that_compiles_much_of_a_library_itself(self):
        for name in "abcdefghij":
            self.write(f"timer/{name}.c", f"int {name}(void) {{ return 0; }}\n")
        self.change(TIMER, "timer.c", "timer.c a.c b.c c.c d.c e.c f.c g.c h.c i.c j.c")
        self.write("timer/try.c", "int e(void);\nint main(void) { return e(); }\n")
        line = "add_executable(try try.c a.c b.c c.c d.c"
        self.append(TIMER, line + ")\n")
        self.assert_repair({TIMER: [f"-{line})", f"+{line} e.c)"]})

    def test_a_file_with_a_main_to_test_itself(self):
        self.call_tock("int tock(void); tock();")
        self.append("timer/tock.c", "#ifdef TRY\nint main(void) { return tock(); }\n#endif\n")
        self.assert_repair({TIMER: [f"-{self.LINE})", f"+{self.LINE} tock.c)"]})

    def call_under_if(self, option):
        self.call_tock("#ifdef HAVE_TOCK\nint tock(void); tock();\n#endif")
        self.write("timer/more.c", "int more;\n")
        self.append(TIMER, f"set({option} ON)\nif({option})\n"
                           "  target_compile_definitions(kiln_timer PRIVATE HAVE_TOCK)\nendif()\n"
                           "if(UNIX)\n  target_sources(kiln_timer PRIVATE more.c)\nendif()\n")

    def test_what_is_called_under_an_if_goes_into_the_branch_of_that_name(self):
        self.call_under_if("HAVE_TOCK")
        self.assert_repair({TIMER: ["+  target_sources(kiln_timer PRIVATE tock.c)"]})

    def test_it_is_not_added_to_every_build_for_want_of_that_branch(self):
        self.call_under_if("CLOCKS")
        self.assert_explained("timer/tock.c", "where this holds: #ifdef HAVE_TOCK")

    def test_it_goes_into_the_branch_that_lists_its_header(self):
        self.call_tock("int tock(void); tock();")
        self.write("timer/tock.h", "int tock(void);\n")
        line = "  target_sources(kiln_timer PRIVATE tock.h"
        self.append(TIMER, f"if(UNIX)\n{line})\nendif()\n")
        line = "  target_sources(kiln_timer PRIVATE tock.h"
        self.assert_repair({TIMER: [f"-{line})", f"+{line} tock.c)"]})

    def test_it_goes_into_the_branch_that_links_what_it_includes(self):
        self.call_tock("int tock(void); tock();")
        self.append("timer/tock.c", ZLIB_CALL)
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.append(TIMER, "find_package(ZLIB)\nif(ZLIB_FOUND)\n"
                           "  target_link_libraries(kiln_timer PRIVATE ZLIB::ZLIB)\nendif()\n")
        self.assert_repair({TIMER: ["+  target_sources(kiln_timer PRIVATE tock.c)"]})

    def test_an_include_guard_is_no_condition(self):
        self.call_under_if("CLOCKS")
        self.write("timer/tock.h",
                   "#if !defined(TOCK_H)\n#define TOCK_H\nint tock(void);\n#endif\n")
        self.change("timer/timer.c", "#ifdef HAVE_TOCK\nint tock(void); tock();\n#endif",
                    '#include "tock.h"\ntock();')
        self.assert_repair({TIMER: [f"-{self.LINE})", f"+{self.LINE} tock.c)"]})

    def test_a_header_that_it_includes_through_another_tells_its_library(self):
        self.write("timer/inner.h", '#include "kiln/timer.h"\n')
        self.append("timer/include/kiln/timer.h", "int tock(void);\n")
        self.write("timer/tock.c", '#include "inner.h"\nint tock(void) { return 0; }\n')
        self.write("timer/tock_dump.c", '#include "inner.h"\nint main(void) { return tock(); }\n')
        self.append(TIMER, "add_executable(dump tock_dump.c)\n"
                           "target_link_libraries(dump PRIVATE kiln::timer)\n")
        self.assert_repair({TIMER: [f"-{self.LINE})", f"+{self.LINE} tock.c)"]})

    def test_a_file_among_the_tests_is_not_for_the_library_of_its_header(self):
        self.change(TIMER, "timer.c", "timer.c include/kiln/timer.h")
        self.write("tests/timer.c", '#include "kiln/timer.h"\nint suite(void) { return 0; }\n')
        self.write("tests/all.c", "int suite(void);\nint main(void) { return suite(); }\n")
        self.append(TOP, "add_executable(checks tests/all.c)\n"
                         "target_link_libraries(checks PRIVATE kiln::timer)\n")
        line = "add_executable(checks tests/all.c"
        self.assert_repair({TOP: [f"-{line})", f"+{line} tests/timer.c)"]})

    def test_a_library_that_lists_only_the_header(self):
        self.change("timer/timer.c", "int count;", '#include "kiln/timer.h"\nint count;')
        self.change(TIMER, "timer.c", "include/kiln/timer.h")
        line = "add_library(kiln_timer STATIC include/kiln/timer.h"
        self.assert_repair({TIMER: [f"-{line})", f"+{line} timer.c)"]})

    def test_the_library_of_an_included_header_brings_the_other(self):
        self.write("app/kit.h", "int ticks(void);\n")
        self.write("app/kit.c", "int kit;\n")
        self.write("app/try.c", '#include "kit.h"\nint main(void) { return ticks(); }\n')
        self.append(APP, "add_library(kit kit.c kit.h)\nadd_executable(try try.c)\n"
                         "target_link_libraries(kit PUBLIC kiln::timer)\n")
        self.assert_repair({APP: ["+target_link_libraries(try PRIVATE kit)"]})


class Sources(CMakeCase):
    def test_a_command_that_adds_only_what_is_gone_goes_too(self):
        line = "target_sources(kiln_heat PRIVATE src/old.c) # to be rewritten"
        self.append(HEAT, line + "\n")
        self.assert_repair({HEAT: ["-" + line]}, "--unsafe-fixes")

    def test_a_like_name_with_other_contents_is_no_rename(self):
        self.shell("git init -q && git add . && "
                   "git -c user.name=u -c user.email=u@example.com commit -qm start")
        self.write("heat/src/ramps.c", "int ramps;\n")
        (self.folder / "heat/src/ramp.c").unlink()
        self.assertIn("which does not exist", self.finding()["title"])
        self.assertEqual(self.fix(), {})

    def test_a_namesake_among_the_tests_is_no_move(self):
        self.write("heat/tests/ramp.c", "int main(void) { return 0; }\n")
        (self.folder / "heat/src/ramp.c").unlink()
        self.assertIn("which does not exist", self.finding()["title"])
        self.assertEqual(self.fix(), {})

    @unittest.skipUnless(shutil.which("gfortran"), "needs gfortran")
    def test_a_new_source_in_fortran(self):
        self.change(TOP, "kiln C", "kiln C Fortran")
        self.write("timer/tock.f90", "subroutine Tock()\nend subroutine\n")
        self.append("timer/timer.c", "void tock_(void);\nvoid tick(void) { tock_(); }\n")
        line = "add_library(kiln_timer STATIC timer.c"
        self.assert_repair({TIMER: [f"-{line})", f"+{line} tock.f90)"]})
