# Libraries, files and options that the linker cannot find or use.
format: 1
rules:
  - id: link/library-not-found
    match: &missing-library
      - 'cannot find -l(?::lib)?:?(?<library>[\w.+-]*?[\w+])(?:\.(?:a|so)[\d.]*)?(?![\w+-]|\.\w)'
      - 'unable to find library -l:?(?<library>[\w.+-]+)'
      - 'library not found for -l(?<library>[\w.+-]+)'
      - 'ld: library ''(?<library>[\w.+-]+)'' not found'
      - 'fatal: library not found: (?<library>[\w.+-]+)'
      - 'fatal: library -l(?<library>[\w.+-]+): not found'
    unless:
      record: 'skipping incompatible'
      line: '-l[\w.+-]+::|-NOTFOUND|-lcrt\w*\.'
      library: '^(?:c|m|gcc|gcc_s|stdc\+\+|c\+\+|c\+\+abi|System|pthreads|[atl]san|ubsan|cuda\w*|cublas\w*|cudnn|nvrtc|python[\d.]+\w*)$'
    let:
      package: '{library|packages:library}'
    title: the linker cannot find the library {library}
    explanation: >-
      No folder on the linker's search path has lib{library}.so or lib{library}.a. A runtime package
      is not enough: the unversioned name comes with the development package.
    fixes:
      - description: >-
          the name ends where a variable should follow, so that is empty: set it with -D or export it,
          as the project describes, and configure again
        when:
          library: '_$'
        guess: true
      - description: >-
          this is a cross build, which cannot use the host's packages: build lib{library} for the target
          and add its folder with -L, or turn off the part that needs it
        when:
          line: '(?:-linux-android\w*|-none-eabi|-w64-mingw32|-elf|/ndk\S*)/bin/\S*ld\b'
        unless:
          system: 'windows'
          'library|lookup:library-advice:library:advice': '.'
        guess: true
      - description: >-
          lib{library} is part of Android: build with the NDK's toolchain, or link it only for that
          platform
        when:
          library: '^(?:log|android|nativewindow|jnigraphics|mediandk|OpenSLES|aaudio|camera2ndk)$'
        guess: true
      - description: 'macOS has no lib{library}: remove -l{library} from the link libraries there'
        when:
          line: 'library not found for|ld: library '''
          library: '^(?:rt|atomic|crypt|nsl|anl)$'
      - description: '{library|lookup:library-advice:library:advice}'
        guess: true
      - description: >-
          this is conda's linker, which does not search the system's folders: install the library into the
          environment, or run conda deactivate and configure a fresh build folder
        when:
          line: 'conda\S*/ld\b|compiler_compat'
        unless:
          build: 'bazel'
        guess: true
      - description: >-
          on macOS, add Homebrew's folder to the library path, since the linker does not look there:
          LDFLAGS="-L$(brew --prefix)/lib", or the prefix of a keg-only formula such as openssl
        when:
          line: 'library not found for|ld: library '''
        unless:
          build: 'bazel'
          library: '^(?:rt|atomic|crypt|nsl|anl)$'
        guess: true
      - description: 'install its development package: {package}'
        command: '{library|install:library}'
      - description: >-
          lib{library} is not a system package: build or download it first, and link it by its
          target or full path, or add its folder with -L (target_link_directories)
        when:
          library: '[A-Z].*[a-z].*[A-Z]|(?i:sdk)'
        unless:
          package: '.'
          build: 'bazel'
        guess: true
      - description: >-
          install the development package that has lib{library}.so, or add its folder with -L if it is
          installed elsewhere; on Debian or Ubuntu, apt-file finds the package once installed and
          updated (Fedora: dnf provides)
        command: apt-file search lib{library}.so
        unless: {package: '.', line: 'library not found for|ld: library '''}
      - description: >-
          install the library, with brew or from source, or build it first if it is part of the project
        when:
          line: 'library not found for|ld: library '''
        unless:
          package: '.'
        guess: true
      - description: >-
          if it is installed elsewhere, add its folder with --linkopt=-L<dir>, or wrap it in a
          cc_import
        for: bazel
        unless: {options: 'linkopt=-l'}
      - description: >-
          if it is installed elsewhere, link it by full path (find_library) or by its imported
          target, or add its folder with target_link_directories; a misspelt or undefined target
          name also ends up as -l{library}
        for: cmake
      - description: >-
          if it is installed elsewhere, add its folder with -L<dir> in LDFLAGS, or to LIBRARY_PATH
        for: other
      - description: if nothing needs it, remove -l{library} from the link options
        for: bazel
        bazelrc:
          - {remove: '--*linkopt=-l{library|word}'}
      - description: if it is installed elsewhere, add its folder with --linkopt=-L<dir>
        for: bazel
        when: {options: 'linkopt=-l'}
      - description: >-
          if only a numbered lib{library}.so.N is there, symlink lib{library}.so to it; if this release of the
          dependency renamed or dropped the library, change or remove -l{library}
        for: [cmake, other]
      - description: see whether any copy is on this system
        check: true
        command: 'find /usr/lib /usr/local/lib /opt . -name lib{library}."*"'
        unless:
          system: 'windows'
    examples:
      match:
        - log: '/usr/bin/ld: cannot find -lz: No such file or directory'
          says: zlib1g-dev
        - 'ld.lld: error: unable to find library -lgear'
        - "ld: library 'gear' not found"
        - log: '/opt/env/compiler_compat/ld: cannot find -lglaze'
          says: 'conda deactivate'
        - log: '/usr/bin/ld: cannot find -lboost_system: No such file or directory'
          says: 'header-only'
        - log: 'ld: library not found for -lrt'
          says: 'remove -lrt'
        - log: |
            /usr/bin/ld: cannot find -lopengl32: No such file or directory
          says: 'OpenGL::GL'
        - log: |
            /opt/android/ndk/toolchains/aarch64-linux-android/bin/ld: cannot find -lgflags
          says: 'cross build'
        - log: |
            /usr/bin/ld: cannot find -lmotor_sdk_
          says: 'a variable should follow'
        - log: |
            /usr/bin/ld: cannot find -lnativewindow
          says: 'part of Android'

  - id: link/cmake-name-taken-for-library
    match: '(?:cannot find |unable to find library |library not found for )-l(?<name>[\w.+-]+::[\w.+-]+|[\w-]+-NOTFOUND|(?i:true|false|on|off)$)'
    unless: {line: 'warning'}
    title: '{name} reached the linker as a library name'
    explanation: >-
      CMake passes on whatever it does not know as a target. The find_package or find_library call
      for it is missing or failed.
    fixes:
      - description: >-
          call find_package({package} REQUIRED COMPONENTS {component}), or without components if it has
          none, before target_link_libraries; install the package if it is not found
        when:
          name: '^(?<package>[\w+.-]+)::(?<component>.+)'
        guess: true
      - description: >-
          call find_package(... REQUIRED) with the components that {name} needs before
          target_link_libraries, and install the package if it is not found
    examples:
      match:
        - '/usr/bin/ld: cannot find -lQt5::Core'
        - log: |
            /usr/bin/ld: cannot find -lGears::cog
          says: 'find_package(Gears REQUIRED COMPONENTS cog)'

  - id: link/runtime-library-not-found
    match: *missing-library
    when: {'library|lookup:runtime-libraries:library:advice': '(?<advice>.+)'}
    unless: {record: 'skipping incompatible'}
    title: the linker cannot find the toolchain's library {library}
    explanation: >-
      The library belongs to the compiler, the C library or an SDK, and that part is not installed
      or not on the search path.
    fixes:
      - description: if ld is run directly, link through gcc, which knows the folder of this library
        when:
          library: '^gcc'
          line: '(?:^| )[\w-]+-ld: cannot find'
      - description: >-
          if this is an Android build: NDK r23 dropped libgcc, so link -lunwind instead, update the tool
          that adds -lgcc (Rust 1.68, cargo-ndk), or use NDK r22
        when:
          library: '^gcc$'
          line: 'unable to find library'
      - description: '{advice}'
      - description: stop linking statically
        for: bazel
        when: {options: 'linkopt=-static\b'}
        bazelrc:
          - {remove: '--*linkopt=-static'}
      - description: >-
          with the Android NDK, link through its own clang++ with --target=TRIPLE and an API level, and drop
          any --sysroot or -gcc-toolchain flag written for an older NDK
        when:
          line: '(?i)android|ndk'
      - description: if the library is installed elsewhere, add its folder with -L<dir> in the link flags
    examples:
      match:
        - log: '/usr/bin/ld: cannot find -lstdc++: No such file or directory'
          says: libstdc++-N-dev
        - log: '/usr/bin/ld: cannot find -lcudart'
          says: '-L/usr/local/cuda/lib64'
        - log: 'ld.lld: error: unable to find library -lgcc'
          says: 'NDK r23'

  - id: link/library-of-other-architecture
    match: *missing-library
    when: {record: 'skipping incompatible (?<skipped>\S+)'}
    title: the library {library} exists only for another architecture
    explanation: >-
      The linker found {skipped} and passed over it: 32-bit and 64-bit code, or host and target
      code, are mixed.
    fixes:
      - description: >-
          install or build {library} for the target architecture; for -m32, gcc-multilib, g++-multilib and
          the :i386 development package
      - description: if that architecture was not meant, remove -m32 or correct the -L folder
    examples:
      match:
        - |
          /usr/bin/ld: skipping incompatible /usr/lib/libgear.so when searching for -lgear
          /usr/bin/ld: cannot find -lgear

  - id: link/start-file-not-found
    match:
      - '(?:cannot find |cannot open |library not found for -l)(?:\S*/)?(?<file>[SgM]?crt(?:[01in]|begin\w*|end\w*)(?:\.[\d.]+)?\.o)'
      - '\bld: (?<file>S?crt[01in]\.o): No such file'
    title: the linker cannot find the start-up file {file}
    explanation: >-
      It comes with the development files of the C library or of gcc, for the target architecture.
    fixes:
      - description: 'macOS does not support fully static programs: remove -static from the link flags'
        when:
          line: 'library not found for -lcrt0'
      - description: >-
          the NDK has no libraries for this API level and CPU: raise ANDROID_PLATFORM (minSdk; 21 at
          least for 64 bits), and use the NDK's own toolchain file or --target with the level
        when:
          file: '_(?:dynamic|so|android|static)'
      - description: install the 32-bit libraries of gcc and of the C library, which -m32 needs
        when:
          record: 'skipping incompatible \S*x86_64\S*/libgcc'
        command: >-
          {'multilib'|install:part}
      - description: >-
          install libc6-dev (Fedora: glibc-devel; Alpine: musl-dev), or gcc-multilib for -m32; a cross
          compiler needs --sysroot instead
        command: >-
          {'stdio.h'|install:header}
      - description: >-
          `gcc -print-file-name={file}` shows whether the compiler finds it
      - description: if a 32-bit build was not meant, remove -m32
        for: bazel
        when: {options: 'opt=-m32'}
        bazelrc:
          - {remove: '--*opt=-m32'}
    examples:
      match:
        - '/usr/bin/ld: cannot find Scrt1.o: No such file or directory'
        - log: |
            /usr/bin/ld: cannot find Scrt1.o: No such file or directory
            /usr/bin/ld: skipping incompatible /usr/lib/gcc/x86_64-linux-gnu/12/libgcc.a when searching for -lgcc
          says: '32-bit libraries'
        - log: 'ld: library not found for -lcrt0.o'
          says: 'remove -static'
        - log: 'ld: error: cannot open crtbegin_dynamic.o: No such file or directory'
          says: 'ANDROID_PLATFORM'

  - id: link/sanitizer-runtime-not-found
    match: '(?:cannot find |cannot open |file not found: )\S*?(?<file>libclang_rt\.[\w.-]+\.a|lib[atl]san[\w.]*|libubsan[\w.]*)'
    title: the compiler's runtime {file} is not installed
    explanation: >-
      Sanitizers and profiling link a runtime that distributions package apart from the compiler.
    fixes:
      - description: >-
          install it: libclang-rt-N-dev for clang N (Fedora: compiler-rt), or libasan and libubsan
          for gcc
      - description: build without -fsanitize
    examples:
      match:
        - '/usr/bin/ld: cannot find /usr/lib/llvm-15/lib/clang/15.0.7/lib/linux/libclang_rt.asan-x86_64.a: No such file or directory'

  - id: link/input-not-found
    match:
      - '\b(?:mo)?ld(?:\.\w+)*: (?:error: |fatal: )?(?:cannot find |cannot open )(?!-l|output|linker script|entry|version script)(?<file>[^\s:]+)(?:: No such file|$| inside)'
      - '\bld: file not found: (?<file>\S+)'
      - '\bld: file cannot be open\(\)ed, errno=2 path=(?<file>\S+)'
      - '\b(?:ar|ranlib): ''?(?<file>[^\s:'']+\.(?:o|a))''?: No such file'
    unless: {file: 'crt\w*\.o$|libclang_rt|lib(?:[atl]|ub)san|/\.[^/]+\.\d+$'}
    title: the input {file} of the link or archive does not exist
    explanation: >-
      An earlier step did not produce it, or the build remembers the path of a library that has
      moved.
    fixes:
      - description: >-
          the C library's linker script names this path, which the linker looks for under its sysroot:
          pass --sysroot with the toolchain's own, and link through the compiler
        when:
          file: '/lib(?:c|m|pthread|mvec)(?:_nonshared)?\.(?:so|a)'
        unless:
          line: 'conda|compiler_compat|^/usr/bin/ld'
      - description: >-
          with conda, its sysroot and the system's toolchain are mixed: use conda's compilers for every step (with
          nvcc, as the host compiler too), or deactivate conda
        when:
          file: '^/(?:usr/)?lib64/lib(?:c|m|pthread|mvec)(?:_nonshared)?\.'
      - description: >-
          build or install {file|basename}, or correct its path in the link command; a library name needs
          -l before it
      - description: if the path is stale, delete CMakeCache.txt and configure again
        for: cmake
      - description: >-
          if the build makes it, look for an earlier error, and try make -j1: a missing dependency shows only
          in parallel builds
        for: [cmake, other]
    examples:
      match:
        - '/usr/bin/ld: cannot find obj/gear.o: No such file or directory'

  - id: link/empty-argument
    match: '\bld(?:\.\w+)*: cannot find : No such file or directory'
    title: the link command has an empty argument
    explanation: The linker takes an empty argument for the name of a file.
    fixes:
      - description: >-
          remove the bare -Wl, or the stray comma or space after -Wl, from the link flags, or set the
          variable that expands to nothing there (make V=1 or ninja -v shows the command)
    examples:
      match:
        - '/usr/bin/ld: cannot find : No such file or directory'

  - id: link/framework-not-found
    match: 'ld: framework (?:not found (?<framework>\w+)|''(?<framework>\w+)'' not found)'
    title: the linker cannot find the framework {framework}
    explanation: It is not in this SDK, nor in a folder named with -F.
    fixes:
      - description: >-
          the SDK of macOS 26 has no AGL: upgrade Qt or the library whose CMake files link it, or
          remove -framework AGL
        when:
          framework: '^AGL$'
      - description: >-
          build or install the framework {framework} and add its folder with -F<dir> (Xcode: Framework
          Search Paths; CocoaPods: run pod install and open the workspace)
      - description: if the SDK has dropped it, remove -framework {framework} from the link
    examples:
      match:
        - 'ld: framework not found Gears'

  - id: link/linker-not-found
    match:
      - 'collect2(?:\.exe)?: fatal error: cannot find ''?ld'
      - 'error: invalid linker name in argument ''-fuse-ld=(?<named>[^'']+)'''
      - 'error: unrecognized command[ -]line option ''-fuse-ld=(?<named>[^'']+)'''
      - 'error: unable to execute command: Executable "(?:ld|ld\.(?<named>\w+))" doesn''t exist'
    let:
      linker: ['{named}', '{command|lookup:linkers:flags:linker}', '{options|lookup:linkers:flags:linker}']
    title: the compiler cannot run the linker[[ {linker}]]
    explanation: >-
      The linker that -fuse-ld selects is not installed, not on the build's PATH or unknown to this
      compiler. gcc says 'ld' even when it looked for ld.gold, ld.lld or ld.mold.
    fixes:
      - description: >-
          this is no linker but a misread line of the compiler's output: upgrade Bazel (or rules_cc),
          and run `bazel clean --expunge`
        when:
          named: '^-|:$'
        guess: true
      - description: >-
          install that linker: [[{linker|lookup:linkers:linker:package}||binutils (with
          binutils-gold where gold is separate), lld or mold]]
      - description: >-
          if it is installed outside /usr/bin, give actions your PATH with --action_env=PATH and
          --host_action_env=PATH; cache keys then differ between machines
        for: bazel
        unless:
          options: 'action_env[= ]PATH|opt=-fuse-ld='
      - description: remove -fuse-ld from .bazelrc and use the toolchain's own linker
        for: bazel
        when: {options: 'opt=-fuse-ld='}
        bazelrc:
          - {remove: '--*opt=-fuse-ld=*'}
      - description: >-
          use GNU ld; if the linker was removed after Bazel detected it, run `bazel clean --expunge`
          instead
        for: bazel
        bazelrc:
          - {add: build --linkopt=-fuse-ld=bfd, local: true}
          - {add: build --host_linkopt=-fuse-ld=bfd, local: true}
          - {add: build --features=-supports_start_end_lib, local: true}
          - {add: build --host_features=-supports_start_end_lib, unless: {bazel_version: '<7'}, local: true}
      - description: remove -fuse-ld from the link flags, or use -fuse-ld=bfd
        for: [cmake, other]
    examples:
      match:
        - "collect2: fatal error: cannot find 'ld'"
        - log: "clang: error: invalid linker name in argument '-fuse-ld=mold'"
          says: mold
        - log: |
            clang: error: invalid linker name in argument '-fuse-ld=/opt/llvm/bin/ld.lld:'
          says: 'misread'

  - id: link/unknown-option
    match:
      - '\b(?:ld(?:\.\w+|64\.lld)?|mold|lld)(?:\.exe)?: (?:error: |fatal: )?(?:unrecognized option|unknown argument|unknown options?|unknown command line option):? ''?-+(?<name>[\w-]+)'
      - '\bld\.gold: -+(?<name>[\w-]+)\S*: unknown option'
      - '\bld\.gold: (?<name>\w[\w-]*): unknown -z option'
      - '\bld(?:\.\w+)?: (?:error: )?unknown -z value: (?<name>[\w-]+)'
    unless: {name: '^(?:start|end)-lib$'}
    title: the linker does not know the option {name}
    explanation: >-
      The option belongs to another linker or a newer release. GNU ld, gold, lld and Apple's ld each
      have their own.
    fixes:
      - description: >-
          remove it from .bazelrc or from linkopts, or keep it under a --config for the platform
          that has it
        for: bazel
        bazelrc:
          - {remove: '--*linkopt=*-{name|word}*', when: {name: '^.{4}'}}
          - {remove: '--*linkopt=*-{name|word}', unless: {name: '^.{4}'}}
          - {remove: '--*linkopt=-Wl,-z,{name|word}', when: {line: 'unknown -z'}}
      - description: >-
          remove {name} from the link flags, or pass it only on platforms whose linker has it[[;
          on macOS use {name|lookup:apple-options:name:apple}]]
        for: [cmake, other]
      - description: >-
          select the linker that it is meant for with -fuse-ld=lld, gold or bfd, or upgrade binutils
    examples:
      match:
        - "/usr/bin/ld: unrecognized option '--icf=all'"
        - log: 'ld: unknown option: --gc-sections'
          says: '-dead_strip'
        - '/usr/bin/ld.gold: --no-such: unknown option'

  - id: link/start-lib-unsupported
    match: 'unrecognized option ''--(?:start|end)-lib'''
    title: GNU ld is given --start-lib, which only gold, lld and mold know
    explanation: Bazel's toolchain was set up for gold or lld, but the link ran another linker.
    fixes:
      - description: tell Bazel not to use it
        for: bazel
        safety: safe
        bazelrc:
          - {add: build --features=-supports_start_end_lib, local: true}
          - add: build --host_features=-supports_start_end_lib
            when: {for_tool: '.'}
            unless: {bazel_version: '<7'}
            local: true
      - description: >-
          install gold or lld and remove any -fuse-ld=bfd; if the linkers changed, run `bazel clean
          --expunge`
    examples:
      match:
        - "/usr/bin/ld.bfd: unrecognized option '--start-lib'"

  - id: link/linker-crashed
    match:
      - '\bld(?:\.gold)?: internal error in (?<where>\w+)'
      - '\bld(?:\.bfd)?: BFD .* (?:internal error, aborting|assertion fail)'
    title: the linker hit a bug of its own[[ in {where}]]
    explanation: >-
      Its input is of a kind that this linker mishandles. gold is no longer maintained, and meets
      this most often.
    fixes:
      - description: link with lld, after installing it
        bazelrc:
          - {add: build --linkopt=-fuse-ld=lld, unless: {for_tool: '.'}, local: true}
          - {add: build --host_linkopt=-fuse-ld=lld, when: {for_tool: '.'}, local: true}
        guess: true
      - description: >-
          link with lld, after installing it: target_link_options({cmake_target|or:<target>} PRIVATE
          -fuse-ld=lld)
        for: cmake
      - description: 'link with lld, after installing it: add -fuse-ld=lld to LDFLAGS'
        for: other
      - description: upgrade binutils
    examples:
      match:
        - '/usr/bin/ld.gold: internal error in write_build_id, at ../../gold/layout.cc:5419'

  - id: link/static-link-of-shared-library
    match: 'attempted static link of dynamic object [''`]?(?<file>[^''\s]+)'
    title: '-static is combined with the shared library {file|basename}'
    explanation: A fully static program can contain only static libraries.
    fixes:
      - description: >-
          link a static library (.a) in place of {file|basename} (in CMake, put .a first in
          CMAKE_FIND_LIBRARY_SUFFIXES), or remove -static
      - description: remove -static
        for: bazel
        bazelrc:
          - {remove: '--*linkopt=-static'}
    examples:
      match:
        - "/usr/bin/ld: attempted static link of dynamic object `/usr/lib/libz.so'"

  - id: link/script-not-found
    match:
      - 'cannot (?:open|find) (?:linker|version) script (?:file )?(?<file>[^\s:]+)'
      - 'cannot read spec file ''(?<file>[^'']+)'''
      - '--version-script: file not found: (?<file>\S+)'
    title: the link needs {file}, which is not found
    explanation: >-
      The path is relative to the folder where the linker runs, or the package that has the file is
      not installed.
    fixes:
      - description: >-
          install the toolchain's part that has it: libnewlib-arm-none-eabi for nano.specs and
          nosys.specs, redhat-rpm-config for the redhat-hardened files
        when: {line: 'spec file'}
      - description: list {file} in additional_linker_inputs and name it as $(location ...) in linkopts
        for: bazel
      - description: give the file's full path
    examples:
      match:
        - '/usr/bin/ld: cannot open linker script file board.ld: No such file or directory'
        - |
          mold: fatal: --version-script: file not found: kiln.map

  - id: link/script-invalid
    match:
      - '(?<file>[^\s:]+\.(?:lds?|map|ver|sym|x)):\d+: (?:syntax error|ignoring invalid character)'
      - '(?<file>[^\s:]+\.lds?):\d+: (?:non constant or forward reference|nonconstant expression)'
    in: failure
    title: the linker cannot parse {file}
    explanation: The script has a mistake, or uses a keyword such as READONLY that this linker is too old for.
    fixes:
      - description: correct that line, or upgrade the toolchain to the release that the script was written for
        guess: true
    examples:
      match:
        - |
          /usr/bin/ld:board.ld:12: syntax error
          collect2: error: ld returned 1 exit status

  - id: link/system-library-private
    match: 'your binary is not an allowed client of (?<file>\S+)'
    title: macOS does not let programs link {file}
    explanation: It is the system's private copy.
    fixes:
      - description: >-
          install the library with Homebrew and put its folders first: -I and -L under $(brew --prefix NAME),
          or OPENSSL_ROOT_DIR for OpenSSL
    examples:
      match:
        - 'ld: cannot link directly with dylib/framework, your binary is not an allowed client of /usr/lib/libcrypto.dylib for architecture x86_64'

  - id: link/version-script-names-missing-symbol
    match: 'version script assignment of ''[^'']+'' to symbol ''(?<symbol>[^'']+)'' failed'
    title: the version script names {symbol}, which is not defined
    same: script
    explanation: Since version 17, lld treats that as an error.
    fixes:
      - description: remove {symbol} from the version script, or define it
      - description: accept such names, as before
        bazelrc:
          - {add: 'build:linux --linkopt=-Wl,--undefined-version', unless: {for_tool: '.'}}
          - {add: 'build:linux --host_linkopt=-Wl,--undefined-version', when: {for_tool: '.'}}
      - description: >-
          accept such names, as before: target_link_options({cmake_target|or:<target>} PRIVATE
          -Wl,--undefined-version)
        for: cmake
      - description: 'accept such names, as before: add -Wl,--undefined-version to LDFLAGS'
        for: other
    examples:
      match:
        - "ld.lld: error: version script assignment of 'global' to symbol 'gear_old' failed: symbol not defined"

  - id: link/warning-as-error
    match:
      - '\b(?:treating warnings as errors|fatal warning\(s\) induced error)'
      - 'error LNK1218\b'
    title: a linker warning is treated as an error
    explanation: The link runs with --fatal-warnings or /WX; the warning is just above.
    fixes:
      - description: fix what the warning says, or remove --fatal-warnings (/WX) from the link flags
      - description: let warnings pass
        for: bazel
        bazelrc:
          - {remove: '--*linkopt=-Wl,--fatal-warnings'}
    examples:
      match:
        - 'LINK : error LNK1218: warning treated as error; no output file generated'

  - id: link/error
    match:
      - '\b(?:ld(?:\.(?:bfd|gold|lld))?|mold|lld-link)(?:\.exe)?: (?:fatal error|error|fatal): (?!ld returned|lto-wrapper failed|too many errors)(?<message>.+)'
      - '\berror (?<message>LNK(?!1120|1169|1319)\d{4}\b[^\[]*)'
      - '\bld(?:\.bfd)?(?:\.exe)?: (?!.*(?:warning|note|NOTE|[Ii]n function|final link|failed to set dynamic|lto-wrapper|symbol\(s\)|ld returned|error: |use the --help|skipping|DWARF error|[Dd]warf Error))(?<message>.*[^:])$'
    in: failure
    rank: generic
    confidence: medium
    title: 'the linker stopped: {message|short}'
    explanation: The linker refused one of its inputs or options.
    fixes:
      - description: >-
          turn link-time optimisation off (-fno-lto, CMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF): the
          failure is in its temporary files
        when:
          message: '\.ltrans\d*\.'
        guess: true
      - description: >-
          macOS allows a version of at most a.b.c with small numbers: shorten the VERSION property of
          the target, or set MACHO_CURRENT_VERSION
        when:
          message: 'malformed \d+-bit \S+ version number'
      - description: >-
          look at the full link command (make V=1, ninja -v or --verbose_failures), and check that
          all inputs come from the same toolchain and flags
      - description: rebuild from scratch, so that no output of another toolchain is left
        for: bazel
        command: bazel clean --expunge
      - description: rebuild from scratch, so that no stale object is left
        for: cmake
        command: cmake --build {build_directory|or:build} --clean-first
      - description: rebuild from scratch, so that no stale object is left
        for: other
        command: make clean
    examples:
      match:
        - 'ld.lld: error: unable to move location counter backward for: .data'
        - log: |
            ld: malformed 64-bit a.b.c.d.e version number: 1.2.20240101
            clang: error: linker command failed with exit code 1 (use -v to see invocation)
          says: 'shorten the VERSION'
        - log: |
            ld: fatal: file /tmp/cc1.ltrans1.ltrans.o: open failed: No such file or directory
            collect2: error: ld returned 1 exit status
          says: '-fno-lto'

tables:
  runtime-libraries:
    - library: stdc++
      advice: >-
        install libstdc++-N-dev (or g++-N) for the gcc version N that the compiler selects, which
        `clang -v` shows; for a static link on Fedora, libstdc++-static; macOS has none since Xcode
        10, so use -stdlib=libc++ and -lc++ there
    - library: 'c m'
      advice: >-
        install the C library's development files, libc6-dev; for -static on Fedora or RHEL,
        glibc-static; when cross-compiling, check --sysroot
    - library: 'gcc gcc_s'
      advice: >-
        install libgcc-N-dev for this gcc, or gcc-multilib for -m32; libgcc_s has no static form, so
        with -static use -static-libgcc
    - library: 'c++ c++abi'
      advice: install libc++-dev and libc++abi-dev (Fedora, libcxx-devel), or remove -stdlib=libc++
    - library: System
      advice: >-
        set SDKROOT to the output of `xcrun --show-sdk-path`, after `xcode-select --install` if
        that fails
    - library: pthreads
      advice: >-
        the library is called pthread: use -pthread. In CMake's configure log this is only a failed
        probe, and the real error is elsewhere
    - library: 'asan tsan lsan ubsan'
      advice: install gcc's sanitizer runtimes (libasan, libtsan, libubsan), or remove -fsanitize
    - library: cuda
      advice: >-
        libcuda comes with the NVIDIA driver; on a machine without one, link the stub with
        -L/usr/local/cuda/lib64/stubs
    - library: 'cuda* cublas* cudnn nvrtc'
      advice: >-
        install the CUDA toolkit (cuDNN is separate) and add its folder with -L/usr/local/cuda/lib64
        or LIBRARY_PATH; in CMake, use find_package(CUDAToolkit) and its CUDA:: targets
    - library: 'python2* python3*'
      advice: >-
        install that Python's development package (python3-dev or python3.X-dev), and pass the flags
        that `python3-config --ldflags --embed` prints

  linkers:
    - {linker: gold, flags: '*-fuse-ld=gold*', package: 'binutils-gold, or binutils on older systems'}
    - {linker: lld, flags: '*-fuse-ld=lld*', package: 'the package lld (gcc 9 or newer can use it)'}
    - {linker: mold, flags: '*-fuse-ld=mold*', package: 'the package mold (gcc 12 or newer can use it)'}
    - {linker: bfd, flags: '*-fuse-ld=bfd*', package: the package binutils}

  apple-options:
    - {name: gc-sections, apple: -dead_strip}
    - {name: 'soname*', apple: -install_name}
    - {name: whole-archive, apple: -force_load}
    - {name: version-script, apple: -exported_symbols_list}
    - {name: as-needed, apple: -dead_strip_dylibs}
    - {name: no-undefined, apple: '-undefined error'}
