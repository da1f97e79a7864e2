"""What is said under a reflex table: the photo finish of the last race, and what has just happened."""

from cardslap.engine.events import Event, GameOver, TimeCalled
from cardslap.engine.race import RaceClosed, RaceFacts
from cardslap.kit.events import Fouled
from cardslap.records.races import Finish
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, BAD, MUTED, TEXT
from cardslap.ui.scene import Scene
from cardslap.ui.tables.fouls import foul_sentence
from cardslap.ui.widgets.painted import Lines
from cardslap.ui.widgets.photo_finish import Lane, Lanes, lateness
from cardslap.ui.words import SPACE, Span, Words, joined, quiet, sentence, strong

NEWS_MS = 4000
"""News fades only as cards are turned, so an idle table draws nothing."""
MOST_NEWS = 2
HANDS_RECALLED = 3


def last_race(scene: Scene) -> Finish | None:
    photo = scene.facts(RaceFacts).get("race")
    return Finish.of(photo) if photo else None


def open_race(scene: Scene) -> Finish | None:
    """The race whose hands are still on the table."""
    return last_race(scene) if scene.facts(RaceFacts).get("racing") else None


def lanes_of(scene: Scene, race: Finish) -> tuple[Lane, ...]:
    losers = race.named if race.verdict == "last" else ()
    return tuple(Lane(seat, scene.names[seat], ms, added, seat in losers) for seat, ms, added in race.hands)


def event_words(scene: Scene, event: Event) -> Words:
    """What was said before the latest card is quiet."""
    ink = BAD if isinstance(event, Fouled) else ACCENT if isinstance(event, GameOver | TimeCalled) else TEXT
    is_past = event.ms < scene.view.revised_ms and not isinstance(event, TimeCalled) and not scene.view.result
    return sentence(foul_sentence(scene.view, event), scene.names, MUTED if is_past else ink)


def talk(scene: Scene) -> Drawing:
    """The race as bars until the next card, and after that the latest sentences."""
    view, race = scene.view, last_race(scene)
    racing = bool(scene.facts(RaceFacts).get("racing"))
    # What was said before a race would be taken for its verdict.
    since = max(view.revised_ms - (0 if racing else NEWS_MS), race.shown_ms if race else 0)
    if view.result:
        # Under GAME OVER, older news would seem to have ended the game.
        since = next(iter(view.latest_events())).ms
    news = [event for event in scene.events_since(since) if event.text][:MOST_NEWS]
    told = [event_words(scene, event) for event in reversed(news)]
    if not (race and race.hands):
        return Lines(tuple(told))
    closing = (
        None if racing else next((e for e in scene.events_since(since) if isinstance(e, RaceClosed)), None)
    )
    if racing or (closing and closing.ms >= view.revised_ms):
        return Lanes(lanes_of(scene, race), joined(told, SPACE))
    recalled = [_recall(scene, race)] if closing and all(event.ms < view.revised_ms for event in news) else []
    return Lines(tuple([*told[-1:], *recalled] if recalled else told))


def _recall(scene: Scene, race: Finish) -> Words:
    """A bright title under the next card would lure a slap, so this is quiet."""
    lanes = lanes_of(scene, race)
    hands: list[tuple[Span, ...]] = [
        (strong(lane.name, MUTED), quiet(f" {lateness(lanes, lane)}")) for lane in lanes[:HANDS_RECALLED]
    ]
    return quiet("Last race  "), *joined(hands, quiet(" · "))
