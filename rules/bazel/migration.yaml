# What newer Bazel releases have removed or turned off.
format: 1
rules:
  - id: migration/workspace-disabled
    match:
      - 'Was the repository introduced in WORKSPACE\?'
      - 'the WORKSPACE file is disabled via --noenable_workspace'
    when:
      line: 'visible as ''@(?<repo>[^'']+)''|\z'
    refines: bzlmod/repository-not-visible
    title: '[[@{repo}||a repository]] is unknown, and WORKSPACE is no longer read'
    explanation: >-
      Bazel 8 ignores WORKSPACE by default and Bazel 9 has no support for it, so only what
      MODULE.bazel declares exists.
    fixes:
      - description: read WORKSPACE again, which works up to Bazel 8 only
        unless:
          bazel_version: '>=9'
        bazelrc:
          - add: common --enable_workspace=true
      - description: >-
          migrate it to MODULE.bazel, with bazel_dep()[[ (and repo_name = "{repo}" if the module's
          name differs)]] or use_repo_rule()
      - description: until the project is migrated, pin Bazel 7 in .bazelversion
    reference: https://bazel.build/external/migration
    examples:
      match:
        - log: 'ERROR: no such package ''@@[unknown repo ''gears'' requested from @@]//'': The repository ''@@[unknown repo ''gears'' requested from @@]'' could not be resolved: No repository visible as ''@gears'' from main repository. Was the repository introduced in WORKSPACE? The WORKSPACE file is disabled by default in Bazel 8 (late 2024) and will be removed in Bazel 9 (late 2025), please migrate to Bzlmod.'
          says: --enable_workspace
      no_match:
        - 'ERROR: no such package ''@@[unknown repo ''gears'' requested from @@]//'': The repository ''@@[unknown repo ''gears'' requested from @@]'' could not be resolved: No repository visible as ''@gears'' from main repository'

  - id: migration/no-dependency-system
    match: 'Both --enable_bzlmod and --enable_workspace are disabled'
    title: both Bzlmod and WORKSPACE are turned off
    explanation: Bzlmod is disabled by a flag, and since Bazel 8 WORKSPACE is off by default.
    fixes:
      - &workspace
        description: keep using WORKSPACE, which works up to Bazel 8
        bazelrc:
          - add: common --enable_workspace=true
      - description: remove --noenable_bzlmod, and declare the dependencies in MODULE.bazel
    examples:
      match:
        - 'ERROR: error loading package ''external'': Both --enable_bzlmod and --enable_workspace are disabled, but one of them must be enabled to fetch external dependencies.'

  - id: migration/external-package-off
    match: 'error loading package ''external'': Package ''external'' contains errors'
    when:
      options: '--noenable_workspace|--enable_workspace=(?:false|0|no)'
    confidence: medium
    title: WORKSPACE is turned off, and Bazel still needs it
    explanation: >-
      Bazel 7 gives no more than this line when --noenable_workspace is set while Bzlmod is off.
    fixes:
      - *workspace
      - description: >-
          turn Bzlmod on with --enable_bzlmod, and declare the dependencies in MODULE.bazel
    examples:
      match:
        - |
          INFO: Reading rc options for 'build' from /src/shop/.bazelrc:
            Inherited 'common' options: --noenable_workspace --noenable_bzlmod
          ERROR: error loading package 'external': Package 'external' contains errors

  - id: migration/native-rule-removed
    match:
      - 'This rule has been removed from Bazel'
      - 'The (?<name>\w+) (?:rule|symbol) has been removed, add the following'
    when:
      record: '^load\("@(?<module>\w+)(?<rest_of_load>.*)|^(?<rule>[a-z]+_[a-z_]+)\($|\z'
    let:
      symbol: '[[{name}||{rule}]]'
    title: '[[{symbol}||this rule]] is no longer built into Bazel'
    explanation: >-
      Bazel 9 leaves the C++, Java, Python, shell and proto rules to their rule sets, so every file
      must load what it uses.
    fixes:
      - description: >-
          add load("@{module}{rest_of_load} to the file, and a bazel_dep on {module} to MODULE.bazel
      - description: >-
          add the missing load() statements (from rules_cc for the cc_* rules), and a bazel_dep on
          each rule set; buildifier writes the loads
        command: buildifier --lint=fix -r .
        unless:
          module: '.'
      - description: >-
          have Bazel load it automatically, as Bazel 8 did; a stopgap that a later release will
          remove
        bazelrc:
          - add: common --incompatible_autoload_externally=+{symbol|word}
            unless:
              options: 'autoload_externally'
          - add: common --incompatible_autoload_externally=+@rules_cc,+@rules_java,+@rules_python,+@rules_shell,+@com_google_protobuf
            when:
              options: 'autoload_externally'
          - add: common --incompatible_disable_autoloads_in_main_repo=false
            unless:
              record: '/external/'
    examples:
      match:
        - |
          ERROR: /src/shop/defs.bzl:4:9: The CcInfo symbol has been removed, add the following to your BUILD/bzl file:

          load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
        - log: |
            ERROR: Traceback (most recent call last):
            Error in fail:
                     This rule has been removed from Bazel. Please add a `load()` statement for it.
          says: buildifier

  - id: migration/native-name-removed
    match:
      - 'name ''(?<name>(?:sh|py|java|cc|objc|android|aar)_(?:binary|library|test|import|runtime|toolchain|plugin|common|proto_library|lite_proto_library|local_test|sdk_repository|ndk_repository)|proto_(?:library|common|lang_toolchain)|(?:Cc|Java|JavaPlugin|Proto|Py|PyRuntime|DebugPackage|CcSharedLibrary)Info)'' is not defined'
      - 'no native function or rule ''(?<name>(?:sh|py|java|cc|objc|android|proto)_\w+)'''
      - '''native'' value has no field or method ''(?<name>(?:sh|py|java|cc|objc|android|proto)_\w+)'''
      - 'Couldn''t auto load ''(?<name>\w+)'' from'
      - 'name ''(?<name>CcToolchainConfigInfo|PyCcLinkParamsProvider|cc_(?:shared_library|static_library|toolchain_suite|toolchain_alias)|java_package_configuration|py_runtime_pair)'' is not defined'
    unless:
      line: 'NameError|WARNING'
    let:
      module: '{name|lookup:bazel_rule_sets:name:module}'
    refines: [starlark/undefined-name, starlark/no-such-field]
    title: '{name} is not built into this Bazel'
    same: '[[{dependency}||{name}]]'
    explanation: >-
      Bazel 8 moved the language rules and their providers out to rule sets, and Bazel 9 no longer
      loads them by itself.
    fixes:
      - description: >-
          the IDE's Bazel plugin brings this file: update the plugin, and check that the IDE runs
          the Bazel that you expect
        when:
          record: 'intellij_aspect|\.(?:ij|cl|as)wb/'
      - description: >-
          add a load() of {name} from [[@{module}||its rule set]] (without `native.`), and a
          bazel_dep on it to MODULE.bazel; buildifier writes the loads
        command: buildifier --lint=fix -r .
      - description: >-
          have Bazel load it automatically, as Bazel 8 did; a stopgap that a later release will
          remove
        unless:
          bazel_version: '<9'
          module: 'android'
        bazelrc:
          - add: common --incompatible_autoload_externally=+{name|word}
            unless:
              options: 'autoload_externally'
          - add: common --incompatible_autoload_externally=+@rules_cc,+@rules_java,+@rules_python,+@rules_shell,+@com_google_protobuf
            when:
              options: 'autoload_externally'
          - add: common --incompatible_disable_autoloads_in_main_repo=false
            unless:
              record: '/external/'
    examples:
      match:
        - log: 'ERROR: /src/shop/BUILD:1:1: name ''sh_test'' is not defined (did you mean ''cc_test''?)'
          says: '@rules_shell'
        - log: |
            ERROR: Traceback (most recent call last):
            Error: no native function or rule 'sh_test'
            ERROR: /c/external/gears+/BUILD:3:6: Target '@@gears+//cog:cog' contains an error and its package is in error and referenced by '@@gears+//:all'
          says: 'upgrade gears'
      no_match:
        - 'ERROR: /src/shop/BUILD:1:1: name ''go_binary'' is not defined'

  - id: migration/autoload-cycle
    match: 'Cycle caused by autoloads, failed to load \.bzl file ''@*(?<repo>[^/'']+)'
    title: Bazel's automatic loads need {repo} before WORKSPACE has defined it
    explanation: >-
      Bazel 8 loads the former built-in rules from rule sets, which in WORKSPACE mode must be recent
      and declared early.
    fixes:
      - description: >-
          declare current versions of rules_java, rules_cc, rules_python and protobuf at the top of
          WORKSPACE, with their *_dependencies() macros, or move to MODULE.bazel
        guess: true
      - description: >-
          add {repo} to --repositories_without_autoloads, or turn autoloads off with an empty
          --incompatible_autoload_externally=
    examples:
      match:
        - 'ERROR: Cycle caused by autoloads, failed to load .bzl file ''@@gears//:defs.bzl''.'

  - id: migration/autoload-failed
    match: 'Failed to autoload external symbols'
    refines: package/bzl-not-found
    title: Bazel cannot load the former built-in rules from their rule sets
    explanation: >-
      --incompatible_autoload_externally loads them from rules_cc, rules_java and the others, and
      one of those is missing or too old.
    fixes:
      - description: >-
          upgrade the rule set that the message names, in MODULE.bazel or at the top of WORKSPACE
      - description: >-
          name only the rules that you need in --incompatible_autoload_externally, or add load()
          statements and leave it empty
    examples:
      match:
        - 'ERROR: error loading package '''': Internal error while loading Starlark builtins: Failed to autoload external symbols: cannot load ''@@rules_cc+//cc/common:cc_info.bzl'': no such file'
      no_match:
        - 'ERROR: error loading package ''app'': cannot load ''//lib:nope.bzl'': no such file'

  - id: migration/repository-rule-not-loaded
    match:
      - 'name ''(?<name>(?:new_)?(?:http_archive|git_repository|local_repository)|http_(?:file|jar))'' is not defined'
      - 'The native (?<name>\w+) rule is deprecated\. ?load'
      - 'no native function or rule ''(?<name>(?:new_)?(?:http_archive|git_repository|local_repository)|http_(?:file|jar))'''
    let:
      file: '{name|lookup:bazel_repository_rules:name:file}'
    refines: [starlark/undefined-name, starlark/no-such-field]
    title: '{name} must be loaded before it is used'
    explanation: The repository rules are Starlark rules in @bazel_tools, no longer built in.
    fixes:
      - description: >-
          in MODULE.bazel, define it first: {name} =
          use_repo_rule("@bazel_tools//tools/build_defs/repo:{file}", "{name}")
        when:
          line: 'MODULE\.bazel'
      - description: add load("@bazel_tools//tools/build_defs/repo:{file}", "{name}") above the call
        unless:
          name: 'new_http_archive'
          line: 'MODULE\.bazel'
      - description: >-
          replace new_http_archive with http_archive, loaded from
          @bazel_tools//tools/build_defs/repo:http.bzl
        when:
          name: 'new_http_archive'
      - description: >-
          for an old project or dependency, upgrade it, or pin the Bazel version that it was written
          for in .bazelversion
    examples:
      match:
        - log: 'ERROR: /src/shop/WORKSPACE:1:1: name ''http_archive'' is not defined'
          says: repo:http.bzl
      no_match:
        - 'ERROR: /src/shop/BUILD:1:1: name ''go_binary'' is not defined'

  - id: migration/maven-jar-removed
    match:
      - 'name ''(?<name>maven_(?:jar|server))'' is not defined'
      - '(?:no native function or rule|no field or method) ''(?<name>maven_(?:jar|server))'''
    refines: [starlark/undefined-name, starlark/no-such-field]
    title: '{name} was removed in Bazel 2'
    explanation: Maven artifacts now come from rules_jvm_external.
    fixes:
      - description: >-
          use maven_install from rules_jvm_external, or jvm_maven_import_external from
          @bazel_tools//tools/build_defs/repo:jvm.bzl
      - description: if a dependency calls it, upgrade that, or pin an older Bazel in .bazelversion
    examples:
      match:
        - 'ERROR: /src/shop/WORKSPACE:3:1: name ''maven_jar'' is not defined'
      no_match:
        - 'ERROR: /src/shop/BUILD:1:1: name ''go_binary'' is not defined'

  - id: migration/bazel-tools-platforms
    match:
      - 'no such (?:package|target) ''@@?bazel_tools//platforms'
      - 'Constraints from @bazel_tools//platforms have been removed'
    refines: migration/bazel-tools-changed
    title: '@bazel_tools//platforms was removed in Bazel 6'
    explanation: Its constraints live on in the repository @platforms.
    fixes:
      - description: replace the labels with @platforms//os:... and @platforms//cpu:...
        guess: true
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:10: no such package ''@@bazel_tools//platforms'': BUILD file not found in directory ''platforms'' of external repository @@bazel_tools.'
        - log: |
            ERROR: no such package '@@bazel_tools//platforms': BUILD file not found in directory 'platforms' of external repository @@bazel_tools.
            ERROR: /home/u/.cache/bazel/_bazel_u/0123456789abcdef0123456789abcdef/external/acme_rules/toolchains/BUILD:22:10: no such package '@@bazel_tools//platforms': BUILD file not found in directory 'platforms' of external repository @@bazel_tools.
          says: 'upgrade acme_rules'
      no_match:
        - 'ERROR: error loading package '''': cannot load ''@@bazel_tools//tools/cpp:gone.bzl'': no such file'

  - id: migration/bazel-tools-changed
    match:
      - 'no such (?:package|target) ''(?<label>@@?bazel_tools//[^'']*)'': (?:BUILD file not found|target '')'
      - 'cannot load ''(?<label>@@?bazel_tools//[^'']*)'': no such file'
      - 'Every \.bzl file must have a corresponding package, but ''(?<label>@@?bazel_tools//[^'']*)'''
      - 'file ''(?<label>@@?bazel_tools//[^'']*)'' does not contain symbol'
      - 'Unable to load package for ''(?<label>@bazel_tools//[^'']*)'': BUILD file not found'
      - 'Label ''(?<label>@@?bazel_tools//[^'']*)'' is invalid because'
    refines: [package/no-build-file-in-repository, package/bzl-not-found, package/label-names-no-package]
    title: this Bazel's built-in tools lack what is wanted from {label}
    explanation: >-
      @bazel_tools ships inside Bazel and changes with it. Much of it has moved to rules_cc,
      rules_java, rules_android, rules_pkg and platforms.
    fixes:
      - description: >-
          upgrade the rule set or dependency that refers to it to a version made for this Bazel; in your
          own files use the label in [[{label|lookup:bazel_tools_successors:label:module}||the rule set
          that took it over]]
        guess: true
      - description: >-
          or pin the Bazel version that the project was written for in .bazelversion, which may be
          newer or older
    examples:
      match:
        - 'ERROR: error loading package '''': cannot load ''@@bazel_tools//tools/cpp:gone.bzl'': no such file'
        - log: |
            ERROR: Error loading '@@bazel_tools//tools/android:android_extensions.bzl' for module extensions, requested by https://registry.example/modules/rules_kiln/1.0/MODULE.bazel:29:42: Label '@@bazel_tools//tools/android:android_extensions.bzl' is invalid because 'tools/android' is not a package; perhaps you meant to put the colon here: '@@bazel_tools//tools:android/android_extensions.bzl'?
          says: 'upgrade rules_kiln 1.0'
        - log: |
            ERROR: /w/BUILD:3:1: no such target '@@bazel_tools//tools/android:android_jar': target 'android_jar' not declared in package 'tools/android' defined by /o/external/bazel_tools/tools/android/BUILD
          says: 'the label in rules_android'
      no_match:
        - 'ERROR: error loading package ''app'': cannot load ''//lib:nope.bzl'': no such file'

  - id: migration/local-config-platform
    match: '(?:No repository visible as|The repository|Repository|unknown repo) ''@{0,2}local_config_platform'''
    refines: bzlmod/repository-not-visible-to-dependency
    title: '@local_config_platform no longer exists'
    explanation: >-
      Bazel 9 removed it, and Bazel 8 can turn it off. The host platform is now @platforms//host.
    fixes:
      - description: >-
          use @platforms//host and @platforms//host:constraints.bzl, with a bazel_dep on platforms
    examples:
      match:
        - 'ERROR: Unable to find package for @@[unknown repo ''local_config_platform'' requested from @@gears+]//:constraints.bzl: No repository visible as ''@local_config_platform'' from repository ''@@gears+''.'
      no_match:
        - 'ERROR: no such package ''@@[unknown repo ''bolts'' requested from @@gears+]//'': The repository ''@@[unknown repo ''bolts'' requested from @@gears+]'' could not be resolved: No repository visible as ''@bolts'' from repository ''@@gears+'''

  - id: migration/canonical-name-changed
    match:
      - 'Repository ''@@(?<name>[\w.-]+~[^'']*)'' is not defined'
      - 'invalid repository name ''@*(?<name>[\w.-]+~[^'']*)'': repo names may contain only'
    refines: [repository/not-defined, package/invalid-label]
    title: the canonical repository name {name} does not exist in this Bazel
    explanation: >-
      Canonical names are not stable: Bazel 7.1 dropped the version from them, and Bazel 8 replaced
      ~ with +.
    fixes:
      - description: >-
          use the apparent name (@module//...), or Label(...).repo_name and $(rlocationpath ...) in
          place of a written-out name
        guess: true
    examples:
      match:
        - 'ERROR: no such package ''@@gears~//'': The repository ''@@gears~'' could not be resolved: Repository ''@@gears~'' is not defined'
      no_match:
        - 'ERROR: no such package ''@@gears//'': The repository ''@@gears'' could not be resolved: Repository ''@@gears'' is not defined'

  - id: migration/external-package
    match:
      - '//external package is not available since the WORKSPACE file is (?:disabled|deprecated)'
      - 'no such (?:target ''//external:(?<name>[^'']+)''|package ''external'': (?!Both|Error encountered))'
    refines: package/no-such-target
    title: //external[[:{name}]] does not exist
    explanation: Labels under //external come from bind() in WORKSPACE, which Bzlmod does not have.
    fixes:
      - description: >-
          in place of //external[[:{name}]], depend on the real target (@repo//pkg:name), or on an alias()
          of it; if a dependency uses the label, upgrade that
      - description: >-
          with WORKSPACE (up to Bazel 8, under --enable_workspace), add the bind() or call the
          *_deps() macro that declares it
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:11: no such target ''//external:ssl'': target ''ssl'' not declared in package ''external'' defined by /src/shop/WORKSPACE and referenced by ''//:x'''
      no_match:
        - 'ERROR: /src/shop/app/BUILD:1:10: no such target ''//lib:prive'': target ''prive'' not declared in package ''lib'' defined by /src/shop/lib/BUILD (did you mean priv?) and referenced by ''//app:x'''

  - id: migration/struct-provider
    match: 'Returning a struct from (?:a rule|an aspect) implementation function is deprecated'
    title: a rule returns a struct in place of providers
    explanation: Bazel 8 dropped this early form of providers.
    fixes:
      - description: >-
          return a list of providers, such as [DefaultInfo(...), MyInfo(...)], and read them with
          dep[MyInfo]
      - description: allow the old form; the flag has no effect from Bazel 9 on
        unless:
          bazel_version: '>=9'
        bazelrc:
          - add: build --incompatible_disallow_struct_provider_syntax=false
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:2:3: in st rule //:x:
          /src/shop/d.bzl:7:27: Returning a struct from a rule implementation function is deprecated.

  - id: migration/host-configuration
    match: '(?:cfg must be either ''(?:exec|target|host)''|''cfg = "host"'' is deprecated|cfg = "data" on an attribute is a noop)'
    title: an attribute uses a cfg value that this Bazel does not accept
    explanation: The host configuration gave way to "exec", and "data" is gone.
    fixes:
      - description: replace cfg = "host" with cfg = "exec", and drop cfg = "data"
      - description: accept cfg = "host" for now
        when:
          line: 'is deprecated and should no longer'
        bazelrc:
          - add: build --incompatible_disable_starlark_host_transitions=false
    examples:
      match:
        - 'Error in label: ''cfg = "host"'' is deprecated and should no longer be used. Please use ''cfg = "exec"'' instead.'

  - id: migration/early-starlark
    match:
      - '(?:name|The value|builtin variable) ''(?<name>REPOSITORY_NAME|PACKAGE_NAME|FileType|HOST_CFG|DATA_CFG)'' (?:is not defined|has been removed|is referenced before)'
      - 'The `(?<name>set)` constructor for depsets is deprecated'
    refines: starlark/undefined-name
    title: '{name} belongs to the Starlark of early Bazel releases'
    explanation: It was removed before Bazel 1.0, so the file was written for a much older Bazel.
    fixes:
      - description: >-
          upgrade the dependency that holds the file, or pin the Bazel version that the project was
          written for in .bazelversion
      - description: >-
          in your own code, use native.repository_name(), native.package_name(), depset(), a list of
          extensions for allow_files, and cfg = "exec"
    examples:
      match:
        - 'ERROR: /o/external/gears/defs.bzl:9:12: name ''REPOSITORY_NAME'' is not defined'
      no_match:
        - 'ERROR: /out/external/gears/defs.bzl:6:8: name ''cog'' is not defined'

  - id: migration/incompatible-change
    match:
      - '(?:[Uu]se|setting|[Pp]ass|with|[Ss]et|using) `?--(?<flag>incompatible_\w+)=false'
      - '(?:[Uu]se|setting|[Pp]ass|with|[Ss]et|using) `?--no(?<flag>incompatible_\w+)'
      - 'Incompatible flag --(?<flag>incompatible_\w+) has been flipped'
    in: [error, fetch, text]
    unless:
      line: 'WARNING|DEBUG'
    rank: generic
    title: the code relies on behaviour that --{flag} turns off
    explanation: >-
      Bazel makes breaking changes behind such flags, turns them on in a major release, and later
      removes the flag.
    fixes:
      - description: change the code as the message says, or upgrade the rule set that holds it
      - description: restore the old behaviour until then; the flag will go away
        bazelrc:
          - add: build --{flag|word}=false
    examples:
      match:
        - log: 'ERROR: /src/shop/d.bzl:3:5: This call is deprecated. Use --incompatible_new_actions_api=false to temporarily disable this check.'
          says: --incompatible_new_actions_api=false
        - 'ERROR: /src/shop/BUILD:3:8: Incompatible flag --incompatible_require_ctx_in_configure_features has been flipped, and the mandatory parameter ''ctx'' of cc_common.configure_features is missing.'

  - id: migration/experimental-api
    match:
      - 'is experimental and thus unavailable with the current flags\. It may be enabled by setting --(?<flag>\w+)'
      - '(?:requires|without|only (?:available|supported) with|[Pp]ass|Use) (?:the flag )?--(?<flag>experimental_(?:cc_shared_library|cc_static_library|cc_implementation_deps|repo_remote_exec|isolated_extension_usages|google_legacy_api|enable_first_class_macros|cpp_modules))'
    title: this feature needs --{flag}
    explanation: In this Bazel version it is experimental, and off unless asked for.
    fixes:
      - description: turn it on; experimental features can change in any release
        bazelrc:
          - add: build --{flag|word}=true
      - description: or upgrade Bazel to a version in which it is stable
    examples:
      match:
        - 'ERROR: /src/shop/d.bzl:3:5: ProtoInfo is experimental and thus unavailable with the current flags. It may be enabled by setting --experimental_google_legacy_api'
        - log: |
            ERROR: Traceback (most recent call last):
            	File "/src/shop/rule.bzl", line 2, column 25, in <toplevel>
            Error in repository_rule: in call to repository_rule(), parameter 'remotable' is experimental and thus unavailable with the current flags. It may be enabled by setting --experimental_repo_remote_exec
          says: '--experimental_repo_remote_exec'

  - id: migration/provider-is-none
    match: 'at index \d+ of (?:provides|providers|required_providers), got element of type NoneType'
    confidence: medium
    title: a rule names a provider that this Bazel no longer has
    explanation: >-
      Bazel 9 leaves some former built-in providers as None, and old rule sets pass that on.
    fixes:
      - description: >-
          upgrade the rule set that should define it (rules_cc for the C++ providers) and the module
          in the traceback; in your own file, load() the provider
      - description: or stay on Bazel 8 in .bazelversion
    examples:
      match:
        - |
          ERROR: Traceback (most recent call last):
          Error in rule: at index 0 of provides, got element of type NoneType, want Provider

  - id: migration/transition-whitelist
    match: 'whitelists/function_transition_whitelist\S* is misplaced here'
    title: a rule uses the old name of the allowlist for transitions
    explanation: Bazel 7 no longer knows the attribute _whitelist_function_transition.
    fixes:
      - description: upgrade the rule set that defines the rule, or pin Bazel 6 in .bazelversion
      - description: >-
          in your own rule, rename the attribute to _allowlist_function_transition, with the default
          @bazel_tools//tools/allowlists/function_transition_allowlist
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:3:8: in $whitelist_function_transition attribute of tally rule //:app: package group ''@@bazel_tools//tools/whitelists/function_transition_whitelist:function_transition_whitelist'' is misplaced here (they are only allowed in the visibility attribute)'

  - id: migration/ide-aspect-failed
    match: '%intellij_info_aspect aspect on (?<rule>\w+) rule'
    rank: wrapper
    confidence: medium
    title: the aspect of the IDE's Bazel plugin failed on a {rule}
    explanation: >-
      The plugin runs Starlark of its own over every target, and each release of it supports only
      some Bazel versions.
    fixes:
      - description: >-
          update the Bazel plugin (and the IDE), or pin a Bazel version that it supports in
          .bazelversion
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:3:8: in @intellij_aspect//:intellij_info_bundled.bzl%intellij_info_aspect aspect on java_toolchain rule //:jdk:'
