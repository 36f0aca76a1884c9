# Parser, binding and documentation generators that a C or C++ build runs.
format: 1
tables:
  packages:
    - {part: docbook, debian: docbook-xsl docbook-xml, fedora: docbook-style-xsl docbook-dtds,
       brew: docbook-xsl}

rules:
  - id: bison/too-old
    match:
      - 'require bison (?<wanted>[\d.]+), but have'
      - '\.yy?:\d+[\d.-]*: (?:error: )?invalid directive: .%(?:code|define|empty|precedence)'
      - '\.yy?:\d+[\d.-]*: syntax error, unexpected identifier, expecting string'
    title: the grammar needs a newer bison[[, {wanted}]]
    explanation: macOS ships bison 2.3, which lacks the directives of bison 3.
    fixes:
      - description: >-
          install a current bison[[ ({wanted} or later)]] and put it first on PATH (on macOS: brew install
          bison, then add $(brew --prefix bison)/bin); with CMake, set -DBISON_EXECUTABLE
    examples:
      match:
        - 'dial.y:1.10-14: error: require bison 3.2, but have 2.3'

  - id: gobject/binding-missing
    match:
      - 'Package [''`](?<name>[^'']+)'' not found in specified Vala API directories'
      - 'Couldn''t find include ''(?<name>[^'']+)\.gir'''
    title: the introspection data of {name} is not installed
    explanation: Its .vapi or .gir file comes with the library's development package.
    fixes:
      - description: 'install {name}: {name|packages:pkgconfig}'
        command: '{name|install:pkgconfig}'
      - description: >-
          install the package that has {name}.vapi or {name}.gir; on Debian or Ubuntu, apt-file
          finds it once installed and updated (Fedora: dnf provides)
        command: apt-file search {name}.
    examples:
      match:
        - 'Couldn''t find include ''Glaze-1.0.gir'' (search path: ''/usr/share/gir-1.0'')'

  - id: docs/docbook-missing
    match: '(?:failed to load external entity "|Attempt to load network entity )https?://(?:docbook\.sourceforge\.net|cdn\.docbook\.org|www\.oasis-open\.org/docbook)'
    if_green: drop
    title: the DocBook stylesheets or DTDs are not installed
    explanation: The XML catalogue maps their URLs to local copies. Without those, the tool tries the network.
    fixes:
      - description: >-
          install them (Fedora: docbook-style-xsl and docbook-dtds; on macOS also set XML_CATALOG_FILES)
        command: >-
          {'docbook'|install:part}
      - description: or turn off the project's option for manual pages and documentation
    examples:
      match:
        - 'warning: failed to load external entity "http://docbook.sourceforge.net/release/xsl/current/html/chunk.xsl"'

  - id: docs/latex-file-missing
    match: 'LaTeX Error: File [''`](?<file>[^'']+\.(?:sty|cls|def))'' not found'
    title: LaTeX cannot find {file}
    explanation: TeX Live is split into many packages.
    fixes:
      - description: >-
          install the package that has it, often texlive-latex-extra; this finds it (Fedora: dnf
          install 'tex({file})'); on Debian or Ubuntu, apt-file finds it once installed and updated
          (Fedora: dnf provides)
        command: apt-file search {file}
      - description: or turn off the project's documentation option
    examples:
      match:
        - '! LaTeX Error: File `glaze.sty'' not found.'

  - id: docs/sphinx-extension-missing
    match:
      - 'Could not import extension (?<module>[\w.]+)'
      - 'no theme named ''(?<module>[\w.-]+)'' found'
    title: Sphinx cannot load {module}
    explanation: conf.py names an extension or theme that is not installed for the Python that runs Sphinx.
    fixes:
      - description: >-
          the installed {other} does not fit this Sphinx: upgrade Sphinx and the extension, or install
          an older {other}
        when:
          line: 'cannot import name ''\w+'' from ''(?<other>\w+)'
        guess: true
      - description: 'install {module}: {module|packages:python}'
        command: '{module|install:python}'
      - description: install the package that provides {module}, or turn off the project's documentation option
    examples:
      match:
        - 'Could not import extension breathe (exception: No module named ''breathe'')'
        - log: |
            Extension error:
            Could not import extension sphinx.builders.latex (exception: cannot import name 'escape' from 'jinja2' (/v/jinja2/__init__.py))
          says: 'older jinja2'
