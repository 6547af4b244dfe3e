"""Builds one area's kernels for gpu-timings, as FOLDER/AREA.BUILD.cubin, and lists them in AREA.txt."""

import re
import shutil
import sys
import tempfile
from pathlib import Path

from application_costs import BUILDS, build_code
from compiling import build_native, build_sycl
from count import KERNELS
from device_code import extract
from toolchain import Toolchain


def build_one_liners(tools: Toolchain, gpu: str, area: str, stem: Path, scratch: Path) -> None:
    source = KERNELS / f"{area}.cpp"
    for name, library in {"ours": tools.our_library("nvidia"), "intel": tools.intel_library("nvidia")}.items():
        (cubin,) = extract(build_sycl(tools, gpu, source, library, scratch / "kernels.o", "-DTIMED"), scratch)
        shutil.copy(cubin, f"{stem}.{name}.cubin")
    build_native(tools, gpu, source, Path(f"{stem}.baseline.cubin"), "-DTIMED")
    names = re.findall(r"^KERNEL\((\w+)", source.read_text(), re.M)
    Path(f"{stem}.txt").write_text("\n".join(names) + "\n")


if __name__ == "__main__":
    build_folder, gpu, area, folder = sys.argv[1:]
    tools = Toolchain(Path(build_folder))
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        if area == "applications":
            for build in BUILDS:
                shutil.copy(build_code(tools, gpu, build, Path(scratch)), Path(folder, f"{area}.{build}.cubin"))
        else:
            build_one_liners(tools, gpu, area, Path(folder, area), Path(scratch))
