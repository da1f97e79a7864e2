"""The story of a finished game: whom it ends on, who led when, and its best moments."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from cardslap.engine.board import Result
from cardslap.engine.events import counted, only
from cardslap.engine.race import RaceClosed
from cardslap.engine.spec import Setup
from cardslap.engine.view import View
from cardslap.play.match.performance import best_time
from cardslap.records.races import Finish
from cardslap.ui.inks import ACCENT, seat_ink
from cardslap.ui.screens.play.tallies import Sample
from cardslap.ui.tables import table_class
from cardslap.ui.widgets.hero import Hero
from cardslap.ui.widgets.highlights import Highlight
from cardslap.ui.widgets.river import River
from cardslap.ui.words import Span, clock_time, listed, named, quiet, sentence

STEPS = 200
"""The chart has the game at so many even steps of time."""
COMEBACK_SHARE = 0.25
"""A winner must have been worse off than at the deal by this share, for it to be a comeback."""


def hero_of(setup: Setup, result: Result) -> Hero:
    names, winners, losers = setup.players, result.winners, result.losers
    reason = sentence(result.reason, names)
    if len(losers) == 1 and (len(winners) != 1 or setup.spec.played_for_a_loser):
        if len(winners) == 1:
            reason = (
                *reason,
                Span(" "),
                named(winners[0], names)._replace(text=f"{names[winners[0]]} wins!"),
            )
        return Hero(names[losers[0]], "loses!", seat_ink(losers[0]), "dunce", reason)
    if len(winners) == 1:
        return Hero(names[winners[0]], "wins!", seat_ink(winners[0]), "trophy", reason)
    if winners:
        return Hero(listed(winners, names), "share the win", ACCENT, "trophy", reason)
    return Hero("A draw", "", ACCENT, None, reason)


class Story:
    def __init__(self, setup: Setup, view: View, samples: Sequence[Sample]) -> None:
        self._names, self._view, self._samples = setup.players, view, samples
        events = view.events()
        self._feats = table_class(setup.spec).feats(events)
        self._races = [Finish.of(event.photo) for event in only(events, RaceClosed)]
        self._unit, self._counts_all = setup.spec.tally[0], not setup.spec.tally[1]
        self._sign = -1 if setup.spec.best_on_time.startswith("fewest") else 1
        self._span_ms = samples[-1].ms - samples[0].ms
        times = [sample.ms for sample in samples]
        self._steps = [
            samples[bisect_right(times, times[0] + self._span_ms * step // (STEPS - 1)) - 1]
            for step in range(STEPS)
        ]
        self._leaders = [self._leader(sample) for sample in self._steps]

    def _leader(self, sample: Sample) -> int | None:
        scores = {seat: self._sign * count for seat, count in enumerate(sample.counts) if count is not None}
        best = [seat for seat, score in scores.items() if score == max(scores.values())]
        if self._sign < 0 and self._counts_all and not any(scores[seat] for seat in best):
            # Of those who have shed every card, the first to leave is ahead.
            best = [seat for seat in self._view.out if seat in best][:1] or best
        return best[0] if len(best) == 1 else None

    def river(self) -> River:
        changes = max(0, len(list(groupby(seat for seat in self._leaders if seat is not None))) - 1)
        bands = f"{self._unit} by player"
        return River(
            self._names,
            tuple(tuple(count or 0 for count in sample.counts) for sample in self._steps),
            tuple(self._leaders),
            (f"{bands} · the lead changed {counted(changes, 'time')}", bands, self._unit)[not changes :],
            (clock_time(self._samples[0].ms), clock_time(self._samples[-1].ms)),
        )

    def highlights(self) -> tuple[Highlight, ...]:
        """Only those that this game had."""
        feats = [[self._of(*feat)] if feat else [] for feat in self._feats]
        found = self._closest_race(), self._fastest_hand(), *feats[:1], self._comeback(), *feats[1:]
        return (*chain(*found), *self._longest_lead())

    def _of(self, seat: int, title: str, figure: object, detail: str) -> Highlight:
        return Highlight(title, str(figure), detail, (named(seat, self._names),), seat_ink(seat))

    def _closest_race(self) -> Iterator[Highlight]:
        """The two hands that count are the first two, or the last two where the last one loses."""
        pairs = [race.hands[:2] for race in self._races if race.verdict == "first"]
        pairs += [
            race.hands[-2:]
            for race in self._races
            if race.verdict == "last" and race.hands and race.hands[-1].seat in race.named
        ]
        margins = [(max(0, pair[1].ms - pair[0].ms), pair) for pair in pairs if len(pair) == 2]
        if margins:
            ms, (first, second) = min(margins)
            who = named(first.seat, self._names), quiet(" beat "), named(second.seat, self._names)
            detail = f"by {ms} ms" if ms else "under 1 ms"
            yield self._of(first.seat, "Closest race", ms or 1, detail)._replace(who=who)

    def _fastest_hand(self) -> Iterator[Highlight]:
        """Of equal times, the one that came first counts."""
        seats = {hand.reaction: hand.seat for race in self._races[::-1] for hand in race.hands[::-1]}
        if (ms := best_time(seats)) is not None:
            yield self._of(seats[ms], "Fastest hand", ms, f"{ms} ms")

    def _comeback(self) -> Iterator[Highlight]:
        result = self._view.result
        if result and len(result.winners) == 1:
            seat = result.winners[0]
            counts = [count for sample in self._samples if (count := sample.counts[seat]) is not None]
            worst = min(counts, key=lambda count: self._sign * count)
            is_far_behind = abs(worst - counts[0]) >= COMEBACK_SHARE * counts[0]
            if is_far_behind and self._sign * worst < min(self._sign * counts[0], self._sign * counts[-1]):
                yield self._of(seat, "Comeback", worst, f"from {counted(worst, self._unit.rstrip('s'))}")

    def _longest_lead(self) -> Iterator[Highlight]:
        runs = [(len(list(run)), seat) for seat, run in groupby(self._leaders) if seat is not None]
        if runs and (ms := max(runs)[0] * self._span_ms // STEPS) >= max(1000, self._span_ms // 5):
            yield self._of(max(runs)[1], "Longest lead", clock_time(ms), clock_time(ms))
