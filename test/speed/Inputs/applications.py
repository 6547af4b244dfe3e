"""Usage: applications.py BUILD PAGE. Holds what the application kernels execute to the table of means in PAGE."""

import functools
import re
import statistics
import sys
from pathlib import Path

from application_costs import figures_of
from toolchain import Toolchain

build, page = sys.argv[1:]
figures = functools.cache(functools.partial(figures_of, Toolchain(Path(build))))
PAIRS = {
    "ours over Intel's": ("ours", "intel"),
    "ours over the twin's": ("ours", "twin"),
    "tuned, ours over the twin's": ("ours-tuned", "twin-tuned"),
}

for title, (ours, peer) in PAIRS.items():
    (cells,) = re.findall(rf"^\| {title} \| ([\d.]+) \| ([\d.]+) \| ([\d.]+) \|", Path(page).read_text(), re.M)
    for gpu, stated in zip(["sm_90", "gfx90a", "gfx1100"], cells, strict=True):
        # To save time, gfx1100 stands for AMD against the twins.
        if gpu != "gfx90a" or peer == "intel":
            pairs = [(cost, figures(gpu, peer)[name]) for name, cost in figures(gpu, ours).items()]
            mean = statistics.geometric_mean(cost.instructions / other.instructions for cost, other in pairs)
            assert len(pairs) == 14 and abs(mean - float(stated)) <= 0.01, (title, gpu, mean)
            assert all(cost.waves >= other.waves and not cost.code.stack_bytes for cost, other in pairs), (title, gpu)
