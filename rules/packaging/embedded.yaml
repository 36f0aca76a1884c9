# Distributions for embedded systems: Yocto and OpenWrt.
format: 1
rules:
  - id: yocto/files-not-shipped
    match: 'Files/directories were installed but not shipped in any package'
    same: files-not-shipped
    unless:
      line: '^WARNING'
    title: the recipe installs files that no package lists
    explanation: Everything that do_install leaves must match the FILES of one package.
    fixes:
      - description: >-
          add the paths that follow to FILES:${PN} (FILES_${PN} before Yocto 3.4) or that of the -dev package, or
          delete them in do_install
    examples:
      match:
        - 'ERROR: kiln-1.2-r0 do_package_qa: QA Issue: kiln: Files/directories were installed but not shipped in any package:'

  - id: yocto/library-unversioned
    match:
      - '-dev package \S*\s?contains non-symlink \.so'
      - 'QA Issue: (\S+) rdepends on \1-dev\b'
    same: library-unversioned
    unless:
      line: '^WARNING'
    title: a shared library has gone into the -dev package
    explanation: Files named lib*.so are taken for development links, and this library has no version in its name.
    fixes:
      - description: give the library a version (in CMake, the VERSION and SOVERSION properties)
      - description: or set SOLIBS = ".so" and FILES_SOLIBSDEV = "" in the recipe
    examples:
      match:
        - 'ERROR: kiln-1.2-r0 do_package_qa: QA Issue: -dev package kiln-dev contains non-symlink .so ''/usr/lib/libkiln.so'' [dev-elf]'

  - id: yocto/ldflags-ignored
    match:
      - 'No GNU_HASH in the (?i:elf) binary'
      - 'doesn''t have GNU_HASH \(didn''t pass LDFLAGS'
    same: ldflags-ignored
    unless:
      line: '^WARNING'
    title: a binary was linked without the distribution's LDFLAGS
    explanation: The makefile overrides or leaves out LDFLAGS, or the binary is prebuilt.
    fixes:
      - description: pass ${LDFLAGS} to the link command, or add TARGET_CC_ARCH += "${LDFLAGS}" to the recipe
      - description: for a prebuilt binary, add ldflags to INSANE_SKIP:${PN}
    examples:
      match:
        - 'ERROR: kiln-1.2-r0 do_package_qa: QA Issue: File /usr/bin/kiln in package kiln doesn''t have GNU_HASH (didn''t pass LDFLAGS?) [ldflags]'

  - id: yocto/already-stripped
    match: 'QA Issue: File ''(?<file>[^'']+)'' from \S+ was already stripped'
    same: already-stripped
    unless:
      line: '^WARNING'
    title: '{file} was stripped before packaging'
    explanation: Yocto splits the debug information off itself.
    fixes:
      - description: take strip, install -s or the linker flag -s out of the build
      - description: for a prebuilt binary, add already-stripped to INSANE_SKIP:${PN}
    examples:
      match:
        - 'ERROR: kiln-1.2-r0 do_package_qa: QA Issue: File ''/usr/bin/kiln'' from kiln was already stripped, this will prevent future debugging! [already-stripped]'

  - id: yocto/runtime-dependency-unlisted
    match: 'contained in package \S+ requires (?<name>\S+), but no providers found in RDEPENDS'
    same: runtime-dependency-unlisted
    unless:
      line: '^WARNING'
    title: the package needs {name}, and does not depend on it
    explanation: A binary links it, or a script names it on its first line.
    fixes:
      - description: >-
          add the package that provides {name} to RDEPENDS:${PN}, and for a library its recipe to DEPENDS
    examples:
      match:
        - 'ERROR: kiln-1.2-r0 do_package_qa: QA Issue: /usr/bin/kiln-setup contained in package kiln requires /bin/bash, but no providers found in RDEPENDS:kiln? [file-rdeps]'

  - id: yocto/build-path-recorded
    match: 'File (?<file>\S+) in package \S+ contains reference to TMPDIR'
    same: build-path-recorded
    unless:
      line: '^WARNING'
    title: '{file} holds a path of the build machine'
    explanation: Such paths make a package unreproducible, and are wrong on the target.
    fixes:
      - description: >-
          keep the path out of the file, or remove it with sed in do_install; for compiled code, see that the build
          uses the recipe's CFLAGS
      - description: 'or accept it: add buildpaths to INSANE_SKIP for that package'
    examples:
      match:
        - 'ERROR: kiln-1.2-r0 do_package_qa: QA Issue: File /usr/lib/pkgconfig/kiln.pc in package kiln-dev contains reference to TMPDIR [buildpaths]'

  - id: yocto/licence-changed
    match: 'The LIC_FILES_CHKSUM does not match for (?<file>\S+)'
    same: licence-changed
    unless:
      line: '^WARNING'
    title: the licence file has changed
    explanation: The recipe records its checksum so that a change of terms is noticed.
    fixes:
      - description: >-
          read the change, correct LICENSE if need be, and put the new checksum from the message in LIC_FILES_CHKSUM
    examples:
      match:
        - 'ERROR: kiln-1.2-r0 do_package_qa: QA Issue: kiln: The LIC_FILES_CHKSUM does not match for file://COPYING;md5=0123'

  - id: yocto/nothing-provides
    match: 'ERROR: Nothing R?PROVIDES ''(?<name>[^'']+)'''
    title: no recipe provides {name}
    explanation: Its layer is not in bblayers.conf, it has another name in this release, or it was skipped.
    fixes:
      - description: 'the recipe exists but was skipped: change the setting that the message names'
        when:
          record: 'was skipped'
      - description: >-
          add the layer that has {name}, on the branch of your release, with bitbake-layers add-layer
      - description: 'correct the name: DEPENDS takes recipes, RDEPENDS and IMAGE_INSTALL take packages'
    examples:
      match:
        - 'ERROR: Nothing PROVIDES ''glaze'' (but /layers/meta-kiln/kiln_1.2.bb DEPENDS on or otherwise requires it)'

  - id: openwrt/library-dependency-unlisted
    match: 'Package (?<name>\S+) is missing dependencies for the following libraries'
    title: '{name} links libraries that it does not depend on'
    explanation: >-
      OpenWrt checks each package against its DEPENDS. A configure step may have picked up an optional library.
    fixes:
      - description: add their packages to DEPENDS in its Makefile, as in DEPENDS:=+libpthread
      - description: or turn off the feature that uses them, then clean and rebuild the package
    examples:
      match:
        - |
          Package kiln is missing dependencies for the following libraries:
          libglaze.so.1
          make[2]: *** [Makefile:40: kiln_1.2_mips.ipk] Error 1
