# Certificates and TLS handshakes, in Bazel's JVM, curl, git, Go, Python and Node.
format: 1
rules:
  - id: tls/untrusted-by-jvm
    match:
      - 'PKIX path building failed'
      - 'unable to find valid certification path to requested target'
      - 'the trustAnchors parameter must be non-empty'
    unless:
      kind: 'test'
    if_green: drop
    title: the JVM does not trust the server's certificate
    explanation: >-
      Java has a trust store of its own, apart from the system's. A proxy that inspects TLS, or a
      private server, presents a certificate whose CA is not in it.
    fixes:
      - description: >-
          import your organisation's CA certificate into a Java trust store (keytool -importcert, or
          update-ca-certificates with ca-certificates-java installed), and name that store with
          -Djavax.net.ssl.trustStore
      - description: >-
          point Bazel at that store in .bazelrc: `startup
          --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts`, with
          -Djavax.net.ssl.trustStorePassword=changeit; on Windows
          -Djavax.net.ssl.trustStoreType=Windows-ROOT
      - description: download the files with another tool into a directory given with --distdir
        for: bazel
    examples:
      match:
        - 'ERROR: Error computing the main repository mapping: Error accessing registry https://registry.example.com/: PKIX path building failed: sun.security.provider.certpath.SunCertPathBuilderException: unable to find valid certification path to requested target'

  - id: tls/certificate-expired
    match:
      - 'CertPathValidatorException: (?:validity|timestamp) check failed'
      - '(?:CertificateExpiredException|CertificateNotYetValidException)'
      - 'certificate (?:has expired|is not yet valid)'
      - 'CERT_HAS_EXPIRED'
    unless:
      kind: 'test'
    if_green: drop
    refines: tls/untrusted-by-jvm
    title: the server's certificate has expired, or this machine's clock is wrong
    explanation: >-
      The certificate, or one in its chain, is outside its period of validity at this machine's
      date.
    fixes:
      - description: >-
          check the system date and time; if they are right, the server's owner must renew the
          expired certificate, so retry later
      - description: >-
          meanwhile use a mirror: --registry for a module registry, `urls`, --downloader_config or
          --distdir for archives (--experimental_downloader_config before Bazel 8)
        for: bazel
      - description: >-
          update the ca-certificates package, in case an old root certificate is the one that
          expired
    examples:
      match:
        - 'Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: PKIX path validation failed: java.security.cert.CertPathValidatorException: validity check failed'
      no_match:
        - 'ERROR: Error computing the main repository mapping: Error accessing registry https://registry.example.com/: PKIX path building failed: sun.security.provider.certpath.SunCertPathBuilderException: unable to find valid certification path to requested target'

  - id: tls/untrusted-certificate
    match:
      - '(?:SSL certificate problem: |server certificate verification failed|CERTIFICATE_VERIFY_FAILED)'
      - 'x509: certificate signed by unknown authority'
      - '(?:unable to get local issuer certificate|self.signed certificate in certificate chain)'
      - '(?:SSL peer certificate or SSH remote key was not OK|Peer certificate cannot be authenticated|Problem with the SSL CA cert|error setting certificate (?:verify locations|file))'
    unless:
      kind: 'test'
    if_green: drop
    title: the server's certificate is not trusted
    explanation: >-
      The CA that signed it is not in this tool's bundle. Either the bundle is missing or old, or a
      proxy inspects TLS with a CA of its own.
    fixes:
      - description: >-
          install or update the ca-certificates package, and add your proxy's CA certificate to the
          system's trust store (update-ca-certificates)
      - description: name the CA bundle for CMake with -DCMAKE_TLS_CAINFO=FILE, or in SSL_CERT_FILE
        for: cmake
      - description: >-
          name the CA bundle in the tool's variable: SSL_CERT_FILE, GIT_SSL_CAINFO, PIP_CERT or
          NODE_EXTRA_CA_CERTS
    examples:
      match:
        - 'fatal: unable to access ''https://git.example.com/g.git/'': SSL certificate problem: unable to get local issuer certificate'

  - id: tls/wrong-host-name
    match:
      - 'No (?:subject alternative (?:DNS )?names? (?:matching|present)|name matching \S+ found)'
      - 'no alternative certificate subject name matches'
      - 'x509: certificate is valid for .*, not'
    unless:
      kind: 'test'
    if_green: drop
    title: the certificate belongs to another host
    explanation: >-
      The host was retired or is misconfigured, or a proxy or captive portal answered in its place.
    fixes:
      - description: >-
          update the URL to the project's present host or a mirror, or upgrade the dependency that
          declares it
      - description: check the proxy settings and DNS of this machine
    examples:
      match:
        - 'Error in download: java.io.IOException: Error downloading [https://old.example.com/g.zip] to /o/g.zip: No subject alternative DNS name matching old.example.com found.'

  - id: tls/handshake-failed
    match:
      - '(?:Received fatal alert: \w+|Remote host (?:terminated the|closed connection during) handshake|Unsupported or unrecognized SSL message|Unrecognized SSL message)'
      - '(?:gnutls_handshake\(\) failed|SSL connect error|SSL_ERROR_SYSCALL|tlsv1 alert protocol version|routines:\w*:wrong version number)'
    unless:
      kind: 'test'
    if_green: drop
    confidence: medium
    title: the TLS handshake with the server failed
    explanation: The two sides share no protocol version, or a proxy or firewall cut the connection.
    fixes:
      - description: >-
          check the proxy: HTTPS_PROXY normally starts with http://, not https://; then retry, or
          use a mirror
      - description: >-
          upgrade the client (Bazel and its JDK, CMake, git or curl) to one that speaks TLS 1.2 and
          1.3
    examples:
      match:
        - 'Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: Received fatal alert: protocol_version'

  - id: tls/no-https-support
    match:
      - 'Protocol "?https"? (?:not supported|is disabled)'
      - 'status_string: "Unsupported protocol"'
    if_green: drop
    title: this curl library was built without HTTPS
    explanation: >-
      A CMake or curl built from source without the OpenSSL headers can only speak plain HTTP.
    fixes:
      - description: >-
          install an official binary or your distribution's package of CMake, or rebuild it with
          -DCMAKE_USE_OPENSSL=ON (or ./bootstrap --system-curl) after installing libssl-dev
      - description: download the file with another tool, and give its local path as the URL
    examples:
      match:
        - 'Protocol "https" not supported or disabled in libcurl'
