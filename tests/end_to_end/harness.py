"""Runs the real program on a private X server, sends it real input, and reads its pixels."""

import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = os.environ.get("MINESWEEPER", str(Path(__file__).parents[2] / "build/minesweeper"))
FIXTURES = Path(__file__).parents[1] / "fixtures"
LEFT, MIDDLE, RIGHT = 1, 2, 3
SKIPPED = 77

# No mouse bindings: openbox would freeze the pointer at each press, and xdotool's next move would overtake it.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse><context name="Root">
<mousebind button="Left" action="Press"><action name="Focus"/></mousebind></context></mouse></openbox_config>"""


def wait_for(condition, what, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.01)
    return result


def stop(process):
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def near(color, other, tolerance=12):
    return all(abs(a - b) <= tolerance for a, b in zip(color, other))


class ProgramTest(unittest.TestCase):
    """Gives each test a home directory of its own, and no display."""

    GAME = "minesweeper"

    def setUp(self):
        self.program = str(Path(PROGRAM).with_name(self.GAME))
        self.home = Path(tempfile.mkdtemp(prefix="minesweeper-"))
        self.addCleanup(shutil.rmtree, self.home, ignore_errors=True)
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home),
                    "LANG": "C.UTF-8",
                    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1"}  # else SDL drops a click that follows the focus at once

    def run_program(self, *arguments, **options):
        return subprocess.run([self.program, *map(str, arguments)], env=self.env, cwd=self.home, text=True,
                              capture_output=True, timeout=120, check=False, **options)

    def output(self, *arguments, **options):
        result = self.run_program(*arguments, **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def samples(self, folder):
        """A folder of files from outside the project. Without them the test is skipped."""
        if not (root := os.environ.get("MINESWEEPER_SAMPLES")):
            self.skipTest("MINESWEEPER_SAMPLES isn't set")
        return Path(root, folder).resolve()

    def board(self, first, *options):
        """The mines and the safe cells of the board that these options give."""
        width, _, _, _, bits = self.output("generate", "--at", "%d,%d" % first, *options).split()
        cells = [((i % int(width), i // int(width)), bit) for i, bit in enumerate(bits)]
        return [c for c, bit in cells if bit == "1"], [c for c, bit in cells if bit == "0"]


class WindowTest(ProgramTest):
    """Adds an X server with a window manager."""

    SCREEN = (800, 480)
    MANAGED = True

    def setUp(self):
        super().setUp()
        server = self.spawn("Xvfb", "-displayfd", "1", "-screen", "0", "%dx%dx24" % self.SCREEN, "-fbdir", self.home,
                            "-nolisten", "tcp", "-noreset", "-nocursor", stdout=subprocess.PIPE)
        with server.stdout:
            self.env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        if not self.MANAGED:
            return
        (self.home / "rc.xml").write_text(OPENBOX_CONFIG)
        ready = self.home / "ready"
        self.spawn("openbox", "--sm-disable", "--config-file", self.home / "rc.xml", "--startup", f"touch {ready}")
        wait_for(ready.exists, "the window manager")

    def spawn(self, *command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=None):
        process = subprocess.Popen(list(map(str, command)), env=self.env | (env or {}), cwd=self.home,
                                   stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr)
        self.addCleanup(stop, process)
        return process

    def launch(self, *options, env=None):
        handle, name = tempfile.mkstemp(dir=self.home, suffix=".log")
        self.log_file = Path(name)
        self.stdout_file = self.log_file.with_suffix(".out")
        with open(self.stdout_file, "wb") as stdout:
            self.game = self.spawn(self.program, "--verbose", *options, stdout=stdout, stderr=handle, env=env)
        os.close(handle)
        self.expect_log("board: " if self.GAME == "minesweeper" else "state: ")
        self.window = wait_for(self.active_window, "the window to get the focus")
        if "--windowed" not in options:
            self.expect_log("window: %dx%d" % self.SCREEN)
        wait_for(lambda: len({self.pixel(x, self.SCREEN[1] // 2 - 9) for x in range(0, self.SCREEN[0], 37)}) > 1,
                 "the first frame")

    def active_window(self):
        if not self.MANAGED:
            return self.xdotool("search", "--onlyvisible", "--name", "Minesweeper", check=False).strip()
        words = self.xdotool("getactivewindow", "getwindowpid", check=False).split()
        return words == [str(self.game.pid)] and self.xdotool("getactivewindow").strip()

    def log(self):
        return self.log_file.read_text()

    def expect_log(self, text, count=1):
        try:
            wait_for(lambda: self.log().count(text) >= count, f"{text!r} in the log")
        except AssertionError as error:
            raise AssertionError(f"{error}:\n{self.log()}") from None

    def xdotool(self, *words, check=True):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, text=True, capture_output=True,
                              check=check).stdout

    def key(self, *keys):
        self.xdotool("key", *keys)

    def geometry(self):
        """The board's left and top edges, and the side of a cell."""
        return tuple(map(int, re.findall(r"board: x=(-?\d+) y=(-?\d+) cell=(\d+)", self.log())[-1]))

    def point(self, cell, across=0.5, down=0.5):
        x, y, side = self.geometry()
        return x + int((cell[0] + across) * side), y + int((cell[1] + down) * side)

    def click_at(self, *points, button=LEFT):
        self.xdotool(*[word for point in points for word in
                       ("mousemove", "--window", self.window, *point, "mousedown", button, "mouseup", button)])

    def click(self, *cells, button=LEFT):
        self.click_at(*map(self.point, cells), button=button)

    def pixel(self, x, y):
        with open(self.home / "Xvfb_screen0", "rb") as screen:
            header = struct.unpack(">25I", screen.read(100))
            screen.seek(header[0] + 12 * header[19] + y * header[12] + 4 * x)
            blue, green, red = screen.read(3)
        return red, green, blue

    def expect_color(self, point, color, tolerance=12):
        try:
            wait_for(lambda: near(self.pixel(*point), color, tolerance), f"{color} at {point}")
        except AssertionError as error:
            raise AssertionError(f"{error}, which is {self.pixel(*point)}") from None

    def picture(self):
        return (self.home / "Xvfb_screen0").read_bytes()

    def line_of_pixels(self, y, width):
        return [self.pixel(x, y) for x in range(width)]

    def changes_screen(self, action):
        before = self.picture()
        action()
        wait_for(lambda: self.picture() != before, "the screen to change")

    def expect_tile(self, cell, tile):
        across, down, color = TILES[tile]
        # The board may yet make room for the result, and the pointer lightens a cell.
        wait_for(lambda: near(self.pixel(*self.point(cell, across, down)), color, 26), f"{cell} to be {tile}")


# A spot that tells each sprite of the dark theme from the others, and its colour.
TILES = {
    "covered": (0.48, 0.48, (83, 117, 172)),
    "open": (0.12, 0.5, (33, 41, 54)),
    "pressed": (0.48, 0.48, (44, 60, 88)),
    "flag": (0.52, 0.34, (255, 138, 112)),
    "mine": (0.55, 0.55, (227, 232, 240)),
    "exploded": (0.55, 0.55, (22, 25, 31)),
    "wrong flag": (0.48, 0.48, (255, 128, 120)),
}


def main(*tools):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        print(f"skipped: needs {', '.join(missing)}; ./run test installs them")
        sys.exit(SKIPPED)
    unittest.main()


WINDOW_TOOLS = ("Xvfb", "xdotool", "openbox")
