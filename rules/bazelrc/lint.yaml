# What linting an rc file finds. An error is something that Bazel is certain to reject.
format: 1
rules:
  - id: bazelrc/unknown-option
    raised: &option [flag, word, section, in_config, bazel_version, fault, meant, home]
    title: 'Bazel [[{bazel_version} ]]has no option {flag}[[; did you mean {meant|option_name}?]]'
    explanation: >-
      Bazel stops at the first option that it does not know[[, here when --config={in_config} is used]].
    fixes:
      - &correct
        description: 'write {meant|option_name}[[ on a `{home}` line]]'
        unless: {fault: guess}
        safety: safe
        bazelrc: &repair_option
          - repair: 'option {word|option}'
      - description: 'write {meant|option_name}, if that is what was meant'
        when: {fault: guess}
        bazelrc: *repair_option
      - description: 'remove {flag}'
        unless: {meant: .}
        bazelrc: &remove_option
          - remove: '{word|option}'

  - id: bazelrc/removed-option
    raised: *option
    title: 'Bazel {bazel_version} has no option {flag}[[; it is {meant|option_name} there]]'
    explanation: >-
      Of the releases that buildlint knows, Bazel {flag|option_since} is the first to have it and
      {flag|option_until} the last. Bazel stops at the first option that it does not know.
    fixes:
      - *correct
      - description: 'remove {flag}'
        when: {fault: removed}
        safety: safe
        bazelrc: *remove_option
      - description: 'upgrade to Bazel {flag|option_since} in .bazelversion'
        when: {fault: too-new}
      - description: 'remove {flag}, and do without it'
        when: {fault: too-new}
        bazelrc: *remove_option

  - id: bazelrc/unlisted-option
    raised: *option
    severity: warning
    confidence: medium
    title: '[[Bazel {bazel_version} may not||Bazel may not]] know {flag}[[; did you mean {meant|option_name}?]]'
    explanation: >-
      buildlint has the options of Bazel 5.4.1, 6.6.0, 7.7.1, 8.7.0 and 9.0.0, and this one is
      [[not in the nearest of them; Bazel {flag|option_until} has it||in none of them]]. Another
      release may know it.
    fixes:
      - description: 'write {meant|option_name}[[ on a `{home}` line]], if that is what was meant'
      - description: ask the Bazel at hand, and remove the option if it is unknown
        command: &ask_bazel bazel canonicalize-flags --for_command={section} -- {word}
        unless: &no_command {section: '^(?:startup|common|always)$'}

  - id: bazelrc/renamed-option
    raised: *option
    severity: warning
    title: '{flag} is now called {meant|option_name}'
    explanation: 'Bazel {bazel_version} still takes the old name, and a later release will drop it.'
    fixes:
      - *correct

  - id: bazelrc/misplaced-option
    raised: *option
    title: '{flag} is an option of `{home}`, not of `{section}`'
    explanation: >-
      Each command has its own options, and startup options stand apart from all of them. Bazel stops
      at the first that is out of place.
    fixes:
      - description: 'move it to a `{home}` line'
        safety: safe
        bazelrc: *repair_option

  - id: bazelrc/malformed-option
    raised: *option
    title: '{word|short} is not written as a Bazel option'
    explanation: >-
      An option is --name=value, or one letter with its value as the next word (-c opt). A flag for
      the compiler or linker needs a --copt= or --linkopt= of its own.
    fixes:
      - description: 'write {meant}'
        safety: safe
        bazelrc:
          - repair: 'option [[{word|option}||{word|word}]]'
      - description: 'remove {word|short}'
        unless: {meant: .}
        bazelrc: *remove_option

  - id: bazelrc/bad-value
    raised: &value [flag, word, section, in_config, bazel_version, value, meant]
    title: '{flag} [[does not take the value ''{value|short}''||needs a value]]'
    explanation: 'Bazel checks each value before it builds anything.[[ This one takes {flag|option_values}.]]'
    fixes:
      - description: 'write {meant}'
        safety: safe
        bazelrc: &repair_value
          - repair: 'value {word|option}'
      - description: 'correct the value, or remove {flag} so that its default applies'
        unless: {meant: .}

  - id: bazelrc/unlisted-value
    raised: *value
    severity: warning
    confidence: medium
    title: '{flag} may not take the value ''{value|short}'''
    explanation: 'In the releases that buildlint knows it takes {flag|option_values}.'
    fixes:
      - description: ask the Bazel at hand
        command: *ask_bazel
        unless: *no_command

  - id: bazelrc/detached-value
    raised: *value
    severity: warning
    title: '''{value|short}'' is not the value of {flag}'
    explanation: >-
      Here a value counts only straight after "=". Bazel takes the separate word for a target.
    fixes:
      - description: 'join the two with "="'
        safety: safe
        bazelrc: *repair_value

  - id: bazelrc/unexpanded-variable
    raised: *value
    severity: warning
    title: 'nothing expands the variable in {word|short}'
    explanation: >-
      No shell reads an rc file, so $NAME stays as it is. Only a few options expand a leading ~/ or
      %workspace%.
    fixes:
      - description: 'write {meant}'
        safety: safe
        bazelrc: *repair_value
      - description: >-
          write the value out, or give the option on the command line; --action_env=NAME alone passes
          a variable on from the shell
        unless: {meant: .}

  - id: bazelrc/credential
    raised: [flag, word, section, in_config, bazel_version, variable]
    severity: warning
    title: '{flag} holds a credential'
    explanation: >-
      Whoever can read the repository can use it, and --announce_rc prints it into build logs.
    fixes:
      - description: 'write {flag}={variable} with no value, and export the variable in the shell'
      - description: >-
          move the line to a file that Git ignores and .bazelrc `try-import`s, or use
          --credential_helper
        unless: {variable: .}
      - description: revoke the credential if the file was ever committed

  # The next three are raised for each option of a shared file for which their conditions hold.
  - id: bazelrc/personal-path
    raised: &shared [flag, word, section, in_config, bazel_version, remote]
    severity: warning
    when: {word: '[=:,](?:-[A-Za-z]+)?(?:/home/|/Users/|[A-Za-z]:[/\\]+Users[/\\])[\w.-]+(?:[/\\:]|$)'}
    # A config may describe a build image, and these users are those of CI services and Homebrew.
    unless:
      in_config: '(?:^|[_-])(?:ci|rbe|remote|docker)(?:[_-]|$)'
      word: '/(?:linuxbrew|runner|circleci|travis|vsts|jenkins|buildkite[\w-]*|Shared)\b'
    title: '{flag} names one person''s home folder'
    explanation: Everyone reads this file, and their home is elsewhere.
    fixes:
      - &move_to_personal
        description: >-
          move the line to a file that Git ignores, such as .bazelrc.user, and end .bazelrc with
          `try-import %workspace%/.bazelrc.user`

  - id: bazelrc/personal-resources
    raised: *shared
    severity: warning
    when: {word: '^--(?:jobs|local_(?:cpu|ram)_resources|local_resources=(?:cpu|memory)|loading_phase_threads)=\d+$'}
    unless: {in_config: ., remote: .}
    title: '{word} sizes the build for one machine'
    explanation: Everyone reads this file, so a larger machine idles and a smaller one is overloaded.
    fixes:
      - description: 'write a share of the machine, such as HOST_CPUS*.5 or HOST_RAM*.5'
      - *move_to_personal

  - id: bazelrc/check-off-for-everyone
    raised: *shared
    severity: warning
    when:
      word: "^--(?:no(?:check_visibility|check_bzl_visibility|remote_verify_downloads)\
        |(?:spawn|genrule)_strategy=(?:local|standalone)|(?:c|cxx|conly)opt=(?:-w|-fpermissive))$"
    unless: {in_config: .}
    title: '{word} turns a check off for everyone'
    explanation: >-
      Mistakes that it would have caught now reach the repository, and are harder to put right the
      longer it stays off.
    fixes:
      - description: >-
          remove {word}, and correct what then fails; or keep it to a config or to the targets that need
          it

  - id: bazelrc/overridden-option
    raised: &clash [flag, word, section, in_config, bazel_version, other, other_section, other_place]
    severity: warning
    title: '{word|short} is overridden by {other|short}'
    explanation: >-
      The `{other_section}` line at {other_place} wins: the last value counts, and `build` lines
      come after `common` lines wherever they stand.
    fixes:
      - description: remove the one that is not meant

  - id: bazelrc/native-code-in-shared-cache
    raised: *clash
    severity: warning
    title: '{word} is used with a shared cache'
    explanation: >-
      The flag reads the same on every machine but makes different code, so the cache set at
      {other_place} can hand one CPU's objects to another, which dies of an illegal instruction.
    fixes:
      - description: 'name a level that all machines have, such as {flag}=-march=x86-64-v3'
      - description: 'keep it to a config that also sets --remote_cache= and --remote_executor='

  - id: bazelrc/undefined-config
    raised: &config [flag, word, section, in_config, bazel_version, config, meant, home]
    title: 'no rc file defines --config={config}[[ for `{section}`, only for `{home}`]][[; did you mean {meant}?]]'
    explanation: >-
      Bazel stops when it expands a config that has no line with an option for the command at hand.
    fixes:
      - description: '[[write --config={meant}||use it on a `{home}` line]]'
        safety: safe
        bazelrc: &repair_config
          - repair: 'config {config|word}'
      - description: 'define it (`build:{config} --option...`), or import the file that does'

  - id: bazelrc/config-not-found
    raised: *config
    severity: warning
    confidence: medium
    title: 'no rc file that was read defines --config={config}[[; did you mean {meant}?]]'
    explanation: >-
      An imported file that is missing here, or is meant for another version of Bazel, may define
      it. Without one, Bazel stops when it expands the config.
    fixes:
      - description: 'write --config={meant}, if that is what was meant'
      - description: 'define it (`build:{config} --option...`), or provide the file that does'

  - id: bazelrc/config-cycle
    raised: *config
    title: '--config={config} expands to itself, through {in_config}'
    explanation: Bazel stops when a config is named again while it is being expanded.
    fixes:
      - description: 'remove this --config={config}; put what the configs share into a third one'
        safety: safe
        bazelrc: *repair_config

  - id: bazelrc/config-in-two-words
    raised: *config
    title: 'inside a config, `--config {config}` needs "="'
    explanation: 'Bazel stops when it expands {in_config}, because it takes only --config=NAME there.'
    fixes:
      - description: 'write --config={config}'
        safety: safe
        bazelrc:
          - repair: 'config {in_config|word}'

  - id: bazelrc/startup-config
    raised: *config
    severity: warning
    title: 'Bazel ignores {flag} under startup:{in_config}'
    explanation: >-
      Startup options are read before any --config, so they can have none. Only a platform's, such
      as startup:linux, is read, and only from Bazel 9.0.2 on.
    fixes:
      - description: >-
          put it on a plain `startup` line, or in a file of its own that is given with --bazelrc

  - id: bazelrc/missing-import
    raised: &import [path, bazel_version]
    title: 'the imported file {path} is missing'
    explanation: '`import` stops Bazel unless the file can be read; `try-import` does not.'
    fixes:
      - description: 'correct the path, or write `try-import` if the file is optional'
        safety: safe
        bazelrc: &repair_import
          - repair: 'import {path|basename|word}'
      - description: create the file

  - id: bazelrc/import-loop
    raised: *import
    title: 'importing {path} closes a loop'
    explanation: Bazel splices each import in place, so a file may not lead back to itself.
    fixes:
      - description: remove this import; its file is read already
        safety: safe
        bazelrc: *repair_import

  - id: bazelrc/malformed-import
    raised: *import
    title: an import takes exactly one path
    explanation: Bazel stops at an import with none or with several, and a space separates two.
    fixes:
      - description: 'give each import a line of its own with one path, quoted if it has spaces'
        safety: safe
        bazelrc: *repair_import

  - id: bazelrc/bad-version-condition
    raised: *import
    title: 'Bazel cannot read the condition for importing {path}'
    explanation: >-
      The condition is one word: <, <=, >, >=, == or != and a whole version such as 8.1.0, or ~ and
      the start of one.
    fixes:
      - description: 'write the condition as one word, such as >=8.0.0'
        safety: safe
        bazelrc: *repair_import

  - id: bazelrc/version-condition-unsupported
    raised: *import
    severity: warning
    title: 'Bazel {bazel_version} ignores try-import-if-bazel-version'
    explanation: 'It drops the line with a warning, so it never reads {path}.'
    fixes:
      - description: 'write `try-import` if this version needs the file, or move to a newer Bazel'

  - id: bazelrc/repeated-import
    raised: *import
    severity: warning
    title: '{path} is read twice'
    explanation: >-
      Its options apply again here, so those that add up are repeated and those between the two
      places are overridden.
    fixes:
      - description: remove one of the imports of {path}

  - id: bazelrc/unknown-command
    raised: &stray [head, colon, meant, bazel_version]
    severity: warning
    title: 'Bazel ignores a line that starts with ''{head|short}[[{colon}]]''[[; did you mean {meant}?]]'
    explanation: >-
      A line starts with a command, `common`, `startup` or `import`; a config's name follows the
      colon with no space. Bazel drops any other line with all its options.
    fixes:
      - description: 'start the line with `{meant}`'
        safety: safe
        bazelrc: &repair_head
          - repair: 'option [[{head|word}||{head|option}]]'
      - description: 'start it with a command, or with "#" if it is a comment'
        unless: {meant: .}

  - id: bazelrc/byte-order-mark
    raised: *stray
    severity: warning
    title: a byte order mark hides this line from Bazel
    explanation: The mark becomes part of the first word, so Bazel drops the line with its options.
    fixes:
      - description: save the file as UTF-8 without the mark
        safety: safe
        bazelrc: *repair_head

  - id: bazelrc/bare-carriage-return
    raised: [bazel_version]
    severity: warning
    title: a carriage return without a line feed does not end a line
    explanation: >-
      Bazel takes it for a space, so what follows joins this line, or is lost if this is a comment.
    fixes:
      - description: save the file with LF or CRLF line ends
