# qmake, and the Qt tools that it selects.
format: 1
rules:
  - id: qmake/module-missing
    match: 'Project ERROR: Unknown module\(s\) in QT: (?<name>[\w-]+)'
    let:
      module: 'Qt5{name}'
    title: the Qt module {name} is not installed
    explanation: Qt comes in many packages, and the qmake that ran belongs to an installation without this one.
    fixes:
      - description: 'install it; for Qt 5: {module|packages:cmake}'
        command: '{module|install:cmake}'
      - description: >-
          install the module's development package (qt6-{name}-dev or libqt5{name}5-dev on Debian), or add it
          with Qt's Maintenance Tool
      - description: check that this is the qmake of the Qt that you mean
        command: qmake -v
    examples:
      match:
        - log: 'Project ERROR: Unknown module(s) in QT: svg'
          says: 'libqt5svg5-dev'

  - id: qmake/package-missing
    match: 'Project ERROR: (?<name>[\w+.-]+) development package not found'
    title: pkg-config cannot find the module {name}
    explanation: The project lists it under PKGCONFIG. Its .pc file comes with the development package.
    fixes:
      - description: 'install {name}: {name|packages:pkgconfig}'
        command: '{name|install:pkgconfig}'
      - description: >-
          install pkg-config and the package that provides {name}.pc, or add the folder of that file to
          PKG_CONFIG_PATH
    examples:
      match:
        - log: 'Project ERROR: libpulse development package not found'
          says: 'libpulse-dev'

  - id: qmake/qt-not-selected
    match:
      - '(?<name>\w+): could not find a Qt installation of'
      - '(?<name>\w+): could not exec ''/usr/lib/\S*qt\d/bin/\w+'''
    title: '{name} is only a wrapper, and the Qt behind it is missing'
    explanation: qtchooser passes the call on to the selected Qt, which lacks the tool or is not installed.
    fixes:
      - description: 'install the tool: {name|packages:command}'
        command: '{name|install:command}'
      - description: select an installed Qt, or call the tool by its full path (qmake6 for Qt 6)
        command: export QT_SELECT=qt5
    examples:
      match:
        - 'qmake: could not find a Qt installation of '''''

  - id: qmake/compiler-not-found
    match: 'Project ERROR: Cannot run (?:target |host )?compiler ''(?<name>[^'']+)'''
    title: qmake cannot run the compiler {name}
    explanation: The compiler of this Qt's kit is not on PATH.
    fixes:
      - description: >-
          install {name} and put it on PATH (for cl, use a Developer Command Prompt), then delete .qmake.stash
    examples:
      match:
        - 'Project ERROR: Cannot run compiler ''g++''. Output:'

  - id: qt/resource-file-missing
    match: 'RCC: Error in ''[^'']+'': Cannot find file ''(?<file>[^'']+)'''
    same: resources
    if_green: drop
    title: a Qt resource file lists {file}, which does not exist
    explanation: Paths in a .qrc file are relative to it, and generated files must exist before rcc runs.
    fixes:
      - description: >-
          compile the translations first: run lrelease on the .pro or .ts files ({'lrelease'|packages:command})
        when:
          file: '\.qm$'
      - description: correct the path {file} in the .qrc file, or check out the submodule that holds it
    examples:
      match:
        - log: 'RCC: Error in ''kiln.qrc'': Cannot find file ''kiln_de.qm'''
          says: 'lrelease'

  - id: qt/interface-undefined
    match: '(?i):\d+(?::\d+)?: error: Undefined interface'
    title: moc does not know an interface in Q_INTERFACES
    explanation: It did not find the header with the Q_DECLARE_INTERFACE, and skips missing headers silently.
    fixes:
      - description: >-
          install the development package that has the interface's header, and add its folder to the target's include
          paths
    examples:
      match:
        - 'src/plugin.h:14: Error: Undefined interface'

  - id: qmake/apple-sdk-missing
    match:
      - 'Project ERROR: Could not resolve SDK'
      - 'Project ERROR: Xcode not set up properly'
    title: qmake cannot find the Apple SDK
    explanation: It remembers the SDK in .qmake.stash, and Xcode has been updated or is not selected.
    fixes:
      - description: delete .qmake.stash and the build folder, and remove a fixed QMAKE_MAC_SDK from the project
      - description: select Xcode and accept its licence
        command: sudo xcode-select -s /Applications/Xcode.app && sudo xcodebuild -license
    examples:
      match:
        - 'Project ERROR: Could not resolve SDK Path for ''macosx10.14'''

  - id: qmake/tool-missing
    match: '/qt[456]/bin/(?<name>uic|moc|rcc): (?:[Cc]ommand not found|not found|No such file)'
    refines: command/program-missing
    in: failure
    title: Qt's {name} is not installed
    explanation: >-
      qmake is packaged apart from the rest of the development files, and may belong to another Qt than the project
      needs.
    fixes:
      - description: 'install Qt''s development files: {''Qt5''|packages:cmake}'
        command: '{''Qt5''|install:cmake}'
        unless:
          line: '/qt6/'
      - description: 'install Qt''s development files: {''Qt6''|packages:cmake}'
        command: '{''Qt6''|install:cmake}'
        when:
          line: '/qt6/'
      - description: run the qmake of the Qt that the project needs (qmake -qt=5, qmake6), in a clean folder
    examples:
      match:
        - |
          make: /usr/lib/qt5/bin/uic: Command not found
          make: *** [Makefile:40: ui_kiln.h] Error 127
      no_match:
        - '/bin/sh: 1: /usr/bin/python: not found'
