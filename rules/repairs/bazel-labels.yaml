# Labels that name nothing, and dependencies that Bazel refuses.
format: 1
repairs:
  - rules: [package/no-such-target, package/file-not-exported, action/missing-input,
            analysis/target-does-not-exist]
    when:
      line: "(?:no such target|missing input file|\\S: (?:target|rule)) '(?<label>[^']+)'"
    ask: starlark/correct-label
    with: {label: '{label}'}
    answers: &stale
      successor:
        title: &stale_title '{old} does not exist'
        location: &here '{file}:{line}'
        description: write {new} in place of {old}, at {place}
        safety: safe
        confidence: high
      library:
        title: '{old} is a file, but stands among libraries'
        location: *here
        description: write {new} in place of {old}, at {place}
        safety: safe
        confidence: high
      split:
        title: '{old} does not exist; its headers are in {candidates}'
        location: *here
        description: in place of {old}, give each user those of {candidates} that it includes, at {place}
        safety: safe
        confidence: high
      hidden:
        title: *stale_title
        location: *here
        description: write {new} in place of {old}, at {place}, and make it visible there
        confidence: high
      guess:
        title: *stale_title
        location: *here
        description: if {new} has taken the place of {old}, write that, at {place}
      by-hand:
        title: *stale_title
        explanation: The name comes from a macro or is computed, so it cannot be replaced as it stands.
        location: *here
        description: write {new} in place of {old}, at {place}
      several:
        title: *stale_title
        explanation: Nothing in the workspace tells which of several has taken its place.
        location: *here
        description: write one of {candidates} in place of {old}, at {place}
      pattern:
        title: '{old} is a pattern, but stands outside glob()'
        location: *here
        description: put the list that has {old} in glob(), at {place}
        safety: safe
        confidence: high
      two: &two
        title: '"{old}" is two labels in one string'
        location: *here
        description: give each its own quotes, at {place}
        safety: safe
        confidence: high
      included:
        title: '{old} does not exist, but is still included'
        location: *here
        description: restore {old}; or stop including it, and take it out at {place}
      deleted:
        title: '{old} does not exist, and no library has {header}, which is still included'
        location: *here
        description: restore {old} with {header}; or stop including that, and take {old} out at {place}
      gone:
        title: '{old} does not exist, and nothing has taken its place'
        location: *here
        description: if {old} was removed on purpose, take it out, at {place}; otherwise restore it

  - rules: analysis/invalid-visibility
    when:
      line: "[Ll]abel '(?<label>[^']+)' does not refer to a package group"
    ask: starlark/correct-grant
    with: {label: '{label}'}
    answers:
      package:
        title: '{old} is no package_group, so it cannot stand in a visibility list'
        location: *here
        description: write {new} in place of {old}, at {place}
        confidence: high

  - rules: analysis/invalid-visibility
    when:
      line: "(?:visibility label|no such target) '(?<label>[^']+)'"
    ask: starlark/correct-label
    with: {label: '{label}'}
    answers: *stale

  - rules: analysis/suite-member-not-a-test
    when:
      line: "but '(?<label>[^']+)' is not one"
    ask: starlark/correct-label
    with: {label: '{label}'}
    answers: *stale

  - rules: analysis/select-bad-condition
    when:
      line: '(?<label>[@/]\S+) is not a valid'
    ask: starlark/correct-label
    with: {label: '{label}'}
    answers: *stale

  - rules: analysis/wrong-file-type
    when:
      line: "'(?<label>[@/][^']+)' (?:does not produce|is misplaced)"
    ask: starlark/correct-label
    with: {label: '{label}'}
    answers: *stale

  - rules: analysis/header-outside-prefix
    when:
      line: "header '(?<path>[^']+)'"
    ask: starlark/correct-label
    with: {path: '{path}'}
    answers: *stale

  - rules: [package/no-build-file, package/no-build-file-in-repository]
    when:
      line: "no such package '(?<package>[^']+)'"
    ask: starlark/correct-label
    with: {package: '{package}'}
    answers: *stale

  - rules: [package/invalid-label, package/label-crosses-boundary, package/label-names-no-package]
    when:
      line: "[Ll]abel '(?<label>[^']+)'"
    ask: starlark/correct-label-form
    with: {label: '{label}'}
    answers:
      two: *two
      successor:
        location: *here
        description: write {new} in place of {old}, at {place}
        safety: safe
        confidence: high
      hidden:
        location: *here
        description: write {new} in place of {old}, at {place}, and make it visible there
        confidence: high

  - rules: package/empty-glob
    when:
      line: "glob pattern '(?<pattern>[^']+)'"
    ask: starlark/correct-glob
    with: {pattern: '{pattern}'}
    answers:
      near-miss:
        location: *here
        description: write {new} in place of {pattern}, at {place}; that matches files which nothing lists
        confidence: high

  - rules: package/file-not-exported
    when:
      line: "no such target '(?<label>[^']+)'"
    ask: starlark/export-file
    with: {label: '{label}'}
    answers:
      export: &export
        title: '{user} uses the file {label}, which its package does not export'
        description: add {label} to exports_files(), at {place}
        confidence: high

  - rules: analysis/not-visible
    when:
      record: "'(?<label>[^']+)'(?: \\([^)]*\\)| referring to target '[^']+')? is not visible from\\s+(?:target )?'(?<user>[^']+)'"
    ask: starlark/grant-visibility
    with: {label: '{label}', user: '{user}'}
    answers:
      grant:
        title: &hidden '{label} is not visible to {user}'
        description: add {grant} to the visibility of {label}, at {place}
        confidence: high
      export: *export
      by-hand:
        title: *hidden
        description: >-
          add {grant} to the visibility of {label}, at {place}, or in the macro or the project that
          it comes from
        confidence: high
      open-name:
        title: *hidden
        description: depend on it as {new}, which is visible, at {place}
        safety: safe
        confidence: high

  # A stale label that its own package has too makes a source file of that name, which is private.
  - rules: analysis/not-visible
    when:
      record: "'(?<label>[^']+)' is not visible from"
    ask: starlark/correct-label
    with: {label: '{label}'}
    answers: *stale

  - rules: analysis/testonly-dependency
    when:
      line: "non-test target '(?<user>[^']+)' depends on [^']*'(?<label>[^']+)'"
    ask: starlark/explain-testonly
    with: {user: '{user}', label: '{label}'}
    answers:
      used:
        title: &testonly '{user} is not testonly, but depends on {label}, which is'
        location: *here
        description: >-
          take {label} out of the {attribute} of {user}, at {place}, and stop using it there; or, if
          only tests use {user}, mark that testonly too
        confidence: high
      for-tests:
        title: *testonly
        location: *here
        description: mark {user} testonly, at {place}; only tests use it, and it needs {label}
        confidence: high
      unused:
        title: *testonly
        location: *here
        description: &cut_unused >-
          take {label} out of the {attribute} of {user}, at {place}: none of its headers is included
          there
        confidence: high

  - rules: analysis/dependency-cycle
    collect:
      labels: '^(?:\.->|\|) (?<labels>[@/]\S+)'
    ask: starlark/explain-cycle
    with: {labels: '{labels}'}
    answers:
      used:
        title: &cycle '{user} depends on {label}, which closes a cycle'
        details: '{edges}'
        location: *here
        description: >-
          take {label} out of the {attribute} of {user}, at {place}, and move what is needed from it
          into a library that both can depend on
      unused: {title: *cycle, details: '{edges}', location: *here, description: *cut_unused, confidence: high}
