"""This module reads combinations, written `[NAME:] TERM ... [= N] [either way]`, and tells them in words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardslap.engine.cards import KING, RANK_LABELS, RANK_NAMES, RANKS, SUIT_SYMBOLS
from cardslap.engine.errors import LONGEST_QUOTE, UserError, nearest, quote
from cardslap.kit.combinations.shape import Shape
from cardslap.kit.combinations.terms import SUIT_NAMES, TERMS, Term
from cardslap.kit.combinations.titles import LONGEST_NAME, SMALL_NUMBERS, steps_up, title_for

MOST_COMBINATIONS, MOST_TERMS = 20, 6
LONGEST_TEXT = 4000
_GAP = "..."
_JOINERS = "\u200c\u200d"
# Phones and chat programs replace these signs with typographic ones.
_PLAIN_SIGNS = str.maketrans(
    {"\ufe0f": "", "\ufe0e": "", "…": _GAP, "−": "-", "–": "-"}
    | {symbol: suit.lower() for suit, symbol in SUIT_SYMBOLS.items()}
)
_EITHER_WAY = re.compile(r" either[-_ ]way(?= |$)")
_COMMA = "a comma is unclear. Put ; between two combinations, and a space between the cards of one."
_MEANT = (
    {word: term.word for word, term in TERMS.items()}
    | {word: RANK_LABELS[rank] for rank in RANKS for word in (RANK_NAMES[rank].lower(), str(rank))}
    | {suit.lower(): name for suit, name in SUIT_NAMES.items()}
    | dict.fromkeys(("face", "court", "picture", "royal"), "letter")
    | dict.fromkeys(("either", "eitherway", "way"), "either way")
    | dict.fromkeys(("*", "_", "anything"), "?")
    | dict.fromkeys(("y", "n", "same", "rank"), "x")
    | {"..": _GAP, "card": "any"}
)


class Combination(NamedTuple):
    name: str
    """It is empty if none was given."""
    shape: Shape

    def __str__(self) -> str:
        return f"{self.name}: {self.shape}" if self.name else str(self.shape)

    @property
    def title(self) -> str:
        """Return what the table shouts: the name, or else a few plain words."""
        return self.name or title_for(self.shape)


def write(combinations: Iterable[Combination]) -> str:
    return "; ".join(map(str, combinations))


@lru_cache(64)
def parse(text: str) -> tuple[Combination, ...]:
    """Read combinations that have a `;` or a new line between them, or raise `UserError`."""
    if len(text) > LONGEST_TEXT:
        raise UserError(f"the combinations are longer than {LONGEST_TEXT:,} characters.")
    parts = [part.strip() for part in re.split(r"[;\n]", text) if part.strip()]
    if len(parts) > MOST_COMBINATIONS:
        raise UserError(f"a table can have {MOST_COMBINATIONS} combinations of its own, not {len(parts)}.")
    return tuple(dict.fromkeys(map(_combination, parts)))


def _combination(text: str) -> Combination:
    name, _, terms = text.rpartition(":")
    try:
        if re.search(":.*,", name):
            raise UserError(_COMMA)
        return Combination(clean_name(name), parse_shape(terms))
    except UserError as error:
        raise UserError(f"in the combination {quote(text)}, {error}") from None


def clean_name(typed: str) -> str:
    """Return a name that is safe on any screen. In a game's sentences, braces stand for players."""
    words = (word.strip(_JOINERS) for word in unicodedata.normalize("NFC", typed).split())
    name = " ".join(filter(None, words))
    if not all(each.isprintable() or each in _JOINERS for each in name):
        raise UserError("the name has a control character in it.")
    if set(name) & set(";{}"):
        raise UserError("a name cannot have a semicolon or curly brackets in it.")
    if name and unicodedata.category(name[0]).startswith("M"):
        raise UserError("a name must start with a letter, a digit or a sign.")
    if len(name) > LONGEST_NAME:
        raise UserError(f"the name is longer than {LONGEST_NAME} characters.")
    return name


def parse_shape(text: str) -> Shape:
    plain = re.sub(r",(?=\s*(either|=|$))", " ", text.lower().translate(_PLAIN_SIGNS))
    if "," in plain:
        raise UserError(_COMMA)
    spaced = " ".join(["", *plain.replace(_GAP, f" {_GAP} ").split()])
    _refuse_spelled_card(spaced)
    rest, either_way = _EITHER_WAY.subn("", spaced)
    row, has_total, total = rest.partition("=")
    words = re.sub(r"\bx ?([-+]) ?(?=[0-9])", r"x\1", row).split()
    from_bottom = len(words) > 2 and words[1] == _GAP
    terms = tuple(map(_term, words[:1] + words[1 + from_bottom :]))
    if not terms:
        raise UserError("there are no cards. Write them with the top card last, as in 6 ? 9.")
    if len(terms) > MOST_TERMS:
        raise UserError(f"there are {len(terms)} terms, and the limit is {MOST_TERMS}.")
    return Shape(terms, from_bottom, _total(total.strip()) if has_total else None, either_way > 0)


def _refuse_spelled_card(text: str) -> None:
    for found in re.finditer(r"(?<= )(\w{1,9}) of (\w{1,9})", text):
        rank, suit = map(_meant_by, found.groups())
        if rank in RANK_LABELS and suit in SUIT_NAMES.values():
            raise UserError(f"{quote(found[0])} is not a term. Did you mean '{rank}{suit[0].upper()}'?")


def _total(typed: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", typed) or not int(typed):
        raise UserError(f"= takes a whole number from 1 to {KING * MOST_TERMS}, not {quote(typed)}.")
    return int(typed)


def _term(word: str) -> Term:
    if term := TERMS.get(re.sub(r"^t(?=[shdc]?$)", "10", word)):
        return term
    if word == _GAP:
        raise UserError(f"{_GAP} goes once, between the first term and the others, as in x {_GAP} x.")
    if meant := _meant_by(word[:LONGEST_QUOTE]):
        raise UserError(f"{quote(word)} is not a term. Did you mean '{meant}'?")
    raise UserError(
        f"{quote(word)} is not a term. Choose from: a rank such as Q, a card such as QS, a suit such as "
        "hearts, red, black, number, letter, any, joker, ?, x, x+1, suit. A name ends with a colon."
    )


def _meant_by(word: str) -> str:
    if step := re.fullmatch(r"[a-z]?([-+][0-9]+)|x([0-9]+)", word):
        size = int(step[1] or step[2])
        return f"x{'-' if size < 0 else '+'}{abs(size) % KING}" if size % KING else "x"
    if word not in _MEANT and word[::-1] in TERMS:
        return TERMS[word[::-1]].word
    if word not in _MEANT and 1 < len(word) <= MOST_TERMS and set(word) <= TERMS.keys():
        return " ".join(TERMS[each].word for each in word)
    return _MEANT.get(word) or _MEANT.get(nearest(word, _MEANT) or "", "")


def describe(shape: Shape) -> str:
    """Tell a shape in a sentence, for those who do not know the notation."""
    cards = [_told(term, shape.terms[:place]) for place, term in enumerate(shape.terms)]
    bottom = f"{cards.pop(0)} at the bottom of the pile, and on top " if shape.from_bottom else ""
    row = f"{', '.join(cards[:-1])}, then {cards[-1]}" if len(cards) > 1 else cards[0]
    all_count = all(term.summed for term in shape.terms)
    total = f", adding up to {shape.total}" + " without the anything" * (not all_count) if shape.total else ""
    told = bottom + row + total + ", either way round" * (len(shape.orders) > 1)
    return f"{told[0].upper()}{told[1:]}."


def _told(term: Term, earlier: tuple[Term, ...]) -> str:
    if term.suited and term in earlier:
        return "the same suit"
    if (up := steps_up(term, earlier)) is None:
        return term.told
    return f"{SMALL_NUMBERS[abs(up)]} {'higher' if up > 0 else 'lower'}" if up else "the same rank"
