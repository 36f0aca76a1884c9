# Tests under ctest.
format: 1
tables:
  ctest_signals:
    - {word: SegFault, meaning: 'SegFault, SIGSEGV'}
    - {word: Numerical, meaning: 'SIGFPE, as from a division by zero'}
    - {word: Subprocess aborted, meaning: 'Subprocess aborted, SIGABRT'}
rules:
  - id: ctest/test-not-built
    match: '(?:Could not find executable|Unable to find executable:) (?<program>.+)'
    title: the test program {program|basename} has not been built
    same: not built
    let: {rerun_first: 'no'}
    explanation: >-
      ctest only runs tests, it does not build them. A name that ends in _NOT_BUILT stands for a target whose tests
      could not be listed for that reason.
    fixes:
      - &build
        description: >-
          build the tests first, then run ctest; if they are left out of "all", name their target with --target
        command: cmake --build {build_directory|or:build} && ctest --test-dir {build_directory|or:build}
      - &configuration
        description: with Visual Studio or Xcode, give ctest the configuration that you built, as in -C Debug
      - description: write add_test(NAME name COMMAND target), so that CMake fills in the program's path
    examples:
      match:
        - |
          Could not find executable /src/kiln/build/kiln_test
          Looked in the following places:

  - id: ctest/test-not-run
    match:
      - 'Test +#\d+: (?<test>.+?) \.*\*\*\*Not Run +\d'
      - '\d+ - (?<test>.+) \(Not Run\)'
    in: failure
    rank: generic
    let: {rerun_first: 'no'}
    confidence: medium
    follows: [ctest/test-not-built, ctest/configuration-not-given]
    title: ctest could not start the test {test}
    same: not run
    explanation: Its program is missing, usually because it has not been built, or a fixture that it depends on failed.
    fixes:
      - *build
      - *configuration
    examples:
      match:
        - '1/3 Test #1: kiln_test_NOT_BUILT ..............***Not Run   0.00 sec'

  - id: ctest/fixture-failed
    match: 'Test +#\d+: (?<test>.+?) \.*\*\*\*Not Run +\d'
    in: failure
    when: {before: '^Failed test dependencies: (?<fixture>.+)\z'}
    rank: generic
    let: {rerun_first: 'no'}
    refines: ctest/test-not-run
    follows: ['*']
    title: the test {test} was not run, because {fixture} failed
    same: '{fixture}'
    explanation: That test sets up a fixture which this one requires.
    fixes:
      - description: find out first why {fixture} fails
    examples:
      match:
        - log: |
            Failed test dependencies: light
            2/2 Test #1: fire ..............***Not Run   0.00 sec
          says: because light failed
      no_match: ['2/2 Test #1: fire ..............***Not Run   0.00 sec']

  - id: ctest/configuration-not-given
    match: 'Test not available without configuration'
    refines: ctest/test-not-built
    title: ctest was not told which configuration to test
    explanation: Visual Studio, Xcode and Ninja Multi-Config keep several in one build folder.
    fixes:
      - description: name the one that you built
        command: ctest --test-dir {build_directory|or:build} -C Debug
    examples:
      match:
        - 'Test not available without configuration.  (Missing "-C <config>"?)'
      no_match:
        - |
          Could not find executable /src/kiln/build/kiln_test

  - id: ctest/no-tests
    match:
      - 'No tests were found!!!'
      - 'No test configuration file found!'
    if_green: error
    title: ctest found no tests
    explanation: It reads CTestTestfile.cmake in the current folder, which CMake writes only where testing is enabled.
    fixes:
      - description: run it in the build folder, and check any -R or -L filter
        command: ctest --test-dir {build_directory|or:build}
      - description: >-
          call enable_testing() or include(CTest) in the top CMakeLists.txt, and configure with -DBUILD_TESTING=ON or
          the project's own option
    examples:
      match:
        - |
          Test project /src/kiln
          No tests were found!!!

  - id: ctest/illegal-instruction
    match:
      - 'Test +#\d+: (?<test>.+?) \.*\*\*\*Exception: Illegal'
      - '\d+ - (?<test>.+) \(ILLEGAL\)'
    in: failure
    title: the test {test} ran an instruction that this CPU does not have
    same: illegal
    explanation: >-
      It was compiled for a newer processor, through -march=native or flags such as -mavx2. A compiler also emits a trap
      instruction for some undefined behaviour.
    fixes:
      - description: >-
          rebuild for this CPU: take -march=... and -mavx... out of the flags, or turn off the project's AVX or SIMD
          options; or run on a machine that has them
      - description: >-
          see the instruction: run the test under gdb and type x/i $pc (ud2 is a trap, not a missing feature)
    examples:
      match:
        - '2/3 Test #2: wide_sum .........................***Exception: Illegal  0.02 sec'

  - id: ctest/test-crashed
    match:
      - 'Test +#\d+: (?<test>.+?) \.*\*\*\*Exception: (?<how>SegFault|Numerical|Bus error|Other|Child aborted)'
      - 'Test +#\d+: (?<test>.+?) \.*(?<how>Subprocess aborted|Child aborted|Subprocess killed|Bus error|SIG\w+)\*\*\*Exception'
    rank: generic
    title: the test {test} crashed ([[{how|lookup:ctest_signals:word:meaning}||{how}]])
    same: '{test}'
    explanation: 'The program died of a signal: a bad memory access, a failed assertion or an uncaught exception.'
    fixes:
      - description: >-
          find the faulty line: build with -DCMAKE_BUILD_TYPE=Debug and -fsanitize=address, or run the test under gdb
    examples:
      match:
        - '1/3 Test #1: parse ............................***Exception: SegFault  0.01 sec'

  - id: ctest/dll-not-found
    match:
      - 'Test +#\d+: (?<test>.+?) \.*Exit code 0xc0000(?:135|139)'
      - '^Exit code 0xc0000(?:135|139)$'
    title: the test [[{test} ||{target} ]]cannot load a DLL
    same: dll
    explanation: Windows looks for DLLs beside the program and on PATH, and the build put them elsewhere.
    fixes:
      - description: >-
          put the DLLs beside the test (one CMAKE_RUNTIME_OUTPUT_DIRECTORY, or copy $<TARGET_RUNTIME_DLLS:target>), or
          add their folder to PATH
    examples:
      match:
        - |
          1/3 Test #1: parse ............................Exit code 0xc0000135
          ***Exception:   0.01 sec

  - id: ctest/timeout
    match:
      - 'Test +#\d+: (?<test>.+?) \.*\*\*\*Timeout(?: (?<seconds>[\d.]+) sec)?'
      - '\d+ - (?<test>.+) \(Timeout\)'
    in: failure
    title: the test {test} timed out[[ after {seconds} s]]
    same: timeout
    let: {rerun_first: 'yes'}
    explanation: It hangs, or is slower than its limit on this machine or under parallel load.
    fixes:
      - description: >-
          if it is only slow, raise its TIMEOUT with set_tests_properties({test} PROPERTIES TIMEOUT 600), pass ctest
          --timeout, or run fewer tests at once
    examples:
      match:
        - '3/3 Test #3: soak .............................***Timeout  30.02 sec'

  - id: ctest/test-failed
    match:
      - 'Test +#\d+: (?<test>.+?) \.*\*\*\*Failed'
      - '\d+ - (?<test>.+) \((?:Failed|SEGFAULT|Subprocess aborted|Child aborted|OTHER_FAULT|NUMERICAL|BAD_COMMAND)\)'
    in: failure
    rank: wrapper
    title: the test {test} failed
    explanation: The build worked; the test's program reported a failure.
    fixes:
      - description: >-
          if it passes alone or on another machine, run ctest without -j, and check what it expects to find: data
          files, a network, or a display (xvfb-run ctest)
    examples:
      match:
        - '1/3 Test #1: parse ............................***Failed    0.01 sec'

  - id: ctest/output-not-as-required
    match:
      - '\*\*\*Failed Required regular expression not found\. ?Regex=\[(?<wanted>.*)'
      - '\*\*\*Failed Error regular expression found in output\. Regex=\[(?<forbidden>.*)\] [\d.]+ sec'
    rank: wrapper
    refines: ctest/test-failed
    title: 'the output of the test {target} [[does not match "{wanted|short}"||matches the forbidden "{forbidden|short}"]]'
    explanation: The test's PASS_REGULAR_EXPRESSION or FAIL_REGULAR_EXPRESSION decides, whatever its exit status.
    fixes:
      - description: correct the code, or the test's pattern in set_tests_properties
    examples:
      match:
        - log: |
            1/1 Test #1: mix ....***Failed  Required regular expression not found. Regex=[weight 3
            ]  0.01 sec
          says: does not match "weight 3"
      no_match: ['1/1 Test #1: mix ....***Failed    0.01 sec']

  - id: ctest/passed-unexpectedly
    raised: []
    # Only where the exit status decided.
    when: {tool: cmake, line: '\*\*\*Failed(?!.*Regex=)'}
    title: the test {target} is expected to fail (WILL_FAIL), but it succeeded
    explanation: With this property ctest turns the exit status round, so nothing that the test printed is the cause.
    fixes:
      - description: if what it shows has been cured, take WILL_FAIL out of its set_tests_properties; otherwise correct the code

  - id: ctest/flaky
    raised: []
    severity: warning
    title: the test {target} is flaky
    explanation: It failed, and passed on another attempt.
    fixes:
      - description: reproduce it with ctest --repeat until-fail:50, and look for races, timing, and shared ports or files
    examples:
      match:
        - |
          1/1 Test #1: mix ....***Failed 0.01 sec
              Test #1: mix ....   Passed 0.01 sec
          100% tests passed, 0 tests failed out of 1

  - id: ctest/verbose-chatter
    match: '^Test (?:command|timeout computed to be): |^Working Directory: '
    rank: harmless
    examples:
      match: ['Test timeout computed to be: 1500']

  - id: ctest/discovery-failed
    match: 'Error running test executable'
    unless: {kind: warning}
    if_green: drop
    rank: generic
    refines: 'crash/*'
    title: the test program failed when CMake ran it to list its tests
    explanation: >-
      gtest_discover_tests and catch_discover_tests run it right after linking. It timed out, crashed, or could not load
      a library or run on this host.
    fixes:
      - description: >-
          list the tests at test time, and allow longer: gtest_discover_tests(target DISCOVERY_MODE PRE_TEST
          DISCOVERY_TIMEOUT 60)
      - description: >-
          run the program by hand; if a shared library or DLL is missing, put it on the loader's path, and in a cross
          build set CMAKE_CROSSCOMPILING_EMULATOR
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:36 (message):
            Error running test executable.

              Path: '/src/kiln/build/kiln_test'

              Result: Process terminated due to timeout
        - 'Error running test executable.'
      no_match:
        - |
          Segmentation fault (core dumped)

  - id: ctest/run-failed
    match:
      - 'Errors while running CTest'
      - 'The following tests FAILED:'
    rank: echo
    examples:
      match:
        - 'Errors while running CTest'

  - id: ctest/mpi-refused
    match:
      - 'There are not enough slots available in the system'
      - 'has detected an attempt to run as root'
    title: Open MPI refuses to start the test
    explanation: By default it starts no more processes than there are cores, and none as root.
    fixes:
      - description: >-
          allow more processes than cores: configure with -DMPIEXEC_PREFLAGS=--oversubscribe, or lower
          MPIEXEC_MAX_NUMPROCS
        when:
          line: 'slots'
      - description: run the tests as an ordinary user, or in a container allow root
        command: export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
        when:
          line: 'root'
    examples:
      match:
        - |
          1/1 Test #1: halo ....***Failed    0.10 sec
          There are not enough slots available in the system to satisfy the 4

  - id: ctest/test-aborted-on-windows
    match:
      - 'Test +#\d+: (?<test>.+?) \.*Exit code (?<code>0xc0000(?:409|374))'
      - '^Exit code (?<code>0xc0000(?:409|374))$'
    same: aborted
    rank: generic
    title: the test [[{test} ||{target} ]]was stopped by the Windows run-time ({code})
    explanation: 0xc0000409 is abort(), an uncaught exception or an overrun buffer; 0xc0000374 is a damaged heap.
    fixes:
      - description: check that the test and its DLLs are built for the same configuration and run-time (/MD or /MT)
    examples:
      match:
        - |
          1/1 Test #1: glaze ......Exit code 0xc0000409
          ***Exception:   0.02 sec
