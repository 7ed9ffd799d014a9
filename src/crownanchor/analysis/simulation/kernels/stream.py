"""The numbers of `simulation/stream.py`, in machine words."""

import numpy as np
from numpy.typing import NDArray

from crownanchor.analysis.simulation import stream
from crownanchor.analysis.simulation.kernels.compiling import inlined, unsigned
from crownanchor.analysis.simulation.stream import DICE

_GAMMA = unsigned(stream.GAMMA)
_GAMMAS_A_PAIR = unsigned(stream.GAMMA * stream.WORDS_A_PAIR % 2**64)
_MULTIPLIERS = tuple(map(unsigned, stream.MULTIPLIERS))
_SHIFTS = tuple(map(unsigned, stream.SHIFTS))
_HALF, _LOW_HALF = unsigned(32), unsigned(2**32 - 1)


@inlined
def _mix(word: int) -> int:
    word = (word ^ word >> _SHIFTS[0]) * _MULTIPLIERS[0]
    word = (word ^ word >> _SHIFTS[1]) * _MULTIPLIERS[1]
    return word ^ word >> _SHIFTS[2]


@inlined
def stream_of(seed: int, game: int) -> int:
    return _mix(_mix(seed) + unsigned(game) * _GAMMA)


@inlined
def _word(start: int, pair: int, seat: int) -> int:
    return _mix(start + unsigned(seat - DICE) * _GAMMA + unsigned(pair) * _GAMMAS_A_PAIR)


@inlined
def _scaled(half: int, count: int) -> int:
    """Unsigned, the number indexes an array without a test of its sign."""
    return (half & _LOW_HALF) * (unsigned(count) & _LOW_HALF) >> _HALF


@inlined
def below(start: int, count: int, throw: int, seat: int) -> int:
    word = _word(start, throw >> 1, seat)
    return _scaled(word >> _HALF if throw & 1 else word, count)


@inlined
def fill_below(
    pairs: NDArray[np.uint64], start: int, count: int, first: int, end: int, seat: int
) -> None:
    """`below` for a run of throws, from the start of the first one's pair. Written two to a word,
    they come several to an instruction; read them through a view of 32-bit numbers."""
    for at in range((end + 1 >> 1) - (first >> 1)):
        word = _word(start, (first >> 1) + at, seat)
        pairs[at] = _scaled(word, count) | _scaled(word >> _HALF, count) << _HALF
