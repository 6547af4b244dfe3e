"""Prints how long DPC++'s compiler takes to load our library and Intel's, for a kernel that calls one builtin."""

import sys
import tempfile
import time
from pathlib import Path

from toolchain import TRIPLES, Toolchain, run

ROUNDS = 30


def main() -> None:
    tools = Toolchain(Path(sys.argv[1]))
    print(f"Milliseconds added to a compilation, the fastest of {ROUNDS} taken in turn")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "kernel.cpp")
        source.write_text("float __spirv_ocl_fabs(float);\nfloat f(float x) { return __spirv_ocl_fabs(x); }\n")
        for vendor, triple in TRIPLES.items():
            compiler: list[str | Path] = [
                tools.path("dpcpp") / "bin/compiler/clang",
                "-cc1",
                "-triple",
                triple,
                "-w",
                "-emit-llvm-only",
                source,
            ]
            links: list[list[str | Path]] = [[]]
            for file in (tools.our_library(vendor), tools.intel_library(vendor)):
                links.append(["-mlink-builtin-bitcode", file])
            fastest = [float("inf")] * len(links)
            for _ in range(ROUNDS):
                for index, link in enumerate(links):
                    start = time.perf_counter()
                    run(*compiler, *link)
                    fastest[index] = min(fastest[index], 1000 * (time.perf_counter() - start))
            ours, intel = fastest[1] - fastest[0], fastest[2] - fastest[0]
            print(f"{vendor:<8}ours {ours:5.1f}   Intel's {intel:5.1f}   ratio {ours / intel:.2f}")


if __name__ == "__main__":
    main()
