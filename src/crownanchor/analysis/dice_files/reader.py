"""The counts of each die in a file, whatever its kind."""

import re
from collections.abc import Mapping, Sequence

from crownanchor.analysis.dice_files.cells import face_in
from crownanchor.analysis.dice_files.headings import Grid, find_grid
from crownanchor.analysis.dice_files.own_files import read_export, read_record_throws
from crownanchor.analysis.dice_files.rows import Reading, Row
from crownanchor.analysis.dice_files.tallies import read_tally
from crownanchor.analysis.dice_files.text import decoded, text_rows
from crownanchor.analysis.dice_files.throws import read_stream, read_throws, spread_out
from crownanchor.analysis.dice_files.workbooks import is_workbook, sheets
from crownanchor.engine.errors import InputError
from crownanchor.engine.words import folded, listed, printable, quoted

LARGEST_FILE = 20_000_000
MOST_DICE = 60

_WIDEST_TABLE = 200
_ONE_OF_A_SERIES = re.compile(r"(group|team|table|pupil|student|class|die)(-?[0-9]+[a-z]?|-[a-z])")


def read_dice(content: bytes, source: str) -> Reading:
    """`source` names the file in messages."""
    try:
        reading = _read(content, source)
        if not any(sum(counts) for _, counts in reading.dice):
            raise InputError(
                "it holds no throws. Give one throw a row, such as 1,4,6 or crown,club,club,"
                " or a tally of face and count."
            )
    except InputError as error:
        raise InputError(f"Cannot check {source}: {error}") from None
    if len(reading.dice) > MOST_DICE:
        reading.pool(f"There are over {MOST_DICE} dice, so they are not tested one by one.")
    return reading


def _read(content: bytes, source: str) -> Reading:
    if content[:100].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"{"):
        return read_record_throws(content, source)
    if len(content) > LARGEST_FILE:
        raise InputError(f"it is over {LARGEST_FILE // 10**6} MB. Give a tally of face and count.")
    if not is_workbook(content):
        return _read_rows(text_rows(decoded(content)))
    book = sheets(content)
    with_dice = [name for name, rows in book.items() if len(book) == 1 or _may_hold_dice(rows)]
    if not with_dice:
        return Reading()
    chosen = {name: book.pop(name) for name in with_dice}
    reading = _read_sheets(chosen) if len(chosen) > 1 else _read_rows(*chosen.values())
    reading.notes += [f"Not counted: sheet {quoted(name)} (it holds no throws)." for name in book]
    return reading


def _read_sheets(book: Mapping[str, Sequence[Row]]) -> Reading:
    """Only a series, such as Group 1 and Group 2, is sure to hold no copy and no summary."""
    if not all(_ONE_OF_A_SERIES.fullmatch(folded(name)) for name in book):
        raise InputError(
            f"the sheets {listed(map(quoted, list(book)[:5]))} all hold faces, which may be the"
            " same throws twice. If they are not, name them Group 1, Group 2 and so on. If they"
            " are, save the one to check as CSV."
        )
    whole = Reading()
    for name, rows in book.items():
        try:
            part = _read_rows(rows)
        except InputError as error:
            raise InputError(f"sheet {quoted(name)}: {error}") from None
        whole.dice += [(f"{printable(name)}, {die}", counts) for die, counts in part.dice]
        whole.notes += [f"Sheet {quoted(name)}: {note}" for note in part.notes]
    return whole


def _may_hold_dice(rows: Sequence[Row]) -> bool:
    """A cover sheet may well hold a number or two."""
    return sum(bool(face_in(cell)) for row in spread_out(rows[:200]) for cell in row.cells) > 2


def _read_rows(rows: Sequence[Row]) -> Reading:
    reading = Reading()
    rows = spread_out(rows)
    if any(len(row.cells) > _WIDEST_TABLE for row in rows):
        read_stream(rows, reading)
        return reading
    grid = find_grid(rows, reading)
    if grid.body and not read_export(grid, reading) and not read_tally(grid, reading):
        read_throws(_with_headings_spread(grid), reading)
    return reading


def _with_headings_spread(grid: Grid) -> Grid:
    """Where one heading, such as Dice, stood over a whole throw, the rest no longer line up."""
    header = grid.header
    extra = min(len(row.cells) for row in grid.body[:20]) - len(header.cells)
    if not header.cells or extra <= 0:
        return grid
    first = grid.body[0]
    runs = (
        column
        for column in reversed(range(len(header.cells)))
        if all(map(face_in, first.cells[column : column + extra + 1]))
    )
    column = next(runs, None)
    if column is None:
        return grid
    dice = tuple(f"Die {place + 1}" for place in range(extra + 1))
    cells = header.cells[:column] + dice + header.cells[column + 1 :]
    return Grid(Row(header.number, cells), grid.body)
