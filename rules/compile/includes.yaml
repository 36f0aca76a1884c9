# Standard names that are used without the #include that declares them.
format: 1
rules:
  - id: compile/missing-include
    match: 'error: (?<message>.+)'
    in: failure
    when:
      rest: '\A.*\n(?:(?!.*\berror: ).*\n){0,8}?.*note: ''(?<name>[^'']+)'' is defined in header ''<(?<header>[^>]+)>'''
    unless:
      message: implicit declaration
      # The note is of another error, which the excerpt has lost.
      rest: '\A.*''(?<used>\w+)'' is not a member of ''std''.*\n(?:(?!.*is defined in header).*\n){0,8}+.*note: ''(?!std::\k<used>'')'
    title: "'{name}' is used without #include <{header}>"
    same: '{header}'
    explanation: >-
      The file relied on another header to include <{header}>. Each gcc release includes less that
      way; gcc 13 and 15 dropped <cstdint> from many headers.
    fixes:
      - &add-include-1
        description: 'add #include <{header}> at the top of [[{source_file}||the file]]'
      - &add-include-bazel
        description: >-
          without touching the source, have the compiler include it first in every C++ file
        for: bazel
        unless: {source_file: '\.c$'}
        bazelrc:
          - {add: 'build --cxxopt=-include{header|word}', unless: {for_tool: '.'}}
          - {add: 'build --host_cxxopt=-include{header|word}', when: {for_tool: '.'}}
      - &add-include-cmake
        description: >-
          without touching the source, add "-include {header}" to the compiler's flags (MSVC:
          /FI{header})
        for: [cmake, other]
    examples:
      match:
        - log: |
            id.h:5:1: error: 'uint32_t' does not name a type
            id.h:1:1: note: 'uint32_t' is defined in header '<cstdint>'; did you forget to '#include <cstdint>'?
          says: '#include <cstdint>'
      no_match:
        - |
          src/clock.h:9:34: error: 'runtime_error' is not a member of 'std'
          src/shard.h:22:5: note: 'std::string' is defined in header '<string>'; did you forget to '#include <string>'?

  - id: compile/enum-base-undeclared
    match:
      - 'error: found '':'' in nested-name-specifier, expected ''::'''
      - 'error: underlying type ''<type error>'' of ''[^'']+'' must be an integral type'
      - 'error: default member initializer for unnamed bit-field'
    in: failure
    confidence: medium
    let:
      seen: '[[{before} ]]{record}'
    when:
      seen: 'scoped enum|underlying type|\benum\b'
    title: the underlying type of an enum is not declared
    explanation: >-
      It is usually uint8_t or the like, which libstdc++ stopped bringing in through other headers in gcc 13
      and 15.
    fixes:
      - description: 'add #include <cstdint> at the top of [[{source_file}||the file]]'
      - description: 'if the line declares no enum, write :: where it has a single colon'
    examples:
      match:
        - |
          dial.h:9:6: warning: elaborated-type-specifier for a scoped enum must not use the 'class' keyword
          dial.h:9:17: error: found ':' in nested-name-specifier, expected '::'
        - log: |
            a.h:3:42: error: default member initializer for unnamed bit-field
                3 |   enum class Glaze : std::uint8_t {
          says: '<cstdint>'

  - id: compile/std-name-not-included
    match:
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
      - '\bC2039\b\W+(?<name>\w+_clock)\W.*?std::chrono'
      - 'error: ''\w+'' is not a member of ''std::(?<name>this_thread)'''
      - 'error: no member named ''\w+'' in namespace ''std::(?<name>this_thread)'''
      - 'error: no matching function for call to ''(?<name>find|remove|count|sort)\((?:std::|__gnu_cxx::).*iterator'
      - 'error: return type ''(?:class |struct )?std::(?:__cxx11::)?(?<name>\w+).* is incomplete'
    in: failure
    when: {'name|lookup:std-names:name:header': '(?<header>.+)'}
    unless:
      'name|lookup:std-names:name:std': '.'
      rest: '\A.*\n(?:(?!.*\berror: ).*\n){0,8}?.*note: .*(?:only available|is defined in header)'
    title: 'std::{name} is used without #include <{header}>'
    same: '{header}'
    explanation: >-
      The file relied on another header to include <{header}>, and this version of the standard
      library no longer does.
    fixes:
      - description: 'drop the f or l suffix, or the std:: prefix: libstdc++ before gcc 14 lacks std::{name}'
        when:
          name: '^(?:sqrt|pow|fabs|floor|ceil)[fl]$'
      - description: >-
          MinGW with the win32 thread model lacks it before gcc 13: use the posix variant
          (x86_64-w64-mingw32-g++-posix, or MSYS2's gcc)
        when:
          header: '^(?:mutex|thread|condition_variable|future|shared_mutex)$'
          record: '(?i)mingw'
      - *add-include-1
      - *add-include-bazel
      - *add-include-cmake
      - description: 'if it is included, the file is compiled as C++98: pass -std=c++11 or later'
        when:
          header: 'memory|thread|mutex|atomic|chrono|unordered|array|tuple|random|future|functional|regex|iterator|system_error|^string$'
    examples:
      match:
        - log: "a.cc:8:19: error: 'numeric_limits' is not a member of 'std'"
          says: '#include <limits>'
        - log: 'dial.cpp(3): error C2039: ''system_clock'': is not a member of ''std::chrono'''
          says: '<chrono>'
        - log: 'dial.cc:9:21: error: ''sleep_for'' is not a member of ''std::this_thread'''
          says: '<thread>'
        - log: 'dial.cc:9:14: error: no matching function for call to ''find(std::vector<int>::iterator, std::vector<int>::iterator, int&)'''
          says: '<algorithm>'
        - log: 'C:/MinGW/src/pool.h:14:8: error: ''mutex'' in namespace ''std'' does not name a type'
          says: 'posix variant'
        - log: 'a.cc:2:15: error: return type ''std::string'' {aka ''class std::__cxx11::basic_string<char>''} is incomplete'
          says: '<string>'
        - log: 'a.cc:2:25: error: variable ''std::ifstream in'' has initializer but incomplete type'
          says: '<fstream>'

  - id: compile/c-name-not-included
    match:
      - 'error: ''(?:::)?(?<name>[\w:]+)'' (?:was not declared in this scope|has not been declared|does not name a type|undeclared\b|is not a class(?:,| or) )'
      - 'error: (?:unknown type name|use of undeclared identifier|no template named) ''(?<name>[\w:]+)'''
      - 'error: there are no arguments to ''(?<name>\w+)'' that depend on a template parameter'
      - 'error: identifier "(?<name>\w+)" is undefined'
      - '\bC(?:2065|3861|2653|2061|3646)\b.*?(?:[''"]|\xe2\x80[\x98\x9c\x9e]|\xc2\xab) ?(?<name>[A-Za-z_]\w*)'
    in: failure
    when: {'name|lookup:c-names:name:header': '(?<header>.+)'}
    unless:
      name:
        - '^(?:[A-Z][a-z]|(?:null|file|eof)$|[a-z]+[A-Z]|U?INT\d+$)'
        - '^(?!NULL$|FILE$|EOF$|SIG|E(?:INVAL|NO|INTR|AGAIN|EXIST))[A-Z]+$'
      rest: '\A.*\n(?:(?!.*\berror: ).*\n){0,8}?.*note: .*is defined in header'
    title: "'{name}' is used without #include <{header}>"
    same: '{header}'
    explanation: >-
      The file relied on another header to include <{header}>, and with this compiler or library
      none does.
    fixes:
      - description: >-
          on Windows it is in <winsock2.h> and <ws2tcpip.h>; inet_pton and inet_ntop also need
          _WIN32_WINNT=0x0600 or higher
        when:
          header: 'arpa/inet'
          record: '(?i)mingw|\bC(?:2065|3861)\b|\b[A-Z]:[\\/]'
      - description: >-
          MSVC has no <{header}>: use its counterpart from <io.h>, <direct.h> or <process.h>, usually
          with a leading _, or keep the code under #ifndef _WIN32
        when:
          header: '^(?:unistd|sys/wait)\.h'
          line: '\bC(?:2065|3861)\b'
      - description: 'MSVC has no <strings.h>: use _stricmp, _strnicmp and memset'
        when:
          header: '^strings\.h'
          line: '\bC(?:2065|3861)\b'
      - description: >-
          add #include <{header}>[[ (in C++, <{name|lookup:c-names:name:cxx}>)]] at the top of
          [[{source_file}||the file]]
      - description: >-
          without touching the source, have the compiler include it first in every C++ file
        for: bazel
        unless: {source_file: '\.c$'}
        bazelrc:
          - {add: 'build --cxxopt=-include{header|word}', unless: {for_tool: '.'}}
          - {add: 'build --host_cxxopt=-include{header|word}', when: {for_tool: '.'}}
      - description: >-
          without touching the source, add "-include {header}" to the compiler's flags (MSVC:
          /FI{header})
        for: [cmake, other]
    examples:
      match:
        - log: "id.h:5:1: error: unknown type name 'uint8_t'"
          says: cstdint
        - log: 'port.cc:9:3: error: ''close'' was not declared in this scope; did you mean ''pclose''?'
          says: '<unistd.h>'
      no_match:
        - "a.cc:3:9: error: 'READ' was not declared in this scope"
        - "a.cc:3:9: error: 'file' was not declared in this scope"
