# Undefined symbols that point to another runtime, ABI or library version.
format: 1
rules:
  - id: link/cxx-library-not-linked
    match: &undefined
      - 'undefined reference to ?(?:symbol )?[''`"](?:_imp__|__imp_)?(?<symbol>.+?)(?:@@[\w.]+)?[''"](?: follow)?(?:$|[ ,])'
      - 'undefined reference to (?<symbol>[A-Za-z_][\w:@.]*(?:\(.*\))?)$'
      - 'undefined reference to (?<symbol>[A-Za-z_].*?) \[--no-allow-shlib-undefined\]'
      - 'error: undefined (?:hidden |protected )?(?:symbol|reference)(?: due to \S+)?: (?:__declspec\(dllimport\) )?(?<symbol>.+?)(?: \(.*\bversion .*\))?$'
      - '"_?(?<symbol>[^"]+)", referenced from:'
      - '^_?(?<symbol>[^" ].*), referenced from:'
      - 'error LNK20(?:01|19)\b ?:?(?: ?(?:(?i:unresolved|external|symbole?|Verweis|auf|nicht|externe?s?|non|externo|sin|resolver|resolvido|riferimento|al|simbolo|esterno|risolto|odkaz|na|do)\b,?|[\x80-\xff?]+|(?:[A-Za-z]+[\x80-\xff?]+(?=[a-z]))+[a-z]+))*+ ?(?:["''] ?(?<symbol>[^"'']*(?:::|__cdecl|__thiscall|\w \w)[^"'']*)|["'']? ?(?:__imp_)?_?(?<symbol>[A-Za-z_]\w+))'
      - 'wasm-ld: error: \S+ undefined symbol: (?<symbol>.+)'
    when:
      symbol: '^(?:_*gxx_personality_\w+|_*cxa_(?:begin_catch|end_catch|throw|allocate_exception|guard_\w+|pure_virtual|rethrow)|operator (?:new|delete)|std::(?:__glibcxx_assert_fail|cout|cerr|cin|ios_base::|locale::|__ostream_insert|__basic_file<|basic_(?:ios|filebuf|[io]?fstream|istream)<char|terminate|allocator<char>|basic_ostream<|ostream::|__throw_(?:length|logic|bad_alloc))|vtable for (?:__cxxabiv1|std::basic_(?:ios|filebuf|streambuf|[io]?fstream)<char)|std::(?:__cxx11::)?basic_string<char, [^()]*>::~?\w+\()'
    unless: {line: '\bLNK\d|@(?:GLIBCXX|CXXABI)'}
    let:
      library: stdc++
    title: C++ code is linked without the C++ library
    explanation: >-
      The link was run by the C driver (gcc, clang or gfortran), which does not add the C++ runtime.
    fixes:
      - description: >-
          if g++ links it already, a library was built by a MinGW with another exception model (sjlj,
          dwarf or seh): rebuild it with this compiler
        when:
          symbol: 'personality_sj0'
        guess: true
      - description: link the C++ library
        for: bazel
        bazelrc:
          - {add: build --linkopt=-lstdc++, unless: {for_tool: '.'}}
          - {add: build --host_linkopt=-lstdc++, when: {for_tool: '.'}}
      - description: >-
          with a toolchain such as Red Hat's devtoolset, name the library for the detected toolchain:
          --repo_env=BAZEL_LINKLIBS=-l%:libstdc++.a
        for: bazel
        unless:
          options: 'BAZEL_LINKLIBS'
      - description: >-
          link with the C++ compiler (g++): enable CXX in project(), and set LINKER_LANGUAGE CXX on
          {cmake_target|or:the target}
        for: cmake
      - description: link with g++ or clang++ instead of gcc or clang
        for: other
      - description: add -lstdc++ (-lc++ with libc++) after the objects
        for: [cmake, other]
    examples:
      match:
        - log: "a.cc:(.text+0xa): undefined reference to `std::cout'"
          says: '-lstdc++'

  - id: link/string-abi-mismatch
    match: *undefined
    confidence: medium
    when:
      symbol: '^(?!std::(?:__cxx11::)?(?:basic_string<char, [^()]*>::|filesystem)|vtable|typeinfo).*(?:\[abi:cxx11\]|\bstd::string\b)|^(?:cv|google|boost|c10|at|torch|tensorflow|YAML|Json|testing|absl|grpc|ros|pcl|llvm|fmt)::.*std::__cxx11::'
    title: '{symbol|short} is missing, perhaps built with the other std::string ABI'
    same: abi
    explanation: >-
      libstdc++ has two layouts of std::string, chosen by _GLIBCXX_USE_CXX11_ABI, and they give
      functions different link names. The same message appears if the library is not linked at all.
    fixes:
      - description: >-
          build everything with the same ABI: remove -D_GLIBCXX_USE_CXX11_ABI=0, or use the
          cxx11-ABI build of the dependency that sets it (such as LibTorch)
        when: {symbol: '\bstd::string\b'}
      - description: >-
          link the library that defines {symbol|short}, of the same release as its headers; if it is
          linked, it was built with another _GLIBCXX_USE_CXX11_ABI, so rebuild it with this compiler
        unless:
          symbol: '\bstd::string\b'
        guess: true
      - description: >-
          if `nm -C` shows the function in the library without __cxx11, compile your code with
          -D_GLIBCXX_USE_CXX11_ABI=0
        unless: {symbol: '\bstd::string\b'}
      - description: if the prebuilt library uses the old ABI, compile everything with it
        for: bazel
        unless: {symbol: '\bstd::string\b'}
        bazelrc:
          - {add: build --cxxopt=-D_GLIBCXX_USE_CXX11_ABI=0}
      - description: remove the setting from .bazelrc
        for: bazel
        when: {options: 'opt=-D_GLIBCXX_USE_CXX11_ABI=0'}
        bazelrc:
          - {remove: '--*opt=-D_GLIBCXX_USE_CXX11_ABI=0'}
      - description: >-
          check that the library or source file that defines the function is in the link, after the
          objects that use it
    examples:
      match:
        - log: "v.cc:(.text+0x7b): undefined reference to `img::load(std::string const&)'"
          says: _GLIBCXX_USE_CXX11_ABI

  - id: link/cxx-libraries-mixed
    match: *undefined
    confidence: medium
    when: {symbol: '^(?:.* )?std::__(?:1|ndk1)::|^(?!vtable).*\bstd::__(?:1|ndk1)::'}
    unless: {line: 'referenced from'}
    title: code built for libc++ is linked without it, or against libstdc++ code
    explanation: >-
      Names in std::__1 belong to libc++. Objects and libraries that pass standard types to each
      other must use the same standard library.
    fixes:
      - description: link with libc++ as well as compiling with it
        bazelrc:
          - {add: build --linkopt=-stdlib=libc++, unless: {for_tool: '.'}}
          - {add: build --host_linkopt=-stdlib=libc++, when: {for_tool: '.'}}
      - description: >-
          link with libc++ as well as compiling with it:
          target_link_options({cmake_target|or:<target>} PRIVATE -stdlib=libc++)
        for: cmake
      - description: 'link with libc++ as well as compiling with it: add -stdlib=libc++ to LDFLAGS'
        for: other
      - description: >-
          drop -stdlib=libc++ everywhere, since the system's C++ libraries on Linux are built with
          libstdc++
    examples:
      match:
        - "a.cc:(.text+0x5): undefined reference to `std::__1::cout'"

  - id: link/runtime-library-too-old
    match: *undefined
    when:
      symbol: '@+(?<version>(?:GLIBC|GLIBCXX|CXXABI|GCC|GOMP|GFORTRAN)_[\w.]+)$|^(?<version>_*isoc23_\w+|_*libc_single_threaded|std::__throw_bad_array_new_length\(\)|std::ios_base_library_init\(\)|_*cxa_call_terminate|_*libc_csu_(?:init|fini))$'
    unless: {line: 'reference to symbol'}
    title: a library was built for another C or C++ runtime than this link uses ({version})
    same: runtime
    explanation: >-
      A prebuilt library needs symbols that the glibc or libstdc++ found by the linker does not
      have. Often a conda environment or an old toolchain supplies the older one.
    fixes:
      - description: >-
          parts of two C libraries are mixed: link against one sysroot only (with conda, use its
          compilers for every step, or deactivate it)
        when:
          version: 'GLIBC_PRIVATE'
      - description: >-
          link with the compiler that built the library, or a newer one, and take older copies of
          libstdc++ off the library path (conda: deactivate it, or update libstdcxx-ng and the
          sysroot)
      - description: rebuild the library from source with this toolchain
    examples:
      match:
        - log: "/usr/bin/ld: /opt/lib/libgear.so: undefined reference to `std::condition_variable::wait(std::unique_lock<std::mutex>&)@GLIBCXX_3.4.30'"
          says: GLIBCXX_3.4.30

  - id: link/symbol-version-mismatch
    match: *undefined
    when: {symbol: '@+(?!GLIBC|CXXABI|GCC_|GOMP_|GFORTRAN_)(?<version>[A-Za-z][\w.]*_[\w.]+)$'}
    unless: {line: 'reference to symbol|\bLNK\d'}
    title: a library needs symbols of version {version}, which the copy that was found lacks
    explanation: >-
      Two copies of one library are installed, and the linker picked another than its user was built
      with. Anaconda's lib folder is the usual source.
    fixes:
      - description: >-
          take the other copy off the search path: deactivate conda or remove it from PATH and
          LD_LIBRARY_PATH, then configure in a fresh build folder
      - description: >-
          link the right copy by its full path; ldd on the library in the message shows which it
          expects
    examples:
      match:
        - "/usr/bin/ld: /usr/lib/libview.so: undefined reference to `TIFFOpen@LIBTIFF_4.0'"
