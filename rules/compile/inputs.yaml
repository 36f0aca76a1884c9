# The files that a compile command names or includes: absent, too many, or in a cycle.
format: 1
rules:
  - id: compile/source-file-missing
    match:
      - '\b(?:cc1\w*|f951|cc|c\+\+|gcc|g\+\+|gfortran)(?:-[\d.]+)?(?:\.exe)?: (?:fatal )?error: (?<file>(?:[^\s:]|:(?=\w))\S*(?<!\.h)): (?:linker input file not found: )?No such file or directory'
      - 'error: no such file or directory: ''(?<file>[^'']+)'''
      - '\bc1(?:xx)? ?: fatal error C1083\b(?:.*?(?<file>[\w.-]+\.(?:cpp|cxx|cc|c))\b)?'
      - 'nasm: fatal: unable to open input file ''(?<file>[^'']+)'''
    title: the compiler's input[[ {file}]] does not exist
    explanation: >-
      The command names a file that is not there: it was moved, an earlier step did not produce it,
      or a stray word in the flags is read as a file name.
    fixes:
      - description: >-
          {file} is a flag of MSVC, which this compiler takes for a file: pass it only if(MSVC)
        when:
          file: '^/(?:M[DT]d?|W[0-4X]|Wall|O[12dx]|EH\w+|Z[i7]|MP\d*|G[LRSy]-?|bigobj|utf-8|permissive-|(?:wd|we)\d+|(?:std|Zc|arch|fp):\S+)$'
        unless:
          build: 'bazel'
      - description: >-
          {file} belongs to a bare-metal toolchain: select that compiler, such as arm-none-eabi-gcc, in
          a fresh build folder, and install its newlib
        when:
          file: '^(?:nosys|nano|rdimon|picolibc)\.specs$'
      - description: >-
          a search of CMake failed, and its NOTFOUND reached the command: install what the configure
          output says it could not find (often OpenMP), or turn that part off
        when:
          line: 'NOTFOUND\b'
        guess: true
      - description: >-
          the CMake target {name} reached the command as text: import it with find_package before it is
          used; for a .pc file or a script, write its path with $<TARGET_LINKER_FILE:{name}>
        when:
          line: '[ ''](?<name>\w[\w+-]*::[\w+-]+)['':]'
        guess: true
      - description: >-
          a configure step left the placeholder {word} in the flags: reinstall or rebuild the package
          whose CMake or .pc file has it, or remove it there
        when:
          line: '(?<word>@[A-Z][A-Z\d_]+@)'
      - description: >-
          the label {file} reached the compiler as it is: write $(location {file}) in linkopts or
          copts, and list the file among the inputs
        when:
          file: '^(?::|//\S*:)\w'
        for: bazel
      - description: install redhat-rpm-config, which has the spec files that Fedora's build flags name
        when:
          file: '/rpm/redhat/'
        command: sudo dnf install redhat-rpm-config
      - description: >-
          install the development package of that library, or correct its path and configure again from an
          empty cache
        when:
          file: '\.(?:so[\d.]*|a|dylib)$'
      - description: >-
          check the path[[ {file}]] in the list of sources, and that the step or submodule that provides
          the file has run
      - description: >-
          if it is no file at all, look for a path with unquoted spaces, an empty variable, or a
          flag of another compiler (such as /W4) in the flags
      - description: remove the MSVC flag, which this compiler takes for a file
        for: bazel
        when: {file: '^/[A-Za-z][\w:+-]*$'}
        bazelrc:
          - {remove: '--*opt={file|flag}'}
    examples:
      match:
        - 'cc1: fatal error: gone.c: No such file or directory'
        - log: "clang: error: no such file or directory: 'obj/a.o'"
          says: obj/a.o
        - 'gcc: error: lib/b.o: No such file or directory'
        - log: |
            ERROR: /src/shop/BUILD:8:1: Linking libshop.so failed: (Exit 1): gcc failed: error executing command
            gcc: error: :shop.lds: No such file or directory
          says: '$(location :shop.lds)'
        - log: |
            cc: error: @GEARS_CFLAGS@: No such file or directory
          says: 'placeholder @GEARS_CFLAGS@'
        - log: |
            clang: error: no such file or directory: 'Gears::core'
          says: 'CMake target Gears::core'
        - log: |
            clang: error: no such file or directory: 'NOTFOUND'
          says: 'a search of CMake failed'
        - log: |
            gcc: error: nano.specs: No such file or directory
          says: 'arm-none-eabi-gcc'
        - log: |
            cc: error: /W4: linker input file not found: No such file or directory
          says: 'only if(MSVC)'

  - id: compile/one-output-for-many-sources
    match: 'cannot specify ''?-o''? (?:with ''?-c|when generating multiple output files)'
    title: one compile command has several inputs but one output
    explanation: >-
      With -c and -o there must be one source. A header, an object or a stray word among the
      arguments counts as another.
    fixes:
      - description: >-
          pass only the source file (in a makefile, $< rather than $^), and quote any flag or path
          that has a space
      - description: 'take any header off the command line: headers are prerequisites, not inputs'
    examples:
      match:
        - "g++: fatal error: cannot specify '-o' with '-c', '-S' or '-E' with multiple files"

  - id: compile/no-input-files
    match:
      - 'error: no input files'
      - 'error D8003\b'
    title: the compiler was run without a source file
    explanation: >-
      A variable that should list the sources or objects is empty, or a line break cut the command
      short.
    fixes:
      - description: >-
          the command was cut in two: remove the semicolon or line break from the flags (in CMake,
          CMAKE_<LANG>_FLAGS is one string, not a list)
        when:
          record: 'sh: (?:\d+: |line \d+: )?-\S+: (?:command )?not found'
      - description: >-
          print the full command (make V=1, ninja -v) and fix the empty variable, glob or missing
          backslash
        guess: true
    examples:
      match:
        - 'gcc: fatal error: no input files'

  - id: compile/include-cycle
    match:
      - 'error: #include nested (?:depth \d+ exceeds|too deeply)'
      - 'error C1014\b'
    title: headers include each other without end
    explanation: >-
      A header has no include guard, or a project header has the name of a system header and
      includes itself.
    fixes:
      - description: >-
          add #pragma once or an include guard to the headers in the cycle, and break it with a
          forward declaration
    examples:
      match:
        - 'a.h:1:15: error: #include nested depth 200 exceeds maximum of 200 (use -fmax-include-depth=DEPTH to increase the maximum)'

  - id: compile/file-is-not-source
    match: ':1:\d+: error: (?:expected |unknown type name|''version'' does not name a type)'
    in: failure
    refines: [compile/macro-clash, compile/error-after-standard-warning]
    when:
      rest: '\A.*\n(?: ?1 \| )?(?<start>version https://git-lfs|(?i:<!DOCTYPE|<html)|\.\./[\w./-]+$)'
    title: '[[{source_file|basename}||a source file]] does not hold source code'
    explanation: >-
      Its first line is that of a Git LFS pointer, a web page or a symbolic link checked out as text.
    fixes:
      - description: fetch the real content
        command: git lfs pull
        when:
          start: 'git-lfs'
      - description: 'download the raw file again: this is the page that shows it, or an error page'
        when:
          start: '^<'
      - description: clone again with git -c core.symlinks=true; on Windows, that needs Developer Mode
        when:
          start: '^\.'
    examples:
      match:
        - log: |
            gear.h:1:1: error: expected unqualified-id before '.' token
                1 | ../../include/gear.h
          says: 'core.symlinks'
      no_match:
        - |
          gear.h:1:1: error: expected unqualified-id before '.' token
              1 | .x = 1;
