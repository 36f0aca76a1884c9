# Which library defines a symbol. The link/* rules look these up; the first row that fits counts.
format: 1
tables:
  symbols:
    - {library: m,
       symbol: 'sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 expm1 log log2 log10 log1p
                pow sqrt cbrt hypot ceil floor round lround llround rint lrint nearbyint trunc fmod
                fabs fmin fmax fma erf erfc lgamma tgamma sincos remainder asinh acosh atanh sinf cosf
                tanf asinf acosf atanf atan2f tanhf expf exp2f logf log2f log10f powf sqrtf cbrtf hypotf
                ceilf floorf roundf lroundf rintf lrintf truncf fmodf fminf fmaxf sincosf sqrtl powl
                logl expl floorl ceill cabs cexp csqrt fegetround fesetround feenableexcept _ZGV*'}
    - {library: dl, symbol: 'dlopen dlsym dlclose dlerror dladdr dlvsym dlinfo',
       cmake: '${CMAKE_DL_LIBS}'}
    - {library: rt,
       symbol: 'clock_gettime clock_getres shm_open shm_unlink timer_create timer_settime
                timer_delete mq_* aio_*'}
    - {library: util, symbol: 'openpty forkpty login_tty'}
    - {library: crypt, symbol: 'crypt crypt_r'}
    - {library: resolv, symbol: '__res_* res_query res_nquery ns_initparse __dn_expand'}
    - {library: atomic, symbol: '__atomic_*'}
    - {library: gnutls, symbol: 'gnutls_*', cmake: 'GnuTLS::GnuTLS', package: GnuTLS}
    - {library: gcrypt, symbol: 'gcry_*'}
    - {library: archive, symbol: 'archive_read_* archive_write_* archive_entry_*',
       cmake: 'LibArchive::LibArchive', package: LibArchive}
    - {library: zip, symbol: 'zip_open zip_close zip_fopen* zip_fread zip_stat* zip_source_*'}
    - {library: pugixml, symbol: 'pugi::*', cmake: 'pugixml::pugixml', package: pugixml}
    - {library: tinyxml2, symbol: 'tinyxml2::*', cmake: 'tinyxml2::tinyxml2', package: tinyxml2}
    - {library: spdlog, symbol: 'spdlog::*', cmake: 'spdlog::spdlog', package: spdlog}
    - {library: re2, symbol: 're2::*', cmake: 're2::re2', package: re2}
    - {library: snappy, symbol: 'snappy::* snappy_*'}
    - {library: benchmark, symbol: 'benchmark::*', cmake: 'benchmark::benchmark', package: benchmark}
    - {library: event, symbol: 'event_base_* evbuffer_* bufferevent_* evhttp_*'}
    - {library: cares, symbol: 'ares_*'}
    - {library: nghttp2, symbol: 'nghttp2_*'}
    - {library: ssh2, symbol: 'libssh2_*'}
    - {library: idn2, symbol: 'idn2_*'}
    - {library: psl, symbol: 'psl_is_* psl_builtin psl_latest psl_free'}
    - {library: uring, symbol: 'io_uring_*'}
    - {library: elf, symbol: 'elf_begin elf_end elf_version elf_errmsg elf_getdata elf_nextscn gelf_*'}
    - {library: unwind, symbol: '_ULx86_64_* _Ux86_64_* _ULaarch64_* _Uaarch64_*'}
    - {library: dbus-1, symbol: 'dbus_message_* dbus_connection_* dbus_bus_* dbus_error_*'}
    - {library: fontconfig, symbol: 'FcInit* FcPattern* FcConfig* FcFont*', cmake: 'Fontconfig::Fontconfig',
       package: Fontconfig}
    - {library: harfbuzz, symbol: 'hb_buffer_* hb_font_* hb_face_* hb_blob_* hb_shape*'}
    - {library: cairo, symbol: 'cairo_*'}
    - {library: webp, symbol: 'WebPDecode* WebPEncode* WebPGetInfo WebPGetFeatures*'}
    - {library: drm, symbol: 'drmMode* drmIoctl drmOpen drmGet* drmPrime*'}
    - {library: wayland-client, symbol: 'wl_proxy_* wl_display_connect wl_display_roundtrip'}
    - {library: decor-0, symbol: 'libdecor_*'}
    - {library: xkbcommon, symbol: 'xkb_context_* xkb_keymap_* xkb_state_*'}
    - {library: sndfile, symbol: 'sf_open* sf_close sf_read_* sf_readf_* sf_write_* sf_writef_*'}
    - {library: opus, symbol: 'opus_encode* opus_decode*'}
    - {library: ogg, symbol: 'ogg_stream_* ogg_sync_* ogg_page_* oggpack_*'}
    - {library: FLAC, symbol: 'FLAC__*'}
    - {library: mpfr, symbol: 'mpfr_*'}
    - {library: hwloc, symbol: 'hwloc_*'}
    - {library: execinfo, symbol: 'backtrace backtrace_symbols*'}
    - {library: stdc++fs, symbol: 'std::filesystem::* std::experimental::filesystem::*'}
    - {library: gfortran, symbol: '_gfortran_*'}
    - {library: quadmath, symbol: 'quadmath_* strtoflt128'}
    - {library: iconv, symbol: 'libiconv* iconv iconv_open iconv_close', cmake: 'Iconv::Iconv',
       package: Iconv}
    - {library: intl, symbol: 'libintl_*', cmake: 'Intl::Intl', package: Intl}
    - {library: z, cmake: 'ZLIB::ZLIB', package: ZLIB,
       symbol: 'deflate deflateInit* deflateEnd deflateReset deflateBound inflate inflateInit*
                inflateEnd inflateReset* inflateValidate compress compress2 compressBound uncompress crc32 adler32
                gzopen* gzread gzwrite gzclose gzgets zlibVersion'}
    - {library: bz2, symbol: 'BZ2_*', cmake: 'BZip2::BZip2', package: BZip2}
    - {library: lzma, symbol: 'lzma_*', cmake: 'LibLZMA::LibLZMA', package: LibLZMA}
    - {library: zstd, symbol: 'ZSTD_*'}
    - {library: lz4, symbol: 'LZ4_* LZ4F_*'}
    - {library: ssl, symbol: 'SSL_* TLS_*method OPENSSL_init_ssl SSLv23_*', cmake: 'OpenSSL::SSL',
       package: OpenSSL}
    - {library: crypto, cmake: 'OpenSSL::Crypto', package: OpenSSL,
       symbol: 'EVP_* BIO_* BN_* RSA_* X509_* PEM_* CRYPTO_* OPENSSL_* OpenSSL_* ERR_get_error
                ERR_error_string* RAND_bytes HMAC HMAC_* SHA1 SHA1_Init SHA256 SHA256_Init MD5 MD5_Init'}
    - {library: curl, symbol: 'curl_*', cmake: 'CURL::libcurl', package: CURL}
    - {library: sqlite3, symbol: 'sqlite3_*', cmake: 'SQLite::SQLite3', package: SQLite3}
    - {library: pq, symbol: 'PQconnect* PQexec* PQfinish PQstatus', cmake: 'PostgreSQL::PostgreSQL',
       package: PostgreSQL}
    - {library: mysqlclient, symbol: 'mysql_*'}
    - {library: xml2, symbol: 'xmlParse* xmlRead* xmlFree* xmlNew* xmlDoc* xmlInitParser',
       cmake: 'LibXml2::LibXml2', package: LibXml2}
    - {library: expat, symbol: 'XML_Parse* XML_Set*', cmake: 'EXPAT::EXPAT', package: EXPAT}
    - {library: yaml, symbol: 'yaml_parser_* yaml_emitter_*'}
    - {library: yaml-cpp, symbol: 'YAML::*'}
    - {library: jsoncpp, symbol: 'Json::*'}
    - {library: png, symbol: 'png_*', cmake: 'PNG::PNG', package: PNG}
    - {library: jpeg, symbol: 'jpeg_*', cmake: 'JPEG::JPEG', package: JPEG}
    - {library: tiff, symbol: 'TIFFOpen TIFFClose TIFF*etField', cmake: 'TIFF::TIFF', package: TIFF}
    - {library: freetype, symbol: 'FT_Init_FreeType FT_New_* FT_Load_* FT_Done_*',
       cmake: 'Freetype::Freetype', package: Freetype}
    - {library: ncurses, symbol: 'initscr endwin printw mvprintw wrefresh wgetch noecho newwin waddch'}
    - {library: tinfo,
       symbol: 'tgetent tgetstr tgetnum tputs tgoto setupterm tigetnum stdscr cbreak keypad *_curterm'}
    - {library: readline, symbol: 'readline add_history rl_*'}
    - {library: uuid, symbol: 'uuid_generate* uuid_unparse* uuid_parse'}
    - {library: pcre2-8, symbol: 'pcre2_*_8'}
    - {library: gmp, symbol: '__gmp*'}
    - {library: fftw3, symbol: 'fftw_*'}
    - {library: fftw3f, symbol: 'fftwf_*'}
    - {library: gsl, symbol: 'gsl_*', cmake: 'GSL::gsl', package: GSL}
    - {library: blas, symbol: 'cblas_* *gemm_ *gemv_ *axpy_ ddot_ dscal_ dcopy_', cmake: 'BLAS::BLAS',
       package: BLAS}
    - {library: lapacke, symbol: 'LAPACKE_*'}
    - {library: lapack, symbol: '*gesv_ *getrf_ *getri_ *syev_ *potrf_ *gesvd_ *geev_ *geqrf_ dgels_',
       cmake: 'LAPACK::LAPACK', package: LAPACK}
    - {library: mpi, symbol: 'MPI_* ompi_*', cmake: 'MPI::MPI_C', package: MPI}
    - {library: numa, symbol: 'numa_*'}
    - {library: tbb, symbol: 'tbb::*', cmake: 'TBB::tbb', package: TBB}
    - {library: X11, cmake: 'X11::X11', package: X11,
       symbol: 'XOpenDisplay XCloseDisplay XCreate*Window XNextEvent XFlush XInternAtom XMapWindow
                XInitThreads XPending XSync'}
    - {library: glut, symbol: 'glutInit* glutCreateWindow glutMainLoop glut*Func glutSwapBuffers',
       cmake: 'GLUT::GLUT', package: GLUT}
    - {library: GLU, symbol: 'gluPerspective gluLookAt gluOrtho2D', cmake: 'OpenGL::GLU',
       package: OpenGL}
    - {library: GLEW, symbol: 'glewInit __glew* glewExperimental', cmake: 'GLEW::GLEW', package: GLEW}
    - {library: glfw, symbol: 'glfw*', cmake: glfw, package: glfw3}
    - {library: GL, cmake: 'OpenGL::GL', package: OpenGL,
       symbol: 'glClear* glBegin glEnd glViewport glEnable glVertex* glColor* glMatrixMode glGetString
                glDraw* glBindTexture glLoadIdentity glFlush glXGet* glXCreate*'}
    - {library: SDL2, symbol: 'SDL_*', cmake: 'SDL2::SDL2', package: SDL2}
    - {library: asound, symbol: 'snd_pcm_* snd_mixer_* snd_seq_*', cmake: 'ALSA::ALSA', package: ALSA}
    - {library: usb-1.0, symbol: 'libusb_*'}
    - {library: udev, symbol: 'udev_*'}
    - {library: pcap, symbol: 'pcap_*'}
    - {library: avformat, symbol: 'avformat_* av_read_frame'}
    - {library: avcodec, symbol: 'avcodec_*'}
    - {library: cudart, cmake: 'CUDA::cudart', package: CUDAToolkit,
       symbol: 'cudaMalloc* cudaFree* cudaMemcpy* cudaGet* cudaSetDevice cudaDevice* cudaStream*
                cudaEvent* cudaLaunch* __cudaRegisterF* __cudaP*CallConfiguration __cudaUnregister*'}
    - {library: cuda, symbol: 'cuInit cuCtx* cuDeviceGet* cuModule* cuMemAlloc* cuLaunchKernel',
       cmake: 'CUDA::cuda_driver', package: CUDAToolkit}
    - {library: cublas, symbol: 'cublas*', cmake: 'CUDA::cublas', package: CUDAToolkit}
    - {library: OpenCL, symbol: 'clGetPlatform* clCreate* clEnqueue* clGetDevice*',
       cmake: 'OpenCL::OpenCL', package: OpenCL}
    - {library: boost_system, symbol: 'boost::system::*', cmake: 'Boost::system',
       package: Boost COMPONENTS system}
    - {library: boost_filesystem, symbol: 'boost::filesystem::*', cmake: 'Boost::filesystem',
       package: Boost COMPONENTS filesystem}
    - {library: boost_program_options, symbol: 'boost::program_options::*',
       cmake: 'Boost::program_options', package: Boost COMPONENTS program_options}
    - {library: boost_thread, symbol: 'boost::thread::* boost::this_thread::*', cmake: 'Boost::thread',
       package: Boost COMPONENTS thread}
    - {library: gtest, symbol: 'testing::Test::* testing::internal::* testing::InitGoogleTest*',
       cmake: 'GTest::gtest', package: GTest}
    - {library: fmt, symbol: 'fmt::v*', cmake: 'fmt::fmt', package: fmt}
    - {library: protobuf, symbol: 'google::protobuf::*', cmake: 'protobuf::libprotobuf',
       package: Protobuf}
    - {library: glog, symbol: 'google::LogMessage* google::InitGoogleLogging*', cmake: 'glog::glog',
       package: glog}
    - {library: gflags, symbol: 'google::FlagRegisterer* gflags::*'}
    - {library: opencv_core, symbol: 'cv::Mat::* cv::fastFree* cv::String::* cv::error*',
       cmake: '${OpenCV_LIBS}', package: OpenCV}
    - {library: opencv_imgcodecs, symbol: 'cv::imread* cv::imwrite* cv::imdecode* cv::imencode*',
       cmake: '${OpenCV_LIBS}', package: OpenCV}
    - {library: opencv_highgui, symbol: 'cv::imshow* cv::waitKey* cv::namedWindow*',
       cmake: '${OpenCV_LIBS}', package: OpenCV}
    - {library: opencv_videoio, symbol: 'cv::VideoCapture::* cv::VideoWriter::*',
       cmake: '${OpenCV_LIBS}', package: OpenCV}
    - {library: opencv_imgproc, symbol: 'cv::cvtColor* cv::resize* cv::GaussianBlur* cv::rectangle* cv::putText*',
       cmake: '${OpenCV_LIBS}', package: OpenCV}
    - {library: hdf5, symbol: 'H5F* H5D* H5S* H5T* H5P* H5G* H5A* H5open H5check_version', cmake: 'HDF5::HDF5',
       package: HDF5}
    - {library: netcdf, symbol: 'nc_open nc_create nc_close nc_inq* nc_def_* nc_get_* nc_put_* nc_strerror'}
    - {library: vulkan, symbol: 'vkCreate* vkDestroy* vkEnumerate* vkGet* vkCmd*', cmake: 'Vulkan::Vulkan',
       package: Vulkan}
    - {library: EGL, symbol: 'eglGet* eglInitialize eglCreate* eglMakeCurrent', cmake: 'OpenGL::EGL',
       package: OpenGL}
    - {library: tirpc, symbol: 'xdr_* xdrmem_create xdrstdio_create clnt_create'}
    - {library: glib-2.0, symbol: 'g_malloc* g_free g_strdup* g_hash_table_* g_list_* g_main_loop_*'}
    - {library: gobject-2.0, symbol: 'g_object_* g_signal_* g_type_*'}
    - {library: avutil, symbol: 'av_frame_* av_malloc av_free av_log av_dict_* av_opt_*'}
    - {library: swscale, symbol: 'sws_*'}
    - {library: swresample, symbol: 'swr_*'}
    - {library: brotlidec, symbol: 'BrotliDecoder*'}
    - {library: zmq, symbol: 'zmq_*'}
    - {library: uv, symbol: 'uv_loop_* uv_run uv_default_loop uv_tcp_* uv_fs_*'}
    - {library: sodium, symbol: 'sodium_*'}
    - {library: ffi, symbol: 'ffi_call ffi_prep_* ffi_type_*'}
    - {library: systemd, symbol: 'sd_notify sd_bus_* sd_journal_* sd_listen_fds'}
    - {library: nvidia-ml, symbol: 'nvml*', cmake: 'CUDA::nvml', package: CUDAToolkit}
    - {library: nvrtc, symbol: 'nvrtc*', cmake: 'CUDA::nvrtc', package: CUDAToolkit}
    - {library: cufft, symbol: 'cufft*', cmake: 'CUDA::cufft', package: CUDAToolkit}
    - {library: curand, symbol: 'curand*', cmake: 'CUDA::curand', package: CUDAToolkit}
    - {library: cusparse, symbol: 'cusparse*', cmake: 'CUDA::cusparse', package: CUDAToolkit}
    - {library: cusolver, symbol: 'cusolver*', cmake: 'CUDA::cusolver', package: CUDAToolkit}
    - {library: cudnn, symbol: 'cudnn*'}
    - {library: boost_regex, symbol: 'boost::re_detail*', cmake: 'Boost::regex', package: Boost COMPONENTS regex}
    - {library: boost_iostreams, symbol: 'boost::iostreams::*', cmake: 'Boost::iostreams',
       package: Boost COMPONENTS iostreams}
    - {library: boost_serialization, symbol: 'boost::archive::*', cmake: 'Boost::serialization',
       package: Boost COMPONENTS serialization}
    - {library: form, symbol: 'new_form post_form form_driver new_field set_field_*'}
    - {library: menu, symbol: 'new_menu post_menu menu_driver'}
    - {library: panel, symbol: 'new_panel update_panels'}
    - {library: deflate, symbol: 'libdeflate_*'}
    - {library: fl, symbol: yywrap}
    - {library: log, symbol: '__android_log_*'}

  # What to define so that a library's headers do not declare its functions dllimport.
  static-macros:
    - {symbol: 'curl_*', macro: CURL_STATICLIB}
    - {symbol: 'glew* __glew* _glew*', macro: GLEW_STATIC}
    - {symbol: 'zmq_*', macro: ZMQ_STATIC}
    - {symbol: 'xmlParse* xmlRead* xmlFree* xmlNew* xmlDoc* xmlInit*', macro: LIBXML_STATIC}
    - {symbol: 'XML_*', macro: XML_STATIC}
    - {symbol: 'lzma_*', macro: LZMA_API_STATIC}
    - {symbol: 'pcre2_*', macro: PCRE2_STATIC}
    - {symbol: 'sodium_*', macro: SODIUM_STATIC}
    - {symbol: 'archive_*', macro: LIBARCHIVE_STATIC}
    - {symbol: 'yaml_*', macro: YAML_DECLARE_STATIC}
    - {symbol: 'nghttp2_*', macro: NGHTTP2_STATICLIB}
    - {symbol: '*YAML::*', macro: YAML_CPP_STATIC_DEFINE}

  # Runtimes that a compiler flag calls into.
  runtimes:
    - {symbol: '__asan_* _asan_*', flag: -fsanitize=address}
    - {symbol: '__ubsan_* _ubsan_*', flag: -fsanitize=undefined}
    - {symbol: '__tsan_*', flag: -fsanitize=thread}
    - {symbol: '__msan_*', flag: -fsanitize=memory}
    - {symbol: '__sanitizer_cov_*', flag: -fsanitize=fuzzer}
    - {symbol: '__gcov_* llvm_gcda_* llvm_gcov_*', flag: -fprofile-arcs}
    - {symbol: '__llvm_profile_*', flag: -fprofile-instr-generate}
    - {symbol: 'GOMP_* omp_* __kmpc_*', flag: -fopenmp}
    - {symbol: '__stack_chk_*', flag: -fstack-protector}

  windows-symbols:
    - {library: ws2_32,
       symbol: 'WSA* socket socket@* closesocket* connect connect@* bind bind@* listen listen@* accept
                accept@* send send@* sendto* recv recv@* recvfrom* select select@* htons* htonl* ntohs*
                ntohl* getaddrinfo* freeaddrinfo* gethostby* gethostname* inet_* *etsockopt*
                ioctlsocket* getsockname* getpeername* __WSAFDIsSet*'}
    - {library: bcrypt, symbol: 'BCrypt*'}
    - {library: crypt32, symbol: 'CertOpen* CertClose* CertFree* CertFind* CertGet* CertEnum*
                                  Crypt*rotectData* CryptStringToBinary*'}
    - {library: advapi32,
       symbol: 'RegOpenKey* RegCloseKey* RegQuery* RegSetValue* RegCreateKey* RegGetValue* RegEnum*
                CryptAcquireContext* CryptGenRandom* CryptReleaseContext* OpenProcessToken*
                GetUserName* *registerEventSource* SystemFunction036* OpenSCManager*'}
    - {library: user32,
       symbol: 'MessageBox* CreateWindowEx* DefWindowProc* ShowWindow* GetMessage* DispatchMessage*
                SendMessage* GetSystemMetrics* GetDC GetDC@* GetAsyncKeyState* RegisterClass*'}
    - {library: gdi32,
       symbol: 'CreateCompatible* BitBlt* SelectObject* DeleteObject* GetStockObject* SwapBuffers*
                ChoosePixelFormat* SetPixelFormat* GetDeviceCaps* CreateSolidBrush* CreateDIBSection*'}
    - {library: shell32, symbol: 'ShellExecute* SHGet*FolderPath* CommandLineToArgvW* DragQueryFile*'}
    - {library: shlwapi, symbol: 'PathFileExists* PathCombine* PathAppend* PathRemove* PathIs* PathFind*'}
    - {library: ole32, symbol: 'CoInitialize* CoUninitialize* CoCreate* CoTaskMem*'}
    - {library: oleaut32, symbol: 'SysAllocString* SysFreeString* VariantInit* VariantClear*'}
    - {library: winmm, symbol: 'timeGetTime* timeBeginPeriod* timeEndPeriod* PlaySound* waveOut* mciSend*'}
    - {library: iphlpapi, symbol: 'GetAdapters* if_nametoindex*'}
    - {library: dbghelp, symbol: 'SymInitialize* SymFromAddr* StackWalk* MiniDumpWriteDump*'}
    - {library: psapi, symbol: 'GetProcessMemoryInfo* EnumProcess*'}
    - {library: version, symbol: 'GetFileVersionInfo* VerQueryValue*'}
    - {library: userenv, symbol: 'GetUserProfileDirectory*'}
    - {library: ntdll, symbol: 'NtCreateFile* NtReadFile* NtWriteFile* NtQuery* RtlNtStatusToDosError*'}
    - {library: dwmapi, symbol: 'Dwm*'}
    - {library: uxtheme, symbol: 'OpenThemeData* SetWindowTheme*'}
    - {library: mswsock, symbol: 'AcceptEx* GetAcceptExSockaddrs* TransmitFile*'}
    - {library: netapi32, symbol: 'NetApiBuffer* NetUser* NetShare*'}
    - {library: synchronization, symbol: 'WaitOnAddress* WakeByAddress*'}
    - {library: normaliz, symbol: 'IdnTo*'}
    - {library: d3dcompiler, symbol: 'D3DCompile*'}
    - {library: setupapi, symbol: 'SetupDi*'}
    - {library: rpcrt4, symbol: 'UuidCreate* UuidToString* RpcStringFree*'}
    - {library: secur32, symbol: 'InitSecurityInterface* AcquireCredentialsHandle*'}
    - {library: wldap32, symbol: 'ldap_*'}
    - {library: comdlg32, symbol: 'GetOpenFileName* GetSaveFileName*'}
    - {library: comctl32, symbol: 'InitCommonControls* ImageList_*'}
    - {library: winhttp, symbol: 'WinHttp*'}
    - {library: wininet, symbol: 'InternetOpen* InternetReadFile*'}
    - {library: imm32, symbol: 'ImmGet* ImmSet* ImmRelease*'}
    - {library: d3d11, symbol: 'D3D11Create*'}
    - {library: d3d12, symbol: 'D3D12Create*'}
    - {library: dxgi, symbol: 'CreateDXGIFactory*'}
    - {library: msimg32, symbol: 'TransparentBlt* AlphaBlend*'}
    - {library: opengl32,
       symbol: 'wgl* glClear* glBegin* glViewport* glEnable* glGetString* glDraw* glBindTexture*'}

  apple-symbols:
    - {framework: CoreFoundation,
       symbol: 'CFRelease CFRetain CFString* CFArray* CFDictionary* CFData* CFBundle* CFRunLoop*
                CFNumber* CFTimeZone* CFURL* kCF* __CFConstantString*'}
    - {framework: Security, symbol: 'SecTrust* SecCertificate* SecItem* SecKey* SecRandom* kSec*'}
    - {framework: SystemConfiguration, symbol: 'SCDynamicStore* SCNetwork*'}
    - {framework: IOKit, symbol: 'IOService* IORegistry* IOObject* IOIterator* IOHID*'}
    - {framework: CoreServices, symbol: 'FSEventStream*'}
    - {framework: Cocoa, symbol: 'OBJC_CLASS_$_NS* NSApp NSLog objc_msgSend'}
    - {framework: Metal, symbol: 'MTLCreate* OBJC_CLASS_$_MTL*'}
    - {framework: Accelerate, symbol: 'vDSP_*'}
    - {framework: AudioToolbox, symbol: 'AudioQueue* AudioUnit* AudioComponent*'}
