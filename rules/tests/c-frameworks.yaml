# GoogleTest, Catch2, doctest, Boost.Test, Check and cmocka. docs/tests.md has the events and variables.
format: 1
rules:
  - id: test/gtest-starts
    match: '^\[ RUN \] (?<case>\S+)'
    rank: harmless
    let:
      event: case-starts
      test_case: '{case}'
      test_filter: '{case}'
      test_variable: GTEST_FILTER={case}
    examples:
      match: ['[ RUN ] Mix.Wedge']

  - id: test/gtest-passes
    match:
      - '\[ OK \] (?<case>\S+)'
      - '\[ SKIPPED \] (?<case>\S+) \('
    rank: harmless
    let: {event: case-passes}
    examples:
      match: ['[ OK ] Mix.Wedge (0 ms)']

  - id: test/gtest-failed
    aliases: test/assertion-failed
    match:
      - '(?<test_file>^(?:/|[A-Z]:[/\\])[^:]+|(?:\b[A-Z]:)?[^\s:]+):(?<test_line>\d+): Failure$'
      - '^unknown file: (?:Failure$|error: (?<first>.+))'
      - '^(?<test_file>.+)\((?<test_line>\d+)\): error: (?<first>Expected equality.*|Value of: .+|Expected: \(.+)'
    in: test
    when:
      record:
        - '^\[ (?:RUN|FAILED) \] (?<name>[^\s,]+\.[^\s,]+)|\z'
        - '\A(?:(?:(?!\[ RUN \]).*\n)*\[-{10}\] \d+ tests? from (?<suite>[\w/]+)(?:, where .*)?$)?'
      rest: '\A.*\n?(?<message>(?:(?!\[ (?:FAILED|RUN|OK) \]|.*: Failure$|Stack trace:|={20}).+\n?){0,6})'
      text: >-
        \A(?:Expected equality of these values:\n(?:(?<left>(?&literal))\n(?:Which is: .+\n)?|(?<left>.+)\n(?:Which
        is: (?<left_value>.+)\n)?)(?:(?<right>(?&literal))$|(?<right>.+)(?:\nWhich is: (?<right_value>.+))?)|The
        difference between .+, where\n(?:(?<left>(?&literal)) evaluates to .+|(?<left>.+) evaluates to
        (?<left_value>.+)),\n(?:(?<right>(?&literal)) evaluates to .+|(?<right>.+) evaluates to (?<right_value>.+)),
        and$|Value of: (?<checked>.+)\n(?:Expected: (?<wanted>.+)\n(?:.+\n)*?)?Actual:
        (?<got>.+)|(?:Failed\n)?(?<said>.+))(?(DEFINE)(?<literal>-?\d[\w.]*|nullptr|NULL))
    let:
      event: case-fails
      text: "[[{first}\n]][[{message}||it reports a failure]]"
      test_case: ['{name}', '{suite}']
      test_filter: ['{name}', '{suite}.*']
      test_variable: GTEST_FILTER={test_filter}
      test_details: '[[{first}||]][[{message}]]'
      values:
        - '{left|short} is {left_value|short}, but {right|short} is {right_value|short}'
        - '{left|short} is {left_value|short}, expected {right|short}'
        - '{right|short} is {right_value|short}, expected {left|short}'
        - '{left|short} is not {right|short}'
        - '{checked|short} is {got|short}[[, expected: {wanted|short}]]'
        - '{said}'
    rank: generic
    title: '[[{name}||the set-up or tear-down of {suite}||a check]] failed: {values}'
    same: '[[{test_file}:{test_line}||{said}]]'
    explanation: &not-as-expected The test ran, and a result was not the expected one.
    fixes:
      - &gtest-alone
        description: run the test program with --gtest_filter={name}
        unless: {target: .}
      - &correct
        description: correct the code or the expectation[[ at {test_file|basename}:{test_line}]]
    examples:
      match:
        - log: |
            [ RUN      ] Mix.Wedge
            mix_test.cc:8: Failure
            Expected equality of these values:
              weight
                Which is: 4
              3
            [  FAILED  ] Mix.Wedge (0 ms)
          says: ['weight is 4, expected 3', --gtest_filter=Mix.Wedge]
        - log: |
            1/1 Test #1: mix ....***Failed 0.01 sec
            [----------] 2 tests from Mix
            mix_test.cc:8: Failure
            Failed
          says: [the set-up or tear-down of Mix failed, 'GTEST_FILTER=Mix.*']

  - id: test/gtest-listed
    aliases: test/assertion-failed
    match: '^\[ FAILED \] (?<name>[\w/]+\.[\w/]+)(?:, where .*)?(?: \(\d+ ms\))?$'
    in: failure
    follows: [test/*, crash/*]
    rank: generic
    let:
      test_case: '{name}'
      test_filter: '{name}'
      test_variable: GTEST_FILTER={name}
    title: '{name} failed'
    explanation: GoogleTest lists it as failed, but the log does not have the check that did.
    fixes: [*gtest-alone]
    examples:
      match:
        - |
          1/1 Test #1: mix ....***Failed 0.01 sec
          [  FAILED  ] Mix.Wedge

  - id: test/gtest-run-failed
    match: '^\d+ FAILED TESTS?$'
    rank: echo
    examples:
      match: [1 FAILED TEST]

  - id: test/gtest-ends
    match: '^\[={10}\] \d+ tests? from .* ran\.'
    rank: harmless
    let: {event: report-ends}
    examples:
      match: ['[==========] 3 tests from 1 test suite ran. (0 ms total)']

  - id: test/catch2-starts
    match: '^-------------------------------------------------------------------------------$'
    rank: harmless
    let: {event: case-starts}
    examples:
      match: ['-------------------------------------------------------------------------------']

  - id: test/catch2-failed
    match: '^(?<test_file>.+?)(?::(?<test_line>\d+)|\((?<test_line>\d+)\)): FAILED:$'
    in: test
    when:
      record: '\A(?:(?:.*\n)*-{79}\n(?<heading>(?!-{79}).+)\n(?=(?<next>(?!-{79})(?<next_word>\S+).*)|)(?:.+\n){0,8}?-{79}\n.+\n\.{79}$)?'
      # The line after a long name is its rest, if that would not have fitted; or else a section.
      unwrapped|or:-: '\A.{80,}\n(?<start>.+)\n(?<end>.+)|'
      rest: '\A.*\n?(?<message>(?:(?![-=]{20}|.*: FAILED:$).+\n?){0,6})'
      message|or:-: '\A(?:(?<check>[A-Z_]+\(.*)\n)?(?:.*\n)*?(?:with expansion:|due to .*:|with messages?:)\n(?<values>.+)|'
    let:
      event: case-fails
      unwrapped: "{heading} {next_word}\n{heading}\n{next}"
      name: ['{start} {end}', '{heading}']
      test_case: '{name}'
      test_argument: ['{start|escape}*', '{heading|escape}']
      test_details: '{message}'
    rank: generic
    title: '[[{name}||a check]] failed[[: {check|short} with {values|short}||: {values|short}]]'
    same: '{test_file}:{test_line}'
    explanation: *not-as-expected
    fixes:
      - description: run the test program with "{test_argument}" as its argument
        unless: {target: .}
      - *correct
    examples:
      match:
        - log: |
            mix_test.cc:8: FAILED:
              REQUIRE( weight == 3 )
            with expansion:
              4 == 3
          says: 4 == 3
        - log: |
            -------------------------------------------------------------------------------
            wedges clay that has stood in the cellar of the old pottery for a whole winter
            and more
            -------------------------------------------------------------------------------
            mix_test.cc:7
            ...............................................................................
            mix_test.cc:8: FAILED:
              REQUIRE( weight == 3 )
          says: [winter and more failed, 'whole winter*"']

  - id: test/failed-as-expected
    match:
      - '^test cases: \d+(?: \| \d+ passed)? \| \d+ failed as expected$'
      - '^(?:Failed as expected|Allowed to fail|Failed exactly \d+ times as expected) so marking it as not failed'
    rank: harmless
    let: {event: case-passes}
    examples:
      match: [Failed as expected so marking it as not failed]

  - id: test/doctest-starts
    match:
      - '^TEST CASE: (?<case>.+)'
    rank: harmless
    let: {event: case-starts, test_case: '{case}', test_argument: '--test-case={case|escape:?}'}
    examples:
      match: ['TEST CASE: wedges clay']

  - id: test/doctest-failed
    match: '^(?<test_file>.+?)(?::(?<test_line>\d+)|\((?<test_line>\d+)\)): (?:FATAL )?ERROR: (?<check>(?:CHECK|REQUIRE)\w*\(.* \)|test case (?:THREW|CRASHED).*)'
    in: test
    when:
      record: '^(?:TEST CASE: (?<name>.+)|(?<name>(?<scenario>Scenario: .+)))|\z'
      rest: '\A.*\n?(?<message>(?:(?:values|logged): .+\n?){0,3})'
      message|or:-: '^values: \w+\( (?<values>.+) \)$|'
    let:
      event: case-fails
      test_case: '{name}'
      test_argument: &doctest-argument ['--test-case=*{scenario|escape:?}', '--test-case={name|escape:?}']
      test_details: '{message}'
    rank: generic
    title: '[[{name}||a check]] failed: {check|short}[[ with {values|short}]]'
    same: '{test_file}:{test_line}'
    explanation: *not-as-expected
    fixes:
      - description: run the test program with "{test_argument}"
        unless: {target: .}
      - *correct
    examples:
      match:
        - log: |
            TEST CASE:  wedges clay
            mix_test.cc:8: ERROR: CHECK( weight == 3 ) is NOT correct!
              values: CHECK( 4 == 3 )
          says: [wedges clay, 4 == 3]

  # Any program may log such a line, so it marks no failed case.
  - id: test/doctest-message
    match: '^(?<test_file>.+?)(?::(?<test_line>\d+)|\((?<test_line>\d+)\)): (?:FATAL )?ERROR: (?<said>.+)'
    in: test
    when:
      record: '^={79}\n.+:\n(?:.+\n){0,2}?(?:TEST CASE: (?<name>.+)|(?<name>(?<scenario>Scenario: .+)))'
    let: {test_case: '{name}', test_argument: *doctest-argument}
    rank: generic
    title: '{name} failed: {said}'
    same: '{test_file}:{test_line}'
    explanation: *not-as-expected
    fixes: [*correct]
    examples:
      match:
        - log: |
            1/1 Test #1: mix ....***Failed 0.01 sec
            ===============================================================================
            mix_test.cc:7:
              Scenario: wedges clay
            mix_test.cc:8: FATAL ERROR: the clay is too wet
          says: 'Scenario: wedges clay failed: the clay is too wet'

  - id: test/boost-failed
    match: '^(?:unknown location\(0\)|(?<test_file>.+?)(?::(?<test_line>\d+)|\((?<test_line>\d+)\))): (?:fatal )?error: in "(?<case>[^"]+)": (?<message>.+)'
    in: test
    when:
      rest:
        - '\A.*\n(?<test_file>.+)\((?<test_line>\d+)\): last checkpoint|'
        - '\A.*\n?(?<more>(?:(?!.*: (?:(?:fatal )?error:|last checkpoint|Leaving test|info:)|\*\*\* |={20}).+\n?){0,4})'
    let:
      test_details: '{more}'
      event: case-fails
      test_case: '{case}'
      test_variable: BOOST_TEST_RUN_FILTERS={case}
    rank: generic
    title: '{case} failed: {message}'
    same: '[[{test_file}:{test_line}||{message}]]'
    explanation: *not-as-expected
    fixes:
      - description: run the test program with --run_test={case}
        unless: {target: .}
      - *correct
    examples:
      match:
        - log: 'mix_test.cc(8): error: in "mix/wedge": check weight == 3 has failed [4 != 3]'
          says: [4 != 3, --run_test=mix/wedge]

  - id: test/filecheck-failed
    match: '^(?<test_file>.+?):(?<test_line>\d+):\d+: error: (?<prefix>[\w-]+): (?<why>(?:expected string not found|excluded string found) in input|is not on the line after the previous match)'
    rank: generic
    refines: compile/error
    title: 'the {prefix} line of {test_file|basename} fails: {why}'
    explanation: FileCheck compares a program's output with the patterns in the test's file.
    fixes: [*correct]
    examples:
      match:
        - log: 'mix.ll:8:10: error: CHECK-NEXT: expected string not found in input'
          says: the CHECK-NEXT line of mix.ll fails
      no_match: ['mix.c:8:10: error: the clay is too wet']

  # Check's lines have no word of their own, but its count comes first.
  - id: test/check-reports
    match: '^\d\d?%: Checks: \d+, Failures: \d'
    rank: echo
    let: {event: report-starts}
    examples:
      match: ['50%: Checks: 2, Failures: 1, Errors: 0']

  - id: test/check-failed
    match: '^(?<test_file>/[^:]+|[^\s:]+):(?<test_line>\d+):[FE]:(?<group>[^:]*):(?<case>[^:]+):\d+: (?:\(after this point\) )?(?<message>.+)'
    in: test
    let:
      event: case-fails
      test_case: '{case}'
      test_variable: CK_RUN_CASE={group}
    rank: generic
    title: '{case} failed: {message}'
    same: '{test_file}:{test_line}'
    explanation: *not-as-expected
    fixes:
      - description: run the test program with CK_RUN_CASE={group}, and with CK_FORK=no under a debugger
        unless: {target: .}
      - *correct
    examples:
      match:
        - log: |
            50%: Checks: 2, Failures: 1, Errors: 0
            mix_test.c:8:F:core:wedge:0: Assertion 'weight == 3' failed: weight == 4, 3 == 3
          says: [weight == 4, CK_RUN_CASE=core]

  - id: test/cmocka-failed
    match: '^\[ LINE \] --- (?<test_file>[^:]+):(?<test_line>\d+): error: (?<said>.+)'
    in: test
    when:
      record:
        - '^\[ (?:RUN|FAILED) \] (?<name>\w+)$|\z'
        - '^--- (?<values>.+)|\z'
    let: {event: case-fails, test_case: '{name}'}
    rank: generic
    title: '[[{name}||a check]] failed: [[{values}||{said}]]'
    same: '{test_file}:{test_line}'
    explanation: *not-as-expected
    fixes: [*correct]
    examples:
      match:
        - log: |
            [ RUN      ] wedge
            [  ERROR   ] --- 0x4 != 0x3
            [   LINE   ] --- mix_test.c:8: error: Failure!
            [  FAILED  ] wedge
          says: ['wedge failed: 0x4 != 0x3', 'mix_test.c:8']
