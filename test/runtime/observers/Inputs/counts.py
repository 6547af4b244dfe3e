"""Checks what libspirv-run has counted for counts-match-the-source.cpp."""

import json
import sys
from pathlib import Path

kernels = {entry.pop("kernel"): entry for entry in json.loads(Path(sys.argv[1]).read_text())}
assert len(kernels) == 5, kernels

mixture = kernels["_ZTS7Mixture"]
for_each_item = {
    "items": 1,
    "barriers": 3,
    "shuffles": 1,
    "atomics": 1,
    "global_bytes": 12,
    "local_bytes": 8,
    "idle": 0,
}
assert mixture["launches"] == 2 and all(mixture[name] == 512 * n for name, n in for_each_item.items()), mixture

assert kernels["_ZTS7Retries"]["atomics"] == 36, kernels

short, long, sparse = (kernels[f"_ZTS4LoopILi{n}ELi{lanes}EE"] for n, lanes in [(1000, 32), (2000, 32), (2000, 8)])
# A round is an addition and a product, and for the loop an addition, a comparison and a branch.
assert long["instructions"] - short["instructions"] == 64 * 1000 * 5, (short, long)
assert long["idle"] == 0 and sparse["idle"] == 48 * 2000 * 5, (long, sparse)
assert sparse["instructions"] + sparse["idle"] == long["instructions"], (long, sparse)
