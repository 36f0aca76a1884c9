# TAP, Perl, Ruby, Elixir, PHP, JavaScript and .NET. docs/tests.md has the events and variables.
format: 1
rules:
  - id: test/tap-failed
    match: '^not ok \d+ (?:- )?(?<case>(?!.*# (?i:todo|skip)).+?)(?: # .*| in \d+ ?m?s)?$'
    in: test
    when:
      rest:
        - >-
          \A(?:.*\n){1,5}?.*(?:in test file |# at |location: ')(?<test_file>[^\s,:]+)(?:,? line |:)(?<test_line>\d+)|
        - '\A.*\n(?:# \(?(?:in test file|from function) .*\n)*(?<more>(?:# .+\n?){0,4})|'
    let: {event: case-fails, test_case: '{case}', test_details: '{more}'}
    rank: wrapper
    title: '{case} failed'
    explanation: &not-as-expected The test ran, and a result was not the expected one.
    fixes:
      - &correct
        description: correct the code or the expectation[[ at {test_file|basename}:{test_line}]]
    examples:
      match:
        - log: |
            not ok 2 wedges clay
            # (in test file mix.bats, line 8)
          says: [wedges clay failed, 'mix.bats:8']
      no_match: ['not ok 2 - glazes # TODO no kiln yet']

  - id: test/perl-failed
    match: '^# Failed test (?:''(?<case>.*)''$|at (?<test_file>\S+) line (?<test_line>\d+)\.$)'
    in: test
    when:
      rest:
        - '\A.*\n# at (?<test_file>\S+) line (?<test_line>\d+)|'
        - '\A(?:.*\n){1,2}?# got: (?<got>.+)\n# expected: (?<wanted>.+)|'
    let: {event: case-fails, test_case: ['{case}', '{test_file}']}
    rank: generic
    title: '{test_case} failed[[: got {got|short}, expected {wanted|short}]]'
    same: '[[{test_file}:{test_line}||{case}]]'
    explanation: *not-as-expected
    fixes:
      - description: run {test_file} again
        unless: {target: .}
        command: prove -lv {test_file}
      - *correct
    examples:
      match:
        - log: |
            #   Failed test 'wedges clay'
            #   at t/mix.t line 8.
            #          got: '4'
            #     expected: '3'
          says: ["got '4', expected '3'", prove -lv t/mix.t]

  - id: test/minitest-failed
    match: '^(?<case>[A-Z][\w:]*#test_.*?)(?: \[(?<test_file>[^\]]+):(?<test_line>\d+)\]:?|:)$'
    in: test
    when: {rest: '\A.*\n?(?<message>.*)(?:\n(?<more>Actual: .+))?'}
    let: {event: case-fails, test_case: '{case}'}
    rank: generic
    title: '{test_case} failed[[: {message|short}]][[, {more|short}]]'
    explanation: *not-as-expected
    fixes: [*correct]
    examples:
      match:
        - log: |
            1) Failure:
            MixTest#test_wedge [mix_test.rb:8]:
            Expected: 3
              Actual: 4
          says: ['MixTest#test_wedge failed: Expected: 3, Actual: 4', 'mix_test.rb:8']

  - id: test/rspec-failed
    match: '^Failure/Error:'
    in: test
    when:
      before: '^\d+\) (?<name>.+)\z|\z'
      rest:
        - '^# (?<test_file>\S+_spec\.rb):(?<test_line>\d+)|\z'
        - '\A.*\n?(?<more>(?:(?!# ).+\n?){0,3})'
    let: {event: case-fails, test_case: '{name}', test_details: '{more}'}
    rank: generic
    title: '[[{name}||an example]] failed'
    same: '[[{test_file}:{test_line}||{name}]]'
    explanation: *not-as-expected
    fixes:
      - description: run it again
        unless: {target: .}
        command: rspec {test_file}:{test_line}
      - *correct
    examples:
      match:
        - log: |
            1) mix wedges clay
               Failure/Error: expect(weight).to eq 3
                 expected: 3
                      got: 4
               # ./mix_spec.rb:8:in `block (2 levels) in <top (required)>'
          says: [mix wedges clay failed, 'rspec ./mix_spec.rb:8']

  - id: test/exunit-failed
    match: '^\d+\) (?:doc)?test (?<case>.+) \([A-Z][\w.]*\)$'
    in: test
    when:
      rest: '\A.*\n(?<test_file>\S+\.exs):(?<test_line>\d+)\n?(?<more>(?:(?!stacktrace).+\n?){0,4})|'
    let: {event: case-fails, test_case: '{case}', test_details: '{more}'}
    rank: generic
    title: '{case} failed'
    explanation: *not-as-expected
    fixes:
      - description: run it again
        unless: {target: .}
        command: mix test {test_file}:{test_line}
    examples:
      match:
        - log: |
            1) test wedges clay (Kiln.MixTest)
               test/mix_test.exs:8
               stacktrace:
          says: 'mix test test/mix_test.exs:8'

  - id: test/phpunit-failed
    match: '^\d+\) (?<case>[\w\\]*[Tt]est::(?<method>\w+))(?: with data set .*)?$'
    in: test
    when:
      rest: ['\A.*\n(?<message>.+)|', '^(?<test_file>\S+[Tt]est\.php):(?<test_line>\d+)$|\z']
    let: {event: case-fails, test_case: '{case}'}
    rank: generic
    title: '{case} failed[[: {message|short}]]'
    explanation: *not-as-expected
    fixes:
      - description: run {method} again
        unless: {target: .}
        command: vendor/bin/phpunit --filter {method}
      - *correct
    examples:
      match:
        - log: |
            There was 1 failure:
            1) Kiln\MixTest::testWedge
            Failed asserting that 4 is identical to 3.
            /src/kiln/MixTest.php:8
          says: [4 is identical to 3, --filter testWedge]

  # Its cases are merely numbered, so only the first can be told from other text.
  - id: test/mocha-failed
    match: '^(?<count>\d+) failing$'
    in: test
    when:
      rest:
        - '\A.*\n1\) (?:(?:.*\n){0,5}?(?<name>.+):\n(?<message>.+)(?:(?<=:)\n(?<values>.+))?)|'
        - '^at (?:.* \()?(?!\S*node_modules|node:)(?<test_file>[^\s:()]+):(?<test_line>\d+):\d+\)?$|\z'
    let: {event: case-fails, test_case: '{name}', test_details: '{values}'}
    rank: generic
    title: '[[{name}||{count} of the tests]] failed[[: {message|short}]]'
    explanation: *not-as-expected
    fixes: [*correct]
    examples:
      match:
        - log: |
            1 failing
            1) mix
                 wedges clay:
               AssertionError: expected 4 to equal 3
                at Context.<anonymous> (test/mix.js:8:18)
          says: ['wedges clay failed: AssertionError: expected 4 to equal 3', 'mix.js:8']

  - id: test/jest-failed
    match:
      - '^● (?!Console$|\(|.* \d[\d.]*ms |Validation Warning|Deprecation Warning|\S+\.(?:service|socket|mount) )(?<case>.+)$'
      - '^FAIL (?:\S+ )?\S+\.[cm]?[jt]sx? > (?<case>.+)'
    in: test
    when:
      rest:
        - '\A(?:.*\n(?<message>.+)\n?(?<more>(?:(?:Expected|Received).*\n?){0,3}))?'
        - '^(?:at|❯) (?:.* \()?(?!\S*node_modules|node:)(?<test_file>[^\s:()]+):(?<test_line>\d+):\d+\)?$|\z'
    let:
      event: case-fails
      test_case: '{case}'
      test_details: '{more}'
    rank: generic
    title: '{case} failed[[: {message}]]'
    same: '[[{test_file}:{test_line}||{message}||{case}]]'
    explanation: *not-as-expected
    fixes: [*correct]
    examples:
      match:
        - log: |
            ● mix › wedges clay
              expect(received).toBe(expected)
              Expected: 3
              Received: 4
                at Object.toBe (src/mix.test.js:8:18)
          says: mix.test.js:8

  - id: test/playwright-failed
    match: '^\d+\) (?:\[[^\]]+\] › )?(?<test_file>[^\s:]+):(?<test_line>\d+):\d+ › (?<case>.+?)(?: (?:─)+)?$'
    in: test
    when: {rest: '\A.*\n(?<message>.+)\n?(?<more>(?:(?:Expected|Received).*\n?){0,3})|'}
    let: {event: case-fails, test_case: '{case}', test_details: '{more}'}
    rank: generic
    title: '{case} failed[[: {message|short}]]'
    same: '{test_file}:{test_line}'
    explanation: *not-as-expected
    fixes:
      - description: run it again
        unless: {target: .}
        command: npx playwright test {test_file}:{test_line}
    examples:
      match:
        - log: |
            1) [chromium] › mix.spec.ts:8:5 › wedges clay ───
              Test timeout of 30000ms exceeded.
          says: 'playwright test mix.spec.ts:8'

  - id: test/dotnet-failed
    match:
      - '^(?:\[xUnit\.net \S+\] )?(?<case>\w+\.[\w.]+)(?:\(.*\))? \[FAIL\]$'
      - '^Failed (?<case>[\w.]+)(?:\(.*\))? \[(?:< )?\d+ m?s?(?: \d+ s)?\]$'
    in: test
    when: {rest: '\A.*\n(?:Error Message:\n)?(?<more>(?:(?!Stack Trace).+\n?){0,4})|'}
    let: {event: case-fails, test_case: '{case}', test_details: '{more}'}
    rank: generic
    title: '{case} failed'
    explanation: *not-as-expected
    fixes:
      - description: run {case} again
        unless: {target: .}
        command: dotnet test --filter {case}
    examples:
      match:
        - log: 'Kiln.MixTest.Wedge [FAIL]'
          says: dotnet test --filter Kiln.MixTest.Wedge

  # Some failures above have no words long enough to search a big log for. These stand next to them.
  - id: test/failure-nearby
    match:
      - '^(?:\d+\) )?Failure:$'
      - '^(?:\d+\) )?Error:$'
      - '^stacktrace:$'
      - '^Error: expect\('
      - '^Error: (?:page|locator|browser\w*)\.\w+: '
      - '^Test timeout of \d+ms exceeded'
      - '^Error Message:$'
    in: test
    rank: echo
    let: {event: failure-nearby}
    examples:
      match: ['1) Failure:']

  - id: test/run-failed
    match:
      - '^# \((?:in test file|from function) '
      - '^failureType: '''
      - ' assertions, (?:[1-9]\d* failures|0 failures, [1-9]\d* errors)'
      - '^\d+ errors?, listed below:$'
      - '^\[ FAILED \] \d+ tests?, listed below:$'
      - '^Dubious, test returned '
      - '^========DIFF========$'
      - '^Test Suites: [1-9]\d* failed'
    rank: echo
    examples:
      match: ['2 runs, 2 assertions, 1 failures, 0 errors, 0 skips']
      no_match: ['2 runs, 2 assertions, 0 failures, 0 errors, 0 skips']
