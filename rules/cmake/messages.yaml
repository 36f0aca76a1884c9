# What projects say in their own message(FATAL_ERROR). The words are free, so these rules yield to any exact one.
format: 1
rules:
  - id: cmake/in-source-build
    match: '(?i)in[- ](?:source|tree) (?:builds?|compilation)|out[- ]of[- ](?:the[- ])?(?:source|tree)(?: tree)? build|(?:build|configure|run cmake|generate)\w* (?:\w+ ){0,3}(?:in|inside|within|from) (?:the |its |a )?(?:top[- ]level )?source (?:dir|tree|folder)|separate (?:build|binary) (?:dir|folder)|(?:build|binary) dir\w* (?:\w+ ){0,3}(?:different|same) (?:from|as|than) (?:\w+ )?source'
    in: cmake
    when:
      record: '(?i)\(message\)'
    title: the project refuses to be built in its source folder
    explanation: >-
      The attempt has left a CMakeCache.txt there, which makes later runs fail the same way until it is deleted.
    fixes:
      - description: >-
          remove CMakeCache.txt and CMakeFiles from the source folder, then configure into a separate build folder
        command: rm -r CMakeCache.txt CMakeFiles && cmake -S . -B build
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:26 (message):
            In-source builds are not allowed.

  - id: cmake/submodules-missing
    match: '(?i)git submodule|submodules? (?:\S+ ){0,4}(?:not|missing|empty|out of date|up-to-date)|(?:missing|init\w*|updat\w+|forget|forgot\w*|fetch|check ?out) (?:\S+ ){0,4}submodules?|clone (?:\S+ ){0,3}--recurs'
    in: cmake
    when:
      record: '(?i)\(message\)'
    unless:
      record:
        - 'simple test program|compiler identification source'
        - 'Failed to (?:update|init) submodules in'
    title: the project's git submodules are not checked out
    explanation: A plain git clone leaves them empty, and the source archives that forges generate omit them.
    fixes:
      - description: check the submodules out (a source archive has none, so use git clone --recursive)
        command: git submodule update --init --recursive
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:32 (message):
            vendor/glaze is empty. Run git submodule update --init.

  - id: cmake/compiler-rejected
    match:
      - '(?i)(?:\bgcc|g\+\+|clang|compiler|msvc|visual studio|xcode)\b(?: \S+){0,6} (?:too old|(?:must|should|needs to) be (?:at least|>=|newer|version)|or (?:newer|later|higher|greater|above|older|earlier))'
      - '(?i)(?:requires?|needs?|minimum of) (?:at least |a )?(?:gcc|g\+\+|clang|msvc|visual studio|c\+\+ ?\d\d|(?:newer|recent|modern) compiler|compiler (?:with|that|supporting))'
      - '(?i)(?:visual studio|msvc|gcc|clang) \S+ (?:and|or) (?:newer|later|above)|compiler is not (?:gnu|gcc|clang)|(?:update|upgrade) (?:your|the) compiler'
      - '(?i)(?:unsupported|insufficient|unknown|unrecogni[sz]ed) (?:c\+\+ |c |gcc |clang )?compiler|insufficient (?:gcc|clang) version'
      - '(?i)compiler\b(?: \S+){0,4} (?:does not|doesn''t|has no|lacks|must|is not|not) (?:support|c\+\+ ?(?:\d\d|0x))|c\+\+ ?\d\d (?:support |compiler |or \w+ )?is required'
    in: cmake
    rank: generic
    refines: cmake/dependency-version-rejected
    when:
      record: '(?i)\(message\)'
    unless:
      record: 'simple test program|compiler identification source'
    title: the project does not accept this compiler
    explanation: Its own check found the compiler too old, of the wrong kind, or without a feature that it needs.
    fixes:
      - description: >-
          install a newer compiler of the kind that the message names, and select it in a fresh build folder, since the
          cache keeps the old one: -DCMAKE_C_COMPILER=... -DCMAKE_CXX_COMPILER=...
      - description: >-
          if the compiler is new enough, see why the check failed in CMakeFiles/CMakeConfigureLog.yaml (CMakeError.log
          before CMake 3.26)
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:25 (message):
            GCC version must be at least 11.
        - |
          CMake Error at CMakeLists.txt:36 (message):
            The compiler /usr/bin/c++ has no C++17 support.
      no_match:
        - |
          CMake Error at CMakeLists.txt:6 (message):
            libglaze 1.2 is too old.

  - id: cmake/platform-rejected
    match:
      - '(?i)(?:unsupported|unknown|unrecogni[sz]ed) (?:target |host |cpu )?(?:platform|architecture|arch\b|processor|operating system|system|os\b|cpu)'
      - '(?i)(?:platform|architecture|processor|operating system|32[- ]bit|big[- ]endian)(?: \S+){0,3} (?:is |are )?(?:not (?:yet |currently )?supported|unsupported)'
      - '(?i)only (?:\S+ ){0,2}64[- ]bit|(?:requires|needs) a 64[- ]bit'
    in: cmake
    rank: generic
    refines: [compile/error-directive, cmake/setting-required]
    when:
      record: '(?i)\(message\)'
    unless:
      record: 'simple test program|compiler identification source'
    title: the project does not support this platform
    explanation: Its own check rejects the system or processor that CMake reports.
    fixes:
      - description: >-
          build for a platform that the message allows (with Visual Studio, -A x64), or use a release of the project
          that supports this one
      - description: >-
          in a cross build, set CMAKE_SYSTEM_NAME and CMAKE_SYSTEM_PROCESSOR in the toolchain file to values that the
          project tests for
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:23 (message):
            Unsupported architecture: riscv64
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            KILN_BOARD isn't set

  - id: cmake/instructions-rejected
    match:
      - '(?i)\b(?<set>SS+E\d[\w.]*|AVX[\w-]*|NEON|SIMD)(?: \w+){0,4} (?:required|not (?:supported|available|found))'
      - '(?i)\b(?:no|requires|needs) (?<set>SS+E\d[\w.]*|AVX[\w-]*|NEON|SIMD)\b'
    in: cmake
    rank: generic
    refines: cmake/dependency-missing
    confidence: medium
    when:
      record: '(?i)\(message\)'
    title: the project needs {set} instructions, and its check for them failed
    explanation: >-
      Such a check compiles a test program, often for this machine's CPU. It fails on another architecture, in a virtual
      machine that hides CPU features, or with an old compiler.
    fixes:
      - description: turn off the option that asks for {set}, or choose a generic target; this lists the options
        command: cmake -LH -S . -B {build_directory|or:build}
      - description: >-
          if the program will run on a CPU that has them, name that CPU with -march in CMAKE_C_FLAGS and CMAKE_CXX_FLAGS,
          and delete CMakeCache.txt
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:31 (message):
              AVX2 support is required for the fast codec
          says: needs AVX2 instructions
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Cannot use the fast codec, libglaze not found

  - id: cmake/version-rejected
    match:
      - '(?i)(?:requires?|needs?|running|minimum of) (?:at least )?cmake (?:version )?(?:>= ?)?(?<wanted>\d\.[\d.]*\d)'
      - '(?i)\bcmake (?:version )?(?:>= ?)?(?<wanted>\d\.[\d.]*\d)\+? (?:or \w+ )?is (?:required|needed)'
    in: cmake
    rank: generic
    refines: cmake/dependency-version-rejected
    when:
      record: '(?i)\(message\)'
    title: the project needs CMake {wanted} or newer for this configuration
    explanation: Its own check asks for more than its cmake_minimum_required does.
    fixes:
      - description: >-
          install a newer CMake, {wanted} or later, from cmake.org, Kitware's apt repository or pip, and
          put it first on PATH (in a virtual environment, if pip refuses to change the system)
        command: python3 -m pip install --upgrade cmake
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:30 (message):
            Precompiled headers require CMake >= 3.16.
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            The viewer needs Glaze >= 3.2, but found Glaze 2.9.

  - id: cmake/version-undetermined
    match:
      - '(?i)(?:not|n''t|unable to|failed to) (?:\w+ )?(?:determine|extract|parse|get|detect|read|obtain|retrieve) (?:\S+ ){0,4}?(?:version|revision|commit|git tag)'
      - '(?i)git describe (?:\S+ ){0,4}?failed|not a git (?:repository|checkout)|No names found, cannot describe'
    in: cmake
    rank: generic
    refines: cmake/dependency-missing
    confidence: medium
    when:
      record: '(?i)\(message\)'
    unless:
      record: 'simple test program|compiler identification source'
    title: the project cannot work out a version number
    explanation: >-
      It reads versions from git, which a source archive or shallow clone cannot answer, or from a dependency's header
      or program, whose format a newer release may have changed.
    fixes:
      - description: >-
          for the project's own version, build from a full clone with its tags, or pass the version
          with the project's -D option (this depth is --unshallow that also works in a full clone)
        command: git fetch --tags --depth=2147483647
      - description: >-
          for a dependency's, check that its development package is installed and of a release that the project supports
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:9 (message):
            Failed to determine the version from git.
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Can't find or link to the glaze library.

  - id: cmake/setting-required
    match:
      - '\b(?<variable>[A-Z][A-Za-z0-9]*_[A-Z0-9_]+)[''"`]? (?:environment |cmake )?(?:variable )?(?:is |was |has )?(?:not (?:been )?(?:set|defined|specified)|isn''t (?:set|defined)|undefined|unset|must be (?:set|defined|specified|one of)|needs to be (?:set|defined))'
      - '(?:[Pp]lease|[Mm]ust|[Nn]eed to) (?:set|define|specify|provide) (?:the |an? |a valid )?(?:environment |cmake )?(?:variable )?[''"`$]?(?:-D)?(?<variable>[A-Z][A-Za-z0-9]*_[A-Z0-9_]+)'
      - '[Ee]nvironment variable [''"`$]?(?<variable>[A-Z][A-Z0-9_]+)[''"`]? (?:is )?(?:not|must)'
    in: cmake
    rank: generic
    refines: [env/variable-unset, cmake/dependency-reported-missing]
    confidence: medium
    when:
      record: '(?i)\(message\)'
    unless:
      record: 'simple test program|compiler identification source'
    title: the project needs {variable} to be set
    explanation: >-
      Its own check found the variable empty or invalid. Such a variable usually gives the folder of an SDK or chooses a
      variant.
    fixes:
      - description: >-
          pass -D{variable}=VALUE to cmake, or export {variable} if the message speaks of the environment; install what
          it should point to if you have not
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:24 (message):
              GLAZE_SDK_PATH is not set.
          says: '-DGLAZE_SDK_PATH='
        - |
          CMake Error at CMakeLists.txt:12 (message):
            KILN_BOARD isn't set
      no_match:
        - 'Error: Could not find the readline library.'

  - id: cmake/dependency-version-rejected
    match:
      - '(?i)\b(?:incompatible|unsupported) (?<name>[a-z][\w+-]+) (?:installation|release) found'
      - '(?i)\b(?!(?:version|is|the|found)\b)(?<name>[a-z][\w+-]+)(?: version)?(?: \(?v?\d[\w.]*\)?)?(?: found)? is too (?:old|new|low)'
      - '(?i)\b(?!(?:version|is|the|found)\b)(?<name>[a-z][\w+-]+) (?:version )?(?:must|needs to) be (?:at least|>=|newer than|greater than)'
      - '(?i)\b(?<name>[a-z][\w+-]+) (?:version \S+ (?:<|is (?:less|older|lower) than|is not supported)|(?:\S+ )??<=? \d\S* is not supported)'
      - '(?i)(?:unsupported|incompatible|wrong) (?:version of (?<name>[a-z][\w+-]+)|(?<other>[a-z][\w+-]+) version)'
      - '(?i)\b(?<name>[a-z][\w+-]+) (?:compiler |library |header )?version \S+ (?:doesn''t|does not) match'
      - '(?i)\bversion of (?<name>[a-z][\w+-]+)(?: \S+)? is (?:unsupported|not supported|too (?:old|new))'
      - '(?i)\b(?!version\b)(?<name>[a-z][\w+-]+)(?: version)? ?(?:>=? ?)?\d\.[\d.]+(?: or \w+)?(?: is)?(?: required)?[,;.] (?:but )?(?:found|you have):? (?:version )?\d'
      - '(?i)\b(?<name>[a-z][\w+-]+) (?:has version \S+, but|version (?:found )?\(?\d\S* is (?:not compatible|(?:less|older|lower) th[ae]n))'
      - '(?i)\b(?:requires|needs) (?<name>[a-z][\w+-]+) .{1,80} but found \k<name> \d'
    in: cmake
    rank: generic
    refines: cmake/dependency-missing
    confidence: medium
    when:
      record: '(?i)\(message\)'
    unless:
      record: 'simple test program|compiler identification source'
      name: '^(?i:installation|library|compiler|requires|needs|it|this|your|version)$'
    title: the project does not accept this version of [[{name}||{other}]]
    explanation: Its own check compares the version that CMake found with the ones it supports.
    fixes:
      - description: >-
          install or upgrade to a version of [[{name}||{other}]] that the message allows, point -DCMAKE_PREFIX_PATH at
          it, and delete CMakeCache.txt so that CMake searches again
      - description: or use a release of the project that supports the version you have
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:6 (message):
            libglaze 1.2 is too old.
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Glaze library version 2.1 does not match header version 3.0
          says: 'Glaze'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Kiln requires Glaze 3.2 or later; found version 2.9.
          says: 'this version of Glaze'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              The viewer needs Glaze >= 3.2, but found Glaze 2.9.
          says: 'this version of Glaze'
      no_match:
        - |
          CMake Error at CMakeLists.txt:36 (message):
            *** ERROR: libglaze-dev package is missing.

  - id: cmake/option-value-invalid
    match:
      - '(?i)(?:invalid|unknown|unsupported|unrecogni[sz]ed|bad) (?:value (?:\S+ )?(?:for|of) (?:option )?(?<variable>(?-i)[A-Za-z]\w*_\w+)|(?<option>(?-i)[A-Z]\w*_\w+)|build type)'
      - '(?<variable>[A-Z]\w*_\w+) has (?:an )?(?:unknown|invalid) value'
      - '(?<variable>[A-Z]\w*_\w+)=\S* (?:is )?not supported'
      - '(?i)are mutually exclusive|cannot be (?:used|enabled) together|options? .* cannot be (?:used|enabled|combined)'
      - '(?i)value \S+ of (?:your |the )?(?<variable>(?-i)[A-Z]\w+) (?:variable |option )?is (?:invalid|not valid)'
    in: cmake
    rank: generic
    refines: cmake/dependency-reported-missing
    confidence: medium
    when:
      record: '(?i)\(message\)'
    unless:
      record: 'simple test program|compiler identification source'
    title: the project rejects the value of [[{variable}||{option}||an option]]
    explanation: >-
      Its own check does not allow this setting, or this combination. The cache keeps values from earlier runs.
    fixes:
      - description: pass -D[[{variable}||{option}]]={first}, or another of {values|short}
        when:
          record: '(?i)(?:(?:allowed|valid|possible|supported) (?:values|options|choices)(?: are)?|must be one of):?\s+(?<values>["'']?(?<first>[\w.+-]*\w)["'']?(?:(?:[;,|] ?| or )["'']?[\w.+-]*\w["'']?)+)'
        guess: true
      - description: >-
          pass -D[[{variable}||{option}||NAME]]= a value that the message allows, or delete CMakeCache.txt to return to
          the defaults; this lists the options
        command: cmake -LH -S . -B {build_directory|or:build}
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:13 (message):
            Invalid KILN_BACKEND value 'gas'.
        - log: |
            CMake Error at CMakeLists.txt:13 (message):
              Invalid KILN_BACKEND value 'gas'.  Valid values are: wood, coal or electric
          says: pass -DKILN_BACKEND=wood, or another of wood, coal or electric
        - log: |
            CMake Error at CMakeLists.txt:14 (message):
              Invalid value "local" for option kiln_use_zlib.  Valid values are: system
          says: '-Dkiln_use_zlib='
        - log: |
            CMake Error at CMakeLists.txt:7 (message):
              The value (ON) of the LINKAGE variable is invalid. Allowed values are: static;shared
          says: '-DLINKAGE='
      no_match:
        - 'Error: Could not find the readline library.'

  - id: cmake/build-type-required
    match: '(?i)(?:build[ _]type (?:must be|is not|not) (?:set|specified|defined|one of)|(?:specify|set|choose|select) (?:a |the )?(?:CMAKE_)?build[ _]type|no build[ _]type)'
    in: cmake
    rank: generic
    refines: cmake/dependency-missing
    when:
      record: '(?i)\(message\)'
    title: the project needs a build type
    explanation: Makefile and Ninja builds have none unless it is given.
    fixes:
      - description: pass -DCMAKE_BUILD_TYPE=Release, or Debug or RelWithDebInfo
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Please choose a build type.
      no_match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Cannot build the viewer without zlib

  - id: cmake/dependency-missing
    match:
      - '(?i)\(message\): .*\b(?:because|since|as) (?:the )?(?<name>[a-z][\w+./-]*[\w+])(?: \w+)? (?:is|was|could|can) ?not (?:be )?(?:found|installed).*'
      - '(?i)\b(?:(?:could|can|did|do)(?: ?not|n''?t)|can''t|unable to|failed to) (?:find|found|locate|detect|determine the location of)(?: or \w+)?:? (?:(?:the|an?|with|any|your|required|requested|valid|suitable|usable|working|compatible|system|installed|library|libraries|package|program|executable|tool|dependency|module|header|headers|file|files|development|path|to|for|of|version|gnu|appropriate|supported|recent|compiled|local|needed|copy|following|source|sources|installation|instance|location|directory|binary|command|necessary|proper|correct|external|include|static|shared):? )*[''"`<]?(?<name>[a-z][\w+./-]*[\w+])'
      - '(?i)\b(?:please|must|need to|should|try to) install (?:(?:the|an?|package|library|gnu) )*[''"`]?(?!(?:it|them|one|this|from|and|or|with|via)\b)(?<name>[a-z][\w+./-]*[\w+])'
      - '(?i)\(message\): (?:\W*(?:error|fatal|sorry|the|an?|no|required|system|external|compatible|suitable|supported|library|linking|building|with|package|program|executable|tool|dependency|module|header|file|command|gnu|asked for)[:,]? )*+\W*(?<name>[a-z][\w+./-]*[\w+])(?!:)\W*?(?: [^\s.]+| \S*(?:\d|\.\w)\S*){0,6}? (?:(?:not|\w+n''t) (?:(?:be(?:en)? )?(?:found|detected|located)|(?:been )?installed|available(?! (?:in|on|with|for) )|present|usable)|(?:is|are) (?:missing|absent|unavailable|required|needed|mandatory|necessary)|required|missing|must be installed|needed)\b'
      - '(?i)\b(?!(?:was|were|is|are|be|but|it|and|librar\w+|headers?|files?|packages?|program|executable)\b)(?<name>[a-z][\w+./-]*[\w+])[''"`)]?(?: (?:development|dev|librar(?:y|ies)|headers?|files?|packages?|program|executable|was|were|is|are|could|can))* ?not (?:be found|found|installed)'
      - '(?i)\b(?:missing|no) (?:(?:the|required|suitable|usable|working|compatible|supported|external|parallel|version|of|library|package|program|dependency|dependencies|header|module):? )*[''"`]?(?<name>[a-z][\w+./-]*[\w+])(?=(?: (?:executable|program|interpreter|librar\w+|headers?|package|dependency))?\W*(?:$|Call Stack|abort|stop)|.*\b(?:found|available|detected|install))'
      - '(?i)\b(?:(?:you|we) (?:will )?need|requires|depends on) (?:(?:to have|the|an?|at least|library|package|gnu) )*+[''"`]?(?<name>[a-z][\w+./-]*[\w+])(?![\w+=-]|(?:,? \w+){0,3} build\b)'
      - '(?i)\b(?:looking|checking|searching) for (?<name>[a-z][\w+./-]*[\w+])\W+(?:failed|no\b|not found)'
      - '(?i)\(message\): (?:needs?|requires?|install) (?:the |an? )?(?<name>[a-z][\w+./-]*[\w+])(?! specified)\b'
      - '(?i)\(message\): (?<name>[a-z][\w+./-]*[\w+])(?: [\w/]+){0,2} (?:requested|enabled)\W* but .*(?:found|available|missing)'
      - '(?i)\b(?:not found|missing(?: required)?(?: (?:dependenc|librar|package|program|tool|header)\w*)?): [''"`]?(?<name>[a-z][\w+./-]*[\w+])'
      - '(?i)\b(?:cannot|can''t|can not|unable to) (?:be )?(?:buil[dt]|compiled?|continue|proceed)(?: \S+){0,3} without (?:the |an? )?[''"`]?(?<name>[a-z][\w+./-]*[\w+])'
      - '(?i)\bneither (?:the )?[''"`]?(?<name>[a-z][\w+./-]*[\w+]).{0,40} nor .{0,60}\b(?:found|available|installed)'
      - '(?i)\b(?<name>[a-z][\w+./-]*[\w+]) (?:wasn''t|isn''t|couldn''t be|can''t be) (?:found|installed)'
      - '(?i)\bbut (?:the )?(?<name>[a-z][\w+./-]*[\w+])(?: \w+)? (?:is|was|are|were) (?:unavailable|not available|missing)'
      - '(?i)\b(?:could not|cannot|unable to) find (?:the )?\w+ (?<name>[\w/-]+\.h(?:pp)?)\b'
      - '(?i)\b(?:failed|unable) to (?:run|execute) (?<name>[\w+.-]+-config)\b'
      - '(?i)\brequires? (?<name>[a-z][\w+./-]*[\w+])(?: \S+){0,4}, but (?:cannot|could not) find it'
    in: cmake
    rank: generic
    refines: [cmake/setting-required, cmake/project-file-missing, compile/error-directive,
              cmake/internal-variable-unset]
    confidence: medium
    when:
      record: '(?i)\(message\)'
    unless:
      record: 'simple test program|compiler identification source'
      # Words that a pattern can take for a name. Another pattern then gets its turn.
      name:
        - '^(?i:it|its|them|this|that|these|those|which|we|you|your|our|any|all|one|some|both|either|neither|none|such|other)$'
        - '^(?i:at|to|up|in|on|of|or|and|but|for|with|without|from|if|when|as|not|only|also|least|more|please|unable)$'
        - '^(?i:be|is|was|are|were|has|have|can|cannot|could|couldn|did|didn|does|do|must|will|use|using|trying|running|building|enabling|install)$'
        - '^(?i:minimum|missing|failed|required|requested|specified|configured|selected|accepted|supported|following|standard|shared|static|newer|valid|position-independent|absolute|built-in|unsigned|exported|generated)$'
        - '^(?i:files?|version|dependency|dependencies|library|libraries|package|program|hardware|support|compiler|tests?|build|option|feature|parameter|argument|variable|platform|targets?|host|code|directory|messages?|qml|configuration|prerequisites?)$'
        - '^(?:DESTINATION|(?:\w+_)?(?:USE|WITH|ENABLE|BUILD)_\w+)$'
      line: '(?i)\b(?:argument|parameter|keyword)s? (?:is |are )?(?:missing|required)|missing (?:\w+ ){0,2}(?:argument|parameter)|invalid arguments|\bmode is required'
    let:
      bare: '{name|strip:lib*|strip:*-dev|strip:*-devel|strip:*_LIBRARY|strip:*_INCLUDE_DIR|strip:*_EXECUTABLE}'
    title: the project cannot find {name}
    explanation: >-
      Its own check stopped the configure step because a dependency is not installed, or not where CMake looks.
    fixes:
      - description: >-
          this is a cross build, which cannot use the host's packages: build {name} for the target and
          add its prefix to -DCMAKE_FIND_ROOT_PATH, or turn off the part that needs it
        when:
          before: 'emcmake|Emscripten\.cmake|android\.toolchain\.cmake|-- Android: Targeting'
        unless:
          'name|packages:command': '.'
        guess: true
      - description: >-
          install {name}:
          [[{name|packages:header}||{name|packages:cmake}||{name|packages:command}||{name|packages:pkgconfig}||{bare|packages:cmake}||{bare|packages:library}]]
        command: '[[{name|install:header}||{name|install:cmake}||{name|install:command}||{name|install:pkgconfig}||{bare|install:cmake}||{bare|install:library}]]'
        guess: true
      - description: >-
          install {name}, in the version that the message asks for and with its development package if it is a library
          (in a package build, add it to Build-Depends or BuildRequires); if it is installed, add its prefix to
          -DCMAKE_PREFIX_PATH and delete CMakeCache.txt
      - description: to build without it, as the message offers, pass -D{switch}
        when:
          line: &switch '(?:-D|\b)(?<switch>[A-Z][A-Za-z0-9]*_[A-Z0-9_]+=(?i:OFF|NO|FALSE))\b'
      - description: if it serves an optional feature, turn that off; this lists the project's options
        command: cmake -LH -S . -B {build_directory|or:build}
        unless:
          line: *switch
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:23 (message):
              Could not find the readline library.
          says: libreadline-dev
        - log: |
            CMake Error at CMakeLists.txt:42 (message):
              libglaze development files were not found
          says: cannot find libglaze
        - log: |
            CMake Error at CMakeLists.txt:3 (message):
              The flex program is required to build the parser.
          says: cannot find flex
        - log: |
            CMake Error at CMakeLists.txt:30 (message):
              Kiln requires libpng for screenshots.
          says: libpng-dev
        - log: |
            CMake Error at CMakeLists.txt:28 (message):
              A required library with LAPACK API not found.
          says: liblapack-dev
        - log: |
            CMake Error at CMakeLists.txt:36 (message):
              *** ERROR: libglaze-dev package is missing.
          says: cannot find libglaze-dev
        - log: |
            CMake Error at CMakeLists.txt:19 (message):
              Looking for Sphinx - failed
          says: python3-sphinx
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Could not find a copy of Eigen
          says: 'cannot find Eigen'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Dependency not found: sqlite3
          says: 'libsqlite3-dev'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Cannot build the viewer without zlib
          says: 'zlib1g-dev'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Neither OpenSSL nor GnuTLS was found
          says: 'libssl-dev'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              No usable version of bison found
          says: 'cannot find bison'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Tests were enabled, but Catch2 is unavailable.
          says: 'cannot find Catch2'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Missing libarchive, aborting
          says: 'libarchive-dev'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Could not find the following libraries: gsl
          says: 'libgsl-dev'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              We need libgit2 >= 1.0 to continue
          says: 'libgit2-dev'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Cannot find required library Glaze.  Giving up.
          says: 'cannot find Glaze'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Cannot use the fast codec, libglaze not found
          says: 'cannot find libglaze'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              External zlib was asked for and could not be found.  Set KILN_SYSTEM_ZLIB=OFF.
          says: ['zlib1g-dev', '-DKILN_SYSTEM_ZLIB=OFF']
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Can't find or link to the glaze library.
          says: 'cannot find glaze'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Cannot find Kiln release.h in the source folder
          says: 'cannot find release.h'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Unable to find requested ZLIB libraries.
          says: 'zlib1g-dev'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              This host seems to require libglaze, but cannot find it.
          says: 'libglaze'
        - log: |
            CMake Error at CMakeLists.txt:9 (message):
              kiln cannot be built because libglaze is not found
          says: 'cannot find libglaze'
        - log: |
            -- Android: Targeting API '24' with architecture 'arm64'
            CMake Error at CMakeLists.txt:7 (message):
              Could not find OpenBLAS
          says: 'cross build'
      no_match:
        - |
          CMake Error at CMakeLists.txt:18 (message):
            Vulkan rendering is not available in a static build
        - |
          CMake Error at CMakeLists.txt:18 (message):
            Kiln cannot be installed over its sources
        - |
          CMake Error at CMakeLists.txt:18 (message):
            The viewer requires KILN_WITH_GUI=ON
        - |
          CMake Error at CMakeLists.txt:18 (message):
            kiln_add_tool: SOURCES is required
        - |
          CMake Error at CMakeLists.txt:18 (message):
            kiln_add_test: the NAME argument is required.

  - id: cmake/dependency-reported-missing
    match:
      - '(?:Could not find|Unable to find|Cannot find|Could not locate|Unable to locate) (?:(?:the|an?|required|library|package|program) )*[''"`]?(?<name>[A-Za-z][\w+./-]*[\w+])'
      - '(?:Please install|please install|You need to install|You must install) (?:the )?[''"`]?(?<name>[A-Za-z][\w+./-]*[\w+])'
      - '(?<![\w+./-])(?<name>[A-Za-z][\w+./-]*[\w+]) (?:library|headers|development files|executable) (?:was |were )?not found'
    rank: generic
    confidence: medium
    let:
      bare: '{name|strip:lib*}'
      package: '[[{name|packages:header}||{name|packages:cmake}||{name|packages:command}||{name|packages:pkgconfig}||{bare|packages:library}]]'
    when:
      package: '.'
      kind: '^(?:text|action)$'
      line: '(?i)\b(?:error|fatal|abort\w*)\b|(?:need to|must) install|(?:not find|not found|missing).*please install'
    unless:
      build: 'bazel'
      name: '^(?i:file|find|make|patch|go|convert|as|ld|dot|which|ed|python3?)$'
      line: '(?i)^-- |warning|optional|disabl|skip|will not|won.t|without|fall(?:ing)? ?back|instead|\busing\b'
    title: the build cannot find {name}
    explanation: A check in the project says so, and nothing else in the log explains the failure.
    fixes:
      - description: 'install {name}: {package}'
        command: '[[{name|install:header}||{name|install:cmake}||{name|install:command}||{name|install:pkgconfig}||{bare|install:library}]]'
      - description: >-
          if it is installed, add its prefix to PATH, PKG_CONFIG_PATH or CMAKE_PREFIX_PATH, and configure
          again
    examples:
      match:
        - log: 'Error: Could not find the readline library.'
          says: 'libreadline-dev'
      no_match:
        - 'Could not find Doxygen, so the manual is skipped'
        - |
          Could not find libpng
          -- Build files have been written to: /src/kiln/build
        - |
          Could not find libpng
          cc -o kiln kiln.o

  - id: cmake/project-error
    aliases:
      ros/interface-group-missing: "*rosidl_interface_packages*"
    match: '(?i)\(message\): (?<text>.+?)(?: Call Stack \(most recent call first\).*)?$'
    in: cmake
    follows: test/*
    rank: wrapper
    known: false
    confidence: medium
    refines: cmake/command-failed
    title: 'the CMake code of the project stops: {text|short}'
    explanation: >-
      The project's own code raised this error with message(). The condition is just above that line of the file.
    fixes:
      - description: >-
          upgrade CMake: this release of its module lacks a keyword that the project passes[[, {word}]]
        when:
          text: '^Unknown keywords given to FIND_PACKAGE_HANDLE_STANDARD_ARGS\(\): "(?<word>\w+)|^At least one entry of URL is a path'
        guess: true
      - description: 'as the message says: {stated_cure}'
        when: {stated_cure: .}
      - description: 'turn one of the two off: pass -D{first}=OFF or -D{second}=OFF'
        when:
          text:
            - '\b(?<first>[A-Z][A-Za-z\d]*_[A-Z\d_]+)\b.*?\b(?!\k<first>\b)(?<second>[A-Z][A-Za-z\d]*_[A-Z\d_]+)\b'
            - '(?i)\bboth\b|mutually exclusive|together|same time|simultaneous|incompatible with|conflicts|only one of'
      - description: 'pass -D{option}=OFF, or give that option what it needs: {text|short}'
        when:
          text:
            - '\b(?<option>(?:[A-Za-z\d]+_)*(?:USE|WITH|ENABLE|BUILD)_(?!TYPE|DIR)[A-Z\d_]+)\b'
            - '(?i)\b(?:not (?:\w+ )?(?:supported|available|compatible)|unsupported|requires?|needs?|only|cannot|but)\b'
      - description: >-
          update the project, since a later release may support this, or configure a fresh build folder
          without it: {text|short}
        when: {text: '(?i)\b(?:not (?:\w+ )?(?:supported|implemented|compatible)|unsupported|incompatible|unrecognized|unknown)\b'}
      - description: pass -DCMAKE_CXX_STANDARD={standard}, with a compiler that supports it
        when:
          stated_demand: '(?i)C\+\+ ?(?:>= ?)?(?<standard>1[147]|2[036])\b(?: or \w+| standard| support)? (?:is )?(?:required|needed)|(?:requires?|needs?) (?:at least )?C\+\+ ?(?<standard>1[147]|2[036])\b'
      - description: 'configure again so that this holds: {stated_demand}'
        command: cmake -LH -S . -B {build_directory|or:build}
        when: {stated_demand: .}
      - description: >-
          set {variable} to the folder where that is installed, with -D{variable}= or in the
          environment: {text|short}
        when:
          text: '\b(?<variable>[A-Z][A-Za-z\d]*(?:_[A-Z\d]+)*_(?:ROOT|DIR|HOME|PATH|PREFIX))\b'
        unless:
          variable: '^(?:CMAKE|PROJECT)_'
        guess: true
      - description: >-
          correct that path where the project lists it, or create or restore it: {text|short}
        when:
          text: '[\\/].* (?:is not a directory|does not exist|doesn.t exist)'
        guess: true
      - description: >-
          do what the message asks, or change the option that leads to the check; this lists the options, and
          -DNAME=VALUE sets one
        command: cmake -LH -S . -B {build_directory|or:build}
      - description: >-
          look for a "not found" or "Failed" status line just above the error; after installing what it names, delete
          CMakeCache.txt so that the check runs again
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:27 (message):
            Choose a firing mode.
        - log: |
            CMake Error at CMakeLists.txt:27 (message):
              The cache does not mix with the analyser.  Pass
              -DKILN_CACHE=OFF.  The manual has more.
          says: 'as the message says: Pass -DKILN_CACHE=OFF'
        - log: |
            CMake Error at CMakeLists.txt:9 (message):
              KILN_GAS and KILN_WOOD cannot both be on
          says: 'pass -DKILN_GAS=OFF or -DKILN_WOOD=OFF'
        - log: |
            CMake Error at CMakeLists.txt:9 (message):
              KILN_ENABLE_RAKU is not supported with Ninja
          says: 'pass -DKILN_ENABLE_RAKU=OFF'
        - log: |
            CMake Error at CMakeLists.txt:9 (message):
              The glaze is wrong.  Please report this.  Consider firing it twice.
          says: 'as the message says: Consider firing it twice'
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Packages installing interfaces must include
              '<member_of_group>rosidl_interface_packages</member_of_group>' in their
              package.xml
          says: '<member_of_group>rosidl_interface_packages</member_of_group>'
        - log: |
            CMake Error at /usr/share/cmake-3.10/Modules/FindPackageHandleStandardArgs.cmake:162 (message):
              Unknown keywords given to FIND_PACKAGE_HANDLE_STANDARD_ARGS():
              "HANDLE_VERSION_RANGE"
          says: 'upgrade CMake'
        - log: |
            CMake Error at cmake/clay.cmake:23 (message):
              CLAY_ROOT [/opt/clay] is wrong.
          says: '-DCLAY_ROOT='
        - log: |
            CMake Error at cmake/parts.cmake:31 (message):
              Include directory '/w/parts/heat' is not a directory.
          says: 'correct that path'
      no_match:
        - |
          CMake Error at CMakeLists.txt:7 (define_property):
            define_property given invalid scope KILN.

  - id: cmake/stopped-after-failed-search
    match: '(?i)\(message\): .'
    in: cmake
    rank: wrapper
    refines: cmake/project-error
    confidence: medium
    when:
      before: '-- (?:Could not find|Unable to find|Cannot find) (?!the |a |an )(?<name>[\w+.-]*[\w+]).*\s*\z'
    title: the project stopped right after it failed to find {name}
    explanation: >-
      Its message does not name a dependency, but the status line just above it reports a search that failed.
    fixes:
      - description: 'install {name}: [[{name|packages:cmake}||{name|packages:pkgconfig}||{name|packages:command}]]'
        command: '[[{name|install:cmake}||{name|install:pkgconfig}||{name|install:command}]]'
      - description: >-
          install {name} with its development package, or add its prefix to -DCMAKE_PREFIX_PATH, then delete
          CMakeCache.txt
      - description: if the message is about something else, do what it asks
    examples:
      match:
        - log: |
            -- Could not find OpenCV
            CMake Error at CMakeLists.txt:12 (message):
              Giving up.
          says: 'libopencv-dev'
      no_match:
        - |
          CMake Error at CMakeLists.txt:27 (message):
            Choose a firing mode.

  - id: cmake/command-failed
    match: 'CMake Error at \S.*? \((?<name>\w+)\): (?<text>.+?)(?: Call Stack \(most recent call first\).*)?$'
    in: cmake
    rank: wrapper
    known: false
    confidence: low
    unless:
      text: 'Problem configuring file'
    title: 'the call of {name} failed: {text|short}'
    explanation: CMake rejected this call. Arguments that come from empty variables are the commonest reason.
    fixes:
      - description: >-
          upgrade CMake, which may be too old for a keyword of this call; else correct the arguments of
          {name}()
        when:
          text: '(?i)incorrect arguments to \w+ subcommand|does not recognize sub-command|given unknown argument|unknown (?:argument|keyword|mode)|unrecognized (?:argument|keyword)'
          name: '^(?:file|string|list|math|install|export|cmake_\w+|execute_process|add_custom_\w+|find_\w+)$'
      - description: see the call with its variables expanded, and compare it with the documentation of {name}
        command: cmake --trace-expand -S . -B {build_directory|or:build}
      - description: rule out stale values by configuring a fresh build folder
      - description: if the project builds elsewhere, try the CMake release that is used there
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:7 (define_property):
            define_property given invalid scope KILN.
        - log: |
            CMake Error at CMakeLists.txt:7 (file):
              file Incorrect arguments to GENERATE subcommand.
          says: 'upgrade CMake'
