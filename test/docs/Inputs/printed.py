"""The commands that the manual prints, which are those in blocks marked `sh`.

printed.py PAGE HEADING   runs the blocks under that heading here, as printed, but for ./dev's lines
printed.py --all-run      fails for a command that neither a test nor .ci/run runs, and for a broken link

PAGE is relative to the top of the checkout.
"""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]


def blocks(page):
    for section in re.split(r"(?:\A#|^##+) ", page.read_text(), flags=re.M)[1:]:
        yield section.splitlines()[0], "".join(re.findall(r"^```sh\n(.*?)^```", section, re.M | re.S))


def without_dev(script):
    return re.sub(r"^\./dev .*\n", "", script, flags=re.M)


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading, _ in blocks(page)}


def problems_of(page, tests):
    name, text = page.relative_to(ROOT), page.read_text()
    if re.search(r"\n\n    (\./|build/|icpx |libspirv-\w+ |clang|cmake |ldc2 )", text):
        yield f"{name} has a command outside a block"
    for heading, script in blocks(page):
        if without_dev(script) and f'%{{printed}} {name} "{heading}"' not in tests:
            yield f"no test runs {name}, {heading}"
        for command in re.findall(r"^\./dev [^#\n]*[^#\s]", script, re.M):
            if command not in (ROOT / ".ci/run").read_text().splitlines():
                yield f".ci/run does not run {command}"
    for file, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", text):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{name} has a broken link to {file}#{anchor}"


if sys.argv[1] == "--all-run":
    tests = "".join(file.read_text() for file in ROOT.glob("test/**/*.test"))
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    sys.exit("\n".join(problem for page in pages for problem in problems_of(page, tests)) or None)
script = without_dev(dict(blocks(ROOT / sys.argv[1]))[sys.argv[2]])
if not script or subprocess.run(["bash", "-exo", "pipefail", "-c", script]).returncode:
    sys.exit(f"error: this failed:\n{script}")
