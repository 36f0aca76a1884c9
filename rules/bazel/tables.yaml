# What the rules for Bazel and Java look up.
format: 1
tables:
  # The module that took over each rule or provider that was once built in.
  bazel_rule_sets:
    - {name: 'proto_* ProtoInfo *_proto_library', module: protobuf}
    - {name: 'cc_* objc_* Cc*Info DebugPackageInfo', module: rules_cc}
    - {name: 'java_* Java*Info', module: rules_java}
    - {name: 'py_* Py*Info', module: rules_python}
    - {name: 'sh_*', module: rules_shell}
    - {name: android_ndk_repository, module: rules_android_ndk}
    - {name: 'android_* aar_*', module: rules_android}

  # The rule set that took over a part of @bazel_tools.
  bazel_tools_successors:
    - {label: '*//tools/android*', module: rules_android}
    - {label: '*//tools/cpp*', module: rules_cc}
    - {label: '*//tools/jdk*', module: rules_java}
    - {label: '*//tools/python*', module: rules_python}
    - {label: '*//tools/build_defs/pkg*', module: rules_pkg}

  # Rules that Bazel never had built in, and the rule set to load them from.
  bazel_loaded_rules:
    - {name: 'scala_binary scala_library scala_test scala_import scala_macro_library', module: rules_scala}
    - {name: 'go_binary go_library go_test go_proto_library', module: rules_go}
    - {name: 'rust_binary rust_library rust_test rust_proc_macro rust_shared_library rust_static_library', module: rules_rust}
    - {name: 'kt_jvm_* kt_android_*', module: rules_kotlin}
    - {name: 'swift_binary swift_library swift_test', module: rules_swift}
    - {name: 'ios_* macos_* tvos_* watchos_* apple_*_import', module: rules_apple}
    - {name: 'js_binary js_library js_test js_run_binary npm_package', module: aspect_rules_js}
    - {name: 'ts_project ts_config', module: aspect_rules_ts}
    - {name: 'oci_image oci_image_index oci_push oci_load', module: rules_oci}
    - {name: 'pkg_tar pkg_zip pkg_deb pkg_files', module: rules_pkg}
    - {name: 'bzl_library copy_file write_file expand_template diff_test build_test string_flag bool_flag selects paths', module: bazel_skylib}
    - {name: 'pybind_extension pybind_library', module: pybind11_bazel}
    - {name: 'cmake configure_make', module: rules_foreign_cc}

  # Headers that a Bazel build takes from a module, and the target that has them.
  bazel_headers:
    - {header: 'gtest/* gmock/*', module: googletest, label: '@googletest//:gtest'}
    - {header: 'benchmark/*', module: google_benchmark, label: '@google_benchmark//:benchmark'}
    - {header: 'absl/*', module: abseil-cpp}
    - {header: 'google/protobuf/*', module: protobuf, label: '@protobuf//:protobuf'}
    - {header: 'grpcpp/* grpc/* grpc++/*', module: grpc, label: '@grpc//:grpc++'}
    - {header: 're2/*', module: re2, label: '@re2'}
    - {header: 'glog/*', module: glog, label: '@glog'}
    - {header: 'gflags/*', module: gflags, label: '@gflags'}
    - {header: 'fmt/*', module: fmt, label: '@fmt'}
    - {header: 'spdlog/*', module: spdlog, label: '@spdlog'}

  # How a toolchain of each type comes to be registered.
  bazel_toolchain_types:
    - type: '*android*sdk*'
      advice: >-
        set ANDROID_HOME to an Android SDK, declare android_sdk_repository, and register it with
        register_toolchains("@androidsdk//:all")
    - type: '*:default_test_toolchain_type'
      advice: >-
        a test needs an execution platform that has every constraint of the target platform: register
        one with --extra_execution_platforms
    - type: '*skylib*unittest*'
      advice: >-
        call bazel_skylib_workspace() in WORKSPACE, loaded from @bazel_skylib//:workspace.bzl
    - type: '*rules_rust*'
      advice: >-
        register a Rust toolchain for this platform: add its triple to extra_target_triples of
        rust.toolchain(), and call register_toolchains("@rust_toolchains//:all")
    - type: '*rules_go*'
      advice: >-
        register a Go SDK with go_sdk.download() (WORKSPACE: go_register_toolchains(version = ...)), and
        upgrade rules_go if it does not know this platform
    - type: '*python*'
      advice: >-
        register a Python toolchain for this platform and version with python.toolchain() (WORKSPACE:
        python_register_toolchains), and upgrade rules_python if it does not know them

  # The file under @bazel_tools//tools/build_defs/repo that defines each repository rule.
  bazel_repository_rules:
    - {name: '*http_*', file: http.bzl}
    - {name: '*git_repository', file: git.bzl}
    - {name: '*local_repository', file: local.bzl}

  # Repositories that a rule set makes for itself, and the WORKSPACE macro that declares each.
  bazel_setup_macros:
    - {repo: 'bazel_features_version bazel_features_globals', macro: bazel_features_deps,
       file: '@bazel_features//:deps.bzl'}
    - {repo: cc_compatibility_proxy, macro: compatibility_proxy_repo,
       file: '@rules_cc//cc:extensions.bzl'}
    - {repo: 'compatibility_proxy remote_java_tools* remotejdk*', macro: rules_java_dependencies,
       file: '@rules_java//java:rules_java_deps.bzl'}
    - {repo: 'rules_python_internal pythons_hub pypi__*', macro: py_repositories,
       file: '@rules_python//python:repositories.bzl'}
    - {repo: 'io_bazel_rules_go_name_hack io_bazel_rules_go_compat', macro: go_rules_dependencies,
       file: '@io_bazel_rules_go//go:deps.bzl'}
    - {repo: 'go_sdk io_bazel_rules_nogo', macro: go_register_toolchains,
       file: '@io_bazel_rules_go//go:deps.bzl'}
    - {repo: 'bazel_gazelle_go_repository_* bazel_gazelle_is_bazel_module',
       macro: gazelle_dependencies, file: '@bazel_gazelle//:deps.bzl'}
    - {repo: io_bazel_rules_scala_config, macro: scala_config,
       file: '@io_bazel_rules_scala//:scala_config.bzl'}
    - {repo: rules_jvm_external_deps, macro: rules_jvm_external_setup,
       file: '@rules_jvm_external//:setup.bzl'}
    - {repo: upb_bazel_version, macro: grpc_extra_deps,
       file: '@com_github_grpc_grpc//bazel:grpc_extra_deps.bzl'}
    - {repo: 'proto_bazel_features utf8_range', macro: protobuf_deps,
       file: '@com_google_protobuf//:protobuf_deps.bzl'}
    - {repo: host_platform, macro: host_platform_repo, file: '@platforms//host:extension.bzl'}

  # Attributes that a rule set renamed.
  bazel_attributes:
    - {old: 'pip_repository.requirements', new: requirements_lock}
    - {old: 'cmake*.static_libraries *make.static_libraries', new: out_static_libs}
    - {old: 'cmake*.shared_libraries *make.shared_libraries', new: out_shared_libs}
    - {old: 'cmake*.binaries configure_make.binaries make.binaries', new: out_binaries}
    - {old: 'cmake*.headers_only configure_make.headers_only', new: out_headers_only}
    - {old: 'cmake*.env_vars *.configure_env_vars *.make_env_vars', new: env}
    - {old: 'cmake*.cmake_options', new: generate_args}
    - {old: '*.make_commands', new: targets}
    - {old: 'cc_shared_library.roots', new: deps}

  # A class file's major version, its Java release, and the first remotejdk that reads it.
  java_releases:
    - {major: 52, release: 8, jdk: 11}
    - {major: 53, release: 9, jdk: 11}
    - {major: 54, release: 10, jdk: 11}
    - {major: 55, release: 11, jdk: 11}
    - {major: 56, release: 12, jdk: 17}
    - {major: 57, release: 13, jdk: 17}
    - {major: 58, release: 14, jdk: 17}
    - {major: 59, release: 15, jdk: 17}
    - {major: 60, release: 16, jdk: 17}
    - {major: 61, release: 17, jdk: 17}
    - {major: 62, release: 18, jdk: 21}
    - {major: 63, release: 19, jdk: 21}
    - {major: 64, release: 20, jdk: 21}
    - {major: 65, release: 21, jdk: 21}
    - {major: 66, release: 22, jdk: 25}
    - {major: 67, release: 23, jdk: 25}
    - {major: 68, release: 24, jdk: 25}
    - {major: 69, release: 25, jdk: 25}

  # Repositories that are generated from this machine, and what to check when one fails.
  bazel_host_repositories:
    - repo: '*local_config_cc *local_config_cc_toolchains'
      advice: >-
        this repository describes the local C++ compiler: install one (build-essential, Xcode or
        Visual C++), check CC or, on Windows, BAZEL_VC (without quotes), and run `bazel clean
        --expunge`; upgrade a Bazel that is older than the compiler
    - repo: '*local_config_python *local_execution_config_python'
      advice: >-
        this repository describes the local Python: install it with numpy and its development headers
        (python3-dev), and name it with --action_env=PYTHON_BIN_PATH=PATH (--repo_env in newer projects); on Windows write the path
        with forward slashes, and set BAZEL_SH to the bash of MSYS2
    - repo: '*local_config_cuda *local_cuda *local_config_nccl *local_config_tensorrt *local_config_rocm'
      advice: >-
        this repository describes the local GPU toolkit: set CUDA_PATH or run ./configure again with the
        paths and versions that are installed, or without GPU support, and use the Bazel version that the
        project names; then run `bazel clean --expunge`
    - repo: '*local_config_xcode *local_config_apple_cc'
      advice: >-
        this repository describes the local Xcode: select a complete one with xcode-select, accept
        its licence, and run `bazel clean --expunge`
    - repo: '*local_config_git'
      advice: >-
        this repository records the version of the checkout: install git, and run ./configure again
        with a working PYTHON_BIN_PATH
    - repo: '*androidsdk'
      advice: >-
        this repository describes the local Android SDK: install one with a platform and build tools, set
        ANDROID_HOME to it, and declare it with android_sdk_repository
    - repo: '*androidndk'
      advice: >-
        this repository describes the local Android NDK: set ANDROID_NDK_HOME to a release that the project
        names, and declare it with android_ndk_repository (of rules_android_ndk from NDK 25 on)
