"""One throw a row, with a column for each die."""

import re
from collections.abc import Sequence
from itertools import pairwise

from crownanchor.analysis.dice_files.cells import (
    COUNT_WORDS,
    DIE_WORDS,
    FACE_WORDS,
    HEADING_WORDS,
    ORDER_WORDS,
    OTHER_WORDS,
    SUMMARY_WORDS,
    count_at,
    die_name,
    face_at,
    face_in,
    is_symbol,
    looks_like_data,
    no_face,
    number_in,
    words_in,
)
from crownanchor.analysis.dice_files.headings import Grid
from crownanchor.analysis.dice_files.rows import Reading, Row, rows_in_words
from crownanchor.engine.dice import PIPS
from crownanchor.engine.errors import InputError
from crownanchor.engine.words import counted

_ENOUGH_TO_SEE_ORDER = 20
_NAME_THE_DICE = "Add a header that names the dice, such as Throw, Die 1, Die 2, Die 3."


def read_throws(grid: Grid, reading: Reading) -> None:
    footer = [row for row in grid.body if words_in(row.filled[0]) & SUMMARY_WORDS]
    body = [row for row in grid.body if not words_in(row.filled[0]) & SUMMARY_WORDS]
    while len(body) > 1 and _is_closing_remark(body[-1], body[0]):
        footer.append(body.pop())
    reading.leave_out(sorted(footer), "a total or remark")
    if not body:
        return
    grid = Grid(grid.header, body)
    if _read_named_dice(grid, reading):
        return
    is_one_line = len(body) == 1 and not grid.header.cells
    if is_one_line and len(body[0].filled) > len(PIPS):
        read_stream(body, reading)
    elif columns := _dice_columns(grid, reading):
        names = [die_name(grid.header.cell(column), n) for n, column in enumerate(columns, 1)]
        count_throws(_throws(grid, columns, reading), reading, names)


def read_stream(rows: Sequence[Row], reading: Reading) -> None:
    """Faces that run on along their lines, perhaps after a label."""
    faces, labelled = [], []
    for row in rows:
        cells = row.filled
        if not looks_like_data(cells[0]):
            labelled.append(row)
            cells = cells[1:]
        faces += [(face_at(row, cell),) for cell in cells]
    count_throws(faces, reading)
    reading.leave_out(labelled, "the first cell only, a label")


def count_throws(
    throws: Sequence[Sequence[int]], reading: Reading, names: Sequence[str] = ()
) -> None:
    """Add the throws to the reading. A face of 0 stands for a die that was not thrown."""
    dice = max(map(len, throws), default=0)
    counts = [[0] * (len(PIPS) + 1) for _ in range(dice)]
    for throw in throws:
        for die, face in enumerate(throw):
            counts[die][face] += 1
    names = names or [f"Die {die + 1}" for die in range(dice)]
    reading.dice = [(name, each[1:]) for name, each in zip(names, counts, strict=False)]
    reading.notes.append(f"Read {counted(len(throws), 'throw')} of {dice} di{'c' * (dice > 1)}e.")
    if dice > 1 and _are_sorted(throws):
        reading.pool("Each throw is written in order, so the dice cannot be told apart.")


def _are_sorted(throws: Sequence[Sequence[int]]) -> bool:
    steps = [b - a for throw in throws for a, b in pairwise(throw) if a and b and a != b]
    return len(steps) >= _ENOUGH_TO_SEE_ORDER and (min(steps) > 0 or max(steps) < 0)


def spread_out(rows: Sequence[Row]) -> list[Row]:
    """Give a cell each to faces that share one, as in `crown, heart, club` or `1-4-6`."""

    def faces(cell: str) -> list[str]:
        if len(cell) < 3 or face_in(cell):
            return [cell]
        parts = re.split(r"[\s,;+/-]+", cell.strip("()[]"))
        # Two alone may be a decimal, and 1/2/26 is a date.
        is_throw = all(face_in(part) and part[0] != "0" for part in parts)
        return parts if is_throw and not re.fullmatch(r"[0-9],[0-9]", cell) else [cell]

    spread = [Row(row.number, tuple(p for cell in row.cells for p in faces(cell))) for row in rows]
    changed = sum(old != new for old, new in zip(rows, spread, strict=True))
    return spread if 2 * changed >= len(rows) else list(rows)


def _is_closing_remark(row: Row, first: Row) -> bool:
    """A few words at the foot, which could not be a throw with a slip in it."""
    words = " ".join(row.filled).split()
    is_prose = len(row.filled) < len(first.filled) or len(words) > len(first.filled)
    data = sum(map(looks_like_data, words))
    return is_prose and 2 * data < len(words) and not face_in(words[0])


def _read_named_dice(grid: Grid, reading: Reading) -> bool:
    """Whether each row is one face, with a column that says which die showed it."""
    naming = [column for column in grid.columns if grid.words(column) & DIE_WORDS]
    showing = [column for column in grid.columns if grid.words(column) & FACE_WORDS]
    if len(naming) != 1 or len(showing) != 1 or naming == showing:
        return False
    tallying = [column for column in grid.columns if grid.words(column) & COUNT_WORDS][:1]
    counts: dict[str, list[int]] = {}
    for row in grid.body:
        name, face = row.cell(naming[0]), face_at(row, row.cell(showing[0]))
        times = count_at(row, tallying[0]) if tallying else 1
        counts.setdefault(die_name(name, name), [0] * len(PIPS))[face - 1] += times
    reading.dice = list(counts.items())
    for column in grid.columns:
        if column not in naming + showing + tallying and grid.filled(column):
            grid.leave_out(reading, column, "not a die")
    reading.notes.append(f"Read {counted(len(grid.body), 'row')}, each with the name of its die.")
    return True


def _dice_columns(grid: Grid, reading: Reading) -> list[int]:
    columns = [column for column in grid.columns if grid.filled(column)]
    named = [
        column
        for column in columns
        if grid.words(column) & DIE_WORDS and not grid.words(column) & (OTHER_WORDS | {"number"})
    ] or _results_among(grid, columns)
    dice: list[int] = []
    for column in columns:
        why = "" if column in named else _why_no_die(grid, column, dice, bool(named))
        if why and len(columns) > 1:
            grid.leave_out(reading, column, why)
        else:
            dice.append(column)
    return dice


def _results_among(grid: Grid, columns: Sequence[int]) -> list[int]:
    """Columns of faces headed Result, say. Beside Roll 1 and Roll 2, that may be anything."""
    of_faces = [column for column in columns if all(map(face_in, grid.filled(column)))]
    if sum(bool(grid.words(column) & ORDER_WORDS) for column in of_faces) > 1:
        return []
    return [
        column
        for column in of_faces
        if grid.words(column) & FACE_WORDS and not grid.words(column) & OTHER_WORDS
    ]


def _why_no_die(grid: Grid, column: int, dice: Sequence[int], others_are_named: bool) -> str:
    cells, words = grid.filled(column), grid.words(column)
    faces = sum(map(bool, map(face_in, cells)))
    numbers = list(map(number_in, cells))
    if words & OTHER_WORDS and not _names_a_thrower(grid, column, others_are_named):
        if others_are_named or faces < len(cells) or not _wanders(cells):
            return "not a die"
        if words <= HEADING_WORDS:
            raise grid.header.error(
                f"{grid.column_name(column)} reads like a die, but is not named as one."
                " Head the dice Die 1, Die 2 and so on."
            )
    if _is_numbering(grid, column, numbers, others_are_named):
        return (
            "not a die" if others_are_named and words - HEADING_WORDS else "it numbers the throws"
        )
    is_short = len(cells) <= len(PIPS) + 1 < len(grid.body)
    if others_are_named and is_short and words & (FACE_WORDS | COUNT_WORDS):
        return "a summary beside the throws"
    sums = (sum(face_in(row.cell(die)) or 0 for die in dice) for row in grid.body)
    if len(dice) > 1 and faces < len(cells) and numbers == list(sums):
        return "it totals the dice"
    if not faces and (words or not any(map(looks_like_data, cells))):
        return "it holds no faces"
    if others_are_named and words:
        if faces == len(cells) and not words & ORDER_WORDS:
            raise grid.header.error(
                f"{grid.column_name(column)} holds faces, but is not named as a die like the"
                " others. If it is a die, put Die in its heading. If not, delete it."
            )
        return "not a die"
    if (
        grid.header.cells
        and not grid.header.cell(column)
        and dice
        and 2 * len(cells) < len(grid.body)
    ):
        stray = next(row for row in grid.body if row.cell(column))
        raise stray.error("it has more cells than the header. Delete the extra one, or head it.")
    return ""


def _wanders(cells: Sequence[str]) -> bool:
    """As a die does, and as the number of a round or a group does not."""
    return len(set(cells)) > len(PIPS) // 2 and list(cells) != sorted(cells)


def _names_a_thrower(grid: Grid, column: int, others_are_named: bool) -> bool:
    """Whether this is one of several columns such as Group 1, Group 2 or Pupil A, Pupil B."""
    kind = grid.words(column) & OTHER_WORDS
    alike = sum(grid.words(other) & OTHER_WORDS == kind for other in grid.columns)
    return alike > 1 and not others_are_named and any(map(face_in, grid.filled(column)))


def _is_numbering(
    grid: Grid, column: int, numbers: Sequence[int | None], others_are_named: bool
) -> bool:
    heading = grid.header.cell(column)
    is_named = bool(words_in(heading) & ORDER_WORDS) and not re.search(r"[0-9]", heading)
    known = [number for number in numbers if number is not None]
    rising = sum(b > a for a, b in pairwise(known))
    if is_named and (others_are_named or rising == len(known) - 1):
        return True
    if known and not set(known) <= set(PIPS):
        # Numbers may start again for each pupil, or run backwards. Faces seldom move by one.
        by_one = sum(abs(b - a) == 1 for a, b in pairwise(known))
        is_rising = rising == len(known) - 1 and len(known) > len(PIPS) + 1
        return is_rising or (len(known) > 2 and by_one >= 0.75 * (len(known) - 1))
    first = grid.body[0]
    is_first_of_many = not any(first.cells[:column]) and len(first.filled) > 1
    if known != list(range(1, len(grid.body) + 1)) or not is_first_of_many:
        return False
    if any(is_symbol(cell) for row in grid.body for cell in row.cells):
        return True
    if len(known) > (3 if heading else 2):
        raise InputError(
            f"rows {grid.body[0].number} to {grid.body[-1].number}: {grid.column_name(column)}"
            " counts 1, 2, 3, so it could be a die, the throws' numbers or the faces of a tally."
            " Add a header, such as Throw, Die 1, Die 2 or Face, Count."
        )
    return False


def _throws(grid: Grid, columns: Sequence[int], reading: Reading) -> list[tuple[int, ...]]:
    """A die's column may stop early, but a gap in it is more likely a face that was missed."""
    throws, empty = [], []
    first_gap: dict[int, Row] = {}
    for row in grid.body:
        cells = [row.cell(column) for column in columns]
        if not any(cells):
            empty.append(row)
            continue
        for column, cell in zip(columns, cells, strict=True):
            if not cell:
                first_gap.setdefault(column, row)
            elif not face_in(cell):
                raise row.error(no_face(cell) + _more_to_mend(grid, columns, column, row))
            elif column in first_gap:
                raise _uneven(grid, column, first_gap[column], row)
        throws.append(tuple(face_in(cell) or 0 for cell in cells))
    reading.leave_out(empty, "no faces filled in")
    if first_gap:
        first = min(first_gap.values())
        reading.notes.append(f"From row {first.number} on, some dice have no face.")
    return throws


def _more_to_mend(grid: Grid, columns: Sequence[int], column: int, first: Row) -> str:
    cells = grid.filled(column)
    if 2 * sum(map(bool, map(face_in, cells))) < len(cells):
        return "" if grid.header.cells or len(columns) == 1 else f" {_NAME_THE_DICE}"
    others = [
        row
        for row in grid.body
        if row > first and any(cell and not face_in(cell) for cell in map(row.cell, columns))
    ]
    return f" Mend {rows_in_words(others)} too." if others else ""


def _uneven(grid: Grid, column: int, gap: Row, filled: Row) -> InputError:
    if 2 * len(grid.filled(column)) < len(grid.body) and gap is grid.body[0]:
        return filled.error("it has more faces than the rows before it. Delete the extra one.")
    return gap.error(f"{grid.column_name(column)} has no face. Fill it in, or delete the row.")
