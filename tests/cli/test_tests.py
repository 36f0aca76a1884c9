"""Failed tests: the files that hide their output, the command to run one again, and what is never
the cause. test_real_logs.py has each framework's own output."""
import json
import os
import shlex
import shutil
import subprocess
import unittest

from harness import FIXTURES, Case

NOISE = "main.c:3:1: error: expected ';'\nwrite: No space left on device\n"
SUMMARY = "0% tests passed, 1 tests failed out of 1\n"


def gtest(case="Mix.Wedge", line=8):
    return (f"[ RUN      ] {case}\nmix_test.cc:{line}: Failure\n"
            "Expected equality of these values:\n  weight\n    Which is: 4\n  3\n"
            f"[  FAILED  ] {case} (0 ms)\n")


def ctest(name="mix", result="***Failed", number=1):
    return f"{number}/9 Test #{number}: {name} ....{result}    0.01 sec\n"


def bazel(path):
    return (f"FAIL: //kiln:mix (see {path})\n"
            "INFO: Build completed, 1 test FAILED, 2 total actions\n"
            f"//kiln:mix FAILED in 0.1s\n  {path}\n")


class Tests(Case):
    def findings(self, log, *args, **options):
        return self.diagnose(log, *args, **options)["findings"]

    def titles(self, log, *args, **options):
        return [(f["title"], f["count"]) for f in self.findings(log, *args, **options)]

    def run_json(self, *command):
        self.buildlint("--format", "json=report.json", "--", *command)
        return json.loads((self.folder / "report.json").read_text())["findings"]

    def test_what_other_cases_print_is_never_the_cause(self):
        wanted = [("Mix.Wedge failed: weight is 4, expected 3", 1)]
        for end in ["[       OK ]", "[  SKIPPED ]"]:
            other = f"[ RUN      ] Mix.Dry\n{NOISE}{end} Mix.Dry (0 ms)\n"
            for log in [other + gtest(), gtest() + other, ctest() + other + gtest() + other]:
                self.assertEqual(self.titles(log), wanted)
            self.assertEqual(self.titles(other), [])

    def test_nor_is_what_the_failed_case_printed(self):
        log = gtest().replace("mix_test.cc", NOISE + "mix_test.cc")
        self.assertEqual([f["rule"] for f in self.findings(log)], ["test/gtest-failed"])

    def test_a_checker_s_report_counts_though_its_case_passes(self):
        race = ("WARNING: ThreadSanitizer: data race (pid=7)\n  Write of size 4 by thread T2:\n"
                "    #0 knead() mix.cc:5 (mix+0x12)\n")
        overrun = "==7== Invalid write of size 1\n==7==    at 0x109149: knead() (mix.cc:5)\n"
        dry = "[ RUN      ] Mix.Dry\n[       OK ] Mix.Dry (0 ms)\n"
        for report in [race, overrun, "mix.cc:5:9: runtime error: division by zero\n"]:
            output = (f"{dry}[ RUN      ] Mix.Knead\n{report}[       OK ] Mix.Knead (0 ms)\n{dry}"
                      "[==========] 3 tests from 1 test suite ran.\n[  PASSED  ] 3 tests.\n")
            for log in [ctest() + output + SUMMARY,
                        output + "Process completed with exit code 66.\n"]:
                found = self.findings(log)[0]
                self.assertEqual((found["test"]["case"], found["location"]["line"]),
                                 ("Mix.Knead", 5))
            for log, rule in [
                (ctest() + output + gtest(), "test/gtest-failed"),
                (ctest() + output + "==7==ERROR: LeakSanitizer: detected memory leaks\n",
                 "crash/memory-leak"),
                (ctest(result="***Exception: SegFault") + output + "[ RUN      ] Mix.Fire\n",
                 "ctest/test-crashed"),
                (output + "FATAL no fuel\nProcess completed with exit code 1.\n",
                 "job/step-failed"),
            ]:
                errors = [f["rule"] for f in self.findings(log) if f["severity"] == "error"]
                self.assertEqual(errors, [rule])

    def test_a_test_of_no_framework_is_shown_by_its_first_failure_and_not_its_count(self):
        log = (ctest() + "dry ... ok\nwedge ... FAILED\n  weight 4\nfire ... ok\n"
               "2 passed, 1 failed\n")
        self.assertEqual(self.titles(log), [("the test mix failed: wedge ... FAILED", 1)])
        self.assertIn(b"weight 4", self.buildlint("-q", log=log).stdout)

    def test_a_case_that_never_ended_is_named_with_its_last_words(self):
        for words in ["usage: mix CLAY", "free(): double free detected in tcache 2"]:
            log = f"{ctest()}warming up\n[ RUN      ] Mix.Wedge\n{words}\n{SUMMARY}"
            report = self.buildlint("-q", "--no-probe", log=log).stdout.decode()
            self.assertIn(words, report)
            self.assertIn("GTEST_FILTER=Mix.Wedge", report)
            self.assertNotIn("warming up", report)

    def test_a_failed_fixture_explains_the_tests_that_were_not_run(self):
        log = (ctest("light") + "    Start 2: fire\nFailed test dependencies: light\n" +
               ctest("fire", "***Not Run", 2) + SUMMARY +
               "The following tests FAILED:\n\t  1 - light (Failed)\n\t  2 - fire (Not Run)\n")
        self.assertEqual(self.titles(log), [("the test light failed", 1)])

    def test_a_long_path_does_not_hide_what_a_check_says(self):
        path = "/sandbox" * 30 + "/mix_test"
        self.assertEqual(self.titles(f"{ctest()}{path}:5: expected 3 lumps, found 2\n"),
                         [("the test mix failed: mix_test:5: expected 3 lumps, found 2", 1)])

    def test_failures_at_one_check_are_one_finding(self):
        log = gtest("Mix.A") + gtest("Mix.B") + gtest("Mix.C", line=20)
        self.assertEqual([count for _, count in self.titles(log)], [2, 1])

    def test_tests_with_the_same_error_are_one_finding(self):
        for output, counts in [("error: no fuel\n", [2]), ("starting\n", [1, 1])]:
            log = ctest("a") + output + ctest("b", number=2) + output + SUMMARY
            self.assertEqual([count for _, count in self.titles(log)], counts)

    def test_a_check_of_the_test_s_own_is_placed(self):
        for line in ["mix.c:12: expected 3, got 4", "FAIL: weight == 3 (mix.c:12)",
                     "CHECK failed at mix.c, line 12"]:
            with self.subTest(line):
                found = self.findings(ctest() + f"mix.c:5: check passed\n{line}\n" + SUMMARY)[0]
                self.assertEqual((found["location"]["file"], found["location"]["line"]),
                                 ("mix.c", 12))
                self.assertIn(line.removeprefix("FAIL: "), found["title"])

    def test_a_check_of_the_test_s_own_is_the_finding_s_line_and_comes_before_later_crashes(self):
        log = (ctest() + "[FAIL] wedge: too wet\n[TEST] fire\n" +
               ctest("glaze", "***Exception: SegFault", 2) + SUMMARY)
        found = self.findings(log)[0]
        self.assertEqual((found["line"], found["test"]["name"]), (2, "mix"))
        self.assertNotIn(b"[TEST] fire", self.buildlint("-q", log=log).stdout)

    def test_a_count_is_no_failed_check(self):
        for line in ["Failed: 0", "Tests FAILED: 2", "8 passed, 0 failed", "lumps: 8, error: 0"]:
            self.assertEqual(self.titles(f"{ctest()}{line}\n{SUMMARY}"),
                             [("the test mix failed", 1)])

    def test_a_crash_is_shown_with_the_test_s_last_words(self):
        log = f"{ctest()}no glaze was loaded\nSegmentation fault (core dumped)\n{SUMMARY}"
        self.assertIn(b"no glaze was loaded", self.buildlint("-q", log=log).stdout)

    def test_automake_s_list_gives_way_to_the_output_of_each_test(self):
        outputs = {"wedge": "wedge: wedge.c:12: main: Assertion `weight == 3' failed.\n",
                   "fire": "fire.c:40: expected 900 degrees, got 20\n", "glaze": "starting\n"}
        log = "".join(f"FAIL: {name}\n" for name in outputs) + "PASS: dry\n" * 30
        for name, output in outputs.items():
            log += f"FAIL: {name}\n==========\n\n{output}FAIL {name} (exit status: 1)\n\n"
        log += "# FAIL:  3\nmake: *** [Makefile:962: test-suite.log] Error 1\n"
        self.assertEqual([(f["test"]["name"], f["title"]) for f in self.findings(log)],
                         [("wedge", "an assertion failed: weight == 3"),
                          ("fire", "fire failed: fire.c:40: expected 900 degrees, got 20"),
                          ("glaze", "glaze failed")])
        for name, found in zip(outputs, self.findings(log), strict=True):
            self.assertEqual([fix["command"] for fix in found["fixes"] if fix["command"]],
                             [f"make check TESTS={name} VERBOSE=1"])

    def test_a_path_may_have_spaces(self):
        path = "/home/my pots (old)/mix.c"
        for line in [f"{path}:8: Failure", f"{path}:8:test_wedge:FAIL: Expected 3 Was 4",
                     f"mix: {path}:8: wedge: Assertion `weight > 0' failed.",
                     f"[   LINE   ] --- {path}:8: error: Failure!",
                     f"50%: Checks: 2, Failures: 1, Errors: 0\n{path}:8:F:core:wedge:0: Failed"]:
            with self.subTest(line):
                place = self.findings(f"{ctest()}{line}\n{SUMMARY}")[0]["location"]
                self.assertEqual((place["file"], place["line"]), (path, 8))

    def test_a_literal_is_the_expected_value(self):
        equal = "Expected equality of these values:\n"
        near = "The difference between weight and 3.0 is 1, which exceeds 0.1, where\n"
        for message in [equal + "  weight\n    Which is: 4\n  3.0\n    Which is: 3\n",
                        equal + "  3.0\n    Which is: 3\n  weight\n    Which is: 4\n",
                        near + "weight evaluates to 4,\n3.0 evaluates to 3, and\n"]:
            self.assertEqual(self.titles(f"[ RUN      ] Mix.Wedge\nmix.cc:8: Failure\n{message}"),
                             [("Mix.Wedge failed: weight is 4, expected 3.0", 1)])

    def test_a_case_with_many_failed_sections_leaves_room_for_other_tests(self):
        sections = "".join(f"{'-' * 79}\nwedges\n  lump {n}\n{'-' * 79}\nmix.cc:7\n{'.' * 79}\n"
                           f"mix.cc:{n}: FAILED:\n  CHECK( dry )\n" for n in range(10, 40))
        found = self.findings(ctest() + sections + ctest("fire", number=2) +
                              sections.replace("mix.cc", "fire.cc") + SUMMARY)
        self.assertEqual([f["test"]["name"] for f in found], ["mix"] * 3 + ["fire"] * 3)

    def test_tests_that_were_not_built_are_one_finding_with_the_program(self):
        for verbose in ["", "{n}: Test command:\n"]:
            one = ("    Start {n}: t{n}\nCould not find executable /b/t{n}\n"
                   "Looked in the following places:\n" + "/b/Debug/t{n}\n" * 14 + verbose +
                   "Unable to find executable: /b/t{n}\n" + ctest("t{n}", "***Not Run", "{n}"))
            found = self.findings("Test project /b\n" + one.format(n=1) + one.format(n=2) + SUMMARY)
            told = [(f["title"], f["line"], f["count"], f["test"]["name"]) for f in found]
            self.assertEqual(told, [("the test program t1 has not been built", 3, 2, "t1")])
            self.assertIn("cmake --build", found[0]["fixes"][0]["command"])

    def test_a_status_of_windows_may_stand_under_the_result(self):
        log = "".join(ctest(f"t{n}", number=n) + "Exit code 0xc0000135\n" for n in (1, 2))
        self.assertEqual(self.titles(log + SUMMARY), [("the test t1 cannot load a DLL", 2)])

    def test_a_crash_names_the_case_that_was_running(self):
        log = (ctest(result="***Exception: SegFault") + "[ RUN      ] Mix.Dry\n"
               "[       OK ] Mix.Dry (0 ms)\n[ RUN      ] Mix.Wet\n" + SUMMARY)
        self.assertEqual(self.findings(log)[0]["test"], {"name": "mix", "case": "Mix.Wet"})

    def test_a_test_that_passes_on_a_retry_is_flaky(self):
        log = ctest() + gtest() + ctest(result="   Passed")
        report = self.diagnose(log + "100% tests passed, 0 tests failed out of 1\n")
        self.assertEqual((report["outcome"], [f["rule"] for f in report["findings"]]),
                         ("succeeded", ["ctest/flaky"]))

    def test_a_saved_log_gets_no_newer_test_log(self):
        path = self.write("out/testlogs/kiln/mix/test.log", gtest())
        saved = self.write("saved.log", bazel(path))
        for age, rule in [(0, "test/gtest-failed"), (60, "test/failed")]:
            os.utime(saved, (path.stat().st_mtime - age,) * 2)
            self.assertEqual(self.findings(None, saved, probe=True)[0]["rule"], rule)

    def test_a_live_log_gets_no_older_test_log(self):
        path = self.write("out/testlogs/kiln/mix/test.log", gtest())
        os.utime(path, (path.stat().st_mtime - 60,) * 2)
        self.assertEqual(self.findings(bazel(path), probe=True)[0]["rule"], "test/failed")

    def test_output_that_was_just_captured_gets_its_test_log(self):
        path = self.write("out/testlogs/kiln/mix/test.log", gtest())
        os.utime(path, (path.stat().st_mtime - 5,) * 2)
        self.assertEqual(self.findings(bazel(path), probe=True)[0]["rule"], "test/gtest-failed")

    def test_bazel_s_times_tell_whether_a_piped_log_is_of_its_last_run(self):
        path = self.write("base/execroot/_main/testlogs/kiln/mix/test.log", gtest())
        os.utime(path, (1e9, 1e9))
        times = "INFO: Elapsed time: {}s, Critical Path: 0.10s\n"
        self.write("base/command.log", times.format(1.234) + bazel(path))
        for seconds, rule in [(1.234, "test/gtest-failed"), (1.235, "test/failed")]:
            found = self.findings(times.format(seconds) + bazel(path), probe=True)
            self.assertEqual(found[0]["rule"], rule)

    def test_test_xml_serves_for_any_framework(self):
        path = self.write("out/testlogs/kiln/mix/test.log", "bye\n")
        xml = ('<testsuites><testsuite><testcase name="wedge" classname="Mix" file="mix.rb" '
               'line="8"><failure message="4 &lt; 3"/></testcase></testsuite></testsuites>')
        for text, title in [(xml, "Mix.wedge failed: 4 < 3"),
                            (xml[:40], "the test //kiln:mix failed")]:
            self.write("out/testlogs/kiln/mix/test.xml", text)
            saved = self.write("saved.log", bazel(path))
            self.assertEqual(self.titles(None, saved, probe=True), [(title, 1)])

    def test_bazel_is_run_again_as_the_user_ran_it(self):
        path = self.folder / "out/testlogs/kiln/mix/test.log"
        self.write("output", gtest())
        self.write("bazelisk", f"#!/bin/sh\nmkdir -p {path.parent}\ncp output {path}\n"
                               f"printf '{bazel(path)}' >&2\nexit 3\n").chmod(0o755)
        found = self.run_json("./bazelisk", "--batch", "test", "--config", "ci", "-c", "dbg",
                              "--test_output=summary", "--", "//...", "-//slow/...")
        self.assertEqual(found[0]["fixes"][0]["command"],
                         "./bazelisk --batch test --config ci -c dbg --test_output=errors "
                         "--test_filter=Mix.Wedge //kiln:mix")

    def test_under_bazel_a_filter_selects_the_case_and_no_longer_name(self):
        for log, wanted, other in [
            ("There was 1 failure:\n1) wedge[2](kiln.Mix$Wet)\n", "kiln.Mix$Wet#wedge[2]",
             "kiln.Mix$Wet#wedgeTwice"),
            ("--- FAIL: TestWedge (0.00s)\n", "TestWedge", "TestWedgeTwice"),
        ]:
            path = self.write("out/testlogs/kiln/mix/test.log", log)
            found = self.findings(None, self.write("saved.log", bazel(path)), probe=True)
            option = shlex.split(found[0]["fixes"][0]["command"])[-2]
            self.assertRegex(wanted, option.removeprefix("--test_filter="))
            self.assertNotRegex(other, option.removeprefix("--test_filter="))

    @unittest.skipUnless(shutil.which("ctest"), "needs ctest")
    def test_the_ctest_command_runs_that_test_and_shows_its_output(self):
        self.write("out/output", gtest())
        self.write("out/CTestTestfile.cmake",
                   'add_test("mix (wet)+" sh -c "cat output; exit 1")\nadd_test(mix true)\n')
        found = self.run_json("ctest", "--test-dir", "out")[0]
        self.assertEqual((found["test"], found["location"]["line"]),
                         ({"name": "mix (wet)+", "case": "Mix.Wedge"}, 8))
        again = subprocess.run(found["fixes"][0]["command"], shell=True, cwd=self.folder,
                               env=self.env, capture_output=True, text=True, check=False)
        self.assertRegex(again.stdout, r"(?s)Which is: 4.*1 tests failed out of 1\b")

    def test_ctest_s_verdict_may_overtake_its_results(self):
        self.write("out/Testing/Temporary/LastTest.log",
                   f'\n"mix" start time: noon\nOutput:\n---\n{gtest()}<end of output>\n'
                   'Test time =   0.01 sec\n---\nTest Failed.\n"mix" end time: noon\n')
        saved = self.write("saved.log", f"Test project {self.folder}/out\n    Start 1: mix\n"
                                        f"Errors while running CTest\n{ctest()}\n{SUMMARY}")
        self.assertEqual(self.titles(None, saved, probe=True), self.titles(gtest()))

    def test_what_a_test_builds_is_its_own_output(self):
        built = "-- Build files have been written to: /b\n[100%] Built target kiln\n"
        self.assertEqual(self.titles(ctest() + built + gtest() + SUMMARY), self.titles(gtest()))

    def first_fix_under_ctest(self, test, properties=""):
        self.write("out/CTestTestfile.cmake", 'subdirs("kiln")\n')
        self.write("out/kiln/CTestTestfile.cmake",
                   f"add_test(mix {test})\nset_tests_properties(mix PROPERTIES {properties})\n")
        return self.run_json("ctest", "--test-dir", "out")[0]["fixes"][0]["command"]

    @unittest.skipUnless(shutil.which("ctest"), "needs ctest")
    def test_under_ctest_one_case_runs_with_the_test_s_folder_and_variables(self):
        self.write("src/mix.py", "import os, unittest\nclass Mix(unittest.TestCase):\n"
                   "    def test_wet(self): self.assertEqual(os.environ['CLAY'], 'wet')\n"
                   "    def test_wetter(self): pass\nunittest.main()\n")
        command = self.first_fix_under_ctest(
            "python3 mix.py", f'WORKING_DIRECTORY {self.folder}/src ENVIRONMENT "CLAY=a bit dry"')
        again = subprocess.run(command, shell=True, cwd=self.folder, env=self.env,
                               capture_output=True, text=True, check=False)
        self.assertRegex(again.stderr, r"(?s)'a bit dry' != 'wet'.*Ran 1 test ")

    @unittest.skipUnless(shutil.which("ctest"), "needs ctest")
    def test_under_ctest_each_framework_selects_its_case(self):
        maven = self.write("maven.log", "wedge(kiln.Mix)  Time elapsed: 0.1 s  <<< FAILURE!\n")
        gradle = self.write("gradle.log", "Mix > wedge FAILED\n")
        logs = FIXTURES / "logs"
        for call, log, arguments in [
            ("go test .", logs / "go.log", "'-test.run=^TestStops$/^three$'"),
            ("mix.test", logs / "go.log", "'-test.run=^TestStops$/^three$'"),
            ("cargo test", logs / "rust.log", "-- --exact three_stops"),
            ("mix", logs / "rust.log", "--exact three_stops"),
            ("mix", logs / "catch2.log", r"'three stops\, one zone'"),
            ("mix", logs / "doctest.log", "'--test-case=three stops'"),
            ("mvn test", maven, "'-Dtest=kiln.Mix#wedge' -Dsurefire.failIfNoSpecifiedTests=false"),
            ("gradlew test", gradle, "--tests Mix.wedge"),
        ]:
            with self.subTest(call=call, log=log.name):
                self.write(f"out/kiln/{call.split()[0]}",
                           f"#!/bin/sh\ncat {log}\nexit 1\n").chmod(0o755)
                command = self.first_fix_under_ctest(f"{self.folder}/out/kiln/{call}")
                self.assertEqual(shlex.split(command.strip("()")),
                                 shlex.split(f"cd out/kiln && ./{call} {arguments}"))

    @unittest.skipUnless(shutil.which("ctest"), "needs ctest")
    def test_a_test_that_needs_ctest_or_may_take_no_arguments_is_run_whole(self):
        for name, properties in [("mix", "FIXTURES_REQUIRED clay"), ("mix.sh", "")]:
            program = self.write(f"out/{name}",
                                 f"#!/bin/sh\ncat {FIXTURES}/logs/catch2.log\nexit 1\n")
            program.chmod(0o755)
            self.assertRegex(self.first_fix_under_ctest(program, properties), "^ctest ")

    @unittest.skipUnless(shutil.which("ctest"), "needs ctest")
    def test_the_output_of_a_test_that_was_to_fail_is_not_the_cause(self):
        self.write("out/output", NOISE)
        self.write("out/CTestTestfile.cmake",
                   "add_test(mix cat output)\nset_tests_properties(mix PROPERTIES WILL_FAIL ON)\n")
        self.assertEqual([found["rule"] for found in self.run_json("ctest", "--test-dir", "out")],
                         ["ctest/passed-unexpectedly"])

    def test_a_user_adds_a_framework(self):
        rules = self.write("kilntest.yaml", r"""
format: 1
rules:
  - id: kilntest/starts
    match: '^firing (?<case>\w+)$'
    rank: harmless
    let: {event: case-starts}
  - id: kilntest/passes
    match: '^fired (?<case>\w+)$'
    rank: harmless
    let: {event: case-passes}
  - id: kilntest/failed
    match: '^cracked (?<case>\w+) at (?<test_file>\S+):(?<test_line>\d+): (?<why>.+)'
    rank: generic
    let: {event: case-fails, test_case: '{case}', test_variable: 'KILN_ONLY={case}'}
    title: '{case} failed: {why}'
    explanation: A result was not the expected one.
""")
        log = f"firing cup\n{NOISE}fired cup\nfiring jug\ncracked jug at jug.c:7: too hot\n"
        found, = self.findings(ctest() + log + SUMMARY, "--rules", rules)
        self.assertEqual((found["title"], found["location"]["line"], found["fixes"][0]["command"]),
                         ("jug failed: too hot", 7,
                          "env KILN_ONLY=jug ctest --output-on-failure -R '^mix$'"))
