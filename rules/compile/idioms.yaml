# Constructs that one compiler or standard accepts and another does not.
format: 1
rules:
  - id: compile/dependent-name
    match:
      - 'error: need ''(?<keyword>typename)'' before ''(?<name>[^'']+)'''
      - 'error: missing ''(?<keyword>typename)'' prior to dependent type name'
      - 'error: (?:use|missing) ''(?<keyword>template)'' keyword (?:to treat|prior to)'
      - '\bC7510\b'
    in: failure
    title: >-
      a name that depends on a template parameter needs [[{keyword}||typename or template]] before it
    explanation: >-
      Without the keyword the compiler takes it for a value. MSVC's permissive mode, and C++20 in some
      places, do not ask for it.
    fixes:
      - description: >-
          add [[{keyword}||the keyword]], as in typename T::iterator or object.template get<N>(), or
          update the dependency that holds the code
      - description: with MSVC, /permissive accepts the old code
        when:
          line: 'C7510'
    examples:
      match:
        - 'box.h:9:3: error: need ''typename'' before ''T::iterator'' because ''T'' is a dependent scope'

  - id: compile/template-body-checked
    match: 'error: (?<message>.*) \[-Wtemplate-body\]'
    in: failure
    rank: generic
    refines: compile/no-such-member
    title: 'a template has an error in its body: {message|short}'
    explanation: >-
      gcc 15 reports errors in templates even if nothing instantiates them. A missing #include can be
      the cause too.
    fixes:
      - description: >-
          correct the template, often a misspelt member or a missing #include <cstdint>, or update the
          dependency that holds it
      - description: if nothing uses the template, skip the check
        bazelrc:
          - {add: 'build --cxxopt=-Wno-template-body', unless: {for_tool: '.'}}
          - {add: 'build --host_cxxopt=-Wno-template-body', when: {for_tool: '.'}}
      - description: >-
          if nothing uses the template, skip the check:
          target_compile_options({cmake_target|or:<target>} PRIVATE -Wno-template-body)
        for: cmake
      - description: 'if nothing uses the template, skip the check: add -Wno-template-body to CXXFLAGS'
        for: other
    examples:
      match:
        - 'box.h:9:3: error: ''class Box<T>'' has no member named ''m_size'' [-Wtemplate-body]'
      no_match:
        - 'pane.cpp:80:45: error: ''class QString'' has no member named ''front'''

  - id: compile/initializer-not-constant
    match:
      - 'error: initializer element is not (?:a compile-time )?constant'
      - '\bC2099\b'
    in: failure
    title: a static C variable is initialised with a value that is not a constant
    explanation: >-
      In C, a const variable, a function call or stdout is not a constant expression. gcc 8 and clang 17
      accept some const variables.
    fixes:
      - description: use a macro or an enum constant, or assign the value at run time, in a function
      - description: if the value is a const variable, upgrade to gcc 8 or clang 17
    examples:
      match:
        - 'log.c:3:13: error: initializer element is not constant'

  - id: compile/variable-length-array-initialised
    match: 'error: variable-sized object (?:''\w+'' )?may not be initialized'
    in: failure
    title: an array whose size is not a constant has an initialiser
    explanation: g++ allows that as an extension; clang and C do not.
    fixes:
      - description: >-
          make the size a constant (constexpr, or a macro in C), use std::vector, or drop the
          initialiser and call memset
    examples:
      match:
        - 'sum.cc:4:9: error: variable-sized object may not be initialized'

  - id: compile/flexible-array-misplaced
    match: 'error: flexible array member .*(?:not at (?:the )?end of|in (?:an )?otherwise empty|in (?:a )?union)'
    in: failure
    title: a flexible array member is not the last member of a structure
    explanation: >-
      C++ compilers since gcc 6 reject that, also where a C header's structure is embedded in another.
    fixes:
      - description: >-
          move the array, or the member that ends in one, to the end, or declare it with size 0 or 1
      - description: update the project or the header's package, or compile the file as C
    examples:
      match:
        - 'msg.h:5:8: error: flexible array member ''head::data'' not at end of ''struct packet'''

  - id: compile/array-of-overaligned-type
    match: 'error: (?:size of array element (?:is not|of type .* isn''t) a multiple of its alignment|alignment of array elements is greater than element size)'
    in: failure
    title: an array's elements are aligned more strictly than their size allows
    explanation: >-
      An alignment on a typedef does not pad the structure. gcc 11 and newer clang refuse arrays of such
      a type, which old copies of the BLAKE2 code have.
    fixes:
      - description: >-
          move the alignment onto the structure, as in typedef struct ALIGN(64) name, or remove it
      - description: update the project or its bundled library, or build with gcc 10 or older
    examples:
      match:
        - 'hash.h:21:5: error: size of array element is not a multiple of its alignment'
        - 'hash.h:21:23: error: size of array element of type ''state'' (aka ''struct state'') (72 bytes) isn''t a multiple of its alignment (64 bytes)'

  - id: compile/microsoft-extension
    match:
      - 'error: ''(?<name>__declspec)'' attributes are not enabled'
      - 'error: (?:unknown type name |use of undeclared identifier )?''(?<name>__declspec|__int64|__int32|__forceinline|__stdcall|__cdecl|dllexport|dllimport)''(?: was not declared| does not name a type| undeclared|$|;)'
    in: failure
    title: the code uses {name}, which only Windows compilers have
    explanation: It was written for MSVC, or a macro picks its Windows branch on this system.
    fixes:
      - description: >-
          keep {name} under #ifdef _WIN32, and elsewhere define the macro as empty or use the standard
          form (int64_t, inline); check that WIN32 is not defined by the build
      - description: with clang, -fms-extensions accepts these keywords
    examples:
      match:
        - 'api.h:3:1: error: ''__int64'' does not name a type'

  - id: compile/openmp-data-sharing
    match:
      - 'error: ''(?<name>[^'']+)'' not specified in enclosing ''?(?:parallel|task|teams)'
      - 'error: ''(?<name>[^'']+)'' is predetermined ''shared'' for ''shared'''
      - 'error: variable ''(?<name>[^'']+)'' must have explicitly specified data sharing attributes'
    in: failure
    title: the OpenMP clauses do not suit this compiler for {name}
    explanation: >-
      Under default(none), gcc 9 and later want const variables listed, and older releases forbid
      listing them as shared.
    fixes:
      - description: >-
          replace default(none) with default(shared), or list {name} in firstprivate(), which suits both
      - description: update the project, or build with a gcc on the other side of release 9
    examples:
      match:
        - 'sum.cc:8:5: error: ''count'' not specified in enclosing ''parallel'''

  - id: compile/module-not-built
    match:
      - 'error: module ''(?<module>std(?:\.compat)?)'' not found'
      - 'error: failed to read compiled module'
      - '\bC2230\b'
      - 'cannot be imported because it is not known to be a header unit'
    in: failure
    title: the C++ module[[ {module}]] is not built before its importer
    explanation: >-
      A module's interface must be compiled first, by the same compiler and with the same flags; that
      holds for std too.
    fixes:
      - description: >-
          write #include in place of the import of a header: CMake builds no header units
        when:
          line: 'header unit'
      - description: >-
          use CMake 3.28 or later with Ninja, and list the interfaces in a FILE_SET of type CXX_MODULES;
          import std also needs CMAKE_CXX_MODULE_STD and C++23
        guess: true
      - description: >-
          by hand, compile the interface first and pass it on (clang: -fmodule-file=NAME=FILE; gcc 15
          builds std from bits/std.cc with -fmodules -fsearch-include-path)
    examples:
      match:
        - 'main.cc:1:8: fatal error: module ''std'' not found'
        - log: 'kiln.cppm:2:8: error: header file <vector> cannot be imported because it is not known to be a header unit'
          says: '#include'

  - id: compile/kernel-and-libc-headers-clash
    match:
      - '/(?:linux|sys)/mount\.h:\d+:\d+: error: (?:redeclaration|redefinition) of'
      - '/linux/(?:if|in|in6|time|stat|fcntl|uio)\.h:\d+:\d+: error: (?:redeclaration|redefinition) of'
    in: failure
    title: a kernel header and the C library declare the same things
    explanation: >-
      A header in linux/ overlaps with its counterpart in sys/, net/ or netinet/. glibc 2.36 added such
      a clash to <sys/mount.h>.
    fixes:
      - description: >-
          include only the C library's header: remove <linux/mount.h> or <linux/fs.h> beside
          <sys/mount.h>, and <linux/if.h> beside <net/if.h>
      - description: if both are needed, include the C library's first, or update the project
    examples:
      match:
        - '/usr/include/linux/mount.h:95:6: error: redeclaration of ''enum fsconfig_command'''

  - id: compile/label-before-declaration
    match:
      - 'error: (?:a label can only be part of a statement|label at end of compound statement)'
      - 'error: (?:jump to (?:case )?label|cannot jump from (?:switch|this goto) statement)'
      - '\bC236[012]\b'
    in: failure
    title: a label and a declaration collide
    explanation: >-
      C before C23 needs a statement after a label, and C++ forbids a jump past an initialisation.
    fixes:
      - description: >-
          put braces round the code after the label or case, or move the declaration above it
    examples:
      match:
        - 'a.c:6:5: error: a label can only be part of a statement and a declaration is not a statement'
        - 'a.cc:1:45: error: jump to case label'

  - id: compile/cxx-compiled-as-c
    match:
      - 'error: unknown type name ''(?<word>class|namespace|template|using)'''
      - 'error: expected identifier or ''\('' before string constant'
      - '\bSTL1003\b'
    in: failure
    confidence: medium
    title: C++ code is compiled as C
    explanation: The file's suffix or -x c selects C, or a C file includes a C++ header.
    fixes:
      - description: >-
          name the file .cpp (.mm for Objective-C) and build it with the C++ compiler, or wrap the
          header's C++ parts in #ifdef __cplusplus
    examples:
      match:
        - "gear.h:3:1: error: unknown type name 'namespace'"

  - id: compile/cxx-header-in-extern-c
    match:
      - 'error: (?:template(?: specialization)? with C linkage|templates must have C\+\+ linkage)'
      - '\bC2894\b'
    in: failure
    title: a C++ header is included inside extern "C"
    explanation: >-
      A C header that is wrapped in extern "C" now includes C++ headers itself, as glib.h does since
      2.68.
    fixes:
      - description: >-
          move the #include out of the extern "C" block; the note shows where the block starts
    examples:
      match:
        - '/usr/include/c++/12/type_traits:44:3: error: template with C linkage'

  - id: compile/string-macro-without-space
    match:
      - 'error: unable to find string literal operator ''operator"" ?(?<macro>\w+)'''
      - 'error: invalid suffix on literal; C\+\+11 requires a space'
      - 'error: expected .* before ''(?<macro>PRI[diuxX]\w+)'''
    in: failure
    title: a macro[[ ({macro})]] next to a string literal is not expanded
    explanation: >-
      Since C++11, a name that touches a string is read as a literal suffix. The PRI macros also
      need <cinttypes>.
    fixes:
      - description: >-
          for the PRI macros, include <cinttypes>; with an old C library, define
          __STDC_FORMAT_MACROS too
        when: {macro: '^PRI'}
      - description: put a space between the string and the macro, as in "%" PRIu64
    examples:
      match:
        - 'a.cc:4:10: error: unable to find string literal operator ''operator""VERSION'' with ''const char [3]'', ''long unsigned int'' arguments'

  - id: compile/designated-initializers
    match:
      - 'sorry, unimplemented: non-trivial designated initializers'
      - 'error: designator order for field .* does not match declaration order'
    in: failure
    title: designated initializers are out of order, or skip a member
    explanation: >-
      Unlike C, C++ wants them in the order of the members, and g++ before 8 wants all of them.
    fixes:
      - description: list the members in the order of their declaration, or compile the file as C
    examples:
      match:
        - 'a.cc:3:22: sorry, unimplemented: non-trivial designated initializers not supported'

  - id: compile/internal-header-included
    match: 'error: (?:#error )?"?(?:Never (?:use|include) <\S+> directly; (?:include|use) |Only )(?<header><[^>]+>)'
    in: failure
    title: an internal header is included directly
    explanation: The library allows only its public header, {header}.
    fixes:
      - description: include {header} instead
    examples:
      match:
        - 'gtypes.h:28:2: error: #error "Only <glib.h> can be included directly."'

  - id: compile/libc-function-redefined
    match: 'error: (?:ambiguating new|static) declaration of ''(?:[\w ]+ )?(?<name>gettid|memfd_create|copy_file_range|renameat2|getrandom|strlcpy|strlcat|closefrom|reallocarray)\b'
    in: failure
    title: the project defines {name}(), which glibc now declares too
    explanation: >-
      The code supplies its own version for older C libraries, and newer glibc releases have added
      the function.
    fixes:
      - description: >-
          update the project or the dependency to a release that has the fix, or patch it to rename
          its own {name} (as sys_{name}) or to leave it out on a new glibc
    examples:
      match:
        - "log.cc:43:13: error: ambiguating new declaration of 'long int gettid()'"
