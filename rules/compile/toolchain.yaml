# Flags that the compiler refuses, and faults of the compiler and the assembler themselves.
format: 1
rules:
  - id: compile/unknown-flag
    match:
      - 'error: unrecognized command[ -]line option [''"]?(?<flag>-(?!std=|m|fuse-ld)[^''"; ]+)'
      - '(?<!lld: )(?<!ld: )error: unknown argument:? ''(?<flag>-(?!m)[^'']+)'''
      - 'error: unknown warning option ''(?<flag>-[^'']+)'''
      - 'error: unsupported option ''(?<flag>-(?!m|fopenmp)[^'']+)'''
      - 'error: optimization flag ''(?<flag>-[^'']+)'' is not supported'
      - 'error: argument unused during compilation: ''(?<flag>-[^'']+)'''
      - 'error: (?<flag>-\S+): ''linker'' input unused'
      - 'error: ''?(?<flag>-W(?:no-)?error=[\w+=-]+)''?: no option'
      - '(?:gcc|g\+\+|cc|c\+\+): (?:error: )?unrecognized option ''(?<flag>-[^'']+)'''
      - 'error: ''?(?<flag>-f[\w=-]+)''? (?:is )?not supported (?:for|by|on) this (?:target|configuration)'
      - 'error: option ''(?<flag>[\w=-]+)'' cannot be specified on this target'
    unless: {record: '\bnvcc fatal'}
    title: the compiler does not accept {flag}
    explanation: >-
      The flag belongs to another compiler, to a newer release of this one or to another target, or
      it is misspelt.
    fixes:
      - description: >-
          these are two arguments in one: take the quotation marks off, or write "SHELL:{flag}" in
          target_compile_options
        when:
          flag: '^-\S+ -'
      - description: >-
          {flag} needs {flag|lookup:flag_compilers:flag:compiler}: select that with CC and CXX in a
          fresh build folder, or turn off the option that adds it
        unless:
          line: 'argument unused during|input unused'
          build: 'bazel'
        guess: true
      - description: >-
          the flag is only unused in this step, and -Werror makes that fatal: add
          -Wno-error=unused-command-line-argument
        when: {line: 'argument unused during|input unused'}
      - &drop-flag-bazel
        description: >-
          remove {flag} from .bazelrc, or from the copts or linkopts that set it; keep it under a
          --config for the toolchains that accept it
        for: bazel
        bazelrc:
          - {remove: '--*opt={flag|flag}'}
      - &drop-flag-cmake
        description: >-
          remove {flag} from CMAKE_C_FLAGS, CMAKE_CXX_FLAGS or the compile options, or add it only
          if check_cxx_compiler_flag() accepts it
        for: cmake
      - &drop-flag-other
        description: >-
          remove {flag} from CFLAGS, CXXFLAGS or LDFLAGS (look in the environment too), or pass it
          only to compilers that accept it
        for: other
      - description: >-
          if Bazel's own toolchain adds it, the compiler changed since it was detected: detect it
          again
        for: bazel
        command: bazel clean --expunge
        unless: {options: 'opt=-'}
      - description: >-
          build with the compiler that the flag is meant for[[
          ({flag|lookup:flag-owners:flag:compiler})||, often a newer one]], selected with CC and CXX
    examples:
      match:
        - log: "gcc: error: unrecognized command-line option '-Wthread-safety'"
          says: clang
        - "clang: error: unknown argument: '-fno-canonical-system-headers'"
        - "error: unknown warning option '-Wno-maybe-uninitialized'; did you mean '-Wno-uninitialized'? [-Werror,-Wunknown-warning-option]"
        - "cc1: error: '-Werror=self-assign-field': no option '-Wself-assign-field'"
        - 'cc1plus: error: ''-fcf-protection=full'' is not supported for this target'
        - log: 'gcc: error: unrecognized command-line option ''--cuda-path=/opt/cuda'''
          says: '(clang)'
        - log: |
            c++: error: unrecognized command-line option '-fsycl'
          says: 'icpx'
        - log: |
            clang++: error: unknown argument: '-Xclang -fopenmp'
          says: 'SHELL:'
      no_match:
        - "cc1plus: warning: unrecognized command line option '-Wno-shadow-field'"

  - id: compile/bad-flag-value
    match:
      - 'error: unrecognized argument to ''?(?<option>-f[\w-]+)=''? option: ''(?<value>[^'']+)'''
      - 'error: unsupported argument ''(?<value>[^'']+)'' to option ''-?(?<option>[^m''-][\w-]*)=?'''
      - 'error: unrecognized argument in option ''(?<option>-(?!m)[\w-]+)=(?<value>[^'']+)'''
      - 'error: invalid (?:integral )?value ''(?<value>[^'']+)'' in ''(?<option>-(?!std|m)[\w-]+)'
      - 'error: argument to ''(?<option>-O)'' should be a non-negative integer'
      - 'error: unrecognized debug output level ''(?<value>[^'']+)'''
      - 'error: unrecognized visibility value ''(?<value>[^'']+)'''
      - 'error: invalid (?:runtime )?library name in argument ''(?<option>-+[\w-]+)=(?<value>[^'']*)'''
    in: failure
    title: the compiler does not accept [[the value '{value}'||the value]][[ for {option}]]
    explanation: The value is misspelt, or only another compiler or release knows it.
    fixes:
      - description: >-
          gcc has no ThinLTO, MemorySanitizer or libFuzzer: build with CC=clang for those
        when: {value: '^(?:thin|memory|fuzzer.*)$'}
      - description: correct or remove the flag in .bazelrc or in copts
        for: bazel
        bazelrc:
          - {remove: '--*opt=*{option|strip:-*|word}={value|word}'}
      - description: correct or remove the flag in .bazelrc or in copts
        for: bazel
        when: {line: 'debug output level|visibility value'}
        bazelrc:
          - {remove: '--*opt=-g{value|word}'}
          - {remove: '--*opt=-fvisibility={value|word}'}
      - description: use a level that exists
        for: bazel
        when: {line: '''-O', options: 'opt=(?<level>-O(?![0-3sg]\b|fast\b)\w+)'}
        bazelrc:
          - {replace: '--copt={level|flag}', with: '--copt=-O2'}
          - {remove: '--*opt={level|flag}'}
      - description: >-
          correct or remove the flag where it is set; the compiler's manual lists the values of this
          release
    examples:
      match:
        - log: "gcc: error: unrecognized argument to '-fsanitize=' option: 'memory'"
          says: CC=clang

  - id: compile/flag-lacks-value
    match:
      - 'error: missing (?:argument to|filename after|path after) ''?(?<flag>-[\w=-]+)'
      - 'error: argument to ''(?<flag>-[\w=-]+)'' is missing'
      - 'error: macro name missing after ''(?<flag>-D)'''
      - '<command.line>(?::\d+)*: error: (?:macro names? must be (?:an )?identifier|no macro name given)'
    title: the flag {flag|or:-D} has no usable value
    explanation: A variable that should follow it is empty, or the flag was doubled or split at a space.
    fixes:
      - description: >-
          print the full command (make V=1, ninja -v), then set the empty variable or correct the flag; in
          CMake, pass definitions without -D to target_compile_definitions
        guess: true
    examples:
      match:
        - 'g++: error: missing argument to ''-isystem'''
        - '<command-line>: error: macro names must be identifiers'

  - id: compile/flags-for-other-target
    match:
      - 'sorry, unimplemented: (?<problem>(?:32|64)-bit mode not compiled in|Thumb-1 .?hard-float.? VFP ABI)'
      - 'error: (?<problem>CPU you selected does not support x86-64 instruction set)'
      - 'error: (?<problem>target CPU does not support ARM mode)'
    title: 'the target flags do not fit this compiler: {problem}'
    explanation: -m32, -m64, -march or -mcpu ask for something that the compiler's target lacks.
    fixes:
      - description: >-
          set -march or -mcpu to the real CPU (-march=x86-64; on Arm, -march=armv7-a+fp or -marm, and -mthumb
          for a Cortex-M), or drop the flag
        guess: true
      - description: use a compiler built for that target, such as MinGW-w64 in place of the 32-bit MinGW
    examples:
      match:
        - 'dial.c:1:1: sorry, unimplemented: 64-bit mode not compiled in'

  - id: compile/kernel-code-with-pie
    match: 'code model kernel does not support PIC mode'
    title: the compiler defaults to PIE, which kernel code cannot use
    explanation: Kernels before 4.9 do not turn it off.
    fixes:
      - description: add -fno-pie to the flags, as in make KCFLAGS=-fno-pie, or update the kernel or module
    examples:
      match:
        - 'cc1: error: code model kernel does not support PIC mode'

  - id: compile/conflicting-sanitizers
    match:
      - 'error: ''?(?<other>-fsanitize=[\w-]+)''? (?:is incompatible with|and) ''?(?<flag>-fsanitize=[\w-]+)'
      - 'error: invalid argument ''(?<other>-fsanitize=[\w-]+)'' not allowed with ''(?<flag>-fsanitize=[\w-]+)'''
      - 'error: cannot specify ''?(?<flag>-static)''? with ''?(?<other>-fsanitize=[\w-]+)'
    in: failure
    title: '{flag} cannot be combined with {other}'
    explanation: >-
      Each sanitizer needs its own runtime and its own build, and those runtimes are linked
      dynamically.
    fixes:
      - *drop-flag-bazel
      - *drop-flag-cmake
      - *drop-flag-other
    examples:
      match:
        - "cc1: error: '-fsanitize=thread' is incompatible with '-fsanitize=address'"

  - id: compile/float-abi-without-fpu
    match: '-mfloat-abi=hard''?: selected (?:architecture|processor) lacks an FPU'
    title: the hard-float ABI is used with an -march that has no FPU
    explanation: >-
      Since gcc 11 on Debian and Ubuntu, the FPU is part of -march, so a bare -march=armv7-a turns
      it off.
    fixes:
      - description: 'add the FPU: -march=armv7-a+fp, or -mfpu=vfpv3-d16 (or neon)'
    examples:
      match:
        - "cc1: error: '-mfloat-abi=hard': selected architecture lacks an FPU"

  - id: compile/format-security-without-format
    match: '-Wformat-security''? ignored without ''?-Wformat'
    in: failure
    unless: {line: 'warning:'}
    title: '-Werror=format-security is set while -Wformat is off'
    explanation: >-
      Distributions add the first flag, and the project turns the second off with -Wno-format or by
      dropping -Wall.
    fixes:
      - description: turn it back on
        bazelrc:
          - {add: build --copt=-Wformat, unless: {for_tool: '.'}}
          - {add: build --host_copt=-Wformat, when: {for_tool: '.'}}
      - description: >-
          turn it back on: target_compile_options({cmake_target|or:<target>} PRIVATE -Wformat)
        for: cmake
      - description: 'turn it back on: add -Wformat to CFLAGS or CXXFLAGS'
        for: other
      - description: remove -Wno-format, or -Werror=format-security, from the flags
    examples:
      match:
        - "cc1plus: error: '-Wformat-security' ignored without '-Wformat' [-Werror=format-security]"

  - id: compile/openmp-unsupported
    match: 'unsupported option ''-fopenmp'''
    title: this clang does not support -fopenmp
    explanation: Apple's clang, which also answers to the name gcc on macOS, comes without OpenMP.
    fixes:
      - description: >-
          on macOS, install libomp, then compile with -Xpreprocessor -fopenmp and link with -lomp
        command: brew install libomp
        unless: {system: linux|windows}
      - description: >-
          build with Homebrew's llvm or gcc, selected with CC and CXX, or turn the project's OpenMP
          option off
    examples:
      match:
        - "clang: error: unsupported option '-fopenmp'"

  - id: compile/compiler-part-missing
    match:
      - '(?:error trying to exec|cannot execute) ''(?<program>cc1\w*|f951|lto1|as|gnat1|d21|go1)'''
      - 'installation problem, cannot exec ''(?<program>cc1\w*|f951|as)'''
    let:
      package: '{program|packages:part}'
    title: gcc cannot run its part {program}
    explanation: >-
      The gcc driver is installed, but the program that does the work for this language is not, or
      is of another version, or is not on the PATH that the build passes.
    fixes:
      - description: >-
          gcc finds its parts through PATH, which a Starlark action lacks: set use_default_shell_env = True
          on ctx.actions.run(), or take the compiler from the C++ toolchain
        for: bazel
        when: {record: '\AERROR: \S+ Action '}
      - description: install {package} in the same version as gcc (`gcc --version`)
        command: '{program|install:part}'
      - description: >-
          if it is installed outside /bin and /usr/bin, pass the shell's PATH to actions, which
          makes cache keys differ between machines
        for: bazel
        bazelrc:
          - {add: build --action_env=PATH}
          - {add: build --host_action_env=PATH}
      - description: >-
          if it is installed, call gcc by its real path, not through a link or copy elsewhere, and
          keep /usr/bin on the build's PATH
    examples:
      match:
        - log: "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory"
          says: g++
        - log: "gcc: error trying to exec 'cc1obj': execvp: No such file or directory"
          says: gobjc

  - id: compile/internal-compiler-error
    match:
      - 'internal compiler error: (?!Killed|Illegal instruction|File size|CPU time)(?<what>.+)'
      - 'error: (?:clang frontend|linker) command failed (?:due to signal|with exit code (?:70|13[49]))'
      - 'error: unable to execute command: (?<what>Segmentation fault|Abort|Bus error|Trace)'
      - 'error in backend: (?<what>.+)'
      - 'fatal error (?:C1001|LNK1000)\b'
      - 'nvcc error ?: ''\w+\+*'' died (?:due to signal (?:11|6)|with status 0xC0000005)'
      - '\*\*\* Error in [`''](?:\S*/)?(?:gcc|g\+\+|cc|c\+\+|cc1|cc1plus)'': (?<what>[^:]+)'
    unless: {record: 'Killed|(?i:out of memory)|bad_alloc|No space left'}
    title: 'the compiler crashed[[: {what|short}]]'
    explanation: >-
      This is a bug in the compiler, not in your code. If it strikes a different file each time,
      suspect memory instead: too little, or faulty.
    fixes:
      - description: >-
          if the flags have -march=native, name the CPU instead (-mcpu=cortex-a53, say): older gcc on
          Arm crashes while detecting it
        when:
          line: 'Error in [`''](?:\S*/)?(?:gcc|g\+\+|cc|c\+\+)'''
      - description: >-
          use another release of the compiler: upgrade to the latest, or switch between gcc and
          clang
        unless: {line: 'nvcc error|\b(?:C1001|LNK1000)\b'}
      - description: >-
          upgrade the CUDA toolkit, or use the release that the project is tested with
        when:
          line: 'nvcc error'
      - description: >-
          update Visual Studio, or select another toolset (-T in CMake), then rebuild from clean
        when:
          line: '\b(?:C1001|LNK1000)\b'
      - description: >-
          work around it by compiling this file with lower optimisation (-O1 or -O0; MSVC: /Od) and
          without LTO
      - description: >-
          if it is not repeatable, build with fewer parallel jobs and test the RAM; if it is, report
          the bug with the preprocessed source (-save-temps)
    examples:
      match:
        - 'a.cc:40:1: internal compiler error: in expand_expr, at expr.cc:10'
        - 'a.cpp(9): fatal error C1001: Internal compiler error.'
        - log: '*** Error in `g++'': double free or corruption (top): 0x00a1b2c8 ***'
          says: '-march=native'
      no_match:
        - 'g++: internal compiler error: Killed (program cc1plus)'

  - id: compile/stale-precompiled-header
    match:
      - 'has been modified since the (?:precompiled header|module file|AST file)'
      - 'error: (?:PCH|AST|module) file .*(?:built from a different branch|uses an? (?:older|newer) PCH format|is out of date|was compiled for)'
      - 'error: .* was (?:enabled|disabled) in (?:PCH|precompiled) file but is currently'
      - 'error: one or more PCH files were found, but they were invalid'
      - 'error: .*\.gch: (?:not used because|created by a different|not a PCH|had text segment)'
      - 'error (?:C1853|C2859|C1852|C2855)\b'
      - 'error: had to relocate PCH'
    title: the precompiled header does not match this compile
    explanation: >-
      It was made by another compiler, with other flags, or from headers that have changed since.
    fixes:
      - description: >-
          delete the precompiled header (.pch or .gch) and rebuild; C and C++ files need one each
      - description: build without precompiled headers
        for: cmake
        command: cmake -B {build_directory|or:build} -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
      - description: >-
          with ccache, set sloppiness = pch_defines,time_macros and pass clang -Xclang
          -fno-pch-timestamp
    examples:
      match:
        - "fatal error: file '/w/all.h' has been modified since the precompiled header '/w/all.h.pch' was built"

  - id: compile/compiler-too-old
    match: '(?:error: (?:#error|"|static.assert)|C1189|C2338).*?(?i:(?:requires?|needs?|at least) .{0,20}(?:gcc|g\+\+|clang|msvc|visual studio|compiler) ?(?:version )?(?:>=? ?)?\d|(?:gcc|clang|compiler|msvc).{0,30}(?:too old|or (?:higher|newer|later)|(?:not|no longer) supported)|unsupported compiler|STL1000)'
    in: failure
    unless:
      line: 'GNU version|Microsoft Visual Studio version|unsupported clang version|STL1002|C\+\+ ?\d\d'
    title: the code refuses this compiler version
    explanation: A header checks the compiler's version and stops the build.
    fixes:
      - description: >-
          upgrade to the compiler that the message names, and select it with CC and CXX in a fresh
          build folder
      - description: point Bazel at the newer compiler with --repo_env=CC=/path/to/compiler
        for: bazel
      - description: use an older release of the library, one that still supports this compiler
    examples:
      match:
        - 'p.h:9:2: error: #error "This package requires gcc 7 or higher."'

  - id: compile/standard-library-mismatch
    match:
      - '/include/c\+\+/(?<version>\d+)[\d.]*/\S+:\d+:\d+: error: (?:use of undeclared identifier ''__builtin|unknown type name ''(?:_Float|__float128)|expected .*''?_Float|call to consteval|__float128 is not supported|no matching function for call to ''__(?:begin|end))'
      - '/include/c\+\+/(?<version>\d+)[\d.]*/\S+\(\d+\): error: '
      - '/usr/include/\S+\(\d+\): error: (?:identifier "(?:_Float\d+x?|__builtin_\w+|__Float\w+|__SV\w+)" is undefined|invalid combination of type specifiers)'
      - 'include/\w+intrin\.h\(\d+\): error: '
    in: failure
    confidence: medium
    title: the compiler cannot parse the system's own headers[[ (libstdc++ {version})]]
    explanation: The headers of gcc or glibc are newer than the clang or nvcc that reads them.
    fixes:
      - description: >-
          the host's gcc is too new for this CUDA: use an older gcc, with
          -DCMAKE_CUDA_HOST_COMPILER=g++-N in a fresh build folder (nvcc: -ccbin), or upgrade the
          CUDA toolkit
        when:
          line: '\(\d+\): error'
      - description: upgrade clang or the CUDA toolkit to a release that supports this gcc
      - description: >-
          use an older gcc: --gcc-install-dir=DIR for clang; -ccbin g++-N or
          CMAKE_CUDA_HOST_COMPILER for nvcc
    examples:
      match:
        - '/usr/include/c++/13/bits/stl_pair.h(701): error: expected a ">"'

  - id: compile/unsupported-target
    match:
      - 'error: unknown target triple ''(?<triple>[^'']+)'''
      - 'error: unable to create target: ''(?<triple>[^'']+)'''
      - '(?:sys/cdefs|machine/_types)\.h:\d+:\d+: error: (?:#error )?(?:Unsupported architecture|architecture not supported)'
      - 'error: invalid arch name ''(?<triple>[^'']+)'''
    in: failure
    title: the compiler or SDK does not support the target[[ {triple}]]
    explanation: >-
      The build asks for an architecture that this compiler was not built for, or that the SDK has
      dropped.
    fixes:
      - description: >-
          correct the --target or -arch flag; on macOS set ARCHFLAGS="-arch $(uname -m)" or
          CMAKE_OSX_ARCHITECTURES
        guess: true
      - description: 'use a compiler that has this target: `clang --print-targets` lists them'
    examples:
      match:
        - "error: unknown target triple 'armv9z-none-eabi', please use -triple or -arch"

  - id: compile/deployment-target-too-old
    match:
      - 'error: ''(?<name>[^'']+)'' is (?:unavailable: introduced in|only available on) (?<system>macOS|iOS|tvOS|watchOS) (?<version>[\d.]*\d)'
      - 'error: aligned (?:de)?allocation function .* is only available on (?<system>macOS|iOS) (?<version>[\d.]*\d)'
    in: failure
    title: the code needs {system} {version}, but targets an older release
    explanation: Apple's headers hide what the oldest supported system lacks.
    fixes:
      - description: raise the minimum version, giving up older systems
        for: bazel
        when: {system: 'macOS'}
        bazelrc:
          - {add: 'build --macos_minimum_os={version|word}'}
          - {add: 'build --host_macos_minimum_os={version|word}'}
      - description: raise the minimum version, giving up older systems
        for: cmake
        command: cmake -B {build_directory|or:build} -DCMAKE_OSX_DEPLOYMENT_TARGET={version}
      - description: >-
          raise the deployment target to {version} (MACOSX_DEPLOYMENT_TARGET or -mmacosx-version-min
          on macOS)
      - description: >-
          in CMake, pass -DCMAKE_OSX_DEPLOYMENT_TARGET in a fresh build folder; if older systems must be
          supported, avoid that interface
        unless:
          build: 'bazel'
    examples:
      match:
        - "a.cc:5:20: error: 'path' is unavailable: introduced in macOS 10.15"

  - id: compile/cannot-write-output
    match:
      - 'error: (?:opening (?:dependency|output) file|unable to open output file|error opening) ''?(?<file>[^'':]+)''?: ''?No such file or directory'
      - 'error: [Cc]an''t create (?<file>\S+): No such file or directory'
      - 'cannot open output file (?<file>\S+): (?:No such file or directory|Is a directory)'
      - 'can''t open output file for writing:? ''?(?<file>[^\s,'']+)''?, errno=21?\b'
      - 'mold: fatal: cannot open (?<folder>\S+/)\.(?<output>[^\s/]+)\.\d+: No such file or directory'
    let: {file: '{folder}{output}'}
    title: the output {file} cannot be created
    explanation: >-
      Its folder does not exist yet, or a folder has its name. Compilers and linkers create no
      folders.
    fixes:
      - description: >-
          create the folder before the command (in a makefile, mkdir -p $(@D)); for now, from the
          folder that the compiler runs in
        command: mkdir -p {file|dirname}
        unless: {line: 'Is a directory|errno=21'}
      - description: >-
          rename the target or its OUTPUT_NAME, or remove the folder of that name; a separate build folder or
          CMAKE_RUNTIME_OUTPUT_DIRECTORY also keeps them apart
        when:
          line: 'Is a directory|errno=21'
      - description: create the output folder first, and check that its path is not too long
        unless:
          'file|dirname': '.'
          line: 'Is a directory|errno=21'
    examples:
      match:
        - log: "Fatal error: can't create obj/a.o: No such file or directory"
          says: mkdir -p obj
        - log: '/usr/bin/ld: cannot open output file kiln: Is a directory'
          says: 'OUTPUT_NAME'
        - 'kiln.c:40:1: fatal error: opening dependency file .deps/kiln.d: No such file or directory'
        - log: |
            mold: fatal: cannot open out/bin/.kiln.2871: No such file or directory
          says: the output out/bin/kiln cannot

  - id: compile/object-too-big
    match:
      - '(?:too many sections \(\d+\)|string table overflow at offset)'
      - 'error: can''t (?:write|close) .*: ''?[Ff]ile too big'
      - 'error C1128\b'
    title: the object file has more sections than its format allows
    explanation: >-
      Windows object files hold 65,535 sections at most, and template-heavy code in a debug build
      exceeds that.
    fixes:
      - description: use the large object format
        when: {line: 'C1128'}
        safety: safe
        bazelrc:
          - {add: 'build:windows --copt=/bigobj', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=/bigobj', when: {for_tool: '.'}}
      - description: >-
          use the large object format: target_compile_options({cmake_target|or:<target>} PRIVATE
          /bigobj)
        for: cmake
        when: {line: 'C1128'}
      - description: 'use the large object format: add /bigobj to CFLAGS or CXXFLAGS'
        for: other
        when: {line: 'C1128'}
      - description: use the large object format
        unless: {line: 'C1128'}
        bazelrc:
          - {add: 'build:windows --copt=-Wa,-mbig-obj', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=-Wa,-mbig-obj', when: {for_tool: '.'}}
      - description: >-
          use the large object format: target_compile_options({cmake_target|or:<target>} PRIVATE
          -Wa,-mbig-obj)
        for: cmake
        unless: {line: 'C1128'}
      - description: 'use the large object format: add -Wa,-mbig-obj to CFLAGS or CXXFLAGS'
        for: other
        unless: {line: 'C1128'}
      - description: split the source file, or compile it with optimisation
    examples:
      match:
        - log: 'a.cpp : fatal error C1128: number of sections exceeded object file format limit: compile with /bigobj'
          says: /bigobj

  - id: compile/plugin-not-loaded
    match:
      - 'error: cannot load plugin (?<plugin>[^\s:]+)'
      - 'error: inaccessible plugin file (?<plugin>\S+)'
      - 'error: unable to load plugin ''(?<plugin>[^'']+)'''
    refines: loader/missing-library
    title: the compiler cannot load its plugin {plugin|basename}
    explanation: A plugin works only with the very compiler that it was built for.
    fixes:
      - description: >-
          install annobin for this gcc (annobin-plugin-gcc, or the gcc-toolset's), or remove the
          redhat-annobin -specs flag
        when:
          plugin: 'annobin'
      - description: >-
          rebuild or install {plugin|basename} for this compiler; for a kernel module, use the gcc that
          built the kernel and its matching headers
      - description: remove the -fplugin flag, or turn CONFIG_GCC_PLUGINS off
    examples:
      match:
        - 'cc1: error: cannot load plugin ./check.so: ./check.so: cannot open shared object file: No such file or directory'
      no_match:
        - 'OSError: libclay.so: cannot open shared object file: No such file or directory'

  - id: mingw/compiler-part-not-started
    match: '(?:gcc|g\+\+|cc|c\+\+|gfortran)(?:\.exe)?: (?:fatal )?error: CreateProcess: No such file or directory'
    refines: [compile/source-file-missing, 'compile/*header*']
    title: gcc cannot start one of its own programs
    explanation: cc1plus, as or ld is missing or not on PATH, or the command line passes Windows' limit.
    fixes:
      - description: >-
          put this compiler's bin folder first on PATH, take other MinGW copies off it, and install the
          g++ and binutils parts
      - description: >-
          if it happens when linking many objects, pass them in a response file (@file) or shorten the
          build path
    examples:
      match:
        - 'g++.exe: error: CreateProcess: No such file or directory'
      no_match:
        - 'gcc: error: lib/b.o: No such file or directory'

  - id: compile/stale-fixed-headers
    match: '/include-fixed/\S+:\d+:\d+: (?:fatal )?error:'
    in: failure
    confidence: medium
    refines: [compile/c-name-not-included, compile/library-api-changed,
              compile/error-after-standard-warning]
    title: gcc's private copies of the system headers are out of date
    explanation: >-
      gcc patched them when it was built, for an older macOS SDK or C library than the one in use now.
    fixes:
      - description: >-
          upgrade or reinstall gcc, so that it matches this system (Homebrew: brew reinstall gcc)
      - description: on macOS, set SDKROOT to the SDK that this gcc was built for, or build with clang
        unless: {system: linux|windows}
    examples:
      match:
        - '/opt/gcc/lib/gcc/aarch64-apple-darwin23/13/include-fixed/stdio.h:83:8: error: ''FILE'' does not name a type'
      no_match:
        - 'id.h:5:1: error: unknown type name ''uint8_t'''

tables:
  # Flags that a project cannot do without, and the compiler that has them.
  flag_compilers:
    - {flag: '-fsycl*', compiler: "a SYCL compiler, such as Intel's icpx (DPC++)"}
    - {flag: '-qopenmp -xHost -ipo -qmkl* -fp-model*', compiler: "Intel's icx and icpx"}
    - {flag: '--offload-arch* --amdgpu-target* -fgpu-rdc', compiler: "hipcc, or ROCm's clang"}
    - {flag: '-fobjc-arc -fblocks -fsanitize=fuzzer* -fsanitize=memory', compiler: clang}
  packages:
    - {part: multilib, debian: gcc-multilib g++-multilib, fedora: glibc-devel.i686 libstdc++-devel.i686}
    - {part: cc1plus, debian: g++, fedora: gcc-c++}
    - {part: cc1obj, debian: gobjc, fedora: gcc-objc}
    - {part: cc1objplus, debian: gobjc++, fedora: gcc-objc++}
    - {part: f951, debian: gfortran, fedora: gcc-gfortran}
    - {part: as, debian: binutils, fedora: binutils}
    - {part: gnat1, debian: gnat, fedora: gcc-gnat}
    - {part: d21, debian: gdc, fedora: gcc-gdc}
    - {part: go1, debian: gccgo, fedora: gcc-go}
    - {part: 'cc1 lto1', debian: gcc, fedora: gcc}

  flag-owners:
    - {flag: '-stdlib=* -Wthread-safety* -Wself-assign* -Weverything -Wmost -Wdocumentation -Wgnu*
              -fcolor-diagnostics -Qunused-arguments -ferror-limit=* -Xclang --target=* -fobjc-arc
              -Wshorten-64-to-32 -f*limit-debug-info -fprofile-instr-* -fcoverage-mapping --cuda-*',
       compiler: clang}
    - {flag: '-fno-canonical-system-headers -W*maybe-uninitialized -W*stringop-* -W*class-memaccess
              -Wlogical-op -Wduplicated-* -fconserve-stack -fno-tree-* -fipa-* -fconcepts',
       compiler: gcc}
    - {flag: '-fstack-protector-strong -fdiagnostics-color*', compiler: gcc 4.9 or newer}
    - {flag: '-ffile-prefix-map=* -fmacro-prefix-map=* -fcf-protection* -fstack-clash-protection',
       compiler: gcc 8 or newer}
    - {flag: '-fcoroutines -fallow-argument-mismatch -fanalyzer', compiler: gcc 10 or newer}
    - {flag: '-ftrivial-auto-var-init=*', compiler: gcc 12 or newer}
