"""Usage: limits.py BUILD PAGE AREA. Holds the benchmark's instruction counts to the table of limits in PAGE."""

import functools
import re
import sys
from pathlib import Path

import count
from toolchain import Toolchain, vendor_of

build, page, area = sys.argv[1:]
tools = Toolchain(Path(build))


@functools.cache
def costs(whose, gpu):
    if whose == "native":
        return count.native_costs(tools, gpu, area)
    library = tools.our_library if whose == "ours" else tools.intel_library
    return count.sycl_costs(tools, gpu, area, library(vendor_of(gpu)))


rows = re.findall(rf"^\| `{area}` \| (.*) \| (.*) \| ([\d.]+) of (native|Intel's) \|$", Path(page).read_text(), re.M)
assert rows
for gpus, kernels, limit, peer in rows:
    for gpu in gpus.split(", "):
        ours, theirs = costs("ours", gpu), costs(peer, gpu)
        assert not any(cost.calls or cost.stack_bytes for cost in ours.values()), (gpu, ours)
        # Intel's library cannot build some.
        assert ours.keys() == theirs.keys() if peer == "native" else ours.keys() >= theirs.keys(), (gpu, peer)
        parts = re.findall(r"`(\w+)`", kernels)
        names = [name for name in theirs if any(part in name for part in parts) != kernels.startswith("each")]
        ratios = {name: ours[name].instructions / theirs[name].instructions for name in names}
        if kernels == "geometric mean":
            ratios = {kernels: count.mean_ratio(ours, theirs)}
        assert max(ratios.values()) <= float(limit), (gpu, peer, limit, ratios)
