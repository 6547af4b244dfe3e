"""Damages each given file in seeded ways. libspirv-check must answer each with a verdict, and never die."""

import random
import subprocess
import sys
from pathlib import Path

generator = random.Random(1)
for path in map(Path, sys.argv[1:]):
    whole = path.read_bytes()
    names, must_fail = [], []
    for number in range(150):
        data = bytearray(whole)
        name = f"damaged{number}{path.suffix}"
        if number % 3 == 0:
            # Text that is cut between two functions is still whole, so that is cut inside its last.
            end = whole.rindex(b"ret") if path.suffix in (".ptx", ".ll") else generator.randrange(len(data) * 3 // 4)
            del data[end - number % 7 :]
            must_fail.append(name)
        else:
            for _ in range(generator.choice([1, 2, 20])):
                data[generator.randrange(len(data))] ^= 1 << generator.randrange(8)
        Path(name).write_bytes(data)
        names.append(name)
    result = subprocess.run(["libspirv-check", *names], capture_output=True, text=True, errors="replace")
    assert result.returncode == 1, (path, result.returncode, result.stderr)
    for name in must_fail:
        assert f"{name}: error: " in result.stderr, (path, name)
