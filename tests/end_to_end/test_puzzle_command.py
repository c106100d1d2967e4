"""minesweeper puzzles, from outside."""

import json

from harness import FIXTURES, ProgramTest, main


class Command(ProgramTest):
    def puzzles(self, *arguments):
        return json.loads(self.output("puzzles", "--json", *arguments))

    def test_the_mines_fit_every_clue_and_rule_and_the_code_gives_the_puzzle_again(self):
        found = self.puzzles("--rule", "difference", "--rule", "no-three", "--size", 6, "--seed", 1, "--count", 2)
        self.assertEqual([(each["cells"], each["solvable"], each["depth"]) for each in found], [(36, True, 3)] * 2)
        for puzzle in found:
            self.assertTrue(puzzle["rules"])
            self.assertFalse(set(puzzle["mines"]) & set(puzzle["open"]))
            self.assertEqual([len(clue["cells"]) for clue in puzzle["clues"] if clue["shown_by"] is None], [36])
            for clue in puzzle["clues"] + puzzle["rules"]:
                weights = [weight for cell, weight in zip(clue["cells"], clue["weights"]) if cell in puzzle["mines"]]
                self.assertIn(sum(weights), clue["values"])
        self.assertEqual(self.puzzles(*[each["code"] for each in found]), found)

    def test_a_bad_argument_doesnt_stop_the_rest(self):
        result = self.run_program("puzzles", FIXTURES / "small.mine", FIXTURES / "v1.puzzle")
        self.assertEqual(result.returncode, 1)
        self.assertIn("is no puzzle", result.stderr)
        self.assertIn("medium: depth 3", result.stdout)

    def test_what_cant_be_had_gets_one_line(self):
        for status, cause, *arguments in [(2, "knight doesn't go with the grid cairo", "--rule=knight", "--grid=cairo"),
                                          (2, "doesn't go with the rule cross", "--rule=knight", "--rule=cross"),
                                          (2, "--size runs to 12", "--size=13"),
                                          (2, "not both", "--grade=easy", FIXTURES / "v1.puzzle"),
                                          (1, "typing slip", "PZ000123-1231231"),
                                          (1, "no evil puzzle", "--grade=evil", "--size=4", "--rule=blocks", "--seed=1")]:
            result = self.run_program("puzzles", *arguments)
            self.assertEqual(result.returncode, status)
            self.assertRegex(result.stderr, rf"\Aminesweeper: .*{cause}.*\n\Z")


if __name__ == "__main__":
    main()
