"""Events and states, in sentences.

A sentence names its event's fields in braces. `take[s]` and `[is|are]` let a verb agree with
a player called "You", or with several players.
"""

import re
from collections.abc import Sequence
from functools import cache

from crownanchor.engine.events import Event
from crownanchor.engine.rules import AnyRules, AnyState
from crownanchor.engine.words import counted, listed

YOU = "You"

_SENTENCES = {
    "seated": "{seat} sit[s] down with {coins}.",
    "seated/late": "{seat} join[s] the game with {coins}.",
    "ante": "{seat} ante[s] {coins}.",
    "thrown": "{seat} throw[s] {faces}.",
    "returned": "{seat} get[s] {coins} back from {place}.",
    "out": "{seat} [has|have] no coins, and [is|are] out.",
    "round": "Round {number} is complete.",
    "dice": "The dice pass to {seat}.",
    "presence/here": "{seat} [is|are] back.",
    "presence/sitting-out": "{seat} sit[s] out.",
    "presence/left": "{seat} leave[s] the table.",
    "topped-up": "{seat} [is|are] topped up with {coins}.",
    "renamed": "A player is now called {seat}.",
    "undone": "Correction: the throw of {faces} by {seat} is taken back.",
    "over/rounds": "That was the last round.",
    "over/host": "The host ends the game.",
    "over/last-player": "Only one player is left in.",
    "result": "{seats} win[s] the game.",
    "result/draw": "The game is a draw.",
    "played-on": "Play goes on, to the end of round {number}.",
}


@cache
def _agreed(sentence: str, plural: bool) -> str:
    agreed = re.sub(r"\[(\w+)\|?(\w*)\]", r"\2" if plural else r"\1", sentence)
    return re.sub(r"(?<=[a-z,] )\{(seat|other)\}", r"{\1_within}", agreed)


def _within(name: str) -> str:
    return "you" if name == YOU else name


def about(name: str, sentence: str) -> str:
    return _agreed(sentence, name == YOU).format(seat=name, seat_within=_within(name))


def tell(rules: AnyRules, event: Event, names: Sequence[str]) -> str:
    key = f"{event.kind}/{event.why}" if event.why else event.kind
    sentence = rules.sentences.get(key) or _SENTENCES[key]
    seat, other = names[event.seat], names[event.other]
    several = [names[each] for each in event.seats]
    subject = other if sentence.startswith("{other}") else seat
    plural = (len(several) > 1 or several == [YOU]) if several else subject == YOU
    return _agreed(sentence, plural).format(
        seat=seat,
        seat_within=_within(seat),
        other=other,
        other_within=_within(other),
        seats=listed([*several[:1], *map(_within, several[1:])]),
        place=rules.place_in_words(event.place) if event.place else "",
        number=f"{event.number:,}",
        amount=counted(event.number, "coin") if "{amount}" in sentence else "",
        coins=counted(event.coins, "coin"),
        faces=rules.faces_in_words(event.faces) if event.faces else "",
    )


def status(rules: AnyRules, state: AnyState, names: Sequence[str]) -> str:
    """Whom the table waits for, or how the game ended."""
    if state.ending:
        result = Event("result", why="" if state.winners else "draw", seats=state.winners)
        return tell(rules, result, names)
    if rules.is_paused(state):
        playing = state.seating.playing
        away = [seat for seat in state.seating.solvent if seat not in playing]
        missed = away if len(playing) < 2 else [state.roller]
        return (
            f"Waiting for {listed((_within(names[seat]) for seat in missed), 'or')} to come back."
        )
    awaited = rules.awaited_bets(state)
    if awaited and rules.banker(state) == state.roller:
        return "Waiting for a bet."
    if len(awaited) > 4:
        return f"Waiting for {len(awaited)} players to bet."
    if awaited:
        return f"Waiting for {listed(_within(names[seat]) for seat in awaited)} to bet."
    return about(names[state.roller], "{seat} throw[s] next.")
