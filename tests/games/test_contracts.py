"""What every registered game must do, under every preset and under random options."""

import pytest

from cardslap.engine.cards import parse_cards
from cardslap.engine.errors import UserError
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Setup
from cardslap.gallery.deals import NAMES
from cardslap.games import all_games
from tests.support.contracts import (
    WEEK_MS,
    all_cards,
    assert_plays_back,
    assert_secrets_kept,
    bot_loop,
    check_random_game,
    recorded,
)

GAMES = pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
PRESETS = pytest.mark.parametrize(
    ("spec", "preset"),
    [pytest.param(spec, p.name, id=f"{spec.id}-{p.name}") for spec in all_games() for p in spec.presets],
)


@PRESETS
@pytest.mark.parametrize("seats", ["min_players", "max_players"])
def test_bots_finish_with_every_card_and_the_record_plays_back(spec, preset, seats):
    loop = bot_loop(Setup(spec, NAMES[: getattr(spec, seats)], spec.resolve(preset), seed=3))
    table = loop.engine.table
    dealt, lines = all_cards(table), recorded(loop)
    sizes = set()
    loop.observers.append(lambda *_: sizes.add(sum(map(len, table.zones.values()))))
    loop.run(WEEK_MS)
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
        assert_secrets_kept(loop.engine, (None, 0, 1), rng)


@GAMES
@pytest.mark.parametrize("seed", range(6))
def test_random_options_survive_key_mashing_and_still_end(spec, seed):
    check_random_game(spec, seed, presses=200, minutes=5 if seed else None)


@GAMES
@pytest.mark.parametrize("cards", ["9S", "JOKER KH", "JS JS JS JS JS JS"])
def test_any_set_cards_give_a_game_that_ends_or_a_clear_mistake(spec, cards):
    few = tuple(parse_cards(cards))
    stacked = (
        {"deck": few} if spec.stacked_by == "deck" else {"hands": (few, *[few[1:]] * (spec.min_players - 1))}
    )
    try:
        loop = bot_loop(Setup(spec, NAMES[: spec.min_players], spec.resolve(), **stacked))
    except UserError as error:
        assert "card" in str(error)
    else:
        loop.run(WEEK_MS)
        assert loop.engine.table.result


@GAMES
def test_the_spec_is_complete(spec):
    assert spec.preset("classic").rules == {}
    assert 0 < len(spec.pitch) <= 60
    assert 1 <= len(parse_cards(spec.picture.replace("/", ""))) <= 5
    assert len({option.name for option in spec.options}) == len(spec.options)
    for preset in spec.presets:
        rules = spec.resolve(preset.name)
        assert all(spec.option(name).parse(value) == value for name, value in rules.items())
        assert spec.goal(rules)
        assert spec.how_to_play(rules)
        assert {control.do for control in spec.controls(rules, spec.max_players)} <= set(spec.actions)
