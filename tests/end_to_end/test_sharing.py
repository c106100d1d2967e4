"""board, daily, import, and codes in a real window. Set MINESWEEPER_SAMPLES to check the published figures too."""

import csv
import json
import shutil

from harness import FIXTURES, WINDOW_TOOLS, ProgramTest, WindowTest, main, wait_for

DAILY_CODES = {
    "2026-12-21": "1011G-03D12-18MG0-001QV",
    "2026-12-22": "302EG-03D12-18MJ0-00QJG",
    "2026-12-23": "380S0-03D12-18MM0-008KF",
    "2026-12-24": "3G1B0-03D12-18MP0-00QQH",
    "2026-12-25": "581P0-03D12-18MR0-009HB",
    "2026-12-26": "5G28G-03D12-18MT0-00HGX",
    "2026-12-27": "5R220-03D12-18MW0-002G4",
}


def rows_of(path):
    with open(path, encoding="utf-8") as table:
        return list(csv.DictReader(table, delimiter="\t"))


class Commands(ProgramTest):
    def json(self, *arguments):
        return json.loads(self.output(*arguments, "--json"))

    def test_the_published_fewest_clicks(self):
        rows = rows_of(self.samples("boards") / "fewest-clicks.tsv")
        boards = self.json("board", *[row["code"] for row in rows])
        self.assertEqual([[board["ptt"], str(board["3bv"]), str(board["fewest_clicks"])] for board in boards],
                         [list(row.values()) for row in rows])

    def test_the_published_figures_of_replays(self):
        folder = self.samples("replays/samples")
        for row in rows_of(folder / "figures.tsv"):
            ours = self.json("info", folder / row["file"])[0]
            for key, value in list(row.items())[1:]:
                with self.subTest(row["file"], key=key):
                    if value == "-":
                        self.assertIsNone(ours[key])
                    else:
                        self.assertAlmostEqual(ours[key], float(value), delta=float(value) / 100 if key == "path" else 1e-4)

    def test_a_board_is_the_same_from_a_file_and_from_each_code(self):
        board, bare = self.json("board", FIXTURES / "game.evf", FIXTURES / "game.mbf")
        self.assertIsNone(bare["start"])
        (self.home / "message.txt").write_text(f"Try this:\r\n{board['code']}\r\n", encoding="utf-16")
        self.assertEqual(self.json("board", board["code"].lower(), "message.txt"), [board, board])
        self.assertEqual(self.json("board", board["ptt"])[0]["bits"], board["bits"])

    def test_a_board_that_cannot_be_played_gets_no_code(self):
        (self.home / "column.mbf").write_bytes(bytes([1, 4, 0, 1, 0, 2]))
        board = self.json("board", "column.mbf")[0]
        self.assertEqual((board["3bv"], board["code"], board["ptt"]), (2, None, None))

    def test_daily_boards_never_change(self):
        for day, code in DAILY_CODES.items():
            self.assertEqual(self.json("daily", "--date", day)["code"], code)

    def test_today_is_the_local_date(self):
        days = set()
        for self.env["TZ"] in ("EAST-14", "WEST12"):
            days.add(self.json("daily")["date"])
        self.assertEqual(len(days), 2)

    def test_a_bad_code_or_date_gets_one_line(self):
        for arguments, cause in ((["daily", "--date", "2026-02-30"], "no such day"), (["daily", "--date", "tomorrow"], "YYYY-MM-DD"),
                                 (["board", "12345-67890-ABCDE-FGHJK"], "typing slip"), (["12345-67890-ABCDE-FGHJ"], "19 letters"),
                                 (["board", "\x1b[2Jhello"], "no board code"), (["--daily", "--seed", "1"], "--daily takes no")):
            result = self.run_program(*arguments)
            self.assertNotEqual(result.returncode, 0)
            self.assertRegex(result.stderr, f"^minesweeper: [^\n\x1b]*{cause}.*\n$")

    def test_imported_games_stay_out_of_the_statistics(self):
        (self.home / "old").mkdir()
        shutil.copy(FIXTURES / "game.evf", self.home / "old")
        before = self.output("stats", "--csv")
        self.assertEqual(self.json("import", "old")["imported"], 1)
        result = self.run_program("import", "--json", "none.avf", "old")
        report = json.loads(result.stdout)
        self.assertEqual((result.returncode, report["imported"], report["duplicates"], report["failed"]), (1, 0, 1, 1))
        self.assertEqual(self.output("stats", "--csv"), before)

    def test_outside_replays_are_imported_and_give_drills_once_they_are_mine(self):
        folder = self.samples("replays/samples")
        report = self.json("import", folder)
        self.assertEqual(report["imported"] + report["duplicates"], len(rows_of(folder / "expected.tsv")))
        self.assertEqual(self.json("drills")["drills"], 0)
        self.output("import", "--mine", folder / "expert-03.avf")
        self.assertGreater(self.json("drills")["drills"], 0)


class Window(WindowTest):
    def test_the_daily_board_passes_through_the_clipboard_to_another_window(self):
        self.launch("--daily")
        self.key("ctrl+c")
        self.expect_log("share: code=")
        code = self.log().split("share: code=")[1].split()[0]
        wait_for(lambda: self.stdout_file.read_text().endswith(code + "\n"), "the line on stdout")
        start = json.loads(self.output("board", "--json", code))[0]["start"]
        setup = [line for line in self.log().splitlines() if line.startswith("setup: ")][-1]
        self.launch()
        self.key("ctrl+v")
        self.expect_log(setup)
        self.expect_tile(start, "covered")
        self.click(start)
        self.expect_tile(start, "open")


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
