"""Fails if a benchmark exceeds its limits, or writes those into the manual."""

import argparse
import functools
import itertools
import re
import statistics
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import count
import intrinsics
from application_costs import figures_of
from compiling import WHOLE_SUB_GROUPS
from toolchain import Toolchain, vendor_of

DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
GPUS = ["sm_90", "gfx90a", "gfx1100"]
# The functions of libdevice go through another compiler under nvcc.
LIBDEVICE_LIMIT = 1.4


@dataclass(frozen=True)
class Limit:
    area: str
    gpus: list[str]
    most: float
    of: str
    only: list[str] = field(default_factory=list)
    but: list[str] = field(default_factory=list)
    mean: bool = False
    whole_sub_groups: bool = False

    def covers(self, kernel: str) -> bool:
        return any(part in kernel for part in self.only or [""]) and not any(part in kernel for part in self.but)

    def cells(self) -> list[str]:
        names = ", ".join(f"`{part}`" for part in self.only + self.but)
        kernels = f"those named with {names}" if self.only else f"each but {names}" if names else "each"
        kernels = "geometric mean" if self.mean else kernels
        kernels += ", assuming whole sub-groups" * self.whole_sub_groups
        peer = "the baseline" if self.of == "native" else "Intel's library"
        return [f"`{self.area}`", ", ".join(self.gpus), kernels, f"{self.most:g} times {peer}"]


LIMITS = [Limit(**row) for row in DATA["limits"]]


def area_problems(tools: Toolchain, area: str) -> Iterator[str]:
    @functools.cache
    def costs(whose: str, gpu: str) -> count.Costs:
        if whose == "native":
            return count.native_costs(tools, gpu, area)
        library = tools.intel_library if whose == "intel" else tools.our_library
        return count.sycl_costs(tools, gpu, area, library(vendor_of(gpu)), *WHOLE_SUB_GROUPS * (whose == "whole"))

    for limit, gpu in [(it, gpu) for it in LIMITS if it.area == area for gpu in it.gpus]:
        ours, theirs = costs("whole" if limit.whole_sub_groups else "ours", gpu), costs(limit.of, gpu)
        may_call = ("add_float", "add_double") if vendor_of(gpu) == "amd" else ()
        for name, cost in ours.items():
            if cost.stack_bytes or (cost.calls and name not in may_call):
                yield f"{name} has a stack or a call on {gpu}"
        # Intel's library cannot build some.
        for name in ours.keys() ^ theirs.keys() if limit.of == "native" else theirs.keys() - ours.keys():
            yield f"{name} is missing on {gpu}"
        ratios = {name: ours[name].instructions / theirs[name].instructions for name in filter(limit.covers, theirs)}
        if limit.mean:
            ratios = {"the geometric mean": count.mean_ratio(ours, theirs)}
        worst = max(ratios, key=ratios.__getitem__)
        if ratios[worst] > limit.most:
            yield f"{worst} is {ratios[worst]:.3f} times {limit.of} on {gpu}, and the limit is {limit.most}"


def application_problems(tools: Toolchain) -> Iterator[str]:
    figures = functools.cache(functools.partial(figures_of, tools))
    # To save time, gfx1100 stands for AMD against the baselines.
    for row, gpu in itertools.product(DATA["applications"], GPUS):
        if gpu != "gfx90a" or row["base"] == "intel":
            ours, theirs = figures(gpu, row["build"]), figures(gpu, row["base"])
            mean = statistics.geometric_mean(ours[name].instructions / theirs[name].instructions for name in theirs)
            if abs(mean - row[gpu]) > 0.01:
                yield f"{row['title']} is {mean:.3f} on {gpu}, and not {row[gpu]}"
            for name, cost in ours.items():
                if cost.waves < theirs[name].waves or cost.code.stack_bytes:
                    yield f"{name} has a stack or a lower occupancy on {gpu}"


def intrinsic_problems(tools: Toolchain) -> Iterator[str]:
    pairs = intrinsics.compare(tools, "sm_90")
    if len(pairs) < 550:
        yield f"only {len(pairs)} functions were compared"
    for function in intrinsics.functions(tools):
        # The length of a loop says only how far it was unrolled.
        if function.name in pairs and not re.fullmatch("r?normf?", function.name):
            ours, theirs = pairs[function.name]
            is_intrinsic = (function.cuda_name() or "").startswith(("__", "h")) and "hypot" not in function.name
            if ours > theirs * (1 if is_intrinsic else LIBDEVICE_LIMIT):
                yield f"{function.name} has {ours} instructions, and nvcc's has {theirs}"


def unbuilt_intrinsics(tools: Toolchain) -> Iterator[str]:
    """For the oldest and a new GPU of each vendor."""
    functions = intrinsics.functions(tools)
    # Of the 737 that the header declares, five have no function there that calls them.
    if len(functions) != 732:
        yield f"the header has {len(functions)} functions"
    for gpu in ("sm_50", "sm_120", "gfx900", "gfx1201"):
        with tempfile.TemporaryDirectory() as folder:
            counts = intrinsics.sycl_counts(tools, gpu, functions, Path(folder))
        yield from (f"{function.name} has no code for {gpu}" for function in functions if function.name not in counts)


def with_tables(page: str) -> str:
    means = [[row["title"], *(f"{row[gpu]:.2f}" for gpu in GPUS)] for row in DATA["applications"]]
    tables = {
        "limits": [["area", "GPUs", "kernels", "most instructions"], *map(Limit.cells, LIMITS)],
        "applications": [["executed instructions", *GPUS], *means],
    }
    for name, (titles, *rows) in tables.items():
        mark = f"<!-- {name}, from benchmarks/limits.toml -->\n"
        before, after = page.split(mark)
        lines = "".join(f"| {' | '.join(row)} |\n" for row in [titles, ["---"] * len(titles), *rows])
        page = before + mark + lines + re.sub(r"\A(\|.*\n)*", "", after)
    return page


def main() -> None:
    checks = {
        "applications": application_problems,
        "intrinsics": intrinsic_problems,
        "all-intrinsics-build": unbuilt_intrinsics,
    }
    checks |= {limit.area: functools.partial(area_problems, area=limit.area) for limit in LIMITS}
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    checking = commands.add_parser("check")
    checking.add_argument("build", type=Path)
    checking.add_argument("what", choices=checks)
    writing = commands.add_parser("tables")
    writing.add_argument("page", type=Path)
    writing.add_argument("--verify", action="store_true", help="only fail if the page would change")
    arguments = parser.parse_args()
    if arguments.command == "check":
        sys.exit("\n".join(f"error: {it}" for it in checks[arguments.what](Toolchain(arguments.build))) or None)
    page = arguments.page.read_text()
    if not arguments.verify:
        arguments.page.write_text(with_tables(page))
    elif page != with_tables(page):
        sys.exit(f"error: the tables of {arguments.page} are out of date: run ./dev format")


if __name__ == "__main__":
    main()
