# link.exe. Its undefined and duplicate symbols are in the link/* rules.
format: 1
rules:
  - id: msvc/runtime-library-mismatch
    match:
      - '(?:\bLNK2038\b|/failifmismatch).*(?:RuntimeLibrary|M[TD]d?_(?:Static|Dynamic))'
      - '(?i:libcmtd?|msvcrtd?|libcpmtd?|msvcprtd?|libucrtd?)\.lib ?\([^)]*\) ?: error LNK2005\b'
    in: failure
    title: objects built for different C runtimes are linked
    explanation: >-
      /MT, /MD and their debug forms each select another runtime, and all code in one binary must
      use the same.
    fixes:
      - description: >-
          use the same runtime everywhere: set CMAKE_MSVC_RUNTIME_LIBRARY to MultiThreadedDLL (/MD)
          or MultiThreaded (/MT), with Debug in it for debug builds, for the project and its
          dependencies
        for: cmake
      - description: >-
          use the same runtime everywhere: Bazel's default is /MD, and --features=static_link_msvcrt
          gives /MT
        for: bazel
      - description: >-
          use the same runtime everywhere: set Runtime Library (/MD or /MT;
          CMAKE_MSVC_RUNTIME_LIBRARY in CMake) to the value of the library, or rebuild the library
          with yours
        for: other
      - description: >-
          link Debug libraries only into Debug builds; with vcpkg pick the matching triplet
          (x64-windows-static for /MT), and for GoogleTest set gtest_force_shared_crt=ON
    examples:
      match:
        - "gear.lib(g.obj) : error LNK2038: mismatch detected for 'RuntimeLibrary': value 'MT_StaticRelease' doesn't match value 'MD_DynamicRelease' in a.obj"

  - id: msvc/debug-release-mismatch
    match:
      - '(?:\bLNK2038\b|/failifmismatch).*_ITERATOR_DEBUG_LEVEL'
      - '\bLNK20(?:01|19)\b.*\b_*(?:imp_+)?(?:CrtDbgReportW?|calloc_dbg|malloc_dbg|free_dbg|invalid_parameter)\b'
    in: failure
    title: Debug and Release code are linked together
    explanation: >-
      The standard library's types have another layout in Debug builds (_ITERATOR_DEBUG_LEVEL 2,
      /MDd) than in Release builds (0, /MD).
    fixes:
      - description: >-
          link the Debug build of each library into Debug and the Release build into Release; if
          only Release exists, build in Release or RelWithDebInfo (cmake --build . --config Release)
      - description: >-
          check that _DEBUG and the runtime library (/MD or /MDd) are the same in all projects
    examples:
      match:
        - "gear.lib(g.obj) : error LNK2038: mismatch detected for '_ITERATOR_DEBUG_LEVEL': value '0' doesn't match value '2' in a.obj"

  - id: msvc/toolset-mismatch
    match:
      - '\bLNK20(?:01|19)\b.*\b(?<symbol>__GSHandlerCheck_\w*|__CxxFrameHandler4|_*_std_[a-z]\w+|_Thrd_sleep_for|_Cnd_timedwait_for\w*)'
      - '\bLNK2038\b.*(?<symbol>_MSC_VER)'
    in: failure
    title: a library was built with another MSVC toolset than the one that links ({symbol})
    same: toolset
    explanation: >-
      The linker and its runtime libraries must be at least as new as the compiler of every object.
    fixes:
      - description: >-
          update Visual Studio, or select the newer toolset, so that it is the same as the library's
          or newer
      - description: >-
          rebuild the library with the toolset that you link with (vcpkg: set
          VCPKG_PLATFORM_TOOLSET)
    examples:
      match:
        - 'gear.lib(g.obj) : error LNK2001: unresolved external symbol __std_find_trivial_1'

  - id: msvc/library-for-old-runtime
    match: '\bLNK20(?:01|19)\b.*\b(?:__imp_+|_+)(?:iob_func|iob|v?snprintf|vsnwprintf|fprintf|sprintf|sscanf|printf|vsprintf|sscanf_s|sprintf_s|vsnprintf_s)\b'
    in: failure
    title: the code expects the C runtime of Visual Studio 2013 or older
    explanation: Visual Studio 2015 made the printf family inline and removed __iob_func.
    fixes:
      - description: rebuild the library with the current toolset
      - description: >-
          add legacy_stdio_definitions.lib to the linker's inputs, which supplies the printf and
          scanf families
    examples:
      match:
        - 'gear.lib(g.obj) : error LNK2019: unresolved external symbol __imp___iob_func referenced in function report'

  - id: msvc/machine-type-mismatch
    match:
      - '\bLNK1112\b'
      - '\bwarning LNK4272\b'
      - 'lld-link: error: .*machine type \w+ conflicts with'
    in: failure
    title: the link mixes x86, x64 or ARM64 code
    explanation: >-
      A library or object was built for another architecture than the target, often because the
      wrong developer prompt was used.
    fixes:
      - description: >-
          use the libraries built for the target's architecture (x64 or x86), and check the library
          folders
      - description: >-
          build from the matching prompt (x64 Native Tools, or vcvarsall.bat x64) or with cmake -A
          x64, in a fresh build folder
    examples:
      match:
        - "g.obj : fatal error LNK1112: module machine type 'x86' conflicts with target machine type 'x64'"

  - id: msvc/library-not-found
    match:
      - '\bLNK(?:1104|1181)\b(?:.*?(?<![\w.+-])(?<file>[\w.+-]+\.(?i:lib|obj|res|def|a))\b)?'
      - 'lld-link: error: could not open ''(?<file>[^'']+)'''
    in: failure
    unless:
      line: '(?i)\bLNK1(?:104|181)\b(?![^\[]*\.lib\b)[^\[]*\.obj\b|\bLNK1104\b[^\[]*\.(?:exe|dll|pyd|pdb|ilk)\b|\b(?:kernel32|user32|ucrtd?|libucrtd?|msvcrtd?|libcmtd?|msvcprtd?|libcpmtd?|oldnames|uuid|atls?|mfc\d+\w*)\.lib'
    title: link.exe cannot open [[{file}||an input file]]
    explanation: >-
      The file is in none of the library folders, or the project that should produce it failed or
      produced no import library.
    fixes:
      - description: >-
          {file} is a Unix library: link it only if(NOT WIN32), since MSVC's runtime covers it or
          has no counterpart
        when: {file: '^(?:m|pthread|dl|rt|stdc\+\+|util)\.lib$'}
      - description: build in Release, or install Python's debug binaries, which have {file}
        when: {file: '^python\d+_d\.lib'}
      - description: >-
          Boost's headers ask for exactly this toolset, architecture and variant: build or install
          that one, or define BOOST_ALL_NO_LIB and link the Boost:: targets
        when: {file: 'boost_'}
      - description: >-
          CMake passed on a word that is no library: find the library that the variable stands for, and
          do not quote a list that holds debug or optimized
        when:
          file: '(?i)NOTFOUND\.lib$|^(?:optimized|debug|general)\.lib$'
      - description: >-
          install or build [[{file|basename}||the library]] and add its folder to the library path
          (/LIBPATH, Additional Library Directories), or link it by its full path, quoted if it has spaces
      - description: >-
          if it is a DLL of your own, fix its earlier errors, and export symbols with
          __declspec(dllexport) or CMAKE_WINDOWS_EXPORT_ALL_SYMBOLS: without exports no .lib is
          written
    examples:
      match:
        - log: "LINK : fatal error LNK1181: cannot open input file 'm.lib'"
          says: Unix library
        - log: 'LINK : fatal error LNK1104: 无法打开文件“gear.lib”'
          says: gear.lib

  - id: msvc/object-not-found
    match: '\bLNK(?:1104|1181)\b[^\[]*?(?<![\w.+:-])(?<file>[\w.+:-]*\.(?i:obj))\b'
    in: failure
    unless:
      line: '(?i)\bLNK1(?:104|181)\b[^\[]*\.(?:lib|exe|dll|pyd|pdb|ilk)\b'
    title: link.exe cannot open {file}
    explanation: >-
      Either no step wrote this object, or a word of the command is no object at all: link.exe adds .obj
      to any input without a suffix.
    fixes:
      - description: >-
          it is a linker option that was taken for a file: pass it with target_link_options, or start it
          with - in target_link_libraries
        when: {file: '\w\w:'}
      - description: >-
          if the name is a piece of a path with spaces (Program Files, Visual Studio), quote that path in
          the link flags, or move the project to a path without spaces
      - description: >-
          if it is a library or a folder, write the library with its .lib suffix, and put folders under
          /LIBPATH (Additional Library Directories), not among the inputs
      - description: >-
          if it is one of the project's objects, fix the earlier compile error or rebuild from clean, in a
          short path
    examples:
      match:
        - log: "LINK : fatal error LNK1181: cannot open input file 'Files.obj'"
          says: path without spaces
        - log: "LINK : fatal error LNK1104: cannot open file '\\ignore:4099.obj'"
          says: target_link_options
        - 'LINK : fatal error LNK1181: 无法打开输入文件“\.obj”'

  - id: msvc/sdk-library-not-found
    match:
      - '\bLNK(?:1104|1181)\b.*?\b(?<file>(?i:(?:kernel32|user32|ucrtd?|libucrtd?|msvcrtd?|libcmtd?|msvcprtd?|libcpmtd?|oldnames|uuid)\.lib))'
      - '\bLNK1158\b.*?(?<file>\w+\.exe)'
    in: failure
    title: link.exe cannot find {file} of the Windows SDK or MSVC
    explanation: >-
      The LIB and PATH variables are not set outside a developer prompt, or the SDK (or the
      Spectre-mitigated libraries) is not installed.
    fixes:
      - &developer-prompt-1
        description: >-
          build from a Developer Command Prompt (x64 Native Tools), or run vcvarsall.bat x64 first,
          so that INCLUDE, LIB and PATH are set
      - &developer-prompt-2
        description: >-
          install the Windows SDK and the MSVC build tools ("Desktop development with C++") in the
          Visual Studio Installer, and retarget the project to that SDK version
    examples:
      match:
        - "LINK : fatal error LNK1104: cannot open file 'kernel32.lib'"

  - id: link/output-in-use
    match:
      - '\bLNK1168\b(?:.*?(?<file>[\w.+-]+\.(?:exe|dll|pyd)))?'
      - '\bLNK1104\b[^\[]*?(?<file>[\w.+-]+\.(?:exe|dll|pyd|pdb|ilk))\b'
      - 'cannot open output file (?<file>\S+\.(?:exe|dll)): Permission denied'
      - 'cannot open output file (?<file>\S+): Text file busy'
    in: failure
    title: the linker cannot overwrite [[{file}||its output]]
    explanation: >-
      The program is probably still running, or a debugger or virus scanner holds the file open.
    fixes:
      - description: close the running program (end the process in Task Manager) and build again
      - description: >-
          if nothing runs, exclude the build folder from virus scans, and check that it is writable
    examples:
      match:
        - 'LINK : fatal error LNK1168: cannot open app.exe for writing'

  - id: msvc/coff-conversion-failed
    match: 'error LNK1123\b'
    title: link.exe cannot convert the resources to COFF
    explanation: Visual Studio 2010's cvtres.exe breaks once .NET 4.5 is installed.
    fixes:
      - description: >-
          install Visual Studio 2010 SP1, or rename its cvtres.exe so that the newer one is used
      - description: link with /INCREMENTAL:NO /MANIFEST:NO
    examples:
      match:
        - 'LINK : fatal error LNK1123: failure during conversion to COFF: file invalid or corrupt'

  - id: msvc/link-limit-exceeded
    match:
      - 'error LNK(?:1189|1248|1170|1140)\b'
      - '(?:export ordinal too large|too many exported symbols)'
    title: the link exceeds a limit of the Windows file formats
    explanation: >-
      A DLL can export 65,535 symbols, a library or image can be 4 GB, and a line of a response file
      128 KiB.
    fixes:
      - description: export only the public interface instead of all symbols, or split the library
      - description: build in Release or without /GL and /Z7, which makes objects smaller
    examples:
      match:
        - 'LINK : fatal error LNK1189: library limit of 65535 objects exceeded'

  - id: msvc/safeseh-mismatch
    match: 'error LNK(?:2026|1281)\b'
    title: an object has no table of safe exception handlers
    explanation: >-
      Assembly and objects from old or other compilers lack the table that /SAFESEH requires on x86.
    fixes:
      - description: >-
          rebuild the object (ml /safeseh), or link with /SAFESEH:NO, which gives up that protection
    examples:
      match:
        - 'g.obj : error LNK2026: module unsafe for SAFESEH image.'

  - id: msvc/wrong-link-program
    match: 'link: (?:extra|missing) operand'
    title: the `link` of Git or MSYS ran instead of MSVC's linker
    explanation: coreutils has a program of the same name, and it comes first on PATH.
    fixes:
      - *developer-prompt-1
      - *developer-prompt-2
    examples:
      match:
        - "link: extra operand '/OUT:app.exe'"

  - id: msvc/sanitizer-mismatch
    match: '\bLNK2038\b.*annotate_(?:vector|string|optional)'
    in: failure
    title: code with and without AddressSanitizer is linked together
    explanation: >-
      With /fsanitize=address the standard containers carry annotations, and all objects must agree on
      that.
    fixes:
      - description: >-
          build every static library with /fsanitize=address too, or define _DISABLE_VECTOR_ANNOTATION
          and _DISABLE_STRING_ANNOTATION
    examples:
      match:
        - 'cog.obj : error LNK2038: mismatch detected for ''annotate_vector'': value ''0'' doesn''t match value ''1'' in main.obj'

  - id: msvc/sanitizer-not-installed
    match: '\bLNK(?:1356|1104)\b.*clang_rt\.asan'
    in: failure
    title: MSVC's AddressSanitizer libraries are not installed
    explanation: They are a component of their own.
    fixes:
      - description: >-
          add "C++ AddressSanitizer" in the Visual Studio Installer, or build without /fsanitize=address
    examples:
      match:
        - 'LINK : fatal error LNK1356: cannot find library ''clang_rt.asan_dynamic-x86_64.lib'''

  - id: msvc/object-unusable
    match: 'error (?<code>LNK1143|LNK1163|LNK1235|LNK1236|LNK1103)\b'
    in: failure
    title: link.exe cannot use an object file ({code})
    explanation: It is damaged or stale, or another toolchain such as MinGW wrote it.
    fixes:
      - description: delete the build folder and rebuild
      - description: >-
          if it is in a library from MinGW, use an MSVC build of the library, or its DLL with an import
          library
    examples:
      match:
        - 'libgear.a(cog.o) : fatal error LNK1143: invalid or corrupt file: no symbol for COMDAT section 0x5'

  - id: msvc/output-is-an-input
    match: 'error LNK1149\b'
    in: failure
    title: the link would overwrite one of its inputs
    explanation: >-
      A program or DLL writes an import library of its own name, which here is the name of a library
      that it links.
    fixes:
      - description: rename one of the two targets (OUTPUT_NAME), or give them different output folders
    examples:
      match:
        - 'LINK : fatal error LNK1149: output filename matches input filename ''gear.lib'''
