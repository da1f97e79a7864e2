"""The special cards: in words for the picker, as a legend while cards are laid, and as lessons."""

from dataclasses import dataclass
from itertools import groupby
from math import ceil

from textual.geometry import Region

from cardslap.engine.cards import JOKER, Card, deck
from cardslap.engine.options import Rules
from cardslap.engine.several import NONE, words_of
from cardslap.games.palace.options import (
    BURN_IN,
    FOUR_CLEARS,
    JOKER_POWER,
    JOKERS,
    POWERS,
    RANK_WORDS,
    TRY_DRAW,
)
from cardslap.games.palace.powers import Powers
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import ACCENT, PANEL
from cardslap.ui.tables.hands.held import draw_low_card
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.words import Span, Words, strong, width_of, wrap

POWER_WORDS = {
    "reset": "lets anything follow",
    "invisible": "is invisible",
    "lower": "forces a low card",
    "skip": "skips a player",
    "clear": "clears the pile",
    "aim": "picks who answers",
    "reverse": "turns play round",
    "again": "lets you play again",
    "wild": "is any rank you like",
}
_CRIES = {
    "reset": "Reset",
    "invisible": "Unseen",
    "lower": "Go low",
    "skip": "Skip",
    "clear": "Burn",
    "aim": "Aim",
    "reverse": "Turn",
    "again": "Again",
    "wild": "Wild",
}
MOST_LESSONS = 4
LEAST_PICTURED = (30, 5)
"""An entry with a picture of its card takes this many columns and rows."""


@dataclass(frozen=True)
class Legend:
    entries: tuple[tuple[str, Card, str, str], ...]
    """Each has a name, a card that stands for it, what it does, and a word for that."""

    def draw(self, picture: Picture) -> None:
        if not self.entries:
            return
        rows = ceil(len(self.entries) / 2)
        area = centred(picture.area, min(picture.width, 100), min(picture.rows, 7 * rows + 1))
        if area.width // 2 >= LEAST_PICTURED[0] and (area.height - 1) // rows >= LEAST_PICTURED[1]:
            picture.panel(area, PANEL)
            self._draw_pictures(picture, area.shrink((1, 1, 0, 3)), rows)
            return
        widest = max(5, *(len(name) for name, *_ in self.entries))
        lines: list[Words] = [
            (strong(name.rjust(widest), ACCENT), Span(f" {does}")) for name, _, does, _ in self.entries
        ]
        is_roomy = 2 * len(lines) + 2 < picture.rows
        if is_roomy:
            lines = [row for line in lines for row in (line, ())][:-1]
        box = centred(picture.area, max(map(width_of, lines)), min(picture.rows, len(lines)))
        box = box._replace(y=max(0, picture.rows - 1 - is_roomy - box.height))
        picture.panel(box.grow((is_roomy, 1 + is_roomy, is_roomy, 1 + is_roomy)), PANEL)
        picture.lines(box, lines, "left")

    def _draw_pictures(self, picture: Picture, area: Region, rows: int) -> None:
        width, pitch = area.width // 2, area.height // rows
        # The words are all of one size, which is the largest that the longest allows.
        room, is_ascii = width - 11, picture.look.ascii_only
        fitting = [lettering(cry, ACCENT, room, 2 * (pitch - 2), is_ascii) for *_, cry in self.entries]
        tall = min((letters.height + 1) // 2 if letters else 0 for letters in fitting)
        for place, (name, card, does, cry) in enumerate(self.entries):
            cell = Region(area.x + place // rows * width, area.y + place % rows * pitch, width, pitch - 1)
            draw_low_card(picture, cell.x, 2 * cell.y, (7, 2 * cell.height), card)
            words = Region(cell.x + 9, cell.y, room, cell.height)
            lines = wrap([strong(name, ACCENT), Span(f" {does}")], room)
            large, small = centred(words, room, tall + len(lines)).split_horizontal(tall)
            picture.shout(large, cry, ACCENT, "left")
            picture.lines(small, lines, "left")


def doings(powers: Powers, card: Card) -> str:
    """What a card does, to follow its name."""
    return " and ".join(
        POWER_WORDS[power] for power in (["wild"] if powers.is_wild(card) else powers.of(card))
    )


def _in_brief(value: str) -> str:
    """Three or more ranks in a row are written as a range."""
    named = words_of(value)
    runs = [[*run] for is_named, run in groupby(RANK_WORDS, named.__contains__) if is_named]
    ranks = [f"{run[0]}-{run[-1]}" if len(run) > 2 else " ".join(run) for run in runs]
    return " ".join([word.replace("-", " ") for word in named if word not in RANK_WORDS] + ranks)


def _card_with(rules: Rules, power: str) -> Card:
    powers = Powers(rules)
    return next(card for card in deck() if power in powers.of(card))


def _four_alike(rules: Rules) -> tuple[Card, ...]:
    rank = _plain_ranks(rules)[-1]
    return tuple(Card(rank, suit) for suit in "SHCD")


def _plain_ranks(rules: Rules) -> list[int]:
    """These have no power, and the lowest comes first. If fewer than three are left, others make them up."""
    powers = Powers(rules)
    plain = [rank for rank in range(2, 14) if not powers.of(Card(rank, "H"))]
    return plain if len(plain) >= 3 else sorted({*plain, 4, 9, 13})


def legend(rules: Rules) -> Legend:
    entries: list[tuple[str, Card, str, str]] = [
        (_in_brief(rules[option]), _card_with(rules, power), POWER_WORDS[power], _CRIES[power])
        for power, option in POWERS.items()
        if rules[option] != NONE
    ]
    joker = rules[JOKER_POWER]
    entries += [("Joker", JOKER, POWER_WORDS[joker], _CRIES[joker])] * rules[JOKERS]
    entries += [("four", _four_alike(rules)[0], "of a rank clear it", _CRIES["clear"])] * rules[FOUR_CLEARS]
    return Legend(tuple(entries))


def lessons_for(rules: Rules) -> tuple[Lesson, ...]:
    low, middle, *_, high = _plain_ranks(rules)
    burning = (
        [(Card(high, "S"), _card_with(rules, "clear"))]
        if rules[POWERS["clear"]] != NONE
        else [_four_alike(rules)] * rules[FOUR_CLEARS]
    )
    too_low, four = Cards(((Card(high, "S"),), (Card(low, "H"),))), _four_alike(rules)
    usual = [
        Lesson("Match or beat", Cards(((Card(middle, "D"), Card(high, "S")),)), "Enter", "Play it"),
        Lesson("Too low", too_low, *(("D", "Try a draw") if rules[TRY_DRAW] else ("Enter", "Take the pile"))),
        *(Lesson("Burn it", Cards((cards,)), "Enter", "Then go again") for cards in burning),
        Lesson("Drew a match", Cards(((Card(middle, "C"), Card(middle, "H")),)), "Tab", "Add it, quick"),
    ]
    house = [Lesson("Burn in", Cards((four,)), "B", "Out of turn")] * rules[BURN_IN]
    if rules[JOKERS] and rules[JOKER_POWER] == "wild":
        house.append(Lesson("Wild", Cards(((Card(high, "S"), JOKER),)), "Enter", "Name its rank"))
    # The table's own rules are the ones that a guest will not know, so the last of the usual ones make way.
    return (*usual[: MOST_LESSONS - len(house)], *house)
