# A package was found, but the files that describe it are wrong.
format: 1
rules:
  - id: cmake/imported-file-missing
    match:
      - 'The imported target "(?<imported>[^"]+)" references the file(?: "(?<file>[^"]+)")?'
      - 'File or directory (?<file>\S+) referenced by variable (?<imported>\w+) does not exist'
      - 'Imported target "(?<imported>[^"]+)" includes non-existent path(?: "(?<file>[^"]+)")?'
    unless:
      kind: 'warning'
    let:
      library: '{file|basename|strip:lib*|strip:*.so|strip:*.a}'
    title: the package file for {imported} names [[{file}||a path]], which does not exist
    explanation: >-
      An installed package describes files that are not there. Distributions split one project into several packages, so
      part may be missing; or the installation was moved or partly removed.
    fixes:
      - description: >-
          install Qt's tools with their translation programs: on Debian qt6-tools-dev,
          qt6-tools-dev-tools and qt6-l10n-tools, or qttools5-dev and qttools5-dev-tools
        when:
          imported: '^Qt\d::(?:lconvert|lrelease|lupdate|lprodump|linguist|designer|assistant|qhelpgenerator)'
      - description: >-
          the path is into an Apple SDK that has been replaced: update the Command Line Tools, reinstall the package
          that recorded it (or pkgconf), and delete CMakeCache.txt
        when:
          file: 'MacOSX[\d.]*\.sdk/'
      - description: >-
          install Qt's private headers: qtbase5-private-dev or qt6-base-private-dev on Debian, or the like for that
          module
        when:
          imported: '^Qt\d?::\w+Private$'
      - description: >-
          the path comes from a .pc file: correct its prefix or Cflags, update the package, or create the folder; in a
          cross build, set PKG_CONFIG_SYSROOT_DIR
        when:
          imported: '^PkgConfig::'
      - description: 'install {library}: {library|packages:library}'
        command: '{library|install:library}'
      - description: >-
          install the package that has {program}: {program|packages:command}
        command: '{program|install:command}'
        when:
          record: '"\S*/bin/(?<program>[\w.+-]+)"'
        guess: true
      - description: >-
          this copy is conda's: leave the environment (conda deactivate) and take it off PATH, or pass
          -DCMAKE_IGNORE_PREFIX_PATH= its folder, then delete CMakeCache.txt
        when:
          record: '(?i)[/\\](?:ana|mini)(?:conda|forge)\d?[/\\]'
      - description: >-
          install or reinstall the package that provides [[{file}||the file]]: apt-file search or dnf provides names it,
          and it is often a separate -dev, -static or -tools package
      - description: >-
          if the path belongs to an old or moved installation, remove that one's CMake files or rebuild it, then delete
          CMakeCache.txt and configure again
      - description: >-
          if your own ExternalProject creates the folder at build time, create it first with file(MAKE_DIRECTORY ...)
        when:
          line: 'non-existent path'
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:10 (message):
              The imported target "Glaze::tool" references the file

                 "/usr/bin/glaze-tool"

              but this file does not exist.  Possible reasons include:
          says: /usr/bin/glaze-tool
        - |
          CMake Error in CMakeLists.txt:
            Imported target "Glaze::core" includes non-existent path

              "/opt/glaze/include"

            in its INTERFACE_INCLUDE_DIRECTORIES.  Possible reasons include:
        - log: |
            CMake Error at /usr/lib/cmake/Qt6LinguistTools/Qt6LinguistToolsTargets.cmake:90 (message):
              The imported target "Qt6::lrelease" references the file

                 "/usr/lib/qt6/bin/lrelease"

              but this file does not exist.
          says: 'qt6-l10n-tools'
        - log: |
            CMake Error at /usr/lib/cmake/Gears/GearsTargets.cmake:80 (message):
              The imported target "Gears::flex" references the file

                 "/usr/bin/flex"

              but this file does not exist.
          says: 'install the package that has flex'

  - id: cmake/package-file-incomplete
    match: 'CMake Error at (?<config>\S+?(?:Config|-config)\.cmake):\d+ \(include\): include could not find (?:load|requested) file: (?<file>\S+)'
    in: cmake
    refines: cmake/include-not-found
    confidence: medium
    title: '{config|basename} needs {file|basename}, which does not exist'
    explanation: >-
      find_package chose a copy of the package that is incomplete: half removed, split over several packages, or a
      build folder that registered itself in ~/.cmake/packages.
    fixes:
      - description: >-
          this copy is conda's: leave the environment (conda deactivate) and take it off PATH, or pass
          -DCMAKE_IGNORE_PREFIX_PATH= its folder, then delete CMakeCache.txt
        when:
          record: '(?i)[/\\](?:ana|mini)(?:conda|forge)\d?[/\\]'
      - description: >-
          {config|dirname} is a build folder: install that package, and point CMAKE_PREFIX_PATH at the
          installed copy in a fresh build folder
        when:
          config: '(?i)[/\\](?:build|out|cmake-build-\w+)[/\\]'
        unless:
          config: '[/\\](?:lib(?:64)?|share|install)[/\\]'
        guess: true
      - description: >-
          reinstall or rebuild that package, with its development and static parts; {config} shows which copy it is
      - description: to use another copy, remove this one and its entry in ~/.cmake/packages, then delete CMakeCache.txt
    examples:
      match:
        - |
          CMake Error at /opt/glaze/GlazeConfig.cmake:12 (include):
            include could not find requested file:

            /opt/glaze/GlazeTargets.cmake
        - log: |
            CMake Error at /src/gears/build/gears-config.cmake:20 (include):
              include could not find requested file:

                /src/gears/build/gears-targets.cmake
          says: '/src/gears/build is a build folder'
      no_match:
        - |
          CMake Error at CMakeLists.txt:26 (include):
            include could not find load file:

              FetchContent

  - id: cmake/runtime-dependency-unresolved
    match: 'Could not resolve (?:runtime dependencies:|file) (?<file>\S+)'
    in: cmake
    title: CMake cannot find {file} to install beside the program
    explanation: >-
      It follows each binary's dependencies through its RPATH and the system's folders, not through PATH or
      LD_LIBRARY_PATH.
    fixes:
      - description: >-
          name the folder of {file} under DIRECTORIES, or leave system libraries out with
          PRE_EXCLUDE_REGEXES (on Windows: "api-ms-" "ext-ms-")
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (file):
            file Could not resolve runtime dependencies:

            libglaze.so.1

  - id: cmake/file-set-not-installed
    match: 'target (?<name>\S+) is exported but not all of its (?:interface )?file sets are installed'
    in: cmake
    title: '{name} is exported without its file sets'
    explanation: Whoever imports the target needs the headers or modules of its public file sets.
    fixes:
      - description: add FILE_SET HEADERS (or the set's name, with a DESTINATION) to install(TARGETS {name} ...)
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (install):
            install TARGETS target kiln is exported but not all of its interface file
            sets are installed

  - id: cmake/package-rejected-itself
    match: 'but it set (?<package>[\w+.-]+)_FOUND to FALSE'
    if_green: drop
    title: '{package} is installed but reports itself unusable'
    explanation: >-
      Its package file was found and ran, then gave up, usually because a requested component or one of its own
      dependencies is missing. The reason, if it gave one, ends the message.
    fixes:
      - description: >-
          call find_package({needed} CONFIG REQUIRED) before find_package({package}), and likewise for the other
          missing targets; if they are still missing, the {needed} that CMake finds is not the one that {package} was
          built with
        when:
          record: 'but\s+are\s+missing:\s+(?<needed>[\w+.-]+)::'
      - description: >-
          call find_package for each of the missing targets first; the package file should do that itself with
          find_dependency
        when:
          record: 'targets are referenced'
        unless:
          record: 'are\s+missing:\s+\S+::'
      - description: >-
          this copy is conda's: leave the environment (conda deactivate) and take it off PATH, or pass
          -DCMAKE_IGNORE_PREFIX_PATH= its folder, then delete CMakeCache.txt
        when:
          record: '(?i)[/\\](?:ana|mini)(?:conda|forge)\d?[/\\]'
      - description: >-
          install the component or dependency of {package} that the message names, with its development
          files, or add its prefix to -DCMAKE_PREFIX_PATH
      - description: >-
          if CMake picked up the wrong installation, delete CMakeCache.txt and pass -D{package}_DIR= the folder of the
          right one
      - description: see where CMake looked (CMake 3.23 or later; before, --debug-find)
        command: cmake --debug-find-pkg={package} -S . -B {build_directory|or:build}
        check: true
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:4 (find_package):
            Found package configuration file:

              /opt/glaze/lib/cmake/Glaze/GlazeConfig.cmake

            but it set Glaze_FOUND to FALSE so package "Glaze" is considered to be NOT
            FOUND.
        - log: |
            CMake Error at CMakeLists.txt:9 (find_package):
            Found package configuration file:

              /opt/gears/cmake/GearsConfig.cmake

            but it set Gears_FOUND to FALSE so package "Gears" is considered to be NOT
            FOUND.  Reason given by package:

            The following imported targets are referenced, but are missing: Cogs::core
          says: 'find_package(Cogs CONFIG REQUIRED)'
