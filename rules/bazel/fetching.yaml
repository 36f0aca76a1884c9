# Repository rules that fail on this machine: programs, files and stale state.
format: 1
rules:
  - id: repository/symlink-exists
    match:
      - 'Could not create symlink from \S+ to (?<link>\S+): .*\(File exists\)'
      - 'Error creating symbolic link from (?<link>\S+) to .*\(File exists\)'
    in: failure
    when:
      record: 'ERROR|\bError in \w+: |fetch of repository'
    unless:
      kind: '^(?:action|test|cmake)$'
    title: a repository rule links over the existing {link|basename}
    explanation: >-
      The repository has that file already, such as its own BUILD file, or an interrupted fetch left
      it behind.
    fixes:
      - description: delete {link|basename} first in the rule (ctx.delete), or upgrade the rule set
        guess: true
      - description: discard half-fetched state; everything is fetched and built again
        command: bazel clean --expunge
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'gears':
          Error in symlink: java.io.IOException: Could not create symlink from /src/g.BUILD to /o/external/gears/BUILD: /o/external/gears/BUILD (File exists)

  - id: repository/leftover-files
    match:
      - 'Couldn''t delete temporary directory'
      - 'ERROR: (?:unlinkat\(|rmdir\()?\S+ \(Directory not empty\)'
      - 'Source forest creation failed:'
    in: [fetch, error]
    confidence: medium
    title: Bazel cannot clear a directory of its output base
    explanation: >-
      Something else is using it or wrote into it: another process, a virus scanner, or NFS, which
      keeps files that are still open.
    fixes:
      - description: if the workspace has a top-level directory named external, rename it
        when:
          line: 'Source forest'
      - description: >-
          stop the server and any program that still runs from the output base, then run the command
          again
        command: bazel shutdown
      - description: >-
          keep the output base on a local disk, one for each workspace (startup
          --output_user_root=DIR), and out of virus scans
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'gears':
          Error in download_and_extract: java.io.IOException: Couldn't delete temporary directory (/o/external/gears/temp1)

  - id: repository/write-outside
    match: 'Cannot \w+ outside of the repository directory for path (?<path>\S+)'
    in: failure
    when:
      record: 'ERROR|\bError in \w+: |fetch of repository'
    unless:
      kind: '^(?:action|test|cmake)$'
    title: a repository rule writes outside its own directory
    explanation: >-
      It may create files only under its repository. An absolute path, or one with the other
      system's separators, ends up elsewhere.
    fixes:
      - description: >-
          make the path relative to the repository; in a rule set, upgrade it, and write the paths
          that you give it with forward slashes
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'gears':
          Error in symlink: Cannot write outside of the repository directory for path /opt/gears

  - id: repository/platform-unsupported
    match:
      - '(?:Error in fail: |^)(?<what>(?:Unsupported|Unknown|Unrecognized) (?:operating system|(?:host )?(?:OS|platform|architecture|arch|CPU)|linux distribution|LLVM (?:release|version))\b.*)'
      - '(?<what>(?:unsupported platform \S+|No matching config could be found for version .*|No release found for .*))'
      - 'Error in fail: (?<what>.*\bunsupported \S+ release .*)'
      - 'Error in fail: (?<what>LLVM (?:toolchain root|version string) missing for .*)'
    in: failure
    when:
      record: 'ERROR|\bError in \w+: |fetch of repository'
    unless:
      kind: '^(?:action|test|cmake)$'
    confidence: medium
    title: 'a rule set has nothing for this platform or version: {what|short}'
    explanation: >-
      It picks a prebuilt tool from a table of the systems and versions that it knew when it was
      released.
    fixes:
      - description: >-
          build on a release of {name} that the project supports, by an upgrade or in a container; if
          {release} is newer than the project, upgrade that
        when:
          what: 'unsupported ''?(?<name>\w+)''? release ''?(?<release>[\w.]+)'
        guess: true
      - description: upgrade the rule set to a release that lists this platform and version
      - description: >-
          or choose a version that it lists, or give it the tool's urls and sha256 yourself
      - description: >-
          or build on a supported operating system release, by an upgrade or in a container
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'llvm':
          Error in fail: Unsupported linux distribution and version: gearos, 9
        - |
          ERROR: An error occurred during the fetch of repository 'gears':
          Error in fail: cannot set up: unsupported 'GearOS' release '9'
        - |
          Traceback (most recent call last):
          File "/out/external/gears/repo.bzl", line 6, column 9, in _impl
          Error in fail: cannot set up: unsupported 'GearOS' release '9'
        - log: |
            ERROR: An error occurred during the fetch of repository 'gears':
            Error in fail: no archive: unsupported 'Debian' release '9'
          says: 'build on a release of Debian'

  - id: repository/pkg-config-failed
    match: 'Error in fail: .*\b(?:error \d+|[Ff]ailed)\b.*/pkg-config\W+(?:--[\w-]+\W+)*(?<package>\w[\w.+-]*)'
    rank: generic
    confidence: medium
    title: a repository rule cannot find {package} with pkg-config
    explanation: The rule takes this library from the system instead of downloading it.
    fixes:
      - description: >-
          install the development package of {package}, or run the project's script that installs
          its prerequisites
      - description: >-
          if it is installed in another prefix, pass its directory with
          --repo_env=PKG_CONFIG_PATH=DIR
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'gears':
          Error in fail: error 1 from [/usr/bin/pkg-config, "gears"]

  - id: repository/command-timed-out
    match:
      - '(?:failed|Error in fail)\W.*Timed out\W*$'
      - '^\(?Timed out\)?$'
      - 'failed to generate BUILD files for \S+: Timed out'
    in: failure
    when:
      record: 'ERROR|\bError in \w+: |fetch of repository'
    unless:
      kind: '^(?:action|test|cmake)$'
    title: a command in a repository rule timed out
    explanation: >-
      Commands run by repository rules get 600 seconds unless the rule says otherwise. Large pip,
      npm or git downloads exceed that.
    fixes:
      - description: raise the rule's `timeout` attribute, or check the network and proxy
        guess: true
      - description: give all repository rules three times as long
        bazelrc:
          - add: build --experimental_scale_timeouts=3.0
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'gears':
          Error in fail: installer failed: (Timed out)
        - log: |
            ERROR: /src/shop/BUILD:3:8: no such package '@com_example_gears//cog': failed to generate BUILD files for example.com/gears: Timed out and referenced by '//:till'
          says: '`timeout` attribute'

  - id: repository/program-missing
    match:
      - 'execvp\((?<program>[^,)]+), \.\.\.\)"?: No such file or directory'
      - 'Cannot run program "(?<program>[^"]+)".*error=2,'
      - 'CreateProcessW\("(?<program>[^"]+)".*(?:The system cannot find the file specified|\(error: 2\))'
    when:
      record: 'fetch of repository|Error in (?:fail|execute)|no such package|fetching \w+ rule'
    title: a repository rule cannot run {program|basename}
    explanation: >-
      Repository rules run programs of this machine, found on the PATH that Bazel was started with.
    fixes:
      - description: install {program|basename}[[ ({program|basename|packages:command})]]
      - description: >-
          if {program|basename} is installed, add its directory to PATH (or --repo_env=PATH=...),
          and run `bazel shutdown`
      - description: >-
          if the file exists, its interpreter or loader is missing, as with downloaded binaries on
          Alpine or NixOS
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'gears':
          src/main/tools/process-wrapper-legacy.cc:80: "execvp(svn, ...)": No such file or directory

  - id: repository/tool-not-on-path
    match:
      - 'expected value of type ''string or Label or path'' for parameter ''from'', for call to method symlink'
      - 'in call to symlink\(\), parameter ''(?:target|from)'' got value of type ''NoneType'''
    confidence: medium
    refines: starlark/bad-arguments
    title: a repository rule did not find the program that it wanted to link
    explanation: Such rules look a tool up on PATH, and pass None on when it is missing.
    fixes:
      - description: >-
          install the tool that the repository is named after, put it on PATH, and run `bazel
          shutdown`
      - description: upgrade the rule set, which may bring the tool itself by now
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'xz':
             expected value of type 'string or Label or path' for parameter 'from', for call to method symlink(from, to) of 'repository_ctx'
      no_match:
        - |
          Error in len: len() got unexpected keyword argument 'foo'

  - id: repository/tool-not-found
    match:
      - 'Error in fail: .*?(?:Could not|Cannot|Can''t|Unable to|Failed to) (?:find|locate) (?:the )?(?:required )?(?:tool |program |executable |command )?[''"`]?(?<program>[\w.+-]*[\w+])[''"`]?(?: binary| executable)?(?: (?:in|on) (?:the |your )?\$?PATH|[.,] [Pp]lease install|\.?$)'
      - 'Error in fail: (?:.* )?[''"`]?(?<program>[\w.+-]*[\w+])(?<!binary|executable|command|was|is)[''"`]?(?: binary| executable| command)? (?:was |is )?not found (?:in|on) (?:the |your )?\$?PATH'
    let: {context: '{kind} {line}'}
    when: {context: '(?i)PATH|install|^fetch .*(?:find|locate) (?:the )?\W?[a-z][\w+-]*\W?(?: binary| executable)?\.?$'}
    rank: generic
    confidence: medium
    unless: {program: '^(?:file|target|repository|package|module|version|toolchain|it)$'}
    title: a repository rule does not find {program}
    explanation: It looks on the PATH that Bazel was started with.
    fixes:
      - description: >-
          install {program}[[ ({program|packages:command})]], or run the script with which the
          project installs its prerequisites
      - description: >-
          if it is installed, add its directory to PATH (or --repo_env=PATH=...), and run `bazel
          shutdown`
    examples:
      match:
        - log: |
            ERROR: An error occurred during the fetch of repository 'dep':
            Error in fail: Could not find 'cmake' on PATH
          says: 'install cmake'
        - log: |
            ERROR: An error occurred during the fetch of repository 'dep':
            Error in fail: nix-build not found in PATH
          says: 'install nix-build'
        - log: |
            ERROR: An error occurred during the fetch of repository 'dep':
            Error in fail: the swig binary was not found on PATH
          says: 'install swig'
        - log: |
            ERROR: /o/external/rules_kiln+/tools.bzl:21:13: An error occurred during the fetch of repository 'kiln_tools':
               Traceback (most recent call last):
            	File "/o/external/rules_kiln+/tools.bzl", line 21, column 13, in _impl
            Error in fail: Failed to find podman.
          says: 'install podman'

  - id: repository/case-collision
    match:
      - 'Error extracting .*/(?<name>BUILD|build|WORKSPACE|workspace) \((?:Is a directory|Not a directory|File exists)\)'
      - '\S*/(?<name>terminfo/\w)\)? \(Directory not empty\)'
    confidence: medium
    title: the archive probably has two names that differ only in case, such as {name}
    explanation: The default file systems of macOS and Windows take BUILD and build for one name.
    fixes:
      - description: put the output base on a case-sensitive volume (startup --output_user_root=DIR)
      - description: or use a release of the dependency that names its files BUILD.bazel
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'dep':
          Error in download_and_extract: java.io.IOException: Error extracting /out/dep.tar.gz to /out/dep: /out/dep/BUILD (Is a directory)
        - log: |
            ERROR: /w/WORKSPACE:7:23: fetching python_repository rule //external:python: java.io.IOException: unlinkat (/o/external/python/share/terminfo/X) (Directory not empty)
          says: 'case-sensitive'

  - id: repository/netrc-malformed
    match: 'Unexpected token ''[^'']*'' while reading (?<file>\S+)'
    title: '{file} cannot be parsed'
    explanation: Repository rules read the whole file for credentials, even for public downloads.
    fixes:
      - description: >-
          write each entry of {file} as `machine HOST login USER password SECRET`, without spaces in the
          values, or point NETRC at another file
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'dep':
          Error in fail: Unexpected token 'port' while reading /home/dev/.netrc

  - id: repository/files-vanished
    match: 'reading extension file ''[^'']+'': (?<file>\S+/external/\S+) \(No such file or directory\)'
    confidence: medium
    title: '{file|basename} has vanished from the output base'
    explanation: >-
      Something deleted files that Bazel had fetched, such as a cleaner of temporary directories.
    fixes:
      - description: have them fetched again; everything is rebuilt
        command: bazel clean --expunge
      - description: >-
          keep the output base out of cleaned directories (startup --output_user_root=DIR)
    examples:
      match:
        - 'ERROR: error loading package '''': Encountered error while reading extension file ''defs.bzl'': /out/external/dep/defs.bzl (No such file or directory)'

  - id: repository/step-failed
    match: '^Error in (?<function>execute|file|template|symlink|extract|download_and_extract|read|path|which|delete|rename|watch): (?:java\.io\.\w+: )?(?<message>.+)'
    in: [fetch, text, traceback]
    rank: wrapper
    refines: repository/fetch-failed
    confidence: medium
    known: false
    title: '{function}() failed in a repository rule: {message|short}'
    explanation: The traceback shows the rule and the call that failed.
    fixes:
      - description: '{repo|lookup:bazel_host_repositories:repo:advice}'
        when:
          record: '(?:fetch of repository ''|no such package ''@+)(?<repo>[^''/]+)'
      - description: >-
          a value is None, usually because which() found no program: install the tool that the rule
          runs, and put it on PATH
        when:
          line: 'neither a path|NoneType'
      - description: >-
          run the command again; if it still fails, discard half-fetched state with `bazel clean
          --expunge`
      - description: upgrade the rule set that holds the last file of the traceback
    examples:
      match:
        - log: |
            ERROR: An error occurred during the fetch of repository 'dep':
            Error in execute: Argument 0 of execute is neither a path, label, nor string.
          says: 'which()'
      no_match:
        - 'ERROR: An error occurred during the fetch of repository ''gears'':'
