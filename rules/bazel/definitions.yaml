# Mistakes in the definition of a rule, and in the attributes of particular built-in rules.
format: 1
rules:
  - id: package/invalid-test-size
    match: '(?:size|timeout) ''(?<value>[^'']*)'' (?:which )?is not a valid (?<attribute>size|timeout)'
    title: '''{value}'' is not a test {attribute}'
    explanation: Both attributes take one of four fixed words.
    fixes:
      - description: >-
          use small, medium, large or enormous for size, and short, moderate, long or eternal for
          timeout
    examples:
      match:
        - 'ERROR: /ws/BUILD:3:1: in size attribute of cc_test rule //:t: size ''tiny'' is not a valid size'

  - id: package/licence-declaration
    match:
      - 'third-party rule ''[^'']+'' lacks a license declaration'
      - 'invalid license type: ''[^'']+'''
    title: a package has no valid licenses() declaration
    explanation: >-
      Early Bazel releases demand one below third_party, and accept only a few kinds, not the names
      of licences.
    fixes:
      - description: add licenses(["notice"]), or the kind that fits, at the top of the BUILD file
      - description: upgrade Bazel, which no longer checks this
    examples:
      match:
        - 'ERROR: /ws/third_party/BUILD:1:1: third-party rule ''//third_party:zed'' lacks a license declaration with one of the following types: notice, reciprocal'

  - id: starlark/test-rule-misnamed
    match: 'Invalid rule class name ''(?<name>\w+)'', test rule class names must end with ''_test'''
    title: the name of the rule {name} does not fit its kind
    explanation: A rule's name must end in _test exactly if it is declared with test = True.
    fixes:
      - description: >-
          rename {name}, or correct `test` in its rule() call; a macro around it can keep the old
          name
    examples:
      match:
        - 'ERROR: /ws/a.bzl:3:1: Invalid rule class name ''check'', test rule class names must end with ''_test'' and other rule classes must not'

  - id: starlark/executable-without-cfg
    match: 'cfg parameter is mandatory when executable=True is provided'
    title: an executable attribute does not say which platform it is built for
    explanation: Bazel must know whether the program runs during the build or on the target.
    fixes:
      - description: add cfg = "exec" to the attr.label() for a tool, or cfg = "target" otherwise
    examples:
      match:
        - 'Error in label: cfg parameter is mandatory when executable=True is provided.'

  - id: analysis/aspect-not-found
    match: '(?<name>\w+) (?:is not exported from (?<file>\S+)|from (?<source>\S+\.bzl) is not an aspect)'
    in: error
    title: '--aspects names {name}, which is no aspect of that file'
    explanation: >-
      The option takes a .bzl label, a percent sign and the name of a global that aspect() returned.
    fixes:
      - description: >-
          correct it to --aspects=//package:file.bzl%name, or upgrade the rule set or IDE plugin
          that passes it
    examples:
      match:
        - 'ERROR: lint is not exported from //tools:lint.bzl'

  - id: analysis/suite-member-not-a-test
    match: 'expecting a test or a test_suite rule but ''(?<label>[^'']+)'' is not one'
    title: the test_suite lists {label}, which is not a test
    explanation: Its `tests` attribute takes only test rules and other suites, and no aliases.
    fixes:
      - description: >-
          remove {label} from tests, or name the test that it stands for; build_test of bazel_skylib
          turns any target into a test
    examples:
      match:
        - 'ERROR: /ws/BUILD:3:1: in test_suite rule ''//:all_tests'': expecting a test or a test_suite rule but ''//:a'' is not one'

  - id: package/invalid-package-specification
    match: 'invalid package name ''(?<name>[^'']*)'': must start with ''//'''
    title: '{name} is not a package specification'
    explanation: A package_group lists packages, not labels of targets or visibility.
    fixes:
      - description: >-
          upgrade Bazel, in .bazelversion: "{name}" in a package_group came with Bazel 6; until then,
          write "//..." for public, and nothing for private
        when:
          name: '^(?:public|private)$'
      - description: >-
          write //package or //package/... in `packages`, and name other groups under `includes`
    examples:
      match:
        - 'ERROR: /ws/BUILD:3:14: invalid package name ''app/...'': must start with ''//'' or be ''public'' or ''private'''
        - log: |
            ERROR: /src/shop/BUILD:3:14: invalid package name 'public': must start with '//'
          says: 'came with Bazel 6'
