"""The Goose solved: the chance of every position is carried forward until none is left.

Coins never affect a move, so they are left out. A position lists the pieces from the roller on,
which makes it the same position whichever seat that is.
"""

from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from crownanchor.analysis.goose_moves import THROWS, lone_moves
from crownanchor.analysis.progress import OnProgress
from crownanchor.analysis.seat_odds import SeatOdds
from crownanchor.analysis.walks import Floats
from crownanchor.games.goose import Goose
from crownanchor.games.goose_track import GOAL, START, TRAPS

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

_UNSOLVED = 1e-13
_SHARE_FOR_EXPLORING = 0.3
# A piece is packed as its square, then a bit for being trapped, then its turns to wait.
_SQUARE, _TRAPPED, _ONE_WAIT, _PIECE_BITS = 63, 64, 128, 12


class Outcomes(NamedTuple):
    """What one throw does to each of many positions."""

    won: Flags
    drawn: Flags
    pieces: Numbers
    """A row for each piece, from the next roller on."""
    passes: Numbers
    """How many seats further on the next roller sits."""


class _Chain(NamedTuple):
    onward: list[csr_array]
    """For each number of seats that the dice move on, the chances from position to position."""
    endings: Floats
    """Each position's chance that the throw wins, and that it draws."""


def pack_piece(square: Numbers, waits: Numbers, trapped: Numbers) -> Numbers:
    return square + trapped * _TRAPPED + waits * _ONE_WAIT


def solve_goose(rules: Goose, seats: int, progress: OnProgress) -> SeatOdds:
    chain = _explore(rules, seats, progress)
    # By position and by the seat that is to throw. The opening is the first position.
    chances = np.zeros((chain.endings.shape[1], seats))
    chances[0, 0] = 1
    wins, draw, unsolved = np.zeros(seats), 0.0, 1.0
    lengths: dict[int, float] = {}
    while unsolved > _UNSOLVED:
        progress(_SHARE_FOR_EXPLORING + (1 - _SHARE_FOR_EXPLORING) * log(unsolved, _UNSOLVED))
        won, drawn = chain.endings @ chances
        wins += won
        draw += float(drawn.sum())
        lengths[len(lengths) + 1] = float(won.sum() + drawn.sum())
        before, chances = chances, np.zeros_like(chances)
        for passes, onward in enumerate(chain.onward):
            chances += np.roll(onward @ before, passes, axis=1)
        unsolved = min(float(chances.sum()), 1)
    return SeatOdds(
        method="solved",
        wins=tuple(wins.tolist()),
        draw=draw,
        mean_throws=sum(throws * chance for throws, chance in lengths.items()),
        lengths={throws: chance for throws, chance in lengths.items() if chance},
    )


def _explore(rules: Goose, seats: int, progress: OnProgress) -> _Chain:
    """Find every position that play can reach, and where each throw leads from it."""
    _, throws, ways = np.unique(
        np.concatenate(lone_moves(rules)), axis=1, return_index=True, return_counts=True
    )
    shifts = _PIECE_BITS * np.arange(seats)[:, None]
    known = frontier = np.zeros(1, np.int64)
    found = []
    while len(frontier):
        progress(_SHARE_FOR_EXPLORING * len(known) / GOAL**seats)
        pieces = (frontier >> shifts) % (1 << _PIECE_BITS)
        reached = []
        for throw, chance in zip(throws, ways / THROWS, strict=True):
            won, drawn, after, passes = throw_in(rules, pieces, throw)
            # Ended games are given the opening's number, and told apart by their flags.
            targets = np.where(won | drawn, 0, (after << shifts).sum(axis=0))
            found.append((frontier, targets, passes, won, drawn, np.full(len(won), chance)))
            reached.append(targets)
        frontier = np.setdiff1d(np.concatenate(reached), known)
        known = np.union1d(known, frontier)

    sources, targets, passes, won, drawn, chances = map(np.concatenate, zip(*found, strict=True))
    sources, targets, size = known.searchsorted(sources), known.searchsorted(targets), len(known)
    onward = []
    for count in range(seats):
        these = (passes == count) & ~won & ~drawn
        onward.append(csr_array((chances[these], (targets[these], sources[these])), (size, size)))
    endings = [np.bincount(sources, chances * ended, size) for ended in (won, drawn)]
    return _Chain(onward, np.array(endings, np.float64))


def throw_in(rules: Goose, pieces: Numbers, throw: int) -> Outcomes:
    """`Goose.on_throw` for many positions at once. `pieces` has a row a piece, roller first."""
    moves = lone_moves(rules)
    start = pieces[0] & _SQUARE
    square = moves.square[start, throw]
    moving = ~_held(rules, pieces)[0] | (moves.frees[start, throw] == 1)
    mover = pack_piece(square, moves.waits[start, throw], moves.trapped[start, throw])
    met = moving & (pieces[1:] & _SQUARE == square)
    others = pieces[1:]
    if rules.occupied == "swap":
        others = np.where(met & (square != START), start, others)
    else:
        goes_back = met.any(axis=0) & ~np.isin(square, TRAPS)
        mover = np.where(goes_back, start + _TRAPPED * np.isin(start, TRAPS), mover)
    pieces = np.vstack([np.where(moving, mover, pieces[0]), others])

    won = pieces[0] == GOAL
    passed = _held(rules, pieces) & (not rules.nine_frees)
    drawn = np.logical_and.reduce(passed)
    seats, passes, seeking = len(pieces), np.zeros_like(start), ~won & ~drawn
    seat = 0
    while seeking.any():
        seat = (seat + 1) % seats
        waiting = seeking & (pieces[seat] >= _ONE_WAIT)
        pieces[seat] -= waiting * _ONE_WAIT
        passes[seeking] = seat
        seeking &= waiting | passed[seat]
    from_the_roller = (np.arange(seats)[:, None] + passes) % seats
    return Outcomes(won, drawn, np.take_along_axis(pieces, from_the_roller, axis=0), passes)


def _held(rules: Goose, pieces: Numbers) -> Flags:
    if rules.occupied == "swap":
        return (pieces & _TRAPPED).astype(bool)
    squares = pieces & _SQUARE
    alone: Flags = (squares[:, None] == squares).sum(axis=0) == 1
    return alone & np.isin(squares, TRAPS)
