"""The tools that CMake found, as it wrote them to tools.json."""

import json
import subprocess
import sys
from pathlib import Path

TRIPLES = {"nvidia": "nvptx64-nvidia-cuda", "amd": "amdgcn-amd-amdhsa"}


def vendor_of(gpu: str) -> str:
    return "nvidia" if gpu.startswith("sm_") else "spirv" if gpu.startswith("spirv") else "amd"


def run(*command: str | Path) -> str:
    """The command's output. If it fails, so does this program, with the command's own message."""
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        sys.exit(f"{' '.join(map(str, command))}\n{result.stdout}{result.stderr}error: {Path(command[0]).name} failed")
    return result.stdout


class Toolchain:
    def __init__(self, build: Path, libraries: Path | None = None) -> None:
        """`libraries` is a lib/clc to take in place of the build folder's."""
        self._build, self._libraries = build, libraries
        file = build / "tools.json"
        if not file.exists():
            sys.exit(f"error: {build} is not a build folder with tests enabled: it has no tools.json")
        self._entries: dict[str, str] = json.loads(file.read_text())

    def path(self, name: str) -> Path:
        return Path(self._entries[name])

    def words(self, name: str) -> list[str]:
        return [word for word in self._entries[name].split(";") if word]

    def program(self, name: str) -> Path:
        return self._build / "bin" / name

    def llvm(self, tool: str) -> Path:
        return self.path("llvm") / tool

    def cuda(self, tool: str) -> Path:
        return self.path("cuda") / "bin" / tool

    def our_library(self, vendor: str) -> Path:
        built = self.path(f"library_{vendor}")
        return (self._libraries or built.parent) / built.name

    def intel_library(self, vendor: str) -> Path:
        return self.path("dpcpp") / "lib/clc" / f"remangled-l64-signed_char.libspirv-{TRIPLES[vendor]}.bc"

    def icpx(self, gpu: str, library: Path) -> list[str]:
        vendor = vendor_of(gpu)
        return [*self.words(f"icpx_{vendor}"), f"-fsycl-targets={vendor}_gpu_{gpu}", f"-fsycl-libspirv-path={library}"]
