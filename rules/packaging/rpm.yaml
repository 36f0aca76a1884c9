# rpmbuild.
format: 1
rules:
  - id: packaging/invalid-rpath
    match: 'ERROR 00\d\d: file ''(?<file>[^'']+)'' contains (?:a standard|an invalid|an insecure|an empty) r(?:un)?path'
    title: '{file|basename} has an RPATH that the distribution forbids'
    same: rpath
    explanation: >-
      rpmbuild checks installed binaries for search paths that are standard, relative or point into the build tree.
    fixes:
      - description: 'install without one: pass -DCMAKE_SKIP_INSTALL_RPATH=ON to CMake, or --disable-rpath to configure'
      - description: or remove it in %install with chrpath --delete
    examples:
      match:
        - 'ERROR   0002: file ''/usr/bin/kiln'' contains an invalid runpath ''/src/kiln/build'' in [/src/kiln/build]'

  - id: packaging/no-debug-sources
    match: 'Empty %files file \S*debug(?:source)?files\.list'
    title: rpmbuild found no debug information to package
    explanation: The build compiled without -g, stripped its programs, or has no compiled code.
    fixes:
      - description: >-
          build with the distribution's flags (%set_build_flags, %cmake) and do not strip when installing
      - description: >-
          if there is nothing to debug, put %global debug_package %nil at the top of the spec; if nothing is compiled,
          set BuildArch: noarch
    examples:
      match:
        - 'error: Empty %files file /builddir/build/BUILD/kiln-1.2/debugsourcefiles.list'

  - id: packaging/rpm-source-missing
    match:
      - 'error: Bad (?:source|file): (?<file>\S+): No such file'
      - '(?<file>\S*/SOURCES/\S+): No such file or directory'
    refines: action/undeclared-input
    when:
      line: '^error: '
    title: rpmbuild cannot find {file|basename}
    explanation: It downloads nothing, and looks for each Source and Patch by name in its SOURCES folder.
    fixes:
      - description: 'a macro in the name is undefined: define it in the spec, or install the package that does'
        when:
          file: '%'
      - description: put {file|basename} there; this downloads those that have a URL (it is in rpmdevtools)
        command: spectool -g -R ./*.spec
    examples:
      match:
        - 'error: Bad source: /build/SOURCES/kiln-1.2.tar.gz: No such file or directory'
      no_match:
        - |
          ERROR: /src/shop/BUILD:1:8: Executing genrule //:x failed: (Exit 1): bash failed: error executing command /bin/bash -c ...
          cp: cannot stat 'data.txt': No such file or directory

  - id: packaging/rpm-folder-name
    match: 'rpm-tmp\.\w+: line \d+: cd: (?<folder>[^/\s]+): No such file or directory'
    refines: action/undeclared-input
    confidence: medium
    title: the archive did not unpack to {folder}
    explanation: '%setup expects a folder named NAME-VERSION.'
    fixes:
      - description: give the archive's top folder with %setup -n FOLDER (or %autosetup -n), or -c if it has none
    examples:
      match:
        - |
          /var/tmp/rpm-tmp.a1B2c3: line 38: cd: kiln-1.2: No such file or directory
          error: Bad exit status from /var/tmp/rpm-tmp.a1B2c3 (%prep)
      no_match:
        - |
          ERROR: /src/shop/BUILD:1:8: Executing genrule //:x failed: (Exit 1): bash failed: error executing command /bin/bash -c ...
          cp: cannot stat 'data.txt': No such file or directory

  - id: packaging/rpm-macro-undefined
    match:
      - 'rpm-tmp\.\w+: line \d+: fg: no job control'
      - 'error: line \d+: Unknown tag: %'
      - 'File must begin with "/": %'
    refines: packaging/rpm-spec-invalid
    title: the spec uses a macro that is not defined
    explanation: rpm leaves an unknown macro as it stands, and the shell takes a word that starts with % for a job.
    fixes:
      - description: >-
          install the package that defines it and add it to BuildRequires: cmake for %cmake, meson,
          systemd-rpm-macros for %_unitdir, python3-devel; another distribution may not have it
    examples:
      match:
        - |
          /var/tmp/rpm-tmp.a1B2c3: line 32: fg: no job control
          error: Bad exit status from /var/tmp/rpm-tmp.a1B2c3 (%build)
        - 'error: File must begin with "/": %{_unitdir}/kiln.service'
      no_match:
        - |
          error: line 20: %package debuginfo
          : package kiln-debuginfo already exists

  - id: packaging/rpm-spec-invalid
    match:
      - 'error: line \d+: (?<problem>(?:Unknown tag|Illegal char|Empty tag|Unclosed %if).*)'
      - 'error: (?<problem>%patchN is obsolete)'
      - 'error: (?<problem>bad date in %changelog|%changelog not in descending chronological order)'
      - 'error: line \d+: (?<problem>%package \S+)(?::|$)'
      - 'error: line \d+: (?<problem>(?:second %|Malformed tag|Tag takes single token only|%files .*does not exist).*)'
      - 'error: (?<problem>\w+ field must be present in package)'
      - 'error: (?<problem>Package has no %description)'
    title: 'the spec file is invalid: {problem|short}'
    explanation: rpmspec -P shows it with its macros expanded, which is what rpm reads.
    fixes:
      - description: >-
          rpm creates that package itself: remove %debug_package or the %package debuginfo section from the spec
        when:
          problem: '^%package debug'
      - description: write %patch -P 0 in place of %patch0, or use %autosetup
        when:
          problem: 'patchN'
      - description: 'Version and Release cannot hold a hyphen: write 1.0~rc1'
        when:
          problem: 'Illegal char ''-'''
      - description: correct that line; if it comes from a macro or a %(command), see why that gives this text
        unless:
          problem: 'patchN|^%package debug'
    examples:
      match:
        - log: 'error: line 3: Illegal char ''-'' (0x2d) in: Version: 1.0-rc1'
          says: '1.0~rc1'
        - log: |
            error: line 20: %package debuginfo
            : package kiln-debuginfo already exists
          says: 'remove %debug_package'
        - 'error: License field must be present in package: (main package)'

  - id: packaging/ambiguous-shebang
    match: 'ERROR: ambiguous python shebang in (?<file>[^:\s]+)'
    same: shebang
    title: '{file} names python without a version'
    explanation: Fedora and RHEL reject that in a package.
    fixes:
      - description: change its first line to python3, or run %py3_shebang_fix on it in %prep
    examples:
      match:
        - '*** ERROR: ambiguous python shebang in /usr/bin/kiln: #!/usr/bin/python. Change it to python3 (or python2) explicitly.'

  - id: packaging/binaries-in-noarch
    match: 'error: Arch dependent binaries in noarch package'
    title: a noarch package holds compiled files
    explanation: Such a package must work on every architecture.
    fixes:
      - description: 'remove BuildArch: noarch, or leave the binaries out'
    examples:
      match:
        - 'error: Arch dependent binaries in noarch package'

  - id: packaging/build-id-missing
    match:
      - 'ERROR: No build ID note found in (?<file>\S+)'
      - 'error: Missing build-id in (?<file>\S+)'
    same: build id
    title: '{file|basename} has no build ID'
    explanation: rpmbuild needs one to pair a binary with its debug information.
    fixes:
      - description: link with -Wl,--build-id
      - description: for prebuilt binaries, add %undefine _missing_build_ids_terminate_build to the spec
    examples:
      match:
        - 'error: Missing build-id in /build/usr/bin/kiln'

  - id: packaging/rpm-build-missing
    match: 'rpm: \S*/(?<name>rpmspec|rpmbuild)[;:] [Nn]o such file or directory'
    title: '{name} is not installed'
    explanation: It is packaged apart from rpm itself.
    fixes:
      - description: install rpm-build (on Debian or Ubuntu it is called rpm); on Fedora
        command: sudo dnf install rpm-build
    examples:
      match:
        - 'rpm: /usr/bin/rpmspec: No such file or directory'

  - id: packaging/build-root-recorded
    match:
      - 'Found ''[^'']+'' in installed files; aborting'
      - 'Symlink points to BuildRoot'
    title: an installed file names the build root
    explanation: The staging folder was made part of the prefix, so its path ended up in files or links.
    fixes:
      - description: >-
          configure with the final prefix, such as /usr, and give the build root only as DESTDIR when installing
      - description: make symbolic links relative, with ln -sr
    examples:
      match:
        - 'Found ''/builddir/build/BUILDROOT/kiln-1.2-1.x86_64'' in installed files; aborting'
