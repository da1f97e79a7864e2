"""Palace's house rules, by example."""

import pytest

from cardslap.engine.errors import UserError
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Setup
from cardslap.gallery.deals import NAMES
from cardslap.gallery.states.palace import FILLER, WILD, round_robin
from cardslap.games import find_game
from cardslap.games.palace.game import SUSPENSE_MS
from cardslap.games.palace.options import BURN_IN, FOUR_CLEARS, JOKER_POWER, JOKERS, TRY_DRAW
from tests.games.test_palace import IDLE, offers
from tests.support.contracts import (
    WEEK_MS,
    all_cards,
    assert_plays_back,
    assert_secrets_kept,
    bot_loop,
    everything_in,
    random_rules,
    recorded,
)
from tests.support.hands import palace
from tests.support.scripts import Example

PALACE = find_game("palace")


@pytest.mark.parametrize(
    ("seats", "rules", "total"),
    [(2, {"decks": 2}, 104), (10, {"decks": 3, "jokers": True}, 162), (6, {"decks": 1, "jokers": True}, 54)],
)
def test_decks(seats, rules, total):
    game = Example("palace", seats=seats, **rules)
    assert (all_cards(game.table).total(), game.said) == (total, [])


def test_a_table_too_large_for_one_deck_gets_two_and_is_told():
    game = Example("palace", seats=6, decks=1)
    assert all_cards(game.table).total() == 104
    assert game.said == ["One deck is too few for 6 players, so there are two."]


def test_again_plays_onto_its_own_card():
    game = palace("9S 9H 4S QS", IDLE, again="9").do(0, "play", "9S")
    assert offers(game, 0) == {"play 9H", "play QS"}
    assert offers(game.do(0, "play", "9H"), 0) == {"play QS"}
    assert offers(palace("9S 4S", IDLE, again="9").do(0, "play", "9S"), 0) == {"pickup"}
    assert palace("9S||", IDLE, IDLE, again="9").do(0, "play", "9S")["turn"] == 1


@pytest.mark.parametrize(
    ("opener", "leader", "plays"),
    [
        ("lowest-black", 2, {"play 5S"}),
        ("lowest", 1, {"play 4H"}),
        ("face-up", 3, {"play 9C", "play JC", "play QC"}),
        ("dealer-left", 0, {"play 9S", "play JS", "play 2S"}),
    ],
)
def test_who_opens(opener, leader, plays):
    laid = ["2C 2D KS", FILLER, "6S 6H KS", "5D KH KS"]
    hands = ["9S JS 2S", "4H 9H QH", "5S 4D 9D", "9C JC QC"]
    rows = [f"{FILLER} {up} {hand}" for up, hand in zip(laid, hands, strict=True)]
    game = Example("palace", deck=round_robin(rows), seats=4, opener=opener)
    for seat, cards in enumerate(laid):
        game.do(seat, "lay", cards)
    assert (game["turn"], offers(game, leader)) == (leader, plays)


@pytest.mark.parametrize("pile", ["7D", "7D 3H"])
def test_a_lower_card_can_bind_the_clearing_ones(pile):
    hand = "10S JOKER 2S 5S"
    game = palace(hand, IDLE, pile=pile, lower_binds_clear=True, clear="5,10")
    assert offers(game, 0) == {"play 2S", "play 5S"}
    assert game.do(0, "play", "10S").refusal == "That does not go: the pile takes 7 or lower."
    assert not palace(hand, IDLE, pile=pile).do(0, "play", "10S").refusal
    assert not palace(hand, IDLE, pile="AD", lower_binds_clear=True).do(0, "play", "10S").refusal


def test_a_bound_ten_that_is_turned_blind_is_no_good():
    game = palace("|| 10S 4S", IDLE, pile="7D", lower_binds_clear=True).do(0, "blind", 1).wait()
    assert game.zone("hand", 0) == "10S 7D"


@pytest.mark.parametrize(
    ("top", "pile", "hand", "turn"),
    [("QS", "QS 9D", "6S 5S 4S", 1), ("8C", "", "8C 9D 6S 5S 4S", 1), ("10C", "", "6S 5S 4S", 0)],
    ids=["goes", "fails", "clears"],
)
def test_trying_the_draw_pile(top, pile, hand, turn):
    game = palace("4S 5S 6S", IDLE, pile="9D", draw=f"{top} KC", try_draw=True)
    assert offers(game, 0) == {"pickup", "try-draw"}
    assert game.do(0, "try-draw").wait(SUSPENSE_MS - 1).zone("pile") == "9D"
    game.wait(1)
    assert (game.zone("pile"), game.zone("hand", 0), game["turn"], game.zone("draw")) == (
        pile,
        hand,
        turn,
        "KC",
    )


@pytest.mark.parametrize(
    ("hand", "position", "why"),
    [
        ("QS", {"draw": "KC", "try_draw": True, "free_pickup": True}, "only when you cannot play"),
        ("4S", {"try_draw": True}, "is gone"),
        ("4S", {"draw": "KC"}, "needs the rule"),
    ],
)
def test_only_a_stuck_player_tries_it(hand, position, why):
    game = palace(hand, IDLE, pile="9D", **position)
    assert "try-draw" not in offers(game, 0) and why in game.do(0, "try-draw").refusal


@pytest.mark.parametrize(
    ("power", "demand", "turn"),
    [("clear", "anything", 0), ("invisible", "K or higher", 1), ("reverse", "K or higher", 2)],
)
def test_what_a_joker_does(power, demand, turn):
    game = palace("JOKER 4S", IDLE, IDLE, pile="KD", jokers=True, joker_power=power).do(0, "play", "JOKER")
    assert (game.facts["demand"], game["turn"]) == (demand, turn)


def test_a_wild_joker_is_named_before_its_player_draws():
    game = palace("JOKER 4S 5S", IDLE, pile="QD", draw="KC 6C", **WILD).do(0, "play", "JOKER")
    assert offers(game, 0) == {f"name {rank}" for rank in ("2", "10", "Q", "K", "A")}
    assert game.do(0, "name", "9").refusal == "Name a rank that goes: 2, 10, Q, K, A."
    assert game.do(0, "play", "4S").refusal == "Name the Joker's rank first."
    assert game.zone("draw") == "KC 6C"
    game.do(0, "name", "k")
    assert (game.facts["demand"], game["turn"], offers(game, 0)) == ("K or higher", 1, {"add KC"})


@pytest.mark.parametrize(
    ("pile", "rank", "left", "turn"),
    [("5D", 8, 2, 2), ("5D", 10, 0, 0), ("5D 5H 5C", 5, 0, 0), ("5D", 6, 2, 1)],
    ids=["skips", "clears", "makes-four", "plain"],
)
def test_a_wild_joker_has_the_powers_of_its_rank(pile, rank, left, turn):
    game = palace("JOKER 4S", IDLE, IDLE, pile=pile, **WILD).do(0, "play", "JOKER").do(0, "name", rank)
    assert (game["pile"], game["turn"]) == (left, turn)


def test_a_wild_joker_takes_the_rank_of_its_company_and_loses_it_with_the_pile():
    game = palace("JOKER 9S 4S", IDLE, pile="9D", **WILD)
    assert "play 9S JOKER" in offers(game, 0) and game.do(0, "play", "JOKER 4S").refusal
    assert game.do(0, "play", "9S JOKER").facts["demand"] == "9 or higher"
    game.do(1, "pickup").do(0, "play", "4S").do(1, "play", "JOKER").do(1, "name", "6")
    assert (game.facts["jokers"], game.facts["demand"]) == ([6], "6 or higher")


def test_a_wild_joker_that_is_turned_blind_is_named_before_its_player_goes_out():
    game = palace("|| JOKER", IDLE, pile="AD", **WILD).do(0, "blind", 1).wait()
    assert not game["over"] and game.do(0, "name", "A")["winners"] == [0]


def test_a_drawn_wild_joker_is_not_spent_as_a_match():
    assert palace("9S 4S 5S", IDLE, draw="JOKER", **WILD).do(0, "play-on", "9S").zone("pile") == "9S"


@pytest.mark.parametrize(
    ("pile", "held", "cards"),
    [
        ("5S 5H 5D", "5C 9C", "5C"),
        ("5S", "5C 5H 5D 9C", "5C 5H 5D"),
        ("5S 5H 3H 5D 3D", "5C 9C", "5C"),
        ("5S 5H", "5C JOKER 9C", "5C JOKER"),
        ("5S 5H 5D", "JOKER 9C", "JOKER"),
        ("5S 5H 5D", "| 5C 9C", "5C"),
    ],
    ids=["fourth", "three", "invisible", "with-joker", "joker", "face-up"],
)
def test_burning_in_clears_and_leads(pile, held, cards):
    game = palace(IDLE, IDLE, held, pile=pile, burn_in=True, face_up="from-table", **WILD)
    assert len(offers(game, 2)) == 1
    game.do(2, "play", cards)
    assert (game.refusal, game["pile"], game["turn"], offers(game, 2)) == (None, 0, 2, {"play 9C"})


@pytest.mark.parametrize(
    ("pile", "cards"),
    [("5S 5H", "5C"), ("5S 5H 5D", "10C"), ("4S", "9C 9S 9H 9D"), ("", "9C 9S 9H 9D"), ("KS 3H 3D", "3S 3C")],
)
def test_nothing_else_is_played_out_of_turn(pile, cards):
    game = palace(IDLE, cards, pile=pile, burn_in=True)
    assert offers(game, 1) == set() and "not your turn" in game.do(1, "play", cards).refusal


def test_without_the_rule_nobody_burns_in():
    game = palace(IDLE, "5C", pile="5S 5H 5D")
    assert offers(game, 1) == set() and game.do(1, "play", "5C").refusal == "It is not your turn."


def test_a_burn_in_waits_for_an_aim_and_is_too_late_once_covered():
    game = palace("AS 4S", "AC 4C", "2S 4H", pile="AH AD", burn_in=True).do(0, "play", "AS")
    assert game.do(1, "play", "AC").refusal
    assert offers(game.do(0, "aim", 2), 1) == {"play AC"}
    assert game.do(2, "play", "2S").do(1, "play", "AC").refusal


def test_whoever_burns_in_draws_and_may_go_out():
    game = palace(IDLE, "5C 6C 7C", pile="5S 5H 5D", draw="KC", burn_in=True).do(1, "play", "5C")
    assert game.zone("hand", 1) == "KC 7C 6C"
    game = palace(IDLE, "5C||", IDLE, pile="5S 5H 5D", burn_in=True).do(1, "play", "5C")
    assert (game["out"], game["turn"]) == ([1], 2)


def test_a_hold_tells_nothing_and_comes_once_a_play():
    def seen(hand):
        game = palace(IDLE, hand, pile="5S 5H 5D", burn_in=True)
        assert not game.do(1, "hold").refusal and "once" in game.do(1, "hold").refusal
        return everything_in(game.engine.view(0)), game.said

    assert seen("5C") == seen("6C")


def test_a_power_may_name_several_ranks():
    game = palace("2S 5S 5H 6S", IDLE, pile="KD", reset="2,5")
    assert offers(game, 0) == {"play 2S", "play 5S", "play 5S 5H"}
    assert "one rank" in game.do(0, "play", "2S 5S").refusal


@pytest.mark.parametrize(
    ("rules", "card", "turn", "way", "demand"),
    [
        ({"reverse": "8"}, "8S", 2, -1, "8 or higher"),
        ({"reverse": "7"}, "7S", 3, -1, "7 or lower"),
        ({"reverse": "10"}, "10S", 0, -1, "anything"),
        ({"again": "2"}, "2S", 0, 1, "anything"),
        ({"skip": "3"}, "3H", 2, 1, "5 or higher"),
    ],
)
def test_a_rank_may_have_several_powers(rules, card, turn, way, demand):
    game = palace(f"{card} 4S", *[IDLE] * 3, pile="5D", **rules).do(0, "play", card)
    assert (game["turn"], game.facts["way"], game.facts["demand"]) == (turn, way, demand)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"lower": "2,7"}, "reset and lower both name the 2"),
        ({"reset": "3"}, "invisible and reset both name the red 3"),
        ({"invisible": "7"}, "invisible and lower both name the 7"),
        ({"invisible": "10"}, "invisible and clear both name the 10"),
        ({"aim": 10}, "clear and aim both name the 10"),
        ({"again": "8"}, "skip and again both name the 8"),
        ({"skip": "8,A"}, "skip and aim both name the A"),
        ({"burn-in": True, "four-clears": False}, "burn-in needs four-clears"),
    ],
)
def test_a_contradiction_names_both_rules(rules, message):
    with pytest.raises(UserError, match=message):
        PALACE.resolve("classic", rules)


def test_the_pub_preset():
    game = palace("3S | AS 4S", "2S 4C", IDLE, pile="KD", preset="pub").do(0, "play", "3S")
    assert (game.facts["demand"], game.zone("face-up", 0)) == ("K or higher", "4S AS")
    assert game.do(1, "play", "2S").do(2, "play", "4H").do(0, "play", "AS")["turn"] == 1


@pytest.mark.parametrize("seed", range(12))
def test_bots_finish_under_the_house_rules_together(seed):
    rng = Rng(seed, "house")
    rules = random_rules(PALACE, rng)
    rules.update({option.name: True for option in (BURN_IN, FOUR_CLEARS, JOKERS, TRY_DRAW)}, minutes=0)
    rules[JOKER_POWER.name] = ("wild", "wild", "reverse", "invisible")[seed % 4]
    loop = bot_loop(Setup(PALACE, NAMES[: 2 + seed % 5], rules, seed))
    table, refusals = loop.engine.table, []
    dealt, lines = all_cards(table), recorded(loop)
    loop.observers.append(lambda move, refusal: refusals.append(refusal))
    loop.run(30_000)
    assert_secrets_kept(loop.engine, (None, 0, 1), rng)
    loop.run(WEEK_MS)
    assert table.result and all_cards(table) == dealt and not any(refusals)
    assert_plays_back(lines, table)
