# Python under Bazel: interpreters and pip.
format: 1
rules:
  - id: python/interpreter-as-root
    match: 'The current user is root, please run as non-root when using the hermetic Python interpreter'
    title: rules_python refuses to set up its interpreter as root
    explanation: >-
      It makes the interpreter's files read-only, so that .pyc files do not spoil the cache, and
      root ignores that.
    fixes:
      - description: run Bazel as a user other than root
      - description: >-
          set ignore_root_user_error = True on python.toolchain() or python_register_toolchains(),
          or upgrade rules_python, where that became the default
    examples:
      match:
        - 'Error in fail: The current user is root, please run as non-root when using the hermetic Python interpreter.'

  - id: python/interpreter-not-found
    match:
      - '(?:python interpreter `[^`]+` not found in PATH|Cannot find python in PATH|Problem getting python include path|Invalid python library path|Unable to find python3? (?:binary|interpreter))'
      - '(?:The default python toolchain does not support|Neither ''python\d?'' nor ''python'' were found on the target platform''s PATH|PYTHON_BIN_PATH.* is not (?:set|executable))'
      - 'Cannot match hermetic Python version to system Python version'
      - 'cannot locate python\.exe; check your PATH'
    title: Bazel finds no working Python on this machine
    explanation: >-
      The build asks the local interpreter for its paths and headers, taking it from PYTHON_BIN_PATH
      or PATH.
    fixes:
      - description: >-
          on Windows the check runs in bash: set BAZEL_SH=C:\msys64\usr\bin\bash.exe, and write
          PYTHON_BIN_PATH with forward slashes
        when:
          record: '\b[A-Za-z]:[/\\]\w'
      - description: >-
          install Python 3 with its headers and setuptools (python3-dev; python-is-python3 for the
          name `python`), and put it on PATH
        guess: true
      - description: >-
          name it with --repo_env=PYTHON_BIN_PATH=/path/to/python3, or run the project's ./configure
          again
      - description: use a hermetic Python toolchain from rules_python
    examples:
      match:
        - 'Python Configuration Error: Problem getting python include path for /usr/bin/python3.'

  - id: python/version-not-registered
    match:
      - 'Unable to find interpreter for pip hub ''[^'']+'' for python_version=(?<version>[\d.]*\d)'
      - 'Unknown Python version ''?(?<version>[\d.]*\d)'
      - 'Could not find requirements_lock\.txt file matching specified Python version'
      - 'No matching wheel for current configuration''s Python version'
    title: the build is not set up for [[Python {version}||this Python version]]
    explanation: >-
      The toolchain, pip.parse() and its lock file must all be declared for the same Python version
      and platform.
    fixes:
      - description: select a supported version with --repo_env=HERMETIC_PYTHON_VERSION=3.N
        when:
          line: 'requirements_lock'
      - description: >-
          use one version in python.toolchain(python_version = ...) and pip.parse(python_version = ...),
          or add a pip.parse() for [[{version}||this version]] and platform
      - description: upgrade rules_python if it does not know this Python release yet
    examples:
      match:
        - 'Error in fail: Unable to find interpreter for pip hub ''pypi'' for python_version=3.12: Make sure a corresponding `python.toolchain(python_version="3.12")` is configured.'

  - id: python/version-two
    match: '(?:Using Python 2 is not supported|Python 2 is (?:no longer|not) supported|It is not allowed to use Python 2|can only be used with Python 2)'
    title: a target asks for Python 2
    explanation: Bazel 7 and current rules_python support only Python 3.
    fixes:
      - description: >-
          port the target, and set python_version and srcs_version to "PY3" or remove them; if it is
          a dependency's, upgrade that
    examples:
      match:
        - 'Error in fail: Using Python 2 is not supported and disabled; see https://example.com/15684'

  - id: pip/no-distribution
    match:
      - 'No matching distribution found for (?<requirement>\S+)'
      - 'Could not find a version that satisfies the requirement (?<requirement>\S+)'
      - '(?<requirement>\S+\.whl) is not a supported wheel on this platform'
    unless:
      record: 'Retrying \(Retry|Could not fetch URL'
    title: pip finds no {requirement} for this Python and platform
    explanation: >-
      The version does not exist on the index, or has no build for this Python version, system or
      CPU.
    fixes:
      - description: >-
          in place of {requirement}, pin a version that supports this Python and platform in the
          requirements, and regenerate the lock file
        guess: true
      - description: >-
          use a Python version that the package supports; under Bazel pass the same interpreter to
          pip.parse (python_version, python_interpreter_target)
      - description: for a private package, add its index with --extra-index-url
    examples:
      match:
        - 'ERROR: Could not find a version that satisfies the requirement gears==9.9 (from versions: 1.0)'

  - id: pip/requirements-not-locked
    match:
      - '(?:In --require-hashes mode, all requirements must|Hashes are required in --require-hashes mode|THESE PACKAGES DO NOT MATCH THE HASHES)'
      - 'Lock file out of date\. Run ''(?<update>[^'']+)'''
    title: the Python lock file is incomplete or out of date
    explanation: >-
      It must pin every package, indirect ones too, with hashes that cover this platform's files.
    fixes:
      - description: >-
          regenerate the requirements lock file for this platform and Python version[[: {update}||,
          with pip-compile --generate-hashes or the .update target of compile_pip_requirements]]
    examples:
      match:
        - 'ERROR: In --require-hashes mode, all requirements must have their versions pinned with ==. These do not:'

  - id: pip/package-not-listed
    match:
      - 'no such package ''@@?(?:[\w~+]*[~+])?(?:pip|pypi|pip_deps|py_deps|python_deps)(?://|_)(?<name>\w+)(?://)?'': (?:BUILD file not found|The repository ''[^'']+'' could not be resolved)'
      - 'Could not find pip-provided dependency: ''(?<name>[^'']+)'''
    refines: [package/no-build-file-in-repository, repository/not-defined]
    follows: [pip/*, python/*, network/*, tls/*]
    title: the Python package {name} is not in the lock file
    explanation: >-
      pip.parse creates targets only for the packages in its requirements file, named in lower case
      with underscores.
    fixes:
      - description: >-
          add {name} to the requirements and regenerate the lock file (the .update target of
          compile_pip_requirements)
        guess: true
      - description: >-
          use the distribution's name, not the module's; in WORKSPACE also call install_deps()
    examples:
      match:
        - 'ERROR: no such package ''@@rules_python++pip+pypi//yaml'': BUILD file not found in directory ''yaml'' of external repository @@rules_python++pip+pypi.'
      no_match:
        - 'ERROR: no such package ''@org_golang_x_sys//execabs'': BUILD file not found in directory ''execabs'' of external repository @org_golang_x_sys.'

  - id: pip/wheel-build-failed
    match:
      - '(?:Failed building wheel for (?<name>\S+)|Failed to build one or more wheels|metadata-generation-failed|Getting requirements to build wheel did not run successfully)'
      - '(?:whl_library (?<name>\S+) failed|pip_import failed|rules_python(?:_external)? failed)'
      - 'repo\.execute: whl_library\.\w+\((?<name>[^\s,)]+)'
    confidence: medium
    rank: wrapper
    refines: [starlark/fail-called, repository/step-failed]
    follows: '*'
    title: pip cannot install [[{name}||a package]]
    explanation: >-
      Mostly there is no wheel for this Python and platform, so pip builds from source, with this
      machine's compiler and headers.
    fixes:
      - description: >-
          pin a version of [[{name}||the package]] that has a wheel for this Python and platform, or use
          an older Python
      - description: >-
          install what its build needs, as pip's output says: a compiler, python3-dev and the
          library's -dev package
      - description: upgrade rules_python, whose pip and setuptools may predate this Python
        for: bazel
    examples:
      match:
        - 'ERROR: Failed building wheel for gears'
      no_match:
        - |
          ERROR: An error occurred during the fetch of repository 'dep':
          Error in execute: Argument 0 of execute is neither a path, label, nor string.

  - id: python/version-declared-twice
    match:
      - 'Duplicate (?:pip python version|module toolchain version)'
      - 'Multiple default toolchains: only one toolchain'
    title: MODULE.bazel sets up a Python version, or the default, twice
    explanation: >-
      A module may have one toolchain for each version, one pip.parse() for each hub and version,
      and one default.
    fixes:
      - description: >-
          remove the second call, or give that pip.parse() another hub_name; for several platforms
          use requirements_by_platform in one call
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'dep':
          Error in fail: Duplicate pip python version '3.12' for hub 'pypi' in module 'shop'

  - id: pip/dependency-not-locked
    match:
      - 'no such package ''@@?(?:\[unknown repo '')?(?:[a-z\d]+_)?(?:pip|pypi)(?:_deps)?\w*?_(?<name>[a-z]\w+)(?:'' requested from|//'': The repository).* referenced by ''@@?\S*(?:pip|pypi)\w*//:\w+'''
    refines: pip/package-not-listed
    confidence: medium
    follows: [pip/*, python/*, network/*, tls/*]
    title: a Python package needs another that the lock file lacks
    explanation: >-
      rules_python installs only what the requirements list, so they must hold indirect dependencies
      too.
    fixes:
      - description: >-
          generate the lock file with compile_pip_requirements or pip-compile, for this platform and
          Python version
      - description: if it is listed, upgrade rules_python
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:3:8: no such package ''@pypi_idna//'': The repository ''@pypi_idna'' could not be resolved and referenced by ''@pypi_requests//:pkg'''
      no_match:
        - 'ERROR: no such package ''@@rules_python++pip+pypi//yaml'': BUILD file not found in directory ''yaml'' of external repository @@rules_python++pip+pypi.'

  - id: pip/virtualenv-required
    match: 'Could not find an activated virtualenv \(required\)'
    title: pip is set to refuse work outside a virtual environment
    explanation: >-
      PIP_REQUIRE_VIRTUALENV or require-virtualenv in pip.conf also reaches the pip that a build
      runs.
    fixes:
      - description: unset PIP_REQUIRE_VIRTUALENV, or set it to false for this build
    examples:
      match:
        - 'ERROR: Could not find an activated virtualenv (required).'
