"""The tables of the four last-slap games, and of Mana Nerviosa, which shares one with Irish Snap."""

from itertools import cycle

import pytest

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.gallery.deals import script, setup_for
from cardslap.games import find_game
from cardslap.games.extreme_irish_snap.book import EFFECTS, TRIGGERS
from cardslap.play.loop import TickLoop
from cardslap.ui.canvas import Canvas
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux import make_tableau
from cardslap.ui.terminal.traits import Traits
from tests.support.desk import Desk

GAMES = ["mana-nerviosa", "irish-snap", "extreme-irish-snap", "bishops-rear", "buta-no-shippo"]
SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])


def plays(count, seats):
    return [(1000 * (turn + 1), turn % seats, "play") for turn in range(count)]


def hands(tops, more="2C 4D 6S"):
    return "/".join(f"{top} {more}" for top in tops.split())


def frame(desk):
    canvas = desk.paint()
    return canvas.glyphs, canvas.pens


LAST_BY_43 = script(
    "irish-snap",
    *plays(3, 4),
    *((3000 + ms, seat, "slap") for ms, seat in ((300, 1), (340, 0), (410, 3), (453, 2))),
    hands=hands("9S KD 3H 8D"),
)
FIRST_TWICE = script(
    "extreme-irish-snap",
    *((1000, 0, "play"), (1300, 0, "slap"), (3000, 1, "play"), (3300, 0, "slap"), 5000),
    hands="QS 7D 5H 4S 4D/QH JC 9S 6C",
    preset="chaos",
)
BLUNDER = [*plays(2, 2), (2400, 1, "gesture"), (2450, 3, "greet"), (2480, 2, "gesture")]
WINNERS_ROUND = script(
    "bishops-rear", 100, hands=hands("7S 3H"), rules={"winner-rule": True}, carried={"winner": 1}
)


@SIZES
def test_the_call_in_mana_nerviosa(picture, size):
    assert picture(script("mana-nerviosa", *plays(12, 6), hands=hands("9S KD 8H 8D 5C 7C", "QH 4D 6S")), size)


@SIZES
def test_who_was_last_and_by_how_much(picture, size):
    assert picture(LAST_BY_43, size)


@pytest.mark.parametrize("traits", [Traits(colors=None), Traits(None, utf8=False)], ids=["no-color", "ascii"])
def test_plain_terminals(picture, traits):
    assert picture(Desk(traits=traits).run_script(LAST_BY_43))


def test_ten_hands_landing(picture):
    slaps = [(2290 + 11 * place * place, (3 + 7 * place) % 10, "slap") for place in range(7)]
    tops = "9S QD 7C 9C 10S 2H 8D 3S 6C 5D"
    assert picture(script("extreme-irish-snap", *plays(2, 10), *slaps, hands=hands(tops)))


def test_the_rule_picker(picture):
    assert picture(Desk().run_script(FIRST_TWICE).click("sandwich ").press("enter", "right"))


def test_an_added_rule_in_silence_with_play_reversed(picture):
    desk = Desk(theme="paper").run_script(FIRST_TWICE).press("right", "right", "enter", "right", "enter")
    for seat in (1, 0, 1):
        desk.wait(1000).move(seat, "play")
    assert desk.match.engine.view(None).facts()["added"] == [["3", "salute"]]
    assert picture(desk)


def test_a_rule_on_every_trigger_can_still_be_read():
    desk = Desk().sit(setup_for("extreme-irish-snap", seats=10))
    scene, canvas = desk.page.scene(), Canvas(80, 23)
    scene.facts["added"] = list(zip(TRIGGERS, cycle(EFFECTS)))
    desk.page.tableau.paint(canvas, canvas.area, scene)
    words = " ".join(row[19:61] for row in str(canvas).splitlines()).replace(",", "").split()
    assert {*TRIGGERS, *(f"{effect}:" for effect in EFFECTS)} <= set(words)


def test_a_silent_count_shows_nowhere():
    def table(cards):
        moves = [(1000 * (turn + 1), turn % 2, "play") for turn in range(2 * cards)]
        dealt = hands("9S 8H", "").replace("9S", "9S " * (cards + 3)).replace("8H", "8H " * (cards + 3))
        return Desk().run_script(script("irish-snap", *moves, hands=dealt, rules={"silent": True})).text

    def middle(text):
        return [row[19:61] for row in text.splitlines()]

    assert middle(table(1)) == middle(table(2))


@SIZES
def test_greetings_and_blunders(picture, size):
    assert picture(script("bishops-rear", *BLUNDER, 3600, hands=hands("2S KD 4C 5C")), size)


def test_ten_seats_of_answer_keys(picture):
    dealt = hands("2S KD 4C 5C 6C 7C 8C 9C 3D 4D")
    answers = [(2500 + 30 * seat, seat, "gesture") for seat in (0, 4, 5, 6)]
    desk = Desk().run_script(script("bishops-rear", *BLUNDER, *answers, 3600, hands=dealt), ["hard"] * 2)
    assert picture(desk)


def test_the_winner_types_a_phrase_even_with_the_seats_own_keys(picture):
    desk = Desk().run_script(WINNERS_ROUND).click(" 7 ").press("enter", "left", "enter", *"Quiet {0}!")
    assert picture(desk)


def test_a_new_rule_is_announced_and_its_phrase_stays_text():
    desk = Desk().run_script(WINNERS_ROUND).click(" 7 ").press("enter", "left", "enter", *"{0} qw!x")
    assert '"{0} qw!"' in desk.press("backspace", "enter").text
    assert "7 → Rear" in desk.text
    assert "│ {0} qw! │" in desk.move(0, "play").wait(400).move(1, "shout").text
    assert "Ace,7: Rear" in desk.text


def test_rock_paper_scissors(picture):
    throws = [(500, seat, ("play", "slap")[seat % 3 == 1]) for seat in range(10)]
    assert picture(script("buta-no-shippo", *throws, players=10))


def test_the_keys_are_relabelled_once_the_throw_is_over():
    desk = Desk().sit(setup_for("buta-no-shippo"))
    rock, paper, _ = zip(*desk.page.keymap.keys.values(), strict=True)
    assert f"{rock[0].upper()} rock" in desk.text
    desk.press(paper[0], *rock[1:], 2000)
    assert f"{rock[0].upper()} play" in desk.text
    assert "scissors" not in desk.text


@SIZES
@pytest.mark.parametrize("played", [2, 40])
def test_the_ring_shrinks(picture, size, played):
    throws = [(0, seat, "play" if seat else "slap") for seat in range(5)]
    turns = [(ms + 2000 + 37 * ms % 700, seat, do) for ms, seat, do in plays(played, 5)]
    assert picture(script("buta-no-shippo", *throws, *turns, players=5), size)


def test_the_marker_comes_to_rest_so_that_an_idle_table_draws_nothing():
    desk = Desk().sit(setup_for("buta-no-shippo", deck="2S 5H 9C 4D"))
    assert desk.paint().stale_in < 200
    assert desk.wait(7000).paint().stale_in == float("inf")


@pytest.mark.parametrize(
    ("game", "slappable"),
    [("mana-nerviosa", "2H"), ("irish-snap", "9H"), ("extreme-irish-snap", "KH"), ("bishops-rear", "QH")],
)
def test_nothing_but_the_card_tells_that_it_must_be_answered(game, slappable):
    def table(card):
        desk = Desk().run_script(script(game, *plays(2, 3), hands=hands(f"9S {card} 5D")))
        desk.match.engine.table.zones["pile", None][-1] = desk.match.engine.table.zones["pile", None][0]
        return frame(desk.wait(600))

    assert table(slappable) == table("6H")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("size", "seats"), [((80, 23), "max_players"), ((200, 59), "min_players")], ids=str)
def test_a_watcher_can_be_shown_any_moment(game, size, seats):
    spec = find_game(game)
    setup = setup_for(game, seats=getattr(spec, seats), preset=spec.presets[-1].name, minutes=1, seed=1)
    engine, tableau = Engine(setup), make_tableau(spec)
    loop = TickLoop(engine, [make_bot(engine, seat, "easy") for seat in range(len(setup.players))])
    names = [name.ljust(16, "x") for name in setup.players]
    for ms in range(0, 100_000, 1700):
        loop.run(ms)
        canvas = Canvas(*size, ascii_only=ms % 3 == 0)
        tableau.paint(canvas, canvas.area, Scene(spec, engine.view(None), names, ms))
        assert "Ann" in str(canvas)
    assert "GAME OVER" in str(canvas)


def test_a_false_slap_after_a_crowded_race_says_why():
    desk = Desk().sit(setup_for("irish-snap", "AS 2C 9D/3C 4C/5C 6C/7C 8C/9C 2D")).move(0, "play")
    for seat in range(5):
        desk.wait(90).move(seat, "slap")
    desk.wait(2000).move(4, "play").wait(300).move(0, "slap")
    assert "Ann flinched" in desk.text and "LAST" not in desk.text


def test_a_slap_without_its_salute_is_explained_with_the_coach_off():
    desk = Desk().sit(setup_for("extreme-irish-snap", "KS 4D 9C/7C 5C 2H")).press("q", 400, "w")
    assert "Ann, that slap did not count. Make the gesture first." in desk.text


def test_the_only_person_may_skip_to_the_end_once_safe():
    desk = Desk().sit(setup_for("irish-snap", "5S/9C 4C 8D/3C 9D 7D"), ["hard"] * 2).press("q", "enter")
    assert not desk.match.engine.table.result
    assert desk.press(3000, "enter").match.engine.table.result
