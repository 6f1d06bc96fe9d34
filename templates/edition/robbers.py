"""How the robbers of an edition look and are called: a spec's `[robbers]`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path

from ...engine.cards import ROBBER_ID
from ..drawings.treatment import MOST_PAGES, SMALLEST_CROP, TURNS, Crop, Treatment
from ..files.faults import quoted
from ..files.fields import Fields, as_whole_number
from ..files.reading import beside
from ..graphics.pictures import Drawing
from ..wording.languages import BARE_NAME, FORMS, Grammar, Language, language_code
from ..wording.letters import visible
from ..wording.messages import Messages, Notice, Noun, base_language, best_match
from .by_language import ANY_LANGUAGE, by_language
from .linked_files import from_file
from .ready_files import read_ready, ready_name
from .translations.forms import forms_to_give, read_forms
from .translations.language_file import grammars_for
from .workshop_files import is_stored_copy

PictureReader = Callable[[Path, list[Notice], Treatment], Drawing]

SHAPES = (
    *("triangle", "moon", "circle", "square", "heart", "star"),
    *("diamond", "cross", "drop", "flower", "bolt", "hexagon"),
)
# For further robbers that are given no colour. Seven of them, so that colour and shape pair up anew in a large cast.
SPARE_COLORS = ("#8e6bbf", "#d5793a", "#8fbf3f", "#9aa5b1", "#e8a5a0", "#2f8f9d", "#b08d57")
LONGEST_NAME = 80
TREATMENT_KEYS = ("clean", "turn", "page", "crop")
PICTURE_KEYS = ("picture", *TREATMENT_KEYS)
ROBBER_KEYS = ("color", "shape", "name", "forms", "gender", *PICTURE_KEYS)


@dataclass(frozen=True)
class Robber:
    """How one robber looks. Without a name or a drawing of the user's, the language file and our art supply them."""

    id: str
    color: str
    shape: str
    names: Mapping[str, str] = field(default_factory=dict)  # by language code
    drawing: Drawing | None = None
    forms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by language code: one, or one of each
    remarks: tuple[Notice, ...] = ()  # on its drawing
    genders: Mapping[str, str] = field(default_factory=dict)  # of its forms, by language code

    def noun(self, messages: Messages) -> Noun:
        """With the spec's forms, else the language's for its own name, else as "the card “Name”"."""
        name = self.name(messages)
        if own := self.forms_in(messages.code, messages.grammar):
            return messages.declined(name, own, self.gender_in(messages.code))
        is_usual = f"{FORMS}.{self.id}" in messages.texts and name == messages.texts.get(f"robber.{self.id}")
        return messages.noun(self.id if is_usual else BARE_NAME, name)

    def forms_in(self, code: str, grammar: Grammar) -> tuple[str, ...]:
        """The spec's, unless they are a list that was written for a language with other forms."""
        own = self.written_forms(code)
        if len(own) == 1:
            return own * len(grammar.forms)
        return own if len(own) == len(grammar.forms) else ()

    def written_forms(self, code: str) -> tuple[str, ...]:
        return self.forms.get(best_match(code, self.forms) or ANY_LANGUAGE, ())

    def gender_in(self, code: str) -> str | None:
        return self.genders.get(best_match(code, self.genders) or ANY_LANGUAGE)

    def name(self, messages: Messages) -> str:
        own = self.names.get(best_match(messages.code, self.names) or ANY_LANGUAGE)
        if own is None and f"robber.{self.id}" in messages.texts:
            return messages.text(f"robber.{self.id}")
        return own or next(iter(self.names.values()), self.id.capitalize())


def read_picture(path: Path, notices: list[Notice], treatment: Treatment) -> Drawing:
    from ..drawings.reader import read_drawing  # only a user's picture pays for importing Pillow

    if is_stored_copy(path) and (cleaned := read_ready(path.with_name(ready_name(path, treatment)), path)):
        notices += cleaned[1]
        return cleaned[0]
    return read_drawing(path, notices, treatment)


@dataclass(frozen=True)
class RobberReader:
    ours: Mapping[str, Robber]
    homes: Mapping[str, str]  # the heading that each key of a spec belongs under
    read_picture: PictureReader
    languages: Sequence[Language] = ()  # the spec's own
    notices: list[Notice] = field(default_factory=list)

    def cast(self, top: Fields, cast: tuple[str, ...]) -> dict[str, Robber]:
        tables = top.table("robbers")
        for key in tables.values:
            if key not in cast and key not in self.ours:
                tables.unknown(key, key, cast, "fault.not_in_cast")
        robbers = {}
        for robber in cast:
            if robber not in self.ours and robber not in tables.values and ROBBER_ID.fullmatch(robber):
                top.unknown("game.cast", robber, list(self.ours or cast), "fault.new_robber")
            robbers[robber] = self._robber(tables.table(robber), self.ours.get(robber, Robber(robber, "", "")))
        for benched in self.ours.keys() & tables.values.keys() - set(cast):
            self._robber(tables.table(benched), self.ours[benched])  # a misspelt key is never ignored
        for each in robbers.values():
            color = each.color or _least_used(SPARE_COLORS, (other.color for other in robbers.values()))
            shape = each.shape or _least_used(SHAPES, (other.shape for other in robbers.values()))
            robbers[each.id] = replace(each, color=color, shape=shape)
        for first, second in combinations(robbers.values(), 2):
            if self._are_twins(first, second):
                tables.fault(second.id, "fault.twins", {"value": first.id})
        return robbers

    def _are_twins(self, first: Robber, second: Robber) -> bool:
        if (first.color, first.shape, first.drawing) != (second.color, second.shape, second.drawing):
            return False
        if not first.drawing and (first.id in self.ours or second.id in self.ours):
            return False
        languages = [Messages(code, {}) for code in {ANY_LANGUAGE, *first.names, *second.names}]
        return any(
            len({visible(robber.name(each)).casefold() for robber in (first, second)}) == 1 for each in languages
        )

    def _robber(self, table: Fields, base: Robber) -> Robber:
        table.allow_only(ROBBER_KEYS, self.homes)
        remarks: list[Notice] = []
        drawing = drawing_in(table, self.read_picture, remarks)
        color = _color(table) or base.color
        shape = table.choice("shape", SHAPES) or base.shape
        names = names_by_language(table, "name")
        forms = self._forms(table)
        if ANY_LANGUAGE in forms and len(set(names.values())) > 1:
            table.fault("forms", "fault.forms_by_language")
        elif ANY_LANGUAGE in forms and names:
            forms = dict.fromkeys(names, forms[ANY_LANGUAGE])  # they are the forms of that name, in its languages
        genders = by_language(table, "gender", lambda fields, key, _: fields.word(key))
        robber = Robber(base.id, color, shape, names, drawing, forms, tuple(remarks), genders)
        self._check_grammar(table, robber)
        return robber

    def _grammars(self, code: str) -> list[Grammar]:
        return list(grammars_for(code, self.languages).values())

    def _forms(self, table: Fields) -> dict[str, tuple[str, ...]]:
        def read(fields: Fields, key: str, code: str) -> tuple[str, ...] | None:
            may_be_german = code.partition("-")[0] in (ANY_LANGUAGE, "de")
            return read_forms(fields, key, self._grammars(code), may_be_german)

        if isinstance(table.values.get("forms"), dict):
            no_codes = [key for key in table.table("forms").values if not language_code(key)]
            if named := [each for each in self._grammars(ANY_LANGUAGE) if set(each.forms) & set(no_codes)]:
                table.fault("forms", "fault.forms_list", forms_to_give(named))
                return {}
        return by_language(table, "forms", read)

    def _check_grammar(self, table: Fields, robber: Robber) -> None:
        """What is missing for a language is only a notice, because the spec may be older than that language's file."""
        if robber.genders and "forms" not in table.values:
            table.fault("gender", "fault.gender_without_forms")
        for code, grammar in grammars_for(ANY_LANGUAGE, self.languages).items() if robber.forms else ():
            gender = robber.gender_in(code)
            if not robber.forms_in(code, grammar):
                if grammar != base_language(code).grammar and robber.written_forms(code):
                    self._notice(table, f"forms.{code}", "fault.forms_list", forms_to_give([grammar]))
            elif grammar.genders and not gender:
                values = {"code": code, "first": grammar.genders[0], "choices": ", ".join(grammar.genders)}
                self._notice(table, "gender", "notice.no_gender", values)
            elif grammar.genders and gender and gender not in grammar.genders:
                table.unknown("gender", gender, grammar.genders)

    def _notice(self, table: Fields, key: str, message: str, values: Mapping[str, object]) -> None:
        self.notices.append(Notice(message, values, str(table.file), table.full_key(key)))


def drawing_in(table: Fields, read: PictureReader, remarks: list[Notice]) -> Drawing | None:
    """From any table that has the keys of a picture."""
    treatment = treatment_in(table)
    if "picture" not in table.values:
        for key in table.values.keys() & TREATMENT_KEYS:
            table.fault(key, "fault.needs_picture")
    if not (written := table.text("picture")):
        return None
    path = beside(table.file, written)
    return from_file(table, "picture", path, lambda path: read(path, remarks, treatment))


def _least_used(choices: Iterable[str], used: Iterable[str]) -> str:
    return min(choices, key=Counter(used).__getitem__)


def treatment_in(table: Fields) -> Treatment:
    turn = as_whole_number(table.values.get("turn", 0))
    if turn is None or abs(turn) not in TURNS:
        table.wrong("turn", "fault.turn")
        turn = 0
    return Treatment(table.switch("clean"), turn % 360, table.number("page", range(1, MOST_PAGES + 1)), _crop(table))


def _crop(table: Fields) -> Crop | None:
    if "crop" not in table.values:
        return None
    edges = table.values["crop"]
    if isinstance(edges, list) and len(edges) == len(Crop()):
        with suppress(ValueError):
            if (crop := Crop(*(float(quoted(edge).replace(",", ".").rstrip("% ")) for edge in edges))).is_possible:
                return crop
    table.fault("crop", "fault.crop", {"least": SMALLEST_CROP})
    return None


def names_by_language(table: Fields, key: str) -> dict[str, str]:
    return by_language(table, key, lambda fields, key, _: fields.wording(key, LONGEST_NAME))


def _color(table: Fields) -> str | None:
    written = table.word("color")
    if written is None:
        return None
    if match := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", written):
        return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))
    from PIL import ImageColor

    if written in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(written)).hex()
    table.wrong("color", "fault.color")
    return None
