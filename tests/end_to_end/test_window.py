"""The window itself: size, fullscreen, the pointer outside it, and sleeping."""

import re
import subprocess
import time
from pathlib import Path

from harness import RIGHT, WINDOW_TOOLS, WindowTest, main, wait_for


class Window(WindowTest):
    SCREEN = (1920, 1080)

    def resize_by(self, action, size):
        before = self.geometry()
        action()
        self.expect_log("window: %dx%d" % size)
        wait_for(lambda: self.geometry() != before, "a new layout")

    def test_fullscreen_by_default_and_f11(self):
        self.launch()
        self.assertGreaterEqual(self.geometry()[2], 55)
        self.resize_by(lambda: self.key("F11"), (1200, 720))

    def test_a_setting_starts_in_a_window_whose_size_is_kept(self):
        settings = self.home / ".config/minesweeper/settings.ini"
        self.launch("--windowed")
        self.resize_by(lambda: self.xdotool("windowsize", self.window, 900, 640), (900, 640))
        self.key("q")
        self.assertEqual(self.game.wait(30), 0)
        settings.write_text(settings.read_text().replace("windowed = off", "windowed = on"))
        self.SCREEN = (900, 640)
        self.launch()
        self.assertNotIn("window: 1920x1080", self.log())

    def test_corners_take_clicks_after_a_resize(self):
        self.launch("--windowed")
        self.resize_by(lambda: self.xdotool("windowsize", self.window, 900, 640), (900, 640))
        self.resize_by(lambda: self.key("F11"), self.SCREEN)
        corners = [(0, 0), (29, 0), (0, 15), (29, 15)]
        self.expect_tile((29, 15), "covered")
        self.click(*corners, button=RIGHT)
        for corner in corners:
            self.expect_tile(corner, "flag")

    def test_release_outside_the_window_opens_nothing(self):
        self.launch("--windowed", "--start", "safe")
        self.xdotool("mousemove", "--window", self.window, *self.point((0, 8)), "mousedown", 1,
                     "mousemove", 5, 540, "mouseup", 1)
        self.key("q")
        self.assertEqual(self.game.wait(30), 0)
        self.assertNotIn("game: started", self.log())

    def test_a_window_keeps_its_smallest_size_and_the_desktops_effects(self):
        for renderer in ("software", "gpu"):
            self.launch("--windowed", "--renderer", renderer)
            properties = subprocess.run(["xprop", "-id", self.window], env=self.env, text=True, capture_output=True,
                                        check=True).stdout
            self.assertIn("minimum size: 480 by 320", properties)
            self.assertNotIn("_NET_WM_BYPASS_COMPOSITOR(CARDINAL) = 1", properties)

    def test_it_sleeps_before_the_first_click(self):
        self.launch("--renderer", "software")

        def wakeups():
            return [re.search(r"^voluntary_ctxt_switches:\s+(\d+)", status.read_text(), re.MULTILINE)[1]
                    for status in Path(f"/proc/{self.game.pid}/task").glob("*/status")]

        def slept():
            before = wakeups()
            time.sleep(1.2)
            return wakeups() == before

        wait_for(slept, "a second without a wake-up")


class Kiosk(WindowTest):
    SCREEN = (1920, 1080)
    MANAGED = False

    def test_fullscreen_needs_no_window_manager(self):
        self.launch()
        self.expect_tile((0, 0), "covered")
        self.expect_tile((29, 15), "covered")
        self.click((29, 15), button=RIGHT)
        self.expect_tile((29, 15), "flag")
        self.key("F11")
        self.expect_log("window: 1200x720")
        self.key("F11")
        self.expect_log("window: 1920x1080", 2)
        self.expect_tile((29, 15), "flag")


class ScaledDesktop(WindowTest):
    SCREEN = (3840, 2160)

    def test_xft_dpi_scales_the_window_and_a_chosen_cell_size(self):
        subprocess.run(["xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi:\t192\n"],
                       env=self.env, check=True)
        settings = self.home / ".config/minesweeper/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("cell-size = 30\n")
        self.launch("--windowed", "--level", "beginner", "--start", "safe")
        self.assertIn("pixels: 2400x1440", self.log())
        self.assertEqual(self.geometry()[2], 60)
        self.click((8, 8))
        self.expect_log("game: started")
        self.xdotool("windowsize", self.window, 2000, 1200)
        self.expect_log("pixels: 2000x1200")
        self.key("q")
        self.assertEqual(self.game.wait(20), 0)
        self.assertIn("window-size = 1000x600", settings.read_text())


if __name__ == "__main__":
    main(*WINDOW_TOOLS, "xprop")
