"""Rows from CSV, TSV or plain text, in any encoding."""

import csv
import io
import json
import re

from charset_normalizer import from_bytes

from crownanchor.analysis.dice_files.cells import face_in
from crownanchor.analysis.dice_files.rows import Row, check_cells, filled_rows
from crownanchor.engine.errors import InputError

_SEPARATORS = "\t;,|"
_LINES_SAMPLED = 200
# In plain text, `Die 1` and `Throw 12:` are one word each.
_WORD = re.compile(r"(?:die|dice|throw|roll)\s+(?:[0-9]+|no\b\.?|number|#)|[^\s:=]+", re.I)
_LABEL = re.compile(r"^[ \t]*((?:throw|roll) *[0-9]+|[0-9]+)(?:[:)]|\.(?= )) *(?=\w)", re.I | re.M)


def decoded(content: bytes) -> str:
    try:
        # JSON's test knows the byte order marks, and UTF-16 that has none.
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        guess = from_bytes(content[:100_000], cp_isolation=["cp1252", "utf_16_le"]).best()
        text = content.decode(guess.encoding if guess else "cp1252", errors="replace")
    text = text.rstrip("\0")
    if "\0" in text:
        raise InputError(
            "it is neither text nor a spreadsheet. Give a CSV, TSV, text or xlsx file."
        )
    return re.sub(r"\r\n?", "\n", text)


def text_rows(text: str) -> list[Row]:
    check_cells(max(text.count(each) for each in f"\n{_SEPARATORS}"))
    if declared := re.match(r'"?sep=(.)"?\n', text, re.I):
        return _split(text[declared.end() - 1 :], declared[1])
    lines = [line for line in text.split("\n", 10 * _LINES_SAMPLED)[:-1] if line.strip()]
    lines = lines[:_LINES_SAMPLED] or [text]
    uses = {each: sum(each in line for line in lines) for each in _SEPARATORS}
    # Semicolons and tabs come before commas, which may be decimal ones.
    separator = next(each for each in _SEPARATORS if uses[each] >= 0.8 * max(uses.values()))
    with_faces = [line for line in lines if any(map(face_in, re.split(r'[\s;,|:"]+', line)))]
    if 2 * sum(separator in line for line in with_faces) > len(with_faces):
        return _split(_LABEL.sub(rf"\1{separator}", text), separator)
    return filled_rows(
        (number, _WORD.findall(re.sub(r'[;,|"]|(?<=[0-9])\)', " ", line)))
        for number, line in enumerate(io.StringIO(text), 1)
    )


def _split(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    ended = 0

    def numbered(cells: list[str]) -> tuple[int, list[str]]:
        nonlocal ended
        began, ended = ended + 1, reader.line_num
        return began, cells

    try:
        return filled_rows(map(numbered, reader))
    except csv.Error:
        raise InputError(
            f"row {ended + 1}: a quotation mark is out of place, or a cell is far too long."
            " Mend that row."
        ) from None
