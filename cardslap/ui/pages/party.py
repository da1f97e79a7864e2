"""A party on screen: the scoreboard between games, and the podium after the last."""

from collections.abc import Sequence

from cardslap.engine.events import counted
from cardslap.play.party import Party, places
from cardslap.play.referee import Link
from cardslap.ui.canvas import ACCENT, GOOD, MUTED, STRONG, TEXT, Canvas, Pen, Rect, Span, padded, seat_pen
from cardslap.ui.pages.standings import StandingsPage, verdict
from cardslap.ui.pages.table import TablePage
from cardslap.ui.parts.form import Row
from cardslap.ui.parts.prose import flow
from cardslap.ui.parts.seats import bar
from cardslap.ui.shell import Shell

NAME_WIDTH = 17
BAR_WIDTH = 30
STEP_WIDTH = 20
_STEPS = ((1, 2), (0, 3), (2, 1))
"""From the left: who stands there, counting from the best, and how high the step is."""


class PartyPage(StandingsPage):
    """The scoreboard while games remain, and then the podium."""

    def __init__(self, shell: Shell, party: Party, choices: Sequence[Row]) -> None:
        super().__init__(shell, choices)
        self._next_game = party.next_game
        self._progress = f"after {party.opened} of {counted(len(party.games), 'game')}"
        self._names = [player.name for player in party.players]
        self._last_title, self._last_result = party.match.setup.spec.title, party.match.engine.table.result
        self._gained = party.rounds[-1].points
        self._totals = party.totals()
        self._places = places(self._totals)
        self._order = sorted(range(len(self._names)), key=self._places.__getitem__)
        self._awards = party.awards()

    def paint(self, canvas: Canvas) -> None:
        if self._next_game:
            self._paint_scoreboard(
                canvas, [(f"Next: {self._next_game.title}. ", ACCENT), (self._next_game.pitch, TEXT)]
            )
        else:
            self._paint_podium(canvas)

    def _last_game(self) -> list[Span]:
        assert self._last_result
        words, pen = verdict(self._last_result, self._names)[0]
        return [(f"{self._last_title}: ", MUTED), (words.strip(" ★"), Pen(pen.ink))]

    def _paint_scoreboard(self, canvas: Canvas, coming: list[Span]) -> None:
        rows = [self._last_game(), [], *map(self._score, self._order), [], coming[:1], coming[1:]]
        canvas.lines(self.paint_frame(canvas, "Scoreboard", self._progress, len(rows)), rows)

    def _score(self, seat: int) -> list[Span]:
        total, gained = self._totals[seat], self._gained[seat]
        return [
            (f"{self._places[seat]:>2}. ", TEXT),
            (padded(self._names[seat], NAME_WIDTH), seat_pen(seat)),
            (bar(total / max(1, *self._totals), BAR_WIDTH), seat_pen(seat)),
            (f"{total:4}", STRONG),
            (f"{f'+{gained}' if gained else '':>5}", GOOD),
        ]

    def _paint_podium(self, canvas: Canvas) -> None:
        others = flow([self._also_ran(seat) for seat in self._order[3:]], 76, ("   ", TEXT))[:2]
        awards = [
            [(f"{award.title:>16}  ", ACCENT), *self._named(award.seats), (f"{award.detail:18}", TEXT)]
            for award in self._awards
        ]
        rows = [*others, [], *awards]
        champions = [seat for seat in self._order if self._places[seat] == 1]
        alone = f"{self._names[champions[0]]} wins the party!"
        title = alone if len(champions) == 1 else f"{len(champions)} players share the party!"
        block = self.paint_frame(canvas, "The podium", self._progress, 9 + len(rows))
        canvas.lines(block, [self._last_game(), [(title, ACCENT)]])
        podium, rest = block.split(2)[1].split(7)
        steps = podium.centered(3 * STEP_WIDTH, podium.height)
        for place, (rank, height) in enumerate(_STEPS):
            if rank < len(self._order):
                seat = self._order[rank]
                # Players who tie stand as high as each other.
                height = 4 - self._places[seat] + 2 if self._places[seat] <= rank else height + 2
                self._paint_step(
                    canvas,
                    Rect(steps.x + place * STEP_WIDTH, steps.bottom - height, STEP_WIDTH, height),
                    seat,
                )
        canvas.lines(rest, rows)

    def _paint_step(self, canvas: Canvas, area: Rect, seat: int) -> None:
        pen: Pen = seat_pen(seat)
        canvas.fill(area.inset(1), pen.lit())
        canvas.line(area, area.y - 1, [(self._names[seat], pen)])
        if self._places[seat] == 1:
            canvas.line(area, area.y - 2, [("★ ★ ★", ACCENT)])
        words = f"{self._places[seat]}.  {counted(self._totals[seat], 'point')}"
        canvas.line(area, area.bottom - 2, [(words, pen.lit())])

    def _also_ran(self, seat: int) -> list[Span]:
        return [
            (f"{self._places[seat]}. ", MUTED),
            (self._names[seat], seat_pen(seat)),
            (f" {self._totals[seat]}", TEXT),
        ]

    def _named(self, seats: Sequence[int]) -> list[Span]:
        names = ", ".join(self._names[seat] for seat in seats)
        return [(padded(names, 22) + "  ", seat_pen(seats[0]) if len(seats) == 1 else STRONG)]


def play_party(shell: Shell, party: Party, *, at_once: bool = False) -> None:
    """Open the party's match for everybody at this keyboard, and go on from it to the podium."""
    people = [seat for seat, player in enumerate(party.players) if not player.level]

    def open_table() -> None:
        shell.push(TablePage(shell, party.match, Link(people), scores))
        if at_once:
            party.match.start()
        elif not people:
            party.match.count_down()

    def scores() -> None:
        shell.replace(scoreboard())

    def scoreboard() -> PartyPage:
        onward = [Row("Next game", enter=next_game)] if party.next_game else []
        return PartyPage(shell, party, [*onward, Row("Leave the party", enter=leave)])

    def leave() -> None:
        party.match.close()
        shell.pop()

    def next_game() -> None:
        party.next_match()
        shell.pop()
        open_table()

    if party.match.engine.table.result:
        shell.push(scoreboard())
    else:
        open_table()
