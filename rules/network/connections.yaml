# Downloads that fail, whoever makes them: name resolution, connections, proxies and HTTP statuses.
format: 1
rules:
  - id: network/host-not-resolved
    match:
      - '(?:Unknown host: |UnknownHostException:? )(?<host>[\w-]+(?:\.[\w-]+)+)'
      - 'Could not resolve (?:host(?:name)?|proxy):? ''?(?<host>[\w.-]+)'
      - 'dial tcp: lookup (?<host>[\w.-]+?)(?: on \S+)?:'
      - '(?:unable to resolve host address|getaddrinfo (?:ENOTFOUND|EAI_AGAIN)) ''?(?<host>[\w.-]+)'
      - 'Could(?:n''t| not) resolve (?:host name|hostname"|proxy name)'
      - '(?:Temporary failure in name resolution|Name or service not known|nodename nor servname provided)'
    unless:
      kind: 'test'
      line: '(?i)remote (?:cache|execution)|grpc|Build Event'
    if_green: drop
    title: the host name [[{host} ]]cannot be resolved
    explanation: >-
      DNS gave no address. The machine is offline, reaches the internet only through a proxy, or
      builds in a sandbox without network; or the name is wrong.
    fixes:
      - &proxy
        description: >-
          check the network connection, DNS and the URL[[ of {host}]]; behind a proxy or firewall, export
          HTTPS_PROXY and HTTP_PROXY (and https_proxy, for curl and git) and retry
        guess: true
      - &go-proxy
        description: >-
          point GOPROXY at a Go module proxy that you can reach (under Bazel, with
          --repo_env=GOPROXY=URL)
        when:
          line: 'fetch_repo|golang\.org|/@v/'
      - &registry
        description: >-
          use a mirror of the registry with --registry=URL (file:// works), or build offline with
          `bazel vendor` (Bazel 7.2 or later) and --vendor_dir
        when:
          line: 'accessing registry|registry file'
      - &distdir
        description: >-
          download the file elsewhere and put it in a directory given with --distdir, or switch to a
          mirror that you can reach (`urls`, --downloader_config) (--experimental_downloader_config
          before Bazel 8)
        for: bazel
        unless:
          kind: 'action'
      - &hermetic
        description: >-
          actions may have no network: download in a repository rule (http_file) and pass the file
          in, or tag the target "requires-network"
        for: bazel
        when:
          kind: 'action'
      - &local-source
        description: >-
          build offline from a local copy: -DFETCHCONTENT_SOURCE_DIR_<NAME>=DIR, a file path or
          mirror as the URL, or the project's option to use the system's package
        for: cmake
      - &vendor
        description: >-
          fetch the sources beforehand on a machine with access, or use a mirror, and build offline
        for: other
    examples:
      match:
        - log: |
            ERROR: An error occurred during the fetch of repository 'gears':
            Error in download_and_extract: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: Unknown host: files.example.com
          says: files.example.com
        - 'fatal: unable to access ''https://git.example.com/g.git/'': Could not resolve host: git.example.com'

  - id: network/connection-failed
    match:
      - '(?:Download from|Error downloading|Error accessing registry|Failed to fetch registry file|Error connecting to) .*(?<reason>(?i:connect(?:ion)? timed out|Connection refused|No route to host|Network is unreachable|Operation timed out|Permission denied: connect))'
      - 'Failed to connect to (?<host>[\w.-]+) port \d+'
      - '(?<reason>Couldn''t connect to server|Could not connect to server|Timeout was reached)'
      - '(?:Get|Head) "?https?://\S+ dial tcp \S+ (?:connect: |connectex: )?(?<reason>i/o timeout|connection refused|connection timed out|network is unreachable)'
      - 'net/http: (?<reason>TLS handshake timeout|request canceled while waiting for connection)'
      - 'ssh: connect to host (?<host>\S+) port \d+: (?<reason>.+)'
      - '(?:Failed to establish a new connection: \[Errno \d+\] (?<reason>Network is unreachable|Connection refused|Connection timed out)|ConnectTimeoutError)'
      - 'download error: Caught java\.net\.\w+: (?<reason>(?:Operation|Connection|connect) timed out|Connection refused|Network is unreachable)'
    unless:
      kind: 'test'
    if_green: drop
    title: 'a download cannot connect[[ to {host}]][[: {reason|lower}]]'
    explanation: >-
      The server did not answer. A firewall or a missing proxy setting is the usual reason;
      otherwise the server is down.
    fixes:
      - *proxy
      - *go-proxy
      - *registry
      - *distdir
      - *hermetic
      - *local-source
      - *vendor
      - description: make Bazel's JVM prefer IPv6, if this network has no IPv4
        when:
          line: 'Network is unreachable'
        bazelrc:
          - add: startup --host_jvm_args=-Djava.net.preferIPv6Addresses=true
            local: true
      - description: on a slow link, triple Bazel's download timeouts
        when:
          line: 'timed out'
        bazelrc:
          - add: build --http_timeout_scaling=3.0
    examples:
      match:
        - 'ERROR: /src/shop/WORKSPACE:1:13: fetching http_archive rule //external:gears: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: connect timed out'
        - 'curl: (7) Failed to connect to files.example.com port 443 after 3 ms: Connection refused'

  - id: network/transfer-interrupted
    match:
      - '(?:Download from|Error downloading|Error accessing registry|Failed to fetch registry file) .*(?<reason>(?i:Read timed out|Connection reset|Premature EOF|Unexpected end of file from server|Bytes read \d+ but wanted \d+|Tried to reconnect at offset))'
      - '(?<reason>transfer closed with \d+ bytes remaining|Transferred a partial file|Failure when receiving data from the peer|Recv failure: Connection (?:was )?reset)'
      - '(?<reason>RPC failed; curl \d+|fatal: early EOF|fetch-pack: unexpected disconnect|[Tt]he remote end hung up unexpectedly)'
      - '(?<reason>ReadTimeoutError): HTTPS?ConnectionPool'
    unless:
      kind: 'test'
    if_green: drop
    title: 'a download broke off: {reason}'
    explanation: >-
      The connection was made, and then stalled or was cut. This is mostly transient, or the work of
      a proxy.
    fixes:
      - description: >-
          retry the download; if it keeps failing, check the proxy (HTTPS_PROXY), VPN or firewall
      - description: let Bazel retry downloads, and wait longer for slow ones
        unless:
          bazel_version: '<5'
        bazelrc:
          - add: build --experimental_repository_downloader_retries=5
          - add: build --http_timeout_scaling=3.0
      - *distdir
      - *local-source
      - *vendor
    examples:
      match:
        - 'Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: Read timed out'

  - id: network/proxy-authentication
    match:
      - '407 Proxy Auth(?:entication|orization)'
      - '(?:Received HTTP code 407 from proxy|CONNECT tunnel failed, response 407|No password given for proxy)'
    unless:
      kind: 'test'
    if_green: drop
    refines: network/proxy-refuses
    title: the proxy demands credentials
    explanation: 'The proxy answered 407: it got no user name and password, or refused them.'
    fixes:
      - description: >-
          put the credentials into the proxy variables, percent-encoding special characters:
          HTTPS_PROXY=http://USER:PASSWORD@HOST:PORT
      - description: >-
          let Bazel's JVM use Basic authentication for HTTPS tunnels, which sends the password to
          the proxy in the clear
        bazelrc:
          - add: startup --host_jvm_args=-Djdk.http.auth.tunneling.disabledSchemes=
            local: true
      - description: for an NTLM or Kerberos proxy, go through a local relay such as cntlm or px
    examples:
      match:
        - 'Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: Unable to tunnel through proxy. Proxy returns "HTTP/1.1 407 Proxy Authentication Required"'
      no_match:
        - 'Error in download: java.io.IOException: Proxy address socks5://127.0.0.1:1080 is not a valid URL'

  - id: network/proxy-refuses
    match:
      - 'Unable to tunnel through proxy'
      - '(?:Received HTTP code \d+ from proxy after CONNECT|CONNECT tunnel failed, response|proxyconnect tcp: |Cannot connect to proxy)'
      - '(?:Proxy address \S* ?is not a valid URL|Invalid proxy protocol for|Error parsing proxy port)'
    unless:
      kind: 'test'
    if_green: drop
    title: the proxy is misconfigured or refuses the download
    explanation: >-
      Downloads go through the proxy in HTTPS_PROXY or HTTP_PROXY. That address is malformed or
      dead, or the proxy does not allow this host.
    fixes:
      - description: >-
          correct HTTPS_PROXY and HTTP_PROXY (also in lower case) to the form http://HOST:PORT, or
          unset them; list internal hosts in NO_PROXY
      - description: have the host allowed on the proxy, or use an internal mirror
      - *distdir
    examples:
      match:
        - 'Error in download: java.io.IOException: Proxy address socks5://127.0.0.1:1080 is not a valid URL'

  - id: download/not-found
    match:
      - 'GET returned 4(?:04|10)'
      - '(?:The requested URL returned error: 404|ERROR 404: Not Found|HTTP Error 404: Not Found)'
    when:
      line: '(?:downloading \[(?:\S+, )*|from )(?<url>https?://[^\s,\]]+)|\z'
    unless:
      line: 'All mirrors are down: .*(?i:timed out|Unknown host|Connection re|Checksum was|proxy)'
      kind: 'test'
    if_green: drop
    title: the download [[{url|short} ]]does not exist (404)
    explanation: >-
      The file was moved or deleted, or the URL names a version or platform that was never
      published. GitHub also answers 404 for private files.
    fixes:
      - description: >-
          update the URL to where the file is now, or to a version that still exists, along with its
          checksum; if a dependency declares it, upgrade that
      - *distdir
      - *local-source
      - description: >-
          if the file is private, supply a token in ~/.netrc or through a credential helper
    examples:
      match:
        - log: |
            ERROR: An error occurred during the fetch of repository 'gears':
            Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: GET returned 404 Not Found
          says: https://files.example.com/g.zip
      no_match:
        - |
          WARNING: Download from https://files.example.com/g.zip failed: class java.io.FileNotFoundException GET returned 404 Not Found
          INFO: Build completed successfully, 1 total action
        - 'ERROR: no such package ''@gears//'': Error downloading [https://mirror.example.com/g.zip, https://files.example.com/g.zip] to /o/g.zip: All mirrors are down: [GET returned 404 Not Found, connect timed out]'

  - id: download/access-denied
    match:
      - 'GET returned (?<status>40[13])'
      - '(?:The requested URL returned error: |ERROR (?=40[13]: Forbidden)|HTTP response code: )(?<status>40[13])'
    unless:
      kind: 'test'
    if_green: drop
    title: the server refuses the download ({status})
    explanation: >-
      The request had no valid credentials, or the host blocks this client or has been retired.
    fixes:
      - description: >-
          that host has been retired: update the URL to where the file is now, or upgrade the dependency
          that declares it
        when:
          line: 'https?://(?:[\w-]+\.)?(?:bintray\.com|boostorg\.jfrog\.io)/'
      - description: >-
          supply credentials for the host: an entry in ~/.netrc or a token, and check that it has
          not expired
      - description: >-
          give Bazel a --credential_helper for the host, or set `netrc` and `auth_patterns` on the
          http_archive
        for: bazel
      - description: >-
          if the file should be public, update the URL or switch to a mirror; upgrade the dependency
          that declares it
    examples:
      match:
        - 'Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: GET returned 401 Unauthorized'
        - log: |
            WARNING: Download from https://dl.bintray.com/kiln/kiln-1.0.tar.gz failed: class java.io.IOException GET returned 403 Forbidden
            ERROR: An error occurred during the fetch of repository 'kiln':
          says: 'retired'

  - id: download/server-error
    match:
      - 'GET returned (?<status>5\d\d|429|408|406)'
      - '(?:The requested URL returned error: |HTTP response code: )(?<status>5\d\d|429)'
    unless:
      kind: 'test'
    if_green: drop
    title: the download server is failing or limits requests ({status})
    explanation: The fault is on the server's side and is usually temporary.
    fixes:
      - description: >-
          retry the download later; against a rate limit, authenticate with a token in ~/.netrc
      - description: >-
          add a mirror to the URLs, and keep downloads between CI runs (--repository_cache,
          --experimental_repository_downloader_retries=5)
        for: bazel
      - *local-source
      - *vendor
    examples:
      match:
        - 'Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: GET returned 503 Service Unavailable'
