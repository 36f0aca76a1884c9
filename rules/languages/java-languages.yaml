# Kotlin and Scala.
format: 1
rules:
  - id: java/kotlin-or-scala-reference
    match:
      - '\.kt:\d+:\d+: error: unresolved reference:? ''?(?<name>\w+)'
      - '\.scala:\d+: error: (?:object (?<name>\w+) is not a member of package|not found: (?:object|type|value) (?<local>\w+))'
    confidence: medium
    title: the compiler cannot resolve [[{name}||{local}]]
    explanation: It is misspelt or not imported, or no direct dependency provides it.
    fixes:
      - description: >-
          add the library that provides [[{name}||{local}||it]] to deps, or its file to srcs, and check
          the import
    examples:
      match:
        - 'Cart.kt:3:8: error: unresolved reference: gears'

  - id: java/kotlin-metadata-too-new
    match: 'was compiled with an incompatible version of Kotlin'
    title: a library was compiled with a newer Kotlin than this build uses
    explanation: The compiler reads the metadata of its own and the next language version only.
    fixes:
      - description: >-
          upgrade the Kotlin compiler (rules_kotlin), or pin the library and kotlin-stdlib to older
          versions
    examples:
      match:
        - 'error: module was compiled with an incompatible version of Kotlin. The binary version of its metadata is 2.1.0, expected version is 1.8.0.'

  - id: java/kotlin-or-scala-error
    match: '\.(?:kt|scala):\d+(?::\d+)?: error: (?<message>.+)'
    in: failure
    unless:
      kind: test
    rank: generic
    confidence: medium
    known: false
    refines: compile/error
    title: '{message|short}'
    explanation: The Kotlin or Scala compiler rejected this line.
    fixes:
      - description: >-
          correct the code at this line; if it built before, check the language version of the
          toolchain and the versions of the libraries in deps
    examples:
      match:
        - |
          ERROR: /ws/BUILD:1:1: KotlinCompile //:a failed: (Exit 1): build failed: error executing command
          app/Main.kt:3:9: error: type mismatch: inferred type is String but Int was expected
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: java/kotlin-target-too-low
    match: '[Cc]annot inline bytecode built with JVM target (?<need>[\d.]+) into bytecode that is being built with JVM target'
    title: a Kotlin library needs JVM target {need}
    explanation: >-
      Inline functions are copied into the caller, which must target at least the same JVM.
    fixes:
      - description: set jvm_target = "{need}" in define_kt_toolchain or kt_kotlinc_options
        for: bazel
      - description: compile with -jvm-target {need}
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: KotlinCompile //:app failed: (Exit 1): error executing command
          Cart.kt:4:9: error: cannot inline bytecode built with JVM target 11 into bytecode that is being built with JVM target 1.8.

  - id: java/indirect-class-missing
    match:
      - 'Symbol ''(?:type|term) (?<name>[^'']+)'' is missing from the classpath'
      - 'error: cannot access (?:class )?''(?<name>[^'']+)''.* [Cc]heck your module classpath'
    title: the compiler needs {name}, which a dependency uses
    explanation: >-
      The types in the signatures of a library must be on the class path of its users too.
    fixes:
      - description: >-
          add the library that has {name} to deps, or to the exports of the dependency that uses it
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: scala //:app failed: (Exit 1): error executing command
          Cart.scala:4: error: Symbol 'type shop.Price' is missing from the classpath.

  - id: java/unused-dependency
    match: 'Target ''(?<label>[^'']+)'' is specified as a dependency to \S+ but isn''t used'
    title: '{label} is in deps but is not used'
    explanation: The unused dependency checker of rules_scala is set to fail the build.
    fixes:
      - description: remove {label} from deps, or move it to runtime_deps
      - description: or list it in unused_dependency_checker_ignored_targets
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: scala //:app failed: (Exit 1): error executing command
          error: Target '//:price' is specified as a dependency to //:app but isn't used, please remove it from the deps.
