# The Conan package manager, alone and under CMake.
format: 1
rules:
  - id: cmake/conan-not-run
    match:
      - '(?:(?:find (?:load|requested)|toolchain) file:) "?\S*(?<file>conanbuildinfo\w*\.cmake|conan_toolchain\.cmake|conan_paths\.cmake)'
      - 'Unknown CMake command "(?<file>conan_basic_setup)"'
    refines: [cmake/include-not-found, cmake/unknown-command]
    title: '{file} is missing: Conan has not prepared this build folder'
    explanation: conan install generates it, for one build type and in one output folder, before CMake runs.
    fixes:
      - description: run Conan first, with the build type and folder that CMake will use
        command: conan install . --output-folder=build --build=missing -s build_type=Release
      - description: >-
          Conan 2 no longer writes conanbuildinfo.cmake: move to the CMakeToolchain and CMakeDeps generators, or install
          Conan 1 (pip install 'conan<2')
        unless:
          file: 'toolchain'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:13 (include):
            include could not find requested file:

              /src/kiln/build/conanbuildinfo.cmake
      no_match:
        - |
          CMake Error at CMakeLists.txt:26 (include):
            include could not find load file:

              FetchContent

  - id: cmake/conan-binary-missing
    match: 'ERROR: Missing prebuilt package for ''(?<package>[^'']+)'''
    title: Conan has no binary of {package} for your settings
    explanation: Remotes hold binaries for a few compilers and options only.
    fixes:
      - description: build {package} from source
        command: conan install . --build=missing
    examples:
      match:
        - 'ERROR: Missing prebuilt package for ''glaze/1.2.0'''

  - id: conan/profile-missing
    match:
      - 'The default (?:build|host) profile ''[^'']+'' doesn''t exist'
      - 'ERROR: Profile not found: \S'
      - '''settings\.(?:compiler|os|arch|build_type)[\w.]*'' value not defined'
    title: the Conan profile is missing or incomplete
    explanation: >-
      The profile names the compiler and platform to build for. Conan 2 does not create one by itself, and one that
      was detected without a compiler on PATH lacks those settings.
    fixes:
      - description: >-
          install a compiler if there is none, then detect the default profile; this replaces the one you have
        command: conan profile detect --force
      - description: or add what is missing under [settings] in your profile, and pass its path with -pr
    examples:
      match:
        - 'ERROR: The default build profile ''/home/ann/.conan2/profiles/default'' doesn''t exist.'
        - |
          ERROR: There are invalid packages:
          glaze/1.2: Invalid: 'settings.compiler' value not defined
          CMake Error at CMakeLists.txt:12 (message):
            Conan install failed='6'

  - id: conan/setting-unknown
    match: 'Invalid setting ''(?<value>[^'']*)'' is not a valid ''(?<name>[^'']+)'' value'
    title: Conan does not know {value} as a value of {name}
    explanation: >-
      Conan allows only the values in its settings.yml, which lists the compilers that existed when it was released.
    fixes:
      - description: >-
          upgrade Conan; if the value is still unknown, add it to settings.yml in Conan's home
          folder (Conan 2: settings_user.yml) (in a virtual environment, if pip refuses to change
          the system)
        command: python3 -m pip install --upgrade conan
        when:
          name: 'version'
      - description: set {name} in the profile to one of the values that the message lists
    examples:
      match:
        - 'ERROR: Invalid setting ''16'' is not a valid ''settings.compiler.version'' value.'

  - id: conan/standard-too-low
    match: 'Current cppstd \((?<found>\w+)\) is lower than the required C\+\+ standard \((?<wanted>\w+)\)'
    if_green: drop
    title: a Conan package needs C++{wanted}, and the profile says {found}
    explanation: Conan checks compiler.cppstd of the profile, whatever CMakeLists.txt sets.
    fixes:
      - description: raise it in the profile, or on the command line
        command: conan install . --build=missing -s compiler.cppstd={wanted}
    examples:
      match:
        - 'glaze/1.2: Invalid: Current cppstd (gnu14) is lower than the required C++ standard (17).'

  - id: conan/package-not-found
    match:
      - 'ERROR: Package ''(?<package>[^'']+)'' not resolved'
      - 'Unable to find ''(?<package>[^'']+/[^'']+)'' in remotes'
    title: no Conan remote has {package}
    explanation: >-
      The version does not exist, or its remote is not configured. Bintray is closed, and new recipes of Conan Center
      go only to center2.conan.io, for Conan 2.
    fixes:
      - description: >-
          check the remotes: add the one that has {package} with conan remote add, and with Conan 2 point
          conancenter at https://center2.conan.io
        command: conan remote list
      - description: >-
          require a version that conan search lists, without an old @user/channel; make a local package with conan
          create first
    examples:
      match:
        - 'ERROR: Package ''glaze/9.1'' not resolved: Unable to find ''glaze/9.1'' in remotes.'

  - id: conan/version-conflict
    match:
      - 'Version conflict: (?:Conflict between )?(?<one>\S+/\S+?)(?: and|,) (?<other>\S+/\S*[^\s.])'
      - 'requires ''(?<one>[^'']+)'' while ''[^'']+'' requires ''(?<other>[^'']+)'''
    title: the dependencies need both {one} and {other}
    explanation: A Conan graph holds one version of each package.
    fixes:
      - description: >-
          choose {one} or {other} in your conanfile: self.requires("NAME/VERSION", override=True), or
          force=True if you use it directly
      - description: or move the packages that need them to releases that agree
    examples:
      match:
        - 'ERROR: Version conflict: Conflict between glaze/1.2 and glaze/1.3 in the graph.'

  - id: conan/version-mismatch
    match:
      - 'Current Conan version \([^)]+\) does not satisfy the defined one'
      - 'cannot import name ''(?:ConanFile|CMake|tools)'' from ''conans'''
      - 'Invalid generator ''(?:cmake|cmake_find_package\w*|cmake_paths|cmake_multi)'''
      - 'conan \w+: error: unrecognized arguments: (?:-if|--install-folder)'
    title: the recipe was written for another release of Conan
    explanation: >-
      Conan 2 dropped the conans module, the lower-case generators and several options of Conan 1, and recipes can ask
      for a minimum release.
    fixes:
      - description: upgrade Conan (in a virtual environment, if pip refuses to change the system)
        command: python3 -m pip install --upgrade conan
        when:
          line: 'defined one \(>'
      - description: >-
          install Conan 1 for this project, or port the recipe: from conan import ConanFile, with
          the generators CMakeDeps and CMakeToolchain (in a virtual environment, if pip refuses to
          change the system)
        command: python3 -m pip install 'conan<2'
        unless:
          line: 'defined one \(>'
    examples:
      match:
        - log: 'ERROR: Invalid generator ''cmake''. Available types: CMakeToolchain, CMakeDeps'
          says: 'Conan 1'
        - log: 'ERROR: Current Conan version (2.0.4) does not satisfy the defined one (>=2.1).'
          says: 'upgrade Conan'

  - id: conan/system-packages-missing
    match: 'System requirements: ''(?<names>[^'']+)'' are missing but can''t install'
    title: 'a Conan package needs system packages: {names|short}'
    explanation: Conan checks for them, and installs them only if it is allowed to.
    fixes:
      - description: install {names|short} with the system's package manager, or let Conan do it
        command: conan install . -c tools.system.package_manager:mode=install -c tools.system.package_manager:sudo=True
    examples:
      match:
        - 'ConanException: System requirements: ''libxcb1-dev'' are missing but can''t install because tools.system.package_manager:mode is ''check''.'

  - id: conan/compiler-mismatch
    match:
      - 'Incorrect ''[^'']+''(?:, is not the one| version ''compiler\.version=[^'']*'' is not the one) detected by CMake'
      - 'Detected a mismatch for the compiler version between your conan profile'
    title: CMake's compiler is not the one in the Conan profile
    explanation: Conan 1 describes the compiler in its profile but does not select it, so CMake takes the default one.
    fixes:
      - description: >-
          export CC and CXX as the compiler that the profile names (or set them under its [env]), and configure a
          fresh build folder
      - description: or correct compiler and compiler.version in the profile, and run conan install again
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Incorrect 'gcc', is not the one detected by CMake: 'Clang'

  - id: conan/install-failed
    match:
      - 'Conan install failed='
      - 'ERROR: (?<package>\S+/\S+): Error in (?:build|source|package|generate)\(\) method'
    rank: wrapper
    refines: cmake/project-error
    confidence: medium
    title: Conan could not [[build {package}||install the dependencies]]
    explanation: Conan or the recipe gave the reason further up.
    fixes:
      - description: >-
          read the first error above; check with conan profile show that the profile names the compiler you have
      - description: update the recipes, which are often fixed without a new version
        command: conan install . --update --build=missing
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Conan install failed='1'
      no_match:
        - |
          CMake Error at CMakeLists.txt:27 (message):
            Choose a firing mode.
