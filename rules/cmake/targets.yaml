# CMake targets, linking between them, exporting, installing and packaging.
format: 1
tables:
  # Imported targets of CMake's own find modules, with the release that brought them.
  cmake_imported_targets:
    - {name: 'CURL::libcurl', since: '3.12'}
    - {name: 'LibXml2::LibXml2', since: '3.12'}
    - {name: 'JPEG::JPEG', since: '3.12'}
    - {name: 'SQLite::SQLite3', since: '3.14'}
    - {name: 'X11::*', since: '3.14'}
    - {name: 'Boost::headers', since: '3.15'}
    - {name: 'CUDA::*', since: '3.17'}
    - {name: 'BLAS::BLAS LAPACK::LAPACK', since: '3.18'}
    - {name: 'HDF5::HDF5', since: '3.19'}
    - {name: 'GTest::gtest GTest::gtest_main', since: '3.20'}
    - {name: 'GTest::gmock GTest::gmock_main', since: '3.23'}
    - {name: 'OpenMP::* MPI::*', since: '3.9'}
    - {name: 'OpenAL::OpenAL', since: '3.25'}
rules:
  - id: cmake/link-target-not-found
    match:
      - 'Target "(?<user>[^"]+)" links to(?: target|:) "?(?<name>(?<package>[\w+.-]+)::[^\s"]+)'
      - 'The link interface of target "(?<user>[^"]+)" contains:(?: (?<name>(?<package>[\w+.-]+)::\S+))?'
      - 'Target "(?<user>[^"]+)" links to:$'
      - 'The following imported targets are referenced, but are missing: (?<name>(?<package>[\w+.-]+)::\S+)'
    follows: 'cmake/package-*'
    unless:
      kind: 'warning'
    title: the target [[{name}||to link]] does not exist
    explanation: >-
      A name with :: must be a target, imported by find_package or declared as an ALIAS. Imported targets are visible
      only in the folder that found them and below.
    fixes:
      - description: >-
          install the development package of the module behind {name}[[, {module|packages:pkgconfig}]],
          and call pkg_check_modules({module} REQUIRED IMPORTED_TARGET ...) before linking
        when:
          name: '^PkgConfig::(?<module>[\w+.-]+)'
        guess: true
      - description: >-
          from Qt 6.10, private modules must be asked for: find_package(Qt6 REQUIRED COMPONENTS {private}), with Qt's
          private development package installed
        when:
          name: '^Qt6?::(?<private>\w+Private)$'
      - description: >-
          upgrade abseil to 20230125 or later, which first has {name}, and call find_package(absl
          REQUIRED) before linking
        when:
          name: '^absl::(?:absl_check|absl_log|check|log\w*|die_if_null)$'
      - description: >-
          an installed package needs {package}, which was not found: install
          {package|packages:cmake}
        when:
          record: 'CMake Error at /(?:usr|opt)/\S*/cmake/'
        guess: true
      - description: >-
          call find_package([[{name|lookup:cmake_imports:target:package}||{package}||NAME]]
          REQUIRED), with the component if it has them, before
          linking (in a Config file, find_dependency); if that call is there, upgrade [[{package}||the
          package]] or rebuild it with that part enabled, since this copy lacks [[{name}||the target]]
      - description: >-
          upgrade CMake if it is older than {name|lookup:cmake_imported_targets:name:since}, whose find module first
          defines {name}
      - description: 'if that call is there and is not REQUIRED, it may have failed: install {package|packages:cmake}'
      - description: >-
          check the target's name and case against the package's Targets.cmake: older releases, and older find modules,
          may not define it
      - description: >-
          if the library is built in this tree, add_subdirectory it and declare add_library([[{name}||NS::name]] ALIAS
          real_name)
      - description: see whether the package is found, and which copy (CMake 3.23 or later)
        check: true
        command: 'cmake --debug-find-pkg={package} -S . -B {build_directory|or:build}'
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:17 (target_link_libraries):
              Target "kiln" links to:

                Threads::Threads

              but the target was not found.  Possible reasons include:
          says: find_package(Threads REQUIRED)
        - |
          CMake Error at CMakeLists.txt:30 (add_executable):
            Target "kiln" links to target "Glaze::core" but the target was not found.
        - log: |
            CMake Error at CMakeLists.txt:12 (target_link_libraries):
              Target "kiln" links to:

                Qt6::GuiPrivate

              but the target was not found.
          says: 'COMPONENTS GuiPrivate'
        - log: |
            CMake Error at CMakeLists.txt:7 (target_link_libraries):
              Target "player" links to:

                PkgConfig::mpv

              but the target was not found.
          says: 'pkg_check_modules(mpv REQUIRED'
        - log: |
            > Task :react-native-lens:configureCMakeDebug[arm64-v8a] FAILED
            CMake Error at CMakeLists.txt:26 (add_library):
              Target "lens" links to target "ReactAndroid::reactnative" but the target was not found.
          says: 'update react-native-lens or React Native'

  - id: cmake/target-not-defined
    match:
      - 'Cannot specify [a-z ]+ for (?:imported )?target "(?<name>[^"]+)"'
      - 'Can not find target to add properties to:(?: (?<name>\S+))?'
      - 'called with non-existent target "(?<name>[^"]+)"'
      - 'could not find TARGET (?<name>\S*[^\s.])'
      - 'The dependency target "(?<name>[^"]+)" of target'
      - 'Cannot add target-level dependencies to non-existent target(?: "(?<name>[^"]+)")?'
      - 'install TARGETS given target "(?<name>[^"]+)" which does not exist'
      - 'cannot create ALIAS target "[^"]+" because target "(?<name>[^"]+)" does not'
      - 'No TARGET ''(?<name>[^'']+)'' has been created in this directory'
      - 'Attempt to add link library "[^"]+" to target "(?<name>[^"]+)" which is not built'
      - 'TARGET ''(?<name>[^'']+)'' was not created in this directory'
    follows: ['cmake/package-*', 'cmake/*-missing', cmake/include-not-found, cmake/unknown-command]
    unless:
      kind: 'warning'
    title: there is no target[[ {name}]] at this point in the project
    explanation: >-
      A command can refer only to a target that add_executable, add_library or find_package has already created, under
      exactly that name.
    fixes:
      - description: >-
          move add_custom_command(TARGET {name} ...) into the CMakeLists.txt that creates {name}, after that call;
          from elsewhere, use add_custom_target with add_dependencies
        when:
          line: 'created in this directory'
      - description: >-
          {name} is an imported target: call find_package for it, with its component, before this line, and
          check that the installed release defines it
        when:
          name: '::'
      - description: >-
          before CMake 3.13 the call must stand in the folder that creates the target: move it there, or upgrade CMake
        when:
          record: 'does\s+not\s+exist\s+in\s+this\s+directory|not\s+built\s+in\s+this'
        guess: true
      - description: >-
          LLVM renames its libraries often: build against the LLVM commit or release that the project
          pins
        when:
          line: 'The dependency target'
          name: '^(?:MLIR|LLVM|clang)[A-Z]'
        guess: true
      - description: >-
          {name} is created only under a condition, or not at all: turn that option on or install what
          it needs, or guard the call with if(TARGET {name}); check the spelling too
        when:
          line: 'The dependency target'
        guess: true
      - description: >-
          move the call after the add_executable or add_library that creates [[{name}||the target]], and check that the
          target name is spelled the same (the first argument is the target, not the project)
      - description: >-
          if it is created only under an option or by a dependency, enable that, or guard the call with if(TARGET
          [[{name}||name]])
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:11 (target_link_libraries):
            Cannot specify link libraries for target "kiln" which is not built by this
            project.
        - |
          CMake Error at CMakeLists.txt:9 (target_link_libraries):
            Attempt to add link library "m" to target "kiln" which is not built in this
            directory.
        - log: |
            CMake Error at CMakeLists.txt:9 (get_target_property):
              get_target_property() called with non-existent target "Qt6::qmake".
          says: 'imported target'
        - log: |
            CMake Error at CMakeLists.txt:12 (add_custom_command):
              TARGET 'kiln' was not created in this directory.
          says: 'into the CMakeLists.txt that creates kiln'
        - log: |
            CMake Error at build/_deps/acme-src/CMakeLists.txt:8 (target_link_libraries):
              Cannot specify link libraries for target "acme" which is not built by
              this project.
          says: 'upgrade acme'
        - log: |
            CMake Error at CMakeLists.txt:8 (add_dependencies):
              The dependency target "manual" of target "shop" does not exist.
          says: 'if(TARGET manual)'
        - log: |
            CMake Error at /opt/llvm/lib/cmake/llvm/AddLLVM.cmake:515 (add_dependencies):
              The dependency target "MLIRKiln" of target "obj.heat" does not exist.
          says: 'LLVM commit'

  - id: cmake/duplicate-target
    match:
      - 'cannot create (?:imported |ALIAS )?target "(?<name>[^"]+)" because (?:another|an imported|$)'
      - 'Some \(but not all\) targets in this export set were already defined'
    title: '[[the target {name} is||targets are]] defined twice'
    explanation: >-
      Target names are global. Two subprojects use the same name, or one dependency comes in twice: bundled and found,
      or bundled by two others.
    fixes:
      - description: >-
          two installations of the package are being loaded, or its find module before its package file: keep one on
          CMAKE_PREFIX_PATH, and call find_package(NAME CONFIG) first
        when:
          line: 'export set'
      - description: >-
          bring it in once: guard the add_subdirectory, FetchContent or find_package call with if(NOT TARGET
          [[{name}||name]])
      - description: if they are different things, rename one target; OUTPUT_NAME keeps its file name
      - description: >-
          if two subprojects each define a custom target of that name, such as uninstall, turn one off with
          its option, or take that project from find_package
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:24 (add_library):
            add_library cannot create target "gtest" because another target with the
            same name already exists.

  - id: cmake/target-name-invalid
    match: 'The target name "(?<name>[^"]*)" is reserved or not valid'
    unless:
      kind: 'warning'
    title: '"{name}" cannot be a target''s name'
    explanation: >-
      Names such as test, all, clean, install and package are CMake's own, and only letters, digits and _.+- are
      allowed. An empty variable makes the first source file the name.
    fixes:
      - description: >-
          rename the target {name}, and set its OUTPUT_NAME property if the file must keep the name
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:16 (add_executable):
            The target name "test" is reserved or not valid for certain CMake features.

  - id: cmake/link-signatures-mixed
    match:
      - 'The (?:plain|keyword) signature for target_link_libraries has already been used(?: with the target "(?<name>[^"]+)")?'
      - 'PUBLIC or PRIVATE option must appear as the second argument'
    unless:
      kind: 'warning'
    title: target_link_libraries is used both with and without keywords[[ for {name}]]
    explanation: >-
      All calls for one target must use PUBLIC, PRIVATE or INTERFACE, or none may. The other call can be inside a macro.
    fixes:
      - description: >-
          add PRIVATE or PUBLIC to every target_link_libraries call for [[{name}||that target]]; the
          message lists the other uses
      - description: >-
          if the other call is in cuda_add_library, set(CUDA_LINK_LIBRARIES_KEYWORD PRIVATE) before it; for another
          module's macro, drop the keyword from your own call
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:10 (target_link_libraries):
            The plain signature for target_link_libraries has already been used with
            the target "kiln".

  - id: cmake/target-kind-wrong
    match:
      - 'Target "(?<name>[^"]+)" of type (?:EXECUTABLE|UTILITY|MODULE_LIBRARY) may not be linked'
      - 'Utility target "(?<name>[^"]+)" must not be used as the target of a target_link_libraries'
    title: '{name} is not a library and cannot be linked'
    explanation: Only static, shared, object and interface libraries take part in linking.
    fixes:
      - description: >-
          move the shared code of {name} into a library with add_library, and link that into both targets
      - description: if only the build order matters, use add_dependencies(... {name})
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:41 (target_link_libraries):
            Target "kiln" of type EXECUTABLE may not be linked into another target.

  - id: cmake/interface-target-misused
    match:
      - 'INTERFACE library can only be used with the INTERFACE keyword'
      - 'may only (?:be )?set INTERFACE properties on (?:INTERFACE|IMPORTED) targets'
      - 'INTERFACE_LIBRARY targets may only have whitelisted properties'
      - 'can not be used on an ALIAS target'
    title: this command cannot be applied to an INTERFACE, IMPORTED or ALIAS target
    explanation: Such targets build nothing themselves, so they have only usage requirements; an alias is read-only.
    fixes:
      - description: upgrade to CMake 3.19 or later, which allows any property on an interface library
        when:
          line: 'whitelisted'
      - description: write INTERFACE in place of PUBLIC or PRIVATE, and use the real target's name rather than its alias
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:14 (target_link_libraries):
            INTERFACE library can only be used with the INTERFACE keyword of
            target_link_libraries

  - id: cmake/link-item-has-whitespace
    match: 'links to item "(?<item>.*?)" which has leading or trailing whitespace'
    title: the link item "{item|short}" starts or ends with white space
    explanation: >-
      It usually comes from a *-config script's output, or from a package file that builds the list as one string.
    fixes:
      - description: >-
          strip it before linking, string(STRIP "${LIBS}" LIBS), or add OUTPUT_STRIP_TRAILING_WHITESPACE to
          execute_process
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:7 (add_executable):
            Target "kiln" links to item "-L/usr/lib -lSDL2 " which has leading or
            trailing whitespace.

  - id: cmake/target-cycle
    match:
      - 'inter-target dependency graph contains the following strongly connected'
      - 'Target "[^"]+" links to itself'
    unless:
      kind: warning
    title: targets depend on each other in a cycle
    explanation: Only static libraries may do that. The message lists the targets and the edges between them.
    fixes:
      - description: >-
          break the cycle: remove one target_link_libraries or add_dependencies edge, moving the shared code to a third
          library
      - description: or make all the libraries in it STATIC (-DBUILD_SHARED_LIBS=OFF)
    examples:
      match:
        - |
          CMake Error: The inter-target dependency graph contains the following strongly connected component (cycle):
            "kiln" of type SHARED_LIBRARY
              depends on "glaze" (weak)
        - |
          CMake Error at CMakeLists.txt:9 (add_library):
            Target "kiln" links to itself.

  - id: cmake/imported-location-unset
    match: 'IMPORTED_(?:LOCATION|IMPLIB)(?: or IMPORTED_IMPLIB)? not set for imported target(?: "(?<name>[^"]+)")?'
    unless:
      kind: 'warning'
    title: the imported target[[ {name}]] has no file for this configuration
    explanation: >-
      The package was installed for other configurations only, or whoever declared the target left out its path.
    fixes:
      - description: >-
          set IMPORTED_LOCATION on [[{name}||it]] (on Windows also IMPORTED_IMPLIB, the .lib of a DLL); if
          a package defines it, reinstall that for this build type and configure a fresh build folder
      - description: 'or map this configuration to one that it has: -DCMAKE_MAP_IMPORTED_CONFIG_DEBUG=Release'
    examples:
      match:
        - |
          CMake Error in CMakeLists.txt:
            IMPORTED_LOCATION not set for imported target "Glaze::core" configuration
            "Debug".

  - id: cmake/export-lacks-dependency
    match:
      - 'includes target "(?<user>[^"]+)" which requires target(?: "(?<name>[^"]+)")?'
      - 'export called with target "(?<user>[^"]+)" which requires target(?: "(?<name>[^"]+)")?'
    title: '{user} is exported, but [[{name}||a target]], which it links, is not'
    explanation: >-
      Whoever imports {user} must be able to import what it links; for a static library that includes private
      dependencies.
    fixes:
      - description: >-
          a bundled Abseil is not installed by default: set ABSL_ENABLE_INSTALL to ON before adding it, or
          protobuf_INSTALL and utf8_range_ENABLE_INSTALL to OFF
        when:
          name: '^absl_'
      - description: >-
          add it to the export set: install(TARGETS [[{name}||name]] EXPORT ...), or turn on the dependency's own
          install option
      - description: if it is needed only while building, link it as $<BUILD_INTERFACE:[[{name}||name]]>
      - description: or use an installed copy of it, through find_package
    examples:
      match:
        - 'CMake Error: install(EXPORT "KilnTargets" ...) includes target "kiln" which requires target "glaze" that is not in any export set.'

  - id: cmake/export-has-local-path
    match:
      - 'INTERFACE_(?:INCLUDE_DIRECTORIES|SOURCES|LINK_DIRECTORIES) property contains(?: relative)? path'
      - 'which is prefixed in the (?:source|build) directory'
    unless:
      kind: 'warning'
    title: an exported target's interface names a path in the source or build tree
    explanation: That path will not exist where the package is installed, so the two uses need separate values.
    fixes:
      - description: >-
          write target_include_directories(NAME PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
          $<INSTALL_INTERFACE:include>), or make the path PRIVATE
    examples:
      match:
        - |
          CMake Error in CMakeLists.txt:
            Target "kiln" INTERFACE_INCLUDE_DIRECTORIES property contains path:

              "/src/kiln/include"

            which is prefixed in the source directory.

  - id: cmake/export-set-unknown
    match:
      - '(?i)install\(EXPORT\) given unknown export "(?<name>[^"]+)"'
      - 'export Export set "(?<name>[^"]+)" not found'
    title: no target is installed into the export set {name}
    explanation: An export set exists only once install(TARGETS) names it.
    fixes:
      - description: add EXPORT {name} to the install(TARGETS ...) call, with the same spelling
    examples:
      match:
        - 'CMake Error: INSTALL(EXPORT) given unknown export "KilnTargets"'

  - id: cmake/install-destination-missing
    match: '(?:TARGETS|FILES|PROGRAMS|DIRECTORY|EXPORT|INSTALL) given no (?:\w+ )?DESTINATION'
    title: an install() call has no DESTINATION
    explanation: The destination is left out or its variable is empty. CMake has defaults for targets only from 3.14.
    fixes:
      - description: >-
          add BUNDLE DESTINATION . to the call; if the program need not be an app bundle, pass
          -DCMAKE_MACOSX_BUNDLE=OFF
        when:
          line: 'no BUNDLE'
      - description: >-
          the variable after DESTINATION is empty: set it with -D, or install the package that it is read from
          (pkg-config and systemd, for the folder of a unit file)
        when:
          line: '(?:FILES|PROGRAMS|DIRECTORY|INSTALL) given'
      - description: >-
          put include(GNUInstallDirs) before the call, and give each kind a destination: RUNTIME DESTINATION
          ${CMAKE_INSTALL_BINDIR} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR} ARCHIVE DESTINATION
          ${CMAKE_INSTALL_LIBDIR} (BUNDLE DESTINATION . on macOS)
      - description: or upgrade CMake to 3.14 or later
        when:
          line: 'TARGETS given no (?!BUNDLE)'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:19 (install):
            install TARGETS given no ARCHIVE DESTINATION for static library target
            "kiln".
        - log: |
            CMake Error at CMakeLists.txt:12 (install):
              install FILES given no DESTINATION!
          says: 'is empty'

  - id: cmake/install-file-missing
    match: 'file INSTALL cannot find(?: "(?<file>[^"]+)")?'
    title: there is no [[{file}||such file]] to install
    explanation: >-
      The install step copies what the build made. This file was not built, was built for another configuration, or is
      named wrongly in install().
    fixes:
      - description: >-
          install(FILES) takes no wildcard: list the files, with file(GLOB) if need be, or use
          install(DIRECTORY ... FILES_MATCHING PATTERN)
        when:
          file: '\*'
      - description: >-
          this is generated documentation: build its target first (often doc or docs), with Doxygen or Sphinx
          installed, or turn the documentation off
        when:
          file: '/(?:html|docs?|man|latex)/?$'
      - description: build everything first, for the configuration that you install
        command: >-
          cmake --build {build_directory|or:build} --config Release && cmake --install
          {build_directory|or:build} --config Release
      - description: >-
          otherwise correct the path in install(), enable the option that generates the file, or mark it OPTIONAL
    examples:
      match:
        - |
          CMake Error at cmake_install.cmake:46 (file):
            file INSTALL cannot find "/src/kiln/build/libkiln.a": No such file or
            directory.
        - log: |
            CMake Error at build/cmake_install.cmake:54 (file):
              file INSTALL cannot find "/src/etc/*.cfg": No such file or directory.
          says: 'no wildcard'

  - id: cmake/install-destination-not-folder
    match: 'file INSTALL destination: (?<folder>.+?) is not a directory'
    in: cmake
    title: 'the install destination {folder} is not a folder'
    explanation: >-
      Something else has that name, or the program that runs the installation hides new folders from
      CMake.
    fixes:
      - description: >-
          give install() a real folder as its DESTINATION, or remove what is in the way; under
          checkinstall, pass --fstrans=no
        guess: true
    examples:
      match:
        - log: |
            CMake Error at cmake_install.cmake:58 (file):
              file INSTALL destination: /opt/kiln/share is not a directory.
          says: 'DESTINATION'

  - id: cmake/command-not-scriptable
    match: '(?<name>\w+) command is not scriptable'
    in: cmake
    title: '{name}() cannot run in a script'
    explanation: >-
      A script of cmake -P, or the code of install(CODE) and install(SCRIPT), has no project and no
      targets.
    fixes:
      - description: >-
          copy the files with file(INSTALL ...) there, or move the install() call into CMakeLists.txt
        when:
          name: '^install$'
      - description: >-
          ESP-IDF runs a component's CMakeLists.txt as a script: under if(ESP_PLATFORM), call
          idf_component_register() and return before {name}()
        when:
          record: '\bcomponents/|component_get_requirements'
        guess: true
      - description: >-
          move the {name}() call into CMakeLists.txt; if this file is a CMakeLists.txt, configure its
          folder with cmake -S in place of -P
    examples:
      match:
        - log: |
            CMake Error at build/cmake_install.cmake:46 (install):
              install command is not scriptable
          says: 'file(INSTALL'
        - log: |
            CMake Error at components/pump/CMakeLists.txt:3 (project):
              project command is not scriptable
          says: 'idf_component_register'

  - id: cmake/install-not-permitted
    match:
      - 'file (?:INSTALL )?cannot (?:copy file|make directory|create directory|set permissions on|duplicate symlink|set modification time)'
      - 'Maybe need administrative privileges'
    unless:
      record: 'No space|Disk quota'
    let: {near: '[[{before} ]]{record}'}
    title: CMake may not write to the install prefix
    explanation: The default prefix, /usr/local or Program Files, belongs to the administrator.
    fixes:
      - description: >-
          in a Flutter project, the cache holds a wrong prefix after a failed first run: delete the build folder
        command: flutter clean
        when:
          near: '(?i)flutter|Building (?:Linux|Windows) application|intermediates_do_not_run'
        guess: true
      - description: >-
          in a package build, everything must go below DESTDIR: give install() destinations relative to the prefix,
          and prefix DESTDIR in any install(CODE)
        when:
          record: '/(?:var/tmp/portage|builddir/build|rpmbuild/BUILD|<<PKGBUILDDIR>>|nix/store)/'
      - description: >-
          this file goes to {place} whatever the prefix: run only the install step with sudo, or turn
          off the option that installs it
        command: 'sudo cmake --install {build_directory|or:build}'
        when:
          record: '"(?<place>/(?:etc|lib/(?:udev|systemd)|usr/lib/(?:udev|systemd)))/'
        guess: true
      - description: install into a prefix of your own, or configure with -DCMAKE_INSTALL_PREFIX=$HOME/.local
        command: cmake --install {build_directory|or:build} --prefix "$HOME/.local"
      - description: >-
          or run only the install step with sudo (on Windows, as administrator); for a package, stage it with DESTDIR
    examples:
      match:
        - |
          CMake Error at cmake_install.cmake:46 (file):
            file INSTALL cannot copy file "/src/kiln/build/kiln" to
            "/usr/local/bin/kiln": Permission denied.
        - log: |
            CMake Error at cmake_install.cmake:40 (file):
              file INSTALL cannot copy file "/src/shop/till.rules" to
              "/etc/udev/rules.d/till.rules": Permission denied.
          says: 'goes to /etc'

  - id: cmake/rpath-not-changeable
    match:
      - 'file RPATH_CHANGE could not write new RPATH'
      - 'requires changing an RPATH from the build'
    title: CMake cannot rewrite a binary's RPATH for installation
    explanation: >-
      It edits the path in place, which works only on an ELF file that still has the RPATH it was linked with.
    fixes:
      - description: >-
          link with the final path from the start: -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON; the programs may then not run
          from the build folder
      - description: >-
          remove the installed copy and the build folder, and check that no strip or patchelf step changes the file in
          between
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:15 (file):
            file RPATH_CHANGE could not write new RPATH:

              /opt/kiln/lib

  - id: cmake/custom-command-conflict
    match:
      - 'Attempt to add a custom rule to output "?(?<file>[^\s"]+?)(?:\.rule)?"? which already has a custom rule'
      - 'The custom command generating (?<file>\S+) is attached to multiple targets'
      - 'Evaluation file to be written multiple times with different content\.(?:.*?: (?<file>\S+))?'
    title: two rules generate [[{file}||one file]]
    explanation: Each generated file must have exactly one command, and one owner among the targets.
    fixes:
      - description: >-
          generate [[{file|basename}||it]] once, in an add_custom_target that the others reach with
          add_dependencies, or give each command its own output name (with $<CONFIG> in it, if it differs
          by configuration)
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:11 (add_custom_command):
            Attempt to add a custom rule to output

              /src/kiln/build/table.c.rule

            which already has a custom rule.

  - id: cpack/generator-failed
    match:
      - 'CPack Error: (?<problem>(?:Cannot (?:find|initialize)|Could not create|Problem|CPack (?:generator|project name)).*)'
      - 'CPackDeb: (?<problem>Debian package requires a maintainer.*)'
    rank: generic
    confidence: medium
    title: 'CPack cannot make the package: {problem|short}'
    explanation: Each CPack generator needs its own tool and settings.
    fixes:
      - description: >-
          install the generator's tool (makensis for NSIS, rpmbuild for RPM, dpkg-dev and file for DEB), or choose one
          that needs none
        command: cpack -G TGZ --config {build_directory|or:build}/CPackConfig.cmake
      - description: >-
          set the CPACK_ variables, such as CPACK_PACKAGE_CONTACT, before include(CPack), and run cpack in the build
          folder
    examples:
      match:
        - 'CPack Error: Cannot find NSIS compiler makensis: likely it is not installed, or not in your PATH'

  - id: cmake/exported-twice
    match: 'includes target "(?<name>[^"]+)" more than once in the export set'
    title: '{name} is in an export set twice'
    explanation: Two install(TARGETS) calls name it with the same EXPORT.
    fixes:
      - description: keep EXPORT in one install() of {name}, or merge the calls
    examples:
      match:
        - 'CMake Error: install(EXPORT "kiln" ...) includes target "kiln" more than once in the export set.'
