"""The program's options and subcommands, with no display."""

import re

from harness import ProgramTest, main


class CommandLine(ProgramTest):
    def expect_refusal(self, arguments, cause):
        result = self.run_program(*arguments)
        self.assertNotEqual(result.returncode, 0)
        self.assertEqual(result.stdout, "")
        self.assertRegex(result.stderr, rf"\Aminesweeper: [^\n]*{re.escape(cause)}[^\n]*\n\Z")

    def test_help_and_version(self):
        text = self.output("--help")
        for word in ("--level", "--board", "--start", "--seed", "--renderer", "--windowed", "generate"):
            self.assertIn(word, text)
        self.assertIn("--count", self.output("generate", "--help"))
        self.assertRegex(self.output("--version"), r"^minesweeper \d+\.\d+\.\d+\n$")

    def test_no_display(self):
        self.expect_refusal([], "no display")
        del self.env["XDG_RUNTIME_DIR"]
        self.expect_refusal([], "no display")

    def test_bad_options(self):
        for arguments, cause in [
            (["--nope"], "'--nope'"),
            (["--level", "hard"], "beginner, intermediate or expert"),
            (["--board", "10000x10000x9"], "2 to 255"),
            (["--board", "9x9x81"], "1 to 80"),
            (["--seed", "-1"], "whole number"),
            (["--renderer", "a\nb"], "auto, gpu or software"),
            (["--start"], "needs a value"),
            (["generate", "--at", "30,0"], "off the board"),
            (["generate", "--count", "0"], "from 1"),
        ]:
            with self.subTest(arguments):
                self.expect_refusal(arguments, cause)

    def test_generate_takes_one_seed_after_another(self):
        lines = self.output("generate", "--at", "3,4", "--seed", 10, "--count", 3).splitlines()
        self.assertEqual(len(set(lines)), 3)
        for offset, line in enumerate(lines):
            self.assertRegex(line, r"^30 16 3 4 [01]{480}$")
            self.assertEqual(line.split()[4].count("1"), 99)
            self.assertEqual(self.output("generate", "--at", "3,4", "--seed", 10 + offset), line + "\n")


if __name__ == "__main__":
    main()
