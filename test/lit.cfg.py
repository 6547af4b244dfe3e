import os
import shlex
import subprocess
import sys
from pathlib import Path

import lit.formats

source_root = Path(__file__).parent.parent
sys.path[:0] = [str(source_root / "benchmarks"), str(source_root / "test")]
from toolchain import TRIPLES, Toolchain  # noqa: E402

build_root = Path(config.build_root)
tools = Toolchain(build_root)

config.name = "libspirv"
config.test_format = lit.formats.ShTest()
config.suffixes = [".test", ".cl", ".cpp"]
config.excludes = ["Inputs"]
config.test_source_root = str(source_root / "test")
config.test_exec_root = str(build_root / "test")
config.available_features.update(tools.words("features"))

search_path = [build_root / "bin", tools.path("llvm"), tools.path("filecheck").parent, tools.path("cuda") / "bin"]
config.environment["PATH"] = os.pathsep.join([*map(str, search_path), os.environ["PATH"]])
config.environment["PYTHONPATH"] = str(source_root / "benchmarks")
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"


def substitute(name, *words):
    config.substitutions.append((f"%{{{name}}}", shlex.join(map(str, words))))


substitute("source", source_root)
substitute("build", build_root)
substitute("python", sys.executable)
substitute("device-code", sys.executable, source_root / "benchmarks/device_code.py")
substitute("clang", tools.path("clang"))
substitute("nvcc", *tools.words("nvcc"))
substitute("dpcpp-clang", tools.path("dpcpp") / "bin/compiler/clang")
substitute("libdevice", tools.path("libdevice"))
substitute("rocm-bitcode", tools.path("rocm_bitcode"))
substitute("cuda-include", tools.path("cuda_include"))
substitute("cmake", tools.path("cmake"))
substitute("cxx", tools.path("cxx"))
substitute("llvm-root", tools.path("llvm").parent)
for vendor in TRIPLES:
    library = tools.our_library(vendor)
    substitute(f"library-{vendor}", library)
    substitute(f"intel-library-{vendor}", tools.intel_library(vendor))
    substitute(f"icpx-{vendor}", *tools.words(f"icpx_{vendor}"), f"-fsycl-libspirv-path={library}")
    # Device code alone, with the builtins left undefined.
    substitute(f"probe-{vendor}", *tools.words(f"icpx_{vendor}"), "-fsycl-device-only", "-fno-sycl-libspirv", "-w")

# The DPC++ that ./dev installs has no adapter for either vendor, but another may.
if "dpcpp" in config.available_features:
    devices = subprocess.run([tools.path("dpcpp") / "bin/sycl-ls"], capture_output=True, text=True).stdout
    config.available_features.update(f"sycl-{name}-device" for name in ("cuda", "hip") if f"[{name}:gpu]" in devices)
    config.environment["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH", "")
    substitute("sycl-runtime", f"-Wl,-rpath,{tools.path('dpcpp')}/lib")
    substitute("example-amd-gpu", *tools.words("example_amd_gpu"))
