"""The lesson is a few short games with set cards. In each, the learner at seat 0 does one thing."""

from collections.abc import Callable
from typing import NamedTuple

from cardslap.bots.levels import LEVELS
from cardslap.engine.cards import parse_cards
from cardslap.engine.engine import Engine
from cardslap.engine.events import Event, only
from cardslap.engine.race import RaceFacts
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Setup
from cardslap.engine.view import View
from cardslap.games import DEFAULT_GAME, find_game
from cardslap.kit.events import Burned, Captured, Fouled
from cardslap.play.match.clock import Clock
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player
from cardslap.play.practice.partner import Partner

LEARNER, PARTNER = 0, 1
_FILLER = "2C 5D 8S 3H 6C 10D 4S 7H"


class Step(NamedTuple):
    """A step's sentences name the learner's keys as `{play}` and `{slap}`."""

    hands: str
    cards: int
    """The learner must act once this many cards are turned. After one more, the chance has been missed."""
    before: str
    now: str
    praise: str
    done: Callable[[View], bool]
    in_earnest: bool = False
    missed: str = "That one got away. Once more!"


def _learner_did(kind: type[Event]) -> Callable[[View], bool]:
    return lambda view: any(event.seat == LEARNER for event in only(view.events(), kind))


def _won_race(view: View) -> bool:
    race = view.facts(RaceFacts).get("race")
    return bool(race and race["named"] == [LEARNER])


STEPS = (
    Step(
        "4D 7C/2S 5H", 4,
        "Press {play} to turn your top card. Then it is the other player's turn.",
        "",
        "That is the rhythm. The lit seat shows whose turn it is.",
        lambda view: view.played >= 4,
    ),
    Step(
        "3D 9C/6S 9H", 4,
        "Keep turning with {play}, and watch for two cards of one rank.",
        "A pair! Slap it with {slap}.",
        "The first slap takes the whole pile. Take every card to win.",
        _won_race,
    ),
    Step(
        "8D/3S", 2,
        "Turn a card with {play}.",
        "This is no pair. Slap it anyway with {slap}, to see what that costs.",
        "A false slap burns two of your cards under the pile. So look first.",
        _learner_did(Fouled),
        missed="Right, that was no pair. But this once, slap it anyway.",
    ),
    Step(
        "6D 2H 7S JD/KS 4C", 6,
        "A letter card is a challenge: turn one back with {play} before your tries run out.",
        "Your Jack gave them one try, and they failed.",
        "A Jack gives 1 try, a Queen 2, a King 3 and an Ace 4. The last letter takes the pile.",
        _learner_did(Captured),
    ),
    Step(
        "5D 8C 8H/2S 10S", 5,
        "One rank with a card between is a sandwich. Turn with {play}, and watch for one.",
        "A sandwich! Slap it with {slap}.",
        "Well seen. F1 shows all that can be slapped, in any game.",
        _won_race,
    ),
    Step(
        "7D 4C 6H/3S 10D 6S", 6,
        "Now in earnest: they will slap too. Be first!",
        "Now in earnest: they will slap too. Be first!",
        "You won the race, and you are ready for a real game.",
        _won_race,
        in_earnest=True,
    ),
)  # fmt: skip


def setback(step: Step, view: View) -> str:
    """Say why the step must be dealt again, if it must. A burn uses up cards that the step needs."""
    if _learner_did(Fouled)(view):
        return "That was nothing to slap yet. Once more!"
    burned = view.latest(Burned)
    if burned or view.played > step.cards or view.captures > 0 or view.result:
        return step.missed
    return ""


def open_step(step: Step, learner: Player, clock: Clock) -> Match:
    spec = find_game(DEFAULT_GAME)
    hands = tuple(tuple(parse_cards(f"{hand} {_FILLER}")) for hand in step.hands.split("/"))
    players = (learner, Player("Coach" if learner.name != "Coach" else "Tutor", "easy"))
    rules = spec.resolve(changes={"sandwich": True, "feints": False})
    engine = Engine(Setup(spec, tuple(player.name for player in players), rules, hands=hands))
    match = Match(engine, players, clock)
    if not step.in_earnest:
        match.hand_back(PARTNER)
        match.loop.seat_bot(Partner(spec, engine.view(PARTNER), LEVELS["easy"], Rng(0, "partner")))
    return match
