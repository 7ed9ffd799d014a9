"""The random numbers of a simulation: SplitMix64 (Steele, Lea and Flood, 2014).

Each game has a stream of its own, made from the seed and the game's number, so results do not
depend on which thread plays it. Every pair of throws has a word in that stream for its dice and
one for each seat's spot, so they can be drawn in any order. Each throw takes half of the word, so
the chance of any one throw is right to within 2 ** -32. `kernels/stream.py` draws the same numbers.
"""

GAMMA = 0x9E3779B97F4A7C15
MULTIPLIERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
SHIFTS = (30, 27, 31)
WORDS_A_PAIR = 41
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
        pair, is_second = divmod(throw, 2)
        word = mix(self._start + (pair * WORDS_A_PAIR + seat - DICE) * GAMMA & _WORD)
        return (word >> 32 if is_second else word % 2**32) * count >> 32
