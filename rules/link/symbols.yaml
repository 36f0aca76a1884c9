# Undefined symbols, for every linker. One set of patterns; the symbol picks the rule.
format: 1
rules:
  - id: link/undefined-symbol
    match:
      - 'undefined reference to ?(?:symbol )?[''`"](?:_imp__|__imp_)?(?<symbol>.+?)(?:@@[\w.]+)?[''"](?: follow)?(?:$|[ ,])'
      - 'undefined reference to (?<symbol>[A-Za-z_][\w:@.]*(?:\(.*\))?)$'
      - 'undefined reference to (?<symbol>[A-Za-z_].*?) \[--no-allow-shlib-undefined\]'
      - 'error: undefined (?:hidden |protected )?(?:symbol|reference)(?: due to \S+)?: (?:__declspec\(dllimport\) )?(?<symbol>.+?)(?: \(.*\bversion .*\))?$'
      - '"_?(?<symbol>[^"]+)", referenced from:'
      - '^_?(?<symbol>[^" ].*), referenced from:'
      - 'error LNK20(?:01|19)\b ?:?(?: ?(?:(?i:unresolved|external|symbole?|Verweis|auf|nicht|externe?s?|non|externo|sin|resolver|resolvido|riferimento|al|simbolo|esterno|risolto|odkaz|na|do)\b,?|[\x80-\xff?]+|(?:[A-Za-z]+[\x80-\xff?]+(?=[a-z]))+[a-z]+))*+ ?(?:["''] ?(?<symbol>[^"'']*(?:::|__cdecl|__thiscall|\w \w)[^"'']*)|["'']? ?(?:__imp_)?_?(?<symbol>[A-Za-z_]\w+))'
      - 'undefined symbol [''`](?<symbol>[^'']+)'' referenced in expression'
      - 'wasm-ld: error: \S+ undefined symbol: (?<symbol>.+)'
      - '^Undefined symbol: _?(?<symbol>.+)'
      - 'error LNK20(?:01|19)\b'
    rank: generic
    refines: link/error
    title: nothing in the link defines [[{symbol|short}||a symbol]]
    same: undefined
    explanation: >-
      It is declared, so the code compiles, but no object file or library on the link command has
      its definition.
    fixes:
      - description: >-
          {symbol} was used without a declaration, so it is a misspelt name or a macro whose header
          is missing: #include that header, or correct the spelling
        when:
          record: '(?s)implicit declaration of function ''(?<called>\w+)''; did you mean.*undefined reference to ''\k<called>'''
      - description: >-
          define {symbol} in the linker script or with --defsym, or link the object that has it; the script
          may belong to other start-up code
        when: {line: referenced in expression}
      - description: '{symbol|lookup:symbol-advice:symbol:advice}'
      - description: >-
          link the C++ library that the code was compiled against: -lstdc++, by linking with g++ or
          clang++ and the same -stdlib
        when:
          symbol: '^std::__cxx11::basic_\w*string'
        guess: true
      - description: >-
          a library of conda is linked with those of the system: run conda deactivate, take conda
          off PATH, and configure a fresh build folder
        when:
          line: '(?:conda|miniforge|mambaforge)\d?/\S*lib\S+\.so\S*: undefined'
      - description: >-
          Fortran adds an underscore to external names: link the library that has the routine, and if it
          is written in C, declare it with bind(C) or match the compiler's naming (-fno-underscoring)
        when:
          symbol: '^[a-z][a-z\d_]*[a-z\d]_$'
          record: '(?i)\.f(?:90|95|03|08|or)?\b|gfortran|MAIN__'
        unless:
          'symbol|lookup:symbol-advice:symbol:advice': '.'
      - description: >-
          the static library {archive} leaves its own dependencies to you: add the library that defines
          {symbol|short} to the link after it, from a release that fits
        when:
          record: '(?:_installed|/usr|/opt)/\S*?(?<archive>lib[\w+.-]+\.a)\(\S+\): in function'
        guess: true
      - description: >-
          add to the deps[[ of {target}]] the cc_library that defines [[{symbol|short}||it]], or add its
          source file to srcs; a system library goes in linkopts
        for: bazel
      - description: >-
          add the library that defines [[{symbol|short}||it]] to
          target_link_libraries({cmake_target|or:<target>} ...), or the source file that defines it to the
          target
        for: cmake
      - description: >-
          add the library or object file that defines [[{symbol|short}||it]] to the link command; with GNU
          ld, a library (-l) must come after the objects that use it
        for: other
        unless:
          line: '\bLNK\d{4}|lld-link'
      - description: >-
          add the library that defines [[{symbol|short}||it]] to the linker's inputs (Additional
          Dependencies), or the source file that defines it to the project
        for: other
        when:
          line: '\bLNK\d{4}|lld-link'
      - description: >-
          it is a template: define it in the header, or instantiate it explicitly in the source file
          that has the body
        when: {symbol: '^(?!std::)[^(]*<[^(]*>(?:::~?\w+)?\('}
      - description: >-
          if it is your own, define the function or static member with exactly the declared
          signature; C code called from C++ needs extern "C"
      - description: >-
          if the library is linked already, it may be another version than its headers, or not
          export the symbol: look with nm -C (MSVC: dumpbin /exports), and rebuild from clean
          after any upgrade
      - description: see which of the sources define it
        check: true
        command: 'git grep -nw {bare}'
        when:
          symbol: '(?<bare>[A-Za-z_]\w*)(?:<.*>)?(?:\[abi:\w+\])?(?:\(|$)'
    examples:
      match:
        - log: "main.c:(.text+0x1a): undefined reference to `gear_turn'"
          says: gear_turn
        - log: 'ld.lld: error: undefined symbol: Gear::turn(int)'
          says: defines Gear::turn(int) to
        - log: |
            /usr/bin/ld:board.ld:1: undefined symbol `stack_end' referenced in expression
            collect2: error: ld returned 1 exit status
          says: define stack_end in the linker script
        - log: |
            Undefined symbols for architecture arm64:
              "_gear_turn", referenced from:
                  _main in main.o
            ld: symbol(s) not found for architecture arm64
          says: defines gear_turn
        - log: 'a.obj : error LNK2019: 无法解析的外部符号 turn，函数 main 中引用了该符号'
          says: defines turn
        - log: 'a.obj : error LNK2019: _gear_turn 외부 기호(참조 위치: _main 함수)에서 확인하지 못했습니다.'
          says: defines gear_turn
        - log: 'a.obj : error LNK2001: symbole externe non rÚsolu "int __cdecl turn(void)" (?turn@@YAHXZ)'
          says: turn(void)
        - log: 'main.c:(.text+0x1d): undefined reference to `__muloti4'''
          says: 'compiler-rt'
        - log: 'main.c:(.text+0x1d): undefined reference to `__exp_finite'''
          says: '-fno-finite-math-only'
        - log: 'Undefined symbol: _gear_turn'
          says: 'defines gear_turn'
        - log: 'dump.f90:(.text+0x79): undefined reference to `gear_turn_'''
          says: 'bind(C)'
        - log: 'a.cc:(.text+0x1): undefined reference to `cv::dnn::Net::Net()'''
          says: 'OpenCV_LIBS'
        - log: 'ld.lld: error: bazel-out/k8-fastbuild/bin/libkiln.so: undefined reference to kiln_fire [--no-allow-shlib-undefined]'
          says: 'defines kiln_fire'
        - log: |
            /usr/bin/ld: /usr/lib/libkiln.a(heat.o): in function `heat':
            heat.c:(.text+0x18): undefined reference to `clay_mix'
            collect2: error: ld returned 1 exit status
          says: 'static library libkiln.a'
      no_match:
        - 'ld.lld: error: unable to move location counter backward for: .data'

  - id: link/library-not-linked
    match: &undefined
      - 'undefined reference to ?(?:symbol )?[''`"](?:_imp__|__imp_)?(?<symbol>.+?)(?:@@[\w.]+)?[''"](?: follow)?(?:$|[ ,])'
      - 'undefined reference to (?<symbol>[A-Za-z_][\w:@.]*(?:\(.*\))?)$'
      - 'undefined reference to (?<symbol>[A-Za-z_].*?) \[--no-allow-shlib-undefined\]'
      - 'error: undefined (?:hidden |protected )?(?:symbol|reference)(?: due to \S+)?: (?:__declspec\(dllimport\) )?(?<symbol>.+?)(?: \(.*\bversion .*\))?$'
      - '"_?(?<symbol>[^"]+)", referenced from:'
      - '^_?(?<symbol>[^" ].*), referenced from:'
      - 'error LNK20(?:01|19)\b ?:?(?: ?(?:(?i:unresolved|external|symbole?|Verweis|auf|nicht|externe?s?|non|externo|sin|resolver|resolvido|riferimento|al|simbolo|esterno|risolto|odkaz|na|do)\b,?|[\x80-\xff?]+|(?:[A-Za-z]+[\x80-\xff?]+(?=[a-z]))+[a-z]+))*+ ?(?:["''] ?(?<symbol>[^"'']*(?:::|__cdecl|__thiscall|\w \w)[^"'']*)|["'']? ?(?:__imp_)?_?(?<symbol>[A-Za-z_]\w+))'
      - 'wasm-ld: error: \S+ undefined symbol: (?<symbol>.+)'
    when: {'symbol|lookup:symbols:symbol:library': '(?<library>.+)'}
    unless:
      record: 'DSO missing from command line'
      symbol: ['std::(?:__cxx11::basic_)?string|\[abi:cxx11\]|@(?!@)[A-Z]|^[A-Z][a-z]+$', '^(?:ssl|evp|bio|bn|rsa|x509|pem|crypto|hmac|sha\d+|md5|tls|sdl|lz4|zstd|xml|ft|Curl)(?:_|$)|^SDL_main$|^mpi_\w+_$']
    let:
      cmake_name: '{symbol|lookup:symbols:symbol:cmake}'
      cmake_package: '{symbol|lookup:symbols:symbol:package}'
    title: '{symbol|short} is undefined; it belongs to the library {library}'
    same: '{library}'
    explanation: >-
      Including a header declares a function; its library must be named in the link too. GNU ld
      reads the command once, so a library named before the objects that use it has no effect.
    fixes:
      - description: >-
          macOS's own libreadline is libedit, which lacks much of it: link GNU readline with -L$(brew
          --prefix readline)/lib
        when:
          library: '^readline$'
          line: 'referenced from'
          symbol: '^rl_'
      - description: '{symbol|lookup:symbol-advice:symbol:advice}'
      - description: >-
          if the library is linked already and is a static one, define
          {symbol|lookup:static-macros:symbol:macro} when compiling: without it, the header asks for a
          DLL
        when:
          line: '_imp_|dllimport'
      - &link-library-bazel
        description: >-
          link with -l{library}; better still, put it in the linkopts of the cc_library that needs
          it
        for: bazel
        unless: {record: '\bLNK\d{4}'}
        bazelrc:
          - {add: 'build --linkopt=-l{library|word}', unless: {for_tool: '.'}}
          - {add: 'build --host_linkopt=-l{library|word}', when: {for_tool: '.'}}
      - &link-library-cmake
        description: >-
          link {library} (-l{library}): target_link_libraries({cmake_target|or:<target>} PRIVATE
          [[{cmake_name}||{library}]])[[, after find_package({cmake_package} REQUIRED)]]
        for: cmake
      - &link-library-3
        description: >-
          add -l{library} to the link command after the object files (LDLIBS or LIBS in a makefile,
          not LDFLAGS)
        for: other
        unless: {record: '\bLNK\d{4}'}
      - &link-library-4
        description: >-
          add {library}.lib, or your build's name for that library, to the linker's inputs
          (Additional Dependencies)
        for: other
        when: {record: '\bLNK\d{4}'}
      - description: >-
          if -l{library} is on the command already, move it after the objects and static libraries
          that use it, and check that it is the same version as the headers
        unless: {record: '\bLNK\d{4}'}
      - description: >-
          if it is among the inputs already, check that it is built for this architecture (x64 or x86)
          and is the same version as the headers
        when:
          record: '\bLNK\d{4}'
    examples:
      match:
        - log: "calc.c:(.text+0x2f): undefined reference to `sqrt'"
          says: '-lm'
        - log: 'ld.lld: error: undefined symbol: dlopen'
          says: '-ldl'
        - log: "z.c:(.text+0x9): undefined reference to `deflateInit_'"
          says: '-lz'
        - log: 'main.c:(.text+0x1d): undefined reference to `avcodec_send_packet(AVCodecContext*, AVPacket const*)'''
          says: 'extern "C"'
        - log: 'a.obj : error LNK2019: unresolved external symbol __imp_curl_easy_init referenced in function run'
          says: 'CURL_STATICLIB'
        - log: 'a.c:(.text+0x1): undefined reference to `post_form'''
          says: '-lform'
        - log: |
            /usr/bin/ld: /usr/local/lib/libkiln.so: undefined reference to `boost::this_thread::interruption_point()'
            collect2: error: ld returned 1 exit status
          says: 'rebuild libkiln.so'
      no_match:
        - "calc.c:(.text+0x2f): undefined reference to `Log'"

  - id: link/threads-not-linked
    match: *undefined
    when:
      symbol: '^(?:pthread_\w+|sem_(?:init|wait|post|destroy|open|timedwait|trywait)|thrd_\w+)(?:@.*)?$'
    title: '{symbol} needs the thread library, which is not linked'
    same: threads
    explanation: >-
      Before glibc 2.34, and on other systems, the POSIX thread functions (and so std::thread) are
      in a library of their own.
    fixes:
      - description: >-
          link with -pthread; better still, put it in the linkopts of the cc_library that needs it
        for: bazel
        safety: safe
        bazelrc:
          - {add: 'build:linux --linkopt=-pthread', unless: {for_tool: '.'}}
          - {add: 'build:linux --host_linkopt=-pthread', when: {for_tool: '.'}}
      - description: >-
          link it (-pthread): find_package(Threads REQUIRED), then
          target_link_libraries({cmake_target|or:<target>} PRIVATE Threads::Threads)
        for: cmake
      - description: >-
          add -pthread to both the compile and the link command (or -lpthread after the object
          files)
        for: other
    examples:
      match:
        - log: "w.c:(.text+0x3c): undefined reference to `pthread_create'"
          says: '-pthread'

  - id: link/windows-library-not-linked
    match: *undefined
    when:
      'symbol|strip:imp_*|strip:_*|lookup:windows-symbols:symbol:library': '(?<library>.+)'
      record: '\bLNK\d{4}|__imp_|_imp__|@\d+''|(?i:mingw|lld-link|\.obj\b|\.exe\b)'
    title: '{symbol|short} is in the Windows library {library}, which is not linked'
    same: '{library}'
    explanation: >-
      Each part of the Windows API has its own import library, and a static library does not bring
      along those that it needs.
    fixes:
      - description: >-
          add {library}.lib (MinGW: -l{library}) to the linkopts of the target for Windows
        for: bazel
      - description: 'link it: target_link_libraries({cmake_target|or:<target>} PRIVATE {library})'
        for: cmake
      - description: >-
          add {library}.lib to the linker's inputs (MinGW: -l{library} after the objects)
        for: other
      - description: 'with MSVC, put #pragma comment(lib, "{library}.lib") in a source file'
        unless: {system: linux|macos}
    examples:
      match:
        - log: 'net.obj : error LNK2019: unresolved external symbol __imp_WSAStartup referenced in function main'
          says: ws2_32.lib
        - log: 'net.obj : error LNK2019: ?????? ?? ????????????? ??????? ?????? __imp_htons ? ??????? main'
          says: ws2_32
        - log: 'net.obj : error LNK2019: Verweis auf nicht aufgelöstes externes Symbol "__imp__RegOpenKeyExA@20" in Funktion "_main".'
          says: advapi32

  - id: link/framework-not-linked
    match: *undefined
    when:
      line: 'referenced from'
      'symbol|lookup:apple-symbols:symbol:framework': '(?<framework>.+)'
    title: '{symbol|short} is in the framework {framework}, which is not linked'
    same: '{framework}'
    explanation: Apple's system libraries are frameworks, and each must be named in the link.
    fixes:
      - description: add "-framework {framework}" to the target's linkopts for macOS
        for: bazel
      - description: >-
          link it: target_link_libraries({cmake_target|or:<target>} PRIVATE "-framework
          {framework}")
        for: cmake
      - description: add -framework {framework} to the link command
        for: other
    examples:
      match:
        - log: |
            Undefined symbols for architecture arm64:
              "_CFRelease", referenced from:
            ld: symbol(s) not found for architecture arm64
          says: '-framework CoreFoundation'

  - id: link/indirect-library-not-linked
    match:
      - 'undefined reference to symbol ''(?<symbol>[^'']+)'''
      - 'error adding symbols: DSO missing from command line'
      - 'note: ''(?<symbol>[^'']+)'' is defined in DSO'
    refines: 'link/*'
    when:
      record: '/lib(?<library>[\w+.-]+?)\.so[\w.]*: error adding symbols: DSO missing|is defined in DSO \S*/lib(?<library>[\w+.-]+?)\.so'
    let:
      cmake_name: '{library|lookup:symbols:library:cmake}'
      cmake_package: '{library|lookup:symbols:library:package}'
    title: the library {library} is used directly, but not linked
    explanation: >-
      It is only a dependency of another library here, and the linker does not resolve your code's
      symbols through those.
    fixes:
      - description: link with the compiler (LD=gcc) rather than with ld, and without -nostdlib
        when:
          library: '^c$'
      - description: >-
          link with g++ rather than gcc, which adds the C++ library by itself; if you do, add -lstdc++,
          and use one release of g++ throughout
        when: {library: '^stdc'}
      - *link-library-bazel
      - *link-library-cmake
      - *link-library-3
      - *link-library-4
    examples:
      match:
        - log: |
            /usr/bin/ld: a.o: undefined reference to symbol 'crc32'
            /usr/bin/ld: /lib/x86_64-linux-gnu/libz.so.1: error adding symbols: DSO missing from command line
          says: '-lz'
        - log: '/usr/bin/ld: note: ''deflate'' is defined in DSO /lib64/libz.so.1 so try adding it to the linker command line'
          says: '-lz'
        - log: |
            /usr/bin/ld: a.o: undefined reference to symbol 'tune'
            /usr/bin/ld: /usr/local/lib/libradio.so.3.1git: error adding symbols: DSO missing from command line
          says: 'library radio'
      no_match:
        - '/usr/bin/ld: ../lib/libgear.so: undefined reference to `cog_count'''

  - id: link/python-not-linked
    match: *undefined
    when: {symbol: '^_?Py(?:_[A-Z]|[A-Z][a-z]+_|Exc_)'}
    title: "{symbol} is in Python's library, which is not linked"
    same: python
    explanation: >-
      A program that embeds Python must link libpython; since 3.8, python3-config names it only with
      --embed. An extension module leaves these symbols to the interpreter.
    fixes:
      - description: >-
          the module's name must match its entry point: define {symbol} (PYBIND11_MODULE or the .pyx
          file's name), or rename the extension
        when:
          symbol: '^PyInit_'
      - description: >-
          to embed Python, use find_package(Python3 REQUIRED COMPONENTS Development) and link
          Python3::Python; for an extension, use Python3_add_library
        for: cmake
        guess: true
      - description: to embed Python, put the flags that this prints (-lpython3.X) after the objects
        for: [bazel, other]
        command: python3-config --ldflags --embed
        guess: true
      - description: >-
          for an extension module, drop -Wl,--no-undefined (macOS: add -undefined dynamic_lookup),
          and check that headers and library are of one Python version
    examples:
      match:
        - "host.c:(.text+0x9): undefined reference to `Py_Initialize'"

  - id: link/abseil-mismatch
    match: *undefined
    confidence: medium
    when: {symbol: '^(?:\S+ )?absl::'}
    title: 'an Abseil symbol is missing: {symbol|short}'
    same: abseil
    explanation: >-
      Abseil is many small libraries, which protobuf 22 and gRPC need too. Its symbols also change
      with its release and with the C++ standard it was built as.
    fixes:
      - description: >-
          use find_package(Protobuf CONFIG REQUIRED) and link protobuf::libprotobuf, or link the
          absl:: target that has the symbol
        for: cmake
      - description: >-
          link the Abseil library that has the symbol; for protobuf, `pkg-config --libs protobuf`
          lists them all
        for: [bazel, other]
      - description: >-
          build Abseil and its users with the same C++ standard and from the same Abseil release
    examples:
      match:
        - "a.cc:(.text+0x9): undefined reference to `absl::lts_20240116::Mutex::Lock()'"

  - id: link/missing-vtable
    match: *undefined
    when:
      symbol: '^(?:vtable|VTT) for (?!__cxxabi|std::)(?<class>.+)|^(?:.*[ *&])?(?<class>[\w:]+)::(?:staticMetaObject|metaObject|qt_metacall|qt_metacast)\b'
    title: the virtual functions of {class|short} are not all defined
    explanation: >-
      The compiler puts a class's vtable with its first virtual function that is not inline. That
      function has no definition in the link; in a Qt class it is one that moc writes.
    fixes:
      - description: >-
          {class|short} has Q_OBJECT, so run moc on its header: set(CMAKE_AUTOMOC ON) and list the
          header among the target's sources (qmake: in HEADERS, then run qmake again)
        when:
          record: '::(?:staticMetaObject|metaObject|qt_metacall|qt_metacast)\b'
      - description: >-
          define every virtual function of {class|short}, the destructor too (or mark it = 0 or =
          default), and link the source file that has them
      - description: >-
          if the class has Q_OBJECT, run moc on it: set(CMAKE_AUTOMOC ON), and list its header among
          the target's sources
        for: cmake
      - description: >-
          if the class has Q_OBJECT, run moc on its header and link the output (qmake: list it in
          HEADERS and run qmake again; CMake: AUTOMOC)
        for: [bazel, other]
    examples:
      match:
        - "g.cc:(.text+0x9): undefined reference to `vtable for Gear'"

  - id: link/missing-typeinfo
    match: *undefined
    confidence: medium
    when: {symbol: '^typeinfo for (?!std::|int$|char)(?<class>.+)'}
    unless: {record: 'vtable for'}
    title: the type information of {class|short} is missing
    explanation: >-
      Either its library was built with -fno-rtti and this code with RTTI, or one of its virtual
      functions has no definition.
    fixes:
      - description: >-
          compile both sides alike: add -fno-rtti here, or rebuild the library with RTTI (LLVM:
          LLVM_ENABLE_RTTI=ON)
      - description: >-
          define every virtual function of {class|short}, and link the library that has them
    examples:
      match:
        - "p.o:(.data.rel.ro+0x10): undefined reference to `typeinfo for Pass'"

  - id: link/missing-main
    match:
      - 'undefined reference to ?(?:symbol )?[''`"](?:_imp__|__imp_)?(?<symbol>.+?)(?:@@[\w.]+)?[''"](?: follow)?(?:$|[ ,])'
      - 'undefined reference to (?<symbol>[A-Za-z_][\w:@.]*(?:\(.*\))?)$'
      - 'undefined reference to (?<symbol>[A-Za-z_].*?) \[--no-allow-shlib-undefined\]'
      - 'error: undefined (?:hidden |protected )?(?:symbol|reference)(?: due to \S+)?: (?:__declspec\(dllimport\) )?(?<symbol>.+?)(?: \(.*\bversion .*\))?$'
      - '"_?(?<symbol>[^"]+)", referenced from:'
      - '^_?(?<symbol>[^" ].*), referenced from:'
      - 'error LNK20(?:01|19)\b ?:?(?: ?(?:(?i:unresolved|external|symbole?|Verweis|auf|nicht|externe?s?|non|externo|sin|resolver|resolvido|riferimento|al|simbolo|esterno|risolto|odkaz|na|do)\b,?|[\x80-\xff?]+|(?:[A-Za-z]+[\x80-\xff?]+(?=[a-z]))+[a-z]+))*+ ?(?:["''] ?(?<symbol>[^"'']*(?:::|__cdecl|__thiscall|\w \w)[^"'']*)|["'']? ?(?:__imp_)?_?(?<symbol>[A-Za-z_]\w+))'
      - 'wasm-ld: error: \S+ undefined symbol: (?<symbol>.+)'
      - 'error LNK1561\b'
      - 'entry point \(_main\) undefined'
    when:
      line: '[ ''`"]_?(?:w?main|w?WinMain|MAIN__)(?:@\d+)?(?:[''"]|$)(?<!function main)(?<!function _main)|symbol _?(?:w?main|w?WinMain)\b|invoke_main|CRTStartup|LNK1561|\(_main\)'
    unless: {symbol: '^(?!_?(?:w?main|w?WinMain|MAIN__)(?:@\d+)?$|.*invoke_main)'}
    title: the program has no entry point[[ ({symbol|short})]]
    explanation: >-
      An executable is being linked, but none of its objects defines the function at which it
      starts.
    fixes:
      - description: >-
          match the subsystem to the entry point: /SUBSYSTEM:CONSOLE for main, WINDOWS for WinMain
          (WIN32 in add_executable; MinGW: -municode for wmain). With SDL, link SDL2main or define
          SDL_MAIN_HANDLED
        when: {line: 'WinMain|LNK'}
      - description: >-
          add the source file that defines main() to the target; for a test, link gtest_main or the
          framework's own main
      - description: if it is meant to be a library, use cc_library, or linkshared = True
        for: bazel
      - description: if it is meant to be a library, use add_library instead of add_executable
        for: cmake
      - description: if no program is meant, pass -c to compile only, or -shared for a library
        for: other
    examples:
      match:
        - "(.text+0x17): undefined reference to `main'"
        - log: 'MSVCRTD.lib(exe_winmain.obj) : error LNK2019: unresolved external symbol WinMain referenced in function "int __cdecl invoke_main(void)" (?invoke_main@@YAHXZ)'
          says: SUBSYSTEM
      no_match:
        - 'a.obj : error LNK2019: unresolved external symbol gear_turn referenced in function main'

  - id: link/instrumentation-runtime-missing
    match: *undefined
    when: {'symbol|lookup:runtimes:symbol:flag': '(?<flag>.+)'}
    title: objects compiled with {flag} are linked without it
    explanation: >-
      The flag makes the compiler call a runtime library, and only the same flag on the link command
      adds that library.
    fixes:
      - description: >-
          pass the flag to the linker too: --linkopt={flag}, in the same config or target that
          compiles with it
        for: bazel
        bazelrc:
          - {add: 'build --linkopt={flag|flag}', unless: {for_tool: '.'}}
          - {add: 'build --host_linkopt={flag|flag}', when: {for_tool: '.'}}
      - description: >-
          pass the flag to the linker too: target_link_options({cmake_target|or:<target>} PRIVATE
          {flag})
        for: cmake
      - description: 'pass the flag to the linker too: add {flag} to LDFLAGS'
        for: other
      - description: link OpenMP::OpenMP_CXX (or _C), after find_package(OpenMP REQUIRED)
        for: cmake
        when: {flag: 'openmp'}
      - description: >-
          if it is not wanted, rebuild from scratch the objects and libraries that were compiled
          with it
    examples:
      match:
        - log: "a.c:(.text+0x1f): undefined reference to `__asan_report_load4'"
          says: '-fsanitize=address'
        - log: "a.c:(.text+0x1f): undefined reference to `GOMP_parallel'"
          says: '-fopenmp'

  - id: link/system-calls-missing
    match: *undefined
    when: {symbol: '^_(?:sbrk|write|read|close|lseek|fstat|isatty|exit|kill|getpid)$'}
    unless: {line: '\bLNK\d'}
    title: the bare-metal C library needs the system call {symbol}
    same: newlib
    explanation: newlib leaves these functions to the board's support code.
    fixes:
      - description: link stubs that do nothing
        bazelrc:
          - {add: build --linkopt=--specs=nosys.specs, unless: {for_tool: '.'}}
          - {add: build --host_linkopt=--specs=nosys.specs, when: {for_tool: '.'}}
      - description: >-
          link stubs that do nothing: target_link_options({cmake_target|or:<target>} PRIVATE
          --specs=nosys.specs)
        for: cmake
      - description: 'link stubs that do nothing: add --specs=nosys.specs to LDFLAGS'
        for: other
      - description: implement them in a syscalls.c, or use --specs=rdimon.specs for semihosting
    examples:
      match:
        - "sbrkr.c:(.text._sbrk_r+0xc): undefined reference to `_sbrk'"

  - id: link/static-library-taken-for-dll
    match: *undefined
    confidence: medium
    when: {line: '\b_?_imp_|__declspec\(dllimport\)'}
    unless:
      'symbol|strip:imp_*|strip:_*|lookup:windows-symbols:symbol:library': '.'
      symbol: '^_?(?:_iob\w*|CrtDbgReport\w*|calloc_dbg|malloc_dbg|free_dbg|invalid_parameter|v?s?n?printf|fprintf|pthread_\w+)$'
    title: '{symbol|short} is expected from a DLL, but no import library has it'
    same: dllimport
    explanation: >-
      The header declares it dllimport. Either the DLL's .lib is not linked, or the library is a
      static one and its header was not told so.
    fixes:
      - description: '{symbol|lookup:symbol-advice:symbol:advice}'
      - description: >-
          it is in the C runtime, so objects built with /MD are linked against the static one: use the
          same Runtime Library setting (/MD or /MT) in every project and library
        when:
          line: '\bLNK\d{4}.*\b__imp_+(?:malloc|free|calloc|realloc|strdup|strn?cpy|strncmp|fopen|fclose|errno|getenv|rand|wassert)\b'
      - description: >-
          if the library is static, define {symbol|lookup:static-macros:symbol:macro} when compiling
      - description: >-
          add the import library (.lib) that defines it to the link, built for the same architecture
      - description: >-
          if the library is static, define its static macro when compiling; its export header names it,
          as in CURL_STATICLIB or NAME_STATIC_DEFINE
        unless:
          'symbol|lookup:static-macros:symbol:macro': '.'
      - description: >-
          if it is the project's own code, compiled into this target, define the library's export macro
          (NAME_EXPORTS) or its static macro for the target
    examples:
      match:
        - 'a.obj : error LNK2019: unresolved external symbol __imp_gear_turn referenced in function run'
        - log: 'gear.lib(g.obj) : error LNK2001: unresolved external symbol __imp_strncpy'
          says: '/MD or /MT'

  - id: link/undefined-in-shared-library
    match: '(?<shared>[\w+.-]+\.so[\d.]*): (?:error: )?undefined reference to [''`](?<symbol>[^''@]+)'''
    confidence: medium
    unless:
      'symbol|lookup:symbols:symbol:library': '.'
      'symbol|lookup:runtimes:symbol:flag': '.'
      symbol: '^(?:pthread_|vtable|typeinfo|std::)|std::string|abi:cxx11'
    title: '{shared} uses {symbol|short}, which nothing in the link defines'
    same: '{shared}'
    explanation: >-
      A shared library may be built with symbols missing; the fault shows only when a program links
      it. It lacks a dependency, or meets another version of one.
    fixes:
      - description: >-
          {symbol} is a label inside one object file, so that file is damaged or half written: delete
          the build folder and build again
        when:
          symbol: '^\.L'
        guess: true
      - description: '{symbol|lookup:symbol-advice:symbol:advice}'
      - description: >-
          add the library that defines the symbol to the link, after {shared}; better, link {shared}
          itself against it
      - description: >-
          if the symbol should be in {shared}, add the source that defines it, and look for an
          "implicit declaration" warning earlier in the log
      - description: check with ldd that no stale or second copy of a dependency is picked up
    examples:
      match:
        - "/usr/bin/ld: ../lib/libgear.so: undefined reference to `cog_count'"
        - log: |
            libtill.so.1: undefined reference to `.LC12'
          says: 'delete the build folder'

  - id: link/dependency-of-library-not-found
    match: 'warning: (?<needed>lib\S+), needed by (?<user>\S+), not found \(try using -rpath'
    refines: link/undefined-in-shared-library
    when: {record: 'undefined reference|ld returned|linker command failed'}
    title: '{needed}, which {user|basename} needs, is not found'
    explanation: >-
      The linker checks the dependencies of shared libraries too, and does not search the -L folders
      for them.
    fixes:
      - description: install the package that has {needed}
      - description: >-
          if it is installed, name its folder with -Wl,-rpath-link,<dir> or in LD_LIBRARY_PATH
      - description: >-
          if the system has another version of it, rebuild or reinstall the library that needs it, so that it
          uses that one
    examples:
      match:
        - |
          /usr/bin/ld: warning: libcog.so.2, needed by /opt/lib/libgear.so, not found (try using -rpath or -rpath-link)
          /usr/bin/ld: /opt/lib/libgear.so: undefined reference to `cog_count'
          collect2: error: ld returned 1 exit status
      no_match:
        - '/usr/bin/ld: ../lib/libgear.so: undefined reference to `cog_count'''

  - id: link/hidden-symbol
    match:
      - 'hidden symbol [''`](?<symbol>[^'']+)'' (?:in \S+ is referenced by DSO|isn''t defined)'
      - 'local symbol [''`](?<symbol>[^'']+)'' in \S+ is referenced by DSO'
      - 'non-exported symbol ''(?<symbol>[^'']+)'' in ''[^'']+'' is referenced by DSO'
    title: '{symbol|short} is hidden, so another library cannot use it'
    explanation: >-
      It was compiled with hidden visibility, or comes from a static runtime that each shared
      library must link for itself.
    fixes:
      - description: >-
          export {symbol|short} with __attribute__((visibility("default"))), or link the library that
          defines it into the shared library that uses it
        guess: true
    examples:
      match:
        - "/usr/bin/ld: app: hidden symbol `cog_count' in cog.o is referenced by DSO"

  - id: link/symbols-not-found
    match:
      - 'ld: symbol\(s\) not found for architecture (?<architecture>\w+)'
      - 'Undefined symbols for architecture (?<architecture>\w+)'
    rank: wrapper
    confidence: medium
    title: the link lacks symbols for {architecture}
    explanation: >-
      A library or source file is missing from the link, or was built for another architecture. The
      linker lists the symbols under "Undefined symbols".
    fixes:
      - description: >-
          the SDKs of macOS 10.14 and later have no 32-bit code: remove -arch i386 or -m32
        when:
          architecture: '^i386$'
      - description: >-
          add the library, framework or source file that defines them to the link, and check with
          `lipo -info` that each library has {architecture}
    examples:
      match:
        - 'ld: symbol(s) not found for architecture arm64'

  - id: link/linker-failed
    match:
      - 'collect2(?:\.exe)?: (?:error: )?ld returned \d+ exit status'
      - 'error: linker command failed with exit code'
      - 'final link failed: (?:[Bb]ad value|[Nn]onrepresentable section)'
      - 'error LNK(?:1120|1169|1319)\b'
      - 'lto-wrapper(?: failed|: fatal error: .* returned \d+ exit status)'
      - 'error: too many errors emitted, stopping now \(use'
      - 'failed to set dynamic section sizes'
    rank: echo
    examples:
      match:
        - 'collect2: error: ld returned 1 exit status'
        - 'app.exe : fatal error LNK1120: 2 unresolved externals'
