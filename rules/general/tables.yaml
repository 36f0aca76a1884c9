# Tables that diagnosis itself reads. In a glob, * stands for any text.
format: 1
tables:
  # System files exist anywhere and temporary ones are gone, so they do not tell whose log it is.
  paths_of_any_host:
    - {glob: /usr/*}
    - {glob: '*/sandbox/*'}
    - {glob: '*/CMakeTmp/*'}
    - {glob: '*/CMakeScratch/*'}
    - {glob: /tmp/cc*}
    - {glob: /virtual_builtins*}

  # What shows the build system of a record that no build tool has announced.
  signs_of_cmake:
    - {glob: '*CMakeFiles*'}
  signs_of_bazel:
    - {glob: '*bazel-out*'}
    - {glob: '*execroot*'}
    - {glob: '*_bazel_*'}
    - {glob: '*Bazel*'}
    - {glob: external/*}
    - {glob: '* external/*'}
    - {glob: "*\nexternal/*"}
    - {glob: '*.runfiles*'}
    - {glob: '*tests from //*'}
    - {glob: '*--sandbox_debug*'}
    - {glob: '*linux-sandbox*'}
    - {glob: '*process-wrapper*'}
    - {glob: '*compilepkg:*'}
    - {glob: '*.bzl*'}
    - {glob: '*BUILD.bazel*'}

  # A finding of the second table's rules is dropped after one of the first's, which explains it.
  failed_inputs:
    - {glob: git/authentication-failed}
    - {glob: git/ssh-refused}
    - {glob: git/revision-not-found}
    - {glob: git/fetch-failed}
    - {glob: git/protocol-retired}
    - {glob: network/*}
    - {glob: tls/*}
    - {glob: download/not-found}
    - {glob: download/access-denied}
    - {glob: download/server-error}
    - {glob: command/archive-damaged}
    - {glob: job/input-not-made}
  missing_inputs:
    - {glob: command/not-found}
    - {glob: command/program-missing}
    - {glob: command/file-missing}
    - {glob: make/no-makefile}
    - {glob: make/unknown-target}
    - {glob: make/folder-missing}
    - {glob: cmake/source-folder-wrong}
    - {glob: autoconf/no-configure-script}

  # Options of the user's `bazel test` that the command to run one case again leaves out.
  options_not_for_a_rerun:
    - {glob: --test_output*}
    - {glob: --test_filter*}
    - {glob: --test_summary*}
    - {glob: --test_*_filters*}
    - {glob: --build_tag_filters*}
    - {glob: --target_pattern_file*}
    - {glob: --flaky_test_attempts*}
    - {glob: --build_event_*}
    - {glob: --combined_report*}
    - {glob: --*header*}
  # Those whose value may be the next word.
  options_with_a_value:
    - {glob: -c}
    - {glob: -j}
    - {glob: --compilation_mode}
    - {glob: --config}
    - {glob: --cpu}
    - {glob: --define}
    - {glob: --features}
    - {glob: --jobs}
    - {glob: --platforms}
    - {glob: --run_under}
    - {glob: --runs_per_test}
    - {glob: --test_arg}
    - {glob: --test_timeout}
    - {glob: --*opt}
    - {glob: --*_env}
