"""A Wayland compositor in a chroot, with a window on a private X server as its screen."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from harness import stop, wait_for
from machine import Button, Machine
from picture import Picture, Point
from system import USER, USER_ID, System

HOME = f"/home/{USER}"
ANNOUNCE = f"env > {HOME}/starting && mv {HOME}/starting {HOME}/session"


class Compositor(Enum):
    LABWC = "labwc"
    SWAY = "sway"


@dataclass(frozen=True)
class Session:
    system: System
    compositor: Compositor
    video_driver: str
    scale: int = 1
    sdl2_compat: Path | None = None

    @property
    def screen(self) -> Point:
        return (1024, 768) if self.scale == 1 else (2560, 1720)


class Desktop(Machine):
    def __init__(self, session: Session, package: Path, cleanup: ExitStack) -> None:
        self.session = session
        self.cleanup = cleanup
        self.game: subprocess.Popen[bytes] | None = None
        self.home = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        os.chown(self.home, USER_ID, USER_ID)
        self.shared = {self.home: HOME}
        if session.sdl2_compat:
            self.shared[session.sdl2_compat] = "/opt/sdl2-compat"
        session.system.install(package)

        self.spawn(["Xvfb", "-displayfd", "1", "-screen", "0", "%dx%dx24" % session.screen, "-fbdir", str(self.home),
                    "-nolisten", "tcp", "-noreset", "-nocursor"], "server.log")
        number = wait_for(lambda: re.search(r"^(\d+)\n", (self.home / "server.log").read_text(), re.MULTILINE), "Xvfb")
        self.display = ":" + number[1]
        self.env = {"HOME": HOME, "XDG_RUNTIME_DIR": HOME, "PATH": "/usr/bin:/usr/games", "LANG": "C.UTF-8",
                    "LIBGL_ALWAYS_SOFTWARE": "1"}
        self.start_compositor()

    def start_compositor(self) -> None:
        (self.home / "sway.conf").write_text(f"exec '{ANNOUNCE}'\n")
        command = {Compositor.LABWC: ["labwc", "--startup", f"sh -c '{ANNOUNCE}'"],
                   Compositor.SWAY: ["sway", "--config", f"{HOME}/sway.conf"]}[self.session.compositor]
        compositor = self.spawn(
            self.inside(f"DISPLAY={self.display}", "WLR_BACKENDS=x11", "WLR_RENDERER=pixman", *command), "compositor.log")
        wait_for(lambda: (self.home / "session").exists() or compositor.poll() is not None, "the compositor", 60)
        assert compositor.poll() is None, (self.home / "compositor.log").read_text()
        for line in (self.home / "session").read_text().splitlines():
            name, _, value = line.partition("=")
            if name in ("DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK"):
                self.env[name] = value
        if self.session.scale == 1:
            return  # the window that it opens is 1024x768
        self.xdotool("search", "--onlyvisible", "--name", "", "windowsize", "%@", *self.session.screen)
        wait_for(lambda: "%dx%d" % self.session.screen in self.run("wlr-randr"), "the screen's size")
        self.run("wlr-randr", "--output", "X11-1", "--scale", str(self.session.scale))

    def inside(self, *command: str) -> list[str]:
        variables = [f"{name}={value}" for name, value in self.env.items()]
        return self.session.system.enter("env", "-i", *variables, *command, user=USER, shared=self.shared)

    def run(self, *command: str) -> str:
        return subprocess.run(self.inside(*command), check=True, text=True, capture_output=True).stdout

    def spawn(self, command: list[str], log: str) -> subprocess.Popen[bytes]:
        with open(self.home / log, "wb") as file:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=file, stderr=file)
        self.cleanup.callback(stop, process)
        return process

    def xdotool(self, *words: str | int) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=os.environ | {"DISPLAY": self.display}, check=True,
                       stdout=subprocess.DEVNULL)

    def start(self, *command: str) -> None:
        self.xdotool("mousemove", 0, self.session.screen[1] - 1)
        variables = [f"SDL_VIDEODRIVER={self.session.video_driver}"]
        if self.session.sdl2_compat:
            variables.append("LD_LIBRARY_PATH=/opt/sdl2-compat")
        self.game = self.spawn(self.inside(*variables, *command, "--verbose"), "game.log")

    def reset(self) -> None:
        if self.game:
            stop(self.game)
        for folder in (".local", ".config"):
            shutil.rmtree(self.home / folder, ignore_errors=True)

    def log(self) -> str:
        return (self.home / "game.log").read_text()

    def exit_status(self) -> int | None:
        return self.game.poll() if self.game else None

    def picture(self) -> Picture:
        return Picture.from_xwd(self.home / "Xvfb_screen0")

    def click(self, point: Point, button: Button) -> None:
        self.xdotool("mousemove", point[0] + 1, point[1], "sleep", "0.1", "mousemove", *point, "sleep", "0.1",
                     "click", 1 if button is Button.LEFT else 3)
        time.sleep(0.1)

    def key(self, name: str) -> None:
        self.xdotool("key", name)
