"""Ten or Over: the roller bets the banker that three dice will reach ten."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from crownanchor.engine.dice import Faces
from crownanchor.engine.errors import InputError
from crownanchor.engine.options import Choice, Preset, option
from crownanchor.engine.rules import Clause, Square
from crownanchor.engine.seating import Seat
from crownanchor.engine.state import State
from crownanchor.games.banking import LOSE, Bank, BankingRules

STAKE = "stake"
_GAIN_ON_TEN = {"wins": 1, "pushes": 0, "loses": LOSE}


@dataclass(frozen=True)
class TenOrOver(BankingRules):
    name: ClassVar[str] = "ten-or-over"
    title: ClassVar[str] = "Ten or Over"
    tagline: ClassVar[str] = "Stake a coin, throw three dice, and hope for a big total."
    how_to_play: ClassVar[tuple[str, ...]] = (
        "One player is the banker, and another has the dice.",
        "If you have the dice, put down a coin and throw all three. Add them up.",
        "A high total wins you a coin from the banker. A low one loses your coin, and the dice.",
        "The next player banks after every throw.",
        "Whoever has gained the most coins at the end wins.",
    )
    spots: ClassVar[tuple[str, ...]] = (STAKE,)
    sentences: ClassVar[Mapping[str, str]] = {
        **BankingRules.sentences,
        "lost": "{seat} lose[s] {coins} to {other}.",
        "won": "{seat} win[s] {coins} from {other}.",
        "returned": "{seat} get[s] {coins} back.",
    }
    presets: ClassVar[Mapping[str, Preset]] = {
        "tavern": Preset("The traditional rule: ten wins, which favours the roller."),
        "passe-dix": Preset("Ten loses, which makes the game exactly fair.", {"ten": "loses"}),
    }

    ten: str = option(
        "wins",
        "A total of exactly ten",
        Choice({"wins": "Wins", "pushes": "Returns the stake", "loses": "Loses"}),
    )

    def dice_count(self, state: State[Bank]) -> int:
        return 3

    def bettors(self, state: State[Bank]) -> tuple[Seat, ...]:
        return (state.roller,)

    def gain(self, spot: str, faces: Faces) -> int:
        total = sum(faces)
        if total == 10:
            return _GAIN_ON_TEN[self.ten]
        return 1 if total > 10 else LOSE

    def read_spot(self, word: object) -> str:
        if word not in (None, STAKE):
            raise InputError("Ten or Over has no spots: name only the stake.")
        return STAKE

    def outcome_in_words(self, spot: str, faces: Faces) -> str:
        total = sum(faces)
        return "exactly 10" if total == 10 else "11 or more" if total > 10 else "9 or less"

    def place_in_words(self, place: str) -> str:
        return "the throw"

    def places_hit(self, faces: Faces) -> tuple[str, ...]:
        return (STAKE,) if self.gain(STAKE, faces) > 0 else ()

    def layout(self) -> list[list[Square]]:
        return [[Square(STAKE, f"{10 if self.ten == 'wins' else 11} or more wins")]]

    def cautions(self, seats: int | None = None) -> list[str]:
        if self.ten == "loses":
            return []
        rule = "The traditional rule, that ten wins," if self.ten == "wins" else "A push on ten"
        return [f"{rule} favours the roller. For a fair game, choose the passe-dix preset."]

    def clauses(self) -> list[Clause]:
        stake = "one coin" if self.max_stake == 1 else f"1 to {self.max_stake:,} coins"
        totals = {
            "wins": "A total of 10 or more doubles the stake, from the banker.",
            "pushes": "A total of 11 or more doubles the stake, from the banker; 10 returns it.",
            "loses": "A total of 11 or more doubles the stake, from the banker.",
        }
        return [
            Clause(f"One player banks. Only the roller bets, and must stake {stake}.", ours=True),
            Clause(f"The roller throws three dice. {totals[self.ten]} Less loses it to the bank."),
            *self.banking_clauses(),
        ]
