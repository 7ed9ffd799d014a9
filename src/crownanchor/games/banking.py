"""What Crown and Anchor and Ten or Over share: stakes, a bank that pays them, and its travels."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from crownanchor.engine.dice import Faces
from crownanchor.engine.errors import InputError
from crownanchor.engine.events import Event
from crownanchor.engine.ledger import MOST_COINS, Pile
from crownanchor.engine.options import Choice, Number, option
from crownanchor.engine.rules import Clause, RoundRules
from crownanchor.engine.seating import Seat
from crownanchor.engine.state import State, Step
from crownanchor.engine.words import counted

LOSE = -1
"""The gain of a coin that is lost."""


class Bank(NamedTuple):
    banker: Seat
    first_banker: Seat


@dataclass(frozen=True)
class BankingRules(RoundRules[Bank]):
    position_type: ClassVar[type] = Bank
    has_bank: ClassVar[bool] = True
    sentences: ClassVar[Mapping[str, str]] = {
        "bet": "{seat} stake[s] {amount} on {place}.",
        "bet/none": "{seat} [has|have] nothing on {place} now.",
        "lost": "{seat} lose[s] {coins} on {place} to {other}.",
        "won": "{seat} win[s] {coins} on {place} from {other}.",
        "short": "{seat} cannot pay {other} in full, and [is|are] forgiven {amount}.",
        "bank": "The bank passes to {seat}.",
        "bank/skips": "The bank skips {other} and passes to {seat}.",
        "dice/kept": "{seat} keep[s] the dice.",
        "dice/lost": "{other} lost, so the dice pass to {seat}.",
        "dice/won-but-banks": "{other} won, but take[s] the bank, so the dice pass to {seat}.",
        "dice/even-but-banks": "{other} take[s] the bank, so the dice pass to {seat}.",
        "dice/skips": "The banker never rolls, so the dice skip {other} and pass to {seat}.",
        "dice/lost-and-skips": "{other} lost, and the dice skip the banker and pass to {seat}.",
        "over/broken-bank": "The bank is broken.",
    }

    max_stake: int = option(1, "Largest stake", Number(1, MOST_COINS))
    clash: str = option(
        "dice-skip",
        "When the bank reaches a roller who won",
        Choice({"dice-skip": "The dice move on", "bank-skips": "The bank skips that player"}),
    )

    @abstractmethod
    def gain(self, spot: str, faces: Faces) -> int:
        """What one coin on the spot wins: `LOSE`, or 0 if it just goes back."""

    @abstractmethod
    def bettors(self, state: State[Bank]) -> tuple[Seat, ...]: ...

    @abstractmethod
    def outcome_in_words(self, spot: str, faces: Faces) -> str:
        """The row of the odds chart that a throw belongs to."""

    @property
    def winner_keeps_dice(self) -> bool:
        return True

    @property
    def spot_limit(self) -> int:
        return 1

    def quick_settings(self) -> dict[str, str | int]:
        # At a stall every throw is a round, so three would be no game at all.
        return {} if self.bank_is_fixed else {"rounds": 3}

    def opening(self, seats: int, banker: Seat | None, first: Seat | None) -> tuple[Bank, Seat]:
        banker = banker or 0
        if first is None:
            first = banker if self.bank_is_fixed else (banker - 1) % seats
        elif self.bank_is_fixed and first != banker:
            raise InputError("A fixed bank always throws, so the first roller must be the banker.")
        elif not self.bank_is_fixed and first == banker:
            raise InputError("The banker never rolls. Choose another first roller or banker.")
        return Bank(banker, banker), first

    def seats_taken(self, state: State[Bank]) -> int:
        # Far more people pass a stall in an afternoon than stand at it at once.
        gone = state.seating.presence.count("left") if self.bank_is_fixed else 0
        return len(state.purses) - gone

    def banker(self, state: State[Bank]) -> Seat:
        return state.position.banker

    def stakes(self, state: State[Bank], seat: Seat) -> dict[str, int]:
        if seat not in self.bettors(state):
            return {}
        purse, has_one_spot = state.purses[seat], self.spot_limit == 1
        if has_one_spot and purse >= self.max_stake:
            return dict.fromkeys(self.spots, self.max_stake)
        bets = state.bets(seat)
        if has_one_spot:
            return dict.fromkeys(self.spots, min(self.max_stake, purse + sum(bets.values())))
        spots = self.spots if self.spots_left(state, seat) else bets
        return {spot: min(self.max_stake, purse + bets.get(spot, 0)) for spot in spots}

    def spots_left(self, state: State[Bank], seat: Seat) -> int:
        covered = [pile.owner for pile, _ in state.piles].count(seat)
        return min(self.spot_limit - covered, state.purses[seat])

    def awaited_bets(self, state: State[Bank]) -> tuple[Seat, ...]:
        if self.bank_is_fixed and state.piles:
            return ()
        have_bet = {pile.owner for pile, _ in state.piles}
        return tuple([seat for seat in self.bettors(state) if seat not in have_bet])

    def why_no_bet(self, state: State[Bank], seat: Seat, spot: str) -> str:
        most = self.stakes(state, seat).get(spot)
        if seat == state.position.banker:
            return "{seat} hold[s] the bank, and the banker does not bet."
        if seat not in self.bettors(state):
            return "Only the roller bets, and {seat} [does|do] not have the dice."
        if most == self.max_stake:
            return f"The largest stake here is {counted(most, 'coin')}."
        if most is not None:
            return f"{{seat}} [has|have] only {counted(most, 'coin')} to stake."
        if state.purses[seat] == 0:
            return "{seat} [has|have] no coins left to stake. Take a bet back first."
        return f"{{seat}} may bet on {self.spot_limit} spots at most. Take a bet back first."

    def on_bet(self, step: Step[Bank], seat: Seat, spot: str, stake: int) -> None:
        ledger, pile = step.ledger, Pile(spot, seat)
        transfers = []
        if stake and self.spot_limit == 1:
            moved = [old for old in ledger.piles if old.owner == seat and old != pile]
            transfers = [ledger.sweep(old, pile) for old in moved]
        more = stake - ledger.holds(pile)
        source, target = (seat, pile) if more > 0 else (pile, seat)
        transfers.append(ledger.transfer(source, target, abs(more)))
        step.tell(Event("bet", seat, "" if stake else "none", place=spot, number=stake), *transfers)

    def on_throw(self, step: Step[Bank], faces: Faces) -> None:
        gains = {pile: self.gain(pile.place, faces) for pile in step.ledger.piles}
        self._settle(step, gains)
        for seat in step.seating.solvent:
            if not step.ledger.purses[seat]:
                step.put_out(seat)
        if self.bank_is_fixed and step.position.banker in step.seating.out:
            step.finish("broken-bank")
        elif len(step.seating.solvent) < 2:
            step.finish("last-player")
        elif self.bank_is_fixed:
            step.complete_round()
        else:
            best = max(gain for pile, gain in gains.items() if pile.owner == step.roller)
            self._move_on(step, best)

    def _settle(self, step: Step[Bank], gains: Mapping[Pile, int]) -> None:
        """Lost stakes come in first, so that a short banker pays all that can be paid."""
        ledger, banker = step.ledger, step.position.banker
        stakes = dict(ledger.piles)
        seats = len(ledger.purses)
        piles = sorted(gains, key=lambda p: ((p.owner - banker) % seats, self.spots.index(p.place)))
        for pile in piles:
            if gains[pile] == LOSE:
                event = Event("lost", pile.owner, other=banker, place=pile.place)
                step.tell(event, ledger.sweep(pile, banker))
        for pile in piles:
            if gains[pile] != LOSE:
                seat, owed = pile.owner, gains[pile] * stakes[pile]
                short = owed - ledger.purses[banker]
                step.pay(Event("won", seat, other=banker, place=pile.place), banker, seat, owed)
                step.tell(Event("returned", seat, place=pile.place), ledger.sweep(pile, seat))
                if short > 0:
                    step.tell(Event("short", banker, other=seat, number=short))

    def _move_on(self, step: Step[Bank], rollers_gain: int) -> None:
        after, roller = step.seating.after, step.roller
        kept = self.winner_keeps_dice and rollers_gain != LOSE
        bank = Event("bank", after(step.position.banker))
        if kept and bank.seat == roller and self.clash == "bank-skips":
            bank = Event("bank", after(roller), "skips", roller)
        lost = self.winner_keeps_dice and not kept
        dice = Event("dice", roller, "kept")
        if not kept:
            dice = Event("dice", after(roller), "lost" if lost else "", roller)
        if dice.seat == bank.seat:
            if kept:
                why = "won-but-banks" if rollers_gain else "even-but-banks"
            else:
                why = "lost-and-skips" if lost else "skips"
            dice = Event("dice", after(bank.seat), why, roller if lost else bank.seat)
        self._hand_over(step, bank, dice)

    def _hand_over(self, step: Step[Bank], bank: Event, dice: Event | None) -> None:
        old_banker, first_banker = step.position
        step.position = Bank(bank.seat, first_banker)
        step.roller = dice.seat if dice else step.roller
        if step.seating.reaches(old_banker, bank.seat, first_banker):
            step.complete_round()
        if not step.ending:
            step.events += [bank, dice] if dice else [bank]

    def on_seating(self, step: Step[Bank], seat: Seat) -> None:
        after, playing = step.seating.after, step.seating.playing
        banker, roller = step.position.banker, step.roller

        def is_missed(holder: Seat) -> bool:
            return holder not in playing and (holder == seat or len(playing) > 1)

        if is_missed(banker):
            step.return_bets()
        if self.bank_is_fixed:
            return
        new_banker = after(banker) if is_missed(banker) else banker
        new_roller = after(roller) if is_missed(roller) else roller
        dice = Event("dice", new_roller)
        if new_roller == new_banker:
            dice = Event("dice", after(new_banker), "skips", new_banker)
        if new_banker != banker:
            self._hand_over(step, Event("bank", new_banker), dice if dice.seat != roller else None)
        elif dice.seat != roller:
            step.roller = dice.seat
            step.tell(dice)

    def facts(self, state: State[Bank], names: Sequence[str]) -> dict[str, object]:
        if state.ending:
            return {}
        bets = {name: bets for seat, name in enumerate(names) if (bets := state.bets(seat))}
        return {"banker": names[state.position.banker], "rounds": state.rounds, "bets": bets}

    def banking_clauses(self) -> list[Clause]:
        short = Clause(
            "A banker who runs short takes the lost stakes, returns the others, and pays the"
            " winners in seat order while the coins last. The rest is forgiven.",
            ours=True,
        )
        out = Clause(
            "A player with no coins after a throw is out until topped up. The game ends when fewer"
            f" than two have coins{', or the bank has none' if self.bank_is_fixed else ''}.",
            ours=True,
        )
        travels = [] if self.bank_is_fixed else self._travelling_clauses()
        return [*travels, short, out, self.winning_clause()]

    def _travelling_clauses(self) -> list[Clause]:
        if not self.winner_keeps_dice:
            dice = Clause("The dice pass on after every throw too, skipping the banker.", ours=True)
        elif self.clash == "bank-skips":
            dice = Clause(
                "The roller keeps the dice until they lose, and the bank skips that seat meanwhile."
                " Then the dice pass on, skipping the banker.",
                ours=True,
            )
        else:
            dice = Clause(
                "The roller keeps the dice until they lose. But the banker never rolls, so even a"
                " winner passes the dice on when the bank reaches them."
            )
        bank = Clause(
            "The bank passes to the next player after every throw. A round is complete each time"
            " it comes back to the first banker's seat."
        )
        return [bank, dice]
