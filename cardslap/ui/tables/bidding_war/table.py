"""How a view of Bidding War becomes drawings, and keys and clicks become moves."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal

from cardslap.engine.events import Event, who
from cardslap.engine.inputs import Offer
from cardslap.engine.spec import Setup
from cardslap.engine.view import View
from cardslap.games.bidding_war.events import Bid, Guessed, RoundWon, WarDeclared
from cardslap.games.bidding_war.game import CALL, SHOWDOWN_MS, BiddingFacts, value, what_is_allowed
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, BAD, MUTED, TEXT, seat_ink
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene
from cardslap.ui.tables.base import Table
from cardslap.ui.tables.bidding_war.chooser import NumberPicker, offer_for
from cardslap.ui.tables.bidding_war.lot import Lot
from cardslap.ui.tables.bidding_war.rounds import BiddingRound, Showdown
from cardslap.ui.tables.bidding_war.sums import Flag, SumLine
from cardslap.ui.tables.hands.curtain import Curtain
from cardslap.ui.tables.hands.journal import journal
from cardslap.ui.tables.seated import stack_seats
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.felt import Felt
from cardslap.ui.widgets.hands import Flight
from cardslap.ui.widgets.painted import Lines, Painted
from cardslap.ui.widgets.pile import Pile, Spread
from cardslap.ui.widgets.seat import Seat
from cardslap.ui.words import SPACE, Words, badge, chips, hints, quiet, sentence, strong

TURN_MS, HAMMER_MS, FLIGHT_MS = 300, 140, 400
_ROUND_EVENTS = (Guessed, Bid, WarDeclared, RoundWon)


class BiddingWarTable(Table):
    STYLES = (Path(__file__).with_name("bidding_war.tcss"),)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.centre = Pile()
        self.seats = Seat(), Seat()
        self._sums, self._headline = Painted(id="sums"), Painted(id="headline")
        self._keys, self._journal = Painted(id="keys"), Painted(id="journal")
        self._curtain = Curtain()
        self._chooser = NumberPicker()
        self._skipped: Event | None = None

    def compose(self) -> ComposeResult:
        floor = Horizontal(self.seats[0], self.centre, self.seats[1], id="floor", classes="arranges")
        yield from (Felt(floor, self._sums), self._headline, self._keys, self._journal)

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        return (
            Lesson("Guess", Cards.parse("? / ?"), "←→ Enter", "What is their sum?"),
            Lesson("They make 13", Cards.parse("9S / 4H"), "", "The nearer guess takes them"),
            Lesson("A tie?", Cards.parse("KD / ?"), "", "See one card, and bid on the sum"),
            Lesson("A bluff?", Lines(((badge("17", seat_ink(1)), strong(" ?")),), "right"), "C", "Call it"),
        )

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return "A counts 1 · J Q K count 10", "A 1 · J Q K 10"

    def _follow(self, scene: Scene) -> View:
        """The view to draw, which is the public one while turned cards are on show."""
        if self._showdown(scene):
            return scene.view
        view = self._curtain.follow(scene, secrets=bool(scene.view.count("hand", 0)))
        self._chooser.follow(view)
        return view

    def _showdown(self, scene: Scene) -> Showdown | None:
        """The capture, or the start of a war, whose cards are still on show."""
        since = scene.view.revised_ms if scene.view.result else scene.now - SHOWDOWN_MS + 1
        latest = next((each for each in scene.events_since(since) if isinstance(each, _ROUND_EVENTS)), None)
        return latest if isinstance(latest, Showdown) and latest != self._skipped else None

    def press(self, key: Key, scene: Scene) -> None:
        view, confirms = self._follow(scene), key.name in ("enter", "space") and not key.repeat
        if showdown := self._showdown(scene):
            self._skipped = showdown if confirms else self._skipped
        elif self._curtain.down:
            self._curtain.press(key, scene)
        elif confirms:
            self._send(scene, view, self._chooser.cursor)
        elif view.offers():
            self._chooser.press(key, view.offers())

    def click(self, meaning: Hashable, scene: Scene) -> None:
        view = self._follow(scene)
        if self._showdown(scene):
            return
        if self._curtain.down:
            self._curtain.click(meaning, scene)
        elif isinstance(meaning, int):
            self._send(scene, view, offer_for(meaning, view.offers()))
        elif meaning == CALL:
            self._send(scene, view, CALL)

    def _send(self, scene: Scene, view: View, offer: Offer | None) -> None:
        if self._curtain.has_just_risen(scene) or view.seat is None or not view.offers():
            return
        if offer and offer in view.offers():
            scene.send(view.seat, offer)
        else:
            self._chooser.refuse(what_is_allowed(view.offers()))

    def present(self, scene: Scene) -> None:
        view, showdown = self._follow(scene), self._showdown(scene)
        shown, offers = BiddingRound.settled(showdown) if showdown else BiddingRound.live(view), view.offers()
        self._show_seats(scene, shown)
        self.centre.show(_lot(scene, shown), _leaving(scene, showdown))
        if self._curtain.down and not showdown:
            self._sums.show(self._curtain.drawing(scene, _situation(scene)))
            self._headline.show(None)
        else:
            self._sums.show(self._sum_line(scene, shown, offers))
            self._headline.show(Lines((_headline(scene, shown, offers),)))
        self._keys.show(Lines((self._key_hints(scene, shown, offers),)))
        # The sum of the tied cards would be taken for the answer to the bidding.
        bids = takewhile(lambda event: not isinstance(event, WarDeclared), scene.view.latest_events())
        self._journal.show(journal(scene, bids) if shown.tied and not showdown else journal(scene))

    def cover(self, scene: Scene, sign: Drawing | None) -> None:
        super().cover(scene, sign)
        for widget, state in zip(self.seats, stack_seats(scene), strict=True):
            widget.show(state)

    def _show_seats(self, scene: Scene, shown: BiddingRound) -> None:
        verb = "bids" if shown.tied else "guesses"
        statuses = [() if claim is None else (strong(f"{verb} {claim}"),) for claim in shown.claims]
        for widget, state in zip(self.seats, stack_seats(scene, statuses), strict=True):
            marker = "★" * (state.seat == shown.winner) if shown.showdown else state.marker
            widget.show(replace(state, marker=marker))

    def _sum_line(self, scene: Scene, shown: BiddingRound, offers: Sequence[Offer]) -> SumLine:
        flags = [Flag(seat, scene.names[seat], claim) for seat, claim in enumerate(shown.claims) if claim]
        turn, cursor = scene.view.turn or 0, self._chooser.cursor
        if cursor and cursor != CALL and cursor in offers:
            flags.append(Flag(turn, scene.names[turn], cursor.number, planted=False))
        total = shown.total if _turned(scene, shown) >= 1 else None
        allowed = tuple(offer.number for offer in offers if offer != CALL)
        return SumLine(tuple(flags), allowed, total, CALL in offers, cursor == CALL, seat_ink(turn))

    def _key_hints(self, scene: Scene, shown: BiddingRound, offers: Sequence[Offer]) -> Words:
        cursor = self._chooser.cursor
        if shown.showdown:
            return hints(("Enter", "go on")) if any(own.offers() for own in scene.own_views.values()) else ()
        if not (offers and cursor):
            return ()
        if self._chooser.problem:
            return (strong(self._chooser.problem, BAD),)
        deed = "call" if cursor == CALL else f"{cursor.do} {cursor.arg}"
        deed = deed if cursor in offers else f"why not {cursor.arg}?"
        return hints(("←→ 0-9", "a sum"), *[("C", "call")] * (CALL in offers), ("Enter", deed))


def _turned(scene: Scene, shown: BiddingRound) -> float:
    return scene.progress(shown.showdown.ms, TURN_MS) if shown.showdown and not scene.view.result else 1


def _sum_words(shown: BiddingRound) -> Words:
    terms = [card.pretty if card else "?" for card in shown.cards]
    if shown.total is None:
        return (strong(" + ".join(terms)),)
    values = " + ".join(str(value(card)) for card in shown.cards if card)
    return quiet(" ".join(terms) + "  "), strong(f"{values} = "), badge(str(shown.total), TEXT)


def _lot(scene: Scene, shown: BiddingRound) -> Lot:
    caption = _sum_words(shown)
    if shown.tied:
        caption += (quiet("   at stake: "), *chips(shown.tied))
    lot = Lot(shown.cards, caption, shown.total)
    if not shown.showdown:
        return lot
    if (turned := _turned(scene, shown)) < 1:
        return replace(lot, total=None, turned=turned)
    if shown.winner is None:
        return replace(lot, cry="A tie!")
    struck = 1 if scene.view.result else scene.progress(shown.showdown.ms + TURN_MS, HAMMER_MS)
    return replace(lot, struck=struck, cry=_cry(shown), ink=seat_ink(shown.winner))


def _cry(shown: BiddingRound) -> str:
    if shown.tied:
        return "Bluff!" if shown.winner is not None and shown.claims[shown.winner] is None else "Sold!"
    return "Spot on!" if shown.total in shown.claims else "Sold!"


def _leaving(scene: Scene, showdown: Event | None) -> Flight | None:
    """Won cards fly to their stack as their time on show ends."""
    if not showdown or scene.view.result:
        return None
    scene.lasts(showdown.ms, SHOWDOWN_MS)
    if (
        not isinstance(showdown, RoundWon)
        or not scene.motion
        or scene.lasts(showdown.ms, SHOWDOWN_MS - FLIGHT_MS)
    ):
        return None
    progress = scene.progress(showdown.ms + SHOWDOWN_MS - FLIGHT_MS, FLIGHT_MS)
    return Flight(Spread(0), showdown.seat, 2, showdown.count, progress)


def _situation(scene: Scene) -> str:
    """What the seat in turn must decide, in words that anybody may read."""
    turn, facts = scene.view.turn, scene.facts(BiddingFacts)
    assert turn is not None
    if facts["bid"] is not None:
        return f"{who(1 - turn)} says they make {facts['bid']} or more. Raise, or call?"
    if scene.view.count("pile"):
        return "Bid: the two new cards make at least how much?"
    if facts["guesses"][1 - turn] is not None:
        return f"Two less than {facts['guesses'][1 - turn]}, or two more?"
    return "What do the two cards add up to?"


def _headline(scene: Scene, shown: BiddingRound, offers: Sequence[Offer]) -> Words:
    turn = scene.view.turn
    if shown.winner is not None:
        deed = "wins the war" if shown.tied else "is spot on!" if shown.total in shown.claims else "is nearer"
        return badge(f"{scene.names[shown.winner]} {deed}", seat_ink(shown.winner)), SPACE, *_sum_words(shown)
    if shown.showdown:
        return badge("Equally near: BIDDING WAR!", ACCENT), SPACE, *_sum_words(shown)
    if turn is None:
        return (badge("GAME OVER", ACCENT),)
    asked = sentence(_situation(scene), scene.names, TEXT if offers else MUTED)
    return badge(f"▶ {scene.names[turn]}", seat_ink(turn)), SPACE, *asked
