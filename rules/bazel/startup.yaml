# Failures before Bazel reads a BUILD file: the client, the server and their directories.
format: 1
rules:
  - id: startup/not-in-workspace
    match: 'command is only supported from within a workspace'
    title: Bazel was started outside a workspace
    explanation: >-
      Bazel looks upwards from the current directory for MODULE.bazel, REPO.bazel or WORKSPACE, and
      found none.
    fixes:
      - description: >-
          cd into the project root, the directory with MODULE.bazel or WORKSPACE (in CI, check out the
          sources first); if it has neither, create an empty MODULE.bazel there
      - description: >-
          before Bazel 7, that file must be named WORKSPACE
        command: touch WORKSPACE
      - description: >-
          if the project has only MODULE.bazel and this Bazel is older than 6.3, upgrade Bazel or
          add an empty WORKSPACE file
    examples:
      match:
        - 'ERROR: The ''test'' command is only supported from within a workspace (below a directory having a MODULE.bazel file).'

  - id: startup/inside-output-directory
    match: 'should not be called from a (?:bazel|blaze) output directory'
    title: Bazel was started inside its own output tree
    explanation: >-
      The current directory is below bazel-out or the execution root, as it is in a program started
      by `bazel run`.
    fixes:
      - description: >-
          cd to the real workspace first; under `bazel run` it is $BUILD_WORKSPACE_DIRECTORY
      - description: remove a stray DO_NOT_BUILD_HERE file from the directory above the workspace
    examples:
      match:
        - 'ERROR: bazel should not be called from a bazel output directory. The pertinent workspace directory is: ''/src/shop'''

  - id: startup/workspace-file-unreadable
    match: 'Error encountered while dealing with the WORKSPACE file: (?<file>.+?) \((?<reason>[^)]+)\)'
    title: Bazel cannot read its WORKSPACE file ({reason})
    explanation: WORKSPACE must be a plain file that this user can read.
    fixes:
      - description: >-
          if {file} is a directory, rename it and create an empty file of that name; otherwise
          correct its permissions
    examples:
      match:
        - 'ERROR: no such package ''external'': Error encountered while dealing with the WORKSPACE file: /ws/WORKSPACE (Is a directory)'

  - id: startup/unknown-command
    match: 'Command ''(?<name>[^'']*)'' not found\. Try ''(?:bazel|blaze) help'''
    title: this Bazel has no command '{name}'
    explanation: >-
      The first word after the startup options must be a command. `mod` came with Bazel 6.3 and
      `vendor` with 7.1; Bazel 9 dropped `sync`.
    fixes:
      - description: use `bazel fetch --all` in place of `bazel sync`
        when:
          name: '^sync$'
      - description: correct the command, as in `bazel build //...`; `bazel help` lists them
      - description: pin a Bazel version that has the command in .bazelversion
    examples:
      match:
        - 'Command ''biuld'' not found. Try ''bazel help''.'

  - id: startup/output-base-locked
    match:
      - 'Another command holds the (?:client|output base|install base) lock'
      - 'Another command \((?:pid ?= ?)?[^)]*\) is running\. (?:Waiting|Exiting)'
      - 'lock is held and --noblock_for_lock was given'
      - 'Another Bazel command is running'
    unless:
      rest: '^(?:INFO|ERROR|Loading|Analyzing|Starting local|Computing main)'
    if_green: drop
    title: another Bazel command holds the lock on this output base
    explanation: >-
      One output base serves one command at a time. The other is often an IDE, a forgotten terminal,
      or the Bazel that started this one.
    fixes:
      - description: wait for the other command to finish, or stop process {pid} if it is stuck
        command: kill {pid}
        when:
          rest: 'pid ?= ?(?<pid>\d+)'
      - description: wait for the other command to finish, or stop its process if it is stuck
        unless:
          rest: 'pid ?= ?\d'
      - description: >-
          give commands that run side by side an output base each (`bazel --output_base=DIR build
          ...`); each keeps its own cache
    examples:
      match:
        - log: |
            Another command holds the client lock:
            pid=4242
            owner=client
          says: kill 4242
      no_match:
        - |
          Another command (pid=7) is running. Waiting for it to complete on the server (server_pid=9)...
          INFO: Build completed successfully, 1 total action

  - id: startup/corrupt-installation
    match:
      - 'corrupt installation: file ''(?<base>[^'']*[/\\]install[/\\][0-9a-f]{32})'
      - 'corrupt installation: file '''
      - 'Possibly your installation has been corrupted'
      - '[Ii]nstall base directory ''(?<base>[^'']+)'' (?:could not be (?:renamed|created)|is not a directory)'
    title: Bazel's unpacked installation is damaged
    explanation: >-
      Bazel unpacks itself into an install base and checks the files' dates on each start. Cleaners
      of temporary files, restored CI caches, container layers and virus scanners disturb them.
    fixes:
      - description: delete the install base; Bazel extracts it again on the next run
        command: rm -rf {base}
        when:
          base: '[/\\]install[/\\][0-9a-f]{32}$'
      - description: delete the install directory that the message names; Bazel extracts it again
        unless:
          base: '[/\\]install[/\\][0-9a-f]{32}$'
      - description: >-
          keep the install directory out of CI caches, images and virus scans, or move it with
          `startup --output_user_root=DIR`
    examples:
      match:
        - log: 'FATAL: corrupt installation: file ''/var/cache/bz/install/0123456789abcdef0123456789abcdef/A-server.jar'' is missing or modified. Please remove ''/var/cache/bz/install/0123456789abcdef0123456789abcdef'' and try again.'
          says: rm -rf /var/cache/bz/install/0123456789abcdef0123456789abcdef

  - id: startup/damaged-binary
    match:
      - 'Failed to (?:open ''[^'']*'' as a zip file|extract embedded binaries|find install_base_key)'
      - 'Couldn''t find server jar in archive'
      - 'Opening zip "[^"]*bazel[^"]*": lseek\(\): Bad file descriptor'
    unless:
      line: 'No space left'
    title: the Bazel binary cannot unpack itself
    explanation: >-
      The binary carries a zip archive at its end. A cut-off download, strip, prelink or an
      emulator's binary loader breaks it.
    fixes:
      - description: >-
          under QEMU emulation Bazel cannot open its own binary: update QEMU, or build on a machine
          with that CPU
        when:
          record: '/proc/self/exe.*Bad file descriptor'
      - description: download or reinstall Bazel again, for this CPU, and do not strip it
      - description: check that ~/.cache/bazel is writable and has free space
    examples:
      match:
        - 'FATAL: Failed to open ''/proc/self/exe'' as a zip file: (error: 9): Bad file descriptor'

  - id: startup/output-root-unusable
    match:
      - 'Output base directory ''(?<directory>[^'']+)'' (?:could not be created|must be readable and writable)'
      - 'FATAL.*(?:mkdir|MakeDirectories)\(''?(?<directory>[^'')]+)''?\)(?: failed)?: \(error: (?:13|30|20|2|1)\)'
      - '''(?<directory>[^'']+)'' is not owned by me'
      - 'cannot open lockfile ''(?<directory>[^'']+)/lock'''
      - 'couldn''t create ''(?<directory>[^'']*_bazel_[^'']*)'''
      - 'FATAL: MakeCanonical\(''(?<directory>[^'']+)''\) failed'
      - '[Ff]ailed to create installation symlink ''(?<directory>[^'']+)/install'''
      - 'Error: mkdir\(''(?<directory>[^'']*(?:bazel|blaze)[^'']*)''\): (?:\(error: \d+\): )?(?:Permission denied|Read-only file system)'
      - 'FATAL: failed to set timestamp on ''(?<directory>[^'']+)'''
      - 'AcquireLock\((?<directory>[^)]+)[/\\]lock\): CreateFileW? ?(?:\(.*\) )?failed'
    unless:
      line: 'No space left'
    title: Bazel cannot use {directory} for its output
    explanation: >-
      Bazel keeps its state under ~/.cache/bazel, and needs to own and write that directory. An
      earlier run under sudo, or a container user without a home, breaks this.
    fixes:
      - description: >-
          choose a writable directory: `bazel --output_user_root=DIR ...`, or `startup
          --output_user_root=DIR` in .bazelrc
      - description: >-
          go back to the default directory under ~/.cache/bazel; the next build starts from nothing
        when:
          options: '--output_(?:base|user_root)'
        bazelrc:
          - remove: --output_base=*
          - remove: --output_user_root=*
      - description: >-
          if root created it, give it back to your user with chown, and do not run Bazel with sudo
      - description: in a container, set HOME and USER to a user with a writable home directory
    examples:
      match:
        - 'FATAL: mkdir(''/.cache/bazel/_bazel_ci''): (error: 13): Permission denied'
        - 'FATAL: Output base directory ''/data/bz'' must be readable and writable.'
        - 'FATAL: Failed to create installation symlink ''/mnt/share/cache/install'': (error: 95): Operation not supported'
        - 'Error: mkdir(''/home/kim/.cache/bazel/_bazel_kim''): Permission denied'

  - id: startup/user-unknown
    match: '\$USER is not set, and unable to look up name of current user'
    refines: env/variable-not-passed
    title: Bazel cannot tell the user's name
    explanation: >-
      The output directory is named after the user, and this user id has no entry in /etc/passwd, as
      with `docker run --user`.
    fixes:
      - description: >-
          set USER in the environment, as with `docker run -e USER=builder`, and HOME to a writable
          directory
      - description: add the user id to /etc/passwd in the image
    examples:
      match:
        - 'FATAL: $USER is not set, and unable to look up name of current user: (error: 0): Success'
      no_match:
        - |
          ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: (Exit 1): bash failed: error executing command
          /bin/bash: line 1: CLAY_ROOT: unbound variable

  - id: startup/no-server-jdk
    match:
      - 'Could not find (?:system javabase|embedded or explicit server javabase)'
      - 'Couldn''t find java at '''
      - 'Problem with java installation: couldn''t find'
      - 'Failed to execute JVM via'
    title: Bazel finds no JDK to run on
    explanation: >-
      This build of Bazel has no JDK of its own and looks at --server_javabase, JAVA_HOME and the
      javac on PATH.
    fixes:
      - description: >-
          install a full JDK (21 for Bazel 7.2 and later), and set JAVA_HOME to it or pass
          `--server_javabase=DIR` before the command
      - description: 'use an official Bazel release through Bazelisk: it brings its own JDK'
    examples:
      match:
        - 'FATAL: Could not find system javabase. Ensure JAVA_HOME is set, or javac is on your PATH.'

  - id: startup/server-jdk-too-old
    match:
      - 'UnsupportedClassVersionError: com/google/devtools/build/lib/bazel/'
      - 'Unrecognized option: --add-opens'
    refines: java/runtime-too-old
    title: the JVM that runs Bazel is too old for it
    explanation: >-
      The server was started on the JDK from --server_javabase or JAVA_HOME, which is older than
      this Bazel needs.
    fixes:
      - description: >-
          point JAVA_HOME or `startup --server_javabase=DIR` at a newer JDK: 21 for Bazel 7.2 and
          later, at least 11 before
      - description: >-
          remove --server_javabase, so that an official Bazel binary uses the JDK that it brings
    examples:
      match:
        - 'java.lang.UnsupportedClassVersionError: com/google/devtools/build/lib/bazel/Bazel has been compiled by a more recent version of the Java Runtime (class file version 65.0), this version of the Java Runtime only recognizes class file versions up to 61.0'
      no_match:
        - 'java.lang.UnsupportedClassVersionError: shop/Main has been compiled by a more recent version of the Java Runtime (class file version 61.0), this version of the Java Runtime only recognizes class file versions up to 55.0'

  - id: startup/jvm-option-rejected
    match: 'Unrecognized VM option ''(?<flag>[+-]?(?<name>\w+)[^'']*)'''
    title: the JVM does not know the option {flag}
    explanation: >-
      JVM options come and go with Java releases, and this JVM refuses to start with one that it
      does not know.
    fixes:
      - description: remove {flag} from .bazelrc
        when:
          options: 'jvm(?:_args|opt)=\S*-XX:'
        bazelrc:
          - remove: --host_jvm_args=*{name|word}*
          - remove: --jvmopt=*{name|word}*
      - description: >-
          remove {flag} from where it is set: --host_jvm_args, --jvmopt, jvm_flags or
          JAVA_TOOL_OPTIONS
        unless:
          options: 'jvm(?:_args|opt)=\S*-XX:'
      - description: >-
          run on the JDK version that the option was meant for; if a toolchain sets it, upgrade
          Bazel or rules_java
    examples:
      match:
        - |
          Unrecognized VM option 'UseParallelOldGC'
          Error: Could not create the Java Virtual Machine.

  - id: startup/server-jdk-too-new
    match: 'InaccessibleObjectException: Unable to make .* module java\.base does not "opens'
    when:
      record: 'com\.google\.devtools\.build\.lib|jvm\.out'
    refines: java/module-not-open
    title: Bazel runs on a JDK that is too new for it
    explanation: Older Bazel releases reach into JDK internals, which Java 16 and later forbid.
    fixes:
      - description: run Bazel on JDK 11 with JAVA_HOME or `startup --server_javabase=DIR`
      - description: upgrade Bazel, best to an official binary with its own JDK
      - description: >-
          open the package to it: `startup
          --host_jvm_args=--add-opens=java.base/java.lang=ALL-UNNAMED`
    examples:
      match:
        - |
          java.lang.reflect.InaccessibleObjectException: Unable to make field private final byte[] java.lang.String.value accessible: module java.base does not "opens java.lang" to unnamed module @1b2c
            at com.google.devtools.build.lib.unsafe.StringUnsafe.<init>(StringUnsafe.java:75)
      no_match:
        - 'java.lang.IllegalAccessError: class gears.Processor cannot access class com.sun.tools.javac.util.Context (in module jdk.compiler) because module jdk.compiler does not export com.sun.tools.javac.util to unnamed module @1f'

  - id: startup/server-unreachable
    match:
      - 'couldn''t connect to server (?:\(\d+\)|at ''[^'']*'') after \d+ seconds'
      - '[Cc]ould(?: not|n''t) connect to (?:the )?server \(pid'
      - 'Timeout connecting to server|gRPC server failed to bind to'
    title: the Bazel client cannot connect to its server
    explanation: >-
      Client and server talk over the loopback interface. A firewall, VPN or proxy setting that
      catches localhost, or a very slow machine, prevents that.
    fixes:
      - description: >-
          allow loopback connections (127.0.0.1 and ::1) in the firewall or VPN, and add localhost
          to no_proxy
        guess: true
      - description: >-
          end the stale server process and retry; server/jvm.out in the output base may say more
      - description: >-
          on a slow or emulated machine allow more time with `startup
          --local_startup_timeout_secs=600`, or do without a server: `bazel --batch ...`
    examples:
      match:
        - 'FATAL: couldn''t connect to server (3121) after 120 seconds.'

  - id: startup/server-slow-to-start
    match: 'still trying to connect to local Bazel server (?:\(\d+\) )?after (?:[3-9]\d|\d{3}) seconds'
    unless:
      rest: '^(?:INFO|ERROR|WARNING|FATAL|Loading|Analyzing|Computing main|Build label)'
    confidence: medium
    if_green: drop
    title: the Bazel server does not answer
    explanation: The client has started the server and waits for it on the loopback interface.
    fixes:
      - description: >-
          allow loopback connections (127.0.0.1 and ::1) in the firewall, VPN or virus scanner, and
          add localhost to no_proxy
      - description: >-
          end stale Bazel server processes and retry, or do without a server: `bazel --batch ...`
    examples:
      match:
        - '... still trying to connect to local Bazel server after 30 seconds ...'
      no_match:
        - |
          ... still trying to connect to local Bazel server after 30 seconds ...
          INFO: Analyzed target //:a (1 packages loaded).

  - id: startup/stale-server
    match:
      - 'Attempted to kill stale server process \(pid=(?<pid>\d+)\) using SIGKILL, but it did not die'
      - 'Shutdown request failed, server still alive'
    title: the old Bazel server does not go away
    explanation: >-
      In a container whose first process does not reap children, a killed server stays as a zombie.
      Otherwise it hangs on a slow file system.
    fixes:
      - description: run the container with an init process (docker run --init, or tini)
        guess: true
      - description: >-
          pass the same startup options to every command, so that the server need not restart, or do
          without one: `bazel --batch ...`
    examples:
      match:
        - 'FATAL: Attempted to kill stale server process (pid=207) using SIGKILL, but it did not die in a timely fashion.'

  - id: startup/server-crashed
    match: 'Server crashed during startup'
    rank: wrapper
    confidence: medium
    title: the Bazel server died while starting
    explanation: >-
      The JVM ended before it could take a command. Its last words are in server/jvm.out under the
      output base.
    fixes:
      - description: >-
          check `startup --host_jvm_args` in .bazelrc and JAVA_TOOL_OPTIONS for options that this
          JVM rejects
      - description: >-
          check that JAVA_HOME or --server_javabase names a JDK that this Bazel version supports
      - description: delete the output base and the install base, then run again
    examples:
      match:
        - 'Server crashed during startup. Now printing /tmp/ob/server/jvm.out'

  - id: startup/server-not-started
    match: 'FATAL: ExecuteDaemon\(.*(?:CreateProcess|CreateJvmOutputFile).*failed'
    title: Windows did not let Bazel start its server
    explanation: >-
      The client starts the embedded Java from its install base and writes server/jvm.out; a
      leftover server, a virus scanner or a policy can block either.
    fixes:
      - description: >-
          end leftover Bazel java.exe processes in the Task Manager, and run the command again
        guess: true
      - description: >-
          move Bazel's files to a short directory that you own and the virus scanner skips: `startup
          --output_user_root=C:/b` in your own %USERPROFILE%\.bazelrc
    examples:
      match:
        - 'FATAL: ExecuteDaemon(C:\b\install\jdk\bin\java.exe): CreateJvmOutputFile(C:\b\x\server\jvm.out) failed: (error: 5): Access is denied.'

  - id: startup/server-not-executable
    match:
      - 'FATAL: ExecuteProgram\((?<program>[^)]+)\) failed'
      - 'FATAL: ExecuteDaemon\((?<program>[^)]+)\)'
    confidence: medium
    title: Windows did not let Bazel start {program}
    explanation: >-
      The client could not create the process. A virus scanner or a policy may block programs in the
      install base, or the file is gone.
    fixes:
      - description: >-
          exclude Bazel's output root from the virus scanner, or move it to a short path where
          programs may run, with `startup --output_user_root=C:/b` in your own
          %USERPROFILE%\.bazelrc
      - description: >-
          delete the install directory under the output root, so that Bazel extracts it again; if
          --server_javabase or BAZEL_SH names the program, correct that
    examples:
      match:
        - 'FATAL: ExecuteProgram(C:\b\install\1\java.exe) failed: ERROR: src/main/native/windows/process.cc(202): CreateProcessW: Access is denied.'

  - id: startup/internal-crash
    match:
      - '(?:bazel|blaze) crashed due to an internal error'
      - 'Internal error thrown during build\. Printing stack trace'
      - 'Unhandled exception thrown during build'
      - 'java\.lang\.RuntimeException: Unrecoverable error while evaluating node'
    rank: generic
    confidence: medium
    follows: [starlark/*, package/*, download/*, bzlmod/*]
    refines: action/tool-threw
    title: Bazel crashed with an internal error
    explanation: >-
      This is a bug in Bazel, though unusual input or damaged state may set it off. The last "Caused
      by" of the stack trace is the best clue.
    fixes:
      - description: >-
          Bazel's native library did not load: use the Bazel binary made for this CPU, and on
          Windows install the Visual C++ Redistributable
        when:
          record: 'UnsatisfiedLinkError'
      - description: >-
          upgrade Bazel to the latest patch release in .bazelversion; if the crash came with an
          upgrade or a release candidate, go back to the previous version
      - description: >-
          discard Bazel's state, and delete MODULE.bazel.lock if the trace mentions it; the next
          build starts from nothing
        command: bazel clean --expunge
      - description: >-
          take out recently added --experimental flags, and report the crash with its stack trace as
          a Bazel issue
    examples:
      match:
        - |
          FATAL: bazel crashed due to an internal error. Printing stack trace:
          java.lang.NullPointerException
      no_match:
        - |
          ERROR: /ws/BUILD:1:13: Building liba.jar (2 source files) failed: (Exit 1): java failed: error executing command
          java.nio.file.FileAlreadyExistsException: bazel-out/k8-fastbuild/bin/_javac/a

  - id: startup/action-cache-corrupt
    match:
      - 'Error during action cache initialization'
      - 'Couldn''t create action cache'
      - 'Failed action cache referential integrity check'
    if_green: drop
    title: Bazel's local action cache is damaged
    explanation: The cache was left half written, as by a crash or a full disk.
    fixes:
      - description: run the build again, and if the error stays, discard the output base
        command: bazel clean --expunge
    examples:
      match:
        - 'ERROR: Error during action cache initialization: Failed to load action cache index data. Data will be reset, potentially causing target rebuilds'

  - id: startup/interrupted
    match:
      - 'Bazel caught (?:interrupt|terminate) signal'
      - '(?:ERROR: build interrupted|Bazel received an interrupt| failed: \(Interrupt\))'
      - 'command interrupted while computing main repo mapping'
    rank: generic
    confidence: medium
    title: the build was interrupted
    explanation: >-
      Bazel received a signal from outside: Ctrl-C, a cancelled CI job, or a job's time limit.
    fixes:
      - description: run the build again; finished actions are cached
      - description: >-
          if CI stopped it, raise the job's timeout or shorten the build with a remote or disk cache
    examples:
      match:
        - |
          Bazel caught terminate signal; cancelling pending invocation.
          ERROR: build interrupted
        - |
          ERROR: /src/shop/BUILD:1:8: Executing genrule //:slow failed: (Interrupt): bash failed: error executing Genrule command
          ERROR: build interrupted

  - id: startup/path-has-space
    match:
      - 'does not currently work properly from paths containing spaces'
      - 'contains a space\. This will probably break the build'
    title: the path of the workspace or output base contains a space
    explanation: >-
      Many of Bazel's scripts and rules split paths at spaces. The default output base holds the
      user's name.
    fixes:
      - description: >-
          move the workspace to a path without spaces, and set `startup --output_user_root` to one
          too, such as C:/b
    examples:
      match:
        - 'ERROR: bazel does not currently work properly from paths containing spaces (C:/my work/shop).'

  - id: startup/workspace-status-failed
    match:
      - 'Failed to determine (?:workspace status|build info)'
      - 'BazelWorkspaceStatusAction stable-status\.txt failed'
    title: the workspace status command failed
    explanation: >-
      Bazel runs the --workspace_status_command before each build, and stops if it fails. Such
      scripts mostly call git.
    fixes:
      - description: >-
          the bash that Bazel runs cannot take a Windows path: install MSYS2, set BAZEL_SH to its
          bash.exe, and put it before WSL's on PATH
        when:
          record: '^/bin/bash: \S*\\'
        guess: true
      - description: >-
          run the script named by --workspace_status_command by hand: it must exist, be executable,
          and find git and a .git directory with its tags
        guess: true
      - description: build without it; version stamps are then missing
        bazelrc:
          - remove: --workspace_status_command=*
    examples:
      match:
        - 'ERROR: <builtin>: BazelWorkspaceStatusAction stable-status.txt failed: Failed to determine workspace status: Process exited with status 128'

  - id: startup/target-not-runnable
    match:
      - 'Cannot run target (?<label>\S+?):? [Nn]ot executable'
      - 'Only a single target can be run'
      - '(?:Must specify a target to run|No targets found to run)'
    title: '`bazel run` needs exactly one executable target'
    explanation: Only binaries and tests can be run; a library, filegroup or wildcard cannot.
    fixes:
      - description: >-
          {label} is not a program: use `bazel build` for it, or run a target that is one (a
          *_binary; for an image, its oci_load or oci_push; for a genrule, set executable = True)
      - description: >-
          name one *_binary or *_test target, and put the program's own arguments after `--`
      - description: >-
          use `bazel build` if you only want the outputs; for a genrule that writes a script, set
          executable = True
    examples:
      match:
        - 'ERROR: Cannot run target //lib:core: Not executable'

  - id: startup/run-program-failed
    match: 'Non-zero return code ''(?<status>-?\d+)'' from command'
    rank: wrapper
    confidence: medium
    known: false
    follows: '*'
    title: the program that `bazel run` started exited with status {status}
    explanation: >-
      The build succeeded. The program runs in its runfiles directory, and early releases gave it no
      terminal.
    fixes:
      - description: >-
          start it directly from bazel-bin, or through a script written with --script_path, and read
          its own message
      - description: list the files that it opens in data, and give it absolute paths for others
    examples:
      match:
        - 'ERROR: Non-zero return code ''3'' from command: Process exited with status 3.'

  - id: startup/query-syntax
    match: 'Error while parsing ''.*'': (?:syntax error|premature end of input|unexpected token|unclosed quotation|too (?:few|many) arguments)'
    title: the query expression is malformed
    explanation: >-
      The shell often takes the quotes or parentheses before Bazel sees them, and labels with + or
      other signs need quotes of their own.
    fixes:
      - description: >-
          put the whole expression in single quotes and odd labels in double quotes: bazel query
          'deps("//pkg:name")'
    examples:
      match:
        - 'ERROR: Error while parsing ''deps(//a:b'': premature end of input'

  - id: startup/targets-given-twice
    match: 'Command-line (?:target pattern|query) and (?<option>--\w+_file) cannot both be specified'
    title: the command has both {option} and arguments
    explanation: The file replaces the command line; the two are not merged.
    fixes:
      - description: >-
          move the arguments into the file, or drop {option}; write other options as --name=value,
          so that no value is taken for a target
    examples:
      match:
        - 'ERROR: Command-line target pattern and --target_pattern_file cannot both be specified'
