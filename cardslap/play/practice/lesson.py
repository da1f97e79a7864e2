"""The lesson is a few short games with set cards. In each, somebody at the table does one thing."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from cardslap.bots.levels import LEVELS
from cardslap.engine.cards import Card, parse_cards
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

_PLAIN = "2C 5D 8S 3H 6C 10D 4S 7H 9D"
_SPARE_CARDS = 8


class Step(NamedTuple):
    """A step's sentences name the keys as `{play}` and `{slap}`."""

    turns: str
    """These cards are turned in this order, and a `/` passes the turn on."""
    before: str
    now: str
    """This is said once they have all been turned. After one more card, the chance has been missed."""
    praise: str
    done: Callable[[View, range], bool]
    """It is given the learners' seats."""
    in_earnest: bool = False
    missed: str = "That one got away. Once more!"

    def cards(self, seats: int) -> int:
        return sum(map(len, _turns(self, seats)))


def _learner_did(kind: type[Event]) -> Callable[[View, range], bool]:
    return lambda view, learners: any(event.seat in learners for event in only(view.events(), kind))


def _won_race(view: View, learners: range) -> bool:
    race = view.facts(RaceFacts).get("race")
    return bool(race and any(seat in learners for seat in race["named"]))


STEPS = (
    Step(
        "4D/2S/7C/5H",
        "Press {play} to turn your top card. Then it is the next player's turn.",
        "",
        "That is the rhythm. The lit seat shows whose turn it is.",
        lambda view, learners: view.played >= max(4, view.seats),
    ),
    Step(
        "3D/6S/9C/9H",
        "Keep turning with {play}, and watch for two cards of one rank.",
        "A pair! Slap it with {slap}.",
        "The first slap takes the whole pile. Take every card to win.",
        _won_race,
    ),
    Step(
        "8D/3S",
        "Turn a card with {play}.",
        "This is no pair. Slap it anyway with {slap}, to see what that costs.",
        "A false slap burns two of your cards under the pile. So look first.",
        _learner_did(Fouled),
        missed="Right, that was no pair. But this once, slap it anyway.",
    ),
    Step(
        "6D/KS/2H 7S JD/4C",
        "A letter card is a challenge: turn one back with {play} before your tries run out.",
        "The Jack gave the next player one try, and they failed.",
        "A Jack gives 1 try, a Queen 2, a King 3 and an Ace 4. The last letter takes the pile.",
        _learner_did(Captured),
    ),
    Step(
        "5D/2S/8C/10S/8H",
        "One rank with a card between is a sandwich. Turn with {play}, and watch for one.",
        "A sandwich! Slap it with {slap}.",
        "Well seen. F1 shows all that can be slapped, in any game.",
        _won_race,
    ),
    Step(
        "7D/3S/4C/10D/6H/6S",
        "Now in earnest: the others will slap too. Be first!",
        "Now in earnest: the others will slap too. Be first!",
        "That won the race, and you are ready for a real game.",
        _won_race,
        in_earnest=True,
    ),
)


def _plain_cards(beside: Sequence[Card], count: int) -> list[Card]:
    """They make nothing to slap, among themselves or with the cards that they lie beside."""
    ranks = {card.rank for card in beside}
    return list(islice(cycle(card for card in parse_cards(_PLAIN) if card.rank not in ranks), count))


def _turns(step: Step, seats: int) -> list[list[Card]]:
    """Everybody turns a card in every step."""
    turns = [parse_cards(turn) for turn in step.turns.split("/")]
    opening = _plain_cards([*turns[0], *turns[1]], max(0, seats - len(turns)))
    return [*([card] for card in opening), *turns]


def _hands(step: Step, seats: int) -> tuple[tuple[Card, ...], ...]:
    turns = _turns(step, seats)
    turns += [[card] for card in _plain_cards([*turns[-2], *turns[-1]], _SPARE_CARDS * seats)]
    return tuple(tuple(card for turn in turns[seat::seats] for card in turn) for seat in range(seats))


def setback(step: Step, view: View, learners: range) -> str:
    """Say why the step must be dealt again, if it must. A burn uses up cards that the step needs."""
    if _learner_did(Fouled)(view, learners):
        return "That was nothing to slap yet. Once more!"
    burned = view.latest(Burned)
    if burned or view.played > step.cards(view.seats) or view.captures > 0 or view.result:
        return step.missed
    return ""


def open_step(step: Step, learners: Sequence[Player], clock: Clock) -> Match:
    """The learners have the first seats. One who is alone gets a coach to play with."""
    spec, alone = find_game(DEFAULT_GAME), len(learners) == 1
    players = (*learners, *[Player("Coach" if learners[0].name != "Coach" else "Tutor", "easy")] * alone)
    rules = spec.resolve(changes={"sandwich": True, "feints": False})
    names = tuple(player.name for player in players)
    engine = Engine(Setup(spec, names, rules, hands=_hands(step, len(players))))
    match = Match(engine, players, clock)
    if alone and not step.in_earnest:
        match.hand_back(1)
        match.loop.seat_bot(Partner(spec, engine.view(1), LEVELS["easy"], Rng(0, "partner")))
    return match
