"""The text console of a virtual machine. QMP works its input and takes screenshots; a serial line has a root shell."""

import json
import socket
import subprocess
import tarfile
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from harness import stop, wait_for
from machine import Button, Machine
from picture import Picture, Point
from system import USER, System

SCREEN = (1024, 768)
HOME = f"/home/{USER}"
KEY_NAMES = {"\n": "ret", " ": "spc", ".": "dot"}


class Console(Machine):
    def __init__(self, system: System, package: Path, cleanup: ExitStack) -> None:
        self.system = system
        self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        self.pointer: Point | None = None
        subprocess.run(["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", system.image,
                        self.folder / "disk"], check=True)
        with tarfile.open(self.folder / "payload", "w") as payload:
            payload.add(package, "game.deb")
            payload.add(Path(__file__).with_name("guest_input.py"), "guest_input.py")
        self.power_on()
        cleanup.callback(self.cut_power)
        self.shell("tar -C /opt -xf /dev/vdb && dpkg --force-unsafe-io --no-triggers -i /opt/game.deb && sync", 300)

    def power_on(self, kernel_options: str = "", second_card: bool = False) -> None:
        """With a second card, that is the one that picture() shows."""
        self.watched = "second" if second_card else "first"
        second = ["-device", "virtio-gpu-pci,id=second,xres=%d,yres=%d" % SCREEN] if second_card else []
        for name in ("qmp", "serial"):
            (self.folder / name).unlink(missing_ok=True)
        self.qemu = subprocess.Popen(
            ["qemu-system-x86_64", "-accel", "tcg", "-cpu", "Nehalem", "-m", "1024", "-nic", "none", "-display", "none",
             "-vga", "none", "-device", "virtio-vga,id=first,xres=%d,yres=%d" % SCREEN, *second, "-device", "qemu-xhci",
             "-device", "usb-kbd", "-device", "usb-mouse",
             "-kernel", self.system.boot_file("vmlinuz"), "-initrd", self.system.boot_file("initrd.img"),
             "-append", f"root=/dev/vda rw quiet mitigations=off console=ttyS0 console=tty0 {kernel_options}",
             "-drive", "file=disk,if=virtio", "-drive", "file=payload,format=raw,if=virtio,readonly=on",
             "-qmp", "unix:qmp,server,nowait", "-serial", "unix:serial,server,nowait"], cwd=self.folder)
        self.monitor = self.connect("qmp").makefile("rw")
        self.monitor.readline()
        self.qmp("qmp_capabilities")
        self.serial = self.connect("serial")
        self.serial.settimeout(0.2)
        wait_for(lambda: self.exchange("stty -echo; PS1=; export SYSTEMD_PAGER= SYSTEMD_COLORS=0", 5), "a shell", 400)
        self.pointer = None

    def cut_power(self) -> None:
        self.qemu.kill()
        stop(self.qemu)
        self.monitor.close()
        self.serial.close()

    def connect(self, name: str) -> socket.socket:
        connection = socket.socket(socket.AF_UNIX)
        wait_for(lambda: connection.connect_ex(str(self.folder / name)) == 0, f"QEMU's {name} socket")
        return connection

    def qmp(self, command: str, **arguments: Any) -> None:
        self.monitor.write(json.dumps({"execute": command, "arguments": arguments}) + "\n")
        self.monitor.flush()
        while "return" not in (answer := json.loads(self.monitor.readline())):
            if "error" in answer:
                raise RuntimeError(answer)

    def exchange(self, command: str, seconds: float) -> tuple[str, int] | None:
        """The output and the exit status, or None if the shell didn't answer in time."""
        mark = time.time_ns()
        self.serial.sendall(f'echo B""{mark}; {command}; echo E""{mark} $? .\n'.encode())
        received = b""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            try:
                received += self.serial.recv(65536)
            except TimeoutError:
                continue
            output, _, ending = received.decode(errors="replace").split(f"B{mark}")[-1].partition(f"E{mark}")
            if "." in ending:
                return output.replace("\r", "").lstrip("\n"), int(ending.split()[0])
        return None

    def shell(self, command: str, seconds: float = 90) -> str:
        answer = self.exchange(command, seconds)
        assert answer and answer[1] == 0, f"{command}: {answer}"
        return answer[0]

    def holds(self, command: str) -> bool:
        answer = self.exchange(command, 90)
        return answer is not None and answer[1] == 0

    def send(self, kind: str, **data: Any) -> None:
        self.qmp("input-send-event", events=[{"type": kind, "data": data}])
        time.sleep(0.04)

    def wait_for_prompt(self) -> None:
        devices = "ls /dev/dri/card0 /dev/input/by-id/*-kbd /dev/input/by-id/*-event-mouse && udevadm settle"
        wait_for(lambda: self.holds(f"pgrep -t tty1 -u {USER} -x bash && {devices}"), "the prompt", 200)

    def enter(self, command: str) -> None:
        """Has the player's shell on the first terminal run it."""
        self.wait_for_prompt()
        self.shell(f"echo '{command}' > {HOME}/go")
        for letter in "\n. go\n":
            self.key(KEY_NAMES.get(letter, letter))

    def start(self, *command: str) -> None:
        self.shell(f"rm -f {HOME}/log {HOME}/status")
        self.enter(f"{' '.join(command)} --verbose 2> log; echo $? > status")
        self.pointer = None

    def reset(self) -> None:
        self.shell(f"pkill -x 'minesweeper|digger|village-war'; while pgrep -x 'minesweeper|digger|village-war'; "
                   f"do sleep 1; done; rm -rf {HOME}/.local {HOME}/.config")

    def log(self) -> str:
        return self.shell(f"cat {HOME}/log 2> /dev/null || true")

    def exit_status(self) -> int | None:
        status = self.shell(f"cat {HOME}/status 2> /dev/null || true").strip()
        return int(status) if status else None

    def picture(self) -> Picture:
        self.qmp("screendump", filename=str(self.folder / "screen.ppm"), device=self.watched)
        return Picture.from_ppm(self.folder / "screen.ppm")

    def slide(self, right: int, down: int) -> None:
        while right or down:
            x, y = max(-120, min(120, right)), max(-120, min(120, down))
            self.send("rel", axis="x", value=x)
            self.send("rel", axis="y", value=y)
            right, down = right - x, down - y

    def press(self, button: Button) -> None:
        for down in (True, False):
            self.send("btn", down=down, button=button.value)

    def click(self, point: Point, button: Button) -> None:
        if self.pointer is None:
            self.slide(-SCREEN[0], -SCREEN[1])
            self.pointer = (0, 0)
        self.slide(point[0] - self.pointer[0], point[1] - self.pointer[1])
        self.pointer = point
        self.press(button)

    def click_with_tablet(self, point: Point, button: Button) -> None:
        for axis, value, length in zip("xy", point, SCREEN):
            self.send("abs", axis=axis, value=value * 32768 // length)
        self.press(button)

    def key(self, name: str) -> None:
        for down in (True, False):
            for part in name.lower().split("+"):
                self.send("key", down=down, key={"type": "qcode", "data": part})
