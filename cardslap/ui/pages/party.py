"""A party on screen: the scoreboard between games, and the podium after the last."""

from collections.abc import Sequence

from cardslap.engine.events import counted
from cardslap.play.party import Party, places
from cardslap.play.referee import Link
from cardslap.ui.canvas import ACCENT, GOOD, MUTED, STRONG, TEXT, Canvas, Pen, Rect, Span, padded, seat_pen
from cardslap.ui.pages.standings import StandingsPage, verdict
from cardslap.ui.pages.table import SAVED, TablePage
from cardslap.ui.parts.form import Row
from cardslap.ui.parts.prose import flow, listed, ordinal
from cardslap.ui.parts.seats import bar
from cardslap.ui.shell import Shell

NAME_WIDTH = 17
BAR_WIDTH = 30
STEP_WIDTH = 20
ROOM_FOR_TALL_STEPS = 34
_STEPS = (1, 0, 2)
"""From the left: who stands there, counting from the best."""


class PartyPage(StandingsPage):
    """The scoreboard while games remain, and then the podium."""

    def __init__(
        self, shell: Shell, party: Party, choices: Sequence[Row], *, resumable: bool = False
    ) -> None:
        super().__init__(shell, choices)
        # A first game that was skipped before it began has left no record.
        self._resumable = resumable and (party.match.started or party.opened > 1)
        self._next_game = party.next_game
        self._progress = f"after {party.opened} of {counted(len(party.games), 'game')}"
        self._names = [player.name for player in party.players]
        self._last_title, self._last_result = party.match.setup.spec.title, party.match.engine.table.result
        self._gained = party.rounds[-1].points
        self._totals = party.totals()
        self._places = places(self._totals)
        self._order = sorted(range(len(self._names)), key=self._places.__getitem__)
        self._awards = party.awards()

    def parting_words(self) -> str:
        return SAVED if self._resumable and self._next_game else ""

    def paint(self, canvas: Canvas) -> None:
        if self._next_game:
            self._paint_scoreboard(
                canvas, [(f"Next: {self._next_game.title}. ", ACCENT), (self._next_game.pitch, TEXT)]
            )
        else:
            self._paint_podium(canvas)

    def _last_game(self) -> list[Span]:
        if not self._last_result:
            return [(f"{self._last_title}: skipped", MUTED)]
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
        others = flow([self._also_ran(seat) for seat in self._order[3:]], 76, ("  ", TEXT))[:2]
        awards = [
            [(f"{award.title:>16}  ", ACCENT), *self._named(award.seats), (f"{award.detail:18}", TEXT)]
            for award in self._awards
        ]
        rows = [*others, [], *awards]
        champions = [seat for seat in self._order if self._places[seat] == 1]
        title = f"{listed(champions, self._names)} {'wins' if len(champions) == 1 else 'win'} the party!"
        scale = 2 if canvas.area.height >= ROOM_FOR_TALL_STEPS else 1
        block = self.paint_frame(canvas, "The podium", self._progress, 4 + 5 * scale + len(rows))
        canvas.lines(block, [[(f"  {title}  ", ACCENT.lit())], [("Last game, ", MUTED), *self._last_game()]])
        podium, rest = block.split(2)[1].split(2 + 5 * scale)
        steps = podium.centered(3 * STEP_WIDTH, podium.height)
        for place, rank in enumerate(_STEPS):
            if rank < len(self._order):
                seat = self._order[rank]
                # Players who tie stand as high as each other.
                height = scale * (6 - self._places[seat])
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
        words = f"{ordinal(self._places[seat])} · {counted(self._totals[seat], 'point')}"
        canvas.line(area, area.bottom - 2, [(words, pen.lit())])

    def _also_ran(self, seat: int) -> list[Span]:
        return [
            (f"{ordinal(self._places[seat])} ", MUTED),
            (self._names[seat], seat_pen(seat)),
            (f" ({self._totals[seat]})", TEXT),
        ]

    def _named(self, seats: Sequence[int]) -> list[Span]:
        names = ", ".join(self._names[seat] for seat in seats)
        return [(padded(names, 22) + "  ", seat_pen(seats[0]) if len(seats) == 1 else STRONG)]


def play_party(shell: Shell, party: Party, *, at_once: bool = False) -> None:
    """Open the party's match for everybody at this keyboard, and go on from it to the podium."""
    people = [seat for seat, player in enumerate(party.players) if not player.level]

    def open_table() -> None:
        table = TablePage(shell, party.match, Link(people), scores, resumable=True)
        table.ways_out = [Row("Skip this game", enter=skip), Row("Leave the party", enter=table.leave)]
        shell.push(table)
        if at_once:
            party.match.start()
        elif not people:
            party.match.count_down()

    def scores() -> None:
        shell.replace(scoreboard())

    def scoreboard() -> PartyPage:
        onward = Row("Next game", enter=next_game) if party.next_game else Row("Another party", enter=again)
        return PartyPage(shell, party, [onward, Row("Leave the party", enter=leave)], resumable=True)

    def skip() -> None:
        party.skip()
        scores()

    def again() -> None:
        another = party.again()
        party.match.close()
        another.next_match()
        shell.pop()
        play_party(shell, another, at_once=at_once)

    def leave() -> None:
        party.match.close()
        shell.leave()

    def next_game() -> None:
        party.next_match()
        shell.pop()
        open_table()

    if party.match.engine.table.result:
        shell.push(scoreboard())
    else:
        open_table()
