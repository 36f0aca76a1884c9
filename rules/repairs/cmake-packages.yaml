# A package that CMake misses: all that the project will ask for, and what this machine has.
format: 1
tables:
  # Find modules that are not read, since they compile or run something. `by` says what counts
  # instead: the compiler has it; a config file is there; or the `header`, `library` or `command` is
  # there, or else the distribution's package. A component's config file is called `prefix` and its
  # name; under `parts_only` the package has none of its own. `base` is all that a project needs if
  # it names no components. `sets` has the defaults that the package's own modules give to variables.
  cmake_modules:
    - {package: Threads OpenMP OpenACC Iconv Intl Backtrace UnixCommands, by: compiler}
    - {package: Python Python3 PythonInterp, by: package, base: PythonInterp, command: python3}
    - {package: BLAS, by: package, library: blas}
    - {package: LAPACK, by: package, library: lapack}
    - {package: Curses, by: package, header: curses.h}
    - {package: GTest, by: package, header: gtest/gtest.h}
    - {package: Java, by: package, command: java}
    - {package: MPI, by: package, command: mpicc}
    - {package: Doxygen, by: package, command: doxygen}
    - {package: SWIG, by: package, command: swig}
    - {package: wxWidgets, by: package, command: wx-config}
    - {package: CUDA CUDAToolkit, by: package, command: nvcc}
    - {package: Python2 PythonLibs HDF5 JNI PerlLibs Ruby Matlab Qt3 Qt4 KDE4 GTK2 FLTK ImageMagick TCL
                OpenSceneGraph LATEX, by: package}
    - {package: PkgConfig, by: package, command: pkg-config}
    - {package: ECM, sets: QT_MAJOR_VERSION=5}
    - {package: Boost, by: config, prefix: boost_, base: boost_headers}
    - {package: KF5 KF6, by: config, parts_only: 'yes'}
  # The package, by its name in the table `packages`, that has a component of those modules.
  cmake_components:
    - {component: 'Python*:Interpreter', cmake: PythonInterp}
    - {component: 'Python*:Development*', cmake: PythonLibs}
    - {component: 'Python*:NumPy', cmake: NumPy}
    - {component: 'wxWidgets:webview', cmake: wxWebView}
    - {component: 'wxWidgets:media', cmake: wxMedia}
    - {component: 'Doxygen:dot', cmake: Graphviz}
    - {component: 'GTK2:gtkmm', cmake: GTKmm2}
  # Imported targets that a distribution packs apart from the rest of their package. The table
  # `packages` knows each by its name without the colons.
  cmake_apart:
    - {target: 'Qt*::*Private', apart: 'yes'}
  # What CMake defines by itself, and a reading of the files cannot tell.
  cmake_variables:
    - {name: 'CMAKE_INSTALL_*DIR', known: 'yes', load: include(GNUInstallDirs)}
    - {name: 'CMAKE_*_COMPILER CMAKE_*_COMPILER_ID CMAKE_*_COMPILER_VERSION CMAKE_COMPILER_IS_GNU* CMAKE_VERSION
              CMAKE_M*OR_VERSION CMAKE_SIZEOF_VOID_P CMAKE_COMMAND CMAKE_GENERATOR CMAKE_ROOT CMAKE_SYSTEM
              CMAKE_SYSTEM_VERSION CMAKE_*_LIBRARY_SUFFIX CMAKE_*_LIBRARY_PREFIX
              CMAKE_THREAD_LIBS_INIT CMAKE_USE_PTHREADS_INIT CMAKE_CURRENT_FUNCTION*', known: 'yes'}
repairs:
  - rules: [cmake/package-not-found, cmake/package-config-not-found, cmake/find-module-missing]
    when:
      line: >-
        ould (?:NOT|not) find (?!a |module )(?<name>[\w+.-]*[\w+])|"Find(?<name>[\w+.-]+)\.cmake"|provided by "(?<name>[\w+.-]+)"
    collect:
      at: &frames '^(?:CMake Error at )?(?<at>.+?:\d+) \(\w+\)(?::|$)'
    ask: cmake/correct-package
    with: {name: '{name}', at: '{at}'}
    answers:
      misspelt:
        title: there is no package {old}; CMake knows {item}
        description: write {item} in place of {old}, at {place}
        safety: safe
        confidence: high
      module-path: &module-path
        title: the project has {item}.cmake in {path}, which is not on CMAKE_MODULE_PATH
        description: add {path} to CMAKE_MODULE_PATH, at {place}
        safety: safe
        confidence: high
      own:
        title: '{name} is built by this project itself, so there is no package to find'
        description: drop find_package({name}) at {place}, or call it only if(NOT TARGET {item}), and link {item}
        confidence: high

  # Projects often download what they do not find.
  - rules: [cmake/download-host-unreachable, cmake/download-tls-failed, cmake/download-refused, cmake/download-failed]
    when: {probing: ., record: '_deps/(?<name>[\w.+-]+)-subbuild/'}
    ask: cmake/find-packages
    with: {names: '{name}', download: '{name}'}
    answers: &downloaded
      install:
        description: >-
          install {item}, which the project downloads only if it does not find it[[, and what it asks for next:
          {others}]]
        command: '{command_words}'
        confidence: high
        keep_fixes: true

  - rules: [network/host-not-resolved]
    for: cmake
    when: {probing: ., before: 'download step \(git clone\) for ''(?<name>[\w.+-]+)-populate'''}
    ask: cmake/find-packages
    with: {names: '{name}', download: '{name}'}
    answers: *downloaded

  # Whatever CMake stops with, a failed search may be behind it.
  - rules: ['cmake/*', 'pkg-config/*']
    for: cmake
    when:
      probing: .
      'before|or:-': 'REQUIRED packages have not been found:(?<listed>[\s\S]*?)(?:-- The following|\z)|\z'
      'before|or:.': "Checking for modules '(?<modules>[^']*)'(?![\\s\\S]*Checking for)|\\z"
      record: '\(missing: (?<missing>[^)]*)|\z'
    collect:
      at: *frames
      config: '(?<config>configuration file) provided by'
      names:
        - 'ould (?:NOT|not) find (?!a |module |the )(?<names>[\w+.-]*[\w+])'
        - 'provided by "(?<names>[\w+.-]+)"'
        - 'links to:?(?: target)?\s+"?(?<names>\w+)::'
        - "[Pp]ackage '(?<names>[\\w+.-]+)'(?: found|, required by 'virtual:world')"
        - 'because dependency (?<names>[\w+.-]+) could not be found'
        - '(?:CMake files: |^)(?:\S*/(?=\w+_INCLUDE))?(?<names>\w+)(?: \(ADVANCED\))?(?: linked by target| used as include|$)'
    ask: cmake/find-packages
    with: {names: '{names}', config: '{config}', at: '{at}', listed: '[[{listed}]]', modules: '[[{modules}]]',
           missing: '[[{missing}]]'}
    answers:
      install:
        description: 'install {item}[[, and what the project asks for next: {others}]]'
        details: '[[also needed, and in no package that is known: {old}]]'
        command: '{command_words}[[ && {configure_words} {forget_words}]]'
        confidence: high
      module-path: *module-path
      search:
        title: &unsought the project stops without {item}, but does not look for that package
        description: add find_package({item}), at {place}
        safety: safe
        confidence: high
      search-by-hand:
        title: *unsought
        description: add find_package({item}) before {place}, in the builds that are to use it
        confidence: high
      elsewhere:
        title: '{needed} is installed in {path}, where CMake does not look'
        description: add {path} to CMAKE_PREFIX_PATH
        command: '{configure_words} -DCMAKE_PREFIX_PATH={item}'
        confidence: high
      overridden:
        title: '{needed} is installed in {path}, where CMake does not look'
        description: add {path} to CMAKE_PREFIX_PATH at {place}; the set() there wins over any -D
        confidence: high
      option:
        description: >-
          no package that is known has {needed}: install it by hand, or build without it, with {item}
        command: '[[{command_words} && ]]{configure_words} {forget_words}'
        keep_fixes: true
      remembered:
        title: '{needed} is installed, but the cache remembers that it was not'
        description: have CMake look again
        command: '{configure_words} {forget_words}'
        confidence: high
      component:
        title: '{item} is installed, but CMake finds no component {names} of {needed}'
        description: >-
          check the spelling of {names} at {place}; if it is right, install the package that has it (apt-file search
          names that), or a release of {needed} that does
      partly:
        title: '{needed} is installed, as {path} shows, but CMake finds no {names} of it'
        description: find the file that stands for {names} in this release, and give it with -D{item}=PATH
      installed:
        title: '{item}[[ {old}]] is installed, but CMake does not find {needed} in it'
        description: >-
          find out where CMake looks for {needed}, with --debug-find (CMake 3.17 and later); the project
          may be written for another release of {item}
        command: '{configure_words} --debug-find'
      pkg-config-only:
        title: '{item}[[ {old}]] is installed, but has no package file for CMake'
        description: >-
          use its pkg-config module in place of find_package({needed}), at {place}:
          pkg_check_modules({needed} REQUIRED IMPORTED_TARGET {others}), and link PkgConfig::{needed}
        confidence: high
