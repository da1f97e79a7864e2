"""The latest attack with its answers: as gunfire on the sea, and as a row of cards under it."""

from dataclasses import dataclass

from cardslap.engine.events import Event, only
from cardslap.games.broadside.events import Answered, Attacked, Discarded, Hit, Jailed, Missed
from cardslap.games.broadside.orders import BRIBE, KRAKEN, LASTING, NAMES, BroadsideFacts, Question
from cardslap.kit.events import WentOut
from cardslap.ui.art.picture import Drawing, Picture
from cardslap.ui.inks import ACCENT, BAD, GOOD, Ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.broadside.gunfire import BattleCry, Blast, Kraken, Missile, Splash
from cardslap.ui.words import SPACE, Span, Words, badge, chips, joined, named, quiet, width_of

FLIGHT_MS, BLAST_MS, SPLASH_MS = 450, 700, 250
MOST_DISCARDS = 6
AFTERMATH_MS = 1200
"""A settled attack stays on the sea this long."""
_OUTCOMES: dict[type[Event], tuple[str, Ink]] = {
    Hit: ("Hit!", BAD),
    Missed: ("Missed", GOOD),
    Jailed: ("To the brig!", BAD),
    WentOut: ("Sunk!", BAD),
}


@dataclass(frozen=True)
class Widest:
    """The first of some wordings that fits."""

    wordings: tuple[Words, ...]

    def draw(self, picture: Picture) -> None:
        fitting = (words for words in self.wordings if width_of(words) <= picture.width)
        picture.line(picture.area, 0, next(fitting, self.wordings[-1]))


def latest_exchange(scene: Scene) -> list[Event]:
    """The latest attack and all that came of it, until another turn has been taken."""
    events: list[Event] = []
    for event in scene.view.latest_events():
        if isinstance(event, Discarded):
            break
        if isinstance(event, (Attacked, Answered, *_OUTCOMES)):
            events.insert(0, event)
        if isinstance(event, Attacked):
            return events
    return []


def is_live(scene: Scene, exchange: list[Event]) -> bool:
    """Whether the attack may still be answered, or has only just been settled."""
    is_open = scene.facts(BroadsideFacts)["asked"] is not Question.TURN
    return is_open or scene.lasts(exchange[-1].ms, AFTERMATH_MS)


def _name(event: Event) -> str:
    card = event.cards[0]
    assert card
    return "Bribe" if isinstance(event, Answered) and card.rank == BRIBE else NAMES[card.rank]


def _verdict(exchange: list[Event]) -> tuple[str, Ink]:
    return _OUTCOMES.get(type(exchange[-1])) or (f"{_name(exchange[-1])}!", ACCENT)


def exchange_row(scene: Scene, exchange: list[Event]) -> Widest:
    attack, (cry, ink) = only(exchange, Attacked)[0], _verdict(exchange)
    sides = named(attack.seat, scene.names), quiet(" → "), named(attack.target, scene.names)
    plays = [event for event in exchange if event.cards]
    verdict = (badge(cry.upper(), ink) if is_live(scene, exchange) else quiet(cry.rstrip("!")),)
    told = [(*chips(play.cards), Span(f" {_name(play)}" * (play is not exchange[-1]))) for play in plays]
    bare = chips(card for play in plays for card in play.cards)
    full = joined([sides, joined(told, quiet(" › ")), verdict], Span("  "))
    return Widest((full, joined([sides, bare, verdict], SPACE), joined([bare, verdict], SPACE)))


def discards_row(scene: Scene) -> Widest | None:
    """The newest discards, if they lie face up."""
    newest = scene.view.cards("discards")[-MOST_DISCARDS:]
    return Widest(((quiet("Discards  "), *chips(newest)),)) if newest else None


def gunfire(scene: Scene, exchange: list[Event]) -> list[Drawing | None]:
    attack, by_kind = only(exchange, Attacked)[0], {type(event): event for event in exchange}
    seats, target, card = scene.view.seats, attack.target, attack.cards[0]
    assert card
    flown, hit, miss = scene.progress(attack.ms, FLIGHT_MS), by_kind.get(Hit), by_kind.get(Missed)
    is_flying = flown < 1 if card.rank in LASTING else card.rank != KRAKEN and not (hit or miss)
    is_bursting = hit and scene.lasts(hit.ms, BLAST_MS)
    return [
        Kraken(seats, target, flown) if card.rank == KRAKEN else None,
        Missile(seats, target, attack.seat, card.rank, flown) if is_flying else None,
        Blast(seats, target, scene.progress(hit.ms, BLAST_MS / 3)) if hit and is_bursting else None,
        Splash(seats, target, scene.progress(miss.ms, SPLASH_MS)) if miss else None,
        BattleCry(seats, *_verdict(exchange), tuple(card for event in exchange for card in event.cards)),
    ]
