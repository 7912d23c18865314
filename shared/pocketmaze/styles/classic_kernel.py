"""The classic digger's loop.

A wall can be dug when exactly one path lies beside it, its owner. Once it has two it never can
again, so each block's state is kept current in its own byte rather than searched for.

A fork is a path that owns a wall. When stuck, the digger needs the n-th fork in array order, so
forks are tallied by chunk (1 << chunk_bits blocks) and by group of chunks.
"""

from pocketmaze.compat import const, ptr8, ptr16

# A wall with no path beside it is 0.
_SEALED = const(0x01)  # a wall with two or more paths beside it
_OWNED = const(0x04)  # a wall with one; the low two bits are the direction from its owner
_DIRECTION = const(0x03)
_OPEN = const(0x08)  # a path; the high four bits are the directions of the walls it owns
_OPEN_SHIFT = const(3)
_OWNS_UP = const(0x10)
_OWNS_LEFT = const(0x20)
_OWNS_DOWN = const(0x40)
_OWNS_RIGHT = const(0x80)
_OWNS_ANY = const(0xF0)

_GROUP_BITS = const(5)
_NEGATIVE = const(0x80)  # in a draw's highest byte
_WALL = const(1)


def dig(
    blocks: ptr8,
    block: int,
    width: int,
    count: int,
    steps: ptr16,
    tallies: ptr16,
    chunk_bits: int,
    pool: ptr8,
    refill: object,
    is_watched: int,
    watch: object,
) -> int:
    """Dig from the first block, and leave each PATH or WALL. `block` comes in as `count`.

    `steps[direction] - width` is the offset to a neighbour. `tallies` has room for every chunk,
    then every group. `refill()` renews the pool of random bytes and returns its length.
    """
    while block:
        block -= 1
        blocks[block] = 0
    groups = (count >> chunk_bits) + 1  # where the groups' tallies start
    group_bits = chunk_bits + _GROUP_BITS
    for tally in range(groups + (groups >> _GROUP_BITS) + 1):
        tallies[tally] = 0
    forks = 0
    column = 0
    drawn = 0
    pool_size = 0
    came_from = 0
    while True:
        if is_watched:
            watch(block)  # type: ignore[operator]
        # Open the block, and bring the walls round it up to date.
        inside = 0
        if block >= width:
            inside = _OWNS_UP
        if column:
            inside |= _OWNS_LEFT
        if block + width < count:
            inside |= _OWNS_DOWN
        if column + 1 < width:
            inside |= _OWNS_RIGHT
        inside ^= came_from
        owns = 0
        direction = 0
        while inside:
            if inside & _OWNS_UP:
                neighbour = block + steps[direction] - width
                state = blocks[neighbour]
                if not state:
                    blocks[neighbour] = _OWNED | direction
                    owns |= _OWNS_UP << direction
                elif state & _OWNED:
                    blocks[neighbour] = _SEALED
                    state &= _DIRECTION
                    owner = neighbour + width - steps[state]
                    state = blocks[owner] ^ _OWNS_UP << state
                    blocks[owner] = state
                    if state == _OPEN:
                        forks -= 1
                        tallies[owner >> chunk_bits] -= 1
                        tallies[groups + (owner >> group_bits)] -= 1
            inside = inside >> 1 & _OWNS_ANY
            direction += 1
        blocks[block] = _OPEN
        if not owns | forks:
            break

        # A negative draw counts as 0, as Java's signed remainder made it in 2002.
        while True:
            if drawn == pool_size:
                pool_size = int(refill())  # type: ignore[operator]
                drawn = 0
            drawn += 4
            high = pool[drawn - 1]
            if owns:
                break
            # Stuck: go to fork number (draw % forks), worked out in two parts to stay small.
            skip = 0
            if high < _NEGATIVE:
                skip = (high << 16 | pool[drawn - 2] << 8 | pool[drawn - 3]) % forks
                skip = (skip << 8 | pool[drawn - 4]) % forks
            tally = groups
            while skip >= tallies[tally]:
                skip -= tallies[tally]
                tally += 1
            tally = tally - groups << _GROUP_BITS
            while skip >= tallies[tally]:
                skip -= tallies[tally]
                tally += 1
            block = (tally << chunk_bits) - 1
            while skip >= 0:
                block += 1
                while blocks[block] < _OWNS_UP:
                    block += 1
                skip -= 1
            owns = blocks[block] & _OWNS_ANY
            column = block % width
            forks -= 1
            tallies[tally] -= 1
            tallies[groups + (block >> group_bits)] -= 1

        direction = 0
        if high < _NEGATIVE:
            direction = pool[drawn - 4] & _DIRECTION
        while not owns & _OWNS_UP << direction:
            direction = direction + 1 & _DIRECTION
        # The block being dug from joins the tallies only if it is left with a wall to spare.
        owns ^= _OWNS_UP << direction
        blocks[block] = _OPEN | owns
        if owns:
            forks += 1
            tallies[block >> chunk_bits] += 1
            tallies[groups + (block >> group_bits)] += 1
        came_from = _OWNS_UP << (direction ^ 2)
        block += steps[direction] - width
        if direction & 1:
            column += direction - 2

    block = count
    while block:
        block -= 1
        blocks[block] = blocks[block] >> _OPEN_SHIFT ^ _WALL  # PATH if open, and else WALL
    return 0
