"""Microseconds for a call on a small board, beside plain Python that gives the same answer.

The package must be installed.
"""

import timeit
from collections import Counter, deque
from math import comb, factorial, prod

from settle import tilt

Rows = tuple[str, ...]


def slide_left(row: str) -> str:
    parts = []
    for part in row.split("+"):
        # Boxes left of the first hole pack against the wall, and all the others sink.
        staying, *sinking = part.split("@")
        packed = staying.replace(".", "").ljust(len(staying), ".")
        emptied = ["." * len(run) for run in sinking]
        parts.append("@".join([packed, *emptied]))
    return "+".join(parts)


def transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def press(rows: Rows, move: str) -> Rows:
    if move in "UD":
        return transposed(press(transposed(rows), "L" if move == "U" else "R"))
    return tuple(slide_left(row) if move == "L" else slide_left(row[::-1])[::-1] for row in rows)


def fewest_presses(start: Rows) -> int | None:
    depths, waiting = {start: 0}, deque([start])
    while waiting:
        rows = waiting.popleft()
        if "G" not in "".join(rows):
            return depths[rows]
        for after in (press(rows, move) for move in "LRUD"):
            if after not in depths and "".join(after).count("B") == "".join(start).count("B"):
                depths[after] = depths[rows] + 1
                waiting.append(after)
    return None


def count(rows: Rows) -> int:
    def terms(lines: Rows) -> tuple[int, int]:
        if lines not in (press(lines, "L"), press(lines, "R")):
            return 1, 1
        sums = [line.count("#") for line in lines]
        fillings = prod(comb(len(lines[0]), own) for own in sums)
        orders = factorial(len(sums)) // prod(map(factorial, Counter(sums).values()))
        return fillings, orders

    (h, p), (v, q) = terms(rows), terms(transposed(rows))
    return p * h + q * v - p * q


def main() -> None:
    small, puzzle = (".##", "..#", "..."), ("...BB", "....G", "@.++G", "...+.", ".+..B")
    board, start = tilt.Board(small), tilt.Board(puzzle)
    for name, ours, plain in [
        ("count, from a string", lambda: tilt.count(".##/..#/..."), lambda: count(small)),
        ("count, from a Board", lambda: tilt.count(board), lambda: count(small)),
        (
            "solve in 25 presses",
            lambda: tilt.solve(start, sink="G").presses,
            lambda: fewest_presses(puzzle),
        ),
    ]:
        assert ours() == plain()
        times = [
            min(timeit.repeat(call, number=200, repeat=9)) / 200 * 1e6 for call in (ours, plain)
        ]
        print(f"{name}: {times[0]:.1f} us, plain Python {times[1]:.1f} us")


if __name__ == "__main__":
    main()
