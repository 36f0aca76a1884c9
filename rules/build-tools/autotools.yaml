# Autotools: configure scripts, and the tools that generate them.
format: 1
tables:
  # The packages whose .m4 files define autoconf macros. A stray core macro stood inside an undefined PKG_ one.
  autoconf_macros:
    - {macro: 'PKG_* AC_MSG_* AC_DEFINE AC_SUBST AS_IF AC_CHECK_* AC_SEARCH_LIBS', package: pkg-config}
    - {macro: 'LT_* AC_PROG_LIBTOOL AM_PROG_LIBTOOL AC_LIBTOOL_* AC_DISABLE_STATIC AC_ENABLE_SHARED Libtool', package: libtool}
    - {macro: 'AX_*', package: autoconf-archive}
    - {macro: 'AM_GNU_GETTEXT* AM_ICONV AM_NLS AC_LIB_*', package: gettext}
    - {macro: 'IT_PROG_INTLTOOL AC_PROG_INTLTOOL', package: intltool}
    - {macro: 'GTK_DOC_*', package: gtk-doc-tools}
    - {macro: 'GOBJECT_INTROSPECTION_*', package: gobject-introspection}
    - {macro: 'AM_PATH_GLIB_2_0 AM_GLIB_* GLIB_*', package: libglib2.0-dev}
    - {macro: 'AM_PATH_GTK_2_0', package: libgtk2.0-dev}
    - {macro: 'AM_PATH_GTK_3_0', package: libgtk-3-dev}
    - {macro: 'AM_PATH_LIBGCRYPT', package: libgcrypt20-dev}
    - {macro: 'AM_PATH_SDL2', package: libsdl2-dev}
    - {macro: 'AM_PATH_SDL', package: libsdl1.2-dev}
    - {macro: 'AM_PATH_XML2', package: libxml2-dev}
    - {macro: 'AM_PATH_ALSA', package: libasound2-dev}
    - {macro: 'XORG_*', package: xutils-dev}
    - {macro: 'GNOME_*', package: gnome-common}
    - {macro: 'YELP_*', package: yelp-tools}
    - {macro: 'AM_INIT_AUTOMAKE AM_CONDITIONAL', package: automake}
rules:
  - id: autoconf/compiler-unusable
    match:
      - 'error: (?:C|C\+\+|Fortran(?: 77)?) compiler cannot create executables'
      - 'configure: error: no acceptable C compiler found'
      - 'configure: error: C(?:\+\+)? preprocessor "[^"]*" fails sanity check'
      - 'configure: error: cannot compute (?:suffix of|sizeof)'
      - 'ERROR: (?:Unknown compiler\(s\)|Compiler \S+ can ?not compile programs)'
      - 'ERROR: Unable to detect linker for compiler'
      - 'configure: error: C compiler \S+ is not found'
      - ' is unable to create an executable file\.'
    rank: generic
    refines: [compile/error, autoconf/dependency-missing]
    title: the configure step has no working compiler
    explanation: >-
      Its first test program did not build: the compiler or C library is not installed, or CC, CFLAGS or LDFLAGS hold
      something that it rejects.
    fixes:
      - description: install {compiler} and put it on PATH
        when:
          line: 'Unknown compiler\(s\): \[+''(?<compiler>rustc|valac|cython3?|gfortran|nasm|nvcc|javac|ldc2)'
      - description: >-
          install the toolchain: build-essential on Debian, gcc-c++ and make on Fedora, xcode-select --install on macOS
      - description: >-
          read the compiler's own error in config.log (meson-logs/meson-log.txt for meson), and correct CC, CFLAGS or
          LDFLAGS
      - description: see the compiler's own error, in the folder where configure ran
        check: true
        command: 'grep -n -m5 ''error'' config.log'
        when:
          line: '^configure:'
    examples:
      match:
        - 'configure: error: C compiler cannot create executables'
        - 'configure:3837: error: C compiler cannot create executables'
      no_match:
        - 'configure: error: readline library not found'

  - id: autoconf/cannot-run-programs
    match:
      - 'configure: error: cannot run (?:C(?:\+\+)? compiled programs|test program while cross compiling)'
      - 'ERROR: Executables created by \w+ compiler .* are not runnable'
    title: configure cannot run the programs that it compiles
    explanation: They are for another machine, or need a library that the loader cannot find.
    fixes:
      - description: install the Command Line Tools that match this macOS
        when:
          system: 'macos'
          line: 'compiled programs'
        command: 'xcode-select --install'
        guess: true
      - description: >-
          for a cross build, pass --host=TRIPLET, and give the answer of each run-time test as an ac_cv_... variable
      - description: otherwise read the loader's error in config.log, and check that the folder is not mounted noexec
    examples:
      match:
        - 'configure: error: cannot run C compiled programs.'

  - id: autoconf/system-unknown
    match:
      - 'configure: error: cannot guess build type'
      - 'Invalid configuration [''`][^'']+'': (?:machine|system|OS) [''`][^'']+'' not recognized'
    title: the project's config.guess and config.sub do not know this system
    explanation: They are copies from the time of its release.
    fixes:
      - description: replace them with current ones, or pass --build=TRIPLET
        command: autoreconf --force --install
    examples:
      match:
        - 'configure: error: cannot guess build type; you must specify one'

  - id: autoconf/macro-undefined
    match:
      - 'error: (?:possibly undefined|undefined or overquoted) macro: (?<macro>\w+)'
      - 'configure: line \d+: syntax error near unexpected token .*'
      - '(?<macro>Libtool) library used but [''`]LIBTOOL'' is undefined'
      - 'configure: line \d+: (?<macro>(?:A[CMX]|LT|PKG|GTK|IT)_[A-Z_]+): command not found'
    refines: command/not-found
    when:
      rest: 'configure: line \d+: .\s*(?<called>[A-Z]\w+)\(|\z'
    let:
      name: ['{macro}', '{called}']
    title: configure was generated without the definition of [[{name}||a macro]]
    explanation: >-
      Macros come from .m4 files that other packages install. One that is missing is copied into the script as it
      stands.
    fixes:
      - description: install {name|lookup:autoconf_macros:macro:package} (its name on Debian), then regenerate
        command: autoreconf --force --install
      - description: >-
          install the package with the macro (pkg-config for PKG_ and a stray AC_MSG_ERROR or AC_DEFINE, libtool for LT_
          and LIBTOOL, autoconf-archive for AX_, gettext for AM_GNU_GETTEXT and AM_ICONV), then regenerate
        command: autoreconf --force --install
      - description: >-
          if the package is installed under another prefix, add its share/aclocal folder to ACLOCAL_PATH; for the
          project's own m4 folder, run ./autogen.sh or pass -I m4
    examples:
      match:
        - log: |
            ./configure: line 310: syntax error near unexpected token `2.2'
            ./configure: line 310: `LT_PREREQ(2.2)'
          says: 'install libtool (its'
        - 'configure.ac:14: error: possibly undefined macro: AC_PROG_LIBTOOL'
        - log: './configure: line 410: PKG_PROG_PKG_CONFIG: command not found'
          says: 'install pkg-config'
      no_match:
        - 'zsh: command not found: ninja'

  - id: autoconf/generated-files-stale
    match:
      - 'WARNING: [''`](?:aclocal|automake|autoconf|autoheader)[\d.-]*'' is (?:missing on your system|probably too old)'
      - 'libtool: Version mismatch error'
      - 'configure: error: cannot find (?:install-sh|required auxiliary files)'
      - 'error: required file [''`][^'']+'' not found'
      - 'config\.status: error: cannot find input file'
      - 'error: version mismatch\. This is Automake'
      - 'gettext infrastructure mismatch'
      - 'configure: error: cannot run \S+ \S*config\.sub'
    title: the generated autotools files are missing or do not match the installed tools
    explanation: >-
      A git checkout lacks them or changes their timestamps, and make then asks for the exact release that wrote them.
    fixes:
      - description: create that file, or add foreign to AM_INIT_AUTOMAKE so that automake does not ask for it
        when:
          line: 'required file .\./(?:README|NEWS|AUTHORS|ChangeLog)'''
      - description: install autoconf, automake and libtool, regenerate the files, and run ./configure again
        command: autoreconf --force --install
      - description: >-
          in a release archive, only the timestamps are wrong: unpack it again, or touch aclocal.m4, configure
          and each Makefile.in, in that order
        when:
          line: 'missing on your system|probably too old'
    examples:
      match:
        - 'configure: error: cannot find required auxiliary files: install-sh'

  - id: autoconf/too-old
    match:
      - 'error: (?<program>Autoconf) version (?<wanted>[\d.]+) or higher is required'
      - 'error: require (?<program>Automake) (?<wanted>[\d.]+), but have'
      - '(?<program>Libtool) version (?<wanted>[\d.]+) or higher is required'
    title: the project needs {program} {wanted} or newer
    explanation: configure.ac names the oldest release that can process it.
    fixes:
      - description: install a newer {program} and put it first on PATH
      - description: or build from a release archive, whose configure script is already generated
    examples:
      match:
        - 'configure.ac:3: error: Autoconf version 2.71 or higher is required'

  - id: autoconf/conditional-undefined
    match:
      - '(?<name>\w+) does not appear in AM_CONDITIONAL'
      - 'configure: error: conditional "(?<name>\w+)" was never defined'
    title: the automake conditional {name} is not defined
    explanation: >-
      Its AM_CONDITIONAL is in a macro that is not installed, or in a branch of configure.ac that did not run.
    fixes:
      - description: >-
          install the package whose macro defines {name} (gtk-doc-tools for GTK_DOC, gobject-introspection
          for HAVE_INTROSPECTION), then regenerate
        command: autoreconf --force --install
      - description: in configure.ac, call AM_CONDITIONAL([{name}], ...) outside any shell condition
    examples:
      match:
        - 'Makefile.am:12: error: WITH_GLAZE does not appear in AM_CONDITIONAL'

  - id: autoconf/source-already-configured
    match: 'source directory already configured; run "make distclean"'
    title: the source folder holds an earlier configuration
    explanation: A build in a separate folder would pick up the generated files that were left there.
    fixes:
      - description: clean the source folder, then configure again
        command: make distclean
    examples:
      match:
        - 'configure: error: source directory already configured; run "make distclean" there first'

  - id: autoconf/option-unknown
    match: 'configure: error: (?:unrecognized options?|invalid variable name): [''`]?(?<name>[^'' ]+)'
    title: configure does not accept {name}
    explanation: The option is misspelled, or an unquoted value was split at a space.
    fixes:
      - description: >-
          correct or drop {name}, and quote values that hold spaces, as in CFLAGS="-O2 -g"; this lists the
          options
        command: ./configure --help
    examples:
      match:
        - 'configure: error: unrecognized option: `-O2'''

  - id: autoconf/perl-module-missing
    match:
      - 'configure: error: (?<module>\w+(?:::\w+)+) perl module is required'
      - 'configure: error: (?i).*perl module (?<module>\w+(?:::\w+)+)'
    title: configure needs the Perl module {module}
    explanation: A tool that the build runs is written in Perl and loads it.
    fixes:
      - description: >-
          install it: the lib...-perl package of that name on Debian (libxml-parser-perl for XML::Parser),
          perl({module}) on Fedora, or with cpan
      - description: >-
          if it is installed, check that the first perl on PATH is the system's, not conda's or Homebrew's
    examples:
      match:
        - 'configure: error: XML::Parser perl module is required for intltool'

  - id: autoconf/maintainer-tool-missing
    match: 'WARNING: [''`](?<name>makeinfo|help2man|bison|yacc|flex|lex)'' is missing on your system'
    if_green: drop
    title: the build needs {name}, which is not installed
    explanation: A generated file is absent or older than its source, as happens in a git checkout.
    fixes:
      - description: 'install it, then run configure again: {name|packages:command}'
        command: '{name|install:command}'
    examples:
      match:
        - log: 'WARNING: ''makeinfo'' is missing on your system.'
          says: 'texinfo'

  - id: libtool/archive-missing
    match:
      - 'libtool: (?:error|link): cannot find the library [''`](?<file>[^'']+\.la)'''
      - '[''`](?<file>[^'']+\.la)'' is not a valid libtool archive'
    title: libtool cannot read {file}
    explanation: Another .la file or the makefile names it. Most distributions no longer ship .la files.
    fixes:
      - description: >-
          if the project builds it, build that folder first, or run make -j1 to rule out a missing dependency
      - description: >-
          otherwise rebuild the library whose .la file names it, or replace the path in its dependency_libs
          with the -l option
    examples:
      match:
        - 'libtool: error: cannot find the library ''/usr/lib/libglaze.la'' or unhandled argument ''/usr/lib/libglaze.la'''

  - id: autoconf/dependency-missing
    match:
      - 'configure: error: (?i).*?\b(?:(?:could|can|did)(?: ?not|n''t)|can''t|unable to|failed to) (?:find|locate|link (?:with|against)):? (?:(?:the|an?|any|required|valid|suitable|usable|working|library|package|program|header|headers|file|for|version|of|gnu) )*[''"`<]?(?<name>[a-z][\w+./-]*[\w+])'
      - 'configure: error: (?i)(?:\W*(?:the|an?|no|required|library|package|program|header|file|gnu) )*\W*(?<name>[a-z][\w+./-]*[\w+])\W*?(?: \S+){0,7}? (?:not (?:be )?(?:found|installed|available)|missing|required|needed|must be installed)\b'
      - 'configure: error: (?i).*?\b(?:install|need|needs|requires?|missing|no) (?:(?:to install|the|an?|required|suitable|usable|acceptable|working|library|package|gnu) )*[''"`]?(?<name>[a-z][\w+./-]*[\w+])'
      - 'ERROR: (?:C|C\+\+) (?:shared or static |static |shared )?(?:library|header) ''(?<name>[^'']+)'' not (?:found|usable)'
      - 'ERROR: Program(?:\(s\))? \[?''(?<name>[^'']+)''.* not found'
      - 'configure: error: --(?:with|enable)-(?<name>[\w+-]+).*(?:not available|not found|failed)'
      - 'ERROR: (?<name>[\w+.-]+)(?: [<>=]+ [\w.]+)? not found using pkg-config'
      - '(?<name>nasm)(?:/yasm)? not found or too old'
      - 'ERROR: Problem encountered: (?i)(?:the )?(?<name>[a-z][\w+.-]*[\w+])(?: \S+){0,4}? (?:not found|is required|is missing)'
      - 'configure: error: Please reinstall the (?<name>[\w+-]+) distribution'
      - 'ERROR: (?<name>Git) program not found'
    rank: generic
    refines: [meson/setup-failed, autoconf/stopped-after-failed-check]
    confidence: medium
    unless:
      line: 'Package requirements'
      name: '^(?i:with-|enable-|(?:version|it|to|you|this|library|support|one)$)'
    let:
      bare: '{name|strip:lib*|strip:*-dev|strip:*-devel}'
    title: the configure step cannot find {name}
    explanation: >-
      A dependency is not installed, or not where the compiler looks. A library's run-time package is not enough.
    fixes:
      - description: >-
          the compiler fails a test of configure, as config.log shows: gcc 15 defaults to C23, which
          old tests do not pass, so add -std=gnu17 to CFLAGS or update the package; else install a C
          compiler
        when:
          line: 'working compiler'
        guess: true
      - description: >-
          install {name}:
          [[{name|packages:header}||{name|packages:cmake}||{name|packages:command}||{name|packages:pkgconfig}||{bare|packages:library}]]
        command: '[[{name|install:header}||{name|install:cmake}||{name|install:command}||{name|install:pkgconfig}||{bare|install:library}]]'
      - description: >-
          Homebrew on Apple silicon is not searched by default: pass CPPFLAGS=-I/opt/homebrew/include
          LDFLAGS=-L/opt/homebrew/lib
        when:
          record: '(?:aarch64|arm64|arm)-apple-darwin|/opt/homebrew'
      - description: >-
          install {name}, with its development package if it is a library; under another prefix, pass
          CPPFLAGS=-I/prefix/include LDFLAGS=-L/prefix/lib
      - description: >-
          if it is installed, read why the test failed in config.log or meson-log.txt; if it is optional, turn the
          feature off
    examples:
      match:
        - |
          configure: error: libglaze is required
          make: *** No targets specified and no makefile found.  Stop.
          make: *** No rule to make target 'install'.  Stop.
        - log: 'configure: error: readline library not found'
          says: libreadline-dev
        - 'meson.build:20:0: ERROR: Program ''scdoc'' not found or not executable'
        - log: 'configure: error: Cannot find OpenSSL''s headers'
          says: 'libssl-dev'
        - log: 'configure: error: --with-readline was given, but its headers are not available'
          says: 'libreadline-dev'
        - log: 'ERROR: libx264 not found using pkg-config'
          says: 'cannot find libx264'
        - 'meson.build:9:2: ERROR: Problem encountered: libglaze is required'
      no_match:
        - 'meson.build:7:0: ERROR: Problem encountered: choose one firing mode'

  - id: automake/tests-failed
    match:
      - '\*\*\* \[(?:\S+: )?test-suite\.log\] Error'
      - '^See (?<log>\S*test-suite\.log)(?: for debugging\.)?$'
    rank: wrapper
    confidence: medium
    same: tests
    follows: ['test/*', 'crash/*']
    title: tests failed under make check
    explanation: The code compiled. Automake keeps the output of each failed test in test-suite.log.
    fixes:
      - description: read the output of the tests marked FAIL in [[{log}||test-suite.log]], or have it printed
        command: make check VERBOSE=1
      - description: >-
          run one of them alone, with make check TESTS=NAME; if it passes then, the tests share files or ports
          and need -j1
    examples:
      match:
        - |
          # FAIL:  1
          See tests/test-suite.log
          make[3]: *** [Makefile:712: test-suite.log] Error 1

  - id: autoconf/no-configure-script
    match:
      - '\./configure: (?:No such file or directory|not found)$'
      - 'no such file or directory: \./configure$'
      - 'autoreconf\S*: (?:error: )?[`'']configure\.ac''(?: or [`'']configure\.in'')? is required'
    if_green: drop
    title: there is no configure script or configure.ac here
    explanation: >-
      A git checkout has only configure.ac, from which the script is generated. Without that, this is the wrong folder
      or not an autotools project.
    fixes:
      - description: generate it, with ./autogen.sh or ./bootstrap if the project has one
        command: autoreconf --install
        unless:
          line: 'is required'
      - description: >-
          change to the folder that holds configure.ac (an empty one is a git submodule); if there is a CMakeLists.txt
          or meson.build instead, build with that tool
    examples:
      match:
        - 'bash: ./configure: No such file or directory'
        - 'autoreconf: error: ''configure.ac'' is required'

  - id: autoconf/macro-folder-missing
    match: 'aclocal\S*: (?:error: )?couldn''t open directory [`''](?<folder>[^'']+)'''
    title: the macro folder {folder} does not exist
    explanation: git does not keep empty folders.
    fixes:
      - description: create it, then regenerate
        command: mkdir -p {folder} && autoreconf --install
    examples:
      match:
        - 'aclocal: error: couldn''t open directory ''m4'': No such file or directory'
      no_match:
        - 'aclocal: warning: couldn''t open directory ''m4'': No such file or directory'

  - id: automake/warnings-are-errors
    match: 'automake\S*: warnings are treated as errors'
    title: automake stops at a warning
    explanation: The project passes it -Werror, and newer releases warn about more.
    fixes:
      - description: add subdir-objects to AM_INIT_AUTOMAKE in configure.ac
        when:
          record: 'subdir-objects'
      - description: add AM_PROG_AR to configure.ac, before LT_INIT
        when:
          record: 'AM_PROG_AR'
      - description: remove -Werror from AM_INIT_AUTOMAKE in configure.ac, or mend what the warnings name
    examples:
      match:
        - log: |
            automake: warnings are treated as errors
            Makefile.am:2: warning: source file 'src/kiln.c' is in a subdirectory,
            Makefile.am:2: but option 'subdir-objects' is disabled
            autoreconf: error: automake failed with exit status: 1
          says: 'add subdir-objects'

  - id: autoconf/path-unusable
    match:
      - 'configure: error: unsafe (?:absolute working directory name|srcdir value)'
      - 'configure: error: expected an absolute directory name for --\w+'
    title: configure cannot use this path
    explanation: >-
      Installation folders must be absolute, and the source and build folders must not hold characters that are
      special to the shell.
    fixes:
      - description: write the path in full, with $HOME or $PWD in place of ~ or a dot
        when:
          line: 'expected'
      - description: 'move the project to a path without spaces, quotes, # or &'
        when:
          line: 'unsafe'
    examples:
      match:
        - 'configure: error: expected an absolute directory name for --prefix: out'

  - id: autoconf/cache-stale
    match:
      - 'configure: error: [`'']\w+'' (?:has changed since|was (?:not )?set (?:to .* )?in) the previous run'
      - 'configure: error: changes in the environment can compromise the build'
    title: config.cache was written with other settings
    explanation: configure refuses cached results when the compiler or flags have changed.
    fixes:
      - description: delete the caches, also in subfolders, or start in an empty build folder
        command: find . -name config.cache -delete
    examples:
      match:
        - 'configure: error: `CFLAGS'' has changed since the previous run:'

  - id: autoconf/dependency-tracking-failed
    match: 'Something went wrong bootstrapping makefile fragments'
    title: configure could not run make to set up dependency tracking
    explanation: make is not installed, is not GNU make, or cannot read the generated Makefile.
    fixes:
      - description: install GNU make; where it is called gmake, pass MAKE=gmake to configure
      - description: or do without, which is enough for a single build
        command: ./configure --disable-dependency-tracking
    examples:
      match:
        - 'config.status: error: Something went wrong bootstrapping makefile fragments'

  - id: autoconf/run-as-root
    match: 'you should not run configure as root'
    title: configure refuses to run as root
    explanation: One of its tests gives a wrong answer for root.
    fixes:
      - description: build as an ordinary user
      - description: in a container, allow it
        command: export FORCE_UNSAFE_CONFIGURE=1
    examples:
      match:
        - 'configure: error: you should not run configure as root (set FORCE_UNSAFE_CONFIGURE=1 in environment to bypass this check)'

  - id: autoconf/clock-behind
    match: 'newly created file is older than distributed files'
    title: the sources are dated in the future
    explanation: This machine's clock is behind, or the archive was made on one that is ahead.
    fixes:
      - description: set the clock, or reset the timestamps
        command: find . -type f -exec touch {} +
    examples:
      match:
        - 'configure: error: newly created file is older than distributed files!'

  - id: libtool/prefix-changed
    match: 'cannot install [`''][^'']+'' to a directory not ending in (?<folder>\S+)'
    title: the library was linked for {folder}, and is now installed elsewhere
    explanation: libtool records the destination when it links.
    fixes:
      - description: >-
          after changing --prefix, run make clean and build again; to stage an installation, use make install
          DESTDIR=/stage
    examples:
      match:
        - 'libtool:   error: error: cannot install ''libkiln.la'' to a directory not ending in /usr/local/lib'

  - id: libtool/tag-unknown
    match: 'unable to infer tagged configuration'
    title: libtool does not recognise the compiler
    explanation: It was configured for another one than the makefile now calls.
    fixes:
      - description: give CC and CXX to configure rather than to make, and build from clean
      - description: or pass --tag=CC (CXX for C++) to libtool, with LIBTOOLFLAGS
    examples:
      match:
        - |
          libtool: compile: unable to infer tagged configuration
          libtool:   error: specify a tag with '--tag'

  - id: autoconf/libraries-not-loadable
    match: 'libs available at link-time are not available run-time'
    title: a test program links, but the loader cannot find its libraries
    explanation: They are in a folder that only the linker was told about.
    fixes:
      - description: >-
          add that folder with LDFLAGS=-Wl,-rpath,/prefix/lib or LD_LIBRARY_PATH, and configure again; config.log
          names the library
    examples:
      match:
        - 'configure: error: one or more libs available at link-time are not available run-time. Libs used at link-time: -lglaze'

  - id: autoconf/stopped-after-failed-check
    match: '(?<!_)configure: error: (?!in [`''])'
    rank: generic
    refines: autoconf/configure-failed
    confidence: medium
    when:
      near: 'checking for (?:\w+ in -l)?(?<name>[\w+./-]+)\.\.\. no\s+configure: error'
    unless:
      line: '(?i)invalid|unknown|unsupported|not supported|bad value'
    let:
      near: '[[{before} ]]{record}'
    title: configure stopped right after it failed to find {name}
    explanation: Its message does not name a dependency, but the check just above it failed.
    fixes:
      - description: >-
          install {name}:
          [[{name|packages:header}||{name|packages:library}||{name|packages:pkgconfig}||{name|packages:command}]]
        command: '[[{name|install:header}||{name|install:library}||{name|install:pkgconfig}||{name|install:command}]]'
      - description: >-
          install {name}, with its development package if it is a library; if it is installed, read why the check
          failed in config.log
    examples:
      match:
        - log: |
            checking for pcap_open_live in -lpcap... no
            configure: error: giving up
          says: 'libpcap-dev'
      no_match:
        - 'configure: error: choose one firing mode'

  - id: autoconf/configure-failed
    match: '(?<!_)configure: error: (?!in [''`])(?<text>.+)'
    rank: generic
    known: false
    confidence: medium
    refines: cmake/dependency-reported-missing
    title: 'configure stopped: {text|short}'
    explanation: One of the script's checks failed. The last "checking" line above says which.
    fixes:
      - description: >-
          read that check's command and output near the end of config.log; ./configure --help lists the options that
          turn features off
    examples:
      match:
        - 'configure: error: choose one firing mode'
      no_match:
        - 'dh_auto_configure: error: cd obj && cmake .. returned exit code 1'
