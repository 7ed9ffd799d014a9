"""The numbers of `simulation/stream.py`, in machine words."""

from crownanchor.analysis.simulation import stream
from crownanchor.analysis.simulation.kernels.compiling import inlined, unsigned
from crownanchor.analysis.simulation.stream import DICE

_GAMMA = unsigned(stream.GAMMA)
_GAMMAS_A_THROW = unsigned(stream.GAMMA * stream.PLACES_A_THROW % 2**64)
_MULTIPLIERS = tuple(map(unsigned, stream.MULTIPLIERS))
_SHIFTS = tuple(map(unsigned, stream.SHIFTS))
_SPARE_BITS, _USED_BITS = unsigned(stream.SPARE_BITS), unsigned(64 - stream.SPARE_BITS)


@inlined
def _mix(word: int) -> int:
    word = (word ^ word >> _SHIFTS[0]) * _MULTIPLIERS[0]
    word = (word ^ word >> _SHIFTS[1]) * _MULTIPLIERS[1]
    return word ^ word >> _SHIFTS[2]


@inlined
def stream_of(seed: int, game: int) -> int:
    return _mix(_mix(seed) + unsigned(game) * _GAMMA)


@inlined
def below(start: int, count: int, throw: int, seat: int) -> int:
    """Unsigned, the number indexes an array without a test of its sign."""
    word = start + unsigned(seat - DICE) * _GAMMA + unsigned(throw) * _GAMMAS_A_THROW
    return (_mix(word) >> _SPARE_BITS) * unsigned(count) >> _USED_BITS
