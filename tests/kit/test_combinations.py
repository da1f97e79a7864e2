"""The notation, the matcher and the odds."""

import re
from fractions import Fraction
from itertools import permutations

import pytest

from cardslap.engine.cards import deck, parse_cards
from cardslap.engine.errors import UserError
from cardslap.engine.rng import Rng
from cardslap.kit.combinations.notation import describe, parse, parse_shape, write
from cardslap.kit.combinations.odds import Odds
from cardslap.kit.combinations.titles import LONGEST_NAME, title_for
from tests.support.combinations import random_combination


def makes(terms, run, under=""):
    return parse_shape(terms).matcher()(parse_cards(run), parse_cards(under))


@pytest.mark.parametrize(
    ("terms", "made", "not_made"),
    [
        ("7", "2C 7H", "7H 2C"),
        ("10", "10D", "JD"),
        ("QS", "QS", "QH/KS"),
        ("Q♠", "QS", "QC"),
        ("hearts", "4H", "4D/JOKER"),
        ("red black", "4D 9C/4H 9S", "9C 4D/4D JOKER"),
        ("number", "2C/10C", "AC/JC/JOKER"),
        ("letter", "AC/JC/QC/KC", "10C/JOKER"),
        ("any 7", "KC 7H", "JOKER 7H/7H"),
        ("joker", "JOKER", "AS"),
        ("? 7", "JOKER 7H/2C 7H", "7H"),
        ("x x", "9S 9H", "9S 8S/JOKER JOKER/KS JOKER"),
        ("x x+1", "5S 6H/KS AH", "6H 5S/JOKER AH/QS JOKER"),
        ("x x-2", "5S 3H/AS QH/2S KH", "3H 5S"),
        ("x+1 x+3", "5S 7H", "5S 8H"),
        ("number number = 10", "4S 6H/5S 5H", "AS 9H/4S 7H"),
        ("x x+1 either way", "5S 6H/6H 5S/AS KH", "5S 7H"),
        ("suit suit suit", "2H 9H KH", "2H 9D KH/9H KH/JOKER JOKER JOKER"),
        ("6 ? 9 either way", "6S KD 9H/9S JOKER 6H", "6S 9H/6S KD 6H"),
        ("any ? any = 14", "AS 9D KH", "AS 9D 4H"),
        ("any any ? = 5 either way", "2S 3D KH/KH 2S 3D", "2S KH 3D"),
        ("any ... any = 10", "4S 6H/4S KD QD 6H", "KD 4S 6H/5S/10S"),
        ("7 ... 8 9", "7S 8H 9H/7S 2C 8H 9H", "2C 7S 8H 9H"),
        ("7 ... 8 9 either way", "9S 2C 8H 7H", "9S 8H 2C 7H"),
        ("x ... x x", "7S 7H 7D", "7S 7H"),
    ],
)
def test_what_each_term_matches(terms, made, not_made):
    assert all(makes(terms, run) for run in made.split("/"))
    assert not any(makes(terms, run) for run in not_made.split("/"))


def test_a_burned_card_is_the_bottom_one():
    assert makes("any ... any = 10", "6H", under="4S KD")
    assert not makes("any ... any = 10", "4S 6H", under="KD")
    assert not makes("7 ... 8 9", "9H", under="7S 8H")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Black  widow :qs ;; X X+1 EITHER WAY;", "Black widow: QS; x x+1 either way"),
        ("q♠\ufe0f t th, either way", "QS 10 10H either way"),
        ("any…any=10", "any ... any = 10"),
        ("x x − 1 either-way = 9", "x x-1 = 9 either way"),
        ("7\n7; 8", "7; 8"),
        ("12:30: 7", "12:30: 7"),
    ],
)
def test_loose_spelling_is_kept_in_one_form(typed, kept):
    assert write(parse(typed)) == kept == write(parse(kept))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("7; red haerts", "in the combination 'red haerts', 'haerts' is not a term. Did you mean 'hearts'?"),
        ("queen", "'queen' is not a term. Did you mean 'Q'?"),
        ("the Queen of spades", "Did you mean 'QS'?"),
        ("2 10 of ♥", "Did you mean '10H'?"),
        ("QS, KS", "Put ; between two combinations"),
        ("Widow: QS, King: KS", "Put ; between two combinations"),
        ("sevens", "Did you mean '7'?"),
        ("11", "Did you mean 'J'?"),
        ("SQ", "Did you mean 'QS'?"),
        ("69", "Did you mean '6 9'?"),
        ("♥", "Did you mean 'hearts'?"),
        ("face face", "Did you mean 'letter'?"),
        ("x x+14", "Did you mean 'x+1'?"),
        ("x y-1", "Did you mean 'x-1'?"),
        ("6 9 either", "Did you mean 'either way'?"),
        ("Widow QS", "A name ends with a colon."),
        ("7 8 ... 9", "... goes once, between the first term and the others"),
        ("7 ...", "... goes once"),
        ("Empty:", "there are no cards"),
        ("any any = ten", "= takes a whole number from 1 to 78, not 'ten'"),
        ("2 3 4 5 6 7 8", "there are 7 terms, and the limit is 6"),
        (";".join(["7"] * 21), "20 combinations of its own, not 21"),
        ("7 " * 100_000, "longer than 4,000 characters"),
        ("A" * 25 + ": 7", "longer than 24 characters"),
        ("\x1b[31mRed: 7", "control character"),
        ("\u202eRed: 7", "control character"),
        ("{0}: 7", "curly brackets"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named(typed, message):
    with pytest.raises(UserError, match=re.escape(message)) as raised:
        parse(typed)
    assert str(raised.value).isprintable()


@pytest.mark.parametrize(
    ("typed", "title", "told"),
    [
        ("10", "Ten", "A 10."),
        ("QS", "Queen of spades", "The Queen of spades."),
        ("McCoy-run: x x+1 either way", "McCoy-run", "Any rank, then one higher, either way round."),
        ("suit suit suit", "Three of a suit", "Any suit, the same suit, then the same suit."),
        (
            "x ... x",
            "The bottom card's rank",
            "Any rank at the bottom of the pile, and on top the same rank.",
        ),
        ("red A = 9", "Red and A make 9", "A red card, then an Ace, adding up to 9."),
    ],
)
def test_titles_and_words(typed, title, told):
    (combination,) = parse(typed)
    assert (combination.title, describe(combination.shape)) == (title, told)


def test_one_without_a_name_gets_plain_words_that_fit():
    titles = {
        "any any = 10": "Two cards make 10",
        "x x+1 either way": "Run of two",
        "x x-1 x-2": "Run of three down",
        "6 ? 9 either way": "6 and 9 sandwich",
        "hearts 7": "Heart then 7",
        "red black red black red black": "Red, black, red, black…",
    }
    assert {typed: parse(typed)[0].title for typed in titles} == titles
    rng = Rng(0, "titles")
    for _ in range(300):
        assert 2 < len(title_for(parse(random_combination(rng, 6))[0].shape)) <= LONGEST_NAME


@pytest.mark.parametrize(
    ("terms", "chance"),
    [
        ("x x", Fraction(1, 17)),
        ("K Q either way", Fraction(8, 663)),
        ("x x either way", Fraction(1, 17)),
        ("x ... x", Fraction(1, 17)),
        ("QS", Fraction(1, 52)),
        ("x x x x", Fraction(1, 20825)),
        ("suit suit suit suit suit", Fraction(5148, 2598960)),
        ("red any either way", 1 - Fraction(26 * 25, 52 * 51)),
    ],
)
def test_chances_are_exact(terms, chance):
    assert Odds(deck()).chance(parse_shape(terms)) == chance


@pytest.mark.parametrize("seed", range(4))
def test_the_odds_agree_with_the_matcher_on_every_row_of_a_small_deck(seed):
    rng, cards = Rng(seed, "odds"), parse_cards("AS AH 2H 2H 3C 7D 7C QS KH JOKER")
    tricky = ["any any ? = 9 either way", "x ? x+1 suit either way", "suit suit x x either way"]
    for typed in [*tricky, *(random_combination(rng, 4) for _ in range(40))]:
        shape, odds = parse(typed)[0].shape, Odds(cards)
        test, rows = shape.matcher(), list(permutations(cards, len(shape.terms)))
        made = sum(test(row, ()) for row in rows)
        assert odds.chance(shape) == Fraction(made, len(rows)), typed
        assert odds.can_make(shape) == bool(made), typed
        example = odds.example(shape, rng)
        assert (tuple(example) in rows and test(example, ())) if made else not example, typed
