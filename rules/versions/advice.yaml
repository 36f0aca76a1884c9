# What to do when the file that failed is not the workspace's. The first entry that applies counts.
format: 1
facts:
  # Bazel names the dependency that uses a removed package of its own on a later line.
  - match: '/external/(?!bazel_tools/)(?<blamed_repository>[a-z][\w.-]*)[~+]?[\w.-]*/\S+ (?:no such (?:package|target)|every rule of type \w+ implicitly depends upon the target) .@+bazel_tools//'
    backwards: true
    per_invocation: true
  - match: '/external/(?<broken_repository>[a-z][\w.-]*)[~+]?[\w.-]*/\S+ Target \S+ contains an error and its package is in error'
    backwards: true
    per_invocation: true
  # Bazel 7 changed this line, and only Bazel 8 began to take built-in names away.
  - match: '^(?<before_bazel_7>FAILED): Build did NOT complete successfully'
    backwards: true
    per_invocation: true
tables:
  # Libraries that others are built on, by what they put before their names.
  namespaces:
    - {prefix: 'absl ABSL', library: abseil-cpp}
    - {prefix: 'google::protobuf PROTOBUF', library: protobuf}
    - {prefix: 'fmt FMT', library: fmt}
    - {prefix: 'boost BOOST', library: boost}
    - {prefix: Eigen, library: eigen}
    - {prefix: 'pybind11', library: pybind11}
    - {prefix: 'llvm mlir', library: llvm}
    - {prefix: 'cv', library: opencv}
    - {prefix: 'thrust cub', library: cuda}
    - {prefix: 'at c10', library: torch}
clues:
  other_library:
    - when:
        line: 'error\b.*?\b(?<prefix>absl|google::protobuf|fmt|boost|Eigen|pybind11|llvm|mlir|cv|thrust|cub|c10)(?:::|'')|error\b.*?\b(?<prefix>ABSL|PROTOBUF|FMT|BOOST)_'
        'prefix|lookup:namespaces:prefix:library|unlike:dependency': (?<library>.+)
      set: {other_library: '{library}'}
  # The first release of the dependency that is tested with this Bazel.
  tested_release:
    - {when: {bazel_major: '^7$'}, set: {tested_release: '{dependency|lookup:bazel_modules:names:bazel7}'}}
    - {when: {bazel_major: '^8$'}, set: {tested_release: '{dependency|lookup:bazel_modules:names:bazel8}'}}
    - {when: {bazel_major: '^9$'}, set: {tested_release: '{dependency|lookup:bazel_modules:names:bazel9}'}}
  # The repository that lacks the file, target or name that is asked for.
  lacking:
    - when:
        line: '(?:cannot load|Unable to load file|Label|no such target|no such package|: file) ''@+(?<name>[a-z][\w.-]*)(?<mark>[~+](?:\d[\w.-]*)?)?//'
      unless:
        name: '^(?:bazel_tools|local_config_\w+|local_jdk|androidsdk|maven|npm\w*|pip\w*|pypi\w*|py_deps|crates?\w*)$|^(?:com|org|io|in)_(?:github_(?!grpc_grpc|gflags|google)|golang|k8s|gopkg)'
      set:
        lacking: '[[{name|lookup:bazel_modules:names:module}||{name}]]'
  own_suggestion:
    - when: {suggestion: .}
      unless: {line: '^ERROR: \S*/external/'}
      set: {own_suggestion: '{suggestion}'}
  header_module:
    - when: {line: 'error: \W?(?<header>[\w./+-]+\.(?:h|hpp|inc))\b'}
      set: {header_module: '{header|lookup:bazel_headers:header:module}'}
  lacking_pin:
    - when: {line: '''@+[\w.-]+[~+][\w.-]*//'}
      set: {lacking_pin: in MODULE.bazel}
    - set: {lacking_pin: and in WORKSPACE declare it before any macro that brings an older copy}
  # A value that is wrong for the rule set, in a traceback that starts in the workspace.
  own_call:
    - when:
        record: '^(?:ERROR: )?Traceback.*\n\s*File "(?![^"]*external/|\.\.\.)(?<file>[^"]+)", line (?<number>\d+)'
        line: 'got value of type|got element of type|want ''|expected value of type|unexpected keyword argument|missing \d+ required|not found in dictionary|unsupported binary operation'
      set: {own_call: '{file}:{number}'}
  bazel_release:
    - set: {bazel_release: '[[Bazel {bazel_version}||Bazel {bazel_major}||this Bazel]]'}
  # What the file uses, and a later Bazel has.
  bazel_addition:
    - when:
        line: '(?:name ''(?<name>\w+)'' is not defined|(?:no field or method|no native function or rule|unexpected keyword argument|no such attribute) ''(?<name>\w+)'')'
        'name|lookup:bazel_additions:name:since|above:bazel_version': (?<since>.+)
      set: {bazel_addition: '{name}', bazel_needed: '{since}'}
    - when: {'qualified_argument|lookup:bazel_additions:name:since|above:bazel_version': (?<since>.+)}
      set: {bazel_addition: '{qualified_argument}', bazel_needed: '{since}'}
  qualified_argument:
    - when:
        line: 'no such attribute .(?<name>\w+). in .(?<callee>\w+)|(?<callee>\w+)\(\) got unexpected keyword argument .(?<name>\w+)'
      set: {qualified_argument: '{callee}.{name}'}

advice:
  - name: newer-bazel
    rules: [starlark/undefined-name, starlark/no-such-field, starlark/bad-arguments,
            package/unknown-attribute, bzlmod/needs-newer-bazel]
    place: first
    when: {bazel_needed: .}
    fixes:
      - description: >-
          upgrade Bazel to {bazel_needed} or later, in .bazelversion: [[{dependency_release}||the
          file]] uses {bazel_addition}, which {bazel_release} lacks
        command: echo {bazel_needed}.0 > .bazelversion
        when: {bazel_needed: .}
      - description: go back to an older release of {dependency}, {dependency_pin}

  - name: newer-bazel
    rules: [analysis/not-visible]
    place: first
    when: {owner: dependency, line: "target '@+bazel_tools//"}
    fixes: &newer_bazel
      - description: >-
          upgrade Bazel, in .bazelversion: {dependency_release} was written for a later one than
          {bazel_release}
      - description: go back to an older release of {dependency}, {dependency_pin}

  - name: newer-bazel
    rules: [starlark/missing-comma, starlark/syntax-error, package/invalid-label]
    place: instead
    when: {owner: dependency, dependency_kind: '^(?:module|repository)$'}
    fixes: *newer_bazel

  # An early Bazel lacks what a current dependency takes for granted.
  - name: newer-bazel
    rules: [migration/native-name-removed, migration/bazel-tools-changed, starlark/symbol-not-exported,
            package/bzl-not-found]
    place: over
    when: {owner: dependency, bazel_version: '<5'}
    unless: {lacking: .}
    fixes: *newer_bazel

  - name: newer-bazel
    rules: migration/native-name-removed
    place: over
    when: {owner: dependency, before_bazel_7: .}
    unless: {bazel_version: '>=7'}
    fixes: *newer_bazel

  - name: newer-provider
    rules: [package/bzl-not-found, starlark/symbol-not-exported, package/no-such-target,
            package/no-build-file-in-repository, package/label-names-no-package]
    place: early
    when: {lacking: .}
    unless: {own_suggestion: ., line: "^ERROR: Skipping '[^']*': (?!error loading package)|Error loading option"}
    fixes:
      - description: >-
          upgrade {lacking} to the release that {dependency|unlike:lacking} expects, {lacking_pin}; if
          {lacking} is the newer of the two, upgrade {dependency} instead
        when: {owner: dependency}
      - description: >-
          upgrade {lacking}, {lacking_pin}; if it is up to date, it has dropped this, so pin {lacking}
          to an older release, or update the label or load() to what replaced it
        unless: {'dependency|unlike:lacking': .}

  - name: newer-dependency
    rules: [package/bzl-not-found, starlark/symbol-not-exported, package/no-such-target,
            package/no-build-file-in-repository]
    place: instead
    when: {owner: dependency, line: "'@+bazel_tools//"}
    fixes:
      - description: >-
          upgrade {dependency_release} to [[{fitting_release} or later||a release made for
          {bazel_release}]], {dependency_pin}: it uses what Bazel has removed
      - description: go back to the Bazel that {dependency} was written for, in .bazelversion

  - name: rule-set
    rules: [migration/bazel-tools-changed, migration/bazel-tools-platforms]
    place: first
    unless: {owner: dependency}
    fixes:
      - description: >-
          upgrade [[{blamed_repository|lookup:bazel_modules:names:module}||{blamed_repository}]] to a
          release made for {bazel_release}: it uses what Bazel has removed
        when: {blamed_repository: .}
        guess: true
      - description: >-
          upgrade [[{rule|lookup:bazel_rule_sets:name:module}||{rule|lookup:bazel_loaded_rules:name:module}||the
          rule set that has {rule}]] to a
          release made for {bazel_release}: its {rule} uses what Bazel has removed
        when: {line: 'every rule of type (?<rule>\w+) implicitly depends'}
        guess: true

  # No BUILD file names an implicit dependency; the rule set does.
  - name: rule-set
    rules: [analysis/not-a-single-file, analysis/wrong-file-type, analysis/missing-providers,
            analysis/not-executable]
    place: first
    when: {line: 'in \(an implicit dependency\) attribute of (?<rule>\w+) rule '}
    fixes:
      - description: >-
          upgrade [[{rule|lookup:bazel_rule_sets:name:module}||{rule|lookup:bazel_loaded_rules:name:module}||the
          rule set that has {rule}]], which does
          not fit the release of a module that it uses; or go back to that module's previous release
        guess: true

  # The traceback has lost its frames, but a later line names the package.
  - name: newer-dependency
    rules: migration/native-name-removed
    place: first
    when: {broken_repository: .}
    unless: {owner: .}
    fixes:
      - description: 'upgrade {broken_repository} to a release made for {bazel_release}: it uses what Bazel has removed'

  # Bazel took away what the dependency uses.
  - name: newer-dependency
    rules: ['migration/*', starlark/invalid-escape, starlark/depset-not-a-list,
            starlark/executable-without-cfg, starlark/statement-not-allowed, package/empty-glob,
            package/licence-declaration]
    except: [migration/workspace-disabled, migration/no-dependency-system, 'migration/autoload-*',
             migration/external-package-off, migration/experimental-api, migration/ide-aspect-failed]
    place: over
    when: {owner: dependency}
    fixes:
      - description: >-
          upgrade {dependency_release} to [[{fitting_release} or later||a release made for
          {bazel_release}]], {dependency_pin}: it uses what Bazel has removed. Until then, pin an
          older Bazel in .bazelversion
        when: {owner: dependency}

  # Bazel has added few names that `bazel_additions` lacks, and has removed many.
  - name: newer-dependency
    rules: [starlark/no-such-field, starlark/undefined-name]
    place: over
    when: {owner: dependency, dependency_kind: '^(?:module|repository)$'}
    unless: {record: 'intellij_aspect|local_config_|NoneType|\bbazel_features\.', own_call: ., kind: fetch}
    fixes:
      - description: >-
          upgrade {dependency_release} to [[{fitting_release} or later||a release made for
          {bazel_release}]], {dependency_pin}; if it is up to date, upgrade Bazel, in .bazelversion
        when: &in_its_starlark {owner: dependency}
      - description: or go back to the Bazel that {dependency} was written for

  # The dependency's rule may have stopped at what the workspace gave it.
  - name: newer-dependency
    rules: [starlark/other-error, starlark/evaluation-error]
    place: over
    when: {owner: dependency, record: '\AERROR: (?!\S*external/)\S+ in \w+ rule (?<label>@*//\S+):'}
    unless: {own_call: .}
    fixes:
      - description: >-
          upgrade {dependency_release}, {dependency_pin}, where the evaluation stopped; if it is up to
          date, correct the attributes of {label}
        guess: true

  # The dependency's action ran, so the sandbox or a rule set may be at fault as well.
  - name: newer-dependency
    rules: [action/dangling-symlink, action/output-not-created, action/output-is-directory,
            analysis/output-outside-package]
    place: over
    when: {owner: dependency, dependency_kind: '^(?:module|repository)$'}
    unless: {record: 'intellij_aspect|local_config_', own_call: .}
    fixes:
      - description: >-
          upgrade {dependency_release} to [[{fitting_release} or later||a release made for
          {bazel_release}]], {dependency_pin}; if it is up to date, upgrade Bazel, in .bazelversion
        guess: true
      - description: if {dependency} was just upgraded, go back to its previous release

  # Either may be the older one.
  - name: newer-dependency
    rules: ['starlark/*', 'analysis/*', package/unknown-attribute, package/missing-attribute,
            package/wrong-attribute-type, package/non-configurable-attribute, 'package/duplicate-*',
            package/label-crosses-boundary, package/load-label-not-bzl, package/misplaced-call,
            package/file-not-exported, toolchain/registration-broken, repository/symlink-exists,
            repository/write-outside, compile/angled-include]
    except: [starlark/fail-called, starlark/toolchain-not-declared, analysis/incompatible-target, analysis/dependency-cycle,
             analysis/not-visible, analysis/select-no-match]
    place: over
    when: {owner: dependency, dependency_kind: '^(?:module|repository)$'}
    unless:
      record: 'intellij_aspect|local_config_|\bbazel_features\.|both an input and an output'
      # The workspace's call may have passed the rule set what it cannot take.
      own_call: .
      # Its BUILD file follows from the workspace's own list of artifacts.
      dependency: '^(?:unpinned_)?maven$'
    fixes:
      - description: >-
          upgrade {dependency_release} to [[{fitting_release} or later||a release made for
          {bazel_release}]], {dependency_pin}; if it is up to date, upgrade Bazel, in .bazelversion
        when: *in_its_starlark
      - description: if {dependency} was just upgraded, go back to its previous release
      - description: see which versions are in use, and who asks for them
        check: true
        when: {dependency_kind: module}
        command: bazel mod explain {dependency}

  - name: newer-dependency
    rules: [bzlmod/repository-not-generated, bzlmod/unknown-tag, bzlmod/invalid-dependency]
    place: first
    when: {owner: dependency}
    fixes:
      - description: >-
          upgrade {dependency_release}, with a bazel_dep of your own if need be: its MODULE.bazel does
          not fit the module that has the extension; else hold that module at an older version with
          single_version_override

  - name: rule-set
    rules: [package/no-such-target, package/no-build-file-in-repository]
    when: {rule_set: .}
    unless: {suggestion: .}
    fixes:
      - description: >-
          upgrade {rule_set}, in MODULE.bazel, whose extension wrote that repository; else correct the
          label to one that it declares

  # The tool of a rule set failed, and not the code that it was given.
  - name: rule-set
    rules: [unknown/failure, unknown/silent-failure, action/tool-threw, action/worker-died,
            action/worker-garbled, action/output-not-created, java/class-missing-at-run-time,
            python/exception, python/module-not-found, python/module-removed,
            command/gnu-option-on-bsd, command/bash-syntax-in-sh]
    when: {rule_set: ., owner: workspace, kind: action}
    unless: {line: '^\S+\.\w+:\d+', stated_cure: .}
    fixes:
      - description: >-
          upgrade {rule_set} to a release that supports this Bazel and SDK, since its own tool failed; if
          it was just upgraded, go back to its previous release

  # Bazel's own rules and tools cannot be upgraded apart from it.
  - name: other-bazel
    rules: [unknown/failure, starlark/no-such-field, starlark/evaluation-error, starlark/undefined-name,
            python/exception, action/tool-threw]
    place: early
    when: {built_in_part: .}
    unless: {stated_cure: .}
    fixes:
      - description: >-
          upgrade Bazel, in .bazelversion, since its own {built_in_part} failed; if it was just
          upgraded, go back to its previous release

  # The BUILD files of such a dependency are written by a rule set.
  - name: rule-set
    rules: ['starlark/*', 'analysis/*', package/unknown-attribute, action/output-not-created,
            action/dangling-symlink]
    except: [starlark/fail-called, analysis/dependency-cycle, 'analysis/select-*']
    place: first
    when: {'dependency_kind|lookup:bazel_extensions:kind:rules': (?<rules>.+)}
    fixes:
      - description: upgrade {rules}, in MODULE.bazel, which wrote the BUILD file of {dependency}
        when: {rules: .}
        guess: true

  # Bazel declares what a dependency includes, so no package of the system is missing.
  - name: newer-provider
    rules: compile/missing-header
    place: first
    when: {owner: dependency, build: bazel, 'header_module|unlike:dependency': (?<module>.+)}
    fixes:
      - description: >-
          upgrade {module} to the release that {dependency} expects; if {module} is the newer of the
          two, upgrade {dependency_release}, {dependency_pin}

  - name: newer-dependency
    rules: action/layering-violation
    when: {owner: dependency}
    fixes:
      - description: >-
          upgrade {dependency_release}, {dependency_pin}, to a release that declares its headers; until
          then, pass --features=-layering_check and --host_features=-layering_check

  - name: newer-dependency
    rules: analysis/select-no-match
    when: {owner: dependency, dependency_kind: '^(?:module|repository)$'}
    fixes:
      - description: >-
          upgrade {dependency_release}, {dependency_pin}, to a release that supports this platform; if it
          is up to date, build for a platform that it lists, or patch a default condition into its select()

  - name: newer-dependency
    rules: [repository/step-failed, repository/platform-unsupported, action/missing-input,
            action/undeclared-header, compile/missing-header]
    place: early
    when: {owner: dependency, dependency_kind: '^(?:module|repository)$'}
    fixes:
      - description: >-
          upgrade {dependency_release}, {dependency_pin}, to a release that supports this system and
          {bazel_release}

  - name: unguarded-dependency
    rules: compile/redefinition
    place: instead
    when:
      owner: dependency
      record: '(?s)(?<place>(?<unguarded>[^\s:]+\.(?:h|hh|hpp|hxx)):\d+:\d+): error: re.*\n(?:\./)?\k<place>: note: [^\n]*(?:previous|originally)'
    fixes:
      - description: >-
          {unguarded} has no include guard and is included twice: include it through one header of
          your own that has a guard, or patch #pragma once into it

  - name: newer-dependency
    rules: &source_errors
      [compile/error, compile/undeclared-name, compile/no-such-member, 'compile/no-matching-*',
       compile/type-mismatch, compile/incomplete-type, compile/redefinition, compile/ambiguous-name,
       compile/deleted-or-private, compile/override-mismatch, compile/static-assertion,
       compile/syntax-error, compile/dependent-name, compile/template-body-checked]
    place: instead
    when: {owner: dependency}
    unless: {caller: .}
    fixes:
      - description: >-
          an installed library hides the headers that Bazel fetched: uninstall or unlink it from
          {prefix}/include, or take that folder out of CPATH
        when:
          record: '(?<prefix>/usr/local|/opt/homebrew)/include/(?:google/protobuf|absl|grpc\w*|openssl)/'
          build: bazel
      - description: >-
          {dependency_release} and {other_library} do not fit: upgrade {dependency},
          {dependency_pin}, or use the release of {other_library} that it was written for
      - description: >-
          upgrade {dependency_release} to the release that the project asks for, since the error is in
          its own header; if it is a recent one, raise the C++ standard (CMAKE_CXX_STANDARD 17)
        when: {dependency_kind: installed, failed_file: '\.(?:h|hh|hpp|hxx|ipp|inl)$'}
        guess: true
      - description: >-
          upgrade {dependency_release} to [[{fitting_release} or later||a release that supports
          {compiler_release}||a release that supports this compiler]], {dependency_pin}; the error is in its own code
      - description: >-
          if {dependency} is up to date, it needs a newer compiler or -std than this build has; if it
          is old and must stay, use an older compiler

  # A newer compiler rejects what older ones let pass. The rule's fixes are stopgaps here.
  - name: newer-dependency
    rules: [compile/warning-as-error, compile/default-error-warning,
            compile/unnamed-warning-as-error, compile/missing-include,
            'compile/*-not-included', compile/enum-base-undeclared, compile/lax-c-rejected,
            compile/narrowing, compile/not-valid-cxx20, 'compile/c23-*',
            compile/char-traits-removed, compile/libc-function-redefined,
            compile/signal-stack-size-not-constant, msvc/warning-as-error, msvc/stricter-conformance]
    place: first
    when: {owner: dependency}
    unless: {caller: .}
    fixes:
      - description: >-
          upgrade {dependency_release} to [[{fitting_release} or later||a release that supports
          {compiler_release}||a release that supports this compiler]], {dependency_pin}; until then, {own_fix}
        when: {owner: dependency}

  # The same, unless another library's declarations have changed.
  - name: newer-dependency
    rules: [compile/implicit-function-declaration, compile/incompatible-pointer-type,
            compile/nonconforming-cxx]
    place: first
    when: {owner: dependency}
    unless: {caller: .}
    fixes:
      - description: >-
          upgrade {dependency_release} to a release that supports [[{compiler_release}||this compiler]]
          and the libraries that it uses, {dependency_pin}; until then, {own_fix}

  # The rule's own fix is an edit of the dependency's sources.
  - name: newer-dependency
    rules: [compile/library-api-changed, compile/library-signature-changed, compile/macro-clash,
            compile/fmt-type-not-formattable, compile/removed-system-header, compile/microsoft-extension,
            compile/initializer-not-constant, compile/*-array-*, compile/array-of-overaligned-type,
            compile/kernel-and-libc-headers-clash, compile/label-before-declaration,
            compile/string-macro-without-space, compile/designated-initializers,
            compile/always-inline-failed, compile/posix-header-on-windows,
            compile/cxx-header-in-extern-c, assembler/inline-asm-constraints, java/error-prone,
            go/nogo-finding]
    place: first
    when: {owner: dependency}
    unless: {caller: ., dependency_kind: installed}
    fixes:
      - description: >-
          upgrade {dependency_release}, {dependency_pin}, since the error is in its own code; if it is
          up to date, patch it: {own_fix}

  # The rule's own fix is an edit of the dependency's build files.
  - name: newer-dependency
    rules: [link/undefined-symbol, link/abseil-mismatch, link/duplicate-symbol, link/missing-vtable,
            link/variable-defined-in-header, link/version-script-names-missing-symbol,
            link/unknown-option, compile/unknown-flag, compile/bad-flag-value, compile/error-directive,
            cpu/flag-for-other-architecture, cpu/intrinsic*, action/undeclared-input,
            command/gnu-option-on-bsd, apple/swift-module-not-found, proto/import-not-found,
            rust/crate-not-found, python/module-removed, python/version-two, link/hidden-symbol,
            compile/generated-header-missing, package/invalid-glob, go/embedded-file-missing,
            java/package-not-found, java/indirect-dependency, toolchain/wrong-kind-of-target,
            cmake/link-target-not-found, cmake/custom-command-*, cmake/export-*]
    place: early
    when: {owner: dependency, dependency_kind: '^(?:module|repository|fetched)$'}
    fixes:
      - description: >-
          upgrade {dependency_release}, {dependency_pin}, since its own build fails with this
          toolchain; if it is up to date, {own_fix}

  - name: newer-dependency
    rules: cmake/project-error
    place: early
    when: {dependency_kind: '^(?:fetched|vendored)$'}
    fixes:
      - description: upgrade {dependency_release}, {dependency_pin}; a check in its own files fails

  - name: newer-dependency
    rules: [go/compile-error, rust/compile-error, java/compile-error, npm/typescript-error,
            java/kotlin-or-scala-error, apple/swift-error, fortran/error, assembler/error,
            cmake/syntax-error, cmake/old-policy-removed, cmake/removed-feature,
            cmake/warning-made-error, cmake/argument-unknown, cmake/populate-removed]
    place: instead
    when: {owner: dependency}
    fixes:
      - description: >-
          upgrade {dependency_release}, {dependency_pin}: the error is in its own code, which does not
          fit this [[CMake {cmake_version}||toolchain]] or another dependency
      - description: if {dependency} is up to date, upgrade the toolchain, or go back to an older release

  # A mistake in CMake code that is not the workspace's.
  - name: newer-dependency
    rules: [cmake/target-not-defined, cmake/arguments-missing, cmake/condition-malformed,
            cmake/generator-expression-invalid, cmake/link-signatures-mixed, cmake/target-kind-wrong,
            cmake/interface-target-misused, cmake/binary-folder-needed, cmake/unknown-command,
            cmake/install-destination-missing, cmake/export-has-local-path, cmake/regex-invalid,
            cmake/command-failed]
    when: {owner: dependency}
    fixes:
      - description: >-
          upgrade {dependency_release}, {dependency_pin}, or upgrade CMake if that is old: the error is in
          its own CMake code; until then, {own_fix}

  - name: caller
    rules: compile/incomplete-type
    when: {owner: dependency|toolchain, caller: .}
    fixes:
      - description: >-
          include the header that defines the type before {caller}; for a member, define the class's
          constructors and destructor in a source file that includes it

  - name: caller
    rules: *source_errors
    place: early
    when: {owner: dependency|toolchain, caller: .}
    fixes:
      - description: >-
          correct the call at {caller}: it gives [[{dependency}||the standard library]] a type or
          value that it cannot take

  - name: generator
    rules: *source_errors
    place: instead
    when: {owner: generated}
    fixes:
      - description: >-
          {failed_file|basename} is generated, so do not edit it: generate it again, with the release
          of the generator that matches the headers it is compiled with
      - description: correct the file that it is generated from

  # The standard library's templates fail for the types that they are given.
  - name: caller
    rules: [compile/incomplete-type, compile/static-assertion, compile/deleted-or-private,
            'compile/no-matching-*']
    when: {owner: toolchain, failed_file: '/c\+\+/|MSVC'}
    fixes:
      - description: >-
          the standard library cannot use a type that the project gives it, in the last of the
          project's files that the notes name: {own_fix}

  # MSBuild writes nvcc's errors so.
  - name: toolchain
    rules: *source_errors
    place: instead
    when: {owner: toolchain, line: 'MSVC\W[\d.]+\Winclude\W\S+\(\d+\): error :'}
    fixes:
      - description: >-
          nvcc cannot read this release of MSVC's headers: upgrade the CUDA toolkit, or choose an older
          MSVC toolset with -T

  - name: toolchain
    rules: *source_errors
    place: instead
    when: {owner: toolchain}
    fixes:
      - description: >-
          {failed_file|basename} is the toolchain's own: use a compiler of the same release as these
          headers, and take other SDKs and include folders out of the flags, CPATH and SDKROOT
      - description: >-
          look in the file that includes it for a macro, a missing semicolon or a header of the same
          name that breaks it

  - name: newer-dependency
    rules: [unknown/failure, python/exception, action/tool-threw]
    place: first
    when: {owner: dependency}
    fixes:
      - description: >-
          upgrade {dependency_release}, {dependency_pin}: the failure is in its own files, and another
          release may fit your tools

  # The message of a check that is meant for users tells them what to do.
  - name: newer-dependency
    rules: starlark/fail-called
    place: early
    when: {owner: dependency, record: '\A(?:.*/external/|.*fetch of repository)'}
    unless: {stated_cure: ., stated_demand: .}
    fixes:
      - description: upgrade {dependency_release}, {dependency_pin}; a check in its own files fails
        when: {owner: dependency}
        guess: true

  # The interpreter stopped in a repository rule, and no download or program is to blame.
  - name: newer-dependency
    rules: repository/fetch-failed
    when:
      owner: dependency
      record: '^Error in (?!fail|download|extract|execute|patch|read|file|symlink|template|path|delete|rename|watch|which)\w+: '
    fixes:
      - description: upgrade {dependency_release}, {dependency_pin}; the error is in its own .bzl file
        when: {owner: dependency}
        guess: true

  # A rule set reads the project's files with a parser or a list of its own.
  - name: rule-set
    rules: starlark/fail-called
    when:
      line: '(?i)unexpected token|unsupported|unknown|unrecognized|(?:failed|unable) to parse'
      record: '(?s)\A.*File "[^"]*/external/(?<rules>(?:aspect_)?rules_\w+|(?:bazel_)?gazelle|toolchains_\w+)[~+/]'
    fixes:
      - description: >-
          upgrade {rules}, which may be too old to know what the message names; else change that to
          a value that it supports

  - name: last-resort
    rules: [starlark/fail-called, repository/fetch-failed]
    place: last
    when: {owner: dependency}
    fixes:
      - description: upgrade {dependency_release}, {dependency_pin}
