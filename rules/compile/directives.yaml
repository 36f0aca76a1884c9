# What the #error lines and static assertions of well-known headers ask for.
format: 1
rules:
  - id: compile/known-header-check
    match:
      - 'error: (?:#error(?: directive:)? ?|static(?: assertion|_assert) failed:? ?|(?=")|(?=<))(?<message>.+)'
      - '\bC(?:1189|2338)\b(?:.*?#error)? ?:? ?(?<message>.+)'
    in: failure
    when:
      'message|lookup:header-checks:message:problem': '(?<problem>.+)'
    title: '{problem}'
    explanation: A header tests for this, and stops the build with its own message.
    fixes:
      - description: '{message|lookup:header-checks:message:advice}'
    examples:
      match:
        - log: 'def.h(48,1): error C1189: #error:  WRL requires NTDDI_VERSION to be #defined at least to NTDDI_VISTA'
          says: '_WIN32_WINNT=0x0A00'
        - log: 'logging.h:60:2: error: #error <glog/logging.h> was not included correctly. See the documentation for how to consume the library.'
          says: 'GLOG_USE_GLOG_EXPORT'
        - log: 'winnt.h(2482): error C2338: Windows headers require the default packing option. Changing this can lead to memory corruption.'
          says: '/Zp'
        - log: 'Assign.h:88:3: error: static assertion failed: YOU_MIXED_MATRICES_OF_DIFFERENT_SIZES'
          says: 'Eigen'
      no_match:
        - 'gear.h:3:2: error: #error pick a gear'

tables:
  header-checks:
    - message: >-
        *requires*NTDDI_VERSION* *requires*_WIN32_WINNT* *_WIN32_WINNT*conflicts*
        *NTDDI_VERSION*conflicts*
      problem: the targeted Windows version does not suit this header
      advice: >-
        define both versions alike for the whole target, as in -D_WIN32_WINNT=0x0A00
        -DNTDDI_VERSION=0x0A000000, and remove any lower setting
    - message: '*Error*in*C++*Standard*Library*usage*'
      problem: MSVC's standard library refuses this compiler or language standard
      advice: >-
        do what the STL message on the next line asks; it is usually to upgrade clang or the CUDA
        toolkit, or else to select an older MSVC toolset
    - message: '*glog/*was*not*included*correctly*'
      problem: glog's headers are used without its build settings
      advice: >-
        link glog::glog after find_package(glog CONFIG), or define GLOG_USE_GLOG_EXPORT: glog 0.7 needs
        it
    - message: '*traditional*preprocessor*is*used*'
      problem: the header needs MSVC's conforming preprocessor
      advice: 'compile with /Zc:preprocessor (nvcc: -Xcompiler /Zc:preprocessor)'
    - message: '*version*of*CUB*not*compatible*Thrust*'
      problem: CUB and Thrust are of different releases
      advice: >-
        take the separate copy of CUB off the include path, since CUDA 11 and later ship one; or define
        THRUST_IGNORE_CUB_VERSION_CHECK
    - message: '*experimental/filesystem*deprecated*'
      problem: MSVC no longer offers <experimental/filesystem> by default
      advice: >-
        include <filesystem> and use std::filesystem with /std:c++17, or define
        _SILENCE_EXPERIMENTAL_FILESYSTEM_DEPRECATION_WARNING
    - message: '*hash_*deprecated*REMOVED*'
      problem: MSVC no longer offers <hash_map> and <hash_set> by default
      advice: >-
        use <unordered_map> and <unordered_set>, or define _SILENCE_STDEXT_HASH_DEPRECATION_WARNINGS
    - message: '*requires*MFC*shared*dll*'
      problem: static MFC is combined with the DLL runtime
      advice: 'use MFC in a shared DLL (define _AFXDLL; CMake: CMAKE_MFC_FLAG 2), or compile with /MT'
    - message: '*MFC*apps*must*not*include*'
      problem: <windows.h> is included before MFC's headers
      advice: >-
        include <afxwin.h>, or the precompiled header that has it, first, and remove the #include
        <windows.h>
    - message: '*Macro*definition*of*snprintf*conflicts*'
      problem: the project defines snprintf as a macro
      advice: >-
        remove the #define, or keep it under #if _MSC_VER < 1900; many projects skip it when
        HAVE_SNPRINTF is defined
    - message: '*forbids*macroizing*'
      problem: a C++ keyword is defined as a macro
      advice: >-
        remove the #define (often of inline, bool or private), or keep it under #ifndef __cplusplus;
        _ALLOW_KEYWORD_MACROS skips the check
    - message: '*require*the*default*packing*'
      problem: Windows headers are compiled with another structure packing
      advice: >-
        remove /Zp (Struct Member Alignment), or close the #pragma pack that is open at the #include;
        WINDOWS_IGNORE_PACKING_MISMATCH skips the check
    - message: '*C*atomic*support*is*not*enabled* *C*atomics*require*C11*'
      problem: MSVC's C atomics are not turned on
      advice: compile with /std:c11 /experimental:c11atomics, in Visual Studio 2022 17.5 or later
    - message: '*header*is*specific*to*X86*'
      problem: an x86 intrinsics header is included for another processor
      advice: >-
        include <intrin.h> instead, or guard the include with #if defined(_M_X64) || defined(_M_IX86)
    - message: '*select*first*the*target*STM32*'
      problem: no STM32 device is selected
      advice: >-
        define the chip's macro for every file, as in -DSTM32F407xx; the header lists them above that
        line
    - message: '*ACCEPT_USE_OF_DEPRECATED_PROJ_API_H*'
      problem: the code uses PROJ's deprecated interface
      advice: define ACCEPT_USE_OF_DEPRECATED_PROJ_API_H, or port the code to <proj.h>
    - message: '*ucontext*routines*require*_XOPEN_SOURCE*'
      problem: macOS hides the ucontext functions
      advice: >-
        define _XOPEN_SOURCE=700 and _DARWIN_C_SOURCE before any #include, or include <sys/ucontext.h>
        if only the types are used
    - message: '*LONG_BIT*definition*appears*wrong*'
      problem: Python's headers are for another word size than the target
      advice: use the headers of a Python built for the target instead of the host's, or drop -m32
    - message: '*YOU_MIXED_DIFFERENT_NUMERIC_TYPES*'
      problem: Eigen matrices of different scalar types are mixed
      advice: >-
        convert one side with .cast<double>() or .cast<float>(); the "required from here" note shows the
        line
    - message: >-
        *YOU_MIXED_MATRICES_OF_DIFFERENT_SIZES* *YOU_MIXED_VECTORS_OF_DIFFERENT_SIZES*
        *INVALID_MATRIX_PRODUCT*
      problem: Eigen matrices of different sizes are mixed
      advice: >-
        make the dimensions agree, with transpose(), block() or head(); the "required from here" note
        shows the line
    - message: '*thread*arguments*must*be*invocable*'
      problem: std::thread cannot call the function with these arguments
      advice: >-
        wrap reference arguments in std::ref(), and pass the object after a member function:
        std::thread(&Type::run, this)
    - message: '*Signal*and*slot*arguments*are*not*compatible* *slot*requires*more*arguments*'
      problem: a Qt slot does not fit its signal
      advice: give the slot the signal's parameter types, or fewer of them, or connect to a lambda
    - message: '*No*Q_OBJECT*in*the*class*'
      problem: a class with signals lacks Q_OBJECT
      advice: add Q_OBJECT to the class, and run CMake or qmake again
