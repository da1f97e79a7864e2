"""Rat Slap's own rules, by example."""

import pytest

from cardslap.engine.cards import parse_cards
from cardslap.gallery.deals import setup_for
from cardslap.games.ratslap.options import combinations
from cardslap.kit import patterns
from tests.support.scripts import Example

SPARE = "2C 5D 8S 3H 6C"


def game(hands, **rules):
    """Each `+` stands for five plain cards."""
    return Example("ratslap", hands.replace("+", SPARE), **rules)


def made(cards, under="", **rules):
    active = combinations(setup_for("ratslap", **{"pair": False, **rules}).rules)
    found = patterns.find(active, parse_cards(cards), parse_cards(under))
    return found and found.name


@pytest.mark.parametrize("seats", range(2, 11))
def test_the_deal_is_even_and_leftovers_start_the_pile(seats):
    dealt = Example("ratslap", seats=seats, seed=seats)
    assert dealt["cards"] == [52 // seats] * seats
    assert dealt["pile"] == 52 % seats
    assert dealt["turn"] == (dealt.table.dealer + 1) % seats
    assert "challenge" not in dealt.facts


def test_jokers_add_two_cards():
    assert Example("ratslap", jokers=True)["cards"] == [27, 27]


@pytest.mark.parametrize("pattern", patterns.PATTERNS, ids=lambda pattern: pattern.name)
def test_each_patterns_example_wins_the_pile_only_while_it_is_on(pattern):
    cards = pattern.example.split()
    for switched_on in (True, False):
        example = Example("ratslap", "/".join(["2C"] * 2), **{"pair": False, pattern.name: switched_on})
        example.table.zones["pile", None].extend(parse_cards(" ".join(cards[:-1])))
        example.table.zones["stack", 0].extend(parse_cards(cards[-1]))
        example.play(0).slap(0)
        assert example.facts.get("race", {}).get("title") == (pattern.title if switched_on else None)


@pytest.mark.parametrize(
    ("name", "hits", "misses"),
    [
        ("pair", ["9S 9H", "2C KS KD"], ["9S", "9S 4D 9H", "JOKER JOKER"]),
        ("sandwich", ["9S 4D 9H", "9S JOKER 9H", "9S 9D 9H"], ["9S 9H", "JOKER 4D JOKER"]),
        ("double-decker", ["9S 4D KC 9H"], ["9S 4D 9H"]),
        ("marriage", ["QS KH", "KH QS"], ["KH KS", "KH 4D QS", "JS QS"]),
        ("divorce", ["KS 4D QH", "QH 4D KS"], ["KS QH", "KS 4D KH"]),
        ("sequence", ["KS AH 2C", "7S 6H 5C", "2S AH KC"], ["5S 7H 6C", "5S 6H", "5S 6H 5C", "JOKER AS 2S"]),
        (
            "tens",
            ["3S 7H", "AS 9H", "5S 5H", "4S KD QC 6H"],
            ["4S JOKER 6H", "4S 2D 6H", "4S 6H KD", "JOKER 10S"],
        ),
        ("sandwich-tens", ["2S 5D 8H", "AS KD 9H", "2S JOKER 8H"], ["2S 8H", "10S 4D JOKER"]),
        ("bottoms-up", ["5S 8D 5H", "5S 5H"], ["5S", "8D 5S 5H", "JOKER 4D JOKER"]),
        ("flush", ["2H 9H QH 5H"], ["2H 9H QH", "2H JOKER QH 5H", "JOKER JOKER JOKER JOKER"]),
        ("jokers", ["JOKER", "4S JOKER"], ["JOKER 4S"]),
        ("sixty-nine", ["9S 6H", "6H 9S"], ["6H 6S", "9S 4D 6H"]),
    ],
)
def test_combinations(name, hits, misses):
    assert [made(cards, **{name: True}) for cards in hits] == [name] * len(hits)
    assert [made(cards, **{name: True}) for cards in misses] == [None] * len(misses)


def test_sequences_in_any_order_and_of_four():
    assert made("5S 7H 6C", sequence=True, sequence_order="any")
    assert made("AS QH KC", sequence=True, sequence_order="any")
    assert not made("5S 7H 7C", sequence=True, sequence_order="any")
    assert not made("5S 6H 7C", sequence=True, sequence_length=4)
    assert made("QS KH AC 2D", sequence=True, sequence_length=4)


def test_burned_cards_make_no_combination_but_bottoms_up():
    assert not made("9H", under="9S", pair=True)
    assert made("9H", under="9S 4D", bottoms_up=True)
    burned = game("4S 7H +/9D 7C +", bottoms_up=True).play(0).slap(1).play(1, 0).slap(0).wait()
    assert burned["captures"] == 1


def test_a_burn_makes_no_combination_until_a_card_is_played():
    burned = game("4S +/9D 4C +", bottoms_up=True).play(0).slap(1).slap(0)
    assert burned["cards"] == [3, 5]


def test_the_fan_reaches_past_letters_for_tens():
    active = combinations(setup_for("ratslap", tens=True).rules)
    assert patterns.fan(active, parse_cards("4S KD QC JH JS 6H")) == 6


def test_a_captured_pile_goes_under_the_stack_bottom_card_first_and_its_taker_leads():
    taken = game("4S 9C 2D/7D 9H 3C").play(0, 1, 0, 1).slap(1).wait()
    assert taken.zone("stack", 1) == "3C 4S 7D 9C 9H"
    assert (taken["turn"], taken["played"], taken["captures"]) == (1, 4, 1)


@pytest.mark.parametrize(("letter", "tries"), [("J", 1), ("Q", 2), ("K", 3), ("A", 4)])
def test_a_letter_card_gives_its_tries_and_then_takes_the_pile(letter, tries):
    paying = game(f"{letter}S/+").play(0, *[1] * (tries - 1))
    assert (paying["turn"], paying.facts["challenge"]["left"]) == (1, 1)
    paying.play(1).wait(1199)
    assert (paying["turn"], paying["pile"]) == (None, tries + 1)
    paying.wait(1)
    assert (paying["turn"], paying["cards"]) == (0, [tries + 1, 5 - tries])


def test_a_letter_card_passes_the_challenge_on_at_its_own_price():
    passed = game("AS +/4D QH +/+").play(0, 1, 1)
    assert passed["turn"] == 2
    assert passed.play(2, 2).wait()["cards"] == [5, 10, 3]


def test_a_good_slap_while_the_pile_lies_beats_the_challenger():
    assert game("QS +/4D 4H +").play(0, 1, 1).slap(1, after=1100).wait()["cards"] == [5, 8]


def test_a_good_slap_cancels_a_challenge():
    slapped = game("AS +/4D 4H +/+").play(0, 1, 1).slap(2).wait()
    assert (slapped["turn"], slapped["cards"], slapped.facts.get("challenge")) == (2, [5, 5, 8], None)


def test_a_short_payer_fails():
    assert game("KS +/4D/+").play(0, 1).wait()["cards"] == [7, 0, 5]


def test_a_short_payer_passes_the_tries_on_but_never_to_the_challenger():
    passed = game("AS +/4D/7H", short_payer="passes", slap_in="always").play(0, 1)
    assert (passed["turn"], passed.facts["challenge"]["left"]) == (2, 3)
    assert passed.play(2).wait()["winners"] == [0]


@pytest.mark.parametrize(("saves", "turn"), [(True, 2), (False, 1)])
def test_ten_saves(saves, turn):
    saved = game("KS +/10D +/+", ten_saves=saves).play(0, 1)
    assert (saved["turn"], saved["pile"], "challenge" in saved.facts) == (turn, 2, not saves)


def test_a_joker_uses_up_a_try():
    assert game("JS +/JOKER +").play(0, 1).wait()["cards"] == [7, 5]


def test_a_challenge_to_nobody_has_failed_at_once():
    assert game("4S JS 7C/9D").play(0, 1, 0).wait(1200)["winners"] == [0]


def test_a_false_slap_burns_cards_one_by_one_under_the_pile():
    burned = game("4S +/KD 7H 2C").play(0).slap(1)
    assert (burned.zone("under"), burned["cards"], burned["turn"]) == ("KD 7H", [5, 1], 1)
    assert burned.said == ["Nothing to slap: Bo burns 2 cards."]
    assert "challenge" not in burned.facts


def test_a_penalty_larger_than_the_stack_takes_what_is_there_and_the_turn_moves_on():
    burned = game("4S +/KD 7H/+", burn=5).play(0).slap(1)
    assert (burned["cards"], burned["turn"], burned["out"]) == ([5, 0, 5], 2, [])


def test_share_gives_clockwise_to_those_with_cards_as_far_as_the_stack_lasts():
    shared = game("4S +/+/KD 7H/2C/3C", penalty="share").play(0).slap(2)
    assert [shared.zone("stack", seat) for seat in (3, 4)] == ["2C KD", "3C 7H"]
    assert game("4S/+/KD 7H", penalty="share").play(0).slap(2)["cards"] == [0, 6, 1]


def test_forfeit_lasts_until_the_pile_is_taken():
    barred = game("4S 9C 7C +/9H 7H +", penalty="forfeit").play(0).slap(1).play(1, 0).slap(1)
    assert barred.refusal == "You may not slap this pile."
    assert barred.slap(0).wait().play(0, 1).slap(1).wait()["turn"] == 1


def test_a_payer_who_burns_keeps_their_tries_as_far_as_their_cards_last():
    assert game("KS +/+").play(0).slap(1).facts["challenge"]["left"] == 3
    assert game("KS +/4D 7H/+").play(0).slap(1).wait()["cards"] == [8, 0, 5]


def test_once_a_false_slap_without_cards_is_out():
    assert game("4S/+/+").play(0).slap(0)["out"] == [0]


def test_once_winning_the_next_combination_is_back_in():
    back = game("4S/9H +/9C +").play(0, 1, 2).slap(0).wait()
    assert (back["cards"], back["out"]) == ([3, 5, 5], [])


@pytest.mark.parametrize(
    "ending", [lambda g: g.slap(1).wait(), lambda g: g.play(1)], ids=["taken", "covered"]
)
def test_once_not_winning_it_is_out(ending):
    assert ending(game("4S/9H +/9C +").play(0, 1, 2))["out"] == [0]


def test_once_a_combination_made_by_your_own_last_card_does_not_count():
    assert game("9S +/9H/+").play(0, 1).slap(2).wait()["out"] == []


def test_a_cardless_challenger_never_drops_out_while_the_challenge_stands():
    standing = game("AS/4D 4H 7C 9D +/+").play(0, 1, 1, 1).slap(0)
    assert standing["out"] == []
    assert standing.play(1).wait()["cards"] == [5, 5, 5]


def test_three_strikes():
    striking = game("4S/+/9D 7H 10S", slap_in="three-strikes").play(0).slap(0).play(1).slap(0)
    assert (striking["out"], striking.facts["marks"][0]) == ([], "strike 2 of 3")
    assert striking.play(2).slap(0)["out"] == [0]


def test_always_never_drops_out():
    assert game("4S/9H +/9C +", slap_in="always").play(0).slap(0).play(1, 2).slap(1).wait()["out"] == []


def test_all_cards_wins_with_the_whole_deck_or_as_the_last_player_in():
    assert game("9S 4D/9H").play(0, 1).slap(0).wait()["winners"] == [0]
    last_in = game("9S 4D/2H").play(0, 1).slap(1)
    assert (last_in["winners"], last_in["losers"], last_in["pile"]) == ([0], [1], 2)


def test_last_stack_wins_whatever_lies_in_the_pile_once_no_challenge_is_open():
    assert game("9S 4D/2H", win="last-stack").play(0, 1)["winners"] == [0]
    challenged = game("9S 4D 7C/JH", win="last-stack").play(0, 1)
    assert not challenged["over"]
    assert challenged.play(0).wait()["cards"] == [1, 3]


def test_texas_drags_a_card_a_press_and_leaves_the_rest_to_the_first():
    grab = (
        game("4S 7C 9C +/2D 5H 9H +", texas=True)
        .play(0, 1, 0, 1, 0, 1)
        .slap(1)
        .slap(0, after=50)
        .slap(0, after=100)
    )
    assert (grab["cards"], grab["pile"]) == ([7, 6], 3)
    assert grab.zone("stack", 0).endswith("9C 5H")
    assert grab.wait(1349)["pile"] == 3
    assert (grab.wait(1)["cards"], grab["turn"]) == ([7, 9], 1)


def test_forehead_the_next_fastest_slap_with_a_gesture_wins():
    race = game("9S +/9H +/+", forehead=True).do(0, "gesture").play(0).do(0, "gesture").play(1)
    race.slap(0).do(2, "gesture", after=10).slap(2, after=10).wait()
    assert race["cards"] == [5, 5, 7]


def test_forehead_a_seat_may_try_again():
    assert game("9S +/9H +", forehead=True).play(0, 1).slap(0).do(0, "gesture").slap(0).wait()["cards"] == [
        7,
        5,
    ]


@pytest.mark.parametrize(("late_ms", "cards"), [(600, [7, 5]), (601, [9, 3])])
def test_safe_slaps_punish_piling_on(late_ms, cards):
    assert (
        game("9S +/9H +", safe_slaps=True).play(0, 1).slap(0).slap(1, after=late_ms).wait()["cards"] == cards
    )


def test_presets():
    def switched_on(preset):
        return {pattern.name for pattern in combinations(setup_for("ratslap", preset=preset).rules)}

    assert switched_on("classic") == {"pair"}
    assert switched_on("party") == {"pair", "sandwich", "marriage"}
    assert switched_on("quick") == {"pair", "sandwich"}
    assert len(switched_on("chaos")) == 12
