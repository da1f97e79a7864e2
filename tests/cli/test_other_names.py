"""Games and options answer to other names, and a wrong name gets a good guess or none."""

import json
from pathlib import Path

import pytest

from cardslap.engine.errors import UserError, nearest
from cardslap.games import all_games, find_game
from cardslap.records.reader import parse_record
from cardslap.records.writer import header
from cardslap.store.last_table import load_plan
from cardslap.store.settings import house_preset, save_preset
from tests.cli.test_commands import cardslap as cardslap
from tests.store.test_settings import settings_from

RATSLAP = find_game("ratslap")
OPTIONS = {
    "pair": "double Doubles pairs",
    "sequence": "run runs straight",
    "double-decker": "big_mac hoagie",
    "bottoms-up": "top-bottom",
    "sixty-nine": "69",
}
GAMES = {
    "ratslap": "egyptian-rat-slap Egyptian_Rat_Screw egyptian-ratscrew egyptian-rat slap",
    "slapjack": "slaps",
    "beggar": "egyptian-war beggar-my-neighbour beat-your-neighbor",
}


def each_name(names):
    return pytest.mark.parametrize(
        ("proper", "other"), [(proper, other) for proper, others in names.items() for other in others.split()]
    )


def header_of(game, rules):
    script = {"cardslap": 1, "game": game, "players": ["Ann", "Bo"], "rules": rules}
    return header(parse_record(json.dumps(script)).setup)


@each_name(OPTIONS)
def test_an_option_has_its_other_names_in_flags_config_and_scripts(cardslap, home, proper, other):
    value = not RATSLAP.option(proper).default
    flagged = cardslap("rules", "ratslap", "--rule", f"{other}={value}")
    assert flagged == cardslap("rules", "ratslap", "--rule", f"{proper}={value}")
    assert flagged != cardslap("rules", "ratslap")
    assert header_of("ratslap", {other: value})["rules"] == RATSLAP.resolve() | {proper: value}
    settings = settings_from(home, f"[presets.ratslap.ours]\n{other} = {value}")
    assert settings.house_rules(RATSLAP)["ours"].rules == {proper: value}


@each_name(GAMES)
def test_a_game_has_its_other_names_in_commands_config_and_scripts(cardslap, home, proper, other):
    assert cardslap("rules", other) == cardslap("rules", proper)
    assert "that is a game" in cardslap(other)[2]
    assert header_of(other, {})["game"] == proper
    assert list(settings_from(home, f"[presets.{other}.ours]\nminutes = 2").presets) == [proper]


def test_the_last_table_may_use_other_names(home):
    home.data.mkdir()
    players = [{"name": "Ann"}, {"name": "Bo"}]
    home.last_table.write_text(json.dumps({"game": "slap", "rules": {"runs": "on"}, "players": players}))
    assert load_plan(home).changes == {"sequence": True}


def test_one_option_under_two_names_is_refused_in_a_file_and_the_last_flag_counts(cardslap, home):
    assert cardslap("rules", "ers", "--rule", "runs", "--rule", "straight=off") == cardslap("rules", "ers")
    with pytest.raises(UserError, match="pair is there twice"):
        header_of("ratslap", {"pair": True, "doubles": False})
    with pytest.raises(UserError, match="sequence is there twice"):
        settings_from(home, "[presets.ratslap.ours]\nrun = true\nstraight = true")


def test_saving_a_preset_keeps_the_names_that_its_file_uses(home):
    settings_from(home, "[presets.slap.ours]\nruns = true # Bo's idea\nhoagie = true\n")
    save_preset(home, RATSLAP, house_preset(RATSLAP, "ours", RATSLAP.resolve(changes={"sequence": True})))
    assert home.config_file.read_text() == "[presets.slap.ours]\nruns = true # Bo's idea\n"


def test_every_other_name_is_documented_and_means_one_thing():
    page = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    for names in (
        [(spec.id, *spec.aliases) for spec in all_games()],
        *([(option.name, *option.aliases) for option in spec.options] for spec in all_games()),
    ):
        assert [alias for _, *aliases in names for alias in aliases if f"`{alias}`" not in page] == []
        assert len({name for group in names for name in group}) == sum(map(len, names))


@pytest.mark.parametrize(
    ("command", "guess"),
    [
        ("rules ratslap --rule dubles", "doubles"),
        ("rules ratslap --rule dwell=0", "dwell-ms"),
        ("rules egyptian-ratscrw", "egyptian-ratscrew"),
        ("rules bishops", "bishops-rear"),
        ("rules ratslap --perset quick", "--preset"),
        ("rulse", "rules"),
    ],
)
def test_a_slip_or_a_beginning_gets_a_guess(cardslap, command, guess):
    assert f"Did you mean '{guess}'?" in cardslap(*command.split())[2]


@pytest.mark.parametrize(
    "command",
    [
        "rules slapjack --rule reverse=9",
        "rules slapjack --rule sandwich",
        "rules ratslap --rule turn",
        "rules ratslap --rule triples",
        "rules ratslap --rule penalty=skip",
        "rules war --rule war-cards=2",
        "rules ratslap --preset house",
        "rules speed",
        "rules spoons",
        "--verbose",
        "start",
    ],
)
def test_a_poor_guess_is_left_out(cardslap, command):
    status, _, message = cardslap(*command.split())
    assert (status, "Did you mean" in message) == (2, False)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("doubles", "double-decker"), ("run", "burn"), ("reverse", "ten-saves"), ("Tom", "Tia")],
)
def test_a_mere_likeness_is_not_near(typed, name):
    assert nearest(typed, [name]) is None


@pytest.mark.parametrize(
    ("game", "changes", "message"),
    [
        ("ratslap", {"reverse": "nine"}, "Did you mean '9'?"),
        ("palace", {"reset": "2,Queens"}, "Did you mean 'Q'?"),
        ("palace", {"joker-power": "wild"}, "joker-power=wild needs jokers"),
    ],
)
def test_a_value_that_cannot_be_meant_is_put_right(game, changes, message):
    with pytest.raises(UserError) as raised:
        find_game(game).resolve(changes=changes)
    assert message in str(raised.value)


def test_own_is_short_for_its_rule(cardslap):
    short = cardslap("rules", "ratslap", "--own", "QS", "--own", "7")
    assert short == cardslap("rules", "ratslap", "--rule", "own=QS; 7") != cardslap("rules", "ratslap")


def test_a_burn_of_no_cards_is_told_as_the_lock_that_it_is():
    told = RATSLAP.how_to_play(RATSLAP.resolve(changes={"burn": 0}))
    assert "A false slap locks your slap key for the next three cards." in " ".join(told)
