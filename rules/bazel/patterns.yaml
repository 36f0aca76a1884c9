# Target patterns on the command line.
format: 1
rules:
  - id: package/invalid-target-pattern
    match:
      - 'The package part of ''(?<pattern>[^'']*)'' should not end in a slash'
      - '(?:Bad|[Ii]nvalid) target pattern'
      - 'the empty string is not a valid target'
      - 'Invalid target format ''(?<pattern>[^'']*)'''
      - '(?:ERROR: |'': )not a valid absolute pattern'
      - 'Skipping ''(?<pattern>[^'']*)'': (?:invalid (?:target|package|repository) name|[Ii]nvalid (?:package|target)|Bad target)'
    title: 'a target pattern on the command line is malformed[[: ''{pattern}'']]'
    explanation: >-
      Patterns look like //pkg:name, //pkg:all or //pkg/... Scripts and shells are the usual source
      of broken ones.
    fixes:
      - description: >-
          remove the empty argument: look for an unset shell variable in quotes, or a blank line in
          the --target_pattern_file
        when:
          line: 'of '''' should|empty string|Skipping '''''
      - description: >-
          in Git Bash or MSYS2, stop the shell from rewriting // with MSYS2_ARG_CONV_EXCL='*' and
          MSYS_NO_PATHCONV=1
        when:
          line: '''(?:/[^/]|[A-Za-z]:[/\\])'
      - description: >-
          write the label with forward slashes and on one line: a backslash is no path separator
          here, and continues a line only in a Unix shell
        when:
          line: 'Skipping ''(?![A-Za-z]:)[^'']*\\'
      - description: >-
          correct the label to the form //path/to/package:target, without a trailing slash; write
          options as --name=value so that a value is not taken for a target
    examples:
      match:
        - 'ERROR: Skipping ''app/'': The package part of ''app/'' should not end in a slash'
        - log: 'ERROR: Skipping '''': the empty string is not a valid target'
          says: unset shell variable
        - log: 'ERROR: Skipping ''\'': invalid target name ''\'': target names may not contain ''\'''
          says: 'forward slashes'

  - id: package/negative-pattern-as-option
    match: 'Invalid options syntax: (?<pattern>-(?://|@)\S+)'
    title: the negative pattern {pattern} was read as an option
    explanation: An argument that starts with a dash is an option, unless it comes after `--`.
    fixes:
      - description: put `--` between the options and the target patterns
        command: bazel build -- //... {pattern}
    examples:
      match:
        - 'ERROR: -//docs/... :: Invalid options syntax: -//docs/...'

  - id: package/pattern-starts-with-space
    match: 'Skipping '' (?<pattern>[^'' ][^'']*)'':'
    refines: package/no-build-file
    title: the target pattern ' {pattern}' starts with a space
    explanation: >-
      A backslash that should continue a line was pasted into the middle of one, where it makes the
      following space part of the argument.
    fixes:
      - description: remove the backslash or the leading space before {pattern}
    examples:
      match:
        - 'ERROR: Skipping '' app/cli:main'': no such package '' app/cli'': BUILD file not found in any of the following directories.'
      no_match:
        - 'ERROR: Skipping ''//:till'': no such package '''': BUILD file not found in any of the following directories.'

  - id: package/no-targets-beneath
    match: 'no targets found beneath ''(?<directory>[^'']*)'''
    title: there is no package beneath '{directory}'
    explanation: A /... pattern needs at least one BUILD file in or below its directory.
    fixes:
      - description: >-
          check the path {directory}, which is relative to the workspace root after //, and that
          .bazelignore does not list it
        guess: true
      - description: add a BUILD file there, or generate them with Gazelle
    examples:
      match:
        - 'ERROR: Skipping ''//srv/...'': no targets found beneath ''srv'''

  - id: package/output-link-traversed
    match:
      - '(?:error loading package|[Pp]ackage contains errors:) ''?(?<link>bazel-[^/'' ]+)/external/'
      - 'Invalid package reference (?<link>[^/ ]+)\S* crosses into repository'
    refines: package/bzl-not-found
    title: a wildcard reached into {link}, which is not part of this repository
    explanation: >-
      //... follows symbolic links and nested repositories. Bazel skips only the bazel-* links that
      it made for the present directory name.
    fixes:
      - description: delete {link} if it is a stale link, or list it in .bazelignore
      - description: name the targets of a nested repository through it, as @repo//package:name
    examples:
      match:
        - 'ERROR: error loading package ''bazel-old/external/gears'': cannot load ''//:defs.bzl'': no such file'
      no_match:
        - 'ERROR: error loading package ''app'': cannot load ''//lib:nope.bzl'': no such file'

  - id: package/argument-taken-for-target
    match: 'Skipping ''(?<word>build|test|run|bazel|opt|dbg|fastbuild|[\w.-]+=[^'']*|(?:[-?]|\xe2\x80[\x90-\x95]|\xe2\x88\x92)[^''/@:][^'']*)'': (?:no such (?:target|package)|couldn''t determine target|[Ii]nvalid )'
    refines: [package/no-such-target, package/invalid-target-pattern, package/invalid-label]
    confidence: medium
    title: >-
      '{word}' was taken for a target
    explanation: >-
      Bazel reads every argument that is neither an option nor its value as a target pattern.
    fixes:
      - description: >-
          type the option again with two plain hyphens; a web page or editor turned them into a dash
        when:
          word: '^[?\xe2]'
      - description: >-
          put the option before the `--` that ends the options; arguments of the program go after
          `--` only with `bazel run`
        when:
          word: '^-'
      - description: >-
          remove the extra word {word} from the command, and from any `build` line of .bazelrc that
          repeats it
        when:
          word: '^(?:build|test|run|bazel)$'
      - description: >-
          put its option right before it, as in --define=NAME=VALUE or -c opt; an earlier option
          without a value, such as a bare --copt, swallows the next word
        when:
          word: '^\w[\w.-]*=|^(?:opt|dbg|fastbuild)$'
      - description: >-
          if it is meant as a target, correct the label to an existing //package:name; `bazel query
          //...` lists them
    examples:
      match:
        - log: 'ERROR: Skipping ''build'': no such target ''//:build'': target ''build'' not declared in package '''' defined by /src/shop/BUILD'
          says: 'remove the extra word build'
        - log: 'ERROR: Skipping ''FAST_TILL=1'': no such target ''//:FAST_TILL=1'': target ''FAST_TILL=1'' not declared in package '''' defined by /src/shop/BUILD'
          says: '--define=NAME=VALUE'
        - log: 'ERROR: Skipping ''–config=opt'': no such target ''//:–config=opt'': target ''–config=opt'' not declared in package '''' defined by /src/shop/BUILD'
          says: 'plain hyphens'
        - log: 'ERROR: Skipping ''-nostamp'': no such target ''//:-nostamp'': target ''-nostamp'' not declared in package '''' defined by /src/shop/BUILD'
          says: 'before the `--`'
        - log: 'ERROR: Skipping ''?config=opt'': invalid target name ''?config=opt'': target names may not contain ''?'''
          says: 'plain hyphens'
      no_match:
        - 'ERROR: Skipping ''builder'': no such target ''//:builder'': target ''builder'' not declared in package '''' defined by /src/shop/BUILD'

  - id: package/pattern-not-in-workspace
    match: 'couldn''t determine target from filename ''(?<pattern>[^'']*)'''
    title: no package of this workspace holds '{pattern}'
    explanation: >-
      A pattern without // is a path below the current directory. Bazel found no BUILD file in that
      path or above it.
    fixes:
      - description: >-
          cd to the directory that the project's instructions assume, usually the one with
          MODULE.bazel or WORKSPACE, and check that the path exists there
        guess: true
      - description: >-
          name the target by its label, //path/to/package:target; `bazel query //...` lists them
      - description: write options as --name=value, so that a value is not taken for a target
    examples:
      match:
        - log: 'ERROR: Skipping ''tools/tally'': couldn''t determine target from filename ''tools/tally'''
          says: 'cd to'
