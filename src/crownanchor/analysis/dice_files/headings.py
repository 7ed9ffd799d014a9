"""Telling the title and the header from the rows under them."""

from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from crownanchor.analysis.dice_files.cells import (
    DIE_WORDS,
    FACE_WORDS,
    HEADING_WORDS,
    ORDER_WORDS,
    face_in,
    looks_like_data,
    words_in,
)
from crownanchor.analysis.dice_files.rows import Reading, Row
from crownanchor.engine.dice import PIPS
from crownanchor.engine.words import quoted

_ROWS_SEARCHED = 30
NO_HEADER = Row(0, ())


class Grid(NamedTuple):
    header: Row
    body: Sequence[Row]

    @property
    def columns(self) -> range:
        return range(max(len(row.cells) for row in self.body))

    def filled(self, column: int) -> list[str]:
        return [cell for row in self.body if (cell := row.cell(column))]

    def words(self, column: int) -> frozenset[str]:
        return words_in(self.header.cell(column))

    def leave_out(self, reading: Reading, column: int, why: str) -> None:
        reading.notes.append(f"Not counted: {self.column_name(column)} ({why}).")

    def column_name(self, column: int) -> str:
        heading = self.header.cell(column)
        return f"column {quoted(heading) if heading else column + 1}"


def find_grid(rows: Sequence[Row], reading: Reading) -> Grid:
    remarks = [row for row in rows if _is_remark(row)]
    rows = [row for row in rows if not _is_remark(row)]
    start = _first_of_the_data(rows, 0)
    # A line such as `Class, 4` may stand above the header, though it looks like data.
    for place, row in enumerate(rows[:_ROWS_SEARCHED]):
        if sum(map(looks_like_data, row.filled)) > 1 or all(map(face_in, row.filled)):
            break
        if place >= start and _is_heading(row) and rows[place + 1 :]:
            start = _first_of_the_data(rows, place)
    above, body = list(rows[:start]), rows[start:]
    header = NO_HEADER
    if len(body) > 1 and _numbers_the_columns(body[0]):
        header, body = body[0], body[1:]
    elif above and body:
        width = len(body[0].filled)
        fitting = [row for row in above if _fits(row, body[0]) or _is_heading(row)]
        if fitting:
            header = _likeliest(fitting, width)
            # A lone word under the header is a slip for a face. A row of them may be units.
            under = [row for row in above if row > header and len(row.filled) == width == 1]
            above, body = [row for row in above if row not in (header, *under)], [*under, *body]
    reading.leave_out(sorted(above + remarks), "a title or remark")
    if header.cells:
        reading.notes.append(f"Row {header.number} is the header.")
    repeats = [row for row in body if row.cells == header.cells]
    reading.leave_out(repeats, "the header again")
    return Grid(header, [row for row in body if row.cells != header.cells])


def _fits(header: Row, first: Row) -> bool:
    """Only the first column, which may number the throws, can do without a heading."""
    columns = [column for column, cell in enumerate(first.cells) if cell]
    is_prose = any(map(str.isdigit, header.cells)) or len(header.filled) > len(columns) + 2
    return not is_prose and all(map(header.cell, columns[1:] or columns))


def _likeliest(candidates: Sequence[Row], width: int) -> Row:
    known = [row for row in candidates if _is_heading(row) and len(row.filled) == width]
    return (known or candidates)[-1]


def _is_remark(row: Row) -> bool:
    first, *others = row.filled
    is_rule = not any(cell.strip("-=_:+`") for cell in row.filled) and len(first) > 2
    # `#` alone heads a column of throw numbers.
    is_comment = first.startswith("#") and bool(words_in(first) - {"#"}) and not others
    return is_rule or (is_comment and not looks_like_data(first))


def _first_of_the_data(rows: Sequence[Row], start: int) -> int:
    widths = [len(row.filled) for row in rows[start : start + _ROWS_SEARCHED] if _is_data(row)]
    usual = mode(reversed(widths)) if widths else 0
    for place in range(start, len(rows)):
        first, *others = rows[place].filled
        # Such as `Experiment 3`, which is not as wide as the throws under it.
        is_title = len(others) == 1 and not looks_like_data(first) and usual != 2
        if _is_data(rows[place]) and not is_title:
            return place
    return len(rows)


def _is_data(row: Row) -> bool:
    """Whether the row holds throws or counts, and is not words that happen to include a number."""
    data = sum(map(looks_like_data, row.filled))
    words = sum(bool(words_in(cell)) and not looks_like_data(cell) for cell in row.filled)
    headings = sum(map(_is_known_heading, row.filled))
    if headings > data and not any(map(str.isdigit, row.filled)):
        return False
    return data > 2 or (data > 0 and words <= data + 1)


def _is_heading(row: Row) -> bool:
    cells = row.filled
    known = sum(map(_is_known_heading, cells))
    return 2 * known >= len(cells) and not any(map(looks_like_data, cells))


def _is_known_heading(cell: str) -> bool:
    return bool(words := words_in(cell)) and words <= HEADING_WORDS


def _numbers_the_columns(row: Row) -> bool:
    """Such as `Throw, 1, 2, 3`."""
    first, *others = row.filled
    is_label = first.isalpha() and words_in(first) <= ORDER_WORDS | DIE_WORDS | FACE_WORDS
    return is_label and len(others) > 1 and others == [str(pip) for pip in PIPS[: len(others)]]
