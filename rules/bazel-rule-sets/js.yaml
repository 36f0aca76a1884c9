# JavaScript and TypeScript, with rules_js, rules_ts and rules_nodejs.
format: 1
rules:
  - id: npm/lockfile-out-of-date
    match:
      - '(?:ERR_PNPM_OUTDATED_LOCKFILE|pnpm-lock\.yaml file updated\. Please run your build again|Your lockfile needs to be updated, but yarn was run with)'
      - 'can only install packages when your package\.json and package-lock\.json'
      - 'is out of date\. `[^`]+` may require an update'
    title: the JavaScript lock file does not match package.json
    explanation: >-
      Dependencies were changed without updating the lock file, which the build may not do by
      itself.
    fixes:
      - description: >-
          Bazel has just updated the lock file: run the same command again, and commit the file
        when:
          line: 'file updated'
      - description: >-
          have rules_js update it with `bazel run @npm//:sync`, and commit the changed files
        when:
          line: 'may require an update'
      - description: >-
          update the lock file (pnpm install --lockfile-only, yarn install or npm install), commit
          it, and build again
    examples:
      match:
        - 'ERR_PNPM_OUTDATED_LOCKFILE Cannot install with "frozen-lockfile" because pnpm-lock.yaml is not up to date with package.json'
        - log: |
            ERROR: An error occurred during the fetch of repository 'npm':
            Error in fail: ERROR: `.aspect/rules/cache` is out of date. `pnpm-lock.yaml` may require an update. To update run,
          says: ':sync'

  - id: npm/install-failed
    match:
      - '(?<installer>yarn_install|npm_install) failed'
      - '(?:''pnpm (?:install|import)[^'']*'' exited with status|The engine "node" is incompatible with this module)'
    rank: generic
    confidence: medium
    title: installing the JavaScript packages failed
    explanation: >-
      The repository rule runs the package manager with the Node version that the workspace
      declares. Its own output follows.
    fixes:
      - description: >-
          run the same install by hand, and correct package.json or regenerate the lock file
      - description: >-
          declare the Node and yarn or pnpm versions that the packages and the lock file need
          (node_version, yarn_version), or upgrade the rule set
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'npm':
             yarn_install failed: yarn install v1.13.0

  - id: npm/package-not-linked
    match: 'no such target ''@*//[^'':]*:node_modules/(?<name>[^'']+)'''
    refines: package/no-such-target
    follows: [npm/*, starlark/*]
    title: the npm package {name} is not linked here
    explanation: >-
      rules_js makes a node_modules target for each direct dependency in pnpm-lock.yaml, in the
      package of its package.json.
    fixes:
      - description: add {name} to package.json and update the lock file
        command: pnpm install --lockfile-only
        guess: true
      - description: >-
          call npm_link_all_packages() in the BUILD file beside that package.json, and use that
          package in the label
    examples:
      match:
        - 'ERROR: /src/shop/web/BUILD:3:11: no such target ''//:node_modules/left-pad'': target ''node_modules/left-pad'' not declared in package '''' and referenced by ''//web:app'''
      no_match:
        - 'ERROR: /src/shop/app/BUILD:1:10: no such target ''//lib:prive'': target ''prive'' not declared in package ''lib'' defined by /src/shop/lib/BUILD (did you mean priv?) and referenced by ''//app:x'''

  - id: npm/module-not-found
    match:
      - '(?:Error: |error TS2307: |\[ERR_MODULE_NOT_FOUND\]: )Cannot find (?:module|package) ''(?<name>[^'']+)'''
      - '(?:\[ERROR\] Could not resolve|Module not found: Error: Can''t resolve|Rollup failed to resolve import) [''"](?<name>[^''"]+)[''"]'
      - '^Cannot find module ''(?<name>[^'']+)'' from '''
    in: [action, test]
    when:
      build: 'bazel'
    title: the JavaScript module '{name|short}' is not among the action's inputs
    explanation: Node and TypeScript see only the files and packages that the target declares.
    fixes:
      - description: >-
          add the target of {name|short} (//:node_modules/NAME, and its @types package) to deps or data,
          or the file to srcs
      - description: >-
          if a third-party package imports it without declaring it, add it under
          pnpm.packageExtensions or public_hoist_packages
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:1:11: Transpiling TypeScript failed: (Exit 2): tsc failed: error executing command
          app.ts(1,20): error TS2307: Cannot find module 'left-pad' or its corresponding type declarations.
        - |
          ERROR: /src/shop/BUILD:3:8: Bundling app.js failed: (Exit 1): error executing command
          X [ERROR] Could not resolve "left-pad"

  - id: npm/typescript-error
    match: 'error (?<code>TS\d{4,5}): (?<message>.+)'
    in: failure
    unless:
      kind: test
    rank: generic
    confidence: medium
    known: false
    title: '{code}: {message|short}'
    explanation: The TypeScript compiler rejected the code or its configuration.
    fixes:
      - description: >-
          correct the code; if a name or type is unknown, add its package and its @types package to
          deps, or the file to srcs
      - description: >-
          check that tsconfig.json agrees with the attributes of ts_project, and that the TypeScript
          version fits the typings
    examples:
      match:
        - |
          ERROR: /ws/BUILD:1:1: Transpiling TypeScript project //:a failed: (Exit 2): tsc failed: error executing command
          app/main.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.
        - 'app/main.ts(3,7): error TS2322: Type ''string'' is not assignable to type ''number''.'

  - id: npm/bindir-not-set
    match: 'BAZEL_BINDIR must be set in environment'
    title: a js_binary runs as a tool without BAZEL_BINDIR
    explanation: >-
      rules_js runs its programs from the output tree, and needs to be told where that is.
    fixes:
      - description: >-
          run it with js_run_binary, or set BAZEL_BINDIR=$(BINDIR) in the genrule (ctx.bin_dir.path
          in a rule)
    examples:
      match:
        - 'FATAL: aspect_rules_js[js_binary]: BAZEL_BINDIR must be set in environment to the makevar $(BINDIR) in js_binary build actions'

  - id: npm/source-in-other-package
    match: 'Expected to find source file (?<file>\S+) in ''[^'']*'', but instead it is in ''(?<package>[^'']*)'''
    title: '{file} belongs to another package'
    explanation: rules_js copies sources to the output tree, which only their own package can do.
    fixes:
      - description: wrap the file in a js_library or copy_to_bin in '{package}', and depend on that
    examples:
      match:
        - 'Expected to find source file data.json in ''//web'', but instead it is in ''//shared''.'

  - id: npm/lifecycle-scripts-unconfigured
    match: 'pnpm ''(?:allowBuilds|onlyBuiltDependencies)''.* configuration required'
    title: rules_js must be told which packages may run install scripts
    explanation: Since pnpm 9 the lock file no longer says which packages need building.
    fixes:
      - description: >-
          list them, or none, under pnpm.onlyBuiltDependencies in the root package.json (allowBuilds
          from pnpm 10.26 on)
    examples:
      match:
        - 'ERROR: pnpm ''onlyBuiltDependencies'' configuration required.'

  - id: npm/lockfile-format-unsupported
    match:
      - 'npm_translate_lock (?:currently supports a maximum lock_version of|requires lock_version at least) (?<limit>[\d.]*\d), but found (?<found>[\d.]*\d)'
      - 'ERR_PNPM_LOCKFILE_BREAKING_CHANGE'
    title: the format [[{found} ]]of pnpm-lock.yaml is not supported here
    explanation: >-
      Each pnpm release writes its own lock file format, and rules_js reads only a range of them.
    fixes:
      - description: upgrade rules_js to a release that reads this format
        when:
          line: 'maximum'
        for: bazel
      - description: >-
          write the lock file again with the pnpm version that the build uses: npx pnpm@VERSION
          install --lockfile-only
    examples:
      match:
        - log: |
            ERROR: An error occurred during the fetch of repository 'npm':
            Error in fail: npm_translate_lock currently supports a maximum lock_version of 6.1, but found 9.0. Please file an issue on rules_js
          says: 'upgrade rules_js'
        - |
          ERROR: An error occurred during the fetch of repository 'npm':
          Error in fail: npm_translate_lock requires lock_version at least 9.0, but found 5.4.

  - id: npm/package-repository-missing
    match: 'Repository ''@*(?<repo>(?:aspect_rules_js[~+]\S*[~+])?npm__[^'']+)'' is not defined'
    refines: repository/not-defined
    confidence: medium
    follows: npm/*
    title: rules_js has not declared the repository of an npm package
    explanation: >-
      The repositories of the packages come from pnpm-lock.yaml. They lag behind when the same
      command rewrites that file.
    fixes:
      - description: >-
          run the command again; if it still fails, update the lock file with `pnpm install
          --lockfile-only`
      - description: in WORKSPACE, load npm_repositories from @npm//:repositories.bzl and call it
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:3:8: error loading package '''': The repository ''@npm__left-pad__1.3.0__links'' could not be resolved: Repository ''@npm__left-pad__1.3.0__links'' is not defined.'
      no_match:
        - 'ERROR: /src/shop/BUILD:3:8: Repository ''@@bazel_features_globals'' is not defined.'

  - id: npm/node-modules-not-ignored
    match:
      - 'pnpm install will create nested node_modules, but not all of them are ignored'
    title: .bazelignore does not list every node_modules directory
    explanation: Bazel would take what pnpm installs in the source tree for source files.
    fixes:
      - description: >-
          add the node_modules directory of each pnpm workspace package to .bazelignore, one on each
          line
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'npm':
          Error in fail: pnpm install will create nested node_modules, but not all of them are ignored by Bazel.

  - id: npm/input-not-declared
    match:
      - 'Undeclared \.npmrc file `(?<file>[^`]+)`'
      - 'Implicitly using (?:pnpm-workspace\.yaml|package\.json|\.npmrc) file `(?<file>[^`]+)`'
    unless:
      line: 'WARNING'
    title: npm_translate_lock is not told about {file}
    explanation: >-
      The repository rule must know every file that pnpm reads, to run again when one changes.
    fixes:
      - description: set npmrc = "//:.npmrc" on npm_translate_lock
        when:
          line: '\.npmrc'
      - description: add {file} to the data attribute of npm_translate_lock
        unless:
          line: '\.npmrc'
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'npm':
          Error in fail: ERROR: Undeclared .npmrc file `//:.npmrc`.

  - id: npm/transpiler-not-chosen
    match: 'You must select a transpiler for ts_project rules'
    title: ts_project has no transpiler
    explanation: rules_ts 2 makes each project choose the tool that writes its JavaScript.
    fixes:
      - description: >-
          set transpiler = "tsc" on the ts_project, or name another transpiler such as swc
      - description: use tsc wherever none is named
        bazelrc:
          - add: build --@aspect_rules_ts//ts:default_to_tsc_transpiler=true
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: in ts_project rule //:app:
          Traceback (most recent call last):
          Error in fail: You must select a transpiler for ts_project rules, which produces the .js outputs.

  - id: npm/library-check-not-chosen
    match: 'Required Typecheck Performance Selection'
    title: rules_ts needs a choice about skipLibCheck
    explanation: >-
      Checking the typings of dependencies in every target is slow, so rules_ts has no default.
    fixes:
      - description: follow tsconfig.json; `always` in its place is faster and checks less
        bazelrc:
          - add: build --@aspect_rules_ts//ts:skipLibCheck=honor_tsconfig
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: in options rule //:app:
          Traceback (most recent call last):
          Error in fail: ######## Required Typecheck Performance Selection ########

  - id: npm/tsconfig-mismatch
    match: 'ts_project rule \S+ was configured with attributes that don''t match the tsconfig'
    title: the attributes of ts_project differ from tsconfig.json
    explanation: >-
      Bazel predicts the outputs from the attributes, so they must repeat the compiler options.
    fixes:
      - description: >-
          set the attributes that the log lists (declaration, source_map, composite and so on) as
          tsconfig.json has them; the buildozer command in the log does so
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Transpiling TypeScript project //:app failed: (Exit 1): error executing command
          ERROR: ts_project rule //:app was configured with attributes that don't match the tsconfig

  - id: npm/typescript-version-unknown
    match: 'typescript version (?<version>\S+) is not mirrored in rules_ts'
    title: rules_ts has no checksum for TypeScript {version}
    explanation: It knows the exact versions that were published before its own release.
    fixes:
      - description: name an exact TypeScript version, without ^ or ~
      - description: >-
          upgrade rules_ts, or set ts_integrity to what `npm view typescript@VERSION dist.integrity`
          prints
    examples:
      match:
        - |
          ERROR: An error occurred during the fetch of repository 'dep':
          Error in fail: typescript version ^5.4.2 is not mirrored in rules_ts, is this a real version?

  - id: npm/typings-not-found
    match:
      - 'error TS(?:2688: Cannot find type definition file for|7016: Could not find a declaration file for module) ''(?<name>[^'']+)'''
      - 'error TS25(?:80|82|91|93): .*`npm i (?:--save-dev )?@types/(?<name>[\w-]+)'
    in: failure
    unless:
      kind: test
    title: TypeScript finds no typings for {name}
    explanation: >-
      The compiler sees only the @types packages that are installed and, under Bazel, declared.
    fixes:
      - description: >-
          add the @types package of {name} to package.json and, under Bazel, to deps
          (//:node_modules/@types/NAME)
        guess: true
      - description: for a library of your own, set declaration = True on its ts_project
        for: bazel
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Transpiling TypeScript project //:app failed: (Exit 1): error executing command
          error TS2688: Cannot find type definition file for 'node'.

  - id: npm/typescript-inputs-wrong
    match:
      - 'error (?<code>TS(?:6059|18003|5083|6053|6307|5033|5055)): (?<message>.+)'
    in: action
    when:
      build: 'bazel'
    confidence: medium
    title: 'tsc and Bazel disagree on the files of the project: {message|short}'
    explanation: >-
      tsc takes its files from tsconfig.json, but Bazel gives it only those that the target
      declares.
    fixes:
      - description: wrap tsconfig.json in a ts_config whose deps hold the file that it extends
        when:
          code: '5083'
      - description: >-
          let only one target compile each .ts file, and depend on that target in place of its
          sources; without a sandbox, narrow `include` or `files` in tsconfig.json
        when:
          code: '5033|5055'
      - description: >-
          make srcs and root_dir of the target agree with `include` and rootDir in tsconfig.json;
          args = ["--explainFiles"] shows why each file is read
    examples:
      match:
        - log: |
            ERROR: /src/shop/BUILD:3:8: Transpiling TypeScript project //:app failed: (Exit 1): error executing command
            error TS5083: Cannot read file '/out/bin/tsconfig.base.json'.
          says: 'ts_config'
        - |
          ERROR: /src/shop/BUILD:3:8: Transpiling TypeScript project //:app failed: (Exit 1): error executing command
          error TS6059: File 'spec/a.ts' is not under 'rootDir' 'src'.

  - id: npm/module-system-mismatch
    match:
      - 'Error \[ERR_REQUIRE_ESM\]'
      - 'SyntaxError: Cannot use import statement outside a module'
      - 'ReferenceError: (?:exports|require|module) is not defined in ES module scope'
    in: [action, test]
    confidence: medium
    title: Node mixes up ES modules and CommonJS
    explanation: >-
      Node takes the kind of a .js file from "type" in the nearest package.json that it can see.
    fixes:
      - description: load the package with import(), or use Node 22.12 or later
        when:
          line: 'REQUIRE_ESM'
      - description: add package.json to the data of the target, so that Node sees its "type"
        for: bazel
      - description: >-
          make "type" in package.json agree with "module" in tsconfig.json, or name the file .mjs or
          .cjs
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Action app.out failed: (Exit 1): error executing command
          SyntaxError: Cannot use import statement outside a module

  - id: npm/legacy-hash-refused
    match:
      - '0308010C:digital envelope routines::unsupported'
      - 'ERR_OSSL_EVP_UNSUPPORTED'
    title: a JavaScript tool uses a hash that this Node refuses
    explanation: Node 17 moved to OpenSSL 3, which turns off the MD4 that webpack 4 uses.
    fixes:
      - description: upgrade webpack or the tool that brings it, or build with Node 16
      - description: set NODE_OPTIONS=--openssl-legacy-provider for that step
    examples:
      match:
        - 'Error: error:0308010C:digital envelope routines::unsupported'
