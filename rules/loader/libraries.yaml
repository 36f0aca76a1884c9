# Shared libraries that a program cannot find when it starts.
format: 1
tables:
  # What to say about LD_LIBRARY_PATH, by the failed command or the options in force.
  library_path:
    - command: '*LD_LIBRARY_PATH=*'
      says: the LD_LIBRARY_PATH that this one was given lacks the library's folder
    - command: '*exec*env*PATH=*'
      says: this one had no LD_LIBRARY_PATH
    - options: '*_env=LD_LIBRARY_PATH*'
      says: >-
        the LD_LIBRARY_PATH in the options lacks the folder or does not apply: --action_env reaches
        only targets, and --host_action_env only tools
    - options: '*--incompatible_strict_action_env* *--experimental_strict_action_env*'
      says: --incompatible_strict_action_env keeps your LD_LIBRARY_PATH out of it
    - build: bazel
      says: your LD_LIBRARY_PATH need not be part of it
      opening: Bazel runs each action with a cleared environment, and
    - build: '*'
      says: LD_LIBRARY_PATH, the program's RPATH and the folders known to ldconfig
      opening: The loader looks for shared libraries only in
  # Libraries that prebuilt programs often miss.
  runtime_libraries:
    - {name: 'libtinfo.so.5 libncurses*.so.5', get: 'install libtinfo5 and libncurses5 (ncurses-compat-libs on Fedora), or take a newer build of the program; recent distributions have only version 6'}
    - {name: 'libssl.so.1* libcrypto.so.1*', get: 'take a build of the program for OpenSSL 3, or install the compatibility package (libssl1.1, compat-openssl11)'}
    - {name: 'libcrypt.so.1', get: install libcrypt1 (libxcrypt-compat on Fedora and Arch)}
    - {name: 'libGL.so.1', get: install libgl1 (mesa-libGL on Fedora)}
    - {name: 'libglib-2.0.so.0 libgthread-2.0.so.0', get: install libglib2.0-0 (glib2 on Fedora)}
    - {name: 'libgomp.so.1', get: install libgomp1 (libgomp on Fedora)}
    - {name: 'libatomic.so.1', get: install libatomic1 (libatomic on Fedora)}
    - {name: 'libz.so.1', get: 'install zlib1g (zlib on Fedora), or lib32z1 for a 32-bit program'}
    - {name: 'libxml2.so.2', get: 'install libxml2; from 2.14 on it is libxml2.so.16, so there take a compatibility package (libxml2-legacy on Arch) or a newer build of the program'}
    - {name: 'libc++.so.1 libc++abi.so.1', get: install libc++1 and libc++abi1 (libcxx on Fedora)}
    - {name: 'libcudnn*', get: install the cuDNN of that major version for your CUDA}
    - {name: 'libcudart* libcublas* libcusolver* libcusparse* libcufft* libcurand* libcupti* libnvrtc*', get: 'install the CUDA toolkit of that version, or take a build of the program for the CUDA that you have'}
  # The option that sets a variable for the step that failed.
  env_option:
    - {step: 'test*', option: test_env}
    - {step: '*yes', option: host_action_env}
    - {step: '*', option: action_env}

rules:
  - id: loader/missing-libpython
    match:
      - '(?:(?<program>[^\s:]+): )?error while loading shared libraries: (?<library>libpython[\w.]+): cannot open shared'
      - '(?<library>libpython[\w.]+): cannot open shared object file'
      - 'Error loading shared library (?<library>libpython[\w.]+): No such file'
    refines: loader/missing-library
    let: &library-facts
      query: '{library}[[ {program}]][[ {options}]]'
      in_shell: '{library|find_library:shell}'
      in_system: '{library|find_library:system}'
      folder: '{query|find_library}'
      where: ['shell {in_shell}', 'system {in_system}', 'elsewhere {folder}', 'nowhere {probing}', unknown]
      step: '{kind}[[ {for_tool}]]'
      own_option: '{step|lookup:env_option:step:option}[[ {options}]]'
      bazel_says:
        - '{command|lookup:library_path:command:says}'
        - '{options|lookup:library_path:options:says}'
    title: '[[{program|basename}||the program]] cannot load {library}'
    same: '{library}'
    explanation: &library-explanation >-
      {build|lookup:library_path:build:opening} [[{bazel_says}||{build|lookup:library_path:build:says}]].[[ On
      this host the library is in {folder}.]]
    fixes:
      - description: >-
          pass LD_LIBRARY_PATH through, for target and tool builds alike; cache keys then differ
          between machines
        safety: safe
        unless:
          where: '^elsewhere'
          own_option: &pinned '^(\w+) .*--\1[= ]LD_LIBRARY_PATH='
        bazelrc: &pass-library-path
          - add: build --action_env=LD_LIBRARY_PATH
            unless: {options: '--action_env[= ]LD_LIBRARY_PATH='}
          - add: build --host_action_env=LD_LIBRARY_PATH
            unless: {options: '--host_action_env[= ]LD_LIBRARY_PATH=', bazel_version: '<4'}
          - add: test --test_env=LD_LIBRARY_PATH
            when: {kind: test, options: '--action_env[= ]LD_LIBRARY_PATH='}
      - &merge-library-folder
        description: add {folder} to the library path of actions
        safety: safe
        unless: {where: '^system'}
        bazelrc:
          - merge: build --action_env=LD_LIBRARY_PATH={folder|path}
            unless: {own_option: '^host|^test.*--test_env[= ]LD_LIBRARY_PATH'}
            local: true
          - merge: build --host_action_env=LD_LIBRARY_PATH={folder|path}
            when: {for_tool: 'yes'}
            local: true
          - merge: test --test_env=LD_LIBRARY_PATH={folder|path}
            when: {own_option: '^test.*--test_env[= ]LD_LIBRARY_PATH'}
            local: true
      - &extend-pinned-path
        description: >-
          add the folder that holds {library} to the list after --action_env=LD_LIBRARY_PATH= and
          --host_action_env=LD_LIBRARY_PATH=, also in any config that sets it
        for: bazel
        when: {own_option: *pinned}
        unless: {folder: .}
      - &export-library-path
        description: >-
          put the library's folder on the loader's path[[ (it is {folder})|| (write it in place of
          FOLDER)]]
        for: [cmake, other]
        command: export LD_LIBRARY_PATH=[[{folder}||FOLDER]]:$LD_LIBRARY_PATH
      - &register-library
        description: >-
          register [[{folder}||the library's folder]] for the whole system: list it in a file in
          /etc/ld.so.conf.d, then refresh the cache
        command: sudo ldconfig
      - description: >-
          if no {library} is installed, install that Python's shared library (libpython3.X on Debian,
          python3-libs on Fedora), or rebuild it with --enable-shared and an rpath to its lib folder
        unless: {folder: .}
    reference: https://bazel.build/reference/command-line-reference#flag--action_env
    examples:
      match:
        - log: |
            ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: (Exit 127): bash failed: error executing command
              (cd /cache/execroot/kiln && \
              exec env - \
                PATH=/bin:/usr/bin \
              /bin/bash -c 'python3 glaze.py')
            python3: error while loading shared libraries: libpython3.9.so.1.0: cannot open shared object file: No such file or directory
          says: [had no LD_LIBRARY_PATH, --host_action_env=LD_LIBRARY_PATH]
        - log: 'ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory'
          says: export LD_LIBRARY_PATH
      no_match:
        - 'mix: error while loading shared libraries: libclay.so.2: cannot open shared object file: No such file or directory'

  - id: loader/missing-gpu-driver
    match:
      - '(?<library>libcuda\.so\.1|libnvidia-ml\.so\.1|libnvcuvid\.so\.1): cannot open shared object file'
    unless: {line: &optional-library 'Could not (?:load dynamic|dlopen)|dlerror|\bW tensorflow|[Ww]arning'}
    refines: loader/missing-library
    title: '{library}, part of the NVIDIA driver, is not there'
    explanation: >-
      This library comes with the GPU driver, not with the CUDA toolkit. Build machines and
      containers, above all during "docker build", usually have no driver.
    fixes:
      - description: >-
          to build without a GPU, link the toolkit's stub under that name and put its folder on
          LD_LIBRARY_PATH for the build only (under Bazel, with --action_env=LD_LIBRARY_PATH)
        command: sudo ln -s {library|strip:*.1} /usr/local/cuda/lib64/stubs/{library}
      - description: in a container, expose the host's driver with docker run --gpus all or apptainer --nv
      - description: on a machine with a GPU, install the NVIDIA driver and check that it answers
        command: nvidia-smi
    examples:
      match:
        - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
      no_match:
        - 'OSError: libclay.so: cannot open shared object file: No such file or directory'

  - id: loader/missing-library
    match:
      - '(?:(?<program>[^\s:]+): )?error while loading shared libraries: (?:\S*/)?(?<library>[^\s:/]+): cannot open shared'
      - '(?<library>[\w.+-]+\.so[\w.]*): cannot open shared object file'
      - 'Error loading shared library (?<library>[^\s:/]+): No such file'
      - 'Shared object "(?<library>[^"/]+)" not found, required by'
    unless: {line: *optional-library}
    let: *library-facts
    title: '[[{program|basename}||the program]] cannot load {library}'
    same: '{library}'
    explanation: *library-explanation
    fixes:
      - description: >-
          this prebuilt program was made for another release of the system: install the package that
          has {library} (libtinfo5, libxml2 or a compat package), or move the toolchain to a newer
          LLVM
        when:
          library: '^lib(?:tinfo\.so\.5|ncursesw?\.so\.5|xml2\.so\.2)$'
        unless:
          folder: '.'
      - description: >-
          if your shell finds it, pass LD_LIBRARY_PATH through, for target and tool builds alike;
          cache keys then differ between machines
        safety: safe
        unless: {where: '^(?:elsewhere|nowhere|system)', own_option: *pinned}
        bazelrc: *pass-library-path
      - *merge-library-folder
      - *extend-pinned-path
      - *export-library-path
      - description: >-
          if it is not installed, [[{library|lookup:runtime_libraries:name:get}||install the package
          that provides this very version of {library}; if only another version exists, rebuild the
          program against that]]
        unless: {folder: .}
      - *register-library
    reference: https://man7.org/linux/man-pages/man8/ld.so.8.html
    examples:
      match:
        - log: |
            ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: (Exit 127): bash failed: error executing command
            bazel-out/host/bin/mix: error while loading shared libraries: libclay.so.2: cannot open shared object file: No such file or directory
          says: [mix cannot load libclay.so.2, --action_env=LD_LIBRARY_PATH]
        - log: 'clang: error while loading shared libraries: libtinfo.so.5: cannot open shared object file: No such file or directory'
          says: ncurses-compat-libs
        - 'OSError: libclay.so: cannot open shared object file: No such file or directory'
        - 'Error loading shared library libclay.so.2: No such file or directory (needed by ./mix)'
      no_match:
        - "W tensorflow/dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file: No such file or directory"

  - id: loader/missing-dylib
    match: 'Library not loaded: ''?(?<library>[^\s'']+)'
    title: macOS cannot load {library|basename}
    explanation: >-
      The program records the library as {library}, and nothing usable is there. Either an upgrade
      moved it, or the program lacks the run path that @rpath stands for.
    fixes:
      - description: >-
          give the program a run path to the library's folder: link with -Wl,-rpath,FOLDER, or set
          CMAKE_BUILD_RPATH and CMAKE_INSTALL_RPATH; install_name_tool -add_rpath mends a built one
        when: {library: '^@'}
      - description: >-
          reinstall {library|basename}, or rebuild or reinstall (brew reinstall) the program so that it
          links to the version that is installed now
      - description: >-
          see what the program asks for with otool -L; DYLD_LIBRARY_PATH helps only outside system
          shells, which drop it
    examples:
      match:
        - log: |
            dyld[4127]: Library not loaded: @rpath/libclay.2.dylib
              Referenced from: /Users/ada/kiln/build/mix
          says: -rpath

  - id: loader/missing-dll
    match:
      - 'DLL load failed(?: while importing (?<module>\w+))?: (?!%1)'
      - 'code execution cannot proceed because (?<library>\S+) was not found'
      - 'can''t start because (?<library>\S+\.[Dd][Ll][Ll]) is missing'
      - 'error while loading shared libraries: (?<library>\S+\.[Dd][Ll][Ll]|\?):'
      - '-1073741515\b'
      - 'STATUS_DLL_NOT_FOUND'
      - 'exited with code 3221225781'
    title: 'Windows cannot find [[{library}||a DLL that {module} needs||a DLL that the program needs]]'
    explanation: >-
      Windows looks for DLLs beside the program and on PATH, and has no RPATH. Status 0xC0000135
      (-1073741515) means that one was missing.
    fixes:
      - description: >-
          copy [[{library}||the DLLs]] beside the program or add their folder to PATH; dumpbin /dependents
          lists what it needs
      - description: since Python 3.8 extensions ignore PATH, so call os.add_dll_directory before the import
        when: {line: DLL load failed}
      - description: copy them after each link, with a POST_BUILD command on $<TARGET_RUNTIME_DLLS:target>
        for: cmake
      - description: pass PATH to actions; cache keys then differ between machines
        bazelrc:
          - add: build:windows --action_env=PATH
      - description: if the DLL is vcruntime or msvcp, install the Visual C++ Redistributable
    examples:
      match:
        - 'ImportError: DLL load failed while importing _clay: The specified module could not be found.'

  - id: loader/missing-jni-library
    match: 'UnsatisfiedLinkError: no (?<library>\S+) in java\.library\.path'
    title: the JVM cannot find the native library {library}
    explanation: System.loadLibrary looks only in the folders of java.library.path.
    fixes:
      - description: add the cc_binary (linkshared = True) to the data or deps of the Java target
        for: bazel
      - description: start the JVM with -Djava.library.path=FOLDER, or put the folder on LD_LIBRARY_PATH
    examples:
      match:
        - 'java.lang.UnsatisfiedLinkError: no clayjni in java.library.path: /usr/lib'

  - id: loader/damaged-library
    match:
      - 'error while loading shared libraries: (?<library>[^\s:]+): (?:file too short|invalid ELF header)'
      - '(?<library>[^\s:]+\.so[\w.]*): (?:file too short|invalid ELF header)'
    title: '{library|basename} is no valid shared library'
    explanation: >-
      The file is cut short, was built for another system, or is the text left by Git LFS or by a
      symbolic link that was copied as a file.
    fixes:
      - description: >-
          see what it is, then rebuild or reinstall it, or run git lfs pull (give the file's path,
          if the log has only its name)
        command: file -L {library}
    examples:
      match:
        - 'ImportError: /opt/kiln/libclay.so: invalid ELF header'

  - id: loader/noexec-mount
    match: '(?<library>[^\s:]+): failed to map segment from shared object'
    confidence: medium
    title: '{library|basename} cannot be mapped for execution'
    explanation: Its file system is mounted noexec, as /tmp often is, or the address space is limited.
    fixes:
      - description: move it, or TMPDIR, to a file system without noexec, or remount that one with exec
      - description: lift a limit on virtual memory
        command: ulimit -v "$(ulimit -Hv)"
    examples:
      match:
        - 'ImportError: /tmp/_MEI1/libz.so.1: failed to map segment from shared object'

  - id: loader/foreign-binary-on-nixos
    match: 'Could not start dynamically linked executable: (?<program>\S+)'
    title: NixOS cannot run the prebuilt {program|basename}
    explanation: >-
      The program expects a loader at the usual path of other distributions, where NixOS has only a
      stub.
    fixes:
      - description: >-
          enable nix-ld (programs.nix-ld.enable = true), or build inside an FHS environment
          (buildFHSEnv)
      - description: >-
          use the tool from nixpkgs instead of a downloaded one; under Bazel, through rules_nixpkgs
          or a local toolchain
    examples:
      match:
        - 'Could not start dynamically linked executable: external/node/bin/node'

  - id: loader/static-tls-exhausted
    match:
      - '(?<library>[^\s:]+): cannot allocate memory in static TLS block'
      - 'cannot load any more object with static TLS'
    title: '[[{library|basename}||a library]] was loaded too late for its thread-local storage'
    explanation: Such a library needs room that the loader hands out when the process starts.
    fixes:
      - description: load it first
        command: export LD_PRELOAD={library}
      - description: import the module that uses it before the others
    examples:
      match:
        - 'ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block'

  - id: loader/executable-stack
    match: '(?<library>[^\s:]+): cannot enable executable stack as shared object requires'
    title: '{library|basename} asks for an executable stack'
    explanation: glibc 2.41 and newer, SELinux and WSL 1 refuse that to a library loaded at run time.
    fixes:
      - description: upgrade {library|basename}, or relink it with -Wl,-z,noexecstack
      - description: >-
          clear the flag in the installed file, with patchelf 0.18 or later (give the file's path,
          if the log has only its name)
        command: patchelf --clear-execstack {library}
    examples:
      match:
        - 'ImportError: libclay.so: cannot enable executable stack as shared object requires: Invalid argument'

  - id: loader/preload-ignored
    rank: harmless
    match: 'cannot be preloaded.*: ignored'
    examples:
      match:
        - "ERROR: ld.so: object 'libtcmalloc.so' from LD_PRELOAD cannot be preloaded: ignored."
