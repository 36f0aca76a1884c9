# What a Bazel target needs and does not declare: a library, a source, an input.
format: 1
repairs:
  - rules: &header_rules
      [compile/missing-header, 'compile/missing-*-header', compile/generated-header-missing,
       compile/removed-system-header, compile/posix-header-on-windows,
       compile/windows-header-elsewhere]
    for: bazel
    when:
      line: >-
        ^(?<includer>[^\s:(]+)(?::\d+:\d+|:\d+|\(\d+(?:,\d+)?\)) ?: (?:fatal )?error(?: C1083)?: (?:Cannot open include file: )?'?(?<header>[^\s:']+)'?(?: ?: No such file| file not found)
    ask: starlark/provide-header
    with: {target: '{target}', header: '{header}', includer: '{includer}'}
    answers: &header_answers
      dependency:
        title: '{user} does not depend on the library that has {header}'
        description: &add add {label} to the {attribute} of {user}, at {place}
        safety: safe
        confidence: high
      passed-on:
        title: '{user} does not depend on {label}, whose headers it includes and which brings {header}'
        description: *add
        safety: safe
        confidence: high
      public-dependency:
        title: '{user} needs {header} in its headers, but depends on {label} only privately'
        description: move {label} from the implementation_deps to the deps of {user}, at {place}
        safety: safe
        confidence: high
      platform-bound:
        title: '{user} does not depend on the library that has {header}'
        description: &add_bound >-
          add {label} to the {attribute} of {user}, at {place}; it is for some platforms only, so
          {user} then is too
        confidence: high
      hidden:
        title: '{user} does not depend on {label}, which has {header} and is not visible to it'
        description: &add_and_grant >-
          add {label} to the {attribute} of {user}, at {place}, and {grant} to the visibility of
          {label}
        confidence: high
      hidden-elsewhere:
        title: '{header} belongs to {label}, which is not visible to {user}'
        explanation: &not_ours The visibility is set in a file that is not the workspace's to edit.
        description: use a public library in place of {label}, or have its owner add {grant} to its visibility
      tied:
        title: '{user} depends on none of the libraries that have {header}'
        explanation: &tied Nothing in the workspace tells which of them is meant.
        description: &pick add one of {candidates} to the {attribute} of {user}, at {place}
        confidence: high
      testonly:
        title: '{user} includes {header} from {label}, which is testonly'
        explanation: &testonly Only tests and testonly targets may depend on a testonly library.
        description: >-
          stop including {header}, or move what is needed out of {label}; if only tests use {user},
          mark it testonly, at {place}, and add {label} to its deps
        confidence: high
      cycle:
        title: '{user} includes {header} from {label}, but depending on that would make a cycle'
        details: &cycle 'the other direction: {cycle}'
        description: >-
          stop including {header}, or move what {user} needs from {label} into a library that both
          can depend on
        confidence: high
      conditional:
        title: '{user} depends on {label}, which has {header}, only in a branch of select()'
        description: &always >-
          move {label} out of the select() in the {attribute} of {user}, at {place}, or use it only
          under the same condition
        confidence: high
      by-hand:
        title: '{user} does not depend on the library that has {header}'
        explanation: &by_hand >-
          Its {attribute} come from a macro that takes no argument for them, or from a vendored or
          generated file.
        description: &add_by_hand >-
          add {label} to the {attribute} of {user}, at {place}, or in the macro or the project that
          they come from
        confidence: high
      unlisted:
        title: '{header} is in the workspace, but not among the files of {holder}'
        description: add {item} to the {attribute} of {holder}, at {place}[[, and {source} to its srcs]]
        safety: safe
        confidence: high
      stale-glob: &stale_glob
        title: the glob {old} matches nothing, and no target has {path}
        description: write {new} in place of {old}, at {place}
        safety: safe
        confidence: high
      unlisted-by-hand:
        title: '{header} is not among the files of {holder}'
        description: add {item} to the {attribute} of {holder}, at {place}, and make sure that {user} may use it
      grouped:
        title: '{header} is in the filegroup {item}, which does not reach {user}'
        description: add {item} to the {attribute} of {user}, at {place}, or to a filegroup that it takes
      generated:
        title: '{header} is generated, but is no input of {holder}'
        description: add {item} to the {attribute} of {holder}, at {place}
        safety: safe
        confidence: high
      ownerless:
        title: '{path} is in the workspace, but no target lists it'
        description: add {path} to the hdrs of a library in its package, and have {user} depend on that
        confidence: high
      private:
        title: '{header} is private to {holder}, which has it in its srcs'
        description: >-
          stop including {header}; or move it to the hdrs of {holder}, at {place}, and have {user}
          depend on that
        confidence: high
      include-folder:
        title: '{holder} offers {header} only as {path}'
        description: add {item} to the includes of {holder}, at {place}, or include it as {path}
      short-spelling:
        title: '{holder} offers {header} only as {path}'
        description: include it as {path}
        confidence: high
      other-spelling:
        title: '{holder} offers {header} only as {path}'
        description: include it as {path}, and depend on {holder}
        keep_fixes: true
      misspelt:
        title: there is no {header}; the nearest header is {path}
        description: include {path} instead
        confidence: high
      precedent:
        title: '{user} does not depend on {item}, as the others that include {header} do'
        description: add {item} to the {attribute} of {user}, at {place}; Bazel has yet to fetch it

  - rules: action/layering-violation
    when:
      line: "^(?<includer>[^\\s:]+):\\d+:\\d+: .*depend on a module exporting '(?<header>[^']+)'"
    ask: starlark/provide-header-directly
    with: {target: '{target}', header: '{header}', includer: '{includer}'}
    answers: *header_answers

  - rules: action/undeclared-header
    collect:
      paths: "^'(?<paths>[^']+)'$"
    ask: starlark/declare-header
    with: {target: '{target}', paths: '{paths}'}
    answers: *header_answers

  # Without the dependency, the compiler takes the system's header of the same name.
  - rules: [compile/undeclared-name, compile/implicit-function-declaration, compile/no-such-member]
    for: bazel
    when:
      line: '^(?<includer>[^\s:(]+):\d+:\d+: error: [^'']*''(?:\w*::)*(?<name>\w+)'''
    ask: starlark/provide-shadowed-header
    with: {target: '{target}', includer: '{includer}', name: '{name}'}
    answers: *header_answers

  - rules: 'link/*'
    for: bazel
    collect:
      symbols:
        - "undefined reference to (?:symbol )?['`](?<symbols>.+?)(?:@@?[\\w.]+)?'"
        - 'error: undefined (?:symbol|reference)(?: due to \S+)?: (?<symbols>.+)'
        - 'undefined reference to (?<symbols>[A-Za-z_].*?) \[--no-allow-shlib-undefined\]'
        - '^"_?(?<symbols>[^"]+)", referenced from:'
      objects:
        - '(?<objects>(?:bazel-out|_solib_)[^\s:()]*\.(?:o|a|lo|so))\b'
        - ' in archive (?<objects>\S+)'
        - ' in (?<objects>lib[^\s(\[]+\.a)[(\[]'
    when: {symbols: '.'}
    ask: starlark/provide-symbol
    with:
      target: '{target}'
      symbols: '{symbols}'
      objects: '{objects}'
      library: lookup:symbols:symbol:library
    answers:
      dependency:
        title: &unlinked '{user} does not depend on the library that defines {symbol|short}'
        description: add {label} to the {attribute} of {user}, at {place}[[; the other symbols need {others}]]
        safety: safe
        confidence: high
      misspelt:
        title: nothing defines {symbol|short}; the nearest function is {new}, in {path}
        description: call {new} in place of {symbol|short}
        confidence: high
      stand-in:
        title: '{symbol|short} is defined only in {label}, which by its name is no real implementation'
        description: >-
          define {symbol|short}; or, if {label} will do, add it to the {attribute} of {user}, at {place}
      platform-bound: {title: *unlinked, description: *add_bound, confidence: high}
      hidden:
        title: '{user} does not depend on {label}, which defines {symbol|short} and is not visible to it'
        description: *add_and_grant
        confidence: high
      hidden-elsewhere:
        title: '{symbol|short} is defined in {label}, which is not visible to {user}'
        explanation: *not_ours
        description: use a public library in place of {label}, or have its owner add {grant} to its visibility
      tied:
        title: '{user} links none of the libraries that define {symbol|short}'
        explanation: *tied
        description: *pick
        confidence: high
      testonly:
        title: '{symbol|short} is defined only in {label}, which is testonly'
        explanation: *testonly
        description: define {symbol|short} in a library that {user} may link, or stop using it there
        confidence: high
      cycle:
        title: '{symbol|short} is defined in {label}, but for {user} to depend on that would make a cycle'
        details: *cycle
        description: move {symbol|short} out of {label}, into a library that both it and {user} can depend on
        confidence: high
      conditional:
        title: '{user} depends on {label}, which defines {symbol|short}, only in a branch of select()'
        description: *always
        confidence: high
      by-hand: {title: *unlinked, explanation: *by_hand, description: *add_by_hand, confidence: high}
      unlisted:
        title: &uncompiled '{symbol|short} is defined in {item}, which {user} does not compile'
        description: add {item} to the {attribute} of {user}, at {place}[[; the other symbols need {others}]]
        safety: safe
        confidence: high
      excluded:
        title: '{symbol|short} is defined in {item}, which a glob excludes'
        description: &add_item add {item} to the {attribute} of {user}, at {place}
      unlisted-by-hand: {title: *uncompiled, description: *add_item}
      stale-glob: *stale_glob
      for-branch:
        title: *uncompiled
        description: add {item} to the {attribute} of {user} under {branch}, at {place}
        safety: safe
        confidence: high
      several-sources:
        title: '{symbol|short} is defined in several places, of which none is linked'
        explanation: *tied
        description: have {user}, at {place}, compile or depend on one of {candidates}
        confidence: high
      linked-already:
        title: '{symbol|short} is undefined, though {user} links {item}'
        description: build again if the log is older than {place}; otherwise check that the library behind {item} is a version that has the symbol
      system-library:
        title: '{user} uses {symbol|short}, but does not link {item}'
        description: add {item} to the {attribute} of {user}, at {place}[[; the other symbols need {others}]]
        safety: safe
        confidence: high

  - rules: analysis/location-not-declared
    when:
      line: "rule (?<user>[@/]\\S+): label '(?<label>[^']+)'"
    ask: starlark/declare-location
    with: {target: '{user}', label: '{label}'}
    answers:
      input: {description: *add_item, safety: safe, confidence: high}
      hidden:
        description: &add_and_open add {item} to the {attribute} of {user}, at {place}, and make it visible there
        confidence: high
      misspelt:
        title: $(location) names {label}, which does not exist
        description: write {new} in its place, at {place}
        safety: safe
        confidence: high

  - rules: ['python/*', 'test/*']
    for: bazel
    when:
      record: >-
        File "(?<importer>[^"]+)", line \d+, in \S+\n(?<statement>(?:from|import) .*)\n(?:[\^~]+\n)?(?:ModuleNotFoundError: No module named|ImportError: cannot import name '(?<name>\w+)' from) '(?<module>[\w.]+)'
    ask: starlark/provide-module
    with:
      target: '{target}'
      module: '{module}'
      name: '{name}'
      importer: '{importer}'
      statement: '{statement}'
    answers:
      dependency:
        title: &unimported '{user} does not depend on {label}, which it imports'
        description: *add
        safety: safe
        confidence: high
      hidden: {title: *unimported, description: *add_and_grant, confidence: high}
      by-hand: {title: *unimported, explanation: *by_hand, description: *add_by_hand, confidence: high}
      tied: {explanation: *tied, description: *pick, confidence: high}
      testonly:
        title: '{user} imports {module} from {label}, which is testonly'
        explanation: *testonly
        description: stop importing {module} in {user}, or move what is needed out of {label}
        confidence: high
      cycle:
        title: '{user} imports {module} from {label}, but depending on that would make a cycle'
        details: *cycle
        description: move what {user} needs from {label} into a library that both can depend on
        confidence: high
      misspelt:
        title: there is no module {module}; the nearest in the workspace is {item}
        description: import {item} instead
        confidence: high
      input:
        title: '{item} is imported, but no target lists it'
        description: *add_item
        safety: safe
        confidence: high

  - rules: [analysis/invalid-attribute, 'starlark/*']
    when:
      record: "default '[^']+' does not appear in srcs|as specified by 'main' attribute"
    ask: starlark/declare-main
    with: {target: '{target}'}
    answers:
      main:
        title: &no_main the main file of {user} is not among its srcs
        description: make {item} the main of {user}, at {place}
        safety: safe
        confidence: high
      input:
        title: *no_main
        description: *add_item
        safety: safe
        confidence: high

  - rules: [analysis/invalid-attribute, 'package/*', 'starlark/*']
    when:
      record: "exactly one file in 'srcs'|srcs attribute of sh_|mandatory attribute 'srcs'"
      line: '(?<user>//[^\s:]*:[^\s:]+):|\z'
    ask: starlark/declare-script
    with: {target: '[[{user}||{target}]]'}
    answers:
      input:
        title: '{user} has no script in its srcs'
        description: *add_item
        safety: safe
        confidence: high

  - rules: analysis/select-no-match
    when:
      line: 'attribute "(?<attribute>\w+)"'
    ask: starlark/add-default-branch
    with: {target: '{target}', attribute: '{attribute}'}
    answers:
      default:
        description: >-
          add a "//conditions:default" branch [[with {item}, which nothing lists,||that is empty]] to
          the select() in the {attribute} of {user}, at {place}
        keep_fixes: true

  - rules: ['test/*', 'action/*', 'command/*', 'host/*', 'python/*', 'crash/*', 'sandbox/*',
            'unknown/*']
    for: bazel
    collect:
      paths:
        - "(?<paths>[^\\s:'\"`]+)['\"`]?: (?:Cannot (?:stat|open): |open: )?[Nn]o such file"
        - "No such file or directory: ['\"](?<paths>[^'\"]+)"
        - '(?<paths>\S+) \(No such file or directory\)'
        - "(?i)(?:can(?:not|'t)|could(?: not|n't)|failed to|unable to) (?:open|read|find|load|stat|access)(?: file)?:? ['\"`]?(?<paths>[^\\s:'\"`]*\\w)"
        - "(?<paths>[^\\s:'\"`]+)['\"`]?:? (?:not found|does not exist|is missing)"
    when: {paths: '.', target: '.'}
    ask: starlark/declare-input
    with: {target: '{target}', paths: '{paths}'}
    answers:
      input:
        title: &undeclared '{user} uses {path}, which it does not declare'
        description: *add_item
        safety: safe
        confidence: high
      hidden: {title: *undeclared, description: *add_and_open, confidence: high}

  - rules: 'test/*'
    for: bazel
    collect:
      paths: '(?<![\w/.-])(?<paths>\w[\w.+-]*/[\w/.+-]*\.(?!(?:cc?|cpp|cxx|hh?|hpp|inc|py|sh|bzl|go|rs|java)\b)\w+)(?![\w/.:])'
    when: {paths: '.', target: '.'}
    ask: starlark/declare-input
    with: {target: '{target}', paths: '{paths}'}
    answers:
      input:
        title: '{user} fails, and speaks of {path}, which it does not declare'
        description: *add_item
        safety: safe
        keep_fixes: true

  - rules: ['test/*', 'crash/*', 'unknown/*']
    for: bazel
    when: {target: '.'}
    unless: {line: 'TIMEOUT|[Tt]imed out'}
    ask: starlark/declare-named-input
    with: {target: '{target}'}
    answers:
      input:
        title: '{user} fails, and its source names {path}, which it does not declare'
        description: *add_item
        safety: safe
        keep_fixes: true
