"""Where every coin is. Coins move through `Ledger.transfer` alone, so none is made or lost."""

from collections.abc import Iterable
from typing import NamedTuple

from crownanchor.engine.seating import NOBODY, Seat

MOST_COINS = 1_000_000


class Pile(NamedTuple):
    """Coins that lie on a place of the board: one seat's stake, or anybody's."""

    place: str
    owner: Seat = NOBODY


# A seat stands for its purse, and None for the world outside the game.
Account = Seat | Pile | None


class Transfer(NamedTuple):
    source: Account
    target: Account
    coins: int


class Ledger:
    __slots__ = ("piles", "purses")

    def __init__(self, purses: Iterable[int], piles: Iterable[tuple[Pile, int]]) -> None:
        self.purses = list(purses)
        self.piles = dict(piles)

    def holds(self, account: Seat | Pile) -> int:
        return self.purses[account] if isinstance(account, int) else self.piles.get(account, 0)

    def transfer(self, source: Account, target: Account, coins: int) -> Transfer:
        """Move `coins`, or as many of them as the source holds."""
        if source is not None:
            coins = min(coins, self.holds(source))
            self._add(source, -coins)
        if target is not None:
            self._add(target, coins)
        return Transfer(source, target, coins)

    def sweep(self, source: Pile, target: Account) -> Transfer:
        return self.transfer(source, target, self.holds(source))

    def settle_to(self, goal: "Ledger") -> list[Transfer]:
        """Make the few transfers that bring every account to what it holds in `goal`."""
        accounts: list[Seat | Pile] = [*range(len(self.purses)), *(self.piles | goal.piles)]
        transfers = []
        for source in accounts:
            for target in accounts:
                spare = self.holds(source) - goal.holds(source)
                if spare <= 0:
                    break
                if (lacking := goal.holds(target) - self.holds(target)) > 0:
                    transfers.append(self.transfer(source, target, min(spare, lacking)))
        return transfers

    def _add(self, account: Seat | Pile, coins: int) -> None:
        if isinstance(account, int):
            self.purses[account] += coins
        elif total := self.piles.get(account, 0) + coins:
            self.piles[account] = total
        else:
            self.piles.pop(account, None)
