"""Two tables that differ only in one guest's secret send everybody else the very same bytes."""

import re

from cardslap.engine.cards import deck, format_cards
from cardslap.gallery.states.palace import FILLER, round_robin
from tests.support.scripts import Example

_CURSOR_QUESTION = re.compile(rb"\x1b\[2;\d+H\x1b\[6n")


def bytes_sent(open_host, game, ann_presses, **cards):
    """To Ann, to the other player and to a watcher, from the deal on."""
    host = open_host(game, at_once=True, **cards)
    ann, bo, watcher = guests = [host.join(name) for name in ("Ann", "Bo", "Cy")]
    watcher.choose("People here").press("0")
    ann.choose("Deal").press("\x0c")
    for guest in guests:
        guest.output = b""
        guest.press("\x0c")
    ann.press(*ann_presses)
    host.wait(1000)
    assert "WATCHING" in watcher.text and "WATCHING" not in bo.text
    return [_CURSOR_QUESTION.sub(b"", guest.output) for guest in guests]


def test_a_palace_hand_reaches_only_its_owner(open_host):
    cards = deck()
    dealt = Example("palace", deck=format_cards(cards)).table.zones
    other = cards[:]
    for place, card in enumerate(dealt["hand", 0], 1):
        other[cards.index(card)], other[-place] = cards[-place], card
    one, two = (bytes_sent(open_host, "palace", ["\x1b[C"], deck=format_cards(d)) for d in (cards, other))
    assert one[0] != two[0]
    assert one[1:] == two[1:] and all(one)


def test_only_its_holder_learns_that_a_burn_in_is_possible(open_host):
    def table(card):
        rows = [f"{FILLER} {FILLER} {hand}" for hand in ("5S 5H 5D", "9D 9H QD", f"{card} 8H QH")]
        host = open_host("palace", at_once=True, deck=round_robin(rows))
        host.room.plan.set_rule("burn-in", True)
        guests = [host.join(name) for name in ("Ann", "Bo", "Cy")]
        guests[0].choose("Deal")
        for guest in guests:
            guest.expect("Lay three").press("\r")
        guests[0].expect("Open with")
        for guest in guests:
            guest.output = b""
            guest.press("\x0c")
        guests[0].press("\r")
        host.wait(1000)
        return guests, [_CURSOR_QUESTION.sub(b"", guest.output) for guest in guests[:2]]

    (_, _, cannot), without = table("6H")
    (_, bo, cy), sent = table("5C")
    assert sent == without and "Burn in" not in cannot.text
    cy.expect("Burn in with").press("b").expect("Play any card")
    bo.expect("Cy may play any card")
