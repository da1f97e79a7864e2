from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardslap.engine.cards import deck, format_cards, parse_cards
from cardslap.engine.engine import Engine
from cardslap.engine.inputs import Input
from cardslap.gallery.deals import setup_for
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, MEDIUM, State, chooses, opens, sits
from cardslap.games import find_game
from cardslap.play.evening.plan import Plan
from cardslap.play.match.match import Match
from cardslap.ui.screens.setup.rules import RulesScreen

FILLER = "KH KD KH"


def round_robin(rows: Sequence[str]) -> str:
    """The deck that deals each seat its row of cards."""
    return " ".join(card for cards in zip(*(row.split() for row in rows), strict=True) for card in cards)


def filler_deck(seats: int) -> str:
    return round_robin([f"{FILLER} " * 3] * seats)


def arrange(engine: Engine, seats: Sequence[str], pile: str, draw: str) -> None:
    """A seat is `hand | face-up | blind`, and has three of each row that is left out. Seat 0 is to play."""
    zones = engine.table.zones
    for seat in range(len(seats)):
        engine.step(Input(0, seat, "lay", FILLER))
    for seat, rows in enumerate(seats):
        for name, cards in zip(("hand", "face-up", "blind"), rows.split("|"), strict=False):
            zones[name, seat][:] = parse_cards(cards)
    engine.table.events.clear()
    zones["pile", None][:] = parse_cards(pile)
    zones["draw", None][:] = reversed(parse_cards(draw))


def position(*seats: str, pile: str = "", draw: str = "", bots: Sequence[str] = (), **rules: Any) -> Step:
    """The pile is written with its top card last, and the draw pile with its top card first."""
    setup = setup_for("palace", deck=filler_deck(len(seats)), seats=len(seats), **rules)
    return sits(setup, bots, on_match=lambda match: arrange(match.engine, seats, pile, draw))


def opens_rules(**changes: Any) -> Step:
    plan = Plan.first(find_game("palace"))
    for name, value in changes.items():
        plan.set_rule(plan.spec.option(name).name, value)
    return opens(lambda: RulesScreen(plan))


def late_game(stage: Stage) -> None:
    """Ten bots with long names and open hands play until three are out."""
    setup = setup_for("palace", seats=10, seed=2, open_hands=True)

    def play_on(match: Match) -> None:
        while len(match.engine.table.out) < 3:
            match.loop.run(match.loop.next_due)

    names = tuple(name.ljust(16, "o") for name in setup.players)
    stage.sit(replace(setup, players=names), ["easy"] * 10, on_match=play_on)


BO, CY, DEE = "4C 5C 6C QC | 9C AC 2C", "4H 9D | KS 10D 3H", "|| 5H 6H"
FORTY = format_cards(deck()[:39]) + " JOKER"
MIDDLE: dict[str, Any] = {"pile": "4H 4S 4D 5H 5D 7C", "draw": "8C " * 12}
HIGH = "4D 4S 5H 5D 6C 6D 9S 9H JC QD KS KD"
HARD = ["hard"]
WILD: dict[str, Any] = {"jokers": True, "joker_power": "wild"}
HOUSE: dict[str, Any] = WILD | {
    "burn_in": True,
    "try_draw": True,
    "reset": "2,5",
    "reverse": "8,9",
    "again": "J,Q,K",
}
THREE_FIVES: dict[str, Any] = {"pile": "4H 5H 5D", "burn_in": True}
PLAYS_FIVE: list[Step] = [400, "enter", 400, "5", "enter", 400]

STATES = [
    State("ready", [sits(setup_for("palace", seats=4), HARD * 3, at_once=False)]),
    *State("lay", [sits(setup_for("palace", seats=4, seed=1), ["easy", "medium", "hard"]), 1100]).also(
        MEDIUM
    ),
    *State(
        "seven-or-lower",
        [position("6S 6H 6D 9S 9D KS 10H | QS AH 2D", BO, CY, DEE, bots=HARD * 3, **MIDDLE), "down"],
    ).also(MEDIUM, "plain", "paper"),
    *State("curtain", [position("4S 9S JS", BO, **MIDDLE)]).also(LARGE),
    State("drawn-match", [position("4S 9S JS", BO, CY, draw="4H 8C 8C", bots=HARD * 2), "enter"]),
    State("forty-cards", [position(FORTY, BO, pile="9C", bots=HARD), "down"]),
    State(
        "aiming-among-ten", [position("AS 4S", *[BO, CY, DEE] * 3, bots=HARD * 9, pile="9D"), "enter", "5"]
    ),
    *State("burn", [position("10H 4S 4H", BO, pile=HIGH, bots=HARD), "enter", 200]).also(LARGE),
    State("pick-up", [position("4C 5S", BO, CY, pile=HIGH, bots=HARD * 2), "enter", 650]),
    State("blind-turning", [position("|| 4S 5S", BO, pile="8D 9D QD", bots=HARD), "2", "enter", 450]),
    State("blind-no-good", [position("|| 4S 5S", BO, pile="8D 9D QD", bots=HARD), "2", "enter", 1550]),
    *State("house-ready", [sits(setup_for("palace", seats=3, **HOUSE), HARD * 2, at_once=False)]).also(
        MEDIUM
    ),
    *State("house-lay", [sits(setup_for("palace", seats=3, seed=1, **HOUSE), HARD * 2), 100]).also(MEDIUM),
    *State("house-rules", [opens_rules(**HOUSE), chooses("The skip card"), "right"]).also(MEDIUM, "plain"),
    *State("wild-joker", [position("JOKER 4S", BO, pile="5D", bots=HARD, **WILD), "enter", 400]).also(
        LARGE, "plain"
    ),
    State(
        "joker-as-nine", [position("JOKER 4S", BO, pile="5D", bots=HARD, **WILD), "enter", 400, "9", "enter"]
    ),
    State("try-draw", [position("4C 5S 6S", BO, pile=HIGH, draw="AS", bots=HARD, try_draw=True)]),
    State(
        "draw-turning", [position("4C 5S 6S", BO, pile=HIGH, draw="AS", bots=HARD, try_draw=True), "d", 450]
    ),
    State("burn-in", [position("5S 5C 9S", BO, CY, bots=HARD * 2, **THREE_FIVES), "down", "enter", 400]),
    *State("burn-in-sign", [position("5S 9S", CY, BO, **THREE_FIVES), *PLAYS_FIVE]).also(MEDIUM),
    State("burn-in-who", [position("5S 9S", CY, BO, **THREE_FIVES), *PLAYS_FIVE, "b"]),
    State(
        "burn-in-called",
        [position("5S 9S", CY, BO, **THREE_FIVES), *PLAYS_FIVE, "b", 400, "2", "enter", 400, "enter", 400],
    ),
    State("late-game", [late_game, 300]),
    *State("loser", [position("AS||", BO, pile="9D", bots=HARD), "enter", 1300]).also(LARGE),
]
