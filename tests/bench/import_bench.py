#!/usr/bin/env python3
"""Times an import of many different expert replays. Usage: import_bench.py PROGRAM FOLDER-OF-AVF-FILES [COUNT]

Each is a copy of one of the expert games in the folder, in which some clicks come a little later."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXPERT = 5
RELEASES = (5, 17, 21, 145)


def releases_in(game: bytes) -> list[int]:
    """Where the hundredths of its buttons' releases are."""
    at = game.index(b"]", game.index(b"[2|")) + 1
    while not (game[at + 1] <= 1 and game[at + 2] == 1):
        at += 1
    end = game.rindex(b"cs=") - 16
    return [event + 4 for event in range(at, end, 8) if game[event] in RELEASES]


def main() -> None:
    program, folder = sys.argv[1], Path(sys.argv[2])
    count = int(sys.argv[3]) if len(sys.argv) > 3 else 10_000
    games = [game for path in sorted(folder.glob("*.avf")) if (game := path.read_bytes())[5] == EXPERT]
    places = [releases_in(game) for game in games]
    with tempfile.TemporaryDirectory() as home:
        archive = Path(home, "archive")
        archive.mkdir()
        for number in range(count):
            copy = bytearray(games[number % len(games)])
            for bit, place in enumerate(places[number % len(games)][1:]):
                if number >> bit % 16 & 1:
                    copy[place] = min(99, copy[place] + 2)
            (archive / f"{number}.avf").write_bytes(copy)
        for attempt in ("first", "second"):
            start = time.monotonic()
            subprocess.run([program, "import", archive], env=os.environ | {"XDG_DATA_HOME": home}, check=True)
            memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
            stored = sum(file.stat().st_size for file in Path(home, "minesweeper").rglob("*")) >> 20
            print(f"{attempt} import: {time.monotonic() - start:.1f} s, {memory} MiB of memory, {stored} MiB stored")


if __name__ == "__main__":
    main()
