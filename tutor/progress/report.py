"""What the class's records add up to."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from ...engine import RULE_IDS
from ...templates.edition.narration import Narrator
from ...templates.edition.spec import Spec
from ...templates.files.faults import quoted
from ...templates.wording.messages import Messages
from .folders import REPORT_PREFIX, in_file_name
from .records import Pupil
from .store import MEMORY, Score


class Report(NamedTuple):
    pupils: Sequence[Pupil]
    spec: Spec
    messages: Messages
    titles: Mapping[str, str] = MappingProxyType({})  # by lesson id, in the order of the course
    class_name: str = ""

    def file_name(self, ending: str) -> str:
        return f"{REPORT_PREFIX}{in_file_name(self.class_name)}{self.messages.code}.{ending}"

    @property
    def rules(self) -> list[str]:
        """Those that somebody has tried."""
        return [rule for rule in RULE_IDS if self.total(rule).tries]

    @property
    def topics(self) -> list[str]:
        return [*self.rules, MEMORY]

    @property
    def lessons(self) -> dict[str, str]:
        """The titles of those that somebody has solved. One that this edition lacks goes by its id."""
        solved = {lesson for pupil in self.pupils for lesson in pupil.stars}
        known = {lesson: title for lesson, title in self.titles.items() if lesson in solved}
        return known | {lesson: quoted(lesson) for lesson in sorted(solved - set(known))}

    def total(self, topic: str) -> Score:
        scores = [pupil.scores[topic] for pupil in self.pupils if topic in pupil.scores]
        return Score(sum(each.tries for each in scores), sum(each.mistakes for each in scores))

    def erring(self, topic: str) -> int:
        return sum(pupil.scores.get(topic, Score()).mistakes > 0 for pupil in self.pupils)

    def shown(self, topic: str) -> int:
        return sum(pupil.shown.get(topic, 0) for pupil in self.pupils)

    @property
    def missed(self) -> list[str]:
        """The topics by how many pupils erred, so that one child's tries cannot speak for the class."""
        totals = {topic: total for topic in self.topics if (total := self.total(topic)).mistakes}
        return sorted(totals, key=lambda topic: (-self.erring(topic), -totals[topic].mistakes, totals[topic].tries))

    @property
    def hardest(self) -> str | None:
        return next(iter(self.missed), None)

    def topic_name(self, topic: str) -> str:
        return self.messages.text(f"report.rule.{topic}")

    def topic_text(self, topic: str) -> str:
        if topic == MEMORY:
            return self.messages.text("report.memory")
        return Narrator(self.spec, self.messages).rule(topic)

    def finding(self) -> list[str]:
        """A headline, and the sentences under it."""
        text, topic = self.messages.text, self.hardest
        if topic is None:
            return [text("report.no_mistakes" if any(pupil.scores for pupil in self.pupils) else "report.no_answers")]
        tried = sum(topic in pupil.scores for pupil in self.pupils)
        figures = text("report.figures", **self.total(topic)._asdict(), erring=self.erring(topic), pupils=tried)
        return [text("report.hardest", rule=self.topic_name(topic)), self.topic_text(topic), figures]
