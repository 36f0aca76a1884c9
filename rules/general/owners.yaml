# Whose file failed. `dependency_kind` says how the dependency is pinned: see the table `pins`.
format: 1
tables:
  # The package manager and the rule set behind the repositories of a module extension.
  bazel_extensions:
    - {name: go_deps, kind: go, rules: rules_go and Gazelle}
    - {name: pip, kind: pip, rules: rules_python}
    - {name: npm, kind: npm, rules: aspect_rules_js}
    - {name: 'crate crates i', kind: cargo, rules: rules_rust}

  # The rule set behind an action, by the words with which Bazel reports it.
  bazel_actions:
    - {action: 'Go*', rules: rules_go}
    - {action: 'Kotlin*', rules: rules_kotlin}
    - {action: 'Swift*', rules: rules_swift}
    - {action: 'scala Scalac', rules: rules_scala}
    - {action: 'OCI*', rules: rules_oci}
    - {action: 'Bundling, AssetCatalogCompile StoryboardCompile XibCompile', rules: rules_apple}
clues:
  # The failed file, or else the target, which may be a label or the path of an output.
  subject:
    # Bazel's own rules only carry out what the declaration of the repository says.
    - when:
        failed_file: 'external/bazel_tools/tools/build_defs/repo/'
        record: "fetch of repository '(?<repo>[^']+)'"
      set: {failed_path: 'external/{repo}/BUILD'}
    - when: {line: 'in the usage at \S*/modules/(?<name>[\w.-]+)/(?<version>[\w.-]+)/MODULE\.bazel'}
      set: {failed_path: 'external/{name}+{version}/MODULE.bazel'}
    - when: {record: '\A.*/modules/(?<name>[\w.-]+)/(?<version>[\w.-]+)/MODULE\.bazel:\d+:\d+: '}
      set: {failed_path: 'external/{name}+{version}/MODULE.bazel'}
    # CMake's modules only report what the file that called them could not get.
    - when:
        failed_file: '(?i)/cmake[^/]*/(?:.*/)?Modules/Find\w+\.cmake$'
        record: '\A.*\(message\):(?s:.*?)^Call Stack.*\n(?:.*/Modules/.*\n)*+(?<file>.+?):\d+ \('
      set: {failed_path: '{file}'}
    # Without the call stack, nothing shows whose search it was.
    - when: {failed_file: '(?i)/cmake[^/]*/(?:.*/)?Modules/Find\w+\.cmake$', record: '\A.*\(message\):'}
      set: {failed_path: ''}
    # A dependency's BUILD file only called the rule set in which the evaluation stopped.
    - when:
        failed_file: '/external/.*BUILD(?:\.bazel)?$'
        record: '(?s)\A.*File "(?<file>[^"]*/external/(?!bazel_tools/)[^"]+\.bzl)", line \d+(?!.*File ")'
      set: {failed_path: '{file}'}
    # The last of a chain of load() statements.
    - when: {record: '(?s)\A.*\b(?:at|in)\s+(?<file>\S+\.bzl)(?::\d+:\d+)?:\s', kind: '^error$'}
      unless: {record: '^Traceback|^ERROR: Traceback'}
      set: {failed_path: '{file}'}
    # A path that was shortened by hand still has the repository's canonical name.
    - when: {failed_file: '^(?:\.\.\.|…)?/?(?<file>[a-z][\w.-]*[~+](?:\d[\w.-]*|[~+]\w+[~+][^/]+)?/.+)', build: bazel}
      set: {failed_path: 'external/{file}'}
    - when: {failed_file: '(?:execroot\\[^\\]+|_bazel\w*\\\w+)\\external\\(?<repo>[^\\]+)\\(?<file>.+)'}
      set: {failed_path: 'execroot/external/{repo}/{file}'}
    - when: {failed_file: '^(?<file>.+)'}
      set: {failed_path: '{file}'}
    - when: {target: '^@+(?<repo>[^/@\[\] ]+)//'}
      unless: {kind: '^error$'}
      set: {failed_path: 'external/{repo}/BUILD'}
    - when: {record: "(?:requested from @@|from repository '@@?)(?<repo>[a-z][\\w.+~-]*)"}
      set: {failed_path: 'external/{repo}/BUILD'}
    - when: {kind: '^(?:action|test)$', target: .}
      set: {failed_path: '{target}'}

  owner:
    - when:
        failed_path: >-
          (?x) (?:^|/)external/(?:bazel_tools|(?:[^/]*[~+])?(?:local_config_\w+|local_jdk|remotejdk\w*|\w*llvm_toolchain\w*|androidndk|androidsdk)|[^/]*go_sdk[^/]*)/
          | ^/virtual_builtins | (?:^|/)include/c\+\+/ | /lib(?:64)?/(?:gcc(?:-cross)?|clang)/ | /Xcode[^/]*\.app/ | /CommandLineTools/
          | (?i:Windows\ Kits|Microsoft\ Visual\ Studio)[\\/] | /toolchains/llvm/prebuilt/ | /share/cmake[\d.-]*/Modules/
          | /(?:mingw-w64|\w+-w64-mingw32)/include/\w+\.h | ^/usr/local/cuda[^/]*/ | NVIDIA\ GPU\ Computing\ Toolkit
          | ^/usr/include/(?:\w+-linux-gnu\w*/)?(?:(?:sys|bits|linux|asm[\w-]*|gnu|net|netinet|arpa)/|(?:std\w+|string|strings|math|time|unistd|signal|pthread|wchar|features|ctype|errno|fcntl)\.h)
      set: {owner: toolchain}

    # Bazel's repositories: MODULE, MODULE~VERSION or MODULE+, then perhaps an extension and its repository.
    - when:
        failed_path: '(?:^|/)external/[\w.-]+[~+][\w.-]*[~+](?<extension>\w+)[~+](?<name>[^/]+)/'
        'extension|lookup:bazel_extensions:name:kind': (?<manager>.+)
      set: {owner: dependency, dependency: '{name}', dependency_kind: '{manager}'}
    - when:
        failed_path: '(?:^|/)external/(?<name>(?:aspect_)?rules_\w+|toolchains_\w+)[~+](?<version>\d[\w.-]*)?[~+]\w+[~+][^/]+/(?:.*/)?(?:BUILD(?:\.bazel)?|[^/]+\.bzl)$'
      set: {owner: dependency, dependency: '{name}', dependency_version: '{version}', dependency_kind: module}
    - when:
        failed_path: '(?:^|/)external/(?<name>[a-z][\w.-]*)[~+](?:(?<version>\d[\w.-]*)|override)?/'
      set: {owner: dependency, dependency: '{name}', dependency_version: '{version}', dependency_kind: module}
    # In WORKSPACE only the name shows that a rule set wrote the repository.
    - when: {failed_path: '(?:^|/)external/(?:pypi|pip|py_deps)_+(?<name>[^/]+)/'}
      set: {owner: dependency, dependency: '{name}', dependency_kind: pip}
    - when:
        failed_path: '(?:^|/)external/(?:[^/]*[~+])?(?<name>[^/]+)/'
        build: bazel
      unless:
        failed_path: '^(?!.*(?:_bazel_|[0-9a-f]{32}|bazel|execroot|[A-Z]:/))/.*/external/.*/BUILD(?:\.bazel)?$'
      set:
        owner: dependency
        dependency: '[[{name|lookup:bazel_modules:names:module}||{name}]]'
        dependency_repository: '{name}'
        dependency_kind: repository

    - when:
        failed_path: '(?:^|[\\/])_deps[\\/](?<name>[^\\/]+?)-(?:src|build|subbuild)[\\/]|(?i:[\\/]\.?cpm(?:[_-]?cache)?)[\\/](?<name>[^\\/]+)[\\/][0-9a-f]{4,}[\\/]|(?:^|[\\/])(?<name>[^\\/]+)-prefix[\\/]src[\\/]'
      set: {owner: dependency, dependency: '{name}', dependency_kind: fetched}
    - when:
        failed_path: '(?:vcpkg_installed|vcpkg[\\/]installed)[\\/][^\\/]+[\\/](?:include|share)[\\/](?:google[\\/])?(?<name>[^\\/.]+)|[\\/]buildtrees[\\/](?<name>[^\\/]+)[\\/]'
      set: {owner: dependency, dependency: '{name}', dependency_kind: vcpkg}
    - when:
        failed_path: '\.conan[\\/]data[\\/](?<name>[^\\/]+)[\\/](?<version>[^\\/]+)|\.conan2[\\/]p[\\/].*?[\\/]include[\\/](?:google[\\/])?(?<name>[^\\/.]+)|\.conan2[\\/]p[\\/](?:b[\\/])?(?<name>[^\\/]+?)[0-9a-f]{13}[\\/]'
      set: {owner: dependency, dependency: '{name}', dependency_version: '{version}', dependency_kind: conan}
    - when:
        failed_path: '.*(?:site|dist)-packages[\\/](?<name>[^\\/.]+)'
      set: {owner: dependency, dependency: '{name}', dependency_kind: pip}
    - when:
        failed_path: '.*node_modules[\\/](?<name>(?:@[^\\/]+[\\/])?[^\\/]+)'
      set: {owner: dependency, dependency: '{name}', dependency_kind: npm}
    - when:
        failed_path: 'cargo[\\/]registry[\\/]src[\\/][^\\/]+[\\/](?<name>[^\\/]+?)-(?<version>\d+\.\d[^\\/]*)'
      set: {owner: dependency, dependency: '{name}', dependency_version: '{version}', dependency_kind: cargo}
    - when:
        failed_path: '[\\/]pkg[\\/]mod[\\/](?<name>[^@]+)@(?<version>[^\\/]+)'
      set: {owner: dependency, dependency: '{name}', dependency_version: '{version}', dependency_kind: go}
    - when:
        failed_path: >-
          (?x) /Cellar/(?<name>[^/]+)/(?<version>[^/]+)/ | ^/nix/store/\w{32}-(?<name>[a-z][\w+-]*?)-(?<version>\d[\d.]*)
          | (?:^/usr(?:/local)?|^/opt/[^/]+(?:/[^/]+)?|conda\d?(?:/envs/[^/]+)?|/(?:mingw|ucrt|clang)(?:32|64))/
            (?: include/(?:\w+-linux-gnu\w*/)?(?:google/)?(?<name>[A-Za-z][\w+]*?)(?:-(?<version>\d[\d.]*))?(?:/|\.h)
              | (?:lib(?:64)?(?:/\w+-linux-gnu\w*)?|share)/cmake/(?<name>[^/]+?)(?:-(?<version>\d[\d.]*))?/
              | share/(?<name>[^/]+)/ )
          | ^/opt/(?<name>[^/]*(?:sdk|SDK)[^/]*)/
      set: {owner: dependency, dependency: '{name}', dependency_version: '{version}', dependency_kind: installed}

    - when:
        failed_path: '\.pb\.(?:cc|h|go)$|_pb2(?:_grpc)?\.py$|_autogen[\\/](?!.*\.\.[\\/])|(?:^|[\\/])(?:moc_\w+\.(?:cpp|cxx)|ui_\w+\.h|qrc_\w+\.cpp)$|\.moc$|(?:^|/)bazel-out/[^/]+/(?:bin|genfiles)/(?!.*_virtual_includes)|_wrap\.c(?:xx|pp)?$'
        failed_file: .
      set: {owner: generated}

    # A project's own recipe for a dependency is in such a folder too.
    - when:
        failed_path: '(?:^|[\\/])(?i:third[_-]?party|3rd[_-]?party|vendor(?:ed)?|extern(?:als?)?|subprojects|submodules|deps|Pods)[\\/](?:(?:include|src)[\\/])?+(?<name>[^\\/]+?)(?:-(?<version>\d+\.[\d.]*\d))?(?:[\\/]|(?<=\w)\.h(?:pp)?$)'
      unless:
        failed_path: '(?:BUILD|\.bazel|\.bzl)$'
      set: {owner: dependency, dependency: '{name}', dependency_version: '{version}', dependency_kind: vendored}
    - when: {'failed_file|nested_checkout': (?<folder>.+)}
      set: {owner: dependency, dependency: '{folder|basename}', dependency_kind: vendored}
    - when: {'failed_file|generated_file': .}
      set: {owner: generated}
    - when: {failed_path: .}
      set: {owner: workspace}

  # The rule set whose tool ran, or whose extension wrote the repository that lacks a target.
  rule_set:
    - when: {line: 'no such (?:target|package) .@@(?<name>(?:aspect_)?rules_\w+|toolchains_\w+)[~+][\w.-]*[~+](?!(?:maven|pip|npm|crate|crates|i)[~+])\w+[~+]'}
      set: {rule_set: '{name}'}
    - when:
        record: '\A\S+ \S+:\d+: (?:Compiling (?=Kotlin |Swift ))?(?<action>\S+) '
        'action|lookup:bazel_actions:action:rules': (?<name>.+)
      set: {rule_set: '{name}'}
    - when:
        command: '^\S*external/(?:build_bazel_|io_bazel_)?(?<name>(?:aspect_)?rules_[a-z_]+?|(?:aspect_)?bazel_lib|toolchains_\w+?|apple_support)(?:[~+][^/]*)?/'
        kind: action
      # These only start the workspace's own programs, or a compiler.
      unless: {command: '^\S*/(?:python[\d.]*|node|java|clang\S*)(?:\.exe)?(?:\s|$)'}
      set: {rule_set: '{name}'}

  built_in_part:
    - when: {record: 'File "/virtual_builtins_bzl/(?:[^"]*/)?(?<file>[^"/]+)".*\n(?:(?!File ").*\n)?Error'}
      set: {built_in_part: '{file}'}
    - when: {command: '^\S*external/bazel_tools/(?:\S*/)?(?<tool>[\w-]+)(?:\.exe)?(?:\s|$)', kind: action}
      set: {built_in_part: '{tool}'}

  # For sentences: "abseil-cpp 20220623.1", and "in MODULE.bazel".
  dependency_words:
    - when: {dependency: .}
      set:
        dependency_release: '{dependency}[[ {dependency_version}]]'
        dependency_pin: '{dependency_kind|lookup:pins:kind:place}'

  # The line of the workspace that asked a library's template or macro for what it cannot do.
  caller:
    - when:
        record: '^(?![^ ]*(?:external/|_deps/|/include/|third_?party/))(?<place>\S+?[:(]\d+)[\d:,)]* (?:required from here|note: in (?:instantiation of .* requested here|expansion of macro)|(?:note|message) ?: see reference to)'
      set: {caller: '{place}'}
