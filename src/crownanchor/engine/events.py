"""What happened. Narration, animation and records are all made from events."""

from typing import NamedTuple

from crownanchor.engine.dice import Faces
from crownanchor.engine.ledger import Transfer
from crownanchor.engine.seating import NOBODY, Seat


class Event(NamedTuple):
    kind: str
    seat: Seat = NOBODY
    why: str = ""
    other: Seat = NOBODY
    seats: tuple[Seat, ...] = ()
    place: str = ""
    path: tuple[str, ...] = ()
    number: int = 0
    faces: Faces = ()
    transfers: tuple[Transfer, ...] = ()

    @property
    def coins(self) -> int:
        return sum(transfer.coins for transfer in self.transfers)
