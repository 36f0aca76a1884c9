# What all package builds share, and the smaller packagers: makepkg, Portage, conda-build and wheels.
format: 1
rules:
  - id: packaging/build-dependencies-unmet
    match:
      - 'dpkg-checkbuilddeps: (?:error: )?[Uu]nmet build dependencies: (?<names>.+)'
      - 'error: Failed build dependencies:'
    title: 'the package''s build dependencies are not installed[[: {names|short}]]'
    explanation: The package lists them, and the build tool checks before it starts.
    fixes:
      - description: 'dh-systemd is part of debhelper now: take it out of Build-Depends in debian/control'
        when:
          names: '\bdh-systemd\b'
      - description: on Debian or Ubuntu, install them from the package's own list
        command: sudo apt-get build-dep ./
        when:
          names: '.'
      - description: on Fedora and its relatives, install them from the package's own list
        command: sudo dnf builddep ./*.spec
        unless:
          names: '.'
      - description: >-
          if one is too old or absent in this release of the distribution, take it from backports or build it first
      - description: if the build does not need it, or it has been renamed, correct Build-Depends or BuildRequires
    examples:
      match:
        - 'dpkg-checkbuilddeps: error: Unmet build dependencies: libglaze-dev (>= 2)'
        - log: 'dpkg-checkbuilddeps: error: Unmet build dependencies: dh-systemd'
          says: 'part of debhelper'

  - id: packaging/listed-file-missing
    match:
      - 'dh_install\w*: (?:\w+: )?Cannot find \(any matches for\) "(?<file>[^"]+)"'
      - 'dh_install: (?:\w+: )?\S+ missing files:? \(?(?<file>[^\s),]+)'
      - '(?:File|Directory) not found(?: by glob)?: (?<file>/\S*(?:BUILDROOT|buildroot)\S*)'
    title: the package lists {file|basename}, which the build did not install
    explanation: >-
      A feature was left out because an optional dependency was missing, or this release renamed the file or puts it in
      another folder, such as lib rather than lib64.
    fixes:
      - description: >-
          correct the path of {file|basename} in debian/*.install or the spec's %files, to match what the
          install step printed
      - description: >-
          if the file should have been built, look for a "Could NOT find" line in the configure output and add that
          build dependency
      - description: >-
          if only dpkg-buildpackage -A or -B fails, the file belongs to the other half of the build: split the rule
          into -arch and -indep overrides
        when:
          line: '^dh_'
    examples:
      match:
        - |
          dh_install: warning: Cannot find (any matches for) "usr/lib/*/libkiln.so.1*" (tried in ., debian/tmp)
          dh_install: error: missing files, aborting
        - 'error: Directory not found: /builddir/build/BUILDROOT/kiln-1.2-1.x86_64/usr/share/kiln'

  - id: packaging/installed-file-unlisted
    match:
      - 'dh_missing: error: missing files, aborting'
      - 'error: Installed \(but unpackaged\) file\(s\) found'
      - 'dh_missing: missing files, aborting'
    title: the build installed files that no package lists
    explanation: Every installed file must belong to a package or be left out on purpose.
    fixes:
      - description: >-
          add the files named here to debian/*.install or the spec's %files; list unwanted ones in debian/not-installed,
          or remove them in %install
    examples:
      match:
        - |
          error: Installed (but unpackaged) file(s) found:
             /usr/bin/kilnctl
        - |
          dh_missing: usr/bin/kiln exists in debian/tmp but is not installed to anywhere
          dh_missing: missing files, aborting

  - id: packaging/architecture-excluded
    match:
      - 'current host architecture ''[^'']+'' does not appear in package'
      - 'binary build with no binary artifacts found'
      - 'error: Architecture is (?:not included|excluded): '
      - 'error: No compatible architectures found for build'
      - 'ERROR: \S+ is not available for the ''\w+'' architecture'
    confidence: medium
    title: the packaging has nothing to build for this architecture
    explanation: It lists the architectures that it is for, and this one is not among them.
    fixes:
      - description: >-
          add yours to Architecture in debian/control, ExclusiveArch or BuildArch in the spec, or arch in the
          PKGBUILD; or build on one that is listed
    examples:
      match:
        - 'dpkg-genbuildinfo: error: binary build with no binary artifacts found; .buildinfo is meaningless'

  - id: makepkg/checksum-mismatch
    match: 'One or more files did not pass the validity check'
    title: a source does not match its checksum in the PKGBUILD
    explanation: The cached download is stale or damaged, or upstream has replaced the file.
    fixes:
      - description: delete the file marked FAILED, or your AUR helper's cache of the package, and build again
      - description: >-
          if you trust the new file, record its checksum, with this tool from pacman-contrib
        command: updpkgsums
    examples:
      match:
        - '==> ERROR: One or more files did not pass the validity check!'

  - id: makepkg/key-unknown
    match: 'One or more PGP signatures could not be verified'
    title: makepkg cannot verify a source's signature
    explanation: It uses your own keyring, not pacman's.
    fixes:
      - description: >-
          import the key that is named above with gpg --recv-keys KEYID, after comparing it with validpgpkeys in the
          PKGBUILD
    examples:
      match:
        - '==> ERROR: One or more PGP signatures could not be verified!'

  - id: makepkg/base-devel-missing
    match: 'ERROR: Cannot find the (?<name>fakeroot|strip|debugedit) binary'
    title: makepkg needs {name}
    explanation: Every PKGBUILD assumes that base-devel is installed.
    fixes:
      - description: install Arch's base-devel
        command: sudo pacman -S --needed base-devel
    examples:
      match:
        - '==> ERROR: Cannot find the fakeroot binary.'

  - id: conda/overlinking
    match:
      - 'OverLinkingError: overlinking check failed'
      - 'ERROR \([^)]*\): Needed DSO (?<file>\S+) found in'
    same: overlinking
    if_green: drop
    title: the package links [[{file|basename}||a library]] without depending on its package
    explanation: conda-build compares what each binary needs with the run requirements.
    fixes:
      - description: add the package that the message names to host and run in the recipe
      - description: for a library of the system, list it under build/missing_dso_whitelist
    examples:
      match:
        - 'conda_build.exceptions.OverLinkingError: overlinking check failed'

  - id: conda/dependencies-unsatisfiable
    match: 'Unsatisfiable dependencies for platform (?<platform_name>[\w-]+)'
    title: the recipe's requirements cannot be met for {platform_name}
    explanation: A package is not in the channels in use, or two version limits exclude each other.
    fixes:
      - description: add the channel that has it, as in conda build -c conda-forge, or build it first
      - description: loosen the limits in meta.yaml or conda_build_config.yaml that the message lists
    examples:
      match:
        - 'conda_build.exceptions.DependencyNeedsBuildingError: Unsatisfiable dependencies for platform linux-64: {''glaze''}'

  - id: wheel/too-new-for-manylinux
    match: 'cannot repair "[^"]+" to "(?<tag>[^"]+)" ABI because of the presence of too-recent versioned symbols'
    title: the wheel needs a newer C or C++ library than {tag} allows
    explanation: A binary requires the symbol versions of the system that it was built on.
    fixes:
      - description: build it, and the libraries it bundles, in the {tag} container (cibuildwheel does)
      - description: or pass --plat the newer tag that auditwheel show reports
    examples:
      match:
        - 'auditwheel: error: cannot repair "kiln.whl" to "manylinux2014_x86_64" ABI because of the presence of too-recent versioned symbols.'

  - id: wheel/version-undetected
    match: 'setuptools[-_]scm was unable to detect version'
    title: setuptools-scm cannot work out the package's version
    explanation: It asks git, and these sources have no .git folder, as in a forge's archive or a container build.
    fixes:
      - description: build from a git clone with its tags, or from the source distribution on PyPI
      - description: or set SETUPTOOLS_SCM_PRETEND_VERSION to the version
    examples:
      match:
        - 'LookupError: setuptools-scm was unable to detect version for /src/kiln.'

  - id: wheel/rust-missing
    match: 'error: can''t find Rust compiler'
    title: pip is building a package from source, and that needs Rust
    explanation: It found no wheel for this Python and platform.
    fixes:
      - description: >-
          upgrade pip, which may then find a wheel; or use a Python version for which there is one
          (in a virtual environment, if pip refuses to change the system)
        command: python3 -m pip install --upgrade pip
      - description: or install Rust with rustup, and put ~/.cargo/bin on PATH
    examples:
      match:
        - 'error: can''t find Rust compiler'

  - id: packaging/build-dependency-unavailable
    match:
      - '(?:sbuild-build-depends-\S+-dummy|pbuilder-satisfydepends-dummy|-build-deps|builddeps:\S+) : Depends: (?<name>[\w.+:-]+)'
      - 'No matching package to install: ''(?<name>[^'' ]+)'
    same: unavailable
    title: the build dependency {name} cannot be installed
    explanation: >-
      The builder's repositories do not have it in the version asked for, or it conflicts with another package.
    fixes:
      - description: >-
          check the name and version of {name} in this release of the distribution, and correct Build-Depends or
          BuildRequires
      - description: >-
          enable the repository that has it in the builder (universe or backports; EPEL or CRB), and update its
          package lists
      - description: or build {name} first, and offer it to the builder
    examples:
      match:
        - |
          The following packages have unmet dependencies:
           sbuild-build-depends-main-dummy : Depends: libglaze-dev but it is not installable
        - |
          No matching package to install: 'glaze-devel'
          Not all dependencies satisfied
          Error: Some packages could not be found.

  - id: makepkg/dependencies-missing
    match: '==> ERROR: Could not resolve all dependencies'
    rank: generic
    follows: '*'
    title: the PKGBUILD's dependencies are not installed
    explanation: They are listed above. pacman can install only those in the official repositories.
    fixes:
      - description: let makepkg install them
        command: makepkg --syncdeps
      - description: build and install those from the AUR first
    examples:
      match:
        - |
          ==> Missing dependencies:
            -> glaze
          ==> ERROR: Could not resolve all dependencies.

  - id: makepkg/run-as-root
    match: 'Running makepkg as root is not allowed'
    title: makepkg refuses to run as root
    explanation: A PKGBUILD runs arbitrary commands.
    fixes:
      - description: >-
          run it, or your AUR helper, without sudo; in a container, create an ordinary user that owns the folder
    examples:
      match:
        - '==> ERROR: Running makepkg as root is not allowed as it can cause permanent,'

  - id: portage/sandbox-violation
    match: '\* ACCESS DENIED: (?<call>\w+): (?<path>/\S+)'
    same: sandbox
    title: the build touches {path}, outside Portage's sandbox
    explanation: A package may write only to its work folder and, when installing, below DESTDIR.
    fixes:
      - description: >-
          make the step honour DESTDIR: put $(DESTDIR) before the path in a makefile, and the DESTDIR environment
          variable in CMake's install(CODE)
        unless:
          path: '^/(?:dev|proc|sys)/'
      - description: if the access is only a probe that may fail, allow for it with addpredict in the ebuild
    examples:
      match:
        - |
          install -d /usr/lib64/kiln
           * ACCESS DENIED:  mkdir:        /usr/lib64/kiln
          install: cannot create directory '/usr/lib64/kiln': Permission denied
          make: *** [Makefile:20: install] Error 1
