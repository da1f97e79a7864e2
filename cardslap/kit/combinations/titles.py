"""A combination without a name gets a few plain words, for the table to shout."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardslap.engine.cards import KING, RANK_NAMES, RANKS
from cardslap.kit.combinations.shape import Shape
from cardslap.kit.combinations.terms import A_JOKER, ANY, ANYTHING, SAME_SUIT, SUIT_NAMES, Term, of_rank

LONGEST_NAME = 24
SMALL_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_RANK_NAMES = {of_rank(rank): RANK_NAMES[rank] for rank in RANKS}


@lru_cache(128)
def title_for(shape: Shape) -> str:
    """Return the first wording that fits, or else as much of the last as does."""
    wordings = list(_sums(shape) if shape.total else _rows(shape))
    cut = wordings[-1][:LONGEST_NAME].rpartition(",")[0] + "…"
    title = next((each for each in wordings if len(each) <= LONGEST_NAME), cut)
    return title[0].upper() + title[1:]


def steps_up(term: Term, earlier: Sequence[Term]) -> int | None:
    """Count the ranks from the last `x` before this one, the shorter way round. None if there is no pair."""
    steps = [each.step for each in earlier if each.step is not None]
    if term.step is None or not steps:
        return None
    return (term.step - steps[-1] + KING // 2) % KING - KING // 2


def _sums(shape: Shape) -> Iterator[str]:
    terms, makes = shape.terms, f" make {shape.total}"
    if shape.from_bottom:
        if terms == (ANY, ANY):
            yield "top and bottom" + makes
    elif len(terms) > 1 and set(terms) == {ANY}:
        yield f"{SMALL_NUMBERS[len(terms)]} cards{makes}"
    elif terms[0] is terms[-1] is ANY and set(terms[1:-1]) == {ANYTHING}:
        yield "the ends" + makes
    elif len(terms) == 2 and ANYTHING not in terms:
        yield " and ".join(_words(terms)) + makes
    yield f"sum of {shape.total}"


def _rows(shape: Shape) -> Iterator[str]:
    terms, words = shape.terms, _words(shape.terms)
    if len(terms) == 1:
        yield _RANK_NAMES.get(terms[0]) or terms[0].told.partition(" ")[2] or terms[0].told
    elif shape.from_bottom:
        if len(terms) == 2 and words[1] in ("same", "same suit"):
            yield f"the bottom card's {'suit' if terms[0].suited else 'rank'}"
        yield f"{', '.join(words[1:])} over bottom {words[0]}"
        words[0] = f"bottom {words[0]}"
    else:
        yield from _usual_names(shape, words)
    yield ", ".join(words)


def _usual_names(shape: Shape, words: Sequence[str]) -> Iterator[str]:
    terms, count, is_either_way = shape.terms, SMALL_NUMBERS[len(shape.terms)], len(shape.orders) > 1
    steps = {steps_up(term, terms[:place]) for place, term in enumerate(terms) if place}
    if set(terms) == {SAME_SUIT}:
        yield f"{count} of a suit"
    elif steps == {0}:
        yield f"{count} of a kind"
    elif steps in ({1}, {-1}):
        yield f"run of {count}" + ("" if is_either_way else " up" if steps == {1} else " down")
    elif set(terms[1:-1]) == {ANYTHING}:
        ends = words[0] if terms[0] == terms[-1] else f"{words[0]} and {words[-1]}"
        yield f"{ends} sandwich" if len(terms) == 3 else f"{ends} sandwich of {count}"
    elif len(terms) == 2:
        yield (" and " if is_either_way else " then ").join(words)


def _words(terms: Sequence[Term]) -> list[str]:
    return [_word(term, terms[:place]) for place, term in enumerate(terms)]


def _word(term: Term, earlier: Sequence[Term]) -> str:
    if (up := steps_up(term, earlier)) is not None:
        return f"{'up' if up > 0 else 'down'} {abs(up)}" if up else "same"
    if term.step is not None:
        return "rank"
    if term.suited:
        return "same suit" if term in earlier else "suit"
    if term is A_JOKER:
        return "Joker"
    if len(term.cards) == 1:
        return min(term.cards).pretty
    return "any" if term is ANYTHING else term.word[:-1] if term.word in SUIT_NAMES.values() else term.word
