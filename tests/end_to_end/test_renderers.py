"""Whole games in a real window, on each renderer."""

from harness import MIDDLE, RIGHT, WINDOW_TOOLS, WindowTest, main

FIRST = (4, 4)
OPTIONS = ("--level", "beginner", "--start", "opening")


class Renderers(WindowTest):
    def play(self, name, *options, env=None):
        self.launch(*OPTIONS, "--seed", 7, *options, env=env)
        self.assertIn(f"video: x11, renderer: {name}\n", self.log())

        mines, safe = self.board(FIRST, *OPTIONS, "--seed", 7)
        self.expect_tile(FIRST, "covered")
        self.xdotool("mousemove", *self.point(FIRST), "mousedown", 1)
        self.expect_tile(FIRST, "pressed")
        self.xdotool("mouseup", 1)
        self.expect_log("game: started")
        self.expect_tile(FIRST, "open")
        self.click(*mines[1:], button=RIGHT)
        self.expect_tile(mines[1], "flag")
        self.click(*safe, button=MIDDLE)
        self.click(*safe)
        self.expect_log("game: won")
        self.expect_tile(mines[0], "flag")

        self.key("r")
        self.expect_tile(FIRST, "covered")
        mines, safe = self.board(FIRST, *OPTIONS, "--seed", 8)
        walled_in = min(safe, key=lambda c: -sum(max(abs(c[0] - x), abs(c[1] - y)) == 1 for x, y in mines))
        self.click(FIRST)
        self.click(walled_in, mines[0], button=RIGHT)
        self.click(mines[0])
        self.expect_log("game: lost")
        self.expect_tile(mines[0], "exploded")
        self.expect_tile(mines[-1], "mine")
        self.expect_tile(walled_in, "wrong flag")

        self.key("F2")
        self.expect_tile(mines[0], "covered")
        self.key("q")
        self.assertEqual(self.game.wait(30), 0)

    def test_opengl(self):
        self.play("opengl", "--renderer", "gpu", env={"SDL_RENDER_DRIVER": "opengl"})

    def test_opengles2(self):
        self.play("opengles2", "--renderer", "gpu", env={"SDL_RENDER_DRIVER": "opengles2"})

    def test_software(self):
        self.play("software", "--renderer", "software")

    def test_auto_avoids_opengl_on_the_cpu(self):
        self.launch(env={"LIBGL_ALWAYS_SOFTWARE": "1"})
        self.assertIn("renderer: software\n", self.log())


if __name__ == "__main__":
    main(*WINDOW_TOOLS)
