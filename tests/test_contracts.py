"""What every registered game must do, under every preset and under random options."""

import copy
import json
from collections import Counter

import pytest

from cardslap.bots import make_bot
from cardslap.bots.levels import LEVELS
from cardslap.engine.cards import parse_cards
from cardslap.engine.engine import Engine
from cardslap.engine.errors import Mistake
from cardslap.engine.inputs import Input
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Setup
from cardslap.engine.view import View
from cardslap.games import all_games
from cardslap.play.loop import TickLoop
from cardslap.records.playback import final_board, run_inputs, standing
from cardslap.records.reader import parse_record
from cardslap.records.writer import Recorder
from tests.support.scripts import NAMES

DAY_MS = 24 * 3_600_000
JUNK = (None, -1, 0, 1, 99, 2.5, True, "", "x", "9S", [], [0], ["9S", 3], {}, {"cards": 1})
GAMES = pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
PRESETS = pytest.mark.parametrize(
    ("spec", "preset"),
    [pytest.param(spec, p.name, id=f"{spec.id}-{p.name}") for spec in all_games() for p in spec.presets],
)


def bot_loop(setup):
    engine = Engine(setup)
    levels = [*LEVELS][:3]
    return TickLoop(engine, [make_bot(engine, seat, levels[seat % 3]) for seat in range(len(setup.players))])


def recorded(loop):
    lines = []
    loop.observers.append(Recorder(loop.engine, lines.append, {}).stepped)
    return lines


def all_cards(table):
    return Counter(card for zone in table.zones.values() for card in zone)


def everything_in(view):
    cards = {zone: (view.count(*zone), list(view.cards(*zone))) for zone in view.zones()}
    return cards, json.loads(json.dumps(view.facts())), view.turn, view.out, view.result, view.revision


def assert_plays_back(lines, table):
    record = parse_record("".join(lines))
    assert not record.is_script
    for board in (final_board(record), run_inputs(record).table):
        assert standing("", board) == standing("", table)
        for seat in (None, 0):
            assert everything_in(View(board, seat)) == everything_in(View(table, seat))


def random_rules(spec, rng):
    while True:
        changes = {}
        for option in spec.options:
            if rng.chance(0.35):
                value = option.default
                for _ in range(1 + rng.below(5)):
                    value = option.stepped(value, rng.choice((-1, 1)))
                changes[option.name] = value
        try:
            return spec.resolve(rng.choice(spec.presets).name, changes)
        except Mistake:
            continue


def mash(loop, rng, presses):
    """Random inputs, sensible and not, at random times."""
    engine = loop.engine
    table, actions = engine.table, list(engine.setup.spec.actions)
    ms = 0
    for _ in range(presses):
        ms += rng.choice((0, 1, 40, 300, 700, 2500))
        loop.run(ms)
        seat = rng.below(table.seats)
        offers = engine.view(seat).offers()
        do, arg = (
            rng.choice(offers) if offers and rng.chance(0.7) else (rng.choice(actions), rng.choice(JUNK))
        )
        loop.submit(Input(ms, seat, do, arg, rng.choice((None, None, table.revision - 1))))
        loop.run(ms)


@PRESETS
@pytest.mark.parametrize("seats", ["min_players", "max_players"])
def test_bots_finish_with_every_card_and_the_record_plays_back(spec, preset, seats):
    loop = bot_loop(Setup(spec, NAMES[: getattr(spec, seats)], spec.resolve(preset), seed=3))
    table = loop.engine.table
    dealt, lines = all_cards(table), recorded(loop)
    sizes = set()
    loop.observers.append(lambda *_: sizes.add(sum(map(len, table.zones.values()))))
    loop.run(DAY_MS)
    assert table.result
    assert sizes == {dealt.total()}
    assert all_cards(table) == dealt
    assert_plays_back(lines, table)


@PRESETS
def test_the_seed_decides_the_game(spec, preset):
    def opening(seed):
        loop = bot_loop(Setup(spec, NAMES[: spec.min_players], spec.resolve(preset), seed))
        lines = recorded(loop)
        loop.run(60_000)
        return lines[1:]

    assert opening(1) == opening(1) != opening(2)


@PRESETS
def test_shuffling_what_a_seat_cannot_see_changes_nothing_that_it_sees(spec, preset):
    loop = bot_loop(Setup(spec, NAMES[: min(3, spec.max_players)], spec.resolve(preset), seed=5))
    rng = Rng(5, "secrets")
    for ms in range(0, 60_000, 4_000):
        loop.run(ms)
        for seat in (None, 0, 1):
            twin = copy.deepcopy(loop.engine)
            hidden = [zone for zone in twin.table.zones.values() if not zone.shows_to(seat)]
            cards = [card for zone in hidden for card in zone]
            rng.shuffle(cards)
            for zone in hidden:
                zone[:] = [cards.pop() for _ in zone]
            real, shuffled = loop.engine.view(seat), twin.view(seat)
            assert everything_in(shuffled) == everything_in(real)
            assert list(shuffled.offers()) == list(real.offers())


@GAMES
@pytest.mark.parametrize("seed", range(6))
def test_random_options_survive_key_mashing_and_still_end(spec, seed):
    rng = Rng(seed, spec.id)
    seats = spec.min_players + rng.below(spec.max_players - spec.min_players + 1)
    loop = TickLoop(Engine(Setup(spec, NAMES[:seats], random_rules(spec, rng), seed)))
    table = loop.engine.table
    dealt, lines = all_cards(table), recorded(loop)
    mash(loop, rng, 200)
    assert_plays_back(lines, table)
    refused = [line for line in parse_record("".join(lines)).lines if line.refusal]
    assert [line for line in refused if line.outcome] == [], "a refused input changes nothing"
    loop.observers.clear()
    for seat in range(seats):
        loop.seat_bot(make_bot(loop.engine, seat, "medium"))
    loop.run(DAY_MS)
    assert table.result
    assert all_cards(table) == dealt


@GAMES
@pytest.mark.parametrize("cards", ["9S", "JOKER KH", "JS JS JS JS JS JS"])
def test_any_set_cards_give_a_game_that_ends_or_a_clear_mistake(spec, cards):
    few = tuple(parse_cards(cards))
    stacked = (
        {"deck": few} if spec.stacked_by == "deck" else {"hands": (few, *[few[1:]] * (spec.min_players - 1))}
    )
    try:
        loop = bot_loop(Setup(spec, NAMES[: spec.min_players], spec.resolve(), **stacked))
    except Mistake as mistake:
        assert "card" in str(mistake)
    else:
        loop.run(DAY_MS)
        assert loop.engine.table.result


@GAMES
def test_the_spec_is_complete(spec):
    assert spec.preset("classic").rules == {}
    assert 0 < len(spec.pitch) <= 60
    assert 1 <= len(parse_cards(spec.picture)) <= 5
    assert len({option.name for option in spec.options}) == len(spec.options)
    for preset in spec.presets:
        rules = spec.resolve(preset.name)
        assert all(spec.option(name).parse(value) == value for name, value in rules.items())
        assert spec.goal(rules)
        assert spec.how_to_play(rules)
        assert {control.do for control in spec.controls(rules, spec.max_players)} <= set(spec.actions)
