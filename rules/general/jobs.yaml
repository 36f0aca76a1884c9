# What the lines of a CI service, a shell or a build tool mean for the job. docs/tests.md has the events.
format: 1
rules:
  - id: job/starts
    match:
      - '^Current runner version: '''
      - '^Running with gitlab-(?:ci-multi-)?runner \d'
      - '^travis_fold:start:(?:worker|system)_info$'
      - '^Running in Durability level: '
      - '^\[Pipeline\] Start of Pipeline$'
    rank: echo
    let: {event: job-starts}
    examples:
      match: ["Current runner version: '2.323.0'"]

  - id: job/step-starts
    match:
      - '^##\[group\]Run \S'
      - '^Starting Step #\d+(?: - ".*")?$'
      - '^##\[section\]Starting: '
      - '^##\[section\]Finishing: (?!Finalize Job)'
      - '^Executing\(%\w+\): /bin/sh -e '
      - '^Executing "step_script" stage of the job script'
      - '^~~~ Running (?:commands|script|batch script)$'
      - '^~~~ Running (?:agent|global|local|repository|plugin \S+) (?:environment|(?:pre-|post-)?checkout|(?:pre-)?command) hook$'
      - '^~~~ Preparing (?:working directory|plugins)$'
      - '^travis_time:start:\w+$'
      - '^\[.+\] \$ .* /tmp/(?:jenkins|hudson)\d+\.sh$'
      - '^\[.+\] \$ cmd /c call \S+\.bat$'
    rank: echo
    let: {event: step-starts}
    examples:
      match: ['##[group]Run make test']
      no_match: ['##[group]Running the tests']

  # GitHub shows a step's script before it runs it, and then this.
  - id: job/script-starts
    match: '^shell: \S.* .*\{0\}'
    rank: harmless
    let: {event: script-starts}
    examples:
      match: ['shell: /usr/bin/bash -e {0}']

  - id: job/container-starts
    match: '^##\[command\]\S*docker run --name \S+ --label '
    rank: harmless
    let: {event: container-starts}
    examples:
      match: ['##[command]/usr/bin/docker run --name kiln_1a --label 5b --workdir /github/workspace']

  - id: job/post-step-starts
    match:
      - '^Post job cleanup\.$'
      - '^~~~ Running (?:agent|global|local|repository|plugin \S+) (?:post-command|pre-exit|\w+-artifact) hook$'
      - '^~~~ Uploading artifacts$'
    rank: echo
    let: {event: post-step-starts}
    examples:
      match: [Post job cleanup.]

  # actions/cache and the setup actions leave this for the end, and run it only if the job is green.
  # Other actions have copied the second message, and print it whatever has happened.
  - id: job/is-green
    match:
      - '^Cache saved with (?:the )?key: '
      - '^Cache hit occurred on the primary key (?:setup-|node-cache-|dotnet-cache-).*, not saving cache'
    rank: harmless
    let: {event: job-is-green}
    examples:
      match: ['Cache saved with key: kiln-1a']
      no_match: ['Cache hit occurred on the primary key lint-1a, not saving cache.']

  - id: job/step-ends
    match: '^Finished Step #\d+(?: - ".*")?$'
    rank: echo
    let: {event: step-ends}
    examples:
      match: ['Finished Step #3 - "compile"']

  - id: job/group-ends
    match: '^##\[endgroup\]$'
    rank: harmless
    let: {event: group-ends}
    examples:
      match: ['##[endgroup]']

  - id: job/action-runs-command
    match: '^\[command\]'
    rank: harmless
    let: {event: prompt}
    examples:
      match: ['[command]/usr/bin/git version']

  - id: job/step-passes
    match:
      - '^(?:The command ".*)?" exited with 0\.$'
      - '^Child return code was: 0$'
      - '^CircleCI received exit code 0$'
    rank: echo
    let: {event: step-passes}
    examples:
      match: ['The command "make test" exited with 0.']

  - id: job/step-fails
    match:
      - '^(?:Error: )?Process completed with exit code \d'
      - '^(?:Error: )?Bash exited with code '
      - '^(?:PowerShell|Cmd\.exe) exited with code '
      - '^Script failed with exit code: -?[1-9]'
      - '^(?:\S+ )?Error: (?:.*: )?[Tt]he \S.* hook exited with status [1-9-]'
      - '^(?:\S+ )?Error: The command was interrupted by a signal'
      - '^(?:\S+ )?(?:Error: |ERROR: )?The command exited with status [1-9-]'
      - '^(?:The command ".*)?" (?:failed and )?exited with [1-9]\d*(?: during .*)?\.$'
      - '^Stage ".*" skipped due to earlier failure'
      - '^Build step ''.*'' marked build as failure'
      - '^Exited with code (?:exit status )?[1-9]\d*$'
      - '^Command exited with code -?[1-9]\d*$'
      - '^Too long with no output \(exceeded '
      - '^No output has been received in the last \d'
      - '^The job exceeded the maximum (?:time limit|log length)'
      - '^error: Bad exit status from \S+ \(%\w+\)'
      - '^dpkg-buildpackage: error: (?:fakeroot )?debian/rules \S+ (?:subprocess returned|gave error) exit status'
    rank: echo
    let: {event: step-fails}
    examples:
      match: ['Process completed with exit code 2.', 'The command "make test" exited with 2.']
      no_match: ['The command "make test" exited with 0.']

  - id: job/step-retried
    match: '^RetryHelper encountered (?:task failure|exception), will retry '
    rank: echo
    let: {event: step-retried}
    examples:
      match: ['RetryHelper encountered task failure, will retry (attempt #: 1 out of 2) after 1000 ms']

  - id: job/fails
    match:
      - '^ERROR: Job failed\b'
      - 'Done\. Your build exited with [1-9]'
      - '^ERROR: script returned exit code [1-9]'
      - '^Finished: (?:FAILURE|ABORTED|UNSTABLE)$'
      - '^ERROR: Exception\(\S+\) Config\('
      - '^Copr build error: '
      - '^ERROR: build step \d+ ".*" failed: '
      - '^ERROR: context deadline exceeded$'
      - '^E: Build failure \(dpkg-buildpackage died'
    rank: echo
    let: {event: job-fails}
    examples:
      match: ['ERROR: Job failed: exit code 2']

  - id: job/cleans-up
    match:
      - '^Running after[_ ]script(?:\.\.\.)?$'
      - '^Uploading artifacts for (?:failed|successful) job'
      - '^Saving cache for (?:failed|successful) job'
      - '^Cleaning up (?:project directory and )?file based variables$'
      - '^\[Pipeline\] End of Pipeline$'
    rank: echo
    let: {event: job-cleans-up}
    examples:
      match: [Running after_script]

  - id: job/passes
    match:
      - '^Job succeeded$'
      - 'Done\. Your build exited with 0\.'
      - '^Finished: SUCCESS$'
    rank: echo
    let: {event: job-passes}
    examples:
      match: [Job succeeded]

  - id: job/ends
    match:
      - '^Cleaning up orphan processes$'
      - '^##\[section\]Finishing: Finalize Job'
      - '^Build success$'
      - '^Status: successful$'
    rank: echo
    let: {event: job-ends}
    examples:
      match: [Cleaning up orphan processes]

  - id: job/failure-ignored
    match:
      - '^\++ true$'
      - '^\++ exit 0$'
    rank: harmless
    let: {event: failure-ignored}
    examples:
      match: ['+ true']

  - id: job/failure-retried
    match:
      - '(?i)\b(?:retrying|trying again|will retry)\b(?! with a different| \(attempt #)'
      - '(?i)^\W*attempt \d+(?: of |/)?\d* failed'
    rank: harmless
    let: {event: failure-retried}
    examples:
      match: ['The build failed, retrying in 10 seconds']

  - id: job/command-starts
    match:
      - '^(?:\S*/)?(?:\S+-)?(?:[gc]?cc|[cg]\+\+|clang(?:\+\+)?|ar|ranlib|strip|install|cp|mv|ln|rm|mkdir|touch|chmod|tar|gzip)(?:-\d+)? (?!.*: )(?:-\w|\S*[./]\w|[crsu]{2,4} )'
      - '^(?:CC|CXX|LD|AR|GEN|CCLD|CXXLD|LINK|INSTALL) \S+$'
      - '^config\.status: (?:creating|executing) '
    rank: harmless
    let: {event: command-starts}
    examples:
      match: ['ar rcs libkiln.a mix.o', 'CCLD kiln']
      no_match: ['cp: cannot stat ''kiln'': No such file or directory', 'install the package first']

  # A custom command may be called anything, and may be the last that ninja runs.
  - id: job/build-goes-on
    match:
      - '^\[\d+/\d+\] (?:Building|Compiling|Scanning) .*(?<!\.\.\.)$'
      - '^\[\d+/\d+\] (?:CC|CXX|.* -c) '
    rank: harmless
    let: {event: build-goes-on}
    examples:
      match: ['[1/9] Building C object CMakeFiles/shop.dir/cart.c.o']
      no_match: ['[1/3] Stamping the version', '[2/3] Building the release...']

  - id: job/build-links
    match: '^\[\d+/\d+\] (?:Linking (?!.*\.\.\.$)|AR |LINK |: && )'
    rank: harmless
    let: {event: build-links}
    examples:
      match: ['[5/9] Linking C executable shop']

  - id: job/failure-passed-on
    match:
      - '[Cc]ommand failed with exit code \d+\.?$'
      - '^The process ''.*'' failed with exit code \d+$'
      - '^Failed with exit code: \d+$'
      - '^(?:Error: running .*|\S+: .*) failed with exit code \d+$'
      - '^buildx failed with: '
      - '^issues found$'
      - '^Multiple errors returned$'
      - '^A complete log of this run can be found in'
      - '^FAILURE: Build failed with an exception'
      - '^BUILD FAILED in \d'
      - '^compilation terminated\.$'
      - '^\d+ errors? generated\.$'
      - '^error: could not compile '
      - '^(?:#\d+ )?ERROR: (?:failed to \w+: )*process ".*" did not complete successfully'
      - '^\*\* (?:TEST|BUILD|ARCHIVE) FAILED \*\*$'
      - '^rake aborted!$'
      - '^error: (?:build|test run) failed$'
      - 'recipe for target ''.*'' failed$'
      - '^BUILD FAILURE$'
      - '^COMPILATION ERROR :$'
      - '^FAILED TEST SUMMARY$'
      - '^user command error: '
    rank: echo
    examples:
      match: ['Command failed with exit code 1.']

  - id: job/bare-verdict
    match: '^(?:ERROR|FAILED|FAILURE|BUILD FAILED|(?:\*+ ?)?Build failed)[.!]?$'
    in: failure
    rank: echo
    examples:
      match: [BUILD FAILED]

  - id: job/nothing-failed
    match:
      - '^##\[group\]'
      - ' problems? \(0 errors, '
      - '(?i)^failed:? 0(?: tests)?$'
      - '(?i)^(?:# )?(?:FAIL|ERROR|XFAIL): 0$'
      - '(?i)\b0 (?:failed|failures|errors)\b(?<![1-9] failed, 0 errors)(?<![1-9] failures, 0 errors)$'
    rank: harmless
    examples:
      match: ['Failed: 0 Tests', '# FAIL: 0']

  - id: job/chatter
    match:
      - 'travis_(?:time|fold):(?:start|end):'
      - '^section_(?:start|end):\d+:'
      - '^\[Pipeline\] '
      - '^(?:---|\+\+\+|~~~) :[\w+-]+: '
      - '^RPM build errors:$'
      - '^(?:Recording test results|Archiving artifacts)$'
      - '^(?:Task|Description|Version|Author|Help) : '
      - '^info Visit https://yarnpkg\.com/'
      - '^\(See full trace by running task with --trace\)$'
      - '^(?:code ELIFECYCLE|errno \d+|Exit status \d+|command failed|command sh -c .*)$'
      - '^(?!.*\b[1-9]\d* (?:fail|error)).*\b0 failed[,;] '
      - '^Lifecycle script `.*` failed with error'
      - '^Failed at the \S+ \S+ script'
      - '^This is probably not a problem with npm'
      - '^Test failed\. See above for more details'
      - '/_logs/\S+-debug(?:-\d+)?\.log$'
      - '^To see the full stack trace of the errors, re-run Maven'
      - '^Re-run Maven using the -X switch'
      - '^For more information about the errors and possible solutions'
      - '^\[Help \d\] http'
    rank: harmless
    examples:
      match: ['section_end:1700000000:step_script', '[Pipeline] // stage']

  - id: job/stopped
    match:
      - '^The operation was canceled\.$'
      - '^The runner has received a shutdown signal'
      - 'has exceeded the maximum execution time of '
      - '^The action .*has timed out'
      - '^The task has timed out\.$'
      - '^The Operation will be canceled\. The next steps'
      - '^We stopped hearing from agent '
    in: failure
    rank: generic
    title: the CI service stopped the job
    explanation: It was cancelled, ran out of time, or lost its machine. The lines before this one show how far it got.
    fixes:
      - description: if the last step hangs or is slow, fix that or raise the job's time limit; otherwise run the job again
    examples:
      match: ['##[error]The operation was canceled.']

  - id: job/cancelled
    match:
      - '^ERROR: Job failed: canceled'
      - '^# Received cancellation signal, interrupting$'
    title: the CI service cancelled the job
    explanation: Someone stopped it, a newer run replaced it, or it ran out of time. The lines before this one show how far it got.
    fixes:
      - description: if the last step hangs or is slow, fix that or raise the job's time limit; otherwise run the job again
    examples:
      match: ['ERROR: Job failed: canceled']

  - id: job/runner-failed
    match: '^ERROR: Job failed(?: \(system failure\): (?<reason>.+)|: (?<reason>(?:failed to pull image|prepare environment|invalid ).*))'
    rank: generic
    title: 'the runner could not run the job: {reason|short}'
    explanation: The fault is in the runner, its machine or the job's image, and not in the build.
    fixes:
      - description: run the job again; if it fails in the same way, check the job's image and the runner's settings
    examples:
      match:
        - log: 'ERROR: Job failed (system failure): prepare environment: exit status 1'
          says: prepare environment
      no_match: ['ERROR: Job failed: exit code 1']

  - id: job/hook-failed
    match: '^(?<hook>\w[^.]*(?:\.[^.]+)*)\.*\.\.\.\.\.Failed$'
    when: {rest: '^- hook id: (?<id>\S+)'}
    title: the pre-commit hook {hook} failed
    explanation: It found a fault, or changed a file. Its output follows this line.
    fixes:
      - description: run it, correct what it reports, and commit what it changes
        command: pre-commit run {id} --all-files
    examples:
      match:
        - log: |
            clang-format.............Failed
            - hook id: clang-format
          says: pre-commit run clang-format

  - id: job/clang-tidy-failed
    match: 'error: (?<message>.+) \[(?<check>[a-z][\w.-]+)[\w.,-]*,-warnings-as-errors\]'
    refines: compile/error
    title: 'clang-tidy''s check {check} fails: {message}'
    explanation: The code compiles, but WarningsAsErrors in .clang-tidy, or --warnings-as-errors, makes this check fatal.
    fixes:
      - description: correct the code at that line; clang-tidy --fix can do that for many checks
      - description: if the code is right as it is, end the line with // NOLINT({check})
    examples:
      match:
        - log: "mix.cc:8:3: error: use nullptr [modernize-use-nullptr,-warnings-as-errors]"
          says: NOLINT(modernize-use-nullptr)
      no_match: ['mix.cc:8:3: error: the clay is too wet']

  - id: job/clang-format-failed
    match: '^(?<source>\S+?):\d+:\d+: error: code should be clang-formatted'
    refines: [compile/error, compile/warning-as-error]
    title: '{source|basename} is not formatted as clang-format would'
    same: clang-format
    explanation: The job only checks the format. Versions of clang-format differ, so use the job's.
    fixes:
      - description: format it, and any other file that the log names
        command: clang-format -i {source}
    examples:
      match:
        - log: 'mix.cc:8:3: error: code should be clang-formatted [-Wclang-format-violations]'
          says: clang-format -i mix.cc
      no_match: ['mix.cc:8:3: error: the clay is too wet']

  - id: job/gradle-failed
    match: '^Execution failed for task ''(?<task>[^'']+)''\.$'
    when: {rest: '\A.*\n(?<reason>(?!\* ).+)|'}
    follows: [test/*, java/*, compile/*]
    if_green: warn
    known: false
    rank: generic
    title: 'the Gradle task {task} failed[[: {reason|short}]]'
    explanation: This is all that Gradle says of it; the task's own output stands above.
    examples:
      match:
        - log: |
            Execution failed for task ':kiln:javadoc'.
            Javadoc generation failed.
          says: Javadoc generation failed

  - id: job/input-not-made
    raised: [missing]
    known: false
    confidence: medium
    title: '{line}'
    explanation: >-
      The script went on after this error, and then missed {missing}, which the error or its command
      names.
    fixes:
      - description: correct this first; {missing} is probably missing because of it
      - description: start the script with set -e, so that it stops at the first command that fails
    examples:
      match:
        - log: |
            + glazer --out gen/colours.h
            glazer: error: the palette has no blue
            + cp gen/colours.h include
            cp: cannot stat 'gen/colours.h': No such file or directory
          says: [the palette has no blue, colours.h]
      no_match:
        - |
          glazer: error: the palette has no blue
          cp: cannot stat 'gen/colours.h': No such file or directory

  - id: job/step-failed
    raised: [message, gist]
    known: false
    rank: generic
    confidence: low
    title: '{message}'
    same: '{gist}'
    explanation: >-
      The job failed in a step where no build tool reported a failure. This is the last real error
      that the step printed, or else its last line.
    examples:
      match:
        - log: |
            The tariff is out of date: error in line 4
            Process completed with exit code 1.
          says: The tariff is out of date
