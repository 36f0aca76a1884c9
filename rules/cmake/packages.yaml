# CMake cannot find a package, a library, a header or a program.
format: 1
tables:
  # Find modules that a policy takes away, where no package configuration file stands in for them.
  removed_modules:
    - {package: CUDA, policy: CMP0146, instead: find_package(CUDAToolkit) and enable_language(CUDA)}
    - {package: PythonLibs, policy: CMP0148, instead: find_package(Python3 COMPONENTS Development)}
    - {package: PythonInterp, policy: CMP0148, instead: find_package(Python3 COMPONENTS Interpreter)}
  # The first release of CMake that has the find module.
  added_modules:
    - {package: Python Python2 Python3 ODBC, since: '3.12'}
    - {package: CUDAToolkit, since: '3.17'}
    - {package: SQLite3 Fontconfig Libinput, since: '3.14'}
    - {package: Iconv, since: '3.11'}
    - {package: OpenACC Patch, since: '3.10'}
    - {package: ICU Vulkan, since: '3.7'}
  # Find modules whose hint is not <PackageName>_ROOT.
  cmake_roots:
    - {package: OpenSSL, variable: OPENSSL_ROOT_DIR}
    - {package: Boost, variable: BOOST_ROOT}
    - {package: CUDA, variable: CUDA_TOOLKIT_ROOT_DIR}
    - {package: Python, variable: Python_ROOT_DIR}
    - {package: Python2, variable: Python2_ROOT_DIR}
    - {package: Python3, variable: Python3_ROOT_DIR}
    - {package: GSL, variable: GSL_ROOT_DIR}
    - {package: wxWidgets, variable: wxWidgets_ROOT_DIR}
    - {package: Matlab, variable: Matlab_ROOT_DIR}
    - {package: MPI MPI_*, variable: MPI_HOME}
rules:
  - id: cmake/package-not-found
    match:
      - 'Could NOT find (?<package>[\w+.-]*[\w+])'
      - 'Unable to find the requested (?<package>Boost) libraries'
      - 'Could not find (?<package>Boost)\b'
    if_green: drop
    unless:
      line: '-- Could (?:NOT|not) find'
    let: &package-root
      root: '{package|lookup:cmake_roots:package:variable}'
    title: CMake cannot find the package {package}
    explanation: >-
      The project requires {package}, and its find module came up empty. A library's run-time package is not enough:
      CMake needs the headers and the unversioned library too.
    fixes: &package-fixes
      - &cross
        description: >-
          this is a cross build, which cannot use the host's packages: build {package} for the target, and add its
          prefix to -DCMAKE_FIND_ROOT_PATH, since the search is confined to that
        when:
          before: 'emcmake|Emscripten\.cmake|android\.toolchain\.cmake|-- Android: Targeting|compiler: \S*/(?:ndk/|emscripten/)'
        unless:
          package: '^(?i:Python\w*|Doxygen|Git|Perl|BISON|FLEX|SWIG|Java|ReactAndroid|fbjni)$'
        guess: true
      - description: '{package|lookup:cmake_hints:package:hint}'
        unless:
          'package|packages:cmake': '.'
        guess: true
      - description: >-
          this is MSYS2's base CMake, which does not search the MinGW folders: install and run the mingw-w64 cmake
          package of your environment
        when:
          before: 'Platform/(?:MINGW|UCRT|CLANG)\w*_NT'
        guess: true
      - description: 'Doxygen is there, but its dot component is not: install {''dot''|packages:command}'
        when:
          line: 'Doxygen \(missing: dot\b'
        command: '{''dot''|install:command}'
      - description: >-
          install the Python module {package|strip:PY_*} for the interpreter that CMake found, with pip or as
          python3-{package|strip:PY_*|lower}
        when:
          package: '^PY_'
      - description: 'install the missing part, {part}: {part|packages:command}'
        command: '{part|install:command}'
        when:
          line: '\(missing: (?<part>glslc|glslangValidator)\b'
      - description: 'install the missing part, {part}: {part|packages:library}'
        command: '{part|install:library}'
        when:
          line: 'X11 \(missing: (?<part>X[a-z]\w*)\b'
      - description: 'install the missing part, EGL: {''EGL''|packages:library}'
        command: '{''EGL''|install:library}'
        when:
          line: 'OpenGL \(missing: EGL'
      - description: >-
          install the Vulkan SDK, with the parts that the message lists, and configure afresh in a new
          terminal, where VULKAN_SDK is set
        when:
          package: '^Vulkan$'
          system: 'windows'
      - description: >-
          the headers of {package} {version} were found, but not its library: pass -D{library}= the path
          of one for this architecture and compiler, or install the static one if the project asks for
          that
        when:
          record: '\(missing:\s+(?<library>\w+_LIBRARY)\)\s+\(found\s+(?:suitable\s+)?version\s+"(?<version>[1-9][^"]*)'
        guess: true
      - description: >-
          install {package} for this compiler (vcpkg, Conan or its own installer) if you have not,
          and name its folder with -DCMAKE_PREFIX_PATH or -D{package}_DIR
        when:
          system: 'windows'
      - &install
        description: >-
          install {package}:
          [[{package|packages:cmake}||{package|packages:command}||{package|packages:pkgconfig}||{package|strip:lib*|packages:library}]];
          for a copy of your own, add its prefix to -DCMAKE_PREFIX_PATH
        command: '[[{package|install:cmake}||{package|install:command}||{package|install:pkgconfig}||{package|strip:lib*|install:library}]]'
      - &kde
        description: >-
          install the development package of {package}; for KDE frameworks Debian's is usually lib{package|lower}-dev
        when:
          package: '^KF[56]\w'
        unless:
          'package|packages:cmake': '.'
      - &install-any
        description: >-
          install the development package of {package}, usually named lib...-dev on Debian and ...-devel on Fedora; in a
          package build, add it to Build-Depends or BuildRequires
        unless:
          'package|packages:cmake': '.'
      - description: >-
          if MPI is installed, load its environment module and name its wrappers: -DMPI_C_COMPILER=mpicc
          -DMPI_CXX_COMPILER=mpicxx -DMPI_Fortran_COMPILER=mpifort. They must belong to your compiler, so leave any
          conda environment
        when:
          package: '^MPI(?:_|$)'
      - description: >-
          if it is installed in an unusual place, give its prefix with -D[[{root}||{package}_ROOT]]=/prefix or
          -DCMAKE_PREFIX_PATH=/prefix[[, or the path itself with -D{unset}=...]]
        when:
          line: '\(missing: (?<unset>\w+_(?:LIBRARY|INCLUDE_DIR|EXECUTABLE))\b|\z'
      - &fresh
        description: >-
          if you have just installed or moved it, delete CMakeCache.txt (or run cmake --fresh) so that CMake searches
          again
      - description: >-
          if it serves an optional part, such as tests or documentation, turn that off; this lists the
          project's options
        command: cmake -LH -S . -B {build_directory|or:build}
      - description: see where CMake looks (3.23 or later)
        check: true
        command: 'cmake --debug-find-pkg={package} -S . -B {build_directory|or:build}'
    reference: https://cmake.org/cmake/help/latest/command/find_package.html
    examples:
      match:
        - log: |
            CMake Error at /usr/share/cmake-3.25/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
              Could NOT find OpenSSL, try to set the path to OpenSSL root folder in the
              system variable OPENSSL_ROOT_DIR (missing: OPENSSL_CRYPTO_LIBRARY) (found
              version "3.0.11")
          says: the headers of OpenSSL 3.0.11 were found
        - log: |
            -- Android: Targeting API '24' with architecture 'arm64'
            CMake Error at CMakeLists.txt:12 (message):
              Could NOT find PNG (missing: PNG_LIBRARY)
          says: 'CMAKE_FIND_ROOT_PATH'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Could NOT find Boost (missing: Boost_INCLUDE_DIR system thread)
          says: 'cannot find the package Boost'
        - log: |
            CMake Error at CMakeLists.txt:35 (message):
              Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)
          says: zlib1g-dev
        - log: |
            CMake Error at CMakeLists.txt:22 (message):
              Could NOT find OpenSSL, try to set the path to OpenSSL root folder in the
              system variable OPENSSL_ROOT_DIR (missing: OPENSSL_CRYPTO_LIBRARY)
          says: '-DOPENSSL_ROOT_DIR='
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Could NOT find Kiln (missing: KILN_LIBRARY KILN_INCLUDE_DIR)
          says: '-DKILN_LIBRARY='
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Could NOT find Doxygen (missing: dot) (found version "1.9.4")
          says: 'graphviz'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Could NOT find ZLIB (missing: ZLIB_LIBRARY) (found version "1.2.13")
          says: 'were found, but not its library'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Could NOT find X11 (missing: Xrandr)
          says: 'libxrandr-dev'
        - log: |
            CMake Error at C:/Program Files/CMake/share/cmake-4.1/Modules/FindPackageHandleStandardArgs.cmake:227 (message):
              Could NOT find Vulkan (missing: Vulkan_LIBRARY Vulkan_INCLUDE_DIR)
          says: 'Vulkan SDK'
      no_match:
        - |
          -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
          -- Configuring done
          -- Generating done
          -- Build files have been written to: /src/kiln/build

  - id: cmake/optional-package-not-found
    match:
      - '-- Could NOT find (?<package>[\w+.-]*[\w+])'
      - '-- Could not find (?<package>Boost)\b'
    confidence: medium
    unless:
      # Nearly every project does without these.
      package: '^(?i:Doxygen|LATEX|ccache|Clang[FT_-]\w+|cppcheck|Valgrind)$'
    let: *package-root
    title: CMake cannot find the package {package}
    explanation: >-
      The search itself was allowed to fail, but no other cause explains the error, so the project probably needs
      {package} after all.
    fixes: *package-fixes
    examples:
      match:
        - log: |
            -- Could NOT find PNG (missing: PNG_LIBRARY)
            CMake Error at CMakeLists.txt:16 (message):
              Kiln has nothing to write images with.
          says: libpng-dev
      no_match:
        - |
          -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
          -- Found ZLIB: /usr/lib/libz.so
          CMake Error at CMakeLists.txt:27 (message):
            Choose a firing mode.

  - id: cmake/package-config-not-found
    match:
      - 'ould not find a (?:package )?configuration file (?:provided by|for package) "?(?<package>[\w+.-]*[\w+])(?!"? that is)(?:"|\. |\.$)(?! that\b)'
      - 'By not providing "Find(?<package>[\w+.-]+)\.cmake"'
      - 'Could not find module Find(?<package>[\w+.-]+)\.cmake or a configuration file'
      - 'Add the installation prefix of "(?<package>[\w+.-]+)" to CMAKE_PREFIX_PATH'
      - '^"(?<package>[\w+.-]+)" (?:\(requested version [^)]*\) )?with any of the following'
    refines: [cmake/package-rejected-itself, cmake/package-not-found]
    if_green: drop
    title: CMake cannot find {package}Config.cmake, the package file of {package}
    explanation: >-
      find_package({package}) looks for a file that {package} installs with its development files. It is not installed,
      or its prefix is not one that CMake searches.
    fixes:
      - description: >-
          this package is for ROS 1, and colcon builds for ROS 2: check out its ROS 2 branch or port, or
          build it with catkin under ROS 1
        when:
          package: '^catkin$'
          before: '^Starting >>> \w+$|^--- stderr: \w+$'
        guess: true
      - description: >-
          upgrade CMake to {package|lookup:added_modules:package:since} or later, which has its own
          Find{package}.cmake
        # Tables ignore the case of a name, and CMake does not.
        when: {record: 'By not providing "Find(?![a-z]|PYTHON|Sqlite|SQLITE|VULKAN|ICONV)'}
      - description: >-
          CMake has removed its module Find{package}, under policy
          {package|lookup:removed_modules:package:policy}: use
          {package|lookup:removed_modules:package:instead}
        guess: true
      - *cross
      - description: >-
          install {wanted}: {wanted|packages:cmake}; for Qt from its own installer, add the kit's folder
          to -DCMAKE_PREFIX_PATH
        command: '{wanted|install:cmake}'
        when:
          package: '^QT$'
          record: '\b(?<wanted>Qt\d)Config\.cmake'
        unless:
          system: 'windows'
      - description: >-
          {package} is a ROS package: install ros-DISTRO-{package|lower}, with hyphens for underscores, or clone it
          into src; rosdep installs all that the workspace needs
        command: rosdep install --from-paths src --ignore-src -y
        when:
          record: 'catkinConfig\.cmake'
        guess: true
      - description: >-
          source /opt/ros/$ROS_DISTRO/setup.bash in the shell that builds, without sudo; then let rosdep
          install what the workspace needs
        command: >-
          . /opt/ros/${ROS_DISTRO:-*}/setup.sh && rosdep install --from-paths src --ignore-src -y
        when:
          package: '^(?:catkin|ament_\w+|rclcpp|roscpp|rospy|rosidl_\w+|tf2\w*|cv_bridge|\w+_msgs|\w+_ros|\w+_srvs|rcl\w+|moveit\w*|nav2_\w+|gazebo_\w+|rviz\w*|\w+_transport|pcl_conversions|message_generation|dynamic_reconfigure|actionlib|pluginlib|nodelet|urdf|xacro|controller_\w+|hardware_interface|diagnostic_updater)$'
        guess: true
      - description: >-
          install {package} for this compiler (vcpkg, Conan or its own installer) if you have not,
          and name its folder with -DCMAKE_PREFIX_PATH or -D{package}_DIR
        when:
          system: 'windows'
      - *install
      - description: '{package|lookup:cmake_hints:package:hint}'
        guess: true
      - description: >-
          with Qt from its own installer or Homebrew, name the kit: -DCMAKE_PREFIX_PATH=/path/to/Qt/VERSION/COMPILER,
          or $(brew --prefix qt)
        when:
          package: '^Q[Tt][56]?(?:[A-Z]|$)'
        guess: true
      - *kde
      - description: >-
          install {package}, from its development package (apt-file search {package}Config.cmake names it; Fedora:
          dnf install 'cmake({package})') or from source; for a copy of your own, add its prefix to
          -DCMAKE_PREFIX_PATH
        unless:
          'package|packages:cmake': '.'
      - description: >-
          if it is installed, pass -DCMAKE_PREFIX_PATH=/its/prefix, or -D{package}_DIR= the folder that holds
          {package}Config.cmake; if it comes without that file, put a Find{package}.cmake on CMAKE_MODULE_PATH, or use
          pkg_check_modules
      - description: >-
          if vcpkg or Conan provides it, configure a fresh build folder with their toolchain file:
          -DCMAKE_TOOLCHAIN_FILE=$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake or conan_toolchain.cmake
      - description: see where CMake looks (3.23 or later)
        check: true
        command: 'cmake --debug-find-pkg={package} -S . -B {build_directory|or:build}'
    reference: https://cmake.org/cmake/help/latest/command/find_package.html
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:4 (find_package):
              By not providing "FindPython3.cmake" in CMAKE_MODULE_PATH this project has
              asked CMake to find a package configuration file provided by "Python3", but
              CMake did not find one.
          says: upgrade CMake to 3.12 or later
        - log: |
            CMake Error at CMakeLists.txt:12 (find_package):
              Could not find a package configuration file provided by "Pangolin" with any
              of the following names:
          says: 'build it from source'
        - log: |
            CMake Error at CMakeLists.txt:12 (find_package):
              Could not find a package configuration file provided by "Torch" with any of
              the following names:
          says: 'cmake_prefix_path'
        - log: |
            CMake Error at CMakeLists.txt:14 (find_package):
              Could not find a package configuration file provided by "fmt" with any of
              the following names:

                fmtConfig.cmake

                fmt-config.cmake
          says: libfmt-dev
        - log: |
            CMake Error at CMakeLists.txt:26 (find_package):
              By not providing "FindGlaze.cmake" in CMAKE_MODULE_PATH this project has
              asked CMake to find a package configuration file provided by "Glaze", but
              CMake did not find one.
          says: '-DGlaze_DIR='
        - |
          Could not find a package configuration file provided by
          "kiln_interfaces" with any of the following names:
        - log: |
            CMake Error at CMakeLists.txt:3 (find_package):
              By not providing "FindCUDA.cmake" in CMAKE_MODULE_PATH this project has
              asked CMake to find a package configuration file provided by "CUDA", but
              CMake did not find one.
            
              Could not find a package configuration file provided by "CUDA" with any of
              the following names:
          says: find_package(CUDAToolkit)
        - log: |
            CMake Error at CMakeLists.txt:21 (find_package):
              Could not find a package configuration file provided by "QT" with any of
              the following names:

                Qt6Config.cmake
                qt6-config.cmake
          says: 'qt6-base-dev'
        - log: |
            Starting >>> markers
            --- stderr: markers
            CMake Error at CMakeLists.txt:7 (find_package):
              Could not find a package configuration file provided by "catkin" with any
              of the following names:

                catkinConfig.cmake
                catkin-config.cmake
          says: 'ROS 2 branch'
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Could NOT find X11 (missing: Xrandr)

  - id: cmake/package-version-unsuitable
    match:
      - 'Could NOT find (?<package>[\w+.-]+?)(?:, try to set .*?)?: Found unsuitable version "(?<found>[^"]*)"(?:, (?:but )?required (?:is|range is) (?<wanted>[^"]*"[^"]+"))?'
      - 'ould not find a configuration file for package "(?<package>[\w+.-]+)" that(?: (?:is compatible with|exactly matches) requested version(?: range)? (?<wanted>"[^"]+"))?(?:.*?, version: (?<found>[\w.]+))?'
      - 'Detected version of (?<package>Boost) is too (?:old|new)'
    refines: cmake/package-config-not-found
    if_green: drop
    unless:
      kind: 'warning'
    let:
      root: '{package|lookup:cmake_roots:package:variable}'
    title: the {package} that CMake found[[ ({found})]] is not the version that the project asks for[[, {wanted}]]
    explanation: >-
      CMake found an installation of {package} and rejected it. With several installed it takes the first on its search
      path, and remembers that one in the cache.
    fixes:
      - description: 'no usable copy was found at all, so install {package}: {package|packages:cmake}'
        when:
          record: &none-found 'unsuitable\s+version\s+"(?:0\.0\.0|\.*)"|-NOTFOUND'
        command: '{package|install:cmake}'
      - description: >-
          no usable copy was found at all, so install the development package of {package}
        when:
          record: *none-found
        unless: {'package|install:cmake': .}
      - description: >-
          this copy is conda's: leave the environment (conda deactivate) and take it off PATH, or pass
          -DCMAKE_IGNORE_PREFIX_PATH= its folder, then delete CMakeCache.txt
        when:
          record: '(?i)[/\\](?:ana|mini)(?:conda|forge)\d?[/\\]'
      - description: >-
          macOS ships an old {package|lower}: install Homebrew's, pass -D{package}_EXECUTABLE=$(brew --prefix
          {package|lower})/bin/{package|lower}, or put that folder first on PATH
        when:
          package: '^BISON$'
          found: '^2\.3$'
      - description: >-
          the package was built for another word size: install a {package} that matches the compiler
          (64-bit or 32-bit; in a cross build, one built for the target), or select the matching target
          with -A x64
        when:
          record: 'version: \S+ \((?:32|64)bit\)'
      - description: >-
          name the interpreter in a fresh build folder, installing it first if need be:
          -DPYTHON_EXECUTABLE=/path/to/python (-DPython3_EXECUTABLE or -DPython_EXECUTABLE with the newer
          modules)
        when:
          package: '^Python'
      - description: >-
          install or upgrade to a version of {package} that fits[[ ({wanted})]], and point CMake at it with
          -D[[{root}||{package}_ROOT]]=/prefix or -DCMAKE_PREFIX_PATH=/prefix
      - description: >-
          if that version is installed already, delete CMakeCache.txt (or run cmake --fresh): the cache holds the path
          of the other one
      - description: >-
          if the project works with the version you have, change the version in find_package({package} ...), or build a
          release of the project that matches it
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:37 (message):
              Could NOT find CURL: Found unsuitable version "7.29.0", but required is at
              least "7.61" (found /usr/lib64/libcurl.so)
          says: (7.29.0)
        - log: |
            CMake Error at CMakeLists.txt:12 (find_package):
              Could not find a configuration file for package "Catch2" that is compatible
              with requested version "3".

              The following configuration files were considered but not accepted:

                /usr/lib/cmake/Catch2/Catch2Config.cmake, version: 2.13.10
          says: (2.13.10)
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Could NOT find ZLIB: Found unsuitable version "", but required is at least
              "1.2" (found ZLIB_LIBRARY-NOTFOUND)
          says: 'zlib1g-dev'
        - log: |
            CMake Error at CMakeLists.txt:6 (find_package):
              Could not find a configuration file for package "fmt" that is compatible
              with requested version "".

              The following configuration files were considered but not accepted:

                /usr/lib/cmake/fmt/fmt-config.cmake, version: 9.1.0 (64bit)
          says: 'another word size'
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (find_package):
            Could not find a package configuration file provided by "Torch" with any of
            the following names:

  - id: cmake/package-component-missing
    match:
      - 'Failed to find (?:required )?Qt\d? component "(?<component>\w+)"'
      - '(?<!-- )Could NOT find (?:KF[56]|Qt[56]) \(missing: (?<component>[A-Z][A-Za-z0-9]+)[ )]'
    refines: [cmake/package-rejected-itself, cmake/package-not-found]
    when:
      record: '(?<package>(?<=find )KF[56]|Qt[56]|Qt(?= component)(?![\s\S]*Qt[56]))'
    unless:
      kind: 'warning'
    let:
      module: '{package}{component}'
    title: the {package} component[[ {component}]] is not installed
    explanation: >-
      {package} itself was found, but distributions and installers split it into one package for each component.
    fixes:
      - description: 'install {module}: {module|packages:cmake}'
        command: '{module|install:cmake}'
      - description: 'install it: on Debian it is usually lib{module|lower}-dev'
        when:
          package: '^KF'
        unless:
          'module|packages:cmake': '.'
      - description: >-
          install the development package of {module}: on Debian, apt-file search {module}Config.cmake names it; on
          Fedora, dnf install 'cmake({module})'
        unless:
          'module|packages:cmake': '.'
      - description: >-
          with Qt's own installer, add the module in the Maintenance Tool, and keep -DCMAKE_PREFIX_PATH on that kit
        when:
          package: 'Qt'
      - description: >-
          if the component is under another prefix, add that to -DCMAKE_PREFIX_PATH; if the project does not use it,
          take it out of find_package({package} COMPONENTS ...)
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:22 (find_package):
              Found package configuration file:

                /usr/lib/cmake/Qt6/Qt6Config.cmake

              but it set Qt6_FOUND to FALSE so package "Qt6" is considered to be NOT
              FOUND.  Reason given by package:

              Failed to find required Qt component "Svg".
          says: qt6-svg-dev
      no_match:
        - |
          CMake Error at CMakeLists.txt:4 (find_package):
            Found package configuration file:

              /opt/glaze/lib/cmake/Glaze/GlazeConfig.cmake

            but it set Glaze_FOUND to FALSE so package "Glaze" is considered to be NOT
            FOUND.

  - id: cmake/package-dependency-missing
    match: '(?<user>[\w+.-]+) could not be found because dependency (?<package>[\w+.-]+) could not be found'
    if_green: drop
    refines: cmake/package-rejected-itself
    title: '{user} needs {package}, which CMake cannot find'
    explanation: >-
      The package file of {user} calls find_dependency({package}), so the development files of both must be installed.
    fixes:
      - description: >-
          {package} {found} is older than the {wanted} that {user} needs: upgrade {package}, or the
          whole system, so that both are of one release
        when:
          before: '(?s)requested version "(?<wanted>\d[\d.]*)".*?, version: (?<found>\d[\d.]*)'
          'wanted|above:found': '.'
        guess: true
      - *install
      - *install-any
      - description: if it is installed in an unusual place, add its prefix to -DCMAKE_PREFIX_PATH
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:35 (find_package):
              but it set Qt6Gui_FOUND to FALSE so package "Qt6Gui" is considered to be
              NOT FOUND.  Reason given by package:

              Qt6Gui could not be found because dependency WrapOpenGL could not be found.
          says: libgl1-mesa-dev
        - log: |
            CMake Warning at /usr/share/cmake/Modules/CMakeFindDependencyMacro.cmake:76 (find_package):
              Could not find a configuration file for package "Clay" that is
              compatible with requested version "6.7.0".

              The following configuration files were considered but not accepted:

                /usr/lib/cmake/Clay/ClayConfig.cmake, version: 6.6.0

            CMake Error at CMakeLists.txt:4 (find_package):
              Found package configuration file:

                /usr/lib/cmake/Kiln/KilnConfig.cmake

              but it set Kiln_FOUND to FALSE so package "Kiln" is considered to be NOT
              FOUND.  Reason given by package:

              Kiln could not be found because dependency Clay could not be found.
          says: 'Clay 6.6.0 is older than the 6.7.0'
      no_match:
        - |
          CMake Error at CMakeLists.txt:4 (find_package):
            Found package configuration file:

              /opt/glaze/lib/cmake/Glaze/GlazeConfig.cmake

            but it set Glaze_FOUND to FALSE so package "Glaze" is considered to be NOT
            FOUND.

  - id: cmake/find-module-missing
    match: 'No "Find(?<package>[\w+.-]+)\.cmake" found in CMAKE_MODULE_PATH'
    title: there is no Find{package}.cmake in CMAKE_MODULE_PATH
    explanation: >-
      find_package was limited to module mode, and neither CMake nor the project's module path has a find module for
      {package}.
    fixes:
      - description: >-
          add the folder that holds Find{package}.cmake before the call: list(APPEND CMAKE_MODULE_PATH
          "${CMAKE_CURRENT_SOURCE_DIR}/cmake")
      - description: >-
          if {package} installs its own package file, call find_package({package} CONFIG) and install its development
          package
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:35 (find_package):
            No "FindGlaze.cmake" found in CMAKE_MODULE_PATH.

  - id: cmake/find-module-gave-up
    match: 'No REQUIRED_VARS specified for (?i)find_package_handle_standard_args'
    unless: {kind: warning}
    if_green: drop
    confidence: medium
    title: a find module had nothing to check
    explanation: >-
      The module built its list of required variables from components, and the list came out empty: none was requested
      or none was found.
    fixes:
      - description: >-
          install the development packages of the library whose Find module the call stack names, and list its
          COMPONENTS in find_package
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:32 (message):
            No REQUIRED_VARS specified for FIND_PACKAGE_HANDLE_STANDARD_ARGS()
        - 'No REQUIRED_VARS specified for FIND_PACKAGE_HANDLE_STANDARD_ARGS()'

  - id: cmake/required-packages-missing
    match:
      - 'REQUIRED package\(s\) are missing, aborting CMake run'
    when:
      'before|or:-': '(?:REQUIRED packages have not been found:\s+\* (?<package>[\w+.-]*\w)|\z)'
    title: required packages are missing[[, first {package}]]
    explanation: >-
      The project looks for all its dependencies and stops at the end. They are listed above, under "The following
      REQUIRED packages have not been found".
    fixes:
      - *install
      - *kde
      - description: >-
          install the development package of each one in that list; in a package build, add them to Build-Depends or
          BuildRequires
      - description: for those installed in an unusual place, add the prefix to -DCMAKE_PREFIX_PATH
    examples:
      match:
        - log: |
            -- The following REQUIRED packages have not been found:

             * LibXml2

            CMake Error at CMakeLists.txt:34 (message):
              feature_summary() Error: REQUIRED package(s) are missing, aborting CMake
              run.
          says: libxml2-dev

  - id: cmake/notfound-variable
    match: 'variables are used in this project, but they are set to NOTFOUND'
    when:
      rest: '(?:CMake files:\s+(?:\S*/)?(?<variable>(?:X11_(?=\w+_(?:LIB|INC)))?(?<package>[\w+-]+?)(?:_(?i:LIB|INC)\w*)?)(?:\s|$)|\z)'
    title: '[[{variable} is NOTFOUND||variables are NOTFOUND]], but a target uses the value'
    explanation: >-
      A find_library or find_path call failed, the project did not check, and a target then used the result as a library
      or include folder.
    fixes:
      - description: >-
          newer CUDA toolkits no longer have that library (cublas_device went in CUDA 10, nppi was split in 9, nppicom
          went in 11): upgrade CMake and the project, or build with the CUDA release that it was written for
        when:
          variable: '^CUDA_(?:cublas_device|nppi|nppicom|nvcuvid)_'
        guess: true
      - description: >-
          install the CUDA toolkit, and pass -DCUDA_TOOLKIT_ROOT_DIR=/usr/local/cuda in a fresh build folder
        when:
          variable: '^CUDA_(?:CUDART|TOOLKIT|cudart)'
      - description: >-
          that is the driver's libcuda: install the NVIDIA driver, or pass
          -DCUDA_CUDA_LIBRARY=/usr/local/cuda/lib64/stubs/libcuda.so
        when:
          variable: '^CUDA_CUDA_LIB'
      - *install
      - description: >-
          install the development package of the library behind [[{variable}||each variable listed]], then run CMake
          again
        unless:
          'package|packages:cmake': '.'
      - description: >-
          if it is installed, set the variable to the library file or header folder, -D[[{variable}||NAME]]=/path, or
          add its prefix to -DCMAKE_PREFIX_PATH
      - description: 'after installing it, delete CMakeCache.txt: some find modules do not search a second time'
    examples:
      match:
        - log: |
            CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
            Please set them or make sure they are set and tested correctly in the CMake files:
            PNG_LIBRARY (ADVANCED)
                linked by target "kiln" in directory /src/kiln
          says: libpng-dev
        - log: |
            CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
            Please set them or make sure they are set and tested correctly in the CMake files:
            X11_Xmu_LIB (ADVANCED)
          says: 'libxmu-dev'

  - id: cmake/notfound-value-used
    match:
      - '(?<variable>\w+)-NOTFOUND'', needed by'
      - '(?:cannot find|library not found for|unable to find library) -l(?<variable>\w+)-NOTFOUND'
      - 'cannot open (?:input )?file ''(?<variable>\w+)-NOTFOUND'
      - 'o such file or directory: ''(?<variable>\w+)-NOTFOUND'
      - 'Found relative path while evaluating include directories of .*?(?<variable>\w+)-NOTFOUND'
      - 'contains relative path in its INTERFACE_\w+: "(?:\S*/)?(?<variable>\w+)-NOTFOUND'
      - 'includes non-existent path "(?:\S*/)?(?<variable>\w+)-NOTFOUND'
    refines: [cmake/path-must-be-absolute, ninja/input-missing, make/input-missing,
              link/cmake-name-taken-for-library, link/library-not-found]
    let:
      name: '{variable|strip:*_EXECUTABLE|strip:*_PROGRAM|strip:*_LIBRARY|strip:*_LIB|strip:*_INCLUDE_DIR|strip:*_C|strip:*_CXX|lower}'
    title: CMake did not find {variable}, and the build used "{variable}-NOTFOUND" as a path
    explanation: >-
      A find_program, find_library or find_path call failed while configuring. The project did not check the result, so
      the failure shows only now.
    fixes:
      - description: 'install it, then run CMake again: [[{name|packages:command}||{name|packages:cmake}]]'
        command: '[[{name|install:command}||{name|install:cmake}]]'
      - description: install {name}, or give its full path with -D{variable}=/path, and run CMake again
      - description: >-
          add REQUIRED to the find_program or find_library call, so that configuring stops with a clear message
    examples:
      match:
        - log: |
            CMake Error in CMakeLists.txt:
              Target "kiln" contains relative path in its INTERFACE_INCLUDE_DIRECTORIES:

                "PNG_INCLUDE_DIR-NOTFOUND"
          says: 'libpng-dev'
        - log: 'ninja: error: ''PNG_LIBRARY-NOTFOUND'', needed by ''kiln'', missing and no known rule to make it'
          says: libpng-dev
        - log: |
            make[2]: *** No rule to make target 'clay-NOTFOUND', needed by 'kiln'.  Stop.
          says: 'did not find clay'
      no_match:
        - 'ninja: error: ''glaze/lib/libglaze.a'', needed by ''kiln'', missing and no known rule to make it'

  - id: cmake/required-file-not-found
    match: 'Could not find (?<variable>\S+) using the following (?:names|files):(?: (?<name>[^\s,]+))?'
    title: CMake cannot find [[{name}, for ]]{variable}
    explanation: >-
      A find_library, find_path, find_file or find_program call marked REQUIRED found nothing on CMake's search paths.
    fixes:
      - description: 'install {name}: {name|packages:command}'
        command: '{name|install:command}'
        when:
          record: '\(find_program\)'
      - description: 'install {name}: [[{name|packages:header}||{name|packages:library}]]'
        command: '[[{name|install:header}||{name|install:library}]]'
        unless:
          record: '\(find_program\)'
      - description: >-
          install the package that provides [[{name}||it]], and add its prefix to -DCMAKE_PREFIX_PATH if that is an
          unusual one
      - description: or give the full path yourself with -D{variable}=/path
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:11 (find_library):
              Could not find ZSTD_LIB using the following names: zstd, zstd_static
          says: libzstd-dev
