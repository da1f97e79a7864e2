"""How a race or a foul becomes a headline and a timeline, in a replay and in a live game's review."""

from collections.abc import Iterable, Sequence

from cardslap.engine.events import Event, only, who
from cardslap.engine.inputs import Input
from cardslap.engine.view import View
from cardslap.kit.events import Fouled
from cardslap.records.races import Finish
from cardslap.ui.inks import ACCENT, BAD, GOOD
from cardslap.ui.tables.fouls import foul_sentence
from cardslap.ui.widgets.timeline import Mark, Timeline, Track
from cardslap.ui.words import Span, Words, badge, quiet, sentence, strong

MOST_FOULS_TOLD = 3


def race_title(finish: Finish) -> str:
    return finish.title or "Plain card"


def race_headline(finish: Finish, names: Sequence[str], events: Iterable[Event]) -> Words:
    """`events` are those from the race's card until it closed."""
    named = ", ".join(map(who, finish.named))
    lost_by = "Wrong" if {foul.seat for foul in only(events, Fouled)}.issuperset(finish.named) else "Last"
    words = {"first": f"{named} was first", "tie": "A dead heat", "last": f"{lost_by}: {named}"}
    verdict = words.get(finish.verdict, "Still open") if finish.named else "Nobody won or lost"
    if finish.verdict == "open":
        verdict = "Still open"
    if finish.verdict == "first" and len(finish.hands) > 1:
        margin = finish.hands[1].ms - finish.hands[0].ms
        verdict += f", by {margin} ms" if margin > 0 else ", by under 1 ms"
    return badge(race_title(finish).upper(), ACCENT), Span("  "), *sentence(verdict, names)


def race_timeline(
    finish: Finish, view: View, names: Sequence[str], events: Iterable[Event], moves: Iterable[Input] = ()
) -> Timeline:
    """`events` and `moves` are those from the race's card until it closed."""
    hands, fouls, start = {hand.seat: hand for hand in finish.hands}, only(events, Fouled), finish.shown_ms
    counted = {(hand.seat, hand.ms) for hand in finish.hands}
    marks = [(m.seat, Mark(m.ms - start, False)) for m in moves if (m.seat, m.ms - start) not in counted]
    marks += [(foul.seat, Mark(foul.ms - start, True)) for foul in fouls]
    marks = [(seat, mark) for seat, mark in marks if mark.ms > 0]
    tracks = tuple(
        Track(
            seat,
            names[seat],
            hands[seat].ms if seat in hands else None,
            hands[seat].handicap if seat in hands else 0,
            tuple(mark for owner, mark in marks if owner == seat),
            _figures(finish, seat, fouled=any(foul.seat == seat for foul in fouls)),
        )
        for seat in dict.fromkeys([*hands, *finish.named, *(seat for seat, _ in marks)])
    )
    told = [foul_words(view, foul, names) for foul in fouls[:MOST_FOULS_TOLD]]
    return Timeline(tracks, (*_level_hands(finish), *told))


def _level_hands(finish: Finish) -> list[Words]:
    """What parted the two hands that the verdict is about, if their times did not."""
    pair = {"first": finish.hands[:2], "last": finish.hands[-2:]}.get(finish.verdict, ())
    if len(pair) < 2 or pair[0].ms != pair[1].ms or sum(hand.seat in finish.named for hand in pair) != 1:
        return []
    if pair[0].handicap != pair[1].handicap:
        return [(Span("With handicaps the times are equal, so the keys' order decided it."),)]
    return [(Span("Both keys came in the same millisecond, so their order decided it."),)]


def foul_timeline(foul: Fouled, shown_ms: int, view: View, names: Sequence[str]) -> Timeline:
    """`shown_ms` is when the table last changed before it."""
    seat, ms = foul.seat, foul.ms - shown_ms
    track = Track(
        seat, names[seat], None, 0, (Mark(ms, True),), (strong(f"{ms:5} ms  "), strong("foul", BAD))
    )
    return Timeline((track,), (foul_words(view, foul, names),))


def foul_words(view: View, foul: Fouled, names: Sequence[str]) -> Words:
    return sentence(foul_sentence(view, foul), names, BAD)


def _figures(finish: Finish, seat: int, *, fouled: bool) -> Words:
    hand = next((hand for hand in finish.hands if hand.seat == seat), None)
    verdicts = {
        "first": strong("★ first", GOOD),
        "tie": strong("tie", ACCENT),
        "last": strong("wrong" if fouled else "last", BAD),
    }
    verdict = (verdicts[finish.verdict],) if seat in finish.named and finish.verdict in verdicts else ()
    if hand is None:
        return quiet(f"{'' if fouled else 'no hand':>8}  "), *verdict
    first = finish.hands[0]
    behind = "" if hand is first else f"+{max(0, hand.ms - first.ms)} ".ljust(6)
    return strong(f"{hand.ms:5} ms  "), Span(behind), *verdict
