"""What a compositor adds: windows, and scales."""

import time

from checks import CORNERS, Checks
from desktop import Compositor, Desktop

LOWEST_TITLE_BAR = 15
FIRST_COMPAT_PATCH = 50  # sdl2-compat numbers itself so


class DesktopChecks(Checks):
    machine: Desktop

    def has_title_bar(self) -> bool:
        window = self.window(self.machine.picture())
        return window is not None and window.y >= LOWEST_TITLE_BAR * self.machine.session.scale

    def expect_windowed(self) -> None:
        self.eventually(self.has_title_bar, "a whole window, with room for its title bar")
        time.sleep(1)
        self.eventually(self.has_title_bar, "the window to stay whole")

    def test_it_runs_on_the_driver_and_library_that_were_meant(self) -> None:
        self.machine.start("minesweeper")
        self.eventually(lambda: "sdl: " in self.machine.log(), "the log")
        self.assertIn(f"video: {self.machine.session.video_driver},", self.machine.log())
        _, patch = self.logged(r"sdl: 2\.(\d+)\.(\d+)")
        self.assertEqual(patch >= FIRST_COMPAT_PATCH, self.machine.session.sdl2_compat is not None)

    def test_a_window_has_its_size_and_takes_clicks(self) -> None:
        session = self.machine.session
        if session.compositor is Compositor.SWAY:
            self.machine.run("swaymsg", "for_window [title=Minesweeper] floating enable")
            self.addCleanup(self.machine.run, "swaymsg", "reload")
        self.start_board("--windowed")
        self.expect_windowed()
        width, _ = self.logged(r"pixels: (\d+)x(\d+)")
        self.assertGreaterEqual(width, 0.85 * min(1200 * session.scale, session.screen[0]))
        self.click_corners()
        self.shoot("played")

        self.machine.key("F11")
        self.eventually(self.is_fullscreen, "fullscreen")
        self.machine.key("F11")
        self.expect_windowed()
        self.assertEqual(self.logged(r"pixels: (\d+)x(\d+)")[0], width)
        self.expect("flag", CORNERS[3])
