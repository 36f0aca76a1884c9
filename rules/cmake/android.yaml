# Native Android builds: the NDK under CMake, Gradle and ndk-build.
format: 1
rules:
  - id: cmake/android-ndk-unusable
    match:
      - 'Android: (?<reason>Neither the NDK or a standalone toolchain was found|The NDK root directory .*?does not exist|The API .*?(?:NDK)|ABI ''[^'']+'' is not supported by the NDK)'
      - '(?<reason>Invalid Android (?:ABI|STL|NDK revision)[^.]*|GCC is no longer supported|\w+ is no longer supported\. Please switch to either c\+\+_shared)'
    in: cmake
    title: 'the Android NDK does not fit this configuration: {reason|short}'
    explanation: >-
      Each NDK release supports only some ABIs, API levels and C++ libraries, and CMake must be told where it is.
    fixes:
      - description: >-
          use the NDK's own toolchain file: -DCMAKE_TOOLCHAIN_FILE=$ANDROID_NDK/build/cmake/android.toolchain.cmake
          -DANDROID_ABI=arm64-v8a -DANDROID_PLATFORM=android-24, or set -DCMAKE_ANDROID_NDK
        guess: true
      - description: >-
          drop what new NDKs removed (armeabi, mips, gcc, gnustl) from abiFilters and the arguments, or install the NDK
          release that the project names
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:24 (message):
            Android: Neither the NDK or a standalone toolchain was found.

  - id: ndk/build-tool-missing
    match:
      - 'CMake ''(?<version>[^'']+)''(?: or higher)? was not found in (?:SDK, )?PATH'
      - 'Could not find Ninja on PATH or in SDK'
      - 'expected buildTargetsCommandComponents command ''[^'']*'' to exist'
      - 'Unable to get the CMake version located at'
      - 'Unable to find CMake with version: (?<version>[\d.]*\d)'
    refines: cmake/build-program-not-found
    if_green: drop
    title: Gradle cannot find [[CMake {version}||CMake or ninja]]
    explanation: >-
      The Android plugin uses the CMake package of the SDK, which includes ninja, and remembers its path in the .cxx
      folder.
    fixes:
      - description: >-
          install CMake[[ {version}]] in the SDK Manager, under SDK Tools with Show Package Details (or sdkmanager
          "cmake;[[{version}||3.22.1]]")
      - description: if the SDK was moved, correct sdk.dir in local.properties and delete the .cxx folders
      - description: for a CMake of your own, set cmake.dir in local.properties and install ninja on PATH
    examples:
      match:
        - log: '> [CXX1300] CMake ''3.18.1'' was not found in SDK, PATH, or by cmake.dir property.'
          says: 'cmake;3.18.1'
        - '> [CXX1416] Could not find Ninja on PATH or in SDK CMake bin folders.'
      no_match:
        - 'CMake Error: CMake was unable to find a build program corresponding to "Ninja".  CMAKE_MAKE_PROGRAM is not set.  You probably need to select a different build tool.'

  - id: ndk/not-installed
    match:
      - 'No version of NDK matched the requested version (?<version>[\d.]*\d)'
      - 'NDK not configured\.'
      - 'NDK is not installed'
      - 'NDK at (?<folder>.+?) did not have a source\.properties file'
      - 'which disagrees with android\.ndkVersion \[(?<version>[\d.]+)\]'
    if_green: drop
    title: the Android NDK[[ {version}]] is missing or incomplete
    explanation: >-
      Gradle looks in the SDK for exactly the release that ndkVersion names. An interrupted download leaves an empty
      folder.
    fixes:
      - description: delete {folder}, so that it is downloaded again
      - description: install it in the SDK Manager, under SDK Tools (or sdkmanager "ndk;[[{version}||VERSION]]")
      - description: >-
          or set android.ndkVersion in build.gradle to a release that you have, and remove ndk.dir from
          local.properties
    examples:
      match:
        - log: '> [CXX1101] NDK at /sdk/ndk/26.1.10909125 did not have a source.properties file'
          says: 'delete /sdk/ndk'
        - '> No version of NDK matched the requested version 21.0.6113669.'

  - id: ndk/too-new-for-plugin
    match: 'No toolchains found in the NDK toolchains folder for ABI with prefix'
    title: the Android Gradle plugin looks for a toolchain that this NDK no longer has
    explanation: NDK r17 dropped MIPS, and r23 the GNU binutils.
    fixes:
      - description: upgrade the Android Gradle plugin (com.android.tools.build:gradle), and Gradle with it
      - description: or install an older NDK and select it with android.ndkVersion or ndk.dir
    examples:
      match:
        - '> No toolchains found in the NDK toolchains folder for ABI with prefix: arm-linux-androideabi'

  - id: ndk/project-not-found
    match:
      - 'Android NDK: Could not find application project directory'
      - 'Android NDK: Your APP_BUILD_SCRIPT points to an unknown file'
    title: ndk-build cannot find Android.mk
    explanation: >-
      It looks for jni/Android.mk in the current folder and its parents, and cannot handle spaces in the path.
    fixes:
      - description: run it in the folder that holds jni, or name the files
        command: ndk-build NDK_PROJECT_PATH=. APP_BUILD_SCRIPT=Android.mk
      - description: move the project and the NDK to paths without spaces
    examples:
      match:
        - 'Android NDK: Could not find application project directory !'

  - id: ndk/prebuilt-missing
    match: '\bERROR:.*?:(?<name>[\w+.-]+): LOCAL_SRC_FILES points to a missing file'
    title: the prebuilt library {name} is missing
    explanation: Its path is relative to LOCAL_PATH, and must exist for every ABI that is built.
    fixes:
      - description: >-
          build or download {name} for each ABI, limit APP_ABI or abiFilters to those you have, or correct
          LOCAL_SRC_FILES
    examples:
      match:
        - 'Android NDK: ERROR:jni/Android.mk:glaze: LOCAL_SRC_FILES points to a missing file'

  - id: ndk/min-sdk-too-low
    match: 'User has minSdkVersion (?<found>\d+) but library was built for (?<wanted>\d+)'
    if_green: drop
    title: a native library needs minSdkVersion {wanted}, and the module has {found}
    explanation: A prefab library cannot be linked for an older Android than it was built for.
    fixes:
      - description: >-
          raise minSdkVersion to {wanted} in build.gradle, also for library modules, and delete the .cxx folders
    examples:
      match:
        - '> [CXX1214] debug|x86 : User has minSdkVersion 21 but library was built for 24 [//glaze/glaze]'

  - id: ndk/library-packaged-twice
    match:
      - 'files found with path ''(?<file>lib/[^'']+\.so)'''
      - 'More than one file was found with OS independent path ''(?<file>lib/[^'']+\.so)'''
    if_green: drop
    title: '{file|basename} would be packaged twice'
    explanation: Two modules ship it, or it is in jniLibs and also an IMPORTED target, which Gradle packages by itself.
    fixes:
      - description: >-
          keep one: android { packagingOptions { pickFirst '**/{file|basename}' } }; the copies must be compatible
      - description: if CMake imports it, move it out of jniLibs
    examples:
      match:
        - '> 2 files found with path ''lib/x86/libc++_shared.so'' from inputs:'
