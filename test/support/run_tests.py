"""Builds what the chosen tests need, and has lit run them."""

import argparse
import itertools
import re
import shutil
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parent.parent
SUFFIXES = (".test", ".c", ".cl", ".cpp", ".cu")

DEVICE_TESTS = ["device-tests", "device-test-files"]
# What a test needs beyond the libraries, by what its text has.
NEEDS = {
    r"REQUIRES:.*\badapter\b": ["runtime"],
    r"libspirv-icpx|%\{sycl[ }]|/(run|issued)\.py|libexec|%\{limits\}.*intrinsics": ["libspirv-icpx"],
    r"REQUIRES:.*\bdevelopment\b": ["development-libraries"],
    r"device-tests|%\{printed\}": DEVICE_TESTS,
    r"libspirv-callers": ["libspirv-callers", "device-files"],
    r"REQUIRES:.*\bstand-in\b": ["stand-in", "runtime"],
    r"/sanitized": ["sanitized"],
    r"command-costs": ["command-costs"],
    r"/stage/": ["small-stage"],
    r"%\{limits\} applications": ["application-counts", "device-files"],
    r"cpack|--install|%\{printed\}": ["all"],
}


def file_tests() -> dict[str, str]:
    """The text of each, by its name."""
    files = [file.relative_to(TESTS) for file in TESTS.rglob("*") if file.suffix in SUFFIXES]
    tests = [file for file in files if "Inputs" not in file.parts and file.parts[0] != "device"]
    return {str(file): (TESTS / file).read_text() for file in tests}


def possible_device_tests() -> list[str]:
    """More names than there are. Only the program knows which are real, and it may not be worth building."""
    text = "".join(file.read_text() for file in (TESTS / "device").rglob("*") if file.suffix in (".cpp", ".h"))
    functions = re.findall(r'[{(=] ?"(\w+)"', (TESTS / "device/math/Functions.cpp").read_text())
    names = {*re.findall(r'"([a-z]+\.[\w.-]+)"', text), *(f"math.{k}{f}" for f in functions for k in ("", "half_"))}
    gpus = set(re.findall(r'"((?:sm_|gfx|spirv64)[\w-]*)"', text))
    places = ["gpu", *(f"{'opencl' if 'spirv' in gpu else 'simulator'}/{gpu}" for gpu in gpus)]
    return [f"device/{place}/{name}" for place, name in itertools.product(places, names)]


def targets_for(pattern: str) -> list[str]:
    chosen = re.compile(pattern, re.IGNORECASE)
    texts = [text for name, text in file_tests().items() if chosen.search(f"libspirv :: {name}")]
    targets = {target for sign, needed in NEEDS.items() for text in texts if re.search(sign, text) for target in needed}
    if any(chosen.search(f"libspirv :: {name}") for name in possible_device_tests()):
        targets.update(DEVICE_TESTS)
    elif not texts:
        sys.exit(f"error: no test's name matches '{pattern}'")
    return sorted({"libraries", *targets})


def run(*command: str | Path) -> None:
    if status := subprocess.run(command).returncode:
        sys.exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev test", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--full", action="store_true", help="every test, and not only the quick tier")
    choice.add_argument("--rest", action="store_true", help="what the quick tier has left out, after that has run")
    parser.add_argument("--show-targets", action="store_true", help="only print what would be built")
    parser.add_argument("patterns", nargs="*", help="regular expressions for the names of tests")
    arguments = parser.parse_intermixed_args()
    if arguments.patterns and (arguments.full or arguments.rest):
        parser.error("give either patterns or a tier")

    quick = [line for line in (TESTS / "quick.txt").read_text().splitlines() if line and not line.startswith("#")]
    pattern = "|".join(arguments.patterns or quick)
    is_complete = arguments.full or arguments.rest
    try:
        targets = ["test-depends"] if is_complete else targets_for(pattern)
    except re.error as error:
        parser.error(f"'{pattern}' is no regular expression: {error}")
    if arguments.show_targets:
        return print(*targets)
    run("cmake", "--build", arguments.build, "--target", *targets)

    checked = arguments.build / "test/checked"
    if not arguments.rest and not arguments.patterns:
        shutil.rmtree(checked, ignore_errors=True)
    options = [] if arguments.full else [f"--filter{'-out' * arguments.rest}={pattern}"]
    options += ["--param=device-tests=no"] * (not is_complete and "device-tests" not in targets)
    run("lit", "--succinct", "--verbose", "--show-unsupported", *options, arguments.build / "test")
    if is_complete:
        run(sys.executable, TESTS / "support/coverage.py", arguments.build, checked)


if __name__ == "__main__":
    main()
