"""Fails if a file under ROOT includes or imports what its folder may not use, or if files or folders form a cycle."""

import graphlib
import posixpath
import re
import sys
from collections import defaultdict
from pathlib import Path

MAY_USE = {
    "libspirv/include/": [],
    "libspirv/support/": ["libspirv/include/"],
    "libspirv/target/": ["libspirv/support/"],
    "generic/": ["libspirv/"],
    "ptx-nvidiacl/": ["libspirv/"],
    "amdgcn-amdhsa/": ["libspirv/"],
    "spirv64/": ["libspirv/"],
    "utils/": [],
    "driver/": ["utils/"],
    "runtime/": ["utils/"],
    "harness/": ["utils/", "runtime/"],
    "benchmarks/": ["runtime/", "harness/"],
    "test/": ["libspirv/", "generic/", "utils/", "runtime/", "harness/"],
}
OURS = (*MAY_USE, "libspirv/")

root = Path(sys.argv[1])
files = [file for folder in MAY_USE for file in (root / folder).rglob("*") if file.is_file() and file.suffix != ".pyc"]
modules = {
    file.stem: str(file.relative_to(root)) for file in files if file.suffix == ".py" and "Inputs" not in file.parts
}

problems, of_files, of_folders = [], defaultdict(set), defaultdict(set)
for file in files:
    path, text = str(file.relative_to(root)), file.read_text()
    own = next(folder for folder in MAY_USE if path.startswith(folder))
    # Users include the public headers by other names.
    names = re.findall(r'^#(?:include|define \w*BODY) "([\w/.-]+)', text, re.M) * (file.suffix != ".test")
    names = [re.sub(r"^libspirv/(\w+\.h)", r"libspirv/include/libspirv/\1", name) for name in names]
    names += re.findall(r"\.\./([\w/.-]+)", text) * (file.name == "sources.cmake")
    names += [modules[name] for name in re.findall(r"^(?:from|import) (\w+)", text, re.M) if name in modules]
    for name in filter(lambda name: name.startswith(OURS), names):
        if not name.startswith((own, *MAY_USE[own])):
            problems.append(f"{path} may not use {name}")
        # A source and its header are one, and so are a body and the file that includes it.
        for graph, key in ((of_files, lambda it: posixpath.splitext(it)[0]), (of_folders, posixpath.dirname)):
            if key(path) != key(name) and not name.endswith(".inc"):
                graph[key(path)].add(key(name))
for graph in (of_files, of_folders):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        problems.append(f"these form a cycle: {' '.join(sorted(set(error.args[1])))}")
sys.exit("\n".join(problems) or None)
