# CMake code that does not parse, or calls a command wrongly.
format: 1
rules:
  - id: cmake/syntax-error
    match:
      - 'Parse error\. (?<problem>(?:Expected|Function missing) [^.]*)'
      - '(?<problem>Flow control statements are not properly nested)'
      - '(?<problem>A logical block opening on the line)'
      - '(?<problem>An? \w+ command was found outside of a proper)'
      - '(?<problem>Syntax error in cmake code)'
    title: 'the CMake code does not parse: {problem|short}'
    explanation: >-
      A parenthesis, a quote or the end of an if, foreach or function block is missing or extra, at this line or before
      it.
    fixes:
      - description: >-
          an installed package file has an if() or else() too many, which CMake before 3.20 let pass: upgrade that
          package, or correct the line
        when:
          record: '(?:Config|-config)\.cmake:\d+ \(\w+\):\s+Flow control'
      - description: resolve the merge conflict whose markers are still in the file
        when:
          record: '<<<<<<<|>>>>>>>'
      - description: >-
          balance the parentheses and quotes, and give every if(), foreach() and function() its endif(), endforeach() or
          endfunction(); save the file as UTF-8 with plain quotes
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:3:
            Parse error.  Function missing ending ")".  End of file reached.

  - id: cmake/backslash-in-path
    match: 'Invalid (?:character escape|escape sequence) ''?(?<escape>\\.)'
    refines: cmake/syntax-error
    title: a backslash in a CMake string is read as the escape {escape}
    explanation: CMake strings treat backslashes as escapes, so Windows paths and regular expressions break.
    fixes:
      - description: >-
          write the path with forward slashes, also in -D options and environment variables, or convert it with
          file(TO_CMAKE_PATH "$ENV{...}" var)
      - description: in a regular expression, double the backslash
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:28 (set):
            Syntax error in cmake code when parsing string

              C:\Users\kiln

            Invalid character escape '\U'.
      no_match:
        - |
          CMake Error at CMakeLists.txt:3:
            Parse error.  Function missing ending ")".  End of file reached.

  - id: cmake/flags-given-as-list
    match:
      - 'sh: (?:line )?(?:\d+: )?(?<flag>-[fWmDIOgps]\S*): not found'
      - 'sh: (?:line )?(?:\d+: )?(?<flag>-[fWmDIOgps]\S*): command not found'
    refines: command/not-found
    confidence: medium
    title: the shell ran the compiler flag {flag} as a command
    explanation: >-
      A semicolon or line break split the command. CMake joins a list with semicolons, and CMAKE_CXX_FLAGS must be one
      string.
    fixes:
      - description: >-
          quote the whole value, set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} {flag}"), or give lists to
          target_compile_options
      - description: in a makefile, check that the variable for the compiler at the start of that recipe is not empty
    examples:
      match:
        - '/bin/sh: 1: -fopenmp: not found'
      no_match:
        - '/bin/sh: 1: bison: not found'

  - id: cmake/condition-malformed
    match: '(?i)(?:if|elseif|while) given arguments: (?<arguments_given>.*?) (?:Unknown arguments specified|had incorrect arguments)'
    in: cmake
    title: 'an if() condition is incomplete: {arguments_given|short}'
    explanation: An unquoted ${...} that is empty leaves no argument behind, so the comparison lacks one side.
    fixes:
      - description: 'the build type is empty: pass -DCMAKE_BUILD_TYPE=Release'
        when:
          record: '(?i)arguments:\s+(?:"NOT" )?"(?:STREQUAL|MATCHES)" "(?:Debug|Release|RelWithDebInfo)"'
      - description: >-
          upgrade CMake: the _EQUAL comparisons came with 3.7, and PATH_EQUAL with 3.24
        when:
          arguments_given: '^(?!(?:"NOT" )?"\w+_EQUAL")(?!.*"(?:AND|OR)" "\w+_EQUAL").*(?:LESS|GREATER|PATH)_EQUAL" "'
        guess: true
      - description: >-
          raise cmake_minimum_required to 3.3 or later, which turns IN_LIST on
        when:
          arguments_given: 'IN_LIST'
      - description: quote the variable, as in if("${VAR}" STREQUAL "x"), or name it without ${}
      - description: >-
          set the variable that is empty, with -D or by installing what should have set it; CMAKE_BUILD_TYPE is a common
          one
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:4 (if):
            if given arguments:

              "STREQUAL" "Debug"

            Unknown arguments specified
        - log: |
            CMake Error at CMakeLists.txt:7 (if):
              if given arguments:

                "CMAKE_VERSION" "VERSION_GREATER_EQUAL" "3.8"

              Unknown arguments specified
          says: 'upgrade CMake'

  - id: cmake/arguments-missing
    match:
      - '(?:^|CMake Error.*? )(?<name>\w+) called with (?:incorrect|invalid|wrong|illegal) (?:number of )?arguments'
      - '(?<name>\w+) (?:Function|Macro) invoked with incorrect arguments'
      - '(?<name>\w+ sub-command \w+)(?:, mode \w+)? (?:requires|needs) '
      - '(?<name>list) (?:index: -?\d+ out of range|GET given empty list)'
      - '(?<name>math) cannot parse the expression'
      - '(?<name>string) (?:begin|end) index: -?\d+ is out of range'
      - '(?:^|CMake Error.*? )(?<name>\w+) must be called with at least'
      - '(?<name>string) no output variable specified'
      - '(?<name>include_directories) given empty-string as include directory'
      - '(?i)\((?<name>target_link_libraries)\): The "\w+" argument must be followed by a library'
      - '(?<name>get_filename_component) unknown component'
      - '(?<name>file GLOB\w*) requires a glob expression'
      - '(?<name>configure_file) input location .* is a directory but a file was expected'
    unless: {kind: warning}
    if_green: drop
    title: '{name} got too few or the wrong arguments'
    explanation: >-
      Most often a variable among them is empty, and unquoted it vanishes from the call. Empty version strings from git
      describe, in a source archive or a shallow clone, are a classic.
    fixes:
      - description: >-
          write PRIVATE, PUBLIC or INTERFACE after the target's name in {name}()
        when:
          line: 'target_(?:include_directories|compile_\w+|sources|link_options|link_directories|precompile_headers) called with invalid arguments'
      - description: >-
          run CMake on the top folder of the project: this CMakeLists.txt is only a part
        when:
          before: 'No cmake_minimum_required command|No project\(\) command'
      - description: >-
          the version comes from git describe, which needs the tags: fetch them, or in a source archive
          pass the version with -D
        command: 'git fetch --tags --depth=2147483647'
        when:
          failed_file: '(?i)(?:version|git)[^/\\]*\.cmake$'
          name: '^(?:list|string|math)'
        guess: true
      - description: >-
          a variable in the call of {name} is probably empty: set it with -D, or install the tool or
          package that should have filled it; if it may be empty, quote it, "${VAR}", or guard the call
          with if()
      - description: >-
          if the value comes from git, build from a full clone with its tags (this depth is
          --unshallow that also works in a full clone)
        command: git fetch --tags --depth=2147483647
      - description: >-
          compare the call with the command's signature in your CMake release; PUBLIC, PRIVATE or INTERFACE is required
          in target_ commands
      - description: see the call with its variables expanded
        check: true
        command: 'cmake --trace-expand -S . -B {build_directory|or:build} 2>&1 | grep -iw {name}'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (string):
            string sub-command REGEX, mode REPLACE needs at least 6 arguments total to
            command.
        - |
          CMake Error at CMakeLists.txt:12 (target_include_directories):
            target_include_directories called with invalid arguments
        - |
          CMake Error at CMakeLists.txt:9 (target_link_libraries):
            The "debug" argument must be followed by a library.
        - 'set_target_properties called with incorrect number of arguments.'
        - log: |
            CMake Error at CMakeLists.txt:7 (target_compile_definitions):
              target_compile_definitions called with invalid arguments
          says: 'write PRIVATE'
        - log: |
            CMake Error at cmake/ShopVersion.cmake:12 (list):
              list index: 1 out of range (-1, 0)
          says: 'needs the tags'
      no_match:
        - 'test_arity: glaze called with incorrect number of arguments ... ok'

  - id: cmake/argument-unknown
    match:
      - '(?<name>\w+) does not recognize sub-command (?<word>\w+)'
      - '(?<name>\w+(?: [A-Z]+)?) (?:given|called with) (?:unknown|invalid|unexpected) argument:? "(?<word>[^"]*)"'
    in: cmake
    rank: generic
    confidence: medium
    title: '{name} does not accept {word}'
    explanation: >-
      The keyword is misspelled, is newer than this CMake, or has shifted because a variable before it is empty or holds
      spaces.
    fixes:
      - description: >-
          write the version without its v: find_package takes only numbers and dots
        when:
          name: '^find_package$'
          word: '^[vV]\d'
      - description: 'put COMPONENTS before the names of the components: find_package(NAME REQUIRED COMPONENTS {word})'
        when:
          name: '^find_package$'
          word: '^[A-Za-z]*[a-z]'
      - description: upgrade CMake if {word} is from a newer release than yours (cmake --version)
      - description: otherwise correct the call, and quote the variables in it
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:13 (file):
            file does not recognize sub-command ARCHIVE_EXTRACT
        - log: |
            CMake Error at CMakeLists.txt:4 (find_package):
              find_package called with invalid argument "v2.1"
          says: 'without its v'

  - id: cmake/generator-expression-invalid
    match: 'Error evaluating generator expression:(?: (?<expression>\S+))?'
    title: 'a generator expression cannot be evaluated[[: {expression|short}]]'
    explanation: >-
      These are evaluated after all CMake code has run. This one names a target that does not exist, is misspelled, or
      is newer than this CMake.
    fixes:
      - description: >-
          give the component {component} its sources, with SRCS in the idf_component_register() of its
          CMakeLists.txt: without any it is no library
        when:
          record: '"__idf_(?<component>\w+)" is not an executable or library'
        guess: true
      - description: >-
          create the target, or import it with find_package, in a scope that this folder sees; check its spelling
        when:
          record: 'No target|not\s+found|non-existent'
      - description: >-
          correct the expression and quote it whole if it holds spaces or semicolons; upgrade CMake if it is from a
          newer release
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:10 (add_custom_command):
            Error evaluating generator expression:

              $<TARGET_FILE:glazegen>

            No target "glazegen"
        - log: |
            CMake Error:
              Error evaluating generator expression:

                $<TARGET_FILE:__idf_main>

              Target "__idf_main" is not an executable or library.
          says: 'idf_component_register'

  - id: cmake/link-checked-out-as-text
    match: 'Expected a command name, got unquoted argument with text "(?<file>(?:/|\.\./)[^"]*(?:\.cmake|CMakeLists\.txt))"'
    refines: cmake/syntax-error
    title: this file should be a symbolic link to {file}
    explanation: A zip archive, or git without symbolic links, has turned the link into a file that holds its path.
    fixes:
      - description: delete src/CMakeLists.txt of the workspace; catkin_make creates it again
        when:
          file: 'toplevel'
      - description: 'restore the symbolic link: clone with git -c core.symlinks=true, or copy {file} in its place'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12:
            Parse error.  Expected a command name, got unquoted argument with text
            "../common/CMakeLists.txt".
      no_match:
        - |
          CMake Error at CMakeLists.txt:3:
            Parse error.  Function missing ending ")".  End of file reached.
