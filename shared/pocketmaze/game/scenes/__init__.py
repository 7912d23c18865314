"""One module a scene, each with `enter(game, detail)`, which shows a page or returns to the maze.

Scenes name each other by module, and never import one another, so a small board need hold only
the one it is in.
"""
