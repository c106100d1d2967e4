"""However the program is ended from outside, the last moves are saved."""

import signal
import subprocess

from harness import RIGHT, WINDOW_TOOLS, WindowTest, main, wait_for

OPTIONS = ("--level", "beginner", "--start", "opening", "--seed", 7)


class Endings(WindowTest):
    def play_a_burst(self):
        """The last flag comes too soon after the others to have been saved."""
        self.mines, _ = self.board((4, 4), *OPTIONS)
        self.click((4, 4))
        self.click(*self.mines[:5], button=RIGHT)
        self.expect_tile(self.mines[4], "flag")

    def expect_all_saved(self):
        save = next(self.home.glob(".local/share/minesweeper/games/*.save")).read_text()
        self.assertEqual(save.count("\nmark "), 5)

    def test_hang_up(self):
        self.launch(*OPTIONS)
        self.play_a_burst()
        self.game.send_signal(signal.SIGHUP)
        self.assertEqual(self.game.wait(30), 0)
        self.expect_all_saved()

    def test_the_display_goes_away(self):
        self.launch(*OPTIONS)
        self.play_a_burst()
        self.xdotool("windowkill", self.window)
        self.assertEqual(self.game.wait(30), 1)
        self.assertIn("the display has gone away", self.log())
        self.expect_all_saved()

    def test_stderr_is_closed(self):
        self.launch(*OPTIONS)  # only to learn where the board is
        self.key("q")
        self.game.wait(30)
        self.game = self.spawn(self.program, "--verbose", *OPTIONS, stderr=subprocess.PIPE)
        self.window = wait_for(self.active_window, "the window to get the focus")
        self.expect_tile((0, 0), "covered")
        self.game.stderr.close()
        self.play_a_burst()
        self.key("q")
        self.assertEqual(self.game.wait(30), 0)
        self.expect_all_saved()


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
