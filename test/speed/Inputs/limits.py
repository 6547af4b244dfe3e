"""Holds the benchmark's instruction counts, which are the same on every run, to the documented limits."""

import argparse
import math
import re
from pathlib import Path

import count
from toolchain import Toolchain, vendor_of

parser = argparse.ArgumentParser()
parser.add_argument("build", type=Path)
parser.add_argument("gpu")
parser.add_argument("area")
parser.add_argument("--over-native", nargs=2, action="append", default=[], metavar=("KERNELS", "RATIO"))
parser.add_argument("--mean-over-native", type=float)
parser.add_argument("--at-most", type=int, default=math.inf)
arguments = parser.parse_args()

tools, gpu, area = Toolchain(arguments.build), arguments.gpu, arguments.area
ours = count.sycl_costs(tools, gpu, area, tools.our_library(vendor_of(gpu)))
assert ours
for name, cost in ours.items():
    assert not cost.calls and not cost.stack_bytes and 0 < cost.instructions <= arguments.at_most, (name, cost)

if arguments.over_native or arguments.mean_over_native:
    native = count.native_costs(tools, gpu, area)
    assert ours.keys() == native.keys()
    assert count.mean_ratio(ours, native) <= (arguments.mean_over_native or math.inf)
    for pattern, ratio in arguments.over_native:
        ratios = {
            name: ours[name].instructions / native[name].instructions for name in ours if re.search(pattern, name)
        }
        assert max(ratios.values()) <= float(ratio), ratios
