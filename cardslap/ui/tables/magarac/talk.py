"""What is said under the heap: whose turn it is, what a pull would spill, and what the last one did."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardslap.engine.cards import Card
from cardslap.engine.events import counted
from cardslap.games.magarac.events import Pulled, Shaken
from cardslap.games.magarac.game import PRESSES, MagaracFacts
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, BAD, GOOD, TEXT, seat_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.magarac.slabs import stripe
from cardslap.ui.words import (
    SPACE,
    Span,
    Words,
    badge,
    chip,
    chips,
    hints,
    named,
    quiet,
    sentence,
    strong,
    wrap,
)

MOST_NAMED, ROOMY_ROWS = 6, 7
KEYS = hints(("↑↓ 1-9", "row"), ("←→", "end"), ("Enter", "take hold"))
RULE = (quiet("A card slides off unless its suit mark is over the row below."),)


@dataclass(frozen=True)
class PullAdvice:
    """What the next pull needs, and apart from it what the last one did, or else the key to the stripes."""

    rows: tuple[Words, ...]
    last_pull: Words

    def draw(self, picture: Picture) -> None:
        little, lot = (stripe(load, picture.look, 3) for load in (5, 50))
        key = little, quiet(" bears a little of the roof   "), lot, quiet(" bears a lot")
        notes = (self.last_pull, RULE, key) if picture.rows >= ROOMY_ROWS else (self.last_pull or key,)
        above, below = (
            [line for row in part if row for line in wrap(row, picture.width)] for part in (self.rows, notes)
        )
        picture.lines(picture.area, [*above, (), *below])


def headline(scene: Scene, *, is_here: bool) -> Words:
    turn, pull = scene.view.turn, scene.facts(MagaracFacts).get("pull")
    if turn is None:
        return (badge("GAME OVER", ACCENT),)
    name = badge(f"▶ {scene.names[turn]}", seat_ink(turn))
    if not pull:
        return name, strong(" pick a card from the end of a row" if is_here else " is choosing a card")
    doing = " press Space as the needle crosses the middle" if is_here else " is easing a card out"
    return name, strong(doing), strong(" ●" * pull["presses"] + " ○" * (PRESSES - pull["presses"]), ACCENT)


def forecast(card: Card, spilled: Sequence[Card], *, holds_roof: bool) -> Words:
    if not holds_roof:
        return chip(card), strong(" holds the roof up: pulling it brings the roof down!", BAD)
    if spilled:
        return chip(card), strong(f" will spill {counted(len(spilled))}: ", BAD), *_named(spilled)
    return chip(card), Span(" spills nothing", GOOD)


def spill_report(scene: Scene, pull: Pulled) -> Words:
    who, shake = named(pull.seat, scene.names), quiet(f" and shook the roof by {pull.shake}%.")
    return badge("SPILL!", BAD), SPACE, who, quiet(" spilled "), *_named(pull.cards), shake


def news(scene: Scene) -> Words:
    told = next((event for event in scene.view.latest_events() if event.text), None)
    return (
        sentence(told.text, scene.names, BAD if isinstance(told, Shaken) and told.shake else TEXT)
        if told
        else ()
    )


def _named(cards: Sequence[Card | None]) -> Words:
    more = len(cards) - MOST_NAMED
    return *chips(cards[:MOST_NAMED]), Span(f" and {more} more" * (more > 0))
