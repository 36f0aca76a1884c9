# Headers that the compiler cannot find. One set of patterns; the header's name picks the rule.
format: 1
clues:
  # Why a header can be missing although its package is installed.
  header_in_doubt:
    - when:
        line: &missing-name 'error:? ''?(?<header>[\w./+-]+)''?(?::| file not found)'
        'header|lookup:header-folders:header:advice': (?<folder>.+)
      set: {header_in_doubt: 'use {folder}'}
    - when: {line: '(?<![\w.+-])([\w+-]+)/.*error:? ''?\1/'}
      set: {header_in_doubt: 'or the header is this project''s own, build the step that generates it'}
    - when: {rest: '\A.*\n.*# ?include "[\w+-]+/', owner: workspace}
      set: {header_in_doubt: 'or the header is this project''s own, add its folder to the include path'}
    - when: {line: *missing-name, header: '^boost/|/.+/'}
      set: {header_in_doubt: upgrade or downgrade it to a release that has this header}
    # Many projects have a folder of such a name.
    - when: {line: *missing-name, header: '^(?:dsp|core|common|base|utils?|api|net|io|math|audio|video|gui|ui|config|lib)/'}
      set: {header_in_doubt: 'or the header is this project''s own, add its folder to the include path'}
    - when: {system: macos}
      set: {header_in_doubt: 'add $(brew --prefix)/include to the include path'}
rules:
  - id: compile/missing-header
    match: &missing-header
      - 'fatal error: (?<header>[^\s:'']+\.(?i:h|hh|hpp|hxx|h\+\+|cuh|inc|inl|ipp|tcc|def|moc)|(?![./])[\w/+-]+) ?: No such file or directory'
      - 'error: (?<header>[^\s:'']+\.(?:h|hh|hpp|hxx)) ?: No such file or directory'
      - 'error: ''(?<header>[^'' ]+)'' file not found'
      - 'error(?: #?\d+\w*)?: (?:cannot|could not) open source (?:input )?file "(?<header>[^"]+)"'
      - '\bC1083\b.*?(?<![\w./\\+-])(?<header>[\w./\\+-]+\.(?i:h|hh|hpp|hxx|cuh|inc|inl|moc))(?![\w.])'
      - '\bC1083\b.*?(?<![\w./\\+-])(?<header>[\w/+-]+)[^\w\s]{1,6} ?(?::|\xef\xbc\x9a) ?No such file'
      - '\d: fatal error: (?<header>[\w./+-]+\.(?:h|hh|hpp|hxx|cuh)) ?: (?!Permission|Too many|Input/|Stale|Is a dir|Operation|Invalid|Cannot|File name)\S'
      - '\d: fatal error: (?!opening )(?<header>[^:'']+\.\w+) ?: No such file or directory'
      - '\bC1083\b.*?include file: ''(?<header>[\w/+-]+)'''
    in: failure
    title: the header {header} is not found
    explanation: >-
      No folder on the include path holds {header}. Either the package that ships it is not
      installed, or the build does not pass its folder to the compiler.
    fixes:
      - description: >-
          these kernel headers lack {header}: if other linux/ headers are found, it came later or
          was removed, so guard the include; else install linux-libc-dev (Fedora: kernel-headers;
          Alpine: linux-headers)
        when:
          header: '^linux/(?!version|errno|limits|types)'
        unless:
          system: 'macos|windows'
        guess: true
      - description: >-
          link Qt's private module, Qt6::GuiPrivate (from Qt 6.10 also name GuiPrivate in
          find_package; qmake: QT += gui-private), with Qt's private development package installed
        when:
          header: '^qpa/'
      - description: >-
          Fedora 41 and later keep it in openssl-devel-engine, and OpenSSL 4 has no engines: install
          that, or define OPENSSL_NO_ENGINE
        when:
          header: '^openssl/engine\.h$'
          record: 'redhat|rpmbuild|/builddir/'
      - description: >-
          on macOS the OpenGL headers are in frameworks: include <OpenGL/gl.h>, <OpenGL/glu.h> or
          <GLUT/glut.h> under #ifdef __APPLE__
        when:
          header: '^GL/(?:gl|glu|glut)\.h$'
          record: '/Users/|/opt/homebrew/|Xcode\.app|CommandLineTools'
      - description: >-
          if it is a ROS message header, generate it first: add_dependencies({cmake_target|or:<target>}
          ${catkin_EXPORTED_TARGETS} ${${PROJECT_NAME}_EXPORTED_TARGETS}), and list its package in
          find_package(catkin)
        when:
          header: '^[a-z]\w+/[A-Z]\w+\.h$'
          record: 'catkin|/opt/ros/'
      - description: >-
          OpenCV's configure step failed to download it: see CMakeDownloadLog.txt in the build folder, and
          configure again with network access
        when:
          header: '^(?:boostdesc|vgg_generated)_\w+\.i$'
      - description: >-
          it belongs to opencv_contrib: install libopencv-contrib-dev, or build OpenCV with
          -DOPENCV_EXTRA_MODULES_PATH=opencv_contrib/modules (Debian leaves out xfeatures2d and the CUDA
          modules)
        when:
          header: '^opencv2/(?:xfeatures2d|ximgproc|xphoto|aruco|face|tracking|optflow|bgsegm|cuda[a-z]+)\b'
        guess: true
      - description: >-
          the path leads into a bundled dependency: fetch the submodules (a source archive lacks them),
          at the revisions that the project pins
        command: git submodule update --init --recursive
        when:
          header: '(?i)(?:^|/)(?:third[_-]?party|3rd_?party|extern(?:als?)?|deps|vendor|submodules)/'
      - description: >-
          projects usually bundle {header}: fetch the submodules (a source archive lacks them)[[;
          else install {header|packages:header}]]
        when:
          header: '(?:^|/)(?:tiny_?(?:obj_loader|gltf|logger|exr|ply)|imgui\w*|stb_\w+|glad|vk_mem_alloc|miniaudio|volk)\.h$'
        for: [cmake, other]
        command: 'git submodule update --init --recursive'
        guess: true
      - description: >-
          add {header|lookup:bazel_headers:header:label} to the deps[[ of {target}]], with a
          bazel_dep on {header|lookup:bazel_headers:header:module} in MODULE.bazel
        for: bazel
        guess: true
      - description: >-
          add the target of @abseil-cpp that has {header} to the deps[[ of {target}]]; if it is
          there, upgrade abseil-cpp
        for: bazel
        when:
          header: '^absl/'
        guess: true
      - description: >-
          LLVM moves headers between major releases: install llvm-dev (or libclang-dev) of the
          release that the project asks for and set LLVM_DIR to it, or update the #include
        when:
          header: '^(?:llvm|clang|mlir)/\w+/'
        guess: true
      - description: >-
          the installed {dependency} lacks a header of its own: remove any second copy or -I folder that
          mixes two releases, then reinstall it; if its files are whole, a macro that its package file sets
          is missing, so link its imported target
        when: {dependency_kind: installed, header: '^(?<folder>[\w+-]+)/'}
        unless: {'folder|unlike:dependency': .}
        guess: true
      - description: 'install the development package that has {header}: {header|packages:header}'
        command: '{header|install:header}'
        unless: {line: 'C1083', header_in_doubt: .}
        for: [cmake, other]
      - description: >-
          install the development package that has {header}: {header|packages:header}; if it is
          installed, {header_in_doubt}
        command: '{header|install:header}'
        unless: {line: 'C1083'}
        for: [cmake, other]
        guess: true
      - description: 'install the development package that has {header}: {header|packages:header}'
        command: '{header|install:header}'
        unless: {line: 'C1083'}
        for: bazel
        guess: true
      - description: >-
          install the library that has {header} for MSVC (vcpkg, Conan or its own installer), and point
          the build at it (CMAKE_TOOLCHAIN_FILE or CMAKE_PREFIX_PATH)
        when:
          line: 'C1083'
          'header|packages:header': '.'
        guess: true
      - description: >-
          install Qt's {module} module, which may be a package of its own, and link it: find_package
          with the component {module}, then Qt6::{module} or Qt5::{module} (qmake: QT += {module|lower})
        when:
          header: '^Qt(?<module>[A-Z]\w+)/'
        guess: true
      - description: >-
          if it is a Qt class, link the module that has it, such as Qt6::Widgets or Qt5::Widgets (qmake:
          QT += widgets), and build with the major version of Qt that the project asks for
        when:
          header: '^Q[A-Z]\w+$'
      - description: >-
          on macOS, add Homebrew's folder to the include path, since the compiler may not look there:
          CPPFLAGS=-I$(brew --prefix)/include, or CMAKE_PREFIX_PATH for CMake
        for: [cmake, other]
        when:
          record: '/Users/|/opt/homebrew/|Xcode\.app|CommandLineTools'
          'header|packages:header': '.'
        unless:
          'header|lookup:header-folders:header:advice': '.'
        guess: true
      - description: >-
          if it is installed, its folder is not on the default include path: use
          {header|lookup:header-folders:header:advice}
        for: [cmake, other]
        when: {probing: .}
      - description: >-
          install the development package that has {header}, a header of the system; Bazel does not
          fetch those
        when:
          header: '^(?:GL|GLES\d?|EGL|X11|xcb|alsa)/'
        unless:
          'header|packages:header': '.'
        for: bazel
        guess: true
      - description: >-
          install the library {library}, which has {header}, with its development package, in the version
          that the project asks for, since releases move headers; if the project bundles it, check the
          submodules out or add its folder to the include path
        for: [cmake, other]
        when: {header: '^(?<library>[A-Za-z][\w+-]{2,})/'}
        unless:
          'header|packages:header': .
          line: '(?<![\w.+-])([\w+-]+)[\\/].*error.*[ ''"]\1[\\/]'
          header: '^(?:src|include|inc|lib|libs|core|common|base|utils?|sys|bits|asm|tests?|internal|config|generated|build)/'
        guess: true
      - description: >-
          if {header} is a library's, install that with its development package, or upgrade it if an
          older release is installed; if the file is on disk, add its folder to the include path[[ of
          {cmake_target}]]
        unless:
          probing: '.'
          'header|packages:header': '.'
          header: '^\.\.?/'
        for: [cmake, other]
      - &include-path-bazel
        description: >-
          if the project or a dependency has {header}, add its cc_library to the deps[[ of
          {target}]]; that library must list the file in hdrs and set the include path with includes
          or strip_include_prefix
        for: bazel
      - &include-path-cmake
        description: >-
          if {header} is already on disk, add its folder to the include path:
          target_include_directories({cmake_target|or:<target>} PRIVATE <dir>), or link the imported
          target that provides it
        for: cmake
      - &include-path-other
        description: >-
          if {header} is already on disk, add its folder to the include path: -I<dir> in CPPFLAGS
          (MSVC: /I, Additional Include Directories)
        for: other
      - description: >-
          if it belongs to a library that is not installed, find its development package and install
          that; on Debian or Ubuntu, apt-file finds it once installed and updated (Fedora: dnf
          provides)
        command: apt-file search {header}
        unless: {'header|packages:header': '.', line: 'C1083', header: '^\.\.?/'}
      - description: >-
          if it belongs to a third-party library, install or download that library (vcpkg, Conan or
          its SDK) and point the build at it
        when: {line: 'C1083'}
        unless: {'header|packages:header': '.'}
      - description: >-
          if it is part of the source tree, check the spelling and case of its name, and fetch any
          submodule that is missing; if it was never committed or has been removed, pull a newer
          revision
        command: git submodule update --init --recursive
        unless:
          'header|packages:header': '.'
          header: '(?i)(?:^|/)(?:third[_-]?party|3rd_?party|extern(?:als?)?|deps|vendor|submodules)/'
      - description: see whether the file is in the project or on this system
        check: true
        command: 'find . /usr/include /usr/local/include -name {header|basename} -not -path "*/.git/*"'
        unless:
          system: 'windows'
    examples:
      match:
        - log: |
            src/key.c:3:10: fatal error: fido/slots.h: No such file or directory
                3 | #include "fido/slots.h"
          says: the header is this project's own, add its folder
        - log: 'src/pack.c:3:10: fatal error: zlib.h: No such file or directory'
          says: zlib1g-dev
        - log: "src/a.cc:1:10: fatal error: 'acme/gear.h' file not found"
          says: acme/gear.h
        - log: 'D:\w\a.cpp(4,10): fatal error C1083: 无法打开包括文件: “acme/gear.h”: No such file or directory [D:\w\a.vcxproj]'
          says: header acme/gear.h
        - 'a.c:1:20: error: acme.h: No such file or directory'
        - log: 'fit.cpp:2:10: fatal error: Eigen/Dense: No such file or directory'
          says: '/usr/include/eigen3'
        - log: 'match.cpp:4:10: fatal error: opencv2/ximgproc.hpp: No such file or directory'
          says: 'opencv_contrib'
        - log: 'a.cc:2:10: fatal error: third_party/gear/gear.h: No such file or directory'
          says: 'bundled dependency'
        - log: 'plot.cc:2:10: fatal error: QtCharts/QChart: No such file or directory'
          says: 'QT += charts'
        - log: 'D:\w\a.c(3): fatal error C1083: Cannot open include file: ''zlib.h'': No such file or directory'
          says: 'vcpkg'
        - log: |
            ERROR: /home/u/.cache/bazel/_bazel_u/0123456789abcdef0123456789abcdef/external/acme+/BUILD:7:11: Compiling a.cc failed: (Exit 1): gcc failed: error executing CppCompile command
            external/acme+/a.h:13:10: fatal error: absl/base/nullability.h: No such file or directory
          says: 'upgrade abseil-cpp to the release that acme expects'
        - log: |
            --- stderr: mapper
            /w/src/mapper/map.cpp:24:10: fatal error: acme_conversions/acme_conversions.h: No such file or directory
          says: 'another ROS release'
        - log: |
            src/kiln.c:1:10: fatal error: glaze/glaze.h: No such file or directory
          says: 'install the library glaze, which has glaze/glaze.h'
        - log: |
            /usr/include/spdlog/fmt/fmt.h:27:14: fatal error: spdlog/fmt/bundled/core.h: No such file or directory
          says: 'the installed spdlog lacks a header of its own'
        - log: |
            kiln.cc:1:10: fatal error: boost/kiln/fire.hpp: No such file or directory
          says: 'if it is installed, upgrade or downgrade it'
        - log: |
            till.c:2:10: fatal error: ledgerkit.h: No such file or directory
          says: 'if ledgerkit.h is a library''s'
        - log: |
            src/a.cc:9:10: fatal error: dsp/pll.h: No such file or directory
          says: 'this project''s own'
      no_match:
        - 'cc1: fatal error: gone.c: No such file or directory'

  - id: compile/missing-python-header
    match: *missing-header
    in: failure
    when: {header: '(?:^|/)(?:Python|pyconfig|patchlevel)\.h$'}
    title: Python's header {header} is not found
    explanation: >-
      Extension modules need the headers of the very Python that they are built for. Linux
      distributions ship those in a package of their own.
    fixes:
      - description: >-
          install Python's development package (for a version that is not the system's default,
          python3.X-dev on Debian)
        command: >-
          {'Python.h'|install:header}
      - description: >-
          depend on the toolchain's headers: add "@rules_python//python/cc:current_py_cc_headers" to
          deps
        for: bazel
      - description: >-
          put them on the include path: find_package(Python3 REQUIRED COMPONENTS Development), then
          link Python3::Module or Python3::Python
        for: cmake
      - description: put their folder on the include path, with the -I flags that this prints
        for: other
        command: python3-config --includes
    examples:
      match:
        - 'ext/mod.c:1:10: fatal error: Python.h: No such file or directory'

  - id: compile/missing-numpy-header
    match: *missing-header
    in: failure
    when: {header: '^numpy/'}
    title: NumPy's header {header} is not found
    explanation: >-
      NumPy keeps its C headers inside the Python package, in a folder that no compiler searches by
      itself.
    fixes:
      - description: >-
          install numpy, and add the folder that this prints to the include path (include_dirs in
          setup.py; Python3::NumPy in CMake)
        command: python3 -c 'import numpy; print(numpy.get_include())'
    examples:
      match:
        - 'm.c:6:10: fatal error: numpy/arrayobject.h: No such file or directory'

  - id: compile/missing-jni-header
    match: *missing-header
    in: failure
    when: {header: '^(?:jni|jni_md|jawt|jvmti)\.h$'}
    title: the JDK's header {header} is not found
    explanation: >-
      JNI headers come with a full JDK, in two folders: include and its subfolder for the platform.
    fixes:
      - description: add "@bazel_tools//tools/jdk:jni" to deps
        for: bazel
      - description: >-
          use find_package(JNI REQUIRED) and add JNI_INCLUDE_DIRS with target_include_directories
        for: cmake
      - description: >-
          set JAVA_HOME and pass both folders: -I$JAVA_HOME/include -I$JAVA_HOME/include/linux (or
          darwin, win32)
      - description: install a JDK, not only a JRE
        command: >-
          {'jni.h'|install:header}
    examples:
      match:
        - 'glue.c:1:10: fatal error: jni.h: No such file or directory'

  - id: compile/missing-cuda-header
    match: *missing-header
    in: failure
    when:
      header: '(?:^|/)(?:cuda(?:_runtime\w*|_fp\d+|_bf16|_profiler_api)?|cublas\w*|cudnn\w*|cusparse|cusolver\w*|curand\w*|cufft|nccl|nvrtc|NvInfer\w*|nvToolsExt|host_config|host_defines|helper_cuda)\.h$|^(?:thrust|cub|nv)/'
    title: the CUDA header {header} is not found
    explanation: >-
      The CUDA toolkit's include folder is not on the path of this compile, or the part that has
      this header is not installed. cuDNN, NCCL and TensorRT are separate downloads.
    fixes:
      - description: >-
          it belongs to NVIDIA's cuda-samples, not to the toolkit: clone that and add its Common folder
          to the include path
        when:
          header: 'helper_cuda'
      - description: >-
          it belongs to TensorRT: install that (libnvinfer-dev, or NVIDIA's archive) and add its include
          folder
        when:
          header: 'NvInfer'
      - description: 'since CUDA 12.9 only NVTX 3 is shipped: include <nvtx3/nvToolsExt.h>'
        when:
          header: '^nvToolsExt'
      - description: >-
          use find_package(CUDAToolkit REQUIRED) and link CUDA::cudart, which adds the include
          folder; set CUDAToolkit_ROOT if it is not found
        for: cmake
        guess: true
      - description: >-
          set CUDA_HOME to the toolkit and add its include folder to the include path, as in
          -I/usr/local/cuda/include
        for: [bazel, other]
        guess: true
      - description: >-
          install the full CUDA toolkit, not only the driver or the runtime (in Docker, a -devel
          image), and the development package of any separate library, such as libcudnn-dev or
          libnccl-dev
        guess: true
      - description: >-
          if the toolkit is there and lacks this header, it is too old for the code: upgrade it, or use the
          CCCL (Thrust, CUB) release that the project asks for
        when:
          header: '^(?:thrust|cub|nv)/'
    examples:
      match:
        - 'k.cc:2:10: fatal error: cuda_runtime.h: No such file or directory'

  - id: compile/standard-header-too-new
    match: *missing-header
    in: failure
    when: {'header|lookup:std-headers:header:std': '(?<std>\d+)'}
    let:
      mode: '-std={options|lookup:cxx-dialects:options:name|or:c}++{std}'
      pinned: '{std}[[{for_tool}]] [[{options}]]'
    title: the standard library has no <{header}>
    explanation: >-
      <{header}> is part of C++{std}. This compiler's library predates it, or hides it in an older
      mode.
    fixes:
      - description: >-
          upgrade the compiler and its standard library to {header|lookup:std-headers:header:since}
          or newer, and select it with CC and CXX; clang on Linux uses the libstdc++ of the newest
          gcc installed
      - description: build as C++{std}; an -std in a target's own copts still wins
        for: bazel
        unless:
          pinned: '^(?:1\d .*--cxxopt=-std=\w+\+\+2|1[14] .*--cxxopt=-std=\w+\+\+1[7z])'
          record: '\bcl\.exe|\berror C\d{4}'
        safety: safe
        bazelrc:
          - {replace: '--cxxopt=-std=*', with: '--cxxopt={mode|flag}', unless: {for_tool: '.'}}
          - {add: 'build --cxxopt={mode|flag}', unless: {for_tool: '.'}}
          - replace: '--cxxopt=-std=*++1*'
            with: '--cxxopt={mode|flag}'
            when: {for_tool: '.', std: '>=17'}
          - replace: '--host_cxxopt=-std=*'
            with: '--host_cxxopt={mode|flag}'
            when: {for_tool: '.'}
          - {add: 'build --host_cxxopt={mode|flag}', when: {for_tool: '.'}}
          - replace: '--host_cxxopt=-std=*++1*'
            with: '--host_cxxopt={mode|flag}'
            when: {std: '>=17'}
            unless: {for_tool: '.'}
      - description: build as C++{std}
        for: bazel
        when: {record: '\bcl\.exe|\berror C\d{4}'}
        bazelrc:
          - {add: 'build:windows --cxxopt=/std:c++{std|number}'}
          - {add: 'build:windows --host_cxxopt=/std:c++{std|number}'}
      - description: >-
          build as C++{std}: set(CMAKE_CXX_STANDARD {std}) before the targets, or
          target_compile_features({cmake_target|or:<target>} PUBLIC cxx_std_{std}), and drop any
          older -std from CMAKE_CXX_FLAGS
        for: cmake
        command: cmake -B {build_directory|or:build} -DCMAKE_CXX_STANDARD={std}
      - description: >-
          build as C++{std}: add -std=c++{std} to CXXFLAGS, after any other -std (MSVC:
          /std:c++{std}; CMake: CMAKE_CXX_STANDARD)
        for: other
      - description: >-
          with MSVC, also pass /Zc:__cplusplus, without which __cplusplus always says C++98
        when: {line: 'C1189|C2338'}
      - description: >-
          on a compiler that must stay, include <experimental/{header}> and use std::experimental
        when:
          header: '^(?:optional|filesystem|string_view|any|coroutine|memory_resource|source_location)$'
    examples:
      match:
        - log: 'util.h:4:10: fatal error: filesystem: No such file or directory'
          says: gcc 8
        - log: "a.cc:1:10: fatal error: 'format' file not found"
          says: gcc 13

  - id: compile/missing-cxx-library-headers
    match: *missing-header
    in: failure
    when:
      header: '^(?:iostream|string|vector|memory|algorithm|map|set|list|utility|limits|new|functional|type_traits|atomic|array|tuple|chrono|thread|mutex|[fs]stream|iosfwd|exception|stdexcept|typeinfo|iterator|complex|unordered_map|initializer_list|c(?:std\w+|math|assert|string|time|limits|type|errno|float|inttypes)|bits/c\+\+config\.h|__config\w*)$'
    unless: {line: 'C1083'}
    title: the C++ standard header <{header}> is not found
    explanation: >-
      The compiler sees no C++ standard library. On Linux clang takes the headers from the newest
      gcc folder, even one that has no C++ part; and a file compiled as C never sees them.
    fixes:
      - description: >-
          {source_file} is compiled as C: rename it to .cpp, or keep C++ headers out of it
        when: {source_file: '\.[cm]$'}
      - description: >-
          reinstall the Command Line Tools (delete /Library/Developer/CommandLineTools, then
          xcode-select --install), since an upgrade leaves an old include/c++ behind; and set
          SDKROOT to the output of `xcrun --show-sdk-path`
        when:
          system: 'macos'
      - description: >-
          install libstdc++-N-dev (or g++-N) for the gcc version N that `clang++ -v` selects; for
          -stdlib=libc++, install libc++-dev and libc++abi-dev; for -m32, g++-multilib
      - description: >-
          on macOS, reinstall the Command Line Tools (xcode-select --install) and set SDKROOT to the
          output of `xcrun --show-sdk-path`
        unless: {system: .}
      - description: remove the flag that hides the library's headers
        for: bazel
        when: {options: 'opt=(?<hiding>-stdlib=libc\+\+|-nostdinc\S*)'}
        bazelrc:
          - {remove: '--*opt={hiding|flag}'}
    examples:
      match:
        - "main.cc:1:10: fatal error: 'iostream' file not found"
        - log: '/Users/u/app/a.cpp:5:10: fatal error: ''iostream'' file not found'
          says: 'an upgrade leaves an old include/c++'

  - id: compile/missing-libc-headers
    match: *missing-header
    in: failure
    when:
      header: '^(?:std(?:io|lib|int|def|arg|bool)|string|math|assert|errno|limits|time|ctype|wchar|inttypes|signal|features|_stdio|sys/cdefs|sys/types)\.h$'
    unless: {line: 'C1083'}
    title: the C library's header {header} is not found
    explanation: >-
      The compiler has no usable system headers: the C library's development files are missing, or
      the sysroot or SDK is wrong.
    fixes:
      - description: >-
          take -isystem /usr/include off the command line, since it breaks #include_next in the C++
          headers (CMake: CMAKE_NO_SYSTEM_FROM_IMPORTED=ON)
        when: {record: 'include_next|/c\+\+/[\d.]+/c(?:stdlib|math):'}
      - description: >-
          install the C library's headers: libc6-dev (Fedora: glibc-devel; Alpine: musl-dev;
          bare-metal Arm: libnewlib-arm-none-eabi)
        command: >-
          {'stdio.h'|install:header}
        guess: true
      - description: >-
          on macOS, run xcode-select --install and set SDKROOT to the output of `xcrun
          --show-sdk-path`
        unless: {system: linux|windows}
      - description: remove -nostdinc, which hides the system's headers
        for: bazel
        when: {options: 'opt=-nostdinc\b'}
        bazelrc:
          - {remove: '--*opt=-nostdinc'}
      - description: >-
          when cross-compiling, check that --sysroot names a folder that holds usr/include, and that
          -nostdinc is not set
    examples:
      match:
        - 'hello.c:1:10: fatal error: stdio.h: No such file or directory'

  - id: compile/missing-multilib-headers
    match: *missing-header
    in: failure
    when:
      header: '^(?:bits/(?:libc-header-start|wordsize|predefs)|gnu/stubs-[\w-]+|asm/(?:errno|types|socket))\.h$'
    title: the target's system header {header} is not found
    explanation: >-
      The C library's headers for the target architecture are not installed. That is usual with -m32
      on a 64-bit system, or when cross-compiling without a sysroot.
    fixes:
      - description: >-
          install the C library of the target {triplet} (Debian: its crossbuild-essential package),
          or pass --sysroot
        when:
          record: '\b(?<triplet>(?!x86_64|i686)\w+-linux-gnu\w*)-(?:gcc|g\+\+)'
      - description: 'for -m32, install the 32-bit headers and libraries (Fedora: glibc-devel.i686)'
        command: >-
          {'multilib'|install:part}
      - description: if a 32-bit build was not meant, remove -m32
      - description: remove -m32 from .bazelrc
        for: bazel
        when: {options: 'opt=-m32'}
        bazelrc:
          - {remove: '--*opt=-m32'}
      - description: >-
          for another architecture, install its libc6-dev-ARCH-cross and linux-libc-dev packages, or
          pass --sysroot
    examples:
      match:
        - '/usr/include/stdio.h:27:10: fatal error: bits/libc-header-start.h: No such file or directory'

  - id: compile/removed-system-header
    match: *missing-header
    in: failure
    when: {'header|lookup:removed-headers:header:advice': '(?<advice>.+)'}
    title: '{header} is not a header of this system'
    explanation: The code includes a header that has been removed, or that only some platforms have.
    fixes:
      - description: '{advice}'
      - description: update the project to a release that supports this platform
    examples:
      match:
        - log: 'os.c:9:10: fatal error: sys/sysctl.h: No such file or directory'
          says: glibc 2.32

  - id: compile/generated-header-missing
    match: *missing-header
    in: failure
    confidence: medium
    when:
      header: '\.pb\.h$|\.moc$|(?:^|/)(?:ui_\w+|moc_\w+|config|version|y\.tab|\w+\.tab|\w+[_.-](?:generated|gen|export))\.h(?:pp)?$|\.(?:h\.)?inc$|(?:^|/)generated/|_msgs/'
    unless: {'header|packages:header': '.', header: '^google/protobuf/'}
    title: the generated header {header} is not found
    explanation: >-
      A file with such a name is usually written during the build. This source was compiled before
      the generator ran, or the output folder is not on the include path.
    fixes:
      - description: >-
          install the ROS package {package} (rosdep does), find_package it, and add it to the target's
          dependencies
        when:
          header: '^(?<package>\w+_(?:msgs|srvs|interfaces))/(?:msg|srv|action)/'
        guess: true
      - description: >-
          have uic write it: set(CMAKE_AUTOUIC ON) before the target and list the .ui file in its sources
          (qmake: FORMS)
        when:
          header: '(?:^|/)ui_'
        unless:
          build: 'bazel'
      - description: >-
          add the rule that generates {header} (such as its cc_proto_library or genrule) to deps or
          hdrs
        for: bazel
      - description: >-
          make the target wait for the generator: list the generated file among its sources or use
          add_dependencies({cmake_target|or:<target>} <generator>); for Qt, turn on CMAKE_AUTOUIC
          and CMAKE_AUTOMOC
        for: cmake
      - description: >-
          run the step that generates it first (./configure, protoc, uic, bison); if make -j1 works,
          the makefile lacks a dependency on it
        for: other
      - *include-path-bazel
      - *include-path-cmake
      - *include-path-other
    examples:
      match:
        - 'svc.cc:3:10: fatal error: api/order.pb.h: No such file or directory'
        - log: |
            src/arm.cpp:3:10: fatal error: kiln_msgs/msg/heat.hpp: No such file or directory
          says: 'ROS package kiln_msgs'

  - id: compile/posix-header-on-windows
    match: *missing-header
    in: failure
    when:
      header: '^(?:unistd|pthread|dlfcn|dirent|getopt|strings|netdb|poll|termios|pwd|grp|syslog|libgen|alloca|semaphore|sched|execinfo|endian|ifaddrs|sys/(?:mman|time|socket|wait|ioctl|resource|select|param|uio|un|epoll|file|times|utsname|syscall)|netinet/\w+|arpa/inet|net/if)\.h$'
      record: 'C1083|\b[A-Za-z]:[\\/]|(?i:mingw)'
    title: '{header} is a POSIX header that Windows does not have'
    explanation: >-
      The code was written for Unix. MSVC has no {header}, and MinGW has only a few such headers; no
      include path will supply it.
    fixes:
      - description: >-
          guard the include with #ifndef _WIN32 and use the Windows counterpart[[:
          {header|lookup:posix-headers:header:windows}]]
      - description: build the project under WSL, Cygwin or MSYS2, which have the POSIX interfaces
    examples:
      match:
        - log: 'D:\w\io.c(3): fatal error C1083: Cannot open include file: ''unistd.h'': No such file or directory'
          says: io.h

  - id: compile/windows-header-elsewhere
    match: *missing-header
    in: failure
    when:
      header: '(?i)^(?:windows|winsock2?|ws2tcpip|conio|direct|tchar|io|process|intrin|crtdbg|sdkddkver)\.h$'
    unless: {record: 'C1083|\b[A-Za-z]:[\\/]'}
    title: '{header} is a Windows header'
    explanation: >-
      Only Windows toolchains have {header}. With MinGW on Linux the name must also be written in
      lower case.
    fixes:
      - description: 'with MinGW on Linux, write the name in lower case: <{header|lower}>'
        when:
          header: '[A-Z]'
          record: 'mingw'
      - description: >-
          guard the include of {header} with #ifdef _WIN32 and use the POSIX counterpart (unistd.h,
          sys/socket.h, termios.h) elsewhere
      - description: >-
          to build for Windows from Linux, cross-compile with MinGW-w64 (x86_64-w64-mingw32-gcc)
        command: >-
          {'x86_64-w64-mingw32-gcc'|install:command}
    examples:
      match:
        - 'menu.c:2:10: fatal error: conio.h: No such file or directory'

  - id: compile/missing-kernel-headers
    match: *missing-header
    in: failure
    when:
      header: '^(?:linux/(?:module|init|kernel|slab|config|compiler-gcc\d+)|generated/autoconf)\.h$'
    title: the kernel header {header} is not found
    explanation: >-
      Kernel modules compile only through the kernel's own build system, against the headers of one
      kernel.
    fixes:
      - description: >-
          install the running kernel's headers (linux-headers-$(uname -r); Fedora: kernel-devel),
          and build with make -C /lib/modules/$(uname -r)/build M=$PWD
      - description: >-
          if they are installed, this kernel has no such header: use a release of the module that is
          made for it
    examples:
      match:
        - 'drv.c:1:10: fatal error: linux/module.h: No such file or directory'

  - id: compile/missing-openmp-header
    match: *missing-header
    in: failure
    when: {header: '^omp\.h$'}
    title: the OpenMP header omp.h is not found
    explanation: clang does not bring its OpenMP runtime with it, and Apple's clang has none.
    fixes:
      - description: >-
          install it: libomp-dev (Fedora: libomp-devel), or on macOS `brew install libomp` and add
          its include folder with -I
      - description: build with gcc, or with the project's OpenMP option off
    examples:
      match:
        - "sum.c:2:10: fatal error: 'omp.h' file not found"

  - id: compile/intrinsics-header-for-other-cpu
    match:
      - 'fatal error: (?<header>[^\s:'']+\.(?i:h|hh|hpp|hxx|h\+\+|cuh|inc|inl|ipp|tcc|def|moc)|(?![./])[\w/+-]+) ?: No such file or directory'
      - 'error: (?<header>[^\s:'']+\.(?:h|hh|hpp|hxx)) ?: No such file or directory'
      - 'error: ''(?<header>[^'' ]+)'' file not found'
      - 'error(?: #?\d+\w*)?: (?:cannot|could not) open source (?:input )?file "(?<header>[^"]+)"'
      - '\bC1083\b.*?(?<![\w./\\+-])(?<header>[\w./\\+-]+\.(?i:h|hh|hpp|hxx|cuh|inc|inl|moc))(?![\w.])'
      - '\bC1083\b.*?(?<![\w./\\+-])(?<header>[\w/+-]+)[^\w\s]{1,6} ?(?::|\xef\xbc\x9a) ?No such file'
      - '\d: fatal error: (?<header>[\w./+-]+\.(?:h|hh|hpp|hxx|cuh)) ?: (?!Permission|Too many|Input/|Stale|Is a dir|Operation|Invalid|Cannot|File name)\S'
      - '\d: fatal error: (?<header>[^:'']+\.\w+) ?: No such file or directory'
      - '\bC1083\b.*?include file: ''(?<header>[\w/+-]+)'''
      - 'error: #error "?This header is only meant to be used on (?<header>x86) and x64'
    in: failure
    when: {header: '^(?:\w*mmintrin\.h|x86intrin\.h|cpuid\.h|arm_neon\.h|x86)$'}
    title: the code uses intrinsics of another processor[[ ({header})]]
    explanation: >-
      Intrinsics headers exist only in compilers for their own architecture, so x86 SSE or AVX code
      does not build for Arm, nor NEON code for x86.
    fixes:
      - description: >-
          turn off the project's SIMD option, or guard the include[[ of {header}]] with #if
          defined(__x86_64__) (__ARM_NEON for NEON)
      - description: translate the intrinsics with a portability header such as SIMDe or sse2neon
    examples:
      match:
        - 'fast.c:1:10: fatal error: immintrin.h: No such file or directory'

  - id: msvc/standard-header-not-found
    match: *missing-header
    in: failure
    when:
      line: 'C1083'
      header: '(?i)^(?:(?:std(?:io|lib|int|def|arg|bool)|string|math|assert|errno|limits|float|time|ctype|corecrt|crtdefs|crtdbg|vcruntime|excpt|windows|winsock2|winapifamily|sdkddkver|basetsd|io|malloc|yvals_core)\.h|iostream|string|vector|memory|algorithm|map|utility|limits|atomic|type_traits|c(?:std\w+|math|assert|string))$'
    title: MSVC cannot find its own header {header}
    explanation: >-
      cl.exe finds the C library and the Windows SDK through the INCLUDE variable. It is not set
      outside a developer prompt, or the SDK is not installed.
    fixes:
      - description: >-
          build from a Developer Command Prompt (x64 Native Tools), or run vcvarsall.bat x64 first,
          so that INCLUDE, LIB and PATH are set
      - description: >-
          install the Windows SDK and the MSVC build tools ("Desktop development with C++") in the
          Visual Studio Installer, and retarget the project to that SDK version
      - description: >-
          set BAZEL_VC to Visual Studio's VC folder, then run `bazel clean --expunge` so that the
          toolchain is detected again
        for: bazel
    examples:
      match:
        - 'D:\w\a.c(1): fatal error C1083: Cannot open include file: ''stdio.h'': No such file or directory'
        - 'D:\w\a.cpp(1): fatal error C1083: Datei (Include) kann nicht geöffnet werden: "iostream": No such file or directory'

  - id: msvc/atl-or-mfc-missing
    match:
      - '\b(?:C1083|RC1015|LNK1104)\b.*?\b(?<file>(?:atl\w+|afx\w*)\.h|atls?\.lib|mfc\d+\w*\.lib)'
      - '\bMSB8041\b'
    in: failure
    unless: {line: ': warning'}
    title: ATL or MFC is not installed[[ ({file})]]
    explanation: >-
      They are optional components of Visual Studio, installed for each toolset and architecture.
    fixes:
      - description: >-
          add "C++ ATL" or "C++ MFC" for this toolset under Individual components in the Visual
          Studio Installer
    examples:
      match:
        - "a.cpp(2): fatal error C1083: Cannot open include file: 'atlbase.h': No such file or directory"

  - id: compile/angled-include
    match: 'error: ''(?<header>[^'']+)'' file not found with <angled> include'
    title: '{header} is included with <>, but lies beside the source'
    explanation: Angle brackets search only the include path, not the folder of the including file.
    fixes:
      - description: 'write #include "{header}"'
      - *include-path-bazel
      - *include-path-cmake
      - *include-path-other
    examples:
      match:
        - 'a.c:1:10: error: ''gear.h'' file not found with <angled> include; use "quotes" instead'
