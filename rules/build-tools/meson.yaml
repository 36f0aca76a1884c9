# meson's own errors.
format: 1
rules:
  - id: meson/too-old
    match: 'ERROR: Meson version is (?<found>\S+) but project requires (?<wanted>[^a-z]*\d)'
    title: the project needs meson {wanted}, and this is {found}
    explanation: The project states the oldest meson that it works with.
    fixes:
      - description: >-
          install a newer meson, {wanted} or later (in a virtual environment, if pip refuses to change the
          system)
        command: python3 -m pip install --upgrade meson
    examples:
      match:
        - 'meson.build:1:0: ERROR: Meson version is 0.53.2 but project requires >=0.60.0'

  - id: meson/option-unknown
    match: 'ERROR: Unknown options?: "(?<names>[^"]+)"'
    title: the project has no option {names}
    explanation: It is misspelled, or this release has renamed or removed it.
    fixes:
      - description: drop {names}, or use the name in meson_options.txt; this lists them
        command: meson configure
    examples:
      match:
        - 'meson.build:1:0: ERROR: Unknown options: "docz"'

  - id: meson/subproject-unavailable
    match:
      - 'ERROR: Automatic wrap-based subproject downloading is disabled'
      - 'ERROR: (?:Subproject exists but has no meson\.build file|Neither a subproject directory nor a \S+ file was found)'
    title: a dependency is neither installed nor available as a subproject
    explanation: meson fell back on a bundled copy, which is not checked out or may not be downloaded.
    fixes:
      - description: 'install the development package of the dependency that is reported as "found: NO" above'
      - description: or fetch the subprojects
        command: git submodule update --init --recursive && meson subprojects download
    examples:
      match:
        - 'meson.build:31:2: ERROR: Automatic wrap-based subproject downloading is disabled'

  - id: meson/python-module-missing
    match: 'ERROR: .*python\S* is missing modules: (?<module>[\w.]+)'
    title: meson needs the Python module {module}
    explanation: >-
      The project asks for it in find_installation(), and the interpreter that meson found cannot import it.
    fixes:
      - description: 'install {module}: {module|packages:python}'
        command: '{module|install:python}'
      - description: install {module} for that interpreter with pip
    examples:
      match:
        - 'meson.build:10:2: ERROR: python3 is missing modules: jinja2'

  - id: meson/file-missing
    match:
      - '\d: ERROR: (?:File|Include dir) (?<file>\S+) does not exist'
      - 'ERROR: Non-?existent build file ''(?<file>[^'']+)'''
    title: '{file} does not exist'
    explanation: meson.build names it, relative to its own folder.
    fixes:
      - description: if {file} is in a git submodule, check the submodules out
        command: git submodule update --init --recursive
      - description: otherwise correct the path in meson.build
      - description: see whether the file was ever in the repository, and what became of it
        check: true
        command: 'git log --oneline --name-status -3 -- "*"{file|basename}'
    examples:
      match:
        - 'meson.build:8:0: ERROR: File src/dial.c does not exist.'

  - id: meson/build-folder-stale
    match: '(?:Build data file \S+ references functions or classes that don''t exist|Build directory has been generated with Meson version)'
    title: the build folder was set up by another release of meson
    explanation: meson's saved state does not carry over between releases.
    fixes:
      - description: set it up again; the options are kept
        command: meson setup --wipe build
    examples:
      match:
        - 'ERROR: Build directory has been generated with Meson version 0.61.2, which is incompatible with the current version 1.3.0.'

  - id: meson/feature-unknown
    match:
      - 'ERROR: (?<what>Unknown (?:method|function) "\w+"|Module "[\w-]+" does not exist|"?\w+"? got unknown keyword arguments? "[^"]+")'
      - 'ERROR: (?<what>Value "(?:c|gnu)(?:\+\+)?\d\w") .*not one of the choices'
      - '^(?<what>Unknown type (?:array|feature|integer))\.$'
      - 'ERROR: (?<what>Unknown type (?:array|feature|integer))'
    confidence: medium
    when:
      record: '(?i)meson'
    title: 'this meson does not know something that the project uses: {what}'
    explanation: >-
      Unless it is misspelled, it came with a later release, and the project does not declare that in meson_version.
    fixes:
      - description: >-
          install a newer meson, and set up a fresh build folder (in a virtual environment, if pip
          refuses to change the system)
        command: python3 -m pip install --upgrade meson
      - description: a language standard also needs a compiler that has it
        when:
          what: '^Value'
    examples:
      match:
        - 'meson.build:4:0: ERROR: Module "fs" does not exist'
        - |
          Meson encountered an error in file meson_options.txt, line 2, column 0:
          Unknown type feature.

  - id: meson/wrong-folder
    match:
      - 'contains? a build file meson\.build'
      - 'Current directory is not a meson build directory'
    when:
      line: 'Neither|Current directory'
    title: meson was run in the wrong folder
    explanation: >-
      meson setup needs the folder with the top meson.build, and the other commands a build folder that was set up
      without error.
    fixes:
      - description: change to the folder that holds the top meson.build, then set up and build
        command: meson setup build && meson compile -C build
      - description: if there is no meson.build, this release uses another build system, or the checkout is incomplete
    examples:
      match:
        - 'ERROR: Neither source directory ''build'' nor build directory None contain a build file meson.build.'

  - id: meson/setup-failed
    match: 'meson\.build:\d+:\d+: ERROR: (?<text>.+)'
    rank: generic
    known: false
    confidence: medium
    title: 'meson stopped: {text|short}'
    explanation: The error is at that line of meson.build.
    fixes:
      - description: >-
          the project stopped on purpose: install what the message names, or turn that feature off with its -D
          option
        when:
          text: '^(?:Problem encountered|Assert failed|Feature \S+ cannot be)'
      - description: >-
          newer meson rejects an argument that it used to ignore: remove the first, positional argument of
          that call (usually i18n.merge_file)
        when:
          text: 'does not take positional arguments|takes no positional arguments'
      - description: read the details at the end of meson-logs/meson-log.txt in the build folder
    examples:
      match:
        - |
          meson.build:3:0: ERROR: Problem encountered: choose a firing mode
          ninja: error: loading 'build.ninja': No such file or directory
        - 'meson.build:7:0: ERROR: Problem encountered: choose one firing mode'
