"""How a view of Bishop's Rear becomes its seats, its windows and its pile."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardslap.engine.cards import RANK_LABELS, RANK_NAMES, Card
from cardslap.engine.events import counted
from cardslap.games.bishops_rear.customs import KEY_NAMES, LONGEST_PHRASE, USUAL, Custom
from cardslap.games.bishops_rear.game import BishopsRearFacts
from cardslap.records.races import Finish
from cardslap.ui.art.losers import Shame
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, BAD, CARD, seat_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.bishops_rear.chapel import Cue, Decree, Gesture, Window, Windows
from cardslap.ui.tables.bishops_rear.gestures import PANES
from cardslap.ui.tables.bishops_rear.pew import Answer, Pew, Speech
from cardslap.ui.tables.rule_picker import LawmakingTable, Rule, RuleQuestion
from cardslap.ui.tables.talk import open_race
from cardslap.ui.tables.waiting import MOST_ASKED
from cardslap.ui.widgets.arranged import SideBySide
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.bubble import Bubble
from cardslap.ui.widgets.pile import Fan, Shout, Spread
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import SPACE, Span, Words, badge, joined, listed, named, quiet, strong

SPREAD = Spread(0, 0.95)
_ANSWERS = {name: answer for answer, name in KEY_NAMES.items()}
_USUAL_PHRASES = {custom.answer: custom.phrase for custom in USUAL}


class BishopsRearTable(LawmakingTable):
    STYLES = (Path(__file__).with_name("table.tcss"),)
    QUESTIONS = (
        RuleQuestion("rank", "Which rank?"),
        RuleQuestion("answer", "Which key answers it?", label=KEY_NAMES.__getitem__),
        RuleQuestion("phrase", "Type what everybody says", longest_text=LONGEST_PHRASE),
    )
    REASON = "won, and makes a new rule"
    foul_mark = "blunder"

    _speeches: dict[int, Speech]

    def present(self, scene: Scene) -> None:
        self._speeches = _speeches(scene)
        super().present(scene)

    def cover(self, scene: Scene, sign: Drawing | None) -> None:
        self._speeches = {}
        super().cover(scene, sign)

    def show_seats(self, states: Sequence[SeatState]) -> None:
        for widget, state in zip(self.seats, states, strict=True):
            widget.show(_pew(state, self._speeches.get(state.seat)))

    def waiting_seat(self, scene: Scene, state: SeatState) -> Drawing:
        """In a crowd a status would cover the keys, so the star alone says who is ready."""
        return _pew(replace(state, status=()) if len(self.seats) > MOST_ASKED else state)

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return ("mind your manners",)

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        return tuple(
            Lesson(
                _rank_name(rank),
                Cue(Card(rank, "SHCD"[place]), answer),
                KEY_NAMES[answer],
                "Don't be last" if answer == "slap" else phrase,
                PANES[answer],
            )
            for place, (rank, answer, phrase) in enumerate(_customs(scene)[: len(USUAL)])
        )

    def goal(self, scene: Scene) -> str:
        spec, rules = scene.spec, scene.view.rules
        goal = "Wrong or slow takes the pile. Be first out of cards."
        return goal + spec.aim(rules).removeprefix(spec.goal(rules))

    def spread(self, scene: Scene) -> Spread:
        return SPREAD

    def centre_layers(self, scene: Scene, spread: Spread) -> list[Drawing | None]:
        if newest := scene.facts(BishopsRearFacts)["newest"]:
            return [Shout(spread, ("New rule!",), ACCENT), Decree(self.preview(Custom(*newest).as_json()))]
        pile, *over = super().centre_layers(scene, spread)
        if not isinstance(pile, Fan):
            return [pile, *over]
        race = open_race(scene)
        windows = () if race and race.named else _windows(scene)
        return [replace(pile, caption=()), Windows(spread, windows, pile.caption), *over]

    def caption(self, scene: Scene, cards: Sequence[Card]) -> Words:
        return (strong(cards[-1].pretty), quiet(f" · {counted(scene.view.owned(None))}")) if cards else ()

    def preview(self, rule: Rule) -> Drawing:
        card = Cards(((Card(RANK_LABELS.index(rule["rank"]), "H"),),), right=True)
        return SideBySide(SideBySide(card, Gesture(rule["answer"])), Bubble(rule["phrase"], CARD), 0.55)

    def added_rules(self, scene: Scene) -> tuple[Words, ...]:
        """The rules that are not in the windows."""
        if newest := scene.facts(BishopsRearFacts)["newest"]:
            rank, answer, phrase = newest
            return (strong(f"{RANK_LABELS[rank]} → {KEY_NAMES[answer]}", ACCENT),), (Span(f'"{phrase}"'),)
        shown = {window.rank for window in _windows(scene)}
        added = [(_rank_name(rank), answer) for rank, answer, _ in _customs(scene)]
        return tuple(
            (quiet(f"{', '.join(ranks)}: "), strong(key))
            for answer, key in KEY_NAMES.items()
            if (ranks := [rank for rank, its in added if its == answer and rank not in shown])
        )

    def shows_hands(self, scene: Scene) -> bool:
        return bool(scene.facts(BishopsRearFacts)["race"]["wanted"] == "slap")

    def verdict(self, scene: Scene, race: Finish, seat: int) -> str:
        blunders = _blunders(scene)
        if seat in blunders:
            return "WRONG" if blunders[seat] else "TOO SLOW"
        return super().verdict(scene, race, seat)

    def shame(self, scene: Scene, seat: int) -> Shame:
        return "dunce" if _blunders(scene).get(seat) else "snail"

    def banner(self, scene: Scene, spread: Spread) -> Drawing | None:
        return Shout(spread, ("Blunder!",), BAD) if _culprits(scene) else super().banner(scene, spread)

    def race_words(self, scene: Scene, race: Finish) -> Words:
        if culprits := _culprits(scene):
            who = (
                named(culprits[0], scene.names)
                if len(culprits) == 1
                else strong(listed(culprits, scene.names))
            )
            return badge("BLUNDER!", BAD), SPACE, who
        if not self.shows_hands(scene):
            return (badge("Everybody answers!", ACCENT),)
        return super().race_words(scene, race)


def _pew(state: SeatState, speech: Speech | None = None) -> Pew:
    answers = tuple(Answer(_ANSWERS[does], key, does) for key, does in state.keys if does in _ANSWERS)
    play = tuple((key, does) for key, does in state.keys if does not in _ANSWERS)
    return Pew(replace(state, keys=play), answers, speech)


def _customs(scene: Scene) -> list[Custom]:
    return scene.facts(BishopsRearFacts)["customs"]


def _rank_name(rank: int) -> str:
    """A bare K or Q would pass for a key."""
    return RANK_LABELS[rank] if RANK_LABELS[rank].isdigit() else RANK_NAMES[rank]


def _windows(scene: Scene) -> tuple[Window, ...]:
    """They are in the order of the keys. Each names its first rank, if winners have left it one."""
    firsts = {answer: _rank_name(rank) for rank, answer, _ in reversed(_customs(scene))}
    return tuple(
        Window(answer, firsts.get(answer, ""), KEY_NAMES[answer], _keys_for(scene, answer))
        for answer in PANES
    )


def _keys_for(scene: Scene, answer: str) -> Words:
    keys = [(seat, scene.key_for(seat, answer)) for seat in scene.keys]
    if len(keys) > MOST_ASKED:
        return ()
    # Spaces between many keys would join one window's row to the next.
    return joined([(strong(key, seat_ink(seat)),) for seat, key in keys if key], Span(" " * (len(keys) < 4)))


def _blunders(scene: Scene) -> dict[int, str]:
    """By seat, the wrong answer in the latest race. It is empty for one who hesitated."""
    return dict(photo.get("blunders", ())) if (photo := scene.facts(BishopsRearFacts).get("race")) else {}


def _culprits(scene: Scene) -> list[int]:
    race = open_race(scene)
    return [seat for seat in race.named if seat in _blunders(scene)] if race else []


def _speeches(scene: Scene) -> dict[int, Speech]:
    """What each seat said to the top card. A wrong answer is marked only once the card is decided."""
    photo, run = scene.facts(BishopsRearFacts).get("race"), scene.view.cards("pile")
    if not (photo and run and photo["shown"] == scene.view.revised_ms):
        return {}
    right = next((phrase for rank, _, phrase in _customs(scene) if rank == run[-1].rank), "")
    # A plain slap is a hand on the pile, and its seat shows its time.
    said = {
        seat: Speech(photo["wanted"], right) for seat, _ in photo["hands"] if right != _USUAL_PHRASES["slap"]
    }
    return said | {
        seat: Speech(answer, _USUAL_PHRASES[answer], seat in photo["named"])
        for seat, answer in photo["blunders"]
        if answer
    }
