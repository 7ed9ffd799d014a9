"""Coins, markers and pieces to cut out, and a score sheet."""

from collections import Counter

from crownanchor.art import tokens
from crownanchor.art.drawing import Drawing, Mark, Text, picture
from crownanchor.art.paths import box, circle, joined, polyline
from crownanchor.art.pen import line
from crownanchor.engine.words import counted
from crownanchor.games.crown_and_anchor import CrownAndAnchor
from crownanchor.games.goose import Goose
from crownanchor.printing.drafting import BODY, hairline, label
from crownanchor.printing.order import Order
from crownanchor.printing.sheets import Sheet, arranged
from crownanchor.printing.styles import styled

SEATS = 6
_COIN, _MARKER = 16, 32
_ROW = 9


def sheets(order: Order) -> list[Sheet]:
    markers = [_marker(tokens.roller_marker(), "Roller", order)]
    if order.rules.has_bank:
        markers.insert(0, _marker(tokens.banker_marker(), "Banker", order))
    pieces = _pieces(order) if isinstance(order.rules, Goose) else []
    purses = _purses(order)
    coins = [
        coin
        for worth, count in sorted(sum(map(change_for, purses), Counter[int]()).items())
        for coin in [styled(tokens.coin(f"{worth:,}" if worth > 1 else ""), _COIN, order)] * count
    ]
    note = "Print on card, and cut out."
    if purses:
        bank = f", and the bank {purses[0]:,}" if len(purses) > SEATS else ""
        note += f" Each of {SEATS} players gets {counted(order.setup.coins, 'coin')}{bank}."
        note += " A coin with a number counts as that many." if len(coins) < sum(purses) else ""
        note += " For more players, print it again." if order.rules.seat_counts[-1] > SEATS else ""
    cut_outs = arranged("Tokens", note, [markers + pieces, coins], order.room, gap=0.8)
    return [*cut_outs, _score_sheet(order)]


def change_for(purse: int) -> Counter[int]:
    """How many coins of each worth make up a purse. A large one keeps ten or more of each."""
    coins: Counter[int] = Counter()
    worth = 1
    while purse:
        coins[worth] = purse if purse <= 30 else 10 + purse % 10
        purse, worth = (purse - coins[worth]) // 10, worth * 10
    return coins


def _purses(order: Order) -> list[int]:
    """With a fixed bank's first, if there is one."""
    if not order.has_coins:
        return []
    rules = order.rules
    bank = [rules.bank_coins] if isinstance(rules, CrownAndAnchor) and rules.bank_is_fixed else []
    return [*bank, *[order.setup.coins] * SEATS]


def _marker(sign: Drawing, name: str, order: Order) -> Drawing:
    face = picture([*sign.at(50, 39, 56), Text(name, 50, 84, 16)])
    return _disc(styled(face, _MARKER, order), _MARKER)


def _pieces(order: Order) -> list[Drawing]:
    """Discs that fit a square of the board."""
    diameter = min(max(order.board.places["1"].width * order.scale * 0.8, 10), 60)
    # The last mark of a piece is its shape, without the rim that sets it off on a screen.
    shapes = (picture(tokens.piece(seat).marks[-1:]) for seat in range(SEATS))
    return [_disc(styled(shape, diameter * 0.8, order), diameter) for shape in shapes]


def _disc(face: Drawing, diameter: float) -> Drawing:
    radius = diameter / 2
    rim = line(circle(radius, radius, radius), 0.25)
    return Drawing(diameter, diameter, (*face.at(radius, radius), rim))


def _score_sheet(order: Order) -> Sheet:
    width, height = order.paper.room
    by_game = isinstance(order.rules, Goose)
    most = int(height // _ROW) - 4
    limit = order.rules.round_limit
    lines = limit if 0 < limit <= most else most
    # A longer game is noted every so often, so its rows are left for the players to number.
    numbers = [str(row) if limit <= most else "" for row in range(1, lines + 1)]
    unit = "Game" if by_game else "Round"
    rows = [unit, *numbers, "Wins"]
    note = "Write the players' names along the top, and tick the winner of each game."
    if not by_game:
        rows = [unit, "Start", *numbers, "Top-ups", "Gain"]
        note = (
            "Write the players' names along the top, and each purse after each round."
            " The gain is the last purse, less the start and any top-ups."
        )
    first, depth = 22, len(rows) * _ROW
    step = (width - first) / SEATS
    grid = joined(
        [
            *(polyline([(0, row * _ROW), (width, row * _ROW)]) for row in range(1, len(rows))),
            *(polyline((first + seat * step, y) for y in (0, depth)) for seat in range(SEATS)),
        ]
    )
    frames = box(0.2, 0.2, width - 0.4, depth - 0.4) + box(0.2, _ROW, width - 0.4, depth - 2 * _ROW)
    marks: list[Mark] = [hairline(grid), line(frames, 0.4)]
    marks += (label(words, first / 2, (row + 0.65) * _ROW, BODY) for row, words in enumerate(rows))
    return Sheet("Score sheet", note, Drawing(width, depth, tuple(marks)), for_reading=True)
