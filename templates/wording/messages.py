"""All wording, filled in for one language."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from .languages import (
    ENGLISH,
    FORMS,
    GENDER,
    PLACEHOLDER,
    Grammar,
    Language,
    Wording,
    built_in_codes,
    built_in_language,
    variants,
)

_BOLD = re.compile(r"\*([^*\s](?:[^*]*[^*\s])?)\*")
_ENGLISH_PLURALS = ("other", "one", *["other"] * 198)
_SENTENCE_START = re.compile(r"(^|[.!?]\s)\s*\Z")


class Noun(str):
    """A name as it stands alone, which fills `{robber}`. Its forms fill `{robber.accusative}` and the like."""

    forms: Mapping[str, str]  # by the names that its language gives them
    gender: int  # a place among its language's genders

    @classmethod
    def declined(cls, name: str, forms: Mapping[str, str], gender: int) -> "Noun":
        noun = cls(name)
        noun.forms, noun.gender = forms, gender
        return noun

    def form(self, name: str) -> str:
        """A text that fell back to English may ask for a form that this language lacks. It gets the first."""
        return self.forms.get(name.lower(), next(iter(self.forms.values())))


def filled(text: str, values: Mapping[str, object], before: str = "") -> str:
    """The text with its placeholders filled. A form that begins a sentence gets a capital."""

    def fill(match: re.Match[str]) -> str:
        value = values[match["name"]]
        if match["words"] is not None:
            words = match["words"].split("|")
            return words[value.gender if isinstance(value, Noun) and value.gender < len(words) else 0].strip()
        if not (match["form"] and isinstance(value, Noun) and value.forms):
            return str(value)
        form = value.form(match["form"])
        return form[:1].upper() + form[1:] if _SENTENCE_START.search(before + text[: match.start()]) else form

    return PLACEHOLDER.sub(fill, text)


def has_stray_star(text: str) -> bool:
    """One that makes no bold type, and so would be printed."""
    return "*" in _BOLD.sub("", text)


def number_range(first: int, last: int) -> str:
    """As in "2–5", or one number if both are the same."""
    return str(first) if first == last else f"{first}–{last}"


class Span(NamedTuple):
    """A stretch of text in one weight."""

    text: str
    bold: bool = False


@dataclass(frozen=True)
class Statement:
    """Something to tell the user, kept as data until their language is known: a message's key in the language files,
    its placeholders, and the file and key that it is about."""

    message: str
    values: Mapping[str, object] = field(default_factory=dict)
    file: str = ""
    key: str = ""

    def describe(self, messages: "Messages") -> str:
        return ": ".join(part for part in (self.file, self.key, messages.text(self.message, **self.values)) if part)


class Notice(Statement):
    """Worth knowing, but the work goes on. What stops it is a `Fault`."""


@dataclass(frozen=True)
class Messages:
    """One language's texts. A key with plural forms picks one by the placeholder `count`."""

    code: str
    texts: Mapping[str, Wording]
    untranslated: frozenset[str] = frozenset()  # keys that fell back to English
    notices: tuple[Notice, ...] = ()
    names: Mapping[str, str] = field(default_factory=dict)  # a spec's, which replace texts and hold no markup
    grammar: Grammar = field(default_factory=Grammar)

    @cached_property
    def plurals(self) -> tuple[str, ...]:
        """The plural form for each count below 200, after which they repeat. A pickled copy needs no Babel."""
        return _plurals(self.code)

    @cached_property
    def _fixed(self) -> dict[str, str]:
        """The texts without placeholders that have been asked for. A class asks for thousands a second."""
        return {}

    def text(self, key: str, /, **values: object) -> str:
        if values or key not in self._fixed:
            text = "".join(span.text for span in self.spans(key, **values))
            return text if values else self._fixed.setdefault(key, text)
        return self._fixed[key]

    def spans(self, key: str, /, **values: object) -> tuple[Span, ...]:
        """The text with its *bold* parts told apart. Values go in afterwards, so they are never read as markup."""
        if key in self.names:
            return (Span(self.names[key]),)
        wording = self.texts[key]
        if not isinstance(wording, str):
            count = values["count"]
            assert isinstance(count, int)
            forms = _ENGLISH_PLURALS if key in self.untranslated else self.plurals
            wording = wording.get(forms[count if 0 <= count < 100 else 100 + count % 100], wording["other"])
        parts = _BOLD.split(wording)
        return tuple(
            Span(filled(part, values, "".join(parts[:index])), bold=index % 2 == 1)
            for index, part in enumerate(parts)
            if part
        )

    def declined(self, name: str, forms: Iterable[str], gender: str | None) -> Noun:
        """From its forms in this language's order."""
        genders = self.grammar.genders
        place = genders.index(gender) if gender in genders else 0
        return Noun.declined(name, dict(zip(self.grammar.forms, forms, strict=True)), place)

    def noun(self, entry: str, name: str) -> Noun:
        """As the tables of forms and genders have it. An entry that fell back to English has other forms than ours."""
        wording, gender = self.texts[f"{FORMS}.{entry}"], self.texts.get(f"{GENDER}.{entry}")
        named = {} if isinstance(wording, str) else wording
        forms = (_BOLD.sub(r"\1", named.get(form, variants(wording)[0])) for form in self.grammar.forms)
        return self.declined(name, (filled(form, {"robber": name}) for form in forms), str(gender))

    def dog_name(self, seat: int) -> str:
        return self.text(f"dog.{seat + 1}")

    def listed(self, items: Iterable[str]) -> str:
        return self.text("punctuation.list_separator", next="\0").removesuffix("\0").join(items)

    def number(self, value: float) -> str:
        """A measure with at most two decimals, and this language's decimal mark."""
        return f"{round(value, 2) + 0.0:g}".replace(".", self.text("punctuation.decimal_mark"))


@cache
def _plurals(code: str) -> tuple[str, ...]:
    if code in ("en", "de"):  # our own languages need not wait for Babel
        return _ENGLISH_PLURALS
    if code == "zh":
        return ("other",) * len(_ENGLISH_PLURALS)
    from babel import Locale, UnknownLocaleError

    try:
        return tuple(map(Locale(code.partition("-")[0]).plural_form, range(len(_ENGLISH_PLURALS))))
    except UnknownLocaleError:
        return _ENGLISH_PLURALS


def best_match(code: str, available: Collection[str]) -> str | None:
    """The code itself, else the same language without its region, else with another."""
    subtags = code.split("-")
    shortened = ("-".join(subtags[:length]) for length in range(len(subtags), 0, -1))
    related = (other for other in available if other.partition("-")[0] == subtags[0])
    return next((match for match in (*shortened, *related) if match in available), None)


def built_in_messages(code: str = ENGLISH) -> Messages:
    language = built_in_language(code)
    return Messages(code, language.texts, grammar=language.grammar)


def base_language(code: str) -> Language:
    """The one of ours that a user's file with this code is laid over."""
    return built_in_language(best_match(code, built_in_codes()) or ENGLISH)
