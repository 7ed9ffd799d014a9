"""Events and states, in sentences.

A sentence names its event's fields in braces. `take[s]` and `[is|are]` let a verb agree with
a player called "You", or with several players.
"""

import re
from collections.abc import Callable, Sequence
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
    if event.seats:
        plural = len(event.seats) > 1 or names[event.seats[0]] == YOU
    else:
        plural = names[event.other if sentence.startswith("{other}") else event.seat] == YOU
    agreed = _agreed(sentence, plural)
    return agreed.format_map({name: fill(rules, event, names) for name, fill in _fields(agreed)})


_Field = Callable[[AnyRules, Event, Sequence[str]], str]
_FIELDS: dict[str, _Field] = {
    "seat": lambda rules, event, names: names[event.seat],
    "seat_within": lambda rules, event, names: _within(names[event.seat]),
    "other": lambda rules, event, names: names[event.other],
    "other_within": lambda rules, event, names: _within(names[event.other]),
    "seats": lambda rules, event, names: listed(
        [names[event.seats[0]], *(_within(names[seat]) for seat in event.seats[1:])]
    ),
    "place": lambda rules, event, names: rules.place_in_words(event.place),
    "number": lambda rules, event, names: f"{event.number:,}",
    "amount": lambda rules, event, names: counted(event.number, "coin"),
    "coins": lambda rules, event, names: counted(event.coins, "coin"),
    "faces": lambda rules, event, names: rules.faces_in_words(event.faces),
}


@cache
def _fields(sentence: str) -> list[tuple[str, _Field]]:
    """Working out only the fields that a sentence uses keeps busy tables quick."""
    return [(name, _FIELDS[name]) for name in re.findall(r"\{(\w+)\}", sentence)]


def status(rules: AnyRules, state: AnyState, names: Sequence[str]) -> str:
    """Whom the table waits for, or how the game ended."""
    if state.ending:
        result = Event("result", why="" if state.winners else "draw", seats=state.winners)
        return tell(rules, result, names)
    if rules.is_paused(state):
        playing = state.seating.playing
        away = [seat for seat in state.seating.solvent if seat not in playing]
        if rules.bank_is_fixed and state.roller in playing and state.seating.staying == playing:
            return "Waiting for someone to join, or to come back."
        missed = away if len(playing) < 2 else [state.roller]
        return (
            f"Waiting for {listed((_within(names[seat]) for seat in missed), 'or')} to come back."
        )
    awaited = rules.awaited_bets(state)
    if awaited and rules.bank_is_fixed:
        return "Waiting for a bet."
    if len(awaited) > 4:
        return f"Waiting for {len(awaited)} players to bet."
    if awaited:
        return f"Waiting for {listed(_within(names[seat]) for seat in awaited)} to bet."
    return about(names[state.roller], "{seat} throw[s] next.")
