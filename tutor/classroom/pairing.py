"""The teacher's phone. A code that works once makes the secret in a phone's cookie the one that may lead."""

import math
import secrets
import time

from ...pages.carriers.guards import is_same

MINUTES = 5  # for which a code works


class Pairing:
    """One phone at a time. Only its secret outlasts a restart."""

    def __init__(self, secret: str) -> None:
        self.secret = secret  # none while no phone is paired
        self._code, self._ends = "", -math.inf

    @property
    def code(self) -> str:
        """None once it is used or too old."""
        # The wall clock also runs while a laptop sleeps.
        return self._code if time.time() < self._ends else ""

    def invite(self) -> None:
        self._code, self._ends = secrets.token_hex(12), time.time() + 60 * MINUTES

    def pair(self, code: str, secret: str) -> None:
        if secret and is_same(code, self.code):
            self.secret, self._code = secret, ""

    def knows(self, secret: str) -> bool:
        return is_same(secret, self.secret)

    def end(self) -> None:
        self.secret = self._code = ""
