# Rust, with rules_rust and crate_universe.
format: 1
rules:
  - id: rust/repin-needed
    match:
      - 'The current `lockfile` is out of date for ''(?<name>[^'']+)'''
      - 'Digests do not match: Current'
    title: the crate lock file is out of date
    explanation: >-
      Cargo.toml, the crate annotations or the version of rules_rust changed since the crates were
      pinned.
    fixes:
      - description: pin the crates again, and commit the lock files
        command: CARGO_BAZEL_REPIN=1 bazel fetch //...
      - description: with WORKSPACE, use CARGO_BAZEL_REPIN=1 bazel sync --only=[[{name}||NAME]]
    examples:
      match:
        - 'Error in fail: The current `lockfile` is out of date for ''crates''. Please re-run bazel using `CARGO_BAZEL_REPIN=true` if this is expected and the lockfile should be updated.'

  - id: rust/crates-not-resolved
    match:
      - '(?:Failed to splice workspace|Failed to generate lockfile|Error resolving crate_universe deps|Some manifests are not being tracked)'
      - '(?:cargo-bazel\S*"?,? "?(?:splice|generate).* failed|failed to select a version for)'
    in: [fetch, error]
    rank: generic
    confidence: medium
    title: crate_universe cannot resolve the crates
    explanation: It runs Cargo on a copy of the listed manifests. Cargo's own message follows.
    fixes:
      - description: >-
          check that `cargo metadata` works on the same Cargo.toml, list every workspace member in
          `manifests`, and repin with CARGO_BAZEL_REPIN=1
      - description: >-
          upgrade rules_rust and its Rust version if the manifests or Cargo.lock use newer features
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'crates':
          Error: Failed to splice workspace

  - id: rust/crate-not-found
    match:
      - 'error\[E0463\]: can''t find crate for `(?<crate>\w+)`'
      - 'error\[E043[23]\]: .*(?:unresolved import|use of (?:undeclared crate or module|unresolved module or unlinked crate)) `(?<crate>\w+)'
    title: rustc cannot find `{crate}`
    explanation: The crate is not a dependency of this target, or was not built for this platform.
    fixes:
      - description: >-
          add the standard library for the target: extra_target_triples of the Rust toolchain, or
          `rustup target add`
        when:
          crate: '^(?:std|core|alloc)$'
      - description: >-
          add the crate {crate} to deps (proc_macro_deps for a macro), and to Cargo.toml; then repin with
          CARGO_BAZEL_REPIN=1
        for: bazel
        guess: true
      - description: add the crate to Cargo.toml, or correct the path in the `use`
        for: [cmake, other]
    examples:
      match:
        - 'error[E0463]: can''t find crate for `gears`'

  - id: rust/compiler-too-old
    match:
      - 'requires rustc (?<version>1\.\d+(?:\.\d+)?)'
      - '(?:feature `edition20\d\d` is required|lock file version `?\d`? (?:requires|was found)|error\[E0658\]: use of unstable library feature)'
    title: a crate needs a newer Rust[[ ({version})]]
    explanation: It uses an edition or feature that this rustc or Cargo does not have.
    fixes:
      - description: >-
          upgrade Rust[[ to {version} or later]]: `versions` of rust.toolchain() under Bazel, otherwise
          `rustup update`
      - description: or pin an older version of the crate (cargo update --precise)
    examples:
      match:
        - 'error: package `gears v2.0.0` cannot be built because it requires rustc 1.81 or newer, while the currently active rustc version is 1.75.0'

  - id: rust/linker-not-found
    match:
      - 'error: linker `(?<linker>[^`]+)` not found'
      - 'could not exec the linker `(?<linker>[^`]+)`'
    title: rustc cannot start the linker {linker}
    explanation: Rust links through the C compiler of the target platform.
    fixes:
      - description: >-
          install a C toolchain (build-essential on Debian, the command line tools on macOS, Visual
          C++ on Windows)
      - description: >-
          register a C++ toolchain for the target platform that lists the linker among its files,
          and upgrade rules_rust
        for: bazel
    examples:
      match:
        - 'error: linker `cc` not found'

  - id: rust/included-file-missing
    match:
      - 'error: couldn''t read `?(?<file>[^\s`:]+)`?: No such file or directory'
      - 'error\[E0583\]: file not found for module `(?<file>\w+)`'
    title: rustc cannot find {file|basename}
    explanation: >-
      A file that mod, include_str! or include_bytes! names must be at that path when the crate is
      compiled.
    fixes:
      - description: >-
          add {file|basename} to compile_data (srcs for a module); for a third-party crate, use
          compile_data or compile_data_glob in crate.annotation
        for: bazel
        guess: true
      - description: correct the path, or run the build script or generator that writes the file
    examples:
      match:
        - 'error: couldn''t read src/../NOTES.md: No such file or directory (os error 2)'

  - id: rust/mixed-compilers
    match: 'found crate `(?<crate>\w+)` compiled by an incompatible version of rustc'
    title: Rust libraries were built by different versions of rustc
    explanation: Crates, the standard library included, work only with the compiler that built them.
    fixes:
      - description: >-
          use one Rust version for tools and targets, and build everything again (cargo clean, or
          bazel clean --expunge)
        guess: true
    examples:
      match:
        - 'error[E0514]: found crate `ledger` compiled by an incompatible version of rustc'

  - id: rust/build-script-failed
    match: '(?:Build script process failed|failed to run custom build command for `(?<crate>[^` ]+))'
    rank: wrapper
    confidence: medium
    known: false
    title: the build script of [[{crate}||a crate]] failed
    explanation: >-
      Build scripts of -sys crates look for C libraries and tools on the machine. The script's own
      output follows.
    fixes:
      - description: >-
          install the [[development package of the library that {crate} wraps,||library's development
          package]] and pkg-config, or turn on the crate's vendored feature
      - description: >-
          pass what it needs with crate.annotation(build_script_env, build_script_data), or set
          gen_build_script off and add a cc_library to deps
        for: bazel
    examples:
      match:
        - 'error: failed to run custom build command for `gears-sys v0.3.1`'

  - id: rust/compile-error
    match:
      - '^error\[(?<code>E\d{4})\]: (?<message>.+)'
      - '^error: (?<message>mismatched closing delimiter.*|this file contains an unclosed delimiter|expected .*, found .*|cannot find (?:derive )?macro .*)'
    in: failure
    unless:
      kind: test
    rank: generic
    confidence: medium
    known: false
    title: 'rustc: {message|short}'
    explanation: The Rust compiler rejects the code.
    fixes:
      - description: >-
          correct the code; if it belongs to a crate, check its edition, features and version. This
          explains the error:
        command: rustc --explain {code}
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:1:12: Compiling Rust bin app (1 files) failed: (Exit 1): process_wrapper failed: error executing command
          error[E0308]: mismatched types
        - 'error[E0308]: mismatched types'

  - id: rust/cargo-variable-missing
    match: 'error: environment variable `(?<variable>OUT_DIR|CARGO_\w+)` not defined'
    when:
      build: 'bazel'
    refines: env/variable-not-passed
    title: rustc is not given {variable}, which Cargo would set
    explanation: Bazel runs rustc without Cargo.
    fixes:
      - description: >-
          add a cargo_build_script for build.rs to deps; for a third-party crate, turn
          gen_build_script on
        when:
          variable: 'OUT_DIR'
      - description: set {variable} in rustc_env of the target, or of the crate.annotation
        unless:
          variable: 'OUT_DIR'
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Compiling Rust rlib cart (2 files) failed: (Exit 1): error executing command
          error: environment variable `OUT_DIR` not defined at compile time
      no_match:
        - |
          ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: (Exit 1): bash failed: error executing command
          /bin/bash: line 1: CLAY_ROOT: unbound variable

  - id: rust/nightly-needed
    match:
      - 'error\[E0554\]: `?#!\[feature\]`? may not be used on the'
      - 'the option `Z` is only accepted on the nightly compiler'
    title: the code needs a nightly Rust
    explanation: Unstable features and -Z options are refused by stable compilers.
    fixes:
      - description: >-
          register a nightly version, and pass --@rules_rust//rust/toolchain/channel=nightly
        for: bazel
      - description: use a nightly toolchain, or turn off the feature of the crate that asks for it
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Compiling Rust rlib cart (2 files) failed: (Exit 1): error executing command
          error[E0554]: `#![feature]` may not be used on the stable release channel

  - id: rust/edition-too-old
    match:
      - 'is not permitted in Rust 2015'
      - 'only allowed in Rust 20\d\d or later'
      - 'Attribute `edition` is required for'
    title: the crate is compiled without its Rust edition
    explanation: The edition decides which syntax rustc accepts.
    fixes:
      - description: >-
          set `edition` to the one that the code was written for: on the target or toolchain under
          Bazel, otherwise in Cargo.toml
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Compiling Rust rlib cart (2 files) failed: (Exit 1): error executing command
          error[E0670]: `async fn` is not permitted in Rust 2015

  - id: rust/build-script-lacks-tool
    match:
      - 'Could not find directory of (?<what>OpenSSL) installation'
      - 'Unable to find (?<what>libclang): '
      - 'Could not find `(?<what>protoc)`'
    if_green: drop
    title: the build script of a crate cannot find {what}
    explanation: It looks on this machine, or where an environment variable points.
    fixes:
      - description: >-
          install libssl-dev (openssl-devel) and pkg-config, set OPENSSL_DIR, or turn on the
          vendored feature of openssl
        when:
          what: 'OpenSSL'
      - description: install libclang-dev (clang-devel), or set LIBCLANG_PATH
        when:
          what: 'libclang'
      - description: install protobuf-compiler, or set PROTOC to the path of protoc
        when:
          what: 'protoc'
      - description: >-
          pass the variable and its files with crate.annotation(build_script_env, build_script_data)
        for: bazel
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Running Cargo build script cart-sys failed: (Exit 1): error executing command
          Could not find directory of OpenSSL installation, and this `-sys` crate cannot

  - id: rust/link-failed
    match: 'error: linking with `(?<linker>[^`]+)` failed'
    rank: wrapper
    confidence: medium
    known: false
    title: rustc could not link with {linker|basename}
    explanation: The linker's own message is in the note that follows.
    fixes:
      - description: >-
          install the native library that the note names, or under Bazel add its cc_library to deps
      - description: >-
          when compiling for another platform, use a C toolchain for that platform as the linker
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Compiling Rust rlib cart (2 files) failed: (Exit 1): error executing command
          error: linking with `/usr/bin/gcc` failed: exit status: 1
