from cardslap.gallery.group import INVITATION, join, make_room
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, MEDIUM, State, chooses
from cardslap.ui.screens.hosted.lobby import enter_lobby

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


STATES = [
    *State("lobby", [crowd(0)]).also(MEDIUM, LARGE, "plain"),
    *State("lobby-guest", [crowd(2)]).also("256"),
    *State("welcome", [crowd(3, newcomer=True), *"Zo"]).also(LARGE, "plain"),
    State("how-to-join", [crowd(1), chooses("How to join"), "enter"]),
    State("guests", [crowd(0), chooses("Guests"), "enter", "down"]),
    State("party", [crowd(0), chooses("Party"), "enter"]),
    State("watching", [in_a_game(watching=True)]),
    State("paused-by-a-guest", [in_a_game(watching=False)]),
]
