"""Usage: amd_listing.py PROGRAM TEST

Prints the AMD machine code of the kernels that TEST's checks name by their symbols, in the order of those checks.
"""

import re
import sys
import tempfile
from pathlib import Path

from device_code import extract
from toolchain import run

program, test = map(Path, sys.argv[1:])
with tempfile.TemporaryDirectory() as folder:
    listing = run("llvm-objdump", "-d", "--symbolize-operands", *extract(program, Path(folder)))

# A function starts at a line with its address and its name. So does a label, which stays part of it.
parts = re.split(r"^(?=[0-9a-f]+ <(?!L\d+>))", listing, flags=re.M)[1:]
functions = {re.split("[<>]", part)[1]: part for part in parts}
for symbol in re.findall(r"_ZTS\d+[A-Za-z]+", test.read_text()):
    print(functions[symbol])
