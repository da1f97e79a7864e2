"""Seats round one pile, with the top card as large as the terminal allows."""

from collections.abc import Sequence

from cardslap.engine.cards import RANK_NAMES, Card, parse_cards
from cardslap.engine.events import counted
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, STRONG, TEXT, Canvas, Rect, Span, seat_pen, shorten
from cardslap.ui.parts import last_hands, motion
from cardslap.ui.parts.banner import BANNER_ROWS, Photo, current_photo, draw_banner, hand_times
from cardslap.ui.parts.cards import chips, draw_card, draw_fan, draw_gap, largest_size
from cardslap.ui.parts.ring import Ring, ring
from cardslap.ui.parts.seats import SeatLook, draw_stack_seat
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux import Tableau

CAPTION_ROWS = 2
NARROWEST_STRIP = 4
BOTTOM_CARD = (7, 5)
FOUL_SHOWS_MS = 1000


class PileTableau(Tableau):
    foul_mark = "false slap"
    large_counts = True

    def summary(self, scene: Scene) -> str:
        return " · ".join(scene.facts.get("slap-on", ()))

    def paint(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        table, banner = area.split(-BANNER_ROWS)
        layout = self.lay_out(table, scene)
        self.paint_seats(canvas, layout, scene)
        top = self.paint_pile(canvas, layout.middle.inset(1), scene)
        self.paint_motion(canvas, layout, top, scene)
        draw_banner(canvas, banner, scene)

    def lay_out(self, area: Rect, scene: Scene) -> Ring:
        return ring(area, scene.view.seats)

    def paint_seats(self, canvas: Canvas, layout: Ring, scene: Scene) -> None:
        view = scene.view
        stacks = [view.count("stack", seat) for seat in range(view.seats)]
        # An even share fills half a bar, so that one card shows even among ten players.
        full = max(*stacks, 2 * (sum(stacks) + view.owned(None)) // view.seats)
        statuses, turn, out = self.statuses(scene), view.turn, view.out
        for seat, box in enumerate(layout.seats):
            look = SeatLook(
                active=seat == turn, status=statuses[seat], dim=seat in out, large_count=self.large_counts
            )
            draw_stack_seat(canvas, box, scene, seat, look, stacks[seat], full)

    def statuses(self, scene: Scene) -> list[Span]:
        statuses: list[Span] = [(mark, ACCENT) for mark in scene.facts["marks"]]
        for event in scene.events_since(scene.view.revised_ms - FOUL_SHOWS_MS):
            if event.kind == "foul" and event.seat is not None:
                statuses[event.seat] = (scene.facts["marks"][event.seat] or self.foul_mark, BAD.lit())
        if photo := last_hands.landing(scene):
            for seat, status in last_hands.hand_statuses(photo).items():
                statuses[seat] = status
        elif scene.facts.get("racing") and (photo := current_photo(scene)):
            for place, (seat, time) in enumerate(hand_times(photo).items()):
                statuses[seat] = (time, STRONG if place else GOOD.lit())
        return statuses

    def paint_pile(self, canvas: Canvas, area: Rect, scene: Scene) -> Rect:
        """Returns where the top card lies, which is the same place all game."""
        view = scene.view
        run, under = view.cards("pile"), view.cards("under")
        shows_bottom = "bottoms-up" in scene.facts.get("slap-on", ())
        aside = BOTTOM_CARD[0] + 1 if shows_bottom else 0
        strips = max(1, min(3, scene.facts["fan"] - 1))
        width, height = largest_size(
            area.width - aside - strips * NARROWEST_STRIP, area.height - CAPTION_ROWS - 2
        )
        step = min(width // 2, (area.width - aside - width) // strips)
        block = area.centered(strips * step + width + aside, height + CAPTION_ROWS + 2)
        top = Rect(block.x + strips * step, block.y + 1, width, height)
        self.paint_cards(canvas, scene, top, step, strips)
        if shows_bottom:
            _paint_bottom_card(canvas, top, [*under, *run][:1])
        canvas.lines(Rect(area.x, top.bottom + 1, area.width, CAPTION_ROWS), self.captions(scene))
        return top

    def paint_cards(self, canvas: Canvas, scene: Scene, top: Rect, step: int, strips: int) -> None:
        """The top card with the hands that are on it, and `strips` of the cards below, `step` apart."""
        view, winner = scene.view, self.winner(scene)
        cards = _fanned(view.cards("pile"), scene.facts["fan"], strips) or view.cards("under")[-1:]
        if not cards:
            draw_gap(canvas, Rect(top.x - strips * step, top.y, top.width + strips * step, top.height))
            return
        draw_fan(canvas, top, cards, step, edge=None if winner is None else seat_pen(winner))
        if winner is not None:
            name = shorten(scene.names[winner], top.width - 2)
            canvas.line(top, top.bottom - 1, [(f" {name} ", seat_pen(winner).lit())])
        elif (photo := last_hands.landing(scene)) and self.shows_hands(photo):
            last_hands.draw_hands(canvas, top, scene, photo)

    def shows_hands(self, photo: Photo) -> bool:
        """Whether the answers in this race are hands on the pile."""
        return True

    def winner(self, scene: Scene) -> int | None:
        """The seat that is about to take the pile by a slap."""
        photo = scene.facts.get("race")
        decided = photo and scene.facts["racing"] and photo["verdict"] == "first"
        return photo["named"][0] if photo and decided else None

    def captions(self, scene: Scene) -> list[list[Span]]:
        if photo := last_hands.landing(scene):
            return last_hands.race_captions(scene, photo)
        pile, tries = scene.view.owned(None), tries_left(scene)
        if slapped := scene.facts.get("grabbed-on"):
            return [
                self.headline(scene),
                [("on ", MUTED), *chips(parse_cards(slapped)[-4:]), (f"  {pile} left", MUTED)],
            ]
        if tries:
            return [self.headline(scene), [*tries, (f" · {counted(pile)}", MUTED)]]
        size = (
            f"{counted(pile)} in the pile"
            if scene.view.count("pile")
            else f"{counted(pile)} left over from the deal"
        )
        return [self.headline(scene), [(size if pile else "", MUTED)]]

    def headline(self, scene: Scene) -> list[Span]:
        """What everybody is waiting for."""
        turn, winner, challenge = scene.view.turn, self.winner(scene), scene.facts.get("challenge")
        if scene.view.result:
            return [(" GAME OVER ", ACCENT.lit())]
        if scene.facts.get("grab"):
            return [(" GRAB! Keep slapping " if scene.view.owned(None) else " All grabbed ", ACCENT.lit())]
        if winner is not None:
            return [(scene.names[winner], seat_pen(winner)), (" slapped first", STRONG)]
        if turn is not None:
            keys = [key for key, does in scene.key_labels(turn) if does == "play"]
            hint = [("  press ", MUTED), (keys[0], STRONG)] if keys else []
            need = [("  needs J Q K A", TEXT)] if challenge else []
            return [
                (f" ▶ {shorten(scene.names[turn], 12 if need else 16)} ", seat_pen(turn).lit()),
                *hint,
                *need,
            ]
        if challenge:
            return [("The pile goes to ", TEXT), (scene.names[challenge["by"]], seat_pen(challenge["by"]))]
        return []

    def paint_motion(self, canvas: Canvas, layout: Ring, top: Rect, scene: Scene) -> None:
        if scene.facts.get("racing") and self.shows_hands(scene.facts["race"]):
            for seat, _ in scene.facts["race"]["hands"]:
                motion.draw_hand(canvas, layout.seats[seat], seat)
        motion.draw_lunges(canvas, scene, layout.seats)
        for event in scene.events_since(scene.now - motion.FLIGHT_MS):
            if event.seat is not None and event.kind == "capture":
                motion.fly(canvas, scene, event, top, layout.seats[event.seat], event.data["count"])
            elif event.seat is not None and event.kind == "burn":
                below = Rect(top.x, top.bottom, top.width, CAPTION_ROWS)
                motion.fly(canvas, scene, event, layout.seats[event.seat], below, event.data["count"])


def _fanned(run: Sequence[Card], depth: int, strips: int) -> list[Card]:
    """The top cards. Where the rules look further down than there is room for, that card comes first."""
    cards = list(run[-strips - 1 :])
    if strips + 1 < depth <= len(run):
        cards[0] = run[-depth]
    return cards


def _paint_bottom_card(canvas: Canvas, top: Rect, bottom: list[Card]) -> None:
    place = Rect(top.right + 1, top.bottom - BOTTOM_CARD[1], *BOTTOM_CARD)
    canvas.line(place, place.y - 1, [("bottom", MUTED)])
    if bottom:
        draw_card(canvas, place, bottom[0])
    else:
        draw_gap(canvas, place)


def tries_left(scene: Scene) -> list[Span]:
    challenge = scene.facts.get("challenge")
    if not challenge:
        return []
    left = challenge["left"]
    dots = "● " * left + "○ " * (challenge["price"] - left)
    words = "1 try left" if left == 1 else f"{left or 'no'} tries left"
    return [(f"{RANK_NAMES[challenge['rank']]}: ", STRONG), (dots, ACCENT), (words, TEXT)]


TABLEAU = PileTableau
