"""A target gets back a whole list, under its conditions, and no other target makes up for it."""
from cmake_case import CMakeCase
from test_cmake_repairs import APP, APP_LINK, GNU, HEAT, HEAT_LINK, SINE, TIMER, TOP, ZLIB_CALL

USES_TICKS = "int ticks(void);\nint main(void) { return ticks(); }\n"
PUBLIC_FOLDER = "target_include_directories(kiln_timer PUBLIC include)\n"


def function(name, body="0"):
    return f"int {name}(void) {{ return {body}; }}\n"


def replaced(old, new):
    return ["-" + old, "+" + new]


@GNU
class Lists(CMakeCase):
    def test_a_library_with_only_its_headers(self):
        self.write("timer/tock.c", function("tock"))
        line = "add_library(kiln_timer SHARED ${HEADERS}"
        self.change(TIMER, "add_library(kiln_timer STATIC timer.c",
                    "set(HEADERS include/kiln/timer.h)\nset(SOURCES timer.c tock.c)\n" + line)
        self.assert_repair({TIMER: replaced(line + ")", line + " ${SOURCES})")})

    def test_the_other_build_is_not_linked_in_place_of_an_empty_one(self):
        self.change(TOP, "kiln C)", "kiln C)\nset(CMAKE_POSITION_INDEPENDENT_CODE ON)")
        line = "add_library(kiln_timer STATIC include/kiln/timer.h"
        self.change(TIMER, "add_library(kiln_timer STATIC timer.c",
                    "set(SOURCES timer.c)\nadd_library(timer SHARED ${SOURCES})\n" + line)
        self.append(TIMER, "set_target_properties(kiln_timer PROPERTIES LINKER_LANGUAGE C)\n")
        self.assert_repair({TIMER: replaced(line + ")", line + " ${SOURCES})")})

    def test_a_list_that_a_branch_fills(self):
        self.change(HEAT, "  src/ramp.c\n", "")
        self.change(HEAT, "add_library", "if(UNIX)\n  set(RAMP src/ramp.c)\nendif()\nadd_library")
        self.assert_repair({HEAT: ["+  ${RAMP}"]})

    def test_not_the_list_for_the_manual_that_has_it_too(self):
        self.change(HEAT, "  src/ramp.c\n", "")
        self.change(HEAT, "add_library",
                    "set(RAMP src/ramp.c)\nset(MANUAL ../CMakeLists.txt ${RAMP})\nadd_library")
        self.assert_repair({HEAT: ["+  ${RAMP}"]})

    def test_a_list_that_an_option_leaves_out_stays_out(self):
        self.change(HEAT, "  src/ramp.c\n", "")
        self.change(HEAT, "add_library", "if(UNIX)\n  set(RAMP src/ramp.c)\nendif()\nadd_library")
        self.append(HEAT, "if(RAMPS)\n  target_sources(kiln_heat PRIVATE ${RAMP})\nendif()\n")
        self.assert_explained("leaves out", "condition")

    def test_the_list_that_the_other_programs_share(self):
        self.write("app/dial.c", function("dial"))
        self.write("app/knob.c", function("knob"))
        self.write("app/main.c", "int dial(void);\nint main(void) { return dial(); }\n")
        self.write(APP, "set(COMMON dial.c knob.c)\nadd_executable(fire main.c)\n" + "".join(
            f"add_executable({name} main.c ${{COMMON}})\n" for name in ("bake", "cool")))
        self.assert_repair({APP: replaced("add_executable(fire main.c)",
                                          "add_executable(fire main.c ${COMMON})")})

    def test_a_list_of_programs_is_for_no_target(self):
        self.write("app/dial.c", function("dial"))
        self.write("app/fire.c", function("main"))
        self.write("app/bake.c", function("main"))
        self.write(APP, "set(FORMATTED bake.c fire.c)\nadd_executable(fire dial.c)\n")
        self.assert_repair({APP: replaced("add_executable(fire dial.c)",
                                          "add_executable(fire dial.c fire.c)")})

    def test_a_list_of_include_folders(self):
        self.change(TIMER, PUBLIC_FOLDER, "set(INCLUDES ${CMAKE_CURRENT_SOURCE_DIR}/include)\n")
        self.change(TIMER, "timer.c", "timer.c include/kiln/timer.h")
        self.assert_repair({TIMER: ["+target_include_directories(kiln_timer PUBLIC ${INCLUDES})"]})

    def test_a_list_with_an_imported_target(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write(APP, "find_package(ZLIB)\nif(ZLIB_FOUND)\n  set(PACK_LIBS ZLIB::ZLIB)\nendif()\n"
                   + self.read(APP))
        self.append("app/main.c", ZLIB_CALL)
        self.assert_repair({APP: replaced(APP_LINK, APP_LINK[:-1] + " ${PACK_LIBS})")})


@GNU
class Conditions(CMakeCase):
    def test_a_link_joins_the_list_in_the_branch_of_its_source(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write("app/pack.c", ZLIB_CALL)
        self.write(APP, """\
find_package(ZLIB)
set(FILES main.c)
set(LIBS kiln::heat)
if(WIN32)
  list(APPEND LIBS cabinet)
elseif(ZLIB_FOUND)
  list(APPEND FILES pack.c)
endif()
add_executable(fire ${FILES})
target_link_libraries(fire PRIVATE ${LIBS})
""")
        self.assert_repair({APP: ["+  list(APPEND LIBS ZLIB::ZLIB)"]})

    def test_the_result_of_a_search_is_linked_where_it_is_tested(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.append(APP, "find_library(ZIP z)\nif(ZIP)\n  add_definitions(-DPACKED)\nendif()\n")
        self.append("app/main.c", ZLIB_CALL)
        self.assert_repair({APP: ["+  target_link_libraries(fire PRIVATE ${ZIP})"]})

    def test_a_library_that_the_branch_for_another_system_links(self):
        self.append(APP, "if(APPLE)\n  target_link_libraries(fire PRIVATE m)\nelseif(UNIX)\n"
                         "  target_link_libraries(fire PRIVATE dl)\nendif()\n")
        self.append("app/main.c", SINE)
        line = "  target_link_libraries(fire PRIVATE dl"
        self.assert_repair({APP: replaced(line + ")", line + " m)")})

    def test_one_search_serves_the_branches_with_the_same_condition(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.change(TOP, "\n\n",
                    "\nif(UNIX)\n  set(CMAKE_REQUIRED_LIBRARIES ZLIB::ZLIB)\nendif()\n")
        self.append(APP, "if(UNIX)\n  target_link_libraries(fire PRIVATE ZLIB::ZLIB)\nendif()\n")
        self.assert_repair({TOP: ["+  find_package(ZLIB REQUIRED)"]})

    def test_an_empty_branch(self):
        self.append(APP, "if(NOT MSVC)\nendif()\n")
        self.append("app/main.c", SINE)
        self.assert_repair({APP: ["+  target_link_libraries(fire PRIVATE m)"]})

    def test_a_branch_of_a_find_module_is_no_condition_on_a_source(self):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write("heat/FindZLIB.cmake",
                   "find_library(ZIP z)\nif(ZIP)\n  set(ZLIB_LIBRARIES ${ZIP})\nendif()\n")
        self.change(HEAT, "  src/ramp.c\n", "")
        self.append(HEAT, "set(CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR})\nfind_package(ZLIB)\n"
                          "target_link_libraries(kiln_heat PRIVATE ${ZLIB_LIBRARIES})\n")
        self.append("heat/src/ramp.c", ZLIB_CALL)
        self.assert_repair({HEAT: ["+  src/ramp.c"]})

    def test_a_package_that_is_tested_for_and_not_sought(self):
        self.append(TOP, 'if(NOT ZLIB_FOUND)\n  message(FATAL_ERROR "zlib not found")\nendif()\n')
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.assert_repair({TOP: ["+find_package(ZLIB)"]})

    def test_one_that_only_some_builds_need(self):
        self.append(TOP, 'if(UNIX AND NOT ZLIB_FOUND)\n  message(FATAL_ERROR "no zlib")\nendif()\n')
        self.assert_explained("does not look for that package", "find_package(ZLIB)")


@GNU
class Libraries(CMakeCase):
    def two_builds(self, shared, static):
        self.append(TIMER, "add_library(timer SHARED timer.c)\n")
        self.change(HEAT, HEAT_LINK,
                    "target_link_libraries(kiln_heat PRIVATE timer)\n"
                    "target_include_directories(kiln_heat PRIVATE ../timer/include)")
        self.write("app/main.c", USES_TICKS)
        self.write(APP, "add_executable(fire main.c)\n" + "".join(
            f"add_executable(p{i} main.c)\ntarget_link_libraries(p{i} PRIVATE {library})\n"
            for i, library in enumerate(["timer"] * shared + ["kiln::timer"] * static)))

    def test_a_narrow_majority_chooses_no_build(self):
        self.two_builds(shared=1, static=2)
        self.assert_explained("links none of the libraries", "kiln::timer and timer")

    def test_a_clear_majority_does(self):
        self.two_builds(shared=1, static=3)
        self.assert_repair({APP: ["+target_link_libraries(fire PRIVATE kiln::timer)"]})

    def test_a_library_hands_on_the_folder_that_its_other_build_does(self):
        self.change(TIMER, PUBLIC_FOLDER, "add_library(timer SHARED timer.c)\n"
                                          "target_include_directories(timer PUBLIC include)\n")
        self.assert_repair({TIMER: [
            "+target_include_directories(kiln_timer PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/include)"]})

    def test_a_folder_that_users_take_themselves_stays_private(self):
        self.write("timer/inc/tock.h", "int tock;\n")
        self.append(TIMER, "target_include_directories(kiln_timer PRIVATE inc)\n")
        self.write("app/try.c", '#include "tock.h"\n' + function("main"))
        self.write("app/main.c", function("main"))
        self.write(APP, "".join(
            f"add_executable(p{i} {'try' if i < 3 else 'main'}.c)\n"
            f"target_link_libraries(p{i} PRIVATE kiln::timer)\n" for i in range(6)) + "".join(
            f"target_include_directories(p{i} PRIVATE ${{PROJECT_SOURCE_DIR}}/timer/inc)\n"
            for i in range(2)))
        self.assert_repair(
            {APP: ["+target_include_directories(p2 PRIVATE ${PROJECT_SOURCE_DIR}/timer/inc)"]})

    def test_a_misspelt_alias_that_an_old_policy_lets_pass(self):
        self.change(APP, "kiln::heat", "kiln::haet")
        self.change(APP, "add_executable", "cmake_policy(SET CMP0028 OLD)\nadd_executable")
        self.assert_repair({APP: replaced(APP_LINK.replace("heat", "haet"), APP_LINK)})

    def test_the_project_s_library_brings_that_of_the_system(self):
        self.append(TIMER, "target_link_libraries(kiln_timer PUBLIC m)\n")
        self.change(TIMER, "STATIC", "SHARED")
        self.write("app/main.c", SINE + USES_TICKS)
        self.write(APP, "add_executable(fire main.c)\n")
        self.assert_repair({APP: ["+target_link_libraries(fire PRIVATE kiln::timer)"]})

    def test_a_package_is_not_linked_for_what_it_needs_in_turn(self):
        self.write(APP, "add_library(Pack::Pack UNKNOWN IMPORTED)\n"
                        "set_target_properties(Pack::Pack PROPERTIES\n"
                        "  IMPORTED_LOCATION /opt/libpack.so INTERFACE_LINK_LIBRARIES m)\n"
                   + self.read(APP))
        self.append("app/main.c", SINE)
        self.assert_repair({APP: replaced(APP_LINK, APP_LINK[:-1] + " m)")})

    def test_an_include_folder_in_the_cache_is_no_library(self):
        self.options = ["-DCMAKE_BUILD_TYPE=", "-DZLIB_EXTRA_DIR=/opt/include/libz"]
        self.write(APP, "find_package(ZLIB REQUIRED)\nset(MORE dl)\n" + self.read(APP)
                   + "target_link_libraries(fire PRIVATE ${MORE})\n")
        self.append("app/main.c", ZLIB_CALL)
        line = "target_link_libraries(fire PRIVATE ${MORE}"
        self.assert_repair({APP: replaced(line + ")", line + " ${ZLIB_LIBRARIES})")})


@GNU
class Sources(CMakeCase):
    def test_a_source_that_another_includes_is_not_listed(self):
        self.write("heat/src/port/posix.c", self.read("heat/src/ramp.c"))
        self.write("heat/src/ramp.c", '#include "port/posix.c"\n')
        self.change(HEAT, "  src/ramp.c\n", "")
        self.assert_repair({HEAT: ["+  src/ramp.c"]})

    def test_a_source_beside_its_header_in_a_folder_of_its_own(self):
        self.write("sum/sum.h", "int sum(void);\n")
        self.write("sum/sum.c", function("sum"))
        self.write("dial.c", '#include "sum/sum.h"\n' + function("main", "sum()"))
        self.append(TOP, "add_executable(dial dial.c)\n")
        self.assert_repair({TOP: replaced("add_executable(dial dial.c)",
                                          "add_executable(dial dial.c sum/sum.c)")})

    def rename_ramp(self, name, content=None):
        self.write(name, content or self.read("heat/src/ramp.c"))
        (self.folder / "heat/src/ramp.c").unlink()

    def test_a_renamed_source_is_the_one_that_the_target_calls(self):
        self.append("heat/include/kiln/heat.h", "int spare(void);\n")
        self.write("heat/src/spare.c", function("spare"))
        self.rename_ramp("heat/src/slope.c")
        self.assert_repair({HEAT: replaced("  src/ramp.c", "  src/slope.c")})

    def test_a_source_under_a_condition_has_moved(self):
        self.change(HEAT, "  src/ramp.c\n", "")
        line = "  target_sources(kiln_heat PRIVATE ramp.c)"
        self.append(HEAT, f"if(UNIX)\n{line}\nendif()\n")
        self.assert_repair({HEAT: replaced(line, line.replace("ramp.c", "src/ramp.c"))})

    def test_a_source_is_not_taken_out_beside_one_of_a_like_name(self):
        self.rename_ramp("heat/src/ramp_table.c", "int table[2];\n")
        self.assert_explained("does not exist", "if heat/src/ramp_table.c is its new name")

    def test_a_source_for_all_builds_does_not_follow_one_for_some(self):
        self.write("heat/fan.c", "int fan;\n")
        self.write("heat/vent.c", "int vent;\n")
        self.write("heat/src/heat.c", "extern int ramps;\n" + function("heat", "ramps"))
        self.write("heat/ramps.c", "int ramps;\n")
        self.change(HEAT, "add_library(kiln_heat STATIC\n  src/heat.c\n  src/ramp.c\n)",
                    "set(FILES src/heat.c)\nif(UNIX)\n  list(APPEND FILES fan.c)\nendif()\n"
                    "if(NOT SEALED)\n  list(APPEND FILES vent.c)\nendif()\n"
                    "add_library(kiln_heat STATIC ${FILES})")
        self.assert_repair({HEAT: replaced("set(FILES src/heat.c)",
                                           "set(FILES src/heat.c ramps.c)")})

    def test_an_empty_branch_that_is_named_after_the_source(self):
        self.change(HEAT, "  src/ramp.c\n", "")
        self.append(HEAT, "if(NOT NO_RAMPS)\nendif()\n")
        self.assert_repair({HEAT: ["+  target_sources(kiln_heat PRIVATE src/ramp.c)"]})


@GNU
class OneLink(CMakeCase):
    def test_a_library_that_brings_the_other_is_enough(self):
        self.change(HEAT, "PRIVATE", "PUBLIC")
        self.write("app/main.c", "int ticks(void), heat(void);\n" + function("first", "ticks()")
                   + function("main", "heat()"))
        self.write(APP, "add_executable(fire main.c)\n")
        self.assert_repair({APP: ["+" + APP_LINK]})

    def test_the_library_whose_branch_is_empty_gets_it_and_not_its_user(self):
        self.write("app/kit.c", "int kit;\n")
        self.write("app/main.c", USES_TICKS)
        self.append(TIMER, "add_library(timer SHARED timer.c)\n")
        self.write(APP, "add_library(kit kit.c)\nif(DYNAMIC)\n"
                        "  target_link_libraries(kit PUBLIC timer)\nelse()\nendif()\n"
                        "add_executable(fire main.c)\ntarget_link_libraries(fire PRIVATE kit)\n")
        self.assert_repair({APP: ["+  target_link_libraries(kit PUBLIC kiln::timer)"]})

    def test_no_installed_release_of_the_project_s_own_library(self):
        self.write("timer/timer.c", "#define NAMED(name) int name(void)\nint ticks;\n"
                   + function("sqlite3_open") + "NAMED(sqlite3_close) { return 0; }\n")
        self.write("heat/src/ramp.c", function("ramp"))
        self.write("app/main.c", "#define NAMED(name) int name(void)\n"
                   "NAMED(sqlite3_open);\nNAMED(sqlite3_close);\n"
                   + function("first", "sqlite3_open()") + function("main", "sqlite3_close()"))
        self.write(APP, "add_executable(fire main.c)\n")
        self.assert_repair({APP: ["+target_link_libraries(fire PRIVATE kiln::timer)"]})

    def test_an_installed_library_goes_into_the_empty_list_of_a_call(self):
        self.write(APP, """\
function(program name parts system)
  add_executable(${name} main.c)
  target_link_libraries(${name} PRIVATE ${parts} ${system})
endfunction()
program(fire "kiln::heat" "")
""")
        self.append("app/main.c", SINE)
        self.assert_repair({APP: replaced('program(fire "kiln::heat" "")',
                                          'program(fire "kiln::heat" "m")')})

    def test_a_function_that_ignores_its_list_is_not_worked_around(self):
        self.write(APP, "function(program name parts)\n  add_executable(${name} main.c)\n"
                        'endfunction()\nprogram(fire "kiln_timer")\n')
        self.write("app/main.c", USES_TICKS)
        self.assert_explained("fire does not link", "app/CMakeLists.txt:4")

    def beside_a_copy(self, otherwise):
        self.options = ["-DCMAKE_BUILD_TYPE="]
        self.write("app/zlib/zlib.h", "const char *zlibVersion(void);\n")
        self.write("app/zlib/CMakeLists.txt",
                   "add_library(zlib INTERFACE)\nadd_library(ZLIB::ZLIB ALIAS zlib)\n")
        self.append("app/main.c", ZLIB_CALL)
        self.append(APP, "if(BUNDLED)\n  add_subdirectory(zlib)\n"
                         "  target_link_libraries(fire PRIVATE ZLIB::ZLIB)\n"
                         f"else()\n  {otherwise}\nendif()\n")

    def test_the_search_comes_back_although_the_project_has_a_copy(self):
        self.beside_a_copy("target_link_libraries(fire PRIVATE ZLIB::ZLIB)")
        self.assert_repair({APP: ["+  find_package(ZLIB REQUIRED)"]})

    def test_the_link_comes_back_beside_its_search(self):
        self.beside_a_copy("find_package(ZLIB REQUIRED)")
        self.assert_repair({APP: ["+  target_link_libraries(fire PRIVATE ZLIB::ZLIB)"]})
