# Errors in the Starlark of BUILD, .bzl and MODULE.bazel files.
format: 1
rules:
  - id: starlark/missing-comma
    match: 'syntax error at ''(?<token>.*)'': expected (?:,|\]|\)|\}|''(?:for|,|\]|\))''.*)$'
    title: syntax error before '{token|short}'
    same: syntax
    explanation: >-
      The parser wanted a separator or a closing bracket here, so the mistake is mostly at the end
      of the line before. Later errors in the file follow from it.
    fixes:
      - description: >-
          add the missing comma after the previous argument or item, or close the open bracket
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:20: syntax error at ''srcs'': expected ,'

  - id: starlark/syntax-error
    match:
      - 'syntax error at ''(?<token>.*)'':'
      - '(?:BUILD|WORKSPACE|\.bazel|\.bzl):\d+:\d+: (?<what>indentation error|unclosed string literal|unterminated string literal|invalid character: .+|Tab characters are not allowed for indentation|non-keyword arg after keyword arg|positional argument may not follow.*|duplicate keyword argument.*|Implicit string concatenation is forbidden|keyword ''\w+'' not supported|''\w+'' not supported, use.*)'
      - ':\d+:\d+: (?<what>contains syntax error|Trailing comma is allowed only in parenthesized tuples|positional argument is misplaced|unterminated string literal)'
    unless:
      line: 'syntax error at ''.*'': expected (?:,|\]|\)|\}|''(?:for|,|\]|\))''.*)$'
    follows: starlark/missing-comma
    title: '[[syntax error at ''{token|short}''||{what|short}]]'
    same: '{source_file|or:syntax}'
    explanation: >-
      The file is not valid Starlark, which lacks Python's while, class, import, try, `is` and
      f-strings. Later errors in the file follow from the first.
    fixes:
      - description: add the missing comma between the two strings
        when:
          line: 'Implicit string concatenation'
      - description: save the file as UTF-8 without a byte order mark, with plain quotes
        when:
          line: 'invalid character'
      - description: >-
          correct the syntax at this place: look for a missing comma, bracket or quote, wrong
          indentation or tabs, and merge-conflict markers
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:2:3: unclosed string literal'
        - 'ERROR: /src/shop/defs.bzl:9:1: syntax error at ''outdent'': expected expression'

  - id: starlark/invalid-escape
    match: 'invalid escape sequence: (?<escape>\\.)'
    unless:
      line: 'Warning'
    title: '{escape} is not an escape sequence in Starlark'
    explanation: >-
      Since Bazel 4 an unknown escape in a string is an error. Regular expressions and Windows paths
      are the usual source.
    fixes:
      - description: >-
          double the backslash, or use a raw string (r"..."); write Windows paths with forward
          slashes
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:6: invalid escape sequence: \d. Use ''\\'' to insert ''\''.'
      no_match:
        - 'gen.py:3: SyntaxWarning: invalid escape sequence: \d'

  - id: starlark/statement-not-allowed
    match:
      - '(?:functions may not be defined|function definitions are not allowed) in'
      - '(?:`(?:for|if)` statements|for loops|if statements|\*\*?(?:kw)?args arguments) are not allowed (?:in|at|on)'
      - '`load` statements may not be used in'
      - 'load statements must appear before any other statement|load statement not at top level'
      - 'load\(\) statements must be called before any other statement'
    title: this statement is not allowed in this kind of file
    explanation: >-
      BUILD and MODULE.bazel files are declarative: no def, for or if. MODULE.bazel has no load()
      either, and a .bzl file has its loads first and its logic in functions.
    fixes:
      - description: in MODULE.bazel, replace load() with use_repo_rule() or use_extension()
        when:
          line: '`load` statements'
      - description: move the load() statements to the top of the file
        when:
          line: 'load statements? (?:must|not)'
      - description: >-
          move the logic into a function (a macro) in a .bzl file and load it, or use a list
          comprehension, a conditional expression or select()
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:1: functions may not be defined in BUILD files. You may move the function to a .bzl file and load it.'
        - 'ERROR: /ws/defs.bzl:9:1: load() statements must be called before any other statement. First non-load() statement appears at /ws/defs.bzl:2:1.'

  - id: starlark/undefined-name
    match:
      - '(?:BUILD|WORKSPACE|\.bazel|\.bzl|\.bzlmod|\.oss|\.tpl):\d+(?::\d+)?:? name ''(?<name>\w+)'' is not defined'
      - '^(?:Error: )?name ''(?<name>\w+)'' is not defined'
      - '(?:global|local) variable ''(?<name>\w+)'' is referenced before assignment'
      - '(?:BUILD|WORKSPACE|\.bzl):\d+:\d+: function ''(?<name>\w+)'' does not exist'
    unless:
      line: 'UnboundLocalError'
    title: the name '{name}' is not defined
    explanation: >-
      The file neither defines nor loads this name, and this Bazel version does not have it built
      in.
    fixes:
      - description: >-
          remove the prefix `native.`, which only .bzl files have; if this file is meant for another
          repository, leave it out of the build
        when:
          name: '^native$'
          line: 'BUILD(?:\.bazel)?:\d'
      - description: >-
          the IDE's Bazel plugin brings this file: update the plugin, and check that the IDE runs
          the Bazel that you expect
        when:
          record: 'intellij_aspect|\.(?:ij|cl|as)wb/'
      - description: >-
          add load("@bazel_tools//tools/build_defs/repo:utils.bzl", "{name}") before the call
        when:
          name: '^(?:maybe|read_netrc|use_netrc|workspace_and_buildfile)$'
      - description: >-
          load {name} from {name|lookup:bazel_loaded_rules:name:module} at the top of the file: it is
          not built into Bazel
      - description: >-
          add the load() statement that provides {name}, or correct its spelling; in a .bzl file,
          built-in rules and glob need the prefix `native.`
        guess: true
    examples:
      match:
        - log: 'ERROR: /src/shop/BUILD:1:1: name ''go_binary'' is not defined'
          says: go_binary
        - log: 'ERROR: /out/external/gears/defs.bzl:6:8: name ''cog'' is not defined'
          says: 'upgrade '
        - 'ERROR: /src/shop/defs.bzl:26:16: function ''depset'' does not exist.'
        - log: 'ERROR: /src/shop/WORKSPACE:5:1: name ''maybe'' is not defined'
          says: 'utils.bzl'
        - log: |
            ERROR: /w/lib/BUILD:1:1: name 'scala_import' is not defined (did you mean 'java_import'?)
          says: 'load scala_import from rules_scala'
        - log: |
            ERROR: /src/shop/BUILD:7:1: name 'native' is not defined
          says: 'remove the prefix'
      no_match:
        - |
          Traceback (most recent call last):
            File "gen.py", line 1, in <module>
          NameError: name 'foo' is not defined

  - id: starlark/symbol-not-exported
    match:
      - 'file ''(?<file>[^'']+)'' does not contain symbol ''(?<name>\w+)'''
      - 'does not export a (?:module extension|repository_rule) called (?<name>\w+)'
      - 'repository rule (?<name>\S+) does not exist \(no such symbol in that file\)'
    title: '[[{file}||the .bzl file]] does not define ''{name}'''
    explanation: >-
      The symbol is misspelt, or the loaded file is from another version of its rule set. A name
      that the file itself only loads is not passed on.
    fixes:
      - description: >-
          upgrade {module}, with a bazel_dep of your own if need be: its release {release} asks for an
          extension that is no longer there
        when:
          line: 'requested at \S*/modules/(?<module>[\w.-]+)/(?<release>[\w.-]+)/MODULE'
      - description: >-
          the rule set has removed {name}: {name|lookup:bazel_removals:name:advice}; or pin its
          older release
        when:
          file: '^@'
      - description: >-
          protobuf now keeps it in a file of its own: load it from @protobuf//bazel:{name}.bzl, or
          upgrade the dependency that has the load()
        when:
          name: '^(?:py|cc|java|java_lite)_proto_library$'
          line: 'protobuf|rules_(?:cc|python|java)|//(?:cc|python|java):'
        guess: true
      - description: >-
          @bazel_tools is part of Bazel: upgrade Bazel, in .bazelversion, if it is older than the file
          that loads {name}; else load that from the rule set that took it over
        when:
          file: '^@+bazel_tools//'
        guess: true
      - description: correct {name} in the load() statement, or load it from the file that now defines it
      - description: >-
          upgrade the repository that holds the file to a release that has {name}; in WORKSPACE
          declare it first
        unless:
          lacking: '.'
          line: 'file ''(?:@@?)?//'
      - description: see which fetched files define it
        when:
          file: '^@'
        check: true
        command: 'grep -Rlw --include="*.bzl" {name} "$(bazel info output_base)/external"'
    examples:
      match:
        - 'Error: file ''//lib:d.bzl'' does not contain symbol ''nope'''
        - log: |
            ERROR: Traceback (most recent call last):
              File "/w/BUILD", line 1, column 5, in <toplevel>
            Error: file '@rules_oci//oci:defs.bzl' does not contain symbol 'oci_tarball'
          says: 'call oci_load'
        - log: |
            ERROR: @@bazel_tools//tools/cpp:cc_configure.bzl does not export a module extension called cc_configure_extension, yet its use is requested at https://registry.example.org/modules/gears/1.4/MODULE.bazel:9:29
          says: 'upgrade gears'
        - log: |
            ERROR: /src/shop/defs.bzl:2:5: file '@bazel_tools//tools/build_defs/repo:utils.bzl' does not contain symbol 'read_netrc'
          says: 'upgrade Bazel'

  - id: starlark/private-symbol
    match:
      - 'symbol ''(?<name>_\w+)'' is private and cannot be imported'
      - 'Starlark file (?<name>\S+) is not visible for loading from package'
      - 'file ''(?<user>[^'']+)'' cannot use private (?:@_builtins )?API'
    title: '[[{name} is private to its owner||{user} uses an internal API of Bazel]]'
    explanation: >-
      Names that start with an underscore, files with a visibility() declaration and Bazel's
      internal API are not for outside use.
    fixes:
      - description: >-
          load a public symbol instead; if the file is yours, drop the underscore or widen its
          visibility()
      - description: >-
          turn off the check of load visibility; the private file may change without notice
        when:
          line: 'not visible for loading'
        bazelrc:
          - add: build --check_bzl_visibility=false
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:21: symbol ''_n'' is private and cannot be imported'

  - id: starlark/load-cycle
    match:
      - 'cycle detected in extension files'
      - 'Circular definition of repositories'
    title: .bzl files or repositories depend on each other in a circle
    explanation: Each file in the chain needs the next to be loaded first.
    fixes:
      - description: >-
          break the cycle: move the shared definitions into a third .bzl file that loads neither
      - description: >-
          if a module extension loads from a repository that it creates, split it into two
          extensions
    examples:
      match:
        - |
          ERROR: cycle detected in extension files:
              a/BUILD
          .-> //a:a.bzl
          |   //a:b.bzl
          `-- //a:a.bzl

  - id: starlark/depset-not-a-list
    match:
      - 'type ''depset'' is not iterable'
      - 'unsupported binary operation: (?:depset [+|] \w+|\w+ [+|] depset|\w+ (?:not )?in depset)'
      - '(?:got value of type ''depset'', want ''(?:iterable|sequence|list)|`[+|]` operator on a depset is forbidden|depset is not iterable)'
    title: a depset is used like a list
    explanation: >-
      A depset cannot be iterated, indexed or joined with +. Early Bazel releases allowed it, so old
      rule sets fail here.
    fixes:
      - description: >-
          the IDE's Bazel plugin brings this file: update the plugin, and check that the IDE runs
          the Bazel that you expect
        when:
          record: 'intellij_aspect|\.(?:ij|cl|as)wb/'
      - description: >-
          call .to_list() on the depset to iterate it, and merge with depset(direct, transitive =
          [...])
    examples:
      match:
        - 'Error: type ''depset'' is not iterable'

  - id: starlark/select-in-macro
    match:
      - 'type ''select'' is not iterable'
      - '''select'' (?:value|object) has no (?:field or method|attribute)'
      - 'got value of type ''select'', want'
      - 'unsupported binary operation: \w+ (?:not )?in select'
      - '''\+'' operator applied to incompatible types \(select of'
    title: a macro looks inside a select()
    explanation: >-
      Macros run while loading, when a select() has no value yet. They can only pass it on or add to
      it with +.
    fixes:
      - description: >-
          pass the select() unchanged to a rule attribute, and move the logic into the rule's
          implementation or into each branch of the select
      - description: >-
          give the macro a plain list, or wrap the select() in a filegroup or alias and pass that
          label
    examples:
      match:
        - 'Error: type ''select'' is not iterable'

  - id: starlark/frozen-value
    match:
      - 'trying to mutate a frozen (?<type>\w+)'
      - 'cannot (?:be mutated|mutate).* temporarily immutable due to active for-loop|value is temporarily immutable due to active'
    title: a [[frozen {type}||value in use]] is modified
    explanation: >-
      Values of a loaded .bzl file, default arguments and attributes are frozen, and so is a
      collection while a loop runs over it.
    fixes:
      - description: >-
          make a copy and change that: list(x), dict(x), or x = x + [item] in place of append or +=
    examples:
      match:
        - 'Error in append: trying to mutate a frozen list value'

  - id: starlark/missing-provider
    match: 'doesn''t contain declared provider ''(?<provider>[^'']+)'''
    title: a dependency does not provide {provider}
    explanation: >-
      The rule reads {provider} from a target that does not return it. Two copies of a rule set also
      do this, since each defines its own provider.
    fixes:
      - description: >-
          depend on a target of a rule that returns {provider}, and declare it with
          attr.label(providers = [...])
        guess: true
      - description: guard the access with `if {provider} in dep`
      - description: >-
          make sure that only one version of the rule set is in use, and upgrade it to fit this
          Bazel
    examples:
      match:
        - 'Error: <target //lib:old> (rule ''filegroup'') doesn''t contain declared provider ''P'''

  - id: starlark/toolchain-not-declared
    match: 'Rule ''(?<rule>\w+)'' in ''?(?<place>\S+?):\d+:\d+''? must declare ''(?<type>[^'']+)'' toolchain'
    title: 'the rule {rule} does not declare the toolchain that it uses'
    explanation: >-
      Since Bazel 7, a rule that calls java_common must list the toolchain type in its own definition.
    fixes:
      - description: >-
          upgrade [[{module|lookup:bazel_modules:names:module}||{module}]], or the rule set that defines
          {rule}, to a release made for {bazel_release}
        when:
          place: '/external/(?<module>[a-z][\w.-]*)'
        guess: true
      - description: >-
          add "{type}" to toolchains in the rule() call that defines {rule}; if a rule set defines it,
          upgrade that
    examples:
      match:
        - log: |
            ERROR: /w/BUILD:3:14: in kiln_jar rule //:heat:
            Traceback (most recent call last):
            	File "/w/kiln.bzl", line 9, column 32, in _impl
            Error in _check_java_toolchain_is_declared_on_rule: Rule 'kiln_jar' in '/w/BUILD:3:14' must declare '@bazel_tools//tools/jdk:toolchain_type' toolchain in order to use java_common.
          says: 'to toolchains in the rule()'

  - id: starlark/no-such-field
    match:
      - '''(?<type>[^'']+)'' value has no field or method ''(?<field>\w+)'''
      - '(?:object of type ''(?<type>[^'']+)'' has no field|struct has no (?:method|attribute)) ''(?<field>\w+)'''
      - '(?:type ''(?<type>[^'']+)'' has no method|no native function or rule) ''?(?<field>\w+)'
      - '\(rule ''[^'']+''\) doesn''t have provider ''(?<field>\w+)'''
      - 'No attribute ''(?<field>\w+)'' in (?<type>attr|files?|executable|outputs)\.'
      - 'Object of type ''(?<type>[^'']+)'' has no field "(?<field>\w+)"'
    title: '[[{type}||the value]] has no field or method ''{field}'''
    explanation: >-
      The code uses an API that this version of Bazel or of a rule set does not have, either no
      longer or not yet; or the value is not of the expected type.
    fixes:
      - description: >-
          upgrade bazel_features, which is older than the rule set that asks it for {field}; in
          WORKSPACE, declare it before any macro that brings an older copy
        when:
          record: '\bbazel_features\.\w+'
      - description: >-
          the IDE's Bazel plugin brings this file: update the plugin, and check that the IDE runs
          the Bazel that you expect
        when:
          record: 'intellij_aspect|\.(?:ij|cl|as)wb/'
      - description: '{repo|lookup:bazel_host_repositories:repo:advice}'
        when:
          record: '(?:fetch of repository ''|no such package ''@+)(?<repo>[^''/]+)'
      - description: >-
          correct the spelling of {field} or replace it with the current API; print(dir(x)) lists
          what the value has
      - description: >-
          if the code is unchanged, use the Bazel that it was written for, in .bazelversion, or
          upgrade the rule set that gives the value
    examples:
      match:
        - 'Error: ''ctx'' value has no field or method ''new_file'' (did you mean ''info_file''?)'
        - 'ERROR: /src/shop/defs.bzl:4:9: Object of type ''Label'' has no field "workspace_root".'
        - log: |
            Traceback (most recent call last):
            	File "/o/external/rules_kiln/kiln.bzl", line 14, column 40, in _impl
            		links = bazel_features.rules.has_links
            Error: 'struct' value has no field or method 'has_links'
          says: 'upgrade bazel_features'

  - id: starlark/bad-arguments
    match:
      - '(?<function>\w+)\(\) got unexpected keyword arguments?:? ''?(?<name>\w+)'
      - 'unexpected keyword ''(?<name>\w+)''(?:,? in call to|, for call to) (?:function |method )?(?<function>\w+)?'
      - '(?:Error(?: in \w+)?: |:\d+: )(?<function>\w+)\(\) (?:missing \d+ required|accepts no more than|got multiple values for|does not accept positional)'
      - 'in call to (?<function>\w+)\(\), parameter ''(?<name>\w+)'' (?:got value of type|is deprecated)'
      - 'Error in (?<function>\w+): unexpected positional arguments'
      - 'missing mandatory (?:positional|named-only) argument ''\w+'' while calling (?<function>\w+)'
      - 'too many \(\d+\) positional arguments in call to (?<function>\w+)'
      - 'parameter ''\w+'' has no default value, (?:in|for) call to (?:method |function )?(?<function>\w+)'
      - 'expected \S.* for ''(?<name>\w+)'' while calling (?<function>\w+) but got'
      - 'Cannot convert parameter ''(?<name>\w+)'' to type .*, in method (?<function>\w+)'
    unless:
      line: 'TypeError'
    title: >-
      [[{function}()||a function]] is called with [[an argument '{name}' that it does not take||the
      wrong arguments]]
    explanation: >-
      The call does not fit the function's signature. Between projects this means that the caller
      was written for another version of Bazel or of the rule set.
    fixes:
      - description: >-
          remove {name}, which newer Bazel releases no longer take, or upgrade the rule set that
          passes it
        when:
          name: '^(?:managed_directories|incompatible_use_toolchain_transition|single_file|non_empty)$'
      - description: pass the missing argument {missing} in the call
        when:
          line: '(?:missing mandatory \S+ argument ''|missing \d+ required \S+ arguments?: |parameter ''(?=\w+'' has no default))(?<missing>\w+)'
      - description: >-
          upgrade {rule_set_name} to a release whose {function} takes {name}, or remove the argument
        when:
          'function|lookup:rule_set_functions:function:rule_set': '(?<rule_set_name>.+)'
          name: '.'
        guess: true
      - description: >-
          correct or remove the argument[[ {name}]]; rules take only keyword arguments, as in name =
          "x"
        guess: true
      - description: >-
          if the call is as documented, upgrade the rule set that has the function, or Bazel for a
          built-in one
    examples:
      match:
        - 'Error in len: len() got unexpected keyword argument ''foo'''
        - log: 'Error: tally() missing 1 required positional argument: prices'
          says: 'missing argument prices'
        - log: 'Error: maven_install() got unexpected keyword argument: strict_frob'
          says: 'upgrade rules_jvm_external'
      no_match:
        - |
          Traceback (most recent call last):
            File "gen.py", line 1, in <module>
          TypeError: run() missing 1 required positional argument: 'x'

  - id: starlark/wrong-phase
    match:
      - '(?:can only be (?:called|used) (?:during|from|while evaluating)|cannot be called (?:during|from)|may only be called from) (?:the loading phase|a BUILD|a WORKSPACE|the analysis phase|a macro|BUILD)'
      - 'Cannot instantiate a rule when loading a \.bzl file'
      - '(?:repository rules|repo rules) (?:can|may) only be (?:called|used)|cannot be in the WORKSPACE file|must be in the WORKSPACE file'
      - 'can only be called during workspace loading'
      - 'The native module can be accessed only from a BUILD thread'
    title: a function is called from the wrong kind of file
    explanation: >-
      Build rules belong in BUILD files and their macros, repository rules in WORKSPACE or a module
      extension, and rule() at the top level of a .bzl file.
    fixes:
      - description: >-
          move the call: targets into a BUILD file or a macro that it calls, repository rules into
          MODULE.bazel (use_repo_rule), a module extension or WORKSPACE
      - description: >-
          in a module extension, drop native.register_toolchains() and native.bind(), and call
          register_toolchains() in MODULE.bazel
    examples:
      match:
        - 'Error in cc_library: Cannot instantiate a rule when loading a .bzl file. Rules may be instantiated only in a BUILD thread.'
        - 'Error in glob: The native module can be accessed only from a BUILD thread. Wrap the function in a macro and call it from a BUILD file'

  - id: starlark/evaluation-error
    match:
      - '(?<what>unsupported binary operation: .+)'
      - '(?<what>key ".*" not found in dictionary)'
      - '(?<what>index out of range \(index is .+)'
      - '(?<what>(?:function ''\w+'' called recursively|Recursion was detected when calling).*)'
      - '(?<what>(?:cannot reassign global|dictionary expression has duplicate key|depset elements must not be mutable|depsets cannot contain mutable items).*)'
      - '^Error(?: in (?!fail\b)\w+)?: (?<what>(?:''\w+'' object is not callable|type ''\w+'' is not iterable|too (?:few|many) values to unpack|unhashable type: |invalid literal for int|not enough arguments for format).*)'
      - '(?<what>at index \d+ of \w+, got element of type .+)'
      - '^Error in int: (?<what>invalid base-\d+ literal: .+)'
      - '^(?<what>type ''\w+'' is not iterable)\.?$'
    in: [error, fetch, text]
    rank: generic
    confidence: medium
    title: 'Starlark error: {what|short}'
    explanation: >-
      Evaluation stopped at the last frame of the traceback, on a value that the code does not
      expect.
    fixes:
      - description: '{repo|lookup:bazel_host_repositories:repo:advice}'
        when:
          record: '(?:fetch of repository ''|no such package ''@+)(?<repo>[^''/]+)'
      - description: >-
          add the missing key to the dictionary, or pass a supported value: often a version, system
          or CPU that the rule set does not know yet
        when:
          line: 'not found in dictionary'
      - description: >-
          correct [[{last_frame}, where evaluation stopped, or ]]the type or value of the arguments
          passed at the first frame of the traceback
    examples:
      match:
        - 'Error: key "b" not found in dictionary'

  - id: starlark/other-error
    aliases:
      starlark/list-passed-to-args-add: "*accept vectorized arguments*"
      starlark/closure-in-map-each: "*by a top-level def statement*"
      starlark/tool-without-toolchain: "*identify if tools are from*"
      starlark/only-at-top-level: "*during .bzl initialization*"
      starlark/invalid-mnemonic: "*mnemonic must only contain*"
      starlark/builtin-attribute-redefined: "*built-in attribute*"
      bzlmod/relative-toolchain-pattern: "*Expected absolute target patterns*"
    match: '^Error(?: in (?!fail:)(?<function>[\w.]+))?: (?<message>.+)'
    in: error
    when:
      record: 'File "[^"]*(?:BUILD|WORKSPACE|\.bazel|\.bzl)", line'
    rank: wrapper
    confidence: medium
    known: false
    title: '[[{function}(): ]]{message|short}'
    explanation: A BUILD or .bzl file failed at the last frame of the traceback.
    fixes:
      - description: >-
          the IDE's Bazel plugin brings this file: update the plugin, and check that the IDE runs
          the Bazel that you expect
        when:
          record: 'intellij_aspect|\.(?:ij|cl|as)wb/'
      - description: 'as the message says: {stated_cure}'
        when: {stated_cure: .}
      - description: 'change the call so that this holds: {stated_demand}'
        when: {stated_demand: .}
      - description: correct that call, or the arguments passed at the first frame of the traceback
    examples:
      match:
        - log: |
            ERROR: Traceback (most recent call last):
              File "/src/shop/defs.bzl", line 4, column 9, in <toplevel>
            Error in rule: attribute name `a-b` is not a valid identifier.
          says: not a valid identifier
        - log: |
            ERROR: Traceback (most recent call last):
            	File "/src/shop/gear.bzl", line 4, column 9, in _impl
            Error in add: Args.add() doesn't accept vectorized arguments. Please use Args.add_all() or Args.add_joined() instead.
          says: 'Please use Args.add_all() or Args.add_joined() instead'
        - log: |
            ERROR: Traceback (most recent call last):
            	File "/src/shop/gear.bzl", line 4, column 9, in _impl
            Error in run: mnemonic must only contain letters and/or digits, and have non-zero length, was: "a b"
          says: 'so that this holds: mnemonic must only contain letters'
        - log: |
            ERROR: /src/shop/BUILD:3:10: in gear_set rule //:cogs:
            Traceback (most recent call last):
              File "/c/_bazel_u/external/gears+/defs.bzl", line 40, column 20, in _impl
                ctx.actions.run(
            Error in run: param 'outputs' may not be empty
          says: 'correct the attributes of //:cogs'

  - id: starlark/fail-called
    aliases:
      analysis/build-setting-value: "*Error setting *invalid value*"
      rust/macro-in-wrong-attribute: "*listed * in its *proc-macro*"
    match: 'Error in fail: ?(?<message>.*)'
    rank: wrapper
    confidence: medium
    known: false
    refines: repository/fetch-failed
    title: 'a rule or macro stopped the build[[: {message|short}]]'
    explanation: >-
      Starlark code called fail(). The message is its author's, and the traceback shows which call
      led there.
    fixes:
      - description: >-
          upgrade the dependency that still uses what was removed, or hold {dependency} at the last
          release that had it[[; the message says: {stated_cure}]]
        when:
          line: '(?i)deprecated|no longer|(?:been|was) removed'
        unless: {checked_call: .}
      - description: 'as the message says: {stated_cure}'
        when: {stated_cure: .}
      - description: >-
          if it is a dependency that still uses what was removed, upgrade that, or hold the rule set
          at the last release that had it
        when:
          line: '(?i)deprecated|no longer|(?:been|was) removed'
      - description: '{repo|lookup:bazel_host_repositories:repo:advice}'
        when:
          record: '(?:fetch of repository ''|no such package ''@+)(?<repo>[^''/]+)'
      - description: >-
          change [[{checked_call}||the call that leads here]] so that this holds: {stated_demand}[[; if it
          is right as it stands, upgrade {dependency_release}]]
        when: {stated_demand: .}
      - description: >-
          do what the message asks, and check the arguments at the first frame of the traceback
    examples:
      match:
        - log: |
            ERROR: Traceback (most recent call last):
              File "/src/shop/BUILD", line 1, column 5, in <toplevel>
            Error in fail: flavour must be sweet or sour
          says: flavour must be sweet or sour
        - log: |
            ERROR: /src/shop/BUILD:3:8: in gear rule //:cog:
            Traceback (most recent call last):
            	File "/src/shop/gear.bzl", line 4, column 9, in _impl
            Error in fail: teeth must be above 3.
          says: 'change the call at gear.bzl:4 so that this holds: teeth must be above 3'
        - log: |
            Error in fail: the gear is loose.
            Set pinned = True on it.
          says: 'as the message says: Set pinned = True on it'
        - log: |
            Error in fail: Error setting //:engine: invalid value 'fast'. Allowed values are ["safe", "quick"]
          says: 'so that this holds: Allowed values are ["safe", "quick"]'
        - log: |
            Error in fail: The attribute teeth must be set.
            Add it to the target.
          says: 'Add it to the target (The attribute teeth must be set)'
      no_match:
        - 'ERROR: An error occurred during the fetch of repository ''gears'':'
