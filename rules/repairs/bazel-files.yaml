# A BUILD, MODULE.bazel or WORKSPACE file that Bazel cannot load.
format: 1
tables:
  bazel_loads:
    - {name: cc_binary, file: '@rules_cc//cc:cc_binary.bzl'}
    - {name: cc_import, file: '@rules_cc//cc:cc_import.bzl'}
    - {name: cc_library, file: '@rules_cc//cc:cc_library.bzl'}
    - {name: cc_shared_library, file: '@rules_cc//cc:cc_shared_library.bzl'}
    - {name: cc_static_library, file: '@rules_cc//cc:cc_static_library.bzl'}
    - {name: cc_test, file: '@rules_cc//cc:cc_test.bzl'}
    - {name: objc_import, file: '@rules_cc//cc:objc_import.bzl'}
    - {name: objc_library, file: '@rules_cc//cc:objc_library.bzl'}
    - {name: java_binary, file: '@rules_java//java:java_binary.bzl'}
    - {name: java_import, file: '@rules_java//java:java_import.bzl'}
    - {name: java_library, file: '@rules_java//java:java_library.bzl'}
    - {name: java_plugin, file: '@rules_java//java:java_plugin.bzl'}
    - {name: java_test, file: '@rules_java//java:java_test.bzl'}
    - {name: py_binary, file: '@rules_python//python:py_binary.bzl'}
    - {name: py_library, file: '@rules_python//python:py_library.bzl'}
    - {name: py_test, file: '@rules_python//python:py_test.bzl'}
    - {name: sh_binary, file: '@rules_shell//shell:sh_binary.bzl'}
    - {name: sh_library, file: '@rules_shell//shell:sh_library.bzl'}
    - {name: sh_test, file: '@rules_shell//shell:sh_test.bzl'}
    - {name: proto_library, file: '@protobuf//bazel:proto_library.bzl'}
    - {name: cc_proto_library, file: '@protobuf//bazel:cc_proto_library.bzl'}
    - {name: java_proto_library, file: '@protobuf//bazel:java_proto_library.bzl'}
    - {name: http_archive http_file http_jar, file: '@bazel_tools//tools/build_defs/repo:http.bzl'}
    - {name: git_repository new_git_repository, file: '@bazel_tools//tools/build_defs/repo:git.bzl'}
    - {name: local_repository new_local_repository, file: '@bazel_tools//tools/build_defs/repo:local.bzl'}
    - {name: maybe, file: '@bazel_tools//tools/build_defs/repo:utils.bzl'}
  bazel_attribute_synonyms:
    - {word: sources source, attribute: srcs}
    - {word: headers header, attribute: hdrs}
    - {word: dependencies depends, attribute: deps}
    - {word: outputs, attribute: outs}
    - {word: command, attribute: cmd}
    - {word: cflags, attribute: copts}
    - {word: ldflags, attribute: linkopts}

repairs:
  - rules: [starlark/missing-comma, starlark/syntax-error]
    ask: starlark/correct-syntax
    answers:
      insert:
        title: '{place} lacks a `{new}`'
        description: put in the `{new}`, at {place}
        safety: safe
        confidence: high
      delete:
        title: '{place} has one `{old}` too many'
        description: take out the `{old}`, at {place}
        safety: safe
        confidence: high
      replace:
        title: '{place} has `{old}` where `{new}` belongs'
        description: write `{new}` in place of `{old}`, at {place}
        safety: safe
        confidence: high
      byte-order-mark:
        title: '{place} starts with a byte order mark, which Bazel cannot read'
        description: take out the byte order mark, at {place}
        safety: safe
        confidence: high
      indent:
        title: '{place} is indented'
        description: start the line at the margin, at {place}
        safety: safe
        confidence: high

  - rules: [package/unknown-attribute, starlark/bad-arguments, bzlmod/needs-newer-bazel]
    when:
      line: "(?:no such attribute|unknown attribute|unexpected keyword arguments?:?) '?(?<name>\\w+)(?:.*did you mean '(?<hint>\\w+)')?"
      record: &caller '^File "(?<file>[^"]+)", line (?<number>\d+), column \d+, in <toplevel>|\z'
    ask: starlark/correct-attribute
    with:
      name: '{name}'
      hint: '{hint}'
      file: '{file}'
      line: '{number}'
      synonym: '{name|lookup:bazel_attribute_synonyms:word:attribute}'
      known: >-
        actual alwayslink args cmd copts data default_testonly default_visibility defines deps env
        exclude executable features hdrs implementation_deps imports include_prefix includes
        linkopts linkshared linkstatic local_defines main name outs size srcs strip_include_prefix
        tags testonly textual_hdrs timeout tools version visibility
        build_file module_name path repo_name sha256 strip_prefix urls
    answers:
      misspelt: &misspelt_attribute
        title: the call takes {new}, not {name}
        location: &here '{file}:{line}'
        description: write {new} in place of {name}, at {place}
        safety: safe
        confidence: high
      not-taken:
        title: the macro {macro} has no place for {name}
        location: *here
        description: take {name} out of the call, at {place}, or have {macro}, at {definition}, take it

  - rules: [starlark/other-error, starlark/bad-arguments]
    when:
      line: "got multiple values for (?:parameter|keyword argument) '(?<name>\\w+)'"
      record: *caller
    ask: starlark/correct-attribute
    with: {name: '{name}', file: '{file}', line: '{number}'}
    answers:
      not-taken:
        title: the macro {macro} sets {name} itself
        location: *here
        description: >-
          in place of {name}, at {place}, use the argument that {macro} has for it; see {definition}
        confidence: high

  - rules: [starlark/other-error, starlark/bad-arguments]
    when:
      line: "rule has no '(?<hint>name)' attribute|missing 1 required [\\w-]+ argument: (?<hint>\\w+)"
      record: *caller
    ask: starlark/correct-attribute
    with: {hint: '{hint}', file: '{file}', line: '{number}'}
    answers:
      misspelt: *misspelt_attribute

  - rules: [package/wrong-attribute-type, starlark/bad-arguments]
    when:
      line: >-
        expected value of type '(?:list\([^']*' for|string' for element \d+ of) (?:attribute|package\(\) argument) '(?<name>\w+)'.*\((?:string|list)\)|glob\(\), parameter '(?<name>\w+)' got value of type 'string'
      record: *caller
    ask: starlark/correct-list
    with: {name: '{name}', file: '{file}', line: '{number}'}
    answers:
      string:
        title: '{name} must be a list'
        location: *here
        description: put the value of {name} in a list, at {place}
        safety: safe
        confidence: high
      nested:
        title: '{name} has a list within a list'
        location: *here
        description: take out the outer brackets, at {place}
        safety: safe
        confidence: high

  - rules: package/wrong-attribute-type
    when:
      line: "expected value of type 'string' for attribute '(?<name>\\w+)'.*\\(list\\)"
      record: *caller
    ask: starlark/correct-list
    with: {name: '{name}', single: 'yes', file: '{file}', line: '{number}'}
    answers:
      single:
        title: '{name} takes one string, not a list'
        location: *here
        description: take the brackets off the value of {name}, at {place}
        safety: safe
        confidence: high

  - rules: [package/wrong-attribute-type, starlark/evaluation-error]
    when:
      line: >-
        unsupported binary operation: (?:list \+ string|string \+ list)|type 'string' for element \d+ .*\((?:select|list)\)
      record: *caller
    ask: starlark/correct-sum
    with: {file: '{file}', line: '{number}'}
    answers:
      string:
        title: '{old} is added to a list, but is none'
        location: *here
        description: &respell write {new} in place of {old}, at {place}
        safety: safe
        confidence: high
      nested:
        title: a list, glob() or select() stands inside a list
        location: *here
        description: take it out of the list and add it with +, at {place}
        safety: safe
        confidence: high

  - rules: 'starlark/*'
    when:
      line: "'(?:tuple|list)' object is not callable|for sequence index"
      record: *caller
    ask: starlark/separate-rows
    with: {file: '{file}', line: '{number}'}
    answers:
      comma:
        title: '{place} lacks a `,`'
        description: put in the `,`, at {place}
        safety: safe
        confidence: high

  - rules: [package/wrong-attribute-type, 'unknown/*']
    when:
      line: >-
        has to be one of (?<known>.+) instead of '(?<word>[^']+)'|expected (?:one of \[False, True, 0, 1\]|value of type '(?:int|bool\w*)') for attribute .* but got "(?<word>\w+)"
    ask: starlark/correct-word
    with: {word: '{word}', known: '{known}'}
    answers: &word
      word:
        title: '{old} is no value that the attribute takes'
        location: *here
        description: *respell
        safety: safe
        confidence: high

  - rules: package/invalid-test-size
    when:
      line: "'(?<word>[^']+)' is not a valid"
    ask: starlark/correct-word
    with: {word: '{word}', known: "'small' 'medium' 'large' 'enormous' 'short' 'moderate' 'long' 'eternal'"}
    answers: *word

  - rules: analysis/not-a-single-file
    when:
      line: "label '(?<label>[^']+)' in .* expands to more than one file"
    ask: starlark/correct-location
    with: {label: '{label}'}
    answers:
      plural:
        location: *here
        description: use the plural form, such as $(locations {label}), at {place}
        confidence: high

  - rules: package/duplicate-target
    when:
      line: "rule '(?<name>[^']+)'.* conflicts with existing .*defined at \\S+?:(?<first>\\d+)"
      record: *caller
    ask: starlark/locate-error
    with: {file: '{file}', line: '{number}', name: '{name}', other: '{first}'}
    answers:
      own:
        location: *here
        description: rename or remove one of the two targets called {name}, at {file}:{other} and {place}
        confidence: high

  - rules: starlark/syntax-error
    when:
      line: 'duplicate keyword argument: (?<name>\w+)'
    ask: starlark/merge-arguments
    with: {name: '{name}'}
    answers:
      twice:
        description: make one list of the two {name}, at {place}
        safety: safe
        confidence: high

  - rules: package/unknown-attribute
    when:
      line: "no such attribute 'hdrs' in 'cc_(?:binary|test)'"
    ask: starlark/merge-arguments
    with: {name: hdrs, into: srcs}
    answers:
      twice:
        description: move the headers to srcs, where a program has them, at {place}
        safety: safe
        confidence: high

  - rules: package/duplicate-label
    when:
      line: "Label '(?<label>[^']+)' is duplicated in the '(?<attribute>\\w+)' attribute of rule '(?<rule>[^']+)'"
    ask: starlark/drop-duplicate
    with: {label: '{label}', attribute: '{attribute}', rule: '{rule}'}
    answers:
      twice:
        location: *here
        description: take out the second {label}, at {place}
        safety: safe
        confidence: high

  - rules: [starlark/undefined-name, migration/native-name-removed, migration/repository-rule-not-loaded]
    when:
      line: "name '(?<name>\\w+)' is not defined"
    ask: starlark/define-name
    with:
      name: '{name}'
      standard: &standard lookup:bazel_loads:name:file
      known: >-
        False None True alias archive_override bazel_dep cc_binary cc_import cc_library
        cc_shared_library cc_test config_setting constraint_setting constraint_value exports_files
        filegroup genrule git_override glob java_binary java_library java_test licenses load
        local_path_override local_repository module new_local_repository package package_group
        platform proto_library py_binary py_library py_test register_toolchains select sh_binary
        sh_library sh_test single_version_override test_suite toolchain use_extension use_repo
        use_repo_rule workspace
    answers: &undefined
      load:
        title: &unloaded '{file} does not load {names}'
        location: *here
        description: load {name} from {label}, at {place}[[, and likewise in {others}]]
        safety: safe
        confidence: high
      alias:
        title: '{file} does not load {name}, as other packages call {new}'
        location: *here
        description: load {new} as {name} from {label}, at {place}
        safety: safe
        confidence: high
      load-and-module:
        title: *unloaded
        location: *here
        description: >-
          load {name} from {label}, at {place}[[, and likewise in {others}]]; and add a bazel_dep on
          {module}[[ {version}]] to MODULE.bazel
        safety: safe
        confidence: high
      unknown-module:
        title: *unloaded
        location: *here
        description: add a bazel_dep on {module} to MODULE.bazel, then load {name} from {label} in {file}
        confidence: high
        keep_fixes: true
      several:
        explanation: Several files define it, and nothing in the workspace tells which is meant.
        description: load {name} from one of {candidates}
        confidence: high
      misspelt:
        description: write {new} in place of {name}, at {place}
        safety: safe
        confidence: high
      native:
        title: '`native` exists only in .bzl files'
        location: *here
        description: take out `native.`, at {place}
        safety: safe
        confidence: high
      unquoted: &unquoted
        title: '{new} lacks its quotes'
        description: put {new} in quotes, at {place}
        safety: safe
        confidence: high

  - rules: starlark/syntax-error
    ask: starlark/quote-loaded-name
    answers:
      unquoted: *unquoted

  - rules: migration/native-rule-removed
    when:
      record: *caller
    ask: starlark/define-name
    with: {file: '{file}', line: '{number}', standard: *standard}
    answers: *undefined

  - rules: starlark/symbol-not-exported
    when:
      line: "does not contain symbol '(?<name>\\w+)'"
      record: *caller
    ask: starlark/correct-load
    with: {name: '{name}', file: '{file}'}
    answers:
      moved:
        location: *here
        description: load {name} from {new}, at {place}
        safety: safe
        confidence: high
      misspelt:
        location: *here
        description: write {new} in place of {name}, at {place}
        safety: safe
        confidence: high

  - rules: [package/bzl-not-found, package/bzl-without-package, package/no-build-file,
            package/label-crosses-boundary, package/label-names-no-package]
    when:
      line: "'(?<label>[@/][^']+\\.bzl)'"
    ask: starlark/correct-load-file
    with: {label: '{label}'}
    answers:
      moved:
        location: *here
        description: load from {new} in place of {label}, at {place}
        safety: safe
        confidence: high

  - rules: package/load-label-not-bzl
    ask: starlark/complete-load
    answers:
      moved:
        location: *here
        description: load from {new}, at {place}
        safety: safe
        confidence: high

  - rules: ['bzlmod/*', starlark/symbol-not-exported, package/bzl-not-found]
    when:
      line: >-
        (?:does not generate repository "|module extension called |dependency chain <root> -> |nonexistent module\(s\): |Error loading ')(?<name>[\w@/:.-]*?\w)(?:@|[",' ]|\.?$)
    ask: starlark/correct-declaration
    with: {name: '{name}'}
    answers:
      misspelt:
        title: '{name} is a misspelling of {new}'
        location: *here
        description: write {new} in place of {name}, at {place}
        safety: safe
        confidence: high

  - rules: [bzlmod/repository-not-visible, bzlmod/override-mismatch, migration/workspace-disabled]
    when:
      line: "(?:[Nn]o repo(?:sitory)? visible as '?@|Repository '@|nonexistent module\\(s\\): )(?<name>[\\w.-]+)"
    ask: starlark/declare-repository
    with: {name: '{name}', modules: 'yes'}
    answers:
      module:
        title: MODULE.bazel has no bazel_dep on {name}
        description: add a bazel_dep on {name}[[ {version}]], at {place}
        safety: safe
        confidence: high
      not-imported:
        title: MODULE.bazel does not import @{name} from the extension {extension}
        description: add {name} to use_repo({extension}, ...), at {place}
        safety: safe
        confidence: high
      other-name: &other_name
        title: the repository is called @{new} here, not @{name}
        location: *here
        description: write @{new} in place of @{name}, at {place}
        safety: safe
        confidence: high
      repo-name:
        title: the labels say @{name}, but the module is called {new}
        description: give the bazel_dep on {new} the repo_name {name}, at {place}
        safety: safe
        confidence: high
      guessed-repo-name:
        title: nothing in the workspace declares @{name}
        description: >-
          if @{name} means the module {new}, give its bazel_dep that repo_name, at {place}; otherwise
          add a bazel_dep on {name}
      local: &local
        title: nothing declares @{name}, which lies in {folder}
        description: declare {name} with the path {folder}, at {place}
        confidence: high
      unknown:
        title: nothing in the workspace declares @{name}
        location: *here
        description: >-
          correct the label, at {place}; or add bazel_dep(name = "{name}", version = ...) to
          MODULE.bazel, or "{name}" to the use_repo() of the extension that makes it
      unresolved: {location: *here}

  - rules: repository/local-path-missing
    ask: starlark/correct-path
    with: {message: '{record}'}
    answers:
      moved:
        title: the repository is in {new}, not in {old}
        location: *here
        description: write {new} in place of {old}, at {place}
        safety: safe
        confidence: high

  - rules: bzlmod/unknown-tag
    when:
      record: "tag class named '?(?<name>\\w+)(?:.*did you mean '(?<hint>\\w+)')?"
    ask: starlark/correct-tag
    with: {name: '{name}', hint: '{hint}'}
    answers:
      misspelt:
        location: *here
        description: write {new} in place of {name}, at {place}
        safety: safe
        confidence: high

  - rules: [repository/build-file-missing, package/no-build-file-in-repository, 'unknown/*']
    when:
      record: 'regular file|BUILD file not found'
    ask: starlark/correct-declared-file
    with: {message: '{record}'}
    answers:
      moved:
        title: '{old} does not exist'
        location: *here
        description: write {new} in place of {old}, at {place}
        safety: safe
        confidence: high

  - rules: repository/not-defined
    when:
      line: "[Rr]epository '@*(?<name>[\\w.-]+)'"
    ask: starlark/declare-repository
    with: {name: '{name}'}
    answers:
      other-name: *other_name
      local: *local
      unresolved: {location: *here}

  - rules: starlark/no-such-field
    when:
      line: "(?:field or method|field|attribute|method|function or rule) ['\"](?<name>\\w+)(?:.*did you mean '(?<hint>\\w+)')?"
      record: '(?s).*File "(?<file>[^"]+)", line (?<number>\d+)(?:.*Available attributes: (?<known>[^\n]+))?'
    ask: starlark/locate-error
    with: {file: '{file}', line: '{number}', name: '{name}', known: '[[{hint}||{known}]]'}
    answers:
      field:
        location: *here
        description: write {new} in place of {name}, at {place}
        safety: safe
        confidence: high
      misspelt: &misspelt
        location: *here
        description: write {new} in place of {name}, at {place}
        confidence: high
      own:
        location: *here
        description: >-
          replace {name}, at {place}, with what this Bazel offers; print(dir(x)) lists the fields of x
        keep_fixes: true

  - rules: starlark/undefined-name
    when:
      line: "name '(?<name>\\w+)' is not defined(?: \\(did you mean '(?<hint>\\w+)')?"
    ask: starlark/locate-error
    with: {name: '{name}', known: '{hint}', variable: 'yes'}
    answers:
      misspelt: *misspelt

  - rules: [starlark/evaluation-error, starlark/frozen-value, starlark/depset-not-a-list,
            starlark/missing-provider]
    when:
      record: '(?s).*File "(?<file>[^"]+)", line (?<number>\d+)'
    ask: starlark/locate-error
    with: {file: '{file}', line: '{number}'}
    answers:
      own: {location: *here}
