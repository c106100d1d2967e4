"""info, review, convert and the viewer. Set MINESWEEPER_SAMPLES to check the outside replays too."""

import csv
import json
import shutil

from harness import FIXTURES, WINDOW_TOOLS, ProgramTest, WindowTest, main, wait_for


class Commands(ProgramTest):
    def info(self, *files):
        return json.loads(self.output("info", "--json", *files))

    def test_outside_replays_match_in_every_column_and_survive_conversion(self):
        folder = self.samples("replays/samples")
        with open(folder / "expected.tsv", encoding="utf-8") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        found = self.info(*[folder / row["file"] for row in rows])
        self.assertEqual(len(found), len(rows))
        for row, ours in zip(rows, found):
            with self.subTest(row["file"]):
                self.assertEqual({key: f"{ours[key]:.3f}" if key == "time_s" else str(ours[key]) for key in row}, row)
                self.assertLessEqual(json.loads(self.output("review", "--json", folder / row["file"]))["luck"], 1)
                for name in ("copy.evf", "copy.rawvf"):
                    self.output("convert", "--force", folder / row["file"], name)
                    for key in ("outcome", "time_s", "3bv", "solved_3bv"):
                        self.assertEqual(self.info(name)[0][key], ours[key], key)

    def test_the_modes_of_outside_replays_are_shown_and_judged_by(self):
        folder = self.samples("replays/samples")
        modes = {"beginner-01.evf": "no-guess", "custom-02.evf": "safe+lenient", "custom-01.rawvf": "safe+density",
                 "expert-01.evf": "safe", "expert-01.rmv": "safe"}
        self.assertEqual({entry["file"]: entry["mode"] for entry in self.info(*[folder / name for name in modes])}, modes)
        self.assertIn("Luck: 100%", self.output("review", folder / "custom-02.evf"))

    def test_one_bad_file_does_not_stop_the_rest(self):
        (self.home / "cut.avf").write_bytes((FIXTURES / "game.avf").read_bytes()[:60])
        with open(self.home / "huge.rmv", "wb") as huge:
            huge.truncate(64 * 2**20 + 1)
        result = self.run_program("info", "--json", "cut.avf", FIXTURES / "game.evf", "huge.rmv", "none.mvf")
        self.assertEqual(result.returncode, 1)
        self.assertEqual([entry["file"] for entry in json.loads(result.stdout)], ["game.evf"])
        cut, large, missing = result.stderr.splitlines()
        self.assertRegex(cut, "cut.avf.*cut off")
        self.assertRegex(large, "huge.rmv.*64 MiB")
        self.assertRegex(missing, "none.mvf.*No such file")

    def test_names_reach_the_terminal_as_plain_text(self):
        shutil.copy(FIXTURES / "game.evf", self.home / "a\x1b[2Jb.evf")
        files = ["a\x1b[2Jb.evf", *FIXTURES.glob("game.*")]
        table = self.output("info", *files)
        self.assertEqual(len(table.splitlines()), len(files) + 1)
        self.assertTrue(table.replace("\n", "").isprintable())
        self.assertLessEqual({"测试", "Jürgen"}, {entry["player"] for entry in self.info(*files)})

    def test_review(self):
        self.assertIn("1.00 s, cell 1,1: A forced guess: 88% risk", self.output("review", FIXTURES / "game.rmv"))
        findings = json.loads(self.output("review", FIXTURES / "game.rmv", "--json"))["findings"]
        self.assertEqual([finding["time_s"] for finding in findings], [1, 2.5])

    def test_convert_overwrites_only_when_told_to(self):
        (self.home / "out.EVF").write_text("mine")
        self.assertIn("--force", self.run_program("convert", FIXTURES / "v1.replay", "out.EVF").stderr)
        self.assertEqual((self.home / "out.EVF").read_text(), "mine")
        self.output("convert", "--force", FIXTURES / "v1.replay", "out.EVF")
        self.assertEqual([(entry["format"], entry["outcome"]) for entry in self.info("out.EVF")], [("evf", "won")])
        self.assertEqual(self.run_program("convert", FIXTURES / "v1.replay", "out.avf").returncode, 2)


class Viewer(WindowTest):
    def test_watch_a_file_and_play_on(self):
        shutil.copy(FIXTURES / "game.avf", self.home / "no ending")
        self.launch("no ending")
        self.expect_log("replay: reviewed")
        self.expect_tile((0, 7), "mine")
        self.key("Home")
        self.expect_tile((0, 7), "covered")
        self.key("Return")
        self.expect_log("board: ", 2)  # the viewer, and the game that was taken over
        self.click((0, 7))
        self.expect_log("game: lost")
        wait_for(lambda: json.loads(self.output("games", "--json")), "the game")
        self.key("v")
        self.expect_log("replay: opened", 2)
        self.changes_screen(lambda: self.key("e"))
        self.key("Return")
        wait_for(lambda: list(self.home.glob(".local/share/minesweeper/exports/*.evf")), "the export")


class FromTheDesktop(WindowTest):
    def test_a_bad_file_is_explained_in_the_window(self):
        (self.home / "bad.avf").write_text("no")
        self.launch("--keep-going", "bad.avf")
        self.expect_log("minesweeper: 'bad.avf': ")


class Names(ProgramTest):
    def test_the_option_and_the_setting_choose_the_encoding(self):
        (self.home / "a.rawvf").write_bytes((FIXTURES / "game.rawvf").read_bytes().replace(b"Fixture", "小猫".encode("gbk")))
        self.assertIn("UTF-8 was assumed", self.run_program("info", "a.rawvf").stderr)
        self.assertIn("小猫", self.output("info", "--encoding", "gbk", "a.rawvf"))
        self.assertEqual(self.run_program("info", "--encoding", "klingon", "a.rawvf").returncode, 2)

        settings = self.home / ".config/minesweeper/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("encoding = GBK\n")
        result = self.run_program("info", "a.rawvf")
        self.assertEqual(("小猫" in result.stdout, result.stderr), (True, ""))

    def test_an_export_has_the_name_in_the_settings(self):
        settings = self.home / ".config/minesweeper/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("player = Ann Lee\n")
        self.output("import", "--mine", FIXTURES / "v1.replay")
        self.output("export", "--format", "rawvf", "out")
        self.assertIn("Player: Ann Lee\n", next(self.home.glob("out/*")).read_text())


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
