# Errors of the preprocessor: #error directives, and text that is not source code.
format: 1
rules:
  - id: compile/error-directive
    match:
      - 'error: #error(?: directive:)? ?(?<message>.*)'
      - '\bC1189\b.*?#error ?:? ?(?<message>[^\[]*)'
      - ':\d+:\d+: error: (?!#error)(?<message>.+)'
    in: failure
    # clang does not name the directive, but shows its line.
    when:
      rest: '\A.*(?:#error|:2: error: ".*"$|\n(?:\d+ \| )?# ?error\b)'
    rank: generic
    refines: compile/error
    title: 'a header stops the build: {message|short}'
    explanation: >-
      An #error directive was reached, because a macro, platform or version is not what the code
      requires.
    fixes:
      - description: >-
          change the order of the #include lines as the message says, or include only one of the two headers
        when:
          line: '(?i)included? (?:before|after|both)|already (?:been )?included'
      - description: >-
          the code checks a version: upgrade {library}, or use the release of {library} that the
          project asks for
        when:
          line: '(?i)version of (?!the\b|this\b)(?<library>[\w+-]{3,})|(?<library>[\w+-]{3,}) (?:version )?(?:is )?too old'
        guess: true
      - description: 'as the message says: {stated_cure}'
        when: {stated_cure: .}
      - description: take {flag} out of the flags for this code (CFLAGS, CXXFLAGS or copts)
        when:
          line: '(?i)(?:not|cannot|refus|incompatible).* (?:with|under) (?:the )?\W?(?<flag>-[fmOD][\w=-]+)'
      - description: >-
          read the #if above that line[[ of {source_file}]], and define the macro, set the configure
          option or install the version that it tests for
      - description: >-
          if the header belongs to a dependency, use the release of it, and the compiler, that the project
          asks for
    examples:
      match:
        - 'cfg.h:4:2: error: #error "no byte order defined"'
        - log: |
            size.c:1:2: error: needs a 64-bit target
                1 | #error needs a 64-bit target
                  |  ^
          says: 'stops the build: needs a 64-bit target'
        - log: |
            kiln.c:3:2: error: #error "Cannot build kiln with -ffast-math"
          says: 'take -ffast-math out of the flags'
      no_match:
        - 'log.h:34:41: error: array used as initializer'

  - id: compile/platform-not-supported
    match: '(?:error: (?:#error|")|C1189).*?(?i:not ported|please port|(?:unsupported|unknown|not supported|unrecogni[sz]ed) (?:\w+ )?(?:architecture|platform|cpu|processor|operating system|os\b|target)|(?:architecture|platform|cpu|processor|os|targets?) (?:is |are )?(?:not |un)supported)'
    in: failure
    confidence: medium
    unless: {line: 'sys/cdefs\.h|machine/_types\.h'}
    title: the code does not support this platform
    explanation: >-
      It tests the compiler's predefined macros and does not recognise this processor or system. Old
      bundled gnulib does so on glibc 2.28 and later.
    fixes:
      - description: >-
          this copy of gnulib predates glibc 2.28: update it, or replace _IO_ftrylockfile with _IO_EOF_SEEN in
          its sources and define _IO_IN_BACKUP as 0x100
        when:
          line: 'port gnulib'
      - description: >-
          update the project or dependency to a release that supports it, or add a branch for it to
          the #if above that line
      - description: if the target is not what you meant, correct the compiler, --target or -march
    examples:
      match:
        - 'port.h:70:6: error: #error "Unsupported architecture, please port"'

  - id: compile/time64-without-large-files
    match: '_TIME_BITS=64 is allowed only with _FILE_OFFSET_BITS=64'
    in: failure
    title: _TIME_BITS=64 is set without _FILE_OFFSET_BITS=64
    explanation: >-
      On 32-bit systems, glibc's 64-bit time needs 64-bit file offsets, and this file undefines or
      lacks that macro.
    fixes:
      - description: >-
          define _FILE_OFFSET_BITS=64 too, or #undef _TIME_BITS where the code undefines it
    examples:
      match:
        - 'features-time64.h:26:5: error: #error "_TIME_BITS=64 is allowed only with _FILE_OFFSET_BITS=64"'

  - id: compile/macro-needs-defining
    match:
      - 'error: (?:#error|").*?(?i:must (?:#?define|be compiled with|compile with)|please (?:#?define|add|compile with)|compile with|need to define|use #define) (?:the macro )?[''"]?(?:-D)?(?<macro>[A-Z_][A-Z0-9]*_[A-Z0-9_]+(?:=\w+)?)'
      - 'error: (?:#error|").*?\b(?<macro>[A-Z_][A-Z0-9]*_[A-Z0-9_]+) (?:must|needs to|has to) be defined'
    in: failure
    let:
      flag: '-D{macro}'
    title: the code needs {macro} to be defined
    explanation: A header checks for the macro and stops the build without it.
    fixes:
      - description: define it
        bazelrc:
          - {add: 'build --copt={flag|flag}', unless: {for_tool: '.'}}
          - {add: 'build --host_copt={flag|flag}', when: {for_tool: '.'}}
      - description: 'define it: target_compile_options({cmake_target|or:<target>} PRIVATE {flag})'
        for: cmake
      - description: 'define it: add {flag} to CFLAGS or CXXFLAGS'
        for: other
    examples:
      match:
        - log: 'fs.h:3:2: error: #error Please add -D_FILE_OFFSET_BITS=64 to your compile flags!'
          says: '-D_FILE_OFFSET_BITS=64'
        - log: 'glaze.hpp:23:3: error: #error "Use #define GLAZE_ENABLE_BETA before including this."'
          says: '-DGLAZE_ENABLE_BETA'

  - id: compile/stray-character
    match:
      - 'error: stray ''(?<character>\\\d+)'' in program'
      - 'error: (?:extended character \S+ is not valid in an identifier|non-ASCII characters are not allowed|source file is not valid UTF-8|unexpected character <U\+|converting to execution character set|UTF-16 \(\w+\) byte order mark)'
      - '\bC(?:3872|3873|2018)\b'
    in: failure
    title: the source holds a character that is not valid there
    explanation: >-
      Text pasted from a web page brings typographic quotes and no-break spaces. A file in UTF-16,
      or a binary file given as source, does the same.
    fixes:
      - description: retype the quotes, dashes and spaces on that line, and save the file as UTF-8
      - description: >-
          if the file is no source at all, take it off the compile command or the #include
    examples:
      match:
        - 'a.c:3:8: error: stray ''\342'' in program'

  - id: compile/conflict-marker
    match: 'error: version control conflict marker in file'
    in: failure
    title: a merge conflict is left in[[ {source_file}|| the source]]
    explanation: The file still has the <<<<<<< and >>>>>>> lines of an unfinished merge.
    fixes:
      - description: resolve the conflict and delete the markers; this lists them
        command: git grep -nE '^(<<<<<<<|>>>>>>>) '
    examples:
      match:
        - 'a.c:3:1: error: version control conflict marker in file'

  - id: compile/macro-clash
    match:
      - 'error: expected (?:unqualified-id|identifier|.*''\.\.\.'') before numeric constant'
      - 'error: expected (?:unqualified-id|identifier)(?=$| before)'
      - 'error: expected member name or '';'' after declaration specifiers'
    in: failure
    confidence: medium
    when:
      rest: '\A.*numeric constant|\A(?:.*\n){1,5}.*note: (?:in expansion of|expanded from) macro ''(?<macro>\w+)'''
    title: a macro[[ ({macro})]] replaces a name in this declaration
    explanation: >-
      Some header or -D flag defines a macro with the same name, as X11 does with None and Status,
      and windows.h with ERROR and DELETE.
    fixes:
      - description: >-
          rename the identifier, #undef [[{macro}||the macro]] after the header that defines it, or
          include that header last
    examples:
      match:
        - 'mode.h:4:3: error: expected identifier before numeric constant'
