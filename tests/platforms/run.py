"""Checks the package on each platform. `./run platforms` installs what this needs, and runs it as root."""

import argparse
import os
import sys
import unittest
from contextlib import ExitStack
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "end_to_end"))

from checks import Checks  # noqa: E402
from console import Console  # noqa: E402
from console_checks import ConsoleChecks  # noqa: E402
from desktop import Compositor, Desktop, Session  # noqa: E402
from desktop_checks import DesktopChecks  # noqa: E402
from system import System  # noqa: E402

COMPAT = "sdl2-compat"


def platforms_in(folder: Path, sdl2_compat: Path | None) -> dict[str, System | Session]:
    """A system stands for its console."""
    bookworm = System("bookworm", folder / "bookworm")
    trixie = System("trixie", folder / "trixie", ("labwc",))  # Debian 12 has no labwc
    return {
        "console-12": bookworm,
        "console-13": trixie,
        "sway-12-xwayland": Session(bookworm, Compositor.SWAY, "x11"),
        "sway-12-wayland": Session(bookworm, Compositor.SWAY, "wayland"),
        "sway-13-xwayland": Session(trixie, Compositor.SWAY, "x11"),
        "sway-13-wayland": Session(trixie, Compositor.SWAY, "wayland"),
        "labwc-xwayland": Session(trixie, Compositor.LABWC, "x11"),
        "labwc-wayland": Session(trixie, Compositor.LABWC, "wayland"),
        "labwc-wayland-scale-2": Session(trixie, Compositor.LABWC, "wayland", 2),
        f"{COMPAT}-xwayland": Session(trixie, Compositor.LABWC, "x11", 1, sdl2_compat),
        f"{COMPAT}-wayland": Session(trixie, Compositor.LABWC, "wayland", 1, sdl2_compat),
        f"{COMPAT}-wayland-scale-2": Session(trixie, Compositor.LABWC, "wayland", 2, sdl2_compat),
    }


def check(platform: System | Session, package: Path, shots: Path, only: list[str] | None) -> unittest.TestResult:
    with ExitStack() as cleanup:
        checks: type[Checks]
        if isinstance(platform, System):
            platform.make()
            checks = ConsoleChecks
            checks.machine, checks.patience = Console(platform, package, cleanup), 60
        else:
            platform.system.make()
            checks = DesktopChecks
            checks.machine, checks.patience = Desktop(platform, package, cleanup), 15
        shots.mkdir(parents=True, exist_ok=True)
        checks.shots = shots
        loader = unittest.TestLoader()
        loader.testNamePatterns = only and [f"*{word}*" for word in only]
        return unittest.TextTestRunner(sys.stdout, verbosity=2).run(loader.loadTestsFromTestCase(checks))


def main() -> int:
    known = list(platforms_in(Path(), None))
    parser = argparse.ArgumentParser(prog="./run platforms", epilog="Platforms: " + ", ".join(known))
    parser.add_argument("names", nargs="*", metavar="NAME", help="those that begin with it; all by default")
    parser.add_argument("--package", type=Path, required=True, help="the .deb to check")
    parser.add_argument("--folder", type=Path, required=True, help="for the systems, and the screenshots")
    parser.add_argument("--sdl2-compat", type=Path, metavar="FOLDER", help="holds its libSDL2-2.0.so.0, and libSDL3.so.0")
    parser.add_argument("--only", action="append", metavar="WORD", help="only the checks with it in their name")
    options = parser.parse_args()
    for name in options.names:
        if not any(each.startswith(name) for each in known):
            parser.error(f"there is no platform {name!r}")
        if name.startswith("sdl2") and not options.sdl2_compat:
            parser.error(f"{name} needs --sdl2-compat FOLDER")
    if options.sdl2_compat and not (options.sdl2_compat / "libSDL2-2.0.so.0").exists():
        parser.error(f"{options.sdl2_compat} has no libSDL2-2.0.so.0")

    os.umask(0o022)
    folder = options.folder.resolve()
    outcomes: dict[str, str] = {}
    for name, platform in platforms_in(folder, options.sdl2_compat and options.sdl2_compat.resolve()).items():
        if not name.startswith(tuple(options.names) or ""):
            continue
        if name.startswith(COMPAT) and not options.sdl2_compat:
            outcomes[name] = "skipped: needs --sdl2-compat FOLDER"
            continue
        print(f"== {name}", flush=True)
        result = check(platform, options.package.resolve(), folder / "shots" / name, options.only)
        failed = {test.id().split(".test_")[-1] for test, _ in result.failures + result.errors}
        outcomes[name] = f"FAILED: {', '.join(sorted(failed))}" if failed else f"{result.testsRun} passed"
    for name, outcome in outcomes.items():
        print(f"{name:30}{outcome}")
    return int(any(outcome.startswith("FAILED") for outcome in outcomes.values()))


if __name__ == "__main__":
    sys.exit(main())
