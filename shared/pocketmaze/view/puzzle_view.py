"""A puzzle from above: the pieces, their dust, the fox, and a hint. Nothing allocates per frame."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.puzzle_runner import MOST_PUFFS
from pocketmaze.game.puzzle_walk import NO_HINT
from pocketmaze.game.world import WAIT
from pocketmaze.maze import ACROSS, ALONG, ENTRANCE, EXIT, PATH, WALL
from pocketmaze.view.above_view import NOWHERE, AboveView, Sprite
from pocketmaze.view.looks import FOG_LOOK, Looks, picture_of
from pocketmaze.view.names import (
    CREAM,
    DIGGING,
    FOX_SPRITE,
    GOLD,
    HINT_RING,
    MOLE,
    PUFF,
    PULLED_LEVER,
    WAITING,
)

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.puzzle_runner import PuzzleRunner
    from pocketmaze.game.puzzle_walk import PuzzleWalk
    from pocketmaze.game.scenes.puzzle_play import PuzzlePlay
    from pocketmaze.view.canvas import Canvas

_WHOLE = const(256)  # how far the pieces have got with acting is counted in these parts
_UNDER = const(64)  # a tunnelling mole is out of sight for all but this much at each end


class PuzzleView(AboveView):
    runner: "PuzzleRunner"
    walk: "PuzzleWalk"

    def __init__(self, canvas: "Canvas", play: "PuzzlePlay") -> None:
        super().__init__(canvas, play)
        world = self.world
        gates = [
            at for at, tile in world.pieces.items() if tile in (tiles.SHUT_GATE, tiles.OPEN_GATE)
        ]
        self.gate = gates[0] if gates and tiles.LEVER in world.pieces.values() else -1
        self.fox = self.add_sprite(CREAM)
        self.puffs = [self.add_sprite(CREAM) for _ in range(MOST_PUFFS)]
        self.puffs_shown = 0
        self.hint = self.add_sprite(GOLD)

    def choose_looks(self, columns: int, rows: int) -> "tuple[Looks, bytes]":
        """A look for each picture that this level can show, for an atlas has no room for all."""
        walk, world = self.walk, self.world
        table = bytearray(FOG_LOOK + 1)
        pictures = bytearray()
        kinds = {PATH, WALL, ENTRANCE, EXIT}
        for tile in world.pieces.values():
            kinds.update((tile, tiles.other_state(tile)))
        kinds.discard(tiles.MOLEHILL)
        for tile in sorted(kinds):
            table[tile] = len(pictures)
            pictures.append(picture_of(walk, tile))
        self.lever_look = table[tiles.LEVER]
        self.pulled_look = len(pictures)
        if tiles.LEVER in kinds:
            pictures.append(PULLED_LEVER)
        self.hill_looks: dict[int, int] = {}
        for block, twin in world.tunnels.items():
            if block < twin:
                self.hill_looks[block] = self.hill_looks[twin] = len(pictures)
                pictures.append(picture_of(walk, tiles.MOLEHILL, block))
        return Looks(walk, columns, rows, table), bytes(pictures)

    def place_sprites(self) -> bool:
        runner, world = self.runner, self.world
        mole, landing = world.mole, runner.landing
        gliding_ms = runner.lag - runner.acting_ms
        if not runner.lag:
            landing, done = mole.block, _WHOLE
        else:
            done = 0 if gliding_ms > 0 else -gliding_ms * _WHOLE // runner.acting_ms
        x = self._x_between(landing, mole.block, done)
        y = self._y_between(landing, mole.block, done)
        picture = MOLE + 2 * mole.heading
        if gliding_ms > 0:
            behind = gliding_ms * self.size // runner.step_ms & self.even
            x -= ACROSS[mole.heading] * behind
            y -= ALONG[mole.heading] * behind
            picture += world.moves & 1
        scrolled = self.move_camera(x, y)
        if landing == mole.block or not done:
            self.mole.place(x - self.camera_x, y - self.camera_y, picture)
        elif _UNDER <= done < _WHOLE - _UNDER:
            self.mole.place(NOWHERE, NOWHERE, picture)
        else:
            self._place_on(self.mole, landing if done < _UNDER else mole.block, DIGGING)
        if world.fox:
            self._place_fox(world.fox.block, done)
        self._place_puffs(done)
        if self.pointer and runner.is_resting:
            self._place_waiting(self.pointer)
        else:
            self.place_pointer()
        self._place_hint()
        return scrolled

    def place_marker(self) -> None:
        """The campaign's levels are small, and there an arrow would only hide a piece."""
        if not self.walk.level:
            super().place_marker()

    def read_looks(self, left: int, top: int) -> None:
        """Until the mole has landed, the pieces are as they were."""
        looks, runner, world = self.looks, self.runner, self.world
        is_gliding = runner.lag > runner.acting_ms
        if self.gate >= 0:
            is_pulled = world.tiles[self.gate] != world.pieces[self.gate]
            is_early = is_gliding and world.tiles[runner.landing] == tiles.LEVER
            looks.table[tiles.LEVER] = (
                self.lever_look if is_pulled == is_early else self.pulled_look
            )
        looks.read(left, top)
        for block in self.hill_looks:
            looks.show_look(block, self.hill_looks[block])
        for puff in range(runner.puff_count if is_gliding else 0):
            looks.show(runner.puffs[puff], runner.before[puff])

    def _x_between(self, start: int, end: int, done: int) -> int:
        width = self.world.width
        x = start % width * self.size
        return x + (end % width * self.size - x) * done // _WHOLE & self.even

    def _y_between(self, start: int, end: int, done: int) -> int:
        width = self.world.width
        y = start // width * self.size
        return y + (end // width * self.size - y) * done // _WHOLE

    def _place_on(self, sprite: Sprite, block: int, picture: int) -> None:
        width, size = self.world.width, self.size
        x, y = block % width * size - self.camera_x, block // width * size - self.camera_y
        sprite.place(x, y, picture)

    def _place_fox(self, block: int, done: int) -> None:
        start = end = block
        if done < _WHOLE:
            path = self.runner.fox_path
            leg = 2 * done // _WHOLE
            start, end, done = path[leg], path[leg + 1], 2 * done % _WHOLE
        x, y = self._x_between(start, end, done), self._y_between(start, end, done)
        self.fox.place(x - self.camera_x, y - self.camera_y, FOX_SPRITE)

    def _place_puffs(self, done: int) -> None:
        runner = self.runner
        count = runner.puff_count if 0 < done < _WHOLE else 0
        for puff in range(count):
            self._place_on(self.puffs[puff], runner.puffs[puff], PUFF + 2 * done // _WHOLE)
        for puff in range(count, self.puffs_shown):
            self.puffs[puff].place(NOWHERE, NOWHERE, PUFF)
        self.puffs_shown = count

    def _place_waiting(self, sprite: Sprite) -> None:
        """Over the mole's head, or under its feet if the status line is in the way."""
        y = self.mole.y - self.size
        sprite.place(self.mole.x, y if y >= self.top else y + 2 * self.size, WAITING)

    def _place_hint(self) -> None:
        move = NO_HINT if self.runner.lag else self.walk.hinted_move
        if move == NO_HINT:
            self.hint.place(NOWHERE, NOWHERE, HINT_RING)
        elif move == WAIT:
            self._place_waiting(self.hint)
        else:
            self._place_on(self.hint, self.world.beside(self.world.mole.block, move), HINT_RING)
