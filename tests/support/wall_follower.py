"""A way to play that allocates nothing, for MicroPython."""

from pocketmaze.game.controls import GO


def follow_wall(runner):
    """If the mole is standing, take a step by the rightmost way. In time that finds every item.

    It keeps off the exit while a gem is left.
    """
    world = runner.world
    for turn in (3, 0, 1, 2):
        way = world.mole.heading + turn & 3
        too_soon = world.gems and world.beside(world.mole.block, way) == world.exit
        if not runner.lag and world.can_move(way) and not too_soon:
            world.mole.heading = way
            runner.press(GO, False)
