"""Usage: fewer.py STATS FIGURE KERNEL OTHER. The first kernel has executed less than the other."""

import json
import sys
from pathlib import Path

stats, figure, *names = sys.argv[1:]
counts = {entry["kernel"]: entry[figure] for entry in json.loads(Path(stats).read_text())}
kernel, other = (counts[f"_ZTS{len(name)}{name}"] for name in names)
assert 0 < kernel < other, (kernel, other)
