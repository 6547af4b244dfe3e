"""Builds and tests the library with each Clang, then prints which library each consumer can build a kernel with."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from toolchain import TRIPLES

SOURCE = Path(__file__).parents[2]
TOOLCHAIN, PRESET = Path(os.environ["LIBSPIRV_TOOLCHAIN"]), sys.argv[1]
PINNED = {"build": "21.1.8", "dpcpp": "2025.3.2"}
CLANGS = ["19.1.7", "21.1.8", "22.1.0"]
# conda-forge has no development files of these, so they cannot build the tools.
CONSUMER_CLANGS = ["23.1.3"]
DPCPPS = ["2025.1.0", "2025.2.0", "2025.3.2"]
GPUS = {"nvidia": "sm_80", "amd": "gfx90a"}


def environment(name, version):
    """The pinned environment, with `version` in place of its own."""
    prefix, spec = TOOLCHAIN / name, SOURCE / "toolchain" / f"{name}.txt"
    if version != PINNED[name]:
        text = spec.read_text().replace(PINNED[name], version)
        if version in CONSUMER_CLANGS:
            text = f"clang={version}\nlld\n"
        prefix, spec = prefix.with_name(f"{name}-{version}"), prefix.with_name(f"{name}-{version}.txt")
        spec.write_text(text)
    subprocess.run([SOURCE / "toolchain/setup.sh", spec, prefix], check=True)
    return prefix


def build_and_test(version):
    """The simulator is built with the same LLVM, since it could not read the bitcode of a later one."""
    tools = environment("build", version)
    build = SOURCE / ("build" if version == PINNED["build"] else f"build-{version}")
    options = [f"-DCMAKE_C_COMPILER={tools}/bin/clang", f"-DCMAKE_CXX_COMPILER={tools}/bin/clang++"]
    options += [f"-DCMAKE_PREFIX_PATH={tools}", "-DLIBSPIRV_TESTS=AUTO", "-DLIBSPIRV_DPCPP_DEVELOPMENT=OFF"]
    subprocess.run(
        ["cmake", f"--preset={PRESET}", "-B", build, *(options if build.name != "build" else [])],
        cwd=SOURCE,
        check=True,
    )
    return build, subprocess.run(["cmake", "--build", build, "--target", "check-simulator"]).returncode == 0


def clang_command(tools, vendor, library):
    def link(*files):
        return [word for file in files for word in ("-Xclang", "-mlink-builtin-bitcode", "-Xclang", file)]

    command = [tools / "bin/clang", "-c", "-O2", "-nogpuinc", "-nogpulib", "--offload-device-only"]
    command += [f"--offload-arch={GPUS[vendor]}", f"-I{SOURCE}/libspirv/include", *link(library)]
    if vendor == "nvidia":
        command += ["-x", "cuda", "--cuda-feature=+ptx80", f"--cuda-path={TOOLCHAIN}/build"]
    else:
        rocm = [
            TOOLCHAIN / f"build/lib/amdgcn/bitcode/oclc_{name}.bc" for name in ("isa_version_90a", "abi_version_500")
        ]
        command += ["-x", "hip", "-mcode-object-version=5", *link(*rocm)]
    return [*command, SOURCE / "examples/consumers/kernel.cu"]


def dpcpp_command(dpcpp, vendor, library):
    tools = TOOLCHAIN / "build"
    host = [
        f"--gcc-toolchain={dpcpp}",
        f"--sysroot={dpcpp}/x86_64-conda-linux-gnu/sysroot",
        "--target=x86_64-conda-linux-gnu",
    ]
    vendor_path = f"--cuda-path={tools}" if vendor == "nvidia" else f"--rocm-device-lib-path={tools}/lib/amdgcn/bitcode"
    sycl = ["-fsycl", f"-fsycl-targets={vendor}_gpu_{GPUS[vendor]}", f"-fsycl-libspirv-path={library}"]
    return [dpcpp / "bin/icpx", *host, *sycl, vendor_path, SOURCE / "examples/prefix_sums.cpp"]


def library_in(build, triple, is_earlier=False):
    return build / f"lib/clc/{'dpcpp-2025.2' if is_earlier else 'remangled-l64-signed_char'}.libspirv-{triple}.bc"


def exports(build):
    command = [TOOLCHAIN / f"build-{CLANGS[-1]}/bin/llvm-nm", "--extern-only", "-jU"]
    return [subprocess.check_output([*command, library_in(build, triple)]) for triple in TRIPLES.values()]


def verdict(command, tools, build):
    works = []
    for vendor, triple in TRIPLES.items():
        library = library_in(build, triple, is_earlier=tools.name.startswith("dpcpp-"))
        with tempfile.TemporaryDirectory() as folder:
            result = subprocess.run(command(tools, vendor, library), cwd=folder, capture_output=True, text=True)
        works += [] if result.returncode else [vendor]
        for line in [line for line in result.stderr.splitlines() if "error" in line.lower()][:1]:
            print(f"{tools.name}, {build.name}, {vendor}: {line[:250]}", file=sys.stderr)
    return "both" if len(works) == 2 else works[0] if works else "neither"


results = [build_and_test(version) for version in CLANGS]
if any(exports(build) != exports(SOURCE / "build") for build, passed in results if passed):
    sys.exit("error: the libraries do not have the same exports with every Clang")
clangs = CLANGS + CONSUMER_CLANGS
consumers = [(f"Clang {version} CUDA, HIP", clang_command, environment("build", version)) for version in clangs]
consumers += [(f"DPC++ {version}", dpcpp_command, environment("dpcpp", version)) for version in DPCPPS]
rows = [["built with", *(f"Clang {version}" for version in CLANGS)], ["---"] * (len(CLANGS) + 1)]
rows += [["simulator tests", *("pass" if passed else "FAIL" for _, passed in results)]]
rows += [[name, *(verdict(command, tools, build) for build, _ in results)] for name, command, tools in consumers]
print("\n".join(f"| {' | '.join(row)} |" for row in rows))
sys.exit(not all(passed for _, passed in results))
