# make's own errors.
format: 1
rules:
  - id: make/library-missing
    match: 'No rule to make target [''`](?<file>(?:[A-Za-z]:)?/[^'']*\.(?:so[\d.]*|a|dylib|tbd|lib))'''
    refines: [make/input-missing, make/unknown-target]
    when:
      file: '/(?:lib)?(?<name>[^/]+?)\.(?:so[\d.]*|a|dylib|tbd|lib)$'
    title: the library {file} does not exist
    explanation: >-
      The makefile names it by its full path, which CMake recorded from its cache or a dependency's package file. The
      library has since been upgraded or removed, or its development package is not installed.
    fixes:
      - description: >-
          glibc 2.34 merged this library into libc and dropped its .so file: delete CMakeCache.txt, and rebuild any
          dependency whose CMake files hold the path; link it by name (-l{name}) instead
        when:
          name: '^(?:rt|dl|pthread|util|anl)$'
      - description: >-
          install its development package: {name|packages:library}; if that is installed, delete
          CMakeCache.txt, which holds an old path
        command: '{name|install:library}'
        guess: true
      - description: >-
          delete CMakeCache.txt (or run cmake --fresh, or ./configure) so that the library is found where it is now
      - description: >-
          install the development package that provides {file|basename} (apt-file search or dnf provides names it), or
          correct the hard-coded path; the path may also be a dangling symlink
    examples:
      match:
        - log: 'make[2]: *** No rule to make target ''/usr/lib/x86_64-linux-gnu/libGL.so'', needed by ''kiln''.  Stop.'
          says: libgl1-mesa-dev
      no_match:
        - 'make: *** No rule to make target ''dial.c'', needed by ''dial.o''.  Stop.'

  - id: make/input-missing
    match: 'No rule to make target [''`](?<file>[^'']+)'', needed by'
    title: '{file} does not exist, and no rule makes it'
    explanation: >-
      The file was moved, deleted or never checked out, or a dependency list from an earlier build still names it.
    fixes:
      - description: 'make looks for {file} among the prerequisites: move it to LDLIBS, or install that library'
        when:
          file: '^-l'
      - description: >-
          build that library first, with add_dependencies on the ExternalProject that makes it; if
          {file|basename} was installed in lib64, pass -DCMAKE_INSTALL_LIBDIR=lib to that project
        when:
          file: '(?:install|prefix|extern\w*)[^/]*/(?:[^/]+/)?lib/[^/]+\.(?:a|so)$'
        guess: true
      - description: >-
          build or download that library first, or correct its path; if an ExternalProject or another target
          makes it, depend on that with add_dependencies
        when:
          file: '\.(?:a|so|lib|dylib)$'
        guess: true
      - description: >-
          configure the project first: ./configure writes it (run ./autogen.sh or autoreconf -fi if there is
          no configure)
        when:
          file: '(?:^|/)(?:config\.status|configure|Makefile\.in|config\.h\.in|aclocal\.m4)$'
      - description: 'install the development package that has it: {file|basename|packages:header}'
        when:
          file: '^/usr/'
        command: '{file|basename|install:header}'
      - description: >-
          install the package that provides {file}, or configure again from an empty cache if an
          upgrade moved it; on Debian or Ubuntu, apt-file finds it once installed and updated
          (Fedora: dnf provides)
        when:
          file: '^/(?:usr|opt)/'
        command: apt-file search {file}
      - description: >-
          the kernel's configuration names a distribution's certificate: clear SYSTEM_TRUSTED_KEYS and
          SYSTEM_REVOCATION_KEYS with scripts/config --disable
        when:
          file: '^debian/.*\.pem$'
      - description: >-
          if {file|basename} was renamed or removed, correct the path in the makefile or CMakeLists.txt,
          then delete the stale dependency files (make clean, or a fresh build folder) and configure again
      - description: if it belongs to a git submodule, check that out; if to a system package, install that
        command: git submodule update --init --recursive
      - description: >-
          if the build generates it, try make -j1, then add the missing rule or dependency (in CMake,
          add_custom_command OUTPUT or add_dependencies)
      - description: see whether the file was ever in the repository, and what became of it
        check: true
        command: 'git log --oneline --name-status -3 -- "*"{file|basename}'
    examples:
      match:
        - 'make: *** No rule to make target ''dial.c'', needed by ''dial.o''.  Stop.'
        - log: 'make: *** No rule to make target ''config.status'', needed by ''all''.  Stop.'
          says: './configure writes it'
        - log: 'make[2]: *** No rule to make target ''frob-install/lib/libfrob.a'', needed by ''shop''.  Stop.'
          says: 'lib64'

  - id: make/included-file-missing
    match:
      - 'fatal error U1073: don''t know how to make ''(?<file>[^'']*[/\\.][^'']*)'''
      - 'No rule to make target [''`](?<file>[^'']*(?:/[^'']*|\.mk|\.mak|\.make|\.inc|\.config|Makefile\.\w+))''\.'
      - ':\d+: (?<file>/usr/\S+\.(?:mk|make)): No such file or directory'
    refines: make/unknown-target
    title: '{file} does not exist, and no rule makes it'
    explanation: >-
      make was asked for this file, or an include line names it. Such files come from the configure step, a submodule or
      an SDK.
    fixes:
      - description: correct the makefile's path after -f, or create that file
        when:
          before: '^make(?:\[\d+\])?: \S+: No such file or directory\z'
      - description: >-
          install the package that provides it; on Debian or Ubuntu, apt-file finds it once
          installed and updated (Fedora: dnf provides)
        when:
          file: '^/usr/'
        command: apt-file search {file}
        guess: true
      - description: >-
          run the configure step that writes {file|basename} (./configure or cmake), or copy it from the
          project's example file
      - description: check out the submodules, or set the variable that its path is built from
        command: git submodule update --init --recursive
      - description: >-
          if that is the tail of a path, make has cut the path at a space: move the project to a folder
          without spaces
        unless:
          file: '^[/.]|\.(?:mk|mak|make|inc)$'
    examples:
      match:
        - |
          Makefile:3: config.mk: No such file or directory
          make: *** No rule to make target 'config.mk'.  Stop.
        - log: 'debian/rules:4: /usr/share/kiln/rules.mk: No such file or directory'
          says: 'apt-file search'
      no_match:
        - 'make: *** No rule to make target ''install''.  Stop.'

  - id: make/no-makefile
    match:
      - 'No targets specified and no makefile found'
      - '\*\*\* No targets\. Stop'
      - 'MAKEFILE not found and no target specified'
    unless: &configure-failed
      before: '(?:configure: error: |configure: line \d+: syntax error|configure: No such file|meson\.build:\d+:\d+: ERROR|Project ERROR: |Configuring incomplete|autoreconf: .*failed|(?:cmake|autoreconf|meson|qmake): (?:command )?not found)(?![\s\S]*(?:config\.status: creating|Build files have been written))'
    title: there is no makefile here
    explanation: >-
      The configure step that writes it has not run or has failed, or wrote it elsewhere, or wrote files for another
      tool such as ninja or Visual Studio.
    fixes:
      - description: >-
          this is a kernel module: install the running kernel's headers, linux-headers-$(uname -r) (Fedora:
          kernel-devel), so that the build link leads to them
        when:
          before: '/lib/modules/\S+/build'
      - description: configure first and fix any error from that; cmake --build then runs whichever tool it chose
        command: >-
          cmake -S . -B {build_directory|or:build} && cmake --build {build_directory|or:build}
      - description: >-
          in an autotools project, run ./configure (after autoreconf -fi, if there is none); otherwise change to the
          folder that holds the Makefile
      - description: >-
          if the folder is empty, it is a git submodule or a separate project that has not been checked out
        command: git submodule update --init --recursive
    examples:
      match:
        - 'make: *** No targets specified and no makefile found.  Stop.'

  - id: make/unknown-target
    match:
      - 'No rule to make target [''`"](?<name>[^''"]+)[''"](?:\.|$)'
      - 'make(?:\[\d+\])?: don''t know how to make (?<name>\S*[^\s.])'
      - 'fatal error U1073: don''t know how to make ''(?<name>[^'']+)'''
      - 'Fatal error: Don''t know how to make target [''`](?<name>[^'']+)'''
    unless: *configure-failed
    title: the makefile has no target {name}
    explanation: >-
      The name is misspelled, the target exists only when an option is on, or make runs in a folder that has not been
      configured.
    fixes:
      - description: >-
          these letters are make's own flags: a makefile passes $(MAKEFLAGS) as an argument to a nested make; remove
          it there, since $(MAKE) passes the flags on by itself
        when:
          name: '^(?:w|s|sw|k|kw|rR|rRw)$'
      - description: write the option with a plain hyphen, as in make -j4
        when:
          name: '^(?:–|—)?j\d*$'
      - description: 'before ./configure or CMake has run there is nothing to clean: skip this step'
        when:
          name: '^(?:dist)?clean$'
      - description: 'the build folder is only half configured: delete it and run CMake again'
        when:
          name: '^cmake_check_build_system$'
      - description: 'there is no Makefile here: run CMake or ./configure first, and fix any error from that'
        when:
          name: '^Makefile$'
      - description: >-
          for a kernel module, install the running kernel's headers: linux-headers-$(uname -r) on Debian,
          kernel-devel on Fedora and openSUSE
        when:
          name: '^modules(?:_install)?$'
      - description: >-
          CMake makes the target {name} only if its option is on and what it needs was found: read the
          output of cmake for it, install or enable that, and configure again; check the name too
        when:
          before: '^\[ ?\d+%\] Built target '
        unless:
          name: '^(?:install|uninstall|all)$'
        guess: true
      - description: >-
          run make in the build folder, after cmake or ./configure has succeeded there, and check
          the target's name; a CMake build lists them (makefiles from CMake, and some others, have
          this target)
        command: make help
      - description: >-
          if the project has no install rules, use the files from the build folder or copy them by hand; in CMake, add
          install(TARGETS ...)
        when:
          name: '^install$'
      - description: >-
          turn on the option that adds it: test needs enable_testing() and -DBUILD_TESTING=ON; if the instructions are
          for another release, the target may have been renamed
        unless:
          name: '^(?:install|(?:dist)?clean)$'
      - description: >-
          if {name} is a piece of a path, make has cut the path at a space: move the project to a folder
          without spaces
        unless:
          name: '^(?:all|install|uninstall|test|check|clean|distclean|modules|docs?)$'
    examples:
      match:
        - 'make: *** No rule to make target ''install''.  Stop.'
        - log: 'make[1]: *** No rule to make target ''modules''.  Stop.'
          says: 'kernel-devel'
        - log: 'make[2]: *** No rule to make target ''w''.  Stop.'
          says: 'MAKEFLAGS'
        - log: |
            [100%] Built target till
            make: *** No rule to make target 'manual'.  Stop.
          says: 'only if its option is on'

  - id: make/folder-missing
    match: 'make(?:\.exe)?(?:\[\d+\])?: \*\*\* (?<folder>[^\s\[]\S*): No such file or directory\. Stop'
    title: make cannot enter {folder}
    explanation: The folder after -C does not exist.
    fixes:
      - description: >-
          create {folder} with the configure step, correct the path or the variable it is built from, or
          check out the submodule (git submodule update --init --recursive)
    examples:
      match:
        - 'make: *** build: No such file or directory.  Stop.'

  - id: make/missing-separator
    match:
      - '\*\*\* missing separator'
      - '\*\*\* (?:recipe|commands) commences? before first target'
      - 'fatal error U1034: syntax error : separator missing'
    title: a line of the makefile is neither a rule nor a recipe
    explanation: Recipe lines must start with a tab, and only they may. Editors and web pages turn tabs into spaces.
    fixes:
      - description: >-
          CMake wrote this makefile, so do not edit it: a value with a line break reached a command.
          Strip it (OUTPUT_STRIP_TRAILING_WHITESPACE in execute_process), or update [[{dependency}||the
          project]]
        when:
          line: 'CMakeFiles/\S+\.make:\d'
      - description: >-
          indent the recipe at that line with one tab character instead of spaces; check also for conflict markers, and
          for a missing space after ifeq
      - description: >-
          if the makefile is generated or was written for another make (nmake, BSD make, a newer GNU make), regenerate
          it or use that make
    examples:
      match:
        - 'Makefile:4: *** missing separator.  Stop.'
        - log: |
            CMakeFiles/kiln.dir/flags.make:9: *** missing separator.  Stop.
          says: 'OUTPUT_STRIP_TRAILING_WHITESPACE'

  - id: make/syntax-error
    match:
      - '\*\*\* (?<problem>multiple target patterns|target pattern contains no ''%''|missing target pattern)'
      - '\*\*\* (?<problem>unterminated (?:variable reference|call to function[^.]*))'
      - '\*\*\* (?<problem>missing ''end[ie]f''[^.]*|extraneous ''\w+''|invalid syntax in conditional)'
      - '\*\*\* (?<problem>mixed implicit and (?:normal|static pattern) rules)\.'
      - '\*\*\* (?<problem>empty variable name|target file ''[^'']+'' has both : and :: entries)'
    title: 'the makefile does not parse: {problem}'
    explanation: The fault is at the line given, or in a variable that is expanded there.
    fixes:
      - description: >-
          look for a colon or a space in a path or target name (C:\..., a URL, an unresolved Foo::Bar target), remove or
          escape it, and delete stale .d files
        when:
          problem: 'pattern'
      - description: >-
          correct that line: balance the parentheses, and give each ifeq its endif and each define its endef; GNU make
          4.3 also changed how # is read inside a function call
    examples:
      match:
        - 'Makefile:9: *** multiple target patterns.  Stop.'

  - id: make/recursive-variable
    match: 'Recursive variable [''`](?<name>[^'']+)'' references itself'
    title: the variable {name} is defined in terms of itself
    explanation: A variable set with = is expanded on every use, so this never ends.
    fixes:
      - description: append with {name} += ..., or assign with {name} := $({name}) ...
    examples:
      match:
        - 'Makefile:2: *** Recursive variable ''CFLAGS'' references itself (eventually).  Stop.'

  - id: make/wrong-make
    match:
      - '(?:Need an operator|Missing dependency operator|Fatal errors encountered -- cannot continue)'
      - 'GNU [Mm]ake (?:version )?(?:>= ?)?[\d.]+ (?:or \w+ )?is required'
      - 'make: (?:invalid|unrecognized) option .*(?:output-sync|jobserver-auth|-- ''O'')'
      - 'invalid --jobserver-(?:auth|fds) string'
      - 'Error makefile \d+: Command syntax error'
      - 'fatal error U100[01]: syntax error'
    title: the makefile needs another make, or a newer one
    explanation: >-
      BSD make does not read GNU makefiles, macOS ships GNU make 3.81, and nested makes of different releases disagree
      about the job server.
    fixes:
      - description: >-
          this is Borland's make, which Delphi puts on PATH: run mingw32-make, or put GNU make first on PATH
        when:
          line: 'Error makefile'
      - description: 'nmake cannot read a GNU makefile: use make from MSYS2 or WSL'
        when:
          line: 'U100'
      - description: >-
          install a current GNU make and run it as gmake; in recipes, call $(MAKE) so that the same one is used
          throughout
    examples:
      match:
        - 'make: "/src/kiln/Makefile" line 12: Need an operator'
        - log: |
            MAKE Version 5.4
            Error makefile 6: Command syntax error
          says: 'Borland'

  - id: make/bad-command-line
    match:
      - 'the [''`]-j'' option requires a positive'
      - 'make(?:\[\d+\])?: \*\*\* empty string invalid as file name'
    title: an argument of make is empty or not a number
    explanation: It usually comes from a variable or a $(command) that gave nothing.
    fixes:
      - description: >-
          write the number of jobs out, as in make -j4; macOS has no nproc, so use sysctl -n hw.ncpu there
    examples:
      match:
        - 'make: the ''-j'' option requires a positive integer argument'

  - id: make/dependency-missing
    match:
      - ':\d+: \*\*\* (?i)\W*(?:error: )?(?:(?:the|no|required|library|program) )*\W*(?<name>[a-z][\w+./-]*[\w+])\W*?(?: \S+){0,4}? (?:not (?:be )?(?:found|installed)|is (?:missing|required)|found)\b'
      - ':\d+: \*\*\* (?i).*?\b(?:(?:could|can)(?: ?not|n''t)|can''t|unable to) (?:find|locate) (?:the |an? )?\W?(?<name>[a-z][\w+./-]*[\w+])'
    in: failure
    rank: generic
    refines: make/stopped-by-makefile
    confidence: medium
    let:
      bare: '{name|strip:lib*}'
    title: the makefile cannot find {name}
    explanation: Its own check stopped the build because a dependency is not installed, or not on the search path.
    fixes:
      - description: >-
          install {name}:
          [[{name|packages:command}||{name|packages:cmake}||{name|packages:pkgconfig}||{bare|packages:library}]]
        command: '[[{name|install:command}||{name|install:cmake}||{name|install:pkgconfig}||{bare|install:library}]]'
      - description: >-
          install {name}, with its development package if it is a library; if it is installed, add its folder to PATH or
          PKG_CONFIG_PATH
    examples:
      match:
        - log: 'Makefile:30: *** SDL2 development libraries not found.  Stop.'
          says: libsdl2-dev
      no_match:
        - 'Makefile:14: *** Set BOARD to one of the supported boards.  Stop.'

  - id: make/stopped-by-makefile
    match: ':\d+: \*\*\* (?<text>.+?)\.+ Stop\.$'
    in: failure
    rank: generic
    known: false
    confidence: medium
    title: 'the makefile stopped the build: {text|short}'
    explanation: The makefile's own check raised this with $(error ...).
    fixes:
      - description: >-
          do what the message asks: usually, install the tool or library it names, or set a variable with make
          NAME=VALUE
    examples:
      match:
        - 'Makefile:14: *** Set BOARD to one of the supported boards.  Stop.'

  - id: make/circular-dependency
    match: 'Circular (?<from>\S+) <- (?<to>\S+) dependency dropped'
    severity: warning
    title: make dropped the circular dependency of {from} on {to}
    same: circular
    explanation: The build goes on, but may run steps in the wrong order or skip one.
    fixes:
      - description: remove {to} from the prerequisites of {from}, or rename a target that has the name of a file
    examples:
      match:
        - 'make: Circular table.h <- table.h dependency dropped.'

  - id: make/jobserver-unavailable
    match: 'jobserver unavailable: using -j1'
    severity: warning
    title: a nested make runs one job at a time
    explanation: The outer make shares its job slots only with recipes that it knows to be a make.
    fixes:
      - description: call it as $(MAKE), or start the recipe line with +
    examples:
      match:
        - 'make[1]: warning: jobserver unavailable: using -j1.  Add ''+'' to parent make rule.'

  - id: make/jobserver-broken
    match:
      - '\*\*\* (?:read jobs pipe|write jobserver)'
      - 'invalid --jobserver-(?:auth|fds) string'
    refines: make/wrong-make
    title: a nested make cannot use the job slots of the outer one
    explanation: >-
      The two are different releases of make (4.4 passes a named pipe that older ones do not read), or a
      program between them closed the pipe.
    fixes:
      - description: >-
          use GNU make 4.4 or newer throughout: the outer tool offers its job slots in a way that older
          ones do not know
        when:
          line: '''fifo:'
      - description: 'use one make throughout: call it as $(MAKE), and take any other off PATH'
      - description: or run make 4.4 with --jobserver-style=pipe, or build with -j1
    examples:
      match:
        - 'make[1]: *** internal error: invalid --jobserver-auth string ''fifo:/tmp/GMfifo41''.  Stop.'
        - 'make[2]: *** read jobs pipe: Bad file descriptor.  Stop.'
        - log: |
            gmake: *** internal error: invalid --jobserver-auth string 'fifo:/tmp/slots'.  Stop.
          says: 'make 4.4 or newer'
      no_match:
        - 'make: "/src/kiln/Makefile" line 12: Need an operator'

  - id: make/recipe-failed
    match: 'make(?:\.exe)?(?:\[\d+\])?: \*\*\* \[.*\] Error \d+$'
    in: failure
    rank: echo
    examples:
      match:
        - 'make[2]: *** [Makefile:12: dial.o] Error 1'

  - id: make/failure-passed-on
    match:
      - 'recipe for target [''`].*'' failed'
      - '\*\*\* Waiting for unfinished jobs'
      - 'Target [''`].*'' not remade because of errors'
      - 'NMAKE : fatal error U1077'
      - 'dh_auto_\w+: (?:error: )?.* returned exit code \d+'
      - 'dpkg-buildpackage: error: debian/rules \S+ (?:subprocess returned|gave error) exit status'
      - 'error: Bad exit status from \S+ \(%\w+\)'
      - 'No targets specified and no makefile found'
      - 'No rule to make target [''`]\w+''\. Stop'
    rank: echo
    examples:
      match:
        - 'Makefile:12: recipe for target ''dial.o'' failed'

  - id: make/error-ignored
    match: '\] Error \d+ \(ignored\)'
    rank: harmless
    examples:
      match:
        - 'make: [Makefile:20: clean] Error 1 (ignored)'

  - id: make/variable-required
    match:
      - ':\d+: \*\*\* .*?[Pp]lease (?:set|define|specify|export) (?:the )?(?:environment variable )?\W{0,2}(?<name>[A-Z][A-Z0-9_]{2,})\b'
      - ':\d+: \*\*\* .*?\b(?<name>[A-Z][A-Z0-9_]{2,})\W{0,2} (?:environment )?(?:variable )?(?:is )?(?:not (?:set|defined)|undefined|must be (?:set|defined))'
    in: failure
    rank: generic
    refines: make/stopped-by-makefile
    confidence: medium
    title: the makefile needs {name} to be set
    explanation: Such a variable usually gives the folder of an SDK or chooses a variant.
    fixes:
      - description: >-
          export {name}, or pass it as make {name}=VALUE; an SDK's setup script often does that, and sudo drops it
    examples:
      match:
        - 'Makefile:7: *** KILN_SDK is not set.  Stop.'
      no_match:
        - 'Makefile:14: *** Set BOARD to one of the supported boards.  Stop.'

  - id: make/option-of-another-tool
    match:
      - 'make: invalid option -- ''?(?<option>D)''?$'
      - 'make: unrecognized option ''(?<option>--(?:prefix|enable-|disable-|with|config)[^'']*)'''
    title: 'make has no such option: it belongs to the configure step'
    explanation: '-D is an option of cmake, and --prefix, --enable and --with are options of ./configure.'
    fixes:
      - description: give it to cmake or ./configure, then run make without it
      - description: 'for a plain makefile, set a variable instead: make PREFIX=/prefix'
    examples:
      match:
        - 'make: unrecognized option ''--prefix=/opt/kiln'''

  - id: make/folder-deleted
    match: 'make(?:\[\d+\])?: getcwd: No such file or directory'
    refines: command/not-found
    title: the folder that make runs in has been deleted
    explanation: The shell still stands in the old folder, even if one of that name has been created since.
    fixes:
      - description: change into the folder again by its full path
    examples:
      match:
        - 'make: getcwd: No such file or directory'
      no_match:
        - 'make[2]: flex: No such file or directory'

  - id: make/recipe-run-by-cmd
    match:
      - '^The syntax of the command is incorrect\.$'
      - '^\S+ was unexpected at this time\.$'
      - '^The filename, directory name, or volume label syntax is incorrect\.$'
      - '^A subdirectory or file -p already exists'
    in: action
    rank: generic
    confidence: medium
    unless:
      build: 'bazel'
    title: cmd.exe cannot run a command of the build
    explanation: >-
      Without sh.exe on PATH, make runs recipes with cmd.exe, which has no mkdir -p and reads / as an option.
    fixes:
      - description: run make from an MSYS2, Git Bash or WSL shell
      - description: >-
          or rewrite the command for cmd.exe, with backslashes and quotes around paths; in CMake, use cmake -E
    examples:
      match:
        - |
          mkdir -p build/obj
          The syntax of the command is incorrect.
          make: *** [Makefile:9: dirs] Error 1
