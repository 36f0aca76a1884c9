# Code that used to compile: warnings made errors, and what newer compilers reject.
format: 1
rules:
  - id: compile/warning-as-error
    match:
      - 'error: (?<message>.*?) ?\[-Werror=(?<warning>[\w+-]+)(?:=\d*)?\]'
      - 'error: (?<message>.*?) ?\[-Werror,-W(?<warning>[\w+#-]+)\]'
    in: failure
    unless:
      message: 'ignored without'
      warning: '^(?:unknown-warning-option|unused-command-line-argument|ignored-optimization-argument|implicit-function-declaration|c(?:\+\+)?\d\w-(?:\w+-)?extensions)$'
    title: '-Werror makes the warning -W{warning} fatal: {message|short}'
    same: '{warning}'
    explanation: >-
      This is only a warning, but the build treats warnings as errors. Newer compilers and other
      optimisation levels find warnings that the authors never saw.
    fixes:
      - description: >-
          fix the code[[ in {source_file|basename}]]: {warning|lookup:warnings:warning:advice}
        unless:
          owner: 'dependency|toolchain|generated'
          warning: '^(?:array-bounds|stringop-over|maybe-uninit|dangling|use-after|deprecated-decl)'
      - description: >-
          fix the code[[ in {source_file|basename}]]: {warning|lookup:warnings:warning:advice}; if
          it is not yours, update the project, since newer compilers warn about more
        when:
          warning: '^(?:array-bounds|stringop-over|maybe-uninit|dangling|use-after|deprecated-decl)'
        unless:
          owner: 'dependency|toolchain|generated'
        guess: true
      - description: >-
          fix the code[[ in {source_file|basename}]] as the warning says; if it is not yours, update
          the project, since newer compilers warn about more
        unless:
          owner: 'dependency|toolchain|generated'
          'warning|lookup:warnings:warning:advice': '.'
        guess: true
      - description: keep it a warning, which leaves its cause in the code
        bazelrc:
          - {add: 'build --copt=-Wno-error={warning|word}', unless: {for_tool: '.'}}
          - {add: 'build --host_copt=-Wno-error={warning|word}', when: {for_tool: '.'}}
      - description: >-
          keep it a warning, which leaves its cause in the code:
          target_compile_options({cmake_target|or:<target>} PRIVATE -Wno-error={warning})
        for: cmake
      - description: >-
          keep it a warning, which leaves its cause in the code: add -Wno-error={warning} to CFLAGS
          or CXXFLAGS
        for: other
      - &per-file-warning
        description: if the target's own copts make it an error, override them for this file
        for: bazel
        when: {record: 'Compiling (?<unit>\S+\.\w+) (?:\[for \w+\] )?failed'}
        bazelrc:
          - add: 'build --per_file_copt={unit|basename|word}@-Wno-error={warning|word}'
            unless: {for_tool: '.'}
          - add: 'build --host_per_file_copt={unit|basename|word}@-Wno-error={warning|word}'
            when: {for_tool: '.'}
            unless: {bazel_version: '<6'}
      - description: >-
          remove -Werror from the flags; many projects have a switch such as --disable-werror, and
          CMake 3.24 has --compile-no-warning-as-error
        for: [cmake, other]
    examples:
      match:
        - log: |
            a.c:2:9: error: unused variable 'n' [-Werror=unused-variable]
            cc1: all warnings being treated as errors
          says: '-Wno-error=unused-variable'
        - log: "a.c:9:5: error: 'old' is deprecated [-Werror,-Wdeprecated-declarations]"
          says: '-Wno-error=deprecated-declarations'
        - log: 'a.c:9:5: error: this statement may fall through [-Werror=implicit-fallthrough=]'
          says: '-Wno-error=implicit-fallthrough'
      no_match:
        - "a.c:2:9: warning: unused variable 'n' [-Wunused-variable]"

  - id: compile/unnamed-warning-as-error
    match:
      - 'error: (?!command.line option|''-Werror='')(?<message>.*?) ?\[-Werror\]'
      - 'error: (?<message>.*?) ?\[-Werror,-W#warnings\]'
    in: failure
    title: '-Werror makes a warning fatal: {message|short}'
    explanation: >-
      This is only a warning, but the build treats warnings as errors, and it has no flag of its own
      to switch off.
    fixes:
      - description: >-
          undefine the macro before it is set again, as in -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2
        when: {message: 'redefined'}
      - description: fix what the warning says[[ in {source_file|basename}]]
        unless: {owner: dependency|toolchain|generated}
        guess: true
      - description: stop treating warnings as errors, which hides new ones too
        bazelrc:
          - {add: build --copt=-Wno-error, unless: {for_tool: '.'}}
          - {add: build --host_copt=-Wno-error, when: {for_tool: '.'}}
      - description: >-
          stop treating warnings as errors, which hides new ones too:
          target_compile_options({cmake_target|or:<target>} PRIVATE -Wno-error)
        for: cmake
      - description: >-
          stop treating warnings as errors, which hides new ones too: add -Wno-error to CFLAGS or
          CXXFLAGS
        for: other
    examples:
      match:
        - 'a.c:2: error: "LIMIT" redefined [-Werror]'

  - id: compile/implicit-function-declaration
    match:
      - 'error: implicit declaration of function ''(?<name>(?<lower>[a-z]\w*)|\w+)'''
      - 'error: call to undeclared (?:library )?function ''(?<name>(?<lower>[a-z]\w*)|\w+)'''
      - 'error: implicitly declaring library function ''(?<name>(?<lower>[a-z]\w*)|\w+)'''
    in: failure
    unless:
      name: '^(?:asm|typeof|static_assert|aligned_alloc|timespec_get|v?asprintf|strcasestr|memmem|memrchr|strchrnul|pipe2|accept4|pthread_\w+_np|sched_[gs]etaffinity|sched_getcpu|CPU_SET|CPU_ZERO)$'
      'name|lookup:api-changes:name:library': '.'
    let:
      header: '{lower|lookup:c-names:name:header}'
      warning: implicit-function-declaration
    title: '{name}() is called without a declaration'
    explanation: >-
      C has not allowed that since C99, and gcc 14, clang 16 and Xcode 12 made it an error. Usually
      an #include is missing; otherwise this version of the library has no such function.
    reference: https://gcc.gnu.org/gcc-14/porting_to.html
    fixes:
      - description: '{name|lookup:name-advice:name:advice}'
      - description: 'add #include <{header}>[[ to {source_file}]]'
      - description: >-
          include the header that declares {name}, or declare it before the call; if the installed
          library is too old or too new to have it, use the version that the project asks for
        unless:
          header: '.'
      - description: >-
          make it a warning again, at the risk of a crash if the function returns a pointer
        bazelrc:
          - add: build --conlyopt=-Wno-error=implicit-function-declaration
            unless: {for_tool: '.'}
          - add: build --host_conlyopt=-Wno-error=implicit-function-declaration
            when: {for_tool: '.'}
      - description: >-
          make it a warning again, at the risk of a crash if the function returns a pointer:
          target_compile_options({cmake_target|or:<target>} PRIVATE
          -Wno-error=implicit-function-declaration)
        for: cmake
      - description: >-
          make it a warning again, at the risk of a crash if the function returns a pointer: add
          -Wno-error=implicit-function-declaration to CFLAGS
        for: other
      - *per-file-warning
      - description: >-
          if the header is included, it may declare the function only under a feature macro: define
          _GNU_SOURCE, or use -std=gnu11 rather than -std=c11
      - description: see whether the project or an installed header declares it
        unless:
          system: 'windows'
          header: '.'
        check: true
        command: 'grep -rlw --include="*.h" {name} . /usr/include'
    examples:
      match:
        - log: "a.c:4:3: error: implicit declaration of function 'strlen' [-Wimplicit-function-declaration]"
          says: '<string.h>'
        - "a.c:4:3: error: call to undeclared function 'gear_init'; ISO C99 and later do not support implicit function declarations [-Wimplicit-function-declaration]"
        - log: 'src/tls.c:5:20: error: implicit declaration of function ''BIO_meth_set_write_ex''; did you mean ''BIO_meth_set_write''? [-Wimplicit-function-declaration]'
          says: 'upgrade OpenSSL'

  - id: compile/incompatible-pointer-type
    match:
      - 'error: (?<message>.*?) ?\[-W(?<warning>incompatible-(?:function-)?pointer-types)\]'
      - 'error: (?<message>(?:passing argument|assignment|initialization|returning).* from (?<warning>incompatible) pointer type.*)(?<!\])$'
    in: failure
    unless: {rest: '\A.*''[^'']*\(\*\)\(void\)''.* from incompatible|\A.*passing argument(?:.*\n){1,8}?.*note: expected ''[^'']*\(\*\)\(void\)'' but'}
    let:
      name: '{warning|lookup:strict-c:warning:flag}'
    title: 'incompatible pointer types: {message|short}'
    same: pointer
    explanation: >-
      gcc 14 and clang 16 turned this old warning into an error. The two pointer types really
      differ, often because a library changed a signature.
    reference: https://gcc.gnu.org/gcc-14/porting_to.html
    fixes:
      - description: >-
          correct the pointer's type to the one that is expected, or add a cast if the difference is
          harmless; a newer release of the project may have done so
      - description: make it a warning again, as in gcc 13
        bazelrc:
          - {add: 'build --conlyopt=-Wno-error={name|word}', unless: {for_tool: '.'}}
          - {add: 'build --host_conlyopt=-Wno-error={name|word}', when: {for_tool: '.'}}
      - description: >-
          make it a warning again, as in gcc 13: target_compile_options({cmake_target|or:<target>}
          PRIVATE -Wno-error={name})
        for: cmake
      - description: 'make it a warning again, as in gcc 13: add -Wno-error={name} to CFLAGS'
        for: other
      - description: or build with an older compiler, gcc 13 or clang 15, for which this is a warning
    examples:
      match:
        - log: "a.c:5:7: error: passing argument 1 of 'put' from incompatible pointer type [-Wincompatible-pointer-types]"
          says: '-Wno-error=incompatible-pointer-types'

  - id: compile/lax-c-rejected
    match: 'error: (?<message>.*?) ?\[-W(?<warning>int-conversion|implicit-int|return-mismatch|declaration-missing-parameter-type|return-type)\]'
    in: failure
    title: 'old-style C is rejected: {message|short}'
    same: '{warning}'
    explanation: gcc 14 and clang 15 or 16 turned -W{warning} from a warning into an error.
    reference: https://gcc.gnu.org/gcc-14/porting_to.html
    fixes:
      - description: >-
          fix the code[[ in {source_file|basename}]]: {warning|lookup:warnings:warning:advice}
      - description: make it a warning again
        bazelrc:
          - {add: 'build --conlyopt=-Wno-error={warning|word}', unless: {for_tool: '.'}}
          - {add: 'build --host_conlyopt=-Wno-error={warning|word}', when: {for_tool: '.'}}
      - description: >-
          make it a warning again: target_compile_options({cmake_target|or:<target>} PRIVATE
          -Wno-error={warning})
        for: cmake
      - description: 'make it a warning again: add -Wno-error={warning} to CFLAGS'
        for: other
    examples:
      match:
        - log: "a.c:1:1: error: return type defaults to 'int' [-Wimplicit-int]"
          says: '-Wno-error=implicit-int'

  - id: compile/narrowing
    match:
      - 'error: (?<message>narrowing conversion of .*?)(?: \[-Wnarrowing\])?(?<!narrowing\])$'
      - 'error: (?<message>narrowing conversion of .*?) \[-Wnarrowing\]'
      - 'error: (?<message>.* cannot be narrowed .*?) \[-Wc\+\+11-narrowing[\w-]*\]'
      - '\bC239[78]\b:? ?(?<message>.*)'
    in: failure
    title: 'a value in braces does not fit its type: {message|short}'
    same: narrowing
    explanation: >-
      Since C++11, initialisation with braces refuses conversions that can lose information. Plain
      char is unsigned on Arm, so negative char constants fail only there.
    fixes:
      - description: >-
          add a static_cast, or give the variable a type that holds the value (signed char for
          negative bytes)
      - description: allow narrowing, which lets the value be cut short
        bazelrc:
          - {add: build --cxxopt=-Wno-narrowing, unless: {for_tool: '.'}}
          - {add: build --host_cxxopt=-Wno-narrowing, when: {for_tool: '.'}}
      - description: >-
          allow narrowing, which lets the value be cut short:
          target_compile_options({cmake_target|or:<target>} PRIVATE -Wno-narrowing)
        for: cmake
      - description: >-
          allow narrowing, which lets the value be cut short: add -Wno-narrowing to CXXFLAGS
        for: other
    examples:
      match:
        - "t.cc:1:15: error: narrowing conversion of '300' from 'int' to 'char' [-Wnarrowing]"

  - id: compile/default-error-warning
    match: 'error: (?<message>.*?) ?\[-W(?!error|template-body|narrowing|register)(?<warning>[\w+-]+)=?\]'
    in: failure
    rank: generic
    refines: compile/error
    title: 'the compiler rejects this code by default: {message|short}'
    same: '{warning}'
    explanation: >-
      -W{warning} marks code that older compilers let pass and that this one, or -pedantic-errors,
      treats as an error.
    fixes:
      - description: >-
          fix the code[[ in {source_file|basename}]][[: {warning|lookup:warnings:warning:advice}]]
        unless: {owner: dependency|toolchain}
      - description: turn the check off, if this compiler still allows that
        bazelrc:
          - {add: 'build --copt=-Wno-{warning|word}', unless: {for_tool: '.'}}
          - {add: 'build --host_copt=-Wno-{warning|word}', when: {for_tool: '.'}}
      - description: >-
          turn the check off, if this compiler still allows that:
          target_compile_options({cmake_target|or:<target>} PRIVATE -Wno-{warning})
        for: cmake
      - description: >-
          turn the check off, if this compiler still allows that: add -Wno-{warning} to CFLAGS or
          CXXFLAGS
        for: other
    examples:
      match:
        - log: "e.h:7:9: error: integer value -1 is outside the valid range of values [0, 3] for the enumeration type 'mode' [-Wenum-constexpr-conversion]"
          says: '-Wno-enum-constexpr-conversion'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/nonconforming-cxx
    match: 'error: (?<message>.*?) ?\[-fpermissive\]'
    in: failure
    unless: {message: 'char8_t|there are no arguments to|only available with'}
    title: 'g++ rejects non-standard code: {message|short}'
    explanation: Older compilers, or C, accepted this, but standard C++ does not.
    fixes:
      - description: '{line|lookup:error-advice:line:advice}'
      - description: >-
          the object is const and the method is not: declare the method const, or call it on an
          object that is not const
        when: {message: &const-this "as 'this' argument.* discards qualifiers"}
      - description: >-
          add an explicit cast or correct the type; if a library's signature changed, match its
          version
        when: {message: 'conversion|cast|discards qualifiers'}
        guess: true
        unless: {message: *const-this}
      - description: correct the code[[ in {source_file|basename}]] as the message says
        unless: {message: 'conversion|cast|discards qualifiers'}
      - description: make such errors warnings, which can hide real bugs
        bazelrc:
          - {add: build --cxxopt=-fpermissive, unless: {for_tool: '.'}}
          - {add: build --host_cxxopt=-fpermissive, when: {for_tool: '.'}}
      - description: >-
          make such errors warnings, which can hide real bugs:
          target_compile_options({cmake_target|or:<target>} PRIVATE -fpermissive)
        for: cmake
      - description: >-
          make such errors warnings, which can hide real bugs: add -fpermissive to CXXFLAGS
        for: other
    examples:
      match:
        - "a.cc:2:19: error: invalid conversion from 'void*' to 'int*' [-fpermissive]"
        - log: |
            f.cc:2:28: error: passing 'const Gear' as 'this' argument discards qualifiers [-fpermissive]
          says: declare the method const

  - id: compile/exceptions-disabled
    match:
      - 'error: exception handling disabled, use ''?-fexceptions'
      - 'error: cannot use ''(?:throw|try)'' with exceptions disabled'
    in: failure
    title: the code uses exceptions, but they are turned off
    explanation: "-fno-exceptions is among the flags, or is the toolchain's default."
    fixes:
      - description: >-
          if the project does without exceptions on purpose, report the error another way[[ in
          {source_file|basename}]]; otherwise add -fexceptions to the copts of {target|or:the
          target}
        for: bazel
      - description: turn exceptions on, by removing -fno-exceptions or overriding it
        bazelrc:
          - {remove: '--*opt=-fno-exceptions'}
          - {add: build --cxxopt=-fexceptions, unless: {for_tool: '.'}}
          - {add: build --host_cxxopt=-fexceptions, when: {for_tool: '.'}}
      - description: >-
          turn exceptions on, by removing -fno-exceptions or overriding it:
          target_compile_options({cmake_target|or:<target>} PRIVATE -fexceptions)
        for: cmake
      - description: >-
          turn exceptions on, by removing -fno-exceptions or overriding it: add -fexceptions to
          CXXFLAGS
        for: other
      - description: >-
          if the target's own copts turn them off, change it there, or override it for this file
        for: bazel
        when: {record: 'Compiling (?<unit>\S+\.\w+) failed'}
        bazelrc:
          - {add: 'build --per_file_copt={unit|basename|word}@-fexceptions'}
    examples:
      match:
        - "a.cc:2:20: error: exception handling disabled, use '-fexceptions' to enable"

  - id: compile/rtti-disabled
    match:
      - 'error: (?:cannot use ''?typeid''? with|''dynamic_cast'' not permitted with) ''?-fno-rtti'
      - 'error: (?:use of (?:typeid|dynamic_cast) requires -frtti|cannot use (?:typeid|dynamic_cast) with -fno-rtti)'
    in: failure
    title: the code uses typeid or dynamic_cast, but RTTI is turned off
    explanation: "-fno-rtti is among the flags, or is the toolchain's default."
    fixes:
      - description: >-
          if the project does without RTTI on purpose, use a virtual function or static_cast[[ in
          {source_file|basename}]]; otherwise add -frtti to the copts of {target|or:the target}
        for: bazel
      - description: turn RTTI on, by removing -fno-rtti or overriding it
        bazelrc:
          - {remove: '--*opt=-fno-rtti'}
          - {add: build --cxxopt=-frtti, unless: {for_tool: '.'}}
          - {add: build --host_cxxopt=-frtti, when: {for_tool: '.'}}
      - description: >-
          turn RTTI on, by removing -fno-rtti or overriding it:
          target_compile_options({cmake_target|or:<target>} PRIVATE -frtti)
        for: cmake
      - description: 'turn RTTI on, by removing -fno-rtti or overriding it: add -frtti to CXXFLAGS'
        for: other
    examples:
      match:
        - "a.cc:3:30: error: cannot use 'typeid' with '-fno-rtti'"

  - id: compile/limit-exceeded
    match:
      - 'error: .*\((?:use|try) ''?(?<option>-f(?:template-depth|constexpr-[\w-]+))=?''? to increase'
      - 'error: (?<what>recursive template instantiation|bracket nesting level) exceeded maximum'
    in: failure
    let:
      flag: ['{option}', '{what|lookup:limits:what:option}']
    title: the code exceeds the compiler's limit {flag}
    explanation: >-
      Templates or constant expressions nest deeper than the compiler allows. Often a recursion
      never reaches its base case.
    fixes:
      - description: 'check that the recursion ends: the notes show the repeating step'
      - description: if the depth is meant, raise the limit
        when: {flag: 'depth'}
        bazelrc:
          - {add: 'build --cxxopt={flag|flag}=4096', unless: {for_tool: '.'}}
          - {add: 'build --host_cxxopt={flag|flag}=4096', when: {for_tool: '.'}}
      - description: >-
          if the depth is meant, raise the limit: target_compile_options({cmake_target|or:<target>}
          PRIVATE {flag}=4096)
        for: cmake
        when: {flag: 'depth'}
      - description: 'if the depth is meant, raise the limit: add {flag}=4096 to CXXFLAGS'
        for: other
        when: {flag: 'depth'}
      - description: if the work is meant, raise the limit with {flag}=N
        unless: {flag: 'depth'}
    examples:
      match:
        - log: "t.cc:1:40: fatal error: template instantiation depth exceeds maximum of 900 (use '-ftemplate-depth=' to increase the maximum)"
          says: '-ftemplate-depth=4096'

  - id: compile/always-inline-failed
    match:
      - 'error: inlining failed in call to ''?always_inline''? ''(?<function>[^'']+)'': (?<reason>(?!target specific).+)'
      - 'error: function ''(?<function>[^'']+)'' can never be inlined because (?<reason>.+)'
    in: failure
    title: 'the always_inline function {function|short} cannot be inlined: {reason}'
    explanation: >-
      The attribute makes it an error when gcc cannot inline a call, as with recursion, or with a
      body that is out of reach or replaceable at link time.
    fixes:
      - description: >-
          remove the always_inline attribute (or the macro that adds it) from {function|short}, and
          leave plain `static inline`
      - description: >-
          if it fails only with -flto or at one optimisation level, build that file without LTO or
          at another level
    examples:
      match:
        - "p.c:4:19: error: inlining failed in call to 'always_inline' 'walk': recursive inlining"
        - 'log.h:9:26: error: function ''void say(const char*, ...)'' can never be inlined because it uses variable argument lists'
      no_match:
        - "p.c:4:19: error: inlining failed in call to 'always_inline' '_mm256_add_ps': target specific option mismatch"

  - id: compile/fortify-needs-optimisation
    match: 'error: #warning _FORTIFY_SOURCE requires compiling with optimization'
    in: failure
    refines: compile/warning-as-error
    title: _FORTIFY_SOURCE is set in a build without optimisation
    explanation: glibc warns that its checks need -O1 or more, and -Werror makes that fatal.
    fixes:
      - description: >-
          optimise (-O1 or -Og is enough), or set _FORTIFY_SOURCE for optimised builds only
      - description: drop the checks in this build
        bazelrc:
          - {remove: '--*opt=-D_FORTIFY_SOURCE*'}
          - {add: build --copt=-U_FORTIFY_SOURCE, unless: {for_tool: '.'}}
          - {add: build --host_copt=-U_FORTIFY_SOURCE, when: {for_tool: '.'}}
      - description: >-
          drop the checks in this build: target_compile_options({cmake_target|or:<target>} PRIVATE
          -U_FORTIFY_SOURCE)
        for: cmake
      - description: 'drop the checks in this build: add -U_FORTIFY_SOURCE to CFLAGS or CXXFLAGS'
        for: other
    examples:
      match:
        - '/usr/include/features.h:412:4: error: #warning _FORTIFY_SOURCE requires compiling with optimization (-O) [-Werror=cpp]'
      no_match:
        - 'a.c:9:5: error: ''old'' is deprecated [-Werror,-Wdeprecated-declarations]'

  - id: compile/warnings-are-errors
    match: 'warnings being treated as errors'
    rank: wrapper
    confidence: medium
    title: '-Werror makes a warning fatal'
    explanation: >-
      The build treats warnings as errors. The warning itself is above this line, marked
      [-Werror=NAME].
    fixes:
      - description: fix that warning, or keep it a warning with -Wno-error=NAME
      - description: remove -Werror from the flags, or add -Wno-error after it
    examples:
      match:
        - 'cc1plus: all warnings being treated as errors'

tables:
  strict-c:
    - {warning: 'incompatible incompatible-pointer-types', flag: incompatible-pointer-types}
    - {warning: incompatible-function-pointer-types, flag: incompatible-function-pointer-types}

  limits:
    - {what: 'recursive*', option: -ftemplate-depth}
    - {what: 'bracket*', option: -fbracket-depth}

  warnings:
    - {warning: 'unused-result', advice: check the value that the call returns}
    - {warning: 'unused*', advice: delete what is unused or mark it with the unused attribute}
    - {warning: '*uninitialized', advice: initialize the variable where it is declared}
    - {warning: deprecated-literal-operator, advice: 'remove the space after operator""'}
    - {warning: 'deprecated-copy*', advice: declare both the copy constructor and the assignment}
    - {warning: 'deprecated*', advice: move to the replacement that the deprecation names}
    - {warning: sign-compare, advice: give both sides of the comparison the same signedness}
    - {warning: format-security, advice: 'pass the text as an argument, as in printf("%s", text)'}
    - {warning: 'format-truncation format-overflow',
       advice: enlarge the buffer or check what snprintf returns}
    - {warning: 'format*', advice: make the conversion match the type of its argument}
    - {warning: stringop-truncation,
       advice: 'replace strncpy with snprintf, or copy one byte less and end the string'}
    - {warning: 'stringop-* array-bounds', advice: check the length against the size of the buffer}
    - {warning: implicit-fallthrough, advice: add a break or the fallthrough attribute}
    - {warning: 'return-type return-mismatch',
       advice: make every return agree with the type that the function declares}
    - {warning: 'implicit-int declaration-missing-parameter-type', advice: write the missing type}
    - {warning: int-conversion,
       advice: 'correct the type, or cast through intptr_t if the conversion is meant'}
    - {warning: 'incompatible-*pointer-types*', advice: correct the pointer type or cast it}
    - {warning: 'shadow*', advice: rename the inner variable}
    - {warning: 'reorder*', advice: list the initializers in the order of the members}
    - {warning: class-memaccess, advice: use a constructor or assignment in place of memset or memcpy}
    - {warning: 'strict-prototypes old-style-definition', advice: write (void) for no parameters}
    - {warning: misleading-indentation, advice: add braces or correct the indentation}
    - {warning: '*conversion narrowing', advice: add an explicit cast or use a wider type}
    - {warning: 'use-after-free dangling-*', advice: keep the object alive for as long as it is used}
    - {warning: template-id-cdtor, advice: remove the template arguments from the name of the constructor}
    - {warning: '*discarded-qualifiers cast-qual', advice: declare the pointer const}
    - {warning: unterminated-string-initialization,
       advice: 'enlarge the array for the final NUL, or mark it with the nonstring attribute'}
    - {warning: calloc-transposed-args, advice: pass the count to calloc first and the size second}
    - {warning: missing-template-arg-list-after-template-kw,
       advice: 'remove the template keyword, or write <> after the name'}
    - {warning: 'nontrivial-mem*', advice: 'use assignment, or cast the pointer to void *'}
    - {warning: 'vla vla-*', advice: use std::vector or a constant size}
    - {warning: 'pessimizing-move redundant-move', advice: remove the std::move}
    - {warning: 'range-loop-*', advice: make the loop variable a reference}
    - {warning: '*missing-override suggest-override', advice: add override}
    - {warning: missing-field-initializers, advice: initialize every field}
    - {warning: 'switch*', advice: handle every enumerator or add a default}
