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
parser.add_argument("--each-over-native", type=float, default=math.inf)
parser.add_argument("--mean-over-native", type=float, default=math.inf)
parser.add_argument("--each-at-most", type=int, default=math.inf)
parser.add_argument("--only", default="", help="a regular expression for the kernels that count")
arguments = parser.parse_args()

tools, gpu, area = Toolchain(arguments.build), arguments.gpu, arguments.area
ours = count.sycl_costs(tools, gpu, area, tools.our_library(vendor_of(gpu)))
ours = {name: cost for name, cost in ours.items() if re.search(arguments.only, name)}
assert ours
for name, cost in ours.items():
    assert not cost.calls and not cost.stack_bytes and 0 < cost.instructions <= arguments.each_at_most, (name, cost)

if min(arguments.each_over_native, arguments.mean_over_native) < math.inf:
    native = count.native_costs(tools, gpu, area)
    for name, cost in ours.items():
        assert cost.instructions <= native[name].instructions * arguments.each_over_native, (name, cost, native[name])
    assert count.mean_ratio(ours, native) <= arguments.mean_over_native
