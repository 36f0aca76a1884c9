# Toolchain and platform resolution, and the detection of a C++ compiler.
format: 1
rules:
  - id: toolchain/no-cc-toolchain
    match:
      - '[Nn]o matching toolchains found for types'
      - 'Unable to find a CC toolchain using toolchain resolution'
    when:
      rest: 'cpp:toolchain_type|cc:toolchain_type|CC toolchain'
    refines: toolchain/none-matches
    title: no C++ toolchain fits the platform
    explanation: >-
      Bazel detects a compiler only for the host. Another target platform needs a registered
      toolchain whose constraints match it.
    fixes:
      - description: >-
          Apple's toolchain runs only on macOS: exclude this target from the build here, or give it
          target_compatible_with = ["@platforms//os:macos"]
        when:
          record: 'Platform: @+(?:build_bazel_)?apple_support|rules_swift_local_config|//platforms:(?:macos|ios)_'
          system: 'linux|windows'
        guess: true
      - description: >-
          register a C++ cross toolchain for the target platform, with register_toolchains() or
          --extra_toolchains (for Android the NDK, for Apple platforms apple_support), or correct
          --platforms
      - description: >-
          for a host build, install gcc or clang, and unset BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN
      - description: let Bazel detect the host's compiler again
        when:
          options: 'BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN=1'
        bazelrc:
          - remove: --repo_env=BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN=*
          - remove: --action_env=BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN=*
      - description: >-
          see why each candidate is rejected: add --toolchain_resolution_debug='.*cpp.*'; a project
          that still uses --crosstool_top needs --noincompatible_enable_cc_toolchain_resolution on
          Bazel 7
        check: true
    reference: https://bazel.build/concepts/platforms-intro
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:2:3: While resolving toolchains for target //:x (5c86453): No matching toolchains found for types @@bazel_tools//tools/cpp:toolchain_type.'
        - log: |
            ERROR: /home/dev/app/BUILD:3:13: in cc_library rule //:core:
            Error in fail: Unable to find a CC toolchain using toolchain resolution. Target: //:core, Platform: @@apple_support+//platforms:macos_x86_64
          says: 'only on macOS'
      no_match:
        - |
          ERROR: /src/shop/BUILD:2:3: While resolving toolchains for target //:x (4c7f1dd): No matching toolchains found for types:
            //lib:tt

  - id: toolchain/no-java-toolchain
    match: '[Nn]o matching toolchains found for types'
    when:
      rest: 'jdk:(?:bootstrap_)?(?:runtime_)?toolchain_type'
    refines: toolchain/none-matches
    title: no Java toolchain or runtime fits the platform and version
    explanation: >-
      Bazel picks a JDK by --java_runtime_version and --java_language_version, among those
      registered for the platform.
    fixes:
      - description: use a JDK that Bazel downloads; this changes the Java version of the build
        bazelrc:
          - add: build --java_runtime_version=remotejdk_21
            unless:
              bazel_version: '<7'
          - add: build --java_runtime_version=remotejdk_11
            when:
              bazel_version: '<7'
      - description: >-
          install a JDK and set JAVA_HOME, or for an unusual platform or version declare one and
          register it (register_toolchains, --extra_toolchains)
      - description: >-
          see why each candidate is rejected: add --toolchain_resolution_debug='.*jdk.*'
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:2:3: While resolving toolchains for target //:x: No matching toolchains found for types @bazel_tools//tools/jdk:runtime_toolchain_type.'
      no_match:
        - |
          ERROR: /src/shop/BUILD:2:3: While resolving toolchains for target //:x (4c7f1dd): No matching toolchains found for types:
            //lib:tt

  - id: toolchain/none-matches
    match: '[Nn]o matching toolchains found for types'
    when:
      rest: 'found for types:?\s*(?<type>[@/][^\s,]*\w)|\z'
    title: no registered toolchain [[of type {type} ]]fits the platform
    explanation: >-
      A rule needs a toolchain of this type. Either none is registered, or the constraints of each
      rule out the target or execution platform.
    fixes:
      - description: >-
          {type|lookup:bazel_toolchain_types:type:advice}
        guess: true
      - description: >-
          register a toolchain of this type: use the rule set's toolchain extension and
          register_toolchains() in MODULE.bazel, its *_register_toolchains() macro in WORKSPACE, or
          --extra_toolchains
      - description: >-
          check that --platforms names a system and CPU that the toolchain supports, or upgrade the
          rule set to one that does
      - description: 'see why each candidate is rejected: add --toolchain_resolution_debug=''.*'''
        check: true
    reference: https://bazel.build/concepts/platforms-intro
    examples:
      match:
        - log: |
            ERROR: /src/shop/BUILD:2:3: While resolving toolchains for target //:x (4c7f1dd): No matching toolchains found for types:
              //lib:tt
          says: //lib:tt
        - log: 'ERROR: /w/BUILD:3:15: While resolving toolchains for target //:app (a1b2): No matching toolchains found for types @@rules_android+//toolchains/android_sdk:toolchain_type.'
          says: 'ANDROID_HOME'
        - log: |
            ERROR: While resolving toolchains for target //:suite_test_0: no matching toolchains found for types @bazel_skylib//toolchains/unittest:toolchain_type
          says: 'bazel_skylib_workspace()'

  - id: toolchain/no-execution-platform
    match: 'Unable to find an execution platform for (?:toolchains|target)'
    title: no execution platform has all the toolchains that the target needs
    explanation: >-
      All of a target's toolchains must run on one platform, which must also meet its
      exec_compatible_with.
    fixes:
      - description: >-
          register a fitting platform with register_execution_platforms() or
          --extra_execution_platforms, or relax exec_compatible_with
      - description: 'see why each is rejected: add --toolchain_resolution_debug=''.*'''
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:2:3: While resolving toolchains for target //:x: Unable to find an execution platform for toolchains [//lib:tt] and target platform //:arm from available execution platforms [//:host]'

  - id: toolchain/no-toolchain-for-cpu
    match:
      - 'does not contain a toolchain for (?:cpu|CPU) ''(?<cpu>[^'']+)'''
      - 'No (?:default_)?toolchain found for cpu ''(?<cpu>[^'']+)'''
    title: the C++ toolchain suite has no compiler for the CPU '{cpu}'
    explanation: >-
      The suite that Bazel detects covers only the host, so any other --cpu needs a toolchain of its
      own.
    fixes:
      - description: >-
          install the Android NDK, set ANDROID_NDK_HOME and declare android_ndk_repository; then
          build with --android_platforms, or before Bazel 7 with
          --crosstool_top=//external:android/crosstool
        when:
          cpu: '^(?:arm64-v8a|armeabi|x86$|x86_64$)'
      - description: >-
          if the project has a config for Android, such as --config=android_arm64, use that in place
          of --cpu, after its ./configure; an android_binary takes --fat_apk_cpu
          (--android_platforms from Bazel 7 on)
        when:
          cpu: '^(?:arm64-v8a|armeabi)'
      - description: >-
          install the full Xcode, select it with xcode-select, and run `bazel clean --expunge`; from
          Bazel 7 on also depend on apple_support, and upgrade a Bazel that predates this CPU
        when:
          cpu: '^(?:darwin|ios|tvos|watchos|visionos)'
      - description: >-
          select a cross toolchain for {cpu} with --crosstool_top, or register one and use
          --platforms
        guess: true
      - description: build for this machine, by taking --cpu out of .bazelrc
        when:
          options: '--cpu='
        bazelrc:
          - remove: --cpu={cpu|word}
      - description: >-
          correct --cpu and --compiler, or add an entry for {cpu} to `toolchains` of the
          cc_toolchain_suite
    examples:
      match:
        - 'ERROR: /o/external/local_config_cc/BUILD:47:19: in cc_toolchain_suite rule @local_config_cc//:toolchain: cc_toolchain_suite ''@local_config_cc//:toolchain'' does not contain a toolchain for cpu ''aarch64'''

  - id: toolchain/wrong-kind-of-target
    match:
      - 'toolchain type \S+ resolved to target (?<label>\S+), but that target does not provide ToolchainInfo'
      - 'Target (?<label>\S+) was referenced as a (?:platform|constraint_value|constraint_setting|toolchain type|toolchain), but does not provide'
      - 'invalid registered (?:toolchain|execution platform) ''(?<label>[^'']+)'': target does not provide'
    title: '{label} is not the toolchain or platform that it is used as'
    explanation: >-
      register_toolchains() takes toolchain() targets, whose `toolchain` must return ToolchainInfo,
      and --platforms takes platform() targets.
    fixes:
      - description: >-
          in place of {label}, point the flag or registration at the platform() or toolchain() target, not
          at a constraint or at the implementation
      - description: in a toolchain rule of your own, return platform_common.ToolchainInfo(...)
    examples:
      match:
        - 'ERROR: Target //:linux was referenced as a platform, but does not provide PlatformInfo'

  - id: toolchain/registration-broken
    match: 'invalid registered (?<what>toolchain|execution platform) ''(?<label>[^'']+)'''
    rank: wrapper
    confidence: medium
    follows: '*'
    title: the registered {what} {label} cannot be used
    explanation: >-
      Bazel loads every registered toolchain and platform for every target, so one broken
      registration fails them all.
    fixes:
      - description: >-
          correct or remove {label} in register_toolchains(), register_execution_platforms() or the
          --extra_ option; it must be absolute and exist
      - description: >-
          if a rule set registers it, upgrade that to a version made for this Bazel, or pin Bazel in
          .bazelversion
    examples:
      match:
        - 'ERROR: While resolving toolchains for target //app:main: invalid registered toolchain ''@zig//:linux'': Analysis of target ''@zig//:os'' failed; build aborted'

  - id: toolchain/no-host-compiler
    match:
      - 'Cannot find gcc or CC'
      - 'Cannot find (?:gcc|cc|clang), either correct your path or set the CC'
    title: Bazel finds no C compiler on this machine
    explanation: >-
      The C++ toolchain is detected from CC, or from gcc on PATH, even in builds that have no C++ of
      their own.
    fixes:
      - description: >-
          install a C and C++ compiler, or the one that CC names: build-essential on Debian, gcc-c++
          on Fedora, `xcode-select --install` on macOS
      - description: take the compiler that is not there out of .bazelrc
        when:
          options: '_env=CC='
        bazelrc:
          - remove: --repo_env=CC=*
          - remove: --action_env=CC=*
      - description: name the one that you have with --repo_env=CC=/path/to/clang
      - description: >-
          if nothing needs it, set --repo_env=BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN=1, or register a
          hermetic toolchain
    examples:
      match:
        - 'Auto-Configuration Error: Cannot find gcc or CC; either correct your path or set the CC environment variable'

  - id: toolchain/placeholder-compiler
    match: 'false failed: error executing .*/bin/false\b'
    in: action
    title: the selected C++ toolchain is a placeholder that runs /bin/false
    explanation: >-
      Bazel's detected toolchain has stubs for CPUs that this machine cannot build for, such as
      Android's armeabi-v7a.
    fixes:
      - description: >-
          for Android, install the NDK and declare android_ndk_repository, and build through an
          android_binary or with --android_platforms (--crosstool_top=//external:android/crosstool
          before Bazel 7)
      - description: >-
          otherwise register a real toolchain for the target, or remove --cpu and --platforms
    examples:
      match:
        - 'ERROR: /ws/BUILD:4:11: C++ compilation of rule ''//:a'' failed (Exit 1): false failed: error executing command /bin/false -MD -MF a.d'

  - id: toolchain/detection-failed
    match: '(?:Auto-)?Configuration Error: ?(?<message>.*)'
    when:
      record: 'Auto-Configuration|Error in fail|_configure\.bzl'
    rank: generic
    confidence: medium
    title: 'detecting the local toolchain failed[[: {message|short}]]'
    explanation: >-
      A repository rule probes this machine's compilers and SDKs, and remembers the result.
    fixes:
      - description: '{repo|lookup:bazel_host_repositories:repo:advice}'
        when:
          record: '(?:fetch of repository ''|no such package ''@+)(?<repo>[^''/]+)'
      - description: >-
          check that the tool it names is installed and runs, and that CC, PATH or the variable in
          the message points at it
      - description: then make Bazel detect it again; everything is rebuilt
        command: bazel clean --expunge
    examples:
      match:
        - 'Auto-Configuration Error: non-zero exit code: 1, command /usr/bin/gcc -E -xc++ - -v, stderr: ()'

  - id: toolchain/invalid-configuration
    match:
      - 'Invalid toolchain configuration: (?<message>.+)'
      - '(?<message>action_config for ''[^'']+'' (?:to be configured|is not)|Expected action_config for ''[^'']+'' to be configured)'
      - '(?<message>PIC compilation is requested but the toolchain does not support it)'
    title: 'the C++ toolchain definition is unfit: {message|short}'
    explanation: >-
      Its features or action configs lack something that this build, or this Bazel version, needs.
    fixes:
      - description: upgrade the toolchain to a version made for this Bazel
        guess: true
      - description: >-
          in your own cc_toolchain_config, define the missing feature or action, and guard optional
          variables with expand_if_available
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:10: Invalid toolchain configuration: Cannot find variable named ''output_execpath''.'

  - id: toolchain/crosstool-does-not-fit
    match:
      - 'Toolchain identifier ''[^'']*'' (?:was not found|is illegal)'
      - 'The crosstool_top you specified was resolved to'
      - 'The label ''[^'']+'' is not a cc_toolchain rule'
      - 'attributes ''cpu'' and ''compiler'' have been deprecated'
    title: the definition of the C++ toolchain does not fit this Bazel
    explanation: The format of CROSSTOOL files and cc_toolchain rules changed often before Bazel 1.
    fixes:
      - description: >-
          pin the Bazel version that the project was written for in .bazelversion, or upgrade the
          project or dependency that brings the toolchain
      - description: >-
          if the toolchain is generated, run the project's ./configure again, and have it generated
          afresh
        command: bazel clean --expunge
      - description: >-
          in your own toolchain, point --crosstool_top at the cc_toolchain_suite, make each
          toolchain_identifier agree with the CROSSTOOL file, and drop cpu and compiler from
          cc_toolchain
    examples:
      match:
        - 'ERROR: Toolchain identifier ''local'' was not found, valid identifiers are [shop_arm]'
