import pytest

from cardslap.games.buta_no_shippo.janken import REVEAL_MS, WAIT_MS
from cardslap.games.buta_no_shippo.ring import STEP_MS, TRAVEL_MS, marked
from tests.support.scripts import Example

KEYS = {"r": "play", "p": "slap", "s": "gesture"}


def buta(deck=None, **setup):
    return Example("buta-no-shippo", deck=deck, **setup)


def throw(game, shapes):
    """A letter for each seat, and a space for one that does not throw."""
    for seat, shape in enumerate(shapes):
        if shape in KEYS:
            game.do(seat, KEYS[shape], after=10)
    return game.wait(REVEAL_MS)


def test_the_ring_holds_the_deck_and_two_jokers():
    game = buta()
    assert (game["pile"], game["cards"], game.zone("ring").count("JOKER")) == (54, [0, 0, 0], 2)


@pytest.mark.parametrize(("shapes", "starter"), [("rpr", 1), ("ssr", 2), ("spp", 0)])
def test_rock_paper_scissors_picks_who_starts(shapes, starter):
    assert throw(buta(), shapes)["turn"] == starter


def test_the_beaten_drop_out_and_the_rest_throw_again():
    game = throw(buta(), "prp")
    assert (game["turn"], game.facts["asked"]) == (None, [0, 2])
    assert game.do(1, "play").refusal == "Wait for the others."
    assert throw(game, "r p")["turn"] == 2


def test_a_throw_is_secret_and_final_until_all_have_thrown():
    games = [buta().do(0, key) for key in KEYS.values()]
    assert games[0].facts == games[1].facts == games[2].facts
    assert games[0].do(0, "slap").refusal == "Wait for the others."


def test_after_three_undecided_throws_the_seed_picks():
    def starter(seed):
        game = throw(throw(buta(seed=seed), "rps"), "rrr")
        assert game["turn"] is None
        return throw(game, "sss")["turn"]

    assert {starter(seed) for seed in range(12)} == {0, 1, 2}


def test_whoever_does_not_throw_drops_out():
    assert throw(buta(), " r ").wait(WAIT_MS)["turn"] == 1


def test_play_takes_the_card_that_the_marker_has_reached():
    game = throw(buta(), "prr")
    ring = game.table.zones["ring", None][:]
    place = game.facts["ring"]["from"] + 5
    game.do(0, "play", after=5 * STEP_MS)
    assert game.zone("pile") == str(ring[place])
    assert game.facts["ring"]["places"].index(".") == place


def test_the_marker_skips_gaps_goes_round_and_comes_to_rest():
    ring = {"places": "#..##", "from": 1, "since": 0}
    assert [marked(ring, step * STEP_MS) for step in range(4)] == [3, 4, 0, 3]
    assert len({marked(ring, TRAVEL_MS + step * STEP_MS) for step in range(3)}) == 1


def test_a_set_deck_comes_up_in_order_with_no_throw():
    assert buta("2S 5H 9C 4D").play(0, 1, 2).zone("pile") == "9C 5H 2S"


@pytest.mark.parametrize(("card", "title"), [("JOKER", "Joker"), ("5H", "Same rank"), ("9S", "Same suit")])
def test_on_an_attack_the_last_hand_takes_the_middle_and_plays_next(card, title):
    game = buta(f"5S {card} 2D").play(0, 1).slap(2).slap(1).wait()
    assert (game.facts["race"]["title"], game["cards"], game["turn"]) == (title, [2, 0, 0], 0)


@pytest.mark.parametrize("deck", ["5S 9C 2D", "JOKER 9C 2D"])
def test_a_false_slap_takes_the_middle(deck):
    assert buta(deck).play(0, 1).slap(2)["cards"] == [0, 0, 2]


def test_a_card_that_was_taken_makes_no_attack():
    assert buta("5S 5H 2D").play(0).slap(0).play(0).slap(1)["cards"] == [1, 1, 0]


def test_the_last_card_lies_before_the_game_ends():
    game = buta("5S 9C").play(0, 1).wait(1999)
    assert not game["over"]
    assert (game.wait(1)["winners"], game["losers"]) == ([0, 1, 2], [])


def test_the_smallest_penalty_pile_wins_and_the_largest_loses():
    game = buta("5S 9C 9D", seats=4).play(0).slap(3).play(3, 0).slap(0).slap(1).slap(3).wait()
    assert (game["cards"], game["winners"], game["losers"]) == ([0, 0, 2, 1], [0, 1], [2])
    assert game.table.result.places == (1, 1, 4, 3)


def test_on_time_the_piles_are_counted_in_the_same_way():
    game = buta("5S 9C 9D", minutes=1).play(0).wait(60_000).slap(1)
    assert (game["winners"], game["losers"]) == ([0, 2], [1])
