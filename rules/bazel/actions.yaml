# What Bazel checks around an action: its inputs, outputs, headers, runfiles and workers.
format: 1
rules:
  - id: action/undeclared-system-header
    match:
      - 'undeclared inclusion\(s\) in rule ''(?<label>[^'']+)'''
      - 'this rule is missing dependency declarations for the following files included by'
      - 'absolute path inclusion\(s\) found in rule ''(?<label>[^'']+)'''
    when:
      rest: '''(?<header>(?:/|[A-Za-z]:[/\\])[^'']+)''\.?$'
    refines: action/undeclared-header
    title: headers in {header|dirname} are unknown to the C++ toolchain
    explanation: >-
      Bazel accepts absolute header paths only under the toolchain's built-in include directories,
      which it detected once. They go stale when the compiler or SDK is upgraded or switched.
    fixes:
      - description: >-
          this SDK makes the compiler list SDKSettings.json as an input: upgrade rules_cc and
          apple_support (or Bazel), then run `bazel clean --expunge`
        when:
          header: 'SDKSettings\.json$'
        guess: true
      - description: >-
          add {header|dirname} to cxx_builtin_include_directories of the toolchain, or wrap the
          library in a cc_library; if Bazel detected this compiler itself, run `bazel clean
          --expunge`
        when:
          header: '^/(?:opt/(?!homebrew/Cellar/(?:gcc|llvm)|rh/|llvm|gcc)|usr/local/cuda)|sysroot|-ndk'
        guess: true
      - description: >-
          make Bazel detect the toolchain again, which rebuilds everything; a toolchain of your own must
          list {header|dirname} in cxx_builtin_include_directories
        command: bazel clean --expunge
      - description: >-
          this header seems to be the project's own: list it in hdrs or srcs, or add its library to
          deps, and use no absolute -I path
        when:
          header: '^/(?:home|Users)/'
        unless:
          header: '/(?:include\d*|lib\w*|Xcode[^/]*|\.cache)/'
      - description: >-
          if the folder is reached through a symlink, pass -no-canonical-prefixes (and
          -fno-canonical-system-headers for gcc)
      - description: >-
          make sure that CC is the real compiler, not ccache, and that a shared cache holds no
          results of other compilers; wrap other libraries in a cc_library
    examples:
      match:
        - log: |
            ERROR: /src/shop/BUILD:1:11: Compiling a.cc failed: undeclared inclusion(s) in rule '//:a':
            this rule is missing dependency declarations for the following files included by 'a.cc':
              '/usr/lib/gcc/x86_64-linux-gnu/13/include/stddef.h'
          says: /usr/lib/gcc/x86_64-linux-gnu/13/include
      no_match:
        - |
          ERROR: /src/shop/BUILD:1:11: Compiling a.cc failed: undeclared inclusion(s) in rule '//:a':
          this rule is missing dependency declarations for the following files included by 'a.cc':
            'lib/h.h'

  - id: action/undeclared-header
    match:
      - 'undeclared inclusion\(s\) in rule ''(?<label>[^'']+)'''
      - 'this rule is missing dependency declarations for the following files included by'
    when:
      rest: '^''(?<header>[^'']+)''|\z'
    title: '[[{header}||a header]] is included but not declared'
    explanation: >-
      Every header that a compilation reads must be in srcs or hdrs of the target, or in hdrs of one
      of its deps.
    fixes:
      - description: >-
          a module map is no header: its entry comes from a cache shared with builds that use
          layering_check, so pass --features=-layering_check, or build in the sandbox and clear that
          cache
        when:
          header: '\.cppmap$'
      - description: >-
          add the cc_library that has [[{header}||the header]] in its hdrs to deps[[ of {label}]],
          or list the header in the target's own hdrs or srcs
      - description: >-
          if it is declared already, or is a system header, the state is stale after a change of
          compiler; everything is rebuilt
        command: bazel clean --expunge
    examples:
      match:
        - log: |
            ERROR: /src/shop/BUILD:1:11: Compiling a.cc failed: undeclared inclusion(s) in rule '//:a':
            this rule is missing dependency declarations for the following files included by 'a.cc':
              'lib/h.h'
          says: lib/h.h

  - id: action/layering-violation
    match:
      - 'module (?<label>\S+) does not (?:directly )?depend on a module exporting ''(?<header>[^'']+)'
      - 'use of private header from outside its module: ''(?<header>[^'']+)'''
    title: '{header} is included without a direct dependency on its library'
    explanation: >-
      Under layering_check a target may include only its own headers and the hdrs of its direct
      deps.
    fixes:
      - description: >-
          {header} is a system header that the toolchain's module map lacks: install the standard
          library that the build selects (such as libc++-dev for this Clang), and have the toolchain
          detected again
        command: bazel clean --expunge
        when:
          header: '^(?:[a-z_]+|(?:std\w+|string|assert|errno|limits|math|time|unistd|sys/\w+)\.h)$'
      - description: >-
          add the library that has {header} in its hdrs to deps[[ of {label}]]; a header in srcs
          must move to hdrs
        unless:
          header: '^(?:[a-z_]+|(?:std\w+|string|assert|errno|limits|math|time|unistd|sys/\w+)\.h)$'
      - description: turn the check off for this target with features = ["-layering_check"]
      - description: or for the whole build, which lets missing deps go unnoticed
        bazelrc:
          - add: build --features=-layering_check
          - add: build --host_features=-layering_check
            when:
              for_tool: 'yes'
    examples:
      match:
        - 'a.cc:3:10: error: module //:a does not depend on a module exporting ''lib/h.h'''
        - log: 'gears/cog.cc:17:10: error: module //gears:cog does not depend on a module exporting ''ostream'''
          says: 'system header'

  - id: action/output-not-created
    match:
      - 'output ''(?<file>[^'']+)'' was not created'
      - '(?:output tree artifact|mandatory output|Expected output) (?<file>\S+) was not created'
      - 'TreeArtifact (?<file>\S+) was not created'
    unless:
      record: '^error(?:\[E\d+\])?: |:\d+: (?:fatal )?error: '
    title: the action did not create {file|basename}
    explanation: >-
      The command succeeded, but wrote nothing at the declared path under bazel-out. Commands run in
      the execution root, not in their package.
    fixes:
      - description: >-
          the gRPC plugin writes nothing for a .proto file without a service: give this rule only those
          that have one, or upgrade the rule set
        when:
          file: '_grpc_pb\.\w+$|_grpc\.pb\.\w+$|_pb2_grpc\.py$'
        guess: true
      - description: >-
          make root_dir, out_dir and declaration of the ts_project agree with rootDir, outDir and
          `include` of its tsconfig.json
        when:
          file: '\.(?:[cm]?js|d\.ts|js\.map|tsbuildinfo)$'
        guess: true
      - description: >-
          coverage was collected but not merged: try without a custom --coverage_report_generator,
          check that --instrumentation_filter matches something, and upgrade Bazel
        when:
          file: 'coverage(?:_report)?\.dat$'
        guess: true
      - description: >-
          with rules_foreign_cc, set out_static_libs, out_shared_libs and out_lib_dir to what the
          build installs, and make its install step honour the prefix that it is given
        when:
          file: '\.(?:a|so[\d.]*|dylib|lib)$'
      - description: >-
          make importpath of the go_proto_library agree with the go_package option of its .proto file
        when:
          file: '\.pb\.(?:gw\.)?go$'
        guess: true
      - description: >-
          upgrade the rule set that declares this output, or Bazel: no BUILD file names it, so their
          tool has written it elsewhere
        when:
          file: '_pb2\.py$|\.dSYM\b|-intermediates/|\.(?:swiftmodule|swiftdoc|srcjar|jdeps)$'
        guess: true
      - description: >-
          make the command write {file|basename} to the declared path: $@, $(location name) or $(RULEDIR)
          in a genrule, output.path in a rule
        guess: true
      - description: >-
          correct `outs` (or the rule's output attributes) to the names that the tool really
          produces, and remove those that it does not
      - description: >-
          if a remote or disk cache is in use, the entry may be damaged: build once with
          --noremote_accept_cached, and clear that cache
        when:
          file: '\.(?:o|obj|d|jar|rlib)$'
      - description: >-
          if the directory is there, it holds a dangling symlink: remove or dereference that
        when:
          line: 'TreeArtifact'
      - description: 'see what was written: build with --sandbox_debug and look into the sandbox'
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:4:8: declared output ''out.txt'' was not created by genrule. This is probably because the genrule actually didn''t create this output'
        - log: |
            ERROR: /w/api/BUILD:3:1: output 'api/example.com/kiln/api/heat.pb.go' was not created
          says: 'go_package'
        - log: |
            ERROR: /w/api/BUILD:3:1: output 'api/heat_grpc_pb.js' was not created
          says: 'without a service'
        - log: |
            ERROR: /w/app/BUILD:3:1: output 'app/Kiln.swiftmodule' was not created
          says: 'upgrade the rule set'
      no_match:
        - |
          INFO: From Compiling Rust bin shop (1 files):
          error: this file contains an unclosed delimiter
          ERROR: /ws/BUILD:3:12: output 'shop' was not created
          ERROR: /ws/BUILD:3:12: Compiling Rust bin shop (1 files) failed: not all outputs were created or valid

  - id: action/dangling-symlink
    match:
      - 'output ''(?<file>[^'']+)'' is a dangling symbolic link'
      - '(?:Failed to resolve relative path|[Cc]hild) (?<file>\S+) (?:inside TreeArtifact|of tree artifact \S+ is a dangling)'
      - '(?:Found dangling symlink: (?<file>[^\s,]+)|[Cc]hild (?<child>\S+) is a dangling symbolic link)'
    title: '[[{file|basename}||{child|basename}]] is a link to nothing'
    explanation: >-
      The link's target is relative to the wrong directory, or was in the sandbox, which is gone
      once the action ends.
    fixes:
      - description: >-
          Bazel made this link from what it once found on this machine: install what it points to (for
          Python, its headers), then have the repository generated afresh
        command: 'bazel clean --expunge'
        when:
          line: 'external/[^/]*local_(?:execution_)?config_'
      - description: >-
          copy the file (cp -L) in place of linking it, or make the symlink relative to the output's
          own directory
        guess: true
      - description: >-
          with a remote or disk cache, the target of the link may not have been fetched: pass
          --remote_download_outputs=all, or upgrade Bazel
      - description: >-
          in a rule, use ctx.actions.symlink; declare a link that may dangle with
          ctx.actions.declare_symlink
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:8: declared output ''o'' is a dangling symbolic link'
        - log: |
            ERROR: /c/external/local_config_python/BUILD:9:8: declared output 'external/local_config_python/include/list.h' is a dangling symbolic link
          says: 'generated afresh'

  - id: action/output-is-directory
    match:
      - 'output ''(?<file>[^'']+)'' of \S+ is a directory but was not declared as such'
      - '^ERROR: .*output ''(?<file>[^'']+)'' of \S+ is a directory; dependency checking of directories is unsound'
    title: the output {file} is not of the declared kind
    explanation: >-
      A genrule's outs and declare_file() are single files; a directory must be declared as one.
    fixes:
      - description: list each file of {file|basename} in outs, or pack the directory into an archive
      - description: >-
          write a rule that uses ctx.actions.declare_directory, or use run_binary with out_dirs
      - description: >-
          allow directories as outputs, up to Bazel 7; changes inside them then go unnoticed
        unless:
          bazel_version: '>=8'
        bazelrc:
          - add: build --incompatible_disallow_unsound_directory_outputs=false
    examples:
      match:
        - "ERROR: /src/shop/BUILD:3:8: output 'pages' of //:pages is a directory; dependency checking of directories is unsound"
        - 'ERROR: /src/shop/BUILD:1:8: output ''o'' of //:x is a directory but was not declared as such'

  - id: action/missing-input
    match: 'missing input file ''(?<label>[^'']+)'''
    title: the input file {label} does not exist
    explanation: >-
      A label that no rule generates is taken for a source file, and there is none at this path; a
      broken symlink counts as none.
    fixes:
      - description: >-
          create or restore {label}, or correct or remove its entry in srcs or data; a target of another
          package needs its full label
      - description: >-
          if it is in an external repository, check strip_prefix and the build_file, or fetch it
          afresh with `bazel clean --expunge`
        when:
          label: '^@+[^/@]|external/'
      - description: if a submodule, a configure step or another tool provides it, run that first
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:5:8: Executing genrule //:x failed: missing input file ''//:gone.txt'''

  - id: action/undeclared-input
    match:
      - '(?:cp|mv|install): cannot stat ''(?<file>[^'']+)'': No such file or directory'
      - '\b(?:cat|cp|sed|tar|grep|head|cd|source|chmod|find): (?:can''t read |cannot access )?''?(?<file>[^'':]+)''?: (?:Cannot (?:stat|open): )?No such file or directory'
      - 'can''t open file ''(?<file>[^'']+)'': \[Errno 2\]'
      - 'FileNotFoundError: \[Errno 2\] No such file or directory: ''(?<file>[^''/][^'']*[/.][^'']*)'''
    in: action
    when:
      build: 'bazel'
    confidence: medium
    title: the action cannot find {file|short}
    explanation: >-
      An action sees only its declared inputs, at their paths from the execution root, not from its
      package.
    fixes:
      - description: >-
          declare {file|basename} as an input (srcs or tools of a genrule, data of a tool), and name it
          with $(location LABEL) rather than a fixed path
      - description: >-
          see what the action can see: build with --sandbox_debug and look into the sandbox
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:1:8: Executing genrule //:x failed: (Exit 1): bash failed: error executing command /bin/bash -c ...
          cp: cannot stat 'data.txt': No such file or directory

  - id: action/script-not-executable
    match: 'failed to create symbolic link ''[^'']+'': file ''(?<file>[^'']+)'' is not executable'
    title: '{file} is not executable'
    explanation: The source of an sh_binary or sh_test is run as it is, so it needs the execute bit.
    fixes:
      - description: set the bit, and commit the change
        unless: {file: '(?:^|/)(?:external|bazel-out)/'}
        command: chmod +x {file}
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:8: Symlinking //:x failed: failed to create symbolic link ''bazel-out/k8-fastbuild/bin/x'': file ''a.sh'' is not executable'

  - id: action/shell-missing
    match: '"execvp\((?<shell>(?:/usr(?:/local)?)?/bin/bash), \S+\)": No such file or directory'
    refines: command/program-missing
    unless:
      options: --shell_executable
    title: Bazel's shell {shell} does not exist here
    explanation: >-
      Genrules and shell actions run a bash at a fixed path, which Alpine, NixOS, the BSDs and small
      images lack.
    fixes:
      - description: install bash, on the remote workers too if actions run there
        command: '{''bash''|install:command}'
      - description: >-
          if bash is elsewhere, name it with --shell_executable=PATH, or set BAZEL_SH and run `bazel
          shutdown`
      - description: on NixOS, use the Bazel of nixpkgs or an FHS environment
    examples:
      match:
        - 'src/main/tools/process-wrapper-legacy.cc:80: "execvp(/bin/bash, ...)": No such file or directory'
      no_match:
        - 'src/main/tools/linux-sandbox-pid1.cc:548: "execvp(/opt/gcc-9/bin/gcc, 0x55b7fd60d380)": No such file or directory'

  - id: action/tool-without-path
    match: 'bash: (?:line \d+: )?(?<script>[\w.-]+\.(?:sh|pl|py|rb|bash)): command not found'
    in: action
    when:
      build: bazel
    refines: command/not-found
    confidence: medium
    title: the action looked for the script {script} on PATH
    explanation: >-
      The shell searches PATH for a name without a slash, and $(location) gives such a name for a
      file in the root package.
    fixes:
      - description: >-
          list the script under tools, and run it as ./$(location {script}) or through its
          interpreter
      - description: if it is installed on this machine, pass its directory with --action_env=PATH
    examples:
      match:
        - |
          ERROR: /ws/BUILD:1:8: Executing genrule //:tables failed: (Exit 127): bash failed: error executing command
          /bin/bash: line 1: make_tables.py: command not found
      no_match:
        - |
          ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze [for tool] failed: (Exit 127): bash failed: error executing command
          /bin/bash: line 1: swig: command not found

  - id: action/input-changed
    match:
      - 'input dependency (?<file>\S+) was modified during execution'
      - '(?:Was it modified mid-build|Did you delete it during the build|[Ii]nconsistent filesystem operations)'
    title: a file changed while the build was reading it
    explanation: An editor, a checkout, another build or an action itself wrote to the inputs.
    fixes:
      - description: >-
          run the build again, with nothing else writing to the workspace; if it recurs, stop the
          action that modifies its inputs
      - description: if Bazel's view of the files stays wrong, restart it
        command: bazel shutdown
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:11: Compiling a.cc failed: input dependency /src/shop/a.cc was modified during execution'

  - id: action/output-directory-blocked
    match:
      - '(?:[Ff]ailed to create output directory|Exec failed due to IOException|[Ff]ailed to delete output files before executing action)'
      - 'Creating runfiles tree \S+ failed'
    rank: wrapper
    confidence: medium
    title: Bazel could not prepare the files of an action
    explanation: >-
      The output tree is not as Bazel left it: a file stands where a directory belongs, or another
      program or user changed it.
    fixes:
      - description: discard the output tree; everything is rebuilt
        command: bazel clean --expunge
      - description: >-
          if an earlier build ran as root or in a container, give the output base back to your user
          with chown
        when:
          line: 'delete'
      - description: rename a target or output that has the name of a directory beside it
      - description: >-
          keep the output base on a local disk with free space that supports symlinks (startup
          --output_user_root=DIR)
    examples:
      match:
        - 'ERROR: /ws/BUILD:1:1: Compiling a.cc failed: failed to create output directory ''/o/bazel-out/k8/bin/a'': /o/bazel-out/k8/bin/a (File exists)'

  - id: action/dependency-file-missing
    match: 'error while parsing \.d file:'
    rank: wrapper
    confidence: medium
    title: the compiler wrote no usable dependency file
    explanation: >-
      Bazel reads the .d file after each compilation. The compiler, or a wrapper around it, failed
      without saying so in its exit status.
    fixes:
      - description: >-
          look for the compiler's own error above or below this line, and make any wrapper script
          pass on -MD -MF and the exit status
      - description: if the compiler was changed or the outputs were disturbed, start afresh
        command: bazel clean --expunge
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:3:1: error while parsing .d file: /o/a.pic.d (No such file or directory)'

  - id: action/runfiles-name-with-space
    match: 'link or target filename contains space'
    when:
      line: 'on line \d+: ''(?<entry>.+)''|\z'
    title: a runfile has a space in its name
    explanation: >-
      Before Bazel 7.4 the runfiles manifest cannot hold such names[[. The entry is {entry|short}]].
    fixes:
      - description: 'rename the file, or exclude it from the glob: exclude = ["**/* *"]'
      - description: upgrade Bazel to 7.4 or later
      - description: build the runfiles tree inside the Bazel server, which accepts spaces
        bazelrc:
          - add: build --experimental_inprocess_symlink_creation=true
    examples:
      match:
        - 'build-runfiles (args a.runfiles_manifest a.runfiles): link or target filename contains space on line 3: ''_main/my file.txt /src/shop/my file.txt'''

  - id: action/runfiles-not-found
    match:
      - '(?:[Cc]annot find \.runfiles directory|[Cc]annot locate runfiles directory|[Cc]annot find runfiles|[Cc]ould not (?:locate|find) runfiles|[Uu]nable to (?:locate|find) runfiles)'
      - 'ERROR: cannot find @?bazel_tools//?tools/bash/runfiles[/:]runfiles\.bash'
      - 'AssertionError: Cannot exec\(\) ''[^'']*\.runfiles[^'']*'': file not found'
    title: a program cannot find its runfiles
    explanation: >-
      A binary built by Bazel needs the NAME.runfiles tree beside it. That is missing when the
      binary is copied alone, or is passed to an action as a plain input.
    fixes:
      - description: >-
          start it with `bazel run`, or copy its .runfiles directory with it; in an action list it
          under `tools`, not srcs or inputs
        guess: true
      - description: >-
          add the runfiles library to its deps (@bazel_tools//tools/bash/runfiles for a script), and
          on Windows pass --enable_runfiles
    examples:
      match:
        - 'AssertionError: Cannot find .runfiles directory for /opt/shop/bin/tool'

  - id: action/worker-died
    match: 'Worker process (?:did not return a (?:correct )?WorkResponse|quit or closed its stdin stream|for \S+ (?:has )?died)'
    rank: generic
    confidence: medium
    title: a persistent worker died
    explanation: >-
      The long-lived compiler process ended in the middle of a request, often for lack of memory or
      on the wrong JDK. Its log follows the message.
    fixes:
      - description: >-
          the system probably killed it for lack of memory: lower --jobs and --worker_max_instances,
          or add memory or swap
        when:
          before: 'terminated itself or got killed'
        guess: true
      - description: >-
          read the worker's log (the output base has it under bazel-workers), and check its JDK
          (--tool_java_runtime_version); `bazel shutdown` restarts workers
      - description: >-
          run fewer workers, or add memory or swap, in case the system killed it; fewer workers cost
          time
        bazelrc:
          - add: build --worker_max_instances=2
            local: true
      - description: run these actions without workers, as with --strategy=Javac=sandboxed
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:13: Building liba.jar (1 source file) failed: Worker process did not return a WorkResponse:'

  - id: action/worker-garbled
    match: 'Worker process returned an unparseable WorkResponse'
    rank: generic
    title: a persistent worker wrote something else than its reply
    explanation: >-
      A worker's standard output carries the protocol. A print, an annotation processor or a JVM
      warning wrote to it.
    fixes:
      - description: >-
          send that output to stderr; for JVM warnings add -Xlog:disable and
          -Xlog:all=warning:stderr to the toolchain's jvm_opts, or upgrade Bazel
      - description: >-
          run these actions without workers, as with --strategy=Javac=sandboxed, which is slower
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:13: Building liba.jar (1 source file) failed: Worker process returned an unparseable WorkResponse!'

  - id: action/tool-threw
    match:
      - '^(?:Exception in thread "[^"]+" )?(?<exception>(?:[a-z]\w*\.){2,}[A-Z][\w$]*(?:Exception|Error))(?:: (?<message>.+))?$'
      - '^(?<exception>com\.google\.devtools\.build\.skydoc\.[\w$]+): (?<message>File \S+ imported .+)'
    in: action
    when:
      build: bazel
    rank: generic
    confidence: medium
    known: false
    title: 'a Java tool threw {exception}[[: {message|short}]]'
    explanation: >-
      The tool that this action runs crashed. A persistent worker can also trip over what an earlier
      build left behind.
    fixes:
      - description: >-
          add the bzl_library that has {loaded} to the deps of the stardoc target
        when:
          message: 'imported ''(?<loaded>[^'']+\.bzl)'', yet'
      - description: >-
          upgrade the rule set that brings the tool, or run it on the JDK that it was made for
          (--tool_java_runtime_version)
      - description: restart the workers and discard their files, then build again
        command: bazel clean && bazel shutdown
      - description: >-
          see the whole command with --verbose_failures, and check the input that the message names
    examples:
      match:
        - |
          ERROR: /ws/BUILD:1:13: Building liba.jar (2 source files) failed: (Exit 1): java failed: error executing command
          java.nio.file.FileAlreadyExistsException: bazel-out/k8-fastbuild/bin/_javac/a
        - log: |
            ERROR: /src/shop/BUILD:3:8: Generating Starlark doc for docs failed: (Exit 1)
            com.google.devtools.build.skydoc.SkydocMain$StarlarkEvaluationException: File defs.bzl imported '//lib:paths.bzl', yet lib/paths.bzl was not found
          says: 'bzl_library that has //lib:paths.bzl'

  - id: action/broken-pipe
    match: 'Executing genrule \S+ failed:? \(Exit 141\)'
    rank: wrapper
    confidence: medium
    title: a command in the genrule died of a broken pipe
    explanation: >-
      Genrules run with `set -o pipefail`, so a pipe into head or grep -q fails when the reader
      stops early.
    fixes:
      - description: >-
          let the reader consume all its input (sed -n 1p in place of head -1), or start the command
          with `set +o pipefail`
    examples:
      match:
        - 'ERROR: /ws/BUILD:4:11: Executing genrule //:a failed: (Exit 141): bash failed: error executing command'

  - id: action/sharding-unsupported
    match: 'Sharding requested, but the test runner did not advertise support'
    title: the test has a shard_count, but its runner cannot shard
    explanation: Each shard would run all the tests, which Bazel 7 and later treat as an error.
    fixes:
      - description: >-
          remove shard_count, or use a test runner that shards and touches TEST_SHARD_STATUS_FILE
      - description: turn sharding off, so that every test runs as one process
        bazelrc:
          - add: test --test_sharding_strategy=disabled
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:8: Testing //:t (shard 1 of 2) failed: Sharding requested, but the test runner did not advertise support for it by touching TEST_SHARD_STATUS_FILE.'

  - id: action/runfile-missing
    match:
      - 'cannot look up runfile "(?<file>[^"]+)"'
      - '(?<file>\S*\.runfiles/(?:_main|__main__)/external/[^\s:]+): No such file or directory'
    confidence: medium
    title: '{file|basename} is not among the runfiles under this path'
    explanation: >-
      A program finds only the files in its `data`, below the name of the repository that each
      belongs to. Bazel 8 dropped the second path under external/.
    fixes:
      - description: >-
          for a file of another repository, write ../REPOSITORY/path in place of
          external/REPOSITORY/path; up to Bazel 8, --legacy_external_runfiles restores the old path
        when:
          file: '/external/'
      - description: >-
          add {file|basename} to `data`, pass its path as $(rlocationpath LABEL), and open it through the
          runfiles library
    examples:
      match:
        - 'ERROR[runfiles.bash]: cannot look up runfile "shop/prices.txt" (RUNFILES_DIR="/out/app.runfiles")'
        - |
          ERROR: /src/shop/BUILD:3:8: Action app failed: (Exit 1): error executing command
          /out/app.runfiles/_main/app: line 3: /out/app.runfiles/_main/external/gears/cog: No such file or directory
