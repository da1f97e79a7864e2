"""The races and fouls of a live game, with their cards. It needs no record, so a guest can have it too."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from cardslap.engine.events import counted
from cardslap.engine.options import Rules
from cardslap.engine.race import RaceClosed, RaceFacts
from cardslap.kit import own
from cardslap.kit.events import Fouled
from cardslap.play.match.match import Match
from cardslap.play.match.trail import TableSnapshot
from cardslap.records.races import Finish
from cardslap.ui.art.picture_cards import as_shown
from cardslap.ui.inks import BAD
from cardslap.ui.input import Key
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.screens.review.races import foul_timeline, race_headline, race_timeline, race_title
from cardslap.ui.widgets.evidence import Evidence, Exhibit
from cardslap.ui.widgets.long_table import Column, LongTable
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.timeline import AXIS_ROWS, Timeline
from cardslap.ui.words import Span, Words, badge, clock_time, content, joined, named, quiet, strong

CARDS_SHOWN = 4
_COLUMNS = (Column("time", 5, right=True), Column("what", 10), Column("who"))
_SPARE_ROWS = 3
"""The timeline's border, and a row for a foul's sentence."""


class Dispute(NamedTuple):
    ms: int
    """When the race closed, or the foul was called."""
    what: Finish | Fouled
    layout: TableSnapshot | None


def disputes_of(match: Match) -> list[Dispute]:
    """Oldest first. A disputed race is often still open when somebody pauses."""
    view, trail = match.engine.view(None), match.trail
    found = [
        Dispute(
            event.ms,
            Finish.of(event.photo) if isinstance(event, RaceClosed) else event,
            trail.of_event(event),
        )
        for event in view.events()
        if isinstance(event, RaceClosed | Fouled)
    ]
    photo, closed = view.facts(RaceFacts).get("race"), view.latest(RaceClosed)
    if photo and photo["hands"] and not (closed and closed.photo["shown"] == photo["shown"]):
        found.append(Dispute(view.now, Finish.of(photo), trail.at(photo["shown"])))
    return found


class ReviewScreen(BaseScreen):
    TITLE = "Review"
    CSS_PATH = "review.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "back", show=False, priority=True)]

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._view, self._names = match.engine.view(None), match.setup.players
        self._events = self._view.events()
        self._disputes = disputes_of(match)
        self._list = LongTable(lambda width: _COLUMNS, self._row, self._disputes, place=-1)
        self._cards, self._timeline = Painted(id="cards"), Painted()
        self._frame = Vertical(self._timeline, id="timeline", classes="panel")
        self._frame.styles.min_height = len(self._names) + AXIS_ROWS + _SPARE_ROWS
        self._shown: Dispute | None = None

    def body(self) -> Iterable[Widget]:
        yield Horizontal(Vertical(self._list, id="disputes", classes="panel"), self._cards)
        yield self._frame

    def subtitle(self) -> str:
        chosen = self._disputes[self._list.place]
        alike = [each for each in self._disputes if type(each.what) is type(chosen.what)]
        kind = "race" if isinstance(chosen.what, Finish) else "foul"
        return f"{kind} {alike.index(chosen) + 1} of {len(alike)}"

    def take_key(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self._list.action_go_by(1 if key.name == "right" else -1)
            return True
        return key.name == "enter" and key.repeat

    def _row(self, dispute: Dispute) -> Sequence[Words]:
        what, names = dispute.what, self._names
        if isinstance(what, Finish):
            who = joined([(named(seat, names),) for seat in what.named], Span(", "))
            mark = {"first": "★ ", "last": "× "}.get(what.verdict, "") * bool(who)
            return (quiet(clock_time(what.shown_ms)),), (Span(race_title(what)),), (Span(mark), *who)
        return (
            (quiet(clock_time(what.ms)),),
            (strong("Foul", BAD),),
            (Span("× "), named(what.seat, names)),
        )

    def sync(self) -> None:
        super().sync()
        dispute = self._disputes[self._list.place]
        if dispute is not self._shown:
            self._shown = dispute
            headline, timeline = self._told(dispute)
            self._frame.border_title = content(*headline)
            self._frame.border_subtitle = content(*timeline.legend).rstrip()
            self._timeline.show(timeline)
            layout = dispute.layout and self._as_shown(dispute.layout)
            self._cards.show(layout and evidence(layout, self._names, self._view.rules))

    def _as_shown(self, layout: TableSnapshot) -> TableSnapshot:
        piles = (pile._replace(top=tuple(as_shown(self._view.rules, pile.top))) for pile in layout.piles)
        return layout._replace(piles=tuple(piles))

    def _told(self, dispute: Dispute) -> tuple[Words, Timeline]:
        what, names = dispute.what, self._names
        if isinstance(what, Finish):
            during = [event for event in self._events if what.shown_ms <= event.ms <= dispute.ms]
            return race_headline(what, names, during), race_timeline(what, self._view, names, during)
        layout, view = dispute.layout, self._view
        if layout and any(pile.owner is not None for pile in layout.piles):
            # Here only the cards of that moment can tell whether a call was late.
            view = layout.view(view, self._events[: self._events.index(what) + 1])
        headline = badge("FOUL", BAD), Span("  "), named(what.seat, names)
        return headline, foul_timeline(what, layout.ms if layout else what.ms, view, names)


def evidence(layout: TableSnapshot, names: Sequence[str], rules: Rules) -> Evidence:
    """One pile is fanned out. Where each player has their own, only the top cards count."""
    piles = layout.piles
    if not piles:
        return Evidence((Exhibit((), ()),), ((Span("No card was face up."),),))
    if any(pile.owner is not None for pile in piles):
        exhibits = tuple(
            Exhibit((quiet(pile.zone) if pile.owner is None else named(pile.owner, names),), pile.top[-1:])
            for pile in piles
        )
        tops = strong(" ".join(pile.top[-1].pretty for pile in piles))
        return Evidence(exhibits, ((tops,),))
    by_name = {pile.zone: pile for pile in piles}
    run, lowest = by_name.get("pile", piles[0]), by_name.get("under", piles[0])
    # After a resume the facts are a file's, so their shape is not relied on.
    facts = layout.facts
    fan = next((size for size in range(len(run.top) + 1) if size == facts.get("fan")), 0)
    cards = run.top[-max(CARDS_SHOWN, fan, own.depth(rules)) :]
    exhibits = (Exhibit((), cards),)
    if "bottoms-up" in str(facts.get("slap-on")) or own.needs_bottom(rules):
        exhibits = (Exhibit((quiet("bottom"),), (lowest.bottom,)), *exhibits)
    call = told if isinstance(told := facts.get("call"), dict) else {}
    size = counted(sum(pile.size for pile in piles))
    caption = [
        (*(quiet(f"{card.pretty} ") for card in cards[:-1]), strong(cards[-1].pretty)),
        (quiet("the call was "), strong(str(call.get("word")))) if call.get("made") else (),
        (quiet(f"{size} in the pile"),),
    ]
    return Evidence(exhibits, tuple(filter(None, caption)))
