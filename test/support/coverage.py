"""Prints how many exports the simulator tests executed and checked, and fails if any export is not among them."""

import re
import sys
from pathlib import Path

from toolchain import TRIPLES, Toolchain, run, vendor_of

# No value can show whether these ran. The tests in math/ and atomic/ read their code.
WITHOUT_A_VALUE = re.compile(r"_Z\d+(__spirv_ocl_prefetch|__spirv_MemoryBarrier|__clc_BarrierInvalidate)")

tools, reports = Toolchain(Path(sys.argv[1])), Path(sys.argv[2])
complete = True
for vendor in TRIPLES:
    if not {"simulator", vendor} <= set(tools.words("features")):
        continue
    exports = set(run(tools.llvm("llvm-nm"), "-jU", "--extern-only", tools.our_library(vendor)).split())
    # The mark is no function; check/finds-intels-code.test reads it.
    exports = {name for name in exports if not name.startswith("__libspirv_version_")}
    checked = {
        name for file in reports.glob("*.txt") if vendor_of(file.name) == vendor for name in file.read_text().split()
    }
    excused = set(filter(WITHOUT_A_VALUE.match, exports - checked))
    print(f"{vendor}: {len(exports & checked)} of {len(exports)} exports executed and checked on the simulator")
    for symbol in sorted(exports - checked - excused)[:20]:
        print(f"  error: no test checks a value of {symbol}")
        complete = False
    print(f"  {len(excused)} more are hints and fences, whose instructions are checked")
sys.exit(not complete)
