# Cures that are a cache entry, an option or a preset: the whole command, with this build's folders.
format: 1
repairs:
  - rules: cmake/preset-unusable
    when:
      line: 'No such (?:(?<sort>\w+) )?preset in .*?: "(?<name>[^"]+)"|Could not read presets'
    ask: cmake/correct-preset
    with: {name: '{name}', kind: '{sort|or:configure}'}
    answers:
      misspelt:
        title: there is no {kind} preset {old}
        description: use --preset {item}
        command: >-
          [[{command_words}||{kind|lookup:cmake_preset_commands:kind:command} --preset {item}]]
        confidence: high
      unknown:
        title: there is no {kind} preset {old}
        description: '[[use one of {names}||leave out --preset, or add one: the project has no {kind} preset]]'
        confidence: high
      dangling:
        title: the preset {needed} refers to {old}, which does not exist
        location: '{place}'
        description: write [[{item}||one of {names}]] in place of {old}, at {place}
        confidence: high

  - rules: [ninja/unknown-target, make/unknown-target]
    for: [cmake, other]
    when: {line: "target ['`](?<name>[^']+)'"}
    ask: cmake/correct-goal
    with: {name: '{name}'}
    answers:
      misspelt:
        title: the build has no target {name}
        description: build {item} instead
        command: '{command_words}'
        confidence: high
      switched-off:
        title: '{item} is made in {path}, which this configuration leaves out'
        description: '[[turn it on with -D{names}||have the condition at {place} hold]]'
        command: '[[{configure_words} -D{names}]]'
        confidence: high
      subdirectory:
        title: '{item} is made in {path}, a folder that the project does not add'
        description: add {path} with add_subdirectory(), at {place}
      several:
        title: '{item} is made in several folders, of which the project adds none'
        description: add the one that is meant of {names} with add_subdirectory()
      unread-target:
        title: '{item} is made in {path}, which the project does not include'
        description: include {path}, at {place}

  - rules: cmake/option-needs-option
    when: {title: 'needs (?<name>\w+)=(?<value>\w+)'}
    ask: cmake/configure
    with: {name: '{name}', value: '{value}'}
    answers: &entry
      command:
        description: configure with -D{name}={value}
        command: '{configure_words} -D{name}={value}'
        confidence: high
      overridden:
        description: set {name} to {value} at {place}; the set() there wins over any -D{name}
        confidence: high

  - rules: cmake/build-type-required
    ask: cmake/configure
    with: {name: CMAKE_BUILD_TYPE, value: Release}
    answers: *entry

  - rules: cmake/compatibility-removed
    when: {line: '< (?<version>[\d.]*\d) has been removed'}
    ask: cmake/configure
    with: {name: CMAKE_POLICY_VERSION_MINIMUM, value: '{version}'}
    answers:
      command:
        description: configure with -D{name}={value}, which makes CMake read it as a project for {value}
        command: '{configure_words} -D{name}={value}'
        confidence: high
        keep_fixes: true

  - rules: [cmake/cache-from-elsewhere, cmake/cache-stale, cmake/build-program-gone, cmake/program-moved]
    ask: cmake/configure
    answers:
      command:
        description: configure without the old cache (CMake 3.24 and later), and give your -D options again
        command: '{configure_words} --fresh'
        confidence: high
        keep_fixes: true

  - rules: [make/library-missing, ninja/library-missing]
    when: {title: 'the library (?<path>/.+) does not exist'}
    ask: cmake/forget-path
    with: {path: '{path}'}
    answers:
      remembered:
        title: the cache remembers the library {path}, which is gone
        description: have CMake look for it again
        command: '{configure_words} {forget_words}'
        confidence: high
tables:
  cmake_preset_commands:
    - {kind: configure, command: cmake}
    - {kind: build, command: cmake --build}
    - {kind: test, command: ctest}
    - {kind: package, command: cpack}
    - {kind: workflow, command: cmake --workflow}
