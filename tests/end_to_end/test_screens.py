"""Each screen and way of playing, in a real 800x480 window."""

import subprocess

from harness import WINDOW_TOOLS, WindowTest, main, wait_for

PANEL = (32, 39, 52)
BACK = (740, 28)
LEVELS, CALENDAR = (345, 214), (720, 92)
PUZZLES, LEARN, ANALYSE, GAMES = (100, 330), (300, 330), (500, 330), (700, 330)
OPEN, SETTINGS, HELP, QUIT = (100, 450), (300, 450), (500, 450), (700, 450)


class Screens(WindowTest):
    def settings(self):
        path = self.home / ".config/minesweeper/settings.ini"
        return path.read_text() if path.exists() else ""

    def expect_setting(self, line):
        wait_for(lambda: f"\n{line}\n" in self.settings(), line)

    def test_every_page_opens_by_mouse_and_quit_quits(self):
        self.launch()
        self.click_at((60, 22))
        self.expect_color((300, 72), PANEL, 3)
        title = self.line_of_pixels(30, 200)
        for page in (LEVELS, CALENDAR, PUZZLES, LEARN, ANALYSE, GAMES, OPEN, HELP, SETTINGS):
            self.click_at(page)
            wait_for(lambda: self.line_of_pixels(30, 200) != title, "another page's title")
            self.click_at(BACK)
            wait_for(lambda: self.line_of_pixels(30, 200) == title, "the menu's title")
        self.click_at(QUIT)
        self.assertEqual(self.game.wait(30), 0)

    def test_theme_rules_and_custom_board_by_keyboard(self):
        self.launch()
        self.key("Escape", *["shift+Tab"] * 3, "Return")  # Settings
        self.key("Tab", "Tab", "Return", *["Tab"] * 4, "Right")  # Look, and its first row
        self.expect_color((2, 2), (230, 235, 242), 2)
        self.expect_setting("theme = light")
        self.key("l", *["shift+Tab"] * 5, "Return", *["shift+Tab"] * 2, "Return")
        self.key(*"40", "Down", *"25", "Down", *"150", "Down", "Return")
        self.expect_log("board=40x25x150 start=safe")
        self.expect_setting("start = safe")

    def test_touch_that_arrives_as_a_mouse(self):
        self.launch("--touch", "--level", "beginner")
        self.xdotool("mousemove", *self.point((1, 1)), "mousedown", 1)
        self.expect_tile((1, 1), "flag")
        self.xdotool("mouseup", 1)
        self.click_at((762, 168))  # the switch's Flag
        self.click((2, 2))
        self.expect_tile((2, 2), "flag")
        self.assertNotIn("game: started", self.log())

    def test_keyboard_play_and_undo_on_a_russian_layout(self):
        subprocess.run(["setxkbmap", "ru"], env=self.env, check=True)
        self.launch("--level", "beginner", "--seed", 1)
        key_f, key_z, key_r = "41", "52", "27"
        self.xdotool("mousemove", *self.point((4, 4)))
        self.key("Left", "Left", key_f)
        self.expect_tile((3, 4), "flag")
        self.key(f"ctrl+{key_z}")
        self.expect_tile((3, 4), "covered")
        self.key(key_r)
        self.expect_log("seed=2")

    def test_a_large_board_zooms_and_pans(self):
        self.launch("--board", "255x255x9000")
        x, _, side = self.geometry()
        self.xdotool("mousemove", 300, 200, "mousedown", 1, "mousemove", 400, 200, "mouseup", 1)
        wait_for(lambda: self.geometry()[0] == x + 100, "the pan")
        self.xdotool("click", 4)
        wait_for(lambda: self.geometry()[2] > side, "the zoom")
        self.assertNotIn("game: started", self.log())

    def test_hints_then_the_computer_clear_a_no_guess_board(self):
        options = ("--level", "beginner", "--start", "no-guess", "--seed", 3)
        mines, _ = self.board((2, 2), *options)
        self.launch(*options)
        self.click_at((580, 20))
        self.expect_color(self.point((2, 2), 0.02, 0.5), (111, 224, 138))
        self.key("h")
        self.expect_tile((2, 2), "open")
        self.key("a", "Prior", "Prior")
        self.expect_log("game: won")
        for mine in mines:
            self.expect_tile(mine, "flag")

    def test_a_position_file_shows_its_odds(self):
        (self.home / "study.mine").write_text("4x2x1\n1HHH\nHH0H\n")
        self.launch("study.mine")
        self.expect_color(self.point((3, 0), 0.2, 0.2), (111, 224, 138))
        self.key("o")
        self.expect_tile((3, 0), "covered")

    def test_sound_reaches_a_device_and_having_none_is_no_error(self):
        output = self.home / "sound.raw"
        self.launch("--sound", "--start", "safe", env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(output)})
        self.click((5, 5))
        wait_for(lambda: output.exists() and any(output.read_bytes()), "a sound")
        self.launch("--sound", "--start", "safe", env={"SDL_AUDIODRIVER": "none-such"})
        self.click((5, 5))
        self.expect_log("audio: none")
        self.key("q")
        self.assertEqual(self.game.wait(30), 0)


if __name__ == "__main__":
    main(*WINDOW_TOOLS, "setxkbmap")
