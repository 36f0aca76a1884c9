# Java programs and tests that fail when they run.
format: 1
rules:
  - id: java/module-not-open
    match:
      - 'InaccessibleObjectException: .*module (?<module>[\w.]+) does not "(?:opens|exports) (?<package>[\w.]+)"'
      - 'because module (?<module>[\w.]+) does not export (?<package>[\w.]+) to unnamed module'
    title: the JDK does not open {package} to this code
    explanation: >-
      Since Java 16, libraries and annotation processors may not reach into the JDK's internals.
    fixes:
      - description: >-
          upgrade the library, processor or rule set in the stack trace to a version made for this
          JDK
      - description: >-
          pass --add-opens={module}/{package}=ALL-UNNAMED to the JVM (jvm_flags, or the toolchain's
          jvm_opts), or run on JDK 11
    examples:
      match:
        - 'java.lang.IllegalAccessError: class gears.Processor cannot access class com.sun.tools.javac.util.Context (in module jdk.compiler) because module jdk.compiler does not export com.sun.tools.javac.util to unnamed module @1f'

  - id: java/security-manager
    match:
      - 'UnsupportedOperationException: (?:The Security Manager is deprecated|Setting a Security Manager is not supported)'
      - 'Enabling a Security Manager is not supported'
    title: the code installs a Security Manager, which this JDK refuses
    explanation: >-
      Java 18 turned it off by default and Java 24 removed it. Older Bazel test runners and Scala
      workers use it.
    fixes:
      - description: upgrade Bazel and rules_java, or the rule set in the stack trace
      - description: >-
          up to Java 23, add -Djava.security.manager=allow to jvm_flags or --jvmopt; or run on JDK
          17 with --java_runtime_version=remotejdk_17
    examples:
      match:
        - 'java.lang.UnsupportedOperationException: The Security Manager is deprecated and will be removed in a future release'

  - id: java/test-class-not-found
    match:
      - '^Class not found: \[(?<class>[^\]]+)\]'
      - '(?:main_class was not provided and cannot be inferred|cannot determine (?:junit\.framework\.)?[Tt]est class)'
      - 'Could not find or load main class (?<class>\S+)'
      - 'need at least one of ''main_class'''
      - 'no main manifest attribute, in \S'
    title: the main or test class [[{class} ]]is not found
    explanation: >-
      It is not on the class path under this name. Bazel derives the class from the target's name
      and its path below java/, javatests/ or src/, unless it is given.
    fixes:
      - description: >-
          this Java takes an argument file for a class, as Java 8 does: put a newer JDK in JAVA_HOME and on
          PATH
        when: {class: '^@'}
      - description: >-
          set test_class or main_class to the fully qualified name, and make sure that its source is
          in srcs or runtime_deps
        for: bazel
        guess: true
      - description: >-
          use the class's fully qualified name (in a java_test, as test_class), and put its jar or
          directory on the class path
        for: [cmake, other]
    examples:
      match:
        - 'Class not found: [shop.CartTest]'
        - 'no main manifest attribute, in app_deploy.jar'

  - id: java/jar-not-found
    match:
      - 'Unable to access jarfile (?<jar>\S+)'
      - 'Cannot open input jar (?<jar>[^\s:]+)'
    title: the jar {jar|basename} cannot be opened
    explanation: >-
      The path is relative to the step's working directory, where only declared inputs exist.
    fixes:
      - description: >-
          declare {jar|basename} as an input (srcs, tools or data), and take its path from $(location
          LABEL)
        for: bazel
        guess: true
      - description: >-
          check the path, and that the step that builds or downloads the jar ran; on Windows,
          shorten the path
    examples:
      match:
        - 'Error: Unable to access jarfile tools/report.jar'

  - id: java/class-missing-at-run-time
    match:
      - 'java\.lang\.(?:NoClassDefFoundError|ClassNotFoundException): (?<class>[\w./$]+)$'
      - 'java\.lang\.NoSuchMethodError: ''?(?<class>.+)'
    unless:
      record: 'crashed due to an internal error|Internal error thrown during build'
    confidence: medium
    title: '{class|short} is missing at run time'
    explanation: >-
      It was there when the code was compiled. The library is not on the run-time class path, or
      another version of it comes first.
    fixes:
      - description: >-
          add the library that has {class|short} to runtime_deps (or the class path), and check that it is
          not neverlink
      - description: >-
          keep one version of the library: find who brings in the other, and pin or exclude it
    examples:
      match:
        - 'Exception in thread "main" java.lang.NoClassDefFoundError: org/gears/Cog'
        - log: |
            ERROR: /w/BUILD:14:12: KotlinCompile //:app failed: (Exit 1): build failed: error executing command
            Exception in thread "main" java.lang.NoClassDefFoundError: acme/Checks
          says: 'upgrade rules_kotlin'

  - id: java/no-runnable-tests
    match:
      - 'java\.lang\.Exception: No runnable methods'
      - '^\d+\. No runnable methods$'
    title: JUnit 4 finds no test in the class
    explanation: It runs only methods marked with org.junit.Test; Bazel's own runner is JUnit 4.
    fixes:
      - description: >-
          import org.junit.Test, and name the class that has the tests (test_class under Bazel)
      - description: for JUnit 5, use java_junit5_test from contrib_rules_jvm
        for: bazel
    examples:
      match:
        - 'java.lang.Exception: No runnable methods'

  - id: java/stale-signature
    match: 'SecurityException: Invalid signature file digest for Manifest main attributes'
    title: a merged jar still holds the signature of a library
    explanation: The signature covers the original jar, and no longer fits.
    fixes:
      - description: >-
          leave META-INF/*.SF, *.DSA and *.RSA out of the merged jar, or keep the signed library
          beside it on the class path
    examples:
      match:
        - 'Exception in thread "main" java.lang.SecurityException: Invalid signature file digest for Manifest main attributes'
