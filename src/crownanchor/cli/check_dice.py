"""`crownanchor check-dice`"""

from pathlib import Path
from typing import Annotated

import typer

from crownanchor.cli.arguments import AsJson
from crownanchor.cli.figures import Plot, answer


def command(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="CSV, TSV, text or xlsx, with one throw a row or a tally of face and count;"
            " or a saved game.",
        ),
    ],
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Test whether real dice are fair, from a file of their throws.

    Example: crownanchor check-dice throws.xlsx
    """
    from crownanchor.analysis.dice_check import check_dice
    from crownanchor.analysis.reports.dice import dice_report

    result = check_dice(file)
    answer(result, lambda: dice_report(result), as_json, plot)
