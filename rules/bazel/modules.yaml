# Bzlmod: MODULE.bazel, registries, version resolution, extensions and the lockfile.
format: 1
rules:
  - id: bzlmod/repository-not-visible
    match:
      - '[Nn]o repo(?:sitory)? visible as ''?@(?<repo>[^''\s]*)''? from (?:the )?main repo'
      - 'Repository ''@(?<repo>[^'']+)'' is not visible from (?:repository ''@''|main repo)'
      - 'no repo visible as ''@(?<repo>[^'']+)'' here'
      - '\[unknown repo ''(?<repo>[^'']+)'' requested from @@?\]//[^'']*'': BUILD file not found'
    unless:
      line: 'Was the repository introduced in WORKSPACE'
    follows: [bzlmod/*, starlark/*]
    title: MODULE.bazel does not make @{repo} visible
    explanation: >-
      With Bzlmod a module sees only the repositories that its own MODULE.bazel names, not those of
      its dependencies.
    fixes:
      - description: >-
          the project has only a WORKSPACE file, which Bazel 8 does not read: pass --enable_workspace,
          or pin Bazel 7 in .bazelversion (Bazel 9 needs a MODULE.bazel)
        when:
          without_module_file: '.'
      - description: >-
          if that package is no part of your build, list its directory in .bazelignore, so that
          wildcards skip it
        when:
          line: 'under directory .*(?:node_modules|examples?|vendor|site-packages)/'
        guess: true
      - description: write the apparent name of the module in the label, without its ~ or + suffix
        when:
          repo: '[~+]'
        guess: true
      - description: >-
          a module extension creates it: declare that in MODULE.bazel with use_extension(), and add
          "{repo}" to its use_repo()
        when:
          repo: '^(?:\w*maven\w*|\w+_mvn|npm|pip|pypi|pip_deps|py_deps|crates?|crate_index|go_sdk|nodejs\w*|android[sn]dk|local_config_(?!platform)\w+|local_jdk|remotejdk\w*|llvm_toolchain\w*|python_?3\w*|\w*_toolchains)$'
        guess: true
      - description: >-
          require the Go module in go.mod, and add "{repo}" to use_repo(go_deps, ...); from Bazel
          7.1, this does the latter
        when:
          repo: '^(?:com_github_(?!grpc_grpc$|gflags|google_(?:glog|benchmark|flatbuffers))|org_golang_|io_k8s_|in_gopkg_|org_uber_)'
        command: 'bazel mod tidy'
        guess: true
      - description: >-
          add bazel_dep(name = "{module}", version = ..., repo_name = "{repo}") to MODULE.bazel, or
          write @{module} in the label
        when:
          'repo|lookup:bazel_modules:names:module': '(?<module>.+)'
          'repo|unlike:module': '.'
      - description: add bazel_dep(name = "{repo}", version = ...) to MODULE.bazel
        when:
          repo: '^(?:platforms|bazel_skylib|rules_(?:cc|java|python|shell|proto|pkg|license))$'
      - description: >-
          add bazel_dep(name = "{repo}", version = ...) to MODULE.bazel, with repo_name = "{repo}" if
          the module has another name; for a repository of a module extension, add it to use_repo()
        unless: {repo: '^(?:platforms|bazel_skylib|rules_(?:cc|java|python|shell|proto|pkg|license))$'}
      - description: >-
          if a module extension creates it, this mends most use_repo() calls (Bazel 7.1 or later)
        command: bazel mod tidy
      - description: >-
          if WORKSPACE declares it, move the declaration to MODULE.bazel, or up to Bazel 8 pass
          --enable_workspace
        unless:
          options: '--noenable_workspace|--enable_workspace=(?:false|0|no)'
      - description: if WORKSPACE declares it, read that file again, which works up to Bazel 8
        when:
          options: '--noenable_workspace|--enable_workspace=(?:false|0|no)'
        bazelrc:
          - add: common --enable_workspace=true
      - description: see where the project names it
        check: true
        command: 'git grep -nw {repo} -- "WORKSPACE*" "*.bazel" "*.bzl"'
    examples:
      match:
        - log: 'ERROR: no such package ''@@[unknown repo ''gears'' requested from @@]//'': The repository ''@@[unknown repo ''gears'' requested from @@]'' could not be resolved: No repository visible as ''@gears'' from main repository'
          says: bazel_dep(name = "gears"
        - log: 'ERROR: no such package ''@@[unknown repo ''com_google_absl'' requested from @@]//absl/base'': The repository ''@@[unknown repo ''com_google_absl'' requested from @@]'' could not be resolved: No repository visible as ''@com_google_absl'' from main repository'
          says: 'name = "abseil-cpp"'
        - log: |
            WARNING: --enable_bzlmod is set, but no MODULE.bazel file was found at the workspace root. Bazel will create an empty MODULE.bazel file.
            ERROR: Skipping '//:kiln': error loading package '': Unable to find package for @@[unknown repo 'clay' requested from @@]//:defs.bzl: The repository '@@[unknown repo 'clay' requested from @@]' could not be resolved: No repository visible as '@clay' from main repository.
          says: '--enable_workspace'

  - id: bzlmod/repository-not-visible-to-dependency
    match:
      - 'No repository visible as ''@(?<repo>[^'']*)'' from repository ''@*(?<user>[^'']+)'''
      - 'Repository ''@(?<repo>[^'']+)'' is not visible from repository ''@+(?<user>[^''@]+)'''
      - 'no repository visible as ''@(?<repo>[^'']+)'' .*but referenced by label'
    follows: [bzlmod/*, starlark/*]
    title: '[[{user}||a dependency]] uses @{repo} without declaring it'
    explanation: >-
      Each module sees only what its own MODULE.bazel declares, and a dev_dependency counts only in
      the root module.
    fixes:
      - description: >-
          Gazelle wrote the BUILD files of that Go module: give it go_deps.gazelle_override(path =
          ..., directives = ["gazelle:proto disable"], build_file_generation = "on"), or pass {repo}
          in with inject_repo(go_deps, ...)
        when:
          user: 'go_deps[~+]'
        guess: true
      - description: >-
          upgrade [[{dependency}||that dependency]] to a version that declares {repo}, or patch a
          bazel_dep or use_repo for it into its MODULE.bazel with single_version_override
      - description: >-
          if an extension generates the repository that needs it, add bazel_dep for {repo} to your
          MODULE.bazel and pass it in with inject_repo() (Bazel 7.4 and later)
    examples:
      match:
        - 'ERROR: no such package ''@@[unknown repo ''bolts'' requested from @@gears+]//'': The repository ''@@[unknown repo ''bolts'' requested from @@gears+]'' could not be resolved: No repository visible as ''@bolts'' from repository ''@@gears+'''

  - id: bzlmod/lockfile-out-of-date
    match:
      - '(?:MODULE\.bazel\.lock|Lock file) is no longer up-to-date'
      - 'Missing checksum for registry file \S+ not permitted with --lockfile_mode=error'
      - 'The version of MODULE\.bazel\.lock is not supported'
      - 'The module extension ''.*does not exist in the lockfile'
    title: MODULE.bazel.lock is out of date
    explanation: >-
      The dependencies or the Bazel version have changed since it was written, and
      --lockfile_mode=error forbids updating it.
    fixes:
      - description: >-
          update the lockfile with the Bazel version that CI uses (on each platform, if an extension
          depends on it), and commit it
        command: bazel mod deps --lockfile_mode=update
      - description: let every build update the lockfile; a stale one then goes unnoticed
        bazelrc:
          - add: common --lockfile_mode=update
    examples:
      match:
        - 'ERROR: Error computing the main repository mapping: The version of MODULE.bazel.lock is not supported by this version of Bazel. Please run `bazel mod deps --lockfile_mode=update` to update your lockfile.'

  - id: bzlmod/lockfile-unreadable
    match: 'Failed to read and parse the MODULE\.bazel\.lock file'
    title: MODULE.bazel.lock cannot be parsed
    explanation: It holds merge-conflict markers, or comes from another Bazel version.
    fixes:
      - description: delete MODULE.bazel.lock and regenerate it
        command: rm MODULE.bazel.lock && bazel mod deps --lockfile_mode=update
    examples:
      match:
        - 'ERROR: Error computing the main repository mapping: Failed to read and parse the MODULE.bazel.lock file with error: malformed JSON. Try deleting it and rerun the build.'

  - id: bzlmod/yanked-version
    match: 'Yanked version detected in your resolved dependency graph: (?<name>[\w.-]+)@(?<version>[\w.+-]*\w)'
    title: '{name} {version} has been yanked from the registry'
    explanation: >-
      Its maintainers withdrew this version, often for a vulnerability, and it is the highest that
      any module asks for.
    fixes:
      - description: >-
          upgrade it: add or raise bazel_dep(name = "{name}", version = ...) to a newer version in
          MODULE.bazel
      - description: allow this version, with the flaw that it was yanked for
        bazelrc:
          - add: common --allow_yanked_versions={name|word}@{version|word}
    examples:
      match:
        - log: 'ERROR: Error computing the main repository mapping: Yanked version detected in your resolved dependency graph: gears@1.2.0, for the reason: broken.'
          says: --allow_yanked_versions=gears@1.2.0

  - id: bzlmod/module-not-in-registry
    match: 'module (?:(?<module>\S+) )?not found in registries(?:: (?<named>\S+@\S+))?'
    title: no registry has the module [[{module}||{named}||that is asked for]]
    explanation: >-
      The name or version is wrong or was never published there. A tag on GitHub is not always in
      the registry.
    fixes:
      - description: >-
          the registry calls it {module_name}: write bazel_dep(name = "{module_name}", repo_name =
          "{asked}", version = ...)
        when:
          line: 'registries: (?<asked>[\w.-]+)@'
          'asked|lookup:bazel_modules:names:module': '(?<module_name>.+)'
          'asked|unlike:module_name': '.'
      - description: >-
          Bazel itself needs this module, so the registry in use lacks it: update that copy, or add
          --registry=https://bcr.bazel.build after it
        when:
          line: 'bazel_tools@_ -> \S+: module'
      - description: >-
          correct the bazel_dep[[ on {module}|| on {named}]] to a name and version that the registry
          lists; if it does list them, delete MODULE.bazel.lock, which remembers their absence
        guess: true
      - description: >-
          for an unpublished module, add git_override, archive_override or local_path_override in
          the root MODULE.bazel, or add its --registry (then name the central one too)
      - description: see which versions the central registry lists
        when:
          line: 'registries: (?<listed>[\w.-]+)@'
        check: true
        command: 'curl -fsS https://bcr.bazel.build/modules/{listed}/metadata.json'
    examples:
      match:
        - log: 'ERROR: Error computing the main repository mapping: module not found in registries: gears@9.9'
          says: gears@9.9
        - log: 'ERROR: Error computing the main repository mapping: module not found in registries: bazel_gazelle@0.36.0'
          says: 'the registry calls it gazelle'

  - id: bzlmod/registry-unreachable
    match:
      - 'Error accessing registry (?<registry>\S+?):?(?: |$)'
      - '(?:Invalid registry URL|Registry URL has no scheme|Unrecognized registry URL protocol)'
    rank: generic
    confidence: medium
    title: the module registry [[{registry} ]]cannot be read
    explanation: >-
      Bazel reads each module's metadata from the registry before it loads anything, even in a
      project without dependencies.
    fixes:
      - description: >-
          a file URL on Windows needs three slashes, as in file:///C:/registry or
          file:///%workspace%/registry
        when:
          registry: '^file://[A-Za-z]:'
      - description: check the network, the proxy (HTTPS_PROXY) and the --registry URL, and retry
      - description: >-
          use a mirror with --registry=URL (file:// works), or build offline from a committed
          MODULE.bazel.lock with `bazel vendor` (Bazel 7.2 or later) and --vendor_dir
    examples:
      match:
        - log: 'ERROR: Error computing the main repository mapping: Error accessing registry https://registry.example.com/: Failed to fetch registry file'
          says: registry https://registry.example.com/ cannot

  - id: bzlmod/compatibility-level-conflict
    match: 'depends on (?<name>[\w.-]+)@\S+ with compatibility level \d+,?'
    when:
      line: '(?<first>[\w.<>-]+)@\S+ depends on \S+@(?<first_wants>\S+) with .*but (?<second>[\w.<>-]+)(?:@\S+)? depends on \S+@(?<second_wants>\S+) with|\z'
    title: two incompatible versions of {name} are required
    explanation: >-
      Bazel picks one version of a module, but only among versions of the same compatibility level.
    fixes:
      - description: >-
          upgrade {first} to a release that takes {name} {second_wants}, in MODULE.bazel; until there is
          one, add single_version_override(module_name = "{name}", version = "{second_wants}")
        when:
          'second_wants|above:first_wants': '.'
        unless:
          first: 'root|bazel_tools'
      - description: >-
          upgrade {second} to a release that takes {name} {first_wants}, in MODULE.bazel; until there is
          one, add single_version_override(module_name = "{name}", version = "{first_wants}")
        when:
          'first_wants|above:second_wants': '.'
        unless:
          second: 'root|bazel_tools'
      - description: >-
          upgrade the bazel_dep on {name}[[ to {first_wants|above:second_wants}|| to
          {second_wants}]], and whatever still asks for the older one, so that all need the same
          compatibility level
      - description: >-
          force one version with single_version_override(module_name = "{name}", version = ...),
          which the other user may not work with
    examples:
      match:
        - 'ERROR: Error computing the main repository mapping: bolts@2.3 depends on gears@2.0 with compatibility level 2, but <root> depends on gears@1.0 with compatibility level 1 which is different'

  - id: bzlmod/direct-version-mismatch
    match: 'ERROR: For repository ''(?<name>[^'']+)'', the root module requires module version (?<asked>\S+), but got \S+@(?<got>\S+) in the resolved'
    title: MODULE.bazel asks for {asked}, but resolution gives {got}
    explanation: >-
      Another module needs the higher version, and --check_direct_dependencies=error demands that
      your file says so.
    fixes:
      - description: update the bazel_dep of {name} to version "{got}"
      - description: make the mismatch a warning
        bazelrc:
          - add: common --check_direct_dependencies=warning
    examples:
      match:
        - 'ERROR: For repository ''gears'', the root module requires module version gears@1.0, but got gears@1.2 in the resolved dependency graph.'

  - id: bzlmod/needs-newer-bazel
    match:
      - 'MODULE\.bazel:\d+:\d+: name ''(?<name>use_repo_rule|include|override_repo|inject_repo|flag_alias|register_toolchains|register_execution_platforms)'' is not defined'
      - '(?:module|bazel_dep|use_extension|\w+_override)\(\) got unexpected keyword argument ''(?<name>\w+)'''
      - 'https?://\S+/MODULE\.bazel:\d+:\d+: name ''(?<name>\w+)'' is not defined'
    refines: [starlark/undefined-name, starlark/bad-arguments]
    title: a MODULE.bazel file uses '{name}', which this Bazel does not know
    explanation: >-
      The module was most likely written for a newer Bazel: use_repo_rule came with 7.0, include
      with 7.2, override_repo and inject_repo with 7.4.
    fixes:
      - description: upgrade Bazel in .bazelversion
      - description: >-
          or hold the module at an older version that supports your Bazel, with
          single_version_override; in your own file, check the spelling
    examples:
      match:
        - 'ERROR: https://registry.example.com/modules/gears/2.0/MODULE.bazel:8:1: name ''use_repo_rule'' is not defined'
      no_match:
        - 'ERROR: /out/external/gears/defs.bzl:6:8: name ''cog'' is not defined'

  - id: bzlmod/call-in-wrong-file
    match:
      - 'WORKSPACE(?:\.bazel|\.bzlmod)?:\d+:\d+: name ''(?<name>bazel_dep|module|use_extension|use_repo|use_repo_rule|\w+_override)'' is not defined'
      - 'MODULE\.bazel:\d+:\d+: name ''(?<name>workspace|bind|maven_install|go_repository|pip_parse)'' is not defined'
    refines: starlark/undefined-name
    title: '{name}() does not belong in this file'
    explanation: WORKSPACE and MODULE.bazel have different vocabularies.
    fixes:
      - description: >-
          keep module(), bazel_dep(), overrides and extensions in MODULE.bazel, and workspace() and
          load() in WORKSPACE
      - description: to migrate a WORKSPACE macro, use the rule set's module extension in its place
    examples:
      match:
        - 'ERROR: /ws/WORKSPACE:1:1: name ''bazel_dep'' is not defined'
      no_match:
        - 'ERROR: /src/shop/BUILD:1:1: name ''go_binary'' is not defined'

  - id: bzlmod/repository-not-generated
    match: 'does not generate repository "(?<repo>[^"]+)", yet it is (?:imported|overridden)'
    title: use_repo() asks for "{repo}", which the extension does not create
    explanation: >-
      The dependency was removed or renamed, or this version of the extension names its repositories
      differently.
    fixes:
      - description: >-
          remove "{repo}" from use_repo(), or correct the name; for most extensions this does it
          (Bazel 7.1 or later)
        command: bazel mod tidy
      - description: >-
          if it is still needed, add the tag or lock-file entry (go.mod, requirements) that creates
          it; if the use_repo is a dependency's, upgrade that
    examples:
      match:
        - 'ERROR: module extension "deps" from "@@gears+//:ext.bzl" does not generate repository "bolts", yet it is imported as "bolts" in the usage at /src/shop/MODULE.bazel:4:21'
        - log: 'ERROR: module extension @@acme+//:ext.bzl%tools does not generate repository "imports", yet it is imported as "imports" in the usage at https://registry.test/modules/widget/1.2/MODULE.bazel:45:31'
          says: 'upgrade widget 1.2'

  - id: bzlmod/unknown-tag
    match: 'does not have a tag class named (?<tag>\w+)'
    title: the module extension has no tag '{tag}'
    explanation: The tag is misspelt, or belongs to another version of the module.
    fixes:
      - description: correct the tag's name, {tag}, or upgrade the bazel_dep to a version that has it
    examples:
      match:
        - 'ERROR: The module extension defined at /o/external/gears+/ext.bzl:9:24 does not have a tag class named install, but its use is attempted at /src/shop/MODULE.bazel:5:13'

  - id: bzlmod/root-module-only
    match:
      - 'Only the root module (?:can|may) (?:use|create|override)'
      - '(?:must not be specified|cannot be used) in non-root module'
      - 'include\(\) directive found at \S+, but it can only be used in the root module'
    title: a dependency does what only the root module may
    explanation: >-
      Extensions that pick a toolchain or a name leave that choice to the project being built.
    fixes:
      - description: >-
          patch the included files into that dependency's MODULE.bazel, or upgrade it to a release
          without include()
        when:
          line: 'include\(\) directive'
      - description: >-
          in that dependency's MODULE.bazel, mark the use_extension() and its register_toolchains()
          with dev_dependency = True; upgrade or patch it if it is not yours
    examples:
      match:
        - 'Error in fail: Only the root module can use the ''llvm'' extension'
        - log: |
            ERROR: in module dependency chain <root> -> clay@_: include() directive found at @@clay+//:MODULE.bazel:6:1, but it can only be used in the root module.
          says: 'patch the included files'

  - id: bzlmod/duplicate-name
    match:
      - 'The repo name ''(?<name>[^'']+)'' (?:is already being used|cannot be defined)'
      - 'A repo named (?<name>\S+) is already generated by this module extension'
      - 'multiple overrides for dep (?<name>\S+) found'
      - 'Duplicate cross-module pip hub named ''(?<name>[^'']+)'''
    title: the name '{name}' is declared twice
    explanation: Each repository name, and each override, may appear once in a module or extension.
    fixes:
      - description: >-
          remove the duplicate, or rename one: repo_name = "other" on bazel_dep, use_repo(ext, other
          = "{name}"), or a unique name on the tag
    examples:
      match:
        - 'Error in bazel_dep: The repo name ''gears'' is already being used by a bazel_dep at /src/shop/MODULE.bazel:2:10'

  - id: bzlmod/invalid-dependency
    match:
      - 'bad bazel_dep on module ''(?<name>[^'']+)'' with no version'
      - '(?:Invalid version in \w+\(\)|bad version \(does not match regex\)|invalid module name ''(?<name>[^'']+)'')'
    title: a bazel_dep[[ on {name}]] has no valid name and version
    explanation: >-
      A module from a registry needs a lower-case name and an exact version. Only the root module's
      overrides can stand in for the version.
    fixes:
      - description: give the bazel_dep[[ on {name}]] a version that the registry lists, without a range
      - description: >-
          or add git_override, archive_override or local_path_override for it to the root
          MODULE.bazel; overrides in dependencies are ignored
    examples:
      match:
        - 'ERROR: Error computing the main repository mapping: bad bazel_dep on module ''gears'' with no version. Did you forget to specify a version, or a non-registry override?'

  - id: bzlmod/vendor-directory-stale
    match:
      - 'Failed to read vendored registry file'
      - 'Vendored repository \S+ .*and fetching is disabled'
    unless:
      line: WARNING
    refines: download/disabled
    title: the vendor directory lacks something that the build needs
    explanation: >-
      With --vendor_dir, dependencies come from that directory, which must be refreshed when
      MODULE.bazel changes.
    fixes:
      - description: >-
          vendor again where there is network, with the same --vendor_dir, and commit the result
          (this takes --vendor_dir from .bazelrc)
        command: bazel vendor //...
    examples:
      match:
        - 'ERROR: Error computing the main repository mapping: Failed to read vendored registry file https://registry.test/modules/zed/1.0/MODULE.bazel at vendor/_registries/zed: gone. Please rerun the bazel vendor command.'
      no_match:
        - 'ERROR: no such package ''@gears//'': to fix, run bazel fetch //... External repository @gears not found and fetching repositories is disabled.'

  - id: bzlmod/override-mismatch
    match:
      - 'the MODULE\.bazel file of (?<name>\S+) declares a different (?:name|version)'
      - 'specifies overrides on nonexistent module\(s\): (?<name>.+)'
      - 'multiple_version_override (?:for module|on) (?<name>[\w.-]+),? (?:contains version|which allows only)'
      - 'the repository (?<name>\S+) does not exist, but has been specified as overridden'
    title: the override of {name} does not fit the dependency graph
    explanation: >-
      An override must name a module that is in the graph, by the name and version in that module's
      own module() call.
    fixes:
      - description: >-
          pass --inject_repository in place of --override_repository, or upgrade the tool that passes
          it: since Bazel 8 an override cannot add a repository
        when:
          line: 'specified as overridden with --override_repository'
        guess: true
      - description: >-
          in the override of {name}, make module_name, the bazel_dep and the module's own name agree; for
          an archive check strip_prefix, and patch in a MODULE.bazel if it has none
      - description: add the missing bazel_dep, or remove the override
    examples:
      match:
        - 'ERROR: Error computing the main repository mapping: the MODULE.bazel file of gears@_ declares a different name (cogs)'
        - log: |
            ERROR: the repository @@lint does not exist, but has been specified as overridden with --override_repository.
          says: '--inject_repository'

  - id: bzlmod/cache-inside-workspace
    match: 'The repo contents cache \[(?<path>[^\]]+)\] is inside the (?:workspace|main repo)'
    title: the repo contents cache lies inside the workspace
    explanation: >-
      It defaults to a directory under --repository_cache, and Bazel refuses to keep it among the
      sources.
    fixes:
      - description: >-
          point --repo_contents_cache or --repository_cache at a directory outside the workspace
      - description: turn that cache off; repositories are then extracted again for each output base
        bazelrc:
          - add: common --repo_contents_cache=
    examples:
      match:
        - 'ERROR: The repo contents cache [/src/shop/.cache/contents] is inside the workspace [/src/shop]. This can cause spurious failures.'

  - id: bzlmod/output-base-inside-cache
    match: 'The output base \[[^\]]+\] is inside the repo contents cache \[(?<path>[^\]]+)\]'
    title: the output base lies inside the repo contents cache
    explanation: Bazel deletes old files from {path}, and could take the build's with them.
    fixes:
      - description: >-
          point --repo_contents_cache, or the --repository_cache that holds it, at a folder that does
          not contain the output base
      - &no-contents-cache
        description: >-
          turn that cache off on this machine; repositories are then extracted again for each output
          base
        bazelrc:
          - {add: common --repo_contents_cache=, local: true}
    examples:
      match:
        - 'ERROR: The output base [/cache/out] is inside the repo contents cache [/cache]. This can cause spurious failures.'

  - id: bzlmod/cache-not-locked
    match: 'could not acquire lock on repo contents cache'
    confidence: medium
    title: Bazel cannot lock the repo contents cache
    explanation: >-
      It keeps a lock file in that folder, which by default lies in the repository cache. The folder
      may be read-only, another user's, or on a file system without locks.
    fixes:
      - description: point --repo_contents_cache or --repository_cache at a local folder that you can write
      - *no-contents-cache
    examples:
      match:
        - 'ERROR: could not acquire lock on repo contents cache'

  - id: bzlmod/extension-failed
    match:
      - 'error evaluating module extension (?<name>\S+)'
      - 'Error loading ''(?<name>[^'']+)'' for module extensions'
    rank: wrapper
    confidence: medium
    known: false
    follows:
      [download/*, network/*, tls/*, git/*, patch/*, repository/*, bzlmod/*, starlark/*,
      migration/*, pip/*, maven/*, go/*, rust/*, npm/*, python/*]
    title: the module extension {name} failed
    explanation: The extension's own error is printed before this line.
    fixes:
      - description: 'as the message says: {stated_cure}'
        when: {stated_cure: .}
      - description: >-
          check the tags of {name} in MODULE.bazel against its documentation, and upgrade its module to a
          version made for this Bazel
    examples:
      match:
        - 'ERROR: error evaluating module extension deps in @@gears+//:ext.bzl'
