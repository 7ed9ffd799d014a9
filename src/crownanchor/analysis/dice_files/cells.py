"""What one cell says."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from crownanchor.analysis.dice_files.rows import Row
from crownanchor.engine.dice import PIPS, SYMBOLS, read_face
from crownanchor.engine.errors import InputError
from crownanchor.engine.words import folded, printable, quoted, suggestion

_OTHER_SPELLINGS = {
    spelling: pip
    for spellings in (
        ("one", "two", "three", "four", "five", "six"),
        ("ones", "twos", "threes", "fours", "fives", "sixes"),
        "⚀⚁⚂⚃⚄⚅",
        "👑⚓♥♦♣♠",
        "♔⚓♡♢♧♤",
    )
    for pip, spelling in zip(PIPS, spellings, strict=True)
}
_LONGEST_NAME = 30
_EMOJI_STYLES = "\ufe0e\ufe0f"
_NOTHING = re.compile(r"nan|n/?a|null|inf|\?+|#[a-z/0]+[!?]|#n/a", re.I)
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,15})?e\+?0?[0-9]", re.I)
_NUMBER = re.compile(r"\+?([0-9]{1,12})(?:[.,]0{1,2}|\.)?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([,.' \u2019])[0-9]{3}(?:\1[0-9]{3}){0,2}")


def _plain(cell: str) -> str:
    """The cell without the quotes and the formula that keep it as text in a spreadsheet."""
    return unicodedata.normalize("NFKC", cell).removeprefix("=").strip("'\"\u2018\u2019“” ")


@lru_cache(maxsize=4096)
def number_in(cell: str) -> int | None:
    """A whole number that is not negative. As no count has a fraction, 1.234 is a thousand."""
    text = _plain(cell)
    if whole := _NUMBER.fullmatch(text):
        return int(whole[1])
    if _SCIENTIFIC.fullmatch(text):
        value = Decimal(text.replace(",", "."))
        return int(value) if value == int(value) else None
    grouped = _THOUSANDS.fullmatch(text)
    return int(text.replace(grouped[1], "")) if grouped else None


@lru_cache(maxsize=4096)
def face_in(cell: str) -> int | None:
    if (number := number_in(cell)) is not None:
        return number if number in PIPS else None
    word = folded(_plain(cell)).strip(f".{_EMOJI_STYLES}")
    try:
        return _OTHER_SPELLINGS.get(word) or read_face(word)
    except InputError:
        return None


def is_symbol(cell: str) -> bool:
    """A face that cannot be taken for a count, or for a throw's number."""
    return bool(face_in(cell)) and number_in(cell) is None


@lru_cache(maxsize=4096)
def looks_like_data(cell: str) -> bool:
    """A face, a number, a spreadsheet's mark for a missing one, or a misspelt symbol."""
    if face_in(cell) or re.fullmatch(r"[-+]?[0-9][0-9.,eE+]*", cell) or _NOTHING.fullmatch(cell):
        return True
    return (
        3 < len(cell) < 10 and not words_in(cell) & _NOT_SLIPS and bool(suggestion(cell, SYMBOLS))
    )


@lru_cache(maxsize=4096)
def words_in(cell: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d_]+|#", folded(cell)))


def is_total(cell: str) -> bool:
    return bool(words_in(cell) & TOTAL_WORDS)


def die_name(label: str, number: object) -> str:
    return printable(label if words_in(label) else f"Die {number}")[:_LONGEST_NAME]


def face_at(row: Row, cell: str) -> int:
    if face := face_in(cell):
        return face
    raise row.error(no_face(cell))


def count_at(row: Row, column: int) -> int:
    count = number_in(cell := row.cell(column))
    if count is None:
        cause = f"{quoted(cell)} is not a count" if cell else "a count is missing"
        raise row.error(f"{cause}. Give a whole number, or 0.")
    return count


def no_face(cell: str) -> str:
    return (
        f"{quoted(cell)} is not a face.{suggestion(cell, SYMBOLS)}"
        f" Use 1 to 6, or {', '.join(SYMBOLS)}."
    )


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The words that headings are known by.
DIE_WORDS = _words("die dice d")
FACE_WORDS = _words("face faces symbol symbols pip pips side outcome result results value score")
COUNT_WORDS = _words("count counts tally frequency freq times observed occurrences many")
ORDER_WORDS = _words(
    "throw throws roll rolls toss trial turn try attempt number no nr n # id index"
)
TOTAL_WORDS = _words("total totals sum")
SUMMARY_WORDS = TOTAL_WORDS | _words("mean average avg median")
OTHER_WORDS = SUMMARY_WORDS | _words(
    "round game name player pupil student group team class table roller banker date time"
    " timestamp note notes comment comments bet spot stake matches purse coins win winnings"
    " expected percent percentage share prediction predicted guess call"
)
HEADING_WORDS = DIE_WORDS | FACE_WORDS | COUNT_WORDS | ORDER_WORDS | OTHER_WORDS
_NOT_SLIPS = HEADING_WORDS | _words("brown")
