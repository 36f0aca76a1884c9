# Frameworks that drive CMake or bring their own modules: Flutter, ESP-IDF, the Pico SDK, Zephyr, KDE.
format: 1
tables:
  # Commands that an SDK or a framework defines, and what loads them.
  command_packages:
    - name: 'hip_add_* hip_prepare_*'
      advice: 'ROCm: call find_package(HIP MODULE REQUIRED), with ROCM_PATH set and its cmake folder in CMAKE_MODULE_PATH'
    - name: 'pico_*'
      advice: 'the Pico SDK: include pico_sdk_import.cmake before project() and call pico_sdk_init(), or configure the parent project'
    - name: 'zephyr_*'
      advice: 'Zephyr: call find_package(Zephyr REQUIRED) before project(), and build with west'
    - name: 'juce_*'
      advice: 'JUCE: check its submodule out and add_subdirectory() it, or call find_package(JUCE CONFIG REQUIRED)'
    - name: 'ecm_* kde_*'
      advice: 'extra-cmake-modules: call find_package(ECM REQUIRED NO_MODULE), add ECM_MODULE_PATH to CMAKE_MODULE_PATH and include() the module; upgrade it if that is done'
    - name: 'add_llvm_* add_clang_* add_mlir_* llvm_*'
      advice: 'LLVM: call find_package(LLVM REQUIRED CONFIG), add LLVM_CMAKE_DIR to CMAKE_MODULE_PATH and include(AddLLVM), or configure from the llvm folder'
    - name: 'ocv_*'
      advice: 'OpenCV''s own build: configure the opencv folder, and name further modules with -DOPENCV_EXTRA_MODULES_PATH'
    - name: 'vtk_module_*'
      advice: 'VTK 9: call find_package(VTK 9 REQUIRED), and upgrade an older VTK'
    - name: 'nanobind_*'
      advice: 'nanobind: call find_package(nanobind CONFIG REQUIRED) after find_package(Python)'
    - name: 'corrosion_*'
      advice: 'Corrosion: call find_package(Corrosion REQUIRED), or fetch it with FetchContent'
    - name: 'CPMAddPackage CPMFindPackage'
      advice: 'CPM.cmake: include() that file first; if it was downloaded and is empty, delete it'
    - name: 'conan_basic_setup conan_cmake_*'
      advice: 'Conan 1: run conan install and include() conanbuildinfo.cmake or conan.cmake; Conan 2 has CMakeToolchain instead'
    - name: 'vcpkg_cmake_*'
      advice: 'the host ports vcpkg-cmake and vcpkg-cmake-config: list them in the port''s vcpkg.json; if they are there, run vcpkg upgrade or reinstall them'
    - name: 'add_halide_*'
      advice: 'Halide 10 and later: call find_package(Halide REQUIRED), and upgrade an older Halide'
    - name: 'vita_* create_pbp_file nx_create_* ctr_create_* ogc_create_*'
      advice: 'the console SDK''s toolchain file: configure a fresh build folder with -DCMAKE_TOOLCHAIN_FILE, or with its cmake wrapper, from a current SDK'
    - name: 'stm32_*'
      advice: 'the toolchain file of stm32-cmake: configure a fresh build folder with -DCMAKE_TOOLCHAIN_FILE set to it'
    - name: 'idf_*'
      advice: 'ESP-IDF: run idf.py in the project''s top folder, with IDF_PATH set to the release that the project is made for'
    - name: 'rosidl_*'
      advice: 'ROS 2: call find_package(rosidl_default_generators REQUIRED), in a shell that has sourced the ROS setup'
    - name: 'rapids_*'
      advice: 'rapids-cmake, which is downloaded: delete the empty RAPIDS.cmake or the build folder, and configure with a network'
    - name: 'hunter_* HunterGate'
      advice: 'Hunter: check its submodule out, and include(HunterGate.cmake) before project()'
    - name: 'absl_cc_*'
      advice: 'Abseil''s own build: configure its top folder'
    - name: 'rocm_*'
      advice: 'rocm-cmake: install or upgrade it, and pass -DCMAKE_PREFIX_PATH=/opt/rocm'
    - name: 'gr_* GR_*'
      advice: 'GNU Radio: use the branch of this module that is made for the installed release, which has other CMake commands'
  # Modules for include() that come with a package, and not with CMake.
  module_packages:
    - {module: 'GrSwig GrPybind GrPython GrTest GrPlatform GrMiscUtils GrCompilerSettings GrVersion', package: GNU Radio}
    - {module: 'vtkMacro* vtkWrap* vtkModule* UseVTK', package: VTK}
    - {module: 'AddLLVM HandleLLVMOptions TableGen LLVM-Config AddClang AddMLIR', package: LLVM}
    - {module: 'Catch ParseAndAddCatchTests', package: Catch2}
    - {module: 'ROCMSetupVersion ROCMCreatePackage ROCMInstallTargets ROCMPackageConfigHelpers ROCMClients', package: rocm-cmake}
    - {module: 'AwsCFlags AwsFindPackage AwsSharedLibSetup AwsSanitizers', package: aws-c-common}
    - {module: 'LXQtCompilerSettings LXQtTranslate* LXQtPreventInSourceBuilds', package: lxqt-build-tools}
  # Packages that usually come from an SDK, from pip or from source, and how CMake is led to them.
  cmake_hints:
    - package: Torch Caffe2
      hint: >-
        unpack LibTorch and pass -DCMAKE_PREFIX_PATH=/path/to/libtorch; with PyTorch from pip, pass the value of
        torch.utils.cmake_prefix_path
    - package: pybind11
      hint: with pybind11 from pip, pass -Dpybind11_DIR=$(python3 -m pybind11 --cmakedir)
    - package: nanobind
      hint: pip install nanobind, and pass -Dnanobind_DIR=$(python3 -m nanobind --cmake_dir)
    - package: Zephyr Zephyr-sdk
      hint: >-
        build with west build inside the west workspace, or set ZEPHYR_BASE (west zephyr-export registers it); the SDK
        needs its setup.sh run once, or ZEPHYR_SDK_INSTALL_DIR
    - package: hip hipblas hipblaslt hipsparse hiprand hipfft hipcub rocblas rocprim rocrand rocthrust rocsolver miopen rccl AMDDeviceLibs amd_comgr hsa-runtime64
      hint: install it from ROCm, with its development package, and pass -DCMAKE_PREFIX_PATH=/opt/rocm
    - package: LLVM Clang MLIR LLD
      hint: >-
        install the development packages of the LLVM release that the project supports (llvm-N-dev, libclang-N-dev,
        libmlir-N-dev), and pass -DCMAKE_PREFIX_PATH=$(llvm-config --prefix), or the build folder of your own LLVM
    - package: MKL IntelSYCL IntelDPCPP oneDPL IPP
      hint: install it from Intel oneAPI, and source /opt/intel/oneapi/setvars.sh before you configure
    - package: OpenVINO InferenceEngine
      hint: source the setupvars.sh of OpenVINO before you configure
    - package: Geant4
      hint: source bin/geant4.sh of the Geant4 installation before you configure
    - package: ROOT
      hint: source bin/thisroot.sh of the ROOT installation before you configure
    - package: 'unofficial-*'
      hint: >-
        this name exists only in vcpkg: install the port, and configure a fresh build folder with
        -DCMAKE_TOOLCHAIN_FILE=$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake
    - package: Pangolin Sophus G2O GTSAM DBoW2 DBoW3 teaserpp osqp OsqpEigen
      hint: >-
        few distributions package it: build it from source, in the release that the project names, and run cmake
        --install
    - package: ReactAndroid fbjni
      hint: >-
        turn on buildFeatures { prefab true } in the module, match the library's release to your React Native, and
        delete the .cxx folders
    - package: CUDNN TensorRT NCCL
      hint: >-
        install it from NVIDIA for your CUDA release, with its headers; for an unpacked archive, add its folder to
        -DCMAKE_PREFIX_PATH
    - package: Qt4
      hint: >-
        current distributions have dropped Qt 4: use a release or option of the project for Qt 5 or 6, or build in a
        container of an old system
    - package: Eigen
      hint: 'its package file has another name: write find_package(Eigen3), and link Eigen3::Eigen'
    - package: Protobuf CURL
      hint: >-
        only a copy built with CMake has a package file: for any other, drop CONFIG from find_package so that CMake's
        find module is used
    - package: Filesystem
      hint: 'this is std::filesystem, not a package: use gcc 9, clang 9 or newer, and build as C++17'
    - package: Iconv Backtrace
      hint: glibc has it built in; with musl, BSD or Windows, install libiconv or libexecinfo
rules:
  - id: flutter/generated-files-missing
    match:
      - '(?:could not find (?:load|requested) file:|The source directory|add_subdirectory given source) "?\S*(?:flutter/(?:ephemeral|generated_)|(?:windows|linux)/flutter\b)'
      - 'CMake Error in flutter/ephemeral/\S+ cmListFileCache: error can not open file'
    in: cmake
    refines: [cmake/include-not-found, cmake/subdirectory-missing]
    title: files that Flutter generates for CMake are missing
    explanation: The flutter tool writes flutter/ephemeral and the links to plugins before it runs CMake.
    fixes:
      - description: >-
          check the submodules out: the plugin lacks {folder}
        command: 'git submodule update --init --recursive'
        when:
          line: '\.plugin_symlinks/\S*/(?<folder>(?:third[_-]?party|extern\w*|deps|vendor)/[\w.-]+)'
        guess: true
      - description: >-
          upgrade the plugin {plugin}, or remove it: this release has no CMake files for the platform
        when:
          line: '\.plugin_symlinks/(?<plugin>\w+)/\w+ does not contain a CMakeLists'
        guess: true
      - description: build with flutter build or flutter run rather than cmake, after regenerating them
        command: flutter clean && flutter pub get
      - description: if the linux or windows folder itself is incomplete, restore it
        command: flutter create .
      - description: on Windows, turn on Developer Mode, which the links to plugins need
        unless: {system: linux|macos}
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (include):
            include could not find requested file:

            /src/kiln/linux/flutter/ephemeral/generated_config.cmake
        - log: |
            CMake Error at flutter/generated_plugins.cmake:16 (add_subdirectory):
              add_subdirectory given source
              "flutter/ephemeral/.plugin_symlinks/kiln/linux" which is not an existing
              directory.
          says: 'flutter pub get'
        - log: |
            CMake Error at flutter/generated_plugins.cmake:13 (add_subdirectory):
              The source directory

                /w/linux/flutter/ephemeral/.plugin_symlinks/kiln/linux

              does not contain a CMakeLists.txt file.
          says: 'upgrade the plugin kiln'
        - log: |
            CMake Error at CMakeLists.txt:7 (add_subdirectory):
              The source directory

                /app/linux/flutter/ephemeral/.plugin_symlinks/lens/linux/third_party/fmt

              does not contain a CMakeLists.txt file.
          says: 'lacks third_party/fmt'
      no_match:
        - |
          CMake Error at CMakeLists.txt:26 (include):
            include could not find load file:

              FetchContent

  - id: cmake/sdk-path-unset
    match:
      - 'could not find (?:load|requested) file: \S*(?<file>tools/cmake/(?:project|idf)\.cmake|pico_sdk_\w+\.cmake|cmake/app/boilerplate\.cmake)'
      - 'Unknown CMake command "(?<file>idf_component_register|pico_sdk_init|pico_add_extra_outputs)"'
    in: cmake
    refines: [cmake/include-not-found, cmake/unknown-command]
    follows: cmake/sdk-path-unset
    title: CMake has not loaded the SDK's own code ({file|basename})
    explanation: >-
      The project includes it from the folder that an environment variable names. That is unset, relative or wrong, or
      CMake was run on a subfolder.
    fixes:
      - description: >-
          check the submodules out: the project expects the SDK in its own folder {folder}
        command: 'git submodule update --init --recursive'
        when:
          record: 'file:\s+(?<folder>\w[\w./-]*sdk)/pico_sdk_init'
        guess: true
      - description: >-
          source the export.sh of ESP-IDF, which sets IDF_PATH, and run idf.py build in the project's top folder
        when:
          file: '^tools|^idf'
      - description: >-
          set PICO_SDK_PATH to the absolute path of the SDK, copy its external/pico_sdk_import.cmake beside the top
          CMakeLists.txt, and include that before project()
        when:
          file: '^pico'
      - description: set ZEPHYR_BASE (source zephyr-env.sh), or build with west build
        when:
          file: 'boilerplate'
      - description: if the SDK is a git submodule, check it out
        command: git submodule update --init --recursive
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:12 (include):
              include could not find requested file:

              /tools/cmake/project.cmake
          says: 'IDF_PATH'
        - log: |
            CMake Error at CMakeLists.txt:12 (pico_sdk_init):
              Unknown CMake command "pico_sdk_init".
          says: 'PICO_SDK_PATH'
        - log: |
            CMake Error at CMakeLists.txt:7 (include):
              include could not find requested file:

                pico-sdk/pico_sdk_init.cmake
          says: 'its own folder pico-sdk'
      no_match:
        - |
          CMake Error at CMakeLists.txt:36 (check_symbol_exists):
            Unknown CMake command "check_symbol_exists".

  - id: esp-idf/component-not-found
    match: 'Failed to resolve component ''(?<name>[^'']+)'''
    in: cmake
    title: ESP-IDF has no component {name}
    explanation: Components are added, renamed and moved to the registry between releases of ESP-IDF.
    fixes:
      - description: use the release of ESP-IDF that the project names, or correct {name} in REQUIRES
      - description: >-
          add it with idf.py add-dependency, or put it in the components folder or EXTRA_COMPONENT_DIRS (check out the
          submodules)
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Failed to resolve component 'glaze'.

  - id: zephyr/board-unknown
    match:
      - 'No board named ''(?<name>[^'']+)'' found'
      - 'Invalid (?:BOARD|SHIELD); see above'
    title: Zephyr does not know the board or shield[[ {name}]]
    explanation: Zephyr 3.7 renamed most boards, to the form board/soc/core, and one outside its tree must be announced.
    fixes:
      - description: use a name that west boards lists, or the release of Zephyr that the project names
      - description: >-
          for a board of your own, pass -DBOARD_ROOT= the folder that holds boards; then build with --pristine
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Invalid BOARD; see above.

  - id: zephyr/kconfig-rejected
    match: 'error: Aborting due to Kconfig warnings'
    title: the configuration sets Kconfig symbols that this Zephyr does not accept
    explanation: >-
      The warnings above name them. Most were renamed or removed in another release, or belong to a module that is not
      fetched.
    fixes:
      - description: remove or rename those CONFIG_ lines in prj.conf
      - description: or use the release of Zephyr that the project names, and run west update
    examples:
      match:
        - 'error: Aborting due to Kconfig warnings'

  - id: cmake/qt-tools-missing
    match: 'executable found\. Can''t check QT_\w+ as required'
    in: cmake
    title: KDE's CMake modules cannot find qtpaths or qmake
    explanation: They ask Qt for its folders, and the development files of that major version of Qt are not installed.
    fixes:
      - description: 'install them: {''Qt6''|packages:cmake}'
        command: '{''Qt6''|install:cmake}'
        when:
          record: 'Qt6|Dirs6'
      - description: 'install them: {''Qt5''|packages:cmake}'
        command: '{''Qt5''|install:cmake}'
        unless:
          record: 'Qt6|Dirs6'
      - description: >-
          if your desktop uses the other major version of Qt, build the project's release for that one, or set
          -DQT_MAJOR_VERSION
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              No Qt6 qtpaths executable found.  Can't check QT_INSTALL_PREFIX as required
          says: 'qt6-base-dev'

  - id: cmake/nvtx-removed
    match:
      - 'Failed to find nvToolsExt'
      - 'links to(?: target|:) "?CUDA::nvToolsExt'
    in: cmake
    title: the CUDA toolkit has no nvToolsExt library
    explanation: 'CUDA 12 replaces it with the header-only NVTX 3: first on Windows, and from 12.9 everywhere.'
    fixes:
      - description: >-
          upgrade the project or LibTorch to a release that uses NVTX 3; in your own code, link CUDA::nvtx3 (CMake
          3.25)
      - description: or install the Nsight NVTX component of CUDA 11.8 beside your toolkit
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Failed to find nvToolsExt
