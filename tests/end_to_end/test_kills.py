"""Kills each game at random moments while it is being played. KILLS sets how often."""

import json
import os
import random
import re
import time

from harness import WINDOW_TOOLS, WindowTest, main, stop, wait_for

KILLS = int(os.environ.get("KILLS", "4"))


def checksum(text):
    value = 0x811C9DC5
    for byte in text.encode():
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return f"{value:08x}"


class Kills(WindowTest):
    def kill_again_and_again(self, keys, *first_options, progress=""):
        """Returns the logs of all the starts. However slow the machine, the last is played until they match `progress`."""
        chance, logs = random.Random(1), ""
        for number in range(KILLS + 1):
            self.launch(*(first_options if number == 0 else ()))
            self.assertNotIn(self.GAME + ": ", self.log(), "the start complained")
            if number == KILLS:
                break
            player = self.spawn("xdotool", "key", "--delay", 4, *chance.choices(keys, k=400))
            if number == KILLS - 1:
                wait_for(lambda: re.search(progress, logs + self.log()), f"{progress!r} in a log")
            time.sleep(chance.uniform(0.02, 0.4))
            self.game.kill()
            self.assertEqual(self.game.wait(), -9)
            stop(player)
            self.xdotool("keyup", *set(keys))
            logs += self.log()
        return logs


class Minesweeper(Kills):
    def test_no_finished_game_is_missing(self):
        settings = self.home / ".config/minesweeper/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("board = 4x4x4\n")
        logs = self.kill_again_and_again(["space"] * 5 + ["Right", "Down", "Left", "Up", "r"], progress="game: (won|lost)")
        finished = logs.count("game: won") + logs.count("game: lost")
        recorded = json.loads(self.output("stats", "--json"))["games"]
        print(f"{KILLS} kills: {finished} games finished, {recorded} recorded")
        self.assertGreater(finished, 0)
        # A kill may fall between the recording of a game and its announcement.
        self.assertTrue(finished <= recorded <= finished + KILLS)


class Digger(Kills):
    GAME = "digger"

    def test_the_next_start_works(self):
        # Each new game at another difficulty rewrites the settings.
        self.kill_again_and_again(["n", "Down", "Return", "Right", "Return"])

    def test_progress_survives(self):
        """A stage that is left standing in front of a hunter costs a life, and that is saved."""
        progress = self.home / ".local/share/digger/progress"
        progress.parent.mkdir(parents=True)
        body = "digger-progress 1\neasy reached 11\nscore 5 0 12 3900\nnormal reached 0\nhard reached 8\ngame 7 1 hard 8 3 480\n"
        progress.write_text(f"{body}end {checksum(body)}\n")
        for lives in (3, 2):
            self.launch()
            self.expect_log(f"briefing stage=9 lives={lives} score=480")
            self.key("Up")
            self.expect_log(f"ready stage=9 lives={lives - 1}")
            self.game.kill()
            self.game.wait()
        self.launch()
        self.expect_log("briefing stage=9 lives=1 score=480")
        self.assertIn("easy reached 11\nold-score 5 0 12 3900\n", progress.read_text())


class VillageWar(Kills):
    GAME = "village-war"

    def test_the_next_start_works(self):
        # A slow frame may take in several rounds, or a whole game, and logs only the last state.
        self.kill_again_and_again(["space", "space", "1", "2", "t", "b"], "--humans", 3, progress="round=(?!1 )|in round ")


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
