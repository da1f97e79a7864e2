"""The layers of the middle of the table, from the latest move."""

from cardslap.engine.cards import RANK_LABELS, Card
from cardslap.engine.events import E, Event, GameOver, counted, only
from cardslap.games.palace.events import BlindLifted, Cleared, DrawTried, PickedUp, Played
from cardslap.games.palace.facts import PalaceFacts, Phase
from cardslap.games.palace.game import SUSPENSE_MS
from cardslap.games.palace.powers import ANYTHING, read_jokers
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, BAD, CLEAR, GOLD, GOOD, Ink, seat_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.palace.ceremony import Stocks
from cardslap.ui.tables.palace.court import FANNED, Caption, PalaceCry, PalaceFront, PlayedCards
from cardslap.ui.tables.palace.legend import legend
from cardslap.ui.tables.palace.moments import Avalanche, Blaze, Ouch, Turning
from cardslap.ui.words import SPACE, Span, Words, badge, named, quiet, strong

OPENING_MS, BURN_MS, PICKUP_MS, CEREMONY_MS = 250, 900, 600, 1700
Layers = list[Drawing | None]


def in_last_move(scene: Scene, kind: type[E]) -> E | None:
    """Finds an event of this kind among those of the latest play or pick-up."""
    move = scene.view.latest(Played, PickedUp)
    events = only(scene.events_since(move.ms), kind) if move else []
    return events[-1] if events else None


def tries_draw(scene: Scene) -> bool:
    """Whether the card that is turning came from the draw pile."""
    is_turning = scene.facts(PalaceFacts)["phase"] is Phase.TURNING
    return is_turning and isinstance(scene.view.latest(BlindLifted, DrawTried), DrawTried)


def loser_of(scene: Scene) -> int | None:
    """A game that is cut short may have several losers, and then nobody is singled out."""
    result = scene.view.result
    return result.losers[0] if result and len(result.losers) == 1 else None


def centre_layers(scene: Scene) -> Layers:
    view, loser = scene.view, loser_of(scene)
    if loser is not None:
        play = in_last_move(scene, Played)
        over = view.latest(GameOver)
        stocks = Stocks(
            loser, scene.progress(over.ms if over else 0, CEREMONY_MS), play.cards[-1] if play else None
        )
        left = named(loser, scene.names), Span(f" is left with {counted(view.owned(loser))}")
        return [PalaceFront(), stocks, Caption((left, left[:1]))]
    if scene.facts(PalaceFacts)["phase"] is Phase.LAY:
        return [PalaceFront(), legend(view.rules)]
    flags = GOLD if view.turn is None else seat_ink(view.turn)
    return [PalaceFront(view.count("draw"), view.count("cleared"), flags), *_pile_layers(scene)]


def _pile_layers(scene: Scene) -> Layers:
    view = scene.view
    pile, demand = tuple(view.cards("pile")), scene.facts(PalaceFacts)["demand"]
    if scene.facts(PalaceFacts)["phase"] is Phase.TURNING:
        turned = scene.progress(view.revised_ms, SUSPENSE_MS) if scene.motion else 0
        what = "A DRAWN CARD" if tries_draw(scene) else "A BLIND CARD"
        caption = _caption(badge(what, ACCENT), strong(f" on {demand}"))
        return [
            PlayedCards(pile[-FANNED:], making_way=True) if pile else None,
            Turning(None, turned),
            caption,
        ]
    play = in_last_move(scene, Played)
    blind = play if play and play.source == "turning" else None
    if scene.facts(PalaceFacts)["phase"] is Phase.NAME:
        caption = _caption(badge("A WILD JOKER", ACCENT), strong(f" on {demand}"))
        return [*_fan(scene, pile, blind, GOOD), PalaceCry("Wild!", ACCENT, calm=True), caption]
    if pile:
        top = read_jokers(pile, scene.facts(PalaceFacts).get("jokers", ()))[-1]
        name = top.pretty if top == pile[-1] else f"Joker as {RANK_LABELS[top.rank]}"
        words = strong(name), quiet(f" · {len(pile)} in the pile")
        cry = PalaceCry("It goes!", GOOD, calm=True) if blind else _demand_cry(demand)
        return [*_fan(scene, pile, blind, GOOD), cry, _caption(badge(demand, ACCENT), SPACE, *words)]
    # What ended the last pile stays on view, or nobody would have time to see it.
    if clear := in_last_move(scene, Cleared):
        cards = _known(clear)
        blaze = Blaze(len(cards[-FANNED:]), scene.progress(clear.ms, BURN_MS))
        caption = _caption(badge("CLEARED", GOOD), quiet(" Anything may be led"))
        return [*_fan(scene, cards, blind, GOOD), blaze, PalaceCry("Burn!", ACCENT, calm=True), caption]
    if pickup := in_last_move(scene, PickedUp):
        return _pickup_layers(scene, pickup, blind)
    return [
        PlayedCards(()),
        _caption(badge("anything", ACCENT)) if scene.facts(PalaceFacts)["phase"] is Phase.PLAY else None,
    ]


def _pickup_layers(scene: Scene, pickup: PickedUp, blind: Event | None) -> Layers:
    seat, count = pickup.seat, pickup.count
    takes: Words = (SPACE, named(seat, scene.names), Span(f" takes {count}"))
    if blind:
        caption = _caption(badge("NO GOOD", BAD), SPACE, strong(_known(blind)[0].pretty), *takes)
        return [*_fan(scene, _known(pickup), blind, BAD), PalaceCry("No good!", BAD), caption]
    done = scene.progress(pickup.ms, PICKUP_MS)
    flying = Avalanche(seat, scene.view.seats, count, done) if done < 1 else None
    return [Ouch(seat, count, done), flying, _caption(badge("OUCH!", BAD), *takes)]


def _fan(scene: Scene, cards: tuple[Card, ...], blind: Event | None, verdict: Ink) -> Layers:
    """A blind card on top finishes turning, and keeps an edge that says how it did."""
    opened = scene.progress(blind.ms, OPENING_MS) if blind else 1
    if opened < 1:
        under = PlayedCards(cards[-FANNED:-1], making_way=True) if len(cards) > 1 else None
        return [under, Turning(cards[-1], opened, verdict)]
    return [PlayedCards(cards[-FANNED:], len(cards), verdict if blind else CLEAR)]


def _demand_cry(demand: str) -> PalaceCry:
    rank, _, way = demand.partition(" or ")
    shorter = {"higher": f"min {rank}", "lower": f"max {rank}"}.get(
        way, "any" if demand == ANYTHING else "Ace"
    )
    return PalaceCry(demand, ACCENT, calm=True, shorter=shorter)


def _known(event: Event) -> tuple[Card, ...]:
    return tuple(card for card in event.cards if card)


def _caption(*words: Span) -> Caption:
    return Caption((words, words[:-1] or words, words[:1]))
