"""Builds benchmark kernels: SYCL through the whole icpx pipeline, and the baselines with the vendor's compiler."""

from pathlib import Path

from toolchain import Toolchain, run, vendor_of

NATIVE_SUFFIX = {"nvidia": ".cu", "amd": ".cl"}
HEADERS = Path(__file__).parent.parent / "libspirv/include/libspirv"
WHOLE_SUB_GROUPS = ["-include", str(HEADERS / "whole_sub_groups.h")]
FAST_MATH = ["-ffast-math", "-include", str(HEADERS / "floating_point_model.h")]


def build_sycl(tools: Toolchain, gpu: str, source: Path, library: Path, program: Path, *flags: str) -> Path:
    """A host file with one code object, at icpx's default optimisation. Nothing needs the host's part of the source."""
    macros = [f"-DFOR_{name.upper()}" for name in (gpu, vendor_of(gpu))]
    macros += ["-DINTELS"] if library == tools.intel_library(vendor_of(gpu)) else []
    # -fsycl-link leaves that part out, but crashes if IR is embedded. Then it is at least not optimised.
    output = ["-shared", "-fPIC", "-Xarch_host", "-O0"] if "-fsycl-embed-ir" in flags else ["-fsycl-link"]
    run(*tools.icpx(gpu, library), *macros, "-fsycl-device-code-split=off", *output, *flags, source, "-o", program)
    return program


def build_native(tools: Toolchain, gpu: str, namesake: Path, file: Path, *flags: str) -> Path:
    """`namesake` is the SYCL source."""
    source = namesake.with_suffix(NATIVE_SUFFIX[vendor_of(gpu)])
    if vendor_of(gpu) == "nvidia":
        run(*tools.words("nvcc"), f"-arch={gpu}", "-cubin", *flags, source, "-o", file)
    else:
        target = ["--target=amdgcn-amd-amdhsa", f"-mcpu={gpu}", f"--rocm-device-lib-path={tools.path('rocm_bitcode')}"]
        language = ["-cl-std=CL2.0", "-cl-uniform-work-group-size", "-O3"]
        run(tools.path("clang"), *target, *language, *flags, source, "-o", file)
    return file
