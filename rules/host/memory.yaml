# Builds that run out of memory or threads.
format: 1
rules:
  - id: memory/compiler-killed
    match:
      - 'Killed(?:: 9)? signal terminated program (?<program>[\w+-]+)'
      - 'internal compiler error: Killed(?:: 9)? \(program (?<program>[\w+-]+)'
      - 'Internal error: Killed \(program (?<program>[\w+-]+)'
      - 'unable to execute command: Killed'
      - '(?:cc|\+\+): fatal error: Killed$'
      - '''(?<program>\w+)'' died due to signal 9'
      - '(?<program>rustc).*signal: 9, SIGKILL'
    let: &memory-facts
      half_cpus: ["{'cpus'|machine|times:0.5}", '2']
    title: the compiler was killed, almost certainly for lack of memory
    explanation: &killed >-
      When memory runs out, the kernel or the container's limit kills the largest process. One C++
      compile or link can take several GB[[, and this host has {'memory'|machine} MiB]].
    fixes:
      - &cut-jobs
        description: run fewer jobs at once than the present {jobs}; the build takes longer
        safety: safe
        when: {options: '(?s).*(?:--jobs[= ]|(?:^|\s)-j )(?<jobs>[2-9]|[1-9]\d+)(?:\s|$)'}
        bazelrc:
          - add: build --jobs={jobs|times:0.25|number}
            local: true
      - &set-jobs
        description: run fewer jobs at once; the build takes longer
        safety: safe
        unless: {options: '(?:--jobs[= ]|(?:^|\s)-j )\d+(?:\s|$)'}
        bazelrc:
          - add: build --jobs={half_cpus|number}
            local: true
      - &cmake-jobs
        description: run fewer jobs in parallel; the build takes longer
        for: cmake
        command: cmake --build {build_directory|or:build} -j {half_cpus}
      - &other-jobs
        description: >-
          run fewer jobs in parallel: -j {half_cpus} for make or ninja, --jobs for Bazel, MAX_JOBS for
          many setup.py builds
        for: other
      - &more-memory
        description: add memory or swap, or raise the memory limit of the container or virtual machine
      - description: turn link-time optimisation off, or use -flto=thin
        when: {program: lto}
      - description: or compile the largest files without -g or at -O1, or split them
    reference: https://bazel.build/advanced/performance/memory
    examples:
      match:
        - log: |
            $ bazel build --jobs=16 //:mix
            ERROR: /src/kiln/BUILD:3:11: Compiling mix.cc failed: (Exit 1): gcc failed: error executing command
            gcc: fatal error: Killed signal terminated program cc1plus
          says: --jobs=4
        - 'g++: internal compiler error: Killed (program cc1plus)'
        - 'clang: error: unable to execute command: Killed'

  - id: memory/linker-killed
    match:
      - 'ld(?:\.\w+)? terminated with signal 9'
    let: *memory-facts
    title: the linker was killed, almost certainly for lack of memory
    explanation: *killed
    fixes:
      - *cut-jobs
      - *set-jobs
      - description: >-
          run fewer jobs, or link one at a time: with Ninja, -DCMAKE_JOB_POOLS=link=1
          -DCMAKE_JOB_POOL_LINK=link (for LLVM, -DLLVM_PARALLEL_LINK_JOBS=1)
        for: cmake
        command: cmake --build {build_directory|or:build} -j 1
      - *other-jobs
      - *more-memory
      - description: link with lld (-fuse-ld=lld), and build for release or with -gsplit-dwarf, since debug information takes most of it
    examples:
      match:
        - 'collect2: fatal error: ld terminated with signal 9 [Killed]'

  - id: memory/process-killed
    match:
      - 'failed:? \(Killed\)'
      - 'failed:? \(Exit 137\)'
      - 'terminated by signal 9\b'
      - 'exited with status 137\b'
      - '\] Error 137\b'
      - '\] Killed$'
      - 'FAILED: \[code=137\]'
      - '\d+ Killed\b|^Killed(?:: 9)?$'
      - 'Signals\.SIGKILL'
    in: failure
    rank: generic
    follows: 'memory/*'
    confidence: medium
    let: *memory-facts
    title: a process was killed, most likely for lack of memory
    explanation: >-
      Signal 9 (status 137) comes from the kernel's or the container's memory limit, or else from a
      time limit or a person. dmesg tells which.
    fixes: &use-less-memory
      - description: drop the limit on the memory of each sandboxed action
        when: {options: '--experimental_sandbox_(?:memory_limit_mb|limits)'}
        bazelrc:
          - remove: --experimental_sandbox_memory_limit_mb=*
          - remove: --experimental_sandbox_limits=memory=*
      - description: run fewer tests at once
        when: {kind: test, options: '--local_test_jobs[= ](?<tests>[2-9]|[1-9]\d+)\b'}
        bazelrc:
          - add: test --local_test_jobs={tests|times:0.25|number}
            local: true
      - description: >-
          on macOS, a program with a broken code signature is killed as it starts: sign it again
          with `codesign -f -s - PROGRAM`
        when: {line: 'Killed: 9'}
      - *cut-jobs
      - *set-jobs
      - *cmake-jobs
      - *other-jobs
      - *more-memory
    examples:
      match:
        - 'ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: (Killed): bash failed: error executing command'
        - 'make[2]: *** [Makefile:4: mix.o] Killed'
        - |
          ERROR: /src/shop/BUILD:1:8: Executing genrule //:table failed: (Exit 1): bash failed: error executing command
          /bin/bash: line 1: 4242 Killed: 9 bazel-out/host/bin/make_table

  - id: memory/compiler-gave-up
    match: 'C\+\+ compilation of rule .* failed.*(?:\(Exit 4\)|exited with status 4\b)'
    rank: wrapper
    confidence: medium
    follows: 'memory/*'
    let: *memory-facts
    title: gcc ended with an internal error, most likely for lack of memory
    explanation: >-
      gcc exits with status 4 when one of its passes crashes or is killed, and the usual killer is
      the kernel's memory limit. dmesg tells.
    fixes:
      - *cut-jobs
      - *set-jobs
      - *more-memory
    examples:
      match:
        - log: 'ERROR: /src/shop/BUILD:1:1: C++ compilation of rule ''//:cart'' failed (Exit 4)'
          says: --jobs

  - id: memory/exhausted
    match:
      - 'virtual memory exhausted'
      - 'out of memory allocating \d+ bytes'
      - 'LLVM ERROR: out of memory'
      - '[Cc]annot allocate memory(?! in static)'
      - ': memory exhausted'
      - 'final link failed: Memory exhausted'
      - 'instance of ''std::bad_alloc'''
      - '^MemoryError\b'
      - 'fatal error: runtime: out of memory'
      - 'memory allocation of \d+ bytes failed'
      - 'insufficient memory for the Java Runtime Environment'
      - 'paging file is too small'
      - 'Out of memory: Kill(?:ed)? process'
    let: *memory-facts
    title: a tool ran out of memory
    explanation: >-
      The system refused it more: too many jobs run at once, ulimit -v is set, or a 32-bit tool reached
      its 2 to 4 GB.
    fixes:
      - *cut-jobs
      - *set-jobs
      - *cmake-jobs
      - *other-jobs
      - description: >-
          turn off link-time optimisation: remove -flto (CMake: CMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF)
        when:
          line: '\blto1\b'
      - *more-memory
      - description: use a 64-bit toolchain, and lower the optimisation and debug level (-O1, -g1) of the largest files
    examples:
      match:
        - 'cc1plus: out of memory allocating 65536 bytes after a total of 3110817792 bytes'
        - 'virtual memory exhausted: Cannot allocate memory'

  - id: memory/bazel-heap
    match:
      - '(?:[Bb]azel|[Bb]laze) ran out of memory and crashed'
      - 'OutOfMemoryError: (?:Java heap space|GC overhead limit|GC thrashing|RetainedHeapLimiter|Metaspace)'
      - 'GcThrashingDetector forcing exit'
      - 'RetainedHeapLimiter forcing exit'
      - 'Too small (?:maximum|initial) heap'
      - 'GC triggered before VM initialization completed'
    let: {said_in: '{build} {line}'}
    unless:
      kind: '^(?:action|test)$'
      said_in: '^cmake |^other .*OutOfMemoryError'
      record: 'native thread'
    refines: memory/tool-heap
    follows: memory/too-many-threads
    title: Bazel's own Java heap is too small
    explanation: >-
      The server holds the whole build graph in memory. Its limit is -Xmx in --host_jvm_args, by default
      a quarter of the machine's memory.
    fixes:
      - description: lift the limit on class metadata
        when: {options: MaxMetaspaceSize}
        bazelrc:
          - remove: --host_jvm_args=-XX:MaxMetaspaceSize=*
      - description: raise the heap from {heap}; that leaves less memory for compilers
        safety: safe
        when: {options: '(?s).*-Xmx(?<heap>\d{1,3}[mM]|\d+[kK])'}
        bazelrc:
          - add: startup --host_jvm_args=-Xmx2g
            local: true
      - description: double the heap; that leaves less memory for compilers
        safety: safe
        when: {options: '(?s).*-Xmx(?<size>\d{4,}(?=[mM])|\d+(?=[gG]))(?<unit>[mMgG])'}
        bazelrc:
          - add: startup --host_jvm_args=-Xmx{size|times:2|number}{unit|word}
            local: true
      - description: give the server a larger heap; that leaves less memory for compilers
        safety: safe
        unless: {options: -Xmx}
        bazelrc:
          - add: startup --host_jvm_args=-Xmx{'memory'|machine|times:0.5|or:8192|number}m
            local: true
      - description: >-
          lower --jobs and build fewer targets at once, or keep less state with
          --discard_analysis_cache and --notrack_incremental_state, which slows later builds
      - description: raise -Xmx for the JVM that failed; for Bazel, startup --host_jvm_args=-Xmx8g in .bazelrc
        for: other
    reference: https://bazel.build/advanced/performance/memory
    examples:
      match:
        - log: |
            Loading: 0 packages loaded
            FATAL: bazel ran out of memory and crashed. Printing stack trace:
            java.lang.OutOfMemoryError: Java heap space
          says: -Xmx
      no_match:
        - 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'

  - id: memory/javac-heap
    match: 'The system is out of resources\.'
    refines: memory/bazel-heap
    unless:
      record: StackOverflowError
    title: javac ran out of memory
    explanation: >-
      Its default heap is a quarter of the machine's memory, which is too little for a large
      compilation on a small machine.
    fixes:
      - description: >-
          give javac a larger heap with -J-Xmx2g; for Bazel's compile.sh, put that in
          BAZEL_JAVAC_OPTS
      - description: >-
          add memory or swap, or raise the memory limit of the container or virtual machine
    examples:
      match:
        - |
          The system is out of resources.
          Consult the following stack trace for details.
          java.lang.OutOfMemoryError: Java heap space
      no_match:
        - |
          Loading: 0 packages loaded
          FATAL: bazel ran out of memory and crashed. Printing stack trace:
          java.lang.OutOfMemoryError: Java heap space

  - id: memory/tool-heap
    match:
      - 'OutOfMemoryError: (?:Java heap space|GC overhead limit|Metaspace)'
      - 'JavaScript heap out of memory'
    title: a tool or test ran out of heap
    explanation: Its virtual machine has a limit of its own, whatever memory the machine has.
    fixes:
      - description: raise Node's limit, with NODE_OPTIONS=--max-old-space-size=8192 in the step's environment
        when: {line: JavaScript}
      - description: raise the heap of Java programs and tests, best in the target's jvm_flags; or for all
        unless: {line: JavaScript}
        bazelrc:
          - add: build --jvmopt=-Xmx4g
            when: {kind: test}
          - add: build --host_jvmopt=-Xmx4g
            unless: {kind: test}
      - description: for the Java compiler, raise -Xmx in the jvm_opts of the java_toolchain, or lower --worker_max_instances
        for: bazel
        unless: {line: JavaScript, kind: test}
      - description: raise -Xmx for that JVM, for example through JAVA_TOOL_OPTIONS=-Xmx4g
        unless: {line: JavaScript}
    examples:
      match:
        - 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'

  - id: memory/heap-too-large
    match:
      - 'Could not reserve enough space for (?:\w+ )?object heap'
      - 'Initial heap size set to a larger value than the maximum heap size'
      - 'Invalid (?:maximum|initial) heap size'
    title: the JVM cannot start with the heap size that it was given
    explanation: -Xmx or -Xms is malformed, they contradict each other, or they exceed what this machine allows.
    fixes:
      - description: drop the initial size
        when: {options: -Xms}
        bazelrc:
          - remove: --host_jvm_args=-Xms*
      - description: drop the maximum, so that the JVM chooses one that fits
        when: {options: -Xmx}
        bazelrc:
          - remove: --host_jvm_args=-Xmx*
      - description: give a smaller size, written like -Xmx2g; use a 64-bit JDK, and lift ulimit -v
    examples:
      match:
        - |
          Error occurred during initialization of VM
          Could not reserve enough space for 67108864KB object heap

  - id: memory/too-many-threads
    match:
      - 'unable to create (?:new )?native thread'
      - 'fork: (?:retry: )?Resource temporarily unavailable'
      - 'fork: retry: No child processes'
      - 'pthread_create failed'
      - 'failed to create new OS thread'
      - 'can''t start new thread'
      - '(?:posix_spawn|Thread creation failed|thread constructor failed): Resource temporarily unavailable'
    refines: [memory/exhausted, memory/bazel-heap]
    let: *memory-facts
    title: the limit on processes and threads was reached
    explanation: >-
      The user or container may have only so many. Java reports this as an OutOfMemoryError, but a
      larger heap does not help.
    fixes:
      - description: >-
          upgrade Docker to 20.10.10 or later (and runc and libseccomp): older ones forbid clone3, which
          the image's glibc uses
        when:
          line: 'pthread_create failed: Operation not permitted'
        guess: true
      - *cut-jobs
      - description: run fewer jobs and loading threads; the build takes longer
        safety: safe
        unless: {options: '--jobs[= ]\d'}
        bazelrc:
          - add: build --jobs={half_cpus|number}
            local: true
          - add: build --loading_phase_threads={half_cpus|number}
            local: true
      - *cmake-jobs
      - *other-jobs
      - description: raise the limit on processes; in a container, --pids-limit
        command: ulimit -u $(ulimit -Hu)
    examples:
      match:
        - |
          FATAL: bazel ran out of memory and crashed. Printing stack trace:
          java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached
        - log: |
            runtime/cgo: pthread_create failed: Operation not permitted
          says: 'upgrade Docker'
      no_match:
        - |
          Loading: 0 packages loaded
          FATAL: bazel ran out of memory and crashed. Printing stack trace:
          java.lang.OutOfMemoryError: Java heap space

  - id: memory/bazel-stack
    match: 'java\.lang\.StackOverflowError'
    unless: {kind: '^(?:action|test)$'}
    when: {build: bazel}
    confidence: medium
    title: Bazel's own stack overflowed
    explanation: A very deep expression, dependency chain or regular expression needs more stack than its threads have.
    fixes:
      - description: give the server's threads larger stacks
        bazelrc:
          - remove: --host_jvm_args=-Xss*
            when: {options: -Xss}
          - add: startup --host_jvm_args=-Xss16m
      - description: flatten the nesting that the repeating frames point to, or upgrade Bazel
    examples:
      match:
        - |
          FATAL: bazel crashed due to an internal error. Printing stack trace:
          java.lang.StackOverflowError

  - id: memory/gpu-exhausted
    match:
      - 'CUDA out of memory'
      - 'CUDA error: out of memory'
      - 'CUDA_ERROR_OUT_OF_MEMORY'
      - 'OOM when allocating tensor'
    title: the GPU ran out of memory
    explanation: The data does not fit, or other processes, such as parallel tests, hold the memory.
    fixes:
      - description: run one test at a time
        when: {kind: test}
        bazelrc:
          - add: test --local_test_jobs=1
            local: true
      - description: use a smaller batch or model, and see what else uses the GPU
        command: nvidia-smi
    examples:
      match:
        - 'RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB'

  - id: memory/bazel-server-died
    match:
      - 'Server terminated abruptly'
      - 'unexpected EOF from Bazel server'
      - 'Server finished RPC without an explicit exit code'
    follows: '*'
    confidence: medium
    let: *memory-facts
    title: the Bazel server died, most likely for lack of memory
    explanation: >-
      When memory runs out, the kernel or the container's limit often kills the server, as the largest
      process. A crash of its JVM would be recorded in server/jvm.out in the output base.
    fixes:
      - *cut-jobs
      - *set-jobs
      - *other-jobs
      - description: >-
          in a container, tell Bazel its real share: --local_resources=memory=MIB (--local_ram_resources
          before 7.1), and a smaller heap with startup --host_jvm_args=-Xmx2g
      - *more-memory
    examples:
      match:
        - log: "Server terminated abruptly (error code: 14, error message: 'Socket closed', log file: '/cache/_bazel_ada/0f3c/server/jvm.out')"
          says: --jobs
        - 'Error: unexpected EOF from Bazel server.'
