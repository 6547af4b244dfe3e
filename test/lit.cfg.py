import os
import shlex
import subprocess
import sys
from pathlib import Path

import lit.formats
from lit.TestingConfig import SubstituteCaptures

source_root = Path(__file__).parent.parent
python_path = [str(source_root / "harness/python"), str(source_root / "test/support")]
sys.path[:0] = python_path
from toolchain import TRIPLES, Toolchain  # noqa: E402

build_root = Path(config.build_root)
# A mutant's tests run beside others', and keep their files with its libraries.
libraries = Path(lit_config.params["libraries"]) if "libraries" in lit_config.params else None
tools = Toolchain(build_root, libraries)

config.name = "libspirv"
config.test_format = lit.formats.ShTest()
config.suffixes = [".test", ".c", ".cl", ".cpp", ".cu"]
config.excludes = ["Inputs"]
config.test_source_root = str(source_root / "test")
config.test_exec_root = str((libraries or build_root) / "test")
config.available_features.update(tools.words("features"))
if "exhaustive" in lit_config.params:
    config.available_features.add("exhaustive")

search_path = [build_root / "bin", tools.path("llvm"), tools.path("filecheck").parent, tools.path("cuda") / "bin"]
config.environment["PATH"] = os.pathsep.join([*map(str, search_path), os.environ["PATH"]])
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["GLIBC_TUNABLES"] = os.environ.get("GLIBC_TUNABLES", "")
if "dpcpp" in config.available_features:
    config.environment["OCL_ICD_VENDORS"] = str(tools.path("dpcpp") / "etc/OpenCL/vendors")
    config.environment["LIBSPIRV_ICPX"] = str(tools.path("dpcpp") / "bin/icpx")


def substitute(name, *words):
    config.substitutions.append((f"%{{{name}}}", shlex.join(map(str, words))))


# Not in config.environment, where lit's own `cat` and `diff` would overwrite it for the rest of a test.
python = ["env", f"PYTHONPATH={os.pathsep.join(python_path)}", sys.executable]

substitute("source", source_root)
substitute("build", build_root)
substitute("python", *python)
substitute("device-code", *python, source_root / "harness/python/device_code.py")
substitute("amd-listing", *python, source_root / "test/support/amd_listing.py")
substitute("machine-code", *python, source_root / "test/support/machine_code.py", build_root)
of_mutant = [f"--libraries={libraries}"] if libraries else []
substitute("operands", *python, source_root / "test/generated/operands.py", build_root, *of_mutant)
substitute("limits", *python, source_root / "benchmarks/limits.py", "check", build_root)
substitute("printed", *python, source_root / "test/docs/Inputs/printed.py")
substitute("clang", tools.path("clang"))
substitute("nvcc", *tools.words("nvcc"))
substitute("icpx", tools.path("dpcpp") / "bin/icpx")
substitute("icpx-flags", *tools.words("icpx_flags"))
# LLVM's static libraries name those of their own sysroot.
sysroots = [f"--sysroot={folder}" for folder in tools.path("llvm").parent.glob("*/sysroot")]
substitute("icpx-host-flags", " ".join(tools.words("icpx_flags") + sysroots))
# Without -B, icpx would link with the clang-offload-bundler that conda puts beside ptxas.
paths = f"--cuda-path={tools.path('cuda')} -B{tools.path('dpcpp')}/bin/compiler"
substitute("sycl-flags-nvidia", f"-fsycl -fsycl-targets=nvidia_gpu_sm_90 {paths}")
paths += f" --rocm-device-lib-path={tools.path('rocm_bitcode')}"
substitute("sycl-flags", f"-fsycl -fsycl-targets=nvidia_gpu_sm_90,amd_gpu_gfx90a {paths}")
substitute("dpcpp-root", tools.path("dpcpp"))
substitute("cuda-root", tools.path("cuda"))
substitute("dpcpp-clang", tools.path("dpcpp") / "bin/compiler/clang")
substitute("libdevice", tools.path("libdevice"))
substitute("rocm-bitcode", tools.path("rocm_bitcode"))
substitute("cuda-include", tools.path("cuda_include"))
substitute("hip-include", tools.path("hip_include"))
substitute("ldc", tools.path("ldc"))
substitute("spirv-val", tools.path("spirv_val"))
substitute("intel-libraries", tools.path("dpcpp") / "lib/clc")
substitute("cmake", tools.path("cmake"))
substitute("gdb", tools.path("gdb"))
substitute("clangd", tools.path("clangd"))
substitute("meson", tools.path("meson"))
substitute("ccache", tools.path("ccache"))
substitute("cuda-13", tools.path("cuda_13"))
substitute("cxx", tools.path("cxx"))
substitute("llvm-root", tools.path("llvm").parent)
for vendor in TRIPLES:
    library = tools.our_library(vendor)
    substitute(f"library-{vendor}", library)
    substitute(f"intel-library-{vendor}", tools.intel_library(vendor))
    substitute(f"icpx-{vendor}", *tools.words(f"icpx_{vendor}"), f"-fsycl-libspirv-path={library}")
    # Device code alone, with the builtins left undefined.
    substitute(f"probe-{vendor}", *tools.words(f"icpx_{vendor}"), "-fsycl-device-only", "-fno-sycl-libspirv", "-w")

# Freestanding code to assembly, with our library. %{gfxNNN} names an AMD GPU and links ROCm's for it.
link = ["-Xclang", "-mlink-builtin-bitcode", "-Xclang"]
includes = [f"-I{source_root}", f"-I{source_root}/libspirv/include"]
compile_to_text = [tools.path("clang"), *includes, "-O2", "-S", "-o", "-", "-Wall", "-Werror"]
nvidia = ["--target=nvptx64-nvidia-cuda", "-nogpulib", "--cuda-feature=+ptx80"]
substitute(
    "compile-nvidia", *compile_to_text, *nvidia, *link, tools.our_library("nvidia"), *link, tools.path("libdevice")
)
substitute("compile-amd", *compile_to_text, "--target=amdgcn-amd-amdhsa", *link, tools.our_library("amd"))
for isa in ("900", "90a", "942", "1030", "1100", "1201"):
    wave64 = "on" if isa.startswith("9") else "off"
    controls = [f"isa_version_{isa}", f"wavefrontsize64_{wave64}", "abi_version_600", "correctly_rounded_sqrt_off"]
    controls += ["daz_opt_off", "unsafe_math_off", "finite_only_off"]
    files = [tools.path("rocm_bitcode") / f"{name}.bc" for name in ["ocml", "ockl", *(f"oclc_{c}" for c in controls)]]
    substitute(f"gfx{isa}", f"-mcpu=gfx{isa}", "-nogpulib", *(word for file in files for word in [*link, file]))

# Whole programs for libspirv-run. %{sycl GPU} is libspirv-icpx, %{sycl-plain GPU} is icpx with our library, and
# %{sycl-intel GPU} is icpx with Intel's. One may name a GPU of each vendor, as in %{sycl sm_90 gfx90a}.
runtime_path = f"-Wl,-rpath,{tools.path('dpcpp')}/lib"
substitute("sycl-runtime", runtime_path)
substitute("sycl-ls", tools.path("dpcpp") / "bin/sycl-ls")
ours = {vendor: f"-fsycl-libspirv-path={tools.our_library(vendor)}" for vendor in TRIPLES}
for_both = [*tools.words("icpx_nvidia"), f"--rocm-device-lib-path={tools.path('rocm_bitcode')}"]
for gpus, targets, icpx, with_ours in [
    (r"(sm_\w+)", r"nvidia_gpu_\1", tools.words("icpx_nvidia"), [ours["nvidia"]]),
    (r"(gfx[\w,]+)", r"amd_gpu_\1", tools.words("icpx_amd"), [ours["amd"]]),
    (r"(sm_\w+) (gfx\w+)", r"nvidia_gpu_\1,amd_gpu_\2", for_both, [ours["nvidia"], "-Xarch_amdgcn", ours["amd"]]),
]:
    for name, compiler in {
        "sycl": ["libspirv-icpx", *(with_ours if libraries else [])],
        "sycl-plain": [*icpx, runtime_path, *with_ours],
        "sycl-intel": [*icpx, runtime_path, "-DINTEL_LIBRARY", "-Xarch_host", "-O0"],
    }.items():
        words = [*compiler, "-fsycl", "-fsycl-embed-ir", "-pthread", f"-I{source_root}/test/runtime/Inputs"]
        command = f"{shlex.join(words)} -fsycl-targets={targets}"
        config.substitutions.append((f"%{{{name} {gpus}}}", SubstituteCaptures(command)))

# %{on GPUS} runs a program over the stand-in for the drivers, on a machine with those GPUs: %{on sm_90,sm_90,gfx90a}.
stand_in = shlex.quote(f"LD_LIBRARY_PATH={build_root}/stand-in")
config.substitutions.append((r"%{on ([\w,]*)}", SubstituteCaptures(rf"env {stand_in} STAND_IN_GPUS=\1")))

# lit does not quote its own paths. So a test writes %t/"my file", and never "%t/my file".
config.substitutions.append((r"%[sSt]\b", SubstituteCaptures(r"'\g<0>'")))

RELEASED = "5805f53"
substitute("released", RELEASED)
if subprocess.run(f"git cat-file -e {RELEASED}", shell=True, cwd=source_root, capture_output=True).returncode == 0:
    config.available_features.add("history")

if any(Path(file).exists() for file in ("/dev/nvidiactl", "/dev/kfd")):
    config.available_features.add("real-gpu")

if "dpcpp" in config.available_features:
    with_adapters = {**os.environ, "UR_ADAPTERS_SEARCH_PATH": f"'{build_root}/lib/libspirv'"}
    listing = [tools.path("dpcpp") / "bin/sycl-ls"]
    devices = subprocess.run(listing, capture_output=True, text=True, env=with_adapters).stdout
    config.available_features.update(f"sycl-{name}-device" for name in ("cuda", "hip") if f"[{name}:gpu]" in devices)
    config.environment["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH", "")
    substitute("example-amd-gpu", *tools.words("example_amd_gpu"))
