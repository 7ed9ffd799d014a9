"""Glückshaus: take the coin on the square that you throw, or leave one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from crownanchor.engine.dice import Faces
from crownanchor.engine.errors import InputError
from crownanchor.engine.events import Event
from crownanchor.engine.ledger import MOST_COINS, Pile
from crownanchor.engine.options import Choice, Number, Preset, option
from crownanchor.engine.rules import Clause, RoundRules, Square
from crownanchor.engine.seating import Seat
from crownanchor.engine.state import State, Step
from crownanchor.engine.words import counted

PIG, FOUR, WEDDING, KING = 2, 4, 7, 12
_TITLES = {PIG: "pig", WEDDING: "wedding", KING: "king"}


class House(NamedTuple):
    first_roller: Seat


@dataclass(frozen=True)
class Gluckshaus(RoundRules[House]):
    name: ClassVar[str] = "gluckshaus"
    title: ClassVar[str] = "Glückshaus"
    tagline: ClassVar[str] = "Take a coin or leave one, until the king sweeps the board."
    how_to_play: ClassVar[tuple[str, ...]] = (
        "Throw two dice, add them up, and find that square.",
        "If a coin lies there, take it. If not, leave one of yours.",
        "7 is the wedding: always leave a coin as a gift.",
        "2 is the lucky pig, who takes all but the gifts. 12 is the king, who takes those too.",
        "If you must pay and cannot, you are out. The last one in wins.",
    )
    default_coins: ClassVar[int] = 5
    position_type: ClassVar[type] = House
    presets: ClassVar[Mapping[str, Preset]] = {"tavern": Preset("Play until one player is left.")}
    sentences: ClassVar[Mapping[str, str]] = {
        "paid": "{seat} leave[s] a coin on {place}.",
        "took": "{seat} take[s] the coin on {place}.",
        "took/pig": "The lucky pig! {seat} take[s] {coins}.",
        "took/king": "The king! {seat} take[s] {coins}.",
        "took/last": "{seat} take[s] the {coins} left on the board.",
        "nothing": "Nothing happens on a 4.",
        "nothing/pig": "The lucky pig, but there is nothing for it to take.",
        "nothing/king": "The king, but there is nothing for him to take.",
        "out": "{seat} [has|have] no coin to leave, and [is|are] out.",
        "dice/kept": "On a 4, {seat} throw[s] again.",
        "over/king": "The king has been paid.",
    }

    ante: int = option(1, "Coins that each puts on the 7 to begin", Number(0, MOST_COINS))
    four: str = option(
        "nothing",
        "On a 4",
        Choice(
            {
                "nothing": "Nothing happens",
                "again": "Throw again",
                "house": "Leave a coin for the house",
            }
        ),
    )
    end: str = option(
        "last-player",
        "The game ends",
        Choice({"last-player": "When one player is left", "king": "Also at the first king"}),
    )

    def check_coins(self, coins: int) -> None:
        if self.ante > coins:
            raise InputError(
                f"An ante of {self.ante:,} is more than the starting purse."
                f" Choose an ante from 0 to {coins:,}, or more coins."
            )

    def opening(self, seats: int, banker: Seat | None, first: Seat | None) -> tuple[House, Seat]:
        return House(first or 0), first or 0

    def dice_count(self, state: State[House]) -> int:
        return 2

    def on_seated(self, step: Step[House], seat: Seat) -> None:
        step.pay(Event("ante", seat), seat, Pile(str(WEDDING)), self.ante)

    def on_throw(self, step: Step[House], faces: Faces) -> None:
        seat, total = step.roller, sum(faces)
        square = Pile(str(total))
        if total == FOUR and self.four == "again":
            step.tell(Event("dice", seat, "kept"))
            return
        if total == KING:
            _sweep(step, seat, "king", sparing=(FOUR,))
        elif total == PIG:
            _sweep(step, seat, "pig", sparing=(FOUR, WEDDING))
        elif total == FOUR and self.four == "nothing":
            step.tell(Event("nothing", seat))
        elif total not in (FOUR, WEDDING) and step.ledger.holds(square):
            step.pay(Event("took", seat, place=square.place), square, seat, 1)
        elif step.ledger.holds(seat):
            step.pay(Event("paid", seat, place=square.place), seat, square, 1)
        else:
            step.put_out(seat)

        if len(step.seating.solvent) == 1:
            if step.ledger.piles:
                _sweep(step, step.seating.solvent[0], "last", sparing=())
            step.finish("last-player")
        elif total == KING and self.end == "king":
            step.finish("king")
        else:
            _pass_dice(step)

    def on_seating(self, step: Step[House], seat: Seat) -> None:
        playing = step.seating.playing
        if step.roller not in playing and (step.roller == seat or len(playing) > 1):
            _pass_dice(step)

    def place_in_words(self, place: str) -> str:
        return f"the {_TITLES.get(int(place), place)}"

    def places_hit(self, faces: Faces) -> tuple[str, ...]:
        return (str(sum(faces)),)

    def layout(self) -> list[list[Square]]:
        first = (PIG, 3, FOUR, 5) if self.four == "house" else (PIG, 3, 5)
        return [
            [Square(str(total), f"{total} {_TITLES.get(total, '')}".strip()) for total in row]
            for row in (first, (6, WEDDING, 8), (9, 10, 11, KING))
        ]

    def facts(self, state: State[House], names: Sequence[str]) -> dict[str, object]:
        piles = sorted(state.piles, key=lambda each: int(each[0].place))
        return {"board": {pile.place: coins for pile, coins in piles}, "rounds": state.rounds}

    def clauses(self) -> list[Clause]:
        four = {
            "nothing": "On a 4, nothing happens.",
            "again": "On a 4, throw again.",
            "house": "On a 4, leave a coin on that square. Neither pig nor king takes it.",
        }
        ante = f"Everyone puts {counted(self.ante, 'coin')} on the 7. " if self.ante else ""
        king = " It also ends once a king has been paid." if self.end == "king" else ""
        return [
            Clause(f"{ante}Take turns to throw two dice, and go to the square of their total."),
            Clause("On 3, 5, 6, 8, 9, 10 or 11, take the coin there, or leave one if it is empty."),
            Clause("7 is the wedding: leave a coin."),
            Clause("2 is the lucky pig: take every coin except those on the 7."),
            Clause("12 is the king: take every coin."),
            Clause(four[self.four]),
            Clause("If you must leave a coin and have none, you are out."),
            Clause(f"The last one in takes all on the board, and the game ends.{king}", ours=True),
            self.winning_clause(),
        ]


def _sweep(step: Step[House], seat: Seat, why: str, sparing: tuple[int, ...]) -> None:
    piles = [pile for pile in step.ledger.piles if int(pile.place) not in sparing]
    transfers = [step.ledger.sweep(pile, seat) for pile in piles]
    step.tell(Event("took" if piles else "nothing", seat, why), *transfers)


def _pass_dice(step: Step[House]) -> None:
    last, step.roller = step.roller, step.seating.after(step.roller)
    if step.seating.reaches(last, step.roller, step.position.first_roller):
        step.complete_round()
    if not step.ending:
        step.tell(Event("dice", step.roller))
