# Names and headers whose absence has a remedy of its own, which the compile/* rules give first.
format: 1
tables:
  # Keys are written scope::name where the message gives a scope.
  name-advice:
    - name: 'H5P*_mpio H5FD_MPIO_*'
      advice: this HDF5 is serial, so install the parallel one (libhdf5-openmpi-dev), and configure a fresh build folder
    - name: cudaMalloc* cudaFree* cudaMemcpy* cudaMemset* cudaStreamCreate cudaStreamSynchronize cudaSetDevice cudaDeviceSynchronize
      advice: 'add #include <cuda_runtime_api.h>; only nvcc includes it by itself'
    - name: _1 _2 _3
      advice: >-
        write boost::placeholders::_1 or std::placeholders::_1; since Boost 1.73, <boost/bind/bind.hpp> leaves
        them in their namespace
    - name: SIOCGSTAMP SIOCGSTAMPNS
      advice: 'add #include <linux/sockios.h>, which is needed since the headers of Linux 5.2'
    - name: sys_siglist sys_errlist sys_nerr
      advice: 'glibc 2.32 removed these arrays: call strsignal() or strerror() instead'
    - name: xmlFree xmlMalloc xmlParse* xmlRead* xmlCleanupParser xmlInitParser
      advice: 'add #include <libxml/parser.h>: since 2.12, libxml2''s headers include fewer others'
    - name: _Float32* _Float64* _Float128
      advice: >-
        this compiler is older than the C library whose headers it reads: upgrade it (for nvcc, the CUDA
        toolkit), or use an older host gcc
    - name: __int128 __int128_t __uint128_t
      advice: >-
        32-bit targets and MSVC have no 128-bit integers: build for 64 bits with gcc or clang, or guard the
        code with #ifdef __SIZEOF_INT128__
    - name: uint ulong ushort u_int u_char u_long u_short u_int*_t
      advice: 'add #include <sys/types.h>, or use the standard types, such as unsigned int'
    - name: MAP_ANONYMOUS
      advice: 'add #include <sys/mman.h> and define _DEFAULT_SOURCE; older macOS calls it MAP_ANON'
    - name: cudaStream_t cudaError_t cudaEvent_t cudaMalloc cudaMemcpy*
      advice: 'add #include <cuda_runtime.h>, and link CUDA::cudart for its include folder'
    - name: GL_* glGen* glBind*
      advice: >-
        names newer than OpenGL 1.1 may need <GL/glext.h> with GL_GLEXT_PROTOTYPES, or a loader such as GLEW
        or glad, included first
    - name: O_BINARY
      advice: 'only Windows has it: define O_BINARY as 0 elsewhere'
    - name: '*input_event::time'
      advice: with a 64-bit time_t on a 32-bit system, use the fields input_event_sec and input_event_usec
    - name: '*stat::st_mtim *stat::st_atim *stat::st_ctim'
      advice: >-
        macOS calls these fields st_mtimespec, st_atimespec and st_ctimespec; on Linux, define _DEFAULT_SOURCE
    - name: >-
        boost::shared_ptr boost::make_shared boost::scoped_ptr boost::bind boost::function boost::optional
        boost::lexical_cast boost::format boost::noncopyable
      advice: >-
        include the Boost header of that name, as in <boost/shared_ptr.hpp>: another header used to bring it
        in
    - name: boost::next boost::prior
      advice: 'add #include <boost/next_prior.hpp>, or use std::next and std::prev'
    - name: __m64 __m128* __m256* __m512* _mm_*
      advice: >-
        add #include <immintrin.h>, and turn the instruction set on (such as -mavx2); on Arm, turn off
        the project's x86 SIMD code
    - name: _mm256_* _mm512_*
      advice: >-
        add #include <immintrin.h>; if it is there, upgrade the compiler, since older ones lack some
        intrinsics (_mm256_set_m128i came in gcc 8)
    - name: vld1*_x2 vld1*_x3 vld1*_x4 vst1*_x2 vst1*_x3 vst1*_x4
      advice: 'older gcc lacks these NEON intrinsics, above all on 32-bit Arm: upgrade gcc or use clang'
    - name: nullptr constexpr static_assert noexcept decltype thread_local
      advice: 'this keyword came with C++11: build with -std=c++11 or later (CMAKE_CXX_STANDARD)'
    - name: >-
        sprintf_s strcpy_s strncpy_s strcat_s fopen_s memcpy_s scanf_s sscanf_s localtime_s _countof
        errno_t
      advice: 'only Windows has these: use snprintf, fopen, memcpy and localtime_r elsewhere'
    - name: stricmp _stricmp strnicmp _strnicmp strcmpi
      advice: 'only Windows has it: use strcasecmp or strncasecmp from <strings.h>'
    - name: itoa _itoa
      advice: 'it is not standard: use snprintf or std::to_string'
    - name: gets
      advice: 'C11 and C++14 removed gets(): use fgets'
    - name: major minor
      advice: 'for device numbers, add #include <sys/sysmacros.h>, which is needed since glibc 2.28'
    - name: MSG_NOSIGNAL
      advice: >-
        Windows and older macOS lack it: define it as 0 there, and on macOS set SO_NOSIGPIPE on the
        socket
    - name: HOST_NAME_MAX
      advice: include <limits.h>; macOS and the BSDs lack it, so use _POSIX_HOST_NAME_MAX there
    - name: cpu_set_t pthread_setaffinity_np sched_setaffinity
      advice: >-
        on Linux, define _GNU_SOURCE and include <sched.h>; macOS has no such interface, so guard the
        code with #ifdef __linux__
    - name: MADV_HUGEPAGE MAP_POPULATE MAP_HUGETLB O_DIRECT O_TMPFILE
      advice: >-
        only Linux has it, and some need _GNU_SOURCE: define that, and guard the code with #ifdef
        elsewhere
    - name: SYS_futex SYS_gettid SYS_getrandom SYS_memfd_create SYS_pidfd_* __NR_*
      advice: >-
        include <sys/syscall.h>; if it is there, the kernel headers are too old or this architecture
        lacks the call, so guard the code with #ifdef
    - name: >-
        GetTickCount64 InitializeConditionVariable SRWLOCK WC_ERR_INVALID_CHARS
        CreateFile2 GetSystemTimePreciseAsFileTime WSAPoll
      advice: >-
        Windows headers hide newer interfaces: define _WIN32_WINNT=0x0A00 before including them; the old
        MinGW needs replacing with MinGW-w64
    - name: DWORD HRESULT LPCSTR LPVOID WINAPI
      advice: >-
        include <windows.h> before the header that uses it; on other systems, keep this code under
        #ifdef _WIN32
    - name: TEMP_FAILURE_RETRY
      advice: 'only glibc has it, with _GNU_SOURCE: define the macro yourself elsewhere'
    - name: _PC_* _SC_*
      advice: >-
        add #include <unistd.h>; if it is there, this system lacks the name, so guard the code with
        #ifdef
    - name: INSTANTIATE_TEST_SUITE_P TYPED_TEST_SUITE GTEST_SKIP MOCK_METHOD
      advice: 'it came with GoogleTest 1.10: upgrade that, and include <gmock/gmock.h> for MOCK_METHOD'
    - name: ssize_t off_t pid_t mode_t
      advice: 'add #include <sys/types.h>'
    - name: __u8 __u16 __u32 __u64 __s32 __s64
      advice: 'add #include <linux/types.h>; other systems need the types of <stdint.h>'
    - name: basename dirname
      advice: 'for the function, add #include <libgen.h>: since 1.2.5, musl''s <string.h> lacks it'
    - name: REG_RIP REG_EIP REG_RSP
      advice: >-
        define _GNU_SOURCE before any #include; other processors name their registers differently
    - name: Z_BEST_* Z_DEFAULT_*
      advice: 'add #include <zlib.h>, which <png.h> no longer includes'
    - name: __fp16
      advice: gcc has it only on Arm, and needs -mfp16-format=ieee on 32-bit Arm
    - name: __nv_fp8_*
      advice: 'add #include <cuda_fp8.h>, which came with CUDA 11.8'
    - name: __nv_bfloat16*
      advice: 'add #include <cuda_bf16.h>, which came with CUDA 11'
    - name: boost::make_unique
      advice: 'add #include <boost/make_unique.hpp>, or use std::make_unique'

  # Prefixes and namespaces that tell which library a missing name is from.
  library-names:
    - name: 'cv cv::* CV_*'
      advice: >-
        include the OpenCV module's header (or <opencv2/opencv.hpp>); if it is included, this OpenCV is
        of another version or was built without the module
    - name: 'SDL_*'
      advice: >-
        if SDL's header is included, this SDL is too old or of another major version: upgrade SDL to the
        one that the project asks for
    - name: 'AV_* AVFMT_* av_* avcodec_* avformat_*'
      advice: >-
        include FFmpeg's header for it, such as <libavcodec/avcodec.h>; if that is done, upgrade or
        downgrade FFmpeg to the version that the project asks for
    - name: 'VK_* PFN_vk* Vk*KHR Vk*EXT vk*KHR vk*EXT'
      advice: >-
        if Vulkan's header is included, it is too old: install a newer Vulkan SDK or Vulkan-Headers
    - name: 'cudaError* cudaGraph* cudaDevAttr* CU_* CUBLAS_* CUSPARSE_* CUSOLVER_* CUDNN_*'
      advice: >-
        if its header is included, this CUDA toolkit or library is too old or too new: upgrade or
        downgrade it to the version that the project asks for, and check that only one toolkit is on
        PATH
    - name: 'gtk_* gdk_* g_str* g_file_* g_list_* g_ptr_array_*'
      advice: >-
        if its header is included, this GTK or GLib is too old or of another major version: install the
        one that the project asks for
    - name: 'PROCESS_MITIGATION_* DXGI_* D3D12_* DWMWA_*'
      advice: >-
        if its header is included, the Windows SDK is too old: install a newer one and retarget the
        project
    - name: 'V4L2_* IFLA_* BPF_* IORING_* ETHTOOL_*'
      advice: >-
        if its linux/ header is included, the kernel headers are too old: upgrade them (linux-libc-dev),
        or guard the code with #ifdef
    - name: 'boost Eigen pcl'
      advice: >-
        include the library's header that declares it; if that is done, upgrade or downgrade the library
        to the version that the project asks for

  # Headers that their package puts outside the default include path.
  header-folders:
    - header: Eigen/* unsupported/Eigen/*
      advice: -I/usr/include/eigen3, or link Eigen3::Eigen after find_package(Eigen3)
    - header: opencv2/*
      advice: -I/usr/include/opencv4, or link ${OpenCV_LIBS} after find_package(OpenCV)
    - header: hdf5.h hdf5_hl.h H5Cpp.h
      advice: -I/usr/include/hdf5/serial on Debian, or find_package(HDF5)
    - header: ft2build.h freetype/*
      advice: -I/usr/include/freetype2, or link Freetype::Freetype after find_package(Freetype)
    - header: libxml/*
      advice: -I/usr/include/libxml2, or link LibXml2::LibXml2 after find_package(LibXml2)
    - header: glib.h glibconfig.h glib-object.h gio/*
      advice: the output of pkg-config --cflags gio-2.0
    - header: gtk/* gdk/*
      advice: the output of pkg-config --cflags gtk+-3.0 (or gtk4)
    - header: dbus/*
      advice: the output of pkg-config --cflags dbus-1
    - header: cairo.h
      advice: the output of pkg-config --cflags cairo
    - header: hb.h hb-*.h
      advice: the output of pkg-config --cflags harfbuzz
    - header: json/json.h
      advice: -I/usr/include/jsoncpp on Debian
    - header: libpq-fe.h
      advice: -I$(pg_config --includedir), or link PostgreSQL::PostgreSQL after find_package(PostgreSQL)
    - header: lua.h lua.hpp lauxlib.h
      advice: the folder of your Lua version, such as -I/usr/include/lua5.4
    - header: SDL.h SDL_*.h
      advice: the output of sdl2-config --cflags, or link SDL2::SDL2 after find_package(SDL2)
    - header: drm.h drm_*.h
      advice: -I/usr/include/libdrm
    - header: cholmod.h umfpack.h cs.h
      advice: -I/usr/include/suitesparse
    - header: mpi.h
      advice: the compilers mpicc and mpicxx, or link MPI::MPI_C or MPI::MPI_CXX after find_package(MPI)
    - header: ros/*
      advice: include_directories(${catkin_INCLUDE_DIRS}) after find_package(catkin COMPONENTS roscpp)
    - header: torch/* ATen/* c10/*
      advice: >-
        the folders of torch.utils.cpp_extension.include_paths(), or link ${TORCH_LIBRARIES} after
        find_package(Torch)
    - header: pcl/*
      advice: ${PCL_INCLUDE_DIRS} after find_package(PCL)
    - header: netlink/*
      advice: -I/usr/include/libnl3
    - header: pybind11/*
      advice: the output of python3 -m pybind11 --includes, or link pybind11::module
    - header: gst/*
      advice: the output of pkg-config --cflags gstreamer-1.0
    - header: wx/*
      advice: the output of wx-config --cxxflags
