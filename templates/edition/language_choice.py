"""Which language is spoken, and its wording once a spec's language files are laid over ours."""

from collections.abc import Mapping

from ..files.faults import Fault, InputError, quoted
from ..wording.languages import ENGLISH, FORMS, Wording, built_in_codes, built_in_language, language_code
from ..wording.messages import Messages, Notice, best_match
from ..wording.system_locale import system_languages
from .by_language import ANY_LANGUAGE
from .spec import Spec
from .translations.language_file import grammar_of


def load_messages(lang: str | None = None, spec: Spec | None = None) -> Messages:
    """The language asked for, else the system's, else English. A spec may add languages or reword ours."""
    own = spec.languages if spec else ()
    code = _chosen_code(lang, language_codes(spec))
    ours = best_match(code, built_in_codes())
    base = built_in_language(ours or ENGLISH).texts
    files = [language for language in own if language.code == code]
    given = {key: text for language in files for key, text in language.texts.items()}
    outdated = _forms_of_renamed_robbers(base, given)
    texts = {**{key: text for key, text in base.items() if key not in outdated}, **given}
    names = _names(spec, code) if spec else {}
    grammar = grammar_of(code, own)
    if ours:
        return Messages(code, texts, names=names, grammar=grammar)
    missing = [key for key in texts if key not in given]
    notice = Notice("notice.untranslated", {"count": len(missing), "example": "".join(missing[:1])}, str(files[0].file))
    return Messages(code, texts, frozenset(missing), (notice,) if missing else (), names, grammar)


def language_codes(spec: Spec | None) -> list[str]:
    """Ours, and then the spec's."""
    own = spec.languages if spec else ()
    return list(dict.fromkeys([*built_in_codes(), *(language.code for language in own)]))


def language_name(code: str, spec: Spec) -> str:
    """As it calls itself."""
    for language in spec.languages:
        if language.code == code and language.name != code:
            return language.name
    return built_in_language(code).name if code in built_in_codes() else code


def _names(spec: Spec, code: str) -> dict[str, str]:
    title = spec.titles.get(best_match(code, spec.titles) or ANY_LANGUAGE)
    dogs = {f"dog.{number}": dog for number, dog in enumerate(spec.dogs, 1)}
    return {**dogs, "game.title": title} if title else dogs


def _forms_of_renamed_robbers(base: Mapping[str, Wording], given: Mapping[str, Wording]) -> set[str]:
    """A file that calls the fox Renard must not leave "the fox" in sentences."""
    renamed = (key for key in given if key.startswith("robber.") and given[key] != base[key])
    return {f"{FORMS}.{key.removeprefix('robber.')}" for key in renamed}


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
