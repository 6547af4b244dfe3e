"""Breaks a copy of the library in one small way at a time, and checks that the named device test then fails."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import tomllib

SOURCE = Path(__file__).parents[2]
sys.path.insert(0, str(SOURCE / "benchmarks"))
from toolchain import TRIPLES, Toolchain, run, vendor_of  # noqa: E402

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("build", type=Path)
parser.add_argument("area", nargs="?", default="", help="only the mutations for tests whose names begin so")
arguments = parser.parse_args()
tools = Toolchain(arguments.build)
mutations = tomllib.loads((Path(__file__).parent / "mutations.toml").read_text())["mutations"]
mutations = [mutation for mutation in mutations if mutation["test"].startswith(arguments.area)]
for mutation in mutations:
    if mutation["old"] not in (SOURCE / mutation["file"]).read_text():
        sys.exit(f"error: {mutation['file']} no longer contains: {mutation['old']}")

missed = 0
with tempfile.TemporaryDirectory() as folder:
    copy, build, cmake = Path(folder, "source"), Path(folder, "build"), tools.path("cmake")
    shutil.copytree(
        SOURCE, copy, ignore=lambda at, names: [n for n in names if Path(at) == SOURCE and n.startswith((".", "build"))]
    )
    options = [f"-DCMAKE_PREFIX_PATH={tools.path('llvm').parent}", f"-DCMAKE_CXX_COMPILER={tools.path('cxx')}"]
    run(cmake, "-S", copy, "-B", build, "-G", "Ninja", "-DLIBSPIRV_TESTS=OFF", *options)

    for mutation in mutations:
        file, vendor = copy / mutation["file"], vendor_of(mutation["gpu"])
        original = file.read_text()
        file.write_text(original.replace(mutation["old"], mutation["new"], 1))
        run(cmake, "--build", build, "--target", f"libspirv-{TRIPLES[vendor]}")
        file.write_text(original)

        library = build / "lib/clc" / tools.our_library(vendor).name
        test = [
            arguments.build / "bin/device-tests",
            f"--simulate={mutation['gpu']}",
            f"--library={library}",
            mutation["test"],
        ]
        caught = (
            f"FAIL {mutation['test']}" in subprocess.run(test, capture_output=True, text=True, errors="replace").stdout
        )
        missed += not caught
        verdict = "caught" if caught else "MISSED"
        print(
            f"{verdict} by {mutation['test']:<22} {mutation['file']}: {mutation['old']} -> {mutation['new']}",
            flush=True,
        )

print(f"{len(mutations) - missed} of {len(mutations)} mutations caught")
sys.exit(missed != 0 or not mutations)
