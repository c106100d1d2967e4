"""games, export, backup and import, and what kills do to the library."""

import json
import random
import shutil
import subprocess
import time

from harness import FIXTURES, PROGRAM, ProgramTest, main
from test_kills import checksum


class Library(ProgramTest):
    def setUp(self):
        super().setUp()
        self.data = self.home / ".local/share/minesweeper"

    def json(self, *arguments):
        return json.loads(self.output(*arguments, "--json"))

    def write_history(self, games):
        lines = (f"won {n} ranked {1700000000 + n} 9 9 10 safe openable marks {n} {9000 + n} 20 20 18 5 2 " for n in range(games))
        self.data.mkdir(parents=True, exist_ok=True)
        (self.data / "history").write_text("minesweeper-history 1\n" + "".join(line + checksum(line) + "\n" for line in lines))

    def kill_again_and_again(self, *arguments, start_over):
        """Yields after each kill. They are spread over the time that a whole run takes."""
        start_over()
        began = time.monotonic()
        self.output(*arguments)
        whole = time.monotonic() - began
        for number in range(8):
            start_over()
            with subprocess.Popen([PROGRAM, *arguments], env=self.env, stdout=subprocess.DEVNULL,
                                  stderr=subprocess.DEVNULL) as process:
                time.sleep(whole * (number + random.Random(number).random()) / 8)
                process.kill()
            yield

    def test_a_kill_while_released_files_are_taken_in_loses_nothing(self):
        def start_over():
            shutil.rmtree(self.data, ignore_errors=True)
            self.write_history(3000)
            shutil.copy(FIXTURES / "v1.training", self.data / "training")

        for _ in self.kill_again_and_again("stats", start_over=start_over):
            self.assertEqual((self.json("stats")["games"], self.json("drills")["drills"]), (3000, 1))
            self.assertEqual(sorted(path.name for path in (self.data / "before-library").iterdir()), ["history", "training"])

    def test_a_kill_in_mid_import_leaves_whole_games_or_none(self):
        files = [FIXTURES / name for name in ("game.avf", "game.evf", "v1.replay", "v2.replay")]
        self.output("import", *files)
        whole = self.json("games")
        for _ in self.kill_again_and_again("import", *files, start_over=lambda: shutil.rmtree(self.data, ignore_errors=True)):
            self.assertEqual(self.json("import", *files)["mended"], 0)
            self.assertEqual(self.json("games"), whole)

    def test_games_are_listed_filtered_and_exported(self):
        self.assertEqual(self.json("games"), [])
        self.write_history(3)
        self.output("import", "--mine", FIXTURES / "game.evf")
        games = self.json("games")
        self.assertEqual([(game["source"], game["result"]) for game in games], [("here", "won")] * 3 + [("imported", "lost")])
        self.assertEqual([game["seconds"] for game in self.json("games", "--sort", "time")], [9, 9.001, 9.002, 2.5])
        self.assertEqual(self.json("games", "--3bv", "-10", "--level", "Beginner"), games[3:])
        self.assertEqual(self.json("games", "--player", games[3]["player"]), games[3:])
        self.assertEqual(len(self.output("games", "--from", "2023-11-01", "--to", "2024-01-01").splitlines()), 4)
        self.assertEqual(self.run_program("games", "--hours", "25").returncode, 2)

        stats = self.json("stats")
        self.assertEqual((stats["games"], stats["imported"]["games"], stats["boards"][0]["given_up"]), (3, 1, 0))
        self.assertEqual(self.json("stats", "--together")["games"], 4)

        for ending in ("replay", "evf", "rawvf"):
            self.assertEqual(self.output("export", self.home / "out", "--format", ending), "1 game exported, 3 without a replay\n")
            (file,) = (self.home / "out").glob(f"*.{ending}")
            self.assertIn("lost", self.output("info", file))

    def test_a_backup_brings_everything_to_another_machine_once(self):
        self.write_history(3)
        self.output("import", "--mine", FIXTURES / "v1-mistake.replay")
        before = [self.json(command) for command in ("games", "stats", "drills")]
        backup = self.home / "all my games"
        self.assertEqual(self.output("backup", backup), "4 games backed up\n")
        self.assertIn("--force", self.run_program("backup", backup).stderr)
        shutil.rmtree(self.data)
        self.assertEqual(self.output("import", backup), "4 games imported, 0 duplicates, 0 failed\n")
        self.assertEqual(self.output("import", backup), "0 games imported, 4 duplicates, 0 failed\n")
        self.assertEqual([self.json(command) for command in ("games", "stats", "drills")], before)


if __name__ == "__main__":
    main()
