# Libraries and programs that are found, but do not fit each other or this machine.
format: 1
rules:
  - id: loader/libstdcxx-too-old
    match:
      - '(?<library>[^\s:]+): version [`''"]?(?<version>(?:GLIBCXX|CXXABI)_[\w.]+)[''"]? not found \(required by (?<user>[^)]+)'
      - 'libstdc\+\+\.so\.6: version [`''"]?(?<version>(?:GLIBCXX|CXXABI)_[\w.]+)[''"]? not found'
    refines: loader/symbol-version-missing
    title: '[[{library}||libstdc++.so.6]] is too old[[ for {user|basename}]]: it lacks {version}'
    same: libstdc++
    explanation: >-
      The code was built with a newer GCC than the one that this libstdc++ comes from, and the
      loader found the old library first.
    fixes:
      - description: update conda's libstdc++, which hides the system's newer one
        when: {library: 'conda|mamba|miniforge'}
        command: conda install -c conda-forge libstdcxx-ng
      - description: >-
          put the newer GCC's lib64 folder on LD_LIBRARY_PATH and pass that to actions; rules that
          lack use_default_shell_env do not get it
        when: {record: 'bazel-out/|execroot/'}
        bazelrc:
          - add: build --action_env=LD_LIBRARY_PATH
          - add: build --host_action_env=LD_LIBRARY_PATH
      - description: link libstdc++ into the tools that Bazel builds, which makes them larger
        when: {record: 'bazel-out/(?:host|[^/]*-exec)'}
        bazelrc:
          - add: common --repo_env=BAZEL_LINKOPTS=-static-libstdc++:-static-libgcc
            local: true
          - add: common --repo_env=BAZEL_LINKLIBS=-l%:libstdc++.a:-lm
            local: true
      - description: put the libstdc++ of the newer compiler first on the loader's path
        command: export LD_LIBRARY_PATH=$(dirname $(g++ -print-file-name=libstdc++.so.6)):$LD_LIBRARY_PATH
      - description: >-
          install a newer libstdc++ or use a newer distribution, or rebuild the program here, with
          -static-libstdc++ if it must run elsewhere
    reference: https://gcc.gnu.org/onlinedocs/libstdc++/manual/abi.html
    examples:
      match:
        - log: |
            ERROR: /src/kiln/BUILD:9:1: Action kiln.pb.h failed (Exit 1)
            bazel-out/host/bin/protoc: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.21' not found (required by bazel-out/host/bin/protoc)
          says: -static-libstdc++
        - log: "ImportError: /opt/miniconda3/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /src/kiln/_clay.so)"
          says: conda install
      no_match:
        - 'cmake: /opt/sdk/lib/libcurl.so.4: version `CURL_OPENSSL_4'' not found (required by cmake)'

  - id: loader/glibc-too-old
    match:
      - '(?<library>[^\s:]+): version [`''"]?GLIBC_(?<version>[\d.]+)[''"]? not found(?: \(required by (?<user>[^)]+))?'
    refines: loader/symbol-version-missing
    title: '[[{user|basename}||the program]] needs glibc {version}, newer than this system''s'
    same: glibc
    explanation: >-
      A binary runs only on a glibc at least as new as the one that it was linked against. glibc
      cannot safely be upgraded apart from the distribution.
    fixes:
      - description: >-
          if the file came from a cache shared with newer machines, rebuild it here with bazel clean
          and --noremote_accept_cached, and give each distribution its own cache
        when: {user: 'bazel-out/'}
      - description: use a newer distribution or container image, with glibc {version} or later
      - description: >-
          build [[{user|basename}||the program]] from source on this system, or take an older release
          or a static one
    examples:
      match:
        - log: "./mix: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by ./mix)"
          says: mix needs glibc 2.34
      no_match:
        - 'cmake: /opt/sdk/lib/libcurl.so.4: version `CURL_OPENSSL_4'' not found (required by cmake)'

  - id: loader/rpath-overrides-library-path
    match:
      - '\(RPATH from file (?<user>[^)]+)\)'
    when:
      record: '\(LD_LIBRARY_PATH\)|LD_LIBRARY_PATH='
    severity: warning
    confidence: medium
    title: the RPATH of {user|basename} is searched before LD_LIBRARY_PATH
    explanation: &rpath-explanation >-
      The loader tries an old-style RPATH first, so LD_LIBRARY_PATH cannot swap a library that is
      found there, for a debug build or any other.
    fixes: &rpath-fixes
      - description: install the library that you want into the folder that the RPATH names
      - description: load your copy first, by giving its full path in LD_PRELOAD
      - description: >-
          relink with -Wl,--enable-new-dtags, whose RUNPATH yields to LD_LIBRARY_PATH, or change it
          with patchelf --set-rpath
    reference: https://man7.org/linux/man-pages/man8/ld.so.8.html
    examples:
      match:
        - |
          $ LD_DEBUG=libs LD_LIBRARY_PATH=/src/kiln/debug ./mix
                4127: find library=libclay.so [0]; searching
                4127:  search path=/opt/kiln/lib (RPATH from file ./mix)

  - id: loader/rpath-pins-library
    match:
      - '\(RPATH\) Library rpath: \[(?<rpath>[^\]]+)\]'
    when:
      record: 'LD_LIBRARY_PATH'
    severity: warning
    confidence: medium
    title: the RPATH {rpath} is searched before LD_LIBRARY_PATH
    explanation: *rpath-explanation
    fixes: *rpath-fixes
    examples:
      match:
        - |
          $ export LD_LIBRARY_PATH=/src/kiln/debug
          $ readelf -d mix
           0x000000000000000f (RPATH)              Library rpath: [$ORIGIN/../lib]
      no_match:
        - |
          $ export LD_LIBRARY_PATH=/src/kiln/debug
           0x000000000000001d (RUNPATH)            Library runpath: [$ORIGIN/../lib]

  - id: loader/symbol-version-missing
    match:
      - '(?<library>[^\s:]+): version [`''"]?(?<version>[\w.]+)[''"]? not found \(required by (?<user>[^)]+)'
      - '(?<user>[^\s:]+): (?:undefined )?symbol:? \S+?,? version (?<version>\S+) not defined in file (?<library>\S+)'
    title: '{library} lacks the version {version} that {user|basename} needs'
    same: '{library}'
    explanation: >-
      The loader picked another copy of the library than the one that the program was linked
      against, often from conda or an SDK on LD_LIBRARY_PATH.
    fixes:
      - description: >-
          take the other copy's folder off LD_LIBRARY_PATH, or deactivate the environment; this
          shows which is loaded (give the file's path, if the log has only its name)
        command: ldd {user}
      - description: install a matching version of {library|basename}, or rebuild {user|basename} against this one
    examples:
      match:
        - "cmake: /opt/sdk/lib/libcurl.so.4: version `CURL_OPENSSL_4' not found (required by cmake)"

  - id: loader/cuda-runtime-mismatch
    match:
      - '(?<library>[^\s:]+\.so[\w.]*):? undefined symbol:? (?<symbol>(?i:__cuda|__nvJitLink|cuda|cublas|cudnn|cusparse|nccl)\w+)'
    refines: loader/undefined-symbol
    title: '{library|basename} was built against another CUDA than the one that is loaded'
    explanation: >-
      It needs {symbol}, which the CUDA libraries in this process do not have. Object files left
      from a build with another nvcc are enough to cause this.
    fixes:
      - description: >-
          delete the stale .o and .so files and the build folder, then rebuild with the nvcc that
          matches the CUDA version of your framework (set CUDA_HOME and PATH to it)
      - description: compare the two versions; for PyTorch
        command: nvcc --version; python3 -c 'import torch; print(torch.version.cuda)'
        check: true
      - description: >-
          install the framework's build for your CUDA, and take other CUDA versions off
          LD_LIBRARY_PATH
    examples:
      match:
        - log: 'ImportError: /src/kiln/ext/_fire.so: undefined symbol: __cudaRegisterFatBinaryEnd'
          says: [_fire.so was built against another CUDA, stale]
      no_match:
        - './mix: symbol lookup error: /usr/lib/libclay.so.2: undefined symbol: clay_wedge'

  - id: loader/framework-abi-mismatch
    match:
      - '(?<library>[^\s:]+\.so[\w.]*): undefined symbol: (?<symbol>_Z[A-Z]{1,4}(?:3c10|2at|5torch|6caffe2|10tensorflow|3tsl)\w+)'
    refines: loader/undefined-symbol
    title: '{library|basename} was built for another build of PyTorch or TensorFlow'
    explanation: >-
      These frameworks keep no stable C++ interface, so an extension works only with the version
      and the _GLIBCXX_USE_CXX11_ABI setting that it was compiled against.
    fixes:
      - description: >-
          delete the build folder of {library|basename} and rebuild it against the installed framework,
          with pip install --no-build-isolation --no-cache-dir --force-reinstall --no-deps
      - description: install the version of the framework that the extension was released for
      - description: >-
          compile with the framework's -D_GLIBCXX_USE_CXX11_ABI value and link its libraries; import
          the framework before the extension
    examples:
      match:
        - 'ImportError: /src/kiln/_fire.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
      no_match:
        - './mix: symbol lookup error: /usr/lib/libclay.so.2: undefined symbol: clay_wedge'

  - id: loader/python-abi-mismatch
    match:
      - '(?<library>[^\s:]+\.so[\w.]*): undefined symbol: (?<symbol>_?Py[A-Z_]\w+)'
      - 'Python version mismatch: module was compiled for Python'
      - 'Module use of python\d+\.dll conflicts with this version'
      - 'dynamic module does not define (?:module export|init) function'
    refines: loader/undefined-symbol
    title: '[[{library|basename}||an extension module]] was built for another Python[[: {symbol} is missing]]'
    explanation: >-
      An extension fits only the minor version of Python whose headers it was compiled with, and its
      file must carry the module's own name.
    fixes:
      - description: check that the name in PYBIND11_MODULE or PyInit_ is that of the file
        when: {line: dynamic module}
      - description: delete the build folder and rebuild or reinstall it with the Python that runs it
      - description: >-
          point CMake at that interpreter (CMake 3.24 or later; before, delete CMakeCache.txt)
        for: cmake
        command: >-
          cmake --fresh -B {build_directory|or:build} -DPython3_EXECUTABLE=$(command -v python3)
      - description: in a program that embeds Python, link libpython, or load it with RTLD_GLOBAL
        when: {symbol: .}
    examples:
      match:
        - 'ImportError: /src/kiln/_clay.so: undefined symbol: PyUnicode_FromFormat'
      no_match:
        - './mix: symbol lookup error: /usr/lib/libclay.so.2: undefined symbol: clay_wedge'

  - id: loader/undefined-symbol
    match:
      - 'symbol lookup error: (?<library>[^\s:]+): undefined symbol: (?<symbol>[\w.@]+)'
      - '(?<library>[^\s:]+\.so[\w.]*): undefined symbol: (?<symbol>[\w.@]+)'
      - 'Error relocating (?<library>[^\s:]+): (?<symbol>\w+): symbol not found'
      - '(?:dyld\S* |dlopen\(.*\): )Symbol not found: \(?(?<symbol>\w+)'
      - 'symbol not found in flat namespace \(?''?(?<symbol>\w+)'
      - 'The procedure entry point (?<symbol>\S+) could not be located'
    title: '[[{library|basename}||a library]] needs {symbol|short}, which no loaded library has'
    explanation: >-
      It was built against another version of a library than the one that is loaded, or was linked
      without the library that defines the symbol.
    fixes:
      - description: >-
          it was built for a newer macOS than this one: upgrade macOS, or rebuild it here or with a
          lower MACOSX_DEPLOYMENT_TARGET
        when:
          rest: '\A.*\n.*\(which was built for Mac OS X.*\n\s*Expected in: (?:/usr/lib/lib(?:System|c\+\+)|/System/)'
      - description: >-
          gcc's C++ library is needed, but the system's old one is loaded: put the compiler's lib folder
          on the run path, or rebuild with Apple's clang
        when:
          rest: 'Expected in: /usr/lib/libstdc\+\+'
      - description: >-
          build everything with one value of -D_GLIBCXX_USE_CXX11_ABI, since the symbol involves
          std::string
        when: {symbol: '__cxx11|B5cxx11|RKSs|ESs'}
      - description: >-
          rebuild or reinstall [[{library|basename}||it]] from clean against the versions of the libraries
          that are installed
      - description: >-
          see which copies are loaded, and take stale ones off LD_LIBRARY_PATH; after make install,
          run sudo ldconfig (give the file's path, if the log has only its name)
        command: ldd -r {library}
      - description: >-
          see which copies are loaded with otool -L, and take stale ones off DYLD_LIBRARY_PATH
        when:
          line: '(?i)dyld|symbol not found in flat|dlopen.*Symbol not found'
      - description: >-
          link the library or source file that defines it; -Wl,--no-undefined makes the linker report
          such gaps
    examples:
      match:
        - './mix: symbol lookup error: /usr/lib/libclay.so.2: undefined symbol: clay_wedge'
        - 'dyld[88]: Symbol not found: _clay_wedge'
        - log: |
            dyld: Symbol not found: _clay_wedge
              Referenced from: /opt/kiln/bin/mix (which was built for Mac OS X 12.0)
              Expected in: /usr/lib/libSystem.B.dylib
          says: 'MACOSX_DEPLOYMENT_TARGET'
      no_match:
        - 'ld.lld: error: undefined symbol: clay_wedge'

  - id: loader/wrong-architecture
    match:
      - '(?<program>[^\s:]+): cannot execute binary file'
      - '(?:(?<![^\s:''"(])(?!failed:)(?<program>[^\s:''"]+)[''"]?(?:, \w+\)")?: )?(?i:Exec format error)'
      - 'Bad CPU type in executable'
      - '(?<program>[^\s:]+): wrong ELF class: ELFCLASS'
      - 'mach-o file, but is an incompatible architecture'
      - 'mach-o, but wrong architecture'
      - 'is not a valid Win32 application'
      - '(?<program>[^\s:]+)(?<!/sh)(?<!^sh): 1: Syntax error: (?:"[()]" unexpected|word unexpected \(expecting "\)"\))$'
      - 'qemu-\w+: Could not open ''/lib\S*/ld-'
      - 'rosetta error: failed to open elf'
    title: '[[{program|basename}||a program or library]] was built for another architecture or system'
    explanation: >-
      The system cannot run this file[[ on {'architecture'|machine}]]. In a cross build, a tool was
      compiled for the target instead of the host; otherwise the wrong binary was downloaded, or a
      script lacks its #! line.
    fixes:
      - description: >-
          install the Bazel binary for this system and CPU (uname -m), such as linux-arm64; Bazelisk
          picks the right one
        when: {program: '(?:^|/)bazel(?:isk|-real|-\d[^/]*)?$'}
      - description: on Apple silicon, use the arm64 build, or install Rosetta to run Intel programs
        when: {line: 'Bad CPU type|mach-o'}
        command: softwareupdate --install-rosetta
      - description: >-
          list a tool that runs during the build under tools, or give its attribute cfg = "exec", and
          make the execution platform match this machine
        for: bazel
      - description: >-
          when cross-compiling, build the tool natively for the host and import it, or set
          CMAKE_CROSSCOMPILING_EMULATOR to qemu
        for: cmake
      - description: >-
          compare the output of "file" on it with uname -m, and install or rebuild it for this
          architecture; for a container, pass the right --platform
      - description: 'if it is a script, start it with a line such as #!/bin/sh'
    examples:
      match:
        - '/bin/bash: line 1: tools/mix: cannot execute binary file: Exec format error'
        - "OSError: [Errno 8] Exec format error: './mix'"
      no_match:
        - '/bin/sh: 1: Syntax error: word unexpected (expecting ")")'

  - id: loader/numpy-abi-mismatch
    match:
      - 'numpy\.(?:dtype|ndarray|ufunc) size changed, may indicate binary incompatibility'
      - 'module compiled against A[BP]I version \w+ but this version of numpy is'
      - 'compiled using NumPy 1\.x cannot be run in'
      - 'numpy\._?core\._?multiarray(?:_umath)? failed to import'
    unless: {line: RuntimeWarning}
    title: an extension was built against another NumPy than the installed one
    explanation: NumPy's C interface changes between releases, above all from 1 to 2.
    fixes:
      - description: upgrade the package that fails to import, or rebuild it against the installed NumPy
      - description: >-
          install the NumPy that it was built for; for a package from before NumPy 2 (in a virtual
          environment, if pip refuses to change the system)
        command: python3 -m pip install 'numpy<2'
      - description: >-
          if it was built for a newer NumPy than the one installed, upgrade NumPy (in a virtual
          environment, if pip refuses to change the system)
        command: python3 -m pip install --upgrade numpy
    examples:
      match:
        - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'

  - id: loader/two-openmp-runtimes
    match: 'OMP: Error #15: Initializing (?<second>\S+), but found (?<first>\S+) already initialized'
    title: two OpenMP runtimes are loaded ({first} and {second})
    explanation: >-
      Libraries in the process each bring their own copy, and the runtime refuses to run twice.
    fixes:
      - description: >-
          link one OpenMP runtime only; with Python, take all packages from one source (conda or pip),
          or use builds without MKL
      - description: >-
          set KMP_DUPLICATE_LIB_OK=TRUE, which skips the check and can give crashes or wrong results
    examples:
      match:
        - 'OMP: Error #15: Initializing libiomp5.dylib, but found libomp.dylib already initialized.'

  - id: loader/qt-versions-mixed
    match: 'Cannot mix incompatible Qt library \((?:version )?(?<one>[\w.]+)\) with this library \((?:version )?(?<other>[\w.]+)\)'
    title: parts of two Qt versions are loaded ({one} and {other})
    explanation: Qt's libraries and plugins must all be of one release.
    fixes:
      - description: >-
          take the other Qt off LD_LIBRARY_PATH and QT_PLUGIN_PATH (conda and Python wheels often bring
          one)
      - description: >-
          upgrade all Qt packages together, and rebuild any plugin or style that you built yourself
    examples:
      match:
        - 'Cannot mix incompatible Qt library (5.15.2) with this library (5.15.3)'

  - id: loader/qt-platform-plugin
    match: 'Could not (?:load|find) the Qt platform plugin "(?<plugin>\w+)"'
    if_green: drop
    confidence: medium
    unless: {plugin: wayland}
    title: Qt cannot start its platform plugin {plugin}
    explanation: The plugin or a library that it needs is missing, or there is no display.
    fixes:
      - description: >-
          install what the plugin needs, often libxcb-cursor0 or libxcb-xinerama0; QT_DEBUG_PLUGINS=1
          names it
        when:
          plugin: 'xcb'
      - description: without a display, as in CI, set QT_QPA_PLATFORM=offscreen or run under xvfb-run
      - description: >-
          point QT_QPA_PLATFORM_PLUGIN_PATH at this Qt's plugins/platforms folder, or deploy it with
          windeployqt or macdeployqt
    examples:
      match:
        - 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.'

  - id: loader/segments-misaligned
    match: 'ELF load command (?:address/offset not (?:properly |page-)aligned|alignment not page-aligned)'
    title: a library's segments do not fit the page size
    explanation: It was linked for smaller pages than this kernel uses, or strip or patchelf damaged it.
    fixes:
      - description: >-
          link it with -Wl,-z,max-page-size=65536, or install a build for this page size (getconf
          PAGESIZE)
      - description: >-
          if it was edited after linking, strip before running patchelf, and use current releases of
          both
    examples:
      match:
        - './gear: error while loading shared libraries: libcog.so: ELF load command address/offset not properly aligned'
