# Packages whose absence under CMake has remedies of its own: Python, Qt, Java, OpenMP, threads and CUDA.
format: 1
rules:
  - id: cmake/python-development-missing
    match:
      - '(?<!-- )Could NOT find (?<package>Python[23]?) \(missing: (?![^)]*(?:_EXECUTABLE|Interpreter))[^)]*(?:INCLUDE_DIRS|LIBRARIES|Development)'
      - '(?<!-- )Could NOT find (?<package>PythonLibs)(?!: Found unsuitable)'
    refines: cmake/numpy-missing
    unless:
      kind: 'warning'
      record: 'missing: \w+_NumPy_INCLUDE_DIRS\s+NumPy\)'
    title: CMake cannot find Python's headers and library
    explanation: >-
      Building against Python needs Python.h and libpython for the very interpreter that CMake chose. Distributions
      package them apart from the interpreter.
    fixes:
      - description: >-
          install Python's development files: {'Python3'|packages:cmake}; for a second Python, the package of that
          version, such as python3.12-dev
        command: '{''Python3''|install:cmake}'
      - description: >-
          choose the interpreter whose headers you have: -D{package}_EXECUTABLE=$(command -v python3) or
          -D{package}_ROOT_DIR=/prefix
        unless:
          package: 'Libs'
      - description: >-
          give the paths: -DPYTHON_INCLUDE_DIR= the folder of Python.h and -DPYTHON_LIBRARY= the libpython file;
          python3-config --includes --ldflags prints both
        when:
          package: 'Libs'
      - description: >-
          an extension module needs no libpython, which manylinux images lack: ask for COMPONENTS Interpreter
          Development.Module
        unless:
          package: 'Libs'
      - description: >-
          if CMake picked the wrong Python, name the interpreter with -DPython3_EXECUTABLE
          (-DPYTHON_EXECUTABLE in older projects) in a fresh build folder
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:5 (message):
              Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Python3_LIBRARIES
              Development) (found version "3.11.2")
          says: python3-dev
      no_match:
        - |
          CMake Error at CMakeLists.txt:26 (message):
            Could NOT find Python3 (missing: Python3_NumPy_INCLUDE_DIRS NumPy) (found
            version "3.11.2")

  - id: cmake/numpy-missing
    match: '(?<!-- )Could NOT find (?<package>Python[23]?) \(missing: \w+_NumPy_INCLUDE_DIRS'
    refines: cmake/python-not-found
    unless:
      kind: 'warning'
    title: the Python that CMake chose has no NumPy
    explanation: >-
      CMake imports numpy in the interpreter it found to locate NumPy's headers. That may be another interpreter than
      the one you use.
    fixes:
      - description: >-
          install NumPy for that interpreter, with pip or as {'numpy'|packages:python} (in a virtual
          environment, if pip refuses to change the system)
        command: python3 -m pip install numpy
      - description: 'or choose the interpreter that has it: -D{package}_EXECUTABLE=$(command -v python3)'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:26 (message):
            Could NOT find Python3 (missing: Python3_NumPy_INCLUDE_DIRS NumPy) (found
            version "3.11.2")
      no_match:
        - |
          CMake Error at CMakeLists.txt:17 (message):
            Could NOT find PythonInterp (missing: PYTHON_EXECUTABLE)

  - id: cmake/python-not-found
    match: '(?<!-- )Could NOT find (?<package>Python[23]?|PythonInterp)\b'
    refines: cmake/package-not-found
    unless:
      kind: 'warning'
    let:
      variable: '{package|strip:*Interp}'
    title: CMake cannot find a suitable Python interpreter
    explanation: No Python of the required version is on PATH, or CMake rejected the one it found.
    fixes:
      - description: 'install Python 3 with its development files: {''Python3''|packages:cmake}'
        command: '{''Python3''|install:cmake}'
        unless:
          package: '2'
      - description: >-
          the project wants Python 2, which most systems no longer ship: install python2, or use a release of the
          project that supports Python 3
        when:
          package: '2'
      - description: 'name the interpreter: -D{package}_EXECUTABLE=/path/to/python, or -D{package}_ROOT_DIR=/prefix'
        unless:
          package: 'Interp'
      - description: 'name the interpreter: -DPYTHON_EXECUTABLE=$(command -v python3)'
        when:
          package: 'Interp'
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:17 (message):
              Could NOT find PythonInterp (missing: PYTHON_EXECUTABLE)
          says: '-DPYTHON_EXECUTABLE='
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Could NOT find X11 (missing: Xrandr)

  - id: cmake/python-module-missing
    match:
      - '(?i)python[23]? (?:module|package|library) [''"`]?(?<module>[a-z_][\w.]*\w)[''"`]? (?:is |was )?(?:not found|not installed|missing|required|could not be)'
      - '(?i)(?:not find|missing(?: required)?|unable to find|failed to find) (?:the )?python[23]? (?:module|package):? [''"`]?(?<module>[a-z_][\w.]*\w)'
      - 'Unable to find either executable ''(?<module>empy)'' or Python module'
    in: cmake
    rank: generic
    refines: cmake/dependency-missing
    title: the build needs the Python module {module}
    explanation: The project imports it while configuring, in the interpreter that CMake found.
    fixes:
      - description: 'install {module}: {module|packages:python}'
        command: '{module|install:python}'
      - description: >-
          install {module} for that interpreter with pip, or choose one that has it with
          -DPython3_EXECUTABLE=/path/to/python
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:22 (message):
              Python module 'jinja2' not found
          says: python3-jinja2
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Dependency not found: sqlite3

  - id: cmake/java-not-found
    match: '(?<!-- )Could NOT find (?<package>JNI|Java)\b(?!: Found unsuitable)'
    refines: cmake/package-not-found
    unless:
      kind: 'warning'
    title: CMake cannot find a Java development kit for {package}
    explanation: It needs a full JDK, with javac, jni.h and libjvm; a JRE or a headless JDK lacks some of them.
    fixes:
      - description: 'install a JDK: {''JNI''|packages:cmake}'
        command: '{''JNI''|install:cmake}'
      - description: export JAVA_HOME as the JDK's folder, delete CMakeCache.txt and configure again
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:20 (message):
            Could NOT find JNI (missing: JAVA_INCLUDE_PATH JAVA_AWT_LIBRARY)
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Could NOT find X11 (missing: Xrandr)

  - id: cmake/openmp-not-found
    match: '(?<!-- )Could NOT find OpenMP'
    refines: cmake/package-not-found
    unless:
      kind: 'warning'
    title: the compiler cannot build OpenMP programs
    explanation: >-
      CMake's test program did not compile with any OpenMP flag. Clang needs the separate libomp, and Apple's clang does
      not ship it.
    fixes:
      - description: 'install the OpenMP run-time: {''OpenMP''|packages:cmake}'
        command: '{''OpenMP''|install:cmake}'
      - description: on macOS, after brew install libomp, pass -DOpenMP_ROOT=$(brew --prefix libomp)
        unless: {system: linux|windows}
      - description: >-
          or configure a fresh build folder with gcc, which includes OpenMP: -DCMAKE_C_COMPILER=gcc
          -DCMAKE_CXX_COMPILER=g++
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:30 (message):
            Could NOT find OpenMP_CXX (missing: OpenMP_CXX_FLAGS OpenMP_CXX_LIB_NAMES)
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Could NOT find X11 (missing: Xrandr)

  - id: cmake/threads-not-found
    match: '(?<!-- )Could NOT find Threads'
    refines: cmake/package-not-found
    unless:
      kind: 'warning'
    title: CMake's test for a thread library failed
    explanation: >-
      Threads are part of the C library, so the test usually fails for another reason: a bad flag in CFLAGS, -Werror, or
      an incomplete cross toolchain.
    fixes:
      - description: >-
          read the compiler's error for the pthread test in CMakeFiles/CMakeConfigureLog.yaml (CMakeError.log before
          CMake 3.26), then remove the offending flag from CFLAGS or CMAKE_C_FLAGS and delete CMakeCache.txt
        guess: true
      - description: >-
          enable C as well, project(NAME C CXX), and set THREADS_PREFER_PTHREAD_FLAG to ON before find_package(Threads)
      - description: 'install the C library''s development files for the target: {''Threads''|packages:cmake}'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:34 (message):
            Could NOT find Threads (missing: Threads_FOUND)
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Could NOT find X11 (missing: Xrandr)

  - id: cmake/qt-version-mismatch
    match:
      - 'Found unsuitable Qt version "(?<found>[^"]*)"'
      - 'The INTERFACE_QT_MAJOR_VERSION property of "(?<found>[^"]+)" does not'
    refines: cmake/package-not-found
    unless:
      kind: 'warning'
    title: the Qt that CMake found is not the major version that the project needs
    explanation: One build can use one major version of Qt. CMake took the first qmake or Qt package on its search path.
    fixes:
      - description: >-
          Qt 5 and Qt 6 are mixed in one target: make every find_package and every linked library
          use the same one (often -DQT_MAJOR_VERSION=6), in a fresh build folder
        when:
          line: 'INTERFACE_QT_MAJOR'
      - description: >-
          install the Qt that the project was written for and select it, in a fresh build folder:
          -DQT_QMAKE_EXECUTABLE=/path/to/qmake for Qt 4, -DCMAKE_PREFIX_PATH=/path/to/Qt/kit for Qt 5 and 6
      - description: >-
          or switch the project, and every library it links, to the Qt you have; many have an option such as
          -DQT_MAJOR_VERSION=6
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:42 (message):
            Found unsuitable Qt version "5.15.8" from /usr/bin/qmake, this code
            requires Qt 4.x
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Could NOT find Doxygen (missing: dot) (found version "1.9.4")

  - id: cmake/qt-autogen-failed
    match:
      - '(?:AutoMoc|AutoUic|AutoRcc|AutoGen) (?:subprocess )?error$'
      - 'AUTOMOC: error'
      - 'AUTOMOC for target \S+: The "\w+" executable'
      - 'AUTOGEN: No valid Qt version found for target'
    rank: generic
    confidence: medium
    title: Qt's code generator (moc, uic or rcc) failed
    explanation: CMake runs these before compiling. The lines after the heading name the file and the reason.
    fixes:
      - description: >-
          if a .cpp file declares a Q_OBJECT class, end it with #include "NAME.moc"; if a .ui, .qrc or header file is
          named as missing, add it to the target's sources or to AUTOUIC_SEARCH_PATHS
      - description: >-
          call find_package(Qt6 COMPONENTS Core) (or Qt5) before the target is created, and delete the build folder
          after a Qt upgrade so that the matching moc runs
    examples:
      match:
        - |
          AutoMoc error
          -------------
          "SRC:/dial.cpp"
          contains a "Q_OBJECT" macro, but does not include "dial.moc"!

  - id: cmake/qml-module-missing
    match:
      - 'QML module [''"]?(?<name>[A-Za-z][\w.]*\w)\S* (?:[\d.]+ )?(?:is |was )?not (?:found|installed)'
      - 'module "(?<name>(?:Qt|org\.)[\w.]+)" is not installed'
    in: failure
    title: the QML module {name} is not installed
    explanation: QML modules are packaged apart from Qt's development files.
    fixes:
      - description: >-
          install it: on Debian, qml-module-NAME for Qt 5 or qml6-module-NAME for Qt 6, where NAME is
          {name|lower} with hyphens for dots
      - description: 'if it is installed elsewhere, add its folder to QML_IMPORT_PATH (Qt 5: QML2_IMPORT_PATH)'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            QML module org.kde.kirigami not found

  - id: cmake/cuda-toolkit-not-found
    match:
      - 'Specify CUDA_TOOLKIT_ROOT_DIR'
      - '(?<!-- )Could NOT find CUDA(?:Toolkit)? \(missing'
      - '(?<!-- )Could not find .?nvcc.?(?:, please set| executable in)'
      - 'Failed to find nvcc\.'
      - 'Couldn''t find CUDA library root'
      - 'Unable to find cuda_runtime\.h in'
      - 'Unable to find cudart library'
      - 'Caffe2 version uses CUDA but I cannot find'
    refines: cmake/package-not-found
    unless:
      kind: 'warning'
    title: CMake cannot find the CUDA toolkit
    explanation: >-
      It locates the toolkit through nvcc. The GPU driver alone does not include it, nor do run-time container images,
      and NVIDIA's installer does not put it on PATH.
    fixes:
      - description: >-
          if it is installed, put nvcc on PATH and name its root: -DCUDAToolkit_ROOT=/usr/local/cuda
          (-DCUDA_TOOLKIT_ROOT_DIR in projects that use FindCUDA)
        command: export PATH=/usr/local/cuda/bin:$PATH
      - description: >-
          otherwise install the CUDA toolkit (in a container, start from a -devel image), or turn off the project's CUDA
          option
      - description: see whether a toolkit is installed
        check: true
        command: 'ls -d /usr/local/cuda* /opt/cuda*'
        unless:
          system: 'windows'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:10 (message):
            Specify CUDA_TOOLKIT_ROOT_DIR
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Could NOT find X11 (missing: Xrandr)

  - id: cmake/cuda-compiler-not-found
    match:
      - 'No CMAKE_CUDA_COMPILER could be found'
      - 'The CMAKE_CUDA_COMPILER: \S+ is not a full path'
    refines: [cmake/compiler-not-found, cmake/compiler-path-wrong]
    title: CMake cannot find nvcc
    explanation: >-
      The project enables the CUDA language, and no CUDA compiler is on PATH. NVIDIA's installer puts it in
      /usr/local/cuda/bin without adding that folder.
    fixes:
      - description: name it with -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc, or for every build
        command: export CUDACXX=/usr/local/cuda/bin/nvcc PATH=/usr/local/cuda/bin:$PATH
      - description: >-
          if there is no nvcc, install the CUDA toolkit (the driver is not enough), or turn off the project's CUDA
          option
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:28 (project):
            No CMAKE_CUDA_COMPILER could be found.
      no_match:
        - |
          CMake Error at CMakeLists.txt:30 (project):
            No CMAKE_Fortran_COMPILER could be found.

  - id: cmake/cuda-toolset-not-found
    match: 'No CUDA toolset found'
    title: Visual Studio has no CUDA integration
    explanation: >-
      The Visual Studio generator compiles CUDA through MSBuild extensions, which CUDA's installer adds only to the
      Visual Studio versions present at the time, and never to Build Tools.
    fixes:
      - description: >-
          copy the files in the toolkit's extras\visual_studio_integration\MSBuildExtensions to Visual Studio's
          MSBuild\Microsoft\VC\v170\BuildCustomizations, or reinstall CUDA with Visual Studio Integration
      - description: or name the toolkit with -T cuda="%CUDA_PATH%"
      - description: or use -G Ninja from a Developer Command Prompt, which needs no integration
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:18 (message):
            No CUDA toolset found.

  - id: cmake/cuda-architectures-unset
    match:
      - 'CMAKE_CUDA_ARCHITECTURES must be (?:non-empty|valid) if set'
      - 'Failed to (?:detect a default|find a working) CUDA architecture'
      - 'CUDA_ARCHITECTURES is (?:empty for target|set to "native", but no)'
      - 'CMAKE_CUDA_ARCHITECTURES: \S+ is not one of the following'
      - 'HIP_ARCHITECTURES is empty for target'
      - 'Failed to find a default HIP architecture'
      - 'Unknown CUDA Architecture Name'
    rank: generic
    refines: [env/variable-mentioned, cmake/dependency-missing]
    unless:
      kind: 'warning'
    title: CMake has no valid GPU architecture to compile for
    explanation: >-
      CMake takes the default from a trial run of nvcc. That fails when nvcc is not found or rejects the host compiler,
      and "native" needs a visible GPU.
    fixes:
      - description: >-
          name your GPU, in a fresh build folder, as in -DCMAKE_HIP_ARCHITECTURES=gfx1100; this prints
          its name
        command: 'rocm_agent_enumerator'
        when:
          line: 'HIP'
      - description: >-
          for a PyTorch extension, export TORCH_CUDA_ARCH_LIST with architectures that your PyTorch knows, such as "8.6"
        when:
          line: 'Architecture Name'
      - description: >-
          name your GPU's compute capability and the compiler, in a fresh build folder: -DCMAKE_CUDA_ARCHITECTURES=86
          -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc; this prints the number
        command: nvidia-smi --query-gpu=compute_cap --format=csv
      - description: >-
          if nvcc rejects your gcc, add -DCMAKE_CUDA_HOST_COMPILER= an older g++ that this CUDA release supports
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:19 (message):
            CMAKE_CUDA_ARCHITECTURES must be non-empty if set.
        - log: |
            CMake Error in CMakeLists.txt:
              HIP_ARCHITECTURES is empty for target "kiln".
          says: 'CMAKE_HIP_ARCHITECTURES'
      no_match:
        - |
          CMake Error at CMakeLists.txt:19 (message):
            Looking for Sphinx - failed

  - id: cmake/python-word-size-mismatch
    match: 'Python is (?<python>\d\d)-bit, chosen compiler is (?<compiler>\d\d)-bit'
    in: cmake
    title: Python is {python}-bit, but the compiler builds {compiler}-bit code
    explanation: >-
      An extension module must match the interpreter that loads it. Visual Studio generators before 2019 default to 32
      bits.
    fixes:
      - description: 'select the 64-bit compiler in a fresh build folder: -A x64, or the x64 Native Tools prompt'
        when:
          python: '64'
      - description: or install a {compiler}-bit Python, and name it with -DPYTHON_EXECUTABLE
      - description: >-
          in a cross build, give pybind11 the target's Python settings, with PYBIND11_USE_CROSSCOMPILING in 2.13 and
          later
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Python config failure: Python is 64-bit, chosen compiler is 32-bit
