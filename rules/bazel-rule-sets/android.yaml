# Android: the SDK, the NDK, resources and dexing.
format: 1
rules:
  - id: android/sdk-not-configured
    match:
      - 'resolved to target @+[\w~+]*androidsdk//:error_message'
      - '(?:Either the path attribute of android_sdk_repository|android_sdk_repository was used without a valid Android SDK|No Android SDK found)'
      - '(?:no such (?:package|target) |visible as |The repository )''(?:@+androidsdk\b|//external:android/(?:sdk|dx_jar_import))'
      - '(?:[Nn]o matching toolchains found for types:? |^)\S*android\S*:sdk_toolchain_type'
      - '''@+bazel_tools//tools/android:(?:poison_pill_android_sdk|no_android_sdk_repository_error)'
      - '''@+[\w~+]*androidsdk//:\w+'' (?:is misplaced here|does not have mandatory providers)'
    refines: [toolchain/wrong-kind-of-target, analysis/missing-providers, analysis/wrong-file-type,
              toolchain/none-matches]
    title: no Android SDK is configured
    explanation: >-
      Android rules need an SDK on this machine, declared with android_sdk_repository and found
      through ANDROID_HOME.
    fixes:
      - description: >-
          install the Android SDK and set ANDROID_HOME to it (or --repo_env=ANDROID_HOME=DIR)
      - description: >-
          declare it: android_sdk_repository(name = "androidsdk") in WORKSPACE, or the rules_android
          extension and register_toolchains("@androidsdk//:all") in MODULE.bazel
      - description: >-
          if the project has a ./configure script, as TensorFlow does, run it again and answer yes
          to Android
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:9:16: While resolving toolchains for target //:app (efdcd5e): toolchain type @@bazel_tools//tools/android:sdk_toolchain_type resolved to target @@androidsdk//:error_message, but that target does not provide ToolchainInfo'
        - 'ERROR: /o/external/bazel_tools/tools/android/BUILD:9:1: in runtime_deps attribute of java_binary rule @bazel_tools//tools/android:dexer: filegroup rule ''@androidsdk//:dx_jar_import'' is misplaced here (expected java_library)'
      no_match:
        - 'ERROR: /src/shop/BUILD:2:6: in srcs attribute of cc_library rule //:x: ''//lib:old'' does not produce any cc_library srcs files (expected .cc, .cpp)'

  - id: android/sdk-incomplete
    match:
      - 'Android SDK api level (?<level>\d+) was requested but it is not installed'
      - '(?:android_sdk_repository requires that at least one Android SDK Platform|No Android SDK apis found in the Android SDK|Bazel requires Android build tools version|Unable to read the Android SDK at)'
      - 'Expected directory at \S+/(?:platforms|build-tools)\S* but it is not a directory'
    unless:
      line: 'Android NDK|android_ndk_repository'
    refines: android/sdk-not-configured
    title: the Android SDK lacks [[API level {level}||a platform or the build tools]]
    explanation: >-
      The SDK at ANDROID_HOME must hold the platform and build tools that android_sdk_repository
      asks for.
    fixes:
      - description: >-
          install build-tools;{wanted} or newer with sdkmanager, and raise build_tools_version in
          android_sdk_repository to it, or leave that out
        when:
          line: 'build tools version (?<wanted>\d[\d.]*) or newer'
      - description: >-
          install them with sdkmanager: "platforms;android-[[{level}||N]]" and a current
          "build-tools;VERSION"
      - description: >-
          or set api_level and build_tools_version to what is installed, and check that ANDROID_HOME
          is the SDK's root
    examples:
      match:
        - 'ERROR: Android SDK api level 34 was requested but it is not installed in the Android SDK at /opt/sdk. The api levels found were [33].'
        - 'ERROR: no such package ''@androidsdk//'': Android SDK api level 30 was requested but it is not installed in the Android SDK at /opt/sdk.'
        - log: |
            ERROR: /src/shop/WORKSPACE:4:23: Bazel requires Android build tools version 35.0.0 or newer, 33.0.1 was provided
          says: 'build-tools;35.0.0'
      no_match:
        - 'ERROR: /o/external/bazel_tools/tools/android/BUILD:9:1: in runtime_deps attribute of java_binary rule @bazel_tools//tools/android:dexer: filegroup rule ''@androidsdk//:dx_jar_import'' is misplaced here (expected java_library)'

  - id: android/build-tool-cannot-run
    match: 'androidsdk/build-tools/[\w.-]+/(?<program>aapt2?|aidl|zipalign): No such file or directory'
    title: the Android build tool {program} cannot be started
    explanation: >-
      Old build tools are 32-bit programs, and a missing 32-bit loader is reported as a missing
      file.
    fixes:
      - description: install the 32-bit libraries (lib32stdc++6 and lib32z1 on Debian)
      - description: install newer build tools with sdkmanager, and set build_tools_version to them
    examples:
      match:
        - 'bazel-out/host/bin/external/androidsdk/aapt_binary: line 3: /o/external/androidsdk/build-tools/22.0.1/aapt: No such file or directory'

  - id: android/ndk-not-configured
    match:
      - '(?:Either the path attribute of android_ndk_repository|Either the ANDROID_NDK_HOME environment variable|Unable to read the Android NDK at)'
      - '(?:no such (?:package|target) |visible as |The repository )''(?:@+androidndk\b|//external:android/crosstool)'
      - '(?:Expected directory at \S*(?i:ndk)\S* but it is not a directory|Could not read RELEASE\.TXT in Android NDK)'
    refines: env/variable-not-passed
    title: no usable Android NDK is configured
    explanation: >-
      Native Android code needs an NDK, declared with android_ndk_repository and found through
      ANDROID_NDK_HOME. The rule built into Bazel handles releases up to r21 or so.
    fixes:
      - description: >-
          this NDK is newer than the rule built into Bazel can read: use rules_android_ndk, or NDK r21;
          if you do not build for Android, unset ANDROID_NDK_HOME
        when:
          line: 'Expected directory at \S*/platforms but'
        guess: true
      - description: >-
          install the NDK, set ANDROID_NDK_HOME to it, and declare android_ndk_repository(name =
          "androidndk")
      - description: >-
          for NDK r25 and later use rules_android_ndk; with the built-in rule, install an older NDK
          such as r21
      - description: >-
          if the project has a ./configure script, as TensorFlow does, run it again and answer yes
          to Android
    examples:
      match:
        - 'ERROR: Either the path attribute of android_ndk_repository or the ANDROID_NDK_HOME environment variable must be set.'
        - log: |
            ERROR: /w/WORKSPACE:12:23: fetching android_ndk_repository rule //external:androidndk: java.io.IOException: Expected directory at /opt/ndk/platforms but it is not a directory or it does not exist.
          says: 'rules_android_ndk'
      no_match:
        - |
          ERROR: /src/kiln/BUILD:3:8: Executing genrule //:glaze failed: (Exit 1): bash failed: error executing command
          /bin/bash: line 1: CLAY_ROOT: unbound variable

  - id: android/ndk-unsupported
    match: 'The major revision of the Android NDK referenced by android_ndk_repository rule ''[^'']+'' is (?<revision>\d+)'
    severity: warning
    title: Bazel's built-in rule does not support NDK r{revision}
    explanation: It treats the NDK as an older one, which often ends in missing headers or tools.
    fixes:
      - description: use rules_android_ndk, or install one of the revisions that the message lists
    examples:
      match:
        - 'WARNING: The major revision of the Android NDK referenced by android_ndk_repository rule ''androidndk'' is 24. The major revisions supported by Bazel are [20, 21].'

  - id: android/too-many-methods
    match: '(?:Cannot fit requested classes in a single dex file|method ID not in \[0, 0xffff\]|Too many (?:method|field) references)'
    title: the app has more than 65,536 methods in one dex file
    explanation: A single dex file cannot refer to more.
    fixes:
      - description: >-
          set multidex = "native" on the android_binary ("legacy" below API 21), or shrink the app
          with proguard_specs
    examples:
      match:
        - 'Error: Cannot fit requested classes in a single dex file (# methods: 70112 > 65536)'

  - id: android/resource-not-found
    match: 'error: (?:resource|attribute) ''?(?<name>[\w:/.]+)''? (?:\(aka [^)]+\) )?not found'
    title: the Android resource {name} is not found
    explanation: >-
      No library in deps defines it, or it belongs to a later API level than the SDK platform in
      use.
    fixes:
      - description: add the library that defines {name} to deps, or its file to resource_files
        guess: true
      - description: 'for an android: name, raise api_level of the Android SDK'
    examples:
      match:
        - 'res/values/styles.xml:3: error: resource style/Theme.AppCompat (aka shop.app:style/Theme.AppCompat) not found.'

  - id: android/manifest-conflict
    match: '(?:Manifest merger failed|uses-sdk:minSdkVersion \d+ cannot be smaller than version)'
    title: the Android manifests of the app and its libraries conflict
    explanation: A library asks for a higher minSdkVersion, or sets an attribute differently.
    fixes:
      - description: >-
          raise minSdkVersion in the app's manifest or manifest_values, or settle the attribute with
          tools:replace
        guess: true
    examples:
      match:
        - 'Error: uses-sdk:minSdkVersion 14 cannot be smaller than version 21 declared in library'

  - id: android/tools-mismatch
    match:
      - '(?:aapt2 version mismatch|Desugar checking not currently supported in Bazel)'
      - 'com\.google\.devtools\.build\.android\.\S*(?:MergingException|DeserializationException)'
    confidence: medium
    title: Bazel's Android tools do not fit the SDK or this machine
    explanation: >-
      They are released with Bazel or rules_android, and expect build tools of about the same age.
    fixes:
      - description: >-
          install newer Android build tools and set build_tools_version to them, or upgrade Bazel
          and rules_android
      - description: >-
          skip the check of desugared dependencies, which singlejar lacks when it is built from
          source
        when:
          line: 'Desugar checking'
        bazelrc:
          - add: build --experimental_check_desugar_deps=false
    examples:
      match:
        - 'Caused by: com.google.devtools.build.android.DeserializationException: aapt2 version mismatch.'

  - id: android/dx-removed
    match:
      - 'missing input file ''\S*build-tools/[\w.-]+/lib/dx\.jar'''
      - 'Could not find or load main class com\.android\.tools\.r8\.compatdx'
    refines: action/missing-input
    title: this Bazel needs dx, which the Android build tools no longer have
    explanation: >-
      Build tools 31 dropped dx in favour of d8, and Bazel picks the newest ones installed.
    fixes:
      - description: >-
          install "build-tools;30.0.3" with sdkmanager, and set build_tools_version = "30.0.3" on
          android_sdk_repository
      - description: or upgrade Bazel to 6 or later, which uses d8
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:3:8: Extracting interface @androidsdk//:dx_jar_import failed: missing input file ''@androidsdk//:build-tools/34.0.0/lib/dx.jar'''
      no_match:
        - 'ERROR: /src/shop/BUILD:5:8: Executing genrule //:x failed: missing input file ''//:gone.txt'''

  - id: android/platform-newer-than-tools
    match:
      - 'RES_TABLE_TYPE_TYPE entry offsets overlap actual entry data'
      - 'error: failed to load include path \S*android\.jar'
    confidence: medium
    title: aapt2 cannot read the android.jar of this API level
    explanation: Newer platforms use a resource format that older build tools do not know.
    fixes:
      - description: >-
          install build tools as new as the platform and set build_tools_version to them, or lower
          api_level
      - description: if the file is damaged, install the platform again with sdkmanager
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Linking Android resources failed: (Exit 1): error executing command
          error: failed to load include path external/androidsdk/platforms/android-35/android.jar.

  - id: android/not-desugared
    match: '(?:Invoke-customs|(?:Default|Static) interface methods) are only supported starting with Android \w+ \(--min-api (?<level>\d+)\)'
    title: the code uses Java 8 features that need API level {level}
    explanation: Older devices run them only after desugaring.
    fixes:
      - description: >-
          turn desugaring on (--desugar_for_android under Bazel), or raise minSdkVersion to {level}
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Dexing app.jar failed: (Exit 1): error executing command
          Error: Invoke-customs are only supported starting with Android O (--min-api 26)

  - id: android/bytecode-too-new
    match:
      - '^unsupported class file version (?<major>\d+)\.\d'
      - 'bad class file magic \(cafebabe\) or version'
    title: the dexer cannot read classes of this Java release
    explanation: dx reads class files up to Java 8.
    fixes:
      - description: upgrade Bazel and the Android build tools, so that d8 is used
      - description: >-
          or compile for Java 8 (--java_language_version=8), and use libraries built for it
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Dexing app.jar failed: (Exit 1): error executing command
          unsupported class file version 55.0

  - id: android/java-package-unknown
    match:
      - 'The location of your BUILD file determines the Java package used for Android'
      - 'Java package cannot be inferred'
    title: Bazel cannot tell the Java package of the Android resources
    explanation: It takes the package from the path below a directory named java or javatests.
    fixes:
      - description: >-
          set custom_package = "com.example.app" on the target, or move it below a java directory
    examples:
      match:
        - 'ERROR: /src/shop/BUILD:3:8: in custom_package attribute of android_library rule //:app: The location of your BUILD file determines the Java package used for Android resource processing.'

  - id: android/shrinker-misses-classes
    match:
      - 'Warning: there were \d+ unresolved references to (?:classes or interfaces|(?:program|library) class members)'
      - 'Missing classes detected while running R8'
    in: action
    title: the shrinker meets references to classes that are not there
    explanation: Libraries often refer to optional classes, and ProGuard and R8 stop at them.
    fixes:
      - description: >-
          add the missing library to deps, or a -dontwarn line for its package to the ProGuard rules
          (proguard_specs)
        guess: true
    examples:
      match:
        - |
          ERROR: /src/shop/BUILD:3:8: Trimming binary with Proguard failed: (Exit 1): error executing command
          Warning: there were 12 unresolved references to classes or interfaces.

  - id: android/install-refused
    match: 'Failure \[(?<code>INSTALL_(?:PARSE_)?FAILED_\w+)'
    in: [text, action]
    title: 'the device refuses the app: {code}'
    explanation: Android's package manager checks the CPU, API level and signature of an APK.
    fixes:
      - description: >-
          build for the device's CPU, with --android_platforms (--fat_apk_cpu before Bazel 7)
        when:
          code: 'ABIS'
      - description: >-
          remove the installed app first with `adb uninstall PACKAGE`, which deletes its data
        when:
          code: 'UPDATE_INCOMPATIBLE|DOWNGRADE|CERTIFICATES'
      - description: make minSdkVersion and targetSdkVersion in the manifest fit the device
        when:
          code: 'SDK'
      - description: read the details with `adb logcat`
    examples:
      match:
        - 'adb: failed to install app.apk: Failure [INSTALL_FAILED_NO_MATCHING_ABIS: Failed to extract native libraries, res=-113]'
