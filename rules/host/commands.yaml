# Commands, interpreters and files that a script or recipe cannot find or run.
format: 1
rules:
  - id: command/not-found
    match:
      - '(?:^|: |\*\*\* )(?<name>[^\s:''"]+): [Cc]ommand not found'
      - 'command not found: (?<name>\S+)'
      - '(?:: \d+(?:: \.?/[^\s:]+)?|sh|: line \d+|: exec|: eval): (?<name>[^\s:''"]+): not found$'
      - '(?:/bin/env|^env|[:(] ?env): ''?(?<name>[^\s:''"\\]+)''?: No such file or directory'
      - '(?:^|[ /])g?make(?:\[\d+\])?: (?:execvp: )?(?<name>[\w+-]+(?:[.-]\d[\d.]*)?): No(?: such file or|t a) directory$'
      - '"execvp\((?<name>[^\s,/]+), \S+\)": No such file or directory'
      - 'Cannot run program "(?<name>[^"/\\]+)".*error=2,'
      - 'exec: "(?<name>[^"]+)": executable file not found in'
      - '(?:xargs|ccache|nohup|timeout|sudo): (?:failed to run command )?''?(?<name>[\w.+-]+)''?: No such file or directory$'
      - 'Could not find compiler "(?<name>[^"]+)" in PATH'
      - 'Can''t exec "(?<name>[^"/]+)": No such file or directory'
      - 'autoreconf: (?:error: )?failed to run (?<name>[\w.-]+): No such file or directory'
      - 'can''t find gem \S+ .*with executable (?<name>[\w.-]+)'
    unless:
      name: '(?:-NOTFOUND|\\r)$'
      context: &has-own-rule '^(?:fetch|error) .*(?:execvp|Cannot run program)|cgo: |could not start Bazel'
    let: &command-facts
      context: '{kind} {line}'
      query: '{name}[[ {options}]]'
      on_path: '{name|find_command}'
      found: '{query|find_command:anywhere}'
      where: ['shell {on_path}', 'elsewhere {found}', 'nowhere {probing}', unknown]
      step: '{kind}[[ {for_tool}]]'
      own_option: '{step|lookup:env_option:step:option}[[ {options}]]'
    title: the command {name} was not found
    explanation: >-
      No program of that name is in a folder on PATH[[, but this host has {found}]].[[
      {build|lookup:search_path:build:says}]]
    fixes: &command-fixes
      - description: >-
          {name} belongs to a repository that Bazel fetched, and has gone from it: fetch again from
          scratch, and upgrade the rule set if that recurs
        command: 'bazel clean --expunge'
        when:
          name: '^/.*/external/[^/]+/'
          build: 'bazel'
        guess: true
      - description: >-
          the container's image has no {name}: use a base image that has it, or install it there
        when:
          line: 'starting container process|unable to start container process'
      - description: >-
          give actions the PATH of your shell, where {name} is found; cache keys then differ between
          machines
        safety: safe
        when: {where: '^shell'}
        unless:
          own_option: &pinned '^(\w+) .*--\1[= ]PATH='
          kind: fetch
          options: '--(?:incompatible|experimental)_strict_action_env(?:=(?:true|yes|1))?(?:\s|$)'
        bazelrc: &pass-path
          - add: build --action_env=PATH
            unless: {own_option: '^(?:host|test)'}
          - add: build --host_action_env=PATH
            when: {for_tool: 'yes'}
          - add: test --test_env=PATH
            when: {kind: test}
      - description: add {found|dirname} to the PATH of actions
        safety: safe
        unless: {kind: fetch}
        bazelrc:
          - merge: build --action_env=PATH={found|dirname|path}:/usr/local/bin:/usr/bin:/bin
            unless: {own_option: '^host|^test.*--test_env[= ]PATH\b'}
            local: true
          - merge: build --host_action_env=PATH={found|dirname|path}:/usr/local/bin:/usr/bin:/bin
            when: {for_tool: 'yes'}
            local: true
          - merge: test --test_env=PATH={found|dirname|path}:/usr/local/bin:/usr/bin:/bin
            when: {own_option: '^test.*--test_env[= ]PATH\b'}
            local: true
      - description: add {found|dirname} to the PATH of repository rules
        when: {kind: fetch}
        bazelrc:
          - merge: common --repo_env=PATH={found|dirname|path}:/usr/local/bin:/usr/bin:/bin
            local: true
      - description: put its folder on PATH
        for: [cmake, other]
        when: {where: '^elsewhere'}
        command: export PATH={found|dirname}:$PATH
      - description: drop --run_under, which wraps every test in {name}
        when: {own_option: '--run_under[= ]\S*?(?<wrapper>[^\s/]+)(?:\s|$)', query: '^(\S+) .*--run_under[= ]\S*?\1(?:\s|$)'}
        unless: {found: .}
        bazelrc:
          - remove: --run_under=*
      - description: if the CUDA toolkit is installed, put it on PATH, which sudo resets
        for: [cmake, other]
        when: {name: '^nvcc$', where: '^unknown'}
        command: export PATH=/usr/local/cuda/bin:$PATH
      - description: >-
          install GNU coreutils, which has {name} (on macOS: brew install coreutils)
        when:
          name: '^(?:realpath|nproc|sha256sum|md5sum|timeout|greadlink|gsha256sum)$'
        unless:
          found: '.'
      - description: install {name}, or put its folder on PATH
        unless: {found: .}
        command: '{name|basename|install:command}'
      - description: >-
          if {name} is installed, pass your PATH to actions; cache keys then differ between machines
        when: {where: '^unknown'}
        unless: {own_option: *pinned, kind: fetch, name: /}
        bazelrc: *pass-path
      - description: >-
          check the spelling; then install the package that provides {name}, or add its folder to
          PATH[[ ({build|lookup:search_path:build:after})]]
        unless: {found: .}
        guess: true
      - description: >-
          a Starlark action has no PATH unless its rule sets use_default_shell_env = True; better,
          make the program a target and list it under tools
        for: bazel
        when: {kind: action}
    reference: https://bazel.build/reference/command-line-reference#flag--action_env
    examples:
      match:
        - log: |
            ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze [for tool] failed: (Exit 127): bash failed: error executing command
            /bin/bash: line 1: swig: command not found
          says: [install swig, --host_action_env=PATH]
        - log: "/usr/bin/env: 'ruby': No such file or directory"
          says: the command ruby
        - '/bin/sh: 1: bison: not found'
        - 'make[2]: flex: No such file or directory'
        - 'zsh: command not found: ninja'
        - 'Can''t exec "aclocal": No such file or directory at /usr/share/autoconf/Autom4te/FileUtils.pm line 274.'
        - log: './make_app: 3: ./make_app: ndk-build: not found'
          says: 'ndk-build'
        - log: |
            make: frobc: Not a directory
            make: *** [Makefile:7: all] Error 127
          says: 'frobc'
        - log: |
            /bin/bash: line 1: sha256sum: command not found
          says: 'coreutils'
        - log: |
            docker: Error response from daemon: unable to start container process: exec: "bash": executable file not found in $PATH: unknown.
          says: 'image has no bash'
        - log: |
            ERROR: no such package '@@kiln+//': setup failed: env: '/o/external/clay+sdk/bin/go': No such file or directory
          says: 'has gone from it'
      no_match:
        - 'make: rules.mk: No such file or directory'
        - '-- Looking for sys/event.h: not found'
        - 'checking for bison: not found'

  - id: command/python-not-found
    match:
      - '(?:/bin/env|^env|: env): ''?(?<name>python[23]?(?:\.\d+)?)''?: No such file or directory'
      - '(?:^|: )(?<name>python2?(?:\.7)?): [Cc]ommand not found'
      - ': (?<name>python2?(?:\.7)?): not found$'
    unless: {found: .}
    refines: command/not-found
    let: *command-facts
    title: the interpreter {name} was not found
    explanation: >-
      A script asks for {name}, and nothing of that name is on PATH. Current systems install only
      python3, and no longer Python 2.
    fixes:
      - description: install {name}
        command: '{name|install:command}'
      - description: >-
          change the script's #! line or the command to a Python that is installed, such as python3,
          or make a symlink named {name} to it in a folder on PATH
      - description: if it is installed outside /usr/bin, pass your PATH to actions
        bazelrc:
          - add: build --action_env=PATH
          - add: build --host_action_env=PATH
    examples:
      match:
        - log: "/usr/bin/env: 'python': No such file or directory"
          says: python-is-python3
      no_match:
        - '/usr/bin/env: ''ruby'': No such file or directory'

  - id: command/cmake-notfound
    match:
      - '(?<variable>\w+)-NOTFOUND: [Cc]ommand not found'
      - '(?<variable>\w+)-NOTFOUND: not found'
      - '(?<variable>\w+)-NOTFOUND: No such file or directory$'
      - '(?<variable>\w+)-NOTFOUND'' is not recognized as'
    refines: command/not-found
    title: CMake did not find the program for {variable}, and the build tried to run it anyway
    explanation: >-
      find_program leaves {variable}-NOTFOUND in its variable, and the project used that as a command
      without checking it.
    fixes:
      - description: install the program that {variable} stands for, then run CMake again
      - description: give its path, with -D{variable}=PATH when you configure
      - description: add REQUIRED to the find_program call, so that configuring stops there
    examples:
      match:
        - log: '/bin/sh: 1: DOXYGEN_EXECUTABLE-NOTFOUND: not found'
          says: -DDOXYGEN_EXECUTABLE=
      no_match:
        - '/bin/sh: 1: bison: not found'

  - id: command/not-found-on-windows
    match:
      - '''"?(?<name>[^''"]+)"?'' is not recognized as an internal or external command'
      - 'The term ''(?<name>[^'']+)'' is not recognized as (?:the|a) name of a cmdlet'
      - 'process_begin: CreateProcess\((?:NULL|\(null\)), "?(?<name>(?!uname\b|which\b|pwd\b)[^\s,"]+).*\) failed'
      - 'error: ''(?<name>[\w.+-]+)\b[^'']*'' failed: \[WinError 2\]'
    title: Windows cannot find the command {name}
    explanation: No program of that name is in a folder on PATH.
    fixes: &windows-fixes
      - description: >-
          cmd.exe takes the assignment {assigned}=... for a command: write `set {assigned}=...&&`
          before it, or run the recipe in bash (SHELL := bash; cross-env in an npm script)
        when:
          record: '(?s)\b(?<assigned>[A-Z][A-Z0-9_]*)=.*''\k<assigned>'' is not recognized'
      - description: >-
          {name} is a Unix tool: run the build from an MSYS2, Git Bash or WSL shell, or put their
          usr\bin folder on PATH
        when:
          name: '^(?:rm|cp|mv|cat|sed|awk|grep|sh|bash|touch|ls|ln|chmod|mkdir|test|tr|cut|head|true|echo|export|pwd|uname|which|patch|\.)$'
      - description: run the build from a Developer Command Prompt, or call vcvarsall.bat first
        when: {name: '(?i)^(?:cl|link|nmake|rc|mt|lib|msbuild|ml64|dumpbin|devenv)(?:\.exe)?$'}
      - description: install a C compiler, such as MinGW-w64 from MSYS2, and put it on PATH, or run make CC=gcc
        when: {name: '^(?:cc|gcc|g\+\+|c\+\+)$'}
      - description: quote the program's path, which was cut at a space
        when: {name: '(?i)^[a-z]:[\\/]Program$'}
      - description: install [[{name}||the tool that the recipe runs]] and add its folder to PATH, then open a new terminal
      - description: check the toolchain and shell paths that the build is configured with
    examples:
      match:
        - log: "'sed' is not recognized as an internal or external command,"
          says: MSYS2
        - |
          process_begin: CreateProcess(NULL, gcc -c mix.c, ...) failed.
          make (e=2): The system cannot find the file specified.
          make: *** [Makefile:4: mix.o] Error 2
        - log: |
            emmake: error: 'ninja -C out' failed: [WinError 2] The system cannot find the file specified
          says: 'install ninja'

  - id: command/cannot-start-on-windows
    match:
      - 'make \(e=[23]\): '
      - 'exited with code 9009'
    rank: generic
    follows: command/not-found-on-windows
    title: Windows cannot find the program that a build step runs
    explanation: The step's first word is neither on PATH nor the path of an existing file.
    fixes:
      - description: >-
          check the path of the compiler, assembler or other tool in that step; install it, or add
          its folder to PATH
      - description: for a recipe that uses Unix tools or needs sh, run the build from MSYS2, Git Bash or WSL
    examples:
      match:
        - |
          make (e=3): The system cannot find the path specified.
          make: *** [Makefile:4: mix.o] Error 3

  - id: command/carriage-returns
    match:
      - '(?:invalid|illegal|unexpected) character .\\(?:015|r)\b'
      - '(?:\^M|\\r)''?: bad interpreter'
      - '\\r''?: No such file or directory'
      - '\\r''?: command not found'
      - 'syntax error near unexpected token .\$''\S*\\r'
    refines: [command/missing-interpreter, command/not-found]
    title: a script has Windows line ends
    explanation: The shell takes the carriage return at the end of each line for part of a name.
    fixes:
      - description: convert the file to LF line ends with dos2unix
      - description: >-
          stop Git from converting on checkout, then check the files out again; "*.sh text eol=lf" in
          .gitattributes does so for everyone
        command: git config core.autocrlf input
    examples:
      match:
        - '/bin/sh: ./glaze.sh: /bin/bash^M: bad interpreter: No such file or directory'
        - "/usr/bin/env: 'bash\\r': No such file or directory"
        - "./glaze.sh: line 2: $'\\r': command not found"
        - log: |
            line 1: invalid character `\015'
            make: *** [Makefile:3: parser.c] Error 1
      no_match:
        - '/usr/bin/env: ''ruby'': No such file or directory'

  - id: command/missing-interpreter
    match:
      - '(?<script>[^\s:]+): "?(?<named>[^\s:"]+)"?: bad interpreter: No such file'
      - '(?<script>[^\s:]+): bad interpreter: (?<named>[^\s:]+): no such file'
      - '(?<script>[^\s:]+): cannot execute: required file not found'
    let:
      interpreter: ['{named}', '{script|interpreter}']
      instead: '{interpreter|basename|find_command:anywhere}'
    title: 'the interpreter [[{interpreter} ]]of {script|basename} does not exist'
    explanation: >-
      The file itself is there, but not the program that its #! line names or, for a binary, its
      dynamic loader.[[ This host has {instead}.]]
    fixes:
      - description: 'let the script search PATH: change its first line to #!/usr/bin/env {interpreter|basename}'
      - description: install the interpreter
        unless: {instead: .}
        command: '{interpreter|basename|install:command}'
      - description: >-
          install the interpreter where the script expects it, or recreate the virtual environment
          if that was moved or its Python removed
      - description: >-
          for a binary, use a build for this C library and word size; glibc programs do not start on
          Alpine or NixOS
        unless: {interpreter: .}
    examples:
      match:
        - log: '/bin/bash: tools/glaze.pl: /usr/local/bin/perl: bad interpreter: No such file or directory'
          says: /usr/bin/env perl
        - '/bin/bash: line 1: ./mix: cannot execute: required file not found'

  - id: command/program-missing
    match:
      - '"execvp\((?<program>[^\s,]*/[^\s,]+), \S+\)": No such file or directory'
      - 'execvp\("(?<program>[^"]+)", \.\.\.\): No such file or directory'
      - 'Cannot run program "(?<program>[^"]*/[^"]+)".*error=2,'
      - '(?:^|[ /])g?make(?:\[\d+\])?: (?<program>\S*(?:bin|\.)/[^\s:]+): (?:No such file or directory|Command not found)$'
      - ': \d+: (?<program>[^\s:]*/[^\s:]+): not found$'
      - '(?:sh|line \d+): (?<program>[^\s:]*/s?bin/[\w+-]+(?:[.-]\d+)*): No such file or directory$'
      - 'fork/exec (?<program>\S+): no such file or directory'
      - 'sandbox-exec: execvp\(\) of ''(?<program>[^'']+)'' failed: No such file or directory'
    unless: {context: *has-own-rule}
    refines: [command/not-found, repository/program-missing, bazelisk/cannot-start-bazel]
    let:
      context: '{kind} {line}'
      instead: '{program|basename|find_command:anywhere}'
      query: '{program}[[ {options}]]'
    title: cannot run {program}, which is not there
    explanation: >-
      The path does not exist, or the interpreter or loader that the file names does not[[: it asks
      for {program|interpreter}]].[[ This host has {instead}.]]
    fixes:
      - description: drop --shell_executable, so that Bazel uses the system's bash
        when: {query: '^(\S+) .*--shell_executable[= ]\1(?:\s|$)'}
        bazelrc:
          - remove: --shell_executable=*
      - description: drop the workspace status command; stamped builds lose its keys
        when: {record: 'workspace status', options: --workspace_status_command}
        bazelrc:
          - remove: --workspace_status_command=*
      - description: >-
          {program|basename} is not among the inputs of the action: upgrade the toolchain or rule
          set that brings it, or list it in all_files and compiler_files of the toolchain, or in the
          tools of the rule
        when:
          program: '^external/'
        guess: true
      - description: >-
          install {program|basename} at {program}, where the toolchain expects it, or correct that path;
          if Bazel detected it and it has moved, run `bazel clean --expunge`
        when:
          program: '^/(?:usr/local|opt)/'
          build: 'bazel'
        guess: true
      - description: >-
          if a compiler or tool has moved since Bazel detected it, detect it again; a tool in the
          workspace must be listed in the rule's tools or the toolchain's files
        for: bazel
        command: bazel clean --expunge
      - description: >-
          if the tool has moved since configuring, configure again from an empty cache (CMake 3.24
          or later; before, delete CMakeCache.txt)
        for: cmake
        command: cmake --fresh -B {build_directory|or:build}
      - description: if you have just moved or reinstalled it, make the shell forget the old path
        when: {line: '^-?bash: /'}
        command: hash -r
      - description: install {program|basename}
        when: {program: '^(?:/usr)?/bin/'}
        command: '{program|basename|install:command}'
      - description: install {program|basename} at that path, or correct the path or the variable that it comes from
      - description: >-
          if the file is there, install the interpreter on its #! line or, for a binary, the 32-bit or
          glibc loader that it needs
    examples:
      match:
        - 'src/main/tools/linux-sandbox-pid1.cc:548: "execvp(/opt/gcc-9/bin/gcc, 0x55b7fd60d380)": No such file or directory'
        - '/bin/sh: 1: /opt/kiln/bin/mix: not found'
        - '/bin/sh: line 1: /opt/kiln/bin/mix: No such file or directory'
        - log: '/bin/sh: 1: /usr/bin/python: not found'
          says: python-is-python3
        - |
          ERROR: /ws/BUILD:1:1: Action a.txt failed: (Exit 71): gen failed: error executing command
          sandbox-exec: execvp() of 'tools/gen' failed: No such file or directory
        - log: |
            ERROR: /src/shop/BUILD:4:11: Compiling a.c failed: (Exit 1): gcc failed: error executing command
            src/main/tools/linux-sandbox-pid1.cc:518: "execvp(/opt/musl/bin/gcc, 0x14bc140)": No such file or directory
          says: 'where the toolchain expects it'
      no_match:
        - '/bin/sh: 1: bison: not found'

  - id: command/not-executable
    match:
      - '"execvp\((?<program>[^\s,]+), \S+\)": Permission denied'
      - 'Cannot run program "(?<program>[^"]+)".*error=13,'
      - '(?:sh|: \d+|: line \d+|: exec|execvp|make(?:\[\d+\])?|env): ''?(?<program>[^\s:'']+)''?: (?:bad interpreter: )?Permission denied'
      - 'fork/exec (?<program>\S+): permission denied'
      - 'zsh(?::\d+)?: permission denied: (?<program>\S+)'
      - 'sandbox-exec: execvp\(\) of ''(?<program>[^'']+)'' failed: Permission denied'
    unless:
      exit: '^1$'
      program: '\.(?:txt|log|h|c|cc|cpp|json|conf|out)$'
    title: '{program} may not be executed'
    explanation: The file lacks its execute bit, is a folder, or lies on a file system mounted noexec.
    fixes:
      - description: move the sandbox off /dev/shm, which is often mounted noexec; builds get a little slower
        when: {options: '--(?:experimental_)?sandbox_base[= ]/(?:dev|run)/shm'}
        bazelrc:
          - remove: --*sandbox_base=*
      - description: make it executable, and record that with git update-index --chmod=+x
        command: chmod +x {program}
      - description: >-
          if the file system is mounted noexec, remount it with exec or build elsewhere[[
          ({build|lookup:search_path:build:elsewhere})]]; on Linux, this shows the mount
        command: findmnt -T {program}
    examples:
      match:
        - log: '/bin/sh: 1: ./glaze.sh: Permission denied'
          says: chmod +x ./glaze.sh
      no_match:
        - "mkdir: cannot create directory '/opt/kiln': Permission denied"

  - id: command/text-file-busy
    match: 'Text file busy'
    title: a program was written and run at the same time
    explanation: >-
      Linux neither runs a file that is open for writing nor overwrites one that is running. In a
      parallel build this is a race.
    fixes:
      - description: stop the running program or delete the file first, then build again
      - description: make the step that runs it depend on the step that writes it
    examples:
      match:
        - "cp: cannot create regular file 'bin/mix': Text file busy"

  - id: command/bash-syntax-in-sh
    match:
      - ': \d+: (?:source|\[\[|pushd|popd|shopt|declare|function|let): not found'
      - 'set: Illegal option -o pipefail'
      - ': \d+: Bad substitution'
      - ': \d+: Syntax error: (?:Bad for loop variable|redirection unexpected|Bad fd number|"\(" unexpected)'
    unless: {line: ': 1: Syntax error: "\(" unexpected$'}
    refines: command/not-found
    title: a script uses bash syntax but runs under a plain sh
    explanation: On Debian, Ubuntu and Alpine, /bin/sh is not bash.
    fixes:
      - description: 'start the script with #!/usr/bin/env bash, or run it with bash'
      - description: for a make recipe, set SHELL := /bin/bash in the Makefile, or for one run
        for: [cmake, other]
        command: make SHELL=/bin/bash
      - description: use the POSIX form, such as "." for "source" and [ ] for [[ ]]
    examples:
      match:
        - '/bin/sh: 1: source: not found'
        - './glaze.sh: 2: set: Illegal option -o pipefail'
      no_match:
        - '/bin/sh: 1: bison: not found'

  - id: command/shell-syntax-error
    match:
      - 'syntax error near unexpected token'
      - 'syntax error: unexpected end of file'
      - 'unexpected EOF while looking for matching'
      - ': \d+: Syntax error: (?:Unterminated|end of file|(?:word|".+") unexpected)'
    rank: generic
    confidence: medium
    title: the shell cannot parse a command
    explanation: >-
      A quote or bracket is unbalanced, often because a path or an empty variable was put into the
      command without quotes.
    fixes:
      - description: >-
          the file is a web page, not the program: its download failed, so delete it and download it
          again
        when:
          rest: '(?i)<html|<!DOCTYPE'
      - description: >-
          a macro such as PKG_CHECK_MODULES was left unexpanded: install pkg-config and
          autoconf-archive, then generate configure again
        when: {line: 'configure: '}
        command: autoreconf -fi
      - description: quote paths that hold spaces or parentheses, or build in a folder without them
      - description: add VERBATIM to the add_custom_command, so that CMake escapes its arguments
        for: cmake
      - description: check the script with bash -n, and convert Windows line ends with dos2unix
    examples:
      match:
        - "/bin/bash: -c: line 1: syntax error near unexpected token `('"
        - log: |
            ./kiln: line 1: syntax error near unexpected token `newline'
            ./kiln: line 1: `<!DOCTYPE html>'
          says: 'web page'

  - id: command/file-missing
    match: &file-missing
      - '(?:cp|mv|install|ls|chmod|stat|tar|sed|head|tail): (?:cannot (?:stat|access|open)|can''t read) ''?(?<file>[^'':]+)''?(?: for reading)?: No such file or directory'
      - '(?:^|[ /])(?:cat|cp|mv|grep|sed|find|tar|awk|cd|sh|bash|line \d+): ''?(?<file>[^\s'':]+)''?: (?:Cannot \w+: )?No such file or directory'
      - 'can''t open file ''(?<file>[^'']+)'': \[Errno 2\]'
      - 'No such file or directory: u?b?''(?<file>[^'']+)'''
      - 'Can''t open perl script "(?<file>[^"]+)"'
      - ': \d+: (?:cd: can''t cd to|cannot open|\.: cannot open|\.: Can''t open) (?<file>[^\s:]+)'
      - 'java\.io\.FileNotFoundException: (?<file>\S+) \(No such file'
      - 'Error copying (?:file|directory)(?: \(if different\))?(?: from)? "(?<file>[^"]+)"'
      - 'ENOENT: no such file or directory, (?:open|scandir|stat|lstat) ''(?<file>[^'']+)'''
    in: [action, test, traceback, text]
    rank: generic
    confidence: medium
    refines: action/tool-threw
    title: a step cannot find {file}
    explanation: >-
      The file is not there when the step runs, or not relative to the step's working folder.[[
      {build|lookup:search_path:build:files}]]
    fixes:
      - description: >-
          declare {file|basename} as an input, in srcs or tools, and take its path from $(location LABEL)
          instead of spelling it out
        for: bazel
        unless: &in-test {record: '\.runfiles/|/test\.log|Test output for|Executing tests from //'}
      - description: list it in the test's data, and open it through the runfiles library or $(rootpath LABEL)
        for: [bazel, other]
        when: *in-test
      - description: >-
          give the full path, from ${CMAKE_CURRENT_SOURCE_DIR}, and name a generated file under
          DEPENDS so that it is made first; some projects work only when built in their source folder
        for: cmake
      - description: >-
          build before you install; if the build is complete, it has put the file elsewhere or under another name, so
          correct the path in the install step
        for: [cmake, other]
        when:
          line: 'install: cannot stat'
      - description: >-
          check the path and the working folder; if an earlier step or a submodule should provide it,
          run that step or git submodule update --init --recursive
      - description: if it is a program, install it or put it on PATH
        when: {record: 'subprocess\.py'}
    examples:
      match:
        - log: |
            FAILED: glaze.h
            cp: cannot stat 'recipes': No such file or directory
            ninja: build stopped: subcommand failed.
          says: DEPENDS
      no_match:
        - |
          ERROR: /ws/BUILD:1:13: Building liba.jar (2 source files) failed: (Exit 1): java failed: error executing command
          java.nio.file.FileAlreadyExistsException: bazel-out/k8-fastbuild/bin/_javac/a

  - id: command/hidden-by-sandbox
    match: *file-missing
    in: [action, test]
    let:
      query: '{file} {options}'
    when:
      query: '^(?<hidden>/[^\s/]+(?:/[^\s/]+)*)(?:/\S*)? .*--(?<option>sandbox_block_path|sandbox_tmpfs_path)[= ]\1/?(?:\s|$)'
    refines: [command/hidden-in-tmp, action/runfile-missing, command/program-missing]
    title: '--{option} hides {hidden} from the action'
    explanation: The sandbox shows an empty folder in its place, so {file} cannot be found.
    fixes:
      - description: stop hiding it; actions can then depend on files that Bazel does not track
        bazelrc:
          - remove: --{option|word}={hidden|path}
          - remove: --{option|word}={hidden|path}/
      - description: bring the file into the workspace and declare it as an input
    examples:
      match:
        - log: |
            $ bazel build --sandbox_block_path=/opt/clay //:glaze
            ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: (Exit 1): bash failed: error executing command
            cat: /opt/clay/share/version: No such file or directory
          says: hides /opt/clay
      no_match:
        - |
          ERROR: /src/shop/BUILD:3:8: Action app failed: (Exit 1): error executing command
          /out/app.runfiles/_main/app: line 3: /out/app.runfiles/_main/external/gears/cog: No such file or directory

  - id: command/hidden-in-tmp
    match: *file-missing
    in: [action, test]
    when: {file: '^/tmp/', build: bazel, kind_of_file: .}
    let:
      kind_of_file: '{file|file_kind}'
    refines: [action/undeclared-input, python/interpreter-moved]
    title: the sandbox has a /tmp of its own, without {file}
    explanation: Since Bazel 7 each sandboxed action gets an empty /tmp.
    fixes:
      - description: mount the host's /tmp; actions can then disturb each other through it
        bazelrc:
          - add: build --sandbox_add_mount_pair=/tmp
            local: true
      - description: move the file out of /tmp, best into the workspace as a declared input
    examples:
      no_match:
        - "cp: cannot stat '/tmp/recipes': No such file or directory"

  - id: command/exit-127
    match:
      - '\(Exit 127\)'
      - 'exited with status 127'
      - '\] Error 127\b'
      - 'FAILED: \[code=127\]'
    in: failure
    rank: wrapper
    confidence: medium
    title: a program could not be started (status 127)
    explanation: >-
      The command, its interpreter or a shared library that it needs is missing. The line that says
      which is not in this log.
    fixes:
      - description: >-
          the script has CRLF line ends, which spoil its #! line: check it out with LF (git config
          core.autocrlf input), or convert it with dos2unix
        when:
          record: '^: No such file or directory$'
      - description: install the program that the step runs, or add its folder to PATH
      - description: if it works in your shell, pass PATH and LD_LIBRARY_PATH with --action_env and --host_action_env
        for: bazel
      - description: run the step's command by hand, and ldd on the program, to see what is missing
    examples:
      match:
        - 'ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: (Exit 127): bash failed: error executing command'
        - log: |
            ERROR: /src/shop/BUILD:3:8: Executing genrule //:prices failed: (Exit 127)
            : No such file or directory
          says: 'CRLF'

  - id: command/exit-126
    match:
      - '\(Exit 126\)'
      - 'exited with status 126'
      - '\] Error 126\b'
      - 'FAILED: \[code=126\]'
    in: failure
    rank: wrapper
    confidence: medium
    title: a program was found but could not be executed (status 126)
    explanation: >-
      It lacks its execute bit, lies on a file system mounted noexec, or was built for another
      architecture. The line that says which is not in this log.
    fixes:
      - description: make the program that the step runs executable with chmod +x, and check the mount for noexec
      - description: check with "file" that it was built for this machine, not for the target of a cross build
    examples:
      match:
        - 'ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: (Exit 126): bash failed: error executing command'

  - id: command/perl-module-missing
    match: 'Can''t locate (?<file>[\w/]+\.pm) in @INC(?: \(you may need to install the (?<module>[\w:]+) module)?'
    title: Perl cannot find [[{module}||{file}]]
    explanation: Distributions pack many Perl modules, even standard ones, apart from the interpreter.
    fixes:
      - description: on Fedora and its relatives, install it by name (perl-core has all the standard ones)
        command: sudo dnf install perl\({module}\)
      - description: on Debian, install perl or the lib...-perl package that holds {file}; elsewhere, use cpan
        unless: {system: macos|windows}
      - description: if it is the project's own module, add its folder to PERL5LIB
    examples:
      match:
        - log: "Can't locate IPC/Cmd.pm in @INC (you may need to install the IPC::Cmd module) (@INC contains: /usr/share/perl5)"
          says: IPC::Cmd

tables:
  search_path:
    - build: bazel
      says: Bazel gives actions a PATH of their own, which need not be that of your shell.
      after: with --action_env=PATH
      elsewhere: move --sandbox_base or --output_user_root
      files: A Bazel action or test sees only the files that it declares.
    - build: cmake
      after: then run CMake again
