"""Keeping a game between visits."""

import hashlib
import json
from dataclasses import asdict
from itertools import count

from ....engine import Rules
from ..session import Session
from .match import PLAYERS, Match, Setup

FORMAT = 1


class SavedGame:
    """The present learner's game in this edition. A save that does not fit, or is newer, is never written over."""

    def __init__(self, session: Session) -> None:
        self.learner = session.learner
        self._progress = session.progress
        rules, saves = session.faces.spec.rules, self._progress.games(self.learner)
        edition = hashlib.sha256(json.dumps(asdict(rules), sort_keys=True).encode()).hexdigest()[:16]
        self.match: Match | None = None
        for number in count(1):
            self._slot = f"{edition}-{number}"
            if self._slot not in saves:
                break
            if match := read_match(saves[self._slot], rules):
                self.match = match
                break
        self.misfit = self.match is None and bool(saves)
        self._known = saves.get(self._slot)

    @property
    def is_outdated(self) -> bool:
        """Another page has saved since."""
        return self._progress.games(self.learner).get(self._slot) != self._known

    def keep(self, match: Match) -> None:
        self.match, self.misfit = match, False
        before, self._known = self._known, written_match(match)
        self._progress.save_game(self.learner, self._slot, self._known, replacing=before)


def written_match(match: Match) -> str:
    moves = [str(move) for move in match.moves]
    return json.dumps(
        {"format": FORMAT, **asdict(match.setup), "seed": match.seed, "first": match.first, "moves": moves}
    )


def read_match(text: str, rules: Rules) -> Match | None:
    """Every move is played again, so the engine vouches for the result."""
    try:
        data = json.loads(text)
        setup = Setup.from_data(data)
        if data["format"] != FORMAT or not set(setup.seats) <= set(PLAYERS) or data["seed"] is None:
            return None
        return Match(rules, setup, data["seed"], data["first"], data["moves"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
