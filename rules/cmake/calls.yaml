# Calls of CMake commands with a wrong name, path or kind of argument.
format: 1
rules:
  - id: cmake/duplicate-test
    match: 'given test NAME "(?<name>[^"]+)" which already exists'
    title: the test {name} is added twice
    explanation: Test names are unique within a folder.
    fixes:
      - description: >-
          rename one of the tests called {name}, or remove the second add_test call; in a loop, put the
          loop variable in the name
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (add_test):
            add_test given test NAME "dial" which already exists in this directory.

  - id: cmake/test-not-defined
    match: 'Can not find test to add properties to:(?: (?<name>\S+))?'
    title: the test [[{name} ]]does not exist where its properties are set
    explanation: A test is known only after its add_test call, and only in that folder.
    fixes:
      - description: >-
          move set_tests_properties after add_test(NAME ...) in the same CMakeLists.txt, under the same
          condition, and check the spelling
      - description: for tests from gtest_discover_tests, pass PROPERTIES to that call instead
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (set_tests_properties):
            set_tests_properties Can not find test to add properties to: dial

  - id: cmake/install-kind-wrong
    match:
      - 'install (?:FILES|PROGRAMS) given directory "(?<name>[^"]*)"'
      - 'install DIRECTORY given non-directory "(?<name>[^"]*)"'
      - 'install TARGETS given target "(?<name>[^"]+)" which is not an executable'
    title: this form of install() cannot install {name}
    explanation: >-
      install(FILES) takes files, install(DIRECTORY) folders, and install(TARGETS) only the libraries and
      programs that the project compiles.
    fixes:
      - description: >-
          install that folder with install(DIRECTORY)
        when:
          line: 'given directory'
      - description: use the form that fits; for the output of a custom target, install(FILES) with its path
      - description: if the name came from a variable, check that the variable is not empty
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (install):
            install FILES given directory "/src/kiln/doc" to install.
        - log: |
            CMake Error at CMakeLists.txt:12 (install):
              install FILES given directory "/w/data" to install.
          says: 'install(DIRECTORY)'

  - id: cmake/path-must-be-absolute
    match:
      - 'RELATIVE_PATH must be passed a full path'
      - 'Found relative path while evaluating (?:include directories|sources|link directories) of'
      - 'contains relative path in its INTERFACE_\w+'
    unless:
      kind: 'warning'
    title: a path is relative where CMake needs a full one
    explanation: The path is used from other folders too. An empty variable at its start has the same effect.
    fixes:
      - description: start the path with ${CMAKE_CURRENT_SOURCE_DIR}, and check that the variables in it are set
      - description: for an install folder, use the CMAKE_INSTALL_FULL_ form from GNUInstallDirs
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (file):
            file RELATIVE_PATH must be passed a full path to the directory: lib

  - id: cmake/regex-invalid
    match:
      - 'failed to compile regex "(?<regex>.*?)"'
      - 'Regular expression "(?<regex>.*?)" cannot compile'
    title: the regular expression {regex|short} does not compile
    explanation: >-
      A path or name with + ( or [ in it, such as c++, was used as a pattern, or the pattern uses syntax that
      CMake lacks.
    fixes:
      - description: >-
          move the project to a path without + ( or [: its path is used as a pattern
        when:
          regex: &odd-path '^\^?(?:[A-Z]:)?/.*(?:\+\+|\([^)]*$)'
      - description: >-
          escape the special characters, or compare with STREQUAL or string(FIND); CMake has no \d, lazy
          repeats or look-ahead
      - description: >-
          if the text is the path of the source or build folder, move that to a path without such characters
        unless: {regex: *odd-path}
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (string):
            string sub-command REGEX, mode MATCH failed to compile regex "c++".
        - log: |
            CMake Error at cmake/lint.cmake:7 (string):
              string sub-command REGEX, mode MATCH failed to compile regex
              "^/home/u/c++/kiln/.*".
          says: 'move the project'

  - id: cmake/custom-command-malformed
    match:
      - 'add_custom_command (?:Wrong syntax|called with OUTPUT containing a)'
      - 'Exactly one of PRE_BUILD, PRE_LINK, or POST_BUILD must be given'
      - 'COMMAND may not contain literal quotes'
      - 'The following keywords are not supported when using'
    unless:
      kind: 'warning'
    title: a custom command is malformed
    explanation: >-
      It takes either OUTPUT with files or TARGET with a build event, and each word of its COMMAND as a
      separate argument.
    fixes:
      - description: >-
          remove the keywords that the message lists, which older releases ignored; or put cmake_policy(SET CMP0175
          OLD) before the call
        when:
          line: 'keywords are not supported'
      - description: add POST_BUILD, which older releases assumed, after the name of the target
        when:
          line: 'Exactly one of'
      - description: >-
          write add_custom_command(OUTPUT file COMMAND tool args) or add_custom_command(TARGET name POST_BUILD
          COMMAND tool args), and check that no variable in it is empty
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (add_custom_command):
            add_custom_command Wrong syntax.  A TARGET or OUTPUT must be specified.
        - log: |
            CMake Error at CMakeLists.txt:12 (add_custom_command):
              The following keywords are not supported when using
              add_custom_command(TARGET): DEPENDS.
          says: 'CMP0175'

  - id: cmake/object-library-linked
    match:
      - 'Object library target "(?<name>[^"]+)" may not link to anything'
      - 'Target "(?<name>[^"]+)" of type OBJECT_LIBRARY may not be linked'
    title: this CMake cannot link with the object library {name}
    explanation: target_link_libraries accepts object libraries from CMake 3.12.
    fixes:
      - description: upgrade CMake (in a virtual environment, if pip refuses to change the system)
        command: python3 -m pip install --upgrade cmake
      - description: or list $<TARGET_OBJECTS:{name}> among the sources of the target that uses it
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (target_link_libraries):
            Object library target "gears" may not link to anything.

  - id: cmake/required-package-disabled
    match: 'CMAKE_DISABLE_FIND_PACKAGE_(?<package>[\w+.-]+) is enabled'
    title: '{package} is required, but the search for it is turned off'
    explanation: The variable was passed on the command line, or is left in the cache.
    fixes:
      - description: >-
          pass -DCMAKE_DISABLE_FIND_PACKAGE_{package}=OFF and install {package}, or turn off the option that
          needs it
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (find_package):
            find_package for module PNG called with REQUIRED, but
            CMAKE_DISABLE_FIND_PACKAGE_PNG is enabled.

  - id: cmake/shared-libraries-unsupported
    match: 'option but the target platform does not support dynamic linking'
    in: cmake
    title: the target platform has no shared libraries
    explanation: CMake thinks so for bare-metal and WebAssembly targets, and before project() has run.
    fixes:
      - description: 'build static libraries: -DBUILD_SHARED_LIBS=OFF, and STATIC in add_library'
      - description: call project() before add_library, and check CMAKE_SYSTEM_NAME in the toolchain file
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (add_library):
            ADD_LIBRARY called with SHARED option but the target platform does not
            support dynamic linking.

  - id: cmake/language-enabled-recursively
    match: 'is currently being enabled\. Recursive call not allowed'
    title: a language is enabled while it is being enabled
    explanation: >-
      The toolchain file calls project() or enable_language(), or the project's own CMakeLists.txt was given
      as the toolchain file.
    fixes:
      - description: >-
          keep only set() calls in the toolchain file, check what -DCMAKE_TOOLCHAIN_FILE names, and delete
          CMakeCache.txt
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (enable_language):
            Language 'C' is currently being enabled.  Recursive call not allowed.

  - id: cmake/nothing-to-uninstall
    match: 'Cannot find install manifest'
    in: cmake
    title: this build folder has installed nothing
    explanation: The uninstall target removes the files in install_manifest.txt, which the install step writes.
    fixes:
      - description: >-
          run it in the build folder that you installed from; if that is gone, install again with the same prefix,
          then uninstall
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Cannot find install manifest: /src/kiln/build/install_manifest.txt

  - id: cmake/source-folder-not-given
    match: 'CMake Error: No source or binary directory provided'
    title: cmake was given no source folder
    explanation: Some releases of CMake 3.13 refuse that; others assume the current folder and warn.
    fixes:
      - description: 'name the source folder: cmake . or, from a build folder, cmake ..'
        command: cmake -S . -B build
    examples:
      match:
        - 'CMake Error: No source or binary directory provided'

  - id: cmake/install-script-missing
    match: 'CMake Error: (?:Error processing file|Not a file): (?<file>\S*cmake_install\.cmake)'
    refines: cmake/include-not-found
    title: '{file|dirname} is not a configured build folder'
    explanation: cmake --install runs the cmake_install.cmake that the configure step writes there.
    fixes:
      - description: 'give --install the build folder, relative to where you are: inside it, cmake --install .'
      - description: configure and build first
        command: >-
          cmake -S . -B {build_directory|or:build} && cmake --build {build_directory|or:build}
    examples:
      match:
        - 'CMake Error: Error processing file: /src/kiln/build/build/cmake_install.cmake'
      no_match:
        - |
          CMake Error at CMakeLists.txt:26 (include):
            include could not find load file:

              FetchContent

  - id: cmake/tool-command-invalid
    match: 'Usage: \S*cmake\S* -E [<\[]command[>\]]'
    in: failure
    title: cmake -E was given a command that it does not know, or the wrong arguments
    explanation: >-
      The command is newer than this CMake, or a variable among its arguments is empty or holds several paths.
    fixes:
      - description: 'upgrade CMake: -E env needs 3.1, rm 3.17, cat 3.18, copy_directory_if_different 3.26'
      - description: >-
          see the command with cmake --build build --verbose, and set the variable that is empty;
          $<TARGET_RUNTIME_DLLS> is empty when there are no DLLs
    examples:
      match:
        - |
          FAILED: CMakeFiles/assets
          cd /b && /usr/bin/cmake -E copy_directory_if_different a b
          CMake Error: cmake version 3.25.1
          Usage: /usr/bin/cmake -E <command> [arguments...]
        - log: |
            CMake Error: cmake version 2.8.11
            Usage: /usr/bin/cmake -E [command] [arguments ...]
          says: 'upgrade CMake'
