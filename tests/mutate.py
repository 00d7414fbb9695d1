#!/usr/bin/env python3
"""Makes one-token changes to right solutions, and lists those that pass the generated cases.

    tests/mutate.py PROGRAM

It fails unless the survivors are just those that tests/solutions/survivors.txt explains.
"""

import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOLUTIONS = Path(__file__).parent / "solutions"
PROBLEMS = {
    "skku_cells.c": "skku-tris",
    "skku_tops.c": "skku-tris",
    "height_counts.c": "stack-height",
}
STAND_INS = ["--piece", "2=.#/.#/##", "--piece", "6=#/#/#"]
SWAPS = {
    "<": ["<="], ">": [">="], ">=": [">"], "==": ["!="], "!=": ["=="], "&&": ["||"],
    "+": ["-"], "-": ["+"], "++": ["--"], "--": ["++"], "/": ["%"], "%": ["/"],
    "<<": [">>"], ">>": ["<<"], "|=": ["="], "+=": ["="], "while": ["if"], "continue": ["break"],
}  # fmt: skip
TOKEN = re.compile(r"""\"[^"]*"|'[^']*'|\w+|\+\+|--|<<|>>|&&|\|\||[<>=!|+]=|\S""")


def replacements(token):
    if token.isdigit():
        return [str(int(token) + 1), str(int(token) - 1)]
    return SWAPS.get(token, [])


def status_of(command, folder):
    return subprocess.run(command, cwd=folder, capture_output=True, check=False).returncode


def mutants(name):
    lines = (SOLUTIONS / name).read_text().split("\n")
    for index, line in enumerate(lines):
        is_declaration = line.startswith("static") and line.endswith(";")
        if line.startswith(("/*", "#")) or is_declaration or "FIXED" in line:
            continue
        for token in TOKEN.finditer(line):
            old = token.group()
            for new in replacements(old):
                changed = f"{line[: token.start()]} {new} {line[token.end() :]}"
                label = f"{name}:{index + 1}:{token.start() + 1} {old} -> {new}"
                yield label, "\n".join([*lines[:index], changed, *lines[index + 1 :]])


def passes(settle, problem, source, cases):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.c").write_text(source)
        if status_of(["gcc", "-w", "a.c"], folder) != 0:
            return False
        flags = ["--cases", cases, "--no-shrink", "--time-limit", "0.2", "--threads", "1"]
        status = status_of([settle, "check", problem, *flags, "--", "./a.out"], folder)
        assert status in (0, 1)
        return status == 0


def survivors_of(settle, name, problem):
    with tempfile.TemporaryDirectory() as cases, ThreadPoolExecutor(2) as pool:
        pieces = STAND_INS if problem == "skku-tris" else []
        subprocess.run([settle, "cases", problem, cases, *pieces], capture_output=True, check=True)
        assert passes(settle, problem, (SOLUTIONS / name).read_text(), cases), (
            f"{name} must be right"
        )
        changes = dict(mutants(name))
        verdicts = pool.map(lambda source: passes(settle, problem, source, cases), changes.values())
        survivors = {label for label, passed in zip(changes, verdicts, strict=True) if passed}
        print(f"{name}: {len(changes)} mutants, {len(survivors)} pass")
        return survivors


def main():
    settle = str(Path(sys.argv[1]).resolve())
    found = set().union(
        *(survivors_of(settle, name, problem) for name, problem in PROBLEMS.items())
    )
    listed = (SOLUTIONS / "survivors.txt").read_text().splitlines()
    explained = {line.strip() for line in listed if line.startswith("  ")}
    for label in sorted(found ^ explained):
        print("not explained:" if label in found else "no longer passes:", label)
    return int(found != explained)


if __name__ == "__main__":
    sys.exit(main())
