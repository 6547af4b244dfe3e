"""Holds the includes and the source lists under ROOT to the table in its docs/architecture.md."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
rows = re.findall(r"^\| `([\w/-]+/)` \|.*\|(.*)\|$", (root / "docs/architecture.md").read_text(), re.M)
allowed = {folder: (folder, *re.findall(r"`(.+?)`", uses)) for folder, uses in rows}
ours = (*allowed, "libspirv/", "test/", "benchmarks/", "examples/")

problems = []
for folder, uses in allowed.items():
    for file in filter(Path.is_file, (root / folder).rglob("*")):
        for name in re.findall(r'(?:^#(?:include|define \w*BODY) "|\.\./)([\w/.-]+)', file.read_text(), re.M):
            # Users include the public headers by these names.
            name = re.sub(r"^libspirv/(\w+\.h)", r"libspirv/include/libspirv/\1", name)
            if name.startswith(ours) and not name.startswith(uses):
                problems.append(f"{file.relative_to(root)} may not use {name}")
sys.exit("\n".join(problems) or None)
