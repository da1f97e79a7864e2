"""A seat as a ship, with all that ails or guards it, and two rows of words under it."""

from dataclasses import dataclass

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.engine.events import counted
from cardslap.games.broadside.orders import BECALMED, ESCORT, NAMES, SINKING_HITS, WET_POWDER
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.portraits import is_typed, small_face
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import ACCENT, BAD, BLACK, GOOD, MUTED, PANEL, SILVER, TEXT, WHITE, seat_ink
from cardslap.ui.tables.broadside.icons import icon_at_sea
from cardslap.ui.tables.broadside.sea import Berth, chart
from cardslap.ui.tables.broadside.ships import castaway_sprite, ship_sprite
from cardslap.ui.tables.broadside.sketches import CASTAWAY, sketch_ship
from cardslap.ui.tables.hands.held import hand_in_brief
from cardslap.ui.tables.hands.sketching import draw_sketch, is_sketched
from cardslap.ui.tables.hands.tray import PickSeat
from cardslap.ui.widgets.presence import Presence
from cardslap.ui.words import SPACE, Span, Words, badge, joined, quiet, shorten, strong, width_of

_SHORT_NAMES = {ESCORT: "Escort", BECALMED: "Calm", WET_POWDER: "Wet"}
LEAST_WIDTH_FOR_ICONS = 21
LEAST_WIDTH_FOR_CAPTAIN = 22


@dataclass(frozen=True)
class Vessel:
    seat: int
    seats: int
    name: str
    tag: str = ""
    cards: tuple[Card, ...] = ()
    """These are its Queen and King."""
    hits: int = 0
    lasting: tuple[tuple[int, int], ...] = ()
    """The rank of each card that lies by it, and its turns left."""
    jailed: bool = False
    hand: tuple[Card, ...] = ()
    """It is empty unless hands are open."""
    in_turn: bool = False
    aimed_at: bool = False
    sunk: float = 0
    """It runs from 0 to 1 as the ship goes down."""
    presence: Presence | None = None
    """A bot stands at the stern of a ship that is large enough."""

    def draw(self, picture: Picture) -> None:
        berth = chart(picture.area, self.seats).berths[self.seat]
        area, box = berth.area, berth.ship
        if is_sketched(picture.look):
            self._sketch(picture, berth)
        elif self.sunk < 1:
            self._draw_ship(picture, berth)
            self._draw_conditions(picture, berth)
        else:
            raft = castaway_sprite(box.width, box.height, seat_ink(self.seat))
            picture.stamp(raft, box.x + (box.width - raft.width) // 2, box.bottom - raft.height)
        if self.aimed_at:
            _draw_sights(picture, berth)
        if self.hand:
            picture.line(area, max(area.y, box.y // 2 - 1), hand_in_brief(self.hand, area.width - 1))
        picture.line(area, area.bottom - 2, _on_plaque(self._title(area.width - 1)))
        picture.line(area, area.bottom - 1, _on_plaque(self._status(area.width - 1)))
        picture.spot(area, PickSeat(self.seat))
        picture.plates[self.seat] = centred(area, min(area.width - 1, 18), 1)._replace(y=area.bottom - 3)

    def _sketch(self, picture: Picture, berth: Berth) -> None:
        area, ink = berth.cells, seat_ink(self.seat)
        if self.sunk == 1:
            draw_sketch(picture, area, CASTAWAY, ink)
            return
        furled, under = BECALMED in dict(self.lasting), round(self.sunk * area.height)
        sketch_ship(picture, area, ink, self.hits, heading=berth.heading, furled=furled, under=under)
        for row in area.line_range if self.jailed else ():
            for x in range(area.x, area.right, 4):
                picture.write(x, row, [strong("#")])

    def _draw_ship(self, picture: Picture, berth: Berth) -> None:
        box, look = berth.ship, picture.look
        furled, hits = BECALMED in dict(self.lasting), min(self.hits, SINKING_HITS)
        ship = ship_sprite(box.width, box.height, seat_ink(self.seat), hits, furled=furled)
        ship = ship if berth.heading > 0 else ship.flipped()
        under = round(self.sunk * box.height)
        ship = Sprite.of(ship.pixels[: box.height - under])
        if look.pale_felt:
            picture.shadow(ship, box.x + 1, box.y + under)
        picture.stamp(ship, box.x, box.y + under)
        if self.presence and not under and box.width >= LEAST_WIDTH_FOR_CAPTAIN and not is_typed(look):
            face, (x, y) = small_face(self.presence.name), map(round, berth.at(0.12, 0.66))
            picture.stamp(face, x - face.width // 2, y - face.height)

    def _draw_conditions(self, picture: Picture, berth: Berth) -> None:
        box, look = berth.ship, picture.look
        scale = max(1, box.height // 20)
        for x in range(box.x + 1, box.right, 3 + scale) if self.jailed else ():
            picture.fill(x, box.y, (scale + 1) // 2, box.height, SILVER)
        for y in (box.y, box.bottom - 1) if self.jailed else ():
            picture.fill(box.x, y, box.width, 1, SILVER)
        places = {ESCORT: (0.85, 1), BECALMED: (0.2, 0), WET_POWDER: (0.65, 0)}
        for rank, _ in self.lasting if box.width >= LEAST_WIDTH_FOR_ICONS else ():
            icon, (along, down) = icon_at_sea(rank, scale, look), places[rank]
            x, y = map(round, berth.at(along, down))
            icon = icon.outlined(BLACK) if rank == ESCORT else icon
            picture.stamp(icon, x - icon.width // 2, y - (icon.height - 1) * down)

    def _title(self, width: int) -> Words:
        ink = MUTED if self.hits >= SINKING_HITS else seat_ink(self.seat)
        name = shorten(self.name, width - 2 - 2 * self.in_turn)
        words = [badge(f"▶ {name}", ink) if self.in_turn else strong(f" {name} ", ink)]
        for note in (self.tag, " ".join(card.pretty for card in self.cards)):
            if note and width_of(words) + len(note) + 2 <= width:
                words.append(quiet(f"{' ' * bool(words[-1].paper)}{note} "))
        return tuple(words)

    def _status(self, width: int) -> Words:
        """It is said in ever fewer letters, until it fits."""
        if self.hits >= SINKING_HITS:
            return (quiet(" sunk "),)
        ink = BAD if self.hits else TEXT
        tally = Span("✗" * self.hits + "○" * (SINKING_HITS - self.hits), ink)
        damage = Span(counted(self.hits, "hit") if self.hits else "no hits", ink)
        for first, brevity in ((damage, 0), (tally, 0), (tally, 1), (tally, 2)):
            words = joined([(first,), *((mark,) for mark in self._marks(brevity))], SPACE)
            if width_of(words) + 2 <= width:
                return SPACE, *words, SPACE
        return words

    def _marks(self, brevity: int) -> list[Span]:
        marks = [strong(("In the brig", "Brig", "B")[brevity], BAD)] * self.jailed
        for rank, left in self.lasting:
            name = (f"{NAMES[rank]} ", f"{_SHORT_NAMES[rank]} ", _SHORT_NAMES[rank][0])[brevity]
            marks.append(strong(f"{name}{left}", GOOD if rank == ESCORT else ACCENT))
        return marks


def _on_plaque(words: Words) -> Words:
    """The theme's inks are made to be read on its own colours, and not on the sea."""
    return tuple(span._replace(paper=span.paper or PANEL) for span in words)


def _draw_sights(picture: Picture, berth: Berth) -> None:
    box, ink = berth.ship, BAD if picture.look.has_color else WHITE
    frame = Region(box.x - 1, box.y, box.width + 2, box.height)
    thick, arm = 1 + box.height // 30, max(3, box.height // 4)
    for x, across in ((frame.x, frame.x), (frame.right - thick, frame.right - arm)):
        for y, down in ((frame.y, frame.y), (frame.bottom - thick, frame.bottom - arm)):
            picture.fill(across, y, arm, thick, ink)
            picture.fill(x, down, thick, arm, ink)
    picture.line(berth.area, (box.bottom - 1) // 2, [badge("▲ TARGET ▲", BAD)])
