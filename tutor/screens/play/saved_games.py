"""Keeping a game between visits."""

import json
from dataclasses import asdict
from itertools import count
from typing import Any

from ....engine import Move, Rules
from ....engine.checks import whole_number
from ....engine.fair_robot import FIRST_STRENGTH, MOST_STRENGTH
from ....engine.record import rules_key
from ..lessons.path import open_the_rest
from ..session import Session
from .match import Match, Setup
from .results import note_result, strength_for

FORMAT = 3  # 2 adds the memory aid and the fair robots' strength, and 3 the short game
MISFITS = (ValueError, LookupError, TypeError, RecursionError)


class SavedGame:
    """The present learner's game in this edition. A save that does not fit, or is newer, is never written over."""

    def __init__(self, session: Session) -> None:
        self.learner = session.learner
        self._progress, self._course = session.progress, session.course
        rules, saves = session.faces.spec.rules, self._progress.games(self.learner)
        self.match: Match | None = None
        self.next_setup = Setup.usual(rules)
        for number in count(1):
            self._slot = f"{rules_key(rules)}-{number}"
            if self._slot not in saves or self._read(saves[self._slot], rules):
                break
        self.misfit = self.match is None and bool(saves)
        self._known = saves.get(self._slot)

    def _read(self, text: str, rules: Rules) -> bool:
        try:
            data = json.loads(text)
            self.match, self.next_setup = read_match(data, rules), Setup.from_data(data.get("next", data), rules)
        except MISFITS:
            return False
        return True

    @property
    def is_outdated(self) -> bool:
        """Another page has saved since."""
        return self._progress.games(self.learner).get(self._slot) != self._known

    @property
    def unfinished(self) -> Match | None:
        return self.match if self.match and self.match.game.winner is None else None

    def deal(self, rules: Rules, seed: int, first: int) -> Match:
        """The next game, in place of this one."""
        if self.unfinished:
            note_result(self.unfinished, self._progress, self.learner)
        strength = strength_for(self.next_setup, self._progress, self.learner)
        self.keep(match := Match.new(rules, self.next_setup, seed, first, strength))
        return match

    def keep(self, match: Match) -> None:
        if self.unfinished and match.game.winner is not None and match.setup.children:
            note_result(match, self._progress, self.learner)
            open_the_rest(self._course, self._progress, self.learner)
        self.match, self.misfit = match, False
        plan = {} if self.next_setup == match.setup else {"next": asdict(self.next_setup)}
        before, self._known = self._known, json.dumps(written_match(match) | plan)
        self._progress.save_game(self.learner, self._slot, self._known, replacing=before)

    def give_to(self, session: Session) -> None:
        """To whoever has signed in there, and has no saved game."""
        self.learner, self._progress = session.learner, session.progress
        self._slot, self._known = f"{rules_key(session.faces.spec.rules)}-1", None
        if self.match:
            self.keep(self.match)

    def plan(self, setup: Setup) -> None:
        """For the next game."""
        if setup != self.next_setup:
            self.next_setup = setup
            if self.match:
                self.keep(self.match)


def written_match(match: Match) -> dict[str, object]:
    record = match.record
    moves = [str(move) for move in record.moves]
    deal = {"strength": match.strength, "seed": record.seed, "first": record.first}
    return {"format": FORMAT, **asdict(match.setup), **deal, "moves": moves}


def read_match(data: Any, rules: Rules) -> Match:
    """Every move is played again, so the engine vouches for the result. Raises one of `MISFITS`."""
    if data["format"] not in (1, 2, FORMAT) or data["seed"] is None:
        raise ValueError(data)
    strength = whole_number("strength", data.get("strength", FIRST_STRENGTH), range(MOST_STRENGTH + 1))
    dealt = Match.new(rules, Setup.from_data(data, rules), data["seed"], data["first"], strength)
    return dealt.after(map(Move.parse, data["moves"]))
