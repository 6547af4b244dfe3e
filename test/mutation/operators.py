"""Small mechanical changes to the library's sources."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# Each of a pair becomes the other.
WORDS = [
    *[("true", "false"), ("min", "max"), ("MIN", "MAX"), ("lesser", "greater"), ("LOW", "HIGH")],
    *[("ACQUIRE", "RELEASE"), ("SCOPE_SUBGROUP", "SCOPE_WORKGROUP"), ("SCOPE_DEVICE", "SCOPE_SYSTEM")],
    *[("__builtin_elementwise_floor", "__builtin_elementwise_ceil"), ("rz", "rn"), ("rm", "rp"), ("s32", "u32")],
]
OPERATORS = [
    *[("+", "-"), ("*", "/"), ("<", "<="), (">", ">="), ("==", "!="), ("&&", "||"), ("&", "|"), ("<<", ">>")],
    *[("+=", "-="), ("*=", "/="), ("|=", "&="), ("%", "^")],
]
SWAPS = [(rf"\b{old}\b", new) for pair in WORDS for old, new in (pair, pair[::-1])]
SWAPS += [(rf"(?<= ){re.escape(old)}(?= )", new) for pair in OPERATORS for old, new in (pair, pair[::-1])]
RULES = [
    *SWAPS,
    (r"(?<![\w)\]] )[!~-](?=[\w(])(?<![\w-].)", ""),
    (r"(?<=[\w)])\.x\b", ".y"),
    (r"(?<=[\w)])\.[yzw]\b", ".x"),
    (r"(?<=\bif \()", "0 && "),
    # A whole statement: a call, or an assignment.
    (r"(?<=^  ) *(\w+\(.*\)|[\w*.\[\]>-]+ [-+*|&]?= .*)(?=;$)", ""),
]
NUMBER = r"(?<![\w.%])\d+(?=u?\b)(?![.])"
# Other lines that begin with # choose what is compiled, and those that begin with TYPES and the like for which types.
NOT_CODE = r"\s*(#(?!define)|#define (TYPES|WIDTHS|\w*BODY) )"


@dataclass(frozen=True)
class Mutation:
    file: str
    old: str
    new: str
    # Where `old` begins in the file.
    place: int

    def __str__(self) -> str:
        return f"{self.file}: {self.old.strip()} -> {self.new.strip()}"

    def apply(self, text: str) -> str:
        return text[: self.place] + self.new + text[self.place + len(self.old) :]

    def rank(self, seed: int) -> bytes:
        """A random order that an edit elsewhere does not disturb."""
        return hashlib.sha256(f"{seed} {self}".encode()).digest()


def variants(code: str) -> Iterator[str]:
    for pattern, new in RULES:
        for found in re.finditer(pattern, code):
            yield code[: found.start()] + new + code[found.end() :]
    for found in re.finditer(NUMBER, code):
        yield code[: found.start()] + str(int(found[0]) + 1) + code[found.end() :]


def mutations_of(root: Path, file: Path) -> Iterator[Mutation]:
    for line in re.finditer(r"^.+?(?= *//| *\\$|$)", file.read_text(), re.MULTILINE):
        if not re.match(NOT_CODE, line[0]) and not line[0].lstrip().startswith("//"):
            for new in variants(line[0]):
                yield Mutation(str(file.relative_to(root)), line[0], new, line.start())
