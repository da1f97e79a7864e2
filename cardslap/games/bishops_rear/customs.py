"""A custom ties a rank to an answer. Winners add new customs from round to round."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from cardslap.engine.cards import ACE, KING, QUEEN, RANK_LABELS, RANKS
from cardslap.engine.errors import UserError, quote
from cardslap.engine.inputs import Offer

LONGEST_PHRASE = 20
KEY_NAMES = {"slap": "slap", "gesture": "Sir", "greet": "Ma'am", "shout": "Rear"}
READY_MADE_PHRASES = (
    "Mind the vicar!",
    "More tea?",
    "Bless you!",
    "God save the Jack!",
    "Tally-ho!",
    "Pardon me!",
    "Crumpets!",
    "After you, Bishop",
    "Good heavens!",
    "Pass the plate!",
    "Amen to that!",
)
_RANK_BY_LABEL = {RANK_LABELS[rank]: rank for rank in RANKS}


class Custom(NamedTuple):
    rank: int
    answer: str
    phrase: str

    def as_json(self) -> dict[str, str]:
        return {"rank": RANK_LABELS[self.rank], "answer": self.answer, "phrase": self.phrase}


USUAL = (
    Custom(KING, "gesture", "Good morning, Sir"),
    Custom(QUEEN, "greet", "Good morning, Ma'am"),
    Custom(ACE, "shout", "Bishop's Rear!"),
    Custom(10, "slap", "Slap!"),
)


def parse_custom(data: object) -> Custom:
    """Read a custom from an input or a file, either of which may hold anything."""
    fields = ("rank", "answer", "phrase")
    if not isinstance(data, dict) or not all(isinstance(data.get(field), str) for field in fields):
        raise UserError("a rule needs a rank, an answer and a phrase, each as text.")
    rank, answer = data["rank"].upper(), data["answer"]
    phrase = " ".join(unicodedata.normalize("NFC", data["phrase"]).split())
    if rank not in _RANK_BY_LABEL:
        raise UserError(f"a rule's rank is A, 2 to 10, J, Q or K, not {quote(data['rank'])}.")
    if answer not in KEY_NAMES:
        raise UserError(f"a rule's answer is one of {', '.join(KEY_NAMES)}, not {quote(answer)}.")
    if not 0 < len(phrase) <= LONGEST_PHRASE or not phrase.isprintable():
        raise UserError(f"a rule's phrase has 1 to {LONGEST_PHRASE} printable characters.")
    return Custom(_RANK_BY_LABEL[rank], answer, phrase)


def parse_carried(carried: object, seats: int) -> tuple[list[Custom], int | None]:
    """Return the customs of earlier rounds, and the last winner if they have yet to add their own."""
    if carried is None:
        return [], None
    if not isinstance(carried, dict) or not isinstance(carried.get("rules", []), list):
        raise UserError('carried must hold a list of "rules" and the seat of the "winner".')
    winner = carried.get("winner")
    if winner is not None and (type(winner) is not int or not 0 <= winner < seats):
        raise UserError(f"the carried winner must be a seat from 0 to {seats - 1}, not {quote(winner)}.")
    return [parse_custom(rule) for rule in carried.get("rules", [])], winner


def open_ranks(taken: Iterable[int]) -> list[int]:
    """Return the ranks that have no answer or, once all have one, every rank."""
    return sorted(set(RANKS).difference(taken)) or list(RANKS)


def new_rules(taken: Iterable[int]) -> list[Offer]:
    """Offer every rank and key that a winner may tie together, each with a phrase for those who type none."""
    pairs = [(rank, answer) for rank in open_ranks(taken) for answer in KEY_NAMES]
    return [
        Offer("rule", Custom(rank, answer, READY_MADE_PHRASES[place % len(READY_MADE_PHRASES)]).as_json())
        for place, (rank, answer) in enumerate(pairs)
    ]
