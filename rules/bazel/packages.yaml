# Loading: labels, packages, globs and the attributes of rule calls.
format: 1
rules:
  - id: package/no-build-file
    match:
      - 'no such package ''(?<package>[^@''][^'']*|)'': BUILD file not found'
      - 'Unable to load package for ''?(?<package>//[^ '']*?)''?: BUILD file not found'
      - 'no such package ''@@?//(?<package>[^'']*)'': BUILD file not found'
      - 'Unable to load package for ''?@*(?<package>//[^ '':]*):\S+ (?:BUILD file not found|not found\.)'
    follows: [download/*, network/*, tls/*, git/*, patch/*, repository/*]
    title: '[[''{package}''||the root directory]] is not a package: it has no BUILD file'
    explanation: >-
      A label's package part must name a directory, relative to the workspace root, that holds a
      BUILD or BUILD.bazel file.
    fixes:
      - description: >-
          a dependency's file names this package of your workspace: run the project's configure step
          if it has one, and upgrade the dependency or Bazel (.bazelversion) to versions that fit
          each other
        when:
          line: '/external/\S+:\d+|referenced by ''@+\w'
      - description: >-
          Bazel 0.1 looked for its own tools in the workspace: upgrade Bazel, or put its
          base_workspace on --package_path
        when:
          package: '^tools/(?:jdk|cpp|genrule|defaults|test)$'
          line: 'on package path'
      - description: >-
          correct the label, whose target may have moved, or cd to the project that holds it: the
          workspace is the nearest directory above yours with MODULE.bazel or WORKSPACE, and a label
          without // starts at the current directory
        when:
          line: 'Skipping '''
        guess: true
      - description: >-
          correct the path[[ {package}]] in the label, or create its BUILD file; a target of an external
          repository needs its @repo// prefix
        guess: true
      - description: >-
          create a BUILD file in that directory (an empty one is enough to load .bzl files or
          patches); if the directory is a submodule or is generated, run `git submodule update
          --init --recursive` or the project's configure step
    examples:
      match:
        - log: 'ERROR: /src/shop/BUILD:6:8: no such package ''gone'': BUILD file not found in any of the following directories. Add a BUILD file to a directory to mark it as a package.'
          says: '''gone'''
        - |
          ERROR: no such package '@zed//': Traceback (most recent call last):
          Unable to load package for //vendor:zed.BUILD: not found.
        - 'ERROR: Unable to load package for ''@//vendor:zed.patch'': BUILD file not found in any of the following directories.'
        - log: 'ERROR: Skipping ''//:till'': no such package '''': BUILD file not found in any of the following directories.'
          says: 'cd to the project'
        - log: 'ERROR: /out/external/gears/BUILD:5:1: no such package ''util/python'': BUILD file not found on package path and referenced by ''@gears//:cog''.'
          says: 'upgrade the dependency or Bazel'

  - id: package/no-build-file-in-repository
    match:
      - 'no such package ''@@?(?<repo>[^/''@]+)//(?<package>[^'']*)'': BUILD file not found'
      - 'Unable to load package for ''?@@?(?<repo>[^/''@]+)//(?<package>[^:'']*)\S* BUILD file not found'
    follows: [download/*, network/*, tls/*, git/*, patch/*, repository/*]
    title: '@{repo} has no package [[''{package}''||at its root]]'
    explanation: >-
      The repository was fetched, but has no BUILD file there. Its layout differs from what the
      label expects, mostly because of its version.
    fixes:
      - description: '{repo|lookup:bazel_host_repositories:repo:advice}'
      - description: >-
          add the dependency to the requirements, package.json or list of artifacts behind {repo},
          and regenerate its lock file
        when:
          repo: '(?:^|[_~+])(?:pip|pypi|py_deps|npm|maven|crates?)(?:$|[_~+])'
        guess: true
      - description: >-
          Gazelle made rules for the .proto files of a Go module: set build_file_proto_mode =
          "disable_global" on its go_repository (with Bzlmod, the directive gazelle:proto disable in
          gazelle_override)
        when:
          line: 'referenced by ''@[^'']*_(?:go_)?proto'''
          repo: '^(?:\S*go_deps[~+])?(?:com|org|io|in|net|dev)_(?:github|golang|google_cloud|gopkg|k8s|uber|etcd|opentelemetry)_'
      - description: >-
          upgrade the Go module behind {repo} to a version that has this package; in WORKSPACE put its
          go_repository before go_rules_dependencies() and gazelle_dependencies(), which declare
          their own
        when:
          repo: '^(?:\S*go_deps[~+])?(?:com|org|io|in|net|dev)_(?:github|golang|google_cloud|gopkg|k8s|uber|etcd|opentelemetry)_'
        unless:
          line: 'referenced by ''@[^'']*_(?:go_)?proto'''
        guess: true
      - description: >-
          correct the label, or upgrade or downgrade {repo} to a version that has this package; in
          WORKSPACE the first declaration of a name wins
      - description: >-
          check strip_prefix in the definition of {repo}, and give it a build_file if the archive
          has no BUILD files
        unless:
          repo: '(?:^|[_~+])(?:pip|pypi|py_deps|npm|maven|crates?)(?:$|[_~+])|local_config_'
      - description: >-
          if the package is there on other machines or in other runs, the repository was fetched
          only in part: fetch it afresh; everything is rebuilt
        command: bazel clean --expunge
    examples:
      match:
        - 'ERROR: no such package ''@@gears//base'': BUILD file not found in directory ''base'' of external repository @@gears. Add a BUILD file to a directory to mark it as a package.'
        - log: 'ERROR: no such package ''@org_golang_x_sys//execabs'': BUILD file not found in directory ''execabs'' of external repository @org_golang_x_sys.'
          says: 'before go_rules_dependencies()'
        - log: 'ERROR: no such package ''@com_github_acme_gears//acme/pb'': BUILD file not found in directory ''acme/pb'' of external repository @com_github_acme_gears. and referenced by ''@com_github_acme_gears//cog:cog_go_proto'''
          says: 'disable_global'
        - log: |
            ERROR: /c/external/hooks/BUILD.bazel:9:8: no such package '@hooks//tools/till': BUILD file not found in directory 'tools/till' of external repository @hooks.
          says: 'write @//tools/till'

  - id: package/deleted
    match: 'no such package ''(?<package>[^'']*)'': Package is considered deleted due to --deleted_packages'
    title: the package '{package}' is hidden from Bazel
    explanation: It is listed in --deleted_packages or lies under a path in .bazelignore.
    fixes:
      - description: >-
          take {package} out of .bazelignore or --deleted_packages, or remove the dependency on it
      - description: >-
          take --deleted_packages out of .bazelrc, which brings back every package that it lists
        when:
          options: '--deleted_packages'
        bazelrc:
          - remove: --deleted_packages=*
    examples:
      match:
        - 'ERROR: no such package ''examples/a'': Package is considered deleted due to --deleted_packages'

  - id: package/bzl-without-package
    match:
      - 'Every \.bzl file must have a corresponding package, but ''(?<label>[^'']+)'' does not have one'
      - 'Extension file not found\. Unable to load package for ''(?<label>[^'']+)'': (?:BUILD file not found|\.$)'
    title: '{label} is not in a package'
    explanation: >-
      A .bzl file can be loaded only from a directory that has a BUILD file, or lies below one.
    fixes:
      - description: >-
          @bazel_tools is part of Bazel: upgrade Bazel, in .bazelversion, if it is older than the file
          that has the load(); else load from the rule set that took the file over
        when:
          label: '^@+bazel_tools//'
        guess: true
      - description: >-
          this repository is generated from the host's configuration: run the project's ./configure,
          and look for an earlier error of that step
        when:
          line: '@[^/'']*local_config_'
      - description: >-
          if the file belongs to a rule set, put that repository's name before the label
          (@repo//package:file.bzl), and declare the repository in MODULE.bazel or WORKSPACE
        when:
          label: '^[^@]'
      - description: >-
          for an external repository, upgrade or pin it to a version that has this file, and check
          its strip_prefix; if it was fetched only in part, `bazel clean --expunge` fetches it again
        when:
          label: '^@+\w'
        guess: true
      - description: create an empty BUILD file beside {label}, or correct the path in load()
    examples:
      match:
        - 'ERROR: error loading package ''app'': Every .bzl file must have a corresponding package, but ''//tools:d.bzl'' does not have one. Please create a BUILD file in the same or any parent directory.'

  - id: package/bzl-not-found
    match:
      - 'cannot load ''(?<label>[^'']+)'': (?:no such file|not a regular file|is a directory)'
      - 'Extension file not found\. Unable to load file ''(?<label>[^'']+)'''
      - 'Unable to load file ''(?<label>[^'']+)'': file doesn''t exist'
    title: load() cannot find {label}
    explanation: >-
      The package exists but the file does not. Rule sets move and delete their .bzl files between
      releases.
    fixes:
      - description: >-
          @bazel_tools is part of Bazel: upgrade Bazel, in .bazelversion, if it is older than the
          project; if it is newer, load the file from the rule set that took it over
        when:
          label: '^@+bazel_tools//'
        guess: true
      - description: >-
          if it built before, pin the Bazel release that the project was written for in
          .bazelversion: Bazel loads files that only some rule set versions have
        when:
          label: '^@+(?:rules_(?:java|cc|python|shell|proto)|bazel_tools|(?:com_google_)?protobuf)\b'
      - description: >-
          correct the path in the load() statement, or restore {label}; if a configure script writes it,
          run that first
        guess: true
      - description: upgrade or pin the repository to a release that has this file
        when:
          label: '^@'
        unless:
          lacking: '.'
        guess: true
      - description: see where a file of that name is among the fetched repositories
        when:
          label: '^@.*[:/](?<base>[\w.-]+\.bzl)$'
        check: true
        command: 'find -L "$(bazel info output_base)/external" -maxdepth 6 -name {base}'
    examples:
      match:
        - 'ERROR: error loading package ''app'': cannot load ''//lib:nope.bzl'': no such file'
        - log: |
            ERROR: error loading package 'third_party/clay': cannot load '//bazel:clay.bzl': no such file
          says: '.bazelignore'

  - id: package/load-label-not-bzl
    match:
      - 'The label must reference a file with extension [''"]\.bzl'
      - 'First argument of ''load'' must be a label'
    refines: package/invalid-label
    title: a load() names no .bzl file
    explanation: The first argument of load() is the label of a Starlark file, with its extension.
    fixes:
      - description: >-
          write it as load("//package:file.bzl", "name"), with the .bzl suffix and a colon before
          the file
    examples:
      match:
        - 'ERROR: /ws/BUILD:1:6: in load statement: The label must reference a file with extension ''.bzl'''
      no_match:
        - 'ERROR: /ws/BUILD:3:1: illegal rule name: a\b: invalid target name'

  - id: package/file-not-exported
    match: 'no such target ''(?<label>[^'']+)'': target ''(?<name>[^'']+)'' not declared in package ''(?<package>[^'']*)''.*however, a source file of this name exists'
    refines: package/no-such-target
    follows: [starlark/*, package/*, migration/*]
    title: the file {label} is not exported by its package
    explanation: >-
      A source file is a target for other packages only when its own BUILD file mentions it.
    fixes:
      - description: >-
          the file is in a dependency: upgrade that, or the rule set or Bazel that refers to it, to
          versions that fit each other, or patch the export in
        when:
          label: '^@+\w'
      - description: add exports_files(["{name}"]) to the BUILD file of //[[{package}]]
      - description: or wrap the file in a filegroup there and depend on that
    examples:
      match:
        - log: 'ERROR: /src/shop/app/BUILD:1:10: no such target ''//lib:f.txt'': target ''f.txt'' not declared in package ''lib'' defined by /src/shop/lib/BUILD; however, a source file of this name exists.  (Perhaps add ''exports_files(["f.txt"])'' to lib/BUILD?) and referenced by ''//app:x'''
          says: exports_files(["f.txt"])
      no_match:
        - 'ERROR: /src/shop/app/BUILD:1:10: no such target ''//lib:prive'': target ''prive'' not declared in package ''lib'' defined by /src/shop/lib/BUILD (did you mean priv?) and referenced by ''//app:x'''

  - id: package/no-such-target
    match: 'no such target ''(?<label>(?<package>[^'':]*):[^'']+)'''
    follows:
      [starlark/*, package/empty-glob, package/invalid-*, package/*-attribute*, package/duplicate-*,
      package/label-*, analysis/invalid-visibility, migration/*, download/*, network/*]
    title: there is no target {label}
    explanation: >-
      The package loads, but declares no rule or file of that name. The target was renamed or
      removed, or the label is misspelt; //a/b is short for //a/b:b.
    fixes:
      - description: >-
          correct or remove the registration of {label}, in register_toolchains() or --extra_toolchains;
          if a dependency registers it, upgrade that
        when:
          line: 'invalid registered (?:toolchain|execution platform)'
        guess: true
      - description: >-
          TensorFlow renamed this target: it is :build_pip_package in older releases and :wheel from
          2.17 on
        when:
          label: 'tensorflow/tools/pip_package:(?:wheel|build_pip_package)$'
      - description: >-
          TensorFlow's ./configure writes this file: run it in the TensorFlow source directory
        when:
          label: 'tensorflow/tools/git:gen/'
      - description: >-
          upgrade the platforms repository, whose old releases lack newer constraints: raise its
          bazel_dep, or in WORKSPACE declare it before any rule set brings its own
        when:
          label: '^@+platforms[~+]?//(?:os|cpu):'
      - description: >-
          Bazel generates this repository from the host: run the project's ./configure again if it
          has one, then have it generated afresh
        command: bazel clean --expunge
        when:
          label: '^@[^/]*local_config_'
      - description: >-
          correct the label {label}: the target was renamed, or has moved to another package
      - description: >-
          add the missing target to the package's BUILD file, or remove the reference to it
        unless:
          label: '^@+[^/@]'
      - description: >-
          if the repository should have it, run the project's configure step if there is one, or
          patch the target in; a stale copy is fetched afresh with `bazel clean --expunge`
        when:
          label: '^@+[^/@]'
      - description: list the targets of that package
        check: true
        command: 'bazel query {package}:all'
    examples:
      match:
        - log: 'ERROR: /src/shop/app/BUILD:1:10: no such target ''//lib:prive'': target ''prive'' not declared in package ''lib'' defined by /src/shop/lib/BUILD (did you mean priv?) and referenced by ''//app:x'''
          says: bazel query //lib:all
        - 'ERROR: /src/shop/BUILD:1:8: no such target ''@platforms//os:visionos'': target ''visionos'' not declared in package ''os'''
        - log: 'ERROR: /w/BUILD:3:10: no such target ''@@rules_acme~~apt~base//:base'': target ''base'' not declared in package '''' defined by /home/u/.cache/bazel/_bazel_u/0123456789abcdef0123456789abcdef/external/rules_acme~~apt~base/BUILD.bazel and referenced by ''//:image'''
          says: 'upgrade rules_acme'
        - log: |
            ERROR: While resolving toolchains for target //:till: invalid registered toolchain '//tools:gears': no such target '//tools:gears': target 'gears' not declared in package 'tools'
          says: 'remove the registration of //tools:gears'
        - log: |
            ERROR: /src/shop/BUILD:3:8: no such target '@gears//:data/teeth.csv': target 'data/teeth.csv' not declared in package ''
          says: 'list data/teeth.csv in exports_files'
        - log: |
            ERROR: /src/shop/BUILD:3:8: no such target '@androidsdk//:zipalign': target 'zipalign' not declared in package ''
          says: 'ANDROID_HOME'

  - id: package/label-crosses-boundary
    match:
      - 'Label ''(?<label>[^'']+)'' (?:is invalid because ''(?<sub>[^'']+)'' is a subpackage|crosses boundary of subpackage ''(?<sub2>[^'']+)'')'
      - 'Label ''(?<label>[^'']+)'' crosses boundary of package ''(?<sub>[^'']+)'''
      - 'crosses boundary of subpackage ''(?<sub>[^'']+)'''
    title: the label [[{label} ]]has its colon in the wrong place
    explanation: >-
      A file belongs to the nearest directory above it that has a BUILD file, and must be named
      through that package.
    fixes:
      - description: >-
          write the label as {better}, and export the file from that package with exports_files or a
          filegroup
        when:
          line: 'put the colon here: ''(?<better>[^'']+)'''
      - description: >-
          {sub} is a repository inside this package: exclude its directory from the glob, or list it
          in .bazelignore
        when:
          sub: '^@'
      - description: >-
          the label is in a dependency: upgrade that to a version made for this Bazel, or patch it
        when:
          label: '^@+\w'
      - description: >-
          if the inner BUILD file is there by accident, delete it, or list its directory in
          .bazelignore
      - description: move the rule that uses the file into the file's own package
    examples:
      match:
        - log: 'ERROR: /src/shop/a/BUILD:1:10: Label ''//a:sub/f'' is invalid because ''a/sub'' is a subpackage; perhaps you meant to put the colon here: ''//a/sub:f''?'
          says: //a/sub:f

  - id: package/label-names-no-package
    match: 'Label ''(?<label>[^'']+)'' is invalid because ''(?<package>[^'']+)'' is not a package(?:.*colon here: ''(?<better>[^'']+)'')?'
    title: the label {label} names a directory that is no package
    explanation: >-
      The part before the colon must be a directory with a BUILD file, and '{package}' has none.
    fixes:
      - description: 'take {package|dirname} out of .bazelignore: the IDE keeps its aspects there'
        when:
          package: '^\.(?:ij|cl|as)wb/'
      - description: >-
          the IDE's Bazel plugin brings this file: update the plugin, and check that the IDE runs
          the Bazel that you expect
        when:
          record: 'intellij_aspect|\.(?:ij|cl|as)wb/'
      - description: >-
          {folder} is a Bazel workspace of its own: list it in .bazelignore, so that wildcards skip it,
          and use it as an external repository
        when:
          line: 'error loading package ''(?<folder>(?:[^'']*/)?(?i:third[_-]?party|vendor|externals?|deps|submodules)/[^''/]+)[^'']*'': Label ''//'
        guess: true
      - description: >-
          check the submodules out, since {folder} looks like one; if it is none, restore or generate
          its BUILD files
        command: 'git submodule update --init --recursive'
        when:
          label: '^//(?<folder>(?:[^:]*/)?(?i:third[_-]?party|3rd_?party|vendor|externals?|deps|submodules)/[^/:]+)'
        guess: true
      - description: >-
          create a BUILD file in {package}, where an empty one is enough; if the file belongs to a rule
          set, put that repository's name before the label, as in @repo{label}
        when:
          label: '^//'
        guess: true
      - description: create a BUILD file in {package}; an empty one is enough
        unless: {label: '^//'}
      - description: or move the colon to the nearest package[[, and write the label as {better}]]
    examples:
      match:
        - 'ERROR: error loading package '''': Label ''//kotlin:jvm.bzl'' is invalid because ''kotlin'' is not a package; perhaps you meant to put the colon here: ''//:kotlin/jvm.bzl''?'
        - log: 'ERROR: Label ''//.ijwb/aspects:info.bzl'' is invalid because ''.ijwb/aspects'' is not a package'
          says: 'take .ijwb out of .bazelignore'
        - log: |
            ERROR: error loading package 'vendor/gears/cog': Label '//gears:flags.bzl' is invalid because 'gears' is not a package
          says: 'vendor/gears is a Bazel workspace'
        - log: |
            ERROR: error loading package '': Label '//third_party/clay/bazel:deps.bzl' is invalid because 'third_party/clay/bazel' is not a package; perhaps you meant to put the colon here: '//:third_party/clay/bazel/deps.bzl'?
          says: 'git submodule update'
        - log: |
            ERROR: error loading package '': Label '//tools:deps.bzl' is invalid because 'tools' is not a package; perhaps you meant to put the colon here: '//:tools/deps.bzl'?
          says: 'create a BUILD file in tools'

  - id: package/invalid-label
    match:
      - 'invalid label ''(?<label>[^'']*)'''
      - '(?:target|package) names may (?:not|contain only)'
      - 'invalid (?:user-provided repo|repository) name ''(?<label>[^'']*)'''
      - 'is not a legal workspace name'
      - 'Invalid label in load statement|in load statement: .*must (?:start|begin|reference)'
      - 'illegal (?:rule|output file) name:? ''?(?<label>[^'':]+)'
      - 'invalid label in Label\(\)'
    unless:
      line: 'Skipping '''
    title: '[[''{label}''||a name]] is not a valid label'
    explanation: >-
      Labels have the form @repo//package:name, with one colon, no `..` and no absolute path. Names
      of repositories allow fewer characters still.
    fixes:
      - description: >-
          correct the label[[ '{label}']]: //package:name in this repository, :name in this package,
          @repo//package:name elsewhere
      - description: >-
          if a glob picked up a file with such a name, rename the file or exclude it from the glob
      - description: >-
          if the label is in a dependency and holds @@, ~ or +, upgrade Bazel or the dependency so
          that their versions fit
        unless: {owner: workspace}
    examples:
      match:
        - 'ERROR: /src/shop/a/BUILD:1:10: //a:x: invalid label ''a:b:c'' in element 0 of attribute ''srcs'' in ''filegroup'' rule: invalid target name ''b:c'': target names may not contain '':'''
        - 'ERROR: /ws/BUILD:3:1: illegal rule name: a\b: invalid target name'

  - id: package/duplicate-label
    match: 'Label ''(?<label>[^'']+)'' is duplicated in the ''(?<attribute>\w+)'' attribute'
    title: '{label} is listed twice in {attribute}'
    explanation: >-
      A label may stand only once in an attribute, whatever its spelling. A macro, a glob or a
      select() often adds the second.
    fixes:
      - description: >-
          remove the duplicate {label} from {attribute}, or de-duplicate the list in the macro with
          depset(...).to_list()
      - description: if a tool wrote the BUILD file, upgrade it and generate the file again
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:6:1: Label ''//lib:core'' is duplicated in the ''deps'' attribute of rule ''app'''

  - id: package/duplicate-target
    match:
      - 'rule ''(?<name>[^'']+)''(?: in package ''[^'']*'')? conflicts with existing'
      - 'generated file ''(?<name>[^'']+)'' in rule ''[^'']+'' conflicts with existing'
      - 'output file ''(?<name>[^'']+)'' of rule ''[^'']+'' conflicts with output file'
      - 'rule ''[^'']+'' has (?:file ''(?<name>[^'']+)'' as both an input and an output|more than one generated file named)'
      - '(?:source file|generated label) ''(?<name>[^'']+)'' conflicts with existing'
      - 'visibility for exported file ''(?<name>[^'']+)'' declared twice'
    title: '[[''{name}''||an output]] is declared twice in one package'
    explanation: >-
      Rules, source files and generated files share one set of names in a package. Macros declare
      targets of their own.
    fixes:
      - description: >-
          take {name} out of the srcs of the rule that makes it; if a glob finds it, delete the stale
          copy from the source tree, or exclude it
        when:
          line: 'as both an input and an output'
      - description: rename one of the two[[ called '{name}']], or remove the duplicate definition
      - description: >-
          in a macro, derive each target's and output's name from the `name` argument, so that it is
          unique
    examples:
      match:
        - |
          ERROR: Traceback (most recent call last):
          Error in filegroup: filegroup rule 'x' conflicts with existing filegroup rule, defined at /src/shop/BUILD:1:10
        - 'ERROR: /ws/BUILD:3:1: generated label ''//:a.h'' conflicts with existing source file'
        - log: |
            ERROR: /w/BUILD:4:8: rule 'version' has file 'version.h' as both an input and an output
          says: 'out of the srcs'

  - id: package/unknown-attribute
    match:
      - 'no such attribute ''(?<attribute>[^'']+)'' in ''(?<rule>[^'']+)'' (?:rule|macro)'
      - 'unknown attribute ''?(?<attribute>\w+)''? provided'
    let:
      key: '{rule}.{attribute}'
    title: '[[{rule}||the tag]] has no attribute ''{attribute}'''
    explanation: >-
      The attribute is misspelt, or belongs to another version of the rule: the file was written for
      a newer or older Bazel or rule set.
    fixes:
      - description: >-
          load git_repository from @bazel_tools//tools/build_defs/repo:git.bzl, or use
          new_git_repository: the built-in one, and that of an old Bazel, takes no {attribute}
        when:
          rule: '^git_repository$'
          attribute: '^build_file'
      - description: >-
          load pkg_tar from @rules_pkg//pkg:tar.bzl: the one in @bazel_tools has lost most
          attributes
        when:
          rule: '^_real_pkg_tar$'
      - description: >-
          replace {attribute} with {key|lookup:bazel_attributes:old:new}, which took its place
      - description: 'replace exec_tools with tools: Bazel 7 merged the two'
        when:
          attribute: '^exec_tools$'
      - description: >-
          a macro of the rule set passes {attribute} on to its private rule: upgrade the rule set to
          a release that takes it, or remove it from the call
        when:
          rule: '^_'
        guess: true
      - description: >-
          {rule} is built in: remove the attribute {attribute}, or upgrade Bazel, in .bazelversion, to a
          release that takes it
        when:
          rule: '^(?:config_setting|genrule|filegroup|alias|test_suite|platform|toolchain|toolchain_type|constraint_(?:setting|value)|genquery|package_group)$'
        guess: true
      - description: >-
          remove the attribute {attribute} from the call, or upgrade
          [[{rule|lookup:bazel_rule_sets:name:module}||the rule set]] to a release that takes it;
          upgrade Bazel if no load() names {rule|or:the rule}
        guess: true
      - description: >-
          if the rule is built in and the attribute is as documented, upgrade Bazel, in .bazelversion
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:10: //:x: no such attribute ''bogus'' in ''filegroup'' rule'
        - log: 'ERROR: /src/shop/BUILD:3:8: //external:pypi: no such attribute ''requirements'' in ''pip_repository'' rule'
          says: 'requirements_lock'
        - log: 'ERROR: /home/u/.cache/bazel/_bazel_u/0123456789abcdef0123456789abcdef/external/acme~/BUILD:5:11: @@acme~//:base: no such attribute ''cxxopts'' in ''cc_library'' rule'
          says: 'upgrade Bazel to 7.7'
        - log: 'ERROR: /src/shop/BUILD:5:13: //:a: no such attribute ''frob'' in ''_shop_package'' rule'
          says: 'upgrade the rule set'
        - log: |
            ERROR: /src/shop/BUILD:4:9: //:rack: no such attribute 'missing_toolchain_error' in 'platform' rule
          says: 'upgrade Bazel'
        - log: |
            ERROR: /src/shop/WORKSPACE:5:15: //external:gears: no such attribute 'build_file' in 'git_repository' rule
          says: 'new_git_repository'

  - id: package/missing-attribute
    match:
      - 'missing value for mandatory attribute ''(?<attribute>[^'']+)'' in ''(?<rule>[^'']+)'''
      - 'mandatory attribute ''?(?<attribute>\w+)''? isn''t being specified'
    title: '[[{rule}||the call]] needs the attribute ''{attribute}'''
    explanation: >-
      The rule cannot do without this attribute. A new release of a rule set can make one mandatory.
    fixes:
      - description: add {attribute} = ... to the call
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:8: //:x: missing value for mandatory attribute ''outs'' in ''genrule'' rule'

  - id: package/wrong-attribute-type
    match:
      - 'expected value of type ''(?<type>[^'']+)'' for (?:element \d+ of |dict \w+ element of )?attribute ''(?<attribute>[^'']+)'''
      - 'expected value of type ''(?<type>[^'']+)'' for'
      - 'invalid value in ''(?<attribute>[^'']+)'' attribute: has to be one of (?<type>.+) instead of'
    unless:
      line: for call to method symlink
    title: '[[''{attribute}''||an argument]] must be {type|short}'
    explanation: >-
      The value has the wrong type or is not among those allowed. Mostly a string stands where a
      list is wanted, or a glob() or select() inside a list.
    fixes:
      - description: >-
          change [[{attribute}||the value]] to the expected type: wrap a single item in a list (["x"]),
          and join lists, glob() and select() with + rather than nesting them
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:10: //:x: expected value of type ''list(label)'' for attribute ''srcs'' of ''filegroup'', but got "a" (string)'

  - id: package/non-configurable-attribute
    match:
      - 'attribute "(?<attribute>[^"]+)" is not configurable'
      - 'select may not be used in repository rules'
    title: select() is not allowed in [[{attribute}||a repository rule]]
    explanation: This value is needed while loading, before any configuration is known.
    fixes:
      - description: >-
          use a fixed value[[ for {attribute}]], or declare one target for each case and choose between
          them with alias(actual = select(...))
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:3:8: //:gen: attribute "outs" is not configurable'

  - id: package/empty-glob
    match:
      - 'glob pattern ''(?<pattern>[^'']+)'' didn''t match anything'
      - 'all files in the glob have been excluded'
    title: the glob [['{pattern}' ]]matches no file
    explanation: >-
      A glob that matches nothing is an error under --incompatible_disallow_empty_glob, the default
      since Bazel 8. Globs see neither generated files nor subpackages.
    fixes:
      - description: >-
          correct or remove the pattern[[ {pattern}]], or pass allow_empty = True to glob() if it may
          match nothing
      - description: allow empty globs everywhere, which also hides mistyped patterns
        bazelrc:
          - add: common --incompatible_disallow_empty_glob=false
            when:
              bazel_version: '>=7'
          - add: build --incompatible_disallow_empty_glob=false
            unless:
              bazel_version: '>=7'
    examples:
      match:
        - log: |
            ERROR: Traceback (most recent call last):
            Error in glob: glob pattern 'plugins/*.txt' didn't match anything, but allow_empty is set to False (the default value of allow_empty can be set with --incompatible_disallow_empty_glob).
          says: plugins/*.txt

  - id: package/invalid-glob
    match:
      - 'recursive wildcard must be its own segment'
      - 'segment ''\.\.?'' not permitted'
      - '(?:invalid glob pattern|illegal argument in call to glob|Error in glob: (?:pattern cannot be|empty segment))'
    title: a glob pattern is malformed
    explanation: >-
      Patterns are relative to the package and stay inside it, and ** must be a whole path segment.
    fixes:
      - description: >-
          the pattern starts with a folder of this machine that was not found or is absolute: install
          the development files that {dependency} wraps, then run `bazel clean --expunge`; else make the
          pattern relative
        when:
          line: 'cannot be absolute'
          owner: 'dependency'
      - description: write **/*.ext for all levels, and drop any leading /, ./ or ../
      - description: >-
          for files of another directory, declare a filegroup there and depend on it; for an
          absolute path use new_local_repository
    examples:
      match:
        - 'Error in glob: invalid glob pattern ''../*'': segment ''..'' not permitted'
        - log: |
            ERROR: Traceback (most recent call last):
              File "/c/_bazel_u/external/gtk+/BUILD", line 4, column 16, in <toplevel>
                hdrs = glob([
            Error in glob: pattern cannot be absolute
          says: 'install the development files'

  - id: package/symlink-loop
    match:
      - '(?:infinite symlink expansion detected|circular symlinks detected|Infinite symlink expansion)'
      - 'Symlink issue while evaluating globs'
    title: a symbolic link in the source tree leads back to itself
    explanation: >-
      Bazel follows links while it looks for packages and globs. Stale bazel-* links of a nested or
      renamed workspace, node_modules and virtual environments often loop.
    fixes:
      - description: delete the symlink that the message names, such as an old bazel-* link
      - description: or list its directory in .bazelignore, or exclude it from the glob
    examples:
      match:
        - |
          ERROR: circular symlinks detected
          [start of symlink cycle]
          /src/shop/a/l
          [end of symlink cycle]

  - id: package/misplaced-call
    match:
      - '''package'' can only be used once per BUILD file'
      - 'package\(\) must be called before|''package'' must be called before'
      - '(?:workspace\(\) function should be used only at the top|if module\(\) is called, it must be called before|the module\(\) directive can only be called once)'
    title: package(), module() or workspace() is repeated or comes too late
    explanation: Each of these may be called once, before the other calls of its file.
    fixes:
      - description: merge the calls into one, and move it to the top of the file
    examples:
      match:
        - 'Error in package: ''package'' can only be used once per BUILD file'
