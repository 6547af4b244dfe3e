"""What the kernels of benchmarks/applications cost: with our library, with Intel's, and as native baselines."""

import json
import re
import statistics
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from compiling import FAST_MATH, WHOLE_SUB_GROUPS, build_native, build_sycl
from device_code import Cost, extract, measure, resident_waves
from toolchain import TRIPLES, Toolchain, run, vendor_of

SOURCE = Path(__file__).parent / "applications/kernels.cpp"

# A tuned build has fast math, and ours also assumes whole sub-groups.
BUILDS = ["ours", "intel", "baseline", "ours-tuned", "baseline-tuned"]
TUNED = [*FAST_MATH, *WHOLE_SUB_GROUPS]
NATIVE_TUNED = {"nvidia": ["-use_fast_math"], "amd": ["-cl-fast-relaxed-math", "-cl-denorms-are-zero"]}


@dataclass(frozen=True)
class Figures:
    code: Cost
    waves: int
    # For each item: what its wave issued, whether or not the item took part.
    instructions: float
    barriers: float
    shuffles: float
    atomics: float


Table = dict[str, dict[str, Figures]]


def build_code(tools: Toolchain, gpu: str, build: str, folder: Path, *sycl_flags: str) -> Path:
    is_tuned = build.endswith("-tuned")
    if build.startswith("baseline"):
        return build_native(tools, gpu, SOURCE, folder / "baseline.o", *NATIVE_TUNED[vendor_of(gpu)] * is_tuned)
    library = (tools.intel_library if build == "intel" else tools.our_library)(vendor_of(gpu))
    program = build_sycl(tools, gpu, SOURCE, library, folder / "linked", *sycl_flags, *TUNED * is_tuned)
    (code,) = extract(program, folder)
    return code


def build_ir(tools: Toolchain, gpu: str, build: str, folder: Path) -> Path:
    """After build_code with -fsycl-embed-ir, in the same folder."""
    is_tuned, ir = build.endswith("-tuned"), folder / "kernels.bc"
    if not build.startswith("baseline"):
        section = f"__CLANG_OFFLOAD_BUNDLE__sycl-llvm_{TRIPLES[vendor_of(gpu)].split('-')[0]}"
        run(tools.llvm("llvm-objcopy"), f"--dump-section={section}={ir}", folder / "linked", folder / "unused")
    elif vendor_of(gpu) == "amd":
        build_native(tools, gpu, SOURCE, ir, "-c", "-emit-llvm", *NATIVE_TUNED["amd"] * is_tuned)
    else:
        # nvcc shows no IR, so Clang stands in. Its own header includes this one of cuRAND's, and uses none of it.
        (folder / "curand_mtgp32_kernel.h").touch()
        cuda = ["--cuda-device-only", f"--offload-arch={gpu}", f"--cuda-path={tools.path('cuda')}", "-w", "-O3"]
        cuda += [f"-I{folder}", f"-I{tools.path('cuda_include')}"]
        cuda += ["-ffast-math", "-fgpu-flush-denormals-to-zero"] * is_tuned
        run(tools.path("clang"), *cuda, "-c", "-emit-llvm", SOURCE.with_suffix(".cu"), "-o", ir)
    return ir


def figures_of(tools: Toolchain, gpu: str, build: str) -> dict[str, Figures]:
    with tempfile.TemporaryDirectory() as folder:
        costs = measure(tools, gpu, build_code(tools, gpu, build, Path(folder), "-fsycl-embed-ir"))
        ir = build_ir(tools, gpu, build, Path(folder))
        # On AMD Intel's barrier has no fence after it, so the check finds races.
        counts = json.loads(run(tools.program("application-counts"), gpu, ir, *["--check"] * (build != "intel")))
    figures = {}
    for count in counts:
        name = re.sub(r"^_ZTS\d+", "", count["kernel"])
        sums = [count["instructions"] + count["idle"], count["barriers"], count["shuffles"], count["atomics"]]
        waves = resident_waves(gpu, costs[name].registers)
        figures[name] = Figures(costs[name], waves, *(total / count["items"] for total in sums))
    return figures


def ratios(table: Table, build: str, base: str, figure: Callable[[Figures], float]) -> dict[str, float]:
    return {name: figure(figures) / figure(table[base][name]) for name, figures in table[build].items()}


COLUMNS: dict[str, Callable[[Figures], float]] = {
    "machine instructions": lambda figures: figures.code.instructions,
    "registers": lambda figures: figures.code.registers,
    "executed instructions": lambda figures: figures.instructions,
    "barriers": lambda figures: figures.barriers,
    "shuffles": lambda figures: figures.shuffles,
    "atomics": lambda figures: figures.atomics,
}


def print_table(gpu: str, table: Table) -> None:
    print(f"Applications on {gpu}. Each cell is ours/Intel's/baseline's, and then tuned: ours/baseline's.")
    print("What is executed is for each work-item, and its instructions are LLVM's.\n")
    lines = [["", *COLUMNS]]
    for name in sorted(table["ours"]):
        cells = [[f"{round(figure(table[build][name]), 2):.4g}" for build in BUILDS] for figure in COLUMNS.values()]
        lines.append([name, *(f"{'/'.join(cell[:3])} {'/'.join(cell[3:])}" for cell in cells)])
    widths = [max(map(len, column)) + 2 for column in zip(*lines, strict=True)]
    print("\n".join("".join(map(str.ljust, line, widths)).rstrip() for line in lines), end="\n\n")

    for build, base in [
        ("ours", "intel"),
        ("ours", "baseline"),
        ("intel", "baseline"),
        ("ours-tuned", "baseline-tuned"),
    ]:
        executed = ratios(table, build, base, COLUMNS["executed instructions"])
        waves = ratios(table, build, base, lambda figures: figures.waves)
        print(
            f"{build} over {base}: executed instructions {statistics.geometric_mean(executed.values()):.2f} as a"
            f" geometric mean, and at most {max(executed.values()):.2f}; fewer resident waves:",
            ", ".join(name for name, ratio in waves.items() if ratio < 1) or "none",
        )
    print(flush=True)
