# The built-in rules whose message leaves one cure. The first fix of any other is at most of medium
# confidence, unless it is a safe edit, or the rule names a cause and evidence chose the fix. Being
# listed is not enough: src/diagnose/certainty.c still looks at the causes that remain.
format: 1
tables:
  settled_rules:
    - why: a table names the package that is missing
      rules: >-
        cmake/package-not-found cmake/package-config-not-found cmake/package-component-missing
        cmake/package-dependency-missing cmake/required-packages-missing cmake/required-file-not-found
        cmake/notfound-variable cmake/boost-component-missing cmake/build-program-not-found
        cmake/git-not-installed cmake/python-development-missing cmake/numpy-missing
        cmake/java-not-found cmake/not-installed pkg-config/* qmake/module-missing
        autoconf/macro-undefined compile/missing-header compile/missing-python-header
        compile/missing-openmp-header link/library-not-found link/runtime-library-not-found
        link/sanitizer-runtime-not-found
        command/not-found command/not-found-on-windows command/cmake-notfound
        cmake/compiler-not-found windows/msvc-not-found setuptools/compiler-not-found docs/*-missing msvc/atl-or-mfc-missing
        msvc/build-tools-missing compile/missing-cxx-library-headers cmake/notfound-value-used
        ndk/build-tool-missing startup/bazel-not-installed

    - why: the name or the compiler tells the header or the language standard
      rules: >-
        compile/missing-include compile/*-not-included compile/std-name-missing-in-its-standard
        compile/implicit-function-declaration compile/incomplete-type
        compile/cxx-standard-too-* compile/name-needs-newer-standard
        compile/c23-keyword compile/standard-unknown-to-compiler compile/standard-header-too-new
        compile/standard-for-other-language java/language-level-too-low

    - why: the symbol or the linker tells the library or the flag
      rules: >-
        link/threads-not-linked link/windows-library-not-linked link/framework-not-linked
        link/indirect-library-not-linked link/cxx-library-not-linked link/needs-pic
        link/start-lib-unsupported link/system-calls-missing msvc/runtime-library-mismatch
        msvc/machine-type-mismatch link/library-not-linked cpu/flag-for-other-architecture
        cpu/unknown-machine-flag

    - why: a well-known fault with one remedy
      rules: >-
        compile/old-* compile/signal-stack-size-not-constant compile/qt-needs-pic
        compile/object-too-big compile/conflict-marker cuda/host-compiler-too-new
        cuda/libstdcxx-parameter-packs fortran/argument-mismatch fortran/invalid-boz apple/missing-uuid
        apple/licence-not-accepted msvc/deprecated-function msvc/min-max-macros
        msvc/winsock-included-twice cmake/link-target-not-found cmake/sh-on-path
        cmake/bare-metal-test-link cmake/cuda-toolset-not-found git/dubious-ownership
        git/protocol-retired git/file-transport-refused command/carriage-returns
        compile/cannot-write-output cuda/unsupported-architecture msvc/source-code-page
        tls/untrusted-by-jvm network/proxy-authentication startup/corrupt-installation
        python/interpreter-as-root python/externally-managed conan/profile-missing windows/symlinks-not-allowed
        sandbox/ccache-cannot-write startup/damaged-binary patch/malformed cmake/download-without-https
        bazelisk/version-not-published ros/path-not-ascii

    - why: the tool says which version it needs, or what it has removed
      rules: >-
        */*too-old* cmake/compatibility-removed cmake/policy-unknown cmake/old-policy-removed
        cmake/populate-removed startup/pinned-version-not-installed startup/unsupported-bazel-version
        migration/native-*-removed migration/workspace-disabled migration/repository-rule-not-loaded
        migration/no-dependency-system
        migration/host-configuration migration/local-config-platform bzlmod/yanked-version
        bzlmod/direct-version-mismatch bzlmod/compatibility-level-conflict

    - why: a cache, a lock file or a checkout is out of date
      rules: >-
        cmake/generator-changed cmake/cache-from-elsewhere cmake/cache-stale cmake/in-source-build
        cmake/build-program-gone cmake/submodules-missing cmake/subdirectory-missing cmake/source-file-missing
        bzlmod/lockfile-* */repin-needed npm/lockfile-out-of-date go/checksum-missing
        compile/stale-precompiled-header cmake/conan-not-run
        ros/environment-not-sourced

    - why: the message leaves one edit of a build file or the command line
      rules: >-
        bzlmod/repository-not-visible package/empty-glob package/duplicate-label
        package/pattern-starts-with-space download/not-found
        package/negative-pattern-as-option starlark/missing-comma starlark/invalid-escape
        analysis/location-not-declared cmake/minimum-version-missing
        analysis/not-visible repository/wrong-strip-prefix java/indirect-dependency
        java/unused-dependency cmake/link-signatures-mixed cmake/link-item-has-whitespace
        cmake/export-has-local-path cmake/backslash-in-path cmake/custom-command-malformed
        bazel/pattern-matches-nothing bazel/empty-target-set bazel/all-*-filtered options/* bazelrc/*

    - why: the machine has run out of something
      rules: host/disk-full host/quota-exceeded host/inotify-limit memory/*-killed memory/*-heap

    - why: the framework tells which case failed
      rules: test/* ctest/*
