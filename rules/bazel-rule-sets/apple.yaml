# Apple platforms: Xcode, Swift, Objective-C and bundles.
format: 1
rules:
  - id: apple/xcode-not-found
    match:
      - 'Xcode version must be specified to use an Apple CROSSTOOL'
      - '(?:xcode-select: error: tool ''\w+'' requires Xcode|Could not determine Xcode version at all)'
      - '(?:Running ''\S*xcode-locator\S* [^'']*'' failed|xcode-locator[^ ]* failed with|Unable to extract (?:Xcode|xcode) versions)'
    title: there is no usable Xcode
    explanation: >-
      Apple targets need the full Xcode, not only the command line tools. Bazel looks for it once
      and remembers the answer, even after Xcode is updated.
    fixes:
      - description: >-
          if Xcode was updated, Bazel still asks for the old version: make it look again
        command: bazel clean --expunge
        when:
          line: 'xcode-locator\S* \d'
      - description: >-
          make Bazel look for Xcode again; if that finds none, install the full Xcode and select it
          with xcode-select -s
        when:
          line: 'Xcode version must be specified'
        command: 'bazel clean --expunge'
        guess: true
      - description: install Xcode, select it and accept its licence
        command: >-
          sudo xcode-select -s /Applications/Xcode.app/Contents/Developer && sudo xcodebuild
          -license accept
        guess: true
      - description: then make Bazel look again; everything is rebuilt
        for: bazel
        command: bazel clean --expunge
      - description: >-
          for plain C++, use the command line tools alone: --repo_env=BAZEL_USE_CPP_ONLY_TOOLCHAIN=1
        for: bazel
    examples:
      match:
        - 'ERROR: /o/external/local_config_cc/BUILD:58:5: in apple_cc_toolchain rule @local_config_cc//:cc-compiler-darwin_x86_64: Xcode version must be specified to use an Apple CROSSTOOL.'

  - id: apple/xcode-version-missing
    match:
      - '--xcode_version=?(?<version>\S*) specified, but ''?\S+''? is not an available Xcode version'
      - 'xcode(?:_| )version (?<version>[\d.]+\w*),? (?:which )?is not available'
    title: Xcode {version} is not installed
    explanation: --xcode_version names an Xcode that Bazel did not find when it last looked.
    fixes:
      - description: change --xcode_version to an installed one or remove it, or install Xcode {version}
      - description: after installing or updating Xcode, make Bazel look again
        command: bazel clean --expunge
    examples:
      match:
        - 'ERROR: /o/external/local_config_xcode/BUILD:9:13: in xcode_config rule @local_config_xcode//:host_xcodes: --xcode_version=15.1 specified, but ''15.1'' is not an available Xcode version.'

  - id: apple/sdk-not-found
    match:
      - 'SDK "(?<sdk>[^"]+)" cannot be located'
      - 'unable to lookup item ''\w+'' in SDK ''(?<sdk>[^'']+)'''
      - 'SDK version \[(?<sdk>[^\]]+)\] for platform \[\w+\] is unsupported for the target version of xcode'
    title: Xcode has no SDK "{sdk}"
    explanation: >-
      The selected developer directory is the command line tools or another Xcode, or the build
      remembers an SDK version from before an update.
    fixes:
      - description: install the full Xcode with the SDK "{sdk}", and select it (or set DEVELOPER_DIR)
        command: sudo xcode-select -s /Applications/Xcode.app/Contents/Developer
      - description: >-
          make Bazel detect Xcode again, and remove any fixed --macos_sdk_version or
          --ios_sdk_version
        command: bazel clean --expunge
        for: bazel
      - description: delete CMakeCache.txt, or correct CMAKE_OSX_SYSROOT
        for: cmake
    examples:
      match:
        - 'xcrun: error: SDK "iphoneos" cannot be located'
        - |
          ERROR: /src/shop/BUILD:3:8: Compiling a.m failed: Exec failed due to IOException: xcrun failed with code 1.
          This most likely indicates that SDK version [10.11] for platform [MacOSX] is unsupported for the target version of xcode.

  - id: apple/developer-tools-missing
    match:
      - 'xcrun: error: (?:invalid active developer path|active developer path .* does not exist|missing DEVELOPER_DIR path|unable to find utility)'
      - '(?:xcode-select: (?:note|error): [Nn]o developer tools were found|xcode-select: error: unable to get active developer directory)'
    unless:
      line: '^DEBUG: '
    title: Apple's developer tools are missing
    explanation: >-
      The compilers in /usr/bin only forward to Xcode or the command line tools, which a macOS
      update often removes.
    fixes:
      - description: install the command line tools
        command: xcode-select --install
      - description: or select an installed Xcode
        command: sudo xcode-select -s /Applications/Xcode.app/Contents/Developer
    examples:
      match:
        - 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools), missing xcrun at: /Library/Developer/CommandLineTools/usr/bin/xcrun'

  - id: apple/licence-not-accepted
    match: '(?:You have not agreed to the Xcode|Agreeing to the Xcode/iOS license requires admin)'
    refines: [apple/xcode-not-found, apple/sdk-not-found]
    title: the Xcode licence has not been accepted
    explanation: Xcode's tools refuse to run until it is, after every major update.
    fixes:
      - description: read and accept it
        command: sudo xcodebuild -license
    examples:
      match:
        - 'You have not agreed to the Xcode license agreements. Please run ''sudo xcodebuild -license'' from within a Terminal window.'
      no_match:
        - 'ERROR: /o/external/local_config_cc/BUILD:58:5: in apple_cc_toolchain rule @local_config_cc//:cc-compiler-darwin_x86_64: Xcode version must be specified to use an Apple CROSSTOOL.'

  - id: apple/toolchain-without-objc
    match:
      - '(?:Compiling objc_library targets requires the Apple CC toolchain|Expected action_config for ''objc?(?:\+\+)?-[\w-]+'' to be configured)'
      - '(?:DEVELOPER_DIR|SDKROOT) (?:is )?not set\.?$'
    refines: [toolchain/invalid-configuration, env/variable-not-passed]
    title: the C++ toolchain in use is not Apple's
    explanation: >-
      Objective-C needs the Xcode toolchain, which since Bazel 7 comes from apple_support.
    fixes:
      - description: >-
          add bazel_dep(name = "apple_support", ...) to MODULE.bazel, above rules_cc; if it is there,
          install the full Xcode, select it with xcode-select, and run `bazel clean --expunge`
    examples:
      match:
        - 'Error in fail: Compiling objc_library targets requires the Apple CC toolchain which can be found here'
      no_match:
        - 'ERROR: /src/shop/BUILD:1:10: Invalid toolchain configuration: Cannot find variable named ''output_execpath''.'

  - id: apple/missing-uuid
    match: 'missing LC_UUID load command'
    title: macOS refuses a tool that was linked without a UUID
    explanation: >-
      Older Bazel and apple_support releases link their compiler wrappers with -no_uuid, which macOS
      26 does not load.
    fixes:
      - description: >-
          upgrade apple_support, and Bazel to its latest patch release, then run `bazel clean
          --expunge`
    examples:
      match:
        - 'dyld[4242]: missing LC_UUID load command in /o/external/local_config_apple_cc/wrapped_clang'

  - id: apple/arclite-removed
    match: 'libarclite_(?:macosx|iphoneos|iphonesimulator)\.a'
    in: failure
    refines: link/input-not-found
    title: this Xcode no longer has libarclite
    explanation: >-
      Xcode 14.3 dropped the library, which only deployment targets before macOS 10.11 and iOS 9
      need.
    fixes:
      - description: >-
          raise the deployment target: --macos_minimum_os, --host_macos_minimum_os or
          minimum_os_version under Bazel, CMAKE_OSX_DEPLOYMENT_TARGET under CMake
      - description: upgrade Bazel or the dependency that sets the old target
        for: bazel
    examples:
      match:
        - |
          ERROR: /ws/BUILD:1:1: Linking app failed: (Exit 1): clang failed: error executing command
          ld: file not found: /Applications/Xcode.app/usr/lib/arc/libarclite_macosx.a
      no_match:
        - '/usr/bin/ld: cannot find obj/gear.o: No such file or directory'

  - id: apple/toolchain-setup-failed
    match: '(?<helper>wrapped_clang|libtool_check_unique|xcode-locator-bin) failed to generate'
    title: Bazel could not compile its Xcode helper {helper}
    explanation: >-
      The Apple toolchain builds small helpers with xcrun when it is detected. That fails on a
      broken Xcode, and times out on a busy machine.
    fixes:
      - description: >-
          run the build again, and give the step more seconds with
          --repo_env=BAZEL_OSX_EXECUTE_TIMEOUT=600
        when:
          record: Timed out
      - description: >-
          check that `xcrun clang --version` works, select a complete Xcode with xcode-select, and
          make Bazel look again
        command: bazel clean --expunge
        guess: true
      - description: upgrade Bazel and apple_support if they are older than this Xcode
    examples:
      match:
        - |
          Error in fail: wrapped_clang failed to generate. Please file an issue with the following:
          return code 256, stderr: Timed out, stdout:

  - id: apple/swift-module-not-found
    match:
      - '\.swift:\d+:\d+: error: no such module ''(?<name>[^'']+)'''
      - 'error: missing required module ''(?<name>[^'']+)'''
    title: Swift finds no module {name}
    explanation: >-
      No dependency provides a module of that name, or it is a framework of another platform.
    fixes:
      - description: >-
          add its library to deps, with module_name = "{name}" (the default name comes from the
          label)
        guess: true
      - description: >-
          for UIKit and other iOS frameworks, build through an ios_application or ios_build_test, or
          pass an iOS --platforms
    examples:
      match:
        - 'App.swift:1:8: error: no such module ''Cart'''
        - |
          ERROR: /src/shop/BUILD:3:8: Compiling Swift module //:app failed: (Exit 1): error executing command
          <unknown>:0: error: missing required module 'CartKit'

  - id: apple/swift-version-mismatch
    match:
      - 'swift_worker: Could not copy \S+'
      - '(?:module compiled with Swift [\d.]+ cannot be imported by|this SDK is not supported by the compiler|compiled module was created by a different version of the compiler)'
    confidence: medium
    title: the Swift compiler does not fit the rules or a prebuilt module
    explanation: >-
      Swift's outputs change with each Xcode release, and binary modules load only in the compiler
      that wrote them.
    fixes:
      - description: >-
          upgrade rules_swift and rules_apple to releases made for this Xcode (in WORKSPACE declare
          rules_swift first), and run `bazel clean --expunge`
        for: bazel
      - description: >-
          rebuild the prebuilt framework with this Xcode, or select the Xcode that built it with
          xcode-select
    examples:
      match:
        - 'App.swift:1:8: error: module compiled with Swift 5.7 cannot be imported by the Swift 5.9 compiler'

  - id: apple/code-signing
    match: '(?:Unable to find an identity on the system matching|no identity found|The provisioning_profile attribute must be set for device builds|Building for device, but no provisioning_profile|errSecInternalComponent)'
    title: the app cannot be signed
    explanation: >-
      A build for a device needs a provisioning profile, and its certificate with the private key in
      an unlocked keychain.
    fixes:
      - description: >-
          set provisioning_profile, and install the matching certificate (`security find-identity -p
          codesigning` lists them); in CI unlock the keychain
        guess: true
      - description: or build for the simulator, which needs neither
    examples:
      match:
        - 'ERROR: Unable to find an identity on the system matching the ones in app.mobileprovision'

  - id: apple/deployment-target-too-low
    match:
      - 'error: .* is only available in (?<system>iOS|macOS|tvOS|watchOS|visionOS) (?<version>[\d.]*\d) or newer'
      - 'error: compiling for \w+ [\d.]+, but module ''\w+'' has a minimum deployment target of (?<system>\w+) (?<version>[\d.]*\d)'
    title: the code needs {system} {version} as its deployment target
    explanation: The compiler allows only what the oldest supported system has.
    fixes:
      - description: >-
          raise minimum_os_version of the application or test to {version}; for a library built
          alone, pass --{system|lower}_minimum_os={version}
        for: bazel
      - description: >-
          raise the deployment target to {version}, or guard the use with `if #available`
    examples:
      match:
        - log: |
            ERROR: /src/shop/BUILD:3:8: Compiling Swift module //:app failed: (Exit 1): error executing command
            Cart.swift:4:9: error: 'Task' is only available in iOS 13.0 or newer
          says: '--ios_minimum_os=13.0'

  - id: apple/component-not-installed
    match:
      - 'No simulator runtime version from '
      - 'missing (?<component>Metal) Toolchain'
      - '(?:iOS|tvOS|watchOS) [\d.]+ Platform Not Installed'
    title: Xcode lacks [[its {component} toolchain||the runtime of this platform]]
    explanation: Xcode downloads these parts separately.
    fixes:
      - description: download it
        command: xcodebuild -downloadComponent MetalToolchain
        when:
          component: '.'
      - description: download the platform, here iOS
        command: xcodebuild -downloadPlatform iOS
        unless:
          component: '.'
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: AssetCatalogCompile app failed: (Exit 1): error executing command
          error: No simulator runtime version from [21A328] available to use with iphonesimulator SDK version 22A3362

  - id: apple/bundle-key-missing
    match: 'Target "[^"]+" is missing (?<key>CFBundle\w+)'
    title: Info.plist lacks {key}
    explanation: rules_apple checks the keys that a bundle needs to be installed.
    fixes:
      - description: >-
          add {key} to a file in infoplists; for version keys, `version` may name an
          apple_bundle_version
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: CompileRootInfoPlist app failed: (Exit 1): error executing command
          ERROR: Target "//:app" is missing CFBundleVersion.

  - id: apple/profile-mismatch
    match:
      - 'In target "[^"]+"; .*did not match the (?:value in the provisioning profile|provisioning profile|id in the entitlements)'
    title: the bundle id or entitlements do not fit the provisioning profile
    explanation: A profile is made for one team, one application id and a set of capabilities.
    fixes:
      - description: >-
          set bundle_id and the entitlements to what the profile allows, or use a profile made for
          this id and team
        guess: true
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: ProcessEntitlementsFiles app failed: (Exit 1): error executing command
          ERROR: In target "//:app"; the bundle_id ("test.shop") did not match the id in the entitlements ("AB12.test.cart").

  - id: apple/bundle-path-conflict
    match: 'Multiple files would be placed at "(?<path>[^"]+)" in the bundle'
    title: two resources would both become {path}
    explanation: Resources lose their directories when they are copied into a bundle.
    fixes:
      - description: >-
          rename or remove one of those called {path|basename}, or keep them apart with
          structured_resources or an apple_resource_bundle
        guess: true
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: in ios_application rule //:app:
          Traceback (most recent call last):
          Error in fail: Multiple files would be placed at "logo.png" in the bundle, which is not allowed.

  - id: apple/modules-disabled
    match: 'error: use of ''@import'' when (?:C\+\+ )?modules are disabled'
    title: '@import needs Clang modules'
    explanation: They are off unless the build turns them on.
    fixes:
      - description: set enable_modules = True on the objc_library
        for: bazel
      - description: >-
          compile with -fmodules (and -fcxx-modules for Objective-C++), or write #import
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Compiling Cart.m failed: (Exit 1): error executing command
          Cart.m:1:1: error: use of '@import' when modules are disabled

  - id: apple/manual-retain-under-arc
    match:
      - 'not available in automatic reference counting mode'
      - 'error: ARC forbids explicit message send'
    title: the file manages memory by hand but is compiled with ARC
    explanation: ARC forbids retain, release and autorelease.
    fixes:
      - description: move the file from srcs to non_arc_srcs
        for: bazel
      - description: compile the file with -fno-objc-arc
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Compiling Cart.m failed: (Exit 1): error executing command
          Cart.m:9:10: error: ARC forbids explicit message send of 'release'

  - id: apple/swift-error
    match: '\.swift:\d+:\d+: error: (?<message>.+)'
    in: failure
    unless:
      kind: test
    rank: generic
    confidence: medium
    known: false
    refines: compile/error
    title: 'swiftc: {message|short}'
    explanation: The Swift compiler rejected this line.
    fixes:
      - description: >-
          correct the code; if a name is not in scope, import its module and add that to deps, or
          add its file to srcs
      - description: if it built before, use the Xcode version that the project asks for
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Compiling Swift module //:app failed: (Exit 1): error executing command
          Cart.swift:4:9: error: cannot find 'Price' in scope
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'
