"""Two tables that differ only in one guest's secret send everybody else the very same bytes."""

import re

from cardslap.engine.cards import deck, format_cards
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
