"""Builds one area's kernels for gpu-timings, as FOLDER/AREA.{ours,intel,native}.cubin, and lists them in AREA.txt."""

import re
import shutil
import sys
import tempfile
from pathlib import Path

from count import KERNELS, build_native, build_sycl
from toolchain import Toolchain

if __name__ == "__main__":
    build, gpu, area, folder = sys.argv[1:]
    tools = Toolchain(Path(build))
    stem = Path(folder, area)
    stem.parent.mkdir(parents=True, exist_ok=True)

    libraries = {"ours": tools.our_library("nvidia"), "intel": tools.intel_library("nvidia")}
    for name, library in libraries.items():
        with tempfile.TemporaryDirectory() as scratch:
            (cubin,) = build_sycl(tools, gpu, area, library, Path(scratch), "-DTIMED", "-fsycl-device-code-split=off")
            shutil.copy(cubin, f"{stem}.{name}.cubin")
    build_native(tools, gpu, area, Path(f"{stem}.native.cubin"), "-DTIMED")
    names = re.findall(r"^KERNEL\((\w+)", (KERNELS / f"{area}.cpp").read_text(), re.M)
    Path(f"{stem}.txt").write_text("\n".join(names) + "\n")
