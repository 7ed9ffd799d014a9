"""What the Game of the Goose says to its players."""

from collections.abc import Mapping
from functools import cache

from crownanchor.engine.rules import Clause, Square
from crownanchor.engine.words import counted, listed
from crownanchor.games.goose_track import DEATH, GEESE, GOAL, HAZARDS, START

HOW_TO_PLAY = (
    "Throw two dice, and move your piece that many squares.",
    "Land on a goose, and you fly the same distance again.",
    "The bridge helps you on. The inn, the well, the maze, the prison and Death do not!",
    "You must land exactly on 63. If you throw too much, you bounce back.",
    "The first to reach 63 wins.",
)

DRAW_CAUTION = (
    "Two players draw about 22% of their games, one in the well and the other in prison."
    " Let a nine free them (nine-frees=yes) and there are no draws."
)

SENTENCES = {
    "order": "{seat} [goes|go] first.",
    "order/tie": "{seats} tie, and throw again.",
    "moved/throw": "{seat} move[s] to {number}.",
    "moved/throw-bounce": "{seat} overshoot[s] 63 and bounce[s] back to {number}.",
    "moved/goose": "A goose! {seat} [flies|fly] the same again, to {number}.",
    "moved/goose-bounce": "A goose! {seat} [flies|fly] past 63 and back to {number}.",
    "moved/nine": "A nine from the start takes {seat} straight to {number}.",
    "moved/bridge": "{seat} cross[es] the bridge to {number}.",
    "moved/maze": "{seat} [is|are] lost in the maze, and [goes|go] back to {number}.",
    "moved/death": "{seat} meet[s] Death, and must start again.",
    "moved/swap": "{seat} change[s] places with {other}, and [goes|go] to {number}.",
    "moved/go-back": "That square is taken by {other}, so {seat} [goes|go] back to {number}.",
    "stopped": "{seat} [is|are] held in {place}.",
    "stopped/shared": "{seat} join[s] {other} in {place}. The first to throw gets out.",
    "stopped/inn": "{seat} stay[s] at the inn, and will miss {number} turns.",
    "stopped/night": "{seat} stay[s] at the inn, and will miss a turn.",
    "held": "{seat} [is|are] in {place}, and miss[es] this turn.",
    "held/inn": "{seat} [is|are] at the inn, and miss[es] this turn.",
    "held/no-nine": "That is no nine, so {seat} stay[s] in {place}.",
    "paid/toll": "{seat} pay[s] a toll of {coins} for {place}.",
    "paid/swap": "{seat} pay[s] {coins} for the swap.",
    "took": "{seat} take[s] the pool of {coins}.",
    "took/goose": "The goose pays {seat} {coins} from the pool.",
    "took/share": "{seat} get[s] {coins} from the pool.",
    "over/goal": "Square 63 is reached.",
    "over/all-held": "Every piece is held.",
}


def square_in_words(square: int) -> str:
    if square == DEATH:
        return "Death"
    return f"the {HAZARDS[square]}" if square in HAZARDS else f"square {square}"


def _picture(square: int) -> str:
    if square in GEESE:
        return "goose"
    return {START: "start", GOAL: "goal", DEATH: "Death"}.get(square, HAZARDS.get(square, ""))


def layout() -> list[list[Square]]:
    squares = [Square(str(n), f"{n} {_picture(n)}".strip()) for n in range(GOAL + 1)]
    return [*(squares[row : row + 8] for row in range(0, GOAL, 8)), [Square("pool", "pool")]]


@cache
def outlook(square: int, waits: int, held: bool, nine_frees: bool) -> str:
    if held:
        way_out = "Throw a nine to get out." if nine_frees else "Wait for another to land here."
        return f"{{seat}} [is|are] held in {square_in_words(square)}, on {square}. {way_out}"
    if waits:
        return f"{{seat}} [is|are] at the inn, on {square}, with {counted(waits, 'turn')} to miss."
    where = "{seat} [is|are] " + ("at the start." if square == START else f"on {square}.")
    reach = range(square + 2, min(square + 12, GOAL) + 1)
    ahead = [f"{_picture(n)} in {n - square}" for n in reach if _picture(n)]
    if not ahead:
        return where
    return f"{where} Ahead: {', '.join([f'{ahead[0]} steps', *ahead[1:]])}."


def clauses(settings: Mapping[str, str | int]) -> list[Clause]:
    swaps, stake = settings["occupied"] == "swap", int(settings["stake"])
    turns = counted(int(settings["inn"]), "turn")
    texts = [
        "Each throws one die, and the highest goes first. Then take turns to throw two dice and"
        " move their total. Exactly 63 wins; past it, count the rest backwards.",
        f"Geese are on {listed(GEESE)}. On a goose, move the same total again, in the direction"
        " that you were going.",
        "From the start, 6 and 3 go straight to 26, and 5 and 4 to 53.",
        f"The bridge (6) leads to 12. At the inn (19), miss {turns}."
        f" The maze (42) leads back to {settings['maze']}, and Death (58) to the start. The well"
        " (31) and the prison (52) hold you.",
        "Land on another piece, and it goes to where you began your turn, free of any hold or wait."
        if swaps
        else "Land on another piece, even at the start, and you go back to where you began. But"
        " the well and the prison take you in, and hold a piece only while it is alone.",
    ]
    if settings["nine-frees"] == "yes":
        texts.append("A held player throws each turn, and moves on with a nine.")
    if stake:
        texts.append(
            f"The stake is {counted(stake, 'coin')}. Each puts one in the pool to begin, and pays"
            f" one at each of the six hazards.{' A swap costs both players one.' if swaps else ''}"
            " The winner takes the pool."
        )
    if stake and settings["goose-pays"] == "yes":
        texts.append("Each goose that you meet pays you a stake, while the pool lasts.")
    ours = ["A player who is short pays what they have, and plays on."] if stake else []
    if settings["nine-frees"] == "no":
        shared = ", and the pool is shared" if stake else ""
        ours.append(f"If every piece is held, the game is a draw{shared}.")
    return [*map(Clause, texts), *(Clause(text, ours=True) for text in ours)]
