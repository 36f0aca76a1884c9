# ROS workspaces under catkin, ament and colcon.
format: 1
rules:
  - id: cmake/catkin-dependency-unlisted
    match: 'package ''(?<package>[\w-]+)'' .{0,60}(?:is not listed as|must be listed as) an? (?<what>\w+) dependency in the package\.xml'
    unless: {kind: warning}
    if_green: drop
    title: package.xml does not list {package} as a {what} dependency
    explanation: catkin checks the manifest against CMakeLists.txt.
    fixes:
      - description: add <depend>{package}</depend> to package.xml (in format 1, build_depend and run_depend)
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            catkin_package() the catkin package 'roscpp' has been find_package()-ed but
            is not listed as a build dependency in the package.xml
        - 'catkin_package() the catkin package ''kiln_msgs'' has been find_package()-ed but is not listed as a build dependency in the package.xml'

  - id: ros/environment-not-sourced
    match:
      - 'No ''rosidl_typesupport_c(?:pp)?'' found'
      - 'Could not find ROS middleware implementation'
      - 'No module named ''?(?:ament_package|rosidl_adapter|catkin\.environment_cache)\b'
    confidence: medium
    title: the ROS environment is not set up in this shell
    explanation: >-
      ROS finds its parts through AMENT_PREFIX_PATH and PYTHONPATH. sudo, IDEs and new terminals do not have them.
    fixes:
      - description: source the setup file, delete the build and install folders, and build again without sudo
        command: . /opt/ros/${ROS_DISTRO:-*}/setup.sh
      - description: >-
          if it is sourced, the installation is incomplete: install ros-DISTRO-ros-base and the middleware that
          RMW_IMPLEMENTATION names
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            No 'rosidl_typesupport_c' found

  - id: ros/wrong-python
    match:
      - 'No module named ''?(?<module>catkin_pkg|rospkg|em)\b'
      - 'module ''em'' has no attribute ''(?:BUFFERED_OPT|RAW_OPT|Interpreter)'''
      - 'Unable to find either executable ''empy'' or Python module ''(?<module>em)'''
      - 'execute_process\((?<python>\S*python[\d.]*) .*(?:parse_package_xml|package_xml_2_cmake|generate_environment_cache)\.py.*returned error code'
    refines: [python/module-not-found, python/name-not-in-module]
    confidence: medium
    unless:
      build: 'bazel'
    title: the Python that CMake chose cannot run the build's scripts[[, for want of {module}]]
    explanation: >-
      Those of ROS need catkin_pkg, empy 3 and lark, which ROS installs for the system's Python. A conda or virtual
      environment comes first on PATH, and CMake keeps it in the cache.
    fixes:
      - description: >-
          this is empy 4, or the unrelated package em: replace it with empy 3 (in a virtual
          environment, if pip refuses to change the system)
        command: python3 -m pip uninstall em empy; python3 -m pip install empy==3.3.4
        when:
          line: 'no attribute'
      - description: >-
          leave the environment (conda deactivate), delete the build folder, and pass
          -DPYTHON_EXECUTABLE=/usr/bin/python3 (ROS 2: -DPython3_EXECUTABLE)
      - description: >-
          or install the modules for that interpreter (for the system's: python3-catkin-pkg,
          python3-empy, python3-lark) (in a virtual environment, if pip refuses to change the
          system)
        command: python3 -m pip install catkin_pkg rospkg empy==3.3.4 lark
        unless:
          line: 'no attribute'
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''catkin_pkg'''
        - log: 'AttributeError: module ''em'' has no attribute ''BUFFERED_OPT'''
          says: 'empy==3.3.4'
        - |
          CMake Error at CMakeLists.txt:12 (message):
            execute_process(/opt/conda/bin/python3
            "/opt/ros/noetic/share/catkin/cmake/parse_package_xml.py") returned error
            code 1
      no_match:
        - 'ModuleNotFoundError: No module named ''yaml'''

  - id: ros/path-not-ascii
    match: 'rosidl_generate_interfaces\.cmake:\d+ \(list\): list index: 1 out of range'
    in: cmake
    confidence: medium
    refines: cmake/arguments-missing
    title: rosidl cannot read the paths of the interface files
    explanation: It reads them back from a list in a way that splits a path at any character outside ASCII.
    fixes:
      - description: >-
          move the workspace to a path of plain ASCII (English) letters, and delete its build and install folders
    examples:
      match:
        - |
          CMake Error at /opt/ros/humble/share/rosidl_cmake/cmake/rosidl_generate_interfaces.cmake:12 (list):
            list index: 1 out of range (-1, 0)
      no_match:
        - |
          set_target_properties called with incorrect number of arguments.

  - id: ros/duplicate-package
    match:
      - 'Duplicate package names not supported'
      - 'Multiple packages found with the same name'
    title: the workspace holds two packages of one name
    explanation: Every package.xml below the folder counts, also in copies, submodules and nested workspaces.
    fixes:
      - description: 'remove one copy, or put an empty COLCON_IGNORE file in it (catkin: CATKIN_IGNORE)'
      - description: run the build in the top folder of the workspace, not above it
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            Multiple packages found with the same name "kiln":

  - id: ros/build-tool-mismatch
    match:
      - 'space at ''[^'']+'' was previously built by ''[^'']+''\. Please'
      - 'This workspace contains non-catkin packages in it'
    title: this workspace needs another catkin command
    explanation: >-
      catkin_make, catkin_make_isolated and catkin build cannot share their folders, and catkin_make builds only
      catkin packages.
    fixes:
      - description: >-
          build with catkin_make_isolated or catkin build; ROS 2 packages need colcon and a workspace of their own
        when:
          line: 'non-catkin'
      - description: use the command that built it before, or delete the build and devel folders
        when:
          line: 'previously'
    examples:
      match:
        - 'The build space at ''/ws/build'' was previously built by ''catkin build''. Please remove the build space or pick a different build space.'

  - id: ros/exported-path-missing
    match:
      - 'Project ''(?<package>[^'']+)'' specifies ''(?<path>[^'']+)'' as an include dir, which is not found'
      - 'Project ''[^'']+'' tried to find library ''(?<path>[^'']+)'''
      - 'catkin_package\(\) (?:absolute )?include dir ''(?<path>[^'']+)'' does not exist'
    in: cmake
    title: a catkin package exports {path}, which does not exist
    explanation: Its package file repeats what catkin_package() was given, or a path of the machine that built it.
    fixes:
      - description: >-
          with OpenCV 4 the folder is /usr/include/opencv4: correct it in {package}Config.cmake, or build {package}
          from source in the workspace
        when:
          path: 'include/opencv$'
      - description: install the development package that has {path}
        when:
          path: '^/(?:usr|opt)/'
      - description: >-
          create or build {path}, or take it out of INCLUDE_DIRS or LIBRARIES in that package's
          catkin_package(); then delete build and devel
    examples:
      match:
        - log: |
            CMake Error at CMakeLists.txt:12 (message):
              Project 'kiln_bridge' specifies '/usr/include/opencv' as an include dir,
              which is not found.
          says: 'opencv4'

  - id: ros/interface-dependency-missing
    match:
      - 'Did you forget to specify generate_messages\(DEPENDENCIES'
      - 'Messages depends on unknown pkg: (?<package>\w+)'
      - 'the passed package name ''(?<package>\w+)'' was not found before'
      - 'the passed dependency ''(?<package>\w+)'' has not been found before'
      - 'Unknown CMake command "(?:add_message_files|add_service_files|generate_messages)"'
    in: cmake
    refines: cmake/unknown-command
    title: the package uses [[{package}||another ROS package]] without declaring it
    explanation: Each ROS dependency must be found with find_package before it is used, and be listed in package.xml.
    fixes:
      - description: add message_generation to find_package(catkin REQUIRED COMPONENTS ...) and to package.xml
        when:
          line: 'Unknown CMake'
      - description: >-
          add [[{package}||the package of those messages]] to find_package and to package.xml; for messages, also to
          the DEPENDENCIES of generate_messages or rosidl_generate_interfaces
        unless:
          line: 'Unknown CMake'
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:12 (message):
            ament_target_dependencies() the passed package name 'glaze_msgs' was not
            found before
      no_match:
        - |
          CMake Error at CMakeLists.txt:36 (check_symbol_exists):
            Unknown CMake command "check_symbol_exists".

  - id: ros/package-not-built
    match: 'Failed to find the following files:'
    when:
      line: 'colcon'
    title: colcon needs a package of this workspace that has not been built
    explanation: The package.sh files that it lists appear when their packages are installed.
    fixes:
      - description: >-
          build the dependencies too: use --packages-up-to in place of --packages-select, or build everything
        command: colcon build
    examples:
      match:
        - |
          ERROR:colcon.colcon_cmake.task.cmake.build:Failed to find the following files:
          - /ws/install/glaze/share/glaze/package.sh

  - id: ros/rosdep-key-unknown
    match: 'Cannot locate rosdep definition for \[(?<name>[^\]]+)\]'
    title: rosdep does not know {name}
    explanation: It is neither in the workspace nor released for this ROS distribution and system.
    fixes:
      - description: >-
          for {name}, source the ROS setup file and refresh the index, with old distributions included
        command: rosdep update --include-eol-distros
        guess: true
      - description: >-
          clone {name} into src, use the project's branch for your ROS distribution, or pass --skip-keys {name}
    examples:
      match:
        - 'kiln: Cannot locate rosdep definition for [glaze_msgs]'
