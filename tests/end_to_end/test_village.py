"""Village War's command line, and a short game in a real window."""

import json

from harness import WINDOW_TOOLS, ProgramTest, WindowTest, main, wait_for


class Tournament(ProgramTest):
    GAME = "village-war"

    def test_counts_add_up_and_repeat(self):
        arguments = ("tournament", "--players", "Hard, random,easy", "--games", 30, "--seed", 4, "--json")
        result = json.loads(self.output(*arguments))
        self.assertEqual(result, json.loads(self.output(*arguments)))
        self.assertEqual((result["games"], result["unfinished"], sum(result["seat_wins"])), (30, 0, 30))
        self.assertGreater(result["wins"][0], 15)
        self.assertTrue(20 <= result["median_rounds"] <= 60)

    def test_the_frontier_is_fought_over_early(self):
        arguments = ("tournament", "--players", "hard,normal", "--games", 20, "--seed", 1, "--json")
        self.assertEqual(self.output(*arguments), self.output(*arguments, "--map", "ring"))
        self.assertLessEqual(json.loads(self.output(*arguments, "--map", "Frontier"))["median_first_battle"], 6)

    def test_bad_players_are_named(self):
        for arguments, cause in ((["tournament", "--players", "hard"], "2 to 8 players, not 1"),
                                 (["tournament", "--players", "hard,human"], "expected easy, normal"),
                                 (["--humans", 5, "--computers", 4], "2 to 8 players, not 9")):
            result = self.run_program(*arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)


class Play(WindowTest):
    GAME = "village-war"

    def test_a_game_is_played_killed_resumed_and_lost(self):
        self.launch("--computers", 1, "--difficulty", "hard", "--seed", 1)
        self.key("t")
        self.key("1")
        self.expect_log("round=1 seat=1 troops=6")
        self.click_at((615, 452))  # End turn
        self.expect_log("round=2 seat=1")
        save = self.home / ".local/share/village-war/games/1.save"
        wait_for(lambda: save.exists() and save.read_text().split()[7] == "2", "the save")
        self.game.kill()
        self.game.wait()
        self.launch()
        self.expect_log("round=2 seat=1 troops=6")
        self.key(*["space", "Return"] * 75)
        self.expect_log("Defeat. Brackley wins")


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
