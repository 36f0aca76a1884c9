# Errors of general kinds whose wording points to one remedy, which the compile/* rules give first.
format: 1
tables:
  error-advice:
    - line: '*could*not*convert*to*StatusOr<*'
      advice: >-
        if this is a return statement, gcc 7 and older do not move the value: use gcc 8 or later, or
        write return std::move(value)
    - line: '*ambiguous*__half* *C2666*__half*'
      advice: >-
        CUDA 12.2 gave __half more conversions: cast the other operand, as in static_cast<T>(1.0), or
        update the project
    - line: '*error:*"cuda"*is*ambiguous*'
      advice: >-
        CUDA has a namespace cuda of its own: qualify yours, as in cv::cuda, or update the project
    - line: '*''abs(*ambiguous* *''abs''*is*ambiguous*'
      advice: >-
        abs() has no form for unsigned values: cast the argument to a signed type, and use std::abs from
        <cmath> or <cstdlib>
    - line: '*incomplete*''WINDOW''* *type*_win_st*'
      advice: >-
        ncurses 6.5 hides the fields of WINDOW: use getmaxx(), getcury() and their like, or define
        NCURSES_OPAQUE=0
    - line: '*incomplete*png_struct* *incomplete*png_info*'
      advice: 'libpng 1.5 hid its structures: use png_jmpbuf() and the png_get_ functions'
    - line: '*type*''struct*ucontext''*'
      advice: 'glibc 2.26 dropped struct ucontext: write ucontext_t'
    - line: '*convert*boost::shared_ptr<*pcl::* *convert*std::shared_ptr<*pcl::*boost::shared_ptr*'
      advice: >-
        PCL 1.11 moved from boost::shared_ptr to std::shared_ptr: use the class's ::Ptr type and
        pcl::make_shared
    - line: '*call*to*deleted*function*from_chars* *to_chars*is*unavailable*'
      advice: >-
        this libc++ lacks the floating-point forms of from_chars and to_chars: upgrade the compiler or the
        deployment target, or use strtod or fast_float
    - line: '*no*viable*constructor*or*deduction*guide* *reference*to*local*binding*'
      advice: >-
        older compilers lack this part of C++20: upgrade clang or Xcode, or add a deduction guide or an
        explicit capture
    - line: '*class*template*argument*deduction*failed*'
      advice: >-
        write the template arguments out, as in std::set<int>(...), or correct the deduction guide
    - line: '*flann/*no*member*named*''serialize''*'
      advice: >-
        OpenCV's headers set a macro that breaks FLANN: include the PCL or FLANN headers before OpenCV's
    - line: '*conflicting*declaration*LZ4_stream*'
      advice: >-
        FLANN bundles its own lz4.h: upgrade FLANN, or make flann/ext/lz4.h and lz4hc.h links to the
        system's
    - line: '*consteval*format_string*'
      advice: >-
        in C++20 the format string is checked at compile time: match it to its arguments, wrap a variable
        one in fmt::runtime() (std::vformat for std::format), or upgrade the bundled fmt or spdlog
    - line: '*const*fmt::*formatter<*discards*qualifiers*'
      advice: 'fmt 11 calls a formatter as const: mark its format() function const'
    - line: '*conver*absl::*string_view*to*string*'
      advice: >-
        protobuf 30 and Abseil return string_view: wrap the value in std::string(), or update the
        project
    - line: '*arguments*to*function*GifOpen* *arguments*to*function*GifCloseFile*'
      advice: 'giflib 5 added an error argument: pass NULL or the address of an int'
    - line: '*arguments*to*function*UPNP_GetValidIGD*'
      advice: >-
        miniupnpc 2.2.8 added two arguments: pass NULL, 0 at the end when MINIUPNPC_API_VERSION is 18 or
        more
    - line: '*arguments*to*function*init_disassemble_info*'
      advice: >-
        binutils 2.39 added a styled print function as the last argument: pass one, or update the
        project
    - line: '*conflicting*types*''getline''*'
      advice: '<stdio.h> has a getline() since POSIX 2008: rename the project''s own'
    - line: '*Tcl_Interp*no*member*''result''*'
      advice: >-
        Tcl 8.6 hid the field: call Tcl_GetStringResult() and Tcl_SetResult(), or define
        USE_INTERP_RESULT
    - line: '*must*#include*<typeinfo>* *need*to*include*<typeinfo>*'
      advice: 'add #include <typeinfo> at the top of the file'
    - line: '*__xfer_bufptrs*redeclared*with*different*access*'
      advice: >-
        the project has a #define private public: include <sstream> before it, or update the project
    - line: '*missing*space*between*''""''*and*suffix*'
      advice: gcc 4.8 cannot read this form of operator""; use gcc 5 or newer
    - line: '*size_t*cannot*be*overloaded*with*unsigned* *unsigned*cannot*be*overloaded*with*size_t*'
      advice: >-
        size_t is that very type on this platform: remove one overload, or guard it with #if or enable_if
    - line: '*scalar''*is*not*a*member*of*''pcl::traits''*'
      advice: 'PCL 1.10 and later need C++14: set CMAKE_CXX_STANDARD to 14 or more, and drop -std=c++11'
    - line: '*call*to*''toMsg(tf2::* *call*to*''fromMsg(*'
      advice: >-
        include <tf2_geometry_msgs/tf2_geometry_msgs.hpp>, and add that package to the target's dependencies
    - line: '*monotonic_clock*'
      advice: its standard name is std::chrono::steady_clock
    - line: '*''par*''*std::execution*'
      advice: >-
        libc++ has the parallel algorithms only with -fexperimental-library, from version 17: pass that,
        drop the policy, or use libstdc++ with TBB
    - line: '*int8x*_t*int*x*_t* *int16x*_t*int*x*_t* *int32x*_t*int*x*_t* *int64x*_t*int*x*_t*'
      advice: >-
        if NEON vector types are mixed, gcc does not convert them: use the vreinterpret functions, or
        compile with -flax-vector-conversions
    - line: '*ifunc*not*supported*'
      advice: >-
        musl, macOS and Windows have no ifunc: turn off the project's function multiversioning
        (target_clones)
    - line: '*must*be*an*-bit*immediate* *argument*to*''__builtin_*must*be*a*constant*integer*'
      advice: >-
        the intrinsic needs a constant: pass a literal or a template argument, or compile with -O2 so
        that gcc can fold it
    - line: '*_Float16*not*supported*on*this*target*'
      advice: >-
        on x86, _Float16 needs SSE2 and gcc 12 or clang 15: pass -msse2, upgrade the compiler, or turn
        off the project's FP16 code
    - line: '*SSE*register*with*SSE*disabled*'
      advice: >-
        floating point is used where SSE is off, as in kernel code: use integers, or remove -mno-sse and
        -mgeneral-regs-only
    - line: '*ARC*forbids*explicit*'
      advice: 'the file is written for manual reference counting: compile it with -fno-objc-arc'
    - line: '*NSObjCRuntime.h:*'
      advice: >-
        an Objective-C header is included from C or C++: name the file .m or .mm, or pass -x
        objective-c++
    - line: '*pasting*does*not*give*a*valid* *pasting*formed*'
      advice: 'remove the ## there: it may only join two parts of one token, though MSVC accepts more'
    - line: '*function-like*macro*__GLIBC_PREREQ*'
      advice: 'only glibc has that macro: test it inside #ifdef __GLIBC__'
    - line: '*.c(*C2143*'';''*''type''* *.c(*C2275*'
      advice: >-
        MSVC before 2013 needs C declarations at the start of a block: move the declaration up, or
        upgrade Visual Studio
    - line: '*error*C2466*'
      advice: >-
        MSVC has no arrays of size 0 or of variable size: give it a constant size above 0, or allocate
        it
    - line: '*error*C2719*'
      advice: '32-bit MSVC cannot pass aligned values: pass it by const reference, or build for x64'
    - line: '*error*C2016*'
      advice: >-
        MSVC rejects empty structures in C: add a member; if it has one, that member's type is not
        declared
    - line: '*error*C2124*'
      advice: use INFINITY or NAN from <math.h> instead of dividing by zero
    - line: '*error*C2712*'
      advice: move the __try block into a function that has no objects with destructors
    - line: '*error*C3493*'
      advice: >-
        add the variable to the lambda's captures; for a constexpr variable, /Zc:lambda or /std:c++20
        accepts the code
    - line: '*error*C1021*warning*'
      advice: 'MSVC has no #warning in this mode: use #pragma message'
    - line: '*error*C2632*bool*'
      advice: 'the project defines bool itself: remove that typedef, and include <stdbool.h> in C'
    - line: '*array*used*as*initializer*'
      advice: >-
        initialise the array with braces, or fill it in the constructor's body; gcc before 5 also
        refuses a string as an array member's default, so upgrade such a compiler
    - line: '*using*typedef-name*after*struct*'
      advice: >-
        the name is already a typedef: drop the word struct, or rename your own structure if a system
        header took the name
    - line: '*no*declarations*were*found*by*argument-dependent*lookup*'
      advice: >-
        declare the function before the template that calls it; for a member of a base class, write
        this->name
    - line: '*extra*qualification*'
      advice: >-
        remove the Class:: before the member's name inside the class
    - line: '*cast*from*loses*precision* *cast*from*pointer*to*smaller*type*'
      advice: >-
        a pointer does not fit in that type on a 64-bit target: cast to intptr_t or uintptr_t
    - line: '*''int*(*)(void*,*char*,*int)''*to*''int*(*)(void*,*const*uint8_t*,*int)''*'
      advice: >-
        if this is the write callback of avio_alloc_context, declare its buffer const uint8_t *, as
        FFmpeg 7 requires, or build against FFmpeg 6
    - line: >-
        *cannot*call*member*function*without*object*
        *call*to*non-static*member*function*without*an*object*
      advice: >-
        call it on an object, or declare the function static
    - line: '*error*C3867*'
      advice: >-
        add () to call the function, or write &Class::name for a pointer to it
    - line: '*error*C1902*'
      advice: >-
        cl.exe found the mspdb DLL or mspdbsrv.exe of another version: build from this Visual Studio's
        own Developer Command Prompt, or repair the installation
    - line: '*error*C1051*'
      advice: >-
        delete the old .pdb file, or the whole build folder, and build again
