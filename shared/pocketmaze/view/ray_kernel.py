"""Look into a maze from inside it, a ray for each column, and list what each column shows.

A column is a list of runs from the top of the screen down. A run is two bytes: the row that it ends
above, and its paint, which is 16 × shade + ink. Places are in 256ths of a block, and directions in
1024ths.
"""

from pocketmaze.compat import const, ptr8, ptr16

# A look's entries in `kinds`: the picture on its sides, the one that stands on it, its floor's paint.
_SIDES = const(0)
_STANDING = const(16)
_FLOOR = const(32)

_DARKNESS = const(1)  # the look that is drawn past the lamp's reach: a wall
_SKIES = const(5)  # the sky has ink 0, in shades from 1 to this; a paint of 0 is clear
_DARKEST = const(7)
_NEAREST = const(24)  # nothing is drawn as if nearer than this
_MOST_FLOORS = const(6)
_LONGEST_LIST = const(56)  # bytes: the sky, 16 texels and the floors
_FAR = const(0xFFFFF)
_HEADER = const(3)


def cast(
    runs: ptr8,
    cells: ptr8,
    side: int,
    x: int,
    y: int,
    ahead_x: int,
    ahead_y: int,
    reach: int,
    columns: int,
    top: int,
    bottom: int,
    focus_across: int,
    focus_down: int,
    kinds: ptr8,
    pictures: ptr8,
    room: int,
    starts: ptr16,
    floors: ptr8,
) -> int:
    """Fill `runs`, which has `room` bytes, with the view from (x, y) in `cells`, `side` to a row.

    `starts[column]` is where a column's list begins, and `starts[columns + column]` that of an item
    to go over it, or 0. A wall a block away is `focus_across` columns wide and `focus_down` rows
    high. No ray goes past `reach`, which must keep it inside `cells`. `floors` is scratch.
    """
    horizon = top + bottom >> 1
    gloom = (_DARKEST << 16) // reach  # shades gained with depth, in 65536ths
    sky_rows = (horizon - top) // _SKIES + 1
    used = 2
    for column in range(columns):
        offset = ((2 * column + 1 - columns) << 9) // focus_across
        ray_x = ahead_x - (ahead_y * offset >> 10)
        ray_y = ahead_y + (ahead_x * offset >> 10)

        # The depth gained in crossing a block each way, and the depth of the next crossing.
        each_x = _FAR
        each_y = _FAR
        if ray_x:
            each_x = (1 << 18) // (ray_x if ray_x > 0 else 0 - ray_x)
        if ray_y:
            each_y = (1 << 18) // (ray_y if ray_y > 0 else 0 - ray_y)
        next_x = (256 - (x & 255) if ray_x >= 0 else x & 255) * each_x >> 8
        next_y = (256 - (y & 255) if ray_y >= 0 else y & 255) * each_y >> 8
        block_x = x >> 8
        block_y = y >> 8
        look = cells[block_y * side + block_x]
        floor_count = 0
        item = 0
        item_depth = 0
        item_across = 0
        while True:
            to_x = (block_x << 8) + 128 - x
            to_y = (block_y << 8) + 128 - y
            middle = to_x * ahead_x + to_y * ahead_y >> 10
            if kinds[_STANDING + look] and not item:
                # An item is a card, half a block wide, that faces the eye from its block's middle.
                item_depth = middle
                item_across = to_y * ahead_x - to_x * ahead_y >> 10
                item_across = 128 + 2 * ((offset * item_depth >> 10) - item_across)
                if item_depth > _NEAREST and item_across >= 0 and item_across < 256:
                    item = kinds[_STANDING + look]
            # Floors are a chequer, darker with depth.
            paint = kinds[_FLOOR + look] + (((block_x ^ block_y) & 1) << 4)
            if next_x < next_y:
                depth = next_x
                next_x += each_x
                block_x += 1 if ray_x > 0 else -1
                across = y + (depth * ray_y >> 10) & 255
                if ray_x < 0:
                    across = 255 - across
                shade = 0
            else:
                depth = next_y
                next_y += each_y
                block_y += 1 if ray_y > 0 else -1
                across = x + (depth * ray_x >> 10) & 255
                if ray_y > 0:
                    across = 255 - across
                shade = 1
            if depth > reach:
                depth = reach
            elif depth < _NEAREST:
                depth = _NEAREST
            half = (focus_down << 7) // depth
            if horizon + half < bottom:
                if floor_count == 2 * _MOST_FLOORS:
                    floor_count -= 2
                if middle > 0:
                    paint += middle * gloom >> 16 << 4
                floors[floor_count] = horizon + half
                floors[floor_count + 1] = paint if paint < 128 else paint & 15 | _DARKEST << 4
                floor_count += 2
            look = cells[block_y * side + block_x]
            picture = kinds[_SIDES + look]
            if picture or depth == reach:
                break

        # The wall between sky and floors; then, in a list of its own, any item.
        starts[columns + column] = 0
        slot = column
        first_row = horizon - half
        height = 2 * half
        shade += depth * gloom >> 16
        while True:
            starts[slot] = used
            if depth == reach:  # the lamp has found nothing but darkness
                picture = kinds[_SIDES + _DARKNESS]
                shade = _DARKEST
            row = top
            paint = 0
            while row < first_row and row < bottom:
                row += sky_rows
                paint += 16
                if slot != column:
                    paint = 0
                if slot != column or row > first_row or paint == _SKIES << 4:
                    row = first_row
                runs[used] = row if row < bottom else bottom
                runs[used + 1] = paint
                used += 2
            start = pictures[2 * picture] | pictures[2 * picture + 1] << 8
            texels = pictures[start]
            across = across * texels >> 8
            source = start + _HEADER + (across >> 1)
            shade = (shade if shade < _DARKEST else _DARKEST) << 4
            each = (height << 8) // texels
            end = first_row << 8
            row = top
            paint = -1
            # With room running out, a wall is drawn all in one paint.
            crowded = used + _LONGEST_LIST + 20 * (columns - column) > room
            for _ in range(texels):
                end += each
                if end + 255 >> 8 > row and row < bottom:
                    row = end + 255 >> 8
                    ink = pictures[source] & 15 if across & 1 else pictures[source] >> 4
                    if ink:
                        ink |= shade
                    if paint < 0 or (ink != paint and not crowded):
                        paint = ink
                        runs[used + 1] = ink
                        used += 2
                    runs[used - 2] = row if row < bottom else bottom
                source += texels >> 1
            if slot == column:
                # Each floor ends where the one nearer than it begins.
                while floor_count:
                    floor_count -= 2
                    runs[used] = floors[floor_count - 2] if floor_count else bottom
                    runs[used + 1] = floors[floor_count + 1]
                    used += 2
            if runs[used - 2] < bottom:
                runs[used] = bottom
                runs[used + 1] = 0
                used += 2
            if slot != column or not item or item_depth > depth:
                break
            if used + _LONGEST_LIST + 20 * (columns - column) > room:
                break
            slot += columns
            picture = item
            across = item_across
            depth = item_depth
            height = (focus_down << 7) // depth
            first_row = horizon - (height >> 2)
            shade = depth * gloom >> 17
    return used
