"""What a handicap does besides holding slaps back: it keeps a card on top, and it forgives."""

import pytest

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.engine.inputs import Input
from cardslap.gallery.deals import setup_for
from cardslap.games import find_game
from cardslap.kit.events import Forgiven, Fouled
from cardslap.play.match.handicaps import Handicap, Handicapper
from cardslap.play.match.loop import TickLoop
from cardslap.records.playback import retrace
from cardslap.records.reader import parse_record
from tests.support.contracts import assert_plays_back, recorded

ADULT, CHILD = 0, 1


def learnt(adult_ms=300, child_ms=900):
    return [Handicap(adapts=True, usual_ms=adult_ms), Handicap(adapts=True, usual_ms=child_ms)]


def played(game, hands, handicaps, *moves):
    loop = TickLoop(Engine(setup_for(game, hands)))
    loop.use_handicaps(Handicapper(loop.engine.game, handicaps))
    for move in moves:
        loop.run(move[0])
        loop.submit(Input(*move))
    loop.run(moves[-1][0] + 3000)
    return loop.engine.table


def told(table):
    return [(type(event), event.seat) for event in table.events if isinstance(event, Fouled | Forgiven)]


@pytest.mark.parametrize("pressed_ms", [1900, 2600], ids=["before the Jack", "after it"])
@pytest.mark.parametrize("handicap", ["300", "auto"])
def test_a_one_second_slap_wins_a_jack_that_the_adult_wanted_to_cover(handicap, pressed_ms):
    moves = [(1500, ADULT, "play"), (1600, CHILD, "play"), (pressed_ms, ADULT, "play"), (3000, CHILD, "slap")]
    hands = "2S 3S 4S/JH 5H 6H"
    assert played("slapjack", hands, [Handicap.parse(handicap), Handicap()], *moves).owned(CHILD) == 4
    assert told(played("slapjack", hands, [Handicap(), Handicap()], *moves)) == [(Fouled, CHILD)]


@pytest.mark.parametrize("game", ["ratslap", "snap", "irish-snap"])
def test_a_held_card_turns_by_itself_once_the_time_is_up(game):
    moves = (1000, ADULT, "play"), (2000, CHILD, "play"), (2600, ADULT, "play")
    table = played(game, "5S 8S 4S/7H 5H 6H", [Handicap(300), Handicap()], *moves)
    assert (table.played, table.revised_ms) == (3, 3100)


@pytest.mark.parametrize("game", ["ratslap", "snap", "extreme-irish-snap", "bishops-rear"])
def test_only_a_slow_player_is_forgiven_and_only_while_the_adult_is_ahead(game):
    ahead, behind = "5S 8S 4S 9S 6S/7H 5H", "5S 8S/7H 5H 6H 9H 4H"
    if find_game(game).kind == "last-slap":
        ahead, behind = behind, ahead

    def slips(seat, handicaps, hands=ahead):
        return told(played(game, hands, handicaps, (1000, ADULT, "play"), (1600, seat, "slap")))

    assert slips(CHILD, learnt()) == [(Forgiven, CHILD)]
    assert slips(CHILD, learnt(), behind) == [(Fouled, CHILD)]
    assert slips(ADULT, learnt(), behind) == [(Fouled, ADULT)]
    assert slips(ADULT, learnt()) == [(Fouled, ADULT)]
    assert slips(CHILD, learnt(child_ms=330)) == [(Fouled, CHILD)]
    assert slips(CHILD, [Handicap(300), Handicap()]) == [(Fouled, CHILD)]


def test_a_hesitation_is_forgiven_and_an_answer_that_is_no_race_is_not_held_back():
    handicaps = learnt()
    handicaps[ADULT].ms = 1400
    moves = (1000, ADULT, "play"), (3000, CHILD, "play"), (3400, ADULT, "gesture")
    table = played("bishops-rear", "5S 8S 4S/KH 5H 6H", handicaps, *moves)
    assert (told(table), table.captures) == ([(Forgiven, CHILD)], 0)


@pytest.mark.parametrize("game", ["slapjack", "snap", "extreme-irish-snap", "bishops-rear"])
def test_the_record_plays_back_and_resumes_with_no_handicapper(game):
    engine = Engine(setup_for(game, seats=2, seed=2, feints=True, minutes=5))
    loop = TickLoop(engine, [make_bot(engine, ADULT, "hard"), make_bot(engine, CHILD, "easy")])
    loop.use_handicaps(Handicapper(engine.game, learnt()))
    lines = recorded(loop)
    loop.run()
    text = "".join(lines)
    assert all(mark in text for mark in ('"hold"', '"forgiven": true'))
    assert_plays_back(lines, engine.table)
    assert retrace(parse_record(text)).table.result == engine.table.result
