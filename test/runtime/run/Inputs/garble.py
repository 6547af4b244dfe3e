"""Usage: garble.py PROGRAM COPY. The copy's first embedded module has nonsense after its identification block."""

import shutil
import struct
import sys
from pathlib import Path

program, copy = map(Path, sys.argv[1:])
data = bytearray(program.read_bytes())
start = data.index(b"BC\xc0\xde")
(words,) = struct.unpack_from("<I", data, start + 8)
records = start + 12 + 4 * words + 8
data[records : records + 64] = b"\xff" * 64
copy.write_bytes(data)
shutil.copymode(program, copy)
