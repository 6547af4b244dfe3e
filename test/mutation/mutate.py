"""Breaks a copy of the library in one small way at a time, and checks that a test then fails.

The mutations are those of chosen.toml, and a seeded sample of all that operators.py can make.
"""

import argparse
import os
import queue
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutant import FOLDERS, SOURCE, Mutant
from operators import Mutation, mutations_of
from toolchain import Toolchain, vendor_of

HERE = Path(__file__).parent
MUTATED = ["generic", "libspirv/support", "libspirv/target", *FOLDERS.values()]
# The device tests of a source folder's area, for what changes no export that a test has checked.
DEVICE_AREAS = {
    "printf": ["printf", "assert", "barrier"],
    "image": ["image", "accessor", "handle"],
    "copy": ["copy"],
    "lane": ["lane", "group"],
    "barrier": ["barrier", "atomic"],
}
# The lit tests that read an area's instructions or run it in whole programs, where not only a folder of its name does.
LIT_AREAS = {"barrier": "atomic|lane", "image": "image|runtime/image"}
LIT_AREAS |= dict.fromkeys(["convert", "copy", "integer", "vector"], "math")


def sample(seed: int) -> list[Mutation]:
    files = [file for folder in MUTATED for file in sorted((SOURCE / folder).rglob("*")) if file.is_file()]
    files = [file for file in files if file.suffix != ".cmake" and "development" not in file.parts]
    distinct = {str(mutation): mutation for file in files for mutation in mutations_of(SOURCE, file)}
    return sorted(distinct.values(), key=lambda mutation: mutation.rank(seed))


def chosen() -> list[Mutation]:
    mutations = []
    for entry in tomllib.loads((HERE / "chosen.toml").read_text())["mutations"]:
        place = (SOURCE / entry["file"]).read_text().find(entry["old"])
        if place < 0:
            sys.exit(f"error: {entry['file']} no longer contains: {entry['old']}")
        mutations.append(Mutation(**entry, place=place))
    return mutations


class Suite:
    """Finds a test that fails. It knows from the suite's last run which exports each checks, and how long it takes."""

    def __init__(self, build: Path) -> None:
        self.build = build
        self.sound_areas: set[str] = set()
        self.checks = {file.stem: set(file.read_text().split()) for file in (build / "test/checked").glob("*.txt")}
        if not self.checks:
            sys.exit("error: run the target check-simulator first")
        lines = map(str.split, (build / "test/.lit_test_times.txt").read_text().splitlines())
        self.times = {".".join(path.split("/")[-2:]): float(time) for time, path in lines}

    def device_tests(self, vendor: str, area: str, changed: set[str]) -> list[str]:
        areas = DEVICE_AREAS.get(area, [area])
        names = [name for name in self.checks if vendor_of(name) == vendor]
        names = [name for name in names if self.checks[name] & changed or name.split(".")[1] in areas]
        if area == "math":
            names = [name for name in names if self.checks[name] & changed]
        return sorted(names, key=lambda name: (not self.checks[name] & changed, self.times.get(name, 0)))

    def fails(self, *command: str | Path) -> bool:
        try:
            return subprocess.run(command, capture_output=True, timeout=600).returncode not in (0, 77)
        except subprocess.TimeoutExpired:
            return True

    def failing_device_test(self, mutant: Mutant, vendor: str, area: str, changed: set[str]) -> str | None:
        for name in self.device_tests(vendor, area, changed):
            gpu, test = name.split(".", 1)
            if self.fails(
                self.build / "bin/device-tests", f"--simulate={gpu}", f"--library={mutant.library(vendor)}", test
            ):
                return name
        return None

    def lit_fails(self, mutant: Mutant, area: str) -> bool:
        tests = f"--filter=^libspirv :: (abi/every-called-name|({LIT_AREAS.get(area, area)})/)"
        return self.fails(
            "lit", f"--param=libraries={mutant.libraries}", tests, "--max-failures=1", "-j1", self.build / "test"
        )

    def lit_catches(self, mutant: Mutant, area: str) -> bool:
        if not self.lit_fails(mutant, area):
            return False
        mutant.restore()
        if area not in self.sound_areas and self.lit_fails(mutant, area):
            sys.exit(f"error: lit's tests for {area} fail without a mutation")
        self.sound_areas.add(area)
        return True


def judge(mutation: Mutation, mutant: Mutant, suite: Suite) -> tuple[str, str]:
    folder, area, *_ = mutation.file.split("/")
    differs = False
    for vendor in [vendor for vendor in FOLDERS if FOLDERS[vendor] == folder] or FOLDERS:
        if not mutant.compile(vendor):
            return "does not build", ""
        changed = mutant.changed(vendor)
        differs |= bool(changed)
        if changed and (test := suite.failing_device_test(mutant, vendor, area, changed)):
            return "caught", f" by {test}"
    if not differs:
        return "same code", ""
    return ("caught", " by lit") if suite.lit_catches(mutant, area) else ("MISSED", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--count", type=int, default=200, help="of mechanical mutations")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", default=[""], metavar="TEXT", help="those whose line of output has one")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    deliberate = chosen()
    mutations = [*sample(arguments.seed)[: arguments.count], *deliberate]
    mutations = [mutation for mutation in mutations if any(text in str(mutation) for text in arguments.only)]
    if not mutations:
        parser.error("that selects no mutation")
    equivalent = tomllib.loads((HERE / "equivalent.toml").read_text())
    suite = Suite(build)

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(arguments.jobs) as pool:
        idle: queue.Queue[Mutant] = queue.Queue()
        folders = [Path(folder, str(job)) for job in range(arguments.jobs)]
        for mutant in pool.map(lambda place: Mutant(Toolchain(build), build / "bin", place), folders):
            idle.put(mutant)

        def attempt(mutation: Mutation) -> str:
            verdict, details = "equivalent", f", since {equivalent.get(str(mutation))}"
            if str(mutation) not in equivalent:
                mutant = idle.get()
                with mutant.having(mutation):
                    verdict, details = judge(mutation, mutant, suite)
                idle.put(mutant)
            if mutation in deliberate and verdict in ("does not build", "same code"):
                verdict, details = "MISSED", f" ({verdict})"
            print(f"{verdict}{details}: {mutation}", flush=True)
            return verdict

        verdicts = Counter(pool.map(attempt, mutations))
    print("; ".join(f"{verdict}: {count}" for verdict, count in verdicts.most_common()))
    sys.exit("MISSED" in verdicts)


if __name__ == "__main__":
    main()
