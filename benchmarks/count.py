"""Prints machine instructions and registers per kernel: with our library, with Intel's, and as vendor-native code."""

import argparse
import statistics
import tempfile
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from chart import write_chart
from device_code import Cost, extract, measure
from toolchain import Toolchain, run, vendor_of

KERNELS = Path(__file__).parent / "kernels"
NATIVE_SUFFIX = {"nvidia": ".cu", "amd": ".cl"}

Costs = dict[str, Cost]
Columns = dict[str, Costs]


def build_sycl(tools: Toolchain, gpu: str, area: str, library: Path, folder: Path, *flags: str) -> list[Path]:
    """The code objects that come out of the whole icpx pipeline, with its default optimisation flags."""
    program = folder / "kernels.so"
    macros = [f"-DFOR_{name.upper()}" for name in (gpu, vendor_of(gpu))]
    macros += ["-DINTELS"] if library == tools.intel_library(vendor_of(gpu)) else []
    run(*tools.icpx(gpu, library), *macros, *flags, "-shared", "-fPIC", KERNELS / f"{area}.cpp", "-o", program)
    return extract(program, folder)


def build_native(tools: Toolchain, gpu: str, area: str, file: Path, *flags: str) -> None:
    if vendor_of(gpu) == "nvidia":
        run(*tools.words("nvcc"), f"-arch={gpu}", "-cubin", *flags, KERNELS / f"{area}.cu", "-o", file)
        return
    target = ["--target=amdgcn-amd-amdhsa", f"-mcpu={gpu}", f"--rocm-device-lib-path={tools.path('rocm_bitcode')}"]
    language = ["-cl-std=CL2.0", "-cl-uniform-work-group-size", "-O3"]
    run(tools.path("clang"), *target, *language, *flags, KERNELS / f"{area}.cl", "-o", file)


def sycl_costs(tools: Toolchain, gpu: str, area: str, library: Path) -> Costs:
    with tempfile.TemporaryDirectory() as folder:
        files = build_sycl(tools, gpu, area, library, Path(folder), "-fsycl-device-code-split=off")
        return {name: cost for file in files for name, cost in measure(tools, gpu, file).items()}


def native_costs(tools: Toolchain, gpu: str, area: str) -> Costs:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "kernels.o")
        build_native(tools, gpu, area, file)
        return measure(tools, gpu, file)


def compare(tools: Toolchain, gpu: str, area: str) -> Columns:
    vendor = vendor_of(gpu)
    columns = {"ours": sycl_costs(tools, gpu, area, tools.our_library(vendor))}
    columns["Intel's"] = sycl_costs(tools, gpu, area, tools.intel_library(vendor))
    if (KERNELS / f"{area}{NATIVE_SUFFIX[vendor]}").exists():
        columns["native"] = native_costs(tools, gpu, area)
    return columns


def cell(cost: Cost | None) -> str:
    if cost is None:
        return "-"
    notes = (", calls" if cost.calls else "") + (f", {cost.stack_bytes} B stack" if cost.stack_bytes else "")
    return f"{cost.instructions} ({cost.registers}){notes}"


def mean_ratio(costs: Costs, base: Costs) -> float:
    return statistics.geometric_mean(costs[name].instructions / base[name].instructions for name in costs.keys() & base)


def print_table(title: str, columns: Columns) -> None:
    base = list(columns)[-1]
    lines = [[title, *columns]]
    lines += [[name, *(cell(costs.get(name)) for costs in columns.values())] for name in sorted(columns["ours"])]
    lines += [
        [
            f"geometric mean over {base}",
            *(f"{mean_ratio(costs, columns[base]):.2f}" if costs else "-" for costs in columns.values()),
        ]
    ]
    print("\n".join("".join(f"{text:<30}" for text in line).rstrip() for line in lines), end="\n\n", flush=True)


def main() -> None:
    areas = sorted(source.stem for source in KERNELS.glob("*.cpp"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--gpu", nargs="+", default=["sm_90", "gfx90a", "gfx1100"])
    parser.add_argument("--area", nargs="+", default=areas, choices=areas)
    parser.add_argument("--chart", type=Path, help="also draw the geometric means in this SVG file")
    arguments = parser.parse_args()
    tools = Toolchain(arguments.build)

    jobs = [(gpu, area) for area in arguments.area for gpu in arguments.gpu]
    print("Machine instructions (registers)\n")
    means = {}
    with ThreadPoolExecutor(cpu_count()) as pool:
        for (gpu, area), columns in zip(jobs, pool.map(lambda job: compare(tools, *job), jobs), strict=True):
            print_table(f"{area} on {gpu}", columns)
            if "native" in columns and columns["Intel's"]:
                means[f"{area} on {gpu}"] = {
                    name: mean_ratio(costs, columns["native"]) for name, costs in columns.items()
                }
    if arguments.chart:
        write_chart(means, arguments.chart)


if __name__ == "__main__":
    main()
