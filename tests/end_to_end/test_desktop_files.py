"""A double click on a replay opens it here."""

import shutil
import subprocess
from pathlib import Path

from harness import FIXTURES, ProgramTest, main

DESKTOP = Path(__file__).parents[2] / "assets/desktop"


class FileTypes(ProgramTest):
    def test_each_format_is_ours_beside_the_systems_types(self):
        packages = self.home / "share/mime/packages"
        packages.mkdir(parents=True)
        shutil.copy("/usr/share/mime/packages/freedesktop.org.xml", packages)
        shutil.copy(DESKTOP / "minesweeper.mime.xml", packages / "minesweeper.xml")
        env = self.env | {"XDG_DATA_DIRS": str(self.home / "share")}
        subprocess.run(["update-mime-database", packages.parent], env=env, check=True, capture_output=True)
        for name in ("game.avf", "game.rmv", "game.evf", "game.mvf", "game.rawvf", "game.mbf", "v1.replay"):
            info = subprocess.run(["gio", "info", "--attributes=standard::content-type", FIXTURES / name], env=env,
                                  check=True, text=True, capture_output=True).stdout
            kind = info.split()[-1]
            self.assertEqual(kind, "application/x-minesweeper-" + name.split(".")[1])
            self.assertIn(kind + ";", (DESKTOP / "minesweeper.desktop").read_text())


if __name__ == "__main__":
    main("update-mime-database", "gio")
