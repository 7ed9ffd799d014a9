"""The board, by itself."""

from crownanchor.printing.lengths import in_mm
from crownanchor.printing.order import Order
from crownanchor.printing.sheets import Sheet
from crownanchor.printing.styles import styled


def sheets(order: Order) -> list[Sheet]:
    note = in_mm(*order.board_sides) + (", mirrored for transfer." if order.mirror else ".")
    return [Sheet("Board", note, styled(order.board, order.size, order))]
