"""Dice drawn in text."""

from rich.text import Text

from crownanchor.cli.output import console
from crownanchor.engine.dice import NUMERALS, SYMBOLS, Faces

SYMBOL_STYLES = dict(
    zip(SYMBOLS, ("yellow", "cyan", "red", "red", "default", "default"), strict=True)
)

# Two rows of dots make one line of half blocks.
_SYMBOL_DOTS = """
#...#...# ...###... .##...##. ....#.... ...###... ....#....
#...#...# ...#.#... ####.#### ...###... ..#####.. ...###...
##.###.## .#######. ######### ..#####.. ...###... .#######.
######### ....#.... ######### .#######. ##..#..## #########
######### #...#...# .#######. .#######. ######### #########
.#######. ##..#..## ..#####.. ..#####.. ##..#..## .##.#.##.
......... .#######. ...###... ...###... ....#.... ....#....
.#######. ...###... ....#.... ....#.... ..#####.. ..#####..
"""
_PIP_DOTS = """
... ..# ..# #.# #.# #.#
.#. ... .#. ... .#. #.#
... #.. #.. #.# #.# #.#
"""
_HALF_BLOCKS = {("#", "#"): "█", ("#", "."): "▀", (".", "#"): "▄", (".", "."): " "}
_IN_ASCII = str.maketrans("█▀▄●╭╮╰╯─│", "#\"oO..''-|")


def drawable(text: str) -> str:
    """The text, in plain ASCII if the terminal has nothing better."""
    return text.translate(_IN_ASCII) if console.options.ascii_only else text


def draw_dice(faces: Faces, look: str) -> list[Text]:
    """The dice side by side, as lines of equal width."""
    dice = [_pip_die(face) if look == "pips" else _symbol_die(face, look) for face in faces]
    gap = " " if sum(len(die[0]) + 1 for die in dice) <= console.width else ""
    return [Text(gap).join(line) for line in zip(*dice, strict=True)]


def _dots(sheet: str, face: int) -> list[str]:
    return [row.split()[face - 1] for row in sheet.strip().splitlines()]


def _pip_die(face: int) -> list[Text]:
    rows = ["  ".join(row).replace("#", "●").replace(".", " ") for row in _dots(_PIP_DOTS, face)]
    return _framed(rows, "bold")


def _symbol_die(face: int, look: str) -> list[Text]:
    dots, symbol = _dots(_SYMBOL_DOTS, face), SYMBOLS[face - 1]
    rows = [
        "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]
    numeral = f" {NUMERALS[face - 1]} " if look == "roman" else ""
    return _framed(rows, SYMBOL_STYLES[symbol], numeral, f" {symbol} ")


def _framed(rows: list[str], style: str, above: str = "", below: str = "") -> list[Text]:
    width, side = len(rows[0]) + 2, drawable("│")
    return [
        Text(drawable(f"╭{above:─^{width}}╮")),
        *(Text.assemble(side, (f" {drawable(row)} ", style), side) for row in rows),
        Text(drawable(f"╰{below:─^{width}}╯")),
    ]
