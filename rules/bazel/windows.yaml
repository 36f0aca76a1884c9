# Bazel on Windows: Visual C++, bash, links, long paths and launchers.
format: 1
rules:
  - id: windows/msvc-not-found
    match:
      - '(?:The target you are compiling requires Visual C\+\+ build tools|Bazel couldn''t find a valid Visual C\+\+ build tools installation)'
      - '(?:Visual C\+\+ build tools not found on your machine|vc_installation_error\w*\.bat failed|msvc_not_found\.bat failed|VCVARSALL\.BAT.* (?:doesn''t exist|not found))'
      - 'Setting up VC environment variables failed, \w+ is not set'
    title: Bazel cannot find the Visual C++ build tools
    explanation: They are not installed, or lie where this Bazel version does not look.
    fixes:
      - description: >-
          the build asks for clang-cl: install LLVM or the Clang component of Visual Studio, set
          BAZEL_LLVM to its folder, and run `bazel clean --expunge`
        when:
          record: 'clang_cl_not_found'
      - description: >-
          Bazel looks in {folder}: set BAZEL_VC to the VC folder of a Visual Studio that has the C++
          workload, then run `bazel clean --expunge`; if it is that folder, upgrade Bazel, which is
          older than this Visual Studio
        when:
          record: 'seems to be installed at (?<folder>.*\S)'
        guess: true
      - description: >-
          install the workload "Desktop development with C++" of Visual Studio or its Build Tools,
          with a Windows SDK
      - description: >-
          set BAZEL_VC to the VC directory, such as C:\Program Files\Microsoft Visual
          Studio\2022\Community\VC, then run `bazel clean --expunge`
      - description: upgrade Bazel (and rules_cc) if it is older than your Visual Studio
    examples:
      match:
        - |
          The target you are compiling requires Visual C++ build tools.
          Bazel couldn't find a valid Visual C++ build tools installation on your machine.
        - log: |
            The target you are compiling requires Visual C++ build tools.
            Visual C++ build tools seems to be installed at D:\Tools\VS
          says: 'Bazel looks in D:\Tools\VS'

  - id: windows/msvc-not-located
    match: '''NoneType'' (?:value )?has no (?:field or )?method ''?replace'
    when:
      record: find_msvc_tool|_get_msvc_compiler
    refines: starlark/no-such-field
    title: the configuration script did not find cl.exe
    explanation: >-
      It looks for the tools below BAZEL_VC, in the layouts of the Visual Studio releases that it
      knows.
    fixes:
      - description: >-
          install the C++ workload of Visual Studio, set BAZEL_VC to its VC directory, and run
          `bazel clean --expunge`
      - description: upgrade Bazel, or use a Visual Studio release that the project supports
    examples:
      match:
        - |
          ERROR: no such package '@local_config_cuda//cuda': Traceback (most recent call last):
            File "C:/ws/gpus/cuda_configure.bzl", line 156, in _get_msvc_compiler
              find_msvc_tool(repository_ctx, vc_path, "cl.exe").replace("a", "b")
          type 'NoneType' has no method replace(string, string)
      no_match:
        - 'ERROR: /src/shop/defs.bzl:4:9: Object of type ''Label'' has no field "workspace_root".'

  - id: windows/mingw-not-found
    match: 'The target you are compiling requires (?:MSYS gcc / MINGW gcc|Clang)'
    title: Bazel cannot find the MinGW or Clang compiler that was chosen
    explanation: It looks for gcc beside the bash in BAZEL_SH, and for clang-cl under BAZEL_LLVM.
    fixes:
      - description: >-
          install it (pacman -S mingw-w64-x86_64-gcc, or LLVM), set BAZEL_SH or BAZEL_LLVM, and run
          `bazel clean --expunge`
      - description: or drop --compiler, and build with Visual C++
    examples:
      match:
        - 'The target you are compiling requires MSYS gcc / MINGW gcc.'

  - id: windows/wsl-bash
    match:
      - 'bash\.exe failed: error executing'
      - '(?:Windows Subsystem for Linux has no installed distributions|execvpe\(?.?/bin/bash\)? failed)'
    when:
      record: '(?i)(?:system32|WindowsApps)[/\\]bash\.exe|Subsystem for Linux has no|/bin/bash\)? failed'
    unless:
      build: 'cmake'
    refines: command/not-found
    title: Bazel runs the bash of WSL
    explanation: >-
      The bash.exe in System32 starts Linux, where Windows paths and programs do not work. Bazel
      needs the bash of MSYS2 or Git.
    fixes:
      - description: >-
          install MSYS2, set BAZEL_SH to C:\msys64\usr\bin\bash.exe, and run `bazel shutdown`
      - description: >-
          or pass --shell_executable with that path, and put its directory before System32 on PATH
    examples:
      match:
        - 'ERROR: C:/shop/BUILD:1:8: Executing genrule //:x failed: (Exit 127): bash.exe failed: error executing command C:\Windows\System32\bash.exe -c ... (remaining 1 argument skipped)'
        - |
          ERROR: C:/shop/BUILD:3:17: Executing genrule //:x failed: (Exit 127): bash.exe failed: error executing command
            cd C:/b/execroot/shop
            SET PATH=C:\Windows
            C:/Windows/system32/bash.exe -c gen
          /bin/bash: gen: command not found
      no_match:
        - 'ERROR: C:/shop/BUILD:1:8: Executing genrule //:x failed: (Exit 1): bash.exe failed: error executing command C:\msys64\usr\bin\bash.exe -c ...'

  - id: windows/bash-cannot-see-drive
    match: '^/bin/bash: (?:line \d+: )?(?<file>[A-Za-z]:[/\\]\S+): No such file or directory'
    confidence: medium
    title: bash cannot find a Windows path, so it is probably WSL's
    explanation: System32 has a bash.exe that starts Linux, where C:/ does not exist.
    fixes:
      - description: >-
          install MSYS2, set BAZEL_SH to C:\msys64\usr\bin\bash.exe, put its folder before System32
          on PATH, and run `bazel shutdown`
      - description: if the file is a runfile, pass --enable_runfiles
    examples:
      match:
        - '/bin/bash: line 1: C:/b/x/execroot/_main/bazel-out/bin/tool: No such file or directory'

  - id: windows/bash-not-found
    match:
      - 'CreateProcessW?\("?[^)]*bash(?:\.exe)?"?[ )].*(?:cannot find the (?:file|path) specified|\(error: [23]\))'
      - '(?:BAZEL_SH environment variable is not (?:set|defined)|[Bb]azel on Windows requires (?:MSYS2 )?[Bb]ash|No suitable shell toolchain found)'
      - 'command needs a shell with "--\w+"; use the --shell_executable'
    refines: [windows/process-not-started, repository/program-missing, env/variable-not-passed]
    title: Bazel finds no bash
    explanation: >-
      Genrules, shell rules and many repository rules need bash, which on Windows comes from MSYS2.
    fixes:
      - description: >-
          install MSYS2, set BAZEL_SH to C:\msys64\usr\bin\bash.exe, add that directory to PATH, and
          run `bazel shutdown`
      - description: or pass --shell_executable with the path of bash
    examples:
      match:
        - 'ERROR: C:/shop/BUILD:1:8: Executing genrule //:x failed: CreateProcessW("c:\tools\msys64\usr\bin\bash.exe" -c ...): The system cannot find the file specified.'
      no_match:
        - |
          ERROR: C:/ws/BUILD:1:8: Action a.txt failed: (Exit -1): gen failed: error executing command
          Action failed to execute: java.io.IOException: ERROR: src/main/native/windows/process.cc(202): CreateProcessW("C:\tools\gen" -o a.txt): The system cannot find the file specified.

  - id: windows/shell-not-runnable
    match: 'CreateProcessW?\("?(?<shell>[^")]+)"? -c "?source \S*genrule-setup\.sh'
    title: Windows cannot start the shell {shell}
    explanation: >-
      Genrules run in the bash that BAZEL_SH or --shell_executable names, which must be the program
      itself and not its folder.
    fixes:
      - description: >-
          install MSYS2, set BAZEL_SH to C:\msys64\usr\bin\bash.exe, and run `bazel shutdown`
      - description: or pass --shell_executable with the path of bash.exe
    examples:
      match:
        - |
          ERROR: C:/ws/BUILD:1:8: Executing genrule //:a failed: (Exit -1): usr failed: error executing command
          Action failed to execute: java.io.IOException: ERROR: src/main/native/windows/process.cc(202): CreateProcessW("C:\msys64\usr" -c "source external/bazel_tools/tools/genrule/genrule-setup.sh; touch a"): Access is denied.

  - id: windows/symlinks-not-allowed
    match:
      - '(?:A required privilege is not held by the client|createSymbolicLinkW failed|CreateSymbolicLinkW failed|Cannot create symlink.*(?:developer mode|[Pp]ermission denied))'
      - '(?:Bazel needs to create symlinks? (?:for building|to build) (?:the )?runfiles tree)'
    title: Windows does not let this user create symbolic links
    explanation: Creating them takes Developer Mode or administrator rights.
    fixes:
      - description: >-
          turn on Developer Mode in the Windows settings, or run the build as administrator
      - description: >-
          do without links: remove --windows_enable_symlinks and --enable_runfiles; programs must
          then use the runfiles library
        for: bazel
    examples:
      match:
        - 'ERROR: C:/shop/BUILD:1:10: Creating runfiles tree failed: CreateSymbolicLinkW failed: A required privilege is not held by the client.'

  - id: windows/junction-failed
    match:
      - 'Cannot create junction \(name='
      - 'symlink target is a directory, use a junction'
    unless:
      kind: warning
    confidence: medium
    title: Bazel cannot create a directory junction
    explanation: >-
      Junctions need a local NTFS drive, and fail while a virus scanner or another program holds the
      directory.
    fixes:
      - description: >-
          put the output base on a local NTFS drive that the virus scanner skips (`startup
          --output_user_root=C:/b` in your own %USERPROFILE%\.bazelrc), and turn on Developer Mode
          or run as administrator
      - description: discard what is there, and upgrade Bazel if it recurs
        command: bazel clean --expunge
    examples:
      match:
        - 'ERROR: fetching local_repository rule //external:bazel_tools: java.io.IOException: Cannot create junction (name=C:\b\x\external\bazel_tools, target=C:\b\install): Access is denied.'

  - id: windows/path-too-long
    match:
      - '(?:The filename or extension is too long|cannot shorten the path enough|The system cannot find the path specified.*MAX_PATH|path is too long|: Filename too long)'
      - 'error C1081: ''[^'']+'': file name too long'
      - 'C1083: Cannot open (?:source|include) file: ''bazel-out[^'']{140,}'''
    refines: 'compile/*header*'
    title: a path or command line is too long for Windows
    explanation: >-
      Many Windows programs stop at 260 characters for a path and 32,767 for a command, and build
      directories are deep.
    fixes:
      - description: >-
          shorten the output path: put `startup --output_user_root=C:/b` in your own
          %USERPROFILE%\.bazelrc
        for: bazel
      - description: build in a directory with a short path, such as C:\b
        for: [cmake, other]
      - description: >-
          enable long paths in Windows (LongPathsEnabled) and in git (core.longpaths), and 8.3 short
          names on the drive
      - description: >-
          if the command line is what is too long, pass the arguments in a file:
          --features=compiler_param_file
        for: bazel
    examples:
      match:
        - 'ERROR: C:/shop/BUILD:1:11: Compiling a.cc failed: CreateProcessW("cl.exe" ...): The filename or extension is too long.'
        - 'c1xx: fatal error C1081: ''C:\Users\kim\_bazel_kim\execroot\shop\bazel-out\a.pdb'': file name too long'
      no_match:
        - 'a.cc:1:10: fatal error: ''format'' file not found'

  - id: windows/command-too-long
    match: 'command is longer than CreateProcessW''s limit'
    title: a command line is longer than the 32,768 characters that Windows allows
    explanation: >-
      Long lists of include directories, objects or jars exceed the limit, the sooner the longer
      their paths are.
    fixes:
      - description: pass C++ compiler arguments in a params file
        bazelrc:
          - add: build:windows --features=compiler_param_file
        guess: true
      - description: >-
          in a rule, use args.use_param_file; in a genrule, write the list to a file; in a rule set,
          upgrade it
        guess: true
      - description: >-
          shorten the paths, with short target names and `startup --output_user_root=C:/b` in your
          own %USERPROFILE%\.bazelrc
    examples:
      match:
        - 'Action failed to execute: java.io.IOException: ERROR: src/main/native/windows/process.cc(165): CreateProcessWithExplicitHandles("cl.exe" /nologo (...)): command is longer than CreateProcessW''s limit (32768 characters)'

  - id: windows/file-in-use
    match:
      - 'The process cannot access the file because it is being used by another process'
      - '(?:[Ff]ailed to delete output files before executing action|Couldn''t delete action output directory).*[A-Za-z]:[/\\].*(?:Permission denied|Access is denied)'
    title: another process holds a file that the build must replace
    explanation: Windows cannot delete a file that is open or running.
    fixes:
      - description: >-
          close the program that holds it (the binary itself, a debugger or an IDE), and build again
      - description: >-
          exclude the build's output directory from the virus scanner and the search indexer
      - description: stop Bazel's workers too
        command: bazel shutdown
        for: bazel
    examples:
      match:
        - 'ERROR: C:/shop/BUILD:1:10: Linking app.exe failed: failed to delete output files before executing action: C:/b/bin/app.exe (Permission denied)'

  - id: windows/script-not-runnable
    match: 'is not a valid Win32 application'
    refines: loader/wrong-architecture
    title: Windows cannot run this file as a program
    explanation: It is a shell script, or a binary for another system or CPU.
    fixes:
      - description: >-
          install a JDK and set JAVA_HOME to it: without that, rules_jvm_external runs Coursier as if it
          were a program
        when:
          line: '\\coursier"'
        guess: true
      - description: >-
          on Windows, run a .bat or .exe: wrap the script in sh_binary, or start it through bash
          (ctx.actions.run_shell)
        for: bazel
        unless: {system: linux|macos}
      - description: >-
          use the Windows build of the tool, for this CPU, or upgrade the rule set to one that
          supports Windows
    examples:
      match:
        - 'ERROR: C:/shop/BUILD:1:5: Action gen.h failed: CreateProcessW("C:\b\gen.sh"): %1 is not a valid Win32 application.'
        - log: |
            ERROR: An error occurred during the fetch of repository 'maven':
               Unable to run coursier: CreateProcessW("C:\b\external\maven\coursier"): %1 is not a valid Win32 application.
          says: 'JAVA_HOME'
      no_match:
        - '/bin/bash: line 1: tools/mix: cannot execute binary file: Exec format error'

  - id: windows/launcher-failed
    match: 'LAUNCHER ERROR: Cannot launch process: "?(?<program>[^\s"]+)'
    title: a Bazel launcher cannot start {program|basename}
    explanation: >-
      On Windows a py_, java_ or sh_binary is a small program that starts the interpreter, which
      must be on the action's PATH or given by its full path.
    fixes:
      - description: >-
          install {program|basename}, and name it by its full path: --python_path for Python, BAZEL_SH for
          bash, JAVA_HOME for Java
        guess: true
      - description: pass PATH to actions; cache keys then differ between machines
        bazelrc:
          - add: build:windows --action_env=PATH
          - add: build:windows --host_action_env=PATH
      - description: register a hermetic toolchain, such as that of rules_python
    examples:
      match:
        - 'LAUNCHER ERROR: Cannot launch process: "python.exe" C:\ws\bazel-out\tool.zip'

  - id: windows/launcher-without-runfiles
    match: 'LAUNCHER ERROR: (?:Couldn''t (?:find runfiles manifest file|open MANIFEST file)|Rlocation failed on)'
    title: a Bazel launcher cannot find its runfiles
    explanation: >-
      The launcher reads the manifest beside it, and cannot open one whose path is longer than
      Windows allows.
    fixes:
      - description: >-
          start it with `bazel run`, or copy its .runfiles directory and manifest with it; in an
          action list it under `tools`
      - description: >-
          shorten the output path with `startup --output_user_root=C:/b` in your own
          %USERPROFILE%\.bazelrc, and pass --enable_runfiles
    examples:
      match:
        - 'LAUNCHER ERROR: Couldn''t find runfiles manifest file.'

  - id: windows/python-store-alias
    match: 'Python was not found; run without arguments to install from the Microsoft Store'
    title: python.exe is only the Microsoft Store's placeholder
    explanation: Windows puts an alias named python.exe on PATH that starts no interpreter.
    fixes:
      - description: >-
          install Python, put it before WindowsApps on PATH, and turn the alias off under "App
          execution aliases"
      - description: >-
          name the real interpreter with --python_path and --repo_env=PYTHON_BIN_PATH, or use a
          hermetic toolchain from rules_python
        for: bazel
    examples:
      match:
        - 'Python was not found; run without arguments to install from the Microsoft Store, or disable this shortcut from Settings.'

  - id: windows/msys-runtime-clash
    match: '(?:cygheap base mismatch detected|Couldn''t reserve space for cygwin''s heap|child_info_fork::abort|cygheap read copy failed)'
    refines: memory/too-many-threads
    title: MSYS2 or Cygwin cannot start a process
    explanation: >-
      Two copies of the runtime DLL on PATH, or forced address randomisation, break its emulation of
      fork().
    fixes:
      - description: >-
          keep one MSYS2 on PATH (Git for Windows and Cygwin bring copies), update it with pacman
          -Syu, and end its running programs
      - description: >-
          exempt its usr\bin programs from mandatory ASLR and from the virus scanner, or run fewer
          jobs at once
    examples:
      match:
        - '0 [main] bash (412) C:\msys64\usr\bin\bash.exe: *** fatal error - cygheap base mismatch detected - 0x1/0x2.'
      no_match:
        - |
          FATAL: bazel ran out of memory and crashed. Printing stack trace:
          java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached

  - id: windows/process-not-started
    match: 'CreateProcessW?\("?(?<program>[^\s")]+).*(?:cannot find the (?:file|path) specified|\(error: [23]\))'
    in: [action, text]
    title: Windows cannot start {program|basename}
    explanation: >-
      The program, or the directory that it should run in, does not exist or has a path longer than
      260 characters.
    fixes:
      - description: >-
          install {program|basename}, or correct the variable that names it (BAZEL_VC, BAZEL_SH,
          JAVA_HOME), then make Bazel look again
        command: bazel clean --expunge
      - description: >-
          shorten the output path with `startup --output_user_root=C:/b` in your own
          %USERPROFILE%\.bazelrc
      - description: >-
          if the file is a Unix script or tool, use its Windows build, or start it through bash
    examples:
      match:
        - |
          ERROR: C:/ws/BUILD:1:8: Action a.txt failed: (Exit -1): gen failed: error executing command
          Action failed to execute: java.io.IOException: ERROR: src/main/native/windows/process.cc(202): CreateProcessW("C:\tools\gen" -o a.txt): The system cannot find the file specified.

  - id: windows/include-path-too-long
    match: '\bC1083\b.*?(?<![\w./\\+-])(?<header>google/protobuf/[\w/]+\.(?:h|inc))'
    when:
      line: '^(?:external|bazel-out)[/\\]\S*protobuf'
    refines: 'compile/*header*'
    confidence: medium
    title: cl.exe cannot open {header}, probably because its path is too long
    explanation: >-
      It stops at 260 characters, and Bazel's _virtual_includes directories for protobuf come close
      to that.
    fixes:
      - description: >-
          shorten the output path: put `startup --output_base=C:/b` in your own
          %USERPROFILE%\.bazelrc
      - description: or build with clang-cl, which opens long paths
    examples:
      match:
        - log: |
            ERROR: /src/shop/BUILD:3:8: Compiling src/google/protobuf/any.cc [for tool] failed: (Exit 1): error executing command
            external/protobuf/src/google/protobuf/any.cc(9): fatal error C1083: Cannot open include file: 'google/protobuf/any.h': No such file or directory
          says: 'output_base'
      no_match:
        - 'app/cart.cc(9): fatal error C1083: Cannot open include file: ''google/protobuf/any.h'': No such file or directory'

  - id: windows/quoted-variable
    match: 'Illegal char <"> at index \d+: (?<path>.+)'
    title: a path holds quotation marks
    explanation: In cmd.exe, `set NAME="value"` keeps the quotes as part of the value.
    fixes:
      - description: >-
          set BAZEL_VC, BAZEL_VS, BAZEL_SH, JAVA_HOME and the entries of PATH without quotes, and
          run `bazel shutdown`
        for: bazel
      - description: remove the quotes from the environment variable that holds this path
        for: [cmake, other]
    examples:
      match:
        - 'ERROR: no such package ''@local_config_cc//'': Illegal char <"> at index 9: C:\out\x\"D:\VS"\VC\VCVARSALL.BAT.'

  - id: windows/msys-python
    match: 'can''t open file ''/\w/[^'']*/[A-Za-z]:\\[^'']*\.zip'''
    refines: action/undeclared-input
    title: the Python of MSYS2 was given a Windows path
    explanation: Bazel's launcher passes Windows paths, which this Python takes for relative ones.
    fixes:
      - description: >-
          install Python for Windows, put it before MSYS2 on PATH or name it with --python_path, and
          run `bazel shutdown`
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Filtering AAR failed: (Exit 1): error executing command
          /usr/bin/python: can't open file '/c/out/execroot/shop/C:\out\execroot\shop\bazel-out\host\bin\tally.zip': [Errno 2] No such file or directory
      no_match:
        - |
          ERROR: /src/shop/BUILD:1:8: Executing genrule //:x failed: (Exit 1): bash failed: error executing command /bin/bash -c ...
          cp: cannot stat 'data.txt': No such file or directory

  - id: windows/linker-status
    match: 'failed:? \(Exit (?<code>1[0-3]\d\d)\):? link\.exe failed'
    rank: wrapper
    confidence: medium
    title: link.exe stopped with its error LNK{code}
    explanation: The exit status of link.exe is the number of its fatal error.
    fixes:
      - description: >-
          symbols are unresolved: find the LNK2001 or LNK2019 lines, and add the library that
          defines each to deps or linkopts; a DLL must export them (__declspec(dllexport), or the
          feature windows_export_all_symbols)
        when:
          code: '1120'
      - description: >-
          a file cannot be opened: correct the library in linkopts (name.lib, not -lname), and
          shorten the paths with `startup --output_user_root=C:/b` in your own
          %USERPROFILE%\.bazelrc
        when:
          code: '1104|1181'
      - description: >-
          the linker crashed: update Visual Studio, and build with -c opt and fewer --jobs
        when:
          code: '1000'
      - description: read the LNK{code} line of the full log, with --verbose_failures
    examples:
      match:
        - log: 'ERROR: /src/shop/BUILD:3:8: Linking app.exe failed: (Exit 1120): link.exe failed: error executing command'
          says: 'LNK2019'

  - id: windows/output-file-denied
    match: 'ERROR: (?:java\.io\.IOException: |Source forest creation failed: )?(?<file>[A-Za-z]:/\S+) \(Permission denied\)'
    refines: repository/leftover-files
    confidence: medium
    title: Windows does not let Bazel change {file|basename}
    explanation: Windows cannot delete or replace a file that some process has open.
    fixes:
      - description: >-
          close the programs that use the output tree (an IDE, a debugger, a shell inside it), stop
          the server, and run the command again
        command: bazel shutdown
      - description: >-
          exclude the output base from the virus scanner, or move it with `startup
          --output_user_root=C:/b` in your own %USERPROFILE%\.bazelrc
      - description: if an administrator created the file, delete the output base as administrator
    examples:
      match:
        - 'ERROR: C:/out/4f2a/command.log (Permission denied)'
      no_match:
        - |
          ERROR: An error occurred during the fetch of repository 'gears':
          Error in download_and_extract: java.io.IOException: Couldn't delete temporary directory (/o/external/gears/temp1)
