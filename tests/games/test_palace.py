import pytest

from cardslap.engine.cards import JOKER
from cardslap.engine.errors import UserError
from cardslap.gallery.states.palace import FILLER, round_robin
from cardslap.games import find_game
from cardslap.games.palace.game import SUSPENSE_MS
from cardslap.games.palace.order import DEADLOCK_PICKUPS
from tests.support.contracts import everything_in
from tests.support.hands import palace
from tests.support.scripts import Example

IDLE = "4H 4D 5H"


def offers(game, seat):
    return {f"{do} {arg or ''}".strip() for do, arg in game.engine.view(seat).offers()}


def opened(*hands):
    game = Example("palace", deck=round_robin([f"{FILLER} {FILLER} {h}" for h in hands]), seats=len(hands))
    for seat in range(len(hands)):
        game.do(seat, "lay", FILLER)
    return game


@pytest.mark.parametrize("alias", ["shithead", "shed", "karma"])
def test_other_names(alias):
    assert find_game(alias).id == "palace"


@pytest.mark.parametrize(("seats", "jokers", "total"), [(2, 0, 52), (5, 2, 54), (6, 0, 104), (10, 4, 108)])
def test_the_deal(seats, jokers, total):
    game = Example("palace", seats=seats, jokers=bool(jokers))
    zones = game.table.zones
    assert {(len(zones["blind", seat]), len(zones["hand", seat])) for seat in range(seats)} == {(3, 6)}
    assert game["pile"] == total - 9 * seats
    assert sum(zone.count(JOKER) for zone in zones.values()) == jokers


def test_a_set_deck_that_is_too_short():
    with pytest.raises(UserError, match="18 in all"):
        Example("palace", deck="2S " * 17)


def test_everybody_lays_at_once_in_any_order():
    game = Example("palace", deck=round_robin([f"{FILLER} 4S 5S 6S AS 2S 10S"] * 2))
    assert game["turn"] is None
    assert len(offers(game, 0)) == len(offers(game, 1)) == 20
    assert game.do(1, "lay", "AS 2S").refusal == "Lay exactly three cards."
    assert game.do(1, "lay", "AS AS 2S").refusal == "You can only use cards that you hold."
    assert game.do(1, "lay", "AS 2S 10S").zone("face-up", 1) == "10S 2S AS"
    assert game.do(1, "lay", "4S 5S 6S").refusal == "You have laid your three already."
    assert game.do(1, "play", "4S").refusal == "Everybody lays three cards face up first."
    assert game.do(0, "lay", "4S 5S 6S")["turn"] == 1


@pytest.mark.parametrize(
    ("hands", "leader", "plays"),
    [
        (("3H 4S 9S", "3C 3S 5D"), 1, {"play 3C", "play 3C 3S"}),
        (("2S AC 3D", "4H 4C 9S"), 1, {"play 4C", "play 4C 4H"}),
        (("9H 9D 8H", "5S 6H 7H", "5C 6D 7D"), 1, {"play 5S"}),
        (("2S 4H 5H", "AS 4D 5D"), 1, {"play AS"}),
        (("4H 5H 6H", "3H 3D 4D"), 0, {"play 4H", "play 5H", "play 6H"}),
    ],
    ids=["black-three", "failing-that", "tie", "two-comes-last", "no-black-card"],
)
def test_who_opens_and_with_what(hands, leader, plays):
    game = opened(*hands)
    assert (game["turn"], offers(game, leader)) == (leader, plays)


@pytest.mark.parametrize("cards", ["4H", "9S"])
def test_the_opening_must_hold_the_black_card(cards):
    assert "lowest black card" in opened("4H 4C 9S", IDLE).do(0, "play", cards).refusal


@pytest.mark.parametrize(
    ("pile", "demand", "going"),
    [
        ("", "anything", "2S 3S 3H 4S 7S 8S 9S 10S QS AS"),
        ("JS JH JD", "J or higher", "2S 3H 10S QS AS"),
        ("9D", "9 or higher", "2S 3H 9S 10S QS AS"),
        ("AD", "an Ace", "2S 3H 10S AS"),
        ("AD 2D", "anything", "2S 3S 3H 4S 7S 8S 9S 10S QS AS"),
        ("7D", "7 or lower", "2S 3S 3H 4S 7S 10S"),
        ("7D 3D", "7 or lower", "2S 3S 3H 4S 7S 10S"),
        ("QD 3D 3H", "Q or higher", "2S 3H 10S QS AS"),
        ("3D", "anything", "2S 3S 3H 4S 7S 8S 9S 10S QS AS"),
    ],
)
def test_what_goes_on_what(pile, demand, going):
    hand = "2S 3S 3H 4S 7S 8S 9S 10S QS AS"
    assert palace(hand, IDLE, pile=pile).facts["demand"] == demand
    went = [card for card in hand.split() if not palace(hand, IDLE, pile=pile).do(0, "play", card).refusal]
    assert went == going.split()
    assert {f"play {card}" for card in went} <= offers(palace(hand, IDLE, pile=pile), 0)


def test_refusals_say_why():
    game = palace("4S 9S 9H QS", IDLE, pile="8D")
    assert game.do(0, "play", "4S").refusal == "That does not go: the pile takes 8 or higher."
    assert "one rank" in game.do(0, "play", "9S QS").refusal
    assert "Name the cards" in game.do(0, "play", "nine").refusal
    assert game.do(1, "play", "4H").refusal == "It is not your turn."
    assert "only when you cannot" in game.do(0, "pickup").refusal
    assert "come last" in game.do(0, "blind").refusal
    assert game.do(0, "play", "9s, 9h")["played"] == 2


def test_red_and_black_threes_go_together_only_where_a_black_one_may():
    assert palace("3S 3H 9S", IDLE, pile="4D").do(0, "play", "3H 3S").refusal
    game = palace("3S 3H 9S", IDLE, pile="7D")
    assert "play 3S 3H" in offers(game, 0)
    assert game.do(0, "play", "3S 3H").facts["demand"] == "3 or higher"


def test_drawing_back_up_to_three():
    assert palace("9S 9H 4S", IDLE, draw="5C 6C 7C").do(0, "play", "9S 9H").zone("hand", 0) == "6C 5C 4S"
    assert palace("9S 4C 4S 5S", IDLE, draw="5C").do(0, "play", "9S").zone("draw") == "5C"


def test_drawn_matches_follow_only_if_asked_for():
    assert palace("9S 4S 5S", IDLE, draw="9H 9D 6C").do(0, "play", "9S").zone("pile") == "9S"
    game = palace("9S 4S 5S", IDLE, draw="9H 9D 6C").do(0, "play-on", "9S")
    assert (game.zone("pile"), game.zone("hand", 0), game["turn"]) == ("9D 9H 9S", "6C 5S 4S", 1)


def test_a_drawn_match_counts_for_skips_and_for_four():
    assert palace("8S 4S 5S", *[IDLE] * 3, draw="8H 6C").do(0, "play-on", "8S")["turn"] == 3
    game = palace("9S 4S 5S", IDLE, pile="9C 9C", draw="9H 9D").do(0, "play-on", "9S")
    assert (game.zone("pile"), game.zone("hand", 0), game["turn"]) == ("", "9D 5S 4S", 0)


def test_a_drawn_black_three_does_not_follow_a_red_one_onto_a_king():
    assert palace("3H 4S 5S", IDLE, pile="KS", draw="3S").do(0, "play-on", "3H").zone("pile") == "3H KS"


def test_a_drawn_match_is_offered_once_it_is_drawn_and_so_is_the_next():
    game = palace("9S 4S 5S", IDLE, draw="9H 9D 6C 7C").do(0, "play", "9S")
    assert (game["turn"], offers(game, 0)) == (1, {"add 9H"})
    assert (game.do(0, "add", "9H").said[-1], offers(game, 0)) == ("Ann draws and adds 9♥.", {"add 9D"})
    game.do(0, "add", "9D")
    assert (game.zone("pile"), game.zone("hand", 0), game["turn"]) == ("9D 9H 9S", "6C 5S 4S", 1)
    assert offers(game, 0) == set()


@pytest.mark.parametrize(
    ("next_hand", "move"), [("QS 4C", ("play", "QS")), (IDLE, ("pickup",)), ("|| QS 4C", ("blind", 1))]
)
def test_it_may_go_down_until_the_next_player_has_played(next_hand, move):
    game = palace("9S 4S 5S", next_hand, IDLE, draw="9H").do(0, "play", "9S").wait(60_000)
    assert game.do(1, "play", "nonsense").refusal and offers(game, 0) == {"add 9H"}
    assert not game.do(1, *move).refusal
    assert (offers(game, 0), "drew" in game.facts) == (set(), False)
    assert "until the next player has played" in game.do(0, "add", "9H").refusal


def test_only_its_player_adds_and_only_a_match_that_was_drawn():
    game = palace("9S 9C 5S", "9D 4C", draw="6C").do(0, "play", "9S")
    assert "just drawn" in game.do(0, "add", "9C").refusal
    assert "just drawn" in game.do(0, "add", "6C").refusal
    assert game.do(1, "add", "9D").refusal
    assert game.do(0, "play", "9C").refusal == "It is not your turn."
    assert game.zone("pile") == "9S"


def test_a_twin_that_was_held_back_is_not_taken_for_the_drawn_card():
    game = palace("9S 9C 9H", IDLE, draw="6C 9H", four_clears=False).do(0, "play", "9S 9C").do(0, "add", "9H")
    assert (game.zone("hand", 0), offers(game, 0)) == ("6C 9H", set())


@pytest.mark.parametrize(
    ("cards", "position"),
    [
        ("8S", {"draw": "8H 6C"}),
        ("8S 8C", {"draw": "8H 8D 6C"}),
        ("9S", {"draw": "9H 9D", "pile": "9C 9C"}),
        ("9S", {"draw": "9H 6C", "reverse": "9"}),
        ("9S", {"draw": "9H 6C", "reverse": "9", "pile": "9C 9C"}),
        ("3H", {"draw": "3S 6C", "pile": "7D"}),
        ("3H", {"draw": "3S 6C", "pile": "KS"}),
    ],
    ids=["skip", "skips-then-four", "four", "reverse", "four-reverses", "threes", "barred-three"],
)
def test_adding_ends_as_play_on_does(cards, position):
    def standing(game):
        zones = [sorted(zone) for zone in game.table.zones.values()]
        return zones, game["turn"], game.facts["way"], game.facts["demand"]

    seats = [" ".join([*cards.split(), "4S", "5S"][:3]), *[IDLE] * 4]
    game = palace(*seats, **position).do(0, "play", cards)
    while adds := [offer for offer in game.engine.view(0).offers() if offer.do == "add"]:
        assert not game.do(0, *adds[0]).refusal
    assert standing(game) == standing(palace(*seats, **position).do(0, "play-on", cards))


def test_an_ace_is_aimed_first_and_an_added_one_keeps_its_aim():
    game = palace("AS 4S 5S", IDLE, IDLE, draw="AH 6C").do(0, "play", "AS")
    assert offers(game, 0) == {"aim 1", "aim 2"}
    assert (game.do(0, "aim", 2).do(0, "add", "AH").zone("pile"), game["turn"]) == ("AH AS", 2)


@pytest.mark.parametrize("card", ["8S", "10S"])
def test_nothing_is_added_when_the_turn_comes_straight_back(card):
    drawn = card.replace("S", "H")
    game = palace(f"{card} 4S 5S", IDLE, draw=drawn).do(0, "play", card)
    assert game.do(0, "add", drawn).refusal and f"play {drawn}" in offers(game, 0)


def test_play_keep_gives_up_the_right_to_add():
    game = palace("9S 4S 5S", IDLE, draw="9H").do(0, "play-keep", "9S")
    assert (game.zone("pile"), offers(game, 0), "drew" in game.facts) == ("9S", set(), False)


def test_nobody_else_can_tell_whether_a_match_was_drawn():
    def seen(drawn):
        view = palace("9S 4S 5S", IDLE, draw=drawn).do(0, "play", "9S").engine.view(1)
        return everything_in(view), view.offers(), view.events()

    assert seen("9H") == seen("6C")


def test_picking_up():
    game = palace("4S", IDLE, IDLE, pile="5D 9D")
    assert offers(game, 0) == {"pickup"}
    game.do(0, "pickup")
    assert (game.zone("hand", 0), game["turn"], game.facts["demand"]) == ("9D 5D 4S", 1, "anything")


def test_free_pickup():
    game = palace("QS", IDLE, pile="9D", free_pickup=True).do(0, "pickup")
    assert game.zone("hand", 0) == "9D QS"
    assert game.do(1, "pickup").refusal == "There is no pile to pick up."


@pytest.mark.parametrize(
    ("seats", "cards", "turn"),
    [(4, "8S", 2), (4, "8S 8H", 3), (4, "8S 8H 8D", 0), (2, "8S", 0), (2, "8S 8H", 1)],
)
def test_each_eight_skips_a_player(seats, cards, turn):
    assert palace("8S 8H 8D 4S", *[IDLE] * (seats - 1)).do(0, "play", cards)["turn"] == turn


def test_an_ace_is_aimed_and_play_goes_on_from_there():
    game = palace("AS 4S", IDLE, "2S 4C", IDLE).do(0, "play", "AS")
    assert offers(game, 0) == {"aim 1", "aim 2", "aim 3"}
    assert game.do(0, "aim", 0).refusal == "Name another player's seat: 1 or 2 or 3."
    assert game.do(0, "aim", 2).do(2, "play", "2S")["turn"] == 3
    assert palace("AS 4S", IDLE).do(0, "play", "AS")["turn"] == 1


@pytest.mark.parametrize("under", ["8D", "AD"])
def test_a_red_three_neither_skips_nor_aims_again(under):
    assert palace("3H 4S", IDLE, IDLE, pile=under).do(0, "play", "3H")["turn"] == 1


@pytest.mark.parametrize(
    ("pile", "cards"),
    [
        ("KS", "10S"),
        ("KS", "JOKER"),
        ("9C 9D 9H", "9S"),
        ("9C 3H 9D 3D", "9S 9H"),
        ("3S 3C 3H", "3D"),
        ("8C 8D 8H", "8S"),
        ("AC AD AH", "AS"),
        ("2C 2D 2H", "2S"),
    ],
)
def test_a_clear_beats_all_else_and_its_player_goes_again(pile, cards):
    game = palace(f"{cards} 4S", IDLE, IDLE, pile=pile).do(0, "play", cards)
    assert (game["pile"], game["turn"], offers(game, 0)) == (0, 0, {"play 4S"})


def test_a_two_interrupts_four_of_a_rank_and_the_rule_can_be_off():
    assert palace("9S 4S", IDLE, pile="9C 9D 2H 9H").do(0, "play", "9S")["pile"] == 5
    assert palace("9S 4S", IDLE, pile="9C 9D 9H", four_clears=False).do(0, "play", "9S")["pile"] == 4


def test_face_up_cards_come_to_hand_once_the_draw_pile_is_gone():
    assert palace("9S | 4C 5C 6C", IDLE, draw="7C").do(0, "play", "9S").zone("hand", 0) == "7C"
    game = palace("9S | 4C 5C 6C", IDLE).do(0, "play", "9S")
    assert (game.zone("hand", 0), game.zone("face-up", 0)) == ("6C 5C 4C", "")


def test_face_up_cards_from_the_table():
    game = palace(" | 4C QS QH", IDLE, pile="9D", face_up="from-table").do(0, "play", "QS QH")
    assert (game.zone("hand", 0), game.zone("face-up", 0)) == ("", "4C")
    game = palace(" | 4C 5C 6C", IDLE, pile="9D", face_up="from-table")
    assert offers(game, 0) == {"pickup 4C", "pickup 5C", "pickup 6C"}
    assert "Only one" in game.do(0, "pickup", "4C 5C").refusal
    game.do(0, "pickup", "5C")
    assert (game.zone("hand", 0), game.zone("face-up", 0)) == ("9D 5C", "6C 4C")


def test_a_blind_card_is_hidden_until_it_turns():
    game = palace("|| 4C QS 5C", IDLE, pile="9D")
    assert "from 1 to 3" in game.do(0, "blind", 4).refusal
    game.do(0, "blind", 2).wait(SUSPENSE_MS - 1)
    assert (game.zone("pile"), game.engine.view(0).cards("turning"), offers(game, 0)) == ("9D", (), set())
    assert (game.wait(1).zone("pile"), game["turn"]) == ("QS 9D", 1)


def test_a_blind_card_that_fails_comes_up_with_the_pile():
    game = palace("|| 4C QS", IDLE, pile="9D").do(0, "blind", 1).wait()
    assert game.zone("hand", 0) == "4C 9D"
    assert "come last" in game.do(1, "play", "4H").do(0, "blind", 1).refusal


def test_first_out_wins_and_the_last_one_left_loses_and_deals():
    game = palace("5S||", "4C 6C||", "9S||").do(0, "play", "5S")
    assert (game["over"], game["out"]) == (False, [0])
    game.do(1, "play", "6C").do(2, "play", "9S")
    assert game.table.result[:3] == ((0,), (1,), (1, 3, 2))
    assert game.engine.game.next_dealer() == 1


def test_first_out_ends():
    game = palace("5S||", IDLE, IDLE, first_out_ends=True).do(0, "play", "5S")
    assert (game["winners"], game["losers"]) == ([0], [1, 2])


def test_going_out_on_a_special_card():
    assert palace("10S||", IDLE, IDLE).do(0, "play", "10S")["turn"] == 1
    assert palace("8S||", IDLE, IDLE).do(0, "play", "8S")["turn"] == 2
    assert palace("AS||", IDLE, IDLE).do(0, "play", "AS").do(0, "aim", 2)["turn"] == 2


def test_reverse():
    game = palace("9S 9H 4S", IDLE, IDLE, "QS 4C", reverse="9").do(0, "play", "9S 9H")
    assert game.do(3, "play", "QS")["turn"] == 2


def test_powers_move_to_other_ranks_and_leave_ordinary_cards():
    rules = {"reset": "K", "clear": "4", "lower": "9", "invisible": "8", "skip": "none"}
    assert offers(palace("2S 3H 4S 8S 10S KS", IDLE, pile="JD", **rules), 0) == {
        "play 4S",
        "play 8S",
        "play KS",
    }
    assert offers(palace("2S 10S JS", IDLE, pile="9D 8D", **rules), 0) == {"play 2S"}
    assert offers(palace("2S 10S", IDLE, pile="3D", **rules), 0) == {"play 10S"}


def test_the_simple_preset():
    game = palace("7S 4S", "8S 4C", "AS 3H 5S", preset="simple")
    game.do(0, "play", "7S").do(1, "play", "8S")
    assert offers(game, 2) == {"play AS", "pickup"}
    assert game.do(2, "play", "AS")["turn"] == 0


def test_when_time_is_up_the_turn_ends_and_the_fewest_cards_win():
    game = palace("4S 5S 6S 9S", "4C 5C", minutes=1).wait(61_000)
    assert not game["over"]
    assert game.do(0, "play", "4S")["winners"] == [1]


def test_a_deadlock_is_called():
    game = palace("5S 5S", "5S 5S 5S", free_pickup=True)
    for pickups in range(DEADLOCK_PICKUPS):
        assert not game["over"]
        seat = pickups % 2
        game.do(seat, "play", "5S").do(1 - seat, "play", "5S").do(seat, "pickup")
    assert game["winners"] == [0]
    assert "keep going round" in game.said[-1]
