# Faults in a project's CMake code: missing files, commands and versions.
format: 1
tables:
  # Commands and modules, with the line that defines them or the CMake release that brought them.
  # `package` has the package files that define one; projects often search for those without REQUIRED.
  cmake_features:
    - {name: pkg_check_modules pkg_search_module pkg_get_variable, load: find_package(PkgConfig REQUIRED)}
    - {name: FetchContent_MakeAvailable, load: include(FetchContent), since: '3.14'}
    - {name: FetchContent FetchContent_*, load: include(FetchContent), since: '3.11'}
    - {name: ExternalProject_*, load: include(ExternalProject)}
    - {name: check_c_compiler_flag, load: include(CheckCCompilerFlag)}
    - {name: check_cxx_compiler_flag, load: include(CheckCXXCompilerFlag)}
    - {name: check_compiler_flag CheckCompilerFlag, load: include(CheckCompilerFlag), since: '3.19'}
    - {name: check_linker_flag CheckLinkerFlag, load: include(CheckLinkerFlag), since: '3.18'}
    - {name: check_c_source_compiles, load: include(CheckCSourceCompiles)}
    - {name: check_cxx_source_compiles, load: include(CheckCXXSourceCompiles)}
    - {name: check_c_source_runs, load: include(CheckCSourceRuns)}
    - {name: check_cxx_source_runs, load: include(CheckCXXSourceRuns)}
    - {name: check_include_file, load: include(CheckIncludeFile)}
    - {name: check_include_files, load: include(CheckIncludeFiles)}
    - {name: check_include_file_cxx, load: include(CheckIncludeFileCXX)}
    - {name: check_function_exists, load: include(CheckFunctionExists)}
    - {name: check_symbol_exists, load: include(CheckSymbolExists)}
    - {name: check_cxx_symbol_exists, load: include(CheckCXXSymbolExists)}
    - {name: check_library_exists, load: include(CheckLibraryExists)}
    - {name: check_type_size, load: include(CheckTypeSize)}
    - {name: check_source_compiles CheckSourceCompiles, load: include(CheckSourceCompiles), since: '3.19'}
    - {name: check_source_runs CheckSourceRuns, load: include(CheckSourceRuns), since: '3.19'}
    - {name: check_pie_supported CheckPIESupported, load: include(CheckPIESupported), since: '3.14'}
    - {name: check_objc_compiler_flag CheckOBJCCompilerFlag, load: include(CheckOBJCCompilerFlag), since: '3.16'}
    - {name: check_objcxx_compiler_flag CheckOBJCXXCompilerFlag, load: include(CheckOBJCXXCompilerFlag), since: '3.16'}
    - {name: check_fortran_compiler_flag, load: include(CheckFortranCompilerFlag)}
    - {name: check_fortran_function_exists, load: include(CheckFortranFunctionExists)}
    - {name: check_fortran_source_compiles, load: include(CheckFortranSourceCompiles)}
    - {name: check_fortran_source_runs CheckFortranSourceRuns, load: include(CheckFortranSourceRuns), since: '3.14'}
    - {name: check_prototype_definition, load: include(CheckPrototypeDefinition)}
    - {name: check_struct_has_member, load: include(CheckStructHasMember)}
    - {name: check_variable_exists, load: include(CheckVariableExists)}
    - {name: cmake_push_check_state cmake_pop_check_state cmake_reset_check_state, load: include(CMakePushCheckState)}
    - {name: cmake_print_variables cmake_print_properties, load: include(CMakePrintHelpers)}
    - {name: cpack_add_component cpack_add_component_group cpack_add_install_type, load: include(CPackComponent)}
    - {name: 'cpack_ifw_add_* cpack_ifw_configure_component*', load: include(CPackIFW)}
    - {name: fixup_bundle verify_app, load: include(BundleUtilities)}
    - {name: ExternalData_*, load: include(ExternalData)}
    - {name: FortranCInterface_*, load: include(FortranCInterface)}
    - {name: ProcessorCount, load: include(ProcessorCount)}
    - {name: select_library_configurations, load: include(SelectLibraryConfigurations)}
    - {name: test_big_endian, load: include(TestBigEndian)}
    - {name: add_jar install_jar, load: find_package(Java REQUIRED) and include(UseJava)}
    - {name: doxygen_add_docs, load: find_package(Doxygen REQUIRED)}
    - {name: gtest_add_tests, load: include(GoogleTest)}
    - {name: check_language, load: include(CheckLanguage)}
    - {name: check_ipo_supported CheckIPOSupported, load: include(CheckIPOSupported), since: '3.9'}
    - {name: find_package_handle_standard_args, load: include(FindPackageHandleStandardArgs)}
    - {name: find_dependency, load: include(CMakeFindDependencyMacro)}
    - {name: cmake_dependent_option, load: include(CMakeDependentOption)}
    - {name: configure_package_config_file write_basic_package_version_file, load: include(CMakePackageConfigHelpers)}
    - {name: generate_export_header, load: include(GenerateExportHeader)}
    - {name: feature_summary set_package_properties add_feature_info, load: include(FeatureSummary)}
    - {name: gtest_discover_tests GoogleTest, load: include(GoogleTest), since: '3.10'}
    - {name: catch_discover_tests, load: find_package(Catch2 REQUIRED) and include(Catch), package: Catch2}
    - {name: qt5_add_translation qt5_create_translation, load: find_package(Qt5 REQUIRED COMPONENTS LinguistTools),
       package: Qt5LinguistTools}
    - {name: qt6_add_translation qt6_create_translation, load: find_package(Qt6 REQUIRED COMPONENTS LinguistTools),
       package: Qt6LinguistTools}
    - {name: qt5_wrap_ui, load: find_package(Qt5 REQUIRED COMPONENTS Widgets), package: Qt5Widgets}
    - {name: qt5_add_dbus_* qt5_generate_dbus_interface, load: find_package(Qt5 REQUIRED COMPONENTS DBus),
       package: Qt5DBus}
    - {name: qt5_add_resources qt5_wrap_cpp, load: find_package(Qt5 REQUIRED COMPONENTS Core), package: Qt5Core}
    - {name: qt5_*, load: find_package(Qt5 REQUIRED COMPONENTS Core Widgets)}
    - {name: qt_add_qml_module qt6_add_qml_module, load: find_package(Qt6 REQUIRED COMPONENTS Qml)}
    - {name: qt_add_translation qt_add_translations qt_create_translation qt_add_lupdate qt_add_lrelease,
       load: find_package(Qt6 REQUIRED COMPONENTS LinguistTools), package: Qt6LinguistTools Qt5LinguistTools}
    - {name: qt_* qt6_*, load: find_package(Qt6 REQUIRED COMPONENTS Core Widgets)}
    - {name: cuda_*, load: find_package(CUDA REQUIRED)}
    - {name: protobuf_generate*, load: find_package(Protobuf REQUIRED)}
    - {name: pybind11_*, load: find_package(pybind11 REQUIRED), package: pybind11}
    - {name: Python_add_library, load: find_package(Python REQUIRED COMPONENTS Development.Module)}
    - {name: swig_*, load: find_package(SWIG REQUIRED) and include(UseSWIG)}
    - {name: bison_target, load: find_package(BISON REQUIRED)}
    - {name: flex_target, load: find_package(FLEX REQUIRED)}
    - {name: catkin_*, load: find_package(catkin REQUIRED)}
    - {name: ament_*, load: find_package(ament_cmake REQUIRED)}
    - {name: Python3_add_library, load: find_package(Python3 REQUIRED COMPONENTS Development.Module)}
    - {name: target_include_directories target_compile_definitions, since: 2.8.11}
    - {name: target_compile_options add_compile_options, since: 2.8.12}
    - {name: target_sources target_compile_features, since: '3.1'}
    - {name: include_guard, since: '3.10'}
    - {name: add_compile_definitions, since: '3.12'}
    - {name: add_link_options target_link_options target_link_directories, since: '3.13'}
    - {name: target_precompile_headers, since: '3.16'}
    - {name: cmake_language, since: '3.18'}
    - {name: cmake_path, since: '3.20'}
    - {name: block endblock, since: '3.25'}
    - {name: cmake_file_api, since: '3.27'}
    - {name: cmake_pkg_config, since: '3.31'}
rules:
  - id: cmake/source-file-missing
    match: 'Cannot find source file:?(?: "?(?<file>[^\s"]+))?'
    title: 'a source file is missing[[: {file}]]'
    same: sources
    explanation: >-
      A target lists a file that is not on disk. If it belongs to a bundled dependency, the git submodule was probably
      not checked out; release archives from a forge leave submodules out.
    fixes:
      - description: 'upgrade CMake: FILE_SET needs 3.23'
        when:
          file: '^FILE_SET$'
      - description: '{file} is a keyword of target_sources and was taken for a file: remove it from this call'
        when:
          file: '^(?:PRIVATE|PUBLIC|INTERFACE)$'
      - description: >-
          {file} is no file but a keyword that the function does not know: upgrade [[{dependency}||the
          package that defines it]], or CMake, to a release that has it
        when:
          file: '^[A-Z]+(?:_[A-Z]+)+$'
        guess: true
      - description: >-
          {file} is taken for a file name: write ${{file}} if it is a variable, or else remove the word
        when:
          file: '^[A-Z]{3,}$'
        guess: true
      - description: >-
          the dependency assumes that it is the top project: update it, or patch it to use CMAKE_CURRENT_SOURCE_DIR
          for CMAKE_SOURCE_DIR; or install it and use find_package
        when:
          record: 'CMake Error (?:at|in) \S*_deps/'
        guess: true
      - description: >-
          that is a system file: install the package that ships it, or correct the path to where
          this release puts it; on Debian or Ubuntu, apt-file finds it once installed and updated
          (Fedora: dnf provides)
        when:
          file: '^/usr/(?:src|share|include|lib)/'
        command: apt-file search {file}
        guess: true
      - description: >-
          the file is in the build folder, so a step must make it: name it as the OUTPUT of an
          add_custom_command in the same CMakeLists.txt, or set its GENERATED property
        when:
          file: '(?i)/(?:_?build[\w-]*|cmake-build-[\w-]+)/(?!src/|_deps/)'
        guess: true
      - description: >-
          check the submodules out (a source archive has none: use git clone --recursive)
        when:
          file: '(?i)(?:^|/)(?:third[_-]?party|3rd_?party|extern(?:als?)?|deps|vendor|submodules|subprojects|libs?)/[^/]+/'
        command: 'git submodule update --init --recursive'
      - description: >-
          check the submodules out, since the target is in {folder} (a source archive has none: use git
          clone --recursive)
        command: 'git submodule update --init --recursive'
        when:
          record: 'CMake Error at (?<folder>(?:[\w.-]+/)*(?i:third[_-]?party|3rd_?party|extern(?:als?)?|deps|vendor))/'
        guess: true
      - description: >-
          wayland-scanner writes {file|basename} from a protocol's XML file: install or upgrade
          wayland-protocols, and install wayland-scanner
        when:
          file: '-v\d+(?:-client|-server)?-protocol\.[ch]$'
        guess: true
      - description: >-
          {file|basename} is a generated file, and the step that writes it has failed or not run: look for its
          error above and install its tool, or name the file as the OUTPUT of an add_custom_command
        when:
          file: '(?i)[._/-](?:generated|autogen|gen)[._/]|-protocol\.[ch]|\.pb\.\w+$|\.tab\.[ch]|\.yy\.c|_wrap\.c|(?:^|/)(?:moc|qrc|ui)_'
        guess: true
      - description: >-
          correct the path[[ {file}]] in the target's source list, or remove it: it is relative to that
          CMakeLists.txt, and case matters
      - &submodule
        description: >-
          if it is in a git submodule, check the submodules out (an archive has none: use git clone --recursive)
        command: git submodule update --init --recursive
      - description: >-
          if the build generates the file, name it as the OUTPUT of an add_custom_command in the same folder, or set its
          GENERATED property
      - description: see whether the file was ever in the repository, and what became of it
        check: true
        command: 'git log --oneline --name-status -3 -- "*"{file|basename}'
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:41 (add_executable):
              Cannot find source file:

                vendor/glaze/glaze.c

              Tried extensions .c .C .c++ .cc .cpp
          says: vendor/glaze/glaze.c
        - log: |
            CMake Error at CMakeLists.txt:12 (add_executable):
              Cannot find source file:

                PRIVATE
          says: 'is a keyword'
        - log: |
            CMake Error at CMakeLists.txt:9 (add_library):
              Cannot find source file:

                proto/kiln.pb.cc
          says: 'kiln.pb.cc is a generated file'
        - log: |
            CMake Error at CMakeLists.txt:14 (add_executable):
              Cannot find source file:

                protocols/tearing-control-v1-protocol.c
          says: 'wayland-protocols'
        - log: |
            CMake Error at CMakeLists.txt:14 (add_library):
              Cannot find source file:

                NO_EXTRAS
          says: 'keyword that the function'
        - log: |
            CMake Error at third_party/CMakeLists.txt:4 (add_library):
              Cannot find source file:

                knobs/knobs.cpp
          says: 'the target is in third_party'
        - log: |
            CMake Error at CMakeLists.txt:7 (add_library):
              Cannot find source file:

                SOURCES
          says: 'remove the word'

  - id: cmake/target-without-sources
    match:
      - 'No SOURCES given to target:? ?(?<name>\S+)?'
      - 'You have called ADD_LIBRARY for library (?<name>\S+) without any source files'
    follows: cmake/source-file-missing
    unless:
      kind: 'warning'
    title: the target[[ {name}]] has no source files
    explanation: 'Its source list is empty: a file(GLOB) matched nothing, or a variable is unset or misspelled.'
    fixes:
      - description: >-
          correct the glob or the variable, which finds no files, or check the submodules out if the
          sources are in one; for a header-only library, write add_library([[{name}||NAME]] INTERFACE)
      - *submodule
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:40 (add_library):
            No SOURCES given to target: kiln

  - id: cmake/subdirectory-missing
    match:
      - 'add_subdirectory given source "(?<folder>[^"]*)"(?: which is not an existing|$| which)'
      - 'The source directory (?<folder>.+?) does not contain a CMakeLists\.txt file'
      - 'does not contain a CMakeLists\.txt file'
    unless: {line: 'No component will be added'}
    title: '[[{folder}||a folder of the project]] is missing or has no CMakeLists.txt'
    same: subdirectory
    explanation: >-
      add_subdirectory names a folder that is absent or empty, which is how a git submodule looks until it is checked
      out.
    fixes:
      - description: >-
          FetchContent has not downloaded it: delete the _deps folder and configure with a network and
          FETCHCONTENT_FULLY_DISCONNECTED off, or pass -DFETCHCONTENT_SOURCE_DIR_<NAME>= a local copy
        when:
          folder: '_deps/[^/]+-src/?$'
        guess: true
      - description: >-
          React Native's code generator has not written it: delete android/app/.cxx and android/app/build, run
          ./gradlew generateCodegenArtifactsFromSchema, and check that the library supports your React Native
        when:
          folder: 'generated/source/codegen'
        guess: true
      - description: >-
          that is a system folder: install the package that ships these sources (for /usr/src/gtest
          and /usr/src/googletest, googletest or libgtest-dev), or correct the path to where it puts
          them; on Debian or Ubuntu, apt-file finds it once installed and updated (Fedora: dnf
          provides)
        when:
          folder: '^/usr/(?:src|share|include|lib)/'
        command: apt-file search {folder}
      - description: >-
          check the submodules out (a source archive has none: use git clone --recursive)
        when:
          folder: '(?i)(?:^|/)(?:third[_-]?party|3rd_?party|extern(?:als?)?|ext|deps|vendor|submodules|libs?)/'
        command: 'git submodule update --init --recursive'
      - description: >-
          check the submodules out: git leaves the folder of one empty until then (a source archive has
          none: use git clone --recursive)
        command: git submodule update --init --recursive
        when: {record: 'does\s+not\s+contain\s+a\s+CMakeLists'}
        unless: {folder: '(?i)third[_-]?party|3rd_?party|extern|deps|vendor|submodules|^/usr/'}
        guess: true
      - *submodule
      - description: >-
          otherwise correct the path in add_subdirectory, or turn off the option that enables this part; some projects
          can use the system's copy of a bundled library instead
      - description: >-
          see whether a submodule is not checked out: its line starts with a minus
        check: true
        command: 'git submodule status --recursive'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (add_subdirectory):
            The source directory

              /src/kiln/vendor/glaze

            does not contain a CMakeLists.txt file.
        - |
          CMake Error at CMakeLists.txt:21 (add_subdirectory):
            add_subdirectory given source "vendor/glaze" which is not an existing
            directory.
        - log: |
            CMake Error at CMakeLists.txt:9 (add_subdirectory):
              add_subdirectory given source "/usr/src/googletest" which is not an existing directory.
          says: 'apt-file search /usr/src/googletest'

  - id: cmake/source-folder-wrong
    match: 'The source directory "(?<folder>[^"]*)" (?:does not appear to contain CMakeLists\.txt|does not exist|is a file, not a directory)'
    title: there is no CMakeLists.txt in {folder}
    explanation: >-
      CMake takes its last path argument, or the current folder, as the source. A space in an unquoted path, or a stray
      word on the command line, changes which that is.
    fixes:
      - description: >-
          upgrade CMake: before 3.19 it has no --preset, and takes the preset's name for a folder
        when:
          before: 'cmake\b.* --preset[ =]'
      - description: >-
          type the command again with plain ASCII hyphens and spaces: CMake took an option for the name
          of a folder
        when:
          folder: '(?:\xe2\x80[\x90-\x95]|\xe2\x88\x92|\xc2\xa0)[^/]*$|/[^/]*D[A-Z_]+(?::\w+)?=[^/]*$'
      - description: >-
          check the submodules out: a downloaded archive has none, so use git clone --recursive
        when:
          folder: '-(?:master|main)/.*/[^/]+$'
        unless:
          folder: '(?i)/(?:build|bin|out)\w*$'
        guess: true
      - description: >-
          upgrade CMake: before 3.13 it has no -S and -B, and takes the last folder for the source
        when:
          before: 'cmake .*-S ?\S+ .*-B ?\S*build'
          folder: '/build[\w.-]*(?:/[\w.-]+)?$'
        guess: true
      - description: >-
          put the path in double quotes: it has a space, and the shell cut it there (cmd.exe ignores
          single quotes)
        when:
          before: 'Ignoring extra path from command line'
        unless:
          before: '^"\.{1,2}/?"$'
        guess: true
      - description: >-
          create the build folder and run cmake from it, or upgrade CMake: before 3.13 it takes the
          folder after -B for the source
        when:
          line: '/(?:cmake-)?build[\w.-]*" does not exist'
        guess: true
      - description: >-
          name the folder that holds the top CMakeLists.txt, and the build folder, as in cmake -S
          SOURCE -B build (from inside a build folder: cmake ..)
      - *submodule
    examples:
      match:
        - 'CMake Error: The source directory "/src/kiln/build" does not appear to contain CMakeLists.txt.'
        - log: |
            CMake Error: The source directory "/src/shop/build/–DSHOP_TESTS=ON" does not exist.
          says: 'plain ASCII hyphens'
        - log: |
            $ cmake --preset release
            CMake Error: The source directory "/home/u/kiln/release" does not exist.
          says: 'before 3.19'
        - log: |
            CMake Warning:
              Ignoring extra path from command line:

               "projects/kiln"


            CMake Error: The source directory "/home/u/kiln/my" does not exist.
          says: 'double quotes'
        - log: |
            CMake Error: The source directory "/home/u/kiln/build-release" does not exist.
          says: 'before 3.13'
        - log: |
            $ cmake -S . -B build-arm/kiln
            CMake Error: The source directory "/w/build-arm/kiln" does not appear to contain CMakeLists.txt.
          says: 'no -S and -B'

  - id: cmake/binary-folder-needed
    match:
      - 'add_subdirectory not given a binary directory'
      - 'The binary directory .* is already used to build a source directory'
    title: add_subdirectory needs a build folder of its own here
    explanation: >-
      A folder outside the source tree has no place in the build tree by default, and no folder can be added twice to
      the same place.
    fixes:
      - description: >-
          FetchContent_MakeAvailable adds the folder itself: remove the add_subdirectory call that follows it
        when:
          record: '_deps/\S+-build\s+is already used'
      - description: 'give one as the second argument: add_subdirectory(../lib ${CMAKE_BINARY_DIR}/lib)'
      - description: if the folder is added twice, remove one call or guard it with if(NOT TARGET name)
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:27 (add_subdirectory):
            add_subdirectory not given a binary directory but the given source
            directory "/src/glaze" is not a subdirectory of "/src/kiln".

  - id: cmake/include-not-found
    match:
      - '(?i)include could not find (?:load|requested) file:(?: (?<file>\S+))?'
      - 'CMake Error: Error processing file: (?<file>\S+)'
      - 'CMake Error: Not a file: (?<file>\S+)'
    unless:
      kind: 'warning'
    let:
      since: '{file|lookup:cmake_features:name:since}'
    title: 'CMake cannot find the file to include[[: {file}]]'
    explanation: include() takes a path, or the name of a module in CMAKE_MODULE_PATH or in CMake itself.
    fixes:
      - description: >-
          write -DC{file}: without the D, CMake reads -C as the option that names a cache file
        when:
          file: '^MAKE_\w+(?::\w+)?='
      - description: >-
          the path starts at the root, so the variable before it is empty: set it with -D or in the environment
        when:
          file: '^/(?:cmake|tools|scripts|share|build|external)/|^/[^/]+$'
      - description: >-
          the dependency assumes that it is the top project: update it, or patch it to use CMAKE_CURRENT_SOURCE_DIR
          for CMAKE_SOURCE_DIR; or install it and use find_package
        when:
          record: 'CMake Error (?:at|in) \S*_deps/'
      - description: >-
          install KDE's extra-cmake-modules, and add ${ECM_MODULE_PATH} to CMAKE_MODULE_PATH after find_package(ECM)
        command: '{''ECM''|install:cmake}'
        when:
          file: '^(?:ECM|KDE)\w+$'
      - description: 'upgrade CMake: {file} came with {since}'
      - description: >-
          check the submodules out (a source archive has none: use git clone --recursive)
        when:
          file: '(?i)(?:^|/)(?:third[_-]?party|3rd_?party|extern|deps|vendor|submodules)/[^/]+/'
        command: 'git submodule update --init --recursive'
      - description: 'upgrade CMake: {file} is one of its internal files, which this release lacks'
        when: {file: '^(?:Platform|Compiler|Internal)/[\w-]+$'}
        guess: true
      - description: >-
          {file} comes with {file|lookup:module_packages:module:package}: install the version of it that
          the project is made for, or use the project's branch for yours; find_package must run first
          and put its folder in CMAKE_MODULE_PATH
        guess: true
      - description: >-
          the installed {dependency} is incomplete, or two releases of it are mixed: remove
          {failed_file|dirname} and reinstall it
        when:
          dependency_kind: 'installed'
        unless:
          file: '^[A-Za-z][\w-]+$'
        guess: true
      - description: >-
          add the folder that has {file}.cmake to CMAKE_MODULE_PATH (a top-level CMakeLists.txt usually does, so
          configure from there), or install the package that ships it
        when: {file: '^[A-Za-z][\w-]+$'}
        unless: {since: .}
        guess: true
      - description: >-
          {file} is not on disk: if it is the project's, restore it (git checkout, with the submodules)
          or correct the path; if a step or a package provides it, run or install that first
        when:
          file: '/.*\.cmake$'
        guess: true
      - description: >-
          correct the path, install the package that ships the file, or add its folder first:
          list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/cmake")
      - *submodule
      - description: 'if {file} is one of CMake''s own modules, upgrade CMake: this release does not have it yet'
        when:
          file: '^[A-Z]\w+$'
        unless:
          since: '.'
      - description: see whether the project or an installed package has it
        when:
          file: '(?<base>[\w+-]+)(?:\.cmake)?$'
        unless:
          system: 'windows'
        check: true
        command: 'find . /usr/share /usr/lib /usr/local -name {base}.cmake'
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:26 (include):
              include could not find load file:

                FetchContent
          says: came with 3.11
        - log: |
            CMake Error at CMakeLists.txt:4 (include):
              include could not find requested file:

                cmake/gears.cmake
          says: 'restore it'
        - log: |
            CMake Error: Error processing file: MAKE_INSTALL_PREFIX=/opt/shop
          says: 'write -DCMAKE_INSTALL_PREFIX=/opt/shop'
        - log: |
            CMake Error at CMakeLists.txt:9 (include):
              include could not find requested file:

                GrSwig
          says: 'comes with GNU Radio'
        - log: |
            CMake Error at /usr/local/lib/cmake/Kiln/KilnTargets.cmake:54 (include):
              include could not find requested file:

                KilnTargets-release.cmake
          says: 'remove /usr/local/lib/cmake/Kiln and reinstall'

  - id: cmake/unknown-command
    match: 'Unknown CMake command "(?<name>[^"]+)"'
    follows: cmake/include-not-found
    let:
      load: '{name|lookup:cmake_features:name:load}'
      since: '{name|lookup:cmake_features:name:since}'
    title: CMake does not know the command {name}
    explanation: >-
      Most commands are defined by a module, a package or the project itself, and exist only once that has been loaded.
    fixes:
      - description: >-
          install or rebuild qtdeclarative, of the same Qt release, and name it among the module's
          dependencies: it defines {name}
        when:
          name: '^qt_internal_add_qml_'
        guess: true
      - description: >-
          write elseif()
        when:
          name: '(?i)^(?:elif|elsif|else_if)$'
      - description: >-
          CMake has no such command: write message(FATAL_ERROR ...), message(WARNING ...) or
          message(STATUS ...)
        when:
          name: '(?i)^(?:error|fatal_error|fatal|warn|warning|print|echo|status|info)$'
      - description: >-
          Qt 5.11 dropped qt5_use_modules: link the modules with target_link_libraries(NAME Qt5::Widgets)
          instead
        when:
          name: '(?i)^qt5_use_modules$'
      - description: add {load} before the call
      - description: upgrade CMake if it is older than {since}, which brought {name}
      - description: >-
          {name} comes with {name|lookup:command_packages:name:advice}
      - description: >-
          include() the module, or find_package() the package, that defines {name} before the call, and
          check its spelling; if the project defines it, run CMake on its top folder
        unless:
          load: '.'
          since: '.'
      - description: >-
          if it is defined in a submodule, check that out (git submodule update --init --recursive)
        unless:
          load: '.'
          since: '.'
      - description: >-
          if the package that defines it is optional, install that package: its find_package() may have failed
          quietly further up
        when:
          load: 'find_package'
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:36 (check_symbol_exists):
              Unknown CMake command "check_symbol_exists".
          says: include(CheckSymbolExists)
        - log: |
            CMake Error at CMakeLists.txt:9 (kiln_add_plugin):
              Unknown CMake command "kiln_add_plugin".


            CMake Warning (dev) in CMakeLists.txt:
              No cmake_minimum_required command is present.  A line of code such as
          says: 'run CMake on the top folder'
        - log: |
            CMake Error at CMakeLists.txt:5 (hip_add_executable):
              Unknown CMake command "hip_add_executable".
          says: 'find_package(HIP MODULE REQUIRED)'
        - log: |
            CMake Error at CMakeLists.txt:9 (warning):
              Unknown CMake command "warning".
          says: 'message(WARNING'
        - log: |
            CMake Error at CMakeLists.txt:9 (elif):
              Unknown CMake command "elif".
          says: 'write elseif()'
        - log: |
            CMake Error at CMakeLists.txt:9 (include_guard):
              Unknown CMake command "include_guard".
          says: 'older than 3.10'
        - log: |
            CMake Error at CMakeLists.txt:9 (test_big_endian):
              Unknown CMake command "test_big_endian".
          says: 'include(TestBigEndian)'
        - log: |
            CMake Error at CMakeLists.txt:9 (qt_internal_add_qml_module):
              Unknown CMake command "qt_internal_add_qml_module".
          says: 'qtdeclarative'

  - id: cmake/input-file-missing
    match:
      - 'CMake Error: File (?<file>.+?) does not exist\.'
      - '(?i)file failed to open for reading \(No such file or directory\):(?: (?<file>\S+))?'
      - '(?i)file STRINGS file "(?<file>[^"]*)"(?: cannot be read|$)'
      - '(?i)file (?:COPY|RENAME|SHA256|MD5|SIZE|TIMESTAMP) (?:cannot find|failed to read file) "(?<file>[^"]*)"'
      - 'CPack (?:license|readme|welcome) resource file: "(?<file>[^"]*)"'
      - 'file RENAME failed to rename (?<file>\S+) to .* because: No such file'
    title: CMake cannot read [[{file}||a file that the project needs]]
    explanation: >-
      The project reads or copies the file while configuring. A path that starts oddly, or holds NOTFOUND, was built
      from an empty variable.
    fixes:
      - description: >-
          check the submodules out (a source archive has none: use git clone --recursive)
        when:
          file: '(?i)/(?:third[_-]?party|3rd_?party|extern(?:als?)?|vendor|submodules)/[^/]+/'
        command: 'git submodule update --init --recursive'
        guess: true
      - description: >-
          the path is into git's own data, which a source archive lacks: build from a git clone, or set the project's
          version variable yourself
        when:
          file: '\.git\b'
      - description: >-
          if [[{file|basename}||the file]] belongs to a dependency, install that one's development package
          or point CMake at it; a find module may expect a header that newer releases have moved
        when:
          file: '(?:/include/|NOTFOUND|\.h(?:pp)?$)'
      - description: >-
          a fetched dependency is not there: delete _deps in the build folder, and configure with a
          network and FETCHCONTENT_FULLY_DISCONNECTED off
        when:
          file: '/_deps/'
        guess: true
      - description: >-
          the path starts at the root, so the variable before it is empty: call find_package for the
          package that sets it in this folder or a parent, or upgrade that package
        when:
          file: '^/[^/]+$'
        guess: true
      - description: >-
          restore [[{file|basename}||the file]], or run the project's own build script if that
          writes it; else correct the path (in a subproject, CMAKE_CURRENT_SOURCE_DIR for
          CMAKE_SOURCE_DIR)
      - *submodule
    examples:
      match:
        - |
          CMake Error: File /src/kiln/config.h.in does not exist.
          CMake Error at CMakeLists.txt:9 (configure_file):
            configure_file Problem configuring file

  - id: cmake/project-file-missing
    match:
      - '(?i)(?:file|directory|folder|path) (?:not found|does not exist): "?(?<file>[^\s"]+)'
      - '(?<file>[\w.:-]*/[^\s"'']+)["'']? (?:does not|doesn''t) exist'
    in: cmake
    rank: generic
    refines: cmake/dependency-reported-missing
    confidence: medium
    when:
      record: '(?i)\(message\)'
    title: the project expects {file}, which does not exist
    explanation: >-
      Its own check stopped the configure step. The path is built from an option, or lies in a part of the sources that
      is not checked out.
    fixes:
      - description: >-
          correct the option or variable that the path comes from, or install or download {file|basename}
      - *submodule
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:11 (message):
            File not found: /src/kiln/vendor/glaze.tgz
      no_match:
        - 'Error: Could not find the readline library.'

  - id: cmake/symlink-not-created
    match: '(?i)failed to create symbolic link ''(?<file>[^'']+)'''
    when:
      line: 'CMake Error|because existing path cannot be removed'
    title: CMake cannot create the symbolic link {file}
    explanation: Something is in the way, its folder does not exist, or the system or file system does not allow links.
    fixes:
      - description: on Windows, turn on Developer Mode or run as administrator
        when:
          line: 'privilege|[A-Z]:[/\\]'
      - description: >-
          remove what is in the way, or create the folder first with cmake -E make_directory; on a shared folder or a
          FAT drive, move the build folder to a local disk
    examples:
      match:
        - 'CMake Error: failed to create symbolic link ''/src/kiln/build/data'': Operation not supported'

  - id: cmake/output-not-writable
    match:
      - 'Could not open file for write in copy operation'
      - 'Cannot open file for write: '
      - 'Unable to open (?:cache|check cache) file for (?:save|write)'
      - 'Unable to \(re\)create the private pkgRedirects directory'
      - '(?i)file (?:failed to open for writing|problem creating directory|failed to create directory)'
      - 'file (?:COPY|MAKE_DIRECTORY) (?:cannot make|failed to create) directory'
      - '\(configure_file\): (?:Permission denied|Operation not permitted)'
      - 'file Internal CMake error when trying to open file'
    rank: generic
    title: CMake cannot write to the build folder
    explanation: >-
      The folder is read-only or belongs to another user, often after one run with sudo; or a path was built from an
      empty variable.
    fixes:
      - description: >-
          the file system refuses to set permissions: build on a native one, or under WSL mount Windows drives with
          the metadata option in /etc/wsl.conf
        when:
          record: 'Operation not permitted'
      - description: >-
          the path starts at the root, so the variable before it is empty: correct its name (CMAKE_BINARY_DIR,
          CMAKE_CURRENT_BINARY_DIR)
        when:
          line: 'operation /(?:include/|src/|[^/\s]+$)'
      - description: configure into a new folder that you own, or take this one back
        command: sudo chown -R "$USER" {build_directory|or:build}
      - description: >-
          on Windows, move the project out of a protected folder such as Desktop or Documents, or allow cmake.exe in
          the virus scanner
        when:
          record: '[A-Z]:/Users/'
    examples:
      match:
        - 'CMake Error: Cannot open file for write: /src/kiln/build/Makefile.tmp'
        - log: |
            CMake Error at CMakeLists.txt:12 (configure_file):
              Operation not permitted
          says: 'wsl.conf'

  - id: cmake/project-version-invalid
    match:
      - 'VERSION "(?<version>[^"]*)" format invalid'
      - 'VERSION not allowed unless CMP0048 is set to NEW'
      - 'No VERSION specified for WRITE_BASIC'
      - 'cmake_minimum_required could not parse VERSION "(?<version>[^"]*)"'
      - 'must use LANGUAGES before'
    unless: {kind: warning}
    if_green: drop
    title: 'a version in the project is not usable[[: "{version}"]]'
    explanation: >-
      project(VERSION) takes up to four numbers between dots. Versions read from git are empty or malformed in archives
      and shallow clones.
    fixes:
      - description: 'put LANGUAGES before the names of the languages: project(NAME VERSION 1.2.3 LANGUAGES C CXX)'
        when:
          line: 'must use LANGUAGES'
      - description: give at least two numbers, as in cmake_minimum_required(VERSION 3.16)
        when:
          line: 'could not parse'
      - description: 'the variables in it are empty: run CMake on the project''s top folder, which sets them'
        when:
          version: '^\.+$'
      - description: >-
          give a plain version such as 1.2.3, after cmake_minimum_required(VERSION 3.10); if it comes from git, fetch
          the tags
        command: git fetch --tags
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:38 (project):
            VERSION "v1.2-dirty" format invalid.
        - 'VERSION "1.2-dirty" format invalid.'
        - log: |
            CMake Error at CMakeLists.txt:12 (project):
              project with VERSION, DESCRIPTION or HOMEPAGE_URL must use LANGUAGES before
              language names.
          says: 'put LANGUAGES'

  - id: cmake/endless-recursion
    match: 'Maximum recursion depth of \d+ exceeded'
    title: CMake code includes or calls itself without end
    explanation: >-
      A file includes itself, a find module calls find_package for its own package, or two toolchains both wrap one
      command.
    fixes:
      - description: >-
          find the repeating entry in the call stack; add include_guard() to that file, or CONFIG to the inner
          find_package
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:14 (include):
            Maximum recursion depth of 1000 exceeded

  - id: cmake/process-failed
    match:
      - 'execute_process (?:failed command indexes|error getting child return code|last command failed)'
      - 'execute_process\(.*\) returned error code'
    in: cmake
    rank: wrapper
    refines: cmake/command-failed
    confidence: medium
    title: a program that the project runs while configuring failed
    explanation: >-
      The project calls it with execute_process and treats failure as fatal. Its own message, if any, stands above.
    fixes:
      - description: >-
          run the command at that line by hand, and install it if it is missing; this prints it with its arguments
        command: cmake --trace-expand -S . -B {build_directory|or:build}
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:14 (execute_process):
            execute_process failed command indexes:

              1: "Child return code: 1"
      no_match:
        - |
          CMake Error at CMakeLists.txt:7 (define_property):
            define_property given invalid scope KILN.
