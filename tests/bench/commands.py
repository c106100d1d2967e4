#!/usr/bin/env python3
"""Times each subcommand, on an input of the usual size and on one of ten times that.

Usage: commands.py BUILD-FOLDER USUAL-REPLAY LONG-REPLAY"""

import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5


def position(width: int, height: int, mines: int) -> str:
    """A .mine file in which the left half of a board is open, so that the frontier is as tall as the board."""
    cells = [(x, y) for y in range(height) for x in range(width)]
    field = set(random.Random(width).sample(cells, mines))

    def shown(x: int, y: int) -> str:
        if x >= width // 2 or (x, y) in field:
            return "H"
        return str(sum((x + dx, y + dy) in field for dx in (-1, 0, 1) for dy in (-1, 0, 1)))

    rows = ("".join(shown(x, y) for x in range(width)) for y in range(height))
    return "\n".join([f"{width}x{height}x{mines}", *rows]) + "\n"


def milliseconds(command: str, environment: dict[str, str], folder: str) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run(command, shell=True, check=True, capture_output=True, env=environment, cwd=folder)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def main() -> None:
    pairs = [
        ("minesweeper solve usual.mine", "minesweeper solve large.mine"),
        ("minesweeper generate --start no-guess --at 5,5 --seed 1",
         "minesweeper generate --board 95x51x990 --start no-guess --at 5,5 --seed 1"),
        ("minesweeper generate --start no-guess --grade evil --at 5,5 --seed 1",
         "minesweeper generate --board 95x51x990 --start no-guess --grade evil --at 5,5 --seed 1"),
        ("minesweeper autoplay --start opening --games 1 --seed 1",
         "minesweeper autoplay --board 95x51x990 --start opening --games 1 --seed 1"),
        ("minesweeper board usual.code", "minesweeper board large.code"),
        ("minesweeper puzzles --seed 1", "minesweeper puzzles --seed 1 --count 10"),
        ("minesweeper info usual.replay", "minesweeper info large.replay"),
        ("minesweeper review usual.replay", "minesweeper review large.replay"),
        ("digger generate --seed 1 --count 12", "digger generate --seed 1 --count 120"),
        ("village-war tournament --players hard,hard --games 1 --map frontier",
         "village-war tournament --players hard,hard --games 10 --map frontier"),
    ]
    with tempfile.TemporaryDirectory() as home:
        path = f"{Path(sys.argv[1]).resolve()}:{os.environ['PATH']}"
        environment = os.environ | {"PATH": path, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        for name, (width, height, mines) in {"usual": (30, 16, 99), "large": (95, 51, 990)}.items():
            Path(home, f"{name}.mine").write_text(position(width, height, mines))
            field = set(random.Random(height).sample(range(width * height), mines))
            rows = ("".join(".*"[y * width + x in field] for x in range(width)) for y in range(height))
            Path(home, f"{name}.code").write_text("\n".join(rows) + "\n")
        for name, replay in zip(("usual", "large"), sys.argv[2:]):
            shutil.copy(replay, Path(home, f"{name}.replay"))
        for pair in pairs:
            usual, large = (milliseconds(command, environment, home) for command in pair)
            print(f"{usual:7.1f} {large:7.1f} ms  {pair[0]}")


if __name__ == "__main__":
    main()
