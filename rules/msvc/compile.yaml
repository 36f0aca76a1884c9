# MSVC's compiler. Patterns rest on the codes, which no language pack or code page changes.
format: 1
rules:
  - id: msvc/source-code-page
    match:
      - 'error C(?:2001|4819)\b'
      - 'error C2220\b'
    in: failure
    when: {record: 'C4819|error C2001\b.*[\x80-\xff?]'}
    title: MSVC reads [[{source_file|basename}||the source]] in the wrong code page
    same: code page
    explanation: >-
      Without a byte order mark, MSVC decodes source in the system's code page. UTF-8 text then
      swallows quotes and line ends.
    fixes:
      - description: tell MSVC that the source is UTF-8
        safety: safe
        bazelrc:
          - {add: 'build:windows --copt=/utf-8', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=/utf-8', when: {for_tool: '.'}}
      - description: >-
          tell MSVC that the source is UTF-8: target_compile_options({cmake_target|or:<target>}
          PRIVATE /utf-8)
        for: cmake
      - description: 'tell MSVC that the source is UTF-8: add /utf-8 to CFLAGS or CXXFLAGS'
        for: other
      - description: save the file as UTF-8 with BOM
      - description: if the line is plain ASCII, close the string that is left open on it
        when: {line: 'C2001'}
    examples:
      match:
        - log: 'a.c(14,9): error C2001: 常量中有换行符'
          says: /utf-8
        - |
          a.c(1,1): error C2220: the following warning is treated as an error
          a.c(1,1): warning C4819: The file contains a character that cannot be represented in the current code page (936).

  - id: msvc/newline-in-constant
    match: 'error C2001\b'
    in: failure
    confidence: medium
    unless: {record: 'C4819|error C2001\b.*[\x80-\xff?]'}
    title: a string runs past the end of its line
    explanation: >-
      A quote is missing, or the string holds UTF-8 text that MSVC decodes in the system's code
      page.
    fixes:
      - description: if the line has non-ASCII text, tell MSVC that the source is UTF-8
        bazelrc:
          - {add: 'build:windows --copt=/utf-8', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=/utf-8', when: {for_tool: '.'}}
      - description: >-
          if the line has non-ASCII text, tell MSVC that the source is UTF-8:
          target_compile_options({cmake_target|or:<target>} PRIVATE /utf-8)
        for: cmake
      - description: >-
          if the line has non-ASCII text, tell MSVC that the source is UTF-8: add /utf-8 to CFLAGS
          or CXXFLAGS
        for: other
      - description: otherwise close the string, and escape the quotes and backslashes in it
    examples:
      match:
        - 'a.c(14): error C2001: newline in constant'

  - id: msvc/utf8-required
    match: '\bC2338\b.*Unicode support requires compiling with /utf-8'
    in: failure
    title: fmt requires /utf-8
    explanation: Since version 11, fmt (and spdlog with it) checks that MSVC compiles in UTF-8.
    fixes:
      - description: compile in UTF-8
        safety: safe
        bazelrc:
          - {add: 'build:windows --copt=/utf-8', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=/utf-8', when: {for_tool: '.'}}
      - description: >-
          compile in UTF-8: target_compile_options({cmake_target|or:<target>} PRIVATE /utf-8)
        for: cmake
      - description: 'compile in UTF-8: add /utf-8 to CFLAGS or CXXFLAGS'
        for: other
    examples:
      match:
        - "base.h(458): error C2338: static_assert failed: 'Unicode support requires compiling with /utf-8'"

  - id: msvc/warning-as-error
    match:
      - 'error C2220\b'
      - 'error C(?<number>4(?!430|996|819|576|235|716|596|597)\d{3}|5\d{3})\b'
    in: failure
    when:
      rest: '\b(?:warning|error) C(?<warning>[45]\d{3})\b|\A(?![\s\S]*\b(?:warning|error) C[45]\d{3})'
    unless: {record: 'C4819'}
    title: /WX makes [[the warning C{warning}||a warning]] fatal
    explanation: >-
      This is only a warning, but the build treats warnings as errors. New MSVC releases and
      language packs bring new ones.
    fixes:
      - description: >-
          SDL checks make this warning an error even without /WX: fix the code, or turn them off with
          /sdl-
        when:
          line: 'error C4(?:146|308|532|533|700|703|789|995)\b'
      - description: fix what the warning[[ C{warning}]] says[[ in {source_file|basename}]]
        unless: {owner: dependency|toolchain|generated}
        guess: true
      - description: silence that warning, which leaves its cause in the code
        bazelrc:
          - {add: 'build:windows --copt=/wd{warning|number}', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=/wd{warning|number}', when: {for_tool: '.'}}
      - description: >-
          silence that warning, which leaves its cause in the code:
          target_compile_options({cmake_target|or:<target>} PRIVATE /wd{warning})
        for: cmake
      - description: >-
          silence that warning, which leaves its cause in the code: add /wd{warning} to CFLAGS or
          CXXFLAGS
        for: other
      - description: 'or stop treating warnings as errors: remove /WX or add /WX-'
    examples:
      match:
        - log: |
            a.cpp(7): error C2220: the following warning is treated as an error
            a.cpp(7): warning C4267: 'argument': conversion from 'size_t' to 'int', possible loss of data
          says: /wd4267
        - log: 'a.cpp(7): error C4146: unary minus operator applied to unsigned type, result still unsigned'
          says: '/sdl-'

  - id: msvc/deprecated-function
    match: 'error C4996\b(?:\W+(?<name>[\w:]+))?'
    in: failure
    when:
      line: '(?<macro>\b_[A-Z0-9_]+_(?:WARNINGS?|DEPRECATE)\b)|\A(?!.*\b_[A-Z0-9_]+_(?:WARNINGS?|DEPRECATE)\b)'
    title: MSVC refuses the deprecated[[ {name}|| function]]
    explanation: >-
      With /sdl or /WX, MSVC treats its deprecation warning C4996 as an error, also for standard C
      functions such as fopen and scanf.
    fixes:
      - description: >-
          use the replacement that the message names; for the C library's functions, or to keep the
          code portable, define {macro|or:_CRT_SECURE_NO_WARNINGS} for this target
        for: bazel
      - description: define the macro that turns this warning off
        bazelrc:
          - {add: 'build:windows --copt=/D{macro|word}', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=/D{macro|word}', when: {for_tool: '.'}}
      - description: >-
          define the macro that turns this warning off:
          target_compile_options({cmake_target|or:<target>} PRIVATE /D{macro})
        for: cmake
      - description: >-
          define the macro that turns this warning off: add /D{macro} to CFLAGS or CXXFLAGS
        for: other
      - description: >-
          use the replacement that the message names, or silence the warning with /wd4996 (for the C
          library, define _CRT_SECURE_NO_WARNINGS)
    examples:
      match:
        - log: "a.c(6): error C4996: 'fopen': This function or variable may be unsafe. Consider using fopen_s instead. To disable deprecation, use _CRT_SECURE_NO_WARNINGS. See online help for details."
          says: /D_CRT_SECURE_NO_WARNINGS

  - id: msvc/min-max-macros
    match:
      - '\bC2589\b'
      - 'error: macro "m(?:in|ax)" (?:requires 2|passed \d) arguments'
    in: failure
    title: the min and max macros of windows.h break std::min or std::max
    explanation: windows.h defines both as macros, which also catch numeric_limits<T>::max().
    fixes:
      - description: define NOMINMAX
        bazelrc:
          - {add: 'build:windows --copt=-DNOMINMAX', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=-DNOMINMAX', when: {for_tool: '.'}}
      - description: >-
          define NOMINMAX: target_compile_options({cmake_target|or:<target>} PRIVATE -DNOMINMAX)
        for: cmake
      - description: 'define NOMINMAX: add -DNOMINMAX to CFLAGS or CXXFLAGS'
        for: other
      - description: put the name in parentheses, as in (std::max)(a, b)
    examples:
      match:
        - "a.cpp(9): error C2589: '(': illegal token on right side of '::'"

  - id: msvc/windows-macro-clash
    match: '(?:\bC(?:2039|3861|2065)\b|\bLNK20(?:01|19)\b.*::|no member named|is not a member|undefined reference to .*::).*?\b(?<name>GetMessage|SendMessage|PostMessage|GetObject|CreateFile|DeleteFile|CopyFile|MoveFile|CreateDirectory|RemoveDirectory|GetCurrentDirectory|CreateWindow|CreateEvent|CreateMutex|CreateProcess|CreateService|StartService|LoadImage|LoadString|DrawText|GetClassName|GetUserName|GetCommandLine|FormatMessage|ReportEvent|GetJob)[AW]\b'
    in: failure
    unless: {line: 'C3861|C2065'}
    title: the macro {name} of windows.h renames a member
    explanation: >-
      windows.h defines {name} as a macro that appends A or W, so the name differs between files
      that include it and files that do not.
    fixes:
      - description: >-
          add #undef {name} after including windows.h, or include windows.h after the headers that
          use the name
      - description: rename the member
    examples:
      match:
        - log: "a.cc(9): error C2039: 'GetObjectA': is not a member of 'Store'"
          says: '#undef GetObject'

  - id: msvc/winsock-included-twice
    match:
      - '(?i:ws2def|winsock2|ws2ipdef)\.h\(\d+(?:,\d+)?\) ?: error C(?:2011|2375|2143|2059)\b'
      - 'WinSock\.h has already been included'
    in: failure
    title: winsock.h and winsock2.h are both included
    explanation: >-
      windows.h brings in the old winsock.h, whose definitions clash with those of winsock2.h.
    fixes:
      - description: keep winsock.h out of windows.h
        bazelrc:
          - {add: 'build:windows --copt=-DWIN32_LEAN_AND_MEAN', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=-DWIN32_LEAN_AND_MEAN', when: {for_tool: '.'}}
      - description: >-
          keep winsock.h out of windows.h: target_compile_options({cmake_target|or:<target>} PRIVATE
          -DWIN32_LEAN_AND_MEAN)
        for: cmake
      - description: >-
          keep winsock.h out of windows.h: add -DWIN32_LEAN_AND_MEAN to CFLAGS or CXXFLAGS
        for: other
      - description: include winsock2.h before windows.h
    examples:
      match:
        - 'C:\Kits\10\shared\ws2def.h(240): error C2011: ''sockaddr'': ''struct'' type redefinition'

  - id: msvc/math-constants-hidden
    match: '\bC2065\b.*?\b(?<name>M_(?:PI(?:_[24])?|E|SQRT2|LN2|LN10))\b'
    in: failure
    title: MSVC does not define {name} by default
    explanation: The constant is not standard C, and <math.h> has it only on request.
    fixes:
      - description: ask for the constants
        safety: safe
        bazelrc:
          - {add: 'build:windows --copt=-D_USE_MATH_DEFINES', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=-D_USE_MATH_DEFINES', when: {for_tool: '.'}}
      - description: >-
          ask for the constants: target_compile_options({cmake_target|or:<target>} PRIVATE
          -D_USE_MATH_DEFINES)
        for: cmake
      - description: 'ask for the constants: add -D_USE_MATH_DEFINES to CFLAGS or CXXFLAGS'
        for: other
    examples:
      match:
        - "a.cpp(4): error C2065: 'M_PI': undeclared identifier"

  - id: msvc/gnu-extension
    match:
      - '\bC(?:2065|3861|2061|2146|3646|4430)\b.*?\b(?<name>__attribute__|__builtin_\w+|__asm__|__int128|__PRETTY_FUNCTION__|__restrict__|ssize_t|pid_t|strn?casecmp|usleep|gettimeofday)\b'
      - '\b(?<name>C4235|C4576|C2057|C2131)\b'
    in: failure
    confidence: medium
    title: the code uses something that MSVC lacks ({name})
    explanation: >-
      gcc extensions, POSIX names and arrays whose size is not a constant are not available in MSVC,
      nor is inline assembly on x64.
    fixes:
      - description: give the array a constant size, or use std::vector or malloc
        when: {name: 'C2057|C2131'}
      - description: >-
          put a portable replacement for {name} under #ifdef _MSC_VER (SSIZE_T, _stricmp, __declspec,
          intrinsics)
        unless: {name: 'C2057|C2131'}
      - description: build with clang-cl or MinGW-w64
    examples:
      match:
        - "a.c(4): error C2065: 'ssize_t': undeclared identifier"

  - id: msvc/gcc-flag
    match: 'error D8021\b.*?/(?<name>[\w=+-]+)'
    let:
      flag: '-{name}'
    title: cl.exe is given the gcc flag {flag}
    explanation: MSVC reads -W as its own warning level and expects a number.
    fixes:
      - description: >-
          remove {flag} for Windows: keep gcc's flags under build:linux and build:macos with
          --enable_platform_specific_config, or in a select()
        for: bazel
        bazelrc:
          - {remove: '--*opt={flag|flag}'}
      - description: >-
          add {flag} only for other compilers: wrap it in if(NOT MSVC), and use /W4 for MSVC
        for: cmake
      - description: >-
          remove {flag} from the flags when the compiler is MSVC, or build with MinGW or clang
        for: other
    examples:
      match:
        - log: "cl : Command line error D8021 : invalid numeric argument '/Wextra'"
          says: '-Wextra'

  - id: msvc/incompatible-options
    match: 'error D8016\b(?:.*?(?<first>/[\w:+-]+).*?(?<second>/[\w:+-]+))?'
    title: 'two options of cl.exe exclude each other[[: {first} and {second}]]'
    explanation: >-
      Typically a release flag such as /O2 meets a debug default such as /RTC1 or /ZI, or /utf-8
      meets /source-charset.
    fixes:
      - description: >-
          remove one of the two[[ ({first} or {second})]] from the flags; set optimisation per
          configuration, or build the Release configuration
    examples:
      match:
        - "cl : Command line error D8016 : '/O2' and '/RTC1' command-line options are incompatible"

  - id: msvc/precompiled-header-not-included
    match:
      - 'error C1010\b'
      - 'error C1083\b.*\.pch\b'
      - 'error C2857\b'
    title: the precompiled header is not included or not built
    explanation: >-
      With /Yu, each source must begin by including the precompiled header, and one source must
      create it with /Yc.
    fixes:
      - description: >-
          make #include "pch.h" (or "stdafx.h") the first line of the file, and have pch.cpp set to
          Create (/Yc)
      - description: set Precompiled Header to "Not Using Precompiled Headers" for this file
    examples:
      match:
        - 'a.cpp(20): fatal error C1010: unexpected end of file while looking for precompiled header.'

  - id: msvc/compiler-out-of-heap
    match: 'error (?:C1060|C1076|C1002|C3859|LNK1102)\b'
    title: MSVC ran out of memory
    explanation: >-
      The 32-bit tools can use 4 GB at most, and parallel compiles with precompiled headers can
      exhaust the page file.
    fixes:
      - description: >-
          use the 64-bit tools: the x64 Native Tools prompt, /p:PreferredToolArchitecture=x64, or
          cmake -T host=x64
      - description: >-
          run fewer parallel jobs (/MP, /m or -j), enlarge the page file, or split the source file
    examples:
      match:
        - 'big.cpp(900): fatal error C1060: compiler is out of heap space'

  - id: msvc/pdb-in-use
    match: 'error (?:C1041|C1033|C1090|C2471|LNK1201|LNK1318)\b'
    title: the program database (.pdb) cannot be written
    explanation: >-
      Several compilers write to one file at once, or a debugger or virus scanner holds it open.
    fixes:
      - description: serialise the writes
        when: {line: 'C10|C24'}
        bazelrc:
          - {add: 'build:windows --copt=/FS', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=/FS', when: {for_tool: '.'}}
      - description: >-
          serialise the writes: target_compile_options({cmake_target|or:<target>} PRIVATE /FS)
        for: cmake
        when: {line: 'C10|C24'}
      - description: 'serialise the writes: add /FS to CFLAGS or CXXFLAGS'
        for: other
        when: {line: 'C10|C24'}
      - description: >-
          free disk space, which the .pdb needs a lot of; else close the debugger, delete the .pdb
          and exclude the folder from virus scans
        when:
          line: 'LNK1201|LNK1180'
        guess: true
      - description: >-
          close the debugger, delete the .pdb and exclude the build folder from virus scans and file
          syncing; with ccache or sccache, use /Z7 instead of /Zi
    examples:
      match:
        - "a.cpp: fatal error C1041: cannot open program database 'vc140.pdb'; if multiple CL.EXE write to the same .PDB file, please use /FS"

  - id: msvc/output-path-too-long
    match: 'error C1083\b.*(?:Invalid argument|\.obj\W+No such file)'
    confidence: medium
    title: MSVC cannot create its output file
    explanation: The path is probably longer than 260 characters, which cl.exe cannot handle.
    fixes:
      - description: >-
          use a short output root, with `startup --output_user_root=C:/b` in your own
          %USERPROFILE%\.bazelrc
        for: bazel
      - description: 'move the source and build folders to a short path such as C:\b'
    examples:
      match:
        - "a.cpp : fatal error C1083: Cannot open compiler generated file: '': Invalid argument"

  - id: msvc/dllimport-defined
    match:
      - '\bC(?:2491|4273)\b'
      - 'error: .*definition is marked dllimport'
    in: failure
    title: a function marked dllimport is defined here
    explanation: The library's own sources see the import form of its export macro.
    fixes:
      - description: >-
          define the library's export macro (such as NAME_EXPORTS) while building it, or its static
          macro when it is linked statically
    examples:
      match:
        - "a.cpp(5): error C2491: 'turn': definition of dllimport function not allowed"

  - id: msvc/no-target-architecture
    match: '\bC1189\b.*No Target Architecture'
    in: failure
    title: a Windows SDK header is included without windows.h
    explanation: Headers such as winnt.h and synchapi.h rely on macros that windows.h sets.
    fixes:
      - description: include <windows.h> before it, or in its place
    examples:
      match:
        - 'winnt.h(173): fatal error C1189: #error: "No Target Architecture"'

  - id: msvc/toolset-not-installed
    match: 'error MSB80(?:20|36|40)\b'
    title: the toolset or Windows SDK that the project names is not installed
    explanation: >-
      The project file pins a platform toolset, an SDK version or Spectre libraries that this Visual
      Studio lacks.
    fixes:
      - description: install the component that the message names with the Visual Studio Installer
      - description: >-
          retarget the solution to what is installed (/p:PlatformToolset=v143
          /p:WindowsTargetPlatformVersion=10.0); with CMake, configure again in a new build folder
    examples:
      match:
        - 'Microsoft.CppBuild.targets(456,5): error MSB8020: The build tools for v141 cannot be found.'

  - id: msvc/error-after-code-page-warning
    match: 'error C(?:2143|2146|2059|2065|2447|3688|2015|2181|1004|1075|1020|1070|1071|1057|3872|3873|2018)\b'
    in: failure
    confidence: medium
    when: {seen: 'warning C4819'}
    let:
      seen: '[[{before}]] {record}'
    title: 'MSVC may have misread the source: it warned C4819 about its code page'
    explanation: >-
      Without a byte order mark, MSVC decodes source in the system's code page. UTF-8 text in a
      comment or string can then swallow the next line.
    fixes:
      - description: tell MSVC that the source is UTF-8
        bazelrc:
          - {add: 'build:windows --copt=/utf-8', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_copt=/utf-8', when: {for_tool: '.'}}
      - description: >-
          tell MSVC that the source is UTF-8: target_compile_options({cmake_target|or:<target>}
          PRIVATE /utf-8)
        for: cmake
      - description: 'tell MSVC that the source is UTF-8: add /utf-8 to CFLAGS or CXXFLAGS'
        for: other
      - description: save the file as UTF-8 with BOM
      - description: if the error stays, correct the code at that line
    examples:
      match:
        - log: |
            a.cpp(1): warning C4819: The file contains a character that cannot be represented in the current code page (932).
            a.cpp(8): error C2065: 'count': undeclared identifier
          says: /utf-8

  - id: msvc/response-file-not-found
    match: 'error D8022\b'
    title: cl.exe cannot open its response file
    explanation: >-
      The file named after @ is missing or its path is longer than 260 characters, or a stray
      argument starts with @.
    fixes:
      - description: >-
          shorten the paths, with `startup --output_user_root=C:/b` in your own
          %USERPROFILE%\.bazelrc
        for: bazel
      - description: >-
          move the source and build folders to a short path in plain ASCII, then configure and build
          again
    examples:
      match:
        - 'cl : Command line error D8022 : cannot open ''obj\a.obj.params'''

  - id: msvc/bad-command-line
    match: 'error (?<message>D80\d\d\b[^\[]*)'
    in: failure
    rank: generic
    confidence: medium
    title: 'cl.exe refuses its command line: {message|short}'
    explanation: >-
      An option is malformed or does not go with the others. A path with spaces that is not quoted,
      or ends in a backslash, is a common reason.
    fixes:
      - description: >-
          look at the full command (ninja -v, msbuild /v:detailed), then quote the path or remove
          the option that the message names
    examples:
      match:
        - 'cl : Command line error D8036 : ''/Foobj\a.obj'' not allowed with multiple source files'

  - id: msvc/resource-compiler-failed
    match: 'error (?<message>RC\d{4}\b[^\[]*)'
    in: failure
    rank: generic
    confidence: medium
    title: 'the resource compiler stopped: {message|short}'
    explanation: rc.exe has its own include path and reads files in the system's code page.
    fixes:
      - description: >-
          check that each header and icon that the .rc file names exists, relative to it or on rc's
          include path, and that the file is UTF-16 or names its code page
    examples:
      match:
        - "app.rc(10): fatal error RC1015: cannot open include file 'version.h'."

  - id: mingw/windres-failed
    match:
      - '(?i)windres(?:\.exe)?: preprocessing failed'
      - '\.rc:\d+(?::\d+)?: fatal error: when writing output to'
    confidence: medium
    title: windres cannot preprocess the resource file
    explanation: >-
      It runs the preprocessor through a shell, which trips over spaces and quotes in flags, and over any text
      that cmd.exe prints at start-up.
    fixes:
      - description: >-
          use the MinGW toolchain's windres rather than MSYS's /usr/bin/windres (CMAKE_RC_COMPILER), and add
          --use-temp-file to its flags
      - description: >-
          keep definitions with quotes and paths with spaces out of its command line, and silence or remove
          any AutoRun command of cmd.exe
    examples:
      match:
        - |
          icon.rc:1:0: fatal error: when writing output to : Invalid argument
          windres.exe: preprocessing failed.

  - id: msvc/file-not-opened
    match: 'error C1083\b'
    rank: generic
    confidence: medium
    refines: compile/error
    title: MSVC cannot open a file that the source needs
    explanation: Usually an included header is in none of the include folders.
    fixes:
      - description: >-
          add the header's folder to the include path (/I, Additional Include Directories or
          target_include_directories), and install the library that has it
      - description: >-
          if it is a standard header, build from a Developer Command Prompt (vcvarsall.bat) with the
          Windows SDK installed
    examples:
      match:
        - 'a.cpp(3): fatal error C1083: ????????: ?????'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: msvc/stricter-conformance
    match:
      - 'error C(?:7510|2760|3615|2362|7626|5208|4596|4597|2102)\b'
      - 'error C(?:2440|2664)\b.*const (?:char|wchar_t) ?\[\d+\].*(?<!const )\b(?:char \*|wchar_t \*|[TW]?CHAR \*|L?P[TW]?STR\b)'
    in: failure
    confidence: medium
    title: MSVC's conformance mode rejects code that it used to accept
    explanation: >-
      /permissive- is the default in new projects and with /std:c++20. It forbids, among other
      things, a string literal as char *.
    fixes:
      - description: >-
          correct the code: use const char * for literals, and add the typename or drop the extra
          qualifier that the message names
      - description: turn conformance mode off
        bazelrc:
          - {add: 'build:windows --cxxopt=/permissive', unless: {for_tool: '.'}}
          - {add: 'build:windows --host_cxxopt=/permissive', when: {for_tool: '.'}}
      - description: >-
          turn conformance mode off: target_compile_options({cmake_target|or:<target>} PRIVATE
          /permissive)
        for: cmake
      - description: 'turn conformance mode off: add /permissive to CXXFLAGS'
        for: other
    examples:
      match:
        - "a.cpp(4): error C2440: 'initializing': cannot convert from 'const char [4]' to 'char *'"
        - 'a.cpp(5,67): error C4596: ''turn'': illegal qualified name in member declaration'
        - 'a.cpp(4): error C2440: ''='': cannot convert from ''const char [5]'' to ''CHAR *'''

  - id: msvc/build-tools-missing
    match:
      - 'Microsoft Visual C\+\+ (?<version>[\d.]+) (?:or greater )?is required'
      - 'error: Unable to find vcvarsall\.bat'
    title: no MSVC compiler is installed to build this Python extension
    explanation: pip found no wheel for this Python and has to compile the package.
    fixes:
      - description: >-
          install the Visual Studio Build Tools with the "Desktop development with C++" workload,
          then open a new terminal
      - description: use a Python version for which the package has a wheel
    examples:
      match:
        - 'error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"'
