"""Keeping a game between visits: in the progress store, and for a guest also in the page's bookmark."""

import hashlib
import json
from dataclasses import asdict
from itertools import count

from ....engine import Rules
from ..session import GUEST, Session
from .match import PLAYERS, SWITCHES, Match, Setup
from .sealing import sealed, unsealed

FORMAT = 1


class SavedGame:
    """The present learner's game in this edition. A save that does not fit is never written over."""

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
            if match := _read(saves[self._slot], rules):
                self.match = match
                break
        self.misfit = self.match is None and bool(saves)

    def keep(self, match: Match) -> None:
        self.match, self.misfit = match, False
        self._progress.save_game(self.learner, self._slot, _written(match))


def _written(match: Match) -> str:
    moves = [str(move) for move in match.moves]
    return json.dumps(
        {"format": FORMAT, **asdict(match.setup), "seed": match.seed, "first": match.first, "moves": moves}
    )


def _read(text: str, rules: Rules) -> Match | None:
    """Every move is played again, so the engine vouches for the result."""
    try:
        data = json.loads(text)
        setup = Setup(tuple(data["seats"]), *(data[switch] is True for switch in SWITCHES))
        if data["format"] != FORMAT or not set(setup.seats) <= set(PLAYERS) or data["seed"] is None:
            return None
        return Match(rules, setup, data["seed"], data["first"], data["moves"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def guest_games(session: Session) -> str:
    """For the bookmark. Sealed, because a save tells every hand and the order of the piles."""
    saves = session.progress.games(GUEST) if session.learner == GUEST else {}
    return sealed(json.dumps(saves), session.saved.bookmark_key()) if saves else ""


def restore_guest_games(session: Session, token: str) -> bool:
    """False unless `guest_games` made that token, with this data folder."""
    text = unsealed(token, session.saved.bookmark_key())
    if text is None:
        return False
    for slot, save in json.loads(text).items():
        session.progress.save_game(GUEST, slot, save)
    return True
