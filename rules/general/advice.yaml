# Fixes that follow from a clue, whichever rule matched. rules/versions has those for dependencies.
format: 1
facts:
  # CMake may say this after the error.
  - match:
      - 'No (?<missing_preamble>cmake_minimum_required) command is present'
      - 'No (?<missing_preamble>project)\(\) command is present'
    backwards: true
    per_invocation: true
clues:
  # The tool's suggestion, if it is close enough to be what was meant.
  misspelling:
    - when:
        line: '(?:''(?:[^'']*[:/])?(?<name>\w+)''(?: was not declared| undeclared| is not (?:defined|a member)| does not name| not declared| has not been)|(?:identifier|named|type name|no such attribute|field or method|keyword argument|contain symbol|of function) ''(?<name>\w+)'')'
        suggestion: 'mean [''"]?(?:\w+::)*(?<meant>\w+)'
        'name|nearest:meant': .
      # Another release of a library has names that are close to those of this one.
      unless: {owner: dependency|toolchain|generated, called_library: .}
      set: {misspelt: '{name}', respelt: '{meant}'}
    - when: {line: '''(?<name>\w+)''.*did you mean ''(?<meant>(?:\w+::)+\k<name>)'''}
      unless: {owner: dependency|toolchain|generated, meant: '^(?:std|__\w+)::'}
      set: {misspelt: '{name}', respelt: '{meant}'}
  react_module:
    - when: {record: 'node_modules[\\/](?:@[\w-]+[\\/])?(?<module>react-native-[\w-]+|expo-[\w-]+)[\\/]android'}
      set: {react_module: '{module}'}
    - when: {before: "[Tt]ask '?:(?<module>[\\w-]*react-native-[\\w-]+|expo-[\\w-]+):configureCMake"}
      set: {react_module: '{module}'}
  ros_name:
    - when: {ecosystem: ros}
      set: &ros {ros_name: 'yes'}
    - when: {record: 'provided\s+by\s+"(?:ros2?_\w+|\w+_(?:msgs|ros2?|srvs)|(?:nav2|moveit|rviz|rosbag2|gazebo)_\w+)"'}
      set: *ros
advice:
  - name: spelling
    rules: [compile/undeclared-name, compile/no-such-member, compile/implicit-function-declaration,
            starlark/undefined-name, starlark/no-such-field, starlark/bad-arguments,
            starlark/symbol-not-exported, package/unknown-attribute, package/no-such-target]
    when: {misspelt: .}
    unless: {line: '^ERROR: \S*/external/'}
    fixes:
      - description: write {respelt} in place of {misspelt}
        when: {misspelt: .}
        guess: true

  # Bazel suggests only what the package has.
  - name: spelling
    rules: package/no-such-target
    when: {own_suggestion: 'mean ''?(?<meant>[\w.+=/-]*\w)'}
    unless: {line: "no such target '@+[^/@]"}
    fixes:
      - description: correct the label's name to {meant}, as Bazel suggests
        guess: true

  # Flags that only silence the error are left out.
  - name: noted-flag
    rules: [compile/error, compile/undeclared-name, compile/no-such-member, compile/syntax-error]
    place: first
    when:
      own_notes: 'note: use (?<flags>''?-(?!fpermissive|W)[\w+=-]+''?(?: or ''?-[\w+=-]+''?)?) to (?<purpose>.+)'
    fixes:
      - description: compile with {flags} to {purpose}, as the compiler's note says

  # gcc reports an unknown type in a declaration first as something else.
  - name: noted-header
    rules: compile/undeclared-name
    when:
      owner: workspace
      rest: '\A(?<place>\S+:\d+):\d+: error: variable or field .* declared void\n(?:.*\n){0,3}\k<place>:\d+: error: .*\n(?:.*\n){0,3}.*did you forget to ''#include (?<header><[^>]+>)'
    fixes:
      - description: 'add #include {header}'
        when: {header: .}

  - name: not-part-of-the-build
    rules: ['package/*', 'starlark/*', 'migration/*']
    place: first
    when:
      line: "under directory '[^']*': error loading package '(?<folder>(?:[^']*/)?(?:_deps|node_modules|site-packages|vcpkg_installed))/"
    fixes:
      - description: list {folder} in .bazelignore, so that wildcards skip what another tool put there
        when: {folder: .}

  # A wildcard has entered a folder whose labels start at a root of its own.
  - name: not-part-of-the-build
    rules: [package/bzl-not-found, package/bzl-without-package, package/no-build-file]
    place: first
    when:
      line: >-
        (?x) error\ loading\ package\ '(?<folder>(?:bazel-[\w.-]+|(?:[^']*/)?(?i:third[_-]?party|vendor|externals?|deps|submodules)/[^'/]+))[^']*':
        \ (?:Extension\ file\ not\ found\.\ Unable\ to\ load\ file|cannot\ load|Every\ \.bzl\ .*\ but)\ '//(?!\k<folder>)
    fixes:
      - description: >-
          {folder} seems to be a Bazel workspace of its own: list it in .bazelignore, so that wildcards
          skip it; if it is not, correct the label
        guess: true

  - name: part-of-a-project
    rules: [cmake/unknown-command, cmake/target-not-defined, cmake/link-target-not-found,
            cmake/include-not-found, cmake/install-destination-missing, cmake/input-file-missing,
            cmake/condition-malformed, cmake/subdirectory-missing, cmake/source-file-missing]
    place: first
    when: {missing_preamble: .}
    fixes:
      - description: >-
          run CMake on the top folder of the project that this one is a part of: its CMakeLists.txt has
          no {missing_preamble}(), so it is written for add_subdirectory

  - name: submodule
    rules: [ninja/input-missing, ninja/library-missing, make/library-missing, link/input-not-found,
            cmake/toolchain-file-not-found, cmake/source-folder-wrong, cmake/input-file-missing,
            cmake/sdk-path-unset, cmake/project-file-missing, command/file-missing, action/missing-input]
    when:
      line: '(?i)[ ''"/](?<folder>(?:third[_-]?party|3rd_?party|externals|extern|deps|vendor|submodules|subprojects)/[\w.+-]+)[/"]|requested file: (?<folder>[\w.-]+)/'
    unless: {line: 'CMakeFiles/|/_deps/|/external/|/(?:usr|opt)/\S*(?i:party|extern|deps|vendor|sub)'}
    fixes:
      - description: >-
          check the submodules out, since {folder} looks like one (a source archive has none: use git
          clone --recursive)
        command: git submodule update --init --recursive

  - name: foreign-tools
    rules: ['autoconf/*', 'compile/*', 'link/*', 'make/*', action/foreign-build-failed, unknown/failure]
    place: first
    when: {record: '\A.*: Bootstrap(?:GNUMake|PkgConfig|CMake|Ninja) '}
    fixes:
      - description: >-
          rules_foreign_cc is building its own make, CMake or pkg-config: upgrade it, or use the
          installed one by registering @rules_foreign_cc//toolchains:preinstalled_make_toolchain and
          its siblings (WORKSPACE: register_built_tools = False)

  - name: written-for-this-host
    rules: [starlark/missing-comma, starlark/syntax-error]
    place: first
    when: {line: '/external/[^/]*local_config_(?<tool>sh|cc|python|jdk)\w*/'}
    fixes:
      - description: >-
          Bazel wrote this file from your environment: remove the quotation marks from the value of
          BAZEL_SH, BAZEL_VC, CC or PYTHON_BIN_PATH, and write its path with forward slashes
        guess: true

  # What is wrong in a repository that describes this machine is wrong on the machine.
  - name: written-for-this-host
    rules: [analysis/invalid-attribute, analysis/target-does-not-exist, package/no-such-target,
            package/empty-glob, action/missing-input]
    place: first
    when:
      line: "no such target '@+(?<repo>[^/]*(?:android[sn]dk|local_cuda))//|^ERROR: \\S*/external/(?<repo>[^/]+)/(?!.*no such target)"
      'repo|lookup:bazel_host_repositories:repo:advice': (?<cure>.+)
    fixes:
      - description: '{cure}'
        guess: true

  - name: file-of-another-repository
    rules: package/no-such-target
    place: first
    when: {line: "no such target '@+(?<repo>[^/']+)//[^':]*:(?<file>[^']*/[^']*\\.\\w+)'"}
    unless: {repo: 'bazel_tools|local_(?:config_|cuda)|android[sn]dk', suggestion: .}
    fixes:
      - description: >-
          list {file} in exports_files, in the BUILD file of {repo}; if the file is not there, use the
          release of {repo} that has it
        guess: true

  # A label without a repository means the one in which it is evaluated.
  - name: label-in-another-repository
    rules: package/no-build-file-in-repository
    place: first
    when:
      line: >-
        (?x) ^ERROR:\ \S*/external/(?<repo>[^/]+)/BUILD\S*\ no\ such\ package\ '@+\k<repo>//(?<package>[^']+)'
        | ^ERROR:\ (?!\S*/external/)\S*?/(?<package>\w[\w/-]*/[\w-]+)/BUILD\S*\ .*no\ such\ package\ '@+(?<repo>[^/]+)//\k<package>'
    fixes:
      - description: >-
          //{package} is looked for in {repo}: if the main repository has it, write @//{package}, or wrap
          it in Label() in the macro; else upgrade {repo}
        guess: true

  # An installed shared library names what it needs, so no link of the project is missing.
  - name: rebuild-library
    rules: [link/library-not-linked, link/undefined-in-shared-library, link/undefined-symbol]
    place: first
    when: {line: '(?<shared>(?:/usr/local|/opt/[\w.-]+)/\S*?lib[\w+.-]+\.so)[\d.]*: (?:error: )?undefined reference to [''`](?<scope>(?!std::)\w+)::'}
    fixes:
      - description: >-
          {shared|basename} was built against another release of {scope} than the one that is found now:
          keep one {scope} installed and rebuild {shared|basename} against it, or remove it from
          {shared|dirname}
        guess: true

  - name: named-line
    rules: unknown/failure
    place: first
    when:
      line: '^(?<place>(?!external/|bazel-out/)[\w.][\w./-]*\.\w+:\d+)(?::\d+)?: '
      kind: action
      owner: workspace
    fixes:
      - description: correct {place}, as the message says

  - name: installed-too-new
    rules: cmake/package-version-unsuitable
    when:
      record: '(?s)package\s+"(?<package>[\w+.-]+)".*?requested\s+version\s+"(?<wanted>\d[\d.]*)".*?, version: (?<found>\d[\d.]*)'
      'found|above:wanted': .
    unless: {record: '\((?:32|64)bit\)'}
    fixes:
      - description: >-
          {package} {found} is newer than the {wanted} that the project asks for: change or remove the
          version in find_package({package}), or install the older {package} and set {package}_DIR to it

  # A native module of React Native is written against a few of its releases.
  - name: react-native
    rules: [cmake/package-config-not-found, cmake/link-target-not-found, cmake/notfound-variable,
            cmake/unknown-command, cmake/imported-file-missing]
    place: first
    when: {react_module: .}
    fixes:
      - description: >-
          update {react_module} or React Native, to releases that are made for each other; then delete
          android/app/.cxx and the build folders, and build again
        guess: true

  - name: conda-compiler
    rules: [compile/error, compile/syntax-error, compile/undeclared-name]
    place: first
    when:
      record: '-conda\w*-linux-gnu/sysroot/'
      line: '^/usr/include/'
    fixes:
      - description: >-
          conda's compiler is reading the system's headers: run conda deactivate and configure a fresh
          build folder, or install the libraries into the environment

  - name: vcpkg
    rules: &package_missing [cmake/package-not-found, cmake/package-config-not-found]
    place: first
    when:
      ecosystem: vcpkg
      line: '(?:provided by "|NOT find )(?<package>[\w+.-]*\w)|\z'
    fixes:
      - description: >-
          install the port that has [[{package}||it]] (add it to vcpkg.json) for the triplet that this build uses; if it
          is installed for another, pass -DVCPKG_TARGET_TRIPLET in a fresh build folder
        when: {vcpkg_in_use: .}
        guess: true
      - description: >-
          vcpkg's toolchain file is not in force: pass -DCMAKE_TOOLCHAIN_FILE in a fresh build folder, or
          set it before project(); and install the port[[ of {package}]] for this triplet
        unless: {vcpkg_in_use: ., before: '^-- Running vcpkg install'}

  - name: ros
    rules: *package_missing
    when:
      record: 'provided\s+by\s+"(?<package>[a-z][a-z\d]*_[a-z\d_]+)"'
      ros_name: .
    unless: {'package|lookup:packages:cmake:debian': .}
    fixes:
      - description: >-
          {package} is a ROS package: install ros-$ROS_DISTRO-{package}, with hyphens for underscores,
          or clone it into src and build it first; rosdep installs all that the workspace needs
        command: rosdep install --from-paths src --ignore-src -y

  - name: ros
    rules: compile/missing-header
    place: first
    when: {ecosystem: ros, line: 'error: (?<package>[a-z]\w+)/(?<name>[a-z\d_/]+)\.h(?<suffix>pp|): '}
    unless: {package: '^(?!\w*(?:_|tf2|rcl|ros))'}
    fixes:
      - description: >-
          install the ROS package {package} (rosdep does) and add it to the target's dependencies; if that
          is done, the code is for another ROS release, where the header is .h or .hpp: use the branch for yours
