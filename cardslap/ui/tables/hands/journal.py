"""A log of what has happened, for games in which one move follows from the last few."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardslap.engine.events import Event, GameOver, TimeCalled
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import ACCENT, MUTED, TEXT
from cardslap.ui.scene import Scene
from cardslap.ui.words import Words, sentence, wrap

WIDEST = 72
MOST_SENTENCES = 12


@dataclass(frozen=True)
class Journal:
    """As many whole sentences as fit, with the latest last."""

    sentences: tuple[Words, ...]
    """The newest comes first."""

    def draw(self, picture: Picture) -> None:
        area = centred(picture.area, min(picture.width, WIDEST), picture.rows)
        rows: list[Words] = []
        for words in self.sentences:
            told = wrap(words, area.width)
            if rows and len(rows) + len(told) > area.height:
                break
            rows[:0] = told
        picture.lines(area, rows)


def journal(scene: Scene, events: Iterable[Event] | None = None) -> Journal:
    """The latest move is the brightest. `events`, newest first, replace the view's own."""
    sentences: list[Words] = []
    latest_ms = None
    for event in scene.view.latest_events() if events is None else events:
        if event.text:
            latest_ms = event.ms if latest_ms is None else latest_ms
            ink = (
                ACCENT
                if isinstance(event, GameOver | TimeCalled)
                else TEXT
                if event.ms == latest_ms
                else MUTED
            )
            sentences.append(sentence(event.text, scene.names, ink))
            if len(sentences) == MOST_SENTENCES:
                break
    return Journal(tuple(sentences))
