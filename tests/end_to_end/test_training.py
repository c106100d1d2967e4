"""Grades, fair guesses and drills, from outside."""

import json
import shutil

from harness import FIXTURES, RIGHT, WINDOW_TOOLS, ProgramTest, WindowTest, main


class Commands(ProgramTest):
    def test_wrong_values_and_combinations_get_one_line(self):
        for status, cause, *arguments in [(2, "easy, medium, hard or evil", "generate", "--grade", "cruel"),
                                          (2, "luck, fair or strict", "autoplay", "--guessing", "kind"),
                                          (2, "--start safe", "--grade", "easy", "--start", "safe"),
                                          (1, "grade evil", "generate", "--grade", "evil", "--board", "4x4x1")]:
            result = self.run_program(*arguments)
            self.assertEqual(result.returncode, status)
            self.assertRegex(result.stderr, rf"\Aminesweeper: .*{cause}.*\n\Z")

    def test_the_computer_wins_all_fair_and_graded_games(self):
        for option, value in [("guessing", "fair"), ("guessing", "strict"), ("grade", "evil")]:
            found = json.loads(self.output("autoplay", f"--{option}", value, "--games", 20, "--seed", 1, "--json"))
            self.assertEqual((found["wins"], found[option]), (20, value))

    def test_replays_of_the_first_release_give_drills_once(self):
        self.assertEqual(json.loads(self.output("drills", "--json"))["drills"], 0)
        replays = self.home / ".local/share/minesweeper/replays"
        replays.mkdir(parents=True)
        shutil.copy(FIXTURES / "v1-mistake.replay", replays / "1.replay")
        (replays / "2.replay").write_text("rubbish")
        self.assertIn("2.replay", self.run_program("drills").stderr)
        found = json.loads(self.output("drills", "--json"))
        self.assertEqual((found["drills"], found["due"], found["practise_next"]), (1, 1, "flags"))
        self.assertEqual([(row["pattern"], row["missed"]) for row in found["patterns"] if row["came_up"]], [("flags", 1)])


class Window(WindowTest):
    def test_the_tutorial_begins_by_mouse(self):
        self.launch()
        self.click_at((650, 460))
        self.expect_log("tutorial: started")
        self.expect_log("board: ", 2)
        self.click((2, 3))
        self.expect_tile((2, 3), "open")
        self.click((0, 3), button=RIGHT)
        self.expect_tile((0, 3), "flag")

    def test_a_graded_board_is_the_one_that_generate_prints_and_its_loss_is_reviewed(self):
        options = ("--level", "beginner", "--grade", "medium", "--seed", 4)
        mines, _ = self.board((4, 4), *options)
        self.launch(*options)
        self.click((4, 4))
        self.expect_log("game: started")
        self.click(mines[0])
        self.expect_log("drills: reviewed games=1")


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
