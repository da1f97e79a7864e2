"""Seats round one pile, which the first good slap takes."""

from collections.abc import Sequence

from cardslap.engine.cards import ACE, JOKER, RANK_NAMES, Card
from cardslap.engine.events import counted
from cardslap.kit import own, patterns
from cardslap.kit.challenge import ChallengeFacts
from cardslap.kit.comeback import LAST_CHANCE
from cardslap.kit.deal import decks
from cardslap.kit.events import Burned, Captured, Feinted, Forgiven, Fouled, LetOff
from cardslap.kit.facts import PileFacts, ReflexFacts, SlapOnFacts
from cardslap.kit.kids import is_illustrated
from cardslap.kit.patterns import Pattern
from cardslap.kit.slap_judge import CARD_WAITING
from cardslap.records.races import Finish
from cardslap.ui.art.picture import Drawing
from cardslap.ui.art.picture_cards import as_shown
from cardslap.ui.inks import ACCENT, BAD, CLEAR, GOOD, TEXT, seat_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.callouts import callout
from cardslap.ui.tables.fouls import is_out_of_turn
from cardslap.ui.tables.seated import SeatedTable, stack_seats
from cardslap.ui.tables.talk import lanes_of, open_race, talk
from cardslap.ui.widgets.hands import Flight, Hand, Hands
from cardslap.ui.widgets.painted import Lines
from cardslap.ui.widgets.photo_finish import lateness
from cardslap.ui.widgets.pile import Aside, Fan, Haul, Imprint, Shout, Spread, Tries
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import SPACE, Span, Words, badge, joined, listed, named, ordinal, quiet, strong

MOST_STRIPS = 3
FOUL_SHOWS_MS = 1000
REACH_MS, LUNGE_MS, FLIGHT_MS, BURN_MS = 100, 400, 400, 700
FIRST_REACH = 0.55
"""A hand is this far on its way in the very first frame, so that a slap feels instant."""
FEINT_REACH, FOUL_REACH = 0.55, 0.85


class PileTable(SeatedTable):
    foul_mark = "false slap"
    has_imprint = True
    """A table with scenery of its own needs no name on its felt."""

    def present(self, scene: Scene) -> None:
        self.show_seats(self.seat_states(scene))
        self.centre.show(*self.pile_layers(scene, self.spread(scene)))
        self.headline.show(Lines((self.headline_words(scene),)))
        self.talk.show(self.talk_drawing(scene))

    def talk_drawing(self, scene: Scene) -> Drawing:
        return talk(scene)

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        names = scene.facts(SlapOnFacts).get("slap-on", ())
        notes = self.rule_notes(scene)
        return " · ".join((*names, *notes)), " · ".join(names), f"{len(names)} things to slap"

    def rule_notes(self, scene: Scene) -> list[str]:
        """The top row adds these to the things to slap, if it has room."""
        count = decks(scene.view.rules)
        return [f"{count} decks"] * (count > 1)

    def spread(self, scene: Scene) -> Spread:
        if is_illustrated(scene.view.rules) and strips(scene) <= 1:
            # A child sees only the cards that matter, and sees them whole.
            return Spread(strips(scene), share=1.06)
        aside = 0.42 if shows_bottom(scene) and self.screen.has_class("-wide") else 0
        return Spread(max(1, strips(scene)), aside)

    def seat_states(self, scene: Scene) -> Sequence[SeatState]:
        statuses = self.statuses(scene)
        for seat, mark in enumerate(scene.facts(ReflexFacts)["marks"]):
            # Whoever has pressed ahead of the pile must see that, more than their time in the race.
            if mark == CARD_WAITING:
                statuses[seat] = (strong(mark, ACCENT),)
        return stack_seats(scene, statuses)

    def statuses(self, scene: Scene) -> list[Words]:
        marks = scene.facts(ReflexFacts)["marks"]
        statuses: list[Words] = [(strong(mark, ACCENT),) * bool(mark) for mark in marks]
        for event in scene.events_since(scene.view.revised_ms - FOUL_SHOWS_MS):
            if isinstance(event, Fouled):
                foul = "out of turn" if is_out_of_turn(event) else self.foul_mark
                statuses[event.seat] = (badge(marks[event.seat] or foul, BAD),)
        lanes = lanes_of(scene, race) if (race := open_race(scene)) else ()
        for lane in lanes:
            time = lateness(lanes, lane)
            statuses[lane.seat] = (badge(time, GOOD) if lane is lanes[0] else strong(time),)
        return statuses

    def pile_layers(self, scene: Scene, spread: Spread) -> list[Drawing | None]:
        view = scene.view
        imprint = Imprint(spread, self.setup.spec.title) if self.has_imprint else None
        layers = [self.haul(scene) or self.fan(scene, spread), self.banner(scene, spread) or imprint]
        if shows_bottom(scene) and view.owned(None):
            bottom = next(iter([*view.cards("under"), *view.cards("pile")]), None)
            layers.append(Aside(spread, (quiet("bottom"),), bottom))
        hands = self.hands(scene)
        return [*layers, Hands(spread, view.seats, hands) if hands else None, *flights(scene, spread)]

    def fan(self, scene: Scene, spread: Spread) -> Fan:
        view, winner = scene.view, race_winner(scene)
        run = view.cards("pile")
        cards = _fanned(run, scene.facts(PileFacts)["fan"], spread.strips) or view.cards("under")[-1:]
        cards = as_shown(view.rules, cards)
        marked = _made_by(open_race(scene), cards, own.patterns(view.rules)) if winner is not None else ()
        mark = CLEAR if winner is None else seat_ink(winner)
        return Fan(spread, tuple(cards), view.owned(None), self.caption(scene, cards), marked, mark)

    def haul(self, scene: Scene) -> Drawing | None:
        """Until the next card, the empty place shows who took the pile."""
        if scene.view.owned(None):
            return None
        taken = [event for event in scene.events_since(scene.view.revised_ms) if isinstance(event, Captured)]
        if len(taken) != 1 or taken[0].seat is None or not taken[0].count:
            return None
        return Haul(scene.names[taken[0].seat], taken[0].count, seat_ink(taken[0].seat))

    def caption(self, scene: Scene, cards: Sequence[Card]) -> Words:
        pile = scene.view.owned(None)
        if not cards:
            return ()
        size = "in the pile" if scene.view.count("pile") else "left over from the deal"
        return strong(cards[-1].pretty), quiet(f" · {counted(pile)} {size}")

    def cry(self, scene: Scene, race: Finish) -> str:
        return f"{race.title}!"

    def banner(self, scene: Scene, spread: Spread) -> Drawing | None:
        """What goes above the pile."""
        race, challenge = open_race(scene), scene.facts(ChallengeFacts).get("challenge")
        if race and (winner := race_winner(scene)) is not None:
            cry = self.cry(scene, race)
            return Shout(spread, (f"{cry} {scene.names[winner]}", cry), seat_ink(winner))
        if challenge:
            return Tries(spread, challenge["left"], challenge["price"])
        if burn := _fresh_burn(scene):
            return Shout(spread, (f"{scene.names[burn[0]]} burns {burn[1]}", f"Burn {burn[1]}!"), BAD)
        if called := callout(scene):
            return Shout(spread, called.wordings, called.ink)
        hanging = [seat for seat, mark in enumerate(scene.facts(ReflexFacts)["marks"]) if mark == LAST_CHANCE]
        if not hanging:
            return None
        whose = listed(hanging, scene.names)
        return Shout(spread, (f"Last chance for {whose}!", f"{whose}: last go!"), seat_ink(hanging[0]))

    def hands(self, scene: Scene) -> tuple[Hand, ...]:
        """The hands that are down in a race, and then those that lunge."""
        race = open_race(scene)
        down = [
            Hand(
                seat,
                FIRST_REACH + (1 - FIRST_REACH) * scene.progress(race.shown_ms + ms, REACH_MS),
                f"{ordinal(place + 1)} {scene.names[seat]}",
            )
            for place, (seat, ms, _) in enumerate(race.hands if race else ())
            if race
        ]
        return *down, *lunges(scene)

    def headline_words(self, scene: Scene) -> Words:
        """What everybody is waiting for."""
        race, winner, challenge = (
            open_race(scene),
            race_winner(scene),
            scene.facts(ChallengeFacts).get("challenge"),
        )
        if scene.view.result:
            return (badge("GAME OVER", ACCENT),)
        if race and winner is not None:
            cry = badge(f"{race.title}!".upper(), seat_ink(winner))
            return cry, Span("  "), named(winner, scene.names), strong(" slapped first")
        if challenge and scene.view.turn is None:
            return Span("The pile goes to "), named(challenge["by"], scene.names)
        return joined([self.turn_words(scene), challenge_words(scene)], Span("  "))

    def turn_words(self, scene: Scene) -> Words:
        turn = scene.view.turn
        if turn is None:
            return ()
        keys = [(quiet("press "), strong(key))] if (key := scene.key_for(turn, "play")) else []
        return joined([(badge(f"▶ {scene.names[turn]}", seat_ink(turn)),), *keys], SPACE)


def strips(scene: Scene) -> int:
    """How many covered cards show. Any card of a table's own combination may matter, so all of those do."""
    return max(min(MOST_STRIPS + 1, scene.facts(PileFacts)["fan"]), own.depth(scene.view.rules)) - 1


def shows_bottom(scene: Scene) -> bool:
    return "bottoms-up" in scene.facts(SlapOnFacts).get("slap-on", ()) or own.needs_bottom(scene.view.rules)


def race_winner(scene: Scene) -> int | None:
    """The seat that is about to take the pile by a slap."""
    race = open_race(scene)
    return race.named[0] if race and race.verdict == "first" else None


def challenge_words(scene: Scene) -> Words:
    challenge = scene.facts(ChallengeFacts).get("challenge")
    if not challenge:
        return ()
    left, ink = challenge["left"], BAD if challenge["left"] == 1 else ACCENT
    dots = "● " * left + "○ " * (challenge["price"] - left)
    tries = "last try!" if left == 1 else f"{left or 'no'} tries"
    owed = f" a letter for the {RANK_NAMES[challenge['rank']]}  "
    return (
        Span("owes "),
        named(challenge["by"], scene.names),
        Span(owed),
        strong(dots, ink),
        strong(tries, BAD if left == 1 else TEXT),
    )


def lunges(scene: Scene) -> list[Hand]:
    """Feints and false slaps are part of the game, so they show even without motion.

    A foul that is told as `still`, such as a hesitation, moved no hand.
    """
    hands = []
    for event in scene.events_since(scene.now - LUNGE_MS):
        lunged = isinstance(event, Feinted | LetOff | Forgiven) or (
            isinstance(event, Fouled) and (not event.still or is_out_of_turn(event))
        )
        if lunged and event.seat is not None and scene.lasts(event.ms, LUNGE_MS):
            back = scene.progress(event.ms, LUNGE_MS) if scene.motion else 0
            reach = FEINT_REACH if isinstance(event, Feinted) else FOUL_REACH
            hands.append(Hand(event.seat, reach * (1 - back**2), scene.names[event.seat]))
    return hands


def flights(scene: Scene, spread: Spread) -> list[Flight]:
    """Cards that are won or burned. A newer card on the table ends their flight, so that none is hidden."""
    flying = []
    for event in scene.events_since(max(scene.view.revised_ms, scene.now - BURN_MS)):
        if isinstance(event, Captured | Burned):
            burning = isinstance(event, Burned)
            done = scene.progress(event.ms, BURN_MS if burning else FLIGHT_MS)
            if done < 1:
                flying.append(Flight(spread, event.seat, scene.view.seats, event.count, done, burning))
    return flying


def _fresh_burn(scene: Scene) -> tuple[int, int] | None:
    """Who has burned how many cards, until the table next changes."""
    burns = [
        (event.seat, event.count)
        for event in scene.events_since(scene.view.revised_ms)
        if isinstance(event, Burned) and event.count
    ]
    return burns[-1] if burns else None


def _fanned(run: Sequence[Card], depth: int, strips: int) -> list[Card]:
    """The top cards. Where the rules look further down than there is room for, that card comes first."""
    cards = list(run[-strips - 1 :])
    if strips + 1 < depth <= len(run):
        cards[0] = run[-depth]
    return cards


def _made_by(race: Finish | None, cards: Sequence[Card], ours: Sequence[Pattern]) -> tuple[int, ...]:
    """The cards on show without which there would be no such combination, counted back from the top."""
    known = [
        *ours,
        *patterns.PATTERNS,
        patterns.sequence(4, any_order=True),
        patterns.sequence(any_order=True),
    ]
    alike = [
        pattern for pattern in known if race and pattern.title == race.title and not pattern.needs_bottom
    ]
    made = patterns.find(sorted(alike, key=lambda pattern: -pattern.depth), cards) if cards else None

    def is_needed(back: int) -> bool:
        place = len(cards) - 1 - back
        other = JOKER if cards[place].rank else Card(ACE, "S")
        return bool(made and not made.test([*cards[:place], other, *cards[place + 1 :]], ()))

    return 0, *filter(is_needed, range(1, len(cards)))


TABLE = PileTable
