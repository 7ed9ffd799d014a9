"""The random numbers of a simulation: SplitMix64 (Steele, Lea and Flood, 2014).

Each game has a stream of its own, made from the seed and the game's number, so results do not
depend on which thread plays it. Every throw has a place in that stream for its dice and one for
each seat's spot, so they can be drawn in any order. `kernels/stream.py` draws the same numbers.
"""

GAMMA = 0x9E3779B97F4A7C15
MULTIPLIERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
SHIFTS = (30, 27, 31)
SPARE_BITS = 16
"""Room for multiplying by the 46,656 throws of six dice. The other 48 bits choose among them."""
PLACES_A_THROW = 41
DICE = -1
"""Stands in for a seat, to draw the throw itself."""

_WORD = 2**64 - 1


def mix(word: int) -> int:
    word = (word ^ word >> SHIFTS[0]) * MULTIPLIERS[0] & _WORD
    word = (word ^ word >> SHIFTS[1]) * MULTIPLIERS[1] & _WORD
    return word ^ word >> SHIFTS[2]


class Stream:
    def __init__(self, seed: int, game: int) -> None:
        self._start = mix(mix(seed) + game * GAMMA & _WORD)

    def below(self, count: int, throw: int, seat: int = DICE) -> int:
        place = throw * PLACES_A_THROW + seat - DICE
        return (mix(self._start + place * GAMMA & _WORD) >> SPARE_BITS) * count >> 64 - SPARE_BITS
