"""Usage: accuracy.py BUILD PAGE. Measures the math on the simulator, and rewrites the table that ends PAGE."""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from toolchain import run

SAMPLES = 100_000
GPUS = ("sm_90", "gfx1100")
HEADER = "| function | bound | NVIDIA | AMD |\n| --- | --- | --- | --- |\n"

# For each function and each size of type: its bound, whether that is our own, the worst error, and that when biased.
Errors = dict[str, dict[int, tuple[float, bool, float, float]]]


def measure(build: Path, gpu: str) -> Errors:
    errors: Errors = {}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "errors")
        program = build / "bin/device-tests"
        names = [line.split()[0] for line in run(program, "--list", "math").splitlines() if line.endswith(f" {gpu}")]
        run(program, f"--simulate={gpu}", f"--samples={SAMPLES}", f"--errors={file}", *names)
        for name, bits, bound, is_ours, worst, biased in map(str.split, file.read_text().splitlines()):
            errors.setdefault(name, {})[int(bits)] = float(bound), is_ours == "1", float(worst), float(biased)
    return errors


def cell(by_size: dict[int, tuple[float, bool, float, float]]) -> str:
    def figure(worst: float, biased: float) -> str:
        return f"{worst:.2f}" + (f" ({biased:.2f})" if biased > worst + 0.005 else "")

    return " / ".join(figure(*by_size[bits][2:]) if bits in by_size else "-" for bits in (16, 32, 64))


def main() -> None:
    build, page = map(Path, sys.argv[1:])
    with ThreadPoolExecutor() as pool:
        nvidia, amd = pool.map(lambda gpu: measure(build, gpu), GPUS)
    rows, exact = [], []
    for name, by_size in nvidia.items():
        if not any(bound for bound, *_ in by_size.values()):
            exact.append(f"`{name}`")
            continue
        bounds = " / ".join(f"{by_size[bits][0]:g}" if bits in by_size else "-" for bits in (16, 32, 64))
        mark = " \\*" if any(is_ours for _, is_ours, *_ in by_size.values()) else ""
        rows.append(f"| `{name}` | {bounds}{mark} | {cell(by_size)} | {cell(amd.get(name, {}))} |\n")
    rows.append(f"| {', '.join(exact)} | 0 | correctly rounded | correctly rounded |\n")
    page.write_text(page.read_text().partition(HEADER)[0] + HEADER + "".join(rows))


if __name__ == "__main__":
    main()
