"""Finds the GPU code in a program that icpx linked, and measures its kernels.

As a program: device_code.py PROGRAM FOLDER writes each code object to FOLDER as N.o.
"""

import math
import re
import struct
import sys
from dataclasses import dataclass
from pathlib import Path

from toolchain import Toolchain, run, vendor_of

GPU_ELF_MACHINES = (190, 224)  # EM_CUDA, EM_AMDGPU


@dataclass(frozen=True)
class Cost:
    instructions: int
    registers: int
    stack_bytes: int
    calls: int


def extract(program: Path, folder: Path) -> list[Path]:
    """The linked program is the only place to get these: -save-temps changes what icpx generates for AMD."""
    folder.mkdir(parents=True, exist_ok=True)
    data = program.read_bytes()
    files: list[Path] = []
    for match in re.finditer(rb"\x7fELF\x02", data):
        start = match.start()
        machine, segments_at, sections_at, *counts = struct.unpack_from("<18xH12xQQ6x4H", data, start)
        if machine in GPU_ELF_MACHINES:
            size = max(segments_at + counts[0] * counts[1], sections_at + counts[2] * counts[3])
            files.append(folder / f"{len(files)}.o")
            files[-1].write_bytes(data[start : start + size])
    return files


def _nvidia_functions(tools: Toolchain, file: Path) -> dict[str, list[str]]:
    functions = {}
    for listing in run(tools.cuda("cuobjdump"), "-sass", file).split("Function : ")[1:]:
        code = re.findall(r"/\*[0-9a-f]{4,}\*/\s+(.*?)\s*;", listing)
        # A function ends in a branch to itself and padding, which never run.
        while code[-1].startswith("NOP"):
            code.pop()
        functions[listing.split()[0]] = code[:-1]
    return functions


def _nvidia_resources(tools: Toolchain, file: Path) -> dict[str, tuple[int, int]]:
    usage = run(tools.cuda("cuobjdump"), "-res-usage", file)
    rows = re.findall(r"Function (\S+):\s+REG:(\d+) STACK:(\d+)", usage)
    return {name: (int(registers), int(stack)) for name, registers, stack in rows}


def _amd_functions(tools: Toolchain, file: Path) -> dict[str, list[str]]:
    functions = {}
    for listing in re.split(r"\n[0-9a-f]+ <", run(tools.llvm("llvm-objdump"), "-d", file))[1:]:
        code = re.findall(r"\n\t(\w.*?)\s*//", listing)
        while code and code[-1].startswith(("s_nop", "s_code_end")):
            code.pop()
        functions[listing.split(">")[0]] = code
    return functions


def _amd_resources(tools: Toolchain, file: Path) -> dict[str, tuple[int, int]]:
    notes = run(tools.llvm("llvm-readelf"), "--notes", file)
    rows = re.findall(
        r"\.private_segment_fixed_size: +(\d+).*?\.symbol: +(\S+)\.kd.*?\.vgpr_count: +(\d+)", notes, re.S
    )
    return {name: (int(registers), int(stack)) for stack, name, registers in rows}


def _amd_callees(tools: Toolchain, file: Path) -> dict[str, set[str]]:
    """A call takes its target from the program counter: s_getpc_b64, then s_add_u32 of the distance."""
    listing = run(tools.llvm("llvm-objdump"), "-d", file)
    parts = re.split(r"\n([0-9a-f]+) <(.*)>:", listing)[1:]
    names = {int(address, 16): name for address, name in zip(parts[::3], parts[1::3], strict=True)}
    step = r"s_add(?:_co)?_u32 (s\d+), \1, (0x[0-9a-f]+) +// ([0-9A-F]+):"
    callees = {}
    for name, code in zip(parts[1::3], parts[2::3], strict=True):
        targets = {(int(distance, 16) + int(at, 16)) % 2**32 for _, distance, at in re.findall(step, code)}
        callees[name] = {names[target] for target in targets & names.keys()}
    return callees


def measure(tools: Toolchain, gpu: str, file: Path) -> dict[str, Cost]:
    """A kernel is charged with each function that it can reach. ptxas puts those in the kernel's own listing."""
    callees: dict[str, set[str]] = {}
    if vendor_of(gpu) == "nvidia":
        functions, kernels = _nvidia_functions(tools, file), _nvidia_resources(tools, file)
    else:
        functions, kernels = _amd_functions(tools, file), _amd_resources(tools, file)
        callees = _amd_callees(tools, file)

    def reached(name: str) -> set[str]:
        return {name}.union(*map(reached, callees.get(name, set()) - {name}))

    costs = {}
    for name in kernels.keys() & functions.keys():
        # DPC++ clones what reads the global offset, for the rare launch that has one.
        if not name.endswith("_with_offset"):
            calls = sum(bool(re.search(r"\bCALL\b|s_swappc", line)) for line in functions[name])
            instructions = sum(len(functions[function]) for function in reached(name))
            costs[re.sub(r"^_ZTS\d+", "", name)] = Cost(instructions, *kernels[name], calls)
    return costs


def resident_waves(gpu: str, registers: int) -> int:
    """How many waves one scheduler holds, as far as their vector registers decide that."""
    is_rdna = re.match(r"gfx1\d{3}", gpu)
    file, granule, most = (512, 8, 16) if vendor_of(gpu) == "nvidia" else (1536, 24, 16) if is_rdna else (512, 8, 8)
    return min(file // (math.ceil(registers / granule) * granule), most)


if __name__ == "__main__":
    if not extract(Path(sys.argv[1]), Path(sys.argv[2])):
        sys.exit(f"error: {sys.argv[1]} holds no GPU code")
