"""Two cards between two stacks, and under them a line of sums on which guesses and bids are made."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardslap.engine.cards import Card
from cardslap.engine.events import Event, who
from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.games.bidding_war import CALL, SHOWDOWN_MS, SUMS, value, what_is_allowed
from cardslap.ui.canvas import ACCENT, BAD, MUTED, STRONG, TEXT, Canvas, Rect, Span, seat_pen, shorten
from cardslap.ui.input import Key
from cardslap.ui.parts import motion
from cardslap.ui.parts.banner import BANNER_ROWS, draw_banner
from cardslap.ui.parts.cards import chips, draw_card, largest_size
from cardslap.ui.parts.curtain import Curtain
from cardslap.ui.parts.prose import hints, sentence
from cardslap.ui.parts.ring import WIDEST_SEAT, ring
from cardslap.ui.parts.seats import SeatLook, draw_stack_seat
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux import Tableau

PANEL_ROWS = 7
CAPTION_ROWS = 2
BETWEEN_CARDS = 7
NARROWEST_SEAT = 22
NARROWEST_SUM, WIDEST_SUM = 4, 6
STARTS_AT = 11
_ROUND_EVENTS = ("guess", "bid", "war", "capture")
_STEPS = {"left": -1, "down": -1, "right": 1, "up": 1, "tab": 1, "home": -len(SUMS), "end": len(SUMS)}


class Round(NamedTuple):
    """The round on show: the one being played or, for a moment, the one that has just been turned up."""

    cards: Sequence[Card | None]
    """By seat."""
    tied: Sequence[Card | None]
    """The two that started a bidding war."""
    claims: Sequence[int | None]
    """By seat: the guesses, or the last bid."""
    winner: int | None = None
    settled: bool = False

    @property
    def total(self) -> int | None:
        return sum(value(card) for card in self.cards if card) if all(self.cards) else None


class BiddingTableau(Tableau):
    def __init__(self) -> None:
        self._curtain = Curtain()
        self._revision = -1
        self._cursor: Offer | None = None
        self._typed = ""
        self._problem = ""
        self._skipped: Event | None = None

    def summary(self, scene: Scene) -> str:
        return "A counts 1 · J Q K count 10"

    def _follow(self, scene: Scene) -> View:
        """The view to draw. Each new decision starts with a fresh cursor."""
        secrets = bool(scene.view.count("hand", 0))
        view = scene.view if self._showdown(scene) else self._curtain.follow(scene, secrets=secrets)
        if view.revision != self._revision and (offers := view.offers()):
            self._revision, self._typed, self._problem = view.revision, "", ""
            self._cursor = offers[
                SUMS.index(STARTS_AT) if len(offers) == len(SUMS) and CALL not in offers else 0
            ]
        return view

    def _showdown(self, scene: Scene) -> Event | None:
        """The capture, or the start of a war, whose cards are still on show."""
        since = scene.view.revised_ms if scene.view.result else scene.now - SHOWDOWN_MS + 1
        latest = next((each for each in scene.events_since(since) if each.kind in _ROUND_EVENTS), None)
        return latest if latest and latest.kind in ("capture", "war") and latest != self._skipped else None

    def on_key(self, key: Key, scene: Scene) -> None:
        offers = list(self._follow(scene).offers())
        confirms = key.name in ("enter", "space") and not key.repeat
        if showdown := self._showdown(scene):
            if confirms:
                self._skipped = showdown
        elif self._curtain.down:
            self._curtain.on_key(key, scene)
        elif not offers or (confirms and self._curtain.has_just_risen(scene)):
            return
        elif confirms:
            self._send(scene, self._cursor)
        elif key.name in _STEPS:
            place = offers.index(self._cursor) + _STEPS[key.name] if self._cursor in offers else 0
            self._point(offers[max(0, min(len(offers) - 1, place))])
        elif key.name.lower() == "c" and CALL in offers:
            self._point(CALL)
        elif len(key.name) == 1 and key.name in "0123456789" and not key.repeat:
            typed = self._typed + key.name if int(self._typed + key.name) in SUMS else key.name
            self._point(_offer_for(int(typed), offers), typed)

    def _point(self, offer: Offer, typed: str = "") -> None:
        self._cursor, self._typed, self._problem = offer, typed, ""

    def _send(self, scene: Scene, offer: Offer | None) -> None:
        view = self._follow(scene)
        if offer and view.seat is not None and offer in view.offers():
            scene.send(view.seat, offer)
        elif view.offers():
            self._typed, self._problem = "", what_is_allowed(view.offers())

    def paint(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        view, showdown = self._follow(scene), self._showdown(scene)
        shown = _settled_round(showdown) if showdown else _live_round(scene, view)
        above, banner = area.split(-BANNER_ROWS)
        table, panel = above.split(-PANEL_ROWS)
        layout = ring(table, 2, width=max(NARROWEST_SEAT, min(WIDEST_SEAT, table.width // 5)))
        for seat, box in enumerate(layout.seats):
            _paint_seat(canvas, box, scene, seat, shown)
        cards = _paint_cards(canvas, layout.middle, scene, shown)
        if self._curtain.down and not showdown:
            self._curtain.paint(canvas, panel.inset(1), scene, _situation(scene))
        else:
            self._paint_panel(canvas, panel, scene, shown, view.offers())
            self._curtain.guard(canvas, scene)
        if showdown and not scene.view.result:
            if any(own.offers() for own in scene.own_views.values()):
                canvas.line(panel, panel.y + 5, hints(("Enter", "go on")))
            _paint_leaving(canvas, scene, showdown, cards, layout.seats)
        draw_banner(canvas, banner, scene)

    def _paint_panel(
        self, canvas: Canvas, area: Rect, scene: Scene, shown: Round, offers: Sequence[Offer]
    ) -> None:
        canvas.line(area, area.y, _headline(scene, shown, offers))
        width = max(NARROWEST_SUM, min(WIDEST_SUM, area.width // len(SUMS)))
        line = area.centered(width * len(SUMS), 1)._replace(y=area.y + 2)
        cursor = seat_pen(scene.view.turn or 0).lit()
        for place, number in enumerate(SUMS):
            cell, offer = Rect(line.x + place * width, line.y, width, 1), _offer_for(number, offers)
            if offer == self._cursor and offer in offers:
                canvas.line(cell, cell.y, [(f"▶{number:2} ", cursor)])
            else:
                canvas.line(cell, cell.y, [_sum_mark(number, shown, offers)])
            if offers:
                canvas.on_click(cell.inset(0, -1), partial(self._send, scene, offer))
        _paint_claims(canvas, line, scene, shown)
        if CALL in offers:
            button = area.centered(12, 1)._replace(y=area.y + 4)
            chosen = self._cursor == CALL
            canvas.line(button, button.y, [("[ ▶ Call! ]", cursor) if chosen else ("[  Call!  ]", STRONG)])
            canvas.on_click(button, partial(self._send, scene, CALL))
        if offers:
            canvas.line(
                area, area.y + 5, [(self._problem, BAD)] if self._problem else self._key_hints(offers)
            )

    def _key_hints(self, offers: Sequence[Offer]) -> list[Span]:
        assert self._cursor
        deed = "call" if self._cursor == CALL else f"{self._cursor.do} {self._cursor.arg}"
        if self._cursor not in offers:
            deed = f"why not {self._cursor.arg}?"
        return hints(("←→ 0-9", "a sum"), *[("C", "call")] * (CALL in offers), ("Enter", deed))


def _offer_for(number: int, offers: Sequence[Offer]) -> Offer:
    return Offer("guess" if offers and offers[0].do == "guess" else "bid", number)


def _by_seat(pair: Sequence[Card | None], first: int) -> Sequence[Card | None]:
    return pair[::-1] if first else pair


def _settled_round(showdown: Event) -> Round:
    cards, data = showdown.cards, showdown.data
    first, bid = data["first"], data["bid"]
    claims = data["guesses"] if bid is None else [bid if seat == data["bidder"] else None for seat in (0, 1)]
    return Round(
        _by_seat(cards[-2:], first), _by_seat(cards[:-2], first), claims, showdown.seat, settled=True
    )


def _live_round(scene: Scene, view: View) -> Round:
    facts, tied = scene.facts, _by_seat(view.cards("pile"), scene.facts["first"])
    if not view.count("hand", 0):
        return Round(tied or (None, None), (), facts["guesses"])
    cards = [next(iter(view.cards("hand", seat)), None) for seat in (0, 1)]
    return Round(cards, tied, [None if seat == view.turn else facts["bid"] for seat in (0, 1)])


def _paint_seat(canvas: Canvas, box: Rect, scene: Scene, seat: int, shown: Round) -> None:
    view, claim = scene.view, shown.claims[seat]
    status = "" if claim is None else f"{'bids' if shown.tied else 'guesses'} {claim}"
    look = SeatLook(active=seat == view.turn and not shown.settled, status=(status, STRONG))
    every_card = view.owned(0) + view.owned(1) + view.owned(None)
    draw_stack_seat(canvas, box, scene, seat, look, view.count("stack", seat), every_card)


def _paint_cards(canvas: Canvas, area: Rect, scene: Scene, shown: Round) -> Rect:
    """Returns where they lie."""
    width, height = largest_size((area.width - BETWEEN_CARDS - 2) // 2, area.height - CAPTION_ROWS)
    both, captions = area.centered(2 * width + BETWEEN_CARDS, height + CAPTION_ROWS).split(height)
    for seat, x in enumerate((both.x, both.right - width)):
        edge = None if shown.winner is None else seat_pen(shown.winner)
        draw_card(canvas, Rect(x, both.y, width, height), shown.cards[seat], edge=edge)
    canvas.line(both, both.y + height // 2, [("+", STRONG)])
    values = " + ".join(str(value(card)) if card else "?" for card in shown.cards)
    caption: list[Span] = [(values, STRONG)]
    if shown.total is not None:
        caption += [(" = ", STRONG), (f" {shown.total} ", ACCENT.lit())]
    if shown.tied:
        caption += [("    for ", MUTED), *chips(shown.tied)]
    canvas.line(area, captions.y, caption)
    return both


def _paint_leaving(canvas: Canvas, scene: Scene, showdown: Event, cards: Rect, seats: list[Rect]) -> None:
    """Won cards fly to their stack as their time on show ends."""
    ends_ms = showdown.ms + SHOWDOWN_MS
    flight = showdown._replace(ms=ends_ms - motion.FLIGHT_MS)
    canvas.redraw_in((flight.ms if scene.now < flight.ms else ends_ms) - scene.now)
    if showdown.seat is not None:
        motion.fly(canvas, scene, flight, cards, seats[showdown.seat], showdown.data["count"])


def _sum_mark(number: int, shown: Round, offers: Sequence[Offer]) -> Span:
    """While somebody chooses, a sum that they may not have is only a dot."""
    words = f" {number:2} "
    if number == shown.total:
        return words, ACCENT.lit()
    if number in shown.claims:
        return words, seat_pen(shown.claims.index(number))
    if _offer_for(number, offers) in offers:
        return words, STRONG
    return "  · " if offers else words, MUTED


def _paint_claims(canvas: Canvas, line: Rect, scene: Scene, shown: Round) -> None:
    """One seat's marker is above the line and the other's below, so that long names never meet."""
    width = line.width // len(SUMS)
    for seat, (claim, y, arrow) in enumerate(zip(shown.claims, (line.y - 1, line.y + 1), "▼▲", strict=True)):
        if claim is not None:
            x, name = line.x + SUMS.index(claim) * width + width // 2, shorten(scene.names[seat], 16)
            room = Rect(line.x, y, x - line.x + 1, 1) if claim > STARTS_AT else Rect(x, y, line.right - x, 1)
            words = f"{name} {arrow}" if claim > STARTS_AT else f"{arrow} {name}"
            canvas.line(room, y, [(words, seat_pen(seat))], "right" if claim > STARTS_AT else "left")


def _situation(scene: Scene) -> str:
    """What the seat in turn must decide, in words that anybody may read."""
    turn, facts = scene.view.turn, scene.facts
    assert turn is not None
    if facts["bid"] is not None:
        return f"{who(1 - turn)} says they make {facts['bid']} or more. Raise, or call?"
    if scene.view.count("pile"):
        return "Bid: the two new cards make at least how much?"
    if facts["guesses"][1 - turn] is not None:
        return f"Two less than {facts['guesses'][1 - turn]}, or two more?"
    return "What do the two cards add up to?"


def _headline(scene: Scene, shown: Round, offers: Sequence[Offer]) -> list[Span]:
    turn = scene.view.turn
    if shown.winner is not None:
        deed = "wins the war" if shown.tied else "is spot on!" if shown.total in shown.claims else "is nearer"
        return [(f" {scene.names[shown.winner]} {deed} ", seat_pen(shown.winner).lit())]
    if shown.settled:
        return [(" Equally near: BIDDING WAR! ", ACCENT.lit())]
    if turn is None:
        return [(" GAME OVER ", ACCENT.lit())]
    name = (f" ▶ {scene.names[turn]} ", seat_pen(turn).lit())
    return [name, (" ", TEXT), *sentence(_situation(scene), scene.names, STRONG if offers else MUTED)]


TABLEAU = BiddingTableau
