"""A table's own combinations, in each game that takes them."""

import re

import pytest

from cardslap.bots.levels import LEVELS
from cardslap.cli.table_flags import resolve_rules
from cardslap.engine.cards import JOKER
from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError
from cardslap.engine.inputs import Input
from cardslap.engine.rng import Rng
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import script, setup_for
from cardslap.games import all_games, find_game
from cardslap.kit import own
from cardslap.kit.combinations.notation import parse_shape
from cardslap.play.evening.party import Party
from cardslap.play.evening.running_order import party_rules
from cardslap.play.match.seats import Player
from cardslap.play.practice.drill import COMBINATIONS, drill_name, drill_setup, score
from cardslap.records.reader import parse_record
from cardslap.store.archive import Archive
from cardslap.store.home import Home
from cardslap.store.resume import last_unfinished, resume
from cardslap.store.settings import house_preset, load_settings, save_preset
from tests.support.contracts import all_cards
from tests.support.scripts import Example

GAMES = ("ratslap", "slapjack", "snap-slap", "irish-snap", "extreme-irish-snap")
EACH_GAME = pytest.mark.parametrize("game", GAMES)
RATSLAP = find_game("ratslap")


def after_turning(game, cards, **rules):
    """Two players turn these cards, or one does where a letter has challenged."""
    cards = cards.split()
    example = Example(game, "/".join(" ".join([*cards[seat::2], "2C 3D 2D"]) for seat in (0, 1)), **rules)
    return example.play(*(place % 2 for place in range(len(cards))))


def test_five_games_take_them():
    assert {spec.id for spec in all_games() if own.OWN in spec.options} == set(GAMES)


@EACH_GAME
@pytest.mark.parametrize(
    ("written", "cards", "title"),
    [
        ("10", "4S 10H", "Ten"),
        ("Black widow: QS", "4S QS", "Black widow"),
        ("number number = 10", "4S 6H", "Sum of 10"),
        ("x x+1 either way", "9S 8H", "Run of two"),
        ("suit suit suit", "4H 9H 6H", "Three of a suit"),
        ("6 ? 9 either way", "9S 4D 6H", "6 and 9 sandwich"),
        ("any ... any = 10", "4S 9D 8C 6H", "Top and bottom make 10"),
    ],
)
def test_each_example_can_be_slapped_only_where_it_is_a_rule(game, written, cards, title):
    is_slapped_anyway = game == "extreme-irish-snap" and "QS" in cards
    example = after_turning(game, cards, own=written).slap(0, after=400)
    assert example.facts["race"]["title"] == ("Queen" if is_slapped_anyway else title)
    assert title in example.facts["slap-on"]
    without = after_turning(game, cards).slap(0, after=400)
    assert ("race" in without.facts) == is_slapped_anyway


@EACH_GAME
def test_bots_see_them_and_are_slower_on_harder_ones(game):
    def delay(written):
        example = after_turning(game, "4S 9H 6D", own=written)
        instinct = example.engine.setup.spec.instinct(example.table.rules)
        reaction = instinct(example.engine.view(0))
        assert not reaction.lure
        assert reaction.title.startswith("My Rule, ")
        return LEVELS["medium"].reaction_ms(Rng(0, ""), reaction.difficulty)

    assert delay("My Rule: 6") < delay("My Rule: 4 ? 6") < delay("My Rule: any any any = 19")


@EACH_GAME
def test_the_fan_reaches_the_longest(game):
    assert Example(game, own="7; red ? ? ? ? red").facts["fan"] == 6


@EACH_GAME
def test_asking_for_a_joker_adds_two(game):
    assert all_cards(Example(game, own="joker 7").table)[JOKER] == 2
    assert all_cards(Example(game, own="? 7").table)[JOKER] == 0


@EACH_GAME
@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("any", "'any' would be made by every card"),
        ("? x suit either way", "would be made by every card"),
        ("? ... ?", "would be made by every card"),
        ("K K = 5", "'K K = 5' can never be made: no such cards add up to 5"),
        ("x x = 7", "no such cards add up to 7"),
        ("hearts hearts hearts = 5", "no such cards add up to 5"),
        ("QS ... QS", "too few such cards in 1 deck"),
        ("x x x x x", "too few such cards"),
        ("joker joker joker", "too few such cards"),
        ({"name": "7"}, "own takes combinations such as"),
        (True, "own takes combinations such as"),
    ],
)
def test_a_senseless_one_is_refused_with_the_reason(game, written, reason):
    with pytest.raises(UserError, match=re.escape(reason)):
        setup_for(game, own=written)


@pytest.mark.parametrize(
    ("game", "endless", "allowed"),
    [
        ("ratslap", "red; black", "red; spades"),
        ("snap-slap", "number; letter", "number; Q; K; A"),
        ("slapjack", "number; Q; K; A", "number; J; Q; K"),
        ("irish-snap", "number; J; Q; K", "number; J"),
        ("extreme-irish-snap", "number; J", "number"),
    ],
)
def test_some_card_must_be_left_that_is_not_slapped(game, endless, allowed):
    with pytest.raises(UserError, match="every card would be slapped"):
        setup_for(game, own=endless)
    assert setup_for(game, own=allowed).rules["own"] == allowed


def test_picture_cards_take_none():
    with pytest.raises(UserError, match="show no ranks or suits"):
        find_game("slapjack").resolve("kids", {"own": "7"})


def test_a_party_slaps_them_in_each_game_that_takes_them_and_after_a_resume(home):
    games, people = map(find_game, ("war", "slapjack")), [Player("Ann"), Player("Bo")]
    party = Party(list(games), people, 0, ManualClock(), Archive(home).record, own="Widow: QS")
    party.next_match().start()
    party.match.play_to_end()
    party.close()
    resumed = resume(home, last_unfinished(home), ManualClock())
    assert resumed.next_match().setup.rules["own"] == resumed.again().own == "Widow: QS"


def test_a_partys_game_goes_without_those_that_it_would_refuse():
    all_but_jacks = "number; A; Q; K"
    assert party_rules(RATSLAP, 2, all_but_jacks)["own"] == all_but_jacks
    assert party_rules(find_game("slapjack"), 2, all_but_jacks)["own"] == ""


def test_a_second_deck_makes_more_possible():
    assert own.flaw_of(parse_shape("QS QS"), 1)
    assert not own.flaw_of(parse_shape("QS QS"), 2)


def test_a_last_chance_comes_with_set_hands_that_make_only_the_tables_own():
    example = Example("slapjack", "4S 10H 5C/6D", own="10").play(0, 1, 0).slap(0, after=400).wait()
    assert example.table.out == [1]


def test_flags_add_up_and_none_clears():
    assert (
        resolve_rules(RATSLAP, "classic", ["own=a: any any = 10", "own=qs"])["own"] == "a: any any = 10; QS"
    )
    assert resolve_rules(RATSLAP, "classic", ["own=none"])["own"] == ""


@pytest.mark.parametrize("value", ['"Widow: QS; 10"', '["Widow: QS", 10]'])
def test_files_take_a_text_or_a_list(tmp_path, value):
    home = Home(tmp_path, tmp_path)
    home.config_file.write_text(f"[presets.ratslap.ours]\nown = {value}\n")
    assert load_settings(home).house_rules(RATSLAP)["ours"].rules == {"own": "Widow: QS; 10"}
    rules = parse_record(script("ratslap", rules={"own": "?"}).replace('"?"', value)).setup.rules
    assert rules["own"] == "Widow: QS; 10"
    changed = house_preset(RATSLAP, "ours", RATSLAP.resolve(changes={"own": 'A "b" \\ #c: 7'}))
    save_preset(home, RATSLAP, changed)
    assert load_settings(home).house_rules(RATSLAP)["ours"] == changed


@pytest.mark.parametrize("pair", [True, False])
@pytest.mark.parametrize("written", ["QS", "x x+1 x+2 x+3 x+4 x+5", "7H ... joker 2"])
def test_the_drill_deals_even_a_rare_one(written, pair):
    rules = RATSLAP.resolve(changes={"own": f"Ours: {written}", "pair": pair})
    engine = Engine(drill_setup(RATSLAP, rules, "Ann", 1))
    view, instinct, titles = engine.view(0), RATSLAP.instinct(rules), []
    while not view.result:
        engine.advance(view.now + 300)
        if (reaction := instinct(view)) and not reaction.lure and not engine.step(Input(view.now, 0, "slap")):
            titles.append(view.facts()["race"]["title"])
    assert (len(titles), score(view).missed) == (COMBINATIONS, 0)
    assert set(titles) == ({"Ours", "Pair"} if pair else {"Ours"})
    assert view.now < 150_000


def test_drills_are_compared_by_the_cards_and_not_by_the_name():
    def name(written):
        return drill_name(RATSLAP.resolve(changes={"own": written, "sequence": True}))

    assert name("sequence: QS") == name("QS") != name("sequence: QH")
