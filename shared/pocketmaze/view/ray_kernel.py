"""Look into a maze from inside it, a ray for each column, and list what each column shows.

A column is a list of runs down the screen, none empty. A run is two bytes: the row that it ends
above, and its paint, which is 16 × shade + ink. Places are in 256ths of a block, and directions in
1024ths.

`textures` starts with a 16-bit offset for each of the 16 columns of each texture. There, a byte
stands for each stretch of one ink, from the top down: 16 × its last row + the ink.
"""

from pocketmaze.compat import const, ptr8, ptr16

# A look's places in `kinds`: the texture on its sides, the one standing on it, its floor's paint.
_STANDING = const(16)
_FLOOR = const(32)
_WALL = const(1)  # a look

# What a ray has met, in `hits`. A strip is a column of a texture, counted from 16.
_STRIP = const(0)
_SHADE = const(1)
_HALF_HEIGHT = const(2)
_ITEM_STRIP = const(3)  # or 0
_ITEM_DEPTH = const(4)
_FLOORS_END = const(5)
_FLOORS = const(6)  # nearest first, each 256 × its paint + the row that it begins on
_HIT = const(12)  # the length of all those

_DARKEST = const(7)
_NEAREST = const(24)  # nothing is drawn as if nearer than this
_LONGEST_LIST = const(56)  # bytes: the sky, 16 texels and the floors
_FAR = const(0xFFFFF)


def cast(
    cells: ptr8,
    kinds: ptr8,
    hits: ptr16,
    side: int,
    x: int,
    y: int,
    ahead_x: int,
    ahead_y: int,
    reach: int,
    columns: int,
    horizon: int,
    bottom: int,
    focus_across: int,
    focus_down: int,
) -> int:
    """Fill `hits`, 12 to a column, with what is seen from (x, y) in `cells`, `side` to a row.

    A wall a block away is `focus_across` columns wide and `focus_down` rows high. No ray goes past
    `reach`, which must keep it inside `cells`.
    """
    gloom = (_DARKEST << 16) // reach  # shades gained with depth, in 65536ths
    spread = (1 << 17) // focus_across
    # From the eye to the middle of its cell: how far ahead, and how far to the right.
    first_middle = (128 - (x & 255)) * ahead_x + (128 - (y & 255)) * ahead_y >> 10
    first_aside = (128 - (y & 255)) * ahead_x - (128 - (x & 255)) * ahead_y >> 10
    first_cell = (y >> 8) * side + (x >> 8)
    for column in range(columns):
        offset = (2 * column + 1 - columns) * spread >> 8
        ray_x = ahead_x - (ahead_y * offset >> 10)
        ray_y = ahead_y + (ahead_x * offset >> 10)

        # Each way: the step to the next block, the depth that a block takes, and the depth of the
        # next crossing.
        step_x = 1 if ray_x > 0 else -1
        step_y = 1 if ray_y > 0 else -1
        each_x = (1 << 18) // (ray_x * step_x) if ray_x else _FAR
        each_y = (1 << 18) // (ray_y * step_y) if ray_y else _FAR
        next_x = (256 - (x & 255) if ray_x >= 0 else x & 255) * each_x >> 8
        next_y = (256 - (y & 255) if ray_y >= 0 else y & 255) * each_y >> 8
        cell = first_cell
        middle = first_middle
        aside = first_aside
        look = cells[cell]
        hit = column * _HIT
        floor = hit + _FLOORS
        item = 0
        while True:
            if kinds[_STANDING + look] and not item and middle > _NEAREST:
                # An item is a card, half a block wide, that faces the eye from its block's middle.
                across = 128 + 2 * ((offset * middle >> 10) - aside)
                if not across >> 8:
                    item = kinds[_STANDING + look] << 4 | across >> 4
                    hits[hit + _ITEM_DEPTH] = middle
            # Floors are a chequer, darker with depth. A row of cells has an odd number.
            paint = kinds[_FLOOR + look] + ((cell & 1) + ((middle + 256) * gloom >> 17) << 4)
            if next_x < next_y:
                depth = next_x
                next_x += each_x
                cell += step_x
                middle += step_x * ahead_x >> 2
                aside -= step_x * ahead_y >> 2
                shade = 0
            else:
                depth = next_y
                next_y += each_y
                cell += step_y * side
                middle += step_y * ahead_y >> 2
                aside += step_y * ahead_x >> 2
                shade = 1
            look = cells[cell]
            if depth >= reach:  # the lamp finds nothing but darkness
                depth = reach
                look = _WALL
                shade = _DARKEST
            half = (focus_down << 7) // (depth if depth > _NEAREST else _NEAREST)
            if horizon + half < bottom:
                if floor == hit + _HIT:
                    floor -= 1
                hits[floor] = paint << 8 | horizon + half
                floor += 1
            if kinds[look]:
                break
        if shade:
            across = (x + (depth * ray_x >> 10)) * (0 - step_y)
        else:
            across = (y + (depth * ray_y >> 10)) * step_x
        hits[hit + _STRIP] = kinds[look] << 4 | across >> 4 & 15
        hits[hit + _SHADE] = shade + (depth * gloom >> 16) if look == _WALL else 0  # exits shine
        hits[hit + _HALF_HEIGHT] = half
        hits[hit + _ITEM_STRIP] = item if hits[hit + _ITEM_DEPTH] <= depth else 0
        hits[hit + _FLOORS_END] = floor
    return gloom


def list_runs(
    runs: ptr8,
    textures: ptr8,
    hits: ptr16,
    starts: ptr16,
    room: int,
    columns: int,
    top: int,
    bottom: int,
    sky_rows: int,
    focus_down: int,
    gloom: int,
) -> int:
    """Fill `runs`, which has `room` bytes, from `hits` and the `gloom` that `cast` returned.

    `starts[column]` is where a column's list begins, and `starts[columns + column]` that of an item
    to go over it, or 0. `room` must allow every column its longest list; items get what is left.
    The sky is ink 0, a shade more every `sky_rows`.

    This is apart from `cast` because MicroPython 1.19 cannot compile a loop as long as the two.
    """
    horizon = top + bottom >> 1
    used = 2
    for column in range(columns):
        hit = column * _HIT
        strip = hits[hit + _STRIP]
        shade = hits[hit + _SHADE]
        item = hits[hit + _ITEM_STRIP]
        floor = hits[hit + _FLOORS_END]
        first_floor = hit + _FLOORS
        height = 2 * hits[hit + _HALF_HEIGHT]
        first_row = horizon - (height >> 1)

        starts[column] = used
        starts[columns + column] = 0
        row = top
        paint = 0
        while row < first_row:
            row += sky_rows
            paint += 16
            runs[used] = row if row < first_row else first_row
            runs[used + 1] = paint
            used += 2

        # The wall and the floors; then the same again, with no floors, for any item.
        while True:
            source = strip - 16 << 1
            source = textures[source] | textures[source + 1] << 8
            shade = (shade if shade < _DARKEST else _DARKEST) << 4
            row = first_row if first_row > top else top
            stretch = 0
            while stretch < 0xF0 and row < bottom:
                stretch = textures[source]
                source += 1
                end = first_row + (((stretch >> 4) + 1) * height + 15 >> 4)
                if end > row:
                    row = end if end < bottom else bottom
                    runs[used] = row
                    runs[used + 1] = stretch & 15 | shade if stretch & 15 else 0
                    used += 2
            while floor > first_floor:  # each ends where the one nearer than it begins
                floor -= 1
                end = hits[floor - 1] & 255 if floor > first_floor else bottom
                if end > row:
                    row = end
                    paint = hits[floor] >> 8
                    runs[used] = row
                    runs[used + 1] = paint if paint < 128 else paint & 15 | _DARKEST << 4
                    used += 2
            if row < bottom:
                runs[used] = bottom
                runs[used + 1] = 0
                used += 2
            if not item or used + _LONGEST_LIST * (columns - column) > room:
                break
            strip = item
            item = 0
            height = (focus_down << 7) // hits[hit + _ITEM_DEPTH]
            first_row = horizon - (height >> 2)
            shade = hits[hit + _ITEM_DEPTH] * gloom >> 17
            starts[columns + column] = used
            if first_row > top:
                runs[used] = first_row
                runs[used + 1] = 0
                used += 2
    return used
