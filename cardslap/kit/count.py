"""The spoken count: each card is played with the next call, Ace to King and round again."""

from typing import Any

from cardslap.engine.cards import KING, RANK_LABELS, RANK_NAMES

_NUMBERS = {
    "es": "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece",
    "en": "one two three four five six seven eight nine ten eleven twelve thirteen",
}


def called(calls: int) -> int:
    """The rank that the count stands on after so many calls."""
    return (calls - 1) % KING + 1


def one_off(rank: int, calls: int) -> bool:
    """Whether a card would have matched the call before this one, or the next."""
    return rank in (called(calls - 1), called(calls + 1))


def spoken(calls: int, language: str = "") -> dict[str, Any]:
    """The latest call as a fact, or the first one if none has been `made`.

    With a `language` players count in numbers, and otherwise they name the ranks.
    """
    rank = called(calls or 1)
    sign = str(rank) if language else RANK_LABELS[rank]
    word = _NUMBERS[language].split()[rank - 1].capitalize() if language else RANK_NAMES[rank]
    return {"rank": rank, "sign": sign, "word": word, "made": calls > 0}
