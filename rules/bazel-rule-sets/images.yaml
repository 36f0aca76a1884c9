# Container images and archives, with rules_oci, rules_docker and rules_pkg.
format: 1
rules:
  - id: image/pull-failed
    match: '(?:Pull command failed|[Cc]ould not fetch the manifest|MANIFEST_UNKNOWN)'
    in: failure
    when:
      record: 'ERROR|\bError in \w+: |fetch of repository'
    unless:
      kind: '^(?:action|test|cmake)$'
    rank: generic
    confidence: medium
    title: a container image cannot be pulled
    explanation: >-
      The registry wants a login, limits requests, or has no such tag, digest or platform.
    fixes:
      - description: log in to the registry (docker login) with its credential helper on PATH
      - description: check the image's name, digest and platforms in oci.pull or container_pull
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'base':
          Error in fail: Pull command failed: UNAUTHORIZED

  - id: image/platform-not-available
    match:
      - 'is a multi-architecture image, so attribute ''platforms'' is required'
      - 'No matching manifest found in image \S+ for platform \S'
      - 'Expected image \S+ to have (?:architecture|os) '''
      - 'has platform variant ''[^'']*'', but ''platforms'' attribute'
      - '[Cc]ould not find an image matching the target platform'
    refines: analysis/select-no-match
    title: the base image does not fit the platform that is asked for
    explanation: >-
      oci.pull fetches the platforms that it lists, and the build picks one by its target platform.
    fixes:
      - description: >-
          list in `platforms` of oci.pull exactly what the image has, with variants, as in
          linux/arm64/v8; `crane manifest IMAGE` shows them
      - description: >-
          build the image for a Linux platform with one of those CPUs, by --platforms or
          platform_transition_filegroup
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'base':
          Error in fail: registry.test/base is a multi-architecture image, so attribute 'platforms' is required.
        - 'ERROR: /src/shop/BUILD:3:8: configurable attribute "actual" in @base//:base doesn''t match this configuration: could not find an image matching the target platform.'
      no_match:
        - 'ERROR: /src/shop/BUILD:1:10: configurable attribute "srcs" in //:x doesn''t match this configuration. Would a default condition help?'

  - id: image/credential-helper-failed
    match:
      - 'Error in fail: credential helper failed'
      - 'exec: "?(?<helper>docker-credential-[\w.-]+)"?: (?:executable file )?not found'
    title: Docker's credential helper [[{helper} ]]failed
    explanation: ~/.docker/config.json names a helper, which is asked even for public images.
    fixes:
      - description: >-
          put [[{helper}||the helper]] on PATH and log in again, or remove credsStore or its credHelpers
          entry from ~/.docker/config.json
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'base':
          Error in fail: credential helper failed:

  - id: image/layer-not-in-runfiles
    match: 'tar: Error reading archive \S+ Can''t open \S*blobs/sha256/'
    confidence: medium
    in: [text, action]
    title: the script that loads the image cannot find a layer
    explanation: Some releases of rules_oci look for layers at paths that are not in the runfiles.
    fixes:
      - description: upgrade rules_oci
      - description: >-
          until then, pass --legacy_external_runfiles and --remote_download_outputs=all, and build
          the layers first
    examples:
      match:
        - 'tar: Error reading archive -: Can''t open app/image/blobs/sha256/01ab'
        - |
          INFO: Build completed successfully, 1 total action
          INFO: Running command line: bazel-bin/load.sh
          tar: Error reading archive -: Can't open app/image/blobs/sha256/01ab

  - id: image/no-container-runtime
    match: 'Neither docker(?: or podman|, podman nor nerdctl) could be found'
    in: [text, action]
    title: no container runtime is on PATH
    explanation: oci_load hands the image to the runtime of this machine.
    fixes:
      - description: >-
          install Docker or Podman and put it on PATH, or name one in the loader attribute of
          oci_load
    examples:
      match:
        - 'Neither docker or podman could be found.'

  - id: image/push-denied
    match: '(?:PUT|POST|HEAD|PATCH) https?://(?<registry>[^/\s]+)/v2/\S+ (?:DENIED|UNAUTHORIZED|unexpected status code 40[13])'
    in: [text, action]
    title: '{registry} refuses the image'
    explanation: Pushing needs a login that may write to this repository.
    fixes:
      - description: >-
          log in with `docker login {registry}`, and check the name of the repository and your right
          to push to it
        guess: true
    examples:
      match:
        - 'Error: PUT https://registry.test/v2/shop/manifests/latest: DENIED: requested access to the resource is denied'

  - id: image/not-an-image-archive
    match:
      - 'docker-import-\d+/\S*(?:repositories|json): no such file or directory'
      - 'Unable to extract manifest\.json, make sure \S+ is a valid docker image'
    confidence: medium
    in: [text, action]
    title: the file given to Docker is not a whole image
    explanation: A layer or an OCI directory lacks the manifest that `docker load` reads.
    fixes:
      - description: >-
          load it with `bazel run` on the oci_load or container_image target, or build the whole
          archive: NAME.tar with rules_docker, the output group tarball of oci_load
    examples:
      match:
        - 'open /var/lib/docker/tmp/docker-import-1234/repositories: no such file or directory'

  - id: image/archive-path-conflict
    match:
      - 'After renames, multiple sources \(at least .*\) map to the same destination'
      - 'Error in fail: Duplicate output path: <(?<path>[^>]+)>'
    title: two files get the same path in the archive
    explanation: rules_pkg drops the directories of files unless it is told to keep them.
    fixes:
      - description: >-
          keep the directories with strip_prefix (strip_prefix.from_pkg() on pkg_files), or rename
          or remove one file
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: in pkg_files rule //:app:
          Traceback (most recent call last):
          Error in fail: After renames, multiple sources (at least a/x, b/x) map to the same destination.
