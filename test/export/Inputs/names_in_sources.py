"""Usage: names_in_sources.py ROOT < SYMBOLS. Fails for a builtin whose name is in none of the library's sources."""

import re
import sys
from pathlib import Path

FOLDERS = ["generic", "ptx-nvidiacl", "amdgcn-amdhsa", "libspirv/target"]

files = [file for folder in FOLDERS for file in Path(sys.argv[1], folder).rglob("*") if file.is_file()]
words = {word for file in files for word in re.findall(r"\w+", re.sub("//.*", "", file.read_text()))}
names = set()
for symbol in re.findall(r"^\w+$", sys.stdin.read(), re.M):
    mangled = re.match(r"_Z(\d+)(.*)", symbol)
    names.add(mangled[2][: int(mangled[1])] if mangled else symbol)
# A name may end in the type of its result, which for a conversion is followed by its mode.
missing = {name for name in names if not {name, re.sub(r"_R[a-z].*|_[iuf]\d+$", "", name)} & words}
assert len(names) > 2000, len(names)
sys.exit("\n".join(sorted(name for name in missing if not name.endswith("_mark"))) or None)
