"""The scoreboard between a party's games, and the podium after the last."""

from collections.abc import Callable, Iterable, Sequence

from rich.cells import cell_len, set_cell_size
from textual.containers import Horizontal
from textual.widget import Widget

from cardslap.engine.events import counted
from cardslap.play.evening.party import Party
from cardslap.play.evening.party_scores import Award, places
from cardslap.records.text import LONGEST_NAME
from cardslap.ui.inks import ACCENT, seat_ink
from cardslap.ui.screens.play.ending import EndingScreen
from cardslap.ui.screens.play.story import hero_of
from cardslap.ui.screens.play.table import SAVED
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.controls import Item, Text
from cardslap.ui.widgets.hero import Hero
from cardslap.ui.widgets.highlights import Highlight, Highlights
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.podium import Podium
from cardslap.ui.widgets.scoreboard import NextGame, Score, ScoreBars
from cardslap.ui.words import Span, Words, joined, listed, named, ordinal, quiet, shorten, strong

STEPS = MOST_NAMED = 3


class PartyScreen(EndingScreen):
    """Its ceremony is for the last game while games remain, and then for the party."""

    SETTLE_MS = 640

    def __init__(
        self, party: Party, choices: Sequence[Item], *, resumable: bool = False, news: Callable[[], str] = str
    ) -> None:
        self._names = names = [player.name for player in party.players]
        self._scores = _scores_of(party)
        self._next_game = party.next_game
        setup, result = party.match.setup, party.match.engine.table.result
        last = hero_of(setup, result) if result else None
        verdict = strong(last.headline, last.ink) if last else quiet("skipped")
        self._last_game: Words = (quiet(f"Last game, {setup.spec.title}: "), verdict)
        self._champion = _champion(self._scores, names, self._last_game)
        super().__init__(last if self._next_game else self._champion, choices, news)
        self.title = "Scoreboard" if self._next_game else "The podium"
        self._progress = f"after {party.opened} of {counted(len(party.games), 'game')}"
        self._awards = party.awards()
        # A first game that was skipped before it began has left no record.
        self._is_saved = resumable and (party.match.started or party.opened > 1)
        self._picture = Painted(id="scores" if self._next_game else "podium")

    def subtitle(self) -> str:
        return self._progress

    def parting_words(self) -> str:
        return SAVED if self._is_saved and self._next_game else ""

    def body(self) -> Iterable[Widget]:
        last_game = Text(lambda: self._last_game, id="last-game")
        if spec := self._next_game:
            coming = Painted(NextGame(spec.title, spec.pitch, Cards.parse(spec.picture)), id="next")
            yield from (last_game, Horizontal(self._picture, coming, id="board"))
            return
        others = [Text(self._also_ran, id="also-ran")] if len(self._scores) > STEPS else []
        yield Horizontal(self._picture, *others, id="places")
        yield last_game
        if self._awards:
            yield Painted(Highlights(tuple(map(self._award, self._awards)), len(self._awards)), id="awards")

    def present(self, settled: float) -> None:
        if self._next_game:
            self._picture.show(ScoreBars(self._scores, settled))
        else:
            self._picture.show(Podium(self._champion.headline, self._scores, settled))

    def _also_ran(self) -> Words:
        others = self._scores[STEPS:]
        width = min(LONGEST_NAME, max(cell_len(each.name) for each in others))
        rows = [
            (
                quiet(f"{ordinal(each.place):>4} "),
                strong(set_cell_size(shorten(each.name, width), width), seat_ink(each.seat)),
                Span(f" {each.total:>2}"),
            )
            for each in others
        ]
        return joined(rows, Span("\n"))

    def _award(self, award: Award) -> Highlight:
        seats = [self._names.index(name) for name in award.names]
        ink = seat_ink(seats[0]) if len(seats) == 1 else ACCENT
        figure = next(word for word in award.detail.split() if word.isdigit())
        who = joined([(named(seat, self._names),) for seat in seats], quiet(", "))
        who = who if len(seats) <= MOST_NAMED else (strong(listed(seats, self._names)),)
        return Highlight(award.title, figure, award.detail, who, ink)


def _scores_of(party: Party) -> tuple[Score, ...]:
    totals, before = party.totals(), party.totals(-1)
    scores = [
        Score(seat, player.name, place, totals[seat], totals[seat] - before[seat])
        for seat, (player, place) in enumerate(zip(party.players, places(totals), strict=True))
    ]
    return tuple(sorted(scores, key=lambda score: score.place))


def _champion(scores: Sequence[Score], names: Sequence[str], last_game: Words) -> Hero:
    seats = [score.seat for score in scores if score.place == 1]
    if len(seats) == 1:
        return Hero(names[seats[0]], "wins the party!", seat_ink(seats[0]), "trophy", last_game)
    return Hero(listed(seats, names), "win the party!", ACCENT, "trophy", last_game)
