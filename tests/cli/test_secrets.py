"""One detector serves reports, patches and the saved state."""
import json

import test_fix_personal
from report_case import FORMATS

MARK = "Zq81mark4471xx"
SECRETS = [
    f"tool --password {MARK}", f"DB_PASSWORD_PROD={MARK} tool", f"GITHUB_TOKEN_RO={MARK} tool",
    f"OPENAI_KEY={MARK} tool", f"jarsigner -storepass {MARK}", f'#define WIFI_PASSWORD "{MARK}"',
    f"curl -u ann:{MARK} https://files.test", f"git clone https://ann:{MARK}@git.test/x",
    f"-H 'Authorization: Bearer {MARK}'", f'{{"client_secret": "{MARK}"}}', f"apiKey: {MARK}",
    f"cmake -DSIGNING_PASSPHRASE:STRING={MARK}", f"https://files.test/x?sig={MARK}&v=1",
    f"ghp_{MARK}0123456789abcdefghijkl", f"--remote_header=x-api-key={MARK}",
    f'const char kApiKey[] = "{MARK}";', f'std::string api_secret{{"{MARK}"}};',
    f'setenv("API_TOKEN", "{MARK}", 1)', f"os.environ['API_TOKEN'] = '{MARK}'",
    f"password => '{MARK}'", f"mysql -uroot -p{MARK} shop", f"Server=db;Pwd={MARK};",
    f"openssl enc -pass pass:{MARK}", f"https://{MARK}@git.test/x.git", f"-DWIFI_PSK={MARK}",
    f"https://hooks.chat.test/services/T0/B0/{MARK}", f"aws configure set aws_session_token {MARK}",
]
PLAIN = ['expect_token("identifier")', "ssh://builder7@git.test/x", "tokens[0] = next()",
         "error: unexpected token 'foo'", "PWD=/home/ann/shop",
         "libsecret-1: libsecret-1-dev", "sort --key=2,3", "tokenizer.cc:3",
         "--remote_default_exec_properties=cache-silo-key=linux", "//auth:password_test"]
SECRET_LINE = f"build --remote_header=x-api-key={MARK}\n"


class Secrets(test_fix_personal.RepositoryCase):
    def shown(self, words, *formats):
        log = self.failure(f"acme needs the mode {words}")
        flags = [f"--format={name}={self.home}/{name}.out" for name in formats]
        self.buildlint("-q", "--rules", self.rules, *flags, log=log)
        return "".join((self.home / f"{name}.out").read_text() for name in formats)

    def state(self):
        return "".join(path.read_text() for path in self.home.glob(".local/state/buildlint/*"))

    def test_no_report_and_no_state_has_one(self):
        for words in SECRETS:
            self.assertNotIn(MARK, self.shown(words, *FORMATS), words)
            self.assertIn("***", self.state(), words)
            self.assertNotIn(MARK, self.state(), words)

    def test_what_only_sounds_like_one_stays(self):
        for words in PLAIN:
            self.assertIn(words, self.shown(words, "text"))

    def test_nor_has_the_state_one_from_the_command_line(self):
        self.write("../red.log", self.failure("acme needs the mode fast"))
        bazel = self.write("../bazel", "#!/bin/sh\ncat ../red.log >&2; exit 1\n")
        bazel.chmod(0o755)
        self.buildlint("--rules", self.rules, "--", bazel, "build",
                       f"--remote_header=Authorization=Bearer {MARK}", "//:app")
        self.assertIn("--remote_header", self.state())
        self.assertNotIn(MARK, self.state())

    def test_a_patch_beside_or_on_a_secret_applies_and_does_not_show_it(self):
        old = "build --define=MODE=slow\n"
        log = self.failure("acme needs the mode fast")
        for before in (old + SECRET_LINE, SECRET_LINE + old, SECRET_LINE + old + SECRET_LINE,
                       old[:-1] + SECRET_LINE[5:], SECRET_LINE):
            self.rc.write_text(before)
            report = self.diagnose(log, "--rules", self.rules, probe=True)
            patches = [report["findings"][0]["fixes"][0]["patch"].encode(),
                       self.fix("--diff", log=log).stdout]
            self.assertNotIn(MARK, json.dumps(report) + self.fix(log=log).said)
            after = self.rc.read_text()
            self.assertIn("MODE=fast", after)
            for patch in patches:
                self.assertNotIn(MARK.encode(), patch)
                self.rc.write_text(before)
                self.git("apply", input=patch)
                self.assertEqual(self.rc.read_text(), after)
