from dataclasses import replace

from cardslap.gallery.deals import NAMES, setup_for
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, MEDIUM, State, moves, sits
from cardslap.gallery.states.palace import round_robin
from cardslap.games.broadside.orders import HAND

LIFT: tuple[Step, ...] = (400, "enter", 100, 301)


def fight(*hands: str, draw: str = "", bots: int = 0) -> Step:
    """Hands are made up to five with Sixes of diamonds, and the draw pile goes on with Fours of clubs."""
    rows = [hand + " 6D" * (HAND - len(hand.split())) for hand in hands]
    deck = f"{round_robin(rows)} {draw}" + " 4C" * 30
    return sits(setup_for("broadside", deck=deck, seats=len(hands)), ["hard"] * bots)


def late_fight(seats: int, *, open_hands: bool = False) -> list[Step]:
    """Bots with long names fight until two have sunk."""

    def play_on(stage: Stage) -> None:
        while len(stage.table.match.engine.table.out) < 2:
            stage.clock.advance(1000)

    setup = setup_for("broadside", seats=seats, seed=2, open_hands=open_hands)
    names = tuple(name.ljust(16, "o") for name in NAMES[:seats])
    return [sits(replace(setup, players=names), ["easy"] * seats), play_on]


DUEL = fight("2S 3S 5H 9C JOKER", "7H 4D 8H 10S AD", draw="10D 7C 8C 4H")
HIT = [DUEL, moves(0, "attack", "2S"), moves(1, "pass")]
RETURNED: list[Step] = [
    *HIT,
    moves(1, "attack", "7H"),
    moves(0, "attack", "9C"),
    moves(1, "use", "10S"),
    100,
    moves(1, "attack", "4D"),
]
ANSWERED = [
    fight("2S 6S 5H 9C JOKER", "8H AD", "", draw="10D JS 7H"),
    moves(0, "attack", "2S at 1"),
    moves(1, "answer", "8H"),
    moves(0, "answer", "6S"),
    moves(1, "answer", "AD"),
]

STATES = [
    State("ready", [sits(setup_for("broadside"), at_once=False)]),
    *State("shot", [*RETURNED, *LIFT]).also(LARGE, "plain"),
    State("hit", [*HIT, 300]),
    State("missed", [DUEL, moves(0, "attack", "2S"), moves(1, "answer", "8H"), moves(0, "pass"), *LIFT]),
    State("kraken", [DUEL, moves(0, "attack", "JOKER"), *LIFT]),
    State("answers", [*ANSWERED, *LIFT], theme="paper"),
    State("brig", [*ANSWERED, moves(0, "pass"), *LIFT], size=MEDIUM),
    State("settled", [DUEL, moves(0, "attack", "JOKER"), moves(1, "pass"), *LIFT, 1000]),
    State("targets", [fight("2S 7S 9S JOKER 10S", *[""] * 9, bots=9), "enter", "6"]),
    State("late", late_fight(4)),
    State("late-open-hands", late_fight(10, open_hands=True)),
]
