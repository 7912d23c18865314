"""One module a style, each with `carve(maze, seed, watch)`.

That sets every block. Its kernel tells `watch`, if there is one, of each block as it is dug.
A maze code is promised for ever, so what a style makes of a seed must never change.
"""
