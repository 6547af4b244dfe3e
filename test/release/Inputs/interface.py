"""What an installation offers. `record PREFIX FILE` writes that down; `check PREFIX FILE` prints what is gone."""

import json
import lzma
import re
import subprocess
import sys
from pathlib import Path


def output(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def exports(library):
    """Each with its IR type and the extensions that callers rely on, but no other attribute."""
    noise = (
        r"\b(dso_local|hidden|protected|noundef|nonnull|noalias|readonly|readnone|writeonly|returned|\w+_odr|weak)\b"
    )
    noise += r"|\b(captures|range|nofpclass|initializes|dereferenceable)\((?:[^()]|\([^()]*\))*\)|\balign \d+| %\d+"
    for line in re.findall(
        r"^define (?!internal|private)(.*?@[\w.]+\(.*?\))(?: \w*unnamed_addr)? #",
        output("llvm-dis", library, "-o", "-"),
        re.M,
    ):
        yield " ".join(re.sub(noise, "", line).split()).replace(" ,", ",").replace(" )", ")")


def declarations(header):
    clang = ["clang", "--target=nvptx64-nvidia-cuda", "-nogpulib", f"-I{header.parents[1]}", "-x", "c", header]
    for node in json.loads(output(*clang, "-fsyntax-only", "-Xclang", "-ast-dump=json"))["inner"]:
        if node["kind"] == "EnumDecl":
            value = -1
            for constant in node["inner"]:
                value = int(constant["inner"][0]["value"]) if "inner" in constant else value + 1
                yield f"{constant['name']} = {value}"
        elif "type" in node and not node.get("isImplicit"):
            yield f"{node['name']}: {node['type']['qualType']}"
    yield from re.findall(r"#define LIBSPIRV_\w+", output(*clang, "-E", "-dM"))


def facts_of(file):
    if file.suffix == ".bc":
        return exports(file)
    if file.suffix == ".a":
        return re.findall(r"^\w+$", output("llvm-nm", "-jU", "--extern-only", file), re.M)
    if file.suffix == ".h":
        return declarations(file)
    if file.name == "libspirvConfig.cmake":
        return re.findall(r"add_\w+\(libspirv::\w+", "".join(map(Path.read_text, file.parent.glob("*.cmake"))))
    if file.parent.name == "bin":
        return re.findall(r"^  (--[\w-]+)", output(file, "--help"), re.M)
    return []


def interface_of(file):
    # These are the library's own business.
    return {fact for fact in facts_of(file) if "__libspirv_" not in fact}


command, prefix, record = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
if command == "record":
    # CMake's file for a build type is no interface.
    files = sorted(file for file in prefix.rglob("*") if file.is_file() and not file.match("*-release.cmake"))
    pages = ["\n".join([str(file.relative_to(prefix)), *sorted(interface_of(file))]) for file in files]
    record.write_bytes(lzma.compress("\n\n".join(pages).encode(), preset=9 | lzma.PRESET_EXTREME))
else:
    gone = []
    for name, *facts in map(str.splitlines, lzma.decompress(record.read_bytes()).decode().split("\n\n")):
        if not (prefix / name).is_file():
            gone.append(f"{name} is gone")
        elif facts:
            gone += [f"{name} has lost: {fact}" for fact in sorted(set(facts) - interface_of(prefix / name))[:10]]
    sys.exit("\n".join(gone) or None)
