import pytest

from cardslap.gallery.deals import setup_for
from cardslap.play.simulation import simulate
from tests.support.scripts import Example


def war(hands=None, pickup="winner-first", **setup):
    return Example("war", hands, pickup=pickup, **setup)


def rounds(game, count=1):
    for _ in range(count):
        game.play(*game.facts["due"])
    return game


@pytest.mark.parametrize(
    ("seats", "jokers", "each", "over"),
    [(2, False, 26, 0), (2, True, 27, 0), (8, False, 6, 4), (9, False, 11, 5), (10, True, 10, 6)],
)
def test_the_deal_is_even_and_nine_players_get_two_decks(seats, jokers, each, over):
    game = war(seats=seats, jokers=jokers)
    assert (game["cards"], game["pile"], game["turn"]) == ([each] * seats, over, None)


def test_a_card_stays_hidden_until_all_are_laid():
    game = war("9S 2S/4H 3H").play(1)
    view = game.engine.view(1)
    assert (game["played"], game["pile"], game["cards"]) == (1, 1, [2, 1])
    assert not any(view.cards(*zone) for zone in view.zones())
    assert view.events() == []
    assert game.play(1).refusal
    assert game.play(0).said == ["9♠ is highest: Ann takes 2 cards."]


@pytest.mark.parametrize(("ace_high", "cards"), [(False, [1, 3]), (True, [3, 1])])
def test_the_ace_is_low_unless_it_is_high(ace_high, cards):
    assert rounds(war("AS 2S/KH 3H", ace_high=ace_high))["cards"] == cards


def test_a_tie_shuts_out_a_higher_card_and_the_round_is_one_capture():
    game = rounds(war("5S 2S 3S 4S/5H 2H 9H 4H/KD 2D"))
    assert (game.facts["due"], game["captures"], game["pile"]) == ([0, 1], 0, 3)
    rounds(game)
    assert (game["cards"], game["captures"], game["played"]) == ([1, 8, 1], 1, 7)


def test_the_owners_of_every_tied_rank_go_to_war():
    game = rounds(war("5S--/5H--/9D--/9C--/KS--".replace("-", " 2S"), war_cards="rank"))
    assert (game.facts["due"], game.facts["face-down"]) == ([0, 1, 2, 3], 9)


@pytest.mark.parametrize(
    ("rule", "tie", "down"),
    [("1", "7", 1), ("3", "7", 3), ("4", "7", 4), ("rank", "A", 1), ("rank", "Q", 12)],
)
def test_how_many_cards_go_face_down(rule, tie, down):
    game = rounds(war(f"{tie}{'2' * down}K3/{tie}{'2' * down}93", war_cards=rule), 2)
    assert game["cards"] == [2 * down + 5, 1]


def test_a_progressive_war_doubles_up_to_sixteen_and_the_next_starts_again():
    game = war(f"{'5' * 53}K77-/{'5' * 53}277-", war_cards="progressive")
    assert [rounds(game).facts["face-down"] for _ in range(6)] == [1, 2, 4, 8, 16, 16]
    assert rounds(game)["captures"] == 1
    assert rounds(game).facts["face-down"] == 1


def test_the_leftovers_wait_for_the_winner_of_the_first_war():
    game = war(seats=5, seed=1)
    assert rounds(game)["captures"] == 1
    while not game.facts["wars"]:
        assert game["pile"] == 2
        rounds(game)
    while game.facts["wars"]:
        rounds(game)
    assert game["pile"] == 0


@pytest.mark.parametrize(
    ("tops", "ace_high", "winner"),
    [
        ("JOKER/2H", False, 1),
        ("JOKER/KH", False, 0),
        ("JOKER/KH", True, 1),
        ("JOKER/AH", True, 0),
        ("5D/KH/JOKER", False, 2),
    ],
)
def test_a_lone_joker_is_lowest_unless_the_top_rank_shows(tops, ace_high, winner):
    assert rounds(war(tops, jokers=True, ace_high=ace_high))["winners"] == [winner]


@pytest.mark.parametrize("hands", ["JOKER 2S 3S/JOKER 2H 4H/KD 2D", "KS 2S 3S/KH 2H 4H/JOKER 2D"])
def test_a_tie_comes_before_what_a_joker_does(hands):
    assert rounds(war(hands, jokers=True)).facts["due"] == [0, 1]


@pytest.mark.parametrize(
    ("pickup", "stack"), [("winner-first", "5H 3H 9H 6D 5S 2S 4S"), ("seat-order", "5S 2S 4S 5H 3H 9H 6D")]
)
def test_the_order_of_won_cards(pickup, stack):
    assert rounds(war("5S 2S 4S/5H 3H 9H/6D", pickup), 2).zone("stack", 1) == stack


def test_shuffled_cards_are_in_the_seeds_order():
    def won(seed):
        return rounds(war("5S 2S 4S/5H 3H 9H", "shuffled", seed=seed), 2).zone("stack", 1)

    assert won(1) == won(1) != won(2)


def test_a_short_player_fights_with_their_last_card():
    game = rounds(war("5S 2S KS/5H 2H 3H 4H 6H 7H", war_cards="3"), 2)
    assert game["cards"] == [8, 1]


def test_a_short_player_may_forfeit_instead():
    game = rounds(war("5S 2S 3S KS/5H 2H 3H 4H 6H", war_cards="3", short="loses"))
    assert (game["winners"], game["cards"], game["out"]) == ([1], [0, 9], [0])
    assert "Ann cannot pay for the war." in game.said


def test_a_player_with_no_card_drops_out_and_the_others_fight_on():
    game = rounds(war("5S/5H 2H 3H/5D 2D 9D"))
    assert (game["out"], game.facts["due"]) == ([0], [1, 2])


def test_a_war_that_nobody_can_fight_goes_to_the_next_rounds_winner():
    game = rounds(war("5S/5H/2D 3D 4D/KC 9C 4C"))
    assert (game["out"], game["pile"], game["captures"]) == ([0, 1], 4, 0)
    assert rounds(game)["cards"] == [0, 0, 1, 7]


def test_or_to_the_only_player_left():
    game = rounds(war("5S/5H/2D 3D"))
    assert (game["winners"], game["cards"]) == ([2], [0, 0, 4])


def test_if_nobody_has_cards_it_is_a_draw_with_equal_places():
    game = rounds(war("5S/5H"))
    assert (game["over"], game["winners"], game["losers"]) == (True, [], [])
    assert game.table.result.places == (1, 1)


def test_a_deal_that_comes_round_again_is_a_draw():
    game = war("3S 2S/2H 3H", "seat-order", auto_flip_ms=100).wait(60_000)
    assert (game["over"], game["winners"]) == (True, [])
    assert "never end" in game.said[-1]


def test_cards_that_turn_by_themselves_turn_together():
    assert war(seats=4, auto_flip_ms=500).wait(500)["played"] == 4


def test_random_deals_are_as_long_as_they_should_be():
    tally = simulate(setup_for("war", war_cards="3", short="loses"), ["medium"] * 2, 150)
    # Three standard errors.
    assert tally.captures.summary()["mean"] == pytest.approx(236, abs=45)
