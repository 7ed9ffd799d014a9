"""Four traditional dice games, played for token coins. The names here are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from crownanchor.engine.errors import CrownAnchorError, IllegalMoveError, InputError, RecordError
from crownanchor.engine.moves import Offer
from crownanchor.tables.game import Game, load, new_game, replay

if TYPE_CHECKING:
    pass

__all__ = [
    "CrownAnchorError",
    "Game",
    "IllegalMoveError",
    "InputError",
    "Offer",
    "RecordError",
    "load",
    "new_game",
    "replay",
]

# These need NumPy or ReportLab, so they are imported on first use.
_HEAVY: dict[str, str] = {}


def __getattr__(name: str) -> object:
    if name not in _HEAVY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HEAVY[name]), name)
