"""What the generators are measured against. Both run on CPython and MicroPython."""

import random


def peer_backtracker(width, height):
    """The fastest peer's method: a list of rows with the border included, and a stack of tuples."""
    rows = [[1] * width for _ in range(height)]
    rows[1][1] = 0
    stack = [(1, 1)]
    while stack:
        x, y = stack[-1]
        options = []
        for dx, dy in ((0, -2), (2, 0), (0, 2), (-2, 0)):
            nx, ny = x + dx, y + dy
            if 0 < nx < width - 1 and 0 < ny < height - 1 and rows[ny][nx]:
                options.append((nx, ny))
        if options:
            nx, ny = random.choice(options)
            rows[(y + ny) // 2][(x + nx) // 2] = 0
            rows[ny][nx] = 0
            stack.append((nx, ny))
        else:
            stack.pop()
    return rows


def literal_classic(width, height, seed, order=None):
    """The tutorial's digger step for step, with its two rescans whenever it is stuck."""
    steps = ((0, -1), (-1, 0), (0, 1), (1, 0))
    blocks = bytearray(b"\1" * (width * height))
    state = (seed ^ 0x5DEECE66D) % (1 << 48)

    def draw(choices):
        nonlocal state
        state = (state * 0x5DEECE66D + 11) % (1 << 48)
        return 0 if state >> 47 else (state >> 16) % choices

    def is_path(x, y):
        return 0 <= x < width and 0 <= y < height and not blocks[y * width + x]

    def can_dig(x, y, direction):
        x, y = x + steps[direction][0], y + steps[direction][1]
        if not (0 <= x < width and 0 <= y < height) or is_path(x, y):
            return False
        for side in range(4):
            if side != direction ^ 2 and is_path(x + steps[side][0], y + steps[side][1]):
                return False
        return True

    def is_fork(x, y):
        return can_dig(x, y, 0) or can_dig(x, y, 1) or can_dig(x, y, 2) or can_dig(x, y, 3)

    def forks():
        for y in range(height):
            for x in range(width):
                if not blocks[y * width + x] and is_fork(x, y):
                    yield x, y

    x = y = blocks[0] = 0
    while True:
        while is_fork(x, y):
            direction = draw(4)
            while not can_dig(x, y, direction):
                direction = (direction + 1) % 4
            x, y = x + steps[direction][0], y + steps[direction][1]
            blocks[y * width + x] = 0
            if order is not None:
                order.append((x, y))
        count = sum(1 for _ in forks())
        if not count:
            break
        scan = forks()
        for _ in range(draw(count) + 1):
            x, y = next(scan)
    blocks[max(block for block in range(len(blocks)) if not blocks[block])] = 3
    blocks[0] = 2
    return blocks
