"""What the class's records add up to."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import RULE_IDS
from ...templates.edition.narration import Narrator
from ...templates.edition.spec import Spec
from ...templates.wording.messages import Messages
from .records import Pupil
from .store import Score


class Report(NamedTuple):
    pupils: Sequence[Pupil]
    spec: Spec
    messages: Messages

    @property
    def rules(self) -> list[str]:
        """Those that somebody has tried."""
        return [rule for rule in RULE_IDS if self.total(rule).tries]

    def total(self, rule: str) -> Score:
        scores = [pupil.scores.get(rule, Score()) for pupil in self.pupils]
        return Score(sum(each.tries for each in scores), sum(each.mistakes for each in scores))

    @property
    def hardest(self) -> str | None:
        """The rule with the most mistakes; among equals, the one that took the fewest tries to collect them."""
        missed = {rule: total for rule in self.rules if (total := self.total(rule)).mistakes}
        return max(missed, key=lambda rule: (missed[rule].mistakes, -missed[rule].tries), default=None)

    def rule_name(self, rule: str) -> str:
        return self.messages.text(f"report.rule.{rule}")

    def rule_text(self, rule: str) -> str:
        return Narrator(self.spec, self.messages).rule(rule)

    def finding(self) -> list[str]:
        """A headline, and the sentences under it."""
        text, rule = self.messages.text, self.hardest
        if rule is None:
            return [text("report.no_mistakes" if self.rules else "report.no_answers")]
        scores = [pupil.scores[rule] for pupil in self.pupils if rule in pupil.scores]
        erring = sum(score.mistakes > 0 for score in scores)
        figures = text("report.figures", **self.total(rule)._asdict(), erring=erring, pupils=len(scores))
        return [text("report.hardest", rule=self.rule_name(rule)), self.rule_text(rule), figures]
