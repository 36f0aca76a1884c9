# External repositories: checksums, archives, local paths and WORKSPACE.
format: 1
rules:
  - id: download/empty-file
    match: 'Checksum was (?:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855|sha256-47DEQpj8HBSa\+/TImW\+5JCeuQeRkm5NMpJWZG3hSuFU=)'
    refines: download/checksum-mismatch
    title: the download was empty
    explanation: >-
      This checksum is that of zero bytes: the server or a proxy sent nothing. The pinned checksum
      is not at fault, so keep it.
    fixes:
      - description: >-
          retry the download, and check the proxy and free disk space if it is empty again
        guess: true
      - description: add a mirror to `urls`, or put the file in a directory given with --distdir
    examples:
      match:
        - 'Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: Checksum was e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855 but wanted 1f2e3d4c'
      no_match:
        - 'Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: Checksum was 0a1b2c3d but wanted 1f2e3d4c'

  - id: download/checksum-mismatch
    match:
      - 'Checksum was (?<got>\S+) but wanted (?<wanted>[\w+/=-]+)'
      - 'has SHA-?256 of (?<got>\w+), does not match expected SHA-?256 \((?<wanted>\w+)'
    if_green: drop
    title: a download does not have the pinned checksum
    same: '{wanted}'
    explanation: >-
      The URL was changed without its checksum, the file was replaced or regenerated upstream, or a
      proxy sent something else.
    fixes:
      - description: >-
          that host has stopped serving Boost: upgrade the dependency that names it, or change the
          URL to https://archives.boost.io/release/...
        when:
          line: 'boostorg\.jfrog\.io|dl\.bintray\.com/boostorg'
      - description: >-
          update sha256 (or integrity) to {got}, once you have verified the new file; if a
          dependency pins it, upgrade that
        guess: true
      - description: >-
          prefer release archives to GitHub's generated /archive/ files, whose bytes can change
      - description: >-
          if the checksum differs on each try, the download is damaged: check the proxy, and retry
          or use a mirror
    examples:
      match:
        - log: 'Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: Checksum was 0a1b2c3d but wanted 1f2e3d4c'
          says: to 0a1b2c3d

  - id: download/malformed-checksum
    match:
      - 'Invalid (?:SHA-(?:1|256|384|512) checksum|\S+ SRI checksum)'
      - '(?:Invalid checksum: |Unsupported checksum algorithm|had a syntactically invalid checksum|Expected either ''sha256'' or ''integrity'', but not both)'
    title: the checksum in a repository's definition is malformed
    explanation: >-
      sha256 takes 64 hexadecimal digits; integrity takes "sha256-" and Base64. Only one of them may
      be set.
    fixes:
      - description: >-
          correct the value, or leave it out once: Bazel then prints the checksum to set
    examples:
      match:
        - 'Error in download_and_extract: Invalid SHA-256 checksum ''abc'''

  - id: download/plain-http
    match: 'No URLs left after removing plain http URLs due to missing checksum'
    title: an http:// download has no checksum
    explanation: Bazel fetches over plain HTTP only what it can verify.
    fixes:
      - description: change the URL to https://, or add sha256
    examples:
      match:
        - 'Error in download: java.io.IOException: No URLs left after removing plain http URLs due to missing checksum. Please provide either a checksum or an https download location.'

  - id: download/malformed-url
    match:
      - 'IOException: (?:Bad URL|Unsupported protocol): ?(?<url>\S*)'
      - 'At least one of url and urls must be provided'
    title: 'a repository has no valid URL[[: {url|short}]]'
    explanation: Bazel downloads from http://, https:// and file:// URLs.
    fixes:
      - description: >-
          correct `urls`; write a local archive as file:///absolute/path, and use git_repository for
          a git remote
    examples:
      match:
        - 'Error in download_and_extract: java.io.IOException: Bad URL: gears.zip'

  - id: download/local-file-missing
    match: 'Error downloading \[file:(?://)?(?<path>[^\s,\]]+).*\((?:No such file or directory|The system cannot find)'
    title: the local archive {path} does not exist
    explanation: A file:// URL is an absolute path on this machine.
    fixes:
      - description: put the archive at {path}, or correct the URL to file:///absolute/path
      - description: >-
          to use a file downloaded by hand, keep the original URL and sha256, and name its directory
          with --distdir
    examples:
      match:
        - 'ERROR: java.io.IOException: Error downloading [file:///ws/zed.tar.gz] to /o/zed.tar.gz: /ws/zed.tar.gz (No such file or directory)'

  - id: download/credential-helper-failed
    match:
      - 'Failed to get credentials for ''(?<url>[^'']+)'' from helper ''(?<helper>[^'']+)'''
      - 'Could not find file with name ''(?<helper>[^'']+)'' on PATH'
    title: the credential helper {helper|basename} failed
    explanation: >-
      Bazel runs the --credential_helper for each host that it covers, and expects JSON headers
      back.
    fixes:
      - description: >-
          install {helper|basename}, make it executable and log in again; run it by hand with the argument
          `get` to see its error
      - description: >-
          limit it to its own host (--credential_helper=HOST=PATH), or raise
          --credential_helper_timeout
    examples:
      match:
        - 'ERROR: Failed to get credentials for ''https://files.example.com/g.zip'' from helper ''/usr/bin/gear-auth'': process exited with code 1'

  - id: download/disabled
    match:
      - '(?:Failed to download \S+(?: \S+)?: download is disabled|fetching repositories is disabled|fetching is disabled)'
      - '(?:Cache miss and no url specified|URL rewriter blocked all URLs)'
    title: a repository is not on this machine, and downloading is turned off
    explanation: >-
      --nofetch, --repository_disable_download or the downloader configuration forbids the download,
      and no cache or vendor directory has it.
    fixes:
      - description: >-
          fetch it first where there is network, with `bazel fetch //...` or `bazel vendor` (Bazel
          7.2 or later), or put the archive in --distdir
      - description: let Bazel fetch repositories again
        when:
          line: 'fetching (?:repositories )?is disabled'
        bazelrc:
          - add: build --fetch=true
      - description: >-
          remove --nofetch or --repository_disable_download, or allow the host in the
          --downloader_config file (--experimental_downloader_config before Bazel 8)
    examples:
      match:
        - 'ERROR: no such package ''@gears//'': to fix, run bazel fetch //... External repository @gears not found and fetching repositories is disabled.'

  - id: repository/wrong-strip-prefix
    match: 'Prefix "?(?<prefix>[^" ]*)"? was given, but not found in the (?:archive|zip)'
    when:
      line: 'possible prefixes for this archive: (?<found>.+?)\.?(?: and referenced.*)?$|\z'
    title: the archive has no directory "{prefix}"
    explanation: >-
      strip_prefix must name the archive's top directory, which usually changes with the version.
    fixes:
      - description: >-
          set strip_prefix to the archive's real top directory, or remove it if the files are at the
          top[[; the archive holds {found|short}]]
      - description: >-
          check that the URL is for the version that you meant, and update sha256 with it, or the
          cache serves the old archive
    examples:
      match:
        - log: 'Error in download_and_extract: java.io.IOException: Error extracting /o/g.zip to /o/t: Prefix "gears-1.0" was given, but not found in the archive. Here are possible prefixes for this archive: "gears-1.1".'
          says: gears-1.1

  - id: repository/unknown-archive-type
    match:
      - 'Expected a file with a \.zip, .* suffix'
      - 'No decompressor found for type'
    title: Bazel cannot tell the type of the archive
    explanation: >-
      The type is taken from the end of the URL, and this one has no suffix that this Bazel knows.
    fixes:
      - description: set it on the http_archive, as in type = "tar.gz" or "zip"
      - description: for a single file use http_file; for a newer compression format upgrade Bazel
    examples:
      match:
        - 'Error in download_and_extract: Expected a file with a .zip, .jar, .war or .tar suffix (got /o/external/gears/download)'

  - id: repository/damaged-archive
    match: 'Error extracting .*(?:not in (?:the )?\S+ format|Not in GZIP format|is not a zip file|[Zz]ip END header not found|Unexpected end of ZLIB|Truncated TAR|is malformed|does not contain an end of central directory|Error detected parsing the header|Corrupted TAR)'
    title: the download is not a valid archive
    explanation: >-
      The URL gave something else, such as a login or error page, or the download was cut short.
    fixes:
      - description: >-
          download the URL by hand and look at the file; correct the URL to the raw archive, or
          supply credentials in ~/.netrc
      - description: >-
          set `type` to the real format and add sha256, so that a bad download is caught; then retry
          the fetch
    examples:
      match:
        - 'Error in download_and_extract: java.io.IOException: Error extracting /o/g.tar.gz to /o/t: Input is not in the .gz format'

  - id: repository/archive-escapes
    match:
      - '(?:Zip|Tar) entries cannot refer to files outside of their directory'
      - 'zipped paths cannot be absolute|tarred paths cannot be absolute'
    title: the archive holds a path or link that leads outside it
    explanation: Bazel refuses to extract such entries.
    fixes:
      - description: >-
          use another archive of this version, such as the .tar.gz or a release archive, or fetch it
          with git_repository
      - description: upgrade Bazel and the dependency, or repack the archive without the entry
    examples:
      match:
        - 'Error in download_and_extract: java.io.IOException: Error extracting /o/a.zip to /o/a: Zip entries cannot refer to files outside of their directory: a.zip has a symlink a/cc pointing to /usr/bin/cc'

  - id: repository/file-name-encoding
    match: 'Malformed input or input contains unmappable characters'
    title: a file name cannot be encoded in the JVM's locale
    explanation: The JVM runs in a locale without UTF-8, and met a name that is not ASCII.
    fixes:
      - description: >-
          upgrade Bazel, or run it with LC_ALL=C.UTF-8 (or en_US.ISO-8859-1 installed, for Bazel 6
          and older) after `bazel shutdown`
      - description: rename or exclude the file
    examples:
      match:
        - 'java.nio.file.InvalidPathException: Malformed input or input contains unmappable characters: /o/external/gears/caf?.txt'

  - id: repository/local-path-missing
    match:
      - 'The repository''s path is "[^"]*" \(absolute: "(?<path>[^"]*)"\) but (?:it|this)'
      - 'No (?:WORKSPACE|MODULE\.bazel, REPO\.bazel, or WORKSPACE) file found in (?<path>\S+)'
      - 'MODULE\.bazel expected but not found at (?<path>[^\s:]+)'
      - '(?<path>\S+) must be an existing directory'
    unless:
      build: 'cmake'
    title: the local repository {path} is missing or is not a Bazel repository
    explanation: >-
      A local repository or override must be an existing directory with a MODULE.bazel, REPO.bazel
      or WORKSPACE file. Its path is relative to the workspace root.
    fixes:
      - description: >-
          the IDE's Bazel plugin brings this file: update the plugin, and check that the IDE runs
          the Bazel that you expect
        when:
          record: 'intellij_aspect|\.(?:ij|cl|as)wb/'
      - description: >-
          the archive has no MODULE.bazel, which an override needs: add one with a patch, correct
          strip_prefix, or declare it with http_archive through use_repo_rule
        when:
          path: '/external/'
          line: 'MODULE\.bazel'
        guess: true
      - description: >-
          that folder is no repository: create a MODULE.bazel or WORKSPACE file there, or correct
          the `path` that names it; if it is a submodule, run `git submodule update --init
          --recursive`
        when:
          line: 'file found in|expected but not found'
        guess: true
      - description: >-
          correct `path` in local_repository, local_path_override or --override_repository; if it is
          a submodule, run `git submodule update --init --recursive`
      - description: take out the override, and use the repository as the project declares it
        when:
          options: '--override_(?:repository|module)='
        bazelrc:
          - remove: --override_repository=*/{path|basename|word}
          - remove: --override_module=*/{path|basename|word}
      - description: >-
          if it has no Bazel files, use new_local_repository with a build_file; for an archive,
          check strip_prefix
      - description: if the file is there by now, restart the server, which remembers its absence
        command: bazel shutdown
    examples:
      match:
        - log: 'ERROR: no such package ''@gears//'': The repository''s path is "../gears" (absolute: "/src/gears") but it does not exist or is not a directory.'
          says: /src/gears

  - id: repository/not-defined
    match:
      - 'Repository ''@*(?<repo>[^'']+)'' is not defined'
      - 'The repository ''@+(?<repo>[^''\[]+)'' could not be resolved(?!: (?:No repository|Repository ''))'
      - 'The repository named ''(?<repo>[^'']+)'' could not be resolved'
      - '(?:Unable to (?:load|find) package for ''?|no such package '')@@?(?<repo>[\w.-]+)//\S* The repository could not be resolved'
    follows: [starlark/*, download/*, network/*, tls/*, git/*, patch/*, migration/*]
    title: the repository @{repo} is not declared
    explanation: >-
      Nothing in WORKSPACE or MODULE.bazel defines this name. WORKSPACE does not bring in the
      dependencies of dependencies.
    fixes:
      - description: >-
          this is a name of Bzlmod, which this run of Bazel has turned off: put common --enable_bzlmod
          in .bazelrc, so that nested runs get it too
        when:
          repo: '^[a-z][\w.-]*[~+]'
        guess: true
      - description: >-
          {repo|lookup:bazel_host_repositories:repo:advice}
        when:
          repo: 'android'
      - description: >-
          in WORKSPACE, load {repo|lookup:bazel_setup_macros:repo:macro} from
          {repo|lookup:bazel_setup_macros:repo:file}, and call it right after that rule set is
          declared
      - description: >-
          if that package is no part of your build, list its directory in .bazelignore, so that
          wildcards skip it
        when:
          line: 'under directory .*(?:node_modules|examples?|vendor|site-packages)/'
      - description: >-
          call maven_install() of rules_jvm_external in WORKSPACE; its `name`, "maven" by default,
          is the name of the repository
        when:
          repo: '^maven$'
      - description: >-
          declare {repo} with go_repository, since {dependency} imports it: run go mod tidy, then
          gazelle update-repos -from_file=go.mod
        when:
          repo: &go-repository '^(?:com|org|io|in|net|dev)_(?:github|golang|google_cloud|gopkg|k8s|uber|etcd|opentelemetry)_'
          dependency: *go-repository
        unless: {dependency: '_(?:grpc_grpc|gflags_gflags|google_\w+)$'}
        guess: true
      - description: >-
          {dependency} needs it: call the *_deps() or *_dependencies() macro of {dependency} in
          WORKSPACE, or declare it there with http_archive(name = "{repo}", ...)
        when:
          owner: 'dependency'
        guess: true
      - description: >-
          declare it: http_archive(name = "{repo}", ...) in WORKSPACE, or bazel_dep() in
          MODULE.bazel; or correct the name in the label
      - description: >-
          if a dependency needs it, call that dependency's *_dependencies() or *_deps() macro in
          WORKSPACE, before the load() that uses it, or copy the declaration from its WORKSPACE
      - description: >-
          if it built before, a dependency has moved on or Bazel no longer declares it: pin the
          dependency to an earlier release or commit, and use the Bazel version that the project was
          written for
        unless:
          line: 'is not defined'
      - description: >-
          if the project declares it in MODULE.bazel, turn Bzlmod on with --enable_bzlmod, or use
          Bazel 7 or later
        when:
          line: 'is not defined'
        unless:
          options: '--noenable_bzlmod|--enable_bzlmod=(?:false|0|no)'
      - description: if the project declares it in MODULE.bazel, turn Bzlmod back on
        when:
          options: '--noenable_bzlmod|--enable_bzlmod=(?:false|0|no)'
        bazelrc:
          - add: common --enable_bzlmod=true
      - description: >-
          if it built before, use the Bazel version that the project was written for, in
          .bazelversion
        when:
          line: 'is not defined'
      - description: see where the project names it
        check: true
        command: 'git grep -nw {repo} -- "WORKSPACE*" "*.bazel" "*.bzl"'
    examples:
      match:
        - log: >-
            ERROR: /home/ada/.cache/bazel/_bazel_ada/0f/external/com_github_ada_paint/BUILD.bazel:3:11: no such package
            '@com_github_ada_tty//': The repository '@com_github_ada_tty' could not be resolved and referenced by
            '@com_github_ada_paint//:paint'
          says: declare com_github_ada_tty with go_repository
        - log: 'ERROR: no such package ''@@gears//'': The repository ''@@gears'' could not be resolved: Repository ''@@gears'' is not defined'
          says: name = "gears"
        - log: 'ERROR: /src/shop/BUILD:3:8: Repository ''@@bazel_features_globals'' is not defined.'
          says: 'bazel_features_deps'
        - log: |
            ERROR: no such package '@androidndk//': The repository '@androidndk' could not be resolved: Repository '@androidndk' is not defined
          says: 'ANDROID_NDK_HOME'
        - log: |
            ERROR: no such package '@rules_kiln~1.2.0//tools': The repository '@rules_kiln~1.2.0' could not be resolved: Repository '@rules_kiln~1.2.0' is not defined
          says: '--enable_bzlmod'

  - id: repository/used-before-defined
    match:
      - 'Failed to load (?:Starlark|Skylark) extension ''(?<label>@+(?<repo>[^/'']+)[^'']*)'''
      - '[Cc]ycle in the workspace file detected'
      - 'Failed to load \.bzl file ''(?<label>@+(?<repo>[^/'']+)[^'']*)'': possible dependency cycle detected'
    title: WORKSPACE loads from [[@{repo}||a repository]] before declaring it
    explanation: >-
      WORKSPACE is read from top to bottom, so a repository must be defined above the first load()
      that needs it, even indirectly. Bazel reports this as a cycle.
    fixes:
      - description: >-
          in WORKSPACE, load {repo|lookup:bazel_setup_macros:repo:macro} from
          {repo|lookup:bazel_setup_macros:repo:file}, and call it right after that rule set is
          declared
      - description: >-
          declare [[{repo}||the repository]] with http_archive earlier in WORKSPACE, or move the
          load() below its definition
      - description: >-
          if a dependency needs it, call that dependency's *_dependencies() macro first, as its
          setup instructions say
    examples:
      match:
        - |
          ERROR: Failed to load Starlark extension '@gears//:defs.bzl'.
          Cycle in the workspace file detected. This indicates that a repository is used prior to being defined.
        - 'ERROR: Failed to load .bzl file ''@ledger//:deps.bzl'': possible dependency cycle detected.'
        - log: 'ERROR: Failed to load Starlark extension ''@@cc_compatibility_proxy//:symbols.bzl''.'
          says: 'compatibility_proxy_repo'

  - id: repository/redefined
    match: 'Cannot redefine repository after any load statement in the WORKSPACE file \(for repository ''(?<repo>[^'']+)'''
    title: the repository {repo} is declared twice in WORKSPACE
    explanation: A name cannot be given a new definition once a load() has come between.
    fixes:
      - description: >-
          remove the later declaration of {repo}, or wrap it in maybe(); to choose the version, move yours
          above the macro that declares it
    examples:
      match:
        - 'ERROR: /src/shop/WORKSPACE:9:1: Cannot redefine repository after any load statement in the WORKSPACE file (for repository ''gears'')'

  - id: repository/build-file-missing
    match:
      - '(?:the ''build_file'' attribute does not specify (?:an existing file|a valid label)|is not a regular file; if you''re using a relative or absolute path for `build_file`)'
      - 'Not a regular file: (?<file>\S+)'
      - 'Error in read: java\.io\.FileNotFoundException: (?<file>\S+) \(No such file'
    in: failure
    when:
      record: 'ERROR|\bError in \w+: |fetch of repository'
    unless:
      kind: '^(?:action|test|cmake)$'
    title: 'a file that a repository rule needs is missing[[: {file|basename}]]'
    explanation: >-
      Attributes such as build_file, patches and lock files take the label of a source file that
      already exists.
    fixes:
      - description: >-
          Bazel did not detect the compiler that this expects: check the installation (on macOS, a
          full Xcode, chosen with xcode-select), then detect it again
        when:
          file: 'local_config_cc/'
        command: 'bazel clean --expunge'
        guess: true
      - description: >-
          correct the label (@//package:file, in a directory with a BUILD file), or create
          [[{file|basename}||the missing file]]
        guess: true
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'gears':
          Error in read: Not a regular file: /src/shop/third_party/gears.BUILD

  - id: download/failed
    match:
      - 'Error downloading \[(?<url>[^\s,\]]*)'
      - 'All mirrors are down'
    rank: generic
    confidence: medium
    title: the download [[of {url|short} ]]failed
    explanation: None of the URLs of this repository gave the file.
    fixes:
      - description: >-
          try [[{url|short}||the URL]] by hand and retry; check the network, the proxy (HTTPS_PROXY) and
          the CA certificates
      - description: >-
          update the URL or add a mirror, or put the file in a directory given with --distdir
    examples:
      match:
        - 'ERROR: no such package ''@gears//'': Error downloading [https://files.example.com/g.zip] to /o/g.zip: All mirrors are down: []'

  - id: repository/fetch-failed
    match:
      - '(?<!INFO: )An error occurred during the fetch of repository ''(?<repo>[^'']+)'''
      - ': fetching \w+ rule //external:(?<repo>[^\s:]+)'
      - 'in repository @+(?<repo>\S+) which failed to fetch'
      - 'no such package ''@+(?<repo>[^/''\[]+)//[^'']*'':'
    rank: wrapper
    confidence: medium
    known: false
    follows:
      [download/*, network/*, tls/*, git/*, patch/*, repository/*, bzlmod/*, starlark/*,
      migration/*, pip/*, maven/*, go/*, rust/*, npm/*, configure/*, toolchain/*]
    title: the repository {repo} could not be fetched
    explanation: >-
      Its repository rule failed; the lines after the traceback are the rule's own account.
    fixes:
      - description: >-
          upgrade toolchains_llvm, which does not know this release for this system, or give the
          toolchain its `distribution`, or `urls` and `sha256`
        when:
          record: 'Unknown LLVM release|No matching config could be found for version'
        guess: true
      - description: >-
          pin a commit that the repository has: {commit} is not on any of its branches or tags
        when:
          record: '(?:Missing unknown|reference is not a tree:|Could not parse object) \W?(?<commit>[0-9a-f]{7,40})'
      - description: >-
          the repository is a folder of the source tree that is empty: check the submodules out
        when:
          record: 'third_party/\S+ is not a regular file'
        command: 'git submodule update --init --recursive'
      - description: '{repo|lookup:bazel_host_repositories:repo:advice}'
      - description: >-
          {repo} is a folder of this machine: create or install {folder}, or correct the path in its
          declaration
        when:
          record: 'Expected directory at (?<folder>\S+) but it|is "[^"]*" \(absolute: "(?<folder>[^"]+)"\) but it does not'
        guess: true
      - description: >-
          generate {file} again, and commit it
        when:
          record: '(?<file>[\w./-]+\.\w+) is (?:not up.to.date|out.of.date)'
        guess: true
      - description: >-
          check the URL, version and credentials of {repo}, and the network or proxy (HTTPS_PROXY); then
          retry
        unless:
          repo: 'local_(?:execution_)?config_'
      - description: >-
          if the rule runs a program of this machine, install it or correct PATH; upgrade the rule
          set if it predates this Bazel
      - description: discard half-fetched state; everything is fetched and built again
        command: bazel clean --expunge
    examples:
      match:
        - 'ERROR: An error occurred during the fetch of repository ''gears'':'
        - log: 'ERROR: An error occurred during the fetch of repository ''local_execution_config_python'':'
          says: 'PYTHON_BIN_PATH'
        - log: |
            ERROR: An error occurred during the fetch of repository 'gears':
               lister: generated file gears/sources.bzl is out of date
          says: 'generate gears/sources.bzl again'
        - log: |
            ERROR: no such package '@gears//cog': Missing unknown 0123abcd0123abcd0123abcd0123abcd0123abcd
          says: 'pin a commit'
        - log: |
            ERROR: no such package '@llvm//': Unknown LLVM release: clang+llvm-15.0.1-x86_64-linux-gnu-ubuntu-22.04.tar.xz
          says: 'upgrade toolchains_llvm'

  - id: repository/used-as-target
    match: 'rule //external:(?<repo>[\w.-]+): Found reference to a workspace rule in a context where a build rule was expected'
    title: //external:{repo} is a repository, not a target
    explanation: >-
      A label //external:NAME must be declared with bind(). Here it finds the repository rule of
      that name instead, often because two dependencies use the name differently.
    fixes:
      - description: >-
          call each dependency's setup macros in WORKSPACE (such as grpc_deps and grpc_extra_deps),
          and use versions of the dependencies that fit each other
      - description: in your own files, depend on a target inside it, as @{repo}//package:name
      - description: or give the repository another name, and bind() "{repo}" to its target
    examples:
      match:
        - 'ERROR: /src/shop/WORKSPACE:3:9: in http_archive rule //external:gears: Found reference to a workspace rule in a context where a build rule was expected; probably a reference to a target in that external repository'

  - id: repository/clone-failed
    match:
      - 'cannot open git-upload-pack'
      - 'Error cloning repository: '
    rank: generic
    confidence: medium
    title: Bazel could not clone a git repository
    explanation: >-
      The git_repository that early Bazel releases had built in used a Java client, which did not
      retry and hid the reason.
    fixes:
      - description: run the command again; check the URL, the network and the proxy (HTTPS_PROXY)
      - description: >-
          if git itself can clone it, rebuild Java's trust store with `sudo update-ca-certificates
          -f`
      - description: >-
          upgrade Bazel, whose git.bzl runs the real git, or use http_archive or a local_repository
    examples:
      match:
        - 'ERROR: no such package ''@gears//'': Error cloning repository: https://git.example/gears.git: cannot open git-upload-pack'
