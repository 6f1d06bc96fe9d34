"""The three experiments without their widgets: what is simulated, and what may be concluded from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...engine import Rules, make_bot
from ...engine.bots.levels import Bot
from ...engine.simulate import Outcome, Tally, simulate
from ...engine.simulate.intervals import Estimate, mean
from ...templates.wording.messages import Messages

PLAYER = make_bot("medium")  # plays sensibly, and fast enough for a class to wait for
MEMORY_SPANS = (0, 2, 4, None)
# Games in each simulation, sized so that an experiment answers in a few seconds.
DEFAULT_GAMES = {"first_player": 1500, "memory": 300, "treasures": 400}


class Bar(NamedTuple):
    label: str
    estimate: Estimate


@dataclass(frozen=True)
class Plot:
    """One bar chart. Shares are already in percent."""

    x_label: str
    y_label: str
    bars: tuple[Bar, ...]
    in_percent: bool = True
    fair: float | None = None  # the share that equal chances would give
    asked: int | None = None  # the bar that the pupil has guessed at


@dataclass(frozen=True)
class Findings:
    """What one run of an experiment has shown. The first plot answers its question."""

    plots: tuple[Plot, ...]
    conclusion: str
    games: int
    unfinished: int

    @property
    def answer(self) -> Estimate:
        return self.plots[0].bars[self.plots[0].asked or 0].estimate


class Series(NamedTuple):
    """The table for one simulation."""

    rules: Rules
    bots: tuple[Bot, ...]
    rotate: bool = True


@dataclass(frozen=True)
class Plan:
    """A question whose answer is a percentage, the simulations that answer it, and how to read their tallies."""

    title: str
    question: str
    series: tuple[Series, ...]
    read: Callable[[Sequence[Tally]], tuple[tuple[Plot, ...], str]]

    def run(self, games: int, seed: int, turn_cap: int, on_game: Callable[[Outcome], object] | None = None) -> Findings:
        """Each series gets shuffles of its own, so that the bars are independent samples."""
        tallies = [
            simulate(rules, bots, games, seed=own_seed, turn_cap=turn_cap, rotate=rotate, on_game=on_game)
            for own_seed, (rules, bots, rotate) in enumerate(self.series, start=seed * len(self.series))
        ]
        plots, conclusion = self.read(tallies)
        return Findings(plots, conclusion, games * len(tallies), sum(tally.unfinished for tally in tallies))


def first_player_plan(rules: Rules, messages: Messages, players: int) -> Plan:
    def read(tallies: Sequence[Tally]) -> tuple[tuple[Plot, ...], str]:
        bars = [
            Bar(messages.text("experiments.first_player.place", place=seat + 1), _in_percent(tallies[0].wins(seat)))
            for seat in range(players)
        ]
        return _against_fair_share(messages, "experiments.first_player", bars, tallies[0], players)

    return Plan(
        messages.text("experiments.first_player.title"),
        messages.text("experiments.first_player.question", players=players),
        (Series(rules, (PLAYER,) * players, rotate=False),),
        read,
    )


def memory_plan(rules: Rules, messages: Messages, players: int) -> Plan:
    def read(tallies: Sequence[Tally]) -> tuple[tuple[Plot, ...], str]:
        bars = [
            Bar(messages.text("experiments.memory.all") if span is None else str(span), _in_percent(tally.wins(0)))
            for span, tally in zip(MEMORY_SPANS, tallies, strict=True)
        ]
        return _against_fair_share(messages, "experiments.memory", bars, tallies[0], players)

    others = (PLAYER,) * (players - 1)
    return Plan(
        messages.text("experiments.memory.title"),
        messages.text("experiments.memory.question", players=players),
        tuple(Series(rules, (replace(PLAYER, memory_span=span), *others)) for span in MEMORY_SPANS),
        read,
    )


def treasures_plan(rules: Rules, changed: Rules, messages: Messages, players: int) -> Plan:
    def text(key: str, **values: object) -> str:
        return messages.text(f"experiments.treasures.{key}", **values)

    def kinds(edition: Rules) -> str:
        return messages.listed(text("kind", cards=count, bags=bags) for bags, count in edition.treasures)

    def read(tallies: Sequence[Tally]) -> tuple[tuple[Plot, ...], str]:
        labels = (f"{text('usual')}\n{kinds(rules)}", f"{text('changed')}\n{kinds(changed)}")
        by_gold = tuple(map(Bar, labels, (_in_percent(tally.won_by("win-gold")) for tally in tallies)))
        gold_plot = Plot(text("axis"), text("gold_axis"), by_gold, asked=1)
        if any(len(tally.lengths) < 2 for tally in tallies):
            return (gold_plot,), text("unclear")
        usual, other = (mean(tally.lengths) for tally in tallies)
        length_plot = Plot(text("axis"), text("length_axis"), tuple(map(Bar, labels, (usual, other))), in_percent=False)
        verdict = "shorter" if other.high < usual.low else "longer" if other.low > usual.high else "unclear"
        # The cap cuts off the longest games, so the averages of the rest cannot be compared.
        return (gold_plot, length_plot), text("unclear" if any(tally.unfinished for tally in tallies) else verdict)

    series = tuple(Series(edition, (PLAYER,) * players) for edition in (rules, changed))
    return Plan(text("title"), text("question", cards=kinds(changed)), series, read)


def richer_treasures(rules: Rules) -> dict[int, int]:
    """Other cards to begin with: the poorest ones are swapped for richer ones."""
    cards = dict(sorted(rules.treasures))
    poorest = min(cards)
    richest = max(*cards, poorest + 1)
    cards[richest] = cards.get(richest, 0) + cards.pop(poorest)
    return cards


def figure(messages: Messages, value: float, in_percent: bool = True) -> str:
    """A measured value to one decimal, as this language writes it."""
    number = messages.number(round(value, 1))
    return messages.text("experiments.percent", value=number) if in_percent else number


def _in_percent(share: Estimate) -> Estimate:
    return Estimate(*(100 * part for part in share))


def _against_fair_share(
    messages: Messages, topic: str, bars: list[Bar], tally: Tally, players: int
) -> tuple[tuple[Plot, ...], str]:
    """The first bar, which `tally` gave, beside an equal share of the games that somebody won."""
    # Judged by the rounded figures, which are the ones that the pupil reads.
    fair = round(100 * len(tally.lengths) / tally.games / players, 1)
    _, low, high = (round(part, 1) for part in bars[0].estimate)
    verdict = "above" if low > fair else "below" if high < fair else "unclear"
    plot = Plot(messages.text(f"{topic}.axis"), messages.text("experiments.wins_axis"), tuple(bars), fair=fair, asked=0)
    return (plot,), messages.text(f"{topic}.{verdict}", fair=figure(messages, fair))
