# Options, values, configs and imports that Bazel rejects or warns about.
format: 1
facts:
  # These tell two builds with the same failure apart, so that --fix acts on each log once.
  - match: 'Elapsed time: (?<elapsed_time>\d.*)'
  - match: 'Invocation ID: (?<invocation_id>[\w-]+)'

rules:
  - id: options/unrecognized
    match: &unrecognized
      - '(?: :: |ERROR: |^)Unrecognized option: (?<word>(?<flag>--\w[\w.-]*)(?:=.*?)?)(?: \(did you mean .*| \. Did you mean .*)?$'
      - 'Unknown (?:[Bb]azel |[Bb]laze )?(?<section>startup) option: ''(?<word>(?<flag>-[\w.-]+)(?:=.*)?)'''
    unless: &not_the_jvm
      record: 'Could not create the Java Virtual Machine'
      flag: '^--(?:add-opens|add-exports|patch-module|enable-native-access)'
    title: 'this Bazel has no option {flag}'
    explanation: >-
      Bazel stops at the first option that it does not know, whether it comes from the command line
      or from an rc file[[, such as {rc_file}]]. Most often the options were written for another
      version of Bazel.
    fixes:
      - description: 'write {word|nearest_option|option_name}, if that is what was meant'
        when: {word|option_fault: guess}
        bazelrc: &repair_option
          - repair: 'option {word|option}'
      - description: >-
          remove the option {flag} from .bazelrc or the command line; Bazel drops such a flag once
          the change that it guarded is final
        when: {flag: '^--(?:no)?(?:incompatible|experimental)_', word|option_fault: unknown}
        safety: safe
        bazelrc: &remove_option
          - remove: '{word|option}'
      - &pin_version
        description: >-
          use the Bazel version that the project expects: put it in .bazelversion and run Bazel
          through Bazelisk, or upgrade Bazel if the option is a recent one
      - description: 'remove the option {flag} from .bazelrc or the command line, and do without it'
        unless: {flag: '^--(?:no)?(?:incompatible|experimental)_'}
        bazelrc: *remove_option
      - description: 'remove the option {flag} from .bazelrc or the command line, and do without it'
        when: {flag: '^--(?:no)?(?:incompatible|experimental)_', word|option_fault: none}
        bazelrc: *remove_option
    reference: https://bazel.build/reference/command-line-reference
    examples:
      match:
        - log: 'ERROR: --incompatible_depset_union=false :: Unrecognized option: --incompatible_depset_union=false'
          says: remove the option --incompatible_depset_union
        - log: 'Unrecognized option: --action_env=PATH'
          says: .bazelversion
        - log: 'ERROR: Unrecognized option: --verbose_fail'
          says: --verbose_failures
        - "ERROR: --bogus :: Unrecognized option: --bogus (did you mean '--jobs'?)"
        - "[FATAL 10:02:11.694 src/main/cpp/blaze.cc:1104] Unknown startup option: '--turbo'."
      no_match:
        - |
          Unrecognized option: --release=11
          Error: Could not create the Java Virtual Machine.

  - id: options/misspelt
    match: *unrecognized
    refines: options/unrecognized
    when: {word|option_fault: '^(?:typo|syntax)$'}
    unless: *not_the_jvm
    title: '{flag} is a misspelling of {word|nearest_option|option_name}'
    explanation: >-
      Bazel takes an option only by its exact name, with underscores between the words. Its own
      "did you mean" often names an unrelated one.
    fixes:
      - description: >-
          correct the option to {word|nearest_option|option_name} in .bazelrc or on the command
          line[[, under `{word|option_command}`]]
        safety: safe
        bazelrc: *repair_option
    examples:
      match:
        - log: 'ERROR: --test_evn=TZ=UTC :: Unrecognized option: --test_evn=TZ=UTC'
          says: --test_env
        - log: 'ERROR: --keep-going :: Unrecognized option: --keep-going'
          says: --keep_going
        - log: 'ERROR: --no-cache_test_results :: Unrecognized option: --no-cache_test_results'
          says: --nocache_test_results
        - log: "[FATAL 10:02:11.694 src/main/cpp/blaze.cc:1104] Unknown startup option: '--host_jvm_arg=-Xmx2g'."
          says: --host_jvm_args
      no_match:
        - 'ERROR: --frobnicate :: Unrecognized option: --frobnicate'

  - id: options/startup-option-after-command
    match: *unrecognized
    refines: options/unrecognized
    when: {word|option_fault: misplaced, word|option_command: '^startup$'}
    title: '{flag} is a startup option'
    explanation: >-
      Startup options configure the Bazel server, so they are read before the command and no
      command knows them.
    fixes:
      - description: 'in .bazelrc, move {flag} to a `startup` line'
        safety: safe
        bazelrc: *repair_option
      - description: 'on the command line, put it before the command: bazel {word} build ...'
    reference: https://bazel.build/docs/user-manual#startup-options
    examples:
      match:
        - log: 'ERROR: --output_user_root=/scratch :: Unrecognized option: --output_user_root=/scratch'
          says: bazel --output_user_root=/scratch build
      no_match:
        - 'ERROR: --output_user_tree=/scratch :: Unrecognized option: --output_user_tree=/scratch'

  - id: options/wrong-command
    match: *unrecognized
    refines: options/unrecognized
    when: {word|option_fault: misplaced}
    unless: {word|option_command: '^startup$'}
    let: {home: '{word|option_command}'}
    title: '{flag} is an option of `{home}`[[, not a {section} option||, not of `{bazel_command}`]]'
    explanation: >-
      Each command has its own options, and only startup options may stand before the command.
      Before Bazel 6.3, an option on a `common` line must also be known to every command that runs.
    fixes:
      - description: 'in .bazelrc, move {flag} to a `{home}` line'
        safety: safe
        bazelrc: *repair_option
      - description: 'on the command line, put it after the command: bazel {home} {word}'
        when: {section: .}
      - description: 'on the command line, remove the option {flag}, or run `bazel {home}`'
        unless: {section: .}
    examples:
      match:
        - log: "[FATAL 10:02:11.694 src/main/cpp/blaze.cc:1104] Unknown startup option: '--jobs=4'."
          says: bazel build --jobs=4
        - log: |
            INFO: Reading rc options for 'query' from /src/shop/.bazelrc:
              Inherited 'common' options: --copt=-O2
            ERROR: --copt=-O2 :: Unrecognized option: --copt=-O2
          says: not of `query`
      no_match:
        - 'ERROR: --output_user_root=/scratch :: Unrecognized option: --output_user_root=/scratch'

  - id: options/renamed
    match: *unrecognized
    refines: options/unrecognized
    when: {word|option_fault: renamed}
    title: 'this Bazel knows {flag} as {word|nearest_option|option_name}'
    explanation: >-
      Options lose the prefix `experimental_` when they become stable, and some are replaced. The
      options at hand were written for another version of Bazel than the one that runs.
    fixes:
      - description: 'replace the option with {word|nearest_option}'
        safety: safe
        unless: &bzlmod {flag: '^--(?:no)?enable_bzlmod'}
        bazelrc: *repair_option
      - description: >-
          upgrade Bazel to 6 or later, where Bzlmod is no longer an experiment: put the version in
          .bazelversion and run Bazel through Bazelisk
        when: *bzlmod
      - *pin_version
      - &remove_as_last_resort
        description: 'remove the option {flag} from .bazelrc or the command line, and do without it'
        bazelrc: *remove_option
    examples:
      match:
        - log: 'ERROR: --local_ram_resources=4096 :: Unrecognized option: --local_ram_resources=4096'
          says: --local_resources=memory=4096
        - log: 'ERROR: --remote_cache_compression :: Unrecognized option: --remote_cache_compression'
          says: --experimental_remote_cache_compression
        - log: |
            ERROR: --enable_bzlmod :: Unrecognized option: --enable_bzlmod
          says: 'upgrade Bazel to 6'
      no_match:
        - 'ERROR: --local_gpu_budget=2 :: Unrecognized option: --local_gpu_budget=2'

  - id: options/removed
    match: *unrecognized
    refines: options/unrecognized
    when: {word|option_fault: removed}
    title: 'the option {flag} was removed after Bazel {flag|option_until}'
    explanation: >-
      Bazel drops an option once the feature is gone or its new behaviour is the only one. The
      options at hand were written for an older version.
    fixes:
      - description: 'remove the option {flag} from .bazelrc or the command line'
        safety: safe
        bazelrc: *remove_option
      - description: >-
          if the project needs it, pin Bazel {flag|option_until} in .bazelversion and run Bazel
          through Bazelisk
    examples:
      match:
        - log: 'ERROR: --distinct_host_configuration=false :: Unrecognized option: --distinct_host_configuration=false'
          says: removed after Bazel 6
      no_match:
        - 'ERROR: --incompatible_depset_union :: Unrecognized option: --incompatible_depset_union'

  - id: options/too-new
    match: *unrecognized
    refines: options/unrecognized
    when: {word|option_fault: too-new}
    title: 'this Bazel is too old for {flag}'
    explanation: >-
      Bazel {flag|option_since} has the option, and the one that runs[[, {bazel_version},]] does not.
    fixes:
      - description: >-
          upgrade Bazel to {flag|option_since} or later: put the version in .bazelversion and run
          Bazel through Bazelisk
      - *remove_as_last_resort
    examples:
      match:
        - log: 'ERROR: --lockfile_mode=off :: Unrecognized option: --lockfile_mode=off'
          says: upgrade Bazel to 6
        - log: |
            ERROR: --experimental_enable_bzlmod :: Unrecognized option: --experimental_enable_bzlmod
          says: 'upgrade Bazel to 5'
      no_match:
        - 'ERROR: --distinct_host_configuration=false :: Unrecognized option: --distinct_host_configuration=false'

  - id: options/bad-syntax
    match:
      - 'Invalid options syntax: (?<word>-[^\s*]*)'
      - 'Unrecognized option: (?<word>-[A-Za-z]-?)$'
    when: {line: ' :: |ERROR: |^Invalid options'}
    unless: {word: '^-(?://|@|:)'}
    title: '{word} is not written as a Bazel option'
    explanation: >-
      An option is --name=value, or one letter with its value as the next word (-c opt). A flag for
      the compiler or linker needs a --copt= or --linkopt= of its own.
    fixes:
      - description: 'write {word|nearest_option}'
        safety: safe
        bazelrc: *repair_option
      - description: 'if it is a flag for the compiler, write --copt={word}'
        unless: {word|nearest_option: .}
        bazelrc: *repair_option
      - description: 'remove {word} from .bazelrc or the command line'
        bazelrc: *remove_option
    examples:
      match:
        - log: 'ERROR: -j4 :: Invalid options syntax: -j4'
          says: --jobs=4
        - log: 'ERROR: -Wextra :: Invalid options syntax: -Wextra'
          says: --copt=-Wextra
        - log: 'ERROR: -config=ci :: Invalid options syntax: -config=ci'
          says: --config=ci
      no_match:
        - 'ERROR: -//docs/... :: Invalid options syntax: -//docs/...'

  - id: options/bad-value
    match:
      - 'While parsing option (?<flag>--?\w+)[= ](?<value>.*?): (?<reason>\S.*)'
      - 'Invalid argument to (?<flag>--\w+): ''(?<value>[^'']*)'''
      - 'In argument ''(?<flag>--\w+)=(?<value>[^'']*)'': (?<reason>option .* does not take a value)'
      - '(?<reason>Unexpected value after boolean option): (?<flag>--\w+)=(?<value>.*)'
    let:
      word: '{flag|option_name}=[[{value}]]'
    title: '{flag} does not take the value ''{value|short}'''
    explanation: 'Bazel checks each value before it builds anything[[, and says: {reason|strip:*.}]].'
    fixes:
      - description: 'change it to {word|nearest_value} in .bazelrc or on the command line'
        safety: safe
        bazelrc: &repair_value
          - repair: 'value {word|option}'
      - description: 'give it one of its values: {flag|option_values}'
      - description: 'write it as --define=NAME=VALUE, with no space around the second "="'
        when: {flag: '^--define$'}
        safety: safe
        bazelrc: *repair_value
      - description: 'correct the value; `bazel help build --long` says what {flag} takes'
        unless: {flag|option_values: ., flag: '^--define$', word|nearest_value: .}
      - description: 'remove the option {flag}, so that its default applies'
        bazelrc:
          - remove: '{word|option}'
    examples:
      match:
        - log: "ERROR: While parsing option -c release: Not a valid compilation mode: 'release' (should be fastbuild, dbg or opt)"
          says: --compilation_mode=opt
        - log: "ERROR: While parsing option --keep_going=on: 'on' is not a boolean"
          says: change it to --keep_going in
        - log: "ERROR: While parsing option --test_timeout=2m: '2m' is not an int"
          says: --test_timeout=120
        - log: "ERROR: While parsing option --test_size_filters=smal,-large: Invalid test size filter 'smal' in the input 'smal,-large'"
          says: --test_size_filters=small,-large
        - log: "ERROR: While parsing option --define=TLS: Variable definitions must be in the form of a 'name=value' assignment"
          says: NAME=VALUE
        - log: "[FATAL 10:02:11.157 src/main/cpp/blaze.cc:1104] Invalid argument to --max_idle_secs: '3h'."
          says: --max_idle_secs=10800
        - log: "[FATAL 10:02:11.800 src/main/cpp/blaze.cc:1104] In argument '--batch=false': option '--batch' does not take a value."
          says: --nobatch
        - 'ERROR: --nokeep_going=1 :: Unexpected value after boolean option: --nokeep_going=1'

  - id: options/missing-value
    match:
      - 'Expected value after (?<flag>-[\w/:@.+-]+)'
      - 'Startup option ''(?<flag>--\w+)'' expects a value'
      - 'Illegal use of ''no'' prefix on non-boolean option: (?<flag>--[\w/:@.+-]+)'
    title: '{flag} is no switch: it needs a value'
    explanation: >-
      Only boolean options can stand alone or take the prefix "no". In a script, the value may be a
      variable that was empty.
    fixes:
      - description: 'give it a value after "="[[: {flag|option_values}]]'
      - description: 'remove the option {flag}, so that its default applies'
        bazelrc:
          - remove: '{flag|option}'
    examples:
      match:
        - log: 'ERROR: Expected value after --compilation_mode'
          says: fastbuild, dbg or opt
        - 'ERROR: --nojobs :: Illegal use of ''no'' prefix on non-boolean option: --nojobs'

  - id: options/value-taken-for-target
    match: 'no such target ''(?:@@?)?//[\w/.-]*:(?<value>true|false|yes|no|auto|[01])'': target'
    unless: {line: 'referenced by|Error loading option'}
    refines: package/no-such-target
    confidence: medium
    title: '''{value}'' was taken for a target'
    explanation: >-
      A boolean option takes a value only after "=". In `--flag {value}` the flag is switched on,
      and the next word is a target pattern.
    fixes:
      - description: 'write --flag={value}, with no space'
        bazelrc:
          - repair: 'value {value|word}'
    examples:
      match:
        - "ERROR: Skipping 'false': no such target '//:false': target 'false' not declared in package ''"
      no_match:
        - "ERROR: Skipping 'app': no such target '//:app': target 'app' not declared in package ''"

  - id: options/bad-build-setting
    match:
      - 'Error loading option (?<label>[@/]\S*?): (?<reason>.+)'
      - '(?<reason>Unrecognized option): (?:--)?(?<label>(?:@|//)[^\s=]*)'
      - 'While parsing option (?:--)?(?<label>(?:@|//)[^\s=]*)=.*?: (?<reason>.+)'
    unless: {reason: 'download|[Ff]etch|Exception'}
    refines: [package/no-such-target, bzlmod/repository-not-visible]
    title: 'the flag --{label} cannot be set'
    explanation: >-
      An option that is a label names a build setting: a target such as a string_flag, which Bazel
      loads before the build. Bazel says: {reason|short}
    fixes:
      - description: >-
          the package of this flag does not load: correct the error printed above; in a dependency it
          usually means that another Bazel version is needed (.bazelversion)
        when:
          reason: 'error loading package'
      - description: >-
          add the repository to MODULE.bazel or WORKSPACE, or correct its name in the flag; under
          Bzlmod it must be the name that the root module uses
        when: {reason: '[Rr]epository'}
      - description: correct the label or value of --{label}; it must name a build setting with flag = True
      - description: 'remove the option --{label}, if the rules that defined it have dropped it'
        bazelrc:
          - remove: '--{label|label}'
    reference: https://bazel.build/extending/config#user-defined-build-settings
    examples:
      match:
        - "ERROR: //flags:tier :: Error loading option //flags:tier: no such target '//flags:tier': target 'tier' not declared in package 'flags'"
        - 'ERROR: //:app :: Unrecognized option: //:app'
        - log: "ERROR: @acme//cfg:pure :: Error loading option @acme//cfg:pure: No repository visible as '@acme' from main repository"
          says: MODULE.bazel
      no_match:
        - "ERROR: Skipping '//flags:tier': no such target '//flags:tier': target 'tier' not declared in package 'flags'"

  - id: options/undefined-config
    match:
      - 'Config value ''?(?<config>[^\s'']+)''? is not defined in any \.rc file'
    title: 'no rc file defines --config={config}[[ for `{bazel_command}`]]'
    explanation: >-
      A config is the set of rc lines that start with `build:{config}`, or with another command that
      the running one inherits from. Its definition may be in a file that is not imported, or that a
      configure script has yet to write.
    fixes:
      - description: 'correct the name to --config={config|nearest:rc_configs}'
        safety: safe
        bazelrc: &repair_config
          - repair: 'config {config|word}'
      - description: >-
          define it in .bazelrc (`build:{config} --option...`), import the file that does, or correct
          its name; run the project's configure script first, if it has one
        unless: {config|nearest:rc_configs: .}
        safety: safe
        bazelrc: *repair_config
      - description: >-
          run Bazel inside the workspace, with the version in .bazelversion; before 0.18 it read
          tools/bazel.rc, and later versions need `import %workspace%/tools/bazel.rc` for that file
      - description: 'remove --config={config}, and build without its options'
        bazelrc:
          - remove: '--config={config|word}'
    reference: https://bazel.build/run/bazelrc#config
    examples:
      match:
        - "ERROR: Config value 'nightly' is not defined in any .rc file"
        - 'ERROR: Config value cuda is not defined in any .rc file'

  - id: options/ignored-config
    match: 'Config values are not defined in any \.rc file: (?<config>\S+)'
    severity: warning
    title: 'no rc file defines --config={config}'
    explanation: 'This old Bazel builds on without the config''s options; later ones stop.'
    fixes:
      - description: 'define it in .bazelrc (`build:{config} --option...`), or correct its name'
    examples:
      match:
        - 'WARNING: Config values are not defined in any .rc file: opt'

  - id: options/config-cycle
    match: 'Config expansion has a cycle: config value (?<config>\S+) expands to itself(?:, see inheritance chain (?<chain>.*))?'
    title: '--config={config} expands to itself'
    explanation: 'Each of these configs[[, {chain},]] names the next, and the last names the first.'
    fixes:
      - description: >-
          remove the --config={config} that closes the cycle; put what the configs share into a
          third one
        safety: safe
        bazelrc: *repair_config
    examples:
      match:
        - 'ERROR: Config expansion has a cycle: config value ci expands to itself, see inheritance chain [ci, remote]'

  - id: options/config-in-two-words
    match: 'the definition of config (?<config>\S+) expands to another config that either has no value'
    title: 'the config {config} names another without "="'
    explanation: 'Inside a config, Bazel takes only the form --config=NAME.'
    fixes:
      - description: 'write --config=NAME in the definition of {config}'
        safety: safe
        bazelrc: *repair_config
    examples:
      match:
        - 'ERROR: In file /src/shop/.bazelrc, the definition of config ci expands to another config that either has no value or is not in the form --config=value.'

  - id: options/missing-import
    match:
      - 'Unexpected error reading (?:\.blazerc|\.bazelrc|config) file ''(?<path>[^'']+)'''
      - 'Nonexistent path in import declaration in (?:config|\.\w+) file ''[^'']*'': ''import "?(?<path>[^''"]+?)"?(?: #.*)?'''
      - 'Invalid import declaration in (?:config|\.\w+) file ''[^'']*'': ''(?:try-)?import (?<path>%workspace%[^'' ]+)'' \(are you in'
    refines: options/malformed-import
    title: 'the imported rc file {path|basename} is missing'
    explanation: >-
      `import` fails unless {path} can be read. A file for one user or machine is often left out of
      the repository, and %workspace% has no meaning outside a workspace.
    fixes:
      - description: >-
          change `import` to `try-import` if the file is optional, or correct the path in the import
        safety: safe
        bazelrc:
          - repair: 'import {path|basename|word}'
      - description: >-
          create {path|basename}: run the project's configure script, check out its submodules, or
          restore the file
      - description: run Bazel inside the workspace, below its MODULE.bazel or WORKSPACE
    reference: https://bazel.build/run/bazelrc#imports
    examples:
      match:
        - "[FATAL 10:02:11.520 src/main/cpp/blaze.cc:1295] Unexpected error reading .blazerc file '/src/shop/user.bazelrc'"
        - "[FATAL 10:02:11.706 src/main/cpp/blaze.cc:1104] Unexpected error reading config file '/src/shop/user.bazelrc': (error: 2): No such file or directory"
        - log: "[FATAL 10:02:11.056 src/main/cpp/blaze.cc:1255] Nonexistent path in import declaration in config file '/src/shop/.bazelrc': 'import %workspace%/tools/ci.bazelrc' (are you in your source checkout/WORKSPACE?)"
          says: ci.bazelrc is missing
      no_match:
        - "[FATAL 10:02:11.425 src/main/cpp/blaze.cc:1255] Invalid import declaration in config file '/src/shop/.bazelrc': 'import a b'"

  - id: options/missing-rc-file
    match: 'Unable to read \.(?:bazel|blaze)rc file ''(?<path>[^'']+)'''
    title: 'the rc file {path} cannot be read'
    explanation: 'A file given with --bazelrc must exist; a relative path starts at the current folder.'
    fixes:
      - description: correct the path after --bazelrc, or create {path}
    examples:
      match:
        - "[FATAL 10:02:11.056 src/main/cpp/blaze.cc:1255] Error: Unable to read .bazelrc file 'ci.bazelrc'."

  - id: options/malformed-import
    match: 'Invalid import declaration in (?:config|\.\w+) file ''(?<file>[^'']*)'': ''(?<statement>.*?)''(?: \(|\.|$)'
    title: 'Bazel cannot read the line `{statement|short}`'
    explanation: 'An import takes exactly one path, so one with spaces in it needs quotes.'
    fixes:
      - description: 'give each import a line of its own with one path, quoted if it has spaces'
        safety: safe
        bazelrc: &repair_import
          - repair: import any
    examples:
      match:
        - "[FATAL 10:02:11.425 src/main/cpp/blaze.cc:1255] Invalid import declaration in config file '/src/shop/.bazelrc': 'import a b'"

  - id: options/import-loop
    match: 'Import loop detected:'
    title: rc files import each other
    explanation: 'Bazel splices each import in place, so a file may not lead back to itself.'
    fixes:
      - description: 'remove the import that closes the loop; its file is read already'
        safety: safe
        bazelrc: *repair_import
    examples:
      match:
        - |
          [FATAL 10:02:11.232 src/main/cpp/blaze.cc:1104] Import loop detected:
            /src/shop/.bazelrc
            /src/shop/ci.bazelrc
            /src/shop/.bazelrc

  - id: options/not-allowed-in-rc
    match:
      - 'Can''t specify (?<flag>--\w+) in the (?:RC|\.bazelrc|\.blazerc) file'
      - 'Can''t specify --\[no\](?<name>\w+) in (?:the )?(?:RC|\.bazelrc|\.blazerc) file'
    title: '[[{flag}||--{name}]] cannot stand in an rc file'
    explanation: 'It chooses which rc files are read, so it counts only on the command line.'
    fixes:
      - description: 'to read another file, write `import %workspace%/FILE` instead'
        when: {flag: 'rc$'}
        unless: {flag: '_rc$'}
      - description: 'remove the option from the rc file, and give it before the command'
        bazelrc:
          - remove: '[[{flag|option}||--*{name|word}]]'
    examples:
      match:
        - "[FATAL 10:02:11.036 src/main/cpp/blaze.cc:1104] Can't specify --bazelrc in the RC file."

  - id: options/unknown-rc-command
    match: 'invalid command name ''(?<head>[^'':]*)(?<config>:[^'']*)?'''
    when: {record: 'option defaults file'}
    severity: warning
    let: {bare: '{head|strip:?*}'}
    title: 'Bazel ignores the rc line that starts with ''{head}[[{config}]]'''
    explanation: >-
      An rc line starts with a command, `common`, `startup` or `import`, and startup options have no
      configs. Bazel drops any other line with all its options, as it does the first line after a
      byte order mark.
    fixes:
      - description: correct the first word of the line
        safety: safe
        bazelrc:
          - repair: 'option [[{bare|word}||{head|option}]]'
    examples:
      match:
        - |
          WARNING: while reading option defaults file '/src/shop/.bazelrc':
            invalid command name 'biuld'.

  - id: options/legacy-rc-file
    match: 'The following rc files are no longer being read'
    severity: warning
    title: Bazel no longer reads tools/bazel.rc
    explanation: 'Since 0.19 it reads only .bazelrc, so the configs of the old file are undefined.'
    fixes:
      - description: 'add `import %workspace%/tools/bazel.rc` at the top of .bazelrc'
    examples:
      match:
        - 'WARNING: The following rc files are no longer being read, please transfer their contents or import their path into one of the standard rc files:'

  - id: options/deprecated
    match: 'WARNING: Option ''(?<name>\w+)'' is deprecated(?:: (?<advice>.+))?'
    severity: warning
    let: {flag: '--{name}'}
    title: 'the option --{name} is deprecated'
    explanation: 'A later Bazel will reject it[[. Bazel says: {advice|short|strip:*.}]].'
    fixes:
      - description: 'replace it with {flag|nearest_option|option_name}'
        when: {advice: '[Uu]se (?:the flag )?--\w+', flag|option_fault: renamed|too-new}
        safety: safe
        bazelrc:
          - repair: 'option {flag|option}'
      - description: 'remove the option --{name}, or replace it as Bazel advises'
    examples:
      match:
        - log: "WARNING: Option 'experimental_strict_action_env' is deprecated: Use --incompatible_strict_action_env instead"
          says: replace it with --incompatible_strict_action_env
        - "WARNING: Option 'java_toolchain' is deprecated"

  - id: options/config-repeated
    match: 'The following configs were expanded more than once: \[(?<names>[^\]]+)\]'
    severity: warning
    title: '--config is given more than once for: {names}'
    explanation: >-
      Each use expands again, so options that add up, such as --copt, are repeated and later ones
      are overridden.
    fixes:
      - description: 'name each config once; --announce_rc shows where they come from'
    examples:
      match:
        - 'WARNING: The following configs were expanded more than once: [ci]. For repeatable flags, repeats are counted twice and may lead to unexpected behavior.'

  - id: options/value-ignored
    match: 'option ''(?<flag>--\w+)'' is an expansion option\. It does not accept values.* Value ''(?<value>[^'']*)'' will be ignored'
    severity: warning
    title: '{flag} is on, whatever follows its "="'
    explanation: 'It only stands for other options, so ''{value}'' has no effect.'
    fixes:
      - description: 'write {flag} alone to have it, or remove it to do without'
    examples:
      match:
        - "WARNING: option '--remote_download_minimal' is an expansion option. It does not accept values, and does not change its expansion based on the value provided. Value 'false' will be ignored."

repairs:
  - rules: [options/unrecognized, options/misspelt, options/renamed, options/removed, options/too-new]
    when: {line: 'nrecognized option: (?<flag>--\w[\w.-]*)|startup option: ''(?<flag>-[\w.-]+)'}
    ask: bazelrc/trace-option
    with: {flag: '{flag}'}
    answers:
      right-command: &right_command
        description: 'write {meant} on the command line'
        command: '{command_words}'
        confidence: high
      other-version:
        title: '[[Bazel {ran}||another Bazel]] ran, but this workspace is for {pinned}'
        explanation: >-
          Bazel {pinned} has {flag}, and the one that ran does not. Only Bazelisk reads .bazelversion;
          a Bazel that is installed by itself ignores it.
        description: 'run Bazel {pinned}: install Bazelisk as `bazel`, ahead of any other on PATH'
        command: type -a bazel
        confidence: high

  - rules: options/undefined-config
    when: {line: 'Config value ''?(?<config>[^\s'']+?)''? is not defined'}
    ask: bazelrc/trace-config
    with: {config: '{config}'}
    answers:
      right-command: *right_command
      right-word:
        description: 'write {meant} on the command line'
        confidence: high
