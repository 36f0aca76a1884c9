# Maven artifacts, as rules_jvm_external resolves and pins them.
format: 1
rules:
  - id: maven/repin-needed
    match:
      - '\.json contains an invalid (?:input )?signature'
      - '(?:but the lock file has not been regenerated|Lock file should be updated)'
    when:
      line: '(?<name>\w+)_install\.json|\z'
    unless:
      line: '^DEBUG'
    let:
      repo: '[[{name}||maven]]'
    title: the Maven lock file does not match the list of artifacts
    explanation: >-
      The artifacts or rules_jvm_external were changed, or the file was edited or merged by hand,
      without pinning again.
    fixes:
      - description: >-
          regenerate the lock file (with older releases the target is @unpinned_{repo}//:pin), and
          commit it
        command: REPIN=1 bazel run @{repo}//:pin
    examples:
      match:
        - log: 'Error in fail: maven_install.json contains an invalid input signature and must be regenerated.'
          says: '@maven//:pin'

  - id: maven/artifact-not-resolved
    match:
      - 'Error while fetching artifact with coursier'
      - 'Resolution error: Error downloading (?<artifact>\S+)'
    rank: generic
    confidence: medium
    title: Coursier cannot resolve [[{artifact}||a Maven artifact]]
    explanation: >-
      The coordinates are wrong, none of the listed repositories has the artifact, or they cannot be
      reached.
    fixes:
      - description: >-
          correct the group, artifact and version, or add the repository that hosts [[{artifact}||it]] to
          `repositories`, with https:// (maven.google.com for Android libraries); remove repositories that
          have closed, such as JCenter and Bintray
      - description: >-
          for a private repository put credentials in ~/.netrc or COURSIER_CREDENTIALS; behind a
          proxy set it in COURSIER_OPTS
      - description: >-
          pin the artifacts with a lock file (maven_install_json), so that Bazel's own downloader
          fetches them
    examples:
      match:
        - 'Error in fail: Error while fetching artifact with coursier: Resolution error: Error downloading org.gears:cog:9.9'

  - id: maven/coursier-cannot-run
    match: 'Unable to run coursier'
    rank: generic
    title: rules_jvm_external cannot run Coursier
    explanation: Resolving artifacts needs a Java on this machine, taken from JAVA_HOME or PATH.
    fixes:
      - description: install a JDK and set JAVA_HOME, or pass it with --repo_env=JAVA_HOME=DIR
      - description: >-
          pin the artifacts with a lock file (maven_install_json), which needs no Coursier
    examples:
      match:
        - 'Error in fail: Unable to run coursier: java: cannot execute'

  - id: maven/artifact-not-listed
    match: 'no such target ''@@?[\w~+]*maven//:(?<name>[^'']+)'''
    refines: package/no-such-target
    follows: maven/*
    title: '@maven has no artifact {name}'
    explanation: >-
      Targets are named group_artifact with every other sign made an underscore, and exist only for
      the artifacts listed or pinned.
    fixes:
      - description: add the artifact {name} to maven.install (maven_install in WORKSPACE), and pin again
        command: REPIN=1 bazel run @maven//:pin
      - description: >-
          or correct the label, which `bazel query @maven//:all` lists; if a dependency's artifacts
          are shadowed, give your own repository another name
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:1:13: no such target ''@maven//:org_gears_cog'': target ''org_gears_cog'' not declared in package '''' defined by /o/external/maven/BUILD and referenced by ''//:a'''
      no_match:
        - 'ERROR: /src/shop/app/BUILD:1:10: no such target ''//lib:prive'': target ''prive'' not declared in package ''lib'' defined by /src/shop/lib/BUILD (did you mean priv?) and referenced by ''//app:x'''

  - id: maven/duplicate-versions
    match: 'Error in fail: Found duplicate artifact versions'
    when:
      rest: '^(?<artifact>\S+) has multiple versions|\z'
    title: '[[{artifact}||a Maven artifact]] is listed in several versions'
    explanation: >-
      Each artifact may be listed once. Modules that share the default repository name `maven` add
      their lists to yours.
    fixes:
      - description: >-
          remove the duplicate[[ of {artifact}]] from `artifacts`, or give your maven.install() a name of
          its own; then repin
      - description: or set duplicate_version_warning = "warn", and let the resolver choose
    examples:
      match:
        - log: |
            Error in fail: Found duplicate artifact versions
                org.gears:cog has multiple versions 1.0, 2.0
          says: org.gears:cog

  - id: maven/lock-file-needed
    match: 'Only the coursier resolver supports build time resolution'
    title: this Maven resolver needs a lock file
    explanation: Only Coursier can resolve during the build; the others run when you pin.
    fixes:
      - description: create an empty maven_install.json, name it in lock_file, and pin
        command: REPIN=1 bazel run @maven//:pin
    examples:
      match:
        - 'Error in fail: Only the coursier resolver supports build time resolution. Please set `maven_install_json`. An empty file will work.'

  - id: maven/plain-http
    match: '501 HTTPS Required'
    refines: download/server-error
    title: Maven Central no longer serves plain HTTP
    explanation: It has required HTTPS since January 2020.
    fixes:
      - description: >-
          change the URL to https://repo1.maven.org/maven2, or upgrade the rule set or Bazel version
          that uses http://
    examples:
      match:
        - 'Error in download: java.io.IOException: Error downloading [http://repo.example.com/a.jar] to /o/a.jar: GET returned 501 HTTPS Required'
      no_match:
        - 'Error in download: java.io.IOException: Error downloading [https://files.example.com/g.zip] to /o/g.zip: GET returned 503 Service Unavailable'
