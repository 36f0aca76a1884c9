# Code that meets another version of a library than the one it was written for.
format: 1
rules:
  - id: compile/protobuf-version-mismatch
    match:
      - 'error: ''?google/protobuf/(?:port_def\.inc|runtime_version\.h|generated_message_table_driven\.h)''?(?:: No such file| file not found)'
      - 'error: (?:unknown type name )?''PROTOBUF_(?:NAMESPACE_\w+|CONSTEXPR|CONSTINIT)'''
    in: failure
    unless: {line: '#error|/google/protobuf/\w+\.cc:'}
    title: the generated protobuf code does not match the protobuf headers
    explanation: >-
      A .pb.h file works only with the protobuf release whose protoc wrote it. Two installations are
      mixed, or generated files are stale.
    fixes:
      - description: >-
          delete the .pb.h and .pb.cc files and regenerate them with the protoc of the same version
          as the library
        command: protoc --version
      - description: >-
          remove the second protobuf (often conda's or one in /usr/local) from PATH and the include
          path; in CMake, set Protobuf_PROTOC_EXECUTABLE
    examples:
      match:
        - 'order.pb.h:10:10: fatal error: google/protobuf/port_def.inc: No such file or directory'

  - id: compile/library-api-changed
    match:
      - 'error: ''(?:::)?(?<name>[\w:]+)'' (?:was not declared in this scope|has not been declared|does not name a type|undeclared\b|is not a class(?:,| or) )'
      - 'error: (?:unknown type name|use of undeclared identifier|no template named) ''(?<name>[\w:]+)'''
      - 'error: there are no arguments to ''(?<name>\w+)'' that depend on a template parameter'
      - 'error: identifier "(?<name>\w+)" is undefined'
      - '\bC(?:2065|3861|2653|2061|3646)\b.*?(?:[''"]|\xe2\x80[\x98\x9c\x9e]|\xc2\xab) ?(?<name>[A-Za-z_]\w*)'
      - 'error: (?:implicit declaration of|call to undeclared) function ''(?<name>\w+)'''
      - 'error: ''(?<name>\w+)'' (?:is not a member of|in namespace) ''(?<scope>[\w:]+)'''
      - 'error: ''(?:class |struct |const )*(?<scope>[\w:]+)(?: \{aka [^}]+\})?''(?: \{aka ''[^'']+''\})? has no member named ''(?<name>\w+)'''
      - 'error: no (?:member|type|template) named ''(?<name>\w+)'' in (?:namespace )?''(?:struct )?(?<scope>[\w:]+)'
      - 'error: .*incomplete (?:definition of )?type(?:def)? ''(?:struct |const )*(?<name>\w+)'''
      - '\bC2039\b\W+(?<name>\w+)\W.*?[''"](?<scope>[\w:]+)[''"]'
    in: failure
    confidence: medium
    when: {'qualified|lookup:api-changes:name:library': '.'}
    unless: {name: '^(?:rsa|dh|dsa|bio)$'}
    let:
      qualified: '[[{scope}::]]{name}'
      library: '{qualified|lookup:api-changes:name:library}'
    title: '{qualified} is missing from this version of {library}'
    same: '{library}'
    explanation: The installed {library} is probably not the version that this code was written for.
    fixes:
      - description: '{qualified|lookup:api-changes:name:advice}'
      - description: >-
          update the project to a release that supports this {library}, or build against the
          {library} version that it asks for
    examples:
      match:
        - log: "view.cc:9:30: error: 'CV_LOAD_IMAGE_COLOR' was not declared in this scope"
          says: OpenCV
        - log: "log.h:4:30: error: 'is_compile_string' is not a member of 'fmt::v11::detail'"
          says: fmt
        - log: 'mix.c:52:20: error: ''AVFrame'' has no member named ''ch_layout'''
          says: 'upgrade to FFmpeg 5.1'
        - log: 'mux.cc:12:6: error: ''AVFormatContext {aka struct AVFormatContext}'' has no member named ''url'''
          says: 'too old'
        - log: |
            a.cc:7:9: error: 'const AVCodec' {aka 'const struct AVCodec'} has no member named 'pix_fmts'
          says: 'avcodec_get_supported_config'
        - log: |
            a.hpp:8:24: error: no type named 'io_service' in namespace 'kiln::lib::asio'
          says: 'io_context'

  - id: compile/signal-stack-size-not-constant
    match:
      - 'error: .*(?:call to non-''constexpr'' function ''(?:long int )?sysconf|size of array ''altStackMem'' is not an integral constant)'
      - 'error: (?:constexpr variable ''sigStackSize'' must be initialized|variably modified ''\w*(?:stack|Stack)\w*'' at file scope)'
      - '(?:failure_signal|exception)_handler\.cc:\d+:\d+: error: no matching function for call to ''max\b'
    in: failure
    title: SIGSTKSZ is no longer a constant
    explanation: >-
      Since glibc 2.34, SIGSTKSZ and MINSIGSTKSZ call sysconf(). Old copies of Catch2, doctest,
      Abseil, Breakpad and gnulib use them as array sizes.
    fixes:
      - description: >-
          update the bundled library (Catch2 2.13.5, Abseil 20210324.2, or later), or replace the
          macro with a constant such as 32768
      - description: for Catch2, define CATCH_CONFIG_NO_POSIX_SIGNALS
    examples:
      match:
        - "catch.hpp:90:45: error: call to non-'constexpr' function 'long int sysconf(int)'"
        - "failure_signal_handler.cc:139:32: error: no matching function for call to 'max(long int, int)'"

  - id: compile/old-boost-thread
    match: 'thread_data\.hpp:\d+:\d+: error: missing binary operator'
    in: failure
    title: this Boost is too old for the C library
    explanation: 'Since glibc 2.34, PTHREAD_STACK_MIN is no constant that #if can test.'
    fixes:
      - description: 'use Boost 1.73 or newer, or change that line to #ifdef PTHREAD_STACK_MIN'
    examples:
      match:
        - 'boost/thread/pthread/thread_data.hpp:60:5: error: missing binary operator before token "("'

  - id: compile/fmt-type-not-formattable
    match: 'error: .*(?:Cannot format an argument|type_is_unformattable_for)'
    in: failure
    title: fmt has no formatter for an argument
    explanation: fmt 9 stopped using operator<< by itself, and fmt 10 stopped converting enums.
    fixes:
      - description: >-
          specialise fmt::formatter for the type, or wrap the argument in fmt::streamed() or
          fmt::underlying()
      - description: >-
          build against the release of the library that this code was written for, and make sure
          that no other copy of its headers comes first on the include path
    examples:
      match:
        - 'core.h:17:7: error: static assertion failed: Cannot format an argument. To make type T formattable provide a formatter<T> specialization'

  - id: compile/old-zlib-on-new-xcode
    match: '_stdio\.h:\d+:\d+: error: expected (?:identifier or ''\(''|''\)'')'
    in: failure
    when: {record: '\bfdopen\b|zutil\.[ch]'}
    title: an old zlib does not compile with this Xcode
    explanation: >-
      From Xcode 16.3, clang defines TARGET_OS_MAC by itself. zlib before 1.3.1 takes that for
      classic Mac OS and defines fdopen away.
    fixes:
      - description: update zlib to 1.3.1 or newer, or the dependency that bundles it
      - description: stop clang from defining the macro
        bazelrc:
          - {add: 'build:macos --copt=-fno-define-target-os-macros', unless: {for_tool: '.'}}
          - {add: 'build:macos --host_copt=-fno-define-target-os-macros', when: {for_tool: '.'}}
      - description: >-
          stop clang from defining the macro: target_compile_options({cmake_target|or:<target>}
          PRIVATE -fno-define-target-os-macros)
        for: cmake
      - description: >-
          stop clang from defining the macro: add -fno-define-target-os-macros to CFLAGS or CXXFLAGS
        for: other
    examples:
      match:
        - |
          In file included from third_party/zlib/zutil.c:10:
          /SDK/usr/include/_stdio.h:318:7: error: expected identifier or '('
          third_party/zlib/zutil.h:147:33: note: expanded from macro 'fdopen'

  - id: compile/old-rapidjson
    match: 'rapidjson/document\.h:\d+:\d+: error: (?:assignment of read-only member|cannot assign to non-static data member)'
    in: failure
    title: RapidJSON 1.1.0 does not compile with this compiler
    explanation: >-
      It has an assignment operator that could never work, and gcc 14 and clang 19 check templates
      that are not used.
    fixes:
      - description: >-
          update RapidJSON to a snapshot after 1.1.0, or delete GenericStringRef::operator= in
          document.h
    examples:
      match:
        - "include/rapidjson/document.h:319:82: error: assignment of read-only member 'rapidjson::GenericStringRef<CharType>::length'"

  - id: compile/char-traits-removed
    match: 'undefined template ''std::(?:__\w+::)?char_traits<(?<type>[^>]+)>'''
    in: failure
    title: std::basic_string of {type} no longer compiles
    explanation: libc++ 19 (Xcode 16.3) keeps std::char_traits for the character types only.
    fixes:
      - description: >-
          use std::vector or std::span for such data, or a real character type such as char or char16_t
      - description: update the project or dependency to a release that supports this libc++
    examples:
      match:
        - 'string:820:42: error: implicit instantiation of undefined template ''std::char_traits<unsigned char>'''

  - id: compile/qt-needs-pic
    match: 'You must build your code with position independent code if Qt was'
    in: failure
    title: Qt requires position-independent code
    explanation: This Qt was built with -reduce-relocations, and -fPIE is not enough for it.
    fixes:
      - description: compile with -fPIC
        safety: safe
        bazelrc:
          - {add: 'build:linux --cxxopt=-fPIC', unless: {for_tool: '.'}}
          - {add: 'build:linux --host_cxxopt=-fPIC', when: {for_tool: '.'}}
      - description: >-
          compile with -fPIC: target_compile_options({cmake_target|or:<target>} PRIVATE -fPIC)
        for: cmake
      - description: 'compile with -fPIC: add -fPIC to CXXFLAGS'
        for: other
    examples:
      match:
        - 'qglobal.h:13:4: error: #error "You must build your code with position independent code if Qt was built with -reduce-relocations."'

  - id: compile/stale-moc-output
    match: 'error: (?:#error )?"This file was generated using the moc from (?<version>[\d.]*\d)'
    in: failure
    title: the moc output is from another Qt ({version})
    explanation: Files written by moc work only with the Qt release that it belongs to.
    fixes:
      - description: >-
          delete the moc_*.cpp files and rebuild with the moc and qmake of the Qt whose headers are
          used
    examples:
      match:
        - 'moc_view.cpp:15:2: error: #error "This file was generated using the moc from 5.12.8. It"'

  - id: compile/library-signature-changed
    match:
      - 'error: .*(?<what>const (?:struct )?AV(?:Codec|InputFormat|OutputFormat) ?\*|xmlStructuredErrorFunc|const _?xmlError ?\*)'
      - 'error ?: .*(?<what>DeprecatedTypeProperties)'
      - 'error: too (?:few|many) arguments to function ''(?:\w+ )?(?<what>_PyLong_AsByteArray|PyCode_New|_PyGen_Send)\b'
    in: failure
    confidence: medium
    let: {library: '{what|lookup:signature-changes:name:library}'}
    when:
      library: '.'  # always holds; with more conditions, this rule wins over the general one
      line: 'conver|assigning|initializ|incompatible|discards|arguments to'
    title: the code does not fit a declaration in this version of {library}
    explanation: The installed {library} is probably newer than the one that this code was written for.
    fixes:
      - description: '{what|lookup:signature-changes:name:advice}'
      - description: >-
          update the project to a release that supports this {library}, or build against the older one
      - description: with g++, -fpermissive makes it a warning
        when:
          line: '-fpermissive'
    examples:
      match:
        - log: 'play.cc:9:30: error: invalid conversion from ''const AVCodec*'' to ''AVCodec*'' [-fpermissive]'
          says: 'FFmpeg 5'
        - log: 'op.cu(40): error: no suitable conversion function from "const at::DeprecatedTypeProperties" to "c10::ScalarType" exists'
          says: 'scalar_type()'

tables:
  api-changes:
    - name: >-
        AVStream::codecpar AVCodecParameters avcodec_parameters_* avcodec_send_* avcodec_receive_*
        AVFormatContext::url av_packet_alloc AV_CODEC_FLAG_* AV_INPUT_BUFFER_PADDING_SIZE
        av_*muxer_iterate av_codec_iterate AVFrame::duration AVCodecContext::frame_num AV_PROFILE_*
        AV_FRAME_FLAG_KEY
      library: FFmpeg
      advice: >-
        this FFmpeg is too old: install a newer one, and check that no old copy of its headers comes
        first on the include path
    - name: FF_PROFILE_* FF_LEVEL_UNKNOWN
      library: FFmpeg
      advice: 'FFmpeg 8 removed the FF_ names: write AV_PROFILE_... and AV_LEVEL_UNKNOWN'
    - name: >-
        AVFormatContext::filename AVFMT_RAWPICTURE FF_INPUT_BUFFER_PADDING_SIZE avfilter_register_all
        av_lockmgr_register
      library: FFmpeg
      advice: >-
        newer FFmpeg removed it: use url for filename and AV_INPUT_BUFFER_PADDING_SIZE, and drop the
        registration calls and AVFMT_RAWPICTURE
    - name: >-
        OSSL_PARAM* OSSL_LIB_CTX OSSL_PROVIDER* EVP_MAC* EVP_*_fetch EVP_PKEY_get_*
        SSL_get1_peer_certificate TLS1_3_VERSION TLS_*method
      library: OpenSSL
      advice: >-
        this OpenSSL is too old for the code: install OpenSSL 3, and point OPENSSL_ROOT_DIR or the
        include path at it
    - name: CURLOPT_* CURLINFO_* CURL_HTTP_VERSION_* curl_mime* curl_url* curl_multi_poll
      library: libcurl
      advice: >-
        if <curl/curl.h> is included, this libcurl is too old: upgrade it, or guard the code with
        LIBCURL_VERSION_NUM
    - name: >-
        cusparse*csrmv cusparse*csrmm* cusparse*csrgemm* cusparse*csr2csc cusparse*csrsv*
        cusparseSolveAnalysisInfo_t cusparseHybMat_t csrsv2Info_t
      library: cuSPARSE
      advice: >-
        CUDA 11 and 12 removed the old sparse functions: port to cusparseSpMV, SpMM and SpSV, or build
        with the older toolkit
    - name: >-
        CUBLAS_COMPUTE_* cublasComputeType_t CUBLAS_TF32_* CUDA_R_16BF CUDA_R_8F_* cudaMallocAsync
        cudaFreeAsync cudaMemPool*
      library: CUDA
      advice: >-
        this toolkit is too old: upgrade it, and check that the build does not run an older
        /usr/bin/nvcc
    - name: >-
        CUSPARSE_MV_ALG_DEFAULT CUSPARSE_MM_ALG_DEFAULT CUSPARSE_CSRMV_ALG* CUSPARSE_CSRMM_ALG*
        CUSPARSE_COOMV_ALG CUSPARSE_COOMM_ALG*
      library: cuSPARSE
      advice: >-
        CUDA 12 removed the old names: write CUSPARSE_SPMV_ALG_DEFAULT, CUSPARSE_SPMM_ALG_DEFAULT,
        CUSPARSE_SPMV_CSR_ALG1 and their like, or build with CUDA 11
    - name: nvinfer1::*
      library: TensorRT
      advice: >-
        TensorRT 8 and 10 removed many calls (destroy, setMaxWorkspaceSize, enqueueV2, the binding
        indices): install the major version that the project names
    - name: cv::xfeatures2d::SIFT cv::SIFT cv::SURF
      library: OpenCV
      advice: >-
        SIFT is cv::SIFT since OpenCV 4.4 and cv::xfeatures2d::SIFT before; SURF needs opencv_contrib,
        built with OPENCV_ENABLE_NONFREE
    - name: cv::aruco::*
      library: OpenCV
      advice: >-
        OpenCV 4.7 changed ArUco: use cv::aruco::ArucoDetector with 4.7 and later, and the free
        functions of opencv_contrib before
    - name: AVCodec::pix_fmts AVCodec::sample_fmts AVCodec::supported_* AVCodec::ch_layouts
      library: FFmpeg
      advice: >-
        newer FFmpeg removed these fields: call avcodec_get_supported_config(), or build with an older
        FFmpeg
    - name: 'bp::child bp::ipstream bp::search_path boost::process::child boost::process::ipstream boost::process::search_path boost::process::system'
      library: Boost
      advice: >-
        from Boost 1.88, <boost/process.hpp> is version 2: include the headers of boost/process/v1 and use
        that namespace, or build with an older Boost
    - name: 'Exiv2::*::AutoPtr Exiv2::AnyError Exiv2::*::toLong'
      library: Exiv2
      advice: 'Exiv2 0.28 renamed it: write UniquePtr, Error and toInt64(), or build with Exiv2 0.27'
    - name: 'ERR_GET_FUNC ERR_PACK_FUNC'
      library: OpenSSL
      advice: 'OpenSSL 3 has no function codes: drop the use, or build with OpenSSL 1.1'
    - name: 'fmt::basic_runtime FMT_COMPILE_STRING'
      library: fmt
      advice: >-
        spdlog and fmt do not fit: upgrade spdlog, or use the fmt that it was made for, and remove any
        second copy of either from /usr/local
    - name: 'Eigen::DynamicSparseMatrix Eigen::MappedSparseMatrix'
      library: Eigen
      advice: >-
        newer Eigen removed it: update the project or its bundled library, or build with an older Eigen
    - name: g2o::make_unique
      library: g2o
      advice: 'newer g2o dropped its copy: write std::make_unique, and build as C++17'
    - name: stdext stdext::*
      library: MSVC
      advice: >-
        newer MSVC removed the stdext extensions: use plain pointers or std::span, and update the
        library that uses them (Qt, fmt, cpprestsdk)
    - name: >-
        boost::asio::deadline_timer boost::asio::ip::address*::from_string boost::asio::buffer_cast
        boost::asio::io_context::work boost::asio::io_context::post
      library: Boost
      advice: >-
        newer Asio dropped the old forms: use steady_timer, make_address, data(), executor_work_guard
        and boost::asio::post
    - name: ImGui::* ImGuiIO::* ImGuiConfigFlags_*
      library: Dear ImGui
      advice: >-
        use the Dear ImGui release that the project pins; docking and viewports are only in its docking
        branch
    - name: '*::ch_layout AVChannelLayout av_channel_layout_* AV_CHANNEL_ORDER_* swr_alloc_set_opts2'
      library: FFmpeg
      advice: upgrade to FFmpeg 5.1 or newer, which brought the AVChannelLayout interface
    - name: pcl_isfinite pcl_isnan pcl::uint*_t pcl::int*_t
      library: PCL
      advice: >-
        newer PCL releases dropped their copies of standard names: use std::isfinite, std::isnan and
        std::uint8_t
    - name: ceres::LocalParameterization ceres::*Parameterization
      library: Ceres
      advice: >-
        Ceres 2.2 removed LocalParameterization: port the code to ceres::Manifold, or build against Ceres 2.1
    - name: ceres::*Manifold
      library: Ceres
      advice: upgrade to Ceres 2.1 or newer, which brought Manifold
    - name: tbb::task tbb::task_scheduler_init tbb::atomic tbb::mutex tbb::pipeline tbb::tbb_thread
      library: TBB
      advice: >-
        oneTBB 2021 removed it: use tbb::task_group, tbb::global_control and the std types, or build against
        TBB 2020
    - name: luaL_register luaL_openlib luaL_reg lua_open lua_objlen lua_strlen LUA_GLOBALSINDEX
      library: Lua
      advice: >-
        it belongs to Lua 5.1: build against that or LuaJIT, or port the call (luaL_setfuncs, luaL_newstate,
        lua_rawlen)
    - name: my_bool
      library: MySQL
      advice: 'MySQL 8 removed my_bool: use bool, or build against MariaDB''s client library'
    - name: Eigen::Index Eigen::all Eigen::seq Eigen::seqN Eigen::last
      library: Eigen
      advice: Eigen::Index came in 3.3 and slicing in 3.4; in Eigen 5, all and last are in Eigen::placeholders
    - name: 'CV_LOAD_IMAGE_* CV_*2GRAY CV_BGR2* CV_RGB2* CV_GRAY2* CV_CAP_PROP_* CV_WINDOW_* CV_AA
             CV_FILLED CV_FOURCC CV_INTER_* CV_RETR_* CV_CHAIN_* CV_THRESH_* IplImage CvMat cvLoadImage'
      library: OpenCV
      advice: >-
        OpenCV 4 dropped the C names: use cv::IMREAD_COLOR, cv::COLOR_BGR2GRAY and their like, or
        include opencv2/imgproc/types_c.h and opencv2/imgcodecs/legacy/constants_c.h
    - name: 'av_register_all avcodec_register_all avcodec_decode_* avcodec_encode_* av_free_packet
             avcodec_alloc_frame avcodec_close avpicture_* CODEC_FLAG_* CODEC_ID_* PIX_FMT_*
             av_get_*channel_layout* AVStream::* AVCodecContext::* AVFrame::* AVCodecParameters::*'
      library: FFmpeg
      advice: >-
        port the call as FFmpeg's doc/APIchanges describes: codecpar for codec, ch_layout for
        channels, and the send and receive functions for decoding
    - name: 'EVP_* HMAC_CTX* RSA DH DSA BIO X509_STORE_CTX rsa_st dh_st dsa_st evp_*_st SSLv2_* SSLv3_*
             FIPS_mode*'
      library: OpenSSL
      advice: >-
        OpenSSL 1.1 made its structures opaque and 3.0 removed more: allocate with the _new()
        functions and use accessors, or point OPENSSL_ROOT_DIR at the version that the code needs
    - name: 'PyInt_* PyString_*'
      library: Python
      advice: >-
        this is Python 2's interface: upgrade the package, or port it to PyLong_ and to PyUnicode_ or
        PyBytes_ (in SWIG code, in the .i file)
    - name: '_Py* PyUnicode_* PyString_* PyInt_* PyEval_* Py_InitModule* PyFrameObject PyFrameObject::*
             PyThreadState::* PyTypeObject::* PyLongObject::* PyCodeObject::* _frame _ts::*
             _typeobject::* _longobject::*'
      library: Python
      advice: >-
        upgrade the package, or regenerate its C files with a current Cython or pybind11; failing
        that, build it with an older Python
    - name: 'PyArray_Descr::* _PyArray_Descr::*'
      library: NumPy
      advice: NumPy 2 hid these fields; upgrade the package, or build with "numpy<2"
    - name: '*asio::io_service boost::asio::*::query io_service *::get_io_service'
      library: Boost
      advice: >-
        Boost 1.87 removed the old names: use io_context and resolver::resolve(host, service), or build
        with Boost 1.86
    - name: 'boost::filesystem::*'
      library: Boost
      advice: >-
        Boost 1.85 removed the deprecated filesystem functions: use path::extension(), stem(),
        filename() and copy_options
    - name: 'fmt::format fmt::vformat fmt::to_string'
      library: fmt
      advice: 'add #include <fmt/format.h>: since fmt 11, <fmt/core.h> declares less and less'
    - name: 'fmt::*'
      library: fmt
      advice: >-
        fmt moves names between major releases (fmt::join is in <fmt/ranges.h> since 11, and
        fmt::detail is private): use the project's bundled fmt if it has one
    - name: 'AT_CHECK THCState THCudaCheck THC_*'
      library: PyTorch
      advice: use TORCH_CHECK and the ATen and c10 CUDA functions, since THC is gone
    - name: 'v8::* Nan::*'
      library: Node.js
      advice: upgrade the native module and nan, or build with the Node.js release that it supports
    - name: 'llvm::* clang::*'
      library: LLVM
      advice: >-
        LLVM's C++ API changes with each major release: set LLVM_DIR or LLVM_CONFIG to the one that
        the project names
    - name: 'google::protobuf::*'
      library: protobuf
      advice: regenerate the .pb files with the protoc that matches the installed protobuf headers
    - name: 'Qt::SkipEmptyParts Qt::KeepEmptyParts Qt::endl QRegExp QTextCodec QString::SkipEmptyParts'
      library: Qt
      advice: >-
        Qt 5.14 added the Qt:: forms and Qt 6 removed the old ones: select the right Qt with
        CMAKE_PREFIX_PATH, or link Qt6::Core5Compat
    - name: 'CUDNN_CONVOLUTION_*_PREFER_FASTEST CUDNN_CONVOLUTION_*_LIMIT cudnnGetConvolution*Algorithm'
      library: cuDNN
      advice: cuDNN 8 removed it; use the _v7 or cudnnFind functions, or build with cuDNN 7
    - name: >-
        QFontMetrics::horizontalAdvance QWheelEvent::position QMouseEvent::position QWidget::screen
        QRandomGenerator qEnvironmentVariable QOverload QRecursiveMutex
      library: Qt
      advice: >-
        if its header is included, this Qt is too old: install a newer one, and select it with
        CMAKE_PREFIX_PATH or its qmake
    - name: >-
        QFontMetrics::width QWheelEvent::delta QWheelEvent::pos QString::toAscii QString::sprintf
        QString::null QTextStream::setCodec Q*Layout::setMargin QApplication::desktop
        QDateTime::toTime_t QTime::elapsed qrand qsrand qSort
      library: Qt
      advice: >-
        a later Qt removed it: port the call as Qt's list of obsolete members says, or build with the
        major version that the project was written for

  signature-changes:
    - name: '*AVCodec* *AV*putFormat*'
      library: FFmpeg
      advice: 'declare the pointer const: FFmpeg 5 returns codecs and formats as const'
    - name: '*xml*'
      library: libxml2
      advice: declare the error as const xmlError *, as libxml2 2.12 does
    - name: DeprecatedTypeProperties
      library: PyTorch
      advice: pass tensor.scalar_type() instead of tensor.type(), as in AT_DISPATCH_FLOATING_TYPES
    - name: '*Py*'
      library: Python
      advice: >-
        regenerate the C files with a current Cython, upgrade the package, or build with an older Python
