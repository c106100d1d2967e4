"""A double click on one of our files opens it here, and other games' files are left to them."""

import shutil
import struct
import subprocess
from pathlib import Path

from harness import FIXTURES, WINDOW_TOOLS, WindowTest, main

DESKTOP = Path(__file__).parents[2] / "assets/desktop"


class FileTypes(WindowTest):
    def setUp(self):
        super().setUp()
        evf = (FIXTURES / "game.evf").read_bytes()
        (self.home / "set.evfs").write_bytes(b"\0\0\0one\0" + struct.pack(">I", len(evf)) + evf)
        shutil.copy(FIXTURES / "game.mbf", self.home / "board.ABF")

    def test_each_format_is_ours_beside_the_systems_types(self):
        packages = self.home / "share/mime/packages"
        packages.mkdir(parents=True)
        shutil.copy("/usr/share/mime/packages/freedesktop.org.xml", packages)
        shutil.copy(DESKTOP / "minesweeper.mime.xml", packages / "minesweeper.xml")
        env = self.env | {"XDG_DATA_DIRS": str(self.home / "share")}
        subprocess.run(["update-mime-database", packages.parent], env=env, check=True, capture_output=True)

        def type_of(file):
            return subprocess.run(["gio", "info", "--attributes=standard::content-type", file], env=env, check=True,
                                  text=True, capture_output=True).stdout.split()[-1]

        ours = [FIXTURES / name for name in ("game.avf", "game.rmv", "game.evf", "game.mvf", "game.rawvf", "game.mbf",
                                             "v1.replay", "v2.replay", "small.mine", "small.hexcells", "small.puz")]
        for file in ours + [self.home / "set.evfs"]:
            self.assertEqual(type_of(file), "application/x-minesweeper-" + file.suffix[1:])
            self.assertIn(type_of(file) + ";", (DESKTOP / "minesweeper.desktop").read_text())
        self.assertEqual(type_of(self.home / "board.ABF"), "application/x-minesweeper-mbf")
        for contents in (b"\x9c\x11\0\0TAGame.Replay", b"some other game's text\n"):
            (self.home / "theirs.replay").write_bytes(contents)
            self.assertNotIn("minesweeper", type_of(self.home / "theirs.replay"))
        (self.home / "crossword.puz").write_bytes(b"\x12\x34ACROSS&DOWN\0")
        self.assertNotIn("minesweeper", type_of(self.home / "crossword.puz"))

    def test_the_desktop_files_command_opens_them(self):
        self.launch("--keep-going", "set.evfs")
        self.expect_log("import: imported=1 duplicates=0 failed=0")
        self.launch("--keep-going", "board.ABF")
        self.expect_log("board=%dx%dx" % tuple((FIXTURES / "game.mbf").read_bytes()[:2]))
        self.launch("--keep-going", FIXTURES / "small.mine")
        self.assertNotIn("small.mine'", self.log())


if __name__ == "__main__":
    main(*WINDOW_TOOLS, "update-mime-database", "gio")
