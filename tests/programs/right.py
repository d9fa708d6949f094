"""A plain breadth-first search, with no attempt at speed."""

import sys
from collections import deque

MOVES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def solve(cells):
    start = next(cell for cell in cells if cells[cell] == "S")
    minutes = {start: 0}
    waiting = deque([start])
    while waiting:
        here = waiting.popleft()
        if cells[here] == "E":
            return f"Escaped in {minutes[here]} minute(s)."
        for move in MOVES:
            there = tuple(a + b for a, b in zip(here, move))
            if cells.get(there, "#") != "#" and there not in minutes:
                minutes[there] = minutes[here] + 1
                waiting.append(there)
    return "Trapped!"


words = iter(sys.stdin.read().split())
while (levels := int(next(words))) > 0:
    rows, _ = int(next(words)), next(words)
    print(solve({
        (level, row, column): cell
        for level in range(levels)
        for row in range(rows)
        for column, cell in enumerate(next(words))
    }))
