# FetchContent, ExternalProject and file(DOWNLOAD).
format: 1
rules:
  - id: cmake/download-host-unreachable
    match:
      - 'status_code: (?:5|6|7|28)(?: |$)'
      - 'status: \[(?:5|6|7|28);"[^"]+"\]'
      - '\b(?:6|7|28);"(?:Couldn''t|Could not) (?:resolve (?:host|proxy) ?name|connect to server)"'
      - '\b28;"Timeout was reached"'
    refines: [cmake/download-hash-mismatch, network/host-not-resolved, network/connection-failed]
    unless:
      kind: 'warning'
    title: CMake cannot reach the server of a download
    explanation: >-
      The host name did not resolve or the connection failed: no network, a proxy, or a sandboxed package build. A hash
      mismatch that comes with this is only that of the empty file.
    fixes:
      - description: check the network and DNS; behind a proxy, export https_proxy and http_proxy before running CMake
      - &offline
        description: >-
          to build offline, download the source elsewhere and pass -DFETCHCONTENT_SOURCE_DIR_<NAME>=/its/folder, or use
          an installed copy with -DFETCHCONTENT_TRY_FIND_PACKAGE_MODE=ALWAYS or the project's USE_SYSTEM option
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:29 (file):
            file DOWNLOAD HASH mismatch

              for file: [/src/kiln/build/glaze.tgz]

              status: [6;"Couldn't resolve host name"]
      no_match:
        - |
          CMake Error at CMakeLists.txt:30 (file):
            file DOWNLOAD HASH mismatch

              for file: [/src/kiln/build/glaze.tgz]

              expected hash: [0a1b]

              actual hash: [2c3d]

  - id: cmake/download-tls-failed
    match:
      - 'status_code: (?:35|51|60|77)(?: |$)'
      - 'status: \[(?:35|51|60|77);"[^"]+"\]'
    refines: cmake/download-hash-mismatch
    unless:
      kind: 'warning'
    title: CMake's download failed in the TLS handshake
    explanation: >-
      CMake does not trust the server's certificate, or its TLS library is too old. It verifies certificates by default
      from release 3.31.
    fixes:
      - description: >-
          install or update ca-certificates; behind a proxy that re-signs traffic, pass
          -DCMAKE_TLS_CAINFO=/path/to/ca.pem or export SSL_CERT_FILE
      - description: upgrade CMake to an official build, which brings a current TLS library
      - *offline
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:4 (message):
            Each download failed!

              error: downloading 'https://files.test/glaze.tgz' failed

              status_code: 60
      no_match:
        - |
          -- SHA256 hash of
              /src/kiln/build/glaze.tgz
            does not match expected value
              expected: '0a1b'
                actual: '2c3d'
          -- Hash mismatch, removing...
          CMake Error at CMakeLists.txt:28 (message):
            Each download failed!

  - id: cmake/download-without-https
    match:
      - 'Protocol "?https"? (?:not supported or disabled in libcurl|is disabled|not supported)'
      - 'status(?:_string)?: (?:\[1;)?"[Uu]nsupported protocol"'
    in: failure
    refines: tls/no-https-support
    title: this CMake was built without HTTPS
    explanation: A CMake bootstrapped from source has no TLS unless OpenSSL's development files were there.
    fixes:
      - description: install an official CMake build, or rebuild it with OpenSSL or ./bootstrap --system-curl
      - *offline
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:29 (message):
            error: downloading 'https://files.test/glaze.tgz' failed

              status_code: 1

              status_string: "Unsupported protocol"
      no_match:
        - 'Protocol "https" not supported or disabled in libcurl'

  - id: cmake/download-refused
    match:
      - 'status_code: 22(?: |$)'
      - 'status: \[22;"'
    in: failure
    refines: cmake/download-hash-mismatch
    title: the server refused a download of CMake's
    explanation: >-
      It answered with an HTTP error, most often 404 because the file has moved or that release was withdrawn.
    fixes:
      - description: >-
          open the URL; if it is gone, update the URL in the project's FetchContent_Declare or ExternalProject_Add to a
          mirror or a current release, or update the project
        guess: true
      - *offline
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:28 (message):
            Each download failed!

              error: downloading 'https://files.test/glaze.tgz' failed

              status_code: 22
      no_match:
        - |
          -- SHA256 hash of
              /src/kiln/build/glaze.tgz
            does not match expected value
              expected: '0a1b'
                actual: '2c3d'
          -- Hash mismatch, removing...
          CMake Error at CMakeLists.txt:28 (message):
            Each download failed!

  - id: cmake/download-hash-mismatch
    match:
      - '(?i)file DOWNLOAD (?:HASH|MD5) mismatch'
      - 'does not match expected value'
      - 'Hash mismatch, removing'
    if_green: drop
    unless:
      kind: 'warning'
    title: a downloaded file does not have the expected hash
    explanation: >-
      The download was cut short or is a proxy's error page, or the file on the server has changed since the hash was
      written down.
    fixes:
      - description: >-
          the hash is that of an empty file, so nothing arrived: check the network, the proxy and the URL, and keep the
          expected hash
        when:
          record: 'e3b0c44298fc|d41d8cd98f00|da39a3ee5e6b|cf83e1357eef'
      - description: delete the downloaded file and download it again; look at what arrived if it fails twice
      - description: >-
          if the version or URL was changed on purpose and you trust the new file, update the hash in URL_HASH or
          EXPECTED_HASH
        unless:
          record: 'e3b0c44298fc|d41d8cd98f00|da39a3ee5e6b|cf83e1357eef'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:30 (file):
            file DOWNLOAD HASH mismatch

              for file: [/src/kiln/build/glaze.tgz]

              expected hash: [0a1b]

              actual hash: [2c3d]
        - |
          -- SHA256 hash of
              /src/kiln/build/glaze.tgz
            does not match expected value
              expected: '0a1b'
                actual: '2c3d'
          -- Hash mismatch, removing...
          CMake Error at CMakeLists.txt:28 (message):
            Each download failed!

  - id: cmake/download-failed
    match:
      - 'Each download failed!'
      - 'error: downloading ''[^'']*'' failed'
      - '(?i)file DOWNLOAD cannot (?:compute hash on failed download|open file)'
      - '(?i)(?:failed to download|download(?:ing)? (?:of \S+ )?failed|(?:could not|unable to|error) download)'
    in: cmake
    rank: wrapper
    refines: cmake/project-error
    confidence: medium
    title: a download failed while building
    explanation: The project fetches a dependency from the network as part of its build.
    fixes:
      - description: check that the URL still exists and that the network reaches it; behind a proxy, export https_proxy
      - *offline
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:28 (message):
            Each download failed!
      no_match:
        - |
          CMake Error at CMakeLists.txt:27 (message):
            Choose a firing mode.

  - id: cmake/git-clone-failed
    match:
      - 'Failed to clone repository:(?: ''(?<url>[^'']+)'')?'
      - 'Failed to (?:update|init) submodules in:'
    rank: wrapper
    refines: cmake/project-error
    confidence: medium
    title: CMake could not clone [[{url}||a dependency]]
    explanation: FetchContent and ExternalProject run git, whose own message stands above.
    fixes:
      - description: >-
          run git clone on [[{url}||that URL]] by hand to check the network, the proxy and your access;
          use an https:// URL in GIT_REPOSITORY rather than git:// or ssh
      - *offline
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:4 (message):
            Failed to clone repository: 'https://git.test/glaze.git'
      no_match:
        - |
          CMake Error at CMakeLists.txt:27 (message):
            Choose a firing mode.

  - id: cmake/git-tag-missing
    match: 'Failed to checkout tag: ''(?<tag>[^'']+)'''
    title: the dependency's repository has no branch or tag {tag}
    explanation: >-
      GIT_TAG defaults to master, which many repositories have renamed to main; and a shallow clone cannot check out an
      arbitrary commit.
    fixes:
      - description: >-
          change GIT_TAG from {tag} to a tag or commit that exists (git ls-remote lists them), or to main;
          drop GIT_SHALLOW when it is a commit hash
      - description: >-
          if the tag exists, delete the stale clone (under _deps in the build folder) and configure again
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:35 (message):
            Failed to checkout tag: 'master'

  - id: cmake/git-not-installed
    match: 'could not find (?<program>git|svn|hg) for (?:clone|checkout|update) of'
    title: '{program} is not installed, and a dependency is fetched with it'
    explanation: FetchContent and ExternalProject run the {program} program.
    fixes:
      - description: 'install {program}: {program|packages:command}'
        command: '{program|install:command}'
      - description: or fetch a release archive with URL in place of the repository
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:25 (message):
            error: could not find git for clone of glaze-populate

  - id: cmake/download-source-missing
    match:
      - 'No download info given for ''(?<name>[^'']+)'''
      - 'FETCHCONTENT_FULLY_DISCONNECTED is set to true, which requires the source'
      - 'Manually specified source directory is missing'
    unless:
      kind: 'warning'
    title: CMake has no source for the dependency[[ {name}]]
    explanation: Its folder is empty or absent, and CMake has no place to fetch it from or may not fetch.
    fixes:
      - description: if the folder is a git submodule, check it out
        command: git submodule update --init --recursive
      - description: otherwise give it a URL or GIT_REPOSITORY in ExternalProject_Add or FetchContent_Declare
      - *offline
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:33 (message):
            No download info given for 'glaze' and its source directory:

  - id: cmake/content-misdeclared
    match:
      - 'No content details recorded for (?<name>\S+)'
      - 'Content (?<name>\S+) already populated in'
    title: FetchContent's calls for {name} do not fit together
    explanation: Each name needs one FetchContent_Declare, and is then populated once.
    fixes:
      - description: >-
          call FetchContent_Declare({name} ...) and then FetchContent_MakeAvailable({name}), with exactly the same name,
          and remove any FetchContent_Populate for it
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:31 (message):
            No content details recorded for glaze

  - id: cmake/archive-not-extracted
    match:
      - '(?i)extract(?:ion)? of (?<file>\S+) failed|Problem extracting tar: (?<archive>\S+)'
      - 'Problem with archive_read_(?:open_file(?:name)?|next_header)\(\)'
    in: cmake
    rank: generic
    confidence: medium
    title: CMake cannot unpack [[{file|basename}||{archive|basename}||an archive]]
    explanation: The file is empty, cut short, or an error page saved under an archive's name.
    fixes:
      - description: >-
          delete [[{file|basename}||{archive|basename}||the file]] so that it is downloaded again, and
          check the URL, the network and the proxy; a URL_HASH would catch this earlier
      - *offline
    examples:
      match:
        - 'CMake Error: Problem extracting tar: /src/kiln/build/glaze.tgz'

  - id: cmake/populate-removed
    match: 'Calling FetchContent_Populate\((?<name>[^)]+)\) is deprecated'
    in: cmake
    title: FetchContent_Populate({name}) is no longer allowed
    explanation: Policy CMP0169 removes the one-argument form.
    fixes:
      - description: >-
          call FetchContent_MakeAvailable({name}) instead, or for now put cmake_policy(SET CMP0169 OLD) before the
          call
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (message):
            Calling FetchContent_Populate(glaze) is deprecated, call
            FetchContent_MakeAvailable(glaze) instead.

  - id: cmake/dependency-step-failed
    match:
      - 'Build step for (?<name>.+?) failed'
      - 'CMake step for (?<name>.+?) failed'
    rank: wrapper
    refines: cmake/project-error
    confidence: medium
    follows: '*'
    title: FetchContent could not fetch {name}
    explanation: It downloads, unpacks and patches in a small build of its own, whose output says which step failed.
    fixes:
      - description: >-
          show that output with -DFETCHCONTENT_QUIET=OFF, and check the network and the URL or GIT_TAG that it names
      - description: >-
          delete _deps in the build folder: a half-finished download or a patch applied twice fails every later run
      - *offline
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:42 (message):
            Build step for glaze failed: 2
      no_match:
        - |
          CMake Error at CMakeLists.txt:27 (message):
            Choose a firing mode.

  - id: cmake/logged-command-failed
    match: 'Command failed: .*?See (?:also|logs for more information:) (?<file>\S+)'
    in: cmake
    rank: wrapper
    refines: cmake/project-error
    confidence: medium
    title: a step of an external project failed, and its output went to {file|basename}
    explanation: The project logs the output of such steps to files, so the cause is not in this log.
    fixes:
      - description: >-
          install autoconf, automake, libtool and autoconf-archive, whose lack is the usual reason;
          {file} has autoreconf's own words
        command: '{''autotools''|install:part}'
        when:
          line: 'Command failed: \S*autoreconf'
        guess: true
      - description: look for the cause in that log, and in the -err.log beside it
        command: buildlint {file}
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:10 (message):
            Command failed: 2

             'make'

            See also

              /src/kiln/build/glaze-stamp/glaze-build-err.log
        - log: |
            CMake Error at run.cmake:12 (message):
              Command failed: /usr/bin/autoreconf -fi
              See logs for more information:
                /src/gears/autoconf-err.log
          says: 'autoconf-archive'
      no_match:
        - |
          CMake Error at CMakeLists.txt:27 (message):
            Choose a firing mode.
