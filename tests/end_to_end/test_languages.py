"""Languages in the real program: how one is chosen, and what stays the same in all of them."""

import hashlib
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import PROGRAM, WINDOW_TOOLS, WindowTest, main

BUILD = Path(PROGRAM).parent
OPTIONS = ("--level", "beginner", "--start", "safe", "--seed", "3", "--no-animations")


class Languages(WindowTest):
    def top_bar(self, *options, env=None):
        """A digest of the row of pixels that runs through the buttons' labels."""
        self.launch(*OPTIONS, *options, env=env)
        self.expect_tile((8, 8), "covered")
        row = self.line_of_pixels(20, self.SCREEN[0])
        self.key("q")
        self.assertEqual(self.game.wait(20), 0)
        return hashlib.sha256(str(row).encode()).hexdigest()

    def test_the_option_beats_the_setting_which_beats_the_locale(self):
        english, german, russian = (self.top_bar("--language", code) for code in ("en", "de", "ru"))
        self.assertEqual(len({english, german, russian}), 3)
        self.assertEqual(self.top_bar(env={"LANG": "de_AT.UTF-8"}), german)
        self.assertEqual(self.top_bar(env={"LANG": "de_AT.UTF-8", "LANGUAGE": "fi:ru"}), russian)
        (self.home / ".config/minesweeper/settings.ini").write_bytes(b"\xef\xbb\xbfLanguage = RU \r\n")
        self.assertEqual(self.top_bar(env={"LANG": "de_AT.UTF-8"}), russian)
        self.assertEqual(self.top_bar("--language", "de"), german)

    def test_the_window_has_its_title_in_that_language(self):
        self.launch("--language", "fr")
        self.assertEqual(self.xdotool("getwindowname", self.window).strip(), "Démineur")

    def test_an_unknown_language_is_refused_with_the_choices(self):
        result = self.run_program("--language", "tlh")
        self.assertEqual(result.returncode, 2)
        self.assertIn("auto, en, de, es, fr, pt_BR, ru, zh_CN", result.stderr)

    def test_without_a_chinese_font_it_says_so(self):
        fonts = self.home / "fonts.conf"
        fonts.write_text("<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir></fontconfig>")
        self.assertEqual(self.top_bar("--language", "zh_CN", env={"FONTCONFIG_FILE": str(fonts)}), self.top_bar())
        self.launch("--language", "zh_CN", env={"FONTCONFIG_FILE": str(fonts)})
        self.expect_log("No installed font has the script of zh_CN")

    @unittest.skipIf(BUILD.name == "emulated", "the programs are for another processor")
    def test_a_catalogue_that_fails_to_load_is_reported(self):
        shutil.copytree(BUILD / "locale", self.home / "copy/locale")
        self.program = shutil.copy(self.program, self.home / "copy")
        folder = self.home / "copy/locale/games/LC_MESSAGES"
        (folder / "de.mo").write_bytes(b"no catalogue")
        self.launch("--language", "de")
        self.expect_log(f"The translation {folder}/de.mo can't be loaded")
        (folder / "SYS_LC_MESSAGES").unlink()
        self.launch(env={"LANG": "fr_FR.UTF-8"})
        self.expect_log(f"The translation {folder}/fr.mo can't be loaded")

    def test_the_log_and_the_files_are_the_same_in_every_language(self):
        mine = self.board((4, 4), *OPTIONS[:-1])[0][0]

        def leavings(code):
            shutil.rmtree(self.home / ".local", ignore_errors=True)
            self.launch(*OPTIONS, "--language", code)
            self.click((4, 4), mine)
            self.expect_tile(mine, "exploded")
            self.expect_log("verdict")
            self.expect_log("reviewed")
            self.key("q")
            self.game.wait(20)
            self.output("export", self.home / code)
            stored = [path.read_text() for path in (self.home / code).iterdir()]
            stored += [self.output("games", "--json"), self.output("drills", "--json")]
            self.assertTrue(stored and all(text.isascii() for text in stored))
            words = lambda text: set(re.findall(r"[^\W\d_]{4,}", re.sub(r"\b[0-9a-f]{8,}\b", "", text)))
            return words(self.log()), words(" ".join(stored))

        self.assertEqual(leavings("ru"), leavings("en"))

    @unittest.skipIf(BUILD.name == "emulated", "the programs are for another processor")
    def test_it_works_installed_and_the_desktop_files_are_translated(self):
        german = self.top_bar("--language", "de")
        prefix = self.home / "prefix"
        subprocess.run(["cmake", "--install", BUILD, "--prefix", prefix], check=True, capture_output=True)
        self.program = str(prefix / "bin/minesweeper")
        self.assertEqual(self.top_bar("--language", "de"), german)
        for entry in (prefix / "share/applications").iterdir():
            self.assertEqual(len(re.findall(r"^Comment\[", entry.read_text(), re.M)), 6, entry)


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
