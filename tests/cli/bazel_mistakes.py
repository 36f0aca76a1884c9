"""Mistakes in the workspaces of tests/fixtures/bazel, and what a maintainer would do about each.

tests/bazel/record-mistakes saves what real Bazel prints for them.
"""
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "fixtures" / "bazel"
RECORDED_ROOT = "/home/user/project"

Tree = dict[str, str]
# (file, old, new) replaces text, which is added at the top if `old` is empty; (file, name) renames.
Edit = tuple[str, str, str] | tuple[str, str]


def green_tree(workspace: str = "workspace") -> Tree:
    parts = re.split(r"^-- (.*)\n", (FOLDER / f"{workspace}.txt").read_text(), flags=re.M)
    return dict(zip(parts[1::2], parts[2::2]))


def edited(tree: Tree, edits: list[Edit]) -> Tree:
    tree = dict(tree)
    for edit in edits:
        if len(edit) == 2:
            tree[edit[1]] = tree.pop(edit[0])
            continue
        path, old, new = edit
        if old not in tree.get(path, ""):
            raise ValueError(f"{path} lacks {old!r}")
        tree[path] = tree.get(path, "").replace(old, new, 1)
    return tree


def write_tree(root: Path, tree: Tree) -> None:
    for name, text in tree.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())
        (root / name).chmod(0o755 if name.endswith(".sh") else 0o644)


@dataclass
class Mistake:
    name: str
    command: str
    edits: list[Edit]
    cure: list[Edit] | None = None  # None: the green tree comes back byte for byte
    unsafe: bool = False
    says: list[str] = field(default_factory=list)  # patterns for the report
    workspace: str = "workspace"

    def broken(self) -> Tree:
        return edited(green_tree(self.workspace), self.edits)

    def cured(self) -> Tree:
        if self.cure is None:
            return green_tree(self.workspace)
        return edited(self.broken(), self.cure)

    def log(self, root: Path) -> str:
        return (FOLDER / f"{self.name}.log").read_text().replace(RECORDED_ROOT, str(root))


def cut(path: str, text: str) -> list[Edit]:
    return [(path, text, "")]


def cut_item(path: str, item: str) -> list[Edit]:
    return cut(path, f'        "{item}",\n')


def include(path: str, header: str) -> list[Edit]:
    return [(path, "", f'#include "{header}"\n')]


def refused(name: str, command: str, edits: list[Edit], *says: str) -> Mistake:
    return Mistake(name, command, edits, cure=[], says=list(says))


APP, DOCK, LIFT = "build //app:harbor", "build //dock", "build //crane:lift"
GNU_LD = "--linkopt=-fuse-ld=bfd --features=-supports_start_end_lib"
GOLD = "--linkopt=-fuse-ld=gold"
PEN, INK = "build //ink:pen_test", "ink/BUILD"
TOWER = "test --test_output=errors //light/tower:tower_test"
CARGO, CORE = "cargo/BUILD.bazel", "core/BUILD"
NO_TIME = cut_item("dock/BUILD", "//core:time")
NO_BERTH = cut_item("dock/BUILD", "berth.cc")
NO_HOOK = cut("crane/BUILD", ", 'hook.c'")
TIME_RULE = 'cc_library(\n    name = "time",\n    srcs = ["time.cc"],\n    hdrs = ["time.h"],\n)\n'

BY_STEM = ("build/defs.bzl", 'kwargs.pop("extra_srcs", [])',
           '[stem + ".cc" for stem in kwargs.pop("extra_srcs", [])]')

HEADERS = [
    Mistake("dep-for-one-branch", TOWER,
            include("light/flash_plain.c", "core/stamp.h")
            + [("light/BUILD", '[":interface"]',
                '[":interface"] + select({"//:fast": [], "//conditions:default": []})')],
            [("light/BUILD", 'default": []', 'default": ["//core:stamp"]')]),
    Mistake("dep-by-folder-in-rc", "build //cargo:barrel",
            include("cargo/barrel.cc", "mile.h") + [(".bazelrc", "",
                                                     "build --copt=-Icore/units\n")],
            [(CARGO, 'uses = [":crate"]', 'uses = [":crate", "//core:mile"]')]),
    Mistake("dep-without-hdrs", LIFT,
            [("crane/BUILD", "'motor.c'], hdrs=['motor.h'", "'motor.c', 'motor.h'"),
             ("crane/BUILD", ", 'motor']", "]")],
            [("crane/BUILD", "deps=['crane']", "deps=['crane', 'motor']")]),
    Mistake("dep", DOCK, NO_TIME),
    Mistake("dep-outside-sandbox", "build --spawn_strategy=local //dock", NO_TIME),
    Mistake("dep-from-comprehension", DOCK, cut_item("dock/BUILD", "//core:mile")),
    Mistake("dep-for-declared-output", DOCK, cut_item("dock/BUILD", "//core:stamp")),
    Mistake("dep-for-computed-output", DOCK, cut_item("dock/BUILD", "//core:banner")),
    Mistake("dep-in-local-repository", DOCK, cut_item("dock/BUILD", "@rope//:knots")),
    Mistake("dep-with-build-file", DOCK, cut_item("dock/BUILD", "@tide")),
    Mistake("dep-in-one-line", LIFT, cut("crane/BUILD", ", 'motor'")),
    Mistake("dep-first-in-one-line", LIFT, cut("crane/BUILD", ", deps=['gear']")),
    Mistake("dep-of-macro", "build //cargo:barrel", cut(CARGO, ', uses = [":crate"]')),
    Mistake("dep-public-of-macro", "build //cargo:crate",
            cut(CARGO, '  uses = ["//core:knot"],\n')),
    Mistake("dep-in-dict-of-macro", "build //cargo:crate_test", cut(CARGO, '"//core:fake"')),
    Mistake("dep-in-dict", "build //pilot:chart", cut("pilot/BUILD", '"//core:time"')),
    Mistake("dep-beside-shared-list", "build //pilot:radio",
            include("pilot/radio.cc", "core/time.h"),
            [("pilot/BUILD", "deps = SHARED\n", 'deps = SHARED + ["//core:time"]\n')]),
    Mistake("dep-after-select", "build //pilot", include("pilot/pilot.cc", "core/time.h"),
            [("pilot/BUILD", '"//core:mile"\n', '"//core:mile",\n\t\t"//core:time"\n')]),
    Mistake("dep-private-in-header", "build //cargo:barrel",
            include("cargo/crate.h", "core/time.h"),
            [(CARGO, 'private_uses = ["//core:time"],\n  uses = ["//core:knot"',
              'uses = ["//core:knot", "//core:time"')]),
    Mistake("dep-hidden", "build //cargo:barrel", include("cargo/barrel.cc", "core/secret.h"),
            [(CARGO, 'uses = [":crate"]', 'uses = [":crate", "//core:secret"]'),
             (CORE, '["//:crew"]', '[\n        "//:crew",\n        "//cargo:__pkg__",\n    ]')],
            unsafe=True),
    Mistake("private-header", DOCK, cut_item("dock/BUILD", "plan.h")),
    Mistake("public-header", DOCK,
            [("dock/BUILD", '[\n        "berth.h",\n        "dock.h",\n    ]', '["dock.h"]')]),
    Mistake("header-under-includes", LIFT, cut("crane/BUILD", " hdrs=['include/crane.h'],")),
    Mistake("textual-header", LIFT, [("crane/rim.def", "", "\n")] + include("crane/gear.h",
                                                                            "rim.def"),
            [("crane/BUILD", "'teeth.def'", "'rim.def', 'teeth.def'")]),
    Mistake("header-in-filegroup", TOWER, cut("light/BUILD", '    hdrs = [":public_headers"],\n')),
    Mistake("header-beside-one-in-filegroup", TOWER,
            [("light/BUILD", 'glob(["api/light/*.h"])', '["api/light/lamp.h"]'),
             ("light/api/light/wick.h", "", "\n")] + include("light/api/light/lamp.h", "wick.h"),
            [("light/BUILD", '["api/light/lamp.h"]',
              '[\n        "api/light/lamp.h",\n        "api/light/wick.h",\n    ]')]),
    Mistake("dep-on-implementation", TOWER, cut("light/tower/BUILD", '    deps = ["//light"],\n')),
    Mistake("generated-header", APP,
            [("app/BUILD", '[\n        "main.cc",\n        ":version",\n    ]', '["main.cc"]')]),
]

SYMBOLS = [
    Mistake("source-of-class", APP, NO_BERTH),
    Mistake("source-of-class-bfd", f"{APP} {GNU_LD}", NO_BERTH),
    Mistake("source-of-class-gold", f"{APP} {GOLD}", NO_BERTH),
    Mistake("source-in-shared-library", "build //dock:dock_test", NO_BERTH),
    Mistake("source-in-shared-library-bfd", "build //dock:dock_test --linkopt=-fuse-ld=bfd",
            NO_BERTH),
    Mistake("source-in-c", LIFT, NO_HOOK),
    Mistake("source-in-variable", "build //pilot:sound", cut("pilot/BUILD", '\t"route.cc",\n')),
    Mistake("source-of-macro", APP, cut(CARGO, '  extra_srcs = ["lid.cc"],\n')),
    Mistake("source-in-filegroup", TOWER,
            [("light/BUILD", '[\n        "lamp.c",\n        ":lenses",\n    ]', '["lamp.c"]')]),
    Mistake("source-in-branch", TOWER, cut("light/BUILD", '"flash_plain.c"')),
    Mistake("source-by-stem", APP, [BY_STEM, (CARGO, '"lid.cc"', "")], [(CARGO, "[]", '["lid"]')]),
    Mistake("source-by-position", PEN, cut(INK, '"cap.cpp", ')),
    Mistake("source-of-main-library", PEN, cut(INK, '"main.cpp"')),
    Mistake("library-for-main", PEN, cut(INK, '":main", ')),
    Mistake("library-for-generated-symbol", PEN, cut(INK, '":tables", ')),
    Mistake("library-for-symbol", "build //pilot:radio_test", cut("pilot/BUILD", ', ":radio"')),
    Mistake("system-library", LIFT, cut("crane/BUILD", ", '-lz'"),
            [("crane/BUILD", "visibility=", "deps=['//third_party:zlib'], visibility=")]),
    Mistake("system-library-wrapper", "build //dock:dock_test",
            cut_item("dock/BUILD", "//third_party:zlib")),
]

INPUTS = [
    Mistake("test-data", "test --test_output=errors //dock:dock_test",
            cut("dock/BUILD", '    data = ["testdata/ships.txt"],\n')),
    Mistake("test-filegroup", "test --test_output=errors //app:smoke_test",
            [("app/BUILD", '[\n        ":harbor",\n        "//app/data:charts",\n    ]',
              '[":harbor"]')]),
    Mistake("test-program", "test --test_output=errors //app:smoke_test",
            [("app/BUILD", '[\n        ":harbor",\n        "//app/data:charts",\n    ]',
              '["//app/data:charts"]')]),
    Mistake("test-data-unnamed", TOWER, cut("light/tower/BUILD", '    data = ["hours.txt"],\n')),
    Mistake("genrule-tool", APP, cut("app/BUILD", '    tools = ["quote.sh"],\n')),
    Mistake("genrule-path", APP,
            [("app/BUILD", '[\n        "version.in",\n        "//app/data:ports.txt",\n    ]',
              '["//app/data:ports.txt"]')]),
    Mistake("export", APP, cut("app/data/BUILD", 'exports_files(["ports.txt"])\n\n'),
            [("app/data/BUILD", "",
              'exports_files(\n    ["ports.txt"],\n    visibility = ["//app:__pkg__"],\n)\n\n')],
            unsafe=True),
]

NAMES = [
    Mistake("misspelt-target", DOCK, [("dock/BUILD", "core:time", "core:tiem")]),
    Mistake("misspelt-package", DOCK, [("dock/BUILD", "//core:time", "//coer:time")]),
    Mistake("misspelt-repository", DOCK, [("dock/BUILD", "@rope", "@roep")]),
    Mistake("misspelt-foreign-target", DOCK, [("dock/BUILD", ":knots", ":knot")]),
    Mistake("misspelt-bare-label", LIFT, [("crane/BUILD", "deps=['gear']", "deps=['gaer']")]),
    Mistake("misspelt-condition", "build //pilot", [("pilot/BUILD", "//:fast", "//:fsat")]),
    Mistake("misspelt-group", DOCK, [(CORE, "//:crew", "//:crw")]),
    Mistake("misspelt-visibility", DOCK, [(CORE, "//visibility:public", "//visibility:pubilc")]),
    Mistake("misspelt-grant", TOWER, [("light/BUILD", "__pkg__", "__pgk__")]),
    Mistake("misspelt-grantee", TOWER, [("light/BUILD", "light/tower", "light/towr")], unsafe=True),
    Mistake("misspelt-filegroup", TOWER, [("light/BUILD", '":lenses"', '":lensses"')]),
    Mistake("misspelt-under-prefix", TOWER,
            [("light/BUILD", '":public_headers"', '":public_header"')]),
    Mistake("misspelt-stem", APP, [BY_STEM, (CARGO, "lid.cc", "ldi")], [(CARGO, "ldi", "lid")]),
    Mistake("misspelt-name", DOCK, [("dock/BUILD", "name =", "nmae =")]),
    Mistake("misspelt-attribute", LIFT, [("crane/BUILD", "linkopts", "linkopt")]),
    Mistake("misspelt-argument", "build //cargo:barrel",
            [(CARGO, '"barrel", uses', '"barrel", use')]),
    Mistake("misspelt-rule", DOCK, [("dock/BUILD", "cc_library", "cc_libary")]),
    Mistake("misspelt-variable", "build //pilot", [("pilot/BUILD", "= SOURCES", "= SOURCE")]),
    Mistake("misspelt-load", "build //cargo:crate", [(CARGO, "defs.bzl", "def.bzl")]),
    Mistake("slash-for-colon", DOCK, [("dock/BUILD", "//core:time", "//core/time")]),
    Mistake("package-without-target", "build //pilot", [("pilot/BUILD", "//core:text", "//core")]),
    Mistake("no-slashes", DOCK, [("dock/BUILD", "//core:time", "core:time")]),
    Mistake("path-from-root", DOCK, [("dock/BUILD", '"dock.cc"', '"dock/dock.cc"')]),
    Mistake("renamed-source", LIFT, [("crane/hook.c", "crane/grab.c")],
            [("crane/BUILD", "hook.c", "grab.c")]),
    Mistake("source-moved-down", "build //pilot", [("pilot/route.cc", "pilot/src/route.cc")],
            [("pilot/BUILD", "route.cc", "src/route.cc")]),
    Mistake("renamed-target", DOCK, [(CORE, 'name = "time"', 'name = "watch"')],
            [("dock/BUILD", "core:time", "core:watch"), (CARGO, "core:time", "core:watch"),
             ("pilot/BUILD", "core:time", "core:watch")]),
    Mistake("renamed-filegroup", "build //app:smoke_test",
            [("app/data/BUILD", '"charts"', '"maps"')],
            [("app/BUILD", "data:charts", "data:maps")]),
    Mistake("moved-package", APP,
            [(f"app/data/{name}", f"app/files/{name}") for name in ("BUILD", "ports.txt",
                                                                    "north.chart")],
            [("app/BUILD", "//app/data:", "//app/files:")] * 3),
    Mistake("renamed-header", PEN,
            [("ink/nib.cpp", "nib.hpp", "tip.hpp"), ("ink/pen.cpp", "nib.hpp", "tip.hpp"),
             ("ink/nib.hpp", "ink/tip.hpp"), ("ink/nib.cpp", "ink/tip.cpp"),
             (INK, "nib.cpp", "tip.cpp")],
            [(INK, "nib.hpp", "tip.hpp")]),
    Mistake("renamed-folder", PEN,
            [(f"ink/well/well.{end}", f"ink/pot/well.{end}") for end in ("cpp", "hpp")]
            + [("ink/pen_test.cpp", "well/", "pot/")],
            [(INK, "well/*", "pot/*")] * 2),
    Mistake("renamed-tool", APP, [("app/quote.sh", "app/comment.sh")],
            [("app/BUILD", "quote.sh", "comment.sh")] * 2),
    Mistake("renamed-export", APP,
            [("app/data/ports.txt", "app/data/towns.txt"), ("app/data/BUILD", "ports.", "towns.")],
            [("app/BUILD", "ports.", "towns.")] * 2),
    Mistake("renamed-macro", PEN, [("ink/ink.bzl", "ink_suite", "ink_tests")],
            [(INK, "ink_suite", "ink_tests")] * 2),
    Mistake("renamed-group", PEN, [(INK, '"friends"', '"allies"')], [(INK, ":friends", ":allies")]),
    Mistake("renamed-repository", DOCK, [("WORKSPACE", '"rope"', '"cordage"')],
            [("dock/BUILD", "@rope", "@cordage")]),
    Mistake("repository-path", DOCK, [("WORKSPACE", "modules/rope", "vendor/rope")]),
    Mistake("repository-of-other-version", DOCK,
            [("WORKSPACE", "modules/tide", "modules/tide-1.2"),
             ("modules/tide/tide.h", "modules/tide-1.3/tide.h")],
            [("WORKSPACE", "1.2", "1.3")]),
    Mistake("repository-as-package", DOCK, [("dock/BUILD", "@rope//:", "//rope:")]),
    Mistake("header-among-deps", DOCK, [("dock/BUILD", "core:time", "core:time.h")]),
    Mistake("nested-list", PEN, [(INK, 'glob(["well/*.hpp"])', '[glob(["well/*.hpp"])]')]),
    Mistake("string-for-patterns", PEN, [(INK, '["well/*.hpp"]', '"well/*.hpp"')]),
    Mistake("load", "build //cargo:crate", cut(CARGO, ', "harbor_tests"')),
    Mistake("load-of-two-names", "build //cargo:crate",
            cut(CARGO, 'load("//build:defs.bzl", "harbor_library", "harbor_tests")\n\n')),
    Mistake("visibility", APP, cut("dock/BUILD", '    visibility = ["//app:__pkg__"],\n'),
            unsafe=True),
    Mistake("duplicate", DOCK, [("dock/BUILD", '"//core:time",\n',
                                 '"//core:time",\n        "//core:time",\n')]),
    Mistake("string-for-list", LIFT, [("crane/BUILD", "['lift.c']", "'lift.c'")]),
]

SYNTAX = [
    Mistake("comma-in-list", DOCK, [("dock/BUILD", '"//core:mile",', '"//core:mile"')]),
    Mistake("comma-in-one-line", LIFT, [("crane/BUILD", "['lift.c'],", "['lift.c']")]),
    Mistake("parenthesis", DOCK, [("dock/BUILD", "],\n)\n", "],\n")]),
    Mistake("bracket", "build //pilot", [("pilot/BUILD", '"route.cc",\n]\n', '"route.cc",\n')]),
    Mistake("quote", LIFT, [("crane/BUILD", "'hook.c'", "'hook.c")]),
    Mistake("plus", "build //pilot", [("pilot/BUILD", "SHARED + select", "SHARED select")]),
    Mistake("byte-order-mark", DOCK, [("dock/BUILD", "", "\ufeff")]),
    Mistake("no-equals", DOCK, [("dock/BUILD", "hdrs =", "hdrs")]),
    Mistake("no-quotes", PEN, [(INK, '"nib.cpp"', "nib.cpp")]),
    Mistake("curly-quotes", PEN, [(INK, '"nib.cpp"', "\u201cnib.cpp\u201d")]),
    Mistake("argument-twice", LIFT, [("crane/BUILD", "'crane', 'motor'",
                                      "'crane'], deps=['motor'")]),
    Mistake("colon-for-equals", DOCK, [("dock/BUILD", "hdrs =", "hdrs:")]),
]

VALUES = [
    Mistake("list-for-string", TOWER, [("light/BUILD", '"api",', '["api"],')]),
    Mistake("string-added-to-list", PEN, [(INK, '"well/*.cpp"])', '"well/*.cpp"]) + "nib.hpp"')],
            [(INK, '+ "nib.hpp"', '+ ["nib.hpp"]')]),
    Mistake("glob-in-list", PEN, [(INK, '["nib.cpp"]', '["nib.cpp", glob(["well/*.hpp"])]')],
            [(INK, ', glob(["well/*.hpp"])]', '] + glob(["well/*.hpp"])')]),
    Mistake("quoted-truth", DOCK, [(CORE, "True", '"true"')]),
    Mistake("misspelt-size", "build //dock:dock_test",
            [("dock/BUILD", '"dock_test",', '"dock_test",\n    size = "smal",')],
            [("dock/BUILD", "smal", "small")]),
    Mistake("headers-of-program", LIFT, [("crane/BUILD", "['lift.c']", "['lift.c'], hdrs=['x.h']"),
                                         ("crane/x.h", "", "\n")],
            [("crane/BUILD", "], hdrs=['x.h']", ", 'x.h']")]),
    Mistake("pattern-outside-glob", PEN, [(INK, 'glob(["well/*.cpp"])', '["well/*.cpp"]')]),
    Mistake("two-in-one-string", LIFT, [("crane/BUILD", "'crane', 'motor'", "'crane, motor'")]),
    Mistake("package-as-grant", TOWER, [("light/BUILD", "tower:__pkg__", "tower:tower_test")],
            unsafe=True),
    Mistake("bare-visibility", DOCK, [(CORE, "//visibility:public", "public")]),
    Mistake("misspelt-default", TOWER, [("light/BUILD", ":default", ":defualt")]),
    Mistake("no-default-branch", TOWER,
            cut("light/BUILD", '        "//conditions:default": ["flash_plain.c"],\n'),
            unsafe=True),
    Mistake("native-in-build-file", DOCK, [("dock/BUILD", "cc_test", "native.cc_test")]),
    Mistake("load-without-quotes", DOCK, [(CORE, '"banner", ', "banner, ")]),
    Mistake("load-without-ending", DOCK, [(CORE, "defs.bzl", "defs")]),
    Mistake("build-file-moved", DOCK, [("third_party/tide.BUILD", "build/tide.BUILD")],
            [("WORKSPACE", "//third_party:tide", "//build:tide")]),
    refused("target-twice", DOCK, [(CORE, TIME_RULE, TIME_RULE + TIME_RULE)],
            r"two targets called time, at core/BUILD:11 and core/BUILD:16\b"),
    refused("argument-that-macro-sets", "build //cargo:barrel",
            [(CARGO, '"barrel", uses', '"barrel", deps')],
            "harbor_library sets deps itself", r"build/defs.bzl:5\b"),
    refused("argument-that-macro-lacks", PEN, [(INK, '[":nib"])', '[":nib"], copts = [])')],
            "library has no place for copts"),
]

REFUSALS = [
    refused("testonly", DOCK, include("dock/dock.cc", "core/fake.h"), "//core:fake", "testonly"),
    refused("would-cycle", "build //core:time", include("core/time.cc", "dock/dock.h"),
            "cycle", "//dock -> //core:time"),
    refused("cycle", DOCK,
            include("core/time.cc", "dock/dock.h")
            + [(CORE, '["time.h"],', '["time.h"],\n    deps = ["//dock"],')],
            r"take //dock out of the deps of //core:time, at core/BUILD:15\b"),
    refused("tie", DOCK, NO_TIME + [(CORE, TIME_RULE,
                                     TIME_RULE + TIME_RULE.replace('"time"', '"hours"'))],
            "one of //core:time, //core:hours"),
    refused("only-in-select", "build //pilot", include("pilot/pilot.cc", "core/units/knot.h"),
            r"//core:knot.*select\(\)"),
    refused("private-to-another", "build //cargo:barrel", include("cargo/barrel.cc", "dock/plan.h"),
            "private to //dock"),
    refused("misspelt-include", DOCK, [("dock/dock.cc", "core/time.h", "core/tmie.h")],
            r"core/time\.h"),
    refused("never-defined", APP, [("cargo/lid.cc", "int Lid() { return 0; }", "")],
            r"Lid\b", r"cargo/crate\.h"),
    refused("misspelt-in-rule", DOCK, [("build/defs.bzl", "ctx.label", "ctx.lable")],
            r"write label in place of lable, at build/defs.bzl:26\b"),
    refused("misspelt-in-macro", DOCK, [("build/defs.bzl", "+ BASE_DEPS", "+ BASE_DESP")],
            r"write BASE_DEPS in place of BASE_DESP, at build/defs.bzl:10\b"),
    refused("header-without-guard", DOCK, include("dock/dock.cc", "tide/tide.h"),
            r"fix: \S*tide\.h has no include guard(?!.*upgrade)"),
    refused("own-header-without-guard", DOCK, include("dock/dock.cc", "dock/berth.h"),
            r"fix: \S*dock/berth\.h is included twice"),
    refused("misspelt-generated-header", DOCK, [("dock/dock.cc", "greeting.h", "greting.h")],
            r"include core/greeting\.h instead"),
    refused("ignored-folder", DOCK, include("dock/dock.cc", "attic/core/time.h"),
            "attic/core/time.h"),
]

TRANSLATED = [
    Mistake(f"{name}-{language}",
            f"{command} {linker} --action_env=LC_ALL=C.UTF-8 --action_env=LANGUAGE={language}",
            edits)
    for language, linker in (("de", GNU_LD), ("ru", GNU_LD), ("zh_CN", GOLD), ("ja", GOLD))
    for name, command, edits in (("dep", DOCK, NO_TIME), ("source", APP, NO_BERTH))
]

MODULE, BOOK = "MODULE.bazel", "book/BUILD"
UNITS = "bazel_dep(name='units', version='3.0')\n"
MODULES = [
    Mistake(f"module-{name}", "build //book", edits, *cure, workspace="modules")
    for name, edits, *cure in (
        ("dep", cut(MODULE, UNITS), [(MODULE, "path='libs/maps')\n",
                                      f"path='libs/maps')\n\n{UNITS}")]),
        ("repo-name", cut(MODULE, ", repo_name='geo'")),
        ("own-name", [(BOOK, "load('@geo", "load('@maps")]),
        ("misspelt-override", [(MODULE, "module_name='units'", "module_name='untis'")]),
        ("misspelt-argument", [(MODULE, "version='1.2'", "verison='1.2'")]),
        ("path", [(MODULE, "libs/maps", "lib/maps")]),
        ("import", cut(MODULE, "'north', ")),
        ("import-computed", cut(MODULE, ", 'words_fr'")),
        ("import-in-part", cut("deps/tools.MODULE.bazel", "use_repo(meta, 'build_info')\n")),
        ("import-misspelt", [(MODULE, "'north', s", "'nroth', s")]),
        ("import-under-another-name", [(BOOK, "@s//", "@south//")]),
        ("unfetched-location",
         [(BOOK, "book/terms.txt", "$(location @north//:tiles)"),
          ("libs/maps/ext.bzl", "'tiles', ", "'tiles', srcs = ['BUILD'], ")],
         [(BOOK, "'terms.txt'", "'terms.txt', '@north//:tiles'")]),
        ("extension-file", [(MODULE, "gen.bzl", "gne.bzl")]),
        ("misspelt-tag", [(MODULE, "tiles.area", "tiles.aera")]),
        ("moved-part", [("deps/tools.MODULE.bazel", "tools/tools.MODULE.bazel")],
         [(MODULE, "//deps:", "//tools:")]),
        ("extension-name", [(MODULE, "bzl', 'tiles'", "bzl', 'tile'")]),
        ("load", cut(BOOK, "load('@geo//:defs.bzl', 'map_sheet')\n")),
        ("load-passed-on", cut(BOOK, ", 'page'")),
        ("load-of-removed-rule",
         cut("art/BUILD", "load('@rules_shell//shell:sh_binary.bzl', 'sh_binary')\n\n")),
        ("attribute-of-symbolic-macro", [(BOOK, "pages", "pagse")]),
        ("renamed-input", [("book/intro.md", "book/preface.md")],
         [(BOOK, "intro.md", "preface.md")] * 3),
    )
]
MODULES.append(
    Mistake("module-unlike-its-label", "build //book", [(BOOK, "'@units'", "'@si//:units'")],
            [(MODULE, "version='3.0'", "version='3.0', repo_name='si'")], unsafe=True,
            workspace="modules"))

CORN, OVEN, SILO = "corn/BUILD", "oven/BUILD", "silo/BUILD"
PRESS, PRESS_TEST = "press/BUILD", "test --test_output=errors //press:press_test"
DEMO = "build //press/demo:one"
FLOUR, BRAN, MALT = "flour/BUILD", "bran/BUILD", "malt/BUILD"
SAIL, VANE, TURN = "sail/BUILD", "sail/vane/BUILD", "build //sail/vane:all"
BAKE, SCALE = "build //oven:bake", "test --test_output=errors //scale:all"
MACROS = [
    replace(mistake, name=f"mill-{mistake.name}", workspace="mill") for mistake in (
        Mistake("public-dep", "build //oven", cut(OVEN, '"//corn:grain"')),
        Mistake("private-dep", "build //oven", cut(OVEN, '"//corn:sieve"')),
        Mistake("short-library-name", BAKE, cut(OVEN, '"z"')),
        Mistake("dep-in-helper-for-platform", "build //corn:wheel", cut(CORN, '":sieve"')),
        Mistake("header-of-variant", "build //corn:grain_checked",
                [(CORN, 'hdrs = ["grain.h"], defines', "defines")],
                [(CORN, '["grain.c"], defines', '["grain.c"], hdrs = ["grain.h"], defines')]),
        Mistake("symbol-from-macro", BAKE, cut(OVEN, ', "knobs.c"')),
        Mistake("symbol-from-tool", BAKE, cut(OVEN, ', ":recipes"')),
        Mistake("source-that-test-compiles", BAKE, cut(OVEN, '"heat.c", ')),
        Mistake("emptied-branch", BAKE, cut(OVEN, '"timer_linux.c"')),
        Mistake("source-beside-empty-branch", BAKE,
                [(OVEN, '"knobs.c", ', ""), (OVEN, "}),", '}) + select({"//:no_knobs": [], '
                                                          '"//conditions:default": []}),'),
                 ("BUILD", "", 'config_setting(name = "no_knobs", values = {"define": "k=0"})\n')],
                [(OVEN, '"oven.c"', '"knobs.c", "oven.c"')]),
        Mistake("source-behind-interface", PRESS_TEST, cut(PRESS, "'src/plate.c', ")),
        Mistake("source-with-private-header", PRESS_TEST, cut(PRESS, "'src/screw.c', ")),
        Mistake("data-in-define", PRESS_TEST, cut(PRESS, "        data = ['loads.txt'],\n")),
        Mistake("argument-in-order-of-file", "build //press:wax",
                [(PRESS, "deps = [':api'], linkstatic", "linkstatic")]),
        Mistake("dep-on-library-of-interface", DEMO, cut("press/demo/BUILD", "'//press'")),
        Mistake("label-of-other-package", DEMO, [("press/demo/BUILD", "'//press'", "':press'")]),
        Mistake("argument-before-visibility", "build //press:oil",
                [(PRESS, "deps = [':api'],\n       visibility", "visibility")]),
        Mistake("visibility-from-macro", "build //oven:glaze",
                cut(PRESS, ", visibility = ['//oven:__pkg__', '//silo:__pkg__']"), unsafe=True),
        Mistake("source-among-its-kind", PRESS_TEST,
                [(PRESS, "['src/lever.c', 'src/plate.c', 'src/screw.c', ", "SOURCES + ["),
                 (PRESS, "cc_library(", "SOURCES = ['src/lever.c', 'src/screw.c']\n\ncc_library(")],
                [(PRESS, "lever.c', ", "lever.c', 'src/plate.c', ")]),
        Mistake("unlisted-python-main", SCALE, [("scale/BUILD", '["check.py"]', '["weigh.py"]')],
                [("scale/BUILD", '["weigh.py"], main', '["check.py", "weigh.py"], main')]),
        Mistake("module-of-library", SCALE, cut("scale/BUILD", '"weigh.py"')),
        Mistake("header-of-bare-library", BAKE,
                [(CORN, 'library(name = "sieve", hdrs = ["sieve.h"]', 'library(name = "sieve_api"'),
                 (OVEN, ':sieve"', ':sieve_api"')],
                [(CORN, '"sieve_api"', '"sieve_api", hdrs = ["sieve.h"]')]),
        refused("include-without-folder", BAKE, [("oven/oven.c", "corn/sieve.h", "sieve.h")],
                r"fix: include it as corn/sieve\.h (?!.*install)"),
        refused("misspelt-parameter", PRESS_TEST, [("press/press.bzl", "= srcs", "= scrs")],
                r"write srcs in place of scrs, at press/press.bzl:2\b"),
        Mistake("recipe-beside-sources", "build //third_party/yeast",
                cut("third_party/yeast/BUILD", '"//corn:grain"')),
        refused("vendored-build-file", "build //third_party/salt",
                cut("third_party/salt/BUILD", '":crystal"'), "//third_party/salt:crystal"),
        Mistake("load-alias", BAKE, cut(OVEN, ', library = "mill_library"')),
        Mistake("renamed-constant", "build //corn:sieve",
                [("rules/mill.bzl", "MILL_COPTS", "STRICT_COPTS")],
                [(CORN, '"MILL_COPTS"', '"STRICT_COPTS"'), (CORN, "MILL_COPTS", "STRICT_COPTS")]),
        Mistake("library-for-tests", "build //oven:heat_test",
                cut(OVEN, 'testonly = True, '), unsafe=True),
        Mistake("renamed-member-of-suite", "build //oven:tests",
                [(OVEN, 'name = "heat_test"', 'name = "oven_heat_test"')],
                [(OVEN, ":heat_test", ":oven_heat_test")]),
        Mistake("several-locations", "build //silo:all_stock",
                [(SILO, "locations", "location")], unsafe=True),
        Mistake("python-main", SCALE, cut("scale/BUILD", ' main = "check.py",')),
        Mistake("renamed-python-main", SCALE, [("scale/check.py", "scale/checks.py")],
                [("scale/BUILD", "check.py", "checks.py")] * 2),
        Mistake("module-of-repository", SCALE, cut("scale/BUILD", '"@ounces"')),
        Mistake("data-of-library", SCALE, cut("scale/BUILD", ' data = ["tare.txt"],')),
        refused("misspelt-module", SCALE, [("scale/check.py", "scale.weigh", "scale.wiegh")],
                r"import scale\.weigh instead"),
        Mistake("shell-library", "test --test_output=errors //silo:fill_test",
                cut(SILO, ', deps = [":common"]')),
        Mistake("script-of-test", "test //silo:fill_test", [(SILO, '"fill_test.sh"', "")]),
        Mistake("library-in-assembly", "build //flour", cut(FLOUR, '":sift", ')),
        Mistake("source-in-assembly", "build //flour",
                [(FLOUR, 'srcs = ["flour.c"], deps = [":sift", ', 'srcs = ["flour.c"], deps = ['),
                 (FLOUR, 'cc_library(name = "sift", srcs = ["sift.S"])', "")],
                [(FLOUR, '"flour.c"', '"flour.c", "sift.S"')]),
        Mistake("symbol-of-fake", "build //flour",
                [("flour/flour.c", "{ return", "{ int scale(void); return scale() +")],
                [(FLOUR, '[":sift"', '[":fake_scale", ":sift"')], unsafe=True),
        Mistake("split-library", "build //oven",
                [(OVEN, '"//corn:grain"', '"//corn:crop"'), (OVEN, '"//corn:sieve"', ""),
                 (FLOUR, "//corn:sieve", "//corn:crop")],
                [(OVEN, '"//corn:crop"', '"//corn:grain"'), (FLOUR, ":crop", ":sieve"),
                 (OVEN, "private_deps = []", 'private_deps = ["//corn:sieve"]')]),
        Mistake("condition-of-same-family", "build //flour:spare --define=cpu=amd64",
                [(FLOUR, '["sack_b.txt"]', 'select({":linux_arm64": ["sack_b.txt"]})')],
                [(FLOUR, "arm64", "amd64")], unsafe=True),
        Mistake("file-of-same-family", "build //flour:spare",
                [("flour/sack_b.txt", "sack.md")], [(FLOUR, "sack_b", "sack_a")], unsafe=True),
        Mistake("filegroup-of-same-name", "build //flour:spare",
                [(FLOUR, '"sack_b.txt"', '"sack_b.txt", "//corn:stock"'),
                 (SILO, '"rye.txt"]', '"rye.txt"], visibility = ["//flour:__pkg__"]')],
                [(FLOUR, "//corn:stock", "//silo:stock")], unsafe=True),
        Mistake("source-for-other-system", "build //corn:wheel",
                [("corn/wheel.c", "wheel.txt"), ("corn/rim_win.c", "", '#include "corn/wheel.h"\n'),
                 ("corn/wheel.h", "", "\n"),
                 (CORN, '["wheel.c"]),', '["wheel.c"]), hdrs = ["wheel.h"],')],
                [(CORN, "wheel.c", "rim_win.c")], unsafe=True),
        refused("macro-that-is-gone", "build //press:oil",
                [("press/press.bzl", "def plugin(name, srcs,", "def bundle(name, parts, srcs,")],
                "plugin"),
        Mistake("recipe-with-root-label", "build //third_party/salt",
                [("third_party/salt/BUILD", '[":crystal"]', '["//:pinch"]'),
                 ("BUILD", "",
                  'cc_library(name = "pinch", visibility = ["//visibility:public"])\n')],
                [("third_party/salt/BUILD", '"//:pinch"', '":crystal", "//:pinch"')]),
        Mistake("field-of-struct", "build //bran", [(BRAN, "bran.sack(", "bran.scak(")]),
        Mistake("argument-of-field", "build //bran", [(BRAN, "contents", "contnets")]),
        Mistake("comma-between-rows", "build //bran", [(BRAN, '.txt"]),', '.txt"])')]),
        Mistake("renamed-variable", "build //bran", [(BRAN, "= SACK_FILES", "= SACK_INPUTS")]),
        Mistake("group-named-after-folder", "build //bran", [(BRAN, '= "pictures"', '= "art"')],
                [(BRAN, ":pictures", ":art")]),
        Mistake("member-of-series", "build //bran", [(BRAN, ":sack_de", ":sack_fr")], unsafe=True),
        Mistake("data-with-other-ending", "build //flour:spare",
                [("flour/sack_b.txt", "flour/sack_b.list")], [(FLOUR, "b.txt", "b.list")]),
        Mistake("input-on-continued-line", "build //bran:list",
                cut(BRAN, '    srcs = ["bran.txt"],\n')),
        Mistake("library-before-its-headers", "build //bran:peel", cut(BRAN, '":husk"')),
        Mistake("header-beside-public-ones", "build //bran:husk",
                [(BRAN, '"chaff.h", ', ""), (BRAN, 'glob(["*.h"])', "[]")],
                [(BRAN, '["husk.h"', '["chaff.h", "husk.h"')]),
        Mistake("second-imported-name", SCALE,
                [("scale/check.py", "import scale.weigh", "from scale import weigh, zero"),
                 ("scale/zero.py", "", "\n")],
                [("scale/BUILD", '["check.py"]', '["check.py", "zero.py"]')]),
        refused("misspelt-call", "build //bran:peel", [("bran/peel.c", "shell_", "shlel_")],
                r"nearest function is shell_grain, in bran/husk\.h"),
        Mistake("misspelt-shared-source", "build //malt", [(MALT, "steeping", "steepnig")]),
        Mistake("header-of-both-variants", "build //malt", cut(MALT, '"inner/kiln.h", ')),
        Mistake("header-of-namesake", "build //malt", cut(MALT, '"mash.h"')),
        Mistake("renamed-beside-stray", "build //malt:dark", [("malt/toast.c", "malt/toaster.c")],
                [(MALT, "toast.c", "toaster.c")]),
        refused("renamed-to-one-of-strays", "build //malt:dark", [("malt/toast.c", "malt/burn.c")],
                r"one of //malt:stray\.c, //malt:burn\.c"),
        Mistake("dep-on-facade", TURN, cut(VANE, ', "//sail:wind"')),
        Mistake("generated-header-of-library", TURN, cut(SAIL, ' hdrs = ["include/gauge.h"],')),
        Mistake("generated-source-of-library", TURN, cut(SAIL, ' srcs = ["reading.c"],')),
        Mistake("source-of-emptied-variant", TURN, cut(SAIL, '"north/wind.c"')),
        refused("one-of-several-implementations", TURN, cut(SAIL, ', ":wind_north"'),
                r"one of sail/east/wind\.c, //sail:wind_"),
        Mistake("source-of-other-variant", TURN, [("sail/north/wind.c", "wind.txt")],
                [(SAIL, "north/", "east/")], unsafe=True),
        Mistake("renamed-main-of-macro", TURN, [("sail/vane/main.c", "sail/vane/turn.c")],
                [(VANE, "main.c", "turn.c")]),
        Mistake("renamed-test-without-main", TURN,
                [("sail/vane/test_vane.c", "sail/vane/vane_test.c")],
                [(VANE, "test_vane.c", "vane_test.c")]),
        Mistake("file-among-values", TURN, [(VANE, "speeds", "spedes")]),
        Mistake("relative-label", TURN, [(VANE, "//sail:gauge", "../../sail:gauge")]),
        Mistake("quoted-number", TURN, [(VANE, "= 1", '= "1"')]),
        Mistake("comma-for-plus", TURN, [(SAIL, "API + ", "API, ")]),
        Mistake("library-that-is-needed-anyway", "build //bran:peel",
                [(BRAN, 'glob(["*.h"])', '["husk.h"]'), (BRAN, '":husk"', ""),
                 ("bran/peel.c", "int main", '#include "bran/chaff.h"\nint main')],
                [(BRAN, "deps = []", 'deps = [":husk"]')]),
        Mistake("main-beside-headers", "build //bran:peel",
                [(BRAN, '"peel.c"', '"husk.h"'), ("bran/demo.c", "", "int main(void) {}\n")],
                [(BRAN, 'srcs = ["husk.h"', 'srcs = ["husk.h", "peel.c"')]),
        Mistake("condition-that-is-gone", "build //flour:sacks",
                [(FLOUR, '"linux_amd64"', '"fast"')], [(FLOUR, ":linux_amd64", ":fast")],
                unsafe=True),
        Mistake("shortened-rule", "build //bran", [(BRAN, "cc_binary", "cc_bin")]),
        Mistake("implementation-for-its-interface", TURN,
                [(SAIL, ', ":wind_north"', ""), (SAIL, '["south/wind.c"]', "[]"),
                 ("sail/east/wind.c", "east.txt"), ("sail/south/wind.c", "south.txt"),
                 (SAIL, 'c"], deps = [":wind_api"]', 'c"], visibility = ["//sail:__pkg__"]')],
                [(SAIL, '["wind.h"]', '["wind.h"], deps = [":wind_north"]')]),
        Mistake("header-of-direct-dependency", TURN,
                [("sail/breeze.h", "", "\n"), (VANE, '"//sail:gauge", ', ""),
                 ("sail/vane/main.c", '"gauge.h"', '"sail/breeze.h"'),
                 (SAIL, '"wind", deps = [', '"wind", deps = [":gauge", ')],
                [(SAIL, '"wind", deps', '"wind", hdrs = ["breeze.h"], deps')]),
        Mistake("data-in-joined-path", "test --test_output=errors //silo:level_test",
                cut(SILO, ', data = ["cases/level.txt"]')),
    )
]

# Packages with filegroups of all files, strays, variants and several names for one library.
LOFT, BEAM, SLUICE = "loft/BUILD", "loft/beam/BUILD", "sluice/BUILD"
WHEEL, RIM, WEIR, DAM = "wheel/BUILD", "wheel/rim/BUILD", "weir/BUILD", "dam/BUILD"
HOIST, ROLL = "build //loft", "build //wheel/rim:roll"
POND, TWINS, NET = "pond/BUILD", "pond/twins/BUILD", "pond/net/BUILD"
BOAT = "pond/boat/BUILD"
HERON = 'cc_library(name = "heron", srcs = ["heron.c"], deps = [":bank"])\n\n'
HERON_SOURCE = '#include "pond/reed.h"\n'
GTEST_WRAPPERS: list[Edit] = [
    ("modules/ounces/BUILD", "", """[cc_library(name = name, linkopts = ["-l" + name, "-lgtest"],
    visibility = ["//visibility:public"]) for name in ["gtest", "gtest_main"]]\n"""),
    ("sluice/gate_test.cc", "", "#include <gtest/gtest.h>\nTEST(Gate, Opens) {}\n"),
    (SLUICE, "", 'cc_test(name = "gate_test", srcs = ["gate_test.cc"], deps = [])\n')]
CROWDED = [
    replace(mistake, name=f"mill-{mistake.name}", workspace="mill") for mistake in (
        Mistake("moved-under-catch-all", HOIST, [("loft/rope.c", "loft/tackle/rope.c")],
                [(LOFT, "rope.c", "tackle/rope.c")]),
        Mistake("source-under-catch-all", HOIST, cut(LOFT, ', "rope.c"')),
        Mistake("renamed-with-its-function", HOIST, [("loft/rope.c", "loft/line.c")],
                [(LOFT, "rope.c", "line.c")]),
        Mistake("deleted-beside-other-code", HOIST, [("loft/dust.c", "dust.txt")],
                cut(LOFT, '"dust.c", '), unsafe=True),
        refused("deleted-but-included", HOIST, [("loft/hoist.h", "hoist.txt")],
                r"loft/hoist\.h does not exist, but is still included"),
        Mistake("renamed-in-folder-named-as-program", HOIST,
                [("loft/loft/main.c", "loft/loft/start.c")], [(LOFT, "main.c", "start.c")]),
        Mistake("main-of-two-programs", "build //loft:climb", cut(LOFT, '"climb.c"')),
        Mistake("renamed-beside-its-generator", HOIST, [(LOFT, '= "sizes"', '= "widths"')],
                [(LOFT, ":sizes", ":widths")]),
        Mistake("renamed-alias-of-namesake", "build //loft:ladder",
                [(LOFT, '= "beam"', '= "beam_lib"')], [(LOFT, ":beam", ":beam_lib")]),
        Mistake("renamed-behind-facade", "build //loft/beam:joist",
                [(BEAM, '"joist.h", "peg.h"', '"joist.h"'), (BEAM, '= "joist_code"', '= "timber"')],
                [(BEAM, ":joist_code", ":timber")]),
        Mistake("name-of-two-letters", HOIST, [(LOFT, '":axe", ', '":ae", ')]),
        Mistake("typo-beside-other-lack", "build //loft:ladder",
                [(LOFT, '[":beam"]', '[":hosit"]'),
                 ("loft/ladder.c", '#include "loft/beam/beam.h"',
                  '#include "loft/hoist.h"\n#if 0\n#include "loft/sizes.h"\n#endif')],
                [(LOFT, ":hosit", ":hoist")]),
        Mistake("gone-beside-like-name", HOIST,
                [(LOFT, '":sizes"]', '":nail_set", ":sizes"]'),
                 (LOFT, '[":beam"]', '[":beam", ":nail_set"]')],
                cut(LOFT, '":nail_set", ') + cut(LOFT, ', ":nail_set"'), unsafe=True),
        Mistake("public-before-internal", "build //loft:ladder",
                [(LOFT, '[":beam"]', "[]"),
                 (LOFT, 'alias(name = "beam", actual = "//loft/beam")', "")],
                [(LOFT, "deps = []", 'deps = ["//loft/beam"]')]),
        Mistake("private-header-of-variants", "build //loft/beam:oak", cut(BEAM, '"grain.h", ')),
        Mistake("header-of-only-group", "build //sluice:gate", cut(SLUICE, ', "head.inc"')),
        Mistake("inline-part", "build //sluice:open", cut(SLUICE, '"race-inl.h"')),
        Mistake("header-of-two-programs", "build //sluice:shut", cut(SLUICE, '"depth.h", ')),
        Mistake("new-header-and-source", "build //loft:hoist",
                [("loft/winch.h", "", "\n"), *include("loft/winch.c", "loft/winch.h"),
                 *include("loft/hoist.h", "loft/winch.h")],
                [(LOFT, '"rope.c"], hdrs = ["hoist.h"',
                  '"rope.c", "winch.c"], hdrs = ["hoist.h", "winch.h"')],
                says=[r"and winch\.c to its srcs"]),
        Mistake("header-of-shared-header", "build //loft/beam",
                [*include("loft/beam/beam.h", "loft/beam/wedge.h"), ("loft/beam/wedge.h", "", "\n"),
                 *include("loft/beam/beam.c", "loft/beam/beam.h"),
                 (BEAM, '["beam.h"], deps', '["beam.h", "wedge.h"], deps')],
                [(BEAM, '["beam.h"])', '["beam.h", "wedge.h"])')]),
        Mistake("header-that-an-excerpt-repeats", "build //wheel:hub",
                [(WHEEL, '"hub.h", "pin.h"], vis', '"hub.h"], vis'),
                 (WHEEL, '["axle.h", "pin.h"]', '["axle.h", "hub.h", "pin.h"]')],
                [(WHEEL, '"hub.h"], vis', '"hub.h", "pin.h"], vis')]),
        Mistake("library-before-its-excerpt", "build //wheel:race",
                [*include("wheel/race.c", "wheel/axle.h"),
                 (WHEEL, '"hub_wet", ', '"hub_wet", testonly = True, ')],
                [(WHEEL, '[":paddle"]', '[":hub", ":paddle"]')]),
        Mistake("header-of-emptied-namesake", "build //wheel:race", cut(WHEEL, '"paddle.h"')),
        Mistake("variant-that-fits", ROLL, cut(RIM, '":wet", ')),
        Mistake("header-beside-shared-group", "build //wheel/rim:tyre", cut(RIM, '"tyre.h", ')),
        Mistake("renamed-beside-wider-library", "build //wheel:race",
                [(WHEEL, '= "paddle"', '= "blade"'), (WHEEL, '"spokes", deps = [',
                                                      '"spokes", deps = [":paddles", ')],
                [(WHEEL, ':paddle"', ':blade"')]),
        Mistake("renamed-and-taken-for-a-file", "build //wheel/rim:rod",
                [(WHEEL, '= "spoke"', '= "ray"'),
                 (RIM, "", 'alias(name = "rod", actual = "//wheel:spoke")\n')],
                [(WHEEL, ":spoke", ":ray"), (RIM, ":spoke", ":ray"), (RIM, ":spoke", ":ray")]),
        Mistake("renamed-main-beside-other-source", ROLL,
                [("wheel/rim/roll.c", "wheel/rim/go.c")], [(RIM, "roll.c", "go.c")]),
        Mistake("library-with-the-called-part", "build //weir", cut(WEIR, '":low"')),
        Mistake("header-of-interface", "build //weir:pool", cut(WEIR, ', "fill.h"')),
        Mistake("header-of-emptied-library", "build //weir:weir_test", cut(WEIR, '"trap.h"')),
        Mistake("library-with-main", "build //weir:weir_test", cut(WEIR, '":checks_run", ')),
        Mistake("wrapper-with-main", "build //sluice:gate_test", GTEST_WRAPPERS,
                [(SLUICE, "deps = []", 'deps = ["@ounces//:gtest_main"]')]),
        Mistake("wrapper-before-stray-main", "build //sluice:gate_test",
                [*GTEST_WRAPPERS, (SLUICE, "deps = []", 'deps = ["@ounces//:gtest"]'),
                 ("sluice/demo.cc", "", "int main() {}\n")],
                [(SLUICE, 'gtest"]', 'gtest", "@ounces//:gtest_main"]')]),
        Mistake("main-by-macro-over-library", "build //weir:weir_test",
                [("weir/run.h", "", "#define CHECKS_MAIN() int main(void) { return 0; }\n"),
                 ("weir/run.c", "int main(void) { return 0; }",
                  '#include "weir/run.h"\nCHECKS_MAIN()'),
                 (WEIR, '[":checks"]', '[":checks_bare"]'), (WEIR, '":checks_run", ', "")],
                [(WEIR, '[":eel"', '[":checks_run", ":eel"')]),
        Mistake("emptied-implementation-deps", "build //dam", cut(DAM, '":clay"')),
        Mistake("renamed-and-excluded", "build //dam:flood", [("dam/flood.c", "dam/flood_main.c")],
                [(DAM, "flood.c", "flood_main.c")] * 2),
        Mistake("header-that-the-system-has-too", "build //pond:walk", cut(POND, ', ":faults"')),
        Mistake("library-that-brings-another", "build //pond:walk",
                [*cut(POND, '":bank", '), (POND, "", HERON), ("pond/heron.c", "", HERON_SOURCE)],
                [(POND, '[":faults"]', '[":bank", ":faults"]')]),
        Mistake("renamed-without-headers", "build //pond:fish",
                [(POND, '= "carp"', '= "shoal"')], [(POND, '":carp"', '":shoal"')]),
        Mistake("renamed-beside-its-namesake", "build //pond:fish",
                [(POND, '= "carp"', '= "shoal"'), (POND, '[":api"]', '["//pond/shore:carp"]'),
                 (POND, '"reed.h", "carp.h"', '"reed.h"'), ("pond/carp.h", "pond/shore/carp.h"),
                 ("pond/carp.c", "pond/", "pond/shore/"), ("pond/fish.c", "pond/", "pond/shore/"),
                 ("pond/shore/BUILD", "", 'cc_library(name = "carp", hdrs = ["carp.h"], '
                                          'visibility = ["//pond:__pkg__"])\n')],
                [(POND, '[":carp"]', '[":shoal"]')]),
        refused("deleted-with-its-header", "build //pond:walk",
                [*cut(POND, 'cc_library(name = "bank", hdrs = ["bank.h"], deps = [":api"])\n'),
                 ("pond/bank.h", "bank.txt")],
                r"//pond:bank does not exist, and no library has pond/bank\.h"),
        refused("deleted-without-its-header", "build //pond:walk",
                cut(POND, 'cc_library(name = "bank", hdrs = ["bank.h"], deps = [":api"])\n'),
                r"//pond:bank does not exist, and no library has pond/bank\.h"),
        Mistake("deleted-beside-a-stray", "build //pond:carp",
                [("pond/carp.c", "carp.txt"), ("pond/binding.c", "", '#include "pond/bank.h"\n'),
                 (POND, '["carp.c"], deps = [":api"]', '["carp.c"], hdrs = ["carp.h"]')],
                cut(POND, 'srcs = ["carp.c"], '), unsafe=True),
        refused("deleted-beside-a-like-name", "build //pond:mud",
                [("pond/silt.h", "silt.txt"), ("pond/slit.h", "", "\n"),
                 (POND, '"carp.h"]', '"carp.h", "slit.h"]')],
                r"pond/silt\.h does not exist, but is still included"),
        refused("deleted-and-included-by-a-user", "build //pond:walk",
                [("pond/bank.h", "bank.txt")],
                r"pond/bank\.h does not exist, but is still included"),
        Mistake("header-that-a-macro-makes-textual", "build //pond/isle",
                cut("pond/isle/BUILD", '"isle.h"')),
        Mistake("library-with-a-variant", "build //pond/twins:frog", cut(TWINS, '":egg"')),
        Mistake("library-for-a-variant", "build //pond/twins:frog_bare", cut(TWINS, '":egg"')),
        Mistake("renamed-with-its-variant", "build //pond/twins:frog",
                [(TWINS, '"egg"', '"spawn"')],
                [(TWINS, ":egg", ":spawn")]),
        Mistake("header-in-a-private-folder", "build //pond/net",
                [*cut(NET, '"src/knot.h", '), (NET, '"src/*"', '"src/*.c"')],
                [(NET, '"src/lead.h"', '"src/knot.h", "src/lead.h"')]),
        Mistake("renamed-into-the-glob-of-a-variant", "build //pond/net",
                [("pond/net/src/knot.c", "pond/net/src/knot_tie.c")],
                [(NET, '"src/knot.c", "src/knot.h"', '"src/knot.h", "src/knot_tie.c"')]),
        Mistake("renamed-beside-another-program", "build //pond:fish",
                [("pond/fish.c", "fish.txt"),
                 ("pond/stroll.c", "", '#include "pond/bank.h"\nint main(void) { return 0; }\n'),
                 ("pond/angle.c", "", "int main(void) { return 0; }\n")],
                [(POND, "fish.c", "angle.c")]),
        Mistake("renamed-with-headers-of-its-own", "build //pond:fish",
                [(POND, '"carp", srcs = ["carp.c"]',
                  '"shoal", srcs = ["carp.c"], hdrs = ["clay.h"]')],
                [(POND, '":carp"', '":shoal"')]),
        Mistake("renamed-alias", "build //pond/boat", [(BOAT, '"oar"', '"paddle"')],
                [(BOAT, '":oar"', '":paddle"')]),
        Mistake("renamed-alias-of-a-choice", "build //pond/boat", [(BOAT, '"hull"', '"body"')],
                [(BOAT, '":hull"', '":body"')]),
        Mistake("header-behind-an-alias", "build //pond/boat",
                [(BOAT, '["oar.h"]', '["tar.h"]')], [(BOAT, '["tar.h"])', '["oar.h", "tar.h"])')]),
        Mistake("header-of-its-own-source", "build //pond/boat:tar", cut(BOAT, '"tar.h"')),
        Mistake("header-among-private-ones", "build //pond:mud", cut(POND, ', "silt.h"')),
        Mistake("header-that-each-lists", "build //pond:goose",
                [(POND, '"goose.h", "wings.h"', '"goose.h"')]),
        Mistake("renamed-maker-of-header", "build //pond:gauge",
                [(POND, '= "tide_table"', '= "depth"')], [(POND, ":tide_table", ":depth")]),
        Mistake("header-gathered-elsewhere", "build //dam:flood",
                [("dam/tide.h", "", "\n"), *include("dam/flood.c", "tide.h")],
                [(DAM, '["flood.c"], deps', '["flood.c", "tide.h"], deps')]),
    )
]

MISTAKES = (HEADERS + SYMBOLS + INPUTS + NAMES + SYNTAX + VALUES + REFUSALS + TRANSLATED + MODULES
            + MACROS + CROWDED)
