# Inputs of an architecture or format that the linker cannot read.
format: 1
rules:
  - id: link/wrong-architecture
    match:
      - '(?:error adding symbols|could not read symbols): [Ff]ile in wrong format'
      - 'Relocations in generic ELF \(EM: \d+\)'
      - 'architecture of input file [''`](?<file>[^'']+)'' is incompatible with'
      - 'error: (?<file>[^\s'']+) is incompatible with [^\s'']'
      - 'ld\.gold: (?:fatal )?error: (?<file>\S+): (?:incompatible target|unsupported ELF machine)'
      - 'unrecognised emulation mode: '
      - 'mold: (?:fatal|error): (?<file>\S+): incompatible file type'
      - 'ABI is incompatible with that of the selected emulation'
      - 'error: (?<file>\S+): [Cc]onflicting (?:CPU architectures|architecture profiles)'
    title: 'the link mixes architectures[[: {file|basename}]]'
    same: architecture
    explanation: >-
      An object or library was built for another processor or word size than the output, or the
      host's linker is run on cross-compiled objects.
    fixes:
      - description: pass -m32 to the compiler and the linker alike, or to neither
        for: bazel
        when: {options: 'opt=-m32'}
        bazelrc:
          - {remove: '--*opt=-m32'}
      - description: >-
          rebuild [[{file|basename}||that file]] for the target architecture, or link the target's copy;
          `file` shows what each one is
        guess: true
      - description: rebuild from scratch, so that no output of another toolchain is left
        for: bazel
        command: bazel clean --expunge
      - description: rebuild from scratch, so that no stale object is left
        for: cmake
        command: cmake --build {build_directory|or:build} --clean-first
      - description: rebuild from scratch, so that no stale object is left
        for: other
        command: make clean
      - description: when cross-compiling, set CC, CXX, AR and LD all to the cross tools
    examples:
      match:
        - '/usr/bin/ld: libgear.so: error adding symbols: file in wrong format'
        - 'ld.lld: error: gear.o is incompatible with elf64-x86-64'

  - id: link/wrong-apple-architecture
    match: 'ignoring file ''?(?<file>[^\s'',]+).*?(?:building for \w+-(?<wanted>\w+) but attempting to link|found architecture ''\w+'', required architecture ''(?<wanted>\w+)''|missing required architecture (?<wanted>\w+)|not the architecture being linked \((?<wanted>\w+)\))'
    when: {record: 'symbol\(s\) not found|Undefined symbols|linker command failed'}
    title: '{file|basename} is not built for {wanted}'
    explanation: >-
      The linker skipped it, so all its symbols are undefined. On Apple silicon, Homebrew in
      /usr/local is x86_64 and in /opt/homebrew arm64.
    fixes:
      - description: install or rebuild the library for {wanted}; `lipo -info` shows what it has
      - description: >-
          build for the library's architecture, with -arch or CMAKE_OSX_ARCHITECTURES, and check
          that the shell does not run under Rosetta
      - description: >-
          if the file is one of your own objects, delete the build folder: it is left from a build for the
          other architecture
    examples:
      match:
        - |
          ld: warning: ignoring file /usr/local/lib/libgear.dylib, building for macOS-arm64 but attempting to link with file built for macOS-x86_64
          Undefined symbols for architecture arm64:
          clang: error: linker command failed with exit code 1 (use -v to see invocation)

  - id: link/wrong-apple-platform
    match: 'building for ''?(?<wanted>[\w -]+?)''?, but linking (?:in|against) (?:object file|dylib).*?built for ''?(?<found>[\w-]+(?: Simulator)?)'
    follows: ['*xcode*', '*sdk*']
    unless: {record: 'SDK "\w+" cannot be located'}
    title: a library built for {found} is linked into code for {wanted}
    explanation: Device, simulator and macOS code cannot be mixed, even for the same processor.
    fixes:
      - description: >-
          link a build of the library for {wanted}, such as an XCFramework that has it, and check
          the SDK that -isysroot names
    examples:
      match:
        - "ld: building for iOS Simulator, but linking in object file built for iOS, file 'libgear.a' for architecture arm64"

  - id: link/unreadable-input
    match:
      - '(?<file>[^\s:]+): file not recognized: (?:[Ff]ile format not recognized|[Ff]ile truncated|Is a directory)'
      - '(?<file>[^\s:]+): file format not recognized; treating as linker script'
      - '\bld(?:\.\w+)?: (?:fatal )?error: (?<file>[^\s:]+)(?::\d+)?: (?:unknown file type|file is empty|file too short|not an object or archive|unknown directive)'
      - '(?<file>[^\s:]+): (?:error adding symbols: )?(?:[Mm]alformed archive|invalid string offset)'
      - '\bld: (?:unknown file type in|file too small.* file) ''(?<file>[^'']+)'''
      - 'error LNK(?:1107|1136|1106|1127)\b'
      - '\bld\.gold: error: (?<file>[^\s:]+\.(?:a|o|so)):1:\d+: (?:syntax error|invalid character)'
      - '(?<file>[^\s:]+): (?:error adding symbols|could not read symbols): [Ff]ile (?:format not recognized|truncated)'
      - 'error: (?<file>[^\s:]+): section header table goes past the end of the file'
      - 'mold: fatal: (?<file>[^\s:]+\.(?:o|a|so)):\d+: '
    title: '[[{file}||an input]] is not an object or library that this linker can read'
    explanation: >-
      The file is cut short by an interrupted build, made for another platform or by LTO of another
      compiler, or is only a Git LFS pointer.
    fixes:
      - description: link the import library (.lib) in place of the DLL, which is only for run time
        when:
          line: '(?i)LNK1107.*\.dll\b|\.dll\b.*LNK1107'
      - description: >-
          delete [[{file|basename}||it]] and build it again, for this system and architecture; `file`
          shows what it really is
      - description: >-
          if it is checked in, fetch the real content with `git lfs pull`; on Windows link the .lib,
          not the .dll
      - description: >-
          if it was compiled with -flto, link with the same compiler and -flto (clang: -fuse-ld=lld)
    examples:
      match:
        - 'gear.o: file not recognized: file truncated'
        - |
          ld.lld: error: cut.o: section header table goes past the end of the file: e_shoff = 0x108
        - |
          mold: fatal: junk.o:1: junk $ here
                                 ^ unknown linker script token
        - log: 'kiln.dll : fatal error LNK1107: invalid or corrupt file: cannot read at 0x2F8'
          says: 'import library'

  - id: link/archive-without-index
    match:
      - '(?<file>[^\s:]+): (?:error adding symbols|could not read symbols): [Aa]rchive has no index'
      - 'archive has no (?:table of contents|symbol table \(run ranlib\))'
    title: the static library[[ {file}]] has no symbol index
    explanation: >-
      It was made without ranlib, or by an ar that cannot read its objects, as with cross-compiled
      or LTO code.
    fixes:
      - description: >-
          index [[{file|basename}||it]] with the toolchain's own ranlib (gcc-ranlib or llvm-ranlib for
          LTO), and set AR and RANLIB to those
    examples:
      match:
        - '/usr/bin/ld: libgear.a: error adding symbols: archive has no index; run ranlib to add one'

  - id: link/gnu-archive-on-macos
    match:
      - 'archive member ''/+(?:SYM64/)?'' not a mach-o file'
      - 'file built for unknown-unsupported file format \( ?0x21 0x3C'
    title: a static library was made by GNU ar, which Apple's linker cannot read
    explanation: Homebrew's or conda's binutils come before Apple's tools on PATH.
    fixes:
      - description: >-
          take GNU binutils off PATH, or set AR=/usr/bin/ar and RANLIB=/usr/bin/ranlib, then rebuild from
          scratch
    examples:
      match:
        - 'ld: archive member ''/'' not a mach-o file in ''/src/libgear.a'''

  - id: link/tool-for-other-architecture
    match: '(?<program>strip|objcopy): Unable to recognise the format of the input file'
    if_green: drop
    title: '{program} cannot read the file, which is for another architecture'
    explanation: A cross build ran the host's {program}.
    fixes:
      - description: >-
          use the cross toolchain's {program}: set STRIP and OBJCOPY (CMake: CMAKE_STRIP, CMAKE_OBJCOPY), or
          install without -s
    examples:
      match:
        - 'strip: Unable to recognise the format of the input file `kiln'''

  - id: link/lto-version-mismatch
    match:
      - 'bytecode stream (?:in file ''(?<file>[^'']+)'' )?generated with (?:LTO version|GCC compiler older)'
      - '\(Producer: ''(?:LLVM|APPLE)[^'']*'' Reader: '''
      - 'error (?:C1047|C1900)\b'
      - 'Invalid summary version \d'
    title: '[[{file|basename}||an object]] holds LTO code of another compiler version'
    explanation: >-
      Link-time optimisation stores the compiler's internal form, which only the same release can
      read.
    fixes:
      - description: >-
          rebuild [[{file|basename}||that library]], and everything else, with the same compiler version
          that links
      - description: 'build it without link-time optimisation (-fno-lto; MSVC: without /GL)'
    examples:
      match:
        - "lto1: fatal error: bytecode stream in file 'libgear.a' generated with LTO version 11.3 instead of the expected 12.0"

  - id: link/lto-plugin-missing
    match:
      - '(?:LLVMgold|liblto_plugin)\.so: (?:error loading plugin|could not load plugin)'
      - 'plugin needed to handle lto object'
      - '''?-fuse-linker-plugin''?, but liblto_plugin\S* not found'
    title: the linker or archiver cannot read LTO objects
    explanation: GNU ld and ar need the compiler's plugin for them.
    fixes:
      - description: >-
          with clang, link with -fuse-ld=lld or install llvm-N-linker-tools; with gcc, link with
          -flto and set AR=gcc-ar and RANLIB=gcc-ranlib
      - description: turn LTO off
        for: bazel
        bazelrc:
          - {remove: '--*opt=-flto*'}
      - description: 'turn LTO off: remove -flto, or set CMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF'
        for: [cmake, other]
    examples:
      match:
        - '/usr/bin/ld: /usr/lib/llvm-14/lib/LLVMgold.so: error loading plugin: cannot open shared object file'

  - id: link/linker-too-old
    match:
      - 'unrecognized relocation \(0x\w+\) in section'
      - 'unsupported reloc \d+ against'
      - 'unknown type \[0x13\] section [''`]\.relr\.dyn'
      - 'unable to initialize decompress status for section'
      - '\.tbd.*(?:unsupported tapi file type|unknown architecture|malformed file)'
      - 'unsupported tapi file type'
    title: the linker is older than the objects or libraries it reads
    explanation: >-
      They use a format that a newer toolchain introduced. The old linker often comes from conda
      (compiler_compat/ld) or another folder early on PATH.
    fixes:
      - description: >-
          this is conda's old linker: rename compiler_compat/ld in that environment, so that the
          system's is used, or update conda's Python
        when:
          line: 'compiler_compat'
      - description: >-
          upgrade binutils (macOS: the Command Line Tools), or take the old linker off PATH; this
          lists the candidates
        command: which -a ld
      - description: link with lld, after installing it
        for: bazel
        when: {line: 'ld\.gold'}
        bazelrc:
          - {add: build --linkopt=-fuse-ld=lld, local: true}
          - {add: build --host_linkopt=-fuse-ld=lld, local: true}
      - description: rebuild the library with this toolchain
    examples:
      match:
        - "/usr/bin/ld: libgear.a(g.o): unrecognized relocation (0x2a) in section `.text'"
