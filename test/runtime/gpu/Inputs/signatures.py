"""Usage: signatures.py FOLDER PREFIX. Lists the type that the adapter gives each function whose name starts so."""

import re
import sys
from pathlib import Path

folder, prefix = Path(sys.argv[1]), sys.argv[2]
text = "".join((folder / name).read_text() for name in ("Functions.h", "Cuda.cpp", "Hip.cpp", "Vendor.cpp"))
rows = re.findall(r"^ +(?:const )?(?:Functions::)?(\w+<.*>) \w+ = (?:in|library)\((.*)\);$", text, re.MULTILINE)
found = [(name, kind) for kind, names in rows for name in re.findall(rf'"({prefix}[A-Z]\w+)"', names)]
assert {name for name, _ in found} == set(re.findall(rf'"({prefix}[A-Z]\w+)"', text)), "a row was not understood"
for name, kind in found:
    scope = "" if kind.startswith("Function<") else "Functions::"
    print(f"SIGNATURE({name}, {scope}{kind})")
