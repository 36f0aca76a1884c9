"""Missing packages in one command, true words about those that are there, and whole commands."""
import json
import os
import unittest

from cmake_case import CMakeCase

TOP = "CMakeLists.txt"
DEBIAN = unittest.skipUnless(os.path.exists("/etc/debian_version"), "asks dpkg")
# Libraries that no build machine is likely to have.
HAMLIB = """\
find_path(RIG_DIR hamlib/rig.h)
if(NOT RIG_DIR)
  message(FATAL_ERROR "No radio")
endif()
"""
STANDARD = "include(FindPackageHandleStandardArgs)\nfind_package_handle_standard_args"


class Packages(CMakeCase):
    def command(self):
        return self.finding()["fixes"][0]["command"]

    @DEBIAN
    def test_one_command_has_all_that_is_required_and_no_more(self):
        self.append(TOP, "include(needs.cmake)\n")
        self.write("needs.cmake", """\
option(WITH_SOUND "" OFF)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RADIO REQUIRED libairspy)
pkg_check_modules(OPTIONAL libbladeRF)
pkg_check_modules(PRESENT REQUIRED zlib)
if(WITH_SOUND OR WIN32)
  pkg_check_modules(SOUND REQUIRED libhackrf)
endif()
""" + HAMLIB)
        self.assertEqual(self.command(), "sudo apt-get install libairspy-dev libhamlib-dev")
        self.options = ["-DWITH_SOUND=ON"]
        self.assertEqual(self.command(),
                         "sudo apt-get install libairspy-dev libhackrf-dev libhamlib-dev")

    def assert_installs(self, packages, script):
        self.append(TOP, script)
        self.assertEqual(self.command(), "sudo apt-get install " + packages)

    @DEBIAN
    def test_it_reads_on_after_a_search_for_pkg_config_that_may_fail(self):
        self.assert_installs("libhamlib-dev libairspy-dev", HAMLIB + """\
find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(RADIO REQUIRED libairspy)
endif()
""")

    @DEBIAN
    def test_a_component_may_be_named_as_its_pkg_config_module(self):
        self.append(TOP, HAMLIB + "find_package(XCB REQUIRED COMPONENTS XVMC xcb-screensaver)\n")
        self.assertLessEqual({"libxcb-xvmc0-dev", "libxcb-screensaver0-dev"},
                             set(self.command().split()))

    @DEBIAN
    def test_of_several_libraries_that_will_do_the_first_is_advised(self):
        self.assert_installs("libairspy-dev", """\
find_library(RADIO airspy)
if(NOT RADIO)
  find_library(OTHER hackrf)
endif()
if(NOT OTHER AND NOT RADIO)
  message(FATAL_ERROR "No radio")
endif()
""")

    @DEBIAN
    def test_it_reads_on_through_lists_loops_and_the_test_for_a_parent(self):
        self.assert_installs("libhamlib-dev libairspy-dev", HAMLIB + """\
execute_process(COMMAND true RESULT_VARIABLE status)
while(TRUE)
  if(status EQUAL 0)
    break()
  endif()
  foreach(i RANGE 5000)
  endforeach()
endwhile()
set(radios bladeRF airspy)
list(REVERSE radios)
list(PREPEND radios hackrf)
list(GET radios 1 radio)
get_directory_property(is_part PARENT_DIRECTORY)
if(NOT is_part)
  find_library(RADIO ${radio} REQUIRED)
endif()
""")

    @DEBIAN
    def test_a_download_that_stands_in_for_a_package(self):
        self.append(TOP, """\
include(FetchContent)
find_library(RADIO airspy)
if(NOT RADIO)
  FetchContent_Declare(airspy URL file://${PROJECT_SOURCE_DIR}/none.tar.gz)
  FetchContent_MakeAvailable(airspy)
endif()
""")
        self.build()
        script = "build/_deps/airspy-subbuild/airspy-populate-prefix/download.cmake"
        self.write(script, "\n" * 170)
        log = (f"CMake Error at {self.folder}/{script}:170 (message):\n  Each download failed!\n\n"
               "    error: downloading 'https://example.com/airspy.tar.gz' failed\n"
               "          status_code: 6\n"
               "          status_string: \"Couldn't resolve host name\"\n\n"
               "-- Configuring incomplete, errors occurred!\n")
        self.assertEqual(self.finding(log.encode())["fixes"][0]["command"],
                         "sudo apt-get install libairspy-dev")
        log = ("[1/9] Performing download step (git clone) for 'airspy-populate'\n"
               "Cloning into 'airspy-src'...\n"
               "fatal: unable to access 'https://example.com/airspy.git/': "
               "Could not resolve host: example.com\n"
               "-- Configuring incomplete, errors occurred!\n")
        self.assertEqual(self.finding(log.encode())["fixes"][0]["command"],
                         "sudo apt-get install libairspy-dev")

    @DEBIAN
    def test_a_download_with_another_name_than_the_package(self):
        self.append(TOP, """\
include(FetchContent)
function(download name)
  FetchContent_Declare(${name} URL file://${PROJECT_SOURCE_DIR}/none.tar.gz)
  FetchContent_Populate(${name})
endfunction()
find_library(RADIO airspy)
if(NOT RADIO)
  download(Radio_Driver)
endif()
download(tables)
""" + HAMLIB)
        self.build()

        def commands(name):
            log = (f"[1/9] Performing download step (git clone) for '{name}-populate'\n"
                   "fatal: unable to access 'https://example.com/x.git/': "
                   "Could not resolve host: example.com\n"
                   "-- Configuring incomplete, errors occurred!\n")
            return [fix.get("command") or "" for fix in self.finding(log.encode())["fixes"]]

        self.assertEqual(commands("radio_driver")[0],
                         "sudo apt-get install libairspy-dev libhamlib-dev")
        self.assertNotIn("apt-get", " ".join(commands("tables")))

    @DEBIAN
    def test_a_result_that_is_tested_in_place_of_the_verdict(self):
        self.assert_installs("libsoapysdr-dev libhamlib-dev", """\
find_package(SoapySDR CONFIG QUIET)
if(NOT SOAPYSDR_INCLUDE_DIRS)
  set(SOAPYSDR_INCLUDE_DIRS ${PROJECT_SOURCE_DIR}/bundled)
endif()
if(NOT EXISTS "${SOAPYSDR_INCLUDE_DIRS}")
  message(FATAL_ERROR "No driver, on the system or in the tree")
endif()
""" + HAMLIB)

    @DEBIAN
    def test_the_chosen_release_decides_a_test_of_the_version(self):
        self.write("Radio6/Radio6Config.cmake", "set(RADIO_VERSION 6.4.2)\n")
        self.assert_installs("libhamlib-dev libairspy-dev", HAMLIB + """\
find_package(RADIO NAMES Radio6 Radio5 PATHS ${PROJECT_SOURCE_DIR})
if(RADIO_VERSION VERSION_LESS 5.15)
  find_library(OLD hackrf REQUIRED)
else()
  find_library(NEW airspy REQUIRED)
endif()
if(RADIO_VERSION VERSION_LESS 6.2)
  find_library(EARLY bladeRF REQUIRED)
endif()
""")

    @DEBIAN
    def test_of_optional_components_only_the_linked_one_is_needed(self):
        self.write("radio.c", "int main(void) { return 0; }\n")
        self.assert_installs("libhamlib-dev libkf5plotting-dev", HAMLIB + """\
find_package(KF5 QUIET COMPONENTS Holidays Plotting Prison)
add_executable(radio radio.c)
target_link_libraries(radio KF5::Plotting)
if(KF5Prison_FOUND)
  target_link_libraries(radio KF5::Prison)
endif()
""")

    @DEBIAN
    def test_a_project_that_configures_another_before_it_fails(self):
        self.write("tool/" + TOP, "cmake_minimum_required(VERSION 3.16)\nproject(tool NONE)\n")
        self.append(TOP, """\
execute_process(COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR}/tool
                -B ${PROJECT_BINARY_DIR}/tool)
""" + HAMLIB + "find_library(RADIO airspy REQUIRED)\n")
        line = (self.folder / TOP).read_text().split("No radio")[0].count("\n") + 1
        log = (f"-- Build files have been written to: {self.folder}/build/tool\n"
               f"CMake Error at {TOP}:{line} (message):\n  No radio\n\n"
               "-- Configuring incomplete, errors occurred!\n"
               f'See also "{self.folder}/build/CMakeFiles/CMakeOutput.log".\n')
        self.build()
        self.assertEqual(self.finding(log.encode())["fixes"][0]["command"],
                         "sudo apt-get install libhamlib-dev libairspy-dev")

    def test_a_stylesheet_is_not_taken_for_a_header_in_a_folder_of_that_name(self):
        def advice(name):
            log = f"CMake Error at CMakeLists.txt:1 (message):\n  The file {name} was not found\n\n"
            return json.dumps(self.finding(log.encode())["fixes"])

        self.assertNotIn("htmlcxx", advice("html/radio.xsl"))
        self.assertIn("htmlcxx", advice("html/ParserDom.h"))
        self.assertIn("docbook-xsl", advice("html/chunk.xsl"))

    @DEBIAN
    def test_a_module_that_pkg_config_reports_before_the_project_stops(self):
        self.assert_installs("libhamlib-dev libairspy-dev libhackrf-dev", """\
find_package(PkgConfig REQUIRED)
find_path(RIG_DIR hamlib/rig.h)
pkg_check_modules(RADIO libairspy)
if(NOT RIG_DIR OR NOT RADIO_FOUND)
  message(FATAL_ERROR "The necessary development packages are missing")
endif()
pkg_check_modules(SOUND REQUIRED libhackrf)
""")

    @DEBIAN
    def test_the_log_proves_the_conditions_around_the_failure(self):
        self.write("radio/" + TOP, """\
if(NOT status)
  pkg_check_modules(RADIO REQUIRED libairspy)
  pkg_check_modules(SOUND REQUIRED libhackrf)
else()
  pkg_check_modules(OTHER REQUIRED libbladeRF)
endif()
""")
        self.assert_installs("libairspy-dev libhackrf-dev", """\
find_package(PkgConfig REQUIRED)
execute_process(COMMAND true RESULT_VARIABLE status)
if(status EQUAL 0)
  add_subdirectory(radio)
endif()
""")

    @DEBIAN
    def test_a_target_of_an_absent_package_is_not_misspelt(self):
        self.assert_installs("libhamlib-dev libairspy-dev", """\
add_library(Rig::Cores INTERFACE IMPORTED)
find_path(RIG_DIR hamlib/rig.h)
if(RIG_DIR)
  add_library(Rig::Core INTERFACE IMPORTED)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(RADIO IMPORTED_TARGET libairspy)
add_executable(tune app/main.c)
target_link_libraries(tune Rig::Core PkgConfig::RADIO)
""")
        self.assertEqual(self.fix("--unsafe-fixes"), {})

    @DEBIAN
    def test_a_command_of_an_absent_package_is_not_misspelt(self):
        self.assert_installs("libhamlib-dev", """\
function(add_rigs)
endfunction()
find_path(RIG_DIR hamlib/rig.h)
if(RIG_DIR)
  function(Add_Rig)
  endfunction()
endif()
add_rig()
""")
        self.assertEqual(self.fix("--unsafe-fixes"), {})

    @DEBIAN
    def test_a_find_module_with_a_verdict_of_its_own(self):
        self.write("cmake/FindRig.cmake", """\
find_path(RIG_DIR hamlib/rig.h)
execute_process(COMMAND test -d ${RIG_DIR} RESULT_VARIABLE status)
if(status)
  message(FATAL_ERROR "No way")
endif()
""")
        self.assert_installs("libhamlib-dev libairspy-dev", """\
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(Rig)
find_library(RADIO airspy REQUIRED)
""")

    @DEBIAN
    def test_a_feature_that_turns_itself_off_needs_nothing(self):
        self.assert_installs("libhamlib-dev", HAMLIB + """\
set(WITH_RADIO AUTO CACHE STRING "")
find_library(RADIO airspy)
if(NOT RADIO)
  set_property(CACHE WITH_RADIO PROPERTY VALUE OFF)
endif()
if(WITH_RADIO)
  target_link_libraries(fire PRIVATE ${RADIO})
endif()
""")

    @DEBIAN
    def test_a_result_whose_name_a_macro_is_given(self):
        self.assert_installs("libhamlib-dev libairspy-dev", HAMLIB + """\
macro(seek name)
  find_library(${name}_LIBRARY ${name})
  if(${name}_LIBRARY)
    set(HAVE_${name} ON)
  endif()
endmacro()
seek(airspy)
if(NOT HAVE_airspy)
  message(FATAL_ERROR "No way")
endif()
""")

    @DEBIAN
    def test_a_result_that_a_function_gives_in_its_other_branch(self):
        self.assert_installs("libairspy-dev", """\
function(seek name)
  set(HAVE_${name} OFF)
  find_library(${name}_LIBRARY ${name})
  if(NOT ${name}_LIBRARY)
    message(STATUS "Left out")
  else()
    set(HAVE_${name} ON PARENT_SCOPE)
  endif()
endfunction()
seek(airspy)
if(NOT HAVE_airspy)
  message(FATAL_ERROR "No way")
endif()
""")

    def test_the_option_that_spares_a_library_which_no_package_has(self):
        self.append(TOP, """\
option(FIRE_FAST "" ON)
option(NO_GLAZE "" OFF)
if(FIRE_FAST OR UNIX)
  if(NOT NO_GLAZE)
    find_package(Glaze REQUIRED)
  endif()
endif()
""")
        command = self.command()
        self.assertEqual(command, "cmake -S . -B build -DNO_GLAZE=ON")
        self.assertEqual(self.shell(command).returncode, 0)

    @DEBIAN
    def test_what_is_installed_is_not_to_be_installed(self):
        self.append(TOP, "find_package(ZLIB CONFIG REQUIRED)\n")
        found = self.finding()
        self.assertRegex(found["title"], r"zlib1g-dev [\d.]+ is installed, but has no package file")
        self.assertNotIn("apt-get install", json.dumps(found))

    def test_a_prefix_that_cmake_does_not_search(self):
        self.write("stage/lib/cmake/Glaze/GlazeConfig.cmake", "")
        self.append(TOP, "find_package(Glaze REQUIRED)\n")
        command = self.command()
        self.assertEqual(command, f"cmake -S . -B build -DCMAKE_PREFIX_PATH={self.folder}/stage")
        self.change(TOP, "find_package", "set(CMAKE_PREFIX_PATH /nowhere)\nfind_package")
        self.assertIn("CMakeLists.txt:7; the set() there wins",
                      self.finding()["fixes"][0]["description"])
        self.change(TOP, "set(CMAKE_PREFIX_PATH /nowhere)", "")
        self.assertEqual(self.shell(command).returncode, 0)

    def test_an_answer_that_the_cache_remembers(self):
        self.append(TOP, "include(CheckIncludeFile)\ncheck_include_file(zlib.h HAVE_Z)\n"
                         "if(NOT HAVE_Z)\n  message(FATAL_ERROR \"zlib not found\")\nendif()\n")
        self.options = ["-DHAVE_Z:INTERNAL="]
        if not os.path.exists("/usr/include/zlib.h"):
            self.skipTest("zlib.h lies elsewhere")
        command = self.command()
        self.assertEqual(command, "cmake -S . -B build -UHAVE_Z")
        self.assertEqual(self.shell(command).returncode, 0)

    def test_a_library_that_has_moved_since_the_cache_found_it(self):
        self.append(TOP, "find_library(GLAZE_LIBRARY glaze HINTS old new REQUIRED)\n"
                         "find_path(GLAZE_INCLUDE_DIR glaze.h HINTS old new REQUIRED)\n"
                         "target_link_libraries(fire PRIVATE ${GLAZE_LIBRARY})\n")
        self.write("old/libglaze.a", "!<arch>\n")
        self.write("old/glaze.h", "")
        self.assertEqual(self.build().returncode, 0)
        (self.folder / "old").rename(self.folder / "new")
        command = self.command()
        self.assertEqual(command, "cmake -S . -B build -UGLAZE_INCLUDE_DIR -UGLAZE_LIBRARY")
        self.assertEqual(self.shell(f"{command} && cmake --build build").returncode, 0)

    def test_a_search_is_placed_where_the_project_makes_it(self):
        self.write("cmake/FindGlaze.cmake", "include(FindPackageHandleStandardArgs)\n"
                   "find_package_handle_standard_args(Glaze REQUIRED_VARS GLAZE_LIBRARY)\n")
        self.write("cmake/Needs.cmake", "\nfind_package(Glaze REQUIRED)\n")
        self.append(TOP, "set(CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/cmake)\ninclude(Needs)\n")
        place = self.finding()["location"]
        self.assertEqual((place["file"], place["line"]), ("cmake/Needs.cmake", 2))

    def test_a_find_module_of_the_project(self):
        self.write("cmake/FindGlaze.cmake", "set(Glaze_FOUND TRUE)\n")
        self.append(TOP, "find_package(Glaze REQUIRED)\n")
        self.assert_repair(
            {TOP: ['+list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}/cmake")']})

    def test_a_find_module_of_the_project_for_a_search_that_may_fail(self):
        self.write("cmake/FindGlaze.cmake", "set(Glaze_FOUND TRUE)\n")
        self.append(TOP, 'find_package(Glaze)\nif(NOT Glaze_FOUND)\n'
                         '  message(FATAL_ERROR "Glaze is needed")\nendif()\n')
        self.assert_repair(
            {TOP: ['+list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}/cmake")']})

    def test_a_search_by_other_names_is_not_misspelt(self):
        self.append(TOP, "find_package(ZLib NAMES Glaze REQUIRED)\n")
        self.finding()
        self.assertEqual(self.fix("--unsafe-fixes"), {})

    def assert_reads_ahead(self, text, packages):
        self.append(TOP, "set(CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR})\n"
                         "include(FindPackageHandleStandardArgs)\n" + HAMLIB + text)
        self.assertEqual(self.command(), "sudo apt-get install libhamlib-dev " + packages)

    @DEBIAN
    def test_a_module_that_reads_a_variable_of_pkg_config(self):
        self.write("FindAir.cmake", "pkg_get_variable(AIR_DIR libairspy libdir)\n"
                                    "find_package_handle_standard_args(Air DEFAULT_MSG AIR_DIR)\n")
        self.assert_reads_ahead("find_package(Air REQUIRED)\n", "libairspy-dev")

    @DEBIAN
    def test_a_module_that_leaves_its_components_to_the_helpers_of_kde(self):
        self.write("FindRadio.cmake", """\
set(Radio_known_components Air Hack Blade)
set(Radio_Air_lib airspy)
set(Radio_Hack_lib hackrf)
set(Radio_Blade_lib bladeRF)
ecm_find_package_handle_library_components(Radio COMPONENTS ${Radio_components})
find_package_handle_standard_args(Radio REQUIRED_VARS Radio_LIBRARIES HANDLE_COMPONENTS)
""")
        self.assert_reads_ahead("find_package(Radio REQUIRED COMPONENTS Air Hack)\n",
                                "libairspy-dev libhackrf-dev")

    @DEBIAN
    def test_a_verdict_outside_any_module(self):
        self.assert_reads_ahead("set(AIR_FIND_REQUIRED TRUE)\nfind_library(AIR_LIB airspy)\n"
                                "find_package_handle_standard_args(AIR DEFAULT_MSG AIR_LIB)\n",
                                "libairspy-dev")

    @DEBIAN
    def test_a_test_for_the_target_of_a_package(self):
        self.assert_reads_ahead("""\
find_package(PkgConfig)
pkg_check_modules(AIR IMPORTED_TARGET libairspy)
if(NOT TARGET PkgConfig::AIR)
  message(FATAL_ERROR "No receiver")
endif()
""", "libairspy-dev")

    @DEBIAN
    def test_what_an_installed_module_requires(self):
        self.write("stage/lib/pkgconfig/glaze.pc", "Name: glaze\nDescription: glaze\nVersion: 1\n"
                                                   "Requires: zlib >= 1.0, libairspy\n")
        self.options = [f"-DCMAKE_PREFIX_PATH={self.folder}/stage"]
        self.assert_reads_ahead("find_package(PkgConfig)\n"
                                "pkg_check_modules(GLAZE REQUIRED glaze)\n", "libairspy-dev")

    @DEBIAN
    def test_the_first_choice_before_a_required_second(self):
        self.assert_reads_ahead("""\
find_package(PkgConfig)
pkg_check_modules(AIR libairspy)
if(AIR_FOUND)
  set(RADIO libairspy)
else()
  set(RADIO libhackrf)
endif()
pkg_check_modules(ALL REQUIRED ${RADIO})
""", "libairspy-dev")

    @DEBIAN
    def test_an_optional_component_whose_target_is_linked(self):
        self.assert_reads_ahead("find_package(KF5 OPTIONAL_COMPONENTS Crash DocTools)\n"
                                "target_link_libraries(fire PRIVATE KF5::Crash)\n",
                                "libkf5crash-dev")

    @DEBIAN
    def test_an_option_comes_with_the_packages_that_it_needs(self):
        self.append(TOP, 'option(WITH_RADIO "" OFF)\nif(WITH_RADIO)\n' + HAMLIB
                    + "else()\n  find_package(Qt4 REQUIRED)\nendif()\n")
        self.assertEqual(self.command(), "sudo apt-get install libhamlib-dev"
                                         " && cmake -S . -B build -DWITH_RADIO=ON")

    def test_one_command_has_the_options_for_all_libraries_that_no_package_has(self):
        self.append(TOP, """\
foreach(part Glaze Clay)
  option(WITH_${part} "" ON)
endforeach()
if(WITH_Glaze)
  find_package(Glaze REQUIRED)
endif()
if(WITH_Clay)
  find_package(Clay REQUIRED)
endif()
""")
        command = self.command()
        self.assertEqual(command, "cmake -S . -B build -DWITH_Glaze=OFF -DWITH_Clay=OFF")
        self.assertEqual(self.shell(command).returncode, 0)

    @DEBIAN
    def test_an_optional_package_that_needs_more_is_no_alternative(self):
        self.assert_installs("libhamlib-dev", """\
find_library(RADIO airspy)
if(RADIO)
  find_library(SOUND hackrf REQUIRED)
endif()
if(UNIX)
""" + HAMLIB + "endif()\n")

    @DEBIAN
    def test_modules_in_one_quoted_list(self):
        self.assert_installs("libhamlib-dev libairspy-dev libhackrf-dev", HAMLIB + """\
find_package(PkgConfig REQUIRED)
pkg_check_modules(RADIO REQUIRED "libairspy>=1;zlib;libhackrf")
""")

    @DEBIAN
    def test_the_log_lists_modules_that_the_files_do_not_tell(self):
        self.append(TOP, """\
find_package(PkgConfig REQUIRED)
pkg_check_modules(OPTIONAL libbladeRF hamlib)
execute_process(COMMAND printf "libairspy>=1;zlib;libhackrf" OUTPUT_VARIABLE modules)
pkg_check_modules(RADIO REQUIRED ${modules})
""")
        self.assertCountEqual(self.command().split()[3:], ["libairspy-dev", "libhackrf-dev"])

    @DEBIAN
    def test_a_target_that_is_packed_apart(self):
        self.assert_installs("libhamlib-dev qtbase5-private-dev",
                             HAMLIB + "target_link_libraries(fire PRIVATE Qt5::CorePrivate)\n")
        self.write("qt/Qt5Config.cmake", "")
        self.append(TOP, "set(Qt5_DIR ${PROJECT_SOURCE_DIR}/qt)\nfind_package(Qt5 REQUIRED)\n")
        self.assertEqual(self.command(), "sudo apt-get install libhamlib-dev")

    @DEBIAN
    def test_a_search_that_a_module_makes_only_after_another(self):
        self.write_module("Radio", """\
find_library(SOUND hackrf)
if(SOUND)
  find_library(RADIO airspy)
endif()
""" + STANDARD + "(Radio DEFAULT_MSG RADIO)\n")
        self.append(TOP, HAMLIB + "find_package(Radio REQUIRED)\n")
        self.assertCountEqual(self.command().split()[3:],
                              ["libhamlib-dev", "libhackrf-dev", "libairspy-dev"])

    @DEBIAN
    def test_code_that_cannot_compile_without_a_package(self):
        self.assert_installs("libhamlib-dev libairspy-dev libhackrf-dev", HAMLIB + """\
check_c_source_compiles("#include <stdio.h>\\n#include <libairspy/airspy.h>\\nint main;" HAVE_A)
check_symbol_exists(hackrf_init "stdio.h;libhackrf/hackrf.h" HAVE_B)
check_c_source_compiles("#ifdef X\\n#include <libbladeRF.h>\\n#endif\\nint main;" HAVE_C)
foreach(part A B C)
  if(NOT HAVE_${part})
    message(FATAL_ERROR "No radio")
  endif()
endforeach()
""")

    @DEBIAN
    def test_what_would_have_spared_the_rest_of_a_file(self):
        self.write("radio.cmake", """\
foreach(module libairspy libhackrf)
  execute_process(COMMAND pkg-config --exists ${module} RESULT_VARIABLE lacks_${module})
endforeach()
if(NOT lacks_libairspy AND NOT lacks_libhackrf)
  return()
endif()
find_path(GLAZE_DIR glaze.h)
if(NOT GLAZE_DIR)
  message(FATAL_ERROR "No glaze")
endif()
""")
        self.assert_installs("libairspy-dev libhackrf-dev", "include(radio.cmake)\n")

    @DEBIAN
    def test_what_installed_packages_ask_for_in_turn(self):
        self.write("kit/KitConfig.cmake", "find_dependency(KF5Attica)\nfind_package(KF5Sane)\n"
                                          "if(WIN32)\n  find_dependency(KF5KExiv2)\nendif()\n")
        self.write("kit/RadioConfig.cmake", "find_library(RADIO airspy)\n"
                   + STANDARD + "(Radio DEFAULT_MSG RADIO)\n")
        self.assert_installs("libhamlib-dev libkf5attica-dev libairspy-dev", HAMLIB + """\
foreach(name Kit Radio)
  set(${name}_DIR ${PROJECT_SOURCE_DIR}/kit)
  find_package(${name} REQUIRED)
endforeach()
""")

    @DEBIAN
    def test_folders_that_a_command_of_a_package_adds(self):
        self.write("radio/" + TOP, "find_library(RADIO airspy REQUIRED)\n")
        self.write("sound/" + TOP, "find_library(SOUND hackrf REQUIRED)\n")
        self.options = ["-DBUILD_sound=OFF"]
        self.assert_installs("libhamlib-dev libairspy-dev", HAMLIB + """\
ecm_optional_add_subdirectory(radio)
ecm_optional_add_subdirectory(sound)
""")

    def write_module(self, name, text):
        self.write(f"cmake/Find{name}.cmake", text)
        self.append(TOP, "list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)\n")

    def test_a_variable_without_a_value_names_its_package(self):
        self.write_module("glaze", "find_path(GLAZE_INCLUDE_DIR glaze.h)\n" + STANDARD
                          + "(GLAZE DEFAULT_MSG GLAZE_INCLUDE_DIR)\n")
        self.append(TOP, """\
option(WITH_GLAZE "" ON)
if(WITH_GLAZE)
  find_package(glaze QUIET NO_MODULE)
  find_package(glaze REQUIRED)
  target_include_directories(fire PRIVATE ${GLAZE_INCLUDE_DIR})
endif()
""")
        self.assertEqual(self.command(), "cmake -S . -B build -DWITH_GLAZE=OFF")

    @DEBIAN
    def test_a_copy_of_the_module_for_boost(self):
        self.write_module("Boost", "find_library(Boost_LIBRARY boost_fiber-mt)\n" + STANDARD
                          + "(Boost DEFAULT_MSG Boost_LIBRARY)\n")
        self.append(TOP, "find_package(Boost REQUIRED COMPONENTS fiber)\n")
        self.assertRegex(self.command(), "install (libboost-dev )?libboost-fiber-dev$")

    @DEBIAN
    def test_of_a_family_of_packages_only_those_of_the_components(self):
        self.write_module("FFmpeg", """\
foreach(part ${FFmpeg_FIND_COMPONENTS})
  find_library(FFmpeg_PART ${part})
endforeach()
""" + STANDARD + "(FFmpeg DEFAULT_MSG FFmpeg_PART)\n")
        self.assert_installs("libpostproc-dev",
                             "find_package(FFmpeg REQUIRED COMPONENTS postproc)\n")

    @DEBIAN
    def test_a_default_that_the_failed_search_left_in_the_cache(self):
        self.append(TOP, """\
find_library(RADIO airspy)
if(RADIO)
  check_symbol_exists(airspy_open airspy.h HAVE_RADIO)
endif()
if(HAVE_RADIO)
  option(SYSTEM_RADIO "" ON)
else()
  set(SYSTEM_RADIO OFF CACHE BOOL "")
endif()
option(WITH_SOUND "" OFF)
if(NOT SYSTEM_RADIO)
  add_subdirectory(third_party/airspy)
endif()
find_library(SOUND hackrf REQUIRED)
""")
        self.assertEqual(self.command(), "sudo apt-get install libairspy-dev libhackrf-dev"
                                         " && cmake -S . -B build -USYSTEM_RADIO")

    @DEBIAN
    def test_folders_that_are_chosen_from_the_list_of_variables(self):
        self.write("radio/" + TOP, "find_library(RADIO airspy REQUIRED)\n")
        self.write("sound/" + TOP, "find_library(SOUND hackrf REQUIRED)\n")
        self.assert_installs("libhamlib-dev libairspy-dev", HAMLIB + """\
option(PLUGIN_radio "" ON)
option(PLUGIN_sound "" OFF)
get_cmake_property(names VARIABLES)
foreach(name ${names})
  if(name MATCHES "^PLUGIN_(.+)$" AND ${name})
    add_subdirectory(${CMAKE_MATCH_1})
  endif()
endforeach()
""")

    @DEBIAN
    def test_the_log_names_a_folder_that_only_cmake_could_tell(self):
        self.write("radio/" + TOP, HAMLIB + "find_library(RADIO airspy REQUIRED)\n")
        self.assert_installs("libhamlib-dev libairspy-dev", """\
execute_process(COMMAND printf radio OUTPUT_VARIABLE plugin)
add_subdirectory(${plugin})
""")

    def load_modules_from_a_package(self):
        """The reading does not know of the find modules that an installed package brings."""
        self.write("build/kit/KitConfig.cmake",
                   "list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})\n")
        self.append(TOP, "set(Kit_DIR ${PROJECT_BINARY_DIR}/kit)\nfind_package(Kit REQUIRED)\n")

    @DEBIAN
    def test_a_module_of_another_package_needs_only_its_components(self):
        self.load_modules_from_a_package()
        self.assert_installs("libhamlib-dev libpoppler-qt6-dev",
                             HAMLIB + "find_package(Poppler REQUIRED COMPONENTS Qt6)\n")

    @DEBIAN
    def test_a_package_is_not_taken_for_a_variable_of_another(self):
        self.assert_installs("libhamlib-dev libkf5attica-dev libkf5kexiv2-dev", HAMLIB + """\
find_package(KF5 REQUIRED COMPONENTS Attica)
if(NOT KF5KExiv2 IN_LIST SPARED)
  find_package(KF5KExiv2 REQUIRED)
endif()
""")

    @DEBIAN
    def test_the_summary_lists_what_the_files_do_not_tell(self):
        self.append(TOP, """\
include(FeatureSummary)
execute_process(COMMAND printf REQUIRED OUTPUT_VARIABLE type)
foreach(name KF5Attica KF5KExiv2)
  find_package(${name} QUIET)
  set_package_properties(${name} PROPERTIES TYPE ${type} PURPOSE "For * more")
endforeach()
find_package(KF5Sane QUIET)
feature_summary(WHAT ALL FATAL_ON_MISSING_REQUIRED_PACKAGES)
""")
        self.assertCountEqual(self.command().split()[3:], ["libkf5attica-dev", "libkf5kexiv2-dev"])

    @DEBIAN
    def test_a_component_that_an_installed_package_lacks(self):
        self.write_module("Python3", "execute_process(COMMAND false RESULT_VARIABLE status)\n"
                          + STANDARD + "(Python3 REQUIRED_VARS status HANDLE_COMPONENTS)\n")
        self.append(TOP, "find_package(Python3 REQUIRED COMPONENTS Glaze)\n")
        self.assert_explained("is installed, but CMake finds no component Glaze of Python3",
                              "check the spelling of Glaze at CMakeLists.txt:8")

    @DEBIAN
    def test_a_component_that_another_package_has(self):
        self.write_module("yaml", "set(yaml_DIR /usr)\n"
                          + STANDARD + "(yaml REQUIRED_VARS yaml_DIR HANDLE_COMPONENTS)\n")
        self.assert_installs("libyaml-cpp-dev libairspy-dev", """\
find_package(yaml REQUIRED COMPONENTS cpp)
find_library(RADIO airspy REQUIRED)
""")

    @DEBIAN
    def test_a_component_of_one_of_cmakes_modules(self):
        self.append(TOP, HAMLIB + "find_package(wxWidgets REQUIRED COMPONENTS core webview)\n")
        self.assertIn("libwxgtk-webview3.2-dev", self.command().split())

    def test_the_project_is_not_told_to_install_itself(self):
        self.append(TOP, "find_package(kiln_heat REQUIRED)\n")
        self.assert_explained("built by this project itself", "link kiln::heat")

    def test_a_package_that_is_linked_and_not_sought(self):
        self.append("app/" + TOP, "target_link_libraries(fire PRIVATE Threads::Threads)\n")
        self.assert_repair({"app/" + TOP: ["+find_package(Threads REQUIRED)"]})


class Commands(CMakeCase):
    def presets(self, parent="base"):
        self.write("CMakePresets.json", json.dumps({"version": 3, "configurePresets": [
            {"name": "base", "hidden": True, "generator": "Ninja",
             "binaryDir": "out/${presetName}"},
            {"name": "release", "inherits": parent}]}, indent=1))

    def test_a_misspelt_goal(self):
        self.generator = "Unix Makefiles"
        self.build()
        done = self.buildlint("-q", "--format=json", "--", "cmake", "--build", "build", "-t",
                              "kiln_haet")
        self.assertEqual(json.loads(done.stdout)["findings"][0]["fixes"][0]["command"],
                         "cmake --build build -t kiln_heat")

    def test_a_misspelt_preset(self):
        self.presets()
        found = self.finding(self.shell("cmake --preset relase").stdout)
        self.assertEqual(found["fixes"][0]["command"], "cmake --preset release")

    def test_a_preset_that_inherits_from_none(self):
        self.presets("bsae")
        found = self.finding(self.shell("cmake --preset release").stdout)
        self.assertEqual(found["fixes"][0]["description"],
                         "write base in place of bsae, at CMakePresets.json:12")

    def test_a_cache_entry_comes_with_the_preset_unless_the_project_overrides_it(self):
        self.presets()
        self.append(TOP, 'if(NOT USE_GAS)\n'
                         '  message(FATAL_ERROR "The burner requires USE_GAS=ON")\nendif()\n')
        log = self.shell("cmake --preset release").stdout
        self.assertEqual(self.finding(log)["fixes"][0]["command"],
                         "cmake --preset release -DUSE_GAS=ON")
        self.change(TOP, "\n\n", "\nset(USE_GAS OFF)\n")
        fix = self.finding(log)["fixes"][0]
        self.assertIn("CMakeLists.txt:3; the set() there wins", fix["description"])
        self.assertFalse(fix.get("command"))
