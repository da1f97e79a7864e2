from itertools import cycle

from cardslap.gallery.group import INVITATION, join, make_room
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, chooses
from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.play.room.talk import REACTIONS
from cardslap.ui.screens.hosted.lobby import enter_lobby

NAMES = ("Ann", "Bo", "Cy", "Dee", "Maximiliana Wolf", "Flo", "Gus", "Hal", "Ivy", "Jo")
GUESTS = (("Cy", 12), ("Dee,Eve", 104), ("Maximiliana Wolf", 610), ("Gus", 48), ("", 30))


def crowd(member: int, *, newcomer: bool = False) -> Step:
    """The lobby of a full table, as one member sees it. The host is the first."""

    def enter(stage: Stage) -> None:
        room = make_room(stage.clock)
        join(room, "Ann,Bartholomew Roth", host=True)
        guests = [join(room, names, lag_ms=lag_ms) for names, lag_ms in GUESTS]
        guests[0].ready = True
        room.drop(guests[3])
        room.change_bots(1)
        enter_lobby(stage.app, room, room.members[member], INVITATION, newcomer=newcomer)

    return enter


def in_a_game(*, watching: bool) -> Step:
    """Bo has dropped out and Cy watches, or Bo has paused and the host looks on."""

    def enter(stage: Stage) -> None:
        room = make_room(stage.clock, hands="2S 4D 6C 8H 2C 4S/3H 5C 7D 9S 3D 5S", at_once=True)
        ann, bo = join(room, "Ann", host=True), join(room, "Bo", lag_ms=40)
        room.deal()
        assert room.hosted
        room.hosted.match.start()
        room.drop(bo) if watching else room.hosted.pause(bo)
        enter_lobby(stage.app, room, join(room, "Cy") if watching else ann, INVITATION)

    return enter


def seated(room: Room, seats: int) -> list[Member]:
    return [join(room, name, host=not place, lag_ms=20) for place, name in enumerate(NAMES[:seats])]


def reacting(game: str, seats: int) -> list[Step]:
    """Everybody but the host reacts, and so does a watcher."""
    rooms: list[Room] = []

    def enter(stage: Stage) -> None:
        rooms[:] = [room := make_room(stage.clock, game, at_once=True)]
        host, *_ = seated(room, seats)
        room.deal()
        assert room.hosted
        room.hosted.match.start()
        join(room, "Kit")
        enter_lobby(stage.app, room, host, INVITATION)

    def react(stage: Stage) -> None:
        for member, reaction in zip(rooms[0].members[1:], cycle(REACTIONS)):
            rooms[0].talk.react(member, reaction)

    return [enter, "q", 400, react, 100]


def chatting(seats: int, *, played: bool = False) -> list[Step]:
    """In the lobby or, once a game has been `played`, its results."""
    rooms: list[Room] = []

    def enter(stage: Stage) -> None:
        rooms[:] = [room := make_room(stage.clock, at_once=True, minutes=int(played))]
        members = seated(room, seats)
        for member, line in zip(cycle(members[::-1]), ("hello all", "one more, then bed?", "go on then")):
            room.talk.say(member, line)
        enter_lobby(stage.app, room, members[0], INVITATION)

    def play(stage: Stage) -> None:
        assert rooms[0].hosted
        rooms[0].hosted.match.start()
        rooms[0].hosted.match.play_to_end()

    return [enter, "enter", play, 6000] if played else [enter]


STATES = [
    *State("reactions", reacting("ratslap", 2)).also(MEDIUM, "plain"),
    *State("reactions-ten", reacting("ratslap", 10), LEAST).also("plain"),
    *State("chat", chatting(2)).also(MEDIUM),
    State("chat-typing", [*chatting(10), "f2", *"soon"], LEAST),
    State("chat-results", chatting(2, played=True)),
    State("chat-results-ten", chatting(10, played=True), LEAST),
    *State("lobby", [crowd(0)]).also(MEDIUM, LARGE, "plain"),
    *State("lobby-guest", [crowd(2)]).also("256"),
    *State("welcome", [crowd(3, newcomer=True), *"Zo"]).also(LARGE, "plain"),
    State("how-to-join", [crowd(1), chooses("How to join"), "enter"]),
    State("guests", [crowd(0), chooses("Guests"), "enter", "down"]),
    State("party", [crowd(0), chooses("Party"), "enter"]),
    State("watching", [in_a_game(watching=True)]),
    State("paused-by-a-guest", [in_a_game(watching=False)]),
]
