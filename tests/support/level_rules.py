"""What makes a good level, as questions that the checker can answer."""

from pocketmaze.authoring.checker import Explorer, solved
from pocketmaze.game.puzzle import Puzzle


def par_of(puzzle):
    try:
        return len(solved(puzzle).best_route())
    except ValueError as error:
        assert str(error).startswith("no win")
        return None


def with_letters(puzzle, change):
    """`change(block, letter)` gives each new letter."""
    letters = "".join(change(*held) for held in enumerate(puzzle.letters.decode()))
    return Puzzle(puzzle.width, letters.encode())


def idle_pieces(puzzle):
    """Return the pieces that could be taken away, a molehill with its twin, and leave par alone."""
    par, idle = par_of(puzzle), []
    for block, piece in enumerate(puzzle.letters.decode()):

        def take_away(other, letter, block=block, piece=piece):
            return "." if other == block or (letter == piece and piece.isdigit()) else letter

        if piece not in "#.SE" and par_of(with_letters(puzzle, take_away)) == par:
            idle.append(piece)
    return idle


def can_be_failed(puzzle):
    """Whether any play gets the mole caught, or to where it cannot win with every gem."""
    explorer = Explorer(puzzle.make_world())
    world = explorer.world
    onward, waiting = {}, [explorer.start]
    while waiting:
        state = waiting.pop()
        if state not in onward and not explorer.is_out(state):
            onward[state] = {after for _, after in explorer.moves_from(state)}
            possible = sum(map(world.can_move, range(4))) + bool(world.fox)
            if len(explorer.moves_from(state)) < possible:
                return True
            waiting += onward[state]
    ends = {after for afters in onward.values() for after in afters if explorer.is_out(after)}
    can_win = set(filter(explorer.has_every_gem, ends))
    while more := {state for state in onward.keys() - can_win if onward[state] & can_win}:
        can_win |= more
    return not onward.keys() <= can_win


def obvious_lengths(puzzle):
    """Return the moves taken by heading for the nearest gem each time, then the exit, with no
    thought for a fox: a number for each way of breaking ties, or None for one that gets stuck.
    """
    explorer = Explorer(
        with_letters(puzzle, lambda _, letter: letter.replace("F", ".")).make_world()
    )
    lengths, waiting = set(), [(explorer.start, 0)]
    while waiting:
        start, moves = waiting.pop()
        is_leaving = explorer.has_every_gem(start)
        seen, front, ends = {start}, {start}, set()
        while front and not ends:
            moves += 1
            front = {after for state in front for _, after in explorer.moves_from(state)} - seen
            seen |= front
            if is_leaving:
                ends = set(filter(explorer.is_out, front))
            else:
                ends = {state for state in front if (state[2] ^ start[2]) & explorer.gems}
        if is_leaving or not ends:
            lengths.add(moves if ends else None)
        else:
            waiting += [(end, moves) for end in ends]
    return lengths
