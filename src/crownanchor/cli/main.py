"""The `crownanchor` command. Each command imports what is heavy only when it runs."""

from importlib import import_module
from importlib.util import find_spec

import typer

from crownanchor.engine.errors import CrownAnchorError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)

COMMANDS = "serve tables play replay rules odds float simulate check-dice print"
for name in COMMANDS.split():
    module = f"crownanchor.cli.{name.replace('-', '_')}"
    if find_spec(module):
        app.command(name)(import_module(module).command)


@app.callback()
def crownanchor() -> None:
    """Four traditional dice games, played for token coins."""


def main() -> None:
    try:
        app()
    except CrownAnchorError as error:
        typer.echo(error, err=True)
        raise SystemExit(2) from None
