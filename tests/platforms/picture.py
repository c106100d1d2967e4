"""A screenshot."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

Color = tuple[int, int, int]
Point = tuple[int, int]


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes

    @staticmethod
    def from_ppm(file: Path) -> "Picture":
        _, size, _, rgb = file.read_bytes().split(b"\n", 3)
        width, height = map(int, size.split())
        return Picture(width, height, rgb)

    @staticmethod
    def from_xwd(file: Path) -> "Picture":
        data = file.read_bytes()
        header = struct.unpack(">25I", data[:100])
        width, height = header[4:6]
        bgrx = data[header[0] + 12 * header[19]:][:4 * width * height]
        rgb = bytearray(3 * width * height)
        for channel in range(3):
            rgb[channel::3] = bgrx[2 - channel::4]
        return Picture(width, height, bytes(rgb))

    def row(self, y: int) -> bytes:
        return self.rgb[3 * self.width * y:3 * self.width * (y + 1)]

    def pixel(self, point: Point) -> Color:
        """Black outside the screen."""
        x, y = point
        if not (0 <= x < self.width and 0 <= y < self.height):
            return 0, 0, 0
        red, green, blue = self.row(y)[3 * x:3 * x + 3]
        return red, green, blue

    def count_colors(self) -> int:
        return len({self.rgb[at:at + 3] for at in range(0, len(self.rgb), 33)})

    def box_of(self, color: Color) -> Box | None:
        """The smallest box around all stretches of that colour."""
        stretch = bytes(color) * 4
        rows = {y: row for y in range(self.height) if stretch in (row := self.row(y))}
        if not rows:
            return None
        left = min(row.find(stretch) for row in rows.values()) // 3
        right = max(row.rfind(stretch) + len(stretch) for row in rows.values()) // 3
        return Box(left, min(rows), right - left, max(rows) + 1 - min(rows))

    def save(self, file: Path) -> None:
        def chunk(kind: bytes, body: bytes) -> bytes:
            return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

        pixels = zlib.compress(b"".join(b"\0" + self.row(y) for y in range(self.height)), 1)
        header = struct.pack(">2I5B", self.width, self.height, 8, 2, 0, 0, 0)
        file.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b""))
