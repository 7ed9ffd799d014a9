"""`crownanchor simulate`"""

from typing import Annotated

import typer

from crownanchor.cli.arguments import AsJson, Coins, GameName, PresetName, Settings, read_settings
from crownanchor.cli.figures import Games, Plot, Seed, answer, hint_if_slow, working
from crownanchor.games import DEFAULT_GAME, configure


def command(
    game: GameName = DEFAULT_GAME,
    seats: Annotated[
        str | None, typer.Option(metavar="N", help="Bots at the table: 4 by default.")
    ] = None,
    games: Games = None,
    preset: PresetName = None,
    settings: Settings = None,
    coins: Coins = None,
    seed: Seed = None,
    threads: Annotated[
        str | None, typer.Option(metavar="N", help="Threads to use: by default, one a core.")
    ] = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, and show who wins and how long it takes.

    Example: crownanchor simulate goose --seats 4 --games 100000 --seed 1
    """
    from crownanchor.analysis.reports.seats import seats_report
    from crownanchor.analysis.simulation.simulate import simulate

    options = read_settings(settings)
    rules = configure(game, preset, options)
    hint_if_slow()
    with working("Simulating") as progress:
        result = simulate(
            game,
            seats,
            games,
            preset=preset,
            options=options,
            coins=coins,
            seed=seed,
            threads=threads,
            progress=progress,
        )
    answer(result, lambda: seats_report(rules, result), as_json, plot)
