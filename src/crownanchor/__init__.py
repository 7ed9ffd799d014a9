"""Four traditional dice games, played for token coins. The names here are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from crownanchor.engine.errors import CrownAnchorError, IllegalMoveError, InputError, RecordError
from crownanchor.engine.moves import Offer
from crownanchor.tables.game import Game, load, new_game, replay

if TYPE_CHECKING:
    from crownanchor.analysis.bank_float import BankFloat, bank_float
    from crownanchor.analysis.dice_check import DiceCheck, check_dice
    from crownanchor.analysis.odds import BankingOdds, odds
    from crownanchor.analysis.seat_odds import SeatOdds, Simulation
    from crownanchor.analysis.simulation.simulate import simulate
    from crownanchor.printing.kit import print_kit

__all__ = [
    "BankFloat",
    "BankingOdds",
    "CrownAnchorError",
    "DiceCheck",
    "Game",
    "IllegalMoveError",
    "InputError",
    "Offer",
    "RecordError",
    "SeatOdds",
    "Simulation",
    "bank_float",
    "check_dice",
    "load",
    "new_game",
    "odds",
    "print_kit",
    "replay",
    "simulate",
]

# These need NumPy or ReportLab, so they are imported on first use.
_HEAVY = {
    "BankFloat": "crownanchor.analysis.bank_float",
    "BankingOdds": "crownanchor.analysis.odds",
    "DiceCheck": "crownanchor.analysis.dice_check",
    "SeatOdds": "crownanchor.analysis.seat_odds",
    "Simulation": "crownanchor.analysis.seat_odds",
    "bank_float": "crownanchor.analysis.bank_float",
    "check_dice": "crownanchor.analysis.dice_check",
    "odds": "crownanchor.analysis.odds",
    "print_kit": "crownanchor.printing.kit",
    "simulate": "crownanchor.analysis.simulation.simulate",
}


def __getattr__(name: str) -> object:
    if name not in _HEAVY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HEAVY[name]), name)
