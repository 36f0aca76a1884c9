# Symbols and libraries whose absence has a remedy of its own, which the link/* rules give first.
format: 1
tables:
  # The first row that fits counts.
  symbol-advice:
    - symbol: major minor makedev
      advice: include <sys/sysmacros.h>, where glibc defines it as a macro
    - symbol: png_*_neon
      advice: 'a bundled libpng lacks its NEON sources: define PNG_ARM_NEON_OPT=0, or link the system''s libpng'
    - symbol: __muloti4 __mulodi4 __isPlatformVersionAtLeast __isOSVersionAtLeast
      advice: >-
        it is in clang's runtime, compiler-rt: link with clang and --rtlib=compiler-rt, or add the target's
        libclang_rt library
    - symbol: __aarch64_ldadd* __aarch64_cas* __aarch64_swp* __aarch64_ldset* __aarch64_ldclr* __aarch64_ldeor*
      advice: >-
        it is in the libgcc of gcc 10 and later: link with that compiler (on Android, NDK r23 or newer), or
        rebuild the objects with -mno-outline-atomics
    - symbol: >-
        __udivdi3 __divdi3 __umoddi3 __moddi3 __udivmoddi4 __divmoddi4 __udivti3 __divti3 __multi3
        __aeabi_*div* __popcount*i2 __extendhfsf2 __truncsfhf2 __gnu_h2f_ieee
      advice: >-
        it is an arithmetic helper of the compiler's runtime: link with the compiler that built the objects
        rather than with ld, and add -lgcc after them if you pass -nostdlib
    - symbol: __sync_*
      advice: >-
        the selected CPU has no such atomic instruction: raise -march (i686, armv7-a; -mcx16 for 16 bytes), or
        use the __atomic builtins and -latomic
    - symbol: __*_finite
      advice: >-
        glibc 2.31 stopped offering these to new links: rebuild the library that uses them, or compile it with
        -fno-finite-math-only
    - symbol: stime
      advice: 'glibc 2.31 removed stime(): call clock_settime(CLOCK_REALTIME, ...) instead'
    - symbol: sys_siglist _sys_siglist sys_errlist sys_nerr
      advice: 'glibc 2.32 removed these arrays: call strsignal() or strerror() instead'
    - symbol: pthread_yield
      advice: 'glibc 2.34 dropped pthread_yield(): call sched_yield() instead'
    - symbol: __malloc_hook __free_hook __realloc_hook __memalign_hook
      advice: 'glibc 2.34 removed the allocation hooks: update the project, or turn off its memory tracing'
    - symbol: strlcpy strlcat arc4random*
      advice: >-
        older glibc lacks it (arc4random came in 2.36, strlcpy in 2.38): install libbsd-dev and link with
        -lbsd
    - symbol: argp_* fts_* _obstack_* obstack_free
      advice: >-
        musl and macOS lack some GNU interfaces: install argp-standalone, musl-fts or musl-obstack and link
        with -largp, -lfts or -lobstack
    - symbol: >-
        SSL_library_init SSL_load_error_strings SSLv23_* SSLeay* OPENSSL_add_all_algorithms_*
        EVP_MD_CTX_create EVP_MD_CTX_destroy EVP_MD_CTX_cleanup EVP_CIPHER_CTX_init EVP_CIPHER_CTX_cleanup
        HMAC_CTX_init HMAC_CTX_cleanup CRYPTO_num_locks sk_num sk_value
      advice: >-
        OpenSSL 1.1 no longer exports it: if OpenSSL is linked, the code was compiled against 1.0 headers.
        Rebuild it against the installed version, or point OPENSSL_ROOT_DIR at 1.0
    - symbol: >-
        SSL_get_peer_certificate SSL_get1_peer_certificate EVP_PKEY_base_id EVP_PKEY_get_base_id EVP_PKEY_id
        EVP_PKEY_get_id EVP_PKEY_size EVP_PKEY_get_size EVP_MD_size EVP_MD_get_size FIPS_mode
      advice: >-
        OpenSSL 3 renamed or removed it: if OpenSSL is linked, headers and library are of different versions.
        Point OPENSSL_ROOT_DIR at one installation and rebuild from scratch
    - symbol: >-
        av_register_all avcodec_register_all av_free_packet avcodec_decode_video2 avcodec_decode_audio4
        avcodec_encode_video2 avcodec_alloc_frame avpicture_*
      advice: >-
        FFmpeg 5 no longer has it: if FFmpeg is linked, update the project or build against the older FFmpeg
        that it was written for
    - symbol: av_*(* avcodec_*(* avformat_*(* sws_*(* swr_*(* lua_*(* luaL_*(*
      advice: 'the name is mangled, so a C header was read as C++: wrap its #include in extern "C" { }'
    - symbol: MPI::* ompi_mpi_cxx_*
      advice: >-
        these are MPI's old C++ bindings: link with mpicxx or -lmpi_cxx, or define OMPI_SKIP_MPICXX if only
        the C interface is used
    - symbol: yywrap
      advice: if the scanner reads one input only, add %option noyywrap to the .l file
    - symbol: mpi_*_ mpi_*__ __mpi_*MOD_*
      advice: >-
        it is in MPI's Fortran library: link with mpif90, or MPI::MPI_Fortran in CMake, built for this
        Fortran compiler
    - symbol: nf_*_ __netcdf_MOD_*
      advice: >-
        it is in netCDF's Fortran library: add -lnetcdff -lnetcdf after the objects (nf-config --flibs),
        built with this Fortran compiler
    - symbol: for_write_* for_read_* for_alloc* for_dealloc* for_stop* _intel_fast_* __intel_* __svml_*
      advice: >-
        an Intel compiler built that object: link with ifx or icx, or add its runtime (-lifcore -lirc
        -lsvml -limf), or rebuild it with this compiler
    - symbol: _glapi_*
      advice: >-
        libOpenGL and libGLdispatch come from different installations: link the legacy libGL, with
        -DOpenGL_GL_PREFERENCE=LEGACY, or reinstall libglvnd and the driver
    - symbol: __dso_handle
      advice: >-
        it is in the compiler's crtbegin.o: link with g++ and without -nostartfiles or -nostdlib; on
        bare metal, compile with -fno-use-cxa-atexit
    - symbol: _Unwind_* Unwind_* __aeabi_unwind_cpp_pr*
      advice: >-
        it is in the unwinder: link with g++, or add -lgcc_s, -lgcc_eh or -lunwind; with MinGW, build
        every library with one exception model (sjlj, dwarf or seh)
    - symbol: __mem*_chk __str*_chk
      advice: >-
        it comes from _FORTIFY_SOURCE: with MinGW link -lssp (or -fstack-protector); on musl, rebuild
        the library that was built for glibc; or compile with -D_FORTIFY_SOURCE=0
    - symbol: __*printf_chk
      advice: >-
        the object was built for glibc with _FORTIFY_SOURCE: rebuild it with this toolchain, or link
        against glibc
    - symbol: '*chkstk_ms __mingw_* __ms_v*printf'
      advice: >-
        MinGW built that object: rebuild it with this toolchain, or link it as a DLL rather than as a
        static library
    - symbol: __security_cookie __security_check_cookie __GSHandlerCheck __chkstk
      advice: >-
        MSVC built that object, and it needs MSVC's runtime: link with MSVC and its default libraries,
        or use a MinGW build of the library
    - symbol: '*acrt_iob_func __stdio_common_* __iob_func'
      advice: >-
        objects for two C runtimes (msvcrt and UCRT) are mixed: rebuild them all with one toolchain; in
        MSYS2, take every package from one environment
    - symbol: __xstat* __fxstat* __lxstat* fcntl64 stat64 fstat64 lstat64
      advice: >-
        the object was compiled against another C library or glibc version (2.28 added fcntl64, 2.33
        changed stat): rebuild it from scratch with this toolchain
    - symbol: __sF
      advice: >-
        the object was built for an Android API level below 23 or by an old NDK: rebuild every library
        with this NDK and the same API level
    - symbol: iJIT_*
      advice: >-
        MKL 2024.1 dropped it, and older PyTorch builds need it: install mkl=2024.0, or upgrade PyTorch
    - symbol: SDL_main
      advice: >-
        SDL renames main: define it as int main(int argc, char *argv[]), or define SDL_MAIN_HANDLED
        before including SDL.h
    - symbol: gladLoad* glad_gl*
      advice: >-
        glad is source code: add glad.c (or gl.c) to the target, and with CMake enable C in project()
    - symbol: stbi_*
      advice: >-
        define STB_IMAGE_IMPLEMENTATION (STB_IMAGE_WRITE_IMPLEMENTATION for writing) before the #include
        in exactly one source file
    - symbol: ImGui_Impl* ImGui::*
      advice: >-
        Dear ImGui is source code: add its imgui*.cpp files and your backends' imgui_impl_*.cpp to the
        target
    - symbol: boost::log::*
      advice: >-
        link Boost::log and Boost::log_setup (-lboost_log -lboost_log_setup), and define
        BOOST_LOG_DYN_LINK for the shared libraries
    - symbol: ros::*
      advice: link ${catkin_LIBRARIES}, with roscpp among the components of find_package(catkin)
    - symbol: rclcpp::*
      advice: add ament_target_dependencies(TARGET rclcpp), or link rclcpp::rclcpp
    - symbol: llvm::* LLVMInitialize*
      advice: >-
        link the libraries that llvm-config --ldflags --libs --system-libs prints, after the objects,
        from the LLVM version whose headers are used
    - symbol: gtk_* gdk_*
      advice: put the output of pkg-config --libs gtk+-3.0 (or gtk4) after the objects
    - symbol: QWidget::* QApplication::* QMainWindow::* QDialog::*
      advice: >-
        link Qt's Widgets module: Qt6::Widgets or Qt5::Widgets in CMake, QT += widgets in qmake, from a
        Qt built for this compiler
    - symbol: ucnv_* u_str*_* u_errorName_* icu_*::*
      advice: >-
        ICU's names end in its major version: link -licuuc -licui18n -licudata of the same version as
        the headers, and rebuild libraries that were built for another
    - symbol: lua_* luaL_*
      advice: link the Lua version whose headers are used (pkg-config --libs lua5.4), after the objects
    - symbol: _GLOBAL_OFFSET_TABLE_
      advice: >-
        the compiler makes position-independent code by default: compile freestanding code with -fno-pie
    - symbol: __ctype_b __ctype_tolower __ctype_toupper
      advice: 'the library was built for glibc 2.2 or older: rebuild it, or get a newer build'
    - symbol: _init _fini
      advice: 'it is in crti.o: link without -nostartfiles, or define it as an empty function'
    - symbol: __bss_start__ __bss_end__ __end__ _sbss _ebss _sdata _edata _sidata _estack __StackTop
      advice: >-
        the linker script must define it: pass the script that belongs to this start-up code with -T
    - symbol: getcontext setcontext makecontext swapcontext
      advice: 'musl and Android lack it: install libucontext and link with -lucontext'
    - symbol: gettext dgettext bindtextdomain textdomain
      advice: 'outside glibc it is in libintl: install gettext and link with -lintl'
    - symbol: yyerror yylex yyparse
      advice: >-
        link both the parser's and the scanner's objects, define yyerror yourself, and compile them as
        one language (or use extern "C")
    - symbol: std::thread::*
      advice: link with g++ and -pthread, using the compiler that built the objects or a newer one
    - symbol: __device_dts_ord_*
      advice: >-
        Zephyr built no driver for that devicetree node: set its status to "okay" and enable the driver
        in prj.conf
    - symbol: app_main
      advice: >-
        ESP-IDF needs app_main(): declare it extern "C" in C++, and list its file in
        idf_component_register
    - symbol: HAL_*_Init
      advice: >-
        enable the HAL_..._MODULE_ENABLED macro in the hal_conf.h, and add that module's source file to
        the build
    - symbol: qInitResources_*
      advice: >-
        add the .qrc file to the target (CMAKE_AUTORCC), and call Q_INIT_RESOURCE outside any namespace
    - symbol: IID_* CLSID_* FOLDERID_*
      advice: >-
        link uuid (DirectX: dxguid; DirectShow: strmiids), or include <initguid.h> first in one source
        file
    - symbol: c10::* at::* torch::*
      advice: >-
        link ${TORCH_LIBRARIES} of the LibTorch whose headers are used, and compile with its
        TORCH_CXX_FLAGS
    - symbol: grpc::* grpc_* gpr_*
      advice: >-
        link gRPC::grpc++ after find_package(gRPC CONFIG), or the output of pkg-config --libs grpc++
        protobuf
    - symbol: spdlog::*
      advice: >-
        link spdlog::spdlog (-lspdlog -lfmt), or leave SPDLOG_COMPILED_LIB undefined to use the headers
        alone
    - symbol: Catch::*
      advice: link Catch2::Catch2WithMain; with Catch2 2, define CATCH_CONFIG_MAIN in one source file
    - symbol: sf::*
      advice: >-
        link -lsfml-graphics -lsfml-window -lsfml-system of the headers' version, built for this
        compiler; for the static libraries, define SFML_STATIC
    - symbol: 'cv::*'
      advice: >-
        link the OpenCV module that has it: ${OpenCV_LIBS} after find_package(OpenCV), or the output of
        pkg-config --libs opencv4, from the same installation as the headers
    - symbol: 'pcl::*'
      advice: >-
        link ${PCL_LIBRARIES} after find_package(PCL); for a point type of your own, define
        PCL_NO_PRECOMPILE before PCL's headers
    - symbol: 'QObject::* QString::* QArrayData::* QCoreApplication::* QMetaObject::* qt_version_tag'
      advice: >-
        link Qt's Core module (Qt6::Core or Qt5::Core), from the same Qt as the headers and built for
        this compiler
    - symbol: 'QNetwork*::* QTcp*::* QUdpSocket::* QHostAddress::*'
      advice: >-
        link Qt's Network module: Qt6::Network or Qt5::Network in CMake, QT += network in qmake
    - symbol: 'tls_offset_* _tls_offset_* tls_index_* _tls_index_*'
      advice: >-
        Visual Studio 17.4 had a fault with thread-local variables of DLLs: update it, or build with
        another toolset

  # Names that installing a package does not bring back.
  library-advice:
    - library: bcm_host vcos vchiq_arm mmal*
      advice: >-
        it is part of the Raspberry Pi's userland: install libraspberrypi-dev, or add its folder with
        -L/opt/vc/lib; newer systems have dropped it
    - library: boost_system boost_system-mt
      advice: >-
        with Boost 1.89 or newer, remove boost_system from the link libraries: Boost.System is header-only,
        and its stub is gone
    - library: boost_signals
      advice: 'Boost 1.69 removed Signals: remove it from the link libraries and use the header-only Signals2'
    - library: boost_python* boost_numpy*
      advice: >-
        since Boost 1.67 the name ends in Python's version, as in boost_python312: link the name that is
        installed
    - library: boost_*-mt
      advice: 'most Boost packages have no -mt suffix: link the name without it'
    - library: opencv_dep_*
      advice: configure a fresh build folder with -DCUDA_USE_STATIC_CUDA_RUNTIME=OFF
    - library: hdf5 hdf5_hl hdf5_cpp
      advice: >-
        Debian and Ubuntu name it hdf5_serial (hdf5_serial_hl) and keep it in an hdf5/serial folder: use the
        flags of pkg-config --libs hdf5
    - library: stdc++fs c++fs c++experimental
      advice: >-
        remove it from the link libraries: libc++ 9 and later have std::filesystem built in, and only gcc has
        stdc++fs
    - library: 'gcc_s.10.*'
      advice: >-
        newer macOS SDKs lack it: raise -mmacosx-version-min (MACOSX_DEPLOYMENT_TARGET) to 10.9 or
        later, or upgrade a compiler that adds it
    - library: termcap
      advice: link -lncurses or -ltinfo instead, which have the termcap functions
    - library: opengl32 glu32
      advice: 'that is its name on Windows: link OpenGL::GL (OpenGL::GLU) after find_package(OpenGL), or -lGL (-lGLU)'
    - library: ws2_32 wsock32 winmm gdi32 mingw32
      advice: 'it is a Windows library: link it only when the target is Windows'
    - library: nvToolsExt
      advice: 'CUDA 12.9 removed it: use the header-only NVTX 3 (CUDA::nvtx3, <nvtx3/nvToolsExt.h>)'
    - library: nppi
      advice: 'CUDA 9 split it into nppial, nppicc, nppig and others: link those'
    - library: nppicom
      advice: 'CUDA 11 removed it: take it off the link libraries, or update the project'
    - library: gfortran quadmath
      advice: >-
        it comes with gfortran: install that in gcc's version, and add the folder that gfortran
        -print-file-name=libgfortran.a shows with -L (R on macOS: FLIBS in ~/.R/Makevars)
    - library: omp iomp5
      advice: >-
        install LLVM's OpenMP runtime (libomp-dev; macOS: brew install libomp, and -L$(brew --prefix
        libomp)/lib)
