"""Holds ROOT's docs/workarounds.md, its test/workarounds, and the comments in its library to each other."""

import re
import sys
from pathlib import Path

LIBRARY = ("libspirv", "generic", "ptx-nvidiacl", "amdgcn-amdhsa")

root = Path(sys.argv[1])
lines = re.findall(r"^\| (.*) \|$", (root / "docs/workarounds.md").read_text(), re.M)
rows = [line.split(" | ") for line in lines if not line.startswith(("name |", "---"))]
tests = {file.name for file in (root / "test/workarounds").glob("*.test")} - {"every-one-is-listed.test"}
pointers = {
    str(file.relative_to(root)): ", ".join(re.findall(r"Workarounds?: ([\w, -]+)\.", file.read_text())).split(", ")
    for folder in LIBRARY
    for file in filter(Path.is_file, (root / folder).rglob("*"))
}

problems, named = [], set()
for name, _, remedy, _, _, test in rows:
    named.update(re.findall(r"`([\w-]+\.test)`", test))
    if not test.startswith(("`", "None: ")):
        problems.append(f"{name} has neither a test nor a reason")
    for path in re.findall(r"`([\w-]+/[\w/.-]+)`", remedy + test):
        if not (root / path).exists():
            problems.append(f"{path} does not exist")
        elif name not in pointers.get(path, [name]):
            problems.append(f"{path} does not point to {name}")
names = {"", *(row[0] for row in rows)}
problems += [f"{path} points to {name}, which has no row" for path in pointers for name in {*pointers[path]} - names]
problems += [f"{test} does not exist" for test in sorted(named - tests)]
problems += [f"{test} has no row" for test in sorted(tests - named)]
sys.exit("\n".join(f"error: {problem}" for problem in problems) or None)
