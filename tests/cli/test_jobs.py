"""Whole CI jobs: the step that failed, what the script tolerated, and the last real error."""
import json

from harness import FIXTURES, Case

BROKEN = "mix.c:3:1: error: unknown type name 'clay'\nmake: *** [Makefile:2: mix] Error 1\n"
ABSENT = "job.sh: line 3: glazer: command not found\n"
CONFIGURED = "-- Configuring done\n-- Build files have been written to: /b\n"
FILLER = "copying the next file\n"
EXIT = "Process completed with exit code 1.\n"


def stamped(log):
    return "".join(f"2026-01-02T03:04:05.1234567Z {line}\n" for line in log.splitlines())


def github(*steps, red=False):
    """Each step is a script's output. The last one failed if the job is red."""
    log = "Current runner version: '2.323.0'\n"
    for step in steps:
        log += f"##[group]Run ./step\n./step\nshell: /usr/bin/bash -e {{0}}\n##[endgroup]\n{step}"
    return stamped(log + f"##[error]{EXIT}" * red +
                   "Post job cleanup.\nCleaning up orphan processes\n")


def gitlab(*steps, red=False):
    log = ('Running with gitlab-runner 17.0.0\nExecuting "step_script" stage of the job script\n' +
           "".join(f"$ ./step\n{step}" for step in steps) +
           "section_end:1700000000:step_script\r\x1b[0KRunning after_script\n" + ABSENT +
           f"Uploading artifacts for {'failed' if red else 'successful'} job\n"
           "WARNING: out: no matching files\nERROR: No files to upload\n")
    return log + ("ERROR: Job failed: exit code 1\n" if red else "Job succeeded\n")


def travis(*steps, red=False):
    log = "travis_fold:start:worker_info\r\x1b[0KWorker information\n"
    for step in steps:
        log += (f"travis_time:start:0a1b\r\x1b[0K$ ./step\n{step}"
                "travis_time:end:0a1b:start=1,finish=2,duration=1\r\x1b[0K")
    return (log + f'The command "./step" exited with {int(red)}.\nstoring the cache\n'
            f"Done. Your build exited with {int(red)}.\n" + ABSENT * red)


def azure(*steps, red=False):
    steps = [*steps[:-1], steps[-1] + "\n##[error]Bash exited with code '1'.\n" * red]
    return stamped("".join(f"##[section]Starting: Step\n{step}##[section]Finishing: Step\n"
                           for step in steps))


def buildkite(*steps, red=False):
    log = "".join(f"~~~ Running global pre-command hook\n$ ./hook\n{step}" for step in steps[:-1])
    log += f"~~~ Running commands\n$ ./step\n--- :fire: Firing\n{steps[-1]}"
    log += ("^^^ +++\n🚨 Error: The command exited with status 1\n^^^ +++\n"
            "user command error: exit status 1\n") * red
    log += "~~~ Running plugin docker pre-exit hook\n$ ./hook\n" + ABSENT
    return "".join(f"\x1b_bk;t=1700000000000\x07{line}\n" for line in log.splitlines())


def jenkins(*steps, red=False):
    log = "".join(f"[kiln] $ /bin/sh -xe /tmp/jenkins42.sh\n+ ./step\n{step}" for step in steps)
    return log + ("Build step 'Execute shell' marked build as failure\nSending e-mails\n"
                  "Finished: FAILURE\n" if red else "Finished: SUCCESS\n")


def rpm(*steps, red=False):
    log = "".join(f"Executing(%build): /bin/sh -e /var/tmp/rpm-tmp.a1\n{step}" for step in steps)
    return log + ("error: Bad exit status from /var/tmp/rpm-tmp.a1 (%build)\nRPM build errors:\n"
                  if red else "Child return code was: 0\n")


def cloud_build(*steps, red=False):
    log = ""
    for number, step in enumerate(steps):
        name = f'Step #{number} - "fire"'
        log += (f"Starting {name}\n" + "".join(f"{name}: {line}\n" for line in step.splitlines()) +
                f"Finished {name}\n")
    return log + ('ERROR\nERROR: build step 1 "kiln" failed: step exited with non-zero status: 1\n'
                  if red else "PUSH\nDONE\n")


SERVICES = [github, gitlab, travis, azure, buildkite, jenkins, rpm, cloud_build]


class Jobs(Case):
    def errors(self, log):
        """The quoted lines of the errors. The exit status must agree."""
        done = self.buildlint("-q", "--no-probe", "--format", "json", log=log)
        findings = json.loads(done.stdout)["findings"]
        errors = [found["text"] for found in findings if found["severity"] == "error"]
        self.assertEqual(done.returncode, int(bool(errors)), errors)
        return errors

    def test_only_the_step_that_failed_has_the_cause(self):
        for job in SERVICES:
            with self.subTest(job.__name__):
                self.assertEqual(self.errors(job(BROKEN, ABSENT, "the kiln is cold\n", red=True)),
                                 ["the kiln is cold"])
                self.assertEqual(self.errors(job(ABSENT, BROKEN, red=True)),
                                 [BROKEN.splitlines()[0]])

    def test_a_green_job_tolerated_its_errors(self):
        for job in SERVICES:
            with self.subTest(job.__name__):
                self.assertEqual(self.errors(job(BROKEN, "done\n")), [])
                self.assertEqual(self.errors(job("ok\n", BROKEN)), [])

    def test_the_cause_may_be_far_from_the_end_of_its_step(self):
        for job in SERVICES:
            with self.subTest(job.__name__):
                self.assertEqual(self.errors(job("ok\n", ABSENT + FILLER * 9000, red=True)),
                                 [ABSENT.strip()])

    def test_a_plain_error_beats_a_distant_one_that_the_script_survived(self):
        self.assertEqual(self.errors(github(ABSENT + FILLER * 500 + "FATAL no fuel\n", red=True)),
                         ["FATAL no fuel"])

    def test_a_tool_s_verdict_beats_the_stack_under_it(self):
        verdict = "Execution failed for task ':kiln'."
        step = f"{verdict}\n> No fuel\n" + "\tat a.B.c(B.java:1)\n" * 500 + "FATAL no fuel\n"
        self.assertEqual(self.errors(github(step, red=True)), [verdict])

    def test_a_script_may_report_an_earlier_step_s_failure(self):
        for last in ["+ exit 1\n", "the build has failed\n"]:
            self.assertEqual(self.errors(github(BROKEN, last, red=True)), [BROKEN.splitlines()[0]])

    def test_the_last_real_error(self):
        """The line with a star is the one."""
        for output in [
            "cannot see far\n" + FILLER * 5 + "*cannot fire\ncannot glaze\nbye\n",
            "*FATAL no fuel\n" + FILLER * 9 + "ERROR no heat\ncannot glaze\n",
            "FATAL no clay\n" + FILLER * 30 + "*FATAL no fuel\n",
            "*FATAL no fuel\n" + FILLER * 60,
            "FATAL no clay\n" + FILLER * 60 + "*cannot fire\n",
            "cannot see far\n" + FILLER * 30 + "*the kiln is cold\n",
            "FATAL no clay\n*##[error]the kiln is cold\nFATAL no fuel\n",
            "*[ERROR] the kiln is cold\n[ERROR] Re-run Maven using the -X switch\nbye\n",
            "*mix.md:12 line too long\n2 remarks\n",
            "[warn] mix.scala:3:1: clay is unused\n*cannot fire\n",
            "3:1 Warning: clay is missing\n*the kiln is cold\n",
            "[" + "{'error': None}, " * 40 + "]\n*the kiln is cold\n",
            "FATAL no fuel\n*diff --git a/mix.c b/mix.c\n--- a/mix.c\n+++ b/mix.c\n@@ -1 +1 @@\n" +
            " int clay;\n" * 30 + "-return  ERROR;\n+return ERROR;\n",
            "*--- mix.c\n+++ mix.c (formatted)\n@@ -1 +1 @@\n-fail( );\n+fail();\n",
            "--- mix.c\n+++ mix.c\n@@ -1 +1 @@\n-a\n+b\n*FATAL no fuel\n",
            "*✖ clay is unused\n2 remarks\n",
            "kiln.example.org://a:80 is up\n*the kiln is cold\n",
            "*the kiln is cold\n  try fuel\n-----\n+ exit 1\n",
            "*the kiln is cold\nmix.rb:3:in `fire'\n    at fire (error.js:1:2)\n",
            "FATAL no clay\n$ ./fire\n*the kiln is cold\n",
            "FATAL no clay\n9 passed in 1.0s\n*the kiln is cold\n",
            "./fire\n*the kiln is cold\nmake: *** [Makefile:2: mix] Error 1\n",
            "fire -a -b\n*make: *** [Makefile:2: mix] Error 1\n",
            "##[group]Firing\n*the kiln is cold\n##[endgroup]\n",
            "*cannot fire\nmake: *** [Makefile:2: mix] Error 1\n",
            "*FATAL no fuel\n" + FILLER * 40 + "make: *** [Makefile:2: mix] Error 1\n",
        ]:
            with self.subTest(output[:60]):
                wanted = next(line for line in output.splitlines() if line[0] == "*")
                found = self.errors(github(output.replace(wanted, wanted[1:]), red=True))
                self.assertEqual(len(found), 1)
                self.assertTrue(wanted.endswith(found[0]), found)

    def test_a_step_that_is_silent_or_killed_is_named_by_its_status(self):
        for output, status, title in [("", 1, "1"), ("starting\n", 139, "139 (SIGSEGV)")]:
            log = github(output, red=True).replace("code 1.", f"code {status}.")
            log = log.replace("{0}\n", "{0}\nenv:\n  ON_ERROR: cannot fail\n")
            self.assertEqual([f["title"] for f in self.diagnose(log)["findings"]],
                             [f"the command ended with status {title}"])
        for job in [gitlab, azure, buildkite]:
            self.assertEqual(self.diagnose(job("", red=True))["findings"][0]["title"],
                             "the command ended with status 1")

    def test_an_action_fails_by_the_error_that_it_marks(self):
        action = "##[group]Run kiln/upload@v1\n##[endgroup]\n##[error]the shelf is full\n"
        self.assertEqual(self.errors(stamped(action + "Post job cleanup.\n")),
                         ["the shelf is full"])
        self.assertEqual(self.errors(github("##[error]a matcher's mark\nall is well\n")), [])

    def test_a_container_action_fails_by_the_error_that_it_ends_on(self):
        action = ("##[group]Run kiln/fire@v1\n##[endgroup]\n"
                  "##[command]/usr/bin/docker run --name kiln_1a --label 5b --rm kiln\n{}"
                  "Post job cleanup.\nCleaning up orphan processes\n")
        for output, errors in [("FATAL no fuel\n", ["FATAL no fuel"]),
                               (BROKEN + FILLER * 30, [BROKEN.splitlines()[0]]),
                               ("FATAL no fuel\n" + FILLER * 30, [])]:
            self.assertEqual(self.errors(stamped(action.format(output))), errors)

    def test_a_step_was_allowed_to_fail_if_the_job_went_on_as_a_green_one_does(self):
        failed = ABSENT + f"##[error]{EXIT}"
        saved = "Post job cleanup.\nCache saved with key: kiln-1a\n"
        self.assertEqual(self.errors(github(failed, saved)), [])
        self.assertEqual(self.errors(github(failed, CONFIGURED)), [])
        self.assertEqual(self.errors(github(failed, CONFIGURED, BROKEN, red=True)),
                         [BROKEN.splitlines()[0]])

    def test_steps_that_run_whatever_happens_do_not_make_a_job_green(self):
        for later in ["uploading the logs\n", "Cache saved with key: kiln-1a\n",
                      "INFO: Build completed successfully, 2 total actions\n"]:
            self.assertEqual(self.errors(github(CONFIGURED, BROKEN + f"##[error]{EXIT}", later)),
                             [BROKEN.splitlines()[0]])

    def test_a_green_job_does_not_make_up_for_a_red_one_in_the_same_log(self):
        for job in [github, gitlab, travis, azure, buildkite, jenkins, rpm]:
            with self.subTest(job.__name__):
                self.assertEqual(self.errors(job(BROKEN, red=True) + job(CONFIGURED)),
                                 [BROKEN.splitlines()[0]])
                self.assertEqual(
                    self.errors(job(BROKEN, red=True) + job(CONFIGURED, ABSENT, red=True)),
                    [BROKEN.splitlines()[0], ABSENT.strip()])

    def test_a_service_s_green_verdict_allows_a_step_that_failed(self):
        self.assertEqual(self.errors("[Pipeline] Start of Pipeline\n" + BROKEN +
                                     "ERROR: script returned exit code 2\nFinished: SUCCESS\n"), [])
        self.assertEqual(self.errors(gitlab(rpm(BROKEN, red=True))), [])

    def test_a_step_that_the_service_retries_counts_by_its_last_attempt(self):
        first = (BROKEN + "##[error]Bash exited with code '2'.\n##[warning]RetryHelper encountered "
                 "task failure, will retry (attempt #: 1 out of 2) after 1000 ms\n")
        self.assertEqual(self.errors(azure(first + "done\n")), [])
        self.assertEqual(self.errors(azure(first + ABSENT, red=True)), [ABSENT.strip()])
        self.assertEqual(self.errors(azure(ABSENT, red=True) + azure(first + "done\n")),
                         [ABSENT.strip()])

    def test_each_way_in_which_a_service_fails_a_step(self):
        for start, end in [
            ("##[section]Starting: Step", "##[error]Script failed with exit code: 1"),
            ("~~~ Running local pre-command hook",
             "🚨 Error: The local pre-command hook exited with status 1"),
            ("~~~ Running plugin docker command hook", '🚨 Error: running "plugin docker command" '
             "shell hook: the plugin docker command hook exited with status 1"),
            ("Running with gitlab-runner 17.0.0", "Saving cache for failed job\n"
             "ERROR: no cache\nERROR: Job failed: command terminated with exit code 1"),
        ]:
            with self.subTest(end):
                self.assertEqual(self.errors(f"{start}\nthe kiln is cold\n{end}\n"),
                                 ["the kiln is cold"])

    def test_a_job_that_the_service_stopped_says_so(self):
        for log, rule in [
            (azure("firing\n##[error]The task has timed out.\n"), "job/stopped"),
            (gitlab("firing\n").replace("Job succeeded", "ERROR: Job failed: canceled"),
             "job/cancelled"),
            (buildkite("firing\n# Received cancellation signal, interrupting\n"
                       "🚨 Error: The command was interrupted by a signal: signal: terminated\n"),
             "job/cancelled"),
        ]:
            with self.subTest(log[:60]):
                self.assertEqual([found["rule"] for found in self.diagnose(log)["findings"]
                                  if found["severity"] == "error"], [rule])

    def test_a_runner_that_could_not_start_the_job_says_why(self):
        reason = "ERROR: Job failed (system failure): prepare environment: the kiln is cold"
        self.assertEqual(self.errors("Running with gitlab-runner 17.0.0\nPreparing environment\n" +
                                     reason + "\n"), [reason])

    def test_a_step_s_mark_is_read_behind_a_byte_order_mark_in_any_code_page(self):
        for start in ["\ufeff2", "ï»¿2", "∩╗┐2", "锘?"]:
            for names in ["", "build\tStep\t"]:
                log = "".join(names + (start + line[1:] if "lean" in line else line) + "\n"
                              for line in github(BROKEN).splitlines())
                self.assertEqual(self.errors(log), [], log)

    def test_colours_that_gh_spells_out_are_dropped(self):
        step = "^[[1mmix.c:3:1: ^[[0;31merror: ^[[0m^[[Kunknown type name 'clay'\n"
        for rest in ["", FILLER * 9000]:
            self.assertEqual(self.errors(github(step + rest, red=True)), [BROKEN.splitlines()[0]])

    def test_an_ignored_build_explains_that_its_product_is_missing(self):
        step = "+ make\n" + BROKEN + "+ true\ncp: cannot stat 'mix': No such file or directory\n"
        self.assertEqual(self.errors(github(step, red=True))[0], BROKEN.splitlines()[0])

    def test_a_job_that_stops_is_not_green(self):
        start = "travis_fold:start:worker_info\n$ set -e; ./step\n"
        self.assertEqual(self.errors(start + "FATAL no fuel\n"), ["FATAL no fuel"])
        self.assertEqual([f["rule"] for f in self.diagnose(start + FILLER)["findings"]],
                         ["log/cut-off"])

    def test_an_ignored_failure_is_no_error(self):
        self.assertEqual(self.errors("+ make\n" + BROKEN + "+ true\n+ echo done\n"), [])
        for between in [FILLER * 30, "cc -c -o a.o a.c\n"]:
            self.assertEqual(len(self.errors(BROKEN + between + "+ true\n")), 1)

    def test_a_failure_that_passes_on_a_retry_is_no_error(self):
        green = "[100%] Built target mix\n"
        self.assertEqual(self.errors(BROKEN + "retrying in 5 s\n-- Configuring done\n"
                                     "-- Build files have been written to: /b\n" + green)[1:], [])
        red = ("INFO: Analyzed target //:a (1 packages loaded).\nERROR: zork is away\n"
               "ERROR: Build did NOT complete successfully\n")
        again = ("Computing main repo mapping:\nINFO: Analyzed target //:{} (0 packages loaded).\n"
                 "INFO: Build completed successfully, 2 total actions\n")
        self.assertEqual(self.errors(red + again.format("a")), [])
        self.assertEqual(len(self.errors(red + again.format("b"))), 1)
        self.assertEqual(self.errors(red + "retrying\n" + again.format("b")), [])

    def test_a_target_that_make_finishes_does_not_excuse_another(self):
        lines = ["[ 66%] Linking C executable mix\n", "[ 83%] Linking C executable stir\n",
                 "/usr/bin/ld: CMakeFiles/mix.dir/mix.c.o: in function `main':\n",
                 "mix.c:(.text+0x50): undefined reference to `glaze'\n",
                 "collect2: error: ld returned 1 exit status\n",
                 "make[2]: *** [CMakeFiles/mix.dir/build.make:97: mix] Error 1\n",
                 "make: *** [Makefile:91: all] Error 2\n"]
        for at in range(2, len(lines)):
            with self.subTest(at=at):
                log = "".join([*lines[:at], "[100%] Built target stir\n", *lines[at:]])
                self.assertEqual(self.errors(log), [lines[3].strip()])
        self.assertEqual(self.errors("".join(lines[:4]) + "[100%] Built target mix\n"), [])
        error = "mix.c:3:1: error: unknown type name 'glaze'"
        log = f"[ 50%] Generating mix.h\n{error}\n[100%] Built target stir\n"
        self.assertEqual(self.errors(log), [])
        self.assertEqual(self.errors(log + "".join(lines[5:])), [error])

    def test_a_failed_clone_explains_that_there_is_nothing_to_build(self):
        clone = "fatal: unable to access 'https://git.example.org/kiln/': Empty reply from server"
        nothing = "make: *** No targets specified and no makefile found.  Stop.\n"
        for rest in [nothing, "job.sh: line 4: ./configure: No such file or directory\n" + nothing]:
            self.assertEqual(self.errors(f"{clone}\n{rest}"), [clone])

    def test_an_unknown_error_explains_a_missing_file_only_if_it_or_its_command_names_that(self):
        absent = "cp: cannot stat 'gen/colours.h': No such file or directory"
        error = "glazer: error: the palette has no blue"
        naming = "glazer: error: cannot write 'gen/colours.h'"
        call, copy = "+ glazer --out=gen/colours.h", "+ cp gen/colours.h include"
        for lines, cause in [
            ([call, error, copy], error),
            ([naming], naming),
            ([naming, absent.replace("cp: cannot stat", "ls: cannot access")], naming),
            ([error], absent),
            (["+ glazer --check", error, copy], absent),
            ([call, "+ glazer --check", error, copy], absent),
            (["+ glazer --out=old_colours.h", error, copy], absent),
            ([call, error, "+ true", copy], absent),
        ]:
            with self.subTest(lines):
                log = github("\n".join([*lines, absent, ""]), red=True)
                self.assertEqual(self.errors(log), [cause])
        self.assertEqual(self.errors(github(f"{naming}\n", f"{absent}\n", red=True)), [absent])
        self.assertEqual(self.errors(github(f"{naming}\n{absent}\n")), [])

    def test_no_advice_for_a_tool_that_is_not_in_the_job(self):
        self.write("MODULE.bazel", "")
        for job in SERVICES:
            report = self.diagnose(job("ModuleNotFoundError: No module named 'glaze'\n", red=True))
            for fix in report["findings"][0]["fixes"]:
                self.assertNotRegex(f"{fix['description']} {fix['command']}", "(?i)bazel|cmake")

    def test_a_java_program_of_a_job_without_bazel_is_not_bazel(self):
        report = self.diagnose(github("java.lang.OutOfMemoryError: Java heap space\n", red=True))
        self.assertEqual(report["findings"][0]["rule"], "memory/tool-heap")

    def test_our_own_report_in_a_log_counts_for_nothing(self):
        for name in ["bazel-command", "ninja-header", "gtest", "make-tolerant"]:
            with self.subTest(name):
                log = (FIXTURES / "logs" / f"{name}.log").read_bytes()
                done = self.buildlint("-q", "--no-probe", log=log)
                self.assertIn(b"Build ", done.stdout + done.stderr)
                alone, both = ([(f["title"], f["line"], f["count"])
                                for f in self.diagnose(text)["findings"]]
                               for text in (log, log + done.stdout + done.stderr))
                self.assertEqual(both, alone)
