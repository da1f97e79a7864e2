"""Beggar My Neighbour's table: a letter card begs, and the pile is the money in its bowl."""

from collections.abc import Sequence
from dataclasses import replace

from cardslap.engine.cards import RANK_NAMES, Card
from cardslap.engine.events import counted
from cardslap.games.beggar import TrickWon
from cardslap.kit.challenge import PRICES, ChallengeFacts
from cardslap.kit.events import Captured
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, BAD, TEXT, seat_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.beggar.street import Street
from cardslap.ui.tables.flip.spoils import spoils
from cardslap.ui.tables.flip.table import FlipTable, phase, play_key
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import SPACE, Span, Words, badge, joined, named, quiet, shorten, strong

COIN_MS = 240
LONGEST_NAME = 12


class BeggarTable(FlipTable):
    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        return (
            Lesson("A letter begs", Cards.parse("JC QD KS"), "", "J, Q, K and A cost 1, 2, 3 and 4 cards"),
            Lesson(
                "Pay up", Cards.parse("QH / 4C 7D"), play_key(scene), "Pay only numbers, and lose the pile"
            ),
            Lesson(
                "Beg back", Cards.parse("QH / 4C JS"), play_key(scene), "Turn up a letter, and the next pays"
            ),
        )

    def seat_states(self, scene: Scene) -> Sequence[SeatState]:
        states, challenge = list(super().seat_states(scene)), scene.facts(ChallengeFacts).get("challenge")
        if challenge and (payer := scene.view.turn) is not None:
            states[challenge["by"]] = replace(states[challenge["by"]], status=(strong("begs", ACCENT),))
            states[payer] = replace(states[payer], status=(badge(f"owes {challenge['left']}", BAD),))
        return states

    def headline(self, scene: Scene) -> Words:
        turn, challenge = scene.view.turn, scene.facts(ChallengeFacts).get("challenge")
        if turn is None:
            return ()
        parts: list[Words] = [(badge(f"▶ {scene.names[turn]}", seat_ink(turn)),)]
        parts += [(quiet("press "), strong(key)) for key, _ in scene.key_labels(turn)]
        if challenge:
            left = challenge["left"]
            creditor = named(challenge["by"], [shorten(name, LONGEST_NAME) for name in scene.names])
            dots = "● " * left + "○ " * (challenge["price"] - left)
            parts.append((Span(" owes "), creditor, Span(f" for the {RANK_NAMES[challenge['rank']]} ")))
            parts.append((strong(dots, BAD if left == 1 else ACCENT), strong(f"{left} more", TEXT)))
        return joined(parts, SPACE)

    def middle(self, scene: Scene) -> Sequence[Drawing | None]:
        view, challenge = scene.view, scene.facts(ChallengeFacts).get("challenge")
        if pile := view.cards("pile"):
            caption = strong(pile[-1].pretty), quiet(f" · {counted(len(pile))} to win")
            dropped = phase(scene, view.revised_ms, COIN_MS)
            street = Street(pile[-1], coins=len(pile), caption=caption, dropped=dropped)
            if not challenge:
                return [street]
            left = challenge["left"]
            cry = ("Last one!", "Last!") if left == 1 and challenge["price"] > 1 else (f"Pay {left}!",)
            return [replace(_with_payment(street, pile), ink=seat_ink(challenge["by"]), cries=cry)]
        capture, trick = view.latest(Captured), view.latest(TrickWon)
        if not (capture and trick) or capture.seat is None:
            return [Street(None)]
        cards, count = [card for card in trick.cards if card], capture.count
        ink, cries = seat_ink(capture.seat), (f"Thanks! +{count}", f"Ta! +{count}", f"+{count}")
        won = strong(f"{cards[-1].pretty} "), badge(f"won by {scene.names[capture.seat]}", ink)
        street = Street(cards[-1], coins=count, caption=won, ink=ink, cries=cries, won=True)
        return [_with_payment(street, cards), spoils(scene, capture)]


def _with_payment(street: Street, cards: Sequence[Card]) -> Street:
    """The last letter card takes the large place, and the cards after it are what it has been paid."""
    for place in reversed(range(len(cards))):
        if price := PRICES.get(cards[place].rank):
            return replace(street, card=cards[place], paid=tuple(cards[place + 1 :]), price=price)
    return street


TABLE = BeggarTable
