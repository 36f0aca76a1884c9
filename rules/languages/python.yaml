# Python scripts that fail while a build or test runs them.
format: 1
tables:
  # Modules whose distribution has another name.
  distributions:
    - {module: yaml, name: PyYAML}
    - {module: cv2, name: opencv-python}
    - {module: PIL, name: Pillow}
    - {module: sklearn, name: scikit-learn}
    - {module: skbuild, name: scikit-build}
    - {module: 'google google.protobuf*', name: protobuf}
    - {module: 'absl absl.*', name: absl-py}
    - {module: grpc, name: grpcio}
    - {module: em, name: empy}
    - {module: serial, name: pyserial}
    - {module: 'elftools*', name: pyelftools}
    - {module: 'Crypto*', name: pycryptodome}
    - {module: OpenSSL, name: pyOpenSSL}
    - {module: dateutil, name: python-dateutil}
    - {module: attr, name: attrs}
    - {module: git, name: GitPython}
    - {module: 'mesonbuild*', name: meson}
    - {module: 'pkg_resources', name: 'setuptools<81'}
    - {module: 'builtins past', name: future}
rules:
  - id: python/module-not-found
    match:
      - '(?:Error|python[\d.]*(?:\.exe)?): No module named ''?(?<module>(?<package>\w+)[\w.]*)'
    let:
      distribution: ['{module|lookup:distributions:module:name}', '{package}']
      folder: '{module|find_module}'
    title: Python cannot find the module {module}
    explanation: >-
      The interpreter that ran the script does not have it, though another on this machine may.[[ Your
      shell finds it in {folder}, through PYTHONPATH.]]
    fixes:
      - description: pass PYTHONPATH through; cache keys then differ between machines
        safety: safe
        when: {folder: .}
        bazelrc:
          - add: build --action_env=PYTHONPATH
            unless: {for_tool: 'yes', kind: test}
          - add: build --host_action_env=PYTHONPATH
            when: {for_tool: 'yes'}
          - add: test --test_env=PYTHONPATH
            when: {kind: test}
      - description: give tools the PYTHONPATH that targets have
        safety: safe
        when: {for_tool: 'yes', options: '--action_env[= ]PYTHONPATH=(?<entry>/[^\s:]+)'}
        bazelrc:
          - merge: build --host_action_env=PYTHONPATH={entry|path}
            local: true
      - description: >-
          google.* is spread over several packages, which the __init__.py files that Bazel adds keep
          apart: set enable_implicit_namespace_pkgs = True on pip.parse, or pass
          --incompatible_default_to_explicit_init_py
        for: bazel
        when:
          module: '^google\.(?!protobuf)'
          record: '\.runfiles/'
      - description: >-
          upgrade {rules}: its own script cannot import {module}, which is a fault of that release with
          this Bazel or Python
        when:
          record: '/(?<rules>(?:aspect_)?rules_[a-z_]+)[~+/][^"]*\.py", line \d+.*\n(?:(?!File ").*\n)?\w+Error'
        unless:
          record: 'site-packages/[^"]*", line \d+.*\n(?:(?!File ").*\n)?\w+Error'
          rules: 'rules_python'
        guess: true
      - description: >-
          install it for the very interpreter that the build uses[[ (system package
          {package|packages:python})]] (in a virtual environment, if pip refuses to change the
          system)
        unless: {folder: ., distribution: '^(?:google|azure)$'}
        command: python3 -m pip install {distribution}
        guess: true
      - description: >-
          install the distribution that has {module}: {package} is only a namespace that many share
        when:
          distribution: '^(?:google|azure)$'
        unless:
          folder: '.'
        guess: true
      - description: >-
          add the library that provides it to the deps of the py_binary or py_test, such as
          @pypi//{package|lower}; for your own code, check the target's imports attribute
        for: bazel
        guess: true
      - description: >-
          if it lives in a virtual environment or on PYTHONPATH, point the build there, with
          --action_env=PATH, --action_env=PYTHONPATH or PYTHON_BIN_PATH
        for: bazel
        guess: true
      - description: point CMake at a Python that has it
        for: cmake
        command: cmake -B {build_directory|or:build} -DPython3_EXECUTABLE=$(command -v python3)
        guess: true
      - description: >-
          activate the environment that has it, or add its folder to PYTHONPATH; if pip is building a
          package, pass --no-build-isolation
        for: [cmake, other]
        guess: true
    examples:
      match:
        - log: "ModuleNotFoundError: No module named 'yaml'"
          says: pip install PyYAML
        - 'ImportError: No module named numpy'
        - log: |
            Traceback (most recent call last):
              File "/o/x.runfiles/rules_kiln+/kiln/pack.py", line 21, in <module>
                from kiln import archive
            ModuleNotFoundError: No module named 'kiln'
          says: 'upgrade rules_kiln'

  - id: python/module-removed
    match:
      - 'No module named ''?(?<module>distutils|imp|asyncore|asynchat|cgi|pipes|imghdr|crypt|telnetlib|lib2to3)\b'
      - 'module ''(?<module>pkgutil)'' has no attribute ''ImpImporter'''
      - 'module ''(?<module>collections)'' has no attribute ''(?:Mutable\w+|Mapping|Sequence|Iterable|Callable)'''
      - 'cannot import name ''(?:Mutable\w+|Mapping|Sequence|Iterable|Callable)'' from ''(?<module>collections)'''
      - 'module ''(?<module>inspect)'' has no attribute ''getargspec'''
      - 'module ''(?<module>configparser)'' has no attribute ''SafeConfigParser'''
      - 'ValueError: invalid mode: ''rU'''
    refines: python/module-not-found
    title: a script uses [[a part of {module}||a feature]] that this Python no longer has
    explanation: >-
      Python 3.10 to 3.13 removed long-deprecated parts of the standard library, among them distutils
      and imp in 3.12.
    fixes:
      - description: >-
          install setuptools, which brings a distutils (before 3.12, Debian packs it as
          python3-distutils) (in a virtual environment, if pip refuses to change the system)
        when: {module: distutils}
        command: python3 -m pip install setuptools
      - description: upgrade the package or rule set that the script belongs to, and pip and setuptools with it
      - description: run the build with an older Python, such as 3.9 or 3.11
    examples:
      match:
        - log: "ModuleNotFoundError: No module named 'distutils'"
          says: setuptools
      no_match:
        - 'ModuleNotFoundError: No module named ''yaml'''

  - id: python/built-without-module
    match:
      - 'No module named ''?(?<module>_ssl|_ctypes|_sqlite3|_bz2|_lzma|_curses|_tkinter|zlib)\b'
      - 'the (?<module>ssl) module in Python is not available'
    refines: python/module-not-found
    title: this Python was built without {module}
    explanation: Python skips a standard module when the library's headers are missing while it is compiled.
    fixes:
      - description: >-
          install the development package (libssl-dev, libffi-dev, libsqlite3-dev, libbz2-dev,
          liblzma-dev, zlib1g-dev, tk-dev), then rebuild or reinstall Python
      - description: use the distribution's Python
    examples:
      match:
        - "ModuleNotFoundError: No module named '_ctypes'"
      no_match:
        - 'ModuleNotFoundError: No module named ''yaml'''

  - id: python/written-for-python-2
    match:
      - 'Missing parentheses in call to ''(?:print|exec)'''
      - 'multiple exception types must be parenthesized'
      - 'NameError: (?:global )?name ''(?:xrange|unicode|basestring|raw_input|execfile|long)'' is not defined'
      - 'object has no attribute ''(?:iteritems|itervalues|has_key)'''
      - 'No module named ''(?:ConfigParser|StringIO|cStringIO|urllib2|cPickle|commands|Queue|__builtin__|urlparse)'''
    title: a Python 2 script was run with Python 3
    explanation: It uses syntax or names that Python 3 dropped.
    fixes:
      - description: update the script, or the dependency that it comes with, to a version for Python 3
      - description: 'or install python2 and name it in the script''s #! line or the build''s Python setting'
    examples:
      match:
        - "SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?"

  - id: python/too-old
    match:
      - 'future feature annotations is not defined'
      - 'TypeError: ''type'' object is not subscriptable'
      - 'unsupported operand type\(s\) for \|: ''\w+'' and ''(?:NoneType|type)'''
      - 'cannot import name ''?\w+''? from ''typing'''
      - 'No module named ''?(?:tomllib|dataclasses|zoneinfo|importlib\.metadata|graphlib)\b'
      - '''str'' object has no attribute ''remove(?:pre|suf)fix'''
      - 'unexpected keyword argument ''capture_output'''
      - 'requires a different Python: '
    confidence: medium
    title: a script needs another version of Python than the one that ran it
    explanation: It uses a feature of a newer release, or its package states which versions it supports.
    fixes:
      - description: >-
          install a newer Python and put it first on PATH[[; this host has {'python'|newest_command}]]
      - description: register a hermetic toolchain of that version with rules_python, with python.toolchain(python_version = ...)
        for: bazel
      - description: name it with -DPython3_EXECUTABLE
        for: cmake
      - description: use a release of the package that supports this Python
    examples:
      match:
        - "TypeError: 'type' object is not subscriptable"

  - id: python/name-not-in-module
    match:
      - 'ImportError: cannot import name ''?(?<name>\w+)''?(?: from (?:partially initialized module )?''(?<module>[\w.]+)'')?'
      - 'AttributeError: (?:partially initialized )?module ''(?<module>[\w.]+)'' has no attribute ''(?<name>\w+)'''
    confidence: medium
    title: '[[the module {module}||a module]] has no {name}'
    explanation: >-
      The installed version of the package is not the one that the script was written for, or a file of
      the same name hides it.
    fixes:
      - description: remove the enum34 backport, which hides the standard library's enum
        command: python3 -m pip uninstall enum34
        when: {module: '^enum$', name: '^(?:IntFlag|Flag|auto|global_enum)$'}
      - description: break the circular import, or rename your file that has the module's name
        when: {line: 'circular|partially'}
      - description: write {meant} in place of {name}, as Python suggests, if the script is yours
        when: {line: 'Did you mean: .(?<meant>\w+)'}
      - description: >-
          install the version[[ of {module}]] that the project pins, upgrading or downgrading; this lists
          conflicts
        command: python3 -m pip check
      - description: see which copy is imported
        command: python3 -c 'import importlib, sys; print(importlib.import_module(sys.argv[1]))' {module}
    examples:
      match:
        - "ImportError: cannot import name 'soft_unicode' from 'markupsafe' (/usr/lib/python3/dist-packages/markupsafe/__init__.py)"
        - log: "AttributeError: module 'kiln' has no attribute 'heet'. Did you mean: 'heat'?"
          says: write heat in place of heet

  - id: python/protobuf-mismatch
    match:
      - 'Descriptors cannot (?:not )?be created directly'
      - 'cannot import name ''(?:builder|runtime_version)'' from ''google\.protobuf'
      - 'Detected (?:mismatched|incompatible) Protobuf Gencode/Runtime'
    refines: proto/generated-code-mismatch
    title: generated protobuf code does not fit the protobuf package
    explanation: The _pb2.py files come from a protoc that is too far in version from the installed runtime.
    fixes:
      - description: generate the files again with the protoc that matches the package
      - description: >-
          install a runtime that fits; for code from before protoc 3.19 (in a virtual environment,
          if pip refuses to change the system)
        when: {line: Descriptors}
        command: python3 -m pip install 'protobuf<3.21'
      - description: >-
          upgrade the runtime (in a virtual environment, if pip refuses to change the system)
        unless: {line: Descriptors}
        command: python3 -m pip install --upgrade protobuf
    examples:
      match:
        - 'TypeError: Descriptors cannot not be created directly.'
      no_match:
        - 'cart.pb.h:17:2: error: #error This file was generated by an older version of protoc which is'

  - id: python/interpreter-moved
    match:
      - 'No such file or directory: ''(?<python>/\S*/python[\d.]*)'''
      - 'Could not find python binary: (?<python>\S+)'
    title: the configured Python, {python}, does not exist
    explanation: The path was recorded when the build was configured, and the interpreter or its environment has gone since.
    fixes:
      - description: >-
          point PYTHON_BIN_PATH or --python_path at an existing interpreter, rerunning ./configure if
          there is one, then have the launchers made again
        for: bazel
        command: bazel clean --expunge
      - description: recreate the virtual environment, or configure the build again with an existing interpreter
    examples:
      match:
        - "FileNotFoundError: [Errno 2] No such file or directory: '/opt/old-env/bin/python3'"

  - id: python/standard-library-not-found
    match:
      - 'No module named ''?encodings\b'
      - 'Could not find platform independent libraries'
      - 'failed to get the Python codec of the filesystem encoding'
      - 'SRE module mismatch'
    refines: python/module-not-found
    title: Python cannot find its own standard library
    explanation: PYTHONHOME or PYTHONPATH belongs to another Python, or the installation was moved.
    fixes:
      - description: clear both variables
        command: unset PYTHONHOME PYTHONPATH
      - description: stop setting PYTHONHOME for actions
        when: {options: PYTHONHOME}
        bazelrc:
          - remove: --*_env=PYTHONHOME*
      - description: recreate the virtual environment; in a program that embeds Python, set PYTHONHOME to its prefix
    examples:
      match:
        - "ModuleNotFoundError: No module named 'encodings'"
      no_match:
        - 'ModuleNotFoundError: No module named ''yaml'''

  - id: python/externally-managed
    match: 'error: externally-managed-environment'
    title: pip may not install into the system's Python
    explanation: The distribution reserves that installation for its own package manager.
    fixes:
      - description: use a virtual environment
        command: python3 -m venv .venv && . .venv/bin/activate
      - description: install the distribution's python3- package, or use pipx for a tool
    examples:
      match:
        - 'error: externally-managed-environment'

  - id: python/exception
    match: '^(?<exception>(?:\w+\.)*[A-Z]\w*(?:Error|Exception))(?:: (?<message>.+))?$'
    in: [action, test, traceback]
    when: {record: 'Traceback \(most recent call last\)|File "[^"]+", line \d+'}
    unless: {exception: 'CalledProcessError|^java\.'}
    rank: generic
    confidence: medium
    known: false
    title: 'a Python script raised {exception}[[: {message|short}]]'
    explanation: The last frame of the traceback shows where.
    fixes:
      - description: >-
          the script starts {program}, which is not on PATH: install it, or add its folder
        when:
          record: '(?s)subprocess\.\w+\(\[?["''](?<program>[\w+.-]+)["''].*in _execute_child'
          exception: '^(?:FileNotFound|Windows|OS)Error$'
      - description: >-
          the script starts a program that is not on PATH: install it, or add its folder; the last call
          above subprocess in the traceback names it
        when:
          record: 'in _execute_child'
          exception: '^(?:FileNotFound|Windows|OS)Error$'
          message: '(?:Errno|Error) 2\]'
        unless:
          message: ': '''
        guess: true
      - description: write {meant}, as Python suggests, if the script is yours
        when: {line: 'Did you mean: .(?<meant>\w+)'}
      - description: check that the script runs under the Python version that it was written for
        when: {exception: SyntaxError}
      - description: run the script by hand with the same arguments, and check its inputs and the versions of its packages
    examples:
      match:
        - |
          Traceback (most recent call last):
            File "glaze.py", line 4, in <module>
          ZeroDivisionError: division by zero
        - log: |
            Traceback (most recent call last):
              File "glaze.py", line 4, in <module>
            NameError: name 'heet' is not defined. Did you mean: 'heat'?
          says: write heat, as Python suggests
        - log: |
            Traceback (most recent call last):
              File "pack.py", line 4, in <module>
              File "C:\Python\Lib\subprocess.py", line 1540, in _execute_child
            FileNotFoundError: [WinError 2] The system cannot find the file specified
          says: 'not on PATH'
        - log: |
            Traceback (most recent call last):
              File "C:\w\build.py", line 9, in main
                subprocess.run(["cmake", "--version"])
              File "C:\py\lib\subprocess.py", line 1436, in _execute_child
                hp, ht, pid, tid = _winapi.CreateProcess(executable, args,
            FileNotFoundError: [WinError 2] The system cannot find the file specified
          says: 'starts cmake'

  - id: python/relative-import-in-script
    match:
      - 'attempted relative import (?:with no known parent package|beyond top-level package)'
      - 'Attempted relative import in non-package'
    title: a script that runs as the main program uses a relative import
    explanation: The main file belongs to no package.
    fixes:
      - description: >-
          import by the full name (under Bazel, the path from the workspace root), or run the file
          with python -m PACKAGE.MODULE
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Executing genrule //:tables failed: (Exit 1): error executing command
          Traceback (most recent call last):
            File "tools/tables.py", line 3, in <module>
          ImportError: attempted relative import with no known parent package

  - id: python/wheel-package-missing
    match: 'error: invalid command ''bdist_wheel'''
    title: setuptools cannot build wheels here
    explanation: Before setuptools 70.1 that command came from the package wheel.
    fixes:
      - description: >-
          install it for the very interpreter that the build uses (in a virtual environment, if pip
          refuses to change the system)
        command: python3 -m pip install --upgrade wheel setuptools
    examples:
      match:
        - 'error: invalid command ''bdist_wheel'''

  - id: python/windows-code-page
    match: 'Unicode(?:De|En)codeError: ''(?<codec>gbk|charmap|cp\d+|shift_jis)'' codec can''t'
    title: Python uses the Windows code page ({codec}) for text that does not fit it
    explanation: Without an encoding, open() and print() follow the locale.
    fixes:
      - description: set PYTHONUTF8=1 (under Bazel, with --action_env and --host_action_env)
      - description: name the encoding in the script, as in open(path, encoding="utf-8")
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Executing genrule //:tables failed: (Exit 1): error executing command
          Traceback (most recent call last):
            File "tools/tables.py", line 3, in <module>
          UnicodeDecodeError: 'gbk' codec can't decode byte 0x80 in position 12: illegal multibyte sequence
