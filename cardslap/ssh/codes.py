"""This module makes codes that are easy to read out and hard to guess, and slows down guessers."""

import re
from collections import deque
from hashlib import sha256
from hmac import compare_digest
from ipaddress import IPv6Address, ip_address, ip_network
from secrets import choice

from cardslap.engine.errors import UserError, quote
from cardslap.play.room.bucket import TokenBucket
from cardslap.ssh.limits import Limits

_WORD_LIST = """
    acorn apple arrow bacon badge banjo beard bench bike bingo bird boat bone book brick broom
    cabin cake camel candy cargo chair chess cliff clock cloud cobra comet coral crab crown cup
    daisy desk disco dog dream drum duck eagle egg elbow fern film fish flag flute fork
    fox frog ghost giant glass glove goat gold grape hat hill hippo honey hotel house igloo
    jazz jelly juice kite kiwi koala lake lamp lemon lion magic mango maple melon milk moon
    mouse nest ninja nut ocean olive onion otter owl panda paper pasta piano pilot pizza plum
    pony puppy queen radio river robot salad shark sheep silk snake snow sock sofa spoon star
    storm sugar swan taco taxi tent tiger toast train tulip wagon water wolf yoga zebra zoo
"""
WORDS = _WORD_LIST.split()
JOIN_WORDS, REJOIN_WORDS = 3, 4
LONGEST_CODE = 32
REMEMBERED_ADDRESSES = 4096
REMEMBERED_CODES = 256


def new_code(words: int) -> str:
    """Make a random code. Each word gives seven bits, and the number six and a half."""
    return "-".join([*(choice(WORDS) for _ in range(words)), str(choice(range(10, 100)))])


def check_code(typed: str) -> str:
    if not re.fullmatch(rf"[A-Za-z0-9][A-Za-z0-9._-]{{0,{LONGEST_CODE - 1}}}", typed):
        raise UserError(
            f"--code: {quote(typed)} cannot be an ssh user name. "
            f"Use up to {LONGEST_CODE} letters, digits and dashes, starting with a letter or a digit."
        )
    return typed


def same_code(typed: str, code: str) -> bool:
    """Compare codes, ignoring letter case. Using digests keeps the time taken from revealing anything."""
    return compare_digest(_digest(typed), _digest(code))


def _digest(code: str) -> bytes:
    return sha256(code.lower().encode(errors="replace")).digest()


def origin(address: str) -> str:
    """Return what the limits count as one address. For IPv6 that is a /64, which one customer can have."""
    parsed = ip_address(address.partition("%")[0])
    return str(ip_network((parsed, 64), strict=False) if isinstance(parsed, IPv6Address) else parsed)


class WrongCodes:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._tries: dict[str, TokenBucket] = {}
        self._known: deque[tuple[str, bytes]] = deque(maxlen=REMEMBERED_CODES)

    def may_try(self, address: str, now: float) -> bool:
        tries = self._tries.get(origin(address))
        return tries is None or tries.left(now) >= 1

    def note(self, address: str, typed: str, now: float) -> bool:
        """Note a wrong code, and say whether it counts as a guess.

        A repeat does not, so an old join line locks nobody out.
        """
        limits, source = self._limits, origin(address)
        if (attempt := (source, _digest(typed))) in self._known:
            return False
        self._known.append(attempt)
        tries = self._tries.pop(source, None) or TokenBucket(limits.wrong_codes, 1 / limits.wrong_code_s, now)
        tries.spend(1, now)
        self._tries[source] = tries
        if len(self._tries) > REMEMBERED_ADDRESSES:
            del self._tries[next(iter(self._tries))]
        return True
