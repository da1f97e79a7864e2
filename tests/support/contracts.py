"""What every game must do, as checks that both the quick tests and the long stress run use."""

import copy
from collections import Counter

from cardslap.bots import make_bot
from cardslap.bots.levels import LEVELS
from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError
from cardslap.engine.inputs import JOIN, TAKE_OVER, Input
from cardslap.engine.rng import Rng
from cardslap.engine.several import Several
from cardslap.engine.spec import Setup
from cardslap.engine.view import View
from cardslap.gallery.deals import NAMES
from cardslap.kit import own
from cardslap.play.match.loop import TickLoop
from cardslap.records.playback import final_board, run_inputs, standing
from cardslap.records.reader import parse_record
from cardslap.records.tracker import as_saved
from cardslap.records.writer import Recorder
from tests.support.combinations import random_combination

WEEK_MS = 7 * 24 * 3_600_000
ARRIVAL_CHANCE = 0.03
JUNK = (None, -1, 0, 1, 99, 2.5, True, "", "x", "9S", [], [0], ["9S", 3], {}, {"cards": 1})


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
    return cards, as_saved(view.facts()), view.turn, view.out, view.result, view.revision


def assert_plays_back(lines, table):
    record = parse_record("".join(lines))
    assert not record.is_script
    changed = [line for line in record.lines if line.refusal and line.outcome]
    assert changed == [], "a refused input changes nothing"
    for board in (final_board(record), run_inputs(record).table):
        assert board.events == table.events, "a game's own kinds of event belong in its spec's `events`"
        assert standing("", board) == standing("", table)
        for seat in (None, 0):
            assert everything_in(View(board, seat)) == everything_in(View(table, seat))


def random_rules(spec, rng):
    while True:
        changes = {}
        for option in spec.options:
            if option is own.OWN:
                changes[option.name] = [random_combination(rng) for _ in range(rng.below(4))]
            elif rng.chance(0.35):
                value = option.default
                for _ in range(1 + rng.below(5)):
                    value = option.stepped(value, rng.choice((-1, 1)))
                if isinstance(option, Several) and rng.chance(0.5):
                    value = option.toggled(value, rng.choice(option.words))
                changes[option.name] = value
        try:
            return spec.resolve(rng.choice(spec.presets).name, changes)
        except UserError:
            continue


def arrive(loop, rng, ms):
    """Somebody slaps in where they can, and otherwise takes a seat over."""
    spec, table = loop.engine.setup.spec, loop.engine.table
    joins = spec.joinable and table.seats < spec.max_players
    how, seat = (JOIN, table.seats) if joins else (TAKE_OVER, rng.below(table.seats))
    if not table.result:
        loop.seat(Input(ms, seat, how, f"Late {loop.steps}"))


def mash(loop, rng, presses):
    """Random inputs, sensible and not, at random times."""
    engine = loop.engine
    table, actions = engine.table, list(engine.setup.spec.actions)
    ms = 0
    for _ in range(presses):
        ms += rng.choice((0, 1, 40, 300, 700, 2500))
        loop.run(ms)
        if rng.chance(ARRIVAL_CHANCE):
            arrive(loop, rng, ms)
        seat = rng.below(table.seats)
        offers = engine.view(seat).offers()
        do, arg = (
            rng.choice(offers) if offers and rng.chance(0.7) else (rng.choice(actions), rng.choice(JUNK))
        )
        loop.submit(Input(ms, seat, do, arg, rng.choice((None, None, table.revision - 1))))
        loop.run(ms)


def assert_secrets_kept(engine, seats, rng):
    """Shuffling the cards that a seat cannot see changes neither its view nor its offers."""
    for seat in seats:
        view = engine.view(seat)
        before = copy.deepcopy((everything_in(view), list(view.offers())))
        hidden = [(zone, zone[:]) for zone in engine.table.zones.values() if not zone.shows_to(seat)]
        cards = [card for _, held in hidden for card in held]
        rng.shuffle(cards)
        for zone, held in hidden:
            zone[:] = [cards.pop() for _ in held]
        after = everything_in(view), list(view.offers())
        for zone, held in hidden:
            zone[:] = held
        assert after == before


def check_random_game(spec, seed, *, presses, minutes=None):
    """Random seats, options, keys and newcomers, and then bots play on to the end."""
    rng = Rng(seed, spec.id)
    seats = spec.min_players + rng.below(spec.max_players - spec.min_players + 1)
    rules = random_rules(spec, rng)
    if minutes and "minutes" in rules:
        rules["minutes"] = minutes
    loop = TickLoop(Engine(Setup(spec, NAMES[:seats], rules, seed)))
    table = loop.engine.table
    dealt, lines = all_cards(table), recorded(loop)
    mash(loop, rng, presses)
    assert_secrets_kept(loop.engine, (None, rng.below(seats)), rng)
    for seat in range(table.seats):
        loop.seat_bot(make_bot(loop.engine, seat, rng.choice([*LEVELS])))
    loop.run(WEEK_MS)
    assert table.result, "every game ends"
    assert all_cards(table) == dealt
    assert_plays_back(lines, table)
