# pkg-config modules that are missing or too old, as pkg-config, CMake, configure and meson report it.
format: 1
rules:
  - id: pkg-config/not-installed
    match:
      - '(?<!-- )Could NOT find PkgConfig'
      - 'pkg-config tool not found'
      - 'The pkg-config script could not be found or is too old'
      - '(?:Pkg-config (?:binary )?for machine \S+(?: machine)? not found|ERROR: .*Pkg-config not found)'
      - 'configure: error: .*pkg-config (?:is required|not found|is missing)'
      - 'The pkg-config command could not be found'
    refines: cmake/package-not-found
    unless:
      kind: 'warning'
    title: pkg-config is not installed
    explanation: The project asks pkg-config where its libraries are.
    fixes:
      - description: 'install pkg-config: {''pkg-config''|packages:command}; on Windows, pkgconf from vcpkg or MSYS2'
        command: '{''pkg-config''|install:command}'
      - description: if it is installed off PATH, pass -DPKG_CONFIG_EXECUTABLE=/path/to/pkg-config
        for: cmake
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:39 (message):
            Could NOT find PkgConfig (missing: PKG_CONFIG_EXECUTABLE)
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Could NOT find X11 (missing: Xrandr)

  - id: pkg-config/required-module-missing
    match:
      - 'A required package was not found'
      - 'The following required packages were not found:(?: - (?<module>[\w+.-]+))?'
      - 'None of the required ''(?<module>[\w+.-]+)\S* found'
    when:
      'before|or:-': '(?s)\A(?:.*(?:No package|[Pp]ackage) ''(?<absent>[\w+.-]+)''(?:, required by ''[^'']*'',)? (?:not )?found(?!.*hecking for)|.*hecking for modules? ''(?<checked>[\w+.-]+)|)'
    let:
      name:
        - '{absent}'
        - '{module}'
        - '{checked}'
    title: pkg-config cannot find [[the module {name}||a required module]]
    explanation: pkg_check_modules needs the library's .pc file, which comes with its development package.
    fixes:
      - &install
        description: 'install {name}: {name|packages:pkgconfig}'
        command: '{name|install:pkgconfig}'
      - description: >-
          install what Flutter needs on Linux: libgtk-3-dev, libblkid-dev and liblzma-dev
        when:
          record: '^\s*flutter/CMakeLists\.txt:\d+ \(pkg_check'
        unless:
          name: '.'
        guess: true
      - description: >-
          install the development package of the module that the call at {call} names
        when:
          record: '(?<call>\S+:\d+) \(pkg_(?:check_modules|search_module)\)'
        unless:
          name: '.'
        guess: true
      - &install-any
        description: >-
          install the development package that provides [[{name}.pc: apt-file search {name}.pc names it on Debian, and
          dnf install 'pkgconfig({name})' installs it on Fedora||the module named above the error]]
        unless:
          'name|packages:pkgconfig': '.'
      - description: >-
          this CMake is MacPorts', whose pkg-config does not search Homebrew's folders: take the tools and the
          libraries from one of them
        when:
          record: '/opt/local/share/cmake'
        guess: true
      - &path
        description: >-
          if it is installed under another prefix, in lib64 or in a Homebrew keg, add the folder of
          its .pc file to PKG_CONFIG_PATH
      - description: 'if it is installed, it is probably too old: the project asks for {name}{limit}'
        when:
          before: 'hecking for module ''[\w+.-]+(?<limit> ?>=? ?[\d.]+)''\s+--\s*\z'
    examples:
      match:
        - log: |
            -- Checking for modules 'zlib;libusb-1.0'
            --   No package 'libusb-1.0' found
            CMake Error at CMakeLists.txt:14 (message):
              A required package was not found
          says: libusb-1.0-0-dev
        - log: |
            CMake Error at CMakeLists.txt:7 (message):
              The following required packages were not found:

               - glaze>=2
          says: glaze.pc
        - log: |
            CMake Error at /usr/share/cmake/Modules/FindPkgConfig.cmake:463 (message):
              A required package was not found
            Call Stack (most recent call first):
              flutter/CMakeLists.txt:25 (pkg_check_modules)
          says: 'libgtk-3-dev'
        - log: |
            CMake Error at /usr/share/cmake/Modules/FindPkgConfig.cmake:463 (message):
              A required package was not found
            Call Stack (most recent call first):
              audio/CMakeLists.txt:9 (pkg_check_modules)
          says: 'audio/CMakeLists.txt:9'

  - id: pkg-config/required-module-too-old
    match:
      - 'A required package was not found'
      - 'The following required packages were not found'
    refines: pkg-config/required-module-missing
    when:
      before: '(?:Requested ''(?<name>[\w+.-]+) (?<wanted>[<>=]+ [^'']+)'' but version of .* is (?<found>\S+)|Package ''(?<name>[\w+.-]+)'' has version ''(?<found>[^'']+)'', required version is ''(?<wanted>[^'']+)'')(?![\s\S]*hecking for)'
    title: '{name} is version {found}, but the project needs {wanted}'
    explanation: pkg-config found the module and its version does not meet the requirement.
    fixes:
      - &upgrade
        description: >-
          upgrade {name} to a version {wanted}, from a newer release of your distribution or from source, and put
          the folder of its .pc file first in PKG_CONFIG_PATH
      - &older
        description: or build a release of the project that accepts the version you have
    examples:
      match:
        - log: |
            -- Checking for module 'zlib>=9'
            --   Requested 'zlib >= 9' but version of zlib is 1.2.13
            CMake Error at CMakeLists.txt:14 (message):
              A required package was not found
          says: zlib is version 1.2.13
        - log: |
            -- Checking for module 'glaze>=2.15'
            --   Package dependency requirement 'glaze >= 2.15' could not be satisfied.
            Package 'glaze' has version '2.14', required version is '>= 2.15'
            CMake Error at /usr/share/cmake-3.25/Modules/FindPkgConfig.cmake:607 (message):
              A required package was not found
          says: 'upgrade glaze to a version >= 2.15'
      no_match:
        - |
          -- Checking for modules 'zlib;libusb-1.0'
          --   No package 'libusb-1.0' found
          CMake Error at CMakeLists.txt:14 (message):
            A required package was not found

  - id: pkg-config/module-missing
    match:
      - 'No package ''(?<name>[\w+.-]+)'' found'
      - 'Package ''?(?<name>[\w+.-]+)''? was not found in the pkg-config search path'
      - 'Package ''(?<name>[\w+.-]+)'', required by ''[^'']*'', not found'
      - '-- package ''(?<name>[\w+.-]+)\S*'' not found'
      - 'configure: error: Package requirements \( ?(?<name>[\w+.-]+)[^)]*\) were not met'
      - 'The system library [`''](?<name>[\w+.-]+)[`''] required by crate \S+ was not found'
    if_green: drop
    unless:
      kind: 'warning'
      rest: 'but version of|required version is|\A.*were not met[\s\S]*(?:No package|Package '')'
    title: pkg-config cannot find the module {name}
    explanation: There is no {name}.pc on pkg-config's search path. It comes with the library's development package.
    fixes:
      - *install
      - *install-any
      - *path
    examples:
      match:
        - log: 'The system library `libudev` required by crate `kiln-sys` was not found.'
          says: 'libudev-dev'
        - log: |
            configure: error: Package requirements (glib-2.0 >= 2.56 libudev) were not met:

            No package 'libudev' found
          says: libudev-dev
      no_match:
        - |
          -- Checking for module 'libudev'
          --   No package 'libudev' found
          -- Build files have been written to: /src/kiln/build

  - id: pkg-config/module-too-old
    match:
      - 'Requested ''(?<name>[\w+.-]+) (?<wanted>[<>=]+ [^'']+)'' but version of .* is (?<found>\S+)'
      - 'Package ''(?<name>[\w+.-]+)'' has version ''(?<found>[^'']+)'', required version is ''(?<wanted>[^'']+)'''
      - 'Invalid version(?: of dependency)?, need ''(?<name>[^'']+)'' \[''(?<wanted>[^'']+)''.*\] found ''(?<found>[^'']+)'''
    if_green: drop
    title: '{name} is version {found}, but the project needs {wanted}'
    explanation: The library is installed, and its version does not meet the requirement.
    fixes:
      - *upgrade
      - *older
    examples:
      match:
        - |
          configure: error: Package requirements (zlib >= 9) were not met:

          Requested 'zlib >= 9' but version of zlib is 1.2.13
        - 'meson.build:9:6: ERROR: Dependency lookup for zlib with method ''pkgconfig'' failed: Invalid version, need ''zlib'' [''>=9''] found ''1.2.13''.'

  - id: meson/dependency-missing
    match:
      - 'ERROR: (?:Native d|D)ependency [''"](?<name>[\w+.-]+)[''"] (?:not found|is required but not found)'
      - 'ERROR: Dependency lookup for (?<name>[\w+.-]+) with method ''\w+'' failed(?!: Invalid version)'
    title: meson cannot find the dependency {name}
    explanation: >-
      meson asks pkg-config and then CMake, and neither knows it. Their files come with the library's development
      package.
    fixes:
      - *install
      - *install-any
      - *path
    examples:
      match:
        - log: 'meson.build:12:8: ERROR: Dependency "libsystemd" not found, tried pkgconfig and cmake'
          says: libsystemd-dev
