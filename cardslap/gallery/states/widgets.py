from dataclasses import replace

from cardslap.engine.cards import Card, parse_cards
from cardslap.gallery.state import LARGE, MEDIUM, State, shows
from cardslap.ui.inks import ACCENT, BAD, GOOD, seat_ink
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.hands import Flight, Hand, Hands
from cardslap.ui.widgets.painted import Lettering, Painted
from cardslap.ui.widgets.photo_finish import Lane, Lanes, PhotoFinish
from cardslap.ui.widgets.pile import Fan, Haul, Pile, Shout, Spread, Tries
from cardslap.ui.widgets.seat import Seat, SeatState
from cardslap.ui.widgets.top_bar import Advice, Heading, TopBar
from cardslap.ui.words import Span, badge, strong

SEAT = SeatState(0, "Ann", 26, 0.5, (("Q", "play"), ("W", "slap")))
SEATS = [
    SEAT,
    replace(SEAT, seat=1, name="Bo", marker="▶"),
    replace(SEAT, seat=2, name="Bartholomew Roth", cards=52, share=1, tag="+120ms"),
    SeatState(3, "Chip", 1, 0.02, tag="expert"),
    replace(SEAT, seat=4, name="美咲", status=(badge("284 ms", GOOD),)),
    replace(SEAT, seat=5, name="Flo", status=(badge("false slap", BAD),)),
    replace(SEAT, seat=6, name="Gus", cards=0, share=0, status=(strong("slap back in", ACCENT),)),
    replace(SEAT, seat=7, name="Hal", cards=0, share=0, out=True, status=(strong("out"),)),
]
SPREAD = Spread(2)
SANDWICH = Fan(SPREAD, tuple(parse_cards("9S 6D 9H")), 3)
RACE = (Lane(1, "Bo", 284), Lane(3, "Dee", 303), Lane(0, "Ann", 424, handicap=120))

STATES = [
    *State("seat", [shows(Seat, *SEATS, columns=4)]).also(LARGE, "no-color"),
    State(
        "pile",
        [
            shows(
                Pile,
                [Fan(SPREAD, tuple(parse_cards("8C 3S KD")), 30), Tries(SPREAD, 2, 3)],
                [
                    replace(SANDWICH, marked=(0, 2), mark=seat_ink(1)),
                    Shout(SPREAD, ("Sandwich!",), seat_ink(1)),
                ],
                Fan(SPREAD, ()),
                Haul("Bo", 12, seat_ink(1)),
                columns=2,
            )
        ],
        MEDIUM,
    ),
    State(
        "hands",
        [
            shows(
                Pile,
                [SANDWICH, Hands(SPREAD, 4, (Hand(0, 0.55),))],
                [SANDWICH, Hands(SPREAD, 4, (Hand(1), Hand(3)))],
                [SANDWICH, Flight(SPREAD, 0, 4, 2, 0.6, burning=True)],
                [Fan(SPREAD, ()), Flight(SPREAD, 1, 4, 8, 0.4)],
                columns=2,
            )
        ],
        MEDIUM,
    ),
    State("photo-finish", [shows(PhotoFinish, Lanes(RACE), Lanes((*RACE[:2], RACE[2]._replace(lost=True))))]),
    State(
        "top-bar",
        [shows(TopBar, Heading("Snap", ("pair",), keys=(("Esc", "pause"),)), Advice("Missed: pair."))],
    ),
    *State(
        "cards",
        [
            shows(
                Painted,
                *(Cards(((Card(rank, "SHDC"[rank % 4] * bool(rank)),),)) for rank in range(14)),
                columns=5,
            )
        ],
        MEDIUM,
    ).also("plain"),
    State("courts", [shows(Painted, Cards.parse("JS / QH / KC / JOKER / ?"))], (200, 28)),
    State(
        "lettering",
        [
            shows(
                Painted,
                *(
                    Lettering((Span(text, ACCENT),))
                    for text in ("Zoë wins!", "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789")
                ),
            )
        ],
    ),
]
