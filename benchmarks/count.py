"""Prints machine instructions and registers per kernel: with our library, with Intel's, and as vendor-native code."""

import argparse
import re
import statistics
import tempfile
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from device_code import Cost, extract, measure
from toolchain import Toolchain, run, vendor_of

KERNELS = Path(__file__).parent / "kernels"
NATIVE_SUFFIX = {"nvidia": ".cu", "amd": ".cl"}

Costs = dict[str, Cost]


def build_sycl(tools: Toolchain, gpu: str, area: str, library: Path, folder: Path, *flags: str) -> list[Path]:
    """The code objects that come out of the whole icpx pipeline, with its default optimisation flags."""
    program = folder / "kernels.so"
    run(*tools.icpx(gpu, library), *flags, "-shared", "-fPIC", KERNELS / f"{area}.cpp", "-o", program)
    return extract(program, folder)


def build_native(tools: Toolchain, gpu: str, area: str, file: Path, *flags: str) -> None:
    if vendor_of(gpu) == "nvidia":
        run(*tools.words("nvcc"), f"-arch={gpu}", "-cubin", *flags, KERNELS / f"{area}.cu", "-o", file)
        return
    target = ["--target=amdgcn-amd-amdhsa", f"-mcpu={gpu}", f"--rocm-device-lib-path={tools.path('rocm_bitcode')}"]
    language = ["-cl-std=CL2.0", "-cl-uniform-work-group-size", "-O3"]
    run(tools.path("clang"), *target, *language, *flags, KERNELS / f"{area}.cl", "-o", file)


def sycl_costs(tools: Toolchain, gpu: str, area: str, library: Path) -> Costs:
    """A file for each kernel takes much longer, and is needed only to tell whose the callees are."""
    for split in ("off", "per_kernel"):
        with tempfile.TemporaryDirectory() as folder:
            files = build_sycl(tools, gpu, area, library, Path(folder), f"-fsycl-device-code-split={split}")
            costs = {name: cost for file in files for name, cost in measure(tools, gpu, file).items()}
        if not any(cost.calls for cost in costs.values()):
            break
    return costs


def native_costs(tools: Toolchain, gpu: str, area: str) -> Costs:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "kernels.o")
        build_native(tools, gpu, area, file)
        return measure(tools, gpu, file)


def compare(tools: Toolchain, gpu: str, area: str) -> dict[str, tuple[Cost, Cost, Cost]]:
    """Ours, Intel's and native, for each kernel in the order of its source."""
    vendor = vendor_of(gpu)
    ours = sycl_costs(tools, gpu, area, tools.our_library(vendor))
    intel = sycl_costs(tools, gpu, area, tools.intel_library(vendor))
    native = native_costs(tools, gpu, area)
    order = re.findall(r"\w+", (KERNELS / f"{area}.cpp").read_text())
    return {name: (ours[name], intel[name], native[name]) for name in sorted(ours, key=order.index)}


def cell(cost: Cost) -> str:
    notes = (", calls" if cost.calls else "") + (f", {cost.stack_bytes} B stack" if cost.stack_bytes else "")
    return f"{cost.instructions} ({cost.registers}){notes}"


def print_table(title: str, rows: dict[str, tuple[Cost, Cost, Cost]]) -> None:
    ratios = [
        statistics.geometric_mean(row[column].instructions / row[2].instructions for row in rows.values())
        for column in range(3)
    ]
    lines = [[title, "ours", "Intel's", "native"]]
    lines += [[name, *map(cell, row)] for name, row in rows.items()]
    lines += [["geometric mean over native", *(f"{ratio:.2f}" for ratio in ratios)]]
    print("\n".join("".join(f"{text:<30}" for text in line).rstrip() for line in lines), end="\n\n", flush=True)


def main() -> None:
    areas = sorted(source.stem for source in KERNELS.glob("*.cpp"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--gpu", nargs="+", default=["sm_90", "gfx90a", "gfx1100"])
    parser.add_argument("--area", nargs="+", default=areas, choices=areas)
    arguments = parser.parse_args()
    tools = Toolchain(arguments.build)

    jobs = [
        (gpu, area)
        for area in arguments.area
        for gpu in arguments.gpu
        if (KERNELS / f"{area}{NATIVE_SUFFIX[vendor_of(gpu)]}").exists()
    ]
    print("Machine instructions (registers)\n")
    with ThreadPoolExecutor(cpu_count()) as pool:
        for (gpu, area), rows in zip(jobs, pool.map(lambda job: compare(tools, *job), jobs), strict=True):
            print_table(f"{area} on {gpu}", rows)


if __name__ == "__main__":
    main()
