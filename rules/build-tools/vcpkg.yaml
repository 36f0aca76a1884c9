# The vcpkg package manager, alone and under CMake.
format: 1
tables:
  packages:
    - {part: autotools, debian: &autotools autoconf automake libtool autoconf-archive,
       fedora: *autotools, brew: *autotools}

rules:
  - id: cmake/vcpkg-install-failed
    match:
      - 'vcpkg install failed'
      - 'Running vcpkg install - failed'
    rank: wrapper
    refines: cmake/project-error
    confidence: medium
    title: vcpkg could not install the project's dependencies
    explanation: >-
      vcpkg's toolchain file builds the manifest's ports before anything else, so later errors about a missing compiler
      or build program only follow from this.
    fixes:
      - description: >-
          read the first error in vcpkg-manifest-install.log in the build folder, and in the port's logs under
          vcpkg/buildtrees
      - description: >-
          update vcpkg and its builtin-baseline, then delete the build folder (with VCPKG_ROOT set
          to vcpkg's folder)
        command: git -C "${VCPKG_ROOT:?}" pull && "$VCPKG_ROOT"/bootstrap-vcpkg.sh
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:32 (message):
            vcpkg install failed.  See logs for more information:

            /src/kiln/build/vcpkg-manifest-install.log
      no_match:
        - |
          CMake Error at CMakeLists.txt:27 (message):
            Choose a firing mode.

  - id: cmake/vcpkg-compiler-not-found
    match:
      - 'Unable to find a valid Visual Studio instance'
      - 'vcpkg was unable to detect the active compiler''s information'
    title: vcpkg has no working compiler for its triplet
    explanation: >-
      vcpkg builds every port from source and chooses the compiler by triplet. The default on Windows needs a complete
      Visual Studio.
    fixes:
      - description: >-
          on Windows, install Visual Studio or its Build Tools with the C++ workload, a Windows SDK and the English
          language pack; elsewhere, install gcc, g++, make and ninja
        unless: {system: linux|macos}
      - description: with MinGW, pass -DVCPKG_TARGET_TRIPLET=x64-mingw-dynamic and the same -DVCPKG_HOST_TRIPLET
        unless: {system: linux|macos}
      - description: read the details in the logs under vcpkg/buildtrees/detect_compiler
    examples:
      match:
        - 'error: in triplet x64-windows: Unable to find a valid Visual Studio instance'

  - id: cmake/vcpkg-port-failed
    match: '(?i)error: building (?:package )?(?<port>[\w-]+):(?<triplet>[\w-]+) failed with: BUILD_FAILED'
    rank: generic
    confidence: medium
    title: vcpkg could not build {port} for {triplet}
    explanation: The port's own build failed; its output is in log files, not here.
    fixes:
      - description: >-
          read the logs under vcpkg/buildtrees/{port}; a missing system tool (pkg-config, autoconf, bison, nasm) is the
          usual cause, so install what they name
      - description: >-
          update vcpkg (git pull, bootstrap-vcpkg) and the manifest's builtin-baseline, since ports are fixed there
    examples:
      match:
        - 'error: building glaze:x64-linux failed with: BUILD_FAILED'

  - id: cmake/vcpkg-baseline-unknown
    match:
      - 'while checking out baseline from commit ''(?<commit>\w+)'''
      - 'error: no version database entry for (?<port>[\w-]+)'
    title: the vcpkg checkout does not have the versions that the manifest asks for
    explanation: >-
      vcpkg reads versions from its own git history. A clone that is old or shallow lacks the baseline commit.
    fixes:
      - description: >-
          update vcpkg with its full history (git fetch --unshallow first, if the clone is shallow)
          (with VCPKG_ROOT set to vcpkg's folder)
        command: git -C "${VCPKG_ROOT:?}" pull
      - description: or move the manifest's builtin-baseline to the commit you have
        command: vcpkg x-update-baseline
    examples:
      match:
        - 'error: while checking out baseline from commit ''0a1b2c3d'', failed to `git show` versions/baseline.json.'

  - id: vcpkg/system-package-missing
    match:
      - '(?<port>[\w-]+) (?:currently )?requires (?<name>(?!the )[\w+-]+) from the system package manager'
      - '(?<port>[\w-]+) currently requires the following (?:programs|libraries|tools) from the system package manager'
    in: cmake
    title: the vcpkg port {port} needs [[{name}||packages]] from the system
    explanation: vcpkg does not supply autotools or the system's X11 and OpenGL headers.
    fixes:
      - description: install autoconf, automake, libtool and autoconf-archive with the system's package manager
        command: >-
          {'autotools'|install:part}
        when:
          rest: 'autoconf'
      - description: >-
          install [[{name}||what the message lists]], then run vcpkg again; on Windows, update vcpkg,
          which fetches these tools itself
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              glaze requires autoconf from the system package manager
          says: 'automake'

  - id: vcpkg/download-failed
    match:
      - 'Failed to download from mirror set'
      - 'error: https://\S*msys2\S*\.pkg\.tar\.\w+: failed: status code 404'
    if_green: drop
    title: vcpkg cannot download a source archive or tool
    explanation: >-
      An old vcpkg names files that their hosts have removed, MSYS2 packages above all. Otherwise the network or a
      proxy is in the way.
    fixes:
      - description: >-
          if the status is 404, update vcpkg and the manifest's builtin-baseline (with VCPKG_ROOT
          set to vcpkg's folder)
        command: git -C "${VCPKG_ROOT:?}" pull && "$VCPKG_ROOT"/bootstrap-vcpkg.sh
      - description: behind a proxy, set HTTPS_PROXY and HTTP_PROXY; or download the file by hand into vcpkg/downloads
    examples:
      match:
        - 'error: Failed to download from mirror set'

  - id: vcpkg/wrong-mode
    match:
      - 'Could not locate a manifest \(vcpkg\.json\)'
      - 'In manifest mode, .vcpkg install. does not support individual package'
    title: vcpkg takes its packages from vcpkg.json here, not from the command line
    explanation: >-
      With a vcpkg.json in reach it works in manifest mode, and the copy that comes with Visual Studio has no other.
    fixes:
      - description: >-
          list the packages in vcpkg.json (vcpkg new --application, then vcpkg add port NAME), and run vcpkg install
          without names
      - description: for classic mode, run a vcpkg cloned from git, outside the project or with --classic
    examples:
      match:
        - 'error: Could not locate a manifest (vcpkg.json) above the current working directory.'

  - id: vcpkg/triplet-unsupported
    match: '(?<port>[\w-]+)(?:\[[^\]]*\])?(?::[\w-]+)? is only supported on ''(?<where>[^'']+)'''
    if_green: drop
    title: the vcpkg port {port} is only for {where}
    explanation: The port declares the platforms and linkage on which it is known to build.
    fixes:
      - description: >-
          choose a triplet that fits, or limit {port} or its feature with "platform" in vcpkg.json
      - description: or try it all the same with --allow-unsupported
    examples:
      match:
        - 'glaze is only supported on ''windows & !static'', which does not match x64-linux.'
