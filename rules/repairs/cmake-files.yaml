# Names in CMake's files that are misspelt, stale or not loaded, and how a target is compiled.
format: 1
tables:
  cmake_sources:
    - {ending: .c, language: C}
    - {ending: .cc .cpp .cxx .c++, language: CXX}
    - {ending: .s, language: ASM}
    - {ending: .cu, language: CUDA}
    - {ending: .f .f90 .f95 .f03 .for, language: Fortran}
  # Commands that a find module defines only with a component.
  cmake_package_commands:
    - {name: python_add_library python2_add_library python3_add_library, component: Development}
  cmake_keywords:
    - {name: add_library, words: STATIC SHARED MODULE OBJECT INTERFACE IMPORTED ALIAS GLOBAL UNKNOWN EXCLUDE_FROM_ALL}
    - {name: add_executable, words: IMPORTED ALIAS MACOSX_BUNDLE EXCLUDE_FROM_ALL}
    - {name: 'target_*', words: PRIVATE PUBLIC INTERFACE SYSTEM BEFORE AFTER FILE_SET BASE_DIRS FILES TYPE HEADERS}
    - {name: set_target_properties set_source_files_properties set_tests_properties, words: PROPERTIES}
    - {name: set_property, words: PROPERTY TARGET APPEND SOURCE GLOBAL DIRECTORY}
    - {name: find_package, words: REQUIRED COMPONENTS CONFIG MODULE QUIET EXACT}
    - {name: project cmake_minimum_required, words: VERSION LANGUAGES DESCRIPTION}
    - {name: install, words: TARGETS TARGET DESTINATION RUNTIME LIBRARY ARCHIVE INCLUDES EXPORT NAMESPACE FILE FILES}
repairs:
  - rules: cmake/unknown-command
    when:
      line: 'command "(?<name>\w+)"'
      record: &at 'CMake Error at (?<at>.+?:\d+) \(|\z'
    ask: cmake/define-command
    with: {name: '{name}', at: '{at}'}
    answers:
      load:
        title: '{name} is used without {item}, which defines it'
        description: &load add {item}, at {place}
        safety: safe
        confidence: high
      load-guess: {description: *load}
      component:
        title: '{name} is used without the component {item} of {names}, which defines it'
        description: add {item} to the components of find_package({names}), at {place}
        safety: safe
        confidence: high
      misspelt: &misspelt
        title: '{old} is a misspelling of {item}'
        description: &write write {item} in place of {old}, at {place}
        safety: safe
        confidence: high
      guess: &guess {description: *write, keep_fixes: true}

  - rules: [cmake/include-not-found, cmake/subdirectory-missing]
    when: {record: *at}
    ask: cmake/correct-path
    with: {at: '{at}'}
    answers:
      misspelt: *misspelt
      renamed: {title: '{old} has moved to {item}', description: *write, safety: safe, confidence: high}
      guess: *guess
      module-path:
        title: the project has {item}.cmake in {path}, which is not on CMAKE_MODULE_PATH
        description: add {path} to CMAKE_MODULE_PATH, at {place}
        safety: safe
        confidence: high

  - rules: [cmake/source-file-missing, ninja/input-missing, make/input-missing, compile/source-file-missing]
    for: [cmake, other]
    when:
      line: >-
        Cannot find source file:? "?(?<file>[^\s"]+)|(?:error: |make target )['`](?<file>[^']+)', needed by|error: (?<file>\S+): No such file|no such file or directory: '(?<file>[^']+)'
    ask: cmake/correct-source
    with: {file: '{file}'}
    answers:
      renamed:
        title: &renamed '{user} lists {old}, which is now {path}'
        description: list {path} in place of {old}, at {place}
        safety: safe
        confidence: high
      renamed-by-hand:
        title: *renamed
        description: >-
          list {path} in place of {old}, at {place}[[; {foreign} is vendored, fetched or generated, so make
          the change upstream or update your copy]]
        confidence: high
      renamed-program:
        title: *renamed
        description: list {path} in place of {old}, at {place}; that renames {user} too
        confidence: high
      misspelt: *misspelt
      gone:
        title: &gone '{user} lists {old}, which does not exist'
        description: >-
          restore {old}, or if it was deleted on purpose take it out of {user}, at {place}[[; no target
          lists {names}]]
        confidence: high
      renamed-or-gone:
        title: *gone
        description: if {names} is its new name, list that in place of {old}, at {place}; otherwise take {old} out
      several:
        title: *gone
        description: list the one that is meant of {names} in place of {old}, at {place}
      glob:
        title: '{old} is gone, but still in the list of files that a glob gave'
        description: run CMake again; with CONFIGURE_DEPENDS a glob would notice by itself
        command: '{configure_words}'
        confidence: high

  - rules: [cmake/target-without-sources, cmake/language-not-enabled]
    when: {line: '(?:to target:?|for target:?|for library) "?(?<name>[\w.+-]*[\w+])'}
    ask: cmake/find-sources
    with: {target: '{name}'}
    answers:
      source:
        title: '{user} has no source to compile; {path} is not listed'
        description: add {path} to the sources of {user}, at {place}
        safety: safe
        confidence: high
      list:
        title: '{user} has no source to compile; it does not take the list {item}'
        description: add {item} to the sources of {user}, at {place}
        safety: safe
        confidence: high
      unread-variable:
        title: '{path} sets {old}, but the project does not include that file'
        description: include {path}, at {place}
        safety: safe
        confidence: high
      variable:
        title: nothing sets the variable {old}; {item} is meant
        description: write {item} in place of {old}, at {place}
        safety: safe
        confidence: high

  - rules: [cmake/install-destination-missing, cmake/arguments-missing]
    when: {record: *at}
    ask: cmake/define-variable
    with: {at: '{at}'}
    answers:
      load: {title: '{needed} is empty without {item}', description: *load, safety: safe, confidence: high}

  - rules: [cmake/arguments-missing, cmake/command-failed, cmake/install-destination-missing]
    when: {record: *at}
    ask: cmake/correct-keyword
    with: {at: '{at}'}
    answers:
      misspelt: *misspelt

  - rules: cmake/language-not-enabled
    when: {line: 'for target:? "?(?<name>[\w.+-]*\w)'}
    ask: cmake/enable-language
    with: {target: '{name}'}
    answers:
      language:
        title: '{path} is not compiled, because the project does not enable {item}'
        description: enable the language {item}, at {place}
        safety: safe
        confidence: high

  - rules: cmake/internal-variable-unset
    when: {record: 'CMAKE_(?<language>[A-Za-z]+)_(?:COMPILE_OBJECT|LINK_EXECUTABLE|CREATE_\w+|ARCHIVE_\w+)'}
    ask: cmake/enable-language
    with: {language: '{language}'}
    answers:
      elsewhere:
        title: only some of the project's folders enable {item}, and others need it too
        description: enable the language {item} for the whole project, at {place}
        safety: safe
        confidence: high

  - rules: [compile/cxx-standard-too-old, compile/name-needs-newer-standard, compile/std-name-unavailable,
            compile/feature-needs-newer-standard, compile/error-after-standard-warning]
    for: cmake
    when: {title: 'C\+\+(?<standard>\d\d)'}
    ask: cmake/raise-standard
    with: {target: '{cmake_target}', language: 'C++', standard: '{standard}'}
    answers: &standard
      raise:
        description: raise the standard of {user} to {language}{standard}, at {place}
        safety: safe
        confidence: high
      feature:
        description: have {user} ask for {language}{standard}, at {place}
        safety: safe
        confidence: high
      cached:
        description: configure with {language}{standard}; the cache has {names}={old}
        command: '{configure_words} -D{names}={standard}'
        confidence: high

  - rules: compile/c-standard-too-old
    for: cmake
    when: {line: &needs-c11 "C11|ISO C99 |'(?:max_align_t|static_assert|aligned_alloc|timespec_get)'"}
    ask: cmake/raise-standard
    with: {target: '{cmake_target}', language: C, standard: '11'}
    answers: *standard

  - rules: compile/c-standard-too-old
    for: cmake
    when: {line: 'C99|C90|inline|restrict'}
    unless: {line: *needs-c11}
    ask: cmake/raise-standard
    with: {target: '{cmake_target}', language: C, standard: '99'}
    answers: *standard
