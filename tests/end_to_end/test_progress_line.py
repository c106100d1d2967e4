"""The line that a long command keeps on a terminal."""

import os
import pty
import re
import select
import subprocess
import time
from pathlib import Path

from harness import PROGRAM, ProgramTest, main, stop


def screen_after(written):
    """The lines that a terminal shows after those bytes."""
    lines = []
    for raw in re.sub(r"\x1b\[\?7[lh]", "", written.decode()).split("\n"):
        line = ""
        for piece in raw.split("\r"):
            before, erases, after = piece.partition("\x1b[K")
            line = before + (after if erases else line[len(before) :])
        lines.append(line)
    return lines


class ProgressLine(ProgramTest):
    def start(self, *arguments, program=PROGRAM, **streams):
        self.terminal, theirs = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs} | streams
        process = subprocess.Popen([program, *map(str, arguments)], env=self.env, **streams)
        self.addCleanup(stop, process)
        os.close(theirs)
        return process

    def read_until(self, pattern=None):
        """All that the terminal gets up to a match, or else until the program ends."""
        written = b""
        while not (pattern and re.search(pattern, written)):
            self.assertTrue(select.select([self.terminal], [], [], 120)[0], written)
            try:
                written += os.read(self.terminal, 4096)
            except OSError:
                self.assertIsNone(pattern, written)
                break
        return written

    def test_each_long_command_counts_its_work(self):
        village = Path(PROGRAM).with_name("village-war")
        for program, arguments, words in [
            (PROGRAM, ["autoplay", "--games", 10**7], rb"/10000000 games, [\d.]+% won"),
            (PROGRAM, ["generate", "--count", 10**9], rb"/1000000000 boards"),
            (PROGRAM, ["puzzles", "--json", "--count", 10**4], rb"/10000 puzzles"),
            (village, ["tournament", "--games", 10**6], rb"/1000000 games"),
        ]:
            with self.subTest(arguments[0]):
                process = self.start(*arguments, program=program, stdout=subprocess.DEVNULL)
                self.read_until(rb"\[[#-]{20}\] \d+" + words)
                stop(process)

    def test_it_shows_only_on_a_terminal(self):
        self.assertEqual(self.run_program("puzzles", "--grade", "evil", "--count", 5, "--seed", 1).stderr, "")

    def test_it_leaves_no_trace_in_what_is_printed(self):
        # The command waits for this file for as long as we like.
        os.mkfifo(self.home / "slow.mine")
        self.start("solve", self.home / "slow.mine")
        written = self.read_until(rb"working")
        (self.home / "slow.mine").write_text("2x2x1\n11\n1H\n")
        self.assertEqual(screen_after(written + self.read_until()), ["- -", "- 1.000000000000", ""])

    def test_it_keeps_away_while_the_player_types(self):
        self.start("solve", "/dev/stdin")
        os.write(self.terminal, b"2x2x1\n11\n")
        time.sleep(0.5)
        os.write(self.terminal, b"1H\n\x04")
        shown = screen_after(self.read_until())
        self.assertEqual(shown, ["2x2x1", "11", "1H", "- -", "- 1.000000000000", ""])

    def test_it_spoils_nothing_that_comes_through_a_pipe(self):
        puzzles = ["puzzles", "--count", 70, "--grade", "hard", "--seed", 1]
        self.start("-c", '"$@" | cat', "sh", PROGRAM, *puzzles, program="sh")
        self.assertEqual(screen_after(self.read_until()), self.output(*puzzles).split("\n"))

    def test_a_job_in_the_background_shows_none(self):
        script = 'set -m; "$0" generate --count 1000000000 >/dev/null & sleep 0.5; kill $!'
        self.start("--ctty", "--wait", "sh", "-c", script, PROGRAM, program="setsid")
        self.assertNotIn(b"boards", self.read_until())


if __name__ == "__main__":
    main()
