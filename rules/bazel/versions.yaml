# Getting the right Bazel: Bazelisk, the wrapper script and projects' version checks.
format: 1
rules:
  - id: bazelisk/version-not-published
    match:
      - 'could not download Bazel: .*(?:failed with error|status code[^:]*:) 40[34]'
      - 'could not resolve the version ''(?<version>[^'']*)'' to an actual version number: (?:invalid|cannot resolve|unsupported|could not find any)'
      - 'could not parse Bazel fork and version'
      - 'could not download Bazel: .*unsupported (?:machine architecture|operating system)'
    title: Bazelisk finds no such Bazel release for this platform
    explanation: >-
      The version comes from USE_BAZEL_VERSION, .bazeliskrc or .bazelversion. It was never
      published, or has no binary for this system and CPU: Apple silicon needs 4.1, Linux on arm64
      3.4.
    fixes:
      - description: >-
          Bazel is released only for x86-64 and arm64 on Linux, macOS and Windows: use a 64-bit
          system, your distribution's package, or build it from bazel-VERSION-dist.zip
        when:
          line: 'unsupported (?:machine|operating)'
      - description: 'upgrade Bazelisk: old ones look for rolling releases in the wrong place'
        when:
          line: '-pre\.|''rolling'''
      - description: >-
          put a released version into .bazelversion, alone on the first line, and check that
          USE_BAZEL_VERSION does not override it
      - description: >-
          if BAZELISK_BASE_URL names a mirror, add this version to it or unset the variable
      - description: on a platform that the release does not support, pin a newer Bazel
    examples:
      match:
        - '2025/03/01 10:00:00 could not download Bazel: HTTP GET https://releases.bazel.build/7.9.9/release/bazel-7.9.9-linux-x86_64 failed with error 404'

  - id: bazelisk/version-lookup-failed
    match:
      - 'could not resolve the version ''(?<version>[^'']*)'' to an actual version number'
      - '(?:unable to determine latest version|could not list Bazel versions in GCS bucket|could not get releases from github\.com|github API rate limit hit)'
    unless:
      line: 'version number: (?:invalid|cannot resolve|unsupported|could not find any)'
    refines: bazelisk/version-not-published
    title: Bazelisk cannot look up the list of Bazel releases
    explanation: >-
      Without an exact version Bazelisk asks the network which release is meant, and that request
      failed.
    fixes:
      - description: set BAZELISK_GITHUB_TOKEN to a GitHub token to lift the rate limit
        when:
          line: '(?i)github'
      - description: >-
          pin an exact version in .bazelversion or USE_BAZEL_VERSION, so that no look-up is needed;
          BAZELISK_BASE_URL names a mirror for the download
      - description: >-
          behind a proxy or firewall, export HTTPS_PROXY, and install the proxy's CA certificate if
          it inspects TLS
    examples:
      match:
        - 'could not resolve the version ''latest'' to an actual version number: unable to determine latest version: could not list Bazel versions in GCS bucket: unexpected status code 503'
      no_match:
        - '2025/03/01 10:00:00 could not download Bazel: HTTP GET https://releases.bazel.build/7.9.9/release/bazel-7.9.9-linux-x86_64 failed with error 404'

  - id: bazelisk/download-failed
    match: 'could not download Bazel: (?<reason>.+)'
    unless:
      line: '(?:failed with error|status code[^:]*:) 40[34]|version number|unsupported |no space left|permission denied'
    refines: [network/host-not-resolved, bazelisk/version-not-published]
    title: Bazelisk cannot download Bazel
    explanation: >-
      Bazelisk fetches the pinned Bazel on first use, and that download failed before any build
      began.
    fixes:
      - description: >-
          add the CA certificate of your proxy to the system's trust store, or point SSL_CERT_FILE
          at it; in a bare container install ca-certificates
        when:
          line: 'x509|certificate'
      - description: >-
          check the network and DNS, export HTTPS_PROXY if you are behind a proxy, and retry
        guess: true
      - description: >-
          point BAZELISK_BASE_URL at a mirror that you can reach, or set USE_BAZEL_VERSION to the
          path of a local Bazel binary
    examples:
      match:
        - 'could not download Bazel: HTTP GET https://releases.bazel.build/7.4.1/release/bazel-7.4.1-linux-x86_64 failed: dial tcp: lookup releases.bazel.build: no such host'
      no_match:
        - '2025/03/01 10:00:00 could not download Bazel: HTTP GET https://releases.bazel.build/7.9.9/release/bazel-7.9.9-linux-x86_64 failed with error 404'

  - id: bazelisk/cannot-start-bazel
    match:
      - 'could not (?:run|start|exec|launch) Bazel: .*fork/exec (?<binary>\S+): (?<reason>.+)'
      - 'could not start Bazel: (?<reason>.+)'
    title: 'Bazelisk cannot start Bazel: {reason|short}'
    explanation: >-
      The downloaded binary or the tools/bazel wrapper does not run here. Official Linux builds need
      glibc, so on Alpine and NixOS an existing binary is reported as missing.
    fixes:
      - description: >-
          delete Bazelisk's cache (~/.cache/bazelisk) so that a damaged binary, or one for another
          CPU, is downloaded again
      - description: on Alpine or NixOS use the distribution's Bazel package, or a glibc-based image
      - description: >-
          if the project has tools/bazel, make it executable (chmod +x) and check its #! line
    examples:
      match:
        - 'could not run Bazel: could not start Bazel: fork/exec /root/.cache/bazelisk/downloads/bin/bazel: no such file or directory'

  - id: startup/pinned-version-not-installed
    match:
      - 'trying to build requires Bazel (?<version>\S+) \(specified in (?<file>[^)]+)\)'
      - 'Bazel binary for the version (?<version>\S+) not found'
    title: the project needs Bazel {version}, which is not installed
    explanation: >-
      The wrapper script of Bazel's packages reads .bazelversion, but only runs versions that are
      already on the machine.
    fixes:
      - description: >-
          install Bazelisk as `bazel`: it downloads Bazel {version}, or whichever version .bazelversion
          names
      - description: >-
          install Bazel {version} beside the present one; on Debian or Ubuntu, from Bazel's apt
          repository
        command: sudo apt-get install bazel-{version}
      - description: >-
          change .bazelversion to the version that you have, if the project builds with it
    examples:
      match:
        - log: 'ERROR: The project you''re trying to build requires Bazel 6.4.0 (specified in /src/shop/.bazelversion), but it wasn''t found in /usr/bin.'
          says: bazel-6.4.0

  - id: startup/unsupported-bazel-version
    match:
      - 'Current Bazel version is (?<have>[\w.-]+?)[,;]? expected at (?<bound>least|most) (?<want>\d[\d.]*\d)'
      - 'Current Bazel version is lower than'
      - 'Bazel version (?<have>\S+?)(?:- \(@non-git\))? is not compatible with module "(?<module>[^"]+)" \(bazel_compatibility: \[?(?<range>[^\])]+)'
      - 'Please (?:up|down)grade your bazel installation to version (?<want>\d[\d.]*\d)'
      - '(?i)requires? (?:at least bazel|bazel version)(?: version)? (?:>= ?)?(?<want>\d[\d.]*\d)(?: or (?:higher|later|newer|greater|above)|,? but)'
      - 'Error in fail: This rule is not available on the current Bazel version'
      - 'Error in fail: .*\b(?:requires|needs) Bazel (?:>= ?)?(?<want>\d[\d.]*)(?:\+| or (?:higher|later|newer|greater|above))'
    title: '[[{module}||the project]] does not support [[Bazel {have}||this Bazel version]]'
    explanation: >-
      The project or one of its dependencies checks the Bazel version[[ and wants at {bound}
      {want}]][[ and accepts only {range}]].
    fixes:
      - description: >-
          this Bazel was built without a version number: install an official release, best through
          Bazelisk
        when:
          line: 'lower than 0\.2\.1'
        guess: true
      - description: >-
          upgrade Bazel: write a newer release into .bazelversion and run Bazel through Bazelisk
        when:
          line: 'not available on the current'
        guess: true
      - description: >-
          switch to a Bazel version that it supports[[, such as {want}]]: write it into
          .bazelversion and run Bazel through Bazelisk
      - description: >-
          to stay on this Bazel, upgrade or downgrade [[{module}||the dependency that checks]] to a
          release made for it
      - description: turn the check into a warning; the module may then fail later
        when:
          line: 'bazel_compatibility'
        bazelrc:
          - add: common --check_bazel_compatibility=warning
    examples:
      match:
        - log: 'ERROR: Bazel version 6.6.0 is not compatible with module "rules_gear@2.0" (bazel_compatibility: [>=7.1.0])'
          says: '>=7.1.0'
        - 'Error in fail: Current Bazel version is 4.2.2; expected at least 5.4.0'
        - log: |
            ERROR: /src/shop/BUILD:3:8: in rule rule //:app:
            Traceback (most recent call last):
            Error in fail: shop_rules requires Bazel 7.1 or later
          says: '7.1'
      no_match:
        - |
          You have bazel 6.5.0 installed.
          Please specify the location of python.
