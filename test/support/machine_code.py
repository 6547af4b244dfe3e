"""Holds GPU code to the table of forbidden forms.

As a program: machine_code.py BUILD GPU FILE..., where a file is a code object for AMD, or PTX.
"""

import re
import sys
import tomllib
from collections import Counter
from pathlib import Path

from toolchain import Toolchain, run, vendor_of

FORMS: list[dict[str, str]] = tomllib.loads((Path(__file__).parent.parent / "machine-code/forbidden.toml").read_text())[
    "forms"
]


def forms_in(gpu: str, listing: str) -> list[str]:
    """A line for each forbidden instruction that the listing has, with its first sample."""
    reports = []
    for row in FORMS:
        if re.match(row["gpus"], gpu):
            lines = [match[0].split("//")[0].strip() for match in re.finditer(rf"(?:{row['form']}).*", listing)]
            for name, count in Counter(line.split()[0] for line in lines).items():
                sample = next(line for line in lines if line.split()[0] == name)
                reports.append(f"{gpu}: {count} like '{sample}': {row['why']} ({row['source']})")
    return reports


def listing_of(tools: Toolchain, gpu: str, files: list[Path]) -> str:
    if vendor_of(gpu) == "nvidia":
        return "".join(file.read_text() for file in files)
    return run(tools.llvm("llvm-objdump"), "-d", *files)


def forbidden_forms(tools: Toolchain, gpu: str, files: list[Path]) -> list[str]:
    listing = listing_of(tools, gpu, files) if files else ""
    if not re.search(r"\bs_endpgm\b|\.entry\b", listing):
        return [f"{gpu}: there is no kernel to read"]
    return forms_in(gpu, listing)


if __name__ == "__main__":
    build, gpu, *names = sys.argv[1:]
    sys.exit("\n".join(forbidden_forms(Toolchain(Path(build)), gpu, list(map(Path, names)))) or None)
