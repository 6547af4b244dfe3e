"""Usage: observed.py BUILD. What libspirv-run's --check and --stats cost, over a plain run of observed.cpp."""

import sys
import tempfile
from pathlib import Path

from runtime import build_program
from toolchain import Toolchain, run

GPUS = ["sm_90", "gfx1100"]
KERNELS = ["stream", "histogram", "bins", "sums", "tiles", "filter", "chain", "launches"]
SCALES = [1, 10]


def costs(runner: Path, program: Path, kernel: str, scale: int) -> list[float]:
    plain, checked, counted = (
        [float(word) for word in run(runner, *option, program, kernel, str(scale)).split()]
        for option in ([], ["--check"], ["--stats"])
    )
    seconds, touched, peak = plain
    return [checked[0] / seconds, (checked[2] - peak) / touched, counted[0] / seconds]


def main() -> None:
    build = Path(sys.argv[1])
    print("at the usual size, and at ten times it")
    print(f"{'':20}" + "".join(f"{name:>20}" for name in ["--check, time", "--check, memory", "--stats, time"]))
    with tempfile.TemporaryDirectory() as folder:
        for gpu in GPUS:
            program = build_program(Toolchain(build), "observed.cpp", gpu, Path(folder))
            for kernel in KERNELS:
                figures = zip(*(costs(build / "bin/libspirv-run", program, kernel, n) for n in SCALES), strict=True)
                print(f"{gpu:10}{kernel:10}" + "".join(f"{usual:14.1f}{large:6.1f}" for usual, large in figures))


if __name__ == "__main__":
    main()
