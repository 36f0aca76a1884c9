# What a CMake target needs and does not declare: a library, a source, an include folder.
format: 1
tables:
  # How an imported target comes about, where that is not find_package() of its namespace. A
  # component of * is the part after the colons, and - is none.
  cmake_imports:
    - {target: 'Python::Interpreter Python2::Interpreter Python3::Interpreter', component: Interpreter}
    - {target: 'Python::Module Python2::Module Python3::Module', component: Development}
    - {target: 'Python::Python Python2::Python Python3::Python', component: Development}
    - {target: 'Python::NumPy Python2::NumPy Python3::NumPy', component: NumPy}
    - {target: 'Boost::boost Boost::headers Boost::disable_autolinking Boost::dynamic_linking', component: '-'}
    - {target: 'Boost::* Qt5::* Qt6::* KF5::* KF6::* wxWidgets::*', component: '*'}
    - {target: 'OpenGL::EGL', component: EGL}
    - {target: 'SQLite::SQLite3', package: SQLite3}
    - {target: 'CUDA::*', package: CUDAToolkit}
    - {target: 'protobuf::*', package: Protobuf}
    - {target: 'JsonCpp::JsonCpp', package: jsoncpp}
    - {target: 'Eigen3::Eigen', form: CONFIG}
  # Headers that lie in a folder of their own, and the targets that bring it. Of several, one
  # whose package the project uses counts, or else the last.
  cmake_headers:
    - {header: 'libxml/*', target: 'LibXml2::LibXml2'}
    - {header: 'Eigen/*', target: 'Eigen3::Eigen'}
    - {header: 'Python.h', target: 'Python::Module Python3::Module'}
    - {header: 'ft2build.h freetype/*', target: 'Freetype::Freetype'}
    - {header: 'SDL.h SDL_*.h', target: 'SDL2::SDL2'}
    - {header: 'libpq-fe.h', target: 'PostgreSQL::PostgreSQL'}
    - {header: 'json/json.h', target: 'JsonCpp::JsonCpp'}
    - {header: 'hdf5.h', target: 'HDF5::HDF5'}
    - {header: 'QtCore QtCore/*', target: 'Qt5::Core Qt6::Core'}
    - {header: 'QtGui QtGui/*', target: 'Qt5::Gui Qt6::Gui'}
    - {header: 'QtWidgets QtWidgets/* QApplication QMainWindow QWidget', target: 'Qt5::Widgets Qt6::Widgets'}
    - {header: 'QtNetwork QtNetwork/* QNetwork* QTcp* QUdp*', target: 'Qt5::Network Qt6::Network'}
    - {header: 'QtSql QtSql/* QSql*', target: 'Qt5::Sql Qt6::Sql'}
    - {header: 'QtTest QtTest/* QTest', target: 'Qt5::Test Qt6::Test'}
  # A source's folder, or the last word of its name, and the systems that it is for.
  cmake_platforms:
    - {word: win win32 win64 windows msvc, systems: Windows}
    - {word: mac macos osx darwin apple, systems: Darwin iOS}
    - {word: linux, systems: Linux Android}
    - {word: bsd freebsd, systems: FreeBSD OpenBSD NetBSD Darwin}
    - {word: unix posix, systems: Linux Android Darwin iOS FreeBSD OpenBSD NetBSD}
  # What comes with the C library or the compiler, and is linked by its bare name; with the test for
  # the systems that have it.
  cmake_system_libraries:
    - {library: m dl util pthread resolv, condition: UNIX, expression: '$<NOT:$<PLATFORM_ID:Windows>>'}
    - {library: rt, condition: UNIX AND NOT APPLE, expression: '$<PLATFORM_ID:Linux>'}
    - {library: atomic crypt anl nsl socket stdc++ stdc++fs c++ c++abi c++fs gcc gcc_s gcov gomp gfortran
                quadmath ws2_32 winmm iphlpapi bcrypt}
  cmake_private_headers:
    - {name: '*priv *private *internal *_impl *-impl *_p private_* internal_*'}
  cmake_mains:
    - {library: 'GTest::gtest', main: 'GTest::gtest_main'}
    - {library: 'GTest::gmock', main: 'GTest::gmock_main'}
    - {library: gtest, main: gtest_main}
    - {library: 'Catch2::Catch2', main: 'Catch2::Catch2WithMain'}
    - {library: 'benchmark::benchmark', main: 'benchmark::benchmark_main'}
  # What the compiler itself provides, where a final _ stands for _C or _CXX; and the `library` of
  # symbols that look like those of another.
  cmake_symbols:
    - {symbol: 'pthread_* sem_init sem_wait sem_post thrd_*', target: 'Threads::Threads'}
    - {symbol: 'omp_* GOMP_* __kmpc_*', target: 'OpenMP::OpenMP_'}
    - {symbol: 'testing::Mock::* testing::InitGoogleMock* testing::Expectation* testing::Cardinality*
                testing::Exactly* testing::AtLeast* testing::AtMost* testing::AnyNumber* testing::InSequence*
                testing::internal::ExpectationBase* testing::internal::UntypedFunctionMocker*
                testing::internal::GetFailureReporter* testing::internal::g_gmock* testing::internal::Log*
                testing::internal::ReportUninterestingCall* testing::internal::IllegalDoDefault*',
       target: 'GTest::gmock', library: gmock}
repairs:
  - rules: [compile/missing-header, 'compile/missing-*-header', compile/generated-header-missing,
            compile/angled-include, compile/windows-header-elsewhere]
    for: cmake
    when:
      line: >-
        ^(?<includer>[^:(]+)(?::\d+:\d+|:\d+|\(\d+(?:,\d+)?\)) ?: (?:fatal )?error(?: C1083)?: (?:Cannot open include file: )?'?(?<header>[^\s:']+)'?(?: ?: No such file| file not found)
    ask: cmake/provide-header
    with: {target: '{cmake_target}', header: '{header}', includer: '{includer}'}
    answers:
      link:
        title: &unlinked '{user} does not link the library that has {needed}'
        description: &link link {item} to {user}[[ as {scope}]], at {place}
        safety: safe
        confidence: high
      public:
        title: '{user} needs {needed} from {item}, but links that only as {old}'
        description: &widen link {item} to {user} as PUBLIC instead, at {place}
        safety: safe
        confidence: high
      relink: &relink
        title: '{user} links {old}, which is neither a target nor a library'
        description: link {item} in place of {old}, at {place}
        safety: safe
        confidence: high
      conditional:
        title: '{user} links {item}, which has {needed}, only under a condition'
        description: &always link {item} to {user} in every build, at {place}, or use it only under the same condition
      cycle:
        title: '{user} includes {needed} from {item}, but linking that would make a cycle'
        details: &cycle 'linked already: {names}'
        description: >-
          stop including {needed}, or move what {user} needs from {item} into a library that both can
          link
        confidence: high
      tied:
        title: '{user} links none of the libraries that have {needed}'
        description: &pick link the one that is meant of {names} to {user}, at {place}
        confidence: high
      for-tests: &for-tests
        title: '{user} needs {needed|short} from {names}, which is for tests'
        description: stop using {needed|short} in {user}, or move it out of {names}
        confidence: high
      by-hand:
        title: *unlinked
        description: &link-by-hand >-
          link {item} to {user}[[ as {scope}]], at {place}[[; {foreign} is vendored, fetched or generated,
          so make the change upstream or update your copy]]
        confidence: high
      package:
        title: &package '{user} uses {needed}, but does not link {item}'
        description: &find add find_package({names}), and link {item} to {user}, at {place}
        safety: safe
        confidence: high
      component:
        title: *package
        description: &part ask find_package({names}) for {old} too, and link {item} to {user}, at {place}
        safety: safe
        confidence: high
      variable: &variable
        title: nothing sets the variable {old}; {item} is meant
        description: write {item} in place of {old}, at {place}
        safety: safe
        confidence: high
      unread-variable: &unread-variable
        title: '{path} sets {old}, but the project does not include that file'
        description: include {path}, at {place}
        safety: safe
        confidence: high
      variables: &variables
        title: the project uses the variables of {item}, but does not look for that package
        description: add find_package({names}), at {place}
        safety: safe
        confidence: high
      module-variables: &module-variables
        title: the project uses the variables of {item}, but does not ask pkg-config for it
        description: add pkg_check_modules({names}), at {place}
        safety: safe
        confidence: high
      library-variable: &library-variable
        title: '{user} links the variable {item}, which nothing sets'
        description: add find_library({names}), at {place}
        safety: safe
        confidence: high
      search: &search
        title: *package
        description: add {names}, and link the result to {user}, at {place}
        safety: safe
        confidence: high
      unset: &unset
        title: '{user} links the variable {old}, which nothing sets'
        description: look for the library that has {needed|short} before {place}, so that {old} is set
        confidence: high
      subdirectory: &subdirectory
        title: '{needed} is in {path}, a folder that the project does not add'
        description: add {path} with add_subdirectory()[[, and link {item} to {user}]], at {place}
        safety: safe
        confidence: high
      switched-off: &switched-off
        title: '{needed} is in {path}, which this configuration leaves out'
        description: '[[turn it on with -D{names}, or ]]use {needed} only under the condition at {place}'
        command: '[[{configure_words} -D{names}]]'
        confidence: high
      several:
        title: 'no include folder of {user} has {needed}'
        description: add the folder of the one that is meant to the include folders of {user}, at {place}; there are {names}
      folder:
        title: &unseen '{needed} is under {path}, which is no include folder of {user}'
        description: &folder add {path} to the include folders of {user} as {scope}, at {place}
        safety: safe
        confidence: high
      found-folder:
        title: '{needed} is in a folder of {item}, which is no include folder of {user}'
        description: add the folders of {item} to the include folders of {user} as {scope}, at {place}
        safety: safe
        confidence: high
      for-folder:
        title: *unseen
        description: add {path} with include_directories(), at {place}
        safety: safe
        confidence: high
      folder-guess: {title: *unseen, description: *folder, keep_fixes: true}
      export:
        title: '{needed} is under {path}, which {user} does not pass on to its users'
        description: make {path} a {scope} include folder of {user}, at {place}
        safety: safe
        confidence: high
      private:
        title: '{user} includes {path}, a private header of {item}'
        description: stop including {needed}, or move it among the public headers of a library that {user} may link
        confidence: high
      generated:
        title: '{needed} is generated in {path}, which is no include folder of {user}'
        description: *folder
        safety: safe
        confidence: high
      order:
        title: '{user} is compiled before {item} has generated {needed}'
        description: have {user} depend on {item}, at {place}
        safety: safe
        confidence: high
      output:
        title: nothing has the build generate {needed} before {user} is compiled
        description: add {path} to the sources of {user}, at {place}
        safety: safe
        confidence: high

  - rules: 'link/*'
    for: cmake
    collect:
      symbols:
        - "undefined reference to (?:symbol )?['`](?<symbols>.+?)(?:@@?[\\w.]+)?'"
        - 'error: undefined (?:symbol|reference)(?: due to \S+)?: (?<symbols>.+)'
        - 'undefined reference to (?<symbols>[A-Za-z_].*?) \[--no-allow-shlib-undefined\]'
        - '^"_?(?<symbols>[^"]+)", referenced from:'
      library: '/lib(?<library>[\w+-]+)\.so[\d.]*: error adding symbols: DSO missing'
      objects: &objects
        - '(?<objects>[^\s:()]+\.a\([^\s()]+\)|[^\s:()]+\.(?:o|obj|so[\d.]*))(?=:)'
        - '(?:referenced by|\) in|^\S+ in) (?<objects>[^\s:()]+\.(?:o|so[\d.]*|a\([^\s()]+\)))(?: \(|$)'
    when: {symbols: .}
    ask: cmake/provide-symbol
    with: {target: '{cmake_target}', symbols: '{symbols}', objects: '{objects}', library: '{library}'}
    answers:
      link:
        title: &undefined '{user} does not link the library that defines {needed|short}'
        description: *link
        safety: safe
        confidence: high
      public:
        title: '{user} needs {needed|short} from {item}, but links that only as {old}'
        description: *widen
        safety: safe
        confidence: high
      relink: *relink
      conditional:
        title: '{user} links {item}, which defines {needed|short}, only under a condition'
        description: *always
      cycle:
        title: '{needed|short} is defined in {item}, but for {user} to link that would make a cycle'
        details: *cycle
        description: move {needed|short} out of {item}, into a library that both it and {user} can link
        confidence: high
      tied:
        title: '{user} links none of the libraries that define {needed|short}'
        description: *pick
        confidence: high
      for-tests: *for-tests
      by-hand: {title: *undefined, description: *link-by-hand, confidence: high}
      package: {title: *package, description: *find, safety: safe, confidence: high}
      component: {title: *package, description: *part, safety: safe, confidence: high}
      variable: *variable
      unread-variable: *unread-variable
      variables: *variables
      module-variables: *module-variables
      library-variable: *library-variable
      search: *search
      unset: *unset
      subdirectory: *subdirectory
      switched-off: *switched-off
      several:
        title: '{needed|short} is defined in several files, of which none is compiled for {user}'
        description: add the one that is meant of {names} to the sources of {user}, at {place}
        confidence: high
      source:
        title: &uncompiled '{needed|short} is defined in {path}, which {user} does not compile'
        description: add {path} to the sources of {user}, at {place}
        safety: safe
        confidence: high
      source-guess:
        title: '{needed|short} is defined only in {path}, far from the sources of {user}'
        description: if that definition is meant, add {path} to the sources of {user}, at {place}
      source-by-hand:
        title: *uncompiled
        description: >-
          add {path} to the sources of {user}, at {place}[[; {foreign} is vendored, fetched or generated,
          so make the change upstream or update your copy]]
        confidence: high
      source-guarded:
        title: *uncompiled
        description: 'add {path} to the sources of {user}, at {place}, in the builds where this holds: #{names}'
        confidence: high
      source-tied:
        title: '{needed|short} is defined in {path}, which no target compiles'
        description: add {path} to the sources of one of {names}
        confidence: high
      left-out:
        title: '{needed|short} is defined in {path}, which this configuration leaves out'
        description: have the condition at {place} hold, or use {needed|short} only under the same one
        confidence: high
      hidden:
        title: '{needed|short} is defined in {path}, but the shared library {item} hides what it does not export'
        description: mark the declaration of {needed|short} with the export macro of {item}, or stop using it in {user}
      glob:
        title: '{path} is newer than the list of files that a glob gave {user}'
        description: &configure run CMake again; with CONFIGURE_DEPENDS a glob would notice by itself
        command: '{configure_words}'
        confidence: high
      language:
        title: '{path} is not compiled, because the project does not enable {item}'
        description: enable the language {item}, at {place}
        safety: safe
        confidence: high

  - rules: link/needs-pic
    for: cmake
    collect:
      objects: *objects
    ask: cmake/make-relocatable
    with: {target: '{cmake_target}', objects: '{objects}'}
    answers:
      property:
        title: &fixed-address '{user} goes into the shared library {item}, but is not position-independent'
        description: set POSITION_INDEPENDENT_CODE on {user}, at {place}
        safety: safe
        confidence: high
      everywhere:
        title: *fixed-address
        description: set CMAKE_POSITION_INDEPENDENT_CODE, since {item} takes in other libraries too, at {place}
        safety: safe
        confidence: high
      turned-off:
        title: *fixed-address
        description: turn POSITION_INDEPENDENT_CODE on for {user}, at {place}, where the project turns it off
        confidence: high

  - rules: [cmake/link-target-not-found, cmake/target-not-defined, link/library-not-found,
            link/cmake-name-taken-for-library, cmake/generator-expression-invalid, cmake/command-failed]
    for: cmake
    when:
      line: >-
        (?:links to(?: target|:) |contains: |(?:for|non-existent|dependency|given|because|to|for imported) target |properties to: |find TARGET |o (?:target|TARGET) |Objects of target |Target (?=\S+ not found)|-l)["']?(?<name>[\w.+:-]*[\w+])
      record:
        - &at 'CMake Error at (?<at>.+?:\d+) \(|\z'
        - '(?i:target) "(?<linker>[\w.+-]+)" (?:links to|contains)|\z'
    ask: cmake/correct-target
    with: {target: '[[{linker}||{cmake_target}]]', name: '{name}', at: '{at}'}
    answers:
      misspelt: &misspelt
        title: '{old} is a misspelling of {item}'
        description: &write write {item} in place of {old}, at {place}
        safety: safe
        confidence: high
      renamed:
        title: there is no target {old}; the library with its headers is {item}
        description: *write
        safety: safe
        confidence: high
      guess: {description: *write, keep_fixes: true}
      alias:
        title: '{user} has no alias {item}'
        description: add the alias {item} for {user}, at {place}
        safety: safe
        confidence: high
      too-early:
        title: '{item}() names {user} before it is made'
        description: move the {item}() at {place} below {names}
        confidence: high
      package:
        title: '{user} links {item}, but the project does not look for its package there'
        description: add find_package({names}), at {place}
        safety: safe
        confidence: high
      component:
        title: '{user} links {item}, but find_package({names}) does not ask for {old}'
        description: add {old} to the components of find_package({names}), at {place}
        safety: safe
        confidence: high
      module:
        title: '{user} links {item}, but the project does not ask pkg-config for it'
        description: add pkg_check_modules({names}), at {place}
        safety: safe
        confidence: high
      unread:
        title: '{path} looks for {names}, but the project does not include that file'
        description: include {path}, at {place}
        safety: safe
        confidence: high
      imported:
        title: pkg_check_modules() makes {item} only when it is asked to
        description: add IMPORTED_TARGET, at {place}
        safety: safe
        confidence: high
      subdirectory: &unadded
        title: '{item} is made in {path}, a folder that the project does not add'
        description: add {path} with add_subdirectory(), at {place}
        safety: safe
        confidence: high
      switched-off: &left-out
        title: '{item} is made in {path}, which this configuration leaves out'
        description: '[[turn it on with -D{names}, or ]]use {item} only under the condition at {place}'
        command: '[[{configure_words} -D{names}]]'
        confidence: high
      unread-target: &unread-target
        title: '{item} is made in {path}, which the project does not include'
        description: include {path}, at {place}
        safety: safe
        confidence: high
      several: &makers
        title: '{item} is made in several folders, of which the project adds none'
        description: add the one that is meant of {names} with add_subdirectory()
        confidence: high

  - rules: [ninja/input-missing, make/input-missing, command/not-found, command/program-missing]
    for: [cmake, other]
    when:
      line: >-
        ['`](?<name>[^']+)', needed by|(?:^|: )(?<name>[\w.+-]+): (?:(?:command )?not found|No such file)
    ask: cmake/provide-prerequisite
    with: {name: '{name}'}
    answers:
      subdirectory: *unadded
      switched-off: *left-out
      several: *makers
      unread-target: *unread-target
      misspelt: *misspelt

  - rules: cmake/program-target-not-found
    when: {line: '(?<name>\w+::[\w+-]+): '}
    ask: cmake/import-program
    with: {name: '{name}'}
    answers:
      package: {description: 'add find_package({names}), at {place}', safety: safe, confidence: high}
      component:
        description: add {old} to the components of find_package({names}), at {place}
        safety: safe
        confidence: high

  - rules: cmake/link-signatures-mixed
    when: {line: 'with the target "(?<name>[^"]+)"', record: *at}
    ask: cmake/match-signature
    with: {name: '{name}', at: '{at}'}
    answers:
      keyword:
        description: write {scope} here too, as the other links of {user} have a keyword, at {place}
        safety: safe
        confidence: high
      plain:
        description: drop {scope}, as the other links of {user} have no keyword, at {place}
        safety: safe
        confidence: high
