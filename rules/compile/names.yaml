# Which standard and which header a name comes from. The compile/* rules look these up.
format: 1
tables:
  cxx-standards:
    - {std: '11 0x', year: '11', compilers: 'gcc 4.8, clang 3.3 or Visual Studio 2015'}
    - {std: '14 1y', year: '14', compilers: 'gcc 5, clang 3.4 or Visual Studio 2017'}
    - {std: '17 1z', year: '17', compilers: 'gcc 8, clang 7 or Visual Studio 2017 15.7'}
    - {std: '20 2a', year: '20', compilers: 'gcc 11, clang 14 or Visual Studio 2019 16.11'}
    - {std: '23 2b', year: '23', compilers: 'gcc 13, clang 17 or Visual Studio 2022'}
    - {std: '26 2c', year: '26', compilers: 'gcc 14 or clang 17'}

  cxx-dialects:
    - {options: '*cxxopt=-std=gnu++*', name: gnu}

  # The name that compilers knew a standard by before it was published.
  draft-standards:
    - {std: c++11, draft: c++0x}
    - {std: c++14, draft: c++1y}
    - {std: c++17, draft: c++1z}
    - {std: c++20, draft: c++2a}
    - {std: c++23, draft: c++2b}
    - {std: c++26, draft: c++2b}
    - {std: gnu++11, draft: gnu++0x}
    - {std: gnu++14, draft: gnu++1y}
    - {std: gnu++17, draft: gnu++1z}
    - {std: gnu++20, draft: gnu++2a}
    - {std: gnu++23, draft: gnu++2b}
    - {std: gnu++26, draft: gnu++2b}
    - {std: 'c17 c18', draft: c11}
    - {std: 'gnu17 gnu18', draft: gnu11}
    - {std: c23, draft: c2x}
    - {std: gnu23, draft: gnu2x}

  std-headers:
    - {header: shared_mutex, std: '14', since: gcc 5}
    - {header: 'optional variant any string_view', std: '17', since: gcc 7}
    - {header: 'filesystem charconv', std: '17', since: gcc 8}
    - {header: 'execution memory_resource', std: '17', since: gcc 9}
    - {header: 'bit version', std: '20', since: gcc 9}
    - {header: 'span concepts ranges compare coroutine numbers stop_token', std: '20', since: gcc 10}
    - {header: 'source_location barrier latch semaphore syncstream', std: '20', since: gcc 11}
    - {header: format, std: '20', since: gcc 13}
    - {header: 'expected stacktrace spanstream', std: '23', since: gcc 12}
    - {header: stdfloat, std: '23', since: gcc 13}
    - {header: 'print generator', std: '23', since: gcc 14}
    - {header: 'flat_map flat_set', std: '23', since: gcc 15}

  # Names in std. Those of C++11 and before have no `std`: every current default has them.
  std-names:
    - {name: make_unique, header: memory, std: '14'}
    - {name: 'exchange *index_sequence* *integer_sequence', header: utility, std: '14'}
    - {name: 'enable_if_t decay_t conditional_t remove_reference_t remove_cv_t remove_const_t
              remove_pointer_t common_type_t underlying_type_t is_final', header: type_traits, std: '14'}
    - {name: 'shared_timed_mutex shared_lock', header: shared_mutex, std: '14'}
    - {name: quoted, header: iomanip, std: '14'}
    - {name: 'optional nullopt nullopt_t make_optional', header: optional, std: '17'}
    - {name: 'variant visit monostate get_if holds_alternative', header: variant, std: '17'}
    - {name: 'any any_cast', header: any, std: '17'}
    - {name: '*string_view', header: string_view, std: '17'}
    - {name: filesystem, header: filesystem, std: '17'}
    - {name: byte, header: cstddef, std: '17'}
    - {name: 'clamp sample for_each_n', header: algorithm, std: '17'}
    - {name: 'gcd lcm reduce transform_reduce *clusive_scan', header: numeric, std: '17'}
    - {name: 'is_*_v void_t invoke_result* is_invocable* bool_constant conjunction* disjunction*',
       header: type_traits, std: '17'}
    - {name: 'invoke not_fn', header: functional, std: '17'}
    - {name: 'apply make_from_tuple tuple_size_v', header: tuple, std: '17'}
    - {name: 'as_const in_place*', header: utility, std: '17'}
    - {name: 'size data empty', header: iterator, std: '17'}
    - {name: scoped_lock, header: mutex, std: '17'}
    - {name: shared_mutex, header: shared_mutex, std: '17'}
    - {name: 'from_chars to_chars', header: charconv, std: '17'}
    - {name: execution, header: execution, std: '17'}
    - {name: pmr, header: memory_resource, std: '17'}
    - {name: 'launder align_val_t', header: new, std: '17'}
    - {name: 'span dynamic_extent', header: span, std: '20'}
    - {name: 'ranges views', header: ranges, std: '20'}
    - {name: 'format vformat format_to formatter format_string', header: format, std: '20'}
    - {name: 'bit_cast popcount endian bit_width bit_ceil bit_floor count*_zero rotl rotr
              has_single_bit', header: bit, std: '20'}
    - {name: 'same_as integral floating_point convertible_to derived_from invocable *signed_integral
              copyable movable regular semiregular predicate relation destructible swappable constructible_from
              copy_constructible move_constructible default_initializable assignable_from common_with
              equality_comparable* totally_ordered* regular_invocable strict_weak_order',
       header: concepts, std: '20'}
    - {name: 'strong_ordering weak_ordering partial_ordering', header: compare, std: '20'}
    - {name: 'jthread stop_token', header: thread, std: '20'}
    - {name: 'coroutine_handle suspend_always suspend_never', header: coroutine, std: '20'}
    - {name: 'remove_cvref* type_identity* is_constant_evaluated', header: type_traits, std: '20'}
    - {name: atomic_ref, header: atomic, std: '20'}
    - {name: osyncstream, header: syncstream, std: '20'}
    - {name: numbers, header: numbers, std: '20'}
    - {name: source_location, header: source_location, std: '20'}
    - {name: 'counting_semaphore binary_semaphore', header: semaphore, std: '20'}
    - {name: latch, header: latch, std: '20'}
    - {name: barrier, header: barrier, std: '20'}
    - {name: 'erase erase_if', header: vector, std: '20'}
    - {name: 'bind_front identity', header: functional, std: '20'}
    - {name: 'construct_at to_address', header: memory, std: '20'}
    - {name: to_array, header: array, std: '20'}
    - {name: 'ssize default_sentinel* sentinel_for contiguous_iterator random_access_iterator bidirectional_iterator
              forward_iterator input_iterator output_iterator iter_value_t iter_reference_t', header: iterator, std: '20'}
    - {name: midpoint, header: numeric, std: '20'}
    - {name: lerp, header: cmath, std: '20'}
    - {name: expected, header: expected, std: '23'}
    - {name: 'print println', header: print, std: '23'}
    - {name: 'to_underlying unreachable', header: utility, std: '23'}
    - {name: byteswap, header: bit, std: '23'}
    - {name: move_only_function, header: functional, std: '23'}
    - {name: 'int*_t uint*_t', header: cstdint}
    - {name: 'size_t ptrdiff_t nullptr_t max_align_t', header: cstddef}
    - {name: numeric_limits, header: limits}
    - {name: 'unique_ptr shared_ptr weak_ptr make_shared *_pointer_cast enable_shared_from_this
              addressof allocator allocator_traits default_delete uninitialized_copy* uninitialized_fill*',
       header: memory}
    - {name: 'function bind ref cref placeholders reference_wrapper mem_fn hash less greater equal_to', header: functional}
    - {name: 'sort stable_sort find find_if find_if_not copy copy_if copy_n fill fill_n transform
              for_each count count_if remove_if replace reverse unique min max m*_element all_of
              any_of none_of lower_bound upper_bound equal shuffle generate search search_n find_first_of
              adjacent_find binary_search equal_range mismatch replace_if remove_copy* reverse_copy rotate
              copy_backward generate_n partition stable_partition partial_sort nth_element is_sorted merge
              includes set_union set_intersection set_difference *_heap minmax iter_swap swap_ranges
              lexicographical_compare next_permutation', header: algorithm}
    - {name: 'accumulate iota inner_product partial_sum', header: numeric}
    - {name: 'runtime_error logic_error invalid_argument out_of_range length_error overflow_error
              domain_error range_error', header: stdexcept}
    - {name: 'exception exception_ptr terminate set_terminate current_exception rethrow_exception', header: exception}
    - {name: 'string wstring to_string stoi stol stof stod stoul stoll stoull getline', header: string}
    - {name: 'cout cerr cin clog endl', header: iostream}
    - {name: '*stringstream', header: sstream}
    - {name: '*fstream', header: fstream}
    - {name: 'setw setfill setprecision put_time', header: iomanip}
    - {name: 'mutex recursive_mutex lock_guard unique_lock once_flag call_once', header: mutex}
    - {name: 'thread this_thread', header: thread}
    - {name: 'atomic atomic_* memory_order*', header: atomic}
    - {name: 'condition_variable*', header: condition_variable}
    - {name: 'future promise async', header: future}
    - {name: 'move forward pair make_pair swap declval', header: utility}
    - {name: 'tuple tie make_tuple', header: tuple}
    - {name: 'back_inserter inserter *stream_iterator *streambuf_iterator begin end next prev distance
              advance iterator_traits *_iterator_tag', header: iterator}
    - {name: 'mt19937* random_device default_random_engine seed_seq *_distribution', header: random}
    - {name: 'memcpy memset memcmp memmove strlen strcmp strncmp strcpy strerror strncpy strchr strrchr
              strstr strcat memchr', header: cstring}
    - {name: 'malloc calloc realloc free exit abort getenv atoi atof strtol strtoul strtoll strtoull strtod
              rand srand qsort system', header: cstdlib}
    - {name: 'printf fprintf sprintf snprintf sscanf fopen fclose fflush puts', header: cstdio}
    - {name: 'sqrt* pow* fabs* floor* ceil* round isnan isinf isfinite sin cos tan asin acos atan
              atan2 exp log log2 log10 fmod hypot trunc lround copysign', header: cmath}
    - {name: 'enable_if is_same is_integral true_type false_type', header: type_traits}
    - {name: 'system_error error_code error_category system_category generic_category errc',
       header: system_error}
    - {name: 'isalpha isdigit isspace isalnum isprint isupper islower toupper tolower', header: cctype}
    - {name: 'time time_t tm localtime gmtime mktime strftime clock', header: ctime}
    - {name: 'ostream basic_ostream', header: ostream}
    - {name: 'istream basic_istream', header: istream}
    - {name: 'bad_alloc nothrow', header: new}
    - {name: 'locale use_facet', header: locale}
    - {name: 'signal raise sig_atomic_t', header: csignal}
    - {name: type_info, header: typeinfo}
    - {name: type_index, header: typeindex}
    - {name: initializer_list, header: initializer_list}
    - {name: bitset, header: bitset}
    - {name: complex, header: complex}
    - {name: stack, header: stack}
    - {name: forward_list, header: forward_list}
    - {name: array, header: array}
    - {name: vector, header: vector}
    - {name: 'map multimap', header: map}
    - {name: 'set multiset', header: set}
    - {name: unordered_map, header: unordered_map}
    - {name: unordered_set, header: unordered_set}
    - {name: list, header: list}
    - {name: deque, header: deque}
    - {name: 'queue priority_queue', header: queue}
    - {name: 'chrono system_clock steady_clock high_resolution_clock', header: chrono}
    - {name: basic_string, header: string}
    - {name: 'regex regex_*', header: regex}

  c-names:
    - {name: 'int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t
              intmax_t uintmax_t *int_fast*_t *int_least*_t int*_max uint*_max size_max',
       header: stdint.h, cxx: cstdint}
    - {name: 'size_t ptrdiff_t offsetof null', header: stddef.h, cxx: cstddef}
    - {name: 'int_max int_min uint_max long_max ulong_max char_bit path_max', header: limits.h,
       cxx: climits}
    - {name: 'dbl_max dbl_min flt_max flt_min dbl_epsilon flt_epsilon', header: float.h, cxx: cfloat}
    - {name: 'memcpy memset memcmp memmove strlen strcmp strncmp strcpy strncpy strcat strchr strrchr
              strstr strdup strerror strtok strnlen strndup strncat strspn strcspn strpbrk memchr', header: string.h, cxx: cstring}
    - {name: 'printf fprintf sprintf snprintf sscanf puts fopen fclose perror stderr stdout
              stdin file eof fread fwrite fflush fgets vsnprintf',
       header: stdio.h, cxx: cstdio}
    - {name: 'malloc calloc realloc free exit abort getenv atoi atof strtol qsort rand srand
              atol strtoul strtoull strtoll strtod setenv mkstemp realpath atexit bsearch
              exit_failure exit_success', header: stdlib.h, cxx: cstdlib}
    - {name: 'sqrt pow fabs floor ceil sqrtf powf fabsf floorf ceilf roundf lround fmod atan2 log10 log2
              hypot', header: math.h, cxx: cmath}
    - {name: 'isalpha isdigit isspace isalnum toupper tolower', header: ctype.h, cxx: cctype}
    - {name: 'time_t localtime gmtime strftime clock_gettime nanosleep ctime mktime difftime
              localtime_r gmtime_r clocks_per_sec', header: time.h, cxx: ctime}
    - {name: 'va_list va_start va_end', header: stdarg.h, cxx: cstdarg}
    - {name: assert, header: assert.h, cxx: cassert}
    - {name: 'errno einval enoent eintr enomem eagain eexist', header: errno.h, cxx: cerrno}
    - {name: 'prid64 priu64 prix64 prid32 priu32 prix32', header: inttypes.h, cxx: cinttypes}
    - {name: 'usleep getpid getcwd getopt isatty unlink chdir ftruncate lseek close read write sleep
              fork dup2 getuid geteuid readlink rmdir execv* sysconf optarg optind std*_fileno',
       header: unistd.h}
    - {name: 'fcntl o_rdonly o_wronly o_rdwr o_creat o_nonblock', header: fcntl.h}
    - {name: 'sigaction sigemptyset sigint sigterm sigkill sigpipe', header: signal.h, cxx: csignal}
    - {name: 'mkdir chmod umask s_irusr s_iwusr s_irwxu s_isdir s_isreg', header: sys/stat.h}
    - {name: waitpid, header: sys/wait.h}
    - {name: 'strcasecmp strncasecmp bzero', header: strings.h}
    - {name: 'gettimeofday timeval timercmp setitimer utimes', header: sys/time.h}
    - {name: 'sockaddr_in sockaddr_in6 in_addr in6_addr inaddr_any inaddr_loopback ipproto_*', header: netinet/in.h}
    - {name: 'sockaddr sockaddr_storage socklen_t setsockopt getsockopt getsockname recvfrom sendto af_inet
              af_inet6 af_unix sock_stream sock_dgram sol_socket so_reuseaddr', header: sys/socket.h}
    - {name: tcp_nodelay, header: netinet/tcp.h}
    - {name: 'getaddrinfo freeaddrinfo gai_strerror gethostbyname getnameinfo', header: netdb.h}
    - {name: 'fd_set fd_zero fd_isset', header: sys/select.h}
    - {name: 'pollfd pollin pollout', header: poll.h}
    - {name: 'mmap munmap mprotect madvise prot_read prot_write map_shared map_private map_failed',
       header: sys/mman.h}
    - {name: 'pthread_t pthread_create pthread_join pthread_self pthread_atfork pthread_mutex_t
              pthread_mutex_lock pthread_mutex_init pthread_mutex_initializer pthread_cond_t', header: pthread.h}
    - {name: sched_yield, header: sched.h}
    - {name: 'dlopen dlsym dlclose dlerror rtld_now rtld_lazy', header: dlfcn.h}
    - {name: 'opendir readdir closedir', header: dirent.h}
    - {name: 'getrlimit setrlimit getrusage setpriority rlimit_nofile', header: sys/resource.h}
    - {name: 'getpwuid getpwnam', header: pwd.h}
    - {name: 'getgrgid getgrnam setgroups initgroups', header: grp.h}
    - {name: 'tcgetattr tcsetattr cfsetispeed cfsetospeed', header: termios.h}
    - {name: 'readv writev', header: sys/uio.h}
    - {name: 'getopt_long no_argument required_argument', header: getopt.h}
    - {name: 'setlocale lc_all lc_numeric', header: locale.h, cxx: clocale}
    - {name: 'jmp_buf setjmp longjmp', header: setjmp.h, cxx: csetjmp}
    - {name: 'wcslen wcscmp wcscpy wcsncpy wprintf swprintf', header: wchar.h, cxx: cwchar}
    - {name: 'fesetround fegetround fe_upward fe_downward fe_tonearest', header: fenv.h, cxx: cfenv}
    - {name: alloca, header: alloca.h}
    - {name: ioctl, header: sys/ioctl.h}
    - {name: makedev, header: sys/sysmacros.h}
    - {name: 'htons htonl ntohs ntohl inet_ntoa inet_addr inet_ntop inet_pton', header: arpa/inet.h}

  removed-headers:
    - header: tbb/tbb_stddef.h tbb/task_scheduler_init.h tbb/atomic.h tbb/pipeline.h tbb/tbb_thread.h
      advice: >-
        oneTBB 2021 removed it: port the code (the version macros are in tbb/version.h), or build against TBB
        2020
    - header: boost/asio/io_service.hpp
      advice: >-
        Boost 1.87 removed it: include <boost/asio/io_context.hpp> and use io_context, or build against Boost
        1.86
    - header: boost/filesystem/convenience.hpp
      advice: >-
        Boost 1.85 removed it: include <boost/filesystem.hpp> and use the members of path, or build against
        Boost 1.84
    - header: boost/uuid/sha1.hpp
      advice: 'newer Boost keeps it in <boost/uuid/detail/sha1.hpp>: include that'
    - header: libavresample/*
      advice: >-
        FFmpeg 5 removed libavresample: port the code to libswresample, or build against FFmpeg 4 with
        libavresample-dev
    - header: ceres/local_parameterization.h ceres/autodiff_local_parameterization.h
      advice: 'Ceres 2.2 removed it: port the code to <ceres/manifold.h>, or build against Ceres 2.1'
    - header: QX11Info QtX11Extras/*
      advice: >-
        Qt 6 removed it: use QNativeInterface::QX11Application; with Qt 5, install and link the X11Extras
        module
    - header: proj_api.h
      advice: 'PROJ 8 removed it: port the code to <proj.h>, or build against PROJ 7'
    - {header: sys/sysctl.h,
       advice: 'glibc 2.32 removed it: drop the include on Linux and read /proc/sys instead'}
    - {header: 'stdatomic.h stdalign.h',
       advice: 'it is part of C11: upgrade to gcc 4.9, or to Visual Studio 2022 17.5 with /std:c11'}
    - {header: sys/io.h, advice: 'only x86 has it: guard the port I/O code with #if defined(__x86_64__)'}
    - {header: execinfo.h,
       advice: 'musl lacks it: guard the backtrace code with #ifdef __GLIBC__, or use libexecinfo'}
    - {header: xlocale.h, advice: 'glibc 2.26 removed it: include <locale.h> instead'}
    - {header: stropts.h,
       advice: 'glibc 2.30 removed it: drop the include, and use <sys/ioctl.h> for ioctl()'}
    - {header: termio.h, advice: 'glibc 2.42 removed it: use <termios.h> and struct termios'}
    - {header: 'rpc/rpc.h rpc/types.h rpc/xdr.h',
       advice: 'glibc no longer has Sun RPC: install libtirpc-dev (Fedora: libtirpc-devel), compile
                with -I/usr/include/tirpc and link with -ltirpc'}
    - {header: malloc.h, advice: 'macOS and the BSDs lack it: include <stdlib.h> instead'}
    - {header: bits/stdc++.h,
       advice: 'it is internal to libstdc++: include the standard headers you use, or build with gcc'}
    - {header: 'iostream.h fstream.h iomanip.h',
       advice: 'it predates standard C++: drop the .h, as in <iostream>, and use the std namespace'}
    - {header: 'hash_map hash_set ext/hash_map',
       advice: 'it was never standard: use <unordered_map> or <unordered_set>'}
    - {header: 'tr1/*', advice: 'drop tr1/ from the include and use the C++11 names in std'}
    - {header: 'sys/epoll.h sys/inotify.h sys/prctl.h sys/sendfile.h sys/eventfd.h',
       advice: 'only Linux has it: guard the code with #ifdef __linux__, or build on Linux'}
    - {header: longintrepr.h,
       advice: 'Python 3.11 moved it: upgrade the package, regenerate its C files with a current
                Cython, or build with Python 3.10'}
    - {header: 'opencv/cv.h* opencv/highgui.h opencv/cxcore.h* opencv/cvaux.h* opencv/ml.h',
       advice: 'OpenCV 4 removed it: include <opencv2/opencv.hpp>, or build against OpenCV 3'}
    - {header: 'THC/THC*.h TH/TH.h',
       advice: 'PyTorch 1.11 removed it: port the extension to ATen, or build with PyTorch 1.10'}
    - header: endian.h byteswap.h
      advice: >-
        macOS and Windows lack it: use <machine/endian.h> and <libkern/OSByteOrder.h> on macOS,
        <sys/endian.h> on the BSDs, or __builtin_bswap32
    - header: fp.h
      advice: >-
        an old libpng takes this Xcode for classic Mac OS: update libpng or the project that bundles it,
        or compile with -fno-define-target-os-macros
    - header: math_functions.hpp
      advice: >-
        CUDA 9.1 moved it: upgrade Eigen to 3.3.5 or later, or include <cuda_runtime.h> there instead
    - header: cv_bridge/cv_bridge.h
      advice: >-
        ROS 2 Jazzy has only <cv_bridge/cv_bridge.hpp>; on older releases, install
        ros-$ROS_DISTRO-cv-bridge and add it to the target's dependencies
    - header: sys/queue.h
      advice: 'musl lacks it: install bsd-compat-headers on Alpine'
    - header: asm/page.h asm/system.h linux/config.h linux/autoconf.h linux/videodev.h
      advice: >-
        newer kernels dropped it: remove the include, or use its successor (<unistd.h> for the page
        size, <linux/videodev2.h>)
    - header: varargs.h
      advice: 'it predates standard C: use <stdarg.h>'
    - header: QDesktopWidget QtWidgets/QDesktopWidget QGLWidget QtOpenGL/QGLWidget QRegExp QTextCodec
      advice: >-
        Qt 6 removed it: use QScreen, QOpenGLWidget, QRegularExpression or the Core5Compat module, or
        build with Qt 5
    - header: QtGui/QApplication QtGui/QWidget QtGui/QMainWindow QtGui/QDialog
      advice: >-
        Qt 5 moved the widgets: drop QtGui/ from the include and link the Widgets module, or build with
        Qt 4

  posix-headers:
    - {header: unistd.h, windows: '<io.h>, <process.h> and <direct.h>'}
    - {header: sys/mman.h, windows: 'CreateFileMapping and MapViewOfFile, or the mman-win32 library'}
    - {header: 'sys/socket.h netinet/* arpa/inet.h netdb.h sys/select.h poll.h sys/un.h',
       windows: '<winsock2.h> and <ws2tcpip.h>, linked with ws2_32'}
    - {header: 'pthread.h semaphore.h sched.h', windows: "std::thread, or vcpkg's pthreads package"}
    - {header: dlfcn.h, windows: 'LoadLibrary and GetProcAddress, or dlfcn-win32'}
    - {header: dirent.h, windows: 'std::filesystem or FindFirstFile'}
    - {header: 'sys/time.h sys/times.h', windows: 'std::chrono or <time.h>'}
    - {header: getopt.h, windows: "vcpkg's getopt package"}
    - {header: strings.h, windows: '_stricmp from <string.h>'}
    - {header: alloca.h, windows: '<malloc.h>'}
