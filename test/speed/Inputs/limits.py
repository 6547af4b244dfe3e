"""Holds the benchmark's instruction counts, which are the same on every run, to the documented limits."""

import argparse
import math
import statistics
from pathlib import Path

import count
from toolchain import Toolchain

parser = argparse.ArgumentParser()
parser.add_argument("build", type=Path)
parser.add_argument("gpu")
parser.add_argument("area")
parser.add_argument("--each-over-native", type=float, default=math.inf)
parser.add_argument("--mean-over-native", type=float, default=math.inf)
arguments = parser.parse_args()

rows = count.compare(Toolchain(arguments.build), arguments.gpu, arguments.area)
count.print_table(arguments.gpu, rows)
for name, (ours, intel, native) in rows.items():
    assert not ours.calls and not ours.stack_bytes, name
    assert 0 < ours.instructions <= intel.instructions, name
    assert ours.instructions <= native.instructions * arguments.each_over_native, name
mean = statistics.geometric_mean(ours.instructions / native.instructions for ours, _, native in rows.values())
assert mean <= arguments.mean_over_native, mean
