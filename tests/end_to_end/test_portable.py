"""Output that must be the same on every processor. `./run cross` repeats it for ARM."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path

from harness import FIXTURES, ProgramTest, main


class Portable(ProgramTest):
    def test_digests(self):
        for name in ("v1.replay", "small.mine"):
            os.utime(shutil.copy(FIXTURES / name, self.home), (1767225600, 1767225600))  # an export is dated by it
        self.env["PATH"] = f"{Path(self.program).parent}:{self.env['PATH']}"
        for line in (FIXTURES / "portable.txt").read_text().splitlines():
            digest, command = line.split(" ", 1)
            with self.subTest(command):
                output = subprocess.run(command, shell=True, env=self.env, cwd=self.home, capture_output=True, check=True)
                self.assertEqual(hashlib.sha256(output.stdout).hexdigest()[:16], digest)


if __name__ == "__main__":
    main()
