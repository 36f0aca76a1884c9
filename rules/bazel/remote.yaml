# Bazel's remote cache, remote execution, disk cache and build event service.
format: 1
rules:
  - id: remote/unreachable
    match:
      - 'Failed to query remote execution capabilities'
      - 'failed:? \(Exit 3[24]\).*(?:UNAVAILABLE|Connection refused|UnknownHost)'
      - 'StatusRuntimeException: UNAVAILABLE'
    title: Bazel cannot reach its remote cache or executor
    explanation: >-
      The service in --remote_cache or --remote_executor does not answer. grpc:// is plain text and
      grpcs://, the default, is TLS, so the wrong one fails in the same way.
    fixes:
      - description: >-
          the service answers, but no worker serves this instance and platform: start one, or make
          exec_properties and --remote_instance_name match those of the workers
        when:
          line: 'No workers exist'
      - description: >-
          this server lacks a part of the remote API that Bazel needs: upgrade it, and check that
          the address is its gRPC port; for an HTTP cache use http:// or https://
        when: {line: 'UNIMPLEMENTED|http2 exception'}
      - description: check the address, scheme and port, that the service is up, and your VPN or proxy
        guess: true
      - &build-locally
        description: build on this machine until it is back, without the remote executor
        when: {options: '--remote_executor[= ]\S'}
        bazelrc:
          - remove: --remote_executor=*
          - remove: --spawn_strategy=remote
            when: {options: '--spawn_strategy[= ]remote(?:\s|$)'}
      - &no-remote-cache
        description: build without the remote cache, which is slower; --remote_cache= does so for one run
        bazelrc:
          - remove: --remote_cache=*
          - remove: --*remote_downloader=*
            when: {options: remote_downloader}
      - description: let builds go on locally when the service fails, with --remote_local_fallback
    reference: https://bazel.build/remote/caching
    examples:
      match:
        - 'ERROR: Failed to query remote execution capabilities: UNAVAILABLE: io exception'
      no_match:
        - |
          WARNING: Remote Cache: UNAVAILABLE: io exception
          io.grpc.StatusRuntimeException: UNAVAILABLE: io exception
          INFO: Found 1 test target...
          FAIL: //:t (see /o/testlogs/t/test.log)

  - id: remote/not-authorized
    match:
      - '(?:capabilities|Exception|\(Exit 3\d\)|upload failed|Remote Cache)\b.*UNAUTHENTICATED'
      - '(?:capabilities|Exception|\(Exit 3\d\)|upload failed|Remote Cache)\b.*PERMISSION_DENIED'
      - 'current account is not authorized to use remote execution'
      - 'current account is not authorized to write local results'
      - '(?:BulkTransferException|remote\.http\.HttpException): 40[13] '
    refines: remote/unreachable
    title: the remote service refuses Bazel's credentials
    explanation: The key or token is missing, has expired, or lacks the right. CI jobs of forks get no secrets.
    fixes:
      - description: >-
          log in again, or pass valid credentials with --remote_header, --credential_helper or
          --google_default_credentials; check --remote_instance_name
      - description: if you may only read, stop uploading
        bazelrc:
          - add: build --noremote_upload_local_results
            local: true
      - *build-locally
      - *no-remote-cache
    examples:
      match:
        - 'ERROR: Failed to query remote execution capabilities: UNAUTHENTICATED: Invalid API key'
        - 'ERROR: --remote_upload_local_results is set, but the current account is not authorized to write local results to the remote cache.'
      no_match:
        - 'ERROR: Failed to query remote execution capabilities: UNAVAILABLE: io exception'

  - id: remote/credentials-unusable
    match:
      - 'Could not open auth credentials file'
      - 'Failed to init auth credentials'
      - 'Application Default Credentials are not available'
      - 'Failed to init TLS infrastructure'
    refines: remote/not-authorized
    title: Bazel cannot load its credentials for the remote service
    explanation: A key or certificate file that the options name is missing or invalid.
    fixes:
      - description: log in
        when: {line: Application Default}
        command: gcloud auth application-default login
      - description: >-
          provide the file, or correct its path in --google_credentials, --tls_certificate or
          --tls_client_certificate
      - description: build without the remote services and their credentials, which is slower
        when: {options: '--(?:remote_cache|remote_executor|bes_backend)[= ]\S'}
        bazelrc:
          - remove: --remote_cache=*
          - remove: --remote_executor=*
            when: {options: --remote_executor}
          - remove: --bes_backend=*
            when: {options: --bes_backend}
          - remove: --google_*credentials*
            when: {options: --google_}
    examples:
      match:
        - "ERROR: Could not open auth credentials file '/etc/kiln/key.json': /etc/kiln/key.json (No such file or directory)"
      no_match:
        - 'ERROR: Failed to query remote execution capabilities: UNAUTHENTICATED: Invalid API key'

  - id: remote/cache-evicted
    match:
      - 'Failed to fetch blobs because they do not exist remotely'
      - 'Missing digest: [0-9a-f]+'
      - 'CacheNotFoundException'
      - '[Ll]ost inputs? (?:no longer available remotely|with digests)'
      - 'Unexpected lost inputs'
    unless: {kind: warning}
    refines: remote/transfer-failed
    title: the remote cache dropped a file that the build still needs
    explanation: >-
      Bazel left the file in the cache instead of downloading it, and the cache has evicted it since.
    fixes:
      - description: let Bazel build again by itself when that happens
        safety: safe
        unless: {bazel_version: '<6.2'}
        bazelrc:
          - add: build --experimental_remote_cache_eviction_retries=5
      - description: download every output, which costs time and disk
        bazelrc:
          - add: build --remote_download_outputs=all
      - description: run bazel clean once, and give the cache more room or a retention longer than --experimental_remote_cache_ttl
    examples:
      match:
        - 'ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: Failed to fetch blobs because they do not exist remotely: Missing digest: 0f3c/142'
      no_match:
        - 'ERROR: /src/shop/BUILD:3:8: Compiling cart.cc failed: unable to finalize action: Connection reset'

  - id: remote/timed-out
    match:
      - 'DEADLINE_EXCEEDED: (?:CallOptions )?deadline exceeded'
      - '(?:Download|Upload) of ''[^'']+'' timed out\. (?:Received|Sent)'
    when: {build: bazel}
    unless: {kind: '^(?:warning|test)$', line: 'Build Event'}
    refines: remote/unreachable
    title: a call to the remote service timed out
    explanation: Each call gets --remote_timeout, 60 seconds by default, which a large file or a busy service can exceed.
    fixes:
      - description: allow more time
        bazelrc:
          - add: build --remote_timeout=600
        guess: true
      - description: lower --jobs or --remote_max_connections, and check the service's load and your connection
        guess: true
      - *no-remote-cache
    examples:
      match:
        - 'ERROR: /src/kiln/BUILD:3:11: Linking mix failed: (Exit 34): DEADLINE_EXCEEDED: deadline exceeded after 59.9s'
      no_match:
        - 'ERROR: Failed to query remote execution capabilities: UNAVAILABLE: io exception'

  - id: remote/cache-corrupt
    match:
      - 'download failed: Expected (?:digest|hash) '
      - 'Invalid action cache entry \w+: expected output'
    title: the cache holds a damaged entry
    explanation: A file is missing from it or does not match its digest, often because an input changed during the build that uploaded it.
    fixes:
      - description: delete the entry or the disk cache, or build once with --noremote_accept_cached to overwrite it
        guess: true
      - description: >-
          check inputs before uploading, with --guard_against_concurrent_changes (experimental_
          before Bazel 8.3)
      - description: >-
          upgrade Bazel and the cache server: some releases store or report failed actions wrongly
    examples:
      match:
        - "ERROR: /src/kiln/BUILD:3:11: Linking mix failed: Output mix download failed: Expected digest '0f3c/12' does not match received digest '9a1b/12'."

  - id: remote/cache-trouble
    match:
      - 'WARNING: Remote Cache: (?<reason>.+)'
      - 'WARNING: (?:Error )?(?:[Rr]eading from|[Ww]riting to) (?:the )?[Rr]emote [Cc]ache'
      - 'remote cache does not support uploading action results'
    severity: warning
    title: 'the remote cache is not working[[: {reason|short}]]'
    same: cache
    explanation: Bazel goes on without it, so builds are correct but slower.
    fixes:
      - description: check the address in --remote_cache and your credentials; with read-only access, pass --noremote_upload_local_results
      - description: >-
          if transfers time out, raise --remote_timeout or lower --remote_max_connections;
          --remote_cache= builds without the cache
    examples:
      match:
        - 'WARNING: Remote Cache: Connection refused: /127.0.0.1:9092'

  - id: remote/warning-stack-trace
    match: '^(?:Caused by: )?(?:io\.grpc\.StatusRuntimeException|com\.google\.devtools\.build\.lib\.remote\.[\w.]+Exception): '
    rank: harmless
    when:
      before: 'WARNING: (?:Remote Cache|(?:Error )?(?:[Rr]eading from|[Ww]riting to) (?:the )?[Rr]emote [Cc]ache)'
    unless:
      kind: '^(?:action|test|error|fetch)$'
    examples:
      match:
        - 'io.grpc.StatusRuntimeException: UNAVAILABLE: io exception'

  - id: remote/compression-unsupported
    match: 'remote_cache_compression requested but remote does not support compression'
    title: the remote cache does not support compression
    explanation: --remote_cache_compression needs a server that offers zstd.
    fixes:
      - description: turn compression off; transfers get larger
        bazelrc:
          - remove: --*remote_cache_compression*
    examples:
      match:
        - 'ERROR: --remote_cache_compression requested but remote does not support compression'

  - id: remote/incompatible-server
    match:
      - 'Cannot use hash function \S+ with remote'
      - 'client supported API versions, .* not supported by the server'
      - 'UNIMPLEMENTED: Method not found: (?:google\.devtools\.remoteexecution|build\.bazel\.remote)'
    title: Bazel and the remote service have no protocol version or hash function in common
    explanation: The service states what it supports when Bazel connects.
    fixes:
      - description: >-
          upgrade Bazel or the server so that they speak the same API, and check that the address is
          that of this service; for a hash function, set startup --digest_function to one that the
          server lists
      - *no-remote-cache
    examples:
      match:
        - 'ERROR: Cannot use hash function BLAKE3 with remote cache. Server supported functions are: [SHA256]'
        - 'ERROR: /ws/BUILD:1:1: Executing genrule //:a failed (Exit 34): io.grpc.StatusRuntimeException: UNIMPLEMENTED: Method not found: build.bazel.remote.execution.v2.Execution/Execute'

  - id: remote/no-matching-worker
    match: '(?:No workers exist for instance name|No registered executors in pool|A docker image must be specified for this action|properties are not valid for queue eligibility|there are no bots capable of executing the action)'
    title: the remote service has no worker for this action's platform
    explanation: >-
      Actions are routed by instance name and execution properties, which must be exactly those that
      a pool of workers offers.
    fixes:
      - description: >-
          set exec_properties of the execution platform (container-image, OSFamily, Pool), or
          --remote_default_exec_properties, to what the workers offer
        guess: true
      - description: >-
          check --remote_instance_name and --extra_execution_platforms, and that the workers are
          running
    examples:
      match:
        - 'ERROR: /ws/BUILD:1:1: Compiling a.cc failed: (Exit 34): FAILED_PRECONDITION: No workers exist for instance name prefix "" platform {}'

  - id: remote/limit-exceeded
    match: '(?:\(Exit 3[24]\)|Exception|capabilities).*RESOURCE_EXHAUSTED'
    unless:
      kind: '^(?:warning|test)$'
    when:
      build: bazel
    title: the remote service refused a request that exceeds its limits
    explanation: >-
      RESOURCE_EXHAUSTED means that a quota or the storage is used up, or that one message or file
      is too large.
    fixes:
      - description: lower --jobs and --remote_max_connections, and raise --remote_retries
        guess: true
      - description: >-
          raise the server's quota, storage or maximum message size, or tag targets with huge
          outputs "no-remote"
    examples:
      match:
        - 'ERROR: /ws/BUILD:1:1: Linking a failed: (Exit 34): RESOURCE_EXHAUSTED: grpc: received message larger than max (5000000 vs. 4194304)'

  - id: remote/options-conflict
    match:
      - 'remote downloader can only be used in combination with gRPC caching'
      - 'Cannot combine gRPC based remote execution with (?<cache>HTTP-based|disk) caching'
    title: the options for remote services do not fit together
    explanation: Remote execution and the remote downloader both need a gRPC cache.
    fixes:
      - description: drop the remote downloader, so that Bazel downloads by itself
        unless: {cache: .}
        bazelrc:
          - remove: --*remote_downloader=*
      - description: drop the HTTP cache; the executor has a cache of its own
        when: {cache: HTTP}
        bazelrc:
          - remove: --remote_cache=http*
      - description: drop the disk cache
        when: {cache: disk}
        bazelrc:
          - remove: --disk_cache=*
      - description: give --remote_cache a grpc:// or grpcs:// address
    examples:
      match:
        - 'ERROR: The remote downloader can only be used in combination with gRPC caching'

  - id: remote/not-cached
    match: 'Action must be cached due to --experimental_remote_require_cached'
    title: an action is not in the cache, and may not be run
    explanation: --experimental_remote_require_cached turns every cache miss into a failure.
    fixes:
      - description: drop the option
        bazelrc:
          - remove: --experimental_remote_require_cached*
      - description: find why it misses, by comparing the execution logs of two builds
    examples:
      match:
        - 'ERROR: /src/kiln/BUILD:3:11: Linking mix failed: Action must be cached due to --experimental_remote_require_cached but it is not'

  - id: remote/execution-failed
    match:
      - 'failed:? \(Exit 34\)'
      - 'Remote Execution Failure'
      - 'BulkTransferException'
      - 'Failed to fetch blobs because of a remote cache error'
    unless: {kind: warning}
    rank: generic
    follows: 'remote/*'
    confidence: medium
    title: the remote service failed to run or deliver an action
    explanation: The fault is in the service or the way to it, not in the code that is being built.
    fixes:
      - description: >-
          the worker lacks {program}: install it in the worker's image, or use a hermetic toolchain,
          since Bazel detected this machine's
        when:
          record: 'No such file or directory.*?(?:execute|run|start)[^"\n]*"(?<program>/[^"]+)"'
      - description: build again, with more retries and local fall-back
        bazelrc:
          - add: build --remote_retries=10
          - add: build --remote_local_fallback
      - description: >-
          check that the address in --remote_cache or --remote_executor is reachable, and the
          service's quota; --verbose_failures shows the gRPC status, and --remote_local_fallback
          lets the build go on
      - *build-locally
    examples:
      match:
        - 'ERROR: /src/kiln/BUILD:3:11: Linking mix failed: (Exit 34): INTERNAL: the worker went away'
        - log: |
            ERROR: /src/shop/BUILD:1:11: Compiling till.cc failed: (Exit 34): Remote Execution Failure:
            Not Found: No such file or directory: could not start "/usr/bin/clang"
          says: 'the worker lacks /usr/bin/clang'

  - id: remote/disk-cache-unusable
    match:
      - '^ERROR: (?<path>/\S+) \((?:Not a directory|Permission denied|Read-only file system|File exists|No such file or directory)\)'
      - '(?:IOException|failed): (?<path>/\S+) \((?:Not a directory|Permission denied|Read-only file system)\)'
    in: [error, action]
    let:
      query: '{path} {options}'
    when:
      query: '^(?<cache>/[^\s/]+(?:/[^\s/]+)*)(?:/\S*)? .*--(?<option>disk_cache|repository_cache)[= ]\1(?:[/\s]|$)'
    unless: {path: '/execroot/|/_bazel_'}
    title: Bazel cannot use the folder in --{option}
    explanation: It cannot create or write {path}.
    fixes:
      - description: keep the cache in your home; it starts empty
        safety: safe
        bazelrc:
          - add: build --disk_cache=~/.cache/bazel-disk_cache
            when: {option: disk}
            local: true
          - add: common --repository_cache=~/.cache/bazel-repository_cache
            when: {option: repository}
            local: true
      - description: create the folder and make it writable for this user
      - description: build without it
        bazelrc:
          - remove: --{option|word}=*
    examples:
      match:
        - |
          $ bazel build --disk_cache=/var/cache/kiln //:mix
          ERROR: /var/cache/kiln (Permission denied)
          ERROR: Error initializing RemoteModule

  - id: remote/module-failed
    match: 'Error initializing RemoteModule'
    rank: wrapper
    follows: '*'
    confidence: medium
    title: Bazel could not set up its caches
    explanation: The line before this one says why.
    fixes:
      - description: >-
          check the address in --remote_cache and log in again (for Google Cloud, `gcloud auth
          application-default login`), and that --disk_cache names a writable folder
      - description: build without the disk cache
        when: {options: '--disk_cache[= ]\S'}
        bazelrc:
          - remove: --disk_cache=*
    examples:
      match:
        - 'ERROR: Error initializing RemoteModule'

  - id: remote/event-upload-failed
    match:
      - 'The Build Event Protocol (?:local file )?upload (?:failed|timed out)'
      - 'Could not create BEP transports'
    unless: {kind: warning}
    refines: remote/unreachable
    title: Bazel could not upload its build events
    explanation: >-
      The service in --bes_backend did not take them, so Bazel ends with status 38 or 45 even when
      everything was built.
    fixes:
      - description: check the address and credentials of --bes_backend, and raise --bes_timeout for a slow link
      - description: build without the service; the build then does not show up there
        bazelrc:
          - remove: --bes_backend=*
      - description: upload in the background, so that a failure does not fail the build
        bazelrc:
          - add: build --bes_upload_mode=fully_async
    reference: https://bazel.build/remote/bep#build-event-service
    examples:
      match:
        - |
          INFO: Build completed successfully, 2 total actions
          ERROR: The Build Event Protocol upload failed: All 4 retry attempts failed. UNAVAILABLE: io exception
      no_match:
        - 'ERROR: Failed to query remote execution capabilities: UNAVAILABLE: io exception'

  - id: remote/event-file-unwritable
    match: 'Unable to write to ''(?<path>[^'']+)''\. Omitting --(?<option>build_event_\w+_file)'
    title: Bazel cannot write the file in --{option}
    explanation: The folder of {path} is missing or not writable.
    fixes:
      - description: create the folder
        command: mkdir -p {path|dirname}
      - description: drop the option
        bazelrc:
          - remove: --{option|word}=*
    examples:
      match:
        - "ERROR: Unable to write to '/ci/out/events.json'. Omitting --build_event_json_file."

  - id: remote/transfer-failed
    match:
      - 'failed: unable to finalize action: (?:Connection|.*(?:ClosedChannel|UNAVAILABLE|bulk transfer))'
      - 'Exec failed due to IOException: (?:\d+ errors during bulk transfer|Connection reset)'
      - 'Unexpected IO error\.?: Exhaust?ed retry attempts'
      - 'failed due to unexpected I/O exception: io\.grpc\.StatusRuntimeException: (?:INTERNAL|CANCELLED|UNKNOWN)'
      - 'I/O Error in remote cache/executor'
    confidence: medium
    title: the connection to the remote cache broke during an action
    explanation: Bazel could not download or upload its files, and does not fall back at this stage.
    fixes:
      - description: >-
          build again; if it recurs, raise --remote_retries and --remote_timeout, or lower
          --remote_max_connections
      - description: >-
          fetch outputs as they are made with --remote_download_outputs=all, or build without the
          cache (--remote_cache=)
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:3:8: Compiling cart.cc failed: unable to finalize action: Connection reset'
        - 'ERROR: /src/shop/BUILD:3:8: Linking of rule ''//:app'' failed due to unexpected I/O exception: io.grpc.StatusRuntimeException: INTERNAL: server error'
