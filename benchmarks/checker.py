"""Prints the time and memory that libspirv-check takes for PTX files of growing size."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FUNCTION = """.extern .func (.param .b32 result) other{0} (.param .b32 x);
.visible .entry kernel{0} (.param .u64 data)
{{
	.reg .b32 %r<9>; // A comment.
	ld.param.u64 %rd1, [data];
	{{ call.uni (result), other{0}, (x); }}
	ret;
}}
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "large.ptx")
        for megabytes in (25, 50, 100):
            with file.open("w") as ptx:
                ptx.write(".version 8.0\n.target sm_90\n")
                ptx.writelines(map(FUNCTION.format, range(megabytes * 10**6 // len(FUNCTION.format(10**5)))))
            start = time.perf_counter()
            checker = subprocess.Popen([Path(sys.argv[1], "bin/libspirv-check"), file])
            _, status, usage = os.wait4(checker.pid, 0)
            if status:
                sys.exit("error: libspirv-check failed")
            print(f"Checking {megabytes} MB of PTX: {time.perf_counter() - start:.2f} s, {usage.ru_maxrss >> 10} MB")


if __name__ == "__main__":
    main()
