# The commands of install and clean recipes.
format: 1
rules:
  - id: install/folder-missing
    match: '(?:install|cp|ln): (?:cannot create regular file|failed to create symbolic link) ''(?<file>[^'']+)'': No such file or directory'
    in: action
    rank: generic
    title: the folder for {file} does not exist
    explanation: The step assumes that it is there, which it is not in a fresh prefix or below DESTDIR.
    fixes:
      - description: create {file|dirname} first, with mkdir -p or install -d, or copy with install -D
      - description: if another step creates it, run make -j1 until the dependency is declared
    examples:
      match:
        - |
          install: cannot create regular file '/stage/usr/bin/kiln': No such file or directory
          make: *** [Makefile:9: install] Error 1

  - id: install/owner-unknown
    match: '(?:install|chown|chgrp): invalid (?<what>user|group):? ''(?<name>[^'']+)'''
    in: action
    rank: generic
    title: there is no {what} {name} to own the installed files
    explanation: The step sets an owner that this system does not have.
    fixes:
      - description: create {name} first, with useradd or groupadd
      - description: or drop the owner from the command (-o and -g of install); a package sets it when it is installed
    examples:
      match:
        - |
          install: invalid user 'kiln'
          make: *** [Makefile:9: install] Error 1

  - id: install/owner-not-permitted
    match: '(?:install: cannot change|chown: changing) ownership of ''(?<file>[^'']+)'': Operation not permitted'
    in: action
    refines: command/system-folder-protected
    unless:
      build: 'bazel'
    title: only root may set the owner of {file|basename}
    explanation: The step gives files to another user.
    fixes:
      - description: run the install step with sudo, or under fakeroot when staging a package
      - description: or drop the owner from the command (-o and -g of install)
    examples:
      match:
        - |
          install: cannot change ownership of '/stage/usr/bin/kiln': Operation not permitted
          make: *** [Makefile:9: install] Error 1
      no_match:
        - |
          install: /usr/bin/kiln: Operation not permitted
          make: *** [install] Error 71

  - id: install/file-listed-twice
    match: 'will not overwrite just-created ''(?<file>[^'']+)'''
    in: action
    title: '{file|basename} is installed twice by one command'
    explanation: It is listed twice, or two files of that name go to one folder.
    fixes:
      - description: remove the second {file|basename} from the list in Makefile.am or the makefile
    examples:
      match:
        - |
          install: will not overwrite just-created '/usr/include/kiln.h' with 'src/kiln.h'
          make: *** [Makefile:9: install] Error 1

  - id: install/nothing-to-remove
    match: 'rm: cannot remove ''(?<file>[^'']+)'': No such file or directory'
    in: action
    rank: generic
    confidence: medium
    when:
      rest: '\A.*\n.*\*\*\* \['
    title: a step removes {file}, which is not there
    explanation: Without -f, rm takes that for an error.
    fixes:
      - description: write rm -f in the recipe
      - description: if this is make clean on a fresh tree, skip it
    examples:
      match:
        - |
          rm: cannot remove 'kiln.o': No such file or directory
          make: *** [Makefile:9: clean] Error 1

  - id: install/ldconfig-unavailable
    match:
      - 'ldconfig: (?:[Cc]ommand not found|not found|No such file or directory)'
      - 'ldconfig\S*: Can''t create temporary cache file'
    in: failure
    refines: command/not-found
    title: the install step cannot run ldconfig
    explanation: >-
      It updates the loader's cache, which takes root on Linux and does not exist on macOS. The files are usually
      installed by then.
    fixes:
      - description: on Linux, run the install step with sudo, with /sbin on PATH
        unless: {system: macos|windows}
      - description: >-
          for a prefix of your own, a package or macOS, leave the call out, or let it fail with a leading - in the
          recipe
    examples:
      match:
        - |
          make: ldconfig: No such file or directory
          make: *** [Makefile:9: install] Error 127
      no_match:
        - 'make[2]: flex: No such file or directory'
