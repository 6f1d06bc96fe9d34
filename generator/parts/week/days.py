"""The plans of the days on which the children draw, make their cards and hold the tournament."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ....templates.edition.short_game import short_rules
from ...job import Job
from ...layout.flow import Words
from ..worksheets.binder import Pages
from ..worksheets.groups import CLASS_SIZES, group_sizes
from ..worksheets.plan_page import Plan, Step, Work
from .sketches import drawn_cards, folding

_DRAWING = {"look": 5, "hand_out": 3, "invent": 9, "draw": 23, "show": 5}
_MAKING = {"colour": 10, "cut": 7, "swap": 4, "screen": 6, "play": 15, "tidy": 3}
# A round is long enough for nine games in ten, so the last of the table plans' rounds is a spare one.
_TOURNAMENT = {"count_off": 3, "round_1": 17, "round_2": 17, "honour": 8}


class Handouts(NamedTuple):
    robbers: Pages
    screen: Pages
    score: Pages
    certificate: Pages


@dataclass(frozen=True)
class Days:
    job: Job
    handouts: Handouts

    def title(self, day: int) -> str:
        text = self.job.messages.text
        return text("week.day", number=day, topic=text(f"week.topic.{day}"))

    def drawing(self) -> Plan:
        rules = self.job.spec.rules
        prepare = ["copy", "things"]
        if max(group_sizes(children, rules)[0] for children in CLASS_SIZES) > len(rules.cast):
            prepare.append("too_few")
        work = Work(copies_for_a_group=self.handouts.robbers.sheets)
        return self._plan(2, "icon-crayon", prepare, work, _DRAWING)._replace(sketch=drawn_cards(self.job.faces))

    def making(self) -> Plan:
        work = Work(copies_for_a_child=self.handouts.screen.sheets)
        plan = self._plan(3, "icon-scissors", ["copy", "sample", "things"], work, _MAKING)
        return plan._replace(sketch=folding(self.job.faces))

    def tournament(self, tables: Pages) -> Plan:
        work = Work(copies_for_a_child=self.handouts.score.sheets + self.handouts.certificate.sheets)
        return self._plan(4, "icon-winner", ["copy", "sign", "plan", "things"], work, _TOURNAMENT, tables)

    def _plan(
        self,
        day: int,
        icon: str,
        prepare: Sequence[str],
        work: Work,
        steps: Mapping[str, int],
        tables: Pages | None = None,
    ) -> Plan:
        messages, rules = self.job.messages, short_rules(self.job.spec.rules)
        values = {
            **{name: pages.named(messages) for name, pages in self.handouts._asdict().items()},
            "tables": tables and tables.numbers(messages),
            "cards": messages.text("count.cards", count=rules.plain_copies + rules.crest_copies),
            "deck": len(rules.robber_deck()),
        }

        def say(key: str) -> Words:
            return messages.spans(f"week.day{day}.{key}", **values)

        return Plan(
            self.title(day),
            icon,
            say("goal"),
            [say(item) for item in prepare],
            work.span(rules),
            [Step(minutes, say(step)) for step, minutes in steps.items()],
            say("slower"),
            say("quicker"),
        )
