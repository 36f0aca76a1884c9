# Analysis: the dependency graph, attributes, select(), transitions and outputs.
format: 1
rules:
  - id: analysis/not-visible
    match:
      - '[Tt]arget ''(?<label>[^'']+)''(?: \([^)]*\))? is not visible from'
      - '(?:alias|rule|file) ''(?<label>[^'']+)''(?: referring to target ''[^'']+'')? is not visible from'
      - ': Visibility error:$'
    when:
      rest: '''(?<dependency>[^'']+)''(?: \([^)]*\)| referring to target ''[^'']+'')? is not visible from'
    unless:
      line: 'Repository '''
    title: '{dependency} is not visible to a target that depends on it'
    explanation: >-
      Targets are private to their package unless their visibility attribute, or the package's
      default_visibility, says otherwise.
    fixes:
      - description: >-
          if it is a source file, export it from its package with exports_files([...], visibility =
          [...])
        when:
          record: use the exports_files\(\) function
      - description: >-
          add "{user}:__pkg__" to the visibility of {dependency}, or make it "//visibility:public"
        when:
          rest: 'visible from\s+target ''(?<user>[^'':]*):'
        unless: {dependency: '^@+[^/@]'}
      - description: >-
          add the depending package to the visibility of {dependency}, or make it
          "//visibility:public"
        unless:
          dependency: '^@+[^/@]'
          rest: 'visible from\s+target ''[^'':]*:'
      - description: >-
          {dependency} is private to its repository: depend on a public target of it, or use
          releases of the two repositories that fit each other
        when:
          dependency: '^@+[^/@]'
        guess: true
      - description: if it is private on purpose, depend on a public target of that package instead
      - description: >-
          if it is a config_setting without a visibility of its own, give it one, or pass
          --noincompatible_config_setting_private_default_visibility
        when:
          options: '--incompatible_config_setting_private_default_visibility'
      - description: >-
          turn visibility checks off for the whole build, which lets any target depend on any other
        bazelrc:
          - add: build --check_visibility=false
    reference: https://bazel.build/concepts/visibility
    examples:
      match:
        - log: |
            ERROR: /src/shop/app/BUILD:1:10: in filegroup rule //app:x: Visibility error:
            target '//lib:priv' is not visible from
            target '//app:x'
          says: //app:__pkg__
        - 'ERROR: /src/shop/app/BUILD:1:10: in filegroup rule //app:x: target ''//lib:priv'' is not visible from target ''//app:x''. Check the visibility declaration of the former target if you think the dependency is legitimate'

  - id: analysis/invalid-visibility
    match:
      - 'no such (?:package ''visibility'': |target ''//visibility:)'
      - '(?:Invalid visibility label ''[^'']+''|''[^'']+'' does not refer to a package group)'
      - 'Public or private visibility labels .* cannot be used in combination with other labels'
    refines: package/no-build-file
    title: a visibility list has an entry that is not allowed there
    explanation: >-
      Visibility is granted to packages, never to single targets, and //visibility:public or
      //visibility:private stands alone.
    fixes:
      - description: >-
          use //visibility:public, //visibility:private, //package:__pkg__,
          //package:__subpackages__ or the label of a package_group
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:2:8: no such package ''visibility'': BUILD file not found in any of the following directories.'
        - 'ERROR: /src/shop/BUILD:2:8: in visibility attribute of cc_library rule //:lib: Label ''//app:main'' does not refer to a package group'
      no_match:
        - 'ERROR: Skipping ''//:till'': no such package '''': BUILD file not found in any of the following directories.'

  - id: analysis/testonly-dependency
    match: 'non-test target ''(?<user>[^'']+)'' depends on (?:testonly (?:target|alias)|the output file (?:target )?) ?''(?<label>[^'']+)'''
    title: a production target depends on the testonly {label}
    explanation: Only tests and other testonly targets may depend on a testonly target.
    fixes:
      - description: set testonly = True on {user}, if only tests use it
      - description: otherwise remove the dependency, or drop testonly from {label}
      - description: stop checking the output files of testonly rules
        when:
          line: 'depends on the output file'
        bazelrc:
          - add: build --incompatible_check_testonly_for_output_files=false
    examples:
      match:
        - log: 'ERROR: /src/shop/BUILD:1:10: in filegroup rule //:x: non-test target ''//:x'' depends on testonly target ''//lib:to'' and doesn''t have testonly attribute set'
          says: testonly = True on //:x

  - id: analysis/dependency-cycle
    match: 'cycle in dependency graph'
    when:
      rest: '^\.-> (?<first>\S+)|\z'
    title: the dependency graph has a cycle[[ through {first}]]
    explanation: >-
      A target depends on itself, directly or through the targets that the arrow encloses.
    fixes:
      - description: >-
          these Python packages need each other: list them as one group in
          experimental_requirement_cycles of pip.parse, or upgrade rules_python
        when:
          record: '@\S*(?:pip|pypi)\w*//:pkg'
      - description: >-
          remove the target from its own srcs or deps; if a file has the same name as the rule,
          rename the rule
        when:
          rest: 'self-edge'
      - description: >-
          break the cycle[[ through {first}]]: remove one of the deps on it, or move the code that both
          sides need into a new library
      - description: >-
          if the cycle runs through a toolchain or a flag such as --run_under, build that tool
          without it
    examples:
      match:
        - log: |
            ERROR: /src/shop/BUILD:1:10: in filegroup rule //:x: cycle in dependency graph:
            .-> //:x (5c86453) [self-edge]
            `--
          says: rename the rule

  - id: analysis/select-no-match
    match: '[Cc]onfigurable attribute "(?<attribute>[^"]+)"(?: in \S+)? doesn''t match this configuration'
    title: no branch of the select() in "{attribute}" matches this configuration
    explanation: >-
      None of the conditions listed holds for the platform and flags of this build, and the select()
      has no default.
    fixes:
      - description: >-
          use one version in python.toolchain(python_version = ...) and pip.parse(python_version =
          ...), or add a pip.parse() for this version and platform
        when:
          record: 'No matching wheel'
      - description: >-
          add a branch for this platform, or a "//conditions:default" branch, to the select() in
          {attribute}
        guess: true
      - description: >-
          build with the --config, --platforms, --cpu or --define that makes one of the listed
          conditions true
    reference: https://bazel.build/docs/configurable-attributes#faq-select-choose-condition
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:10: configurable attribute "srcs" in //:x doesn''t match this configuration. Would a default condition help?'

  - id: analysis/select-ambiguous
    match: 'Illegal ambiguous match on configurable attribute "(?<attribute>[^"]+)"'
    title: several branches of the select() in "{attribute}" match at once
    explanation: >-
      Two conditions may both hold only if one includes all the settings of the other, or both give
      the same value.
    fixes:
      - description: >-
          make the conditions mutually exclusive, or add a more specialized config_setting that
          combines them (selects.config_setting_group)
      - description: >-
          split the select() into several joined with +, or drop one of the flags that make both
          true
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:1:10: Illegal ambiguous match on configurable attribute "srcs" in //:x:
          //lib:a
          //lib:b

  - id: analysis/select-bad-condition
    match:
      - '(?<label>\S+) is not a valid (?:select\(\) condition|configuration key) for'
      - 'error while parsing configuration settings: (?<reason>.+)'
    title: '[[{label} cannot be a select() condition||a config_setting is invalid: {reason|short}]]'
    explanation: >-
      The keys of a select() must be config_setting or constraint_value targets, and `values` may
      name only options that this Bazel has.
    fixes:
      - description: >-
          Bazel 6 removed @bazel_tools//platforms: write @platforms//os:... or @platforms//cpu:..., or
          upgrade the dependency that has the label
        when:
          label: 'bazel_tools//platforms:'
      - description: >-
          use a config_setting or constraint_value as the key; match Starlark flags with flag_values
          and platforms with constraint_values
      - description: if the setting is in a dependency, upgrade it to a version made for this Bazel
        unless: {owner: workspace}
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:10: //lib:old is not a valid select() condition for //:x.'
        - log: |
            ERROR: /w/BUILD:11:11: @bazel_tools//platforms:osx is not a valid configuration key for //:kiln
          says: '@platforms//os'

  - id: analysis/incompatible-target
    match:
      - 'Target (?<label>\S+) is incompatible and cannot be built, but was explicitly requested'
      - '<-- target platform (?:\(\S+\) )?didn''t satisfy constraint'
    when:
      rest: 'didn''t satisfy constraints? \[?(?<constraint>[^\s\]]+)|\z'
    title: '[[{label}||a target]] is incompatible with the target platform'
    explanation: >-
      It, or a dependency, has a target_compatible_with that this platform does not meet[[:
      {constraint}]]. Wildcards skip such targets; naming one is an error.
    fixes:
      - description: >-
          leave [[{label}||the target]] out of this build, or build for a platform that meets the
          constraint, with --platforms=LABEL or the project's --config; else correct
          target_compatible_with
      - description: >-
          skip incompatible targets even when they are named (Bazel 7 and later); they are then
          silently not built
        unless:
          bazel_version: '<7'
        bazelrc:
          - add: build --skip_incompatible_explicit_targets=true
      - description: use a wildcard such as //pkg:all, which skips it
    examples:
      match:
        - |
          ERROR: Target //win:tool is incompatible and cannot be built, but was explicitly requested.
          Dependency chain:
              //win:tool (5c8645)   <-- target platform (@@platforms//host:host) didn't satisfy constraint @@platforms//os:windows
        - '//:cart (2f1c9a) <-- target platform (@platforms//host:host) didn''t satisfy constraint @platforms//os:windows'

  - id: analysis/conflicting-actions
    match:
      - 'file ''(?<file>[^'']+)'' is generated by these conflicting actions'
      - '[Oo]utput paths? ''(?<file>[^'']+)'' \(belonging to .* is a prefix of'
      - 'for (?<file>\S+), previous action: action ''.*attempted action'
    title: two actions write {file}
    explanation: >-
      Each output has exactly one action. Two targets, or one target in two configurations, declare
      the same path, or one's file is the other's directory.
    fixes:
      - description: >-
          give each target's output a unique name: rename one of those called {file|basename}, or derive
          the file name from ctx.label.name in the rule
      - description: >-
          move one of the targets to a different package, or let one target generate the file and
          the other depend on it
      - description: >-
          if both labels are the same target, make its configurations agree, or upgrade the rule set
          whose transition splits them
    examples:
      match:
        - |
          ERROR: file 'a/same' is generated by these conflicting actions:
          Label: //a:y, //a:x

  - id: analysis/missing-providers
    match:
      - '''(?<label>[^'']+)'' does not have mandatory providers?:? (?<providers>''[^.]+''|\[.+\])'
      - '(?:rule|target) ''(?<label>[^'']+)'' is misplaced here \(expected (?<providers>[^)]*_(?:library|binary|import)[^)]*)\)'
    title: '{label} is the wrong kind of target for this attribute'
    explanation: The attribute takes only targets that provide {providers|short}.
    fixes:
      - description: >-
          the rule asks for the provider by a name in lower case, which Bazel has dropped: upgrade the
          rule set that has {rule}, or use the Bazel that it was written for
        when:
          providers: '^''[a-z_]+''$'
          line: 'attribute of (?<rule>\w+) rule'
        guess: true
      - description: >-
          to link a shared library made by cc_binary, list it in srcs, or wrap it in a cc_import and
          depend on that
        when:
          label: '\.(?:so[\d.]*|dylib|dll)$'
      - description: >-
          two releases of the rule set are in use, or {label} uses the built-in rule: upgrade the
          rule set and the dependency that has {label}, and load() its rules from the same place
        when:
          label: '^@+[^/@]'
          providers: 'PyInfo|JavaInfo|ProtoInfo|GoInfo|GoLibrary|SwiftInfo'
        unless:
          label: 'proto$'
        guess: true
      - description: >-
          depend on the {language}_proto_library of {label}, not on the proto_library itself; add one if
          there is none
        when:
          line: 'deps attribute of (?<language>cc|java|py|go)_\w+ rule'
          label: '(?<!_cc|_py|_go|_java|_grpc|_pb2)_proto$'
        guess: true
      - description: >-
          {label} has that provider from another source than the rule that uses it: load() both rules
          from their rule set in place of the built-in ones, and upgrade protobuf and that rule set to
          releases that fit
        when:
          line: 'deps attribute of (?<language>cc|java|py|go)_\w+ rule [^'']*''[^'']*_\k<language>_(?:proto|grpc)'''
        guess: true
      - description: >-
          the rule set chose {label} itself: upgrade it to a release made for this Bazel, and load its rules
          from one copy of it
        when: {line: 'in (?:\(an implicit dependency\)|[$_]\w+) attribute of'}
        guess: true
      - description: >-
          depend on a target whose rule returns the provider: wrap {label} in the language's library
          or import rule (a proto_library in cc_proto_library or the like), or return the provider
          from your own rule
      - description: >-
          if it is a plain file or a filegroup, move it from deps to srcs or data; if it is not
          needed, remove it
      - description: >-
          if it looks right, two versions of the rule set are in use: load all rules from the same
          one, and upgrade it
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:2:6: in deps attribute of cc_library rule //:x: ''//lib:files'' does not have mandatory providers: ''CcInfo'''
        - log: |
            ERROR: /src/shop/BUILD:3:8: in (an implicit dependency) attribute of gear rule //:cog: '@gears//:tool' does not have mandatory providers: 'GearInfo'
          says: 'the rule set chose @gears//:tool itself'
        - log: |
            ERROR: /src/shop/BUILD:2:6: in deps attribute of java_library rule //:till: '//api:price_proto' does not have mandatory providers: 'JavaInfo'
          says: 'the java_proto_library of //api:price_proto'
        - log: |
            ERROR: /src/shop/BUILD:2:6: in deps attribute of py_library rule //:till: '//api:price_py_proto' does not have mandatory providers: 'PyInfo'
          says: 'from another source'
        - log: |
            ERROR: /src/shop/BUILD:2:6: in srcs attribute of gen_stubs rule //:till: '//api:price' does not have mandatory providers: 'proto'
          says: 'upgrade the rule set that has gen_stubs'

  - id: analysis/wrong-file-type
    match:
      - '''(?<label>[^'']+)'' does not produce any \S+ \w+ files(?: \(expected (?<types>[^)]+)\))?'
      - '(?:file|rule) ''(?<label>[^'']+)'' is misplaced here(?: \(expected (?<types>[^)]+)\))?'
    unless:
      line: '\(expected [^)]*_(?:library|binary|import)'
    title: '{label} is not a kind of file that this attribute takes'
    explanation: The attribute accepts only certain file extensions[[ ({types|short})]].
    fixes:
      - description: >-
          delete the file, which an editor or the desktop left, or exclude it from the glob
        when:
          label: '(?:\.DS_Store|Thumbs\.db|\.orig|\.rej|\.swp|\.bak|~)$'
      - description: >-
          build {label} with cuda_library of rules_cuda; a toolchain that compiles CUDA within
          cc_library needs the name .cu.cc, or a newer Bazel
        when:
          label: '\.cu$'
        guess: true
      - description: >-
          remove {label} from this attribute, and list it in the one meant for it: libraries in deps,
          run-time files in data, included fragments in textual_hdrs
      - description: >-
          if it is a filegroup or generator, make it produce files with an accepted extension: check
          its glob or rename the output
      - description: in your own rule, widen allow_files of the attribute
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:2:6: in srcs attribute of cc_library rule //:x: ''//lib:old'' does not produce any cc_library srcs files (expected .cc, .cpp)'
        - log: |
            ERROR: /src/shop/BUILD:2:11: in srcs attribute of cc_library rule //:sum: source file '//:sum.cu' is misplaced here (expected .cc, .cpp)
          says: 'cuda_library'
        - log: |
            ERROR: /src/shop/BUILD:3:11: in srcs attribute of cc_library rule //:cart: source file '//:src/.DS_Store' is misplaced here
          says: 'exclude it from the glob'

  - id: analysis/not-a-single-file
    match:
      - '''(?<label>[^'']+)'' must produce a single file'
      - 'label ''(?<label>[^'']+)'' in \$\(\w+\) expression expands to (?:more than one file|no files)'
      - 'variable ''\$[@<]'' ?: (?:more than one|no) (?:input|output) file'
    title: '[[{label}||the rule]] does not stand for exactly one file'
    explanation: One file is needed here, but there are several or none.
    fixes:
      - description: >-
          use the plural form for several files: $(locations ...), $(execpaths ...), $(SRCS) or
          $(OUTS)
        unless:
          line: 'must produce'
      - description: >-
          name the one file itself, or a target that produces only it (select_file, or a filegroup
          with output_group)
    examples:
      match:
        - log: >-
            ERROR: /src/shop/BUILD:6:12: in (an implicit dependency) attribute of glaze_test rule //:lint:
            '@@rules_shell+//shell/runfiles:runfiles_impl' must produce a single file
          says: upgrade the rule set that has glaze_test
        - 'ERROR: /src/shop/BUILD:1:8: in cmd attribute of genrule rule //:x: variable ''$@'' : more than one output file'

  - id: analysis/location-not-declared
    match: 'label ''(?<label>[^'']+)'' in \$\(\w+\) expression is not a declared prerequisite'
    title: $(location {label}) names something that the rule does not depend on
    explanation: >-
      Location expansion knows only the labels in the rule's own srcs, tools, data, deps and outs.
    fixes:
      - description: add {label} to srcs, tools or data of the rule
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:8: in cmd attribute of genrule rule //:x: label ''//lib:old'' in $(location) expression is not a declared prerequisite of this rule'

  - id: analysis/undefined-make-variable
    match:
      - 'attribute of \S+ rule \S+ \$\((?<name>[^)]+)\) not defined'
      - '''\$(?<name>[^'']+)'' syntax is not supported; use ''\$\('
      - 'unterminated (?:variable reference|\$)'
    title: Bazel takes [['{name}'||a dollar sign]] for a Make variable
    explanation: Bazel expands $ in this attribute before the shell sees it.
    fixes:
      - description: >-
          add "@rules_java//toolchains:current_java_runtime" to the rule's `toolchains` attribute,
          which is what defines {name}
        when:
          name: '^JAVA(?:BASE)?$'
      - description: >-
          add "@bazel_tools//tools/cpp:current_cc_toolchain" to the rule's `toolchains` attribute, which
          is what defines {name}
        when:
          name: '^(?:CC|AR|NM|OBJCOPY|STRIP|C_COMPILER)$'
      - description: >-
          if it is meant for the shell, escape the dollar sign by doubling it: $$VAR, $$(command)
      - description: >-
          if it is a Make variable, add the target that provides it to `toolchains` (for CC, the
          current_cc_toolchain of rules_cc), or set it with --define=NAME=value
    examples:
      match:
        - log: 'ERROR: /src/shop/BUILD:1:8: in cmd attribute of genrule rule //:x: $(FOO) not defined'
          says: takes 'FOO' for

  - id: analysis/not-executable
    match:
      - '(?<label>\S+) does not refer to a valid executable target'
      - 'The rule ''(?<label>[^'']+)'' is executable\. It needs to create an executable File'
      - '''executable'' provided by an executable rule ''(?<label>[^'']+)'' should be created by the same rule'
    title: '{label} provides no executable'
    explanation: >-
      A tool attribute needs a target that can be run, and an executable or test rule must create
      its own program.
    fixes:
      - description: >-
          point the attribute at a *_binary target, wrapping a script in sh_binary or native_binary
        when:
          line: 'valid executable target'
      - description: >-
          in the rule of {label}, create the file (ctx.actions.write or symlink) and return
          DefaultInfo(executable = file)
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:2:3: in ex rule //:x:
          /src/shop/d.bzl:2:5: The rule 'ex' is executable. It needs to create an executable File and pass it as the 'executable' parameter to the DefaultInfo it returns.

  - id: analysis/no-generating-action
    match:
      - 'The following files have no generating action'
      - 'These artifacts do not have a generating action'
    title: a rule declares a file that none of its actions writes
    explanation: >-
      Every file from declare_file() or an output attribute must be among the outputs of one action
      of the rule.
    fixes:
      - description: >-
          add the file to `outputs` of the ctx.actions.run() or write() that creates it, or do not
          declare it
        guess: true
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:2:7: in orphan rule //:x:
          /src/shop/d.bzl:5:5: The following files have no generating action:
          z

  - id: analysis/target-does-not-exist
    match: 'attribute of \S+ rule \S+ (?:target|rule) ''(?<label>[^'']+)'' does not exist'
    title: '{label} does not exist'
    explanation: >-
      The label names neither a rule of that package nor a file of a kind that the attribute
      accepts.
    fixes:
      - description: >-
          the Maven artifact was probably relocated: exclude its old name (excluded_artifacts), list
          the new one, and pin again; or upgrade rules_jvm_external
        when:
          line: 'jvm_import rule'
      - description: >-
          correct the label {label}, or define the target; a target of another package needs its full
          //package:name
      - description: >-
          if it is a file, create it, or remove it from the attribute; if a dependency should have
          the target, upgrade or pin that
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:2:6: in deps attribute of cc_binary rule //:x: rule ''//:util'' does not exist'

  - id: analysis/bad-transition
    match:
      - '(?:transition (?:inputs|outputs?) .* (?:do(?:es)? not correspond to (?:a )?valid setting|were not defined by transition function)|[Ii]nvalid transition (?:input|output) '')'
      - 'Use of (?:Starlark|function-based split) transition without (?:allow|white)list'
      - 'attempting to transition on ''[^'']+'' which is not a build setting'
      - 'Invalid transition \w+ ''[^'']+''\. Cannot transition on'
    title: a configuration transition names a setting that it cannot use
    explanation: >-
      Transitions list their flags by name, so they break when Bazel removes or renames one.
    fixes:
      - description: before Bazel 7.1, add the attribute _allowlist_function_transition to the rule
        when:
          line: 'without (?:allow|white)list'
      - description: >-
          upgrade the rule set that defines the transition to a version made for this Bazel, or pin
          the earlier Bazel in .bazelversion
        guess: true
      - description: >-
          in your own transition, correct inputs and outputs (built-in options are
          //command_line_option:NAME) and return every output
    examples:
      match:
        - 'ERROR: /src/shop/t.bzl:4:5: transition inputs [//command_line_option:gone] do not correspond to valid settings'

  - id: analysis/include-outside-execroot
    match:
      - 'The include path ''(?<path>[^'']+)'' references a path outside of the execution root'
      - 'Path ''(?<path>[^'']+)'' references a path above the execution root'
    title: the include path {path} is outside the build
    explanation: Bazel tracks only headers inside the workspace and the toolchain's own directories.
    fixes:
      - description: >-
          wrap {path} in new_local_repository with a cc_library (hdrs, includes), depend on that, and
          remove the -I option
      - description: >-
          or add it to cxx_builtin_include_directories of the toolchain; the detected toolchain
          picks it up from CPLUS_INCLUDE_PATH
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:11: Compiling a.cc failed: The include path ''/opt/gears/include'' references a path outside of the execution root.'

  - id: analysis/header-outside-prefix
    match: 'header ''(?<header>[^'']+)'' is not under the specified strip prefix ''(?<prefix>[^'']*)'''
    title: '{header} is not under strip_include_prefix'
    explanation: >-
      Every file in hdrs must lie below the prefix, which is relative to the package unless it
      starts with a slash.
    fixes:
      - description: correct strip_include_prefix, or move {header} to srcs or to a library of its own
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:11: in cc_library rule //:x: header ''src/a.h'' is not under the specified strip prefix ''include'''

  - id: analysis/shared-library-conflict
    match:
      - 'Two shared libraries in dependencies (?:link the same|export the same)'
      - 'The following libraries were linked statically by different cc_shared_libraries but not exported'
    title: a library is linked into more than one cc_shared_library
    explanation: Two copies of its code and global state would end up in one process.
    fixes:
      - description: >-
          link the library into one cc_shared_library, export it there (exports_filter), and put
          that in the others' dynamic_deps
      - description: if copies do no harm, tag the cc_library LINKABLE_MORE_THAN_ONCE
    examples:
      match:
        - 'Error in fail: Two shared libraries in dependencies link the same library statically. Both //:a and //:b link statically //:base'

  - id: analysis/rule-declaration-incomplete
    match:
      - 'has to declare ''(?<name>\w+)'' as a required fragment'
      - 'toolchain type (?<name>\S+) was requested but only types \[.*\] are configured'
      - 'In order to use (?<name>find_cp?[cp]+_toolchain), (?:you must|your rule has to)'
      - 'No attribute ''(?<name>_\w+)'' in attr\. Make sure you declared a rule attribute'
    title: a rule uses {name} without declaring it
    explanation: >-
      An implementation gets only the fragments, toolchains and attributes that its rule() call
      lists.
    fixes:
      - description: >-
          add {name} to rule(): fragments = [...], toolchains = [...] (use_cc_toolchain() for C++), or
          attrs
    examples:
      match:
        - 'Error: gear_library has to declare ''cpp'' as a required fragment in order to access it.'

  - id: analysis/wrong-providers-returned
    match:
      - 'Multiple conflicting returned providers with key (?<name>\S+)'
      - 'rule advertised the ''(?<name>[^'']+)'' provider, but this provider was not among those returned'
      - 'does not provide advertised provider ''(?<name>[^'']+)'''
    title: a rule or aspect does not return exactly one {name}
    explanation: >-
      It must return each provider in its `provides`, and no provider twice, even across the aspects
      of one target.
    fixes:
      - description: >-
          return {name} once on every path through the implementation, or take it out of `provides`
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:5: in gear rule //:x: Multiple conflicting returned providers with key DefaultInfo'

  - id: analysis/output-outside-package
    match:
      - '[Oo]utput (?:artifact|directory) ''(?<file>[^'']+)'' (?:is )?not under package directory'
      - 'Proto source with label ''(?<file>[^'']+)'' must be in same package as consuming rule'
    title: '{file} lies outside the rule''s package'
    explanation: A rule can create files only under its own package.
    fixes:
      - description: >-
          move the rule into the package of {file|basename}, or declare the output with a name relative to
          the rule's own package
    examples:
      match:
        - 'Error in declare_file: the output artifact ''lib/a.h'' is not under package directory ''app'' for target ''//app:x'''

  - id: analysis/invalid-attribute
    aliases:
      starlark/macro-target-misnamed: "*violates macro naming rules*"
      analysis/genrule-without-outputs: "*Genrules without outputs*"
      analysis/empty-attribute: "*must be non empty*"
      analysis/includes-workspace-root: "*resolves to the workspace root*"
      toolchain/duplicate-constraint: "*Duplicate constraint values*"
      java/deps-without-srcs: '*deps*without srcs*'
      python/main-not-found: "*'main' attribute*"
      analysis/script-needs-one-source: "*exactly one file in 'srcs'*"
      analysis/shared-library-name: "*'linkshared' used in non-shared*"
      analysis/nocopts-removed: '*in nocopts attribute*'
    match: 'in (?:(?<attribute>\w+) attribute of )?(?<rule>\w+) rule [@/]\S+: (?<message>.+)'
    in: error
    rank: generic
    confidence: medium
    known: false
    title: '{rule} rejects [[its {attribute}||a target]]: {message|short}'
    explanation: The rule checked the target's attributes during analysis and refused them.
    fixes:
      - description: >-
          add the bzl_library of each file that the message names to deps; if a rule set has none for
          it, upgrade that
        when:
          message: '^missing bzl_library targets'
      - description: >-
          correct [[{attribute}||the attribute]] as the rule asks: {message}
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:8: in executable attribute of genrule rule //:x: if genrules produce executables, they are allowed only one output'
        - log: 'ERROR: /src/shop/BUILD:1:12: in deps attribute of java_binary rule //:app: deps not allowed without srcs; move to runtime_deps?'
          says: 'move to runtime_deps'
        - log: |
            ERROR: /w/docs/BUILD:5:21: in deps attribute of starlark_doc_extract rule //docs:kiln: missing bzl_library targets for Starlark module(s) @clay//:defs.bzl
          says: 'add the bzl_library'
