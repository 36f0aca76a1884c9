"""BUILD patches from logs that real Bazel printed. bazel_mistakes.py has the cases."""
import random
import re
import subprocess
from pathlib import PurePath

from bazel_mistakes import MISTAKES, TRANSLATED, Mistake, Tree, edited, green_tree, write_tree
from harness import Case

BY_NAME = {mistake.name: mistake for mistake in MISTAKES}


class BazelCase(Case):
    maxDiff = None

    def assert_tree(self, expected: Tree, story=b""):
        for name, text in expected.items():
            self.assertEqual((self.folder / name).read_bytes().decode(), text,
                             f"{name}\n{story.decode()}")

    def fix(self, mistake: Mistake, *args):
        done = self.buildlint("-q", "--fix", *args, log=mistake.log(self.folder))
        self.assertIn(done.returncode, (0, 1), done.stderr)
        return done.stdout + done.stderr


class Mistakes(BazelCase):
    def check(self, mistake: Mistake):
        write_tree(self.folder, mistake.broken())
        story = self.fix(mistake)
        for pattern in mistake.says:
            self.assertRegex(" ".join(story.decode().split()), pattern)
        if mistake.unsafe:
            self.assert_tree(mistake.broken(), story)
            story = self.fix(mistake, "--unsafe-fixes")
        self.assert_tree(mistake.cured(), story)
        # The same log again finds nothing left to do, whatever is allowed.
        self.assert_tree(mistake.cured(), self.fix(mistake, "--unsafe-fixes"))


for case in MISTAKES:
    setattr(Mistakes, "test_" + case.name.replace("-", "_"),
            lambda self, case=case: self.check(case))


def saved_as(tree: Tree, form) -> Tree:
    return {name: form(text) if PurePath(name).name.startswith("BUILD") else text
            for name, text in tree.items()}


class SavedForms(BazelCase):
    """The patch follows the file."""

    def check(self, form, *names):
        for name in names or ("dep", "genrule-tool", "load-of-two-names", "misspelt-target",
                              "parenthesis", "duplicate", "export"):
            with self.subTest(name):
                mistake = BY_NAME[name]
                write_tree(self.folder, saved_as(mistake.broken(), form))
                self.assert_tree(saved_as(mistake.cured(), form),
                                 self.fix(mistake, "--unsafe-fixes"))

    def test_crlf(self):
        self.check(lambda text: text.replace("\n", "\r\n"))

    def test_tabs(self):
        self.check(lambda text: text.replace("    ", "\t"))

    def test_single_quotes(self):
        self.check(lambda text: text.replace('"', "'"))

    def test_no_final_newline(self):
        self.check(lambda text: text.rstrip("\n"))

    def test_mixed_line_ends(self):
        self.check(lambda text: "# \r\n\n" + text, "dep", "duplicate")

    def test_a_comment_that_is_not_utf8_is_kept(self):
        write_tree(self.folder, BY_NAME["dep"].broken())
        build = self.folder / "dock/BUILD"
        build.write_bytes(build.read_bytes() + b"# M\xf6we\n")
        self.fix(BY_NAME["dep"])
        self.assertEqual(build.read_bytes(), green_tree()["dock/BUILD"].encode() + b"# M\xf6we\n")


class Restraint(BazelCase):
    def assert_left_alone(self, tree: Tree, log: str):
        write_tree(self.folder, tree)
        done = self.buildlint("-q", "--fix", "--unsafe-fixes", log=log)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assert_tree(tree, done.stdout)

    def test_a_green_workspace_is_left_alone_whatever_the_log_says(self):
        for workspace in {mistake.workspace for mistake in MISTAKES}:
            self.folder = self.home / workspace
            write_tree(self.folder, green_tree(workspace))
            for mistake in MISTAKES:
                if mistake.workspace == workspace:
                    self.assert_tree(green_tree(workspace), self.fix(mistake, "--unsafe-fixes"))

    def test_an_old_log_does_not_add_what_a_library_has_brought_since(self):
        for name, edits in (
                ("dep", [("core/BUILD", '["secret.h"],', '["secret.h"], deps = [":time"],')]),
                ("dep-outside-sandbox",
                 [("core/BUILD", '["secret.h"],', '["secret.h"], deps = [":time"],')]),
                ("library-for-symbol", [("pilot/BUILD", '"//core:mile"', '":radio"')]),
                ("mill-module-of-repository",
                 [("scale/BUILD", '":weigh"', '":units", ":weigh"'),
                  ("scale/BUILD", "", 'py_library(name = "units", deps = ["@ounces"])\n')])):
            with self.subTest(name):
                self.folder = self.home / name
                self.assert_left_alone(edited(BY_NAME[name].broken(), edits),
                                       BY_NAME[name].log(self.folder))

    def test_an_old_log_gets_no_option_in_an_rc_file_for_a_library_that_is_linked(self):
        write_tree(self.folder, green_tree())
        for name in ("system-library", "system-library-wrapper"):
            with self.subTest(name):
                fixes = self.diagnose(BY_NAME[name].log(self.folder))["findings"][0]["fixes"]
                self.assertIn("build again", fixes[0]["description"])
                self.assertEqual([fix for fix in fixes if fix["patch"]], [])

    def test_an_old_log_opens_nothing_to_a_package_that_has_dropped_it(self):
        mistake = BY_NAME["mill-visibility-from-macro"]
        self.assert_left_alone(edited(mistake.broken(), [("oven/BUILD", '"//press:wax"', "")]),
                               mistake.log(self.folder))

    def test_an_old_log_declares_no_repository_that_nothing_uses(self):
        override = "local_path_override(module_name='units', path='libs/units')\n"
        for name, edits in (
                ("module-dep", [("book/BUILD", "'@units'", "'@units_si'"),
                                ("MODULE.bazel", override, "")]),
                ("module-import", [("book/BUILD", "'@north//:tiles', ", "")])):
            with self.subTest(name):
                self.folder = self.home / name
                log = BY_NAME[name].log(self.folder)
                self.assert_left_alone(edited(BY_NAME[name].broken(), edits), log)

    def test_workspace_is_advised_only_if_it_may_declare_the_repository(self):
        log = ("ERROR: no such package '@@[unknown repo 'reef' requested from @@]//': No "
               "repository visible as '@reef' from main repository. Was the repository introduced "
               "in WORKSPACE? The WORKSPACE file is disabled by default in Bazel 8\n")
        self.write("MODULE.bazel", "")
        self.write("BUILD", 'cc_library(name = "a", deps = ["@reef//:reef"])\n')
        self.write("kelp.bzl", 'def deps():\n    fetch(name = "kelp")\n')
        self.write("reef.bzl", 'def deps():\n    fetch(name = "reef")\n')
        for workspace, advice in [
                ('workspace(name = "dock")\n', 'bazel_dep(name = "reef"'),
                ('load("//:kelp.bzl", "deps")\ndeps()\n', 'bazel_dep(name = "reef"'),
                ('load("//:reef.bzl", "deps")\ndeps()\n', "read WORKSPACE"),
                ('new_local_repository(name = "reef", path = "/opt/reef")\n', "read WORKSPACE"),
                ('load("@tide//:deps.bzl", "tide_deps")\ntide_deps()\n', "read WORKSPACE")]:
            self.write("WORKSPACE", workspace)
            fix = self.diagnose(log, probe=True)["findings"][0]["fixes"][0]
            self.assertIn(advice, fix["description"])

    def test_a_library_that_passes_no_headers_on_does_not_count(self):
        mistake = BY_NAME["dep"]
        for attribute in ('implementation_deps = [":time"]',
                          'deps = select({"//:fast": [":time"], "//conditions:default": []})'):
            with self.subTest(attribute):
                edits = [("core/BUILD", '["secret.h"],', f'["secret.h"], {attribute},')]
                write_tree(self.folder, edited(mistake.broken(), edits))
                self.assert_tree(edited(mistake.cured(), edits), self.fix(mistake))

    def test_a_layering_check_wants_the_dependency_itself(self):
        mistake = BY_NAME["dep"]
        edits = [("core/BUILD", '["secret.h"],', '["secret.h"], deps = [":time"],')]
        write_tree(self.folder, edited(mistake.broken(), edits))
        log = mistake.log(self.folder).replace(
            "fatal error: core/time.h: No such file or directory",
            "error: module //dock:dock does not depend on a module exporting 'core/time.h'")
        done = self.buildlint("-q", "--fix", log=log)
        self.assert_tree(edited(mistake.cured(), edits), done.stdout)

    def test_a_syntax_error_without_one_evident_repair_is_left(self):
        for value in ("[t + ]", '[t + , "b"]', "[t + for t in T]", "[% t for t in T]", '["a"] +',
                      '[t ".h"]', '[":" t]', "[t.]", '["%s.h" % ]', "[t * ]", ""):
            with self.subTest(value):
                tree = edited(green_tree(), [("dock/BUILD", '["dock_test.cc"]', value)])
                self.assert_left_alone(tree, BY_NAME["comma-in-list"].log(self.folder))

    def test_words_of_a_log_do_not_reach_a_build_file(self):
        for name, old, new in (("dep", "core/time.h", 'core/time.h"]);fail("'),
                               ("dep", "core/time.h", "../project/core/time.h"),
                               ("source-in-c", "crane_hook", 'crane_hook"] + ["-x'),
                               ("genrule-path", "app/version.in", "../outside.txt"),
                               ("misspelt-target", "//core:tiem", "//../project/core:tiem")):
            with self.subTest(new):
                self.write("../outside.txt", "")
                self.assert_left_alone(BY_NAME[name].broken(),
                                       BY_NAME[name].log(self.folder).replace(old, new))

    def test_a_build_file_outside_the_workspace_is_not_written(self):
        tree = BY_NAME["dep"].broken()
        write_tree(self.folder, tree)
        (self.folder / "dock/BUILD").rename(self.home / "BUILD")
        (self.folder / "dock/BUILD").symlink_to(self.home / "BUILD")
        self.assert_left_alone(tree, BY_NAME["dep"].log(self.folder))

    def test_a_generated_build_file_gets_the_advice_without_a_patch(self):
        tree = edited(BY_NAME["dep"].broken(), [("dock/BUILD", "", "# @generated\n")])
        self.assert_left_alone(tree, BY_NAME["dep"].log(self.folder))
        fix = self.diagnose(BY_NAME["dep"].log(self.folder))["findings"][0]["fixes"][0]
        self.assertIn("//core:time", fix["description"])
        self.assertIsNone(fix["patch"])

    def test_an_unreadable_build_file_costs_only_the_patch(self):
        for name, text in (("core/BUILD", "\0" * 99), ("dock/BUILD", "[" * 100_000),
                           ("dock/BUILD", "def f():\n  f()\nf()\n" + green_tree()["dock/BUILD"]),
                           ("dock/BUILD", "x = 1\n" * 1_000_000)):
            with self.subTest(name):
                write_tree(self.folder, {**BY_NAME["dep"].broken(), name: text})
                finding = self.diagnose(BY_NAME["dep"].log(self.folder))["findings"][0]
                self.assertEqual(finding["rule"], "compile/missing-header")
                self.assertEqual([fix for fix in finding["fixes"] if fix["patch"]], [])


class Patches(BazelCase):
    def test_git_applies_the_patch_in_the_report(self):
        mistake = BY_NAME["renamed-target"]
        write_tree(self.folder, mistake.broken())
        patch = self.diagnose(mistake.log(self.folder))["findings"][0]["fixes"][0]["patch"]
        subprocess.run(["git", "apply"], input=patch, text=True, cwd=self.folder, check=True)
        self.assert_tree(mistake.cured())

    def test_later_versions_of_lld_word_a_shared_library_otherwise(self):
        mistake = BY_NAME["source-in-shared-library"]
        old = r"(\S+): undefined reference to (.*) \[--no-allow-shlib-undefined\]"
        for new in (r"undefined reference due to --no-allow-shlib-undefined: \2\n"
                    r">>> referenced by \1",
                    r"undefined reference: \2\n"
                    r">>> referenced by \1 (disallowed by --no-allow-shlib-undefined)"):
            log, count = re.subn(old, new, mistake.log(self.folder))
            self.assertGreater(count, 0)
            write_tree(self.folder, mistake.broken())
            self.assert_tree(mistake.cured(), self.buildlint("-q", "--fix", log=log).stdout)

    def test_a_list_stays_on_its_line_where_arguments_are_aligned(self):
        text = 'cc_library(name="dock",\n           srcs=["dock.cc"],\n           deps=[%s])\n'
        write_tree(self.folder, {**green_tree(), "dock/BUILD": text % '"@tide"'})
        self.assert_tree({"dock/BUILD": text % '"//core:time", "@tide"'}, self.fix(BY_NAME["dep"]))

    def test_a_misspelt_include_gets_the_name_with_its_prefix(self):
        for wrong in ("harbor/core/tmie.h", "harbr/core/time.h", "harbor/core/timers.h"):
            with self.subTest(wrong):
                write_tree(self.folder, edited(green_tree(), [
                    ("core/BUILD", '["time.h"],', '["time.h"], include_prefix = "harbor/core",'),
                    ("dock/dock.cc", "core/time.h", wrong)]))
                log = BY_NAME["dep"].log(self.folder).replace("core/time.h", wrong)
                fix = self.diagnose(log)["findings"][0]["fixes"][0]
                self.assertEqual(fix["description"], "include harbor/core/time.h instead")
                self.assertIsNone(fix["patch"])

    def test_a_misspelt_folder_is_not_taken_for_a_system_package(self):
        write_tree(self.folder, edited(green_tree(), [
            ("util/BUILD", "", 'cc_library(name = "util", hdrs = ["ring.h"])\n'),
            ("util/ring.h", "", "\n"), ("dock/dock.cc", "core/time.h", "utils/ring.h")]))
        log = BY_NAME["dep"].log(self.folder).replace("core/time.h", "utils/ring.h")
        fix = self.diagnose(log)["findings"][0]["fixes"][0]
        self.assertEqual(fix["description"], "include util/ring.h instead")

    def test_a_header_of_a_filegroup_that_was_lost_is_not_listed_by_itself(self):
        groups = """filegroup(name = "rings", srcs = ["ring.h"])
filegroup(name = "ropes", srcs = ["rope.h"])
filegroup(name = "all_headers", srcs = [":rings", ":ropes"])
"""
        library = 'cc_library(name = "tackle", hdrs = [":all_headers"])\n'
        for name, others, own in (("lost", "", ":ropes"), ("renamed", "", ":old_rings"),
                                  ("in a library too", library, ":ropes")):
            with self.subTest(name):
                dock = f'cc_library(name = "dock", srcs = ["dock.cc", "{own}"])\n'
                write_tree(self.folder, {**green_tree(), "dock/BUILD": groups + others + dock,
                                         "dock/ring.h": "\n", "dock/rope.h": "\n",
                                         "dock/dock.cc": '#include "dock/ring.h"\n'})
                log = BY_NAME["dep"].log(self.folder).replace("core/time.h", "dock/ring.h")
                fix = self.diagnose(log)["findings"][0]["fixes"][0]
                self.assertIn("add :rings to the srcs of //dock", fix["description"])
                self.assertIsNone(fix["patch"])

    def test_a_rename_reaches_the_thousands_of_variants_that_macros_make(self):
        variants = "".join(
            f'[cc_library(name = "pier{n}_%d" % i, deps = ["//core:time"]) for i in range(40)]\n'
            for n in range(50))
        mistake = BY_NAME["renamed-target"]
        write_tree(self.folder, {**mistake.broken(), "pier/BUILD": variants})
        self.assert_tree({**mistake.cured(), "pier/BUILD": variants.replace(":time", ":watch")},
                         self.fix(mistake))

    def test_all_labels_of_a_package_follow_its_move(self):
        names = [f"chart_{n}" for n in range(30)]
        groups = "".join(f'filegroup(name = "{name}", visibility = ["//pier:__pkg__"])\n'
                         for name in names)
        users = "".join(f'filegroup(name = "{name}", srcs = ["//app/data:{name}"])\n'
                        for name in names)
        mistake = BY_NAME["moved-package"]
        tree = {**mistake.broken(), "pier/BUILD": users}
        tree["app/files/BUILD"] += groups
        write_tree(self.folder, tree)
        self.assert_tree({"pier/BUILD": users.replace("/data:", "/files:")}, self.fix(mistake))

    def test_the_translated_logs_are_not_in_english(self):
        for mistake in TRANSLATED:
            self.assertRegex(mistake.log(self.folder), "Fehler|ошибка|错误|エラー")

    def test_a_patch_is_made_once_in_any_layout(self):
        rng = random.Random(1)
        mistake = BY_NAME["dep"]
        write_tree(self.folder, mistake.broken())
        for _ in range(25):
            quote, gap = rng.choice("'\""), rng.choice([" ", "\n  ", "  # x, ]\n\t", "\r\n"])
            items = [quote + item + quote for item in
                     rng.sample([":a", "//core:mile", "//z", "@tide"], rng.randrange(4))]
            listed = "[" + ("," + gap).join(items) + rng.choice(["", ","] if items else [""]) + "]"
            deps = rng.choice(["", f"deps={listed}", f"deps = MORE + {listed}", "deps = MORE",
                               f"deps = select({{'//:fast': {listed}}})"])
            build = self.write(
                "dock/BUILD",
                f"MORE = []\ncc_library(name='dock',{gap}srcs=['dock.cc'],{gap}{deps})\n")
            self.fix(mistake)
            once = build.read_bytes()
            self.fix(mistake)
            self.assertEqual(once.count(b"//core:time"), 1, once)
            self.assertEqual(build.read_bytes(), once)
            compile(once, "BUILD", "exec")
