"""War's table: the highest card strikes the others, and a tie sets the felt alight."""

from collections.abc import Sequence
from dataclasses import replace

from cardslap.engine.cards import ACE, KING
from cardslap.engine.events import counted
from cardslap.games.war import JOKERS, WAR_CARDS, WarFacts
from cardslap.kit.events import Captured
from cardslap.kit.showdown import ACE_HIGH
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import BAD, seat_ink
from cardslap.ui.keyboards import sides
from cardslap.ui.scene import Scene
from cardslap.ui.tables.flip.spoils import spoils
from cardslap.ui.tables.flip.table import phase, play_key
from cardslap.ui.tables.showdown.table import TURN_MS, RoundOnShow, ShowdownTable
from cardslap.ui.tables.war.battle import Banner, Battle
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import Span, Words, badge, chip, joined, strong

STRIKE_MS, FLARE_MS = 300, 650
FLICKERS = 7
_STAKES = {"for the first war": "for whoever wins the first war"}


class WarTable(ShowdownTable):
    def summaries(self, scene: Scene) -> tuple[str, ...]:
        stakes = {why: count for why, count in scene.facts(WarFacts).get("stakes", {}).items() if count}
        waiting = [f"{counted(count, 'spare card')} {_STAKES.get(why, why)}" for why, count in stakes.items()]
        if not waiting:
            return super().summaries(scene)
        return " · ".join(waiting), counted(sum(stakes.values()), "spare card")

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        rules = scene.view.rules
        best = "AH" if rules.or_off(ACE_HIGH) else "KH"
        down = " ?" * (1 if rules.or_off(WAR_CARDS) in ("1", "progressive") else 3)
        joker = Lesson("Joker", Cards.parse(f"JOKER / {best}"), "", "It beats only the best card")
        return (
            Lesson(
                "Each round", Cards.parse(f"{best} / 7C"), play_key(scene), "The highest card takes them all"
            ),
            Lesson("A tie", Cards.parse("8S / 8H"), "", "Equal cards go to war"),
            Lesson("War!", Cards.parse(f"{down} QD"), play_key(scene), "The highest new card takes the lot"),
            *[joker] * rules.or_off(JOKERS),
        )

    def seat_states(self, scene: Scene) -> Sequence[SeatState]:
        """The middle may have room only for the best cards, so in a crowd each seat shows its own."""
        states, shown = super().seat_states(scene), RoundOnShow.of(scene.view)
        if len(states) == 2 or shown.turned(scene) < 1:
            return states
        return [
            replace(state, status=(chip(laid[-1]),)) if laid and not state.out else state
            for state, laid in zip(states, shown.laid, strict=True)
        ]

    def headline(self, scene: Scene) -> Words:
        wars = scene.facts(WarFacts)["wars"]
        orders = (
            (badge(_war_cry(wars), BAD), strong(f"  {scene.facts(WarFacts)['face-down']} down, 1 up"))
            if wars
            else ()
        )
        return joined([orders, super().headline(scene)], Span("  "))

    def middle(self, scene: Scene) -> Sequence[Drawing | None]:
        shown = RoundOnShow.of(scene.view)
        is_turning = shown.turned(scene) < 1
        fighters = _fighters(scene, shown, is_turning=is_turning)
        left, right = sides(scene.view.seats)
        lanes = tuple(shown.lane(scene, seat) for seat in (*left, *right) if seat in fighters)
        wars = len(shown.reveals) - 1 if is_turning or shown.ending else scene.facts(WarFacts)["wars"]
        battle = Battle(
            lanes, _war_banner(wars, is_new=not is_turning and all(lane.top for lane in lanes)), wars
        )
        if is_turning or not shown.reveals:
            return [battle]
        since = shown.reveals[0].ms + TURN_MS
        if not shown.ending:
            flicker = round(FLICKERS * phase(scene, since, FLARE_MS))
            return [replace(battle, flicker=flicker, prize=scene.view.owned(None))]
        battle = replace(battle, banner=None, fire=0, ranking=_ranking(scene, shown, fighters))
        if isinstance(shown.ending, Captured):
            prize, struck = shown.ending.count, phase(scene, since, STRIKE_MS)
            name = scene.names[shown.ending.seat]
            won = Banner((f"{name} takes {prize}", f"{name} +{prize}"), seat_ink(shown.ending.seat))
            battle = replace(battle, banner=won if wars else None, prize=prize, struck=struck)
        return [battle, spoils(scene, shown.ending)]


def _war_cry(wars: int) -> str:
    return ("WAR!", "DOUBLE WAR!", "TRIPLE WAR!")[wars - 1] if wars <= 3 else f"WAR NUMBER {wars}!"


def _war_banner(wars: int, *, is_new: bool) -> Banner | None:
    return Banner((_war_cry(wars), f"WAR {wars}!"), BAD, huge=is_new) if wars > 0 else None


def _fighters(scene: Scene, shown: RoundOnShow, *, is_turning: bool) -> list[int]:
    """The seats whose cards can still win or, once the round is over, could have."""
    view, due = scene.view, scene.facts(WarFacts)["due"]
    if not shown.reveals:
        return [seat for seat in range(view.seats) if seat in due or shown.laid[seat]]
    last: list[int] = shown.reveals[0].seats
    if is_turning or shown.ending or view.result:
        return last
    return [seat for seat in last if seat in due or (shown.laid[seat][-1] is None and seat not in view.out)]


def _ranking(scene: Scene, shown: RoundOnShow, fighters: Sequence[int]) -> tuple[int, ...]:
    """The winner comes first, and then the others from the highest card down."""

    def strength(seat: int) -> tuple[bool, int]:
        card = shown.laid[seat][-1]
        rank = card.rank if card else 0
        return seat == shown.winner, KING + 1 if rank == ACE and scene.view.rules.or_off(ACE_HIGH) else rank

    return tuple(sorted(fighters, key=strength, reverse=True))


TABLE = WarTable
