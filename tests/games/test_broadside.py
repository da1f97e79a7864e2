import pytest

from cardslap.engine.cards import JOKER, KING, QUEEN, parse_cards
from cardslap.engine.errors import UserError
from tests.support.hands import broadside
from tests.support.scripts import Example

CALM = " 6D" * 20
"""A draw pile that gives nobody an attack."""


def offers(game, seat):
    return {f"{do} {arg or ''}".strip() for do, arg in game.engine.view(seat).offers()}


def hits(game):
    return [len(game.table.zones["hits", seat]) for seat in range(game.table.seats)]


def damaged(game, seat, cards):
    game.table.zones["hits", seat] += parse_cards(cards)
    return game


def idle(game, turns=1):
    """So many turns in which the player has only Sixes to throw away, or a Shot that cannot be fired."""
    for _ in range(turns):
        seat = game["turn"]
        discard = next(offer for offer in game.engine.view(seat).offers() if offer.do == "discard")
        assert not game.do(seat, *discard).refusal
    return game


def jailed(hand, draw):
    """Ann, in the brig and to move."""
    game = broadside(f"2S {hand}", "AS", draw=f"6D 6D 6D {draw}")
    return idle(game.do(0, "attack", "2S").do(1, "answer", "AS").do(0, "pass"))


@pytest.mark.parametrize(("seats", "decks"), [(2, 1), (4, 1), (5, 2), (8, 2), (9, 3), (10, 3)])
def test_the_deal(seats, decks):
    game = Example("broadside", seats=seats)
    cards = [card for zone in game.table.zones.values() if zone.name != "ship" for card in zone]
    assert (len(cards), cards.count(JOKER)) == (46 * decks, 2 * decks)
    assert not [card for card in cards if card.rank in (QUEEN, KING)]
    assert {len(game.table.zones["hand", seat]) for seat in range(seats)} == {5}
    assert (game.zone("ship", 0), game.zone("ship", 1)) == ("KS QS", "KH QH")


def test_a_set_deck_that_is_too_short():
    with pytest.raises(UserError, match="10 cards"):
        Example("broadside", deck="2S " * 9 + "JS KS QS")


def test_a_shot_hits_and_is_replaced_before_the_answer():
    game = broadside("2S", "", draw="9C").do(0, "attack", "2S")
    assert "9C" in game.zone("hand", 0)
    assert (game["turn"], offers(game, 1)) == (1, {"pass"})
    assert (game.do(1, "pass").zone("hits", 1), game["turn"]) == ("2S", 1)


def test_refusals_say_why():
    game = broadside("2S 3S 8S 10S", "", "")
    for action, arg, why in [
        ("attack", "2S", "Name another player's seat: 1 or 2."),
        ("attack", "2S at 0", "Name another player's seat: 1 or 2."),
        ("attack", "4H at 1", "You can only use cards that you hold."),
        ("attack", "8S at 1", "An attack is a Shot, the Kraken, Becalmed or Wet Powder."),
        ("attack", "2S 3S at 1", "Fire one Shot."),
        ("attack", "2S 10S at 1", "There is nothing for that Veteran to do."),
        ("discard", "2S", "You can attack, so you must."),
        ("answer", "8S", "Attack, or discard if you cannot."),
        ("use", "6D", "Only a Fair Wind ends your Becalmed, and a Veteran your Wet Powder."),
    ]:
        assert game.do(0, action, arg).refusal == why
    assert game.do(1, "pass").refusal == "It is not for you to decide."
    assert game.do(0, "attack", "2s AT 2")["turn"] == 2


def test_an_evade_and_the_attacker_is_asked_even_without_a_fair_wind():
    game = broadside("2S 3S 3S 3S 3S", "8S").do(0, "attack", "2S").do(1, "answer", "8S")
    assert offers(game, 0) == {"pass"}
    assert (hits(game.do(0, "pass")), game.zone("discards")) == ([0, 0], "8S 2S")


def test_a_fair_wind_restores_the_hit_which_cannot_be_evaded_again_but_may_draw_a_patrol():
    game = broadside("2S 6S", "8S 8H AS").do(0, "attack", "2S").do(1, "answer", "8S").do(0, "answer", "6S")
    assert (offers(game, 1), game.zone("discards")) == ({"answer AS", "pass"}, "6S 8S")
    game.do(1, "answer", "AS").do(0, "pass")
    assert (game.zone("hits", 1), game.zone("brig", 0)) == ("2S", "AS")


def test_a_bribe_cancels_the_patrol_but_not_the_hit():
    game = broadside("2S 5S", "AS").do(0, "attack", "2S").do(1, "answer", "AS").do(0, "answer", "5S")
    assert (hits(game), game.zone("brig", 0), game.zone("discards")) == ([0, 1], "", "5S AS")


def test_the_brig_lasts_until_a_heart_is_drawn():
    game = jailed("3S 7S", "2C 6D 2H 6D")
    assert offers(game, 0) == {"discard 3S"}
    assert "brig" in game.do(0, "attack", "7S").refusal
    assert "a Shot is what you discard" in game.do(0, "discard", "7S").refusal
    assert idle(game, 2).zone("brig", 0) == "AS"
    assert (idle(game).zone("brig", 0), game["turn"]) == ("", 1)
    assert "attack 2H at 1" in offers(idle(game), 0)


@pytest.mark.parametrize(("draw", "brig"), [("JH 2C", ""), ("JC 2H", "AS")])
def test_only_the_first_card_drawn_frees_and_a_heart_jack_is_an_escort_too(draw, brig):
    game = idle(jailed("", draw))
    assert (game.zone("brig", 0), game.zone("escort", 0)) == (brig, draw[:2])


def test_a_prisoner_may_answer():
    game = broadside("2S 8S", "AS 3S", draw=CALM).do(0, "attack", "2S").do(1, "answer", "AS").do(0, "pass")
    assert hits(game.do(1, "attack", "3S").do(0, "answer", "8S").do(1, "pass")) == [0, 1]


def test_becalmed_stops_shots_for_three_of_the_targets_turns():
    game = broadside("7S", "2S 2H 2D 2C", draw=CALM).do(0, "attack", "7S")
    assert "becalmed" in game.do(1, "attack", "2S").refusal
    for left in (3, 2, 1):
        assert game.facts["becalmed"] == [0, left]
        idle(game, 2)
    assert (game.zone("becalmed", 1), offers(game, 1)) == ("", {"attack 2C at 0"})


def test_a_becalmed_ship_makes_other_attacks_and_need_not_spend_a_fair_wind():
    game = broadside("7S", "2S 9S JOKER 7H", draw=CALM).do(0, "attack", "7S")
    assert offers(game, 1) == {"attack JOKER at 0", "attack 7H at 0", "attack 9S at 0", "use 6D"}
    assert offers(broadside("7S", "2S").do(0, "attack", "7S"), 1) == {"discard 2S", "use 6D"}


@pytest.mark.parametrize(("ailment", "cure", "name"), [("7S", "6S", "becalmed"), ("9S", "10S", "wet-powder")])
def test_a_cure_is_free(ailment, cure, name):
    game = broadside(ailment, f"2S {cure}", draw="6D 8C").do(0, "attack", ailment).do(1, "use", cure)
    assert (game.facts[name], game["turn"], "8C" in game.zone("hand", 1)) == ([0, 0], 1, True)
    assert offers(game, 1) == {"attack 2S at 0"}


def test_a_cure_is_offered_while_answering():
    game = broadside("7S 2S", "", draw=CALM).do(0, "attack", "7S")
    idle(game).do(0, "attack", "2S").do(1, "use", "6D")
    assert (game.facts["becalmed"], game.facts["asked"]) == ([0, 0], "shot")


def test_wet_powder_takes_two_shots_for_one_hit():
    game = broadside("9S", "2S 3S", draw=CALM).do(0, "attack", "9S")
    assert "two Shots" in game.do(1, "attack", "2S").refusal
    game.do(1, "attack", "2S 3S").do(0, "pass")
    assert (game.zone("hits", 0), game.zone("discards"), game.facts["wet-powder"]) == ("2S", "3S", [0, 2])


def test_wet_powder_against_an_escort_and_one_evade_cancels_it_all():
    game = broadside("9S 8S", "2S 3S 10S", draw="JC" + CALM).do(0, "attack", "9S")
    assert offers(game, 1) == {"attack 2S 3S 10S at 0", "discard 2S", "discard 3S", "use 10S"}
    game.do(1, "attack", "10S 2S 3S").do(0, "answer", "8S").do(1, "pass")
    assert (hits(game), game.zone("discards")) == ([0, 0], "8S 10S 3S 2S")


def test_a_second_ailment_replaces_the_first():
    game = idle(broadside("7S 7H", "", draw=CALM).do(0, "attack", "7S")).do(0, "attack", "7H")
    assert (game.zone("becalmed", 1), game.facts["becalmed"]) == ("7H", [0, 3])


@pytest.mark.parametrize(("jack", "turns"), [("JC", 5), ("JS", 7)])
def test_an_escort_counts_from_its_owners_next_turn(jack, turns):
    game = idle(broadside("", "", draw=jack + CALM))
    assert (game.facts["escort"], len(game.table.zones["hand", 0])) == ([turns, 0], 5)
    assert idle(game, 2 * turns - 1).zone("escort", 0) == jack
    assert idle(game).zone("escort", 0) == ""


def test_a_second_escort_replaces_the_first_and_one_may_be_dealt():
    game = Example("broadside", deck="JS" + " 6D" * 10 + " JC" + CALM)
    assert game.facts["escort"] == [7, 0]
    assert (idle(game).facts["escort"], game.zone("escort", 0)) == ([5, 0], "JC")


def test_an_escort_stops_only_shots():
    game = idle(broadside("", "2S 7S 9S JOKER", draw="JC" + CALM))
    assert offers(game, 1) == {"attack 7S at 0", "attack 9S at 0", "attack JOKER at 0"}
    assert "Veteran" in game.do(1, "attack", "2S").refusal


def test_the_kraken_cannot_be_evaded_but_draws_a_patrol():
    game = broadside("JOKER", "8S AS").do(0, "attack", "JOKER")
    assert offers(game, 1) == {"answer AS", "pass"}
    assert game.do(1, "answer", "8S").refusal == "That card is no answer to this."
    assert game.do(1, "pass").zone("hits", 1) == "JOKER"


def test_the_kraken_needs_a_veteran_for_a_damaged_ship_and_nobody_must_spend_one():
    game = damaged(broadside("JOKER 10S", ""), 1, "2C")
    assert offers(game, 0) == {"attack JOKER 10S at 1", "discard JOKER", "discard 10S", "discard 6D"}
    assert "damaged" in game.do(0, "attack", "JOKER").refusal
    assert hits(game.do(0, "attack", "JOKER 10S").do(1, "pass")) == [0, 2]


def test_a_sinking_ship_may_call_a_patrol_and_keeps_only_ship_and_captain():
    game = damaged(broadside("2S", "AS", ""), 1, "2C 3C")
    game.do(0, "attack", "2S at 1").do(1, "answer", "AS").do(0, "pass")
    assert (game["out"], game["cards"][1], game.zone("brig", 0), game["turn"]) == ([1], 2, "AS", 2)


def test_the_last_ship_afloat_wins():
    game = damaged(damaged(broadside("2S", "", "3S"), 1, "2C 3C"), 0, "2D 3D")
    game.do(0, "attack", "2S at 1").do(1, "pass").do(2, "attack", "3S").do(0, "pass")
    assert game.table.result[:3] == ((2,), (0, 1), (2, 3, 1))


def test_the_discards_become_the_draw_pile():
    game = Example("broadside", deck="8S" + " 6D" * 9).do(0, "discard", "8S")
    assert "8S" in game.zone("hand", 0)
    assert "The discards are shuffled." in game.said


def test_a_draw_pile_of_nothing_but_jacks_does_not_hang():
    game = Example("broadside", deck="7S" + " 6D" * 9 + " JC JD").do(0, "attack", "7S")
    assert (game["turn"], game.zone("escort", 0)) == (1, "JC")


def test_a_discard_is_seen_only_by_its_player():
    game = broadside("8S", "").do(0, "discard", "8S")
    seen = [next(e.cards for e in game.engine.view(s).events() if e.kind == "discard") for s in (0, 1, None)]
    assert seen == [tuple(parse_cards("8S")), (None,), (None,)]
    assert "8" not in " ".join(game.said)


def test_open_hands_ask_only_for_answers_that_are_held():
    assert hits(broadside("2S", "", open_hands=True).do(0, "attack", "2S")) == [0, 1]
    game = broadside("2S", "AS", open_hands=True).do(0, "attack", "2S")
    assert game.do(1, "answer", "AS").zone("brig", 0) == "AS"


def test_when_time_is_up_the_turn_ends_and_the_fewest_hits_win():
    game = broadside("2S", "", "", minutes=1).wait(61_000).do(0, "attack", "2S at 1")
    assert not game["over"]
    assert game.do(1, "pass")["winners"] == [0, 2]


def test_a_fight_with_no_hits_is_called():
    game = idle(damaged(Example("broadside", deck=CALM), 0, "2S"), 81)
    assert (game["winners"], "Nobody has been hit" in game.said[-1]) == ([1], True)
