"""One language's texts of the letter, filled in for the edition."""

from dataclasses import dataclass
from functools import cached_property

from ....templates.edition.translations.home_file import DIGITS
from ....templates.faces.pieces import Faces
from ....templates.wording.languages import Language
from ....templates.wording.messages import Messages, Span, number_range

_OUR_DIGITS = "0123456789"


@dataclass(frozen=True)
class HomeTexts:
    language: Language
    faces: Faces

    @property
    def code(self) -> str:
        return self.language.code

    def spans(self, key: str) -> tuple[Span, ...]:
        return self._messages.spans(key, **self._values)

    @cached_property
    def _messages(self) -> Messages:
        return Messages(self.code, self.language.texts)

    @cached_property
    def _values(self) -> dict[str, str]:
        rules, text = self.faces.spec.rules, self._messages.text
        numbers = {
            "players": number_range(rules.min_players, rules.max_players),
            "robbers": text("count.robbers", count=rules.gang_size),
            "treasure_cards": text("count.treasure_cards", count=rules.winning_treasures),
            "bags": text("count.bags", count=rules.winning_gold),
        }
        digits = str.maketrans(_OUR_DIGITS, str(self.language.texts.get(DIGITS, _OUR_DIGITS)))
        # The title stays in the school's language, as the child knows it.
        title = self.faces.messages.text("game.title")
        return {"title": title, **{name: words.translate(digits) for name, words in numbers.items()}}
