# CMake, make and configure scripts under rules_foreign_cc.
format: 1
rules:
  - id: action/foreign-build-failed
    match:
      - 'rules_foreign_cc: Build failed!'
      - 'rules_foreign_cc: Build log location: '
    rank: wrapper
    confidence: medium
    known: false
    title: a CMake or make build under rules_foreign_cc failed
    explanation: >-
      The project's own build system failed inside the action. Its log is printed between BEGIN
      BUILD LOGS and END BUILD LOGS.
    fixes:
      - description: >-
          read that log; check that lib_source holds all the sources, and that its tools and
          libraries are in build_data and deps
      - description: keep the build directory to look at with --sandbox_debug
        check: true
    examples:
      match:
        - 'rules_foreign_cc: Build failed!'

  - id: action/foreign-output-missing
    match: 'output ''(?<file>external/[^'']+/(?:lib|lib64|bin)/[^''/]+\.(?:a|so[\d.]*|dylib|lib|dll))'' was not created'
    refines: action/output-not-created
    confidence: medium
    title: the foreign build did not install {file|basename}
    explanation: >-
      rules_foreign_cc expects exactly the files that the target names, by default NAME.a in lib.
    fixes:
      - description: >-
          set out_static_libs, out_shared_libs or out_binaries to the names that the build installs in
          place of {file|basename}, which its log shows; if it installs into lib64, set out_lib_dir =
          "lib64" or CMAKE_INSTALL_LIBDIR=lib
      - description: >-
          if it installs nothing, give it an install step, or copy the files in postfix_script
    examples:
      match:
        - 'ERROR: /o/external/zed/BUILD.bazel:9:6: output ''external/zed/zed/lib/zed.a'' was not created'
      no_match:
        - 'ERROR: /src/shop/BUILD:4:8: declared output ''out.txt'' was not created by genrule. This is probably because the genrule actually didn''t create this output'

  - id: action/foreign-archiver-is-libtool
    match:
      - 'libtool: no output file specified \(specify with -o output\)'
    title: Apple's libtool is called as if it were ar
    explanation: Bazel's macOS toolchain names libtool as its archiver, which takes other arguments.
    fixes:
      - description: >-
          set env = {"AR": ""} on the configure_make or make target (CMAKE_AR in cache_entries for
          cmake), or upgrade rules_foreign_cc
        for: bazel
      - description: unset AR, or set it to /usr/bin/ar
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Foreign Cc - Configure: Building cart failed: (Exit 1): error executing command
          rules_foreign_cc: Build failed!
          error: /usr/bin/libtool: no output file specified (specify with -o output)

  - id: action/foreign-date-macro
    match:
      - 'error: [^:]*''redacted'' (?:undeclared|was not declared)'
      - 'error: use of undeclared identifier ''redacted'''
    title: __DATE__ lost its quotes on the way to the compiler
    explanation: >-
      Bazel defines the date macros as "redacted", and the shell of a foreign build strips the
      quotes.
    fixes:
      - description: >-
          define it with escaped quotes in copts of the target, as in -Dredacted='\"redacted\"', or
          patch out the use of __DATE__ and __TIME__
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Foreign Cc - Configure: Building cart failed: (Exit 1): error executing command
          rules_foreign_cc: Build failed!
          version.c:4:20: error: 'redacted' undeclared here (not in a function)
