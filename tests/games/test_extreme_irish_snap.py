import pytest

from cardslap.games.extreme_irish_snap.game import MOST_PILES_IN_A_CROWD
from tests.support.scripts import Example


def extreme(hands, **rules):
    return Example("extreme-irish-snap", hands, **rules)


def turned(cards, **rules):
    """Two players turn these cards, and have more."""
    cards = cards.split()
    game = extreme("/".join(" ".join([*cards[seat::2], "8D 9D"]) for seat in (0, 1)), **rules)
    return game.play(*(turn % 2 for turn in range(len(cards))))


def is_slapped(game):
    return game.do(0, "gesture").slap(0).facts.get("racing", False)


ELEVEN = "9S 8S " * 5 + "9S"


@pytest.mark.parametrize(
    ("cards", "rules", "slapped"),
    [
        ("AS", {}, True),
        ("9S 9H", {}, True),
        ("QS", {}, True),
        ("KS", {}, True),
        ("JS", {}, False),
        ("4S 5S 6S", {}, False),
        ("4S 5S 6S", {"runs": True}, True),
        ("6S 5S 4S", {"runs": True}, True),
        ("4S 6S 5S", {"runs": True}, False),
        ("2S 2H", {}, True),
        ("2S 2H", {"avoidance": True}, False),
        (f"{ELEVEN} QS", {"avoidance": True}, False),
        (f"{ELEVEN} 8S KS", {"avoidance": True}, False),
        ("9S 2H", {"avoidance": True}, True),
        ("9S QH", {"avoidance": True}, True),
        ("JS", {"jacks_reverse": True}, False),
        ("9S 8S " * 5 + "JS", {"jacks_reverse": True}, True),
    ],
)
def test_what_is_slapped(cards, rules, slapped):
    assert is_slapped(turned(cards, **rules)) == slapped


def test_the_first_to_slap_an_avoided_card_takes_the_pile():
    game = turned("2S 2H", avoidance=True).slap(1).slap(0, after=5)
    assert game["cards"] == [2, 4]
    assert game.said[0] == "A pair that matches the call is avoided: Bo flinched."


@pytest.mark.parametrize("cards", ["KS", "KS KH"])
def test_a_slap_on_a_king_without_a_salute_is_as_if_not_made(cards):
    game = turned(cards).slap(0)
    assert game.refusal == "Make the gesture first."
    assert game.do(1, "gesture").slap(1).facts["race"]["named"] == [0]


def test_a_seven_hides_the_calls_until_the_next_and_the_count_runs_on():
    game = extreme("7S 9S 7C 8S/8H 5H 4H 9H")
    calls = [game.play(turn % 2).facts["call"] for turn in range(6)]
    assert [call and call["sign"] for call in calls] == ["A", None, None, None, "5", "6"]


def test_a_match_is_slapped_in_silence_and_the_silence_outlasts_the_pile():
    game = turned("7S 2H").slap(0).wait()
    assert (game["cards"], game.facts["call"]) == ([2, 4], None)


def test_with_silent_a_seven_brings_no_call_back():
    assert turned("7S", silent=True).facts["call"] is None


def test_a_jack_reverses_play_and_the_sharing_of_a_pile():
    game = extreme("JS 8D/4H 8C/QH 8H", jacks_reverse=True).play(0)
    assert (game["turn"], game.facts["direction"]) == (2, -1)
    game.play(2).slap(2).wait()
    assert (game["turn"], game.zone("stack", 1)) == (1, "4H 8C JS")


def test_a_cardless_player_stays_in_and_calls():
    game = extreme("9S/8H 8C 8D/6C 5C 6D").play(0, 1, 2, 0)
    assert (game["played"], game["out"], game["turn"], game.facts["call"]["word"]) == (3, [], 1, "Four")


@pytest.mark.parametrize("calls_first", [True, False])
def test_a_top_card_that_matches_a_bare_call_is_slapped_even_before_it(calls_first):
    game = extreme("9S/8H 8C/4C 5C").play(0, 1, 2, *[0] * calls_first).slap(1).slap(2).wait()
    assert game["cards"] == [3, 1, 1]


def test_a_match_ends_with_a_bare_call():
    game = extreme("9S/8H 8C/3C 5C").play(0, 1, 2, 0).slap(1)
    assert game.said[0] == "3♣ on the call of Four: Bo flinched."


@pytest.mark.parametrize("card", ["QC", "KC", "8C"])
def test_a_queen_king_or_pair_stays_due_through_bare_calls(card):
    game = extreme(f"9S/8H 8D/{card} 5C").play(0, 1, 2).do(1, "gesture")
    seen = game.table.revision
    assert game.play(0).slap(1, seen=seen).facts["racing"]


@pytest.mark.parametrize(("leave", "out"), [("on-capture", [0]), ("never", [])])
def test_whoever_is_cardless_after_a_capture_leaves(leave, out):
    assert extreme("9S/QH 8C/4C 5C", leave=leave).play(0, 1).slap(0).slap(1).wait()["out"] == out


@pytest.mark.parametrize(("seats", "out"), [(4, []), (5, [0])])
def test_in_a_crowd_never_leaving_lapses_at_last(seats, out):
    game = extreme("9S" + "/8H 8C" * (seats - 1), leave="never")
    game.table.captures = MOST_PILES_IN_A_CROWD
    assert game.play(0).slap(1)["out"] == out


def test_the_only_player_with_cards_loses_at_once_if_no_slap_is_due():
    game = extreme("9S/8H/4C 5C 6C").play(0, 1)
    assert (game["winners"], game["losers"]) == ([0, 1], [2])


def test_a_slap_that_is_due_keeps_the_game_open():
    game = extreme("QS/8H 4C").play(0)
    assert not game["over"]
    assert game.slap(1).wait()["cards"] == [1, 2]


def test_if_nobody_has_cards_whoever_turned_the_last_one_loses():
    game = extreme("QS/QH").play(0, 1).wait(1999)
    assert not game["over"]
    assert game.wait(1)["losers"] == [1]


def asked_for_a_rule(more="3S 8D 9D", **rules):
    """Ann is first to two Queens. Bo then leads."""
    game = extreme(f"QS 9C 8C 9C/QH {more}", **{"own_rule": True} | rules)
    return game.play(0).slap(0).wait().play(1).slap(0).wait()


def test_the_first_to_slap_twice_running_adds_a_rule_while_the_game_waits():
    game = asked_for_a_rule().play(1)
    assert (game.refusal, game["turn"]) == ("A new rule is being picked.", 0)
    game.do(0, "rule", {"trigger": "3", "effect": "slap"})
    assert (game.said[-1], game["turn"]) == ("Ann adds a rule: Three is slapped.", 1)
    assert game.facts["added"] == [["3", "slap"]]


def test_nobody_adds_a_rule_without_the_option_or_the_streak():
    assert asked_for_a_rule(own_rule=False).facts["asked"] == []
    game = extreme("QS 9C QC/QH 8D 9D", own_rule=True).play(0).slap(0).wait().play(1).slap(1).wait()
    assert game.facts["asked"] == []


@pytest.mark.parametrize(("between", "asked"), [("QD", []), ("8D", [0])], ids=["missed", "plain"])
def test_a_chance_that_everybody_misses_breaks_the_run(between, asked):
    game = extreme(f"QS 9S 2S/QH 4H 4H/{between} 5D 4D", own_rule=True)
    game.play(0).slap(0).slap(1).wait().play(2, 0, 1).slap(0).slap(1).wait()
    assert (game["captures"], game.facts["asked"]) == (2, asked)


@pytest.mark.parametrize(
    "arg",
    [None, "3", {"trigger": "3"}, {"trigger": "jokers", "effect": "slap"}, {"trigger": [], "effect": "slap"}],
    ids=str,
)
def test_a_bad_rule_is_refused(arg):
    game = asked_for_a_rule().do(0, "rule", arg)
    assert game.refusal.startswith("Name a trigger and an effect")
    assert game.facts["asked"] == [0]


def ruled(trigger, effect, more="3S 8D 9D"):
    return asked_for_a_rule(more).do(0, "rule", {"trigger": trigger, "effect": effect}).play(1)


def test_each_effect_of_an_added_rule():
    assert ruled("3", "slap").slap(0).facts["race"]["title"] == "Three"
    assert ruled("3", "salute").slap(0).refusal == "Make the gesture first."
    assert ruled("A", "never", "AS 8D").slap(0).said[-2] == "Ace is never slapped: Ann flinched."
    assert ruled("3", "reverse").facts["direction"] == -1
    assert ruled("3", "silence").play(0).facts["call"] is None


def test_a_combination_from_rat_slap_can_be_the_trigger():
    game = ruled("sandwich", "slap", "5S 5D 9D").play(0, 1)
    assert game.slap(0).facts["race"]["title"] == "Sandwich"
