"""The `crownanchor` command. Each command imports what is heavy only when it runs."""

import typer

from crownanchor.engine.errors import CrownAnchorError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def crownanchor() -> None:
    """Four traditional dice games, played for token coins."""


def main() -> None:
    try:
        app()
    except CrownAnchorError as error:
        typer.echo(error, err=True)
        raise SystemExit(2) from None
