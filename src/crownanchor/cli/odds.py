"""`crownanchor odds`"""

from typing import Annotated

import typer

from crownanchor.cli.arguments import AsJson, Coins, GameName, PresetName, Settings, read_settings
from crownanchor.cli.figures import Games, Plot, Seed, answer, hint_if_slow, working
from crownanchor.games import DEFAULT_GAME, configure


def command(
    game: GameName = DEFAULT_GAME,
    preset: PresetName = None,
    settings: Settings = None,
    coins: Coins = None,
    throws: Annotated[
        str | None,
        typer.Option(metavar="N", help="In a banking game, also follow a purse for N throws."),
    ] = None,
    seats: Annotated[
        str | None, typer.Option(metavar="N", help="Players: 2 in Goose and 4 in Glückshaus.")
    ] = None,
    games: Games = None,
    seed: Seed = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Show a game's odds: exact where possible, and simulated where not.

    Example: crownanchor odds crown-and-anchor --set pays=1,2,10 --throws 100
    """
    from crownanchor.analysis.odds import is_simulated, odds
    from crownanchor.analysis.reports.odds import odds_report

    options = read_settings(settings)
    rules = configure(game, preset, options)
    if is_simulated(rules, seats):
        hint_if_slow()
    with working("Working out the odds") as progress:
        result = odds(
            game,
            preset=preset,
            options=options,
            coins=coins,
            throws=throws,
            seats=seats,
            games=games,
            seed=seed,
            progress=progress,
        )
    answer(result, lambda: odds_report(rules, result), as_json, plot)
