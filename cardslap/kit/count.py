"""Players count aloud, with one call for each card, from Ace to King and round again."""

from typing import TypedDict

from cardslap.engine.cards import KING, RANK_LABELS, RANK_NAMES

_NUMBERS = {
    "es": "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece",
    "en": "one two three four five six seven eight nine ten eleven twelve thirteen",
}


class Call(TypedDict):
    rank: int
    sign: str
    word: str
    made: bool
    """It is False before the first card, when this is the call that will come next."""


class CountFacts(TypedDict):
    call: Call | None
    """It is None while the count is silent."""


def called(calls: int) -> int:
    """Return the rank that the count has reached after this many calls."""
    return (calls - 1) % KING + 1


def one_off(rank: int, calls: int) -> bool:
    """Say whether a card would have matched the call before this one, or the next."""
    return rank in (called(calls - 1), called(calls + 1))


def spoken(calls: int, language: str = "") -> Call:
    """Return the latest call as a fact, or the first one if none has been `made`.

    With a `language` players count in numbers, and otherwise they name the ranks.
    """
    rank = called(calls or 1)
    sign = str(rank) if language else RANK_LABELS[rank]
    word = _NUMBERS[language].split()[rank - 1].capitalize() if language else RANK_NAMES[rank]
    return {"rank": rank, "sign": sign, "word": word, "made": calls > 0}
