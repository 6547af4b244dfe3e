"""Holds the benchmark's instruction counts, which are the same on every run, to the documented limits."""

import argparse
import math
import statistics
from pathlib import Path

import count
from toolchain import Toolchain, vendor_of

parser = argparse.ArgumentParser()
parser.add_argument("build", type=Path)
parser.add_argument("gpu")
parser.add_argument("area")
parser.add_argument("--each-over-native", type=float, default=math.inf)
parser.add_argument("--mean-over-native", type=float, default=math.inf)
arguments = parser.parse_args()

tools, gpu, area = Toolchain(arguments.build), arguments.gpu, arguments.area
native = count.native_costs(tools, gpu, area)
ours = count.sycl_costs(tools, gpu, area, tools.our_library(vendor_of(gpu)))
assert ours.keys() == native.keys()
for name, cost in ours.items():
    assert not cost.calls and not cost.stack_bytes, (name, cost)
    assert 0 < cost.instructions <= native[name].instructions * arguments.each_over_native, (name, cost, native[name])
mean = statistics.geometric_mean(cost.instructions / native[name].instructions for name, cost in ours.items())
assert mean <= arguments.mean_over_native, mean
