from collections import Counter

import pytest

from cardslap.engine.cards import ACE, JOKER, KING, MOST_CARDS, Card, deck, format_cards, parse_cards
from cardslap.engine.errors import UserError


def test_a_deck_has_each_card_once_for_each_copy():
    assert len(deck()) == len(set(deck())) == 52
    assert Counter(deck(2, jokers=3)) == dict.fromkeys(deck(), 2) | {JOKER: 3}


def test_a_new_deck_keeps_the_order_that_seeds_rely_on():
    assert deck()[:13] == [Card(rank, "S") for rank in range(ACE, KING + 1)]
    assert format_cards(deck()[::13]) == "AS AH AD AC"


def test_every_card_reads_back_from_each_way_of_writing_it():
    cards = deck(jokers=1)
    assert parse_cards(format_cards(cards)) == cards
    assert parse_cards(" ".join(map(str, cards))) == cards
    assert parse_cards(" ".join(card.pretty for card in cards)) == cards


def test_a_pretty_card_has_its_suits_symbol():
    assert [card.pretty for card in parse_cards("AS 10H JD QC JOKER")] == ["A♠", "10♥", "J♦", "Q♣", "Joker"]


def test_hearts_and_diamonds_are_red():
    assert {card.suit for card in deck(jokers=1) if card.red} == {"H", "D"}


@pytest.mark.parametrize("text", ["10H KS", "th,ks", " 10♥ ,\n K♠ ", "10♥\ufe0f K♠\ufe0e"])
def test_cards_are_read_however_they_are_typed(text):
    assert parse_cards(text) == [Card(10, "H"), Card(KING, "S")]


def test_cards_without_suits_take_them_in_turn():
    assert format_cards(parse_cards("9C k10t Aj")) == "9C KH 10D 10C AS JH"


def test_dashes_are_plain_cards_that_never_pair():
    assert format_cards(parse_cards("----- -----")) == "2S 3H 4D 5C 6S 7H 8D 9C 2S 3H"


@pytest.mark.parametrize("word", ["1S", "11H", "KX", "S", "9S9H"])
def test_a_word_that_is_no_card_is_named(word):
    with pytest.raises(UserError, match=f"'{word}'"):
        parse_cards(f"2S {word}")


def test_there_is_a_limit_to_the_cards():
    assert len(parse_cards("-" * MOST_CARDS)) == MOST_CARDS
    with pytest.raises(UserError, match="10,000"):
        parse_cards("-" * MOST_CARDS + " 2S")
