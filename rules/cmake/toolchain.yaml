# CMake cannot find or use a compiler, an SDK or a toolchain file.
format: 1
tables:
  cmake_languages:
    - {language: C ASM, command: gcc}
    - {language: CXX, command: g++}
    - {language: Fortran, command: gfortran}
    - {language: ASM_NASM, command: nasm}
rules:
  - id: cmake/compiler-not-found
    match:
      - 'No CMAKE_(?<language>\w+)_COMPILER could be found'
      - 'your (?<language>C|CXX) compiler: "CMAKE_\w+_COMPILER-NOTFOUND" was not found'
    follows: ['cmake/build-program-*', 'cmake/vcpkg-*', 'cmake/toolchain-file-*']
    let:
      program: '{language|lookup:cmake_languages:language:command}'
    title: CMake found no {language} compiler
    explanation: >-
      The project enables {language}, and none of the compilers that CMake knows for it is on PATH. A project() call
      that names no language enables both C and C++.
    fixes:
      - description: >-
          install the Command Line Tools, or select Xcode again with `sudo xcode-select --reset`;
          then configure a fresh build folder
        when:
          system: 'macos'
          language: '^(?:C|CXX|OBJC\w*)$'
        command: 'xcode-select --install'
        guess: true
      - description: 'install one: {program|packages:command}'
        command: '{program|install:command}'
      - description: >-
          if one is installed, name it in a fresh build folder:
          -DCMAKE_{language}_COMPILER=/path/to/[[{program}||compiler]]
      - description: >-
          on Windows, install Visual Studio's "Desktop development with C++" workload with a Windows SDK and run CMake
          from a Developer Command Prompt; on macOS, run xcode-select --install
        when:
          language: '^C(?:XX)?$'
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:30 (project):
              No CMAKE_Fortran_COMPILER could be found.
          says: gfortran
        - log: |
            CMake Error at CMakeLists.txt:2 (project):
              No CMAKE_C_COMPILER could be found.

            See also "/Users/u/app/build/CMakeFiles/CMakeOutput.log".
          says: 'xcode-select --reset'

  - id: cmake/compiler-path-wrong
    match:
      - 'The CMAKE_(?<language>\w+)_COMPILER: (?<program>.+?) is not a full path'
      - 'Could not find (?:the )?compiler (?:set|specified) in (?:the )?environment variable (?<variable>\w+):(?: (?<program>\S*[^\s.]))?'
      - 'is not a full path (?:to an existing compiler tool|and was not found in the PATH)'
      - 'your (?<language>C|CXX|Fortran) compiler: "(?!CMAKE_)(?<program>[^"]+)" was not found'
    follows: 'cmake/build-program-*'
    title: 'the compiler that CMake was told to use does not exist[[: {program}]]'
    explanation: >-
      The name comes from CC or CXX, a -D option, a toolchain file or the cache, and no such program is there.
    fixes:
      - description: >-
          cl is on PATH only in Visual Studio's environment: run CMake from a Developer Command Prompt, or call
          vcvarsall.bat x64 first
        when:
          program: '(?i)(?:^|[/\\])cl(?:\.exe)?$'
      - description: 'install {program|basename}: {program|basename|packages:command}'
        command: '{program|basename|install:command}'
      - description: >-
          install [[{program|basename}||that compiler]] and put it on PATH, or [[correct or unset {variable}||set
          -DCMAKE_{language}_COMPILER to the full path of one that exists||set CC and CXX to one that exists]]
      - description: >-
          if the compiler was upgraded or moved, delete CMakeCache.txt (or run cmake --fresh): the cache keeps the old
          path
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:24 (project):
              The CMAKE_C_COMPILER:

                arm-none-eabi-gcc

              is not a full path and was not found in the PATH.
          says: gcc-arm-none-eabi
        - |
          CMake Error at CMakeLists.txt:28 (message):
            Could not find compiler set in environment variable CXX:

            g++-77.
        - 'CMake Error: your C compiler: "gcc-99" was not found.   Please set CMAKE_C_COMPILER to a valid compiler path or name.'

  - id: cmake/compiler-broken
    match:
      - 'is not able to compile a simple test program'
      - 'Compiling the \w+ compiler identification source file'
      - 'The \w+ compiler "[^"]*" is not able to'
      - 'Check for working \w+ compiler: .* --? broken$'
    rank: wrapper
    refines: cmake/project-error
    confidence: medium
    title: the compiler cannot build CMake's test program
    explanation: >-
      CMake first compiles and links an empty program. That failed, so the fault is in the toolchain or in the flags
      given to it, not in the project.
    fixes:
      - description: >-
          no {language} compiler is configured: if the project needs none, name its languages, as in
          project(NAME C); else install one and name it in the toolchain file
        when:
          record: '(?<language>C\+\+|Fortran) compiler\W+/(?:usr/)?bin/false'
      - description: >-
          the generator is NMake, but the compiler is MinGW: delete the build folder and pass -G "MinGW
          Makefiles" or -G Ninja
        when:
          record: '(?i)mingw'
          rest: '(?i)nmake'
      - description: >-
          this is conda's compiler: run conda deactivate, or set CC and CXX to the system's, and configure a
          fresh build folder
        when:
          record: 'conda\d?/(?:envs/\S+/)?bin/\S*(?:cc|clang|\+\+)'
      - description: >-
          name the compiler by its full path in a fresh build folder,
          -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc, and check that this CUDA release supports your gcc
          (CMAKE_CUDA_HOST_COMPILER picks another) and is known to this CMake
        when:
          record: '\bCUDA compiler'
      - description: >-
          {program} cannot be started: install it, and configure a fresh build folder, since the cache
          holds its old path
        when:
          record: 'Run Build Command.*?(?<program>[^\s":]*(?:make|ninja))(?:\.exe)?"? (?:-f|-v|"?cmT).*\n(?i:no such file or directory)'
      - description: >-
          correct the flag or target that the compiler rejects, in the toolchain file, CMAKE_C_FLAGS
          or CFLAGS, then configure a fresh build folder
        when:
          inner_error: '^\S*(?:clang|gcc|cc|c\+\+|g\+\+|cc1\w*)\S*: (?:fatal )?error: (?!linker command)'
      - description: >-
          the build tool fails, not the compiler: use another release of CMake or another generator
          (-G), in a fresh build folder whose path is short and plain
        when:
          inner_error: '^(?:ninja|\S*make\S*): '
        guess: true
      - description: >-
          read the compiler's own output in the message or in CMakeFiles/CMakeConfigureLog.yaml;
          remove from CFLAGS, CXXFLAGS and LDFLAGS whatever it rejects,
          then delete CMakeCache.txt
      - description: >-
          reinstall the toolchain with its linker and C library: build-essential on Debian, gcc-c++ on Fedora,
          xcode-select --install on macOS, the Windows SDK and a Developer Command Prompt on Windows
      - description: >-
          for a bare-metal cross compiler, which cannot link without a board's files, pass
          -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
      - description: see the compiler's own error
        check: true
        command: 'grep -rn -i -m5 ''error'' {build_directory|or:build}/CMakeFiles --include=''CMake*Log.yaml'' --include=CMakeError.log'
        unless:
          inner_error: '.'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:5 (message):
            The C compiler

              "/usr/bin/cc"

            is not able to compile a simple test program.
        - |
          -- Check for working C compiler: /opt/cross/bin/cc - broken
          -- Configuring incomplete, errors occurred!
        - log: '/src/CMakeLists.txt:3: error: The C compiler "C:/mingw64/bin/gcc.exe" is not able to compile a simple test program. Run Build Command:"nmake" "/NOLOGO"'
          says: 'MinGW Makefiles'
        - log: |
            CMake Error at CMakeTestCCompiler.cmake:67 (message):
              The C compiler

                "/usr/bin/cc"

              is not able to compile a simple test program.

              It fails with the following output:

                Run Build Command(s): /opt/old/bin/ninja -v cmTC_1a2b3
                no such file or directory
          says: '/opt/old/bin/ninja cannot be started'
        - log: |
            -- Check for working CXX compiler: /bin/false - broken
            CMake Error at CMakeTestCXXCompiler.cmake:60 (message):
              The C++ compiler

                "/bin/false"

              is not able to compile a simple test program.
          says: 'project(NAME C)'
      no_match:
        - |
          CMake Error at CMakeLists.txt:27 (message):
            Choose a firing mode.

  - id: cmake/bare-metal-test-link
    match: 'undefined reference to ''_(?:exit|sbrk|write|close)'''
    in: cmake
    refines: 'link/*'
    when:
      record: 'is not able\s+to\s+compile'
    title: CMake's compiler test cannot link for a bare-metal target
    explanation: >-
      The test links a whole program, and newlib expects the board's code to supply system calls such as _exit.
    fixes:
      - description: >-
          have CMake test with a library instead: put set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY) in the toolchain
          file
      - description: 'or link newlib''s stubs: -DCMAKE_EXE_LINKER_FLAGS=--specs=nosys.specs'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:32 (message):
            The C compiler

              "/usr/bin/arm-none-eabi-gcc"

            is not able to compile a simple test program.

              exit.c:(.text.exit+0x2c): undefined reference to `_exit'
      no_match:
        - 'a.c:(.text+0x1): undefined reference to `post_form'''

  - id: cmake/windows-sdk-tools-missing
    match:
      - 'RC Pass 1: command "rc\b.*failed'
      - 'MT: command "CMAKE_MT-NOTFOUND\b.*failed'
      - 'Could not find an appropriate version of the Windows (?:10 )?SDK'
      - 'no Windows SDK with that version was found'
    title: CMake cannot find the Windows SDK
    explanation: >-
      Linking with MSVC needs rc.exe, mt.exe and the libraries of the Windows SDK, which is a separate component of
      Visual Studio.
    fixes:
      - description: >-
          install the Windows SDK with the Visual Studio Installer, then configure a fresh build folder from a Developer
          Command Prompt (vcvarsall.bat x64)
      - description: if the project asks for an SDK that you lack, pass -DCMAKE_SYSTEM_VERSION= one that is installed
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            The C compiler

              "C:/VS/bin/cl.exe"

            is not able to compile a simple test program.

              RC Pass 1: command "rc /fo manifest.res manifest.rc" failed (exit code 0) with the following output:

  - id: cmake/compiler-features-unknown
    match:
      - '[Nn]o known features for (?<language>\w+) compiler'
      - 'requires the language dialect "(?<standard>\w+)"'
      - 'The compiler feature "(?<standard>\w+)" is not known to'
      - 'specified unknown feature "(?<standard>\w+)"'
      - '_STANDARD is set to invalid value ''(?<standard>\w*)'''
    title: this CMake and compiler do not support [[{standard}||the language features that the project asks for]]
    explanation: >-
      CMake keeps a table of standards and flags for each compiler release. Either the compiler is too old for the
      standard, or CMake is too old to know the standard or the compiler.
    fixes:
      - description: >-
          delete CMakeCache.txt and CMakeFiles (or run cmake --fresh): an earlier failed run may have cached
          an empty list of features
        when:
          language: '.'
      - description: &newer-compiler >-
          use a newer compiler, in a fresh build folder: C++{year} needs
          {year|lookup:cxx-standards:year:compilers}; if yours is that new, upgrade CMake
        when:
          standard: '^CXX(?<year>\d\d)$'
          record: 'current\s+compiler'
        guess: true
      - description: *newer-compiler
        when:
          standard: '^cxx_std_(?<year>\d\d)$'
          line: 'is not known to'
        guess: true
      - description: >-
          upgrade CMake: C++17 needs 3.8 (3.18 for CUDA), C++20 3.12, C++23 3.20, C17 and C23 3.21
          (in a virtual environment, if pip refuses to change the system)
        command: python3 -m pip install --upgrade cmake
        guess: true
      - description: 'use a newer compiler, in a fresh build folder: -DCMAKE_CXX_COMPILER=/path/to/g++'
      - description: check that project() enables the language, and that the standard is a bare number such as 17
    examples:
      match:
        - |
          CMake Error in CMakeLists.txt:
            Target "kiln" requires the language dialect "CXX20" (with compiler
            extensions), but CMake does not know the compile flags to use to enable it.
        - log: |
            CMake Error in CMakeLists.txt:
              Target "kiln" requires the language dialect "CXX20" .  But the current
              compiler "GNU" does not support this, or CMake does not know the flags to
              enable it.
          says: 'needs gcc 11'
        - log: |
            CMake Error at CMakeLists.txt:5 (target_compile_features):
              target_compile_features The compiler feature "cxx_std_20" is not known to
              CXX compiler

              "GNU"

              version 7.5.0.
          says: 'needs gcc 11'

  - id: cmake/cxx-modules-unsupported
    match:
      - 'has C\+\+ sources that (?:may )?use modules, but'
      - 'CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS-NOTFOUND'
    title: this generator or compiler cannot scan C++20 sources for modules
    explanation: >-
      From CMake 3.28, C++20 sources are scanned for imports. That needs Ninja 1.11 or Visual Studio 2022, and gcc 14,
      MSVC 19.34 or clang 16 with clang-scan-deps.
    fixes:
      - description: if the project uses no modules, pass -DCMAKE_CXX_SCAN_FOR_MODULES=OFF
      - description: >-
          otherwise configure with -G Ninja and one of those compilers; on Debian, clang-scan-deps is in clang-tools
    examples:
      match:
        - |
          CMake Error in CMakeLists.txt:
            The target named "kiln" has C++ sources that may use modules, but the
            compiler does not provide a way to discover the import graph dependencies.

  - id: cmake/language-not-enabled
    match:
      - '(?:can ?not|Cannot) determine link(?:er)? language for target:? "?(?<name>[\w.+-]*\w)'
      - '(?:only works if|needs) either C or CXX language'
      - 'Unknown extension "\.\w+" for file'
      - 'check_\w*source_compiles: \w+: needs to be enabled before use'
    title: CMake has no enabled language to build [[{name}||a test program]] with
    explanation: >-
      CMake picks the compiler from the extensions of a target's sources, among the languages that project() enables.
      Headers alone, an empty glob or a language left out give it nothing to go by.
    fixes:
      - description: >-
          list the language in project(NAME LANGUAGES C CXX), before any find_package or check, and make sure the target
          has at least one .c or .cpp source file (a missing submodule leaves a glob empty)
      - description: for a header-only library, write add_library({name} INTERFACE)
      - description: if it only links objects, write set_target_properties({name} PROPERTIES LINKER_LANGUAGE CXX)
    examples:
      match:
        - 'CMake Error: CMake can not determine linker language for target: kiln'

  - id: cmake/internal-variable-unset
    match:
      - 'Error required internal CMake variable not set'
      - 'CMAKE_\w+_COMPILER not set, after EnableLanguage'
      - 'Could not find cmake module file:'
    rank: generic
    confidence: medium
    follows: 'cmake/*'
    refines: cmake/dependency-reported-missing
    title: CMake could not set up one of the project's languages
    explanation: >-
      This usually follows an earlier error. On its own it means that a source file's language is not enabled, or that a
      word in project() is taken for a language and is none.
    fixes:
      - description: >-
          install a Fortran compiler, or name it with -DCMAKE_Fortran_COMPILER, in a fresh build folder;
          an earlier error comes first
        command: '{''gfortran''|install:command}'
        when:
          line: 'CMAKE_Fortran_COMPILER not set'
        guess: true
      - description: >-
          name the compiler by its full path in a fresh build folder,
          -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc, and check that this CUDA release supports your gcc
          (CMAKE_CUDA_HOST_COMPILER picks another) and is known to this CMake
        when:
          record: '_CUDA_'
      - description: >-
          correct any earlier error, often a missing ninja or make; if there is none, install a compiler
          (build-essential on Debian) or name it with -DCMAKE_{language}_COMPILER, in a fresh build
          folder
        when: {line: 'CMAKE_(?<language>C|CXX)_COMPILER not set'}
      - description: >-
          enable {language}, in project() or with enable_language({language}), before the first target
          that has such sources
        when:
          record: '\bCMAKE_(?<language>C|CXX|Fortran|ASM\w*?|OBJC|OBJCXX|RC|HIP)_(?:COMPILE_OBJECT|LINK_EXECUTABLE|CREATE_\w+|ARCHIVE_\w+)'
        guess: true
      - description: >-
          fix any earlier error first; then list every language that the sources use, spelled as CMake does, in
          project(NAME LANGUAGES C CXX), before the first target
      - description: >-
          delete CMakeCache.txt and CMakeFiles, which keep the half-finished set-up, and check that the compiler and the
          build tool are on PATH
    examples:
      match:
        - |
          CMake Error: Error required internal CMake variable not set, cmake may not be built correctly.
          Missing variable is:
          CMAKE_C_COMPILE_OBJECT
        - log: |
            CMake Error: CMAKE_Fortran_COMPILER not set, after EnableLanguage
          says: 'gfortran'
        - log: |
            CMake Error: Error required internal CMake variable not set, cmake may not be built correctly.
            Missing variable is:
            CMAKE_Fortran_COMPILE_OBJECT
          says: 'enable Fortran'
      no_match:
        - 'Error: Could not find the readline library.'

  - id: cmake/toolchain-file-not-found
    match: 'Could not find toolchain file:(?: "?(?<file>[^\s"]+))?'
    title: the toolchain file[[ {file}]] does not exist
    explanation: >-
      CMAKE_TOOLCHAIN_FILE is read first and kept in the cache. An unset variable in its path, or a relative path, is
      the usual reason.
    fixes:
      - description: >-
          quote the whole argument, "-DCMAKE_TOOLCHAIN_FILE={file}.cmake": PowerShell cut it at the dot
        when:
          before: '^"\.cmake"$'
      - description: >-
          get vcpkg (git submodule update --init, or git clone it and run bootstrap-vcpkg), and set VCPKG_ROOT to its
          folder
        when:
          file: 'vcpkg\.cmake'
      - description: >-
          load the environment of Emscripten (source emsdk_env.sh), and configure a fresh build folder
          with emcmake
        when:
          file: 'Emscripten\.cmake'
        guess: true
      - description: >-
          pass -DCMAKE_TOOLCHAIN_FILE= the absolute path of [[{file|basename}||the file]], check the
          environment variables it is built from, and delete CMakeCache.txt
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:14 (message):
              Could not find toolchain file: /scripts/buildsystems/vcpkg.cmake
          says: VCPKG_ROOT
        - log: |
            CMake Warning:
              Ignoring extra path from command line:

               ".cmake"


            CMake Error at CMakeDetermineSystem.cmake:170 (message):
              Could not find toolchain file: gears
          says: '"-DCMAKE_TOOLCHAIN_FILE=gears.cmake"'
        - log: |
            CMake Error at /usr/share/cmake/Modules/CMakeDetermineSystem.cmake:152 (message):
              Could not find toolchain file:
              ../deps/boards/kiln.cmake
          says: 'git submodule update'
        - log: |
            CMake Error at CMakeLists.txt:7 (message):
              Could not find toolchain file: /cmake/Modules/Platform/Emscripten.cmake
          says: 'emsdk_env'

  - id: cmake/apple-sdk-missing
    match: '(?:\w+ is not an iOS SDK|Xcode 1\.5 not supported|CMAKE_OSX_DEPLOYMENT_TARGET is ''[^'']*'' but CMAKE_OSX_SYSROOT)'
    title: CMake cannot find the Apple SDK
    explanation: >-
      The Xcode generator and iOS builds need the full Xcode to be selected, and the cache keeps the SDK's path across
      Xcode updates.
    fixes:
      - description: select Xcode, then delete the build folder
        command: sudo xcode-select --switch /Applications/Xcode.app
      - description: 'or name the SDK: -DCMAKE_OSX_SYSROOT=$(xcrun --show-sdk-path)'
    examples:
      match:
        - 'CMake Error: Xcode 1.5 not supported.'

  - id: cmake/link-tool-not-found
    match: 'Error running link command: (?:[Nn]o such file or directory|The system cannot find)'
    title: CMake cannot run the archiver or linker
    explanation: >-
      The first word of the link command is no program. Usually it is CMAKE_AR-NOTFOUND: CMake found no ar that matches
      the compiler, or no gcc-ar or llvm-ar for link-time optimisation.
    fixes:
      - description: >-
          install binutils (for clang with LTO, llvm of the same version), or pass -DCMAKE_AR=/path/to/ar
          -DCMAKE_RANLIB=/path/to/ranlib, in a fresh build folder
      - description: read the command in the target's CMakeFiles/NAME.dir/link.txt
    examples:
      match:
        - 'Error running link command: No such file or directory'

  - id: cmake/check-project-broken
    match:
      - 'Failed to (?:generate|configure) test project build system'
      - 'TEST_BIG_ENDIAN found no result|\): no suitable type found'
    in: cmake
    rank: generic
    refines: cmake/dependency-missing
    confidence: medium
    title: one of CMake's compile checks could not be set up or built
    explanation: >-
      Checks are small projects of their own. They inherit the compiler flags and CMAKE_REQUIRED_LIBRARIES, but not the
      project's targets.
    fixes:
      - description: >-
          fix any error just above this one; take the project's own targets out of CMAKE_REQUIRED_LIBRARIES, and -Werror
          or unknown flags out of CMAKE_C_FLAGS
      - description: >-
          delete CMakeCache.txt, which remembers failed checks, and read the check's output in
          CMakeFiles/CMakeConfigureLog.yaml (CMakeError.log before CMake 3.26)
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:23 (try_compile):
            Failed to generate test project build system.
      no_match:
        - |
          CMake Error at CMakeLists.txt:3 (message):
            The flex program is required to build the parser.

  - id: cmake/try-run-when-cross-compiling
    match: '(?i)try_run\(\) invoked in cross-compiling mode'
    title: the project runs a test program, which a cross build cannot do
    explanation: try_run needs either an emulator for the target or the answers in advance.
    fixes:
      - description: >-
          fill in the TryRunResults.cmake that CMake wrote to the build folder, keep a copy, and pass it with -C; or set
          each listed variable with -D
      - description: 'or let CMake run the tests under an emulator: -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64'
    examples:
      match:
        - |
          CMake Error: try_run() invoked in cross-compiling mode, please set the following cache variables appropriately:
             HAVE_CLOCK_EXITCODE (advanced)

  - id: cmake/ipo-unsupported
    match:
      - 'IPO is not supported'
      - '(?:doesn''t|does not) support IPO'
    in: cmake
    title: link-time optimisation does not work with this toolchain
    explanation: It needs a linker and an archiver that understand the compiler's intermediate code.
    fixes:
      - description: >-
          turn it off with -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF, or the project's own LTO option; the program may
          run slower
      - description: with clang, install lld and llvm of the same version and pass -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:13 (message):
            IPO is not supported (CMake doesn't support IPO for current compiler).

  - id: cmake/standard-library-check-failed
    match:
      - 'appears to require libatomic'
      - 'Host compiler must support std::atomic'
      - 'Host Clang must be able to find libstdc\+\+'
    in: cmake
    title: the project's test of the C++ library did not build
    explanation: >-
      The test includes <atomic> and links a program. It also fails when the compiler, its C++ library or the SDK is
      unusable.
    fixes:
      - description: >-
          read the test's own error in CMakeFiles/CMakeConfigureLog.yaml (CMakeError.log before CMake 3.26); after
          mending it, delete CMakeCache.txt, which remembers the failure
      - description: >-
          use a recent native compiler with its C++ library (libstdc++-N-dev for clang on Debian; on macOS, correct
          CMAKE_OSX_SYSROOT), and remove flags that it rejects
      - description: 'if the linker cannot find -latomic, install it: {''atomic''|packages:library}'
        when:
          line: 'atomic'
    examples:
      match:
        - |
          CMake Error at cmake/CheckAtomic.cmake:50 (message):
            Host compiler appears to require libatomic, but cannot find it.

  - id: cmake/xcode-signing-required
    match:
      - 'Signing for "[^"]+" requires a development team'
      - 'Code signing is required for product type'
      - 'Bundle identifier is missing\.'
    unless:
      build: 'bazel'
    title: Xcode wants to sign a program, and lacks the settings for it
    explanation: >-
      For iOS devices every executable is an app, including a project's tests and CMake's own test programs.
    fixes:
      - description: >-
          if you need only the libraries, pass -DCMAKE_XCODE_ATTRIBUTE_CODE_SIGNING_ALLOWED=NO
          -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
      - description: >-
          for an app, pass -DCMAKE_XCODE_ATTRIBUTE_DEVELOPMENT_TEAM= your team, and set
          XCODE_ATTRIBUTE_PRODUCT_BUNDLE_IDENTIFIER on the target
    examples:
      match:
        - 'error: Signing for "kiln" requires a development team. Select a development team in the Signing & Capabilities editor.'
