# Failed tests of any framework, and the command that runs one again.
format: 1
facts:
  - match:
      - '^(?:[$+>] |##\[group\]Run )?ctest --preset[= ](?<ctest_preset>[\w.-]+)'
      - '^(?:[$+>] |##\[group\]Run )?ctest --test-dir[= ](?<ctest_folder>[\w./-]+)(?: |$)'
rules:
  - id: test/run-again
    raised: [test_case, test_filter, test_argument, test_variable, test_output_follows, name_pattern, folder, call]
    title: run the test again
    explanation: The first of these fixes that applies is added to the finding of a failed test.
    let:
      what: '[[{test_case}||{target}]]'
      only:
        - '--test_filter={test_filter} '
        - '--test_arg={test_argument} '
        - '--test_env={test_variable} '
      pattern: '^{name_pattern}$'
      choice: '{test_variable} {test_case}'
    fixes:
      - description: run {what} again, with its output shown
        when: {kind: test, tool: bazel}
        command: bazel test --test_output=errors [[{only}]]{target|label}
      - description: run [[{selected}||{target}]] again, with its output shown
        when:
          kind: test
          tool: cmake
          choice|or:-: '^\S+=\S* (?<selected>.+)|'
          call|or:-: '^(?=(?:.*\bctest\b.* --preset[= ](?<preset>\S+))?)(?=(?:.*\bctest\b.* (?:-C|--build-config)[= ]?(?<configuration>\w+))?)'
        command: >-
          [[env {test_variable} ]]ctest
          [[--preset {preset} ||--preset {ctest_preset} ||--test-dir {ctest_folder} ||--test-dir {folder} ]][[-C {configuration} ]]--output-on-failure
          -R {pattern|or:.}
      - description: run {test_case} again, with its output shown
        when: {test_output_follows: .}
        command: make check TESTS={test_case} VERBOSE=1

  - id: test/run-alone
    raised: [test_case, test_filter, test_argument, test_variable, class, method, framework, call, built]
    title: run one case of a ctest test again
    explanation: >-
      The command of the first of these fixes that applies is added to the test's own. `call` is that
      command, and `built` its program, if that is in the build folder.
    when: {kind: test, tool: cmake}
    unless: {test_variable: .}
    let: {unittest_pattern: '[[*.{class}.{method}||*.{class}.*]]'}
    fixes:
      - description: &alone run {test_case} alone
        when: {framework: unittest, call: '^python\S* (?!.*\B-[ck] )'}
        command: -k {unittest_pattern|or:*}
      - description: *alone
        when: {framework: ^test/go-, call: '^go test |^\S+[._]test(?: |$)'}
        command: -test.run={test_filter}
      - description: *alone
        when: {framework: rust, call: '^cargo test(?!.* --(?: |$))'}
        command: -- --exact {test_argument}
      - description: *alone
        when: {framework: rust, built: &program '^(?!.*\.(?:sh|bash|py|pl|bat)$)'}
        command: --exact {test_argument}
      - description: *alone
        when: {framework: junit, call: '^mvnw? '}
        command: -Dtest={method} -Dsurefire.failIfNoSpecifiedTests=false
      - description: *alone
        when: {framework: junit, call: '^gradlew? .*\btest$'}
        command: --tests {test_case}
      - description: *alone
        when: {built: *program}
        command: '{test_argument}'

  - id: test/own-check
    raised: [failure]
    title: a test's own check failed
    explanation: >-
      For a test of no known framework, this finds the line that says which check failed, and gives the
      finding its place and its words.
    when:
      record: >-
        (?i)\A(?:(?:.*\n)+?(?=.*(?:fail|expect|assert|check\b|mismatch|wrong|should|\bgot\b|(?<!=)[!=]=(?!=)|\n(?:expected|actual|got)\b))(?!.*\b(?:pass(?:ed)?|ok|warning|info|debug)\b)(?<check>(?:.*?[ (\[])??(?<test_file>[\w./\\-]+\.(?:c|cc|cpp|cxx|h|hh|hpp|m|mm|cu|f90|py|sh|lua))(?:[:(]|,?
        line )(?<test_line>\d+).*)\n?(?<more>(?:(?:expected|actual|got|want|left|right|which is|but)\b.*\n?){0,4})|(?:.*\n)+?(?<check>(?!.*(?:FAILED in \d|FAIL(?:ED)?:
        (?://|@)|\d+ (?:tests? )?fail|\btests FAILED)|(?&count))(?=.*\w\W+\w).*\b(?-i:FAIL(?:ED|URE)?)\b.*)\n?(?<more>(?:(?!.*\b(?:ok|pass(?:ed)?|fail(?:ed)?)\b|\W*$|\W*(?:test(?:ing)?|run(?:ning)?)\b).+\n?){0,2})|(?:.*\n)+(?<check>(?!testcase
        "|(?&count)).*\b(?:failed|expected|mismatch|error)\b.*)(?:\n={20,}|\ntestcase ".*)?\z)(?(DEFINE)(?<count>\W*(?:\w+
        )?fail(?:ed|ures)?(?: \w+)? ?[:=] ?\d+(?:/\d+)?$|.*\b(?:0 (?:\w+ )?failed|(?:failed|errors?) ?[:=] ?0\b)))
      check: '^(?:(?<start>.*?[\s(\[])??(?:/|[A-Z]:\\)\S*[/\\](?=[^\s/\\]+(?:[:(]|,? line )\d))?(?<end>.*)'
    let: {test_title: '{failure}: [[{start}]]{end|short}', test_details: '{more}'}

  - id: test/case-failed
    aliases: test/assertion-failed
    match:
      - '^(?:\[ FAILED \] |FAILED |ERROR )?(?<test_file>\S+\.lua) @ (?<test_line>\d+): (?<case>.+)'
      - '^(?<test_file>(?:(?:/|[A-Z]:[/\\])[^:]+|\S+)\.c(?:pp)?):(?<test_line>\d+):(?<case>\w+):FAIL(?::|$) ?(?<message>.*)'
      - '^FAIL! : (?<case>\S+\(.*?\)) (?<message>.+)'
    in: test
    let: {event: case-fails, test_case: '{case}', test_details: '{message}'}
    rank: generic
    title: '{case} failed'
    explanation: The test ran, and a result was not the expected one.
    fixes:
      - description: correct the code or the expectation[[ at {test_file|basename}:{test_line}]]
    examples:
      match:
        - log: 'mix_test.c:12:test_wedge:FAIL: Expected 3 Was 4'
          says: mix_test.c:12

  # Automake, DejaGnu, lit, Meson, prove, PHP, Common Test and nextest.
  - id: test/listed-as-failed
    match:
      - '^(?:FAIL|XPASS): (?<case>(?!\d+$)[\w.][\w./+-]*)(?: \d+(?: - .*)?| \(test for .*| execution test.*)?$'
      - '^FAIL: (?<case>\S+ :: \S+) \(\d+ of \d+\)$'
      - '^\d+/\d+ (?<case>\S.*?) (?:FAIL|TIMEOUT|ERROR) [\d.]+ ?s(?: (?<how>.+))?$'
      # The same, with words that a long log can be searched for.
      - '^\d+/\d+ (?<case>\S.*?) (?:FAIL|TIMEOUT|ERROR) [\d.]+ ?s (?<how>(?:exit status |killed by signal ).+)$'
      - '^(?<case>\S+) \.+ Dubious, test returned \d'
      - '^FAIL .*\[(?<case>\S+\.phpt)\]$'
      - '^(?<case>\w+_SUITE:\w+) failed on line \d'
      - '^FAIL \[ ?[\d.]+s\] (?<case>.+)'
    in: test
    # In Automake's test-suite.log, the line is the heading of the test's output. A summary has a line on both sides.
    when: {rest: '\AFAIL: \S+\n(?<test_output_follows>=+)$(?!\n.+\n=+$)|'}
    let: {event: case-fails, test_case: '{case}'}
    rank: wrapper
    title: '{case} failed[[: {how}]]'
    explanation: The program that runs the tests lists it as failed. Only its own output can say why.
    fixes:
      - description: run {case} again, with its output shown
        when: {line: '^(?:FAIL|XPASS): \S+$', 'test_output_follows|or:-': '^-$'}
        unless: {target: .}
        command: make check TESTS={case} VERBOSE=1
      - description: run {case} alone, or read its own log
    examples:
      match:
        - log: 'FAIL: test-wedge'
          says: make check TESTS=test-wedge
        - '2/9 kiln:mix / wedge FAIL 0.02s exit status 1'
      no_match: ['XFAIL: test-glaze']

  - id: test/automake-output-ends
    match: '^FAIL \S+ \(exit status: \d+\)$'
    rank: harmless
    let: {event: report-ends}
    examples:
      match: ['FAIL test-wedge (exit status: 1)']

  - id: test/script-case-failed
    match:
      - '^(?:ASSERT|FAIL|FAILED|FAILURE): ?(?<message>(?! |@|//|\d+$).+)'
    in: test
    when: {target: .}
    rank: generic
    title: '{target} failed: {message|short}'
    explanation: The test's script says which of its checks failed.
    fixes:
      - description: correct the code or the expectation
    examples:
      match:
        - log: |
            1/1 Test #1: zones ....***Failed 0.01 sec
            ASSERT:expected:<2> but was:<3>
          says: 'expected:<2> but was:<3>'

  - id: test/output-differs
    match:
      - '^@@ -\d+(?:,\d+)? \+\d'
      - '^\d+(?:,\d+)?c\d+(?:,\d+)?$'
    in: test
    when:
      record: '^--- (?<expected_file>\S+)|\z'
      rest: '\A(?=(?:.*\n)+?(?<removed>(?:-(?!--$)|<).*)|)(?=(?:.*\n)+?(?<added>[+>].*)|)'
    let: {test_details: "[[{removed}\n]][[{added}]]"}
    rank: generic
    title: 'the output of [[{target}||a test]] differs from [[{expected_file}||the expected one]]'
    explanation: The test compares two texts. These are the first lines that differ.
    fixes:
      - description: if the new output is right, update [[{expected_file}||the expected output]]; otherwise correct the code
    examples:
      match:
        - log: |
            1/1 Test #1: receipt ....***Failed 0.01 sec
            --- receipt.txt
            +++ -
            @@ -1 +1 @@
            -fare: 260
            +fare: 270
          says: differs from receipt.txt

  - id: test/skipped-or-passed
    match:
      - '^\S+ skipped (?:--|\() ?'
      - ' \.\.\. (?:skipped\b|expected failure$)'
      - '^(?:SKIPPED|XFAIL|SKIP:|XFAIL:|PASS:) '
      - '::\S+ (?:SKIPPED|XFAIL|PASSED)\b'
      - '^(?:not )?ok \d+ .*# (?:SKIP|TODO|skip)'
    rank: harmless
    examples:
      match: ["test_canvas skipped -- No module named '_tkinter'"]

  - id: test/suite-passes
    match:
      - '^\[ PASSED \] \d+ tests?\.$'
      - '^All tests passed\b'
      - '^\[doctest\] Status: SUCCESS!'
      - '^\*\*\* No errors detected'
      - '^100%: Checks: \d+, Failures: 0, Errors: 0'
      - '^=* ?\d+ passed(?:, \d+ (?:skipped|deselected|xfailed|xpassed|warnings?|rerun))* in \d'
      - '^OK \((?:\d+ tests?|skipped=\d+|expected failures=\d+)'
      - '^test result: ok\. '
      - '^Result: (?:SUCCESS|PASS)$'
      - '^Tests run: \d+, Failures: 0, Errors: 0\b'
      - '^BUILD SUCCESS(?:FUL)?\b'
    rank: harmless
    let: {event: suite-passes}
    examples:
      match: ['212 passed, 9 skipped in 14.20s']
      no_match: ['1 failed, 211 passed in 14.20s']
