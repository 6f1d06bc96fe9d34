"""All wording, filled in for one language."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from .faults import Fault, InputError, quoted
from .languages import ENGLISH, PLACEHOLDER, Wording, built_in_codes, built_in_language, language_code
from .spec import ANY_LANGUAGE, Robber, Spec
from .system_locale import system_languages

_BOLD = re.compile(r"\*([^*\s](?:[^*]*[^*\s])?)\*")


class Span(NamedTuple):
    """A stretch of text in one weight."""

    text: str
    bold: bool = False


@dataclass(frozen=True)
class Messages:
    """One language's texts. A key with plural forms picks one by the placeholder `count`."""

    code: str
    texts: Mapping[str, Wording]
    untranslated: frozenset[str] = frozenset()  # keys that fell back to English
    notices: tuple[Fault, ...] = ()

    def text(self, key: str, /, **values: object) -> str:
        return "".join(span.text for span in self.spans(key, **values))

    def spans(self, key: str, /, **values: object) -> tuple[Span, ...]:
        """The text with its *bold* parts told apart. Values go in afterwards, so they are never read as markup."""
        wording = self.texts[key]
        if not isinstance(wording, str):
            count = values["count"]
            assert isinstance(count, int)
            form = _plural_rule(ENGLISH if key in self.untranslated else self.code)(count)
            wording = wording.get(form, wording["other"])
        return tuple(
            Span(PLACEHOLDER.sub(lambda match: str(values[match[1]]), part), bold=index % 2 == 1)
            for index, part in enumerate(_BOLD.split(wording))
            if part
        )

    def robber_name(self, robber: Robber) -> str:
        own = robber.names.get(best_match(self.code, robber.names) or ANY_LANGUAGE)
        if own is None and f"robber.{robber.id}" in self.texts:
            return self.text(f"robber.{robber.id}")
        return own or next(iter(robber.names.values()), robber.id.capitalize())

    def dog_name(self, seat: int) -> str:
        return self.text(f"dog.{seat + 1}")

    def listed(self, items: Iterable[str]) -> str:
        return self.text("punctuation.list_separator", next="\0").removesuffix("\0").join(items)

    def number(self, value: float) -> str:
        """A measure with at most two decimals, and this language's decimal mark."""
        return f"{round(value, 2) + 0.0:g}".replace(".", self.text("punctuation.decimal_mark"))


@cache
def _plural_rule(code: str) -> Callable[[int], str]:
    from babel import Locale, UnknownLocaleError

    try:
        return Locale(code.partition("-")[0]).plural_form
    except UnknownLocaleError:
        return _plural_rule(ENGLISH)


def best_match(code: str, available: Collection[str]) -> str | None:
    """The code itself, else the same language without its region, else with another."""
    subtags = code.split("-")
    shortened = ("-".join(subtags[:length]) for length in range(len(subtags), 0, -1))
    related = (other for other in available if other.partition("-")[0] == subtags[0])
    return next((match for match in (*shortened, *related) if match in available), None)


def built_in_messages(code: str = ENGLISH) -> Messages:
    return Messages(code, built_in_language(code).texts)


def load_messages(lang: str | None = None, spec: Spec | None = None) -> Messages:
    """The language asked for, else the system's, else English. A spec may add languages or reword ours."""
    own = spec.languages if spec else ()
    code = _chosen_code(lang, list(dict.fromkeys([*built_in_codes(), *(language.code for language in own)])))
    ours = best_match(code, built_in_codes())
    texts = dict(built_in_language(ours).texts) if ours else {}
    files = [language for language in own if language.code == code]
    for language in files:
        texts.update(language.texts)
    if ours:
        return Messages(code, texts)
    english = built_in_language(ENGLISH).texts
    missing = [key for key in english if key not in texts]
    notice = Fault("notice.untranslated", {"count": len(missing), "example": "".join(missing[:1])}, str(files[0].file))
    return Messages(code, {**english, **texts}, frozenset(missing), (notice,) if missing else ())


def nearest_messages(lang: str | None) -> Messages:
    """Our language that is closest to the one asked for: what an error is told in, even an error about languages."""
    try:
        return load_messages(lang)
    except InputError:
        return load_messages()


def _chosen_code(lang: str | None, available: list[str]) -> str:
    if lang is None:
        return next(filter(None, (best_match(code, available) for code in system_languages())), ENGLISH)
    if match := best_match(language_code(lang) or "?", available):
        return match
    raise InputError([Fault("fault.language", {"value": quoted(lang), "choices": ", ".join(available)}, key="--lang")])
