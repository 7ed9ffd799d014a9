"""Crown and Anchor: bet on a symbol, and be paid for each die that shows it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from crownanchor.engine.dice import SYMBOLS, Faces, read_face
from crownanchor.engine.errors import InputError
from crownanchor.engine.ledger import MOST_COINS
from crownanchor.engine.options import Choice, Number, Preset, option
from crownanchor.engine.rules import Clause, Square
from crownanchor.engine.seating import Seat
from crownanchor.engine.state import State
from crownanchor.engine.words import counted, folded, listed, quoted, whole_number
from crownanchor.games.banking import LOSE, Bank, BankingRules

MOST_PAID = 1000


class PayTable:
    allowed = f"1 to 6 entries with commas between, each 0 to {MOST_PAID:,} or the word lose"

    def read(self, given: object, name: str) -> tuple[int, ...]:
        entries = given if isinstance(given, list | tuple) else [given]
        if isinstance(given, str):
            entries = given.split(",", 6)
        try:
            if 1 <= len(entries) <= 6:
                return tuple(self._read_entry(entry) for entry in entries)
        except InputError:
            pass
        raise InputError(f"The option {name} takes {self.allowed}, not {quoted(given)}.")

    def _read_entry(self, entry: object) -> int:
        if isinstance(entry, str) and folded(entry) == "lose":
            return LOSE
        return whole_number(entry, "An entry", 0, MOST_PAID)

    def write(self, value: Any) -> str:
        return ",".join("lose" if gain == LOSE else str(gain) for gain in value)


@dataclass(frozen=True)
class CrownAndAnchor(BankingRules):
    name: ClassVar[str] = "crown-and-anchor"
    title: ClassVar[str] = "Crown and Anchor"
    tagline: ClassVar[str] = "Put a coin on a symbol, and win for every die that shows it."
    how_to_play: ClassVar[tuple[str, ...]] = (
        "One player is the banker. Everyone else puts a coin on a symbol.",
        "The roller throws the dice.",
        "If your symbol comes up, you keep your coin and the banker pays you: the more dice show"
        " it, the more you win.",
        "If it does not, the banker takes your coin.",
        "Whoever has gained the most coins at the end wins.",
    )
    spots: ClassVar[tuple[str, ...]] = SYMBOLS
    presets: ClassVar[Mapping[str, Preset]] = {
        "tavern": Preset("The bank travels round the table, and a winner keeps the dice."),
        "polite": Preset("Bank and dice both move on after every throw.", {"dice": "pass"}),
        "fairground": Preset(
            "A stall: one banker throws, and takes bigger bets on any spots.",
            {"bank": "fixed", "max-stake": 10, "max-spots": 6},
        ),
    }

    max_spots: int = option(1, "Spots that one player may bet on", Number(1, 6))
    bank: str = option(
        "rotates",
        "The bank",
        Choice({"rotates": "Moves on after every throw", "fixed": "Stays with one player"}),
    )
    dice: str = option(
        "winner-keeps",
        "The dice",
        Choice({"winner-keeps": "Stay with a roller who wins", "pass": "Pass after every throw"}),
    )
    bank_coins: int = option(200, "Coins in a fixed bank", Number(1, MOST_COINS))
    pays: tuple[int, ...] = option(
        (1, 2, 3), "Winnings for 1, 2, 3... matches (one entry a die)", PayTable()
    )
    faces: str = option(
        "symbols",
        "The look of board and dice",
        Choice({"symbols": "Symbols", "pips": "Pips", "roman": "Symbols with Roman numerals"}),
    )

    @property
    def bank_is_fixed(self) -> bool:
        return self.bank == "fixed"

    @property
    def winner_keeps_dice(self) -> bool:
        return self.dice == "winner-keeps"

    @property
    def spot_limit(self) -> int:
        return self.max_spots

    @property
    def seat_counts(self) -> range:
        return range(2, 41 if self.bank_is_fixed else 13)

    def purse_for(self, position: Bank, seat: Seat, coins: int) -> int:
        return self.bank_coins if self.bank_is_fixed and seat == position.banker else coins

    def dice_count(self, state: State[Bank]) -> int:
        return len(self.pays)

    def bettors(self, state: State[Bank]) -> tuple[Seat, ...]:
        return state.seating.playing_besides(state.position.banker)

    def gain(self, spot: str, faces: Faces) -> int:
        matches = _matches(spot, faces)
        return self.pays[matches - 1] if matches else LOSE

    def read_spot(self, word: object) -> str:
        if word is None:
            raise InputError(f"Name a spot: {listed(SYMBOLS, 'or')}.")
        return SYMBOLS[read_face(word, "spot") - 1]

    @property
    def look(self) -> str:
        return self.faces

    def outcome_in_words(self, spot: str, faces: Faces) -> str:
        return _matches_in_words(_matches(spot, faces))

    def place_in_words(self, place: str) -> str:
        return f"the {SYMBOLS.index(place) + 1}" if self.faces == "pips" else place

    def faces_in_words(self, faces: Faces) -> str:
        return ", ".join(str(f) if self.faces == "pips" else SYMBOLS[f - 1] for f in faces)

    def places_hit(self, faces: Faces) -> tuple[str, ...]:
        return tuple(spot for spot in SYMBOLS if self.gain(spot, faces) > 0)

    def layout(self) -> list[list[Square]]:
        squares = [Square(spot, self.place_in_words(spot)) for spot in SYMBOLS]
        return [squares[:3], squares[3:]]

    def clauses(self) -> list[Clause]:
        stake = "one coin" if self.max_stake == 1 else f"up to {self.max_stake:,} coins"
        spots = "one spot" if self.max_spots == 1 else f"each of up to {self.max_spots} spots"
        dice = "one die" if len(self.pays) == 1 else f"{len(self.pays)} dice"
        if self.bank_is_fixed:
            bets = (
                f"The banker starts with {counted(self.bank_coins, 'coin')} and keeps the bank."
                f" Anyone else may put {stake} on {spots}. Once there is a bet, the banker throws"
                f" {dice}. Each throw is a round."
            )
        else:
            bets = (
                f"One player banks and another rolls. Everyone but the banker puts {stake} on"
                f" {spots}. When all have, the roller throws {dice}."
            )
        pays = [
            f"{_matches_in_words(matches)} {_gain_in_words(gain, 's' if matches == 1 else '')}"
            for matches, gain in enumerate(self.pays, 1)
        ]
        return [
            Clause(bets),
            Clause(
                f"Count the dice that match your spot: {listed(pays)}. A winner gets the stake"
                " back as well. With no match, the banker takes it."
            ),
            *self.banking_clauses(),
            Clause(f"Ordinary dice serve too: 1 to 6 are {listed(SYMBOLS)}.", ours=True),
        ]


def _matches(spot: str, faces: Faces) -> int:
    return faces.count(SYMBOLS.index(spot) + 1)


def _matches_in_words(matches: int) -> str:
    return {0: "no match", 1: "1 match"}.get(matches, f"{matches} matches")


def _gain_in_words(gain: int, s: str) -> str:
    return {LOSE: f"lose{s}", 0: f"return{s} the stake"}.get(gain, f"pay{s} {gain:,} to 1")
