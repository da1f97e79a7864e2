"""Palace's house rules, from a script's header to the JSON that `cardslap replay` prints."""

import json

import pytest

from tests.cli.test_commands import cardslap as cardslap

BLIND = "2C 2D 2H 3C 3D 3H 4C 4D 4H"
LAID = ("AS AH AD", "KS KH KD", "QS QH QD")


def standing_after(cardslap, folder, hands, rules, plays):
    held = [f"{hand} {laid}".split() for hand, laid in zip(hands, LAID, strict=True)]
    deck = " ".join([BLIND, *(card for cards in zip(*held, strict=True) for card in cards)])
    moves = [(seat, "lay", cards) for seat, cards in enumerate(LAID)] + plays
    lines = [
        {"cardslap": 1, "game": "palace", "players": ["Ann", "Bo", "Cy"], "deck": deck, "rules": rules},
        *({"ms": 1000 * n, "seat": seat, "do": do, "arg": arg} for n, (seat, do, arg) in enumerate(moves, 1)),
    ]
    script = folder / "script.jsonl"
    script.write_text("".join(json.dumps(line) + "\n" for line in lines))
    standing = json.loads(cardslap("replay", script, "--json")[1])
    return standing["pile"], standing["turn"]


@pytest.mark.parametrize(("is_on", "pile_and_turn"), [(True, (0, 2)), (False, (3, 1))])
def test_the_fourth_six_goes_down_out_of_turn(cardslap, tmp_path, is_on, pile_and_turn):
    hands, plays = ("6C 6H 6D", "9C 9H JC", "6S JH JD"), [(0, "play", "6C 6H 6D"), (2, "play", "6S")]
    assert standing_after(cardslap, tmp_path, hands, {"burn-in": is_on}, plays) == pile_and_turn


@pytest.mark.parametrize(("is_on", "pile_and_turn"), [(True, (1, 1)), (False, (0, 1))])
def test_a_ten_is_refused_on_a_seven(cardslap, tmp_path, is_on, pile_and_turn):
    hands, plays = ("7C 9S 9D", "10D 5H JC", "9C JH JD"), [(0, "play", "7C"), (1, "play", "10D")]
    assert standing_after(cardslap, tmp_path, hands, {"lower-binds-clear": is_on}, plays) == pile_and_turn
