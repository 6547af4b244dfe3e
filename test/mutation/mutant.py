"""A copy of the library that is built with one mutation at a time, and which of its exports that changes."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from operators import Mutation
from toolchain import TRIPLES, Toolchain, run

SOURCE = Path(__file__).parents[2]
FOLDERS = {"nvidia": "ptx-nvidiacl", "amd": "amdgcn-amdhsa"}
DEFINITION = re.compile(r'^define [^@]*@("[^"]+"|[\w.$]+).*?^}|^@("[^"]+"|[\w.$]+) = [^\n]*', re.MULTILINE | re.DOTALL)


class Mutant:
    def __init__(self, tools: Toolchain, tool_folder: Path, folder: Path) -> None:
        self.tools, self.exporter = tools, tool_folder / "libspirv-export"
        self.source, self.build, self.libraries = folder / "source", folder / "build", folder / "clc"
        shutil.copytree(SOURCE, self.source, ignore=shutil.ignore_patterns(".*", "build", "build-*"))
        shutil.copytree(tools.our_library("amd").parent, self.libraries)
        options = [f"-DCMAKE_PREFIX_PATH={tools.path('llvm').parent}", f"-DCMAKE_CXX_COMPILER={tools.path('cxx')}"]
        options += ["-DLIBSPIRV_TESTS=OFF", "-DLIBSPIRV_RUNTIME=OFF"]
        run(tools.path("cmake"), "-S", self.source, "-B", self.build, "-G", "Ninja", *options)
        self.intact = {}
        for vendor in TRIPLES:
            if not self.compile(vendor):
                raise SystemExit(f"error: the library for {vendor} does not build")
            self.intact[vendor] = self.definitions(vendor)

    def library(self, vendor: str) -> Path:
        return self.libraries / self.tools.our_library(vendor).name

    def compile(self, vendor: str) -> bool:
        """Makes only the file that the tests read, with the export tool that is already built."""
        targets = [FOLDERS[vendor], f"{FOLDERS[vendor]}-released"]
        parts = [self.build / f"libspirv/{target}.bc" for target in targets]
        commands: list[list[str | Path]] = [
            [self.tools.path("cmake"), "--build", self.build, "--target", *targets],
            [self.exporter, "--table", self.source / "libspirv/exports.txt", *parts, "-o", self.library(vendor)],
        ]
        return all(subprocess.run(command, capture_output=True).returncode == 0 for command in commands)

    def definitions(self, vendor: str) -> dict[str, str]:
        """The text of each function and variable, with its attributes in place of their numbers."""
        text = run(self.tools.llvm("llvm-dis"), self.library(vendor), "-o", "-")
        groups = dict(re.findall(r"^attributes (#\d+) = (.*)", text, re.MULTILINE))
        text = re.sub(r"[#!]\d+", lambda number: groups.get(number[0], ""), text)
        return {found[1] or found[2]: found[0] for found in DEFINITION.finditer(text)}

    def restore(self) -> None:
        for vendor in TRIPLES:
            shutil.copy(self.tools.our_library(vendor), self.libraries)

    @contextmanager
    def having(self, mutation: Mutation) -> Iterator[None]:
        self.restore()
        file = self.source / mutation.file
        original = file.read_text()
        file.write_text(mutation.apply(original))
        yield
        file.write_text(original)

    def changed(self, vendor: str) -> set[str]:
        """The symbols whose code, or that of what they use, is not the intact library's."""
        before, after = self.intact[vendor], self.definitions(vendor)
        changed = {name for name in before.keys() | after if before.get(name) != after.get(name)}
        uses = {name: set(re.findall(r'@("[^"]+"|[\w.$]+)', text)) for name, text in after.items()}
        while users := {name for name, used in uses.items() if name not in changed and used & changed}:
            changed |= users
        return changed
