"""What real processes keep: when killed, when two run at once, and when they can't write."""

import csv
import json

from harness import RIGHT, WINDOW_TOOLS, WindowTest, main, wait_for

FIRST = (4, 4)
OPTIONS = ("--level", "beginner", "--start", "opening", "--seed", 7)


class Storage(WindowTest):
    def setUp(self):
        super().setUp()
        self.data = self.home / ".local/share/minesweeper"
        self.mines, self.safe = self.board(FIRST, *OPTIONS)

    def kill(self):
        self.game.kill()
        self.game.wait()

    def totals(self):
        stats = json.loads(self.output("stats", "--json"))
        return stats["games"], stats["wins"]

    def test_killed_mid_game_it_resumes(self):
        self.launch(*OPTIONS)
        self.click(FIRST)
        self.click(self.mines[0], button=RIGHT)
        wait_for(lambda: any("mark" in save.read_text() for save in self.data.glob("games/*.save")), "the save")
        clock = self.data / "games/1.clock"
        wait_for(lambda: int(clock.read_text().split()[3]) >= 2000, "the clock to be saved")
        self.kill()

        self.launch()
        self.expect_log("game: restored")
        self.expect_color(self.point(self.mines[0]), (32, 39, 52), 3)  # hidden behind the pause
        self.key("p")
        self.expect_tile(self.mines[0], "flag")
        self.click(*self.safe)
        self.expect_log("game: won")
        wait_for(lambda: self.totals() == (1, 1), "the win to be recorded")
        self.kill()

        (row,) = csv.DictReader(self.output("stats", "--csv").splitlines())
        self.assertEqual((row["result"], row["seed"], row["practice"]), ("won", "7", "false"))
        self.assertGreaterEqual(float(row["seconds"]), 2)
        self.assertEqual(row["3bv"], row["solved_3bv"])
        self.assertIn("beginner 9x9x10", self.output("stats"))
        self.launch()
        self.assertNotIn("game: restored", self.log())

    def test_two_copies_keep_both_games_and_losing_focus_pauses(self):
        self.launch(*OPTIONS)
        self.click(FIRST)
        self.expect_log("game: started")
        first = self.game, self.window, self.log_file
        self.launch(*OPTIONS)
        self.click(FIRST, self.mines[0])
        self.expect_log("game: lost")

        self.game, self.window, self.log_file = first
        self.xdotool("windowactivate", "--sync", self.window)
        self.expect_color(self.point(self.mines[0]), (32, 39, 52), 3)
        self.click(self.mines[0])
        self.expect_tile(self.mines[0], "covered")
        self.click(*self.safe)
        self.expect_log("game: won")
        wait_for(lambda: self.totals() == (2, 1), "both games")

    def test_nowhere_to_write_gives_one_notice_and_play_goes_on(self):
        (self.home / "file").touch()
        self.launch(*OPTIONS, env={"XDG_DATA_HOME": f"{self.home}/file/a", "XDG_CONFIG_HOME": f"{self.home}/file/b"})
        self.click(FIRST, *self.safe)
        self.expect_log("game: won")
        self.key("q")
        self.assertEqual(self.game.wait(30), 0)
        self.assertEqual(self.log().count("minesweeper: Can't save"), 1, self.log())
        self.assertIn("minesweeper: not everything was saved: ", self.log())

    def test_a_bad_setting_is_named_and_options_are_not_saved(self):
        settings = self.home / ".config/minesweeper/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("level = beginner\nsound = loud\nprotect-flags = on\n")
        self.launch("--start", "safe", "--no-protect-flags")
        self.expect_log("settings.ini, line 2: ")
        self.expect_log("board=9x9x10 start=safe")
        self.click(FIRST, button=RIGHT)
        self.click(FIRST)
        self.expect_log("game: started")
        self.key("2", "q")
        self.game.wait(30)
        self.assertEqual(settings.read_text(), "level = intermediate\nsound = loud\nprotect-flags = on\n")


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
