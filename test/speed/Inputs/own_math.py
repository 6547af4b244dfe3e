"""Usage: own_math.py BUILD GPU OURS INTELS KERNEL=LIMIT... Compares the kernels of two builds of one program."""

import json
import re
import sys
import tempfile
from pathlib import Path

from device_code import extract, measure
from toolchain import Toolchain

build, gpu, *programs = sys.argv[1:5]
tools = Toolchain(Path(build))


def counts(program):
    """Machine instructions, but for the sines what is executed, since most of their code is for huge arguments."""
    with tempfile.TemporaryDirectory() as folder:
        files = extract(Path(program), Path(folder))
        code = {name: cost.instructions for file in files for name, cost in measure(tools, gpu, file).items()}
    executed = {
        re.sub(r"^_ZTS\d+", "", entry["kernel"]): (entry["instructions"] + entry["idle"]) / entry["items"]
        for entry in json.loads(Path(f"{program}.json").read_text())
    }
    chosen = {name: executed if re.match("Sin|Cos", name) else code for name in executed}
    return {name: figures[name] - figures["Frame"] for name, figures in chosen.items()}


ours, intels = map(counts, programs)
print({name: (ours[name], intels[name]) for name in ours})
for name, limit in (word.split("=") for word in sys.argv[5:]):
    assert 0 < ours[name] <= float(limit) * intels[name], name
