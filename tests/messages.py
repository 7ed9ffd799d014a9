"""Strategies for messages that are nearly right, and for those that are not."""

from hypothesis import strategies as st

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)

TYPES = [
    *("bet", "throw", "undo", "end", "play-on", "start", "set-up", "join", "add-bot", "sit-out"),
    *("leave", "return", "rename", "autoplay", "claim", "top-up", "remove", "reorder", "declare"),
    *("hand-seat", "lock", "pick-address", "ping", "hello"),
]
_SMALL = st.integers(-1, 4)
_PLAUSIBLE = {
    "seat": _SMALL,
    "spot": st.sampled_from(["crown", "stake", "7", ""]),
    "stake": _SMALL,
    "faces": st.lists(st.integers(0, 7), max_size=4),
    "name": st.text(max_size=4),
    "coins": _SMALL,
    "bot": st.booleans(),
    "key": st.just("k" * 16),
    "seats": st.lists(_SMALL, max_size=3),
    "banker": _SMALL,
    "first": _SMALL,
    "game": st.sampled_from(["goose", "gluckshaus", "chess"]),
    "options": st.dictionaries(st.sampled_from(["maze", "pays", "rounds", "ante"]), JSON_VALUES),
}

MESSAGES = st.fixed_dictionaries(
    {"type": st.sampled_from(TYPES), "id": st.uuids().map(str), "turn": st.integers(0, 3)},
    optional={key: value | JSON_VALUES for key, value in _PLAUSIBLE.items()},
)
