"""Words in the theme's colours. They are always plain text, and never read as markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from cardslap.engine.cards import Card
from cardslap.ui.inks import CARD, CARD_BACK, CLEAR, MUTED, TEXT, Ink, contrast, seat_ink, suit_ink
from cardslap.ui.look import variable_of


class Span(NamedTuple):
    text: str
    ink: Ink = TEXT
    bold: bool = False
    paper: Ink = CLEAR


Words = tuple[Span, ...]

SPACE = Span(" ")
DOT = Span("  ·  ", MUTED)
_SEAT = re.compile(r"\{(\d{1,2})\}")


def strong(text: str, ink: Ink = TEXT) -> Span:
    return Span(text, ink, True)


def quiet(text: str) -> Span:
    return Span(text, MUTED)


def badge(text: str, ink: Ink) -> Span:
    """Words on a patch of colour, which stays a patch where there is no colour."""
    return Span(f" {text} ", contrast(ink), True, ink)


def named(seat: int, names: Sequence[str]) -> Span:
    return strong(names[seat], seat_ink(seat))


def chip(card: Card | None) -> Span:
    """A card within a line of text. None is one face down."""
    if card is None:
        return Span("▒▒▒", CARD_BACK, False, CARD)
    return Span(f" {card.pretty} ", suit_ink(card.suit), False, CARD)


def chips(cards: Iterable[Card | None]) -> Words:
    return joined([(chip(card),) for card in cards], SPACE)


def hints(*pairs: tuple[str, str]) -> Words:
    """Keys and what they do, as `Esc back`."""
    return joined([(strong(key), quiet(f" {does}")) for key, does in pairs], Span("   "))


def sentence(text: str, names: Sequence[str], ink: Ink = TEXT) -> Words:
    """A game's sentence, with each `who(seat)` as that player's name in their colour."""
    return tuple(
        named(int(part), names) if place % 2 and int(part) < len(names) else Span(part, ink)
        for place, part in enumerate(_SEAT.split(text))
        if part
    )


def joined(items: Iterable[Sequence[Span]], between: Span = DOT) -> Words:
    """Empty items are left out."""
    return tuple(span for item in items if item for span in (between, *item))[1:]


def width_of(words: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in words)


def shorten(text: str, width: int) -> str:
    """This is for names. A description is wrapped instead."""
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)).rstrip() + "…"[:width]


def cut_to(words: Iterable[Span], width: int) -> Words:
    kept = []
    for span in words:
        kept.append(span._replace(text=shorten(span.text, max(0, width))))
        width -= cell_len(kept[-1].text)
    return tuple(kept)


def wrap(words: Sequence[Span], width: int) -> tuple[Words, ...]:
    return (tuple(words),) if width_of(words) <= width else _wrapped(tuple(words), max(1, width))


@lru_cache(256)
def _wrapped(words: Words, width: int) -> tuple[Words, ...]:
    # Textual does the wrapping. Each span's style is its own number, by which it is found again.
    whole = Content.assemble(
        *((span.text, str(place)) for place, span in enumerate(words)), strip_control_codes=False
    )
    return tuple(
        tuple(
            words[int(str(span.style))]._replace(text=line.plain[span.start : span.end])
            for span in line.spans
        )
        for line in (each.rstrip() for each in whole.wrap(width))
    )


def flow(items: Iterable[Sequence[Span]], width: int, between: Span = DOT) -> tuple[Words, ...]:
    """Items side by side, on as many rows as they need. None is broken."""
    rows: list[Words] = []
    for item in items:
        if rows and width_of((*rows[-1], between, *item)) <= width:
            rows[-1] += (between, *item)
        else:
            rows.append(tuple(item))
    return tuple(rows)


def content(*words: Span) -> Content:
    """The same words for one of Textual's own widgets."""
    return Content.assemble(*((span.text, _style_of(span)) for span in words))


def _style_of(span: Span) -> str:
    paper = f" on ${variable_of(span.paper)}" if span.paper else ""
    return f"{'bold ' * span.bold}${variable_of(span.ink)}{paper}"


def clock_time(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def ordinal(place: int) -> str:
    """This is right for the ten places at a table."""
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")


def listed(seats: Sequence[int], names: Sequence[str]) -> str:
    """Up to three players are named, and more are counted."""
    *others, last = (names[seat] for seat in seats)
    if len(seats) > 3:
        return f"{len(seats)} players"
    return f"{', '.join(others)} and {last}" if others else last
