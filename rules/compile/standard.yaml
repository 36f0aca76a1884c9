# C++ code that needs a newer or an older standard than the one it is compiled as.
format: 1
rules:
  - id: compile/cxx-standard-too-old
    match:
      - 'only available with ''?-std=(?:c|gnu)\+\+(?<named>\w\w)'
      - '\bC\+\+ ?(?<named>\d\w) (?:extension|feature)\b'
      - 'requires compiler and library support for the ISO C\+\+ 20(?<named>\d\d)'
      - '(?:error|failed)\b.*?C\+\+ versions less than C\+\+(?<named>\d\d) are not supported'
      - '(?:error: (?:#error|"|static.assert)|C1189|C2338).*?(?i:requires?|needs?|only supports?|must (?:be \w+ with|use|enable)|please (?:use|enable|compile with)|at least)\b.{0,40}?(?i:c\+\+) ?(?<named>11|14|17|20|23)'
      - '(?:error: |C1189|C2338).*?(?<!Visual )\bC\+\+ ?(?<named>11|14|17|20|23)\b(?!\.\d).{0,40}? (?:is |are )?(?:required|needed|must be enabled)'
      - 'error: .* (?:requires|without) ''?-std=(?:c|gnu)\+\+(?<named>\w\w)'
      - '\bC(?:2429|7525|7555|7582)\b.*?/std:c\+\+(?<named>\d\d)'
      - 'error: in C\+\+98 ''.*must be initialized by constructor'
      - 'error: range-based ''for'' loops are not allowed in C\+\+98 mode'
      - 'error: .*\[-Wc\+\+(?<named>\d\d)-extensions\]'
      - 'error: .*''-std=c\+\+(?<named>\w\w)'' \S+ ''-(?:std=gnu\+\+|fconcepts)'
      - 'error: .* not allowed in .* until C\+\+(?<named>\d\d)'
    in: failure
    let:
      std: ['{named|lookup:cxx-standards:std:year}', '11']
      mode: '-std={options|lookup:cxx-dialects:options:name|or:c}++{std}'
      pinned: '{std}[[{for_tool}]] [[{options}]]'
    title: the code needs C++{std}, but is compiled as an older standard
    explanation: >-
      The compiler's default, or an -std flag in the build, selects a standard before C++{std}. The
      last -std on the command line wins.
    fixes:
      - &raise-standard-1
        description: build as C++{std}; an -std in a target's own copts still wins
        for: bazel
        unless:
          pinned: '^(?:1\d .*--cxxopt=-std=\w+\+\+2|1[14] .*--cxxopt=-std=\w+\+\+1[7z])'
          record: '\bcl\.exe|\berror C\d{4}'
        safety: safe
        bazelrc:
          - {replace: '--cxxopt=-std=*', with: '--cxxopt={mode|flag}', unless: {for_tool: '.'}}
          - {add: 'build --cxxopt={mode|flag}', unless: {for_tool: '.'}}
          - replace: '--cxxopt=-std=*++1*'
            with: '--cxxopt={mode|flag}'
            when: {for_tool: '.', std: '>=17'}
          - replace: '--host_cxxopt=-std=*'
            with: '--host_cxxopt={mode|flag}'
            when: {for_tool: '.'}
          - {add: 'build --host_cxxopt={mode|flag}', when: {for_tool: '.'}}
          - replace: '--host_cxxopt=-std=*++1*'
            with: '--host_cxxopt={mode|flag}'
            when: {std: '>=17'}
            unless: {for_tool: '.'}
      - &raise-standard-2
        description: build as C++{std}
        for: bazel
        when: {record: '\bcl\.exe|\berror C\d{4}'}
        bazelrc:
          - {add: 'build:windows --cxxopt=/std:c++{std|number}'}
          - {add: 'build:windows --host_cxxopt=/std:c++{std|number}'}
      - &raise-standard-cmake
        description: >-
          build as C++{std}: set(CMAKE_CXX_STANDARD {std}) before the targets, or
          target_compile_features({cmake_target|or:<target>} PUBLIC cxx_std_{std}), and drop any
          older -std from CMAKE_CXX_FLAGS
        for: cmake
        command: cmake -B {build_directory|or:build} -DCMAKE_CXX_STANDARD={std}
      - &raise-standard-other
        description: >-
          build as C++{std}: add -std=c++{std} to CXXFLAGS, after any other -std (MSVC:
          /std:c++{std}; CMake: CMAKE_CXX_STANDARD)
        for: other
      - &raise-standard-5
        description: >-
          with MSVC, also pass /Zc:__cplusplus, without which __cplusplus always says C++98
        when: {line: 'C1189|C2338'}
      - &override-standard
        description: >-
          if the target's own copts pin an older standard, change it there, or override it for this
          file
        for: bazel
        when: {record: 'Compiling (?<unit>\S+\.\w+) failed'}
        unless: {record: '\bcl\.exe'}
        bazelrc:
          - {add: 'build --per_file_copt={unit|basename|word}@{mode|flag}'}
      - &newer-compiler
        description: >-
          if the compiler is too old for C++{std}, upgrade it
          ({std|lookup:cxx-standards:std:compilers} or newer) and select it with CC and CXX
    examples:
      match:
        - log: "a.cc:3:12: error: use of 'auto' in lambda parameter declaration only available with '-std=c++14' or '-std=gnu++14'"
          says: '-std=c++14'
        - log: 'base/policy.h:7:2: error: #error "C++ versions less than C++17 are not supported."'
          says: '-std=c++17'
        - 'lib.h:4:2: error: #error This library requires at least C++20'
        - log: |
            INFO: Found applicable config definition build:ci in file /ws/.bazelrc: --cxxopt=-std=gnu++14
            ERROR: /ws/BUILD:1:10: Compiling a.cc failed: (Exit 1): gcc failed: error executing command
            a.cc:2:3: error: 'if constexpr' only available with '-std=c++17' or '-std=gnu++17'
          says: '--cxxopt=-std=gnu++17'
        - log: 'a.cc:1:7: Fehler: Verwendung von »auto« in Parameterdeklaration ist erst mit »-std=c++20« oder »-fconcepts« verfügbar'
          says: C++20
        - "a.cpp(3): error C2429: language feature 'nested-namespace-definition' requires compiler flag '/std:c++17'"
        - log: |
            ERROR: /ws/BUILD:6:10: Compiling gen.cc [for tool] failed: (Exit 1): gcc failed: error executing command
            gen.cc:2:3: error: 'if constexpr' only available with '-std=c++17' or '-std=gnu++17'
          says: '--host_cxxopt=-std=c++17'
        - log: 'lib/slot.hpp:25:17: error: ''auto'' not allowed in template parameter until C++17'
          says: 'C++17'

  - id: compile/name-needs-newer-standard
    match: 'error: (?<message>.+)'
    in: failure
    when:
      rest: '\A.*?(?<place>[^\s:]+:\d+):.*\n(?:(?:(?!.*\berror: )|(?=.*\k<place>:)).*\n){0,8}?.*note: (?:C\+\+\d\d )?''(?<name>[^'']+)'' (?:is )?only available (?:from C\+\+|with ''?-std=c\+\+)(?<named>\w\w)'
    let:
      std: '{named|lookup:cxx-standards:std:year}'
      mode: '-std={options|lookup:cxx-dialects:options:name|or:c}++{std}'
      pinned: '{std}[[{for_tool}]] [[{options}]]'
    title: '{name} needs C++{std}, but the code is compiled as an older standard'
    same: '{std}'
    explanation: >-
      The compiler's default, or an -std flag in the build, selects a standard before C++{std}. The
      last -std on the command line wins.
    fixes:
      - description: >-
          this release of ICU needs C++17: set CMAKE_CXX_STANDARD 17, or pass -std=c++17
        when:
          failed_file: '/unicode/\w+\.h$'
      - *raise-standard-1
      - *raise-standard-2
      - *raise-standard-cmake
      - *raise-standard-other
      - *raise-standard-5
      - *override-standard
    examples:
      match:
        - log: |
            a.cc:4:10: error: 'optional' is not a member of 'std'
                4 |     std::optional<int> n;
                  |          ^~~~~~~~
            a.cc:4:10: note: 'std::optional' is only available from C++17 onwards
          says: std::optional needs C++17
        - |
          a.cc:1:19: error: 'concept' does not name a type; did you mean 'const'?
          a.cc:1:19: note: 'concept' only available with '-std=c++20' or '-fconcepts'
        - log: |
            /usr/include/unicode/unistr.h:40:9: error: 'enable_if_t' in namespace 'std' does not name a template type
            /usr/include/unicode/unistr.h:40:4: note: 'std::enable_if_t' is only available from C++14 onwards
          says: 'ICU needs C++17'

  - id: compile/std-name-unavailable
    match: &std-name
      - 'error: ''(?<name>\w+)'' is not a member of ''std'''
      - 'error: ''(?<name>\w+)'' in namespace ''std'' does not name'
      - 'error: ''std::(?<name>\w+)[\w:]*'' has not been declared'
      - 'error: no (?:member|type|template) named ''(?<name>\w+)'' in namespace ''std'''
      - 'error: (?:aggregate|variable|field|invalid use of) .*?''(?:class |struct |const )?std::(?:__cxx11::)?(?<name>\w+)[< ].*(?:has (?:initializer but )?incomplete type|\{aka)'
      - 'incomplete type ''(?:class |struct |const )?std::(?:__cxx11::)?(?<name>\w+)'
      - 'implicit instantiation of undefined template ''std::(?:__1::)?(?<name>\w+)'
      - 'error: namespace "std" has no member "(?<name>\w+)"'
      - '\bC2039\b\W+(?<name>\w+)\W.*?[^\w:]std[^\w:]'
      - 'error: ''(?<name>filesystem|ranges|numbers|pmr|execution|chrono)'' is not a namespace-name'
    in: failure
    confidence: medium
    when: {'name|lookup:std-names:name:std': '(?<std>\d+)'}
    unless:
      rest: 'note: .*(?:only available|is defined in header)'
      asked: '^(?:14 .*-std=\w+\+\+(?:1[4y7z]|2)|17 .*-std=\w+\+\+(?:1[7z]|2)|20 .*-std=\w+\+\+2|23 .*-std=\w+\+\+2[36bc])(?!.*(?:-std=|skipped))'
    let:
      asked: '{std} [[{command}]]'
      header: '{name|lookup:std-names:name:header}'
      mode: '-std={options|lookup:cxx-dialects:options:name|or:c}++{std}'
      pinned: '{std}[[{for_tool}]] [[{options}]]'
    title: 'std::{name} is not available: it needs C++{std} and <{header}>'
    explanation: >-
      The standard library declares std::{name} only in C++{std} or later, and only once <{header}>
      is included.
    fixes:
      - *raise-standard-1
      - *raise-standard-2
      - *raise-standard-cmake
      - *raise-standard-other
      - *raise-standard-5
      - description: >-
          if the build already uses C++{std}, add #include <{header}>[[ to {source_file}]]
      - *newer-compiler
    examples:
      match:
        - log: "a.cc:4:8: error: no member named 'string_view' in namespace 'std'"
          says: '-std=c++17'
        - log: 'a.cpp(9): error C2039: "span": ist kein Member von "std"'
          says: C++20

  - id: compile/std-name-missing-in-its-standard
    match: *std-name
    in: failure
    when:
      'name|lookup:std-names:name:std': '(?<std>\d+)'
      asked: '^(?:14 .*-std=\w+\+\+(?:1[4y7z]|2)|17 .*-std=\w+\+\+(?:1[7z]|2)|20 .*-std=\w+\+\+2|23 .*-std=\w+\+\+2[36bc])(?!.*(?:-std=|skipped))'
    unless: {rest: 'note: .*(?:only available|is defined in header)'}
    let:
      asked: '{std} [[{command}]]'
      header: '{name|lookup:std-names:name:header}'
    title: std::{name} is not declared, although the build asks for C++{std}
    explanation: Either <{header}> is not included, or this standard library is too old to have it.
    fixes:
      - description: 'add #include <{header}>[[ to {source_file}]]'
      - description: >-
          if it is included, upgrade the compiler and its standard library[[ to
          {header|lookup:std-headers:header:since} or newer]]
    examples:
      match:
        - log: |
            FAILED: a.o
            /usr/bin/clang++ -std=gnu++20 -o a.o -c a.cc
            a.cc:4:8: error: no member named 'optional' in namespace 'std'
          says: '#include <optional>'

  - id: compile/feature-needs-newer-standard
    match:
      - 'error: ''(?:class |struct |const )*std::[^'']*''(?: \{aka ''[^'']*''\})? has no member named ''(?<feature>\w+)'''
      - 'error: no member named ''(?<feature>\w+)'' in ''std::'
      - '\bC2039\b\W+(?<feature>\w+)\W.*?\bstd::'
      - 'error: (?:unknown type name|use of undeclared identifier) ''(?<feature>nullptr|constexpr|consteval|constinit|concept|requires|char8_t|co_await|co_return|co_yield)'''
      - 'error: ''(?<feature>nullptr|constexpr|consteval|constinit|concept|requires|char8_t|co_await|co_return|co_yield)'' (?:was not declared|does not name a type)'
      - 'error: (?:#error )?"?(?:the )?<?(?<feature>coroutine)>? header requires -fcoroutines'
      - 'error: declaration of ''(?<feature>operator<=)'' as non-function'
      - 'error: (?:invalid use of template-name|use of class template) ''(?<feature>std::(?:pair|tuple|vector|array|lock_guard|unique_lock))'' (?:without an argument list|requires template arguments)'
      - 'error: ''(?<feature>auto)'' not allowed in function prototype'
      - 'error: ''auto'' (?<feature>parameter) not permitted in this context'
    in: failure
    confidence: medium
    when: {'feature|lookup:cxx-features:feature:std': '(?<std>\d+)'}
    unless: {rest: 'note: .*only available', source_file: '\.c$'}
    let:
      mode: '-std={options|lookup:cxx-dialects:options:name|or:c}++{std}'
      pinned: '{std}[[{for_tool}]] [[{options}]]'
    title: this use of '{feature}' needs C++{std}
    explanation: It was added in C++{std}, and this file seems to be compiled as an older standard.
    fixes:
      - *raise-standard-1
      - *raise-standard-2
      - *raise-standard-cmake
      - *raise-standard-other
      - *raise-standard-5
      - *override-standard
      - *newer-compiler
    examples:
      match:
        - log: "a.cc:5:9: error: 'class std::map<int, int>' has no member named 'contains'"
          says: C++20
        - "a.cc:5:9: error: no member named 'starts_with' in 'std::basic_string<char>'"
        - log: 'lib/slot.hpp:25:17: error: ''auto'' parameter not permitted in this context'
          says: 'C++17'

  - id: compile/error-after-standard-warning
    match: 'error: (?:expected |''\w+'' does not name a type|.* was not declared|use of undeclared|request for member|ISO C\+\+ forbids)'
    in: failure
    confidence: medium
    when:
      seen: 'warning: .*(?:(?:is a keyword in|changes meaning in|single token in) C\+\+|only available with ''?-std=c\+\+)(?<named>\d\w)'
    unless: {line: 'only available|before ''(?:concept|requires|char8_t)'}
    let:
      seen: '[[{before}]] {record}'
      std: '{named|lookup:cxx-standards:std:year}'
      mode: '-std={options|lookup:cxx-dialects:options:name|or:c}++{std}'
      pinned: '{std}[[{for_tool}]] [[{options}]]'
    title: the code seems to need C++{std}
    explanation: Next to this error the compiler warns of C++{std} syntax in an older mode.
    fixes:
      - *raise-standard-1
      - *raise-standard-2
      - *raise-standard-cmake
      - *raise-standard-other
      - *raise-standard-5
      - description: if the error stays, correct the code at that line
    examples:
      match:
        - log: |
            a.cc:1:9: warning: 'auto' changes meaning in C++11; please remove it [-Wc++11-compat]
            a.cc:1:14: error: 'x' does not name a type
          says: '-std=c++11'

  - id: compile/cxx-standard-too-new
    match:
      - 'error: ISO C\+\+(?:17|1z) does not allow (?<feature>dynamic exception specifications|''register'' storage class)'
      - 'error: use of an operand of type ''bool'' in ''(?<feature>operator\+\+)'' is forbidden in C\+\+17'
      - 'error: ISO C\+\+17 does not allow (?<feature>incrementing expression of type bool)'
      - 'error: no (?:member|type|template) named ''(?<feature>auto_ptr|random_shuffle|[ub][ni]n?ary_function|bind1st|bind2nd|ptr_fun|mem_fun\w*)'' in namespace ''std'''
      - 'error: ''(?<feature>auto_ptr|random_shuffle|[ub][ni]n?ary_function|bind1st|bind2nd|ptr_fun|mem_fun\w*)'' (?:is not a member of|in namespace) ''std'''
      - '\bC2039\b\W+(?<feature>auto_ptr|random_shuffle|[ub][ni]n?ary_function|bind1st|bind2nd|ptr_fun|mem_fun\w*|tr1)\b'
      - 'error: reference to ''(?<feature>byte)'' is ambiguous'
      - '\bC2872\b\W+(?<feature>byte)\b'
    in: failure
    let:
      std: '14'
      mode: '-std={options|lookup:cxx-dialects:options:name|or:c}++{std}'
    title: the code is not valid C++17 ({feature})
    explanation: >-
      C++17 removed or took over what this code uses, and it is the default from gcc 11 and clang 16
      on.
    fixes:
      - &lower-standard-bazel
        description: build as C++{std}; this fails if other code in the build needs a newer standard
        for: bazel
        bazelrc:
          - {replace: '--cxxopt=-std=*', with: '--cxxopt={mode|flag}', unless: {for_tool: '.'}}
          - {add: 'build --cxxopt={mode|flag}', unless: {for_tool: '.'}}
          - replace: '--host_cxxopt=-std=*'
            with: '--host_cxxopt={mode|flag}'
            when: {for_tool: '.'}
          - {add: 'build --host_cxxopt={mode|flag}', when: {for_tool: '.'}}
      - &lower-standard-cmake
        description: >-
          build as C++{std} (-std=c++{std}): set_target_properties({cmake_target|or:<target>}
          PROPERTIES CXX_STANDARD {std})
        for: cmake
      - &lower-standard-other
        description: 'build as C++{std}: add -std=c++{std} to CXXFLAGS (MSVC: /std:c++{std})'
        for: other
      - description: >-
          update the code: delete `register` and throw(...) lists, use unique_ptr, std::shuffle and
          lambdas for what was removed, and drop `using namespace std` where byte clashes
    examples:
      match:
        - log: 'old.h:8:20: error: ISO C++17 does not allow dynamic exception specifications'
          says: '-std=c++14'
        - "old.cc:3:3: error: ISO C++17 does not allow 'register' storage class specifier [-Wregister]"

  - id: compile/not-valid-cxx20
    match:
      - 'error: (?:invalid conversion|cannot convert|conversion) from ''const (?<feature>char8_t)'
      - 'error: cannot initialize .* type ''const (?<feature>char8_t)'
      - '\bC(?:2440|2664)\b.*const (?<feature>char8_t)'
      - 'error: no (?:member|type|template) named ''(?<feature>result_of|result_of_t|is_literal_type|uncaught_exception)'' in namespace ''std'''
      - '\bC2039\b\W+(?<feature>result_of|result_of_t)\b'
      - 'error: .*''(?:class |struct )?std::allocator<.*(?:no member|no type|no class template) named ''(?<feature>construct|destroy|rebind|pointer|const_pointer)'''
      - 'error: expected (?:unqualified-id|identifier|primary-expression) before ''(?<feature>concept|requires|char8_t|co_await|co_yield)'''
      - 'error: (?<feature>template-id) not allowed for (?:con|de)structor'
    in: failure
    confidence: medium
    let:
      std: '17'
      mode: '-std={options|lookup:cxx-dialects:options:name|or:c}++{std}'
    title: the code is not valid C++20 ({feature})
    explanation: >-
      C++20 added keywords, gave u8"" literals a type of their own, and removed parts of the library
      that were deprecated.
    fixes:
      - description: >-
          C++20 removed std::result_of: write std::invoke_result<F, Args...> in its place, or update
          the library that uses it
        when:
          feature: '^result_of'
      - *lower-standard-bazel
      - *lower-standard-cmake
      - *lower-standard-other
      - description: >-
          update the code, or the dependency that holds it, to a release that supports C++20
    examples:
      match:
        - log: "a.cc:2:17: error: invalid conversion from 'const char8_t*' to 'const char*' [-fpermissive]"
          says: '-std=c++17'

  - id: compile/standard-unknown-to-compiler
    match:
      - 'unrecognized command[ -]line option [''"]?-std=(?<standard>[\w+]+)'
      - 'error: invalid value ''(?<standard>[\w+]+)'' in ''-std='
      - 'Value ''(?<standard>c\+\+\w+)'' is not defined for option ''std'''
    in: failure
    let:
      draft: '{standard|lookup:draft-standards:std:draft}'
      flag: '-std={standard}'
    title: the compiler does not know -std={standard}
    explanation: The compiler is older than that standard's name, or the name is misspelt.
    fixes:
      - description: >-
          upgrade to a newer compiler[[
          ({standard|strip:c++*|strip:gnu++*|lookup:cxx-standards:std:compilers} or later)]] and
          select it with CC and CXX
      - description: >-
          use the older name -std={draft}, under which the compiler may support enough of it
        for: bazel
        bazelrc:
          - replace: '--cxxopt=-std={standard|word}'
            with: '--cxxopt=-std={draft|word}'
            when: {standard: '\+\+'}
          - replace: '--host_cxxopt=-std={standard|word}'
            with: '--host_cxxopt=-std={draft|word}'
            when: {standard: '\+\+'}
          - {replace: '--copt=-std={standard|word}', with: '--copt=-std={draft|word}'}
          - replace: '--conlyopt=-std={standard|word}'
            with: '--conlyopt=-std={draft|word}'
            unless: {standard: '\+\+'}
          - replace: '--host_conlyopt=-std={standard|word}'
            with: '--host_conlyopt=-std={draft|word}'
            unless: {standard: '\+\+'}
      - description: >-
          use the older name -std={draft}, under which the compiler may support enough of it
        for: [cmake, other]
      - description: >-
          remove {flag} from .bazelrc, or from the copts or linkopts that set it; keep it under a
          --config for the toolchains that accept it
        for: bazel
        bazelrc:
          - {remove: '--*opt={flag|flag}'}
      - description: >-
          remove {flag} from CMAKE_C_FLAGS, CMAKE_CXX_FLAGS or the compile options, or add it only
          if check_cxx_compiler_flag() accepts it
        for: cmake
      - description: >-
          remove {flag} from CFLAGS, CXXFLAGS or LDFLAGS (look in the environment too), or pass it
          only to compilers that accept it
        for: other
    examples:
      match:
        - log: "g++: error: unrecognized command line option '-std=c++20'; did you mean '-std=c++2a'?"
          says: '-std=c++2a'

  - id: compile/standard-for-other-language
    match:
      - 'error: invalid argument ''(?<flag>-std=[\w+]+)'' not allowed with ''(?:C|C\+\+|Objective-C|C/ObjC|C\+\+/ObjC\+\+)'''
      - 'error: command[ -]line option ''(?<flag>-[\w+=-]+)'' is valid for \S+ but not for'
      - 'error: ''-Werror='' argument ''(?<flag>-[\w+=-]+)'' is not valid for'
    in: failure
    title: '{flag} is passed to the compiler of another language'
    explanation: The flag is set for C and C++ files alike, but only one of the two accepts it.
    fixes:
      - description: pass it to C++ files only
        for: bazel
        when: {line: '''-std=\w+\+\+|valid for C\+\+|not valid for C\b(?!\+)'}
        safety: safe
        bazelrc:
          - {replace: '--copt={flag|flag}', with: '--cxxopt={flag|flag}'}
          - {replace: '--host_copt={flag|flag}', with: '--host_cxxopt={flag|flag}'}
          - {remove: '--*conlyopt={flag|flag}'}
      - description: pass it to C files only
        for: bazel
        unless: {line: '''-std=\w+\+\+|valid for C\+\+|not valid for C\b(?!\+)'}
        safety: safe
        bazelrc:
          - {replace: '--copt={flag|flag}', with: '--conlyopt={flag|flag}'}
          - {replace: '--host_copt={flag|flag}', with: '--host_conlyopt={flag|flag}'}
          - {remove: '--*cxxopt={flag|flag}'}
      - description: >-
          limit it to one language, as in $<$<COMPILE_LANGUAGE:CXX>:{flag}>, or set
          CMAKE_CXX_STANDARD and CMAKE_C_STANDARD instead
        for: cmake
      - description: keep C++ flags in CXXFLAGS and C flags in CFLAGS, and neither in CPPFLAGS
        for: other
    examples:
      match:
        - "error: invalid argument '-std=c++17' not allowed with 'C'"

tables:
  cxx-features:
    - {feature: 'nullptr constexpr emplace_back emplace cbegin shrink_to_fit', std: '11'}
    - {feature: 'parameter try_emplace insert_or_assign extract std::*', std: '17'}
    - {feature: 'contains starts_with ends_with consteval constinit concept requires char8_t co_*
                 coroutine operator<= auto', std: '20'}
    - {feature: 'and_then or_else append_range resize_and_overwrite', std: '23'}
