"""Usage: atomics.py STATS KERNEL=MOST... Each kernel has issued some atomics, and at most so many."""

import json
import sys
from pathlib import Path

issued = {entry["kernel"]: entry["atomics"] for entry in json.loads(Path(sys.argv[1]).read_text())}
for name, most in (word.split("=") for word in sys.argv[2:]):
    assert 0 < issued[f"_ZTS{len(name)}{name}"] <= int(most), (name, issued)
