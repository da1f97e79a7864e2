"""Animal Snap."""

from collections.abc import Sequence

from cardslap.engine.errors import Refused
from cardslap.engine.events import PlayerEvent, who
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.options import Preset, Rules, choice
from cardslap.engine.spec import Control, Reaction, Spec
from cardslap.engine.table import Table
from cardslap.engine.view import View
from cardslap.kit import kids, own_piles, reflex
from cardslap.kit.events import Shouted
from cardslap.kit.kids import ONE_CALL
from cardslap.kit.matches import Claim, OwnPilesFacts, Tops
from cardslap.kit.own_piles import OwnPiles
from cardslap.kit.slap_judge import FORGIVE
from cardslap.kit.turns import others_clockwise

NOISES = {
    "duck": "Quack",
    "dog": "Woof",
    "elephant": "Pawoo",
    "monkey": "Ook",
    "cat": "Meow",
    "cow": "Moo",
    "pig": "Oink",
    "sheep": "Baa",
    "owl": "Hoot",
    "frog": "Ribbit",
    "mouse": "Squeak",
    "lion": "Roar",
}
NOISE_KEYS = 3
DECOY = -1
PICKING_MS = 30_000
MEETING_MS = 2500
"""Players get this long between the last pick and the first card, to find their keys."""
DIFFICULTY_A_RIVAL = 0.2

WRONG_ANIMAL = choice(
    "wrong-animal", "face-up|all-cards", "The wrong noise costs your face-up pile, or your whole stack too."
).under("penalties", "The wrong noise")
STRICT = Preset(
    "strict",
    "As at a real table: no grace, and a wrong noise costs every card.",
    reflex.NO_GRACE | {"wrong-animal": "all-cards"},
)


class AnimalPicked(PlayerEvent):
    kind = "pick"


class AnimalSnapFacts(OwnPilesFacts):
    animals: list[str]
    """Each seat has an animal, which is empty until it has been picked."""
    keys: list[list[tuple[str, int]]]
    """Each of a seat's noise keys has an animal and its owner. There are none while animals are picked."""


class AnimalSnap(OwnPiles):
    def __init__(self, table: Table) -> None:
        # The oldest player sits last and deals first. Rematches name their dealer.
        if table.setup.dealer is None:
            table.dealer, table.leader = table.seats - 1, 0
        super().__init__(table, table.zone("pool"))
        self._animals = [""] * table.seats
        self._keys: list[list[str]] = []
        """Each seat has an animal on each noise key. There are none while animals are being picked."""
        self._dither = table.timer(self._pick_for_the_rest)
        self._meeting = table.timer(self.start)

    def deal(self) -> None:
        self.deal_cards()
        if self.table.setup.hands is None:
            self._dither.start(PICKING_MS)
        else:
            self._animals = list(NOISES)[: self.table.seats]
            self._keys = [self._animals_for(seat, self._free()) for seat in range(self.table.seats)]
            self.start()

    def offers(self, seat: int) -> Sequence[Offer]:
        if not self._keys:
            return () if self._animals[seat] else [Offer("pick", animal) for animal in self._free()]
        if seat in self.table.out:
            return ()
        owners = [DECOY] if self.table.rules[ONE_CALL] else map(self._owner, self._keys[seat])
        calls = [Offer("call", arg) for arg in dict.fromkeys(owners)]
        return [reflex.PLAY, *calls] if seat == self.turn else calls

    def act(self, move: Input) -> None:
        if move.do == "pick":
            self._pick(move.seat, move.arg)
        elif move.do not in ("play", "call"):
            raise Refused("These rules have no such move.")
        elif not self._keys:
            raise Refused("Wait until everybody has an animal.")
        elif move.do == "play":
            self.play(move)
        else:
            move = self._put_right(move) if self.table.rules[ONE_CALL] else move
            self.call(move, self._noise(move))

    def facts(self) -> AnimalSnapFacts:
        keys = [[(animal, self._owner(animal)) for animal in row] for row in self._keys]
        return {**super().facts(), "animals": self._animals[:], "keys": keys}

    def claim(self, move: Input, tops: Tops) -> Claim | None:
        rivals = rivals_of(move.seat, tops)
        if not rivals:
            return None
        rank = tops.ranks[move.seat]
        if self.table.rules[ONE_CALL]:
            move = move._replace(arg=rivals[-1])
        if move.arg not in rivals:
            return Claim("Wrong animal", rank, (move.seat,), takes_middle=True, forfeit_to=rivals[-1])
        piles = tuple(seat for seat in tops.ranks if seat in (move.seat, move.arg))
        return Claim("Snap", rank, piles, takes_middle=True)

    @property
    def forfeits_stack(self) -> bool:
        return self.table.rules[WRONG_ANIMAL] == "all-cards"

    def why_false(self, move: Input, tops: Tops) -> str:
        return "Not your match" if tops.newest_match() else "No match"

    def _put_right(self, move: Input) -> Input:
        """With no match to name a rival, the one key makes the next player's noise."""
        rivals = rivals_of(move.seat, self._tops())
        return move._replace(arg=rivals[-1] if rivals else (move.seat + 1) % self.table.seats)

    def _free(self) -> list[str]:
        return [animal for animal in NOISES if animal not in self._animals]

    def _owner(self, animal: str) -> int:
        return self._animals.index(animal) if animal in self._animals else DECOY

    def _animals_for(self, seat: int, decoys: list[str]) -> list[str]:
        rivals = [self._animals[other] for other in others_clockwise(seat, self.table.seats)]
        return (rivals + decoys)[:NOISE_KEYS]

    def _noise(self, move: Input) -> str:
        """Return the noise that a move makes. Two decoys share one `arg`, so either key makes both noises."""
        meant = [animal for animal in self._keys[move.seat] if self._owner(animal) == move.arg]
        if type(move.arg) is not int or move.arg == move.seat or not DECOY <= move.arg < self.table.seats:
            raise Refused(f"Call another player's seat, or {DECOY} for a decoy.")
        return ("-".join(NOISES[animal] for animal in meant).capitalize() or "Um") + "!"

    def _pick(self, seat: int, animal: object) -> None:
        if self._animals[seat]:
            raise Refused("You have an animal already.")
        if not isinstance(animal, str) or animal not in self._free():
            raise Refused(f"Pick one of these: {', '.join(self._free())}.")
        self._animals[seat] = animal
        self.table.tell(AnimalPicked(seat, f"{who(seat)} is the {animal}."))
        self.table.tell(Shouted(seat, words=f"{NOISES[animal]}!"))
        self.table.revise()
        if all(self._animals):
            self._label_keys()

    def _pick_for_the_rest(self) -> None:
        for seat, animal in enumerate(self._animals):
            if not animal:
                self._pick(seat, self.table.rng.choice(self._free()))

    def _label_keys(self) -> None:
        table, decoys = self.table, self._free()
        table.rng.shuffle(decoys)
        self._keys = [self._animals_for(seat, decoys) for seat in range(table.seats)]
        for row in self._keys:
            table.rng.shuffle(row)
        self._dither.stop()
        self._meeting.start(table.now + MEETING_MS)


def rivals_of(seat: int, tops: Tops) -> tuple[int, ...]:
    """Return the seats whose noise this seat may make.

    When three cards are alike, the newest races the other two, and they race only it.
    """
    matching = tops.showing(tops.ranks.get(seat))
    if len(matching) < 2:
        return ()
    return matching[:-1] if seat == matching[-1] else matching[-1:]


def instinct(view: View) -> Reaction | None:
    """People make the wrong noise, and join in matches that are not theirs."""
    assert view.seat is not None
    tops = Tops.seen_in(view)
    calls = [offer for offer in view.offers() if offer.do == "call"]
    if rivals := rivals_of(view.seat, tops):
        wrong = () if view.rules[ONE_CALL] else tuple((call,) for call in calls if call.arg not in rivals)
        title = f"your match with the {view.facts(AnimalSnapFacts)['animals'][rivals[-1]]}"
        return Reaction(
            (Offer("call", rivals[-1]),), DIFFICULTY_A_RIVAL * (view.seats - 1), slips=wrong, title=title
        )
    others = [seat for seat in tops.newest_match() or tops.ranks if seat != view.seat]
    if others and (tops.newest_match() or tops.near_miss()):
        return Reaction((Offer("call", others[-1]),), lure=True)
    return None


def controls(rules: Rules, seats: int) -> tuple[Control, ...]:
    """The table puts an animal on each noise key."""
    keys = 1 if rules[ONE_CALL] else NOISE_KEYS
    return (reflex.controls(rules)[0], *[Control("call", "noise", DECOY)] * keys)


def goal(rules: Rules) -> str:
    return (
        "Pick an animal, then turn cards onto your own pile. When yours matches another, be first to "
        "make the OTHER player's noise, and take both. The last player in wins."
    )


def how_to_play(rules: Rules) -> list[str]:
    keys = (
        "Your noise key makes the right noise by itself."
        if rules[ONE_CALL]
        else "Your three noise keys carry your opponents' animals, and decoys to make up the number."
    )
    stake = "all your cards" if rules[WRONG_ANIMAL] == "all-cards" else "your face-up pile"
    wrong = "" if rules[ONE_CALL] else f"The wrong animal hands {stake} to the other owner. "
    return [
        f"{keys} Only the "
        "owners of the matching piles may call. If three match, the newest card races both of the others.",
        kids.FREE_MISTAKES
        if rules[FORGIVE]
        else f"{wrong}A call with no match, or on other "
        "people's, costs one card to each other player or, if your stack is empty, locks your calls "
        "for three cards.",
        "In a dead heat the piles go face down into a pool, which goes to whoever next wins cards.",
        own_piles.RUNNING_OUT,
    ]


SPEC = Spec(
    id="animal-snap",
    title="Animal Snap",
    kind="first-slap",
    wildness=4,
    party_rules=lambda seats: {"minutes": 2},
    pitch="Snap, but you must quack when you match the duck.",
    picture="8C / 2S / 8D",
    cry="Quack!",
    min_players=2,
    max_players=4,
    options=(WRONG_ANIMAL, *own_piles.OPTIONS),
    presets=(*own_piles.PRESETS, STRICT),
    actions={
        "pick": f"Before the first card, take the animal in `arg`: {', '.join(NOISES)}.",
        "play": "Turn your top card onto your own pile.",
        "call": f"Make the noise of the seat in `arg`, or of a decoy with {DECOY}.",
    },
    goal=goal,
    how_to_play=how_to_play,
    new=AnimalSnap,
    controls=controls,
    instinct=lambda rules: instinct,
    tableau="own",
    bot="own",
    events=(AnimalPicked,),
)
