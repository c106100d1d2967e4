"""Digger's command line, and a stage played with real keys."""

import csv
import json
import re

from harness import FIXTURES, WINDOW_TOOLS, ProgramTest, WindowTest, main

ARROWS = {"r": ("Right", 1, 0), "d": ("s", 0, 1), "l": ("a", -1, 0), "u": ("Up", 0, -1)}


class Check(ProgramTest):
    GAME = "digger"

    def test_lists_levels_and_warns(self):
        (self.home / "a.txt").write_text("1 4 0\n/!#D\n1 2 5 9\n/D\n")
        result = self.run_program("check", "a.txt", "--json")
        self.assertEqual(json.loads(result.stdout)[0], {"file": "a.txt", "level": 1, "rows": 1, "columns": 4,
                                                        "stones": 0, "seconds": None, "diamonds": 1, "monsters": 1})
        self.assertIn("line 2, level 1: the diamond in column 4 is walled off", result.stderr)
        self.assertEqual(self.output("check", "a.txt").splitlines()[2].split(), ["2", "1", "2", "5", "9", "1", "0"])

    def test_refuses_a_bad_file_before_opening_a_window(self):
        (self.home / "a.txt").write_text("1 3 0\n//D\n")
        for arguments in (["a.txt"], ["check", "a.txt"]):
            result = self.run_program(*arguments)
            self.assertEqual(result.returncode, 1)
            self.assertIn("line 2: this is a second digger", result.stderr)

    def test_own_stages_have_no_warnings(self):
        result = self.run_program("check", FIXTURES.parents[1] / "assets/digger/stages.txt")
        self.assertEqual((len(result.stdout.splitlines()), result.stderr), (13, ""))

    def test_generated_stages_are_a_sound_level_file(self):
        text = self.output("generate", "--seed", 5, "--count", 30)
        self.assertTrue(text.startswith(self.output("generate", "--seed", 5, "--count", 3)))
        (self.home / "run.txt").write_text(text)
        result = self.run_program("check", "run.txt", "--json")
        self.assertEqual(result.stderr, "")
        self.assertEqual([level["seconds"] > 0 for level in json.loads(result.stdout)], [True] * 30)

    def test_outside_packs(self):
        folder = self.samples("digger")
        found = [{key: "-" if value is None else str(value) for key, value in level.items()}
                 for pack in sorted(folder.glob("pack-*.txt"))
                 for level in json.loads(self.output("check", pack, "--json"))]
        self.assertEqual(found, list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t")))


class Play(WindowTest):
    GAME = "digger"

    def test_a_stage_is_cleared_with_real_keys_and_survives_a_restart(self):
        self.launch()
        x, y = 1, 1
        for letter in (FIXTURES / "digger.runs").read_text().split()[2].replace(".", ""):
            key, across, down = ARROWS[letter]
            x, y = x + across, y + down
            visits = self.log().count(f" at={x},{y}\n")
            self.key(key)
            self.expect_log(f" at={x},{y}\n", visits + 1)
        self.expect_log("state: cleared stage=1 lives=3")
        score = int(re.findall(r"score=(\d+)", self.log())[-1])
        self.assertGreaterEqual(score, 185)
        self.key("q")
        self.assertEqual(self.game.wait(10), 0)
        self.launch()
        self.expect_log(f"state: briefing stage=2 lives=3 score={score} ")


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
