"""The commands that the README and the docs print, which are those in blocks marked `sh` and all that begin ./dev.

printed.py PAGE HEADING   runs the blocks under that heading here, as printed, but for ./dev's lines
printed.py --dev          runs ./dev's here
printed.py --all-run      fails if no test names a heading that has commands, or a command is in an unmarked block
"""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
PAGES = {str(page.relative_to(ROOT)): page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def scripts(page):
    for section in re.split(r"(?:\A#|^##+) ", PAGES[page], flags=re.M)[1:]:
        blocks = "".join(re.findall(r"^```sh\n(.*?)^```", section, re.M | re.S))
        if script := re.sub(r"^\./dev .*\n", "", blocks, flags=re.M):
            yield section.splitlines()[0], script


def run(script):
    if subprocess.run(["bash", "-exo", "pipefail", "-c", script]).returncode:
        sys.exit(f"error: this failed:\n{script}")


if sys.argv[1] == "--dev":
    for command in sorted(set(re.findall(r"(?:^|`)(\./dev [^`\n]+)", "".join(PAGES.values()), re.M))):
        run(command)
elif sys.argv[1] == "--all-run":
    tests = "".join(file.read_text() for file in ROOT.glob("test/**/*.test"))
    for page, text in PAGES.items():
        assert not re.search(r"\n\n    (\./|build/|icpx |libspirv-\w+ |clang|cmake |ldc2 )", text), f"{page}: unmarked"
        for heading, _ in scripts(page):
            assert f'%{{printed}} {page} "{heading}"' in tests, f"no test runs {page}, {heading}"
else:
    run(dict(scripts(sys.argv[1]))[sys.argv[2]])
