# Running CMake: generators and their build tools, the cache, the command line and presets.
format: 1
tables:
  cmake_generators:
    - {generator: Ninja*, command: ninja}
    - {generator: Unix* MSYS*, command: make}
    - {generator: MinGW*, command: mingw32-make}
    - {generator: NMake*, command: nmake}
rules:
  - id: cmake/build-program-not-found
    match:
      - 'unable to find a build program corresponding to "(?<generator>[^"]+)"'
      - 'Could not find (?<generator>Ninja) on PATH or in SDK'
    follows: ['cmake/toolchain-file-*', 'cmake/vcpkg-*', 'cmake/conan-*']
    let:
      program: '{generator|lookup:cmake_generators:generator:command}'
    refines: env/variable-not-passed
    title: CMake cannot find [[{program}, ]]the build tool of the {generator} generator
    explanation: >-
      CMake only writes build files; another program runs them, and it is not on PATH. Errors about unset compilers
      follow from this.
    fixes:
      - description: 'install {program}: {program|packages:command}'
        command: '{program|install:command}'
      - description: >-
          if it is installed, put its folder on PATH or pass -DCMAKE_MAKE_PROGRAM=/path/to/[[{program}||tool]]
      - description: >-
          or choose a generator whose tool you have, in a fresh build folder: -G "Unix Makefiles", -G Ninja or a Visual
          Studio one
    examples:
      match:
        - log: 'CMake Error: CMake was unable to find a build program corresponding to "Ninja".  CMAKE_MAKE_PROGRAM is not set.  You probably need to select a different build tool.'
          says: ninja-build
      no_match:
        - |
          ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: (Exit 1): bash failed: error executing command
          /bin/bash: line 1: CLAY_ROOT: unbound variable

  - id: cmake/build-program-gone
    match:
      - 'Running ''(?<program>[^'']+)'' ''(?:--version|-\?)'' failed with'
      - 'Generator: (?:execution of make|build tool execution) failed(?:\. Make command was|, command was): (?:\S+ -E env \S+ )?"?(?<program>[^\s"]+)?'
      - 'CMake Error at \S+ \(project\): Running$'
    let:
      near: ['{program}', '{before}']
    title: CMake cannot run its build tool[[, {program}]]
    explanation: >-
      The path is kept in the cache as CMAKE_MAKE_PROGRAM. The tool has since been removed or moved (pip's temporary
      build environments do that), or was never installed.
    fixes:
      - description: >-
          NMake is CMake's last resort on Windows: install Visual Studio Build Tools with the C++ workload and use a
          Developer Command Prompt, or delete the build folder and pass -G "MinGW Makefiles" or -G Ninja
        when:
          near: '(?i)nmake'
      - description: >-
          that program is for another architecture, or damaged: reinstall it for this machine, or name
          this machine's with -DCMAKE_MAKE_PROGRAM
        when:
          record: 'Syntax error: |Exec format error|Bad CPU type|cannot execute binary'
      - description: >-
          that program loads a wrong or missing DLL: reinstall it, or take the folders of other
          toolchains off PATH
        when:
          record: '(?i)0xc00001(?:35|39)|0xc000007b'
        guess: true
      - description: >-
          delete CMakeCache.txt (or run cmake --fresh) so that CMake looks again, or pass -DCMAKE_MAKE_PROGRAM= the
          right path
      - description: 'install {program|basename}: {program|basename|packages:command}'
        command: '{program|basename|install:command}'
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:13 (project):
              Running

               '/opt/old/bin/ninja' '--version'

              failed with:

               No such file or directory
          says: ninja-build
        - log: |
            -- Building for: NMake Makefiles
            CMake Error at CMakeLists.txt:2 (project):
              Running

            'nmake' '-?'
          says: 'Developer Command Prompt'
        - log: |
            CMake Error at CMakeLists.txt:2 (project):
              Running

               'C:/tools/ninja.exe' '--version'

              failed with:

               Exit code 0xc0000135
          says: 'DLL'

  - id: cmake/sh-on-path
    match: 'sh\.exe was found in your PATH'
    title: the MinGW Makefiles generator refuses a PATH that has sh.exe
    explanation: >-
      mingw32-make would run recipes with it, and Git for Windows puts one there. CMake 3.17 dropped this check.
    fixes:
      - description: pass -DCMAKE_SH=CMAKE_SH-NOTFOUND, take that folder off PATH, or upgrade CMake
      - description: in an MSYS shell, use -G "MSYS Makefiles" or -G Ninja instead
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:15 (message):
            sh.exe was found in your PATH, here:

            C:/Git/bin/sh.exe

  - id: cmake/generator-changed
    match:
      - 'Does not match the (?:generator|platform|toolset|instance) used previously(?:: (?<previous>.+?)(?: Either remove.*)?$)?'
      - 'Error: generator(?: platform| toolset| instance)? ?: .*$'
    title: 'the build folder was configured with another generator[[: {previous}]]'
    explanation: >-
      A build folder belongs to the generator, platform and toolset it was first configured with. An IDE and the command
      line often choose differently.
    fixes:
      - &fresh
        description: >-
          delete CMakeCache.txt and the CMakeFiles folder in the build folder, or run cmake --fresh (3.24 and later);
          options set in the cache are lost
      - description: >-
          use a separate build folder for each generator, or keep to the previous generator; FetchContent has caches of
          its own, under _deps/*-subbuild
    examples:
      match:
        - |
          CMake Error: Error: generator : Unix Makefiles
          Does not match the generator used previously: Ninja
          Either remove the CMakeCache.txt file and CMakeFiles directory or choose a different binary directory.

  - id: cmake/cache-from-elsewhere
    match:
      - 'The current CMakeCache\.txt directory .* is different than the directory'
      - 'does not match the source "[^"]*" used to generate cache'
    title: CMakeCache.txt was made for another source or build folder
    explanation: >-
      The cache holds absolute paths, so a build folder cannot be moved, copied into a container, committed or shared
      between checkouts.
    fixes:
      - *fresh
      - description: 'keep the build folder out of copies: list it in .gitignore and .dockerignore'
    examples:
      match:
        - 'CMake Error: The source "/src/kiln/CMakeLists.txt" does not match the source "/old/kiln/CMakeLists.txt" used to generate cache.  Re-run cmake with a different source directory.'

  - id: cmake/cache-stale
    match: 'has dependency information when it shouldn''t'
    title: the cache describes a target that has since changed its kind
    explanation: A library became an executable or an object library, and its old entry is still in CMakeCache.txt.
    fixes:
      - *fresh
    examples:
      match:
        - 'CMake Error: Target kiln has dependency information when it shouldn''t.'

  - id: cmake/generator-unknown
    match: 'Could not create named generator ?(?<generator>.*?)(?: Generators .*)?$'
    title: this CMake has no generator "{generator}"
    explanation: >-
      Generator names are exact, some exist on one platform only, and a Visual Studio release is known only to CMake
      releases that came after it.
    fixes:
      - description: >-
          in MSYS2, only the native CMake has it: install mingw-w64-ucrt-x86_64-cmake (or that of your environment),
          and run it from that environment's shell
        when:
          line: '(?:MSYS|MinGW) Makefiles'
      - description: >-
          upgrade CMake (Visual Studio 2019 needs 3.14, 2022 needs 3.21, 2026 needs 4.2) and check that the cmake on
          PATH is not Cygwin's or MSYS's; select 64 bits with -A x64, not "Win64"
        when:
          generator: 'Visual'
      - description: >-
          the "Android Gradle" generators exist only in the SDK's CMake 3.6: update the Android Gradle plugin, or pass
          -G Ninja
        when:
          generator: '^Android Gradle'
      - description: >-
          the name is right, so the cmake on PATH is too old or was built without it: upgrade CMake, or put another
          first on PATH
        when:
          generator: '^(?:Ninja|Ninja Multi-Config)$'
        guess: true
      - description: pass -G one of the names that this lists, in quotes
        command: cmake --help
    examples:
      match:
        - 'CMake Error: Could not create named generator Visual Studio 17 2022'

  - id: cmake/generator-option-unsupported
    match: 'does not support (?<what>platform|toolset|instance) specification'
    title: this generator takes no {what} option
    explanation: >-
      -A and -T are for the Visual Studio and Xcode generators. CMake fell back to another one, or was told to use one.
    fixes:
      - description: >-
          install Visual Studio (or its Build Tools) with the C++ workload and pass -G "Visual Studio 17 2022", in a
          fresh build folder
      - description: >-
          or drop -A and -T (and the CMAKE_GENERATOR_PLATFORM variable), delete CMakeCache.txt, and choose the
          architecture through the Developer Command Prompt you run in
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:23 (project):
            Generator

              NMake Makefiles

            does not support platform specification, but platform

              x64

            was specified.

  - id: cmake/visual-studio-not-found
    match:
      - 'could not find (?:any|specified) instance of Visual Studio'
      - 'Failed to run MSBuild command'
    title: CMake cannot find the Visual Studio that the generator names
    explanation: Each Visual Studio generator needs that very release, with its C++ tools installed.
    fixes:
      - description: >-
          install that Visual Studio or its Build Tools, with the "Desktop development with C++" workload and a Windows
          SDK
      - description: >-
          or pass -G the generator of the release you have, such as "Visual Studio 17 2022", after deleting
          CMakeCache.txt
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:13 (project):
            Generator

              Visual Studio 16 2019

            could not find any instance of Visual Studio.

  - id: msbuild/project-missing
    match: 'error MSB1009: Project file does not exist'
    title: MSBuild has no project for the target to build
    explanation: >-
      With Visual Studio generators each target is a project file. This one does not exist, or the configure step did
      not finish.
    fixes:
      - description: >-
          configure again and fix any error from that; then name a target that exists (ALL_BUILD, INSTALL and RUN_TESTS
          stand for all, install and test)
        guess: true
      - description: >-
          pass parallelism as cmake --build build --parallel 8: MSBuild takes make's -j8 for something else
    examples:
      match:
        - 'MSBUILD : error MSB1009: Project file does not exist.'

  - id: msbuild/custom-step-failed
    match:
      - 'error MSB8066: Custom build for'
      - 'error MSB3073: The command'
      - 'error MSB6006: "cmd\.exe" exited with code'
    rank: wrapper
    confidence: medium
    title: a custom build step failed under MSBuild
    explanation: MSBuild reports only the exit code. The step's own message, if any, stands above.
    fixes:
      - description: >-
          the INSTALL target may not write to Program Files: configure with -DCMAKE_INSTALL_PREFIX= a folder of your
          own, or run as administrator
        when:
          record: '(?i)INSTALL\.vcxproj|cmake_install'
      - description: show the step's command, run it by hand, and put any program that it needs on PATH
        command: cmake --build {build_directory|or:build} --verbose
    examples:
      match:
        - 'Microsoft.CppCommon.targets(241,5): error MSB8066: Custom build for ''C:\kiln\table.rule'' exited with code 1.'

  - id: msbuild/import-missing
    match: 'error MSB4019\b(?:.*?(?<file>[\w. -]+\.(?:props|targets)))?'
    title: MSBuild cannot import [[{file}||a file that the project needs]]
    explanation: Such files come with the C++ workload of Visual Studio, or with an SDK such as CUDA.
    fixes:
      - description: >-
          install that CUDA release with its Visual Studio integration, or copy
          extras\visual_studio_integration\MSBuildExtensions to BuildCustomizations; for another release,
          change the version in the .vcxproj
        when:
          line: 'CUDA'
      - description: >-
          install the "Desktop development with C++" workload, and run the MSBuild of that Visual Studio from
          a Developer Command Prompt
      - description: check VCTargetsPath, or whichever variable the path is built from
    examples:
      match:
        - 'kiln.vcxproj(32,5): error MSB4019: The imported project "C:\Microsoft.Cpp.Default.props" was not found.'

  - id: msbuild/configuration-unknown
    match: 'error MSB(?:8013|4126)\b'
    title: the solution has no such configuration and platform
    explanation: A generated solution holds one platform, chosen when it was configured.
    fixes:
      - description: >-
          pass a pair that it has, such as /p:Configuration=Release /p:Platform=x64; with CMake, configure a
          fresh folder with -A x64 and build with --config Release
      - description: clear the Platform environment variable, which MSBuild takes as the default
    examples:
      match:
        - 'kiln.sln.metaproj : error MSB4126: The specified solution configuration "Release|x64" is invalid.'

  - id: msbuild/path-too-long
    match:
      - 'error FTK1011\b'
      - 'error MSB3491\b.*\b2(?:60|48)\b'
    confidence: medium
    title: a path in the build folder is too long for MSBuild
    explanation: Its file tracker cannot create files whose path has more than 260 characters.
    fixes:
      - description: move the source and build folders to a short path such as C:\b; for pip, set TMP to one
      - description: or build with -G Ninja, which does not use the tracker
    examples:
      match:
        - 'FileTracker : error FTK1011: could not create the new file tracking log file: C:\kiln\link.tlog.'

  - id: msbuild/tool-failed
    match:
      - 'error MSB3721\b'
      - 'error MSB6006: "(?!cmd\.exe)\w+\.exe"'
    rank: wrapper
    confidence: medium
    follows: '*'
    title: a compiler or tool that MSBuild ran has failed
    explanation: MSBuild repeats only the exit code here.
    fixes:
      - description: >-
          find the tool's own message above this line, or show it with msbuild /v:detailed; then run the
          command by hand
      - description: >-
          check that this CUDA release supports your Visual Studio toolset and the GPU architectures in the
          command
        when:
          line: 'nvcc|CUDA'
    examples:
      match:
        - 'Microsoft.CppCommon.targets(341,5): error MSB6006: "CL.exe" exited with code 2.'

  - id: cmake/not-a-build-folder
    match:
      - 'Error: could not (?:load cache|find CMAKE_PROJECT_NAME in Cache)'
      - 'Error: not a CMake build directory'
      - '^Error: (?<folder>\S.*) is not a directory$'
    title: cmake --build was given a folder that has not been configured
    explanation: It needs the CMakeCache.txt of a configure step that ran to its end.
    fixes:
      - description: configure first, fix any error from that, and give --build the same folder
        command: >-
          cmake -S . -B {build_directory|or:build} && cmake --build {build_directory|or:build}
    examples:
      match:
        - 'Error: could not load cache'

  - id: cmake/program-moved
    match:
      - 'make(?:\[\d+\])?: (?<program>/\S*/cmake): (?:No such file or directory|Command not found)'
      - 'sh: (?:line )?(?:\d+: )?(?<program>/\S*/cmake): (?:not found|No such file or directory)'
    in: failure
    refines: command/program-missing
    title: the build files call {program}, which no longer exists
    explanation: They hold the full path of the CMake that wrote them, and that one has been upgraded, moved or removed.
    fixes:
      - description: >-
          run CMake again on the build folder, or delete the folder and configure afresh; install CMake first if it is
          gone
        command: cmake -S . -B {build_directory|or:build}
    examples:
      match:
        - |
          make: /opt/cmake-3.20/bin/cmake: No such file or directory
          make: *** [Makefile:176: cmake_check_build_system] Error 127
      no_match:
        - '/bin/sh: line 1: /opt/kiln/bin/mix: No such file or directory'

  - id: cmake/not-installed
    match:
      - '(?<program>CMake) must be installed to build'
      - '(?<program>CMake) is not installed on your system'
      - 'Problem with the (?<program>CMake) installation, aborting build'
      - '(?<program>Ninja) is required to load C\+\+ extensions'
      - 'Could not detect (?<program>Ninja) v[\d.]+ or newer'
      - 'is [`''](?<program>cmake)[`''] not installed\?'
      - 'Failed to run (?<program>cmake): program not found'
      - 'Bad (?<program>CMake) executable'
      - '^Missing dependency: (?<program>cmake|ninja)$'
    title: the build needs {program}, which is not on PATH or does not run
    explanation: The package compiles native code with it, so no prebuilt binary fits this system.
    fixes:
      - description: >-
          pip is building the cmake package itself, which needs CMake: upgrade pip so that it finds
          a wheel, or install CMake from the system (in a virtual environment, if pip refuses to
          change the system)
        command: python3 -m pip install --upgrade pip
        when:
          line: 'Problem with the CMake installation'
      - description: 'install {program}: {program|packages:command}'
        command: '{program|install:command}'
      - description: >-
          in a Python environment, install it with pip; if {program|lower} --version fails, remove the broken copy that
          comes first on PATH
        command: python3 -m pip install {program|lower}
    examples:
      match:
        - 'is `cmake` not installed?'
        - 'RuntimeError: CMake must be installed to build the following extensions: kiln'
        - log: |
            Build failed: Bad CMake executable: "".
          says: 'install CMake'

  - id: setuptools/compiler-not-found
    match:
      - 'error: command ''(?<name>[^'']+)'' failed: No such file or directory'
      - 'unable to execute ''(?<name>[^'']+)'': No such file or directory'
    title: the compiler {name} is not installed
    explanation: >-
      pip has no wheel for this package, so it compiles the source with the compiler that built Python.
    fixes:
      - description: 'install {name|basename}: {name|basename|packages:command}'
        command: '{name|basename|install:command}'
      - description: >-
          install a C and C++ compiler (build-essential on Debian), or name the one you have with CC and CXX
    examples:
      match:
        - log: 'error: command ''gcc'' failed: No such file or directory'
          says: 'build-essential'

  - id: cmake/installation-broken
    match: 'Could not find CMAKE_ROOT'
    title: cmake cannot find its own modules
    explanation: >-
      The program looks for share/cmake-VERSION next to itself. After an upgrade the shell may still run the old path,
      or only the binary was copied.
    fixes:
      - description: >-
          make the shell forget the old path; if the error stays, reinstall CMake
        command: hash -r
      - description: remove any second copy of CMake that comes earlier on PATH
    examples:
      match:
        - 'CMake Error: Could not find CMAKE_ROOT !!!'

  - id: cmake/command-line-invalid
    match:
      - 'CMake Error: Unknown argument:? (?<argument>\S+)'
      - 'Parse error in command line argument: (?<argument>\S+)'
      - 'CMake Error: (?<argument>-D) must be followed with VAR=VALUE'
      - 'CMake Error: No (?:source|build) directory specified for (?<argument>-[SB])'
      - 'CMake Error: The source directory "[^"]*/(?<argument>--?[A-Za-z][\w-]*)" does not exist'
      - '^Unknown argument (?<argument>-\S+)$'
    title: cmake does not accept the argument {argument}
    explanation: >-
      An option is misspelled, lacks its value, belongs to another mode of cmake, or is newer than this CMake.
    fixes:
      - description: >-
          write -D{variable}=...: the D is missing
        when:
          argument: '^-(?<variable>[A-Za-z]\w*_\w+)(?::\w+)?='
      - description: cmake --build takes --parallel and -j from CMake 3.12; before that, write cmake --build . -- -j4
        when:
          argument: '^(?:-j|--parallel)'
      - description: >-
          write variables as -DNAME=VALUE without spaces, put --build or --install first on the line, and pass the build
          tool's own options after --
      - description: >-
          if the option is right, upgrade CMake: -S and -B need 3.13, --install 3.15, --preset 3.19, --fresh 3.24
    examples:
      match:
        - 'CMake Error: Unknown argument --jobs'
        - |
          Unknown argument --parallel
          Usage: cmake --build <dir> [options] [-- [native-options]]
        - log: |
            CMake Error: Unknown argument -Kiln_DIR=/opt/kiln
          says: '-DKiln_DIR'

  - id: cmake/preset-unusable
    match:
      - 'Could not read presets from (?<folder>[^\s:]+)'
      - 'CMake Error: No such (?:\w+ )?preset in .*?: "(?<preset>[^"]+)"'
      - 'Could not use (?:disabled|hidden) (?:\w+ )?preset(?: in .*?:)? "(?<preset>[^"]+)"'
    title: CMake cannot use [[the preset {preset}||the project's presets]]
    explanation: >-
      Presets come from CMakePresets.json in the current folder. Its "version" must be one that this CMake knows, and a
      preset can be hidden or limited to one platform.
    fixes:
      - description: >-
          upgrade CMake, or lower "version" in CMakePresets.json: version 3 needs CMake 3.21, 6 needs 3.25, 8 needs 3.28
        when:
          rest: '(?i)version'
      - description: run from the folder that holds CMakePresets.json, and pick one of the presets that this lists
        command: cmake --list-presets
      - description: check the JSON, and delete a CMakeUserPresets.json that includes generated files which are gone
        unless:
          preset: '.'
    examples:
      match:
        - 'CMake Error: Could not read presets from /src/kiln: Unrecognized "version" field'
