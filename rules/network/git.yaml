# Git and patch failures while fetching a dependency.
format: 1
rules:
  - id: git/authentication-failed
    match:
      - 'could not read (?:Username|Password) for ''(?<remote>[^'']+)'''
      - 'fatal: Authentication failed for ''(?<remote>[^'']+)'''
      - '(?:remote: Repository not found|ERROR: Repository not found|HTTP Basic: Access denied)'
      - 'fatal: repository ''(?<remote>[^'']+)'' (?:not found|does not exist)'
      - '''(?<remote>[^'']+)'' does not appear to be a git repository'
    unless:
      kind: 'test'
    if_green: drop
    title: git cannot read the repository[[ at {remote}]]
    explanation: >-
      It is private or does not exist: hosts ask for a login in both cases, and a build has no
      terminal to answer on.
    fixes:
      - description: >-
          check the remote URL for a typo, or for a repository that was renamed or deleted
      - description: >-
          for a private one, give git credentials: a credential helper, an access token in ~/.netrc,
          or SSH by way of url.<ssh>.insteadOf
      - description: for private Go modules, also set GOPRIVATE
        when:
          record: 'go_repository|fetch_repo|go_deps'
    examples:
      match:
        - 'fatal: could not read Username for ''https://git.example.com'': terminal prompts disabled'

  - id: git/ssh-refused
    match:
      - 'Permission denied \(publickey'
      - 'Host key verification failed'
    unless:
      kind: 'test'
    if_green: drop
    title: git cannot log in over SSH
    explanation: >-
      The build has no key that the server accepts, or does not know the server's host key.
    fixes:
      - description: >-
          add the server's key to ~/.ssh/known_hosts (ssh-keyscan), after checking its fingerprint
        when:
          line: 'Host key'
      - description: >-
          load an SSH key with access to the repository into ssh-agent, and make sure that
          SSH_AUTH_SOCK reaches the build; in CI add a deploy key
      - description: for a public repository, change the remote to its https:// URL
    examples:
      match:
        - |
          git@git.example.com: Permission denied (publickey).
          fatal: Could not read from remote repository.

  - id: git/revision-not-found
    match:
      - '(?:fatal: Could not parse object|fatal: reference is not a tree:|fatal: invalid reference:|[Cc]ouldn''t find remote ref|upload-pack: not our ref|fatal: unable to read tree) ''?\(?(?<revision>[^\s'')]+)'
      - 'Remote branch (?<revision>\S+) not found in upstream'
      - 'Server does not allow request for unadvertised object (?<revision>\w+)'
      - 'error running ''git reset --hard (?<revision>[^'']+)'' while working with'
    unless:
      kind: 'test'
    if_green: drop
    title: the git repository has no revision {revision}
    explanation: >-
      The commit, tag or branch is misspelt, was renamed or force-pushed away, or lies outside a
      shallow clone.
    fixes:
      - description: >-
          correct {revision} to one that exists on the remote (git ls-remote lists them); many a master is
          now main
      - description: >-
          remove shallow_since from the git_repository, or switch to an http_archive of that commit
        for: bazel
      - description: set GIT_TAG to it, and turn GIT_SHALLOW off when it is a commit hash
        for: cmake
    examples:
      match:
        - 'fatal: couldn''t find remote ref refs/heads/master'

  - id: git/bad-shallow-since
    match: '(?:error processing shallow info|no commits selected for shallow requests|error in object: unshallow)'
    title: the shallow git fetch failed
    explanation: >-
      The date in shallow_since lies after the commit, or the server cannot serve such a request.
    fixes:
      - description: remove shallow_since from the git_repository, or switch to an http_archive
    examples:
      match:
        - 'fatal: error processing shallow info: 4'

  - id: git/protocol-retired
    match: 'The unauthenticated git protocol on port 9418 is no longer supported'
    title: the host no longer serves git:// URLs
    explanation: GitHub turned the unencrypted git protocol off in 2022.
    fixes:
      - description: change the remote URL to https://, or have git rewrite it
        command: git config --global url.https://github.com/.insteadOf git://github.com/
    examples:
      match:
        - 'The unauthenticated git protocol on port 9418 is no longer supported.'

  - id: git/transport-missing
    match: '[Uu]nable to find remote helper for ''(?<scheme>\w+)'''
    title: this git cannot fetch over {scheme}
    explanation: It was built without libcurl, or cannot find its helper programs.
    fixes:
      - description: >-
          install your distribution's git, or rebuild it with libcurl's development package; check
          GIT_EXEC_PATH
      - description: use the remote's SSH address, or download an archive instead
    examples:
      match:
        - 'fatal: unable to find remote helper for ''https'''

  - id: git/dubious-ownership
    match: '(?:detected dubious ownership in repository at|fatal: unsafe repository \()\s?''(?<directory>[^'']+)'''
    if_green: drop
    title: git refuses {directory}, which belongs to another user
    explanation: >-
      Git does not read a repository of another owner, as with a checkout mounted into a container.
    fixes:
      - description: build as the owner of the checkout, or tell git that you trust it
        command: git config --global --add safe.directory {directory}
    examples:
      match:
        - 'fatal: detected dubious ownership in repository at ''/src/shop'''

  - id: git/fetch-failed
    match:
      - 'error running ''(?<git>git [a-z-]+)[^'']*'' while working with @*(?<repo>[^\s:]+)'
      - 'error cloning (?<repo>\S+?):$'
    rank: generic
    confidence: medium
    title: '[[`{git}`||git]] failed for the repository {repo}'
    explanation: >-
      Bazel runs this machine's git for git_repository and git_override. What git said follows the
      message.
    fixes:
      - description: >-
          run that git command by hand, and check the remote URL, the commit or tag, and your
          credentials and proxy; git must be on PATH
      - description: switch to http_archive or archive_override, which need no git and are cached
    examples:
      match:
        - 'Error in fail: error running ''git init /o/external/gears'' while working with @gears:'

  - id: patch/wrong-strip-level
    match:
      - 'Cannot find file to patch'
      - '(?:Cannot determine file name with strip|can''t find file to patch at input line|No file to patch\. Skipping patch)'
      - 'Perhaps you (?:used the wrong|should have used the) -p or --strip option'
    title: the patch names a file that is not there
    explanation: >-
      Patches from git start their paths with a/ and b/, which must be stripped. Otherwise the file
      has moved in this version of the source.
    fixes:
      - description: >-
          strip the prefix: patch_args = ["-p1"] on http_archive, or patch_strip = 1 on a module
          override
        for: bazel
      - description: apply it with -p1, from the top of the source tree
        for: [cmake, other]
      - description: >-
          check the archive's strip_prefix, and regenerate the patch against this version of the
          source
    examples:
      match:
        - 'Error in patch: Error applying patch /src/shop/fix.patch: Cannot find file to patch (near line 3), old file name (a/x.c) doesn''t exist, new file name (b/x.c) doesn''t exist.'

  - id: patch/already-applied
    match: 'Reversed \(or previously applied\) patch detected'
    if_green: drop
    title: the patch is already applied
    explanation: >-
      This version of the source has the change, or the patch step ran twice on one directory.
    fixes:
      - description: remove the patch if upstream has taken it
      - description: >-
          otherwise delete the extracted source (for CMake, its directory under _deps) so that it is
          fetched and patched afresh
    examples:
      match:
        - 'Reversed (or previously applied) patch detected! Skipping patch.'

  - id: patch/does-not-apply
    match:
      - '(?:CONTENT_DOES_NOT_MATCH_TARGET|could not apply patch due to|Incorrect Chunk: |error applying change near line|Failed to patch file|patch does not apply)'
      - 'Hunk #\d+ FAILED at \d+|out of \d+ hunks? FAILED'
      - 'error: patch failed: \S+:\d+'
    if_green: drop
    title: a patch does not fit the source
    explanation: >-
      The lines that it changes differ in this version of the dependency, or in their line ends.
    fixes:
      - description: >-
          regenerate the patch against this version of the dependency, or remove it if upstream has
          the change
      - description: pin the dependency to the version that the patch was made for
      - description: >-
          on Windows keep the patch's LF line ends (`*.patch -text` in .gitattributes); Bazel's own
          patcher needs exact context, so try patch_tool = "patch"
        unless: {system: linux|macos}
    examples:
      match:
        - 'Error in patch: Error applying patch /src/shop/fix.patch: in patch applied to /o/external/gears/x.c: could not apply patch due to CONTENT_DOES_NOT_MATCH_TARGET, error applying change near line 7'

  - id: patch/malformed
    match:
      - '(?:Wrong chunk detected near line|Expecting more chunk line at line|but no patch chunk was found|The patch content must start with)'
      - '(?:malformed patch at line|corrupt patch at line|Only garbage was found in the patch input)'
    if_green: drop
    title: the patch file is malformed
    explanation: >-
      Its hunk headers do not match its lines, as after editing by hand or trimming trailing blanks.
    fixes:
      - description: >-
          regenerate the patch with `git diff`, and keep its white space and final newline
    examples:
      match:
        - 'Error in patch: Error applying patch /src/shop/fix.patch: Expecting more chunk line at line 12'

  - id: patch/failed
    match:
      - 'Error applying patch (?:command )?(?<patch>\S+?):?(?: |$)'
      - 'error (?:applying|reading) single_version_override patch'
      - 'Cannot find patch file: (?<patch>\S+)'
    rank: generic
    confidence: medium
    title: the patch [[{patch|basename} ]]could not be applied
    explanation: >-
      Bazel applies `patches` and `patch_cmds` to a dependency just after it is extracted.
    fixes:
      - description: >-
          check that [[{patch|basename}||the patch]] exists, fits this version of the dependency and has
          the right strip level (patch_args = ["-p1"]); regenerate it if not
      - description: >-
          install the tools that it needs: patch, and bash for patch_cmds (on Windows from MSYS2,
          with BAZEL_SH set)
    examples:
      match:
        - 'Error in fail: Error applying patch //third_party:fix.patch:'

  - id: git/history-missing
    match:
      - 'fatal: [Nn]ot a git repository'
      - 'fatal: No names found, cannot describe anything'
      - 'fatal: No tags can describe'
    in: action
    rank: generic
    confidence: medium
    when:
      # Builds often print this and go on, so it counts only as a step's last words.
      rest: '\A.*(?:\nStopping at .*)?(?:\s*\z|\n.*(?:\*\*\* |recipe for target))'
    unless:
      build: 'bazel'
    title: the build asks git about sources that have no history or tags
    explanation: A downloaded archive has no .git folder, and a shallow clone or a fork may have no tags.
    fixes:
      - description: fetch the tags, with --unshallow in a shallow clone
        command: git fetch --tags
        unless:
          line: 'repository'
      - description: build from git clone --recursive, or from a release archive that the project made itself
    examples:
      match:
        - |
          fatal: No names found, cannot describe anything.
          make: *** [Makefile:9: version.h] Error 128
      no_match:
        - |
          fatal: not a git repository (or any of the parent directories): .git
          Error: too many states
          make: *** [Makefile:9: parser.c] Error 1

  - id: git/submodule-unlisted
    match:
      - 'No url found for submodule path ''(?<path>[^'']+)'''
      - 'o submodule mapping found in \.gitmodules for path ''(?<path>[^'']+)'''
    if_green: drop
    title: the submodule {path} is not in .gitmodules
    explanation: A nested repository was committed without git submodule add, or only half removed.
    fixes:
      - description: add its path and url to .gitmodules, or drop the entry
        command: git rm --cached {path}
    examples:
      match:
        - 'fatal: No url found for submodule path ''extern/glaze'' in .gitmodules'

  - id: git/destination-exists
    match: 'fatal: destination path ''(?<path>[^'']+)'' already exists and is not an empty directory'
    if_green: drop
    rank: generic
    confidence: medium
    title: git cannot clone into {path}, which exists
    explanation: An earlier run left it there.
    fixes:
      - description: move or delete {path}, then run the step again
    examples:
      match:
        - 'fatal: destination path ''glaze'' already exists and is not an empty directory.'

  - id: git/lfs-missing
    match:
      - 'git: ''lfs'' is not a git command'
      - 'git-lfs filter-process: (?:\d+: )?git-lfs: (?:command )?not found'
    if_green: drop
    refines: command/not-found
    title: Git LFS is not installed
    explanation: Without it, large files are checked out as small text pointers.
    fixes:
      - description: install {'git-lfs'|packages:command}, then fetch the files
        command: git lfs install && git lfs pull
    examples:
      match:
        - 'git: ''lfs'' is not a git command. See ''git --help''.'
      no_match:
        - 'zsh: command not found: ninja'

  - id: git/file-transport-refused
    match: 'fatal: transport ''file'' not allowed'
    title: git refuses a submodule at a local path
    explanation: Since 2.38.1 it does so by default, because a hostile repository could read local files that way.
    fixes:
      - description: for a repository that you trust, allow it for one command
        command: git -c protocol.file.allow=always submodule update --init
    examples:
      match:
        - 'fatal: transport ''file'' not allowed'
