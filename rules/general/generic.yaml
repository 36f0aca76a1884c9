# Findings that buildlint raises itself, when no pattern speaks or the log as a whole does.
format: 1
tables:
  exit_signals:
    - {status: '130', name: SIGINT, meaning: It was interrupted.}
    - status: '132'
      name: SIGILL
      meaning: Most often that is code compiled for a newer CPU, for example with AVX.
    - {status: '134', name: SIGABRT, meaning: 'It aborted itself, as a failed assertion does.'}
    - status: '137'
      name: SIGKILL
      meaning: Most often that is the kernel's out-of-memory killer, or a job's time limit.
    - {status: '139', name: SIGSEGV, meaning: It crashed; run it under gdb for a backtrace.}
    - {status: '143', name: SIGTERM, meaning: 'Something stopped it, such as a time limit.'}
rules:
  - id: unknown/failure
    raised: [message, gist]
    known: false
    rank: generic
    confidence: low
    title: '{message}'
    same: '{gist}'
    explanation: >-
      No rule knows this failure. This is the first line of it that says what went wrong[[; the
      command ended with status {exit}]].
    fixes:
      - description: 'as the message says: {stated_cure}'
        when: {stated_cure: .}
      - description: >-
          the program that this step runs may not be executed: give it the permission with chmod +x, or
          reinstall it
        when:
          line: '^Permission denied$'
          kind: 'action'
        guess: true
      - description: see the whole command, and keep its sandbox to run it again by hand
        for: bazel
        when: {kind: action}
        command: bazel build --verbose_failures --sandbox_debug {target|label}
        check: true
      - description: >-
          this line only repeats an earlier error: look above it, and if the first was printed by an
          earlier run, start afresh to see it again
        for: bazel
        when: {line: 'Analysis of target .* failed; build aborted\W*(?:Analysis failed)?$|its package is in error|contains errors'}
        command: bazel shutdown
      - description: >-
          if the build files did not change, a version did: go back to the previous Bazel in .bazelversion,
          or upgrade the rule sets to releases made for this one
        for: bazel
        when: {kind: '^(?:error|fetch)$'}
        unless: {owner: workspace}
      - description: build the failing step alone, with its command shown
        for: cmake
        when: {kind: action}
        command: cmake --build {build_directory|or:build} --verbose[[ --target {cmake_target}]]
        check: true
    examples:
      match:
        - log: |
            ERROR: /src/shop/BUILD:3:8: Executing genrule //:prices failed: (Exit 3): bash failed: error executing Genrule command (from target //:prices) /bin/bash -c ./tally

            tally: the ledger is out of balance
          says: [the ledger is out of balance, status 3, '--sandbox_debug //:prices']
        - log: "ERROR: Analysis of target '//:prices' failed; build aborted"
          says: only repeats an earlier error
        - log: |
            ERROR: /src/shop/BUILD:3:8: Executing genrule //:prices failed: (Exit 1): bash failed: error executing Genrule command (from target //:prices) /bin/bash -c ./tally
            Permission denied
          says: 'chmod +x'
      no_match:
        - |
          INFO: From Executing genrule //:prices:
          tally: error: the ledger is out of balance
          INFO: Build completed successfully, 2 total actions

  - id: unknown/silent-failure
    raised: [status]
    known: false
    confidence: low
    title: 'the command ended with status {status}[[ ({status|lookup:exit_signals:status:name})]]'
    explanation: >-
      Its output does not say why.[[ {status|lookup:exit_signals:status:meaning}]]

  - id: log/cut-off
    raised: [status]
    severity: warning
    confidence: medium
    title: the log stops in the middle of a build[[, which ended with status {status}]]
    explanation: >-
      The last step is followed by no closing line. The build was interrupted or killed (a time
      limit, the out-of-memory killer), or only part of its output was saved.
    fixes:
      - description: check the job's time and memory limits, then run the build again
    examples:
      match:
        - |
          [1/9] Building C object CMakeFiles/shop.dir/cart.c.o
          [2/9] Building C object CMakeFiles/shop.dir/till.c.o
      no_match:
        - |
          [1/2] Building C object CMakeFiles/shop.dir/cart.c.o
          [2/2] Linking C executable shop

  - id: compiler/warning
    raised: [message, flag]
    severity: warning
    title: '{message}'
    explanation: The compiler accepted this code, but warns about it.
    examples:
      match:
        - log: "cart.c:4:9: warning: unused variable 'total' [-Wunused-variable]"
          says: unused variable 'total'
