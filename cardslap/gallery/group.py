"""A hosted table with no network: a room, and the members at its keyboards."""

from collections.abc import Callable
from dataclasses import replace

from cardslap.engine.options import Value
from cardslap.engine.spec import Setup
from cardslap.gallery.deals import setup_for
from cardslap.games import find_game
from cardslap.play.evening.plan import Plan
from cardslap.play.match.clock import Clock
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player
from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.ui.screens.hosted.invitation import Invitation

INVITATION = Invitation(
    ("192.168.1.23", "10.0.0.7"),
    2222,
    "otter-lemon-piano-47",
    "SHA256:" + "cardslapGalleryExampleFingerprint0123456789",
)
SEED = 7


def make_room(
    clock: Clock,
    game: str = "ratslap",
    *,
    hands: str | None = None,
    deck: str | None = None,
    at_once: bool = False,
    on_match: Callable[[Match], None] = lambda match: None,
    **rules: Value,
) -> Room:
    """Rules are keywords, as for `setup_for`."""
    plan, stacked = Plan(find_game(game), [], "classic"), setup_for(game, hands, deck=deck)
    for name, value in rules.items():
        plan.set_rule(name.replace("_", "-"), value)

    def stack(setup: Setup) -> Setup:
        seeded = replace(setup, seed=SEED)
        return replace(seeded, hands=stacked.hands, deck=stacked.deck) if setup.spec.id == game else seeded

    room = Room(plan, clock, on_match)
    room.at_once, room.stack = at_once, stack
    return room


def join(room: Room, names: str, *, host: bool = False, lag_ms: float | None = None) -> Member:
    """`names` are the people at one keyboard, with commas between them."""
    people = [Player(name) for name in names.split(",") if name]
    member = Member(
        people, is_host=host, rejoin_code="" if host else "tiger-maple-igloo-swan-62", lag_ms=lag_ms
    )
    room.join(member)
    return member
