"""The code that a child types is short, so wrong guesses at it are slowed. The QR code's long token never waits."""

import math
import time
import unicodedata
from typing import NamedTuple

from ...pages.carriers.guards import is_same
from ..progress.today import CODE_LENGTH, CODE_LETTERS


class Allowance(NamedTuple):
    at_once: int
    seconds: int  # for each further one


# A whole class may come through one router's address. Nobody types an address every ten seconds.
_OF_A_DEVICE = Allowance(30, 10)
# For whoever has many addresses. One device alone cannot use it up.
_OF_ALL = Allowance(120, 4)
_ALL = ""


class Verdict(NamedTuple):
    is_right: bool = False
    wait: int = 0  # seconds. Such a guess was not looked at


class Guesses:
    def __init__(self, code: str) -> None:
        self._code = code
        self._paid_off: dict[str, float] = {}  # by address: when its wrong guesses are all forgiven

    def judge(self, typed: str, address: str) -> Verdict:
        """What cannot be any day's code is a slip of the finger, and costs nothing."""
        # A Chinese keyboard types wide letters, and a tablet's adds spaces and full stops.
        guess = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).lower()))
        if len(guess) != CODE_LENGTH or not set(guess) <= set(CODE_LETTERS):
            return Verdict()
        now, allowances = time.monotonic(), {address: _OF_A_DEVICE, _ALL: _OF_ALL}
        self._paid_off = {who: when for who, when in self._paid_off.items() if when > now}
        owed = {who: self._paid_off.get(who, now) - now + each.seconds for who, each in allowances.items()}
        wait = max(owed[who] - each.at_once * each.seconds for who, each in allowances.items())
        if wait > 0:
            return Verdict(wait=math.ceil(wait))
        if is_same(guess, self._code):
            return Verdict(is_right=True)
        self._paid_off |= {who: now + seconds for who, seconds in owed.items()}
        return Verdict()
