from cardslap.engine.board import Board, StillPosition
from cardslap.engine.cards import deck
from cardslap.engine.options import Rules
from cardslap.engine.view import View
from cardslap.engine.zones import Seen


def test_a_new_board_has_no_history():
    board = Board(2, Rules())
    assert (board.now, board.revision, board.revised_ms, board.played, board.captures) == (0, 0, 0, 0, 0)
    assert (board.events, board.out, board.zones, board.result) == ([], [], {}, None)


def test_a_zone_is_hidden_and_in_play_unless_it_says_otherwise():
    board = Board(2, Rules())
    board.zone("stock")
    board.zone("burnt", Seen.ALL, in_play=False)
    board.seat_zones("hand", Seen.OWNER)
    assert {key: (zone.name, zone.owner, zone.seen, zone.in_play) for key, zone in board.zones.items()} == {
        ("stock", None): ("stock", None, Seen.NOBODY, True),
        ("burnt", None): ("burnt", None, Seen.ALL, False),
        ("hand", 0): ("hand", 0, Seen.OWNER, True),
        ("hand", 1): ("hand", 1, Seen.OWNER, True),
    }


def test_a_seat_owns_the_cards_in_play_in_all_its_zones():
    board = Board(2, Rules())
    board.seat_zones("hand")[1].extend(deck()[:1])
    board.zone("won", owner=1).extend(deck()[:2])
    board.zone("trophies", owner=1, in_play=False).extend(deck()[:4])
    board.zone("pile").extend(deck()[:8])
    assert [board.owned(seat) for seat in (0, 1, None)] == [0, 3, 8]


def test_a_saved_position_has_facts_and_a_turn_but_offers_nothing():
    board = Board(2, Rules())
    board.position = StillPosition({"round": 3}, turn=1)
    view = View(board, 1)
    assert (view.facts(), view.facts(dict), view.turn, view.offers()) == ({"round": 3}, {"round": 3}, 1, ())
