# ninja's own errors.
format: 1
rules:
  - id: ninja/manifest-missing
    match: 'loading ''(?<file>[^'']*\.ninja)'': (?:No such file|The system cannot find)'
    unless:
      before: '(?:configure: error: |configure: line \d+: syntax error|configure: No such file|meson\.build:\d+:\d+: ERROR|Project ERROR: |Configuring incomplete|autoreconf: .*failed|(?:cmake|autoreconf|meson|qmake): (?:command )?not found)(?![\s\S]*(?:config\.status: creating|Build files have been written))'
    title: there is no {file} here
    explanation: >-
      CMake or meson writes it at the end of a configure step. That step has not run or has failed, or ninja runs in the
      wrong folder.
    fixes:
      - description: >-
          in an Android project, delete the .cxx or .externalNativeBuild folder, then choose Refresh Linked C++ Projects
        when:
          before: '(?i)android|\.cxx|externalNativeBuild'
      - description: run CMake's configure step again, fix any error from it, and build in that folder
        command: cmake -S . -B {build_directory|or:build} -G Ninja && ninja -C build
      - description: >-
          if the folder was configured for another generator, cmake --build runs the right tool; if it is damaged,
          delete it and configure again
    examples:
      match:
        - 'ninja: error: loading ''build.ninja'': No such file or directory'

  - id: ninja/library-missing
    match: '''(?<file>(?:[A-Za-z]:)?/[^'']*\.(?:so[\d.]*|a|dylib|tbd|lib))'', needed by ''[^'']*'', missing and no known rule'
    refines: ninja/input-missing
    when:
      file: '/(?:lib)?(?<name>[^/]+?)\.(?:so[\d.]*|a|dylib|tbd|lib)$'
    title: the library {file} does not exist
    explanation: >-
      CMake recorded this full path when it configured, from its cache or from a dependency's package file. The library
      has since been upgraded or removed, or its development package is not installed.
    fixes:
      - description: >-
          glibc 2.34 merged this library into libc and dropped its .so file: delete CMakeCache.txt, and rebuild any
          dependency whose CMake files hold the path; link it by name (-l{name}) instead
        when:
          name: '^(?:rt|dl|pthread|util|anl)$'
      - description: >-
          if the project expects {file|basename} prebuilt, download or build it for this platform and
          put it in that folder (on Android, for every ABI in abiFilters), or correct IMPORTED_LOCATION
        unless:
          file: '^/(?:usr|lib|lib64|opt)/'
      - description: 'install its development package: {name|packages:library}'
        command: '{name|install:library}'
      - description: delete CMakeCache.txt (or run cmake --fresh) so that CMake finds the library where it is now
      - description: >-
          install the development package that provides {file|basename}, or correct the hard-coded path; if an
          ExternalProject builds it, list it in BUILD_BYPRODUCTS
    examples:
      match:
        - log: 'ninja: error: ''/usr/lib/x86_64-linux-gnu/libz.so'', needed by ''kiln'', missing and no known rule to make it'
          says: zlib1g-dev
      no_match:
        - 'ninja: error: ''glaze/lib/libglaze.a'', needed by ''kiln'', missing and no known rule to make it'

  - id: ninja/input-missing
    match:
      - '''(?<file>[^'']+)'',(?: needed by ''[^'']*'',)? missing and no known rule to make it'
      - '''(?<file>[^'']+)'' missing and no known rule to make it'
    title: '{file} does not exist, and no rule makes it'
    explanation: >-
      ninja checks every input before it starts. A file that some step creates on the side counts only if that step
      declares it.
    fixes:
      - description: >-
          ninja does not expand wildcards: list the files, or collect them with file(GLOB)
        when:
          file: '\*'
      - description: >-
          check the submodules out (a source archive has none: use git clone --recursive)
        when:
          file: '(?i)(?:^|/)(?:third[_-]?party|3rd_?party|extern(?:als?)?|deps|vendor|submodules)/.*\.(?:c|cc|cpp|cxx|h|hpp)$'
        command: 'git submodule update --init --recursive'
        guess: true
      - description: >-
          if it is a prebuilt library, download or build it for this platform (on Android, for every ABI in
          abiFilters) and put it at that path
        when:
          file: '\.(?:so|a|lib|dylib)$'
      - description: >-
          if ExternalProject_Add or a custom command produces {file|basename}, declare it there with
          BUILD_BYPRODUCTS, BYPRODUCTS or OUTPUT
      - description: >-
          if it was moved or deleted, correct the path and run CMake again, in a fresh build folder if need be
      - description: if it belongs to a git submodule, check that out
        command: git submodule update --init --recursive
      - description: see whether the file was ever in the repository, and what became of it
        check: true
        command: 'git log --oneline --name-status -3 -- "*"{file|basename}'
    examples:
      match:
        - 'ninja: error: ''glaze/lib/libglaze.a'', needed by ''kiln'', missing and no known rule to make it'
        - log: |
            ninja: error: '../third_party/glaze/glaze.c', needed by 'glaze.o', missing and no known rule to make it
          says: 'third_party/glaze looks like one'
        - log: |
            ninja: error: '../data/*.txt', needed by 'table.c', missing and no known rule to make it
          says: 'file(GLOB)'

  - id: ninja/duplicate-output
    match:
      - 'multiple rules generate (?<file>\S*[^\s.])'
      - '(?<file>\S+) is defined as an output multiple times'
    unless:
      line: 'ninja: warning'
    title: two rules generate {file}
    explanation: >-
      Two targets or custom commands have the same output, or a custom target is named like the file it makes. From
      ninja 1.9 that is an error.
    fixes:
      - description: >-
          rename one of those called {file|basename}: give each target its own OUTPUT_NAME (on Windows a
          static and a shared library both make NAME.lib), and list each generated file in one OUTPUT or
          BYPRODUCTS only
      - description: >-
          if it is left over from an earlier configuration, delete the build folder; before ninja 1.12, -w dupbuild=warn
          lets the build go on
    examples:
      match:
        - 'ninja: error: build.ninja:212: multiple rules generate kiln.lib [-w dupbuild=err]'

  - id: ninja/manifest-stays-dirty
    match: 'manifest ''[^'']+'' still dirty after \d+ tries'
    title: build.ninja is out of date however often it is regenerated
    explanation: One of its inputs has a timestamp in the future or never appears, or CMake rewrites it on every run.
    fixes:
      - description: correct the system clock, then reset the timestamps of the sources with touch
        command: find . -type f -exec touch {} +
      - description: >-
          see which file is to blame, and delete the build folder; on Windows, move the project to a
          shorter path (run this in the build folder)
        command: ninja -d explain -n
    examples:
      match:
        - 'ninja: error: manifest ''build.ninja'' still dirty after 100 tries, perhaps system time is not set'

  - id: ninja/dependency-cycle
    match: 'ninja: (?:error|build stopped): dependency cycle: (?<cycle>.+?)\.?$'
    title: 'files depend on each other in a cycle: {cycle|short}'
    explanation: >-
      A step needs its own output, directly or through others. A stale header dependency in .ninja_deps can also close
      the loop.
    fixes:
      - description: >-
          break the cycle: remove the output from the DEPENDS of its own command, and do not name a custom target like
          the file it makes
      - description: if the build files are right, delete .ninja_deps or the whole build folder
      - description: >-
          if it appears only on the second build, a depfile names an output as an input: correct the tool that
          writes it, or upgrade ninja, which before 1.10 misreads depfiles with several outputs
    examples:
      match:
        - 'ninja: error: dependency cycle: table.h -> gen -> gen.o -> table.h'

  - id: ninja/unknown-target
    match: 'ninja: error: unknown target ''(?<name>[^'']*)''(?:, did you mean ''(?<hint>[^'']+)'')?'
    title: the build has no target {name}
    explanation: >-
      It is misspelled, or exists only when an option is on: install needs install() rules, and test needs
      enable_testing().
    fixes:
      - description: 'the project has no install() rules: add them, or use the files from the build folder'
        when:
          line: 'target ''install'''
      - description: >-
          in the build folder, list the targets, and check the name[[ (ninja suggests {hint})]]
        command: ninja -t targets all
      - description: run CMake again with the option that adds it, such as -DBUILD_TESTING=ON
    examples:
      match:
        - 'ninja: error: unknown target ''tests'', did you mean ''test''?'

  - id: ninja/too-old
    match:
      - 'ninja version \((?<found>[^)]+)\) incompatible with build file ninja_required_version version \((?<wanted>[^)]+)\)'
      - 'The detected version of Ninja \((?<found>[^)]*)\) is less than'
      - 'The Ninja generator does not support \S+(?: modules)? using Ninja version'
      - 'multiple outputs aren''t \(yet\?\) supported by depslog'
    title: 'this ninja[[ ({found})]] is too old[[: the build needs {wanted}]]'
    explanation: The build files use a feature of a later release. An empty version means that ninja did not run at all.
    fixes:
      - description: >-
          upgrade ninja[[ to {wanted} or later]], and delete CMakeCache.txt if CMAKE_MAKE_PROGRAM names
          the old one (in a virtual environment, if pip refuses to change the system)
        command: python3 -m pip install --upgrade ninja
    examples:
      match:
        - 'ninja: fatal: ninja version (1.8.2) incompatible with build file ninja_required_version version (1.10).'

  - id: ninja/manifest-invalid
    match: 'ninja: error: (?<file>\S+\.ninja):\d+: (?<problem>bad \$-escape|lexing error|expected .*|unexpected .*|unknown (?:build rule|pool name).*|duplicate (?:rule|pool).*|empty path)'
    title: '{file} does not parse: {problem|short}'
    explanation: >-
      A flag, path or command in it holds a $, a colon or a line break that was not escaped, or the file was only half
      written.
    fixes:
      - description: >-
          look at that line: replace make-style $(VAR) with a CMake variable, write a literal $ as $$, add VERBATIM to
          custom commands, and strip newlines from execute_process output
      - description: delete the build folder and configure again
    examples:
      match:
        - 'ninja: error: build.ninja:88: bad $-escape (literal $ must be written as $$)'

  - id: ninja/state-unusable
    match: 'ninja: (?:error|fatal): (?:failed recompaction|opening (?:build|deps) log|loading (?:build|deps) log)(?::| \S+:) (?<reason>.+)'
    rank: generic
    title: 'ninja cannot update its log in the build folder: {reason}'
    explanation: Another ninja or an IDE has it open, or an earlier run with sudo left it to root.
    fixes:
      - description: >-
          stop other builds of this folder, then delete .ninja_log and .ninja_deps (or chown the folder to yourself);
          everything is rebuilt once
    examples:
      match:
        - 'ninja: error: failed recompaction: No such file or directory'

  - id: ninja/build-folder-not-writable
    match: 'ninja: (?:error|fatal): (?:mkdir\(.*\)|remove\(.*\)|opening \w+ log|failed recompaction|WriteFile\(.*): ?.*Permission denied'
    title: ninja may not write to the build folder
    explanation: >-
      An earlier run with sudo or in a container left files there that belong to root; on Windows, another program may
      hold them open.
    fixes:
      - description: take the folder back, or delete it and configure again; use sudo for the install step only
        command: sudo chown -R "$USER" {build_directory|or:build}
      - description: on Windows, close the IDE or other build that uses the folder
        unless: {system: linux|macos}
    examples:
      match:
        - 'ninja: error: opening build log: Permission denied'

  - id: ninja/folder-missing
    match: 'ninja: fatal: chdir to ''(?<folder>[^'']*)'' - No such file'
    title: the build folder {folder} does not exist
    explanation: The configure step creates it, and has not run or used another name.
    fixes:
      - description: configure first, or correct the folder after -C
        command: cmake -S . -B {folder} -G Ninja
    examples:
      match:
        - 'ninja: fatal: chdir to ''build'' - No such file or directory'

  - id: ninja/program-not-started
    match:
      - 'CreateProcess(?: failed)?: The system cannot find the file specified'
      - 'CreateProcess failed: The system cannot find'
    title: ninja cannot start a program of the build
    explanation: On Windows it runs commands without a shell, and the compiler or launcher is not on PATH.
    fixes:
      - description: >-
          build from the Developer Command Prompt in which you configured; install a launcher such as ccache or sccache
          if the command starts with one
      - description: if the compiler was updated or moved, delete CMakeCache.txt and configure again
    examples:
      match:
        - |
          FAILED: kiln.obj
          CreateProcess failed: The system cannot find the file specified.

  - id: ninja/path-too-long
    match:
      - 'Filename longer than 260 characters'
      - 'ninja: error: mkdir\([^)]*\.dir/[A-Z]_/[^)]*\): No such file or directory'
    title: a path is longer than Windows allows
    explanation: Object paths repeat the source path under the build folder, so they grow quickly.
    fixes:
      - description: move the project and its build folder to a short path such as C:\b
      - description: or enable LongPathsEnabled in the registry, and upgrade to ninja 1.12 or later
    examples:
      match:
        - 'ninja: error: mkdir(CMakeFiles/kiln.dir/C_/Users/ann/projects/kiln/third_party): No such file or directory'
        - 'ninja: error: Stat(CMakeFiles/kiln.dir/a/b/c.obj): Filename longer than 260 characters'

  - id: ninja/duplicate-output-tolerated
    match: 'ninja: warning: multiple rules generate (?<file>\S*[^\s.])'
    severity: warning
    title: two rules generate {file}
    explanation: ninja keeps one of them, so the result may be wrong; ninja 1.12 refuses such a build.
    fixes:
      - description: give each target or custom command its own output
    examples:
      match:
        - 'ninja: warning: multiple rules generate kiln.lib. builds involving this target will not be correct; continuing anyway [-w dupbuild=warn]'

  - id: ninja/build-stopped
    match:
      - 'ninja: build stopped: '
      - 'ninja: error: rebuilding ''[^'']+'': subcommand failed'
      - 'ninja: error: loading ''build\.ninja'''
    rank: echo
    examples:
      match:
        - 'ninja: build stopped: subcommand failed.'

  - id: ninja/recorded-path-invalid
    match: 'ninja: error: (?:FindFirstFileExA|GetFileAttributesEx)\((?<path>.*)\):'
    title: ninja cannot look up {path|short}
    explanation: >-
      The path comes from the header dependencies that an earlier build recorded in .ninja_deps. It was misread, or is
      no longer a folder.
    fixes:
      - description: 'ninja 1.10.0 misreads the paths that gcc 10 writes: upgrade ninja, and delete .ninja_deps'
        when:
          path: '^[A-Za-z]/:'
      - description: delete .ninja_deps in the build folder; everything is rebuilt once
      - description: if it comes back, upgrade ninja and CMake, or use another generator
    examples:
      match:
        - log: 'ninja: error: FindFirstFileExA(c/:/kiln/include): The filename, directory name, or volume label syntax is incorrect.'
          says: 'upgrade ninja'
