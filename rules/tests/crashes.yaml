# Programs that die of a signal or a sanitizer's report, on their own or under gdb.
format: 1
rules:
  - id: crash/gpu-kernel
    match: &gdb-signal
      - 'received signal (?<signal>SIGSEGV|SIGBUS|SIGFPE|SIGABRT)\b'
      - 'Program terminated with signal (?<signal>SIGSEGV|SIGBUS|SIGFPE|SIGABRT)\b'
    when:
      rest: '\A(?:.*\n){1,3}?.*?(?:0x[0-9a-f]+ in |#0 )(?:\w+::)*(?<kernel>\w+)<(?:\w+::)*(?<device>GpuDevice|GPUDevice|CUDAContext)\b.*?(?:\s\d* ?from (?<library>\S+)|$(?!\n\d* ?from))'
    refines: crash/under-debugger
    title: '{signal} in {kernel}<{device}>[[, in {library|basename}]]'
    explanation: >-
      The program crashed inside the GPU kernel of the {kernel} operation, in native code, so there is
      no Python traceback. An input that the kernel does not check, such as a scalar or an empty or
      mismatched shape, or a bug in this release, is likelier than a lack of memory.
    fixes:
      - description: >-
          check the shapes and types that reach {kernel}, and run that one operation on the CPU (in
          TensorFlow, under tf.device('/cpu:0')) or write it another way
      - description: upgrade the framework, with the CUDA and cuDNN versions that it was built for
      - description: type "bt" in gdb for the callers, and run with CUDA_LAUNCH_BLOCKING=1 to find the failing launch
    examples:
      match:
        - log: |
            Program received signal SIGSEGV, Segmentation fault.
            [Switching to Thread 0x7f10 (LWP 311)]
            0x00007f3a in kiln::functor::Tile<Eigen::GpuDevice, int>::operator()(Eigen::GpuDevice const&) ()
               from /opt/kiln/lib/libkernels.so
          says: 'SIGSEGV in Tile<GpuDevice>, in libkernels.so'
      no_match:
        - |
          Program received signal SIGSEGV, Segmentation fault.
          0x0000555555555139 in wedge (clay=0x0) at mix.c:3

  - id: crash/under-debugger
    match: *gdb-signal
    when:
      rest: '\A(?:(?:.*\n){1,3}?\d*(?:#0 )?(?:0x[0-9a-f]+ in )?(?<frame>[A-Za-z_][\w:~]*)(?:<.*>[\w:]*)?(?:\(.*\))? \(.*?(?:\s\d* ?(?:from|at) (?<place>\S+)|$(?!\n\d* ?(?:from|at) )))?'
    title: '{signal}[[ in {frame}]][[ ({place|basename})]]'
    explanation: >-
      The program stopped with a fatal signal under the debugger. The innermost frame is where it
      died; the fault is often in a caller that passed a bad pointer or size.
    fixes:
      - description: type "bt" in gdb, and look at the first frame in your own code
      - &use-sanitizer
        description: rebuild with -g -fsanitize=address, which reports a bad access where it happens
      - description: if the frame is in a prebuilt library, check that it matches the headers and libraries that it is used with
    examples:
      match:
        - log: |
            Program received signal SIGSEGV, Segmentation fault.
            0x0000555555555139 in wedge (clay=0x0) at mix.c:3
          says: SIGSEGV in wedge (mix.c:3)
      no_match:
        - 'Thread 1 "mix" received signal SIGINT, Interrupt.'

  - id: crash/missing-debuginfo
    match: 'Missing separate debuginfos?(?:, use: (?<installer>(?:dnf |yum )?debuginfo-install|zypper install))?'
    severity: note
    title: gdb has no debug symbols for some system libraries
    explanation: This only makes backtraces through them less detailed. It is not why the program stopped.
    fixes:
      - description: if a frame that matters is in one of them, run the [[{installer} ]]command that gdb prints
    examples:
      match:
        - 'Missing separate debuginfos, use: debuginfo-install glibc-2.17-326.el7.x86_64'

  - id: crash/segmentation-fault
    match:
      - '\d+ Segmentation fault(?:: 11)? (?:\(core dumped\) )?(?<program>[^\s"$(]+)'
      - '(?<!error: )[Ss]egmentation fault'
      - 'Fatal Python error: Segmentation fault'
      - 'Signals\.SIGSEGV'
      - 'SIGSEGV \(0xb\) at pc'
      - 'signal SIGSEGV: segmentation'
      - 'terminated by signal 11\b'
      - 'exited with status 139\b'
      - 'failed:? \(Exit 139\)'
      - '\] Error 139\b'
      - 'FAILED: \[code=139\]'
      - '-1073741819\b'
    unless:
      record: 'internal compiler error|PLEASE submit a bug report|frontend command failed'
    rank: generic
    confidence: medium
    refines: [test/died-of-signal, ctest/test-crashed]
    let: {test_last_words: 'yes'}
    title: '[[{program|basename}||a program]] crashed with a segmentation fault'
    explanation: >-
      It touched memory that is not its own: a bug, a stack overflow, or libraries that were not built
      for each other.
    fixes:
      - description: run it under gdb, and type "bt" when it stops[[; {build|lookup:debugging:build:how}]]
      - *use-sanitizer
      - description: >-
          rebuild from clean so that no stale object or other version of a library is mixed in; for deep
          recursion, raise ulimit -s
    examples:
      match:
        - log: '/bin/bash: line 1:  4127 Segmentation fault      (core dumped) bazel-out/host/bin/mix > out.h'
          says: mix crashed
      no_match:
        - |
          1/3 Test #1: parse ............................***Exception: SegFault  0.01 sec

  - id: crash/linker
    match: 'ld(?:\.\w+)? terminated with signal (?:11|6) \['
    title: the linker crashed
    explanation: A damaged object file or a bug in this linker, often with LTO or very large inputs, does that.
    fixes:
      - description: rebuild from clean, in case an interrupted build left a damaged object
      - description: link with another linker, such as -fuse-ld=lld or -fuse-ld=bfd, or upgrade binutils
      - description: turn link-time optimisation off, and check that memory and disk are not running out
    examples:
      match:
        - 'collect2: fatal error: ld terminated with signal 11 [Segmentation fault], core dumped'

  - id: crash/bus-error
    match:
      - 'Bus error \(core dumped\)'
      - '\(Bus error\): '
      - 'signal 7 \[Bus error\]'
      - 'SIGBUS \(0x7\) at pc'
    rank: generic
    confidence: medium
    title: a program died of a bus error
    explanation: A file mapped into memory could not be read or grown, or an access was misaligned.
    fixes:
      - description: >-
          JVMs in separate sandboxes share one file in /tmp/hsperfdata: give each sandbox a /tmp of its
          own, as Bazel 7 does
        when:
          line: 'pid=\d\d?,'
        for: bazel
        bazelrc:
          - add: build:linux --sandbox_tmpfs_path=/tmp
      - description: check for a full disk or /dev/shm (docker run --shm-size), and for a file that changed while in use
        command: df -h . /tmp /dev/shm
      - description: otherwise run it under gdb, or rebuild with -fsanitize=alignment
    examples:
      match:
        - 'collect2: fatal error: ld terminated with signal 7 [Bus error], core dumped'
        - log: |
            ERROR: /src/shop/BUILD:3:8: Building till.jar failed: (Aborted): java failed: error executing command java -jar packer.jar
            #  SIGBUS (0x7) at pc=0x00007f00aa001000, pid=12, tid=13
          says: '--sandbox_tmpfs_path=/tmp'

  - id: crash/uncaught-exception
    match:
      - 'terminate called after throwing an instance of ''(?<type>[^'']+)'''
      - 'terminating (?:with|due to) uncaught exception of type (?<type>[\w:]*\w)(?:: (?<message>.+))?'
    when: {rest: '(?:what\(\): (?<what>.+))|\z'}
    rank: generic
    refines: [crash/segmentation-fault, ctest/test-failed]
    title: 'an uncaught {type} ended the program[[: {message|short}||: {what|short}]]'
    explanation: Nothing caught the C++ exception, so the runtime aborted.
    fixes:
      - description: find where it is thrown, with "catch throw" and "bt" in gdb, and correct the input or handle it
      - description: link with -pthread, which std::thread needs
        when: {record: 'Enable multithreading|Unknown error -1'}
    examples:
      match:
        - log: |
            terminate called after throwing an instance of 'std::out_of_range'
              what():  map::at
            Aborted (core dumped)
          says: 'map::at'
        - log: 'libc++abi: terminating due to uncaught exception of type std::out_of_range: vector'
          says: 'std::out_of_range ended the program: vector'
      no_match:
        - |
          terminate called without an active exception

  - id: crash/test-out-of-memory
    match: 'instance of ''std::bad_alloc'''
    in: test
    refines: memory/exhausted
    let: {rerun_first: 'yes'}
    same: '{target}'
    title: 'an uncaught std::bad_alloc ended [[the test {target}||a test]]'
    explanation: It asked for more memory than there is. Often the size is wrong, as a negative one is.
    fixes:
      - description: find the allocation and its size, with "catch throw" and "bt" in gdb
      - description: if the size is right, run fewer tests at once
    examples:
      match:
        - |
          1/1 Test #1: mix ....Subprocess aborted***Exception: 0.01 sec
          terminate called after throwing an instance of 'std::bad_alloc'
      no_match: ["terminate called after throwing an instance of 'std::bad_alloc'"]

  - id: crash/assertion-failed
    match:
      - 'Assertion [`''](?<condition>.+)'' failed\.$'
      - 'Assertion failed: (?:\((?<condition>.+)\), function|(?<condition>.+?), (?:function|file)) '
      - '\] Check failed: (?<condition>.+)'
    unless:
      record: 'PLEASE submit a bug report|frontend command failed'
    rank: generic
    refines: [crash/segmentation-fault, ctest/test-failed]
    when:
      line: >-
        (?<test_file>(?:(?<=: )/[^:]+|[^\s:]+)\.\w+):(?<test_line>\d+): (?:.*?(?<function>\w+)(?:\(.*\).*)?: ?)?Assertion|function
        (?<function>\w+), file (?<test_file>.+), line (?<test_line>\d+)|, file (?<test_file>.+), line
        (?<test_line>\d+)|(?<test_file>[\w./-]+):(?<test_line>\d+)\] Check|$
      function|or:main: '^(?<test_case>(?!main$|TestBody$).+)|'
    same: '[[{test_file}:{test_line}||{condition}]]'
    title: 'an assertion failed[[ in {test_case}]]: {condition|short}'
    explanation: The program found a state that it takes to be impossible, and aborted.
    fixes:
      - description: look at the check and at the input that reaches it; under gdb, "bt" shows the callers
    examples:
      match:
        - "mix: mix.c:12: wedge: Assertion `weight > 0' failed."
        - log: 'Assertion failed: (weight > 0), function wedge, file mix.c, line 12.'
          says: 'in wedge: weight > 0'
      no_match:
        - |
          mix: Assertion `weight > 0' holds.

  - id: crash/heap-corruption
    match:
      - 'double free or corruption'
      - 'double free detected in'
      - '(?:free|realloc|munmap_chunk)\(\): invalid (?:pointer|size|next size)'
      - 'malloc\(\): (?:memory corruption|corrupted)'
      - 'corrupted (?:double-linked list|size vs\. prev_size)'
      - '(?:stack smashing|buffer overflow) detected \*\*\*'
      - 'pointer being freed was not allocated'
    let: {rerun_first: 'yes', test_last_words: 'yes'}
    title: a program corrupted its own memory
    explanation: >-
      The C library noticed an overrun or a bad free, usually well after it happened. Two copies of one
      library in a process cause it too.
    fixes:
      - *use-sanitizer
      - description: without rebuilding, run it under valgrind
      - description: check that no library is linked both statically and dynamically, or in two versions
    examples:
      match:
        - 'free(): double free detected in tcache 2'

  - id: crash/aborted
    match:
      - 'Aborted \(core dumped\)'
      - 'failed:? \(Aborted\)'
      - 'Abort trap: 6'
      - '(?<!\.)Subprocess aborted'
      - 'Floating point exception'
    rank: wrapper
    confidence: medium
    title: a program aborted
    explanation: It stopped itself, after a failed check, an uncaught exception or a division by zero.
    fixes:
      - description: read what it printed last, or run it under gdb and type "bt"[[; {build|lookup:debugging:build:how}]]
    examples:
      match:
        - '/bin/sh: line 1: 4127 Aborted (core dumped) ./mix'

  - id: crash/sanitizer-report
    match:
      - '(?:ERROR|WARNING): (?<sanitizer>(?:Address|Thread|Memory|HWAddress|UndefinedBehavior)Sanitizer): (?<problem>data race|attempting [\w-]+|[\w-]+)'
      - 'SUMMARY: (?<sanitizer>UndefinedBehaviorSanitizer): (?<problem>[\w-]+)'
      - '\.\w+:\d+:\d+: runtime error: (?<problem>.+)'
    when:
      rest: &own-frame >-
        \A(?<test_file>\S+):(?<test_line>\d+):\d+: runtime error|^#\d+ (?:0x\w+ in )?(?<frame>(?!__|std::|testing::|operator
        (?:new|delete))[\w:~]+).*? (?!/usr/|\S*(?:libsanitizer|compiler-rt|/sysdeps/|/csu/|googletest|\bexternal/))(?<test_file>[^\s:(]+):(?<test_line>\d+)|^SUMMARY:
        \w+: .*?(?<test_file>[^\s:]+):(?<test_line>\d+)\S* in (?<frame>[\w:~]+(?:(?<=operator)\(\))?)|\z
    let: {place: '{test_file}:{test_line}', rerun_first: 'yes'}
    title: '{sanitizer|or:UndefinedBehaviorSanitizer} found an error: {problem}[[ in {frame} ({place|basename})]]'
    explanation: The first stack shows the bad access; later ones show where the memory was allocated, freed or last used.
    fixes:
      - description: correct the code at the first frame of your own[[, near {place}]]
      - description: if the frames have no names, build with -g -fno-omit-frame-pointer and put llvm-symbolizer on PATH
    examples:
      match:
        - log: |
            ==4127==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010
            SUMMARY: AddressSanitizer: heap-use-after-free /src/kiln/mix.c:7 in wedge
          says: heap-use-after-free in wedge

  # These let the case go on and pass, and only then fail the program.
  - id: crash/checker-reports
    match:
      - 'WARNING: ThreadSanitizer: '
      - '\.\w+:\d+:\d+: runtime error: '
      - '^==\d+== (?:Invalid (?:read|write|free)\b|Conditional jump or move depends|Use of uninitialised value|Mismatched free)'
    rank: echo
    let: {event: case-suspect}
    examples:
      match: ['WARNING: ThreadSanitizer: data race (pid=4127)']

  - id: crash/valgrind-report
    match:
      - '^==\d+== (?<problem>Invalid (?:read|write) of size \d+)'
      - '^==\d+== (?<problem>Invalid free|Mismatched free)\('
      - '^==\d+== (?<problem>Conditional jump or move depends on uninitialised value)'
      - '^==\d+== (?<problem>Use of uninitialised value)'
      - '^==\d+== (?<problem>[\d,]+ (?:\(.*\) )?bytes in [\d,]+ blocks are definitely lost)'
    when:
      rest: >-
        ^==\d+== (?:at|by) 0x\w+: (?<frame>(?!_|std::|testing::)[\w:~]+).*?
        \((?!vg_replace)(?<test_file>[^\s:()]+):(?<test_line>\d+)\)$|\z
    let: {rerun_first: 'yes'}
    rank: generic
    refines: [ctest/test-crashed, test/died-of-signal]
    if_green: drop
    title: 'Valgrind found an error: {problem}[[ in {frame} ({test_file}:{test_line})]]'
    explanation: The first stack shows the bad access, or where the lost memory was allocated.
    fixes:
      - description: correct the code at the first frame of your own
      - description: if the frames have no lines, build with -g
    examples:
      match:
        - log: |
            ==4127== Invalid write of size 1
            ==4127==    at 0x4848A2: strcpy (vg_replace_strmem.c:553)
            ==4127==    by 0x109149: wedge (mix.c:7)
          says: Invalid write of size 1 in wedge (mix.c:7)
      no_match: ['1/1 Test #1: mix ....***Exception: SegFault  0.01 sec']

  - id: crash/memory-leak
    match: 'LeakSanitizer: detected memory leaks'
    when: {rest: *own-frame}
    let: {rerun_first: 'yes'}
    title: LeakSanitizer found memory that was never freed[[, allocated in {frame}]]
    explanation: Each stack in the report shows where a leaked block was allocated.
    fixes:
      - description: free it, starting with the direct leaks
      - description: >-
          for code that is not yours, such as a build tool, list it in LSAN_OPTIONS=suppressions=FILE or
          set ASAN_OPTIONS=detect_leaks=0
    examples:
      match:
        - '==4127==ERROR: LeakSanitizer: detected memory leaks'

  - id: crash/sanitizer-cannot-start
    match:
      - 'ThreadSanitizer: unexpected memory mapping'
      - 'Shadow memory range interleaves with an existing memory mapping'
      - 'ReserveShadowMemoryRange failed'
      - 'LeakSanitizer does not work under ptrace'
      - 'ASan runtime does not come first in initial library list'
    title: the sanitizer's runtime cannot start
    explanation: It must be loaded first, needs fixed ranges of addresses, and cannot check leaks under a debugger.
    fixes:
      - description: link the program itself with -fsanitize=address, or preload the runtime
        when: {line: come first}
        command: export LD_PRELOAD=$(gcc -print-file-name=libasan.so)
      - description: set ASAN_OPTIONS=detect_leaks=0, or give the container --cap-add SYS_PTRACE
        when: {line: ptrace}
      - description: lift ulimit -v, and use a newer compiler or less address randomisation
        when: {line: 'mapping|Shadow'}
        command: sudo sysctl -w vm.mmap_rnd_bits=28
    examples:
      match:
        - 'FATAL: ThreadSanitizer: unexpected memory mapping 0x5d1c2f000000-0x5d1c2f001000'

  - id: crash/gpu-unavailable
    match:
      - 'CUDA driver version is insufficient for CUDA runtime version'
      - 'no CUDA-capable device is detected'
      - 'Found no NVIDIA driver on your system'
      - 'Driver/library version mismatch'
    unless: {line: '\b[WEI] (?:tensorflow|external)|[Ww]arning'}
    title: the program finds no usable NVIDIA driver or GPU
    explanation: The driver is missing, hidden from this container, or older than the CUDA runtime.
    fixes:
      - description: install or update the NVIDIA driver and reboot, or use a CUDA no newer than the one this prints
        command: nvidia-smi
      - description: in a container, pass --gpus all (docker) or --nv (apptainer); check CUDA_VISIBLE_DEVICES
    examples:
      match:
        - 'RuntimeError: CUDA error: no CUDA-capable device is detected'

  - id: crash/no-gpu-kernel-image
    match: 'no kernel image is available for execution on the device'
    title: the CUDA code was not compiled for this GPU
    explanation: The binary holds neither machine code nor PTX for the GPU's compute capability.
    fixes:
      - description: >-
          rebuild with it in CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST, TF_CUDA_COMPUTE_CAPABILITIES
          or nvcc's -arch; this prints it
        command: nvidia-smi --query-gpu=compute_cap --format=csv
      - description: install a build of the library that supports this GPU
    examples:
      match:
        - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'

tables:
  debugging:
    - {build: bazel, how: 'build it with -c dbg, and keep its inputs with --sandbox_debug'}
    - {build: cmake, how: configure with -DCMAKE_BUILD_TYPE=Debug first}
