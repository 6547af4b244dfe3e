"""Usage: runtime.py BUILD. Runs programs.cpp on the simulator and on DPC++'s OpenCL CPU device, one after the other."""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from toolchain import Toolchain, run, vendor_of

OPENCL = "OpenCL CPU"
DEVICES = ["sm_90", "gfx90a", "gfx1100", OPENCL]


def build_program(tools: Toolchain, source: str, device: str, folder: Path) -> Path:
    if device == OPENCL:
        icpx = [str(tools.path("dpcpp") / "bin/icpx"), "-fsycl", *tools.words("icpx_flags")]
    else:
        icpx = [*tools.icpx(device, tools.our_library(vendor_of(device))), "-fsycl-embed-ir"]
    flags = ["-std=c++20", "-fsycl-device-code-split=off", f"-Wl,-rpath,{tools.path('dpcpp')}/lib"]
    run(*icpx, *flags, Path(__file__).with_name(source), "-o", folder / device)
    return folder / device


def main() -> None:
    build = Path(sys.argv[1])
    tools = Toolchain(build)
    os.environ["OCL_ICD_VENDORS"] = str(tools.path("dpcpp") / "etc/OpenCL/vendors")
    os.environ["ONEAPI_DEVICE_SELECTOR"] = "opencl:cpu"
    figures: dict[str, list[str]] = {}
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        programs = list(pool.map(lambda device: build_program(tools, "programs.cpp", device, Path(folder)), DEVICES))
        for device, program in zip(DEVICES, programs, strict=True):
            output = run(program) if device == OPENCL else run(build / "bin/libspirv-run", program)
            for name, value in (line.split("\t") for line in output.splitlines()):
                figures.setdefault(name, []).append(value)
    for name, values in {"whole programs": DEVICES, **figures}.items():
        print(f"{name:48}" + "".join(f"{value:>12}" for value in values))


if __name__ == "__main__":
    main()
