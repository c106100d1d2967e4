"""A display that loses frames, or is slow. See faulty_display.cpp."""

import signal
import time
from pathlib import Path

from harness import PROGRAM, WINDOW_TOOLS, WindowTest, main

LIBRARY = Path(PROGRAM).with_name("libfaulty_display.so")


class FaultyDisplay(WindowTest):
    MANAGED = False  # a window manager's own repaints would hide a lost frame

    def launch_faulty(self, *options, **env):
        if not LIBRARY.exists():
            self.skipTest("nothing can be preloaded into an emulated program")
        self.launch(*options, env={"LD_PRELOAD": str(LIBRARY), "ASAN_OPTIONS": "verify_asan_link_order=0"} | env)

    def shows_without_input(self, renderer):
        self.xdotool("mousemove", 400, 470)
        self.launch_faulty("--renderer", renderer)
        self.expect_tile((29, 15), "covered")

    def test_first_picture_on_the_gpu_path(self):
        self.shows_without_input("gpu")

    def test_first_picture_on_the_software_path(self):
        self.shows_without_input("software")

    def touch(self, cell, seconds):
        self.xdotool("mousemove", *self.point(cell), "mousedown", 1, "sleep", seconds, "mouseup", 1)

    def test_a_tap_during_a_slow_frame_is_a_tap(self):
        self.launch_faulty("--touch", "--start", "opening", "--no-animations", FRAME_MS="500")
        self.xdotool("mousemove", *self.point((5, 5)), "sleep", 1.5)
        self.touch((5, 5), 0.05)
        self.expect_tile((5, 5), "open")

    def test_a_long_press_within_a_stall_is_a_long_press(self):
        self.launch("--touch", "--level", "beginner")
        self.game.send_signal(signal.SIGSTOP)
        self.touch((5, 5), 0.6)
        time.sleep(0.1)
        self.game.send_signal(signal.SIGCONT)
        self.expect_tile((5, 5), "flag")


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
