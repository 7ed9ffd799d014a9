"""Short ways to set a game up and play it through the public API."""

from crownanchor import Game, new_game

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")


def table(game, seats=3, *, preset=None, coins=None, banker=None, first=None, **options) -> Game:
    return new_game(
        game,
        NAMES[:seats],
        preset=preset,
        options=options,
        coins=coins,
        banker=banker,
        first=first,
    )


def purses(game: Game) -> list[int]:
    return list(game.purses.values())


def throws(game: Game, *totals) -> list[str]:
    """Throw two dice for each total, or each pair of faces. Returns the last throw's sentences."""
    for total in totals:
        told = game.throw(*((total // 2, total - total // 2) if isinstance(total, int) else total))
    return told


def all_bet(game: Game, **spots: str) -> None:
    """All who may bet put a coin on the spot given for them, or else on the last spot."""
    for name in game.players:
        if stakes := game.legal(name).stakes:
            game.bet(name, spots.get(name, list(stakes)[-1]))


def roller_wins(game: Game) -> list[str]:
    all_bet(game, **{game.roller: "crown"})
    return game.throw(1, 2, 3)


def all_lose(game: Game) -> list[str]:
    all_bet(game)
    return game.throw(1, 2, 3)


def holders(game: Game) -> tuple[str, str]:
    return game.banker, game.roller
