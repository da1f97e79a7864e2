"""Everybody's statistics, one player's, and renaming or forgetting a player."""

from functools import cached_property, partial

from cardslap.engine.events import counted
from cardslap.records.text import LONGEST_NAME, clean_name
from cardslap.store.stats import Career, Statistics
from cardslap.ui.canvas import ACCENT, MUTED, STRONG, Canvas, Span
from cardslap.ui.input import Key
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.pages.listing import ListingPage
from cardslap.ui.parts.careers import career_rows, table_heading, table_row
from cardslap.ui.parts.prose import hints
from cardslap.ui.parts.scroll import Scroll
from cardslap.ui.shell import Page, Shell


class StatsPage(ListingPage):
    title = "Statistics"
    nothing = "Play a game, and its players will be here."

    def __init__(self, shell: Shell) -> None:
        self._typed: str | None = None
        """The new name, while it is being typed."""
        self._question: tuple[str, str | None] | None = None
        """What is asked, and the name that a yes gives the player; None forgets them."""
        super().__init__(shell)

    @cached_property
    def _statistics(self) -> Statistics:
        return Statistics(self.home, self.index)

    def refresh(self) -> None:
        self._statistics.add_up()

    @property
    def _chosen(self) -> Career:
        return self._statistics.people[self.cursor]

    def count(self) -> int:
        return len(self._statistics.people)

    def subtitle(self) -> str:
        return counted(self.count(), "player")

    def heading(self, width: int) -> str:
        return table_heading("player")

    def row(self, place: int, width: int) -> list[Span]:
        career = self._statistics.people[place]
        return table_row(career.name, career)

    def about(self) -> list[Span]:
        if self._question:
            return [(self._question[0], ACCENT)]
        if self._typed is not None:
            return [(f"A new name for {self._subject.name}: ", ACCENT), (f"{self._typed}▏", STRONG)]
        return [("Accuracy is the share of slaps that were good. Times leave handicaps out.", MUTED)]

    def key_hints(self) -> list[Span]:
        if self._question:
            return hints(("Y", "yes"), ("Any other key", "no"))
        if self._typed is not None:
            return hints(("Enter", "done"), ("Esc", "undo"))
        keys = [("↑↓", "move"), ("Enter", "more"), ("R", "rename"), ("F", "forget")] if self.count() else []
        return hints(*keys, ("Esc", "back"))

    def choose(self) -> None:
        self._typed = self._question = None
        self.shell.push(CareerPage(self.shell, self._statistics.people, self.cursor))

    def on_key(self, key: Key) -> None:
        self.problem = ""
        if self._question:
            self._answer(key, self._question[1])
        elif self._typed is not None:
            self._type(key, self._typed)
        elif key.name.lower() in ("r", "f") and self.count():
            # The list may be put in another order before the answer comes.
            self._subject = self._chosen
            self._typed = "" if key.name.lower() == "r" else None
            if self._typed is None:
                warning = "Their figures go, and their saved games stay."
                self._question = f"Forget {self._subject.name}? {warning}", None
        else:
            super().on_key(key)

    def on_paste(self, text: str) -> None:
        if self._typed is not None:
            self._typed = (self._typed + text)[:LONGEST_NAME]

    def _type(self, key: Key, typed: str) -> None:
        if key.name == "enter":
            self.attempt(partial(self._propose, typed))
        elif key.name in ("backspace", "escape"):
            self._typed = typed[:-1] if key.name == "backspace" else None
        else:
            self.on_paste(key.text)

    def _propose(self, typed: str) -> None:
        name, old = clean_name(typed), self._subject.name
        self._typed = None
        taken = {career.name.casefold() for career in self._statistics.people} - {old.casefold()}
        if name.casefold() in taken:
            self._question = f"{name} has played too. Count {old}'s games as {name}'s?", name
        else:
            self._change(name)

    def _answer(self, key: Key, name: str | None) -> None:
        if not key.repeat:
            self._question = None
            if key.name.lower() == "y":
                self.attempt(partial(self._change, name))

    def _change(self, name: str | None) -> None:
        if name is None:
            self._statistics.forget(self._subject)
        else:
            self._statistics.rename(self._subject, name)
            self.cursor = self._statistics.people.index(self._statistics.find(name))


class CareerPage(Page):
    def __init__(self, shell: Shell, people: list[Career], place: int) -> None:
        super().__init__(shell)
        self._people = people
        self._place = place
        self._scroll = Scroll()

    def on_key(self, key: Key) -> None:
        self._scroll.on_key(key)
        if key.name in ("left", "right"):
            self._place = (self._place + (1 if key.name == "right" else -1)) % len(self._people)
        super().on_key(key)

    def paint(self, canvas: Canvas) -> None:
        career = self._people[self._place]
        others = [("←→", "other players")] if len(self._people) > 1 else []
        body = draw_frame(
            canvas, career.name, hints(("↑↓", "scroll"), *others, ("Esc", "back")), "statistics"
        )
        rows = career_rows(career, body.width, 4 if body.height < 30 else 8)
        self._scroll.paint(canvas, body, rows)
