# What lines say about the whole build. A family's own facts stand in its file.
format: 1
facts:
  - match:
      - 'Build label: (?<bazel_version>\d+\.\d[\d.]*)'
      - 'Starting local Bazel server \((?<bazel_version>\d+\.\d[\d.]*)'
      - 'releases\.bazel\.build/(?<bazel_version>\d+\.\d[\d.]*)/'
      - 'You have bazel (?<bazel_version>\d+\.\d[\d.]*\d)'
      - '[Bb]azel version:? (?<bazel_version>\d+\.\d+\.\d+)$'
    backwards: true
  - match: "Reading (?:rc )?options for '(?<bazel_command>[a-z-]+)' from (?<rc_file>.+):$"
    per_invocation: true
  - match:
      - "'[a-z-]+' options: (?<logged_options>-.*)"
      - 'Found applicable config definition \S+ in file .+?: (?<logged_options>-.*)'
    append: true
    per_invocation: true
  - match: 'Found applicable config definition [a-z-]+:(?<configs>\S+) in file'
    append: true
    per_invocation: true
  - match: '^(?:[$+>] |Run )?\S*bazel(?:isk)? (?<bazel_command>build|test|run|coverage) (?<arguments>(?:-|/|@|:|\.).*)'
    per_invocation: true
  - match: 'but no (?<without_module_file>MODULE\.bazel) file was found at the workspace root'
    per_invocation: true
  - match: 'The C(?:XX)? compiler identification is (?<compiler>\w+) (?<compiler_version>\d[\d.]*)'
    backwards: true
  - match:
      - 'share/cmake-(?<cmake_version>\d+\.\d+)/'
      - '^cmake version (?<cmake_version>\d+\.\d+)'
    backwards: true
  - match:
      - 'Selecting (?<named_system>Windows) SDK version'
      - 'Building for: (?<named_system>Visual Studio|NMake|MinGW)'
      - '^See also "(?<named_system>[A-Z]:)/.*/CMakeFiles/CMake'
    backwards: true
  - match: 'Build files have been written to: (?<build_directory>.+)'
  # A project may have configured another on its way to the failure.
  - match: '^See also "(?<failed_build_directory>.+)/CMakeFiles/CMakeOutput\.log"'
    backwards: true
  - match: '^(?:See also "|-- Build files have been written to: )(?<home_folder>/Users)/'
    backwards: true
