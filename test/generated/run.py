"""Builds programs of random kernels with icpx, and checks on the simulator that they give what the host does.

A seed fixes the kernels, the GPU and the flags. Of a program that fails, the smallest part that still does is printed.
"""

import argparse
import os
import random
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from device_code import extract
from kernels import Statement, Writer, program
from machine_code import forbidden_forms
from toolchain import Toolchain, run, vendor_of

GPUS = ["sm_90", "gfx90a", "sm_50", "gfx1100", "sm_70", "gfx942", "sm_60", "gfx1030", "sm_80", "gfx1201", "sm_75"]
CHOICES = [
    ["-O2", "-O2", "-O0 -g"],
    ["", "", "-fp-model=precise", "-fp-model=strict", "-fp-model=fast=2"],
    ["", "-fsycl-id-queries-fit-in-int"],
    ["", "-fsycl-device-code-split=off"],
]
# What NVIDIA's driver supplies when it loads a module.
FROM_DRIVER = re.compile(r"__assertfail|vprintf|\.nv\..*")

Kernels = dict[str, Statement]
T = TypeVar("T")


@dataclass(frozen=True)
class Failure:
    kind: str
    details: str


class Seed:
    def __init__(self, number: int, build: Path, libraries: Path | None, wrapper_flags: list[str]) -> None:
        self.number, self.build, self.tools = number, build, Toolchain(build, libraries)
        self.gpu = GPUS[number % len(GPUS)]
        choose = random.Random(number).choice
        self.flags = " ".join(choose(choice) for choice in CHOICES).split()
        self.wrapper_flags = wrapper_flags
        self.library = self.tools.our_library(vendor_of(self.gpu))

    def compile(self, source: str, library: Path, folder: Path) -> Failure | None:
        (folder / "kernels.cpp").write_text(source)
        icpx, *command = self.tools.icpx(self.gpu, library)
        command[:0] = (
            [str(self.tools.program("libspirv-icpx")), *self.wrapper_flags] if library == self.library else [icpx]
        )
        command += [
            *self.flags,
            "-Xarch_host",
            "-O0",
            "-fsycl-embed-ir",
            "-fno-crash-diagnostics",
            "-save-offload-code=.",
        ]
        # With -g the machine code would be packed, and its symbols hidden.
        command += ["-Xcuda-fatbinary", "--compress=false"]
        command += ["-std=c++20", "-w", "-pthread", f"-I{Path(__file__).parent}/Inputs"]
        command += [f"-Wl,-rpath,{self.tools.path('dpcpp')}/lib", "kernels.cpp"]
        environment = {**os.environ, "LIBSPIRV_ICPX": icpx}
        result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, errors="replace")
        errors = [line[:300] for line in result.stderr.splitlines() if re.search("error:|fatal|#[3-9] 0x", line)]
        return Failure("does not build", "\n".join(errors[:8])) if result.returncode else None

    def attempt(self, source: str) -> Failure | None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            if failure := self.compile(source, self.library, folder):
                return failure
            objects = extract(folder / "a.out", folder / "objects")
            code = list(folder.glob("*.s")) if vendor_of(self.gpu) == "nvidia" else objects
            if forms := forbidden_forms(self.tools, self.gpu, code):
                return Failure("has forbidden forms", "\n".join(forms))
            symbols = run(self.tools.llvm("llvm-nm"), "-uj", *objects).split()
            if undefined := {name for name in symbols if not name.endswith(":") and not FROM_DRIVER.fullmatch(name)}:
                return Failure("leaves symbols undefined", " ".join(sorted(undefined)))
            try:
                command: list[str | Path] = [self.build / "bin/libspirv-run", "--check", folder / "a.out"]
                result = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=300)
            except subprocess.TimeoutExpired:
                return Failure("does not end", "")
            return Failure("gives wrong results", result.stdout + result.stderr) if result.returncode else None

    def builds_with_intels(self, source: str) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            return not self.compile(source, self.tools.intel_library(vendor_of(self.gpu)), Path(folder))

    def fails_alike(self, failure: Failure, source: str) -> bool:
        again = self.attempt(source)
        return again is not None and again.kind == failure.kind

    def culprits(self, failure: Failure, kernels: Kernels) -> Kernels:
        named = re.findall(r"^wrong: (\w+)", failure.details, re.M)[:1]
        if named and self.fails_alike(failure, program({named[0]: kernels[named[0]]}, set())):
            return {named[0]: kernels[named[0]]}
        names = fewest(
            list(kernels), lambda some: self.fails_alike(failure, program({n: kernels[n] for n in some}, set()))
        )
        return {name: kernels[name] for name in names}

    def smallest(self, failure: Failure, kernels: Kernels) -> str:
        left_out: set[Statement] = set()
        level = [statement for kernel in kernels.values() for statement in kernel.body]
        while level:
            all = {*left_out, *level}
            kept = fewest(level, lambda some, all=all: self.fails_alike(failure, program(kernels, all - {*some})))  # type: ignore[misc]
            left_out, level = all - {*kept}, [inner for statement in kept for inner in statement.body]
        return program(kernels, left_out)

    def check(self, count: int, shrinks: bool) -> tuple[int, str]:
        """How many kernels were right, and a report."""
        kernels = {f"K{i}": Writer(f"{self.number}/{i}", self.gpu).kernel(f"K{i}") for i in range(count)}
        title = f"seed {self.number}, {self.gpu} {shlex.join(self.flags)}"
        excused = ""
        while failure := self.attempt(program(kernels, set())):
            if not shrinks:
                return 0, f"FAIL {title}: the program {failure.kind}\n{failure.details}"
            culprits = self.culprits(failure, kernels)
            smallest = self.smallest(failure, culprits)
            if failure.kind != "does not build" or self.builds_with_intels(smallest):
                return 0, f"FAIL {title}: this {failure.kind}\n{failure.details}\n\n{smallest}"
            excused += f"; Intel's library cannot build {' with '.join(culprits)} either"
            kernels = {name: kernel for name, kernel in kernels.items() if name not in culprits}
        return len(kernels), f"pass {title}: {len(kernels)} kernels{excused}"


def fewest(parts: list[T], still_fails: Callable[[list[T]], bool]) -> list[T]:
    """Drops halves, then quarters and so on, for as long as the rest fails."""
    size = len(parts)
    while size > 1:
        size = (min(size, len(parts)) + 1) // 2
        for start in reversed(range(0, len(parts), size)):
            if (rest := parts[:start] + parts[start + size :]) and still_fails(rest):
                parts = rest
    return parts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("programs", type=int, help="how many to try")
    parser.add_argument("--seed", type=int, default=0, help="that of the first; the others' follow")
    parser.add_argument("--kernels", type=int, default=50, help="in each program")
    parser.add_argument("--libraries", type=Path, help="a lib/clc to try instead of the build folder's")
    parser.add_argument("--no-shrink", action="store_true", help="only say that a program fails")
    parser.add_argument("--no-link-stage", action="store_true", help="build without our passes")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    if min(arguments.programs, arguments.kernels, arguments.jobs) < 1:
        parser.error("the numbers of programs, kernels and jobs must be positive")

    def check(number: int) -> int:
        libraries = arguments.libraries and arguments.libraries.resolve()
        seed = Seed(number, arguments.build.resolve(), libraries, ["--no-link-stage"] * arguments.no_link_stage)
        right, report = seed.check(arguments.kernels, not arguments.no_shrink)
        print(report, flush=True)
        return right

    with ThreadPoolExecutor(arguments.jobs) as pool:
        counts = list(pool.map(check, range(arguments.seed, arguments.seed + arguments.programs)))
    print(f"{sum(counts)} kernels were right; {counts.count(0)} of {len(counts)} programs failed")
    sys.exit(0 in counts)


if __name__ == "__main__":
    main()
