"""Usage: compare.py OURS.ll THEIRS.ll LEFT_OUT. Ours must have each of their exports, with its type, or a reason."""

import re
import sys
from pathlib import Path

from toolchain import run

ours_file, theirs_file, left_out_file = map(Path, sys.argv[1:])
WORDS = r"linkonce_odr|weak|hidden|protected|dso_local|noundef|nonnull|noalias|returned|nofree|read\w+|writeonly"
PHRASES = r"align \d+|(range|captures|nofpclass|dereferenceable)\([^)]*\)|initializes\(\(.*?\)\)"
NOT_ABI = rf"\b({WORDS}|{PHRASES})\s|%\w+"


def exports(file):
    definitions = re.findall(r"^define (?!internal|private)(.*?)@(\w+)\((.*)\)[^)]* \{$", file.read_text(), re.M)
    return {name: re.sub(NOT_ABI + r"|\s", "", f"{result}({parameters} )") for result, name, parameters in definitions}


ours, theirs = exports(ours_file), exports(theirs_file)
reasons = [re.compile(line) for line in left_out_file.read_text().splitlines() if line and line[0] not in "# "]
missing = sorted(theirs.keys() - ours.keys())
demangled_ours = set(run("llvm-cxxfilt", *(name for name in ours if "Image" in name)).splitlines())
for name, text in zip(missing, run("llvm-cxxfilt", *missing).splitlines(), strict=True):
    # Mangled by hand, and wrongly: no compiler asks for this spelling of a function that we have.
    is_misspelt = text in demangled_ours
    if not is_misspelt and not any(reason.search(text) for reason in reasons):
        print(f"error: missing {text} ({name})")
for name in sorted(theirs.keys() & ours.keys()):
    if ours[name] != theirs[name]:
        print(f"error: {name} is {ours[name]}, not {theirs[name]}")
print(f"{len(theirs.keys() & ours.keys())} names in both")
