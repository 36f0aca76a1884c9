# The workspace's code and a library that it calls are of releases that do not fit.
format: 1
tables:
  # Libraries whose interface changes between releases, by C++ namespace or C prefix.
  library_prefixes:
    - {prefix: 'absl absl::* ABSL_*', library: Abseil}
    - {prefix: 'google::protobuf google::protobuf::* PROTOBUF_*', library: protobuf}
    - {prefix: 'grpc grpc::* grpc_*', library: gRPC}
    - {prefix: 'fmt fmt::* FMT_*', library: fmt}
    - {prefix: 'spdlog spdlog::*', library: spdlog}
    - {prefix: 'boost boost::* BOOST_*', library: Boost}
    - {prefix: 'Eigen Eigen::* EIGEN_*', library: Eigen}
    - {prefix: 'cv cv::*', library: OpenCV}
    - {prefix: 'pcl pcl::*', library: PCL}
    - {prefix: 'ceres ceres::*', library: Ceres}
    - {prefix: 'gtsam gtsam::*', library: GTSAM}
    - {prefix: 'g2o g2o::*', library: g2o}
    - {prefix: 'CGAL CGAL::*', library: CGAL}
    - {prefix: 'tbb tbb::* oneapi::tbb oneapi::tbb::*', library: TBB}
    - {prefix: 'llvm llvm::* mlir mlir::* clang clang::*', library: LLVM}
    - {prefix: 'pybind11 pybind11::*', library: pybind11}
    - {prefix: 'at at::* c10 c10::* torch torch::*', library: PyTorch}
    - {prefix: 'tensorflow tensorflow::* tflite tflite::* tsl tsl::* xla xla::*', library: TensorFlow}
    - {prefix: 'Ort Ort::*', library: ONNX Runtime}
    - {prefix: 'thrust thrust::* cub cub::* cudaDeviceProp cudaPointerAttributes', library: CUDA}
    - {prefix: 'hipDeviceProp_t hipblas* rocblas_* rocprim rocprim::*', library: ROCm}
    - {prefix: 'arrow arrow::* parquet parquet::*', library: Arrow}
    - {prefix: 'rocksdb rocksdb::*', library: RocksDB}
    - {prefix: 'folly folly::*', library: folly}
    - {prefix: 'YAML YAML::*', library: yaml-cpp}
    - {prefix: 'nlohmann nlohmann::*', library: nlohmann_json}
    - {prefix: 'asio asio::*', library: Asio}
    - {prefix: 'libtorrent libtorrent::* lt lt::*', library: libtorrent}
    - {prefix: 'Botan Botan::*', library: Botan}
    - {prefix: 'CryptoPP CryptoPP::*', library: Crypto++}
    - {prefix: 'mbedtls_* MBEDTLS_*', library: Mbed TLS}
    - {prefix: 'SSL_* BIO_* EVP_* X509_* OSSL_*', library: OpenSSL}
    - {prefix: 'curl_*', library: libcurl}
    - {prefix: 'rclcpp rclcpp::* rclcpp_*::* tf2 tf2::* tf2_ros tf2_ros::* nav2_*::* hardware_interface hardware_interface::*
                controller_interface controller_interface::* rosbag2_*::* moveit moveit::* rviz_*::*', library: ROS}
    - {prefix: 'gazebo gazebo::* gz gz::* ignition ignition::*', library: Gazebo}
    - {prefix: 'QtWaylandClient QtWaylandClient::* QtPrivate QtPrivate::* QV4 QV4::*', library: Qt}
    - {prefix: 'KWin KWin::* KDecoration*::*', library: KWin}
    - {prefix: 'wlr_* WLR_*', library: wlroots}
    - {prefix: 'gtk_* gdk_* GTK_* GDK_* Gtk Gtk::*', library: GTK}
    - {prefix: 'SDL_*', library: SDL}
    - {prefix: 'sf sf::*', library: SFML}
    - {prefix: 'Ogre Ogre::*', library: OGRE}
    - {prefix: 'juce juce::*', library: JUCE}
    - {prefix: 'vk vk::* VK_* PFN_vk*', library: Vulkan}
    - {prefix: 'av_* avcodec_* avformat_* avfilter_* AV_* swr_* sws_*', library: FFmpeg}
    - {prefix: 'pw_* spa_* SPA_*', library: PipeWire}
    - {prefix: 'libcamera libcamera::*', library: libcamera}
    - {prefix: 'TagLib TagLib::*', library: TagLib}
    - {prefix: 'Exiv2 Exiv2::*', library: Exiv2}
    - {prefix: 'Imf Imf::* Imf_*::* Imath Imath::*', library: OpenEXR}
    - {prefix: 'OIIO OIIO::* OpenImageIO*::*', library: OpenImageIO}
    - {prefix: 'Poppler Poppler::* poppler poppler::*', library: Poppler}
    - {prefix: 'gr gr::* gnuradio gnuradio::* uhd uhd::*', library: GNU Radio}
    - {prefix: 'sdbus sdbus::*', library: sdbus-c++}
    - {prefix: 'sl sl::*', library: the ZED SDK}
    - {prefix: 'realtime_tools::*', library: ROS}
    - {prefix: 'obs_*', library: OBS}
    - {prefix: 'io_uring_* IORING_*', library: liburing}
    - {prefix: 'fuse_*', library: FUSE}
    - {prefix: 'lua_* luaL_*', library: Lua}
    - {prefix: 'ggml_* llama_*', library: llama.cpp}
  # Functions of rule sets that gain arguments often.
  rule_set_functions:
    - {function: 'maven_install', rule_set: rules_jvm_external}
    - {function: 'pip_parse pip_install python_register_toolchains compile_pip_requirements', rule_set: rules_python}
    - {function: 'go_register_toolchains go_download_sdk go_rules_dependencies', rule_set: rules_go}
    - {function: 'gazelle_dependencies', rule_set: gazelle}
    - {function: 'rust_register_toolchains rust_repositories', rule_set: rules_rust}
    - {function: 'npm_translate_lock', rule_set: aspect_rules_js}
    - {function: 'oci_pull', rule_set: rules_oci}
    - {function: 'llvm_toolchain', rule_set: toolchains_llvm}
    - {function: 'rules_foreign_cc_dependencies', rule_set: rules_foreign_cc}
    - {function: 'scala_repositories scala_config', rule_set: rules_scala}
clues:
  called_library:
    # The scope that lacks the name, the first name in the message, or a type that a method takes.
    - when:
        line: '(?:is not a member of|'' in(?: namespace)?) [''"](?:class |struct |const )*(?<name>\w+(?:::\w+)*)'
        'name|lookup:library_prefixes:prefix:library': &library (?<library>.+)
      set: &called {called_library: '{library}'}
    - when:
        line: '\berror\b[^''"]*[''"](?:class |struct |const )*(?<name>\w+::[\w:]+|\w+_\w+|\w+Prop)'
        'name|lookup:library_prefixes:prefix:library': *library
      unless: {line: 'is not a member of|'' in '}
      set: *called
    - when:
        line: '[(,] ?(?:const )?(?!std::)(?<name>\w+::[\w:]+).*(?:does not override|overrides? any)'
        'name|lookup:library_prefixes:prefix:library': *library
      set: *called
    - when:
        line: '\{aka ''(?:const |class |struct )*(?<name>\w+(?:::\w+)*)''\} has no member'
        'name|lookup:library_prefixes:prefix:library': *library
      set: *called
    - when: {line: '\berror\b.*?[''"](?:class |const )*Q[A-Z][a-z]\w+::\w'}
      set: {called_library: Qt}
    - when:
        own_notes: >-
          (?x) (?:^/usr(?:/local)?|^/opt/[^/]+(?:/[^/]+)?|^/nix/store/[^/]+|_installed/[^/]+)/include/(?:\w+-linux-gnu\w*/)?+
          (?!c\+\+|sys/|bits/|linux/)(?<library>[A-Za-z][\w+.-]*)/\S+\ note:\ (?:declared\ here|candidate|'.*'\ declared\ here)
      set: *called
advice:
  - name: library-release
    rules: [compile/no-such-member, compile/no-matching-call, compile/override-mismatch,
            compile/undeclared-name, compile/implicit-function-declaration]
    when: {owner: workspace, called_library: .}
    fixes:
      - description: >-
          the code is for another ROS distribution: check out the project's branch for yours, or update
          the ROS packages if it is that branch
        when: {called_library: '^ROS$'}
        unless: &undeclared {line: 'not (?:been )?declared|undeclared|implicit declaration|not name a type|unknown type'}
        guess: true
      - description: >-
          the code does not fit this release of {called_library}: upgrade or downgrade
          {called_library} to the version that the project asks for, or update the code to its
          current API (a newer revision of the project may have done so)
        unless: *undeclared
      - description: >-
          include the header of {called_library} that declares it; if that is there, upgrade
          {called_library}, or update the code if this release has removed the name
        when: *undeclared
        guess: true
