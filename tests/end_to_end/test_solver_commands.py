"""solve, autoplay and no-guess generation. Set MINESWEEPER_SAMPLES to check the outside positions too."""

import json

from harness import FIXTURES, ProgramTest, main

POSITION = "4x2x1\n1HHH\nHHHF\n"


class Solve(ProgramTest):
    def test_table_and_json(self):
        third, zero = "0.333333333333", "0.000000000000"
        table = f"- {third} {zero} {zero}\n{third} {third} {zero} {zero}\n"
        self.assertEqual(self.output("solve", "-", input=POSITION), table)
        (self.home / "saved.mine").write_bytes(POSITION.replace("\n", " \r\n").lower().encode("utf-16"))
        self.assertEqual(self.output("solve", "saved.mine"), table)

        found = json.loads(self.output("solve", "--json", "-", input=POSITION))
        self.assertEqual(found["probabilities"][0], [None, 1 / 3, 0, 0])
        self.assertEqual((found["safe"], found["mines"]), ([[2, 0], [3, 0], [2, 1], [3, 1]], []))
        self.assertIn(found["best"], found["safe"])
        found = json.loads(self.output("solve", "--json", "-", input="2x2x1\n11\n1H\n"))
        self.assertEqual((found["mines"], found["best"]), ([[1, 1]], None))

    def test_the_pattern_is_named(self):
        found = json.loads(self.output("solve", "--json", "-", input="5x2x2\nHHHHH\n11211\n"))
        self.assertEqual((found["pattern"], found["pattern_grade"]), ("1-2-1", "medium"))
        self.assertIsNone(json.loads(self.output("solve", "--json", "-", input="2x2x1\nHH\n11\n"))["pattern"])

    def test_other_forms_of_a_position(self):
        table = self.output("solve", FIXTURES / "small.board")
        self.assertEqual(table.splitlines()[2], "0.000000000000 - 1.000000000000 0.000000000000")
        self.assertIn("add --mines", self.run_program("solve", FIXTURES / "small.rows").stderr)
        self.assertEqual(self.output("solve", "--mines", 2, FIXTURES / "small.rows"), table)
        self.assertEqual(self.output("board", FIXTURES / "small.stars"), self.output("board", FIXTURES / "small.board"))
        self.assertIn("solve gives", self.run_program("board", FIXTURES / "small.mine").stderr)

    def test_a_puzzle_is_sent_to_its_own_command(self):
        for command in ("solve", "board"):
            for name in ("small.hexcells", "small.puz"):
                self.assertIn(f"{name}': it is a puzzle; minesweeper puzzles",
                              self.run_program(command, FIXTURES / name).stderr)

    def test_refusals(self):
        lattice = "61x61x1200\n" + "".join(("H3" * 31 if y % 2 else "H" * 62)[:61] + "\n" for y in range(61))
        for text, cause in [("2x2x1\nHH\nHX", "line 3"), ("2x2x1\n4H\nHH", "cell 0,0"), (lattice, "too hard"),
                            ("H" * 2_000_000, "1 MiB")]:
            (self.home / "bad.mine").write_text(text)
            opens_in_analysis = cause in ("cell 0,0", "too hard")
            for command in [["solve", "bad.mine"]] + ([] if opens_in_analysis else [["bad.mine"]]):
                result = self.run_program(*command)
                self.assertEqual((result.returncode, result.stdout), (1, ""))
                self.assertRegex(result.stderr, rf"\Aminesweeper: 'bad.mine': .*{cause}.*\n\Z")
        self.assertIn("No such file", self.run_program("solve", "missing.mine").stderr)

    def test_outside_positions(self):
        files = sorted(self.samples("solver/positions").glob("*.mine"))
        self.assertTrue(files)
        for file in files:
            with self.subTest(file.name):
                expected = file.with_suffix(".expected").read_text().split()
                found = self.output("solve", file).split()
                self.assertEqual(len(found), len(expected))
                for ours, theirs in zip(found, expected):
                    if {ours, theirs} & {"-", "0.000000000000", "1.000000000000"}:
                        self.assertEqual(ours, theirs)
                    else:
                        self.assertAlmostEqual(float(ours), float(theirs), delta=1e-9)


class Autoplay(ProgramTest):
    def play(self, *options):
        return json.loads(self.output("autoplay", "--json", "--seed", 5, *options))

    def test_threads_make_no_difference(self):
        one, many = (self.play("--start", "safe", "--games", 200, "--threads", n) for n in (1, 5))
        self.assertEqual((one["games"], one["wins"]), (200, many["wins"]))
        low, high = one["interval"]
        self.assertTrue(0.2 < low < one["wins"] / 200 == one["win_rate"] < high < 0.6)

    def test_no_guess_boards_are_all_won(self):
        self.assertEqual(self.play("--start", "no-guess", "--games", 300)["wins"], 300)
        self.assertEqual(self.play("--start", "no-guess", "--board", "30x16x170", "--games", 100)["wins"], 100)

    def test_a_board_that_cannot_be_made(self):
        for command in ("generate", "autoplay"):
            result = self.run_program(command, "--start", "no-guess", "--board", "2x2x1")
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn("make a no-guess board", result.stderr)


if __name__ == "__main__":
    main()
