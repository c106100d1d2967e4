"""The player's main job, which must work on every platform."""

import re
import time
import unittest
from collections.abc import Callable
from pathlib import Path

from harness import TILES, near
from machine import Button, Machine
from picture import Box, Picture, Point

BACKGROUND = (0x10, 0x14, 0x1b)
CORNERS = ((0, 0), (29, 0), (0, 15), (29, 15))
# With a safe start at 0,0 this seed opens that cell as a blank, and leaves the other corners covered.
BOARD = ("--start", "opening", "--seed", "1")


class Checks(unittest.TestCase):
    """The runner sets these three."""

    machine: Machine
    shots: Path
    patience: float

    def setUp(self) -> None:
        self.addCleanup(self.machine.reset)

    def eventually(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + self.patience
        while not condition():
            if time.monotonic() > deadline:
                shot = self.shoot("failed")
                self.fail(f"timed out waiting for {what}; see {shot}. The log:\n{self.machine.log()}")
            time.sleep(0.3)

    def shoot(self, name: str) -> Path:
        file = self.shots / f"{self.id().split('.test_')[-1]}-{name}.png"
        self.machine.picture().save(file)
        return file

    def logged(self, pattern: str) -> list[int]:
        """The numbers of the last such line."""
        found = re.findall(pattern, self.machine.log())
        return [int(number) for number in found[-1]] if found else []

    def window(self, picture: Picture) -> Box | None:
        """Where the game's picture is, if all of it shows."""
        box = picture.box_of(BACKGROUND)
        return box if box and [box.width, box.height] == self.logged(r"pixels: (\d+)x(\d+)") else None

    def cell_finder(self, window: Box) -> Callable[[Point, float, float], Point]:
        """Gives the pixel that lies so far across and down a cell."""
        points, pixels = self.logged(r"window: (\d+)x\d+, pixels: (\d+)x")
        left, top, side = (value * pixels / points for value in self.logged(r"board: x=(-?\d+) y=(-?\d+) cell=(\d+)"))
        if pixels != points:  # the log has whole points, which add up to a large error across the board; it is centred
            side = round((pixels - 2 * left) / (CORNERS[3][0] + 1))
        return lambda cell, across, down: (window.x + int(left + (cell[0] + across) * side),
                                           window.y + int(top + (cell[1] + down) * side))

    def point(self, cell: Point) -> Point:
        window = self.window(self.machine.picture())
        assert window
        return self.cell_finder(window)(cell, 0.8, 0.8)  # where the pointer hides none of the spots in TILES

    def shows(self, tile: str, cells: tuple[Point, ...]) -> bool:
        picture = self.machine.picture()
        window = self.window(picture)
        if not window or "board: " not in self.machine.log():
            return False
        across, down, color = TILES[tile]
        find = self.cell_finder(window)
        return all(near(picture.pixel(find(cell, across, down)), color, 26) for cell in cells)

    def expect(self, tile: str, *cells: Point) -> None:
        self.eventually(lambda: self.shows(tile, cells), f"the whole picture, with {cells} {tile}")

    def is_fullscreen(self) -> bool:
        picture = self.machine.picture()
        return self.window(picture) == Box(0, 0, picture.width, picture.height)

    def start_board(self, *options: str) -> None:
        self.machine.start("minesweeper", *BOARD, *options)
        self.expect("covered", *CORNERS)

    def quit(self) -> None:
        self.machine.key("q")
        self.eventually(lambda: self.machine.exit_status() is not None, "Q to quit")
        self.assertEqual(self.machine.exit_status(), 0, self.machine.log())

    def click_corners(self) -> None:
        self.machine.click(self.point(CORNERS[0]), Button.LEFT)
        self.expect("open", CORNERS[0])
        self.machine.click(self.point(CORNERS[3]), Button.RIGHT)
        self.expect("flag", CORNERS[3])

    def expect_windowed(self) -> None:
        """Each kind of platform has its own idea of that."""
        raise NotImplementedError

    def main_job(self, renderer: str) -> None:
        self.start_board("--renderer", renderer)
        self.eventually(self.is_fullscreen, "fullscreen")
        self.shoot("first")
        self.click_corners()
        self.machine.key("r")
        self.expect("covered", *CORNERS)

        self.machine.key("F11")
        self.expect_windowed()
        self.expect("covered", *CORNERS)
        self.shoot("windowed")
        self.machine.key("F11")
        self.eventually(self.is_fullscreen, "fullscreen again")
        self.expect("covered", *CORNERS)
        self.quit()

    def first_picture(self, game: str) -> None:
        self.machine.start(game)
        self.eventually(lambda: self.is_fullscreen() and self.machine.picture().count_colors() > 20, "a picture")
        self.shoot("first")

    def test_main_job_on_the_gpu_path(self) -> None:
        self.main_job("gpu")

    def test_main_job_on_the_software_path(self) -> None:
        self.main_job("software")

    def labels_on_top(self, *command: str) -> list[bytes]:
        """Rows of pixels that run through the buttons above the board."""
        self.machine.reset()
        self.machine.start(*command, *BOARD)
        self.eventually(lambda: self.is_fullscreen() and self.shows("covered", CORNERS), "the board")
        picture = self.machine.picture()
        return [picture.row(y) for y in range(picture.height // 15)]

    def test_it_plays_in_german(self) -> None:
        english = self.labels_on_top("minesweeper")
        by_option = self.labels_on_top("minesweeper", "--language", "de")
        self.shoot("german")
        by_locale = self.labels_on_top("env", "LANG=de_DE.UTF-8", "minesweeper")  # which isn't generated
        self.assertTrue(by_option != english, "--language de shows English")
        self.assertTrue(by_locale == by_option, "a German locale doesn't show German")

    def test_digger(self) -> None:
        self.first_picture("digger")

    def test_village_war(self) -> None:
        self.first_picture("village-war")
