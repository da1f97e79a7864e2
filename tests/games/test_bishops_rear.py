from dataclasses import replace

import pytest

from cardslap.engine.cards import RANK_LABELS
from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError
from cardslap.gallery.deals import setup_for
from tests.support.scripts import Example

ANSWERS = {"KS": "gesture", "QS": "greet", "AS": "shout"}
OINK = {"rank": "7", "answer": "greet", "phrase": "Oink"}


def bishop(hands, **rules):
    return Example("bishops-rear", hands, **rules)


def turned(card, **rules):
    """Three cards are on the pile, and Cy has turned this one."""
    return bishop(f"2S 2C/3S 3C/{card} 4C", **rules).play(0, 1, 2)


def answer(game, *actions):
    for seat, action in enumerate(actions):
        if action:
            game.do(seat, action, after=100)
    return game


@pytest.mark.parametrize("seats", range(2, 11))
def test_plain_cards_are_taken_out_until_the_deal_is_even(seats):
    game = Example("bishops-rear", seats=seats, seed=seats)
    assert (game["cards"], game["pile"]) == ([52 // seats] * seats, 0)
    assert not {card.rank for card in game.table.zones["aside", None]} & {1, 10, 12, 13}


@pytest.mark.parametrize(("card", "action"), ANSWERS.items())
def test_when_all_answer_rightly_play_goes_on_at_once(card, action):
    game = answer(turned(card), action, action, action)
    assert (game["turn"], game.facts["race"]["named"]) == (0, [])
    assert game.do(1, "slap").refusal == "That card has been settled."
    assert game.wait()["pile"] == 3


def test_a_wrong_answer_takes_the_pile_and_the_first_answer_stands():
    game = answer(turned("QS"), "greet", "gesture").do(1, "greet")
    assert game.refusal == "Your first answer stands."
    game.do(2, "greet").wait()
    assert (game["cards"], game["turn"]) == ([1, 4, 1], 1)
    assert game.said == ["Bo said Sir to the Queen.", "Bo takes 3 cards."]


@pytest.mark.parametrize(("hesitate", "cards"), [(1500, [1, 1, 4]), (2000, [1, 1, 1])])
def test_hesitating_takes_the_pile(hesitate, cards):
    game = answer(turned("KS", hesitate_ms=hesitate), "gesture", "gesture").do(2, "gesture", after=1400)
    assert game.wait()["cards"] == cards


def test_several_offenders_share_the_pile_as_evenly_as_it_goes():
    game = answer(turned("AS"), "", "shout", "slap").wait()
    assert (game["cards"], game["turn"], game["captures"]) == ([3, 1, 2], 0, 1)


def test_if_nobody_answers_everybody_shares():
    assert turned("AS").wait()["cards"] == [2, 2, 2]


def test_play_is_dropped_while_an_answer_is_due_but_the_turn_still_shows():
    game = turned("KS", auto_flip_ms=0).play(0)
    assert (game["played"], game["turn"]) == (3, 0)
    assert answer(game, *["gesture"] * 3).wait()["played"] == 3


def test_cards_that_turn_by_themselves_wait_for_the_answers():
    assert bishop("KS 2C/3S 3C", auto_flip_ms=500).wait(1900)["played"] == 1


def test_the_last_slap_on_a_ten_takes_the_pile():
    assert answer(turned("10S"), "slap", "", "slap").wait()["cards"] == [1, 4, 1]


def test_a_wrong_answer_to_a_ten_spares_the_last_slap():
    assert answer(turned("10S"), "shout", "slap", "slap").wait()["cards"] == [4, 1, 1]


def test_a_wrong_answer_after_the_verdict_costs_nothing_more():
    game = answer(turned("10S"), "slap", "slap", "greet").wait()
    assert game.said == ["Cy takes 3 cards."]


def test_an_answer_made_before_the_card_showed_is_wrong():
    game = turned("10S")
    game.slap(0, after=0, seen=game.table.revision - 1).wait(4000)
    assert game.said == ["Ann answered before seeing the Ten.", "Ann takes 3 cards."]


def test_a_ten_that_nobody_slaps_is_played_on():
    assert turned("10S").wait().play(0)["pile"] == 4


def test_answering_a_plain_card_takes_the_pile_and_whoever_follows_shares_it():
    assert answer(turned("JS"), "", "gesture").wait()["cards"] == [1, 4, 1]
    assert answer(turned("JS"), "", "gesture", "greet").wait()["cards"] == [1, 3, 2]


def test_answering_plain_cards_twice_locks_every_answer_key():
    game = bishop("2S 3S KS 4S/5S 6S").play(0).do(0, "shout").wait().play(0).do(0, "greet").wait()
    assert game.play(0).do(0, "gesture").refusal == "Your slap key is locked."


def test_same_hand_holds_back_a_salute_but_not_a_word():
    assert turned("KS", same_hand=True).do(2, "gesture", after=100).refusal
    assert not turned("QS", same_hand=True).do(2, "greet", after=100).refusal


def test_a_last_card_wins_once_it_is_covered():
    game = bishop("2S/KS 3C").play(0)
    assert not game["over"]
    assert (game.play(1)["winners"], game["losers"]) == ([0], [1])


@pytest.mark.parametrize("card", ["2S", "10S"])
def test_a_last_card_wins_once_it_is_old_enough(card):
    game = bishop(f"{card}/3S").play(0).wait(1499)
    assert not game["over"]
    assert game.wait(1)["winners"] == [0]


def test_a_last_card_wins_once_it_is_answered():
    assert answer(bishop("KS/3S").play(0), "gesture", "gesture")["winners"] == [0]
    assert answer(bishop("KS/3S").play(0), "gesture", "greet").wait()["winners"] == [0]


def test_a_last_card_comes_back_to_a_player_who_hesitates():
    game = answer(bishop("KS/3S").play(0), "", "gesture").wait()
    assert (game["over"], game["cards"]) == (False, [1, 1])


def next_round(carried, hands="7S 2C/3S 3C", **rules):
    game = bishop(hands)
    game.engine = Engine(
        replace(setup_for("bishops-rear", hands, winner_rule=True, **rules), carried=carried)
    )
    game.table = game.engine.table
    return game


def test_the_winner_makes_a_rule_before_the_next_round_and_it_is_carried_on():
    carried = bishop("2S/3S 3C", winner_rule=True).play(0).wait().engine.game.carry()
    assert carried == {"rules": [], "winner": 0}
    game = next_round(carried, "7S/3S 3C").play(0)
    assert game.refusal == "The last winner is making a rule."
    answer(game.do(0, "rule", OINK).play(0), "greet", "greet")
    assert game.engine.game.carry() == {"rules": [OINK], "winner": 0}


def test_without_the_option_nothing_is_carried():
    assert bishop("2S/3S").play(0).wait().engine.game.carry() is None


def test_a_rank_tied_to_the_slap_key_is_a_race():
    game = next_round({"rules": [OINK | {"answer": "slap"}]}).play(0).slap(0)
    assert game.wait()["cards"] == [1, 3]


def test_a_rank_may_be_changed_only_when_all_thirteen_have_an_answer():
    rules = [OINK | {"rank": rank} for rank in RANK_LABELS[2:10]]
    assert next_round({"rules": rules, "winner": 1}).do(1, "rule", OINK).refusal
    full = next_round({"rules": [*rules, OINK | {"rank": "J"}], "winner": 1})
    assert full.do(1, "rule", OINK | {"rank": "K"}).refusal is None
    assert [13, "greet", "Oink"] in full.facts["customs"]


BAD_RULES = [
    None,
    {"rank": 7, "answer": "greet", "phrase": "Oink"},
    OINK | {"rank": "14"},
    OINK | {"answer": "play"},
    OINK | {"phrase": " "},
    OINK | {"phrase": "x" * 21},
    OINK | {"phrase": "\x1b[2J"},
]


@pytest.mark.parametrize("rule", BAD_RULES, ids=repr)
def test_a_bad_rule_is_refused_from_a_player_and_is_a_mistake_in_a_file(rule):
    game = next_round({"winner": 0}).do(0, "rule", rule)
    assert (game.refusal[:6], game.facts["asked"]) == ("A rule", [0])
    with pytest.raises(UserError, match="a rule"):
        next_round({"rules": [rule]})


@pytest.mark.parametrize("carried", [7, [], {"rules": "7"}, {"winner": 2}, {"winner": True}], ids=repr)
def test_damaged_carried_data_is_a_mistake(carried):
    with pytest.raises(UserError, match="carried"):
        next_round(carried)
