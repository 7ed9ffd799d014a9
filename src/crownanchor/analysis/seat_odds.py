"""Who wins a whole game, and how long it takes."""

from dataclasses import dataclass, field
from fractions import Fraction


@dataclass(frozen=True, kw_only=True)
class SeatOdds:
    """Seats run from the first roller, or in a banking game from the first banker."""

    method: str
    wins: tuple[float, ...]
    """Each seat's chance. A shared win is split."""
    draw: float
    mean_throws: float
    lengths: dict[int, float] = field(repr=False)
    """Each number of throws that a game can take, with its chance."""
    totals: dict[int, Fraction] = field(default_factory=dict, repr=False)
    """In the odds of Glückshaus, the exact chance of each total of the dice."""

    def as_json(self) -> dict[str, object]:
        answer = {key: _plain(value) for key, value in vars(self).items() if key != "totals"}
        if self.totals:
            answer["totals"] = {"method": "exact", "chances": _plain(self.totals)}
        return answer


@dataclass(frozen=True, kw_only=True)
class Simulation(SeatOdds):
    """Seat odds measured over many games between bots."""

    games: int
    seed: int
    margin: float
    """The widest half-width among `intervals`."""
    intervals: tuple[tuple[float, float], ...]
    """The 95% confidence interval of each of `wins`."""
    mean_purses: tuple[float, ...]
    mean_gain: float | None
    """In a banking game, what a coin staked gained on average."""
    gain_margin: float | None
    """The 95% half-width of `mean_gain`."""
    unfinished: float
    """The share of games stopped at the limit on throws. They are neither won nor drawn."""


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return str(value) if isinstance(value, Fraction) else value
