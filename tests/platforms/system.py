"""Debian systems to test in. Each is a folder to chroot into, and a disk image of it to boot."""

import hashlib
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

USER = "pi"
USER_ID = 1000
PACKAGES = (
    # A machine that boots to a text console, with a splash screen as Raspberry Pi OS has.
    "linux-image-amd64", "systemd-sysv", "udev", "dbus", "libpam-systemd", "login", "passwd", "procps", "kbd", "plymouth",
    # What the package depends on and recommends. It is installed later, with no network.
    "libsdl2-2.0-0", "libsdl2-image-2.0-0", "libsdl2-ttf-2.0-0", "libfontconfig1", "libsqlite3-0", "libexpat1",
    "fonts-inter", "hicolor-icon-theme",
    "libgl1-mesa-dri", "libegl1", "libgl1", "libgles2",
    # Desktops, and what the checks run inside.
    "sway", "xwayland", "wlr-randr", "python3-minimal", "shared-mime-info", "desktop-file-utils", "libglib2.0-bin")
FILES = {
    "etc/fstab": "/dev/vda / ext4 defaults 0 1\n",
    "etc/initramfs-tools/conf.d/small": "MODULES=list\nCOMPRESS=gzip\n",
    "etc/initramfs-tools/modules": "virtio_pci\nvirtio_blk\next4\ncrc32c_generic\n",
    "etc/systemd/system/serial-getty@ttyS0.service.d/login.conf":
        "[Service]\nType=simple\nExecStart=\nExecStart=-/sbin/agetty --autologin root 115200 %I dumb\n",
    "etc/systemd/system/getty@tty1.service.d/login.conf":
        f"[Service]\nExecStart=\nExecStart=-/sbin/agetty --autologin {USER} %I linux\n",
}
# Plymouth is kept out of the initramfs, where it would load the display driver early and hide the wait for it.
PREPARE = f"""
rm /usr/share/initramfs-tools/hooks/plymouth /usr/share/initramfs-tools/scripts/*/plymouth
update-initramfs -c -k "$(ls /lib/modules)"
useradd --create-home --uid {USER_ID} --shell /bin/bash --groups video,render,input,audio {USER}
systemctl mask apt-daily.timer apt-daily-upgrade.timer e2scrub_reap.service
"""


@dataclass(frozen=True)
class System:
    suite: str
    folder: Path
    extra_packages: tuple[str, ...] = ()

    @property
    def root(self) -> Path:
        return self.folder / "root"

    @property
    def image(self) -> Path:
        return self.folder / "disk.img"

    def boot_file(self, name: str) -> Path:
        return next((self.root / "boot").glob(f"{name}-*"))

    def make(self) -> None:
        """Takes some minutes, unless it was made before from the same recipe."""
        packages = ",".join(PACKAGES + self.extra_packages)
        recipe = hashlib.sha256(repr((packages, FILES, PREPARE)).encode()).hexdigest()
        stamp = self.folder / "recipe"
        if stamp.exists() and stamp.read_text() == recipe:
            return
        print(f"making Debian {self.suite} in {self.folder}", flush=True)
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        no_initramfs = 'mkdir -p "$1/etc/initramfs-tools"; chroot "$1" dpkg-divert --quiet --no-rename --add /usr/sbin/update-initramfs;' \
                       ' ln -s /bin/true "$1/usr/sbin/update-initramfs"'
        subprocess.run(["mmdebstrap", "--quiet", "--variant=apt", f"--include={packages}", "--dpkgopt=force-unsafe-io",
                        "--keyring=/usr/share/keyrings/debian-archive-keyring.gpg", f"--essential-hook={no_initramfs}",
                        self.suite, self.root, mirror()], check=True)
        (self.root / "usr/sbin/update-initramfs.distrib").replace(self.root / "usr/sbin/update-initramfs")
        for name, text in FILES.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text)
        subprocess.run(self.enter("sh", "-ec", PREPARE), check=True)
        subprocess.run(["mke2fs", "-q", "-t", "ext4", "-d", self.root, self.image, "3G"], check=True)
        stamp.write_text(recipe)

    def install(self, package: Path) -> None:
        """Into the folder. The disk image stays as it was made."""
        shutil.copy(package, self.root / "opt/game.deb")
        subprocess.run(self.enter("dpkg", "--force-unsafe-io", "-i", "/opt/game.deb"), check=True, capture_output=True)

    def enter(self, *command: str, user: str = "root", shared: dict[Path, str] | None = None) -> list[str]:
        """A command line that runs `command` inside. The mounts are its own, and go when it ends."""
        mounts = {Path("/proc"): "/proc", Path("/dev"): "/dev"} | (shared or {})
        script = "".join(f'mkdir -p "$0{inside}" && mount --rbind "{outside}" "$0{inside}" && '
                         for outside, inside in mounts.items())
        return ["unshare", "--mount", "sh", "-c", f'{script} exec chroot --userspec={user} "$0" "$@"', str(self.root),
                *command]


def mirror() -> str:
    """Where this machine gets Debian from."""
    sources = subprocess.run(["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"], check=True,
                             text=True, capture_output=True).stdout.split()
    return sources[0] if sources else "http://deb.debian.org/debian"
