# Inputs that are all there but do not fit together: duplicates, relocations and sizes.
format: 1
rules:
  - id: link/needs-pic
    match:
      - 'can not be used when making a shared object'
      - 'relocation R_(?:X86_64|AARCH64)_\w+ against .* can not be used(?: when(?: making)?)?$'
      - '(?:relocation|requires (?:unsupported )?dynamic) .*recompile with -fPIC'
      - 'can''t create dynamic relocation \w+ against'
      - '(?:read-only segment has dynamic relocations|[Ii]llegal text-relocation|Found illegal text-relocations)'
      - 'unresolvable R_\w+ relocation against symbol'
      - 'dangerous relocation: unsupported relocation'
    when: {line: '(?<file>[\w.+-]+\.(?:a|o|lo))[(:]|\A(?!.*[\w.+-]\.(?:a|o|lo)[(:])'}
    unless: {line: 'making a PIE'}
    title: '[[{file|basename}||an object]] was not compiled as position-independent code'
    same: pic
    explanation: >-
      Everything that goes into a shared library must be compiled with -fPIC, static libraries
      included.
    fixes:
      - description: >-
          compile with -fPIC, and drop any flag that turns it off; a prebuilt library or assembly
          file must be made position-independent itself
        for: bazel
        bazelrc:
          - {remove: '--*opt={off|flag}', when: {options: 'opt=(?<off>-fno-(?i:pi[ce]))'}}
          - {add: build --copt=-fPIC, unless: {for_tool: '.'}}
          - {add: build --host_copt=-fPIC, when: {for_tool: '.'}}
      - description: >-
          rebuild [[{file|basename}||that code]] with -fPIC: configure the project that makes it
          with -DCMAKE_POSITION_INDEPENDENT_CODE=ON
        for: cmake
      - description: >-
          rebuild [[{file|basename}||that code]] from scratch with -fPIC in CFLAGS and CXXFLAGS
          (configure: --with-pic; CMake: -DCMAKE_POSITION_INDEPENDENT_CODE=ON)
        for: other
      - description: >-
          link the shared build of that library instead of the static one (--enable-shared,
          -DBUILD_SHARED_LIBS=ON)
      - description: >-
          for assembly that refers to its own global data, make those symbols hidden, or link with
          -Wl,-Bsymbolic
    examples:
      match:
        - log: "/usr/bin/ld: libgear.a(g.o): relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC"
          says: libgear.a
        - log: "/usr/bin/ld: /opt/my libs/g.o: relocation R_X86_64_32 against symbol `n' can not be used when making a shared object; recompile with -fPIC"
          says: g.o was not
        - "ld.lld: error: relocation R_X86_64_PC32 cannot be used against symbol 'n'; recompile with -fPIC"
        - '/usr/bin/ld: libgear.a(cog.o)(.text+0x38f): unresolvable R_X86_64_PC32 relocation against symbol `speed'''
        - 'gear.cc:34:(.text+0x0): dangerous relocation: unsupported relocation'

  - id: link/needs-pie
    match: 'can ?not be used when making a PIE object'
    title: an object was not compiled for a position-independent executable
    explanation: >-
      This compiler links PIE by default, but an object or static library was built without -fPIE.
    fixes:
      - description: compile everything as position-independent code
        for: bazel
        when: {options: 'opt=(?<off>-fno-(?i:pi[ce]))'}
        bazelrc:
          - {remove: '--*opt={off|flag}'}
      - description: >-
          rebuild that object or library with -fPIE or -fPIC (CMake:
          -DCMAKE_POSITION_INDEPENDENT_CODE=ON)
      - description: link at a fixed address, which gives up address randomisation
        bazelrc:
          - {remove: '--*linkopt=-pie'}
          - {add: 'build:linux --linkopt=-no-pie', unless: {for_tool: '.'}}
          - {add: 'build:linux --host_linkopt=-no-pie', when: {for_tool: '.'}}
      - description: >-
          link at a fixed address, which gives up address randomisation:
          target_link_options({cmake_target|or:<target>} PRIVATE -no-pie)
        for: cmake
      - description: >-
          link at a fixed address, which gives up address randomisation: add -no-pie to LDFLAGS
        for: other
    examples:
      match:
        - "/usr/bin/ld: g.o: relocation R_X86_64_32 against `.rodata' can not be used when making a PIE object; recompile with -fPIE"

  - id: link/variable-defined-in-header
    match:
      - 'multiple definition of [''`](?<symbol>[A-Za-z_]\w*)'''
      - 'error: duplicate symbol: (?:\S+: )*(?<symbol>[A-Za-z_]\w*)$'
    confidence: medium
    unless:
      symbol: '^(?:main|_start)$'
      record: ['\.(?:cc|cpp|cxx)(?:\.o|\.obj)?[:)]', '[Ii]n function [''`](\w+)'':\n.*multiple definition of [''`]\1''']
      rest: '\A.*\(\.(?:text|data|rodata)|\A.*(?:\n>>> .*){0,5}\n>>> .*\(\.(?:text|data|rodata)'
    title: the C global {symbol} is defined in several files
    same: common
    explanation: >-
      A header that says `int x;` defines the variable in every file that includes it. gcc 10 and
      clang 11 stopped merging such definitions.
    reference: https://gcc.gnu.org/gcc-10/porting_to.html
    fixes:
      - description: >-
          declare {symbol} extern in the header, and define it in one .c file (a function in a header must
          be static inline)
      - description: >-
          if at most one has an initialiser, merge the definitions, as older compilers did
        bazelrc:
          - {remove: '--*opt=-fno-common'}
          - {add: build --conlyopt=-fcommon, unless: {for_tool: '.'}}
          - {add: build --host_conlyopt=-fcommon, when: {for_tool: '.'}}
      - description: >-
          if at most one has an initialiser, merge the definitions, as older compilers did:
          target_compile_options({cmake_target|or:<target>} PRIVATE -fcommon)
        for: cmake
      - description: >-
          if at most one has an initialiser, merge the definitions, as older compilers did: add
          -fcommon to CFLAGS
        for: other
    examples:
      match:
        - log: "/usr/bin/ld: b.o:(.bss+0x0): multiple definition of `verbose'; a.o:(.bss+0x0): first defined here"
          says: '-fcommon'
      no_match:
        - "/usr/bin/ld: b.o:(.text+0x0): multiple definition of `turn'; a.o:(.text+0x0): first defined here"
        - |
          ld.lld: error: duplicate symbol: depth
          >>> defined at a.c
          >>>            a.o:(depth)
          >>> defined at b.c
          >>>            b.o:(.data+0x0)

  - id: link/duplicate-symbol
    match:
      - 'multiple definition of [''`](?<symbol>.+?)''(?:;|$)'
      - 'error: duplicate symbol: (?:\S+: )*(?<symbol>.+)'
      - 'duplicate symbol ''?_?(?<symbol>.+?)''? in:'
      - '\d duplicate symbols? for architecture'
      - 'error LNK2005\b(?::? (?:["''](?<symbol>[^"'']+)["'']|(?<symbol>[A-Za-z_]\w+)))?'
    rank: generic
    refines: link/error
    title: '[[{symbol|short}||a symbol]] is defined more than once'
    same: duplicate
    explanation: >-
      Two inputs of the link define it. Usually a header holds the definition, or one source file or
      library is linked twice.
    fixes:
      - description: >-
          MFC's libraries must come before the C runtime's: list them first in the linker's inputs
          (mfcs140.lib or uafxcw.lib), and include <afx.h> first in every file
        when:
          line: '(?i)\b(?:mfcs\d+\w*|[un]afxcwd?)\.lib'
      - description: >-
          give each program a target of its own: two of these source files define main()
        when: {symbol: '^_?main$'}
      - description: >-
          keep one definition[[ of {symbol|short}]]: in a header, mark a function inline or static, and
          declare a variable extern with its definition in one source file
      - description: >-
          remove the source file or library that is in the link twice, and never #include a .c or
          .cpp file
      - description: >-
          for a C variable without an initialiser, -fcommon merges the definitions as older
          compilers did
    examples:
      match:
        - "b.cc:(.text+0x0): multiple definition of `turn()'; a.o:a.cc:(.text+0x0): first defined here"
        - 'b.obj : error LNK2005: "int count" (?count@@3HA) already defined in a.obj'
      no_match:
        - 'ld.lld: error: unable to move location counter backward for: .data'

  - id: link/relocation-overflow
    match:
      - 'relocation truncated to fit: (?<relocation>\w+)'
      - 'relocation (?<relocation>R_\w+) (?:against \S+ )?out of range'
      - '(?:relocation overflow(?::| in)|failed to convert GOTPCREL relocation)'
    unless: {line: 'against undefined symbol'}
    title: the program is too large for its code model[[ ({relocation})]]
    same: overflow
    explanation: >-
      Code and static data must lie within the reach of an address field, 2 GB on x86-64. Huge
      static arrays, debug information or many GPU architectures exceed it.
    fixes:
      - description: allocate large static arrays on the heap (malloc, std::vector, ALLOCATABLE)
        unless: {relocation: 'CALL|JUMP|JAL|REL24'}
        guess: true
      - description: on x86-64, use a code model that allows large data
        unless: {relocation: 'AARCH64|ARM|RISCV|AVR|MIPS|PPC'}
        bazelrc:
          - {add: 'build:linux --copt=-mcmodel=medium', unless: {for_tool: '.'}}
          - {add: 'build:linux --host_copt=-mcmodel=medium', when: {for_tool: '.'}}
        guess: true
      - description: >-
          on x86-64, use a code model that allows large data:
          target_compile_options({cmake_target|or:<target>} PRIVATE -mcmodel=medium)
        for: cmake
        unless: {relocation: 'AARCH64|ARM|RISCV|AVR|MIPS|PPC'}
        guess: true
      - description: >-
          on x86-64, use a code model that allows large data: add -mcmodel=medium to CFLAGS or
          CXXFLAGS
        for: other
        unless: {relocation: 'AARCH64|ARM|RISCV|AVR|MIPS|PPC'}
        guess: true
      - description: >-
          use a larger code model or long calls (-mcmodel=large or medany, -mlong-calls, -mxgot),
          and check the addresses in the linker script
        when: {relocation: 'AARCH64|ARM|RISCV|AVR|MIPS|PPC'}
      - description: >-
          shrink the binary: split it into shared libraries, use -gsplit-dwarf, or build for fewer
          GPU architectures
        guess: true
    examples:
      match:
        - log: "a.c:(.text+0x1a): relocation truncated to fit: R_X86_64_PC32 against `.bss'"
          says: '-mcmodel=medium'

  - id: link/region-overflow
    match:
      - 'region [''`]?(?<region>\w+)''? overflowed (?:by|with)'
      - 'will not fit in region [''`](?<region>\w+)'''
      - 'is not within region [''`](?<region>\w+)'''
      - 'cannot move location counter backwards'
    title: the program does not fit in the memory region[[ {region}]]
    explanation: Its code or data is larger than the linker script allows for {region}.
    fixes:
      - description: >-
          make it smaller: -Os, -ffunction-sections -fdata-sections with -Wl,--gc-sections, -flto,
          --specs=nano.specs, and smaller buffers or fewer features
        guess: true
      - description: >-
          check that the region's LENGTH in the linker script matches the chip; -Wl,-Map=out.map
          shows what takes the room
    examples:
      match:
        - "ld: region `FLASH' overflowed by 1320 bytes"

  - id: link/float-abi-mismatch
    match:
      - 'uses VFP register arguments, \S+ does not'
      - 'can''t link (?:soft|single|double|hard)-float modules with'
      - 'cannot link object files with different floating-point ABI'
    title: objects with different floating-point ABIs are linked
    explanation: Hard-float and soft-float code pass arguments in different registers.
    fixes:
      - description: >-
          use the same -mfloat-abi and -mfpu (RISC-V: -mabi) for every object, library and the link
          command, then rebuild from scratch
    examples:
      match:
        - 'ld: error: app.elf uses VFP register arguments, libgear.a(g.o) does not'

  - id: link/thread-local-mismatch
    match: '(?<symbol>\w+): TLS (?:definition|reference) in .* mismatches non-TLS'
    title: '{symbol} is thread-local in one file and not in another'
    explanation: Its declarations disagree. Old code that says `extern int errno;` does this.
    fixes:
      - description: >-
          declare {symbol} the same way everywhere; for errno, #include <errno.h> instead
    examples:
      match:
        - '/usr/bin/ld: errno: TLS definition in /lib/libc.so.6 section .tbss mismatches non-TLS reference in a.o'

  - id: link/discarded-section
    match:
      - 'referenced in section .* defined in discarded section'
      - 'relocation refers to a (?:symbol in a )?discarded section'
    title: code refers to a section that the linker discarded
    explanation: >-
      Objects from different compilers or flags disagree about an inline function, or the linker
      script drops a section that is in use.
    fixes:
      - description: rebuild from scratch, so that no output of another toolchain is left
        for: bazel
        command: bazel clean --expunge
        guess: true
      - description: rebuild from scratch, so that no stale object is left
        for: cmake
        command: cmake --build {build_directory|or:build} --clean-first
        guess: true
      - description: rebuild from scratch, so that no stale object is left
        for: other
        command: make clean
        guess: true
      - description: >-
          build all objects and static libraries with one compiler; with a linker script, KEEP the
          section
        guess: true
    examples:
      match:
        - "`.text.turn' referenced in section `.rodata' of a.o: defined in discarded section `.text.turn[turn]' of a.o"
