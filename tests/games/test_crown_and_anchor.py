import pytest

from crownanchor import IllegalMoveError, InputError, new_game
from tests.games.playing import all_bet, all_lose, holders, purses, roller_wins, table

GAME = "crown-and-anchor"


def stall(seats=3, **options):
    return table(GAME, seats, preset="fairground", **options)


def test_the_first_named_banks_and_the_player_before_the_banker_rolls():
    assert holders(table(GAME)) == ("Ann", "Cat")
    assert holders(table(GAME, banker="Cat")) == ("Cat", "Bob")
    assert purses(table(GAME)) == [20, 20, 20]


def test_banker_and_roller_can_be_declared_but_not_as_one_player():
    assert holders(table(GAME, banker="Bob", first="Cat")) == ("Bob", "Cat")
    with pytest.raises(InputError, match="banker never rolls"):
        table(GAME, banker="Bob", first="Bob")


def test_the_throw_waits_until_all_but_the_banker_have_bet():
    game = table(GAME)
    with pytest.raises(IllegalMoveError, match="banker does not bet"):
        game.bet("Ann", "crown")
    game.bet("Bob", "crown")
    with pytest.raises(IllegalMoveError, match="Waiting for Cat to bet"):
        game.throw(1, 2, 3)
    game.bet("Cat", "crown")
    assert [game.legal(name).throw for name in game.players] == [False, False, True]


@pytest.mark.parametrize(
    ("faces", "purse"), [((2, 3, 4), 9), ((1, 3, 4), 11), ((1, 3, 1), 12), ((1, 1, 1), 13)]
)
def test_a_spot_gets_its_stake_back_and_once_more_for_each_match(faces, purse):
    game = table(GAME, 2, coins=10)
    game.bet("Bob", "crown")
    game.throw(*faces)
    assert purses(game) == [20 - purse, purse]


def test_ordinary_dice_serve_in_the_order_of_the_symbols():
    for pip, symbol in enumerate(["crown", "anchor", "heart", "diamond", "club", "spade"], 1):
        game = table(GAME, 2)
        game.bet("Bob", pip)
        assert game.view()["bets"] == {"Bob": {symbol: 1}}
        game.throw(symbol, f"{symbol.upper()}S", pip)
        assert purses(game) == [17, 23]


@pytest.mark.parametrize("stake", [2, -1, 1.5, "1e3", "1.5", "-1", True, None])
def test_a_purse_of_one_can_stake_one_and_nothing_else(stake):
    game = table(GAME, 2, coins=1, max_stake=5)
    before = game.view()
    with pytest.raises((InputError, IllegalMoveError)):
        game.bet("Bob", "crown", stake)
    assert game.view() == before
    game.bet("Bob", "crown", 1)
    assert purses(game) == [1, 0]


def test_the_bank_passes_to_the_next_player_after_every_throw():
    game = table(GAME, 4)
    bankers = []
    for throw in (roller_wins, all_lose, all_lose, roller_wins):
        throw(game)
        bankers.append(game.banker)
    assert bankers == ["Bob", "Cat", "Dan", "Ann"]


def test_a_roller_who_wins_keeps_the_dice_and_one_who_loses_passes_them():
    game = table(GAME, 4)
    assert "Dan keeps the dice." in roller_wins(game)
    assert "Dan lost, so the dice pass to Ann." in all_lose(game)
    assert holders(game) == ("Cat", "Ann")


def test_the_roller_keeps_the_dice_unless_every_bet_of_theirs_lost():
    game = table(GAME, 4, max_spots=2)
    all_bet(game)
    game.bet("Dan", "crown")
    game.throw(1, 2, 3)
    assert (game.roller, game.purses["Dan"]) == ("Dan", 20)


def test_the_banker_never_rolls_so_even_a_winner_hands_the_dice_on():
    game = table(GAME, first="Bob")
    assert "Bob won, but takes the bank, so the dice pass to Cat." in roller_wins(game)
    roller_wins(game)
    assert holders(game) == ("Cat", "Ann")


def test_a_losers_dice_skip_the_new_banker():
    game = table(GAME, 2)
    all_lose(game)
    assert holders(game) == ("Bob", "Ann")


def test_with_bank_skips_a_winner_holds_the_dice_and_a_loser_does_not():
    game = table(GAME, first="Bob", clash="bank-skips")
    roller_wins(game)
    assert holders(game) == ("Cat", "Bob")
    game = table(GAME, first="Bob", clash="bank-skips")
    all_lose(game)
    assert holders(game) == ("Bob", "Cat")


def test_a_round_is_complete_when_the_bank_comes_back_to_the_first_banker():
    game = table(GAME, banker="Bob")
    rounds = []
    for _ in range(6):
        all_lose(game)
        rounds.append(game.view()["rounds"])
    assert rounds == [0, 0, 1, 1, 1, 2]


def test_a_round_is_complete_when_the_bank_passes_over_the_first_banker():
    game = table(GAME)
    all_lose(game)
    game.sit_out("Ann")
    all_lose(game)
    assert game.view()["rounds"] == 0
    all_lose(game)
    assert (game.banker, game.view()["rounds"]) == ("Bob", 1)


def test_at_the_polite_table_bank_and_dice_both_move_on():
    game = table(GAME, 4, preset="polite")
    roller_wins(game)
    assert holders(game) == ("Bob", "Ann")


def test_a_fixed_banker_has_the_bank_coins_and_always_throws():
    game = stall(banker="Bob", bank_coins=50)
    assert purses(game) == [20, 50, 20]
    all_lose(game)
    assert holders(game) == ("Bob", "Bob")
    with pytest.raises(InputError, match="fixed bank always throws"):
        stall(first="Bob")


def test_at_a_fixed_bank_any_one_bet_allows_a_throw_and_each_throw_is_a_round():
    game = stall()
    assert not game.legal("Ann").throw
    game.bet("Cat", "club", 10)
    game.throw(5, 5, 1)
    assert (purses(game), game.view()["rounds"]) == ([180, 20, 40], 1)


def test_twelve_can_play_or_forty_at_a_fixed_bank():
    names = [f"P{number}" for number in range(41)]
    assert len(new_game(GAME, names[:12]).players) == 12
    assert len(new_game(GAME, names[:40], preset="fairground").players) == 40
    for count, preset in [(1, "tavern"), (13, "tavern"), (41, "fairground")]:
        with pytest.raises(InputError, match=f"players, not {count}"):
            new_game(GAME, names[:count], preset=preset)


def test_max_stake_is_per_spot_and_max_spots_per_player():
    game = stall(max_spots=2, max_stake=4)
    game.bet("Bob", "crown", 4)
    game.bet("Bob", "heart", 4)
    with pytest.raises(IllegalMoveError, match="largest stake here is 4"):
        game.bet("Bob", "heart", 5)
    with pytest.raises(IllegalMoveError, match="2 spots at most"):
        game.bet("Bob", "club")
    assert len(game.legal("Cat").stakes) == 6


def test_a_bet_sets_the_stake_and_zero_takes_it_back():
    game = stall()
    for stake, purse in [(5, 15), (5, 15), (2, 18), (0, 20)]:
        game.bet("Bob", "crown", stake)
        assert game.purses["Bob"] == purse
    assert not game.legal("Ann").throw


def test_where_max_spots_is_one_a_bet_on_another_spot_moves_it():
    game = table(GAME, coins=3, max_stake=3)
    game.bet("Bob", "crown", 3)
    game.bet("Bob", "heart", 2)
    assert (game.view()["bets"], game.purses["Bob"]) == ({"Bob": {"heart": 2}}, 1)


@pytest.mark.parametrize(
    ("pays", "faces", "gain"),
    [
        ("1,2,10", (1, 1, 1), 10),
        ("5", (1,), 5),
        ("0,3", (1, 2), 0),
        ("lose,2,3,4,5,6", (1, 2, 2, 2, 2, 2), -1),
        ("lose,2,3,4,5,6", (1, 1, 2, 2, 2, 2), 2),
        ("lose,2,3,4,5,6", (1, 1, 1, 1, 1, 1), 6),
    ],
)
def test_pays_lists_the_winnings_and_its_length_is_the_number_of_dice(pays, faces, gain):
    game = table(GAME, 2, pays=pays)
    game.bet("Bob", "crown")
    with pytest.raises(InputError, match="This throw takes"):
        game.throw(*faces, 1)
    game.throw(*faces)
    assert game.purses["Bob"] == 20 + gain


@pytest.mark.parametrize(("pays", "roller"), [("0,2,3", "Dan"), ("lose,2,3", "Ann")])
def test_a_returned_stake_is_not_lost_so_it_keeps_the_dice(pays, roller):
    game = table(GAME, 4, pays=pays)
    roller_wins(game)
    assert game.roller == roller


@pytest.mark.parametrize(
    ("faces", "told"),
    [("symbols", "crown, anchor, heart"), ("roman", "crown, anchor, heart"), ("pips", "1, 2, 3")],
)
def test_faces_changes_the_look_alone(faces, told):
    game = table(GAME, faces=faces)
    assert roller_wins(game)[0] == f"Cat throws {told}."
    assert purses(game) == [20, 19, 21]


def test_a_short_banker_returns_stakes_and_pays_in_seat_order_while_the_coins_last():
    game = table(GAME, 4, coins=2, banker="Cat")
    all_bet(game, Ann="crown", Bob="crown", Dan="crown")
    told = game.throw(1, 1, 1)
    assert purses(game) == [2, 2, 0, 4]
    assert [sentence for sentence in told if "forgiven" in sentence] == [
        "Cat cannot pay Dan in full, and is forgiven 1 coin.",
        "Cat cannot pay Ann in full, and is forgiven 3 coins.",
        "Cat cannot pay Bob in full, and is forgiven 3 coins.",
    ]


def test_a_short_banker_first_takes_the_lost_stakes():
    game = table(GAME, 4, coins=1)
    all_bet(game, Bob="crown")
    game.throw(1, 1, 1)
    assert purses(game) == [0, 4, 0, 0]


def test_a_player_with_no_coins_is_out_until_topped_up():
    game = table(GAME, 4, coins=1)
    all_bet(game, Cat="crown", Dan="anchor")
    game.top_up("Ann", 5)
    game.throw(1, 2, 3)
    assert game.banker == "Cat"
    with pytest.raises(IllegalMoveError, match="out until topped up"):
        game.bet("Bob", "crown")
    game.top_up("Bob", 3)
    assert game.legal("Bob").stakes


def test_the_game_ends_when_fewer_than_two_have_coins():
    game = table(GAME, coins=1)
    all_lose(game)
    assert (game.over, game.winners) == (True, ["Ann"])


def test_the_game_ends_when_a_fixed_bank_has_no_coins():
    game = stall(bank_coins=3)
    game.bet("Cat", "crown", 3)
    game.throw(1, 2, 3)
    assert (game.over, game.winners) == (True, ["Cat"])


def test_rounds_ends_the_game_and_ties_share():
    game = stall(rounds=1)
    all_bet(game, Bob="crown", Cat="anchor")
    game.throw(1, 2, 3)
    assert game.winners == ["Bob", "Cat"]


def test_a_game_that_stopped_at_its_last_round_can_play_as_many_again():
    game = stall(rounds=2)
    with pytest.raises(IllegalMoveError, match="stopped at its last round"):
        game.play_on()
    over = []
    for _ in range(6):
        all_lose(game)
        over.append(game.over)
        if game.over:
            game.play_on()
    assert over == [False, True] * 3


def test_the_winners_are_furthest_ahead_of_the_coins_that_they_were_given():
    game = stall()
    game.top_up("Bob", 100)
    game.bet("Cat", "crown")
    game.throw(1, 2, 3)
    game.end()
    assert (purses(game), game.winners) == ([199, 120, 21], ["Cat"])


def test_when_the_host_ends_the_game_open_bets_go_back():
    game = table(GAME)
    all_bet(game)
    game.end()
    assert (purses(game), game.winners) == ([20, 20, 20], ["Ann", "Bob", "Cat"])
