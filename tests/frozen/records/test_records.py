"""Records of format 1, which every release must open. Never make these files again or edit them."""

import json
from hashlib import sha256
from pathlib import Path
from typing import get_args

import pytest

from crownanchor import load, replay
from crownanchor.engine.moves import MoveKind

HERE = Path(__file__).parent
DIGESTS = {
    "crown-and-anchor": "7817e401aaae7eef",
    "gluckshaus": "bdffa00ac2377b06",
    "goose": "ad8811166b49c9f2",
    "ten-or-over": "6177d205b05a872d",
}
FINAL_VIEWS = {
    "crown-and-anchor": {
        "purses": {"Annie": 9, "Zoë": 17, "Cat": 9, "Dan": 10},
        "over": True,
        "winners": ["Dan"],
    },
    "ten-or-over": {
        "purses": {"Ann": 17, "Bob": 21, "Wren": 20},
        "over": False,
        "roller": "Ann",
        "banker": "Wren",
        "rounds": 0,
        "bets": {"Ann": {"stake": 2}},
    },
    "gluckshaus": {
        "purses": {"Ann": 0, "Bob": 0, "Cat": 2},
        "over": False,
        "roller": "Cat",
        "board": {"4": 1, "6": 1, "8": 1, "10": 1},
    },
    "goose": {
        "purses": {"Ann": 15, "Bob": 25},
        "over": True,
        "winners": ["Bob"],
        "squares": {"Ann": 31, "Bob": 63},
        "pool": 0,
    },
}


@pytest.mark.parametrize("game", FINAL_VIEWS)
def test_a_frozen_record_is_unchanged_and_opens_with_its_result(game):
    path = HERE / f"{game}.jsonl"
    assert sha256(path.read_bytes()).hexdigest().startswith(DIGESTS[game])
    for view in (load(path).view(), list(replay(path))[-1]):
        assert {key: view[key] for key in FINAL_VIEWS[game]} == FINAL_VIEWS[game]


def test_a_frozen_game_plays_on():
    game = load(HERE / "gluckshaus.jsonl")
    game.undo()
    game.throw(1, 1)
    assert game.purses == {"Ann": 3, "Bob": 0, "Cat": 2}


def test_the_frozen_records_hold_every_kind_of_move():
    lines = [line for path in HERE.glob("*.jsonl") for line in path.read_text().splitlines()[1:]]
    assert {json.loads(line)["move"] for line in lines} == set(get_args(MoveKind))
