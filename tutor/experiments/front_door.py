"""`Experiments`, whose methods check a pupil's values and return a widget."""

import random
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike

from ...engine import Rules
from ...engine.simulate import TURN_CAP
from ...templates import Spec, load_spec
from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import BAGS_ON_A_CARD, MOST_CARDS
from ...templates.files.faults import WordedError
from .numbers import pupils_number
from .plans import DEFAULT_GAMES, Plan, first_player_plan, memory_plan, richer_treasures, treasures_plan
from .widget import Experiment

_GAMES = range(10, 100_001)
_TURN_CAPS = range(1, 10_001)
_BAGS = range(1, BAGS_ON_A_CARD.stop + 1)  # one more than a spec may have, so that there are always richer cards
_SEEDS = range(1 << 32)


class Experiments:
    """Each method returns a widget. Without a `seed`, every pupil gets games of their own."""

    def __init__(
        self,
        lang: str | None = None,
        spec: Spec | str | PathLike[str] | None = None,
        *,
        seed: int | None = None,
        turn_cap: int = TURN_CAP,
    ) -> None:
        if not isinstance(lang, str | None) or not isinstance(spec, Spec | str | PathLike | None):
            raise WordedError(f"give lang like 'de' and spec like 'my-game.toml', not {lang!r} and {spec!r}")
        edition = spec if isinstance(spec, Spec) else load_spec(spec)
        self._rules = edition.rules
        self._messages = load_messages(lang, edition)
        self._seed = None if seed is None else self._number("seed", seed, _SEEDS)
        self._turn_cap = self._number("turn_cap", turn_cap, _TURN_CAPS)

    def first_player(self, players: int | None = None, games: int = DEFAULT_GAMES["first_player"]) -> Experiment:
        """Does the first player have an edge? `players` is by default the fewest that the edition allows."""
        return self._widget(first_player_plan(self._rules, self._messages, self._players(players)), games)

    def memory(self, players: int | None = None, games: int = DEFAULT_GAMES["memory"]) -> Experiment:
        """How much does memory help? Plays `games` for each length of memory."""
        return self._widget(memory_plan(self._rules, self._messages, self._players(players)), games)

    def treasures(
        self,
        cards: Mapping[int, int] | None = None,
        players: int | None = None,
        games: int = DEFAULT_GAMES["treasures"],
    ) -> Experiment:
        """What changes with other treasure cards? `cards` maps the bags on a card to the number of such cards."""
        players = self._players(players)
        changed = self._with_treasures(richer_treasures(self._rules) if cards is None else cards, players)
        return self._widget(treasures_plan(self._rules, changed, self._messages, players), games)

    def _widget(self, plan: Plan, games: int) -> Experiment:
        seed = random.SystemRandom().choice(_SEEDS) if self._seed is None else self._seed
        return Experiment(plan, self._messages, self._number("games", games, _GAMES), seed, self._turn_cap)

    def _players(self, players: int | None) -> int:
        allowed = range(self._rules.min_players, self._rules.max_players + 1)
        return allowed[0] if players is None else self._number("players", players, allowed)

    def _with_treasures(self, cards: Mapping[int, int], players: int) -> Rules:
        if not isinstance(cards, Mapping):
            raise self._fault("cards", example=dict(self._rules.treasures))
        for bags, count in cards.items():
            self._number("cards", bags, _BAGS)
            self._number(f"cards[{bags}]", count, range(MOST_CARDS + 1))
        rules = replace(self._rules, treasures=tuple(sorted(kind for kind in cards.items() if kind[1])))
        for shortage in rules.shortages(players):
            raise self._fault("too_few_cards", players=players, has=shortage.has, needs=shortage.needs)
        return rules

    def _number(self, name: str, value: object, allowed: range) -> int:
        return pupils_number(name, value, allowed, self._messages)

    def _fault(self, key: str, **values: object) -> WordedError:
        """Pupils read these, so they come in the notebook's language."""
        return WordedError(self._messages.text(f"experiments.fault.{key}", **values))
