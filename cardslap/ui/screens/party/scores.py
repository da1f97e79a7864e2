"""The scoreboard between a party's games, and the podium after the last."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from rich.cells import cell_len, set_cell_size
from textual.containers import Horizontal
from textual.widget import Widget

from cardslap.engine.events import counted
from cardslap.engine.spec import Spec
from cardslap.play.evening.party import Party
from cardslap.play.evening.party_scores import Award, places
from cardslap.play.evening.sudden_death import SUDDEN_DEATH
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player
from cardslap.records.text import LONGEST_NAME
from cardslap.ui.inks import ACCENT, Ink, seat_ink
from cardslap.ui.screens.play.ending import EndingScreen
from cardslap.ui.screens.play.story import hero_of
from cardslap.ui.screens.play.table import SAVED
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.controls import Item, Text
from cardslap.ui.widgets.hero import Hero
from cardslap.ui.widgets.highlights import Highlight, Highlights
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.podium import EmptyPodium, Podium
from cardslap.ui.widgets.scoreboard import NextGame, Score, ScoreBars
from cardslap.ui.words import Span, Words, joined, listed, ordinal, quiet, shorten, strong

STEPS = MOST_NAMED = 3


def ink_of(players: Sequence[Player], name: str) -> Ink:
    """Every colour on the scoreboard and the podium comes from here. `players` are the party's."""
    return seat_ink([player.name for player in players].index(name))


class PartyScreen(EndingScreen):
    """Its ceremony is for the last game while there is more to play, and then for the party."""

    SETTLE_MS = 640

    def __init__(
        self,
        party: Party,
        choices: Sequence[Item],
        *,
        resumable: bool = False,
        news: Callable[[], str] = str,
        coming: Callable[[], Spec | None] | None = None,
    ) -> None:
        """`coming` gives the next game for those who are at the table now."""
        self._players = party.players
        self._scores = _scores_of(party)
        self._is_over, self._tied = party.is_over, [player.name for player in party.tied]
        self._coming = coming or (lambda: party.next_game)
        self._is_double = party.opened + 1 == len(party.games) and party.last_counts > 1
        match = party.decider or party.match
        last = self._hero_of(party, match)
        verdict = strong(last.headline, last.ink) if last else quiet("skipped")
        what = SUDDEN_DEATH.title if party.decider else f"Last game, {match.setup.spec.title}"
        self._last_game: Words = (quiet(f"{what}: "), verdict)
        self._champion = self._champion_of(party.champions)
        super().__init__(self._champion if self._is_over else last, choices, news)
        self.title = "The podium" if self._is_over and self._champion else "Scoreboard"
        self._progress = f"after {party.opened} of {counted(len(party.games), 'game')}"
        self._awards = party.awards()
        # A first game that was skipped before it began has left no record.
        self._is_saved = resumable and (party.match.started or party.opened > 1)
        self._picture = Painted(id="podium" if self._is_over else "scores")
        self._next = Painted(id="next")

    def players(self) -> Sequence[Player]:
        return self._players

    def _ink(self, name: str) -> Ink:
        return ink_of(self._players, name)

    def _hero_of(self, party: Party, match: Match) -> Hero | None:
        """A seat's colour at the table may not be its player's on the scoreboard."""
        if not (result := match.engine.table.result):
            return None
        hero = hero_of(match.setup, result)
        inks = {
            seat_ink(seat): self._ink(player.name)
            for seat, player in enumerate(match.players if party.decider else party.seated)
            if any(player.name == each.name for each in self._players)
        }
        reason = tuple(span._replace(ink=inks.get(span.ink, span.ink)) for span in hero.reason)
        return replace(hero, ink=inks.get(hero.ink, hero.ink), reason=reason)

    def _champion_of(self, names: Sequence[str]) -> Hero | None:
        if len(names) == 1:
            return Hero(names[0], "wins the party!", self._ink(names[0]), "trophy", self._last_game)
        return Hero(_all_of(names), "win the party!", ACCENT, "trophy", self._last_game) if names else None

    def subtitle(self) -> str:
        return self._progress

    def parting_words(self) -> str:
        return SAVED if self._is_saved and not self._is_over else ""

    def body(self) -> Iterable[Widget]:
        last_game = Text(lambda: self._last_game, id="last-game")
        if not self._is_over:
            yield from (last_game, Horizontal(self._picture, self._next, id="board"))
            return
        others = [Text(self._also_ran, id="also-ran")] if self._champion and len(self._scores) > STEPS else []
        yield Horizontal(self._picture, *others, id="places")
        yield last_game
        if self._awards:
            yield Painted(Highlights(tuple(map(self._award, self._awards)), len(self._awards)), id="awards")

    def present(self, settled: float) -> None:
        if not self._is_over:
            self._picture.show(ScoreBars(self._scores, settled))
            self._next.show(self._next_game())
        elif self._champion:
            self._picture.show(Podium(self._champion.headline, self._scores, settled))
        else:
            self._picture.show(EmptyPodium())

    def _next_game(self) -> NextGame | None:
        spec = SUDDEN_DEATH if self._tied else self._coming()
        stakes = f"{_all_of(self._tied)} are level!" if self._tied else "Double points!" * self._is_double
        return NextGame(spec.title, spec.pitch, Cards.parse(spec.picture), stakes) if spec else None

    def _also_ran(self) -> Words:
        others = self._scores[STEPS:]
        width = min(LONGEST_NAME, max(cell_len(each.name) for each in others))
        rows = [
            (
                quiet(f"{ordinal(each.place):>4} "),
                strong(set_cell_size(shorten(each.name, width), width), each.ink),
                Span(f" {each.total:>2}"),
            )
            for each in others
        ]
        return joined(rows, Span("\n"))

    def _award(self, award: Award) -> Highlight:
        names = award.names
        ink = self._ink(names[0]) if len(names) == 1 else ACCENT
        figure = next(word for word in award.detail.split() if word.isdigit())
        who = joined([(strong(name, self._ink(name)),) for name in names], quiet(", "))
        who = who if len(names) <= MOST_NAMED else (strong(_all_of(names)),)
        return Highlight(award.title, figure, award.detail, who, ink)


def _all_of(names: Sequence[str]) -> str:
    return listed(range(len(names)), names)


def _scores_of(party: Party) -> tuple[Score, ...]:
    """At the end the champions stand above any who have as many points."""
    players, totals, before = party.players, party.totals(), party.totals(-1)
    champions = party.champions if party.is_over else []
    merits = [total + (player.name in champions) for player, total in zip(players, totals, strict=True)]
    scores = [
        Score(ink_of(players, player.name), player.name, place, total, total - earlier)
        for player, place, total, earlier in zip(players, places(merits), totals, before, strict=True)
    ]
    return tuple(sorted(scores, key=lambda score: score.place))
