"""What the console adds: input devices with no desktop between, starting at boot, and power cuts."""

import signal
import time

from checks import BACKGROUND, CORNERS, Checks
from console import HOME, Console
from harness import wait_for
from machine import Button
from system import USER

UNIT = f"minesweeper@{USER}"
UNITS = "/etc/systemd/system"
SPLASH = "splash plymouth.ignore-serial-consoles"
# It stands to the other units as Debian's lightdm.service does.
DISPLAY_MANAGER = ("[Unit]", "After=systemd-user-sessions.service plymouth-quit.service", "Conflicts=plymouth-quit.service",
                   "[Service]", "ExecStart=/bin/sleep infinity")


class ConsoleChecks(Checks):
    machine: Console

    def expect_windowed(self) -> None:
        """The console has no windows, but SDL makes its surface anew all the same."""
        time.sleep(5)

    def work(self, device: str, *steps: str) -> None:
        self.machine.shell(f"modprobe uinput && python3 /opt/guest_input.py {device} {' '.join(steps)}")

    def touch(self, cell: tuple[int, int], seconds: float) -> list[str]:
        return ["down,0,%d,%d" % self.point(cell), f"wait,{seconds}", "up,0", "wait,0.1"]

    def test_touch_taps_and_long_presses(self) -> None:
        self.start_board()
        self.work("screen", *self.touch(CORNERS[0], 0.1))
        self.expect("open", CORNERS[0])  # the board has moved, to make room for the zoom buttons
        self.work("screen", *self.touch(CORNERS[3], 0.8))
        self.expect("flag", CORNERS[3])

    def test_touch_means_the_same_while_the_game_stalls(self) -> None:
        self.start_board()
        game = self.machine.shell("pidof minesweeper").strip()
        self.work("screen", f"signal,{signal.SIGSTOP:d},{game}", *self.touch(CORNERS[3], 0.6),
                  *self.touch(CORNERS[0], 0.1), "wait,0.5", f"signal,{signal.SIGCONT:d},{game}")
        self.expect("flag", CORNERS[3])
        self.expect("open", CORNERS[0])

    def test_touchpad_moves_the_pointer(self) -> None:
        self.start_board()
        x, y = self.point(CORNERS[3])
        self.work("pad", "down,0,1000,700", "move,0,0,0", "up,0", "down,0,10,10", f"move,0,{x + 10},{y + 10}",
                  "down,1,500,400", "click", "up,1", "up,0")
        self.expect("flag", CORNERS[3])
        self.assertNotIn("game: started", self.machine.log())

    def test_absolute_pointer(self) -> None:
        self.start_board()
        self.machine.qmp("device_add", driver="usb-tablet", id="tablet")
        self.addCleanup(self.machine.qmp, "device_del", id="tablet")
        self.eventually(lambda: self.machine.holds("ls /dev/input/by-id/*Tablet*event* && udevadm settle"), "the tablet")
        time.sleep(2)
        self.machine.click_with_tablet(self.point(CORNERS[0]), Button.LEFT)
        self.expect("open", CORNERS[0])
        x, y = self.point(CORNERS[3])
        self.machine.click_with_tablet((x, y), Button.RIGHT)
        self.expect("flag", CORNERS[3])
        self.assertRegex(self.machine.shell("cat /sys/kernel/debug/dri/0/state"), rf"crtc-pos=64x64\+({x}|{x - 1})\+")

    def test_share_prints_its_line(self) -> None:
        self.machine.start("minesweeper", "--daily", "> shared")
        self.eventually(self.is_fullscreen, "the board")
        self.machine.key("ctrl+c")
        self.eventually(lambda: self.machine.holds(f"grep Minesweeper {HOME}/shared"), "the line on stdout")
        time.sleep(3)
        self.shoot("page")

    def test_keypad(self) -> None:
        self.start_board()
        for key in ("kp_2", "num_lock", "kp_1", "num_lock"):
            self.machine.key(key)
        self.eventually(lambda: "board=9x9x10" in self.machine.log(), "the keypad's 1 to choose beginner")
        self.assertNotIn("board=16x16x40", self.machine.log())

    def test_keyboard_comes_back_after_a_kill(self) -> None:
        self.start_board()
        self.machine.shell("pkill -9 -x minesweeper; sleep 2; kbd_mode -u -f -C /dev/tty1")
        self.machine.enter("touch typed")
        self.eventually(lambda: self.machine.holds(f"rm {HOME}/typed"), "the prompt to take a command")

    def test_power_cut_in_mid_game(self) -> None:
        self.start_board()
        self.click_corners()
        time.sleep(3)
        self.machine.cut_power()
        self.machine.power_on()
        self.machine.start("minesweeper")
        self.eventually(lambda: "game: restored" in self.machine.log() and self.is_fullscreen(), "the saved game")
        self.machine.key("p")
        self.expect("open", CORNERS[0])
        self.expect("flag", CORNERS[3])

    def expect_game_from_unit(self) -> None:
        def shows() -> bool:
            picture = self.machine.picture()
            return picture.pixel((1, picture.height // 2)) == BACKGROUND and picture.count_colors() > 20

        try:
            wait_for(shows, "the unit's game", 3 * self.patience)
        except AssertionError as error:
            self.fail(f"{error}; see {self.shoot('failed')}\n{self.machine.shell(f'journalctl -b -u {UNIT}')}")

    def boot_with_unit(self, second_card: bool = False) -> None:
        self.machine.shell(f"cp /usr/share/doc/minesweeper/examples/minesweeper@.service {UNITS} && "
                           f"systemctl enable {UNIT} && sync")
        self.machine.cut_power()
        self.machine.power_on(SPLASH, second_card)
        self.addCleanup(self.machine.shell, f"systemctl disable --now {UNIT}; systemctl start getty@tty1")

    def test_unit_on_a_desktop_image_with_two_cards(self) -> None:
        manager, choice = f"{UNITS}/display-manager.service", f"{UNITS}/{UNIT}.service.d"
        lines = " ".join(f"'{line}'" for line in DISPLAY_MANAGER)
        self.machine.shell(f"printf '%s\\n' {lines} > {manager} && mkdir {choice} && "
                           f"printf '[Service]\\nEnvironment=SCREEN=Virtual-2\\n' > {choice}/screen.conf")
        self.addCleanup(self.machine.power_on)
        self.addCleanup(self.machine.cut_power)
        self.addCleanup(self.machine.shell, f"rm -r {manager} {choice} && sync")
        self.boot_with_unit(second_card=True)
        self.expect_game_from_unit()
        self.assertFalse(self.machine.holds("systemctl is-active display-manager"))
        self.machine.key("q")
        self.eventually(lambda: self.machine.holds("systemctl is-active display-manager"), "the desktop to start")

    def test_unit_at_boot(self) -> None:
        self.boot_with_unit()
        self.expect_game_from_unit()
        self.assertEqual(self.machine.shell(f"systemctl show --value -p NRestarts {UNIT}").strip(), "0")
        self.shoot("booted")

        first = self.machine.shell("pidof minesweeper").strip()
        self.machine.shell(f"kill -9 {first}")
        self.eventually(lambda: self.machine.holds(f"pidof minesweeper | grep -vx {first}"), "the game to come back")
        self.expect_game_from_unit()

        self.machine.key("q")
        self.machine.enter("touch typed")
        self.eventually(lambda: self.machine.holds(f"rm {HOME}/typed"), "the prompt to take a command")
        self.assertFalse(self.machine.holds("pidof minesweeper"))
